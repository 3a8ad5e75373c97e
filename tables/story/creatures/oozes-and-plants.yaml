creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    gelatinous-cube:
      name: gelatinous cube
      plural: gelatinous cubes
      look: a wall of clear jelly with coins adrift in it
      type: ooze
      manner: mindless
      faction: oozes
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, smugglers-den, fungal-grotto, forgotten-prison]

    grey-ooze:
      name: grey ooze
      plural: grey oozes
      look: a slick of wet stone that slowly moves
      type: ooze
      manner: mindless
      faction: oozes
      habitats: [underground, cold, swamp]
      themes: [crypt, flooded-mine, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, forgotten-prison]

    ochre-jelly:
      name: ochre jelly
      plural: ochre jellies
      look: a quivering, mustard-yellow mass
      type: ooze
      manner: mindless
      faction: oozes
      habitats: [underground, swamp]
      themes: [crypt, flooded-mine, goblin-warren, wizards-laboratory, smugglers-den, fungal-grotto, serpent-tomb, forgotten-prison]

    black-pudding:
      name: black pudding
      plural: black puddings
      look: a glistening mound of living tar
      type: ooze
      manner: mindless
      faction: oozes
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, wizards-laboratory, smugglers-den, fungal-grotto, fire-forge, forgotten-prison]

    elder-black-pudding:
      name: elder black pudding
      plural: elder black puddings
      look: a lake of tar that heaves itself upright
      type: ooze
      manner: mindless
      faction: oozes
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, forgotten-prison]

    green-slime:
      name: green slime
      plural: patches of green slime
      look: a dripping sheet of bright green scum
      type: ooze
      manner: mindless
      build: rooted
      faction: oozes
      habitats: [underground, swamp]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, fungal-grotto, forgotten-prison]

    shrieker:
      name: shrieker
      plural: shriekers
      look: a purple, man-high toadstool full of holes
      type: plant
      manner: mindless
      build: rooted
      faction: plants
      habitats: [underground]
      themes: [flooded-mine, goblin-warren, fungal-grotto]

    violet-fungus:
      name: violet fungus
      plural: violet fungi
      look: a violet toadstool trailing four limp tendrils
      type: plant
      manner: mindless
      build: rooted
      faction: plants
      habitats: [underground]
      themes: [crypt, flooded-mine, wizards-laboratory, fungal-grotto]

    phantom-fungus:
      name: phantom fungus
      plural: phantom fungi
      look: a stumpy, four-legged fungus, seen only when dead
      type: plant
      manner: beast
      build: shapeless
      faction: plants
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    assassin-vine:
      name: assassin vine
      plural: assassin vines
      look: a thick vine with leaves like hands
      type: plant
      manner: mindless
      build: rooted
      faction: plants
      habitats: [underground, forest]
      themes: [fungal-grotto, serpent-tomb, overgrown-ruin]

    shambling-mound:
      name: shambling mound
      plural: shambling mounds
      look: a walking heap of wet, rotting weed
      type: plant
      manner: schemer
      faction: plants
      habitats: [underground, swamp]
      themes: [flooded-mine, fungal-grotto, overgrown-ruin]

    tendriculos:
      name: tendriculos
      plural: tendriculoses
      look: a hillock of vines with a thorn-lined maw
      type: plant
      manner: beast
      build: shapeless
      faction: plants
      habitats: [underground, forest]
      themes: [fungal-grotto, overgrown-ruin]

    treant:
      name: treant
      plural: treants
      look: a mossy oak with a slow, frowning face
      type: plant
      manner: schemer
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    spore-tyrant:
      name: spore tyrant
      plural: spore tyrants
      look: a grey, tree-tall toadstool with bodies sunk in its stalk
      type: plant
      manner: schemer
      faction: plants
      habitats: [underground]
      themes: [flooded-mine, fungal-grotto, overgrown-ruin]

    elder-thornwood:
      name: elder thornwood
      plural: elder thornwoods
      look: a black, lightning-split hawthorn hung with old helmets
      type: plant
      manner: schemer
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]
