creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    goblin:
      size: Small
      alignment: NE
      cr: 1/3
      hit_dice: 1d8+1
      hp: 5
      init: 1
      speed: 30 ft
      ac: 15
      touch: 12
      flat_footed: 14
      grapple: -3
      fort: 3
      ref: 1
      will: -1
      scores: {str: 11, dex: 13, con: 12, int: 10, wis: 9, cha: 6}
      listen: 2
      spot: 2
      hide: 5
      move_silently: 5
      melee: morningstar +2 (1d6)
      ranged: javelin +3 (1d4)
      senses: darkvision 60 ft
      tactics: Gangs up on one foe; runs when half have fallen.

    hobgoblin:
      size: Medium
      alignment: LE
      cr: 1/2
      hit_dice: 1d8+2
      hp: 6
      init: 1
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 2
      fort: 4
      ref: 1
      will: -1
      scores: {str: 13, dex: 13, con: 14, int: 10, wis: 9, cha: 8}
      listen: 2
      spot: 2
      hide: 3
      move_silently: 3
      melee: longsword +2 (1d8+1/19-20)
      ranged: javelin +2 (1d6+1)
      senses: darkvision 60 ft
      tactics: Throws a javelin, then holds the line.

    bugbear:
      size: Medium
      alignment: CE
      cr: 2
      hit_dice: 3d8+3
      hp: 16
      init: 1
      speed: 30 ft
      ac: 17
      touch: 11
      flat_footed: 16
      grapple: 4
      fort: 2
      ref: 4
      will: 1
      scores: {str: 15, dex: 12, con: 13, int: 10, wis: 10, cha: 9}
      listen: 4
      spot: 4
      hide: 4
      move_silently: 6
      melee: morningstar +5 (1d8+2)
      ranged: javelin +3 (1d6+2)
      senses: darkvision 60 ft, scent
      tactics: Creeps up on the rearmost; leaves a losing fight.

    worg:
      size: Medium
      alignment: NE
      cr: 2
      hit_dice: 4d10+8
      hp: 30
      init: 2
      speed: 50 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 7
      fort: 6
      ref: 6
      will: 3
      scores: {str: 17, dex: 15, con: 15, int: 6, wis: 14, cha: 10}
      listen: 6
      spot: 6
      hide: 4
      move_silently: 6
      melee: bite +7 (1d6+4)
      senses: darkvision 60 ft, scent
      specials:
        Trip: free attempt at +3 after a bite
      treasure: none
      tactics: Circles, then drags down a straggler.

    barghest:
      size: Medium
      alignment: LE
      cr: 4
      hit_dice: 6d8+6
      hp: 33
      init: 6
      speed: 30 ft
      ac: 18
      touch: 12
      flat_footed: 16
      grapple: 9
      fort: 6
      ref: 7
      will: 7
      scores: {str: 17, dex: 15, con: 13, int: 14, wis: 14, cha: 14}
      listen: 11
      spot: 11
      hide: 11
      move_silently: 10
      melee: bite +9 (1d6+3) and 2 claws +4 (1d4+1)
      senses: darkvision 60 ft, scent
      defences: DR 5/magic
      spells:
        Crushing despair (1/day): 30 ft cone, Will DC 16 or -2 on all rolls for 6 minutes
        Blink (at will): attacks on it miss 50%, its own 20%
        Dimension door (1/day): steps 600 ft
      treasure: double
      leanings: [special]
      tactics: Opens with despair, then bites; blinks away when hurt.

    greater-barghest:
      size: Large
      alignment: LE
      cr: 5
      hit_dice: 9d8+27
      hp: 67
      init: 6
      speed: 40 ft
      ac: 20
      touch: 11
      flat_footed: 18
      grapple: 18
      space: 10
      fort: 9
      ref: 8
      will: 10
      scores: {str: 20, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
      listen: 16
      spot: 16
      hide: 10
      move_silently: 14
      melee: bite +13 (1d8+5) and 2 claws +8 (1d6+2)
      senses: darkvision 60 ft, scent
      defences: DR 10/magic
      spells:
        Crushing despair (1/day): 30 ft cone, Will DC 18 or -2 on all rolls for 9 minutes
        Blink (at will): attacks on it miss 50%, its own 20%
        Invisibility (at will): unseen until it attacks
        Dimension door (1/day): steps 750 ft
      treasure: double
      leanings: [special]
      tactics: Waits unseen, casts despair, then mauls a caster.

    orc:
      size: Medium
      alignment: CE
      cr: 1/2
      hit_dice: 1d8+1
      hp: 5
      init: 0
      speed: 30 ft
      ac: 13
      touch: 10
      flat_footed: 13
      grapple: 4
      fort: 3
      ref: 0
      will: -2
      scores: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
      listen: 1
      spot: 1
      hide: 0
      move_silently: 0
      melee: falchion +4 (2d4+4/18-20)
      ranged: javelin +1 (1d6+3)
      senses: darkvision 60 ft
      specials:
        Dazzled: -1 to hit in daylight
      tactics: Charges the nearest; breaks if its leader falls.

    kobold:
      size: Small
      alignment: LE
      cr: 1/4
      hit_dice: 1d8
      hp: 4
      init: 1
      speed: 30 ft
      ac: 15
      touch: 12
      flat_footed: 14
      grapple: -4
      fort: 2
      ref: 1
      will: -1
      scores: {str: 9, dex: 13, con: 10, int: 10, wis: 9, cha: 8}
      listen: 2
      spot: 2
      hide: 6
      move_silently: 2
      melee: spear +1 (1d6-1/x3)
      ranged: sling +3 (1d3)
      senses: darkvision 60 ft
      specials:
        Dazzled: -1 to hit in daylight
      behaviour: ranged
      tactics: Slings from cover; flees unless it has two to one.

    gnoll:
      size: Medium
      alignment: CE
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: 0
      speed: 30 ft
      ac: 15
      touch: 10
      flat_footed: 15
      grapple: 3
      fort: 4
      ref: 0
      will: 0
      scores: {str: 15, dex: 10, con: 13, int: 8, wis: 11, cha: 8}
      listen: 2
      spot: 3
      hide: 0
      move_silently: 0
      melee: battleaxe +3 (1d8+2/x3)
      ranged: shortbow +1 (1d6/x3)
      senses: darkvision 60 ft
      tactics: Picks on the weakest; flees at half hit points.

    hyena:
      size: Medium
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: 2
      speed: 50 ft
      ac: 14
      touch: 12
      flat_footed: 12
      grapple: 3
      fort: 5
      ref: 5
      will: 1
      scores: {str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6}
      listen: 6
      spot: 4
      hide: 3
      move_silently: 2
      melee: bite +3 (1d6+3)
      senses: low-light vision, scent
      specials:
        Trip: free attempt at +2 after a bite
      treasure: none
      tactics: Pulls down whoever an ally is fighting.

    lizardfolk:
      size: Medium
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: 0
      speed: 30 ft
      ac: 15
      touch: 10
      flat_footed: 15
      grapple: 2
      fort: 1
      ref: 3
      will: 0
      scores: {str: 13, dex: 10, con: 13, int: 9, wis: 10, cha: 10}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 0
      melee: 2 claws +2 (1d4+1) and bite +0 (1d4)
      ranged: javelin +1 (1d6+1)
      tactics: Rushes in, driving foes toward water.

    troglodyte:
      size: Medium
      alignment: CE
      cr: 1
      hit_dice: 2d8+4
      hp: 13
      init: -1
      speed: 30 ft
      ac: 15
      touch: 9
      flat_footed: 15
      grapple: 1
      fort: 5
      ref: -1
      will: 0
      scores: {str: 10, dex: 9, con: 14, int: 8, wis: 10, cha: 10}
      listen: 3
      spot: 0
      hide: 5
      move_silently: -1
      melee: club +1 (1d6), claw -1 (1d4) and bite -1 (1d4)
      ranged: javelin +1 (1d6)
      senses: darkvision 90 ft
      specials:
        Stench: within 30 ft, Fort DC 13 or -2 on all rolls for 10 rounds
      leanings: [special]
      tactics: Hides, throws a javelin, then closes.

    drow:
      size: Medium
      alignment: NE
      cr: 1
      hit_dice: 1d8
      hp: 4
      init: 1
      speed: 30 ft
      ac: 16
      touch: 11
      flat_footed: 15
      grapple: 2
      fort: 2
      ref: 1
      will: -1
      scores: {str: 13, dex: 13, con: 10, int: 12, wis: 9, cha: 10}
      listen: 2
      spot: 3
      hide: 0
      move_silently: 1
      melee: rapier +3 (1d6+1/18-20)
      ranged: hand crossbow +2 (1d4/19-20)
      defences: SR 12
      specials:
        Sleep poison: a bolt forces Fort DC 13 or unconscious for 1 minute
        Light blindness: bright light blinds it for 1 round
      spells:
        Darkness (1/day): 20 ft radius, attacks miss 20%
      behaviour: ranged
      leanings: [melee]
      tactics: Shoots from the dark, then draws steel.

    duergar:
      size: Medium
      alignment: LE
      cr: 1
      hit_dice: 1d8+5
      hp: 9
      init: 0
      speed: 20 ft
      ac: 17
      touch: 10
      flat_footed: 17
      grapple: 2
      fort: 4
      ref: 0
      will: -1
      scores: {str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 4}
      listen: 3
      spot: 2
      hide: 0
      move_silently: -4
      melee: warhammer +2 (1d8+1/x3)
      ranged: light crossbow +1 (1d8/19-20)
      senses: darkvision 60 ft
      defences: immune to paralysis, poison
      spells:
        Invisibility (1/day): unseen until it attacks
        Enlarge (1/day): 10 ft reach, hammer 2d6+2, -2 AC
      leanings: [special]
      tactics: Enlarges, turns invisible, then ambushes.

    tiefling:
      size: Medium
      alignment: NE
      cr: 1/2
      hit_dice: 1d8+1
      hp: 5
      init: 1
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 2
      fort: 3
      ref: 1
      will: -1
      scores: {str: 13, dex: 13, con: 12, int: 12, wis: 9, cha: 6}
      listen: -1
      spot: -1
      hide: 5
      move_silently: 1
      melee: rapier +3 (1d6+1/18-20)
      ranged: light crossbow +2 (1d8/19-20)
      senses: darkvision 60 ft
      defences: resists cold, electricity, fire 5
      spells:
        Darkness (1/day): 20 ft radius, attacks miss 20%
      tactics: Drops darkness on archers, then stabs.

    dwarf-warrior:
      size: Medium
      alignment: LG
      cr: 1/2
      hit_dice: 1d8+2
      hp: 6
      init: 0
      speed: 20 ft
      ac: 16
      touch: 10
      flat_footed: 16
      grapple: 2
      fort: 4
      ref: 0
      will: -1
      scores: {str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 6}
      listen: 2
      spot: 2
      hide: 0
      move_silently: 0
      melee: dwarven waraxe +3 (1d10+1/x3)
      ranged: shortbow +1 (1d6/x3)
      senses: darkvision 60 ft
      defences: +2 on saves against poison and spells
      tactics: Plants both feet in a doorway and stays.

    elf-warrior:
      size: Medium
      alignment: CG
      cr: 1/2
      hit_dice: 1d8
      hp: 4
      init: 1
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 2
      fort: 2
      ref: 1
      will: -1
      scores: {str: 13, dex: 13, con: 10, int: 10, wis: 9, cha: 8}
      listen: 2
      spot: 2
      hide: 1
      move_silently: 1
      melee: longsword +2 (1d8+1/19-20)
      ranged: longbow +3 (1d8/x3)
      defences: immune to sleep
      behaviour: ranged
      tactics: Shoots, falls back, shoots again.

    halfling-warrior:
      size: Small
      cr: 1/2
      hit_dice: 1d8+1
      hp: 5
      init: 1
      speed: 20 ft
      ac: 16
      touch: 12
      flat_footed: 15
      grapple: -3
      fort: 4
      ref: 2
      will: 0
      scores: {str: 11, dex: 13, con: 12, int: 10, wis: 9, cha: 8}
      listen: 3
      spot: -1
      hide: 4
      move_silently: 1
      melee: longsword +3 (1d6/19-20)
      ranged: light crossbow +3 (1d6/19-20)
      behaviour: ranged
      tactics: Shoots from cover; bargains when cornered.

    gnome-warrior:
      size: Small
      alignment: NG
      cr: 1/2
      hit_dice: 1d8+2
      hp: 6
      init: 0
      speed: 20 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: -3
      fort: 4
      ref: 0
      will: -1
      scores: {str: 11, dex: 11, con: 14, int: 10, wis: 9, cha: 8}
      listen: 1
      spot: 1
      hide: 3
      move_silently: 0
      melee: longsword +2 (1d6/19-20)
      ranged: light crossbow +3 (1d6/19-20)
      behaviour: ranged
      tactics: Fires once and slips away for help.

    svirfneblin:
      size: Small
      cr: 1
      hit_dice: 1d8+4
      hp: 8
      init: 1
      speed: 15 ft
      ac: 23
      touch: 16
      flat_footed: 18
      grapple: -3
      fort: 5
      ref: 3
      will: 2
      scores: {str: 11, dex: 13, con: 12, int: 10, wis: 11, cha: 4}
      listen: 2
      spot: 2
      hide: 2
      move_silently: 1
      melee: heavy pick +2 (1d4/x4)
      ranged: light crossbow +3 (1d6/19-20)
      defences: SR 12
      spells:
        Blindness (1/day): Fort DC 13 or blind
        Blur (1/day): attacks on it miss 20%
      tactics: Hides first; fights only to escape.

    grimlock:
      size: Medium
      alignment: NE
      cr: 1
      hit_dice: 2d8+2
      hp: 11
      init: 1
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 4
      fort: 1
      ref: 4
      will: 2
      scores: {str: 15, dex: 13, con: 13, int: 10, wis: 8, cha: 6}
      listen: 5
      spot: 3
      hide: 3
      move_silently: 1
      melee: battleaxe +4 (1d8+3/x3)
      senses: blindsight 40 ft, scent
      defences: immune to gazes and illusions
      tactics: Puts out lights, then swings at every sound.

    derro:
      size: Small
      alignment: CE
      cr: 3
      hit_dice: 3d8+3
      hp: 16
      init: 6
      speed: 20 ft
      ac: 19
      touch: 13
      flat_footed: 17
      grapple: -1
      fort: 2
      ref: 5
      will: 6
      scores: {str: 11, dex: 14, con: 13, int: 10, wis: 5, cha: 16}
      listen: 1
      spot: -3
      hide: 10
      move_silently: 8
      melee: short sword +4 (1d4/19-20)
      ranged: repeating light crossbow +6 (1d6/19-20 plus poison)
      defences: SR 15
      specials:
        Sneak attack: +1d6 against a flanked or flat-footed foe
        Poison: Fort DC 13 or 1 Con; a minute later, save again or 1d2 Con
      spells:
        Sound burst (1/day): 10 ft radius, 1d8 sonic, Fort DC 15 or stunned 1 round
        Darkness (at will): 20 ft radius, attacks miss 20%
      behaviour: ranged
      leanings: [sneak]
      tactics: Stuns with sound, then shoots the stunned.

    locathah:
      size: Medium
      cr: 1/2
      hit_dice: 2d8
      hp: 9
      init: 1
      speed: 10 ft, swim 60 ft
      ac: 14
      touch: 11
      flat_footed: 13
      grapple: 1
      fort: 3
      ref: 1
      will: 1
      scores: {str: 10, dex: 12, con: 10, int: 13, wis: 13, cha: 11}
      listen: 6
      spot: 6
      hide: 1
      move_silently: 1
      melee: longspear +2 (1d8/x3)
      ranged: light crossbow +2 (1d8/19-20)
      tactics: Keeps foes at spear's length; parleys if hurt.

    sahuagin:
      size: Medium
      alignment: LE
      cr: 2
      hit_dice: 2d8+2
      hp: 11
      init: 1
      speed: 30 ft, swim 60 ft
      ac: 16
      touch: 11
      flat_footed: 15
      grapple: 4
      fort: 3
      ref: 4
      will: 4
      scores: {str: 14, dex: 13, con: 12, int: 14, wis: 13, cha: 9}
      listen: 6
      spot: 6
      hide: 6
      move_silently: 1
      melee: trident +4 (1d8+3) and bite +2 (1d4+1)
      ranged: heavy crossbow +3 (1d10/19-20)
      senses: blindsense 30 ft, darkvision 60 ft
      specials:
        Frenzy (1/day): once hurt, +1 to hit and damage, -2 AC
        Light blindness: bright light blinds it for 1 round
      tactics: Spears whoever is bleeding.

    skum:
      size: Medium
      alignment: LE
      cr: 2
      hit_dice: 2d8+2
      hp: 11
      init: 1
      speed: 20 ft, swim 40 ft
      ac: 13
      touch: 11
      flat_footed: 12
      grapple: 5
      fort: 1
      ref: 1
      will: 3
      scores: {str: 19, dex: 13, con: 13, int: 10, wis: 10, cha: 6}
      listen: 7
      spot: 7
      hide: 6
      move_silently: 6
      melee: bite +5 (2d6+4) and 2 claws +0 (1d4+2)
      senses: darkvision 60 ft
      specials:
        Rake: 2 more claws +0 (1d6+2) while swimming
      treasure: none
      tactics: Fights to the death for its master.

    sea-hag:
      size: Medium
      alignment: CE
      cr: 4
      hit_dice: 3d8+6
      hp: 19
      init: 1
      speed: 30 ft, swim 40 ft
      ac: 14
      touch: 11
      flat_footed: 13
      grapple: 7
      fort: 2
      ref: 4
      will: 4
      scores: {str: 19, dex: 12, con: 12, int: 10, wis: 13, cha: 14}
      listen: 6
      spot: 6
      hide: 4
      move_silently: 1
      melee: 2 claws +7 (1d4+4)
      defences: SR 14
      specials:
        Horror: on first sight, Fort DC 13 or 2d6 Str damage
        Evil eye (3/day): 30 ft, Will DC 13 or dazed 3 days, then Fort DC 13 or die
      leanings: [special]
      tactics: Shows her face at close range, then stares down the strongest.

    green-hag:
      size: Medium
      alignment: CE
      cr: 5
      hit_dice: 9d8+9
      hp: 49
      init: 1
      speed: 30 ft, swim 30 ft
      ac: 22
      touch: 11
      flat_footed: 21
      grapple: 13
      fort: 6
      ref: 7
      will: 7
      scores: {str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14}
      listen: 11
      spot: 11
      hide: 9
      move_silently: 1
      melee: 2 claws +13 (1d4+4)
      senses: darkvision 90 ft
      defences: SR 18
      specials:
        Weakness: touch, Fort DC 16 or 2d4 Str damage
      spells:
        Invisibility (at will): unseen until it attacks
      leanings: [special]
      tactics: Lures with a child's voice, then strikes unseen.

    annis:
      size: Large
      alignment: CE
      cr: 6
      hit_dice: 7d8+14
      hp: 45
      init: 1
      speed: 40 ft
      ac: 20
      touch: 10
      flat_footed: 19
      grapple: 18
      space: 10
      reach: 10
      fort: 6
      ref: 6
      will: 6
      scores: {str: 25, dex: 12, con: 14, int: 13, wis: 13, cha: 10}
      listen: 10
      spot: 10
      hide: 5
      move_silently: 1
      melee: 2 claws +13 (1d6+7) and bite +8 (1d6+3)
      senses: darkvision 60 ft
      defences: DR 2/bludgeoning; SR 19
      specials:
        Grab: a hit starts a free grapple
        Rake: 2 more claws (1d6+7) in a grapple
        Rend: 2d6+10 more if two claws hit one foe
      spells:
        Fog cloud (3/day): 20 ft radius, nothing seen beyond 5 ft
      tactics: Poses as a lost traveller, then seizes one victim.

    minotaur:
      size: Large
      alignment: CE
      cr: 4
      hit_dice: 6d8+12
      hp: 39
      init: 0
      speed: 30 ft
      ac: 14
      touch: 9
      flat_footed: 14
      grapple: 14
      space: 10
      reach: 10
      fort: 6
      ref: 5
      will: 5
      scores: {str: 19, dex: 10, con: 15, int: 7, wis: 10, cha: 8}
      listen: 7
      spot: 7
      hide: -4
      move_silently: 0
      melee: greataxe +9/+4 (3d6+6/x3) and gore +4 (1d8+2)
      senses: darkvision 60 ft, scent
      defences: never lost or flat-footed
      specials:
        Charge: gore +9 (4d6+6)
      tactics: Charges, and hunts down anyone who runs.

    harpy:
      size: Medium
      alignment: CE
      cr: 4
      hit_dice: 7d8
      hp: 31
      init: 2
      speed: 20 ft, fly 80 ft
      ac: 13
      touch: 12
      flat_footed: 11
      grapple: 7
      fort: 2
      ref: 7
      will: 6
      scores: {str: 10, dex: 15, con: 10, int: 7, wis: 12, cha: 17}
      listen: 7
      spot: 3
      hide: 2
      move_silently: 2
      melee: club +7/+2 (1d6) and 2 claws +2 (1d3)
      senses: darkvision 60 ft
      specials:
        Song: within 300 ft, Will DC 16 or walk to her and stand helpless while she sings
      leanings: [special]
      tactics: Sings from a perch, then clubs the entranced.

    harpy-archer:
      size: Medium
      alignment: CE
      cr: 11
      hit_dice: 7d8+7d10+28
      hp: 103
      init: 9
      speed: 20 ft, fly 80 ft
      ac: 23
      touch: 16
      flat_footed: 18
      grapple: 15
      fort: 11
      ref: 14
      will: 11
      scores: {str: 12, dex: 20, con: 14, int: 6, wis: 11, cha: 19}
      listen: 7
      spot: 5
      hide: 5
      move_silently: 5
      melee: 2 claws +15 (1d3+1)
      ranged: +1 frost longbow +22/+17/+12 (1d8+4/19-20/x3 plus 1d6 cold)
      senses: darkvision 60 ft
      specials:
        Song: within 300 ft, Will DC 17 or walk to her and stand helpless while she sings
      behaviour: ranged
      leanings: [special]
      tactics: Stays aloft and shoots whoever resists her song.

    medusa:
      size: Medium
      alignment: LE
      cr: 7
      hit_dice: 6d8+6
      hp: 33
      init: 2
      speed: 30 ft
      ac: 15
      touch: 12
      flat_footed: 13
      grapple: 6
      fort: 3
      ref: 7
      will: 6
      scores: {str: 10, dex: 15, con: 12, int: 12, wis: 13, cha: 15}
      listen: 1
      spot: 8
      hide: 2
      move_silently: 8
      melee: dagger +8/+3 (1d4/19-20) and snakes +3 (1d4 plus poison)
      ranged: shortbow +8/+3 (1d6/x3)
      senses: darkvision 60 ft
      specials:
        Petrifying gaze: each turn within 30 ft, Fort DC 15 or turn to stone; averting the eyes avoids it half the time
        Poison: Fort DC 14 or 1d6 Str; a minute later, save again or 2d6 Str
      treasure: double
      behaviour: ranged
      leanings: [special]
      tactics: Talks until all are close, then drops the veil.

    doppelganger:
      size: Medium
      cr: 3
      hit_dice: 4d8+4
      hp: 22
      init: 1
      speed: 30 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 5
      fort: 4
      ref: 5
      will: 6
      scores: {str: 12, dex: 13, con: 12, int: 13, wis: 14, cha: 13}
      listen: 6
      spot: 6
      hide: 1
      move_silently: 1
      melee: slam +5 (1d6+1)
      defences: immune to sleep, charm
      specials:
        Change shape: looks like any humanoid
        Read minds: 60 ft, Will DC 13 resists
      treasure: double
      leanings: [sneak]
      tactics: Poses as a captive; strikes when backs are turned.

    centaur:
      size: Large
      alignment: NG
      cr: 3
      hit_dice: 4d8+8
      hp: 26
      init: 2
      speed: 50 ft
      ac: 14
      touch: 11
      flat_footed: 12
      grapple: 12
      space: 10
      fort: 3
      ref: 6
      will: 5
      scores: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}
      listen: 3
      spot: 3
      hide: -2
      move_silently: 4
      melee: longsword +7 (2d6+6/19-20) and 2 hooves +3 (1d6+2)
      ranged: longbow +5 (2d6+4/x3)
      senses: darkvision 60 ft
      behaviour: ranged
      leanings: [melee]
      tactics: Shoots, wheels away and shoots again.

    satyr:
      size: Medium
      alignment: CN
      cr: 2
      hit_dice: 5d6+5
      hp: 22
      init: 1
      speed: 40 ft
      ac: 15
      touch: 11
      flat_footed: 14
      grapple: 2
      fort: 2
      ref: 5
      will: 5
      scores: {str: 10, dex: 13, con: 12, int: 12, wis: 13, cha: 13}
      listen: 15
      spot: 15
      hide: 13
      move_silently: 13
      melee: head butt +2 (1d6) and dagger -3 (1d4/19-20)
      ranged: shortbow +3 (1d6/x3)
      senses: low-light vision
      defences: DR 5/cold iron
      specials:
        Pipes: within 60 ft, Will DC 13 or charmed, asleep or fleeing for 1 minute; one save frees for a day
      behaviour: ranged
      leanings: [special]
      tactics: Pipes foes to sleep, robs them and runs.

    dryad:
      size: Medium
      alignment: CG
      cr: 3
      hit_dice: 4d6
      hp: 14
      init: 4
      speed: 30 ft
      ac: 17
      touch: 14
      flat_footed: 13
      grapple: 2
      fort: 3
      ref: 8
      will: 6
      scores: {str: 10, dex: 19, con: 11, int: 14, wis: 15, cha: 18}
      listen: 9
      spot: 9
      hide: 11
      move_silently: 11
      melee: dagger +6 (1d4/19-20)
      ranged: longbow +7 (1d8/x3)
      defences: DR 5/cold iron
      spells:
        Entangle (at will): 40 ft radius of roots, Reflex DC 13 or held until Str DC 20
        Charm (3/day): Will DC 13 or one foe treats it as a friend
        Deep slumber (3/day): 10 HD of foes, Will DC 15 or asleep
        Suggestion (1/day): Will DC 15 or one foe follows a plausible order
      behaviour: caster
      leanings: [defensive]
      tactics: Entangles and charms; never strays from her oak.

    nymph:
      size: Medium
      alignment: CG
      cr: 7
      hit_dice: 6d6+6
      hp: 27
      init: 3
      speed: 30 ft, swim 20 ft
      ac: 17
      touch: 17
      flat_footed: 14
      grapple: 3
      fort: 7
      ref: 12
      will: 12
      scores: {str: 10, dex: 17, con: 12, int: 16, wis: 17, cha: 19}
      listen: 12
      spot: 12
      hide: 12
      move_silently: 12
      melee: dagger +6 (1d4/19-20)
      senses: low-light vision
      defences: DR 10/cold iron
      specials:
        Beauty: humanoids looking within 30 ft, Fort DC 17 or blind
        Glance: 30 ft, Fort DC 17 or stunned 2d4 rounds
      spells:
        Call lightning (2/day): a 3d6 bolt each round for 7 rounds (Reflex DC 16 half)
        Entangle (2/day): 40 ft radius of roots, Reflex DC 14 or held until Str DC 20
        Cure wounds (2/day): a touch heals 2d8+7
      behaviour: caster
      leanings: [offensive]
      tactics: Warns once, unveils, then calls the storm.

    grig:
      size: Tiny
      alignment: NG
      cr: 1
      hit_dice: 1d3+1
      hp: 2
      init: 4
      speed: 20 ft, fly 40 ft
      ac: 18
      touch: 16
      flat_footed: 16
      grapple: -11
      space: 2.5
      reach: 0
      fort: 1
      ref: 6
      will: 3
      scores: {str: 5, dex: 18, con: 13, int: 10, wis: 13, cha: 14}
      listen: 3
      spot: 3
      hide: 16
      move_silently: 8
      melee: short sword +6 (1d3-3/19-20)
      ranged: longbow +6 (1d4-3/x3)
      senses: low-light vision
      defences: DR 5/cold iron; SR 17
      specials:
        Fiddle: within 30 ft, Will DC 12 or dance and do nothing else while it plays
      spells:
        Entangle (3/day): 40 ft radius of roots, Reflex DC 13 or held until Str DC 20
        Invisibility (3/day): unseen until it attacks
      treasure: none
      behaviour: ranged
      leanings: [special]
      tactics: Sets foes dancing, then vanishes.

    pixie:
      size: Small
      alignment: NG
      cr: 4
      hit_dice: 1d6
      hp: 3
      init: 4
      speed: 20 ft, fly 60 ft
      ac: 16
      touch: 15
      flat_footed: 12
      grapple: -6
      fort: 0
      ref: 6
      will: 4
      scores: {str: 7, dex: 18, con: 11, int: 16, wis: 15, cha: 16}
      listen: 8
      spot: 8
      hide: 8
      move_silently: 8
      melee: short sword +5 (1d4-2/19-20)
      ranged: longbow +5 (1d6-2/x3)
      senses: low-light vision
      defences: DR 10/cold iron; SR 15
      specials:
        Invisible: even when attacking; attacks on it miss 50%
        Sleep arrow: Fort DC 15 or asleep, in place of damage
      spells:
        Entangle (1/day): 40 ft radius of roots, Reflex DC 14 or held until Str DC 20
        Dispel magic (1/day): d20+8 against 11 + caster level ends a spell
      treasure: none
      behaviour: ranged
      leanings: [special]
      tactics: Shoots unseen; leaves when the joke palls.

    nixie:
      size: Small
      cr: 1
      hit_dice: 1d6
      hp: 3
      init: 3
      speed: 20 ft, swim 30 ft
      ac: 14
      touch: 14
      flat_footed: 11
      grapple: -6
      fort: 0
      ref: 5
      will: 3
      scores: {str: 7, dex: 16, con: 11, int: 12, wis: 13, cha: 18}
      listen: 6
      spot: 6
      hide: 7
      move_silently: 3
      melee: short sword +4 (1d4-2/19-20)
      ranged: light crossbow +4 (1d6/19-20)
      senses: low-light vision
      defences: DR 5/cold iron; SR 16
      spells:
        Charm (3/day): Will DC 15 or one foe treats it as a friend
      treasure: none
      behaviour: caster
      leanings: [defensive]
      tactics: Charms a strong foe to guard it.

    wererat:
      size: Medium
      alignment: LE
      cr: 2
      hit_dice: 1d8+1d8+3
      hp: 12
      init: 3
      speed: 30 ft
      ac: 16
      touch: 13
      flat_footed: 13
      grapple: 2
      fort: 6
      ref: 5
      will: 4
      scores: {str: 13, dex: 17, con: 14, int: 10, wis: 11, cha: 8}
      listen: 4
      spot: 4
      hide: 5
      move_silently: 4
      melee: rapier +4 (1d6+1/18-20) and bite -1 (1d6 plus disease)
      ranged: light crossbow +4 (1d8/19-20)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
        Disease: Fort DC 12 or, after 1d3 days, 1d3 Dex and 1d3 Con daily
      leanings: [sneak]
      tactics: Flanks; bolts down a drain at half hit points.

    werewolf:
      size: Medium
      alignment: CE
      cr: 3
      hit_dice: 1d8+2d8+7
      hp: 20
      init: 6
      speed: 30 ft
      ac: 16
      touch: 12
      flat_footed: 14
      grapple: 4
      fort: 8
      ref: 5
      will: 2
      scores: {str: 15, dex: 15, con: 16, int: 10, wis: 11, cha: 8}
      listen: 1
      spot: 1
      hide: 6
      move_silently: 6
      melee: 2 claws +4 (1d4+2) and bite +0 (1d6+1)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
      tactics: Goes for anyone who stands alone.

    wereboar:
      size: Medium
      cr: 4
      hit_dice: 1d8+3d8+16
      hp: 34
      init: 0
      speed: 30 ft
      ac: 18
      touch: 10
      flat_footed: 18
      grapple: 6
      fort: 9
      ref: 3
      will: 3
      scores: {str: 17, dex: 11, con: 18, int: 10, wis: 11, cha: 8}
      listen: 5
      spot: 4
      hide: 0
      move_silently: 0
      melee: battleaxe +6 (1d8+4/x3) and gore +1 (1d6+1)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Ferocity: fights on until -10 hp
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
      tactics: Charges and never backs down.

    weretiger:
      size: Large
      cr: 5
      hit_dice: 1d8+6d8+19
      hp: 50
      init: 6
      speed: 30 ft
      ac: 16
      touch: 11
      flat_footed: 14
      grapple: 16
      space: 10
      reach: 10
      fort: 10
      ref: 7
      will: 4
      scores: {str: 25, dex: 15, con: 16, int: 10, wis: 11, cha: 8}
      listen: 6
      spot: 6
      hide: 2
      move_silently: 12
      melee: 2 claws +11 (1d8+7) and bite +6 (2d6+3)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
      tactics: Stalks from cover and kills the scout first.

    werebear:
      size: Large
      alignment: LG
      cr: 5
      hit_dice: 1d8+6d8+31
      hp: 62
      init: 1
      speed: 30 ft
      ac: 17
      touch: 10
      flat_footed: 16
      grapple: 18
      space: 10
      reach: 10
      fort: 12
      ref: 6
      will: 4
      scores: {str: 29, dex: 13, con: 20, int: 10, wis: 11, cha: 8}
      listen: 4
      spot: 5
      hide: -3
      move_silently: 1
      melee: claw +13 (1d6+9), greataxe +9 (1d12+4/x3) and bite +11 (1d8+4)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
      tactics: Roars a warning; spares those who yield.

    werewolf-lord:
      size: Large
      alignment: CE
      cr: 14
      hit_dice: 10d10+6d8+50
      hp: 132
      init: 4
      speed: 30 ft
      ac: 19
      touch: 13
      flat_footed: 15
      grapple: 27
      space: 10
      reach: 10
      fort: 17
      ref: 12
      will: 11
      scores: {str: 32, dex: 18, con: 20, int: 10, wis: 12, cha: 12}
      listen: 9
      spot: 13
      hide: 6
      move_silently: 12
      melee: bastard sword +27/+22/+17 (2d8+15/17-20) and bite +20 (2d6+5/19-20)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
      tactics: Cuts down whoever carries silver.

    giant-wereboar:
      size: Large
      cr: 11
      hit_dice: 12d8+7d8+100
      hp: 185
      init: -1
      speed: 40 ft
      ac: 19
      touch: 8
      flat_footed: 19
      grapple: 33
      space: 10
      reach: 10
      fort: 20
      ref: 8
      will: 12
      scores: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}
      listen: 10
      spot: 12
      hide: -5
      move_silently: -1
      melee: greatclub +29 (2d8+22) and gore +23 (1d8+7)
      senses: low-light vision, scent
      defences: DR 10/silver
      specials:
        Ferocity: fights on until -10 hp
        Curse: a bitten humanoid makes Fort DC 15 or turns at the next full moon
      tactics: Clubs the biggest foe until one of them drops.
