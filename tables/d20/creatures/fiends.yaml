creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    dretch:
      size: Small
      alignment: CE
      cr: 2
      hit_dice: 2d8+4
      hp: 13
      init: 0
      speed: 20 ft
      ac: 16
      touch: 11
      flat_footed: 16
      grapple: -1
      fort: 5
      ref: 3
      will: 3
      scores: {str: 12, dex: 10, con: 14, int: 5, wis: 11, cha: 11}
      listen: 5
      spot: 5
      hide: 9
      move_silently: 5
      melee: 2 claws +4 (1d6+1) and bite +2 (1d4)
      senses: darkvision 60 ft
      defences: DR 5/cold iron or good; immune to electricity, poison; resists acid, cold, fire 10
      spells:
        Stinking cloud (1/day): 20 ft radius, Fort DC 13 or only move for 1d4+1 rounds
        Scare (1/day): one foe under 6 HD, Will DC 12 or flees 2 rounds
      treasure: none
      leanings: [special]
      tactics: Belches a cloud, then mobs; cowers if alone.

    quasit:
      size: Tiny
      alignment: CE
      cr: 2
      hit_dice: 3d8
      hp: 13
      init: 7
      speed: 20 ft, fly 50 ft
      ac: 18
      touch: 15
      flat_footed: 15
      grapple: -6
      space: 2.5
      reach: 0
      fort: 3
      ref: 6
      will: 4
      scores: {str: 8, dex: 17, con: 10, int: 10, wis: 12, cha: 10}
      listen: 7
      spot: 6
      hide: 17
      move_silently: 9
      melee: 2 claws +8 (1d3-1 plus poison) and bite +3 (1d4-1)
      senses: darkvision 60 ft
      defences: DR 5/cold iron or good; heals 2 hp a round; immune to poison; resists fire 10
      specials:
        Poison: Fort DC 13 or 1d4 Dex; a minute later, save again or 2d4 Dex
      spells:
        Invisibility (at will): unseen until it attacks
        Fear (1/day): 30 ft radius, foes under 6 HD, Will DC 11 or flee 1d4 rounds
      treasure: none
      leanings: [sneak]
      tactics: Claws from hiding and vanishes again.

    babau:
      size: Medium
      alignment: CE
      cr: 6
      hit_dice: 7d8+35
      hp: 66
      init: 1
      speed: 30 ft
      ac: 19
      touch: 11
      flat_footed: 18
      grapple: 12
      fort: 10
      ref: 6
      will: 6
      scores: {str: 21, dex: 12, con: 20, int: 14, wis: 13, cha: 16}
      listen: 19
      spot: 1
      hide: 19
      move_silently: 19
      melee: 2 claws +12 (1d6+5) and bite +7 (1d6+2)
      senses: darkvision 60 ft
      defences: DR 10/cold iron or good; SR 14; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Sneak attack: +2d6 against a flanked or flat-footed foe
        Slime: a weapon that hits takes 1d8 acid (Reflex DC 18 avoids)
        Summon (1/day): 40% chance of a babau
      spells:
        Dispel magic (at will): d20+7 against 11 + caster level ends a spell
        Darkness (at will): 20 ft radius, attacks miss 20%
        Teleport (at will): itself, anywhere
      leanings: [sneak]
      tactics: Teleports to flank the strongest.

    succubus:
      size: Medium
      alignment: CE
      cr: 7
      hit_dice: 6d8+6
      hp: 33
      init: 1
      speed: 30 ft, fly 50 ft
      ac: 20
      touch: 11
      flat_footed: 19
      grapple: 7
      fort: 6
      ref: 6
      will: 7
      scores: {str: 13, dex: 13, con: 13, int: 16, wis: 14, cha: 26}
      listen: 19
      spot: 19
      hide: 10
      move_silently: 10
      melee: 2 claws +7 (1d6+1)
      senses: darkvision 60 ft
      defences: DR 10/cold iron or good; SR 18; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Kiss: a willing or held foe gains a negative level (-1 on all rolls); Will DC 21 or accept another
        Summon (1/day): 30% chance of a vrock
      spells:
        Charm (at will): Will DC 22 or one foe treats it as a friend
        Suggestion (at will): Will DC 21 or one foe follows a plausible order
        Teleport (at will): itself, anywhere
      behaviour: caster
      leanings: [special]
      tactics: Poses as a captive; teleports if unmasked.

    vrock:
      size: Large
      alignment: CE
      cr: 9
      hit_dice: 10d8+70
      hp: 115
      init: 2
      speed: 30 ft, fly 50 ft
      ac: 22
      touch: 11
      flat_footed: 20
      grapple: 20
      space: 10
      reach: 10
      fort: 14
      ref: 9
      will: 10
      scores: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}
      listen: 24
      spot: 24
      hide: 11
      move_silently: 15
      melee: 2 claws +15 (2d6+6), bite +13 (1d8+3) and 2 talons +13 (1d6+3)
      senses: darkvision 60 ft
      defences: DR 10/good; SR 17; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Screech (1/hour): within 30 ft, Fort DC 22 or stunned 1 round
        Spores (every 3 rounds): adjacent foes take 1d8, then 1d4 a round for 10 rounds; *bless* ends it
        Dance: three vrocks dancing 3 rounds deal 20d6 within 100 ft (Reflex DC 18 half)
      spells:
        Mirror image (at will): 1d4+4 decoys; a hit picks one at random and destroys it
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Raises decoys, dives in and screeches.

    bebilith:
      size: Huge
      alignment: CE
      cr: 10
      hit_dice: 12d8+96
      hp: 150
      init: 5
      speed: 40 ft, climb 20 ft
      ac: 22
      touch: 9
      flat_footed: 21
      grapple: 29
      space: 15
      reach: 10
      fort: 16
      ref: 9
      will: 9
      scores: {str: 28, dex: 12, con: 26, int: 11, wis: 13, cha: 13}
      listen: 16
      spot: 16
      hide: 16
      move_silently: 16
      melee: bite +19 (2d6+9 plus poison) and 2 claws +14 (2d4+4)
      senses: darkvision 60 ft, scent
      defences: DR 10/good
      specials:
        Poison: Fort DC 24 or 1d6 Con; a minute later, save again or 2d6 Con
        Rend armour: if both claws hit, armour or shield takes 4d6+18 and tears away
        Web (4/day): touch +11, 30 ft; stuck fast until Escape Artist or Str DC 24
      treasure: none
      leanings: [special]
      tactics: Webs the group and peels one foe at a time.

    hezrou:
      size: Large
      alignment: CE
      cr: 11
      hit_dice: 10d8+93
      hp: 138
      init: 0
      speed: 30 ft
      ac: 23
      touch: 9
      flat_footed: 23
      grapple: 19
      space: 10
      reach: 10
      fort: 16
      ref: 7
      will: 9
      scores: {str: 21, dex: 10, con: 29, int: 14, wis: 14, cha: 18}
      listen: 23
      spot: 23
      hide: 13
      move_silently: 13
      melee: bite +14 (4d4+5) and 2 claws +9 (1d8+2)
      senses: darkvision 60 ft
      defences: DR 10/good; SR 19; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Grab: a hit starts a free grapple
        Stench: within 10 ft, Fort DC 24 or only move until 1d4 rounds after leaving
      spells:
        Chaos hammer (at will): 20 ft radius, 5d8 to lawful foes (Will DC 18 half), half to neutral
        Blasphemy (3/day): within 40 ft, foes of up to 13 HD are dazed 1 round; up to 12 HD, also 2d6 Str
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Wades in so that its stench does the work.

    retriever:
      size: Huge
      alignment: CE
      cr: 11
      hit_dice: 10d10+80
      hp: 135
      init: 3
      speed: 50 ft
      ac: 21
      touch: 11
      flat_footed: 18
      grapple: 25
      space: 15
      reach: 10
      fort: 3
      ref: 6
      will: 3
      scores: {str: 31, dex: 17, wis: 11, cha: 1}
      listen: 0
      spot: 0
      hide: -5
      move_silently: 3
      melee: 4 claws +15 (2d6+10) and bite +10 (1d8+5)
      ranged: eye ray +8 touch (one a round, as a free action)
      senses: darkvision 60 ft
      defences: heals 5 hp a round; immune to mind effects, poison, paralysis, stun, criticals
      specials:
        Grab: a hit starts a free grapple
        Eye rays: "100 ft, in turn: fire, cold, electricity (12d6, Reflex DC 18 half), stone (Fort DC 18)"
      treasure: none
      leanings: [special]
      tactics: Hunts one named quarry and ignores the rest.

    glabrezu:
      size: Huge
      alignment: CE
      cr: 13
      hit_dice: 12d8+120
      hp: 174
      init: 0
      speed: 40 ft
      ac: 27
      touch: 8
      flat_footed: 27
      grapple: 30
      space: 15
      reach: 15
      fort: 18
      ref: 8
      will: 11
      scores: {str: 31, dex: 10, con: 31, int: 16, wis: 16, cha: 20}
      listen: 26
      spot: 26
      hide: -8
      move_silently: 18
      melee: 2 pincers +20 (2d8+10), 2 claws +18 (1d6+5) and bite +18 (1d8+5)
      senses: darkvision 60 ft, sees through illusion and invisibility
      defences: DR 10/good; SR 21; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Grab: a pincer hit starts a free grapple
      spells:
        Power word stun (1/day): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Reverse gravity (at will): foes fall to the ceiling, 1d6 for each 10 ft (Reflex DC 22 to hold on)
        Confusion (at will): 15 ft radius, Will DC 19 or attack the nearest creature half the time, 14 rounds
        Mirror image (at will): 1d4+4 decoys; a hit picks one at random and destroys it
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Offers a bargain, confuses, then closes.

    nalfeshnee:
      size: Huge
      alignment: CE
      cr: 14
      hit_dice: 14d8+112
      hp: 175
      init: 1
      speed: 30 ft, fly 40 ft
      ac: 27
      touch: 9
      flat_footed: 26
      grapple: 29
      space: 15
      reach: 15
      fort: 17
      ref: 10
      will: 15
      scores: {str: 25, dex: 13, con: 27, int: 22, wis: 22, cha: 20}
      listen: 31
      spot: 31
      hide: 10
      move_silently: 18
      melee: bite +20 (2d8+7) and 2 claws +17 (1d8+3)
      senses: darkvision 60 ft, sees through illusion and invisibility
      defences: DR 10/good; SR 22; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Nimbus (3/day): a round later, within 60 ft, Will DC 22 or dazed 1d10 rounds
      spells:
        Feeblemind (at will): Will DC 20 or Int and Cha fall to 1
        Slow (at will): 12 foes, Will DC 18 or one action a round
        Dispel magic (at will): d20+12 against 11 + caster level ends a spell
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Dazes with its nimbus and ruins a caster's mind.

    marilith:
      size: Large
      alignment: CE
      cr: 17
      hit_dice: 16d8+144
      hp: 216
      init: 4
      speed: 40 ft
      ac: 29
      touch: 13
      flat_footed: 25
      grapple: 29
      space: 10
      reach: 10
      fort: 19
      ref: 14
      will: 14
      scores: {str: 29, dex: 19, con: 29, int: 18, wis: 18, cha: 24}
      listen: 31
      spot: 31
      hide: 19
      move_silently: 23
      melee: longsword +25/+20/+15/+10 (2d6+9/19-20), 5 longswords +25 (2d6+4/19-20) and tail +22 (4d6+4)
      senses: darkvision 60 ft
      defences: DR 10/good and cold iron; SR 25; immune to electricity, poison; resists acid, cold, fire 10
      specials:
        Grab: a tail hit starts a free grapple; each check won crushes for 4d6+13, Fort DC 27 or unconscious
        Summon (1/day): 50% chance of 1d4 hezrous
      spells:
        Blade barrier (at will): a wall, 15d6 to cross (Reflex DC 23 half)
        Unholy aura (at will): +4 AC and saves; good foes who hit it, Fort DC 25 or 1d6 Str
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Splits the party with blades, then duels.

    balor:
      size: Large
      alignment: CE
      cr: 20
      hit_dice: 20d8+200
      hp: 290
      init: 11
      speed: 40 ft, fly 90 ft
      ac: 35
      touch: 16
      flat_footed: 28
      grapple: 36
      space: 10
      reach: 10
      fort: 22
      ref: 19
      will: 19
      scores: {str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26}
      listen: 38
      spot: 38
      hide: 26
      move_silently: 30
      melee: +1 vorpal longsword +31/+26/+21/+16 (2d6+8/19-20) and +1 flaming whip +30/+25 (1d4+4 plus 1d6 fire)
      senses: darkvision 60 ft, sees through illusion and invisibility
      defences: DR 15/cold iron and good; SR 28; immune to electricity, fire, poison; resists acid, cold 10
      specials:
        Vorpal: a confirmed natural 20 beheads
        Whip: win a Str check (+12) to drag a foe into its flames, 6d6 a round
        Death burst: 100 damage within 100 ft (Reflex DC 30 half)
      spells:
        Implosion (1/day): one foe a round for 4 rounds, Fort DC 27 or die
        Fire storm (1/day): the whole room, 20d6 fire (Reflex DC 26 half)
        Power word stun (at will): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Dominate (at will): Will DC 27 or one foe obeys it
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Stuns a warrior, implodes a caster, then closes.

    lemure:
      size: Medium
      alignment: LE
      cr: 1
      hit_dice: 2d8
      hp: 9
      init: 0
      speed: 20 ft
      ac: 14
      touch: 10
      flat_footed: 14
      grapple: 2
      fort: 3
      ref: 3
      will: 3
      scores: {str: 10, dex: 10, con: 10, wis: 11, cha: 5}
      listen: 0
      spot: 0
      hide: 0
      move_silently: 0
      melee: 2 claws +2 (1d4)
      senses: sees in any darkness
      defences: DR 5/good or silver; immune to fire, poison; resists acid, cold 10; immune to mind effects
      treasure: none
      tactics: Oozes at the nearest.

    imp:
      size: Tiny
      alignment: LE
      cr: 2
      hit_dice: 3d8
      hp: 13
      init: 3
      speed: 20 ft, fly 50 ft
      ac: 20
      touch: 15
      flat_footed: 17
      grapple: -5
      space: 2.5
      reach: 0
      fort: 3
      ref: 6
      will: 4
      scores: {str: 10, dex: 17, con: 10, int: 10, wis: 12, cha: 14}
      listen: 7
      spot: 7
      hide: 17
      move_silently: 9
      melee: sting +8 (1d4 plus poison)
      senses: darkvision 60 ft
      defences: DR 5/good or silver; heals 2 hp a round; immune to poison; resists fire 5
      specials:
        Poison: Fort DC 13 or 1d4 Dex; a minute later, save again or 2d4 Dex
      spells:
        Invisibility (at will): unseen until it attacks
        Suggestion (1/day): Will DC 15 or one foe follows a plausible order
      treasure: none
      leanings: [sneak]
      tactics: Stings from hiding and vanishes again.

    bearded-devil:
      size: Medium
      alignment: LE
      cr: 5
      hit_dice: 6d8+18
      hp: 45
      init: 6
      speed: 40 ft
      ac: 19
      touch: 12
      flat_footed: 17
      grapple: 8
      fort: 8
      ref: 7
      will: 5
      scores: {str: 15, dex: 15, con: 17, int: 6, wis: 10, cha: 10}
      listen: 9
      spot: 9
      hide: 11
      move_silently: 9
      melee: glaive +9/+4 (1d10+3 plus wound)
      senses: sees in any darkness
      defences: DR 5/silver or good; SR 17; immune to fire, poison; resists acid, cold 10
      specials:
        Wound: glaive cuts bleed 2 hp a round until Heal DC 16
        Frenzy (2/day): 6 rounds of +2 to hit, +3 damage, +12 hp, -2 AC
      spells:
        Teleport (at will): itself, anywhere
      tactics: Frenzies and charges.

    chain-devil:
      size: Medium
      alignment: LE
      cr: 6
      hit_dice: 8d8+16
      hp: 52
      init: 6
      speed: 30 ft
      ac: 20
      touch: 12
      flat_footed: 18
      grapple: 10
      fort: 8
      ref: 8
      will: 6
      scores: {str: 15, dex: 15, con: 15, int: 6, wis: 10, cha: 12}
      listen: 13
      spot: 13
      hide: 2
      move_silently: 2
      melee: 2 chains +10 (2d4+2/19-20)
      senses: darkvision 60 ft
      defences: DR 5/silver or good; SR 18; immune to cold
      specials:
        Chains: four chains within 20 ft attack as its own do
        Gaze: within 30 ft, Will DC 15 or -2 to hit for 1d3 rounds
        Regeneration: 2 hp a round; only silver or good damage can kill it
      leanings: [special]
      tactics: Wakes the room's chains and fights from among them.

    hellcat:
      size: Large
      alignment: LE
      cr: 7
      hit_dice: 8d8+24
      hp: 60
      init: 9
      speed: 40 ft
      ac: 21
      touch: 14
      flat_footed: 16
      grapple: 18
      space: 10
      fort: 9
      ref: 11
      will: 8
      scores: {str: 23, dex: 21, con: 17, int: 10, wis: 14, cha: 10}
      listen: 17
      spot: 13
      hide: 13
      move_silently: 20
      melee: 2 claws +13 (1d8+6) and bite +8 (2d8+3)
      senses: darkvision 60 ft, scent
      defences: DR 5/good; SR 19; resists fire 10
      specials:
        Grab: a hit starts a free grapple
        Pounce: full attack on a charge, with 2 rakes (1d8+3) at its claw bonus
        Unseen: invisible in light, so attacks miss 50%; glows in the dark
      treasure: none
      tactics: Pounces unseen on the torchbearer.

    erinyes:
      size: Medium
      alignment: LE
      cr: 8
      hit_dice: 9d8+45
      hp: 85
      init: 5
      speed: 30 ft, fly 50 ft
      ac: 23
      touch: 15
      flat_footed: 18
      grapple: 14
      fort: 11
      ref: 11
      will: 10
      scores: {str: 21, dex: 21, con: 21, int: 14, wis: 18, cha: 20}
      listen: 16
      spot: 16
      hide: 17
      move_silently: 17
      melee: longsword +14/+9 (1d8+5/19-20)
      ranged: +1 flaming longbow +15/+10 (1d8+6/x3 plus 1d6 fire)
      senses: sees in any darkness, sees through illusion and invisibility
      defences: DR 5/good; SR 20; immune to fire, poison; resists acid, cold 10
      specials:
        Rope: touch +14, 30 ft; bound until Escape Artist DC 20
      spells:
        Charm (at will): Will DC 19 or one foe treats it as a friend
        Unholy blight (at will): 20 ft radius, 5d8 to good foes (Will DC 19 half), half to neutral
        Teleport (at will): itself, anywhere
      behaviour: ranged
      leanings: [special]
      tactics: Charms one foe and shoots the rest from the air.

    bone-devil:
      size: Large
      alignment: LE
      cr: 9
      hit_dice: 10d8+50
      hp: 95
      init: 9
      speed: 40 ft
      ac: 25
      touch: 14
      flat_footed: 20
      grapple: 19
      space: 10
      reach: 10
      fort: 12
      ref: 12
      will: 11
      scores: {str: 21, dex: 21, con: 21, int: 14, wis: 14, cha: 14}
      listen: 17
      spot: 17
      hide: 14
      move_silently: 18
      melee: bite +14 (1d8+5), 2 claws +12 (1d4+2) and sting +12 (3d4+2 plus poison)
      senses: sees in any darkness
      defences: DR 10/good; SR 21; immune to fire, poison; resists acid, cold 10
      specials:
        Fear: within 5 ft, Will DC 17 or flee 7 rounds
        Poison: Fort DC 20 or 1d6 Str; a minute later, save again or 2d6 Str
      spells:
        Wall of ice (at will): 36 hp a section; 1d6+12 cold to step through a breach
        Invisibility (at will): unseen until it attacks
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Splits the party with ice and stings the stranded.

    barbed-devil:
      size: Medium
      alignment: LE
      cr: 11
      hit_dice: 12d8+72
      hp: 126
      init: 6
      speed: 30 ft
      ac: 29
      touch: 16
      flat_footed: 23
      grapple: 22
      fort: 14
      ref: 14
      will: 12
      scores: {str: 23, dex: 23, con: 23, int: 12, wis: 14, cha: 18}
      listen: 19
      spot: 19
      hide: 21
      move_silently: 21
      melee: 2 claws +18 (2d8+6 plus fear)
      senses: sees in any darkness
      defences: DR 10/good; SR 23; immune to fire, poison; resists acid, cold 10
      specials:
        Grab: a hit starts a free grapple
        Fear: a hit forces Will DC 20 or flee 9 rounds
        Impale: a hit starts a free grapple; each check won deals 3d8+9
        Barbs: hitting it without reach costs 1d8+6
      spells:
        Scorching ray (at will): 2 ranged touches +18, 4d6 fire a ray
        Hold person (at will): Will DC 16 or paralysed; save again each round
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Holds one foe and hugs another.

    ice-devil:
      size: Large
      alignment: LE
      cr: 13
      hit_dice: 14d8+84
      hp: 147
      init: 5
      speed: 40 ft
      ac: 32
      touch: 14
      flat_footed: 27
      grapple: 24
      space: 10
      reach: 10
      fort: 15
      ref: 14
      will: 15
      scores: {str: 23, dex: 21, con: 23, int: 22, wis: 22, cha: 20}
      listen: 25
      spot: 25
      hide: 1
      move_silently: 22
      melee: spear +20/+15/+10 (2d6+9/x3 plus slow), bite +14 (2d6+3) and tail +14 (3d6+3 plus slow)
      senses: sees in any darkness
      defences: DR 10/good; SR 25; immune to fire, poison; resists acid, cold 10
      specials:
        Fear: within 10 ft, Will DC 22 or flee 13 rounds
        Slow: spear or tail, Fort DC 23 or one action a round for 1d6 rounds
        Regeneration: 5 hp a round; only good damage can kill it
      spells:
        Cone of cold (at will): 60 ft cone, 13d6 cold (Reflex DC 20 half)
        Wall of ice (at will): 39 hp a section; 1d6+13 cold to step through a breach
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Walls off the healer, then freezes the rest.

    horned-devil:
      size: Large
      alignment: LE
      cr: 16
      hit_dice: 15d8+105
      hp: 172
      init: 7
      speed: 20 ft, fly 50 ft
      ac: 35
      touch: 16
      flat_footed: 28
      grapple: 29
      space: 10
      reach: 10
      fort: 16
      ref: 16
      will: 15
      scores: {str: 31, dex: 25, con: 25, int: 14, wis: 18, cha: 22}
      listen: 22
      spot: 22
      hide: 21
      move_silently: 23
      melee: spiked chain +25/+20/+15 (2d6+15 plus stun), bite +22 (2d8+5) and tail +22 (2d6+5 plus wound)
      senses: sees in any darkness
      defences: DR 10/good and silver; SR 28; immune to fire, poison; resists acid, cold 10
      specials:
        Fear: within 5 ft, Will DC 23 or flee 15 rounds
        Stun: a chain hit forces Fort DC 27 or stunned 1d4 rounds
        Wound: tail cuts bleed 2 hp a round until Heal DC 24
        Regeneration: 5 hp a round; only good silver damage can kill it
      spells:
        Fireball (3/day): 20 ft radius, 10d6 fire (Reflex DC 19 half)
        Lightning bolt (3/day): 120 ft line, 10d6 electricity (Reflex DC 19 half)
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Opens with fire, then stuns the strongest.

    pit-fiend:
      size: Large
      alignment: LE
      cr: 20
      hit_dice: 18d8+144
      hp: 225
      init: 12
      speed: 40 ft, fly 60 ft
      ac: 40
      touch: 17
      flat_footed: 32
      grapple: 35
      space: 10
      reach: 10
      fort: 19
      ref: 19
      will: 21
      scores: {str: 37, dex: 27, con: 27, int: 26, wis: 26, cha: 26}
      listen: 29
      spot: 29
      hide: 25
      move_silently: 29
      melee: 2 claws +30 (2d8+13), 2 wings +28 (2d6+6), bite +28 (4d6+6 plus poison and disease) and tail +28 (2d8+6)
      senses: sees in any darkness
      defences: DR 15/good and silver; SR 32; immune to fire, poison; resists acid, cold 10
      specials:
        Grab: a hit starts a free grapple; each check won crushes for 2d8+26
        Fear: within 20 ft, Will DC 27 or flee 18 rounds
        Poison: Fort DC 27 or 1d6 Con; a minute later, save again or die
        Disease: bite, Fort DC 27 or 1d4 Str daily
        Regeneration: 5 hp a round; only good silver damage can kill it
      spells:
        Meteor swarm (1/day): four 40 ft bursts, 6d6 fire each (Reflex DC 27 half)
        Mass hold (at will): foes within 30 ft, Will DC 27 or paralysed; save again each round
        Power word stun (at will): a foe with up to 150 hp is stunned 1d4 rounds, no save
        Fireball (at will): 20 ft radius, 10d6 fire (Reflex DC 21 half)
        Teleport (at will): itself, anywhere
      leanings: [special]
      tactics: Holds the party, calls down meteors, then bites.

    hell-hound:
      size: Medium
      alignment: LE
      cr: 3
      hit_dice: 4d8+4
      hp: 22
      init: 5
      speed: 40 ft
      ac: 16
      touch: 11
      flat_footed: 15
      grapple: 5
      fort: 5
      ref: 5
      will: 4
      scores: {str: 13, dex: 13, con: 13, int: 6, wis: 10, cha: 6}
      listen: 7
      spot: 7
      hide: 13
      move_silently: 13
      melee: bite +5 (1d8+1 plus 1d6 fire)
      senses: darkvision 60 ft, scent
      defences: immune to fire; +50% damage from cold
      specials:
        Breath (every 2d4 rounds): 10 ft cone, 2d6 fire (Reflex DC 13 half)
      treasure: none
      leanings: [special]
      tactics: Breathes, then drives prey toward the pack.

    nessian-warhound:
      size: Large
      alignment: LE
      cr: 9
      hit_dice: 12d8+60
      hp: 114
      init: 6
      speed: 40 ft
      ac: 24
      touch: 11
      flat_footed: 22
      grapple: 24
      space: 10
      reach: 10
      fort: 13
      ref: 10
      will: 9
      scores: {str: 26, dex: 14, con: 20, int: 4, wis: 12, cha: 6}
      listen: 18
      spot: 18
      hide: 17
      move_silently: 21
      melee: bite +20 (2d6+12/19-20 plus 1d8 fire)
      senses: darkvision 60 ft, scent
      defences: immune to fire; +50% damage from cold
      specials:
        Breath (every 2d4 rounds): 10 ft cone, 3d6 fire (Reflex DC 21 half)
      leanings: [special]
      tactics: Breathes on the front rank and leaps through.

    howler:
      size: Large
      alignment: CE
      cr: 3
      hit_dice: 6d8+12
      hp: 39
      init: 7
      speed: 60 ft
      ac: 17
      touch: 12
      flat_footed: 14
      grapple: 15
      space: 10
      fort: 7
      ref: 8
      will: 7
      scores: {str: 21, dex: 17, con: 15, int: 6, wis: 14, cha: 8}
      listen: 13
      spot: 13
      hide: 8
      move_silently: 12
      melee: bite +10 (2d8+5) and 1d4 quills +5 (1d6+2)
      senses: darkvision 60 ft
      specials:
        Quills: Reflex DC 16 or one lodges, -1 on all rolls; pulling it deals 1d6
        Howl: each hour heard, Will DC 12 or 1 Wis damage
      treasure: none
      tactics: Charges in, thrashes and bounds away.

    yeth-hound:
      size: Medium
      alignment: NE
      cr: 3
      hit_dice: 3d8+6
      hp: 19
      init: 6
      speed: 40 ft, fly 60 ft
      ac: 20
      touch: 12
      flat_footed: 18
      grapple: 6
      fort: 5
      ref: 5
      will: 5
      scores: {str: 17, dex: 15, con: 15, int: 6, wis: 14, cha: 10}
      listen: 11
      spot: 11
      hide: 2
      move_silently: 2
      melee: bite +6 (1d8+4)
      senses: darkvision 60 ft, scent
      defences: DR 10/silver
      specials:
        Trip: free attempt at +3 after a bite
        Bay: within 300 ft, Will DC 11 or flee 2d4 rounds
      treasure: none
      leanings: [special]
      tactics: Bays, then runs down those who flee.

    shadow-mastiff:
      size: Medium
      alignment: NE
      cr: 5
      hit_dice: 4d8+12
      hp: 30
      init: 5
      speed: 50 ft
      ac: 14
      touch: 11
      flat_footed: 13
      grapple: 7
      fort: 7
      ref: 5
      will: 5
      scores: {str: 17, dex: 13, con: 17, int: 4, wis: 12, cha: 13}
      listen: 8
      spot: 8
      hide: 8
      move_silently: 8
      melee: bite +7 (1d6+4)
      senses: darkvision 60 ft, scent
      specials:
        Trip: free attempt at +3 after a bite
        Bay: within 300 ft, Will DC 13 or flee 2d4 rounds
        Shadow blend: attacks on it miss 50%, except in daylight
      treasure: none
      leanings: [special]
      tactics: Bays and attacks from the shadows.

    vargouille:
      size: Small
      alignment: NE
      cr: 2
      hit_dice: 1d8+1
      hp: 5
      init: 1
      speed: fly 30 ft
      ac: 12
      touch: 11
      flat_footed: 11
      grapple: -3
      fort: 3
      ref: 3
      will: 3
      scores: {str: 10, dex: 13, con: 12, int: 5, wis: 12, cha: 8}
      listen: 5
      spot: 5
      hide: 9
      move_silently: 5
      melee: bite +3 (1d4 plus poison)
      senses: darkvision 60 ft
      specials:
        Shriek: within 60 ft, Fort DC 12 or paralysed 2d4 rounds or until attacked
        Kiss: a paralysed foe, Fort DC 15 or becomes one within a day, barring *remove disease*
        Poison: Fort DC 12 or the bite resists all healing until *neutralise poison*
      treasure: none
      leanings: [special]
      tactics: Shrieks, then kisses the helpless.

    achaierai:
      size: Large
      alignment: LE
      cr: 5
      hit_dice: 6d8+12
      hp: 39
      init: 1
      speed: 50 ft
      ac: 20
      touch: 10
      flat_footed: 19
      grapple: 14
      space: 10
      reach: 10
      fort: 7
      ref: 6
      will: 7
      scores: {str: 19, dex: 13, con: 14, int: 11, wis: 14, cha: 16}
      listen: 11
      spot: 11
      hide: 6
      move_silently: 10
      melee: 2 claws +9 (2d6+4) and bite +4 (4d6+2)
      senses: darkvision 60 ft
      defences: SR 19
      specials:
        Black cloud (3/day): within 10 ft, 2d6, and Fort DC 15 or act at random for 3 hours
      treasure: double
      leanings: [special]
      tactics: Kicks and withdraws behind its cloud.

    nightmare:
      size: Large
      alignment: NE
      cr: 5
      hit_dice: 6d8+18
      hp: 45
      init: 6
      speed: 40 ft, fly 90 ft
      ac: 24
      touch: 11
      flat_footed: 22
      grapple: 14
      space: 10
      fort: 8
      ref: 7
      will: 6
      scores: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}
      listen: 12
      spot: 12
      hide: -2
      move_silently: 11
      melee: 2 hooves +9 (1d8+4 plus 1d4 fire) and bite +4 (1d8+2)
      senses: darkvision 60 ft
      specials:
        Smoke: 15 ft cone, Fort DC 16 or -2 to hit and damage; attacks on it miss 20%
        Ignite: hooves set cloth and wood alight
      treasure: none
      tactics: Snorts smoke and tramples through it.

    cauchemar:
      size: Huge
      alignment: NE
      cr: 11
      hit_dice: 15d8+105
      hp: 172
      init: 6
      speed: 40 ft, fly 90 ft
      ac: 26
      touch: 10
      flat_footed: 24
      grapple: 33
      space: 15
      reach: 10
      fort: 16
      ref: 11
      will: 10
      scores: {str: 31, dex: 14, con: 24, int: 16, wis: 12, cha: 12}
      listen: 21
      spot: 21
      hide: -6
      move_silently: 20
      melee: 2 hooves +23 (2d6+10 plus 1d4 fire) and bite +18 (2d6+5)
      senses: darkvision 60 ft
      specials:
        Smoke: 15 ft cone, Fort DC 24 or -2 to hit and damage; attacks on it miss 20%
        Ignite: hooves set cloth and wood alight
      treasure: none
      tactics: Fills the room with smoke and stamps.

    night-hag:
      size: Medium
      alignment: NE
      cr: 9
      hit_dice: 8d8+32
      hp: 68
      init: 1
      speed: 20 ft
      ac: 22
      touch: 11
      flat_footed: 21
      grapple: 12
      fort: 12
      ref: 9
      will: 10
      scores: {str: 19, dex: 12, con: 18, int: 11, wis: 15, cha: 12}
      listen: 15
      spot: 15
      hide: 1
      move_silently: 1
      melee: bite +12 (2d6+6 plus disease)
      defences: DR 10/cold iron and magic; SR 25; immune to fire, cold, charm, sleep, fear
      specials:
        Disease: Fort DC 18 or 1d6 Con daily
      spells:
        Enfeeble (at will): ranged touch +9, -1d6-4 Str for 8 minutes
        Magic missile (at will): 4d4+4 force, never misses
        Fade (at will): becomes ethereal, beyond all but force
      behaviour: caster
      leanings: [melee]
      tactics: Weakens a warrior, bites, and fades out if pressed.

    rakshasa:
      size: Medium
      alignment: LE
      cr: 10
      hit_dice: 7d8+21
      hp: 52
      init: 2
      speed: 40 ft
      ac: 21
      touch: 12
      flat_footed: 19
      grapple: 8
      fort: 8
      ref: 7
      will: 6
      scores: {str: 12, dex: 14, con: 16, int: 13, wis: 13, cha: 17}
      listen: 13
      spot: 11
      hide: 2
      move_silently: 13
      melee: 2 claws +8 (1d4+1) and bite +3 (1d6)
      senses: darkvision 60 ft
      defences: DR 15/good and piercing; SR 27
      specials:
        Change shape: looks like any humanoid
        Read minds: 60 ft, Will DC 18 resists
      spells:
        Suggestion (5/day): Will DC 16 or one foe follows a plausible order
        Acid arrow (7/day): ranged touch +9, 2d4 acid for 3 rounds
        Magic missile (7/day): 4d4+4 force, never misses
        Invisibility (2/day): unseen until it attacks
      behaviour: caster
      leanings: [offensive]
      tactics: Lies charmingly; casts only when unmasked.

    xill:
      size: Medium
      alignment: LE
      cr: 6
      hit_dice: 5d8+10
      hp: 32
      init: 7
      speed: 40 ft
      ac: 20
      touch: 13
      flat_footed: 17
      grapple: 7
      fort: 6
      ref: 7
      will: 5
      scores: {str: 15, dex: 16, con: 15, int: 12, wis: 12, cha: 11}
      listen: 9
      spot: 9
      hide: 3
      move_silently: 11
      melee: 2 short swords +5 (1d6+2/19-20) and 2 claws +5 (1d4+1)
      ranged: 2 longbows +4 (1d8/x3)
      senses: darkvision 60 ft
      defences: SR 21
      specials:
        Grab: a hit starts a free grapple
        Paralysis: bites a held foe; Fort DC 14 or helpless 1d4 hours
        Fade: leaves the world over 2 rounds, taking a helpless foe
      leanings: [special]
      tactics: Grabs one foe, bites and fades away with it.

    chaos-beast:
      size: Medium
      alignment: CN
      cr: 7
      hit_dice: 8d8+8
      hp: 44
      init: 5
      speed: 20 ft
      ac: 16
      touch: 11
      flat_footed: 15
      grapple: 10
      fort: 7
      ref: 7
      will: 6
      scores: {str: 14, dex: 13, con: 13, int: 10, wis: 10, cha: 10}
      listen: 11
      spot: 11
      hide: 12
      move_silently: 1
      melee: 2 claws +10 (1d3+2 plus melt)
      senses: darkvision 60 ft
      defences: SR 15; immune to criticals
      specials:
        Melt: "Fort DC 15 or lose all shape: drop gear, no spells, 1 Wis a round; Cha DC 15 steadies for 1 minute; *restoration* cures"
      treasure: none
      leanings: [special]
      tactics: Touches as many foes as it can.
