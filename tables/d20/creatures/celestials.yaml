creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    lantern-archon:
      size: Small
      alignment: LG
      cr: 2
      hit_dice: 1d8
      hp: 4
      init: 4
      speed: fly 60 ft
      ac: 15
      touch: 11
      flat_footed: 15
      grapple: -8
      fort: 2
      ref: 2
      will: 2
      scores: {str: 1, dex: 11, con: 10, int: 6, wis: 11, cha: 10}
      listen: 4
      spot: 4
      hide: 4
      move_silently: 0
      ranged: 2 light rays +2 touch (1d6)
      senses: darkvision 60 ft
      defences: DR 10/evil and magic; immune to electricity, petrification
      specials:
        Menace: foes within 20 ft, Will DC 12 or -2 to hit, AC and saves until they hit it
      spells:
        Teleport (at will): itself, anywhere
      treasure: none
      behaviour: ranged
      tactics: Hovers out of reach and shoots.

    hound-archon:
      size: Medium
      alignment: LG
      cr: 4
      hit_dice: 6d8+6
      hp: 33
      init: 4
      speed: 40 ft
      ac: 19
      touch: 10
      flat_footed: 19
      grapple: 8
      fort: 6
      ref: 5
      will: 6
      scores: {str: 15, dex: 10, con: 13, int: 10, wis: 13, cha: 12}
      listen: 10
      spot: 10
      hide: 9
      move_silently: 9
      melee: bite +8 (1d8+2) and slam +3 (1d4+1)
      senses: darkvision 60 ft, scent
      defences: DR 10/evil; SR 16; immune to electricity, petrification
      specials:
        Menace: foes within 20 ft, Will DC 16 or -2 to hit, AC and saves until they hit it
      spells:
        Teleport (at will): itself, anywhere
      treasure: none
      tactics: Guards the helpless first.

    couatl:
      size: Large
      alignment: LG
      cr: 10
      hit_dice: 9d8+18
      hp: 58
      init: 7
      speed: 20 ft, fly 60 ft
      ac: 21
      touch: 12
      flat_footed: 18
      grapple: 17
      space: 10
      fort: 8
      ref: 9
      will: 10
      scores: {str: 18, dex: 16, con: 14, int: 17, wis: 19, cha: 17}
      listen: 16
      spot: 16
      hide: -1
      move_silently: 3
      melee: bite +12 (1d3+6 plus poison)
      senses: darkvision 60 ft
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d8+6
        Poison: Fort DC 16 or 2d4 Str; a minute later, save again or 4d4 Str
      spells:
        Charm (4/day): Will DC 17 or one foe treats it as a friend
        Scorching ray (7/day): 2 ranged touches +11, 4d6 fire a ray
        Cure wounds (6/day): a touch heals 3d8+9
        Invisibility (at will): unseen until it attacks
      behaviour: caster
      leanings: [defensive, melee]
      tactics: Casts from the air, then coils round the worst.

    lillend:
      size: Large
      alignment: CG
      cr: 7
      hit_dice: 7d8+14
      hp: 45
      init: 3
      speed: 20 ft, fly 70 ft
      ac: 17
      touch: 12
      flat_footed: 14
      grapple: 16
      space: 10
      reach: 10
      fort: 7
      ref: 10
      will: 8
      scores: {str: 20, dex: 17, con: 15, int: 14, wis: 16, cha: 18}
      listen: 13
      spot: 13
      hide: -1
      move_silently: 3
      melee: short sword +11/+6 (1d8+5/19-20) and tail +6 (2d6+2)
      senses: darkvision 60 ft
      defences: immune to poison; resists fire 10
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d6+5
      spells:
        Hold person (3/day): Will DC 16 or paralysed; save again each round
        Charm (4/day): Will DC 15 or one foe treats it as a friend
        Cure wounds (2/day): a touch heals 1d8+5
      leanings: [special]
      tactics: Sings to calm; fights to save a work of art.

    astral-deva:
      size: Medium
      alignment: NG
      cr: 14
      hit_dice: 12d8+48
      hp: 102
      init: 8
      speed: 50 ft, fly 100 ft
      ac: 29
      touch: 14
      flat_footed: 25
      grapple: 18
      fort: 14
      ref: 12
      will: 12
      scores: {str: 22, dex: 18, con: 18, int: 18, wis: 18, cha: 20}
      listen: 23
      spot: 23
      hide: 19
      move_silently: 19
      melee: +3 heavy mace of disruption +21/+16/+11 (1d8+12 plus stun)
      senses: darkvision 60 ft
      defences: DR 10/evil; SR 30; immune to acid, cold, petrification; resists electricity, fire 10
      specials:
        Stun: two mace hits in a round, Fort DC 22 or stunned 1d6 rounds
        Ward: allies within 20 ft gain +4 AC and saves against evil
      spells:
        Holy smite (at will): 20 ft radius, 5d8 to evil foes (Will DC 19 half), half to neutral
        Blade barrier (1/day): a wall, 12d6 to cross (Reflex DC 21 half)
        Heal (1/day): 120 hp by touch
      treasure: none
      leanings: [special]
      tactics: Closes at once with the most wicked.
