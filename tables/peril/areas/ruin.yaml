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
      text: Half the columns still stand, holding up the roots that replaced the roof.
    - name: Sunken Gardens
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, menagerie]
      sign: Leaves have blown along here, though there is no wind.
      text: Walks and arbours go on underground, pale and still faintly clipped.
    - name: Collapsed Wing
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [other, bedroom, storage]
      sign: Plaster dust thickens, and the lintels are cracked across.
      text: Three storeys have become one, and their furniture sticks out between the layers.
    - name: Mouldering Library
      scenery: library
      skill: research
      going: rich
      uses: [library, laboratory]
      sign: Scraps of written page line a mouse's run.
      text: Bays of swollen books lean together over aisles deep in pulp.
    - name: State Apartments
      scenery: chambers
      skill: archaeology
      going: rich
      uses: [bedroom, throne, treasure]
      sign: Flakes of gilding cling to the door frames.
      text: Each room opens into a grander one, and each has lost more of its ceiling.
    - name: Kitchens
      scenery: workshops
      skill: tracking
      uses: [kitchen, dining, storage]
      sign: Old grease has blackened the vault ahead.
      text: Sculleries, bakeries and larders surround hearths that could roast a cart.
    - name: Wine Cellars
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, treasure]
      sign: A breath of vinegar comes up the passage.
      text: Vault follows vault, ribbed with the hoops of burst casks.
    - name: Cisterns
      scenery: canal
      skill: architecture
      going: slow
      uses: [lavatory, other]
      sign: Lead pipes gather along the wall, all sweating.
      text: Narrow causeways cross tank after tank, between pillars furred with lime.
    - name: Servants' Passages
      scenery: maze
      skill: architecture
      going: slow
      uses: [barracks, storage, other]
      sign: Bell wires run along the ceiling in a thick bundle.
      text: Mean little corridors run behind all the fine rooms, with peepholes.
    - name: Statue Walk
      scenery: hall
      skill: archaeology
      uses: [hall, shrine, sepulchre]
      sign: A stone finger lies on the floor, pointing onward.
      text: Worthies line a long parade, their noses in a heap at one end.
    - name: Household Shrines
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: A ghost of incense lingers in the plaster.
      text: Small gods of doors, ovens and debts each have an alcove of their own.
    - name: The Subsidence
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, training]
      sign: Loose beads and marbles have all rolled the same way.
      text: A crack has gone through the building, leaving half of each room on either side.
    - name: Still Rooms
      scenery: workshops
      skill: hidden-lore
      going: rich
      uses: [laboratory, workshop]
      sign: The flagstones are etched with splash marks.
      text: Benches of crazed glassware run through a suite of scorched, well-aired chambers.
    - name: Baths
      scenery: lake
      skill: archaeology
      going: sheltered
      uses: [lavatory, training]
      sign: Mosaic fish appear underfoot, all swimming inward.
      text: The hot, warm and cold pools have broken their banks and become one.
    - name: Beast Houses
      scenery: cells
      skill: naturalist
      going: treacherous
      uses: [menagerie, cell]
      sign: The door posts are scratched to well above head height.
      text: Barred dens face a viewing walk. Most of the bars are bent outward.
    - name: Tower Stump
      scenery: shaft
      skill: architecture
      going: treacherous
      uses: [other, library, laboratory]
      sign: The wall begins to curve, and a draught goes straight up.
      text: Rooms ring the hollow of a tower whose floors all lie at the bottom.
    - name: Rotting Galleries
      scenery: fungus
      skill: naturalist
      uses: [arboretum, dining, bedroom]
      sign: White threads fan across the floorboards.
      text: Fungus has eaten the panelling and kept its shape, mouldings and all.
    - name: Family Vaults
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The same crest repeats along the wall, with a skull added.
      text: The old owners lie in order of succession, with spaces left for more.
