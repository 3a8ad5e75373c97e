random-encounters-10:
  title: Random encounters, level 10
  origin: original
  die: d20
  rows:
    1: {foes: {moon-sworn-hunter-6: 1, dire-wolf: 3}}
    2: {foes: {elder-xorn: 1}}
    3: {foes: {giant-wasp: 5}}
    4: {foes: {dragon-skeleton: 1}}
    5: {foes: {derro: 6}}
    6: {foes: {grey-render: 1}}
    7: {foes: {ogre-barbarian: 1, dire-boar: 2}}
    8: {foes: {greater-fire-elemental: 1}}
    9: {foes: {lamia: 1, cult-ascetic-5: 3}}
    10: {foes: {frost-giant: 1}}
    11: {foes: {young-red-dragon: 2}}
    12: {foes: {zelekhut: 1}}
    13: {foes: {erinyes: 2}}
    14: {foes: {gnoll-ravager-10: 1}}
    15: {foes: {briar-witch-9: 1, green-hag: 2}}
    16: {foes: {bebilith: 1}}
    17: {foes: {dark-naga: 2}}
    18: {foes: {cloud-giant: 1}}
    19: {foes: {orc-hunter-7: 4}}
    20: {foes: {elder-black-pudding: 1}}

room-encounters-10:
  title: Room encounters, level 10
  origin: original
  die: d20
  rows:
    1: {foes: {necromancer-7: 1, ogre-zombie: 2}}
    2: {foes: {greater-water-elemental: 1}}
    3: {foes: {dire-lion: 4}}
    4: {foes: {adult-white-dragon: 1}}
    5: {foes: {drow-stalker-9: 1, huge-monstrous-spider: 2}}
    6: {foes: {gargantuan-monstrous-scorpion: 1}}
    7: {foes: {pact-scribe-7: 1, bearded-devil: 3}}
    8: {foes: {retriever: 1}}
    9: {foes: {vampire: 1, vampire-spawn: 4}}
    10: {foes: {harpy-archer: 1}}
    11: {foes: {bandit-archer-10: 1, bandit-bruiser-8: 2}}
    12: {foes: {eight-headed-cryohydra: 1}, trap: 9}
    13: {trap: 8}
    14: {trap: 9}
    15: {trap: 10}
    16: {trap: 11}
    17: {trap: 12}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-10:
  title: Quest room encounters, level 10
  origin: original
  die: d20
  rows:
    1: {foes: {dragonne: 3}}
    2: {foes: {juvenile-red-dragon: 1}}
    3: {foes: {ogre-mage: 1, troll: 3}}
    4: {foes: {noble-salamander: 1}}
    5: {foes: {night-hag: 1, cult-knife-5: 2}}
    6: {foes: {banshee: 1}}
    7: {foes: {chaos-beast: 3}}
    8: {foes: {elder-air-elemental: 1}}
    9: {foes: {spirit-naga: 2}}
    10: {foes: {barbed-devil: 1}}
    11: {foes: {vrock: 2}}
    12: {foes: {twelve-headed-hydra: 1}}
    13: {foes: {hellwasp-swarm: 3}}
    14: {foes: {troll-hunter: 1}}
    15: {foes: {rakshasa: 1, shield-guardian: 2}}
    16: {foes: {roper: 1}}
    17: {foes: {goblin-sniper-10: 1, greater-barghest: 4}}
    18: {foes: {frost-worm: 1}}
    19: {foes: {drider: 5}}
    20: {foes: {ice-devil: 1}}
