random-encounters-18:
  title: Random encounters, level 18
  origin: original
  die: d20
  rows:
    1: {foes: {mature-adult-black-dragon: 2}}
    2: {foes: {nightwalker: 1}}
    3: {foes: {demon-caller-14: 1, hezrou: 2}}
    4: {foes: {vampire-lord: 1}}
    5: {foes: {storm-giant: 3}}
    6: {foes: {kobold-scale-mage-16: 1}}
    7: {foes: {fire-giant-forgelord: 1, forge-thrall-12: 2}}
    8: {foes: {serpent-of-the-tombs: 1}}
    9: {foes: {ice-devil: 4}}
    10: {foes: {thorn-warden-17: 1}}
    11: {foes: {goblin-sniper-15: 2}}
    12: {foes: {bandit-bruiser-17: 1}}
    13: {foes: {orc-hunter-13: 5}}
    14: {foes: {furnace-juggernaut: 1}}
    15: {foes: {wild-talent-17: 1, specimen-hunter-11: 2}}
    16: {foes: {winter-seer-18: 1}}
    17: {foes: {cult-watcher-17: 1, cult-ascetic-13: 2}}
    18: {foes: {drow-stalker-19: 1}}
    19: {foes: {gnoll-tracker-14: 5}}
    20: {foes: {archlich: 1}}

room-encounters-18:
  title: Room encounters, level 18
  origin: original
  die: d20
  rows:
    1: {foes: {tower-guard-14: 1, stone-golem: 2}}
    2: {foes: {very-old-white-dragon: 1}}
    3: {foes: {iron-golem: 4}}
    4: {foes: {drow-blade-18: 1}}
    5: {foes: {tide-caller-16: 2}}
    6: {foes: {bandit-archer-18: 1}}
    7: {foes: {plague-choir: 1, dread-wraith: 4}}
    8: {foes: {goblin-skulk-19: 1}}
    9: {foes: {marilith: 1, nalfeshnee: 3}}
    10: {foes: {gnoll-bone-caller-19: 1}}
    11: {foes: {kobold-sharpshooter-18: 2}}
    12: {foes: {lizardfolk-shaman-17: 1}, trap: 17}
    13: {trap: 16}
    14: {trap: 17}
    15: {trap: 18}
    16: {trap: 19}
    17: {trap: 20}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-18:
  title: Quest room encounters, level 18
  origin: original
  die: d20
  rows:
    1: {foes: {mature-adult-green-dragon: 2}}
    2: {foes: {nightcrawler: 1}}
    3: {foes: {marilith: 1, glabrezu: 2}}
    4: {foes: {gnome-experimenter-18: 1}}
    5: {foes: {mummy-lord: 1, obsidian-sentinel: 3}}
    6: {foes: {lizardfolk-brave-18: 1}}
    7: {foes: {horned-devil: 1, barbed-devil: 4}}
    8: {foes: {gloom-dreamer: 1}}
    9: {foes: {frost-giant-jarl: 1, rime-reaver-12: 5}}
    10: {foes: {kobold-trapsmith-19: 1}}
    11: {foes: {marut: 4}}
    12: {foes: {hobgoblin-war-priest-19: 1}}
    13: {foes: {plague-choir: 1, nightwing: 3}}
    14: {foes: {drow-arcanist-19: 1}}
    15: {foes: {moon-sworn-hunter-15: 5}}
    16: {foes: {balor: 1}}
    17: {foes: {cult-knife-18: 1, cult-zealot-15: 3}}
    18: {foes: {pit-fiend: 1}}
    19: {foes: {orc-shaman-18: 1, orc-berserker-14: 3}}
    20: {foes: {titan: 1}}
