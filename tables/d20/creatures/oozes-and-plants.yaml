creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    gelatinous-cube:
      size: Huge
      cr: 3
      hit_dice: 4d10+32
      hp: 54
      init: -5
      speed: 15 ft
      ac: 3
      touch: 3
      flat_footed: 3
      grapple: 11
      space: 15
      reach: 10
      fort: 9
      ref: -4
      will: -4
      scores: {str: 10, dex: 1, con: 26, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -13
      move_silently: -5
      melee: slam +1 (1d6 plus 1d6 acid)
      senses: blindsight 60 ft
      defences: immune to electricity, mind effects, poison, paralysis, stun, criticals
      specials:
        Paralysis: a hit forces Fort DC 20 or helpless 3d6 rounds
        Engulf: Reflex DC 13 or be drawn in, taking its acid and paralysis
        Clear: Spot DC 15 to notice
      treasure: none
      leanings: [special]
      tactics: Slides on, engulfing all in its way.

    grey-ooze:
      size: Medium
      cr: 4
      hit_dice: 3d10+15
      hp: 31
      init: -5
      speed: 10 ft
      ac: 5
      touch: 5
      flat_footed: 5
      grapple: 3
      fort: 6
      ref: -4
      will: -4
      scores: {str: 12, dex: 1, con: 21, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -5
      move_silently: -5
      melee: slam +3 (1d6+1 plus 1d6 acid)
      senses: blindsight 60 ft
      defences: immune to cold, fire, mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d6+1 plus 1d6 acid
        Acid: armour it hits and weapons that hit it dissolve (Reflex DC 16)
        Clear: Spot DC 15 to notice
      treasure: none
      tactics: Lies still until trodden on.

    ochre-jelly:
      size: Large
      cr: 5
      hit_dice: 6d10+36
      hp: 69
      init: -5
      speed: 10 ft, climb 10 ft
      ac: 4
      touch: 4
      flat_footed: 4
      grapple: 10
      space: 10
      fort: 8
      ref: -3
      will: -3
      scores: {str: 15, dex: 1, con: 22, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -9
      move_silently: -5
      melee: slam +5 (2d4+3 plus 1d4 acid)
      senses: blindsight 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d4+3 plus 1d4 acid
        Split: blades, points and electricity do no harm but halve it into two, down to 10 hp
      treasure: none
      tactics: Seeps under doors toward flesh.

    black-pudding:
      size: Huge
      cr: 7
      hit_dice: 10d10+60
      hp: 115
      init: -5
      speed: 20 ft, climb 20 ft
      ac: 3
      touch: 3
      flat_footed: 3
      grapple: 18
      space: 15
      reach: 10
      fort: 9
      ref: -2
      will: -2
      scores: {str: 17, dex: 1, con: 22, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -13
      move_silently: -5
      melee: slam +8 (2d6+4 plus 2d6 acid)
      senses: blindsight 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d6+4 plus 2d6 acid
        Acid: armour it hits and weapons that hit it dissolve (Reflex DC 21)
        Split: blades and points do no harm but halve it into two, down to 10 hp
      treasure: none
      tactics: Drops from the roof onto the nearest.

    elder-black-pudding:
      size: Gargantuan
      cr: 12
      hit_dice: 20d10+180
      hp: 290
      init: -5
      speed: 20 ft, climb 20 ft
      ac: 1
      touch: 1
      flat_footed: 1
      grapple: 35
      space: 20
      reach: 20
      fort: 15
      ref: 1
      will: 1
      scores: {str: 26, dex: 1, con: 28, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: -17
      move_silently: -5
      melee: slam +19 (3d6+12 plus 3d6 acid)
      senses: blindsight 60 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d8+12 plus 2d6 acid
        Acid: armour it hits and weapons that hit it dissolve (Reflex DC 29)
        Split: blades and points do no harm but halve it into two, down to 10 hp
      treasure: none
      tactics: Fills the passage and rolls forward.

    green-slime:
      original: true
      size: Medium
      cr: 4
      hit_dice: 2d10+4
      hp: 15
      init: -5
      speed: 0 ft
      ac: 5
      touch: 5
      flat_footed: 5
      grapple: -4
      fort: 2
      ref: -5
      will: -5
      scores: {str: 1, dex: 1, con: 14, wis: 1, cha: 1}
      listen: -5
      spot: -5
      hide: 8
      move_silently: 0
      melee: drop +3 touch (1d6 Con)
      senses: tremorsense 10 ft
      defences: immune to mind effects, poison, paralysis, stun, criticals; only fire, cold, sunlight or *remove disease* harms it
      specials:
        Cling: 1d6 Con a round (2d6 damage to wood or metal); scrape it off in the first round, or burn or freeze it
      treasure: none
      leanings: [special]
      tactics: Falls on whoever passes beneath.

    shrieker:
      size: Medium
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: -5
      speed: 0 ft
      ac: 8
      touch: 5
      flat_footed: 8
      grapple: -4
      reach: 0
      fort: 4
      will: -4
      scores: {con: 13, wis: 2, cha: 1}
      listen: -4
      spot: -4
      hide: 0
      move_silently: 0
      senses: low-light vision
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Shriek: for 1d3 rounds when anyone comes within 10 ft; the neighbours wake
      treasure: none
      leanings: [special]
      tactics: Screams at light or movement.

    violet-fungus:
      size: Medium
      cr: 3
      hit_dice: 2d8+6
      hp: 15
      init: -1
      speed: 10 ft
      ac: 13
      touch: 9
      flat_footed: 13
      grapple: 3
      reach: 10
      fort: 6
      ref: -1
      will: 0
      scores: {str: 14, dex: 8, con: 16, wis: 11, cha: 9}
      listen: 0
      spot: 0
      hide: -1
      move_silently: -1
      melee: 4 tentacles +3 (1d6+2 plus poison)
      senses: low-light vision
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Poison: Fort DC 14 or 1d4 Str and 1d4 Con, and again a minute later
      treasure: none
      tactics: Lashes anything that walks past.

    phantom-fungus:
      size: Medium
      cr: 3
      hit_dice: 2d8+6
      hp: 15
      init: 0
      speed: 20 ft
      ac: 14
      touch: 10
      flat_footed: 14
      grapple: 3
      fort: 6
      ref: 0
      will: 0
      scores: {str: 14, dex: 10, con: 16, int: 2, wis: 11, cha: 9}
      listen: 4
      spot: 4
      hide: 0
      move_silently: 6
      melee: bite +3 (1d6+3)
      senses: low-light vision
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Invisible: even when attacking; attacks on it miss 50%
      treasure: none
      tactics: Follows a straggler and bites.

    assassin-vine:
      size: Large
      cr: 3
      hit_dice: 4d8+12
      hp: 30
      init: 0
      speed: 5 ft
      ac: 15
      touch: 9
      flat_footed: 15
      grapple: 12
      space: 10
      reach: 10
      fort: 7
      ref: 1
      will: 2
      scores: {str: 20, dex: 10, con: 16, wis: 13, cha: 9}
      listen: 1
      spot: 1
      hide: -4
      move_silently: 0
      melee: slam +7 (1d6+7)
      senses: blindsight 30 ft
      defences: immune to electricity, mind effects, poison, paralysis, stun, criticals; resists cold, fire 10
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d6+7
        Entangle: within 30 ft, Reflex DC 13 or held until Str DC 20
        Disguise: Spot DC 20 to notice
      treasure: none
      leanings: [special]
      tactics: Roots the party, then throttles one.

    shambling-mound:
      size: Large
      cr: 6
      hit_dice: 8d8+24
      hp: 60
      init: 0
      speed: 20 ft, swim 20 ft
      ac: 20
      touch: 9
      flat_footed: 20
      grapple: 15
      space: 10
      reach: 10
      fort: 9
      ref: 2
      will: 4
      scores: {str: 21, dex: 10, con: 17, int: 7, wis: 10, cha: 9}
      listen: 8
      spot: 0
      hide: 3
      move_silently: 8
      melee: 2 slams +11 (2d6+5)
      senses: darkvision 60 ft
      defences: immune to electricity, mind effects, poison, paralysis, stun, criticals; resists fire 10
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d6+7
        Charged: electricity gives it 1d4 Con
      treasure: none
      tactics: Lies like compost, then smothers one foe.

    tendriculos:
      size: Huge
      cr: 6
      hit_dice: 9d8+54
      hp: 94
      init: -1
      speed: 20 ft
      ac: 16
      touch: 7
      flat_footed: 16
      grapple: 23
      space: 15
      reach: 15
      fort: 12
      ref: 2
      will: 4
      scores: {str: 28, dex: 9, con: 22, int: 3, wis: 8, cha: 3}
      listen: 1
      spot: 1
      hide: 9
      move_silently: 1
      melee: bite +13 (2d8+9) and 2 tendrils +8 (1d6+4)
      senses: low-light vision
      defences: immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple
        Swallow: "a grapple check gulps a held foe: 2d6 acid and Fort DC 20 or paralysed a round; 25 damage to AC 14 cuts a way out"
        Regeneration: 10 hp a round; only blunt or acid damage can kill it
      treasure: none
      tactics: Stuffs the nearest into its mouth.

    treant:
      size: Huge
      alignment: NG
      cr: 8
      hit_dice: 7d8+35
      hp: 66
      init: -1
      speed: 30 ft
      ac: 20
      touch: 7
      flat_footed: 20
      grapple: 22
      space: 15
      reach: 15
      fort: 10
      ref: 1
      will: 7
      scores: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
      listen: 8
      spot: 8
      hide: -9
      move_silently: -1
      melee: 2 slams +12 (2d6+9)
      senses: low-light vision
      defences: DR 10/slashing; immune to mind effects, poison, paralysis, stun, criticals; +50% damage from fire
      specials:
        Trample: 2d6+13 to smaller foes it runs over (Reflex DC 22 half)
        Wake trees: two trees within 180 ft fight as treants at speed 10 ft
        Siege: double damage to objects
      tactics: Wakes the trees and tramples fire-bearers.

    spore-tyrant:
      original: true
      size: Huge
      alignment: NE
      cr: 14
      hit_dice: 20d8+140
      hp: 230
      init: -1
      speed: 15 ft
      ac: 27
      touch: 7
      flat_footed: 27
      grapple: 33
      space: 15
      reach: 20
      fort: 19
      ref: 5
      will: 10
      scores: {str: 30, dex: 8, con: 24, int: 12, wis: 18, cha: 16}
      listen: 20
      spot: 4
      hide: 2
      move_silently: -1
      melee: 4 tendrils +23 (2d8+10)
      senses: blindsight 60 ft
      defences: DR 10/slashing; heals 10 hp a round; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Spores (every 1d4 rounds): within 30 ft, Fort DC 27 or 1d6 Wis and attack the nearest ally for 1 round
      leanings: [special]
      tactics: Clouds the room and lets its victims fight each other.

    elder-thornwood:
      original: true
      size: Huge
      alignment: NE
      cr: 16
      hit_dice: 24d8+168
      hp: 276
      init: -1
      speed: 20 ft
      ac: 30
      touch: 7
      flat_footed: 30
      grapple: 39
      space: 15
      reach: 20
      fort: 21
      ref: 7
      will: 13
      scores: {str: 36, dex: 8, con: 24, int: 14, wis: 20, cha: 16}
      listen: 25
      spot: 25
      hide: 4
      move_silently: -1
      melee: 3 boughs +29 (3d8+13)
      senses: tremorsense 60 ft
      defences: DR 15/slashing; SR 26; immune to mind effects, poison, paralysis, stun, criticals; +50% damage from fire
      specials:
        Thorn hedge (3/day): a 40 ft wall; each square crossed takes a round and deals 4d6
        Roots: within 30 ft each round, Reflex DC 29 or held until Str DC 25
      leanings: [special]
      tactics: Hedges the exits and flails the trapped.
