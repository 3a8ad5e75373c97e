random-encounters-9:
  title: Random encounters, level 9
  origin: original
  die: d20
  rows:
    1: {foes: {bearded-devil: 1, hell-knight-2: 2}}
    2: {foes: {bulette: 1}}
    3: {foes: {minotaur-zombie: 3}}
    4: {foes: {huge-monstrous-scorpion: 1}}
    5: {foes: {lizardfolk-brave-6: 1, giant-lizard: 2}}
    6: {foes: {juvenile-black-dragon: 1}}
    7: {foes: {medium-fire-elemental: 5}}
    8: {foes: {stone-giant: 1}}
    9: {foes: {kobold-sharpshooter-5: 1, kobold-trapsmith-2: 4}}
    10: {foes: {gynosphinx: 1}}
    11: {foes: {ochre-jelly: 3}}
    12: {foes: {elder-xorn: 1}}
    13: {foes: {weretiger: 4}}
    14: {foes: {delver: 1}}
    15: {foes: {succubus: 2}}
    16: {foes: {rime-reaver-9: 1}}
    17: {foes: {drow-arcanist-6: 1, huge-monstrous-spider: 2}}
    18: {foes: {nine-headed-cryohydra: 1}}
    19: {foes: {green-hag: 6}}
    20: {foes: {devourer: 1}}

room-encounters-9:
  title: Room encounters, level 9
  origin: original
  die: d20
  rows:
    1: {foes: {medium-water-elemental: 4}}
    2: {foes: {young-adult-white-dragon: 1}}
    3: {foes: {orc-berserker-5: 1, dire-boar: 2}}
    4: {foes: {nessian-warhound: 1}}
    5: {foes: {salamander: 1, hell-hound: 5}}
    6: {foes: {zelekhut: 1}}
    7: {foes: {girallon: 3}}
    8: {foes: {gargantuan-monstrous-scorpion: 1}}
    9: {foes: {spectre: 1, wraith: 4}}
    10: {foes: {fire-giant: 1}}
    11: {foes: {cult-watcher-9: 1, cult-ascetic-5: 4}}
    12: {foes: {athach: 1}, trap: 8}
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
    1: {foes: {efreeti: 1, flamebrother: 2}}
    2: {foes: {eight-headed-pyrohydra: 1}}
    3: {foes: {grave-warden-6: 1, ogre-zombie: 4}}
    4: {foes: {bone-devil: 1}}
    5: {foes: {ogre-mage: 1, giants-champion-2: 4}}
    6: {foes: {greater-air-elemental: 1}}
    7: {foes: {lamia: 1, shadow-mastiff: 2}}
    8: {foes: {adult-white-dragon: 1}}
    9: {foes: {dire-tiger: 2}}
    10: {foes: {bebilith: 1}}
    11: {foes: {destrachan: 2}}
    12: {foes: {rakshasa: 1}}
    13: {foes: {hobgoblin-war-priest-6: 1, greater-barghest: 4}}
    14: {foes: {drow-priestess-10: 1}}
    15: {foes: {briar-witch-9: 1, thorn-warden-5: 4}}
    16: {foes: {dread-wraith: 1}}
    17: {foes: {winter-seer-8: 1, winter-wolf: 4}}
    18: {foes: {barbed-devil: 1}}
    19: {foes: {tide-caller-9: 1, chuul: 2}}
    20: {foes: {kolyarut: 1}}
