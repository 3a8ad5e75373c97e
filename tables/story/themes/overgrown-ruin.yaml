themes:
  title: Themes
  origin: original
  entries:
    overgrown-ruin:
      name: Overgrown Ruin
      factions: [fey, gnolls, lycanthropes, giants, dragons]
      floors:
        - The Leaf Litter
        - The Sunken Storeys
        - The Root Halls
        - The Badgers' Parlours
        - The Taproot
        - The Heartwood
      doors:
        - ivy-bound door
        - sprouting oak door
        - moss-padded door
        - root-split door
        - antler-handled door
      fabric: Fine limestone walls lean at all angles, stitched together by roots, and the mosaic floors lie under a quilt of moss and leaves.
      passages:
        - Roots hang through the vault like the ropes of a belfry.
        - A tall window looks out on solid earth and one worm.
        - Last year's leaves lie knee deep, on top of all the other years'.
        - Ivy has pulled the panelling off and is carrying it slowly away.
        - Far overhead, a wood pigeon says the same thing over and over.
        - The floor tilts, and acorns have collected along the lower side.
        - A root has followed the handrail, copying every curl.
        - Deer slots cross a mosaic of hunting dogs.
        - The air smells of wild garlic and wet plaster.
        - Each gust in the treetops makes the walls creak down here.
        - A stone cherub peers from the grip of a root, looking put out.
        - Ferns brush from both sides and leave sleeves soaking.
        - Snail shells lie smashed around a fallen marble nose.
        - Rain from some earlier week is still dripping through.
        - Tufts of coarse hair hang on a broken picture hook.
        - Carved vine leaves and real ones have become hard to tell apart.

overgrown-ruin-premises:
  title: Overgrown Ruin premises
  origin: original
  rows:
    - places:
        - Onecrop Hall
        - the Acorn Lease
        - Tenant's Folly
        - Oakfall Court
        - the Forfeit House
        - Longharvest
      titles:
        - The Acorn Lease
        - One Crop Only
        - Notice to Quit
        - The Landlord Is a Forest
        - Three Hundred Years' Grace
        - A Slow Harvest
        - Vacant Possession
        - The Small Print of the Wood
      built: Sir Joss Harrow leased a glade from the fair folk for the span of one crop, sowed acorns, and built {place} at his leisure.
      fell: Three centuries on, an heir who had not read the lease felled one oak for a dining table, and the landlords took possession overnight.
      scheme: to get hold of the old lease and claim every acre on which its oaks have dropped an acorn
      doom: The wood will take its arrears in land, a field a night, until oaks stand in the market place of {town}.
      approach: The oaks here grow in ploughman's rows, each as thick as a tower. Chimney pots poke from the moss between them. Beside the only stump, which has a notice pinned to it with a thorn, root-bound steps lead down.
      true_rumours:
        - The fair folk admired Sir Joss's trick, and came to his funeral to make sure.
        - For ten generations the family burned only peat.
        - The house sank so gently that the soup was not spilled.
      false_rumours:
        The family was turned into deer.: They were given an hour to pack, and live in town.
        Cutting any twig there is death.: Only the oaks are in the lease.
        The fair folk cheated.: They kept to every word, which is how they get you.
      sanctum:
        name: The Fatal Dining Room
        size: large
        use: dining
        text: A splendid oak **table** stands between two living trunks, on a floor that writhes with **roots**. One dry leaf, covered in writing, lies on it in place of dinner.
        props: [{kind: table, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: chair, spot: corner}]
        details:
          - Sap and beeswax scent the air.
          - The timber groans like a bad conscience.
          - Acorns drop, one at a time.
        notes:
          - "**Table:** the leaf is the lease, good 'while the crop stands' ({decipher}). Stood on end in the earth ({force}), the table buds and renews it. The seal is worth {worth}."
          - "**Roots:** they seize whoever last claimed to own anything: {maim} ({dodge} halves). 'My sword' is enough. Asking a foe whose hall this is seldom fails."
      workings:
        builders: the Harrows
        heart: the fatal table
        flow: the daisy line
        control: the boundary stone
        tool: the stone's iron cap
        hazard: the bailiff root
        upset: turned the boundary stone
        remedy: turn the stone back
        trouble: The line of daisies that marks the wood's share has swung out across the house and the fields, and roots are seizing all that lies behind it.
        symptom: A line of daisies is crossing the parish, and whatever it passes has an oak in it by morning.
        loss: their cabbage plots are now on the wood's side, and have been seized to the last leaf
        gain: every field that the wood takes will go to whoever holds the lease
        work: copy the Harrow signature on to an oak leaf without tearing it
        lure: three hundred years of acorns
        cure: "Turn the boundary stone back ({control-room}) so that the dining room may be entered lawfully, then stand the table on end in the earth ({heart-room})."
        cured: the stone is true and the table is in leaf
        locals: cabbage growers
        zones: [The Tenant's End, The Disputed Rooms, The Landlord's Side]
        keeper:
          names: [Fenn Wicket, Old Lathom, Barnaby Rood, Mr Quitt]
          pronoun: he
          title: the Harrows' last steward
          look: a mossy old man in a borrowed coat
          saying: Nothing here is mine, not even the cough. You would do well to talk the same way.
          gift: {name: the Steward's Chain, power: "laid in a ring, it makes the ground inside its owner's until dawn; nothing that grows, and nothing fey, can cross unasked"}
        control_room:
          name: The Mere Stone
          door: Stone grates a little, like a tooth.
          use: other
          text: A waist-high **stone** stands askew in a ring of scraped earth. Daisies run from its pointed side, straight through the wall. Its top is cut to a bare **square**.
          props: [{kind: plinth, spot: middle}, {kind: plant, count: 2, spot: scattered}]
          notes:
            - "**Stone:** the line goes where it points. Set true, it gives the house back, and the roots let go ({lesson-room}). But the line sweeps the rooms as it swings, and each character loses one loose possession to it, which turns up in {heart-room}."
            - "**Square:** the iron cap, which has handles, is in {tool-room}. Bare hands can turn the stone with {force}, if an iron blade is first driven in beside it and left there for good."
        lesson:
          name: The Boot Hall
          door: A rummaging, and a drawer being tipped out.
          use: storage
          text: A line of **daisies** crosses the floor. On this side all is dusty and whole. On the other, a **root** is tying a leaf to a boot.
          props: [{kind: plant, spot: middle}, {kind: weapon-rack, spot: wall}]
          notes:
            - "**Daisies:** beyond them is the wood's. Anyone who steps over is tapped twice on the shoulder, and asked, by a pointing root, about the best thing that they carry."
            - "**Root:** if the thing is admitted to be theirs, or they say nothing, it is taken, with {hurt} for holding on. Whatever is called borrowed is left alone. Things really swapped between friends need no lie ({talk} otherwise)."
        crossing:
          name: The Long Gallery
          door: Heavy furniture is being dragged about.
          use: hall
          text: Daisies cross the threshold. Beyond them, **roots** as thick as pigs are passing the furniture down into the floor. Above it all runs an iron **curtain rail**.
          props: [{kind: plant, count: 2, spot: scattered}, {kind: pillar, count: 2, spot: rows}]
          notes:
            - "**Roots:** these do not tap. They take armour with the wearer in it, for {maim} ({dodge} halves). They pass over anyone who carries nothing of their own, or who wears one of their leaf labels, as already seized."
            - "**Curtain rail:** the lease says nothing about the air. Going hand over hand takes {climb}."
        keeper_room:
          name: The Steward's Corner
          door: Peat smoke.
          use: bedroom
          nook: beside the peat stack
          text: There is no wood in this room at all. Every object, down to the pillow, has a **label** tied to it.
          props: [{kind: hearth, spot: wall}, {kind: bedroll, spot: corner}]
          notes: ["**Label:** each says LENT BY and a name from {town}. {keeper} has five spare, signed by the vicar. No root will take a thing that wears one."]
        last_fight:
          - "**If the stone is true** ({control-room}), the daisies run across the middle of this room. The door's side is safe, the foes are on the other, and the table can be raised. If not, the roots pull it flat again as the wood's property."
        rooms:
          - name: The Kitchen Garden
            door: A smell of cabbage, fading.
            zone: 1
            size: large
            use: arboretum
            nook: by the cold frame
            text: Rows of neat holes run under a broken glass roof. In each lies an oak **leaf**.
            props: [{kind: trough, count: 2, spot: rows}, {kind: plant, spot: corner}]
            notes: ["**Leaf:** each is a receipt, for one cabbage. Any root will exchange a receipt for a thing that it has just taken, being unable to read."]
          - name: The Hall of Departure
            door: A clock ticks, with a twig in it.
            zone: 1
            use: hall
            nook: behind the luggage
            text: Half-packed **trunks** show what a family chooses when it is given an hour. A harp is stuck in the door.
            props: [{kind: crate, count: 3, spot: scattered}]
            notes: ["**Trunks:** hats, mostly. {search} finds the christening spoons, worth {worth}, and the heir's diary, which ends 'Thought of a use for that big tree.'"]
          - name: The Peat Store
            door: Dry, brown dust.
            zone: 1
            use: storage
            nook: between the stacks
            text: Ten generations' fuel is stacked here. An **axe** hangs in a locked glass case, which has been broken.
            props: [{kind: sacks, count: 2, spot: wall}, {kind: weapon-rack, spot: wall}]
            notes: ["**Axe:** used once. The case is labelled ON NO ACCOUNT. Every root in a room goes for whoever holds it, ignoring all others, so it makes a fine present for a foe."]
          - name: The Muniment Room
            door: Parchment, and a whiff of cunning.
            zone: 2
            use: library
            nook: under the portrait
            text: A **portrait** of a man with an acorn hangs over the deed boxes. He is winking.
            props: [{kind: shelves, spot: wall}, {kind: tapestry, spot: wall}]
            notes: ["**Portrait:** Sir Joss wrote on the back, for when some fool should fell one. 'It says STANDS. It does not say alive, nor in the same shape.' He means the table ({heart-room})."]
          - name: Sir Joss's Closet
            door: Something small rattles in a box.
            zone: 2
            behind: The Muniment Room
            use: treasure
            nook: behind the chair
            text: One armchair faces one shelf. On it, in a silver egg cup, sits an **acorn**.
            props: [{kind: chair, spot: middle}, {kind: shelves, spot: wall}]
            notes: []
            relic: {name: the Spare Acorn, power: "thrown down, it is a full-grown oak in one round, lifting or blocking whatever is there; it bears one acorn like itself each autumn", where: "**Acorn**, kept back in case of blight"}
          - name: The Divided Bedroom
            door: Birdsong, from the left only.
            zone: 2
            use: bedroom
            nook: on the dusty side
            text: Daisies run up the middle of a double **bed**. One half has linen, and the other has bluebells.
            props: [{kind: bed, spot: middle}, {kind: plant, spot: corner}]
            notes: ["**Bed:** a nap on the bluebell side restores {heal}, and the wood takes a dream as rent. The sleeper never again remembers what they wanted to be."]
          - name: The Pound
            door: Lowing, ticking and the creak of a full shelf.
            zone: 3
            size: large
            use: storage
            nook: among the seized goods
            text: Gates, ploughs and a live **cow** hang from the roof in roots, each with a leaf tied on.
            props: [{kind: cart, spot: middle}, {kind: web, count: 2, spot: scattered}]
            notes: ["**Cow:** she is from {town}, like all the newest goods. Anything here drops when its leaf is shot or plucked off: a plough does {maim} to whoever is beneath ({dodge} avoids)."]
          - name: The Landlords' Parlour
            door: Tiny glasses, and a laugh just ended.
            zone: 3
            behind: The Pound
            use: throne
            nook: outside the toadstool ring
            text: Toadstools are set round a stump, as for a meeting. A pair of **spectacles** made of dew has been left behind.
            props: [{kind: circle, spot: middle}, {kind: fungus, count: 2, spot: scattered}]
            notes: []
            relic: {name: the Small Print, power: "the wearer sees on each thing the name of its true owner, and in each promise the way out of it", where: "**Spectacles**, safe to borrow but not to take"}
        glimpses:
          - name: The Height of the Crop
            size: tiny
            text: A door frame is notched with **heights**, labelled 'Joss', 'Little Joss' and 'the oaks'.
            notes: ["**Heights:** the oaks win in the ninth year. The landlords have initialled each notch, pressing harder every time."]
          - name: The Unspilled Soup
            size: tiny
            text: A **tureen** waits on a hatch, level to the brim, with a water lily in it.
            props: [{kind: urn, spot: wall}]
            notes: ["**Tureen:** the wood has listed it as a pond. Whatever is sunk in it cannot be seized."]
          - name: The Old Line
            size: tiny
            text: A row of withered **stalks** runs along the floor, with a well-trodden path on one side.
            notes: ["**Stalks:** the daisies stood here for forty years, and {keeper} walked them daily. The path leads to {control-room}."]
        passages:
          - A line of daisies runs down the passage, as straight as a lawyer's ruler.
          - Pale squares on the wall show where pictures were. A leaf is pinned in each.
          - A root goes by with a candlestick, in no hurry.
          - The stair carpet is being drawn slowly into a crack.
          - Someone has hopped along here, keeping to the left of the flowers.
          - A mouse sits outside its hole, with a very small leaf tied across the door.
          - The daisies have moved in the night, leaving a dotted line of holes.
          - A root is measuring the passage, and tying a knot at every yard.
        strays:
          - {doing: "tugging a bone away from a root", sign: "Growling, and a patient creak.", want: "Whoever settles the matter with a blade has a friend."}
          - {doing: "gorging on acorns", sign: "Crunching, with no pause for breath.", want: "Only someone who rattles like an acorn is of any interest."}
          - {doing: "pacing along the daisies without crossing them", sign: "Steps go up, and steps come back.", want: "One stride over the line puts anybody out of reach."}
        labours:
          - {doing: "carrying acorns out by the bucket", sign: "A rattle, and a steady tread.", want: "Each acorn dropped outside is another acre. A hole in the bucket goes unnoticed."}
          - {doing: "hammering in pegs to mark a claim", sign: "Three blows, four paces, three blows.", want: "Pegs that are moved are followed, wherever they lead."}
        victims: [a Harrow who came back for his own umbrella, a cabbage grower who would not let go, "a lawyer from {town}"]
        chests:
          - A **chest** marked BORROWED sits in a ring of baffled roots.
          - Lady Harrow's **chest** is labelled NOT MINE, in haste.
          - A farmer's **chest** has been dragged here, with a leaf tied to its handle.
          - A **chest** is marked PEAT MONEY.
        traps: [Sir Joss set it for anybody carrying an axe., "The landlords set it, as clause nine allows."]
    - places:
        - Hartsrest
        - the King's Covert
        - Tallyho Hall
        - the Antler Palace
        - Quarry Lodge
        - the Last Meet
      titles:
        - The Hunter Hunted
        - Fair Game
        - The Last Hart
        - Gone to Earth
        - A Horn in the Deep Wood
        - Close Season
        - The King Wears Antlers
        - The Hounds Remember
      built: King Aldous the Tireless raised {place} in mid-forest, so that he could shoot something from every window before breakfast.
      fell: When he had killed all but one hart, it knocked, and asked for a turn; the king's own hounds gave him a minute's start.
      scheme: to sound the dead king's horn and ride with a pack that never loses a scent
      doom: The hunt will break out of the forest on the next full moon, and it will count everything in {town} as game.
      approach: The deer here do not run. They stand and watch, and one seems to be counting. An avenue of antlers leads to a roof lying level with the bracken, where claw-scored steps lead down through a dormer.
      true_rumours:
        - The king's game book ran to ninety volumes, the last of them mostly sparrows.
        - His courtiers hid in the cellars, dressed as furniture.
        - On still nights something in a crown is heard crashing through the thickets.
      false_rumours:
        The king was caught and eaten.: He is caught every night, and let go for the sport.
        The hart grants wishes.: It has had one, and is enjoying it.
        Wearing fur keeps the hounds off.: Poachers tell this to gamekeepers.
      sanctum:
        name: The Trophy Hall
        size: large
        use: throne
        text: Two stuffed stags flank an antler **throne**, under an empty plaque on the {wall} wall. A great **horn** has grown into the arm of the seat. Paw prints circle everything.
        props: [{kind: throne, spot: wall}, {kind: statue, count: 2, spot: rows}, {kind: rug, spot: middle}]
        details:
          - Hounds give tongue, a long way off.
          - Musk and sawdust thicken the air.
          - The heart beats faster here.
        notes:
          - "**Throne:** unseen hounds lie round it, and pull down anyone who runs, charges or is pointed at with a cry of 'View halloo': {maim} ({dodge} halves)."
          - "**Horn:** one long falling note ({endure}) calls the hounds home for good. The king limps in, and offers his crown, worth {worth}, for a chair."
      workings:
        builders: the royal huntsmen
        heart: the antler throne
        flow: the hunt
        control: the park gate
        tool: the gate's silver latch
        hazard: the unseen pack
        upset: left the park gate open
        remedy: shut the park gate
        trouble: The hounds, who chased only the king while they were kept in the park, now pour through the house after anything that runs.
        symptom: Something chases anyone who hurries after dark, and the midwife has been up a tree twice.
        loss: the rabbits that the hunt used to drive into their nets have all been eaten or have emigrated
        gain: hounds that have lost their quarry will follow a new master
        work: carve a mouthpiece that will let a stranger sound the king's horn
        lure: the company of a pack
        cure: "Shut the park gate behind the hounds ({control-room}), then blow the call for going home on the king's horn ({heart-room})."
        cured: the gate is latched and the hounds have been called home
        locals: warreners
        zones: [The Meet, The Coverts, The Kill]
        keeper:
          names: [Joan Whipper, Old Marjory, Bess Tantivy, Gill Lymer]
          pronoun: she
          title: the royal kennelmaid
          look: a bow-legged woman with biscuit in every pocket
          saying: They're good dogs. Walk, and they're good dogs.
          gift: {name: the Silent Whistle, power: "once a day it calls one unseen hound, who will follow any scent, or trip one creature that is running away"}
        control_room:
          name: The Park Gate
          door: A hinge whines, and wet leaves blow in.
          use: other
          text: A five-barred **gate** stands open in the {wall} wall, on moonlit forest. A notice on it says PLEASE SHUT. The **post** has two empty screw holes.
          props: [{kind: rack, spot: wall}, {kind: plant, count: 2, spot: scattered}]
          notes:
            - "**Gate:** the hounds must be on the far side first. Somebody has to run through, with the pack behind, and vault back as it is slammed ({dodge}, or {maim}). A thrown thing that smells of the king will also do. The house is then quiet ({lesson-room})."
            - "**Post:** the silver latch is in {tool-room}. Nothing else holds such hounds, except silver: a spoon, or twenty coins hammered flat, can be made to serve with {tinker}."
        lesson:
          name: The Puppy Walk
          door: Yapping, from nothing in particular.
          use: menagerie
          text: Small wet **paw prints** appear on the floor, chasing a blown leaf. When the leaf stops, they lose interest. They go carefully round a shallow **trough**.
          props: [{kind: trough, spot: middle}, {kind: nest, spot: corner}]
          notes:
            - "**Paw prints:** the puppies. They give one yelp, then pull down whatever is moving fastest, for {hurt}. Anyone at a walk is only sniffed. They cannot be hit, but they can be thrown things."
            - "**Trough:** aniseed water. Whoever wades through it cannot be scented until their boots dry, and may run through one room. There is enough to fill two flasks."
        crossing:
          name: The Shooting Gallery
          door: Panting, from wall to wall, and the twang of a spring.
          use: hall
          text: Clockwork **crossbows** line one wall, creaking round to follow any movement. The long **floor** in front of them is covered in large, steaming paw prints.
          props: [{kind: weapon-rack, count: 2, spot: wall}, {kind: rug, spot: middle}]
          notes:
            - "**Crossbows:** the king's, for days when he was ill. They fire every round, with a tremendous noise, and have had no bolts for years ({spot}). They are very good at making people run."
            - "**Floor:** the whole pack lies here. Strolling across under fire takes {resist} for anyone who has not seen that the bows are empty. Whoever bolts takes {maim}. A ball rolled ahead clears the room."
        keeper_room:
          name: The Kennelmaid's Loft
          door: Dog biscuit, baking.
          use: kitchen
          nook: beside the biscuit oven
          text: Sixty named **dishes** are set out on the floor, licked clean by nobody. The bed is dented in several places.
          props: [{kind: hearth, spot: wall}, {kind: bed, spot: wall}]
          notes: ["**Dishes:** the biggest says BELLMAN. Whoever calls that name sternly ({talk}) stops the pack for a round. One of {keeper}'s biscuits makes it certain, and there are four."]
        last_fight:
          - "**If the gate is shut** ({control-room}), only two old hounds are left here, who do {hurt}, and the pack is quiet enough to hear the horn. While it is open, the call for home is drowned, and the blower is taken for the fox."
        rooms:
          - name: The Net Room
            door: Tarred string, and no rabbit.
            zone: 1
            use: workshop
            nook: behind the netting frames
            text: Long **nets** hang from their frames, each with a row of dog-shaped holes through it.
            props: [{kind: web, count: 2, spot: wall}, {kind: bench, spot: middle}]
            notes: ["**Nets:** one, for the king's own use, is knotted with silver wire worth {worth}. It will hold the pack at a doorway for three rounds, or tie the park gate ({control-room})."]
          - name: The Breakfast Room
            door: Cold kidneys.
            zone: 1
            size: large
            use: dining
            nook: behind the sideboard
            text: Every chair faces a window, with a rest for a bow. A very small, polite **knocker** has been left on the table.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: wall}]
            notes: ["**Knocker:** the hart used this. Rap it, and the hart looks in at a window and truly answers one question about the house, unless anyone present carries a bow."]
          - name: The Game Larder
            door: Hooks chime.
            zone: 1
            behind: The Breakfast Room
            use: storage
            nook: under the hooks
            text: Hooks descend in size from boar to wren. From the smallest hangs a single **hare's foot**, kicking.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: []
            relic: {name: the One That Got Away, power: "thrown down, it runs off faster than anything else alive, drawing every beast that can see it; it is back in its owner's pocket by morning", where: "**Hare's foot**, all that he hit"}
          - name: The Furniture Cellar
            door: Somebody's stomach rumbles, and is shushed.
            zone: 2
            use: storage
            nook: behind the dust sheets
            text: Dust sheets cover a lamp stand, a hat rack and a **settee**. The settee is wearing spurs.
            props: [{kind: bench, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Settee:** the Lord Chancellor, who has kept still so long that time has overlooked him. He whispers that the horn has a call for going home ({heart-room}), and that the hart knows nothing about him."]
          - name: The Game Book Room
            door: Ink and feathers.
            zone: 2
            use: library
            nook: beside the lectern
            text: Ninety volumes fill the shelves. The **ninety-first** lies open, and is written in hoof.
            props: [{kind: bookshelf, count: 2, spot: wall}, {kind: lectern, spot: middle}]
            notes: ["**Ninety-first:** every night reads 'King, 1. Released.' The latest entries are shakier: 'Pedlar, 1. Geese, 9. This was not the idea. Will somebody shut the gate.'"]
          - name: The Stuffing Room
            door: Sawdust and arsenic.
            use: workshop
            nook: behind the bear
            text: Glass eyes watch from trays. A half-finished **bear** stands on wheels, with a door in its back.
            props: [{kind: statue, spot: middle}, {kind: workbench, spot: wall}]
            notes: ["**Bear:** it holds two, and the hounds know that it is dead already. Riders can go at any speed unharmed. It has no means of steering or stopping."]
          - name: The King's Earth
            door: A smell of frightened ermine.
            zone: 3
            use: bedroom
            nook: beside the bed
            text: Someone has dug a den under the royal bed, and lined it with leaves. A worn-out **stocking** hangs there to dry.
            props: [{kind: bed, spot: wall}, {kind: nest, spot: middle}]
            notes: ["**Stocking:** the king's; he lies up here by day when he can. The pack prefers it to anything. It would draw them through the gate ({control-room}), or on to whoever finds it in their hood."]
          - name: The Boot Closet
            door: Dubbin.
            zone: 3
            behind: The King's Earth
            use: storage
            nook: among the boot trees
            text: A hundred pairs of boots have been run to rags. One pair of **slippers** is as good as new.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Royal Amblers, power: "the wearer covers ground as fast as a runner while only ever strolling, and leaves no scent", where: "**Slippers**, which he has never thought of trying"}
        glimpses:
          - name: The Starting Line
            size: tiny
            text: A one-minute **sandglass** stands beside a pair of deep heel marks.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Sandglass:** the hounds are sportsmen. Turned in front of them, it gives a fair minute's start, once."]
          - name: The Sparrow Wall
            size: tiny
            text: Four hundred tiny **heads** are mounted here on shields the size of thumbnails.
            props: [{kind: mural, spot: wall}]
            notes: ["**Heads:** they all turn to face the pack, wherever it is."]
          - name: A Place of Safety
            size: tiny
            text: A pedlar's **pack** hangs from a high bracket. The wall below is scratched to just short of it.
            notes: ["**Pack:** he was up there for two days, until {keeper} walked him out. Ribbons, and a leather ball."]
        passages:
          - A wind goes by at knee height, smelling of wet dog.
          - Paw prints cover the floor, one wall and, at the corner, some of the ceiling.
          - A notice says WALK, in a firm, kind hand.
          - A shred of purple velvet hangs from a nail, at the height of a royal seat.
          - A rabbit crosses the passage with enormous slowness.
          - Something cold and damp is pushed into the last person's hand, and withdrawn.
          - Every door along here has been scratched at, low down.
          - Baying swells in the distance, turns left, and fades.
        strays:
          - {doing: "moving with exaggerated slowness", sign: "One footfall, and much later another.", want: "There will be no charge and no pursuit. A brisk walk escapes."}
          - {doing: "romping with something invisible", sign: "Two sorts of growl, both happy.", want: "A thrown stick takes the whole game elsewhere."}
          - {doing: "standing at bay in a corner", sign: "Hoarse breath, and a ring of panting.", want: "Whoever draws off the hounds is let alone ever after."}
        labours:
          - {doing: "dragging a scented sack towards the way out", sign: "Something slithers, and many paws follow.", want: "The trail is meant for {town}. The sack can be hooked on to anybody."}
          - {doing: "trying to put collars on thin air", sign: "A buckle closes, and drops to the floor.", want: "Anyone who barks is collared and led to {heart-room}."}
        victims: [a footman who was told to hurry, a warrener who ran for help, "the fastest boy in {town}, grown up and still showing off"]
        chests:
          - A **chest** on four hooves is marked STIRRUP CUPS.
          - A courtier's **chest** has air holes, and has been lived in.
          - A poacher's **chest** is disguised as a log.
          - The Master of Hounds' **chest** has been buried and dug up several times.
        traps: [The king set it for whatever might be passing., "The deer set it, from one of the king's own books."]
    - places:
        - Maybride Hall
        - the Waiting House
        - Hawthorn Bower
        - the Long Engagement
        - Rue Court
        - the Bridal Wood
      titles:
        - The Bride Is Waiting
        - Something Borrowed
        - A Long Engagement
        - Left at the Altar
        - The Hawthorn Bride
        - Forever Hold Your Peace
        - Rue for Remembrance
        - The Late Bridegroom
      built: A young lord built {place} as a wedding gift for the Lady of the Hawthorns, who promised to hold back the forest while he loved her.
      fell: He went to fetch the ring and kept going, and after a year at the altar she sat down and let the trees come in.
      scheme: to pose as the lost bridegroom's heir and claim the forest's power as a dowry
      doom: The bride's kin will come to {town} for a bridegroom, and take one every May until they find one who stays.
      approach: Hawthorn blooms here in every season, and the petals fall like thrown rice. Forty carriages stand in a line with trees growing through them. Under an arch of briars still tied with ribbon, petal-drifted steps lead down.
      true_rumours:
        - The guests were too polite to leave first, and some took root.
        - The bridegroom was seen years later, selling eels under another name.
        - No wedding in the district is ever held in May.
      false_rumours:
        The bridegroom was murdered by a rival.: His mother put that about.
        The bride died of a broken heart.: She is a tree, mostly, and in excellent health.
        Whoever catches her bouquet will be rich.: Whoever catches it will be scratched.
      sanctum:
        name: The Wedding Chapel
        size: large
        use: shrine
        text: A **hawthorn** in a rotted veil stands before two pews, one twig held out. Her thorns reach to every wall. A closed **book** lies on the altar by the {wall} wall.
        props: [{kind: altar, spot: wall}, {kind: plant, spot: middle}, {kind: bench, count: 2, spot: rows}]
        details:
          - The scent of blossom is suffocating.
          - Someone shifts on a pew, and sighs.
          - Petals land cold on the skin.
        notes:
          - "**Hawthorn:** she lashes anyone who turns their back on her: {maim} ({dodge} halves). Foes stand carefully sideways, until they are shoved, outflanked or made to look round."
          - "**Book:** the ring ({worth}) was shut in it all along, and he knew. Shown that, and told kindly that he was not worth it ({talk}), she takes off the veil."
      workings:
        builders: the bride's people
        heart: the bridal altar
        flow: the bridal briar
        control: the chapel clock
        tool: the clock key
        hazard: the jilted thorn
        upset: started the chapel clock
        remedy: put the clock back
        trouble: While the clock stood at five to noon the groom was not yet late, but now the bride knows the time, and her thorns let nobody walk away.
        symptom: The may has dropped all at once, and the hedges catch at any man who leaves his house.
        loss: the everlasting blossom that fed their bees has fallen
        gain: a bride who has given up on one groom may take another
        work: teach an impostor the bridegroom's walk, and alter his coat to fit
        lure: eighty years of berries, ripening all at once
        cure: "Put the clock back to five to noon ({control-room}) so that the bride will listen, then show her the ring and tell her the truth ({heart-room})."
        cured: the clock is stopped and the bride has taken off her veil
        locals: beekeepers
        zones: [The Carriage Sweep, The Reception, The Aisle]
        keeper:
          names: [Little Alban, Master Pim, Young Florian, Tib Lacey]
          pronoun: he
          title: the page boy
          look: a man of nearly ninety in a much let-out satin suit
          saying: I stopped the clock because she looked so sad. Nobody has told me that I can get down.
          gift: {name: the Ring Cushion, power: "whatever is laid on it stays exactly as it is, be it a lit candle, a snowflake or a dying mouse"}
        control_room:
          name: The Clock Loft
          door: A heavy, reproachful tick.
          use: workshop
          text: The back of a great **clock** fills the {wall} wall. Its hands are whirling to make up eighty years. A square **keyhole** is worn bright beside the pendulum.
          props: [{kind: machine, spot: wall}, {kind: bell, spot: corner}]
          notes:
            - "**Clock:** set to five to noon and stopped, it brings back the blossom, and the thorns relax ({lesson-room}). It is five to noon for the party too: until they leave the house, rest does them no good, though no torch burns down."
            - "**Keyhole:** the key is in {tool-room}. Otherwise someone must catch the pendulum ({dodge}, or {hurt}) while another hauls back the hands. It strikes every hour that it passes: {noise}."
        lesson:
          name: The Ushers' Lobby
          door: A swish, and a sound of tearing cloth.
          use: hall
          text: A ribboned **briar** arches over the room, hung with the backs of coats and the seats of breeches. A tall **looking glass** stands opposite.
          props: [{kind: plant, spot: middle}, {kind: mirror, spot: wall}]
          notes:
            - "**Briar:** it sighs, then lashes anyone who turns their back on it: {hurt}. Leaving backwards is safe. So is a good excuse ({talk}), but 'I shan't be a moment' earns double."
            - "**Looking glass:** the briar takes a reflected face for a real one. A piece of it, or any face drawn or worn on the back of the head, fools a thorn until it is first hit."
        crossing:
          name: The Receiving Line
          door: Rustling on both sides, like a great many aunts.
          use: hall
          text: Two rows of **thorn trees** in hats face each other, with a narrow way between. Each is holding out a twig. Dance **cards** lie on a stand.
          props: [{kind: plant, count: 3, spot: rows}, {kind: lectern, spot: wall}]
          notes:
            - "**Thorn trees:** the bride's family. To face one row is to turn from the other, for {maim} ({dodge} halves). Two people can sidle through back to back. One alone must shake every twig and ask after its health, which takes ten minutes."
            - "**Cards:** a couple who sign one may waltz through, since nobody can take offence at a turn in a dance ({balance})."
        keeper_room:
          name: The Page's Alcove
          door: Sugared almonds.
          use: bedroom
          nook: behind the little gilt chair
          text: A little gilt chair has been sat in until it bowed. The wall beside it is covered with **drawings**.
          props: [{kind: chair, spot: middle}, {kind: bedroll, spot: corner}]
          notes: ["**Drawings:** {keeper}'s, improving over eighty years. All show one thing that he saw and did not understand: the groom putting something into a book ({heart-room})."]
        last_fight:
          - "**If the clock is stopped** ({control-room}), she is hopeful and will listen. She then lashes only those who are denounced to her as just cause or impediment. While it runs she hears nothing, and nobody at all may leave."
        rooms:
          - name: The Bee Boles
            door: A thin, cross hum.
            zone: 1
            use: menagerie
            nook: beside the honey press
            text: Straw **hives** stand in niches, under branches that have dropped every petal. The bees are walking.
            props: [{kind: niche, count: 3, spot: wall}]
            notes: ["**Hives:** bees must be told all family news. Told that the wedding is off, and given something sweet, a swarm follows the teller and will mob one foe, who turns and runs."]
          - name: The Coach House
            door: Harness creaks in the draught.
            zone: 1
            size: large
            use: storage
            nook: in the empty stall
            text: A carriage is hung with old boots. Beside it is one empty stall, and a **wheel track** leaving at speed.
            props: [{kind: cart, spot: middle}, {kind: trough, spot: wall}]
            notes: ["**Wheel track:** beside it lies a receipt for a fast gig, hired a week before the wedding. Shown to the bride ({heart-room}), it does as well as kind words."]
          - name: The Present Room
            door: Tissue paper whispers.
            use: treasure
            nook: behind the present table
            text: Fourteen toast racks are displayed on a table, with a **parcel** that nobody has liked to open.
            props: [{kind: table, count: 2, spot: rows}]
            notes: []
            relic: {name: the Mother-in-Law's Brooch, power: "pinned at the nape, its eye watches behind; the wearer cannot be crept up on, and never counts as turning their back", where: "**Parcel**, labelled 'You will need this, dear'"}
          - name: The Wedding Breakfast
            door: Old sugar, and a polite cough of leaves.
            zone: 2
            size: large
            use: dining
            nook: below the top table
            text: Birch trees in gloves are rooted round the tables. A tall **cake** has just begun, very quickly, to go bad.
            props: [{kind: table, count: 2, spot: rows}, {kind: plant, count: 2, spot: scattered}]
            notes: ["**Cake:** the birches are guests, too polite to leave first. If anyone cuts it and thanks them for coming, they all uproot and make for the way out, sweeping one fight's foes along with them."]
          - name: The Best Man's Pantry
            door: A cork rolls to and fro.
            zone: 2
            behind: The Wedding Breakfast
            use: kitchen
            nook: behind the bottles
            text: Empty bottles surround a stool. The drafts of a **speech** get shorter as they near the window.
            props: [{kind: barrel, count: 2, spot: wall}, {kind: chair, spot: middle}]
            notes: ["**Speech:** the last reads 'He has not gone for the ring. I gave it to him.' The groom's price for silence is pinned to it, unspent: {worth}."]
          - name: The Musicians' Gallery
            door: One chord, held for a very long time.
            zone: 2
            use: other
            nook: behind the music stands
            text: Ivy has taken over the **fiddles**, and is playing the last bar before the bride comes in.
            props: [{kind: lectern, count: 2, spot: rows}, {kind: plant, spot: corner}]
            notes: ["**Fiddles:** turn the page, and they strike up the march. Every thorn in the house faces the front door for three rounds, and can be passed freely. It works once, and is unkind."]
          - name: The Bride's Bower
            door: Face powder and wet bark.
            zone: 3
            use: bedroom
            nook: beside the dressing table
            text: Leaves lie thick on a dressing table. Propped against the glass is a **rhyme** about four things, with three ticked.
            props: [{kind: desk, spot: wall}, {kind: mirror, spot: wall}]
            notes: ["**Rhyme:** old, new, borrowed and blue. She never found anything blue, and privately blames that. Whoever brings her something blue ({heart-room}) is safe from her thorns."]
          - name: The Going-Away Closet
            door: Lavender.
            zone: 3
            behind: The Bride's Bower
            use: storage
            nook: behind the hatboxes
            text: Luggage for a honeymoon is stacked by the door. On top lies a **bouquet**, still fresh and flexing slightly.
            props: [{kind: crate, count: 2, spot: wall}]
            notes: []
            relic: {name: the Unthrown Bouquet, power: "tossed over the shoulder, it makes the nearest foe spin round and leap to catch it, taking {hurt}; it can be thrown again if got back", where: "**Bouquet**, mostly thorn"}
        glimpses:
          - name: The Groom's Side
            size: tiny
            text: A small **window** stands open, with a chair under it and a carnation on the sill.
            props: [{kind: chair, spot: wall}]
            notes: ["**Window:** the door was unlocked. He just preferred this."]
          - name: The Rice Store
            size: tiny
            text: Paper cones of **rice** stand ready in a rack. Most have suddenly sprouted.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Rice:** a handful thrown makes a thorn preen instead of striking. Three cones are still dry."]
          - name: The Parson's Nook
            size: tiny
            text: A **holly** in a clerical collar is holding a prayer book open.
            props: [{kind: plant, spot: middle}]
            notes: ["**Holly:** it can still marry people, and will, if two of them stand here for long."]
        passages:
          - A briar runs along the wall, tied at intervals with grey ribbon.
          - Petals lie ankle deep, and are turning brown as they are looked at.
          - All of the thorns here point the same way, like the barbs of a trap for eels.
          - A line of footprints goes along the passage backwards.
          - Red berries swell on the branches with a sound like knuckles.
          - Eighty years of dust is coming down all at once, like snow.
          - Two initials are carved in a heart. The bark has grown over one.
          - Far off, a clock strikes thirty-one, and the whole hedge winces.
        strays:
          - {doing: "backing warily round the room", sign: "A rump bumps into things.", want: "Nothing will make for a chase, since that would mean turning round."}
          - {doing: "reeling about, full of fermented haws", sign: "A hiccup, and a crash of twigs.", want: "Anyone who dodges once is forgotten."}
          - {doing: "tangled in a dozen yards of bridal train", sign: "Lace rips, a little at a time.", want: "Whoever cuts the lace is not attacked, and may keep it."}
        labours:
          - {doing: "tying fresh ribbons on the thorns", sign: "Silk squeaks, and a lash falls unheeded.", want: "Anyone wearing a buttonhole is shown to a seat in {heart-room}."}
          - {doing: "scraping one name off the place cards", sign: "A small, steady scratching.", want: "A card with the old name on it must be dealt with before any intruder."}
        victims: [a guest who tried to slip away early, a beekeeper who turned to run, "a bachelor of {town}"]
        chests:
          - A **chest** is tagged WITH BEST WISHES FROM ALL AT THE MILL.
          - The bride's bottom drawer has grown into a **chest**, with bark.
          - The caterer's **chest** has an account on top, with eighty years' interest.
          - The groom's **chest** was plainly never packed for staying.
        traps: [The bride's brothers set it in case he should come back., The bridesmaids set it to stop anyone else from leaving.]
    - places:
        - Sawyer's Pride
        - the Hall of a Thousand Beams
        - Greenwood House
        - Timberlord's Seat
        - the Unseasoned Hall
        - Quickbeam Court
      titles:
        - Unseasoned Timber
        - The House That Grew
        - A Thousand Beams
        - The Sap Rises
        - Root and Rafter
        - The Timber Lord's Spring
        - Knock on Wood
        - Every Plank Remembers
      built: A timber baron felled a holy grove to floor and panel {place}, and was in too much haste to let the wood season.
      fell: In the first warm spring every plank, chair and spoon struck root, and the house dragged itself underground with the baron in his four-poster.
      scheme: to take cuttings from the waking timber and sell them as beams to every castle in the land
      doom: The waking will spread through the woodwork of {town}, and every roof, cart and cradle will set off for the forest.
      approach: These trees have corners. One has a drawer, and another bears a crop of small, unripe banisters. In the middle of the grove a weathercock turns at knee height, and next to it budding wooden steps lead down.
      true_rumours:
        - The carpenters complained that the planks flinched.
        - The baron's wooden leg flowered a week before the end.
        - A stool bought at the sale walked home eleven miles.
      false_rumours:
        Druids cursed the house.: They offered advice on seasoning timber, and were shown out.
        The baron escaped with his strongbox.: The strongbox was oak, and escaped with him.
        The place will burn like tinder.: Nothing was ever so full of sap.
      sanctum:
        name: The Baron's Bedchamber
        size: large
        use: bedroom
        text: A four-poster **bed** has grown into great trees, with a nightcapped face in the bark. Long **floorboards** heave all round it. A desk has rooted by the {wall} wall.
        props: [{kind: bed, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: desk, spot: wall}]
        details:
          - Slow snores travel through the timber.
          - Sap drips, sticky and warm.
          - The floorboards flex like muscle.
        notes:
          - "**Bed:** the baron is alive, and sorry. Woken, he offers his signet ({worth}) and the holy seed in his desk. Sown under the boards, it lets all the timber rest."
          - "**Floorboards:** stamp on one end, and the other flings whoever stands there against the ceiling: {maim} ({dodge} halves). They run the whole length of the room."
      workings:
        builders: the baron's carpenters
        heart: the baron's bed
        flow: the cold draught
        control: the ice-house hatch
        tool: the iron hatch prop
        hazard: the kicking floor
        upset: shut the ice-house hatch
        remedy: prop the ice-house hatch open
        trouble: The draught from the ice had kept the house in winter for fifty years, and now spring has come to every plank at once.
        symptom: The inn's benches are in bud, and a wheelbarrow has been seen leaving at night.
        loss: the milk and butter that they kept in the draught have turned, and the churns have run away
        gain: cuttings will take only while the sap is rising
        work: plane waking timber so that it passes for seasoned
        lure: a ready-made nest of tender shoots
        cure: "Prop open the hatch ({control-room}) to quiet the timber, then sow the holy seed from the baron's desk under his floor ({heart-room})."
        cured: the cold blows and the grove is sown
        locals: dairy folk
        zones: [The Sapwood, The Thawing Rooms, The Heart of Oak]
        keeper:
          names: [Edda Mortise, Old Tenna, Ruth Adze, Goody Dowel]
          pronoun: she
          title: the last of the baron's joiners
          look: a wiry woman in two scarves and iron-soled boots
          saying: A year for every inch, I told him. He gave it a fortnight.
          gift: {name: the Joiner's Pencil, power: "once a day, any wooden thing parts along a line that it draws, or joins to another and stays joined"}
        control_room:
          name: The Ice House
          door: The only cold door in the place.
          use: storage
          text: A stone **hatch** lies shut in the floor, furred with frost and whistling at its edges. An iron **socket** beside it is empty. Broken poles lie about, in leaf.
          props: [{kind: grate, spot: middle}, {kind: ice, count: 2, spot: scattered}]
          notes:
            - "**Hatch:** there is a glacier under it. Open, it puts the timber to sleep in ten minutes ({lesson-room}). All the running sap then freezes, so that anyone who runs in the house must pass {balance}, and wooden doors stick."
            - "**Socket:** the prop is in {tool-room}. Lifting the hatch takes {force}, and anything wooden wriggles out from under it. A sword or a metal shield will hold it, and will never be straight again."
        lesson:
          name: The Sprung Parlour
          door: A creak, a twang, and a cushion hitting the ceiling.
          use: other
          text: The **boards** arch their backs like cats. A footstool trots on to one, and a vase at the far end takes off. Two rows of **nails** cross the floor.
          props: [{kind: chair, count: 2, spot: scattered}, {kind: urn, spot: corner}]
          notes:
            - "**Boards:** weight on one end makes the other creak and then kick, for {hurt}. Someone who expects it can be thrown, unhurt, to anywhere in the room. Anything cold laid on a board keeps it still."
            - "**Nails:** they mark the joists. Whoever walks heel to toe along them, at {slow}, is never kicked. All of the floors here are laid alike."
        crossing:
          name: The Dancing Floor
          door: A clatter like a hundred people falling downstairs in time.
          use: hall
          text: Waves run up and down a long polished **floor**, which has spat out its nails. Above it a **chandelier** swings, dented from below.
          props: [{kind: rug, spot: middle}, {kind: chair, count: 2, spot: wall}]
          notes:
            - "**Floor:** a walker is tossed for {maim} ({dodge} halves). Two of about the same weight, on opposite ends of a board, cancel out. {spot} finds the empty nail holes that show the joists."
            - "**Chandelier:** iron, and in the middle. A friend who jumps on the right board sends anyone up to it, and one swing reaches the far door."
        keeper_room:
          name: The Stone Workshop
          door: Linseed oil, and a last breath of cold.
          use: workshop
          nook: beside the slate bench
          text: The bench is slate and the stool is iron. A **tool box** has been chained to the wall, and is straining.
          props: [{kind: workbench, spot: wall}, {kind: chains, spot: wall}]
          notes: ["**Tool box:** {keeper} made it as a girl, from an offcut. It holds a dozen cold iron nails. One, driven into any board or piece of furniture, stills it for a day."]
        last_fight:
          - "**If the hatch is open** ({control-room}), the boards kick only when stamped on, and can be lifted to sow the seed. If not, they also throw one creature at random each round, and the desk runs about."
        rooms:
          - name: The Cold Dairy
            door: Cheese, where none was intended.
            zone: 1
            use: kitchen
            nook: beside the slate shelves
            text: Pans of sour milk stand before a silent vent. One **churn** is left, tethered by its handle and bleating.
            props: [{kind: shelves, spot: wall}, {kind: barrel, spot: middle}]
            notes: ["**Churn:** it is packed with the last ice, in sawdust: three lumps, each enough to still a floor for a minute. Untied, it follows whoever scratches its lid."]
          - name: The Entrance Hall
            door: Doors bang, for the joy of it.
            zone: 1
            size: large
            use: hall
            nook: at the foot of the stairs
            text: The great **staircase** has branched. Its newest flight is thin and green, and is feeling along the ceiling.
            props: [{kind: ladder, spot: wall}, {kind: plant, count: 2, spot: scattered}]
            notes: ["**Staircase:** it grows towards light. With a lantern and ten minutes it can be led through the wall into any room next door, and will bear one person at a time."]
          - name: The Stick Cupboard
            door: Something hops, and falls over.
            zone: 1
            behind: The Entrance Hall
            use: storage
            nook: behind the coats
            text: The walking sticks have made a thicket. In the middle of it a wooden **leg** is in full flower.
            props: [{kind: rack, spot: wall}, {kind: plant, spot: middle}]
            notes: []
            relic: {name: the Baron's Spare, power: "it hops ahead when told to, treading as heavily as a large man, and once a day it kicks in a door", where: "**Leg**, lonely"}
          - name: The Dining Herd
            door: Many legs shift on a carpet.
            zone: 2
            size: large
            use: dining
            nook: in the corner furthest from the table
            text: Twelve **chairs** huddle behind a bull of a table, which is pawing the carpet.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: corner}]
            notes: ["**Chairs:** a flame or a sawing noise stampedes them away from it, for {hurt} to all in their path. A cloth thrown over the table calms it, and it can then be ridden."]
          - name: The Timber Office
            door: Paper, trying to remember something.
            zone: 2
            use: library
            nook: behind the high desk
            text: A slice of a huge **trunk** hangs on the wall as a trophy. Small, worried faces show in its rings.
            props: [{kind: desk, spot: wall}, {kind: mural, spot: wall}]
            notes: ["**Trunk:** the eldest of the grove. {nature} reads the rings: the trees are not vengeful, but cannot rest with no seedlings to follow them. The sweepings went into the baron's desk ({heart-room})."]
          - name: The Sap Cellar
            door: Glugging, and a smell of toffee.
            use: storage
            nook: on the cellar steps
            text: The barrels have healed over and swollen. A high-water line of ice is melting into ankle-deep **sap**.
            props: [{kind: barrel, count: 3, spot: wall}]
            notes: ["**Sap:** whoever stands still in it is {held}. A flask of it wakes any wooden thing that it is poured on, such as a foe's bow or a locked door, which then does as it likes."]
          - name: The Panelled Gallery
            door: Knots pop open, one after another.
            zone: 3
            use: hall
            nook: under the largest portrait
            text: The panelling has put out leaves and swallowed the portraits. A small oak **strongbox** is hiding among the branches.
            props: [{kind: plant, count: 2, spot: wall}, {kind: tapestry, spot: wall}]
            notes: ["**Strongbox:** it bolts from anyone with a key or a crowbar. Coaxed down with water ({nature}), it opens to drink, and shows {worth}."]
          - name: The Grove's Altar
            door: A hush, as of a much larger place.
            zone: 3
            behind: The Panelled Gallery
            use: shrine
            nook: beside the stone
            text: The house was built round this mossy stone, and used it as a washstand. A wooden **cup** stands there, perfectly still.
            props: [{kind: altar, spot: middle}]
            notes: []
            relic: {name: the Windfall Cup, power: "after drinking from it, a person can ask one favour a day of anything wooden; a floor, door or spear shaft usually agrees", where: "**Cup**, the only wood here that was asked for"}
        glimpses:
          - name: The Spoon Nest
            size: tiny
            text: A ladle sits on a **nest** of dishcloths, hissing.
            props: [{kind: nest, spot: corner}]
            notes: ["**Nest:** five egg spoons, hatched since the thaw."]
          - name: The Weather Glass
            size: tiny
            text: A row of **icicles** is labelled by year, and dripping.
            props: [{kind: ice, spot: wall}]
            notes: ["**Icicles:** {keeper} measured them daily. At this rate the last will be gone in six days, and the house will get up."]
          - name: The Sawpit
            size: tiny
            text: A two-man **saw** has been tied in a bow by the beam that it was cutting.
            props: [{kind: workbench, spot: middle}]
            notes: ["**Saw:** twanged, it makes all the timber in a room freeze with horror for one round."]
        passages:
          - A vent in the skirting drips, and breathes nothing.
          - The floorboards ripple away ahead, like a dog that wants to be followed.
          - A person-shaped dent in the ceiling has begun to heal.
          - Nails work out of the walls one by one, and tinkle down.
          - The beams are covered in sticky buds as big as fists.
          - A last tongue of grey snow lies along the wall, and the panelling leans away from it.
          - A door has come off its hinges and is standing in a patch of light.
          - Catkins hang from the picture rail, and everything is yellow with pollen.
        strays:
          - {doing: "stalking a three-legged stool", sign: "A slow tread, and a quick wooden patter.", want: "Any furniture driven past is chased instead of the party."}
          - {doing: "stripping the bark from a wardrobe", sign: "Tearing, and a door flapping in protest.", want: "The wardrobe will fall on the feeder if anyone gives it a push."}
          - {doing: "clinging to the one stone in the floor", sign: "A twang, a thud and a whimper.", want: "Nothing will tempt a paw on to the boards again."}
        labours:
          - {doing: "potting up lengths of banister", sign: "Snip, and a trowel pats.", want: "Anyone who stands very straight is watered and passed over."}
          - {doing: "wrestling a beam into a crate", sign: "Thumps, from both parties.", want: "If one strap is cut, the beam deals with everyone for {hurt}."}
        victims: [a bailiff who sat down, a dairymaid who went after her churn, "the undertaker of {town}, come to price the oak"]
        chests:
          - A **chest** has rooted, and is bearing small, unripe caskets.
          - The baron's tin **chest** is the only thing here that keeps still.
          - A carpenter's **chest** has its lid tied down like a muzzle.
          - A linen **chest** has crept into the corner to be near the damp.
        traps: [The baron set it against druids., The house grew it.]
    - places: [the House of Easing, Heartsease Court, the Ivy Cloister, Solace Hall, the Widows' Walk, Stillheart Abbey]
      titles:
        - The Ivy That Eats Names
        - Whose Chair Is That
        - A Stranger at the Table
        - The House of Easing
        - No One by That Name
        - What the Mourners Left
        - The Iron Collar
        - Say Nobody's Name
      tone: grim
      built: After the plague, the Comforters raised {place} round a black ivy that took from mourners the names of their dead, and the grief with them.
      fell: Then it began on the living, and the Comforters got an iron collar round its root on the last day that they knew one another.
      scheme: to feed the ivy the names of rulers and heirs, and step into the gaps
      doom: The ivy will reach {town}, and its people will wake among strangers in their own beds, and turn their children out of doors.
      approach: The graveyard by the road is well filled, and nobody has ever brought it a flower. Beyond it, black ivy covers something the shape of a house. The leaves whisper with no wind. Under them, hollowed steps lead down.
      true_rumours:
        - Half the valley died in the plague, and no family remembers losing anyone.
        - Many houses have a small bed in the attic that nobody can account for.
        - The Comforters went by numbers towards the end.
      false_rumours:
        The ivy takes only sorrow.: It takes the whole person, every day of them. Sorrow is what it notices first.
        The Comforters died of the plague.: They starved in one house, each afraid of the strangers in it.
        Burning the ivy would give the names back.: They would go up with the smoke.
      sanctum:
        name: The Whispering Stem
        size: large
        use: shrine
        text: An ivy **stem** as thick as a tower rises past a worn kneeler. Its **leaves** cover the vault, and the veins of each spell a name.
        props: [{kind: pillar, spot: middle}, {kind: bench, spot: middle}, {kind: plant, count: 2, spot: wall}]
        details:
          - Thousands of voices each say one word, tenderly.
          - It is hard to recall who came in first.
          - The kneeler is crusted with old salt.
        notes:
          - "**Stem:** it lives on its first leaf, by the kneeler. Whoever eats that mourns a stranger's daughter for life. The ivy dies, and every name goes home, with its grief."
          - "**Leaves:** whoever is named aloud here forgets to breathe: {maim} ({resist} halves). For a round their allies do not know them, so a leader's guards have nobody to obey."
      workings:
        builders: the Comforters
        heart: the whispering stem
        flow: the black ivy
        control: the iron collar
        tool: the collar screw
        hazard: the forgetting leaf
        upset: loosened the iron collar
        remedy: tighten the iron collar
        trouble: The sap is running again, and the ivy takes any name that it hears, out of every mind that held it.
        symptom: A child has been going from door to door, and says that she lives at one of them.
        loss: they can no longer tell who among them is kin, and have stopped sharing their food
        gain: a throttled ivy cannot swallow a living name
        work: raise a cutting that can be carried to court in a buttonhole
        lure: a place where its hunters forget it
        cure: "Tighten the collar ({control-room}) to choke the ivy, then find the first leaf on its stem and take that grief back ({heart-room})."
        cured: the collar is tight and the names have gone home
        locals: leaf gatherers
        zones: [The Mourners' Rooms, The Cloister, The Root House]
        keeper:
          names: [Seventh, Sister Twelve, Sister Nobody, Ninth]
          pronoun: she
          title: the last Comforter
          look: a calm grey woman with writing all over her arms
          saying: It says here that I had a daughter. Do not tell me your names.
          gift: {name: the Knotted Thread, power: "two people who tie it round their wrists cannot be made to forget, mistake or harm each other, and each knows where the other is"}
        control_room:
          name: The Collar
          door: Something thick is being swallowed, over and over.
          use: workshop
          text: A black **root** as thick as a horse crosses the room, pulsing. An iron band hangs slack round it, in a deep old scar. Its two **lugs** gape apart.
          props: [{kind: plant, spot: middle}, {kind: chains, spot: middle}]
          notes:
            - "**Root:** choked, it can take nothing more ({lesson-room}). What it was swallowing comes back up, through whoever holds the band: a flood of other people's losses, and {bane}. In {town}, a woman remembers her daughter, and what she said to her at the door."
            - "**Lugs:** the screw is in {tool-room}. They can be drawn together with chain and {force}. After each failure, the one who pulled loses the name of somebody at home."
        lesson:
          name: The Porter's Grate
          door: A whisper, like someone trying to recall a word.
          use: other
          text: One **tendril** hangs through the roof, with a single leaf turned like an ear. Below it, a caged **starling** has starved beside a full sack of seed.
          props: [{kind: plant, spot: middle}, {kind: cage, spot: wall}]
          notes:
            - "**Tendril:** at any name, it whispers it back, and then drops on the owner: {hurt}, and for a minute their friends cannot place them. Numbers and false names get nothing. Covering one's face during the whisper makes it miss."
            - "**Starling:** it had learned to say its own name. The porter's note is on the sack: 'Found an empty cage here. Why do I keep buying seed?'"
        crossing:
          name: The Calling Walk
          door: Voices that are nearly familiar.
          use: hall
          text: Ivy closes over a long **arcade**, and is calling softly in many voices. A bell **rope** has been strung along the pillars, knotted into loops.
          props: [{kind: pillar, count: 2, spot: rows}, {kind: plant, count: 2, spot: scattered}]
          notes:
            - "**Arcade:** each walker hears someone dear, lost and asking 'Who is that?' Keeping silent takes {resist}. Whoever answers with a name takes {maim}, and sits down, not knowing the party, until led out. Stopped ears are proof against it."
            - "**Rope:** the Comforters crossed with it round their waists, singing a hymn with no names in it. Anyone who does the same has a second try, and cannot be left behind."
        keeper_room:
          name: The Written Room
          door: Ink, and lamp black.
          use: bedroom
          nook: at the foot of the bed
          text: Small **writing** covers the walls, the floor and the bed. It begins, at the pillow, with YOU ARE SAFE. READ ON.
          props: [{kind: bed, spot: wall}, {kind: desk, spot: wall}]
          notes: ["**Writing:** all that {keeper} must relearn each day. The ivy cannot read, so a name written on the skin is restored at a glance. Low down is, 'The first leaf is yours. You have never been brave enough.'"]
        last_fight:
          - "**If the collar is tight** ({control-room}), the leaves hang limp and the first is plain to see; they stir only for a name spoken right against the stem. If not, finding it takes {search}, and the foes try to learn the party's names."
        rooms:
          - name: The Leaving Room
            door: Camphor, and old wool.
            zone: 1
            size: large
            use: storage
            nook: between the shelves
            text: Shelves hold rings, small shoes and locks of hair, in thousands. A **notice** says PLEASE LEAVE ANYTHING THAT MAY PUZZLE YOU LATER.
            props: [{kind: shelves, count: 3, spot: rows}]
            notes: ["**Notice:** the mourners walked out past these things without a glance. The rings would fetch {worth}. If the ivy dies, their owners will come for them."]
          - name: The Gatherers' Hearth
            door: Several small fires, where there was one.
            zone: 1
            use: kitchen
            nook: beside the cold hearth
            text: One family table has been sawn into six. Sacks of dry **leaves** have been divided as carefully.
            props: [{kind: table, count: 2, spot: scattered}, {kind: sacks, count: 2, spot: corner}]
            notes: ["**Leaves:** fallen ones, sold as a tea for bad nights. A cup takes away the last ten minutes. Two cups' worth are fresh enough, and would serve on a guard."]
          - name: The Room of Second Thoughts
            door: A chair scrapes back, and is drawn in again.
            zone: 1
            use: other
            nook: behind the chair
            text: One chair faces an hourglass. A **locket** has been pushed deep into the crack of the seat.
            props: [{kind: chair, spot: middle}, {kind: plinth, spot: middle}]
            notes: []
            relic: {name: the Kept Grief, power: "its wearer weeps a little every day, and nothing can alter their memory or take their name", where: "**Locket**, hidden by one who meant to come back for it"}
          - name: The Refectory
            door: Dust, and a silence with people in it.
            zone: 2
            size: large
            use: dining
            nook: at the end of the table
            text: Twelve **skeletons** in grey sit as far apart as the room allows. Each has left the loaf for the others.
            props: [{kind: table, spot: middle}, {kind: bones, count: 3, spot: scattered}]
            notes: ["**Skeletons:** each wears a number, and each thought that they were a guest. Two have matching wedding rings. If those two are seated together, the ivy withdraws from this room, and it is safe to speak here."]
          - name: The Comforters' Forge
            door: Rust, and cold charcoal.
            zone: 2
            behind: The Refectory
            use: workshop
            nook: behind the anvil
            text: The same **instructions** are chalked on the wall five times, in one hand, each time as if new.
            props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}]
            notes: ["**Instructions:** how to make a collar, and 'These people are your friends.' The smith made five screws without knowing it. One, under the ash ({search}), is nearly true, and fits in {control-room} with {tinker}."]
          - name: The Portrait Cloister
            door: Canvas stirs against stone.
            zone: 2
            use: hall
            nook: beneath the largest picture
            text: Family **portraits** line the wall. In each, ivy has grown neatly over one or two of the faces.
            props: [{kind: tapestry, count: 3, spot: wall}]
            notes: ["**Portraits:** the last shows the party, painted by nobody, with one more figure than there should be. Its face is covered. There is a spare bedroll in their baggage, which no one remembers packing."]
          - name: The Seed Bed
            door: Very small voices, practising.
            zone: 3
            use: arboretum
            nook: behind the potting shelf
            text: New **shoots** have broken through the floor. Their leaves are still green, and the names on them are wet.
            props: [{kind: plant, count: 3, spot: rows}]
            notes: ["**Shoots:** living people of {town}, and some who are in this house now, their leaders among them. {decipher} reads them. A green leaf, picked and given to its owner, makes them known again."]
          - name: The Founder's Cell
            door: A music box, one note short.
            zone: 3
            behind: The Seed Bed
            use: bedroom
            nook: between the beds
            text: There are two beds, one of them short. A child's **slate** lies on it, dusted daily by someone.
            props: [{kind: bed, count: 2, spot: wall}]
            notes: []
            relic: {name: the Copying Slate, power: "held towards any creature, it shows that creature's true name, in a child's letters", where: "**Slate**, on which MIRRIN has been practised, the name on the first leaf"}
        glimpses:
          - name: The Way Out
            size: tiny
            text: A **basin** and a towel stand under a sign that says NOTHING HAS HAPPENED TO YOU. GO HOME.
            props: [{kind: fountain, spot: wall}]
            notes: ["**Basin:** here the mourners washed their faces, and wondered why they needed to."]
          - name: The Dog's Corner
            size: tiny
            text: A dog's **bones** lie with their muzzle towards the inner door.
            props: [{kind: bones, spot: corner}]
            notes: ["**Bones:** it was told to stay, by a boy whose name was taken that afternoon. Nobody knew whose it was."]
          - name: The Tally of Places
            size: tiny
            text: A **table** is laid for four, with a note by each plate but one.
            props: [{kind: table, spot: middle}]
            notes: ["**Table:** {keeper} lays it nightly from habit. The notes say 'Me', 'Husband?' and 'Someone left-handed'."]
        passages:
          - The leaves turn, one after another, to follow whoever spoke last.
          - Names have been cut along the wall, and rootlets have filled in every letter.
          - New growth runs along the floor, pale and quick, towards the way out.
          - The handrail is worn on the side going in. Those coming out did not need it.
          - Two sets of footprints walk close together, and then further and further apart.
          - A leaf drifts down, says a woman's name, and is dry before it lands.
          - Somebody has chalked THERE WERE FIVE OF US, and beneath it four marks.
          - Black stems have prised the stones apart and are feeling between them.
        strays:
          - {doing: "driving off a cub that keeps coming back", sign: "A snarl, and a small, bewildered cry.", want: "The cub follows anyone who is gentle. A green leaf held to the nose would end this."}
          - {doing: "lying still under the leaves, scarcely breathing", sign: "One breath, and a long gap.", want: "Only a touch brings back the idea of fighting."}
          - {doing: "searching the same corner again and again", sign: "Sniffing, a whine, and sniffing.", want: "Whatever is missing, anyone who sits down quietly is accepted in its place."}
        labours:
          - {doing: "training ivy along strings towards the way out", sign: "Twine is knotted, and snipped.", want: "Having no names, the workers are safe. Give one a name, and the ivy takes it."}
          - {doing: "stripping the fullest leaves into sacks", sign: "Whispers stop short, one after another.", want: "A sack that is slit lets out a hundred names, and the ivy buries whoever holds it."}
        victims: [a leaf gatherer whom nobody came to look for, a man with his own name written on both hands, "someone from {town}, where no one is missing"]
        chests:
          - A **chest** holds the fees of the eased, who never knew what they had paid for.
          - A bride's **chest** is labelled NOT OURS, FOUND IN THE HOUSE.
          - A **chest** has a list of owners on its lid, each in the same hand.
          - A child's **chest** was left here with the key in it.
        traps: [The Comforters set it to keep mourners from the stem., One Comforter set it against the strangers in the house.]
    - places: [the Willow Wall, Standfast Keep, the Green Breach, the Rooted Host, Marshal's Dyke, Tidehold]
      titles:
        - The Knights Who Took Root
        - The Seventh Wave
        - Stand Fast the Willows
        - A Wall Against the Sea
        - Raise the Green Standard
        - Three Hundred in the Breach
        - The Marshal's Relief
        - Until the Tide Turns
      tone: heroic
      built: The Knights of the Dyke built {place} into the great sea wall, behind which twenty parishes lie lower than the tide.
      fell: When the wall broke, all three hundred walked into the breach, linked arms, and asked the forest to make them trees; they hold it still.
      scheme: to command the rooted knights and march them inland as an army, whatever follows them through the gap
      doom: At the spring tide the knights will lose their hold, and the sea will stand above the steeple of {town}.
      approach: A line of huge willows fills a gap in the sea wall, with the waves standing higher than the fields behind. Rusted helms are grown into their bark. Between two of them, who lean aside, streaming steps lead down.
      true_rumours:
        - The willows have never been seen to bend in the same wind as other trees.
        - Every child in the low parishes is taken once to the wall, to say thank you.
        - The Marshal went in first, where it was deepest, and has never been relieved.
      false_rumours:
        The knights were cursed for their pride.: They were asked if they were sure, three times.
        They have been only trees for centuries.: They still number off at dawn.
        The sea has given up.: It tries every seventh wave.
      sanctum:
        name: The Breach
        size: large
        use: hall
        text: The {wall} wall is open **sea**, held back by woven roots. At their centre stands a vast **willow** with a woman's face, one arm slipping from its hold.
        props: [{kind: plant, count: 2, spot: wall}, {kind: pillar, spot: middle}]
        details:
          - Fish look in, from above head height.
          - The timber groans with each wave, and holds.
          - Someone is counting, slowly, to seven.
        notes:
          - "**Sea:** every third round a wave deals {maim} to anyone not holding a root or a friend ({force} halves). Shouting 'Open ranks!' brings it early, where the shouter points."
          - "**Willow:** the Marshal must let go to take a new grip. Whoever links arms in her place must last three rounds: one passes {endure} in each, or all take {hurt}."
      workings:
        builders: the Knights of the Dyke
        heart: the Marshal's willow
        flow: the line of roots
        control: the green standard
        tool: the silk halyard
        hazard: the seventh wave
        upset: struck the green standard
        remedy: raise the green standard
        trouble: The rooted knights think that the day is lost, and one by one they are loosing their hold and letting the sea through.
        symptom: The willows on the sea wall have dropped their leaves, and the wells taste of salt.
        loss: the sea has got into the bean fields that they tilled under the wall
        gain: knights who think that their cause is lost may swear to a new one
        work: weave a new standard that the knights will take for their own
        lure: the shoals that every wave leaves stranded
        cure: "Raise the standard ({control-room}) so that the knights close ranks, then hold the Marshal's place while she takes a new grip ({heart-room})."
        cured: the standard flies and the Marshal has her grip
        locals: bean growers
        zones: [The Landward Ward, The Wet Galleries, The Front Rank]
        keeper:
          names: [Aldith, Ysmay Reed, Wynn of the Dyke, Old Merrial]
          pronoun: she
          title: the Marshal's squire
          look: a weathered woman with willow leaves growing in her white hair
          saying: She told me to keep the flag up until she came back. She has not said otherwise.
          gift: {name: the Squire's Spurs, power: "once a day the wearer can take root for up to a minute, and nothing can move them or anyone whom they hold"}
        control_room:
          name: The Standard Tower
          door: Wind, and a pulley knocking on a pole.
          use: hall
          text: A living **mast** rises through the open roof. At its foot lies a great green **standard**, woven of leaves that have not withered. No rope hangs from the pulley.
          props: [{kind: pillar, spot: middle}, {kind: tapestry, spot: wall}]
          notes:
            - "**Mast:** the halyard is in {tool-room}, and common rope snaps in this wind. The standard can be carried up instead: two successes at {climb}, with {hurt} for each failure, in full view of everyone."
            - "**Standard:** when it flies, three hundred voices cheer, the roots close, and the waves stop ({lesson-room}) everywhere but at the breach ({heart-room}). Every foe hears the cheer. The nearest come to tear the standard down, and it must be held or left guarded."
        lesson:
          name: The Postern
          door: Six slaps of water, a long breath, and a boom.
          use: other
          text: Water spurts between two **roots** in the {wall} wall, shaped like arms that have just let go. A smoother root runs round the room at waist height, with **hands** along it.
          props: [{kind: plant, spot: wall}, {kind: water, count: 2, spot: scattered}]
          notes:
            - "**Roots:** six small waves come through, then the floor sucks dry, and the seventh sweeps the room: {hurt}, and anyone loose is thrown down. Calling 'Stand fast!' makes the arms clasp again for one wave."
            - "**Hands:** wooden, and open. Each grips whoever takes it, and nobody so held is hurt or moved. Nor is anyone who is holding on to them, however long the chain."
        crossing:
          name: The Broken Rank
          door: The whole sea, drawing back over shingle.
          use: hall
          text: The floor dips into a **channel**, where the tide pours in and out. Halfway over stands one young **willow**, alone, with both arms stretched towards the banks.
          props: [{kind: water, count: 3, spot: rows}, {kind: plant, spot: middle}]
          notes:
            - "**Channel:** wading takes nine waves, so the seventh always comes: {maim} ({force} halves). Those who count can reach the willow by the sixth, or stretch a chain of linked arms to him from the bank."
            - "**Willow:** Sir Emmet, the youngest, whose neighbours have let go. He holds anyone who reaches him. Told that the standard will fly again, he swings the rest of the party over, and passes the word down the line."
        keeper_room:
          name: The Squire's Watch
          door: Saddle soap, and green sap.
          use: barracks
          nook: beside the armour stand
          text: A tall **saddle** is kept oiled on its stand, beside a bed made up fresh for someone long away.
          props: [{kind: rack, spot: wall}, {kind: bed, spot: wall}]
          notes: ["**Saddle:** the Marshal's. {keeper} took one step into the breach before being ordered back, and has aged like a tree since. Its girth, buckled round a line of people, gives them a second try at holding against any wave."]
        last_fight:
          - "**If the standard flies** ({control-room}), the knights fight too: each round a root catches one foe, who is {held} ({dodge} avoids), or steadies a friend. While it is down, the Marshal dares not let go, for the rest would follow."
          - "**If the line holds,** the Marshal's roots go down to the bedrock, and the wall is sound for an age. She knights those who stood for her, with a wet branch, and asks to see {keeper}."
        rooms:
          - name: The Bean Terraces
            door: Brine, and rotting greenery.
            zone: 1
            size: large
            use: arboretum
            nook: on the highest terrace
            text: Blackened vines hang over salt puddles. A little **wall** of stools, pots and doors has been built across the wet.
            props: [{kind: trough, count: 2, spot: rows}, {kind: crate, spot: middle}]
            notes: ["**Wall:** the growers' children made it, and it has saved one row. A root has crept out to hold it up. Whoever adds to it is known to the knights, who will catch them the first time that they are swept away."]
          - name: The Hall of Thanks
            door: Ribbons flutter.
            zone: 1
            use: shrine
            nook: under the ribbons
            text: Small **boats** of bark hang from the roof in thousands, each with a name on its sail.
            props: [{kind: shrine, spot: wall}, {kind: bench, spot: middle}]
            notes: ["**Boats:** one for every child born dry since the breach. The knights cannot see them from where they stand. A boat shown to any root, and explained, makes it hold against the next wave."]
          - name: The Empty Stables
            door: Clean straw, and hoofbeats a long way off.
            zone: 1
            use: menagerie
            nook: in the end stall
            text: Every stall was unbolted in one night. A **bridle** hangs in the last, dripping sea foam.
            props: [{kind: trough, count: 2, spot: wall}]
            notes: []
            relic: {name: the White Horse's Bridle, power: "once a day, thrown over any wave or running water, it makes a horse of it that carries two for a minute", where: "**Bridle**, from the Marshal's mare, who swam out after her"}
          - name: The Chapter Hall
            door: A slow creaking, like many people breathing in armour.
            zone: 2
            size: large
            use: hall
            nook: behind the Marshal's seat
            text: Three hundred **swords** lie on a round table, where they were put down as useless. A root touches each hilt.
            props: [{kind: table, count: 2, spot: middle}, {kind: throne, spot: wall}]
            notes: ["**Swords:** whoever holds one can speak with its knight, who feels all that treads near the wall. They ask first whether the parishes still stand. For a true answer they tell who is in any one room."]
          - name: The Green Chapel
            door: Birdsong, and the smell of a wood far inland.
            zone: 2
            behind: The Chapter Hall
            use: shrine
            nook: beside the altar
            text: An altar has been pushed aside for a mossy stump. On it stands a **cup**, with one mouthful left.
            props: [{kind: altar, spot: wall}, {kind: plant, spot: middle}]
            notes: []
            relic: {name: the Three Hundred and First, power: "its bearer's skin turns one blow a day, like bark; whoever drinks it, having said three times that they are sure, becomes a tree that nothing can shift", where: "**Cup**, poured for the squire"}
          - name: The Tide Room
            door: A float knocks in a pipe.
            zone: 2
            use: laboratory
            nook: beside the gauge
            text: A copper **moon** creeps along a rail above a gauge. A red line is painted just ahead of it.
            props: [{kind: machine, spot: wall}, {kind: well, spot: middle}]
            notes: ["**Moon:** {nature} reads it: the highest tide in a century is six days off. It lifts from its rail, and chimes in the hand just before any great wave."]
          - name: The Sea's Embassy
            door: Whale song, through stone.
            zone: 3
            use: treasure
            nook: above the tide line
            text: Pearls and drowned gold have been pushed through the roots in a **heap**. The roots have pushed most of it back.
            props: [{kind: water, spot: wall}, {kind: urn, count: 2, spot: scattered}]
            notes: ["**Heap:** the sea's bribes, three centuries of them, and {worth} is within reach. The sea takes acceptance for a promise: the next wave passes over the taker, and no root will hold them until it is thrown back."]
          - name: The Fallen Knight
            door: Dead wood, tapping.
            zone: 3
            behind: The Sea's Embassy
            use: sepulchre
            nook: in the lee of the trunk
            text: One **willow** here is grey and dead. Its neighbours have grown their arms right through it, and it stands.
            props: [{kind: pillar, spot: middle}, {kind: plant, count: 2, spot: wall}]
            notes: ["**Willow:** Sir Oswy died ninety years ago, and has not left his post. One green shoot grows from his helm. Planted in the breach ({heart-room}), it holds for one of the three rounds."]
        glimpses:
          - name: The Sea Window
            size: tiny
            text: Between two clasped **arms** of willow is a pane of standing water. A seal looks through it.
            props: [{kind: water, spot: wall}]
            notes: ["**Arms:** they tremble. A hand laid on them steadies them, and leaves begin to open."]
          - name: The Last Letters
            size: tiny
            text: A **post bag** hangs from a root, which holds it clear of the water.
            props: [{kind: sacks, spot: wall}]
            notes: ["**Post bag:** the knights had five minutes to write. {keeper} delivered every letter; these are the replies, which still come."]
          - name: The Flood Mark
            size: tiny
            text: A **line** is cut near the roof, with a date, and the words THUS FAR.
            notes: ["**Line:** it is level with the weathercock of {town}."]
        passages:
          - Roots run along the wall, arm in arm, with scraps of mail grown into them.
          - Salt water sheets down the stones, pauses, and comes again harder.
          - A wooden hand has come away from its neighbour's, and is groping for it.
          - Yellow leaves float along the floor, out of season.
          - A starfish clings to the roof.
          - A murmur passes down the roots from one to the next, asking about the flag.
          - The passage leans landward, and a wooden shoulder is set against it.
          - Seven notches are cut in the wall, with a handhold at the last.
        strays:
          - {doing: "snatching stranded fish between waves", sign: "A flapping, and a crunch.", want: "Nobody is troubled who leaves the fish alone, and the retreat before each great wave is a fair warning."}
          - {doing: "hanging half drowned in the grip of a root", sign: "Coughing, and a gentle creak.", want: "The knight saved a life and cannot put it down. Whoever lifts it to dry ground is not attacked."}
          - {doing: "floundering after the water that has just drained away", sign: "Something heavy slaps on wet stone.", want: "Given a clear way to the next wave, that is the way taken."}
        labours:
          - {doing: "prising two wooden hands apart", sign: "A crowbar squeals, and timber groans.", want: "One word of cheer to the knights, and the hands close on the crowbar."}
          - {doing: "painting a new badge on the trunks", sign: "A brush slaps, and water washes it off.", want: "Anyone who wears the wet badge is let by. The workers never hold on for the wave."}
        victims: [a bean grower who tried to stop a gap with his back, a wrecker who came for the sea's gold, "a dyke reeve of {town}"]
        chests:
          - A knight's **chest** is labelled FOR WHOEVER FINISHES THIS.
          - A barnacled **chest** has been thrown in by the sea.
          - A **chest** bears the marks of twenty parishes, and the words FOR THE WALL.
          - A root holds the order's **chest** above the wet.
        traps: [The knights set it against sea raiders., It was set after someone came to the willows with a saw.]

overgrown-ruin-rooms:
  title: Overgrown Ruin rooms
  origin: original
  rows:
    - name: Squirrel's Treasury
      size: tiny
      use: treasure
      text: A tall **vase** in the corner is filled to the lip with hazelnuts.
      props: [{kind: urn, spot: corner}]
      details:
        - Empty shells skitter at the least movement.
        - It smells like a nutcake.
        - Furious chattering comes from far above.
      notes:
        - "**Vase:** generations of squirrels have also buried anything else small and round. Tipped out, it yields pearl buttons worth {worth}, and a floor that topples runners ({balance} avoids)."
    - name: Mossy Seat
      size: tiny
      use: lavatory
      text: A marble **privy** by the {wall} wall is cushioned in deep moss. A foxglove has come up through it.
      props: [{kind: latrine, spot: wall}]
      details:
        - Water chuckles somewhere underneath.
        - It smells better than it ever did.
        - A cool breath stirs the ferns.
      notes:
        - "**Privy:** the foxglove repeats what was muttered here, a phrase to each bell: chiefly what the guests thought of their host. A picked bell repeats one new sentence, once."
    - name: The Leaf Face
      size: tiny
      use: shrine
      text: A stone **face** in a niche in the {wall} wall spews carved leaves, and a good many real ones.
      props: [{kind: niche, spot: wall}]
      details:
        - A muffled humming comes from the wall.
        - Crushed mint scents the air.
        - Tendrils brush the cheek.
      notes:
        - "**Face:** clear its mouth and it gasps, thanks everyone, and truthfully answers one question about this floor before the leaves fill it again."
    - name: Hide-and-Seek Cupboard
      size: tiny
      use: other
      text: A linen **hamper** stands in the corner, with the hem of a small frock caught under its lid.
      props: [{kind: crate, spot: corner}]
      details:
        - Someone is trying not to giggle.
        - Old lavender sweetens the damp.
        - The wicker creaks, then keeps very still.
      notes:
        - "**Hamper:** it holds only leaves. Anyone who says \"Found you!\" hears a delighted shriek and running feet, and gains {boon}. She had been winning for a very long time."
    - name: Owl's Pantry
      size: tiny
      use: menagerie
      text: A mound of tiny **bones** rises under a stone bracket, every one picked clean and packed in felt.
      props: [{kind: bones, spot: middle}]
      details:
        - A soft feather settles on someone's shoulder.
        - The air is dry and mousy.
        - The heap shifts with a tick.
      notes:
        - "**Bones:** among the voles ({search}) lies an inch-long suit of silver armour, badly dented, worth {worth}. Its sword is still a very good needle."
    - name: Root Cage
      size: tiny
      use: cell
      text: Roots have grown down into a perfect **cage** around a rusty axe. There is nobody holding it now.
      props: [{kind: cage, spot: middle}]
      details:
        - The wood creaks, tightening.
        - Raw sap stings the nose.
        - Earth patters from above.
      notes:
        - "**Cage:** it opens for empty hands. It closes on anyone who reaches in, or is pushed in, with an edged tool: {held} ({dodge} avoids)."
    - name: Bee Library
      size: small
      use: library
      text: Old **honeycomb** fills two bookcases on the {wall} wall, built between the volumes and right through them.
      props: [{kind: bookshelf, count: 2, spot: wall}]
      details:
        - The air is thick and sweet.
        - Boots stick at every step.
        - A hum seems to linger in the wood.
      notes:
        - "**Honeycomb:** the honey tastes of what it soaked in. History answers one question about this place; poetry restores {heal}; law glues the jaws for an hour. Sniffing ({nature}) tells which."
    - name: Briar Bedroom
      size: small
      use: bedroom
      text: "**Roses** have swallowed a bed against the {wall} wall, leaving a sleeper-shaped hollow. A **spinning wheel** stands in the corner."
      props: [{kind: bed, spot: wall}, {kind: machine, spot: corner}]
      details:
        - The perfume is heavy as a blanket.
        - Thorns pluck at every sleeve.
        - A yawn rises unbidden.
      notes:
        - "**Roses:** anyone pushed in takes {hurt}. A note on the pillow reads \"Woke up by myself. Have taken the horse.\""
        - "**Spinning wheel:** the spindle has one dose left on its point, good for ten minutes' sleep ({resist} resists). It unscrews, and can be thrown like a dart."
    - name: Nettle Kitchen
      size: small
      use: kitchen
      text: An ash **tree** grows from the {wall} hearth, straight up the chimney. A clump of **nettles** has cornered the table.
      props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}, {kind: plant, spot: corner}]
      details:
        - Pans chime among the branches.
        - Wild thyme has overrun the spice jars.
        - Soot trickles down with each gust.
      notes:
        - "**Tree:** it has carried the pots up with it. A good shake ({force}) drops them on all within 10 ft but the shaker for {hurt}; {noise}."
        - "**Nettles:** shoulder high, giving {conceal} at the price of {bane} ({endure} resists). Boiled, they make a soup that restores {heal} to two."
    - name: Wine Cellar
      size: small
      use: storage
      text: A **root** has worked its way into two casks and grown enormously fat. **Bottles** fill a rack on the {wall} wall.
      props: [{kind: rack, spot: wall}, {kind: barrel, count: 2, spot: scattered}]
      details:
        - Vinegar and wet earth share the air.
        - Something hiccups, high overhead.
        - The floor is tacky with old lees.
      notes:
        - "**Root:** the tree above has been drunk for a century. Kicked, it flails at everyone within 10 ft for {hurt} ({dodge} avoids), then pats them."
        - "**Bottles:** slugs have eaten every label. A discerning nose ({lore}) picks out the one great year, worth {worth}."
    - name: Portrait Closet
      size: small
      use: other
      text: Two family **portraits** hang on the {wall} wall. Lichen has given the lady antlers and the gentleman a tail.
      props: [{kind: mural, count: 2, spot: wall}]
      details:
        - Damp canvas sags and ticks.
        - Linseed lingers under the leaf mould.
        - Flakes of gilt stick to the skin.
      notes:
        - "**Portraits:** the lichen is a gifted caricaturist. Within a minute it adds the visitors, each as the beast they most resemble, and shows any shapechanger in both shapes."
    - name: Music Room
      size: small
      use: other
      text: Ivy has restrung a great **harp** by the {wall} wall. Two chairs have been drawn up and have taken root.
      props: [{kind: machine, spot: wall}, {kind: chair, count: 2, spot: scattered}]
      details:
        - Drips pick out half a tune.
        - A low chord swells with each draught.
        - The damp has made even the echoes flat.
      notes:
        - "**Harp:** a sweep of the strings sets everyone else in the room dancing for a round ({resist} resists). The third sweep snaps them, for {hurt} to the player."
    - name: Stillroom
      size: small
      use: laboratory
      text: The **herbs** hung up to dry have revived and rooted in the workbench. **Cordials** line the shelves on the {wall} wall.
      props: [{kind: shelves, spot: wall}, {kind: workbench, spot: wall}]
      details:
        - Twenty scents arrive at once.
        - A retort drips, still working.
        - Pollen prickles the nose.
      notes:
        - "**Herbs:** a careful picker ({nature}) finds woundwort for two poultices, each restoring {heal}. A careless one finds something similar, and suffers {bane}."
        - "**Cordials:** three are sound, labelled April, August and November. Uncorked, each fills the room with its weather for three rounds: downpour, drowsy heat, or fog that gives {conceal}."
    - name: Nursery
      size: small
      use: bedroom
      text: A **cradle** by the {wall} wall holds a log in a bonnet. The **rocking horse** has grown a coat of moss.
      props: [{kind: bed, spot: wall}, {kind: statue, spot: middle}]
      details:
        - The cradle creaks to and fro.
        - It smells of milk and bark.
        - A rattle rolls an inch.
      notes:
        - "**Cradle:** the log is a changeling that nobody came back for. Rocked and carried, it sleeps, and screams when an ambush is near; {noise}."
        - "**Rocking horse:** offered grass, it gives one gallop: 30 ft in a straight line, with a rider, dealing {hurt} to whatever it meets."
    - name: Foresters' Room
      size: small
      use: barracks
      text: Two **pallets** of bracken lie by the {wall} wall. In the corner hangs a forester's **cloak**, in full leaf.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Woodsmoke still clings to the stones.
        - Dry fronds crackle, settling.
        - Twigs have been laid to snap at a careless step.
      notes:
        - "**Pallets:** one hides the keeper's list of poachers, and the other a poacher's list of keepers. The handwriting is the same."
        - "**Cloak:** its wearer passes for a bush while standing still ({spot} sees through it). It needs watering, and drops everything in autumn."
    - name: Falcon Mews
      size: small
      use: menagerie
      text: Three **perches** stand caged along the {wall} wall, their jesses bitten through. A huge untidy **nest** fills the corner.
      props: [{kind: cage, count: 3, spot: wall}, {kind: nest, spot: corner}]
      details:
        - A tiny bell rings somewhere overhead.
        - Old down tickles the throat.
        - The air is sharp with droppings.
      notes:
        - "**Perches:** a hood and glove hang there. Whoever wears the glove and whistles is brought one dead pigeon, wherever they are, by something too fast to see. Once a day."
        - "**Nest:** magpies inherited the place. Woven in ({search}) are nine teaspoons and a coronet, worth {worth} together."
    - name: Fern Bath
      size: small
      use: lavatory
      text: A marble **bath** on the {wall} wall brims with watercress. A stone **nymph** in the corner has been decently clothed by ivy.
      props: [{kind: trough, spot: wall}, {kind: statue, spot: corner}]
      details:
        - Cold spring water trickles without pause.
        - The air tastes of pepper and stone.
        - Frogspawn quivers at each footstep.
      notes:
        - "**Bath:** a minute's shuddering soak restores {heal}, once each. The bather comes out smelling so like a stream that no beast can follow the trail."
        - "**Nymph:** pull the ivy off and she empties her jar over the culprit, who is knocked flat ({dodge} avoids)."
    - name: Woodshed
      size: small
      use: workshop
      text: Two stacks of **firewood** have sprouted. On a workbench by the {wall} wall, every **axe** has been bent double by roots.
      props: [{kind: workbench, spot: wall}, {kind: crate, count: 2, spot: corner}]
      details:
        - Fresh sap scents the old sawdust.
        - A saw twangs under slow pressure.
        - The air feels unforgiving.
      notes:
        - "**Firewood:** each stack gives {cover}. Pulling one log rolls the rest 10 ft, toppling all in the way ({dodge} avoids)."
        - "**Axe:** even the handles have joined the other side, and are in bud. One wedge is cold iron; no root will come within a yard of its bearer."
    - name: Family Vault
      size: small
      use: sepulchre
      text: Two stone **tombs** have been prised open by yew roots, which now lie inside with their arms folded.
      props: [{kind: sarcophagus, count: 2, spot: rows}]
      details:
        - The air is bitter with resin.
        - Needles sift down without a sound.
        - A slow pulse beats in the wood.
      notes:
        - "**Tombs:** the yew has replaced the occupants, bone by bone, and wears their rings, worth {worth}. Asked courteously ({talk}), it opens its fingers; otherwise it grips: {held}."
    - name: Apple Loft
      size: small
      use: storage
      text: Two spindly **apple trees** have burst from the shelves on the {wall} wall. One bears a single, flawless **fruit**.
      props: [{kind: shelves, spot: wall}, {kind: plant, count: 2, spot: scattered}]
      details:
        - Cider fumes hang in the air.
        - Windfalls burst softly under every step.
        - A bough scrapes along the ceiling.
      notes:
        - "**Apple trees:** the mush beneath them is as slick as soap. Anyone who charges past falls ({balance} avoids)."
        - "**Fruit:** labelled \"To the fairest\", by a hand that liked trouble. Tossed among foes, it sets two of them quarrelling for a round ({resist} resists)."
    - name: Steward's Room
      size: small
      use: library
      text: An estate **map** covers the {wall} wall. The desk has been neatly filled with **leaves**, tied in bundles.
      props: [{kind: mural, spot: wall}, {kind: desk, spot: wall}]
      details:
        - Woodlice tick through the pigeonholes.
        - Wet ink and leaf mould mingle.
        - A quill scratches, or a twig does.
      notes:
        - "**Map:** moss grows on it exactly where the forest has advanced. It has lately put out a finger towards {town}."
        - "**Leaves:** rents, paid by the fair folk. They turn to gold coin at dusk and back at dawn. Any innkeeper hereabouts knows to wait for morning."
    - name: Chess Arbour
      size: small
      use: arboretum
      text: Four **yews** in tubs were once clipped as chessmen. They have grown shaggy, and drag marks show that they still move.
      props: [{kind: plant, count: 4, spot: rows}]
      details:
        - Twigs rustle, conferring.
        - The hush is that of someone thinking hard.
        - A tub grates on the tiles.
      notes:
        - "**Yews:** each gives {cover}. Call a square and the nearest lurches there, up to 10 ft, barging any occupant for {hurt} ({dodge} avoids). They allow one move a round."
    - name: Poacher's Hole
      size: small
      use: cell
      text: "**Shackles** hang open on the {wall} wall, forced by a sapling. A bed of **straw** is strewn with small, neat gifts."
      props: [{kind: chains, spot: wall}, {kind: bedroll, spot: wall}]
      details:
        - A foxy smell hangs about.
        - Fresh air threads down a rabbit hole.
        - The iron creaks as the wood grows.
      notes:
        - "**Shackles:** the prisoner planted an acorn in the hasp and waited nine years. \"Worth it\" is scratched alongside."
        - "**Straw:** hares still leave presents for the man who only ever took pheasants: today, three mushrooms and a four-leaved clover, which gives its wearer {boon}."
    - name: Justice's Corner
      size: small
      use: torture
      text: A set of **stocks** has come into blossom. Two clumps of **burdock** lean in from one corner, at about foot height.
      props: [{kind: rack, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - Petals drift against the face.
        - Ancient turnip taints the air.
        - The hinges have a wooden chuckle.
      notes:
        - "**Stocks:** they miss the work. Anyone who trips or is pushed against them is snapped up by the ankles: {held} ({dodge} avoids)."
        - "**Burdock:** a flung armful of burrs tangles fur, hair or bowstring, giving {bane}. Picking them out ends it, and takes ten minutes."
    - name: Archery Gallery
      size: small
      use: training
      text: Two straw **targets** on the {wall} wall bristle with arrows that have sprouted. A tub of **bowstaves** stands in the corner.
      props: [{kind: dummy, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - Willow leaves flutter in the draught.
        - Wet straw steams faintly.
        - An old string parts with a plink.
      notes:
        - "**Targets:** three arrows are still straight. Whatever one hits, it roots in, leaving the target {held} ({force} breaks free)."
        - "**Bowstaves:** rooted and bent double under their own strings. Cutting one flings whatever is laid on it 20 ft, up to the weight of a dwarf."
    - name: Loom Room
      size: small
      use: workshop
      text: Spiders long gone have finished the **cloth** on the loom. A **tapestry** on the {wall} wall shows this house, roofed with trees.
      props: [{kind: machine, spot: middle}, {kind: tapestry, spot: wall}]
      details:
        - Gossamer clings to the lips.
        - The treadle sinks and rises slightly.
        - A shuttle slides an inch and clicks.
      notes:
        - "**Cloth:** wool for a yard, then silk so fine that it passes through a ring. It is worth {worth}, or will break one fall, however long."
        - "**Tapestry:** woven years before the trees came. In the border the weaver has stitched, very small, \"I did say.\""
    - name: Sundial Court
      size: small
      use: other
      text: A **sundial** stands under a ceiling of packed roots, between two corner beds of **dandelions** gone to seed.
      props: [{kind: plinth, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - Down drifts against the eyelashes.
        - It smells like a late afternoon.
        - A cuckoo calls, muffled by earth.
      notes:
        - "**Sundial:** its motto reads \"I count only the happy hours.\" Whoever tells it of one gets it back, and feels an hour rested, regaining {heal}."
        - "**Dandelions:** one kick fills the room with seed, giving {conceal} for two rounds. Blown singly, they tell the correct time."
    - name: Boot Room
      size: small
      use: storage
      text: Ferns grow from the **boots** shelved along the {wall} wall. A bundle of **walking sticks** leans on the bench.
      props: [{kind: shelves, spot: wall}, {kind: bench, spot: wall}]
      details:
        - Wet leather and loam fill the nose.
        - A drip plays on a hollow toe.
        - The mat squelches.
      notes:
        - "**Boots:** one pair is empty and keen. Worn, they ignore undergrowth and rubble for a day, then march their wearer back here to be put away."
        - "**Walking sticks:** all have rooted but a hazel, which dips towards the nearest water. It sulks if used to hit things."
    - name: Dairy
      size: small
      use: kitchen
      text: A marble **slab** by the {wall} wall is scrubbed spotless, though moss covers all else. One empty **bowl** sits on a churn.
      props: [{kind: table, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - It smells of soap and indignation.
        - A very small broom is heard, and stops.
        - The air is cool as butter.
      notes:
        - "**Slab:** the house sprite has kept it clean, unpaid, since the fall. Anyone who tracks mud across it falls over knotted laces in the first round of the next fight."
        - "**Bowl:** fill it with anything drinkable and look away: one broken thing is mended and all boots are polished. Saying thank you gives offence, and {bane}."
    - name: Hermit's Grotto
      size: small
      use: shrine
      text: A shell-covered **altar** stands against the {wall} wall, bearing a skull and a false beard. A sackcloth **pallet** completes the picture.
      props: [{kind: altar, spot: wall}, {kind: bedroll, spot: wall}]
      details:
        - Water drips in a picturesque manner.
        - A hint of good brandy spoils the effect.
        - Loose shells tinkle down.
      notes:
        - "**Altar:** the family kept an ornamental hermit, on wages. He ended by meaning it, and a minute's honest silence here gives {boon}."
        - "**Pallet:** sackcloth on top and goose down beneath. His wages for the last twenty years, {worth}, lie under it unopened."
    - name: Looking-Glass Room
      size: small
      use: bedroom
      text: A tall **mirror** on the {wall} wall reflects this room as it was, swept and curtained. One mossy chair faces it.
      props: [{kind: mirror, spot: wall}, {kind: chair, spot: middle}]
      details:
        - Face powder sweetens the rot.
        - A party murmurs, just out of earshot.
        - The glass gives off a dry warmth.
      notes:
        - "**Mirror:** anything held up to it is reflected new, and stays so for an hour: rust, rot and rents undone. A person who tries it gets their childhood voice."
    - name: Seed Room
      size: small
      use: treasure
      text: Three sealed **jars** stand by the {wall} wall, like a miser's hoard. On a table, one **bean** sits under a weighted glass.
      props: [{kind: urn, count: 3, spot: wall}, {kind: table, spot: middle}]
      details:
        - Something rattles, impatiently.
        - The air is dry as a biscuit.
        - Chaff catches in the throat.
      notes:
        - "**Jars:** tulip bulbs, each once worth a farm. The fashion has passed, and the lot would now fetch {worth}. They taste like poor onions."
        - "**Bean:** dropped on earth, it shoots up 30 ft in a round, or to the roof. Anyone standing over it takes {hurt} and goes too ({dodge} avoids)."
    - name: Hall of Trunks
      size: large
      use: hall
      text: Four stone columns and four living **trunks** share the roof between them. A **chandelier** hangs in the branches, absorbed to the elbows.
      props: [{kind: pillar, count: 8, spot: rows}]
      details:
        - The whole vault sways a little.
        - Crystal drops tinkle with the wind above.
        - Rain runs down the bark in whispering threads.
      notes:
        - "**Trunks:** each gives {cover}, and the boughs ({climb}) make a road overhead from end to end, with {high}."
        - "**Chandelier:** one cut brings the loose half down on the middle of the room for {maim} ({dodge} avoids); {noise}. Crossing the wreck afterwards is done at {slow}."
    - name: Ballroom Glade
      size: large
      use: hall
      text: A **ring** is worn through the parquet, among four **birches** that hold out their branches like partners.
      props: [{kind: circle, spot: middle}, {kind: plant, count: 4, spot: scattered}]
      details:
        - A fiddle seems to have just stopped.
        - Feet itch to keep time.
        - Bluebells scent the air.
      notes:
        - "**Ring:** anyone who steps in dances on the spot, {held} ({resist} resists), and comes out with a day's growth of hair and worn shoes."
        - "**Birches:** bow to one and it whirls the dancer to any other birch, over all heads. Treading on its roots earns a slap for {hurt}."
    - name: The Long Supper
      size: large
      use: dining
      text: Two **tables** with benches bear a feast gone to seed, the loaves sprouting barley. A **spit** rusts in the {wall} hearth.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: hearth, spot: wall}]
      details:
        - Overripe fruit sweetens the air.
        - Goblets brim and drip.
        - Gourds knock together, hollowly.
      notes:
        - "**Tables:** it is all wholesome, and a meal restores {heal}, once each. The marrows burst when thrown, to no effect but great satisfaction."
        - "**Spit:** a vine has wound its spring to bursting. Touched, it hurls a petrified boar 20 ft straight out, for {maim} ({dodge} avoids)."
    - name: Orangery
      size: large
      use: arboretum
      text: Six **orange trees** crowd beneath a glass **roof** that now holds up the forest floor. Two stone fauns look on.
      props: [{kind: plant, count: 6, spot: rows}, {kind: statue, count: 2, spot: corner}]
      details:
        - Blossom and peel sharpen the air.
        - A pane ticks, under strain.
        - Moles can be heard, quite clearly.
      notes:
        - "**Orange trees:** each gives {cover}. They have gone wild and bitter, and juice squeezed in a foe's eye blinds it for a round ({dodge} avoids)."
        - "**Roof:** any missile breaks a pane and drops a cartload of earth on the square below: {hurt}, and the victim is {held} ({dodge} avoids both)."
    - name: Stables
      size: large
      use: menagerie
      text: A gilded **coach** sits on its axles, wound in pumpkin vines. Two **mangers** line the {wall} wall. Sacked oats sprout nearby.
      props: [{kind: trough, count: 2, spot: wall}, {kind: cart, spot: middle}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Sweet hay and harness oil linger.
        - The springs creak as if someone had alighted.
        - Mice squeak in a well-drilled team.
      notes:
        - "**Coach:** it gives {cover}, and is turning back by degrees; the rear half is already rind. A hard shove through that end leaves a foe {held} ({dodge} avoids)."
        - "**Mangers:** a horseshoe is nailed over each. Carried, one turns aside the next enchantment aimed at its bearer, then falls to rust."
    - name: Throne of Roots
      size: large
      use: throne
      text: A colossal **root** has come down the {wall} wall and seated itself on the throne. Four pillars flank a **carpet** of moss.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - The air is hushed and courtly.
        - Sap rises with a sound like breathing.
        - Earth trickles from the canopy of state.
      notes:
        - "**Root:** it wears the coronet, worth {worth}, and governs no worse than its predecessors. It grants a kneeling petitioner {boon}, and swats a thief for {maim} ({dodge} avoids)."
        - "**Carpet:** a yard deep. It is crossed at {slow} and in utter silence, and anyone lying down in it has {conceal}."
    - name: Statue Walk
      size: large
      use: hall
      text: Four marble **Seasons** stand wrapped in ivy, between two thickets. Two more **plinths** are empty, with names that nobody now uses.
      props: [{kind: statue, count: 4, spot: rows}, {kind: plinth, count: 2, spot: rows}, {kind: plant, count: 2, spot: corner}]
      details:
        - Warm and cold draughts cross here.
        - It smells of frost and hay together.
        - Ivy leaves patter like rain.
      notes:
        - "**Seasons:** each gives {cover} and works once when unwrapped. Spring restores {heal}; Summer gives {boon}; Autumn drops an apple; Winter ices 10 ft of floor ({balance} to cross)."
        - "**Plinths:** the lost seasons ({lore}) were Mud and Second Supper. Standing on either gives {high} and a strong sense of what is missing."
    - name: Sunken Chapel
      size: large
      use: shrine
      text: A fallen **bell** lies between two pews. On the **altar** at the {wall} wall, flanked by two hollies, someone has laid acorns.
      props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - Wind in the roots holds one organ note.
        - Wet stone smells like incense.
        - The hush is full of small rustlings.
      notes:
        - "**Bell:** one person fits beneath. Struck, its iron note gives any creature of the wild wood {bane} ({resist} resists); {noise}."
        - "**Altar:** the mice have kept up the services, as well as they could follow them. Adding a crumb restores {heal}, once each; taking an acorn brings {bane}."
    - name: Hedge Maze
      size: large
      use: arboretum
      text: A **maze** meant to be ankle high has grown to the roof in eight ragged clumps. A **pedestal** marks the centre.
      props: [{kind: plant, count: 8, spot: scattered}, {kind: plinth, spot: middle}]
      details:
        - Box leaves give off a catty smell.
        - Shears snip, always one turning away.
        - Twigs close softly behind.
      notes:
        - "**Maze:** the clumps give {conceal}. Anyone who pushes into one comes out of another, of their choice if their coat is inside out, otherwise the farthest."
        - "**Pedestal:** the prize for reaching the middle is still here, a silver snail worth {worth}, engraved \"At last.\""
    - name: The Fallen Library
      size: large
      use: library
      text: Three **bookcases** lean round a desk, their books swollen back into logs. A **ladder** on the {wall} wall is in leaf.
      props: [{kind: bookshelf, count: 3, spot: scattered}, {kind: ladder, spot: wall}, {kind: desk, spot: middle}]
      details:
        - Pages fall like autumn, one by one.
        - It smells of pulp and toadstools.
        - Deathwatch beetles tick in the sermons.
      notes:
        - "**Bookcases:** each gives {cover}, and needs only a push to fall for {maim} ({dodge} avoids). The leaves that sprout from them carry scraps of the text."
        - "**Ladder:** it grows a rung a year. At the top ({climb}), out of the damp, is one vellum herbal worth {worth}."
    - name: Guard Hall
      size: large
      use: barracks
      text: Six suits of **armour** stand in ranks, a sapling growing up through each. Two **heaps** of leaves have been slept in.
      props: [{kind: statue, count: 6, spot: rows}, {kind: bedroll, count: 2, spot: scattered}]
      details:
        - Rivets pop, now and then.
        - Visors rustle.
        - A gauntlet drops, pushed off by a bud.
      notes:
        - "**Armour:** the saplings have picked up the drill. At a parade-ground shout, each swings its halberd at the next square for {hurt} ({dodge} avoids). They tire after twice."
        - "**Heaps:** warm and dry, and big enough to hide in. One holds a sergeant's whistle and a roster on which every name is a kind of tree."
    - name: Cider House
      size: large
      use: workshop
      text: A great screw **press** stands over two troughs by the {wall} wall. Four **barrels** have swollen almost round.
      props: [{kind: machine, spot: middle}, {kind: trough, count: 2, spot: wall}, {kind: barrel, count: 4, spot: scattered}]
      details:
        - The fumes could fell a horse.
        - Hoops creak and ping.
        - Old pulp sucks at the heels.
      notes:
        - "**Press:** its beam is held up by one strand of bindweed. Cut, it falls on the square alongside for {maim} ({dodge} avoids)."
        - "**Barrels:** pierced, one rockets 20 ft the other way, dealing {hurt}. A mug of what is left gives {boon} and a tendency to sing."
    - name: Garden of Old Dogs
      size: large
      use: sepulchre
      text: Six little **headstones** surround a stone **hound** with its head on its paws. Two rosemary bushes have filled one corner.
      props: [{kind: plinth, count: 6, spot: rows}, {kind: statue, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - A tail thumps, somewhere near.
        - There is a warm smell of wet dog.
        - Something cold and friendly nudges a hand.
      notes:
        - "**Headstones:** Bellman, Ringwood, Fury, Fury Again, Lady and Cushion. Call one by name and an unseen dog trips the caller's next attacker ({dodge} avoids). Each answers once."
        - "**Hound:** still waiting for the family. Throw a stick and look away; it is back between the paws, along with a muddy bracelet worth {worth}."
    - name: Ice House
      size: small
      use: storage
      text: Frost rims a brick **shaft**, ringed with snowdrops. Two sacks of **sawdust** have frozen into one corner.
      props: [{kind: well, spot: middle}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Breath hangs, then falls tinkling.
        - The cold smells of a January long ago.
        - Something cracks, far down.
      notes:
        - "**Shaft:** one winter has hidden here ever since the house sank. Drop in anything warm and it leaps out in fright: {hurt} to all adjacent ({endure} resists)."
        - "**Sawdust:** packed in it is a snowball, labelled \"For my brother, in June\". Thrown, it never misses, and always goes down the neck."
