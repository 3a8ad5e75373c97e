stronghold-areas:
  title: Area Types of a Stronghold
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Gate Works
      scenery: maze
      skill: architecture
      going: treacherous
      uses: [barracks, other]
      sign: Slots appear in the roof, and the passage starts to kink.
      text: Every bend is overlooked by loopholes, and ends at another gateway.
    - name: Barracks
      scenery: quarters
      skill: tracking
      uses: [barracks, bedroom, lavatory]
      sign: The wall is scored where a thousand spears were leaned.
      text: Bunk rooms repeat down a corridor, alike but for the rude drawings.
    - name: Armouries
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, training, workshop]
      sign: The air smells of rust and mutton fat.
      text: Racks recede in rows, labelled for a garrison five times the size.
    - name: Great Hall
      scenery: hall
      skill: archaeology
      uses: [hall, dining, throne]
      sign: Banner poles jut overhead, trailing threads.
      text: Screens and galleries surround a hall where the benches were overturned in haste.
    - name: Cell Blocks
      scenery: cells
      skill: tracking
      uses: [cell, torture]
      sign: The doors ahead have their bolts on the outside.
      text: Tiers of cells face each other across a drain.
    - name: Siege Stores
      scenery: stores
      skill: naturalist
      going: rich
      uses: [storage, kitchen]
      sign: Rat holes pock the foot of the wall.
      text: Vaults hold seven years of biscuit, most of it as good as ever.
    - name: Well Tower
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [other, lavatory, workshop]
      sign: A rope has worn a groove in the corner stone.
      text: Guard rooms are stacked round the well that the whole place was built to keep.
    - name: Smithies
      scenery: forge
      skill: mining
      uses: [workshop, laboratory]
      sign: Hammer scale glitters in the cracks of the floor.
      text: A street of forges ends in a heap of things that were past mending.
    - name: Commander's Rooms
      scenery: chambers
      skill: research
      going: rich
      uses: [bedroom, library, treasure]
      sign: A sentry's alcove flanks the first door with a handle.
      text: Maps and unpaid bills paper a suite with the only good chimney.
    - name: Inner Moat
      scenery: canal
      skill: architecture
      going: slow
      uses: [other, menagerie]
      sign: Damp climbs the walls, and something plops.
      text: A channel runs right through the fortress, with its bridges mostly drawn.
    - name: The Breach
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [other, sepulchre]
      sign: A stone ball is lodged in the wall, on the inside.
      text: Walls, engines and barricades lie mixed just as the last assault left them.
    - name: Countermines
      scenery: galleries
      skill: mining
      going: treacherous
      uses: [other, storage, cell]
      sign: Bowls of water stand on the floor, to show digging.
      text: Listening tunnels grope outward under the walls, propped with tarred wood.
    - name: Garrison Chapel
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: Small shields hang along the way, each with a date.
      text: Regimental altars stand in line, dressed by the right.
    - name: Drill Vaults
      scenery: hall
      skill: tracking
      going: sheltered
      uses: [training, hall]
      sign: Painted footprints on the floor show where to stand.
      text: Bare vaults are marked out for marching, and lined with hacked posts.
    - name: Muniment Rooms
      scenery: library
      skill: research
      going: rich
      uses: [library, treasure]
      sign: Ends of red tape blow along the floor.
      text: Pigeonholes hold every order ever given here, and the receipts.
    - name: Kennels
      scenery: burrows
      skill: naturalist
      going: treacherous
      uses: [menagerie, kitchen]
      sign: Gnawed bones have been kicked into the corners.
      text: Low runs and stalls honeycomb the footings, deep in old straw.
    - name: The Drop
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [torture, other]
      sign: A handrail begins, and a notice advises its use.
      text: A natural gulf serves as the inner ditch, with a gatehouse on each lip.
    - name: Judgement Hall
      scenery: throne
      skill: archaeology
      uses: [throne, hall, torture]
      sign: One broad door leads in, with a narrow one beside it.
      text: Robing rooms and holding pens flank a court with a very high chair.
