creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    small-air-elemental:
      size: Small
      cr: 1
      hit_dice: 2d8
      hp: 9
      init: 7
      speed: fly 100 ft
      ac: 17
      touch: 14
      flat_footed: 14
      grapple: -3
      fort: 0
      ref: 6
      will: 0
      scores: {str: 10, dex: 17, con: 10, int: 4, wis: 11, cha: 11}
      listen: 2
      spot: 3
      hide: 7
      move_silently: 3
      melee: slam +5 (1d4)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 11 or take 1d4, and again or be swept up for 1d4 a round
      treasure: none
      tactics: Darts at faces and lanterns.

    medium-air-elemental:
      size: Medium
      cr: 3
      hit_dice: 4d8+8
      hp: 26
      init: 9
      speed: fly 100 ft
      ac: 18
      touch: 15
      flat_footed: 13
      grapple: 4
      fort: 3
      ref: 9
      will: 1
      scores: {str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11}
      listen: 3
      spot: 4
      hide: 5
      move_silently: 5
      melee: slam +8 (1d6+1)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 13 or take 1d6, and again or be swept up for 1d6 a round
      treasure: none
      tactics: Sweeps in, strikes and sweeps out.

    large-air-elemental:
      size: Large
      cr: 5
      hit_dice: 8d8+24
      hp: 60
      init: 11
      speed: fly 100 ft
      ac: 20
      touch: 16
      flat_footed: 13
      grapple: 12
      space: 10
      reach: 10
      fort: 5
      ref: 13
      will: 2
      scores: {str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11}
      listen: 5
      spot: 6
      hide: 3
      move_silently: 7
      melee: 2 slams +12 (2d6+2)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to poison, sleep, stun, criticals
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 16 or take 2d6, and again or be swept up for 2d6 a round
      treasure: none
      tactics: Snatches up the smallest foe.

    huge-air-elemental:
      size: Huge
      cr: 7
      hit_dice: 16d8+64
      hp: 136
      init: 13
      speed: fly 100 ft
      ac: 21
      touch: 17
      flat_footed: 12
      grapple: 24
      space: 15
      reach: 15
      fort: 9
      ref: 19
      will: 5
      scores: {str: 18, dex: 29, con: 18, int: 6, wis: 11, cha: 11}
      listen: 11
      spot: 12
      hide: 1
      move_silently: 9
      melee: 2 slams +19 (2d8+4)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to poison, sleep, stun, criticals
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 22 or take 2d8, and again or be swept up for 2d8 a round
      treasure: none
      tactics: Spins through the back rank.

    greater-air-elemental:
      size: Huge
      cr: 9
      hit_dice: 21d8+84
      hp: 178
      init: 14
      speed: fly 100 ft
      ac: 26
      touch: 18
      flat_footed: 16
      grapple: 28
      space: 15
      reach: 15
      fort: 11
      ref: 22
      will: 9
      scores: {str: 20, dex: 31, con: 18, int: 8, wis: 11, cha: 11}
      listen: 14
      spot: 14
      hide: 2
      move_silently: 10
      melee: 2 slams +23 (2d8+5)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to poison, sleep, stun, criticals
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 25 or take 2d8, and again or be swept up for 2d8 a round
      treasure: none
      tactics: Carries casters up and drops them.

    elder-air-elemental:
      size: Huge
      cr: 11
      hit_dice: 24d8+96
      hp: 204
      init: 15
      speed: fly 100 ft
      ac: 27
      touch: 19
      flat_footed: 16
      grapple: 32
      space: 15
      reach: 15
      fort: 12
      ref: 25
      will: 10
      scores: {str: 22, dex: 33, con: 18, int: 10, wis: 11, cha: 11}
      listen: 29
      spot: 29
      hide: 3
      move_silently: 11
      melee: 2 slams +27 (2d8+6)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to poison, sleep, stun, criticals
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 28 or take 2d8, and again or be swept up for 2d8 a round
      treasure: none
      tactics: Scatters the party, then batters strays.

    small-earth-elemental:
      size: Small
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: -1
      speed: 20 ft
      ac: 17
      touch: 10
      flat_footed: 17
      grapple: 0
      fort: 4
      ref: -1
      will: 0
      scores: {str: 17, dex: 8, con: 13, int: 4, wis: 11, cha: 11}
      listen: 3
      spot: 2
      hide: 3
      move_silently: -1
      melee: slam +5 (1d6+4)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Earthbound: +1 to hit and damage against foes on the ground; glides through stone
      treasure: none
      tactics: Pops out of the floor at ankles.

    medium-earth-elemental:
      size: Medium
      cr: 3
      hit_dice: 4d8+12
      hp: 30
      init: -1
      speed: 20 ft
      ac: 18
      touch: 9
      flat_footed: 18
      grapple: 8
      fort: 7
      ref: 0
      will: 1
      scores: {str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11}
      listen: 4
      spot: 3
      hide: -1
      move_silently: -1
      melee: slam +8 (1d8+7)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Earthbound: +1 to hit and damage against foes on the ground; glides through stone
      treasure: none
      tactics: Steps from a wall behind the party.

    large-earth-elemental:
      size: Large
      cr: 5
      hit_dice: 8d8+32
      hp: 68
      init: -1
      speed: 20 ft
      ac: 18
      touch: 8
      flat_footed: 18
      grapple: 17
      space: 10
      reach: 10
      fort: 10
      ref: 1
      will: 2
      scores: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}
      listen: 6
      spot: 5
      hide: -5
      move_silently: -1
      melee: 2 slams +12 (2d8+7)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to poison, sleep, stun, criticals
      specials:
        Earthbound: +1 to hit and damage against foes on the ground; glides through stone
      treasure: none
      tactics: Blocks the exit and pounds.

    huge-earth-elemental:
      size: Huge
      cr: 7
      hit_dice: 16d8+80
      hp: 152
      init: -1
      speed: 30 ft
      ac: 18
      touch: 7
      flat_footed: 18
      grapple: 29
      space: 15
      reach: 15
      fort: 15
      ref: 4
      will: 7
      scores: {str: 29, dex: 8, con: 21, int: 6, wis: 11, cha: 11}
      listen: 10
      spot: 9
      hide: -9
      move_silently: -1
      melee: 2 slams +19 (2d10+9)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to poison, sleep, stun, criticals
      specials:
        Earthbound: +1 to hit and damage against foes on the ground; glides through stone
      treasure: none
      tactics: Flattens one foe at a time.

    greater-earth-elemental:
      size: Huge
      cr: 9
      hit_dice: 21d8+105
      hp: 199
      init: -1
      speed: 30 ft
      ac: 20
      touch: 7
      flat_footed: 20
      grapple: 33
      space: 15
      reach: 15
      fort: 17
      ref: 6
      will: 9
      scores: {str: 31, dex: 8, con: 21, int: 8, wis: 11, cha: 11}
      listen: 14
      spot: 14
      hide: -9
      move_silently: -1
      melee: 2 slams +23 (2d10+10)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to poison, sleep, stun, criticals
      specials:
        Earthbound: +1 to hit and damage against foes on the ground; glides through stone
      treasure: none
      tactics: Strikes from inside the walls.

    elder-earth-elemental:
      size: Huge
      cr: 11
      hit_dice: 24d8+120
      hp: 228
      init: -1
      speed: 30 ft
      ac: 22
      touch: 7
      flat_footed: 22
      grapple: 37
      space: 15
      reach: 15
      fort: 19
      ref: 7
      will: 10
      scores: {str: 33, dex: 8, con: 21, int: 10, wis: 11, cha: 11}
      listen: 29
      spot: 29
      hide: -9
      move_silently: -1
      melee: 2 slams +27 (2d10+11/19-20)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to poison, sleep, stun, criticals
      specials:
        Earthbound: +1 to hit and damage against foes on the ground; glides through stone
      treasure: none
      tactics: Advances without hurry or pause.

    small-fire-elemental:
      size: Small
      cr: 1
      hit_dice: 2d8
      hp: 9
      init: 5
      speed: 50 ft
      ac: 15
      touch: 12
      flat_footed: 14
      grapple: -3
      fort: 0
      ref: 4
      will: 0
      scores: {str: 10, dex: 13, con: 10, int: 4, wis: 11, cha: 11}
      listen: 2
      spot: 3
      hide: 5
      move_silently: 1
      melee: slam +3 (1d4 plus 1d4 fire)
      senses: darkvision 60 ft
      defences: immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 11 or catches fire (1d6 a round)
      treasure: none
      tactics: Goes for whatever burns best.

    medium-fire-elemental:
      size: Medium
      cr: 3
      hit_dice: 4d8+8
      hp: 26
      init: 7
      speed: 50 ft
      ac: 16
      touch: 13
      flat_footed: 13
      grapple: 4
      fort: 3
      ref: 7
      will: 1
      scores: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}
      listen: 3
      spot: 4
      hide: 3
      move_silently: 3
      melee: slam +6 (1d6+1 plus 1d6 fire)
      senses: darkvision 60 ft
      defences: immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 14 or catches fire (1d6 a round)
      treasure: none
      tactics: Sets one foe alight, then the next.

    large-fire-elemental:
      size: Large
      cr: 5
      hit_dice: 8d8+24
      hp: 60
      init: 9
      speed: 50 ft
      ac: 18
      touch: 14
      flat_footed: 13
      grapple: 12
      space: 10
      reach: 10
      fort: 5
      ref: 11
      will: 2
      scores: {str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11}
      listen: 5
      spot: 6
      hide: 1
      move_silently: 5
      melee: 2 slams +10 (2d6+2 plus 2d6 fire)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 17 or catches fire (1d6 a round)
      treasure: none
      tactics: Runs through the party; will not cross water.

    huge-fire-elemental:
      size: Huge
      cr: 7
      hit_dice: 16d8+64
      hp: 136
      init: 11
      speed: 60 ft
      ac: 19
      touch: 15
      flat_footed: 12
      grapple: 24
      space: 15
      reach: 15
      fort: 9
      ref: 17
      will: 7
      scores: {str: 18, dex: 25, con: 18, int: 6, wis: 11, cha: 11}
      listen: 11
      spot: 12
      hide: -1
      move_silently: 7
      melee: 2 slams +17 (2d8+4 plus 2d8 fire)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 22 or catches fire (1d6 a round)
      treasure: none
      tactics: Herds foes into a corner.

    greater-fire-elemental:
      size: Huge
      cr: 9
      hit_dice: 21d8+84
      hp: 178
      init: 12
      speed: 60 ft
      ac: 24
      touch: 16
      flat_footed: 16
      grapple: 28
      space: 15
      reach: 15
      fort: 11
      ref: 20
      will: 9
      scores: {str: 20, dex: 27, con: 18, int: 6, wis: 11, cha: 11}
      listen: 14
      spot: 14
      hide: 0
      move_silently: 8
      melee: 2 slams +22 (2d8+5 plus 2d8 fire)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 24 or catches fire (1d6 a round)
      treasure: none
      tactics: Burns archers and casters first.

    elder-fire-elemental:
      size: Huge
      cr: 11
      hit_dice: 24d8+96
      hp: 204
      init: 13
      speed: 60 ft
      ac: 25
      touch: 17
      flat_footed: 16
      grapple: 32
      space: 15
      reach: 15
      fort: 14
      ref: 23
      will: 10
      scores: {str: 22, dex: 29, con: 18, int: 6, wis: 11, cha: 11}
      listen: 28
      spot: 29
      hide: 1
      move_silently: 9
      melee: 2 slams +26 (2d8+6 plus 2d8 fire)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 26 or catches fire (1d6 a round)
      treasure: none
      tactics: Engulfs whoever uses cold.

    small-water-elemental:
      size: Small
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: 0
      speed: 20 ft, swim 90 ft
      ac: 17
      touch: 11
      flat_footed: 17
      grapple: -1
      fort: 4
      ref: 0
      will: 0
      scores: {str: 14, dex: 10, con: 13, int: 4, wis: 11, cha: 11}
      listen: 2
      spot: 3
      hide: 4
      move_silently: 0
      melee: slam +4 (1d6+3)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Drench: puts out flames by touch
        Tide: +1 to hit and damage if both are in water; -4 if either is on dry ground
      treasure: none
      tactics: Douses torches first.

    medium-water-elemental:
      size: Medium
      cr: 3
      hit_dice: 4d8+12
      hp: 30
      init: 1
      speed: 20 ft, swim 90 ft
      ac: 19
      touch: 11
      flat_footed: 18
      grapple: 6
      fort: 7
      ref: 2
      will: 1
      scores: {str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11}
      listen: 3
      spot: 4
      hide: 1
      move_silently: 1
      melee: slam +6 (1d8+4)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Drench: puts out flames by touch
        Tide: +1 to hit and damage if both are in water; -4 if either is on dry ground
      treasure: none
      tactics: Shoves foes toward the wet.

    large-water-elemental:
      size: Large
      cr: 5
      hit_dice: 8d8+32
      hp: 68
      init: 2
      speed: 20 ft, swim 90 ft
      ac: 20
      touch: 11
      flat_footed: 18
      grapple: 15
      space: 10
      reach: 10
      fort: 10
      ref: 4
      will: 2
      scores: {str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11}
      listen: 5
      spot: 6
      hide: -2
      move_silently: 2
      melee: 2 slams +10 (2d8+5)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to poison, sleep, stun, criticals
      specials:
        Drench: puts out flames by touch
        Tide: +1 to hit and damage if both are in water; -4 if either is on dry ground
      treasure: none
      tactics: Puts out the lights and pounds.

    huge-water-elemental:
      size: Huge
      cr: 7
      hit_dice: 16d8+80
      hp: 152
      init: 4
      speed: 30 ft, swim 120 ft
      ac: 21
      touch: 12
      flat_footed: 17
      grapple: 27
      space: 15
      reach: 15
      fort: 15
      ref: 9
      will: 7
      scores: {str: 24, dex: 18, con: 21, int: 6, wis: 11, cha: 11}
      listen: 11
      spot: 12
      hide: -4
      move_silently: 4
      melee: 2 slams +17 (2d10+7)
      senses: darkvision 60 ft
      defences: DR 5/-; immune to poison, sleep, stun, criticals
      specials:
        Drench: puts out flames by touch
        Tide: +1 to hit and damage if both are in water; -4 if either is on dry ground
      treasure: none
      tactics: Crashes onto the front rank.

    greater-water-elemental:
      size: Huge
      cr: 9
      hit_dice: 21d8+105
      hp: 199
      init: 5
      speed: 30 ft, swim 120 ft
      ac: 22
      touch: 13
      flat_footed: 17
      grapple: 31
      space: 15
      reach: 15
      fort: 17
      ref: 14
      will: 9
      scores: {str: 26, dex: 20, con: 21, int: 8, wis: 11, cha: 11}
      listen: 14
      spot: 14
      hide: -3
      move_silently: 5
      melee: 2 slams +21 (2d10+8)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to poison, sleep, stun, criticals
      specials:
        Drench: puts out flames by touch
        Tide: +1 to hit and damage if both are in water; -4 if either is on dry ground
      treasure: none
      tactics: Batters those in heavy armour.

    elder-water-elemental:
      size: Huge
      cr: 11
      hit_dice: 24d8+120
      hp: 228
      init: 6
      speed: 30 ft, swim 120 ft
      ac: 23
      touch: 14
      flat_footed: 17
      grapple: 35
      space: 15
      reach: 15
      fort: 19
      ref: 16
      will: 10
      scores: {str: 28, dex: 22, con: 21, int: 10, wis: 11, cha: 11}
      listen: 29
      spot: 29
      hide: -2
      move_silently: 6
      melee: 2 slams +25 (2d10+9/19-20)
      senses: darkvision 60 ft
      defences: DR 10/-; immune to poison, sleep, stun, criticals
      specials:
        Drench: puts out flames by touch
        Tide: +1 to hit and damage if both are in water; -4 if either is on dry ground
      treasure: none
      tactics: Rolls over everything in the room.

    air-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8
      hp: 13
      init: 7
      speed: 30 ft, fly 60 ft
      ac: 17
      touch: 14
      flat_footed: 14
      grapple: -1
      fort: 3
      ref: 6
      will: 3
      scores: {str: 10, dex: 17, con: 10, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 13
      move_silently: 9
      melee: 2 claws +4 (1d3)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d8 grit (Reflex DC 12 half)
      spells:
        Blur (1/hour): attacks on it miss 20%
      leanings: [special]
      tactics: Blurs, breathes and keeps its distance.

    dust-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8
      hp: 13
      init: 7
      speed: 30 ft, fly 50 ft
      ac: 17
      touch: 14
      flat_footed: 14
      grapple: -1
      fort: 3
      ref: 6
      will: 3
      scores: {str: 10, dex: 17, con: 10, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 13
      move_silently: 9
      melee: 2 claws +4 (1d3)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d4 dust; Reflex DC 12 halves it and avoids -4 AC and -2 to hit for 3 rounds
      spells:
        Blur (1/hour): attacks on it miss 20%
      leanings: [special]
      tactics: Breathes, then complains from the rafters.

    earth-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8+6
      hp: 19
      init: -1
      speed: 30 ft, fly 40 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 2
      fort: 4
      ref: 2
      will: 3
      scores: {str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 9
      move_silently: 5
      melee: 2 claws +7 (1d3+3)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d8 shards (Reflex DC 13 half)
      leanings: [special]
      tactics: Spits rock and stands its ground.

    fire-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8
      hp: 13
      init: 5
      speed: 30 ft, fly 50 ft
      ac: 16
      touch: 12
      flat_footed: 15
      grapple: -1
      fort: 3
      ref: 4
      will: 3
      scores: {str: 10, dex: 13, con: 10, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 11
      move_silently: 7
      melee: 2 claws +4 (1d3 plus 1d4 fire)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round; immune to fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d8 fire (Reflex DC 12 half)
      spells:
        Scorching ray (1/hour): 1 ranged touch +5, 4d6 fire a ray
      leanings: [special]
      tactics: Scorches from above; flees from water.

    ice-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8
      hp: 13
      init: 7
      speed: 30 ft, fly 50 ft
      ac: 18
      touch: 14
      flat_footed: 15
      grapple: -1
      fort: 3
      ref: 6
      will: 3
      scores: {str: 10, dex: 17, con: 10, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 13
      move_silently: 9
      melee: 2 claws +4 (1d3 plus 1d4 cold)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round; immune to cold; +50% damage from fire
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d4 cold; Reflex DC 12 halves it and avoids -4 AC and -2 to hit for 3 rounds
      spells:
        Magic missile (1/hour): 2d4+2 force, never misses
      leanings: [special]
      tactics: Chills the front rank, then snipes.

    magma-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8
      hp: 13
      init: 5
      speed: 30 ft, fly 50 ft
      ac: 16
      touch: 12
      flat_footed: 15
      grapple: -1
      fort: 3
      ref: 4
      will: 3
      scores: {str: 10, dex: 13, con: 10, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 11
      move_silently: 7
      melee: 2 claws +4 (1d3 plus 1d4 fire)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round; immune to fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d4 fire; Reflex DC 12 halves it and avoids -4 AC and -2 to hit for 3 rounds
        Melt (1/hour): becomes a lava pool, DR 20/magic, that cannot attack
      leanings: [special]
      tactics: Breathes, then hides as a puddle.

    ooze-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8+6
      hp: 19
      init: 0
      speed: 30 ft, fly 40 ft, swim 30 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: 1
      fort: 4
      ref: 3
      will: 3
      scores: {str: 14, dex: 10, con: 13, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 10
      move_silently: 6
      melee: 2 claws +6 (1d3+2)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d4 acid; Reflex DC 13 halves it and avoids -4 AC and -2 to hit for 3 rounds
      spells:
        Stinking cloud (1/day): 20 ft radius, Fort DC 15 or only move for 1d4+1 rounds
      leanings: [special]
      tactics: Raises a stink and begs for coins.

    salt-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8+6
      hp: 19
      init: -1
      speed: 30 ft, fly 40 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 2
      fort: 4
      ref: 2
      will: 3
      scores: {str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 9
      move_silently: 5
      melee: 2 claws +7 (1d3+3)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d4 salt; Reflex DC 13 halves it and avoids -4 AC and -2 to hit for 3 rounds
        Parch (1/day): within 20 ft, 2d8 (Fort DC 14 half)
      leanings: [special]
      tactics: Parches the group, then sneers.

    steam-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8
      hp: 13
      init: 5
      speed: 30 ft, fly 50 ft
      ac: 16
      touch: 12
      flat_footed: 15
      grapple: -1
      fort: 3
      ref: 4
      will: 3
      scores: {str: 10, dex: 13, con: 10, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 11
      move_silently: 7
      melee: 2 claws +4 (1d3 plus 1d4 fire)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round; immune to fire; +50% damage from cold
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d4 fire; Reflex DC 12 halves it and avoids -4 AC and -2 to hit for 3 rounds
        Boiling rain (1/day): 20 ft square, 2d6 fire (Reflex DC 14 half)
      leanings: [special]
      tactics: Rains on the party and gives orders.

    water-mephit:
      size: Small
      cr: 3
      hit_dice: 3d8+6
      hp: 19
      init: 0
      speed: 30 ft, fly 40 ft, swim 30 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: 1
      fort: 4
      ref: 3
      will: 3
      scores: {str: 14, dex: 10, con: 13, int: 6, wis: 11, cha: 15}
      listen: 6
      spot: 6
      hide: 10
      move_silently: 6
      melee: 2 claws +6 (1d3+2)
      senses: darkvision 60 ft
      defences: DR 5/magic; heals 2 hp a round
      specials:
        Breath (every 1d4 rounds): 15 ft cone, 1d8 acid (Reflex DC 13 half)
      spells:
        Acid arrow (1/hour): ranged touch +4, 2d4 acid for 2 rounds
      leanings: [special]
      tactics: Spits acid and dives for cover.

    belker:
      size: Large
      alignment: NE
      cr: 6
      hit_dice: 7d8+7
      hp: 38
      init: 5
      speed: 30 ft, fly 50 ft
      ac: 22
      touch: 14
      flat_footed: 17
      grapple: 11
      space: 10
      reach: 10
      fort: 3
      ref: 10
      will: 2
      scores: {str: 14, dex: 21, con: 13, int: 6, wis: 11, cha: 11}
      listen: 7
      spot: 7
      hide: 1
      move_silently: 9
      melee: 2 wings +9 (1d6+2), bite +4 (1d4+1) and 2 claws +4 (1d3+1)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Smoke claws: a foe in its space, Fort DC 14 or breathe it in for 3d4 a round until a save coughs it out
        Smoke form: at will, DR 10/magic
      treasure: none
      leanings: [special]
      tactics: Turns to smoke and slips into lungs.

    invisible-stalker:
      size: Large
      cr: 7
      hit_dice: 8d8+16
      hp: 52
      init: 8
      speed: 30 ft, fly 30 ft
      ac: 17
      touch: 13
      flat_footed: 13
      grapple: 14
      space: 10
      reach: 10
      fort: 4
      ref: 10
      will: 4
      scores: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 11}
      listen: 13
      spot: 13
      hide: 0
      move_silently: 15
      melee: 2 slams +10 (2d6+4)
      senses: darkvision 60 ft
      defences: immune to poison, sleep, stun, criticals
      specials:
        Invisible: even when attacking; attacks on it miss 50%
      treasure: none
      tactics: Hunts one named victim.

    magmin:
      size: Small
      alignment: CN
      cr: 3
      hit_dice: 2d8+2
      hp: 11
      init: 0
      speed: 30 ft
      ac: 17
      touch: 11
      flat_footed: 17
      grapple: -1
      fort: 3
      ref: 3
      will: 0
      scores: {str: 15, dex: 11, con: 13, int: 8, wis: 10, cha: 10}
      listen: 0
      spot: 3
      hide: 4
      move_silently: 0
      melee: burning touch +4 (1d8 fire)
      senses: darkvision 60 ft
      defences: DR 5/magic; immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Ignite: Reflex DC 12 or burn for 1d8 a round, 1d4+2 rounds
        Heat: within 20 ft, Fort DC 12 or 1d6 a round; metal that hits it melts (Fort DC 12)
      leanings: [special]
      tactics: Sets things alight for fun.

    thoqqua:
      size: Medium
      cr: 2
      hit_dice: 3d8+3
      hp: 16
      init: 1
      speed: 30 ft, burrow 20 ft
      ac: 18
      touch: 11
      flat_footed: 17
      grapple: 4
      fort: 4
      ref: 2
      will: 2
      scores: {str: 15, dex: 13, con: 13, int: 6, wis: 12, cha: 10}
      listen: 5
      spot: 1
      hide: 1
      move_silently: 3
      melee: slam +4 (1d6+3 plus 2d6 fire)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to fire, poison, sleep, stun, criticals; +50% damage from cold
      specials:
        Burn: a foe that it hits, or that touches it, makes Reflex DC 12 or catches fire (1d6 a round)
      treasure: none
      tactics: Bursts from the rock at a charge.

    azer:
      size: Medium
      alignment: LN
      cr: 2
      hit_dice: 2d8+2
      hp: 11
      init: 1
      speed: 20 ft
      ac: 23
      touch: 11
      flat_footed: 22
      grapple: 3
      fort: 4
      ref: 4
      will: 4
      scores: {str: 13, dex: 13, con: 13, int: 12, wis: 12, cha: 9}
      listen: 6
      spot: 6
      hide: 0
      move_silently: 1
      melee: warhammer +3 (1d8+1/x3 plus 1 fire)
      ranged: shortspear +3 (1d6+1 plus 1 fire)
      senses: darkvision 60 ft
      defences: SR 13; immune to fire; +50% damage from cold
      tactics: Fights in ranks; takes prisoners.

    rast:
      size: Medium
      cr: 5
      hit_dice: 4d8+7
      hp: 25
      init: 5
      speed: 5 ft, fly 60 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 6
      fort: 5
      ref: 5
      will: 5
      scores: {str: 14, dex: 12, con: 13, int: 3, wis: 13, cha: 12}
      listen: 8
      spot: 8
      hide: 8
      move_silently: 8
      melee: 4 claws +6 (1d4+2)
      senses: darkvision 60 ft
      defences: immune to fire; +50% damage from cold
      specials:
        Grab: a bite starts a free grapple and drains 1 Con a round
        Gaze: within 30 ft, Fort DC 13 or paralysed 1d6 rounds
      treasure: none
      leanings: [special]
      tactics: Freezes the group and drinks from one.

    flamebrother:
      size: Small
      alignment: NE
      cr: 3
      hit_dice: 4d8+8
      hp: 26
      init: 1
      speed: 20 ft
      ac: 19
      touch: 12
      flat_footed: 18
      grapple: 1
      fort: 6
      ref: 5
      will: 6
      scores: {str: 12, dex: 13, con: 14, int: 14, wis: 15, cha: 13}
      listen: 11
      spot: 11
      hide: 12
      move_silently: 6
      melee: spear +6 (1d6+1/x3 plus 1d6 fire) and tail +4 (1d4 plus 1d6 fire)
      senses: darkvision 60 ft
      defences: immune to fire; +50% damage from cold
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d4 plus 1d6 fire
      tactics: Jabs, then coils round the burnt.

    salamander:
      size: Medium
      alignment: NE
      cr: 6
      hit_dice: 9d8+18
      hp: 58
      init: 1
      speed: 20 ft
      ac: 18
      touch: 11
      flat_footed: 17
      grapple: 11
      fort: 8
      ref: 7
      will: 8
      scores: {str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13}
      listen: 8
      spot: 8
      hide: 11
      move_silently: 11
      melee: spear +11/+6 (1d8+3/x3 plus 1d6 fire) and tail +9 (2d6+1 plus 1d6 fire)
      senses: darkvision 60 ft
      defences: DR 10/magic; immune to fire; +50% damage from cold
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d6+1 plus 1d6 fire
      tactics: Coils round one foe and spears another.

    noble-salamander:
      size: Large
      alignment: NE
      cr: 10
      hit_dice: 15d8+45
      hp: 112
      init: 1
      speed: 20 ft
      ac: 18
      touch: 10
      flat_footed: 17
      grapple: 25
      space: 10
      reach: 10
      fort: 12
      ref: 10
      will: 11
      scores: {str: 22, dex: 13, con: 16, int: 16, wis: 15, cha: 15}
      listen: 13
      spot: 13
      hide: 15
      move_silently: 17
      melee: +3 longspear +23/+18/+13 (1d8+9/x3 plus 1d8 fire) and tail +18 (2d8+3 plus 1d8 fire)
      senses: darkvision 60 ft
      defences: DR 15/magic; immune to fire; +50% damage from cold
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d8+3 plus 1d8 fire
        Summon (1/day): a huge fire elemental
      spells:
        Fireball (3/day): 20 ft radius, 10d6 fire (Reflex DC 15 half)
        Wall of fire (3/day): 2d6+15 fire to cross, 2d4 within 10 ft
        Dispel magic (1/day): d20+15 against 11 + caster level ends a spell
      treasure: double
      leanings: [special]
      tactics: Rings the fight with fire, which cannot harm it.

    efreeti:
      size: Large
      alignment: LE
      cr: 8
      hit_dice: 10d8+20
      hp: 65
      init: 7
      speed: 20 ft, fly 40 ft
      ac: 18
      touch: 12
      flat_footed: 15
      grapple: 20
      space: 10
      reach: 10
      fort: 9
      ref: 10
      will: 9
      scores: {str: 23, dex: 17, con: 14, int: 12, wis: 15, cha: 15}
      listen: 15
      spot: 15
      hide: -1
      move_silently: 16
      melee: 2 slams +15 (1d8+6 plus 1d6 fire)
      senses: darkvision 60 ft
      defences: immune to fire; +50% damage from cold
      spells:
        Scorching ray (at will): 1 ranged touch +12, 4d6 fire a ray
        Wall of fire (3/day): 2d6+12 fire to cross, 2d4 within 10 ft
        Invisibility (3/day): unseen until it attacks
      leanings: [special]
      tactics: Divides foes with fire; offers a wish for its life.

    djinni:
      size: Large
      alignment: CG
      cr: 5
      hit_dice: 7d8+14
      hp: 45
      init: 8
      speed: 20 ft, fly 60 ft
      ac: 16
      touch: 13
      flat_footed: 12
      grapple: 15
      space: 10
      reach: 10
      fort: 7
      ref: 9
      will: 7
      scores: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}
      listen: 12
      spot: 12
      hide: 0
      move_silently: 14
      melee: 2 slams +10 (1d8+4)
      senses: darkvision 60 ft
      defences: immune to acid
      specials:
        Whirlwind: smaller foes it crosses, Reflex DC 20 or take 3d6, and again or be swept up for 1d8 a round
      spells:
        Invisibility (at will): unseen until it attacks
      leanings: [special]
      tactics: Scatters foes as a whirlwind, then leaves.

    janni:
      size: Medium
      cr: 4
      hit_dice: 6d8+6
      hp: 33
      init: 6
      speed: 20 ft, fly 15 ft
      ac: 18
      touch: 12
      flat_footed: 16
      grapple: 9
      fort: 6
      ref: 7
      will: 7
      scores: {str: 16, dex: 15, con: 12, int: 14, wis: 15, cha: 13}
      listen: 11
      spot: 11
      hide: 2
      move_silently: 6
      melee: scimitar +9/+4 (1d6+4/18-20)
      ranged: longbow +8/+3 (1d8/x3)
      senses: darkvision 60 ft
      defences: resists fire 10
      spells:
        Invisibility (3/day): unseen until it attacks
        Enlarge (2/day): 10 ft reach, scimitar 1d8+6, -2 AC
      leanings: [special]
      tactics: Turns invisible and strikes from above.

    juvenile-arrowhawk:
      size: Small
      cr: 3
      hit_dice: 3d8+3
      hp: 16
      init: 5
      speed: fly 60 ft
      ac: 20
      touch: 16
      flat_footed: 15
      grapple: 0
      fort: 4
      ref: 8
      will: 4
      scores: {str: 12, dex: 21, con: 12, int: 10, wis: 13, cha: 13}
      listen: 7
      spot: 7
      hide: 9
      move_silently: 11
      melee: bite +9 (1d6+1)
      ranged: electricity ray +9 touch (2d6)
      senses: darkvision 60 ft
      defences: immune to acid, electricity, poison; resists cold, fire 10
      treasure: none
      behaviour: ranged
      tactics: Circles and shoots.

    adult-arrowhawk:
      size: Medium
      cr: 5
      hit_dice: 7d8+7
      hp: 38
      init: 5
      speed: fly 60 ft
      ac: 21
      touch: 15
      flat_footed: 16
      grapple: 9
      fort: 6
      ref: 10
      will: 6
      scores: {str: 14, dex: 21, con: 12, int: 10, wis: 13, cha: 13}
      listen: 11
      spot: 11
      hide: 5
      move_silently: 15
      melee: bite +12 (1d8+3)
      ranged: electricity ray +12 touch (2d8)
      senses: darkvision 60 ft
      defences: immune to acid, electricity, poison; resists cold, fire 10
      treasure: none
      behaviour: ranged
      tactics: Stays 50 ft off and shoots.

    elder-arrowhawk:
      size: Large
      cr: 8
      hit_dice: 15d8+45
      hp: 112
      init: 5
      speed: fly 60 ft
      ac: 22
      touch: 14
      flat_footed: 17
      grapple: 25
      space: 10
      fort: 12
      ref: 14
      will: 10
      scores: {str: 22, dex: 21, con: 16, int: 10, wis: 13, cha: 13}
      listen: 21
      spot: 21
      hide: 1
      move_silently: 23
      melee: bite +20 (2d6+9)
      ranged: electricity ray +19 touch (2d8)
      senses: darkvision 60 ft
      defences: immune to acid, electricity, poison; resists cold, fire 10
      treasure: none
      behaviour: ranged
      tactics: Shoots archers first.

    minor-xorn:
      size: Small
      cr: 3
      hit_dice: 3d8+9
      hp: 22
      init: 0
      speed: 20 ft, burrow 20 ft
      ac: 23
      touch: 11
      flat_footed: 23
      grapple: 1
      fort: 5
      ref: 3
      will: 3
      scores: {str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 6
      spot: 8
      hide: 10
      move_silently: 3
      melee: bite +6 (2d8+2) and 3 claws +4 (1d3+1)
      senses: tremorsense 60 ft, darkvision 60 ft, cannot be flanked
      defences: DR 5/bludgeoning; immune to cold, fire; resists electricity 10
      specials:
        Glide: moves through stone as through water
      treasure: none
      tactics: Demands gems; bites the stingy.

    xorn:
      size: Medium
      cr: 6
      hit_dice: 7d8+17
      hp: 48
      init: 0
      speed: 20 ft, burrow 20 ft
      ac: 24
      touch: 10
      flat_footed: 24
      grapple: 10
      fort: 7
      ref: 5
      will: 5
      scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10}
      listen: 10
      spot: 10
      hide: 10
      move_silently: 10
      melee: bite +10 (4d6+3) and 3 claws +8 (1d4+1)
      senses: tremorsense 60 ft, darkvision 60 ft, cannot be flanked
      defences: DR 5/bludgeoning; immune to cold, fire; resists electricity 10
      specials:
        Glide: moves through stone as through water
      treasure: none
      tactics: Rises under whoever carries the gold.

    elder-xorn:
      size: Large
      cr: 8
      hit_dice: 15d8+63
      hp: 130
      init: 0
      speed: 20 ft, burrow 20 ft
      ac: 25
      touch: 9
      flat_footed: 25
      grapple: 26
      space: 10
      reach: 10
      fort: 13
      ref: 9
      will: 9
      scores: {str: 25, dex: 10, con: 19, int: 10, wis: 11, cha: 10}
      listen: 18
      spot: 22
      hide: 14
      move_silently: 18
      melee: bite +21 (4d8+7) and 3 claws +19 (1d6+3)
      senses: tremorsense 60 ft, darkvision 60 ft, cannot be flanked
      defences: DR 5/bludgeoning; immune to cold, fire; resists electricity 10
      specials:
        Glide: moves through stone as through water
      treasure: none
      tactics: Bites, sinks and comes up elsewhere.
