temple-areas:
  title: Area Types of a Temple
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Great Nave
      scenery: hall
      skill: architecture
      uses: [hall, throne]
      sign: The smallest cough ahead goes on for ever.
      text: Aisles of columns march inward, hung with the cords of vanished lamps.
    - name: Side Chapels
      scenery: shrine
      skill: theology
      going: rich
      uses: [shrine, treasure]
      sign: Little tin hands and hearts are nailed along the wall.
      text: A ring of chapels competes for notice, each with a larger collecting box.
    - name: Cloisters
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, training]
      sign: The paving is worn in a track, as by slow, endless walking.
      text: Covered walks surround a plot of herbs gone tall and white.
    - name: Novices' Cells
      scenery: cells
      skill: tracking
      going: sheltered
      uses: [bedroom, cell, barracks]
      sign: Rows of sandals wait by the arch, in order of size.
      text: Door after door shows the same plank, the same peg and the same text.
    - name: Scriptorium
      scenery: library
      skill: research
      going: rich
      uses: [library, laboratory]
      sign: Ink has been tracked along the floor by a cat.
      text: Sloped desks stand among presses of books, all copies of one book.
    - name: Pools of Cleansing
      scenery: lake
      skill: theology
      going: slow
      uses: [lavatory, other]
      sign: Pegs for robes line the wall, and the floor is ridged against slipping.
      text: The only path wades through seven basins, each colder than the last.
    - name: Refectory
      scenery: quarters
      skill: tracking
      uses: [dining, kitchen]
      sign: Centuries of cabbage have got into the stone.
      text: Long tables run between the kitchens and a pulpit for improving readings.
    - name: Tithe Barns
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, treasure, menagerie]
      sign: Spilled grain has sprouted in the cracks.
      text: A tenth of everything is stored here, including a tenth of a boat.
    - name: Pilgrims' Labyrinth
      scenery: maze
      skill: theology
      going: slow
      uses: [other, training]
      sign: A line of inlaid brass begins at your feet.
      text: One path coils between high screens, with a hassock at every turn.
    - name: Reliquary Crypts
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The grilles along the way have been kissed bright.
      text: Holy persons lie here in instalments, each in a casket of the right shape.
    - name: Oracle's Cleft
      scenery: chasm
      skill: hidden-lore
      going: treacherous
      uses: [shrine, other]
      sign: Sweetish fumes make the walls seem to breathe.
      text: The temple was built round a crack in the world, with galleries for listening.
    - name: Bell Pit
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [workshop, other]
      sign: The air hums on one low note.
      text: Stairs wind round a well in which bells hang one below another.
    - name: Vestries
      scenery: chambers
      skill: observation
      uses: [storage, bedroom]
      sign: A smell of camphor leaks under a curtain.
      text: Robing rooms open one from another, crowded with tall, headless vestments.
    - name: Idol Foundry
      scenery: forge
      skill: mining
      going: treacherous
      uses: [workshop, laboratory]
      sign: Beads of bronze are spattered over the threshold.
      text: Moulds for gods lie open round the furnaces, in three sizes.
    - name: Desecrated Aisles
      scenery: rubble
      skill: archaeology
      going: treacherous
      uses: [other, torture]
      sign: Every carved face along the way has been chiselled off.
      text: An older faith was pulled down here, and left where it fell.
    - name: Penitents' Walk
      scenery: catacombs
      skill: theology
      uses: [torture, cell, sepulchre]
      sign: The floor has been set with sharp pebbles, on purpose.
      text: Narrow passages are lined with kneeling holes, each labelled with a sin.
    - name: Hierarch's Court
      scenery: throne
      skill: hidden-lore
      going: rich
      uses: [throne, hall, bedroom]
      sign: The carpet starts here, and it is very deep.
      text: Waiting rooms of growing splendour lead to a seat with nine steps.
    - name: Miracle Works
      scenery: workshops
      skill: traps
      uses: [workshop, laboratory]
      sign: Cords and speaking tubes vanish into the wall.
      text: Behind the shrines run the bellows, pulleys and pipes that made them weep.
