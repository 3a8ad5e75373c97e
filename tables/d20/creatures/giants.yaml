creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    ogre:
      size: Large
      alignment: CE
      cr: 3
      hit_dice: 4d8+11
      hp: 29
      init: -1
      speed: 30 ft
      ac: 16
      touch: 8
      flat_footed: 16
      grapple: 12
      space: 10
      reach: 10
      fort: 6
      ref: 0
      will: 1
      scores: {str: 21, dex: 8, con: 15, int: 6, wis: 10, cha: 7}
      listen: 2
      spot: 2
      hide: -5
      move_silently: -1
      melee: greatclub +8 (2d8+7)
      ranged: javelin +1 (1d8+5)
      senses: darkvision 60 ft
      tactics: Clubs the nearest; can be bribed with food.

    ogre-barbarian:
      size: Large
      alignment: CE
      cr: 7
      hit_dice: 4d8+4d12+35
      hp: 79
      init: 0
      speed: 40 ft
      ac: 19
      touch: 10
      flat_footed: 19
      grapple: 19
      space: 10
      reach: 10
      fort: 12
      ref: 2
      will: 2
      scores: {str: 26, dex: 11, con: 18, int: 8, wis: 10, cha: 4}
      listen: 6
      spot: 2
      hide: -6
      move_silently: 0
      melee: +1 greatclub +16/+11 (2d8+13)
      ranged: javelin +6 (1d8+8)
      senses: darkvision 60 ft
      specials:
        Rage (2/day): 9 rounds of +2 to hit, +3 damage, +16 hp, -2 AC
      tactics: Rages at once and charges.

    ogre-mage:
      size: Large
      alignment: LE
      cr: 8
      hit_dice: 5d8+15
      hp: 37
      init: 4
      speed: 40 ft, fly 40 ft
      ac: 18
      touch: 9
      flat_footed: 18
      grapple: 12
      space: 10
      reach: 10
      fort: 7
      ref: 1
      will: 3
      scores: {str: 21, dex: 10, con: 17, int: 14, wis: 14, cha: 17}
      listen: 10
      spot: 10
      hide: -4
      move_silently: 0
      melee: greatsword +7 (3d6+7/19-20)
      ranged: longbow +2 (2d6/x3)
      senses: darkvision 90 ft
      defences: SR 19
      specials:
        Regeneration: 5 hp a round; only fire or acid damage can kill it
      spells:
        Cone of cold (1/day): 60 ft cone, 9d6 cold (Reflex DC 18 half)
        Invisibility (at will): unseen until it attacks
        Charm (1/day): Will DC 14 or one foe treats it as a friend
        Gaseous form (1/day): drifts away as mist, DR 10/magic
      treasure: double
      behaviour: caster
      leanings: [offensive, melee]
      tactics: Opens unseen with cold; escapes as mist.

    troll:
      size: Large
      alignment: CE
      cr: 5
      hit_dice: 6d8+36
      hp: 63
      init: 2
      speed: 30 ft
      ac: 16
      touch: 11
      flat_footed: 14
      grapple: 14
      space: 10
      reach: 10
      fort: 11
      ref: 4
      will: 3
      scores: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}
      listen: 5
      spot: 6
      hide: -2
      move_silently: 2
      melee: 2 claws +9 (1d6+6) and bite +4 (1d6+3)
      senses: darkvision 90 ft, scent
      specials:
        Rend: 2d6+9 more if two claws hit one foe
        Regeneration: 5 hp a round; only fire or acid damage can kill it
      tactics: Tears at the nearest; shies only from fire.

    troll-hunter:
      size: Large
      alignment: CE
      cr: 11
      hit_dice: 6d8+6d8+72
      hp: 130
      init: 1
      speed: 30 ft
      ac: 21
      touch: 10
      flat_footed: 20
      grapple: 21
      space: 10
      reach: 10
      fort: 16
      ref: 8
      will: 8
      scores: {str: 25, dex: 12, con: 22, int: 10, wis: 15, cha: 10}
      listen: 13
      spot: 13
      hide: -3
      move_silently: 9
      melee: 2 claws +16 (1d6+7) and bite +11 (1d6+3)
      ranged: javelin +10 (1d8+7)
      senses: darkvision 90 ft, scent
      specials:
        Rend: 2d6+10 more if two claws hit one foe
        Regeneration: 5 hp a round; only fire or acid damage can kill it
        Hunter: +4 damage to elves, +2 to humans
      spells:
        Resist fire (1/day): ignores 10 fire damage a hit
      tactics: Tracks the party and kills the torchbearer first.

    ettin:
      size: Large
      alignment: CE
      cr: 6
      hit_dice: 10d8+20
      hp: 65
      init: 3
      speed: 30 ft
      ac: 18
      touch: 8
      flat_footed: 18
      grapple: 17
      space: 10
      reach: 10
      fort: 9
      ref: 2
      will: 5
      scores: {str: 23, dex: 8, con: 15, int: 6, wis: 10, cha: 11}
      listen: 10
      spot: 10
      hide: -5
      move_silently: -1
      melee: 2 morningstars +12/+7 (2d6+6)
      ranged: 2 javelins +5 (1d8+6)
      senses: low-light vision
      tactics: Each head picks a different foe.

    hill-giant:
      size: Large
      alignment: CE
      cr: 7
      hit_dice: 12d8+48
      hp: 102
      init: -1
      speed: 30 ft
      ac: 20
      touch: 8
      flat_footed: 20
      grapple: 20
      space: 10
      reach: 10
      fort: 12
      ref: 3
      will: 4
      scores: {str: 25, dex: 8, con: 19, int: 6, wis: 10, cha: 7}
      listen: 3
      spot: 6
      hide: -5
      move_silently: -1
      melee: greatclub +16/+11 (2d8+10)
      ranged: rock +8 (2d6+7)
      senses: low-light vision
      behaviour: ranged
      leanings: [melee]
      tactics: Throws rocks until someone gets close.

    stone-giant:
      size: Large
      cr: 8
      hit_dice: 14d8+56
      hp: 119
      init: 2
      speed: 30 ft
      ac: 25
      touch: 11
      flat_footed: 23
      grapple: 22
      space: 10
      reach: 10
      fort: 13
      ref: 6
      will: 7
      scores: {str: 27, dex: 15, con: 19, int: 10, wis: 12, cha: 11}
      listen: 1
      spot: 12
      hide: 6
      move_silently: 2
      melee: greatclub +17/+12 (2d8+12)
      ranged: rock +11 (2d8+12)
      senses: darkvision 60 ft
      behaviour: ranged
      leanings: [melee]
      tactics: Stands still as rock, then hurls boulders.

    athach:
      size: Huge
      alignment: CE
      cr: 8
      hit_dice: 14d8+70
      hp: 133
      init: 1
      speed: 35 ft
      ac: 20
      touch: 9
      flat_footed: 19
      grapple: 26
      space: 15
      reach: 15
      fort: 9
      ref: 5
      will: 10
      scores: {str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 6}
      listen: 7
      spot: 7
      hide: -7
      move_silently: 1
      melee: morningstar +12/+7 (3d6+8), 2 morningstars +12 (3d6+4) and bite +12 (2d8+4 plus poison)
      ranged: rock +5 (2d6+8) and 2 rocks +5 (2d6+4)
      senses: darkvision 60 ft
      specials:
        Poison: Fort DC 22 or 1d6 Str, and again a minute later
      tactics: Wades in flailing; gems distract it.

    frost-giant:
      size: Large
      alignment: CE
      cr: 9
      hit_dice: 14d8+70
      hp: 133
      init: -1
      speed: 40 ft
      ac: 21
      touch: 8
      flat_footed: 21
      grapple: 23
      space: 10
      reach: 10
      fort: 14
      ref: 3
      will: 6
      scores: {str: 29, dex: 9, con: 21, int: 10, wis: 14, cha: 11}
      listen: 2
      spot: 12
      hide: -5
      move_silently: -1
      melee: greataxe +18/+13 (3d6+13/x3)
      ranged: rock +9 (2d6+9)
      senses: low-light vision
      defences: immune to cold; +50% damage from fire
      behaviour: ranged
      leanings: [melee]
      tactics: Hurls rocks, then charges with the axe.

    frost-giant-jarl:
      size: Large
      alignment: CE
      cr: 17
      hit_dice: 14d8+8d10+132
      hp: 231
      init: 5
      speed: 30 ft
      ac: 29
      touch: 10
      flat_footed: 28
      grapple: 33
      space: 10
      reach: 10
      fort: 25
      ref: 13
      will: 13
      scores: {str: 32, dex: 12, con: 22, int: 10, wis: 12, cha: 18}
      listen: 1
      spot: 5
      hide: 2
      move_silently: 1
      melee: +2 frost greataxe +30/+25/+20/+15 (3d6+18/x3 plus 1d6 cold)
      ranged: rock +18 (2d6+11)
      senses: low-light vision
      defences: immune to cold; resists fire 10; +50% damage from fire
      specials:
        Sneak attack: +2d6 against a flanked or flat-footed foe
        Smite good (2/day): +4 to hit, +8 damage
        Despair: foes within 10 ft take -2 on saves
      leanings: [special]
      tactics: Challenges the champion and smites.

    fire-giant:
      size: Large
      alignment: LE
      cr: 10
      hit_dice: 15d8+75
      hp: 142
      init: -1
      speed: 30 ft
      ac: 23
      touch: 8
      flat_footed: 23
      grapple: 25
      space: 10
      reach: 10
      fort: 14
      ref: 4
      will: 9
      scores: {str: 31, dex: 9, con: 21, int: 10, wis: 14, cha: 11}
      listen: 2
      spot: 14
      hide: -5
      move_silently: -1
      melee: greatsword +20/+15/+10 (3d6+15)
      ranged: rock +10 (2d6+10 plus 2d6 fire)
      senses: low-light vision
      defences: immune to fire; +50% damage from cold
      behaviour: ranged
      leanings: [melee]
      tactics: Throws hot rocks, then holds the door.

    cloud-giant:
      size: Huge
      alignment: NE
      cr: 11
      hit_dice: 17d8+102
      hp: 178
      init: 1
      speed: 50 ft
      ac: 25
      touch: 9
      flat_footed: 24
      grapple: 32
      space: 15
      reach: 15
      fort: 16
      ref: 6
      will: 10
      scores: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 13}
      listen: 15
      spot: 15
      hide: -7
      move_silently: 1
      melee: morningstar +22/+17/+12 (4d6+18)
      ranged: rock +12 (2d8+12)
      senses: low-light vision, scent
      spells:
        Fog cloud (1/day): 20 ft radius, nothing seen beyond 5 ft
        Levitate (3/day): rises 20 ft a round
      behaviour: ranged
      leanings: [melee]
      tactics: Throws rocks from above; ransoms the beaten.

    storm-giant:
      size: Huge
      alignment: CG
      cr: 13
      hit_dice: 19d8+114
      hp: 199
      init: 2
      speed: 35 ft, swim 30 ft
      ac: 27
      touch: 10
      flat_footed: 25
      grapple: 36
      space: 15
      reach: 15
      fort: 17
      ref: 8
      will: 13
      scores: {str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15}
      listen: 15
      spot: 25
      hide: -6
      move_silently: 2
      melee: greatsword +26/+21/+16 (4d6+21/19-20)
      ranged: longbow +14/+9/+4 (3d6+14/x3)
      senses: low-light vision
      defences: immune to electricity; cannot be held or slowed
      spells:
        Chain lightning (1/day): 15d6 electricity to one foe, half to others within 30 ft (Reflex DC 18 half)
        Call lightning (1/day): a 3d6 bolt each round for 10 rounds (Reflex DC 15 half)
      leanings: [special]
      tactics: Looses lightning, then draws the sword.

    titan:
      size: Huge
      alignment: CN
      cr: 21
      hit_dice: 20d8+280
      hp: 370
      init: 1
      speed: 40 ft
      ac: 38
      touch: 8
      flat_footed: 38
      grapple: 44
      space: 15
      reach: 15
      fort: 26
      ref: 13
      will: 21
      scores: {str: 43, dex: 12, con: 39, int: 21, wis: 28, cha: 24}
      listen: 32
      spot: 32
      hide: -7
      move_silently: 1
      melee: +3 adamantine warhammer +37/+32/+27/+22 (4d6+27/x3)
      ranged: +3 javelin +22 (2d6+19)
      senses: darkvision 60 ft
      defences: DR 15/lawful; SR 32
      spells:
        Meteor swarm (1/day): four 40 ft bursts, 6d6 fire each (Reflex DC 26 half)
        Chain lightning (at will): 20d6 electricity to one foe, half to others within 30 ft (Reflex DC 23 half)
        Hold monster (at will): Will DC 22 or paralysed; save again each round
        Dispel magic (at will): d20+20 against 11 + caster level ends a spell
      treasure: double
      leanings: [special]
      tactics: Opens with meteors, then swings the hammer.

    rime-witch:
      original: true
      size: Large
      alignment: NE
      cr: 13
      hit_dice: 18d8+90
      hp: 171
      init: 5
      speed: 40 ft
      ac: 26
      touch: 10
      flat_footed: 25
      grapple: 24
      space: 10
      reach: 10
      fort: 16
      ref: 7
      will: 12
      scores: {str: 24, dex: 12, con: 20, int: 16, wis: 18, cha: 20}
      listen: 16
      spot: 16
      hide: -3
      move_silently: 1
      melee: staff +20/+15/+10 (2d6+10 plus 2d6 cold)
      senses: low-light vision
      defences: SR 22; immune to cold; +50% damage from fire
      spells:
        Cone of cold (4/day): 60 ft cone, 13d6 cold (Reflex DC 20 half)
        Hold monster (2/day): Will DC 20 or paralysed; save again each round
        Wall of ice (3/day): 39 hp a section; 1d6+13 cold to step through a breach
        Ice storm (at will): 20 ft radius, 3d6 plus 2d6 cold, no save
      treasure: double
      behaviour: caster
      leanings: [offensive]
      tactics: Walls off warriors and freezes the rest.

    fire-giant-forgelord:
      original: true
      size: Large
      alignment: LE
      cr: 15
      hit_dice: 22d8+154
      hp: 253
      init: 4
      speed: 30 ft
      ac: 30
      touch: 9
      flat_footed: 30
      grapple: 33
      space: 10
      reach: 10
      fort: 20
      ref: 7
      will: 11
      scores: {str: 36, dex: 10, con: 24, int: 14, wis: 16, cha: 16}
      listen: 14
      spot: 18
      hide: -9
      move_silently: -5
      melee: maul +31/+26/+21/+16 (3d8+22/x3 plus 2d6 fire)
      senses: low-light vision
      defences: DR 5/-; immune to fire; +50% damage from cold
      specials:
        Slag (3/day): 20 ft radius within 60 ft, 12d6 fire (Reflex DC 28 half)
      treasure: double
      leanings: [special]
      tactics: Flings slag, then breaks the best-armoured foe.

    hill-giant-chief:
      original: true
      size: Large
      alignment: CE
      cr: 12
      hit_dice: 18d8+108
      hp: 189
      init: 4
      speed: 30 ft
      ac: 25
      touch: 9
      flat_footed: 25
      grapple: 28
      space: 10
      reach: 10
      fort: 17
      ref: 6
      will: 9
      scores: {str: 32, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
      listen: 10
      spot: 12
      hide: -7
      move_silently: -3
      melee: greatclub +25/+20/+15 (2d8+18)
      ranged: rock +13 (2d6+11)
      senses: low-light vision
      specials:
        Sweeping blow: one club attack; Reflex DC 24 or hurled 10 ft and prone
      treasure: double
      leanings: [special]
      tactics: Bellows, then knocks foes flying.
