creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    gold-dragon-wyrmling:
      size: Medium
      alignment: LG
      cr: 5
      hit_dice: 8d12+16
      hp: 68
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 17
      touch: 10
      flat_footed: 17
      grapple: 11
      fort: 8
      ref: 6
      will: 8
      scores: {str: 17, dex: 10, con: 15, int: 14, wis: 15, cha: 14}
      listen: 13
      spot: 13
      hide: 2
      move_silently: 2
      melee: bite +11 (1d8+3), 2 claws +6 (1d6+1) and 2 wings +6 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "30 ft cone, 2d10 fire (Reflex DC 16 half); or a 30 ft cone of weakness: Fort DC 16 or 1 Str damage"
      treasure: triple
      leanings: [special]
      tactics: Weakens foes and asks them to yield.

    very-young-gold-dragon:
      size: Large
      alignment: LG
      cr: 7
      hit_dice: 11d12+33
      hp: 104
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 19
      touch: 9
      flat_footed: 19
      grapple: 20
      space: 10
      fort: 10
      ref: 7
      will: 10
      scores: {str: 21, dex: 10, con: 17, int: 16, wis: 17, cha: 16}
      listen: 17
      spot: 17
      hide: -1
      move_silently: 3
      melee: bite +15 (2d6+5), 2 claws +10 (1d8+2), 2 wings +10 (1d6+2) and tail +10 (1d8+7)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "40 ft cone, 4d10 fire (Reflex DC 18 half); or a 40 ft cone of weakness: Fort DC 18 or 2 Str damage"
        Long neck: bites at 10 ft
      treasure: triple
      leanings: [special]
      tactics: Weakens foes and asks them to yield.

    young-gold-dragon:
      size: Large
      alignment: LG
      cr: 9
      hit_dice: 14d12+42
      hp: 133
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 22
      touch: 9
      flat_footed: 22
      grapple: 25
      space: 10
      fort: 12
      ref: 9
      will: 12
      scores: {str: 25, dex: 10, con: 17, int: 16, wis: 17, cha: 16}
      listen: 20
      spot: 20
      hide: 0
      move_silently: 4
      melee: bite +20 (2d6+7), 2 claws +15 (1d8+3), 2 wings +15 (1d6+3) and tail +15 (1d8+10)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "40 ft cone, 6d10 fire (Reflex DC 20 half); or a 40 ft cone of weakness: Fort DC 20 or 3 Str damage"
        Long neck: bites at 10 ft
      treasure: triple
      leanings: [special]
      tactics: Weakens foes and asks them to yield.

    juvenile-gold-dragon:
      size: Large
      alignment: LG
      cr: 11
      hit_dice: 17d12+68
      hp: 178
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 25
      touch: 9
      flat_footed: 25
      grapple: 30
      space: 10
      fort: 14
      ref: 10
      will: 14
      scores: {str: 29, dex: 10, con: 19, int: 18, wis: 19, cha: 18}
      listen: 24
      spot: 24
      hide: 1
      move_silently: 5
      melee: bite +25 (2d6+9), 2 claws +20 (1d8+4), 2 wings +20 (1d6+4) and tail +20 (1d8+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "40 ft cone, 8d10 fire (Reflex DC 22 half); or a 40 ft cone of weakness: Fort DC 22 or 4 Str damage"
        Long neck: bites at 10 ft
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Parleys, weakens, and burns only the wicked.

    young-adult-gold-dragon:
      size: Huge
      alignment: LG
      cr: 14
      hit_dice: 20d12+100
      hp: 230
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 27
      touch: 8
      flat_footed: 27
      grapple: 38
      space: 15
      reach: 10
      fort: 17
      ref: 12
      will: 16
      scores: {str: 31, dex: 10, con: 21, int: 18, wis: 19, cha: 18}
      listen: 27
      spot: 27
      hide: -2
      move_silently: 6
      melee: bite +28 (2d8+10), 2 claws +23 (2d6+5), 2 wings +23 (1d8+5) and tail +23 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 21; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 10d10 fire (Reflex DC 25 half); or a 50 ft cone of weakness: Fort DC 25 or 5 Str damage"
        Dread: when it attacks, foes under 20 HD, Will DC 24 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 25 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Scorching ray (4/day): 1 ranged touch +18, 4d6 fire a ray
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Parleys, weakens, and burns only the wicked.

    adult-gold-dragon:
      size: Huge
      alignment: LG
      cr: 16
      hit_dice: 23d12+115
      hp: 264
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 30
      touch: 8
      flat_footed: 30
      grapple: 42
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 18
      scores: {str: 33, dex: 10, con: 21, int: 20, wis: 21, cha: 20}
      listen: 31
      spot: 31
      hide: -1
      move_silently: 7
      melee: bite +32 (2d8+11), 2 claws +27 (2d6+5), 2 wings +27 (1d8+5) and tail +27 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 23; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 12d10 fire (Reflex DC 26 half); or a 50 ft cone of weakness: Fort DC 26 or 6 Str damage"
        Dread: when it attacks, foes under 23 HD, Will DC 26 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Dispel magic (4/day): d20+7 against 11 + caster level ends a spell
        Scorching ray (6/day): 2 ranged touches +21, 4d6 fire a ray
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Parleys, weakens, and burns only the wicked.

    mature-adult-gold-dragon:
      size: Huge
      alignment: LG
      cr: 19
      hit_dice: 26d12+156
      hp: 325
      init: 0
      speed: 60 ft, fly 200 ft, swim 60 ft
      ac: 33
      touch: 8
      flat_footed: 33
      grapple: 46
      space: 15
      reach: 10
      fort: 21
      ref: 15
      will: 20
      scores: {str: 35, dex: 10, con: 23, int: 20, wis: 21, cha: 20}
      listen: 34
      spot: 34
      hide: 0
      move_silently: 8
      melee: bite +36 (2d8+12), 2 claws +31 (2d6+6), 2 wings +31 (1d8+6) and tail +31 (2d6+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 25; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "50 ft cone, 14d10 fire (Reflex DC 29 half); or a 50 ft cone of weakness: Fort DC 29 or 7 Str damage"
        Dread: when it attacks, foes under 26 HD, Will DC 28 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 29 or pinned for 2d8+18 a round
        Long neck: bites at 15 ft
      spells:
        Wall of fire (4/day): 2d6+9 fire to cross, 2d4 within 10 ft
        Dispel magic (6/day): d20+9 against 11 + caster level ends a spell
        Scorching ray (6/day): 2 ranged touches +24, 4d6 fire a ray
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Parleys, weakens, and burns only the wicked.

    old-gold-dragon:
      size: Gargantuan
      alignment: LG
      cr: 21
      hit_dice: 29d12+203
      hp: 391
      init: 0
      speed: 60 ft, fly 250 ft, swim 60 ft
      ac: 34
      touch: 6
      flat_footed: 34
      grapple: 55
      space: 20
      reach: 15
      fort: 23
      ref: 16
      will: 23
      scores: {str: 39, dex: 10, con: 25, int: 24, wis: 25, cha: 24}
      listen: 39
      spot: 39
      hide: -3
      move_silently: 9
      melee: bite +39 (4d6+14), 2 claws +34 (2d8+7), 2 wings +34 (2d6+7) and tail +34 (2d8+21)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 27; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "60 ft cone, 16d10 fire (Reflex DC 31 half); or a 60 ft cone of weakness: Fort DC 31 or 8 Str damage"
        Dread: when it attacks, foes under 29 HD, Will DC 31 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 31 or pinned for 4d6+21 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+21 (Reflex DC 31 half)
        Long neck: bites at 20 ft
      spells:
        Hold monster (4/day): Will DC 22 or paralysed; save again each round
        Wall of fire (6/day): 2d6+11 fire to cross, 2d4 within 10 ft
        Dispel magic (6/day): d20+10 against 11 + caster level ends a spell
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Judges first; then ends the fight quickly.

    very-old-gold-dragon:
      size: Gargantuan
      alignment: LG
      cr: 22
      hit_dice: 32d12+256
      hp: 464
      init: 0
      speed: 60 ft, fly 250 ft, swim 60 ft
      ac: 37
      touch: 6
      flat_footed: 37
      grapple: 59
      space: 20
      reach: 15
      fort: 26
      ref: 18
      will: 26
      scores: {str: 41, dex: 10, con: 27, int: 26, wis: 27, cha: 26}
      listen: 43
      spot: 43
      hide: -2
      move_silently: 10
      melee: bite +43 (4d6+15), 2 claws +38 (2d8+7), 2 wings +38 (2d6+7) and tail +38 (2d8+22)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; SR 28; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "60 ft cone, 18d10 fire (Reflex DC 34 half); or a 60 ft cone of weakness: Fort DC 34 or 9 Str damage"
        Dread: when it attacks, foes under 32 HD, Will DC 34 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 34 or pinned for 4d6+22 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+22 (Reflex DC 34 half)
        Long neck: bites at 20 ft
      spells:
        Chain lightning (4/day): 13d6 electricity to one foe, half to others within 30 ft (Reflex DC 24 half)
        Hold monster (6/day): Will DC 23 or paralysed; save again each round
        Wall of fire (6/day): 2d6+13 fire to cross, 2d4 within 10 ft
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Judges first; then ends the fight quickly.

    ancient-gold-dragon:
      size: Gargantuan
      alignment: LG
      cr: 24
      hit_dice: 35d12+315
      hp: 542
      init: 0
      speed: 60 ft, fly 250 ft, swim 60 ft
      ac: 40
      touch: 6
      flat_footed: 40
      grapple: 63
      space: 20
      reach: 15
      fort: 28
      ref: 19
      will: 28
      scores: {str: 43, dex: 10, con: 29, int: 28, wis: 29, cha: 28}
      listen: 47
      spot: 47
      hide: -1
      move_silently: 11
      melee: bite +47 (4d6+16), 2 claws +42 (2d8+8), 2 wings +42 (2d6+8) and tail +42 (2d8+24)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 15/magic; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "60 ft cone, 20d10 fire (Reflex DC 36 half); or a 60 ft cone of weakness: Fort DC 36 or 10 Str damage"
        Dread: when it attacks, foes under 35 HD, Will DC 36 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 36 or pinned for 4d6+24 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+24 (Reflex DC 36 half)
        Long neck: bites at 20 ft
      spells:
        Meteor swarm (4/day): four 40 ft bursts, 6d6 fire each (Reflex DC 28 half)
        Power word stun (6/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 26 or die; 3d6+30 on a save
        Shield (2/day): +4 AC for 30 minutes
      treasure: triple
      leanings: [special]
      tactics: Judges first; then ends the fight quickly.

    wyrm-gold-dragon:
      size: Colossal
      alignment: LG
      cr: 25
      hit_dice: 38d12+380
      hp: 627
      init: 0
      speed: 60 ft, fly 250 ft, swim 60 ft
      ac: 39
      touch: 2
      flat_footed: 39
      grapple: 71
      space: 30
      reach: 20
      fort: 31
      ref: 21
      will: 31
      scores: {str: 45, dex: 10, con: 31, int: 30, wis: 31, cha: 30}
      listen: 51
      spot: 51
      hide: -4
      move_silently: 12
      melee: bite +47 (4d8+17), 2 claws +42 (4d6+8), 2 wings +42 (2d8+8) and tail +42 (4d6+25)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 31; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "70 ft cone, 22d10 fire (Reflex DC 39 half); or a 70 ft cone of weakness: Fort DC 39 or 11 Str damage"
        Dread: when it attacks, foes under 38 HD, Will DC 39 or -2 on all rolls for 4d6 rounds
        Crush: lands on Large or smaller foes, Reflex DC 39 or pinned for 4d8+25 a round
        Tail sweep: Medium or smaller foes within 40 ft, 2d8+25 (Reflex DC 39 half)
        Long neck: bites at 30 ft
      spells:
        Power word stun (4/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 27 or die; 3d6+17 on a save
        Chain lightning (6/day): 17d6 electricity to one foe, half to others within 30 ft (Reflex DC 26 half)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Judges first; then ends the fight quickly.

    great-wyrm-gold-dragon:
      size: Colossal
      alignment: LG
      cr: 27
      hit_dice: 41d12+451
      hp: 717
      init: 0
      speed: 60 ft, fly 250 ft, swim 60 ft
      ac: 42
      touch: 2
      flat_footed: 42
      grapple: 75
      space: 30
      reach: 20
      fort: 33
      ref: 22
      will: 33
      scores: {str: 47, dex: 10, con: 33, int: 32, wis: 33, cha: 32}
      listen: 55
      spot: 55
      hide: -3
      move_silently: 13
      melee: bite +51 (4d8+18), 2 claws +46 (4d6+9), 2 wings +46 (2d8+9) and tail +46 (4d6+27)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 33; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "70 ft cone, 24d10 fire (Reflex DC 41 half); or a 70 ft cone of weakness: Fort DC 41 or 12 Str damage"
        Dread: when it attacks, foes under 41 HD, Will DC 41 or -2 on all rolls for 4d6 rounds
        Crush: lands on Large or smaller foes, Reflex DC 41 or pinned for 4d8+27 a round
        Tail sweep: Medium or smaller foes within 40 ft, 2d8+27 (Reflex DC 41 half)
        Long neck: bites at 30 ft
      spells:
        Meteor swarm (4/day): four 40 ft bursts, 6d6 fire each (Reflex DC 30 half)
        Power word stun (6/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 28 or die; 3d6+19 on a save
        Shield (2/day): +4 AC for 19 minutes
      treasure: triple
      leanings: [special]
      tactics: Judges first; then ends the fight quickly.
