random-encounters-5:
  title: Random encounters, level 5
  origin: original
  die: d20
  rows:
    1: {foes: {medium-monstrous-spider: 3}}
    2: {foes: {ethereal-marauder: 1}}
    3: {foes: {troglodyte-zombie: 3}}
    4: {foes: {dust-mephit: 1}}
    5: {foes: {grig: 3}}
    6: {foes: {magmin: 1}}
    7: {foes: {bat-swarm: 2}}
    8: {foes: {barghest: 1}}
    9: {foes: {choker: 2}}
    10: {foes: {very-young-black-dragon: 1}}
    11: {foes: {lizardfolk-brave-2: 1, lizardfolk: 2}}
    12: {foes: {gargoyle: 1}}
    13: {foes: {ogre: 1, orc-berserker-1: 2}}
    14: {foes: {winter-wolf: 1}}
    15: {foes: {howler: 2}}
    16: {foes: {shadow-mastiff: 1}}
    17: {foes: {duergar: 5}}
    18: {foes: {chain-devil: 1}}
    19: {foes: {sea-hag: 2}}
    20: {foes: {hill-giant: 1}}

room-encounters-5:
  title: Room encounters, level 5
  origin: original
  die: d20
  rows:
    1: {foes: {giant-frog: 3}}
    2: {foes: {very-young-green-dragon: 1}}
    3: {foes: {gnoll-bone-caller-2: 1, hyena: 2}}
    4: {foes: {animated-statue: 1}}
    5: {foes: {pact-scribe-2: 1, lemure: 4}}
    6: {foes: {ettin-skeleton: 1}}
    7: {foes: {sahuagin: 1, wrecker-1: 3}}
    8: {foes: {xorn: 1}}
    9: {foes: {giant-soldier-ant: 4}}
    10: {foes: {ettin: 1}}
    11: {foes: {ember-priest-5: 1, hell-hound: 2}}
    12: {foes: {harpy: 1}, trap: 4}
    13: {trap: 3}
    14: {trap: 4}
    15: {trap: 5}
    16: {trap: 6}
    17: {trap: 7}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-5:
  title: Quest room encounters, level 5
  origin: original
  die: d20
  rows:
    1: {foes: {leopard: 3}}
    2: {foes: {large-air-elemental: 1}}
    3: {foes: {drow-blade-3: 1, drow: 3}}
    4: {foes: {gibbering-mouther: 1}}
    5: {foes: {necromancer-3: 1, wolf-skeleton: 2}}
    6: {foes: {bearded-devil: 1}}
    7: {foes: {yeth-hound: 2}}
    8: {foes: {annis: 1}}
    9: {foes: {red-dragon-wyrmling: 2}}
    10: {foes: {babau: 1}}
    11: {foes: {janni: 2}}
    12: {foes: {seven-headed-hydra: 1}}
    13: {foes: {wereboar: 1, wererat: 2}}
    14: {foes: {salamander: 1}}
    15: {foes: {worg: 5}}
    16: {foes: {chuul: 1}}
    17: {foes: {wight: 4}}
    18: {foes: {nymph: 1}}
    19: {foes: {doppelganger: 1, cutpurse-2: 5}}
    20: {foes: {hellwasp-swarm: 1}}
