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
        - Stone has run like candle wax here, and set in thickets that drip on the neck.
        - Thin stone straws hang in swathes, and snap at the touch of a hat.
        - Glades open among wet columns, each ringing a different note when knocked.
    - name: Black Lake
      scenery: lake
      skill: naturalist
      going: slow
      uses: [other, storage, kitchen]
      sign: The air turns cold and wet, and small waves lap somewhere.
      texts:
        - A shingle path creeps round water so still that it looks like a drop.
        - Stepping stones cross one black bay after another, each a long stride.
        - A lake fills the caves wall to wall, but for a rim of slick mud.
        - Spits of gravel reach into cold water, and ripples come back late.
        - The roof dips to meet its own reflection, and the shore squeezes between.
    - name: Great Rift
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, cell, training]
      sign: A steady wind pulls inward, and no echo comes back.
      texts:
        - The caves are split from side to side, and ledges zigzag along the edge.
        - A gulf wanders through the rock, and the path keeps nervous company with it.
        - Fallen slabs bridge a crack that breathes cold air up every sleeve.
        - The floor ends, and resumes a bowshot away. Goat tracks go down between.
        - Shelves of rock overhang a gorge with a thread of river at the bottom.
    - name: Mushroom Woods
      scenery: fungus
      skill: naturalist
      going: rich
      uses: [arboretum, kitchen, laboratory]
      sign: Spores drift out on a warm, bready draught.
      texts:
        - Caps as wide as cartwheels roof a string of soft, muffled hollows.
        - Stalks rise like pillars from a floor that gives under every step.
        - Puffballs as big as sheep crowd the slopes, sighing as you pass.
        - Spores fall like slow snow through groves of leaning toadstools.
        - Bracket fungus climbs the caves in stairs, and some will bear a person.
    - name: Crystal Grottoes
      scenery: crystals
      skill: geology
      going: rich
      uses: [treasure, shrine, laboratory]
      sign: Glittering grit has washed out across the floor.
      texts:
        - Blades of crystal line one pocket after another, chiming when brushed.
        - Every hollow is a split geode, and your light goes on ahead by itself.
        - Glassy beams cross the caves at all angles, thick as roof timbers.
        - Quartz crunches underfoot through chambers that would skin a careless elbow.
        - Needles of spar fur every wall, and shed glitter on every shoulder.
    - name: The Warrens
      scenery: burrows
      skill: tracking
      going: treacherous
      uses: [barracks, bedroom, menagerie]
      sign: Many small paths join here, all worn greasy.
      texts:
        - Stooping tunnels fork and rejoin between dozens of rank little dens.
        - Holes at all heights lead to more holes, and each smells of someone.
        - Burrows riddle the clay, polished at hip height by greasy fur.
        - Runs twist over and under each other, stuffed here and there with bedding.
        - Something has dug a town here without once standing upright.
    - name: Bat Roosts
      scenery: caves
      skill: naturalist
      uses: [menagerie, lavatory, other]
      sign: A reek of ammonia makes the eyes water.
      texts:
        - The roofs of these caves are furred, and stir. The floor is best not examined.
        - Droppings lie in dunes under a ceiling that squeaks and rearranges itself.
        - Warm, eye-watering air fills a chain of domes that twitter overhead.
        - Beetles seethe over hills of guano, waiting for whatever falls.
        - Wings pour along the roof like smoke, from one cave to the next.
    - name: River Caves
      scenery: canal
      skill: geology
      going: slow
      uses: [kitchen, lavatory, workshop]
      sign: A low roar comes through the soles of your boots.
      texts:
        - A quick, cold river threads the caves, crossed and recrossed on slabs.
        - White water fills each cave with noise, leaving a slippery rim to walk on.
        - The path shares a gorge with a torrent, and often loses the argument.
        - Waterfalls link one scoured basin to the next, drenching the ledges.
        - A river loops among sandbanks, with flood wrack caught high in the roof.
    - name: Boulder Choke
      scenery: rubble
      skill: geology
      going: treacherous
      uses: [other, cell, storage]
      sign: The walls are crazed, and the chips underfoot are sharp.
      texts:
        - House-sized blocks have jammed as they fell, and the path goes between them.
        - There is no floor here, only the tops of rocks and the gaps between.
        - Rocks lean on rocks for a furlong, and some of them rock back.
        - A cavern has filled with its own roof, leaving crawlways by accident.
        - Dabs of tallow mark one route through a hill of grating stones.
    - name: Painted Caves
      scenery: caves
      skill: archaeology
      going: sheltered
      uses: [shrine, library, throne]
      sign: A single handprint marks the rock, very low down.
      texts:
        - Herds of forgotten animals gallop along dry walls from chamber to chamber.
        - Stick hunters and fat red cattle cover the walls, bright as last week.
        - Hundreds of ochre hands wave from the rock, some very small.
        - Bulges in the walls have been given horns, and shift as the light moves.
        - One long hunt is drawn from cave to cave, and the hunters dwindle.
    - name: The Squeezes
      scenery: maze
      skill: geology
      going: slow
      uses: [other, treasure, cell]
      sign: The draught whistles, as if through teeth.
      texts:
        - Fissures cross at every angle, few of them wider than a breastplate.
        - The way goes sideways, then on hands and knees, then by breathing out.
        - Roof and floor close like a book, with lost buttons marking the way.
        - Tubes of smooth rock corkscrew onward, and packs must be pushed ahead.
        - Each slot leads to a tighter one, where your own breath sounds loud.
    - name: Old Camp
      scenery: quarters
      skill: tracking
      going: sheltered
      uses: [barracks, dining, bedroom]
      sign: Stale woodsmoke clings to the roof.
      texts:
        - Dry, sandy caves have been parted with hides and hurdles into lodgings.
        - Fire rings and sleeping hollows are dotted through a chain of smoky caves.
        - Bracken beds and drying racks fill every cave that does not drip.
        - Middens of mussel shell lie outside a row of soot-roofed shelters.
        - Tent pegs are still wedged in the cracks, along a lane of cold hearths.
    - name: Bone Pits
      scenery: catacombs
      skill: naturalist
      going: rich
      uses: [sepulchre, torture, menagerie]
      sign: Small bones lie along the path, and then larger ones.
      texts:
        - Ages of animals have fallen in from above, and lie sorted by the floods.
        - Ribs and antlers are banked along the passages like driftwood.
        - The path wades from hollow to hollow, shin-deep in things that snap.
        - Tusks jut from the clay in layers, the largest lowest down.
        - Cracked marrowbones slope away from each cave mouth in rattling screes.
    - name: Swallow Hole
      scenery: shaft
      skill: geology
      going: treacherous
      uses: [other, workshop, lavatory]
      sign: Every trickle on the floor is running the same way.
      texts:
        - Shelves of wet rock spiral round a throat that gulps now and then.
        - Three streams meet and pour into a funnel, with ledges all round it.
        - Every floor tilts towards one hole, and every pebble is on its way there.
        - Spray smokes up from a pit, round which the caves wind like a shell.
        - Whole trees have been sucked in and jammed across a roaring shaft.
    - name: Hidden Larders
      scenery: stores
      skill: tracking
      going: rich
      uses: [storage, kitchen, treasure]
      sign: Drag marks lead in, and a smell of cheese leads out.
      texts:
        - Cool side caves have been shelved, stoppered and stuffed with other people's goods.
        - Sacks hang from every spike of rock, out of the reach of rats.
        - Cheeses ripen in rows along the draughtiest caves, each marked with a thumb.
        - Crocks are sunk to the neck in cold gravel, through cave after cave.
        - Smoked eels hang in curtains across a string of dry pockets.
    - name: Echo Dome
      scenery: hall
      skill: geology
      uses: [hall, throne, training]
      sign: Your footsteps arrive back before you expect them.
      texts:
        - The roof soars out of sight on pillars that nobody carved.
        - One cave after another opens out, until the last has its own weather.
        - The walls draw back so far that a cough returns as a crowd.
        - A plain of ribbed stone lies under a vault that repeats every footstep.
        - Cairns lead across a hollow hill, where whispers arrive from the far side.
    - name: Hot Springs
      scenery: lake
      skill: naturalist
      going: sheltered
      uses: [lavatory, laboratory, dining]
      sign: Steam beads the walls, smelling of eggs.
      texts:
        - Warm pools step down in scalloped terraces, each spilling into the next.
        - Mud plops in basins of yellow crust, and the steam comes and goes.
        - Scalding runnels braid across the floors, and everything stinks of eggs.
        - Vents hiss in turn along a chain of caves as hot as a laundry.
        - Warm rain falls from the roof onto pools that simmer at the edges.
    - name: Root Cellars
      scenery: garden
      skill: naturalist
      uses: [arboretum, storage, bedroom]
      sign: Hair-fine roots brush your face.
      texts:
        - The roots of a whole wood hang through these caves in ropes and curtains.
        - Living timber twists down through the roof and divides the caves into rooms.
        - Taproots stand about like pale legs, creaking when the wind blows above.
        - Earth patters from a ceiling that is held up by nothing but roots.
        - The path tunnels through matted rootlets, smelling sharply of turnip.
