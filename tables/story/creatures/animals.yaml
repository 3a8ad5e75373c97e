creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    dire-rat:
      name: dire rat
      plural: dire rats
      look: a scabby rat as big as a terrier
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, fungal-grotto, fire-forge, serpent-tomb, forgotten-prison, overgrown-ruin]

    rat:
      name: rat
      plural: rats
      look: a sleek brown rat with yellow teeth
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, forgotten-prison]

    rat-swarm:
      name: rat swarm
      plural: rat swarms
      look: a squealing tide of rats
      type: animal
      subtypes: [swarm]
      manner: beast
      faction: beasts
      habitats: [underground]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, wizards-laboratory, frozen-keep, smugglers-den, forgotten-prison]

    bat-swarm:
      name: bat swarm
      plural: bat swarms
      look: a shrilling whirl of bats
      type: animal
      subtypes: [swarm]
      manner: beast
      faction: beasts
      habitats: [underground, desert]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, smugglers-den, fungal-grotto, fire-forge, forgotten-prison, overgrown-ruin]

    dire-bat:
      name: dire bat
      plural: dire bats
      look: a shaggy bat with wings like sails
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, desert]
      themes: [crypt, flooded-mine, cult-temple, goblin-warren, frozen-keep, smugglers-den, fungal-grotto, fire-forge]

    cat:
      name: cat
      plural: cats
      look: a lean tabby with a torn ear
      type: animal
      manner: beast
      build: paws
      faction: guardians
      habitats: [plains]

    raven:
      name: raven
      plural: ravens
      look: a glossy raven with a sidelong look
      type: animal
      manner: beast
      faction: guardians
      habitats: [forest]

    hawk:
      name: hawk
      plural: hawks
      look: a barred hawk with a fierce yellow eye
      type: animal
      manner: beast
      faction: guardians
      habitats: [forest]

    eagle:
      name: eagle
      plural: eagles
      look: a golden eagle with a seven-foot span
      type: animal
      manner: beast
      faction: guardians
      habitats: [mountains]

    giant-eagle:
      name: giant eagle
      plural: giant eagles
      look: a stern eagle taller than a rider
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [mountains]

    giant-owl:
      name: giant owl
      plural: giant owls
      look: a silent, moon-faced owl nine feet tall
      type: magical beast
      manner: schemer
      faction: guardians
      habitats: [forest]

    dog:
      name: dog
      plural: dogs
      look: a rangy yellow cur
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [goblin-warren, frozen-keep, smugglers-den, forgotten-prison]

    guard-dog:
      name: guard dog
      plural: guard dogs
      look: a deep-chested mastiff in a spiked collar
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [cult-temple, goblin-warren, frozen-keep, smugglers-den, forgotten-prison]

    wolf:
      name: wolf
      plural: wolves
      look: a lean grey wolf with pale eyes
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    dire-wolf:
      name: dire wolf
      plural: dire wolves
      look: a grizzled wolf as tall as a pony
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    badger:
      name: badger
      plural: badgers
      look: a low, striped digger with a foul temper
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, overgrown-ruin]

    dire-badger:
      name: dire badger
      plural: dire badgers
      look: a barrel-bodied badger with spade-sized claws
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, goblin-warren, overgrown-ruin]

    wolverine:
      name: wolverine
      plural: wolverines
      look: a squat, musky bundle of teeth and dark fur
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [frozen-keep, overgrown-ruin]

    dire-wolverine:
      name: dire wolverine
      plural: dire wolverines
      look: a bear-sized wolverine with a bony brow
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    dire-weasel:
      name: dire weasel
      plural: dire weasels
      look: a sinuous, ten-foot weasel with red eyes
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, hills]
      themes: [goblin-warren, frozen-keep, smugglers-den, fire-forge, overgrown-ruin]

    boar:
      name: boar
      plural: boars
      look: a bristling boar with stained tusks
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, overgrown-ruin]

    dire-boar:
      name: dire boar
      plural: dire boars
      look: a hump-backed boar the size of a cart
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    black-bear:
      name: black bear
      plural: black bears
      look: a glossy black bear with a tan muzzle
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [goblin-warren, overgrown-ruin]

    brown-bear:
      name: brown bear
      plural: brown bears
      look: a hump-shouldered bear that rears to nine feet
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [goblin-warren, frozen-keep, overgrown-ruin]

    polar-bear:
      name: polar bear
      plural: polar bears
      look: a long-necked, yellow-white bear
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains, cold]
      themes: [frozen-keep]

    dire-bear:
      name: dire bear
      plural: dire bears
      look: a cave bear with ridges of bone over its eyes
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [flooded-mine, goblin-warren, frozen-keep, overgrown-ruin]

    ape:
      name: ape
      plural: apes
      look: a silver-backed ape with a crested skull
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    baboon:
      name: baboon
      plural: baboons
      look: a dog-faced monkey with long fangs
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [serpent-tomb, overgrown-ruin]

    dire-ape:
      name: dire ape
      plural: dire apes
      look: a nine-foot ape with ivory claws
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [wizards-laboratory, serpent-tomb, overgrown-ruin]

    leopard:
      name: leopard
      plural: leopards
      look: a spotted cat that pours itself along the wall
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    lion:
      name: lion
      plural: lions
      look: a tawny, black-maned lion
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [cult-temple, serpent-tomb]

    dire-lion:
      name: dire lion
      plural: dire lions
      look: a spotted lion fifteen feet from nose to tail
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    tiger:
      name: tiger
      plural: tigers
      look: a heavy-pawed tiger with a twitching tail
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    dire-tiger:
      name: dire tiger
      plural: dire tigers
      look: a sabre-toothed cat as long as a wagon
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [frozen-keep, serpent-tomb, overgrown-ruin]

    giant-lynx:
      name: giant lynx
      plural: giant lynxes
      look: a tuft-eared, smoke-grey cat with clever eyes
      type: magical beast
      manner: schemer
      faction: beasts
      habitats: [underground, forest, cold]
      themes: [frozen-keep, overgrown-ruin]

    giant-lizard:
      name: giant lizard
      plural: giant lizards
      look: a pebble-skinned lizard with a flickering tongue
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, smugglers-den, fungal-grotto, fire-forge, serpent-tomb]

    crocodile:
      name: crocodile
      plural: crocodiles
      look: a mud-brown crocodile with a crooked grin
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb]

    giant-crocodile:
      name: giant crocodile
      plural: giant crocodiles
      look: a twenty-foot crocodile, green with weed
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, swamp]
      themes: [flooded-mine, smugglers-den, serpent-tomb]

    constrictor-snake:
      name: constrictor snake
      plural: constrictor snakes
      look: a thigh-thick snake patterned like dead leaves
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, smugglers-den, serpent-tomb, overgrown-ruin]

    giant-constrictor-snake:
      name: giant constrictor snake
      plural: giant constrictor snakes
      look: a snake as thick as a barrel, coil upon coil
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, forest]
      themes: [flooded-mine, cult-temple, smugglers-den, serpent-tomb, overgrown-ruin]

    tiny-viper:
      name: tiny viper
      plural: tiny vipers
      look: a bootlace of a snake with a black zigzag
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    small-viper:
      name: small viper
      plural: small vipers
      look: a horned viper the colour of dust
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, smugglers-den, serpent-tomb, overgrown-ruin]

    medium-viper:
      name: medium viper
      plural: medium vipers
      look: a hooded snake that rears waist high
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, smugglers-den, serpent-tomb, overgrown-ruin]

    large-viper:
      name: large viper
      plural: large vipers
      look: a twelve-foot viper with a spade-shaped head
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    huge-viper:
      name: huge viper
      plural: huge vipers
      look: a temple serpent with fangs like daggers
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb]

    giant-frog:
      name: giant frog
      plural: giant frogs
      look: a wet green frog as big as a sheep
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, swamp, water]
      themes: [flooded-mine, smugglers-den, fungal-grotto, overgrown-ruin]

    giant-toad:
      name: giant toad
      plural: giant toads
      look: a warty, boulder-sized toad with copper eyes
      type: animal
      manner: beast
      faction: beasts
      habitats: [underground, forest, swamp]
      themes: [flooded-mine, smugglers-den, fungal-grotto, serpent-tomb, overgrown-ruin]

    deinonychus:
      name: deinonychus
      plural: deinonychuses
      look: a striped, two-legged lizard with sickle claws
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    megaraptor:
      name: megaraptor
      plural: megaraptors
      look: a feather-crested runner twice a man's height
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, forest]
      themes: [serpent-tomb, overgrown-ruin]

    tyrannosaurus:
      name: tyrannosaurus
      plural: tyrannosaurs
      look: a tower of muscle with a six-foot skull
      type: animal
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground, plains]
      themes: [serpent-tomb]

    triceratops:
      name: triceratops
      plural: triceratops
      look: a frilled, three-horned grazer as big as a hut
      type: animal
      manner: beast
      faction: beasts
      habitats: [plains]

    elephant:
      name: elephant
      plural: elephants
      look: a wrinkled grey bull with chipped tusks
      type: animal
      manner: beast
      faction: beasts
      habitats: [plains]

    rhinoceros:
      name: rhinoceros
      plural: rhinoceroses
      look: a plated, short-sighted brute with one great horn
      type: animal
      manner: beast
      faction: beasts
      habitats: [plains]

    bison:
      name: bison
      plural: bison
      look: a shaggy, hump-backed grazer
      type: animal
      manner: beast
      faction: beasts
      habitats: [plains]

    roc:
      name: roc
      plural: rocs
      look: a bird of prey whose shadow covers a field
      type: animal
      manner: beast
      faction: beasts
      habitats: [mountains]

    riding-horse:
      name: riding horse
      plural: riding horses
      look: a bay mare with a white blaze
      type: animal
      manner: beast
      faction: guardians
      habitats: [plains]

    light-warhorse:
      name: light warhorse
      plural: light warhorses
      look: a quick grey charger with a cropped mane
      type: animal
      manner: beast
      faction: guardians
      habitats: [plains]

    heavy-warhorse:
      name: heavy warhorse
      plural: heavy warhorses
      look: a black destrier with feathered hooves
      type: animal
      manner: beast
      faction: guardians
      habitats: [plains]

    pony:
      name: pony
      plural: ponies
      look: a round, shaggy pony
      type: animal
      manner: beast
      faction: guardians
      habitats: [plains]

    war-pony:
      name: war pony
      plural: war ponies
      look: a sturdy hill pony with a scarred chest
      type: animal
      manner: beast
      faction: guardians
      habitats: [plains]

    mule:
      name: mule
      plural: mules
      look: a long-eared mule with an empty pack saddle
      type: animal
      manner: beast
      faction: guardians
      habitats: [plains]
