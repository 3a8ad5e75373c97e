random-encounters-1:
  title: Random encounters, level 1
  origin: original
  die: d20
  rows:
    1: {foes: {dog: 1}}
    2: {foes: {tiny-viper: 1}}
    3: {foes: {small-monstrous-centipede: 2}}
    4: {foes: {tiny-monstrous-spider: 2}}
    5: {foes: {zombie: 1}}
    6: {foes: {medium-monstrous-centipede: 1}}
    7: {foes: {small-viper: 1}}
    8: {foes: {kobold-zombie: 1}}
    9: {foes: {dire-rat: 2}}
    10: {foes: {goblin: 2}}
    11: {foes: {giant-fire-beetle: 2}}
    12: {foes: {kobold: 3}}
    13: {foes: {stirge: 2}}
    14: {foes: {small-earth-elemental: 1}}
    15: {foes: {dwarf-warrior: 2}}
    16: {foes: {grimlock: 1}}
    17: {foes: {elf-warrior: 2}}
    18: {foes: {cult-zealot-2: 1}}
    19: {foes: {hyena: 2}}
    20: {foes: {demon-caller-3: 1}}

room-encounters-1:
  title: Room encounters, level 1
  origin: original
  die: d20
  rows:
    1: {foes: {tiny-viper: 2}}
    2: {foes: {small-monstrous-scorpion: 1}}
    3: {foes: {dog: 2}}
    4: {foes: {wolf-skeleton: 1}}
    5: {foes: {animated-candlestick: 2}}
    6: {foes: {small-water-elemental: 1}}
    7: {foes: {small-monstrous-spider: 2}}
    8: {foes: {bugbear: 1}}
    9: {foes: {lemure: 2}}
    10: {foes: {large-viper: 1}}
    11: {foes: {duergar: 3}}
    12: {foes: {tiefling: 1}, trap: 1}
    13: {trap: 1}
    14: {trap: 1}
    15: {trap: 1}
    16: {trap: 2}
    17: {trap: 2}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-1:
  title: Quest room encounters, level 1
  origin: original
  die: d20
  rows:
    1: {foes: {hobgoblin: 1, goblin: 2}}
    2: {foes: {grig: 1}}
    3: {foes: {baboon: 2}}
    4: {foes: {drow: 1}}
    5: {foes: {kobold: 5}}
    6: {foes: {ghoul: 1}}
    7: {foes: {tiefling: 2}}
    8: {foes: {imp: 1}}
    9: {foes: {dwarf-renegade-1: 1, dwarf-warrior: 2}}
    10: {foes: {quasit: 1}}
    11: {foes: {necromancer-1: 1, skeleton: 3}}
    12: {foes: {choker: 1}}
    13: {foes: {bandit-bruiser-1: 1, elf-warrior: 2}}
    14: {foes: {sahuagin: 1}}
    15: {foes: {cutpurse-2: 1, halfling-warrior: 2}}
    16: {foes: {ice-mephit: 1}}
    17: {foes: {gnoll: 3}}
    18: {foes: {wyrm-herald-3: 1}}
    19: {foes: {specimen-hunter-3: 1}}
    20: {foes: {azer: 1, forge-thrall-1: 2}}
