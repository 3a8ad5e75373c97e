themes:
  title: Themes
  origin: original
  entries:
    fungal-grotto:
      name: Fungal Grotto
      factions: [drow, aberrations, reptiles, kobolds, demons]
      floors:
        - The Cap
        - The Gills
        - The Fruiting Halls
        - The Spawn Beds
        - The Deep Mulch
        - The Mother Threads
      doors:
        - spongy oak door
        - mould-furred door
        - bracket-crusted door
        - sweating slate door
        - felt-edged copper door
      fabric: Fine vaulted masonry shows in patches through a hand's depth of fungus, and the flagstones are lifting on the threads beneath.
      passages:
        - Bracket fungi climb the wall like stairs for something small.
        - The floor gives underfoot and is slow to rise again.
        - Threads as fine as hair have replaced all the mortar.
        - Spores sift from the vault with a sound like distant drizzle.
        - A carved frieze of harvesters wades waist deep into real mushrooms.
        - The air is warm, wet and faintly bready.
        - A flagstone stands on edge, shouldered aside by one soft toadstool.
        - Old footprints have each sprouted a neat crop of their own.
        - Ink drips from a fringe of melting caps overhead.
        - A clay pipe runs along the wall, sweating at every joint.
        - Mould has upholstered the handrail in something like moleskin.
        - Tiny puffballs pop along the foot of the wall, keeping pace.
        - Barrow ruts run down the middle, filled with velvety growth.
        - No echo survives here; the walls drink every word.
        - A smell of aniseed gives way abruptly to one of old cheese.
        - Rubbery cords as thick as wrists run along the vault, all heading the same way.

fungal-grotto-premises:
  title: Fungal Grotto premises
  origin: original
  rows:
    - places:
        - the Endless Larder
        - Siegebread Hall
        - the Ninth Granary
        - the Undercrop
        - Neverwant
        - the Provost's Pantry
      titles:
        - Enough for Everyone
        - The Endless Larder
        - Siege Bread
        - Second Helpings
        - The Harvest That Would Not Stop
        - Neverwant
        - A Glut Below
        - Cut and Come Again
      built: After one hungry siege too many, the burghers built {place} and bred a mushroom that doubled whenever it was cut.
      fell: Peace came, nobody would touch another mushroom, and a thrifty council sent down two hundred men with scythes to clear the lot.
      scheme: to blight the valley's wheat and become the only seller of food for fifty miles
      doom: The crop will reach the cellars of {town} by harvest, and someone is certain to take a spade to it.
      approach: The old granary yard has risen like a loaf, tilting its cobbles every way. Rusted scythes stand in a row, each wrapped to the blade in fungus. Past a stone reading NONE SHALL WANT, cushioned steps lead down.
      true_rumours:
        - The town once lived three years on mushrooms, and still has a law against mentioning it.
        - The besiegers starved first, and asked to be let in.
        - The clearing party went down on a Monday and was pushed back out by Wednesday.
      false_rumours:
        One bite of the crop feeds you for a year.: You merely do not want another for a year.
        The enemy general planted it out of spite.: The council voted for it, and the minutes survive.
        The growers turned into mushrooms.: They moved away and took up fishing.
      sanctum:
        name: The First Loaf
        size: large
        use: arboretum
        text: One vast **mushroom** presses against the vault between four cracked pillars. A **cart** and two sacks wait by the {wall} wall.
        props: [{kind: fungus, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: cart, spot: wall}, {kind: sacks, count: 2, spot: corner}]
        details:
          - It smells overwhelmingly of fresh bread.
          - Stone groans somewhere overhead.
          - The stalk squeaks as it grows.
        notes:
          - "**Mushroom:** any cut bursts into new growth, filling a square of the cutter's choice within 10 ft. Whoever stands there is {held} ({dodge} avoids)."
          - "**Cart:** loaded with salt, the growers' advice, which the council found too dear. Tipped round the stalk, it ends the doubling. The unpaid carter's harness bells fetch {worth}."
    - places:
        - the Gentle Hospice
        - Saint Mildew's
        - the House of Poultices
        - the Soft Infirmary
        - Mendwell Deep
        - the Quiet Ward
      titles:
        - The Cure Takes Hold
        - No Pain at All
        - A Living Bandage
        - The Patients Are Comfortable
        - Visiting Hours
        - The Kindly Mould
        - Bed Rest
        - Worse Than the Disease
      built: Nursing sisters raised {place} around a mould that closed any wound overnight, and farmed it by the acre for the wars.
      fell: Having run out of wounds, the mould went on to close other things, beginning with the windows and ending with the sisters' mouths.
      scheme: to sell the healing mould to both sides of a war and keep the only remedy for it
      doom: Spores will drift over {town}, and every cut will heal, and then every keyhole, chimney and well.
      approach: Crutches hang in hundreds from the trees, left by the cured. The hospice front is smooth as a scar, its windows healed over. One slit has been cut open again, and inside it warm steps lead down.
      true_rumours:
        - A knight was carried in on two stretchers and walked out in a week.
        - The sisters kept their sleeves sewn shut and their scissors sharp.
        - Their last letter asked for no more patients and a great many knives.
      false_rumours:
        The mould can raise the dead.: It leaves them in excellent condition, but dead.
        The sisters took a vow of silence.: It was not a vow.
        Holy water kills the growth.: It is fond of water of every kind.
      sanctum:
        name: The Mother Poultice
        size: large
        use: laboratory
        text: A quilt of **mould** heaves in a marble vat. Three beds line the {wall} wall, watched by a stone **abbess** holding real shears.
        props: [{kind: vat, spot: middle}, {kind: bed, count: 3, spot: wall}, {kind: statue, spot: corner}]
        details:
          - The air is blood warm.
          - Old scars begin to itch.
          - Something breathes slowly under the quilt.
        notes:
          - "**Mould:** a handful slapped on a wound restores {heal}, once each. Thrown, it heals a foe's feet to the floor: {held} ({dodge} avoids)."
          - "**Abbess:** nothing cut with her silver shears ever grows back. Snipping the cord beneath the vat ends the mould for good. They are worth {worth}."
    - places:
        - the Remembering Garden
        - the College of Beds
        - Elders' Mulch
        - the Soft Library
        - the Fellows' Plot
        - Afterthought Hall
      titles:
        - Food for Thought
        - The Dead Are in Season
        - A Taste of the Master
        - The Soft Library
        - What the Mushrooms Know
        - Afterthoughts
        - Learned by Mouth
        - The Fellows Disagree
      built: Scholars founded {place} on discovering that mushrooms grown over a dead sage, lightly fried, pass on everything he knew.
      fell: The graves grew together underground, and four centuries of professors, finding themselves of one mind, could not bear it and began to scream.
      scheme: to harvest the memories of a dead war-mage and feed them to an army
      doom: The threads will reach the kitchen gardens of {town}, and its people will wake with dead scholars' memories in place of their own.
      approach: Toadstools have come up across the college lawn in lines of tidy script, with footnotes. The last line reads PLEASE MAKE HIM STOP. Under an arch carved with a book and a fork, hollowed steps lead down.
      true_rumours:
        - A degree at the college took three dinners.
        - A kitchen boy who licked a pan woke up able to read six languages.
        - Two rival professors left orders to be buried as far apart as possible.
      false_rumours:
        The mushrooms foretell the future.: They know only the past, and dispute most of it.
        The founder learned how to make gold.: He learned how to charge fees.
        Eating a live scholar's hair works just as well.: It has been tried, at length.
      sanctum:
        name: The Last Faculty
        size: large
        use: sepulchre
        text: Four wrinkled **growths**, much like brains, have burst from two stone tombs. A **lectern** faces them from the {wall} wall.
        props: [{kind: sarcophagus, count: 2, spot: rows}, {kind: fungus, count: 4, spot: scattered}, {kind: lectern, spot: wall}]
        details:
          - A murmur of disagreement comes through the floor.
          - The air tastes of ink.
          - Stray facts arrive unbidden, then leave.
        notes:
          - "**Growths:** burst one and all within 10 ft get forty years of lectures at once, losing their next action ({resist} resists)."
          - "**Lectern:** declaring the meeting closed, in proper form ({lore}), lets the fellows sleep at last, and gives the speaker {boon}. The chairman's ivory mallet is worth {worth}."
    - places:
        - the Truffle Palace
        - Gourmand's Folly
        - the Duke's Appetite
        - the Nether Banquet
        - Morel Court
        - the Savoury Deep
      titles:
        - The Last Course
        - An Acquired Taste
        - The Duke Is Served
        - A Dish Best Left
        - Dinner Below
        - The Perfect Truffle
        - Guests of the Table
        - Ripe
      built: Duke Amory the Wide moved his whole court into {place}, so that no mushroom need travel more than a minute to his plate.
      fell: His gardeners at last grew a truffle so fragrant that nobody could leave the room, or bear to cut it, and the court starved smiling.
      scheme: to bottle the scent of the duke's truffle and lead whole crowds wherever it is carried
      doom: The truffle will ripen, the wind will change, and all {town} will walk into the hill with napkins round their necks.
      approach: Every pig in the district has worn a path to this hillside, and the fence is much mended. Two marble footmen hold out empty dishes. Between them, on a breath of something delicious, carpeted steps lead down.
      true_rumours:
        - The duke traded a province for a basket of spawn, and thought it cheap.
        - The only courtier to come home had a heavy cold.
        - Local swineherds pay a special toll for fence repairs.
      false_rumours:
        The duke was poisoned by his cook.: The cook was found beside him, still holding the grater.
        The great truffle is solid gold.: By weight it would fetch rather more.
        The banquet is still going on.: The guests are still seated, which is not the same.
      sanctum:
        name: The Unfinished Banquet
        size: large
        use: dining
        text: Four heaps of courtly bones surround a table. Before a wide **throne**, a glass dome on a plinth covers one enormous **truffle**.
        props: [{kind: throne, spot: wall}, {kind: table, spot: middle}, {kind: plinth, spot: middle}, {kind: bones, count: 4, spot: scattered}]
        details:
          - The smell is every good dinner at once.
          - Mouths water painfully.
          - A fork slides off something and rings.
        notes:
          - "**Throne:** the duke got the dome back on, too late, with his last strength. His golden truffle knife lies on the seat, worth {worth}."
          - "**Truffle:** while the dome is lifted, all others within 20 ft must spend their move approaching it ({resist} resists). Cut, it loses its power and proves rather bland."

fungal-grotto-rooms:
  title: Fungal Grotto rooms
  origin: original
  rows:
    - name: Brushing Closet
      size: tiny
      use: lavatory
      text: Stiff **brushes** hang in a niche in the {wall} wall, under the words EARS, CUFFS, BEARD, AND EARS AGAIN.
      props: [{kind: niche, spot: wall}]
      details:
        - Lye soap catches in the nose.
        - The scalp begins to itch on principle.
        - This alone of all places feels dry.
      notes:
        - "**Brushes:** a minute's scrubbing ends any ill effect of spores or slime. It also dislodges, from behind one ear, a very small mushroom."
    - name: The Porter
      size: tiny
      use: other
      text: A column of **fungus** in the corner has the exact shape of a man asleep, down to the buttons.
      props: [{kind: fungus, spot: corner}]
      details:
        - It lets out a slow, snoring wheeze.
        - A ghost of pipe smoke lingers.
        - The air is as warm as a bed.
      notes:
        - "**Fungus:** it grew inside a coat and hat, and nobody is in it. Carried out and propped up, it draws the first attack of any ambush."
    - name: Mother Jar
      size: tiny
      use: storage
      text: A stoneware **jar** stands alone, its lid wired down and bulging. The label says FEED DAILY.
      props: [{kind: urn, spot: middle}]
      details:
        - Something inside goes blup.
        - A sour, yeasty smell leaks out.
        - The wire pings with strain.
      notes:
        - "**Jar:** a very hungry leaven. Given a day's food it subsides, and a spoonful restores {heal}, once each. Thrown unfed, it bursts: the target is {held} ({dodge} avoids)."
    - name: Quarantine Cell
      size: tiny
      use: cell
      text: A **cage** of fine copper mesh holds a single toadstool in a pot. There are five padlocks.
      props: [{kind: cage, spot: middle}]
      details:
        - The air nearby is oddly clean.
        - The mesh hums when breathed on.
        - Nothing else grows within a yard.
      notes:
        - "**Cage:** the toadstool eats other fungi. Freed ({pick}) and set down, it strips one square of growth each round for a minute, then expires, enormously fat."
    - name: Shrine of Small Decay
      size: tiny
      use: shrine
      text: A little **god** with a woodlouse's face squats against the {wall} wall, holding out a bowl of crumbs that were once offerings.
      props: [{kind: statue, spot: wall}]
      details:
        - It smells like an autumn ditch.
        - A soft ticking comes from the bowl.
        - The stone is warm as compost.
      notes:
        - "**God:** anything once alive that is laid in the bowl rots to earth in a minute, rope and oak included. The first gift that will be missed earns {boon}."
    - name: The Gardeners' Throne
      size: tiny
      use: lavatory
      text: A **privy** against the {wall} wall has produced one magnificent mushroom, taller than a child. Someone has pinned a rosette to it.
      props: [{kind: latrine, spot: wall}]
      details:
        - The air is rich beyond description.
        - Tiny flies whine in chorus.
        - Warmth rises from the floor.
      notes:
        - "**Privy:** the mushroom took first prize; the judges never asked where it was grown. The rosette's pin is a garnet worth {worth}."
    - name: Spore Print Library
      size: small
      use: library
      text: Two bookcases on the {wall} wall hold **albums** so swollen that they have pushed each other onto the floor.
      props: [{kind: bookshelf, count: 2, spot: wall}]
      details:
        - Pages part with a wet kiss.
        - The air is thick with old paste.
        - A binding bursts quietly somewhere.
      notes:
        - "**Albums:** every page is a spore print, and still alive. Wetted, one grows a waist-high clump in a round, giving {cover}. Three pages can be saved."
    - name: Taster's Room
      size: small
      use: kitchen
      text: Five **saucers** of dried mushroom sit on a table. A padded **chair** with a bucket stands against the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: chair, spot: wall}]
      details:
        - Mustard water has left a sting in the air.
        - The floor slopes tactfully to a gutter.
        - A spoon rattles in the draught.
      notes:
        - "**Saucers:** the second and fifth restore {heal}; the others bring {bane} ({endure} resists). A careful sniff ({nature}) tells which."
        - "**Chair:** the taster's notes are tucked in the arm: \"One, no. Two, lovely. Three, NO. Four, can see through time.\""
    - name: Inkcap Scriptorium
      size: small
      use: library
      text: Two **desks** stand under the drip of a huge **inkcap** that leans from the corner, dissolving at the edges.
      props: [{kind: desk, count: 2, spot: rows}, {kind: fungus, spot: corner}]
      details:
        - Drops plink into brimming inkwells.
        - The floor is slick and stains boots.
        - It smells of wet slate.
      notes:
        - "**Desks:** the clerks left a blank book open, and the drips have been writing in it. So far ({decipher}) it says \"more dung\"."
        - "**Inkcap:** one blow brings it down in a wave. Everything within 10 ft is dyed, unseen things included, and leaves footprints for an hour."
    - name: Puffball Nursery
      size: small
      use: arboretum
      text: Five **puffballs** as big as sheep sit on straw cushions, each with a name on a little slate.
      props: [{kind: fungus, count: 5, spot: scattered}]
      details:
        - Their skins creak like tight drums.
        - The air tastes of dry dust.
        - One of them rocks very slightly.
      notes:
        - "**Puffballs:** a kick sends one 15 ft, where it bursts and gives {conceal} across 10 ft for three rounds. The one called Gerald also deals {hurt}."
    - name: Pickers' Dormitory
      size: small
      use: barracks
      text: Two **bunks** against the {wall} wall have grown thick new mattresses, each dented in the shape of its last sleeper.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - A drowsy, milky smell hangs here.
        - The floor is soft as fleece.
        - Yawns seem to come from the walls.
      notes:
        - "**Bunks:** an hour's nap restores {heal}, once each, but the sleeper must be peeled off ({force}) and knows every verse of a picking song."
    - name: Head Gardener's Room
      size: small
      use: bedroom
      text: The **bed** by the {wall} wall stands in four bowls of salt. A **mirror** hangs beside a row of razors.
      props: [{kind: bed, spot: wall}, {kind: mirror, spot: wall}]
      details:
        - Salt crunches with every step.
        - Harsh soap cuts through the must.
        - A strop slaps gently in the draught.
      notes:
        - "**Bed:** still spotless, and safe to sleep in. Under it are a packed bag and a much-read book about deserts."
        - "**Mirror:** a tally runs down the frame: \"Chin. Chin and neck. Shoulders. Have decided that it suits me.\""
    - name: Truffle Sty
      size: small
      use: menagerie
      text: A marble **trough** runs along the {wall} wall. In the corner, a nest of silk cushions holds a broad **collar**.
      props: [{kind: trough, spot: wall}, {kind: nest, spot: corner}]
      details:
        - A well-bred whiff of pig remains.
        - Acorn shells crack underfoot.
        - The walls are scratched smooth at knee height.
      notes:
        - "**Trough:** inscribed FOR HER LADYSHIP. Whoever eats from it on all fours can smell buried or hidden metal within 10 ft for an hour."
        - "**Collar:** set with agates, worth {worth}. It has been neatly unbuckled, and trotter prints lead away."
    - name: Snail Dairy
      size: small
      use: menagerie
      text: Two burst **hutches** stand against the {wall} wall, near a keg of **slime**. Dried trails a foot wide cross the ceiling.
      props: [{kind: cage, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - The floor crackles like sugar glaze.
        - It smells of wet lettuce.
        - Something rasps, far inside the wall.
      notes:
        - "**Hutches:** the snails were kept to trim the walls. One left a shell that serves as a helmet and whispers, very slowly, about cabbage."
        - "**Slime:** fresh on the hands, it lets one person climb walls at {slow} for a minute. Enough remains for three. Dropping anything is out of the question."
    - name: Drying Room
      size: small
      use: storage
      text: Strings of shrivelled **caps** hang from two racks along the {wall} wall, none bigger than a thumbnail. A sign says NO DRINKS.
      props: [{kind: rack, count: 2, spot: wall}]
      details:
        - They rattle like distant applause.
        - The air sucks moisture from the lips.
        - It smells of strong broth.
      notes:
        - "**Caps:** wetted, one swells to the size of a barrel in a round, enough to wedge a gap or float a knight. Six are sound. Swallowing one deals {maim}."
    - name: Tinder Works
      size: small
      use: workshop
      text: Sheets of beaten fungus cover a **workbench** on the {wall} wall. A dummy in the corner models a whole **suit** of it.
      props: [{kind: workbench, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - The air is dry and smells of saltpetre.
        - Soft fluff deadens the floor.
        - A mallet rolls to and fro.
      notes:
        - "**Workbench:** the sheets catch from a single spark and smoulder for a day. Wrapped round an arrow, one adds {hurt}; there are four."
        - "**Suit:** soft as suede and worth {worth} to a dandy. The tailor's ticket says \"Do not stand near anything.\""
    - name: Dyer's Cellar
      size: small
      use: workshop
      text: Three **vats** along the {wall} wall have grown lids of wrinkled skin. Hanks of wool hang above, furred to twice their size.
      props: [{kind: vat, count: 3, spot: wall}]
      details:
        - Stale alum puckers the mouth.
        - A bubble rises and takes its time bursting.
        - The skins twitch at footfalls.
      notes:
        - "**Vats:** the skins are tight as drums. A running jump onto one throws the jumper 20 ft; a bad landing ({balance} avoids) deals {hurt}."
    - name: Ring Room
      size: small
      use: shrine
      text: A perfect **ring** of toadstools has come up through the floor. Inside it, the flagstones look newly laid.
      props: [{kind: circle, spot: middle}]
      details:
        - Sounds from across the ring arrive late.
        - It smells of rain on warm stone.
        - Dust hangs oddly still.
      notes:
        - "**Ring:** nothing rots, bleeds or worsens inside it; poison waits until its victim steps out. A sandwich in the middle is two centuries old and quite good."
    - name: Whispering Brackets
      size: small
      use: other
      text: Four clusters of **fungus** on the {wall} wall are shaped exactly like ears. They turn a little at each footstep.
      props: [{kind: fungus, count: 4, spot: wall}]
      details:
        - A faint mutter runs under the silence.
        - The air is waxy and close.
        - Each drip is repeated, softly, four times.
      notes:
        - "**Fungus:** squeezed, an ear repeats the last thing said near it. Picked, one spies for a day. These all say \"Is it listening?\""
    - name: Compost Chapel
      size: small
      use: sepulchre
      text: Two wicker **coffins** by the {wall} wall have become flowerbeds of toadstools. Each has a gardener's **label** in place of an epitaph.
      props: [{kind: coffin, count: 2, spot: wall}]
      details:
        - It smells like woods after rain.
        - Gentle warmth rises from the wicker.
        - Soil trickles through the weave.
      notes:
        - "**Coffins:** only rich earth remains, and two wedding rings ({search}), worth {worth}. Threads from each bed have crossed the gap and tied a knot."
        - "**Label:** \"Hob and Tansy. Prefer shade. Do not separate.\" Watering them earns {boon}."
    - name: Misting Room
      size: small
      use: other
      text: A brass **pump** on the {wall} wall feeds dozens of nozzles in the vault. The floor slopes to a clogged **drain**.
      props: [{kind: machine, spot: wall}, {kind: grate, spot: middle}]
      details:
        - Lukewarm drops fall without warning.
        - The pipes knock and gurgle.
        - Clothes cling within moments.
      notes:
        - "**Pump:** a round of pumping fills the room with mist, giving {conceal} for a minute and putting out any small flame."
        - "**Drain:** plugged by a mat of threads. Hauled out ({force}), it brings up a generation of lost earrings, worth {worth}."
    - name: Grafting Bench
      size: small
      use: laboratory
      text: On a workbench by the {wall} wall, **knives** stand in spirit. Two potted **hybrids** have climbed halfway out of one corner.
      props: [{kind: workbench, spot: wall}, {kind: plant, count: 2, spot: corner}]
      details:
        - One pot is purring.
        - Grafting wax sweetens the air.
        - Wet bandages squelch underfoot.
      notes:
        - "**Knives:** still keen. A card lists the crosses tried: \"With oak, dull. With eel, escaped. With apprentice, sulks.\""
        - "**Hybrids:** part mushroom, part mousetrap, and wholly affectionate. Each hugs whoever steps next to it: {held} ({dodge} avoids). Tickling the gills opens them."
    - name: Cheese Cave
      size: small
      use: storage
      text: "**Cheeses** fill the shelves along the {wall} wall, so thickly furred that they resemble sleeping cats."
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - The smell has an almost physical edge.
        - Rinds tick as they ripen.
        - Breathing through the mouth does not help.
      notes:
        - "**Cheeses:** thrown, one bursts, and the target suffers {bane} ({endure} resists) and can be tracked by anybody. The smallest has reached perfection and is worth {worth}."
    - name: Spawn Vault
      size: small
      use: treasure
      text: Hundreds of waxed **bricks** are shelved like ingots along the {wall} wall. Two **urns** of quicklime stand ready in one corner.
      props: [{kind: shelves, spot: wall}, {kind: urn, count: 2, spot: corner}]
      details:
        - The air smells of clean earth.
        - It is as cool as a dairy here.
        - A faint fizzing comes from the shelves.
      notes:
        - "**Bricks:** mushroom spawn, each stamped with its pedigree. Most have woken and died; one ({nature}) still sleeps, and is worth {worth} to a grower."
        - "**Urns:** for emergencies. A scoopful flung at anything damp deals {hurt} ({dodge} avoids). Each holds three."
    - name: The Itching Room
      size: small
      use: torture
      text: A **chair** with wrist straps stands between two corner clumps of feathery **mould**. A back-scratcher hangs just out of its reach.
      props: [{kind: chair, spot: middle}, {kind: fungus, count: 2, spot: corner}]
      details:
        - The skin prickles at once.
        - Fine hairs drift on the air.
        - The leather smells of old sweat.
      notes:
        - "**Chair:** reserved for those who stole spawn. The confessions scratched on its arms begin with theft and go on to anything that might help."
        - "**Mould:** a brush against it brings {bane} ({endure} resists), ended early by a wash. It can be gathered on a stick, and keeps for a day."
    - name: Pickers' School
      size: small
      use: training
      text: Pairs of wax **mushrooms** cover a table, apparently identical. On the {wall} wall, a **mural** shows a dinner and a funeral.
      props: [{kind: table, spot: middle}, {kind: mural, spot: wall}]
      details:
        - Beeswax scents the damp.
        - A cane clicks against its hook.
        - Plaster flakes patter down.
      notes:
        - "**Mushrooms:** one of each pair has a tiny skull underneath. Sorting them unaided ({nature}) gives {boon}, from sheer confidence."
        - "**Mural:** the same people attend both. Its caption is the school's entire creed: \"All are edible. Some, only once.\""
    - name: Steward's Office
      size: small
      use: throne
      text: The steward's high **seat** has been lifted a yard off the floor by one stalk. A **desk** sags against the {wall} wall.
      props: [{kind: desk, spot: wall}, {kind: throne, spot: middle}]
      details:
        - The seat sways and creaks.
        - Rotten paper smells like tea.
        - A drawer is slowly being pushed open.
      notes:
        - "**Seat:** it gives {high}. A sharp backward lean and release throws the sitter 15 ft, accurately enough to land on someone for {hurt}."
        - "**Desk:** daily reports, each saying \"Growth satisfactory\", the last written in a cramped hand on the underside. The ink is still damp."
    - name: Ketchup Kitchen
      size: small
      use: kitchen
      text: A **cauldron** of mushroom ketchup has set like glass. By the {wall} hearth, crated **bottles** strain at their corks.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}, {kind: crate, spot: corner}]
      details:
        - Cloves and vinegar hang in the air.
        - A cork squeaks out a fraction.
        - The floor is sticky as flypaper.
      notes:
        - "**Cauldron:** a ladle stands upright in it, labelled by some wit \"Whoso pulleth out this spoon\". Whoever does ({force}) gains {boon}."
        - "**Bottles:** shaken and aimed, one fires its cork 30 ft for {hurt}; {noise}. Three have enough life left."
    - name: Steam Bath
      size: small
      use: lavatory
      text: Living **sponges** have filled a stone bath along the {wall} wall and sent a colony to the bench.
      props: [{kind: trough, spot: wall}, {kind: bench, spot: wall}]
      details:
        - Warm vapour beads on the skin.
        - Everything drips at a different pace.
        - It smells of wet flannel.
      notes:
        - "**Sponges:** they clean whoever climbs in, removing dirt, scent and half of one eyebrow. For an hour nothing can track the bather by smell."
    - name: Stinkhorn Guardroom
      size: small
      use: barracks
      text: Three **stinkhorns** stand at attention, each wearing the helmet it grew up under. **Masks** lie on a bench by the {wall} wall.
      props: [{kind: fungus, count: 3, spot: scattered}, {kind: bench, spot: wall}]
      details:
        - The stench arrives in waves.
        - Flies drone round and round.
        - A chinstrap jingles faintly.
      notes:
        - "**Stinkhorns:** knock off a helmet and the full smell escapes. Everyone within 10 ft loses their next move to retching ({endure} resists)."
        - "**Masks:** two still work: long leather snouts stuffed with mint, proof against any spore or stink for an hour. Wearers can only honk."
    - name: Dreamer's Cell
      size: small
      use: cell
      text: A **pallet** lies by the {wall} wall, beneath drawings of a seaside cottage. Two nibbled **toadstools** lean from one corner.
      props: [{kind: bedroll, spot: wall}, {kind: fungus, count: 2, spot: corner}]
      details:
        - A gull cries, surely not here.
        - There is a hint of sea air.
        - The floor feels briefly like sand.
      notes:
        - "**Pallet:** a pardon lies under it, delivered and opened. Across it the prisoner has written, \"No thank you, the beans are just coming up.\""
        - "**Toadstools:** one bite gives a whole summer in that cottage, in one helpless minute. The dreamer wakes rested, regaining {heal}; a second bite brings only winter."
    - name: The Great Beds
      size: large
      use: arboretum
      text: Four raised **beds** have overflowed into a shoulder-high thicket of mushrooms. A **barrow** stands loaded by the {wall} wall.
      props: [{kind: trough, count: 4, spot: rows}, {kind: cart, spot: wall}]
      details:
        - Growth can be heard, a steady squeak.
        - The warmth of old dung rises.
        - Spores settle on the tongue like flour.
      notes:
        - "**Beds:** anyone inside moves at {slow} and has {conceal}. Most of the crop is wholesome, and a forager ({nature}) gathers a week's meals."
        - "**Barrow:** its load has been fermenting for years. Rammed into something, it erupts for {hurt} to all within 5 ft but the pusher ({dodge} avoids)."
    - name: Hall of False Pillars
      size: large
      use: hall
      text: Four stone **pillars** alternate with four giant **stalks**, which have copied their fluting and even the mason's marks.
      props: [{kind: pillar, count: 4, spot: rows}, {kind: fungus, count: 4, spot: rows}]
      details:
        - The vault ticks under its load.
        - Half the room smells of cellar, half of soup.
        - Grit trickles from above.
      notes:
        - "**Pillars:** each gives {cover}. They are cracked clean through and hold up nothing; one can be pushed over ({force}) for {maim} along 10 ft ({dodge} avoids)."
        - "**Stalks:** these carry the roof. Any cut brings down a shower of stones on the cutter and all adjacent: {hurt} ({dodge} avoids)."
    - name: The Eaten Refectory
      size: large
      use: dining
      text: Two **tables** and two benches stand laid for supper, every edge strangely soft. A **kettle** hangs in the {wall} hearth.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: hearth, spot: wall}]
      details:
        - Nothing here clinks or creaks.
        - It smells of sawdust and truffle.
        - The floor swallows each footfall.
      notes:
        - "**Tables:** fungus has eaten all the furniture and kept its shape. Anyone who leaps on one, or trusts it for shelter, goes straight through and falls flat."
        - "**Kettle:** the only real thing left. Inside, safe from the damp and the other cooks, are silver spoons worth {worth}."
    - name: Ballroom of Veils
      size: large
      use: hall
      text: Six tall **fungi** in lacy skirts stand about a musicians' **platform**, turning slowly as the air moves.
      props: [{kind: fungus, count: 6, spot: scattered}, {kind: dais, spot: middle}]
      details:
        - Their veils hiss across the floor.
        - A sickly perfume comes and goes.
        - The sprung floor still has its bounce.
      notes:
        - "**Fungi:** each gives {conceal} to anyone who slips beneath its veil. They lean towards music, and lay a veil over whoever is loudest: {held} ({dodge} avoids)."
        - "**Platform:** it gives {high}. A flute lies under the mould ({search}), worth {worth} once something has been persuaded out of it."
    - name: Leaf Store
      size: large
      use: storage
      text: Six burst sacks mark the edge of a vast drift of **leaf mould**. A **ladder** climbs the {wall} wall to nothing.
      props: [{kind: sacks, count: 6, spot: scattered}, {kind: ladder, spot: wall}]
      details:
        - It smells of a hundred autumns.
        - The heap steams gently.
        - Small things rustle deep inside.
      notes:
        - "**Leaf mould:** crossed at {slow}. Anyone can burrow out of sight in a round, and no fall onto it hurts."
        - "**Ladder:** the loft has rotted away. From the top, a leap reaches any square within 15 ft, dealing {hurt} to whoever is landed on ({dodge} avoids)."
    - name: The Lung
      size: large
      use: other
      text: Great **bellows** on the {wall} wall, furred with growth, breathe through four floor gratings. Nothing drives them. There is one **lever**.
      props: [{kind: machine, spot: wall}, {kind: grate, count: 4, spot: rows}, {kind: lever, spot: wall}]
      details:
        - Hair lifts, then settles, then lifts.
        - The air goes out warmer than it came.
        - There is a slight catch in the breathing.
      notes:
        - "**Bellows:** fungus replaced the leather and then the mule. Tickled, they sneeze: anyone on a grating is thrown 10 ft and takes {hurt} ({dodge} avoids)."
        - "**Lever:** it shuts the air off. In three rounds every fungus nearby lets go its spores in panic, giving {conceal} throughout the room for a minute."
    - name: Gallery of Benefactors
      size: large
      use: hall
      text: Six marble **worthies** have sprouted beards, wigs and extra noses. A central **plinth** bears a seventh figure, made wholly of mould.
      props: [{kind: statue, count: 6, spot: rows}, {kind: plinth, spot: middle}]
      details:
        - Stone flakes tick onto the floor.
        - The air is damp as a flannel.
        - A soft wig slides, and plops.
      notes:
        - "**Worthies:** each gives {cover}. The beards peel off and will take root on any chin, convincingly, for a week."
        - "**Plinth:** the mould sculpts whoever stands beside it, so unflatteringly that a foe must pass {resist} or lose a round smashing the likeness."
    - name: Slime Maze
      size: large
      use: laboratory
      text: Model **mazes** cover two tables, each solved by a vein of slime creeping from a **vat** against the {wall} wall.
      props: [{kind: table, count: 2, spot: rows}, {kind: vat, spot: wall}]
      details:
        - The vat smacks its lips.
        - It smells of cold porridge.
        - A slow pulse ripples through the veins.
      notes:
        - "**Mazes:** one is a model of these halls, too decayed to read. The slime has written its best time in the margin."
        - "**Vat:** fed oats, a handful rides along in a cup and leans towards the shortest way to any room named. After three journeys it wants more oats."
    - name: Catapult Garden
      size: large
      use: training
      text: Four glassy **stalks** along the {wall} wall each balance a cap like a cannonball. Three straw **targets** are badly battered.
      props: [{kind: fungus, count: 4, spot: wall}, {kind: dummy, count: 3, spot: scattered}]
      details:
        - The stalks squeak with pressure.
        - Sticky dew coats the floor.
        - A smell of stables hangs about.
      notes:
        - "**Stalks:** slapped, one fires its cap straight across the room: {maim} to the first creature in line ({dodge} avoids). Each takes a day to reload."
        - "**Targets:** the score is chalked on the nearest: Mushrooms 212, Gardeners 3. It wears a padded apron, which softens one blow by half and then falls apart."
    - name: Ossuary Orchard
      size: large
      use: sepulchre
      text: Four **niches** in the {wall} wall have spilled three heaps of **bones**. Two corner growths have lifted the skulls like fruit.
      props: [{kind: niche, count: 4, spot: wall}, {kind: bones, count: 3, spot: scattered}, {kind: fungus, count: 2, spot: corner}]
      details:
        - Teeth click softly overhead.
        - The air is chalky and sweet.
        - Threads part underfoot like stitches.
      notes:
        - "**Niches:** each gives a grower's name, and the weight of the crop raised on them. The record holder was buried with her prize cup, worth {worth}."
        - "**Bones:** threads have restrung them like puppets. Tug the cord ({spot}) and a skeleton leaps up, drawing one attack from the nearest foe."
    - name: Brewhouse
      size: large
      use: kitchen
      text: "**Froth** from two open vats has climbed to the roof and hardened. Four **barrels** line the {wall} wall, near a hoist."
      props: [{kind: vat, count: 2, spot: rows}, {kind: barrel, count: 4, spot: wall}, {kind: winch, spot: corner}]
      details:
        - The fumes make the head swim.
        - Bubbles tick by the thousand.
        - The air is heavy near the floor.
      notes:
        - "**Froth:** crisp as meringue, and a round's work to tunnel through. Bad air lies under it: anyone knocked flat in this room suffers {bane} ({endure} resists)."
        - "**Barrels:** toadstool stout. A pint makes the drinker a foot taller until bedtime, and gives {boon}. A second pint reverses it."
    - name: Harvest Chapel
      size: large
      use: shrine
      text: Two pews face an **altar** on the {wall} wall. Two corner growths have reached across and wrapped the hanging **bell** in felt.
      props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: middle}, {kind: fungus, count: 2, spot: corner}]
      details:
        - Silence presses on the ears.
        - Incense has gone mouldy in the air.
        - The kneelers squelch.
      notes:
        - "**Altar:** carved with the growers' grace: \"For what is about to receive us.\" Burying any food in its soil restores {heal}, once each."
        - "**Bell:** the fungus hates it. Stripped (a round's work) and rung, it makes every growth flinch, and the floor throws all others flat ({balance} avoids); {noise}."
    - name: Court of the Great Cap
      size: large
      use: throne
      text: A **throne** stands against the {wall} wall under a living canopy. Four toadstools bow along a **carpet** that has taken root.
      props: [{kind: throne, spot: wall}, {kind: fungus, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - Spores fall like slow, warm snow.
        - The gills overhead riffle and sigh.
        - It smells of damp velvet.
      notes:
        - "**Throne:** the threads mistake any sitter for their master. One command, then they know better: a toadstool butts an adjacent creature for {maim} ({dodge} avoids)."
        - "**Carpet:** it passes anything lying on it towards the throne, 10 ft a round. Under the seat it has collected buttons, teeth and coins worth {worth}."
    - name: Ant Farm
      size: small
      use: menagerie
      text: A papery **mound** rises from the floor, abandoned. Behind a **pane** in the {wall} wall run miles of tiny galleries.
      props: [{kind: nest, spot: middle}, {kind: mural, spot: wall}]
      details:
        - A sharp, lemony smell stings the nose.
        - Shins tickle, though nothing is there.
        - The mound whistles in the draught.
      notes:
        - "**Mound:** the growers learned their trade from ants, and paid them in sugar. The ants threw out anything inedible, including ({search}) every button, tooth and thimble lost here."
        - "**Pane:** the galleries copy these halls, with improvements. Near the bottom stands a crumb-sized statue of a gardener, with a crumb-sized rude inscription."
    - name: Splinter Store
      size: small
      use: workshop
      text: Iron-hard **brackets**, round as shields, fill a rack on the {wall} wall. A keg of **rot** sits in the corner.
      props: [{kind: rack, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - It smells like a wet woodpile.
        - The brackets knock together like clogs.
        - Crumbs of timber turn to powder underfoot.
      notes:
        - "**Brackets:** grown on their straps. One serves as a shield and heals its dents overnight, but must be watered. Left on a table, it takes hold."
        - "**Rot:** bred for clearing stumps. A smear turns a yard of wood to cake in one round, be it bar, bow or shield. Three smears remain."
