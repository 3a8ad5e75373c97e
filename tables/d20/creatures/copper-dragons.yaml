creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    copper-dragon-wyrmling:
      size: Tiny
      alignment: CG
      cr: 3
      hit_dice: 5d12+5
      hp: 37
      init: 0
      speed: 40 ft, fly 100 ft
      ac: 16
      touch: 12
      flat_footed: 16
      grapple: -3
      space: 2.5
      reach: 0
      fort: 5
      ref: 4
      will: 5
      scores: {str: 11, dex: 10, con: 13, int: 12, wis: 13, cha: 12}
      listen: 9
      spot: 9
      hide: 13
      move_silently: 5
      melee: bite +7 (1d4) and 2 claws +2 (1d3)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "30 ft line, 2d4 acid (Reflex DC 13 half); or a 15 ft cone of slowing: Fort DC 13 or one action a round for 1d6+1 rounds"
        Long neck: bites at 5 ft
      treasure: triple
      leanings: [special]
      tactics: Taunts from the walls.

    very-young-copper-dragon:
      size: Small
      alignment: CG
      cr: 5
      hit_dice: 8d12+8
      hp: 60
      init: 0
      speed: 40 ft, fly 100 ft
      ac: 18
      touch: 11
      flat_footed: 18
      grapple: 5
      fort: 7
      ref: 6
      will: 7
      scores: {str: 13, dex: 10, con: 13, int: 12, wis: 13, cha: 12}
      listen: 12
      spot: 12
      hide: 12
      move_silently: 8
      melee: bite +10 (1d6+1) and 2 claws +5 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "40 ft line, 4d4 acid (Reflex DC 15 half); or a 20 ft cone of slowing: Fort DC 15 or one action a round for 1d6+2 rounds"
      treasure: triple
      leanings: [special]
      tactics: Taunts from the walls.

    young-copper-dragon:
      size: Medium
      alignment: CG
      cr: 7
      hit_dice: 11d12+22
      hp: 93
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 20
      touch: 10
      flat_footed: 20
      grapple: 13
      fort: 9
      ref: 7
      will: 9
      scores: {str: 15, dex: 10, con: 15, int: 14, wis: 15, cha: 14}
      listen: 16
      spot: 16
      hide: 11
      move_silently: 11
      melee: bite +13 (1d8+2), 2 claws +8 (1d6+1) and 2 wings +8 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "60 ft line, 6d4 acid (Reflex DC 17 half); or a 30 ft cone of slowing: Fort DC 17 or one action a round for 1d6+3 rounds"
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
      treasure: triple
      leanings: [special]
      tactics: Taunts from the walls.

    juvenile-copper-dragon:
      size: Medium
      alignment: CG
      cr: 9
      hit_dice: 14d12+28
      hp: 119
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 23
      touch: 10
      flat_footed: 23
      grapple: 17
      fort: 11
      ref: 9
      will: 11
      scores: {str: 17, dex: 10, con: 15, int: 14, wis: 15, cha: 14}
      listen: 19
      spot: 19
      hide: 14
      move_silently: 14
      melee: bite +17 (1d8+3), 2 claws +12 (1d6+1) and 2 wings +12 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "60 ft line, 8d4 acid (Reflex DC 19 half); or a 30 ft cone of slowing: Fort DC 19 or one action a round for 1d6+4 rounds"
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows foes and mocks them from the roof.

    young-adult-copper-dragon:
      size: Large
      alignment: CG
      cr: 11
      hit_dice: 17d12+51
      hp: 161
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 25
      touch: 9
      flat_footed: 25
      grapple: 25
      space: 10
      fort: 13
      ref: 10
      will: 13
      scores: {str: 19, dex: 10, con: 17, int: 16, wis: 17, cha: 16}
      listen: 23
      spot: 23
      hide: 13
      move_silently: 17
      melee: bite +20 (2d6+4), 2 claws +15 (1d8+2), 2 wings +15 (1d6+2) and tail +15 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 19; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "80 ft line, 10d4 acid (Reflex DC 21 half); or a 40 ft cone of slowing: Fort DC 21 or one action a round for 1d6+5 rounds"
        Dread: when it attacks, foes under 17 HD, Will DC 21 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Invisibility (4/day): unseen until it attacks
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows foes and mocks them from the roof.

    adult-copper-dragon:
      size: Large
      alignment: CG
      cr: 14
      hit_dice: 20d12+80
      hp: 210
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 28
      touch: 9
      flat_footed: 28
      grapple: 30
      space: 10
      fort: 16
      ref: 12
      will: 15
      scores: {str: 23, dex: 10, con: 19, int: 16, wis: 17, cha: 16}
      listen: 26
      spot: 26
      hide: 16
      move_silently: 20
      melee: bite +25 (2d6+6), 2 claws +20 (1d8+3), 2 wings +20 (1d6+3) and tail +20 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 21; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "80 ft line, 12d4 acid (Reflex DC 24 half); or a 40 ft cone of slowing: Fort DC 24 or one action a round for 1d6+6 rounds"
        Dread: when it attacks, foes under 20 HD, Will DC 23 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Dispel magic (4/day): d20+7 against 11 + caster level ends a spell
        Invisibility (6/day): unseen until it attacks
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows foes and mocks them from the roof.

    mature-adult-copper-dragon:
      size: Huge
      alignment: CG
      cr: 16
      hit_dice: 23d12+115
      hp: 264
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 30
      touch: 8
      flat_footed: 30
      grapple: 39
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 17
      scores: {str: 27, dex: 10, con: 21, int: 18, wis: 19, cha: 18}
      listen: 30
      spot: 30
      hide: 15
      move_silently: 23
      melee: bite +29 (2d8+8), 2 claws +24 (2d6+4), 2 wings +24 (1d8+4) and tail +24 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 23; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "100 ft line, 14d4 acid (Reflex DC 26 half); or a 50 ft cone of slowing: Fort DC 26 or one action a round for 1d6+7 rounds"
        Dread: when it attacks, foes under 23 HD, Will DC 25 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Confusion (4/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 9 rounds
        Dispel magic (6/day): d20+9 against 11 + caster level ends a spell
        Invisibility (6/day): unseen until it attacks
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows foes and mocks them from the roof.

    old-copper-dragon:
      size: Huge
      alignment: CG
      cr: 19
      hit_dice: 26d12+130
      hp: 299
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 33
      touch: 8
      flat_footed: 33
      grapple: 43
      space: 15
      reach: 10
      fort: 20
      ref: 15
      will: 19
      scores: {str: 29, dex: 10, con: 21, int: 18, wis: 19, cha: 18}
      listen: 33
      spot: 33
      hide: 18
      move_silently: 26
      melee: bite +33 (2d8+9), 2 claws +28 (2d6+4), 2 wings +28 (1d8+4) and tail +28 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 25; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "100 ft line, 16d4 acid (Reflex DC 28 half); or a 50 ft cone of slowing: Fort DC 28 or one action a round for 1d6+8 rounds"
        Dread: when it attacks, foes under 26 HD, Will DC 27 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 28 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Hold monster (4/day): Will DC 19 or paralysed; save again each round
        Confusion (6/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 11 rounds
        Dispel magic (6/day): d20+10 against 11 + caster level ends a spell
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows and baffles; yields to a good riddle.

    very-old-copper-dragon:
      size: Huge
      alignment: CG
      cr: 20
      hit_dice: 29d12+174
      hp: 362
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 36
      touch: 8
      flat_footed: 36
      grapple: 47
      space: 15
      reach: 10
      fort: 22
      ref: 16
      will: 21
      scores: {str: 31, dex: 10, con: 23, int: 20, wis: 21, cha: 20}
      listen: 37
      spot: 37
      hide: 21
      move_silently: 29
      melee: bite +37 (2d8+10), 2 claws +32 (2d6+5), 2 wings +32 (1d8+5) and tail +32 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 26; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "100 ft line, 18d4 acid (Reflex DC 30 half); or a 50 ft cone of slowing: Fort DC 30 or one action a round for 1d6+9 rounds"
        Dread: when it attacks, foes under 29 HD, Will DC 29 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 30 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Disintegrate (4/day): ranged touch +27, 26d6 (Fort DC 21 for 5d6)
        Hold monster (6/day): Will DC 20 or paralysed; save again each round
        Confusion (6/day): 15 ft radius, Will DC 19 or attack the nearest creature half the time, 13 rounds
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows and baffles; yields to a good riddle.

    ancient-copper-dragon:
      size: Huge
      alignment: CG
      cr: 22
      hit_dice: 32d12+192
      hp: 400
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 39
      touch: 8
      flat_footed: 39
      grapple: 51
      space: 15
      reach: 10
      fort: 24
      ref: 18
      will: 23
      scores: {str: 33, dex: 10, con: 23, int: 20, wis: 21, cha: 20}
      listen: 40
      spot: 40
      hide: 24
      move_silently: 32
      melee: bite +41 (2d8+11), 2 claws +36 (2d6+5), 2 wings +36 (1d8+5) and tail +36 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 28; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "100 ft line, 20d4 acid (Reflex DC 32 half); or a 50 ft cone of slowing: Fort DC 32 or one action a round for 1d6+10 rounds"
        Dread: when it attacks, foes under 32 HD, Will DC 31 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 32 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Finger of death (4/day): Fort DC 22 or die; 3d6+15 on a save
        Disintegrate (6/day): ranged touch +30, 30d6 (Fort DC 21 for 5d6)
        Hold monster (6/day): Will DC 20 or paralysed; save again each round
        Shield (2/day): +4 AC for 15 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows and baffles; yields to a good riddle.

    wyrm-copper-dragon:
      size: Gargantuan
      alignment: CG
      cr: 23
      hit_dice: 35d12+245
      hp: 472
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 40
      touch: 6
      flat_footed: 40
      grapple: 59
      space: 20
      reach: 15
      fort: 26
      ref: 19
      will: 25
      scores: {str: 35, dex: 10, con: 25, int: 22, wis: 23, cha: 22}
      listen: 44
      spot: 44
      hide: 23
      move_silently: 35
      melee: bite +43 (4d6+12), 2 claws +38 (2d8+6), 2 wings +38 (2d6+6) and tail +38 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 29; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "120 ft line, 22d4 acid (Reflex DC 34 half); or a 60 ft cone of slowing: Fort DC 34 or one action a round for 1d6+11 rounds"
        Dread: when it attacks, foes under 35 HD, Will DC 33 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 34 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 34 half)
        Long neck: bites at 20 ft
      spells:
        Power word stun (4/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 23 or die; 3d6+17 on a save
        Disintegrate (6/day): ranged touch +31, 34d6 (Fort DC 22 for 5d6)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows and baffles; yields to a good riddle.

    great-wyrm-copper-dragon:
      size: Gargantuan
      alignment: CG
      cr: 25
      hit_dice: 38d12+304
      hp: 551
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 43
      touch: 6
      flat_footed: 43
      grapple: 63
      space: 20
      reach: 15
      fort: 29
      ref: 21
      will: 27
      scores: {str: 37, dex: 10, con: 27, int: 22, wis: 23, cha: 22}
      listen: 47
      spot: 47
      hide: 26
      move_silently: 38
      melee: bite +47 (4d6+13), 2 claws +42 (2d8+6), 2 wings +42 (2d6+6) and tail +42 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 31; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): "120 ft line, 24d4 acid (Reflex DC 37 half); or a 60 ft cone of slowing: Fort DC 37 or one action a round for 1d6+12 rounds"
        Dread: when it attacks, foes under 38 HD, Will DC 35 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 37 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 37 half)
        Long neck: bites at 20 ft
      spells:
        Meteor swarm (4/day): four 40 ft bursts, 6d6 fire each (Reflex DC 25 half)
        Power word stun (6/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 23 or die; 3d6+19 on a save
        Shield (2/day): +4 AC for 19 minutes
      treasure: triple
      leanings: [special]
      tactics: Slows and baffles; yields to a good riddle.
