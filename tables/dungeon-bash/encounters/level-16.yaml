random-encounters-16:
  title: Random encounters, level 16
  origin: original
  die: d20
  rows:
    1: {foes: {cauchemar: 3}}
    2: {foes: {nightwing: 1}}
    3: {foes: {mature-adult-white-dragon: 2}}
    4: {foes: {drow-arcanist-14: 1}}
    5: {foes: {troll-hunter: 1, giants-champion-9: 4}}
    6: {foes: {briar-witch-14: 1}}
    7: {foes: {drow-stalker-13: 1, bebilith: 3}}
    8: {foes: {marut: 1}}
    9: {foes: {fire-giant: 5}}
    10: {foes: {drowned-leviathan: 1}}
    11: {foes: {giant-wereboar: 4}}
    12: {foes: {dwarf-renegade-15: 1}}
    13: {foes: {kolyarut: 4}}
    14: {foes: {nightwalker: 1}}
    15: {foes: {lizardfolk-hunter-15: 1, spirit-naga: 2}}
    16: {foes: {orc-hunter-16: 1}}
    17: {foes: {ice-devil: 1, barbed-devil: 4}}
    18: {foes: {gnoll-bone-caller-17: 1}}
    19: {foes: {hobgoblin-war-priest-13: 1, goblin-skulk-11: 5}}
    20: {foes: {furnace-juggernaut: 1}}

room-encounters-16:
  title: Room encounters, level 16
  origin: original
  die: d20
  rows:
    1: {foes: {glabrezu: 1, vrock: 2}}
    2: {foes: {old-white-dragon: 1}}
    3: {foes: {hill-giant-chief: 1, cloud-giant: 2}}
    4: {foes: {greater-stone-golem: 1}}
    5: {foes: {devourer: 6}}
    6: {foes: {vampire-lord: 1}}
    7: {foes: {winter-seer-14: 1, frost-giant: 5}}
    8: {foes: {drow-blade-17: 1}}
    9: {foes: {ember-priest-15: 1, fire-giant: 5}}
    10: {foes: {kobold-scale-mage-17: 1}}
    11: {foes: {gnoll-tracker-15: 1, gnoll-ravager-12: 4}}
    12: {foes: {orc-berserker-15: 1}, trap: 15}
    13: {trap: 14}
    14: {trap: 15}
    15: {trap: 16}
    16: {trap: 17}
    17: {trap: 18}
    18: {npc: yes}
    19: {npc: yes}
    20: {npc: yes}

quest-room-encounters-16:
  title: Quest room encounters, level 16
  origin: original
  die: d20
  rows:
    1: {foes: {rime-witch: 1, rime-reaver-10: 5}}
    2: {foes: {mature-adult-blue-dragon: 1}}
    3: {foes: {tower-guard-14: 1, stone-golem: 3}}
    4: {foes: {horned-devil: 1}}
    5: {foes: {nalfeshnee: 2}}
    6: {foes: {elder-thornwood: 1}}
    7: {foes: {fire-giant-forgelord: 1, noble-salamander: 2}}
    8: {foes: {plague-choir: 1}}
    9: {foes: {werewolf-lord: 1, moon-sworn-hunter-13: 2}}
    10: {foes: {serpent-of-the-tombs: 1}}
    11: {foes: {mummy-lord: 1, clay-golem: 4}}
    12: {foes: {marilith: 1}}
    13: {foes: {gnome-experimenter-14: 1, iron-golem: 3}}
    14: {foes: {frost-giant-jarl: 1}}
    15: {foes: {cult-knife-16: 1, cult-ascetic-12: 5}}
    16: {foes: {kobold-sharpshooter-18: 1}}
    17: {foes: {goblin-hexer-15: 1, hobgoblin-captain-14: 3}}
    18: {foes: {nightcrawler: 1}}
    19: {foes: {bandit-archer-14: 1, bandit-bruiser-12: 5}}
    20: {foes: {gloom-dreamer: 1}}
