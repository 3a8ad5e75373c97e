creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    small-air-elemental:
      name: small air elemental
      plural: small air elementals
      look: a knee-high eddy of dust with two dark eyes
      type: elemental
      subtypes: [air, extraplanar]
      manner: beast
      build: shapeless
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    medium-air-elemental:
      name: medium air elemental
      plural: medium air elementals
      look: a man-high funnel of hissing wind
      type: elemental
      subtypes: [air, extraplanar]
      manner: beast
      build: shapeless
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    large-air-elemental:
      name: large air elemental
      plural: large air elementals
      look: a howling column of grit and loose paper
      type: elemental
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    huge-air-elemental:
      name: huge air elemental
      plural: huge air elementals
      look: a tornado that bends to fit the room
      type: elemental
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    greater-air-elemental:
      name: greater air elemental
      plural: greater air elementals
      look: a black storm cloud with fists
      type: elemental
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    elder-air-elemental:
      name: elder air elemental
      plural: elder air elementals
      look: a hurricane with a slow, ancient face
      type: elemental
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    small-earth-elemental:
      name: small earth elemental
      plural: small earth elementals
      look: a waddling heap of pebbles and clay
      type: elemental
      subtypes: [earth, extraplanar]
      manner: beast
      build: shapeless
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    medium-earth-elemental:
      name: medium earth elemental
      plural: medium earth elementals
      look: a blocky figure of raw rock with quartz eyes
      type: elemental
      subtypes: [earth, extraplanar]
      manner: beast
      build: shapeless
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    large-earth-elemental:
      name: large earth elemental
      plural: large earth elementals
      look: a walking outcrop veined with ore
      type: elemental
      subtypes: [earth, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    huge-earth-elemental:
      name: huge earth elemental
      plural: huge earth elementals
      look: a rockfall that has stood up
      type: elemental
      subtypes: [earth, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    greater-earth-elemental:
      name: greater earth elemental
      plural: greater earth elementals
      look: a crag with shoulders, shedding gravel
      type: elemental
      subtypes: [earth, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    elder-earth-elemental:
      name: elder earth elemental
      plural: elder earth elementals
      look: a piece of the mountain's root, ribbed with crystal
      type: elemental
      subtypes: [earth, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    small-fire-elemental:
      name: small fire elemental
      plural: small fire elementals
      look: a capering flame the size of a child
      type: elemental
      subtypes: [fire, extraplanar]
      manner: beast
      build: shapeless
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    medium-fire-elemental:
      name: medium fire elemental
      plural: medium fire elementals
      look: a man-shaped blaze with blue eyes
      type: elemental
      subtypes: [fire, extraplanar]
      manner: beast
      build: shapeless
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    large-fire-elemental:
      name: large fire elemental
      plural: large fire elementals
      look: a striding bonfire with whips for arms
      type: elemental
      subtypes: [fire, extraplanar]
      manner: schemer
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    huge-fire-elemental:
      name: huge fire elemental
      plural: huge fire elementals
      look: a roaring pillar of fire that spreads along the roof
      type: elemental
      subtypes: [fire, extraplanar]
      manner: schemer
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    greater-fire-elemental:
      name: greater fire elemental
      plural: greater fire elementals
      look: a white-hot giant that leaves glass footprints
      type: elemental
      subtypes: [fire, extraplanar]
      manner: schemer
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    elder-fire-elemental:
      name: elder fire elemental
      plural: elder fire elementals
      look: a firestorm wearing a crown of sparks
      type: elemental
      subtypes: [fire, extraplanar]
      manner: schemer
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    small-water-elemental:
      name: small water elemental
      plural: small water elementals
      look: a sloshing hump of water with a ripple for a mouth
      type: elemental
      subtypes: [water, extraplanar]
      manner: beast
      build: shapeless
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    medium-water-elemental:
      name: medium water elemental
      plural: medium water elementals
      look: a standing wave as tall as a man
      type: elemental
      subtypes: [water, extraplanar]
      manner: beast
      build: shapeless
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    large-water-elemental:
      name: large water elemental
      plural: large water elementals
      look: a green breaker with arms of foam
      type: elemental
      subtypes: [water, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    huge-water-elemental:
      name: huge water elemental
      plural: huge water elementals
      look: a wall of black water with fish still in it
      type: elemental
      subtypes: [water, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    greater-water-elemental:
      name: greater water elemental
      plural: greater water elementals
      look: a waterspout full of splintered timber
      type: elemental
      subtypes: [water, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    elder-water-elemental:
      name: elder water elemental
      plural: elder water elementals
      look: a piece of the deep sea, cold and lightless
      type: elemental
      subtypes: [water, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    air-mephit:
      name: air mephit
      plural: air mephits
      look: a wispy white imp with a whirlwind for legs
      type: outsider
      subtypes: [air, extraplanar]
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    dust-mephit:
      name: dust mephit
      plural: dust mephits
      look: a gaunt grey imp that sheds dust and sighs
      type: outsider
      subtypes: [air, extraplanar]
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    earth-mephit:
      name: earth mephit
      plural: earth mephits
      look: a stubby, stone-skinned imp with a stubborn jaw
      type: outsider
      subtypes: [earth, extraplanar]
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    fire-mephit:
      name: fire mephit
      plural: fire mephits
      look: a cackling imp wreathed in flame
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    ice-mephit:
      name: ice mephit
      plural: ice mephits
      look: a see-through imp of snow and icicles
      type: outsider
      subtypes: [air, cold, extraplanar]
      faction: frost
      habitats: [planar]
      themes: [frozen-keep]

    magma-mephit:
      name: magma mephit
      plural: magma mephits
      look: a slow-witted imp of dripping lava
      type: outsider
      subtypes: [fire, extraplanar]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    ooze-mephit:
      name: ooze mephit
      plural: ooze mephits
      look: a fawning imp made of green muck
      type: outsider
      subtypes: [extraplanar, water]
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    salt-mephit:
      name: salt mephit
      plural: salt mephits
      look: a crusted white imp with weeping red eyes
      type: outsider
      subtypes: [earth, extraplanar]
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine]

    steam-mephit:
      name: steam mephit
      plural: steam mephits
      look: a bossy, dripping imp that whistles
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    water-mephit:
      name: water mephit
      plural: water mephits
      look: a fish-eyed, cheerful imp with scaly wings
      type: outsider
      subtypes: [extraplanar, water]
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    belker:
      name: belker
      plural: belkers
      look: a winged demon shape of black smoke
      type: elemental
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    invisible-stalker:
      name: invisible stalker
      plural: invisible stalkers
      look: a ripple in the air and a draught on the neck
      type: elemental
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    magmin:
      name: magmin
      plural: magmins
      look: a squat, glowing figure of cracked lava
      type: elemental
      subtypes: [fire, extraplanar]
      manner: schemer
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    thoqqua:
      name: thoqqua
      plural: thoqquas
      look: a red-hot, segmented worm with a pointed head
      type: elemental
      subtypes: [earth, extraplanar, fire]
      manner: beast
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    azer:
      name: azer
      plural: azers
      look: a brass-skinned dwarf with a beard of fire
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    rast:
      name: rast
      plural: rasts
      look: a floating sac of dull red flesh, all claws and teeth
      type: outsider
      subtypes: [extraplanar, fire]
      manner: beast
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    flamebrother:
      name: flamebrother
      plural: flamebrothers
      look: a small, snake-tailed savage that glows like a coal
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    salamander:
      name: salamander
      plural: salamanders
      look: a red-and-black serpent-man with a glowing spear
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    noble-salamander:
      name: noble salamander
      plural: noble salamanders
      look: a great horned serpent-lord in a haze of heat
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    efreeti:
      name: efreeti
      plural: efreet
      look: a brick-red, horned giant trailing smoke
      type: outsider
      subtypes: [extraplanar, fire]
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    djinni:
      name: djinni
      plural: djinn
      look: a blue-robed giant who stands on a breeze
      type: outsider
      subtypes: [air, extraplanar]
      faction: guardians
      habitats: [planar]

    janni:
      name: janni
      plural: jann
      look: a tall, proud traveller in desert silks
      type: outsider
      subtypes: [native]
      faction: mages
      habitats: [underground, desert]
      themes: [wizards-laboratory, smugglers-den]

    juvenile-arrowhawk:
      name: juvenile arrowhawk
      plural: juvenile arrowhawks
      look: a snake-bodied yellow bird with four wings
      type: outsider
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    adult-arrowhawk:
      name: adult arrowhawk
      plural: adult arrowhawks
      look: a ten-foot, four-winged bird with a crackling tail
      type: outsider
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    elder-arrowhawk:
      name: elder arrowhawk
      plural: elder arrowhawks
      look: a storm-blue, four-eyed bird twenty feet long
      type: outsider
      subtypes: [air, extraplanar]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [wizards-laboratory]

    minor-xorn:
      name: minor xorn
      plural: minor xorns
      look: a keg of stone with three arms and a mouth on top
      type: outsider
      subtypes: [extraplanar, earth]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    xorn:
      name: xorn
      plural: xorns
      look: a three-legged, three-eyed boulder with a gaping crown
      type: outsider
      subtypes: [extraplanar, earth]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]

    elder-xorn:
      name: elder xorn
      plural: elder xorns
      look: a three-sided pillar of rock that grinds its teeth
      type: outsider
      subtypes: [extraplanar, earth]
      manner: schemer
      faction: elementals
      habitats: [planar]
      themes: [flooded-mine, wizards-laboratory]
