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
      texts:
        - Aisles of columns march inward, hung with the cords of vanished lamps.
        - Pillars climb into darkness on either hand, and the pews have been stacked.
        - Worn flags stretch away under arches that turn each footstep into a procession.
        - Censers as big as cauldrons hang down an avenue of pillars.
        - Screens divide a vast floor by degrees of holiness, each with a smaller gate.
    - name: Side Chapels
      scenery: shrine
      skill: theology
      going: rich
      uses: [shrine, treasure]
      sign: Little tin hands and hearts are nailed along the wall.
      texts:
        - A ring of chapels competes for notice, each with a larger collecting box.
        - Each alcove has its own altar, its own saint and its own price list.
        - Each guild has walled off a chapel, and the fishmongers' is still noticeable.
        - Wax has flowed out of a dozen little sanctuaries and joined in the aisle.
        - Minor gods are lodged along a curving passage, two to a niche.
    - name: Cloisters
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, training]
      sign: The paving is worn in a track, as by slow, endless walking.
      texts:
        - Covered walks surround a plot of herbs gone tall and white.
        - Arcades go round and round a square of colourless grass.
        - Sandals have worn a trough round four arcades and a dry fountain.
        - Stone seats line a chain of courts, each carved with the word HUSH.
        - Twisted columns edge the walks, with a different beast biting each.
    - name: Novices' Cells
      scenery: cells
      skill: tracking
      going: sheltered
      uses: [bedroom, cell, barracks]
      sign: Rows of sandals wait by the arch, in order of size.
      texts:
        - Door after door shows the same plank, the same peg and the same text.
        - Sleeping cubicles line the passages, each just too short to lie straight in.
        - Straw mats lie in rows of stone boxes, all overlooked by one window.
        - Hair shirts hang outside the cubicles, in sizes from very small.
        - A waking bell is wired to every bed in a long, cold range.
    - name: Scriptorium
      scenery: library
      skill: research
      going: rich
      uses: [library, laboratory]
      sign: Ink has been tracked along the floor by a cat.
      texts:
        - Sloped desks stand among presses of books, all copies of one book.
        - Copying rooms open one from another, with the same page on every desk.
        - Wet pages were pegged across these rooms to dry, and hang there yet.
        - Parchment frames lead to ink vats, and ink vats to rows of cramped stools.
        - Chained books line the bays, their margins full of complaints about the cold.
    - name: Pools of Cleansing
      scenery: lake
      skill: theology
      going: slow
      uses: [lavatory, other]
      sign: Pegs for robes line the wall, and the floor is ridged against slipping.
      texts:
        - The only path wades through seven basins, each colder than the last.
        - Steps go down into tanks and up again, under spouts shaped like mouths.
        - Sheets of water fall across the passages, so that nobody gets by dry.
        - Abandoned sandals line a chain of shallow baths that smell of hyssop.
        - Fonts overflow into fonts down a long flight of slippery halls.
    - name: Refectory
      scenery: quarters
      skill: tracking
      uses: [dining, kitchen]
      sign: Centuries of cabbage have got into the stone.
      texts:
        - Long tables run between the kitchens and a pulpit for improving readings.
        - Butteries and bread rooms serve a hall with bowls still set out.
        - Hand signs for salt and bread are painted through a range of dining vaults.
        - Porridge cauldrons stand along one side of the halls, and a fine cellar along the other.
        - Benches are worn in shallow pairs of dents, down hall after hall.
    - name: Tithe Barns
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, treasure, menagerie]
      sign: Spilled grain has sprouted in the cracks.
      texts:
        - A tenth of everything is stored here, including a tenth of a boat.
        - Bins and lofts bulge with offerings, each tagged with the giver's excuse.
        - Fleeces and sheaves rise to the rafters, on both sides of a weighing lane.
        - Measuring tubs stand at every bay, all slightly larger than they claim.
        - Honey has leaked through three lofts of offerings, and the floors cling.
    - name: Pilgrims' Labyrinth
      scenery: maze
      skill: theology
      going: slow
      uses: [other, training]
      sign: A line of inlaid brass begins at your feet.
      texts:
        - One path coils between high screens, with a hassock at every turn.
        - A walled path folds back on itself so often that the end is always near.
        - A brass line loops through bare passages, polished by knees.
        - Numbered shrines mark the bends of a maze, in no helpful order.
        - Staffs and badges litter the turnings where people gave up.
    - name: Reliquary Crypts
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The grilles along the way have been kissed bright.
      texts:
        - Holy persons lie here in instalments, each in a casket of the right shape.
        - Low vaults glimmer with little windows, and behind each is a tooth or a toe.
        - Jewelled skeletons lounge behind grilles, along a one-way path for pilgrims.
        - Silver arms and heads crowd the undercroft, each rattling slightly.
        - Vault after vault displays a finger of the same saint.
    - name: Oracle's Cleft
      scenery: chasm
      skill: hidden-lore
      going: treacherous
      uses: [shrine, other]
      sign: Sweetish fumes make the walls seem to breathe.
      texts:
        - The temple was built round a crack in the world, with galleries for listening.
        - Balconies overhang a fuming rift, fitted with ear trumpets.
        - Sweet fumes rise through a split floor, and make the stairways swim.
        - Waiting benches wind down to a three-legged stool above a fissure.
        - Questions on lead strips are nailed all along the brink of a muttering gulf.
    - name: Bell Pit
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [workshop, other]
      sign: The air hums on one low note.
      texts:
        - Stairs wind round a well in which bells hang one below another.
        - Ringing chambers are stacked round a shaft full of ropes.
        - Catwalks pass between bronze rims that hum at the lightest tread.
        - Cracked bells sit about the lower galleries like huts.
        - Padded doors shut off each landing of a shaft strung with chimes.
    - name: Vestries
      scenery: chambers
      skill: observation
      uses: [storage, bedroom]
      sign: A smell of camphor leaks under a curtain.
      texts:
        - Robing rooms open one from another, crowded with tall, headless vestments.
        - Presses of copes and mitres make corridors of a dozen small rooms.
        - Robes for every feast hang in avenues, and the camphor stings.
        - Wash rooms, wig rooms and mirror rooms lead to one small stage door.
        - Flat drawers of embroidery line the passages, leaking moths.
    - name: Idol Foundry
      scenery: forge
      skill: mining
      going: treacherous
      uses: [workshop, laboratory]
      sign: Beads of bronze are spattered over the threshold.
      texts:
        - Moulds for gods lie open round the furnaces, in three sizes.
        - Half-cast gods stand about in sand pits, waiting for their heads.
        - Spare arms hang in bundles over a lane of casting pits.
        - Wax gods slump in the warmth of one workshop after another.
        - Gilding benches follow the furnaces, and holy faces fill a scrap bin.
    - name: Desecrated Aisles
      scenery: rubble
      skill: archaeology
      going: treacherous
      uses: [other, torture]
      sign: Every carved face along the way has been chiselled off.
      texts:
        - An older faith was pulled down here, and left where it fell.
        - Toppled idols block the aisles, and newer slogans cover the walls.
        - Every carved face in these aisles has been struck off and swept into heaps.
        - Horses were stabled in the chapels, and the altars are full of hay.
        - Burnt pews and smashed glass crunch underfoot for a hundred paces.
    - name: Penitents' Walk
      scenery: catacombs
      skill: theology
      uses: [torture, cell, sepulchre]
      sign: The floor has been set with sharp pebbles, on purpose.
      texts:
        - Narrow passages are lined with kneeling holes, each labelled with a sin.
        - The way narrows through a series of low doors, to be taken on the knees.
        - The passages are paved with flints, set edge upward on purpose.
        - Stones of graded weights wait at the foot of a long, winding ramp.
        - Whispering grilles line the way, and the walls are greasy at forehead height.
    - name: Hierarch's Court
      scenery: throne
      skill: hidden-lore
      going: rich
      uses: [throne, hall, bedroom]
      sign: The carpet starts here, and it is very deep.
      texts:
        - Waiting rooms of growing splendour lead to a seat with nine steps.
        - Audience chambers follow one another, each with fewer chairs.
        - Deep carpet silences a suite devoted to the praise of poverty.
        - Secretaries' desks defend one gilded door after another.
        - Portraits of high priests line the state rooms, growing steadily stouter.
    - name: Miracle Works
      scenery: workshops
      skill: traps
      uses: [workshop, laboratory]
      sign: Cords and speaking tubes vanish into the wall.
      texts:
        - Behind the shrines run the bellows, pulleys and pipes that made them weep.
        - Catwalks run behind the holy images, among counterweights and pots of red paint.
        - Thunder sheets and flying harnesses hang through a warren of lofts.
        - Speaking tubes run from a row of stools to the backs of holy heads.
        - New crutches are stacked in the workshops, ready to be thrown away.
