random-encounters-8:
  title: Random encounters, level 8
  origin: original
  die: d20
  rows:
    1: {foes: {large-monstrous-scorpion: 3}}
    2: {foes: {grey-render-zombie: 1}}
    3: {foes: {fire-mephit: 3}}
    4: {foes: {juvenile-white-dragon: 1}}
    5: {foes: {shocker-lizard: 4}}
    6: {foes: {xorn: 1}}
    7: {foes: {ochre-jelly: 2}}
    8: {foes: {succubus: 1}}
    9: {foes: {cult-priest-5: 1, yeth-hound: 2}}
    10: {foes: {chaos-beast: 1}}
    11: {foes: {phase-spider: 2}}
    12: {foes: {invisible-stalker: 1}}
    13: {foes: {winter-wolf: 3}}
    14: {foes: {stone-giant: 1}}
    15: {foes: {green-hag: 1, thorn-warden-4: 3}}
    16: {foes: {dark-naga: 1}}
    17: {foes: {hobgoblin-war-priest-6: 1, bugbear: 3}}
    18: {foes: {bone-devil: 1}}
    19: {foes: {bandit-archer-7: 1, doppelganger: 5}}
    20: {foes: {fire-giant: 1}}

room-encounters-8:
  title: Room encounters, level 8
  origin: original
  die: d20
  rows:
    1: {foes: {deinonychus: 3}}
    2: {foes: {phasm: 1}}
    3: {foes: {chain-devil: 1, hell-knight-2: 2}}
    4: {foes: {elder-xorn: 1}}
    5: {foes: {giant-bombardier-beetle: 8}}
    6: {foes: {mohrg: 1}}
    7: {foes: {lamia: 1, cult-watcher-4: 2}}
    8: {foes: {frost-giant: 1}}
    9: {foes: {orc-berserker-7: 1, dire-boar: 3}}
    10: {foes: {young-adult-black-dragon: 1}}
    11: {foes: {hill-giant: 1, giants-champion-5: 3}}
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
    1: {foes: {orc-hunter-5: 1, dire-wolf: 3}}
    2: {foes: {efreeti: 1}}
    3: {foes: {medium-earth-elemental: 6}}
    4: {foes: {dire-tiger: 1}}
    5: {foes: {grave-warden-5: 1, troll-skeleton: 4}}
    6: {foes: {young-adult-white-dragon: 1}}
    7: {foes: {hellcat: 1, imp: 3}}
    8: {foes: {night-hag: 1}}
    9: {foes: {ogre-barbarian: 1, ogre: 4}}
    10: {foes: {vrock: 1}}
    11: {foes: {goblin-skulk-7: 1, greater-barghest: 2}}
    12: {foes: {delver: 1}}
    13: {foes: {medusa: 2}}
    14: {foes: {zelekhut: 1}}
    15: {foes: {moon-sworn-hunter-8: 1, werewolf: 5}}
    16: {foes: {rakshasa: 1}}
    17: {foes: {pixie: 8}}
    18: {foes: {eleven-headed-hydra: 1}}
    19: {foes: {shambling-mound: 4}}
    20: {foes: {cauchemar: 1}}
