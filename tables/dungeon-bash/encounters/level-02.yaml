random-encounters-2:
  title: Random encounters, level 2
  origin: original
  die: d20
  rows:
    1: {foes: {small-monstrous-centipede: 2}}
    2: {foes: {baboon: 1}}
    3: {foes: {halfling-warrior: 1}}
    4: {foes: {medium-monstrous-centipede: 1}}
    5: {foes: {skeleton: 2}}
    6: {foes: {dog: 2}}
    7: {foes: {hobgoblin: 2}}
    8: {foes: {hyena: 1}}
    9: {foes: {hobgoblin: 1, goblin: 2}}
    10: {foes: {small-fire-elemental: 1}}
    11: {foes: {hobgoblin: 1, goblin: 2}}
    12: {foes: {grig: 1}}
    13: {foes: {drow: 2}}
    14: {foes: {vargouille: 1}}
    15: {foes: {grimlock: 2}}
    16: {foes: {white-dragon-wyrmling: 1}}
    17: {foes: {ghoul: 2}}
    18: {foes: {phantom-fungus: 1}}
    19: {foes: {troglodyte: 3}}
    20: {foes: {grey-ooze: 1}}

room-encounters-2:
  title: Room encounters, level 2
  origin: original
  die: d20
  rows:
    1: {foes: {tiny-monstrous-spider: 3}}
    2: {foes: {wolf-skeleton: 1}}
    3: {foes: {hobgoblin: 1, goblin: 2}}
    4: {foes: {wererat: 1}}
    5: {foes: {dwarf-renegade-1: 1, elf-warrior: 2}}
    6: {foes: {black-bear: 1}}
    7: {foes: {small-earth-elemental: 2}}
    8: {foes: {yeth-hound: 1}}
    9: {foes: {orc-shaman-2: 1, orc: 2}}
    10: {foes: {ettercap: 1}}
    11: {foes: {gnoll: 4}}
    12: {foes: {jaculus: 1}, trap: 1}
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
    1: {foes: {orc-berserker-1: 1, orc: 2}}
    2: {foes: {constrictor-snake: 1}}
    3: {foes: {hedge-wizard-1: 1, dwarf-warrior: 2}}
    4: {foes: {dretch: 1}}
    5: {foes: {lizardfolk: 2}}
    6: {foes: {fleshcrawler: 1}}
    7: {foes: {kobold-tunnel-guard-1: 1, kobold: 2}}
    8: {foes: {centaur: 1}}
    9: {foes: {bugbear: 1, goblin: 4}}
    10: {foes: {ethereal-filcher: 1}}
    11: {foes: {cult-ascetic-2: 1, tiefling: 2}}
    12: {foes: {medium-earth-elemental: 1}}
    13: {foes: {grave-warden-1: 1, zombie: 3}}
    14: {foes: {werewolf: 1}}
    15: {foes: {lemure: 4}}
    16: {foes: {aranea: 1}}
    17: {foes: {animated-armour: 2}}
    18: {foes: {red-dragon-wyrmling: 1}}
    19: {foes: {dire-boar: 1}}
    20: {foes: {large-monstrous-centipede: 5}}
