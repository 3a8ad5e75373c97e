creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    animated-candlestick:
      size: Tiny
      cr: 1/2
      hit_dice: 1d5
      hp: 2
      init: 2
      speed: 40 ft
      ac: 14
      touch: 14
      flat_footed: 12
      grapple: -9
      space: 2.5
      reach: 0
      fort: 0
      ref: 2
      will: -5
      scores: {str: 8, dex: 14, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: 10
      move_silently: 2
      melee: slam +1 (1d3-1)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 5 damage a hit
      treasure: none
      tactics: Raps the nearest shins.

    animated-chair:
      size: Small
      cr: 1
      hit_dice: 1d10+10
      hp: 15
      init: 1
      speed: 30 ft
      ac: 14
      touch: 12
      flat_footed: 13
      grapple: -4
      fort: 0
      ref: 1
      will: -5
      scores: {str: 10, dex: 12, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: 5
      move_silently: 1
      melee: slam +1 (1d4)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 5 damage a hit
      treasure: none
      tactics: Barges the nearest.

    animated-armour:
      size: Medium
      cr: 2
      hit_dice: 2d10+20
      hp: 31
      init: 0
      speed: 30 ft
      ac: 14
      touch: 10
      flat_footed: 14
      grapple: 2
      fort: 0
      ref: 0
      will: -5
      scores: {str: 12, dex: 10, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: 0
      move_silently: 0
      melee: slam +2 (1d6+1)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 5 damage a hit
      treasure: none
      tactics: Holds its post and strikes all who pass.

    animated-table:
      size: Large
      cr: 3
      hit_dice: 4d10+30
      hp: 52
      init: 0
      speed: 20 ft
      ac: 14
      touch: 9
      flat_footed: 14
      grapple: 10
      space: 10
      fort: 1
      ref: 1
      will: -4
      scores: {str: 16, dex: 10, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -4
      move_silently: 0
      melee: slam +5 (1d8+4)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 5 damage a hit
        Trample: 1d8+4 to smaller foes it runs over (Reflex DC 15 half)
      treasure: none
      tactics: Pins foes against the wall.

    animated-statue:
      size: Huge
      cr: 5
      hit_dice: 8d10+40
      hp: 84
      init: -1
      speed: 20 ft
      ac: 13
      touch: 7
      flat_footed: 13
      grapple: 19
      space: 15
      reach: 10
      fort: 2
      ref: 1
      will: -3
      scores: {str: 20, dex: 8, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -9
      move_silently: -1
      melee: slam +9 (2d6+7)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 8 damage a hit
        Trample: 2d6+7 to smaller foes it runs over (Reflex DC 19 half)
      treasure: none
      tactics: Stamps on the nearest.

    animated-idol:
      size: Gargantuan
      cr: 7
      hit_dice: 16d10+60
      hp: 148
      init: -2
      speed: 10 ft
      ac: 12
      touch: 4
      flat_footed: 12
      grapple: 31
      space: 20
      reach: 15
      fort: 5
      ref: 3
      will: 0
      scores: {str: 24, dex: 6, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -14
      move_silently: -2
      melee: slam +15 (2d8+10)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 8 damage a hit
        Trample: 2d8+10 to smaller foes it runs over (Reflex DC 25 half)
      treasure: none
      tactics: Crushes whoever is nearest its altar.

    animated-siege-engine:
      size: Colossal
      cr: 10
      hit_dice: 32d10+80
      hp: 256
      init: -3
      speed: 10 ft
      ac: 11
      touch: -1
      flat_footed: 11
      grapple: 49
      space: 30
      reach: 20
      fort: 10
      ref: 7
      will: 5
      scores: {str: 28, dex: 4, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -19
      move_silently: -3
      melee: slam +25 (4d6+13)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Hardness: ignores 10 damage a hit
        Trample: 4d6+13 to smaller foes it runs over (Reflex DC 35 half)
      treasure: none
      tactics: Grinds straight at the nearest.

    homunculus:
      size: Tiny
      cr: 1
      hit_dice: 2d10
      hp: 11
      init: 2
      speed: 20 ft, fly 50 ft
      ac: 14
      touch: 14
      flat_footed: 12
      grapple: -8
      space: 2.5
      reach: 0
      fort: 0
      ref: 4
      will: 1
      scores: {str: 8, dex: 15, int: 10, wis: 12, cha: 7}
      listen: 4
      spot: 4
      hide: 14
      move_silently: 2
      melee: bite +2 (1d4-1 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Poison: Fort DC 13 or asleep for 1 minute
      treasure: none
      tactics: Bites, then flies to warn its maker.

    gargoyle:
      size: Medium
      alignment: CE
      cr: 4
      hit_dice: 4d8+19
      hp: 37
      init: 2
      speed: 40 ft, fly 60 ft
      ac: 16
      touch: 12
      flat_footed: 14
      grapple: 6
      fort: 5
      ref: 6
      will: 4
      scores: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}
      listen: 4
      spot: 4
      hide: 7
      move_silently: 2
      melee: 2 claws +6 (1d4+2), bite +4 (1d6+1) and gore +4 (1d6+1)
      senses: darkvision 60 ft
      defences: DR 10/magic
      specials:
        Freeze: Spot DC 20 to see that it lives
      tactics: Poses until passed, then dives.

    flesh-golem:
      size: Large
      cr: 7
      hit_dice: 9d10+30
      hp: 79
      init: -1
      speed: 30 ft
      ac: 18
      touch: 8
      flat_footed: 18
      grapple: 15
      space: 10
      reach: 10
      fort: 3
      ref: 2
      will: 3
      scores: {str: 21, dex: 9, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: -1
      melee: 2 slams +10 (2d8+5)
      senses: darkvision 60 ft
      defences: DR 5/adamantine; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Spellproof: immune to spells; fire or cold slows it 2d6 rounds; electricity heals 1 in 3
        Berserk: 1% more each round, it attacks anything
      treasure: none
      tactics: Follows its last order to the letter.

    clay-golem:
      size: Large
      cr: 10
      hit_dice: 11d10+30
      hp: 90
      init: -1
      speed: 20 ft
      ac: 22
      touch: 8
      flat_footed: 22
      grapple: 19
      space: 10
      reach: 10
      fort: 3
      ref: 2
      will: 3
      scores: {str: 25, dex: 9, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: -1
      melee: 2 slams +14 (2d10+7 plus cursed wound)
      senses: darkvision 60 ft
      defences: DR 10/adamantine and bludgeoning; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Spellproof: immune to spells but *disintegrate* (1d12, slowed); acid heals 1 in 3
        Cursed wound: healing needs a caster level check, DC 26
        Haste (1/day): one more slam for 3 rounds
        Berserk: 1% more each round, it attacks anything
      treasure: none
      tactics: Hastens, then pounds the nearest.

    stone-golem:
      size: Large
      cr: 11
      hit_dice: 14d10+30
      hp: 107
      init: -1
      speed: 20 ft
      ac: 26
      touch: 8
      flat_footed: 26
      grapple: 23
      space: 10
      reach: 10
      fort: 4
      ref: 3
      will: 4
      scores: {str: 29, dex: 9, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: -1
      melee: 2 slams +18 (2d10+9)
      senses: darkvision 60 ft
      defences: DR 10/adamantine; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Spellproof: immune to spells; *rock to mud* slows it 2d6 rounds
        Slow (every 2 rounds): within 10 ft, Will DC 17 or one action a round for 7 rounds
      treasure: none
      leanings: [special]
      tactics: Slows the group and crushes the nearest.

    iron-golem:
      size: Large
      cr: 13
      hit_dice: 18d10+30
      hp: 129
      init: -1
      speed: 20 ft
      ac: 30
      touch: 8
      flat_footed: 30
      grapple: 28
      space: 10
      reach: 10
      fort: 6
      ref: 5
      will: 6
      scores: {str: 33, dex: 9, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: -1
      melee: 2 slams +23 (2d10+11)
      senses: darkvision 60 ft
      defences: DR 15/adamantine; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Spellproof: immune to spells; electricity slows it 3 rounds; fire heals 1 in 3
        Breath (every 1d4+1 rounds): 10 ft cube, Fort DC 19 or 1d4 Con; a minute later, save again or 3d4 Con
      treasure: none
      leanings: [special]
      tactics: Breathes, then hammers the nearest.

    greater-stone-golem:
      size: Huge
      cr: 16
      hit_dice: 42d10+40
      hp: 271
      init: -2
      speed: 20 ft
      ac: 27
      touch: 6
      flat_footed: 27
      grapple: 52
      space: 15
      reach: 15
      fort: 14
      ref: 12
      will: 14
      scores: {str: 37, dex: 7, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -10
      move_silently: -2
      melee: 2 slams +42 (4d8+13)
      senses: darkvision 60 ft
      defences: DR 10/adamantine; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Spellproof: immune to spells; *rock to mud* slows it 2d6 rounds
        Slow (every 2 rounds): within 10 ft, Will DC 31 or one action a round for 7 rounds
      treasure: none
      leanings: [special]
      tactics: Slows all in reach and flattens them in turn.

    shield-guardian:
      size: Large
      cr: 8
      hit_dice: 15d10+30
      hp: 112
      init: 0
      speed: 30 ft
      ac: 24
      touch: 9
      flat_footed: 24
      grapple: 21
      space: 10
      reach: 10
      fort: 5
      ref: 5
      will: 5
      scores: {str: 22, dex: 10, wis: 10, cha: 1}
      listen: 0
      spot: 0
      hide: -4
      move_silently: 0
      melee: 2 slams +16 (1d8+6)
      senses: darkvision 60 ft
      defences: heals 5 hp a round; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Guard: its adjacent master gains +2 AC and passes it half of all damage
      spells:
        Stored fireball (once): 20 ft radius, 7d6 fire (Reflex DC 14 half)
      treasure: none
      tactics: Stays beside whoever wears its amulet.

    zelekhut:
      size: Large
      alignment: LN
      cr: 9
      hit_dice: 8d10+30
      hp: 74
      init: 0
      speed: 35 ft, fly 40 ft
      ac: 27
      touch: 9
      flat_footed: 27
      grapple: 15
      space: 10
      reach: 10
      fort: 4
      ref: 2
      will: 5
      scores: {str: 21, dex: 11, int: 10, wis: 17, cha: 15}
      listen: 9
      spot: 9
      hide: -4
      move_silently: 0
      melee: 2 spiked chains +10 (2d6+5 plus 1d6 electricity)
      senses: darkvision 60 ft
      defences: DR 10/chaotic; SR 20; heals 5 hp a round; immune to mind effects, poison, paralysis, stun, criticals
      spells:
        Hold monster (3/day): Will DC 17 or paralysed; save again each round
        Dispel magic (at will): d20+8 against 11 + caster level ends a spell
        Fear (at will): 30 ft cone, Will DC 16 or flee 8 rounds
      treasure: none
      leanings: [special]
      tactics: Holds a fugitive, then flogs any who help.

    kolyarut:
      size: Medium
      alignment: LN
      cr: 12
      hit_dice: 13d10+20
      hp: 91
      init: 1
      speed: 20 ft
      ac: 27
      touch: 11
      flat_footed: 26
      grapple: 11
      fort: 6
      ref: 7
      will: 7
      scores: {str: 14, dex: 13, int: 10, wis: 17, cha: 16}
      listen: 11
      spot: 11
      hide: 1
      move_silently: 1
      melee: vampiric touch +11 (5d6, which it gains as hp), or +2 longsword +13/+8 (1d8+5/19-20)
      ranged: ray +10 touch (negative levels)
      senses: darkvision 60 ft
      defences: DR 10/chaotic; SR 22; heals 5 hp a round; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Ray: 200 ft, 1d4 negative levels (each -1 on all rolls)
      spells:
        Hold monster (1/day): Will DC 18 or paralysed; save again each round
        Invisibility (at will): unseen until it attacks
      treasure: none
      leanings: [special]
      tactics: Names a broken oath and punishes it.

    marut:
      size: Large
      alignment: LN
      cr: 15
      hit_dice: 15d10+30
      hp: 112
      init: 1
      speed: 30 ft
      ac: 34
      touch: 10
      flat_footed: 33
      grapple: 27
      space: 10
      reach: 10
      fort: 7
      ref: 6
      will: 8
      scores: {str: 35, dex: 13, int: 12, wis: 17, cha: 18}
      listen: 16
      spot: 16
      hide: -3
      move_silently: 1
      melee: 2 slams +22 (2d6+12 plus 3d6 sonic or electricity)
      senses: darkvision 60 ft
      defences: DR 15/chaotic; SR 25; heals 10 hp a round; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Fists: Fort DC 31 or deaf (left) or blind (right) for 2d6 rounds
      spells:
        Chain lightning (1/day): 14d6 electricity to one foe, half to others within 30 ft (Reflex DC 20 half)
        Wall of force (1/day): unbreakable for 14 rounds
        Fear (at will): 30 ft cone, Will DC 18 or flee 14 rounds
        Dispel magic (at will): d20+14 against 11 + caster level ends a spell
      treasure: none
      leanings: [special]
      tactics: Walls off escape and strikes whoever has cheated death.

    furnace-juggernaut:
      original: true
      size: Huge
      cr: 18
      hit_dice: 34d10+40
      hp: 227
      init: -1
      speed: 30 ft
      ac: 34
      touch: 7
      flat_footed: 34
      grapple: 48
      space: 15
      reach: 10
      fort: 11
      ref: 10
      will: 11
      scores: {str: 40, dex: 8, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -9
      move_silently: -1
      melee: 2 hammers +38 (4d8+15 plus 2d6 fire)
      senses: darkvision 60 ft
      defences: DR 15/adamantine; SR 29; immune to fire, mind effects, poison, paralysis, stun, criticals
      specials:
        Vent (every 1d4 rounds): 40 ft cone, 18d6 fire (Reflex DC 27 half)
        Trample: 6d8+22 to smaller foes it runs over (Reflex DC 42 half)
        Quench: 30 cold damage in a round limits it to one action in the next
      treasure: none
      leanings: [special]
      tactics: Vents, then rolls over the thickest knot.

    obsidian-sentinel:
      original: true
      size: Large
      cr: 14
      hit_dice: 22d10+30
      hp: 151
      init: 4
      speed: 40 ft
      ac: 30
      touch: 13
      flat_footed: 26
      grapple: 30
      space: 10
      reach: 10
      fort: 7
      ref: 11
      will: 7
      scores: {str: 30, dex: 18, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 4
      melee: 2 blades +25 (3d8+10/18-20)
      senses: darkvision 60 ft, sees through illusion and invisibility
      defences: DR 10/adamantine; SR 25; immune to mind effects, poison, paralysis, stun, criticals; +50% damage from sonic
      specials:
        Mirror: a spell that fails against its SR strikes the caster
        Splinters: hitting it without reach costs 2d6
      treasure: none
      leanings: [special]
      tactics: Cuts down casters first; never passes its door.
