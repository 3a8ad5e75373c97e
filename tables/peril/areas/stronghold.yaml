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
        - Portcullis grooves stripe a passage built to be regretted by visitors.
        - Winch rooms and guard posts overhang a ramp stained with old pitch.
        - The road doubles back between walls, always baring its shieldless side.
    - name: Barracks
      scenery: quarters
      skill: tracking
      uses: [barracks, bedroom, lavatory]
      sign: The wall is scored where a thousand spears were leaned.
      texts:
        - Bunk rooms repeat down a corridor, alike but for the rude drawings.
        - Cots stand in ranks through one long room after another, blankets squared.
        - Kit is laid out for inspection in ward after ward, under years of dust.
        - Numbered pegs run through dormitories that still smell of feet and polish.
        - Mess rooms alternate with bunk rooms, and dice lie under every bench.
    - name: Armouries
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, training, workshop]
      sign: The air smells of rust and mutton fat.
      texts:
        - Racks recede in rows, labelled for a garrison five times the size.
        - Pikes are stacked like firewood in vault after vault of greased iron.
        - Mail shirts hang in hundreds, and whisper as the air moves.
        - Barrels of arrows make alleys between the bowyers' benches.
        - Helmets are shelved by size through six bays, and by dent in a seventh.
    - name: Great Hall
      scenery: hall
      skill: archaeology
      uses: [hall, dining, throne]
      sign: Banner poles jut overhead, trailing threads.
      texts:
        - Screens and galleries surround a hall where the benches were overturned in haste.
        - A minstrels' gallery looks down on trestles, shields and a cold hearth.
        - Antlers bristle from the rafters of a hall with its own side streets.
        - Tables descend by rank from a dais to a draughty bench by the drain.
        - Old rushes and gnawed bones carpet a chain of feasting rooms.
    - name: Cell Blocks
      scenery: cells
      skill: tracking
      uses: [cell, torture]
      sign: The doors ahead have their bolts on the outside.
      texts:
        - Tiers of cells face each other across a drain.
        - Corridors of low doors meet at a turnkey's desk.
        - Hatches open at ankle height all along a series of dripping wards.
        - Gratings in the floor show more cells under these, and more under those.
        - Iron walkways ring with each step, past doors chalked with release dates.
    - name: Siege Stores
      scenery: stores
      skill: naturalist
      going: rich
      uses: [storage, kitchen]
      sign: Rat holes pock the foot of the wall.
      texts:
        - Vaults hold seven years of biscuit, most of it as good as ever.
        - Casks and flour bins make streets under the vaults, with chalked dates.
        - Salt beef is stacked like masonry, and is about as hard.
        - Grain has burst its bins and lies in dunes, stitched with rat tracks.
        - Oil jars and catapult stones share cellars marked off by weeks of siege.
    - name: Well Tower
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [other, lavatory, workshop]
      sign: A rope has worn a groove in the corner stone.
      texts:
        - Guard rooms are stacked round the well that the whole place was built to keep.
        - Landings circle a deep shaft, and every one has its bucket.
        - Wet stairs wind past pump rooms, round a shaft that smells of iron.
        - A donkey wheel stands over the well, amid a honeycomb of water stores.
        - Sentry boxes face inward on every level, watching the water.
    - name: Smithies
      scenery: forge
      skill: mining
      uses: [workshop, laboratory]
      sign: Hammer scale glitters in the cracks of the floor.
      texts:
        - A street of forges ends in a heap of things that were past mending.
        - Anvils stand in a row of sooty bays, beside drifts of horseshoes.
        - Cinders crunch through a row of shops for blades, rivets and fetters.
        - Quenching troughs divide the forges, each skinned with rust.
        - Half-made armour hangs from chains through a run of low, scorched vaults.
    - name: Commander's Rooms
      scenery: chambers
      skill: research
      going: rich
      uses: [bedroom, library, treasure]
      sign: A sentry's alcove flanks the first door with a handle.
      texts:
        - Maps and unpaid bills paper a suite with the only good chimney.
        - A map room, a dining room and a bedroom share one worn strip of carpet.
        - An orderly's cot guards a string of rooms with real glass and rugs.
        - Toy regiments hold the tables of one chamber, and are retreating into the next.
        - Dispatches lie unopened through the anterooms, in heaps marked URGENT.
    - name: Inner Moat
      scenery: canal
      skill: architecture
      going: slow
      uses: [other, menagerie]
      sign: Damp climbs the walls, and something plops.
      texts:
        - A channel runs right through the fortress, with its bridges mostly drawn.
        - Still water lies between two walls, crossed by planks that can be pulled in.
        - A stinking ditch winds among the wards, with stakes just under the scum.
        - Water gates and slimy landings face each other across a roofed canal.
        - The walls stand in their own reflections, linked by a chain ferry.
    - name: The Breach
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [other, sepulchre]
      sign: A stone ball is lodged in the wall, on the inside.
      texts:
        - Walls, engines and barricades lie mixed just as the last assault left them.
        - A hill of broken masonry fills the wards, with ladders lying on it.
        - A battering ram lies where it broke through, three rooms deep.
        - Doors, carts and mattresses plug a series of holes, each smaller than the last.
        - Stone shot has ploughed through the wards, leaving a new corridor.
    - name: Countermines
      scenery: galleries
      skill: mining
      going: treacherous
      uses: [other, storage, cell]
      sign: Bowls of water stand on the floor, to show digging.
      texts:
        - Listening tunnels grope outward under the walls, propped with tarred wood.
        - Cramped saps branch and stop, and one has met another coming the other way.
        - Bowls of water stand along low tunnels, set there to tremble at digging.
        - Brushwood and pig fat are packed round the props of a dozen burrows.
        - Clay galleries zigzag under the footings, with a loophole at each bend.
    - name: Garrison Chapel
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: Small shields hang along the way, each with a date.
      texts:
        - Regimental altars stand in line, dressed by the right.
        - Tattered colours hang over a row of chapels, one for each lost company.
        - Pews with spear racks fill the aisles, facing a saint in armour.
        - Brass plates name the fallen through bay after bay, and continue on the floor.
        - Drums are piled for altars in a string of whitewashed vaults.
    - name: Drill Vaults
      scenery: hall
      skill: tracking
      going: sheltered
      uses: [training, hall]
      sign: Painted footprints on the floor show where to stand.
      texts:
        - Bare vaults are marked out for marching, and lined with hacked posts.
        - Parade floors open one beyond another, ringed with straw men.
        - Painted footprints wheel and countermarch across a series of echoing floors.
        - Ropes, walls and ditches have been built indoors, purely to be in the way.
        - Sawdust deadens a run of fencing rooms, where sandbags swing on chains.
    - name: Muniment Rooms
      scenery: library
      skill: research
      going: rich
      uses: [library, treasure]
      sign: Ends of red tape blow along the floor.
      texts:
        - Pigeonholes hold every order ever given here, and the receipts.
        - Rolls of pay and punishment fill a run of dry, iron-doored closets.
        - Charters hang in bags from the rafters, their seals knocking together.
        - Deed boxes wall the passages, filed by a method that died with the clerk.
        - Muster rolls are stacked like logs through cellars that smell of sheepskin.
    - name: Kennels
      scenery: burrows
      skill: naturalist
      going: treacherous
      uses: [menagerie, kitchen]
      sign: Gnawed bones have been kicked into the corners.
      texts:
        - Low runs and stalls honeycomb the footings, deep in old straw.
        - Pens and mangers fill the undercroft, with names over the larger ones.
        - Chewed gates line an alley, with a spiked collar hung on each.
        - Boiling rooms and whelping boxes adjoin a yard that still smells of wet dog.
        - Chains lie stretched to their full length from a long row of hutches.
    - name: The Drop
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [torture, other]
      sign: A handrail begins, and a notice advises its use.
      texts:
        - A natural gulf serves as the inner ditch, with a gatehouse on each lip.
        - Walls rise sheer on both sides of a chasm, and stare at each other.
        - Timber galleries are bracketed out over nothing, and flex underfoot.
        - The ramparts follow a precipice, with chutes for rubbish and for spies.
        - One railless span links two halves of the fortress, in a steady wind.
    - name: Judgement Hall
      scenery: throne
      skill: archaeology
      uses: [throne, hall, torture]
      sign: One broad door leads in, with a narrow one beside it.
      texts:
        - Robing rooms and holding pens flank a court with a very high chair.
        - Benches for the accused grow harder, room by room, on the way to the dock.
        - Jury boxes and witness pens surround a floor with a hatch in it.
        - Sentences are painted along the corridors, with the crimes left blank.
        - Three courts open in a row, and the last has no bench for the defence.
