random-encounters-7:
  title: Random encounters, level 7
  origin: original
  die: d20
  rows:
    1: {foes: {giant-tick: 6}}
    2: {foes: {large-earth-elemental: 1}}
    3: {foes: {krenshar: 5}}
    4: {foes: {ochre-jelly: 1}}
    5: {foes: {wight: 1, ghoul: 2}}
    6: {foes: {young-black-dragon: 1}}
    7: {foes: {flamebrother: 1, forge-thrall-1: 5}}
    8: {foes: {will-o-wisp: 1}}
    9: {foes: {quasit: 4}}
    10: {foes: {ettin: 1}}
    11: {foes: {kobold-tunnel-guard-3: 1, dire-weasel: 2}}
    12: {foes: {lamia: 1}}
    13: {foes: {centaur: 1, satyr: 4}}
    14: {foes: {invisible-stalker: 1}}
    15: {foes: {aranea: 3}}
    16: {foes: {medusa: 1}}
    17: {foes: {weretiger: 2}}
    18: {foes: {behir: 1}}
    19: {foes: {goblin-sniper-6: 1, barghest: 2}}
    20: {foes: {frost-giant: 1}}

room-encounters-7:
  title: Room encounters, level 7
  origin: original
  die: d20
  rows:
    1: {foes: {medium-viper: 5}}
    2: {foes: {belker: 1}}
    3: {foes: {gargoyle: 1, specimen-hunter-1: 3}}
    4: {foes: {phasm: 1}}
    5: {foes: {large-monstrous-scorpion: 4}}
    6: {foes: {cloud-giant-skeleton: 1}}
    7: {foes: {large-fire-elemental: 2}}
    8: {foes: {treant: 1}}
    9: {foes: {juvenile-white-dragon: 2}}
    10: {foes: {ogre-mage: 1}}
    11: {foes: {criosphinx: 2}}
    12: {foes: {grey-render-zombie: 1}, trap: 6}
    13: {trap: 5}
    14: {trap: 6}
    15: {trap: 7}
    16: {trap: 8}
    17: {trap: 9}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-7:
  title: Quest room encounters, level 7
  origin: original
  die: d20
  rows:
    1: {foes: {hedge-wizard-7: 1, guard-dog: 2}}
    2: {foes: {young-red-dragon: 1}}
    3: {foes: {water-mephit: 4}}
    4: {foes: {spectre: 1}}
    5: {foes: {ankheg: 4}}
    6: {foes: {nymph: 1}}
    7: {foes: {gibbering-mouther: 2}}
    8: {foes: {athach: 1}}
    9: {foes: {drider: 1, drow-stalker-1: 5}}
    10: {foes: {erinyes: 1}}
    11: {foes: {chuul: 1, skum: 2}}
    12: {foes: {gynosphinx: 1}}
    13: {foes: {salamander: 1, hell-hound: 2}}
    14: {foes: {dark-naga: 1}}
    15: {foes: {greater-shadow: 1, shadow: 2}}
    16: {foes: {zelekhut: 1}}
    17: {foes: {hobgoblin-captain-7: 1, greater-barghest: 2}}
    18: {foes: {vrock: 1}}
    19: {foes: {ogre-barbarian: 1, orc-hunter-3: 4}}
    20: {foes: {rakshasa: 1}}
