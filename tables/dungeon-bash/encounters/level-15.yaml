random-encounters-15:
  title: Random encounters, level 15
  origin: original
  die: d20
  rows:
    1: {foes: {elder-earth-elemental: 2}}
    2: {foes: {storm-giant: 1}}
    3: {foes: {cloud-giant: 1, ogre-mage: 3}}
    4: {foes: {twelve-headed-cryohydra: 1}}
    5: {foes: {lizardfolk-brave-11: 1, spirit-naga: 2}}
    6: {foes: {adult-green-dragon: 1}}
    7: {foes: {cauchemar: 3}}
    8: {foes: {nalfeshnee: 1}}
    9: {foes: {bodak: 8}}
    10: {foes: {werewolf-lord: 1}}
    11: {foes: {noble-salamander: 1, efreeti: 5}}
    12: {foes: {nightwing: 1}}
    13: {foes: {frost-giant: 8}}
    14: {foes: {mummy-lord: 1}}
    15: {foes: {briar-witch-14: 1, treant: 2}}
    16: {foes: {hobgoblin-captain-15: 1}}
    17: {foes: {fire-giant: 6}}
    18: {foes: {orc-shaman-16: 1}}
    19: {foes: {hezrou: 5}}
    20: {foes: {gnoll-tracker-17: 1}}

room-encounters-15:
  title: Room encounters, level 15
  origin: original
  die: d20
  rows:
    1: {foes: {bone-devil: 1, erinyes: 4}}
    2: {foes: {spore-tyrant: 1}}
    3: {foes: {hill-giant-chief: 1, giants-champion-9: 3}}
    4: {foes: {adult-red-dragon: 1}}
    5: {foes: {gnome-experimenter-14: 1, shield-guardian: 4}}
    6: {foes: {gnoll-bone-caller-15: 1}}
    7: {foes: {dread-wraith: 4}}
    8: {foes: {greater-stone-golem: 1}}
    9: {foes: {obsidian-sentinel: 2}}
    10: {foes: {winter-seer-16: 1}}
    11: {foes: {bandit-archer-15: 2}}
    12: {foes: {tide-caller-14: 1}, trap: 14}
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
    1: {foes: {ice-devil: 1, hell-knight-9: 5}}
    2: {foes: {marut: 1}}
    3: {foes: {devourer: 4}}
    4: {foes: {old-white-dragon: 1}}
    5: {foes: {drow-blade-12: 1, bebilith: 3}}
    6: {foes: {drowned-leviathan: 1}}
    7: {foes: {glabrezu: 1, vrock: 4}}
    8: {foes: {elder-thornwood: 1}}
    9: {foes: {fire-giant-forgelord: 1, nessian-warhound: 4}}
    10: {foes: {vampire-lord: 1}}
    11: {foes: {abyssal-basilisk: 4}}
    12: {foes: {nightwalker: 1}}
    13: {foes: {giant-wereboar: 6}}
    14: {foes: {goblin-skulk-16: 1}}
    15: {foes: {kolyarut: 6}}
    16: {foes: {frost-giant-jarl: 1}}
    17: {foes: {cult-knife-15: 1, cult-zealot-11: 5}}
    18: {foes: {serpent-of-the-tombs: 1}}
    19: {foes: {horned-devil: 1, barbed-devil: 3}}
    20: {foes: {kobold-sharpshooter-18: 1}}
