random-encounters-11:
  title: Random encounters, level 11
  origin: original
  die: d20
  rows:
    1: {foes: {huge-water-elemental: 2}}
    2: {foes: {eight-headed-cryohydra: 1}}
    3: {foes: {harpy: 5}}
    4: {foes: {vampire: 1}}
    5: {foes: {cloaker: 4}}
    6: {foes: {bone-devil: 1}}
    7: {foes: {young-adult-white-dragon: 2}}
    8: {foes: {gargantuan-monstrous-scorpion: 1}}
    9: {foes: {athach: 2}}
    10: {foes: {fire-giant: 1}}
    11: {foes: {treant: 1, green-hag: 2}}
    12: {foes: {rakshasa: 1}}
    13: {foes: {demon-caller-8: 1, babau: 4}}
    14: {foes: {dread-wraith: 1}}
    15: {foes: {medusa: 4}}
    16: {foes: {giant-wereboar: 1}}
    17: {foes: {hobgoblin-war-priest-9: 2}}
    18: {foes: {elder-black-pudding: 1}}
    19: {foes: {drow-priestess-10: 1, drider: 3}}
    20: {foes: {gnoll-ravager-13: 1}}

room-encounters-11:
  title: Room encounters, level 11
  origin: original
  die: d20
  rows:
    1: {foes: {ogre-barbarian: 1, dire-boar: 2}}
    2: {foes: {clay-golem: 1}}
    3: {foes: {juvenile-green-dragon: 2}}
    4: {foes: {devourer: 1}}
    5: {foes: {nessian-warhound: 2}}
    6: {foes: {elder-water-elemental: 1}}
    7: {foes: {dragonne: 4}}
    8: {foes: {prysmal-eye: 1}}
    9: {foes: {noble-salamander: 1, efreeti: 2}}
    10: {foes: {rime-reaver-12: 1}}
    11: {foes: {cloud-giant: 1, stone-giant: 2}}
    12: {foes: {bebilith: 1}, trap: 10}
    13: {trap: 9}
    14: {trap: 10}
    15: {trap: 11}
    16: {trap: 12}
    17: {trap: 13}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-11:
  title: Quest room encounters, level 11
  origin: original
  die: d20
  rows:
    1: {foes: {greater-shadow: 1, spectre: 3}}
    2: {foes: {ten-headed-pyrohydra: 1}}
    3: {foes: {chaos-beast: 4}}
    4: {foes: {young-adult-green-dragon: 1}}
    5: {foes: {erinyes: 1, hellcat: 2}}
    6: {foes: {elder-fire-elemental: 1}}
    7: {foes: {adult-arrowhawk: 8}}
    8: {foes: {kolyarut: 1}}
    9: {foes: {spirit-naga: 1, dark-naga: 2}}
    10: {foes: {hill-giant-chief: 1}}
    11: {foes: {cult-zealot-11: 1, shadow-mastiff: 4}}
    12: {foes: {purple-worm: 1}}
    13: {foes: {drow-stalker-11: 1, huge-monstrous-spider: 2}}
    14: {foes: {roper: 1}}
    15: {foes: {gnome-experimenter-12: 1, invisible-stalker: 2}}
    16: {foes: {rime-witch: 1}}
    17: {foes: {hezrou: 1, succubus: 3}}
    18: {foes: {lich: 1}}
    19: {foes: {bandit-bruiser-11: 1, dwarf-renegade-6: 4}}
    20: {foes: {werewolf-lord: 1}}
