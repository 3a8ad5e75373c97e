creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    animated-candlestick:
      name: animated candlestick
      plural: animated candlesticks
      look: a brass candlestick that hops on its base
      type: construct
      manner: mindless
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    animated-chair:
      name: animated chair
      plural: animated chairs
      look: a carved chair that paws the floor
      type: construct
      manner: mindless
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    animated-armour:
      name: animated armour
      plural: suits of animated armour
      look: an empty suit of armour that creaks as it turns
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    animated-table:
      name: animated table
      plural: animated tables
      look: a long oak table that gallops
      type: construct
      manner: mindless
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory]

    animated-statue:
      name: animated statue
      plural: animated statues
      look: a weathered statue that steps off its plinth
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    animated-idol:
      name: animated idol
      plural: animated idols
      look: a squatting, many-armed idol of green stone
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, fire-forge, serpent-tomb]

    animated-siege-engine:
      name: animated siege engine
      plural: animated siege engines
      look: an iron-shod ram that rolls with no crew
      type: construct
      manner: mindless
      faction: constructs
      habitats: [underground]
      themes: [wizards-laboratory, fire-forge]

    homunculus:
      name: homunculus
      plural: homunculi
      look: a bat-winged manikin of grey clay
      type: construct
      manner: schemer
      faction: constructs
      habitats: [underground]
      themes: [wizards-laboratory]

    gargoyle:
      name: gargoyle
      plural: gargoyles
      look: a horned, winged statue with a fixed leer
      type: monstrous humanoid
      subtypes: [earth]
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    flesh-golem:
      name: flesh golem
      plural: flesh golems
      look: an eight-foot patchwork of stitched bodies
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory]

    clay-golem:
      name: clay golem
      plural: clay golems
      look: a lumpen clay giant with a word on its brow
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, serpent-tomb]

    stone-golem:
      name: stone golem
      plural: stone golems
      look: a nine-foot granite warrior with blank eyes
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    iron-golem:
      name: iron golem
      plural: iron golems
      look: a twelve-foot iron knight that shakes the floor
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    greater-stone-golem:
      name: greater stone golem
      plural: greater stone golems
      look: a temple colossus with moss in its joints
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    shield-guardian:
      name: shield guardian
      plural: shield guardians
      look: a tall figure of timber and bronze with a rune on its chest
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    zelekhut:
      name: zelekhut
      plural: zelekhuts
      look: a clockwork centaur with golden wings and chains for hands
      type: construct
      subtypes: [extraplanar, lawful]
      faction: constructs
      habitats: [planar]
      themes: [wizards-laboratory, fire-forge]

    kolyarut:
      name: kolyarut
      plural: kolyaruts
      look: a red-robed clockwork magistrate
      type: construct
      subtypes: [extraplanar, lawful]
      faction: constructs
      habitats: [planar]
      themes: [crypt, wizards-laboratory, fire-forge]

    marut:
      name: marut
      plural: maruts
      look: an onyx giant in golden armour
      type: construct
      subtypes: [extraplanar, lawful]
      faction: constructs
      habitats: [planar]
      themes: [crypt, wizards-laboratory, fire-forge, serpent-tomb]

    furnace-juggernaut:
      name: furnace juggernaut
      plural: furnace juggernauts
      look: a blast furnace on iron rollers, its grate shaped like a mouth
      type: construct
      manner: mindless
      faction: constructs
      habitats: [underground]
      themes: [wizards-laboratory, fire-forge]

    obsidian-sentinel:
      name: obsidian sentinel
      plural: obsidian sentinels
      look: a jackal-headed warden of black glass, edged like a razor
      type: construct
      manner: mindless
      build: hands
      faction: constructs
      habitats: [underground, desert]
      themes: [crypt, wizards-laboratory, serpent-tomb]
