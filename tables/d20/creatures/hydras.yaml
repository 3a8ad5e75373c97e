creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    five-headed-hydra:
      size: Huge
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

    five-headed-cryohydra:
      size: Huge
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

    five-headed-pyrohydra:
      size: Huge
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

    six-headed-hydra:
      size: Huge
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

    six-headed-cryohydra:
      size: Huge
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

    six-headed-pyrohydra:
      size: Huge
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

    seven-headed-hydra:
      size: Huge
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

    seven-headed-cryohydra:
      size: Huge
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

    seven-headed-pyrohydra:
      size: Huge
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

    eight-headed-hydra:
      size: Huge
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

    eight-headed-cryohydra:
      size: Huge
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

    eight-headed-pyrohydra:
      size: Huge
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

    nine-headed-hydra:
      size: Huge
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

    nine-headed-cryohydra:
      size: Huge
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

    nine-headed-pyrohydra:
      size: Huge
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

    ten-headed-hydra:
      size: Huge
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

    ten-headed-cryohydra:
      size: Huge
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

    ten-headed-pyrohydra:
      size: Huge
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

    eleven-headed-hydra:
      size: Huge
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

    eleven-headed-cryohydra:
      size: Huge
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

    eleven-headed-pyrohydra:
      size: Huge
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

    twelve-headed-hydra:
      size: Huge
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

    twelve-headed-cryohydra:
      size: Huge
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

    twelve-headed-pyrohydra:
      size: Huge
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
