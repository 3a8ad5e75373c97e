creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    five-headed-hydra:
      name: five-headed hydra
      plural: five-headed hydras
      look: a swamp-brown reptile with five weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb, overgrown-ruin]

    five-headed-cryohydra:
      name: five-headed cryohydra
      plural: five-headed cryohydras
      look: a frost-purple reptile with five steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    five-headed-pyrohydra:
      name: five-headed pyrohydra
      plural: five-headed pyrohydras
      look: a brick-red reptile with five smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    six-headed-hydra:
      name: six-headed hydra
      plural: six-headed hydras
      look: a swamp-brown reptile with six weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, serpent-tomb]

    six-headed-cryohydra:
      name: six-headed cryohydra
      plural: six-headed cryohydras
      look: a frost-purple reptile with six steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    six-headed-pyrohydra:
      name: six-headed pyrohydra
      plural: six-headed pyrohydras
      look: a brick-red reptile with six smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    seven-headed-hydra:
      name: seven-headed hydra
      plural: seven-headed hydras
      look: a swamp-brown reptile with seven weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, goblin-warren, smugglers-den, overgrown-ruin]

    seven-headed-cryohydra:
      name: seven-headed cryohydra
      plural: seven-headed cryohydras
      look: a frost-purple reptile with seven steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    seven-headed-pyrohydra:
      name: seven-headed pyrohydra
      plural: seven-headed pyrohydras
      look: a brick-red reptile with seven smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    eight-headed-hydra:
      name: eight-headed hydra
      plural: eight-headed hydras
      look: a swamp-brown reptile with eight weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, fungal-grotto]

    eight-headed-cryohydra:
      name: eight-headed cryohydra
      plural: eight-headed cryohydras
      look: a frost-purple reptile with eight steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    eight-headed-pyrohydra:
      name: eight-headed pyrohydra
      plural: eight-headed pyrohydras
      look: a brick-red reptile with eight smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    nine-headed-hydra:
      name: nine-headed hydra
      plural: nine-headed hydras
      look: a swamp-brown reptile with nine weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb, forgotten-prison]

    nine-headed-cryohydra:
      name: nine-headed cryohydra
      plural: nine-headed cryohydras
      look: a frost-purple reptile with nine steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    nine-headed-pyrohydra:
      name: nine-headed pyrohydra
      plural: nine-headed pyrohydras
      look: a brick-red reptile with nine smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    ten-headed-hydra:
      name: ten-headed hydra
      plural: ten-headed hydras
      look: a swamp-brown reptile with ten weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, goblin-warren, wizards-laboratory, smugglers-den]

    ten-headed-cryohydra:
      name: ten-headed cryohydra
      plural: ten-headed cryohydras
      look: a frost-purple reptile with ten steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    ten-headed-pyrohydra:
      name: ten-headed pyrohydra
      plural: ten-headed pyrohydras
      look: a brick-red reptile with ten smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    eleven-headed-hydra:
      name: eleven-headed hydra
      plural: eleven-headed hydras
      look: a swamp-brown reptile with eleven weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, cult-temple, smugglers-den, forgotten-prison]

    eleven-headed-cryohydra:
      name: eleven-headed cryohydra
      plural: eleven-headed cryohydras
      look: a frost-purple reptile with eleven steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    eleven-headed-pyrohydra:
      name: eleven-headed pyrohydra
      plural: eleven-headed pyrohydras
      look: a brick-red reptile with eleven smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    twelve-headed-hydra:
      name: twelve-headed hydra
      plural: twelve-headed hydras
      look: a swamp-brown reptile with twelve weaving heads
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, serpent-tomb, overgrown-ruin]

    twelve-headed-cryohydra:
      name: twelve-headed cryohydra
      plural: twelve-headed cryohydras
      look: a frost-purple reptile with twelve steaming heads
      type: magical beast
      subtypes: [cold]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    twelve-headed-pyrohydra:
      name: twelve-headed pyrohydra
      plural: twelve-headed pyrohydras
      look: a brick-red reptile with twelve smoking heads
      type: magical beast
      subtypes: [fire]
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]
