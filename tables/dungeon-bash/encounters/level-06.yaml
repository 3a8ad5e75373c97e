random-encounters-6:
  title: Random encounters, level 6
  origin: original
  die: d20
  rows:
    1: {foes: {azer: 1, forge-thrall-1: 2}}
    2: {foes: {owlbear: 1}}
    3: {foes: {huge-monstrous-centipede: 2}}
    4: {foes: {vampire-spawn: 1}}
    5: {foes: {rat-swarm: 2}}
    6: {foes: {young-white-dragon: 1}}
    7: {foes: {lizardfolk-shaman-2: 1, troglodyte: 4}}
    8: {foes: {large-air-elemental: 1}}
    9: {foes: {gnoll-tracker-3: 1, gnoll: 2}}
    10: {foes: {bearded-devil: 1}}
    11: {foes: {sea-hag: 1, wrecker-1: 2}}
    12: {foes: {greater-barghest: 1}}
    13: {foes: {green-hag: 1, thorn-warden-1: 3}}
    14: {foes: {xill: 1}}
    15: {foes: {phantom-fungus: 3}}
    16: {foes: {babau: 1}}
    17: {foes: {grey-ooze: 2}}
    18: {foes: {criosphinx: 1}}
    19: {foes: {drider: 1, drow: 2}}
    20: {foes: {destrachan: 1}}

room-encounters-6:
  title: Room encounters, level 6
  origin: original
  die: d20
  rows:
    1: {foes: {wolverine: 2}}
    2: {foes: {young-green-dragon: 1}}
    3: {foes: {ghast: 1, ghoul: 2}}
    4: {foes: {will-o-wisp: 1}}
    5: {foes: {troll: 1, hyena: 3}}
    6: {foes: {chain-devil: 1}}
    7: {foes: {medium-fire-elemental: 3}}
    8: {foes: {black-pudding: 1}}
    9: {foes: {tide-caller-3: 1, skum: 5}}
    10: {foes: {flesh-golem: 1}}
    11: {foes: {giant-stag-beetle: 4}}
    12: {foes: {weretiger: 1}, trap: 5}
    13: {trap: 4}
    14: {trap: 5}
    15: {trap: 6}
    16: {trap: 7}
    17: {trap: 8}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-6:
  title: Quest room encounters, level 6
  origin: original
  die: d20
  rows:
    1: {foes: {lizardfolk-brave-3: 1, crocodile: 3}}
    2: {foes: {lamia: 1}}
    3: {foes: {ettercap: 3}}
    4: {foes: {belker: 1}}
    5: {foes: {centaur: 1, satyr: 2}}
    6: {foes: {wyvern: 1}}
    7: {foes: {constrictor-snake: 4}}
    8: {foes: {ghost: 1}}
    9: {foes: {wereboar: 1, wererat: 3}}
    10: {foes: {succubus: 1}}
    11: {foes: {hell-hound: 4}}
    12: {foes: {hellcat: 1}}
    13: {foes: {drow-stalker-5: 1, large-monstrous-spider: 3}}
    14: {foes: {chuul: 1}}
    15: {foes: {bandit-archer-5: 1, doppelganger: 3}}
    16: {foes: {ogre-mage: 1}}
    17: {foes: {battle-mage-7: 1, tower-guard-1: 3}}
    18: {foes: {seven-headed-pyrohydra: 1}}
    19: {foes: {barghest: 1, worg: 5}}
    20: {foes: {spirit-naga: 1}}
