random-encounters-2:
  title: Random encounters, level 2
  origin: original
  die: d20
  rows:
    1: {foes: {stirge: 1}}
    2: {foes: {small-monstrous-centipede: 2}}
    3: {foes: {tiefling: 1}}
    4: {foes: {dwarf-warrior: 1}}
    5: {foes: {skeleton: 2}}
    6: {foes: {tiny-monstrous-spider: 3}}
    7: {foes: {hobgoblin: 1, goblin: 2}}
    8: {foes: {gnoll: 1}}
    9: {foes: {small-viper: 2}}
    10: {foes: {drow: 1}}
    11: {foes: {kobold-zombie: 2}}
    12: {foes: {lizardfolk: 1}}
    13: {foes: {small-fire-elemental: 2}}
    14: {foes: {white-dragon-wyrmling: 1}}
    15: {foes: {kobold-sharpshooter-1: 1, kobold: 5}}
    16: {foes: {wererat: 1}}
    17: {foes: {grig: 2}}
    18: {foes: {phantom-fungus: 1}}
    19: {foes: {grimlock: 3}}
    20: {foes: {grey-ooze: 1}}

room-encounters-2:
  title: Room encounters, level 2
  origin: original
  die: d20
  rows:
    1: {foes: {giant-fire-beetle: 2}}
    2: {foes: {jaculus: 1}}
    3: {foes: {dire-rat: 3}}
    4: {foes: {owlbear-skeleton: 1}}
    5: {foes: {small-air-elemental: 2}}
    6: {foes: {worg: 1}}
    7: {foes: {dwarf-renegade-1: 1, dwarf-warrior: 2}}
    8: {foes: {flamebrother: 1}}
    9: {foes: {orc-hunter-2: 1, orc: 2}}
    10: {foes: {violet-fungus: 1}}
    11: {foes: {animated-chair: 4}}
    12: {foes: {spider-swarm: 1}, trap: 1}
    13: {trap: 1}
    14: {trap: 1}
    15: {trap: 2}
    16: {trap: 3}
    17: {trap: 4}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-2:
  title: Quest room encounters, level 2
  origin: original
  die: d20
  rows:
    1: {foes: {cutpurse-1: 1, halfling-warrior: 2}}
    2: {foes: {giant-lynx: 1}}
    3: {foes: {hobgoblin: 1, goblin: 5}}
    4: {foes: {vargouille: 1}}
    5: {foes: {orc-shaman-1: 1, orc: 2}}
    6: {foes: {skum: 1}}
    7: {foes: {kobold-tunnel-guard-1: 1, kobold: 4}}
    8: {foes: {green-dragon-wyrmling: 1}}
    9: {foes: {grave-warden-1: 1, zombie: 3}}
    10: {foes: {medium-air-elemental: 1}}
    11: {foes: {troglodyte: 3}}
    12: {foes: {grick: 1}}
    13: {foes: {hedge-wizard-1: 1, elf-warrior: 3}}
    14: {foes: {werewolf: 1}}
    15: {foes: {satyr: 2}}
    16: {foes: {gargoyle: 1}}
    17: {foes: {dire-weasel: 2}}
    18: {foes: {aranea: 1}}
    19: {foes: {otyugh: 1}}
    20: {foes: {hyena: 6}}
