creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    stirge:
      name: stirge
      plural: stirges
      look: a rust-red, four-winged bloodsucker with a needle snout
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    darkmantle:
      name: darkmantle
      plural: darkmantles
      look: a stalactite that opens into a hooked, leathery hood
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, goblin-warren, smugglers-den, fungal-grotto, forgotten-prison]

    krenshar:
      name: krenshar
      plural: krenshars
      look: a wolfish cat that can peel back its own face
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, forest]
      themes: [cult-temple, goblin-warren, overgrown-ruin]

    shocker-lizard:
      name: shocker lizard
      plural: shocker lizards
      look: a blue, terrier-sized lizard with crackling horns
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, swamp]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto, serpent-tomb]

    jaculus:
      name: jaculus
      plural: jaculi
      look: a slim, winged snake with a spearhead snout
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    ankheg:
      name: ankheg
      plural: ankhegs
      look: a brown, horse-sized burrower with dripping mandibles
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [flooded-mine, goblin-warren, fungal-grotto, overgrown-ruin]

    cockatrice:
      name: cockatrice
      plural: cockatrices
      look: a scraggy cockerel with bat's wings and a lizard's tail
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground, plains]
      themes: [wizards-laboratory, fire-forge, serpent-tomb, overgrown-ruin]

    basilisk:
      name: basilisk
      plural: basilisks
      look: a sluggish, eight-legged lizard with pale green eyes
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, desert]
      themes: [crypt, wizards-laboratory, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison]

    abyssal-basilisk:
      name: abyssal basilisk
      plural: abyssal basilisks
      look: a black, eight-legged reptile whose eyes smoke
      type: outsider
      subtypes: [extraplanar]
      manner: beast
      build: paws
      faction: beasts
      habitats: [planar]
      themes: [crypt, cult-temple, fungal-grotto, fire-forge, serpent-tomb]

    owlbear:
      name: owlbear
      plural: owlbears
      look: a feathered bear with a hooked beak and mad eyes
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, wizards-laboratory, frozen-keep, overgrown-ruin]

    girallon:
      name: girallon
      plural: girallons
      look: a white, four-armed ape with a bloody muzzle
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [wizards-laboratory, serpent-tomb, overgrown-ruin]

    griffon:
      name: griffon
      plural: griffons
      look: a lion with an eagle's head and golden wings
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, hills]
      themes: [frozen-keep, overgrown-ruin]

    hippogriff:
      name: hippogriff
      plural: hippogriffs
      look: a dappled horse with an eagle's head and talons
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [hills]

    manticore:
      name: manticore
      plural: manticores
      look: a bat-winged lion with a man's face and a spiked tail
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, goblin-warren, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    chimera:
      name: chimera
      plural: chimeras
      look: a winged beast with the heads of lion, goat and dragon
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, hills]
      themes: [cult-temple, goblin-warren, wizards-laboratory, fire-forge, overgrown-ruin]

    gorgon:
      name: gorgon
      plural: gorgons
      look: an iron-scaled bull snorting green smoke
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [wizards-laboratory, fire-forge, forgotten-prison, overgrown-ruin]

    bulette:
      name: bulette
      plural: bulettes
      look: an armoured, shark-nosed burrower
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, hills]
      themes: [flooded-mine, goblin-warren, overgrown-ruin]

    behir:
      name: behir
      plural: behirs
      look: a blue, twelve-legged serpent that smells of storms
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, hills]
      themes: [flooded-mine, goblin-warren, smugglers-den, fungal-grotto, fire-forge, serpent-tomb]

    digester:
      name: digester
      plural: digesters
      look: a gaunt, two-legged runner with a tube for a mouth
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, wizards-laboratory, smugglers-den, fungal-grotto]

    grey-render:
      name: grey render
      plural: grey renders
      look: a hunched grey hulk with six yellow eyes
      type: magical beast
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, swamp]
      themes: [goblin-warren, wizards-laboratory, forgotten-prison, overgrown-ruin]

    phase-spider:
      name: phase spider
      plural: phase spiders
      look: a silver-marked spider that flickers in and out of sight
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, hills]
      themes: [crypt, cult-temple, wizards-laboratory, fungal-grotto, forgotten-prison]

    ethereal-marauder:
      name: ethereal marauder
      plural: ethereal marauders
      look: a blue, two-legged lizard with a three-cornered mouth
      type: magical beast
      subtypes: [extraplanar]
      manner: schemer
      faction: beasts
      habitats: [planar]
      themes: [crypt, wizards-laboratory, forgotten-prison]

    spider-eater:
      name: spider eater
      plural: spider eaters
      look: a horse-sized hornet with a bat's wings
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [fungal-grotto, overgrown-ruin]

    remorhaz:
      name: remorhaz
      plural: remorhazes
      look: a blue-white, many-legged worm with a red-hot back
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground, desert, cold]
      themes: [frozen-keep, fire-forge]

    purple-worm:
      name: purple worm
      plural: purple worms
      look: a bruise-coloured worm five feet thick
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground]
      themes: [flooded-mine, goblin-warren, smugglers-den, fungal-grotto, fire-forge, forgotten-prison]

    frost-worm:
      name: frost worm
      plural: frost worms
      look: a white worm with a whistling knob on its brow
      type: magical beast
      subtypes: [cold]
      manner: beast
      faction: beasts
      habitats: [underground, plains, cold]
      themes: [frozen-keep]

    winter-wolf:
      name: winter wolf
      plural: winter wolves
      look: a white, pony-sized wolf with smoking breath
      type: magical beast
      subtypes: [cold]
      manner: schemer
      faction: frost
      habitats: [underground, forest, cold]
      themes: [frozen-keep]

    yrthak:
      name: yrthak
      plural: yrthaks
      look: a blind, green, winged reptile with one long horn
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [mountains]

    dragonne:
      name: dragonne
      plural: dragonnes
      look: a brass-scaled lion with stubby wings
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, desert]
      themes: [serpent-tomb, overgrown-ruin]

    hieracosphinx:
      name: hieracosphinx
      plural: hieracosphinxes
      look: a falcon-headed lion with dusty wings
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, desert]
      themes: [cult-temple, serpent-tomb]

    criosphinx:
      name: criosphinx
      plural: criosphinxes
      look: a ram-headed, winged lion with a greedy look
      type: magical beast
      manner: schemer
      faction: cultists
      habitats: [underground, desert]
      themes: [serpent-tomb]

    gynosphinx:
      name: gynosphinx
      plural: gynosphinxes
      look: a winged lioness with a woman's calm face
      type: magical beast
      manner: schemer
      faction: cultists
      habitats: [underground, desert]
      themes: [serpent-tomb]

    androsphinx:
      name: androsphinx
      plural: androsphinxes
      look: a winged lion with a bearded, kingly face
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [desert]

    lamia:
      name: lamia
      plural: lamias
      look: a smiling woman with the body of a lioness
      type: magical beast
      faction: cultists
      habitats: [underground, desert]
      themes: [cult-temple, serpent-tomb]

    lammasu:
      name: lammasu
      plural: lammasus
      look: a golden, winged lion with a wise man's face
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [desert]

    aranea:
      name: aranea
      plural: araneas
      look: a hump-backed spider with two small, clever hands
      type: magical beast
      subtypes: [shapechanger]
      manner: schemer
      faction: mages
      habitats: [underground, forest]
      themes: [wizards-laboratory, smugglers-den]

    blink-dog:
      name: blink dog
      plural: blink dogs
      look: a sandy, big-eared dog that is never quite there
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [plains]

    pegasus:
      name: pegasus
      plural: pegasi
      look: a white horse with a swan's wings
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [forest]

    unicorn:
      name: unicorn
      plural: unicorns
      look: a white, bearded horse with a spiral horn
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [forest]

    tarrasque:
      name: tarrasque
      plural: tarrasques
      look: a horned mountain of carapace that walks like a bird
      type: magical beast
      manner: beast
      faction: beasts
      habitats: [underground]

    pseudodragon:
      name: pseudodragon
      plural: pseudodragons
      look: a cat-sized red dragon with a barbed tail
      type: dragon
      manner: schemer
      faction: guardians
      habitats: [forest]

    wyvern:
      name: wyvern
      plural: wyverns
      look: a two-legged, mud-brown dragon with a stinger
      type: dragon
      manner: schemer
      faction: dragons
      habitats: [underground, hills]
      themes: [frozen-keep, fire-forge, overgrown-ruin]

    dragon-turtle:
      name: dragon turtle
      plural: dragon turtles
      look: a ship-sized turtle with a dragon's crested head
      type: dragon
      subtypes: [aquatic]
      manner: schemer
      faction: deep
      habitats: [underground, water]
      themes: [flooded-mine, smugglers-den]

    tavis-wyrm:
      name: tavis wyrm
      plural: tavis wyrms
      look: a legless, slate-grey drake with a ring of grinding teeth
      type: dragon
      subtypes: [earth]
      manner: beast
      faction: beasts
      habitats: [underground, hills]
      themes: [flooded-mine, fungal-grotto, serpent-tomb, forgotten-prison]

    serpent-of-the-tombs:
      name: serpent of the tombs
      plural: serpents of the tombs
      look: a gold-hooded cobra whose coils fill the hall
      type: magical beast
      manner: schemer
      faction: reptiles
      habitats: [underground, desert]
      themes: [serpent-tomb]
