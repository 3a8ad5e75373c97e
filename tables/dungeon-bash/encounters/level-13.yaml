random-encounters-13:
  title: Random encounters, level 13
  origin: original
  die: d20
  rows:
    1: {foes: {xorn: 5}}
    2: {foes: {ten-headed-pyrohydra: 1}}
    3: {foes: {vrock: 1, succubus: 2}}
    4: {foes: {cauchemar: 1}}
    5: {foes: {stone-giant: 1, hill-giant: 2}}
    6: {foes: {adult-black-dragon: 1}}
    7: {foes: {noble-salamander: 1, salamander: 3}}
    8: {foes: {prysmal-eye: 1}}
    9: {foes: {zelekhut: 3}}
    10: {foes: {elder-black-pudding: 1}}
    11: {foes: {necromancer-11: 1, cloud-giant-skeleton: 2}}
    12: {foes: {purple-worm: 1}}
    13: {foes: {frost-giant: 4}}
    14: {foes: {lich: 1}}
    15: {foes: {night-hag: 4}}
    16: {foes: {storm-giant: 1}}
    17: {foes: {spirit-naga: 4}}
    18: {foes: {goblin-hexer-14: 1}}
    19: {foes: {hezrou: 3}}
    20: {foes: {marut: 1}}

room-encounters-13:
  title: Room encounters, level 13
  origin: original
  die: d20
  rows:
    1: {foes: {annis: 5}}
    2: {foes: {barrow-king: 1}}
    3: {foes: {medusa: 6}}
    4: {foes: {iron-golem: 1}}
    5: {foes: {retriever: 2}}
    6: {foes: {young-adult-red-dragon: 1}}
    7: {foes: {fire-giant: 1, nessian-warhound: 3}}
    8: {foes: {spore-tyrant: 1}}
    9: {foes: {pact-scribe-13: 1, hellcat: 3}}
    10: {foes: {obsidian-sentinel: 1}}
    11: {foes: {bone-colossus: 2}}
    12: {foes: {eleven-headed-pyrohydra: 1}, trap: 12}
    13: {trap: 11}
    14: {trap: 12}
    15: {trap: 13}
    16: {trap: 14}
    17: {trap: 15}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-13:
  title: Quest room encounters, level 13
  origin: original
  die: d20
  rows:
    1: {foes: {hill-giant-chief: 1, ogre-mage: 2}}
    2: {foes: {glabrezu: 1}}
    3: {foes: {dread-wraith: 1, greater-shadow: 3}}
    4: {foes: {adult-green-dragon: 1}}
    5: {foes: {elder-fire-elemental: 2}}
    6: {foes: {ice-devil: 1}}
    7: {foes: {rakshasa: 1, invisible-stalker: 4}}
    8: {foes: {nalfeshnee: 1}}
    9: {foes: {kolyarut: 2}}
    10: {foes: {werewolf-lord: 1}}
    11: {foes: {frost-worm: 2}}
    12: {foes: {nightwing: 1}}
    13: {foes: {barbed-devil: 1, bone-devil: 4}}
    14: {foes: {cult-zealot-14: 1}}
    15: {foes: {giant-wereboar: 4}}
    16: {foes: {drowned-leviathan: 1}}
    17: {foes: {lizardfolk-hunter-13: 1, dark-naga: 4}}
    18: {foes: {fire-giant-forgelord: 1}}
    19: {foes: {goblin-skulk-11: 4}}
    20: {foes: {elder-thornwood: 1}}
