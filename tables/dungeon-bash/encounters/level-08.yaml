random-encounters-8:
  title: Random encounters, level 8
  origin: original
  die: d20
  rows:
    1: {foes: {giant-toad: 3}}
    2: {foes: {grey-render-zombie: 1}}
    3: {foes: {hell-knight-3: 1, imp: 3}}
    4: {foes: {gargantuan-monstrous-centipede: 1}}
    5: {foes: {earth-mephit: 3}}
    6: {foes: {wyvern: 1}}
    7: {foes: {cloaker: 2}}
    8: {foes: {hill-giant: 1}}
    9: {foes: {hobgoblin-war-priest-3: 1, bugbear: 4}}
    10: {foes: {chimera: 1}}
    11: {foes: {lamia: 1, cult-knife-2: 2}}
    12: {foes: {black-pudding: 1}}
    13: {foes: {succubus: 1, quasit: 2}}
    14: {foes: {treant: 1}}
    15: {foes: {flamebrother: 6}}
    16: {foes: {dragon-skeleton: 1}}
    17: {foes: {lizardfolk-shaman-7: 1, giant-lizard: 2}}
    18: {foes: {frost-giant: 1}}
    19: {foes: {wild-talent-8: 1, gargoyle: 2}}
    20: {foes: {gnoll-ravager-10: 1}}

room-encounters-8:
  title: Room encounters, level 8
  origin: original
  die: d20
  rows:
    1: {foes: {rust-monster: 3}}
    2: {foes: {huge-air-elemental: 1}}
    3: {foes: {assassin-vine: 4}}
    4: {foes: {juvenile-blue-dragon: 1}}
    5: {foes: {tide-caller-4: 1, sahuagin: 5}}
    6: {foes: {gargantuan-monstrous-spider: 1}}
    7: {foes: {necromancer-7: 1, troll-skeleton: 2}}
    8: {foes: {nessian-warhound: 1}}
    9: {foes: {ettercap: 8}}
    10: {foes: {night-hag: 1}}
    11: {foes: {babau: 4}}
    12: {foes: {flesh-golem: 1}, trap: 7}
    13: {trap: 6}
    14: {trap: 7}
    15: {trap: 8}
    16: {trap: 9}
    17: {trap: 10}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-8:
  title: Quest room encounters, level 8
  origin: original
  die: d20
  rows:
    1: {foes: {orc-shaman-6: 1, dire-boar: 2}}
    2: {foes: {efreeti: 1}}
    3: {foes: {drider: 1, large-monstrous-spider: 3}}
    4: {foes: {mohrg: 1}}
    5: {foes: {young-blue-dragon: 2}}
    6: {foes: {tyrannosaurus: 1}}
    7: {foes: {cult-priest-5: 1, yeth-hound: 3}}
    8: {foes: {vrock: 1}}
    9: {foes: {ogre-barbarian: 1, ogre: 3}}
    10: {foes: {greater-water-elemental: 1}}
    11: {foes: {dark-naga: 1, crocodile: 5}}
    12: {foes: {delver: 1}}
    13: {foes: {hellcat: 2}}
    14: {foes: {ten-headed-hydra: 1}}
    15: {foes: {rime-reaver-7: 1, winter-wolf: 3}}
    16: {foes: {banshee: 1}}
    17: {foes: {gnome-experimenter-7: 1, tower-guard-4: 4}}
    18: {foes: {noble-salamander: 1}}
    19: {foes: {shambling-mound: 4}}
    20: {foes: {giant-wereboar: 1}}
