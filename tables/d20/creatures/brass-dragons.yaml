creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    brass-dragon-wyrmling:
      size: Tiny
      alignment: CG
      cr: 3
      hit_dice: 4d12+4
      hp: 30
      init: 0
      speed: 60 ft, burrow 30 ft, fly 150 ft
      ac: 15
      touch: 12
      flat_footed: 15
      grapple: -4
      space: 2.5
      reach: 0
      fort: 5
      ref: 4
      will: 4
      scores: {str: 11, dex: 10, con: 13, int: 10, wis: 11, cha: 10}
      listen: 7
      spot: 7
      hide: 9
      move_silently: 1
      melee: bite +6 (1d4) and 2 claws +1 (1d3)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "30 ft line, 1d6 fire (Reflex DC 13 half); or a 15 ft cone of sleep: Will DC 13 or asleep 1d6+1 rounds"
        Long neck: bites at 5 ft
      treasure: triple
      leanings: [special]
      tactics: Would sooner chat; puts attackers to sleep.

    very-young-brass-dragon:
      size: Small
      alignment: CG
      cr: 4
      hit_dice: 7d12+7
      hp: 52
      init: 0
      speed: 60 ft, burrow 30 ft, fly 150 ft
      ac: 17
      touch: 11
      flat_footed: 17
      grapple: 4
      fort: 6
      ref: 5
      will: 5
      scores: {str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10}
      listen: 10
      spot: 10
      hide: 6
      move_silently: 2
      melee: bite +9 (1d6+1) and 2 claws +4 (1d4)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "40 ft line, 2d6 fire (Reflex DC 14 half); or a 20 ft cone of sleep: Will DC 14 or asleep 1d6+2 rounds"
      treasure: triple
      leanings: [special]
      tactics: Would sooner chat; puts attackers to sleep.

    young-brass-dragon:
      size: Medium
      alignment: CG
      cr: 6
      hit_dice: 10d12+20
      hp: 85
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 19
      touch: 10
      flat_footed: 19
      grapple: 12
      fort: 9
      ref: 7
      will: 8
      scores: {str: 15, dex: 10, con: 15, int: 12, wis: 13, cha: 12}
      listen: 14
      spot: 14
      hide: 3
      move_silently: 3
      melee: bite +12 (1d8+2), 2 claws +7 (1d6+1) and 2 wings +7 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "60 ft line, 3d6 fire (Reflex DC 17 half); or a 30 ft cone of sleep: Will DC 17 or asleep 1d6+3 rounds"
      spells:
        Magic missile (3/day): 1d4+1 force, never misses
        Shield (1/day): +4 AC for 1 minute
      treasure: triple
      leanings: [special]
      tactics: Would sooner chat; puts attackers to sleep.

    juvenile-brass-dragon:
      size: Medium
      alignment: CG
      cr: 8
      hit_dice: 13d12+26
      hp: 110
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 22
      touch: 10
      flat_footed: 22
      grapple: 16
      fort: 10
      ref: 8
      will: 9
      scores: {str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12}
      listen: 17
      spot: 17
      hide: 4
      move_silently: 4
      melee: bite +16 (1d8+3), 2 claws +11 (1d6+1) and 2 wings +11 (1d4+1)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "60 ft line, 4d6 fire (Reflex DC 18 half); or a 30 ft cone of sleep: Will DC 18 or asleep 1d6+4 rounds"
      spells:
        Magic missile (5/day): 2d4+2 force, never misses
        Shield (1/day): +4 AC for 3 minutes
      treasure: triple
      leanings: [special]
      tactics: Sends foes to sleep and buries them to the neck.

    young-adult-brass-dragon:
      size: Large
      alignment: CG
      cr: 10
      hit_dice: 16d12+48
      hp: 152
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 24
      touch: 9
      flat_footed: 24
      grapple: 24
      space: 10
      fort: 13
      ref: 10
      will: 12
      scores: {str: 19, dex: 10, con: 17, int: 14, wis: 15, cha: 14}
      listen: 21
      spot: 21
      hide: 1
      move_silently: 5
      melee: bite +19 (2d6+4), 2 claws +14 (1d8+2), 2 wings +14 (1d6+2) and tail +14 (1d8+6)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 18; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "80 ft line, 5d6 fire (Reflex DC 21 half); or a 40 ft cone of sleep: Will DC 21 or asleep 1d6+5 rounds"
        Dread: when it attacks, foes under 16 HD, Will DC 20 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Invisibility (4/day): unseen until it attacks
        Magic missile (6/day): 3d4+3 force, never misses
        Shield (2/day): +4 AC for 5 minutes
      treasure: triple
      leanings: [special]
      tactics: Sends foes to sleep and buries them to the neck.

    adult-brass-dragon:
      size: Large
      alignment: CG
      cr: 12
      hit_dice: 19d12+76
      hp: 199
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 27
      touch: 9
      flat_footed: 27
      grapple: 29
      space: 10
      fort: 15
      ref: 11
      will: 13
      scores: {str: 23, dex: 10, con: 19, int: 14, wis: 15, cha: 14}
      listen: 24
      spot: 24
      hide: 2
      move_silently: 6
      melee: bite +24 (2d6+6), 2 claws +19 (1d8+3), 2 wings +19 (1d6+3) and tail +19 (1d8+9)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 5/magic; SR 20; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "80 ft line, 6d6 fire (Reflex DC 23 half); or a 40 ft cone of sleep: Will DC 23 or asleep 1d6+6 rounds"
        Dread: when it attacks, foes under 19 HD, Will DC 21 or -2 on all rolls for 4d6 rounds
        Long neck: bites at 10 ft
      spells:
        Suggestion (4/day): Will DC 15 or one foe follows a plausible order
        Invisibility (6/day): unseen until it attacks
        Magic missile (6/day): 4d4+4 force, never misses
        Shield (2/day): +4 AC for 7 minutes
      treasure: triple
      leanings: [special]
      tactics: Sends foes to sleep and buries them to the neck.

    mature-adult-brass-dragon:
      size: Huge
      alignment: CG
      cr: 15
      hit_dice: 22d12+110
      hp: 253
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 29
      touch: 8
      flat_footed: 29
      grapple: 38
      space: 15
      reach: 10
      fort: 18
      ref: 13
      will: 16
      scores: {str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
      listen: 28
      spot: 28
      hide: -1
      move_silently: 7
      melee: bite +28 (2d8+8), 2 claws +23 (2d6+4), 2 wings +23 (1d8+4) and tail +23 (2d6+12)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 22; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "100 ft line, 7d6 fire (Reflex DC 26 half); or a 50 ft cone of sleep: Will DC 26 or asleep 1d6+7 rounds"
        Dread: when it attacks, foes under 22 HD, Will DC 24 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 26 or pinned for 2d8+12 a round
        Long neck: bites at 15 ft
      spells:
        Confusion (4/day): 15 ft radius, Will DC 17 or attack the nearest creature half the time, 9 rounds
        Suggestion (6/day): Will DC 16 or one foe follows a plausible order
        Invisibility (6/day): unseen until it attacks
        Shield (2/day): +4 AC for 9 minutes
      treasure: triple
      leanings: [special]
      tactics: Sends foes to sleep and buries them to the neck.

    old-brass-dragon:
      size: Huge
      alignment: CG
      cr: 17
      hit_dice: 25d12+125
      hp: 287
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 32
      touch: 8
      flat_footed: 32
      grapple: 42
      space: 15
      reach: 10
      fort: 19
      ref: 14
      will: 17
      scores: {str: 29, dex: 10, con: 21, int: 16, wis: 17, cha: 16}
      listen: 31
      spot: 31
      hide: 0
      move_silently: 8
      melee: bite +32 (2d8+9), 2 claws +27 (2d6+4), 2 wings +27 (1d8+4) and tail +27 (2d6+13)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 24; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "100 ft line, 8d6 fire (Reflex DC 27 half); or a 50 ft cone of sleep: Will DC 27 or asleep 1d6+8 rounds"
        Dread: when it attacks, foes under 25 HD, Will DC 25 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 27 or pinned for 2d8+13 a round
        Long neck: bites at 15 ft
      spells:
        Hold monster (4/day): Will DC 18 or paralysed; save again each round
        Confusion (6/day): 15 ft radius, Will DC 17 or attack the nearest creature half the time, 11 rounds
        Suggestion (6/day): Will DC 16 or one foe follows a plausible order
        Shield (2/day): +4 AC for 11 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks for as long as it can, then sleeps the rude.

    very-old-brass-dragon:
      size: Huge
      alignment: CG
      cr: 19
      hit_dice: 28d12+168
      hp: 350
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 35
      touch: 8
      flat_footed: 35
      grapple: 46
      space: 15
      reach: 10
      fort: 22
      ref: 16
      will: 20
      scores: {str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 35
      spot: 35
      hide: 1
      move_silently: 9
      melee: bite +36 (2d8+10), 2 claws +31 (2d6+5), 2 wings +31 (1d8+5) and tail +31 (2d6+15)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 25; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "100 ft line, 9d6 fire (Reflex DC 30 half); or a 50 ft cone of sleep: Will DC 30 or asleep 1d6+9 rounds"
        Dread: when it attacks, foes under 28 HD, Will DC 28 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 30 or pinned for 2d8+15 a round
        Long neck: bites at 15 ft
      spells:
        Chain lightning (4/day): 13d6 electricity to one foe, half to others within 30 ft (Reflex DC 20 half)
        Hold monster (6/day): Will DC 19 or paralysed; save again each round
        Confusion (6/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 13 rounds
        Shield (2/day): +4 AC for 13 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks for as long as it can, then sleeps the rude.

    ancient-brass-dragon:
      size: Huge
      alignment: CG
      cr: 20
      hit_dice: 31d12+186
      hp: 387
      init: 0
      speed: 60 ft, burrow 30 ft, fly 200 ft
      ac: 38
      touch: 8
      flat_footed: 38
      grapple: 50
      space: 15
      reach: 10
      fort: 23
      ref: 17
      will: 21
      scores: {str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18}
      listen: 38
      spot: 38
      hide: 2
      move_silently: 10
      melee: bite +40 (2d8+11), 2 claws +35 (2d6+5), 2 wings +35 (1d8+5) and tail +35 (2d6+16)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 10/magic; SR 27; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "100 ft line, 10d6 fire (Reflex DC 31 half); or a 50 ft cone of sleep: Will DC 31 or asleep 1d6+10 rounds"
        Dread: when it attacks, foes under 31 HD, Will DC 29 or -2 on all rolls for 4d6 rounds
        Crush: lands on Small or smaller foes, Reflex DC 31 or pinned for 2d8+16 a round
        Long neck: bites at 15 ft
      spells:
        Finger of death (4/day): Fort DC 21 or die; 3d6+15 on a save
        Chain lightning (6/day): 15d6 electricity to one foe, half to others within 30 ft (Reflex DC 20 half)
        Hold monster (6/day): Will DC 19 or paralysed; save again each round
        Shield (2/day): +4 AC for 15 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks for as long as it can, then sleeps the rude.

    wyrm-brass-dragon:
      size: Gargantuan
      alignment: CG
      cr: 21
      hit_dice: 34d12+238
      hp: 459
      init: 0
      speed: 60 ft, burrow 30 ft, fly 250 ft
      ac: 39
      touch: 6
      flat_footed: 39
      grapple: 58
      space: 20
      reach: 15
      fort: 26
      ref: 19
      will: 24
      scores: {str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20}
      listen: 42
      spot: 42
      hide: -1
      move_silently: 11
      melee: bite +42 (4d6+12), 2 claws +37 (2d8+6), 2 wings +37 (2d6+6) and tail +37 (2d8+18)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 28; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "120 ft line, 11d6 fire (Reflex DC 34 half); or a 60 ft cone of sleep: Will DC 34 or asleep 1d6+11 rounds"
        Dread: when it attacks, foes under 34 HD, Will DC 32 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 34 or pinned for 4d6+18 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+18 (Reflex DC 34 half)
        Long neck: bites at 20 ft
      spells:
        Power word stun (4/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 22 or die; 3d6+17 on a save
        Chain lightning (6/day): 17d6 electricity to one foe, half to others within 30 ft (Reflex DC 21 half)
        Shield (2/day): +4 AC for 17 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks for as long as it can, then sleeps the rude.

    great-wyrm-brass-dragon:
      size: Gargantuan
      alignment: CG
      cr: 23
      hit_dice: 37d12+296
      hp: 536
      init: 0
      speed: 60 ft, burrow 30 ft, fly 250 ft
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
      hide: 0
      move_silently: 12
      melee: bite +46 (4d6+13), 2 claws +41 (2d8+6), 2 wings +41 (2d6+6) and tail +41 (2d8+19)
      senses: blindsense 60 ft, darkvision 120 ft
      defences: DR 20/magic; SR 30; immune to sleep, paralysis, fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): "120 ft line, 12d6 fire (Reflex DC 36 half); or a 60 ft cone of sleep: Will DC 36 or asleep 1d6+12 rounds"
        Dread: when it attacks, foes under 37 HD, Will DC 33 or -2 on all rolls for 4d6 rounds
        Crush: lands on Medium or smaller foes, Reflex DC 36 or pinned for 4d6+19 a round
        Tail sweep: Small or smaller foes within 30 ft, 2d6+19 (Reflex DC 36 half)
        Long neck: bites at 20 ft
      spells:
        Meteor swarm (4/day): four 40 ft bursts, 6d6 fire each (Reflex DC 24 half)
        Power word stun (6/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Finger of death (6/day): Fort DC 22 or die; 3d6+19 on a save
        Shield (2/day): +4 AC for 19 minutes
      treasure: triple
      leanings: [special]
      tactics: Talks for as long as it can, then sleeps the rude.
