creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    white-dragon-wyrmling:
      size: Tiny
      alignment: CE
      cr: 2
      hit_dice: 3d12+3
      hp: 22
      init: 0
      speed: 60 ft, burrow 30 ft, fly 150 ft, swim 60 ft
      ac: 14
      touch: 12
      flat_footed: 14
      grapple: -5
      space: 2.5
      reach: 0
      fort: 4
      ref: 3
      will: 3
      scores: {str: 11, dex: 10, con: 13, int: 6, wis: 11, cha: 6}
      listen: 6
      spot: 6
      hide: 11
      move_silently: 3
      melee: bite +5 (1d4) and 2 claws +0 (1d3)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d6 cold (Reflex DC 12 half)
        Long neck: bites at 5 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes, then bites like an animal.

    very-young-white-dragon:
      size: Small
      alignment: CE
      cr: 3
      hit_dice: 6d12+6
      hp: 45
      init: 0
      speed: 60 ft, burrow 30 ft, fly 150 ft, swim 60 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: 3
      fort: 6
      ref: 5
      will: 5
      scores: {str: 13, dex: 10, con: 13, int: 6, wis: 11, cha: 6}
      listen: 9
      spot: 9
      hide: 10
      move_silently: 6
      melee: bite +8 (1d6+1) and 2 claws +3 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 20 ft cone, 2d6 cold (Reflex DC 14 half)
      treasure: triple
      leanings: [special]
      tactics: Breathes, then bites like an animal.

    young-white-dragon:
      size: Medium
      alignment: CE
      cr: 4
      hit_dice: 9d12+18
      hp: 76
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 18
      touch: 10
      flat_footed: 18
      grapple: 11
      fort: 8
      ref: 6
      will: 6
      scores: {str: 15, dex: 10, con: 15, int: 6, wis: 11, cha: 6}
      listen: 12
      spot: 12
      hide: 9
      move_silently: 9
      melee: bite +11 (1d8+2), 2 claws +6 (1d6+1) and 2 wings +6 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 30 ft cone, 3d6 cold (Reflex DC 16 half)
      treasure: triple
      leanings: [special]
      tactics: Breathes, then bites like an animal.

    juvenile-white-dragon:
      size: Medium
      alignment: CE
      cr: 6
      hit_dice: 12d12+24
      hp: 102
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 21
      touch: 10
      flat_footed: 21
      grapple: 15
      fort: 10
      ref: 8
      will: 8
      scores: {str: 17, dex: 10, con: 15, int: 8, wis: 11, cha: 8}
      listen: 15
      spot: 15
      hide: 12
      move_silently: 12
      melee: bite +15 (1d8+3), 2 claws +10 (1d6+1) and 2 wings +10 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 30 ft cone, 4d6 cold (Reflex DC 18 half)
      spells:
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Drops from the icy roof and breathes.

    young-adult-white-dragon:
      size: Large
      alignment: CE
      cr: 8
      hit_dice: 15d12+45
      hp: 142
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 23
      touch: 9
      flat_footed: 23
      grapple: 23
      space: 10
      fort: 12
      ref: 9
      will: 9
      scores: {str: 19, dex: 10, con: 17, int: 8, wis: 11, cha: 10}
      listen: 18
      spot: 18
      hide: 11
      move_silently: 15
      melee: bite +18 (2d6+4), 2 claws +13 (1d8+2), 2 wings +13 (1d6+2) and tail +13 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 16; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 5d6 cold (Reflex DC 20 half)
        Dread: when it attacks, foes under 15 HD, Will DC 17 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Drops from the icy roof and breathes.

    adult-white-dragon:
      size: Large
      alignment: CE
      cr: 10
      hit_dice: 18d12+72
      hp: 189
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 26
      touch: 9
      flat_footed: 26
      grapple: 28
      space: 10
      fort: 15
      ref: 11
      will: 11
      scores: {str: 23, dex: 10, con: 19, int: 10, wis: 11, cha: 12}
      listen: 21
      spot: 21
      hide: 14
      move_silently: 18
      melee: bite +23 (2d6+6), 2 claws +18 (1d8+3), 2 wings +18 (1d6+3) and tail +18 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 18; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 6d6 cold (Reflex DC 23 half)
        Dread: when it attacks, foes under 18 HD, Will DC 20 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Drops from the icy roof and breathes.

    mature-adult-white-dragon:
      size: Huge
      alignment: CE
      cr: 12
      hit_dice: 21d12+105
      hp: 241
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 28
      touch: 8
      flat_footed: 28
      grapple: 37
      space: 15
      reach: 10
      fort: 17
      ref: 12
      will: 13
      scores: {str: 27, dex: 10, con: 21, int: 12, wis: 13, cha: 12}
      listen: 25
      spot: 25
      hide: 13
      move_silently: 21
      melee: bite +27 (2d8+8), 2 claws +22 (2d6+4), 2 wings +22 (1d8+4) and tail +22 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 20; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 7d6 cold (Reflex DC 25 half)
        Dread: when it attacks, foes under 21 HD, Will DC 21 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 25 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Drops from the icy roof and breathes.

    old-white-dragon:
      size: Huge
      alignment: CE
      cr: 15
      hit_dice: 24d12+120
      hp: 276
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 31
      touch: 8
      flat_footed: 31
      grapple: 41
      space: 15
      reach: 10
      fort: 19
      ref: 14
      will: 15
      scores: {str: 29, dex: 10, con: 21, int: 12, wis: 13, cha: 12}
      listen: 28
      spot: 28
      hide: 16
      move_silently: 24
      melee: bite +31 (2d8+9), 2 claws +26 (2d6+4), 2 wings +26 (1d8+4) and tail +26 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 21; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 8d6 cold (Reflex DC 27 half)
        Dread: when it attacks, foes under 24 HD, Will DC 23 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 27 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Mirror image (4/day): 1d4+1 decoys; a hit picks one at random and destroys it
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes, then kills one foe at a time.

    very-old-white-dragon:
      size: Huge
      alignment: CE
      cr: 17
      hit_dice: 27d12+162
      hp: 337
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 34
      touch: 8
      flat_footed: 34
      grapple: 45
      space: 15
      reach: 10
      fort: 21
      ref: 15
      will: 17
      scores: {str: 31, dex: 10, con: 23, int: 14, wis: 15, cha: 14}
      listen: 32
      spot: 32
      hide: 19
      move_silently: 27
      melee: bite +35 (2d8+10), 2 claws +30 (2d6+5), 2 wings +30 (1d8+5) and tail +30 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 23; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 9d6 cold (Reflex DC 29 half)
        Dread: when it attacks, foes under 27 HD, Will DC 25 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 29 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Slow (4/day): 7 foes, Will DC 15 or one action a round
        Mirror image (6/day): 1d4+2 decoys; a hit picks one at random and destroys it
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes, then kills one foe at a time.

    ancient-white-dragon:
      size: Huge
      alignment: CE
      cr: 18
      hit_dice: 30d12+180
      hp: 375
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft, swim 60 ft
      ac: 37
      touch: 8
      flat_footed: 37
      grapple: 49
      space: 15
      reach: 10
      fort: 23
      ref: 17
      will: 19
      scores: {str: 33, dex: 10, con: 23, int: 14, wis: 15, cha: 14}
      listen: 35
      spot: 35
      hide: 22
      move_silently: 30
      melee: bite +39 (2d8+11), 2 claws +34 (2d6+5), 2 wings +34 (1d8+5) and tail +34 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 24; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 10d6 cold (Reflex DC 31 half)
        Dread: when it attacks, foes under 30 HD, Will DC 27 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 31 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Ice storm (4/day): 20 ft radius, 3d6 plus 2d6 cold, no save
        Slow (6/day): 9 foes, Will DC 15 or one action a round
        Mirror image (6/day): 1d4+3 decoys; a hit picks one at random and destroys it
        Shield (2/day): +4 AC for 9 minutes
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes, then kills one foe at a time.

    wyrm-white-dragon:
      size: Gargantuan
      alignment: CE
      cr: 19
      hit_dice: 33d12+231
      hp: 445
      init: 0
      speed: 60 ft, burrow 30 ft, fly 250 ft, swim 60 ft
      ac: 38
      touch: 6
      flat_footed: 38
      grapple: 57
      space: 20
      reach: 15
      fort: 25
      ref: 18
      will: 20
      scores: {str: 35, dex: 10, con: 25, int: 14, wis: 15, cha: 16}
      listen: 38
      spot: 38
      hide: 21
      move_silently: 33
      melee: bite +41 (4d6+12), 2 claws +36 (2d8+6), 2 wings +36 (2d6+6) and tail +36 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 25; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 11d6 cold (Reflex DC 33 half)
        Dread: when it attacks, foes under 33 HD, Will DC 29 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 33 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 33 half)
        Long neck: bites at 20 ft
      spells:
        Cone of cold (4/day): 60 ft cone, 11d6 cold (Reflex DC 18 half)
        Ice storm (6/day): 20 ft radius, 3d6 plus 2d6 cold, no save
        Slow (6/day): 11 foes, Will DC 16 or one action a round
        Shield (2/day): +4 AC for 11 minutes
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes, then kills one foe at a time.

    great-wyrm-white-dragon:
      size: Gargantuan
      alignment: CE
      cr: 21
      hit_dice: 36d12+288
      hp: 522
      init: 0
      speed: 60 ft, burrow 30 ft, fly 250 ft, swim 60 ft
      ac: 41
      touch: 6
      flat_footed: 41
      grapple: 61
      space: 20
      reach: 15
      fort: 28
      ref: 20
      will: 24
      scores: {str: 37, dex: 10, con: 27, int: 18, wis: 19, cha: 18}
      listen: 43
      spot: 43
      hide: 24
      move_silently: 36
      melee: bite +45 (4d6+13), 2 claws +40 (2d8+6), 2 wings +40 (2d6+6) and tail +40 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 27; immune to sleep, paralysis, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 12d6 cold (Reflex DC 36 half)
        Dread: when it attacks, foes under 36 HD, Will DC 32 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 36 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 36 half)
        Long neck: bites at 20 ft
      spells:
        Chain lightning (4/day): 13d6 electricity to one foe, half to others within 30 ft (Reflex DC 20 half)
        Cone of cold (6/day): 60 ft cone, 13d6 cold (Reflex DC 19 half)
        Ice storm (6/day): 20 ft radius, 3d6 plus 2d6 cold, no save
        Shield (2/day): +4 AC for 13 minutes
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      treasure: triple
      leanings: [special]
      tactics: Breathes, then kills one foe at a time.
