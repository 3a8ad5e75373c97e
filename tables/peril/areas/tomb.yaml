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
      text: Shelves of the dead line lanes that branch like a family tree.
    - name: Noble Vaults
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The paving changes to marble, and the epitaphs to verse.
      text: Each great house has its gated vault, a little taller than its neighbour's.
    - name: Embalming Rooms
      scenery: workshops
      skill: naturalist
      uses: [laboratory, workshop]
      sign: Resin and bitter salt catch in the throat.
      text: Slabs, drains and labelled jars follow one another in working order.
    - name: Mourners' Halls
      scenery: hall
      skill: theology
      going: sheltered
      uses: [hall, dining, training]
      sign: Two grooves in the floor show where the processions knelt.
      text: Stone benches face each other down halls built to make weeping carry.
    - name: Ossuary
      scenery: catacombs
      skill: theology
      uses: [sepulchre, storage]
      sign: A frieze of knucklebones starts at shoulder height.
      text: Bones are stacked by kind into walls, arches and a fair attempt at chandeliers.
    - name: Grave Goods
      scenery: stores
      skill: archaeology
      going: rich
      uses: [treasure, storage, kitchen]
      sign: Dropped beads glint between the flagstones.
      text: Everything needed for the next life is packed here, down to spare wheels.
    - name: False Tombs
      scenery: maze
      skill: traps
      going: treacherous
      uses: [other, torture, treasure]
      sign: A sign promises the treasure, in three languages.
      text: Splendid doors open on blank rock, and corridors double back to laugh.
    - name: Funeral Chapel
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, library]
      sign: Wax has run out under the arch and set in waves.
      text: Side altars ring a nave with a trestle just the length of a person.
    - name: Robbers' Diggings
      scenery: burrows
      skill: tracking
      going: treacherous
      uses: [other, barracks]
      sign: Spoil has been heaped along the wall and patted flat.
      text: Generations of thieves have riddled the masonry, often meeting each other.
    - name: River of the Dead
      scenery: canal
      skill: theology
      going: slow
      uses: [other, lavatory]
      sign: Small coins lie about, and the air smells of wet stone.
      text: A made river runs between quays, with mooring rings for funeral barges.
    - name: Hall of Deeds
      scenery: library
      skill: research
      going: rich
      uses: [library, throne]
      sign: The walls break out in small, boastful writing.
      text: Every surface records a victory, and the tablets are shelved by reign.
    - name: Guardians' Ranks
      scenery: quarters
      skill: archaeology
      going: treacherous
      uses: [barracks, training, menagerie]
      sign: A clay hand lies in the way, still gripping a real knife.
      text: Clay soldiers fill barrack after barrack, no two faces alike.
    - name: Plague Pits
      scenery: shaft
      skill: naturalist
      going: treacherous
      uses: [sepulchre, cell]
      sign: Lime whitens the floor, and the carving grows hasty.
      text: Plank walks skirt round pits that were filled faster than they were dug.
    - name: Garden of Rest
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, bedroom]
      sign: Dry petals whisper along the floor.
      text: Stone trees shade stone lawns, and real moss has done its best to help.
    - name: Unfinished Tombs
      scenery: galleries
      skill: architecture
      uses: [workshop, storage, other]
      sign: The carving fades to chalk outlines.
      text: Rough-hewn chambers wait for occupants, with the masons' ladders still in place.
    - name: Keepers' Lodgings
      scenery: chambers
      skill: tracking
      going: sheltered
      uses: [bedroom, kitchen, dining, lavatory]
      sign: A broom leans by the way, worn to a stub.
      text: The living had a few snug rooms here, with their backs to the rest.
    - name: Broken Vaults
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [sepulchre, other]
      sign: A coffin handle pokes from a fan of fallen earth.
      text: The ground has shifted and shuffled the burials of several centuries together.
    - name: Court of the Dead
      scenery: throne
      skill: hidden-lore
      going: rich
      uses: [throne, hall, treasure]
      sign: The arch is built low, so that all who enter bow.
      text: Antechambers of seated effigies lead by rank towards an empty chair.
