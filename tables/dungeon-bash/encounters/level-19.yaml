random-encounters-19:
  title: Random encounters, level 19
  origin: original
  die: d20
  rows:
    1: {foes: {very-old-white-dragon: 1}}
    2: {foes: {serpent-of-the-tombs: 1}}
    3: {foes: {necromancer-15: 1, bone-colossus: 2}}
    4: {foes: {goblin-sniper-17: 1}}
    5: {foes: {pact-scribe-13: 1, hell-knight-12: 5}}
    6: {foes: {cult-ascetic-17: 1}}
    7: {foes: {tower-guard-15: 1, specimen-hunter-14: 2}}
    8: {foes: {nightcrawler: 1}}
    9: {foes: {marut: 3}}
    10: {foes: {furnace-juggernaut: 1}}
    11: {foes: {drow-arcanist-14: 1, drow-blade-13: 4}}
    12: {foes: {kobold-trapsmith-18: 1}}
    13: {foes: {marilith: 1, nalfeshnee: 2}}
    14: {foes: {ember-priest-19: 1}}
    15: {foes: {briar-witch-18: 1, thorn-warden-12: 2}}
    16: {foes: {gnoll-ravager-19: 1}}
    17: {foes: {bandit-bruiser-16: 1, bandit-archer-13: 4}}
    18: {foes: {moon-sworn-hunter-20: 1}}
    19: {foes: {kobold-scale-mage-16: 1, kobold-sharpshooter-15: 5}}
    20: {foes: {giants-champion-19: 2}}

room-encounters-19:
  title: Room encounters, level 19
  origin: original
  die: d20
  rows:
    1: {foes: {old-white-dragon: 2}}
    2: {foes: {lizardfolk-brave-18: 1}}
    3: {foes: {mummy-lord: 1, obsidian-sentinel: 3}}
    4: {foes: {cult-knife-19: 1}}
    5: {foes: {hobgoblin-captain-16: 1, goblin-skulk-14: 3}}
    6: {foes: {gnome-experimenter-19: 1}}
    7: {foes: {plague-choir: 1, nightwing: 2}}
    8: {foes: {demon-caller-20: 1}}
    9: {foes: {ancient-white-dragon: 2}}
    10: {foes: {tide-caller-20: 1}}
    11: {foes: {orc-hunter-17: 4}}
    12: {foes: {winter-seer-18: 1}, trap: 18}
    13: {trap: 17}
    14: {trap: 18}
    15: {trap: 19}
    16: {trap: 20}
    17: {trap: 21}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-19:
  title: Quest room encounters, level 19
  origin: original
  die: d20
  rows:
    1: {foes: {very-old-green-dragon: 1}}
    2: {foes: {gloom-dreamer: 1}}
    3: {foes: {battle-mage-19: 1}}
    4: {foes: {goblin-hexer-19: 1}}
    5: {foes: {marilith: 1, glabrezu: 3}}
    6: {foes: {cult-zealot-19: 1}}
    7: {foes: {horned-devil: 1, ice-devil: 5}}
    8: {foes: {archlich: 1}}
    9: {foes: {plague-choir: 1, nightwalker: 2}}
    10: {foes: {balor: 1}}
    11: {foes: {wild-talent-19: 1, iron-golem: 3}}
    12: {foes: {pit-fiend: 1}}
    13: {foes: {frost-giant-jarl: 1, rime-reaver-16: 2}}
    14: {foes: {dwarf-renegade-20: 1}}
    15: {foes: {orc-shaman-19: 1, orc-berserker-17: 2}}
    16: {foes: {titan: 1}}
    17: {foes: {kobold-tunnel-guard-18: 3}}
    18: {foes: {drow-priestess-19: 1, drow-stalker-15: 3}}
    19: {foes: {lizardfolk-shaman-19: 1, lizardfolk-hunter-17: 2}}
    20: {foes: {balor: 1, marilith: 3}}
