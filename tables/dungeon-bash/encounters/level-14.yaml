random-encounters-14:
  title: Random encounters, level 14
  origin: original
  die: d20
  rows:
    1: {foes: {ogre-barbarian: 5}}
    2: {foes: {eleven-headed-cryohydra: 1}}
    3: {foes: {medusa: 6}}
    4: {foes: {mature-adult-white-dragon: 1}}
    5: {foes: {bebilith: 2}}
    6: {foes: {prysmal-eye: 1}}
    7: {foes: {barrow-king: 1, mohrg: 2}}
    8: {foes: {lich: 1}}
    9: {foes: {erinyes: 6}}
    10: {foes: {glabrezu: 1}}
    11: {foes: {elder-xorn: 5}}
    12: {foes: {storm-giant: 1}}
    13: {foes: {ember-priest-12: 1, efreeti: 3}}
    14: {foes: {nalfeshnee: 1}}
    15: {foes: {briar-witch-13: 1, treant: 2}}
    16: {foes: {gnome-experimenter-14: 1}}
    17: {foes: {tide-caller-13: 1, chuul: 4}}
    18: {foes: {cult-zealot-15: 1}}
    19: {foes: {kolyarut: 3}}
    20: {foes: {nightwalker: 1}}

room-encounters-14:
  title: Room encounters, level 14
  origin: original
  die: d20
  rows:
    1: {foes: {destrachan: 4}}
    2: {foes: {bone-colossus: 1}}
    3: {foes: {elder-earth-elemental: 2}}
    4: {foes: {mature-adult-black-dragon: 1}}
    5: {foes: {zelekhut: 5}}
    6: {foes: {spore-tyrant: 1}}
    7: {foes: {barbed-devil: 1, hell-knight-10: 2}}
    8: {foes: {kobold-scale-mage-15: 1}}
    9: {foes: {noble-salamander: 5}}
    10: {foes: {orc-shaman-15: 1}}
    11: {foes: {obsidian-sentinel: 2}}
    12: {foes: {twelve-headed-pyrohydra: 1}, trap: 13}
    13: {trap: 12}
    14: {trap: 13}
    15: {trap: 14}
    16: {trap: 15}
    17: {trap: 16}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-14:
  title: Quest room encounters, level 14
  origin: original
  die: d20
  rows:
    1: {foes: {hezrou: 1, vrock: 3}}
    2: {foes: {adult-blue-dragon: 1}}
    3: {foes: {frost-worm: 2}}
    4: {foes: {nightwing: 1}}
    5: {foes: {night-hag: 5}}
    6: {foes: {werewolf-lord: 1}}
    7: {foes: {drow-arcanist-13: 1, drider: 4}}
    8: {foes: {marut: 1}}
    9: {foes: {rime-witch: 1, rime-reaver-10: 2}}
    10: {foes: {fire-giant-forgelord: 1}}
    11: {foes: {ice-devil: 1, bone-devil: 4}}
    12: {foes: {mummy-lord: 1}}
    13: {foes: {battle-mage-12: 1, stone-golem: 2}}
    14: {foes: {drowned-leviathan: 1}}
    15: {foes: {lizardfolk-shaman-15: 1, spirit-naga: 3}}
    16: {foes: {elder-thornwood: 1}}
    17: {foes: {goblin-sniper-14: 1, goblin-skulk-9: 5}}
    18: {foes: {horned-devil: 1}}
    19: {foes: {hill-giant-chief: 1, giants-champion-11: 5}}
    20: {foes: {frost-giant-jarl: 1}}
