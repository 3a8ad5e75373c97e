known-fact:
  title: What the Party Knows at the Start
  origin: transcribed
  note: The source gives the three choices and no odds.
  die: d6
  rows: {1-2: type, 3-4: theme, 5-6: monster}

arrival:
  title: What Is the Dungeon Really Like?
  origin: corrected
  note: >-
    Add 4 after any critical failure in research. `treasure` is counted from the nominated Peril, not from the
    changed one. Peril never falls below 0.
  die: 3d6
  rows:
    5 or less: {name: milder and richer, peril: -1, treasure: 1, text: "Peril -1, but treasure as for Peril +1"}
    6-7: {name: richer, treasure: 1, text: "Treasure as for Peril +1"}
    8-11: {name: as expected, text: "Nothing changes"}
    12-13: {name: worse, peril: 1, treasure: 1, text: "Peril +1"}
    14: {name: different, changes: 1, text: "A new Type (1-3 on 1d6) or Theme (4-6)"}
    15-16: {name: far worse, peril: 2, treasure: 2, text: "Peril +2"}
    17+: {name: utterly different, changes: 2, text: "A new Type and a new Theme"}

what-differs:
  title: Which One Is New
  origin: transcribed
  die: d6
  rows: {1-3: type, 4-6: theme}

entrance:
  title: Dungeon Entrances
  origin: corrected
  note: >-
    Subtract 2 for a dungeon in constant use; add 2 for one that is abandoned or sealed. A failed look for guards
    tells nothing, and a concealed entrance is found at plain Peril.
  die: 3d6
  rows:
    3 or less: {name: wide open, obstacles: [open]}
    4-5: {name: "concealed, guarded and locked", obstacles: [concealed, guarded, locked]}
    6-7: {name: perhaps guarded, obstacles: [perhaps-guarded]}
    8-10: {name: guarded, obstacles: [guarded]}
    11: {name: concealed, obstacles: [concealed]}
    12: {name: locked, obstacles: [locked]}
    13: {name: perhaps unsound, obstacles: [perhaps-unsound]}
    14: {name: hard to reach, obstacles: [hard-to-reach]}
    15: {name: unsound, obstacles: [unsound]}
    16-17: {name: "concealed, hard to reach, unsound and locked", obstacles: [concealed, hard-to-reach, unsound, locked]}
    18+: {name: wide open, obstacles: [open]}

doubt:
  title: Is It Really Guarded, or Unsound?
  origin: transcribed
  die: d6
  rows: {1-3: false, 4-6: true}

modifiers:
  title: Modifiers to the Arrival and Entrance Rolls
  origin: transcribed
  entries: {blunder: 4, in use: -2, ordinary: 0, sealed: 2}

minutes:
  title: Time in the Dungeon
  origin: transcribed
  entries: {investigating: 10, area: 30, unit: 240}

head-start:
  title: Areas Saved by an Entrance Found with a Critical Success
  origin: transcribed
  rows: [<1d6>]

obstacles:
  title: What Bars an Entrance
  origin: corrected
  note: The rolls and their results are the source's; 1d is 1d6. `then` is the obstacle that a doubt may prove to be.
  entries:
    open:
      text: "**Wide open.** Walk in."
    concealed:
      text: "**Concealed.** The way seems to end in blank stone. {perception} finds it; each try takes a unit."
    guarded:
      text: "**Guarded** by {guards}."
    locked:
      text: "**Locked.** {lockpicking} opens the gate. {strength} breaks it down: {noise} at each try."
    hard-to-reach:
      text: >-
        **Hard to reach,** across a gulf. Each rolls {acrobatics} or {climbing}, or falls {fall} yards. The first
        across gives the rest +3. A critical success finds a safe path for all; a critical failure pulls down a friend.
    unsound:
      text: >-
        **Unsound.** Each rolls {dexterity} (+2 if trained in Architecture or Geology) or {perception}, or takes
        {hurt}. A critical failure brings the roof down and seals it, with those who went first inside.
    perhaps-guarded:
      then: guarded
      text: >-
        **Perhaps guarded.** {observation} tells; each try takes a unit. On a critical success the party slips in
        unseen; on a critical failure, guards surprise it.
      is_not: "It is in fact clear, unless that roll fails critically: then there are {guards}."
    perhaps-unsound:
      then: unsound
      text: >-
        **Perhaps unsound.** {architecture} or {geology} tells. A critical success finds a safe way regardless; on
        a critical failure it is unsound, and all are at a further -2 to enter.
      is_not: "It is in fact sound, unless that roll fails critically: then each rolls {dexterity} or takes {hurt}."

whats-up-ahead:
  title: What's Up Ahead?
  origin: original
  note: Add the number of areas passed on this floor.
  die: 3d6
  rows:
    5 or less: {name: One route, routes: [plain]}
    6-7: {name: A dead end, routes: []}
    8-9: {name: Two routes, routes: [plain, plain]}
    10: {name: "One route, and a secret one", routes: [plain, secret]}
    11: {name: One route, routes: [plain]}
    12: {name: Two routes, routes: [plain, plain]}
    13: {name: A dead end, routes: []}
    14: {name: "One route, and one to a known area", routes: [plain, loop]}
    15: {name: Three routes, routes: [plain, plain, plain]}
    16: {name: "Two routes, one of them locked", routes: [plain, locked]}
    17: {name: A dead end, routes: []}
    18: {name: "One route, and one to a known area", routes: [plain, loop]}
    19: {name: Two routes, routes: [plain, plain]}
    20+: {name: The Goal, routes: [goal]}

really:
  title: But Are Things Really What They Seem?
  origin: original
  note: High is bad. Investigating changes the roll by -2, 0, +2 or +4.
  die: 3d6
  rows:
    5 or less: {name: peaceful, spared: true, effect: there is no Mishap here, text: There is no Mishap here}
    6-7: {name: kinder than it seems, effect: "+2 against its Mishap", text: "+2 on rolls against its Mishap"}
    8-11: {name: as it seems, text: No change}
    12-13: {name: not what it seems, differs: true, effect: "-1 against its Mishap", text: "Another kind of area; -1 on rolls against its Mishap"}
    14-15: {name: occupied, occupied: true, text: Monsters live here}
    16: {name: occupied, differs: true, occupied: true, text: "Another kind of area, with monsters"}
    17+: {name: ambush, differs: true, occupied: true, ambush: true, text: "Another kind of area, where monsters surprise the party"}

goings:
  title: What the Going Is Like in an Area
  origin: original
  entries:
    plain: ""
    sheltered: "+2 against its Mishap"
    treacherous: "-2 against its Mishap"
    rich: "its Opportunity may be tried twice"
    slow: "it takes an hour to cross"

going-down:
  title: "Level Change: Going Down"
  origin: original
  die: d12
  rows:
    1: {name: broad stair, kind: stairs, note: "safe, and plain to see"}
    2: {name: spiral stair, kind: stairs, note: "it carries every sound below: {noise}"}
    3: {name: broken stair, kind: stairs, note: "each rolls {acrobatics} or takes {hurt}"}
    4: {name: rusted ladder, kind: ladder, note: "the heaviest rolls {climbing} or takes {hurt}"}
    5: {name: dry well, kind: shaft, note: "a rope, or each rolls {climbing} or takes {hurt}"}
    6: {name: hand-cranked lift, kind: shaft, note: "{strength} winds it, and each try takes half an hour"}
    7: {name: long ramp, kind: stairs, note: "safe, but it takes half an hour"}
    8: {name: polished chute, kind: shaft, note: "a quick ride down, and {climbing} to get back"}
    9: {name: fallen floor, kind: shaft, note: "{architecture} finds the footing, or all take {hurt}"}
    10: {name: chain over a pit, kind: shaft, note: "each rolls {strength} or slides, for {hurt}"}
    11: {name: flooded stair, kind: stairs, note: "each rolls {health} or has {bane}"}
    12: {name: thousand steps, kind: stairs, note: "safe, but they take an hour"}

going-up:
  title: "Level Change: Going Up"
  origin: original
  die: d12
  rows:
    1: {name: servants' stair, kind: stairs, note: "it comes out behind a panel that opens from this side only"}
    2: {name: sooty chimney, kind: shaft, note: "it is a long climb, towards a spot of sky"}
    3: {name: root-filled crack, kind: shaft, note: "an old oak has done the digging"}
    4: {name: builders' ladder, kind: ladder, note: "its rungs are sound, and were never taken away"}
    5: {name: counterweighted cage, kind: shaft, note: "one stone tipped off it sends it up"}
    6: {name: dry watercourse, kind: stairs, note: "it climbs by smooth stone basins"}
    7: {name: bolt-hole, kind: stairs, note: "it is low, and must be taken stooping"}
    8: {name: bat-hung air shaft, kind: shaft, note: "the bats leave first, all at once"}
    9: {name: rubble slope, kind: stairs, note: "it gives back one step in every three"}
    10: {name: bell rope, kind: shaft, note: "it bears one climber at a time"}
    11: {name: badger's tunnel, kind: stairs, note: "it is a tight crawl, and comes out under a hedge"}
    12: {name: cistern stair, kind: stairs, note: "it ends under a wooden lid, in somebody's field"}

other-entrances:
  title: Other Ways In
  origin: original
  rows: [air shaft, old drain, robbers' tunnel, sinkhole, builders' hatch, animal's den, dry spring, postern, rubbish chute, split rock, hollow tree, smoke hole]

secret-routes:
  title: Secret Routes
  origin: original
  rows: [crawlway, sliding slab, gap behind rubble, ledge overhead, pivoting stone, drain, false wall, crack behind roots]

locked-routes:
  title: Locked Routes, and Their Keys
  origin: original
  rows:
    - {name: iron gate, key: "An iron **key** is still in the hand of someone long dead."}
    - {name: bronze door, key: "A bronze **key** has been used to pin a rag to the wall."}
    - {name: chained grille, key: "A padlock **key** lies in a boot that has no fellow."}
    - {name: studded door, key: "A long **key** is doing duty as a tent peg."}
    - {name: barred hatch, key: "A square **key** swings on a string in the draught."}
    - {name: toothed portcullis, key: "A crank-shaped **key** stands in a cold pot, like a spoon."}
    - {name: lead-sheathed door, key: "A grey **key** has been trodden flat into the dirt."}
    - {name: wicket gate, key: "A small **key** lies under a stone marked with chalk."}

namesakes:
  title: Areas That Seem Alike, on One Floor
  origin: original
  rows: [Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Ninth, Tenth, Eleventh, Twelfth]

landmarks:
  title: Coming to the Heart of an Area
  origin: original
  rows:
    - "The way leads past {landmark}."
    - "Every path meets at {landmark}."
    - "Halfway, you come to {landmark}."
    - "One turning ends at {landmark}."
    - "Further in, you find {landmark}."
    - "Before long you reach {landmark}."
    - "To one side you find {landmark}."
    - "A detour brings you to {landmark}."
    - "Midway, you pass {landmark}."
    - "A bend reveals {landmark}."
    - "You stumble on {landmark}."
    - "Steps descend to {landmark}."
    - "A gap opens on {landmark}."
    - "Old tracks lead to {landmark}."

emblems:
  title: The Picture on Each Kind of Mishap and Opportunity Card
  origin: original
  entries: {quiet: passage, delay: event, hazard: elemental, theme: aberration, trap: trap, monster: fight, empty: search, respite: potion,
    stranger: npc, advantage: scroll, treasure: treasure, wonder: gem}

goal-pictures:
  title: The Picture for a Goal, by What It Was Built For
  origin: original
  rows:
    - {scenery: garden, uses: [arboretum]}
    - {scenery: quarters, uses: [barracks, training]}
    - {scenery: chambers, uses: [bedroom]}
    - {scenery: cells, uses: [cell, menagerie, torture]}
    - {scenery: workshops, uses: [kitchen, laboratory, workshop]}
    - {scenery: library, uses: [library]}
    - {scenery: tombs, uses: [sepulchre]}
    - {scenery: shrine, uses: [shrine]}
    - {scenery: stores, uses: [storage, treasure]}
    - {scenery: throne, uses: [throne]}

difficulty:
  title: Peril, by Difficulty
  origin: original
  entries: {easy: -1, normal: 0, hard: 1}

pace:
  title: Minutes at the Table
  origin: original
  note: Rough figures, used to turn --hours into areas and back.
  entries: {opening: 30, area: 9, fight: 12, finale: 15}

terms:
  title: The Story's Blanks in 3d6 Terms
  origin: original
  note: >-
    Every skill and attribute is a blank too, such as {climbing}. {less} is the penalty for Peril, {plus} the same as a
    bonus, and {times} as a multiplier.
  entries:
    search: "{observation}"
    listen: "{perception}"
    spot: "{perception}"
    force: "{strength}"
    climb: "{climbing}"
    balance: "{acrobatics}"
    tinker: "{traps}"
    pick: "{lockpicking}"
    lore: "{archaeology}"
    faith: "{theology}"
    arcana: "{hidden-lore}"
    nature: "{naturalist}"
    decipher: "{research}"
    talk: "{diplomacy}"
    endure: "{health}"
    resist: "{will}"
    hurt: "1d6{plus} damage"
    maim: "3d6{plus} damage"
    heal: "1d6{plus} hit points"
    fall: "1d6{times}"
    boon: +1 to Dodge for an hour
    boon-2: one reroll to use today
    boon-3: +2 damage in the next fight
    boon-4: +2 against the next Mishap
    boon-5: +1 to attack in the next fight
    boon-6: +1 Armour in the next fight
    bane: -1 to Dodge for an hour
    bane-2: -2 on the next roll
    bane-3: -1 to attack for an hour
    bane-4: -2 damage in the next fight
    bane-5: -1 on all rolls for half an hour
    held: held fast for 1d3 rounds
    cover: cover (+2 to Dodge)
    conceal: concealment (+2 to Dodge and Stealth)
    slow: half speed
    high: higher ground (+1 to attack)
    noise: check for wanderers

idioms:
  title: Idioms for a Game of Areas
  origin: original
  entries:
    room {first}: area {first}
    room {second}: area {second}
    Room {first}: Area {first}
    Room {second}: Area {second}
