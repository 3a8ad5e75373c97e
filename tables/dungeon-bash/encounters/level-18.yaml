random-encounters-18:
  title: Random encounters, level 18
  origin: original
  die: d20
  rows:
    1: {foes: {nightwing: 1, dread-wraith: 2}}
    2: {foes: {mature-adult-blue-dragon: 1}}
    3: {foes: {pact-scribe-12: 1, barbed-devil: 4}}
    4: {foes: {vampire-lord: 1}}
    5: {foes: {storm-giant: 3}}
    6: {foes: {wild-talent-16: 1}}
    7: {foes: {nalfeshnee: 3}}
    8: {foes: {serpent-of-the-tombs: 1}}
    9: {foes: {kolyarut: 5}}
    10: {foes: {cult-zealot-17: 1}}
    11: {foes: {giant-wereboar: 8}}
    12: {foes: {hobgoblin-war-priest-17: 1}}
    13: {foes: {marut: 3}}
    14: {foes: {gnoll-bone-caller-18: 1}}
    15: {foes: {ice-devil: 5}}
    16: {foes: {bandit-archer-18: 1}}
    17: {foes: {drow-stalker-14: 4}}
    18: {foes: {winter-seer-19: 1}}
    19: {foes: {orc-shaman-15: 1, orc-berserker-14: 4}}
    20: {foes: {balor: 1}}

room-encounters-18:
  title: Room encounters, level 18
  origin: original
  die: d20
  rows:
    1: {foes: {mature-adult-black-dragon: 2}}
    2: {foes: {tower-guard-17: 1}}
    3: {foes: {nightwalker: 1, dread-wraith: 3}}
    4: {foes: {furnace-juggernaut: 1}}
    5: {foes: {kobold-tunnel-guard-17: 1, kobold-trapsmith-11: 2}}
    6: {foes: {briar-witch-18: 1}}
    7: {foes: {greater-stone-golem: 2}}
    8: {foes: {cult-knife-19: 1}}
    9: {foes: {hobgoblin-captain-14: 5}}
    10: {foes: {ember-priest-19: 1}}
    11: {foes: {lizardfolk-brave-18: 2}}
    12: {foes: {drow-priestess-17: 1}, trap: 17}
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
    1: {foes: {mummy-lord: 1, obsidian-sentinel: 3}}
    2: {foes: {old-green-dragon: 1}}
    3: {foes: {horned-devil: 2}}
    4: {foes: {nightcrawler: 1}}
    5: {foes: {abyssal-basilisk: 8}}
    6: {foes: {lizardfolk-shaman-18: 1}}
    7: {foes: {marilith: 1, hezrou: 4}}
    8: {foes: {gloom-dreamer: 1}}
    9: {foes: {frost-giant-jarl: 1, rime-reaver-13: 5}}
    10: {foes: {kobold-scale-mage-19: 1}}
    11: {foes: {plague-choir: 1, nightwing: 3}}
    12: {foes: {dwarf-renegade-19: 1}}
    13: {foes: {gnome-experimenter-18: 1, iron-golem: 2}}
    14: {foes: {gnoll-ravager-19: 1}}
    15: {foes: {cult-watcher-17: 1, cult-ascetic-16: 2}}
    16: {foes: {pit-fiend: 1}}
    17: {foes: {demon-caller-19: 1, glabrezu: 3}}
    18: {foes: {moon-sworn-hunter-20: 1}}
    19: {foes: {goblin-hexer-16: 1, goblin-sniper-15: 4}}
    20: {foes: {titan: 1}}
