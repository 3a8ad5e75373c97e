creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    small-monstrous-centipede:
      size: Small
      cr: 1/4
      hit_dice: 1d4
      hp: 2
      init: 2
      speed: 30 ft, climb 30 ft
      ac: 14
      touch: 13
      flat_footed: 12
      grapple: -7
      fort: 2
      ref: 2
      will: 0
      scores: {str: 5, dex: 15, con: 10, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 14
      move_silently: 2
      melee: bite +3 (1d4-3 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 10 or 1d2 Dex, and again a minute later
      treasure: none
      tactics: Bites whatever disturbs it.

    medium-monstrous-centipede:
      size: Medium
      cr: 1/2
      hit_dice: 1d8
      hp: 4
      init: 2
      speed: 40 ft, climb 40 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: -1
      fort: 2
      ref: 2
      will: 0
      scores: {str: 9, dex: 15, con: 10, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 10
      move_silently: 2
      melee: bite +2 (1d6-1 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 10 or 1d3 Dex, and again a minute later
      treasure: none
      tactics: Comes down the wall at the nearest.

    large-monstrous-centipede:
      size: Large
      cr: 1
      hit_dice: 3d8
      hp: 13
      init: 2
      speed: 40 ft, climb 40 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 7
      space: 10
      fort: 3
      ref: 3
      will: 1
      scores: {str: 13, dex: 15, con: 10, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 6
      move_silently: 2
      melee: bite +3 (1d8+1 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 11 or 1d4 Dex, and again a minute later
      treasure: none
      tactics: Rears and bites the nearest.

    huge-monstrous-centipede:
      size: Huge
      cr: 2
      hit_dice: 6d8+6
      hp: 33
      init: 2
      speed: 40 ft, climb 40 ft
      ac: 16
      touch: 10
      flat_footed: 14
      grapple: 15
      space: 15
      reach: 10
      fort: 6
      ref: 4
      will: 2
      scores: {str: 17, dex: 15, con: 12, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 2
      move_silently: 2
      melee: bite +5 (2d6+4 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 14 or 1d6 Dex, and again a minute later
      treasure: none
      tactics: Pours across the ceiling toward warmth.

    gargantuan-monstrous-centipede:
      size: Gargantuan
      cr: 6
      hit_dice: 12d8+12
      hp: 66
      init: 2
      speed: 40 ft, climb 40 ft
      ac: 18
      touch: 8
      flat_footed: 16
      grapple: 27
      space: 20
      reach: 15
      fort: 9
      ref: 6
      will: 4
      scores: {str: 23, dex: 15, con: 12, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -2
      move_silently: 2
      melee: bite +11 (2d8+9 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 17 or 1d8 Dex, and again a minute later
      treasure: none
      tactics: Coils round the walls and bites inward.

    colossal-monstrous-centipede:
      size: Colossal
      cr: 9
      hit_dice: 24d8+24
      hp: 132
      init: 1
      speed: 40 ft, climb 40 ft
      ac: 20
      touch: 4
      flat_footed: 18
      grapple: 42
      space: 30
      reach: 20
      fort: 15
      ref: 9
      will: 8
      scores: {str: 27, dex: 13, con: 12, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -7
      move_silently: 1
      melee: bite +18 (4d6+12 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 23 or 2d6 Dex, and again a minute later
      treasure: none
      tactics: Eats whatever it meets first.

    small-monstrous-scorpion:
      size: Small
      cr: 1/2
      hit_dice: 1d8+2
      hp: 6
      init: 0
      speed: 30 ft
      ac: 14
      touch: 11
      flat_footed: 14
      grapple: -4
      fort: 4
      ref: 0
      will: 0
      scores: {str: 9, dex: 10, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 8
      move_silently: 0
      melee: 2 claws +1 (1d3-1) and sting -4 (1d3-1 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d3-1
        Poison: Fort DC 12 or 1d2 Con, and again a minute later
      treasure: none
      tactics: Pinches, then stings what it holds.

    medium-monstrous-scorpion:
      size: Medium
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: 0
      speed: 40 ft
      ac: 14
      touch: 10
      flat_footed: 14
      grapple: 2
      fort: 5
      ref: 0
      will: 0
      scores: {str: 13, dex: 10, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 4
      move_silently: 0
      melee: 2 claws +2 (1d4+1) and sting -3 (1d4 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d4+1
        Poison: Fort DC 13 or 1d3 Con, and again a minute later
      treasure: none
      tactics: Charges with claws wide.

    large-monstrous-scorpion:
      size: Large
      cr: 3
      hit_dice: 5d8+10
      hp: 32
      init: 0
      speed: 50 ft
      ac: 16
      touch: 9
      flat_footed: 16
      grapple: 11
      space: 10
      fort: 6
      ref: 1
      will: 1
      scores: {str: 19, dex: 10, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 0
      move_silently: 0
      melee: 2 claws +6 (1d6+4) and sting +1 (1d6+2 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d6+4
        Poison: Fort DC 14 or 1d4 Con, and again a minute later
      treasure: none
      tactics: Holds one foe and stings it.

    huge-monstrous-scorpion:
      size: Huge
      cr: 7
      hit_dice: 10d8+30
      hp: 75
      init: 0
      speed: 50 ft
      ac: 20
      touch: 8
      flat_footed: 20
      grapple: 21
      space: 15
      reach: 10
      fort: 10
      ref: 3
      will: 3
      scores: {str: 23, dex: 10, con: 16, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -4
      move_silently: 0
      melee: 2 claws +11 (1d8+6) and sting +6 (2d4+3 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d8+6
        Poison: Fort DC 18 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Seizes a foe in each claw.

    gargantuan-monstrous-scorpion:
      size: Gargantuan
      cr: 10
      hit_dice: 20d8+60
      hp: 150
      init: 0
      speed: 50 ft
      ac: 24
      touch: 6
      flat_footed: 24
      grapple: 37
      space: 20
      reach: 15
      fort: 15
      ref: 6
      will: 6
      scores: {str: 31, dex: 10, con: 16, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -8
      move_silently: 0
      melee: 2 claws +21 (2d6+10) and sting +16 (2d6+5 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d6+10
        Poison: Fort DC 23 or 1d8 Con, and again a minute later
      treasure: none
      tactics: Crushes the nearest and stings the next.

    colossal-monstrous-scorpion:
      size: Colossal
      cr: 12
      hit_dice: 40d8+120
      hp: 300
      init: -1
      speed: 50 ft
      ac: 26
      touch: 1
      flat_footed: 26
      grapple: 58
      space: 40
      reach: 30
      fort: 25
      ref: 12
      will: 13
      scores: {str: 35, dex: 8, con: 16, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -12
      move_silently: -1
      melee: 2 claws +34 (2d8+12) and sting +29 (2d8+6 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d8+12
        Poison: Fort DC 33 or 1d10 Con, and again a minute later
      treasure: none
      tactics: Kills whatever shakes the ground.

    tiny-monstrous-spider:
      size: Tiny
      cr: 1/4
      hit_dice: 1d4
      hp: 2
      init: 3
      speed: 20 ft, climb 10 ft
      ac: 15
      touch: 15
      flat_footed: 12
      grapple: -12
      space: 2.5
      reach: 0
      fort: 2
      ref: 3
      will: 0
      scores: {str: 3, dex: 17, con: 10, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 15
      move_silently: 3
      melee: bite +5 (1d3-4 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 10 or 1d2 Str, and again a minute later
        Web (8/day): touch +4, 50 ft; stuck fast until Escape Artist DC 10 or Str DC 14
      treasure: none
      tactics: Drops on a bare neck.

    small-monstrous-spider:
      size: Small
      cr: 1/2
      hit_dice: 1d8
      hp: 4
      init: 3
      speed: 30 ft, climb 20 ft
      ac: 14
      touch: 14
      flat_footed: 11
      grapple: -6
      fort: 2
      ref: 3
      will: 0
      scores: {str: 7, dex: 17, con: 10, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 11
      move_silently: 3
      melee: bite +4 (1d4-2 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 10 or 1d3 Str, and again a minute later
        Web (8/day): touch +4, 50 ft; stuck fast until Escape Artist DC 10 or Str DC 14
      treasure: none
      tactics: Webs one foe, then bites it.

    medium-monstrous-spider:
      size: Medium
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: 3
      speed: 30 ft, climb 20 ft
      ac: 14
      touch: 13
      flat_footed: 11
      grapple: 1
      fort: 4
      ref: 3
      will: 0
      scores: {str: 11, dex: 17, con: 12, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 7
      move_silently: 3
      melee: bite +4 (1d6 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 12 or 1d4 Str, and again a minute later
        Web (8/day): touch +4, 50 ft; stuck fast until Escape Artist DC 12 or Str DC 16
      treasure: none
      tactics: Waits overhead and webs the last in line.

    large-monstrous-spider:
      size: Large
      cr: 2
      hit_dice: 4d8+4
      hp: 22
      init: 3
      speed: 30 ft, climb 20 ft
      ac: 14
      touch: 12
      flat_footed: 11
      grapple: 9
      space: 10
      fort: 5
      ref: 4
      will: 1
      scores: {str: 15, dex: 17, con: 12, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 3
      move_silently: 3
      melee: bite +4 (1d8+3 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 13 or 1d6 Str, and again a minute later
        Web (8/day): touch +4, 50 ft; stuck fast until Escape Artist DC 13 or Str DC 17
      treasure: none
      tactics: Webs the nearest and drags it off.

    huge-monstrous-spider:
      size: Huge
      cr: 5
      hit_dice: 8d8+16
      hp: 52
      init: 3
      speed: 30 ft, climb 20 ft
      ac: 16
      touch: 11
      flat_footed: 13
      grapple: 18
      space: 15
      reach: 10
      fort: 8
      ref: 5
      will: 2
      scores: {str: 19, dex: 17, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -1
      move_silently: 3
      melee: bite +9 (2d6+6 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 16 or 1d8 Str, and again a minute later
        Web (8/day): touch +7, 50 ft; stuck fast until Escape Artist DC 16 or Str DC 20
      treasure: none
      tactics: Webs runners before it feeds.

    gargantuan-monstrous-spider:
      size: Gargantuan
      cr: 8
      hit_dice: 16d8+32
      hp: 104
      init: 3
      speed: 30 ft, climb 20 ft
      ac: 19
      touch: 9
      flat_footed: 16
      grapple: 31
      space: 20
      reach: 15
      fort: 12
      ref: 8
      will: 5
      scores: {str: 25, dex: 17, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: -5
      move_silently: 3
      melee: bite +15 (2d8+10 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 20 or 2d6 Str, and again a minute later
        Web (8/day): touch +11, 50 ft; stuck fast until Escape Artist DC 20 or Str DC 24
      treasure: none
      tactics: Seals the way out with silk, then bites.

    colossal-monstrous-spider:
      size: Colossal
      cr: 11
      hit_dice: 32d8+64
      hp: 208
      init: 2
      speed: 30 ft, climb 20 ft
      ac: 22
      touch: 4
      flat_footed: 20
      grapple: 50
      space: 40
      reach: 30
      fort: 20
      ref: 12
      will: 10
      scores: {str: 31, dex: 15, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 7
      hide: -10
      move_silently: 2
      melee: bite +26 (4d6+15 plus poison)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 28 or 2d8 Str, and again a minute later
        Web (8/day): touch +18, 50 ft; stuck fast until Escape Artist DC 28 or Str DC 32
      treasure: none
      tactics: Lowers itself onto the whole party.

    giant-worker-ant:
      size: Medium
      cr: 1
      hit_dice: 2d8
      hp: 9
      init: 0
      speed: 50 ft, climb 20 ft
      ac: 17
      touch: 10
      flat_footed: 17
      grapple: 1
      fort: 3
      ref: 0
      will: 0
      scores: {str: 10, dex: 10, con: 10, wis: 11, cha: 9}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 0
      melee: bite +1 (1d6)
      senses: scent
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Drags food home; fights only if blocked.

    giant-soldier-ant:
      size: Medium
      cr: 2
      hit_dice: 2d8+2
      hp: 11
      init: 0
      speed: 50 ft, climb 20 ft
      ac: 17
      touch: 10
      flat_footed: 17
      grapple: 3
      fort: 4
      ref: 0
      will: 1
      scores: {str: 14, dex: 10, con: 13, wis: 13, cha: 11}
      listen: 1
      spot: 1
      hide: 0
      move_silently: 0
      melee: bite +3 (2d4+3)
      senses: scent
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple
        Sting: +3 against a held foe (1d4+1 plus 1d4 acid)
      treasure: none
      tactics: Grips an intruder and stings.

    giant-queen-ant:
      size: Large
      cr: 2
      hit_dice: 4d8+4
      hp: 22
      init: -1
      speed: 40 ft
      ac: 17
      touch: 8
      flat_footed: 17
      grapple: 10
      space: 10
      fort: 5
      ref: 0
      will: 2
      scores: {str: 16, dex: 9, con: 13, wis: 13, cha: 11}
      listen: 1
      spot: 1
      hide: -5
      move_silently: -1
      melee: bite +5 (2d6+4)
      senses: scent
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Stays by her eggs and bites.

    giant-bee:
      size: Medium
      cr: 1
      hit_dice: 3d8
      hp: 13
      init: 2
      speed: 20 ft, fly 80 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 2
      fort: 3
      ref: 3
      will: 2
      scores: {str: 11, dex: 14, con: 11, wis: 12, cha: 9}
      listen: 1
      spot: 5
      hide: 2
      move_silently: 2
      melee: sting +2 (1d4 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 11 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Stings once, and dies of it.

    giant-wasp:
      size: Large
      cr: 3
      hit_dice: 5d8+10
      hp: 32
      init: 1
      speed: 20 ft, fly 60 ft
      ac: 14
      touch: 10
      flat_footed: 13
      grapple: 11
      space: 10
      fort: 6
      ref: 2
      will: 2
      scores: {str: 18, dex: 12, con: 14, wis: 13, cha: 11}
      listen: 1
      spot: 9
      hide: -3
      move_silently: 1
      melee: sting +6 (1d3+6 plus poison)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Poison: Fort DC 14 or 1d6 Dex, and again a minute later
      treasure: none
      tactics: Stings one foe and carries it off.

    giant-fire-beetle:
      size: Small
      cr: 1/3
      hit_dice: 1d8
      hp: 4
      init: 0
      speed: 30 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: -4
      fort: 2
      ref: 0
      will: 0
      scores: {str: 10, dex: 11, con: 11, wis: 10, cha: 7}
      listen: 0
      spot: 0
      hide: 4
      move_silently: 0
      melee: bite +1 (2d4)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Glands: light a 10 ft radius for 1d6 days after death
      treasure: none
      tactics: Bites only when crowded.

    giant-bombardier-beetle:
      size: Medium
      cr: 2
      hit_dice: 2d8+4
      hp: 13
      init: 0
      speed: 30 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 2
      fort: 5
      ref: 0
      will: 0
      scores: {str: 13, dex: 10, con: 14, wis: 10, cha: 9}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 0
      melee: bite +2 (1d4+1)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Acid spray: 10 ft cone, Fort DC 13 or 1d4+2 acid
      treasure: none
      leanings: [special]
      tactics: Turns its back and sprays.

    giant-stag-beetle:
      size: Large
      cr: 4
      hit_dice: 7d8+21
      hp: 52
      init: 0
      speed: 20 ft
      ac: 19
      touch: 9
      flat_footed: 19
      grapple: 15
      space: 10
      fort: 8
      ref: 2
      will: 2
      scores: {str: 23, dex: 10, con: 17, wis: 10, cha: 9}
      listen: 0
      spot: 0
      hide: -4
      move_silently: 0
      melee: bite +10 (4d6+9)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Trample: 2d8+3 to smaller foes it runs over (Reflex DC 19 half)
      treasure: none
      tactics: Barges through the middle of the party.

    giant-praying-mantis:
      size: Large
      cr: 3
      hit_dice: 4d8+8
      hp: 26
      init: -1
      speed: 20 ft, fly 40 ft
      ac: 14
      touch: 8
      flat_footed: 14
      grapple: 11
      space: 10
      reach: 4
      fort: 6
      ref: 0
      will: 3
      scores: {str: 19, dex: 8, con: 15, wis: 14, cha: 11}
      listen: 2
      spot: 6
      hide: -1
      move_silently: -1
      melee: claws +6 (1d8+4) and bite +1 (1d6+2)
      senses: darkvision 60 ft
      defences: immune to mind effects
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Stands still until prey is in reach.

    spider-swarm:
      size: Diminutive
      cr: 1
      hit_dice: 2d8
      hp: 9
      init: 3
      speed: 20 ft, climb 20 ft
      ac: 17
      touch: 17
      flat_footed: 14
      space: 10
      reach: 0
      fort: 3
      ref: 3
      will: 0
      scores: {str: 1, dex: 17, con: 10, wis: 10, cha: 2}
      listen: 4
      spot: 4
      hide: 15
      move_silently: 3
      melee: hits all in its space (1d6 plus poison)
      senses: tremorsense 30 ft, darkvision 60 ft
      defences: immune to weapons, mind effects, criticals, single-target spells; +50% damage from area attacks
      specials:
        Distraction: "start a turn inside it: Fort DC 11 or only move that round"
        Poison: Fort DC 11 or 1d3 Str, and again a minute later
      treasure: none
      tactics: Flows over the nearest warm body.

    centipede-swarm:
      size: Diminutive
      cr: 4
      hit_dice: 9d8-9
      hp: 31
      init: 4
      speed: 20 ft, climb 20 ft
      ac: 18
      touch: 18
      flat_footed: 14
      space: 10
      reach: 0
      fort: 5
      ref: 7
      will: 3
      scores: {str: 1, dex: 19, con: 8, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 16
      move_silently: 4
      melee: hits all in its space (2d6 plus poison)
      senses: tremorsense 30 ft, darkvision 60 ft
      defences: immune to weapons, mind effects, criticals, single-target spells; +50% damage from area attacks
      specials:
        Distraction: "start a turn inside it: Fort DC 13 or only move that round"
        Poison: Fort DC 13 or 1d4 Dex, and again a minute later
      treasure: none
      tactics: Boils out of cracks and follows one foe.

    locust-swarm:
      size: Diminutive
      cr: 3
      hit_dice: 6d8-6
      hp: 21
      init: 4
      speed: 10 ft, fly 30 ft
      ac: 18
      touch: 18
      flat_footed: 14
      space: 10
      reach: 0
      fort: 4
      ref: 6
      will: 2
      scores: {str: 1, dex: 19, con: 8, wis: 10, cha: 2}
      listen: 4
      spot: 4
      hide: 16
      move_silently: 4
      melee: hits all in its space (2d6)
      senses: darkvision 60 ft
      defences: immune to weapons, mind effects, criticals, single-target spells; +50% damage from area attacks
      specials:
        Distraction: "start a turn inside it: Fort DC 12 or only move that round"
      treasure: none
      tactics: Settles on whoever carries food.

    hellwasp-swarm:
      size: Diminutive
      alignment: LE
      cr: 8
      hit_dice: 12d10+27
      hp: 93
      init: 10
      speed: 5 ft, fly 40 ft
      ac: 20
      touch: 20
      flat_footed: 14
      space: 10
      reach: 0
      fort: 10
      ref: 14
      will: 7
      scores: {str: 1, dex: 22, con: 14, int: 6, wis: 13, cha: 9}
      listen: 10
      spot: 10
      hide: 19
      move_silently: 6
      melee: hits all in its space (3d6 plus poison)
      senses: darkvision 60 ft
      defences: DR 10/magic; immune to weapons, criticals, single-target spells; resists fire 10; +50% damage from area attacks
      specials:
        Distraction: "start a turn inside it: Fort DC 18 or only move that round"
        Poison: Fort DC 18 or 1d6 Dex, and again a minute later
        Inhabit: enters a helpless body and works it like a puppet, dealing 2d4 Con an hour
      treasure: none
      tactics: Smothers a caster first.

    giant-tick:
      original: true
      size: Small
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: 0
      speed: 10 ft, climb 10 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: -2
      fort: 5
      ref: 0
      will: 0
      scores: {str: 12, dex: 10, con: 14, wis: 10, cha: 2}
      listen: 0
      spot: 4
      hide: 8
      move_silently: 4
      melee: bite +3 (1d4+1)
      senses: darkvision 60 ft, scent
      defences: immune to mind effects
      specials:
        Blood drain: after a bite, 1 Con a round until pulled off (Str DC 13) or burnt
        Disease: Fort DC 13 or, after 1d3 days, 1d3 Dex and 1d3 Con daily
      treasure: none
      leanings: [special]
      tactics: Drops from above and hangs on.
