economic-tales:
  title: Tales of Mines and Markets
  origin: original
  rows:
    - themes: [flooded-mine, fire-forge, goblin-warren]
      places: [the Generous Lode, Widow's Luck, the Living Seam, Evermore Mine]
      titles: [The Vein That Grew Back, Silver by Morning, A Pulse in the Rock, Fair Shares, "The Silver of {town}", "A Rich Seam at {town}"]
      built: "{makers} worked it for a vein of silver that grew back every night."
      fell: They doubled the shifts, and learnt that it was a real vein, and that its owner could feel it. They put on a poultice and left.
      scheme: to bleed the silver vein dry, whatever wakes
      doom: The sleeper under the rock will turn over to get at the itch, and {town} will fall down.
      true_rumours: [Silver from that mine is always slightly warm., The miners used to bandage the rock face after each shift., Old miners stamp wherever they go and cannot abide a tiptoe.]
      false_rumours: {The mine was simply worked out.: It is as rich as ever., A coin of that silver breeds in the purse.: It only sweats.}
      sanctum:
        size: large
        name: The Mother Vein
        use: hall
        text: A silver **vein** as thick as a tree throbs in the {wall} wall, red and swollen round a buried **pickaxe**. The floor is scored with enormous scratches.
        props: [{kind: crystal, spot: wall}, {kind: rubble, count: 2, spot: scattered}]
        details: [A slow beat comes up through the soles., The rock is as warm as skin.]
        notes:
          - "**Vein:** wherever the rock here is tickled, a stone fingernail comes to scratch, for {maim} ({dodge} halves). A handful of gravel, trickled round a foe's feet, is enough."
          - "**Pickaxe:** the splinter that began it all. It comes out with {force}, and everyone falls over. If the hole is then dressed, or given any healing, the sleeper settles for a century."
      workings:
        builders: the silver miners
        heart: the mother vein
        flow: the red rash
        control: the great poultice
        tool: the poultice pin
        hazard: the stone fingernail
        upset: ripped off the great poultice
        remedy: put back the poultice
        trouble: A rash has spread through the workings, and the sleeper has begun to scratch wherever anything tickles.
        symptom: Cups rattle on the shelves in quick little bursts, and five long furrows have appeared in the common overnight.
        loss: the warm hollows where they hatched their goose eggs have been scratched flat
        gain: an inflamed vein swells to three times the size
        work: find the spot where the vein can be opened without waking its owner
        lure: a wall that is as warm as a mother
        cure: "Put back the poultice ({control-room}) to stop the itch, then draw the pickaxe from the vein and dress the wound ({heart-room})."
        cured: the poultice is on and the splinter is out
        locals: goose keepers
        zones: [The Outer Skin, The Sore Levels, The Quick]
        keeper:
          names: [Sister Comfrey, Bet Lint, Matron Oake, Jennet Salve]
          pronoun: she
          title: the last nurse of the mine
          look: a brisk little woman in enormous iron clogs
          saying: It will never get better if people keep picking at it.
          gift: {name: Matron's Bandage, power: "wound round a hurt it restores {heal}, and round cracked stone or timber it knits that too; there is enough for three dressings"}
        control_room:
          name: The Dressing Station
          door: There is a powerful smell of bread and mustard.
          use: workshop
          text: A **poultice** the size of a haystack lies face down beneath a patch of angry red rock. Its two **straps** dangle, with nothing to join them.
          props: [{kind: sacks, count: 2, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Poultice:** hoisted back and pinned, it ends the scratching in the galleries ({lesson-room}) and numbs the vein ({heart-room}). It stings first. The whole place clenches, everyone in it takes {hurt} ({dodge} avoids), and nobody is left asleep."
            - "**Straps:** the pin, a yard long, is in {tool-room}. A good spear or sword will do, driven through with {force}, and must be left there."
        lesson:
          name: The Ticklish Gallery
          door: Something rasps three times, and the rock sighs.
          text: A beetle patters over a red **rash** on the floor. The rock puckers, and a slab like a fingernail slides out and scrapes it away. A **notice** says STAMP.
          props: [{kind: rubble, spot: scattered}]
          notes:
            - "**Rash:** a light step tickles. The rock comes up in goose pimples, and a round later the nail scratches that spot, for {hurt}. Sneaking, trailing a cloak and dropping crumbs all bring it."
            - "**Notice:** a heavy tread is soothing. Those who stamp are never scratched, and are heard two rooms away."
        crossing:
          name: The Armpit
          door: A hot, damp draught comes and goes.
          text: The floor is scarlet, and grown with wiry stone **bristles** that quiver at a breath. An iron garden **roller** stands at the near end.
          props: [{kind: stalagmite, count: 3, spot: scattered}, {kind: cart, spot: wall}]
          notes:
            - "**Bristles:** even someone who stamps ({lesson-room}) must pass {balance} not to brush one. Then four nails come at once: {maim} ({dodge} halves)."
            - "**Roller:** pushed ahead ({force}), it flattens a safe path. The sleeper groans with such pleasure that everyone further in knows where the party is."
        keeper_room:
          name: The Sick Bay
          door: Clogs have worn the floor here, and it smells of camphor.
          use: bedroom
          nook: beside the cot
          text: Beside a neat cot hangs a **chart** of the whole county, with an outline drawn over it, curled on its side.
          props: [{kind: bed, spot: wall}, {kind: mural, spot: wall}]
          notes:
            - "**Chart:** {keeper} has marked the mine on the shoulder, and {town} on the hip. Her notes say 'Foreign body, still in. Asked the management again.' They show which way to twist the pickaxe, so that it needs no roll."
        last_fight:
          - "**If the poultice is on** ({control-room}), the nail comes only for a deliberate tickle. The sleeper breathes deeply, and every third round the floor heaves. Foes fall, and anyone who has been counting does not."
        rooms:
          - name: The Hatchery
            door: One goose is complaining bitterly.
            zone: 1
            size: large
            use: menagerie
            nook: beside the last nest
            text: Warm dimples in the floor are lined with straw. Furrows run through all but one **nest**.
            props: [{kind: nest, spot: corner}, {kind: rubble, count: 2, spot: scattered}]
            notes: ["**Nest:** it holds three eggs and a sackful of down. Down, blown over the rash, brings the nail to every spot where it settles: {hurt} to all in that room."]
          - name: The Boot Store
            door: Iron soles clank together.
            zone: 1
            use: storage
            nook: under the boot racks
            text: Lead-soled **clogs** fill the racks. A pair of dancing slippers is nailed up as a warning, flattened.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**Clogs:** the wearer cannot help stamping, even in a fight, and moves at {slow}. Four pairs are sound."]
          - name: The Assay Office
            door: Something ticks in a drawer, about seventy times a minute.
            zone: 2
            use: laboratory
            nook: behind the furnace
            text: Ore samples are labelled FINE, VERY FINE and STILL BEATING. A wooden **ear tube** lies among them.
            props: [{kind: workbench, spot: wall}, {kind: brazier, spot: corner}]
            notes: []
            relic: {name: the Assayer's Ear, power: "set against rock, it finds any hollow or precious metal within ten paces; set against a chest, it tells whether the patient is lying", where: "**Ear tube**, on top of a letter of resignation"}
          - name: The Bullion Room
            door: Metal creaks as it swells.
            zone: 2
            behind: The Assay Office
            use: treasure
            nook: behind the stack
            text: The stacked **ingots** have healed together into one lump, and put a root into the floor.
            props: [{kind: crystal, spot: middle}]
            notes: ["**Ingots:** paring off {worth} is safe, like cutting a toenail. Any more is to the quick, and the nail comes at once, for {maim}."]
          - name: The Bread Kitchen
            door: Something bubbles thickly, and stings the eyes.
            zone: 2
            use: kitchen
            nook: between the coppers
            text: Two **coppers** of pink lotion stand ready, with mops. The recipe begins 'Take four hundred loaves'.
            props: [{kind: cauldron, count: 2, spot: wall}]
            notes: ["**Coppers:** a bucketful, mopped on, calms one room for the day, or dresses the vein. A creature drenched in it goes numb, and drops what it holds ({endure} negates)."]
          - name: The Lint Store
            door: The air is full of fluff.
            size: large
            use: storage
            nook: between the rolls
            text: Rolls of **bandage** as tall as cartwheels stand in rows. One has begun to unwind.
            props: [{kind: barrel, count: 4, spot: rows}]
            notes: ["**Bandage:** bowled ahead, a roll lays a padded path on which even a tiptoe is not felt. Each is long enough for one room, and takes two to carry."]
          - name: The Double Shift
            door: Rock grinds on rock, tenderly.
            zone: 3
            size: large
            use: workshop
            nook: beside the ore cart
            text: The last face to be worked has grown a brown **scab**, with ladders and a cart stuck in it.
            props: [{kind: cart, spot: wall}, {kind: ladder, spot: wall}]
            notes: ["**Scab:** a slab of it makes a good shield, which heals its own dents overnight. Everyone who sees the loose corner must pass {resist} or pick at it, and the sleeper's yelp is heard everywhere: {noise}."]
          - name: The Manager's Room
            door: A pen scratches, and stops in alarm.
            zone: 3
            use: library
            nook: behind the desk
            text: A line on a chart climbs to the roof. Five grooves run through the desk and chair, just missing a silver **back-scratcher**.
            props: [{kind: desk, spot: middle}]
            notes: []
            relic: {name: the Manager's Little Hand, power: "pointed at a creature in sight, it gives an itch, and the victim must pass {resist} or spend a round scratching; each use gives its owner one too, later", where: "**Back-scratcher**, presented by the shareholders"}
        glimpses:
          - name: The Hair
            size: tiny
            text: A glossy black **pillar** grows out of a pit in the floor, with a slight curl.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Pillar:** a saw is stuck in it, an inch deep. The sawyer's hat is in the roof."]
          - name: The Sweating Place
            size: tiny
            text: Warm salt water wells from a **pore** in the wall, into a tin bath.
            props: [{kind: trough, spot: wall}]
            notes: ["**Pore:** the miners thought it a health spring, and some of them bottled it."]
          - name: The Old Tattoo
            size: tiny
            text: A band of **blue**, two yards wide, curves across the floor and up the wall.
            notes: ["**Blue:** a surveyor who followed it for nine miles reported that it is part of an anchor."]
        passages:
          - A red rash runs along the floor, hot through your boots.
          - Four long scratches go down the wall, side by side, each as deep as a ditch.
          - A thread of silver pulses in the roof.
          - The pit props have all been padded at the top.
          - Old bandages hang from the rock, stiff and grey.
          - As your shadow crosses the wall, it comes up in goose pimples.
          - A notice forbids brooms, feathers and moustaches.
          - A paring of grey horn lies across the way, as long as a boat.
        strays:
          - {doing: "creeping up on the party, very softly", sign: "The floor twitches.", want: "If the party holds still for a round, the nail arrives first."}
          - {doing: "lying pressed against the hottest part of the rash", sign: "Slow breathing keeps time with the rock.", want: "Nothing short of a blow will end such comfort."}
          - {doing: "eating spilt poultice", sign: "Something slurps, and sneezes at the mustard.", want: "Numb jaws bite badly, for {bane}."}
        labours:
          - {doing: "scrubbing the rash with stiff brushes", sign: "Bristles scour, and the rock whimpers.", want: "The nail comes here every third round, and nobody has been told to dodge."}
          - {doing: "catching drops of silver in buckets", sign: "Something heavy plinks, and plinks.", want: "A kicked bucket must be refilled before anything else is done."}
        victims: [a burglar who was famous for his light step, a miner who swept up after himself, a shareholder in a long fur cloak]
        chests:
          - A **chest** marked DIVIDENDS is warm to the touch.
          - A miner's **chest** has been pressed into the floor by one huge thumb.
          - A white **chest** is stencilled FOR THE PATIENT'S USE ONLY.
          - The night foreman's **chest** stands on a folded blanket, so as not to chafe.
        traps: [The day shift set it for the night shift., The miners left it to stop anyone from starting again.]

    - themes: [smugglers-den, goblin-warren, cult-temple]
      places: [the Night Exchange, the Blind Bazaar, the Undermarket, Fence's Fair]
      titles: [Everything Must Go, Let the Buyer Beware, The Last Lot, Sold as Seen, "Market Day under {town}", "{town}, Going Cheap"]
      built: "{makers} ran it as a market where anything could be sold, including years, names and luck."
      fell: The auctioneer sold the market's own good fortune by mistake, and it failed in the middle of a sale, with all the worst lots left.
      scheme: to hurry the auction on to its last lot, and buy the luck of {town} for a penny
      doom: The last lot is the luck of {town}, and when the hammer falls nothing there will ever go right again.
      true_rumours: [Whatever is sold under the auctioneer's hammer really does change hands., A beggar once sold his name there and still cannot be introduced., Old dealers from that market never nod and keep their hands in their pockets.]
      false_rumours: {Unsold years lie about in bottles for the taking.: The creditors drank them., It is death to enter without money.: It was merely embarrassing.}
      sanctum:
        size: large
        name: The Auction Floor
        use: hall
        text: An ivory **hammer** hangs in the air over a tall rostrum, pointing from bench to bench. Behind it waits one last **parcel**, tied with gold string.
        props: [{kind: lectern, spot: wall}, {kind: bench, count: 3, spot: rows}]
        details: ["A hoarse voice asks, 'Do I hear more?'", The air tastes of coppers.]
        notes:
          - "**Hammer:** whoever nods, waves or raises a weapon overhead has bought a Fall from a Horse: {maim} ({dodge} halves). A foe can be got to nod, or to wave back."
          - "**Parcel:** the luck of {town}, pledged by a mayor. The bidding ends only at something that the bidder will truly miss, such as a name or a year. Whoever wins it may give it back, and the sale is over."
      workings:
        builders: the dealers
        heart: the rostrum
        flow: the trail of lot tickets
        control: the sale candle
        tool: the silver snuffer
        hazard: the runaway auction
        upset: uncovered the sale candle
        remedy: snuff the sale candle
        trouble: The sale has resumed where it left off, and is knocking down old misfortunes to anyone who so much as nods.
        symptom: The smith scratched his ear on Tuesday, and now has somebody else's gout, with a ticket on it.
        loss: they have bought eleven toothaches and a flood, and paid with all their savings
        gain: the good lot cannot come up until the bad ones are gone
        work: move the last lot up the catalogue, which takes a porter's initials
        lure: a crate of unsold appetites
        cure: "Snuff the sale candle ({control-room}) to stop the selling in the halls, then win the last lot and give it back ({heart-room})."
        cured: the candle is out and the luck has gone home
        locals: rag pickers
        zones: [The Penny Stalls, The Viewing Rooms, The Ring]
        keeper:
          names: [Lot Ninety, Mr Blank, Thingummy, Old Whatsit]
          pronoun: he
          title: the market's last porter
          look: a motionless man in a brown apron
          saying: I had a name, but I sneezed. It went to a gentleman at the back.
          gift: {name: the Reserve Ticket, power: "tied to anything, it prevents that thing from being bought, stolen or charmed away, be it a purse, a mule or a good mood"}
        control_room:
          name: The Candle Room
          door: A flame flutters, and a voice gabbles figures.
          use: hall
          text: A **candle** as thick as a barrel burns in a ring of pins, with only a few inches left. A thin **chain** hangs over it, holding nothing.
          props: [{kind: plinth, spot: middle}, {kind: candle, spot: middle}]
          notes:
            - "**Candle:** it lights itself whenever it is uncovered. Snuffed, it ends the selling in the halls ({lesson-room}), though not at the rostrum ({heart-room}). Whoever puts it out has made the last bid, and owns a Run of Bad Luck: their next three good rolls must be made again."
            - "**Chain:** the snuffer is in {tool-room}. A helmet will serve if it has been bought on the spot, for more than it is worth, and is left here."
        lesson:
          name: The Odds and Ends
          door: "A voice says, 'Going, going', and something squeaks."
          text: Small **parcels** lie along a counter, and a voice from nowhere is describing one. A rat twitches its whiskers, a hammer cracks, and the **rat** limps off with a ticket on.
          props: [{kind: table, spot: wall}]
          notes:
            - "**Parcels:** a Stubbed Toe, a Wasp and the like. Any nod, shrug or pointing finger is a bid. After 'Going, going', the bidder has it, for {hurt}, and is one coin poorer."
            - "**Rat:** a second rat twitched too late. A lot always goes to the last who moved before 'Gone', so a friend, a foe or a puppet can outbid the victim."
        crossing:
          name: The Cobweb Saleroom
          door: Flies buzz, and a voice thanks each of them.
          size: large
          text: Dusty **cobwebs** hang at face height between ticketed crates, and the air is full of flies. A stuffed **bear** stands near, with one paw on a hinge.
          props: [{kind: web, count: 2, spot: scattered}, {kind: crate, spot: wall}, {kind: statue, spot: corner}]
          notes:
            - "**Cobwebs:** it takes {endure} to cross without brushing one's face ({lesson-room}). The lot on offer is the Losing End of a Duel: {maim}."
            - "**Bear:** the house used it to run up prices. Its string reaches right across the room, and a tug outbids anybody. After three duels there is no bear left."
        keeper_room:
          name: The Porters' Lodge
          door: A kettle is coming very gradually to the boil.
          use: barracks
          nook: behind the trolley
          text: Brown aprons hang in a row, each with a stiff leather **collar** and its sleeves sewn to its sides.
          props: [{kind: rack, spot: wall}, {kind: cart, spot: corner}]
          notes:
            - "**Collar:** porter's issue. The wearer cannot bid by accident, nor look round. {keeper} left his off for one afternoon. He has since bought so many Long Waits that he has outlived everybody."
        last_fight:
          - "**If the candle is out** ({control-room}), the hammer takes only spoken bids, and anyone may act as another's agent. Once a round, 'For the one over there' buys a foe the lot."
        rooms:
          - name: The Rag Stalls
            door: Several people have been groaning here.
            zone: 1
            size: large
            use: hall
            nook: behind the end stall
            text: Homes have been made under the old stalls. A flood stands in one of them, by itself, with a **ticket** on it.
            props: [{kind: table, count: 2, spot: rows}, {kind: water, spot: corner}]
            notes: ["**Ticket:** the flood goes wherever this goes, knee deep and three paces wide, and whoever is in it moves at {slow}. Its owners would be glad to have it slipped into somebody's pocket."]
          - name: The Returns Counter
            door: A small bell rings, and nobody comes.
            zone: 1
            use: other
            nook: under the counter
            text: The **hatch** in the counter is only painted on. The floor before it is worn into a pit.
            props: [{kind: desk, spot: wall}]
            notes: ["**Hatch:** {search} finds the real one, behind the dustbin. Anyone who complains there convincingly ({talk}) can return one lot, and its harm is undone."]
          - name: The Name Shop
            door: Voices are introducing themselves in a drawer.
            zone: 2
            use: library
            nook: behind the cabinet
            text: Second-hand names hang on hooks, mostly Cuthberts. One engraved **calling card** has a case to itself.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: A Good Name, power: "whoever presents this card is trusted at once by any stranger; it is hardly worn, but the first time that its owner cheats, it goes blank", where: "**Calling card**, under glass ({pick})"}
          - name: The Unsold Stock
            door: Something in a crate is having a bad night.
            zone: 2
            size: large
            use: storage
            nook: between the stacks
            text: Dusty **crates** are marked WET HOLIDAYS, IN-LAWS and ASSORTED DREAD. The straw in them is moving.
            props: [{kind: crate, count: 4, spot: rows}]
            notes: ["**Crates:** they give {cover}, but a missed blow may split one. A jar of Dread can be carried off and thrown, and whoever it hits must pass {resist} or go home to see if the stove is out."]
          - name: The Cashier's Cage
            door: Something that is not money is being counted.
            zone: 3
            behind: The Unsold Stock
            use: treasure
            nook: inside the cage
            text: The **till** has trays for gold, silver, afternoons and first loves.
            props: [{kind: cage, spot: corner}, {kind: desk, spot: wall}]
            notes: ["**Till:** {pick} opens it, on {worth} and one Perfect Afternoon. Spent, the afternoon is as good as a night's rest and takes a minute. Anyone who has looked into it would truly miss it."]
          - name: The Cellar of Years
            door: Empty bottles roll and clink.
            zone: 2
            use: storage
            nook: behind the racks
            text: The racks have been drunk dry, and baby clothes lie about in creditors' boots. One **bottle** is left.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**Bottle:** somebody's fourteenth year, which nobody would touch. The drinker regains {heal}, and until tomorrow can only shrug, which counts as a bid."]
          - name: The Dealers' Back Room
            door: Stale pipe smoke hangs about.
            zone: 3
            use: dining
            nook: under the table
            text: Here the dealers agreed what not to pay. Their **code** of winks and coughs is cut into the table.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: ["**Code:** {decipher} reads it. A tug of the left ear withdraws a bid, and the hammer falls for it once in each room. Both ears means 'I am with that gentleman', and he gets the lot."]
          - name: The Auctioneer's Dressing Room
            door: There is a smell of honey and lemon.
            zone: 3
            use: bedroom
            nook: beside the looking-glass
            text: The mirror has cracked, the bed has collapsed and the roof drips on the pillow. A tin of **lozenges** has escaped.
            props: [{kind: mirror, spot: wall}, {kind: bed, spot: wall}]
            notes: []
            relic: {name: Patter Drops, power: "while one is sucked, its eater can say ten minutes' worth in a round, and no listener can act without first passing {resist}; there are three", where: "**Lozenges**, the last things that he owned"}
        glimpses:
          - name: The Bargain Corner
            size: tiny
            text: A heap of **consciences** lies in a basket, marked HARDLY USED.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Consciences:** they look like pickled walnuts. Every dealer left one as a deposit."]
          - name: The Cloakroom
            size: tiny
            text: Six **shadows** hang on pegs, with numbers pinned to them.
            props: [{kind: rack, spot: wall}]
            notes: ["**Shadows:** their owners left in the rush. They wave, and so own a great many colds."]
          - name: The Horseshoe
            size: tiny
            text: A pale mark on the rock shows where a huge **horseshoe** hung.
            notes: ["**Horseshoe:** the market's luck. It fetched ninepence, and the buyer is now an emperor."]
        passages:
          - Numbered tickets lie along the floor like leaves, counting upward.
          - "A voice goes by overhead, saying, 'And who will start me?'"
          - A stain on the wall has a ticket on it, marked SOLD.
          - A sign reads PATRONS WHO FAINT WILL BE HELD TO HAVE BID.
          - A fern nods in the draught. It has a black eye, somehow, and a summons.
          - Everything here that could fall off has done so, on the same day.
          - Empty stalls offer SLEEP, DIMPLES and THE LAST WORD.
          - Far ahead a hammer cracks, and somebody says, 'Oh, no.'
        strays:
          - {doing: "twitching, and buying one ailment after another", sign: "A hammer raps as fast as a woodpecker.", want: "Every attack counts as a bid, so a fight would be short. A blanket thrown over the sufferer ends it kindly."}
          - {doing: "worrying open a parcel marked HUNGER", sign: "Brown paper tears.", want: "In two rounds the string gives, and after that no food will be bribe enough."}
          - {doing: "moping under a ticket that says UNREQUITED LOVE", sign: "Something sighs, at length.", want: "The first person to come in is its object, and is followed hopelessly."}
        labours:
          - {doing: "raising an arm at every lot", sign: "'Sold. Sold. Sold again.'", want: "The order is to use up the catalogue. While it goes on, nobody else here can be the last to bid."}
          - {doing: "carrying parcels up to be sold", sign: "A trolley wheel squeaks.", want: "Anyone with a ticket tied on is taken for a lot, and wheeled inward."}
        victims: [a man who waved to a friend, a dealer with hay fever, an agreeable woman who nodded at everything]
        chests:
          - A **chest** is ticketed LOT 212, CONTENTS UNSEEN.
          - A dealer's **chest** has lost its handles, a hinge and one foot to sheer bad luck.
          - A **chest** marked PAID FOR, TO BE COLLECTED has a deep coat of dust.
          - The bailiffs' **chest** is chalked with what they hoped to put in it.
        traps: [A dealer set it to discourage browsing., "It was a lot that nobody collected, and is in full working order."]

    - themes: [fire-forge, flooded-mine, wizards-laboratory, serpent-tomb]
      places: [the Second Mint, Kingshead, the Coiners' Deep, the Penny Hole]
      titles: [Heads You Lose, Better Than the Real Thing, A Bad Penny, The King's Other Face, "False Coin in {town}", "Small Change for {town}"]
      built: "{makers} set up a secret mint there, whose coins always came back, beginning with a trial penny the size of a millstone."
      fell: One night every coin that they had ever spent came home at once, with its owners close behind.
      scheme: to strike homing coins again, and have them bring their purse-mates along
      doom: The great penny will roll into {town}, and be passed from hand to hand until there is not a wall left standing.
      true_rumours: [A coin was seen rolling uphill out of the market last week., The king on the false coins is winking., The coiners bought the same farm eleven times.]
      false_rumours: {The coins are solid gold.: They are lead with a good opinion of itself., The master die was melted down.: The sheriff melted a forgery of it.}
      sanctum:
        size: large
        name: The Striking Floor
        use: workshop
        text: A screw **press** towers over drifts of twitching coins. A deep **rut** circles it, banked at the corners by something heavy and fast.
        props: [{kind: machine, spot: middle}, {kind: sacks, count: 2, spot: corner}]
        details: [Hot metal taints the air., A single coin rolls in and lies down.]
        notes:
          - "**Rut:** the Bad Penny, as big as a millstone, rolls at its owner every other round: {maim} ({dodge} halves). Take anything from a foe, even a button, say 'Keep the change', and the foe owns it."
          - "**Press:** an owner who stands on its bed and jumps clear ({dodge}) lands the Penny there. One swing of the arm ({force}) strikes out the king's wink, and all the coins lie still."
      workings:
        builders: the coiners
        heart: the coining press
        flow: the penny rut
        control: the stone money box
        tool: the money box's bung
        hazard: the Bad Penny
        upset: overturned the stone money box
        remedy: stand the money box up
        trouble: The coiners' first penny is out, all half a ton of it, and keeps returning to whoever owned it last.
        symptom: All the small change in town stands on edge at night, and rolls away up the road.
        loss: the coppers that used to roll home into their sieves now go by too fast to catch
        gain: small coins will follow a big one anywhere
        work: cut a new die with the wink exactly right
        lure: a bed of warm coins that tucks itself in
        cure: "Stand the money box up ({control-room}) to keep the Bad Penny out of the halls, then lead it under the press and strike it again ({heart-room})."
        cured: the Bad Penny is struck honest
        locals: penny sievers
        zones: [The Honest Front, The Rolling Mills, The Back Shop]
        keeper:
          names: [Nan Groat, Sixpenny Sal, Widow Tanner, Florrie Bodle]
          pronoun: she
          title: the coiners' engraver
          look: a sharp old woman with one eye screwed shut
          saying: I only copied what I saw. He did wink. I was very pretty then.
          gift: {name: the Sticking Sixpence, power: "it is back in its owner's pocket a minute after being spent or thrown, and can tell, by heads for yes, three things about where it has been"}
        control_room:
          name: The Savings Room
          door: Wind hoots across a slot.
          use: treasure
          text: A stone **pig** as big as a cottage lies on its side, with a slot along its back. In its belly is a round **hole**.
          props: [{kind: statue, spot: middle, size: [2, 2]}]
          notes:
            - "**Pig:** levered upright ({force}) and bunged, it counts as the Penny's owner. The Penny leaves the halls ({lesson-room}), and comes out only when called to the press ({heart-room}). Every coin in the room is saved as well, the party's included, until the pig is broken."
            - "**Hole:** the bung is in {tool-room}. A shield will stop it, wedged with {tinker}, but bursts out after half a day."
        lesson:
          name: The Counter
          door: A coin spins down, and spins up again.
          text: A **penny** the size of a dinner plate is butting a scarred **dummy** in the shins. Round the dummy's neck hangs a tray of matches, marked ONE PENNY.
          props: [{kind: dummy, spot: middle}, {kind: desk, spot: wall}]
          notes:
            - "**Penny:** a small brother of the great one. Whoever touches it owns it, and it rolls back to them every other round, for {hurt}. Throwing it away only gives it a longer run."
            - "**Dummy:** take a match and say 'Keep the change', and the dummy owns it again. Such coins can only be spent. Any purchase will do, and the seller need not agree."
        crossing:
          name: The Long Alley
          door: A rumble grows, goes by, and takes a corner.
          text: The floor is one deep, polished **groove**. A copper coin as big as a millstone thunders along it, winking. A cobwebbed **stall** is tucked into the side, halfway down.
          props: [{kind: slope, spot: middle}, {kind: table, spot: wall}]
          notes:
            - "**Groove:** the first to set foot in it has found the Penny, and owns it: {maim} ({dodge} halves) every other round. Friends can buy things from one another ({lesson-room}), so that it keeps turning back and hits nobody."
            - "**Stall:** a skeleton still minds it, with three buns left. Each bun makes him the owner for a minute."
        keeper_room:
          name: The Engraver's Closet
          door: A fine point scratches on steel.
          use: workshop
          nook: beside the bench
          text: A hundred **sketches** of the king are pinned over a bench. He looks more roguish in each.
          props: [{kind: workbench, spot: wall}]
          notes:
            - "**Sketches:** by {keeper}. A note says that the magic is all in the wink. Anyone who winks back at the Penny as it comes makes it wobble with embarrassment, and takes half the harm."
        last_fight:
          - "**If the money box is up** ({control-room}), the Penny stays away until someone shouts 'Heads', and then comes once, at whichever creature has the most money on it. By now that is unlikely to be the party."
        rooms:
          - name: The Sieving Floor
            door: Small change rattles by like hail.
            zone: 1
            size: large
            use: workshop
            nook: behind the sieves
            text: Wire **sieves** are staked across the rut, every one with its bottom knocked out. Farthings stream through.
            props: [{kind: grate, count: 2, spot: middle}]
            notes: ["**Sieves:** one that is mended ({tinker}) catches {worth} in ten minutes, all of it missed by somebody in {town}. Anyone who runs across the stream must pass {balance} or fall."]
          - name: The Button Works
            door: Nothing suspicious can be heard.
            zone: 1
            use: workshop
            nook: under the display
            text: A sign says HONEST BUTTONS. The **buttons** on show have milled edges, and no holes.
            props: [{kind: shelves, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Buttons:** the mint's disguise. A dozen are priced at a penny each, and anyone who has one in their pocket or hood is a shopkeeper, and can be bought from at a shout."]
          - name: The Lead Store
            door: The floor groans under a weight.
            zone: 2
            size: large
            use: storage
            nook: behind the stacks
            text: Rolls of **lead** are stacked to the roof, some with gargoyles still attached. A barrel of yellow paint stands by.
            props: [{kind: crate, count: 3, spot: rows}, {kind: barrel, spot: corner}]
            notes: ["**Lead:** from the roofs of nine chapels. A sheet bent into a ramp ({force}) sends the Penny sailing over its owner, once, and into whoever is behind."]
          - name: The Homecoming Room
            door: A great many coins are settling down for the night.
            zone: 2
            behind: The Lead Store
            use: treasure
            nook: on top of the heap
            text: A **heap** of coins reaches the roof. Some have brought their purses, and one has brought the trousers.
            props: [{kind: sacks, count: 3, spot: corner}]
            notes: ["**Heap:** {search} sorts out {worth} that is honest. The rest buys anything from anyone who does not bite it, and comes back here at midnight."]
          - name: The Tossing School
            door: Something rings in the air, and does not come down.
            zone: 2
            use: training
            nook: beside the mat
            text: Chalked scores cover the wall, and every one says HEADS. A **shilling** is still spinning, just under the roof.
            props: [{kind: rug, spot: middle}]
            notes: []
            relic: {name: the Undecided Shilling, power: "once a day it can be tossed as something is about to happen, and that thing waits until the coin comes down, a round later", where: "**Shilling**, out of reach ({climb})"}
          - name: The Interrupted Supper
            door: Flat beer and panic can still be smelt.
            use: dining
            nook: behind the upset benches
            text: The benches lie where they fell. Pitchforks are stuck in the table, round eleven **deeds** to the same farm.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: scattered}]
            notes: ["**Deeds:** the last is still good, and the farmer's family would give a fine horse for it. Buying a farm is so large a purchase that the Penny, offered one of these, goes off for ten minutes to look at it."]
          - name: The Ageing Room
            door: A barrel turns, full of grit.
            zone: 3
            use: laboratory
            nook: behind the tumbler
            text: Here new coins were made to look old. A **barrel** turns on a spindle, beside jars of thumb grease and pocket fluff.
            props: [{kind: barrel, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Barrel:** a minute inside puts fifty years of wear on anything that fits. A forgery becomes convincing, and a lock or a foe's sword becomes scrap. A person comes out with {hurt} and a distinguished look."]
          - name: The Master Coiner's Bolt-Hole
            door: Springs twang in a mattress.
            zone: 3
            use: bedroom
            nook: under the bed
            text: The bed is on stilts, and the stilts are badly dented. A set of gold **teeth** grins from the pillow.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the Assay Teeth, power: "whatever they bite, they announce what it really is, be it coin, potion or bishop", where: "**Teeth**, the only real gold that he had"}
        glimpses:
          - name: The Wishing Well
            size: tiny
            text: Coins are climbing out of a small **well**, one on another's shoulders.
            props: [{kind: well, spot: middle}]
            notes: ["**Well:** every wish that was made here has been refunded."]
          - name: The Sheriff
            size: tiny
            text: A **breastplate** lies in the rut, as flat as a tray, with a king's face printed in it backwards.
            notes: ["**Breastplate:** the sheriff's. He had seized the Penny as evidence, and left without this."]
          - name: The Poor Box
            size: tiny
            text: A **poor box** has been dragged in here by its own contents.
            props: [{kind: chest, spot: corner}]
            notes: ["**Poor box:** the coiners were known for their generosity."]
        passages:
          - A rut runs down the middle of the floor, with a milled pattern in the bottom.
          - Three halfpennies overtake you, in order of size.
          - Every corner is streaked with copper, at about shoulder height.
          - A refuge has been hacked in the wall, just big enough for one thin person.
          - A purse is inching along the floor like a caterpillar.
          - A notice reads NO GIFTS, LOANS OR TIPS BETWEEN STAFF.
          - The king's face is stamped in the wall, a yard wide, winking.
          - The coins in your pocket all turn over, and lean the same way.
        strays:
          - {doing: "chasing farthings along the rut", sign: "Something skitters after something that tinkles.", want: "A rolled coin leads the chase wherever it goes."}
          - {doing: "being towed backwards by swallowed coins", sign: "A belly jingles, and scrapes along the floor.", want: "No step towards the way out is possible, so a retreat is safe."}
          - {doing: "cowering well clear of the rut", sign: "Something flinches at each distant rumble.", want: "A barrel rolled across the floor causes a rout."}
        labours:
          - {doing: "shovelling loose change into sacks, which walk off", sign: "Coins crash, and trickle away.", want: "Anyone who jingles is shovelled too. The penniless are ignored."}
          - {doing: "painting lead discs yellow", sign: "A brush dabs, and there is a reek of paint.", want: "Anything round that is held out gets painted first, a shield included."}
        victims: [a miser who would not spend it, a farmer who came for his money, a lucky man who stooped for a penny]
        chests:
          - A **chest** marked BUTTONS is creeping towards the press, an inch a day.
          - A tax collector's **chest** has come home with the rest, still chained to part of a cart.
          - A coiner's **chest** is labelled REAL, DO NOT MIX.
          - A **chest** has a deep curved dent across its lid.
        traps: [The coiners set it for the sheriff., It was meant for dissatisfied customers.]

    - themes: [flooded-mine, crypt, forgotten-prison, smugglers-den]
      tone: grim
      places: [the White Works, Sorrow Pans, the Weeping Galleries, Finesalt]
      titles: [With Deepest Regret, The Finest Salt, No Word from Home, A Letter Edged in Black, "The Salt of {town}", "Bad News for {town}"]
      built: "{makers} hired labourers from far away, and sold a salt finer than any sea's. It was boiled from tears, got by forging news of deaths at home."
      fell: When the labourers had nobody left to lose, they stood together and wept until they set.
      scheme: to reopen the pans, with a whole town to weep into them
      doom: Everyone in {town} will get a letter, and believe it, and by winter they will be standing in the street, white.
      true_rumours: [Food seasoned with that salt makes people think of someone they have lost., Families wrote to the works for years and never had an answer., Two sisters once came out of there unharmed because they opened each other's post.]
      false_rumours: {A plague killed all the workers' families.: The families were alive and well., The white figures are statues.: They are the workers and they can hear.}
      sanctum:
        size: large
        name: The Weeping Floor
        use: hall
        text: Two hundred people stand fused in one white **pillar**, each with a hand held out. Water runs from every face. Black-edged **letters** circle them like crows.
        props: [{kind: pillar, spot: middle, size: [2, 2]}, {kind: water, spot: scattered}]
        details: ["Many people are crying, quietly and without hope.", Salt stiffens the lips.]
        notes:
          - "**Letters:** catch one and call out a foe's name or kind, and it goes there and speaks. Anything that ever had a mother crusts over: {maim} ({resist} halves)."
          - "**Pillar:** the true post was kept, in sacks under the salt at its foot ({search}). It takes three rounds to put those letters into the right hands. Then the weeping stops, and the pillar melts."
      workings:
        builders: the salt merchants
        heart: the white pillar
        flow: the brine channel
        control: the writing hand
        tool: the iron mitten
        hazard: the black post
        upset: set the brass hand writing
        remedy: stop the brass hand
        trouble: Letters edged in black are flying through the halls, and each tells someone, in a voice that they must believe, who has died.
        symptom: The carter had a letter to say that his daughter was dead, and he is mourning still, though she stands in front of him.
        loss: half of them have had letters, and sit by the wall, and will not eat
        gain: nobody weeps well without news
        work: teach the brass hand the names of everyone in the town
        lure: the greatest salt lick in the world
        cure: "Stop the brass hand ({control-room}) so that no more lies are written, then dig out the true letters and deliver them ({heart-room})."
        cured: the hand is still and the true post is delivered
        locals: salt scrapers
        zones: [The Hiring End, The Boiling Floors, The Post Rooms]
        keeper:
          names: [Edwin Sallow, Clerk Amory, Tobit Rell, Josse Marl]
          pronoun: he
          title: the post boy of the works
          look: a dried, white-crusted man with a satchel
          saying: They used to thank me for bringing it. I knew, by the second year.
          gift: {name: the Unsent Letter, power: "whoever opens it reads a true account of how one absent person is at this moment; it seals itself again each new moon"}
        control_room:
          name: The Correspondence Room
          door: A pen is scratching, very fast, and never dips.
          use: library
          text: A brass **hand** is bolted to a desk, writing. Each sheet folds itself and flies off. An open **clasp** hangs at its wrist.
          props: [{kind: desk, spot: middle}, {kind: shelves, spot: wall}]
          notes:
            - "**Hand:** once it is covered, the letters in the halls fall ({lesson-room}), and only those round the pillar fly on ({heart-room}). It finishes one more, for whoever stops it. That one is true, and gives the year in which someone dear to them will die."
            - "**Clasp:** the iron mitten is in {tool-room}. The hand can also be held, as one holds a mourner's. It grips for {hurt}, and stays quiet only while somebody stays."
        lesson:
          name: The Pigeonholes
          door: Paper flutters, and a gentle voice says that it is very sorry.
          text: One black-edged **letter** stirs in a rack, and turns towards you. Below it two **figures** have been scratched on the wall, passing something between them.
          props: [{kind: shelves, spot: wall}]
          notes:
            - "**Letter:** it settles on one person, and a round later opens and tells them who is dead. They believe it until they leave this place, and their tears set hard, for {hurt}. Fire and blades only make it speak sooner."
            - "**Figures:** two workers found this out, too late. A letter that someone else opens is blank. Nobody can open another's while their own is speaking."
        crossing:
          name: The Sorting Floor
          door: A sound like a great flock settling comes from ahead.
          size: large
          text: Black-edged **letters** cover the roof like bats. White shapes kneel along the way beneath them. One holds out a mourning **veil**.
          props: [{kind: statue, count: 3, spot: scattered}]
          notes:
            - "**Letters:** one drops for each person at the same moment. Those who have agreed whose to open ({lesson-room}) cross safely. Anyone left out hears of everybody at once: {maim} ({resist} halves), and {held}."
            - "**Veil:** the letters pass over its wearer, as having nobody left. While it is worn, the wearer cannot remember anyone's face."
        keeper_room:
          name: The Post Boy's Hole
          door: Someone has been saying names over, in order.
          use: bedroom
          nook: beside the pallet
          text: A pallet lies under a hand-drawn **map** of far-off villages. Every one has been ticked.
          props: [{kind: bedroll, spot: corner}, {kind: mural, spot: wall}]
          notes:
            - "**Map:** {keeper} walked to them all afterwards, found the families living, and could not tell them. The salt has kept him since. His notes match each name to a face in the pillar, so that the delivery takes one round."
        last_fight:
          - "**If the hand is stopped** ({control-room}), the letters here have nothing new to tell the party. The pillar can spare a thought for others, and its hands seize any foe who is driven against it: {held}."
        rooms:
          - name: The Scrapers' Camp
            door: A spoon is being offered, and refused.
            zone: 1
            size: large
            use: bedroom
            nook: beyond the sleeping places
            text: White **hollows** along the wall show where people have sat for days. A bowl stands untouched by each.
            props: [{kind: bedroll, count: 3, spot: wall}]
            notes: ["**Hollows:** those who sat here were chipped out in time, with warm water. A kettle and rags are left. A minute's washing, by someone who listens meanwhile, undoes the harm of one letter."]
          - name: The Hiring Room
            door: A stack of forms slides over.
            zone: 1
            use: library
            nook: behind the table
            text: A painted notice promises good wages and a daily post. The **forms** on the table ask only one thing, at length.
            props: [{kind: desk, spot: middle}]
            notes: ["**Forms:** WHOM DO YOU LOVE, IN ORDER? Orphans are marked UNSUITABLE. Someone who fills one in with invented names gets letters about those people, and is unharmed by the first two."]
          - name: The Pans
            door: Brine ticks as it dries.
            zone: 2
            size: large
            use: workshop
            nook: between the pans
            text: Benches slope forward over shallow lead **pans**, with a rest for each forehead.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Pans:** a crust covers deep brine, and breaks under anyone who fights on it ({balance}). Whoever is soaked seems to have wept already, and the next letter goes to somebody else."]
          - name: The Grading Store
            door: The air is so dry that it hurts.
            zone: 2
            behind: The Pans
            use: storage
            nook: behind the sacks
            text: Sacks are stencilled FRIEND, BROTHER and WIFE, at rising prices. One small **casket** has a shelf to itself.
            props: [{kind: sacks, count: 3, spot: wall}]
            notes: []
            relic: {name: the First Quality, power: "a pinch of this salt, thrown, makes any creature that has ever had young break off a fight and go to find them; there are three pinches", where: "**Casket**, marked ONLY CHILD"}
          - name: The Bunk Room
            door: Dry straw settles.
            zone: 2
            use: barracks
            nook: at the end of the bunks
            text: Small **presents** are tucked above every bunk, bought out of wages and wrapped for the journey home.
            props: [{kind: bed, count: 3, spot: rows}]
            notes: ["**Presents:** shawls, whistles and a pair of very small boots. One that is carried to the pillar is known at once, and its owner opens every letter that comes for the bearer."]
          - name: The Water Room
            door: Clean water is running, sweetly.
            use: kitchen
            nook: beside the cistern
            text: Two hundred cups hang round a **cistern**. A notice says that, for their health, all must drink eight a day.
            props: [{kind: well, spot: middle}]
            notes: ["**Cistern:** the water is pure. A bucketful frees anyone who is set in salt, and makes a letter's ink run so that it can only mumble. There are two buckets."]
          - name: The Partners' Dining Room
            door: There is a smell of old roast meat.
            zone: 3
            use: dining
            nook: behind the sideboard
            text: The walls are padded against sound. Three white **diners** sit at the table, each with an opened letter.
            props: [{kind: table, spot: middle}, {kind: statue, count: 3, spot: scattered}]
            notes: ["**Diners:** the merchants, for whom the hand wrote last. Each had only to ask another to open it. A note by one plate says, 'Incoming post to be buried on the weeping floor. It keeps them near.'"]
          - name: The Counting House
            door: Coins grate, as if in sand.
            zone: 3
            behind: The Partners' Dining Room
            use: treasure
            nook: beside the strongbox
            text: Small twists of **money** fill a tray, each with an address. A bone **paper knife** lies across them.
            props: [{kind: desk, spot: wall}]
            notes: ["**Money:** {worth}, paid in by the workers for funerals, and kept. The addresses can still be read, and there are families at most of them."]
            relic: {name: the Partner's Knife, power: "any writing that it touches turns red wherever the writer knew that it was false; a black letter slit with it falls dead", where: "**Paper knife**, never once used on the hand's work"}
        glimpses:
          - name: The Small Graves
            size: tiny
            text: Rows of **pebbles** are set out on the floor, each with a name in charcoal.
            props: [{kind: rubble, spot: middle}]
            notes: ["**Pebbles:** the workers had no bodies to bury. Everyone named here outlived them."]
          - name: The Visitor's Bench
            size: tiny
            text: A **basket** has been left on a bench, with a cloth over it.
            props: [{kind: bench, spot: wall}]
            notes: ["**Basket:** a wife walked two hundred miles with it. She was told that he did not wish to see her."]
          - name: The One Who Doubted
            size: tiny
            text: A **skeleton** is chained here, quite free of salt.
            props: [{kind: bones, spot: corner}, {kind: chains, spot: wall}]
            notes: ["**Skeleton:** over it is scratched MY MOTHER CANNOT WRITE AND NOR CAN ANYONE SHE KNOWS."]
        passages:
          - A channel of warm brine runs along the floor, with a white lip.
          - Salt has grown down the wall from a row of marks at the height of a face.
          - A black-edged letter lies in the way, and turns over as you pass.
          - Strips of black cloth are tied along a rail, several to each place.
          - A small drain has been cut at every spot where someone might stop and lean.
          - A white figure stands facing the wall, with its hands at its sides.
          - Somewhere ahead, a kind voice asks someone to sit down.
          - A tally of days until going home stops, well short of its end.
        strays:
          - {doing: "licking the face of a white figure", sign: "A tongue rasps, and someone moans.", want: "A handful of loose salt, thrown, is just as good. The figure whispers its thanks, and the way to the pillar."}
          - {doing: "keening over a scrap of black-edged paper", sign: "A thin cry rises and falls.", want: "If the paper is taken away, there is no fight."}
          - {doing: "searching wildly for fresh water", sign: "Something pants, and tries the brine again.", want: "A full waterskin buys the room."}
        labours:
          - {doing: "packing black-edged letters into a mailbag", sign: "Paper struggles inside canvas.", want: "The bag is for the town. Cut open here, it keeps everything in the room busy."}
          - {doing: "scraping the cheeks of a white figure into a dish", sign: "A small blade scrapes, and taps.", want: "Only someone who is weeping is noticed."}
        victims: [a son who came to ask why his father never wrote, a scraper who went in alone, a buyer who wished to see how it was made]
        chests:
          - A worker's **chest** is corded for going home, and the address has been scratched out.
          - A merchant's **chest** bears the warrants of three royal kitchens.
          - A **chest** marked STOPPED FROM WAGES, FOR MOURNING CLOTHES is crusted white.
          - A **chest** of parcels from home has been opened, and the best things priced.
        traps: [The merchants set it for anyone who tried to go home for a funeral., It was put here to keep relatives out.]

    - themes: [smugglers-den, fire-forge, cult-temple, serpent-tomb]
      tone: heroic
      places: [the Ransom House, Freemarket, the Open Hand, Quittance]
      titles: [Bought and Set Free, The Standing Offer, Never Turn Your Back, Paid in Full, "The Free Folk of {town}", "No Master in {town}"]
      built: "{makers} traded there in pepper and amber, and spent every penny of profit on buying slaves and freeing them."
      fell: The slave kings sent their branding irons to fetch the people back, and the traders gave all that they had left to hold the irons off.
      scheme: to take up the slave kings' master brand, and own every child of those who were freed
      doom: The irons will reach {town}, where the freed settled, and everyone whom they mark will get up and walk south.
      true_rumours: [Half the families in town were founded by people who were freed there., The richest traders of their day were all buried in borrowed shirts., No brand was ever put on anyone who was looking it in the face.]
      false_rumours: {The traders were slavers themselves.: They bought thousands and never sold one., The irons died with the kings who sent them.: Nobody called them back.}
      sanctum:
        size: large
        name: The Striking-Off
        use: hall
        text: A great **anvil** rises from a hill of broken fetters, with a hammer chained to it. Above it hangs a crowned **branding iron**, white hot, among a swarm of lesser ones.
        props: [{kind: anvil, spot: middle}, {kind: chains, count: 3, spot: scattered}]
        details: ["Hot iron hums, and under it runs an old work song.", Broken links shift underfoot.]
        notes:
          - "**Branding iron:** the swarm dives at any back that is turned to it: {maim} ({dodge} halves). It cannot tell master from slave. Make a foe turn round, or run, and it does the rest."
          - "**Anvil:** the crowned iron retreats from a steady eye. Three people who walk at it together can drive it down here, where one blow ({force}) breaks it and every claim that it ever made."
      workings:
        builders: the ransomers
        heart: the freeing anvil
        flow: the road of fetters
        control: the open hand
        tool: the last gold piece
        hazard: the hunting brand
        upset: spilt the ransom from the open hand
        remedy: renew the ransom
        trouble: The irons were bound to wait while an offer stood, and now they are hot again, and hunting through the halls for backs to mark.
        symptom: People of the old families wake with a red mark between the shoulders, and find that they have put their boots on in their sleep.
        loss: four of them have been branded, and must be tied down to keep them from walking away
        gain: the old claims are good again as soon as no price is offered
        work: read out the roll of the freed, so that the irons know whom to seek
        lure: the smell of fear that has soaked into the old chains
        cure: "Renew the ransom ({control-room}) to call off the hunt, then face down the crowned iron and break it on the anvil ({heart-room})."
        cured: the crowned iron is broken
        locals: chain salvagers
        zones: [The Spice Front, The Barefoot Road, The Free End]
        keeper:
          names: [Adaeze Freeborn, Mother Ketura, Sabra Ownself, Old Tirzah]
          pronoun: she
          title: the first of the freed
          look: a tall, scarred old woman with a level stare
          saying: Somebody paid for me who had never seen me. I have tried to be worth it.
          gift: {name: the Cold Chisel, power: "one tap parts any fetter, collar or leash, and once a day it ends a charm or command; it will not work on its bearer's own bonds"}
        control_room:
          name: The Place of Offering
          door: One coin rolls a long way, and falls.
          use: shrine
          text: A stone **hand** as broad as a table reaches from the {wall} wall, palm up and empty. The **words** on its wrist are AND THIS FOR ALL THE REST.
          props: [{kind: altar, spot: wall}]
          notes:
            - "**Hand:** while it holds a ransom, the irons must leave the halls ({lesson-room}) and wait at the anvil ({heart-room}), and the branded come to themselves. Whoever makes the offer stands surety, and is the first that the crowned iron goes for."
            - "**Words:** the price is all that somebody has. The founder's last gold piece was that, and is in {tool-room}. So is every coin and jewel that any one person owns, if it is left for good."
        lesson:
          name: The Turning Place
          door: Something hisses, like a poker in a pail.
          text: A red-hot **iron** hangs in the air, and edges sideways as you look. Pairs of **footprints** are painted on the floor, heel to heel.
          props: [{kind: brazier, spot: corner}]
          notes:
            - "**Iron:** it can strike only a back. It circles for a round, then darts at anyone who is not facing it, for {hurt}. The branded must pass {resist} to disobey any order, until the ransom is renewed."
            - "**Footprints:** the freed were taught here to stand back to back. Two who do so cannot be touched, and anyone who walks straight at an iron drives it before them."
        crossing:
          name: The Gauntlet
          door: Many hot things tick and turn.
          size: large
          text: Glowing **irons** hang on every side of a long, open floor. At the near end stands a polished **shield**, with a face painted on it.
          props: [{kind: fire, count: 2, spot: scattered}, {kind: mirror, spot: wall}]
          notes:
            - "**Irons:** a ring of people facing outward ({lesson-room}) can cross at {slow}. Halfway, whips crack and hounds give tongue. Anyone who fails {resist} runs, and takes {maim}, unless a neighbour has linked arms with them."
            - "**Shield:** worn on the back, it stares down the irons for one person. The smith carried it over forty times, with a child in her arms."
        keeper_room:
          name: The Room of Names
          door: There is a smell of ink and lamp oil.
          use: library
          nook: beside the reading stand
          text: A **roll** as thick as a tree trunk rests on a stand. Every line is in a different, unpractised hand.
          props: [{kind: lectern, spot: middle}]
          notes:
            - "**Roll:** each person chose a name here, and wrote it. {keeper} has them all by heart, and would burn it sooner than give it up. A branded person who signs it is deaf to orders from then on."
        last_fight:
          - "**If the ransom stands** ({control-room}), the lesser irons may not touch the party. The fetters stir, and the freed dead rise from them to stand at each hero's back, so that no foe can get behind anyone."
        rooms:
          - name: The Salvage Yard
            door: Ropes creak, as if someone were pulling at them.
            zone: 1
            size: large
            use: workshop
            nook: behind the scrap heap
            text: Old chain is being made into ploughshares here. Four **beds** have been fitted with padded ropes, and dragged a yard southward.
            props: [{kind: anvil, spot: middle}, {kind: bed, count: 2, spot: wall}]
            notes: ["**Beds:** for the branded, whose families sit up with them in turns. They have learnt that a loved voice gives a second try against any order. Anyone who takes a turn is lent a sledgehammer."]
          - name: The Pepper Warehouse
            door: Pepper catches in the throat.
            zone: 1
            size: large
            use: storage
            nook: between the bales
            text: Each **bale** is priced in chalk, in people. One says A FAMILY OF FIVE.
            props: [{kind: sacks, count: 4, spot: rows}]
            notes: ["**Bale:** this one never got to market, and would fetch {worth}. A fistful in the face makes a foe double up and turn away ({endure} negates), which is all that an iron needs."]
          - name: The False Bottom
            door: A board knocks, hollowly.
            zone: 2
            behind: The Pepper Warehouse
            use: storage
            nook: behind the wagon
            text: A spice **wagon** stands with its floor lifted. The space beneath is padded, and has air holes.
            props: [{kind: cart, spot: middle}]
            notes: ["**Wagon:** for those whose owners would not sell. Two can lie in it, and neither irons nor guards will find them. The driver has no such protection."]
          - name: The First Table
            door: Old bread ovens still scent the air.
            zone: 2
            use: dining
            nook: at the foot of the table
            text: Every seat at this table is a carved armchair. The traders' own **stools** stand by the serving hatch.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: ["**Stools:** the newly freed were waited on here. Whoever serves a meal to a servant, a prisoner or a beaten foe at this table has that guest's honest help for the day, and both regain {heal}."]
          - name: The Shoe Room
            door: There is a good smell of leather.
            zone: 2
            use: workshop
            nook: beside the cobbler's bench
            text: Bare footprints lead in, and shod ones lead out. One pair of **boots** is still waiting on the bench.
            props: [{kind: workbench, spot: wall}]
            notes: []
            relic: {name: the Freedman's Boots, power: "they fit anyone, and will not take a step that the wearer has not chosen, whatever spell or terror commands it", where: "**Boots**, labelled FOR THE NEXT"}
          - name: The Rearguard
            door: Armour ticks as it cools.
            zone: 3
            use: barracks
            nook: inside the ring
            text: Seven dead **guards** stand in a ring, facing outward, held up by each other's shoulders. There is a gap for an eighth.
            props: [{kind: statue, count: 4, spot: middle}]
            notes: ["**Guards:** they held the irons here for three days, while the freed got out. No back is marked. Whoever steps into the gap and says 'I relieve you' lets them fall, and from then on always knows what is behind them in this place."]
          - name: The Founder's Room
            door: A draught crosses a very bare floor.
            zone: 3
            use: bedroom
            nook: beside the straw
            text: Pale patches show where fine furniture stood. All that is left is straw, and a merchant's **scales**.
            props: [{kind: bedroll, spot: corner}]
            notes: []
            relic: {name: the Ransomer's Scales, power: "held up before any captor, they show the least that would truly be taken for a prisoner, and it is not always money", where: "**Scales**, which she could not find a buyer for"}
          - name: The Empty Treasury
            door: Every sound rings.
            zone: 3
            behind: The Founder's Room
            use: treasure
            nook: between the coffers
            text: Great **coffers** stand open and swept. They have been filled since with small things, such as wooden spoons, plaited straw and baby shoes.
            props: [{kind: chest, count: 3, spot: wall}]
            notes: ["**Coffers:** the freed sent back the first thing that they ever owned. Each was once all that somebody had, and will serve as a ransom for ten minutes. An iron that is shown one goes dull and drops."]
        glimpses:
          - name: The Collar
            size: tiny
            text: A very small iron **collar** hangs on the wall, cut through, with a wreath round it.
            notes: ["**Collar:** the first that was struck off here. Its wearer grew up in {town}, and never wore so much as a scarf."]
          - name: The Curtained Bed
            size: tiny
            text: This nook has a bed, a candle and a **curtain** that ties on the inside.
            props: [{kind: bed, spot: wall}]
            notes: ["**Curtain:** everyone had a night here, with nobody allowed to come in."]
          - name: The Broken Iron
            size: tiny
            text: A cold **brand** lies in two pieces, beside a washerwoman's bat.
            notes: ["**Brand:** she turned round."]
        passages:
          - The floor is paved with opened fetters, hammered flat and worn bright.
          - Eyes are painted along both walls, all wide open.
          - A crown has been burnt into the rock, over and over, at the height of a back.
          - The words YOU ARE NEARLY THERE are cut here in nine languages.
          - A red glow slides round the corner behind you, and waits.
          - Ankle marks are chafed along the wall for some way, and then stop.
          - A bench is set here, with its back against the rock and a jug beside it.
          - Handprints cover the roof, where people found that they could stretch.
        strays:
          - {doing: "trudging southward into a wall, freshly branded", sign: "There is a smell of singeing, and a steady bump.", want: "Any firm order is obeyed. 'Go free' breaks the brand's hold, and is remembered."}
          - {doing: "backed into a corner, glaring at a hovering iron", sign: "A low threat goes on without a pause for breath.", want: "Whoever drives off the iron may pass, now and later."}
          - {doing: "thrashing in a tangle of old chain", sign: "Links clash and drag.", want: "Nothing beyond the chain's length is in danger. Loosing it takes {nature}, and ends the rage."}
        labours:
          - {doing: "prising fetters out of the floor and closing them again", sign: "A rivet is hammered home.", want: "Each finished pair is tried on the nearest ankle. Empty hands, held out, are fettered loosely and led inward."}
          - {doing: "scraping the painted eyes off the wall", sign: "A blade grates on rock.", want: "Every back is turned, and an iron led in here would find them all."}
        victims: [a slave catcher who ran from his own irons, a trader who went back for a straggler, a salvager who covered her brother's back]
        chests:
          - A trader's **chest** is marked FOR THE SPRING SALE, THIRTY SOULS IF WE HAGGLE.
          - A **chest** is lettered A START IN LIFE, TAKE WHAT YOU NEED.
          - A slave catcher's **chest** has a crown burnt into its lid.
          - A plain **chest** bears the words REPAID WITH THANKS, and a mark for a name.
        traps: [The ransomers set it for slave catchers., The freed built it on the night before they left.]
