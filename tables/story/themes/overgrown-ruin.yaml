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
            - "**Stone:** the line goes where it points. Set true, it frees most of the house, and the roots let go ({lesson-room}). But the line sweeps the rooms as it swings, and each character loses one loose possession to it, which turns up in {heart-room}."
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
          - "**If the stone is true** ({control-room}), the daisies run across the middle of this room. The door's side is safe, the foes are on the other, and the table can be raised. If not, the roots pull the table flat again as the wood's property."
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
          - A **chest** of iron stands on iron feet, and the roots go round it.
          - The cook's **chest** is labelled ONLY MINDING IT FOR A FRIEND.
        traps: [Sir Joss set it for anybody carrying an axe., "The landlords set it, as clause nine allows."]
        suits: [who-closed-her-eyes, the-loving-cup, nineteen-breaths, the-old-order, the-salted-ground]
        plot:
          kind: land grab
          villain: schemer
          names: {heir: [Sir Peregrine, Sir Aubrey, Sir Lionel, Sir Bertram]}
          tool_in: lever
          situation: "The Harrows leased the site of {place} from the fair folk for the length of one crop, and planted oaks. Three centuries later an heir felled one to make a table, and the wood took the house. Its roots act as bailiffs, and seize whatever lies behind a line of daisies. Now {villain}, {a-villain}, has set that line moving across the parish. The lease can still be renewed, and whoever is then the tenant will get everything that the wood has seized."
          heading: The state of the title
          events:
            - id: loophole
              text: "{villain} read the lease, which holds good 'while the crop stands'. Standing the table on end would renew it ({heart-room}). All that the wood has taken would then go to the tenant."
              told: "Somebody has been at the lawyer's, asking exactly what 'stands' means."
            - id: upset
              text: "To make that worth having, {villain} turned the boundary stone ({control-room}). The daisies have crossed nine farms, and will pass the market place of {town} in five nights."
              told: "Those daisies kept to the same line for forty years, until somebody meddled with the stone."
            - id: tenant
              text: "Only a Harrow can sign the lease over. So {villain} fetched old {heir}, who felled the oak, and is keeping him happy until the town has been seized ({lever-room})."
              told: "Old {heir} has left his lodgings. He said that some kind person was getting his house back for him."
          hook: "A line of daisies is crossing the parish, and whatever it passes has an oak in it by morning. It will reach the market place in five nights."
          who:
            - "**{villain}** ({heart-room}) wants to own {town} lawfully, and is careful to own nothing until then."
            - "**{heir}** ({lever-room}), the last Harrow, is amiable and will sign anything. He does not fight."
            - "**{keeper}** ({keeper-room}), his old steward, wants the family restored. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who have farmed the old gardens rent free, and want no landlord."
          true_rumours:
            - Nine families are sleeping in the church, each with an oak leaf for a receipt.
            - "{heir} has never read anything through to the end, and is still fond of woodwork."
          false_rumours:
            The fair folk have broken their word, and want the whole parish.: They go strictly by the stone, and somebody has turned it.
          sides:
            neighbours:
              wants: Their plots back, with no rent to pay. They teach the party to call everything borrowed.
              alarm: They all swap hats and spades, and stand very still.
              later: The roots have taken their beds, and left receipts.
            nobody:
              alarm: A root comes to see whose noise it is.
              later: Everything that the party left lying here has been seized.
            followers:
              wants: To keep the stone as it is, and to keep visitors away from {heir}.
              alarm: They fall back to {heart-room}, where the roots are thickest.
              later: They have moved {heir} to {heart-room}, with a pen ready.
              doings:
                - {doing: "handing each other their weapons, with formal thanks", sign: "'Might I borrow your axe?' 'If I may borrow yours.'", want: "Asked whose side they are on, or whose boots those are, one says 'mine' and is seized ({held})."}
                - {doing: "shivering in their shirts", sign: "Teeth chatter.", want: "They boasted about their armour, and lost it. For the loan of a coat they show the way to {lever-room}."}
                - {doing: "choosing houses from a plan of the town", sign: "'The one with the porch is, er, not mine yet.'", want: "They have nothing in writing from {villain}, and it worries them."}
              errands:
                - {doing: "carrying a hot supper and a box of chisels", want: "Both are for {heir}. They can be followed to {lever-room}."}
                - {doing: "going to give the boundary stone another nudge", want: "They can be followed to {control-room}."}
              loot: [labelled BORROWED in large letters, picked up ahead of the daisies]
          heart:
            shows: [loophole, tenant]
            people: {doing: "reading one clause over and over, with relish", sign: "A voice murmurs, 'And all appurtenances.'", want: "{villain} offers to give the nine farms back at a fair rent, and to keep only the town. In a fight {villain} never says 'my', and asks the party whose fine sword that is."}
            text: A hollow **stump** stands by the door, with a slot in it.
            notes: ["**Stump:** the landlords' letter box. Posting the lease in it gives up the tenancy. The daisies then stop for good, wherever the stone points, and the roots go to sleep. But the wood keeps the house and all nine farms."]
          keeper:
            side: nobody
            shows: [loophole, tenant]
            changes: [lever, heart]
            foremost: true
            text: "{keeper-look} is brushing a gentleman's **hat**, which has not been worn for forty years."
            notes:
              - "**Hat:** {heir}'s. \"{keeper-saying}\" {keeper} explains how the lease can be renewed, and the catch. The tenant must live here, and is turned into an oak if another tree is ever felled. He lends {gift}, for life, to anyone who will get his master away from {villain}."
          chief:
            side: neighbours
            shows: [upset, loophole]
            changes: [lever]
            people: {doing: "passing one cabbage from hand to hand, so that it is always borrowed", sign: "'Thank you.' 'Not at all. Thank you.'", want: "{chief} says that turning the stone back would return the growers' plots, but not the nine farms. Only renewing the lease does that. {chief} would take on the tenancy, and give every farm back, if nobody else will."}
            text: An old **rent book** props up a wheelbarrow {nook}.
            props: [{kind: cart, spot: corner}]
            notes: ["**Rent book:** the growers have paid nothing since the Harrows left. If {heir} is restored, they owe him forty years. He would never think of asking, but {keeper} would."]
          lever:
            shows: [tenant, loophole]
            changes: [heart, control]
            foremost: true
            door: Somebody is whistling, and planing wood.
            text: A pink old **gentleman** is making a pipe rack, with an iron cap for a stool.
            props: [{kind: workbench, spot: corner}]
            notes:
              - "**Gentleman:** {heir}, sitting on {tool}. He will sign the tenancy over to anyone who asks nicely. The roots in {heart-room} never harm the tenant, and seize one foe a round at the tenant's word. It can be signed over only once. He mentions that he has his eye on a nice oak, for a sideboard."
          beats:
            - side: nobody
              shows: [loophole]
              text: A lawyer's **wig** hangs from a root {nook}, with a paper tucked in it.
              notes: ["**Wig:** its owner called it 'my wig', and the roots took it. The paper is the advice that he gave to {villain} (handout)."]
              handout:
                title: Counsel's Opinion
                text: ["The lease runs while the crop stands. A table is oak, and can be made to stand.", "On renewal, all goods and lands seized go to the tenant. It does not say that they must have been his before.", "I should therefore let the wood seize as much as possible first. You will need a Harrow."]
            - side: neighbours
              shows: [upset, tenant]
              people: {doing: "making room round their fire for a farmer's family", sign: "A child asks when they can go home.", want: "The family's farm was the third to go. They beg the party not to settle for any peace that leaves it under trees."}
              text: A farmhouse **door key** lies {nook}, on a pile of oak leaves.
              notes: ["**Door key:** all that is left of one farm. The leaves are receipts for the rest. The newest is made out 'in trust for the tenant, {heir}, or whoever he may name'."]
            - shows: [tenant]
              people: {doing: "practising being charming", sign: "'What a lovely pipe rack, sir. Another one!'", want: "They are sick of the old man, and may believe that the party is the next shift ({talk})."}
              text: A heap of lopsided **pipe racks** has been dumped {nook}.
              notes: ["**Pipe racks:** {heir}'s work, all in pine, since the guards dare not give him oak. One is wrapped in a spoilt deed, which gives the tenancy to {villain}. It is dated five nights from now. Shavings lead to {lever-room}."]
            - shows: [loophole, upset]
              people: {doing: "testing a rope and pulley", sign: "A block squeals.", want: "They think that they are moving furniture, and cannot see why it is secret."}
              text: A set of **lifting tackle** lies {nook}, beside a drawing of a table on end.
              props: [{kind: winch, spot: corner}]
              notes: ["**Lifting tackle:** with it, two people can raise the table in {heart-room} with no roll. A note on the drawing says SIGNATURE FIRST, THEN STONE, THEN TABLE. In any other order, the land goes to {heir}."]
          endings:
            The Harrows restored: "If the table is raised with nothing signed, {heir} gets the house and cheerfully hands back the nine farms. {keeper} is happy, and sends the growers a bill. He must also hide every axe in the parish for as long as his master lives."
            A new tenant: "If {chief} or one of the party renews the lease, the farms go back and the growers pay no rent. That person lives here for life, and lies awake at every sound of chopping. {keeper} follows {heir} into lodgings."
            The lease given up: "If the lease is posted in the stump, {town} is safe from the wood for ever. The house and the nine farms are lost, and the growers must share their plots with the homeless. {keeper} is free to own a coat."
            Vacant possession: "If five nights pass, oaks stand in the market place. {heir} signs, the table is raised, and everybody in {town} starts paying rent to {villain}."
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
        The king was caught and eaten.: He has been caught every night, and let go for the sport.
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
            notes: ["**Settee:** the Lord Chancellor, who has kept still so long that time has overlooked him. He whispers that the horn has a call for going home ({heart-room}), and begs the party not to tell the hart that he is here."]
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
          - A **chest** marked ARROWS, SPARROW has been kicked in by a hoof.
          - The queen's **chest** is packed, with a note saying that she has gone to her mother's.
        traps: [The king set it for whatever might be passing., "The deer set it, from one of the king's own books."]
        suits: [the-keepers-secret, the-prize-of-the-place, the-nest-in-the-works, the-gift-in-the-crate, the-hush]
        plot:
          kind: escape
          villain: schemer
          tool_in: lever
          situation: "King Aldous built {place} as a hunting lodge, and shot nearly everything in the forest. Then the last hart asked for a turn at being the hunter. Every night for two centuries, the king's own invisible hounds have chased him round the park, caught him and let him go. Now he has escaped into the house, and the pack is loose, pulling down anything that runs. {villain}, {a-villain}, arranged his escape. Hounds that have lost their quarry will take a new master, and these never lose a scent."
          heading: How the king went to earth
          events:
            - id: sentence
              text: "The hart set the hounds on the king until he should be sorry. They have kept all other hunters out of the forest ever since, and driven rabbits into the nets of {neighbours}."
              told: "Nobody has dared to hunt that forest for two hundred years. It is stiff with deer."
            - id: upset
              text: "{villain} told the king how to unscrew the latch of the park gate ({control-room}). He ran through and left it open, and the hounds followed."
              told: "Somebody has left the park gate open, and you can guess who."
            - id: hidden
              text: "{villain} has hidden him in a tub of aniseed ({lever-room}), so that the pack has no quarry. At the full moon, in three nights, it will follow whoever blows the king's horn. Its first run will be through {town}."
              told: "Somebody has bought all the aniseed in the county. And the screaming in the park has stopped."
          hook: "Something chases anyone who hurries after dark, and the midwife has been up a tree twice. It grows bolder as the moon fills, and the moon is full in three nights."
          who:
            - "**{villain}** ({heart-room}) wants a pack from which no enemy can ever hide."
            - "**King Aldous** ({lever-room}) wants to sit down. He has no weapon, and does not fight."
            - "**{keeper}** ({keeper-room}), the kennelmaid, loves the hounds and dreads their being called home for good. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who need the hunt to go on."
          true_rumours:
            - The squire has ordered forty new bows, in case the forest should ever be safe again.
            - A barefoot man in a crown was seen at a window of the lodge, crying over a cushion.
          false_rumours:
            The hounds have turned wicked.: They are bored. They have nobody to chase.
          sides:
            neighbours:
              wants: The hounds back in the park, chasing something. They would rather that it was not the poor old king.
              alarm: They stroll away, as fast as strolling allows.
              later: One of their children ran, and has been on top of a cupboard ever since.
            nobody:
              alarm: Paw prints gather from every side, and wait for somebody to bolt.
              later: The hounds have chewed through one door, and buried the handle.
            followers:
              wants: To keep the king hidden and the gate open. They try to frighten intruders into running.
              alarm: They walk, with dreadful slowness, to {heart-room}.
              later: They have taken the park gate off its hinges ({control-room}). Rehanging it takes ten minutes.
              doings:
                - {doing: "trying on red coats with the seats torn out", sign: "'It is only the back. Nobody will see.'", want: "They dare not charge or flee, and will talk sooner than do either."}
                - {doing: "throwing sausages to an empty floor", sign: "Something is gulped in mid-air.", want: "They think that the hounds like them. Whoever takes the sausages has the pack's attention for three rounds."}
                - {doing: "shouting 'View halloo' at a turnip", sign: "A cry, a rush of paws, and a splat.", want: "They use the cry on the first intruder, for {hurt}. It works as well on them."}
              errands:
                - {doing: "carrying a bucket of aniseed water, very slowly", want: "They can be followed to {lever-room}."}
                - {doing: "going to ask the kennelmaid for the hounds' names", want: "She has given them sixty wrong ones so far."}
              loot: [unscrewed from the king's trophies, dropped by people who ran]
          heart:
            shows: [hidden, sentence]
            people: {doing: "calling hounds by name, and getting the names wrong", sign: "'Heel, Bouncer. Bowser. Heel, somebody.'", want: "{villain} promises to hunt only people who deserve it, and offers the party the first choice. In a fight {villain} never hurries, and cries 'View halloo' at whoever looks strongest."}
            text: A white **hart** looks in at a high window.
            notes: ["**Hart:** it speaks, and takes no part in fights. It admits that it has gone too far, and will free the king if he says sorry. But it warns that once the hounds are called home, hunters will come back to the forest. It would accept {villain} as the new quarry."]
          keeper:
            side: nobody
            shows: [sentence, hidden]
            changes: [heart, control]
            foremost: true
            text: "{keeper-look} is patting something invisible on the end of a **leash**."
            notes:
              - "**Leash:** it holds the oldest hound, who is too stiff to hunt. \"{keeper-saying}\" {keeper} says that the call for home sends them to their graves, and that she will go with them. They would be just as happy chasing a crown on a string. She gives {gift} to anyone who promises to try that first."
          chief:
            side: neighbours
            shows: [sentence, upset]
            changes: [lever, control]
            people: {doing: "stirring a stew with nothing in it but onion", sign: "A spoon goes round, very slowly.", want: "{chief} says that without the hunt there are no rabbits in the nets. With {talk}, the warreners agree to take turns dragging the crown round the park each night. Whoever is caught will be badly bitten, and they want {town} to pay the doctor."}
            text: A little **bench** stands {nook}, with a cup of water on it.
            props: [{kind: bench, spot: corner}]
            notes: ["**Bench:** the warreners used to put it out by the park fence, so that the king could rest for a moment as he passed. He has never thanked them, but last year he asked after a rabbit."]
          lever:
            shows: [hidden, upset]
            changes: [heart, control]
            foremost: true
            door: A powerful smell of aniseed, and a blissful sigh.
            text: A thin old **man** sits up to his chin in a tub, wearing a **crown**.
            props: [{kind: vat, spot: corner}]
            notes:
              - "**Man:** King Aldous, clutching {tool}. He trades it for a promise that he need not go back. He is truly sorry, but nobody has told him that he should say so."
              - "**Crown:** the hounds hunt whoever has it. Once it leaves the tub, its bearer has one minute's start, and then takes {hurt} each round. It can be thrown through the gate, or put on {villain}."
          beats:
            - side: nobody
              shows: [sentence]
              text: A sheet of birch **bark** is pinned up {nook}, with a hoofprint for a seal.
              notes: ["**Bark:** the hart's sentence on the king (handout). The last line has been folded under, and he has never seen it."]
              handout:
                title: The Hart's Terms
                text: ["The king shall have one minute's start, which is more than my mother had.", "While the hounds run, no other hunter shall enter the forest.", "Under the fold: it can stop whenever he says that he is sorry."]
                signed: The Last Hart
            - side: neighbours
              shows: [sentence, upset]
              people: {doing: "splinting a fawn's leg", sign: "A small bleat, and someone says 'Slowly, now.'", want: "They take rabbits and nothing else, and think that this is why the hart puts up with them."}
              text: A new **arrow** with a squire's colours lies {nook}, beside a heap of bloody moss.
              notes: ["**Arrow:** the first shot in the forest for two centuries. With the hounds indoors, the gentry of {town} have already started. The warreners give the deer three years, if the pack does not go back."]
            - shows: [hidden]
              people: {doing: "sniffing a row of gloves, and pulling faces", sign: "'That one is the vicar.'", want: "They want something with the party's scent on it, and will let everyone pass for a sock each."}
              text: Stolen **gloves** are pegged on a line {nook}, each with a name.
              notes: ["**Gloves:** one from everybody in {town} who might stand up to {villain}. They are for the hounds to smell at the full moon. One is labelled MINE, DO NOT MIX UP. It would set the pack on {villain} for one round."]
            - side: nobody
              shows: [hidden, upset]
              text: Bare **footprints** cross the floor in long strides, and stop beside a puddle.
              notes: ["**Footprints:** the king's, coming from the gate ({control-room}). Two silver screws lie where he was picked up. The puddle is aniseed, and drips of it lead to {lever-room}. The hounds' prints go round and round it."]
          endings:
            Home: "If the gate is shut and the horn is blown, the hounds lie down for good, and {keeper} with them. The king gets his chair, and {town} can run again. The warreners lose their living, and the gentry empty the forest."
            A drag hunt: "If the warreners run the crown, the forest stays safe and their nets fill. {keeper} keeps her dogs, and the king helps with the biscuits. Somebody is bitten most weeks, and the gate must never be left open."
            Fair game: "If {villain} is crowned and shut in the park, the hunt goes on at no cost to the warreners, and the king is free. But {villain} cannot die there, and has all night, every night, to think about the latch."
            Full moon: "If the pack is still loose in three nights, it goes through {town} like a fox through a hen house. It follows {villain} ever after, and the king is left in his tub."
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
      fell: He went to fetch the ring and kept going, and while she waited at the altar the trees came in.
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
          - "**Book:** the ring ({worth}) was shut in it all along, and the groom knew. Shown that, and told kindly that he was not worth it ({talk}), she takes off the veil."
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
        symptom: The hawthorn blossom has dropped all at once, and the hedges catch at any man who leaves his house.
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
          saying: I stopped the clock because she looked so sad. Nobody has told me that I can go home.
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
            notes: ["**Window:** the groom left this way, although the door was unlocked."]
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
          - A bridesmaid's **chest** has a dress caught in the lid, in a very unkind green.
          - The parson's **chest** is marked FEES, PAYABLE ON COMPLETION.
        traps: [The bride's brothers set it in case he should come back., The bridesmaids set it to stop anyone else from leaving.]
        suits: [the-borrowed-face, the-last-game, the-forced-hand, the-borrowed-tracks, the-hush]
        plot:
          kind: substitute groom
          villain: schemer
          names: {grandson: [Perkin Grig, Sam Elver, Ned Wriggle, Toby Weir]}
          tool_in: lever
          situation: "Eighty years ago the Lady of the Hawthorns was left at the altar in {place}. She is still standing there. A page boy stopped the clock at five to noon, so she has never known that her groom is late. Now {villain}, {a-villain}, has started the clock to make her desperate, and has found the groom's grandson to put in his place. Her dowry is command of the whole forest, and it will go to whoever gives the young man away."
          heading: The order of service
          events:
            - id: waiting
              text: "{keeper}, the page boy, stopped the clock out of pity. The bride's blossom has never fallen since, and {neighbours} have lived on it."
              told: "The honey from that wood is the best in the world. It tastes of somebody hoping."
            - id: upset
              text: "{villain} had the clock started ({control-room}). The bride knows the time, and her thorns lash anyone who turns away. The hands will catch up with today at noon tomorrow. If she has no groom by then, her kin will take one from {town}."
              told: "The chapel clock has been striking day and night, and the hedges are in a filthy temper."
            - id: groom
              text: "{grandson}, an eel seller, came to apologise for his grandfather, whom he exactly resembles. {band} seized him, and have dressed him for the wedding ({lever-room})."
              told: "A young eel seller went up there with a bunch of flowers, to say sorry for something."
          hook: "The hawthorn blossom has dropped all at once, and the hedges catch at any man who leaves his house. Every bachelor in {town} has had a wedding invitation, for noon tomorrow."
          who:
            - "**{villain}** ({heart-room}) wants the dowry, and does not care what becomes of the couple."
            - "**The bride** ({heart-room}) is now mostly hawthorn. She can speak, and would rather know the truth."
            - "**{grandson}** ({lever-room}) will not lie to her, but thinks that she is lovely. He does not fight."
            - "**{keeper}** ({keeper-room}), the page boy, is nearly ninety and cannot bear to see her hurt. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want it to be five to noon again."
          true_rumours:
            - The runaway groom died last winter, and his last words were 'Somebody should tell her.'
            - Whoever marries a tree takes root within the year.
          false_rumours:
            The bridegroom has come back, not a day older.: It is his grandson, in his coat.
          sides:
            neighbours:
              wants: The clock put back, and nobody to tell the bride anything. They show the party how to walk backwards.
              alarm: They pull down their veils, and stand in a ring facing outwards.
              later: The thorns have taken one of their young men, as a spare.
            nobody:
              alarm: Every thorn turns hopefully towards the noise, and then droops.
              later: Briars have grown across the way out, with the barbs pointing inwards.
            followers:
              wants: To keep the clock going, and to get the groom to the altar by noon tomorrow.
              alarm: They back away to {heart-room}, bumping into things.
              later: They have moved {grandson} to the front pew in {heart-room}, and tied him to it.
              doings:
                - {doing: "rehearsing as ushers, in stolen buttonholes", sign: "'Bride or groom?' 'Less threatening.' 'Bride or groom?'", want: "Anyone who answers the question is shown politely towards {heart-room}."}
                - {doing: "picking thorns out of each other's backs", sign: "A yelp, and a tinkle in a dish.", want: "A shout of 'Behind you!' still works on them, and the briars do the rest ({hurt})."}
                - {doing: "eating eighty-year-old sugared almonds", sign: "A crack, and a curse.", want: "They have realised that they are all bachelors. Told that the groom has escaped, they run."}
              errands:
                - {doing: "carrying soap and a scrubbing brush", want: "The groom still smells of eels. They can be followed to {lever-room}."}
                - {doing: "going to oil the clock", want: "They can be followed to {control-room}."}
              loot: [taken from the wedding presents, left in the guests' carriages]
          heart:
            shows: [groom, waiting]
            people: {doing: "assuring the bride that he is on his way", sign: "A smooth voice says, 'Any moment now, dear lady.'", want: "{villain} points out that a wedding would make her happy and spare {town}, and asks the party to be witnesses. In a fight {villain} always faces the bride, and has the guards attack from the door so that the party must turn round."}
            text: A new **settlement**, tied with ribbon, lies on the front pew.
            notes: ["**Settlement:** it gives command of the forest to {villain}, as the groom's guardian, from the moment of the wedding. If it is torn up or shown to the bride, the dowry stays with the couple."]
          keeper:
            side: nobody
            shows: [waiting, groom]
            changes: [heart]
            foremost: true
            text: "{keeper-look} stands very straight, holding an empty **cushion** out in front of him."
            notes:
              - "**Cushion:** this is {gift}, and he gives it to anyone who tells him that he may put it down. \"{keeper-saying}\" {keeper} saw the groom hide the ring in the book on the altar ({heart-room}). He has begun to think that his kindness cost her eighty years. If he is the one to tell her, no roll is needed."
          chief:
            side: neighbours
            shows: [waiting, upset]
            changes: [control, heart]
            people: {doing: "feeding sugar water to bees, from a teaspoon", sign: "A feeble buzz, and someone says, 'Try, for me.'", want: "{chief} explains that the bride flowers only while she is waiting. If she marries or gives up, she will flower for one fortnight a year, and twenty families must find other work. They ask the party to stop the clock and say nothing."}
            text: Spare bee **veils** hang {nook}, each with a face painted on the back.
            props: [{kind: rack, spot: corner}]
            notes: ["**Veils:** the thorns take the painted face for a real one, until the wearer is first hit in a fight. The beekeepers lend four, but only to those who promise to put the clock back."]
          lever:
            shows: [groom, upset]
            changes: [heart, control]
            foremost: true
            door: A strong smell of soap, and a faint one of eels.
            text: A young **man** in an antique wedding coat is tied to a chair. A key hangs on his watch chain.
            props: [{kind: chair, spot: corner}]
            notes:
              - "**Man:** {grandson}, and the key is {tool}. If he walks ahead of the party in that coat, the bride sees nobody else, and no thorn strikes. But she will take him for his grandfather, and he must then marry her or jilt her again."
              - "**Asked what he wants,** he says that he would marry her under his own name, though it means becoming a tree."
          beats:
            - side: nobody
              shows: [groom]
              text: An eel **basket** lies on its side {nook}, with a bunch of cornflowers in it.
              notes: ["**Basket:** {grandson} dropped it when he was seized. The flowers are blue, which the bride would like. Under them is his grandfather's letter (handout), which proves the truth to her as well as the ring does."]
              handout:
                title: A Very Late Letter
                text: ["Dear May, I did not go for the ring. It is in the book.", "I was afraid of turning into a tree, and more afraid of saying so. It was nothing that you did.", "I am sending my grandson with this. He is a better man, and has never run from anything."]
                signed: Your late intended
            - side: neighbours
              shows: [waiting]
              people: {doing: "scraping the last comb from a frame", sign: "A knife scrapes on wood.", want: "They call on the bride every morning, to say that he cannot be long now. They are not proud of it."}
              text: Jars of pale **honey** are stacked {nook}, all labelled FIVE TO NOON.
              props: [{kind: urn, count: 2, spot: corner}]
              notes: ["**Honey:** made from eighty years of hope. A spoonful ends any fear or despair, and the eater feels sure that somebody is coming. The beekeepers will spare three spoonfuls."]
            - shows: [groom, upset]
              people: {doing: "arguing over how a gentleman walks", sign: "'More from the knee.'", want: "They take any well-dressed stranger for the dancing master, and send them on to {lever-room}."}
              text: A **portrait** of a young lord stands {nook}, stuck with tailor's pins.
              notes: ["**Portrait:** the first groom. A list of differences from {grandson} is pinned to it: 'Ears. Smell. Keeps wanting to tell her.' The last has been answered with 'Gag him, and say that it is a cravat.'"]
            - side: nobody
              shows: [waiting, upset]
              text: A blackthorn in a tall hat stands {nook}, with a **list** spiked on one twig.
              props: [{kind: plant, spot: corner}]
              notes: ["**List:** the bachelors of {town}, ranked by how slowly they run. The blackthorn is the bride's brother, and will fetch the first at noon tomorrow. He would much prefer that somebody told her the truth, but the family does not discuss such things."]
          endings:
            The veil comes off: "If the clock is stopped and she is told the truth, she cries for an hour and then goes travelling. Her kin leave {town} in peace. {keeper} goes home, and {grandson} goes back to his eels. The beekeepers have a fortnight's blossom a year, and most of them leave."
            Five to noon: "If the clock is stopped and nothing is said, the blossom returns and the beekeepers prosper. She has forgotten the whole thing by teatime. {keeper} stays at his post, and somebody must take it over when he dies."
            A wedding after all: "If {grandson} asks her honestly and the settlement is torn up, she says yes. He is a willow by spring, and content. She holds back the forest for ever, so {town} gains new fields. The beekeepers lose their blossom, and learn to plough."
            Noon: "If {villain} holds the wedding, the forest marches wherever it is told, starting with {town}. If there is no groom at noon and the clock still runs, her kin go to fetch one."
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
            notes: ["**Nest:** it holds five egg spoons, hatched since the thaw. The ladle raps any knuckle that comes near."]
          - name: The Weather Glass
            size: tiny
            text: A row of **icicles** is labelled by year, and dripping.
            props: [{kind: ice, spot: wall}]
            notes: ["**Icicles:** {keeper} measured them daily. At this rate the last will be gone in three days, and the house will get up."]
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
          - A **chest** bought at the sale has come home, with its new owner's shirts in it.
          - The foreman's **chest** is stencilled RUSH JOB, and is putting out catkins.
        traps: [The baron set it against druids., The house grew it.]
        suits: [the-forced-hand, the-great-removal, the-job-at-midnight, the-old-order, the-downed-tools]
        plot:
          kind: thaw
          villain: schemer
          tool_in: chief
          situation: "Every plank in {place} is alive. A timber baron built it from a holy grove, without seasoning the wood, and it took root with him inside. For fifty years a draught from the ice house has kept it asleep in a false winter. Now the draught has been shut off, and spring has come to the floors and furniture. {villain}, {a-villain}, is taking cuttings to sell as beams to every castle in the land. Each of those castles could then be told to walk away."
          heading: How spring came
          events:
            - id: offcuts
              text: "The baron sold his spare timber cheaply, and half the roofs in {town} are made of it. That wood sleeps and wakes with the house."
              told: "My grandfather got our rafters from the baron for next to nothing. They have started to bud."
            - id: upset
              text: "{neighbours} keep their milk in the draught, and have been cold all their lives. {villain} offered them a year's earnings to try one warm week, and they shut the hatch ({control-room})."
              told: "The dairy children came to market without their mittens. Nobody knew them."
            - id: cuttings
              text: "Then {band} moved in to take cuttings, and will not let the hatch be opened. The last frost in the timber will melt in three days. The house will get up, and the roofs of {town} will tear loose to join it."
              told: "Carts go up there empty, and come back with something kicking under the sheet."
          hook: "The inn's benches are in bud, and a wheelbarrow has been seen leaving at night. The carpenter gives the town's roofs three days."
          who:
            - "**{villain}** ({heart-room}) wants a living beam in every castle, and a ransom from every lord."
            - "**The baron** ({heart-room}) has grown into his bed. He is sorry, and would like to get up."
            - "**{keeper}** ({keeper-room}), his last joiner, wants the timber put to rest. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who need the cold and have found that they hate it."
          true_rumours:
            - The king's master builder has been offered beams that mend themselves, at a very fair price.
            - The dairy folk have paid off all their debts, and will not say how.
          false_rumours:
            The glacier under the house has melted.: It is as cold as ever. The dairy folk shut the lid on it.
          sides:
            neighbours:
              wants: Their living back, and to keep their toes. They show the party how to walk along the nails.
              alarm: They climb on to the slate shelves, and pull the children up after them.
              later: Their beds have left, and they are sleeping on the flagstones.
            nobody:
              alarm: Every stick of furniture bolts for the next room.
              later: The doorways have grown over with shoots, and take a minute to push through.
            followers:
              wants: To keep the house warm, and to get the cuttings out alive.
              alarm: They go along the joists to {heart-room}, and each takes one end of a floorboard.
              later: They have rolled a millstone on to the hatch ({control-room}).
              doings:
                - {doing: "trying to lasso a hatstand", sign: "A rope slaps, and something gallops.", want: "They will not stop for intruders, and ask the party to head it off."}
                - {doing: "wearing saucepans, and rubbing their heads", sign: "A twang, a clang and a groan.", want: "They have all been thrown at the ceiling, and surrender if anyone lifts a foot over a board."}
                - {doing: "pruning the leaves off their own spear shafts", sign: "Snip, snip, and an oath.", want: "Their weapons have started to have opinions. On any miss, one wriggles free and leaves."}
              errands:
                - {doing: "carrying a tray of seedling rafters", want: "They will do anything sooner than drop it."}
                - {doing: "going to make sure that nobody touches the drum", want: "They can be followed to {lever-room}."}
              loot: [a deposit from a castle builder, shaken out of a runaway bureau]
          heart:
            shows: [cuttings, offcuts]
            people: {doing: "choosing which bedpost to prune next", sign: "A sleepy voice says 'Ow', and another says 'That one.'", want: "{villain} offers to open the hatch and save the town's roofs, in return for leaving with the cuttings. In a fight {villain} keeps to the joists, and has the guards stamp on the boards."}
            text: A tin **sign** hangs on the bed, lettered by hand.
            notes: ["**Sign:** the baron's, made while he still had hands. It says THEY WILL LET ME GO WHEN EVERY PLANK IS HOME. The drum in {lever-room} would bring them. If the seed is sown before that, he becomes a tree with the rest. He knows this, and still offers the seed."]
          keeper:
            side: nobody
            shows: [offcuts, cuttings]
            changes: [heart, lever]
            foremost: true
            text: "{keeper-look} has a small **stool** on her lap, and is bandaging its leg."
            notes:
              - "**Stool:** {band} took a cutting from it. \"{keeper-saying}\" {keeper} says that the cold only puts the timber to sleep, and that it has bad dreams. Sowing the seed ({heart-room}) would rest every piece for good, cuttings included. But the new roots would seal the ice house. She gives {gift} to anyone who will end its pain."
          chief:
            side: neighbours
            shows: [upset, cuttings]
            changes: [control]
            people: {doing: "sitting in their shirtsleeves, looking guilty", sign: "A child laughs, and is not coughing.", want: "{chief} confesses to shutting the hatch. Without the cold there is no dairy, but the children have been well for the first time. The dairy folk will accept whatever the party decides, and would like it to be somebody else's fault."}
            text: A line of tiny **mittens** hangs {nook}, from an iron bar.
            notes: ["**Mittens:** nobody has needed them for a month. The bar is {tool}, and {chief} takes the mittens off it slowly, one pair at a time. The dairy folk have not spent {villain}'s money, which would keep them for a year."]
          lever:
            shows: [offcuts, cuttings]
            changes: [heart, control]
            people: {doing: "stuffing blankets into a hollow log", sign: "A soft boom, and a frantic 'Shh!'", want: "They fight without missile weapons, for fear of hitting it."}
            text: A **drum** made from a hollow oak lies {nook}. All the floorboards lean towards it.
            props: [{kind: barrel, spot: corner}]
            notes:
              - "**Drum:** the druids left it, to call the grove home. If it is beaten, the floors stop kicking the drummer's friends, and the cuttings turn on the guards in {heart-room} ({hurt} each). Within the hour, every beam of the baron's in {town} climbs down and walks here. They go gently and hurt nobody, but half the town is left roofless."
          beats:
            - side: nobody
              shows: [offcuts]
              text: A **rafter** has crawled in and lies exhausted {nook}, with thatch still on it.
              notes: ["**Rafter:** the first to arrive from {town}. A bill of sale is nailed to it (handout). If it is helped along to {heart-room}, it trips the first foe who attacks its helper."]
              handout:
                title: A Bill of Sale
                text: ["Sold, as surplus: rafters for sixty houses, the church roof, and eleven cradles.", "The timber is perfectly sound. Any movement is the house settling.", "No returns."]
                signed: The Baron
            - side: neighbours
              shows: [upset, offcuts]
              people: {doing: "showing a toddler her own bare feet", sign: "A delighted squeal.", want: "They wonder aloud whether bees, or apples, might pay as well as butter."}
              text: A **cradle** has taken root {nook}, and is rocking itself in full blossom.
              props: [{kind: plant, spot: corner}]
              notes: ["**Cradle:** it is made of the baron's timber, like many in {town}. It woke when the hatch was shut, and has looked after the baby ever since. If the seed is sown or the cold returns, it will never move again."]
            - shows: [cuttings]
              people: {doing: "tying on labels, and being slapped", sign: "A swish, and 'Hold still!'", want: "They let the whole bed loose if they are losing, and it attacks everybody."}
              text: Rows of young **beams** grow in pots {nook}, already square.
              props: [{kind: plant, count: 2, spot: corner}]
              notes: ["**Beams:** {villain}'s cuttings, each labelled with a castle and a ransom. They have been trained to lie still until they hear a whistle. The whistle hangs here, and makes any wooden thing in a room jump once."]
            - side: nobody
              shows: [cuttings, upset]
              text: A **wardrobe** cowers {nook}, weeping sap from a dozen saw cuts.
              props: [{kind: shelves, spot: corner}]
              notes: ["**Wardrobe:** it has escaped from {band}. If its cuts are bound, it follows the party, and gives {cover} to one person. It tugs towards the drum ({lever-room}), and hangs back from the ice house ({control-room})."]
          endings:
            Winter again: "If the hatch is opened and nothing else is done, the roofs of {town} settle and the dairy reopens. The children put on their mittens. The timber and the baron go back to their bad dreams, with {keeper} watching. Any cuttings that have left wake up in warm castles."
            The grove sown: "If the seed is sown, all the timber rests where it is, and {town} keeps its roofs. The baron becomes an oak, and {keeper} retires in his shade. Roots seal the ice house, so the dairy folk are warm and out of work."
            Every plank home: "If the drum is beaten, the whole grove stands again, and the baron climbs out of bed. Half of {town} spends the winter under canvas. The baron spends his fortune on slates, and {keeper} seasons the new rafters properly. The dairy folk plant apples."
            Moving house: "If the last frost melts, the house gets up and the town's roofs tear loose at night, with people under them. {villain} leaves with forty carts."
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
            - "**Root:** choked, it can take nothing more ({lesson-room}). What it was swallowing comes back up, through whoever holds the band: a flood of other people's losses, and {bane}. Somewhere a woman remembers the daughter whom she has been treating as a stranger."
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
          - A doctor's **chest** is marked with a plague cross, and a list of patients that has gone blank.
          - A **chest** is carved with two joined hands. One of the two names has been planed away.
        traps: [The Comforters set it to keep mourners from the stem., One Comforter set it against the strangers in the house.]
        suits: [the-keepers-secret, the-borrowed-face, the-second-rope, the-foundling, the-barred-door]
        plot:
          kind: consolation
          villain: schemer
          names: {mother: [Alys Webber, Joan Tarrant, Maud Ferris, Edith Lowe]}
          tool_in: lever
          situation: "The black ivy of {place} eats names. When it takes one, everybody forgets that person. After the plague, mourners came here to be rid of their dead, until the ivy began on the living and had to be choked with an iron collar. Now the collar is loose. {villain}, {a-villain}, is raising a cutting to carry to court, where a forgotten king would leave an empty throne. Only a mourner can undo the collar, so {villain} went and found one."
          heading: What has been forgotten
          events:
            - id: eased
              text: "Forty years ago {keeper} planted the ivy, to forget her own daughter. The whole valley followed her, and has been content ever since. Killing the ivy would give back two thousand griefs at once."
              told: "They say that there was a plague here. It cannot have been much, for nobody lost anyone."
            - id: upset
              text: "This spring {mother}'s son drowned, and she stopped eating. {villain} told her about the ivy, and she loosened its collar ({control-room}). It is growing towards {town}, and will be there in three nights."
              told: "{mother} was at death's door over something. Then she walked up to the old abbey."
            - id: girl
              text: "She gave it her son's name. But her daughter had followed her, and she called out to the child to go home. The ivy took that name too, and now nobody knows the girl ({chief-room})."
              told: "There was a little girl going from door to door. She knew all our names, and where we keep things."
          hook: "A child has been going from door to door, and says that she lives at one of them. Black ivy is coming along the road, and is three nights from the town."
          who:
            - "**{villain}** ({heart-room}) wants to step into a forgotten king's place, and is careful never to be named aloud."
            - "**{mother}** ({lever-room}) believes that she has never had children, and is happy. She does not fight."
            - "**The girl** ({chief-room}), aged seven, wants her mother. She wrote her brother's name on her hand, and so she alone remembers him."
            - "**{keeper}** ({keeper-room}), the last Comforter, knows her past only from writing. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who no longer know which of them are family."
          true_rumours:
            - "There are two small beds in {mother}'s cottage, and the neighbours cannot think why."
            - There is a new grave by the mill race, and the sexton does not remember digging it.
          false_rumours:
            The child at the doors is a changeling.: She was born in {town}, and has lived there for seven years.
          sides:
            neighbours:
              wants: To know one another again. They warn strangers to use no names.
              alarm: Each runs to a different corner, and none calls to another.
              later: There is one fewer of them, and they have not noticed.
            nobody:
              alarm: The leaves turn towards the noise, and ask softly who is there.
              later: The ivy has learnt the voice of one of the party, and calls with it.
            followers:
              wants: To guard the cutting, and to keep the collar slack.
              alarm: They withdraw to {heart-room} in silence, and listen for the party's names.
              later: They have stripped the packs of anyone left behind, looking for a name.
              doings:
                - {doing: "calling a roll by numbers, with gaps in it", sign: "'Four. Five. Eight. Was there ever a six?'", want: "They know that they are fewer than they were. They will leave with anyone who can say why."}
                - {doing: "holding a stranger in their own colours at spear point", sign: "'I have shared your tent for nine years!'", want: "The stranger will tell the party everything, for being believed."}
                - {doing: "writing on their own arms", sign: "A pen scratches on skin.", want: "Each has a name on the wrist. Read aloud, it brings the ivy down on its owner ({hurt}), and they surrender sooner than risk it."}
              errands:
                - {doing: "carrying a watering can and a plate of supper", want: "They can be followed to {lever-room}."}
                - {doing: "looking for a comrade whom they cannot describe", want: "They ask the party's names, and mean no harm by it."}
              loot: [left over from a comrade whom nobody recalls, taken from the mourners' shelves]
          heart:
            shows: [eased, girl]
            people: {doing: "listening to the leaves, in perfect calm", sign: "A courteous voice asks, 'And who shall I say is calling?'", want: "{villain} offers each of the party the loss of one memory, and asks whom they would choose. In a fight {villain} repeats aloud any name that the party has let slip."}
            text: One **sprig**, low on the stem, is still green.
            notes: ["**Sprig:** two new leaves, for the girl and her brother. Hers is only half formed, and goes home if the collar is tightened ({control-room}). His is complete, like the gatherers' and the plague dead. Those go home only if the ivy dies, and then all together."]
          keeper:
            side: nobody
            shows: [eased, girl]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is reading her left **wrist**, and moving her lips."
            notes:
              - "**Wrist:** it says that she planted the ivy, and that the first leaf is her daughter's. \"{keeper-saying}\" Told about the girl, {keeper} gives the party {gift}. If someone will go with her, she will eat the leaf herself ({heart-room}). She warns that some of the valley's old people will not survive remembering."
          chief:
            side: neighbours
            shows: [girl, upset]
            changes: [lever]
            people: {doing: "eating separately, with their backs turned", sign: "Six spoons, and no talk.", want: "{chief} has a wedding ring, and does not know which of the others has its fellow. They beg the party to kill the ivy, since nothing less will give them back to each other."}
            text: A small **girl** sits {nook}, wearing a boy's coat with the sleeves rolled up.
            notes: ["**Girl:** the gatherers feed her, but forget her each night. She tells what happened, and will not say her brother's name in here. She knows that her mother nearly died of losing him. She asks whether her mother could remember her, and not him."]
          lever:
            shows: [upset, girl]
            changes: [heart, control]
            foremost: true
            door: A woman is singing a lullaby, and wondering where she learnt it.
            text: A thin, smiling **woman** is tying a black **cutting** to an iron screw, in a flower pot.
            props: [{kind: table, spot: corner}]
            notes:
              - "**Woman:** {mother}, who gardens for {villain} out of gratitude. She is eating again. She lets the party have the screw, which is {tool}."
              - "**Cutting:** it can swallow one name. Given the name of {villain}, it makes the guards forget whom they serve, and they wander off. But then it flowers, and will outlive the old ivy. The party also forgets {villain}, and meets a harmless-seeming stranger in {heart-room}."
          beats:
            - side: nobody
              shows: [girl]
              text: A chalk **drawing** of three people holding hands has been made {nook}, low down.
              notes: ["**Drawing:** the girl's. She has written a message under it, in case her mother should pass (handout). Small footprints lead to {chief-room}."]
              handout:
                title: Chalked Low on a Wall
                text: ["To the lady with the red scarf. You do not know me but I am not a beggar.", "You have a burn on your thumb from my birthday. You do not like the crusts either.", "You do not have to be sad again. I could just come and help in the house."]
            - side: neighbours
              shows: [eased]
              people: {doing: "raking dead leaves, and not reading them", sign: "A rake drags, and the heap whispers.", want: "The oldest asks the party to leave the ivy alive. She has three cradles in her attic, and does not want to know."}
              text: A **register** as thick as a loaf lies open {nook}.
              props: [{kind: lectern, spot: corner}]
              notes: ["**Register:** two thousand mourners signed it, each beside the name that they gave up. {keeper} is first. With it, the old people of {town} could be warned, so that none is alone when the names come home."]
            - shows: [upset, eased]
              people: {doing: "pressing a suit of court clothes", sign: "An iron hisses.", want: "They have been promised the places of forgotten dukes, and have not asked who will be promised theirs."}
              text: A royal **family tree** is unrolled {nook}. Nine of its names are ringed in ink.
              notes: ["**Family tree:** the nine whom {villain} means to feed to the cutting. On the back is a list of everyone in {town} who was bereaved this year. Beside {mother} is written 'Has another child, but will not think of that.'"]
            - side: nobody
              shows: [girl, upset]
              text: A toy **boat** has been set down {nook}, very carefully, on a folded red scarf.
              notes: ["**Boat:** the drowned boy's. {mother} carried it this far. If she is given it ({lever-room}), she weeps without knowing why. Asked then, she says that she would rather know, whatever it is."]
          endings:
            The names go home: "If the first leaf is eaten, the ivy dies and the whole valley goes into mourning. The gatherers know each other, and {keeper} has a daughter to weep for. A dozen old people die of it, or fewer if they were warned. {mother} gets back both her children, and the girl must keep her alive."
            One name back: "If the collar is only tightened, {town} is safe and stays content. {mother} remembers her daughter, but not her son. The girl grows up as the only person who ever had that brother. The gatherers drift apart, and {keeper} goes on reading her arms."
            A pot on a sill: "If the cutting survives the old ivy, somebody takes it home for the next bad year. It helps, at first."
            Strangers: "If the ivy reaches {town}, it hears every name there by breakfast. People turn their children out of doors. That autumn the kingdom has a new ruler, and cannot recall another."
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
            notes: ["**Moon:** {nature} reads it: the highest tide in a century is two days off. It lifts from its rail, and chimes in the hand just before any great wave."]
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
          - An armourer's **chest** has been used to plug a leak, and is still doing so.
          - A herald's **chest** holds a speech of victory, with the date left blank.
        traps: [The knights set it against sea raiders., It was set after someone came to the willows with a saw.]
        suits: [too-many-graves, the-green-windows, the-hungry-winter, the-nest-in-the-works, the-downed-tools]
        plot:
          kind: war or peace
          villain: schemer
          tool_in: keeper
          situation: "{place} is a fortress in the sea wall that keeps twenty parishes dry. When the wall broke, three hundred knights filled the gap by linking arms and turning into willows, and they have held it for three centuries. They face the sea, and know that the land is safe only because their flag still flies. Now {villain}, {a-villain}, has hauled the flag down and told them that everyone is drowned. {villain} wants three hundred wooden giants with nothing left to guard."
          heading: The state of the war
          events:
            - id: quarrel
              text: "The war began when the knights walled off one marsh too many, where the seals used to breed. The sea will make peace if that marsh is given back, but {neighbours} now farm it."
              told: "The seals come and look over the wall at the bean fields, every pupping time."
            - id: upset
              text: "{villain} struck the green standard ({control-room}), and tied up {keeper}, the squire who flew it. The knights are letting go one by one, and every seventh wave comes through."
              told: "The flag on the sea wall is down. My grandmother said that if it ever came down, we were to run."
            - id: lie
              text: "{villain} tells their Marshal that the parishes are lost, and offers her a new cause inland ({heart-room}). She will hold until the spring tide, at dawn in two days. Then she will swear, and march."
              told: "Somebody has been tolling a bell on the wall at night, and wailing like a drowned town."
          hook: "The willows on the sea wall have dropped their leaves, and the wells taste of salt. The spring tide is at dawn in two days."
          who:
            - "**{villain}** ({heart-room}) wants an army that no axe can stop, and does not care what follows it through the gap."
            - "**The Marshal** ({heart-room}) has never given up a yard of ground. She can speak, but cannot turn round."
            - "**{keeper}** ({keeper-room}), her squire, wants the flag up and her mistress home. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who have learnt that their land is the price of peace."
          true_rumours:
            - One of the willows has been seen a mile inland, sitting by the road with its head in its branches.
            - The bean growers still plough up seal bones, very small ones.
          false_rumours:
            The knights have grown tired, and deserted us.: They think that there is nobody left to desert.
          sides:
            neighbours:
              wants: The knights to know that they are alive. They will hold a rope or join a chain for anyone going in.
              alarm: They link arms, as every child here is taught to.
              later: They have carried their seed beans up to the church tower.
            nobody:
              alarm: The nearest roots stir, and ask whether somebody is alive there.
              later: Another knight has let go, and the water is knee deep.
            followers:
              wants: To keep the flag down, and to keep living people out of the Marshal's hearing.
              alarm: They fall back to {heart-room}, and rope themselves to the roots.
              later: They have set a guard on the standard ({control-room}), and are trying to burn it.
              doings:
                - {doing: "wailing into buckets, to sound like the drowned", sign: "A hollow voice cries 'Too late!', and coughs.", want: "If anyone shouts the truth, the nearest root hears it and seizes one of them ({held})."}
                - {doing: "building a raft, and hiding it", sign: "Quiet, hurried hammering.", want: "They have worked out where they will be when the knights march. They will change sides for a safe way out."}
                - {doing: "counting waves aloud, and losing count", sign: "'Five. Six. Or was that six?'", want: "Interrupt them, and the seventh knocks them all down."}
              errands:
                - {doing: "carrying wreckage to float past the knights", want: "It includes a doll and a church weathercock, both stolen."}
                - {doing: "going to drive a seal away from the sluice", want: "They can be followed to {lever-room}."}
              loot: [taken from the sea's gifts, prised from the knights' bark]
          heart:
            shows: [lie, quarrel]
            people: {doing: "describing drowned villages, one by one, to the great willow", sign: "A gentle voice says, 'And then the school.'", want: "{villain} tells the Marshal that the party are looters, and offers them a day's start to warn {town}. In a fight {villain} keeps tight hold of a root, and has the guards pull attackers loose before each wave."}
            text: A black **banner** waits, furled, on a new pole.
            notes: ["**Banner:** {villain}'s, for the knights to swear to. Any proof that the parishes live makes the Marshal refuse it. She then asks for their orders. If she takes a new grip, the knights root too deep ever to be freed. If the marsh is given back ({lever-room}), they can step out and be people again."]
          keeper:
            shows: [lie, quarrel]
            changes: [heart, control]
            foremost: true
            text: "{keeper-look} is bound to a post with green silk **rope**, and gagged."
            notes:
              - "**Rope:** this is {tool}. Freed, {keeper} gives the party {gift}. \"{keeper-saying}\" She has carried the sea's offer to the Marshal every year. The Marshal always answers that the marsh is not hers to give. {keeper} has never had the heart to ask the people who live on it."
          chief:
            side: neighbours
            shows: [quarrel, upset]
            changes: [lever, heart]
            people: {doing: "passing sandbags along a line, and singing", sign: "A work song, with a gap at every seventh beat.", want: "{chief} heard of the sea's offer only this week. The growers have voted, and are tied. They will give up their land if the party asks it, or if the other parishes promise them fields. {chief} will come and tell the Marshal to her face that they are alive."}
            text: A new **baby** sleeps in a bean basket {nook}, well above the wet.
            props: [{kind: crate, spot: corner}]
            notes: ["**Baby:** born last night, and the twelfth generation on that land. One cry from her in {heart-room} would convince every knight that the parishes stand. Her mother will carry her there, if the way has been made safe."]
          lever:
            side: nobody
            shows: [quarrel, lie]
            changes: [heart, chief]
            door: A patient barking, and a flipper slapping on wood.
            text: A great **sluice wheel** stands {nook}. A grey **seal** waits beside it, wearing a collar of pearls.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Sluice wheel:** turning it ({force}) lets the sea into the bean fields for ever. The growers need an hour to get clear. The seventh wave then stops, even in {heart-room}, and the old wall is enough."
              - "**Seal:** the sea's envoy, who speaks. She says that the sea wants one marsh, and has no use for twenty parishes. She has heard {villain} lying, and thinks it dishonourable."
          beats:
            - side: nobody
              shows: [quarrel]
              text: A **bottle** crusted with barnacles has been washed up {nook}. Hundreds more lie behind it.
              notes: ["**Bottle:** each holds the same letter from the sea (handout), and each has the Marshal's answer on the back. It reads, 'Not mine to give.'"]
              handout:
                title: The Sea's Terms
                text: ["To the Marshal, whom we respect.", "You took the marsh where our seals were born. Open the sluice, and we will never again rise above your wall.", "You must be very tired. We are not, and cannot be."]
                signed: The Sea
            - side: nobody
              shows: [lie, upset]
              text: A **willow** in a rusted helm sits {nook}, with its roots pulled up and its hands empty.
              props: [{kind: plant, spot: corner}]
              notes: ["**Willow:** Dame Isaude, who let go when she was told that her village was drowned. Shown any living person from the parishes, she goes back to the line. In {heart-room} she holds the Marshal's place for one round. She admits that walking was wonderful."]
            - shows: [lie]
              people: {doing: "draping seaweed over straw figures", sign: "'Make that one smaller. It works better.'", want: "One of them is ashamed, and will not fight."}
              text: Straw **dummies** in farm clothes are piled {nook}, dripping.
              props: [{kind: dummy, count: 2, spot: corner}]
              notes: ["**Dummies:** {band} float them past the knights at dusk, face down. One, carried to {heart-room} and pulled apart before the Marshal, proves that {villain} has lied."]
            - side: neighbours
              shows: [quarrel, upset]
              people: {doing: "crumbling black earth in their fingers", sign: "An old voice says, 'Three hundred years of dung went into that.'", want: "They voted to stay. They say that the knights chose to stand there, and that giving in now would waste it."}
              text: Two **bowls** stand {nook}, each holding the same number of beans.
              notes: ["**Bowls:** the growers' vote on giving their land to the sea, thirty each way. One bean lies between them. It belongs to a woman who wants someone to ask the knights what they would like."]
          endings:
            The line holds: "If the standard flies and the Marshal takes a new grip, the wall is sound for an age, and not a field is lost. The growers wash the salt from their land. The knights will never be anything but trees, and {keeper} plants herself at the Marshal's side."
            Peace with the sea: "If the sluice is opened, the seals come back to the marsh and the tide falls quiet. Three hundred knights walk into {town}, to live out their lives. {keeper} saddles a horse for the Marshal. Sixty growers are landless, and depend on the gratitude of their neighbours."
            The flag alone: "If the standard is raised and nothing more is done, the knights close ranks and last out this tide. The Marshal's arm is still slipping. The parishes have a year in which to choose."
            The march: "If the spring tide finds the flag down, the knights swear to {villain} and turn round. They see the lights of twenty living parishes, just as the sea comes through behind them."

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
