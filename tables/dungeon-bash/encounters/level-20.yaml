random-encounters-20:
  title: Random encounters, level 20
  origin: original
  die: d20
  rows:
    1: {foes: {ancient-white-dragon: 1}}
    2: {foes: {furnace-juggernaut: 1}}
    3: {foes: {nightcrawler: 1}}
    4: {foes: {kobold-tunnel-guard-18: 1}}
    5: {foes: {demon-caller-16: 1, glabrezu: 2}}
    6: {foes: {cult-priest-18: 1}}
    7: {foes: {horned-devil: 1, ice-devil: 4}}
    8: {foes: {gloom-dreamer: 1}}
    9: {foes: {goblin-hexer-18: 1, hobgoblin-captain-14: 2}}
    10: {foes: {winter-seer-19: 1}}
    11: {foes: {gnome-experimenter-16: 1, tower-guard-14: 4}}
    12: {foes: {drow-priestess-19: 1}}
    13: {foes: {plague-choir: 1, nightwalker: 3}}
    14: {foes: {lizardfolk-shaman-20: 1}}
    15: {foes: {tide-caller-18: 1, wrecker-15: 2}}
    16: {foes: {giants-champion-20: 1}}
    17: {foes: {gnoll-ravager-15: 5}}
    18: {foes: {bandit-archer-16: 5}}
    19: {foes: {orc-berserker-19: 2}}
    20: {foes: {pact-scribe-19: 1, hell-knight-17: 4}}

room-encounters-20:
  title: Room encounters, level 20
  origin: original
  die: d20
  rows:
    1: {foes: {very-old-black-dragon: 1}}
    2: {foes: {grave-warden-19: 1}}
    3: {foes: {cult-watcher-19: 1}}
    4: {foes: {drow-stalker-20: 1}}
    5: {foes: {kobold-trapsmith-15: 5}}
    6: {foes: {specimen-hunter-20: 1}}
    7: {foes: {battle-mage-19: 1, iron-golem: 2}}
    8: {foes: {horned-devil: 5}}
    9: {foes: {cult-knife-20: 1, cult-ascetic-14: 2}}
    10: {foes: {hedge-wizard-18: 1, cutpurse-16: 3}}
    11: {foes: {balor: 1, marilith: 3}}
    12: {foes: {wyrm-white-dragon: 1}, trap: 19}
    13: {trap: 18}
    14: {trap: 19}
    15: {trap: 20}
    16: {trap: 21}
    17: {trap: 22}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-20:
  title: Quest room encounters, level 20
  origin: original
  die: d20
  rows:
    1: {foes: {old-red-dragon: 1}}
    2: {foes: {archlich: 1}}
    3: {foes: {balor: 1}}
    4: {foes: {pit-fiend: 1}}
    5: {foes: {kobold-scale-mage-20: 1}}
    6: {foes: {wild-talent-20: 1}}
    7: {foes: {cult-zealot-20: 1}}
    8: {foes: {ember-priest-20: 1}}
    9: {foes: {wyrm-black-dragon: 1}}
    10: {foes: {titan: 1}}
    11: {foes: {goblin-sniper-18: 1, goblin-skulk-15: 4}}
    12: {foes: {dwarf-renegade-20: 1, bandit-bruiser-14: 4}}
    13: {foes: {frost-giant-jarl: 1, rime-reaver-15: 5}}
    14: {foes: {gnoll-bone-caller-19: 1, gnoll-tracker-15: 3}}
    15: {foes: {drow-arcanist-20: 1, drow-blade-14: 4}}
    16: {foes: {orc-shaman-19: 1, orc-hunter-18: 2}}
    17: {foes: {lizardfolk-brave-19: 1, lizardfolk-hunter-17: 3}}
    18: {foes: {marilith: 5}}
    19: {foes: {balor: 2}}
    20: {foes: {pit-fiend: 1, horned-devil: 6}}
