random-encounters-7:
  title: Random encounters, level 7
  origin: original
  die: d20
  rows:
    1: {foes: {salt-mephit: 2}}
    2: {foes: {spider-eater: 1}}
    3: {foes: {black-dragon-wyrmling: 2}}
    4: {foes: {ettin-skeleton: 1}}
    5: {foes: {giant-tick: 6}}
    6: {foes: {achaierai: 1}}
    7: {foes: {werewolf: 1, moon-sworn-hunter-1: 5}}
    8: {foes: {shambling-mound: 1}}
    9: {foes: {derro: 3}}
    10: {foes: {ettin: 1}}
    11: {foes: {magmin: 3}}
    12: {foes: {girallon: 1}}
    13: {foes: {winter-wolf: 2}}
    14: {foes: {black-pudding: 1}}
    15: {foes: {quasit: 5}}
    16: {foes: {criosphinx: 1}}
    17: {foes: {centaur: 1, thorn-warden-2: 4}}
    18: {foes: {treant: 1}}
    19: {foes: {adult-arrowhawk: 3}}
    20: {foes: {delver: 1}}

room-encounters-7:
  title: Room encounters, level 7
  origin: original
  die: d20
  rows:
    1: {foes: {ghast: 1, ghoul: 3}}
    2: {foes: {annis: 1}}
    3: {foes: {lizardfolk-shaman-3: 1, crocodile: 2}}
    4: {foes: {huge-monstrous-scorpion: 1}}
    5: {foes: {ettercap: 4}}
    6: {foes: {huge-earth-elemental: 1}}
    7: {foes: {giant-lizard: 6}}
    8: {foes: {shield-guardian: 1}}
    9: {foes: {nightmare: 3}}
    10: {foes: {juvenile-green-dragon: 1}}
    11: {foes: {lamia: 1, cult-ascetic-3: 4}}
    12: {foes: {babau: 1}, trap: 6}
    13: {trap: 5}
    14: {trap: 6}
    15: {trap: 7}
    16: {trap: 8}
    17: {trap: 9}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-7:
  title: Quest room encounters, level 7
  origin: original
  die: d20
  rows:
    1: {foes: {hedge-wizard-7: 1, guard-dog: 2}}
    2: {foes: {young-red-dragon: 1}}
    3: {foes: {water-mephit: 4}}
    4: {foes: {spectre: 1}}
    5: {foes: {ankheg: 4}}
    6: {foes: {nymph: 1}}
    7: {foes: {gibbering-mouther: 2}}
    8: {foes: {athach: 1}}
    9: {foes: {drider: 1, drow-stalker-1: 5}}
    10: {foes: {erinyes: 1}}
    11: {foes: {chuul: 1, skum: 2}}
    12: {foes: {gynosphinx: 1}}
    13: {foes: {salamander: 1, hell-hound: 2}}
    14: {foes: {dark-naga: 1}}
    15: {foes: {greater-shadow: 1, shadow: 2}}
    16: {foes: {zelekhut: 1}}
    17: {foes: {hobgoblin-captain-7: 1, greater-barghest: 2}}
    18: {foes: {vrock: 1}}
    19: {foes: {gnome-experimenter-7: 1, specimen-hunter-5: 2}}
    20: {foes: {nine-headed-pyrohydra: 1}}
