random-encounters-15:
  title: Random encounters, level 15
  origin: original
  die: d20
  rows:
    1: {foes: {young-adult-blue-dragon: 2}}
    2: {foes: {lich: 1}}
    3: {foes: {elder-water-elemental: 2}}
    4: {foes: {storm-giant: 1}}
    5: {foes: {noble-salamander: 3}}
    6: {foes: {twelve-headed-pyrohydra: 1}}
    7: {foes: {barbed-devil: 1, bone-devil: 3}}
    8: {foes: {hobgoblin-captain-14: 1}}
    9: {foes: {devourer: 1, mohrg: 5}}
    10: {foes: {tide-caller-14: 1}}
    11: {foes: {zelekhut: 5}}
    12: {foes: {cult-watcher-14: 1}}
    13: {foes: {giant-wereboar: 4}}
    14: {foes: {drow-priestess-15: 1}}
    15: {foes: {hill-giant-chief: 1, cloud-giant: 2}}
    16: {foes: {mummy-lord: 1}}
    17: {foes: {lizardfolk-brave-13: 1, spirit-naga: 3}}
    18: {foes: {gnome-experimenter-16: 1}}
    19: {foes: {kolyarut: 4}}
    20: {foes: {marilith: 1}}

room-encounters-15:
  title: Room encounters, level 15
  origin: original
  die: d20
  rows:
    1: {foes: {pact-scribe-11: 1, erinyes: 3}}
    2: {foes: {obsidian-sentinel: 1}}
    3: {foes: {elder-fire-elemental: 3}}
    4: {foes: {old-white-dragon: 1}}
    5: {foes: {cult-priest-13: 1, night-hag: 5}}
    6: {foes: {demon-caller-15: 1}}
    7: {foes: {winter-seer-12: 1, frost-giant: 5}}
    8: {foes: {vampire-lord: 1}}
    9: {foes: {gnoll-tracker-12: 1, gnoll-ravager-11: 4}}
    10: {foes: {greater-stone-golem: 1}}
    11: {foes: {drow-arcanist-15: 2}}
    12: {foes: {spore-tyrant: 1}, trap: 14}
    13: {trap: 13}
    14: {trap: 14}
    15: {trap: 15}
    16: {trap: 16}
    17: {trap: 17}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-15:
  title: Quest room encounters, level 15
  origin: original
  die: d20
  rows:
    1: {foes: {young-adult-red-dragon: 2}}
    2: {foes: {drowned-leviathan: 1}}
    3: {foes: {nightwing: 1, greater-shadow: 3}}
    4: {foes: {marut: 1}}
    5: {foes: {glabrezu: 1, vrock: 5}}
    6: {foes: {fire-giant-forgelord: 1}}
    7: {foes: {troll-hunter: 1, giants-champion-10: 4}}
    8: {foes: {horned-devil: 1}}
    9: {foes: {nalfeshnee: 1, hezrou: 3}}
    10: {foes: {elder-thornwood: 1}}
    11: {foes: {werewolf-lord: 1, moon-sworn-hunter-9: 5}}
    12: {foes: {nightwalker: 1}}
    13: {foes: {rime-witch: 1, rime-reaver-12: 2}}
    14: {foes: {specimen-hunter-16: 1}}
    15: {foes: {battle-mage-14: 1, iron-golem: 2}}
    16: {foes: {serpent-of-the-tombs: 1}}
    17: {foes: {drow-blade-16: 1, bebilith: 2}}
    18: {foes: {frost-giant-jarl: 1}}
    19: {foes: {ice-devil: 4}}
    20: {foes: {nightcrawler: 1}}
