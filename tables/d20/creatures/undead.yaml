creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    skeleton:
      size: Medium
      alignment: NE
      cr: 1/3
      hit_dice: 1d12
      hp: 6
      init: 5
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 1
      fort: 0
      ref: 1
      will: 2
      scores: {str: 13, dex: 13, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: 1
      move_silently: 1
      melee: scimitar +1 (1d6+1/18-20)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Attacks the nearest until destroyed.

    wolf-skeleton:
      size: Medium
      alignment: NE
      cr: 1
      hit_dice: 2d12
      hp: 13
      init: 7
      speed: 50 ft
      ac: 15
      touch: 13
      flat_footed: 12
      grapple: 2
      fort: 0
      ref: 3
      will: 3
      scores: {str: 13, dex: 17, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: 3
      move_silently: 3
      melee: bite +2 (1d6+1)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Runs down the nearest.

    owlbear-skeleton:
      size: Large
      alignment: NE
      cr: 2
      hit_dice: 5d12
      hp: 32
      init: 6
      speed: 30 ft
      ac: 13
      touch: 11
      flat_footed: 11
      grapple: 11
      space: 10
      fort: 1
      ref: 3
      will: 4
      scores: {str: 21, dex: 14, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -2
      move_silently: 2
      melee: 2 claws +6 (1d6+5) and bite +1 (1d8+2)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Claws whatever is closest.

    troll-skeleton:
      size: Large
      alignment: NE
      cr: 3
      hit_dice: 6d12
      hp: 39
      init: 7
      speed: 30 ft
      ac: 14
      touch: 12
      flat_footed: 11
      grapple: 13
      space: 10
      reach: 10
      fort: 2
      ref: 5
      will: 5
      scores: {str: 23, dex: 16, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -1
      move_silently: 3
      melee: 2 claws +8 (1d6+6) and bite +3 (1d6+3)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Rakes the nearest with both hands.

    chimera-skeleton:
      size: Large
      alignment: NE
      cr: 4
      hit_dice: 9d12
      hp: 58
      init: 6
      speed: 30 ft
      ac: 13
      touch: 11
      flat_footed: 11
      grapple: 12
      space: 10
      fort: 3
      ref: 5
      will: 6
      scores: {str: 19, dex: 15, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -2
      move_silently: 2
      melee: bite +7 (2d6+4), bite +7 (1d8+4), gore +7 (1d8+4) and 2 claws +2 (1d6+2)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Turns every skull on one foe.

    ettin-skeleton:
      size: Large
      alignment: NE
      cr: 5
      hit_dice: 10d12
      hp: 65
      init: 4
      speed: 40 ft
      ac: 11
      touch: 9
      flat_footed: 11
      grapple: 15
      space: 10
      reach: 10
      fort: 3
      ref: 3
      will: 7
      scores: {str: 23, dex: 10, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -4
      move_silently: 0
      melee: 2 morningstars +10 (2d6+6)
      ranged: 2 javelins +4 (1d8+6)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Swings at the two nearest.

    megaraptor-skeleton:
      size: Huge
      alignment: NE
      cr: 6
      hit_dice: 12d12
      hp: 78
      init: 7
      speed: 60 ft
      ac: 14
      touch: 11
      flat_footed: 11
      grapple: 19
      space: 15
      reach: 10
      fort: 4
      ref: 7
      will: 8
      scores: {str: 21, dex: 17, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: 3
      melee: talons +9 (2d8+5), 2 claws +4 (1d8+2) and bite +4 (2d6+2)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Springs at the first thing that moves.

    cloud-giant-skeleton:
      size: Huge
      alignment: NE
      cr: 7
      hit_dice: 17d12
      hp: 110
      init: 6
      speed: 50 ft
      ac: 13
      touch: 10
      flat_footed: 11
      grapple: 28
      space: 15
      reach: 15
      fort: 5
      ref: 7
      will: 10
      scores: {str: 35, dex: 15, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -6
      move_silently: 2
      melee: morningstar +18/+13 (4d6+18)
      ranged: rock +8 (2d8+12)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Smashes the nearest.

    dragon-skeleton:
      size: Huge
      alignment: NE
      cr: 8
      hit_dice: 19d12
      hp: 123
      init: 5
      speed: 40 ft
      ac: 12
      touch: 9
      flat_footed: 11
      grapple: 27
      space: 15
      reach: 10
      fort: 6
      ref: 7
      will: 8
      scores: {str: 31, dex: 12, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -7
      move_silently: 1
      melee: bite +17 (2d8+10), 2 claws +12 (2d6+5), 2 wings +12 (1d8+5) and tail +12 (2d6+15)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to cold, fire, mind effects, poison, paralysis, stun, criticals
      treasure: none
      tactics: Guards its old bed and pursues no one.

    kobold-zombie:
      size: Small
      alignment: NE
      cr: 1/2
      hit_dice: 2d12+3
      hp: 16
      init: 0
      speed: 30 ft
      ac: 13
      touch: 11
      flat_footed: 13
      grapple: -4
      fort: 0
      ref: 0
      will: 3
      scores: {str: 8, dex: 11, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: 4
      move_silently: 0
      melee: spear +0 (1d6-1/x3)
      ranged: light crossbow +1 (1d6/19-20)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Shuffles at the nearest.

    zombie:
      size: Medium
      alignment: NE
      cr: 1/2
      hit_dice: 2d12+3
      hp: 16
      init: -1
      speed: 30 ft
      ac: 11
      touch: 9
      flat_footed: 11
      grapple: 2
      fort: 0
      ref: -1
      will: 3
      scores: {str: 12, dex: 8, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -1
      move_silently: -1
      melee: slam +2 (1d6+1)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Lurches at the nearest and never stops.

    troglodyte-zombie:
      size: Medium
      alignment: NE
      cr: 1
      hit_dice: 4d12+3
      hp: 29
      init: -2
      speed: 30 ft
      ac: 16
      touch: 8
      flat_footed: 16
      grapple: 3
      fort: 1
      ref: -1
      will: 4
      scores: {str: 12, dex: 7, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -2
      move_silently: -2
      melee: greatclub +3 (1d10+1)
      ranged: javelin +0 (1d6+1)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Plods at the nearest.

    bugbear-zombie:
      size: Medium
      alignment: NE
      cr: 2
      hit_dice: 6d12+3
      hp: 42
      init: 0
      speed: 30 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 6
      fort: 2
      ref: 2
      will: 5
      scores: {str: 17, dex: 10, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 0
      melee: morningstar +6 (1d8+3)
      ranged: javelin +3 (1d6+2)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Batters the nearest.

    ogre-zombie:
      size: Large
      alignment: NE
      cr: 3
      hit_dice: 8d12+3
      hp: 55
      init: -2
      speed: 40 ft
      ac: 15
      touch: 7
      flat_footed: 15
      grapple: 14
      space: 10
      reach: 10
      fort: 2
      ref: 0
      will: 6
      scores: {str: 23, dex: 6, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -6
      move_silently: -2
      melee: greatclub +9 (2d8+9)
      ranged: javelin +1 (1d8+6)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Blocks the way and clubs the nearest.

    minotaur-zombie:
      size: Large
      alignment: NE
      cr: 4
      hit_dice: 12d12+3
      hp: 81
      init: -1
      speed: 30 ft
      ac: 16
      touch: 8
      flat_footed: 16
      grapple: 15
      space: 10
      reach: 10
      fort: 4
      ref: 3
      will: 8
      scores: {str: 21, dex: 8, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: -1
      melee: greataxe +10 (3d6+7/x3)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Charges the first foe it sees.

    wyvern-zombie:
      size: Large
      alignment: NE
      cr: 4
      hit_dice: 14d12+3
      hp: 94
      init: 0
      speed: 20 ft, fly 60 ft
      ac: 20
      touch: 8
      flat_footed: 20
      grapple: 16
      space: 10
      fort: 4
      ref: 4
      will: 9
      scores: {str: 21, dex: 10, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -4
      move_silently: 0
      melee: slam +11 (2d6+7)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Flops onto the nearest.

    grey-render-zombie:
      size: Large
      alignment: NE
      cr: 6
      hit_dice: 20d12+3
      hp: 133
      init: -1
      speed: 30 ft
      ac: 16
      touch: 8
      flat_footed: 16
      grapple: 21
      space: 10
      reach: 10
      fort: 6
      ref: 5
      will: 12
      scores: {str: 25, dex: 8, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: -1
      melee: bite +16 (2d6+7)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Slow: moves or attacks, never both, but can charge
      treasure: none
      tactics: Bites the nearest until it stops moving.

    ghoul:
      size: Medium
      alignment: CE
      cr: 1
      hit_dice: 2d12
      hp: 13
      init: 2
      speed: 30 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 2
      fort: 0
      ref: 2
      will: 5
      scores: {str: 13, dex: 15, int: 13, wis: 14, cha: 12}
      listen: 2
      spot: 7
      hide: 6
      move_silently: 6
      melee: bite +2 (1d6+1 plus paralysis) and 2 claws +0 (1d3 plus paralysis)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Paralysis: Fort DC 12 or helpless 1d4+1 rounds; elves are immune
        Fever: bite, Fort DC 12 or 1d3 Con and 1d3 Dex daily
      treasure: none
      leanings: [special]
      tactics: Paralyses one foe, then turns to the next.

    ghast:
      size: Medium
      alignment: CE
      cr: 3
      hit_dice: 4d12+3
      hp: 29
      init: 3
      speed: 30 ft
      ac: 17
      touch: 12
      flat_footed: 14
      grapple: 5
      fort: 1
      ref: 4
      will: 6
      scores: {str: 17, dex: 17, int: 13, wis: 14, cha: 16}
      listen: 2
      spot: 8
      hide: 8
      move_silently: 8
      melee: bite +5 (1d8+3 plus paralysis) and 2 claws +3 (1d4+1 plus paralysis)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Paralysis: Fort DC 15 or helpless 1d4+1 rounds
        Stench: within 10 ft, Fort DC 15 or -2 on all rolls for 1d6+4 minutes
        Fever: bite, Fort DC 15 or 1d3 Con and 1d3 Dex daily
      leanings: [special]
      tactics: Gets among foes and spreads its attacks.

    wight:
      size: Medium
      alignment: LE
      cr: 3
      hit_dice: 4d12
      hp: 26
      init: 1
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 3
      fort: 1
      ref: 2
      will: 5
      scores: {str: 12, dex: 12, int: 11, wis: 13, cha: 15}
      listen: 7
      spot: 7
      hide: 8
      move_silently: 16
      melee: slam +3 (1d4+1 plus energy drain)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Energy drain: 1 negative level (each is -1 on all rolls and -5 hp); Fort DC 14 next day or it lasts
        Spawn: those it kills rise as wights in 1d4 rounds
      treasure: none
      leanings: [special]
      tactics: Creeps close and drains one victim.

    shadow:
      size: Medium
      alignment: CE
      cr: 3
      hit_dice: 3d12
      hp: 19
      init: 2
      speed: fly 40 ft
      ac: 13
      touch: 13
      flat_footed: 11
      fort: 1
      ref: 3
      will: 4
      scores: {dex: 14, int: 6, wis: 12, cha: 13}
      listen: 7
      spot: 7
      hide: 8
      move_silently: 2
      melee: touch +3 (1d6 Str)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Spawn: a foe at 0 Str dies and rises as a shadow in 1d4 rounds
      treasure: none
      tactics: Reaches from walls and floor at the strongest.

    greater-shadow:
      size: Medium
      alignment: CE
      cr: 8
      hit_dice: 9d12
      hp: 58
      init: 2
      speed: fly 40 ft
      ac: 14
      touch: 14
      flat_footed: 12
      fort: 3
      ref: 5
      will: 7
      scores: {dex: 15, int: 6, wis: 12, cha: 14}
      listen: 9
      spot: 9
      hide: 14
      move_silently: 2
      melee: touch +6 (1d8 Str)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Spawn: a foe at 0 Str dies and rises as a shadow in 1d4 rounds
      treasure: none
      tactics: Strikes, sinks into the floor and strikes again.

    allip:
      size: Medium
      alignment: NE
      cr: 3
      hit_dice: 4d12
      hp: 26
      init: 5
      speed: fly 30 ft
      ac: 15
      touch: 15
      flat_footed: 14
      fort: 1
      ref: 4
      will: 4
      scores: {dex: 12, int: 11, wis: 11, cha: 18}
      listen: 7
      spot: 7
      hide: 8
      move_silently: 1
      melee: touch +3 (1d4 Wis drain)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Babble: within 60 ft, Will DC 16 or stand entranced 2d4 rounds
        Feed: gains 5 hp with each touch
        Madness: touching its mind costs 1d4 Wis
      treasure: none
      leanings: [special]
      tactics: Drifts among the entranced, touching each.

    wraith:
      size: Medium
      alignment: LE
      cr: 5
      hit_dice: 5d12
      hp: 32
      init: 7
      speed: fly 60 ft
      ac: 15
      touch: 15
      flat_footed: 12
      fort: 1
      ref: 4
      will: 6
      scores: {dex: 16, int: 14, wis: 14, cha: 15}
      listen: 12
      spot: 12
      hide: 11
      move_silently: 3
      melee: touch +5 (1d4 plus 1d6 Con drain)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Drain: Fort DC 14 avoids the Con loss; each drain gives it 5 hp
        Spawn: those it kills rise as wraiths in 1d4 rounds
      treasure: none
      leanings: [special]
      tactics: Rises through the floor; flees daylight.

    dread-wraith:
      size: Large
      alignment: LE
      cr: 11
      hit_dice: 16d12
      hp: 104
      init: 13
      speed: fly 60 ft
      ac: 25
      touch: 25
      flat_footed: 16
      space: 10
      reach: 10
      fort: 5
      ref: 14
      will: 14
      scores: {dex: 28, int: 17, wis: 18, cha: 24}
      listen: 25
      spot: 25
      hide: 24
      move_silently: 9
      melee: touch +16 (2d6 plus 1d8 Con drain)
      senses: lifesense 60 ft, darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Drain: Fort DC 25 avoids the Con loss; each drain gives it 5 hp
        Spawn: those it kills rise as wraiths in 1d4 rounds
      treasure: none
      leanings: [special]
      tactics: Strikes from inside the walls; flees daylight.

    spectre:
      size: Medium
      alignment: LE
      cr: 7
      hit_dice: 7d12
      hp: 45
      init: 7
      speed: 40 ft, fly 80 ft
      ac: 15
      touch: 15
      flat_footed: 13
      fort: 2
      ref: 5
      will: 7
      scores: {dex: 16, int: 14, wis: 14, cha: 15}
      listen: 14
      spot: 14
      hide: 13
      move_silently: 3
      melee: touch +6 (1d8 plus energy drain)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Energy drain: 2 negative levels (each is -1 on all rolls and -5 hp); Fort DC 15 next day or it lasts
        Spawn: those it kills rise as spectres in 1d4 rounds
      treasure: none
      leanings: [special]
      tactics: Drains a priest first; sunlight leaves it powerless.

    mummy:
      size: Medium
      alignment: LE
      cr: 5
      hit_dice: 8d12+3
      hp: 55
      init: 0
      speed: 20 ft
      ac: 20
      touch: 10
      flat_footed: 20
      grapple: 11
      fort: 4
      ref: 2
      will: 8
      scores: {str: 24, dex: 10, int: 6, wis: 14, cha: 15}
      listen: 8
      spot: 8
      hide: 7
      move_silently: 7
      melee: slam +11 (1d6+10 plus mummy rot)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to mind effects, poison, paralysis, stun, criticals; +50% damage from fire
      specials:
        Despair: on first sight, Will DC 16 or paralysed 1d4 rounds
        Mummy rot: Fort DC 16 or 1d6 Con and 1d6 Cha daily until *remove curse* and *remove disease*
      leanings: [special]
      tactics: Strikes those who freeze; never leaves its tomb.

    mummy-lord:
      size: Medium
      alignment: LE
      cr: 15
      hit_dice: 8d12+10d8
      hp: 97
      init: 5
      speed: 15 ft
      ac: 30
      touch: 11
      flat_footed: 29
      grapple: 19
      fort: 13
      ref: 8
      will: 20
      scores: {str: 26, dex: 12, int: 8, wis: 20, cha: 17}
      listen: 18
      spot: 18
      hide: 1
      move_silently: 5
      melee: slam +20 (1d6+12/19-20 plus mummy rot)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to mind effects, poison, paralysis, stun, criticals; resists fire 10; +50% damage from fire
      specials:
        Despair: on first sight, Will DC 17 or paralysed 1d4 rounds
        Mummy rot: Fort DC 17 or 1d6 Con and 1d6 Cha daily until *remove curse* and *remove disease*
      spells:
        Slay living (2/day): touch, Fort DC 20 or die; 3d6+10 on a save
        Flame strike (1/day): 10 ft radius, 10d6, half of it fire (Reflex DC 20 half)
        Hold person (3/day): Will DC 17 or paralysed; save again each round
        Dispel magic (2/day): d20+10 against 11 + caster level ends a spell
      behaviour: caster
      leanings: [offensive, melee]
      tactics: Calls down fire, then walks in to slay.

    vampire-spawn:
      size: Medium
      alignment: NE
      cr: 4
      hit_dice: 4d12+3
      hp: 29
      init: 6
      speed: 30 ft
      ac: 15
      touch: 12
      flat_footed: 13
      grapple: 5
      fort: 1
      ref: 5
      will: 5
      scores: {str: 16, dex: 14, int: 13, wis: 13, cha: 14}
      listen: 11
      spot: 11
      hide: 10
      move_silently: 10
      melee: slam +5 (1d6+4 plus energy drain)
      senses: darkvision 60 ft
      defences: DR 5/silver; heals 2 hp a round; immune to mind effects, poison, paralysis, stun, criticals; resists cold, electricity 10; +2 against turning
      specials:
        Energy drain: 1 negative level (each is -1 on all rolls and -5 hp); Fort DC 14 next day or it lasts
        Dominate: 30 ft, Will DC 14 or one foe obeys it
        Blood drain: 1d4 Con a round from a pinned foe
        Weakness: sunlight or a stake destroys it
      leanings: [special]
      tactics: Drops from the ceiling; flees as mist at 0 hp.

    mohrg:
      size: Medium
      alignment: CE
      cr: 8
      hit_dice: 14d12
      hp: 91
      init: 9
      speed: 30 ft
      ac: 23
      touch: 14
      flat_footed: 14
      grapple: 12
      fort: 4
      ref: 10
      will: 9
      scores: {str: 21, dex: 19, int: 11, wis: 10, cha: 10}
      listen: 11
      spot: 15
      hide: 21
      move_silently: 21
      melee: slam +12 (1d6+7) and tongue +12 touch (paralysis)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple
        Paralysis: Fort DC 17 or helpless 1d4 minutes
      treasure: none
      leanings: [special]
      tactics: Paralyses with the tongue, then beats the helpless.

    bodak:
      size: Medium
      alignment: CE
      cr: 8
      hit_dice: 9d12
      hp: 58
      init: 6
      speed: 20 ft
      ac: 20
      touch: 12
      flat_footed: 18
      grapple: 5
      fort: 3
      ref: 5
      will: 7
      scores: {str: 13, dex: 15, int: 6, wis: 12, cha: 12}
      listen: 11
      spot: 11
      hide: 2
      move_silently: 10
      melee: slam +6 (1d8+1)
      senses: darkvision 60 ft
      defences: DR 10/cold iron; immune to electricity, mind effects, poison, paralysis, stun, criticals; resists acid, fire 10
      specials:
        Death gaze: each turn within 30 ft, Fort DC 15 or die; averting the eyes avoids it half the time
      treasure: none
      leanings: [special]
      tactics: Walks slowly closer, staring; sunlight burns it.

    devourer:
      size: Large
      alignment: NE
      cr: 11
      hit_dice: 12d12
      hp: 78
      init: 4
      speed: 30 ft
      ac: 24
      touch: 9
      flat_footed: 24
      grapple: 19
      space: 10
      reach: 10
      fort: 4
      ref: 4
      will: 11
      scores: {str: 28, dex: 10, int: 16, wis: 16, cha: 17}
      listen: 18
      spot: 18
      hide: -4
      move_silently: 15
      melee: 2 claws +15 (1d6+9)
      senses: darkvision 60 ft
      defences: SR 21; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Energy drain: 1 negative level a claw (each is -1 on all rolls and -5 hp); Fort DC 19 next day or it lasts
        Trap soul: in place of claws, +15 to hit, Fort DC 19 or die
      spells:
        Confusion (5/day): 15 ft radius, Will DC 17 or attack the nearest creature half the time, 18 rounds
        Suggestion (5/day): Will DC 16 or one foe follows a plausible order
      treasure: none
      leanings: [special]
      tactics: Confuses the group, then takes one soul.

    nightwing:
      size: Huge
      alignment: CE
      cr: 14
      hit_dice: 17d12+34
      hp: 144
      init: 8
      speed: 20 ft, fly 60 ft
      ac: 30
      touch: 12
      flat_footed: 26
      grapple: 28
      space: 15
      reach: 10
      fort: 9
      ref: 11
      will: 17
      scores: {str: 31, dex: 18, int: 18, wis: 20, cha: 18}
      listen: 25
      spot: 25
      hide: 16
      move_silently: 24
      melee: bite +18 (2d6+17/19-20 plus magic drain)
      senses: darkvision 60 ft
      defences: DR 15/silver and magic; SR 27; immune to cold, mind effects, poison, paralysis, stun, criticals
      specials:
        Magic drain: Fort DC 22 or a bitten foe's weapon or armour loses +1
        Desecration: undead within 20 ft gain +2 to hit, damage and saves (its own are counted)
      spells:
        Finger of death (1/day): Fort DC 21 or die; 3d6+17 on a save
        Cone of cold (1/day): 60 ft cone, 15d6 cold (Reflex DC 19 half)
        Unholy blight (at will): 20 ft radius, 5d8 to good foes (Will DC 18 half), half to neutral
        Invisibility (3/day): unseen until it attacks
      leanings: [special]
      tactics: Dives unseen at the best-armed foe.

    nightwalker:
      size: Huge
      alignment: CE
      cr: 16
      hit_dice: 21d12+42
      hp: 178
      init: 6
      speed: 40 ft, fly 20 ft
      ac: 32
      touch: 10
      flat_footed: 30
      grapple: 34
      space: 15
      reach: 15
      fort: 11
      ref: 11
      will: 19
      scores: {str: 38, dex: 14, int: 20, wis: 20, cha: 18}
      listen: 29
      spot: 29
      hide: 18
      move_silently: 26
      melee: 2 slams +24 (2d6+16)
      senses: darkvision 60 ft
      defences: DR 15/silver and magic; SR 29; immune to cold, mind effects, poison, paralysis, stun, criticals
      specials:
        Evil gaze: within 30 ft, Will DC 24 or paralysed 1d8 rounds
        Crush: destroys a seized weapon (Fort DC 34 saves it)
        Desecration: undead within 20 ft gain +2 to hit, damage and saves (its own are counted)
      spells:
        Finger of death (1/day): Fort DC 21 or die; 3d6+21 on a save
        Cone of cold (1/day): 60 ft cone, 15d6 cold (Reflex DC 19 half)
        Confusion (3/day): 15 ft radius, Will DC 18 or attack the nearest creature half the time, 21 rounds
        Unholy blight (at will): 20 ft radius, 5d8 to good foes (Will DC 18 half), half to neutral
      leanings: [special]
      tactics: Freezes foes with a look and snaps their weapons.

    nightcrawler:
      size: Gargantuan
      alignment: CE
      cr: 18
      hit_dice: 25d12+50
      hp: 212
      init: 4
      speed: 30 ft, burrow 60 ft
      ac: 35
      touch: 6
      flat_footed: 35
      grapple: 45
      space: 20
      reach: 15
      fort: 12
      ref: 10
      will: 23
      scores: {str: 48, dex: 10, int: 20, wis: 20, cha: 18}
      listen: 33
      spot: 33
      hide: 16
      move_silently: 28
      melee: bite +29 (4d6+21/19-20) and sting +24 (2d8+11/19-20 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: DR 15/silver and magic; SR 31; immune to cold, mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a bite starts a free grapple
        Swallow: "a grapple check gulps a held foe: 2d8+12, 12 acid and a negative level a round; 35 damage to AC 21 cuts a way out"
        Poison: Fort DC 22 or 2d6 Str, and again a minute later
        Desecration: undead within 20 ft gain +2 to hit, damage and saves (its own are counted)
      spells:
        Finger of death (1/day): Fort DC 21 or die; 3d6+25 on a save
        Cone of cold (3/day): 60 ft cone, 15d6 cold (Reflex DC 19 half)
        Mass hold (1/day): foes within 30 ft, Will DC 23 or paralysed; save again each round
      leanings: [special]
      tactics: Bursts from the floor and swallows the nearest.

    ghost:
      original: true
      size: Medium
      alignment: LN
      cr: 7
      hit_dice: 5d12
      hp: 32
      init: 5
      speed: fly 30 ft
      ac: 14
      touch: 14
      flat_footed: 13
      fort: 4
      ref: 2
      will: 2
      scores: {dex: 13, int: 10, wis: 12, cha: 16}
      listen: 11
      spot: 11
      hide: 9
      move_silently: 1
      melee: incorporeal touch +6 (1d6)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +4 against turning
      specials:
        Moan: within 30 ft, Will DC 15 or flee 2d4 rounds
        Horror: on first sight, Fort DC 15 or 1d4 each of Str, Dex and Con
        Possess: Will DC 18 or it takes over an adjacent foe
        Returns: in 2d4 days, unless its bones are buried
      leanings: [special]
      tactics: Moans, then touches whoever stands firm.

    banshee:
      original: true
      size: Medium
      alignment: CE
      cr: 10
      hit_dice: 12d12
      hp: 78
      init: 8
      speed: fly 60 ft
      ac: 19
      touch: 19
      flat_footed: 15
      fort: 4
      ref: 8
      will: 10
      scores: {dex: 18, int: 14, wis: 15, cha: 20}
      listen: 17
      spot: 17
      hide: 19
      move_silently: 4
      melee: incorporeal touch +10 (2d6 plus 1d4 Cha)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to cold, mind effects, poison, paralysis, stun, criticals; +2 against turning
      specials:
        Wail (1/day): hearers within 30 ft, Fort DC 21 or fall to -1 hp; 3d6 sonic on a save
        Dread: on first sight, Will DC 21 or -2 on all rolls for 1 minute
      treasure: double
      leanings: [special]
      tactics: Wails at once, then hunts the survivors.

    vampire:
      original: true
      size: Medium
      alignment: LE
      cr: 9
      hit_dice: 7d12
      hp: 45
      init: 8
      speed: 30 ft, climb 20 ft
      ac: 25
      touch: 14
      flat_footed: 21
      grapple: 13
      fort: 5
      ref: 8
      will: 4
      scores: {str: 22, dex: 18, int: 14, wis: 15, cha: 18}
      listen: 14
      spot: 14
      hide: 14
      move_silently: 14
      melee: longsword +14/+9 (1d8+9/19-20) and slam +8 (1d6+3 plus energy drain)
      senses: darkvision 60 ft
      defences: DR 10/silver and magic; heals 5 hp a round; immune to mind effects, poison, paralysis, stun, criticals; resists cold, electricity 10; +4 against turning
      specials:
        Energy drain: 2 negative levels (each is -1 on all rolls and -5 hp); Fort DC 17 next day or it lasts
        Dominate: 30 ft, Will DC 17 or one foe obeys it
        Blood drain: 1d4 Con a round from a pinned foe
        Weakness: recoils from holy symbols; sunlight or a stake destroys it
      treasure: double
      leanings: [special]
      tactics: Dominates a warrior, drains a caster, flees as mist at 0 hp.

    vampire-lord:
      original: true
      size: Medium
      alignment: LE
      cr: 16
      hit_dice: 14d12
      hp: 91
      init: 9
      speed: 30 ft, climb 20 ft
      ac: 33
      touch: 16
      flat_footed: 29
      grapple: 22
      fort: 11
      ref: 13
      will: 10
      scores: {str: 26, dex: 20, int: 16, wis: 17, cha: 22}
      listen: 22
      spot: 22
      hide: 18
      move_silently: 18
      melee: greatsword +27/+22/+17 (2d6+19/17-20) and slam +17 (1d6+4 plus energy drain)
      senses: darkvision 60 ft
      defences: DR 10/silver and magic; heals 5 hp a round; immune to mind effects, poison, paralysis, stun, criticals; resists cold, electricity 10; +4 against turning
      specials:
        Energy drain: 2 negative levels (each is -1 on all rolls and -5 hp); Fort DC 23 next day or it lasts
        Dominate: 30 ft, Will DC 23 or one foe obeys it
        Blood drain: 1d4 Con a round from a pinned foe
        Weakness: recoils from holy symbols; sunlight or a stake destroys it
      treasure: triple
      leanings: [special]
      tactics: Turns the party on itself, then duels; flees as mist at 0 hp.

    lich:
      original: true
      size: Medium
      alignment: NE
      cr: 13
      hit_dice: 11d12
      hp: 71
      init: 6
      speed: 30 ft
      ac: 23
      touch: 14
      flat_footed: 21
      grapple: 5
      fort: 5
      ref: 7
      will: 11
      scores: {str: 10, dex: 14, int: 21, wis: 15, cha: 14}
      listen: 14
      spot: 14
      hide: 10
      move_silently: 10
      melee: touch +5 (1d8+5 plus paralysis)
      senses: darkvision 60 ft
      defences: DR 15/bludgeoning and magic; immune to cold, electricity, mind effects, poison, paralysis, stun, criticals; +4 against turning
      specials:
        Paralysis: Fort DC 17 or helpless until *remove paralysis*
        Returns: in 1d10 days, unless the amulet it wears is smashed
      spells:
        Disintegrate (1/day): ranged touch +7, 22d6 (Fort DC 21 for 5d6)
        Cone of cold (3/day): 60 ft cone, 11d6 cold (Reflex DC 20 half)
        Enervation (4/day): ranged touch +7, 1d4 negative levels (each -1 on all rolls)
        Fireball (5/day): 20 ft radius, 10d6 fire (Reflex DC 18 half)
        Mirror image (2/day): 1d4+3 decoys; a hit picks one at random and destroys it
      treasure: double
      behaviour: caster
      leanings: [offensive]
      tactics: Raises decoys, then kills from afar.

    archlich:
      original: true
      size: Medium
      alignment: NE
      cr: 20
      hit_dice: 18d12
      hp: 117
      init: 7
      speed: 30 ft, fly 60 ft
      ac: 31
      touch: 17
      flat_footed: 28
      grapple: 9
      fort: 11
      ref: 14
      will: 19
      scores: {str: 10, dex: 16, int: 28, wis: 17, cha: 18}
      listen: 22
      spot: 22
      hide: 11
      move_silently: 11
      melee: touch +9 (1d8+5 plus paralysis)
      senses: darkvision 60 ft, sees through illusion and invisibility
      defences: DR 15/bludgeoning and magic; immune to cold, electricity, mind effects, poison, paralysis, stun, criticals; +4 against turning
      specials:
        Paralysis: Fort DC 23 or helpless until *remove paralysis*
        Returns: in 1d10 days, unless the amulet it wears is smashed
      spells:
        Wail of death (1/day): living foes within 30 ft, Fort DC 28 or die
        Meteor swarm (2/day): four 40 ft bursts, 6d6 fire each (Reflex DC 28 half)
        Horrid wilting (4/day): living foes within 30 ft, 18d6 (Fort DC 27 half)
        Finger of death (4/day): Fort DC 26 or die; 3d6+18 on a save
        Dispel magic (3/day): d20+18 against 11 + caster level ends a spell
        Mirror image (3/day): 8 decoys; a hit picks one at random and destroys it
      treasure: triple
      behaviour: caster
      leanings: [offensive]
      tactics: Wails first, then works down its spells.

    ghost-naga:
      original: true
      size: Large
      alignment: LE
      cr: 9
      hit_dice: 9d12
      hp: 58
      init: 7
      speed: fly 40 ft
      ac: 16
      touch: 16
      flat_footed: 13
      space: 10
      fort: 3
      ref: 6
      will: 9
      scores: {dex: 16, int: 16, wis: 16, cha: 18}
      listen: 15
      spot: 15
      hide: 11
      move_silently: 3
      melee: incorporeal bite +6 (2d6 plus 1d4 Str)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); immune to mind effects, poison, paralysis, stun, criticals; +2 against turning
      spells:
        Fear (3/day): 30 ft cone, Will DC 18 or flee 8 rounds
        Lightning bolt (5/day): 120 ft line, 8d6 electricity (Reflex DC 17 half)
        Magic missile (7/day): 4d4+4 force, never misses
      behaviour: caster
      leanings: [offensive]
      tactics: Frightens intruders off; kills those who return.

    fleshcrawler:
      original: true
      size: Medium
      alignment: NE
      cr: 2
      hit_dice: 3d12
      hp: 19
      init: 2
      speed: 20 ft, climb 20 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 3
      fort: 1
      ref: 3
      will: 3
      scores: {str: 15, dex: 14, int: 3, wis: 10, cha: 12}
      listen: 3
      spot: 3
      hide: 10
      move_silently: 8
      melee: hooks +3 (1d6+3)
      senses: darkvision 60 ft
      defences: DR 5/slashing; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Wrap: a hit starts a free grapple; a held foe takes 1d6+3 a round and half of any damage dealt to it
      treasure: none
      leanings: [special]
      tactics: Drops on a straggler and wraps tight.

    bone-colossus:
      original: true
      size: Huge
      alignment: NE
      cr: 13
      hit_dice: 24d12+24
      hp: 180
      init: 5
      speed: 40 ft
      ac: 26
      touch: 9
      flat_footed: 25
      grapple: 32
      space: 15
      reach: 15
      fort: 8
      ref: 9
      will: 14
      scores: {str: 34, dex: 12, wis: 10, cha: 14}
      listen: 0
      spot: 0
      hide: -7
      move_silently: 1
      melee: 2 slams +23 (3d8+12)
      senses: darkvision 60 ft
      defences: DR 10/bludgeoning; immune to cold, mind effects, poison, paralysis, stun, criticals; +4 against turning
      specials:
        Grasping bones: adjacent foes take 2d6 each round (Reflex DC 24 avoids)
        Collapse: when destroyed, 10d6 within 20 ft (Reflex DC 24 half)
      treasure: none
      leanings: [special]
      tactics: Wades in and sweeps the front rank aside.

    barrow-king:
      original: true
      size: Medium
      alignment: LE
      cr: 12
      hit_dice: 16d12+16
      hp: 120
      init: 6
      speed: 30 ft
      ac: 27
      touch: 12
      flat_footed: 25
      grapple: 16
      fort: 7
      ref: 7
      will: 13
      scores: {str: 26, dex: 14, int: 14, wis: 16, cha: 20}
      listen: 20
      spot: 20
      hide: 8
      move_silently: 12
      melee: longsword +20/+15 (1d8+14/17-20 plus energy drain)
      senses: darkvision 60 ft
      defences: DR 10/magic; immune to cold, mind effects, poison, paralysis, stun, criticals; +4 against turning
      specials:
        Energy drain: 1 negative level (each is -1 on all rolls and -5 hp); Fort DC 23 next day or it lasts
        Kneel (3/day): within 30 ft, Will DC 23 or drop prone and lose a turn
      treasure: double
      leanings: [special]
      tactics: Commands all to kneel, then hews those who stand.

    plague-choir:
      original: true
      size: Large
      alignment: CE
      cr: 17
      hit_dice: 24d12+24
      hp: 180
      init: 11
      speed: fly 50 ft
      ac: 26
      touch: 26
      flat_footed: 19
      space: 10
      fort: 10
      ref: 17
      will: 19
      scores: {dex: 24, int: 14, wis: 20, cha: 26}
      listen: 32
      spot: 32
      hide: 30
      move_silently: 7
      melee: 4 touches +18 (3d6 plus 1d4 Con)
      senses: darkvision 60 ft
      defences: only magic harms it, and half of that misses (force never does); SR 27; immune to mind effects, poison, paralysis, stun, criticals; +4 against turning
      specials:
        Dirge: each round within 30 ft, 6d6 and -2 on all rolls for 1 round (Fort DC 30 half, and no penalty); *silence* stops it
      leanings: [special]
      tactics: Floats among foes and sings without pause.
