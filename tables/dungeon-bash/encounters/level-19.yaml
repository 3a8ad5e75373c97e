random-encounters-19:
  title: Random encounters, level 19
  origin: original
  die: d20
  rows:
    1: {foes: {very-old-white-dragon: 1}}
    2: {foes: {serpent-of-the-tombs: 1}}
    3: {foes: {abyssal-basilisk: 6}}
    4: {foes: {orc-hunter-17: 1}}
    5: {foes: {nalfeshnee: 3}}
    6: {foes: {cult-ascetic-17: 1}}
    7: {foes: {kolyarut: 8}}
    8: {foes: {nightcrawler: 1}}
    9: {foes: {fire-giant-forgelord: 1, forge-thrall-14: 3}}
    10: {foes: {furnace-juggernaut: 1}}
    11: {foes: {pact-scribe-16: 2}}
    12: {foes: {winter-seer-18: 1}}
    13: {foes: {drow-arcanist-17: 2}}
    14: {foes: {tower-guard-19: 1}}
    15: {foes: {hobgoblin-captain-18: 1, goblin-sniper-12: 3}}
    16: {foes: {gnoll-bone-caller-19: 1}}
    17: {foes: {briar-witch-15: 1, thorn-warden-14: 4}}
    18: {foes: {kobold-tunnel-guard-20: 1}}
    19: {foes: {very-old-black-dragon: 2}}
    20: {foes: {dwarf-renegade-16: 5}}

room-encounters-19:
  title: Room encounters, level 19
  origin: original
  die: d20
  rows:
    1: {foes: {battle-mage-14: 1, iron-golem: 2}}
    2: {foes: {old-green-dragon: 1}}
    3: {foes: {greater-stone-golem: 2}}
    4: {foes: {orc-shaman-19: 1}}
    5: {foes: {cult-zealot-15: 4}}
    6: {foes: {tide-caller-19: 1}}
    7: {foes: {grave-warden-14: 5}}
    8: {foes: {kobold-trapsmith-20: 1}}
    9: {foes: {ember-priest-18: 2}}
    10: {foes: {lizardfolk-brave-20: 1}}
    11: {foes: {drow-stalker-16: 5}}
    12: {foes: {hobgoblin-war-priest-18: 1}, trap: 18}
    13: {trap: 17}
    14: {trap: 18}
    15: {trap: 19}
    16: {trap: 20}
    17: {trap: 21}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-19:
  title: Quest room encounters, level 19
  origin: original
  die: d20
  rows:
    1: {foes: {very-old-green-dragon: 1}}
    2: {foes: {gloom-dreamer: 1}}
    3: {foes: {cult-priest-19: 1}}
    4: {foes: {kobold-sharpshooter-19: 1}}
    5: {foes: {horned-devil: 1, ice-devil: 5}}
    6: {foes: {gnoll-ravager-19: 1}}
    7: {foes: {frost-giant-jarl: 1, rime-reaver-13: 4}}
    8: {foes: {balor: 1}}
    9: {foes: {plague-choir: 1, nightwalker: 2}}
    10: {foes: {pit-fiend: 1}}
    11: {foes: {marut: 6}}
    12: {foes: {archlich: 1}}
    13: {foes: {goblin-hexer-16: 1, goblin-skulk-14: 5}}
    14: {foes: {orc-berserker-20: 1}}
    15: {foes: {wild-talent-17: 1, specimen-hunter-16: 4}}
    16: {foes: {titan: 1}}
    17: {foes: {bandit-bruiser-19: 1, bandit-archer-15: 3}}
    18: {foes: {lizardfolk-shaman-18: 1, lizardfolk-hunter-16: 4}}
    19: {foes: {demon-caller-18: 1, marilith: 3}}
    20: {foes: {balor: 1, marilith: 3}}
