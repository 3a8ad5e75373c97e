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
    Mud/Quicksand: {name: mud, prop: foul-water, rule: "waist deep. Whoever steps in is stuck until hauled out ({force})."}
    Water: {name: water, prop: water, rule: "cold, and safe to drink. Wading is at {slow}."}

liquid-sights:
  title: Liquids, as Read Aloud
  origin: original
  entries:
    pool: ["A hollow in the floor brims with **{liquid}**.", "A still pool of **{liquid}** lies to one side.", "Someone has ringed a pool of **{liquid}** with stones.", "A worn basin in the floor holds **{liquid}**."]
    flowing: ["A runnel of **{liquid}** creeps from crack to crack.", "The floor weeps **{liquid}** in one place.", "A thread of **{liquid}** falls from above and drains away.", "A slow spring of **{liquid}** wells up and sinks again.", "A gutter worn in the floor carries **{liquid}**."]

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

activations:
  title: What Wakes a Wonder
  origin: original
  note: Each says what is written beside it, then what must be done.
  entries:
    None: ["It works on the first to come within 5 ft"]
    Spell: ["Scratched beside it is SHOW ME YOUR ART. It works on whoever casts any spell at it"]
    Condition:
      - Scratched beside it is NOT WHILE YOU ARE LOOKING. It works on whoever touches it in total darkness
      - Scratched beside it is COME IN PEACE. It works on whoever touches it unarmed
      - Scratched beside it is TELL ME SOMETHING NEW. It works on whoever tells it a secret
    Bathing: ["Scratched beside it is COME CLEAN. It works on whoever washes in or before it, and doing so is safe"]
    Offering (Magic): ["Scratched beside it is LIKE FOR LIKE. It works on whoever gives it a potion, scroll or other magic item, which vanishes"]
    Offering (Money): ["Scratched beside it is NOTHING FOR NOTHING. It works on whoever gives it {gp:10}, which vanishes"]

wonder-effects:
  title: What a Wonder Does
  origin: original
  entries:
    Wish: ["one wish, spoken at once, will raise a dead friend, heal the whole party, or carry it anywhere"]
    Removal: ["they lose 2 points of their best ability ({resist} negates) until they bring it a gift worth {gp:100}"]
    Negation: ["they cannot be healed by magic for 2d4 days ({resist} negates)", "they lose their best skill's ranks for 2d4 days ({resist} negates)", "no poison or disease can touch them for 2d4 days, and no potion either"]
    Cursed: ["they are cursed ({resist} negates) to -2 on saves until they next see the sun", "they are cursed ({resist} negates) to jingle when they move, at -10 on Move Silently, for a week", "they are cursed ({resist} negates) to say aloud whatever they plan, for a day"]
    Empowering: ["they gain +1 on attacks for a day", "they gain +6 on Move Silently and Hide for a day", "they gain +2 AC until they next sleep", "they see 60 ft in the dark for a week"]
    Bestowing: ["they gain 1 hit point for ever", "they can speak with rats for ever", "they gain +1 on Fort saves for ever"]
    Teleport: ["they vanish and reappear {destination}"]
    Money: ["it gives up the coins listed below"]
    Treasure: ["it gives up the treasure listed below"]
    Transformation: ["they become a talking toad for an hour ({endure} negates)", "they turn to stone for ten minutes ({endure} negates), and wake fully healed"]

artwork:
  title: Artwork
  origin: original
  rows:
    - {text: "Painted **hunters** flee a deer across the {wall} wall.", props: [{kind: mural}], notes: ["**Hunters:** the deer's eye is a garnet ({worth})."]}
    - {text: A headless **statue** holds out its hat., props: [{kind: statue}], notes: ["**Statue:** toppled ({force}), it deals {hurt} to one square."]}
    - {text: "Hundreds of **handprints** climb the {wall} wall.", props: [{kind: mural}], notes: ["**Handprints:** the highest marks a ledge ({climb}) with a bone flute on it ({worth})."]}
    - {text: A stone **dog** waits with one ear up., props: [{kind: statue}], notes: ["**Dog:** its collar ({worth}) unbuckles for anyone who pats it first."]}
    - {text: "A mouldy **hanging** shows a feast on the {wall} wall.", props: [{kind: tapestry}], notes: ["**Hanging:** pulled down on a foe, it blinds for a round ({dodge} avoids)."]}
    - {text: "A carved **calendar** on the {wall} wall has thirteen months.", props: [{kind: mural}], notes: ["**Calendar:** {lore} reads the day on which this place was abandoned. It is today's date."]}
    - {text: Two stone **wrestlers** are locked in a hold., props: [{kind: statue}], notes: ["**Wrestlers:** a minute's study gives +2 on the next grapple check."]}
    - {text: "A **portrait** on the {wall} wall has been given a moustache.", props: [{kind: mural}], notes: ["**Portrait:** the founder. Whoever cleans it gains {boon}."]}
    - {text: A tall **vase** is painted with a shipwreck., props: [{kind: urn, spot: corner}], notes: ["**Vase:** worth {worth} whole. It weighs 30 lb and breaks if its bearer is hit."]}
    - {text: A half-carved **figure** struggles out of a boulder., props: [{kind: statue}], notes: ["**Figure:** gives {cover}. The sculptor's chisel is still in it."]}
    - {text: "Shells pressed into the {wall} wall form a **spiral**.", props: [{kind: mural}], notes: ["**Spiral:** the middle shell holds a pearl ({worth}); {search}."]}
    - {text: A wooden **heron** stands on one leg., props: [{kind: statue}], notes: ["**Heron:** it nods, clacking, whenever anything moves within 30 ft. Nobody here can be surprised."]}
    - {text: "Carved **dancers** caper along the {wall} wall.", props: [{kind: mural}], notes: ["**Dancers:** copying the steps ({balance}) gives +2 on Reflex saves for an hour."]}
    - {text: A **bust** on a pedestal wears a real scarf., props: [{kind: plinth}], notes: ["**Bust:** the scarf hides a silver chain ({worth})."]}
    - {text: "A scratched **comet** streaks across the {wall} wall.", props: [{kind: mural}], notes: ["**Comet:** its head is a lump of sky iron ({worth}), which tugs at buckles."]}
    - {text: A clay **mother** cradles an empty space., props: [{kind: statue}], notes: ["**Mother:** anything laid in her arms is clean and dry a minute later."]}

litter:
  title: Litter and Debris
  origin: original
  rows:
    - Spent torches lie about like dropped skittles.
    - Nutshells crackle underfoot.
    - A broken spear has been used as a toasting fork.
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
    - Eggshells show that someone breakfasted here.
    - Rusted mail has shed its rings everywhere.
    - A mule's skeleton still wears its nosebag.
    - Whittled shavings surround a place to sit.
    - A split bucket lies on its side.
    - Playing cards are trodden into the dirt.
    - Apple cores mark a long wait.
    - Bent nails lie where someone lost patience.
    - A shed snakeskin drapes a stone.
    - The ashes of a very small fire remain.
    - A wig lies here like a dead animal.
    - Broken lantern glass grits underfoot.

useful-objects:
  title: Functional Objects
  origin: original
  note: Each is an entry of d20/gear.
  entries:
    crowbar: A **crowbar** is wedged in a crack.
    hemp-rope: A coil of **rope** hangs from a spike.
    hooded-lantern: An unlit **lantern** waits on a stone.
    pole: A long **pole** lies here, notched with use.
    grappling-hook: A **grapnel** has caught on something overhead.
    spade: A **spade** stands upright in the grit.
    manacles: Open **manacles** lie beside a hairpin.
    mirror: A shaving **mirror** is propped at chin height.
    oil: A stoppered **flask** has rolled against the wall.
    whistle: A tin **whistle** dangles on a string.
    caltrops: A spiky little **bag** has been dropped here.
    chalk: A stick of **chalk** lies under half an arrow.
    hammer: A **hammer** lies next to a bent spike.
    blanket: A **blanket** has been folded with great care.
    healers-kit: A surgeon's **satchel** lies unbuckled.
    hourglass: An **hourglass** has only just run out.
    sunrod: A gilt-tipped **rod** pokes from the dirt.
    antitoxin: A **phial** is labelled IN CASE.
    holy-water: A pilgrim's **bottle** hangs from a peg.
    block-and-tackle: A **pulley** lies in a nest of cord.
    tanglefoot-bag: A leather **bladder** oozes at the seam.
    thunderstone: A round **stone** sits in a padded box.

containers:
  title: Where Treasure Is Kept
  origin: original
  rows:
    - {text: "A squat **strongbox** is chained by the {wall} wall.", props: [{kind: chest}]}
    - {text: "A sea **chest** by the {wall} wall has lost its handles.", props: [{kind: chest}]}
    - {text: "A **coffer** by the {wall} wall is carved with keys.", props: [{kind: chest}]}
    - {text: "A hide-covered **trunk** is going bald by the {wall} wall.", props: [{kind: chest}]}
    - {text: "An iron-lidded **urn** stands by the {wall} wall.", props: [{kind: urn}]}
    - {text: "A hasped **crate** by the {wall} wall is marked TURNIPS.", props: [{kind: crate}]}
    - {text: "A **casket** sits on two stones by the {wall} wall.", props: [{kind: chest}]}
    - {text: "A **keg** by the {wall} wall has a keyhole.", props: [{kind: barrel}]}
    - {text: "A dented **locker** leans on the {wall} wall.", props: [{kind: chest}]}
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
