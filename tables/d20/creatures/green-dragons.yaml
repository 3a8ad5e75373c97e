creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    green-dragon-wyrmling:
      size: Small
      alignment: LE
      cr: 3
      hit_dice: 5d12+5
      hp: 37
      init: 0
      speed: 40 ft, fly 100 ft, swim 40 ft
      ac: 15
      touch: 11
      flat_footed: 15
      grapple: 2
      fort: 5
      ref: 4
      will: 4
      scores: {str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10}
      listen: 8
      spot: 8
      hide: 9
      move_silently: 5
      melee: bite +7 (1d6+1) and 2 claws +2 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 20 ft cone, 2d6 acid (Reflex DC 13 half)
      treasure: triple
      leanings: [special]
      tactics: Picks a fight, and surrenders glibly if losing.

    very-young-green-dragon:
      size: Medium
      alignment: LE
      cr: 4
      hit_dice: 8d12+16
      hp: 68
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 17
      touch: 10
      flat_footed: 17
      grapple: 10
      fort: 8
      ref: 6
      will: 6
      scores: {str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 11
      spot: 11
      hide: 8
      move_silently: 8
      melee: bite +10 (1d8+2), 2 claws +5 (1d6+1) and 2 wings +5 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 30 ft cone, 4d6 acid (Reflex DC 16 half)
      treasure: triple
      leanings: [special]
      tactics: Picks a fight, and surrenders glibly if losing.

    young-green-dragon:
      size: Medium
      alignment: LE
      cr: 5
      hit_dice: 11d12+22
      hp: 93
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 20
      touch: 10
      flat_footed: 20
      grapple: 14
      fort: 9
      ref: 7
      will: 8
      scores: {str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12}
      listen: 15
      spot: 15
      hide: 11
      move_silently: 11
      melee: bite +14 (1d8+3), 2 claws +9 (1d6+1) and 2 wings +9 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 30 ft cone, 6d6 acid (Reflex DC 17 half)
      treasure: triple
      leanings: [special]
      tactics: Picks a fight, and surrenders glibly if losing.

    juvenile-green-dragon:
      size: Large
      alignment: LE
      cr: 8
      hit_dice: 14d12+42
      hp: 133
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 22
      touch: 9
      flat_footed: 22
      grapple: 22
      space: 10
      fort: 12
      ref: 9
      will: 11
      scores: {str: 19, dex: 10, con: 17, int: 14, wis: 15, cha: 14}
      listen: 19
      spot: 19
      hide: 10
      move_silently: 14
      melee: bite +17 (2d6+4), 2 claws +12 (1d8+2), 2 wings +12 (1d6+2) and tail +12 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 8d6 acid (Reflex DC 20 half)
        Long neck: bites at 10 ft
      treasure: triple
      leanings: [special]
      tactics: Stalks, breathes, and spares one foe to question.

    young-adult-green-dragon:
      size: Large
      alignment: LE
      cr: 11
      hit_dice: 17d12+68
      hp: 178
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 25
      touch: 9
      flat_footed: 25
      grapple: 27
      space: 10
      fort: 14
      ref: 10
      will: 12
      scores: {str: 23, dex: 10, con: 19, int: 14, wis: 15, cha: 14}
      listen: 22
      spot: 22
      hide: 13
      move_silently: 17
      melee: bite +22 (2d6+6), 2 claws +17 (1d8+3), 2 wings +17 (1d6+3) and tail +17 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 19; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 40 ft cone, 10d6 acid (Reflex DC 22 half)
        Dread: when it attacks, foes under 17 HD, Will DC 20 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Stalks, breathes, and spares one foe to question.

    adult-green-dragon:
      size: Huge
      alignment: LE
      cr: 13
      hit_dice: 20d12+100
      hp: 230
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 27
      touch: 8
      flat_footed: 27
      grapple: 36
      space: 15
      reach: 10
      fort: 17
      ref: 12
      will: 15
      scores: {str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
      listen: 26
      spot: 26
      hide: 12
      move_silently: 20
      melee: bite +26 (2d8+8), 2 claws +21 (2d6+4), 2 wings +21 (1d8+4) and tail +21 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 21; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 12d6 acid (Reflex DC 25 half)
        Dread: when it attacks, foes under 20 HD, Will DC 23 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 25 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Invisibility (4/day): unseen until it attacks
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Stalks, breathes, and spares one foe to question.

    mature-adult-green-dragon:
      size: Huge
      alignment: LE
      cr: 16
      hit_dice: 23d12+115
      hp: 264
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 30
      touch: 8
      flat_footed: 30
      grapple: 40
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 16
      scores: {str: 29, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
      listen: 29
      spot: 29
      hide: 15
      move_silently: 23
      melee: bite +30 (2d8+9), 2 claws +25 (2d6+4), 2 wings +25 (1d8+4) and tail +25 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 22; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 14d6 acid (Reflex DC 26 half)
        Dread: when it attacks, foes under 23 HD, Will DC 24 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Suggestion (4/day): Will DC 16 or one foe follows a plausible order
        Invisibility (6/day): unseen until it attacks
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Stalks, breathes, and spares one foe to question.

    old-green-dragon:
      size: Huge
      alignment: LE
      cr: 18
      hit_dice: 26d12+156
      hp: 325
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 33
      touch: 8
      flat_footed: 33
      grapple: 44
      space: 15
      reach: 10
      fort: 21
      ref: 15
      will: 19
      scores: {str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 33
      spot: 33
      hide: 18
      move_silently: 26
      melee: bite +34 (2d8+10), 2 claws +29 (2d6+5), 2 wings +29 (1d8+5) and tail +29 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 24; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 16d6 acid (Reflex DC 29 half)
        Dread: when it attacks, foes under 26 HD, Will DC 27 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 29 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Confusion (4/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 9 rounds
        Suggestion (6/day): Will DC 17 or one foe follows a plausible order
        Invisibility (6/day): unseen until it attacks
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks until foes bunch together, then breathes.

    very-old-green-dragon:
      size: Huge
      alignment: LE
      cr: 19
      hit_dice: 29d12+174
      hp: 362
      init: 0
      speed: 40 ft, fly 150 ft, swim 40 ft
      ac: 36
      touch: 8
      flat_footed: 36
      grapple: 48
      space: 15
      reach: 10
      fort: 22
      ref: 16
      will: 20
      scores: {str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 36
      spot: 36
      hide: 21
      move_silently: 29
      melee: bite +38 (2d8+11), 2 claws +33 (2d6+5), 2 wings +33 (1d8+5) and tail +33 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 25; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 50 ft cone, 18d6 acid (Reflex DC 30 half)
        Dread: when it attacks, foes under 29 HD, Will DC 28 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 30 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Dominate (4/day): Will DC 19 or one humanoid obeys it
        Confusion (6/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 11 rounds
        Suggestion (6/day): Will DC 17 or one foe follows a plausible order
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks until foes bunch together, then breathes.

    ancient-green-dragon:
      size: Gargantuan
      alignment: LE
      cr: 21
      hit_dice: 32d12+224
      hp: 432
      init: 0
      speed: 40 ft, fly 200 ft, swim 40 ft
      ac: 37
      touch: 6
      flat_footed: 37
      grapple: 56
      space: 20
      reach: 15
      fort: 25
      ref: 18
      will: 23
      scores: {str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20}
      listen: 40
      spot: 40
      hide: 20
      move_silently: 32
      melee: bite +40 (4d6+12), 2 claws +35 (2d8+6), 2 wings +35 (2d6+6) and tail +35 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 27; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 20d6 acid (Reflex DC 33 half)
        Dread: when it attacks, foes under 32 HD, Will DC 31 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 33 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 33 half)
        Long neck: bites at 20 ft
      spells:
        Disintegrate (4/day): ranged touch +28, 26d6 (Fort DC 21 for 5d6)
        Dominate (6/day): Will DC 20 or one humanoid obeys it
        Confusion (6/day): 15 ft radius, Will DC 19 or attack the nearest creature half the time, 13 rounds
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks until foes bunch together, then breathes.

    wyrm-green-dragon:
      size: Gargantuan
      alignment: LE
      cr: 22
      hit_dice: 35d12+280
      hp: 507
      init: 0
      speed: 40 ft, fly 200 ft, swim 40 ft
      ac: 40
      touch: 6
      flat_footed: 40
      grapple: 60
      space: 20
      reach: 15
      fort: 27
      ref: 19
      will: 24
      scores: {str: 37, dex: 10, con: 27, int: 20, wis: 21, cha: 20}
      listen: 43
      spot: 43
      hide: 23
      move_silently: 35
      melee: bite +44 (4d6+13), 2 claws +39 (2d8+6), 2 wings +39 (2d6+6) and tail +39 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 28; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 22d6 acid (Reflex DC 35 half)
        Dread: when it attacks, foes under 35 HD, Will DC 32 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 35 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 35 half)
        Long neck: bites at 20 ft
      spells:
        Finger of death (4/day): Fort DC 22 or die; 3d6+15 on a save
        Disintegrate (6/day): ranged touch +31, 30d6 (Fort DC 21 for 5d6)
        Dominate (6/day): Will DC 20 or one humanoid obeys it
        Shield (2/day): +4 AC for 15 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks until foes bunch together, then breathes.

    great-wyrm-green-dragon:
      size: Gargantuan
      alignment: LE
      cr: 24
      hit_dice: 38d12+304
      hp: 551
      init: 0
      speed: 40 ft, fly 200 ft, swim 40 ft
      ac: 43
      touch: 6
      flat_footed: 43
      grapple: 64
      space: 20
      reach: 15
      fort: 29
      ref: 21
      will: 27
      scores: {str: 39, dex: 10, con: 27, int: 22, wis: 23, cha: 22}
      listen: 47
      spot: 47
      hide: 26
      move_silently: 38
      melee: bite +48 (4d6+14), 2 claws +43 (2d8+7), 2 wings +43 (2d6+7) and tail +43 (2d8+21)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 30; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 60 ft cone, 24d6 acid (Reflex DC 37 half)
        Dread: when it attacks, foes under 38 HD, Will DC 35 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 37 or pinned for 4d6+21 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+21 (Reflex DC 37 half)
        Long neck: bites at 20 ft
      spells:
        Horrid wilting (4/day): living foes within 30 ft, 17d6 (Fort DC 24 half)
        Finger of death (6/day): Fort DC 23 or die; 3d6+17 on a save
        Disintegrate (6/day): ranged touch +34, 34d6 (Fort DC 22 for 5d6)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks until foes bunch together, then breathes.
