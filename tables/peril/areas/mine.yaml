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
      texts:
        - Landings and lesser shafts cluster round a pit that swallows dropped stones silently.
        - Stagings circle a great square hole, joined by ladders that have seen better days.
        - Ropes as thick as legs drop past one echoing landing after another.
        - A ramp screws down round the hoist, with bays for ponies to pass.
        - Ore buckets hang stalled in a shaft that blows warm air upward.
    - name: Worked-Out Galleries
      scenery: galleries
      skill: mining
      uses: [other, storage, cell]
      sign: The pick marks here are old, and the ore has all gone.
      texts:
        - Low galleries run off in ranks, each ending where the vein did.
        - Empty stalls open left and right, their floors swept for the last crumb of ore.
        - Waste rock is packed in neat walls along a mile of nothing.
        - Props sprout pale whiskers in levels where even the rails were taken up.
        - Gallery after gallery is chalked FINISHED, in an ever wearier hand.
    - name: Rich Seam
      scenery: crystals
      skill: geology
      going: rich
      uses: [treasure, laboratory, workshop]
      sign: Bright specks wink in the wheel ruts.
      texts:
        - The diggings swerve greedily after a vein as thick as a thigh.
        - Every face glitters, and the tools lie where a shift dropped them to cheer.
        - A bright band runs through roof and floor, and ladders chase it everywhere.
        - Ore lies sacked along the levels, too heavy for whoever left in haste.
        - Claims are staked a yard apart along walls that sparkle like frost.
    - name: Drowned Levels
      scenery: lake
      skill: mining
      going: slow
      uses: [other, lavatory, storage]
      sign: The rails run on ahead, down a slope and under water.
      texts:
        - Planks on barrels make a path through workings that are flooded to the chest.
        - The galleries slope gently into water, and a raft is tied to a prop.
        - Dead pumps stand in flooded crosscuts, with lunch tins bobbing round them.
        - The rails run on under clear water, and the path takes to the pipes.
        - Tidemarks stripe these workings, and the highest is on the roof.
    - name: Crushing Floors
      scenery: workshops
      skill: mining
      uses: [workshop, laboratory]
      sign: Fine rock flour coats everything, and squeaks underfoot.
      texts:
        - Hoppers feed rows of iron-shod stamps, stopped at all heights like organ keys.
        - Sieves, chutes and grindstones fill a run of chambers white with dust.
        - Ore goes from boulders to flour down a flight of gritty halls.
        - Millstones stand in round pits, each circled by a mule's worn track.
        - Sorting benches line the sheds, with stools cut down for children.
    - name: Smelting Halls
      scenery: forge
      skill: mining
      going: treacherous
      uses: [workshop, kitchen, laboratory]
      sign: Glassy slag has been used to mend the path.
      texts:
        - Furnaces stand shoulder to shoulder, and the gutters between them are still hot.
        - Slag heaps hem a row of hearths, and the roof is glazed with old heat.
        - Ingot moulds pave the way between chimneys that moan in the draught.
        - Bellows as big as barns sag beside a chain of cracked crucibles.
        - Spilt metal has frozen in the lanes, and the air tastes of pennies.
    - name: Miners' Lodgings
      scenery: quarters
      skill: tracking
      going: sheltered
      uses: [barracks, bedroom, dining, lavatory]
      sign: A boot scraper stands by the way, worn nearly through.
      texts:
        - Bunks are cut in the rock three high, along a street with named corners.
        - Washing lines cross a lane of dugouts, each with a number and a flowerpot.
        - Hammocks are slung through old stalls, each above a pair of boots.
        - A village has been hacked from the seam, with curtains for doors.
        - Tin baths and empty birdcages hang outside a terrace of rock cabins.
    - name: The Great Fall
      scenery: rubble
      skill: mining
      going: treacherous
      uses: [other, sepulchre]
      sign: The props ahead are bowed like the legs of a horseman.
      texts:
        - Half a hill has sat down here, and a rescue tunnel worms through it.
        - Timbers stick from the rubble like broken matches, some with names chalked on.
        - Flattened carts show where the levels ran, under a roof now knee high.
        - A rope leads over acres of slumped shale that ticks as it settles.
        - Three levels have dropped into a fourth, with their rails in knots.
    - name: Tool Stores
      scenery: stores
      skill: observation
      going: rich
      uses: [storage, workshop, treasure]
      sign: A notice on the wall begins ALL ITEMS MUST BE.
      texts:
        - Caged bays hold picks, wedges and candles, counted to the last one.
        - Lamp rooms, rope rooms and nail rooms open off a counter with a bell.
        - Shovels hang by size down long aisles, each over its painted outline.
        - Blunt drills fill one vault and sharp ones the next, all smelling of grease.
        - Kegs of nails and bundled pick handles wall a set of narrow lanes.
    - name: Cart Junction
      scenery: galleries
      skill: tracking
      uses: [hall, workshop, menagerie]
      sign: Rails come in from both sides and run on together.
      texts:
        - Tracks knot and part among turntables, buffers and long strings of carts.
        - Sidings fan out in the dark, and the points lever has been wedged.
        - Six tramways meet under a signal board, amid wrecks that ignored it.
        - Loaded tubs queue nose to tail through a yard of echoing tunnels.
        - Lines cross over and under on trestles, humming with some distant wheel.
    - name: Pillar Stopes
      scenery: hall
      skill: geology
      uses: [hall, training, throne]
      sign: The roof lifts away, and your voices go with it.
      texts:
        - An acre of rock has gone, but for the pillars, and they have been shaved.
        - Squat legs of rock carry a ceiling too wide to see across.
        - Columns of ore stand in a grid, and every avenue looks the same.
        - The hill rests on a few hundred stumps, which flake and spit.
        - Stacked timber has replaced the rock pillars, and is slowly being squashed.
    - name: Drainage Adits
      scenery: canal
      skill: mining
      going: slow
      uses: [lavatory, other, arboretum]
      sign: Water talks in a gutter that grows wider as it goes.
      texts:
        - Dead-straight channels carry the mine's water off, with a ledge for one foot.
        - Culverts join and rejoin, ankle deep in water the colour of rust.
        - Wooden troughs leak overhead along tunnels that all run slightly downhill.
        - Waterwheels stand one above another in slots, slimy and still.
        - Sluice boards divide a web of gutters, loud with trickling.
    - name: The Breakthrough
      scenery: caves
      skill: geology
      going: rich
      uses: [other, arboretum, shrine]
      sign: Squared walls give way to rock that no tool has touched.
      texts:
        - The miners holed into natural caves here, and left their ladders in a hurry.
        - Rails end in mid-air above caves that were here before anyone.
        - Square tunnels give way to round ones that no pick ever touched.
        - A barricade, built from the miners' side, lies scattered through wild caves.
        - The last prop stands at a ragged hole, and the draught beyond smells alive.
    - name: Trial Diggings
      scenery: maze
      skill: mining
      going: slow
      uses: [other, cell]
      sign: Surveyors' marks multiply, and begin to contradict each other.
      texts:
        - Hopeful little tunnels set off in all directions and lose heart.
        - Headings wander and cross like worm casts, each abandoned with a rude word.
        - Stubs of tunnel sprout on both sides, each with its heap of worthless samples.
        - Boreholes pepper a tangle of crawls, dug wherever a hazel twig dipped.
        - Survey pegs and string lead confidently into one dead end after another.
    - name: Counting Rooms
      scenery: chambers
      skill: research
      going: rich
      uses: [treasure, library, throne, bedroom]
      sign: The floor is boarded here, and someone has put down a mat.
      texts:
        - Panelled offices look out on the workings through very small hatches.
        - Desks and strongrooms are walled off from the dirt by a row of doormats.
        - Railings steer a vanished queue past scales, more scales and a pay window.
        - Brass tallies hang on hooks through a row of rooms that smell of ink.
        - High stools stand among ledgers, under a list of fines as long as the wall.
    - name: Saint's Level
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, sepulchre]
      sign: Candle stubs stand along every ledge.
      texts:
        - Each shift carved a little on its way past, until the level became a church.
        - Pit props have been carved into saints, who hold up the roof with their hands.
        - Helmets are left in niches all along this level, each with a candle end.
        - Chapels open off the tramway, with upturned ore tubs for altars.
        - Rock-salt angels line the galleries, licked thin by the ponies.
    - name: The Fault
      scenery: chasm
      skill: geology
      going: treacherous
      uses: [other, workshop, torture]
      sign: The layers in the wall tilt, then stop matching.
      texts:
        - The rock has slipped and gaped, and the tramway crosses on trestles.
        - A crack as wide as a street cuts the workings, patched with planks.
        - Every tunnel breaks off at one polished slab, and starts again ten feet lower.
        - Chain bridges sag across a split in the hill that groans at intervals.
        - Iron staples stitch a gap in the workings, and most have been pulled straight.
    - name: Convict Workings
      scenery: cells
      skill: archaeology
      uses: [cell, torture, barracks]
      sign: An iron rail runs along the wall, polished by chains.
      texts:
        - Each stall has a ring bolt, a water dish and a tally cut very deep.
        - Fetters trail from the rock at every face, just long enough to swing a pick.
        - Gates divide the levels every twenty paces, all locking from one side.
        - A treadwheel fills the largest of many low, sour-smelling diggings.
        - One long chain runs through all these galleries, with anklets at intervals.
