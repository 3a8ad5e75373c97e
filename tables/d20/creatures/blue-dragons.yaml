creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    blue-dragon-wyrmling:
      size: Small
      alignment: LE
      cr: 3
      hit_dice: 6d12+6
      hp: 45
      init: 0
      speed: 40 ft, burrow 20 ft, fly 100 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: 3
      fort: 6
      ref: 5
      will: 5
      scores: {str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10}
      listen: 9
      spot: 9
      hide: 6
      move_silently: 2
      melee: bite +8 (1d6+1) and 2 claws +3 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 40 ft line, 2d8 electricity (Reflex DC 14 half)
      treasure: triple
      leanings: [special]
      tactics: Breathes from above and keeps out of reach.

    very-young-blue-dragon:
      size: Medium
      alignment: LE
      cr: 4
      hit_dice: 9d12+18
      hp: 76
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 18
      touch: 10
      flat_footed: 18
      grapple: 11
      fort: 8
      ref: 6
      will: 6
      scores: {str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 12
      spot: 12
      hide: 3
      move_silently: 3
      melee: bite +11 (1d8+2), 2 claws +6 (1d6+1) and 2 wings +6 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 60 ft line, 4d8 electricity (Reflex DC 16 half)
      treasure: triple
      leanings: [special]
      tactics: Breathes from above and keeps out of reach.

    young-blue-dragon:
      size: Medium
      alignment: LE
      cr: 6
      hit_dice: 12d12+24
      hp: 102
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 21
      touch: 10
      flat_footed: 21
      grapple: 15
      fort: 10
      ref: 8
      will: 9
      scores: {str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12}
      listen: 16
      spot: 16
      hide: 4
      move_silently: 4
      melee: bite +15 (1d8+3), 2 claws +10 (1d6+1) and 2 wings +10 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 60 ft line, 6d8 electricity (Reflex DC 18 half)
      treasure: triple
      leanings: [special]
      tactics: Breathes from above and keeps out of reach.

    juvenile-blue-dragon:
      size: Large
      alignment: LE
      cr: 8
      hit_dice: 15d12+45
      hp: 142
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 23
      touch: 9
      flat_footed: 23
      grapple: 23
      space: 10
      fort: 12
      ref: 9
      will: 11
      scores: {str: 19, dex: 10, con: 17, int: 14, wis: 15, cha: 14}
      listen: 20
      spot: 20
      hide: 1
      move_silently: 5
      melee: bite +18 (2d6+4), 2 claws +13 (1d8+2), 2 wings +13 (1d6+2) and tail +13 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 80 ft line, 8d8 electricity (Reflex DC 20 half)
        Long neck: bites at 10 ft
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
      treasure: triple
      leanings: [special]
      tactics: Bursts from the ground and breathes along the line.

    young-adult-blue-dragon:
      size: Large
      alignment: LE
      cr: 11
      hit_dice: 18d12+72
      hp: 189
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 26
      touch: 9
      flat_footed: 26
      grapple: 28
      space: 10
      fort: 15
      ref: 11
      will: 13
      scores: {str: 23, dex: 10, con: 19, int: 14, wis: 15, cha: 14}
      listen: 23
      spot: 23
      hide: 2
      move_silently: 6
      melee: bite +23 (2d6+6), 2 claws +18 (1d8+3), 2 wings +18 (1d6+3) and tail +18 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 19; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 80 ft line, 10d8 electricity (Reflex DC 23 half)
        Dread: when it attacks, foes under 18 HD, Will DC 21 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Bursts from the ground and breathes along the line.

    adult-blue-dragon:
      size: Huge
      alignment: LE
      cr: 14
      hit_dice: 21d12+105
      hp: 241
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 28
      touch: 8
      flat_footed: 28
      grapple: 37
      space: 15
      reach: 10
      fort: 17
      ref: 12
      will: 15
      scores: {str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
      listen: 27
      spot: 27
      hide: -1
      move_silently: 7
      melee: bite +27 (2d8+8), 2 claws +22 (2d6+4), 2 wings +22 (1d8+4) and tail +22 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 21; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 100 ft line, 12d8 electricity (Reflex DC 25 half)
        Dread: when it attacks, foes under 21 HD, Will DC 23 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 25 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Mirror image (4/day): 1d4+1 decoys; a hit picks one at random and destroys it
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Bursts from the ground and breathes along the line.

    mature-adult-blue-dragon:
      size: Huge
      alignment: LE
      cr: 16
      hit_dice: 24d12+120
      hp: 276
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 31
      touch: 8
      flat_footed: 31
      grapple: 41
      space: 15
      reach: 10
      fort: 19
      ref: 14
      will: 17
      scores: {str: 29, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
      listen: 30
      spot: 30
      hide: 0
      move_silently: 8
      melee: bite +31 (2d8+9), 2 claws +26 (2d6+4), 2 wings +26 (1d8+4) and tail +26 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 22; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 100 ft line, 14d8 electricity (Reflex DC 27 half)
        Dread: when it attacks, foes under 24 HD, Will DC 25 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 27 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Lightning bolt (4/day): 120 ft line, 7d6 electricity (Reflex DC 16 half)
        Mirror image (6/day): 1d4+2 decoys; a hit picks one at random and destroys it
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Bursts from the ground and breathes along the line.

    old-blue-dragon:
      size: Huge
      alignment: LE
      cr: 18
      hit_dice: 27d12+162
      hp: 337
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 34
      touch: 8
      flat_footed: 34
      grapple: 45
      space: 15
      reach: 10
      fort: 21
      ref: 15
      will: 19
      scores: {str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 34
      spot: 34
      hide: 1
      move_silently: 9
      melee: bite +35 (2d8+10), 2 claws +30 (2d6+5), 2 wings +30 (1d8+5) and tail +30 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 24; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 100 ft line, 16d8 electricity (Reflex DC 29 half)
        Dread: when it attacks, foes under 27 HD, Will DC 27 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 29 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Confusion (4/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 9 rounds
        Lightning bolt (6/day): 120 ft line, 9d6 electricity (Reflex DC 17 half)
        Mirror image (6/day): 1d4+3 decoys; a hit picks one at random and destroys it
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes and casts from the air; lands only to finish.

    very-old-blue-dragon:
      size: Huge
      alignment: LE
      cr: 19
      hit_dice: 30d12+180
      hp: 375
      init: 0
      speed: 40 ft, burrow 20 ft, fly 150 ft
      ac: 37
      touch: 8
      flat_footed: 37
      grapple: 49
      space: 15
      reach: 10
      fort: 23
      ref: 17
      will: 21
      scores: {str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 37
      spot: 37
      hide: 2
      move_silently: 10
      melee: bite +39 (2d8+11), 2 claws +34 (2d6+5), 2 wings +34 (1d8+5) and tail +34 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 25; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 100 ft line, 18d8 electricity (Reflex DC 31 half)
        Dread: when it attacks, foes under 30 HD, Will DC 29 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 31 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Hold monster (4/day): Will DC 19 or paralysed; save again each round
        Confusion (6/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 11 rounds
        Lightning bolt (6/day): 120 ft line, 10d6 electricity (Reflex DC 17 half)
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes and casts from the air; lands only to finish.

    ancient-blue-dragon:
      size: Gargantuan
      alignment: LE
      cr: 21
      hit_dice: 33d12+231
      hp: 445
      init: 0
      speed: 40 ft, burrow 20 ft, fly 200 ft
      ac: 38
      touch: 6
      flat_footed: 38
      grapple: 57
      space: 20
      reach: 15
      fort: 25
      ref: 18
      will: 23
      scores: {str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20}
      listen: 41
      spot: 41
      hide: -1
      move_silently: 11
      melee: bite +41 (4d6+12), 2 claws +36 (2d8+6), 2 wings +36 (2d6+6) and tail +36 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 27; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 120 ft line, 20d8 electricity (Reflex DC 33 half)
        Dread: when it attacks, foes under 33 HD, Will DC 31 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 33 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 33 half)
        Long neck: bites at 20 ft
      spells:
        Chain lightning (4/day): 13d6 electricity to one foe, half to others within 30 ft (Reflex DC 21 half)
        Hold monster (6/day): Will DC 20 or paralysed; save again each round
        Confusion (6/day): 15 ft radius, Will DC 19 or attack the nearest creature half the time, 13 rounds
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes and casts from the air; lands only to finish.

    wyrm-blue-dragon:
      size: Gargantuan
      alignment: LE
      cr: 23
      hit_dice: 36d12+288
      hp: 522
      init: 0
      speed: 40 ft, burrow 20 ft, fly 200 ft
      ac: 41
      touch: 6
      flat_footed: 41
      grapple: 61
      space: 20
      reach: 15
      fort: 28
      ref: 20
      will: 25
      scores: {str: 37, dex: 10, con: 27, int: 20, wis: 21, cha: 20}
      listen: 44
      spot: 44
      hide: 0
      move_silently: 12
      melee: bite +45 (4d6+13), 2 claws +40 (2d8+6), 2 wings +40 (2d6+6) and tail +40 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 29; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 120 ft line, 22d8 electricity (Reflex DC 36 half)
        Dread: when it attacks, foes under 36 HD, Will DC 33 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 36 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 36 half)
        Long neck: bites at 20 ft
      spells:
        Finger of death (4/day): Fort DC 22 or die; 3d6+15 on a save
        Chain lightning (6/day): 15d6 electricity to one foe, half to others within 30 ft (Reflex DC 21 half)
        Hold monster (6/day): Will DC 20 or paralysed; save again each round
        Shield (2/day): +4 AC for 15 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes and casts from the air; lands only to finish.

    great-wyrm-blue-dragon:
      size: Gargantuan
      alignment: LE
      cr: 25
      hit_dice: 39d12+312
      hp: 565
      init: 0
      speed: 40 ft, burrow 20 ft, fly 200 ft
      ac: 44
      touch: 6
      flat_footed: 44
      grapple: 65
      space: 20
      reach: 15
      fort: 29
      ref: 21
      will: 27
      scores: {str: 39, dex: 10, con: 27, int: 22, wis: 23, cha: 22}
      listen: 48
      spot: 48
      hide: 1
      move_silently: 13
      melee: bite +49 (4d6+14), 2 claws +44 (2d8+7), 2 wings +44 (2d6+7) and tail +44 (2d8+21)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 31; immune to sleep, paralysis, electricity
      specials:
        Breath (every 1d4 rounds): 120 ft line, 24d8 electricity (Reflex DC 37 half)
        Dread: when it attacks, foes under 39 HD, Will DC 35 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 37 or pinned for 4d6+21 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+21 (Reflex DC 37 half)
        Long neck: bites at 20 ft
      spells:
        Power word stun (4/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 23 or die; 3d6+17 on a save
        Chain lightning (6/day): 17d6 electricity to one foe, half to others within 30 ft (Reflex DC 22 half)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Breathes and casts from the air; lands only to finish.
