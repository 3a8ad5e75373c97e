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
    - name: Sunken Gardens
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, menagerie]
      sign: Leaves have blown along here, though there is no wind.
      texts:
        - Walks and arbours go on underground, pale and still faintly clipped.
        - Terraces of blanched shrubs step down round a basin full of leaves.
    - name: Collapsed Wing
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [other, bedroom, storage]
      sign: Plaster dust thickens, and the lintels are cracked across.
      texts:
        - Three storeys have become one, and their furniture sticks out between the layers.
        - The way climbs over wardrobes and under stairs that now lead sideways.
    - name: Mouldering Library
      scenery: library
      skill: research
      going: rich
      uses: [library, laboratory]
      sign: Scraps of written page line a mouse's run.
      texts:
        - Bays of swollen books lean together over aisles deep in pulp.
        - Reading rooms run into one another, their shelves sagging like hammocks.
    - name: State Apartments
      scenery: chambers
      skill: archaeology
      going: rich
      uses: [bedroom, throne, treasure]
      sign: Flakes of gilding cling to the door frames.
      texts:
        - Each room opens into a grander one, and each has lost more of its ceiling.
        - Rotten silk hangs in strips through a suite of rooms for being seen in.
    - name: Kitchens
      scenery: workshops
      skill: tracking
      uses: [kitchen, dining, storage]
      sign: Old grease has blackened the vault ahead.
      texts:
        - Sculleries, bakeries and larders surround hearths that could roast a cart.
        - Spits, coppers and chopping blocks recede through a range of sooty vaults.
    - name: Wine Cellars
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, treasure]
      sign: A breath of vinegar comes up the passage.
      texts:
        - Vault follows vault, ribbed with the hoops of burst casks.
        - Bins of bottles wall a cold maze, labelled with years that nobody remembers.
    - name: Cisterns
      scenery: canal
      skill: architecture
      going: slow
      uses: [lavatory, other]
      sign: Lead pipes gather along the wall, all sweating.
      texts:
        - Narrow causeways cross tank after tank, between pillars furred with lime.
        - Black water lies in brick basins, linked by sluices and slimy steps.
    - name: Servants' Passages
      scenery: maze
      skill: architecture
      going: slow
      uses: [barracks, storage, other]
      sign: Bell wires run along the ceiling in a thick bundle.
      texts:
        - Mean little corridors run behind all the fine rooms, with peepholes.
        - Back stairs and linen closets interlock in a warren one tray wide.
    - name: Statue Walk
      scenery: hall
      skill: archaeology
      uses: [hall, shrine, sepulchre]
      sign: A stone finger lies on the floor, pointing onward.
      texts:
        - Worthies line a long parade, their noses in a heap at one end.
        - Plinths march down a gallery, and about half still have someone on top.
    - name: Household Shrines
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: A ghost of incense lingers in the plaster.
      texts:
        - Small gods of doors, ovens and debts each have an alcove of their own.
        - A string of tiny chapels holds gods worn smooth by passing hands.
    - name: The Subsidence
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, training]
      sign: Loose beads and marbles have all rolled the same way.
      texts:
        - A crack has gone through the building, leaving half of each room on either side.
        - The floors tilt towards a rift, and all the furniture has gathered at its edge.
    - name: Still Rooms
      scenery: workshops
      skill: hidden-lore
      going: rich
      uses: [laboratory, workshop]
      sign: The flagstones are etched with splash marks.
      texts:
        - Benches of crazed glassware run through a suite of scorched, well-aired chambers.
        - Flues and sinks line a row of workrooms, each with a stain on the ceiling.
    - name: Baths
      scenery: lake
      skill: archaeology
      going: sheltered
      uses: [lavatory, training]
      sign: Mosaic fish appear underfoot, all swimming inward.
      texts:
        - The hot, warm and cold pools have broken their banks and become one.
        - Tiled halls stand knee-deep in green water, under the ribs of their domes.
    - name: Beast Houses
      scenery: cells
      skill: naturalist
      going: treacherous
      uses: [menagerie, cell]
      sign: The door posts are scratched to well above head height.
      texts:
        - Barred dens face a viewing walk. Most of the bars are bent outward.
        - Cages of all sizes line a crescent, with improving labels.
    - name: Tower Stump
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [other, library, laboratory]
      sign: The wall begins to curve, and a draught goes straight up.
      texts:
        - Rooms ring the hollow of a tower whose floors all lie at the bottom.
        - A stair winds round the inside of a great empty drum of masonry.
    - name: Rotting Galleries
      scenery: fungus
      skill: naturalist
      uses: [arboretum, dining, bedroom]
      sign: White threads fan across the floorboards.
      texts:
        - Fungus has eaten the panelling and kept its shape, mouldings and all.
        - Shelves of fungus have burst the plaster and furnished the rooms afresh.
    - name: Family Vaults
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The same crest repeats along the wall, with a skull added.
      texts:
        - The old owners lie in order of succession, with spaces left for more.
        - Marble ancestors recline in bay after bay, each with a dog at the feet.
