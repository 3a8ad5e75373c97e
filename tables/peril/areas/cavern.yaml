cavern-areas:
  title: Area Types of a Cavern
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Dripstone Forest
      scenery: caves
      skill: geology
      uses: [other, arboretum, shrine]
      sign: Drips ring ahead on a hundred different notes.
      texts:
        - Stone trunks crowd cave after cave, some still a finger's breadth from meeting.
        - Wet spikes hang and stand in thousands, and the path weaves like a needle.
    - name: Black Lake
      scenery: lake
      skill: naturalist
      going: slow
      uses: [other, storage, kitchen]
      sign: The air turns cold and wet, and small waves lap somewhere.
      texts:
        - A shingle path creeps round water so still that it looks like a drop.
        - Stepping stones cross one black bay after another, each a long stride.
    - name: Great Rift
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, cell, training]
      sign: A steady wind pulls inward, and no echo comes back.
      texts:
        - The caves are split from side to side, and ledges zigzag along the edge.
        - A gulf wanders through the rock, and the path keeps nervous company with it.
    - name: Mushroom Woods
      scenery: fungus
      skill: naturalist
      going: rich
      uses: [arboretum, kitchen, laboratory]
      sign: Spores drift out on a warm, bready draught.
      texts:
        - Caps as wide as cartwheels roof a string of soft, muffled hollows.
        - Stalks rise like pillars from a floor that gives under every step.
    - name: Crystal Grottoes
      scenery: crystals
      skill: geology
      going: rich
      uses: [treasure, shrine, laboratory]
      sign: Glittering grit has washed out across the floor.
      texts:
        - Blades of crystal line one pocket after another, chiming when brushed.
        - Every hollow is a split geode, and your light goes on ahead by itself.
    - name: The Warrens
      scenery: burrows
      skill: tracking
      going: treacherous
      uses: [barracks, bedroom, menagerie]
      sign: Many small paths join here, all worn greasy.
      texts:
        - Stooping tunnels fork and rejoin between dozens of rank little dens.
        - Holes at all heights lead to more holes, and each smells of someone.
    - name: Bat Roosts
      scenery: caves
      skill: naturalist
      uses: [menagerie, lavatory, other]
      sign: A reek of ammonia makes the eyes water.
      texts:
        - The roofs of these caves are furred, and stir. The floor is best not examined.
        - Droppings lie in dunes under a ceiling that squeaks and rearranges itself.
    - name: River Caves
      scenery: canal
      skill: geology
      going: slow
      uses: [kitchen, lavatory, workshop]
      sign: A low roar comes through the soles of your boots.
      texts:
        - A quick, cold river threads the caves, crossed and recrossed on slabs.
        - White water fills each cave with noise, leaving a slippery rim to walk on.
    - name: Boulder Choke
      scenery: rubble
      skill: geology
      going: treacherous
      uses: [other, cell, storage]
      sign: The walls are crazed, and the chips underfoot are sharp.
      texts:
        - House-sized blocks have jammed as they fell, and the path goes between them.
        - There is no floor here, only the tops of rocks and the gaps between.
    - name: Painted Caves
      scenery: caves
      skill: archaeology
      going: sheltered
      uses: [shrine, library, throne]
      sign: A single handprint marks the rock, very low down.
      texts:
        - Herds of forgotten animals gallop along dry walls from chamber to chamber.
        - Stick hunters and fat red cattle cover the walls, bright as last week.
    - name: The Squeezes
      scenery: maze
      skill: geology
      going: slow
      uses: [other, treasure, cell]
      sign: The draught whistles, as if through teeth.
      texts:
        - Fissures cross at every angle, few of them wider than a breastplate.
        - The way goes sideways, then on hands and knees, then by breathing out.
    - name: Old Camp
      scenery: quarters
      skill: tracking
      going: sheltered
      uses: [barracks, dining, bedroom]
      sign: Stale woodsmoke clings to the roof.
      texts:
        - Dry, sandy caves have been parted with hides and hurdles into lodgings.
        - Fire rings and sleeping hollows are dotted through a chain of smoky caves.
    - name: Bone Pits
      scenery: catacombs
      skill: naturalist
      going: rich
      uses: [sepulchre, torture, menagerie]
      sign: Small bones lie along the path, and then larger ones.
      texts:
        - Ages of animals have fallen in from above, and lie sorted by the floods.
        - Ribs and antlers are banked along the passages like driftwood.
    - name: Swallow Hole
      scenery: shaft
      skill: geology
      going: treacherous
      uses: [other, workshop, lavatory]
      sign: Every trickle on the floor is running the same way.
      texts:
        - Shelves of wet rock spiral round a throat that gulps now and then.
        - Three streams meet and pour into a funnel, with ledges all round it.
    - name: Hidden Larders
      scenery: stores
      skill: tracking
      going: rich
      uses: [storage, kitchen, treasure]
      sign: Drag marks lead in, and a smell of cheese leads out.
      texts:
        - Cool side caves have been shelved, stoppered and stuffed with other people's goods.
        - Sacks hang from every spike of rock, out of the reach of rats.
    - name: Echo Dome
      scenery: hall
      skill: geology
      uses: [hall, throne, training]
      sign: Your footsteps arrive back before you expect them.
      texts:
        - The roof soars out of sight on pillars that nobody carved.
        - One cave after another opens out, until the last has its own weather.
    - name: Hot Springs
      scenery: lake
      skill: naturalist
      going: sheltered
      uses: [lavatory, laboratory, dining]
      sign: Steam beads the walls, smelling of eggs.
      texts:
        - Warm pools step down in scalloped terraces, each spilling into the next.
        - Mud plops in basins of yellow crust, and the steam comes and goes.
    - name: Root Cellars
      scenery: garden
      skill: naturalist
      uses: [arboretum, storage, bedroom]
      sign: Hair-fine roots brush your face.
      texts:
        - The roots of a whole wood hang through these caves in ropes and curtains.
        - Living timber twists down through the roof and divides the caves into rooms.
