random-encounters-16:
  title: Random encounters, level 16
  origin: original
  die: d20
  rows:
    1: {foes: {winter-seer-11: 1, frost-giant: 3}}
    2: {foes: {mature-adult-black-dragon: 1}}
    3: {foes: {elder-air-elemental: 3}}
    4: {foes: {nightwing: 1}}
    5: {foes: {troll-hunter: 1, giants-champion-9: 4}}
    6: {foes: {werewolf-lord: 1}}
    7: {foes: {glabrezu: 2}}
    8: {foes: {drowned-leviathan: 1}}
    9: {foes: {zelekhut: 8}}
    10: {foes: {fire-giant-forgelord: 1}}
    11: {foes: {night-hag: 8}}
    12: {foes: {drow-arcanist-15: 1}}
    13: {foes: {pact-scribe-15: 1, bone-devil: 2}}
    14: {foes: {nightwalker: 1}}
    15: {foes: {nalfeshnee: 1, vrock: 4}}
    16: {foes: {vampire-lord: 1}}
    17: {foes: {lizardfolk-shaman-14: 1, spirit-naga: 4}}
    18: {foes: {battle-mage-17: 1}}
    19: {foes: {goblin-sniper-14: 1, goblin-skulk-12: 3}}
    20: {foes: {furnace-juggernaut: 1}}

room-encounters-16:
  title: Room encounters, level 16
  origin: original
  die: d20
  rows:
    1: {foes: {drow-priestess-12: 1, bebilith: 2}}
    2: {foes: {adult-red-dragon: 1}}
    3: {foes: {fire-giant: 6}}
    4: {foes: {greater-stone-golem: 1}}
    5: {foes: {dwarf-renegade-15: 1, bandit-bruiser-10: 2}}
    6: {foes: {gnoll-tracker-16: 1}}
    7: {foes: {giant-wereboar: 5}}
    8: {foes: {cult-priest-17: 1}}
    9: {foes: {obsidian-sentinel: 3}}
    10: {foes: {tide-caller-17: 1}}
    11: {foes: {necromancer-16: 2}}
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
    1: {foes: {barrow-king: 1, devourer: 5}}
    2: {foes: {horned-devil: 1}}
    3: {foes: {mummy-lord: 1, clay-golem: 3}}
    4: {foes: {mature-adult-green-dragon: 1}}
    5: {foes: {hezrou: 6}}
    6: {foes: {elder-thornwood: 1}}
    7: {foes: {wild-talent-13: 1, stone-golem: 4}}
    8: {foes: {frost-giant-jarl: 1}}
    9: {foes: {tower-guard-15: 1, iron-golem: 2}}
    10: {foes: {marilith: 1}}
    11: {foes: {ice-devil: 1, barbed-devil: 5}}
    12: {foes: {serpent-of-the-tombs: 1}}
    13: {foes: {abyssal-basilisk: 5}}
    14: {foes: {plague-choir: 1}}
    15: {foes: {kobold-scale-mage-14: 1, kobold-tunnel-guard-13: 4}}
    16: {foes: {cult-knife-18: 1}}
    17: {foes: {marut: 3}}
    18: {foes: {ember-priest-18: 1}}
    19: {foes: {goblin-hexer-16: 2}}
    20: {foes: {gloom-dreamer: 1}}
