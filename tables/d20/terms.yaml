terms:
  title: The Story's Blanks in 3.5 Terms
  origin: original
  note: "{half:12} is 12 plus half the level; {per:3} is the level divided by 3, rounded up."
  entries:
    search: Search DC {half:15}
    listen: Listen DC {half:14}
    spot: Spot DC {half:14}
    force: Strength DC {half:12}
    climb: Climb DC {half:12}
    balance: Balance DC {half:12}
    tinker: Disable Device DC {half:16}
    pick: Open Lock DC {half:20}
    lore: Knowledge (history) DC {half:13}
    faith: Knowledge (religion) DC {half:13}
    arcana: Knowledge (arcana) DC {half:13}
    nature: Knowledge (nature) DC {half:13}
    decipher: Decipher Script DC {half:14}
    talk: Diplomacy DC {half:14}
    dodge: Reflex DC {half:12}
    endure: Fort DC {half:12}
    resist: Will DC {half:12}
    hurt: "{per:3}d6 damage"
    maim: "{more:1}d6 damage"
    heal: "{per:4}d8+{plus:0} hit points"
    boon: +2 AC in the next fight
    boon-2: a reroll of one failed save today
    boon-3: +2 damage in the next fight
    boon-4: +4 on the next initiative roll
    boon-5: +2 on saves until the next rest
    boon-6: +4 on one attack of their choice today
    boon-7: +2 on skill checks for an hour
    bane: -2 AC in the next fight
    bane-2: -2 on saves for an hour
    bane-3: -2 damage in the next fight
    bane-4: -2 on attacks for ten minutes
    bane-5: -4 on the next initiative roll
    bane-6: -10 ft of speed for an hour
    held: held fast for 1d4 rounds
    cover: cover (+4 AC)
    conceal: concealment (20% miss)
    slow: half speed
    high: higher ground (+1 to hit in melee)
    noise: check for wanderers

small-find:
  title: A Trinket's Worth, in Gold Pieces a Level
  origin: original
  rows: [<3d6>]

namesakes:
  title: Telling Apart One Kind of Opponent at Two Levels
  origin: original
  entries:
    stronger: veteran {name}
    weaker: novice {name}
    another: "{name} (CR {rating})"
