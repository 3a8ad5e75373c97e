creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    dire-rat:
      size: Small
      cr: 1/3
      hit_dice: 1d8+1
      hp: 5
      init: 3
      speed: 40 ft, climb 20 ft
      ac: 15
      touch: 14
      flat_footed: 12
      grapple: -4
      fort: 3
      ref: 5
      will: 3
      scores: {str: 10, dex: 17, con: 12, int: 1, wis: 12, cha: 4}
      listen: 4
      spot: 4
      hide: 8
      move_silently: 4
      melee: bite +4 (1d4 plus disease)
      senses: low-light vision, scent
      specials:
        Disease: Fort DC 11 or, after 1d3 days, 1d3 Dex and 1d3 Con daily
      treasure: none
      tactics: Bites in a pack; flees fire.

    rat:
      size: Tiny
      cr: 1/8
      hit_dice: 1d2
      hp: 1
      init: 2
      speed: 15 ft, climb 15 ft, swim 15 ft
      ac: 14
      touch: 14
      flat_footed: 12
      grapple: -12
      space: 2.5
      reach: 0
      fort: 2
      ref: 4
      will: 1
      scores: {str: 2, dex: 15, con: 10, int: 2, wis: 12, cha: 2}
      listen: 1
      spot: 1
      hide: 14
      move_silently: 10
      melee: bite +4 (1d3-4)
      senses: low-light vision, scent
      treasure: none
      tactics: Nips only when cornered.

    rat-swarm:
      size: Tiny
      cr: 2
      hit_dice: 4d8
      hp: 13
      init: 2
      speed: 15 ft, climb 15 ft
      ac: 14
      touch: 14
      flat_footed: 12
      space: 10
      reach: 0
      fort: 4
      ref: 6
      will: 2
      scores: {str: 2, dex: 15, con: 10, int: 2, wis: 12, cha: 2}
      listen: 6
      spot: 7
      hide: 14
      move_silently: 2
      melee: hits all in its space (1d6 plus disease)
      senses: low-light vision, scent
      defences: half damage from blades and points; immune to criticals, single-target spells; +50% damage from area attacks
      specials:
        Distraction: "start a turn inside it: Fort DC 12 or only move that round"
        Disease: Fort DC 12 or, after 1d3 days, 1d3 Dex and 1d3 Con daily
      treasure: none
      tactics: Pours over the nearest; parts round fire.

    bat-swarm:
      size: Diminutive
      cr: 2
      hit_dice: 3d8
      hp: 13
      init: 2
      speed: 5 ft, fly 40 ft
      ac: 16
      touch: 14
      flat_footed: 12
      space: 10
      reach: 0
      fort: 3
      ref: 7
      will: 3
      scores: {str: 3, dex: 15, con: 10, int: 2, wis: 14, cha: 4}
      listen: 11
      spot: 11
      hide: 14
      move_silently: 2
      melee: hits all in its space (1d6)
      senses: blindsense 20 ft
      defences: immune to weapons, criticals, single-target spells; +50% damage from area attacks
      specials:
        Distraction: "start a turn inside it: Fort DC 11 or only move that round"
        Wounding: victims bleed 1 hp a round until healed (Heal DC 10)
      treasure: none
      tactics: Mobs whoever holds the light.

    dire-bat:
      size: Large
      cr: 2
      hit_dice: 4d8+12
      hp: 30
      init: 6
      speed: 20 ft, fly 40 ft
      ac: 20
      touch: 15
      flat_footed: 14
      grapple: 10
      space: 10
      fort: 7
      ref: 10
      will: 6
      scores: {str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6}
      listen: 12
      spot: 8
      hide: 4
      move_silently: 11
      melee: bite +5 (1d8+4)
      senses: blindsense 40 ft
      treasure: none
      tactics: Swoops on the rearmost.

    cat:
      size: Tiny
      cr: 1/4
      hit_dice: 1d4
      hp: 2
      init: 2
      speed: 30 ft
      ac: 14
      touch: 14
      flat_footed: 12
      grapple: -12
      space: 2.5
      reach: 0
      fort: 2
      ref: 4
      will: 1
      scores: {str: 3, dex: 15, con: 10, int: 2, wis: 12, cha: 7}
      listen: 3
      spot: 3
      hide: 14
      move_silently: 6
      melee: 2 claws +4 (1d2-4) and bite -1 (1d3-4)
      senses: low-light vision, scent
      treasure: none
      tactics: Scratches and bolts.

    raven:
      size: Tiny
      cr: 1/6
      hit_dice: 1d2
      hp: 1
      init: 2
      speed: 10 ft, fly 40 ft
      ac: 14
      touch: 14
      flat_footed: 12
      grapple: -13
      space: 2.5
      reach: 0
      fort: 2
      ref: 4
      will: 2
      scores: {str: 1, dex: 15, con: 10, int: 2, wis: 14, cha: 6}
      listen: 3
      spot: 5
      hide: 10
      move_silently: 2
      melee: claws +4 (1d2-5)
      senses: low-light vision
      treasure: none
      tactics: Pecks once and flaps out of reach.

    hawk:
      size: Tiny
      cr: 1/3
      hit_dice: 1d8
      hp: 4
      init: 3
      speed: 10 ft, fly 60 ft
      ac: 17
      touch: 15
      flat_footed: 14
      grapple: -10
      space: 2.5
      reach: 0
      fort: 2
      ref: 5
      will: 2
      scores: {str: 6, dex: 17, con: 10, int: 2, wis: 14, cha: 6}
      listen: 2
      spot: 14
      hide: 11
      move_silently: 3
      melee: talons +5 (1d4-2)
      senses: low-light vision
      treasure: none
      tactics: Stoops at the face, then climbs.

    eagle:
      size: Small
      cr: 1/2
      hit_dice: 1d8+1
      hp: 5
      init: 2
      speed: 10 ft, fly 80 ft
      ac: 14
      touch: 13
      flat_footed: 12
      grapple: -4
      fort: 3
      ref: 4
      will: 2
      scores: {str: 10, dex: 15, con: 12, int: 2, wis: 14, cha: 6}
      listen: 2
      spot: 14
      hide: 6
      move_silently: 2
      melee: 2 talons +3 (1d4) and bite -2 (1d4)
      senses: low-light vision
      treasure: none
      tactics: Dives to defend its nest.

    giant-eagle:
      size: Large
      alignment: NG
      cr: 3
      hit_dice: 4d10+4
      hp: 26
      init: 3
      speed: 10 ft, fly 80 ft
      ac: 15
      touch: 12
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 5
      ref: 7
      will: 3
      scores: {str: 18, dex: 17, con: 12, int: 10, wis: 14, cha: 10}
      listen: 6
      spot: 15
      hide: -1
      move_silently: 3
      melee: 2 claws +7 (1d6+4) and bite +2 (1d8+2)
      senses: low-light vision
      specials:
        Evasion: no damage on a Reflex save
      treasure: none
      tactics: Dives, rakes and climbs away.

    giant-owl:
      size: Large
      alignment: NG
      cr: 3
      hit_dice: 4d10+4
      hp: 26
      init: 3
      speed: 10 ft, fly 70 ft
      ac: 15
      touch: 12
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 5
      ref: 7
      will: 3
      scores: {str: 18, dex: 17, con: 12, int: 10, wis: 14, cha: 10}
      listen: 17
      spot: 10
      hide: -1
      move_silently: 8
      melee: 2 claws +7 (1d6+4) and bite +2 (1d8+2)
      senses: low-light vision
      treasure: none
      tactics: Glides in from behind.

    dog:
      size: Small
      cr: 1/3
      hit_dice: 1d8+2
      hp: 6
      init: 3
      speed: 40 ft
      ac: 15
      touch: 14
      flat_footed: 12
      grapple: -3
      fort: 4
      ref: 5
      will: 1
      scores: {str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
      listen: 5
      spot: 5
      hide: 7
      move_silently: 3
      melee: bite +2 (1d4+1)
      senses: low-light vision, scent
      treasure: none
      tactics: Snaps at heels; runs if hurt.

    guard-dog:
      size: Medium
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: 2
      speed: 40 ft
      ac: 16
      touch: 12
      flat_footed: 14
      grapple: 3
      fort: 5
      ref: 5
      will: 1
      scores: {str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
      listen: 5
      spot: 5
      hide: 2
      move_silently: 2
      melee: bite +3 (1d6+3)
      senses: low-light vision, scent
      treasure: none
      tactics: Barks, then goes for the first through the door.

    wolf:
      size: Medium
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: 2
      speed: 50 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 2
      fort: 5
      ref: 5
      will: 1
      scores: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
      listen: 3
      spot: 3
      hide: 2
      move_silently: 3
      melee: bite +3 (1d6+1)
      senses: low-light vision, scent
      specials:
        Trip: free attempt at +1 after a bite
      treasure: none
      tactics: One harries in front while the rest circle.

    dire-wolf:
      size: Large
      cr: 3
      hit_dice: 6d8+18
      hp: 45
      init: 2
      speed: 50 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 15
      space: 10
      fort: 8
      ref: 7
      will: 6
      scores: {str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
      listen: 7
      spot: 7
      hide: 0
      move_silently: 4
      melee: bite +11 (1d8+10)
      senses: low-light vision, scent
      specials:
        Trip: free attempt at +11 after a bite
      treasure: none
      tactics: Drags a foe down and stands over it.

    badger:
      size: Small
      cr: 1/2
      hit_dice: 1d8+2
      hp: 6
      init: 3
      speed: 30 ft, burrow 10 ft
      ac: 15
      touch: 14
      flat_footed: 12
      grapple: -5
      fort: 4
      ref: 5
      will: 1
      scores: {str: 8, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
      listen: 3
      spot: 3
      hide: 7
      move_silently: 3
      melee: 2 claws +4 (1d2-1) and bite -1 (1d3-1)
      senses: low-light vision, scent
      specials:
        Rage: once hurt, +2 to hit and damage, -2 AC
      treasure: none
      tactics: Ignores all who leave its sett alone.

    dire-badger:
      size: Medium
      cr: 2
      hit_dice: 3d8+15
      hp: 28
      init: 3
      speed: 30 ft, burrow 10 ft
      ac: 16
      touch: 13
      flat_footed: 13
      grapple: 4
      fort: 7
      ref: 6
      will: 4
      scores: {str: 14, dex: 17, con: 19, int: 2, wis: 12, cha: 10}
      listen: 6
      spot: 6
      hide: 3
      move_silently: 3
      melee: 2 claws +4 (1d4+2) and bite -1 (1d6+1)
      senses: low-light vision, scent
      specials:
        Rage: once hurt, +2 to hit and damage, -2 AC
      treasure: none
      tactics: Bursts from its burrow and never lets up.

    wolverine:
      size: Medium
      cr: 2
      hit_dice: 3d8+15
      hp: 28
      init: 2
      speed: 30 ft, burrow 10 ft, climb 10 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 4
      fort: 7
      ref: 5
      will: 2
      scores: {str: 14, dex: 15, con: 19, int: 2, wis: 12, cha: 10}
      listen: 6
      spot: 6
      hide: 2
      move_silently: 2
      melee: 2 claws +4 (1d4+2) and bite -1 (1d6+1)
      senses: low-light vision, scent
      specials:
        Rage: once hurt, +2 to hit and damage, -2 AC
      treasure: none
      tactics: Attacks anything near its kill.

    dire-wolverine:
      size: Large
      cr: 4
      hit_dice: 5d8+23
      hp: 45
      init: 3
      speed: 30 ft, climb 10 ft
      ac: 16
      touch: 12
      flat_footed: 13
      grapple: 13
      space: 10
      fort: 8
      ref: 7
      will: 5
      scores: {str: 22, dex: 17, con: 19, int: 2, wis: 12, cha: 10}
      listen: 7
      spot: 7
      hide: -1
      move_silently: 3
      melee: 2 claws +8 (1d6+6) and bite +3 (1d8+3)
      senses: low-light vision, scent
      specials:
        Rage: once hurt, +2 to hit and damage, -2 AC
      treasure: none
      tactics: Fears nothing and fights to the death.

    dire-weasel:
      size: Medium
      cr: 2
      hit_dice: 3d8
      hp: 13
      init: 4
      speed: 40 ft
      ac: 16
      touch: 14
      flat_footed: 12
      grapple: 4
      fort: 3
      ref: 7
      will: 4
      scores: {str: 14, dex: 19, con: 10, int: 2, wis: 12, cha: 11}
      listen: 3
      spot: 5
      hide: 8
      move_silently: 8
      melee: bite +6 (1d6+3)
      senses: low-light vision, scent
      specials:
        Latch: after a bite, drains 1d4 Con a round at AC 12 until pinned or killed
      treasure: none
      tactics: Latches on and drinks.

    boar:
      size: Medium
      cr: 2
      hit_dice: 3d8+12
      hp: 25
      init: 0
      speed: 40 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 4
      fort: 6
      ref: 3
      will: 2
      scores: {str: 15, dex: 10, con: 17, int: 2, wis: 13, cha: 4}
      listen: 7
      spot: 5
      hide: 0
      move_silently: 0
      melee: gore +4 (1d8+3)
      senses: low-light vision, scent
      specials:
        Ferocity: fights on until -10 hp
      treasure: none
      tactics: Charges the nearest.

    dire-boar:
      size: Large
      cr: 4
      hit_dice: 7d8+21
      hp: 52
      init: 0
      speed: 40 ft
      ac: 15
      touch: 9
      flat_footed: 15
      grapple: 17
      space: 10
      fort: 8
      ref: 5
      will: 8
      scores: {str: 27, dex: 10, con: 17, int: 2, wis: 13, cha: 8}
      listen: 8
      spot: 8
      hide: -4
      move_silently: 0
      melee: gore +12 (1d8+12)
      senses: low-light vision, scent
      specials:
        Ferocity: fights on until -10 hp
      treasure: none
      tactics: Charges and gores until it drops.

    black-bear:
      size: Medium
      cr: 2
      hit_dice: 3d8+6
      hp: 19
      init: 1
      speed: 40 ft
      ac: 13
      touch: 11
      flat_footed: 12
      grapple: 6
      fort: 5
      ref: 4
      will: 2
      scores: {str: 19, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
      listen: 4
      spot: 4
      hide: 1
      move_silently: 1
      melee: 2 claws +6 (1d4+4) and bite +1 (1d6+2)
      senses: low-light vision, scent
      treasure: none
      tactics: Wants the rations; leaves if badly hurt.

    brown-bear:
      size: Large
      cr: 4
      hit_dice: 6d8+24
      hp: 51
      init: 1
      speed: 40 ft
      ac: 15
      touch: 10
      flat_footed: 14
      grapple: 16
      space: 10
      fort: 9
      ref: 6
      will: 3
      scores: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
      listen: 4
      spot: 7
      hide: -3
      move_silently: 1
      melee: 2 claws +11 (1d8+8) and bite +6 (2d6+4)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Mauls one foe at a time.

    polar-bear:
      size: Large
      cr: 4
      hit_dice: 8d8+32
      hp: 68
      init: 1
      speed: 40 ft, swim 30 ft
      ac: 15
      touch: 10
      flat_footed: 14
      grapple: 18
      space: 10
      fort: 10
      ref: 7
      will: 3
      scores: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
      listen: 5
      spot: 7
      hide: -2
      move_silently: 1
      melee: 2 claws +13 (1d8+8) and bite +8 (2d6+4)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Stalks the last in line.

    dire-bear:
      size: Large
      cr: 7
      hit_dice: 12d8+51
      hp: 105
      init: 1
      speed: 40 ft
      ac: 17
      touch: 10
      flat_footed: 16
      grapple: 23
      space: 10
      fort: 12
      ref: 9
      will: 9
      scores: {str: 31, dex: 13, con: 19, int: 2, wis: 12, cha: 10}
      listen: 10
      spot: 10
      hide: -3
      move_silently: 1
      melee: 2 claws +19 (2d4+10) and bite +13 (2d8+5)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Pins one foe and ignores the rest.

    ape:
      size: Large
      cr: 2
      hit_dice: 4d8+11
      hp: 29
      init: 2
      speed: 30 ft, climb 30 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 12
      space: 10
      reach: 10
      fort: 6
      ref: 6
      will: 2
      scores: {str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
      listen: 6
      spot: 6
      hide: -2
      move_silently: 2
      melee: 2 claws +7 (1d6+5) and bite +2 (1d6+2)
      senses: low-light vision, scent
      treasure: none
      tactics: Beats its chest, then charges those who stay.

    baboon:
      size: Medium
      cr: 1/2
      hit_dice: 1d8+1
      hp: 5
      init: 2
      speed: 40 ft, climb 30 ft
      ac: 13
      touch: 12
      flat_footed: 11
      grapple: 2
      fort: 3
      ref: 4
      will: 1
      scores: {str: 15, dex: 14, con: 12, int: 2, wis: 12, cha: 4}
      listen: 5
      spot: 5
      hide: 2
      move_silently: 2
      melee: bite +2 (1d6+3)
      senses: low-light vision, scent
      treasure: none
      tactics: Mobs the smallest, shrieking.

    dire-ape:
      size: Large
      cr: 3
      hit_dice: 5d8+13
      hp: 35
      init: 2
      speed: 30 ft, climb 15 ft
      ac: 15
      touch: 11
      flat_footed: 13
      grapple: 13
      space: 10
      reach: 10
      fort: 6
      ref: 6
      will: 5
      scores: {str: 22, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
      listen: 5
      spot: 6
      hide: -2
      move_silently: 4
      melee: 2 claws +8 (1d6+6) and bite +3 (1d8+3)
      senses: low-light vision, scent
      specials:
        Rend: 2d6+9 more if two claws hit one foe
      treasure: none
      tactics: Drops from above and tears.

    leopard:
      size: Medium
      cr: 2
      hit_dice: 3d8+6
      hp: 19
      init: 4
      speed: 40 ft, climb 20 ft
      ac: 15
      touch: 14
      flat_footed: 11
      grapple: 5
      fort: 5
      ref: 7
      will: 2
      scores: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}
      listen: 6
      spot: 6
      hide: 8
      move_silently: 8
      melee: bite +6 (1d6+3) and 2 claws +1 (1d3+1)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
        Pounce: full attack on a charge, with 2 rakes (1d3+1) at its claw bonus
      treasure: none
      tactics: Springs from a ledge.

    lion:
      size: Large
      cr: 3
      hit_dice: 5d8+10
      hp: 32
      init: 3
      speed: 40 ft
      ac: 15
      touch: 12
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 6
      ref: 7
      will: 2
      scores: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
      listen: 5
      spot: 5
      hide: 3
      move_silently: 11
      melee: 2 claws +7 (1d4+5) and bite +2 (1d8+2)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
        Pounce: full attack on a charge, with 2 rakes (1d4+2) at its claw bonus
      treasure: none
      tactics: Creeps close, then springs.

    dire-lion:
      size: Large
      cr: 5
      hit_dice: 8d8+24
      hp: 60
      init: 2
      speed: 40 ft
      ac: 15
      touch: 11
      flat_footed: 13
      grapple: 17
      space: 10
      fort: 9
      ref: 8
      will: 7
      scores: {str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
      listen: 7
      spot: 7
      hide: 2
      move_silently: 5
      melee: 2 claws +13 (1d6+7) and bite +7 (1d8+3)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
        Pounce: full attack on a charge, with 2 rakes (1d6+3) at its claw bonus
      treasure: none
      tactics: Springs on the smallest.

    tiger:
      size: Large
      cr: 4
      hit_dice: 6d8+18
      hp: 45
      init: 2
      speed: 40 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 14
      space: 10
      fort: 8
      ref: 7
      will: 3
      scores: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}
      listen: 3
      spot: 3
      hide: 3
      move_silently: 9
      melee: 2 claws +9 (1d8+6) and bite +4 (2d6+3)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
        Pounce: full attack on a charge, with 2 rakes (1d8+3) at its claw bonus
      treasure: none
      tactics: Springs from behind.

    dire-tiger:
      size: Large
      cr: 8
      hit_dice: 16d8+48
      hp: 120
      init: 2
      speed: 40 ft
      ac: 17
      touch: 11
      flat_footed: 15
      grapple: 24
      space: 10
      fort: 13
      ref: 12
      will: 11
      scores: {str: 27, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
      listen: 6
      spot: 7
      hide: 7
      move_silently: 11
      melee: 2 claws +20 (2d4+8) and bite +14 (2d6+4)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
        Pounce: full attack on a charge, with 2 rakes (2d4+4) at its claw bonus
      treasure: none
      tactics: Pounces and holds on.

    giant-lynx:
      original: true
      size: Medium
      cr: 2
      hit_dice: 3d10+3
      hp: 19
      init: 3
      speed: 40 ft, climb 20 ft
      ac: 15
      touch: 13
      flat_footed: 12
      grapple: 5
      fort: 4
      ref: 6
      will: 2
      scores: {str: 14, dex: 17, con: 12, int: 10, wis: 13, cha: 10}
      listen: 6
      spot: 6
      hide: 12
      move_silently: 10
      melee: 2 claws +6 (1d4+2) and bite +1 (1d6+1)
      senses: darkvision 60 ft, scent
      specials:
        Pounce: full attack on a charge
      treasure: none
      leanings: [sneak]
      tactics: Springs from hiding; talks if cornered.

    giant-lizard:
      size: Medium
      cr: 2
      hit_dice: 3d8+9
      hp: 22
      init: 2
      speed: 30 ft, swim 30 ft
      ac: 15
      touch: 12
      flat_footed: 13
      grapple: 5
      fort: 8
      ref: 5
      will: 2
      scores: {str: 17, dex: 15, con: 17, int: 1, wis: 12, cha: 2}
      listen: 4
      spot: 4
      hide: 6
      move_silently: 6
      melee: bite +5 (1d8+4)
      senses: low-light vision
      treasure: none
      tactics: Basks until something edible comes close.

    crocodile:
      size: Medium
      cr: 2
      hit_dice: 3d8+9
      hp: 22
      init: 1
      speed: 20 ft, swim 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 6
      fort: 6
      ref: 4
      will: 2
      scores: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}
      listen: 4
      spot: 4
      hide: 7
      move_silently: 1
      melee: bite +6 (1d8+6)
      senses: low-light vision
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Seizes a leg and backs toward water.

    giant-crocodile:
      size: Huge
      cr: 4
      hit_dice: 7d8+28
      hp: 59
      init: 1
      speed: 20 ft, swim 30 ft
      ac: 16
      touch: 9
      flat_footed: 15
      grapple: 21
      space: 15
      reach: 10
      fort: 9
      ref: 6
      will: 3
      scores: {str: 27, dex: 12, con: 19, int: 1, wis: 12, cha: 2}
      listen: 5
      spot: 5
      hide: 1
      move_silently: 1
      melee: bite +11 (2d8+12)
      senses: low-light vision
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Lies like a log, then lunges.

    constrictor-snake:
      size: Medium
      cr: 2
      hit_dice: 3d8+6
      hp: 19
      init: 3
      speed: 20 ft, climb 20 ft, swim 20 ft
      ac: 15
      touch: 13
      flat_footed: 12
      grapple: 5
      fort: 4
      ref: 6
      will: 2
      scores: {str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
      listen: 7
      spot: 7
      hide: 10
      move_silently: 3
      melee: bite +5 (1d3+4)
      senses: scent
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d3+4
      treasure: none
      tactics: Drops on one foe and squeezes.

    giant-constrictor-snake:
      size: Huge
      cr: 5
      hit_dice: 11d8+14
      hp: 63
      init: 3
      speed: 20 ft, climb 20 ft, swim 20 ft
      ac: 15
      touch: 11
      flat_footed: 12
      grapple: 23
      space: 15
      reach: 10
      fort: 8
      ref: 10
      will: 4
      scores: {str: 25, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
      listen: 9
      spot: 9
      hide: 10
      move_silently: 3
      melee: bite +13 (1d8+10)
      senses: scent
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d8+10
      treasure: none
      tactics: Crushes one victim and drags it off.

    tiny-viper:
      size: Tiny
      cr: 1/3
      hit_dice: 1d2
      hp: 1
      init: 3
      speed: 15 ft, climb 15 ft, swim 15 ft
      ac: 17
      touch: 15
      flat_footed: 14
      grapple: -11
      space: 2.5
      reach: 0
      fort: 2
      ref: 5
      will: 1
      scores: {str: 4, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
      listen: 6
      spot: 6
      hide: 15
      move_silently: 3
      melee: bite +5 (1 plus poison)
      senses: scent
      specials:
        Poison: Fort DC 10 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Strikes at a reaching hand.

    small-viper:
      size: Small
      cr: 1/2
      hit_dice: 1d8
      hp: 4
      init: 3
      speed: 20 ft, climb 20 ft, swim 20 ft
      ac: 17
      touch: 14
      flat_footed: 14
      grapple: -6
      fort: 2
      ref: 5
      will: 1
      scores: {str: 6, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
      listen: 7
      spot: 7
      hide: 11
      move_silently: 3
      melee: bite +4 (1d2-2 plus poison)
      senses: scent
      specials:
        Poison: Fort DC 10 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Hisses, strikes and withdraws.

    medium-viper:
      size: Medium
      cr: 1
      hit_dice: 2d8
      hp: 9
      init: 3
      speed: 20 ft, climb 20 ft, swim 20 ft
      ac: 16
      touch: 13
      flat_footed: 13
      grapple: 0
      fort: 3
      ref: 6
      will: 1
      scores: {str: 8, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
      listen: 5
      spot: 5
      hide: 12
      move_silently: 3
      melee: bite +4 (1d4-1 plus poison)
      senses: scent
      specials:
        Poison: Fort DC 11 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Strikes whoever moves first.

    large-viper:
      size: Large
      cr: 2
      hit_dice: 3d8
      hp: 13
      init: 7
      speed: 20 ft, climb 20 ft, swim 20 ft
      ac: 15
      touch: 12
      flat_footed: 12
      grapple: 6
      space: 10
      fort: 3
      ref: 6
      will: 2
      scores: {str: 10, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
      listen: 5
      spot: 6
      hide: 8
      move_silently: 3
      melee: bite +4 (1d4 plus poison)
      senses: scent
      specials:
        Poison: Fort DC 11 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Bites, then waits for the venom.

    huge-viper:
      size: Huge
      cr: 3
      hit_dice: 6d8+6
      hp: 33
      init: 6
      speed: 20 ft, climb 20 ft, swim 20 ft
      ac: 15
      touch: 10
      flat_footed: 15
      grapple: 15
      space: 15
      reach: 10
      fort: 6
      ref: 7
      will: 3
      scores: {str: 16, dex: 15, con: 13, int: 1, wis: 12, cha: 2}
      listen: 7
      spot: 7
      hide: 3
      move_silently: 2
      melee: bite +6 (1d6+4 plus poison)
      senses: scent
      specials:
        Poison: Fort DC 14 or 1d6 Con, and again a minute later
      treasure: none
      tactics: Strikes over the front rank.

    giant-frog:
      original: true
      size: Medium
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: 1
      speed: 30 ft, swim 30 ft
      ac: 13
      touch: 11
      flat_footed: 12
      grapple: 3
      fort: 5
      ref: 4
      will: 0
      scores: {str: 14, dex: 13, con: 14, int: 1, wis: 10, cha: 6}
      listen: 3
      spot: 3
      hide: 7
      move_silently: 1
      melee: bite +3 (1d6+3)
      senses: low-light vision
      specials:
        Tongue: touch +2 at 15 ft; winning a grapple check drags the foe to its mouth
      treasure: none
      leanings: [special]
      tactics: Tongues the smallest; hops off if burnt.

    giant-toad:
      original: true
      size: Large
      cr: 3
      hit_dice: 4d8+12
      hp: 30
      init: 0
      speed: 20 ft
      ac: 14
      touch: 9
      flat_footed: 14
      grapple: 11
      space: 10
      fort: 7
      ref: 4
      will: 2
      scores: {str: 18, dex: 10, con: 16, int: 1, wis: 12, cha: 6}
      listen: 4
      spot: 5
      hide: 4
      move_silently: 0
      melee: bite +6 (1d8+6 plus poison)
      senses: low-light vision
      specials:
        Poison: Fort DC 15 or 1d4 Str, and again a minute later
        Grab: a bite starts a free grapple
        Swallow: "a grapple check gulps a held foe: 1d6+2 and 1d4 acid a round; 10 damage to AC 12 cuts a way out"
      treasure: none
      leanings: [special]
      tactics: Sits like a stone, then gulps.

    deinonychus:
      size: Large
      cr: 3
      hit_dice: 4d8+16
      hp: 34
      init: 2
      speed: 60 ft
      ac: 16
      touch: 11
      flat_footed: 14
      grapple: 11
      space: 10
      fort: 8
      ref: 6
      will: 2
      scores: {str: 19, dex: 15, con: 19, int: 2, wis: 12, cha: 10}
      listen: 10
      spot: 10
      hide: 8
      move_silently: 2
      melee: talons +6 (2d6+4), 2 foreclaws +1 (1d3+2) and bite +1 (2d4+2)
      senses: low-light vision, scent
      specials:
        Pounce: full attack on a charge
      treasure: none
      tactics: Leaps on one foe with the pack.

    megaraptor:
      size: Huge
      cr: 6
      hit_dice: 8d8+43
      hp: 79
      init: 2
      speed: 60 ft
      ac: 16
      touch: 10
      flat_footed: 14
      grapple: 19
      space: 15
      reach: 10
      fort: 10
      ref: 8
      will: 4
      scores: {str: 21, dex: 15, con: 21, int: 2, wis: 15, cha: 10}
      listen: 12
      spot: 12
      hide: 5
      move_silently: 2
      melee: talons +9 (2d8+5), 2 foreclaws +4 (1d4+2) and bite +4 (2d6+2)
      senses: low-light vision, scent
      specials:
        Pounce: full attack on a charge
      treasure: none
      tactics: Leaps talons first.

    tyrannosaurus:
      size: Huge
      cr: 8
      hit_dice: 18d8+99
      hp: 180
      init: 1
      speed: 40 ft
      ac: 14
      touch: 9
      flat_footed: 13
      grapple: 30
      space: 15
      reach: 10
      fort: 16
      ref: 12
      will: 8
      scores: {str: 28, dex: 12, con: 21, int: 2, wis: 15, cha: 10}
      listen: 14
      spot: 14
      hide: -2
      move_silently: 1
      melee: bite +20 (3d6+13)
      senses: low-light vision, scent
      specials:
        Grab: a hit starts a free grapple
        Swallow: "a grapple check gulps a held foe: 2d8+8 and 8 acid a round; 25 damage to AC 12 cuts a way out"
      treasure: none
      tactics: Snaps up the nearest and swallows.

    triceratops:
      size: Huge
      cr: 9
      hit_dice: 16d8+124
      hp: 196
      init: -1
      speed: 30 ft
      ac: 18
      touch: 7
      flat_footed: 18
      grapple: 30
      space: 15
      reach: 10
      fort: 19
      ref: 9
      will: 6
      scores: {str: 30, dex: 9, con: 25, int: 1, wis: 12, cha: 7}
      listen: 13
      spot: 12
      hide: -9
      move_silently: -1
      melee: gore +20 (2d8+15)
      senses: low-light vision, scent
      specials:
        Trample: 2d12+15 to smaller foes it runs over (Reflex DC 28 half)
        Charge: gore deals 4d8+20
      treasure: none
      tactics: Lowers its horns and charges.

    elephant:
      size: Huge
      cr: 7
      hit_dice: 11d8+55
      hp: 104
      init: 0
      speed: 40 ft
      ac: 15
      touch: 8
      flat_footed: 15
      grapple: 26
      space: 15
      reach: 10
      fort: 12
      ref: 7
      will: 6
      scores: {str: 30, dex: 10, con: 21, int: 2, wis: 13, cha: 7}
      listen: 12
      spot: 10
      hide: -8
      move_silently: 0
      melee: slam +16 (2d6+10) and 2 stamps +11 (2d6+5)
      senses: low-light vision, scent
      specials:
        Trample: 2d8+15 to smaller foes it runs over (Reflex DC 25 half)
      treasure: none
      tactics: Trumpets, then tramples.

    rhinoceros:
      size: Large
      cr: 4
      hit_dice: 8d8+40
      hp: 76
      init: 0
      speed: 30 ft
      ac: 16
      touch: 9
      flat_footed: 16
      grapple: 18
      space: 10
      fort: 11
      ref: 6
      will: 3
      scores: {str: 26, dex: 10, con: 21, int: 2, wis: 13, cha: 2}
      listen: 14
      spot: 3
      hide: -4
      move_silently: 0
      melee: gore +13 (2d6+12)
      senses: low-light vision
      specials:
        Charge: gore deals 4d6+24
      treasure: none
      tactics: Charges any movement.

    bison:
      size: Large
      cr: 2
      hit_dice: 5d8+15
      hp: 37
      init: 0
      speed: 40 ft
      ac: 13
      touch: 9
      flat_footed: 13
      grapple: 13
      space: 10
      fort: 7
      ref: 4
      will: 1
      scores: {str: 22, dex: 10, con: 16, int: 2, wis: 11, cha: 4}
      listen: 7
      spot: 5
      hide: -4
      move_silently: 0
      melee: gore +8 (1d8+9)
      senses: low-light vision, scent
      specials:
        Stampede: 1d12 for every five that run over a foe (Reflex DC 18 half)
      treasure: none
      tactics: Runs with the herd.

    roc:
      size: Gargantuan
      cr: 9
      hit_dice: 18d8+126
      hp: 207
      init: 2
      speed: 20 ft, fly 80 ft
      ac: 17
      touch: 8
      flat_footed: 15
      grapple: 37
      space: 20
      reach: 15
      fort: 18
      ref: 13
      will: 9
      scores: {str: 34, dex: 15, con: 24, int: 2, wis: 13, cha: 11}
      listen: 10
      spot: 14
      hide: -3
      move_silently: 2
      melee: 2 talons +21 (2d6+12) and bite +19 (2d8+6)
      senses: low-light vision
      treasure: none
      tactics: Snatches a horse and flies off.

    riding-horse:
      size: Large
      cr: 1
      hit_dice: 3d8+6
      hp: 19
      init: 1
      speed: 60 ft
      ac: 13
      touch: 10
      flat_footed: 12
      grapple: 8
      space: 10
      fort: 5
      ref: 4
      will: 2
      scores: {str: 14, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
      listen: 4
      spot: 4
      hide: -3
      move_silently: 1
      melee: 2 hooves -2 (1d4+1)
      senses: low-light vision, scent
      treasure: none
      tactics: Bolts from danger.

    light-warhorse:
      size: Large
      cr: 1
      hit_dice: 3d8+9
      hp: 22
      init: 1
      speed: 60 ft
      ac: 14
      touch: 10
      flat_footed: 13
      grapple: 9
      space: 10
      fort: 6
      ref: 4
      will: 2
      scores: {str: 16, dex: 13, con: 17, int: 2, wis: 13, cha: 6}
      listen: 4
      spot: 4
      hide: -3
      move_silently: 1
      melee: 2 hooves +4 (1d4+3) and bite -1 (1d3+1)
      senses: low-light vision, scent
      treasure: none
      tactics: Lashes out beside its rider.

    heavy-warhorse:
      size: Large
      cr: 2
      hit_dice: 4d8+12
      hp: 30
      init: 1
      speed: 50 ft
      ac: 14
      touch: 10
      flat_footed: 13
      grapple: 11
      space: 10
      fort: 7
      ref: 5
      will: 2
      scores: {str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6}
      listen: 5
      spot: 4
      hide: -3
      move_silently: 1
      melee: 2 hooves +6 (1d6+4) and bite +1 (1d4+2)
      senses: low-light vision, scent
      treasure: none
      tactics: Rears and stamps.

    pony:
      size: Medium
      cr: 1/4
      hit_dice: 2d8+2
      hp: 11
      init: 1
      speed: 40 ft
      ac: 13
      touch: 11
      flat_footed: 12
      grapple: 2
      fort: 4
      ref: 4
      will: 0
      scores: {str: 13, dex: 13, con: 12, int: 2, wis: 11, cha: 4}
      listen: 5
      spot: 5
      hide: 1
      move_silently: 1
      melee: 2 hooves -3 (1d3)
      senses: low-light vision, scent
      treasure: none
      tactics: Kicks and trots off.

    war-pony:
      size: Medium
      cr: 1/2
      hit_dice: 2d8+4
      hp: 13
      init: 1
      speed: 40 ft
      ac: 13
      touch: 11
      flat_footed: 12
      grapple: 3
      fort: 5
      ref: 4
      will: 0
      scores: {str: 15, dex: 13, con: 14, int: 2, wis: 11, cha: 4}
      listen: 5
      spot: 5
      hide: 1
      move_silently: 1
      melee: 2 hooves +3 (1d3+2)
      senses: low-light vision, scent
      treasure: none
      tactics: Stands its ground and kicks.

    mule:
      size: Large
      cr: 1
      hit_dice: 3d8+9
      hp: 22
      init: 1
      speed: 30 ft
      ac: 13
      touch: 10
      flat_footed: 12
      grapple: 9
      space: 10
      fort: 6
      ref: 4
      will: 1
      scores: {str: 16, dex: 13, con: 17, int: 2, wis: 11, cha: 6}
      listen: 6
      spot: 6
      hide: -3
      move_silently: 1
      melee: 2 hooves +4 (1d4+3)
      senses: low-light vision, scent
      treasure: none
      tactics: Kicks whoever is behind it.
