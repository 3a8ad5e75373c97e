random-encounters-3:
  title: Random encounters, level 3
  origin: original
  die: d20
  rows:
    1: {foes: {giant-fire-beetle: 4}}
    2: {foes: {guard-dog: 1}}
    3: {foes: {hobgoblin: 1, goblin: 2}}
    4: {foes: {troglodyte-zombie: 1}}
    5: {foes: {elf-warrior: 2}}
    6: {foes: {small-fire-elemental: 1}}
    7: {foes: {kobold-scale-mage-1: 1, kobold: 2}}
    8: {foes: {wererat: 1}}
    9: {foes: {wolf: 2}}
    10: {foes: {satyr: 1}}
    11: {foes: {troglodyte: 2}}
    12: {foes: {skum: 1}}
    13: {foes: {bandit-bruiser-1: 1, dwarf-warrior: 3}}
    14: {foes: {very-young-white-dragon: 1}}
    15: {foes: {cult-priest-1: 1, tiefling: 3}}
    16: {foes: {minor-xorn: 1}}
    17: {foes: {grave-warden-2: 1, skeleton: 4}}
    18: {foes: {gargoyle: 1}}
    19: {foes: {gnoll-bone-caller-2: 1, gnoll: 2}}
    20: {foes: {cloaker: 1}}

room-encounters-3:
  title: Room encounters, level 3
  origin: original
  die: d20
  rows:
    1: {foes: {small-monstrous-scorpion: 2}}
    2: {foes: {dire-badger: 1}}
    3: {foes: {ghoul: 2}}
    4: {foes: {magma-mephit: 1}}
    5: {foes: {duergar: 3}}
    6: {foes: {centaur: 1}}
    7: {foes: {necromancer-2: 1, zombie: 2}}
    8: {foes: {minotaur: 1}}
    9: {foes: {vargouille: 2}}
    10: {foes: {janni: 1}}
    11: {foes: {bugbear: 1, hobgoblin-captain-1: 3}}
    12: {foes: {dire-bat: 1}, trap: 2}
    13: {trap: 1}
    14: {trap: 2}
    15: {trap: 3}
    16: {trap: 4}
    17: {trap: 5}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-3:
  title: Quest room encounters, level 3
  origin: original
  die: d20
  rows:
    1: {foes: {orc-berserker-2: 1, orc: 2}}
    2: {foes: {lion: 1}}
    3: {foes: {lizardfolk: 3}}
    4: {foes: {blue-dragon-wyrmling: 1}}
    5: {foes: {worg: 1, hobgoblin: 2}}
    6: {foes: {ooze-mephit: 1}}
    7: {foes: {halfling-warrior: 5}}
    8: {foes: {sea-hag: 1}}
    9: {foes: {fleshcrawler: 2}}
    10: {foes: {harpy: 1}}
    11: {foes: {thoqqua: 2}}
    12: {foes: {wereboar: 1}}
    13: {foes: {dretch: 2}}
    14: {foes: {mimic: 1}}
    15: {foes: {ogre: 1, giants-champion-1: 3}}
    16: {foes: {green-hag: 1}}
    17: {foes: {imp: 1, lemure: 3}}
    18: {foes: {hieracosphinx: 1}}
    19: {foes: {drow-priestess-2: 1, drow: 4}}
    20: {foes: {shambling-mound: 1}}
