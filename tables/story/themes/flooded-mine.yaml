themes:
  title: Themes
  origin: original
  entries:
    flooded-mine:
      name: Flooded Mine
      factions: [kobolds, deep, undead, elementals, reptiles, aberrations]
      floors: [The Adit Level, The Pump Galleries, The Old Workings, The Ten-Fathom Level, The Drowned Stopes, The Sump]
      doors: [swollen plank door, tarred door, rust-streaked iron door, leather-edged air door, pit-prop door]
      fabric: Walls are pick-scarred rock, shored with sodden timber and banded with tide marks, and silt fills every hollow of the floor.
      passages:
        - Rusted rails surface from the silt and sink again.
        - A tide mark of straw and splinters runs just below the roof.
        - The roof timbers have swollen until they weep at the joints.
        - Pick marks change here from a right-handed miner to a left-handed one.
        - Tiny mussel shells crust the wall to knee height.
        - Water chuckles along somewhere behind the rock.
        - A boot is wedged in a crack overhead, sole upward.
        - The mud has dried in ripples, like a beach.
        - A thread of ore wanders along the wall, too thin to pay.
        - Chalked on a beam is SAFE, and under it, later, ISH.
        - Drips find the back of every collar.
        - A split wooden pipe follows the wall, bandaged with sailcloth.
        - The rock ticks and mutters as it takes the weight.
        - Dead waterweed hangs from the roof, all combed one way.
        - The air tastes of wet iron and bad eggs.
        - Generations of shoulders have polished one jutting stone.

flooded-mine-premises:
  title: Flooded Mine premises
  origin: original
  rows:
    - places: [the Drowned Assay, Wheal Fortune, the Silver Sump, the Overseer's Deep, the Last Shift Mine, the Widowmaker Lode]
      titles:
        - The Last Shift
        - One More Yard
        - Silver Under Water
        - The Bell That Did Not Ring
        - Nine Fathoms Down
        - The Overseer's Bonus
        - Wages of the Drowned
        - A Lake for a Roof
      built: A company of silver merchants sank {place} beside a lake, then followed the richest vein in the province out underneath it.
      fell: The overseer tied up the flood bell so that the night shift would dig one more yard, and one yard was all there was.
      scheme: to break open the rest of the lake bed and strip the silver when the water has gone
      doom: The last of the rock is failing, and when it goes the lake will drain through the hill and burst out over {town}.
      approach: The lake has shrunk from its jetties, leaving boats tilted in the mud. On the shore, a winding wheel leans over a shed hung with sixty unclaimed coats. Behind them, slimy steps lead down.
      true_rumours:
        - Nobody heard the flood bell on the night that the water came.
        - Miners at the far face could hear oars passing overhead.
        - The company docked the drowned men half a shift for leaving early.
      false_rumours:
        The vein was worked out before the flood.: It had never been richer, which was the trouble.
        A lake spirit drowned the mine out of spite.: It took only greed and a pickaxe.
        The overseer died trying to save his men.: He died trying to save the week's figures.
      sanctum:
        name: The Last Yard
        size: large
        use: workshop
        text: Four groaning **props** hold up a roof plugged with a sunken boat. Beside a laden **cart** hangs the flood **bell**, its clapper tied.
        details:
          - Lake water needles down through the planks.
          - Waves can be heard, overhead.
          - The air presses on the eardrums.
        props: [{kind: bell, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: cart, spot: wall}]
        notes:
          - "**Props:** knock one out ({force}) and a jet hammers the squares beside it: {dodge} or {maim}. Mud then chokes the leak."
          - "**Cart:** the night shift's last load holds silver worth {worth}."
          - "**Bell:** untied and rung, it brings a rush of unseen boots, running for home at last. The ringer's foes must pass {resist} or flee for a round."
    - places: [the Great Engine Pit, Wheal Patience, the Pumpwright's Folly, the Stopped Mine, the Copper Well, the Iron Heart]
      titles:
        - When the Pumps Stopped
        - The Engine Wants Oil
        - A Heart of Iron and Leather
        - The Pumpwright's Wages
        - High Water
        - The Missing Pin
        - Eleven Strokes a Minute
        - Copper and Spite
      built: Dagna Orlo, the pumpwright, made {place} the deepest copper mine ever worked, with an engine that lifted a river eleven times a minute.
      fell: When the owners refused her fee she removed one small pin, walked everybody out, and sat on the hill to watch it fill.
      scheme: to reverse the great engine and hold the valley's water to ransom
      doom: Copper water is creeping through the rock towards {town}, and by harvest it will have poisoned every spring.
      approach: An iron beam as long as a ship juts from a ruined engine house, stopped in mid-stroke. The stream below it is bitter and has no fish. Beside the pump rod, iron steps lead down.
      true_rumours:
        - The pumpwright was never paid, and had the bill carved on her tombstone.
        - Seven engineers failed to find out what she had done to the engine.
        - People born near the mine could not sleep for a year after the thumping stopped.
      false_rumours:
        Hundreds drowned when the pumps failed.: She counted everyone out first, ponies included.
        The engine ran on a chained demon.: It ran on falling water and good arithmetic.
        Water from the mine cures baldness.: It causes it.
      sanctum:
        name: Heart of the Engine
        size: large
        use: workshop
        text: Two **pistons**, thick as oaks, stand poised over two **gratings**. A **lever** on the {wall} wall has a bill nailed to it.
        details:
          - Old grease scents the air like a roast.
          - The iron hums with held weight.
          - A valve sighs and reseats itself.
        props: [{kind: machine, count: 2, spot: middle}, {kind: lever, spot: wall}, {kind: grate, count: 2, spot: scattered}]
        notes:
          - "**Pistons:** climbing one ({climb}) gives {high}. An empty pinhole shows in the linkage; any nail would fit it."
          - "**Gratings:** water stands just beneath, pressing upward. On each stroke of the engine they spout, flinging anyone on them 10 ft."
          - "**Lever:** with the linkage pinned, each pull makes one stroke. Anyone beside a piston must pass {dodge} or take {maim}."
    - places: [the Weeping Lode, the Brine Deep, the Sea's Cellar, the Salt Queen's Pit, the Tidal Mine, the Bitter Delving]
      titles:
        - The Sea Remembers
        - Worth Their Salt
        - High Tide Underground
        - The Bitter Water
        - Forty Leagues from Shore
        - Brine and Bone
        - The Salt Queen's Debt
        - What the Tide Brought In
      built: The Salt Queen's company dug {place} for lead, through the bed of a sea that had dried before there was anyone to name it.
      fell: They quarried out a shell the size of a cottage, someone blew into it, and the old sea heard and came home.
      scheme: to sound the great shell again and rule the coast that it would make
      doom: Each tide in the mine runs higher than the last, and the next spring tide will salt the fields of {town} for ever.
      approach: Forty leagues from any coast, gulls wheel over a hillside crusted with salt. Seaweed dangles from the counting-house fence. A long, slow breath of ocean air comes from the cutting, where barnacled steps lead down.
      true_rumours:
        - The water in the mine rises and falls with the moon.
        - A shepherd found a live herring in his well last spring.
        - The last shift escaped on a raft of pit props, and were seasick.
      false_rumours:
        The brine is the tears of the Salt Queen.: She is not known to have shed any.
        A tunnel runs from the mine to the ocean.: This sea comes from long ago, not far away.
        Nobody can drown in water so salty.: They can, and they keep very well afterwards.
      sanctum:
        name: The Great Shell
        size: large
        use: shrine
        text: A spiral **shell**, tall as a cottage, rests on a terrace of wet sand. Four **columns** of salt stand around it, half dissolved.
        details:
          - Surf booms from somewhere inside.
          - Spray settles on the lips.
          - The sand shifts as if a wave had left.
        props: [{kind: dais, spot: middle}, {kind: crystal, count: 4, spot: scattered}]
        notes:
          - "**Shell:** blow into its tip ({endure}) and a breaker bursts from the mouth: all within 15 ft must pass {dodge} or take {hurt} and fall."
          - "**Columns:** each gives {cover} and shatters at one good blow. Inside the thickest is a pearl worth {worth}."
    - places: [the Knockers' Lode, Wheal Promise, the Tithe Pit, the Thankless Deep, the Old Tin Bargain, the Crust Mine]
      titles:
        - Three Knocks for Danger
        - A Crust for the Knockers
        - The Broken Bargain
        - The Tenth Cart
        - Nobody Knocked
        - Tin and Thunder
        - A False Economy
        - What Holds the Water Back
      built: Tinners dug {place} under a bargain with the spirits of the rock, who held back the springs in return for every tenth cart.
      fell: A new owner from the city found the tithe in the accounts and struck it out, and the spirits politely let go.
      scheme: to bind the spirits of the rock and make them undermine any wall that will not pay
      doom: That bargain also holds up the ground beneath {town}, and it runs out at midwinter unless the mine is set in order.
      approach: Springs burst from the hillside in a dozen places and run between heaps of spoil. Villagers have left pastry crusts on a flat stone. Three knocks sound underfoot, just where the timbered steps lead down.
      true_rumours:
        - The old owners kept a seat at board meetings for the spirits, with a cushion.
        - Old tinners still throw the last bite of every meal over one shoulder.
        - Cracks have been opening in cellars since the tithe was stopped.
      false_rumours:
        The spirits eat children.: They prefer pastry.
        Whistling keeps the spirits away.: It is the one thing that they cannot forgive.
        The owner fled with a fortune.: He sells bootlaces two towns away, and flinches when anyone knocks.
      sanctum:
        name: Hall of the Tenth Cart
        size: large
        use: treasure
        text: Three **carts** stand empty before an **altar** covered in tiny handprints. Water trembles in the cracks overhead, above two **stalagmites**, not quite falling.
        details:
          - Knuckles rap softly on every side.
          - It smells of warm pastry and wet stone.
          - The rock is taut as a held breath.
        props: [{kind: altar, spot: wall}, {kind: cart, count: 3, spot: scattered}, {kind: stalagmite, count: 2, spot: corner}]
        notes:
          - "**Carts:** they roll wherever someone knocks. Rap the floor beside a foe and one charges: {dodge} or {hurt}."
          - "**Altar:** leave a tenth of one's coin and the rock knocks before each blow falls, giving {boon}."
          - "**Stalagmites:** the bargain is cut on them, one copy for each side. {decipher} shows that arrears may be paid in pastry."

flooded-mine-rooms:
  title: Flooded Mine rooms
  origin: original
  rows:
    - name: Tally Booth
      size: tiny
      use: other
      text: Numbered brass **tags** hang in a niche in the {wall} wall, on two boards headed UP and DOWN.
      details:
        - The brass tinkles in the draught.
        - Everything smells of wet string.
        - A drip counts steadily to itself.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Tags:** there is one under DOWN for each of the party, stamped with initials. Moving one's own to UP gives {boon}."
    - name: Thunderbox
      size: tiny
      use: lavatory
      text: A plank **privy** on wheels stands against the {wall} wall, with a brake handle and the name THE DUCHESS.
      details:
        - The flood has left it cleaner than ever before.
        - An axle squeaks.
        - Tar and lime linger faintly.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Privy:** it toured the workings twice a shift. Pushed along, it gives rolling {cover} to one seated passenger, and squeals abominably: {noise}."
    - name: Finch Cupboard
      size: tiny
      use: menagerie
      text: A wicker **cage** hangs by the {wall} wall. Its finch has been replaced with a tin one, wound by a thumbscrew.
      details:
        - Seed husks crackle underfoot.
        - A tiny spring ticks.
        - The air is unusually sweet here.
      props: [{kind: cage, spot: wall}]
      notes:
        - "**Cage:** wound and carried, the bird sings softly for an hour, and drops off its perch within 10 ft of poison or foul air."
    - name: Air Pocket
      size: tiny
      use: cell
      text: A **ladder** against the {wall} wall climbs to a hollow in the roof, just above the highest tide mark.
      details:
        - The air tastes used.
        - Each breath sounds very close.
        - The top rungs are worn smooth.
      props: [{kind: ladder, spot: wall}]
      notes:
        - "**Ladder:** up there are nineteen tally marks, a boot eaten to the heel, and \"GOT OUT, HA\". The ledge hides one person completely."
    - name: High-Grader's Hole
      size: tiny
      use: treasure
      text: A **keg** in the corner is marked DRIPPING, and has sunk suspiciously far into the silt.
      details:
        - Rancid tallow taints the air.
        - The hoops creak under some strain.
        - Mud sucks at every step.
      props: [{kind: barrel, spot: corner}]
      notes:
        - "**Keg:** under a greasy top layer is picked ore, smuggled here a mouthful at a time and worth {worth}. The bottom drops out if lifted: {noise}."
    - name: Uncle's Shrine
      size: tiny
      use: shrine
      text: A knee-high clay **figure** squats against the {wall} wall in a real helmet, a pipe stuck in its mouth.
      details:
        - Fresh tobacco scents the air.
        - The clay is dry, though all else drips.
        - Something taps twice, deep in the rock.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Figure:** the miners called him Uncle. Give him tobacco or drink and he warns the giver, with a cough, of the next ambush. Steal the helmet: {bane}."
    - name: Assay Office
      size: small
      use: laboratory
      text: Fine **scales** stand under glass on a bench by the {wall} wall. Beside the furnace sits a lead-collared **jar**.
      details:
        - Something sharp prickles in the nose.
        - Bone-ash cups crunch underfoot.
        - The glass case hums at every voice.
      props: [{kind: workbench, spot: wall}, {kind: forge, spot: wall}]
      notes:
        - "**Scales:** rigged a twentieth in the owners' favour by a bead of wax. The weights are honest, and worth {worth}."
        - "**Jar:** acid, enough to eat through one lock or hinge in a minute. Thrown, it deals {hurt}."
    - name: Changing House
      size: small
      use: lavatory
      text: Miners' **clothes** dangle from the roof on two chains, like a hanged congregation. A **washing trough** lines the {wall} wall.
      details:
        - Coarse soap still cuts through the damp.
        - Sleeves drip in no rhythm.
        - The hooks clink overhead.
      props: [{kind: trough, spot: wall}, {kind: chains, count: 2, spot: scattered}]
      notes:
        - "**Clothes:** unhook a chain and a sodden heap drops on whoever is beneath: {dodge} or be {held}."
        - "**Washing trough:** they washed here under guard, but the plughole was a partner. {search} finds a stocking tied inside, with ore dust worth {worth}."
    - name: Crib Room
      size: small
      use: dining
      text: Lunch **tins** are rusted to a plank table. The **bench** by the {wall} wall is carved all over with initials.
      details:
        - A ghost of onion survives.
        - Snail shells pop underfoot.
        - Water pings into an empty mug.
      props: [{kind: table, spot: middle}, {kind: bench, spot: wall}]
      notes:
        - "**Tins:** one is soldered shut and marked \"Dad's, DO NOT\". The pasty within has outlasted the flood, and restores {heal}."
        - "**Bench:** each place was inherited. Anyone who sits is nudged along by something cold, until they reach the apprentice's end and fall off."
    - name: Pony Stable
      size: small
      use: menagerie
      text: Five **collars** hang over a manger on the {wall} wall, each with a name. A **tub cart** stands with its shafts raised.
      details:
        - Wet hay and horse still linger.
        - A harness bell tinkles once.
        - The floor is cupped by small hooves.
      props: [{kind: trough, spot: wall}, {kind: cart, spot: middle}]
      notes:
        - "**Collars:** call \"Captain, walk on\" and unseen hooves follow for an hour. He will drag any load, but stops dead at lunchtime."
        - "**Tub cart:** the shafts are sprung. Kick the catch and they slam down on anyone in front: {dodge} or {hurt}."
    - name: Pick Smithy
      size: small
      use: workshop
      text: Blunt **picks** are heaped between an anvil and a drowned forge. Oil skins the **quenching tub** in the corner.
      details:
        - Wet cinders stink like a doused bonfire.
        - Rust scales slide underfoot.
        - The anvil rings faintly at each drip.
      props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Picks:** one is sharp and has never rusted. Tapped on rock, it rings when within 10 ft of a secret way or hollow."
        - "**Quenching tub:** kicked over, it slicks 10 ft of floor: {balance} or fall. Lit, the oil deals {hurt} for a round."
    - name: Pay Office
      size: small
      use: treasure
      text: A **ledger** lies swollen on the desk by the {wall} wall. The paymaster's **cage** is dented all over, from the outside.
      details:
        - The air smells of wet paper and pennies.
        - Tin tokens slither underfoot.
        - The bars buzz when anyone speaks.
      props: [{kind: desk, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Ledger:** wages, less charges for tools, rope, air and use of the ladder. Most miners finished the week in debt."
        - "**Cage:** it bolts from within and gives {cover}. Real coin, worth {worth}, is hidden in the stool's hollow leg ({search})."
    - name: Hot Bunks
      size: small
      use: barracks
      text: Two triple **bunks** have floated into a tangle by the {wall} wall. Each berth bears three names, one for each shift.
      details:
        - The mattresses squelch and settle.
        - Each breath is half mildew.
        - A slat drops somewhere in the heap.
      props: [{kind: bed, count: 2, spot: wall}]
      notes:
        - "**Bunks:** the top gives {high} but collapses under a second person, dealing {hurt} to both. Three strangers' friendship is recorded in notes on one headboard."
    - name: Mine Captain's Cabin
      size: small
      use: bedroom
      text: A brass **bedstead** stands on bricks by the {wall} wall, with **corks** lashed all round it. A shaving mirror hangs askew.
      details:
        - Hair oil has survived the damp.
        - The springs twang as they rust.
        - Sodden carpet oozes underfoot.
      props: [{kind: bed, spot: wall}, {kind: mirror, spot: corner}]
      notes:
        - "**Bedstead:** there are six courses of bricks, each dated. The diary under the bolster repeats, daily, \"Told the men there is no danger.\""
        - "**Corks:** enough to float one person in full armour. They strap on in a minute and look ridiculous."
    - name: Blasting Store
      size: small
      use: storage
      text: Three **kegs** stand against the {wall} wall, stencilled QUICKLIME, KEEP DRY. The shelf above them holds **wedges** and is dripping.
      details:
        - The air is oddly warm and dry-tasting.
        - A faint fizz comes and goes.
        - Chalky paste coats the floor.
      props: [{kind: barrel, count: 3, spot: wall}, {kind: shelves, spot: wall}]
      notes:
        - "**Kegs:** miners packed it into cracks and added water. One is still good: broken on wet ground, it scalds all within 5 ft for {maim} ({dodge} halves)."
        - "**Wedges:** dry willow, sealed in wax. Peeled, driven in and wetted, they split stone or burst a hinge in ten minutes."
    - name: Surveyor's Room
      size: small
      use: library
      text: A **model** of the workings, made of wire and beads, covers the table. Rolled **plans** have turned to porridge on the shelves.
      details:
        - The wires sing faintly.
        - It smells of paste and pond.
        - Paper pulp clings to every boot.
      props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Model:** real water drips through it. A bead quivers wherever something heavy is moving; a minute's watching shows which neighbouring rooms are occupied."
        - "**Plans:** one oilskin tube survives. It holds the version shown to investors, on which everything is twice as wide and nothing is wet."
    - name: Hand Pump Station
      size: small
      use: workshop
      text: A four-man **pump** stands against the {wall} wall, its leather hose coiled beside a **grating**. The handles are worn thin as spoons.
      details:
        - Valves gulp quietly.
        - Wet leather reeks like an old dog.
        - Cold air wells up at floor level.
      props: [{kind: machine, spot: wall}, {kind: grate, spot: middle}]
      notes:
        - "**Pump:** with one pumping and one aiming, it shoots a 20 ft jet. The target must pass {force} or be knocked flat."
        - "**Grating:** hinged, and weak at the catch. Stamp on one edge and whoever stands on it drops waist deep, and is {held}."
    - name: Mushroom Stope
      size: small
      use: arboretum
      text: Three clumps of **puffballs** have escaped from a trough of stable dung. A **sign** says PRIZE ENTRIES, HANDS OFF.
      details:
        - The air is warm, thick and savoury.
        - Something pops softly.
        - The floor is springy as a mattress.
      props: [{kind: fungus, count: 3, spot: scattered}, {kind: trough, spot: wall}]
      notes:
        - "**Puffballs:** big as pillows. Struck, one fills 10 ft with spores, giving {conceal} for two rounds; anyone inside must pass {endure} or sneeze for a round."
        - "**Sign:** the back lists the grower's secret feed, ending \"and a kind word\". Praised aloud, the trough's last mushroom ripens; it restores {heal}."
    - name: Searching Room
      size: small
      use: torture
      text: Combs, tongs and a **funnel** are laid out on a table. The **chair** in the corner has straps and a crank.
      details:
        - The castor oil can be tasted from here.
        - A buckle taps against wood.
        - The floor is ridged like a sieve.
      props: [{kind: table, spot: middle}, {kind: chair, spot: corner}]
      notes:
        - "**Funnel:** it goes with a bottle labelled FOR SWALLOWERS. Slipped into food or drink, the dose leaves its victim at {slow} for an hour."
        - "**Chair:** it turns suspected ore thieves upside down and shakes them. Anyone shoved in and cranked drops all that they hold."
    - name: Ore Thieves' Lock-Up
      size: small
      use: cell
      text: A **cage** of old rails fills one corner. By the {wall} wall, a straw **pallet** lies unnaturally high and lumpy.
      details:
        - Rust comes off on every touch.
        - The straw smells of ditches.
        - Grit trickles behind the bars.
      props: [{kind: cage, spot: corner}, {kind: bedroll, spot: wall}]
      notes:
        - "**Cage:** its prisoner began a tunnel and struck a better vein than the owners ever did. He stayed four years. Ore worth {worth} remains."
        - "**Pallet:** stuffed with the spoil of much secret digging. Dragged about, it makes a sandbag that gives {cover} to anyone prone."
    - name: Cookhouse
      size: small
      use: kitchen
      text: The flood has left a **cauldron** upside down in the middle of the floor. Dried **eels** hang in the hearth's chimney.
      details:
        - Old smoke and river mud mingle.
        - Spoons clatter underfoot.
        - The chimney gargles.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
      notes:
        - "**Cauldron:** it has air holes, recently punched. One person fits beneath, with {cover}, and can creep along at {slow}."
        - "**Eels:** they swam in and never found the way out. Stiff as canes and quite edible, they will distract any hungry beast for a round."
    - name: Apprentices' Gallery
      size: small
      use: training
      text: Two practice **props** stand under a hanging slab. A straw **miner** lies in the corner, extremely flat.
      details:
        - Timber creaks on a rising note.
        - Sawdust has turned to paste underfoot.
        - Grit patters down, then thinks again.
      props: [{kind: pillar, count: 2, spot: rows}, {kind: dummy, spot: corner}]
      notes:
        - "**Props:** one is sound; {listen} tells which. Kick out the other and the slab swings down between them: {dodge} or {maim}."
        - "**Miner:** his label says \"Jack did not listen to the timber.\" Lessons are pinned to him; a minute's study gives {boon}, once."
    - name: Dowser's Den
      size: small
      use: laboratory
      text: Forked **twigs** cover the shelves on the {wall} wall, every one bent straight down. A **pendulum** circles above the table.
      details:
        - The twigs rattle like teeth.
        - Peeled bark curls underfoot.
        - Hair lifts towards the floor.
      props: [{kind: shelves, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Twigs:** all ruined by so much water, save one labelled \"beer\". It works, at up to a hundred paces."
        - "**Pendulum:** it swings towards any coins hidden in the same room. Failing that, it picks whichever of the party carries most."
    - name: Winding Room
      size: small
      use: workshop
      text: A great **windlass** strains against its pawl. Its **cable** runs through a slot in the {wall} wall, tight as a harp string.
      details:
        - A low note throbs in the teeth.
        - Tar sweats from the straining strands.
        - The pawl clicks, just once.
      props: [{kind: winch, spot: middle}, {kind: chains, spot: wall}]
      notes:
        - "**Windlass:** knock the pawl free and the bars whirl for three rounds. Anyone within 5 ft must pass {dodge} or take {hurt}."
        - "**Cable:** cut, it lashes the length of the floor, toppling all in line who fail {dodge}. Much later, something lands far below: {noise}."
    - name: Rescue Station
      size: small
      use: storage
      text: A leather **diving suit** stands in the corner, arms out. Two **crates** by the {wall} wall are marked FOR EMERGENCIES.
      details:
        - The seams stink of goose grease.
        - Water sloshes inside something.
        - A hose wheezes by itself.
      props: [{kind: crate, count: 2, spot: wall}, {kind: dummy, spot: corner}]
      notes:
        - "**Diving suit:** full of water to the neck, and otherwise vacant. Drained, it holds ten minutes of air and moves at {slow}."
        - "**Crates:** one holds splints and a cordial that restores {heal}. The other holds printed letters of condolence, with gaps for names."
    - name: Chapel of the Safe Return
      size: small
      use: shrine
      text: Miners' **helmets**, each split or crushed, are heaped on an **altar** by the {wall} wall. The only pew is a pit prop.
      details:
        - The drip here sounds like a hymn.
        - It smells of damp felt.
        - The air is unexpectedly mild.
      props: [{kind: altar, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Helmets:** each saved a life and was left in thanks. A borrower ignores the next damage from anything falling; it then crumbles."
        - "**Altar:** promise aloud to be home for supper, and name who is waiting. The speaker regains {heal}, once."
    - name: The Cold Drift
      size: small
      use: sepulchre
      text: Two **ore carts** stand by the {wall} wall with their lids riveted down. Each has a name, a date and a **docket**.
      details:
        - The chill here has an edge.
        - Wet clay and wreath wire scent the air.
        - One wheel ticks as if cooling.
      props: [{kind: cart, count: 2, spot: wall}]
      notes:
        - "**Ore carts:** miners awaiting carriage to the surface. Given a push towards home, one rolls on by itself, flattening anyone in the way: {dodge} or {hurt}."
        - "**Docket:** \"Held pending haulage fee.\" Tuck any coin behind it and a voice mutters where he hid his savings, worth {worth}: under the other cart."
    - name: Shareholders' Parlour
      size: small
      use: throne
      text: A plush **armchair** against the {wall} wall faces two spectacular **outcrops** of ore, each roped off.
      details:
        - Costly tobacco haunts the upholstery.
        - Wine corks litter the mud.
        - The rock smells faintly of glue.
      props: [{kind: throne, spot: wall}, {kind: crystal, count: 2, spot: scattered}]
      notes:
        - "**Armchair:** visitors signed here. It tilts so that rising is hard: anyone pushed in is {held}, and offered a pen by a spring."
        - "**Outcrops:** stuck on, to impress investors. A knife frees samples worth {worth}, which came from a different mine."
    - name: Signal Room
      size: small
      use: other
      text: Speaking **tubes** sprout from the {wall} wall beside a bell and its **pull**. Each is stopped with a wooden bung.
      details:
        - One tube is breathing.
        - The brass sweats.
        - Far-off gurgles rise and fall.
      props: [{kind: bell, spot: wall}, {kind: lever, spot: wall}]
      notes:
        - "**Tubes:** unstop one and {listen} catches every sound in one neighbouring room. Failure delivers a gallon of ice-cold silt."
        - "**Pull:** a card gives the code: one for stop, two for lower, three for run. Ring three and distant bells repeat it: {noise}."
    - name: Timber Store
      size: small
      use: storage
      text: A **stack** of pit props is held back by two leaning posts. In the corner, a **box** sprouts iron spikes.
      details:
        - Resin and rot contend in the air.
        - The pile shifts with a knock.
        - Bark peels away underfoot.
      props: [{kind: pillar, count: 2, spot: rows}, {kind: crate, spot: corner}]
      notes:
        - "**Stack:** knock out a post ({force}) and logs roll 15 ft: {dodge} or take {hurt} and fall. Crossing them afterwards is at {slow}."
        - "**Box:** the spikes are short weight and bend in the hand. The supplier's note thanks the storeman for his understanding, and encloses a ham."
    - name: Petrifying Spring
      size: small
      use: other
      text: Hats, boots and a toy bear sit on **shelves** under a steady **drip**, all turned to stone. Three stalagmites rise nearby.
      details:
        - The air tastes of chalk.
        - Each drop lands with a click.
        - Sleeves stiffen in the spray.
      props: [{kind: stalagmite, count: 3, spot: scattered}, {kind: shelves, spot: wall}]
      notes:
        - "**Shelves:** miners made these to sell. Best is a stone bird's nest, complete with eggs and worth {worth}."
        - "**Drip:** cloth held here for ten minutes sets hard. A cloak becomes a shield that stops one blow; a rope becomes a pole."
    - name: Bonesetter's Bay
      size: small
      use: laboratory
      text: A **cot** with pulleys stands against the {wall} wall. Wooden **legs** have floated off the shelves and lie all about.
      details:
        - Liniment makes the eyes water.
        - A pulley turns idly.
        - Plaster has set in lumps underfoot.
      props: [{kind: bed, spot: wall}, {kind: shelves, spot: wall}]
      notes:
        - "**Cot:** rigged properly ({tinker}), it pulls a patient straight with one dreadful crack, restoring {heal}. Botched, it deals {hurt}. Each may try once."
        - "**Legs:** all left ones. Anyone running among them falls ({balance} avoids). One sloshes, and holds a pint of rum."
    - name: The Fossil Face
      size: small
      use: other
      text: The digging stops at a stone **jaw**, longer than a boat, in the {wall} wall. A **ladder** lies where it was dropped.
      details:
        - The rock smells of low tide.
        - Air whistles between the teeth.
        - The floor is gritty with ancient shells.
      props: [{kind: mural, spot: wall}, {kind: ladder, spot: corner}]
      notes:
        - "**Jaw:** propped open with a pick. Snatch that away and it shuts on anyone beside it: {dodge} or {maim}. Then it swallows."
        - "**Ladder:** it reaches the eye socket, where an opal worth {worth} has formed. Chalked alongside: \"It was shut yesterday.\""
    - name: Stamp Mill
      size: large
      use: workshop
      text: Two rows of iron-shod **stamps** hang above their anvils. Two split sacks lie near a **lever** on the {wall} wall.
      details:
        - Water mutters behind a shut sluice.
        - Crushed rock squeaks underfoot.
        - The ears ring in here, from habit.
      props: [{kind: machine, count: 2, spot: middle}, {kind: lever, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Stamps:** the framing gives {cover}. Scraping beneath the heads ({search}) yields metal worth {worth}, best done with nobody near the lever."
        - "**Lever:** it starts the stamps for a minute. Anyone beside them must pass {dodge} each round or take {hurt}. The din is tremendous: {noise}."
    - name: Marshalling Yard
      size: large
      use: hall
      text: Rails knot and cross around a points **lever**. Four loaded **carts** wait on the slopes, held by rotten chocks.
      details:
        - The rails tick and hum.
        - Axle grease has gone rank.
        - A loose coupling clanks.
      props: [{kind: cart, count: 4, spot: scattered}, {kind: lever, spot: middle}]
      notes:
        - "**Lever:** whoever holds it chooses where a rolling cart goes, including back the way it came."
        - "**Carts:** each gives {cover}. Kick a chock and one runs 30 ft: {dodge} or {maim}. A rider arrives first, and fast."
    - name: Pillar Workings
      size: large
      use: hall
      text: Six rock **pillars** have been whittled to wasp waists by greedy picks. **Wedges** of glass are jammed in the cracks.
      details:
        - The roof grumbles.
        - Flakes spit from the stone.
        - Dust sifts down in threads.
      props: [{kind: pillar, count: 6, spot: rows}]
      notes:
        - "**Pillars:** each gives {cover}. The thinnest holds ore worth {worth}; cutting it out drops rock on all within 10 ft: {dodge} or {maim}."
        - "**Wedges:** telltales, which snap when the roof moves. Break one underfoot and anyone used to living underground ducks, losing their next move ({resist} to stand firm)."
    - name: Washing Floor
      size: large
      use: workshop
      text: Four stepped **troughs** are lined with rotting fleeces. A **sluice wheel** in the corner dribbles round its seal.
      details:
        - Wet wool smothers every other smell.
        - Fine sand slides underfoot.
        - Water knocks impatiently in a pipe.
      props: [{kind: trough, count: 4, spot: rows}, {kind: winch, spot: corner}]
      notes:
        - "**Troughs:** the fleeces caught the fine metal, and were never combed. Half an hour's wringing ({noise}) yields dust worth {worth}."
        - "**Sluice wheel:** one turn sends a knee-high wave across the floor. Everyone not standing in a trough must pass {balance} or be swept 10 ft."
    - name: Ferry Stage
      size: large
      use: other
      text: Two ore **barges** lie stranded on cracked mud, still tied to their two bollards. A ferry **bell** hangs on the {wall} wall.
      details:
        - Bilge and tar thicken the air.
        - The mud crackles like pie crust.
        - Mooring ropes creak, with nothing pulling.
      props: [{kind: boat, count: 2, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: bell, spot: wall}]
      notes:
        - "**Barges:** standing in one gives {high}. The mud around them is only a skin: anyone who jumps down or is thrown off is {held}."
        - "**Bell:** ring it and both barges rise a foot, on nothing, and wait. For ten minutes they can be poled across dry ground."
    - name: Miners' Parliament
      size: large
      use: throne
      text: Four **benches** face a **seat** hewn from one lump of ore. Over it is cut NO OWNERS, NO DOGS, NO SINGING.
      details:
        - The slightest mutter carries like a speech.
        - Spilt ale has varnished the floor.
        - Pipe stems snap underfoot.
      props: [{kind: throne, spot: wall}, {kind: bench, count: 4, spot: rows}]
      notes:
        - "**Benches:** bolted down after the last debate, except one. Two people can swing it, toppling every foe within 5 ft who fails {dodge}."
        - "**Seat:** whoever sits here has the floor. Anyone interrupting must pass {resist} or fall silent, so even enemies will hear out one offer."
    - name: Company Store
      size: large
      use: storage
      text: Three ranks of **shelves** stand behind a counter, between two burst barrels. The **price board** has been raised many times.
      details:
        - Vinegar, mould and wet oats compete.
        - Labels drift about the floor.
        - A shop bell jingles somewhere overhead.
      props: [{kind: shelves, count: 3, spot: wall}, {kind: table, spot: middle}, {kind: barrel, count: 2, spot: corner}]
      notes:
        - "**Shelves:** they topple in sequence at one shove ({force}), dealing {hurt} to anyone between. Rope, chalk and soap survive."
        - "**Price board:** carry off goods without leaving a coin, and the thief's name appears under OWING. They suffer {bane}, plus interest in the form of hiccups."
    - name: Crystal Vug
      size: large
      use: treasure
      text: The miners broke through to six **crystals**, each taller than a man, and hung their **picks** up rather than go on.
      details:
        - Every footstep sets off a chime.
        - The air is hot and perfectly clean.
        - Needles of spar crunch underfoot.
      props: [{kind: crystal, count: 6, spot: scattered}]
      notes:
        - "**Crystals:** strike one and its opposite shrieks: anyone beside that one must pass {endure} or take {hurt}. A fallen tip is worth {worth}."
        - "**Picks:** a note is wired to them: \"Told the office it was more granite.\" Whoever hangs up a tool of their own and takes nothing gains {boon}."
    - name: Drowned Orchard
      size: large
      use: arboretum
      text: Four willow **props** have taken root and burst into leaf. Four curtains of **creeper** hang between them, dripping.
      details:
        - It smells, absurdly, of spring.
        - Leaves rustle with no wind.
        - Roots flex under the silt.
      props: [{kind: pillar, count: 4, spot: rows}, {kind: plant, count: 4, spot: scattered}]
      notes:
        - "**Props:** easy to climb, giving {high}. {nature} knows the bark; enough can be stripped to brew one draught that restores {heal}."
        - "**Creeper:** it gives {conceal}, and is starved of salt. It winds round anyone bleeding who stops in it: {dodge} or be {held}."
    - name: Wrestling Ground
      size: large
      use: training
      text: A **ring** of old cable is pegged out between two benches. The champion's **belt** lies on a barrel, under a boulder.
      details:
        - Embrocation still stings the air.
        - Wet sawdust deadens every step.
        - A cheer seems just to have ended.
      props: [{kind: circle, spot: middle}, {kind: bench, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      notes:
        - "**Ring:** old custom clings to it. Anyone who uses a weapon inside suffers {bane}; anyone who throws a foe out of it gains {boon}."
        - "**Belt:** lifting the boulder is the entrance test ({force}; failure deals {hurt}). The buckle, worth {worth}, names Little Agnes twelve years running."
    - name: Settling Tanks
      size: large
      use: laboratory
      text: Scrap iron soaks in four **tanks** of sour mine water. A long **ladder** is stowed against the {wall} wall.
      details:
        - The fumes taste like a bitten coin.
        - Bubbles tick at the rims.
        - The floor has been eaten into lace.
      props: [{kind: vat, count: 4, spot: rows}, {kind: ladder, spot: wall}]
      notes:
        - "**Tanks:** the water plates iron with copper, and is hard on people. Anyone ducked takes {hurt} and comes out with beautiful buckles."
        - "**Ladder:** laid across the tanks, it makes a bridge with {high}. The middle rung is rotten, as its owner has helpfully notched."
    - name: Wall of Boots
      size: large
      use: sepulchre
      text: Six **niches** hold boots, paired and greased, for miners never dug out. A **hammer** rests on a plinth before them.
      details:
        - The dubbin smells fresh.
        - Leather creaks as if shifting its weight.
        - The silence here is a listening one.
      props: [{kind: niche, count: 6, spot: wall}, {kind: plinth, spot: middle}]
      notes:
        - "**Niches:** one pair fits. Its wearer never slips on wet stone, but sleepwalks downhill."
        - "**Hammer:** kin tapped the rock with it yearly, and listened. Tap now and knocks reply, one for each creature in this room and those next to it."
    - name: The Flood Wrack
      size: large
      use: other
      text: "Everything that floated ended here: three crates, two barrels, pony bones and a **bed**, all knitted into one **drift** with rope."
      details:
        - The heap ticks and trickles as it drains.
        - It reeks like a harbour at ebb.
        - Splinters shift underfoot.
      props: [{kind: crate, count: 3, spot: scattered}, {kind: bed, spot: middle}, {kind: barrel, count: 2, spot: scattered}, {kind: bones, spot: corner}]
      notes:
        - "**Bed:** it rides on top, still made, and gives {high}. A fiddle has been tucked in, quite dry, and is worth {worth}."
        - "**Drift:** crossing is at {slow}. One rope holds it all ({spot}); cut that, and anyone on the heap must pass {dodge} or take {hurt}."
