liquid-lore:
  title: What Each Liquid Does
  origin: original
  entries:
    Mercury: {name: quicksilver, prop: foul-water, rule: "a flaskful sells for {worth}. Stirring it raises fumes: {endure} or {bane}."}
    Acid: {name: acid, prop: foul-water, rule: "a touch deals {hurt}. It can be carried in glass, and eats through a lock in ten minutes."}
    Alcohol: {name: raw spirit, prop: water, rule: "it leaks from a buried cask. A swig gives +2 against fear and -1 to hit for an hour. Lit, it deals 1d4 fire damage."}
    Magma: {name: molten rock, prop: lava, rule: "a touch deals 2d6 fire damage, and falling in deals 10d6."}
    Blood: {name: blood, prop: foul-water, rule: "it never dries. Whoever treads in it can be tracked without a roll."}
    Oil: {name: oil, prop: foul-water, rule: "{balance} or fall. Lit, it burns for a minute and deals 1d6 fire damage a round."}
    Poison: {name: bitter water, prop: foul-water, rule: "poison. Whoever drinks takes 1d4 Constitution damage ({endure} negates). {nature} knows the smell."}
    Liquid Metal: {name: molten lead, prop: lava, rule: "kept hot from below. A flung ladleful deals {hurt}."}
    Tar: {name: tar, prop: foul-water, rule: "whoever steps in is {held} ({force} pulls free)."}
    Mud/Quicksand: {name: mud, prop: foul-water, rule: "waist deep where it gathers. Whoever steps in is stuck until hauled out ({force})."}
    Water: {name: water, prop: water, rule: "cold, and safe to drink. Where it gathers, wading is at {slow}."}

liquid-sights:
  title: Liquids, as Read Aloud
  origin: original
  entries:
    pool: ["A hollow in the floor brims with **{liquid}**.", "A still pool of **{liquid}** lies to one side.", "Someone has ringed a pool of **{liquid}** with stones.", "A worn basin in the floor holds **{liquid}**.", "A plank lies half sunk in a pool of **{liquid}**.", "The floor has sagged and filled with **{liquid}**.", "Old tracks go round a pool of **{liquid}**.", "A kidney-shaped pool of **{liquid}** lies very still. (wry)", "Tide marks ring a shrinking pool of **{liquid}**.", "A measuring stick stands in a pool of **{liquid}**.", "Grit drops from the roof into a pool of **{liquid}**.", "Someone dug here, and struck **{liquid}**.", "A low bank of clay holds back a pool of **{liquid}**.", "A crust has formed round a pool of **{liquid}**.", "A giant's footprint has filled with **{liquid}**.", "A chipped dipper lies beside a pool of **{liquid}**."]
    flowing: ["A runnel of **{liquid}** creeps from crack to crack.", "The floor weeps **{liquid}** in one place.", "A thread of **{liquid}** falls from above and drains away.", "A slow spring of **{liquid}** wells up and sinks again.", "A gutter worn in the floor carries **{liquid}**.", "A rag stuffed in the wall fails to stop the **{liquid}**.", "A trickle of **{liquid}** has carved itself a tiny gorge.", "A split pipe dribbles **{liquid}** onto the floor.", "A toy dam has been overrun by **{liquid}**. (wry)", "A crack gulps and brings up **{liquid}**.", "A ribbon of **{liquid}** winds off under the wall.", "Beads of **{liquid}** run down a hanging chain.", "A spout cut like a fish lets out **{liquid}**.", "An eddy of **{liquid}** circles a hole in the floor.", "A sheet of **{liquid}** slides down one wall.", "Two trickles of **{liquid}** meet and go on together.", "A stepping stone divides a rill of **{liquid}**.", "An overflowing pot was left to catch the **{liquid}**."]

wonder-sights:
  title: Magical Pools, as Read Aloud
  origin: original
  rows:
    - A **pool** of {liquid} reflects a different roof.
    - Rings spread inward across a **pool** of {liquid}.
    - A **pool** of {liquid} lies at a distinct slant.
    - Drops rise from a **pool** of {liquid} and vanish overhead.
    - A **pool** of {liquid} chimes at every footstep.
    - Stars show in a **pool** of {liquid}.
    - A **pool** of {liquid} turns slowly against the draught.
    - Reflections in a **pool** of {liquid} are all a little younger.
    - A **pool** of {liquid} is perfectly square.
    - A **pool** of {liquid} bulges towards each visitor.
    - Snow is falling inside a **pool** of {liquid}.
    - A **pool** of {liquid} hums one low note.
    - Letters form and melt on a **pool** of {liquid}.
    - A **pool** of {liquid} rises and falls like a sleeper.

activations:
  title: What Wakes a Wonder
  origin: original
  note: Each says what is written beside it, then what must be done.
  entries:
    None: ["It answers the first to come within 5 ft"]
    Spell: ["Scratched beside it is SHOW ME YOUR ART. It answers whoever casts any spell at it"]
    Condition:
      - Scratched beside it is NOT WHILE YOU ARE LOOKING. It answers whoever touches it in total darkness
      - Scratched beside it is COME IN PEACE. It answers whoever touches it unarmed
      - Scratched beside it is TELL ME SOMETHING NEW. It answers whoever tells it a secret
    Bathing: ["Scratched beside it is COME CLEAN. It answers whoever washes in or before it, and doing so is safe"]
    Offering (Magic): ["Scratched beside it is LIKE FOR LIKE. It answers whoever gives it a potion, scroll or other magic item, which vanishes"]
    Offering (Money): ["Scratched beside it is NOTHING FOR NOTHING. It answers whoever gives it {gp:10}, which vanishes"]

wonder-effects:
  title: What a Wonder Does
  origin: original
  entries:
    Wish: ["one wish, spoken at once, will raise a dead friend, heal the whole party, or carry it anywhere"]
    Removal: ["they lose 2 points of their best ability ({resist} negates) until they bring it a gift worth {gp:100}"]
    Negation: ["they cannot be healed by magic for 2d4 days ({resist} negates)", "they lose their best skill's ranks for 2d4 days ({resist} negates)", "no poison or disease can touch them for 2d4 days, and no potion either"]
    Cursed: ["they are cursed ({resist} negates) to -2 on saves until they next see the sun", "they are cursed ({resist} negates) to jingle when they move, at -10 on Move Silently, for a week (wry)", "they are cursed ({resist} negates) to say aloud whatever they plan, for a day"]
    Empowering: ["they gain +1 on attacks for a day", "they gain +6 on Move Silently and Hide for a day", "they gain +2 AC until they next sleep", "they see 60 ft in the dark for a week"]
    Bestowing: ["they gain 1 hit point for ever", "they can speak with rats for ever", "they gain +1 on Fort saves for ever"]
    Teleport: ["they vanish and reappear {destination}"]
    Money: ["it gives up the coins listed below"]
    Treasure: ["it gives up the treasure listed below"]
    Transformation: ["they become a talking toad for an hour ({endure} negates) (wry)", "they turn to stone for ten minutes ({endure} negates), and wake fully healed"]

artwork:
  title: Artwork
  origin: original
  rows:
    - {text: "Painted **hunters** flee a deer across the {wall} wall. (wry)", props: [{kind: mural}], notes: ["**Hunters:** the deer's eye is a garnet ({worth})."]}
    - {text: A headless **statue** holds out its hat. (wry), props: [{kind: statue}], notes: ["**Statue:** toppled ({force}), it deals {hurt} to one square."]}
    - {text: "Hundreds of **handprints** climb the {wall} wall.", props: [{kind: mural}], notes: ["**Handprints:** the highest marks a ledge ({climb}) with a bone flute on it ({worth})."]}
    - {text: A stone **dog** waits with one ear up. (wry), props: [{kind: statue}], notes: ["**Dog:** its collar ({worth}) unbuckles for anyone who pats it first."]}
    - {text: "A mouldy **hanging** shows a feast on the {wall} wall.", props: [{kind: tapestry}], notes: ["**Hanging:** pulled down on a foe, it blinds for a round ({dodge} avoids)."]}
    - {text: "A carved **calendar** on the {wall} wall has thirteen months.", props: [{kind: mural}], notes: ["**Calendar:** {lore} reads the day on which this place was abandoned. It is today's date."]}
    - {text: Two stone **wrestlers** are locked in a hold., props: [{kind: statue}], notes: ["**Wrestlers:** a minute's study gives +2 on the next grapple check."]}
    - {text: "A **portrait** on the {wall} wall has been given a moustache. (wry)", props: [{kind: mural}], notes: ["**Portrait:** the founder. Whoever cleans it gains {boon}."]}
    - {text: A tall **vase** is painted with a shipwreck., props: [{kind: urn, spot: corner}], notes: ["**Vase:** worth {worth} whole. It weighs 30 lb and breaks if its bearer is hit."]}
    - {text: A half-carved **figure** struggles out of a boulder., props: [{kind: statue}], notes: ["**Figure:** gives {cover}. The sculptor's chisel is still in it."]}
    - {text: "Shells pressed into the {wall} wall form a **spiral**.", props: [{kind: mural}], notes: ["**Spiral:** the middle shell holds a pearl ({worth}); {search}."]}
    - {text: A wooden **heron** stands on one leg., props: [{kind: statue}], notes: ["**Heron:** it nods, clacking, whenever anything moves within 30 ft. Nobody here can be surprised."]}
    - {text: "Carved **dancers** caper along the {wall} wall.", props: [{kind: mural}], notes: ["**Dancers:** copying the steps ({balance}) gives +2 on Reflex saves for an hour."]}
    - {text: A **bust** on a pedestal wears a real scarf. (wry), props: [{kind: plinth}], notes: ["**Bust:** the scarf hides a silver chain ({worth})."]}
    - {text: "A scratched **comet** streaks across the {wall} wall.", props: [{kind: mural}], notes: ["**Comet:** its head is a lump of sky iron ({worth}), which tugs at buckles."]}
    - {text: A clay **mother** cradles an empty space., props: [{kind: statue}], notes: ["**Mother:** anything laid in her arms is clean and dry a minute later."]}
    - {text: "A painted **ship** sails along the {wall} wall, upside down. (wry)", props: [{kind: mural}], notes: ["**Ship:** a sailor in the rigging points at a crevice that holds {worth}."]}
    - {text: "A stone **king** has been re-carved as a stone queen. (wry)", props: [{kind: statue}], notes: ["**King:** {lore} knows both. A collector would pay {worth} for the crown."]}
    - {text: "A **totem** of stacked frogs grins from top to bottom. (wry)", props: [{kind: statue}], notes: ["**Totem:** it can be climbed, and is {high}."]}
    - {text: "Charcoal **horses** gallop over the {wall} wall.", props: [{kind: mural}], notes: ["**Horses:** in moving light they run. Watching for a minute gives +10 ft speed for ten more."]}
    - {text: "A **mask** as tall as a man leans on the {wall} wall.", props: [{kind: statue}], notes: ["**Mask:** one person can hide behind it. A voice through it has +4 on Intimidate."]}
    - {text: "A woven **map** of no known country covers the {wall} wall.", props: [{kind: tapestry}], notes: ["**Map:** its rivers are silver thread ({worth}), and take ten minutes to unpick."]}
    - {text: "A bronze **hare** crouches, its nose rubbed bright.", props: [{kind: plinth}], notes: ["**Hare:** the first to rub it has +2 on the next initiative roll."]}
    - {text: "A family **tree** spreads over the {wall} wall, much pruned. (wry)", props: [{kind: mural}], notes: ["**Tree:** {decipher} finds an ancestor of {patron}, who would pay {worth} to have it chiselled off."]}
    - {text: "Wind **chimes** of bone hang by the {wall} wall.", props: [{kind: chains}], notes: ["**Chimes:** brushing past rattles them ({noise}) unless someone holds them still."]}
    - {text: "A **sundial** has been set up where no sun comes.", props: [{kind: plinth}], notes: ["**Sundial:** it casts a shadow all the same, and keeps good time."]}
    - {text: "A stone **wrestler** crouches, one hand held out.", props: [{kind: statue}], notes: ["**Wrestler:** forcing the hand down ({force}) opens the belt, which holds {worth}."]}
    - {text: "A painted **crowd** points and laughs from the {wall} wall. (wry)", props: [{kind: mural}], notes: ["**Crowd:** one child points elsewhere, at a chink that holds {worth}."]}
    - {text: "A plaster **lion** was modelled from hearsay. (wry)", props: [{kind: statue}], notes: ["**Lion:** gives {cover} until the first hit shatters it."]}
    - {text: "Dozens of **handprints** climb the {wall} wall.", props: [{kind: mural}], notes: ["**Handprints:** each marks a good hold: +4 on Climb here."]}
    - {text: "An embroidered **battle** on the {wall} wall stops halfway.", props: [{kind: tapestry}], notes: ["**Battle:** the needle is still in it, and is gold ({worth})."]}
    - {text: "A **bust** has been turned to face the corner. (wry)", props: [{kind: plinth}], notes: ["**Bust:** whoever turns it back is sneered at: {bane} ({resist} negates)."]}
    - {text: "Shells are set in a great **spiral** on the {wall} wall.", props: [{kind: mural}], notes: ["**Spiral:** {search} finds that the centre is a pearl ({worth})."]}
    - {text: "A wooden **saint** bristles with hammered nails.", props: [{kind: statue}], notes: ["**Saint:** the first to add a nail is healed {heal}. It is not quiet ({noise})."]}
    - {text: "A stone **sleeper** has been given a real blanket. (wry)", props: [{kind: statue}], notes: ["**Sleeper:** the first to tuck it in has {boon}."]}
    - {text: "Painted **skeletons** dance along the {wall} wall.", props: [{kind: mural}], notes: ["**Skeletons:** as many as the party, and the same heights. It is chance."]}
    - {text: "A clay **goose** stretches its neck at all comers. (wry)", props: [{kind: plinth}], notes: ["**Goose:** lifted, it honks ({noise}). It is a money box, with {worth}."]}
    - {text: "A quilt of captured **flags** hangs on the {wall} wall.", props: [{kind: tapestry}], notes: ["**Flags:** {lore} picks out that of {town}, which would pay {worth} for it."]}
    - {text: "Half a **dancer** has been freed from a block.", props: [{kind: statue}], notes: ["**Dancer:** the block gives {cover}. A good chisel is still stuck in it."]}
    - {text: "A painted **archway** on the {wall} wall has a dent in it. (wry)", props: [{kind: mural}], notes: ["**Archway:** only paint. Anything that flees in panic runs into it: {hurt}."]}
    - {text: "A **tower** of balanced pebbles stands chest high.", props: [{kind: plinth}], notes: ["**Tower:** it falls if anyone runs or fights beside it ({noise})."]}
    - {text: "A felt **moon** and stars hang on the {wall} wall.", props: [{kind: tapestry}], notes: ["**Moon:** {nature} sees that the stars are tonight's. Pulled down, it is a warm cloak."]}
    - {text: "An iron **heron** stands on one rusty leg.", props: [{kind: statue}], notes: ["**Heron:** a push ({force}) topples it beak first on a neighbour: {hurt}."]}
    - {text: "A **portrait** on the {wall} wall has gained a moustache. (wry)", props: [{kind: mural}], notes: ["**Portrait:** the first to clean it is winked at, and has {boon}."]}
    - {text: "Three stone **monkeys** share one pair of hands. (wry)", props: [{kind: statue}], notes: ["**Monkeys:** {tinker} parts the hands, which hold {worth}."]}
    - {text: "A carved **maze** covers a yard of the {wall} wall.", props: [{kind: mural}], notes: ["**Maze:** tracing it takes five minutes. The middle is a lid over {worth}."]}
    - {text: "A **model** of a cottage is perfect to the last slate. (wry)", props: [{kind: plinth}], notes: ["**Model:** somebody was homesick. Under the doormat is a key a quarter of an inch long."]}
    - {text: "A painted **window** on the {wall} wall shows a summer day.", props: [{kind: mural}], notes: ["**Window:** ten minutes beside it ends any fear."]}
    - {text: "A wicker **giant** sits with its knees drawn up.", props: [{kind: statue}], notes: ["**Giant:** lit, it blazes for a minute and deals {hurt} to anyone beside it."]}
    - {text: "A row of clay **faces** on the {wall} wall goes from joy to rage.", props: [{kind: mural}], notes: ["**Faces:** the calm one comes away, and has a purse ({worth}) behind it."]}
    - {text: "A marble **foot** is all that arrived of some colossus. (wry)", props: [{kind: plinth}], notes: ["**Foot:** gives {cover}. The delivery note is still tied to a toe."]}

litter:
  title: Litter and Debris
  origin: original
  rows:
    - Spent torches lie about like dropped skittles. (wry)
    - Nutshells crackle underfoot.
    - A broken spear has been used as a toasting fork. (wry)
    - Someone has abandoned a game of knucklebones.
    - Potsherds have been kicked against one wall.
    - A boot lies here with its sole gaping.
    - Feathers have settled in every crevice.
    - Fish bones lie in one tidy heap.
    - A snapped bowstring curls on the floor.
    - Candle ends stud the ground.
    - A burst sack has sprouted and died.
    - Old bandages lie in a stiff tangle.
    - Scraps of a torn-up map are too small to matter.
    - A cartwheel leans here with no cart.
    - Eggshells show that someone breakfasted here. (wry)
    - A child's mitten has been stuck on a nail.
    - Hair clippings surround a clean square of floor. (wry)
    - A ladle has been trodden flat.
    - A belt lies here with three new holes cut in it. (wry)
    - Whittled shavings lie round an unfinished duck. (wry)
    - A playing card has been torn in four.
    - A mule has left one shoe. (wry)
    - Onion skins skitter along in the draught.
    - A kettle has boiled dry and been kicked. (wry)
    - Somebody's false beard lies like a dead rat. (wry)
    - A sock has been darned until it gave up. (wry)
    - Broken lockpicks lie in order of size. (wry)
    - A sling stone has flattened itself on the wall.
    - A crust has gone hard enough to drive nails.
    - Unravelled wool leads a little way and stops.
    - A fiddle's neck lies here without its fiddle. (wry)
    - Snail shells lie smashed round one stone.
    - A shopping list gets as far as rope. (wry)
    - A pulled tooth still has its string on. (wry)
    - A hat has been sat on and disowned. (wry)
    - A mousetrap has caught a smaller mousetrap. (wry)
    - Chalk has been worn down to crumbs.
    - A tent peg has been bent on the hard floor.
    - A love letter has been used to wrap dripping. (wry)
    - Burnt porridge has been dumped, pot and all. (wry)
    - A crutch has been left behind, hopefully. (wry)
    - Buttons lie where a coat was seized.
    - A wineskin has been slit and licked clean.
    - Spectacles lie here with both lenses starred.
    - Rusted mail has shed its rings everywhere.
    - A mule's skeleton still wears its nosebag.
    - Whittled shavings surround a place to sit.
    - A split bucket lies on its side.
    - Playing cards are trodden into the dirt.
    - Apple cores mark a long wait.
    - Bent nails lie where someone lost patience.
    - A shed snakeskin drapes a stone.
    - The ashes of a very small fire remain.
    - A wig lies here like a dead animal. (wry)
    - A glove points the way it fell.
    - Cherry stones have been spat at a mark. (wry)
    - A snapped key lies beside a snapped knife.
    - Orange peel has dried in one long curl.
    - Half a horseshoe has been no luck to anyone. (wry)
    - Burnt matchwood surrounds one unlit candle stub.
    - A broken comb is full of coarse hair.
    - A child's wooden sword has been trodden on.
    - Sealing wax lies in crumbs.
    - A saucepan has been beaten into a poor helmet. (wry)
    - Toenail parings lie in a disturbing heap. (wry)
    - A burst waterskin has curled like a leaf.
    - Chicken feet have been left in a row. (wry)
    - An arrow has been broken and thrown down.
    - Someone has sharpened a great many sticks. (wry)
    - A torn sleeve is caught on the stone.
    - A cheese rind has defeated the mice. (wry)
    - Beads from a snapped necklace fill the cracks.
    - A crutch has been left behind at speed. (wry)
    - A stove-in drum lies on its side.
    - Wisps of packing straw lead nowhere.
    - A shield has been used as a dinner plate. (wry)
    - An ink bottle has bled dry on the floor.
    - A fishing float lies far from any river.
    - Half a pair of shears is rusting here.
    - A lost tooth has been trodden into the dirt.
    - Rope ends show that someone was untied.
    - Owl pellets lie under a ledge.
    - A clay pipe lies in five pieces.
    - A sock has been darned and abandoned. (wry)
    - Corks lie where they landed.
    - A doll's arm pokes from the grit.
    - Beetle wings lie about like spilt sequins.
    - A bent spoon has been used for digging.
    - Mussel shells have been sucked clean.
    - A torn hood still has its feather.
    - Someone emptied their pockets of pebbles here. (wry)
    - A lute's neck trails its strings.
    - A wax tablet has been rubbed smooth in temper.
    - A dead torch stands in a dead boot.
    - Broken lantern glass grits underfoot.

useful-objects:
  title: Functional Objects
  origin: original
  note: Each is an entry of d20/gear.
  entries:
    crowbar: a **crowbar**
    hemp-rope: a coil of **rope**
    hooded-lantern: an unlit **lantern**
    grappling-hook: a **grapnel**
    spade: a **spade**
    manacles: a pair of **manacles**
    mirror: a shaving **mirror**
    oil: a stoppered **flask**
    whistle: a tin **whistle**
    caltrops: a spiky little **bag**
    chalk: a stick of **chalk**
    hammer: a **hammer**
    blanket: a folded **blanket**
    healers-kit: a surgeon's **satchel**
    hourglass: an **hourglass**
    sunrod: a gilt-tipped **rod**
    antitoxin: a labelled **phial**
    holy-water: a pilgrim's **bottle**
    block-and-tackle: a **pulley**
    tanglefoot-bag: a sticky leather **bladder**
    thunderstone: a humming **pebble**
    thieves-tools: a roll of **picks**
    whetstone: a **whetstone**
    waterskin: a plump **waterskin**

object-places:
  title: How an Object Is Found
  origin: original
  rows:
    - "{thing} is wedged in a crack."
    - "{thing} hangs from a spike."
    - Someone put down {thing} and never came back.
    - A skeletal hand still holds {thing}.
    - "{thing} pokes out of the grit."
    - Spiders have tied {thing} to the wall.
    - "{thing} has been left on a ledge, with a flower."
    - Rats have dragged {thing} halfway into a hole.
    - "{thing} lies at the end of some running footprints."
    - A flat stone fails to hide {thing}.
    - "{thing} has fallen from a split pack."
    - A chalk ring has been drawn round {thing}.
    - "{thing} bears a tag reading NOT YOURS. (wry)"
    - "{thing} dangles overhead on a bootlace."
    - An upturned helmet holds {thing}.
    - "{thing} was the stake in an unfinished game."
    - "{thing} has been wrapped in a shirt against the damp."
    - A toad sits guard on {thing}. (wry)

containers:
  title: Where Treasure Is Kept
  origin: original
  rows:
    - {text: "A squat **strongbox** is chained by the {wall} wall.", props: [{kind: chest}]}
    - {text: "A sea **chest** by the {wall} wall has lost its handles.", props: [{kind: chest}]}
    - {text: "A **coffer** by the {wall} wall is carved with keys.", props: [{kind: chest}]}
    - {text: "A hide-covered **trunk** is going bald by the {wall} wall. (wry)", props: [{kind: chest}]}
    - {text: "An iron-lidded **urn** stands by the {wall} wall.", props: [{kind: urn}]}
    - {text: "A hasped **crate** by the {wall} wall is marked TURNIPS. (wry)", props: [{kind: crate}]}
    - {text: "A **casket** sits on two stones by the {wall} wall.", props: [{kind: chest}]}
    - {text: "A **keg** by the {wall} wall has a keyhole.", props: [{kind: barrel}]}
    - {text: "A dented **locker** leans on the {wall} wall.", props: [{kind: chest}]}
    - {text: "A painted dowry **chest** stands by the {wall} wall.", props: [{kind: chest}]}
    - {text: "A paymaster's **box** is stapled to the {wall} wall.", props: [{kind: chest}]}
    - {text: "A **churn** by the {wall} wall has been fitted with a hasp.", props: [{kind: barrel}]}
    - {text: "A **case** shaped for a harp leans on the {wall} wall.", props: [{kind: chest}]}
    - {text: "A tarred **hamper** by the {wall} wall is strapped with iron.", props: [{kind: crate}]}
    - {text: "A scorched **coffer** by the {wall} wall has survived something. (wry)", props: [{kind: chest}]}
    - {text: "A bishop's travelling **trunk** has ended up by the {wall} wall.", props: [{kind: chest}]}
    - {text: "A copper **canister** stands waist high by the {wall} wall.", props: [{kind: urn}]}
    - {text: "A **chest** by the {wall} wall has been used as a chopping block.", props: [{kind: chest}]}
    - {text: "An alms **box** by the {wall} wall has been much enlarged.", props: [{kind: chest}]}
    - {text: "A **toolbox** by the {wall} wall is too clean for tools. (wry)", props: [{kind: chest}]}
    - {text: "A turtle-shell **casket** squats by the {wall} wall.", props: [{kind: chest}]}
    - {text: A lead **box** has sunk a little into the floor.}

heaps:
  title: Treasure That Lies Loose
  origin: original
  rows:
    - Something glints in a **drift** of dust.
    - A rotted **pack** has spilt what it held.
    - A skeleton lies curled around a **bundle**.
    - Someone was counting a **heap** here, and stopped.
    - A knotted **cloak** bulges and clinks.
    - A pack rat's **midden** sparkles oddly.
    - A burst **saddlebag** lies where it was dragged.
    - A stuffed **boot** stands by itself, and leans heavily. (wry)
    - An upturned **shield** has been used as a tray.
    - A knotted **tablecloth** has been dropped in flight.
    - A shallow **hole** was never filled in.
    - A **wheelbarrow** has tipped out its load. (wry)
