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
      text: Stone trunks crowd cave after cave, some still a finger's breadth from meeting.
    - name: Black Lake
      scenery: lake
      skill: naturalist
      going: slow
      uses: [other, storage, kitchen]
      sign: The air turns cold and wet, and small waves lap somewhere.
      text: A shingle path creeps round water so still that it looks like a drop.
    - name: Great Rift
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, cell, training]
      sign: A steady wind pulls inward, and no echo comes back.
      text: The caves are split from side to side, and ledges zigzag along the edge.
    - name: Mushroom Woods
      scenery: fungus
      skill: naturalist
      going: rich
      uses: [arboretum, kitchen, laboratory]
      sign: Spores drift out on a warm, bready draught.
      text: Caps as wide as cartwheels roof a string of soft, muffled hollows.
    - name: Crystal Grottoes
      scenery: crystals
      skill: geology
      going: rich
      uses: [treasure, shrine, laboratory]
      sign: Glittering grit has washed out across the floor.
      text: Blades of crystal line one pocket after another, chiming when brushed.
    - name: The Warrens
      scenery: burrows
      skill: tracking
      going: treacherous
      uses: [barracks, bedroom, menagerie]
      sign: Many small paths join here, all worn greasy.
      text: Stooping tunnels fork and rejoin between dozens of rank little dens.
    - name: Bat Roosts
      scenery: caves
      skill: naturalist
      uses: [menagerie, lavatory, other]
      sign: A reek of ammonia makes the eyes water.
      text: The roofs of these caves are furred, and stir. The floor is best not examined.
    - name: River Caves
      scenery: canal
      skill: geology
      going: slow
      uses: [kitchen, lavatory, workshop]
      sign: A low roar comes through the soles of your boots.
      text: A quick, cold river threads the caves, crossed and recrossed on slabs.
    - name: Boulder Choke
      scenery: rubble
      skill: geology
      going: treacherous
      uses: [other, cell, storage]
      sign: The walls are crazed, and the chips underfoot are sharp.
      text: House-sized blocks have jammed as they fell, and the path goes between them.
    - name: Painted Caves
      scenery: caves
      skill: archaeology
      going: sheltered
      uses: [shrine, library, throne]
      sign: A single handprint marks the rock, very low down.
      text: Herds of forgotten animals gallop along dry walls from chamber to chamber.
    - name: The Squeezes
      scenery: maze
      skill: geology
      going: slow
      uses: [other, treasure, cell]
      sign: The draught whistles, as if through teeth.
      text: Fissures cross at every angle, few of them wider than a breastplate.
    - name: Old Camp
      scenery: quarters
      skill: tracking
      going: sheltered
      uses: [barracks, dining, bedroom]
      sign: Stale woodsmoke clings to the roof.
      text: Dry, sandy caves have been parted with hides and hurdles into lodgings.
    - name: Bone Pits
      scenery: catacombs
      skill: naturalist
      going: rich
      uses: [sepulchre, torture, menagerie]
      sign: Small bones lie along the path, and then larger ones.
      text: Ages of animals have fallen in from above, and lie sorted by the floods.
    - name: Swallow Hole
      scenery: shaft
      skill: geology
      going: treacherous
      uses: [other, workshop, lavatory]
      sign: Every trickle on the floor is running the same way.
      text: Shelves of wet rock spiral round a throat that gulps now and then.
    - name: Hidden Larders
      scenery: stores
      skill: tracking
      going: rich
      uses: [storage, kitchen, treasure]
      sign: Drag marks lead in, and a smell of cheese leads out.
      text: Cool side caves have been shelved, stoppered and stuffed with other people's goods.
    - name: Echo Dome
      scenery: hall
      skill: geology
      uses: [hall, throne, training]
      sign: Your footsteps arrive back before you expect them.
      text: The roof soars out of sight on pillars that nobody carved.
    - name: Hot Springs
      scenery: lake
      skill: naturalist
      going: sheltered
      uses: [lavatory, laboratory, dining]
      sign: Steam beads the walls, smelling of eggs.
      text: Warm pools step down in scalloped terraces, each spilling into the next.
    - name: Root Cellars
      scenery: garden
      skill: naturalist
      uses: [arboretum, storage, bedroom]
      sign: Hair-fine roots brush your face.
      text: The roots of a whole wood hang through these caves in ropes and curtains.
