creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    five-headed-hydra:
      name: five-headed hydra
      plural: five-headed hydras
      look: a swamp-brown reptile with five weaving heads
      size: Huge
      type: magical beast
      cr: 4
      hit_dice: 5d10+28
      hp: 55
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 15
      touch: 9
      flat_footed: 14
      grapple: 16
      space: 15
      reach: 10
      fort: 9
      ref: 5
      will: 3
      scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 6
      spot: 6
      hide: -7
      move_silently: 1
      melee: 5 bites +6 (1d10+3)
      senses: darkvision 60 ft, scent
      defences: heals 15 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb, overgrown-ruin]

    five-headed-cryohydra:
      name: five-headed cryohydra
      plural: five-headed cryohydras
      look: a frost-purple reptile with five steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 6
      hit_dice: 5d10+28
      hp: 55
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 15
      touch: 9
      flat_footed: 14
      grapple: 16
      space: 15
      reach: 10
      fort: 9
      ref: 5
      will: 3
      scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 6
      spot: 6
      hide: -7
      move_silently: 1
      melee: 5 bites +6 (1d10+3)
      senses: darkvision 60 ft, scent
      defences: heals 15 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 17 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    five-headed-pyrohydra:
      name: five-headed pyrohydra
      plural: five-headed pyrohydras
      look: a brick-red reptile with five smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 6
      hit_dice: 5d10+28
      hp: 55
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 15
      touch: 9
      flat_footed: 14
      grapple: 16
      space: 15
      reach: 10
      fort: 9
      ref: 5
      will: 3
      scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 6
      spot: 6
      hide: -7
      move_silently: 1
      melee: 5 bites +6 (1d10+3)
      senses: darkvision 60 ft, scent
      defences: heals 15 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 17 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    six-headed-hydra:
      name: six-headed hydra
      plural: six-headed hydras
      look: a swamp-brown reptile with six weaving heads
      size: Huge
      type: magical beast
      cr: 5
      hit_dice: 6d10+33
      hp: 66
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 16
      touch: 9
      flat_footed: 15
      grapple: 17
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 4
      scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 6
      spot: 7
      hide: -7
      move_silently: 1
      melee: 6 bites +8 (1d10+3)
      senses: darkvision 60 ft, scent
      defences: heals 16 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, serpent-tomb]

    six-headed-cryohydra:
      name: six-headed cryohydra
      plural: six-headed cryohydras
      look: a frost-purple reptile with six steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 7
      hit_dice: 6d10+33
      hp: 66
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 16
      touch: 9
      flat_footed: 15
      grapple: 17
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 4
      scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 6
      spot: 7
      hide: -7
      move_silently: 1
      melee: 6 bites +8 (1d10+3)
      senses: darkvision 60 ft, scent
      defences: heals 16 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 18 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    six-headed-pyrohydra:
      name: six-headed pyrohydra
      plural: six-headed pyrohydras
      look: a brick-red reptile with six smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 7
      hit_dice: 6d10+33
      hp: 66
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 16
      touch: 9
      flat_footed: 15
      grapple: 17
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 4
      scores: {str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 6
      spot: 7
      hide: -7
      move_silently: 1
      melee: 6 bites +8 (1d10+3)
      senses: darkvision 60 ft, scent
      defences: heals 16 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 18 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    seven-headed-hydra:
      name: seven-headed hydra
      plural: seven-headed hydras
      look: a swamp-brown reptile with seven weaving heads
      size: Huge
      type: magical beast
      cr: 6
      hit_dice: 7d10+38
      hp: 77
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 17
      touch: 9
      flat_footed: 16
      grapple: 19
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 4
      scores: {str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 7
      spot: 7
      hide: -7
      move_silently: 1
      melee: 7 bites +10 (1d10+4)
      senses: darkvision 60 ft, scent
      defences: heals 17 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, goblin-warren, smugglers-den, overgrown-ruin]

    seven-headed-cryohydra:
      name: seven-headed cryohydra
      plural: seven-headed cryohydras
      look: a frost-purple reptile with seven steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 8
      hit_dice: 7d10+38
      hp: 77
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 17
      touch: 9
      flat_footed: 16
      grapple: 19
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 4
      scores: {str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 7
      spot: 7
      hide: -7
      move_silently: 1
      melee: 7 bites +10 (1d10+4)
      senses: darkvision 60 ft, scent
      defences: heals 17 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 18 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    seven-headed-pyrohydra:
      name: seven-headed pyrohydra
      plural: seven-headed pyrohydras
      look: a brick-red reptile with seven smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 8
      hit_dice: 7d10+38
      hp: 77
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 17
      touch: 9
      flat_footed: 16
      grapple: 19
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 4
      scores: {str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 7
      spot: 7
      hide: -7
      move_silently: 1
      melee: 7 bites +10 (1d10+4)
      senses: darkvision 60 ft, scent
      defences: heals 17 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 18 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    eight-headed-hydra:
      name: eight-headed hydra
      plural: eight-headed hydras
      look: a swamp-brown reptile with eight weaving heads
      size: Huge
      type: magical beast
      cr: 7
      hit_dice: 8d10+43
      hp: 87
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 18
      touch: 9
      flat_footed: 17
      grapple: 20
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 4
      scores: {str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 7
      spot: 8
      hide: -7
      move_silently: 1
      melee: 8 bites +11 (1d10+4)
      senses: darkvision 60 ft, scent
      defences: heals 18 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, fungal-grotto]

    eight-headed-cryohydra:
      name: eight-headed cryohydra
      plural: eight-headed cryohydras
      look: a frost-purple reptile with eight steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 9
      hit_dice: 8d10+43
      hp: 87
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 18
      touch: 9
      flat_footed: 17
      grapple: 20
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 4
      scores: {str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 7
      spot: 8
      hide: -7
      move_silently: 1
      melee: 8 bites +11 (1d10+4)
      senses: darkvision 60 ft, scent
      defences: heals 18 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 19 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    eight-headed-pyrohydra:
      name: eight-headed pyrohydra
      plural: eight-headed pyrohydras
      look: a brick-red reptile with eight smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 9
      hit_dice: 8d10+43
      hp: 87
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 18
      touch: 9
      flat_footed: 17
      grapple: 20
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 4
      scores: {str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 7
      spot: 8
      hide: -7
      move_silently: 1
      melee: 8 bites +11 (1d10+4)
      senses: darkvision 60 ft, scent
      defences: heals 18 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 19 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    nine-headed-hydra:
      name: nine-headed hydra
      plural: nine-headed hydras
      look: a swamp-brown reptile with nine weaving heads
      size: Huge
      type: magical beast
      cr: 8
      hit_dice: 9d10+48
      hp: 97
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 19
      touch: 9
      flat_footed: 18
      grapple: 22
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 5
      scores: {str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 8
      spot: 8
      hide: -7
      move_silently: 1
      melee: 9 bites +13 (1d10+5)
      senses: darkvision 60 ft, scent
      defences: heals 19 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb, forgotten-prison]

    nine-headed-cryohydra:
      name: nine-headed cryohydra
      plural: nine-headed cryohydras
      look: a frost-purple reptile with nine steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 10
      hit_dice: 9d10+48
      hp: 97
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 19
      touch: 9
      flat_footed: 18
      grapple: 22
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 5
      scores: {str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 8
      spot: 8
      hide: -7
      move_silently: 1
      melee: 9 bites +13 (1d10+5)
      senses: darkvision 60 ft, scent
      defences: heals 19 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 19 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    nine-headed-pyrohydra:
      name: nine-headed pyrohydra
      plural: nine-headed pyrohydras
      look: a brick-red reptile with nine smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 10
      hit_dice: 9d10+48
      hp: 97
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 19
      touch: 9
      flat_footed: 18
      grapple: 22
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 5
      scores: {str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 8
      spot: 8
      hide: -7
      move_silently: 1
      melee: 9 bites +13 (1d10+5)
      senses: darkvision 60 ft, scent
      defences: heals 19 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 19 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    ten-headed-hydra:
      name: ten-headed hydra
      plural: ten-headed hydras
      look: a swamp-brown reptile with ten weaving heads
      size: Huge
      type: magical beast
      cr: 9
      hit_dice: 10d10+53
      hp: 108
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 20
      touch: 9
      flat_footed: 19
      grapple: 23
      space: 15
      reach: 10
      fort: 12
      ref: 8
      will: 3
      scores: {str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 8
      spot: 9
      hide: -7
      move_silently: 1
      melee: 10 bites +14 (1d10+5)
      senses: darkvision 60 ft, scent
      defences: heals 20 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, goblin-warren, wizards-laboratory, smugglers-den]

    ten-headed-cryohydra:
      name: ten-headed cryohydra
      plural: ten-headed cryohydras
      look: a frost-purple reptile with ten steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 11
      hit_dice: 10d10+53
      hp: 108
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 20
      touch: 9
      flat_footed: 19
      grapple: 23
      space: 15
      reach: 10
      fort: 12
      ref: 8
      will: 3
      scores: {str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 8
      spot: 9
      hide: -7
      move_silently: 1
      melee: 10 bites +14 (1d10+5)
      senses: darkvision 60 ft, scent
      defences: heals 20 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 20 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    ten-headed-pyrohydra:
      name: ten-headed pyrohydra
      plural: ten-headed pyrohydras
      look: a brick-red reptile with ten smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 11
      hit_dice: 10d10+53
      hp: 108
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 20
      touch: 9
      flat_footed: 19
      grapple: 23
      space: 15
      reach: 10
      fort: 12
      ref: 8
      will: 3
      scores: {str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 8
      spot: 9
      hide: -7
      move_silently: 1
      melee: 10 bites +14 (1d10+5)
      senses: darkvision 60 ft, scent
      defences: heals 20 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 20 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    eleven-headed-hydra:
      name: eleven-headed hydra
      plural: eleven-headed hydras
      look: a swamp-brown reptile with eleven weaving heads
      size: Huge
      type: magical beast
      cr: 10
      hit_dice: 11d10+58
      hp: 118
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 21
      touch: 9
      flat_footed: 20
      grapple: 25
      space: 15
      reach: 10
      fort: 12
      ref: 8
      will: 5
      scores: {str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 9
      spot: 9
      hide: -7
      move_silently: 1
      melee: 11 bites +16 (1d10+6)
      senses: darkvision 60 ft, scent
      defences: heals 21 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, cult-temple, smugglers-den, forgotten-prison]

    eleven-headed-cryohydra:
      name: eleven-headed cryohydra
      plural: eleven-headed cryohydras
      look: a frost-purple reptile with eleven steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 12
      hit_dice: 11d10+58
      hp: 118
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 21
      touch: 9
      flat_footed: 20
      grapple: 25
      space: 15
      reach: 10
      fort: 12
      ref: 8
      will: 5
      scores: {str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 9
      spot: 9
      hide: -7
      move_silently: 1
      melee: 11 bites +16 (1d10+6)
      senses: darkvision 60 ft, scent
      defences: heals 21 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 20 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    eleven-headed-pyrohydra:
      name: eleven-headed pyrohydra
      plural: eleven-headed pyrohydras
      look: a brick-red reptile with eleven smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 12
      hit_dice: 11d10+58
      hp: 118
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 21
      touch: 9
      flat_footed: 20
      grapple: 25
      space: 15
      reach: 10
      fort: 12
      ref: 8
      will: 5
      scores: {str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 9
      spot: 9
      hide: -7
      move_silently: 1
      melee: 11 bites +16 (1d10+6)
      senses: darkvision 60 ft, scent
      defences: heals 21 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 20 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]

    twelve-headed-hydra:
      name: twelve-headed hydra
      plural: twelve-headed hydras
      look: a swamp-brown reptile with twelve weaving heads
      size: Huge
      type: magical beast
      cr: 11
      hit_dice: 12d10+63
      hp: 129
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 22
      touch: 9
      flat_footed: 21
      grapple: 26
      space: 15
      reach: 10
      fort: 13
      ref: 9
      will: 6
      scores: {str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 9
      spot: 10
      hide: -7
      move_silently: 1
      melee: 12 bites +17 (2d8+6)
      senses: darkvision 60 ft, scent
      defences: heals 22 hp a round
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
      treasure: none
      tactics: Bites with every head, even after moving.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, serpent-tomb, overgrown-ruin]

    twelve-headed-cryohydra:
      name: twelve-headed cryohydra
      plural: twelve-headed cryohydras
      look: a frost-purple reptile with twelve steaming heads
      size: Huge
      type: magical beast
      subtypes: [cold]
      cr: 13
      hit_dice: 12d10+63
      hp: 129
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 22
      touch: 9
      flat_footed: 21
      grapple: 26
      space: 15
      reach: 10
      fort: 13
      ref: 9
      will: 6
      scores: {str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 9
      spot: 10
      hide: -7
      move_silently: 1
      melee: 12 bites +17 (2d8+6)
      senses: darkvision 60 ft, scent
      defences: heals 22 hp a round; immune to cold; +50% damage from fire
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 fire or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 cold (Reflex DC 21 half)
      treasure: none
      leanings: [special]
      tactics: Breathes with every head, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [frozen-keep]

    twelve-headed-pyrohydra:
      name: twelve-headed pyrohydra
      plural: twelve-headed pyrohydras
      look: a brick-red reptile with twelve smoking heads
      size: Huge
      type: magical beast
      subtypes: [fire]
      cr: 13
      hit_dice: 12d10+63
      hp: 129
      init: 1
      speed: 20 ft, swim 20 ft
      ac: 22
      touch: 9
      flat_footed: 21
      grapple: 26
      space: 15
      reach: 10
      fort: 13
      ref: 9
      will: 6
      scores: {str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9}
      listen: 9
      spot: 10
      hide: -7
      move_silently: 1
      melee: 12 bites +17 (2d8+6)
      senses: darkvision 60 ft, scent
      defences: heals 22 hp a round; immune to fire; +50% damage from cold
      specials:
        Heads: a slashing sunder for 11 damage severs one; two grow back in 1d4 rounds unless the stump takes 5 cold or acid
        Breath (every 1d4 rounds): each head, 20 ft jet, 3d6 fire (Reflex DC 21 half)
      treasure: none
      leanings: [special]
      tactics: Sweeps the room with fire, then bites.
      manner: beast
      faction: beasts
      habitats: [underground, cold, swamp]
      themes: [fire-forge]
