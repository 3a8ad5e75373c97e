# A kind of card: its word and colour. Its icon, from fonts/symbols.yaml, is its name unless one is given.
kinds:
  fight: {word: Fight, colour: "#8c211c"}
  trap: {word: Trap, colour: "#46622f"}
  npc: {word: NPC, colour: "#7a5812"}
  creature: {word: Creature, colour: "#5b3563"}
  room: {word: Room, colour: "#364352"}
  passage: {word: Passage, colour: "#59616b"}
  search: {word: Looking closer, colour: "#1f5c63"}
  quest: {word: Quest, colour: "#7a5812"}
  fact: {word: Hearsay, icon: npc, colour: "#2c4a86"}
  dungeon: {word: Dungeon, icon: room, colour: "#364352"}
  check: {word: Skill check, colour: "#2c4a86"}
  find: {word: Find, icon: search, colour: "#1f5c63"}
  treasure: {word: Treasure, colour: "#8a5a00"}
  move: {word: Move, icon: fight, colour: "#a04a16"}
  psipower: {word: Psipower, icon: wand, colour: "#2c4a86"}
  item: {word: Item, icon: merchant, colour: "#8a5a00"}
  character: {word: Character, icon: humanoid, colour: "#2c4a86"}
  henchman: {word: Henchman, icon: shield, colour: "#46622f"}
  spell: {word: Spell, icon: wand, colour: "#5b3563"}
  result: {word: Result, icon: check, colour: "#a04a16"}
  notice: {word: Notices, icon: rules, colour: "#4a443f"}
  area: {word: Area, icon: room, colour: "#364352"}
  zone: {word: Zone, icon: wanderer, colour: "#46622f"}
  mishap: {word: Mishap, icon: trap, colour: "#a04a16"}
  opportunity: {word: Opportunity, icon: treasure, colour: "#1f5c63"}
  rules: {word: Rules, colour: "#4a443f"}

# Patterns are those of generator/drawing/ornaments.py.
backs:
  encounter: {title: Encounter, icon: fight, colour: "#8c211c", pattern: lozenges}
  wanderer: {title: Wanderer, icon: wanderer, colour: "#46622f", pattern: saltires}
  reference: {title: Reference, icon: creature, colour: "#5b3563", pattern: honeycomb}
  rules: {title: Rules, icon: rules, colour: "#4a443f", pattern: rings}
  dungeon: {title: Dungeon, icon: room, colour: "#364352", pattern: quatrefoils}
  room: {title: Room, icon: room, colour: "#364352", pattern: quatrefoils}
  passage: {title: Passage, icon: passage, colour: "#59616b", pattern: honeycomb}
  event: {title: Event, icon: event, colour: "#2c4a86", pattern: sparks}
  monster: {title: Monster, icon: dragon, colour: "#8a2a55", pattern: saltires}
  trap: {title: Trap, icon: trap, colour: "#46622f", pattern: sparks}
  npc: {title: NPC, icon: npc, colour: "#7a5812", pattern: daisies}
  treasure: {title: Treasure, icon: treasure, colour: "#8a5a00", pattern: suns}
  quest: {title: Quest, icon: quest, colour: "#1f5c63", pattern: rings}
  move: {title: Move, icon: fight, colour: "#a04a16", pattern: sparks}
  psipower: {title: Psipower, icon: wand, colour: "#2c4a86", pattern: daisies}
  item: {title: Item, icon: merchant, colour: "#8a5a00", pattern: suns}
  character: {title: Character, icon: humanoid, colour: "#2c4a86", pattern: suns}
  henchman: {title: Henchman, icon: shield, colour: "#46622f", pattern: lozenges}
  spell: {title: Spell, icon: wand, colour: "#5b3563", pattern: sparks}
  zone: {title: Zone, icon: wanderer, colour: "#46622f", pattern: rings}
  notice: {title: Notices, icon: scroll, colour: "#4a443f", pattern: rings}
  area: {title: It seems to be, icon: room, colour: "#364352", pattern: quatrefoils}
  mishap: {title: Mishap, icon: trap, colour: "#a04a16", pattern: saltires}
  opportunity: {title: Opportunity, icon: treasure, colour: "#1f5c63", pattern: suns}
  numbered: {title: "", icon: room, colour: "#364352", pattern: quatrefoils}

# Shuffled piles take these in turn, and the icon of the first of these words that is in their name.
piles:
  - {colour: "#a04a16", pattern: sparks}
  - {colour: "#1f5c63", pattern: daisies}
  - {colour: "#7a5812", pattern: suns}
  - {colour: "#2c4a86", pattern: lozenges}
  - {colour: "#8a2a55", pattern: saltires}
pile-icons: {quest: quest, wander: wanderer, room: room, treasure: treasure, trap: trap, "": event}

# A treasure card takes the first icon with a word that starts any word of the item's name.
item-icons:
  potion: [potion, antidote, oil, elixir, flask, vial, salve]
  scroll: [scroll, tome, manual, book]
  wand: [wand, rod, staff]
  finger-ring: [ring]
  shield: [shield, buckler, armour, mail, chainmail, plate, breastplate, chain shirt, half-plate, studded, bracers]
  sword: [sword, longsword, greatsword, dagger, rapier, scimitar, falchion, mace, morningstar, flail, club, greatclub, axe,
    greataxe, battleaxe, handaxe, waraxe, warhammer, spear, longspear, halberd, glaive, lance, longbow, shortbow, crossbow, quarterstaff]
  gem: [gem, pearl, opal, garnet, diamond, sapphire, ruby, rubies, emerald, zircon, agate, heliodor, aquamarine, citrine,
    topaz, amethyst, jade, onyx, spinel, tourmaline, moonstone, carnelian, chalcedony, rock crystal, peridot, jacinth]
