tomb-areas:
  title: Area Types of a Tomb
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Catacombs
      scenery: catacombs
      skill: archaeology
      going: slow
      uses: [sepulchre, other]
      sign: Names are cut along the wall, closer and closer together.
      texts:
        - Shelves of the dead line lanes that branch like a family tree.
        - Burial slots go up out of reach on both sides, street after street.
    - name: Noble Vaults
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The paving changes to marble, and the epitaphs to verse.
      texts:
        - Each great house has its gated vault, a little taller than its neighbour's.
        - Railed tombs stand like town houses, with knockers on their doors.
    - name: Embalming Rooms
      scenery: workshops
      skill: naturalist
      uses: [laboratory, workshop]
      sign: Resin and bitter salt catch in the throat.
      texts:
        - Slabs, drains and labelled jars follow one another in working order.
        - Stone tables slope to gutters in a row of very well-scrubbed rooms.
    - name: Mourners' Halls
      scenery: hall
      skill: theology
      going: sheltered
      uses: [hall, dining, training]
      sign: Two grooves in the floor show where the processions knelt.
      texts:
        - Stone benches face each other down halls built to make weeping carry.
        - Waiting rooms for the bereaved are graded by rank, and so are the cushions.
    - name: Ossuary
      scenery: catacombs
      skill: theology
      uses: [sepulchre, storage]
      sign: A frieze of knucklebones starts at shoulder height.
      texts:
        - Bones are stacked by kind into walls, arches and a fair attempt at chandeliers.
        - Skulls look out from every wall of a long, tidy, yellow warren.
    - name: Grave Goods
      scenery: stores
      skill: archaeology
      going: rich
      uses: [treasure, storage, kitchen]
      sign: Dropped beads glint between the flagstones.
      texts:
        - Everything needed for the next life is packed here, down to spare wheels.
        - Storerooms are crammed with beds, boats and dinners for the use of the dead.
    - name: False Tombs
      scenery: maze
      skill: traps
      going: treacherous
      uses: [other, torture, treasure]
      sign: A sign promises the treasure, in three languages.
      texts:
        - Splendid doors open on blank rock, and corridors double back to laugh.
        - Corridors end in painted doors, and stairs climb to the ceiling and stop.
    - name: Funeral Chapel
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, library]
      sign: Wax has run out under the arch and set in waves.
      texts:
        - Side altars ring a nave with a trestle just the length of a person.
        - Rows of kneelers face a black altar, between chapels for the overflow.
    - name: Robbers' Diggings
      scenery: burrows
      skill: tracking
      going: treacherous
      uses: [other, barracks]
      sign: Spoil has been heaped along the wall and patted flat.
      texts:
        - Generations of thieves have riddled the masonry, often meeting each other.
        - Crawlways break in through floors and out through walls, shored with coffin lids.
    - name: River of the Dead
      scenery: canal
      skill: theology
      going: slow
      uses: [other, lavatory]
      sign: Small coins lie about, and the air smells of wet stone.
      texts:
        - A made river runs between quays, with mooring rings for funeral barges.
        - Slow water slides through vaulted reaches, carrying a few old wreaths.
    - name: Hall of Deeds
      scenery: library
      skill: research
      going: rich
      uses: [library, throne]
      sign: The walls break out in small, boastful writing.
      texts:
        - Every surface records a victory, and the tablets are shelved by reign.
        - Carved annals fill gallery after gallery, with the defeats chiselled out.
    - name: Guardians' Ranks
      scenery: quarters
      skill: archaeology
      going: treacherous
      uses: [barracks, training, menagerie]
      sign: A clay hand lies in the way, still gripping a real knife.
      texts:
        - Clay soldiers fill barrack after barrack, no two faces alike.
        - Stone sentries stand to arms in long bays, and their stone dogs with them.
    - name: Plague Pits
      scenery: shaft
      skill: naturalist
      going: treacherous
      uses: [sepulchre, cell]
      sign: Lime whitens the floor, and the carving grows hasty.
      texts:
        - Plank walks skirt round pits that were filled faster than they were dug.
        - Shafts full of lime open on every hand, with a number in place of names.
    - name: Garden of Rest
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, bedroom]
      sign: Dry petals whisper along the floor.
      texts:
        - Stone trees shade stone lawns, and real moss has done its best to help.
        - Gravel paths wind among urns and pale creepers, to benches nobody has used.
    - name: Unfinished Tombs
      scenery: galleries
      skill: architecture
      uses: [workshop, storage, other]
      sign: The carving fades to chalk outlines.
      texts:
        - Rough-hewn chambers wait for occupants, with the masons' ladders still in place.
        - Scaffolds stand in raw caves, where the epitaphs stop at HERE LIES.
    - name: Keepers' Lodgings
      scenery: chambers
      skill: tracking
      going: sheltered
      uses: [bedroom, kitchen, dining, lavatory]
      sign: A broom leans by the way, worn to a stub.
      texts:
        - The living had a few snug rooms here, with their backs to the rest.
        - A kitchen, a bunk room and a tool shed huddle together for company.
    - name: Broken Vaults
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [sepulchre, other]
      sign: A coffin handle pokes from a fan of fallen earth.
      texts:
        - The ground has shifted and shuffled the burials of several centuries together.
        - Tombs have burst into one another, and the path goes over the lids.
    - name: Court of the Dead
      scenery: throne
      skill: hidden-lore
      going: rich
      uses: [throne, hall, treasure]
      sign: The arch is built low, so that all who enter bow.
      texts:
        - Antechambers of seated effigies lead by rank towards an empty chair.
        - Stone courtiers wait in room after room, all facing the same way.
