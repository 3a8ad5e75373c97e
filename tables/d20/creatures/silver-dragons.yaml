creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    silver-dragon-wyrmling:
      size: Small
      alignment: LG
      cr: 4
      hit_dice: 7d12+7
      hp: 52
      init: 0
      speed: 40 ft, fly 100 ft
      ac: 17
      touch: 11
      flat_footed: 17
      grapple: 4
      fort: 6
      ref: 5
      will: 7
      scores: {str: 13, dex: 10, con: 13, int: 14, wis: 15, cha: 14}
      listen: 12
      spot: 12
      hide: 6
      move_silently: 2
      melee: bite +9 (1d6+1) and 2 claws +4 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "20 ft cone, 2d8 cold (Reflex DC 14 half); or a 20 ft cone of paralysis: Fort DC 14 or helpless 1d6+1 rounds"
      treasure: triple
      leanings: [special]
      tactics: Paralyses attackers and flies off.

    very-young-silver-dragon:
      size: Medium
      alignment: LG
      cr: 5
      hit_dice: 10d12+20
      hp: 85
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 19
      touch: 10
      flat_footed: 19
      grapple: 12
      fort: 9
      ref: 7
      will: 9
      scores: {str: 15, dex: 10, con: 15, int: 14, wis: 15, cha: 14}
      listen: 15
      spot: 15
      hide: 3
      move_silently: 3
      melee: bite +12 (1d8+2), 2 claws +7 (1d6+1) and 2 wings +7 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "30 ft cone, 4d8 cold (Reflex DC 17 half); or a 30 ft cone of paralysis: Fort DC 17 or helpless 1d6+2 rounds"
      treasure: triple
      leanings: [special]
      tactics: Paralyses attackers and flies off.

    young-silver-dragon:
      size: Medium
      alignment: LG
      cr: 7
      hit_dice: 13d12+26
      hp: 110
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 22
      touch: 10
      flat_footed: 22
      grapple: 16
      fort: 10
      ref: 8
      will: 11
      scores: {str: 17, dex: 10, con: 15, int: 16, wis: 17, cha: 16}
      listen: 19
      spot: 19
      hide: 4
      move_silently: 4
      melee: bite +16 (1d8+3), 2 claws +11 (1d6+1) and 2 wings +11 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "30 ft cone, 6d8 cold (Reflex DC 18 half); or a 30 ft cone of paralysis: Fort DC 18 or helpless 1d6+3 rounds"
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
      treasure: triple
      leanings: [special]
      tactics: Paralyses attackers and flies off.

    juvenile-silver-dragon:
      size: Large
      alignment: LG
      cr: 10
      hit_dice: 16d12+48
      hp: 152
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 24
      touch: 9
      flat_footed: 24
      grapple: 24
      space: 10
      fort: 13
      ref: 10
      will: 14
      scores: {str: 19, dex: 10, con: 17, int: 18, wis: 19, cha: 18}
      listen: 23
      spot: 23
      hide: 1
      move_silently: 5
      melee: bite +19 (2d6+4), 2 claws +14 (1d8+2), 2 wings +14 (1d6+2) and tail +14 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "40 ft cone, 8d8 cold (Reflex DC 21 half); or a 40 ft cone of paralysis: Fort DC 21 or helpless 1d6+4 rounds"
        Long neck: bites at 10 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Paralyses first and freezes only in need.

    young-adult-silver-dragon:
      size: Large
      alignment: LG
      cr: 13
      hit_dice: 19d12+76
      hp: 199
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 27
      touch: 9
      flat_footed: 27
      grapple: 29
      space: 10
      fort: 15
      ref: 11
      will: 15
      scores: {str: 23, dex: 10, con: 19, int: 18, wis: 19, cha: 18}
      listen: 26
      spot: 26
      hide: 2
      move_silently: 6
      melee: bite +24 (2d6+6), 2 claws +19 (1d8+3), 2 wings +19 (1d6+3) and tail +19 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 20; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "40 ft cone, 10d8 cold (Reflex DC 23 half); or a 40 ft cone of paralysis: Fort DC 23 or helpless 1d6+5 rounds"
        Dread: when it attacks, foes under 19 HD, Will DC 23 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Mirror image (4/day): 1d4+1 decoys; a hit picks one at random and destroys it
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Paralyses first and freezes only in need.

    adult-silver-dragon:
      size: Huge
      alignment: LG
      cr: 15
      hit_dice: 22d12+110
      hp: 253
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 29
      touch: 8
      flat_footed: 29
      grapple: 38
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 18
      scores: {str: 27, dex: 10, con: 21, int: 20, wis: 21, cha: 20}
      listen: 30
      spot: 30
      hide: -1
      move_silently: 7
      melee: bite +28 (2d8+8), 2 claws +23 (2d6+4), 2 wings +23 (1d8+4) and tail +23 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 22; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 12d8 cold (Reflex DC 26 half); or a 50 ft cone of paralysis: Fort DC 26 or helpless 1d6+6 rounds"
        Dread: when it attacks, foes under 22 HD, Will DC 26 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Dispel magic (4/day): d20+7 against 11 + caster level ends a spell
        Mirror image (6/day): 1d4+2 decoys; a hit picks one at random and destroys it
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Paralyses first and freezes only in need.

    mature-adult-silver-dragon:
      size: Huge
      alignment: LG
      cr: 18
      hit_dice: 25d12+125
      hp: 287
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 32
      touch: 8
      flat_footed: 32
      grapple: 42
      space: 15
      reach: 10
      fort: 19
      ref: 14
      will: 19
      scores: {str: 29, dex: 10, con: 21, int: 20, wis: 21, cha: 20}
      listen: 33
      spot: 33
      hide: 0
      move_silently: 8
      melee: bite +32 (2d8+9), 2 claws +27 (2d6+4), 2 wings +27 (1d8+4) and tail +27 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 24; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 14d8 cold (Reflex DC 27 half); or a 50 ft cone of paralysis: Fort DC 27 or helpless 1d6+7 rounds"
        Dread: when it attacks, foes under 25 HD, Will DC 27 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 27 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Ice storm (4/day): 20 ft radius, 3d6 plus 2d6 cold, no save
        Dispel magic (6/day): d20+9 against 11 + caster level ends a spell
        Mirror image (6/day): 1d4+3 decoys; a hit picks one at random and destroys it
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Paralyses first and freezes only in need.

    old-silver-dragon:
      size: Huge
      alignment: LG
      cr: 20
      hit_dice: 28d12+168
      hp: 350
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 35
      touch: 8
      flat_footed: 35
      grapple: 46
      space: 15
      reach: 10
      fort: 22
      ref: 16
      will: 22
      scores: {str: 31, dex: 10, con: 23, int: 22, wis: 23, cha: 22}
      listen: 37
      spot: 37
      hide: 1
      move_silently: 9
      melee: bite +36 (2d8+10), 2 claws +31 (2d6+5), 2 wings +31 (1d8+5) and tail +31 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 26; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 16d8 cold (Reflex DC 30 half); or a 50 ft cone of paralysis: Fort DC 30 or helpless 1d6+8 rounds"
        Dread: when it attacks, foes under 28 HD, Will DC 30 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 30 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Cone of cold (4/day): 60 ft cone, 11d6 cold (Reflex DC 21 half)
        Ice storm (6/day): 20 ft radius, 3d6 plus 2d6 cold, no save
        Dispel magic (6/day): d20+10 against 11 + caster level ends a spell
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Shields the innocent, then paralyses the rest.

    very-old-silver-dragon:
      size: Huge
      alignment: LG
      cr: 21
      hit_dice: 31d12+186
      hp: 387
      init: 0
      speed: 40 ft, fly 150 ft
      ac: 38
      touch: 8
      flat_footed: 38
      grapple: 50
      space: 15
      reach: 10
      fort: 23
      ref: 17
      will: 24
      scores: {str: 33, dex: 10, con: 23, int: 24, wis: 25, cha: 24}
      listen: 41
      spot: 41
      hide: 2
      move_silently: 10
      melee: bite +40 (2d8+11), 2 claws +35 (2d6+5), 2 wings +35 (1d8+5) and tail +35 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 27; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 18d8 cold (Reflex DC 31 half); or a 50 ft cone of paralysis: Fort DC 31 or helpless 1d6+9 rounds"
        Dread: when it attacks, foes under 31 HD, Will DC 32 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 31 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Chain lightning (4/day): 13d6 electricity to one foe, half to others within 30 ft (Reflex DC 23 half)
        Cone of cold (6/day): 60 ft cone, 13d6 cold (Reflex DC 22 half)
        Ice storm (6/day): 20 ft radius, 3d6 plus 2d6 cold, no save
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Shields the innocent, then paralyses the rest.

    ancient-silver-dragon:
      size: Gargantuan
      alignment: LG
      cr: 23
      hit_dice: 34d12+238
      hp: 459
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 39
      touch: 6
      flat_footed: 39
      grapple: 58
      space: 20
      reach: 15
      fort: 26
      ref: 19
      will: 27
      scores: {str: 35, dex: 10, con: 25, int: 26, wis: 27, cha: 26}
      listen: 45
      spot: 45
      hide: -1
      move_silently: 11
      melee: bite +42 (4d6+12), 2 claws +37 (2d8+6), 2 wings +37 (2d6+6) and tail +37 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 29; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "60 ft cone, 20d8 cold (Reflex DC 34 half); or a 60 ft cone of paralysis: Fort DC 34 or helpless 1d6+10 rounds"
        Dread: when it attacks, foes under 34 HD, Will DC 35 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 34 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 34 half)
        Long neck: bites at 20 ft
      spells:
        Finger of death (4/day): Fort DC 25 or die; 3d6+15 on a save
        Chain lightning (6/day): 15d6 electricity to one foe, half to others within 30 ft (Reflex DC 24 half)
        Cone of cold (6/day): 60 ft cone, 15d6 cold (Reflex DC 23 half)
        Shield (2/day): +4 AC for 15 minutes
      treasure: triple
      leanings: [special]
      tactics: Shields the innocent, then paralyses the rest.

    wyrm-silver-dragon:
      size: Gargantuan
      alignment: LG
      cr: 24
      hit_dice: 37d12+333
      hp: 573
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 42
      touch: 6
      flat_footed: 42
      grapple: 63
      space: 20
      reach: 15
      fort: 29
      ref: 20
      will: 29
      scores: {str: 39, dex: 10, con: 29, int: 28, wis: 29, cha: 28}
      listen: 49
      spot: 49
      hide: 0
      move_silently: 12
      melee: bite +47 (4d6+14), 2 claws +42 (2d8+7), 2 wings +42 (2d6+7) and tail +42 (2d8+21)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 30; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "60 ft cone, 22d8 cold (Reflex DC 37 half); or a 60 ft cone of paralysis: Fort DC 37 or helpless 1d6+11 rounds"
        Dread: when it attacks, foes under 37 HD, Will DC 37 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 37 or pinned for 4d6+21 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+21 (Reflex DC 37 half)
        Long neck: bites at 20 ft
      spells:
        Power word stun (4/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 26 or die; 3d6+17 on a save
        Chain lightning (6/day): 17d6 electricity to one foe, half to others within 30 ft (Reflex DC 25 half)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Shields the innocent, then paralyses the rest.

    great-wyrm-silver-dragon:
      size: Colossal
      alignment: LG
      cr: 26
      hit_dice: 40d12+400
      hp: 660
      init: 0
      speed: 40 ft, fly 200 ft
      ac: 41
      touch: 2
      flat_footed: 41
      grapple: 72
      space: 30
      reach: 20
      fort: 32
      ref: 22
      will: 32
      scores: {str: 43, dex: 10, con: 31, int: 30, wis: 31, cha: 30}
      listen: 53
      spot: 53
      hide: -3
      move_silently: 13
      melee: bite +48 (4d8+16), 2 claws +43 (4d6+8), 2 wings +43 (2d8+8) and tail +43 (4d6+24)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 32; immune to sleep, paralysis, acid, cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): "70 ft cone, 24d8 cold (Reflex DC 40 half); or a 70 ft cone of paralysis: Fort DC 40 or helpless 1d6+12 rounds"
        Dread: when it attacks, foes under 40 HD, Will DC 40 or -2 on all rolls for 4d6 rounds
        Crush: lands on Large or smaller foes, Reflex DC 40 or pinned for 4d8+24 a round
        Tail sweep: Medium or smaller foes within 40 ft, 2d8+24 (Reflex DC 40 half)
        Long neck: bites at 30 ft
      spells:
        Meteor swarm (4/day): four 40 ft bursts, 6d6 fire each (Reflex DC 29 half)
        Power word stun (6/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 27 or die; 3d6+19 on a save
        Shield (2/day): +4 AC for 19 minutes
      treasure: triple
      leanings: [special]
      tactics: Shields the innocent, then paralyses the rest.
