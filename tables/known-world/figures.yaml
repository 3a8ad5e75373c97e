coins:
  title: Coins, in Copper Pieces
  origin: transcribed
  entries: {cp: 1, sp: 100, gp: 10000, pp: 1000000}

standard:
  title: A Standard Adversary, by Level
  origin: original
  note: Defence is Fortitude, Reflex and Will; AC and attacks on AC are 2 higher. Points are also experience.
  by: level
  columns: [points, hit_points, defence, attack, light, damage, heavy, minion]
  rows:
    1: [25, 20, 13, 4, 1d6+1, 1d8+3, 2d6+4, 3]
    2: [35, 24, 14, 5, 1d6+2, 1d8+4, 2d6+5, 4]
    3: [45, 28, 14, 5, 1d6+3, 1d10+4, 2d8+5, 4]
    4: [55, 32, 15, 6, 1d8+3, 1d10+5, 2d8+6, 5]
    5: [65, 36, 15, 6, 1d8+4, 2d6+5, 2d10+6, 5]
    6: [75, 40, 16, 7, 1d8+5, 2d6+6, 2d10+7, 6]
    7: [85, 44, 16, 7, 1d10+5, 2d6+7, 3d8+7, 6]
    8: [95, 48, 17, 8, 1d10+6, 2d8+6, 3d8+8, 7]
    9: [105, 52, 17, 8, 2d6+5, 2d8+7, 3d10+7, 7]
    10: [115, 56, 18, 9, 2d6+6, 2d8+8, 3d10+8, 8]
    11: [125, 60, 18, 9, 2d6+7, 2d10+7, 3d10+10, 8]

ranks:
  title: Ranks of Adversary
  origin: original
  note: Percentages of a standard adversary's points and hit points. A minion has 1 hit point.
  entries:
    minion: {points: 25, hit_points: 0, rule: "**Minion:** any hit fells it; a miss never does."}
    standard: {points: 100, hit_points: 100}
    elite: {points: 200, hit_points: 180, rule: "**Elite:** two basic attacks for one standard action; +2 on saves."}
    solo: {points: 400, hit_points: 450, rule: "**Solo:** rolls initiative twice and takes both turns; +5 on saves."}

roles:
  title: Roles of Adversary
  origin: original
  note: "`tactics` settles whom it attacks, so that nobody need decide. `line` is 0 at the front of a room and 2 at the back."
  entries:
    brute: {hit_points: 125, defences: [-2, 1, -1, -1], initiative: 0, line: 0, tactics: charges or attacks the nearest character}
    soldier: {hit_points: 100, defences: [2, 1, 0, 0], initiative: 1, line: 0, tactics: "attacks whoever last hurt an ally, or else the nearest"}
    skirmisher: {hit_points: 100, defences: [0, -1, 1, 0], initiative: 3, line: 1, tactics: "moves to flank if it can, or else attacks the nearest"}
    lurker: {hit_points: 85, defences: [0, -1, 2, 0], initiative: 4, line: 1, tactics: attacks whoever it can reach that has fewest hit points}
    archer: {hit_points: 80, defences: [-1, -1, 1, 1], initiative: 2, line: 2, tactics: "steps clear, then attacks the lowest AC in range"}
    controller: {hit_points: 100, defences: [0, -1, 0, 2], initiative: 1, line: 2, tactics: "catches as many as it can, or else attacks the nearest"}

amounts:
  title: Small Figures in an Adversary's Powers
  origin: original
  entries: {few: "{half:2}", ongoing: "ongoing {harm:3}", mend: "{harm:5}"}

neighbours:
  title: Who Else May Be in Any Dungeon
  origin: original
  entries:
    wild: [vermin, beasts, oozes]
    visitors: [adventurers]

ratings:
  title: The Three Stars
  origin: transcribed
  note: >-
    A random encounter pays each adversary's points, divided by `divisor` and rounded down, in `coin`. The budgets
    and parcels are ours: a budget is a percentage of one standard adversary for each character, and a parcel is so
    many copper pieces a point.
  entries:
    1: {name: easy, coin: cp, divisor: 1, morale: all, budget: 55, parcel: 300}
    2: {name: standard, coin: sp, divisor: 2, morale: weaker, budget: 100, parcel: 1200}
    3: {name: difficult, coin: gp, divisor: 2, morale: weaker, budget: 150, parcel: 5000}

random-stars:
  title: Stars of a Random Encounter
  origin: transcribed
  note: 60%, 35% and 5%. Each range is a line of the module's table.
  die: d20
  rows: {1-3: 1, 4-6: 1, 7-9: 1, 10-12: 1, 13-15: 2, 16-17: 2, 18-19: 2, 20: 3}

difficulty:
  title: Percentage of the Budget
  origin: original
  entries: {easy: 75, normal: 100, hard: 125}

line-ups:
  title: What an Encounter Is Made Of
  origin: original
  note: >-
    The source's examples for each rating. `leaders` come first, then `fill` in turn until the budget is spent.
    A warband has `heads` members, all of lower level than the party where there is a lower level.
  rows:
    - {stars: 1, fill: [minion]}
    - {stars: 1, fill: [standard]}
    - {stars: 1, fill: [standard, standard]}
    - {stars: 1, leaders: [standard], fill: [minion]}
    - {stars: 2, fill: [standard, standard]}
    - {stars: 2, leaders: [standard, standard], fill: [standard, minion]}
    - {stars: 2, leaders: [elite], fill: [standard]}
    - {stars: 2, leaders: [elite], fill: [minion]}
    - {stars: 2, leaders: [solo], fill: [minion]}
    - {stars: 2, heads: [10, 10]}
    - {stars: 3, leaders: [solo], fill: [standard]}
    - {stars: 3, leaders: [solo], fill: [minion]}
    - {stars: 3, leaders: [elite, elite], fill: [standard]}
    - {stars: 3, heads: [15, 20]}

room-contents:
  title: What a Room's Card Holds
  origin: original
  die: d20
  rows: {1-4: easy, 5-7: standard, 8: difficult, 9-11: trap, 12-20: event}

event-kinds:
  title: What an Event Card Holds
  origin: original
  die: d20
  rows: {1-2: single, 3-6: group, 7-11: check, 12-14: trap, 15-17: npc, 18-20: treasure}

pace:
  title: Minutes of Play
  origin: original
  entries: {opening: 15, card: 4, fight: 16, finale: 20}

terms:
  title: The Story's Blanks in This Game's Terms
  origin: original
  note: "{half:12} is 12 plus half the level. {harm:6} is 6 at level 1, and grows as hit points do."
  entries:
    search: Perception DC {half:15}
    listen: Perception DC {half:13}
    spot: Perception DC {half:14}
    force: Athletics DC {half:14}
    climb: Athletics DC {half:12}
    balance: Acrobatics DC {half:11}
    tinker: Thievery DC {half:15}
    pick: Thievery DC {half:16}
    sneak: Stealth DC {half:13}
    lore: History DC {half:14}
    faith: Religion DC {half:14}
    arcana: Arcana DC {half:14}
    nature: Nature DC {half:14}
    decipher: History DC {half:15}
    talk: Diplomacy DC {half:14}
    dodge: Acrobatics DC {half:12}
    endure: Endurance DC {half:12}
    resist: Resolve DC {half:12}
    hurt: "{harm:5} damage"
    maim: "{harm:11} damage"
    heal: "{harm:8} hit points"
    boon: +1 to all defences until the next fight ends
    boon-2: a reroll of one missed attack today
    boon-3: +2 damage until the next fight ends
    boon-4: +4 on the next initiative roll
    boon-5: +2 on saves until the next long rest
    bane: -1 to all defences until the next fight ends
    bane-2: -2 on the next attack
    bane-3: -2 damage until the next fight ends
    bane-4: -1 speed until the next fight ends
    bane-5: -2 on saves until the next fight ends
    held: immobilised until a save
    cover: cover (+2 to defences)
    conceal: concealment (-2 to be hit)
    slow: half speed
    high: higher ground (+1 to hit)
    noise: make a noise roll

small-find:
  title: A Trinket's Worth, in Silver Pieces a Level
  origin: original
  rows: [<3d6 x 5>]

idioms:
  title: The Story's Phrases as This Game Puts Them
  origin: original
  entries:
    a group of wanderers: a random encounter
    next wanderers: next wandering foes
    first attack with it catches a foe unready: first attack with it has +2
