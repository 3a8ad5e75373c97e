creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    skeleton:
      name: skeleton
      plural: skeletons
      look: a yellowed skeleton with a notched scimitar
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, plains]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    wolf-skeleton:
      name: wolf skeleton
      plural: wolf skeletons
      look: a loping rack of wolf bones in a rotted collar
      type: undead
      manner: mindless
      faction: undead
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    owlbear-skeleton:
      name: owlbear skeleton
      plural: owlbear skeletons
      look: a barrel-ribbed skeleton with a hooked beak
      type: undead
      manner: mindless
      faction: undead
      habitats: [underground, forest]
      themes: [crypt, cult-temple, frozen-keep, forgotten-prison]

    troll-skeleton:
      name: troll skeleton
      plural: troll skeletons
      look: a stooping, long-armed frame of green bone
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, mountains, cold]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    chimera-skeleton:
      name: chimera skeleton
      plural: chimera skeletons
      look: a four-legged skeleton with three different skulls
      type: undead
      manner: mindless
      faction: undead
      habitats: [underground, hills]
      themes: [crypt, cult-temple, serpent-tomb]

    ettin-skeleton:
      name: ettin skeleton
      plural: ettin skeletons
      look: a giant skeleton with two grinning skulls
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, hills, cold]
      themes: [crypt, flooded-mine, frozen-keep, forgotten-prison]

    megaraptor-skeleton:
      name: megaraptor skeleton
      plural: megaraptor skeletons
      look: a huge, sickle-clawed fossil wired together
      type: undead
      manner: mindless
      faction: undead
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, serpent-tomb]

    cloud-giant-skeleton:
      name: cloud giant skeleton
      plural: cloud giant skeletons
      look: a giant's skeleton, bent double under the roof
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, mountains]
      themes: [crypt, cult-temple, frozen-keep, forgotten-prison]

    dragon-skeleton:
      name: dragon skeleton
      plural: dragon skeletons
      look: a scorched dragon skeleton with bare wing spars
      type: undead
      subtypes: [fire]
      manner: mindless
      faction: undead
      habitats: [underground, mountains]
      themes: [crypt, cult-temple, serpent-tomb]

    kobold-zombie:
      name: kobold zombie
      plural: kobold zombies
      look: a small, scaly corpse dragging a spear
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, forest]
      themes: [flooded-mine]

    zombie:
      name: zombie
      plural: zombies
      look: a slack-jawed corpse in its burial clothes
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    troglodyte-zombie:
      name: troglodyte zombie
      plural: troglodyte zombies
      look: a bloated reptile corpse shedding its scales
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground]
      themes: [flooded-mine, serpent-tomb]

    bugbear-zombie:
      name: bugbear zombie
      plural: bugbear zombies
      look: a big, balding carcass gripping a morningstar
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, mountains]
      themes: [crypt, flooded-mine, frozen-keep, forgotten-prison]

    ogre-zombie:
      name: ogre zombie
      plural: ogre zombies
      look: a grey, nine-foot corpse stitched with rope
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, hills]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    minotaur-zombie:
      name: minotaur zombie
      plural: minotaur zombies
      look: a bull-headed corpse with one horn snapped
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, serpent-tomb, forgotten-prison]

    wyvern-zombie:
      name: wyvern zombie
      plural: wyvern zombies
      look: a dead wyvern trailing tattered wings
      type: undead
      manner: mindless
      faction: undead
      habitats: [underground, hills]
      themes: [crypt, cult-temple, serpent-tomb]

    grey-render-zombie:
      name: grey render zombie
      plural: grey render zombies
      look: a grey hulk with six clouded eyes
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground, swamp]
      themes: [crypt, flooded-mine, forgotten-prison]

    ghoul:
      name: ghoul
      plural: ghouls
      look: a grey, stooped corpse-eater with a long black tongue
      type: undead
      faction: undead
      habitats: [underground, water]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    ghast:
      name: ghast
      plural: ghasts
      look: a gaunt grave-robber's corpse that reeks of the pit
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    wight:
      name: wight
      plural: wights
      look: a leathery corpse with pinpoints of cold light for eyes
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    shadow:
      name: shadow
      plural: shadows
      look: a man's shadow with no one to cast it
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    greater-shadow:
      name: greater shadow
      plural: greater shadows
      look: a tall blot of darkness that dims the torches
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    allip:
      name: allip
      plural: allips
      look: a babbling smear of shadow, ragged below the waist
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, forgotten-prison]

    wraith:
      name: wraith
      plural: wraiths
      look: a hooded darkness with two red sparks for eyes
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    dread-wraith:
      name: dread wraith
      plural: dread wraiths
      look: an ogre-sized shroud of night, crowned with cold
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    spectre:
      name: spectre
      plural: spectres
      look: a faintly glowing figure that still shows its death wound
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    mummy:
      name: mummy
      plural: mummies
      look: a withered figure in resin-stiff wrappings
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, serpent-tomb]

    mummy-lord:
      name: mummy lord
      plural: mummy lords
      look: a gold-masked mummy with a priest's crook
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, serpent-tomb]

    vampire-spawn:
      name: vampire spawn
      plural: vampire spawn
      look: a feral, red-eyed corpse in stained finery
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, frozen-keep, forgotten-prison]

    mohrg:
      name: mohrg
      plural: mohrgs
      look: a skeleton with a living, purple tongue coiled in its ribs
      type: undead
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, forgotten-prison]

    bodak:
      name: bodak
      plural: bodaks
      look: a grey, hairless figure with long, empty white eyes
      type: undead
      subtypes: [extraplanar]
      manner: schemer
      faction: undead
      habitats: [planar]
      themes: [crypt, cult-temple, serpent-tomb, forgotten-prison]

    devourer:
      name: devourer
      plural: devourers
      look: a tall, dry corpse with a tiny figure caged in its ribs
      type: undead
      subtypes: [extraplanar]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, serpent-tomb, forgotten-prison]

    nightwing:
      name: nightwing
      plural: nightwings
      look: a vast bat cut out of starless night
      type: undead
      subtypes: [extraplanar]
      manner: schemer
      faction: undead
      habitats: [planar]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep]

    nightwalker:
      name: nightwalker
      plural: nightwalkers
      look: a smooth, featureless giant of pure darkness
      type: undead
      subtypes: [extraplanar]
      manner: schemer
      faction: undead
      habitats: [planar]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    nightcrawler:
      name: nightcrawler
      plural: nightcrawlers
      look: a black worm as thick as a tunnel, cold as the grave
      type: undead
      subtypes: [extraplanar]
      manner: schemer
      faction: undead
      habitats: [planar]
      themes: [crypt, flooded-mine, serpent-tomb]

    ghost:
      name: ghost
      plural: ghosts
      look: a pale, see-through soldier still keeping watch
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    banshee:
      name: banshee
      plural: banshees
      look: a white, hollow-cheeked woman with streaming hair
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground, forest, swamp]
      themes: [crypt, flooded-mine, frozen-keep, forgotten-prison]

    vampire:
      name: vampire
      plural: vampires
      look: a pale, courteous noble who casts no shadow
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, frozen-keep, forgotten-prison]

    vampire-lord:
      name: vampire lord
      plural: vampire lords
      look: a white-haired tyrant in antique armour, red at the lips
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, frozen-keep, forgotten-prison]

    lich:
      name: lich
      plural: liches
      look: a crowned skeleton in rotted robes, its eyes two green flames
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    archlich:
      name: archlich
      plural: archliches
      look: a floating husk in cloth of gold, with gems for teeth
      type: undead
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    ghost-naga:
      name: ghost naga
      plural: ghost nagas
      look: a translucent serpent with a mournful human face
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground, desert]
      themes: [crypt, serpent-tomb]

    fleshcrawler:
      name: fleshcrawler
      plural: fleshcrawlers
      look: a flat, empty hide that ripples along on hooked edges
      type: undead
      manner: beast
      faction: undead
      habitats: [underground]
      themes: [crypt, cult-temple, forgotten-prison]

    bone-colossus:
      name: bone colossus
      plural: bone colossi
      look: a giant built from a thousand skeletons, all their jaws working
      type: undead
      manner: mindless
      build: hands
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    barrow-king:
      name: barrow king
      plural: barrow kings
      look: a blue-black corpse in a verdigris crown and ancient mail
      type: undead
      faction: undead
      habitats: [underground, hills]
      themes: [crypt, frozen-keep, serpent-tomb, forgotten-prison]

    plague-choir:
      name: plague choir
      plural: plague choirs
      look: a drifting knot of shrouded figures singing one long note
      type: undead
      subtypes: [incorporeal]
      manner: schemer
      faction: undead
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, forgotten-prison]
