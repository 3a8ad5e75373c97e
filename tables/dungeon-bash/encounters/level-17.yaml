random-encounters-17:
  title: Random encounters, level 17
  origin: original
  die: d20
  rows:
    1: {foes: {adult-green-dragon: 2}}
    2: {foes: {marut: 1}}
    3: {foes: {glabrezu: 2}}
    4: {foes: {mummy-lord: 1}}
    5: {foes: {barrow-king: 1, devourer: 2}}
    6: {foes: {fire-giant-forgelord: 1}}
    7: {foes: {drow-priestess-15: 1, bebilith: 2}}
    8: {foes: {hell-knight-16: 1}}
    9: {foes: {giant-wereboar: 6}}
    10: {foes: {briar-witch-16: 1}}
    11: {foes: {hill-giant-chief: 1, giants-champion-10: 5}}
    12: {foes: {wild-talent-16: 1}}
    13: {foes: {winter-seer-16: 1, rime-reaver-10: 4}}
    14: {foes: {lizardfolk-hunter-17: 1}}
    15: {foes: {hobgoblin-war-priest-14: 1, hobgoblin-captain-11: 4}}
    16: {foes: {marilith: 1}}
    17: {foes: {orc-hunter-12: 5}}
    18: {foes: {furnace-juggernaut: 1}}
    19: {foes: {cult-knife-16: 1, cult-watcher-13: 2}}
    20: {foes: {kobold-sharpshooter-19: 1}}

room-encounters-17:
  title: Room encounters, level 17
  origin: original
  die: d20
  rows:
    1: {foes: {young-adult-red-dragon: 2}}
    2: {foes: {nightwalker: 1}}
    3: {foes: {obsidian-sentinel: 2}}
    4: {foes: {pact-scribe-17: 1}}
    5: {foes: {ember-priest-16: 1, noble-salamander: 5}}
    6: {foes: {demon-caller-17: 1}}
    7: {foes: {nightwing: 1, dread-wraith: 4}}
    8: {foes: {battle-mage-18: 1}}
    9: {foes: {greater-stone-golem: 2}}
    10: {foes: {goblin-hexer-18: 1}}
    11: {foes: {lizardfolk-shaman-18: 1, lizardfolk-brave-13: 2}}
    12: {foes: {elder-thornwood: 1}, trap: 16}
    13: {trap: 15}
    14: {trap: 16}
    15: {trap: 17}
    16: {trap: 18}
    17: {trap: 19}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-17:
  title: Quest room encounters, level 17
  origin: original
  die: d20
  rows:
    1: {foes: {nalfeshnee: 1, hezrou: 5}}
    2: {foes: {plague-choir: 1}}
    3: {foes: {tower-guard-15: 1, iron-golem: 2}}
    4: {foes: {frost-giant-jarl: 1}}
    5: {foes: {old-white-dragon: 2}}
    6: {foes: {serpent-of-the-tombs: 1}}
    7: {foes: {ice-devil: 4}}
    8: {foes: {nightcrawler: 1}}
    9: {foes: {horned-devil: 1, barbed-devil: 5}}
    10: {foes: {moon-sworn-hunter-18: 1}}
    11: {foes: {abyssal-basilisk: 8}}
    12: {foes: {cult-ascetic-18: 1}}
    13: {foes: {kolyarut: 8}}
    14: {foes: {goblin-skulk-18: 1}}
    15: {foes: {bandit-archer-16: 1, dwarf-renegade-15: 3}}
    16: {foes: {gloom-dreamer: 1}}
    17: {foes: {kobold-scale-mage-16: 1, kobold-trapsmith-14: 3}}
    18: {foes: {drow-stalker-19: 1}}
    19: {foes: {gnoll-ravager-18: 1, gnoll-tracker-12: 2}}
    20: {foes: {balor: 1}}
