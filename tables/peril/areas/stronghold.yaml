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
      texts:
        - Every bend is overlooked by loopholes, and ends at another gateway.
        - Gate follows gate round blind corners, under a ceiling full of holes.
    - name: Barracks
      scenery: quarters
      skill: tracking
      uses: [barracks, bedroom, lavatory]
      sign: The wall is scored where a thousand spears were leaned.
      texts:
        - Bunk rooms repeat down a corridor, alike but for the rude drawings.
        - Cots stand in ranks through one long room after another, blankets squared.
    - name: Armouries
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, training, workshop]
      sign: The air smells of rust and mutton fat.
      texts:
        - Racks recede in rows, labelled for a garrison five times the size.
        - Pikes are stacked like firewood in vault after vault of greased iron.
    - name: Great Hall
      scenery: hall
      skill: archaeology
      uses: [hall, dining, throne]
      sign: Banner poles jut overhead, trailing threads.
      texts:
        - Screens and galleries surround a hall where the benches were overturned in haste.
        - A minstrels' gallery looks down on trestles, shields and a cold hearth.
    - name: Cell Blocks
      scenery: cells
      skill: tracking
      uses: [cell, torture]
      sign: The doors ahead have their bolts on the outside.
      texts:
        - Tiers of cells face each other across a drain.
        - Corridors of low doors meet at a turnkey's desk.
    - name: Siege Stores
      scenery: stores
      skill: naturalist
      going: rich
      uses: [storage, kitchen]
      sign: Rat holes pock the foot of the wall.
      texts:
        - Vaults hold seven years of biscuit, most of it as good as ever.
        - Casks and flour bins make streets under the vaults, with chalked dates.
    - name: Well Tower
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [other, lavatory, workshop]
      sign: A rope has worn a groove in the corner stone.
      texts:
        - Guard rooms are stacked round the well that the whole place was built to keep.
        - Landings circle a deep shaft, and every one has its bucket.
    - name: Smithies
      scenery: forge
      skill: mining
      uses: [workshop, laboratory]
      sign: Hammer scale glitters in the cracks of the floor.
      texts:
        - A street of forges ends in a heap of things that were past mending.
        - Anvils stand in a row of sooty bays, beside drifts of horseshoes.
    - name: Commander's Rooms
      scenery: chambers
      skill: research
      going: rich
      uses: [bedroom, library, treasure]
      sign: A sentry's alcove flanks the first door with a handle.
      texts:
        - Maps and unpaid bills paper a suite with the only good chimney.
        - A map room, a dining room and a bedroom share one worn strip of carpet.
    - name: Inner Moat
      scenery: canal
      skill: architecture
      going: slow
      uses: [other, menagerie]
      sign: Damp climbs the walls, and something plops.
      texts:
        - A channel runs right through the fortress, with its bridges mostly drawn.
        - Still water lies between two walls, crossed by planks that can be pulled in.
    - name: The Breach
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [other, sepulchre]
      sign: A stone ball is lodged in the wall, on the inside.
      texts:
        - Walls, engines and barricades lie mixed just as the last assault left them.
        - A hill of broken masonry fills the wards, with ladders lying on it.
    - name: Countermines
      scenery: galleries
      skill: mining
      going: treacherous
      uses: [other, storage, cell]
      sign: Bowls of water stand on the floor, to show digging.
      texts:
        - Listening tunnels grope outward under the walls, propped with tarred wood.
        - Cramped saps branch and stop, and one has met another coming the other way.
    - name: Garrison Chapel
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: Small shields hang along the way, each with a date.
      texts:
        - Regimental altars stand in line, dressed by the right.
        - Tattered colours hang over a row of chapels, one for each lost company.
    - name: Drill Vaults
      scenery: hall
      skill: tracking
      going: sheltered
      uses: [training, hall]
      sign: Painted footprints on the floor show where to stand.
      texts:
        - Bare vaults are marked out for marching, and lined with hacked posts.
        - Parade floors open one beyond another, ringed with straw men.
    - name: Muniment Rooms
      scenery: library
      skill: research
      going: rich
      uses: [library, treasure]
      sign: Ends of red tape blow along the floor.
      texts:
        - Pigeonholes hold every order ever given here, and the receipts.
        - Rolls of pay and punishment fill a run of dry, iron-doored closets.
    - name: Kennels
      scenery: burrows
      skill: naturalist
      going: treacherous
      uses: [menagerie, kitchen]
      sign: Gnawed bones have been kicked into the corners.
      texts:
        - Low runs and stalls honeycomb the footings, deep in old straw.
        - Pens and mangers fill the undercroft, with names over the larger ones.
    - name: The Drop
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [torture, other]
      sign: A handrail begins, and a notice advises its use.
      texts:
        - A natural gulf serves as the inner ditch, with a gatehouse on each lip.
        - Walls rise sheer on both sides of a chasm, and stare at each other.
    - name: Judgement Hall
      scenery: throne
      skill: archaeology
      uses: [throne, hall, torture]
      sign: One broad door leads in, with a narrow one beside it.
      texts:
        - Robing rooms and holding pens flank a court with a very high chair.
        - Benches for the accused grow harder, room by room, on the way to the dock.
