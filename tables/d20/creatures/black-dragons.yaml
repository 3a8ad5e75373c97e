creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    black-dragon-wyrmling:
      size: Tiny
      alignment: CE
      cr: 3
      hit_dice: 4d12+4
      hp: 30
      init: 0
      speed: 60 ft, fly 100 ft, swim 60 ft
      ac: 15
      touch: 12
      flat_footed: 15
      grapple: -4
      space: 2.5
      reach: 0
      fort: 5
      ref: 4
      will: 4
      scores: {str: 11, dex: 10, con: 13, int: 8, wis: 11, cha: 8}
      listen: 7
      spot: 7
      hide: 12
      move_silently: 4
      melee: bite +6 (1d4) and 2 claws +1 (1d3)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 30 ft line, 2d4 acid (Reflex DC 13 half)
        Long neck: bites at 5 ft
      treasure: triple
      leanings: [special]
      tactics: Spits from hiding and flees to water when hurt.

    very-young-black-dragon:
      size: Small
      alignment: CE
      cr: 4
      hit_dice: 7d12+7
      hp: 52
      init: 0
      speed: 60 ft, fly 100 ft, swim 60 ft
      ac: 17
      touch: 11
      flat_footed: 17
      grapple: 4
      fort: 6
      ref: 5
      will: 5
      scores: {str: 13, dex: 10, con: 13, int: 8, wis: 11, cha: 8}
      listen: 10
      spot: 10
      hide: 11
      move_silently: 7
      melee: bite +9 (1d6+1) and 2 claws +4 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 40 ft line, 4d4 acid (Reflex DC 14 half)
      treasure: triple
      leanings: [special]
      tactics: Spits from hiding and flees to water when hurt.

    young-black-dragon:
      size: Medium
      alignment: CE
      cr: 5
      hit_dice: 10d12+20
      hp: 85
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 19
      touch: 10
      flat_footed: 19
      grapple: 12
      fort: 9
      ref: 7
      will: 7
      scores: {str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 13
      spot: 13
      hide: 10
      move_silently: 10
      melee: bite +12 (1d8+2), 2 claws +7 (1d6+1) and 2 wings +7 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 60 ft line, 6d4 acid (Reflex DC 17 half)
      treasure: triple
      leanings: [special]
      tactics: Spits from hiding and flees to water when hurt.

    juvenile-black-dragon:
      size: Medium
      alignment: CE
      cr: 7
      hit_dice: 13d12+26
      hp: 110
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 22
      touch: 10
      flat_footed: 22
      grapple: 16
      fort: 10
      ref: 8
      will: 8
      scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 16
      spot: 16
      hide: 13
      move_silently: 13
      melee: bite +16 (1d8+3), 2 claws +11 (1d6+1) and 2 wings +11 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 60 ft line, 8d4 acid (Reflex DC 18 half)
      spells:
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Lines foes up in the dark and spits acid.

    young-adult-black-dragon:
      size: Large
      alignment: CE
      cr: 9
      hit_dice: 16d12+48
      hp: 152
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 24
      touch: 9
      flat_footed: 24
      grapple: 24
      space: 10
      fort: 13
      ref: 10
      will: 11
      scores: {str: 19, dex: 10, con: 17, int: 12, wis: 13, cha: 12}
      listen: 20
      spot: 20
      hide: 12
      move_silently: 16
      melee: bite +19 (2d6+4), 2 claws +14 (1d8+2), 2 wings +14 (1d6+2) and tail +14 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 17; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 80 ft line, 10d4 acid (Reflex DC 21 half)
        Dread: when it attacks, foes under 16 HD, Will DC 19 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Lines foes up in the dark and spits acid.

    adult-black-dragon:
      size: Large
      alignment: CE
      cr: 11
      hit_dice: 19d12+76
      hp: 199
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 27
      touch: 9
      flat_footed: 27
      grapple: 29
      space: 10
      fort: 15
      ref: 11
      will: 12
      scores: {str: 23, dex: 10, con: 19, int: 12, wis: 13, cha: 12}
      listen: 23
      spot: 23
      hide: 15
      move_silently: 19
      melee: bite +24 (2d6+6), 2 claws +19 (1d8+3), 2 wings +19 (1d6+3) and tail +19 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 18; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 80 ft line, 12d4 acid (Reflex DC 23 half)
        Dread: when it attacks, foes under 19 HD, Will DC 20 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Lines foes up in the dark and spits acid.

    mature-adult-black-dragon:
      size: Huge
      alignment: CE
      cr: 14
      hit_dice: 22d12+110
      hp: 253
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 29
      touch: 8
      flat_footed: 29
      grapple: 38
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 15
      scores: {str: 27, dex: 10, con: 21, int: 14, wis: 15, cha: 14}
      listen: 27
      spot: 27
      hide: 14
      move_silently: 22
      melee: bite +28 (2d8+8), 2 claws +23 (2d6+4), 2 wings +23 (1d8+4) and tail +23 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 21; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 100 ft line, 14d4 acid (Reflex DC 26 half)
        Dread: when it attacks, foes under 22 HD, Will DC 23 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Acid arrow (4/day): ranged touch +20, 2d4 acid for 2 rounds
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Lines foes up in the dark and spits acid.

    old-black-dragon:
      size: Huge
      alignment: CE
      cr: 16
      hit_dice: 25d12+125
      hp: 287
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 32
      touch: 8
      flat_footed: 32
      grapple: 42
      space: 15
      reach: 10
      fort: 19
      ref: 14
      will: 16
      scores: {str: 29, dex: 10, con: 21, int: 14, wis: 15, cha: 14}
      listen: 30
      spot: 30
      hide: 17
      move_silently: 25
      melee: bite +32 (2d8+9), 2 claws +27 (2d6+4), 2 wings +27 (1d8+4) and tail +27 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 22; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 100 ft line, 16d4 acid (Reflex DC 27 half)
        Dread: when it attacks, foes under 25 HD, Will DC 24 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 27 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Slow (4/day): 7 foes, Will DC 15 or one action a round
        Acid arrow (6/day): ranged touch +23, 2d4 acid for 3 rounds
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Blinds the room, spits, then drags off a caster.

    very-old-black-dragon:
      size: Huge
      alignment: CE
      cr: 18
      hit_dice: 28d12+168
      hp: 350
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 35
      touch: 8
      flat_footed: 35
      grapple: 46
      space: 15
      reach: 10
      fort: 22
      ref: 16
      will: 19
      scores: {str: 31, dex: 10, con: 23, int: 16, wis: 17, cha: 16}
      listen: 34
      spot: 34
      hide: 20
      move_silently: 28
      melee: bite +36 (2d8+10), 2 claws +31 (2d6+5), 2 wings +31 (1d8+5) and tail +31 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 23; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 100 ft line, 18d4 acid (Reflex DC 30 half)
        Dread: when it attacks, foes under 28 HD, Will DC 27 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 30 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Enervation (4/day): ranged touch +26, 1d4 negative levels (each -1 on all rolls)
        Slow (6/day): 9 foes, Will DC 16 or one action a round
        Acid arrow (6/day): ranged touch +26, 2d4 acid for 4 rounds
        Shield (2/day): +4 AC for 9 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Blinds the room, spits, then drags off a caster.

    ancient-black-dragon:
      size: Huge
      alignment: CE
      cr: 19
      hit_dice: 31d12+186
      hp: 387
      init: 0
      speed: 60 ft, fly 150 ft, swim 60 ft
      ac: 38
      touch: 8
      flat_footed: 38
      grapple: 50
      space: 15
      reach: 10
      fort: 23
      ref: 17
      will: 20
      scores: {str: 33, dex: 10, con: 23, int: 16, wis: 17, cha: 16}
      listen: 37
      spot: 37
      hide: 23
      move_silently: 31
      melee: bite +40 (2d8+11), 2 claws +35 (2d6+5), 2 wings +35 (1d8+5) and tail +35 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 25; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 100 ft line, 20d4 acid (Reflex DC 31 half)
        Dread: when it attacks, foes under 31 HD, Will DC 28 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 31 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Cloudkill (4/day): 20 ft radius, 1d4 Con a round (Fort DC 18 half)
        Enervation (6/day): ranged touch +29, 1d4 negative levels (each -1 on all rolls)
        Slow (6/day): 11 foes, Will DC 16 or one action a round
        Shield (2/day): +4 AC for 11 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Blinds the room, spits, then drags off a caster.

    wyrm-black-dragon:
      size: Gargantuan
      alignment: CE
      cr: 20
      hit_dice: 34d12+238
      hp: 459
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 39
      touch: 6
      flat_footed: 39
      grapple: 58
      space: 20
      reach: 15
      fort: 26
      ref: 19
      will: 23
      scores: {str: 35, dex: 10, con: 25, int: 18, wis: 19, cha: 18}
      listen: 41
      spot: 41
      hide: 22
      move_silently: 34
      melee: bite +42 (4d6+12), 2 claws +37 (2d8+6), 2 wings +37 (2d6+6) and tail +37 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 26; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 120 ft line, 22d4 acid (Reflex DC 34 half)
        Dread: when it attacks, foes under 34 HD, Will DC 31 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 34 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 34 half)
        Long neck: bites at 20 ft
      spells:
        Disintegrate (4/day): ranged touch +30, 26d6 (Fort DC 20 for 5d6)
        Cloudkill (6/day): 20 ft radius, 1d4 Con a round (Fort DC 19 half)
        Enervation (6/day): ranged touch +30, 1d4 negative levels (each -1 on all rolls)
        Shield (2/day): +4 AC for 13 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Blinds the room, spits, then drags off a caster.

    great-wyrm-black-dragon:
      size: Gargantuan
      alignment: CE
      cr: 22
      hit_dice: 37d12+296
      hp: 536
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 42
      touch: 6
      flat_footed: 42
      grapple: 62
      space: 20
      reach: 15
      fort: 28
      ref: 20
      will: 25
      scores: {str: 37, dex: 10, con: 27, int: 20, wis: 21, cha: 20}
      listen: 45
      spot: 45
      hide: 25
      move_silently: 37
      melee: bite +46 (4d6+13), 2 claws +41 (2d8+6), 2 wings +41 (2d6+6) and tail +41 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 28; immune to sleep, paralysis, acid
      specials:
        Breath (every 1d4 rounds): 120 ft line, 24d4 acid (Reflex DC 36 half)
        Dread: when it attacks, foes under 37 HD, Will DC 33 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 36 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 36 half)
        Long neck: bites at 20 ft
      spells:
        Finger of death (4/day): Fort DC 22 or die; 3d6+15 on a save
        Disintegrate (6/day): ranged touch +33, 30d6 (Fort DC 21 for 5d6)
        Cloudkill (6/day): 20 ft radius, 1d4 Con a round (Fort DC 20 half)
        Shield (2/day): +4 AC for 15 minutes
        Darkness (3/day): fills the room; attacks miss 20%
      treasure: triple
      leanings: [special]
      tactics: Blinds the room, spits, then drags off a caster.
