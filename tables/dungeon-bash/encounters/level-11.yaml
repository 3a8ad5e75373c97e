random-encounters-11:
  title: Random encounters, level 11
  origin: original
  die: d20
  rows:
    1: {foes: {dire-bear: 2}}
    2: {foes: {young-adult-black-dragon: 1}}
    3: {foes: {huge-fire-elemental: 2}}
    4: {foes: {ghost-naga: 1}}
    5: {foes: {invisible-stalker: 1, gargoyle: 3}}
    6: {foes: {bone-devil: 1}}
    7: {foes: {janni: 8}}
    8: {foes: {nine-headed-cryohydra: 1}}
    9: {foes: {xill: 4}}
    10: {foes: {gargantuan-monstrous-scorpion: 1}}
    11: {foes: {annis: 4}}
    12: {foes: {bebilith: 1}}
    13: {foes: {gynosphinx: 3}}
    14: {foes: {giant-wereboar: 1}}
    15: {foes: {mohrg: 3}}
    16: {foes: {cloud-giant: 1}}
    17: {foes: {elder-arrowhawk: 3}}
    18: {foes: {elder-black-pudding: 1}}
    19: {foes: {lizardfolk-hunter-9: 1, lizardfolk-brave-6: 5}}
    20: {foes: {ice-devil: 1}}

room-encounters-11:
  title: Room encounters, level 11
  origin: original
  die: d20
  rows:
    1: {foes: {mummy: 4}}
    2: {foes: {eleven-headed-hydra: 1}}
    3: {foes: {stone-giant: 1, giants-champion-5: 2}}
    4: {foes: {elder-earth-elemental: 1}}
    5: {foes: {nessian-warhound: 2}}
    6: {foes: {stone-golem: 1}}
    7: {foes: {vrock: 1, babau: 3}}
    8: {foes: {prysmal-eye: 1}}
    9: {foes: {fire-giant: 2}}
    10: {foes: {mature-adult-white-dragon: 1}}
    11: {foes: {cult-watcher-11: 2}}
    12: {foes: {clay-golem: 1}, trap: 10}
    13: {trap: 9}
    14: {trap: 10}
    15: {trap: 11}
    16: {trap: 12}
    17: {trap: 13}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-11:
  title: Quest room encounters, level 11
  origin: original
  die: d20
  rows:
    1: {foes: {bodak: 3}}
    2: {foes: {adult-black-dragon: 1}}
    3: {foes: {chaos-beast: 4}}
    4: {foes: {cauchemar: 1}}
    5: {foes: {greater-earth-elemental: 2}}
    6: {foes: {hezrou: 1}}
    7: {foes: {wild-talent-8: 1, flesh-golem: 2}}
    8: {foes: {purple-worm: 1}}
    9: {foes: {spirit-naga: 1, dark-naga: 2}}
    10: {foes: {hill-giant-chief: 1}}
    11: {foes: {cult-priest-11: 1, shadow-mastiff: 4}}
    12: {foes: {abyssal-basilisk: 1}}
    13: {foes: {drow-stalker-11: 1, drow-blade-5: 5}}
    14: {foes: {barrow-king: 1}}
    15: {foes: {efreeti: 5}}
    16: {foes: {twelve-headed-cryohydra: 1}}
    17: {foes: {hobgoblin-captain-10: 1, goblin-skulk-7: 5}}
    18: {foes: {rime-witch: 1}}
    19: {foes: {kobold-sharpshooter-10: 1, kobold-trapsmith-9: 2}}
    20: {foes: {werewolf-lord: 1}}
