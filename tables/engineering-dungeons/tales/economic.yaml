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
            - "**Chart:** {keeper} has marked the mine on the shoulder, and {town} on the hip. Her notes show which way to twist the pickaxe in the vein ({heart-room}), so that drawing it needs no roll."
        last_fight:
          - "**If the poultice is on** ({control-room}), the nail comes only for a deliberate tickle. The sleeper breathes deeply, and every third round the floor heaves. Foes fall over, but characters who have noticed the rhythm keep their feet."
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
          - A surveyor's **chest** is rising and falling gently with the floor.
          - The assayer's **chest** is strapped up for a hurried resignation.
        traps: [The day shift set it for the night shift., The miners left it to stop anyone from starting again.]
        suits: [who-closed-her-eyes, the-forced-hand, the-round-robin, the-nest-in-the-works, the-fed-god, the-downed-tools, the-knocking]
        plot:
          kind: sickbed
          villain: schemer
          tool_in: heart
          situation: "This silver mine is in the shoulder of a sleeping giant, and {town} stands on the giant's hip. {built} The vein was a real one. When it turned sore, the miners put on a poultice and left. Now {villain}, {a-villain}, has had the poultice torn off, because a sore vein swells with silver. The sleeper has begun to itch."
          heading: The case history
          events:
            - id: splinter
              text: "The last shift left a pickaxe in the vein ({heart-room}), and the wound has never closed. That is why the silver grows back. It also keeps the rock warm enough for {neighbours} to hatch eggs on."
              told: "No other mine ever grew back, and no other mine is warm. It is not healthy."
            - id: upset
              text: "A week ago {villain} had {band} rip off the poultice ({control-room}). The vein trebled in size, and a rash spread through the mine. The sleeper's stone fingernail now scratches wherever anything tickles."
              told: "The shaking began on the night that the whole hill smelt of mustard."
            - id: eggs
              text: "The nail scraped away the hatchery. {neighbours} saved one barrow of eggs ({chief-room}), and are ruined if the rock ever cools."
              told: "The goose folk are going about with eggs in their armpits."
            - id: turning
              text: "{keeper}, the mine's nurse, is taking the sleeper's pulse ({keeper-room}). She expects it to turn over in three days."
              told: "The nurse sent word that we should all take our good plates down."
          hook: "Cups rattle in {town} in quick little bursts, and five long furrows have appeared in the common overnight."
          who:
            - "**{villain}** ({heart-room}) means to bleed the vein until the last moment, and be gone before the sleeper turns."
            - "**{keeper}** ({keeper-room}) wants the pickaxe out and her patient cured, though that ends the silver and the warmth."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the poultice back on, and the pickaxe left where it is."
          true_rumours:
            - The goose keepers hatch their eggs on the bare rock, even in January.
            - Put your head down the right hole in that mine, and you can hear somebody say 'Ow'.
          false_rumours:
            "The furrows in the common were made by {villain}.": The sleeper made them, scratching its hip.
          sides:
            neighbours:
              wants: The scratching stopped, and the rock kept warm.
              alarm: They all stamp on the spot, and the geese raise the roof.
              later: Another nest has been scraped away, and they are sleeping in their clogs.
            nobody:
              alarm: The noise makes the sleeper twitch. Loose gravel falls, and the nail follows it.
              later: The rash has climbed from the floor to the walls.
            followers:
              wants: To keep the vein sore, and to haul the silver to {villain}.
              alarm: They stamp to {heart-room} in a body, and can be heard all the way.
              later: They have dragged the poultice a room away from {control-room}. Hauling it back takes ten minutes.
              doings:
                - {doing: "marching on the spot while they eat", sign: "Boots thud, and spoons clatter.", want: "They dare not stop stamping, and have not slept for a week. Lead soles or a safe bed would buy them."}
                - {doing: "rubbing nettles into the rock", sign: "Someone says, 'Sorry about this.'", want: "They have guessed whose shoulder it is. Told how soon it will turn over, they leave."}
                - {doing: "trying to cut up a bar of silver that keeps healing", sign: "A saw starts again from the beginning.", want: "It is their pay. Whoever divides it for them may pass."}
              errands:
                - {doing: "carrying in a sack of itching powder", want: "If the sack bursts, the nail comes for whoever is holding it."}
                - {doing: "chasing a stolen goose, with heavy steps", want: "They cannot run without tickling the floor, and are easily left behind."}
              loot: [pared from the sore vein, "taken from the shareholders' lockers"]
          heart:
            shows: [splinter, turning]
            people: {doing: "watching silver drip from the wall", sign: "Something heavy plinks, in time with a pulse.", want: "{villain} offers the party a day's silver to go away. In a fight {villain} stays in one place, and lets quick, light attackers bring the nail on themselves."}
            text: A yard-long **pin** has been jammed into the wound, to hold it open.
            notes:
              - "**Pin:** this is {tool} from {control-room}, and it slides out easily."
              - "**The choice:** if the pickaxe is drawn and the wound dressed, the silver stops growing and the mine goes cold. If the pickaxe stays, the poultice alone will stop the sleeper turning, but must be changed every week for ever."
          keeper:
            side: nobody
            shows: [turning, splinter, upset]
            foremost: true
            text: "{keeper-look} has two fingers pressed to the wall, and is frowning at a **sandglass**."
            notes:
              - "**Sandglass:** the pulse is quickening, and {keeper} can show that three days are left. \"{keeper-saying}\" She was never strong enough to draw the pickaxe. For a promise to do it she gives {gift}, which will dress the wound. Otherwise she helps only with the poultice, and sniffs."
          chief:
            side: neighbours
            shows: [eggs, splinter]
            changes: [control]
            people: {doing: "stamping slowly round in a ring, to soothe the floor", sign: "Clogs thump, and geese hiss.", want: "{chief} knows that the warmth comes from the wound, and is ashamed to need it. For a promise to leave the pickaxe in, six of them come to hoist the poultice ({control-room}). They bring a spit that will do for its pin."}
            text: A **barrow** of eggs stands {nook}, wrapped in everybody's coats.
            props: [{kind: cart, spot: scattered}]
            notes: ["**Barrow:** next year's whole flock, a fortnight from hatching. If the mine goes cold, the eggs need sixty warm beds in {town}. Getting those takes {talk}."]
          lever:
            side: nobody
            shows: [turning, splinter]
            changes: [heart]
            door: A huge, drowsy voice mumbles, a long way down.
            text: A brass **speaking tube** comes out of the floor {nook}. Its label says PATIENT'S EAR, EMERGENCIES ONLY.
            props: [{kind: machine, spot: corner}]
            notes:
              - "**Speaking tube:** the sleeper answers without waking. It says that its shoulder has hurt for ever so long. Told 'A bit further in', it gives {heart-room} a good scratch, for {hurt} to everyone there. Each such order disturbs its sleep, and brings the turning over a day nearer."
          beats:
            - side: neighbours
              shows: [eggs, upset]
              people: {doing: "picking eggshell out of five long grooves", sign: "Somebody is counting, and sniffing.", want: "They saw {band} drag off the poultice, and know the way to {control-room}. They beg the party not to tiptoe."}
              text: A **goose** in tiny lead boots plods about {nook}.
              notes: ["**Goose:** she was shod after her nest was scratched away. She hisses a round before the nail comes, and follows anyone who carries an egg."]
            - side: nobody
              shows: [splinter]
              text: An **accident book** hangs on a string {nook}.
              notes: ["**Accident book:** the last page (handout) shows that the owners knew about the pickaxe, and why they left it in."]
              handout:
                title: From the Accident Book
                text: ["Lost, one pickaxe, in the main vein. It would not come out. The rock said something.", "Nurse asks for four strong men to pull it.", "Refused. Output has doubled since the accident, and we have saved a fortune in firewood. Give her some bread and mustard."]
                signed: The Manager
            - shows: [turning, upset]
              people: {doing: "roping down a load, in a hurry", sign: "Rope creaks, and the floor creaks back.", want: "They have orders to be twenty miles away in three days. They have not asked why, and would like to know."}
              text: A loaded **sledge** stands {nook}, pointing at the way out.
              props: [{kind: cart, spot: scattered}]
              notes: ["**Sledge:** this week's silver, still too soft and warm to spend, but for {worth}. A map is tucked under the ropes. It shows where the sleeper will land when it turns over, and {town} is underneath."]
            - side: nobody
              shows: [eggs]
              text: A **nest** has been pushed into a hot crack {nook}.
              props: [{kind: nest, spot: corner}]
              notes: ["**Nest:** one of {neighbours} risked the nail to put six eggs here, and dared not come back. They hatch as the party watches. Six pattering goslings will tickle the floor unless they are carried, and {chief} would be overjoyed to have them."]
          endings:
            The patient is cured: "If the pickaxe is drawn and the wound dressed, the sleeper sighs and lies still. The silver never grows again, and the mine is cold by morning. {neighbours} must move their eggs into the beds of {town}, or lose them. {keeper} takes off her clogs and goes dancing."
            The patient is comfortable: "If the poultice goes back and the pickaxe stays, the eggs hatch and a little silver can be pared each night. {town} must bake four hundred loaves a week for the dressing. The sleeper goes on hurting, and {keeper} trains two goose girls to say so after she is gone."
            The patient turns over: "If neither is done in three days, {keeper} gets everyone out of doors just in time. {town} falls down. The mine is now underneath the giant, and {neighbours} walk their flock to another county."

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
          - "**Parcel:** the luck of {town}, pledged by a mayor. A lone bidder gets it for a penny. Against a rival, it goes to whoever first bids something that they will truly miss, such as a name or a year. The winner may give it back, and the sale is over."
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
            - "**Rat:** it twitched after another rat did, and so got the lot. A lot always goes to the last who moved before 'Gone', so a friend, a foe or a puppet can outbid the victim."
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
            notes: ["**Code:** {decipher} reads it. A tug of the left ear withdraws a bid, and the hammer falls for it once in each room. Tugging both ears passes the lot to the nearest other creature."]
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
          - A pawnbroker's **chest** is ticketed SOLD, RETURNED, SOLD AGAIN.
          - A **chest** marked DEPOSITS has been struck by lightning, indoors.
        traps: [A dealer set it to discourage browsing., "It was a lot that nobody collected, and is in full working order."]
        suits: [last-one-in, the-forced-hand, the-hungry-winter, the-old-order, the-gift-in-the-crate, the-salted-ground, the-captains-test]
        plot:
          kind: auction
          villain: schemer
          tool_in: lever
          situation: "An auction that stopped long ago has started again, and a nod is enough to buy somebody's toothache. {built} The market failed in the middle of a sale, with only misfortunes left, and one good lot at the very end. That lot is the luck of {town}. {villain}, {a-villain}, means to be the only bidder when it comes up."
          heading: The sale so far
          events:
            - id: pledge
              text: "A mayor of {town} once pawned its luck here, and took a stone bridge for it. The town keeps the use of its luck until the parcel is sold ({heart-room})."
              told: "Nobody knows who built our bridge. It was just there one morning, with a ticket on."
            - id: upset
              text: "{villain} found the luck in the catalogue, and uncovered the sale candle ({control-room}). Nine hundred misfortunes had to be sold first."
              told: "There is a light in the old market, and a voice that never stops for breath."
            - id: buyers
              text: "To use them up, {villain} had {band} let flies loose among {neighbours}. Every swat was a bid. They now own eleven toothaches and a flood, and have no savings."
              told: "The rag pickers have bought a great deal lately, and are not enjoying it."
            - id: porter
              text: "The luck comes up at midnight tomorrow. Only the porter, {keeper}, could cancel the sale, and he has no name to sign with. {villain} has found his name and hidden it ({lever-room})."
              told: "That old porter sneezed once, and has not known what to call himself since."
          hook: "The smith of {town} scratched his ear on Tuesday, and now has somebody else's gout. The ticket on it says that the sale ends at midnight tomorrow."
          who:
            - "**{villain}** ({heart-room}) has brought one penny, and has nothing that would be truly missed."
            - "**{keeper}** ({keeper-room}) wants his name back. With it he can cancel the whole sale, but {town} would lose its bridge."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants a refund. If the party simply wins the last lot, all sales are final."
          true_rumours:
            - "The town chest of {town} holds a pawn ticket, and nobody knows what it is for."
            - Somebody has been buying up flies by the jar.
          false_rumours:
            The last lot can be had by whoever brings the most gold.: The hammer takes no notice of money once there are two bidders.
          sides:
            neighbours:
              wants: Their savings back, and to be rid of what they have bought.
              alarm: They freeze, with their hands in their pockets, and shout without moving their lips.
              later: A baby has waved, and they now own a plague of moths as well.
            nobody:
              alarm: Whatever comes to the noise turns its head to look, and buys something.
              later: The tickets underfoot have higher numbers, and the lots are getting nastier.
            followers:
              wants: To keep every other bidder away from {heart-room} until the last lot is sold.
              alarm: They gather in front of {heart-room}, moving very stiffly.
              later: Each group has bought a limp or a squint, and moves at {slow}.
              doings:
                - {doing: "standing guard with their arms strapped down", sign: "Someone asks to have his nose scratched.", want: "They need a round to get at their weapons. A cheerful wave may make one of them nod."}
                - {doing: "swapping ailments like playing cards", sign: "'Two boils for your lumbago.'", want: "They were told that they would not have to bid. A promise of refunds makes them stand aside."}
                - {doing: "sorting parcels into bad and worse", sign: "Brown paper rustles, and whimpers.", want: "They know that the porter's name is in {lever-room}, and will tell anyone who takes a Head Cold off their hands."}
              errands:
                - {doing: "carrying a fresh jar of flies towards the way out", want: "If it breaks, they buy a lot each round until they flee."}
                - {doing: "looking for the porter, to make sure that he is still nobody", want: "They ask everyone's name, and hurry on if given one."}
              loot: [picked up cheaply at the sale, "skimmed from the rag pickers' payments"]
          heart:
            shows: [pledge, porter]
            people: {doing: "waiting in the front row, perfectly still", sign: "A voice gabbles, 'Only a few lots left.'", want: "{villain} offers to cure the rag pickers with a pinch of the luck, if nobody else bids. In a fight {villain} asks questions that invite a nod."}
            text: A printed **form** lies on the rostrum, with one line left blank.
            notes:
              - "**Form:** CANCELLATION, TO BE SIGNED BY A PORTER. If {keeper} signs with his real name, every unfinished deal is undone. The rag pickers are refunded, and {town} gets its luck back but loses the bridge. Or anyone may call the parcel early and bid for it. Then all sales stand."
          keeper:
            side: nobody
            shows: [porter, pledge]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is moving only his eyes. The **badge** on his chest is blank."
            notes:
              - "**Badge:** {keeper} says, \"{keeper-saying}\" He explains that a porter can cancel the sale, and that he wheeled the town's bridge out himself. Given his name ({lever-room}), he hands over {gift} and follows the party. If begged, he would even bid the name for the parcel, and lose it again."
          chief:
            side: neighbours
            shows: [buyers, upset]
            changes: [heart]
            people: {doing: "sitting on their hands, with their jaws tied up", sign: "There is a chorus of muffled groans.", want: "{chief} tells how the flies came, and asks for the sale to be cancelled. Promised that, they lend the party their stiffest collars, which stop one accidental bid each. They point out that nobody ever let them use the bridge without paying."}
            text: A **spike** full of receipts stands {nook}.
            notes: ["**Spike:** everything that {neighbours} have bought. Whoever signs a receipt takes that misfortune over. Someone who takes a child's toothache earns a guide as far as {control-room}, and has the toothache until the sale is cancelled."]
          lever:
            shows: [porter, upset]
            changes: [keeper, control]
            people: {doing: "guarding a very small package", sign: "A tiny voice keeps trying to introduce itself.", want: "They are forbidden to touch it, and have not been told why."}
            text: A small brown **packet** lies {nook}, under a silver cone with a long handle.
            props: [{kind: plinth, spot: corner}]
            notes:
              - "**Packet:** the cone is {tool} from {control-room}. The packet holds the porter's name, Augustine Merriweather, and {villain} has ticketed it as a lot. Lifting the cone starts the bidding, and any foe here may bid. The price is the winner's happiest birthday, which they forget."
          beats:
            - side: nobody
              shows: [pledge, upset]
              text: A **catalogue** lies open {nook}, with its last entry ringed.
              notes: ["**Catalogue:** the last page (handout) gives the history of the luck, and both ways of ending the sale."]
              handout:
                title: The Last Page of the Catalogue
                text: ["Lot 899. A Wet Wedding. Lot 900. Wasps, various.", "Lot 901. The entire luck of {town}. Fair, some wear. Pledged by the Mayor against one stone bridge.", "All sales are final once the last lot is sold. Until then, any porter may cancel the whole sale by signing his name. Goods and pledges then go back where they came from."]
            - shows: [buyers]
              people: {doing: "spooning jam into jars, without moving their elbows", sign: "Something buzzes, in large numbers.", want: "They are not proud of what they did to the rag pickers, and fight only if they are watched."}
              text: A dozen buzzing **jars** are lined up {nook}.
              props: [{kind: urn, spot: corner}]
              notes: ["**Jars:** the flies that were used on {neighbours}. One that is thrown sets everyone nearby swatting. Each must pass {resist} or buy a lot, for {hurt}."]
            - side: neighbours
              shows: [buyers]
              people: {doing: "bailing out a bed", sign: "Water slops, and somebody sneezes and says, 'Oh, not again.'", want: "They saw where the candle was lit, and give directions to {control-room} without pointing."}
              text: A china **pig** lies {nook}, unbroken and quite empty.
              notes: ["**Pig:** the hammer takes its payment straight out of it. It held forty years of savings, meant for a shop in {town}. The coins will come back if the sale is cancelled, to whoever then has the pig."]
            - side: nobody
              shows: [pledge]
              text: A stone **model** of a bridge stands {nook}, with tiny carts crossing it.
              props: [{kind: plinth, spot: corner}]
              notes: ["**Model:** the bridge of {town}, as it is at this moment. Nearly all the town's trade goes over it. A shout is heard by the people on it, so that they can be warned to get off before the sale is cancelled."]
          endings:
            Sold: "If the parcel is won and given back, {town} keeps its luck and its bridge. The bidder never gets back what was bid. {neighbours} are left with their toothaches, unless the town can be shamed into sharing them out. {keeper} hangs up his apron, with or without a name."
            Cancelled: "If {keeper} signs, the misfortunes fly back into their crates, and {neighbours} have their savings again. {town} has its luck, and a gap where the bridge was. Trade is poor for ten years. The rag pickers buy a ferry, and the porter paints his name on it."
            Gone for a penny: "If midnight comes tomorrow with no rival bid, the luck leaves with its buyer. In {town} the bread falls butter side down, and then the church tower does. {neighbours} find that they are now the fortunate ones, and {keeper} sweeps up."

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
            - "**Dummy:** take a match and say 'Keep the change', and the dummy owns it again. The only way to be rid of such a coin is to spend it. Any purchase will do, and the seller need not agree."
        crossing:
          name: The Long Alley
          door: A rumble grows, goes by, and takes a corner.
          text: The floor is one deep, polished **groove**. A copper coin as big as a millstone thunders along it, winking. A cobwebbed **stall** is tucked into the side, halfway down.
          props: [{kind: slope, spot: middle}, {kind: table, spot: wall}]
          notes:
            - "**Groove:** the first to set foot in it has found the Penny, and owns it: {maim} ({dodge} halves) every other round. Friends can buy things from one another ({lesson-room}), so that it keeps turning back and hits nobody."
            - "**Stall:** a skeleton still minds it, with three buns left. Buying a bun from him makes him the Penny's owner for a minute."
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
            notes: ["**Poor box:** the coiners gave generously, knowing that it would all come back."]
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
          - A **chest** marked WAGES has been filled with the same twelve coins every Friday.
          - A farmer's **chest** has a neat slot in its side, punched from within.
        traps: [The coiners set it for the sheriff., It was meant for dissatisfied customers.]
        suits: [the-last-game, going-going, the-job-at-midnight, the-borrowed-tracks, the-gift-in-the-crate, the-salted-ground, the-captains-test]
        plot:
          kind: swindle
          villain: schemer
          names: {collector: [Pettifer, Scrimshaw, Ludlow, Garbutt]}
          tool_in: lever
          situation: "One enormous coin is loose in a forgers' den, and all the money in {town} is rolling after it. {built} When the mint was raided, the coiners shut their great Bad Penny in a stone money box. {villain}, {a-villain}, has tricked a tax collector into letting it out, and now has only to sit and be rich."
          heading: Where the money went
          events:
            - id: lead
              text: "Half the coins in {town} were made here, and are gilded lead. They pass for gold only while the king on the Bad Penny keeps his wink."
              told: "Our money has always been a bit soft. It does not do to bite it."
            - id: upset
              text: "{villain} wanted the Penny out, but did not care to own it, and so reported a hoard to the Crown. {collector}, the tax collector, overturned the money box ({control-room}) and seized the Penny. It has chased him ever since ({lever-room})."
              told: "The tax collector went up there ten days ago. We have not hurried to look for him."
            - id: drain
              text: "Small coins follow a big one. The town's savings are pouring in to {villain} ({heart-room}), too fast for the sieves of {neighbours}."
              told: "My purse went out under the door on Sunday, and turned left."
            - id: runs
              text: "Each time that the Penny misses, it takes a longer run. In four days its run will reach the market place."
              told: "That rumbling comes nearer every night, and then goes back."
          hook: "All the small change in {town} stands on edge at night, and rolls away up the road. The king's tax is due, and there is nothing left to pay it with."
          who:
            - "**{villain}** ({heart-room}) wants every coin in the province, and takes great care to sell nothing."
            - "**{collector}** ({lever-room}) is too honest to spend the Crown's penny. He does not fight."
            - "**{keeper}** ({keeper-room}) engraved the wink. She would rather see the Penny paid to the king as tax than struck blank."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want it back in its box and the old trickle of coppers restored."
          true_rumours:
            - The tax collector was tipped off by somebody who would not accept the reward.
            - Something round and very heavy was seen at the crossroads, turning back.
          false_rumours:
            The penny sievers have stolen the town's savings.: They have not caught a coin in ten days.
          sides:
            neighbours:
              wants: The Penny back in the money box, and the coins slowed to a catchable speed.
              alarm: They climb on to the furniture, and call out which way it is coming.
              later: The Penny has been through their beds, and they are camping outside.
            nobody:
              alarm: Nothing comes. Everything here is listening for the rumble.
              later: The rut is a hand deeper, and runs further towards {town}.
            followers:
              wants: To heap up the coins for {villain}, and to keep {collector} where he is.
              alarm: They close in from the sides of the room, and never step in the rut.
              later: The heap in {heart-room} has doubled, and gives them {cover}.
              doings:
                - {doing: "sewing up their own pockets", sign: "Thread is bitten off.", want: "Their pay rolls back to {villain} every night. Anything that is not a coin will bribe them."}
                - {doing: "biting coins and sorting them into two heaps", sign: "'Lead. Lead. Ow. Lead.'", want: "They have found that half of it is false, and wonder which half they are getting."}
                - {doing: "clutching all their belongings", sign: "'Nothing is for sale!'", want: "They dread being bought from. A shout of 'How much for the hat?' sends them running."}
              errands:
                - {doing: "taking the tax collector his dinner on a long pole", want: "They can be followed to {lever-room}."}
                - {doing: "herding a stray flock of shillings", want: "They will not leave the shillings to chase anybody."}
              loot: ["rolled in from {town} this week", "nailed down, to stop it from leaving"]
          heart:
            shows: [drain, lead]
            people: {doing: "lying back in a rising tide of small change", sign: "Coins arrive with a sound like steady rain.", want: "{villain} offers a tenth of the heap to be left alone, knowing that it will roll back. In a fight {villain} snatches something from whoever owns the Penny, and is careful to pay nothing."}
            text: A **stocking** full of somebody's savings is wriggling in across the floor.
            notes:
              - "**Stocking:** a widow's, from {town}. Half of the coins in it are false."
              - "**The choice:** if the Penny is struck in the press, every false coin in {town} turns to plain lead. If it is paid to the tax collector instead ({lever-room}), it rolls away to the king. The town then keeps its money, and the Penny is somebody else's trouble."
          keeper:
            side: nobody
            shows: [lead, runs]
            changes: [lever]
            foremost: true
            text: "{keeper-look} is putting the last flourish to a **document**."
            notes:
              - "**Document:** a perfect tax demand on {town}, for one penny. \"{keeper-saying}\" {keeper} warns that striking out the wink will turn half the town's money to lead, and that the Penny reaches the market in four days. She gives the demand and {gift} to anyone who will try it on {collector}."
          chief:
            side: neighbours
            shows: [drain, runs]
            changes: [control]
            people: {doing: "patching sieves with saucepan lids", sign: "Something pings, and somebody yelps.", want: "{chief} admits that they have always lived on coins that rolled home from {town}. For a promise to leave the wink alone, they bring crowbars and stand the money box up ({control-room}), with no roll needed."}
            text: A **board** {nook} is chalked with times and distances.
            notes: ["**Board:** the timetable of the Penny, whose run is longer every day. The fourth day from now is marked MARKET PLACE. Anyone who copies it has a round's warning each time that the Penny comes."]
          lever:
            shows: [upset, runs]
            changes: [heart, control]
            foremost: true
            text: A thin **man** in a ruined hat clings to a high ledge. The rock below him is battered to gravel.
            props: [{kind: rubble, spot: wall}]
            notes:
              - "**Man:** {collector}, sitting on {tool} from {control-room}. The Penny returns to him whenever it has no other owner. He gives up the bung to whoever gets him down."
              - "**His receipt book:** on {talk}, or shown the demand from {keeper-room}, he accepts the Penny as the tax of {town}. It then belongs to the king, and sets off for the palace. The payer's name goes on the receipt."
          beats:
            - side: nobody
              shows: [upset]
              text: A **satchel** with the royal arms lies {nook}, rolled perfectly flat.
              notes: ["**Satchel:** it belongs to {collector}, and holds the letter that brought him here (handout). His footprints run on to {lever-room}, very far apart."]
              handout:
                title: To the Collector of Taxes
                text: ["Sir, there is a stone pig in {place} with half a ton of undeclared coin in it.", "You should tip it over in person, and lay your own hand on the contents.", "I want no reward. Please do not try to give me anything at all."]
                signed: A Friend of the Revenue
            - side: neighbours
              shows: [lead, drain]
              people: {doing: "bandaging each other's fingers", sign: "Somebody says that it used to be a restful trade.", want: "They can tell a false coin by its ring, and say that every second one from {town} is false."}
              text: A gold **crown piece** is nailed down {nook}, and is straining at the nail.
              notes: ["**Crown piece:** the last that they caught. It is lead where the nail goes through. With a thumb over the king's winking eye, the whole coin turns grey. Let loose, it rolls to {heart-room} by the shortest way."]
            - shows: [drain]
              people: {doing: "emptying other people's money boxes", sign: "Pottery smashes, piece by piece.", want: "They have orders to burn the labels, and are glad of any excuse to stop."}
              text: Empty **purses** lie {nook}, all with names sewn in.
              props: [{kind: sacks, spot: corner}]
              notes: ["**Purses:** dragged here from {town} by their contents. With them, the savings in {heart-room} can be given back to the right people. Without them there will be fights."]
            - side: nobody
              shows: [runs]
              text: A **milestone** lies in two halves {nook}, streaked with copper.
              props: [{kind: rubble, spot: corner}]
              notes: ["**Milestone:** it says that {town} is one mile off, and the Penny brought it back this morning. Either half, dropped in the rut, makes the Penny jump and miss its next blow."]
          endings:
            Struck honest: "If the wink is struck out, no coin ever rolls by itself again. {town} gets its savings back, and half of them are lead. {neighbours} must find work, in a town that cannot pay much. {keeper} keeps one sketch of the king, and does not speak to the party."
            Paid in tax: "If {collector} accepts the Penny, it thunders off to the capital with him running behind. {town} keeps all its money, and {neighbours} go back to their trickle. {keeper} is delighted that the king will see her work. He loses a palace gate, and asks whose name is on the receipt."
            Saved for later: "If the Penny is only shut in the money box, {town} carts its savings home, and goes on losing a few coppers a day to {neighbours}. {collector} puts it all in his report, so other people will learn where the pig is."
            Market day: "If four days pass, the Penny arrives among a hundred people who are all buying things. {town} is flat by noon. {neighbours} dig out {collector}, and {keeper} says that it is still a good likeness."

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
          - "**Pillar:** the true post was kept, in sacks under the salt at its foot ({search}). It takes three rounds to put those letters into the right hands. Then the weeping stops, the pillar melts, and the workers die in peace."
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
            - "**Letter:** it settles on one person, and a round later opens and tells them who is dead. They believe it for as long as the white pillar weeps ({heart-room}), and their tears set hard, for {hurt}. Fire and blades only make it speak sooner."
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
            notes: ["**Diners:** the merchants, for whom the hand wrote last. Each would have lived if he had trusted a partner to open his letter. A note by one plate says, 'Bury the real post under the weeping floor.'"]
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
          - A **chest** of black-edged paper is stamped BEST QUALITY, BY THE REAM.
          - A foreman's **chest** has wax earplugs stuck all over its lid.
        traps: [The merchants set it for anyone who tried to go home for a funeral., It was put here to keep relatives out.]
        suits: [the-keepers-secret, the-round-robin, the-nest-in-the-works, the-foundling, the-salted-ground]
        plot:
          kind: atonement
          villain: schemer
          names: {daughter: [Linnet, Marit, Edda, Joan]}
          tool_in: keeper
          situation: "Two hundred people stand in this salt works, fused into one white pillar, and they are still alive. {built} The letters came from a brass hand, and whatever it writes is believed. The workers wept until they set. Now the hand is writing again, and {villain}, {a-villain}, is teaching it the names of everyone in {town}. The salt sells to kings."
          heading: How the letters began again
          events:
            - id: glad
              text: "{keeper} carried the false letters as a boy, and has never forgiven himself. He learnt that the brass hand can write good news too. A glad letter brings a worker out of the salt alive."
              told: "A stranger came down from the works last month, white all over and laughing. He was asking the way home."
            - id: upset
              text: "He uncovered the hand ({control-room}), and dictated two hundred glad letters. He had delivered only one when {villain} came, took the rest ({lever-room}), and gave the hand black paper."
              told: "The old post boy bought every sheet of white paper in the town."
            - id: trial
              text: "{villain} tried the black letters on {neighbours}, and on a carter of {town}. They sit and weep, and the salt is setting on them."
              told: "The carter is mourning his daughter, and she is standing right in front of him."
            - id: post
              text: "{band} are filling a mailbag with a letter for everyone in {town} ({heart-room}). It goes out in two days."
              told: "Somebody has stolen the parish register, with all our families in it."
          hook: "A carter of {town} had a letter to say that his daughter was dead, and he believes it still. She has gone up to the salt works to find out who wrote it."
          who:
            - "**{villain}** ({heart-room}) wants a whole town weeping into the pans."
            - "**{keeper}** ({keeper-room}) wants the glad letters delivered. They are lies, for the workers' families died long ago."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the workers given their true post, and allowed to die."
            - "**{daughter}** ({lever-room}), the carter's daughter, wants her father to know her. She does not fight."
          true_rumours:
            - The man who came down from the works had a letter that said 'All well, come home'.
            - Half the salt scrapers have stopped eating.
          false_rumours:
            The old post boy is writing the black letters.: He woke the hand, but only to write kind ones.
          sides:
            neighbours:
              wants: The hand stopped, and no more lies of any colour.
              alarm: They stand over their mourners in pairs, ready to open each other's letters.
              later: Two of the mourners have set as far as the waist.
            nobody:
              alarm: Every letter within hearing lifts, and drifts towards the noise.
              later: The brine channel is running warm and full.
            followers:
              wants: To guard the mailbag, and to carry it to {town} when {villain} gives the word.
              alarm: They drag the mailbag behind the pillar in {heart-room}, and stand round it.
              later: The bag is nearly full, and one more family in {town} has had its letter early.
              doings:
                - {doing: "ruling black edges on sheets of paper", sign: "A brush squeaks along a rule.", want: "One has seen his own mother's name in the pile. He will let the party by to spite {villain}."}
                - {doing: "holding down a comrade who is sobbing", sign: "'It's not true. You know how it's done.'", want: "Anyone who shows them how to open each other's letters is given the way to {heart-room}."}
                - {doing: "weighing salt into small, costly boxes", sign: "A scoop crunches.", want: "They were picked because they have nobody to lose. They defend the stock, and do not pursue."}
              errands:
                - {doing: "going to scrape the mourners' faces", want: "They carry dishes and blunt knives, and are ashamed to be seen."}
                - {doing: "netting a letter that has got loose", want: "It is addressed to one of them, and they beg the party to open it."}
              loot: [paid in advance by a royal kitchen, "taken from the workers' funeral money"]
          heart:
            shows: [post, glad]
            people: {doing: "reciting names from a parish register", sign: "A voice reads out who is whose child.", want: "{villain} asks the party whom they have left at home, and sends a letter after anyone who answers. Losing, {villain} threatens to break pieces off the pillar."}
            text: A bulging **mailbag** heaves beside the pillar, under a gap the shape of a man.
            props: [{kind: sacks, spot: scattered}]
            notes:
              - "**Mailbag:** the black letters for {town}, which water will ruin. The gap was left by the one worker whom {keeper} freed."
              - "**The choice:** the true post lets the workers die in peace. The glad letters ({lever-room}) also take three rounds to deliver, and bring them out alive, believing that their families are waiting. Each worker can take only one letter."
          keeper:
            side: nobody
            shows: [glad, upset]
            changes: [control]
            foremost: true
            text: "{keeper-look} sits with an iron **mitten** in his lap."
            notes:
              - "**Mitten:** this is {tool} from {control-room}, and {keeper} confesses that he took it off. \"{keeper-saying}\" He gives it up freely, with {gift}. He begs the party to deliver his glad letters ({lever-room}), since the workers have had no life at all. He will help with the true post if they insist."
          chief:
            side: neighbours
            shows: [trial, glad]
            people: {doing: "sponging the faces of people who do not move", sign: "A cloth is wrung out, over and over.", want: "{chief} saw the freed worker come back from his village, and asks that no more be woken to that. For a promise of the true post they lend spades, and point out the spot. Digging it up ({heart-room}) then needs no search."}
            text: A white-haired **stranger** sits apart {nook}, folding and unfolding a letter.
            notes: ["**Stranger:** the worker whom {keeper} freed. He walked home, and found nettles where his house had been. Asked whether the others should be woken, he says that he has wished himself dead every night. He also says that yesterday he ate a plum, and it was good."]
          lever:
            shows: [glad, trial, post]
            changes: [heart, chief]
            foremost: true
            text: A **girl** is chained to a table, inking black edges on to a pile of white **envelopes**.
            props: [{kind: table, spot: middle}]
            notes:
              - "**Girl:** {daughter}, caught by {band}. {pick} frees her. She has only pretended to spoil the envelopes, and knows that the town's post goes in two days."
              - "**Envelopes:** the 199 glad letters. One will also cure a living mourner at once, such as her father or a scraper. Each that is used so leaves a worker in the pillar with only the true post."
          beats:
            - side: nobody
              shows: [glad, upset]
              text: A sheet of white **paper** is fluttering {nook}, with a torn wing.
              notes: ["**Paper:** a spoilt copy of a glad letter (handout). Whoever reads it is sure for a minute that everyone they love is well, and is proof against the next black letter."]
              handout:
                title: A Letter with No Black Edge
                text: ["There has been a mistake. Nobody is dead.", "We are all just as you left us, and the baby has not even begun to walk.", "Put down your work and come home. We are keeping supper."]
            - side: neighbours
              shows: [trial]
              people: {doing: "trying to make an old man drink", sign: "'I'm here, Dad. That's me. I'm here.'", want: "They dare not leave him. They warn that nobody should go further in alone."}
              text: A small, empty **grave** has been scraped {nook}, and decked with flowers.
              notes: ["**Grave:** a scraper dug it for her son after her letter came. He is alive, and hides beside it, because only here does she talk to him. He has been searching for a cure, and has scratched the way to {lever-room} on the marker."]
            - shows: [post]
              people: {doing: "scrubbing out lead dishes", sign: "Sand scours metal.", want: "They have to have six hundred ready in two days. They take the party for buyers, if nobody looks sad."}
              text: New lead **dishes** are stacked {nook}, each with a name scratched on it.
              props: [{kind: crate, spot: corner}]
              notes: ["**Dishes:** one for each person in {town}, to catch their tears. Mothers have the largest. Shown in the town, a dish persuades people to open each other's post, and saves half of them if the mailbag gets out."]
            - side: nobody
              shows: [post, trial]
              text: A torn **page** lies {nook}, ruled into births and marriages.
              notes: ["**Page:** from the parish register of {town}. Lines join each name to the person whom they would miss most. The carter's is ticked, and marked 'Good yield. Do the rest.'"]
          endings:
            The true post: "If the real letters are delivered, the workers learn that their families lived, and loved them. The pillar runs away as fresh water, and the mourners everywhere wake. {neighbours} have no salt left to scrape. {keeper} delivers the last letter himself, and dies sitting beside it."
            The glad post: "If the kind lies are delivered, the workers step down alive and laughing, and the mourners wake too. The workers learn the truth on the road. Some do not survive it, but most come back, and {town} and {neighbours} must find them roofs. {keeper} tells each one what he did."
            Asked first: "If the party tells the pillar about both kinds of letter, the workers can hear, and about half close their hands against the lie. It takes a night and a day. {keeper} goes with those who melt, and {neighbours} take in the rest."
            The black post: "If the mailbag goes out, {town} is standing white in its streets by winter. {neighbours} set where they sit. {keeper} is made to carry the bag."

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
            - "**Words:** the ransom must be everything that one person owns. The founder's last gold piece will serve, and is in {tool-room}. So will all of one character's coins and jewels, if they are left for good."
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
            notes: ["**Brand:** it crept up on a washerwoman, and she turned round and hit it."]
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
          - A pepper merchant's **chest** is marked MY OLD AGE, and that has been crossed out.
          - A **chest** has been made out of fetters, by someone who enjoyed the work.
        traps: [The ransomers set it for slave catchers., The freed built it on the night before they left.]
        suits: [too-many-graves, the-forced-hand, the-round-robin, the-nest-in-the-works, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: ransom
          villain: schemer
          names: {runaway: [Nkechi, Zillah, Amara, Keziah]}
          tool_in: heart
          situation: "Slaves were bought here in order to be freed, and their descendants founded {town}. {built} The slave kings sent flying branding irons to fetch the people back. One gold coin, offered as a ransom, has held the irons still ever since. Now the coin is gone. {villain}, {a-villain}, has come for the crowned iron, whose holder is obeyed by everyone who bears its mark."
          heading: How the ransom was lost
          events:
            - id: sister
              text: "The slave kings still reign in the south, over ten thousand branded people. {runaway} escaped from them this spring, and had to leave her sister behind."
              told: "A girl came through here barefoot, asking if it was true about the traders."
            - id: upset
              text: "{villain} offered to buy the sister for one gold coin. {runaway} took the ransom from the stone hand ({control-room}), not knowing what it held back. The irons woke."
              told: "There was always a gold piece lying out up there, and nobody was ever low enough to take it."
            - id: walkers
              text: "The irons branded nine of {neighbours}. Four were tied down in time. Five walked south, and are already over the border."
              told: "Five salvagers went by in the night, in step, and would not look round."
            - id: crown
              text: "{villain} is taming the crowned iron by staring it down ({heart-room}). At sunrise in three days it will submit, and be sent to brand {town}."
              told: "The marks on our backs are a little plainer every morning. You can see the crown now."
          hook: "People of the old families in {town} wake with a red mark between the shoulders, and find that they have put their boots on in their sleep."
          who:
            - "**{villain}** ({heart-room}) wants a town that cannot disobey, and never meant to buy anyone's sister."
            - "**{keeper}** ({keeper-room}) wants the crowned iron broken. She says that nobody is fit to hold it, even for a day."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the iron used first, to call the branded home."
            - "**{runaway}** ({lever-room}) will do anything to mend what she has done. She does not fight."
          true_rumours:
            - The king's iron can be heard by everyone whom it has marked, however far away they are.
            - The chief of the salvagers has a son among the five who walked.
          false_rumours:
            The runaway girl was sent by the slave kings.: She was tricked, and is trying to put it right.
          sides:
            neighbours:
              wants: Their five back from the south.
              alarm: They form a ring round the branded, facing outward.
              later: A rope has frayed, and a sixth has walked.
            nobody:
              alarm: Two irons glide towards the noise, and wait behind whoever made it.
              later: The irons have come one room nearer to the way out.
            followers:
              wants: To keep anyone from making {villain} look away.
              alarm: They back towards {heart-room} along the walls, and block the way in.
              later: Half of them have been branded, and obey any firm order from anyone.
              doings:
                - {doing: "eating with their backs against the wall", sign: "Armour scrapes along rock.", want: "They were promised that they would be overseers. Asked who will watch their backs then, they waver."}
                - {doing: "ordering a branded comrade to fetch and carry", sign: "There is laughter, and one voice that does not join in.", want: "Told to do as he likes, he turns on the others."}
                - {doing: "sorting old collars by size", sign: "Iron clinks into heaps.", want: "They have come to the smallest size, and one of them has stopped working. He needs only to be asked."}
              errands:
                - {doing: "shuffling along in a ring, arms linked", want: "They cannot chase anyone without turning their backs."}
                - {doing: "going to demand the roll of the freed", want: "They have been stared out of {keeper-room} twice, and would welcome an excuse."}
              loot: [an advance on the price of a town, stolen from the gifts of the freed]
          heart:
            shows: [crown, walkers, sister]
            people: {doing: "staring upward, without blinking", sign: "A hoarse voice says, 'Down. Down. You are mine.'", want: "{villain} fights without looking away from the crowned iron, and so cannot guard against anyone behind. {villain} offers to call home the five and the sister, in return for {town}."}
            text: One worn **coin** lies on the anvil, like bait.
            notes:
              - "**Coin:** this is {tool} from {control-room}."
              - "**The choice:** at the anvil, the crowned iron can be broken or picked up. Breaking it frees all the branded where they stand, among their masters. Its holder can instead order them north, and no master can stop them. That takes forty days, and the holder must then pass {resist} to give the iron up."
          keeper:
            side: nobody
            shows: [crown, sister]
            changes: [heart]
            foremost: true
            text: "{keeper-look} stands with her back to the wall, holding a lit **lamp** close to a great scroll."
            notes:
              - "**Lamp:** {keeper} will burn the roll before {villain} gets it. \"{keeper-saying}\" She says that the iron submits in three days, and that even a kind order is an order. She gives the party {gift}, and comes to be one of the three who face it. If anyone takes it up, she stays beside them until it is broken."
          chief:
            side: neighbours
            shows: [walkers, upset]
            changes: [heart]
            people: {doing: "beating scrap into back plates", sign: "Hammers ring, and nobody sings.", want: "{chief} has a son among the five, and says that breaking the iron would strand him among slavers. For a promise to call them home, two salvagers come to guard the party's backs. If refused, they still give the plates, each of which turns one brand."}
            text: Five pairs of **shoes** stand in a row {nook}.
            notes: ["**Shoes:** the branded took them off before they walked, as slaves go barefoot. Each family asks the party to carry a pair. Whoever does so remembers why they took up the crowned iron, and may try twice to let it go."]
          lever:
            side: nobody
            shows: [sister, upset, crown]
            changes: [heart, control]
            foremost: true
            text: A barefoot young **woman** is staring at six hot irons, and has them penned in a corner.
            props: [{kind: fire, spot: corner}]
            notes:
              - "**Woman:** {runaway}. She has held them here for two days, to keep them from the salvagers. She tells how {villain} tricked her. If someone takes over, she offers her sister's bracelet, all that she owns, as a new ransom ({control-room}). Or she drives the six into {heart-room}, behind the foes, and is badly burnt doing it."
          beats:
            - side: nobody
              shows: [sister]
              text: A strip of **cloth** lies {nook}, stitched all over with tiny rivers and hills.
              notes: ["**Cloth:** the map by which {runaway} escaped, sewn by her sister. It shows forty days of road, and three waterless days in the middle. If wagons are sent there from {town}, nobody need die on the way north."]
            - side: neighbours
              shows: [walkers]
              people: {doing: "talking steadily to a man who is tied to a post", sign: "Someone is going through the names of all his cousins.", want: "He hears the crowned iron, and can say exactly when {villain} is tiring. They ask only that the party speak to him by name."}
              text: A gnawed **rope** lies {nook}, and bare footprints lead away from it.
              notes: ["**Rope:** the fifth walker bit through it, crying all the while. She scratched a message as she went: I DO NOT WANT TO GO. COME AND GET ME."]
            - shows: [crown]
              people: {doing: "quarrelling over who gets which street", sign: "'I said the baker first.'", want: "Each would gladly see the others beaten, and they do not help one another."}
              text: A **plan** of {town} is pegged out {nook}, with a price on every house.
              notes: ["**Plan:** dated for sunrise, three days from now. A note says that the crowned iron obeys whoever last faced it down. If {villain} is made to look away for a round, the taming must start again."]
            - side: nobody
              shows: [upset, sister]
              text: A crumpled **bill of sale** lies {nook}.
              notes: ["**Bill of sale:** what {villain} gave {runaway} for the coin (handout). She cannot read."]
              handout:
                title: A Bill of Sale
                text: ["Received, one gold piece, from a fool.", "In return she shall be with her sister very soon, and on the same terms."]
                signed: "{villain}"
          endings:
            Broken at once: "If the iron is broken, ten thousand brands fade in one moment, and {town} is safe for ever. The freed must fight or run where they stand, and not all of them win. {chief} and {runaway} go south to look for their own. {keeper} starts a new roll."
            Called home: "If someone holds the iron for forty days, ten thousand people walk north, with the five and the sister among them. {neighbours} cut off their chains, and {town} goes short to feed them. The slave kings follow with an army. {keeper} holds out the hammer, and waits to see whether the holder will take it."
            The offer stands: "If the ransom is only renewed, {town} is safe while nobody touches it. The four wake, and the five stay slaves. {runaway} sits down to guard the stone hand, and {keeper} teaches her to read."
            The third sunrise: "If the iron submits to {villain}, {town} gets up and forms a line. {neighbours} are set to mending fetters. {keeper} burns the roll, and those few whose names are lost with it get away."
