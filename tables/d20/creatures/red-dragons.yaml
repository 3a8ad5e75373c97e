creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    red-dragon-wyrmling:
      size: Medium
      alignment: CE
      cr: 4
      hit_dice: 7d12+14
      hp: 59
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 10
      fort: 7
      ref: 5
      will: 5
      scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 10
      spot: 10
      hide: 2
      move_silently: 2
      melee: bite +10 (1d8+3), 2 claws +5 (1d6+1) and 2 wings +5 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 30 ft cone, 2d10 fire (Reflex DC 15 half)
      treasure: triple
      leanings: [special]
      tactics: Breathes at once; too proud to run until near death.

    very-young-red-dragon:
      size: Large
      alignment: CE
      cr: 5
      hit_dice: 10d12+30
      hp: 95
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 18
      touch: 9
      flat_footed: 18
      grapple: 19
      space: 10
      fort: 10
      ref: 7
      will: 8
      scores: {str: 21, dex: 10, con: 17, int: 12, wis: 13, cha: 12}
      listen: 14
      spot: 14
      hide: -1
      move_silently: 3
      melee: bite +14 (2d6+5), 2 claws +9 (1d8+2), 2 wings +9 (1d6+2) and tail +9 (1d8+7)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 4d10 fire (Reflex DC 18 half)
        Long neck: bites at 10 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes at once; too proud to run until near death.

    young-red-dragon:
      size: Large
      alignment: CE
      cr: 7
      hit_dice: 13d12+39
      hp: 123
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 21
      touch: 9
      flat_footed: 21
      grapple: 24
      space: 10
      fort: 11
      ref: 8
      will: 9
      scores: {str: 25, dex: 10, con: 17, int: 12, wis: 13, cha: 12}
      listen: 17
      spot: 17
      hide: 0
      move_silently: 4
      melee: bite +19 (2d6+7), 2 claws +14 (1d8+3), 2 wings +14 (1d6+3) and tail +14 (1d8+10)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 6d10 fire (Reflex DC 19 half)
        Long neck: bites at 10 ft
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
      treasure: triple
      leanings: [special]
      tactics: Breathes at once; too proud to run until near death.

    juvenile-red-dragon:
      size: Large
      alignment: CE
      cr: 10
      hit_dice: 16d12+64
      hp: 168
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 24
      touch: 9
      flat_footed: 24
      grapple: 29
      space: 10
      fort: 14
      ref: 10
      will: 12
      scores: {str: 29, dex: 10, con: 19, int: 14, wis: 15, cha: 14}
      listen: 21
      spot: 21
      hide: 1
      move_silently: 5
      melee: bite +24 (2d6+9), 2 claws +19 (1d8+4), 2 wings +19 (1d6+4) and tail +19 (1d8+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 8d10 fire (Reflex DC 22 half)
        Long neck: bites at 10 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes on the thickest knot, then lands on it.

    young-adult-red-dragon:
      size: Huge
      alignment: CE
      cr: 13
      hit_dice: 19d12+95
      hp: 218
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 26
      touch: 8
      flat_footed: 26
      grapple: 37
      space: 15
      reach: 10
      fort: 16
      ref: 11
      will: 13
      scores: {str: 31, dex: 10, con: 21, int: 14, wis: 15, cha: 14}
      listen: 24
      spot: 24
      hide: -2
      move_silently: 6
      melee: bite +27 (2d8+10), 2 claws +22 (2d6+5), 2 wings +22 (1d8+5) and tail +22 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 19; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 10d10 fire (Reflex DC 24 half)
        Dread: when it attacks, foes under 19 HD, Will DC 21 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 24 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Scorching ray (4/day): 1 ranged touch +17, 4d6 fire a ray
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes on the thickest knot, then lands on it.

    adult-red-dragon:
      size: Huge
      alignment: CE
      cr: 15
      hit_dice: 22d12+110
      hp: 253
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 29
      touch: 8
      flat_footed: 29
      grapple: 41
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 17
      scores: {str: 33, dex: 10, con: 21, int: 16, wis: 19, cha: 16}
      listen: 29
      spot: 29
      hide: -1
      move_silently: 7
      melee: bite +31 (2d8+11), 2 claws +26 (2d6+5), 2 wings +26 (1d8+5) and tail +26 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 21; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 12d10 fire (Reflex DC 26 half)
        Dread: when it attacks, foes under 22 HD, Will DC 24 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Dispel magic (4/day): d20+7 against 11 + caster level ends a spell
        Scorching ray (6/day): 2 ranged touches +20, 4d6 fire a ray
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes on the thickest knot, then lands on it.

    mature-adult-red-dragon:
      size: Huge
      alignment: CE
      cr: 18
      hit_dice: 25d12+150
      hp: 312
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 32
      touch: 8
      flat_footed: 32
      grapple: 44
      space: 15
      reach: 10
      fort: 20
      ref: 14
      will: 18
      scores: {str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 32
      spot: 32
      hide: 0
      move_silently: 8
      melee: bite +34 (2d8+11), 2 claws +29 (2d6+5), 2 wings +29 (1d8+5) and tail +29 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 23; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 14d10 fire (Reflex DC 28 half)
        Dread: when it attacks, foes under 25 HD, Will DC 26 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 28 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Wall of fire (4/day): 2d6+9 fire to cross, 2d4 within 10 ft
        Dispel magic (6/day): d20+9 against 11 + caster level ends a spell
        Scorching ray (6/day): 2 ranged touches +23, 4d6 fire a ray
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes on the thickest knot, then lands on it.

    old-red-dragon:
      size: Gargantuan
      alignment: CE
      cr: 20
      hit_dice: 28d12+196
      hp: 378
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 33
      touch: 6
      flat_footed: 33
      grapple: 52
      space: 20
      reach: 15
      fort: 23
      ref: 16
      will: 21
      scores: {str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20}
      listen: 36
      spot: 36
      hide: -3
      move_silently: 9
      melee: bite +36 (4d6+12), 2 claws +31 (2d8+6), 2 wings +31 (2d6+6) and tail +31 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 24; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 16d10 fire (Reflex DC 31 half)
        Dread: when it attacks, foes under 28 HD, Will DC 29 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 31 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 31 half)
        Long neck: bites at 20 ft
      spells:
        Hold monster (4/day): Will DC 20 or paralysed; save again each round
        Wall of fire (6/day): 2d6+11 fire to cross, 2d4 within 10 ft
        Dispel magic (6/day): d20+10 against 11 + caster level ends a spell
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes, casts until its fire returns, and mauls the boldest.

    very-old-red-dragon:
      size: Gargantuan
      alignment: CE
      cr: 21
      hit_dice: 31d12+248
      hp: 449
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 36
      touch: 6
      flat_footed: 36
      grapple: 56
      space: 20
      reach: 15
      fort: 25
      ref: 17
      will: 23
      scores: {str: 37, dex: 10, con: 27, int: 22, wis: 23, cha: 22}
      listen: 40
      spot: 40
      hide: -2
      move_silently: 10
      melee: bite +40 (4d6+13), 2 claws +35 (2d8+6), 2 wings +35 (2d6+6) and tail +35 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 26; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 18d10 fire (Reflex DC 33 half)
        Dread: when it attacks, foes under 31 HD, Will DC 31 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 33 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 33 half)
        Long neck: bites at 20 ft
      spells:
        Disintegrate (4/day): ranged touch +27, 26d6 (Fort DC 22 for 5d6)
        Hold monster (6/day): Will DC 21 or paralysed; save again each round
        Wall of fire (6/day): 2d6+13 fire to cross, 2d4 within 10 ft
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes, casts until its fire returns, and mauls the boldest.

    ancient-red-dragon:
      size: Gargantuan
      alignment: CE
      cr: 23
      hit_dice: 34d12+306
      hp: 527
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 39
      touch: 6
      flat_footed: 39
      grapple: 60
      space: 20
      reach: 15
      fort: 28
      ref: 19
      will: 26
      scores: {str: 39, dex: 10, con: 29, int: 24, wis: 25, cha: 24}
      listen: 44
      spot: 44
      hide: -1
      move_silently: 11
      melee: bite +44 (4d6+14), 2 claws +39 (2d8+7), 2 wings +39 (2d6+7) and tail +39 (2d8+21)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 28; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 20d10 fire (Reflex DC 36 half)
        Dread: when it attacks, foes under 34 HD, Will DC 34 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 36 or pinned for 4d6+21 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+21 (Reflex DC 36 half)
        Long neck: bites at 20 ft
      spells:
        Finger of death (4/day): Fort DC 24 or die; 3d6+15 on a save
        Disintegrate (6/day): ranged touch +30, 30d6 (Fort DC 23 for 5d6)
        Hold monster (6/day): Will DC 22 or paralysed; save again each round
        Shield (2/day): +4 AC for 15 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes, casts until its fire returns, and mauls the boldest.

    wyrm-red-dragon:
      size: Gargantuan
      alignment: CE
      cr: 24
      hit_dice: 37d12+370
      hp: 610
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 42
      touch: 6
      flat_footed: 42
      grapple: 64
      space: 20
      reach: 15
      fort: 30
      ref: 20
      will: 27
      scores: {str: 41, dex: 10, con: 31, int: 24, wis: 25, cha: 24}
      listen: 47
      spot: 47
      hide: 0
      move_silently: 12
      melee: bite +48 (4d6+15), 2 claws +43 (2d8+7), 2 wings +43 (2d6+7) and tail +43 (2d8+22)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 30; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 22d10 fire (Reflex DC 38 half)
        Dread: when it attacks, foes under 37 HD, Will DC 35 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 38 or pinned for 4d6+22 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+22 (Reflex DC 38 half)
        Long neck: bites at 20 ft
      spells:
        Power word stun (4/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 24 or die; 3d6+17 on a save
        Disintegrate (6/day): ranged touch +33, 34d6 (Fort DC 23 for 5d6)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes, casts until its fire returns, and mauls the boldest.

    great-wyrm-red-dragon:
      size: Colossal
      alignment: CE
      cr: 26
      hit_dice: 40d12+400
      hp: 660
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 41
      touch: 2
      flat_footed: 41
      grapple: 73
      space: 30
      reach: 20
      fort: 32
      ref: 22
      will: 30
      scores: {str: 45, dex: 10, con: 31, int: 26, wis: 27, cha: 26}
      listen: 51
      spot: 51
      hide: -3
      move_silently: 13
      melee: bite +49 (4d8+17), 2 claws +44 (4d6+8), 2 wings +44 (2d8+8) and tail +44 (4d6+25)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 32; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 70 ft cone, 24d10 fire (Reflex DC 40 half)
        Dread: when it attacks, foes under 40 HD, Will DC 38 or -2 on all rolls for 4d6 rounds
        Crush: lands on Large or smaller foes, Reflex DC 40 or pinned for 4d8+25 a round
        Tail sweep: Medium or smaller foes within 40 ft, 2d8+25 (Reflex DC 40 half)
        Long neck: bites at 30 ft
      spells:
        Meteor swarm (4/day): four 40 ft bursts, 6d6 fire each (Reflex DC 27 half)
        Power word stun (6/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 25 or die; 3d6+19 on a save
        Shield (2/day): +4 AC for 19 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes, casts until its fire returns, and mauls the boldest.
