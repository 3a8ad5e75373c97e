random-encounters-17:
  title: Random encounters, level 17
  origin: original
  die: d20
  rows:
    1: {foes: {hill-giant-chief: 1, cloud-giant: 3}}
    2: {foes: {adult-red-dragon: 1}}
    3: {foes: {bone-colossus: 2}}
    4: {foes: {drowned-leviathan: 1}}
    5: {foes: {fire-giant: 5}}
    6: {foes: {lizardfolk-shaman-15: 1}}
    7: {foes: {storm-giant: 3}}
    8: {foes: {nightwalker: 1}}
    9: {foes: {werewolf-lord: 1, moon-sworn-hunter-12: 2}}
    10: {foes: {demon-caller-16: 1}}
    11: {foes: {gnome-experimenter-14: 1, tower-guard-10: 4}}
    12: {foes: {hobgoblin-war-priest-16: 1}}
    13: {foes: {hell-knight-12: 5}}
    14: {foes: {cult-ascetic-17: 1}}
    15: {foes: {drow-priestess-16: 1, bebilith: 3}}
    16: {foes: {gnoll-ravager-17: 1}}
    17: {foes: {orc-berserker-15: 2}}
    18: {foes: {furnace-juggernaut: 1}}
    19: {foes: {thorn-warden-14: 4}}
    20: {foes: {kobold-trapsmith-19: 1}}

room-encounters-17:
  title: Room encounters, level 17
  origin: original
  die: d20
  rows:
    1: {foes: {kolyarut: 3}}
    2: {foes: {vampire-lord: 1}}
    3: {foes: {rime-witch: 1, rime-reaver-10: 5}}
    4: {foes: {wyrm-herald-17: 1}}
    5: {foes: {goblin-hexer-15: 1, hobgoblin-captain-12: 3}}
    6: {foes: {cult-watcher-17: 1}}
    7: {foes: {obsidian-sentinel: 3}}
    8: {foes: {old-green-dragon: 1}}
    9: {foes: {dwarf-renegade-17: 1, bandit-bruiser-13: 2}}
    10: {foes: {ember-priest-18: 1}}
    11: {foes: {briar-witch-17: 2}}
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
    2: {foes: {serpent-of-the-tombs: 1}}
    3: {foes: {specimen-hunter-15: 1, stone-golem: 3}}
    4: {foes: {very-old-white-dragon: 1}}
    5: {foes: {mummy-lord: 1, clay-golem: 4}}
    6: {foes: {frost-giant-jarl: 1}}
    7: {foes: {fire-giant-forgelord: 1, noble-salamander: 4}}
    8: {foes: {nightcrawler: 1}}
    9: {foes: {ice-devil: 5}}
    10: {foes: {kobold-tunnel-guard-18: 1}}
    11: {foes: {marut: 3}}
    12: {foes: {gnoll-bone-caller-18: 1}}
    13: {foes: {horned-devil: 2}}
    14: {foes: {cult-knife-18: 1}}
    15: {foes: {plague-choir: 1, nightwing: 2}}
    16: {foes: {gloom-dreamer: 1}}
    17: {foes: {marilith: 2}}
    18: {foes: {wyrm-white-dragon: 1}}
    19: {foes: {orc-shaman-17: 1, orc-hunter-12: 5}}
    20: {foes: {bandit-archer-20: 1}}
