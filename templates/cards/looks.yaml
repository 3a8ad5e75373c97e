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
  rules: {word: Rules, colour: "#4a443f"}

# Patterns are those of generator/drawing/backs.py.
backs:
  encounter: {title: Encounter, icon: fight, colour: "#8c211c", pattern: lozenges}
  wanderer: {title: Wanderer, icon: wanderer, colour: "#46622f", pattern: saltires}
  reference: {title: Reference, icon: creature, colour: "#5b3563", pattern: honeycomb}
  rules: {title: Rules, icon: rules, colour: "#4a443f", pattern: rings}
  numbered: {title: "", icon: room, colour: "#364352", pattern: quatrefoils}

# Shuffled piles take these in turn, and the icon of the first of these words that is in their name.
piles:
  - {colour: "#a04a16", pattern: sparks}
  - {colour: "#1f5c63", pattern: daisies}
  - {colour: "#7a5812", pattern: suns}
  - {colour: "#2c4a86", pattern: lozenges}
  - {colour: "#8a2a55", pattern: saltires}
pile-icons: {quest: quest, wander: wanderer, room: room, treasure: treasure, trap: trap, "": event}
