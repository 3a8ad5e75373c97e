random-encounters-20:
  title: Random encounters, level 20
  origin: original
  die: d20
  rows:
    1: {foes: {very-old-black-dragon: 1}}
    2: {foes: {nightcrawler: 1}}
    3: {foes: {furnace-juggernaut: 1}}
    4: {foes: {goblin-skulk-18: 1}}
    5: {foes: {ice-devil: 6}}
    6: {foes: {drow-priestess-18: 1}}
    7: {foes: {fire-giant-forgelord: 1, forge-thrall-14: 5}}
    8: {foes: {gloom-dreamer: 1}}
    9: {foes: {nightwalker: 3}}
    10: {foes: {gnoll-tracker-19: 1}}
    11: {foes: {demon-caller-17: 1, nalfeshnee: 2}}
    12: {foes: {tide-caller-19: 1}}
    13: {foes: {frost-giant-jarl: 1, rime-reaver-16: 3}}
    14: {foes: {dwarf-renegade-20: 1}}
    15: {foes: {cult-zealot-17: 3}}
    16: {foes: {gnome-experimenter-20: 1}}
    17: {foes: {kobold-sharpshooter-17: 3}}
    18: {foes: {lizardfolk-shaman-19: 1, lizardfolk-brave-17: 2}}
    19: {foes: {cult-priest-19: 1, cult-watcher-17: 2}}
    20: {foes: {orc-hunter-18: 4}}

room-encounters-20:
  title: Room encounters, level 20
  origin: original
  die: d20
  rows:
    1: {foes: {old-blue-dragon: 1}}
    2: {foes: {cult-knife-19: 1}}
    3: {foes: {wild-talent-19: 1}}
    4: {foes: {hobgoblin-war-priest-20: 1}}
    5: {foes: {necromancer-19: 1, bone-colossus: 2}}
    6: {foes: {briar-witch-20: 1}}
    7: {foes: {drow-stalker-17: 3}}
    8: {foes: {hell-knight-16: 5}}
    9: {foes: {archlich: 1, grave-warden-15: 2}}
    10: {foes: {ember-priest-19: 2}}
    11: {foes: {kobold-scale-mage-20: 2}}
    12: {foes: {very-old-blue-dragon: 1}, trap: 19}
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
    1: {foes: {balor: 1}}
    2: {foes: {old-red-dragon: 1}}
    3: {foes: {archlich: 1}}
    4: {foes: {pit-fiend: 1}}
    5: {foes: {thorn-warden-20: 1}}
    6: {foes: {specimen-hunter-20: 1}}
    7: {foes: {winter-seer-20: 1}}
    8: {foes: {drow-blade-20: 1}}
    9: {foes: {cult-ascetic-20: 1}}
    10: {foes: {titan: 1}}
    11: {foes: {marilith: 4}}
    12: {foes: {marut: 8}}
    13: {foes: {pact-scribe-17: 1, horned-devil: 5}}
    14: {foes: {orc-shaman-19: 1, orc-berserker-16: 3}}
    15: {foes: {lizardfolk-hunter-19: 2}}
    16: {foes: {goblin-sniper-19: 3}}
    17: {foes: {kobold-tunnel-guard-19: 1, kobold-trapsmith-18: 2}}
    18: {foes: {gnoll-bone-caller-20: 1, gnoll-ravager-18: 2}}
    19: {foes: {balor: 2}}
    20: {foes: {pit-fiend: 1, horned-devil: 6}}
