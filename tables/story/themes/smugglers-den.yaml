themes:
  title: Themes
  origin: original
  entries:
    smugglers-den:
      name: Smugglers' Den
      factions: [outlaws, lycanthropes, deep, mages]
      floors:
        - The Honest Cellars
        - The Other Cellars
        - The Tub Runs
        - The Long Stow
        - The Tidemark
        - The Bilges
      doors:
        - tarred plank door
        - ship's cabin door
        - barrel-stave door
        - salt-swollen oak door
        - copper-sheathed door
      fabric: Walls are sea-cut rock patched with ballast brick and propped with ships' ribs; floors are planks laid over sand.
      passages:
        - Two grooves run along the floor, worn by a century of rolled casks.
        - A tarred handrope follows the wall, knotted at every tenth pace.
        - Ships' ribs prop the roof, their barnacles still on them.
        - Old sailcloth has been nailed underfoot to hush the tread of boots.
        - Somewhere beyond the rock, the sea clears its throat.
        - A crust of dried weed marks the walls at knee height.
        - The walls are polished at shoulder level, where the tubs rubbed.
        - Corks crunch and roll underfoot.
        - A beam overhead is padded with sacking and carved with the word DUCK.
        - The draught comes and goes in time with distant waves.
        - Spilt peppercorns fill the cracks between the planks.
        - Hoofprints in the hardened clay show that the ponies wore their shoes backwards.
        - Salt furs the brickwork and comes away at a touch.
        - Bottle ends have been mortared into the wall wherever the bricks ran out.
        - A ship's nameboard serves as a floor plank, most of its letters trodden off.
        - The air tastes of tar, with a long finish of brandy.

smugglers-den-premises:
  title: Smugglers' Den premises
  origin: original
  rows:
    - places:
        - the Under-Customs
        - the Second Set of Books
        - Collector's Cellar
        - the Back Bond
        - Blind Eye Wharf
        - the Tidewaiters' Hole
      titles:
        - Nothing to Declare
        - The Second Set of Books
        - Duty Unpaid
        - A Blind Eye
        - The Collector's Cut
        - Seized in the King's Name
        - All Honest Men
        - Under Bond and Under Ground
      built: The king's own customs officers dug {place} beneath their watch-house, and sold by night whatever they had seized by day.
      fell: An honest inspector came at last, and the officers, each sure that another had informed, settled the question with cutlasses before he found the cellar.
      scheme: to piece together the officers' list of bribes and blackmail every old family on the coast
      doom: Pages of the old accounts will wash ashore, name by name, until the families of {town} are at each other's throats.
      approach: The watch-house has lost its roof, but the table of duties still hangs in the porch. Inside, the great public scales have been swung aside on a greased pivot. Beneath them, well-worn steps lead down.
      true_rumours:
        - In forty years the customs house never sent the king more than it cost to run.
        - The officers once chased their own boat all night, for the look of the thing.
        - The inspector who ended it all had only come about the roof.
      false_rumours:
        One officer was honest, and his ghost guides strangers.: He was the ringleader, and has not been seen since.
        Anything under the king's seal down there is cursed.: The officers spread that tale to save on padlocks.
        The crown pardons all the crimes of anyone who goes in.: The notice was a forgery, and misspells the king.
      sanctum:
        name: The Collector's Court
        size: large
        use: throne
        text: An iron **safe** as big as a cottage stands open behind a mahogany throne. Cargo **hooks** file in on a rope, and come out with a book apiece.
        props: [{kind: throne, spot: wall}, {kind: machine, spot: middle}, {kind: crate, count: 4, spot: scattered}]
        details:
          - Loose pages whisper across the planks.
          - Sealing wax cracks underfoot.
          - A great pulley squeals at every turn.
        notes:
          - "**Safe:** forty years of bribes, by name. The books burn well, and the Collector's chain of office, worth {worth}, is marking his place in one."
          - "**Hooks:** cut or rub off a foe's customs stamp, or toss one a book, and they seize that foe: {maim} and {held} ({dodge} avoids)."
      workings:
        builders: the customs officers
        heart: the Collector's safe
        flow: the ropeway
        control: the tide engine
        tool: the gear lever
        hazard: the seizing tackle
        upset: reversed the tide engine
        remedy: put the tide engine right
        trouble: The ropeway that brought goods up from the water now runs the other way, and is carrying the secret accounts out to sea.
        symptom: Wet pages are turning up on the beach, and the mayor has taken to walking there very early.
        loss: the ropeway that hauled up their catch now throws it back in the sea
        gain: a few pages on the beach will raise the price of all the rest
        work: read the officers' cipher and put a name to every bribe
        lure: forty years of confiscated hams
        cure: "Put the tide engine right ({control-room}), so that the ropeway fetches the books back, then burn the contents of the safe ({heart-room}), or read them out to everyone at once."
        cured: the ropeway runs inwards and the books can hurt nobody
        locals: crab potters
        zones: [The Front Office, The Bonded Stores, The Private Side]
        keeper:
          names: [Mr Pounce, Josiah Tare, Lemuel Gauge, Mr Ullage]
          pronoun: he
          title: the honest inspector
          look: a dusty old gentleman with a folding rule
          saying: I only came about the roof. But one thing has led to another.
          gift: {name: the Inspector's Gauging Rod, power: "laid on any cask, chest or coat, it says aloud what is really inside"}
        control_room:
          name: The Tide Engine
          door: A waterwheel thumps, and wooden cogs protest.
          use: workshop
          text: A **wheel** churns a sea inlet, driving an endless rope that drops books beside a moored **gig**. The gearbox has a **slot** marked IMPORT and EXPORT, with nothing in it.
          props: [{kind: water, spot: middle, size: [2, 2]}, {kind: boat, spot: middle}, {kind: machine, spot: wall}]
          notes:
            - "**Wheel:** set to IMPORT, it brings the books home, and the hooks go by folded ({lesson-room}). They can then be ridden straight to the safe ({heart-room}). But a bell there announces each load, and nothing can be ridden out."
            - "**Gig:** it has SMUGGLER painted on one side and CUSTOMS on the other. It carries six out to the beach."
            - "**Slot:** the gear lever is in {tool-room}. An oar will shift the cogs with {force}; on a failure it shifts the holder, into the water, for {hurt}."
        lesson:
          name: The Long Room
          door: A rattle, a snatch, and something small being carried off.
          text: Iron **hooks** travel overhead, dipping and groping. They have stripped the room of everything but one cask, which bears a purple **stamp**.
          props: [{kind: barrel, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Hooks:** they were enchanted to seize anything that has not paid duty. Here they take a hat or a pack, with {hurt} to whoever holds on. Further in they take people. Books of account they take regardless."
            - "**Stamp:** DUTY PAID. The hooks shy from it. The block that prints it is tied behind the cask, with ink for three people, and those who live here all wear it. It must be on bare skin, and comes off with a wet thumb."
        crossing:
          name: The Customs Hall
          door: Dozens of chains jingle eagerly.
          text: Two railed **lanes** cross the room. Over the one marked NOTHING TO DECLARE, hooks hang as thick as bats. The other leads past a **counter**.
          props: [{kind: desk, spot: wall}, {kind: chains, count: 2, spot: rows}]
          notes:
            - "**Lanes:** the first is wet with spray, which washes off a stamp in two rounds. Anyone unstamped is hoisted for {maim} ({dodge} halves), and dropped in the sea by the tide engine ({control-room})."
            - "**Counter:** whoever names their most valuable possession and leaves any coin is let by. A voice pipe carries every word to {heart-room}."
        keeper_room:
          name: The Inspector's Office
          door: Water drips into a bucket.
          use: library
          nook: beside the bucket
          text: A **report** in ninety volumes fills the {wall} wall. The roof drips steadily into a bucket.
          props: [{kind: bookshelf, spot: wall}, {kind: desk, spot: middle}]
          notes:
            - "**Report:** {keeper} will send it when it is complete. The index shows that every good family in {town} took bribes. Volume one, which is about the roof, recommends six slates."
        last_fight:
          - "**If the engine is set to IMPORT** ({control-room}), the hooks seize nobody. Instead a bale of sodden books arrives each round, and can be tripped as it passes over a foe: {hurt} ({dodge} avoids)."
        rooms:
          - name: The Crab Landing
            door: A reek of old bait.
            zone: 1
            size: large
            use: storage
            nook: among the crab pots
            text: Empty **pots** are stacked beneath the ropeway, tied down with a great deal of string.
            props: [{kind: cage, count: 3, spot: scattered}]
            notes: ["**Pots:** untied, one is seized at once, and keeps a hook busy for a round. The bottom one holds a single furious crab, stamped DUTY PAID, which deals {hurt} down a collar."]
          - name: The Room for Visitors
            door: Carbolic soap, laid on thick.
            zone: 1
            use: barracks
            nook: behind the hard bench
            text: A hard bench and one crust are arranged beneath a **portrait** of the king. The crust is nailed down.
            props: [{kind: bench, spot: middle}, {kind: mural, spot: wall}]
            notes: ["**Portrait:** the room showed auditors how the officers lived. The king's eyes are spyholes, and his frame hides a bell pull that still rings far inside: it draws any guards there to the wrong door."]
          - name: The Officers' Mess
            door: Cigars and very old port.
            zone: 1
            behind: The Room for Visitors
            size: large
            use: dining
            nook: under the chandelier
            text: Twelve **skeletons** sit round a rosewood table, each with a cutlass in his neighbour on the left.
            props: [{kind: table, count: 2, spot: middle}, {kind: bones, count: 2, spot: scattered}]
            notes: ["**Skeletons:** each has a letter in his pocket, informing on the other eleven. Their buttons are worth {worth}. One who wears a uniform coat is saluted by the hooks, but must then pass {dodge} or be knocked flat by the salute."]
          - name: The Rummage Room
            door: Sawdust and disappointment.
            zone: 2
            use: workshop
            nook: behind the trestle
            text: False-bottomed things lie sawn in half on a trestle, among them a cradle, a cheese and a wooden **leg**.
            props: [{kind: workbench, spot: middle}]
            relic: {name: the Bosun's Leg, power: "it is hollow, holds as much as a handcart, and no search, spell or hook has ever found what is in it", where: "**Leg**, the one thing that defeated the saw; it opens to {tinker}"}
          - name: The King's Pipe
            door: A cold chimney, with a rich smell of tobacco.
            zone: 2
            use: kitchen
            nook: beside the furnace
            text: A **furnace** in the {wall} wall is labelled FOR THE DESTRUCTION OF SEIZED GOODS. Its flames are painted on.
            props: [{kind: hearth, spot: wall}]
            notes: ["**Furnace:** behind the flames is a padded slide. It lands a rider, unhurt and unannounced, one room nearer to {heart-room}. A bale of tobacco is stuck in it; lit, that gives {conceal}."]
          - name: The Bonded Warehouse
            door: Tea, pepper, and creaking rope.
            zone: 2
            size: large
            use: storage
            nook: between the stacks
            text: Stamped **crates** tower in rows. Spray is dripping on the tallest stack, and a hook waits beside it.
            props: [{kind: crate, count: 4, spot: rows}]
            notes: ["**Crates:** they give {cover}. Wipe the stamp from a bottom one and the hook whips it out, dropping the rest on whoever is beyond: {maim} ({dodge} avoids)."]
          - name: The Stamp Office
            door: A sharp smell of ink.
            zone: 3
            use: library
            nook: behind the high desk
            text: Purple footprints surround a high desk. One brass **seal** is kept apart, under a glass dome.
            props: [{kind: desk, spot: middle}, {kind: plinth, spot: wall}]
            relic: {name: the Seal of Forfeiture, power: "once a day, any one thing that it is pressed on leaps from its owner to the sealer's hand; hooks take a sealed creature, stamp or no stamp", where: "**Seal**, under a dome wired to a gong ({tinker}, or {noise})"}
          - name: The Gratitude Room
            door: Many clocks, all good ones.
            zone: 3
            use: treasure
            nook: between the shelves
            text: Shelves sag under **presents**, each with a card from one of the best families on the coast.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Presents:** mostly clocks. The one that can be carried is worth {worth}, and its card names the grandmother of whoever hired the party. None is stamped, so the hooks go for anyone who is given one."]
        glimpses:
          - name: The Lost Property
            size: tiny
            text: A jammed hook hangs here with eleven **hats** on it.
            notes: ["**Hats:** the top one is {keeper}'s, who has applied for it in writing."]
          - name: The Sniffer's Kennel
            size: tiny
            text: A velvet dog **basket** stands beside a heap of gnawed bones.
            props: [{kind: nest, spot: corner}]
            notes: ["**Basket:** the dog was taking bribes too. It has its own page in the accounts."]
          - name: The Pulley Corner
            size: tiny
            text: The rope turns a corner here, and has shaken one **page** loose.
            props: [{kind: winch, spot: wall}]
            notes: ["**Page:** \"To the vicar, for looking at the ceiling, two casks.\" A hook will follow it anywhere."]
        passages:
          - An endless rope hurries along the roof, against the arrows painted beside it.
          - A fat book goes by on a hook, shedding pages.
          - Every stone in the wall has been stamped, to be on the safe side.
          - A boot hangs from a passing hook, still laced.
          - A crab is walking inwards, with the air of having done so before.
          - Pale squares on the wall show where notices hung until they were seized.
          - The pulleys are smoking, having been worn in the other way.
          - A hook pauses, pats the air, and reluctantly moves on.
        strays:
          - {doing: "leaping at a ham that goes by on the ropeway", sign: "A scrabble, a snap, and a heavy landing.", want: "Whoever cuts down the ham is of no further interest."}
          - {doing: "making a nest of torn accounts", sign: "Paper rips, and is trodden down.", want: "The hooks keep stealing the bedding. A blanket would be taken in exchange for peace."}
          - {doing: "wrestling with a cargo hook", sign: "A chain thrashes, and something snarls with its mouth full.", want: "The hook comes first, unless somebody else starts something."}
        labours:
          - {doing: "pegging wet pages on a line", sign: "Drip, drip, and the click of a peg.", want: "All paper is taken and pegged, including maps and scrolls. Nothing else matters."}
          - {doing: "stamping everything in reach", sign: "Thump, thump. A step. Thump, thump.", want: "Anyone who holds out a hand is stamped and passed. Anyone who flinches is attacked."}
        victims: [a crab potter who would not let go of his catch, "a lawyer from {town} with a box of matches", an officer who was late for the quarrel]
        chests:
          - A sea **chest** is tagged SEIZED, RETURNED, SEIZED AGAIN.
          - A small **chest** is marked THE KING'S SHARE, and a large label has been soaked off it.
          - A **chest** is stamped on all six sides by a nervous owner.
          - An officer's **chest** is labelled LAUNDRY, and has dented the floor.
          - A fisherman's **chest** is tagged EVIDENCE, and still has his dinner tied to the handle.
          - A **chest** bears a card that reads WITH THE COMPLIMENTS OF A FRIEND WHO WAS NEVER HERE.
        traps: [One officer set it for the other eleven., It was charged to the crown as repairs to the roof.]
        suits: [going-going, the-last-game, the-job-at-midnight, the-old-order, the-gift-in-the-crate, the-captains-test, the-downed-tools]
        plot:
          kind: blackmail
          villain: schemer
          tool_in: lever
          situation: "For forty years the king's customs officers ran all the smuggling on this coast from a cellar called {place}, and bribed every good family in {town} to keep quiet. They wrote it all down. The books lie in a safe at the end of a ropeway, whose enchanted hooks seize anything not stamped DUTY PAID. {villain}, {a-villain}, has taken the safe with {band}, and is letting the pages out to sea a few at a time. The families can pay to keep theirs dry."
          heading: What the books show
          events:
            - id: framed
              text: "The officers had to catch somebody. Each year they convicted one innocent crab potter, and the town's juries were paid to agree. The potters' families are still forbidden to own a boat."
              told: "Crab potters are all born smugglers. Forty of them were convicted, and that is why they fish from the rocks."
            - id: upset
              text: "Last week {villain} reversed the tide engine ({control-room}), so that the ropeway drops the books in the sea. The mildest pages went first, as a sample."
              told: "Every page on the beach so far has been about somebody dead or unimportant."
            - id: demand
              text: "{villain} has sent each family a price, and told it that a neighbour informed. The worst pages will go out on the spring tide in two days, unless they are bought."
              told: "All the best people had a letter on Monday, and have been buying cutlasses since."
          hook: "{symptom} The oldest families have stopped speaking to each other, and all of them dread the spring tide in two days."
          who:
            - "**{villain}** ({heart-room}) means to take the money, keep the worst pages, and ask again next year."
            - "**{keeper}** ({keeper-room}), {keeper-title}, wants the books read out in public. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants boats for them more than revenge."
          true_rumours:
            - No crab potter was ever caught with anything but crabs.
            - Three different people have offered good money for the books to be burnt unread.
          false_rumours:
            Only one or two families took bribes.: Every family took them, and each thinks that it was the only one.
          sides:
            neighbours:
              wants: The ropeway running inwards, and the pages that prove their parents innocent.
              alarm: They put their hands up at once, from long habit.
              later: They have found a page naming a juryman, and have broken his windows.
            nobody:
              alarm: Every hook in earshot comes to rummage, and takes whatever is not stamped.
              later: The books going by on the ropeway are thicker, and have red labels.
            followers:
              wants: To guard the books and the ink. All of them are stamped, so the hooks leave them alone.
              alarm: They fall back under the nearest hooks, and let those do the fighting.
              later: They have changed to green ink, and attack anyone who is stamped in purple.
              doings:
                - {doing: "cutting letters out of old notices, and pasting them down", sign: "'Has anybody got another capital P?'", want: "They take the party for a family's lawyers, and offer an escort to {heart-room} if shown money."}
                - {doing: "reading a wet page aloud, with delight", sign: "'The bishop! With a goose!'", want: "They are bursting to tell somebody, and will swap one scandal for another."}
              errands:
                - {doing: "going to be stamped again", want: "Their stamps have worn faint, and they flinch from every hook. They can be followed to {lever-room}."}
                - {doing: "taking a final demand to {town}", want: "They will pay the party to deliver it, since the last messenger was shot at."}
              loot: [first instalments of hush money, seized goods that the officers never sold]
          heart:
            shows: [demand, framed, upset]
            people: {doing: "pricing pages, with evident pleasure", sign: "A voice says, 'Oh, she will pay double for that.'", want: "{villain} offers the potters' pages free, if the party will leave the rest. In a fight, {villain} throws books at enemies, so that the hooks seize them."}
            text: One red **volume** has a table to itself.
            props: [{kind: table, spot: corner}]
            notes: ["**Volume:** the worst of the accounts, which lists the forty trials and what each juryman was paid. It is the only proof that the potters were innocent. It also proves that {town} owes the king forty years of duty. No page clears a potter without naming a family."]
          keeper:
            side: nobody
            shows: [framed, demand]
            foremost: true
            text: "{keeper-look} is drying a torn **page** over a candle."
            notes:
              - "**Page:** it mentions a red volume ({heart-room}), which {keeper} needs to finish his report. \"{keeper-saying}\" He gives {gift} to anyone who will fetch it."
              - "**Asked what would follow,** he is exact. A public reading ends the blackmail and clears the potters. He must then tell the king, who will fine {town} into poverty for ten years. If the books were burnt, he would have nothing to report."
          chief:
            side: neighbours
            shows: [framed, upset]
            people: {doing: "fishing wet pages out of a crab pot, and spelling them out", sign: "'That is my dad's name. What does Scapegoat mean?'", want: "{chief} has just learnt that the trials were bought. They show the party how to ride a hook safely, for a promise that the books will not be burnt. They would settle for boats and no apology."}
            text: A half-built **boat** is hidden {nook}, disguised as a wardrobe.
            props: [{kind: boat, spot: corner}]
            notes: ["**Boat:** three generations have worked on it, and it would be a crime to launch it. Without boats, {neighbours} depend on the ropeway to lift their catch up the cliff. They have landed nothing since it was reversed."]
          lever:
            shows: [upset, demand]
            changes: [heart, control]
            people: {doing: "queuing with their sleeves rolled up", sign: "Thump. 'Next.' Thump.", want: "Anyone who joins the queue is stamped without a glance."}
            text: A **tub** of purple ink stands {nook}, with an iron **lever** in it for a stirrer.
            props: [{kind: vat, spot: corner}]
            notes:
              - "**Tub:** {villain} and all the guards are stamped from it every few hours. If it is secretly watered, their stamps run in the second round of a fight in {heart-room}, and the hooks seize them. The hooks also seize the red volume there, which must be caught ({dodge}) or lost at sea."
              - "**Lever:** this is {tool}, from the tide engine ({control-room})."
          beats:
            - side: neighbours
              shows: [framed]
              people: {doing: "dusting a row of caps", sign: "Someone recites names, with a year after each.", want: "They ask whether any of the party can read, and take those who can to {chief} ({chief-room})."}
              text: Forty knitted **caps** hang in a row {nook}.
              notes: ["**Caps:** one for each potter who was sent to the hulks. Every man was arrested on the first of the same month, just before the officers' yearly return was due."]
            - side: nobody
              shows: [demand]
              text: A gentleman's **wig** dangles from a hook {nook}, with a letter stuck in it.
              notes: ["**Wig:** its owner came to steal his page, and left by the ropeway. The letter is {villain}'s demand (handout). Every family had the same one, with the informer's name changed."]
              handout:
                title: A Demand for Payment
                text: ["Sir, your late father appears on page 212, and was not looking at the ceiling for nothing.", "That page goes to sea on the spring tide, unless I have a third of your estate.", "You may wonder who told me. I should ask next door."]
                signed: "{villain}"
            - side: nobody
              shows: [framed]
              text: A dusty **kit** lies {nook}, with a false beard and a small cask in it.
              notes: ["**Kit:** labelled FOR PLANTING ON SUSPECT, RETURN AFTER USE. The same cask was the evidence at all forty trials, and carries forty court seals. Shown in {town}, it raises doubts, but it proves nothing without the books."]
            - shows: [demand]
              people: {doing: "laying bets on who will stab whom", sign: "'Five to one the mayor gets the doctor.'", want: "They will take a bet from anybody, and explain the form."}
              text: A street **plan** is pinned up {nook}, criss-crossed with red thread.
              notes: ["**Plan:** every good house in {town} is joined to the neighbour that it has been told to blame. The threads make one complete ring. Shown to the families, it stops the feud for a week, and they club together to have the books burnt."]
          endings:
            Read aloud: "If the books are read in the market place, nobody can be blackmailed again. The forty are pardoned, and {neighbours} launch their boat. {keeper} sends his report, and the king's fine keeps {town} poor for ten years."
            A good blaze: "If the books are burnt, {town} keeps its money and gives the party a dinner. {neighbours} remain the children of criminals, and never speak to the party again. {keeper} mends the roof himself, and goes home."
            Under new management: "If {chief} is given the red volume, the families discover a wish to repeal the boat law and pay for a fleet. Nobody is pardoned or fined. {keeper} cannot finish his report, and within five years {chief} has begun asking for other things."
            Spring tide: "If the worst pages wash ashore, each family blames its neighbour. {town} settles the question as the officers did, with cutlasses."
    - places:
        - Widowmaker Stow
        - the Wreckers' Parlour
        - False Haven
        - the Flotsam House
        - Godsend Hole
        - the Lee Shore Vaults
      titles:
        - False Haven
        - What the Sea Sent
        - The Wreckers' Harvest
        - No Survivors, No Claim
        - A Bell on the Wrong Rock
        - Flotsam and Forfeit
        - The Last Ship Home
        - Salvage Rights
      built: Wreckers hollowed out {place} to hold their harvest, and hung a stolen harbour bell inside the cliff to call fogbound ships onto the reef.
      fell: One thick night they rang in a fine fat ship, and at dawn found their own sons, home from the wars, along the tideline.
      scheme: to ring the false harbour bell in the next great fog and strip the grain fleet on the reef
      doom: The false bell will sound in the autumn fogs, and the ships that carry the winter bread of {town} will steer towards it.
      approach: Figureheads line the cliff path, planted to the waist like fence posts, every face turned from the sea. The last one points at a cleft in the rock, where steps made of deck planks lead down.
      true_rumours:
        - The wreckers' village had no trees, yet every cottage was panelled.
        - The harbour bell was stolen in one night, and a wooden one went unnoticed for a week.
        - The last wreckers walked inland and never spoke to each other again.
      false_rumours:
        The reef is a sleeping sea monster.: It is granite, and needed no help but the bell.
        The wreckers spared anyone who could sing.: The law gave them only wrecks with no survivors.
        A princess's dowry went down with the last ship.: It carried discharged soldiers and their laundry.
      sanctum:
        name: The False Belfry
        size: large
        use: shrine
        text: A harbour **bell** swings among four figureheads, above a **shaft** that drops to the reef. A stove-in longboat lies by the {wall} wall, heaped with wreaths.
        props: [{kind: bell, spot: middle}, {kind: well, spot: middle}, {kind: boat, spot: wall}, {kind: statue, count: 4, spot: rows}]
        details:
          - A bell tolls, and it sounds exactly like home.
          - Sea fog beads on every surface.
          - Withered rosemary scents the cold.
        notes:
          - "**Bell:** once it hangs still, {tinker} frees the clapper for good. Tied inside, worth {worth}, is the drowned sons' pay, which no wrecker would touch."
          - "**Shaft:** strike the bell, and all who are not singing or deafened walk towards it and over the edge ({resist} resists): {maim}, and a long climb back."
      workings:
        builders: the wreckers
        heart: the stolen bell
        flow: the bell wire
        control: the swell buoy
        tool: the mooring shackle
        hazard: the homing note
        upset: let loose the swell buoy
        remedy: moor the swell buoy
        trouble: Every seventh wave now tolls the stolen bell, and whoever hears it steers or walks straight towards it, sure of being nearly home.
        symptom: Sleepwalkers are being fetched back from the cliff, and the cows have had to be tied.
        loss: the mullet that came to the wire's soft hum have been scared out to sea
        gain: the fleet's pilots must get used to the sound before the fogs come
        work: file the bell to the very note of the fleet's home port
        lure: a note that sounds like the den where it was born
        cure: "Moor the swell buoy ({control-room}) so that the bell hangs still, then climb under it and take out the clapper ({heart-room})."
        cured: the buoy is moored and the bell has lost its tongue
        locals: mullet netters
        zones: [The Beachcombings, The Wire Walk, The Belfry Rock]
        keeper:
          names: [Deaf Jenifry, Loveday Skerry, Aunt Keziah, Morwen Hask]
          pronoun: she
          title: the one wrecker who stayed
          look: a tiny old woman in an admiral's coat
          saying: You will have to speak up. It is the only reason that I am alive.
          gift: {name: the Ear Trumpet, power: "held to the ear, it lets through only what is true; lies and enchanted sounds arrive as a faint buzzing"}
        control_room:
          name: The Buoy Cave
          door: Surf, and something huge and hollow butting the rock.
          use: other
          text: An iron **buoy** plunges about a sea pool, jerking a wire in the roof. Its mooring **chain** dangles loose, above a skiff.
          props: [{kind: water, spot: middle, size: [2, 2]}, {kind: boat, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Buoy:** moored, it only makes the wire hum, and the note stops ({lesson-room}). But the tolling has been covering the party's noise, and everyone in the den will now take the wax out of their ears."
            - "**Chain:** the shackle is in {tool-room}. Rope will hold for a day, if someone rows the skiff out and jumps aboard the buoy: {balance}, or {hurt} and a swim. It is easiest just after the seventh wave."
        lesson:
          name: The Listening Gallery
          door: Six waves break. With the seventh comes a bell, and a longing for supper.
          text: A **wire** twitches along the roof to a copper horn in the {wall} wall. The **rock** under the horn is dented at the height of a forehead.
          props: [{kind: bell, spot: wall}]
          notes:
            - "**Wire:** it jerks six times gently, then hard, and the horn tolls. All who hear see their own front door in it, and walk there ({resist} resists). Here that costs {hurt}. There are horns all through the den."
            - "**Rock:** on it is scratched SING, YOU FOOL. Anyone bawling a song of their own is immune. So is anyone with stopped ears, who cannot hear their friends either."
        crossing:
          name: The Captains' Walk
          door: A bell, and pebbles falling a long way.
          text: A **ledge** skirts a gulf. On the far side of the drop, a copper **horn** has been set in a painted cottage door, with roses.
          props: [{kind: chasm, spot: middle, size: [2, 1]}, {kind: bell, spot: wall}]
          notes:
            - "**Ledge:** it takes ten waves to walk, so the bell will catch everyone once. Whoever answers it steps off, for {maim} ({resist} resists). People roped to a singer only dangle."
            - "**Horn:** it was for survivors. A well-thrown coat chokes it. Fetched ({climb}), it holds one toll, which pours out when it is next uncovered."
        keeper_room:
          name: The Admiral's Cabin
          door: Oiled wool and mothballs.
          use: bedroom
          nook: under the stern windows
          text: A flagship's cabin has been rebuilt here, stern windows and all. Nineteen **jerseys** lie folded on the bunk.
          props: [{kind: bed, spot: wall}, {kind: table, spot: middle}]
          notes:
            - "**Jerseys:** {keeper} knitted them for the homecoming, and airs them weekly. Each has its family's pattern. Anyone wearing one cannot sink, and she would like to see them worn."
        last_fight:
          - "**If the buoy is moored** ({control-room}), the foes have unstopped their ears, and the bell sounds only when struck. If it is loose, they all wear wax: they are safe until that is knocked out, but cannot hear orders or anyone behind them."
        rooms:
          - name: The Net Loft
            door: Tar, and no fish.
            zone: 1
            size: large
            use: workshop
            nook: behind the nets
            text: Dry **nets** have been strung across the room at waist height, and bulge in the shapes of people.
            props: [{kind: web, count: 2, spot: rows}]
            notes: ["**Nets:** rigged to catch sleepwalkers. Anyone who runs or is pushed into one is {held}. Taken down, one would span any drop in the den."]
          - name: The Candle Wreck
            door: Honey and seaweed.
            zone: 1
            use: storage
            nook: behind the crates
            text: Crates of church **candles** have been broken open. Every one has had two small pinches taken out of it.
            props: [{kind: crate, count: 3, spot: corner}]
            notes: ["**Candles:** they were bound for a cathedral. The wax stops ears completely, but softens near a flame, and drops out of anyone who is scorched or soundly slapped."]
          - name: The Best Parlour
            door: Furniture polish and bilge.
            zone: 1
            use: dining
            nook: beside the harpsichord
            text: No two chairs are from the same country. A **harpsichord** with barnacles on its legs stands against the {wall} wall.
            props: [{kind: desk, spot: wall}, {kind: chair, count: 3, spot: scattered}]
            notes: ["**Harpsichord:** while it is played, however badly, nobody in earshot hears the bell; {noise}. It is on castors. A pearl necklace worth {worth} accounts for the dead notes."]
          - name: The Sorting Floor
            door: Wet canvas, mildew and cinnamon.
            zone: 2
            size: large
            use: storage
            nook: between the heaps
            text: Salvage lies in heaps marked KEEP, SELL and DENY. A ship's **mast** is slung over them by one rope.
            props: [{kind: sacks, count: 3, spot: scattered}, {kind: winch, spot: wall}]
            notes: ["**Mast:** cut loose, it swings the length of the room for {maim} ({dodge} avoids). The DENY heap is all name boards, but for one bundle of soldiers' laundry that has been washed and ironed."]
          - name: The Lawyer's Cupboard
            door: Something says, "No survivors," and cracks a nut.
            zone: 2
            behind: The Sorting Floor
            use: library
            nook: under the perch
            text: One page of the law of wreck is framed on the wall. Beside it sits a stuffed **parrot** in a gag.
            props: [{kind: cage, spot: middle}]
            relic: {name: the Sole Survivor, power: "ungagged, this stuffed parrot sings shanties so loudly that no charm, song or bell can be heard by anyone near it", where: "**Parrot**, which survived a wreck, and so nearly cost the wreckers their claim"}
          - name: The Fog Cellar
            door: A cold, white smell.
            zone: 2
            use: storage
            nook: behind the casks
            text: Fog leaks from the seams of four **casks**, and lies about the floor like a cat.
            props: [{kind: barrel, count: 4, spot: wall}]
            notes: ["**Casks:** laid down in good years, against a clear night. They weigh nothing. One that is broached fills a room, giving {conceal}; anyone who hears the bell in fog gets no roll to resist."]
          - name: The Pilots' Room
            door: Brass, ticking as it swings.
            zone: 3
            use: treasure
            nook: below the shelf
            text: Thirty ships' compasses stand on a shelf, all pointing at the belfry. One **compass** points the other way.
            props: [{kind: shelves, spot: wall}]
            relic: {name: the Stubborn Compass, power: "it points to the nearest safe way out, and whoever is watching it cannot be lured or led astray", where: "**Compass**, in the grip of a pilot's hand ({force}); he was overruled"}
          - name: The Homecoming Supper
            door: Dust, and very old cake.
            zone: 3
            size: large
            use: dining
            nook: at the head of the table
            text: A **table** is laid for nineteen, under a banner that says WELCOME HOME. The silver has many different crests.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Table:** the sons were expected a day later; the last wreck was to pay for the wine. The silver is worth {worth}. Reading out the place cards makes the bell miss its next three strokes, wherever the reader is."]
        glimpses:
          - name: The Wooden Bell
            size: tiny
            text: A **bell** carved out of oak and painted green sits among its shavings.
            props: [{kind: bell, spot: middle}]
            notes: ["**Bell:** the practice piece for the one that they left in the harbour. Worn over the head, it keeps out all sound, and all sight."]
          - name: The Sheep
            size: tiny
            text: A **sheep** stands with its head against the wall, walking.
            notes: ["**Sheep:** it has come four miles. It always faces the belfry ({heart-room}), and starts forward a moment before each toll."]
          - name: The Mullet Hatch
            size: tiny
            text: A **hatch** opens on green water. The frying pan beside it has a cobweb in it.
            props: [{kind: grate, spot: middle}]
            notes: ["**Hatch:** while the wire only hummed, fish used to jump up through it."]
        passages:
          - A wire runs through staples in the roof, twitching in time with the sea.
          - A copper horn juts from the wall, with a sock stuffed in it.
          - Bare footprints go inwards in a dead straight line, through a puddle and over a crate.
          - The rust of many years has been freshly shaken off the wire, and lies beneath it.
          - A bell sounds, and for a moment the passage smells of somebody's mother's cooking.
          - Every snail on the wall is heading the same way.
          - The passage is panelled with cabin doors, still numbered.
          - A handrail has been lashed along here, with loops for tying oneself on.
        strays:
          - {doing: "plodding towards the bell with a faraway look", sign: "Slow feet, and a low, fond noise.", want: "Only someone who stands in the way is attacked."}
          - {doing: "waiting under a copper horn for dinner to walk up", sign: "A stomach rumbles between strokes of the bell.", want: "Prey has always come quietly. Anything that sings is alarming, and is given room."}
          - {doing: "howling along with the bell", sign: "A toll, and a dreadful harmony.", want: "The din protects everyone here from the note. Joining in is taken as friendship."}
        labours:
          - {doing: "greasing the bell wire, staple by staple", sign: "A squeak stops, and a further one begins.", want: "Only a hand laid on the wire gets any attention."}
          - {doing: "clearing floor space for a very large cargo", sign: "Crates are dragged, and a broom follows.", want: "Whatever is lying down is stacked. Whatever is standing is thrown out."}
        victims: [a sleepwalker in a nightcap, a mullet netter with wax in only one ear, a ship's cook who got ashore]
        chests:
          - A captain's **chest** has had its name plate planed off.
          - A **chest** crusted with barnacles is chalked GIFT OF THE SEA.
          - A soldier's **chest** has been dried, waxed, and never opened.
          - A bride's **chest** is addressed to a port that it missed by two miles.
          - A harbour master's **chest** is marked BELL FUND, and was stolen on the same night.
          - A mother's **chest** has a boy's height notched up one corner.
        traps: [The wreckers set it to make sure that there were no survivors., "It came off a treasure ship, and they never found out how to unset it."]
        suits: [the-forced-hand, the-unanswered-knock, the-round-robin, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: homecoming
          villain: schemer
          tool_in: keeper
          situation: "A stolen harbour bell hangs inside the cliff at {place}. Whoever hears it is sure that home lies that way, and wreckers used it to call ships onto the reef. They stopped on the night that they drowned their own nineteen sons. Now the bell is tolling again. {villain}, {a-villain}, means to wreck the grain fleet of {town} in tomorrow night's fog, and has brought {band} to haul in the cargo. But the living are not the only ones who hear it."
          heading: Who is coming home
          events:
            - id: upset
              text: "A month ago {villain} let loose the swell buoy ({control-room}). It has tolled the bell on every seventh wave since."
              told: "That bell had not been heard for fifty years, until last month."
            - id: sons
              text: "The nineteen drowned sons heard it, and began to walk home along the sea bed. They move only while it tolls. They mean no harm, and will rest once they are ashore."
              told: "On a calm day you can see a line of something under the water, and it is nearer each time."
            - id: shackle
              text: "{keeper}, the mother of one of them, saw them coming. She stole the mooring shackle ({keeper-room}), so that {neighbours} could not stop the bell."
              told: "The deaf old woman on the cliff has been airing beds."
            - id: fleet
              text: "The fleet will reach the reef at midnight tomorrow. The sons will not reach the shore until the dawn after it."
              told: "Six ships are bringing the whole winter's bread, and the fog is coming with them."
          hook: "{symptom} A bell is tolling in {place}, and the grain fleet is due in tomorrow night's fog."
          who:
            - "**{villain}** ({heart-room}) wants the cargo, and has not noticed the sons."
            - "**{keeper}** ({keeper-room}), {keeper-title}, rang the bell on the night that her son drowned. She wants six more hours of it, and does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and has a brother piloting the fleet."
          true_rumours:
            - The nineteen soldiers were left on the tideline, and the sea took them back unburied.
            - The harbour of {town} still has an empty frame where its bell used to hang.
          false_rumours:
            The drowned are coming to take revenge.: They think that they are late for supper.
          sides:
            neighbours:
              wants: The bell stopped before the fleet hears it, and their mullet back.
              alarm: They start singing, rope themselves together, and shuffle to {chief} ({chief-room}).
              later: They have learnt who has the shackle, and are arguing outside her door.
            nobody:
              alarm: Nothing can be heard over the bell, unless the buoy has been moored.
              later: Fog has come into the passages, and gives {conceal}.
            followers:
              wants: To keep the bell tolling, and to have the floor clear for six cargoes.
              alarm: Their ears are stopped, so an alarm spreads only as far as it can be seen.
              later: They have posted a guard at the buoy ({control-room}).
              doings:
                - {doing: "discussing something at the tops of their voices", sign: "'I SAID, KEEP IT SECRET!'", want: "They have wax in their ears, and can be walked past from behind."}
                - {doing: "holding down one of their own, who has lost his wax", sign: "'But Mother is just through there!'", want: "They cannot let go of him to fight. They are grateful to anyone who strikes up a song."}
              errands:
                - {doing: "carrying boathooks down to the reef", want: "They have been told to leave no survivors, and would like an excuse not to."}
                - {doing: "running back from the water's edge", want: "They have seen faces under the waves, and tell anyone who stops them."}
              loot: [from a fishing boat that the bell took last week, left over from the wreckers' harvests]
          heart:
            shows: [fleet, upset]
            people: {doing: "gazing down at the reef, and counting waves", sign: "A voice says, 'Five. Six.' The bell tolls.", want: "{villain} offers one ship in six. In a fight, {villain} keeps the shaft between them, and strikes the bell to walk enemies over the edge."}
            text: A **chain** runs from the bell through a hole in the wall.
            notes: ["**Chain:** the bell hangs by it, and it leads to a windlass ({lever-room}). The wreckers' raft is still moored at the foot of the shaft. Lowered onto that, the bell could be towed to the harbour of {town} in four hours, tolling all the way."]
          keeper:
            side: nobody
            shows: [shackle, sons, fleet]
            foremost: true
            text: "{keeper-look} sits on a lumpy cushion, with her eye to a **spyglass**."
            notes:
              - "**Spyglass:** it shows nineteen men walking under the sea, a step to each toll. \"{keeper-saying}\" {keeper} gives {gift} to anyone who looks. She knows that the fleet will come six hours before her son does."
              - "**Her cushion** hides {tool}. She hands it over if told plainly that there is no other way. She would rather that the bell were taken back to the harbour, though she would have to go with it and confess."
          chief:
            side: neighbours
            shows: [fleet, shackle, sons]
            people: {doing: "bawling a hymn while they caulk a dinghy", sign: "Thirty voices, and no two in the same key.", want: "{chief} wants the buoy moored, and knows nothing of the sons. If told, they offer to row out and sing the fleet past the reef. That would let the bell toll until dawn, but some boats would not come back."}
            text: A heap of severed **hawsers** lies {nook}.
            notes: ["**Hawsers:** {neighbours} have tied up the buoy four times since the shackle vanished. Each time the rope was cut in the night, with sewing scissors. They also report nineteen soldiers' buttons in their nets, further inshore every day."]
          lever:
            shows: [upset, fleet]
            changes: [heart]
            people: {doing: "leaning on the spokes, half asleep", sign: "A great chain creaks at every toll.", want: "They notice nothing that they do not see, and wake if the brake is touched."}
            text: A **windlass** stands {nook}, with a taut chain leading into the wall.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Windlass:** it holds up the bell ({heart-room}). Two people can lower it onto a raft below ({force}), which takes away {villain}'s best weapon. A failure lets the handle spin, and deals {hurt} to both. It can never be raised again, and without it the wire will not hum for the mullet."
          beats:
            - side: neighbours
              shows: [fleet]
              people: {doing: "weighing out flour with a thimble", sign: "A scale pan clinks.", want: "They say that {town} has bread for nine days, and hurry the party on to {chief} ({chief-room})."}
              text: A pilot's **letter** is propped up {nook}, much handled.
              notes: ["**Letter:** from {chief}'s brother, with the fleet (handout). There is no way to answer it in time."]
              handout:
                title: A Letter from the Fleet
                text: ["Six ships, full to the hatches, and two hundred hands. We shall be off the reef at midnight on the day of the new moon.", "It looks like fog, but do not fret. A trader tells me that {town} has a harbour bell again, and a lovely one.", "We shall simply steer for that."]
                signed: Your loving brother
            - side: nobody
              shows: [sons]
              text: A **crack** {nook} looks down on the sea. A row of chalk marks leads towards it.
              notes: ["**Crack:** through it nineteen figures can be seen on the sea bed, with kitbags. One is carrying a toy horse. The chalk marks are {keeper}'s record of their progress, and the last is labelled DAWN."]
            - side: nobody
              shows: [shackle]
              text: A deep **scrape** crosses the floor {nook}, with very small footprints beside it.
              notes: ["**Scrape:** somebody tiny dragged a heavy iron thing from the buoy ({control-room}) to {keeper-room}, resting every few steps. The footprints go straight past a copper horn, so she cannot have heard it."]
            - shows: [fleet]
              people: {doing: "sewing sacks by the hundred", sign: "Twine rasps through cloth.", want: "They think that the crews will be let go. Shown the cudgels, half of them refuse to fight."}
              text: New **sacks** are piled {nook}, on top of something knobbly.
              props: [{kind: sacks, spot: corner}]
              notes: ["**Sacks:** they are marked with ten times the usual price of flour. Beneath them are cudgels, and a copy of the law that gives a wreck to its finder only when nobody survives."]
          endings:
            Silence: "If the bell is stopped before midnight, the fleet comes in and the mullet return. The nineteen stand for ever a stone's throw from the beach. {keeper} rows out at each low tide to look at them."
            The singing boats: "If the bell tolls until dawn while {neighbours} sing the fleet past, the sons walk ashore and lie down in their jerseys. {town} has its bread. Three netters drown, unless the party rows with them."
            The right harbour: "If the bell is towed to {town}, it calls both the fleet and the sons safely to the quay. {keeper} meets her boy, confesses, and ends her days in gaol. The mullet never come back, and {neighbours} must find other work."
            The harvest: "If the bell tolls at midnight and nobody warns the fleet, six ships strike. At dawn the sons come ashore through the wreckage, and {town} starves."
    - places:
        - the Merry Mourners' Vault
        - Saint Firkin's Rest
        - the Wet Crypt
        - Pallbearers' Quay
        - the Sexton's Cellar
        - Deadweight Stow
      titles:
        - The Late Mr Brandy
        - Six to Carry Him
        - Spirits of the Departed
        - A Very Heavy Coffin
        - No Flowers, by Request
        - The Parish That Died Twice
        - Deadweight
        - The Undertakers' Run
      built: A guild of undertakers built {place}, having noticed that no exciseman will open a coffin if the widow mentions plague.
      fell: When a parish of three hundred had buried nine hundred, the crown believed in the plague and walled the guild in with its stock.
      scheme: to revive the coffin trade and smuggle an armed company past the town gates in one long funeral
      doom: Finding mourners flat on their backs in the graveyard, the crown will declare the plague returned and seal {town} for a year, with everyone inside.
      approach: The clifftop graveyard is far too big for its chapel, and the same six names recur on the stones. One tomb has a loading ramp. Behind its broken plague seals, broad and shallow steps lead down.
      true_rumours:
        - One old woman was buried eleven times, and attended most of the funerals.
        - The guild's coffins were caulked like boats.
        - The quarantine wall went up in a single night, in the middle of a wake.
      false_rumours:
        The plague still lingers below.: There never was one; the spots were beetroot.
        A vampire founded the guild.: He merely worked nights and was once seen leaving a coffin.
        The walled-in guild died of thirst.: That was the one danger they did not face.
      sanctum:
        name: Chapel of the Last Round
        size: large
        use: sepulchre
        text: A giant's **coffin** with a dribbling brass tap lies in state, knee deep in golden haze. A plumed **hearse** waits on a ramp by the {wall} wall.
        props: [{kind: coffin, spot: middle}, {kind: cart, spot: wall}, {kind: barrel, count: 4, spot: rows}]
        details:
          - The fumes alone would make a bishop sing.
          - The tap drips, slow as a passing bell.
          - Crape rustles along the roof.
        notes:
          - "**Coffin:** nine thousand gallons, leaking at a seam that {tinker} will caulk. Any flame dropped beside it flashes: {maim} to all on the floor ({dodge} halves)."
          - "**Hearse:** its roof is above the fumes, gives {high}, and holds four. One shove sends it across the room with them. Its silver fittings are worth {worth}."
      workings:
        builders: the undertakers
        heart: the giant's coffin
        flow: the organ draught
        control: the funeral organ
        tool: the organ stop
        hazard: the brandy fog
        upset: silenced the funeral organ
        remedy: start the funeral organ
        trouble: With no draught to clear them, the fumes of a leaking sea of brandy are filling the vaults and rising through the graves.
        symptom: People who visit the churchyard come back flushed and staggering, and wake next day wishing to die.
        loss: the fleeces that they hung in the organ pipes, and wrung out for brandy, are dry
        gain: nobody looks inside a coffin in a plague year
        work: build sixty coffins that open from the inside
        lure: a puddle that makes everything seem all right
        cure: "Start the funeral organ ({control-room}) to blow the vaults clear, then caulk the leak in the giant's coffin ({heart-room})."
        cured: the organ plays and the coffin is tight
        locals: fleece wringers
        zones: [The Public Vaults, The Pipe Runs, The Wake]
        keeper:
          names: [Widow Sallow, Mrs Threnody, Dorcas Crape, Widow Tansy]
          pronoun: she
          title: the guild's professional widow
          look: a rosy old woman in a black veil
          saying: I have buried two hundred husbands, and every one of them sloshed.
          gift: {name: the Widow's Handkerchief, power: "no fume or gas passes through it, and no guard can bring himself to search or question whoever is sobbing into it ({resist} resists)"}
        control_room:
          name: The Organ Quay
          door: The sea slaps in a cave, and something wheezes.
          use: shrine
          text: An **organ** rises from a sea pool, where the swell heaves at its bellows. One **hole** gapes in its row of stops. A coffin with oars is tied alongside.
          props: [{kind: water, spot: middle, size: [2, 2]}, {kind: boat, spot: middle}, {kind: machine, spot: wall}]
          notes:
            - "**Organ:** once going, it plays a dead march and sucks the fog out of every room in ten minutes ({lesson-room}). The draught puts out unshielded flames. Everyone who has been living in the fumes sobers up, and is much harder to fool."
            - "**Hole:** the organ stop is in {tool-room}. Otherwise someone must row the coffin under the bellows and prop the valve by hand ({tinker}); the first chord then deals {hurt}, and deafens them until they sleep."
        lesson:
          name: The Lying-In-State
          door: Plum pudding, very strongly.
          text: Golden **fog** lies on the floor, as level as a pond. Mice are asleep in it on their backs. Above it, a shelf holds one steady **mouse** and a tinderbox.
          props: [{kind: shelves, spot: wall}, {kind: coffin, spot: middle}]
          notes:
            - "**Fog:** it keeps low. Anyone whose head goes under has {bane} ({endure} resists). A flame that touches it sends a blue flash over the floor, for {hurt} to all who stand there; the room is then clear for ten minutes."
            - "**Mouse:** it has singed whiskers, and goes everywhere by the furniture. Anyone who does likewise is safe from both dangers."
        crossing:
          name: The Low Vault
          door: The eyes water from here.
          text: The floor dips, and the **fog** fills it to above head height. The tops of stacked **coffins** stand out like stepping stones.
          props: [{kind: coffin, count: 2, spot: rows}]
          notes:
            - "**Fog:** waders must pass {endure} or sit down at the bottom to sing, taking {hurt} a round until fetched. Lit, this much deals {maim} to everyone in the room ({dodge} halves), and {noise}."
            - "**Coffins:** crossing on top takes {balance}, and both hands, so the torch must go somewhere. Those marked BELOVED AUNT are full and steady. Those marked UNCLE are empty, and tip."
        keeper_room:
          name: The Widow's Parlour
          door: Onions.
          use: bedroom
          nook: beside the dressing table
          text: All the furniture stands on stilts. Two hundred **miniatures** of the same man, in different whiskers, cover the {wall} wall.
          props: [{kind: mural, spot: wall}, {kind: table, spot: middle}]
          notes:
            - "**Miniatures:** the late Mr Brandy, the made-up husband whose name went on the coffins. {keeper} was out at his funeral when the wall went up, and has come to be fond of him. Her spare stilts keep one person above the fog, at {slow}."
        last_fight:
          - "**If the organ is playing** ({control-room}), nothing here will flash, and the foes have the hangover of their lives: {bane}, and any loud noise close by costs one of them an action. If not, they are merry, and believe whatever they are told."
        rooms:
          - name: The Wringing Room
            door: Wet sheep, with a hint of oak.
            zone: 1
            use: workshop
            nook: behind the mangle
            text: Organ pipes end in the {wall} wall, each with a dry **fleece** over its mouth. A mangle stands idle.
            props: [{kind: machine, spot: middle}, {kind: grate, spot: wall}]
            notes: ["**Fleece:** tied over the face, one soaks up the fog for a whole room's crossing. Put through the mangle afterwards, it gives one glass, which restores {heal}. There are three fleeces."]
          - name: The Showroom
            door: Varnish and lilies.
            zone: 1
            size: large
            use: hall
            nook: behind the display
            text: Three **coffins** are displayed on trestles, ticketed THE FIRKIN, THE HOGSHEAD and THE ALDERMAN.
            props: [{kind: coffin, count: 3, spot: scattered}]
            notes: ["**Coffins:** all are airtight, fireproof and seaworthy. Someone shut inside is safe from fog and flash for ten minutes. The Alderman has wheels."]
          - name: The Spotting Room
            door: Vinegar and beetroot.
            zone: 1
            behind: The Showroom
            use: laboratory
            nook: under the colour chart
            text: A barber's chair faces a chart of spots, from WORRYING to RUN. One **brush** stands in a crimson pot.
            props: [{kind: chair, spot: middle}, {kind: mural, spot: wall}]
            relic: {name: the Plague Brush, power: "whoever it paints looks so ill that living creatures will not willingly touch them ({resist} resists), until it is washed off; spirits remove it at once", where: "**Brush**, stuck fast in the pot until a little brandy is added"}
          - name: The Bearers' School
            door: A metronome, very slow.
            zone: 2
            size: large
            use: training
            nook: at the end of the track
            text: Six sets of painted **footprints** go round the room. A notice says GRIEF DOES NOT GURGLE.
            props: [{kind: coffin, spot: middle}]
            notes: ["**Footprints:** a few laps teach the undertaker's glide. Those who have it can carry a brimming glass or a naked flame over any footing, and never need {balance} in these vaults."]
          - name: The Quarantine Wall
            door: Old mortar, and a faint echo of singing.
            zone: 2
            use: other
            nook: at the foot of the brickwork
            text: A **tunnel** has been started in a rough brick wall. It goes straight for a yard, wanders, and comes back in.
            props: [{kind: rubble, spot: wall}, {kind: bones, spot: corner}]
            notes: ["**Tunnel:** the guild dug for a month, with nothing to drink but the stock. It loops behind the wall, and would hide three people. At its furthest point, daylight shows through a single brick."]
          - name: The Tasting Crypt
            door: A cork eases out, by itself.
            zone: 2
            use: sepulchre
            nook: between the niches
            text: Funeral **urns** fill the niches, each with an epitaph. The nearest says FULL-BODIED, AND TAKEN TOO SOON.
            props: [{kind: niche, count: 3, spot: wall}]
            notes: ["**Urns:** samples. Thrown, one makes a patch of fog big enough for one foe. The one marked HE IMPROVED WITH AGE is worth {worth} to any innkeeper."]
          - name: The Lamp Room
            door: A smell of burnt eyebrows.
            zone: 3
            use: storage
            nook: under the hooks
            text: The walls are sooty up to a perfectly level line. On the highest hook, a small blue **flame** sits by itself.
            props: [{kind: shelves, spot: wall}]
            relic: {name: the Corpse Candle, power: "a cold flame that follows its owner and lights nothing by accident; once a day it flies where it is sent and turns hot", where: "**Flame**, which comes down for a saucer of brandy"}
          - name: The Longest Wake
            door: A hiccup, long dead.
            zone: 3
            size: large
            use: dining
            nook: at the end of the table
            text: Skeletons in tall black hats lean together round a table, arms linked. One holds out an upturned **hat**.
            props: [{kind: table, count: 2, spot: middle}, {kind: bones, count: 2, spot: scattered}]
            notes: ["**Hat:** the collection for whoever went last, {worth}. With it is a note: \"Big coffin weeping at left shoulder. Somebody see to it.\" Knowing that, anyone can caulk the leak ({heart-room}) without a check."]
        glimpses:
          - name: The Canary's Cage
            size: tiny
            text: A **canary** hangs upside down from its perch, singing something with a chorus.
            props: [{kind: cage, spot: middle}]
            notes: ["**Canary:** {keeper} keeps it to test the air. It turns over a round before the fog becomes dangerous."]
          - name: Under the Churchyard
            size: tiny
            text: Golden vapour climbs into a crack in the roof. The **roots** that hang there have tied themselves in bows.
            notes: ["**Roots:** the churchyard yew. Through the crack someone can be heard telling a headstone that it is his best friend."]
          - name: The Real One
            size: tiny
            text: One small, plain **casket** has been pushed into a corner and labelled DO NOT TAP.
            props: [{kind: urn, spot: corner}]
            notes: ["**Casket:** the only body that the guild was ever sent. Nobody knew what to do with him."]
        passages:
          - A lead organ pipe runs along the wall, silent, with a cobweb over every vent.
          - Golden haze pours along the floor, and slops a little at the corners.
          - The spiders here have been spinning some very free designs.
          - Black streamers hang from the vents, all limp.
          - A set of footprints goes from wall to wall to wall.
          - Memorial tablets line the way, each giving a name, a year and a vineyard.
          - The lower half of the passage has been scorched clean.
          - A plank walk has been rigged along the wall, on hassocks.
        strays:
          - {doing: "trying to stand up, one leg at a time", sign: "A slither, a thud, and a hiccup.", want: "Any charge goes wide, and ends against a wall."}
          - {doing: "lapping at a leaking coffin", sign: "Steady lapping, with pauses for thought.", want: "In ten more minutes there will be only snoring. Interruptions are resented."}
          - {doing: "lying in the dark with a terrible head", sign: "A long, low, sorry groan.", want: "Those who shade their lights and tiptoe may pass. Water earns real gratitude."}
        labours:
          - {doing: "practising the slow march with an empty coffin", sign: "Step, and pause. Step, and pause.", want: "Anyone who falls in behind with a bowed head is part of the funeral."}
          - {doing: "fanning the fog up towards the graves", sign: "A coffin lid wafts, and wafts.", want: "Only flames are attacked, and those at once."}
        victims: [an exciseman who struck a match, a fleece wringer with a blissful smile, "a plague doctor from {town} whose beak is full of brandy"]
        chests:
          - A black **chest** has six brass handles and a plate reading OUR DEAR TAKINGS.
          - A **chest** is daubed with a plague cross, which smells of beetroot.
          - A sexton's **chest** is marked WREATHS, and clinks.
          - A **chest** has a will written on its lid, in a hand that gets steadily happier.
          - A hired mourner's **chest** is marked ONIONS, FOR PROFESSIONAL USE.
          - A **chest** has been built like a very short coffin, because the joiner knew no other way.
        traps: ["The guild set it against body snatchers, who had been getting a surprise.", "It was built late in the wake, and it is a wonder that it works."]
        suits: [who-closed-her-eyes, the-job-at-midnight, the-prize-of-the-place, the-nest-in-the-works, the-gift-in-the-crate, the-downed-tools]
        plot:
          kind: false plague
          villain: schemer
          names: {doctor: [Doctor Pomfret, Doctor Quince, Doctor Lovibond, Doctor Sallis]}
          tool_in: lever
          situation: "The undertakers of {place} smuggled brandy in coffins, and kept the excise away by talking of plague. The crown believed them, and walled them in. Their last nine thousand gallons are still leaking there, and the fumes are rising through the churchyard. It looks very like plague again. That suits {villain}, {a-villain}, who wants {town} sealed for a year with {band} inside it. They are going in by the gate tomorrow, in coffins that nobody will dare to open."
          heading: How the plague came back
          events:
            - id: upset
              text: "Ten days ago {villain} silenced the funeral organ ({control-room}), which used to draw off the fumes. Visitors to the churchyard began to fall over."
              told: "The dead march under the cliff has stopped, and everybody who goes to ask why is carried home."
            - id: doctor
              text: "The crown sent {doctor}, who has never tasted drink. He took one breath, diagnosed plague, and signed an order to seal the town. {villain} keeps him tipsy ({lever-room}), so that he cannot think again."
              told: "The king's physician went into the churchyard with a notebook, and was last heard singing."
            - id: funeral
              text: "Soldiers will seal {town} at noon tomorrow, unless the doctor cancels his order. Just before that, {villain}'s funeral will pass in through the gate. For a year afterwards, no help can reach the town."
              told: "Somebody has booked a funeral for sixty tomorrow, and nobody has died."
            - id: secret
              text: "{neighbours} could explain everything, but they live on the leak and the crown would seize it. {keeper} wants the truth told, since her guild cannot be buried while it counts as plague dead."
              told: "The fleece wringers are the only people in the parish who do not seem worried."
          hook: "{symptom} The crown's physician has called it plague, and soldiers will seal the gates at noon tomorrow."
          who:
            - "**{villain}** ({heart-room}) wants a whole town to rule, with the king's own army keeping rescuers out."
            - "**{doctor}** ({lever-room}) will sign anything while he is drunk, and report everything once he is sober."
            - "**{keeper}** ({keeper-room}), {keeper-title}, wants one real funeral. Neither she nor the doctor fights."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the town saved without the brandy being mentioned."
          true_rumours:
            - Everyone who has caught this plague got better the next afternoon.
            - One of the sick was brought home too near a candle, and burned blue.
          false_rumours:
            The king's physician has died of it.: He has never felt better in his life.
          sides:
            neighbours:
              wants: The organ playing, the leak left as it is, and no questions.
              alarm: They hide the bottles, and pretend to be washing sheep.
              later: They have moved their children out of {town}, and are ashamed of it.
            nobody:
              alarm: Whatever hears the noise sets out towards it, and arrives ten minutes later by a roundabout way.
              later: The fog is waist deep in every room.
            followers:
              wants: To keep the doctor drunk, and to be in their coffins by morning.
              alarm: They get into the nearest coffins, and burst out when the party has gone by.
              later: They have stacked full coffins along the way out, ready to be carried.
              doings:
                - {doing: "painting spots on one another", sign: "'Hold still. You are meant to be dead.'", want: "They are merry with the fumes. They take the party for the bearers, and ask to be carried gently."}
                - {doing: "trying to fit a pike into a coffin", sign: "A saw starts, and somebody protests.", want: "None of them knows that the gates will stay shut for a year. The news sobers them, and they leave."}
              errands:
                - {doing: "taking the doctor his medicine, in a pint pot", want: "They weave, but can be followed to {lever-room}."}
                - {doing: "looking for {keeper}, to be chief mourner", want: "They will hire anyone else who can cry."}
              loot: [packed to be buried with, the price of a cask sold on the quiet]
          heart:
            shows: [funeral, secret, upset]
            people: {doing: "rehearsing a funeral oration, from a safe height", sign: "A voice says, 'Dear friends, and future subjects.'", want: "{villain} offers the party the brandy, in return for staying out of {town}. In a fight, {villain} keeps to the roof of the hearse, and drops a light when enemies are on the floor."}
            text: A **sluice** in the floor is marked BURIAL AT SEA.
            props: [{kind: grate, spot: middle}]
            notes: ["**Sluice:** the guild's last resort in a raid. Opening it and the tap ({force}) sends all nine thousand gallons into the bay in ten minutes. The fog goes too, and nothing is left for the crown to seize or to prosecute."]
          keeper:
            side: nobody
            shows: [secret, doctor]
            foremost: true
            text: "{keeper-look} is making a **wreath**, and for once is crying without an onion."
            notes:
              - "**Wreath:** for her guild, who have sat unburied for fifty years. \"{keeper-saying}\" {keeper} saw the doctor carried to {lever-room}. She gives {gift} to anyone who will get him out."
              - "**Asked what to do,** she says to start the organ and let him sober up. Only his word that there never was a plague will get her friends a grave. She knows what it would cost {neighbours}."
          chief:
            side: neighbours
            shows: [secret, funeral]
            people: {doing: "drawing straws for who must own up, and putting them back", sign: "'Best of nine, then.'", want: "{chief} says that thirty families live on what they wring from the organ pipes. They lend a soaked sponge that will keep the doctor drunk in clean air, and promise a cask a year if he never learns the truth."}
            text: A neatly written **certificate** lies {nook}, with a space for a signature.
            notes: ["**Certificate:** it says that the plague was cured by {doctor}'s own genius, and that the vaults must stay shut for ever. If he signs it, the soldiers will go home at noon tomorrow. He will be too proud to withdraw it afterwards."]
          lever:
            shows: [doctor, funeral, upset]
            changes: [control, heart]
            people: {doing: "teaching somebody the words of a song", sign: "An educated voice comes in late on the chorus.", want: "They have grown fond of the doctor, and will not fight where he might be hurt."}
            text: A **gentleman** in a beaked mask lies in a coffin {nook}, conducting with an ivory **knob**.
            props: [{kind: coffin, spot: corner}]
            notes:
              - "**Gentleman:** {doctor}. Only he can cancel the order. Ten minutes of clean air sobers him, and he then understands everything. He must be carried, and he sings, so that nobody can be surprised. {villain} dares not light the fog while he is in the room ({heart-room})."
              - "**Knob:** this is {tool} ({control-room}). He swaps it for anything else that he can wave."
          beats:
            - side: neighbours
              shows: [secret]
              people: {doing: "steaming the labels off bottles", sign: "A kettle sings, and glass clinks guiltily.", want: "They claim that it is sheep dip. Anyone who agrees is taken to {chief} ({chief-room})."}
              text: A framed **proclamation** has been turned to the wall {nook}.
              notes: ["**Proclamation:** all smuggled spirits are forfeit to the crown, and a tenth of their value goes to the informer. Someone has worked out a tenth of nine thousand gallons in the margin, and then rubbed it out."]
            - side: nobody
              shows: [doctor]
              text: A physician's **notebook** lies {nook}, at the start of a wandering trail of instruments.
              notes: ["**Notebook:** {doctor}'s observations (handout). The trail ends at two heel marks, which lead to {lever-room}."]
              handout:
                title: A Physician's Notes
                text: ["Ten o'clock. Patients flushed, unsteady and affectionate. Have never seen the like at our Temperance Hall.", "Five past. Have caught it myself. Certainly plague. Have sent order to seal town, noon Friday.", "Quarter past. Lovely plague. Lovely people."]
                signed: "{doctor}"
            - side: nobody
              shows: [secret]
              text: A row of little **stones** leans {nook}, each carved with a name and no date.
              notes: ["**Stones:** {keeper} has had one cut for each member of the guild. A letter from the bishop is tucked behind them. It refuses burial to plague dead, and is the fiftieth such letter."]
            - shows: [funeral, doctor]
              people: {doing: "boring air holes, and testing them", sign: "A muffled voice says, 'Bigger.'", want: "Half of them are lying in coffins. Anyone quick can sit on the lids."}
              text: A black-edged **card** is pinned up {nook}, headed ORDER OF SERVICE.
              notes: ["**Card:** eleven o'clock, enter {town}; noon, gates sealed by doctor's order; five past, resurrection; quarter past, seize armoury. A footnote says that the doctor must on no account be given coffee or fresh air."]
          endings:
            The sober truth: "If {doctor} sobers up and sees the brandy, {town} stays open. The crown takes every gallon, and pays the party as informers. {keeper} buries her guild at last, and {neighbours} are ruined."
            A famous cure: "If he signs the certificate drunk, {town} stays open and he is knighted. With the organ playing and the leak left alone, {neighbours} prosper. The guild stays unburied, and one spark could still take off the top of the cliff."
            Burial at sea: "If the brandy is let out before he sobers, he finds no plague and no crime, and the guild may be buried. Nobody gets a reward or a living. {keeper} wears real mourning for Mr Brandy, and the fish are odd for a month."
            The long funeral: "If the order stands at noon tomorrow, {town} is sealed for a year. Any coffins that got in open at five past."
    - places:
        - Tenth Cask Cave
        - the Sleeping Partner's Hall
        - Slackwater Hold
        - the Tide's Share
        - Fairwind Bottom
        - the Salt Exchange
      titles:
        - The Tenth Cask
        - The Sleeping Partner
        - In Debt to the Tide
        - Slack Water
        - The Sea Keeps Accounts
        - Short Measure
        - Payment on the Ebb
        - Nine for Us
      built: "Captain Oda Marl took the sea itself as her partner and built {place} on its terms: calm crossings, for every tenth cask."
      fell: Her heirs watered the sea's share, reasoning that it could hardly tell, and one windless noon the tide came in to collect.
      scheme: to buy up the old debt to the sea and so decide whose ships sail and whose sink
      doom: The sea will take its arrears from {town}, one street at each spring tide, beginning with the quay.
      approach: The waves stop a yard short of this one stretch of beach, as though waiting to be asked in. Nine stone casks stand beside a gap for a tenth. In the gap, limpet-crusted steps lead down.
      true_rumours:
        - Captain Marl crossed for thirty years without wetting her deck.
        - Fishermen here still spill every tenth drink.
        - On the day of the flood, the harbour next along was left dry for an hour.
      false_rumours:
        Captain Marl married the sea.: It asked. She preferred to keep things businesslike.
        Nobody can drown in those caves.: The heirs believed that too.
        A single pearl would settle the debt.: The sea has pearls. It was promised brandy.
      sanctum:
        name: The Partners' Table
        size: large
        use: hall
        text: A chair faces a brimming **well** across a table inlaid with a **contract**. The water in the well is standing up. Four casks wait along the {wall} wall.
        props: [{kind: table, spot: middle}, {kind: chair, spot: middle}, {kind: well, spot: middle}, {kind: barrel, count: 4, spot: wall}]
        details:
          - Water rises and falls like patient breathing.
          - Wet sand ripples the whole floor.
          - The smell of open ocean is overpowering.
        notes:
          - "**Well:** the sea counts attacks aloud, everyone's, and a wave takes whoever makes each tenth: {maim} ({dodge} halves). A thrown cork counts as an attack."
          - "**Contract:** pearl letters, worth {worth}. The small print ({decipher}) cancels the debt on receipt of one honest drink and an apology. Nobody ever read that far."
      workings:
        builders: the Marls
        heart: the partners' table
        flow: the sea's dram
        control: the tithe tap
        tool: the silver spigot
        hazard: the tithing wave
        upset: shut off the tithe tap
        remedy: open the tithe tap
        trouble: The trickle of brandy that paid the interest on the old debt has stopped, and the sea has come indoors to take a tenth of everything.
        symptom: The tide has taken every tenth boat, every tenth step of the quay, and one of the butcher's fingers.
        loss: the calm cove where they raked cockles is all surf
        gain: a debt in default can be bought cheaply
        work: make over the Marl share of the partnership in words that the sea will accept
        lure: a heap of one tenth of all the fish in the bay
        cure: "Open the tithe tap ({control-room}), so that the sea will sit down and listen, then pour it an unwatered drink and apologise ({heart-room})."
        cured: the dram runs and the sea has had its apology
        locals: cockle rakers
        zones: [The Nine Parts, The Dram Gutter, The Sea's Side]
        keeper:
          names: [Jory Marl, Noll Marl, Young Barnaby Marl, Crispin Marl]
          pronoun: he
          title: the last of the Marls
          look: a damp, anxious man with nine fingers
          saying: It has been very reasonable, considering. It could have had the thumb.
          gift: {name: the Captain's Handshake, power: "a sealskin glove; once a day, any body of water that it is dipped in will do one small favour, and expects one back"}
        control_room:
          name: The Paying-In Dock
          door: Water drums on stone, like fingers on a table.
          use: other
          text: A great **tun** overhangs a tidal dock, where nine tenths of a boat is moored. A wooden **bung** has been hammered in where its tap should be.
          props: [{kind: water, spot: middle, size: [2, 2]}, {kind: boat, spot: middle}, {kind: vat, spot: wall}]
          notes:
            - "**Tun:** while it drips into the gutter, the wave stops collecting ({lesson-room}). But it is nearly empty. Whoever opens it is taken for the new partner, and owes the sea a tenth of all that they carry out, unless the debt is ended ({heart-room})."
            - "**Bung:** the spigot is in {tool-room}. Drawing the bung without it ({force}) lets the whole tun go in ten minutes, and the peace lasts only that long. One cupful should be saved."
        lesson:
          name: The Tally Steps
          door: A wet voice says, "Seven."
          text: A knee-high **wave** stands in the middle of the dry floor, facing a line of crabs. Wet **strokes** are drawn on the wall behind it.
          props: [{kind: water, spot: middle}]
          notes:
            - "**Wave:** it counts whatever passes, lets nine by, and falls on the tenth: {hurt}, and one belonging swept off. Then it starts again. Its bigger brothers further in do the same."
            - "**Strokes:** the count so far, which stands at seven. Anything that moves is counted, even a rolled cork. The crabs know this, and are pushing a winkle in front of them."
        crossing:
          name: The Arrears
          door: Something very large is dripping, and saying nothing.
          size: large
          text: A green **wall** of sea leans over the only path, with a rowing boat and a cow inside it. The **slate** beside it has been wiped.
          props: [{kind: water, spot: wall, size: [2, 1]}, {kind: mural, spot: wall}]
          notes:
            - "**Wall:** it falls on the tenth to pass, for {maim} ({dodge} halves). Its count stands at eight. Rolling things through until it falls leaves nine safe places; a party that uses them all up leaves the tenth for whoever is chasing."
            - "**Slate:** it has stopped showing its count, but is too honest to lie if it is asked. It will swap the cow for anything of equal weight. She is quite well."
        keeper_room:
          name: The Last Still
          door: A thin, sweet steam, and one drip.
          use: laboratory
          nook: behind the still
          text: A small, patched **still** is fed with potato peel and broken furniture. The room has only one chair left.
          props: [{kind: cauldron, spot: middle}, {kind: chair, spot: corner}]
          notes:
            - "**Still:** {keeper} has burnt the family fortune in it, to keep up the interest, and has never tasted a drop. One bottle is ready. It is dreadful, but unwatered, and the sea will accept it ({heart-room})."
        last_fight:
          - "**If the tap is open** ({control-room}), the sea sits down and stops counting. Anyone who tips a cask into the well may name a debtor, whom a wave knocks flat for {hurt} ({dodge} avoids). There are four casks, and foes can learn the trick."
        rooms:
          - name: The Cockle Shed
            door: Surf, where there never used to be any.
            zone: 1
            size: large
            use: workshop
            nook: behind the riddles
            text: Rakes with gaps in their teeth lean by empty tubs. Heaps of old **shells** reach the roof.
            props: [{kind: trough, count: 2, spot: rows}, {kind: sacks, spot: corner}]
            notes: ["**Shells:** a pocketful, bowled one at a time, will run up any wave's count. Spread on a floor, they crunch loudly enough to prevent surprise."]
          - name: The Captain's Day Room
            door: Pipe smoke, sixty years old.
            zone: 1
            use: library
            nook: under the portrait
            text: A **portrait** shows a square woman shaking hands with a breaker. Her sea **boots** stand beneath it, perfectly dry.
            props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Portrait:** her advice is on the frame: \"Pay on the day, read to the bottom, and say sorry like you mean it.\""]
            relic: {name: the Dry Boots, power: "water stands back a yard from the wearer's feet, so that they can walk the bed of any stream or pool no deeper than their chin; waves do not count them", where: "**Boots**, which will not go on anyone who owes a friend money"}
          - name: The Tenth Bay
            door: Empty casks boom softly.
            zone: 2
            size: large
            use: storage
            nook: in the end bay
            text: Casks are racked in bays of nine. Every tenth **cradle** is tilted towards a chute, and carved with shells.
            props: [{kind: barrel, count: 4, spot: rows}]
            notes: ["**Cradle:** anything put in one is launched across the room and down to the sea. A cask deals {maim} on its way ({dodge} avoids). A person arrives wet at the dock ({control-room}), and is handed back."]
          - name: The Watering Room
            door: A guilty little trickle.
            zone: 2
            behind: The Tenth Bay
            use: workshop
            nook: beside the pump
            text: A **pump** and a funnel are hidden behind a curtain. A starfish has been left on the pump handle, like a seal.
            props: [{kind: well, spot: middle}, {kind: tapestry, spot: wall}]
            notes: ["**Pump:** it draws sea water. The heirs were diluting the sea's share with the sea. Any wave that is shown the funnel loses count in its fury, and falls at once on whoever is holding it, friend or foe."]
          - name: The Heirs' Dining Room
            door: Weed, drying on good furniture.
            zone: 2
            use: dining
            nook: behind the sideboard
            text: Luncheon is still laid, under a crust of salt. The **tide mark** runs round the ceiling.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: ["**Tide mark:** the sea took the heirs and left a receipt, in limpets. It was scrupulous about the spoons, which are worth {worth}."]
          - name: The Calm Store
            door: An extraordinary lack of noise.
            zone: 3
            use: treasure
            nook: below the rack
            text: A rack once held hundreds of flat blue bottles. One **flask** is left, and the dust around it lies perfectly still.
            props: [{kind: shelves, spot: wall}]
            relic: {name: the Flat Calm, power: "uncorked, it stills all wind and water in sight for ten minutes, and refills at each spring tide", where: "**Flask**, the sea's last delivery, at the top of a rotten rack ({climb})"}
          - name: The Distraint
            door: Gulls, a clock, and a muffled cockerel.
            zone: 3
            size: large
            use: storage
            nook: behind the heap
            text: A dripping **heap** holds doorsteps, railings, stair rods and a slice of a pulpit, all neatly sorted.
            props: [{kind: crate, count: 3, spot: scattered}, {kind: rubble, spot: middle}]
            notes: ["**Heap:** a tenth of the waterfront of {town}, and whatever the waves have had from the party. It gives {cover}. There is {worth} in odd coins, but the next wave counts a thief as ten."]
          - name: The Suitor's Gifts
            door: A shell is sighing.
            zone: 3
            use: bedroom
            nook: at the foot of the hammock
            text: A plain hammock hangs among corals and great pink **conches**, all tagged RETURN TO SENDER.
            props: [{kind: bed, spot: wall}, {kind: crystal, count: 2, spot: scattered}]
            notes: ["**Conches:** each murmurs a proposal. The last was never sent back, and has the Captain's reply inside: \"Ask me when I retire.\" The sea has not heard it. Given it, the sea takes it for an apology."]
        glimpses:
          - name: The Library of Nine Tenths
            size: tiny
            text: One shelf of damp **novels** stands here, each a little thinner than its spine.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Novels:** the sea took the last chapter of each."]
          - name: The Gutter's End
            size: tiny
            text: A small **ripple** waits at the end of a dry silver gutter, holding up a shell.
            notes: ["**Ripple:** given a drop of anything strong, it follows the giver, and whispers the count of every wave."]
          - name: The Centipede's Corner
            size: tiny
            text: A **centipede** is limping round in a circle on the wet sand.
            notes: ["**Centipede:** it has ninety legs. It had a hundred until it went past a wave."]
        passages:
          - A silver gutter no wider than a finger runs down the wall, dry and sticky.
          - Every tenth plank is missing from the floor.
          - A puddle gets up, moves aside, and says, "Three."
          - Wet tally marks cover the wall, and are not drying.
          - Limpets have lined up along the gutter, waiting.
          - A strand of weed has been tied round each roof prop, with a lot number.
          - A rope ladder hangs here, with two evenly spaced gaps.
          - The sand is rippled in ruled columns, with a total at the bottom.
        strays:
          - {doing: "licking the dry silver gutter", sign: "A tongue squeaks on metal.", want: "A splash of spirits settles everything."}
          - {doing: "shaking off a soaking, with the tip of something missing", sign: "Spray patters against the walls.", want: "A flung cup of water, or a voice saying 'Ten', causes a rout."}
          - {doing: "gorging on stranded fish", sign: "Flapping, and then less flapping.", want: "There is plenty. Only someone who steps on the fish is attacked."}
        labours:
          - {doing: "walking past a puddle in turn, to use up its count", sign: "Tramp, tramp, and a small wet voice.", want: "Strangers are put at the back of the line, in tenth place."}
          - {doing: "bailing the sea out with a bucket", sign: "Scoop, splash, and a trickle coming back.", want: "The work cannot stop until the floor is dry. Anyone wet is bailed."}
        victims: [the tenth of ten treasure hunters, a cockle raker who could not count, an heir who got as far as the stairs]
        chests:
          - A **chest** has had one corner taken off, very exactly.
          - A plain **chest** is branded O. MARL AND PARTNER.
          - An heir's **chest** is marked SAVINGS ON BRANDY.
          - A **chest** has been hoisted on blocks, an inch above an old tide mark.
          - A **chest** has nine brass studs in a row, and a wet hole.
          - A mate's **chest** is painted THIRTY YEARS AND NEVER SEASICK.
        traps: ["The heirs set it to keep out the sea, which went round.", Captain Marl set it against her own family.]
        suits: [the-borrowed-face, the-forced-hand, the-nest-in-the-works, the-fed-god, the-salted-ground, the-captains-test]
        plot:
          kind: debt
          villain: schemer
          tool_in: lever
          situation: "Captain Marl took the sea as her business partner, and built {place} for their meetings. It gave her calm water, and she gave it every tenth cask. Her heirs watered its share, and the family has been paying interest in brandy ever since. Now the payments have stopped, and the sea has come indoors to take a tenth of everything. {villain}, {a-villain}, is here with {band} to buy up the debt. The sea's new partner will decide whose ships sink."
          heading: How the debt fell due
          events:
            - id: upset
              text: "{keeper}, the last of the family, has spent his life and fortune on the interest. {villain} offered to take over the debt if it fell into default. So a month ago {keeper} shut off the tithe tap ({control-room})."
              told: "Young Marl was seen smiling last month, for the first time in his life."
            - id: calm
              text: "The sea stopped keeping the cove calm. That calm was part of the bargain, and {neighbours} have lived by it for ninety years. Not one of them can swim."
              told: "There is surf in the cockle cove, and the children there had to be told what it was."
            - id: courting
              text: "{villain} is wooing the sea with stolen brandy ({lever-room}). At the spring tide tomorrow night, the sea will accept {villain} as its partner, and take the quay of {town} for the arrears."
              told: "Every inn on the coast has lost its best cask, and shipowners are getting letters about insurance."
          hook: "{symptom} It has chalked a line round the quay, with tomorrow night's date."
          who:
            - "**{villain}** ({heart-room}) wants to sell calm water to those who pay, and storms to the rest."
            - "**The sea** ({heart-room}) is exact, and its feelings are hurt. No Marl has ever said sorry."
            - "**{keeper}** ({keeper-room}), {keeper-title}, wants to be free, and did not know what {villain} intended. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the bargain kept up by somebody."
          true_rumours:
            - Nobody from the cockle cove has drowned in ninety years.
            - The last Marl has never been more than a mile from that tap.
          false_rumours:
            The Marls are rich, and too mean to pay.: They have one chair left.
          sides:
            neighbours:
              wants: Their calm cove back. They have never thought about who paid for it.
              alarm: They count themselves, and hide in groups of nine.
              later: The surf has taken one of them, and handed back a receipt.
            nobody:
              alarm: The nearest wave comes to see, and adds everyone in the room to its count.
              later: Another tenth of the floor is missing.
            followers:
              wants: To guard the stolen brandy, and keep any other offer from reaching the sea.
              alarm: They gather at the cask ({lever-room}), letting the party go tenth past every wave.
              later: They have dragged {keeper} to {heart-room}, to witness the signing.
              doings:
                - {doing: "numbering off, with some anxiety", sign: "'Eight.' 'Nine.' A long silence.", want: "They are looking for someone to walk tenth, and offer good wages."}
                - {doing: "writing to shipowners", sign: "'Nice fleet. Shame if it got wet.'", want: "They sell the party a promise of calm for ten coins, and treat customers politely."}
              errands:
                - {doing: "rolling in an innkeeper's best cask", want: "They can be followed to {lever-room}, and will not let go of it to fight."}
                - {doing: "searching for {keeper}'s last bottle", want: "They have orders to smash it, and would rather drink it."}
              loot: [premiums from frightened shipowners, nine tenths of what they came with]
          heart:
            shows: [courting, calm, upset]
            people: {doing: "paying compliments to a column of water", sign: "A voice says, 'And so deep, too.'", want: "{villain} offers the party calm seas for life. While the sea is being served good brandy ({lever-room}), it passes over {villain}'s attacks in its count."}
            text: A wet **quill** lies ready.
            notes: ["**Quill:** anyone who pours the sea an honest drink may sign as its partner. They get calm water wherever they name, and owe a tenth of all that they gain for life. Asked, the sea admits that an apology would end the debt instead. The calm would end with it."]
          keeper:
            side: nobody
            shows: [upset, courting]
            foremost: true
            text: "{keeper-look} is packing a very small **bag**."
            notes:
              - "**Bag:** {keeper} is going to see a mountain. \"{keeper-saying}\" Told what {villain} means to do, he unpacks it. He gives the party {gift}, and offers to go back to the tap for the rest of his life."
              - "**If the party would spare him that,** he will come and say anything to the sea that they suggest. It has never occurred to him to apologise, since he was not born at the time."
          chief:
            side: neighbours
            shows: [calm, upset]
            people: {doing: "lying across stools, learning to swim", sign: "'Kick! And breathe! Not both!'", want: "{chief} demands that {keeper} open the tap. Told what it has cost him, they are ashamed. With {talk}, they agree to sign as partners themselves, though a tenth of their cockles is the difference between poor and hungry."}
            text: A flat little **punt** lies {nook}, broken in half.
            props: [{kind: boat, spot: corner}]
            notes: ["**Punt:** its sides are one plank high, like all their boats. Their houses stand a hand above the water. If the sea ever becomes an ordinary sea, {neighbours} will have to rebuild everything that they own."]
          lever:
            shows: [courting, upset]
            changes: [heart, control]
            people: {doing: "sniffing the air, with their hands tied behind them", sign: "A drip, and several sighs.", want: "{villain} does not trust them near the brandy. It takes them a round to get loose."}
            text: A fine old **cask** drips through a silver **spigot** {nook}, into a gutter.
            props: [{kind: barrel, spot: corner}]
            notes:
              - "**Cask:** the gutter carries it to the sea ({heart-room}). If it is watered, the sea blames {villain}, who then takes every tenth wave. Whoever watered it must confess before apologising or signing, and the sea takes a finger."
              - "**Spigot:** this is {tool}, from the tithe tap ({control-room}). Taking it only stops the treat."
          beats:
            - side: neighbours
              shows: [calm]
              people: {doing: "tying corks to a toddler", sign: "A small voice objects.", want: "They ask whether the party has ever seen a wave before, and what one does about it."}
              text: A **memorial** board stands {nook}, headed LOST AT SEA. It is blank.
              notes: ["**Memorial:** ninety years without a name. The next village along has filled three such boards in that time. Somebody has just bought a pot of paint."]
            - side: nobody
              shows: [upset, courting]
              text: A **letter** lies {nook}, with its bottom tenth neatly torn off.
              notes: ["**Letter:** {villain}'s offer to {keeper} (handout). The missing strip is stuck to the roof ({spot}), and says, 'The arrears to be met out of {town}, street by street.'"]
              handout:
                title: An Offer to a Debtor
                text: ["Why should you pay for what your great-uncles did?", "Shut the tap, and give me the spigot. At the second spring tide I shall take the whole debt off your hands, and you may go where you like.", "There is one small further term, which is"]
                signed: "{villain}"
            - side: nobody
              shows: [calm]
              text: A long **bill** is written in wet sand {nook}.
              notes: ["**Bill:** the sea's account. It lists ninety years of calm in the cove, supplied as agreed, and a great deal of brandy owing. The last line reads, 'To one apology: not received.'"]
            - shows: [courting]
              people: {doing: "sinking toy boats in a tub, by way of practice", sign: "A plop, and 'That one had not paid.'", want: "One of them has a father on a listed ship, and helps anyone who points it out."}
              text: A **list** of ships is chalked {nook}, in two columns.
              notes: ["**List:** the columns are headed PAID and THURSDAY. Every boat from {town} is in the second. A note says that the sea must be kept sweet until the spring tide, from the cask in {lever-room}."]
          endings:
            Quits: "If the sea gets its drink and its apology, the debt ends and {town} has its tenths back. {keeper} goes to see a mountain. The cove is rough for ever, and the first name goes on the cockle rakers' memorial that winter."
            A new partner: "If {neighbours} or one of the party signs, the cove is calm and the quay is spared. {keeper} is free. The signer pays a tenth for life, and so will their heirs, who may think of watering it."
            The last Marl: "If {keeper} goes back to the tap, everything is as it was. {town} and {neighbours} lose nothing. He has enough furniture to burn for about three years."
            Taken over: "If {villain} signs tomorrow night, the sea takes the quay, and another street at each spring tide. No ship sails without paying."
    - places:
        - the Waiting Hold
        - Passage House
        - Farewell Stairs
        - the Ferrymen's Cellar
        - Nightboat Quay
        - the Last Berth
      titles:
        - Passage Paid
        - There Was No Ship
        - Keep Hold of the Rope
        - The Riding Light
        - One Bag Each
        - The Night Boat
        - Below the Tide Line
        - They Are Still Waiting
      tone: grim
      built: During the purges, ferrymen dug {place} to hide families who had paid for passage over the sea, and led them down blindfolded along a rope.
      fell: There was no ship. The hold lay below the tide line, and eleven hundred people are still down there, waiting to be called.
      scheme: to sell passage again to the hunted, and let the drowned dispose of them
      doom: The drowned will give up waiting and walk home to {town}, and the tide that killed them will fill every house they enter.
      approach: Small shoes and large ones stand in pairs along the cliff path, green with age. A rope is tied to a ring in the rock. It is taut, and it trembles. Beside it, wet steps lead down.
      true_rumours:
        - Everyone who took the night boat wrote home to say that they had arrived, all in the same ink.
        - Several good houses in town were bought cheaply in those years, furnished.
        - A green light used to show in the sea cave every night, and no boat ever came to it.
      false_rumours:
        The passengers founded a city over the water.: People still save up to go and find them.
        The ferrymen were all hanged.: They retired, and one has a window in the church.
        The drowned want revenge.: They have not yet understood that they were cheated.
      sanctum:
        name: The Waiting Hold
        size: large
        use: cell
        text: The rope ends at a barred **hatch** in the floor, with fingers of weed through it. A **tide mark** runs round the walls, a hand below the roof.
        props: [{kind: grate, spot: middle, size: [2, 2]}, {kind: bench, count: 2, spot: rows}]
        details:
          - A great many people are keeping a child quiet.
          - The cold is that of deep water.
          - Every flame burns small and close.
        notes:
          - "**Hatch:** unbarred ({force}), it lets the drowned out, to follow the rope wherever its end is carried. One presses a fare, worth {worth}, into the carrier's hand."
          - "**Tide mark:** stamping on the hatch brings the unseen tide for a round: {maim} to all who have not filled their lungs ({endure} halves). Anyone speaking is caught."
      workings:
        builders: the ferrymen
        heart: the barred hatch
        flow: the passengers' rope
        control: the riding light
        tool: the green lens
        hazard: the unseen tide
        upset: put out the riding light
        remedy: rekindle the riding light
        trouble: The drowned took that light for their ship, and without it they are feeling their way back along the rope, bringing their last tide with them.
        symptom: There are wet footprints on the doorsteps of certain houses, and a man has drowned in a dry bed.
        loss: the squid that came to the light, and fed them, have gone
        gain: the drowned will kill nobody while they still have hope
        work: forge the letters home that will bring new passengers
        lure: the smell of a great many dead, close together
        cure: "Rekindle the riding light ({control-room}), unbar the hatch ({heart-room}), and carry the rope's end back to the boat. Someone must row it out past the bar, with all of them following."
        cured: the light burns and the passengers have sailed
        locals: squid fishers
        zones: [The Booking Rooms, The Blindfold Way, Below the Mark]
        keeper:
          names: [Anneke, Mirel Tovey, Sanna, Ruth Avrin]
          pronoun: she
          title: the only passenger who got out
          look: an old woman with a child's label on her coat
          saying: My father lifted me through the bars. He said to go and see if the ship had come.
          gift: {name: the Last Breath, power: "a small corked bottle that her father breathed into; whoever carries it cannot drown, and it can be passed from hand to hand"}
        control_room:
          name: The Quay
          door: Black water laps, and a halyard taps on a pole.
          use: other
          text: A dark **lantern** hangs from a mast, far out in a sea cave. The mast has no ship under it. One small **boat** lies at the steps.
          props: [{kind: water, spot: middle, size: [2, 2]}, {kind: boat, spot: middle}, {kind: pillar, spot: wall}]
          notes:
            - "**Lantern:** showing green, it turns the drowned back, and the tide ebbs everywhere ({lesson-room}). But they have now been disappointed once. If they are not led out by dawn, they will never trust it again. The lens is in {tool-room}; bottle glass will serve, if someone stays up the mast to hold it ({climb})."
            - "**Boat:** the only one that the ferrymen ever owned. It seats two. With the rope tied to its stern it rows like a laden ship ({force}), until it crosses the bar and goes light."
        lesson:
          name: The First Landing
          door: The rope creaks. Ears ache, as they do under water.
          text: The room is dry, but the **rope** lifts and sways at waist height. A rag and some straws are drifting slowly up past it. A **rat** lies below, soaked.
          props: [{kind: chains, spot: wall}]
          notes:
            - "**Rope:** it dips in many places, as if held. When it tightens, loose things float, and one round later the room is full of water that cannot be seen. That lasts a minute. Anyone who breathes or speaks takes {hurt}; a breath taken in time is enough."
            - "**Rat:** drowned. Others sit alive on a ledge just under the roof, where there is always a hand's depth of air."
        crossing:
          name: The Long Stoop
          door: Bare feet shuffle, hundreds of them, very patiently.
          text: The **roof** comes down so low that there is no room above the tide mark. Wet **footprints** fill the floor, all pointing out, and more keep appearing.
          props: [{kind: chains, count: 2, spot: rows}]
          notes:
            - "**Roof:** the tide never leaves this place, and pushing through the unseen crowd takes longer than one breath: {maim} ({endure} halves). An upturned cask or cauldron carries air enough."
            - "**Footprints:** they make way for a passenger. Anyone barefoot and blindfolded, with a hand on the rope, is passed along quickly and unharmed. Small cold hands hold on to their coat."
        keeper_room:
          name: The Oil Store
          door: Lamp oil and clean rags.
          use: storage
          nook: beside the cot
          text: A cot stands among jars of oil. **Names** cover the {wall} wall, in a hand that grows from a child's to an old woman's.
          props: [{kind: mural, spot: wall}, {kind: bed, spot: corner}]
          notes:
            - "**Names:** {keeper} has traced nine hundred. She lights the lamp because she cannot bear to go back and tell her father. Calling a few of them, as if for boarding, holds the tide out of a room for one round."
        last_fight:
          - "**If the light is showing** ({control-room}), the tide cannot be raised. Instead the drowned press up to the bars to see. Any foe who is driven onto the hatch is {held}, and asked, over and over, whether it is time."
        rooms:
          - name: The Squid Racks
            door: Old ink and cold ashes.
            zone: 1
            size: large
            use: workshop
            nook: behind the drying racks
            text: Drying racks stand bare. Fishing **floats** have been tied at the head of every sleeping place, on short strings.
            props: [{kind: rack, count: 2, spot: rows}]
            notes: ["**Floats:** each has a bell, and rises two rounds before the unseen tide does. They were thought of after the first child was lost. Each is a bladder, and holds one breath."]
          - name: The Booking Office
            door: Sealing wax, and a faint smell of cake.
            zone: 1
            use: hall
            nook: beside the stove
            text: Soft chairs face a fine **model** of a ship. There is a box of toys, and a stove.
            props: [{kind: plinth, spot: middle}, {kind: chair, count: 2, spot: scattered}]
            notes: ["**Model:** the Good Hope, with every cabin numbered. Families chose their berths from it. Carried aloft, it draws the drowned and their tide after it, into any room. A drawer beneath holds the last night's fares, {worth}."]
          - name: The Letter Room
            door: Dry paper.
            zone: 1
            behind: The Booking Office
            use: library
            nook: behind the writing desk
            text: Pigeonholes are full of **letters**, sorted by the month in which they were to be posted. A **pen** lies on the desk.
            props: [{kind: shelves, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Letters:** passengers wrote them beforehand, to save time on landing. All say that the crossing was easy, and that the rest of the family should come."]
            relic: {name: the Postscript Pen, power: "laid on anything that a dead person wrote, it adds one line of what they would say now", where: "**Pen**, which is wet with sea water"}
          - name: The Baggage Room
            door: Camphor, leather and mould.
            zone: 2
            size: large
            use: storage
            nook: between the stacks
            text: Bags are stacked to the roof, all slit open. What would not sell has been swept into a **heap**.
            props: [{kind: sacks, count: 4, spot: rows}]
            notes: ["**Heap:** house keys, mostly, labelled with streets in {town}. They show which houses the drowned will go to first. The stacks give {cover}, and their tops are above the tide."]
          - name: The Blindfold Room
            door: Somebody whispers, "Not long now."
            zone: 2
            use: other
            nook: under the pegs
            text: Strips of **cloth** hang on pegs in three sizes. They have been washed and used many times.
            props: [{kind: rack, spot: wall}]
            notes: ["**Cloth:** whoever ties one on can see the drowned, and nothing else: a line of people in their best coats. The wearer always knows where the tide is about to come, and can point it out."]
          - name: The Ferrymen's Kitchen
            door: Cold fat, and a dead silence.
            zone: 2
            use: kitchen
            nook: beside the hearth
            text: The walls are padded with mattresses. A **fiddle** hangs beside a tide table, by the hearth.
            props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
            notes: ["**Fiddle:** it was played at high water, loudly. The drowned remember the tune, and it brings the tide at once to any room where it is heard. The padding keeps the tide out of this one."]
          - name: The Young Ferryman's Cell
            door: A chain shifts in the damp.
            zone: 3
            use: cell
            nook: beside the ring bolt
            text: A skeleton in a ferryman's jersey is chained below the tide mark. There is a **file** in its hand.
            props: [{kind: bones, spot: middle}, {kind: chains, spot: wall}]
            relic: {name: the Apprentice's File, power: "it cuts any bar or chain in one round, without a sound, provided that it is someone else who is being freed", where: "**File**; he had cut one bar of the hatch, enough for a child, when his uncles caught him"}
          - name: The Last Waiting Room
            door: Someone is humming a skipping song.
            zone: 3
            use: hall
            nook: at the end of the benches
            text: Benches face a **spyhole** in the {wall} wall, with a step under it for children.
            props: [{kind: bench, count: 2, spot: rows}, {kind: niche, spot: wall}]
            notes: ["**Spyhole:** it looks down a long crack to the riding light ({control-room}). Each family was shown the ship before going below. A voice carries along it, so that someone at the quay can call the boarding from there."]
        glimpses:
          - name: The Gauge
            size: tiny
            text: A **post** is marked in spans, with the heights of a man, a woman and a child cut beside them.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Post:** the ferrymen used it to work out which tides would be enough."]
          - name: The Doll
            size: tiny
            text: A rag **doll** hangs in the air beside the rope, at about knee height, dripping.
            notes: ["**Doll:** it is being carried. Anyone who kneels and asks is led by the hand towards the hold ({heart-room})."]
          - name: The Dog's Ring
            size: tiny
            text: A small **collar** lies on the floor, still tied to a ring.
            props: [{kind: bones, spot: corner}]
            notes: ["**Collar:** animals were to follow by the next boat. There is a bowl, and someone's glove to lie on."]
        passages:
          - A rope runs along the wall, polished by hands, and drawn tight.
          - The rope dips, a little at a time, as something goes by towards the entrance.
          - Limpets grow on the roof here. The floor is dry.
          - A painted notice says QUIET PLEASE, FOR YOUR OWN SAFETY.
          - Dust hangs in the air, and sways from side to side like weed.
          - A second, lower rope has been rigged beneath the first.
          - Wet handprints come along the wall, feeling for the way.
          - The tide mark climbs as the floor goes down, past the knee and then the chest.
        strays:
          - {doing: "coughing up sea water on a dry floor", sign: "Something retches, and drags in a breath.", want: "All that is wanted is the way out. Anyone blocking it is attacked."}
          - {doing: "watching something invisible go by", sign: "A low whine rises and falls.", want: "Nothing will go near the rope. Anyone holding it is safe."}
          - {doing: "rooting through a rotted bag", sign: "Cloth tears, and buttons scatter.", want: "Food thrown down is taken instead. A sudden scramble upwards means that the tide is coming."}
        labours:
          - {doing: "splicing new rope onto the old", sign: "Hemp creaks, and a knife trims it.", want: "Anyone who wears a blindfold is led, unharmed, to {heart-room}."}
          - {doing: "sweeping up shoes to make room for more", sign: "A broom, and small things tumbling.", want: "The order is to let people in and never out. Those going deeper are ignored."}
        victims: [a squid fisher with his lungs full, a man who came looking for his mother's trunk, a ferryman's grandson with a map]
        chests:
          - A family's **chest** is labelled WANTED ON THE VOYAGE.
          - A ferryman's **chest** has five shares chalked on its lid, and one crossed out.
          - A schoolmaster's **chest** is addressed to a street in a city that does not exist.
          - A dowry **chest** has been painted with a ship, by someone who had never seen one.
          - A child's **chest** has a berth number painted on it, very carefully.
          - A new **chest** bears the name of one of the best houses in {town}, over an older name.
        traps: [The ferrymen set it for passengers who changed their minds., It was put in afterwards to discourage relatives.]
        suits: [too-many-graves, the-second-rope, the-round-robin, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: reckoning
          villain: schemer
          names: {heir: [Clemence Ferrier, Judith Oare, Alys Wherry, Tabitha Strand]}
          tool_in: lever
          situation: "During the purges, ferrymen sold passage over the sea from {place}. There was no ship. They shut eleven hundred people in a hold below the tide line, and took their houses. The drowned have waited ever since, watching a green lamp that they take for their ship. Now the lamp is out, and they are walking home, bringing an unseen tide with them. {villain}, {a-villain}, put it out, and is selling the same passage to the people who live in those houses. {band} keep the hold."
          heading: The second sailing
          events:
            - id: upset
              text: "A week ago {villain} put out the riding light ({control-room}). The drowned began to feel their way back along the rope."
              told: "The green light in the sea cave has gone out, after seventy years."
            - id: houses
              text: "The first few reached their old homes, where the ferrymen's grandchildren now live, and a man drowned in his bed. The rest will reach {town} at dawn tomorrow."
              told: "The wet footprints stop only at the good houses, and the people in them will not say why."
            - id: booked
              text: "{villain} offered those families a ship. Twenty people have paid all that they own, and wait blindfolded ({lever-room}). They will be led down to the hold at the same dawn."
              told: "Several good families have sold up overnight, and taken one bag each."
            - id: untold
              text: "{keeper} escaped the hold as a child, and has kept the lamp lit since. She has never told the drowned that there is no ship. They would believe it from nobody else."
              told: "The old woman at the cave spends all that she earns on lamp oil."
          hook: "{symptom} Each night there are more footprints, and all of them come from {place}."
          who:
            - "**{villain}** ({heart-room}) wants the fares, and no passenger left to complain."
            - "**{keeper}** ({keeper-room}), {keeper-title}, must either lie to her father once more or tell him the truth."
            - "**{heir}** ({lever-room}), a ferryman's granddaughter, has brought her two children. Neither she nor {keeper} fights."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants {town} made to admit what was done."
          true_rumours:
            - The footprints go to forty houses, and all forty changed hands during the purges.
            - No ship has been seen off that coast this month, though berths are being sold.
          false_rumours:
            The ferrymen's families never knew.: The children do not. Most of the parents have found the old name under the paint.
          sides:
            neighbours:
              wants: The tide kept from their children, and the truth told in {town}.
              alarm: They take a breath, lift the children onto their shoulders, and wait.
              later: They have moved their beds up onto ledges under the roof.
            nobody:
              alarm: The drowned turn towards any raised voice, and the tide comes two rounds later.
              later: The wet footprints have reached the way out.
            followers:
              wants: To let passengers in, and nobody out.
              alarm: They block the way to {lever-room}, quietly, so as not to upset the passengers.
              later: They have moved the passengers to the door of {heart-room}.
              doings:
                - {doing: "slitting open new luggage", sign: "A knife goes through good leather.", want: "They take barefoot visitors for passengers, and lead them kindly to {lever-room}."}
                - {doing: "sitting in silence round a child's hat", sign: "Somebody says, 'I was told that there would be a boat.'", want: "They have only just understood the plan. Asked directly, they stand aside."}
              errands:
                - {doing: "carrying cake to the passengers", want: "They ask the party to keep its voice down, and to smile."}
                - {doing: "going to make sure that the lamp is still dark", want: "They hold their breath at every corner, and a sudden question makes them gasp."}
              loot: [this week's fares, taken from bags marked WANTED ON THE VOYAGE]
          heart:
            shows: [booked, houses, untold]
            people: {doing: "waiting, with the patience of a good host", sign: "A pleasant voice says, 'Mind the step. Not far now.'", want: "{villain} says that these families have earned it, and offers the party half. In a fight, {villain} asks a question, and stamps on the hatch while an enemy is answering."}
            text: One wet **hand** is held up through a gap in the bars, open.
            notes: ["**Hand:** {keeper}'s father, who is still waiting for her answer. If she says that the ship has come, the drowned follow the rope to sea. If she tells the truth, they ask for their houses and for graves. They will hold back the tide for a day while {town} answers."]
          keeper:
            side: nobody
            shows: [untold, upset, houses]
            foremost: true
            text: "{keeper-look} is trimming a **wick**, although she has no lamp to put it in."
            notes:
              - "**Wick:** \"{keeper-saying}\" {keeper} says that the drowned will reach {town} at dawn. She gives {gift} to anyone who will walk with her to the hatch ({heart-room})."
              - "**Asked what she will say there,** she does not know. With the lamp lit she could lead them out to sea happy, and would go with them. Or she could tell her father that he was cheated, and that she has let him wait for seventy years."
          chief:
            side: neighbours
            shows: [houses, untold]
            people: {doing: "keeping watch over sleeping children", sign: "A small bell tinkles, and everyone breathes in.", want: "{chief} says that their own grandparents heard the hold fill, and kept quiet for the sake of the squid. They will row the boat if asked. They would rather go to {town} as witnesses, and take their share of the blame."}
            text: A small **coffin** made from a fish box stands {nook}.
            props: [{kind: coffin, spot: corner}]
            notes: ["**Coffin:** {chief}'s youngest, who was asleep when the tide first passed. The drowned did not notice her. {chief} says that it will be the same in every house that they enter, whoever is to blame."]
          lever:
            shows: [booked, houses, upset]
            changes: [control, heart]
            foremost: true
            door: A woman is telling a child about the cabins.
            text: Twenty barefoot **passengers** sit holding a rope. They are peeping under their blindfolds at a green **lamp**.
            props: [{kind: bench, spot: corner}, {kind: lantern, spot: corner}]
            notes:
              - "**Passengers:** {heir} speaks for them. Shown that there is no ship, she will come to the hatch ({heart-room}) and give back her house. The drowned then refuse to rise for {villain}. She will not leave her children, so they must come too."
              - "**Lamp:** its glass is {tool} ({control-room}). If it is taken without explanation, they run for the hold, afraid of missing the ship."
          beats:
            - side: neighbours
              shows: [houses]
              people: {doing: "counting footprints as they appear", sign: "'Six hundred and four. Six hundred and five.'", want: "They reckon that the crowd will be in {town} by dawn, and send the party to {chief} ({chief-room})."}
              text: A brass **doorplate** lies {nook}, in a puddle.
              notes: ["**Doorplate:** one of the drowned brought it back from {town}. A ferryman's name is on the front. The back has an older name, which wet fingers have been polishing."]
            - side: nobody
              shows: [booked]
              text: A new **ticket** is floating in the dry air {nook}.
              notes: ["**Ticket:** one of those that {villain} sold (handout). It was printed from the ferrymen's own block, and only the date has been changed."]
              handout:
                title: A Ticket for the Night Boat
                text: ["Admit {heir} and two children. Paid in full.", "Those who are following you cannot cross water. Tell nobody. One bag each, and leave your shoes on the path.", "For your own safety you will be blindfolded. We sail at dawn."]
                signed: "{villain}, agent"
            - side: nobody
              shows: [untold]
              text: Dry **posies** are piled {nook}, the oldest gone to dust.
              notes: ["**Posies:** there are seventy. Once a year {keeper} sets out for the hold to tell her father, and this is as far as she gets. Each has a note, and each note begins, 'Papa, I looked, and'."]
            - shows: [booked]
              people: {doing: "repainting an old signboard with a ship on it", sign: "A brush slaps, and someone coughs up water.", want: "They boast that a second sailing is already full, and fight to protect the takings."}
              text: A bundle of **letters** lies {nook}, ready for the post.
              notes: ["**Letters:** the twenty passengers wrote them this morning. Each says that the crossing was easy, and that the cousins should come. Shown to {heir} ({lever-room}) with next month's date already on them, they convince her."]
          endings:
            The night boat: "If the lamp is lit and the rope rowed over the bar, the drowned sail at last, believing that they were never cheated. {keeper} steps out of the boat to join them. {town} keeps its houses and its secret, and {neighbours} tend the lamp for the squid."
            The truth: "If {keeper} tells her father, and {town} is brought to agree, the drowned are buried under their own names. Forty families lose their homes, which stand full of unseen water. {neighbours} testify, and are shunned. {keeper} lives, and has a grave to visit."
            No answer: "If the drowned are told the truth and {town} refuses them, they come the next night. They enter only the forty houses, and anyone who has been warned can leave."
            Dawn: "If nothing is done, twenty more people go down into the hold. The drowned walk into {town}, and try every door."
    - places:
        - the Dry Road
        - Windgate
        - the Freedom Run
        - Westwind Haven
        - the Gate Under the Sea
        - Homecomers' Stair
      titles:
        - The Road Under the Sea
        - A Fair Wind Home
        - Hold Back the Water
        - The West Wind's Promise
        - Three Hundred Coming Home
        - Raise the Sail
        - The Last Run
        - Dry Shod
      tone: heroic
      built: Smugglers once cut the West Wind out of a tyrant's nets, and built {place} where, in thanks, it holds open a road beneath the sea.
      fell: They ran captives home from the galley isles for forty years, until most were caught. None told. One last escape is set for the full moon.
      scheme: to take the road under the sea and sell it, with everyone on it, to the galley masters
      doom: Three hundred captives will start home to {town} at the full moon, and the sea will close on them halfway.
      approach: A line of smooth water runs from this headland to the horizon, straight as a street, and it is narrowing. Hundreds of broken fetters hang chiming in a thorn tree. Under its roots, sandy steps lead down.
      true_rumours:
        - People who were taken by the galleys have walked into town years later, with dry feet.
        - Forty smugglers were offered their lives for the secret, one after another.
        - The washing on that headland always blows towards the same hole.
      false_rumours:
        The wind is a prisoner there.: It stayed for forty years of its own free will.
        The runners charged a fortune.: The fare was to help the next one.
        Nobody is left alive on the galley isles.: They have been filing one link a night since spring.
      sanctum:
        name: The Sea Gate
        size: large
        use: hall
        text: Beyond an **arch** of whale ribs, a sandy road runs away between walls of standing ocean. The **roof** here is water too, and sags between four masts.
        props: [{kind: pillar, count: 4, spot: rows}, {kind: circle, spot: middle}]
        details:
          - A whale is singing, directly overhead.
          - Ripples of sunlight slide across the sand.
          - The air is cold, and very clean.
        notes:
          - "**Arch:** the wind follows whoever first walks out under the sagging sea ({resist}), whistling, and the road opens to the isles. Pearls worth {worth} lie along it."
          - "**Roof:** an arrow or a spear thrust into any bulge drops it on whoever is below: {maim}, and knocked flat ({dodge} avoids). Another forms each round."
      workings:
        builders: the Runners
        heart: the Sea Gate
        flow: the West Wind
        control: the great sail
        tool: the halyard block
        hazard: the falling sea
        upset: struck the great sail
        remedy: hoist the great sail
        trouble: With no sail to turn it underground, the wind cannot hold up the water, and the road and its halls are slowly closing.
        symptom: A west wind goes round and round the town, rattling every door as if asking for help.
        loss: the sea bed where they gathered oysters on foot is under water again
        gain: captives are easily retaken on a road too narrow to run on
        work: chart the places where the road can be ambushed
        lure: the shoals that hang within reach in a wall of water
        cure: "Hoist the great sail ({control-room}) to bring the wind below, then walk out through the Sea Gate ahead of it ({heart-room}), and lead it down the road."
        cured: the sail draws and the road stands open
        locals: oyster gatherers
        zones: [The Landward Halls, The Wind's Way, Under the Sea]
        keeper:
          names: [Davy Halyard, Captain Ewan Brack, Tomas Lark, Old Whistler]
          pronoun: he
          title: the last of the Runners
          look: a weathered man with shackle scars on both wrists
          saying: I told them that I would leave the door open. They are trusting to that.
          gift: {name: the Runner's Whistle, power: "once a day the West Wind answers it, to carry one person across a gap, hurl one foe back, or take a few words to anyone living"}
        control_room:
          name: The Sail Cavern
          door: A gale is blowing past outside, and cannot get in.
          use: hall
          text: A mast rises from a sea pool into open sky. Its vast patched **sail** lies across a boat and half the floor. The **masthead** is bare of tackle.
          props: [{kind: water, spot: middle, size: [2, 2]}, {kind: boat, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Sail:** sewn from the shirts of everyone who came home. Hoisted, it turns the wind below, and the sea stops falling ({lesson-room}). The gale then blows inwards: arrows fly only that way, and retreat is at {slow}. The galleys can see it, too, and will come within the week."
            - "**Masthead:** the halyard block is in {tool-room}. Without it, someone must go up ({climb}) and jump with the rope, as a counterweight. The wind tries to catch them, and they take only {hurt}."
        lesson:
          name: The First Window
          door: A slow creak of water, and then a crash like a dropped bath.
          text: Part of the **roof** is open sea, with fish in it. It bulges like a drop on a tap. A silk **pennant** hangs limp beneath.
          props: [{kind: water, spot: middle}, {kind: pillar, spot: wall}]
          notes:
            - "**Roof:** the fish dart away from a bulge just before it falls, for {hurt}. A prod brings it down early, and that spot is then safe for a minute. All the sea roofs behave so."
            - "**Pennant:** a breath of the wind is still caught in here. It comes to anyone who whistles, and holds up the water over that one head for as long as the tune lasts."
        crossing:
          name: The Narrows
          door: Water thunders down, stops, and gathers itself.
          size: large
          text: The way runs between two leaning **cliffs** of green water, which meet and burst overhead. An iron **lifeline** is stapled along the sand.
          props: [{kind: water, count: 2, spot: rows, size: [2, 1]}, {kind: chains, spot: middle}]
          notes:
            - "**Cliffs:** whoever is caught takes {maim} ({dodge} halves). Those who keep under the fish get through. So does a party that goes close together round one whistler, who must pass {resist} to keep the tune as the sea comes down."
            - "**Lifeline:** forged from fetters. Anyone holding it cannot be swept away, and can catch a friend who is. Without it, the fallen wash up at the sail ({control-room})."
        keeper_room:
          name: The Watch Room
          door: Soup, kept warm.
          use: barracks
          nook: under the chart
          text: Forty hammocks are lashed up, and one is slung. A **chart** of the sea bed covers the {wall} wall.
          props: [{kind: mural, spot: wall}, {kind: bedroll, spot: corner}]
          notes:
            - "**Chart:** eleven miles, with every resting place. {keeper} has marked the full moon, and three hundred names. The weakest will need carrying from the ninth mile, and he has been wondering how to do that alone."
        last_fight:
          - "**If the sail is hoisted** ({control-room}), the roof is firm, and the wind comes in at the party's back. Once a round, anyone who whistles may have it throw a foe into the wall of the sea, to be {held} ({force} resists)."
        rooms:
          - name: The Oyster Stair
            door: Waves, much nearer than they should be.
            zone: 1
            size: large
            use: storage
            nook: at the head of the slope
            text: Empty **barrows** stand at the top of a slope that now runs down into water. Each has a small mast.
            props: [{kind: cart, count: 2, spot: rows}, {kind: water, spot: wall}]
            notes: ["**Barrows:** the wind used to push them home. With the sail up ({control-room}), one carries three people inwards faster than a horse, and deals {maim} to whatever it meets ({dodge} avoids)."]
          - name: The Striking-Off Room
            door: An anvil rings faintly in the draught.
            zone: 1
            use: workshop
            nook: beside the anvil
            text: An anvil stands beside a padded stool. The **hammer** on it has been worn to half its size.
            props: [{kind: anvil, spot: middle}, {kind: chair, spot: middle}]
            relic: {name: the Welcome, power: "one tap of this hammer opens any fetter, collar or cage, and once a day it breaks a spell that binds someone's will", where: "**Hammer**, with a note: TAKE ME TO WHERE I AM NEEDED"}
          - name: The Homecoming Hall
            door: Clean straw and new bread.
            zone: 1
            behind: The Striking-Off Room
            size: large
            use: dining
            nook: at the end of the tables
            text: Three hundred **places** are laid, each with a blanket and a pair of shoes. Many have notes tucked in them.
            props: [{kind: table, count: 2, spot: rows}]
            notes: ["**Places:** families in {town} have been leaving them secretly, each believing itself the only one that knows. Told of each other, they will send thirty strong people to haul on any rope."]
          - name: The Tyrant's Net
            door: The air flinches.
            zone: 2
            use: treasure
            nook: beneath the net
            text: A **net** of black wire hangs in the roof, with a ragged hole in it. No draught goes near.
            props: [{kind: web, spot: middle}]
            notes: ["**Net:** the first Runner cut that hole with a fish knife, and lost the hand. It still holds anything, even water: thrown over a foe, it leaves them {held}. Its gold weights are worth {worth}. The wind will not help whoever carries it."]
          - name: The Whistling School
            door: Five notes, played by nobody.
            zone: 2
            use: training
            nook: below the pipes
            text: A row of bone **pipes** is set in the {wall} wall, each with a picture under it.
            props: [{kind: machine, spot: wall}, {kind: bench, spot: middle}]
            notes: ["**Pipes:** they teach the calls for COME, LIFT, HUSH and THANK YOU. The last is the most worn. Those who learn them need no roll to keep a tune under the falling sea."]
          - name: The Hall of the Forty
            door: A soft, steady sighing.
            zone: 2
            size: large
            use: shrine
            nook: between the oars
            text: Forty **oars** stand upright, each carved with a name. Fresh petals have been blown into a heap before every one.
            props: [{kind: pillar, count: 4, spot: rows}]
            notes: ["**Oars:** the Runners who would not tell. The wind brings the petals. Anyone who takes an oar and promises to finish the run can prod the sea roof from a safe distance, and is never knocked down while holding it."]
          - name: The Whale's Window
            door: A note so low that it is felt in the ribs.
            zone: 3
            use: hall
            nook: beside the wall of water
            text: One whole wall is standing sea. A scarred old **whale** hangs there, with her back pressed against the sagging roof.
            props: [{kind: water, spot: wall, size: [2, 1]}]
            notes: ["**Whale:** she has held this room up since the wind failed, and is tiring. A galley's harpoon is in her side, within a swimmer's reach ({force}). Freed of it, she follows overhead, and once drops the sea exactly where she is asked."]
          - name: The Outfitting Room
            door: Oilskin and tallow.
            zone: 3
            use: storage
            nook: behind the litters
            text: Litters and water bottles are racked ready for a long march. A **lantern** full of swimming sparks hangs over them.
            props: [{kind: rack, count: 2, spot: wall}]
            relic: {name: the Hindmost Lantern, power: "it burns under water, and while its bearer goes last, nobody ahead can fall behind, tire or be lost", where: "**Lantern**, hung inside a bulge of the sea ({dodge}, or {hurt})"}
        glimpses:
          - name: The First Step
            size: tiny
            text: One **flagstone** has been worn into a hollow, though it lies out of the way.
            notes: ["**Flagstone:** it is the first that is under home soil. People kneel here."]
          - name: The Message
            size: tiny
            text: A **bottle** has pushed halfway out of a seam of sea water in the wall.
            notes: ["**Bottle:** \"All chains cut. Nine children now. We start at the full moon, whatever happens.\""]
          - name: The Wind's Corner
            size: tiny
            text: Paper **windmills** are stuck in every crack. One is just turning.
            notes: ["**Windmills:** presents from rescued children. Carried, one spins faster the nearer it is to the sail ({control-room})."]
        passages:
          - Ribbons are tied all along the wall to show the wind. They hang straight down.
          - The rock gives way overhead to green water, and a shoal turns like one thing.
          - The walls have been fluted and polished by forty years of gale.
          - A small breeze tugs at a sleeve, lets go, and tugs again.
          - NEARLY THERE is painted on the wall, to be read by people coming the other way.
          - A cod lies gasping in a new puddle.
          - Bare footprints are set in the clay, hundreds of them, all leading out.
          - A thread of sea is coming through the roof, as thick as a finger.
        strays:
          - {doing: "snatching fish as they drop from the roof", sign: "A slap, and a snap.", want: "The feeding always stops just before the sea falls. Anyone who keeps clear of the catch is left alone."}
          - {doing: "bristling at a breeze that will not go away", sign: "A growl turns round and round.", want: "The breeze is trying to help. A whistle sends it into the eyes, and buys one round."}
          - {doing: "retreating from the water, half drowned", sign: "Something heavy shakes itself.", want: "Dry ground is all that matters. Stepping aside ends it."}
        labours:
          - {doing: "laying out three hundred sets of fetters", sign: "Iron clinks down, a pace apart.", want: "Anyone who holds out their wrists is chained, loosely, and taken to {heart-room}."}
          - {doing: "walling up the wind's way with stones", sign: "A thin whistle gets thinner.", want: "A gap in the wall is mended before any enemy is dealt with."}
        victims: [a Runner who went back for a straggler, an oyster gatherer caught by the water, a galley master's spy]
        chests:
          - A Runner's **chest** is marked FOR MY SISTER, IF I AM TAKEN.
          - A galley's pay **chest** still has an oar lashed to it for carrying.
          - A **chest** is lettered FOR A NEW START. TAKE WHAT YOU NEED.
          - A **chest** from the sea bed is crusted with oysters, and was never claimed.
          - An oyster gatherer's **chest** is packed for flight, and has been unpacked and packed again.
          - A **chest** is lettered SHIRTS, FOR THE SAIL, and is nearly empty.
        traps: [The Runners set it on the night that they were hunted here., It was built to give the last in the line one more minute.]
        suits: [too-many-graves, between-the-lines, the-forced-hand, the-nest-in-the-works, the-knocking]
        plot:
          kind: escape
          villain: schemer
          tool_in: chief
          situation: "{place} hides a road that runs under the sea to the galley isles. The West Wind holds back the water, out of gratitude, and a great sail steers the wind down into the tunnels. Three hundred captives will start home at moonrise tomorrow. But the sail is down, and the road is closing. {villain}, {a-villain}, has sold the captives back to their masters in advance, and waits at the gate with {band} to take them as they crawl out."
          heading: Why the sail is down
          events:
            - id: upset
              text: "{villain} warned {neighbours} that galleys were searching the coast, and would burn whatever village lay under the sail. It was true. So {chief} struck the sail ({control-room})."
              told: "The old patched sail on the headland came down on the day that the galleys were sighted."
            - id: coming
              text: "{chief} did not know that an escape was planned, because {keeper} had told only the captives' families. The three hundred will start at the full moon tomorrow, and cannot be warned."
              told: "The old Runner has been buying shoes, in every size, and will not say who for."
            - id: netted
              text: "The wind came looking for a way in, and {villain} caught it in a piece of the tyrant's old net ({lever-room}). {villain} means to have it dragged down the road, where it will open a gap just wide enough for single file."
              told: "The west wind has been very feeble lately, and it sounds as if it is crying."
          hook: "{symptom} An old smuggler has sent word from {place}: three hundred captives start home tomorrow night, and their road is closing."
          who:
            - "**{villain}** ({heart-room}) is paid by the head, and expects to lose a third of them to the sea."
            - "**{keeper}** ({keeper-room}), {keeper-title}, wants the road kept open for every captive still to come."
            - "**{chief}** ({chief-room}) leads {neighbours}, and has sixty people living under that sail. Neither {chief} nor {keeper} fights."
          true_rumours:
            - Five galleys are working along the coast, and looking at every headland.
            - There are two thousand more captives on the further isles.
          false_rumours:
            The oyster gatherers have sold the secret.: They were frightened for their children, and have told nobody anything.
          sides:
            neighbours:
              wants: Their village unburnt. They gave up their own oyster beds to hide it.
              alarm: They douse every light, and send a child to look for galleys.
              later: They have heard about the three hundred, and are sitting by the halyard, waiting to be asked.
            nobody:
              alarm: A loud noise brings down the nearest bulge of sea, for {hurt} ({dodge} avoids).
              later: The water is knee deep, and everyone moves at {slow}.
            followers:
              wants: To keep the wind in its net, and the gate in their hands until moonrise.
              alarm: They fall back on the net ({lever-room}), where the roof is safe.
              later: They have dragged the net to the door of {heart-room}.
              doings:
                - {doing: "sorting fetters by size, and going quiet at the smallest", sign: "Iron clinks, and then does not.", want: "Nobody told them about the children. With {talk}, they leave."}
                - {doing: "trying to whistle, with dry mouths", sign: "A thin hiss, and a crash of water.", want: "No breeze will come to them. They surrender to anyone who can keep the sea off their heads."}
              errands:
                - {doing: "chasing a stray breeze with a sack", want: "The breeze hides behind the party, and is a friend for life if it is not given up."}
                - {doing: "going to tell {chief} that the galleys are nearer", want: "They tell the party too, and are surprised if it makes no difference."}
              loot: [the galley masters' deposit, taken from the fund for homecomers]
          heart:
            shows: [coming, netted, upset]
            people: {doing: "watching the road, and listening for feet", sign: "A voice counts to three hundred, and starts again.", want: "{villain} offers to let the children go, and to keep the galleys from the village. In a fight, {villain} stays under the arch, and brings the roof down on anyone in the open."}
            text: A narrow **pen** of stakes has been built at the arch.
            props: [{kind: cage, spot: corner}]
            notes: ["**Pen:** it takes captives one at a time, and gives {cover}. A bill of sale is nailed to it. {villain} has not yet told the galley masters where the road comes out, so the secret is still whole."]
          keeper:
            side: nobody
            shows: [coming, netted]
            foremost: true
            text: "{keeper-look} is strapping on a **harness** made for carrying two people at once."
            notes:
              - "**Harness:** {keeper} means to go down the road tomorrow, open or not. \"{keeper-saying}\" He heard the wind being netted ({lever-room}), and gives {gift} to anyone who will help."
              - "**Asked about the galleys,** he admits that they will see the sail. He would raise {town} and fight them, since two thousand more captives need the road. He has not asked {neighbours}, and knows that he should have."
          chief:
            side: neighbours
            shows: [upset, coming]
            people: {doing: "covering a long spar with seaweed, to hide it", sign: "Someone whispers, 'Any sails?' Someone answers, 'Not yet.'", want: "{chief} admits to striking the sail, and is stricken to hear of the three hundred. They will hoist it themselves if the party promises either to defend their village or to find them another."}
            text: A **cradle** rocks {nook}, with something heavy wrapped up beside the baby.
            props: [{kind: bed, spot: corner}]
            notes: ["**Cradle:** the bundle is {tool}, which {chief} keeps there as a reminder of why. {chief}'s own father came home by the road, and his shirt is part of the sail."]
          lever:
            shows: [netted, upset]
            changes: [heart, control]
            people: {doing: "hanging on to ropes, with their feet off the floor", sign: "A gale howls in a very small space.", want: "If two of them let go to fight, the rest are dragged round the room."}
            text: A **ball** of black wire as big as a haystack strains at its ropes {nook}, howling.
            props: [{kind: web, spot: corner}]
            notes:
              - "**Ball:** the West Wind. Cut free ({force}, and {hurt} from the wire), it blows {villain} flat once in {heart-room}, then goes out to wait for the sail."
              - "**Left in the net,** it can be dragged down the road by four people. That brings all three hundred home with no sail showing, if nobody stops them at the gate. The wind will never forgive it."
          beats:
            - side: neighbours
              shows: [upset]
              people: {doing: "taking turns at a spyhole", sign: "'Five of them. Still five.'", want: "They beg the party to show no light, and take it to {chief} ({chief-room})."}
              text: A charred **signpost** lies {nook}, with a note tied to it.
              notes: ["**Signpost:** all that is left of a village down the coast, which the galleys burnt on suspicion. {villain} brought it as proof. The note says, 'They are looking for a patched sail.'"]
            - side: nobody
              shows: [coming]
              text: A **cork** float has come through the wet wall {nook}, with a rag tied round it.
              notes: ["**Cork:** the rag is a message from the isles (handout). The current runs only one way, so no answer can be sent."]
              handout:
                title: A Message on a Rag
                text: ["We start at the full moon, at moonrise. We must, for they will find the cut chains next morning.", "We have told the people on the further isles about the road. They cannot come this year. We said that you would keep it open.", "Some of us have forgotten what grass is like."]
                signed: Three hundred and nine
            - side: nobody
              shows: [netted]
              text: A little **eddy** of sand keeps drawing the same picture on the floor {nook}.
              notes: ["**Eddy:** a breeze that escaped. It draws a round cage, and then an arrow towards {lever-room}. Asked whether the wind is tired after all these years, it hesitates, and writes YES."]
            - shows: [netted, coming]
              people: {doing: "bandaging hands that have been cut by wire", sign: "Someone swears through a mouthful of rag.", want: "They can hardly hold weapons, and trade what they know for a salve."}
              text: A wheeled **sledge** stands {nook}, with traces for four.
              props: [{kind: cart, spot: corner}]
              notes: ["**Sledge:** built for dragging the netted wind to meet the captives. It would also carry a dozen of the weakest. A sum on its side allows for one in three to be drowned."]
          endings:
            The sail stays up: "If the wind is freed and the sail hoisted, the three hundred come home dry. Five galleys arrive within the week, and {town} must fight for the headland. If it wins, {neighbours} have their oysters, and {keeper} starts planning for the two thousand."
            One night only: "If the sail flies for one night and is then burnt, everyone gets home. The galleys burn an empty village, and {neighbours} start again in {town}. The wind is thanked and goes free. {keeper} must find the two thousand another way."
            In the net: "If the wind is dragged down the road, the three hundred come home and the galleys see nothing. The village is safe. The wind leaves for ever, the road closes, and {keeper} never whistles again."
            Moonrise: "If nobody acts, the sea closes on a hundred of them. {villain} puts the rest back in irons, within sight of home."

smugglers-den-rooms:
  title: Smugglers' Den rooms
  origin: original
  rows:
    - name: Listening Post
      size: tiny
      use: other
      text: A one-legged **stool** leans on the {wall} wall, under a brass ear trumpet that sprouts from the rock.
      props: [{kind: chair, spot: wall}]
      details:
        - The trumpet sighs with far-off surf.
        - A sheep coughs, startlingly close, from the clifftop.
        - A thin draught smells of gorse.
      notes:
        - "**Stool:** made to topple any sentry who dozed. Whoever stays upright ({balance}) reaches the trumpet and hears which neighbouring rooms are occupied."
    - name: The Long Drop
      size: tiny
      use: lavatory
      text: A ship's **privy**, carved with dolphins, has been fitted whole against the {wall} wall. A tarred cord hangs down it.
      props: [{kind: latrine, spot: wall}]
      details:
        - It gargles with every wave.
        - A salt wind blows straight upwards.
        - The seat is worn as smooth as soap.
      notes:
        - "**Privy:** the one place no officer searched. The cord brings up a sealed bladder of lace worth {worth}, best sold without its history."
    - name: Hanged Man's Cupboard
      size: tiny
      use: storage
      text: A **dummy** in a shroud and sea boots slouches in one corner, a speaking tube running up its back.
      props: [{kind: dummy, spot: corner}]
      details:
        - It smells of flour and old fish.
        - Small chains tinkle under the cloth.
        - Straw sifts from one sleeve.
      notes:
        - "**Dummy:** the coast's famous ghost, used to keep folk indoors on landing nights. Worked from hiding, it gives onlookers {bane} ({resist} resists). It convinces only once."
    - name: Saint of Low Tides
      size: tiny
      use: shrine
      text: In a niche in the {wall} wall stands a driftwood **saint**, one hand over her eyes, the other out behind her.
      props: [{kind: niche, spot: wall}]
      details:
        - The wood reeks of poured rum.
        - Strings of cockles click together.
        - Her palm is slick with handling.
      notes:
        - "**Saint:** a coin slipped into the hand without looking earns {boon}. Anyone who watches it vanish gets {bane} instead, as a witness."
    - name: The Sobering Hole
      size: tiny
      use: cell
      text: A **grating** fills the middle of the floor. The apologies scratched around it grow steadily more legible.
      props: [{kind: grate, spot: middle}]
      details:
        - Cold spray spits up between the bars.
        - It smells of weed and regret.
        - Something below gulps at intervals.
      notes:
        - "**Grating:** a gurgle warns of the blowhole beneath. Next round it knocks flat anyone standing here ({dodge} avoids), and washes away any drink, drug or drowsiness."
    - name: Purser's Nook
      size: tiny
      use: treasure
      text: One **cask** stands in a corner, stencilled SPOILED HERRING on every side, including the lid.
      props: [{kind: barrel, spot: corner}]
      details:
        - The stench is oddly even, as if painted on.
        - The hoops are freshly greased.
        - Not one fly buzzes here.
      notes:
        - "**Cask:** the top foot is exactly as described. Anyone who digs on ({endure}, or {bane}) finds the purser's retirement: {worth} in an oilskin sock."
    - name: Letting-Down Room
      size: small
      use: laboratory
      text: Two copper **vats** stand against the {wall} wall. On a table, numbered glass **beads** lie beside a pan of burnt sugar.
      props: [{kind: vat, count: 2, spot: wall}, {kind: table, spot: middle}]
      details:
        - The fumes sting the eyes.
        - Every surface is tacky with caramel.
        - A tap ticks into a tin cup.
      notes:
        - "**Vats:** raw spirit, waiting to be watered and called old. Tipped ({force}) and set alight, one burns a 10 ft square for three rounds: {hurt} each round."
        - "**Beads:** each floats at a different strength of liquor. The last is scratched with a skull, and sinks only in poison."
    - name: Captain's Cabin
      size: small
      use: bedroom
      text: A whole stern cabin has been rebuilt here, with a hanging **cot** by the {wall} wall and a screwed-down **desk**.
      props: [{kind: bed, spot: wall}, {kind: desk, spot: wall}]
      details:
        - The ropes creak like a ship at anchor.
        - Pipe smoke has soaked into the panels.
        - The planks slope, on purpose.
      notes:
        - "**Cot:** a clockwork arm rocks it, for a captain who could not sleep ashore. An hour in it restores {heal}, once each; those who fail {endure} are only seasick."
        - "**Desk:** the log records thirty years of fishing without one fish. A false drawer ({search}) holds the real log, which is mostly about being seasick."
    - name: Tubmen's Berths
      size: small
      use: barracks
      text: Two **hammocks** lie cut down by the {wall} wall. Leather **harnesses** spill from a crate, each shaped to carry two kegs.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: crate, spot: corner}]
      details:
        - Liniment hangs in the air.
        - The canvas is stiff with salt.
        - Empty hooks squeak overhead.
      notes:
        - "**Hammocks:** thrown over a foe, one leaves it {held} ({dodge} avoids). Somebody has embroidered MOTHER on the larger."
        - "**Harnesses:** one tug on the toggle drops the load. With one, a wounded friend can be carried at full speed, both hands free."
    - name: Smokeless Galley
      size: small
      use: kitchen
      text: A cold **stove** against the {wall} wall sends its flue off sideways. A **stewpot** hangs in gimbals, though the floor never rolls.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
      details:
        - Onions have soaked into the very rock.
        - Faint gossip drifts from the flue.
        - Ship's biscuit knocks about in a tin.
      notes:
        - "**Stove:** the flue joins a cottage chimney, to hide the smoke. A widow answers any knocking, and lowers one hot pie on a string, asking no questions."
        - "**Stewpot:** swung hard, it slops cold grease across 10 ft of floor. Anyone crossing falls ({balance} to stay up)."
    - name: The Crooked Cooperage
      size: small
      use: workshop
      text: Three half-built **casks** stand open, showing more compartments than a beehive. **Hoops** hang over a workbench on the {wall} wall.
      props: [{kind: workbench, spot: wall}, {kind: barrel, count: 3, spot: scattered}]
      details:
        - Oak shavings lie ankle deep.
        - The air smells of charred staves.
        - A loose hoop rings faintly at each step.
      notes:
        - "**Casks:** each pours vinegar from the bung, whatever else it holds. The biggest hides one person, with air holes and a small shelf for a book."
        - "**Hoops:** bowled along the floor, one clatters on for 60 ft, sounding very like someone fleeing in armour."
    - name: Paper Room
      size: small
      use: library
      text: Blank **permits** from a dozen ports fill shelves on the {wall} wall. On the desk, a row of carved **turnips** has shrivelled.
      props: [{kind: shelves, spot: wall}, {kind: desk, spot: wall}]
      details:
        - It smells of oak gall and wax.
        - A sneeze here would cause an avalanche.
        - Damp paper ticks as it curls.
      notes:
        - "**Permits:** filled in with care ({decipher}), one makes its bearer an Inspector of Cellars. Anything that respects paperwork will hesitate for a round."
        - "**Turnips:** each is a royal seal, edible in a raid. Among them ({search}) sits the stolen original, in agate, worth {worth}."
    - name: Pepper Store
      size: small
      use: storage
      text: Four fat **sacks** slump along the {wall} wall, labelled GRAVEL in a flowing foreign hand.
      props: [{kind: sacks, count: 4, spot: wall}]
      details:
        - The air prickles high in the nose.
        - A split seam hisses softly.
        - It smells like a rich man's dinner.
      notes:
        - "**Sacks:** ground pepper, too stale to sell. Slashed, one fills 10 ft with dust: all inside lose their next action to sneezing ({endure} resists), and {noise}."
    - name: Lace Loft
      size: small
      use: workshop
      text: Three tailor's **dummies** stand about, wound from neck to knee in lace until they look like prosperous aldermen.
      props: [{kind: dummy, count: 3, spot: scattered}]
      details:
        - Camphor catches in the throat.
        - Whalebone stays creak in the damp.
        - Loose threads cling like cobweb.
      notes:
        - "**Dummies:** runners went ashore this stout and came home thin. Most has rotted, but ten minutes' unwinding saves a length worth {worth}."
    - name: Pony Stalls
      size: small
      use: menagerie
      text: A **trough** runs along the {wall} wall beneath pegs of little felt **overshoes**. A sack of oats has sprouted in the corner.
      props: [{kind: trough, spot: wall}, {kind: sacks, spot: corner}]
      details:
        - The sweet smell of horse lingers.
        - Old straw deadens every step.
        - The rail is slippery with soap.
      notes:
        - "**Trough:** names are carved above it: Nobody, Nothing and Not Mine. The grooms could swear on oath what they had been riding."
        - "**Overshoes:** four pairs still hold together, and tie over boots. They are silent on stone, but the wearer falls on running ({balance} avoids)."
    - name: Parrot Bond
      size: small
      use: menagerie
      text: Three empty **cages** hang along the {wall} wall, above a slate headed WORDS THEY MUST UNLEARN BEFORE SALE.
      props: [{kind: cage, count: 3, spot: wall}]
      details:
        - Seed husks crunch like frost.
        - A tiny swing is still squeaking.
        - Feather dust tickles the throat.
      notes:
        - "**Cages:** one hides a clockwork bird that has learned all the wrong things. Moved without stilling its spring ({tinker}), it screams \"Run, it's the Revenue!\"; {noise}."
    - name: Informer's Chair
      size: small
      use: torture
      text: A stout **chair** is bolted down beside a floor **grating**. Notches climb its back, each marked with a phase of the moon.
      props: [{kind: chair, spot: middle}, {kind: grate, spot: middle}]
      details:
        - Barnacles roughen the legs.
        - Water mutters a long way down.
        - The straps smell of low tide.
      notes:
        - "**Chair:** the tide asked the questions here. The bolts have rusted, and anyone strapped in can walk off with it ({force})."
        - "**Grating:** kicking out its wedge releases a knee-high surge. For three rounds everyone in the room moves at {slow}."
    - name: Guest's Lodging
      size: small
      use: cell
      text: A feather **bed** stands against the {wall} wall, and someone has thoughtfully lined the ankle **chain** with velvet.
      props: [{kind: bed, spot: wall}, {kind: chains, spot: wall}]
      details:
        - Lavender struggles against the damp.
        - The mattress sighs now and then.
        - This is the only place that smells of soap.
      notes:
        - "**Bed:** a hostage's diary lies under the bolster. By spring she was correcting her captors' sums; by autumn she was drawing a share."
        - "**Chain:** it reaches 15 ft and snaps shut with a kick. The wearer is tethered until freed ({pick} or {force})."
    - name: Alibi School
      size: small
      use: training
      text: Two benches face a **lectern** at the {wall} wall. A board behind it reads I WAS AT MY SISTER'S.
      props: [{kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
      details:
        - Chalk dust dries the tongue.
        - The room gives back every mumble clearly.
        - The seats are polished by fidgeting.
      notes:
        - "**Lectern:** the primer holds forty innocent reasons for being in a cellar. After ten minutes' study, the reader's next lie to a sentry is believed for a full minute."
    - name: Oar Loft
      size: small
      use: storage
      text: "**Oars** bandaged in sheepskin fill a rack on the {wall} wall. A keg of **tar** has been left open in the corner."
      props: [{kind: rack, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - The air is thick with wool grease.
        - Every sound falls dead here.
        - The planks suck at boot soles.
      notes:
        - "**Oars:** twelve feet long and quite silent. Two people charging with one between them push a line of foes back 10 ft ({force})."
        - "**Tar:** soft under its skin. Poured out, it covers one square, and the first creature to step there is {held} ({dodge} avoids)."
    - name: Chart Room
      size: small
      use: library
      text: A **chart** of the coast covers the {wall} wall, stuck with pins. The table bears a tray of sand and toy **boats**.
      props: [{kind: table, spot: middle}, {kind: mural, spot: wall}]
      details:
        - A barometer ticks down a notch.
        - Sand trickles from a cracked corner.
        - Paper labels flutter in the draught.
      notes:
        - "**Chart:** drawn to be captured: every safe channel is a reef. Read in a mirror ({decipher}), it shows the true ones, which any boatman would trade a favour for."
        - "**Boats:** they creep about by themselves, copying the real ones offshore. Lifting one out is unkind, and brings {bane}."
    - name: Tobacco Press
      size: small
      use: workshop
      text: A screw **press** stands against the {wall} wall, between two sacks of what appears to be ship's **cable**.
      props: [{kind: machine, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      details:
        - The air is sweet as raisins.
        - Leaf dust makes the tongue tingle.
        - The screw groans as it settles.
      notes:
        - "**Press:** knock out the pawl and its bar whirls round once, dealing {hurt} to everyone within 5 ft ({dodge} avoids)."
        - "**Cable:** tobacco, twisted and tarred to pass as rope. It parts under any weight. A burning coil gives {conceal} across 10 ft for a minute."
    - name: Tea Garden
      size: small
      use: arboretum
      text: Two **troughs** of dead sloe bushes line the {wall} wall. Their leaves lie in trays labelled FINEST IMPERIAL TEA.
      props: [{kind: trough, count: 2, spot: wall}]
      details:
        - It smells of hedge, with a hint of sheep.
        - Dry twigs snag at sleeves.
        - Crisp leaves skitter along the floor.
      notes:
        - "**Troughs:** one real tea plant survives among the frauds ({nature}), kept for the staff. Its leaves make three cups, each restoring {heal}."
    - name: Pledge Room
      size: small
      use: treasure
      text: "**Shelves** along the {wall} wall hold ticketed belongings: a wooden leg, a christening mug, half a fiddle."
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - Mildew and brass polish mingle.
        - A fiddle string twangs in the damp.
        - The tickets are soft as cloth.
      notes:
        - "**Shelves:** each recruit left what they could not bear to lose. The leg is hollow ({search}) and holds {worth}; its ticket reads \"Will hop back for it.\""
    - name: The Dry Grave
      size: small
      use: sepulchre
      text: Two sawn-off dinghies, lidded to make **coffins**, rest on trestles by the {wall} wall, well clear of the floor.
      props: [{kind: coffin, count: 2, spot: wall}]
      details:
        - The air is wonderfully dry.
        - Pitch and bay leaves scent the room.
        - A drip has been carefully led away in a gutter.
      notes:
        - "**Coffins:** two brothers, who asked never to be wet again. Their oilskins shed any liquid, even acid, once. A thief's boots squelch for a week."
    - name: The Blind Bar
      size: small
      use: dining
      text: A plank **counter** runs along the {wall} wall, screened so that only hands could meet. Two **kegs** sit in one corner.
      props: [{kind: table, spot: wall}, {kind: barrel, count: 2, spot: corner}]
      details:
        - Sour beer has varnished the floor.
        - A pewter mug swings on its hook.
        - Whispers carry here, and ordinary speech does not.
      notes:
        - "**Counter:** nobody here could swear to a face. The screen gives {cover}, and its slot is just wide enough for a crossbow."
        - "**Kegs:** one is marked FRIENDS and one GOOD FRIENDS. The first restores {heal}, once each. The second brings ten minutes' sleep ({endure} resists)."
    - name: Wardrobe of Widows
      size: small
      use: storage
      text: Veils, cassocks and one cow costume crowd a **rack**. A tall **mirror** leans on the {wall} wall.
      props: [{kind: mirror, spot: wall}, {kind: rack, spot: wall}]
      details:
        - Greasepaint and mothballs thicken the air.
        - A cowbell clonks softly.
        - Loose wig hair drifts against the skin.
      notes:
        - "**Rack:** disguises for six, good at 30 ft. The cow takes two people and has pockets for eighteen bottles."
        - "**Mirror:** it shows the viewer as a constable would describe them, with hidden weapons and stolen goods plainly visible."
    - name: Sinking Store
      size: small
      use: storage
      text: Three weedy **tubs** lie roped to stones. From the {wall} wall hangs a many-hooked **grapnel** on a chain.
      props: [{kind: barrel, count: 3, spot: scattered}, {kind: chains, spot: wall}]
      details:
        - Dried bladderwrack pops underfoot.
        - It stinks like a harbour in August.
        - The ropes are still clammy.
      notes:
        - "**Tubs:** sunk offshore to await a quiet night, and fetched up years late. Two hold seawater. The third ({search}) has aged superbly and is worth {worth}."
        - "**Grapnel:** made for dragging the seabed. Cast up to 20 ft, it hauls a foe off its feet ({dodge} avoids)."
    - name: Sawbones' Room
      size: small
      use: laboratory
      text: A scrubbed **table** has a leather strap at each corner. On the {wall} wall, a shelf of **bottles** carries hopeful labels.
      props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
      details:
        - Vinegar cuts through the damp.
        - Sand has been spread underfoot.
        - A saw chimes against its nail.
      notes:
        - "**Table:** underneath, a tin holds every arrowhead the surgeon drew, tagged by patient. One name appears fourteen times, always followed by \"from behind\"."
        - "**Bottles:** whatever the label, all are rum, except the one marked RUM. That is medicine: two doses, each restoring {heal}."
    - name: Sculptor's Fraud
      size: small
      use: workshop
      text: Three plaster **bishops** stand along the {wall} wall with the same mild face. Their **mould** lies open on a crate.
      props: [{kind: statue, count: 3, spot: wall}, {kind: crate, spot: corner}]
      details:
        - Plaster dust coats the lips.
        - One of them sloshes faintly.
        - There is an unclerical whiff of juniper.
      notes:
        - "**Bishops:** holy images paid no duty. Two are full of gin; the third rattles with garnets worth {worth}. Smashing one is loud: {noise}."
        - "**Mould:** person-sized, hinged, and latched from outside. Anyone shoved in is {held} ({dodge} avoids) and emerges looking faintly devout."
    - name: Hoist Head
      size: small
      use: other
      text: A **winch** holds a cargo net of ballast stones tight against the roof. Two **crates** have been dragged well clear.
      props: [{kind: winch, spot: middle}, {kind: crate, count: 2, spot: corner}]
      details:
        - The rope ticks under the strain.
        - Grit patters down from above.
        - Tallow greases the air.
      notes:
        - "**Winch:** kicking the brake drops the load on a square beside it: {maim} ({dodge} avoids). Anyone holding the loose rope is whisked to the roof."
        - "**Crates:** stencilled THIS WAY UP in opposite directions. Both hold broken china, and standing on one gives {high}."
    - name: Oath Room
      size: small
      use: shrine
      text: An **anchor** is bedded upright in a stone altar against the {wall} wall, wound with hundreds of knotted **neckcloths**.
      props: [{kind: altar, spot: wall}]
      details:
        - Wet iron flavours the air.
        - Even whispers seem too loud here.
        - The cloth smells of other people's fear.
      notes:
        - "**Anchor:** anyone who grips it and swears to keep a named secret gains {boon}. Telling it later brings up a pint of seawater: {hurt}."
        - "**Neckcloths:** one for each sworn member. Seven have been cut through, and those seven are dripping wet."
    - name: Coiner's Den
      size: small
      use: workshop
      text: A coin **die** is wedged in an anvil. Along the {wall} wall, a workbench is heaped with **spoons** awaiting promotion.
      props: [{kind: anvil, spot: middle}, {kind: workbench, spot: wall}]
      details:
        - Metal filings prickle through boot soles.
        - A tang of acid hangs about.
        - Dropped coins here land with a dull clunk.
      notes:
        - "**Die:** it strikes a handsome crown on which the king faces the wrong way. The sackful beside it would fool anything that cannot read."
        - "**Spoons:** nearly all pewter. The coiner's eyes were failing, and a dozen ({search}) are real silver, worth {worth}."
    - name: The Boathouse
      size: large
      use: storage
      text: Two lean **galleys** rest on greased rollers, held by a **capstan** at the {wall} wall. Two kegs of tallow stand by.
      props: [{kind: boat, count: 2, spot: rows}, {kind: winch, spot: wall}, {kind: barrel, count: 2, spot: corner}]
      details:
        - Pitch and wet rope scent the air.
        - The hulls tick as they dry.
        - The floor is slick as a fish.
      notes:
        - "**Galleys:** each gives {cover}. They have swivelling nameboards: one side reads Patience, the other Some Other Boat."
        - "**Capstan:** slipping the cable ({tinker}) launches a galley 20 ft across the floor. All in its path take {maim} ({dodge} avoids)."
    - name: Share-Out Hall
      size: large
      use: hall
      text: Two benches flank a **table** carved into shallow bowls of unequal size. The **articles** lie on a lectern at the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: lectern, spot: wall}]
      details:
        - Knife scars roughen every edge.
        - The roof throws voices back as grumbling.
        - Stale pipe smoke hangs in layers.
      notes:
        - "**Table:** one bowl for each rank. The smallest, the cabin boy's, has a slot leading to a hollow leg ({search}) that holds {worth}."
        - "**Articles:** rule nine lets any stranger demand single combat or a song contest. A foe who can speak must pass {resist} to refuse."
    - name: The Great Stow
      size: large
      use: storage
      text: Eight huge **casks** lie in rows, held by wooden chocks. A wheeled **ladder** leans against the {wall} wall.
      props: [{kind: barrel, count: 8, spot: rows}, {kind: ladder, spot: wall}]
      details:
        - The air alone is mildly intoxicating.
        - Staves creak and settle on all sides.
        - The floor is furred with cellar mould.
      notes:
        - "**Casks:** each gives {cover}. With its chock kicked out, one rolls 20 ft and bursts, dealing {hurt} to all in line ({dodge} avoids)."
        - "**Ladder:** a good push carries its rider the length of the wall in one move, with {high}. It has no brake."
    - name: The Ship Inn
      size: large
      use: dining
      text: A ship's **wheel** hangs over three tables. On the {wall} wall, a stuffed **swordfish** presides over the cold hearth.
      props: [{kind: table, count: 3, spot: scattered}, {kind: hearth, spot: wall}]
      details:
        - Boots peel off the floor at each step.
        - Old chowder haunts the air.
        - Somewhere a die rolls and stops.
      notes:
        - "**Wheel:** a leap catches it ({climb}) and swings the jumper 20 ft, over any heads. On the third swing it comes down, dealing {hurt}."
        - "**Swordfish:** it can be wielded, badly, as a spear. Its belly is stuffed with unpaid bar bills, one signed by a bishop."
    - name: Practice Beach
      size: large
      use: training
      text: A boat sits on carted-in **shingle**, with two kegs to land and four straw **excisemen** to get them past.
      props: [{kind: boat, spot: middle}, {kind: dummy, count: 4, spot: scattered}, {kind: barrel, count: 2, spot: corner}]
      details:
        - Pebbles click and settle.
        - The straw smells of mice and salt.
        - An hourglass squeaks on its pivot.
      notes:
        - "**Shingle:** anyone crossing moves at {slow} and is plainly heard, unless they notice ({spot}) a winding line of glued-down stones."
        - "**Excisemen:** each spins when jostled and cudgels the next square for {hurt} ({dodge} avoids). A coin in its pocket locks the arm, for realism."
    - name: Figurehead Gallery
      size: large
      use: hall
      text: "Six **figureheads** lean in from either side: four queens, a lion, and a **mermaid** with her mouth nailed shut."
      props: [{kind: statue, count: 6, spot: rows}]
      details:
        - Worm dust sifts from the old oak.
        - They creak as though still under sail.
        - Brine weeps from the grain.
      notes:
        - "**Figureheads:** each hangs by one rotten lashing. Cut loose, it falls on the next square for {hurt} ({dodge} avoids) and then gives {cover}."
        - "**Mermaid:** unnailed, she truthfully answers one question about this floor, then starts a shanty with ninety verses; {noise}."
    - name: Ropewalk
      size: large
      use: workshop
      text: Half-laid **rope** stretches from a twisting engine at the {wall} wall, past four posts. Two sacks of **hemp** sag in one corner.
      props: [{kind: machine, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Fibres hang in the air and itch.
        - The strands hum with tension.
        - Pine tar sweetens the damp.
      notes:
        - "**Rope:** wound tight for years. Cut at the engine, it lashes everyone between the posts for {hurt} ({dodge} avoids) and leaves 50 ft of good line."
        - "**Hemp:** a finished noose lies on top, tagged \"For the county hangman, as usual\". It is spliced to part under the weight of a friend."
    - name: Auction Floor
      size: large
      use: hall
      text: Two benches face a platform bearing one shrouded **lot**. A **gavel** rests on the lectern by the {wall} wall.
      props: [{kind: dais, spot: middle}, {kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
      details:
        - Costly scent lingers over the bilge.
        - A cough would carry beautifully here.
        - Torn bidding slips drift underfoot.
      notes:
        - "**Lot:** a portrait of a duchess, stolen three times at her husband's expense. The frame is worth {worth}. The platform gives {high}."
        - "**Gavel:** rapped with the word \"Sold!\", it makes one creature within 30 ft drop what it holds ({resist} resists). The second use splits it."
    - name: Sail Loft
      size: large
      use: barracks
      text: Two great **sails** hang along the {wall} wall from a corner winch. Two **pallets** have been made up from stolen flags.
      props: [{kind: tapestry, count: 2, spot: wall}, {kind: bedroll, count: 2, spot: scattered}, {kind: winch, spot: corner}]
      details:
        - Canvas slats lazily in the draught.
        - Blocks knock together overhead like slow knuckles.
        - Lost needles prick through thin soles.
      notes:
        - "**Sails:** behind them is a yard of standing room with {conceal}. Let go at the winch, they bury everyone within 10 ft of that wall: {held} ({dodge} avoids)."
        - "**Pallets:** eleven nations are represented, each with the next sewn on its back. Waved, the plague flag makes any sailor keep 10 ft off."
    - name: Whalebone Court
      size: large
      use: throne
      text: Four whale **ribs** arch over a sodden carpet. Against the {wall} wall stands a **throne** built of strongboxes.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - The bones still sweat oil.
        - The carpet squelches richly.
        - A low note hangs at the edge of hearing.
      notes:
        - "**Ribs:** each gives {cover}. Struck, they sing the whale's last song: all in the room but the striker move at {slow} for a round ({resist} resists)."
        - "**Throne:** twelve boxes, welded together so that the chief could sit on everyone's savings. All have been drilled from behind, by twelve different drills."
    - name: Salting House
      size: large
      use: kitchen
      text: Two **troughs** of coarse salt line the {wall} wall. Four barrels surround a table where a **cod** lies stiff as a plank.
      props: [{kind: trough, count: 2, spot: wall}, {kind: barrel, count: 4, spot: scattered}, {kind: table, spot: middle}]
      details:
        - The reek makes the eyes run.
        - Salt finds every small cut.
        - Fish scales crackle underfoot.
      notes:
        - "**Troughs:** the honest business, which to everyone's embarrassment made more money. A flung handful of salt blinds a foe for a round ({dodge} avoids)."
        - "**Cod:** it serves as a club. On the first hard blow it splits, spilling a string of pearls worth {worth}."
    - name: Hall of Unsold Goods
      size: large
      use: treasure
      text: Five **crates** are chalked NO BUYER. A marble general faces the corner, and a barrel **organ** stands against the {wall} wall.
      props: [{kind: crate, count: 5, spot: scattered}, {kind: statue, spot: corner}, {kind: machine, spot: wall}]
      details:
        - Dust and sandalwood thicken the air.
        - A reed wheezes by itself.
        - Sawdust leaks over the floor.
      notes:
        - "**Crates:** six hundred left boots; the right ones came by another ship, to foil thieves. Tipped out, a crateful holds pursuers to {slow} across 10 ft."
        - "**Organ:** it plays a banned anthem for three rounds, drowning every spoken order; {noise}. Its ivory stops are worth {worth}."
    - name: Drowned Men's Chapel
      size: large
      use: shrine
      text: Four niches hold folded **jerseys**, each knitted differently. Two benches face an altar at the {wall} wall, bearing a bottled **ship**.
      props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: niche, count: 4, spot: wall}]
      details:
        - Wet wool scents the cold.
        - The sea sounds very close here.
        - The benches are damp in patches, evenly spaced.
      notes:
        - "**Jerseys:** knitted so that the drowned could be named. One worn with thanks keeps its wearer afloat, even in armour, until next it dries."
        - "**Ship:** a tiny gale rages inside. Uncorked, it flattens everyone in a 20 ft line ({endure} resists), and the little ship at last lies calm."
