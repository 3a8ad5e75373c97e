random-encounters-12:
  title: Random encounters, level 12
  origin: original
  die: d20
  rows:
    1: {foes: {ogre-mage: 1, ettin: 2}}
    2: {foes: {nine-headed-pyrohydra: 1}}
    3: {foes: {elder-arrowhawk: 2}}
    4: {foes: {rakshasa: 1}}
    5: {foes: {efreeti: 1, salamander: 2}}
    6: {foes: {adult-white-dragon: 1}}
    7: {foes: {erinyes: 1, chain-devil: 4}}
    8: {foes: {devourer: 1}}
    9: {foes: {xill: 5}}
    10: {foes: {elder-air-elemental: 1}}
    11: {foes: {dire-bear: 4}}
    12: {foes: {harpy-archer: 1}}
    13: {foes: {demon-caller-10: 1, succubus: 3}}
    14: {foes: {barrow-king: 1}}
    15: {foes: {winter-seer-10: 1, winter-wolf: 4}}
    16: {foes: {purple-worm: 1}}
    17: {foes: {lizardfolk-hunter-9: 1, dark-naga: 3}}
    18: {foes: {storm-giant: 1}}
    19: {foes: {zelekhut: 4}}
    20: {foes: {nalfeshnee: 1}}

room-encounters-12:
  title: Room encounters, level 12
  origin: original
  die: d20
  rows:
    1: {foes: {grey-render: 2}}
    2: {foes: {elder-fire-elemental: 1}}
    3: {foes: {shield-guardian: 3}}
    4: {foes: {roper: 1}}
    5: {foes: {troll-hunter: 1, troll: 3}}
    6: {foes: {elder-black-pudding: 1}}
    7: {foes: {bodak: 4}}
    8: {foes: {young-adult-red-dragon: 1}}
    9: {foes: {retriever: 2}}
    10: {foes: {twelve-headed-cryohydra: 1}}
    11: {foes: {bone-devil: 5}}
    12: {foes: {stone-golem: 1}, trap: 11}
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
    1: {foes: {barbed-devil: 1, bearded-devil: 4}}
    2: {foes: {eleven-headed-pyrohydra: 1}}
    3: {foes: {hezrou: 1, babau: 3}}
    4: {foes: {kolyarut: 1}}
    5: {foes: {noble-salamander: 2}}
    6: {foes: {hill-giant-chief: 1}}
    7: {foes: {mohrg: 4}}
    8: {foes: {adult-green-dragon: 1}}
    9: {foes: {cult-priest-10: 1, night-hag: 3}}
    10: {foes: {glabrezu: 1}}
    11: {foes: {dread-wraith: 1, greater-shadow: 3}}
    12: {foes: {rime-witch: 1}}
    13: {foes: {elder-water-elemental: 2}}
    14: {foes: {ice-devil: 1}}
    15: {foes: {frost-worm: 2}}
    16: {foes: {werewolf-lord: 1}}
    17: {foes: {abyssal-basilisk: 2}}
    18: {foes: {wild-talent-14: 1}}
    19: {foes: {giant-wereboar: 3}}
    20: {foes: {drowned-leviathan: 1}}
