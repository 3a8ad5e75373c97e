random-encounters-13:
  title: Random encounters, level 13
  origin: original
  die: d20
  rows:
    1: {foes: {greater-air-elemental: 2}}
    2: {foes: {twelve-headed-hydra: 1}}
    3: {foes: {ogre-mage: 1, hill-giant: 2}}
    4: {foes: {young-adult-blue-dragon: 1}}
    5: {foes: {greater-shadow: 1, spectre: 2}}
    6: {foes: {retriever: 1}}
    7: {foes: {night-hag: 3}}
    8: {foes: {frost-worm: 1}}
    9: {foes: {destrachan: 4}}
    10: {foes: {kolyarut: 1}}
    11: {foes: {fire-giant: 1, salamander: 4}}
    12: {foes: {elder-black-pudding: 1}}
    13: {foes: {troll-hunter: 1, stone-giant: 2}}
    14: {foes: {lich: 1}}
    15: {foes: {giant-wereboar: 2}}
    16: {foes: {tower-guard-13: 1}}
    17: {foes: {barbed-devil: 1, hellcat: 3}}
    18: {foes: {kobold-tunnel-guard-14: 1}}
    19: {foes: {drow-arcanist-13: 1, drider: 3}}
    20: {foes: {fire-giant-forgelord: 1}}

room-encounters-13:
  title: Room encounters, level 13
  origin: original
  die: d20
  rows:
    1: {foes: {dire-bear: 4}}
    2: {foes: {barrow-king: 1}}
    3: {foes: {battle-mage-8: 1, flesh-golem: 4}}
    4: {foes: {storm-giant: 1}}
    5: {foes: {rakshasa: 1, shield-guardian: 4}}
    6: {foes: {young-adult-red-dragon: 1}}
    7: {foes: {cauchemar: 2}}
    8: {foes: {spore-tyrant: 1}}
    9: {foes: {hezrou: 3}}
    10: {foes: {obsidian-sentinel: 1}}
    11: {foes: {bone-colossus: 2}}
    12: {foes: {prysmal-eye: 1}, trap: 12}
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
    1: {foes: {nessian-warhound: 4}}
    2: {foes: {adult-green-dragon: 1}}
    3: {foes: {devourer: 1, mohrg: 2}}
    4: {foes: {twelve-headed-cryohydra: 1}}
    5: {foes: {noble-salamander: 1, efreeti: 4}}
    6: {foes: {rime-witch: 1}}
    7: {foes: {cult-ascetic-12: 1, lamia: 4}}
    8: {foes: {nalfeshnee: 1}}
    9: {foes: {orc-shaman-13: 1, ogre-barbarian: 4}}
    10: {foes: {werewolf-lord: 1}}
    11: {foes: {glabrezu: 1, succubus: 5}}
    12: {foes: {nightwing: 1}}
    13: {foes: {zelekhut: 5}}
    14: {foes: {kobold-trapsmith-14: 1}}
    15: {foes: {ice-devil: 2}}
    16: {foes: {drowned-leviathan: 1}}
    17: {foes: {wild-talent-12: 1, stone-golem: 3}}
    18: {foes: {marut: 1}}
    19: {foes: {abyssal-basilisk: 3}}
    20: {foes: {elder-thornwood: 1}}
