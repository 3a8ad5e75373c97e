room-sizes:
  title: Rooms
  origin: original
  note: Sides are in spaces, and the planner adds two or three to each. Walls keep to the grid, or cut its corners.
  die: d12
  columns: [length, width, exits, shape]
  separate: true
  rows:
    1-2: [2, 3, 1, rectangle]
    3-6: [3, 4, 1, rectangle]
    7-9: [3, 5, 2, rectangle]
    10: [4, 5, 2, square]
    11-12: [5, 6, 3, polygon]

room-contents:
  title: What Is in a Room
  origin: original
  die: d20
  rows:
    1-3: easy fight
    4-8: fair fight
    9-10: hard fight
    11-12: spike trap
    13-14: saw trap
    15-16: stranger
    17-20: nobody

room-extras:
  title: What Else Is There
  origin: original
  die: d20
  rows:
    1-5: chest
    6-8: shrine
    9-11: fire
    12-14: deep water
    15-20: nothing

fight-stars:
  title: Stars for a Fight
  origin: original
  entries: {easy fight: 1, fair fight: 2, hard fight: 3}

lights:
  title: Light in a Room
  origin: original
  die: d8
  rows: {1-5: torchlit, 6-8: dark}

search-finds:
  title: What a Search Turns Up
  origin: original
  rows: [ruby, sapphire, topaz, emerald, obsidian, obsidian, weak-potion, weak-potion, moderate-potion, torch, crowbar]

treasure-odds:
  title: What a Treasure Card Is
  origin: original
  die: d8
  rows: {1-3: chest, 4-7: find, 8: prize}

prizes:
  title: The Best Thing in the Dungeon, by Rank
  origin: original
  by: level
  rows:
    1-2: [silver-sword, silver-spear, serpentsilver-blade, ring-of-swimming, ring-of-protection, strong-potion]
    3-5: [gold-sword, gold-spear, ring-of-force, ring-of-speed, ring-of-wisdom, cloak-of-knowledge]
    6-8: [ruby-sword, emerald-sword, sapphire-spear, cloak-of-resistance, cloak-of-knowledge]
    9-10: [diamond-sword, diamond-spear]

door-keys:
  title: Keys
  origin: original
  rows: [bone key, copper key, key with three teeth, key on a red cord, black iron key, key as long as a forearm, bent brass key,
    key shaped like a fish]

cubbyholes:
  title: Where a Search Finds Things
  origin: original
  rows: [behind a loose stone, under a cracked flagstone, on the ledge over the way in, in a boot wedged into a crack,
    in a rat hole, wrapped in a rag in one corner, pressed into soft mortar, in a skull pushed into a gap in the wall,
    hanging by a thread from the ceiling, under a heap of swept dust]

traps:
  title: Traps
  origin: corrected
  note: The poison lasts until its check is passed. Finding and jamming a trap, and all the tells, are ours.
  entries:
    spike trap:
      name: poison spike trap
      mark: spike-trap
      stars: 2
      effect: >-
        whoever moves onto it must pass **Agility TN 11** or be poisoned. On each of their turns they lose 1 stage, then try
        **Vitality TN 17** to end it. Any potion ends it too.
      tells:
        - One flagstone is pricked with neat, crusted **holes**.
        - A dead **rat** lies stiff on an otherwise clean slab.
        - A bitter smell rises from a patch of oily **stains**.
        - A lone **boot** stands here, its sole pierced like a sieve.
        - Dead **beetles** outline one slab in a tidy square.
        - The **moss** on the floor stops short of one flagstone.
        - A single iron **spike** has stuck halfway out of the floor.
        - Cloudy **droplets** bead on one slab, in suspiciously straight rows.
        - An uncorked **vial** lies just beyond a chalk hand's reach. (wry)
        - One **slab** wheezes faintly, like a tired bellows. (wry)
        - A line of **ants** bends carefully round one flagstone.
        - One **tile** is dotted like the lid of a pepper pot. (wry)
        - A **glove** lies here, with a hole through every finger.
        - Something has etched a ring of **pits** into the paving.
        - A stiff **toad** sits on the floor, looking surprised. (wry)
        - A punctured **shield** lies face down on the flags.
        - Sticky **resin** plugs a few of many small sockets underfoot.
        - A whiff of **almonds** hangs over one patch of floor.
        - Hopping **footprints** lead away from one slab, and soon stop.
        - A **plank** on the floor is studded with broken needle tips.
        - Shrivelled **mushrooms** ring a single paving stone.
        - One **flagstone** sits a finger higher than its neighbours.
        - A **cork** is stuck to the floor on something sharp. (wry)
        - A fallen **apple** has turned black from underneath.
        - One square of **dust** is puckered like a quilt.
        - Somebody has left a pair of iron-soled **clogs** halfway across. (wry)
        - A **bandage** and a cut-off sock lie beside one slab.
        - A **funnel** stands in a small hole in the floor.
        - A dropped **map** has been perforated in rows.
        - Thin **whistles** come from the floor when the air moves.
        - A **crow** lies on the flags with its feet up. (wry)
        - The **mortar** round one slab has been replaced with felt.
        - A **mattress** on the floor has leaked stuffing from twenty wounds. (wry)
        - One **paver** has been scrubbed, and its neighbours have not.
        - A coiled **spring** has worked its way up between the stones.
        - Withered **grass** pokes from a grid of tiny openings.
        - A **scrawl** at floor level says ONLY A SCRATCH, and trails off. (wry)
        - A **waterskin** lies flat, having leaked in nine places.
        - A pair of **stilts** lies just short of one flagstone. (wry)
        - Tacky **freckles** mark one stretch of the paving.
        - A snail's **trail** reaches one slab and goes no further.
        - A **tortoise** on the floor is dented from below. (wry)
        - An empty **jar** on the floor is labelled REFILL MONTHLY. (wry)
        - A **book** lies pinned a thumb's length above the floor.
    saw trap:
      name: saw trap
      mark: saw-trap
      stars: 1
      effect: whoever moves onto it must pass **Agility TN 16** or lose 1 stage.
      tells:
        - A thin, straight **slot** crosses the floor.
        - Half a **hat** lies on the floor, very cleanly cut. (wry)
        - Fine stone **grit** has been sprayed in one long line.
        - Something under the **paving** ticks over and smells of oil.
        - Two halves of a **staff** lie a pace apart.
        - A steel **tooth** glints between two flagstones.
        - A **rope** lies across the floor in short, equal lengths.
        - The ceiling bears one bright **groove**, directly over nothing.
        - A **slab** shivers underfoot with a low, hungry whirr.
        - Chalk on the **flags** reads MIND THE, and stops. (wry)
        - The front half of a **sandal** points into the room. (wry)
        - A **crack** in the floor is much too straight.
        - A **candle** lies on the floor in two long halves.
        - Black **grease** oozes from one joint in the paving.
        - The tip of a **tail** lies by itself on the flags. (wry)
        - A faint **draught** rises from the floor in a thin sheet.
        - Iron **filings** glitter along one seam underfoot.
        - A **loaf** lies on the floor, beautifully sliced. (wry)
        - A **belt** slaps round and round somewhere under the floor.
        - A foot of plaited **beard** lies across a narrow gap. (wry)
        - A **scabbard** on the floor has been shortened by a third.
        - One strip of **floor** is warm, and smells of hot metal.
        - A **bucket** lies on the floor in two matching pieces. (wry)
        - A ridge of **sawdust** runs across the floor, with no carpenter. (wry)
        - Both walls have a narrow **notch** at the same spot.
        - The hem of a **cloak** is caught in the floor.
        - A **spark** jumps from between two slabs.
        - A **horseshoe** on the flags has been made into two hooks. (wry)
        - A worn-out **blade**, round as a cartwheel, lies discarded.
        - Every **cobweb** overhead is slit along one line.
        - A **ladder** lies here, divided up the middle. (wry)
        - One **joint** in the floor has swept itself clean.
        - A **coin** on the floor has been halved, edge on. (wry)
        - A **winding key** sticks out of the paving, slowly turning.
        - Two **worms** on the floor appear to have been one. (wry)
        - Running **tracks** end in a jump, for no clear reason.
        - A **wheelbarrow** has got halfway across, and half has not. (wry)
        - A leather **flap** lies along the floor like a closed lip.
        - A **file** and a pot of grease have been left on the flags.
        - A **puddle** on the floor shivers along one straight line.
        - A **crutch** lies ready, just beyond a seam in the floor. (wry)
        - The floor gives a thin **squeal**, like a dry axle.
        - A painted **line** crosses the floor, much chipped down the centre.
        - Snipped **bootlaces** litter one strip of paving.

features:
  title: Shrines, Chests, Fire and Deep Water
  origin: corrected
  note: The rules are the source's. A shrine heals each character once a day, and a fire keeps to its room.
  entries:
    shrine:
      name: Shrine
      prop: shrine
      emblem: outsider
      note: "**Shrine:** each character who enters the room heals 1 stage, once a day."
      in_plot:
        - "A small **shrine** bears the mark of {builders}."
        - "The {locals} have left tokens on a worn **shrine**."
        - "A **shrine** stands untouched by the trouble."
        - "Someone has lately knelt at a plain **shrine**."
      sights:
        - A little **shrine** by the {wall} wall gives off a clean warmth.
        - Crutches lean against a worn **shrine** by the {wall} wall.
        - No dust settles on the **shrine** by the {wall} wall.
        - Old bandages are knotted all over a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall smells of rain and bread.
        - Many hands have polished the **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall hums, and bruises ache less.
        - The god has worn off the **shrine** by the {wall} wall.
        - One flower grows from a **shrine** by the {wall} wall.
        - THANK YOU is scratched all over the {wall} wall's **shrine**.
        - Tin hands and feet hang from a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall has a hollow worn by foreheads.
        - Moths rest unsinged on a **shrine** by the {wall} wall.
        - A cast-off splint lies before the {wall} wall's **shrine**.
        - Breathing comes easier near the **shrine** by the {wall} wall. (wry)
        - A stone nurse smiles from a **shrine** by the {wall} wall.
        - Honey beads on a small **shrine** by the {wall} wall. (wry)
        - Claw marks stop short of a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall is heaped with pulled arrowheads.
        - A mended jug stands on a **shrine** by the {wall} wall.
        - Cracks close up as they near the {wall} wall's **shrine**.
        - A **shrine** by the {wall} wall purrs like a cat. (wry)
        - Someone has left an eyepatch on the {wall} wall's **shrine**. (wry)
        - A **shrine** by the {wall} wall ticks like a calm pulse.
        - Very healthy mice live under a **shrine** by the {wall} wall. (wry)
        - A **shrine** of stacked pebbles leans by the {wall} wall.
        - Fresh mint sprouts round a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall is inscribed THERE, THERE. (wry)
        - Old scars itch near a **shrine** by the {wall} wall.
        - A wooden leg has been left at the {wall} wall's **shrine**. (wry)
        - Dew gathers on a plain **shrine** by the {wall} wall.
        - Ribbons stir on a **shrine** by the {wall} wall.
        - A sling hangs, no longer needed, on the {wall} wall's **shrine**.
        - A bird with a mended wing nests in the {wall} wall's **shrine**.
        - Warm milk stands in a saucer at the {wall} wall's **shrine**. (wry)
        - A **shrine** by the {wall} wall holds out two stone hands.
        - Headaches lift within a pace of the {wall} wall's **shrine**.
        - A **shrine** by the {wall} wall is tiled with medicine spoons. (wry)
        - Someone has knitted a cover for the {wall} wall's **shrine**. (wry)
        - A physician has nailed a complaint to the {wall} wall's **shrine**. (wry)
        - A walking stick has taken root at the {wall} wall's **shrine**.
        - Bees come and go from a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall is built into an old helmet.
        - Pulled teeth fill a bowl on the {wall} wall's **shrine**.
        - A **shrine** by the {wall} wall smells of clean sheets.
        - A queue has worn a path to the {wall} wall's **shrine**. (wry)
        - Blisters stop stinging beside the {wall} wall's **shrine**.
        - A stone dog licks its paw on the {wall} wall's **shrine**. (wry)
        - A **shrine** by the {wall} wall rings softly, like a wet glass.
        - Children's drawings are pasted over the {wall} wall's **shrine**.
        - A pillow lies ready before a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall offers a carved shoulder to lean on. (wry)
        - An ear trumpet gathers dust on the {wall} wall's **shrine**. (wry)
        - Two snakes twine up a **shrine** by the {wall} wall.
        - A stretcher stands on end beside the {wall} wall's **shrine**.
        - Balsam oozes from a wooden **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall says NEXT, PLEASE in worn letters. (wry)
        - A cut apple stays fresh on the {wall} wall's **shrine**.
        - Clay hearts, each glued together, cover the {wall} wall's **shrine**.
        - Cold fingers thaw near a **shrine** by the {wall} wall.
        - A **shrine** by the {wall} wall has been kissed out of shape.
        - Unpicked stitches litter the step of the {wall} wall's **shrine**.
        - A tiny prayer wheel spins on the {wall} wall's **shrine**.
        - A **shrine** by the {wall} wall shelters under a patched parasol. (wry)
        - Even the vandals have apologised on the {wall} wall's **shrine**. (wry)
        - A plaster saint rolls up her sleeves on the {wall} wall's **shrine**. (wry)
        - Spectacles are heaped before a **shrine** by the {wall} wall. (wry)
        - A **shrine** by the {wall} wall breathes out camphor.
    chest:
      name: Chest
      prop: chest
      emblem: treasure
      shared: chest
      where: "**Chest**, for the first to step onto it"
      sights:
        - A dented **chest** squats by the {wall} wall.
        - A **chest** by the {wall} wall is labelled NOT MONEY. (wry)
        - By the {wall} wall, a **chest** has lost its padlock.
        - Claw marks score the **chest** by the {wall} wall.
        - A **chest** stands on three legs by the {wall} wall.
        - Cobwebs moor a **chest** to the {wall} wall.
        - A sock hangs out of a **chest** by the {wall} wall. (wry)
        - Drag marks end at a **chest** by the {wall} wall.
        - A **chest** by the {wall} wall has been used as a seat.
        - Rust has eaten the hasp of the {wall} wall's **chest**.
        - A very large **chest** by the {wall} wall rattles very little. (wry)
        - Candle wax coats a **chest** by the {wall} wall.
    fire:
      name: Fire
      prop: fire
      emblem: elemental
      note: >-
        **Fire:** spreads 1 space a round (d8: 1 north, then clockwise). Crossing it costs 1 stage; so does putting out a
        space, which takes a turn.
      in_plot:
        - "A lamp was dropped in flight here, and its **fire** is spreading."
        - "A watch **fire** has been left to creep out of its ring."
        - "A **fire**, lit to keep the trouble off, has got loose."
        - "Someone's torch has started a **fire** in the litter."
      sights:
        - A **fire** is creeping out along a spill of lamp oil.
        - A dropped torch has just started a **fire** in old straw.
        - The draught from the entrance wakes a smouldering **fire**.
        - Tar seeps between the flags, and some is on **fire**.
        - A cooking **fire** has climbed out of its ring of stones.
        - A **fire** licks up from a crack, feeling for fuel.
        - Someone's burning bedding has set the greasy floor on **fire**.
        - A small, busy **fire** is eating a trail of sawdust.
        - A shattered lantern lies in a widening **fire**.
        - Dry rot carpets the floor, and a **fire** has found it.
        - A toppled candle has turned spilt tallow into a **fire**.
        - A blue **fire** skates about on a puddle of brandy.
        - Scattered papers are passing a **fire** from one to the next.
        - A **fire** has got into a trail of leaked pitch.
        - Marsh gas whistles from a crack, feeding a wandering **fire**.
        - A heap of oily rags has burst into **fire** unaided.
        - Sparks spit from a **fire** that is outgrowing its kindling.
        - A **fire** gnaws along a dropped coil of tarred rope.
        - Someone tried to stamp out this **fire**, and left the boot. (wry)
        - A **fire** crouches in the floor's dry moss, about to spring.
        - Black smoke rolls off a **fire** in a drift of feathers.
        - A burst wineskin of something stronger is on **fire**.
        - A **fire** runs to and fro along the resin-filled joints.
        - Coal dust on the floor glitters, and a **fire** has noticed. (wry)
        - A burning broom has fallen over and started a **fire**.
        - A **fire** ticks and mutters in a mat of dead roots.
        - Wood shavings curl and blacken ahead of a low **fire**.
        - Melted wax carries a **fire** slowly across the flags.
        - A scorched chalk circle has failed to contain a **fire**.
        - An abandoned frying pan is the centre of a grease **fire**. (wry)
        - A **fire** leans hungrily towards the fresh air.
        - Yellow sulphur crusts the floor around a stinking **fire**.
        - A smoking hat lies at the edge of a lively **fire**. (wry)
        - A **fire** is working through a spilt sack of charcoal.
        - Flakes of ash sail up from a **fire** in old matting.
        - A leaking oil flask rolls about, trailing **fire**.
        - Heat shivers over a **fire** in a litter of pine cones.
        - A signal rocket has fizzled out into a spreading **fire**.
        - An empty bucket stands just too far from a **fire**. (wry)
        - A **fire** pops and skips through a scatter of nutshells.
        - Varnish has been spilt here, and a **fire** is following it.
        - A knocked-out pipe has set a strip of lint on **fire**.
        - A warming pan has spilled its coals and started a **fire**.
        - A **fire** is unravelling a long woollen scarf. (wry)
        - Chestnuts burst like slingshot in a runaway **fire**. (wry)
        - A **fire** has finished a stool and is looking round for more. (wry)
        - A fuse, attached to nothing, has led a **fire** across the floor. (wry)
        - Socks hung up to dry have dropped, and are on **fire**. (wry)
        - A **fire** races through the floor's old cobwebs in little sighs.
        - A kicked-over censer has bred a sweet-smelling **fire**.
        - A **fire** is reading its way through a dropped almanac. (wry)
        - Singed beetles stream away from a **fire** in the floor's litter.
        - A burning arrow stands in the floor, amid a ring of **fire**.
        - A **fire** drones in a fallen wasps' nest.
        - Spilt flour flashes at the edges of a **fire**.
        - A glue pot has boiled over into a reeking **fire**.
        - A **fire** has undermined the damp blanket thrown over it.
        - A string of sausages spits in a **fire** that nobody is minding. (wry)
        - A **fire** tunnels through peat that has been trodden into the floor.
        - A fiddle twangs, string by string, in a growing **fire**.
        - Burning footprints have run together into one **fire**.
        - A **fire** has eaten the first word of a NO FLAMES sign. (wry)
        - A cracked wand dribbles **fire** onto the paving.
        - An old rats' nest has become a crackling ball of **fire**.
        - A **fire** hops from one dead leaf to another.
        - Somebody's love letters have made more **fire** than was intended. (wry)
        - A **fire** follows the smears left by an oily mop.
        - Barley pops in a **fire** around a split sack.
        - A **fire** squats on a slick of boot polish, smoking heavily.
        - A wicker basket writhes in the middle of a **fire**.
        - A fallen banner is carrying a **fire** across the room.
        - A branding iron lies where it set the chaff on **fire**.
        - A **fire** wheezes through a bundle of damp reeds.
        - A doormat is on **fire**, as far as the letters WEL. (wry)
        - Embers have rolled from a clay pot and hatched a **fire**.
        - A **fire** is melting its way along a row of dropped candles.
        - Turpentine fumes ripple above a quick, low **fire**.
        - A **fire** has outlived the camp that it was lit for.
    deep water:
      name: Deep water
      prop: deep-water
      emblem: wanderer
      note: >-
        **Water:** over everyone's head. Moving in it takes **Strength TN 9** each turn. Breath lasts a turn for each point of
        Vitality.
      in_plot:
        - "A cistern of {builders} has lost its lid, baring deep **water**."
        - "The strain has broken the floor, over deep **water**."
        - "A sump of deep **water** has not been drained since the trouble began."
        - "Planks once covered a tank of deep **water** here."
      sights:
        - Part of the floor has sunk under still, deep **water**.
        - The paving tilts and slides away into deep **water**.
        - Slow bubbles rise through a stretch of deep **water**.
        - A helmet floats on **water** that shows no bottom.
        - Deep, cold **water** fills a gap where the floor was.
        - A plumb line hangs into **water**, paid out to its end.
        - Drips ring on **water** that sounds very deep.
        - Blind fish turn in deep **water** below the broken paving.
        - A cistern's lid has fallen in, baring deep **water**.
        - Wet tracks lead into deep **water**, and none lead out.
        - Three steps go down into deep **water**, and then stop.
        - A ten-foot pole floats upright in deep **water**.
        - The flags have collapsed into a shaft brimming with **water**.
        - Cold rises off **water** too deep to show a floor.
        - A fishing line trails into deep **water**, twitching.
        - A spring has eaten the paving and left deep **water**.
        - Marks count the fathoms down the side of some still **water**.
        - A single oar drifts on deep **water**.
        - Deep **water** slaps at its stone rim, though nothing stirs it.
        - An eel turns over lazily in deep **water**.
        - A skin of dust makes deep **water** look almost like floor.
        - The stumps of a plank walk poke from deep **water**.
        - A cork bobs on deep **water**, tied to something below.
        - Deep **water** gulps now and then, like a drain thinking. (wry)
        - Clothes lie neatly folded at the edge of deep **water**.
        - Pale weed streams up through fathoms of **water**.
        - A chain runs over the brink into deep **water**.
        - NO DIVING is carved beside a stretch of deep **water**. (wry)
        - Mist curls over deep **water** where the floor gives out.
        - A white frog watches from the margin of deep **water**.
        - The room below has flooded, and its **water** fills a hole here.
        - Slimy stones slope sharply into deep **water**.
        - A toy boat circles on deep **water**. (wry)
        - Rings spread across deep **water** from no visible cause.
        - A drowned stair spirals away under deep **water**.
        - Snails crowd the lip of a tank of deep **water**.
        - Deep **water** stands level with the paving, flat as slate.
        - An empty bottle knocks about in deep **water**.
        - Something far down in the **water** lets go one large bubble.
        - The smell of wet stone comes off a reach of deep **water**.
        - A snapped rope hangs over deep **water**.
        - Broken tiles shelve away into **water** of no known depth.
        - The top rung of a ladder shows above deep **water**.
        - A weathercock, of all things, glints far down in clear **water**. (wry)
        - Lily pads hide most of a stretch of deep **water**.
        - A dropped pebble takes a long time to fade in the **water** here.
        - Deep **water** turns slowly round a dimple at its centre.
        - A raft of two planks has come apart on deep **water**.
        - Newts hang like commas in deep **water**.
        - A burst pipe has scoured a pit and filled it with **water**.
        - A rind of ice rings a patch of deep **water**.
        - A stone hand reaches up out of deep **water**.
        - Sandbags have failed to keep deep **water** out of this room.
        - A duck sits on deep **water**, as puzzled as anyone. (wry)
        - Deep **water** rises an inch and falls again, like a sleeper's chest.
        - A lobster pot is moored in deep **water**.
        - Oil makes slow rainbows on a reach of deep **water**.
        - Masons quarried the floor here, until it filled with **water**.
        - A wig drifts across deep **water** like a jellyfish. (wry)
        - Leeches crane hopefully from the edge of deep **water**. (wry)
        - Every footstep sends a shiver over deep **water**.
        - A bailing tin lies, defeated, beside deep **water**. (wry)
        - The reek of peat rises from **water** as dark as tea.
        - A mooring ring is set at the brink of deep **water**.
        - A hollow reed sticks up from deep **water**, unattended. (wry)
        - Soap scum edges a plunge of deep **water**. (wry)
        - Apples bob in deep **water**, each bitten once. (wry)
        - Skid marks end abruptly at deep **water**.
        - A drowned bell tolls faintly under deep **water**.
        - A trickle from the roof has drilled a deep basin of **water**.
        - Salt crusts the margin of deep, heaving **water**.
        - A mosaic of a road leads straight into deep **water**.
        - Frogspawn quakes along one side of some deep **water**.
        - A torn net is staked across deep **water**.
        - Pond skaters dart over **water** that would cover a house.
        - A sodden playing card turns over in deep **water**.
        - A springboard juts over deep **water**, snapped short. (wry)
        - Armour has been shed, piece by piece, on the way to deep **water**.
