ruin-areas:
  title: Area Types of a Ruin
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Fallen Hall
      scenery: hall
      skill: architecture
      uses: [hall, dining, throne]
      sign: Carved capitals lie along the way like dropped hats.
      texts:
        - Half the columns still stand, holding up the roots that replaced the roof.
        - Bay after bay of a great hall lies open, paved with its own ceiling.
        - Column drums lie across the aisles like sliced sausage.
        - Rafters and chandeliers make a thicket of what were once the dancing floors.
        - Painted sky lies in slabs all over the pavement, cherubs upward.
    - name: Sunken Gardens
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, menagerie]
      sign: Leaves have blown along here, though there is no wind.
      texts:
        - Walks and arbours go on underground, pale and still faintly clipped.
        - Terraces of blanched shrubs step down round a basin full of leaves.
        - A hedge maze has died standing, and rattles as you brush by.
        - Sundials and dry fountains mark out lawns that have turned to moss.
        - An orchard has dropped through the ground, and goes on bearing small, sour fruit.
    - name: Collapsed Wing
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [other, bedroom, storage]
      sign: Plaster dust thickens, and the lintels are cracked across.
      texts:
        - Three storeys have become one, and their furniture sticks out between the layers.
        - The way climbs over wardrobes and under stairs that now lead sideways.
        - Doorways lie flat and windows open on earth, all through this wing.
        - Fireplaces hang one above another, over slopes of lath and plaster.
        - A crawlway runs under fallen floors, propped on bedposts.
    - name: Mouldering Library
      scenery: library
      skill: research
      going: rich
      uses: [library, laboratory]
      sign: Scraps of written page line a mouse's run.
      texts:
        - Bays of swollen books lean together over aisles deep in pulp.
        - Reading rooms run into one another, their shelves sagging like hammocks.
        - Ladders on rails run past shelves that have set solid with damp.
        - Loose pages drift through the stacks, and mice have nested in the index.
        - Bookcases have toppled in sequence, making a long, musty tunnel.
    - name: State Apartments
      scenery: chambers
      skill: archaeology
      going: rich
      uses: [bedroom, throne, treasure]
      sign: Flakes of gilding cling to the door frames.
      texts:
        - Each room opens into a grander one, and each has lost more of its ceiling.
        - Rotten silk hangs in strips through a suite of rooms for being seen in.
        - Dust sheets cover the furniture of a dozen rooms, and stir in the draught.
        - Spotted mirrors pass your light along a parade of gilded doorways.
        - Carpets squelch through bedchambers kept ready for a royal visit.
    - name: Kitchens
      scenery: workshops
      skill: tracking
      uses: [kitchen, dining, storage]
      sign: Old grease has blackened the vault ahead.
      texts:
        - Sculleries, bakeries and larders surround hearths that could roast a cart.
        - Spits, coppers and chopping blocks recede through a range of sooty vaults.
        - Old grease coats a street of ovens, and takes a print of every boot.
        - Pans hang in hundreds through the pantries, clanking at each draught.
        - One room was for pastry, one for fish and one just for plucking.
    - name: Wine Cellars
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, treasure]
      sign: A breath of vinegar comes up the passage.
      texts:
        - Vault follows vault, ribbed with the hoops of burst casks.
        - Bins of bottles wall a cold maze, labelled with years that nobody remembers.
        - Tuns as tall as cottages line lanes that reek of vinegar.
        - Corks and broken glass crunch through a succession of stained brick arches.
        - Racks run off into the cold, and now and then a bottle bursts.
    - name: Cisterns
      scenery: canal
      skill: architecture
      going: slow
      uses: [lavatory, other]
      sign: Lead pipes gather along the wall, all sweating.
      texts:
        - Narrow causeways cross tank after tank, between pillars furred with lime.
        - Black water lies in brick basins, linked by sluices and slimy steps.
        - Columns looted from older buildings wade off in rows through the water.
        - Lead pipes gargle between reservoirs, each with a walkway one brick wide.
        - Drips fall through a chain of vaulted tanks, like many clocks disagreeing.
    - name: Servants' Passages
      scenery: maze
      skill: architecture
      going: slow
      uses: [barracks, storage, other]
      sign: Bell wires run along the ceiling in a thick bundle.
      texts:
        - Mean little corridors run behind all the fine rooms, with peepholes.
        - Back stairs and linen closets interlock in a warren one tray wide.
        - Bell wires run overhead through a maze of unpainted passages.
        - Boot rooms and box beds are fitted into the thickness of the walls.
        - Felt-lined doors divide narrow runs, worn hollow by hurrying feet.
    - name: Statue Walk
      scenery: hall
      skill: archaeology
      uses: [hall, shrine, sepulchre]
      sign: A stone finger lies on the floor, pointing onward.
      texts:
        - Worthies line a long parade, their noses in a heap at one end.
        - Plinths march down a gallery, and about half still have someone on top.
        - Marble athletes crowd the arcades, wearing ivy where it is needed.
        - Busts glare across a long promenade, and get cheaper towards the end.
        - Stone nymphs have fallen across the avenues, and point in all directions.
    - name: Household Shrines
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: A ghost of incense lingers in the plaster.
      texts:
        - Small gods of doors, ovens and debts each have an alcove of their own.
        - A string of tiny chapels holds gods worn smooth by passing hands.
        - Clay ancestors crowd a run of cupboards, with saucers set before them.
        - Every landing has its niche, its little idol and its fan of soot.
        - Withered garlands link a dozen prayer closets, still sweet with incense.
    - name: The Subsidence
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, training]
      sign: Loose beads and marbles have all rolled the same way.
      texts:
        - A crack has gone through the building, leaving half of each room on either side.
        - The floors tilt towards a rift, and all the furniture has gathered at its edge.
        - Corridors step down in broken lengths towards a hole that swallowed the courtyard.
        - Stair carpets dangle into a gulf where the middle of the house was.
        - Every door hangs open downhill, and loose things roll off ahead of you.
    - name: Still Rooms
      scenery: workshops
      skill: hidden-lore
      going: rich
      uses: [laboratory, workshop]
      sign: The flagstones are etched with splash marks.
      texts:
        - Benches of crazed glassware run through a suite of scorched, well-aired chambers.
        - Flues and sinks line a row of workrooms, each with a stain on the ceiling.
        - Copper coils wander from room to room, dripping something like cloves.
        - Bunches of herbs crumble overhead in a chain of drying lofts.
        - Cordials have burst along the shelves, and glued these closets half shut.
    - name: Baths
      scenery: lake
      skill: archaeology
      going: sheltered
      uses: [lavatory, training]
      sign: Mosaic fish appear underfoot, all swimming inward.
      texts:
        - The hot, warm and cold pools have broken their banks and become one.
        - Tiled halls stand knee-deep in green water, under the ribs of their domes.
        - Mosaic dolphins lead through changing rooms to a series of scummy plunges.
        - The floors have dropped into the flues, between basins ringed with old soap.
        - Bronze taps dribble in one marble hall after another, and every sound booms.
    - name: Beast Houses
      scenery: cells
      skill: naturalist
      going: treacherous
      uses: [menagerie, cell]
      sign: The door posts are scratched to well above head height.
      texts:
        - Barred dens face a viewing walk. Most of the bars are bent outward.
        - Cages of all sizes line a crescent, with improving labels.
        - Aviaries sag beside a bear pit and a very tall, empty stable.
        - A keepers' alley runs behind the dens, scored with claw marks.
        - Painted jungles peel from a row of pens that still smell of lion.
    - name: Tower Stump
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [other, library, laboratory]
      sign: The wall begins to curve, and a draught goes straight up.
      texts:
        - Rooms ring the hollow of a tower whose floors all lie at the bottom.
        - A stair winds round the inside of a great empty drum of masonry.
        - Joist holes spiral up a roofless shaft, above a heap of jackdaws' sticks.
        - Closets burrow through walls five paces thick, round a fallen bell.
        - The top of the tower lies beside the bottom, and the way leads through both.
    - name: Rotting Galleries
      scenery: fungus
      skill: naturalist
      uses: [arboretum, dining, bedroom]
      sign: White threads fan across the floorboards.
      texts:
        - Fungus has eaten the panelling and kept its shape, mouldings and all.
        - Shelves of fungus have burst the plaster and furnished the rooms afresh.
        - Portraits have grown beards of mould, all down a spongy corridor.
        - Dry rot hangs in sheets through rooms whose boards break like biscuit.
        - Toadstools trace the pattern of the carpets from salon to salon.
    - name: Family Vaults
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The same crest repeats along the wall, with a skull added.
      texts:
        - The old owners lie in order of succession, with spaces left for more.
        - Marble ancestors recline in bay after bay, each with a dog at the feet.
        - Velvet peels from coffins racked in bays, with a small bay for the pets.
        - One family's chin recurs on effigies through three centuries of cellars.
        - Feuding cousins lie in separate wings, with the passage between bricked half shut.
