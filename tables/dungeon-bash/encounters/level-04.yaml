random-encounters-4:
  title: Random encounters, level 4
  origin: original
  die: d20
  rows:
    1: {foes: {hedge-wizard-1: 1, halfling-warrior: 2}}
    2: {foes: {shocker-lizard: 1}}
    3: {foes: {large-monstrous-centipede: 2}}
    4: {foes: {choker: 1}}
    5: {foes: {small-air-elemental: 2}}
    6: {foes: {bugbear-zombie: 1}}
    7: {foes: {lizardfolk: 3}}
    8: {foes: {gelatinous-cube: 1}}
    9: {foes: {bugbear: 1, hobgoblin: 2}}
    10: {foes: {howler: 1}}
    11: {foes: {kobold-trapsmith-2: 1, kobold: 3}}
    12: {foes: {yeth-hound: 1}}
    13: {foes: {black-bear: 2}}
    14: {foes: {pixie: 1}}
    15: {foes: {sahuagin: 2}}
    16: {foes: {very-young-blue-dragon: 1}}
    17: {foes: {thoqqua: 2}}
    18: {foes: {nightmare: 1}}
    19: {foes: {wererat: 3}}
    20: {foes: {ettin: 1}}

room-encounters-4:
  title: Room encounters, level 4
  origin: original
  die: d20
  rows:
    1: {foes: {animated-candlestick: 3}}
    2: {foes: {juvenile-arrowhawk: 1}}
    3: {foes: {necromancer-1: 1, zombie: 4}}
    4: {foes: {dire-wolverine: 1}}
    5: {foes: {lizardfolk-hunter-2: 1, troglodyte: 2}}
    6: {foes: {centipede-swarm: 1}}
    7: {foes: {white-dragon-wyrmling: 2}}
    8: {foes: {greater-barghest: 1}}
    9: {foes: {gnoll-bone-caller-3: 1, hyena: 2}}
    10: {foes: {achaierai: 1}}
    11: {foes: {steam-mephit: 3}}
    12: {foes: {ethereal-filcher: 1}, trap: 3}
    13: {trap: 2}
    14: {trap: 3}
    15: {trap: 4}
    16: {trap: 5}
    17: {trap: 6}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-4:
  title: Quest room encounters, level 4
  origin: original
  die: d20
  rows:
    1: {foes: {doppelganger: 1, elf-warrior: 3}}
    2: {foes: {barghest: 1}}
    3: {foes: {ogre: 1, orc: 2}}
    4: {foes: {mimic: 1}}
    5: {foes: {satyr: 1, thorn-warden-1: 2}}
    6: {foes: {tiger: 1}}
    7: {foes: {small-water-elemental: 4}}
    8: {foes: {very-young-red-dragon: 1}}
    9: {foes: {sea-hag: 1, wrecker-1: 2}}
    10: {foes: {wraith: 1}}
    11: {foes: {imp: 1, lemure: 3}}
    12: {foes: {rast: 1}}
    13: {foes: {werewolf: 1, moon-sworn-hunter-1: 2}}
    14: {foes: {shadow-mastiff: 1}}
    15: {foes: {troll: 1, gnoll-tracker-1: 2}}
    16: {foes: {digester: 1}}
    17: {foes: {dretch: 4}}
    18: {foes: {tendriculos: 1}}
    19: {foes: {allip: 3}}
    20: {foes: {medusa: 1}}
