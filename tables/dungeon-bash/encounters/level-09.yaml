random-encounters-9:
  title: Random encounters, level 9
  origin: original
  die: d20
  rows:
    1: {foes: {drow-arcanist-5: 1, large-monstrous-spider: 2}}
    2: {foes: {juvenile-black-dragon: 1}}
    3: {foes: {large-water-elemental: 2}}
    4: {foes: {six-headed-cryohydra: 1}}
    5: {foes: {ogre-zombie: 4}}
    6: {foes: {hill-giant: 1}}
    7: {foes: {succubus: 1, quasit: 2}}
    8: {foes: {gynosphinx: 1}}
    9: {foes: {battle-mage-5: 1, specimen-hunter-4: 3}}
    10: {foes: {destrachan: 1}}
    11: {foes: {chain-devil: 1, hell-knight-2: 3}}
    12: {foes: {tyrannosaurus: 1}}
    13: {foes: {treant: 1, satyr: 5}}
    14: {foes: {spirit-naga: 1}}
    15: {foes: {goblin-skulk-6: 1, goblin-sniper-5: 3}}
    16: {foes: {frost-giant: 1}}
    17: {foes: {salamander: 1, flamebrother: 4}}
    18: {foes: {noble-salamander: 1}}
    19: {foes: {weretiger: 5}}
    20: {foes: {cloud-giant: 1}}

room-encounters-9:
  title: Room encounters, level 9
  origin: original
  die: d20
  rows:
    1: {foes: {cockatrice: 4}}
    2: {foes: {gargantuan-monstrous-spider: 1}}
    3: {foes: {troll: 1, giants-champion-3: 3}}
    4: {foes: {ghost-naga: 1}}
    5: {foes: {rast: 4}}
    6: {foes: {zelekhut: 1}}
    7: {foes: {large-earth-elemental: 4}}
    8: {foes: {nine-headed-cryohydra: 1}}
    9: {foes: {juvenile-blue-dragon: 2}}
    10: {foes: {gargantuan-monstrous-scorpion: 1}}
    11: {foes: {kobold-sharpshooter-8: 1, kobold-trapsmith-7: 3}}
    12: {foes: {dark-naga: 1}, trap: 8}
    13: {trap: 7}
    14: {trap: 8}
    15: {trap: 9}
    16: {trap: 10}
    17: {trap: 11}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-9:
  title: Quest room encounters, level 9
  origin: original
  die: d20
  rows:
    1: {foes: {mummy: 4}}
    2: {foes: {greater-air-elemental: 1}}
    3: {foes: {efreeti: 1, forge-thrall-3: 3}}
    4: {foes: {night-hag: 1}}
    5: {foes: {rime-reaver-6: 1, winter-wolf: 2}}
    6: {foes: {eight-headed-pyrohydra: 1}}
    7: {foes: {drow-blade-6: 1, huge-monstrous-spider: 2}}
    8: {foes: {adult-white-dragon: 1}}
    9: {foes: {erinyes: 1, bearded-devil: 3}}
    10: {foes: {rakshasa: 1}}
    11: {foes: {ogre-barbarian: 1, ettin: 3}}
    12: {foes: {bebilith: 1}}
    13: {foes: {goblin-hexer-8: 1, barghest: 3}}
    14: {foes: {briar-witch-10: 1}}
    15: {foes: {tide-caller-8: 1, chuul: 3}}
    16: {foes: {giant-wereboar: 1}}
    17: {foes: {xill: 6}}
    18: {foes: {hezrou: 1}}
    19: {foes: {lizardfolk-brave-10: 1, giant-crocodile: 2}}
    20: {foes: {kolyarut: 1}}
