creatures:
  title: Creatures
  origin: corrected
  note: Figures follow the 3.5 reference, apart from those marked original; docs/bestiary.md lists the changes.
  entries:
    dire-rat:
      name: dire rat
      plural: dire rats
      look: a scabby rat as big as a terrier
      size: Small
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    rat:
      name: rat
      plural: rats
      look: a sleek brown rat with yellow teeth
      size: Tiny
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, forgotten-prison]

    rat-swarm:
      name: rat swarm
      plural: rat swarms
      look: a squealing tide of rats
      size: Tiny
      type: animal
      subtypes: [swarm]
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
      manner: beast
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, forgotten-prison]

    bat-swarm:
      name: bat swarm
      plural: bat swarms
      look: a shrilling whirl of bats
      size: Diminutive
      type: animal
      subtypes: [swarm]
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
      manner: beast
      faction: beasts
      habitats: [underground, desert]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, smugglers-den, fungal-grotto, fire-forge, forgotten-prison, overgrown-ruin]

    dire-bat:
      name: dire bat
      plural: dire bats
      look: a shaggy bat with wings like sails
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, desert]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, frozen-keep, smugglers-den, fungal-grotto, fire-forge]

    cat:
      name: cat
      plural: cats
      look: a lean tabby with a torn ear
      size: Tiny
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]

    raven:
      name: raven
      plural: ravens
      look: a glossy raven with a sidelong look
      size: Tiny
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [forest]

    hawk:
      name: hawk
      plural: hawks
      look: a barred hawk with a fierce yellow eye
      size: Tiny
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [forest]

    eagle:
      name: eagle
      plural: eagles
      look: a golden eagle with a seven-foot span
      size: Small
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [mountains]

    giant-eagle:
      name: giant eagle
      plural: giant eagles
      look: a stern eagle taller than a rider
      size: Large
      type: magical beast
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
      manner: schemer
      faction: guardians
      habitats: [mountains]

    giant-owl:
      name: giant owl
      plural: giant owls
      look: a silent, moon-faced owl nine feet tall
      size: Large
      type: magical beast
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
      manner: schemer
      faction: guardians
      habitats: [forest]

    dog:
      name: dog
      plural: dogs
      look: a rangy yellow cur
      size: Small
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [goblin-warren, frozen-keep, smugglers-den, forgotten-prison]

    guard-dog:
      name: guard dog
      plural: guard dogs
      look: a deep-chested mastiff in a spiked collar
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [cult-temple, goblin-warren, frozen-keep, smugglers-den, forgotten-prison]

    wolf:
      name: wolf
      plural: wolves
      look: a lean grey wolf with pale eyes
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    dire-wolf:
      name: dire wolf
      plural: dire wolves
      look: a grizzled wolf as tall as a pony
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    badger:
      name: badger
      plural: badgers
      look: a low, striped digger with a foul temper
      size: Small
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, overgrown-ruin]

    dire-badger:
      name: dire badger
      plural: dire badgers
      look: a barrel-bodied badger with spade-sized claws
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, goblin-warren, overgrown-ruin]

    wolverine:
      name: wolverine
      plural: wolverines
      look: a squat, musky bundle of teeth and dark fur
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [frozen-keep, overgrown-ruin]

    dire-wolverine:
      name: dire wolverine
      plural: dire wolverines
      look: a bear-sized wolverine with a bony brow
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    dire-weasel:
      name: dire weasel
      plural: dire weasels
      look: a sinuous, ten-foot weasel with red eyes
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, hills]
      themes: [goblin-warren, frozen-keep, smugglers-den, fire-forge, overgrown-ruin]

    boar:
      name: boar
      plural: boars
      look: a bristling boar with stained tusks
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, overgrown-ruin]

    dire-boar:
      name: dire boar
      plural: dire boars
      look: a hump-backed boar the size of a cart
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    black-bear:
      name: black bear
      plural: black bears
      look: a glossy black bear with a tan muzzle
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, overgrown-ruin]

    brown-bear:
      name: brown bear
      plural: brown bears
      look: a hump-shouldered bear that rears to nine feet
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    polar-bear:
      name: polar bear
      plural: polar bears
      look: a long-necked, yellow-white bear
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains, cold]
      themes: [frozen-keep]

    dire-bear:
      name: dire bear
      plural: dire bears
      look: a cave bear with ridges of bone over its eyes
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [flooded-mine, goblin-warren, frozen-keep, overgrown-ruin]

    ape:
      name: ape
      plural: apes
      look: a silver-backed ape with a crested skull
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    baboon:
      name: baboon
      plural: baboons
      look: a dog-faced monkey with long fangs
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [serpent-tomb, overgrown-ruin]

    dire-ape:
      name: dire ape
      plural: dire apes
      look: a nine-foot ape with ivory claws
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [wizards-laboratory, serpent-tomb, overgrown-ruin]

    leopard:
      name: leopard
      plural: leopards
      look: a spotted cat that pours itself along the wall
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    lion:
      name: lion
      plural: lions
      look: a tawny, black-maned lion
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [cult-temple, serpent-tomb]

    dire-lion:
      name: dire lion
      plural: dire lions
      look: a spotted lion fifteen feet from nose to tail
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    tiger:
      name: tiger
      plural: tigers
      look: a heavy-pawed tiger with a twitching tail
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    dire-tiger:
      name: dire tiger
      plural: dire tigers
      look: a sabre-toothed cat as long as a wagon
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [frozen-keep, serpent-tomb, overgrown-ruin]

    giant-lynx:
      name: giant lynx
      plural: giant lynxes
      look: a tuft-eared, smoke-grey cat with clever eyes
      original: true
      size: Medium
      type: magical beast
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
      manner: schemer
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [frozen-keep, overgrown-ruin]

    giant-lizard:
      name: giant lizard
      plural: giant lizards
      look: a pebble-skinned lizard with a flickering tongue
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, smugglers-den, fungal-grotto, fire-forge, serpent-tomb]

    crocodile:
      name: crocodile
      plural: crocodiles
      look: a mud-brown crocodile with a crooked grin
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb]

    giant-crocodile:
      name: giant crocodile
      plural: giant crocodiles
      look: a twenty-foot crocodile, green with weed
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb]

    constrictor-snake:
      name: constrictor snake
      plural: constrictor snakes
      look: a thigh-thick snake patterned like dead leaves
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, smugglers-den, serpent-tomb, overgrown-ruin]

    giant-constrictor-snake:
      name: giant constrictor snake
      plural: giant constrictor snakes
      look: a snake as thick as a barrel, coil upon coil
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, cult-temple, smugglers-den, serpent-tomb, overgrown-ruin]

    tiny-viper:
      name: tiny viper
      plural: tiny vipers
      look: a bootlace of a snake with a black zigzag
      size: Tiny
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    small-viper:
      name: small viper
      plural: small vipers
      look: a horned viper the colour of dust
      size: Small
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, smugglers-den, serpent-tomb, overgrown-ruin]

    medium-viper:
      name: medium viper
      plural: medium vipers
      look: a hooded snake that rears waist high
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, smugglers-den, serpent-tomb, overgrown-ruin]

    large-viper:
      name: large viper
      plural: large vipers
      look: a twelve-foot viper with a spade-shaped head
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    huge-viper:
      name: huge viper
      plural: huge vipers
      look: a temple serpent with fangs like daggers
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb]

    giant-frog:
      name: giant frog
      plural: giant frogs
      look: a wet green frog as big as a sheep
      original: true
      size: Medium
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, swamp, water]
      themes: [flooded-mine, smugglers-den, fungal-grotto, overgrown-ruin]

    giant-toad:
      name: giant toad
      plural: giant toads
      look: a warty, boulder-sized toad with copper eyes
      original: true
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest, swamp]
      themes: [flooded-mine, smugglers-den, fungal-grotto, serpent-tomb, overgrown-ruin]

    deinonychus:
      name: deinonychus
      plural: deinonychuses
      look: a striped, two-legged lizard with sickle claws
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    megaraptor:
      name: megaraptor
      plural: megaraptors
      look: a feather-crested runner twice a man's height
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    tyrannosaurus:
      name: tyrannosaurus
      plural: tyrannosaurs
      look: a tower of muscle with a six-foot skull
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [serpent-tomb]

    triceratops:
      name: triceratops
      plural: triceratops
      look: a frilled, three-horned grazer as big as a hut
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [plains]

    elephant:
      name: elephant
      plural: elephants
      look: a wrinkled grey bull with chipped tusks
      size: Huge
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [plains]

    rhinoceros:
      name: rhinoceros
      plural: rhinoceroses
      look: a plated, short-sighted brute with one great horn
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [plains]

    bison:
      name: bison
      plural: bison
      look: a shaggy, hump-backed grazer
      size: Large
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [plains]

    roc:
      name: roc
      plural: rocs
      look: a bird of prey whose shadow covers a field
      size: Gargantuan
      type: animal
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
      manner: beast
      faction: beasts
      habitats: [mountains]

    riding-horse:
      name: riding horse
      plural: riding horses
      look: a bay mare with a white blaze
      size: Large
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]

    light-warhorse:
      name: light warhorse
      plural: light warhorses
      look: a quick grey charger with a cropped mane
      size: Large
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]

    heavy-warhorse:
      name: heavy warhorse
      plural: heavy warhorses
      look: a black destrier with feathered hooves
      size: Large
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]

    pony:
      name: pony
      plural: ponies
      look: a round, shaggy pony
      size: Medium
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]

    war-pony:
      name: war pony
      plural: war ponies
      look: a sturdy hill pony with a scarred chest
      size: Medium
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]

    mule:
      name: mule
      plural: mules
      look: a long-eared mule with an empty pack saddle
      size: Large
      type: animal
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
      manner: beast
      faction: guardians
      habitats: [plains]
