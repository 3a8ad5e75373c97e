mine-areas:
  title: Area Types of a Mine
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Main Shaft
      scenery: shaft
      skill: mining
      going: treacherous
      uses: [workshop, other, hall]
      sign: A chain clinks somewhere, a very long way down.
      text: Landings and lesser shafts cluster round a pit that swallows dropped stones silently.
    - name: Worked-Out Galleries
      scenery: galleries
      skill: mining
      uses: [other, storage, cell]
      sign: The pick marks here are old, and the ore has all gone.
      text: Low galleries run off in ranks, each ending where the vein did.
    - name: Rich Seam
      scenery: crystals
      skill: geology
      going: rich
      uses: [treasure, laboratory, workshop]
      sign: Bright specks wink in the wheel ruts.
      text: The diggings swerve greedily after a vein as thick as a thigh.
    - name: Drowned Levels
      scenery: lake
      skill: mining
      going: slow
      uses: [other, lavatory, storage]
      sign: The rails run on ahead, down a slope and under water.
      text: Planks on barrels make a path through workings that are flooded to the chest.
    - name: Crushing Floors
      scenery: workshops
      skill: mining
      uses: [workshop, laboratory]
      sign: Fine rock flour coats everything, and squeaks underfoot.
      text: Hoppers feed rows of iron-shod stamps, stopped at all heights like organ keys.
    - name: Smelting Halls
      scenery: forge
      skill: mining
      going: treacherous
      uses: [workshop, kitchen, laboratory]
      sign: Glassy slag has been used to mend the path.
      text: Furnaces stand shoulder to shoulder, and the gutters between them are still hot.
    - name: Miners' Lodgings
      scenery: quarters
      skill: tracking
      going: sheltered
      uses: [barracks, bedroom, dining, lavatory]
      sign: A boot scraper stands by the way, worn nearly through.
      text: Bunks are cut in the rock three high, along a street with named corners.
    - name: The Great Fall
      scenery: rubble
      skill: mining
      going: treacherous
      uses: [other, sepulchre]
      sign: The props ahead are bowed like the legs of a horseman.
      text: Half a hill has sat down here, and a rescue tunnel worms through it.
    - name: Tool Stores
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, workshop, treasure]
      sign: A notice on the wall begins ALL ITEMS MUST BE.
      text: Caged bays hold picks, wedges and candles, counted to the last one.
    - name: Cart Junction
      scenery: galleries
      skill: tracking
      uses: [hall, workshop, menagerie]
      sign: Rails come in from both sides and run on together.
      text: Tracks knot and part among turntables, buffers and long strings of carts.
    - name: Pillar Stopes
      scenery: hall
      skill: geology
      uses: [hall, training, throne]
      sign: The roof lifts away, and your voices go with it.
      text: An acre of rock has gone, but for the pillars, and they have been shaved.
    - name: Drainage Adits
      scenery: canal
      skill: mining
      going: slow
      uses: [lavatory, other, arboretum]
      sign: Water talks in a gutter that grows wider as it goes.
      text: Dead-straight channels carry the mine's water off, with a ledge for one foot.
    - name: The Breakthrough
      scenery: caves
      skill: geology
      going: rich
      uses: [other, arboretum, shrine]
      sign: Squared walls give way to rock that no tool has touched.
      text: The miners holed into natural caves here, and left their ladders in a hurry.
    - name: Trial Diggings
      scenery: maze
      skill: mining
      going: slow
      uses: [other, cell]
      sign: Surveyors' marks multiply, and begin to contradict each other.
      text: Hopeful little tunnels set off in all directions and lose heart.
    - name: Counting Rooms
      scenery: chambers
      skill: research
      going: rich
      uses: [treasure, library, throne, bedroom]
      sign: The floor is boarded here, and someone has put down a mat.
      text: Panelled offices look out on the workings through very small hatches.
    - name: Saint's Level
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: Candle stubs stand along every ledge.
      text: Each shift carved a little on its way past, until the level became a church.
    - name: The Fault
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, workshop, torture]
      sign: The layers in the wall tilt, then stop matching.
      text: The rock has slipped and gaped, and the tramway crosses on trestles.
    - name: Convict Workings
      scenery: cells
      skill: archaeology
      uses: [cell, torture, barracks]
      sign: An iron rail runs along the wall, polished by chains.
      text: Each stall has a ring bolt, a water dish and a tally cut very deep.
