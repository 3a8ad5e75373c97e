random-encounters-12:
  title: Random encounters, level 12
  origin: original
  die: d20
  rows:
    1: {foes: {stone-giant: 1, troll: 3}}
    2: {foes: {eleven-headed-hydra: 1}}
    3: {foes: {will-o-wisp: 4}}
    4: {foes: {noble-salamander: 1}}
    5: {foes: {chain-devil: 1, bearded-devil: 4}}
    6: {foes: {banshee: 1}}
    7: {foes: {greater-earth-elemental: 2}}
    8: {foes: {retriever: 1}}
    9: {foes: {night-hag: 1, cult-ascetic-5: 5}}
    10: {foes: {young-adult-blue-dragon: 1}}
    11: {foes: {frost-giant: 1, winter-wolf: 3}}
    12: {foes: {dread-wraith: 1}}
    13: {foes: {dire-tiger: 4}}
    14: {foes: {elder-black-pudding: 1}}
    15: {foes: {gnome-experimenter-10: 1, invisible-stalker: 2}}
    16: {foes: {prysmal-eye: 1}}
    17: {foes: {drow-blade-11: 1, huge-monstrous-spider: 2}}
    18: {foes: {storm-giant: 1}}
    19: {foes: {medusa: 8}}
    20: {foes: {bandit-bruiser-14: 1}}

room-encounters-12:
  title: Room encounters, level 12
  origin: original
  die: d20
  rows:
    1: {foes: {ogre-mage: 1, giants-champion-5: 2}}
    2: {foes: {elder-air-elemental: 1}}
    3: {foes: {rakshasa: 1, tower-guard-6: 2}}
    4: {foes: {eleven-headed-cryohydra: 1}}
    5: {foes: {bodak: 4}}
    6: {foes: {purple-worm: 1}}
    7: {foes: {clay-golem: 2}}
    8: {foes: {glabrezu: 1}}
    9: {foes: {hell-knight-11: 1, hellcat: 3}}
    10: {foes: {young-adult-red-dragon: 1}}
    11: {foes: {stone-golem: 3}}
    12: {foes: {harpy-archer: 1}, trap: 11}
    13: {trap: 10}
    14: {trap: 11}
    15: {trap: 12}
    16: {trap: 13}
    17: {trap: 14}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-12:
  title: Quest room encounters, level 12
  origin: original
  die: d20
  rows:
    1: {foes: {bone-devil: 1, erinyes: 3}}
    2: {foes: {abyssal-basilisk: 1}}
    3: {foes: {troll-hunter: 1, ettin: 2}}
    4: {foes: {mature-adult-white-dragon: 1}}
    5: {foes: {greater-shadow: 1, spectre: 4}}
    6: {foes: {roper: 1}}
    7: {foes: {vrock: 1, succubus: 4}}
    8: {foes: {twelve-headed-pyrohydra: 1}}
    9: {foes: {lizardfolk-hunter-10: 1, spirit-naga: 3}}
    10: {foes: {rime-witch: 1}}
    11: {foes: {specimen-hunter-11: 1, shield-guardian: 3}}
    12: {foes: {lich: 1}}
    13: {foes: {elder-earth-elemental: 2}}
    14: {foes: {ice-devil: 1}}
    15: {foes: {ember-priest-13: 1, efreeti: 2}}
    16: {foes: {werewolf-lord: 1}}
    17: {foes: {drow-arcanist-11: 1, bebilith: 2}}
    18: {foes: {nalfeshnee: 1}}
    19: {foes: {tide-caller-13: 1, chuul: 4}}
    20: {foes: {marut: 1}}
