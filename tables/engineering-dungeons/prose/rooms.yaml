# These name no masonry, so they suit a cave or burrow as well as a hall.
plain-rooms:
  title: Rooms of Each Type, for Any Fabric
  origin: original
  rows:
    - name: The Drip Still
      size: small
      use: laboratory
      text: A copper **still** squats on a trestle, its spout aimed at a row of cups.
      props: [{kind: workbench}]
      details: [Fumes prickle the nose., Something plinks into a cup.]
      notes: ["**Still:** one cup holds a cordial that restores {heal}. The others bring {bane}; {nature} tells which."]
    - name: The Specimen Shelves
      size: small
      use: laboratory
      text: Pickled things press their faces to **jars** along the {wall} wall.
      props: [{kind: shelves}]
      details: [Vinegar sharpens the air., One lid ticks.]
      notes: ["**Jars:** thrown, one makes a square slippery ({balance} or fall). The smallest holds a pearl ({worth})."]
    - name: The Scorched Bench
      size: small
      use: laboratory
      text: A **workbench** stands in the middle of a star of soot.
      props: [{kind: workbench, spot: middle}]
      details: [It still smells of singed eyebrows., Glass crunches underfoot.]
      notes: ["**Workbench:** a note reads \"less of the second powder\". Mixed and thrown, the last pinch deals {hurt}."]
    - name: The Hermit's Bed
      size: small
      use: bedroom
      text: A **bed** of heather and stolen cushions lies beneath a dripping umbrella.
      props: [{kind: bed}]
      details: [The heather is still fragrant., Drips patter on oiled silk.]
      notes: ["**Bed:** a stocking inside holds {worth}; {search}."]
    - name: The Nursery
      size: small
      use: bedroom
      text: A **cradle** hollowed from a log rocks beside a heap of furs.
      props: [{kind: nest}]
      details: [It smells faintly of milk., A rattle of shells turns on a thread.]
      notes: ["**Cradle:** empty, and rocked by a draught. The teething ring is silver ({worth})."]
    - name: The Light Sleeper's Den
      size: small
      use: bedroom
      text: Strings of tin **spoons** surround a single bedroll.
      props: [{kind: bedroll, spot: middle}]
      details: [They shiver at every breath., Stale pipe smoke hangs about.]
      notes: ["**Spoons:** {balance} to step through, or {noise}. Anyone who rests inside cannot be surprised."]
    - name: The Antler Seat
      size: small
      use: throne
      text: A **throne** of lashed antlers stands against the {wall} wall.
      props: [{kind: throne}]
      details: [Tallow has dripped everywhere., Voices sound grander here.]
      notes: ["**Throne:** its sitter has +4 on Intimidate. Anyone shoved into it takes {hurt}."]
    - name: The Speaking Stone
      size: small
      use: throne
      text: One worn **boulder** faces a half-circle of smaller ones.
      props: [{kind: throne, spot: middle}]
      details: [The hush feels expectant., Each word comes back approving.]
      notes: ["**Boulder:** it is {high}. A chief's torc ({worth}) is buried at its foot; {search}."]
    - name: The Petitioners' Floor
      size: small
      use: throne
      text: Two hollows, worn by knees, lie before a high **chair**.
      props: [{kind: throne}]
      details: [Old incense sours the air., A draught bows the cobwebs.]
      notes: ["**Chair:** bribes were dropped through a slot in its arm. {tinker} frees {worth}."]
    - name: The Question Place
      size: small
      use: torture
      text: A **rack** stands in the middle, with a clerk's stool drawn up.
      props: [{kind: rack, spot: middle}]
      details: [Its ropes creak by themselves., It smells of cold iron.]
      notes: ["**Rack:** its ropes are 30 ft of sound line. The clerk's last page reads \"knew nothing\"."]
    - name: The Slow Drip
      size: small
      use: torture
      text: A **bucket** hangs above a chair with straps.
      props: [{kind: chair, spot: middle}]
      details: ["A drop falls, and much later another.", The straps have gone stiff.]
      notes: ["**Bucket:** a prisoner's ring ({worth}) is what plugs its hole."]
    - name: The Long Drop
      size: small
      use: lavatory
      text: A **plank** with three holes spans a crack by the {wall} wall.
      props: [{kind: latrine}]
      details: [A cold wind rises from below., The smell has mellowed with age.]
      notes: ["**Plank:** a purse ({worth}) has snagged 10 ft down; {climb}."]
    - name: The Washing Place
      size: small
      use: lavatory
      text: A stone **trough** by the {wall} wall catches a thread of water.
      props: [{kind: trough}]
      details: [Old soap has made the ground slick., The trickle never changes its note.]
      notes: ["**Trough:** a good wash gives +2 on the next Diplomacy check, and throws off anything that tracks by scent."]
    - name: The Steam Hole
      size: small
      use: lavatory
      text: A **tub** sits over a warm crack, with a scrubbing brush on a chain.
      props: [{kind: vat, spot: corner}]
      details: [Steam beads on every surface., It smells of wet dog.]
      notes: ["**Tub:** ten minutes' soak ends fatigue. Tipped over, it gives {conceal} for a round."]
    - name: The Smoke Hole
      size: small
      use: kitchen
      text: A **cauldron** hangs over old ashes, beneath a crack furred with soot.
      props: [{kind: cauldron, spot: middle}]
      details: [Bacon fat has soaked into the stone., Ash stirs in the draught.]
      notes: ["**Cauldron:** rolled at a foe, it deals {hurt} ({dodge} avoids). A Small character can hide inside."]
    - name: The Chopping Block
      size: small
      use: kitchen
      text: A **cleaver** stands in a table scrubbed hollow, under strings of onions.
      props: [{kind: table}]
      details: [The onions rustle like paper., The eyes begin to water.]
      notes: ["**Cleaver:** serves as a handaxe (1d6). The cook's savings ({worth}) are inside the biggest onion."]
    - name: The Clay Oven
      size: small
      use: kitchen
      text: A beehive **oven** bulges from the {wall} wall, its mouth stopped with a shield.
      props: [{kind: forge}]
      details: [Flour lies in every crease of the ground., A cricket chirps inside.]
      notes: ["**Oven:** holds one loaf, hard as a sling stone, with a file baked into it."]
    - name: The Straw Enemy
      size: small
      use: training
      text: Two straw **dummies** lean together, leaking from many wounds.
      props: [{kind: dummy, count: 2, spot: scattered}]
      details: [Chaff tickles the throat., The ground is stamped hard.]
      notes: ["**Dummies:** in poor light they pass for guards, and draw each foe's first shot."]
    - name: The Slate School
      size: small
      use: training
      text: A low **bench** faces an alphabet chalked on the {wall} wall.
      props: [{kind: mural}, {kind: bench, spot: middle}]
      details: [Chalk dust dries the tongue., A slate clacks underfoot.]
      notes: ["**Bench:** a confiscated sling and a silver whistle ({worth}) are tied beneath it."]
    - name: The Swinging Sacks
      size: small
      use: training
      text: Three **sandbags** hang on long ropes over a ring of pebbles.
      props: [{kind: sacks, spot: middle}]
      details: [The ropes creak overhead., Old sweat has salted the air.]
      notes: ["**Sandbags:** swung at a foe (+4 to hit), one knocks it prone."]
    - name: The Tally Hoard
      size: small
      use: treasure
      text: Notched **sticks** hang in hundreds over a counting table.
      props: [{kind: table}]
      details: [They clack like teeth., Everything smells of coppers.]
      notes: ["**Sticks:** records of debt. {decipher} finds one that {town} will still honour, for {worth}."]
    - name: The Decoy
      size: small
      use: treasure
      text: A heap of **ingots** gleams on a pedestal, rather too invitingly.
      props: [{kind: plinth, spot: middle}]
      details: [It smells of paint., Every sound is sharp here.]
      notes: ["**Ingots:** painted lead. Lifting one rings a bell ({noise})."]
    - name: The Tribute Shelf
      size: small
      use: treasure
      text: Labelled **pegs** line the {wall} wall, one for each village that paid.
      props: [{kind: shelves}]
      details: [Dead moths lie beneath them., The air is dry as a ledger.]
      notes: ["**Pegs:** the one marked {town} still holds a chain of office ({worth})."]
    - name: The Cheese Ledges
      size: small
      use: storage
      text: Wheels of **cheese** as hard as grindstones fill shelves on the {wall} wall.
      props: [{kind: shelves}]
      details: [The smell could be leaned on., Mites have made a fine dust.]
      notes: ["**Cheese:** ten days' food, if sawn. Any beast stops for a round to eat a piece."]
    - name: The Root Store
      size: small
      use: storage
      text: Slumped **sacks** have put out long, blind shoots.
      props: [{kind: sacks, count: 2, spot: corner}]
      details: [It smells of earth and winter., The shoots brush past like fingers.]
      notes: ["**Sacks:** give {cover}. One holds a smuggled flask of brandy ({worth})."]
    - name: The Lamp Store
      size: small
      use: storage
      text: Two **barrels** stand on a patch of glistening ground.
      props: [{kind: barrel, count: 2}]
      details: [Fish oil coats the tongue., Boots squeak here.]
      notes: ["**Barrels:** six flasks of oil remain. Smashed and lit, a barrel deals {hurt} in a 10 ft square."]
    - name: The Rope Walk
      size: small
      use: storage
      text: Coils of **rope** hang over a crate like sleeping snakes.
      props: [{kind: crate}]
      details: [Tar and hemp scent the air., Fibres drift and tickle.]
      notes: ["**Rope:** 100 ft is sound. The rest looks the same and snaps under load; Use Rope DC 10 tells which."]
    - name: The Unclaimed Goods
      size: small
      use: storage
      text: Three **crates** are each marked OPEN THE OTHER ONE FIRST.
      props: [{kind: crate, count: 3}]
      details: [Straw has worked into everything., Something inside settles.]
      notes: ["**Crates:** two hold straw. Whichever is opened last holds a glass decanter ({worth})."]
    - name: The Salt Store
      size: small
      use: storage
      text: A **barrel** has burst, and a ham lies in the drift like a fossil.
      props: [{kind: barrel, spot: corner}]
      details: [Lips taste of salt at once., The ground squeaks like snow.]
      notes: ["**Barrel:** a handful of salt in the eyes blinds for a round ({dodge} avoids)."]
    - name: The Mushroom Beds
      size: small
      use: arboretum
      text: Fat **mushrooms** stand in rows, each with a wooden label.
      props: [{kind: fungus, count: 3, spot: scattered}]
      details: [The air is warm and mealy., Spores sift down like flour.]
      notes: ["**Mushrooms:** the labels have been swapped. {nature} picks one that restores {heal}; a guess brings {bane}."]
    - name: The Stubborn Tree
      size: small
      use: arboretum
      text: A spindly **pear tree** grows in a tub, under a shard of mirror.
      props: [{kind: plant, spot: middle}]
      details: [One leaf lets go., It smells of rain.]
      notes: ["**Pear tree:** its single pear restores {heal}. Whoever waters it first gains {boon} too."]
    - name: The Moss Garden
      size: small
      use: arboretum
      text: Cushions of **moss** are laid out round raked gravel.
      props: [{kind: plant, count: 2, spot: scattered}]
      details: [Every sound is softened., Dew soaks through boots.]
      notes: ["**Moss:** bound round the feet, it gives +4 on Move Silently for an hour."]
    - name: The Empty Hutch
      size: small
      use: menagerie
      text: The bars of a stout **cage** are bent outward.
      props: [{kind: cage}]
      details: [Musk lingers., Coarse hair drifts along the ground.]
      notes: ["**Cage:** it will still hold anything Large. A studded collar ({worth}) lies inside, buckled."]
    - name: The Cricket Farm
      size: small
      use: menagerie
      text: Tiny wicker **cages** are stacked along the {wall} wall.
      props: [{kind: shelves}]
      details: [A thousand crickets stop at once., It smells of bran.]
      notes: ["**Cages:** a cricket carried along falls silent when foes are near (+2 on initiative)."]
    - name: The Goat Pen
      size: small
      use: menagerie
      text: A gnawed **manger** stands among tethering pegs.
      props: [{kind: trough}]
      details: [Goat has soaked into the very stone., Old straw slides underfoot.]
      notes: ["**Manger:** holds a goat bell. Rung, it draws the next wanderers to the spot."]
    - name: The Clay Archive
      size: small
      use: library
      text: Clay **tablets** are stacked like loaves along the {wall} wall.
      props: [{kind: bookshelf}]
      details: [The dust tastes of pottery., One stack ticks as it leans.]
      notes: ["**Tablets:** mostly complaints. An hour and {decipher} give +2 on Knowledge checks about anything here."]
    - name: The Knotted Histories
      size: small
      use: library
      text: Knotted **cords** hang in a curtain from a reading frame.
      props: [{kind: lectern}]
      details: [They whisper against each other., It smells of wool grease.]
      notes: ["**Cords:** a chronicle for the fingers. A scholar would pay {worth}."]
    - name: The Mouse's Library
      size: small
      use: library
      text: A **bookcase** has been carried here, and mice have read it thoroughly.
      props: [{kind: bookshelf}]
      details: [Shredded paper lies like snow., Small feet patter behind it.]
      notes: ["**Bookcase:** toppled ({force}), it deals {hurt} to two squares. One book of sermons is untouched."]
    - name: The Last Sitting
      size: small
      use: dining
      text: A long **table** is laid with bowls, each with its spoon standing upright.
      props: [{kind: table, spot: middle}]
      details: [Old porridge has set like stone., A stool rocks and is still.]
      notes: ["**Table:** overturned, it gives {cover}. One spoon is silver ({worth})."]
    - name: The Bone Circle
      size: small
      use: dining
      text: Flat stones ring a **firepit**, with a bank of gnawed bones behind each.
      props: [{kind: campfire, spot: middle}]
      details: [Grease has glazed the ground., Cold smoke catches the throat.]
      notes: ["**Firepit:** kicked ash gives {conceal} for a round."]
    - name: The Drinking Bench
      size: small
      use: dining
      text: Horn **mugs** hang above a bench, each on its owner's nail.
      props: [{kind: bench}]
      details: [Sour ale haunts the place., The ground is tacky.]
      notes: ["**Mugs:** the biggest is rimmed with silver ({worth}). A toast to absent friends gives {boon}, once."]
    - name: The Staple
      size: small
      use: cell
      text: A **chain** runs from the {wall} wall to a circle worn in the ground.
      props: [{kind: chains}]
      details: [The air is close and sour., The links clink in the draught.]
      notes: ["**Chain:** one link is filed almost through. It makes a flail (1d6), or 10 ft of tether."]
    - name: The Hanging Cage
      size: small
      use: cell
      text: An iron **cage** hangs at knee height, with a cushion in it.
      props: [{kind: cage, spot: middle}]
      details: ["It turns slowly, squeaking.", Rust flakes patter down.]
      notes: ["**Cage:** swung at a foe, it deals {hurt} ({dodge} avoids). A ring ({worth}) is sewn in the cushion."]
    - name: The Spoon Tunnel
      size: small
      use: cell
      text: A **pallet** lies against the {wall} wall, beside a worn-out spoon.
      props: [{kind: bedroll}]
      details: [Mouldy straw thickens the air., Grit has been spread very evenly.]
      notes: ["**Pallet:** it hides a tunnel four feet long, where one person can lie unseen."]
    - name: The Mouse Tamer's Cell
      size: small
      use: cell
      text: A tiny **circus** of straw and thread is set out on a stool.
      props: [{kind: chair, spot: corner}]
      details: [Nothing has stirred here for years., It smells of mice.]
      notes: ["**Circus:** for a crumb, an old mouse comes out and performs. It then follows the giver, and will fetch one small thing."]
    - name: The Candle Stone
      size: small
      use: shrine
      text: An **altar** has all but vanished under the wax of countless candles.
      props: [{kind: altar}]
      details: [It smells of honey and smoke., Voices drop here by themselves.]
      notes: ["**Altar:** the first to light a flame on it gains {boon}. Digging out the coins ({worth}) brings {bane}."]
    - name: The Small God
      size: small
      use: shrine
      text: A knee-high **idol** sits among offerings of buttons and teeth.
      props: [{kind: statue}]
      details: [Its head is rubbed smooth., Dried flowers crackle underfoot.]
      notes: ["**Idol:** a god of lost things. For any gift it returns the last thing that the giver lost, threw or fired."]
    - name: The Ribbon Shrine
      size: small
      use: shrine
      text: Prayer **ribbons** smother a post beside a little bell.
      props: [{kind: bell, spot: middle}]
      details: [They flutter with no wind., The bell hums faintly.]
      notes: ["**Ribbons:** whoever ties one on for somebody else restores {heal} to that person, once."]
    - name: The Hot Bunks
      size: small
      use: barracks
      text: Three **bedrolls** lie squared off exactly, with boots at attention.
      props: [{kind: bedroll, count: 3}]
      details: [It smells of dubbin., Not a wrinkle shows.]
      notes: ["**Bedrolls:** one hides loaded dice and their winnings ({worth})."]
    - name: The Spear Line
      size: small
      use: barracks
      text: A **rack** of spears stands between two hard cots.
      props: [{kind: weapon-rack}, {kind: bed, count: 2}]
      details: [Whetstone grit lies underfoot., The air tastes of oiled iron.]
      notes: ["**Rack:** three spears (1d8) are sound. Pulled over, it makes two squares {slow}."]
    - name: The Watch Post
      size: small
      use: barracks
      text: A **roster** is chalked above a bedroll, with one name on every watch.
      props: [{kind: bedroll}]
      details: [Cold tea has dried in a helmet., The blanket is folded like a box.]
      notes: ["**Roster:** still kept. Reading it lets the party skip the next check for wanderers."]
    - name: The Cairn
      size: small
      use: sepulchre
      text: A long **cairn** lies in the middle, with a sword hilt for a headstone.
      props: [{kind: sarcophagus, spot: middle}]
      details: [A pebble clicks and settles., The air is very still.]
      notes: ["**Cairn:** adding a stone gives {boon}. Robbing it yields an armlet ({worth}) and {bane}."]
    - name: The Jar Burials
      size: small
      use: sepulchre
      text: Three great **jars** stand sealed, each painted with a sleeping face.
      props: [{kind: urn, count: 3}]
      details: [Resin scents the air., One of them hums in the draught.]
      notes: ["**Jars:** each holds a crouched skeleton. The smiling one has jade ear-studs ({worth})."]
    - name: The Ancestors' Shelf
      size: small
      use: sepulchre
      text: "**Skulls** line a ledge on the {wall} wall, each in a knitted cap."
      props: [{kind: niche}]
      details: [The wool smells of cedar., They seem to have just stopped talking.]
      notes: ["**Skulls:** one cap has fallen. Put back, its owner whispers whether the next room is occupied."]
    - name: The Candle Hoard
      size: small
      use: storage
      text: Bundles of **candles** hang by their wicks above a crate.
      props: [{kind: crate}]
      details: [Tallow coats the tongue., Mice have nibbled the lowest.]
      notes: ["**Candles:** two hundred. Rolled underfoot, they make a 10 ft square slippery ({balance} or fall)."]
    - name: The Apple Loft
      size: small
      use: storage
      text: Wizened **apples** sit in rows on racks along the {wall} wall.
      props: [{kind: shelves}]
      details: [The air is sweet and winy., "One drops, and rolls."]
      notes: ["**Apples:** still good. One is wax, with a ring ({worth}) inside; {spot}."]
    - name: The Spare Parts
      size: small
      use: storage
      text: A **bin** holds nothing but left-handed gauntlets.
      props: [{kind: crate, spot: corner}]
      details: [They clink as they settle., It smells of rust and polish.]
      notes: ["**Bin:** one gauntlet is inlaid with silver ({worth}), and has a wasp's nest in it."]
    - name: The Water Butts
      size: small
      use: storage
      text: Two **butts** stand under a drip, with a dipper on a string.
      props: [{kind: barrel, count: 2}]
      details: [Each drop sounds a little higher., The ground is slick with algae.]
      notes: ["**Butts:** sweet water. Stove in, one knocks down whoever is beside it ({dodge} avoids)."]
    - name: The Charcoal Heap
      size: small
      use: storage
      text: Split **sacks** spill charcoal across the ground.
      props: [{kind: sacks, count: 2}]
      details: [Every step squeaks., Grit gets between the teeth.]
      notes: ["**Sacks:** swung, one bursts in a cloud that gives {conceal} for 2 rounds."]
    - name: The Pickle Cellar
      size: small
      use: storage
      text: Three **crocks** are weighted shut with stones.
      props: [{kind: urn, count: 3}]
      details: [One lid lifts and burps., Brine has crusted the ground.]
      notes: ["**Crocks:** cabbage, eels and, under more eels, {worth}."]
    - name: The Turnspit
      size: small
      use: kitchen
      text: A **treadwheel** for a small dog stands beside a cold spit.
      props: [{kind: winch}, {kind: campfire, spot: middle}]
      details: [Old dripping has waxed the ground., The wheel rocks a little.]
      notes: ["**Treadwheel:** the spit comes off it, and serves as a spear (1d8). The dog's collar ({worth}) hangs on the axle."]
    - name: The Herb Corner
      size: small
      use: kitchen
      text: Bunches of **herbs** hang low over a stone quern.
      props: [{kind: table}]
      details: [Sage and dust tickle the nose., Dry leaves sift down.]
      notes: ["**Herbs:** {nature} picks enough for a poultice that restores {heal}."]
    - name: The Fish Kitchen
      size: small
      use: kitchen
      text: Split **fish** hang like washing over a gutting trough.
      props: [{kind: trough}]
      details: [Scales stick to everything., The smell has outlived the cook.]
      notes: ["**Fish:** as hard as planks. Six days' food, or a club (1d4)."]
    - name: The Bucket Corner
      size: small
      use: lavatory
      text: A **screen** of hides gives some privacy to a bucket.
      props: [{kind: latrine, spot: corner}]
      details: [Lime has been thrown about hopefully., A fly does its rounds.]
      notes: ["**Screen:** gives {conceal}. A verse on the back is rude about {villain}, who attacks its reciter first."]
    - name: The Barber's Stool
      size: small
      use: lavatory
      text: A **stool** faces a scrap of mirror, in a drift of clippings.
      props: [{kind: chair, spot: middle}]
      details: [Rose water has gone sour in a dish., Hair clings to every hem.]
      notes: ["**Stool:** a pearl-handled razor ({worth}) is folded beneath it."]
    - name: The Laundry
      size: small
      use: lavatory
      text: Stiff **shirts** hang in rows above a washtub.
      props: [{kind: vat, spot: middle}]
      details: [Lye stings the nostrils., The sleeves stir like a crowd.]
      notes: ["**Shirts:** they give {conceal}. One pocket was never emptied ({worth})."]
    - name: The Hammock Lines
      size: small
      use: barracks
      text: "**Hammocks** are slung in tiers, each with its number."
      props: [{kind: bedroll, count: 2}]
      details: [Their ropes creak in turn., It smells of liniment.]
      notes: ["**Hammocks:** cut down on a foe, one leaves it {held} ({dodge} avoids)."]
    - name: The Kit Inspection
      size: small
      use: barracks
      text: Two **cots** display spoon, comb and socks in regulation order.
      props: [{kind: bed, count: 2}]
      details: [The blankets are tight as drums., Metal polish sharpens the air.]
      notes: ["**Cots:** one sock is full of back pay ({worth})."]
    - name: The Shield Wall
      size: small
      use: barracks
      text: Numbered **shields** hang above a sleeping bench.
      props: [{kind: weapon-rack}, {kind: bench, spot: middle}]
      details: [Each hums at a raised voice., Linseed oil scents the air.]
      notes: ["**Shields:** two are sound (+2 AC). Knocked down, they make a din ({noise})."]
    - name: The Assayer's Corner
      size: small
      use: treasure
      text: A pair of **scales** stands on a table scarred with test cuts.
      props: [{kind: table}]
      details: [Acid has pitted the ground., The pans tremble at each step.]
      notes: ["**Scales:** years of gold dust ({worth}) lie in the table's cracks; {search}."]
    - name: The Empty Stands
      size: small
      use: treasure
      text: Three **pedestals** bear labels, and rings in the dust.
      props: [{kind: plinth, count: 3, spot: scattered}]
      details: [Velvet has rotted to fluff., Footsteps sound guilty here.]
      notes: ["**Pedestals:** one is hollow ({search}), and holds what the thieves missed: {worth}."]
    - name: The Dragon's Portion
      size: small
      use: treasure
      text: A stone **dragon** the size of a calf curls round an empty dish.
      props: [{kind: statue}]
      details: [Its scales snag at sleeves., A smell of coin lingers.]
      notes: ["**Dragon:** a money box. Tipped over ({force}), it coughs up {worth}."]
    - name: The Pit Cell
      size: small
      use: cell
      text: A **grating** lies over a hole just too short to stand in.
      props: [{kind: grate, spot: middle}]
      details: [Sour air rises from it., The bars are polished from below.]
      notes: ["**Grating:** it lifts, and latches from above. Anyone shut in needs {force}."]
    - name: The Singer's Cell
      size: small
      use: cell
      text: "**Verses** cover the {wall} wall above a heap of straw."
      props: [{kind: bedroll}]
      details: [The place has a lovely echo., The straw is pressed flat.]
      notes: ["**Verses:** one long song about going home. Sung through, it gives the singer {boon}."]
    - name: The Good Cell
      size: small
      use: cell
      text: A **bed** with a quilt stands within reach of a very long chain.
      props: [{kind: bed}]
      details: [Pomander spice lingers., The chain is wrapped in velvet.]
      notes: ["**Bed:** a hostage of rank hid a signet ({worth}) in the quilt."]
    - name: The Echo Shrine
      size: small
      use: shrine
      text: A **kneeler** faces a hole in the {wall} wall.
      props: [{kind: niche}]
      details: [Whispers come back a little kinder., Cold air strokes the face.]
      notes: ["**Kneeler:** whoever confesses a real fault into the hole regains {heal}, once."]
    - name: The Crutch Shrine
      size: small
      use: shrine
      text: "**Crutches** are stacked round a smiling stone."
      props: [{kind: altar}]
      details: [Lamp oil has soaked the ground., The stone is warm as a hand.]
      notes: ["**Crutches:** left by the cured. A night beside the stone ends any disease."]
    - name: The Salt Altar
      size: small
      use: shrine
      text: An **altar** of rock salt has been licked hollow by pilgrims.
      props: [{kind: altar, spot: middle}]
      details: [The lips tingle., Crystals crunch like frost.]
      notes: ["**Altar:** a lick gives +2 on saves against the undead for a day."]
    - name: The Chained Book
      size: small
      use: library
      text: One huge **book** is chained to a stand, with a stool for short readers.
      props: [{kind: lectern, spot: middle}]
      details: [Its pages lift in the draught., It smells of calfskin.]
      notes: ["**Book:** a list of other books. Its clasps are worth {worth}, and shut it gives {cover}."]
    - name: The Scroll Honeycomb
      size: small
      use: library
      text: "**Scrolls** poke from holes bored in the {wall} wall."
      props: [{kind: niche, count: 2}]
      details: [Silverfish pour away., The air is dry as biscuit.]
      notes: ["**Scrolls:** laundry lists, and one love poem that a bard would buy for {worth}."]
    - name: The Bottled Weather
      size: small
      use: laboratory
      text: Stoppered **flasks** on a bench each hold a little cloud.
      props: [{kind: workbench}]
      details: [One of them thunders faintly., The hair lifts.]
      notes: ["**Flasks:** three are left. Broken, one fills 10 ft with fog ({conceal}) for a minute."]
    - name: The Maze Table
      size: small
      use: laboratory
      text: A **maze** for mice covers a table, and a tunnel has been gnawed straight through.
      props: [{kind: table, spot: middle}]
      details: [It smells of cheese and failure., Sawdust trickles from one corner.]
      notes: ["**Maze:** the prize at its centre is a silver bell ({worth})."]
    - name: The Boat Grave
      size: small
      use: sepulchre
      text: A small **boat** lies here with its rower, oars shipped.
      props: [{kind: boat, spot: middle}]
      details: [Old tar sweetens the air., Its timbers tick.]
      notes: ["**Boat:** the fare ({worth}) is in the rower's hand. Taking it brings {bane}."]
    - name: The Faithful Hound
      size: small
      use: sepulchre
      text: A stone **hound** lies across the foot of a plain coffin.
      props: [{kind: coffin}]
      details: [Dry wreaths whisper., The ground is worn where someone used to sit.]
      notes: ["**Hound:** it growls if the lid is touched, and bites for {hurt} if it is lifted. Inside is a horn ({worth})."]
    - name: The Four-Poster
      size: small
      use: bedroom
      text: A **four-poster** has been rebuilt here, a little wrongly.
      props: [{kind: bed, spot: middle}]
      details: [Its curtains breathe out dust., One leg stands on a book.]
      notes: ["**Four-poster:** a kick brings down the canopy, and whoever is beneath is {held} ({dodge} avoids)."]
    - name: The Top Table
      size: small
      use: dining
      text: One tall **chair** and many low stools surround a slab.
      props: [{kind: table, spot: middle}, {kind: chair}]
      details: [Gravy has varnished the stone., A dropped knife rings on and on.]
      notes: ["**Chair:** a taster's unicorn-horn spoon ({worth}) hangs from its arm. It is cow."]
    - name: The Peat Stack
      size: small
      use: storage
      text: Cut **peat** is stacked in a neat beehive.
      props: [{kind: sacks, spot: middle}]
      details: [It smells of old summers., Crumbs of it deaden every step.]
      notes: ["**Peat:** gives {cover}. Lit, it fills the place with smoke ({conceal}) in three rounds."]
    - name: The Seed Bank
      size: small
      use: storage
      text: Gourds full of **seed** hang from a rack, out of reach of mice.
      props: [{kind: shelves}]
      details: [They rattle like rain., Husks drift about the ankles.]
      notes: ["**Seed:** a barley that {town} has lost. Any farmer would pay {worth}."]
    - name: The Lost Property
      size: small
      use: storage
      text: A **chest** with no lid is full of single gloves and other people's keys.
      props: [{kind: crate}]
      details: [It smells of damp wool., A tag flutters on every item.]
      notes: ["**Chest:** no key fits anything here. Ten minutes' rummaging finds a locket ({worth})."]
    - name: The Honey Store
      size: small
      use: storage
      text: Straw **skeps** stand in a row, glued to their shelf.
      props: [{kind: shelves}]
      details: [The air is sticky and sweet., Dead bees crunch underfoot.]
      notes: ["**Skeps:** one comb is left. Spread on a wound, it restores {heal}."]
    - name: The Net Loft
      size: small
      use: storage
      text: "**Nets** hang in swags over a barrel of floats."
      props: [{kind: barrel}]
      details: [Dried weed flakes down., Cork squeaks underfoot.]
      notes: ["**Nets:** one cut drops them on a 10 ft square, where all are {held} ({dodge} avoids)."]
    - name: The Bean Kitchen
      size: small
      use: kitchen
      text: A **pot** of beans has been left to soak, and has become a thicket.
      props: [{kind: cauldron, spot: middle}]
      details: [Tendrils catch at sleeves., It smells green and sour.]
      notes: ["**Pot:** the cook's ring ({worth}) has been carried to the top of a stalk; {spot}."]
    - name: The Brewhouse
      size: small
      use: kitchen
      text: A **mash tun** stands with its paddle still upright.
      props: [{kind: vat, spot: middle}]
      details: [Yeast thickens the air., A slow bubble bursts.]
      notes: ["**Mash tun:** whoever is tipped in is {held}, and reeks for a day."]
    - name: The Hot Stones
      size: small
      use: kitchen
      text: A **griddle** stone lies over a pit, with one pancake on it.
      props: [{kind: campfire, spot: middle}]
      details: [Burnt flour scents the air., Eggshell crackles underfoot.]
      notes: ["**Griddle:** it lifts ({force}). The housekeeping money ({worth}) is in the ash."]
    - name: The Sponge Line
      size: small
      use: lavatory
      text: "**Sponges** on sticks stand in a jar, each with its owner's initial."
      props: [{kind: latrine}]
      details: [Vinegar has been used freely., Water gurgles somewhere below.]
      notes: ["**Sponges:** the one marked with a crown has a silver handle ({worth})."]
    - name: The Plunge
      size: small
      use: lavatory
      text: A **ladder** leads down into a pit of very clear water.
      props: [{kind: water, spot: middle}]
      details: [Towels have stiffened on their pegs., Ripples slap and settle.]
      notes: ["**Ladder:** the water is 10 ft deep. A bracelet ({worth}) lies on the bottom; Swim DC 10."]
    - name: The Reading Seat
      size: small
      use: lavatory
      text: A well-worn **seat** has a candle ledge and half an almanac.
      props: [{kind: latrine, spot: corner}]
      details: [A draught comes from the wrong direction., The wood is polished like a saddle.]
      notes: ["**Seat:** the remaining half of the almanac is right about tomorrow's weather."]
    - name: The Nest of Coats
      size: small
      use: bedroom
      text: Dozens of **coats** have been trodden into a round bed.
      props: [{kind: nest, spot: middle}]
      details: [It smells of many owners., Buttons click together.]
      notes: ["**Coats:** going through the pockets takes ten minutes and yields {worth}."]
    - name: The Sickroom
      size: small
      use: bedroom
      text: A **cot** is ringed with bottles, each with one dose gone.
      props: [{kind: bed}]
      details: [Mustard and camphor linger., A spoon chinks in a glass.]
      notes: ["**Cot:** the one untried bottle would have worked. It restores {heal}."]
    - name: The Shell Money
      size: small
      use: treasure
      text: Strings of **cowries** fill a great jar to the brim.
      props: [{kind: urn, spot: middle}]
      details: [They hiss as they settle., It smells faintly of the sea.]
      notes: ["**Cowries:** a fortune once. Now only the jar's jade stopper ({worth}) will sell."]
    - name: The Dice Blanket
      size: small
      use: barracks
      text: A **blanket** is spread between two bedrolls, with the stakes still on it.
      props: [{kind: bedroll, count: 2}]
      details: [Chewed straws lie about., The ground is dented by boot heels.]
      notes: ["**Blanket:** the stakes are {worth} and a tooth. The dice only roll fours."]
    - name: The Ancestor Pole
      size: small
      use: shrine
      text: A carved **pole** wears a beard of knotted hair.
      props: [{kind: statue, spot: middle}]
      details: [Butter has been rubbed into it., Beads click in the draught.]
      notes: ["**Pole:** whoever adds a lock of hair and names a grandparent gains {boon}."]

cave-rooms:
  title: Caves That Nobody Furnished
  origin: original
  rows:
    - name: The Organ Pipes
      size: small
      text: Ranks of hollow **stalagmites** rise towards their twins overhead.
      props: [{kind: stalagmite, count: 3, spot: scattered}]
      details: [Each drip sounds its own note., The air hums.]
      notes: ["**Stalagmites:** give {cover}. Struck, they boom ({noise})."]
    - name: The Geode
      size: small
      text: "**Crystals** as long as swords jut from the {wall} wall."
      props: [{kind: crystal, count: 2}]
      details: [They ring faintly at a footstep., Splinters crunch underfoot.]
      notes: ["**Crystals:** one ({worth}) comes away whole with {tinker}. Anyone shoved into them takes {hurt}."]
    - name: The Bat Roost
      size: small
      text: The roof is a rustling fur of **bats**.
      props: [{kind: trash, spot: middle}]
      details: [The stink makes the eyes run., The ground is soft and deep.]
      notes: ["**Bats:** a shout or a raised flame sends them whirling, and all have {conceal} for 3 rounds."]
    - name: The Rimstone Steps
      size: small
      text: Shallow **basins** of stone spill one into the next.
      props: [{kind: water, spot: middle}]
      details: [Water ticks over each lip., The air is rinsed and cold.]
      notes: ["**Basins:** cave pearls ({worth}) lie in the lowest; {search}."]
    - name: The Bear Wallow
      size: small
      text: A polished **hollow** lies under claw marks twice a man's height.
      props: [{kind: nest, spot: corner}]
      details: [An ancient musk remains., Old bones roll underfoot.]
      notes: ["**Hollow:** its maker is long dead. Sleepers here are left alone by beasts."]
    - name: The Stone Curtain
      size: small
      text: A **curtain** of stone hangs in folds, thin enough to glow.
      props: [{kind: stalagmite}]
      details: [It chimes when breathed on., Water threads down its hem.]
      notes: ["**Curtain:** hides one person. A blow shatters it over the next square for {hurt}."]
    - name: The Leviathan
      size: small
      text: The **ribs** of some sea monster arch out of the {wall} wall, turned to stone.
      props: [{kind: bones}]
      details: [The rock smells faintly of salt., Tiny shells crunch underfoot.]
      notes: ["**Ribs:** climb like a ladder to {high}. A tooth is worth {worth}."]
    - name: The Breathing Crack
      size: small
      text: A **cleft** in the {wall} wall draws a long breath, and lets it go.
      props: [{kind: niche}]
      details: ["Hair lifts, then settles.", It smells of far-off pine woods.]
      notes: ["**Cleft:** every third round it blows out unshielded flames here."]
    - name: The Petrifying Drip
      size: small
      text: A **hat**, a boot and a toy horse hang under a drip, all turned to stone.
      props: [{kind: stalagmite, spot: middle}]
      details: [The spray tastes of chalk., They knock together dully.]
      notes: ["**Hat:** a curiosity worth {worth}. The crust takes years, and harms nobody."]
    - name: The Balanced Rock
      size: small
      text: A **boulder** the size of an ox stands on a point no wider than a fist.
      props: [{kind: dense-rubble, spot: middle}]
      details: [It grates softly as it sways., Nobody has ever swept here.]
      notes: ["**Boulder:** {force} topples it onto a square beside it: {maim} ({dodge} avoids)."]
    - name: The Blind Pool
      size: small
      text: Eyeless **fish** hang in a pool so clear that they seem to fly.
      props: [{kind: water, spot: middle}]
      details: [One drip keeps time., The air is soft with damp.]
      notes: ["**Fish:** they dart away from any footfall within 60 ft, a round before its owner arrives."]
    - name: The Sand Fall
      size: small
      text: A thread of **sand** falls from the roof onto a perfect cone.
      props: [{kind: rubble, spot: middle}]
      details: [It hisses without pause., Grit finds every seam.]
      notes: ["**Sand:** a jab at the hole brings down a ton of it, and whoever is beneath is {held} ({dodge} avoids)."]
    - name: The Stone Forest
      size: small
      text: "**Stalagmites** stand as thick as saplings."
      props: [{kind: stalagmite, count: 4, spot: scattered}]
      details: [Every sound comes from three places., They are slick as candles.]
      notes: ["**Stalagmites:** give {cover}, and +4 on Hide. Nobody can charge here."]
    - name: The Mammoth
      size: small
      text: Two curved **tusks** stand out of a bank of clay.
      props: [{kind: bones}]
      details: [The clay smells of wet wool., Coarse hairs cling to every boot.]
      notes: ["**Tusks:** ten minutes' sawing frees ivory worth {worth}; {noise}."]
    - name: The Mud Pots
      size: small
      text: Pits of **mud** plop and pucker.
      props: [{kind: foul-water, count: 2, spot: scattered}]
      details: [It smells of bad eggs., Warm flecks land on the face.]
      notes: ["**Mud:** a coat of it gives +4 on Hide and halves the next fire damage."]

burrow-rooms:
  title: Hollows That the Burrower Left
  origin: original
  rows:
    - name: The Moulting Place
      size: small
      text: A cast **skin** as long as a boat lies split down the back.
      props: [{kind: bones, spot: middle}]
      details: [It crackles in the draught., "A sour, waxy smell clings."]
      notes: ["**Skin:** two people can hide inside. A plate of it serves as a heavy shield (+2 AC)."]
    - name: The Egg Cups
      size: small
      text: Smooth **sockets** pit the ground, and one still holds a shell.
      props: [{kind: nest, count: 2, spot: scattered}]
      details: [The ground is faintly warm., Shards crunch underfoot.]
      notes: ["**Sockets:** anyone running here must pass {balance} or fall. The shell would fetch {worth}."]
    - name: The Gizzard Heap
      size: small
      text: Perfectly round **stones** lie where something coughed them up.
      props: [{kind: rubble, spot: corner}]
      details: [They click and roll at a touch., An acid tang lingers.]
      notes: ["**Stones:** {search} finds a polished agate ({worth}). Kicked about, they make a 10 ft square {slow}."]
    - name: The Turning Place
      size: small
      text: The walls are rubbed to a **mirror**, where something huge used to turn round.
      props: [{kind: mirror}]
      details: [Whispers run all the way round., The ground curves like a bowl.]
      notes: ["**Mirror:** it shows what is behind, so nobody here can be flanked."]
    - name: The Broken Tooth
      size: small
      text: A **tooth** as tall as a child is stuck in the {wall} wall.
      props: [{kind: stalagmite}]
      details: [Cracks spread all round it., Grit trickles from its root.]
      notes: ["**Tooth:** ivory worth {worth}. Pulling it ({force}) drops rock for {hurt} ({dodge} avoids)."]
    - name: The Indigestibles
      size: small
      text: Buckles, horseshoes and an **anvil** are set in a great dry pellet.
      props: [{kind: anvil, spot: middle}]
      details: [It smells like an owl's nest., Matted hair stirs on it.]
      notes: ["**Anvil:** ten minutes' picking round it frees {worth} in etched coins."]
    - name: The Resin Gallery
      size: small
      text: Ropes of hardened **slime** stretch from roof to floor.
      props: [{kind: web, spot: middle}]
      details: [They twang when brushed., The air smells of varnish.]
      notes: ["**Slime:** warmed by a flame it turns to glue, and whoever touches it is {held} ({dodge} avoids)."]
    - name: The Nursery Bores
      size: small
      text: Arm-wide **holes** riddle the {wall} wall like a cheese.
      props: [{kind: niche, count: 2}]
      details: [Each sighs on a different note., Fine spoil lies beneath them.]
      notes: ["**Holes:** long empty. They make a ladder to {high}, and one hides a purse ({worth}); {search}."]
    - name: The Larder
      size: small
      text: Lumps of dried slime hang from the roof, each with a **shape** inside.
      props: [{kind: web, count: 2, spot: scattered}]
      details: [They turn slowly on their threads., A sweetish smell hangs about.]
      notes: ["**Shape:** sheep, mostly. One is a pedlar's pack, holding {worth}."]
    - name: The Scratching Post
      size: small
      text: A **column** of hard rock has been rubbed to a wasp waist.
      props: [{kind: stalagmite, spot: middle}]
      details: [Shed scales lie ankle deep., It hums under its load.]
      notes: ["**Column:** 20 damage snaps it, and the roof falls within 10 ft: {maim} ({dodge} half)."]
    - name: The Casting Heap
      size: small
      text: A coiled **mound** of earth stands as high as a haystack.
      props: [{kind: dense-rubble, spot: middle}]
      details: [It smells like a ploughed field., Pale seedlings fur its sides.]
      notes: ["**Mound:** its top is {high}. Sifting it for ten minutes finds a nugget ({worth})."]
    - name: The Lost Fight
      size: small
      text: Two sets of **jaws** lie locked together, each as big as a rowing boat.
      props: [{kind: bones, spot: middle}]
      details: [The walls are gouged all round., Splinters of shell crunch underfoot.]
      notes: ["**Jaws:** still under strain. Knocked apart, they snap on the next square for {maim} ({dodge} avoids)."]
    - name: The Swallowed Cart
      size: small
      text: A **cart** lies here, etched smooth and slightly bent.
      props: [{kind: cart, spot: middle}]
      details: [Its wheel ticks round in the draught., An old sourness clings to it.]
      notes: ["**Cart:** the load was glass, and came through unharmed. It is worth {worth}."]
    - name: The Drinking Place
      size: small
      text: A **spring** fills a dent shaped like an enormous chin.
      props: [{kind: water}]
      details: [The trickle echoes down every bore., The ground is worn to a slide.]
      notes: ["**Spring:** good water. Anyone fighting beside it must pass {balance} or slip in."]
    - name: The Knot
      size: small
      text: The bore loops over itself here, leaving a twisted **bridge** of rock.
      props: [{kind: dense-rubble, spot: middle}]
      details: [Echoes chase each other round., The glaze is cracked with strain.]
      notes: ["**Bridge:** it is {high}, and takes {climb} to reach."]

needed-rooms:
  title: Rooms That a Purpose Needs, in a Story
  origin: original
  note: For a premise that has none of that use. Each is true of caves and of masonry, and of any builders.
  entries:
    Storage:
      - {name: The Stores, use: storage, door: It smells of old sacking., nook: behind the bins, text: "Stone **bins** stand in a row, all scraped bare but the last.", props: [{kind: crate, count: 3}], notes: ["**Bins:** the last holds spare parts for {control}. With them, one failed try in {control-room} can be made again."]}
    Kitchen:
      - {name: The Kitchen, use: kitchen, door: There is a smell of cold ash., nook: beside the hearth, text: "A **cauldron** big enough to feed everyone here hangs over a dead hearth.", props: [{kind: hearth}], notes: ["**Cauldron:** {builders} left a meal in it. Upturned and carried by two, it gives {cover}, even from {hazard}."]}
    Lavatory:
      - {name: The Washing Place, use: lavatory, door: Something drips., nook: under the trough, text: "A long trough drains into a **channel** just wide enough to crawl along.", props: [{kind: trough}], notes: ["**Channel:** it passes under {heart-room}, and is barred there. Someone who crawls to the bars hears all that is said above."]}
    Treasure:
      - {name: The Strongroom, use: treasure, door: Every step rings., nook: between the shelves, text: "Empty shelves surround a desk, with a **ledger** chained to it.", props: [{kind: desk}], notes: ["**Ledger:** the upkeep of {control} cost {builders} more each year. The last sum set aside for it, {worth}, is pasted inside the cover."]}
    Barracks:
      - {name: The Guardroom, use: barracks, door: It smells of rust and old straw., nook: between the cots, text: "Cots line the wall, under a **board** of standing orders.", props: [{kind: bed, count: 2}], notes: ["**Board:** at any sign of {hazard}, the watch was to {remedy} ({control-room}), and to stop for nobody on the way."]}
    Training:
      - {name: The Drill Floor, use: training, size: large, door: The echo is flat and wide., nook: among the posts, text: "Hacked posts stand round a **course** of footprints cut in the floor.", props: [{kind: pillar, count: 2, spot: scattered}], notes: ["**Course:** {builders} drilled here for the day that {hazard} got loose. Ten minutes of it gives +2 on the next roll against that."]}
    Cell:
      - {name: The Cells, use: cell, door: A barred gate creaks., nook: in the end cell, text: "Barred **cells** stand in a row. Each opens only from outside.", props: [{kind: cage, count: 2}], notes: ["**Cells:** {builders} put them where {hazard} cannot come. The party can rest in one, if somebody stays outside to open it."]}
      - {name: The Lone Cell, use: cell, door: A chain shifts in the draught., nook: under the plank bed, text: "One plank bed faces a wall covered in scratched **tallies**.", props: [{kind: bed}], notes: ["**Tallies:** the prisoner had nothing to do but listen to {flow}. Among the marks is a true plan of the way to {control-room}."]}
    Shrine:
      - {name: The Shrine, use: shrine, door: A trace of incense lingers., nook: behind the altar, text: "A plain altar bears a small **model**, worn smooth by hands.", props: [{kind: altar}], notes: ["**Model:** it is of {heart}, as it should be. The first to lay a hand on it and promise to {remedy} has {boon}."]}
    Sepulcher:
      - {name: The Burial Place, use: sepulchre, door: The air is dry and very still., nook: between the graves, text: "Flat **slabs** lie in rows. Those in the last row all bear one date.", props: [{kind: sarcophagus, count: 2}], notes: ["**Slabs:** {hazard} got loose once before. The epitaph praises the one of {builders} who went back to {remedy}."]}
    Laboratory:
      - {name: The Trial Room, use: laboratory, door: Glass ticks faintly., nook: under the bench, text: "A scarred bench holds a working **model** in a cracked glass case.", props: [{kind: workbench}], notes: ["**Model:** it shows {control} and {flow} in little. Ten minutes with it teaches what using the real one ({control-room}) will do, and at what price."]}
    Library:
      - {name: The Record Room, use: library, door: It smells of old paper., nook: behind the shelves, text: "Shelves of **daybooks** run in order, and stop short of the end.", props: [{kind: bookshelf}], notes: ["**Daybooks:** {builders} noted the state of {flow} every day. {decipher} finds the page on {hazard}, which gives +2 on the next roll against it."]}
