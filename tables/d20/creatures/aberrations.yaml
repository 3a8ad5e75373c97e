creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    aboleth:
      size: Huge
      alignment: LE
      cr: 7
      hit_dice: 8d8+40
      hp: 76
      init: 1
      speed: 10 ft, swim 60 ft
      ac: 16
      touch: 9
      flat_footed: 15
      grapple: 22
      space: 15
      reach: 10
      fort: 7
      ref: 3
      will: 11
      scores: {str: 26, dex: 12, con: 20, int: 15, wis: 17, cha: 17}
      listen: 16
      spot: 16
      hide: -7
      move_silently: 1
      melee: 4 tentacles +12 (1d6+8 plus slime)
      senses: darkvision 60 ft
      specials:
        Enslave (3/day): 30 ft, Will DC 17 or one foe obeys it
        Slime: "Fort DC 19 or skin turns to jelly: 1d12 every 10 minutes unless kept wet"
      spells:
        Hypnotic pattern (at will): 2d4+10 HD of foes, Will DC 15 or stand entranced
      treasure: double
      leanings: [special]
      tactics: Enslaves from behind an illusion.

    aboleth-mage:
      size: Huge
      alignment: LE
      cr: 17
      hit_dice: 8d8+10d4+126
      hp: 177
      init: 7
      speed: 10 ft, swim 60 ft
      ac: 18
      touch: 11
      flat_footed: 15
      grapple: 28
      space: 15
      reach: 10
      fort: 15
      ref: 10
      will: 15
      scores: {str: 28, dex: 16, con: 24, int: 20, wis: 16, cha: 14}
      listen: 15
      spot: 17
      hide: -5
      move_silently: 3
      melee: 4 tentacles +18 (1d6+9 plus slime)
      senses: darkvision 60 ft
      specials:
        Enslave (3/day): 30 ft, Will DC 16 or one foe obeys it
        Slime: "Fort DC 21 or skin turns to jelly: 1d12 every 10 minutes unless kept wet"
      spells:
        Hold monster (2/day): Will DC 21 or paralysed; save again each round
        Wall of force (1/day): unbreakable for 10 rounds
        Phantasmal killer (2/day): Will DC 20, then Fort DC 20 or die; 3d6 on the second save
        Lightning bolt (3/day): 120 ft line, 10d6 electricity (Reflex DC 18 half)
        Displacement (1/day): attacks on it miss 50% for 10 rounds
      treasure: double
      behaviour: caster
      leanings: [offensive]
      tactics: Walls off warriors and enslaves the rest.

    choker:
      size: Small
      alignment: CE
      cr: 2
      hit_dice: 3d8+3
      hp: 16
      init: 6
      speed: 20 ft, climb 10 ft
      ac: 17
      touch: 13
      flat_footed: 15
      grapple: 5
      reach: 10
      fort: 2
      ref: 5
      will: 4
      scores: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}
      listen: 1
      spot: 1
      hide: 10
      move_silently: 6
      melee: 2 tentacles +6 (1d3+3)
      senses: darkvision 60 ft
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d3+3
        Choke: a held foe cannot speak or cast
        Quick: one extra action each round
      treasure: none
      tactics: Reaches from the ceiling for the last in line.

    chuul:
      size: Large
      alignment: CE
      cr: 7
      hit_dice: 11d8+44
      hp: 93
      init: 7
      speed: 30 ft, swim 20 ft
      ac: 22
      touch: 12
      flat_footed: 19
      grapple: 17
      space: 10
      fort: 7
      ref: 6
      will: 9
      scores: {str: 20, dex: 16, con: 18, int: 10, wis: 14, cha: 5}
      listen: 11
      spot: 11
      hide: 13
      move_silently: 3
      melee: 2 claws +12 (2d6+5)
      senses: darkvision 60 ft
      defences: immune to poison
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 3d6+5
        Tentacles: a held foe takes 1d8+2 a round; Fort DC 19 or paralysed 6 rounds
      treasure: none
      tactics: Grabs with a claw and passes the catch to its mouth.

    cloaker:
      size: Large
      alignment: CN
      cr: 5
      hit_dice: 6d8+18
      hp: 45
      init: 7
      speed: 10 ft, fly 40 ft
      ac: 19
      touch: 12
      flat_footed: 16
      grapple: 13
      space: 10
      reach: 10
      fort: 5
      ref: 5
      will: 7
      scores: {str: 21, dex: 16, con: 17, int: 14, wis: 15, cha: 15}
      listen: 13
      spot: 13
      hide: 8
      move_silently: 12
      melee: tail +8 (1d6+5) and bite +3 (1d4+2)
      senses: darkvision 60 ft
      specials:
        Moan: 30 ft, Will DC 15 or flee 2 rounds; or one foe, Fort DC 15 or paralysed 5 rounds
        Engulf: wins a grapple to wrap a foe, biting at +4; half its wounds pass to the victim
      spells:
        Mirror image (at will): 1d4+2 decoys; a hit picks one at random and destroys it
      leanings: [special]
      tactics: Moans, then wraps a lone foe.

    delver:
      size: Huge
      cr: 9
      hit_dice: 15d8+78
      hp: 145
      init: 5
      speed: 30 ft, burrow 10 ft
      ac: 24
      touch: 9
      flat_footed: 23
      grapple: 27
      space: 15
      reach: 10
      fort: 12
      ref: 6
      will: 11
      scores: {str: 27, dex: 13, con: 21, int: 14, wis: 14, cha: 12}
      listen: 20
      spot: 20
      hide: -7
      move_silently: 17
      melee: 2 slams +17 (1d6+8 plus 2d6 acid)
      senses: tremorsense 60 ft, darkvision 60 ft
      defences: immune to acid
      specials:
        Slime: armour it hits and weapons that hit it dissolve (Reflex DC 22)
      treasure: none
      tactics: Tunnels in; can be bought off with ore.

    destrachan:
      size: Large
      alignment: NE
      cr: 8
      hit_dice: 8d8+24
      hp: 60
      init: 5
      speed: 30 ft
      ac: 18
      touch: 10
      flat_footed: 17
      grapple: 14
      space: 10
      fort: 5
      ref: 5
      will: 10
      scores: {str: 18, dex: 12, con: 16, int: 12, wis: 18, cha: 12}
      listen: 25
      spot: 4
      hide: 8
      move_silently: 7
      melee: 2 claws +9 (1d6+4)
      senses: blindsight 100 ft
      defences: immune to gazes and illusions
      specials:
        Blast: 80 ft cone, 4d6 sonic or 6d6 nonlethal (Reflex DC 15 half); or metal gear shatters (Fort DC 15)
      treasure: none
      behaviour: ranged
      tactics: Shatters weapons, then flesh.

    drider:
      size: Large
      alignment: CE
      cr: 7
      hit_dice: 6d8+18
      hp: 45
      init: 2
      speed: 30 ft, climb 15 ft
      ac: 17
      touch: 11
      flat_footed: 15
      grapple: 10
      space: 10
      fort: 5
      ref: 4
      will: 8
      scores: {str: 15, dex: 15, con: 16, int: 15, wis: 16, cha: 16}
      listen: 9
      spot: 9
      hide: 10
      move_silently: 12
      melee: 2 daggers +3 (1d6+2/19-20) and bite +1 (1d4+1 plus poison)
      ranged: shortbow +5 (1d8/x3)
      senses: darkvision 60 ft
      defences: SR 17
      specials:
        Poison: Fort DC 16 or 1d6 Str, and again a minute later
      spells:
        Lightning bolt (4/day): 120 ft line, 6d6 electricity (Reflex DC 16 half)
        Web (6/day): 20 ft radius, Reflex DC 15 or stuck until Str DC 20
        Magic missile (7/day): 3d4+3 force, never misses
        Darkness (1/day): 20 ft radius, attacks miss 20%
      treasure: double
      behaviour: caster
      leanings: [offensive, melee]
      tactics: Casts from the ceiling; bites those who climb.

    ethereal-filcher:
      size: Medium
      cr: 3
      hit_dice: 5d8
      hp: 22
      init: 8
      speed: 40 ft
      ac: 17
      touch: 14
      flat_footed: 13
      grapple: 3
      fort: 1
      ref: 5
      will: 5
      scores: {str: 10, dex: 18, con: 11, int: 7, wis: 12, cha: 10}
      listen: 9
      spot: 9
      hide: 4
      move_silently: 4
      melee: bite +3 (1d4)
      senses: darkvision 60 ft
      specials:
        Filch: Sleight of Hand +12 (DC 20) takes a small item
        Phase: appears as a free action, vanishes as a move action
      treasure: none
      leanings: [special]
      tactics: Snatches a magic item and vanishes.

    ettercap:
      size: Medium
      alignment: NE
      cr: 3
      hit_dice: 5d8+5
      hp: 27
      init: 3
      speed: 30 ft, climb 30 ft
      ac: 14
      touch: 13
      flat_footed: 11
      grapple: 5
      fort: 4
      ref: 4
      will: 6
      scores: {str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8}
      listen: 4
      spot: 8
      hide: 9
      move_silently: 3
      melee: bite +5 (1d8+2 plus poison) and 2 claws +3 (1d3+1)
      senses: low-light vision
      specials:
        Poison: Fort DC 15 or 1d6 Dex; a minute later, save again or 2d6 Dex
        Web (8/day): touch +6, 50 ft; stuck fast until Escape Artist DC 13 or Str DC 17
      leanings: [special]
      tactics: Webs first and bites only the stuck.

    gibbering-mouther:
      size: Medium
      cr: 5
      hit_dice: 4d8+24
      hp: 42
      init: 1
      speed: 10 ft, swim 20 ft
      ac: 19
      touch: 11
      flat_footed: 18
      grapple: 3
      fort: 7
      ref: 4
      will: 5
      scores: {str: 10, dex: 13, con: 22, int: 4, wis: 13, cha: 13}
      listen: 4
      spot: 9
      hide: 1
      move_silently: 1
      melee: 6 bites +4 (1)
      ranged: spittle +4 touch (1d4 acid)
      senses: darkvision 60 ft
      defences: DR 5/bludgeoning; immune to criticals, cannot be flanked
      specials:
        Grab: a bite starts a free grapple and drains 1 Con a round
        Gibber: within 60 ft, Will DC 13 or attack the nearest creature for 1d2 rounds
        Spittle: Fort DC 18 or blind 1d4 rounds
      treasure: none
      leanings: [special]
      tactics: Gibbers, spits, then flows over the confused.

    grick:
      size: Medium
      cr: 3
      hit_dice: 2d8
      hp: 9
      init: 2
      speed: 30 ft, climb 20 ft
      ac: 16
      touch: 12
      flat_footed: 14
      grapple: 3
      fort: 0
      ref: 2
      will: 5
      scores: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
      listen: 6
      spot: 6
      hide: 3
      move_silently: 2
      melee: 4 tentacles +3 (1d4+2) and bite -2 (1d3+1)
      senses: darkvision 60 ft, scent
      defences: DR 10/magic
      treasure: none
      tactics: Strikes from a crevice and drags its kill back.

    mimic:
      size: Large
      cr: 4
      hit_dice: 7d8+21
      hp: 52
      init: 1
      speed: 10 ft
      ac: 15
      touch: 10
      flat_footed: 15
      grapple: 13
      space: 10
      reach: 10
      fort: 5
      ref: 5
      will: 6
      scores: {str: 19, dex: 12, con: 17, int: 10, wis: 13, cha: 10}
      listen: 8
      spot: 8
      hide: -3
      move_silently: 1
      melee: 2 slams +9 (1d8+4)
      senses: darkvision 60 ft
      defences: immune to acid
      specials:
        Glue: a hit grapples and crushes for 1d8+4 a round; weapons stick (Reflex DC 16, Str DC 16 frees); spirits dissolve it
        Disguise: Spot DC 23 to notice
      treasure: none
      leanings: [special]
      tactics: Waits to be touched; bargains for food if losing.

    otyugh:
      size: Large
      cr: 4
      hit_dice: 6d8+9
      hp: 36
      init: 0
      speed: 20 ft
      ac: 17
      touch: 9
      flat_footed: 17
      grapple: 8
      space: 10
      reach: 10
      fort: 3
      ref: 2
      will: 6
      scores: {str: 11, dex: 10, con: 13, int: 5, wis: 12, cha: 6}
      listen: 6
      spot: 6
      hide: -1
      move_silently: 0
      melee: 2 tentacles +4 (1d6) and bite -2 (1d4)
      senses: darkvision 60 ft, scent
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 1d6
        Disease: Fort DC 14 or, after 1d3 days, 1d3 Dex and 1d3 Con daily
      tactics: Lurks in refuse and grabs at legs.

    rust-monster:
      size: Medium
      cr: 3
      hit_dice: 5d8+5
      hp: 27
      init: 3
      speed: 40 ft
      ac: 18
      touch: 13
      flat_footed: 15
      grapple: 3
      fort: 2
      ref: 4
      will: 5
      scores: {str: 10, dex: 17, con: 13, int: 2, wis: 13, cha: 8}
      listen: 7
      spot: 7
      hide: 3
      move_silently: 3
      melee: antennae +3 touch (rust) and bite -2 (1d3)
      senses: scent
      specials:
        Rust: metal that it touches, or that hits it, crumbles (magic items Reflex DC 17)
      treasure: none
      leanings: [special]
      tactics: Goes for the most metal; stops to eat any dropped.

    phasm:
      size: Medium
      alignment: CN
      cr: 7
      hit_dice: 15d8+30
      hp: 97
      init: 6
      speed: 30 ft
      ac: 17
      touch: 12
      flat_footed: 15
      grapple: 12
      fort: 11
      ref: 11
      will: 11
      scores: {str: 12, dex: 15, con: 15, int: 16, wis: 15, cha: 14}
      listen: 12
      spot: 12
      hide: 2
      move_silently: 2
      melee: slam +12 (1d3+1)
      senses: tremorsense 60 ft, scent
      defences: immune to poison, sleep, paralysis, stun, criticals
      specials:
        Change shape: becomes any creature up to Large, with its attacks
      tactics: Copies a foe out of curiosity; leaves when hurt.

    roper:
      size: Large
      alignment: CE
      cr: 12
      hit_dice: 10d10+30
      hp: 85
      init: 5
      speed: 10 ft
      ac: 24
      touch: 10
      flat_footed: 23
      grapple: 18
      space: 10
      reach: 10
      fort: 10
      ref: 8
      will: 8
      scores: {str: 19, dex: 13, con: 17, int: 12, wis: 16, cha: 12}
      listen: 13
      spot: 13
      hide: 10
      move_silently: 1
      melee: bite +13 (2d6+6)
      ranged: 6 strands +11 touch (drag)
      senses: darkvision 60 ft
      defences: SR 30; immune to electricity; resists cold 10; +50% damage from fire
      specials:
        Strands: 50 ft; Fort DC 18 or 2d8 Str damage, and dragged 10 ft a round; Str DC 19, Escape Artist DC 23 or 10 slashing (AC 20) frees
      treasure: none
      behaviour: ranged
      leanings: [melee, special]
      tactics: Waits until all are in range, then reels them in.

    will-o-wisp:
      size: Small
      alignment: CE
      cr: 6
      hit_dice: 9d8
      hp: 40
      init: 13
      speed: fly 50 ft
      ac: 29
      touch: 29
      flat_footed: 20
      grapple: -3
      fort: 3
      ref: 12
      will: 9
      scores: {str: 1, dex: 29, con: 10, int: 15, wis: 16, cha: 12}
      listen: 17
      spot: 17
      hide: 13
      move_silently: 9
      melee: shock +16 touch (2d8 electricity)
      senses: darkvision 60 ft
      defences: immune to all spells but *magic missile* and *maze*
      specials:
        Vanish: goes dark and invisible at will
      treasure: none
      tactics: Lures foes toward a hazard; winks out when hurt.

    dark-naga:
      size: Large
      alignment: LE
      cr: 8
      hit_dice: 9d8+18
      hp: 58
      init: 2
      speed: 40 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 5
      ref: 7
      will: 8
      scores: {str: 14, dex: 15, con: 14, int: 16, wis: 15, cha: 17}
      listen: 11
      spot: 11
      hide: -2
      move_silently: 2
      melee: sting +7 (2d4+2 plus poison) and bite +2 (1d4+1)
      senses: darkvision 60 ft
      defences: immune to poison
      specials:
        Poison: Fort DC 16 or asleep 2d4 minutes
      spells:
        Lightning bolt (5/day): 120 ft line, 7d6 electricity (Reflex DC 16 half)
        Scorching ray (7/day): 2 ranged touches +7, 4d6 fire a ray
        Magic missile (7/day): 4d4+4 force, never misses
        Displacement (1/day): attacks on it miss 50% for 7 rounds
      behaviour: caster
      leanings: [offensive]
      tactics: Reads minds, then casts from behind minions.

    spirit-naga:
      size: Large
      alignment: CE
      cr: 9
      hit_dice: 9d8+36
      hp: 76
      init: 1
      speed: 40 ft
      ac: 16
      touch: 10
      flat_footed: 15
      grapple: 14
      space: 10
      fort: 7
      ref: 6
      will: 9
      scores: {str: 18, dex: 13, con: 18, int: 12, wis: 17, cha: 17}
      listen: 14
      spot: 14
      hide: -3
      move_silently: 1
      melee: bite +9 (2d6+6 plus poison)
      senses: darkvision 60 ft
      specials:
        Charming gaze: within 30 ft, Will DC 19 or treat it as a friend
        Poison: Fort DC 18 or 1d8 Con, and again a minute later
      spells:
        Fireball (4/day): 20 ft radius, 7d6 fire (Reflex DC 16 half)
        Displacement (1/day): attacks on it miss 50% for 7 rounds
        Magic missile (7/day): 4d4+4 force, never misses
      behaviour: caster
      leanings: [offensive, melee]
      tactics: Meets eyes first, then burns the unmoved.

    water-naga:
      size: Large
      cr: 7
      hit_dice: 7d8+28
      hp: 59
      init: 1
      speed: 30 ft, swim 50 ft
      ac: 15
      touch: 10
      flat_footed: 14
      grapple: 12
      space: 10
      fort: 6
      ref: 5
      will: 8
      scores: {str: 16, dex: 13, con: 18, int: 10, wis: 17, cha: 15}
      listen: 7
      spot: 7
      hide: -3
      move_silently: 1
      melee: bite +7 (2d6+4 plus poison)
      senses: darkvision 60 ft
      specials:
        Poison: Fort DC 17 or 1d8 Con, and again a minute later
      spells:
        Suggestion (4/day): Will DC 15 or one foe follows a plausible order
        Acid arrow (7/day): ranged touch +5, 2d4 acid for 3 rounds
        Magic missile (7/day): 4d4+4 force, never misses
      behaviour: caster
      leanings: [offensive]
      tactics: Warns once, then casts from the water's edge.

    guardian-naga:
      size: Large
      alignment: LG
      cr: 10
      hit_dice: 11d8+44
      hp: 93
      init: 2
      speed: 40 ft
      ac: 18
      touch: 11
      flat_footed: 16
      grapple: 17
      space: 10
      fort: 7
      ref: 7
      will: 11
      scores: {str: 21, dex: 14, con: 19, int: 16, wis: 19, cha: 18}
      listen: 13
      spot: 13
      hide: -2
      move_silently: 2
      melee: bite +12 (2d6+7 plus poison)
      ranged: spit +9 touch (poison)
      senses: darkvision 60 ft
      specials:
        Poison: Fort DC 19 or 1d10 Con, and again a minute later
      spells:
        Lightning bolt (7/day): 120 ft line, 9d6 electricity (Reflex DC 17 half)
        Cure wounds (5/day): a touch heals 3d8+9
        Magic missile (7/day): 5d4+5 force, never misses
      behaviour: caster
      leanings: [defensive]
      tactics: Bids intruders leave; spits at those who stay.

    prysmal-eye:
      original: true
      size: Large
      alignment: LE
      cr: 12
      hit_dice: 12d8+48
      hp: 102
      init: 6
      speed: fly 20 ft
      ac: 25
      touch: 11
      flat_footed: 23
      grapple: 13
      space: 10
      fort: 8
      ref: 6
      will: 11
      scores: {str: 10, dex: 14, con: 18, int: 17, wis: 16, cha: 18}
      listen: 18
      spot: 22
      hide: 6
      move_silently: 10
      melee: bite +8 (2d4)
      ranged: 3 rays +10 touch (6d6 or an effect)
      senses: darkvision 120 ft, cannot be flanked
      defences: SR 22
      specials:
        Rays: "120 ft, d6 for each: 1 fire, 2 cold, 3 acid (6d6, Reflex DC 20 half); 4 Fort DC 20 or stone; 5 Will DC 20 or paralysed 1d4 rounds; 6 Will DC 20 or flee 1d4 rounds"
        Prism: a ray aimed at it rebounds on its caster
      treasure: double
      behaviour: ranged
      leanings: [special]
      tactics: Hovers high and turns a different ray on each foe.

    drowned-leviathan:
      original: true
      size: Gargantuan
      alignment: NE
      cr: 15
      hit_dice: 22d8+176
      hp: 275
      init: 5
      speed: 30 ft, swim 60 ft
      ac: 28
      touch: 7
      flat_footed: 27
      grapple: 41
      space: 20
      reach: 15
      fort: 15
      ref: 10
      will: 17
      scores: {str: 36, dex: 12, con: 26, int: 8, wis: 18, cha: 12}
      listen: 25
      spot: 4
      hide: 2
      move_silently: 1
      melee: bite +26 (4d8+13) and tail +24 (3d8+6)
      senses: blindsight 90 ft
      defences: DR 10/magic; immune to cold
      specials:
        Grab: a bite starts a free grapple
        Swallow: "a grapple check gulps a held foe: 2d8+13 and 2d6 acid a round; 35 damage to AC 20 cuts a way out"
        Deluge (every 1d4 rounds): 60 ft cone, 12d6 and knocked prone (Reflex DC 29 half, and stays up)
      leanings: [special]
      tactics: Floods the floor, then swallows whoever falls.

    gloom-dreamer:
      original: true
      size: Huge
      alignment: LE
      cr: 19
      hit_dice: 26d8+208
      hp: 325
      init: 8
      speed: fly 40 ft
      ac: 35
      touch: 12
      flat_footed: 31
      grapple: 34
      space: 15
      reach: 20
      fort: 18
      ref: 14
      will: 23
      scores: {str: 24, dex: 18, con: 26, int: 26, wis: 22, cha: 26}
      listen: 35
      spot: 35
      hide: 20
      move_silently: 20
      melee: 4 feelers +24 (2d8+7 plus 1d4 Int)
      senses: blindsight 120 ft
      defences: DR 15/magic; SR 30
      specials:
        Mind scream (every 1d4 rounds): 60 ft cone, 14d6 and stunned 1 round (Will DC 31 half, and not stunned)
      spells:
        Dominate (3/day): Will DC 27 or one foe obeys it
        Finger of death (3/day): Fort DC 25 or die; 3d6+19 on a save
        Dispel magic (at will): d20+19 against 11 + caster level ends a spell
        Displacement (at will): attacks on it miss 50% for 19 rounds
      treasure: triple
      behaviour: caster
      leanings: [offensive]
      tactics: Screams into minds, then turns the strongest.
