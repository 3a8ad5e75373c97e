random-encounters-10:
  title: Random encounters, level 10
  origin: original
  die: d20
  rows:
    1: {foes: {grave-warden-7: 1, ogre-zombie: 2}}
    2: {foes: {elder-arrowhawk: 1}}
    3: {foes: {dire-ape: 5}}
    4: {foes: {ogre-mage: 1}}
    5: {foes: {lizardfolk-hunter-5: 1, giant-crocodile: 2}}
    6: {foes: {hellwasp-swarm: 1}}
    7: {foes: {chaos-beast: 2}}
    8: {foes: {nessian-warhound: 1}}
    9: {foes: {large-fire-elemental: 4}}
    10: {foes: {frost-giant: 1}}
    11: {foes: {cult-watcher-6: 1, cult-zealot-5: 3}}
    12: {foes: {young-adult-black-dragon: 1}}
    13: {foes: {goblin-hexer-9: 1, greater-barghest: 2}}
    14: {foes: {bebilith: 1}}
    15: {foes: {weretiger: 5}}
    16: {foes: {banshee: 1}}
    17: {foes: {gorgon: 2}}
    18: {foes: {harpy-archer: 1}}
    19: {foes: {green-hag: 8}}
    20: {foes: {kolyarut: 1}}

room-encounters-10:
  title: Room encounters, level 10
  origin: original
  die: d20
  rows:
    1: {foes: {tavis-wyrm: 2}}
    2: {foes: {greater-fire-elemental: 1}}
    3: {foes: {cloud-giant-skeleton: 2}}
    4: {foes: {clay-golem: 1}}
    5: {foes: {stone-giant: 2}}
    6: {foes: {rakshasa: 1}}
    7: {foes: {drow-arcanist-6: 1, drow-stalker-4: 5}}
    8: {foes: {barbed-devil: 1}}
    9: {foes: {hobgoblin-captain-7: 1, goblin-sniper-6: 4}}
    10: {foes: {retriever: 1}}
    11: {foes: {elder-xorn: 4}}
    12: {foes: {ghost-naga: 1}, trap: 9}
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
    1: {foes: {mohrg: 1, ghast: 5}}
    2: {foes: {noble-salamander: 1}}
    3: {foes: {drider: 1, drow-blade-4: 5}}
    4: {foes: {nine-headed-cryohydra: 1}}
    5: {foes: {night-hag: 1, cult-knife-3: 4}}
    6: {foes: {juvenile-red-dragon: 1}}
    7: {foes: {bone-devil: 1, bearded-devil: 2}}
    8: {foes: {elder-water-elemental: 1}}
    9: {foes: {vrock: 1, babau: 2}}
    10: {foes: {troll-hunter: 1}}
    11: {foes: {gnome-experimenter-9: 1, flesh-golem: 2}}
    12: {foes: {giant-wereboar: 1}}
    13: {foes: {gnoll-ravager-8: 1, gnoll-tracker-7: 3}}
    14: {foes: {briar-witch-11: 1}}
    15: {foes: {destrachan: 4}}
    16: {foes: {rime-reaver-12: 1}}
    17: {foes: {dark-naga: 4}}
    18: {foes: {barrow-king: 1}}
    19: {foes: {kobold-sharpshooter-10: 1, kobold-tunnel-guard-7: 3}}
    20: {foes: {ice-devil: 1}}
