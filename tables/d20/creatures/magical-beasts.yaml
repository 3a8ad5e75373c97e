creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    stirge:
      size: Tiny
      cr: 1/2
      hit_dice: 1d10
      hp: 5
      init: 4
      speed: 10 ft, fly 40 ft
      ac: 16
      touch: 16
      flat_footed: 12
      grapple: -11
      space: 2.5
      reach: 0
      fort: 2
      ref: 6
      will: 1
      scores: {str: 3, dex: 19, con: 10, int: 1, wis: 12, cha: 6}
      listen: 4
      spot: 4
      hide: 14
      move_silently: 4
      melee: touch +7 (latches on)
      senses: darkvision 60 ft
      specials:
        Blood drain: 1d4 Con a round, at AC 12, until it has taken 4; a pin pulls it off
      treasure: none
      leanings: [special]
      tactics: Latches on, drinks its fill and leaves.

    darkmantle:
      size: Small
      cr: 1
      hit_dice: 1d10+1
      hp: 6
      init: 4
      speed: 20 ft, fly 30 ft
      ac: 17
      touch: 11
      flat_footed: 17
      grapple: 0
      fort: 3
      ref: 2
      will: 0
      scores: {str: 16, dex: 10, con: 13, int: 2, wis: 10, cha: 10}
      listen: 5
      spot: 5
      hide: 10
      move_silently: 0
      melee: slam +5 (1d4+4)
      senses: blindsight 90 ft
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d4+4
      spells:
        Darkness (1/day): 20 ft radius, attacks miss 20%
      treasure: none
      leanings: [special]
      tactics: Drops over a head in the dark.

    krenshar:
      size: Medium
      cr: 1
      hit_dice: 2d10
      hp: 11
      init: 2
      speed: 40 ft
      ac: 15
      touch: 12
      flat_footed: 13
      grapple: 2
      fort: 3
      ref: 5
      will: 1
      scores: {str: 11, dex: 14, con: 11, int: 6, wis: 12, cha: 13}
      listen: 3
      spot: 1
      hide: 4
      move_silently: 6
      melee: bite +2 (1d6) and 2 claws +0 (1d4)
      senses: darkvision 60 ft, scent
      specials:
        Scare: within 100 ft, Will DC 13 or flee 1 round
      treasure: none
      leanings: [special]
      tactics: Scatters foes, then chases one.

    shocker-lizard:
      size: Small
      cr: 2
      hit_dice: 2d10+2
      hp: 13
      init: 6
      speed: 40 ft, climb 20 ft, swim 20 ft
      ac: 16
      touch: 13
      flat_footed: 14
      grapple: -2
      fort: 4
      ref: 5
      will: 1
      scores: {str: 10, dex: 15, con: 13, int: 2, wis: 12, cha: 6}
      listen: 4
      spot: 4
      hide: 11
      move_silently: 2
      melee: bite +3 (1d4)
      senses: darkvision 60 ft
      defences: immune to electricity
      specials:
        Shock: 5 ft, 2d8 nonlethal (Reflex DC 12 half)
        Joint shock: two or more deal 2d8 each in a 20 ft radius (Reflex DC 10 + their number half)
      treasure: none
      leanings: [special]
      tactics: Huddles with its kin and shocks.

    jaculus:
      original: true
      size: Small
      cr: 1
      hit_dice: 2d10
      hp: 11
      init: 3
      speed: 20 ft, climb 20 ft, fly 40 ft
      ac: 15
      touch: 14
      flat_footed: 12
      grapple: -2
      fort: 3
      ref: 6
      will: 1
      scores: {str: 10, dex: 17, con: 10, int: 2, wis: 12, cha: 6}
      listen: 4
      spot: 5
      hide: 11
      move_silently: 5
      melee: bite +6 (1d4)
      senses: darkvision 60 ft
      specials:
        Dart: dives 40 ft in a line, +8 to hit (2d4)
      treasure: none
      leanings: [special]
      tactics: Darts from a height, then climbs to dart again.

    ankheg:
      size: Large
      cr: 3
      hit_dice: 3d10+12
      hp: 28
      init: 0
      speed: 30 ft, burrow 20 ft
      ac: 18
      touch: 9
      flat_footed: 18
      grapple: 12
      space: 10
      fort: 6
      ref: 3
      will: 2
      scores: {str: 21, dex: 10, con: 17, int: 1, wis: 13, cha: 6}
      listen: 6
      spot: 3
      hide: -4
      move_silently: 0
      melee: bite +7 (2d6+7 plus 1d4 acid)
      senses: tremorsense 60 ft, darkvision 60 ft
      specials:
        Grab: a hit starts a free grapple
        Acid (1/day): 30 ft line, 4d4 acid (Reflex DC 14 half)
      treasure: none
      leanings: [special]
      tactics: Erupts underfoot and drags one foe down.

    cockatrice:
      size: Small
      cr: 3
      hit_dice: 5d10
      hp: 27
      init: 3
      speed: 20 ft, fly 60 ft
      ac: 14
      touch: 14
      flat_footed: 11
      grapple: -1
      fort: 4
      ref: 7
      will: 2
      scores: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9}
      listen: 7
      spot: 7
      hide: 7
      move_silently: 3
      melee: bite +9 (1d4-2 plus petrification)
      senses: darkvision 60 ft
      specials:
        Petrify: a bite forces Fort DC 12 or turn to stone
      treasure: none
      leanings: [special]
      tactics: Flies at faces in a fury.

    basilisk:
      size: Medium
      cr: 5
      hit_dice: 6d10+12
      hp: 45
      init: -1
      speed: 20 ft
      ac: 16
      touch: 9
      flat_footed: 16
      grapple: 8
      fort: 9
      ref: 4
      will: 3
      scores: {str: 15, dex: 8, con: 15, int: 2, wis: 12, cha: 11}
      listen: 7
      spot: 7
      hide: 0
      move_silently: -1
      melee: bite +8 (1d8+3)
      senses: darkvision 60 ft
      specials:
        Petrifying gaze: each turn within 30 ft, Fort DC 13 or turn to stone; averting the eyes avoids it half the time
      treasure: none
      leanings: [special]
      tactics: Stares, and chases no one far.

    abyssal-basilisk:
      size: Large
      alignment: CE
      cr: 12
      hit_dice: 18d10+90
      hp: 189
      init: -1
      speed: 20 ft
      ac: 17
      touch: 8
      flat_footed: 17
      grapple: 29
      space: 10
      fort: 18
      ref: 12
      will: 8
      scores: {str: 24, dex: 8, con: 21, int: 3, wis: 10, cha: 15}
      listen: 10
      spot: 10
      hide: 0
      move_silently: -1
      melee: bite +25 (2d8+10)
      senses: darkvision 60 ft
      defences: DR 10/magic; SR 23; resists cold, fire 10
      specials:
        Petrifying gaze: each turn within 30 ft, Fort DC 21 or turn to stone; averting the eyes avoids it half the time
        Smite good (1/day): +18 damage
      leanings: [special]
      tactics: Stares down the group and bites the holy.

    owlbear:
      size: Large
      cr: 4
      hit_dice: 5d10+25
      hp: 52
      init: 1
      speed: 30 ft
      ac: 15
      touch: 10
      flat_footed: 14
      grapple: 14
      space: 10
      fort: 9
      ref: 5
      will: 2
      scores: {str: 21, dex: 12, con: 21, int: 2, wis: 12, cha: 10}
      listen: 8
      spot: 8
      hide: -3
      move_silently: 1
      melee: 2 claws +9 (1d6+5) and bite +4 (1d8+2)
      senses: scent
      specials:
        Grab: a hit starts a free grapple
      treasure: none
      tactics: Attacks on sight and never retreats.

    girallon:
      size: Large
      cr: 6
      hit_dice: 7d10+20
      hp: 58
      init: 3
      speed: 40 ft, climb 40 ft
      ac: 16
      touch: 12
      flat_footed: 15
      grapple: 17
      space: 10
      reach: 10
      fort: 7
      ref: 8
      will: 5
      scores: {str: 22, dex: 17, con: 14, int: 2, wis: 12, cha: 7}
      listen: 1
      spot: 6
      hide: -1
      move_silently: 8
      melee: 4 claws +12 (1d4+6) and bite +7 (1d8+3)
      senses: darkvision 60 ft, scent
      specials:
        Rend: 2d4+9 more if two claws hit one foe
      treasure: none
      tactics: Rushes out and tears one foe apart.

    griffon:
      size: Large
      cr: 4
      hit_dice: 7d10+21
      hp: 59
      init: 2
      speed: 30 ft, fly 80 ft
      ac: 17
      touch: 11
      flat_footed: 15
      grapple: 15
      space: 10
      fort: 8
      ref: 7
      will: 5
      scores: {str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8}
      listen: 6
      spot: 10
      hide: -2
      move_silently: 2
      melee: bite +11 (2d6+4) and 2 claws +8 (1d4+2)
      senses: darkvision 60 ft, scent
      specials:
        Pounce: full attack on a charge, with 2 rakes (1d6+2) at its claw bonus
      treasure: none
      tactics: Pounces, on horses first.

    hippogriff:
      size: Large
      cr: 2
      hit_dice: 3d10+9
      hp: 25
      init: 2
      speed: 50 ft, fly 100 ft
      ac: 15
      touch: 11
      flat_footed: 13
      grapple: 11
      space: 10
      fort: 6
      ref: 5
      will: 2
      scores: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
      listen: 4
      spot: 8
      hide: -2
      move_silently: 2
      melee: 2 claws +6 (1d4+4) and bite +1 (1d8+2)
      senses: darkvision 60 ft, scent
      treasure: none
      tactics: Dives, slashes and wheels away.

    manticore:
      size: Large
      alignment: LE
      cr: 5
      hit_dice: 6d10+24
      hp: 57
      init: 2
      speed: 30 ft, fly 50 ft
      ac: 17
      touch: 11
      flat_footed: 15
      grapple: 15
      space: 10
      fort: 9
      ref: 7
      will: 3
      scores: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}
      listen: 5
      spot: 9
      hide: -2
      move_silently: 2
      melee: 2 claws +10 (2d4+5) and bite +8 (1d8+2)
      ranged: 6 spikes +8 (1d8+2/19-20)
      senses: darkvision 60 ft, scent
      specials:
        Spikes: four volleys a day, range 180 ft
      behaviour: ranged
      leanings: [melee]
      tactics: Looses spikes, then lands to maul.

    chimera:
      size: Large
      alignment: CE
      cr: 7
      hit_dice: 9d10+27
      hp: 76
      init: 1
      speed: 30 ft, fly 50 ft
      ac: 19
      touch: 10
      flat_footed: 18
      grapple: 17
      space: 10
      fort: 9
      ref: 7
      will: 6
      scores: {str: 19, dex: 13, con: 17, int: 4, wis: 13, cha: 10}
      listen: 9
      spot: 9
      hide: 1
      move_silently: 1
      melee: bite +12 (2d6+4), bite +12 (1d8+4), gore +12 (1d8+4) and 2 claws +10 (1d6+2)
      senses: darkvision 60 ft, scent
      specials:
        Breath (every 1d4 rounds): 20 ft cone, 3d8 fire (Reflex DC 17 half)
      leanings: [special]
      tactics: Breathes first, then lands among the burnt.

    gorgon:
      size: Large
      cr: 8
      hit_dice: 8d10+40
      hp: 85
      init: 4
      speed: 30 ft
      ac: 20
      touch: 9
      flat_footed: 20
      grapple: 17
      space: 10
      fort: 11
      ref: 6
      will: 5
      scores: {str: 21, dex: 10, con: 21, int: 2, wis: 12, cha: 9}
      listen: 9
      spot: 8
      hide: -4
      move_silently: 0
      melee: gore +12 (1d8+7)
      senses: darkvision 60 ft, scent
      specials:
        Trample: 1d8+7 to smaller foes it runs over (Reflex DC 19 half)
        Breath (5/day, every 1d4 rounds): 60 ft cone, Fort DC 19 or turn to stone
      treasure: none
      leanings: [special]
      tactics: Breathes, then tramples what still moves.

    bulette:
      size: Huge
      cr: 7
      hit_dice: 9d10+45
      hp: 94
      init: 2
      speed: 40 ft, burrow 10 ft
      ac: 22
      touch: 10
      flat_footed: 20
      grapple: 25
      space: 15
      reach: 10
      fort: 11
      ref: 8
      will: 6
      scores: {str: 27, dex: 15, con: 20, int: 2, wis: 13, cha: 6}
      listen: 9
      spot: 3
      hide: -6
      move_silently: 2
      melee: bite +16 (2d8+8) and 2 claws +10 (2d6+4)
      senses: tremorsense 60 ft, darkvision 60 ft, scent
      specials:
        Leap: 4 claws +15 (2d6+4) in place of its usual attacks
      treasure: none
      tactics: Surfaces under the heaviest; will not eat elves.

    behir:
      size: Huge
      cr: 8
      hit_dice: 9d10+45
      hp: 94
      init: 1
      speed: 40 ft, climb 15 ft
      ac: 20
      touch: 9
      flat_footed: 19
      grapple: 25
      space: 15
      reach: 10
      fort: 11
      ref: 7
      will: 5
      scores: {str: 26, dex: 13, con: 21, int: 7, wis: 14, cha: 12}
      listen: 4
      spot: 4
      hide: 5
      move_silently: 1
      melee: bite +15 (2d4+12)
      senses: darkvision 60 ft, scent
      defences: immune to electricity
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d8+8
        Rake: 6 claws +15 (1d4+4) in a grapple
        Breath (every 10 rounds): 20 ft line, 7d6 electricity (Reflex DC 19 half)
        Swallow: "a grapple check gulps a held foe: 2d8+8 and 8 acid a round; 25 damage to AC 15 cuts a way out"
      leanings: [special]
      tactics: Looses lightning, then coils round one foe.

    digester:
      size: Medium
      cr: 6
      hit_dice: 8d10+24
      hp: 68
      init: 6
      speed: 60 ft
      ac: 17
      touch: 12
      flat_footed: 15
      grapple: 11
      fort: 9
      ref: 10
      will: 3
      scores: {str: 17, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
      listen: 6
      spot: 6
      hide: 9
      move_silently: 2
      melee: claw +11 (1d8+4)
      senses: darkvision 60 ft, scent
      defences: immune to acid
      specials:
        Acid (every 1d4 rounds): 20 ft cone for 4d8, or 8d8 to one adjacent foe (Reflex DC 17 half)
      treasure: none
      leanings: [special]
      tactics: Sprays, then kicks what is left.

    grey-render:
      size: Large
      cr: 8
      hit_dice: 10d10+70
      hp: 125
      init: 0
      speed: 30 ft
      ac: 19
      touch: 9
      flat_footed: 19
      grapple: 20
      space: 10
      reach: 10
      fort: 14
      ref: 7
      will: 4
      scores: {str: 23, dex: 10, con: 24, int: 3, wis: 12, cha: 8}
      listen: 1
      spot: 10
      hide: 2
      move_silently: 0
      melee: bite +15 (2d6+6) and 2 claws +10 (1d6+3)
      senses: darkvision 60 ft, scent
      specials:
        Grab: a hit starts a free grapple
        Rend: 2d6+9 more each round that it holds a foe
      treasure: none
      tactics: Grips one foe in its jaws and tears.

    phase-spider:
      size: Large
      cr: 5
      hit_dice: 5d10+15
      hp: 42
      init: 7
      speed: 40 ft, climb 20 ft
      ac: 15
      touch: 12
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 7
      ref: 7
      will: 2
      scores: {str: 17, dex: 17, con: 16, int: 7, wis: 13, cha: 10}
      listen: 1
      spot: 4
      hide: -1
      move_silently: 11
      melee: bite +7 (1d6+4 plus poison)
      senses: darkvision 60 ft
      specials:
        Poison: Fort DC 17 or 1d8 Con, and again a minute later
        Phase: appears as a free action, vanishes as a move action
      treasure: none
      leanings: [special]
      tactics: Appears, bites and fades.

    ethereal-marauder:
      size: Medium
      cr: 3
      hit_dice: 2d10
      hp: 11
      init: 5
      speed: 40 ft
      ac: 14
      touch: 11
      flat_footed: 13
      grapple: 4
      fort: 3
      ref: 4
      will: 1
      scores: {str: 14, dex: 12, con: 11, int: 7, wis: 12, cha: 10}
      listen: 5
      spot: 4
      hide: 1
      move_silently: 5
      melee: bite +4 (1d6+3)
      senses: darkvision 60 ft
      specials:
        Phase: appears as a free action, vanishes as a move action
      treasure: none
      leanings: [special]
      tactics: Appears behind a straggler, bites and fades.

    spider-eater:
      size: Large
      cr: 5
      hit_dice: 4d10+20
      hp: 42
      init: 1
      speed: 30 ft, fly 60 ft
      ac: 14
      touch: 10
      flat_footed: 13
      grapple: 13
      space: 10
      fort: 9
      ref: 5
      will: 2
      scores: {str: 21, dex: 13, con: 21, int: 2, wis: 12, cha: 10}
      listen: 10
      spot: 11
      hide: -3
      move_silently: 1
      melee: sting +8 (1d8+5 plus poison) and bite +3 (1d8+2)
      senses: darkvision 60 ft, scent
      defences: cannot be webbed or held
      specials:
        Poison: Fort DC 17 a minute later or paralysed 1d8+5 weeks
      treasure: none
      tactics: Stings and hovers until the venom works.

    remorhaz:
      size: Huge
      cr: 7
      hit_dice: 7d10+35
      hp: 73
      init: 1
      speed: 30 ft, burrow 20 ft
      ac: 20
      touch: 9
      flat_footed: 19
      grapple: 23
      space: 15
      reach: 10
      fort: 10
      ref: 6
      will: 3
      scores: {str: 26, dex: 13, con: 21, int: 5, wis: 12, cha: 10}
      listen: 8
      spot: 8
      hide: -7
      move_silently: 1
      melee: bite +13 (2d8+12)
      senses: tremorsense 60 ft, darkvision 60 ft
      specials:
        Grab: a hit starts a free grapple
        Heat: touching it deals 8d6 fire; a weapon that hits melts (Fort DC 18)
        Swallow: "a grapple check gulps a held foe: 2d8+12 and 8d6 fire a round; 25 damage to AC 15 cuts a way out"
      treasure: none
      tactics: Bursts up and swallows the nearest.

    purple-worm:
      size: Gargantuan
      cr: 12
      hit_dice: 16d10+112
      hp: 200
      init: -2
      speed: 20 ft, burrow 20 ft, swim 10 ft
      ac: 19
      touch: 4
      flat_footed: 19
      grapple: 40
      space: 20
      reach: 15
      fort: 17
      ref: 8
      will: 4
      scores: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}
      listen: 18
      spot: -1
      hide: -14
      move_silently: -2
      melee: bite +25 (2d8+12) and sting +20 (2d6+6 plus poison)
      senses: tremorsense 60 ft
      specials:
        Grab: a hit starts a free grapple
        Poison: Fort DC 25 or 1d6 Str; a minute later, save again or 2d6 Str
        Swallow: "a grapple check gulps a held foe: 2d8+12 and 8 acid a round; 25 damage to AC 17 cuts a way out"
      treasure: none
      tactics: Swallows one foe and stings those behind.

    frost-worm:
      size: Huge
      cr: 12
      hit_dice: 14d10+70
      hp: 147
      init: 4
      speed: 30 ft, burrow 10 ft
      ac: 18
      touch: 8
      flat_footed: 18
      grapple: 30
      space: 15
      reach: 10
      fort: 14
      ref: 9
      will: 6
      scores: {str: 26, dex: 10, con: 20, int: 2, wis: 11, cha: 11}
      listen: 5
      spot: 5
      hide: 3
      move_silently: 0
      melee: bite +21 (2d8+12 plus 1d8 cold)
      senses: darkvision 60 ft
      defences: immune to cold; +50% damage from fire
      specials:
        Trill: within 100 ft, Will DC 17 or stunned until 1d4 rounds after it stops, or until hurt
        Breath (1/hour): 30 ft cone, 15d6 cold (Reflex DC 22 half)
        Death burst: 100 ft, 12d6 cold and 8d6 (Reflex DC 22 half)
      treasure: none
      leanings: [special]
      tactics: Trills, then eats the stunned.

    winter-wolf:
      size: Large
      alignment: NE
      cr: 5
      hit_dice: 6d10+18
      hp: 51
      init: 5
      speed: 50 ft
      ac: 15
      touch: 10
      flat_footed: 14
      grapple: 14
      space: 10
      fort: 8
      ref: 6
      will: 3
      scores: {str: 18, dex: 13, con: 16, int: 9, wis: 13, cha: 10}
      listen: 6
      spot: 6
      hide: -1
      move_silently: 7
      melee: bite +9 (1d8+6 plus 1d6 cold)
      senses: darkvision 60 ft, scent
      defences: immune to cold; +50% damage from fire
      specials:
        Trip: free attempt at +8 after a bite
        Breath (every 1d4 rounds): 15 ft cone, 4d6 cold (Reflex DC 16 half)
      treasure: none
      leanings: [special]
      tactics: Breathes on a cluster, then trips the weakest.

    yrthak:
      size: Huge
      cr: 9
      hit_dice: 12d10+36
      hp: 102
      init: 6
      speed: 20 ft, fly 60 ft
      ac: 18
      touch: 10
      flat_footed: 16
      grapple: 25
      space: 15
      reach: 10
      fort: 11
      ref: 10
      will: 5
      scores: {str: 20, dex: 14, con: 17, int: 7, wis: 13, cha: 11}
      listen: 12
      spot: 1
      hide: -6
      move_silently: 10
      melee: bite +15 (2d8+5) and 2 claws +13 (1d6+2)
      ranged: sonic lance +12 touch (6d6)
      senses: blindsight 120 ft
      defences: +50% damage from sonic; immune to gazes and illusions
      specials:
        Sonic lance: 60 ft, every other round; aimed at stone, 2d6 to all within 10 ft
      treasure: none
      behaviour: ranged
      tactics: Circles high and lances with sound.

    dragonne:
      size: Large
      cr: 7
      hit_dice: 9d10+27
      hp: 76
      init: 6
      speed: 40 ft, fly 30 ft
      ac: 18
      touch: 11
      flat_footed: 16
      grapple: 17
      space: 10
      fort: 9
      ref: 8
      will: 4
      scores: {str: 19, dex: 15, con: 17, int: 6, wis: 12, cha: 12}
      listen: 11
      spot: 11
      hide: -2
      move_silently: 2
      melee: bite +12 (2d6+4) and 2 claws +7 (2d4+2)
      senses: darkvision 60 ft, scent
      specials:
        Pounce: full attack on a charge
        Roar (every 1d4 rounds): within 120 ft, Will DC 15 or -2 Str and Dex; within 30 ft, -6 and half speed
      treasure: double
      leanings: [special]
      tactics: Roars, then pounces on the weakened.

    hieracosphinx:
      size: Large
      alignment: CE
      cr: 5
      hit_dice: 9d10+18
      hp: 67
      init: 2
      speed: 30 ft, fly 90 ft
      ac: 19
      touch: 11
      flat_footed: 17
      grapple: 18
      space: 10
      fort: 8
      ref: 8
      will: 5
      scores: {str: 21, dex: 14, con: 15, int: 6, wis: 15, cha: 10}
      listen: 10
      spot: 14
      hide: -2
      move_silently: 2
      melee: bite +13 (1d10+5) and 2 claws +8 (1d6+2)
      senses: darkvision 60 ft
      specials:
        Pounce: full attack on a charge, with 2 rakes (1d6+2) at its claw bonus
      treasure: none
      tactics: Screams and pounces.

    criosphinx:
      size: Large
      cr: 7
      hit_dice: 10d10+30
      hp: 85
      init: 0
      speed: 30 ft, fly 60 ft
      ac: 20
      touch: 9
      flat_footed: 20
      grapple: 20
      space: 10
      fort: 10
      ref: 7
      will: 3
      scores: {str: 23, dex: 10, con: 17, int: 10, wis: 11, cha: 11}
      listen: 11
      spot: 1
      hide: -4
      move_silently: 0
      melee: gore +15 (2d6+6) and 2 claws +10 (1d6+3)
      senses: darkvision 60 ft
      specials:
        Pounce: full attack on a charge, with 2 rakes (1d6+3) at its claw bonus
      tactics: Demands a toll, and butts those who refuse.

    gynosphinx:
      size: Large
      cr: 8
      hit_dice: 8d10+8
      hp: 52
      init: 5
      speed: 40 ft, fly 60 ft
      ac: 21
      touch: 10
      flat_footed: 20
      grapple: 16
      space: 10
      fort: 7
      ref: 7
      will: 8
      scores: {str: 19, dex: 12, con: 13, int: 18, wis: 19, cha: 19}
      listen: 17
      spot: 17
      hide: -3
      move_silently: 1
      melee: 2 claws +11 (1d6+4)
      senses: darkvision 60 ft, sees the invisible
      specials:
        Pounce: full attack on a charge, with 2 rakes (1d6+2) at its claw bonus
      spells:
        Symbol of stunning (1/day): within 60 ft, Will DC 22 or stunned 1d6 rounds
        Dispel magic (1/day): d20+14 against 11 + caster level ends a spell
      treasure: double
      leanings: [special]
      tactics: Asks a riddle; pounces on a wrong answer.

    androsphinx:
      size: Large
      alignment: CG
      cr: 9
      hit_dice: 12d10+48
      hp: 114
      init: 0
      speed: 50 ft, fly 80 ft
      ac: 22
      touch: 9
      flat_footed: 22
      grapple: 23
      space: 10
      fort: 12
      ref: 8
      will: 7
      scores: {str: 25, dex: 10, con: 19, int: 16, wis: 17, cha: 17}
      listen: 18
      spot: 18
      hide: -4
      move_silently: 0
      melee: 2 claws +18 (2d4+7)
      senses: darkvision 60 ft
      specials:
        Pounce: full attack on a charge, with 2 rakes (2d4+3) at its claw bonus
        Roar (3/day): first, Will DC 19 or flee 2d6 rounds; second, Fort DC 19 or paralysed 1d4 rounds; third, Fort DC 19 or 2d4 Str
      spells:
        Cure wounds (3/day): a touch heals 2d8+6
      leanings: [special]
      tactics: Roars twice in warning before it kills.

    lamia:
      size: Large
      alignment: CE
      cr: 6
      hit_dice: 9d10+9
      hp: 58
      init: 2
      speed: 60 ft
      ac: 18
      touch: 11
      flat_footed: 16
      grapple: 17
      space: 10
      fort: 7
      ref: 8
      will: 7
      scores: {str: 18, dex: 15, con: 12, int: 13, wis: 15, cha: 12}
      listen: 2
      spot: 11
      hide: 11
      move_silently: 2
      melee: touch +12 (1d4 Wis drain), or dagger +12/+7 (1d6+4/19-20) and 2 claws +7 (1d4+2)
      senses: darkvision 60 ft
      spells:
        Charm (3/day): Will DC 15 or one foe treats it as a friend
        Suggestion (3/day): Will DC 14 or one foe follows a plausible order
        Mirror image (3/day): 1d4+3 decoys; a hit picks one at random and destroys it
      leanings: [special]
      tactics: Charms and flatters, draining wits with each touch.

    lammasu:
      size: Large
      alignment: LG
      cr: 8
      hit_dice: 7d10+21
      hp: 59
      init: 1
      speed: 30 ft, fly 60 ft
      ac: 20
      touch: 10
      flat_footed: 19
      grapple: 17
      space: 10
      fort: 8
      ref: 8
      will: 7
      scores: {str: 23, dex: 12, con: 17, int: 16, wis: 17, cha: 14}
      listen: 13
      spot: 15
      hide: -3
      move_silently: 1
      melee: 2 claws +12 (1d6+6)
      senses: darkvision 60 ft
      specials:
        Pounce: full attack on a charge, with 2 rakes (1d6+3) at its claw bonus
        Ward: allies within 20 ft gain +2 AC and saves against evil
      spells:
        Holy smite (1/day): 20 ft radius, 3d8 to evil foes (Will DC 17 half), half to neutral
        Cure wounds (4/day): a touch heals 2d8+7
        Greater invisibility (2/day): attacks on it miss 50% for 7 rounds
      behaviour: caster
      leanings: [defensive, melee]
      tactics: Shields the weak, then pounces on the wicked.

    aranea:
      size: Medium
      cr: 4
      hit_dice: 3d10+6
      hp: 22
      init: 6
      speed: 50 ft, climb 25 ft
      ac: 13
      touch: 12
      flat_footed: 11
      grapple: 3
      fort: 5
      ref: 5
      will: 4
      scores: {str: 11, dex: 15, con: 14, int: 14, wis: 13, cha: 14}
      listen: 6
      spot: 6
      hide: 2
      move_silently: 2
      melee: bite +5 (1d6 plus poison)
      senses: darkvision 60 ft
      specials:
        Poison: Fort DC 13 or 1d6 Str; a minute later, save again or 2d6 Str
        Web (6/day): touch +5, 50 ft; stuck fast until Escape Artist DC 13 or Str DC 17
      spells:
        Sleep (3/day): 4 HD of foes in a 10 ft radius, Will DC 13 or asleep
        Magic missile (3/day): 2d4+2 force, never misses
      behaviour: caster
      leanings: [offensive]
      tactics: Webs the strong and puts the rest to sleep.

    blink-dog:
      size: Medium
      alignment: LG
      cr: 2
      hit_dice: 4d10
      hp: 22
      init: 3
      speed: 40 ft
      ac: 16
      touch: 13
      flat_footed: 13
      grapple: 4
      fort: 4
      ref: 7
      will: 4
      scores: {str: 10, dex: 17, con: 10, int: 10, wis: 13, cha: 11}
      listen: 5
      spot: 5
      hide: 3
      move_silently: 3
      melee: bite +4 (1d6)
      senses: darkvision 60 ft, scent
      specials:
        Blink: attacks on it miss 50%; it steps up to 720 ft as a free action
      treasure: none
      leanings: [special]
      tactics: Pops up behind a foe with the pack.

    pegasus:
      size: Large
      alignment: CG
      cr: 3
      hit_dice: 4d10+12
      hp: 34
      init: 2
      speed: 60 ft, fly 120 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 7
      ref: 6
      will: 4
      scores: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 13}
      listen: 8
      spot: 8
      hide: -2
      move_silently: 2
      melee: 2 hooves +7 (1d6+4) and bite +2 (1d3+2)
      senses: darkvision 60 ft, scent
      treasure: none
      tactics: Strikes from above; shies from the wicked.

    unicorn:
      size: Large
      alignment: CG
      cr: 3
      hit_dice: 4d10+20
      hp: 42
      init: 3
      speed: 60 ft
      ac: 18
      touch: 12
      flat_footed: 15
      grapple: 13
      space: 10
      fort: 9
      ref: 7
      will: 6
      scores: {str: 20, dex: 17, con: 21, int: 10, wis: 21, cha: 24}
      listen: 11
      spot: 11
      hide: -1
      move_silently: 9
      melee: horn +11 (1d8+8) and 2 hooves +3 (1d4+2)
      senses: darkvision 60 ft, scent
      defences: immune to poison, charm, compulsion
      specials:
        Ward: allies within 10 ft gain +2 AC and saves against evil
      spells:
        Cure wounds (3/day): a touch heals 1d8+5
        Neutralise poison (1/day): by touch
      treasure: none
      tactics: Charges those who harm its wood.

    tarrasque:
      size: Colossal
      cr: 20
      hit_dice: 48d10+594
      hp: 858
      init: 7
      speed: 20 ft
      ac: 35
      touch: 5
      flat_footed: 32
      grapple: 81
      space: 30
      reach: 20
      fort: 38
      ref: 29
      will: 20
      scores: {str: 45, dex: 16, con: 35, int: 3, wis: 14, cha: 14}
      listen: 17
      spot: 17
      hide: -13
      move_silently: 3
      melee: bite +57 (4d8+17/18-20/x3), 2 horns +52 (1d10+8), 2 claws +52 (1d12+8) and tail +52 (3d8+8)
      senses: scent
      defences: DR 15/epic; SR 32; immune to fire, poison, disease, energy drain, ability damage
      specials:
        Grab: a hit starts a free grapple
        Dread: when it attacks, within 60 ft, Will DC 36 or -2 on all rolls
        Swallow: "a grapple check gulps a held foe: 2d8+8 and 2d8+6 acid a round; 50 damage to AC 25 cuts a way out"
        Carapace: rays, lines, cones and *magic missiles* glance off
        Regeneration: 40 hp a round; only a *wish* keeps it dead
      treasure: none
      tactics: Eats everything, nearest first.

    pseudodragon:
      size: Tiny
      alignment: NG
      cr: 1
      hit_dice: 2d12+2
      hp: 15
      init: 2
      speed: 15 ft, fly 60 ft
      ac: 18
      touch: 14
      flat_footed: 16
      grapple: -8
      space: 2.5
      reach: 0
      fort: 4
      ref: 5
      will: 4
      scores: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
      listen: 7
      spot: 7
      hide: 20
      move_silently: 2
      melee: sting +4 (1d3-2 plus poison) and bite -1 (1)
      senses: blindsense 60 ft, darkvision 60 ft
      defences: SR 19; immune to sleep, paralysis
      specials:
        Poison: Fort DC 14 or asleep for 1 minute
      treasure: none
      tactics: Hides, stings and flits away.

    wyvern:
      size: Large
      cr: 6
      hit_dice: 7d12+14
      hp: 59
      init: 1
      speed: 20 ft, fly 60 ft
      ac: 18
      touch: 10
      flat_footed: 17
      grapple: 15
      space: 10
      fort: 7
      ref: 6
      will: 6
      scores: {str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9}
      listen: 13
      spot: 16
      hide: 7
      move_silently: 11
      melee: sting +10 (1d6+4 plus poison), bite +8 (2d8+4), 2 wings +8 (1d8+2) and 2 talons +8 (2d6+4)
      senses: darkvision 60 ft, scent
      defences: immune to sleep, paralysis
      specials:
        Grab: a hit starts a free grapple
        Poison: Fort DC 17 or 2d6 Con, and again a minute later
      tactics: Snatches with its talons and stings.

    dragon-turtle:
      size: Huge
      cr: 9
      hit_dice: 12d12+60
      hp: 138
      init: 0
      speed: 20 ft, swim 30 ft
      ac: 25
      touch: 8
      flat_footed: 25
      grapple: 28
      space: 15
      reach: 10
      fort: 13
      ref: 8
      will: 9
      scores: {str: 27, dex: 10, con: 21, int: 12, wis: 13, cha: 12}
      listen: 16
      spot: 16
      hide: 7
      move_silently: 0
      melee: bite +18 (4d6+8) and 2 claws +13 (2d8+4)
      senses: darkvision 60 ft, scent
      defences: immune to fire, sleep, paralysis
      specials:
        Breath (every 1d4 rounds): 50 ft cone of steam, 12d6 fire (Reflex DC 21 half)
      treasure: triple
      leanings: [special]
      tactics: Scalds the group, then bites.

    tavis-wyrm:
      original: true
      size: Large
      cr: 6
      hit_dice: 7d12+21
      hp: 66
      init: 1
      speed: 30 ft, burrow 20 ft
      ac: 19
      touch: 10
      flat_footed: 18
      grapple: 16
      space: 10
      fort: 8
      ref: 6
      will: 6
      scores: {str: 21, dex: 12, con: 17, int: 5, wis: 12, cha: 9}
      listen: 9
      spot: 9
      hide: 5
      move_silently: 5
      melee: bite +11 (2d6+7)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to sleep, paralysis
      specials:
        Grab: a bite starts a free grapple; each check won crushes for 1d8+7
        Breath (every 1d4 rounds): 30 ft cone of grit, 4d6 and blind 1 round (Reflex DC 16 half, and not blind)
      leanings: [special]
      tactics: Breathes grit from its burrow, then coils round the blinded.

    serpent-of-the-tombs:
      original: true
      size: Gargantuan
      alignment: LE
      cr: 17
      hit_dice: 24d10+168
      hp: 300
      init: 7
      speed: 40 ft, climb 20 ft
      ac: 31
      touch: 9
      flat_footed: 28
      grapple: 48
      space: 20
      reach: 15
      fort: 21
      ref: 17
      will: 14
      scores: {str: 34, dex: 16, con: 24, int: 14, wis: 18, cha: 22}
      listen: 24
      spot: 24
      hide: 6
      move_silently: 14
      melee: bite +33 (4d8+12 plus poison) and tail +30 (3d8+6)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: DR 15/magic; SR 28; immune to poison
      specials:
        Poison: Fort DC 29 or 2d6 Con, and again a minute later
        Grab: a tail hit starts a free grapple; each check won crushes for 3d8+18
        Sway: watchers within 60 ft, Will DC 28 or dazed 1 round
      treasure: double
      leanings: [special]
      tactics: Sways to entrance, then strikes the unmoved.
