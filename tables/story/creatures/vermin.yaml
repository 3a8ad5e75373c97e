creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    small-monstrous-centipede:
      name: small monstrous centipede
      plural: small monstrous centipedes
      look: a glossy red centipede as long as an arm
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    medium-monstrous-centipede:
      name: medium monstrous centipede
      plural: medium monstrous centipedes
      look: a man-long centipede with rippling orange legs
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    large-monstrous-centipede:
      name: large monstrous centipede
      plural: large monstrous centipedes
      look: a plated centipede as long as a rowing boat
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, smugglers-den, fungal-grotto, serpent-tomb, forgotten-prison, overgrown-ruin]

    huge-monstrous-centipede:
      name: huge monstrous centipede
      plural: huge monstrous centipedes
      look: a barrel-thick centipede that clatters like shingle
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [crypt, flooded-mine, goblin-warren, fungal-grotto, serpent-tomb, overgrown-ruin]

    gargantuan-monstrous-centipede:
      name: gargantuan monstrous centipede
      plural: gargantuan monstrous centipedes
      look: a centipede whose tail is still in the last room
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [flooded-mine, goblin-warren, frozen-keep, fungal-grotto, serpent-tomb, forgotten-prison]

    colossal-monstrous-centipede:
      name: colossal monstrous centipede
      plural: colossal monstrous centipedes
      look: a river of black plates and scything legs
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [flooded-mine, goblin-warren, fungal-grotto]

    small-monstrous-scorpion:
      name: small monstrous scorpion
      plural: small monstrous scorpions
      look: a cat-sized scorpion the colour of sand
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, desert]
      themes: [cult-temple, wizards-laboratory, fire-forge, serpent-tomb, forgotten-prison]

    medium-monstrous-scorpion:
      name: medium monstrous scorpion
      plural: medium monstrous scorpions
      look: a black scorpion as big as a calf
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, desert]
      themes: [crypt, cult-temple, fire-forge, serpent-tomb, forgotten-prison]

    large-monstrous-scorpion:
      name: large monstrous scorpion
      plural: large monstrous scorpions
      look: a pony-sized scorpion with a dripping barb
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, desert]
      themes: [crypt, cult-temple, wizards-laboratory, fire-forge, serpent-tomb]

    huge-monstrous-scorpion:
      name: huge monstrous scorpion
      plural: huge monstrous scorpions
      look: a wagon-sized scorpion with scarred armour
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, desert]
      themes: [crypt, cult-temple, fire-forge, serpent-tomb, forgotten-prison]

    gargantuan-monstrous-scorpion:
      name: gargantuan monstrous scorpion
      plural: gargantuan monstrous scorpions
      look: a scorpion whose sting scrapes the roof
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, desert]
      themes: [cult-temple, wizards-laboratory, fire-forge, serpent-tomb]

    colossal-monstrous-scorpion:
      name: colossal monstrous scorpion
      plural: colossal monstrous scorpions
      look: a scorpion like a walking gatehouse
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, desert]
      themes: [fire-forge, serpent-tomb]

    tiny-monstrous-spider:
      name: tiny monstrous spider
      plural: tiny monstrous spiders
      look: a hairy spider as broad as a dinner plate
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    small-monstrous-spider:
      name: small monstrous spider
      plural: small monstrous spiders
      look: a dog-sized spider with banded legs
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    medium-monstrous-spider:
      name: medium monstrous spider
      plural: medium monstrous spiders
      look: a bloated grey spider as big as a man
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    large-monstrous-spider:
      name: large monstrous spider
      plural: large monstrous spiders
      look: a horse-sized spider with eyes like black plums
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    huge-monstrous-spider:
      name: huge monstrous spider
      plural: huge monstrous spiders
      look: a spider whose legs span the room
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, forgotten-prison, overgrown-ruin]

    gargantuan-monstrous-spider:
      name: gargantuan monstrous spider
      plural: gargantuan monstrous spiders
      look: a pallid spider hung with its own old skins
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, forgotten-prison, overgrown-ruin]

    colossal-monstrous-spider:
      name: colossal monstrous spider
      plural: colossal monstrous spiders
      look: an ancient spider the size of a barn
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, cult-temple, goblin-warren, frozen-keep, smugglers-den, fungal-grotto, forgotten-prison, overgrown-ruin]

    giant-worker-ant:
      name: giant worker ant
      plural: giant worker ants
      look: a rust-red ant as long as a man
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, plains]
      themes: [flooded-mine, goblin-warren, fungal-grotto, serpent-tomb, overgrown-ruin]

    giant-soldier-ant:
      name: giant soldier ant
      plural: giant soldier ants
      look: a big-headed ant with jaws like shears
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, plains]
      themes: [flooded-mine, goblin-warren, fungal-grotto, fire-forge, serpent-tomb, overgrown-ruin]

    giant-queen-ant:
      name: giant queen ant
      plural: giant queen ants
      look: a swollen ant with the stubs of wings
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, plains]
      themes: [flooded-mine, fungal-grotto, overgrown-ruin]

    giant-bee:
      name: giant bee
      plural: giant bees
      look: a furry, five-foot bee that drones like a saw
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, plains]
      themes: [wizards-laboratory, overgrown-ruin]

    giant-wasp:
      name: giant wasp
      plural: giant wasps
      look: a pony-sized wasp in black and yellow
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [cult-temple, wizards-laboratory, serpent-tomb, overgrown-ruin]

    giant-fire-beetle:
      name: giant fire beetle
      plural: giant fire beetles
      look: a two-foot beetle with glowing red glands
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, plains]
      themes: [flooded-mine, goblin-warren, frozen-keep, smugglers-den, fungal-grotto, fire-forge, forgotten-prison]

    giant-bombardier-beetle:
      name: giant bombardier beetle
      plural: giant bombardier beetles
      look: a blue-backed beetle that ticks and steams
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [flooded-mine, goblin-warren, wizards-laboratory, fungal-grotto, fire-forge, overgrown-ruin]

    giant-stag-beetle:
      name: giant stag beetle
      plural: giant stag beetles
      look: a ten-foot beetle with antlered jaws
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, smugglers-den, fungal-grotto, fire-forge, forgotten-prison, overgrown-ruin]

    giant-praying-mantis:
      name: giant praying mantis
      plural: giant praying mantises
      look: a leaf-green mantis taller than a door
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [wizards-laboratory, fungal-grotto, overgrown-ruin]

    spider-swarm:
      name: spider swarm
      plural: spider swarms
      look: a grey carpet of thumb-sized spiders
      type: vermin
      subtypes: [swarm]
      manner: mindless
      faction: vermin
      habitats: [underground, forest]
      themes: [crypt, cult-temple, smugglers-den, fungal-grotto, serpent-tomb, forgotten-prison, overgrown-ruin]

    centipede-swarm:
      name: centipede swarm
      plural: centipede swarms
      look: a seething heap of finger-long centipedes
      type: vermin
      subtypes: [swarm]
      manner: mindless
      faction: vermin
      habitats: [underground]
      themes: [crypt, flooded-mine, goblin-warren, smugglers-den, fungal-grotto, serpent-tomb, forgotten-prison]

    locust-swarm:
      name: locust swarm
      plural: locust swarms
      look: a rattling brown cloud of locusts
      type: vermin
      subtypes: [swarm]
      manner: mindless
      faction: vermin
      habitats: [underground, plains]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    hellwasp-swarm:
      name: hellwasp swarm
      plural: hellwasp swarms
      look: a cloud of ruby-eyed wasps that moves with one mind
      type: magical beast
      subtypes: [extraplanar, evil, swarm]
      manner: schemer
      faction: vermin
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge]

    giant-tick:
      name: giant tick
      plural: giant ticks
      look: a flat, leathery tick as wide as a shield
      type: vermin
      manner: mindless
      faction: vermin
      habitats: [underground, forest, hills]
      themes: [flooded-mine, goblin-warren, frozen-keep, smugglers-den, forgotten-prison, overgrown-ruin]
