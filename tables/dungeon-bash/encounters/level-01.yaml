random-encounters-1:
  title: Random encounters, level 1
  origin: original
  die: d20
  rows:
    1: {foes: {small-monstrous-centipede: 2}}
    2: {foes: {small-viper: 1}}
    3: {foes: {kobold-zombie: 1}}
    4: {foes: {dwarf-warrior: 1}}
    5: {foes: {stirge: 1}}
    6: {foes: {tiny-monstrous-spider: 2}}
    7: {foes: {halfling-warrior: 1}}
    8: {foes: {kobold: 2}}
    9: {foes: {medium-monstrous-centipede: 1}}
    10: {foes: {dire-rat: 2}}
    11: {foes: {giant-fire-beetle: 2}}
    12: {foes: {dog: 2}}
    13: {foes: {hobgoblin: 1, goblin: 2}}
    14: {foes: {small-water-elemental: 1}}
    15: {foes: {hobgoblin: 1, goblin: 2}}
    16: {foes: {hyena: 1}}
    17: {foes: {baboon: 2}}
    18: {foes: {white-dragon-wyrmling: 1}}
    19: {foes: {cult-priest-1: 1, tiefling: 2}}
    20: {foes: {magmin: 1}}

room-encounters-1:
  title: Room encounters, level 1
  origin: original
  die: d20
  rows:
    1: {foes: {tiny-viper: 2}}
    2: {foes: {small-monstrous-spider: 1}}
    3: {foes: {skeleton: 2}}
    4: {foes: {small-earth-elemental: 1}}
    5: {foes: {halfling-warrior: 2}}
    6: {foes: {animated-chair: 1}}
    7: {foes: {kobold-zombie: 2}}
    8: {foes: {satyr: 1}}
    9: {foes: {darkmantle: 2}}
    10: {foes: {worg: 1}}
    11: {foes: {kobold-tunnel-guard-2: 1, kobold: 2}}
    12: {foes: {animated-candlestick: 1}, trap: 1}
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
    2: {foes: {giant-frog: 1}}
    3: {foes: {tiefling: 2}}
    4: {foes: {troglodyte: 1}}
    5: {foes: {hobgoblin: 1, goblin: 2}}
    6: {foes: {drow: 1}}
    7: {foes: {small-monstrous-scorpion: 2}}
    8: {foes: {imp: 1}}
    9: {foes: {kobold-sharpshooter-1: 1, kobold: 4}}
    10: {foes: {quasit: 1}}
    11: {foes: {cutpurse-1: 1, elf-warrior: 2}}
    12: {foes: {choker: 1}}
    13: {foes: {grave-warden-1: 1, skeleton: 3}}
    14: {foes: {azer: 1}}
    15: {foes: {necromancer-1: 1, zombie: 3}}
    16: {foes: {air-mephit: 1}}
    17: {foes: {animated-candlestick: 6}}
    18: {foes: {blue-dragon-wyrmling: 1}}
    19: {foes: {rust-monster: 1}}
    20: {foes: {sahuagin: 2}}
