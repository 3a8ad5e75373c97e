random-encounters-14:
  title: Random encounters, level 14
  origin: original
  die: d20
  rows:
    1: {foes: {rakshasa: 1, invisible-stalker: 3}}
    2: {foes: {hill-giant-chief: 1}}
    3: {foes: {bone-devil: 1, erinyes: 2}}
    4: {foes: {purple-worm: 1}}
    5: {foes: {adult-white-dragon: 2}}
    6: {foes: {prysmal-eye: 1}}
    7: {foes: {hezrou: 2}}
    8: {foes: {lich: 1}}
    9: {foes: {elder-fire-elemental: 2}}
    10: {foes: {storm-giant: 1}}
    11: {foes: {elder-arrowhawk: 5}}
    12: {foes: {twelve-headed-pyrohydra: 1}}
    13: {foes: {winter-seer-10: 1, frost-giant: 4}}
    14: {foes: {nalfeshnee: 1}}
    15: {foes: {lizardfolk-shaman-12: 1, dark-naga: 3}}
    16: {foes: {orc-hunter-14: 1}}
    17: {foes: {giant-wereboar: 3}}
    18: {foes: {hobgoblin-war-priest-15: 1}}
    19: {foes: {briar-witch-14: 1, treant: 2}}
    20: {foes: {vampire-lord: 1}}

room-encounters-14:
  title: Room encounters, level 14
  origin: original
  die: d20
  rows:
    1: {foes: {juvenile-red-dragon: 2}}
    2: {foes: {bone-colossus: 1}}
    3: {foes: {troll-hunter: 1, giants-champion-7: 4}}
    4: {foes: {spore-tyrant: 1}}
    5: {foes: {specimen-hunter-13: 1, flesh-golem: 3}}
    6: {foes: {obsidian-sentinel: 1}}
    7: {foes: {ice-devil: 1, bone-devil: 2}}
    8: {foes: {drow-blade-15: 1}}
    9: {foes: {cult-knife-11: 1, cult-watcher-9: 5}}
    10: {foes: {goblin-sniper-15: 1}}
    11: {foes: {kobold-scale-mage-13: 1, kobold-trapsmith-12: 2}}
    12: {foes: {twelve-headed-cryohydra: 1}, trap: 13}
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
    1: {foes: {glabrezu: 1, vrock: 2}}
    2: {foes: {nightwing: 1}}
    3: {foes: {barbed-devil: 3}}
    4: {foes: {mature-adult-black-dragon: 1}}
    5: {foes: {kolyarut: 2}}
    6: {foes: {werewolf-lord: 1}}
    7: {foes: {orc-shaman-13: 1, ogre-barbarian: 4}}
    8: {foes: {fire-giant-forgelord: 1}}
    9: {foes: {rime-witch: 1, rime-reaver-10: 2}}
    10: {foes: {drowned-leviathan: 1}}
    11: {foes: {lizardfolk-hunter-12: 1, spirit-naga: 4}}
    12: {foes: {marut: 1}}
    13: {foes: {cult-priest-13: 1, night-hag: 3}}
    14: {foes: {mummy-lord: 1}}
    15: {foes: {wild-talent-14: 1, stone-golem: 3}}
    16: {foes: {elder-thornwood: 1}}
    17: {foes: {ember-priest-15: 1, nessian-warhound: 3}}
    18: {foes: {horned-devil: 1}}
    19: {foes: {drow-priestess-15: 1, bebilith: 2}}
    20: {foes: {serpent-of-the-tombs: 1}}
