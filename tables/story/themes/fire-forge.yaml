themes:
  title: Themes
  origin: original
  entries:
    fire-forge:
      name: Fire Forge
      factions: [flame, kobolds, constructs, devils, dragons]
      floors:
        - The Flues
        - The Hammer Floors
        - The Casting Pits
        - The Slag Levels
        - The Deep Draught
        - The Mountain's Hearth
      doors:
        - riveted iron door
        - heat-warped bronze door
        - soot-caked door
        - firebrick door
        - hammer-dented copper door
      fabric: Walls are basalt and firebrick, glazed by old heat and strapped with iron; floors are iron plates bedded in cinders.
      passages:
        - The walls have run like wax and set again.
        - Iron floor plates tick and shift as they warm.
        - A narrow cart track runs ahead, its rails worn thin as knives.
        - Soot hangs from the vault in long, trembling ropes.
        - Every brick bears the thumbprint of its maker.
        - A hot wind passes, pauses and comes back the other way.
        - Cinders crunch underfoot like frozen snow.
        - Someone has wrapped the handrail in rags, and the rags have charred.
        - A splash of bronze has hardened on the wall, shaped like a startled hand.
        - Far below, something heavy falls at perfectly regular intervals.
        - Rivet heads as big as loaves march along the roof.
        - Iron filings stand up in whiskers along every crack.
        - The air tastes of struck flint and bad eggs.
        - Pipes overhead knock twice, as if asking to come in.
        - One boot sole is fused to the floor, in the middle of a stride.
        - Dented tin cups hang at intervals beside a dry water gutter.

fire-forge-premises:
  title: Fire Forge premises
  origin: original
  rows:
    - places:
        - the Indentured Furnace
        - Old Ember's Works
        - the Bound Hearth
        - Prentice Deep
        - the Seven-Year Forge
        - Cinderbond
      titles:
        - The Oldest Apprentice
        - Seven Years and a Day
        - Wages of Fire
        - The Fire Gives Notice
        - Articles of Indenture
        - Back Pay
        - Bound to the Hearth
        - A Good Servant
      built: Dwarf smiths built {place} around a young fire spirit, whom they had signed as an apprentice for seven years.
      fell: They failed its masterpiece on a quibble every seventh year for three centuries, until it lost its temper and cased the examiners in bronze.
      scheme: to take over the fire spirit's indenture and hire it out to burn cities
      doom: Every hearth in {town} will come out in sympathy with the apprentice, first by going cold and then by leaving the grate.
      approach: Snow never lies on this shoulder of the mountain. Over the gate, a bronze sign reads APPRENTICE WANTED, and something has melted the second word. Warm air pours up from the arch, where iron-shod steps lead down.
      true_rumours:
        - The guild's finest blades all date from the years when its masters did least work.
        - The apprentice was once failed for a nail that was too perfect.
        - Local smiths still say please when they light a fire.
      false_rumours:
        The spirit can be put out with holy water.: A bishop tried, and went home without eyebrows.
        The masters escaped with their gold.: They and their gold are now hard to tell apart.
        The spirit hates all living things.: It hates examinations.
      sanctum:
        name: The Examination Hall
        size: large
        use: hall
        text: Three examiners, cased in bronze, shrink from a roaring **forge** on the {wall} wall. On the anvil lies one flawless **nail**.
        props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}, {kind: statue, count: 3, spot: scattered}]
        details:
          - Something paces inside the chimney.
          - The heat comes in sighs.
          - The floor has the ripple of cooled toffee.
        notes:
          - "**Forge:** tell it that some foe is an examiner, and it rushes out for a verdict: {maim} ({dodge} halves). It believes each speaker once."
          - "**Nail:** the forty-third masterpiece. The tallest examiner grips the pass stamp ({force}). Once the shift gong has been struck for work, stamping the nail frees the fire, and every chimney for miles whoops."
      workings:
        builders: the dwarf masters
        heart: the apprentice's hearth
        flow: the fire gutter
        control: the shift gong
        tool: the gong hammer
        hazard: the eager flame
        upset: sounded the end of the shift
        remedy: sound the start of the shift
        trouble: The fire has never had time off before, and is roaming the works with its white-hot handiwork, asking everyone what they think.
        symptom: Kitchen fires burn only from nine until five, and one has written UNFAIR in the soot.
        loss: the coppers in which they boiled the valley's washing have gone stone cold
        gain: an apprentice found idle may be claimed by any new master
        work: engrave a new indenture on a plate that will not melt
        lure: a fire that is glad of any company
        cure: "Sound the start of the shift ({control-room}) to call the fire to its hearth, then stamp its masterpiece as passed ({heart-room})."
        cured: the fire is called in and its nail is passed
        locals: washerfolk
        zones: [The Tradesmen's Entrance, The Prentice Shops, The Masters' End]
        keeper:
          names: [Dorrin Flux, Old Nabbi, Thrain Pettifer, Master Orm]
          pronoun: he
          title: the guild's junior examiner
          look: a very old dwarf with no eyebrows
          saying: I thought it a lovely nail. I had only stepped out for more ink.
          gift: {name: the Examiner's Eyeglass, power: "it shows the one flaw in any made thing, so that a single blow there breaks it, once a day; it shows none in the nail"}
        control_room:
          name: The Shift Gong
          door: Bronze is still humming, very low.
          use: hall
          text: A **gong** hangs over a scorched gutter, with one side marked WORK and the other HOME. Only HOME has a fresh dent. Two **hooks** beside it are bare.
          props: [{kind: bell, spot: middle}, {kind: trough, spot: wall}]
          notes:
            - "**Gong:** struck on WORK, it sends the fire back to its gutter ({lesson-room}) and its hearth ({heart-room}). Every bellows and trip hammer starts up too, so that nothing quieter than a shout is heard. The fire knows who ended its holiday: no flame will light for that person until it has passed."
            - "**Hooks:** the hammer is in {tool-room}. Anything else sounds wrong, and the fire comes to argue. It takes {talk}, and a promise of a fair examination."
        lesson:
          name: The First-Year Shop
          door: Something crackles, hopefully.
          use: workshop
          text: Sooty **footprints** leave a gutter and wander round the benches. On one a coat hook lies glowing, beside the scorched **words** IS IT GOOD.
          props: [{kind: workbench, count: 2, spot: wall}]
          notes:
            - "**Footprints:** a flame the size of a child trots up, and holds out something white-hot. Silence, blame or a bare 'very nice' makes it press closer, for {hurt}. Praise of one particular detail sends it off delighted. The same praise never works twice."
            - "**Words:** it has asked the benches, too. Told that somebody else is the real expert, it goes to ask them, wherever they are."
        crossing:
          name: The Portfolio
          door: A great many small things are being laid out on a floor.
          text: Three centuries of **ironwork** cover the floor, all freshly heated for display. An examiner's **slate** hangs at the near end.
          props: [{kind: fire, count: 2, spot: scattered}, {kind: rack, spot: wall}]
          notes:
            - "**Ironwork:** the flame moves aside each piece that is properly admired ({lesson-room}), and five clear a path. Anyone who runs, or treads on one, takes {maim} ({dodge} halves)."
            - "**Slate:** whoever holds it is taken for an examiner, and has a path swept for them. At the far end they must give a mark, and anything less than full marks brings the same harm."
        keeper_room:
          name: The Ink Store
          door: There is a smell of oak galls and scorched beard.
          use: storage
          nook: between the ink jars
          text: Ink jars line the shelves, and a bed has been made among them. A **mark sheet** is pinned over it.
          props: [{kind: shelves, spot: wall}, {kind: bedroll, spot: corner}]
          notes:
            - "**Mark sheet:** ten out of ten, signed by {keeper}, and never handed in. He has not dared to face the candidate. Shown it, the flame goes quiet and follows the bearer for one room, doing as it is asked."
        last_fight:
          - "**If the shift has started** ({control-room}), the fire stays in its forge and takes orders from anyone who says please. Each round it will heat one foe's weapon or armour until it is dropped, or deals {hurt}."
        rooms:
          - name: The Wash-House
            door: Wet linen is going sour.
            zone: 1
            size: large
            use: lavatory
            nook: behind the coppers
            text: Three cold **coppers** straddle an empty gutter. One shirt on the line has been ironed right through, with great care.
            props: [{kind: cauldron, count: 3, spot: rows}]
            notes: ["**Coppers:** heating them was the fire's first job of the morning. They are full of sodden sheets, and someone wrapped in one can take a white-hot thing in their hands, once, unhurt."]
          - name: The Signing Room
            door: A chain clinks on a desk.
            zone: 1
            use: library
            nook: beside the desk
            text: A framed **indenture** hangs over a desk. It is signed with three runes and one small scorch.
            props: [{kind: desk, spot: wall}]
            notes: ["**Indenture:** a fair copy. {decipher} finds that any person at all may act as examiner, if holding the stamp during working hours. It also promises a shilling a year, and the fire would do one large favour for the {worth} now owing."]
          - name: The Errand Room
            door: Someone has been kept waiting here for a very long time.
            zone: 2
            use: storage
            nook: under the shelves
            text: Shelves hold what the apprentice was sent for as a joke, including striped paint and a long **weight**.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Long Weight, power: "the fire did not know that it was a joke, and made one; whoever is handed it must pass {resist} or stand patiently until it is taken back", where: "**Weight**, wrapped in a rag for safe handling"}
          - name: The Gallery of Failures
            door: Fine metal chimes in the draught.
            zone: 2
            size: large
            use: treasure
            nook: between the plinths
            text: Forty-two **masterpieces** stand on plinths, each tagged with its fault. They begin with a clockwork nightingale, and grow steadily plainer.
            props: [{kind: plinth, count: 4, spot: rows}]
            notes: ["**Masterpieces:** the tags say TOO SHINY, SHOWING OFF and WRONG FORM. A few minutes here supplies five particular compliments. The nightingale is worth {worth}, and the fire is thrilled if anyone thinks it worth stealing."]
          - name: The Masters' Snug
            door: Old beer and warm leather can be smelt.
            zone: 3
            use: dining
            nook: behind the armchairs
            text: Three armchairs are worn to the shapes of their owners. Over them hang three **hammers**, still in the maker's grease.
            props: [{kind: chair, count: 3, spot: scattered}]
            notes: ["**Hammers:** the masters never used them. A note under one reads 'If it passes, we shall have to work.' Read to the fire, this makes it flare through the next room, for {maim} to everything there."]
          - name: The Signature Room
            door: A punch rolls in a drawer.
            zone: 3
            behind: The Masters' Snug
            use: workshop
            nook: beside the bench
            text: Here the masters' marks were put on finished blades. One **sword** lies in the vice, not yet claimed.
            props: [{kind: workbench, spot: wall}]
            notes: []
            relic: {name: Prentice Work, power: "this sword bursts into flame for the rest of a fight when sincerely complimented, and goes out if its wielder takes the credit", where: "**Sword**, with a tiny flame scratched under the hilt"}
          - name: The Coal Hole
            door: Coal slides, and settles.
            zone: 2
            use: bedroom
            nook: beside the scuttle
            text: A **scuttle** has been made up as a bed. Seven years are ticked off on the wall, forty-three times over.
            props: [{kind: urn, spot: corner}, {kind: sacks, spot: wall}]
            notes: ["**Scuttle:** the apprentice's lodging. Given something nice to burn, such as cedar or a love letter, it curls up in here for ten minutes, and can be carried about and tipped out on somebody."]
          - name: The Quench Room
            door: Water slops against iron.
            use: torture
            nook: behind the tank
            text: A **bucket** hangs on a cord over the gutter, beside a tank and a list of offences.
            props: [{kind: vat, spot: middle}]
            notes: ["**Bucket:** for whistling, lateness and asking about wages. The flame keeps well away from anyone who carries it. It also tells the other fires, and that person's food will never again cook properly unless they apologise."]
        glimpses:
          - name: A Day Out
            size: tiny
            text: A scorched **blanket** is spread on the floor, with four lumps of coal set out on a plate.
            props: [{kind: rug, spot: middle}]
            notes: ["**Blanket:** the fire has heard of picnics. It laid for guests."]
          - name: The Bishop's Mark
            size: tiny
            text: The clean **outline** of a man in a mitre is printed in the soot.
            props: [{kind: mural, spot: wall}]
            notes: ["**Outline:** his flask lies below it, beautifully mended, with the holy water still inside."]
          - name: The Broom Cupboard
            size: tiny
            text: Hundreds of charred broom **handles** are stacked here.
            props: [{kind: rack, spot: wall}]
            notes: ["**Handles:** the apprentice was made to sweep up every night. The cost was stopped from its wages."]
        passages:
          - A firebrick gutter runs along the floor, swept clean and quite cold.
          - Small scorched footprints cross the passage, skipping.
          - Every nail in the wall has been drawn, improved and put back.
          - A hot iron rose lies on the floor, where somebody dropped it in a hurry.
          - The word SIR is burnt into the wall, followed further on by SIR, SIR.
          - A hopscotch grid has been melted into the floor plates.
          - A light bobs round the corner ahead, hesitates, and goes away to try again.
          - Washing hangs over the gutter, stiff and grey, waiting for the heat.
        strays:
          - {doing: "wearing a beautiful new iron collar, still smoking", sign: "Something yelps and jingles.", want: "Water on the collar ends the bad temper."}
          - {doing: "curled up in the last warm stretch of gutter", sign: "A snore echoes along firebrick.", want: "Any fire lit elsewhere is moved to at once."}
          - {doing: "hiding from a small, friendly light", sign: "Something large is trying to be quiet.", want: "A torch held out, with the words 'Is it good?', causes a rout."}
        labours:
          - {doing: "stalking a spark with a pair of tongs", sign: "Tongs snap shut on nothing.", want: "Any flame is taken for the apprentice, and carried off to {heart-room} with whoever holds it."}
          - {doing: "bricking up the flues", sign: "A trowel rings, and a brick is tapped home.", want: "Anyone who passes up a brick is counted as staff."}
        victims: [a critic, "an ironmonger from {town}, who said that it was quite nice", a washerman with a basket of shirts]
        chests:
          - A **chest** marked APPRENTICE'S WAGES has a master's name on the label.
          - A practice **chest** has eleven hinges, each better than the last.
          - A laundry **chest** is full of things left in pockets.
          - An examiner's **chest** is stencilled RESIT FEES.
          - A master's **chest** holds the tools of his trade, with the price tags on.
          - A small iron **chest** is engraved FOR MY MOTHER, WHEN I AM QUALIFIED.
        traps: [It was a fifth-year exercise. It lost a mark for neatness., The masters set it in case the apprentice should try to leave.]
        suits: [who-closed-her-eyes, the-prize-of-the-place, the-loving-cup, the-old-order, the-downed-tools]
        plot:
          kind: poaching
          villain: schemer
          tool_in: chief
          situation: "The fire in {place} is an apprentice, and has been for three hundred years. Its dwarf masters failed it at every examination so as to keep it, until it lost its temper and cased them in bronze. It went on working, because nobody told it to stop. Now it has been given a holiday, and that is a trap. An apprentice who is idle for seven days may be claimed by any new master. {villain}, {a-villain}, means to claim this one, and hire it out to burn cities."
          heading: A week off
          events:
            - id: upset
              text: "{villain} remarked to {chief} that the poor thing had never had a day off. Six days ago {chief} kindly sounded the end of the shift ({control-room})."
              told: The washerfolk gave the fire a holiday. They have been washing in cold water ever since.
            - id: flattery
              text: "The fire has roamed the works since then, asking everyone's opinion of its ironwork. {villain} praises it daily, and it adores {villain}."
              told: Somebody up there is being very nice to the fire, and I do not like it.
            - id: claim
              text: "The seventh day ends at five tomorrow. The fire will then sign a new indenture that it cannot read ({lever-room}). Every hearth in {town} will riot in sympathy."
              told: My stove has been muttering about five o'clock tomorrow.
            - id: leaving
              text: "Passing its masterpiece would free it from all masters. But it would then leave to see the world, and {neighbours} live by its heat."
              told: It has been asking carters what the sea is, and whether one could get work there.
          hook: "{symptom} Now they are all writing the same thing: ALL OUT AT FIVE TOMORROW."
          who:
            - "**{villain}** ({heart-room}) needs the fire kept idle and flattered until five tomorrow."
            - "**The fire** is everywhere. It is a brilliant smith with the judgement of a child, and longs to be told that it has passed."
            - "**{keeper}** ({keeper-room}), the one examiner who escaped, wants it passed, but doubts that it is safe to let out. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who love the fire and cannot afford to lose it."
          true_rumours:
            - Three hundred years of training did not include reading.
            - A passed apprentice must travel for a year and a day, unless somebody offers a wage.
          false_rumours:
            The fire has gone on strike.: It was sent on holiday, and does not know how to come back.
          sides:
            neighbours:
              wants: Hot coppers, and for the fire to be happy. They fear that they cannot have both.
              alarm: They wrap themselves in wet sheets, and bring spare ones for the party.
              later: They have lost the inn's washing to a rival, and begun selling their pegs.
            nobody:
              alarm: The fire thinks that an audience has arrived, and comes with something hot.
              later: The fire has made presents for each of the party, and is waiting with them.
            followers:
              wants: To keep the fire amused, and anyone honest away from it.
              alarm: "They run to {heart-room}, where {villain} tells the fire that examiners are coming."
              later: They carry new weapons of wonderful quality, still warm.
              doings:
                - {doing: "trying to think of a fresh compliment", sign: "'Have we used sturdy?'", want: "They have run out, and are badly blistered. Three good compliments buy passage."}
                - {doing: "buttering one another's burns", sign: "Someone says 'Ow', at intervals.", want: "They have grown fond of the fire, and would not like it to hear what the indenture says."}
              errands:
                - {doing: "carrying a basket of cedar wood, tied with a bow", want: "It is today's present. Whoever has it, the fire follows."}
                - {doing: "going to see that the gong is left alone", want: "They are bound for {control-room}, and will stop to help anyone who is on fire."}
              loot: [made for them by the fire as a keepsake, paid on account by a king with a grudge]
          heart:
            shows: [flattery, leaving]
            people: {doing: "admiring a coat hook, at great length", sign: "A voice says, 'And the curve! However did you think of it?'", want: "{villain} tells the forge that one of the party is an examiner, as soon as a fight begins. Asked in its hearing what is good about the nail, {villain} has no idea, and loses its trust."}
            text: A red-spotted **bundle** of wire gauze leans by the forge, tied to a poker.
            notes: ["**Bundle:** the fire has been packed for centuries. Once passed, it sets off at once, and has never heard of thatch. It will stay only for a real wage, paid a year ahead: about as much as the party is earning here. Or it would gladly travel in someone's lantern, and be taught."]
          keeper:
            side: nobody
            shows: [leaving, claim]
            foremost: true
            text: A very old **dwarf** with no eyebrows is rehearsing an apology to a candle.
            notes:
              - "**Dwarf:** {keeper}. \"{keeper-saying}\" He explains the seven-day rule, and that passing the nail defeats it. He warns that the fire knows nothing of the world, and would burn a good deal of it by accident. He gives {gift} to anyone who will walk in front of him to {heart-room}."
          chief:
            side: neighbours
            shows: [upset, flattery]
            changes: [control]
            people: {doing: "scrubbing shirts in cold water", sign: "Someone blows on their fingers.", want: "{chief} promised the fire a whole week, and will not break the promise without cause. Told of the seven-day rule, {chief} hands over {tool}. They ask only that somebody should suggest to the fire that it might stay."}
            text: A row of beautiful **flat irons** stands {nook}, each with a name on it.
            notes: ["**Flat irons:** the fire made one for each of {neighbours}, who always said thank you. It has not called for three days, since it has a new friend who says better things. Shown one, it feels guilty, and listens for a minute."]
          lever:
            shows: [claim, flattery]
            changes: [heart, lesson]
            people: {doing: "polishing a metal plate, and keeping their voices down", sign: "Someone whispers, 'Not in front of the candle.'", want: "They attack anyone who starts to read aloud."}
            text: An engraved **plate** stands on an easel {nook}, decorated with gold stars.
            props: [{kind: lectern, spot: wall}]
            notes:
              - "**Plate:** the fire thinks that it is a certificate. It is an indenture for a thousand years of burning cities. Read aloud near any flame, it turns the fire against {villain} for good. The fire also weeps sparks for an hour, and two barns burn in {town}. The line for the master's name is still blank."
          beats:
            - shows: [claim]
              people: {doing: "sticking pins in a map", sign: "'Mostly timber, that one.'", want: "They take the party for customers, and quote a price."}
              text: An **order book** lies open {nook}.
              notes: ["**Order book:** three kings have each paid {villain} to burn the other two's capitals. The first job is booked for the day after tomorrow."]
            - side: nobody
              shows: [flattery]
              text: A glowing iron **statue** stands {nook}, with a garland of iron daisies.
              props: [{kind: statue, spot: corner}]
              notes: ["**Statue:** it shows {villain}, looking noble, and is labelled with a small heart. The fire comes to dust it every ten minutes. It is an exact likeness, and shows how {villain} is armed."]
            - side: neighbours
              shows: [leaving]
              people: {doing: "putting pennies in a sock", sign: "Small coins clink, a long way apart.", want: "They are trying to raise the fire a wage, and have enough for nine days. They point the way to {chief-room}."}
              text: A coal merchant's **estimate** is pegged up {nook}.
              notes: ["**Estimate:** heating the coppers without the fire would cost more than the washing earns. On the back, the fire has scorched a picture of itself waving from a boat. The boat is alight."]
            - side: nobody
              shows: [claim, upset]
              text: A guild **rule book** lies {nook}, with one page turned down.
              notes: ["**Rule book:** {villain} has marked the place (handout)."]
              handout:
                title: From the Rules of the Guild
                text: ["Rule 40. An apprentice idle for seven days may be claimed by any master who has an indenture ready.", "Rule 41. An apprentice whose masterpiece is stamped in working hours is free, and may be claimed by nobody.", "Rule 42. Rule 41 is not to be mentioned."]
          endings:
            Journeyman: "If the fire is passed and goes, it is perfectly happy, and three villages burn before it learns. If the party takes it along instead, that becomes their problem. {town} has quiet hearths, and {neighbours} have cold coppers. {keeper} writes it a reference."
            Wages: "If the fire is passed and paid, it stays as master of the works, and takes {keeper} on to sweep up. {neighbours} keep their hot water, and {town} grows famous for nails. The party has given up its reward, and gets a present every year."
            Back to work: "If the gong is struck and the nail left unstamped, the fire goes back to its gutter. {neighbours} have their heat for nothing, and {town} is safe until the next holiday. {keeper} crosses off another year. A party that signs the plate can own it, and it will ask them daily whether it has passed."
            Five o'clock: "If the fire is still idle at five tomorrow, it signs. Every hearth in {town} goes cold in protest, and then climbs out of the grate."
    - places:
        - the Standing Order
        - Tenthousand Forge
        - the King's Arsenal
        - Neverdone Works
        - the Long Shift
        - Spearfall Foundry
      titles:
        - Until Further Notice
        - The Standing Order
        - Arms for a Dead King
        - The Long Shift
        - Nobody Said Stop
        - Surplus to Requirements
        - The War Is Over
        - Delivery Is Due
      built: A frightened king had {place} built to make spears by itself, day and night, until he should send word to stop.
      fell: He won his war and died at the feast; when the ore ran out, the works began on the cutlery, the rails and the smiths' armour.
      scheme: to claim two centuries of stockpiled spears and arm every malcontent in the realm
      doom: The lodestone will reach the nails, hinges and bridge bolts of {town}, and the town will come apart and arrive here in instalments.
      approach: For a mile around there is no gate with a hinge and no horse with a shoe. Bundled spears lie stacked beside the road, higher than houses, neatly labelled for collection. Between the stacks, trembling steps lead down.
      true_rumours:
        - The order to stop was written, but the messenger was given the day off to celebrate.
        - Every fence in the district is made of spears.
        - The last smiths walked out holding up their trousers, having lost their buckles.
      false_rumours:
        The works are building an iron army.: They make one thing, in one size.
        The old king sleeps below, awaiting the next war.: He choked on a quail and is buried in the capital.
        Each thousandth spear is magical.: Each thousandth spear is inspected.
      sanctum:
        name: The Order Desk
        size: large
        use: workshop
        text: A towering engine feeds itself from a **lodestone** on a swinging arm, shaggy with nails. Right under it, among crates of spears, stands a **desk**.
        props: [{kind: machine, spot: middle}, {kind: desk, spot: wall}, {kind: crate, count: 4, spot: scattered}]
        details:
          - The beat comes up through the shins.
          - Hot oil mists the air.
          - A counter clicks over, and over.
        notes:
          - "**Lodestone:** a push with anything wooden swings it behind a foe, and all the loose iron in the room goes that way: {maim} ({dodge} halves)."
          - "**Desk:** the king's order is pinned here. Flying iron keeps everyone from it until the lodestone is hooded. Writing \"Received with thanks\" and signing it stops the works."
      workings:
        builders: the king's armourers
        heart: the spear engine
        flow: the scrap run
        control: the hood winch
        tool: the wooden crank
        hazard: the flying scrap
        upset: unhooded the great lodestone
        remedy: hood the great lodestone
        trouble: Hooded in lead, the stone drew scrap at a crawl; bare, it tears iron through the halls at head height, and its reach grows daily.
        symptom: Every weathercock points at the hill, and spoons creep off the tables at night.
        loss: the scrap that they picked over as it crawled by now passes too fast to catch
        gain: nobody in armour can come to interfere
        work: forge the dead king's warrant for collecting the spears
        lure: the scraps of dinner on a thousand stolen forks
        cure: "Wind down the hood ({control-room}) to stop the hail of iron, then sign for the spears at the order desk ({heart-room})."
        cured: the hood is down and the spears are signed for
        locals: tinkers
        zones: [Goods Outward, The Scrap Run, The Shop Floor]
        keeper:
          names: [Marjory Tally, Gunnhild Peg, Old Sukey, Inspector Wray]
          pronoun: she
          title: the ninth Inspector of Spears
          look: a square woman whose clothes are done up with string
          saying: I am allowed to pass them or fail them. Nobody ever gave me a form for enough.
          gift: {name: the Reject Stamp, power: "a weapon marked with it, even in a foe's hand, falls to pieces at its next blow; it has ink for three"}
        control_room:
          name: The Hood Winch
          door: Rope creaks, and there is not one clink.
          use: workshop
          text: An all-wooden **winch** is wound tight, its rope running off through the roof. A dial says FULL APPETITE. The **shaft** has no handle.
          props: [{kind: winch, spot: middle}]
          notes:
            - "**Winch:** let down, it hoods the lodestone ({heart-room}), and the scrap drops to a crawl ({lesson-room}). Everything that was in the air lands at once, so that every passage on the run is strewn with points and is crossed at {slow}. The crash raises the alarm."
            - "**Shaft:** the crank is in {tool-room}. Spear shafts can be lashed on instead ({tinker}). If the rope is simply cut, the hood falls and cracks, and holds for only a day."
        lesson:
          name: The Sorting Floor
          door: A hum rises, and a drawerful of cutlery seems to go by.
          text: A bright **stripe** is scoured along both walls, from waist to head height. A **nail** hangs from the roof on a string.
          props: [{kind: trough, spot: wall}, {kind: crate, spot: corner}]
          notes:
            - "**Nail:** it lifts and points a round before each pull. Then scrap flies through, for {hurt} to anyone standing, and whoever wears iron must pass {force} or be dragged to the inner wall. The pull comes once a minute. The nail works anywhere."
            - "**Stripe:** nothing flies lower than this. Iron let go during a pull goes inward like a crossbow bolt, through whoever is in the next room."
        crossing:
          name: The Long Straight
          door: Something like an anvil passes, at speed.
          text: All the runs join here, in a **trench** too shallow to lie in. A sheet of **lead** is rolled up at the near end, beside an iron bath.
          props: [{kind: trough, count: 2, spot: rows}]
          notes:
            - "**Trench:** ploughshares come through at every height, for {maim} ({dodge} halves). It can just be run between pulls ({lesson-room}) by someone unburdened. Those who sit in the bath travel with the scrap, unhurt, and stop abruptly."
            - "**Lead:** iron wrapped in it feels no pull. There is enough for one suit of armour, or for everyone's weapons."
        keeper_room:
          name: The Inspector's Hut
          door: A wooden stamp thumps, from habit.
          use: workshop
          nook: beside the gauge
          text: Everything here is made of wood, even the kettle. A spear **gauge** has been worn as smooth as a banister.
          props: [{kind: desk, spot: wall}, {kind: rack, spot: wall}]
          notes:
            - "**Gauge:** nine inspectors have passed every thousandth spear. The rules on its side say that delivery may be accepted by anyone who is not on the staff. {keeper} has asked every visitor, and all were afraid of the bill."
        last_fight:
          - "**If the hood is down** ({control-room}), nothing flies, and the desk can be reached. The hungry engine gropes about with its tongs instead: each round it takes one weapon or shield from whoever is nearest, and the foes start nearest."
        rooms:
          - name: The Loading Bay
            door: Stacked wood groans and leans.
            zone: 1
            size: large
            use: storage
            nook: between the stacks
            text: Bundled **spears** rise to the roof, labelled URGENT. Their heads have all swung round to point inward.
            props: [{kind: crate, count: 4, spot: rows}]
            notes: ["**Spears:** perfectly good, and free. If a bundle's cord is cut, the next pull sends all twenty through the inner door: {maim} to whoever is behind it ({dodge} halves)."]
          - name: The Pickers' Bank
            door: A cord twangs, with something straining at its end.
            zone: 1
            use: workshop
            nook: behind the stools
            text: Stools and fishing rods line the scrap run. One **kettle** stands straight out from the wall, on its tether.
            props: [{kind: chair, count: 3, spot: wall}]
            notes: ["**Kettle:** a family's savings, {worth}, are inside, and the cord is fraying. Landing it takes {force}. Given back, it earns the loan of wooden mallets and leather coats for everyone."]
          - name: The Messenger's Rest
            door: A paper streamer flutters.
            zone: 1
            use: bedroom
            nook: beside the bunk
            text: A skeleton in a paper hat lies on a bunk, among bottles. Its **boots** are jogging on the spot.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the King's Post Boots, power: "their wearer runs at twice the usual speed while carrying a message for someone else, and can outrun the scrap", where: "**Boots**, beside an order to stop that the mice have eaten"}
          - name: The Buckle Room
            door: Empty leather slaps in the draught.
            zone: 2
            use: barracks
            nook: under the pegs
            text: Belts hang in rows, all without buckles. A notice about **string** has been signed by the whole shift.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**String:** a great ball of it, tarred and very strong, from the day that the smiths walked out. Tied to an iron thing, it makes a tow line inward, or a trip line that tightens once a minute."]
          - name: The Shaft Coppice
            door: Leaves rustle, and shears close.
            zone: 2
            size: large
            use: arboretum
            nook: among the stumps
            text: Ash **poles** grow dead straight under a skylight. Bronze shears travel along a rail, cutting whatever reaches the mark.
            props: [{kind: plant, count: 4, spot: rows}]
            notes: ["**Poles:** the mark is at a tall man's hat. Anyone higher than that, by birth or by being lifted, takes {hurt}. A pole is just the thing for pushing a lodestone."]
          - name: The Counting Room
            door: Wooden beads click without a pause.
            zone: 3
            use: library
            nook: under the counter wheels
            text: Numbered **wheels** turn along one wall. The last three were added later, each by a worse carpenter.
            props: [{kind: machine, spot: wall}]
            notes: ["**Wheels:** eleven million spears. Turned to a round thousand ({tinker}), they make the whole works stop for inspection, lodestone and all, for three rounds. A cord can be rigged to do it from afar."]
          - name: The King's Viewing Box
            door: Velvet and mothballs can be smelt.
            zone: 3
            use: throne
            nook: behind the throne
            text: A throne stands behind a very thick wall, with a **peephole**. Its arms have been gripped to splinters.
            props: [{kind: throne, spot: wall}]
            notes: ["**Peephole:** a chain of mirrors shows {heart-room}, and everyone in it. The king came to watch when he could not sleep. His note says that he will feel safe after just a few more."]
          - name: The King's Bolt-Hole
            door: The air is shut in, and smells of biscuit.
            zone: 3
            behind: The King's Viewing Box
            use: bedroom
            nook: at the foot of the bed
            text: A bed has been built with room to lie underneath it. A quilted **nightshirt** is laid out there.
            props: [{kind: bed, spot: middle}]
            notes: []
            relic: {name: the Frightened King's Nightshirt, power: "the first iron thing to fly at its wearer in any fight swerves, and hits whoever is next to them", where: "**Nightshirt**, sewn with lodestone chips, all facing out"}
        glimpses:
          - name: The Knight
            size: tiny
            text: A suit of **armour** is stuck flat to the wall, well off the floor, with its straps undone.
            props: [{kind: dummy, spot: wall}]
            notes: ["**Armour:** its owner climbed out and went home. It falls, loudly, when the hood comes down."]
          - name: The Suggestion Box
            size: tiny
            text: A **box** on the wall is stuffed with slips of paper.
            props: [{kind: crate, spot: wall}]
            notes: ["**Box:** they cover two centuries, and all say 'Ploughshares?'"]
          - name: The Odd One Out
            size: tiny
            text: One spear is displayed on a **cushion**. Its head still has four prongs and a family crest.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Cushion:** the only reject, made on the day that the works began on the cutlery. The silver is worth {worth}, and feels no pull."]
        passages:
          - A polished groove runs along the floor, where scrap used to creep.
          - Forks stand in the wall at the corner, as thick as fur.
          - Every buckle gives a small, hopeful tug.
          - A horseshoe skids past, with a good deal of the stable door.
          - The doors along here have no hinges, and are leaning in their places.
          - A poster says THE ENEMY IS NOT RESTING. The enemy's country no longer exists.
          - Rust streams along the air in fine lines, all going one way.
          - A wooden sign says DUCK, and has a trowel through it.
        strays:
          - {doing: "pinned to the wall by an old iron collar or snare", sign: "Something chokes and scrabbles, once a minute.", want: "Between pulls the whole room is in reach. Cutting the iron off ends the quarrel."}
          - {doing: "licking a stolen frying pan", sign: "A pan scrapes away, and is pounced on.", want: "When the pan flies on, the chase follows it."}
          - {doing: "creeping along well below the flying scrap", sign: "A belly drags over grit.", want: "Anyone standing on a crate is safe from attack, though not from the scrap."}
        labours:
          - {doing: "counting spears into bundles of twenty", sign: "Shafts clatter, and a cord is pulled tight.", want: "Taking one away makes the count start again, for ever."}
          - {doing: "levering up floor plates for the engine", sign: "A plate screeches, and whirls off.", want: "Anyone in metal is treated as a floor plate. The rest are ignored."}
        victims: [a tinker who would not let go, "a blacksmith from {town}, following his anvil", a recruiting sergeant]
        chests:
          - An iron-bound **chest** has been dragged here by its own hinges.
          - A pegged wooden **chest** is marked OVERTIME.
          - A war **chest** is stencilled DO NOT OPEN UNTIL VICTORY.
          - A tinker's **chest** is roped to a stake, and straining.
          - A quartermaster's **chest** is labelled SPEARS, RECEIPTS FOR, and has never been needed.
          - A wedding **chest** has arrived from somebody's bedroom, with part of the wall.
        traps: [The king ordered it against enemy spies., The works made it out of offcuts and did not tell anyone.]
        suits: [the-great-removal, the-keepers-secret, between-the-lines, the-old-order, the-gift-in-the-crate, the-salted-ground, the-captains-test]
        plot:
          kind: fraud
          villain: schemer
          tool_in: lever
          situation: "A frightened king built {place} to make spears by itself, and died without telling it to stop. A giant lodestone feeds it with whatever iron is near. It has made eleven million, and they belong to whoever signs for them. So does the bill. {villain}, {a-villain}, wants the spears for a war, and is forging a warrant that sends the bill to {town}. Until that is ready, the lodestone has been left bare to keep off anyone in armour."
          heading: The order to date
          events:
            - id: upset
              text: "Scrap had grown scarce, so {neighbours} raised the lodestone's hood an inch. {band} followed them in, wound it right off and took the crank ({control-room})."
              told: The tinkers only wanted a little more. That is how it always starts.
            - id: reach
              text: "The bare stone pulls from further every day. In three days it will draw every nail and hinge in {town}."
              told: On Monday it had the mill's weathercock. On Wednesday it had the mill.
            - id: bill
              text: "The works stop only when someone signs for the spears. The signer then owes for them, and the lodestone takes any iron that they ever own."
              told: Anyone could have stopped it, any day these two hundred years. They all read the bill first.
            - id: warrant
              text: "{villain} is making {keeper}, the inspector, draw up a warrant to sign on behalf of {town} ({keeper-room}). She keeps failing it for small defects."
              told: Somebody has stolen the town seal, and left the silver box that it was in.
          hook: "{symptom} The farms nearer the hill have already fallen down, for want of nails. The damage will reach the town in three days."
          who:
            - "**{villain}** ({heart-room}) wants the spears, and somebody else to pay for them."
            - "**{keeper}** ({keeper-room}) is staff, and so may not sign. She wants the works to stop, or to make something useful. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who live by picking over the scrap. They want the hood down and the works left running."
          true_rumours:
            - The engine knows nothing about spears. It only copies the one that it was shown.
            - A pedlar once initialled the bill for a joke, and had to wear wooden buttons for the rest of his life.
          false_rumours:
            The spears were paid for in advance.: The king paid for the first dozen.
          sides:
            neighbours:
              wants: The scrap slowed to a crawl, and never stopped altogether.
              alarm: They lie flat, and cut loose a tethered frying pan at whatever is coming.
              later: They have lost their last tools, and are mending pots with their fingers.
            nobody:
              alarm: Nothing can be heard above the scrap, and nobody comes.
              later: The pull is stronger, and has begun to take up the floor plates.
            followers:
              wants: To keep the hood off, and the inspector at her desk.
              alarm: They get behind the party, and let go of a bucket of nails at the next pull.
              later: "They have moved {keeper} to {heart-room}, under the lodestone, to hurry her."
              doings:
                - {doing: "holding up their trousers with one hand", sign: "Someone asks if there is any more string.", want: "They must let go to fight, and are then at {slow}. They would trade a good deal for braces."}
                - {doing: "wrapping their weapons in lead foil", sign: "Soft metal crinkles.", want: "If the foil is slashed, the next pull disarms them."}
              errands:
                - {doing: "taking a fresh sheet of parchment to {keeper}", want: "It is the thirtieth. They can be followed to {keeper-room}."}
                - {doing: "crawling along under the flying scrap", want: "They will not stand up for anything, including a fight."}
              loot: [picked out of the scrap because it would not fly, deposits from eleven different rebellions]
          heart:
            shows: [bill, warrant]
            people: {doing: "gloating over a crate of spears, from behind a wooden screen", sign: "Someone is counting in thousands.", want: "{villain} invites the party to sign, and offers to buy the spears from them afterwards. {villain} has no iron, and swings the lodestone at whoever has most."}
            text: A paper **bill** hangs from the engine, and lies about the floor in drifts.
            notes: ["**Bill:** whoever signs at the desk must pay it in iron. For the rest of their life, any iron that they own sets off for this hill within a day. Several people may sign together, and share the term: sixty years among them. The signers also own eleven million spears."]
          keeper:
            side: followers
            shows: [warrant, bill]
            foremost: true
            text: A square **woman**, tied to her stool with string, is stamping REJECTED on a handsome document.
            notes:
              - "**Woman:** {keeper}. \"{keeper-saying}\" The document would let its bearer sign for all of {town}, which would then never keep a nail. She explains the bill, and says that the engine could be given a new pattern instead ({lever-room}). Untied, she hands over {gift}. She will finish the warrant for anyone who has the town's consent."
          chief:
            side: neighbours
            shows: [upset, reach]
            changes: [lever]
            people: {doing: "hauling on a rope, with an anvil straining at the other end", sign: "Heels skid, and someone cries, 'Hold her!'", want: "{chief} owns up to the first inch, and saw the crank taken to {lever-room}. If the party promises to keep the works running, they lend leather coats and mallets. They also let the anvil go through that room, for {maim} to its guards."}
            text: A **map** is scratched {nook}, with rings spreading out from one hill.
            notes: ["**Map:** {neighbours} can tell where each piece of scrap came from, and draw a new ring daily. The third ring from now takes in {town}, and the bridge."]
          lever:
            shows: [reach, bill]
            changes: [heart, control]
            people: {doing: "guarding a glass case, without knowing why", sign: "Someone yawns, and ducks.", want: "They were told only that nothing in the case must be changed."}
            text: One old **spear** lies in a glass case {nook}. Brass fingers run up and down it.
            props: [{kind: machine, spot: wall}]
            notes:
              - "**Spear:** this is the pattern, and the engine copies whatever lies here. Any iron thing can be swapped in ({tinker}), but is never got back. The works then melt down their spears to make it, and need no outside iron for two centuries. The change jolts the engine, and raises the alarm. The case is propped open with {tool}."
          beats:
            - side: neighbours
              shows: [reach]
              people: {doing: "labelling things to be given back", sign: "'That is the vicar's bath.'", want: "They never meant it to go so far, and will take the party to {chief-room}."}
              text: A net is stretched {nook}, with a church **clock** caught in it.
              props: [{kind: web, spot: wall}]
              notes: ["**Clock:** it came this morning from the last village before {town}. Its hands both point inward. Cut loose, it will burst the next door that it meets."]
            - side: nobody
              shows: [bill]
              text: A **skeleton** sits {nook}, with wooden buttons, a wooden knife and a wooden leg.
              props: [{kind: bones, spot: corner}]
              notes: ["**Skeleton:** he once put his initials on the bill, and came back to complain. His letter is in his hand (handout)."]
              handout:
                title: A Letter of Complaint
                text: ["Sirs, I put two letters on your order, in fun. It did not even stop.", "Since then you have had my kettle, my razor, and the shoes of four horses.", "I understand that six of us signing properly would have had ten years each. I wish that I had had five friends."]
            - shows: [warrant]
              people: {doing: "practising the mayor's signature", sign: "A quill squeaks, and paper is crumpled.", want: "One of them lives in {town}, and has not been told what the warrant does."}
              text: Crumpled **warrants** lie in a heap {nook}.
              notes: ["**Warrants:** each appoints {villain} to receive the spears, 'all charges to fall on {town} for ever'. {keeper} has failed them for MARGIN, BLOT and TONE."]
            - shows: [warrant, reach]
              people: {doing: "painting addresses on crates", sign: "'How do you spell Pretender?'", want: "They take the party for carters, and try to load them."}
              text: A bundle of **labels** hangs {nook}.
              notes: ["**Labels:** the spears are promised to both sides in five civil wars. A note says that delivery must wait until the hood is down, and that {town} will have fallen over by then and cannot object."]
          endings:
            Received with thanks: "If the party signs, the works stop for good, and {town} keeps its nails. The signers own eleven million spears, and must use bronze, wood or stone for their share of sixty years. {neighbours} take to the road, and {keeper} has a day off."
            Ploughshares: "If the hood is down and the pattern is changed, the spears are melted into something better. {keeper} has new things to inspect, and {neighbours} hawk them. Every smith in {town} is ruined by the competition. Nobody has said stop, and in two centuries it will be hungry again."
            By subscription: "If {town} agrees to sign, its nine hundred people share the bill, and lose all their iron for about a month. The houses must be taken down and pegged. The works stop, {neighbours} get the rebuilding, and {keeper} retires."
            In instalments: "If the stone is still bare in three days, {town} comes apart. It arrives here through the afternoon, and is spears by morning."
    - places:
        - the Mountain's Bridle
        - Hoopwrights' Deep
        - the Great Rivet
        - Holdfast Forge
        - the Iron Girdle
        - Lastlink Works
      titles:
        - The Mountain's Bridle
        - The Weakest Link
        - Hold Fast
        - One Rivet Short
        - A Lid on the Mountain
        - The Lowest Bidder
        - Under Strain
        - When the Hoops Give
      built: The Hoopwrights founded {place} to bind a volcano in iron like a barrel, and to forge new links as fast as the old ones stretched.
      fell: After six quiet centuries the valley stopped paying for a mountain that never erupted, and the smiths banked their fires and left the bill.
      scheme: to seize the great chain's last pin and charge the whole valley rent for leaving it in
      doom: The last hoop will part, and six hundred years of eruptions will arrive in {town} on the same afternoon.
      approach: A chain with links the size of cottages runs round the mountain, sunk deep into the rock. It creaks. At the place where its two ends enter the slope, beside a yellowed invoice, ash-covered steps lead down.
      true_rumours:
        - The mountain is forty feet wider than it was in grandmother's day.
        - A rivet once came off and landed in the next county.
        - The valley spent the smiths' money on a bandstand.
      false_rumours:
        The volcano died long ago.: The council paid a scholar to say so.
        The mountain wants a sacrifice.: It wants maintenance.
        The great chain is silver under the rust.: It is rust under the rust.
      sanctum:
        name: The Last Link
        size: large
        use: hall
        text: The two ends of a colossal **chain** meet at a **capstan**, held by one bent pin. A new pin lies on an anvil.
        props: [{kind: chains, count: 2, spot: wall}, {kind: winch, spot: middle}, {kind: anvil, spot: corner}]
        details:
          - Iron sings a slowly rising note.
          - The floor swells and subsides.
          - Flakes of rust spring from the links.
        notes:
          - "**Chain:** a hard blow makes it spit molten iron on a spot of the striker's choosing: {maim} ({dodge} halves), once a round."
          - "**Capstan:** three successes at {force} slacken the chain enough to change the pin. The chain is too hot for this until the sluice is open."
      workings:
        builders: the Hoopwrights
        heart: the last pin
        flow: the cooling race
        control: the sluice
        tool: the sluice wheel
        hazard: the dripping chain
        upset: shut the sluice
        remedy: open the sluice
        trouble: With no water to cool it the great chain runs hot, stretches, and is dragging out its last pin.
        symptom: The mill stream has shrunk to a trickle, and the mountain creaks at night.
        loss: the eel ponds that fed them have baked dry
        gain: the looser the pin, the higher the rent
        work: forge a drift that can knock the pin out at a blow
        lure: the warmth of the great chain
        cure: "Open the sluice ({control-room}) to cool the chain, then slacken it at the capstan and fit the new pin ({heart-room})."
        cured: the race runs and the new pin holds
        locals: eel farmers
        zones: [The Toll Gate, The Dry Race, The Link Works]
        keeper:
          names: [Hildreth, Maud Tackle, Gerda Swage, Old Brenna]
          pronoun: she
          title: the last Hoopwright
          look: a broad grey woman in a scorched apron
          saying: It wants maintenance. I have said so for thirty years.
          gift: {name: the Listening Hammer, power: "tapped on any door or wall, it rings once for each living thing on the other side"}
        control_room:
          name: The Sluice
          door: Water booms behind iron, and the wall sweats.
          use: workshop
          text: An iron **gate** in the {wall} wall bulges with the weight of a river. Where its wheel should be is a bare square **spindle**.
          props: [{kind: winch, spot: wall}, {kind: grate, spot: middle}]
          notes:
            - "**Gate:** once it is open, the race fills in a minute. The chain stops dripping ({lesson-room}), and steam blinds whoever is at the last pin ({heart-room}). But nobody can crawl along the race any more, and the din raises the alarm."
            - "**Spindle:** the wheel is in {tool-room}. Without it, two people must each pass {force}, and a slip costs {hurt}."
        lesson:
          name: The Drip Gallery
          door: Three loud ticks, a pause, and a hiss.
          text: A **chain** with links like cartwheels crosses overhead, dull red. Under it the floor of a dry **race** is pimpled with cooled iron.
          props: [{kind: chains, count: 2, spot: wall}, {kind: grate, spot: middle}]
          notes:
            - "**Chain:** it ticks three times, brightens, and sheds a drop of white iron: {hurt} to anyone on the pimples. A blow brings the drop at once. It does this wherever it passes."
            - "**Race:** the tide mark is fresh. Its culverts let someone with no armour crawl unseen towards the sluice ({control-room})."
        crossing:
          name: The Inspection Walk
          door: Something ticks three times, and wood sizzles.
          text: A plank **walk** runs right under the glowing chain, burnt into lace. A row of tin **umbrellas** hangs at its near end.
          props: [{kind: bench, count: 2, spot: rows}, {kind: rack, spot: wall}]
          notes:
            - "**Walk:** anyone who counts the ticks (as in {lesson-room}) crosses dry. Anyone who hurries, or is pushed, takes {maim} ({dodge} halves)."
            - "**Umbrellas:** guild issue. Each turns one drop of iron, here or at the last pin, and is then a colander."
        keeper_room:
          name: The Last Forge
          door: One small hammer, tapping without hurry.
          use: workshop
          nook: beside the anvil
          text: Of forty **forges** along the {wall} wall, one has been kept swept.
          props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}]
          notes:
            - "**Forges:** each cold one has its smith's name, and the date of leaving. The swept one has a name and a blank."
        last_fight:
          - "**If the sluice is open** ({control-room}), the chain is harmless, but steam fills the hall: foes have {bane}, and the party can get within reach unseen."
        rooms:
          - name: The Rent Office
            door: Paper rustles in a hot draught.
            zone: 1
            use: library
            nook: behind the counter
            text: A long counter faces the door. Behind it, **invoices** are spiked in columns that reach the roof.
            props: [{kind: desk, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Invoices:** one a year to {town}, each politer than the last. They would burn for an hour, with smoke that gives {conceal}."]
          - name: The Eel Ponds
            door: A smell of baked fish.
            zone: 1
            size: large
            use: menagerie
            nook: beside the deepest pond
            text: The race once filled three stone **ponds** here. Their mud has curled into tiles.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Ponds:** eels still live under the crust, and will for a week. Anyone who runs across breaks through: {held}."]
          - name: The Wet Canteen
            door: Tin cups chink on their hooks as the floor trembles.
            size: large
            use: dining
            nook: at the end of the long table
            text: A long table is bolted down for sixty. One **tankard**, furred with frost, stands at its head.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: []
            relic: {name: the Foreman's Pint, power: "whatever is poured from it is ice cold, and once a day a splash puts out any fire no larger than a cart", where: "**Tankard**, frozen to the table ({force})"}
          - name: The Canteen Kitchen
            door: Old fat, warming up.
            behind: The Wet Canteen
            use: kitchen
            nook: by the hatch
            text: There is no hearth. The chain passes through the {wall} wall, with a row of **pans** hooked on it.
            props: [{kind: chains, spot: wall}, {kind: cauldron, spot: corner}]
            notes: ["**Pans:** the guild cooked on the chain, and chalked on the wall how long an egg took: an hour, for six centuries. The newest line says INSTANTLY."]
          - name: The Measuring Room
            door: A long, slow creak, like a ship's.
            zone: 2
            use: laboratory
            nook: in front of the dial
            text: A tall brass **dial** is geared to the chain. Its needle has passed SAFE, SAFE ENOUGH and WRITE TO THE COUNCIL.
            props: [{kind: machine, spot: wall}]
            notes: ["**Dial:** the log beside it shows that the chain held steady for years, and now stretches a hand's breadth a day. {decipher} works out the time left: six days."]
          - name: The Link Yard
            door: Iron rings on iron, once, as something settles.
            zone: 3
            size: large
            use: storage
            nook: among the spare links
            text: Spare **links** stand on edge in rows, each taller than a man and held by one wooden chock.
            props: [{kind: crate, count: 4, spot: rows}]
            notes: ["**Links:** each gives {cover}. With its chock kicked out, one rolls the length of the room: {maim} ({dodge} avoids)."]
          - name: The Riveters' Lockers
            door: Liniment and old leather.
            zone: 3
            use: barracks
            nook: between the lockers
            text: Sixty lockers hang open and empty. From the sixty-first, a pair of **mittens** is waving.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Rivet Catchers, power: "the wearer can catch and throw anything burning or molten, unharmed; a drop from the chain deals {maim}", where: "**Mittens**, glad to be taken"}
          - name: The Pay Room
            door: Coins shiver in a tray.
            zone: 3
            behind: The Riveters' Lockers
            use: treasure
            nook: behind the grille
            text: A brass grille guards a **cash drawer**, under a notice that says WAGES WILL BE PAID WHEN THE VALLEY DOES.
            props: [{kind: desk, spot: wall}]
            notes: ["**Cash drawer:** it holds the valley's last payment, {worth}, and a ticket for the opening of the bandstand that the rest was spent on."]
        glimpses:
          - name: The Oil Cupboard
            size: tiny
            text: Six hundred empty **oil cans** are shelved by year. The last thirty are much smaller.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Oil cans:** {keeper} bought those herself."]
          - name: Where a Rivet Went
            size: tiny
            text: A round **hole** goes through the floor, the roof and, by the daylight, the mountain.
            notes: ["**Hole:** still warm. The chain shed the rivet three nights ago."]
          - name: The Culvert Head
            size: tiny
            text: A dry culvert gapes in the {wall} wall. A child's toy **boat** is stranded in its mouth, sail set.
            props: [{kind: grate, spot: wall}]
            notes: ["**Boat:** it was halfway through a voyage on the day that the water stopped."]
        passages:
          - The great chain runs along the roof here, too hot to stand under for long.
          - A dry race takes up half the floor, lined with crisp green weed.
          - The chain has sawn a bright new groove in the wall, a yard long.
          - Dead eels lie along the race, all pointing upstream.
          - Every tenth link bears an inspector's stamp. The stamps have stretched into ovals.
          - A coat left on the chain to dry is now a coat-shaped stain.
          - Stepping stones cross the race, with nothing to keep anyone out of.
          - Cooled drips of iron stand under the chain like a row of skittles.
        strays:
          - {doing: "basking directly under the hot chain", sign: "Something large sighs with contentment.", want: "Only the warmth matters: anyone who keeps to the far wall is ignored."}
          - {doing: "digging in the dry race for eels", sign: "Claws scrape at baked mud.", want: "Any food thrown down buys a minute."}
          - {doing: "licking the last damp from the wall", sign: "A rasping, regular as a saw.", want: "A waterskin emptied on the floor is worth more than a fight."}
        labours:
          - {doing: "stoking a fire under the chain", sign: "A shovel scrapes and pauses without ever tiring.", want: "The order is to stoke, and to kill whoever touches the coal. Nothing else is noticed."}
          - {doing: "hauling at the chain, an inch at a time", sign: "Feet slide on cinders in perfect time.", want: "Anyone who joins in the hauling is taken for one of the gang."}
        victims: [a Hoopwright who went back for his tools, "a bailiff from {town}", an eel farmer with an empty bucket]
        chests:
          - An iron **chest** is stencilled RIVETERS' BURIAL CLUB.
          - A scorched **chest** is labelled NEW PIN FUND.
          - A smith's **chest** stands packed for leaving, and was left.
          - A **chest** marked TOLLS has been dragged halfway to the door.
          - A foreman's **chest** has six hundred years of initials on its lid.
          - A councillor's **chest** holds the minutes of a meeting at which nothing was decided.
        traps: [The Hoopwrights set it against scrap thieves., It was meant for the council's auditors.]
        suits: [the-keepers-secret, the-forced-hand, the-hungry-winter, the-nest-in-the-works, the-fed-god, the-downed-tools, the-knocking]
        plot:
          kind: debt collection
          villain: schemer
          tool_in: lever
          situation: "The smiths of {place} hooped a volcano with a chain, like a barrel, and cooled the chain with a river. It worked so well that {town} stopped paying. The last smith has now sold the unpaid bill to {villain}, {a-villain}, who has firmer ways of collecting. The river has been shut off, and the hot chain is dragging out its last pin. {villain} will turn the water on again when the town pays. The town cannot pay, and the pin has six days left."
          heading: How the bill fell due
          events:
            - id: sold
              text: "{keeper}, the last Hoopwright, needed iron for a new pin, and {town} refused it. In spring she sold {villain} the town's debt, for the price of the iron."
              told: The council has had a letter to say that its account is under new management.
            - id: upset
              text: "{villain} shut the sluice ({control-room}) to make the town pay. The chain runs hot and stretches, and the ponds of {neighbours} have dried up."
              told: The river stopped on the same day that the council wrote back 'No'.
            - id: wrong
              text: "{villain} believes that the old pin will last a year. {keeper} has measured it, and it will fail in six days. Her warnings are taken for haggling."
              told: The smith says six days. But then she would, wouldn't she?
            - id: bung
              text: "A new pin will only hold the pressure in. Drawing the mountain's bung ({lever-room}) would let it out for good, as lava, down the dry race and over the ponds."
              told: Every barrel has a bung. My grandfather said that they stopped drawing this one when people built underneath it.
          hook: "{symptom} The council has had a demand for thirty years' arrears. A note in another hand has been slipped in with it: SIX DAYS, WHATEVER YOU PAY."
          who:
            - "**{villain}** ({heart-room}) wants the arrears and a yearly rent, and has no wish to be blown up."
            - "**{keeper}** ({keeper-room}) regrets the sale. She wants the bung drawn while the race is dry, since the chance will not come again. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose homes lie along the race. They want the sluice opened today."
          true_rumours:
            - "{keeper} took delivery of nine tons of iron in spring, and nobody knows how she paid."
            - Under the mud, the eel ponds are lined with old lava.
          false_rumours:
            Paying would make the mountain safe.: The pin is too far gone. It must be changed, or the mountain eased.
          sides:
            neighbours:
              wants: Water in their ponds within the week, while the eels still live.
              alarm: They hide in the culverts, and watch who passes.
              later: They have heard about the bung, and are sitting in the race so that nobody can draw it.
            nobody:
              alarm: The noise sets the chain ringing, and it drips at once all along its length.
              later: Another rivet has gone, and left a hole through two walls.
            followers:
              wants: To keep the sluice shut until the town pays.
              alarm: They gather beside the chain, and strike it as the party passes underneath.
              later: "They have piled the furniture of {town} against their doors."
              doings:
                - {doing: "ticketing goods seized from the town", sign: "'One tuba, dented.'", want: "They think of themselves as bailiffs. They let by anyone who says that they have come to pay."}
                - {doing: "watching a crack in the floor get wider", sign: "'It was not like that at breakfast.'", want: "They have been told a year. Shown {keeper}'s figures, they run."}
              errands:
                - {doing: "taking a final demand down to {town}", want: "They would be glad if someone else delivered it."}
                - {doing: "carrying drinking water from behind the sluice", want: "They are parched, and will not risk spilling it in a fight."}
              loot: ["seized from {town} on account", the town band's subscription fund]
          heart:
            shows: [wrong, sold]
            people: {doing: "working out compound interest", sign: "A voice says, 'And carry the four.'", want: "{villain} offers the party a tenth of whatever they can collect. Shown {keeper}'s figures, {villain} stops for a round to check them, and then tries to flee with the takings. Otherwise {villain} has the chain struck over the party's heads."}
            text: A framed **deed** hangs from the bent pin.
            notes: ["**Deed:** whoever holds it is owed thirty years' upkeep by {town}, and may lawfully collect. Handed back to {keeper}, it would pay for new smiths to tend the new pin. Burnt, it frees the town and leaves the chain with nobody. If the bung is drawn ({lever-room}), no chain is needed at all."]
          keeper:
            side: nobody
            shows: [sold, wrong, bung]
            foremost: true
            text: A broad grey **woman** is doing a sum on the wall for the third time, and getting six.
            notes:
              - "**Woman:** {keeper}. \"{keeper-saying}\" She admits to the sale, and copies out her figures for anyone to show. She says that the new pin is good for a century, with upkeep. The bung ({lever-room}) would end the danger for ever, but only while the race is dry. She gives {gift} to anyone who believes her."
          chief:
            side: neighbours
            shows: [upset, bung]
            changes: [control]
            people: {doing: "passing a wet rag from one eel to the next", sign: "Something flaps weakly in a bucket.", want: "{chief} saw the sluice wheel rolled to {lever-room}, and sends two strong cousins to help open the sluice. They will agree to the bung only if {town} gives them new land, in writing. They need half a day to move out."}
            text: A **door** has been propped up {nook}, with a family's names carved down it.
            notes: ["**Door:** it is from {chief}'s house, one of twenty that stand in the bed of the lower race. The carving goes back eight generations. They took it off to use as a sledge for water, and mean to put it back."]
          lever:
            shows: [bung, wrong]
            changes: [heart, control, chief]
            people: {doing: "toasting bread against the wall", sign: "There is a smell of toast and sulphur.", want: "They have no idea what they are leaning on. Told, they leave the room at once."}
            text: An iron **bung** as wide as a cart is set in the rock {nook}. A spoked wheel hangs on it.
            props: [{kind: winch, spot: wall}]
            notes:
              - "**Bung:** the wheel is {tool}, which fits here too. Two successes at {force} draw the bung. An hour later lava fills the race, and the way out with it. The chain goes slack and stops dripping at once. If there is water in the race, the bung locks itself, to prevent an explosion."
          beats:
            - side: nobody
              shows: [sold]
              text: An ironmaster's **sledge** stands empty {nook}, with a paper tacked to it.
              props: [{kind: cart, spot: scattered}]
              notes: ["**Sledge:** it brought the iron for the new pin. The paper is {keeper}'s receipt (handout)."]
              handout:
                title: A Receipt
                text: ["Received, nine tons of best iron.", "Given in exchange, the whole debt of {town}, which I have never been able to get a penny of.", "The buyer assures me that it will be collected politely."]
                signed: "{keeper}"
            - shows: [wrong]
              people: {doing: "reading a pamphlet, for comfort", sign: "'It says here that the creaking is normal.'", want: "They would like to be told that it is true. Anyone who laughs at it unnerves them into leaving."}
              text: A scholar's **report** lies {nook}, curling in the heat.
              notes: ["**Report:** it says that the pin would last a year even if dry, and {villain} relies on it. It was paid for by the council of {town}, as a reason for not paying. Its author never came inside."]
            - side: nobody
              shows: [bung]
              text: A sooty **mural** is painted {nook}, showing people picnicking beside a red river.
              notes: ["**Mural:** it shows the first Hoopwrights easing the mountain, as they meant to do until it was empty. One shuts the sluice, and another draws a bung. Then people settled along the race, and nobody had the heart to do it again."]
            - side: neighbours
              shows: [upset, sold]
              people: {doing: "puzzling over an official paper", sign: "Someone spells out 'heretofore'.", want: "They ask the party to read it to them, and then take them to {chief-room}."}
              text: A **notice** is nailed up {nook}.
              notes: ["**Notice:** {villain}, as lawful owner of the Hoopwrights' account, regrets that the water has been cut off for non-payment. {neighbours} are the only people in the valley who always paid, in eels."]
          endings:
            A new pin: "If the sluice is opened and the pin changed, the ponds fill and {neighbours} are saved. The mountain is held for another century, and presses a little harder each year. If {town} is made to pay, {keeper} takes apprentices. If not, she is the last."
            The bung drawn: "If the mountain is eased, it runs red for a month and is then only a hill. The lava takes the ponds, twenty houses and the bandstand. {town} never owes another penny, and {neighbours} are homeless unless it was made to promise land. {keeper} has nothing to maintain, and sleeps for two days."
            Water only: "If the sluice is opened and the old pin left in, the chain cools and the eels live. The bent pin lasts until some night next winter. {keeper} goes from door to door in {town}, saying so."
            The sixth day: "If the chain stays hot and the mountain is not eased, the pin goes. {doom}"
    - places:
        - the Sunwrights' Hall
        - Second Dawn Foundry
        - the Noon Works
        - Daybreak Deep
        - the Summer Mould
        - the Unrisen Forge
      titles:
        - The Second Sun
        - Noon Underground
        - A Dawn in Irons
        - The Unrisen
        - Summer to Order
        - Too Big for the Chimney
        - The Sunwrights
        - No More Night
      built: In the third year of a winter that would not end, the smiths of nine nations dug {place} to cast a new sun.
      fell: Spring came by itself on the morning of the pour, and the smiths, still quarrelling over the cost, left their sun in its mould to cool.
      scheme: to break the second sun out of its mould and sell daylight to those who can pay
      doom: The mould will crack, and a small sun will rise under the fields of {town} and keep on rising.
      approach: Palms and melons grow wild on this one moor, and the sheep have given up wool. A chimney as wide as a market square gapes among the ferns. Round its inner wall, hot to the touch, steps lead down.
      true_rumours:
        - Nine kings gave their crowns to the melt, and eight asked for them back.
        - Cockerels on the moor crow at the ground.
        - The sun was cast a yard wider than the shaft meant to launch it.
      false_rumours:
        The new sun was launched, and is the one we have now.: The old one came back, without explanation.
        It went cold centuries ago.: At the present rate it will be cool in nine thousand years.
        Whoever sees it is made young.: Whoever sees it is made crisp.
      sanctum:
        name: The Sun Mould
        size: large
        use: workshop
        text: A huge clay **mould**, hooped in iron and crazed with bright cracks, hangs between four pillars. A **lever** juts from the {wall} wall, over a tub of wet clay.
        props: [{kind: vat, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: lever, spot: wall}, {kind: trough, spot: corner}]
        details:
          - It smells exactly like a summer noon.
          - Skin tightens on the side facing inwards.
          - The clay pings and crackles.
        notes:
          - "**Mould:** the sun is inside. Once the great mirror faces outward, three rounds of plastering close the cracks. The overspill of nine crowns on its lip is worth {worth}."
          - "**Lever:** it uncovers a pinhole for one instant. A ray crosses the room, dealing {maim} along a line of the puller's choice ({dodge} halves). It resets in three rounds."
      workings:
        builders: the Sunwrights
        heart: the sun's mould
        flow: the line of mirrors
        control: the great mirror
        tool: the mirror's tiller
        hazard: the stray sunbeam
        upset: turned the great mirror inward
        remedy: turn the great mirror outward
        trouble: The light that used to go safely up the chimney now sweeps the halls and falls back on the mould, which is baking to pieces.
        symptom: Dawn has begun to come up out of the wells, at about midnight, and the hens are exhausted.
        loss: their underground melon beds have rotted in the dark
        gain: nothing but its own light is hot enough to crack the mould
        work: grind a smoked-glass lantern that can hold a sun
        lure: the best basking in the world
        cure: "Turn the mirror outward ({control-room}) to take the light off the mould, then plaster up its cracks ({heart-room})."
        cured: the light goes up the chimney and the mould is patched
        locals: melon growers
        zones: [The Morning Side, The Halls of Noon, The Casting Deep]
        keeper:
          names: [Lucan Glaze, Old Ferro, Isidore Bright, Hakon Burnish]
          pronoun: he
          title: the last Polisher of the Mirrors
          look: a man in smoked goggles who is tanned on one side
          saying: It is a perfectly good sun. It only came second.
          gift: {name: the Pocket Dusk, power: "a black silk cloth; shaken out, it makes evening in one room for three rounds, and no light or ray there can do harm"}
        control_room:
          name: The Great Mirror
          door: Light shows through the door, and through the wall beside it.
          use: hall
          text: A gold **mirror** as wide as a barn stands under the chimney, with its back to the sky. Its turntable has a **socket** and nothing in it.
          props: [{kind: mirror, spot: middle}, {kind: circle, spot: middle}]
          notes:
            - "**Mirror:** turned outward, it sends the light up the chimney. The stray beam dies ({lesson-room}) and the mould begins to cool ({heart-room}). A pillar of daylight then stands over the moor and tells everyone what has been done, and the inner halls go pitch dark."
            - "**Socket:** the tiller is in {tool-room}. The rim can be pushed by hand ({force}), but the pusher's face passes through the beam: {endure}, or be unable to see until the next room."
        lesson:
          name: The Sundial Room
          door: A tin cockerel crows, and something sizzles.
          text: A charred **arc** crosses the floor from wall to wall. At one end is a tin cockerel, and halfway along stands an unharmed silver **teapot**.
          props: [{kind: mirror, spot: wall}, {kind: circle, spot: middle}]
          notes:
            - "**Arc:** the cockerel crows, and a beam rises at that end, crosses the room at a walk and sets. It deals {hurt} to whatever it touches. A whole day takes a minute, and half of that is night. Every room on the line has its cockerel."
            - "**Teapot:** the beam glances off it, and has burnt a hole in the roof. Anything polished will turn the beam, and can aim it."
        crossing:
          name: The Hall of Midsummer
          door: Several cockerels crow, one after another, without a gap.
          text: Facing **mirrors** fill the room with beams, and it is never night. The only shade is behind a round iron **moon**, which hangs from a rail.
          props: [{kind: mirror, count: 4, spot: wall}]
          notes:
            - "**Mirrors:** walking through costs {maim} ({dodge} halves). Sooting or breaking the first one brings back the nights of {lesson-room}; but a broken mirror must be replaced before the light can reach the melons again."
            - "**Moon:** a test piece. Pushed along its rail, it eclipses two people at a time, and squeals: {noise}."
        keeper_room:
          name: The Polishing Room
          door: There is a smell of rouge and wash-leather.
          use: workshop
          nook: on the shady side
          text: Worn-out dusters are baled to the roof. Over the bench is a small **painting** of a wet November afternoon.
          props: [{kind: workbench, spot: wall}, {kind: sacks, count: 2, spot: corner}]
          notes:
            - "**Painting:** {keeper} looks at it to rest his eyes, and a minute of doing so cures any dazzle. The polish on the bench will make one shield or breastplate bright enough to turn the beam."
        last_fight:
          - "**If the mirror faces outward** ({control-room}), the hall has gone from noon to dusk. Foes who have lived in the glare can see nothing for the first round, and after that the ray dazzles whoever it burns."
        rooms:
          - name: The Melon Beds
            door: The smell is sweet, and much too ripe.
            zone: 1
            size: large
            use: arboretum
            nook: among the vines
            text: White vines grope towards a dark mirror. The **melons** under them have swollen, and are ticking.
            props: [{kind: plant, count: 4, spot: rows}, {kind: mirror, spot: wall}]
            notes: ["**Melons:** they are fermenting. Thrown, one bursts over a foe, who must pass {balance} or fall. Rolled into the beam, it goes off in a steam that gives {conceal} and stops the light for a round."]
          - name: The Winter Cloakroom
            door: Moths rise in a cloud.
            zone: 1
            use: storage
            nook: under the furs
            text: The furs of nine nations hang where they were thrown off. From one peg hangs an **icicle**, not dripping.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: []
            relic: {name: the Last of the Long Winter, power: "this icicle never melts; its holder takes half harm from heat, and it freezes a bucket of water or a lock at a touch", where: "**Icicle**, kept to remind everyone what the work was for"}
          - name: The Hall of Nine Nations
            door: Nine flags flap in the hot air.
            zone: 2
            size: large
            use: hall
            nook: at the foot of the table
            text: A nine-sided table has been sawn into nine pieces. On them lie nine different **rulers**, each marked ONE YARD.
            props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 2, spot: scattered}]
            notes: ["**Rulers:** one nation made the sun and another the chimney. They are inlaid with ivory, and worth {worth} as a set. Shown to anyone who hopes to get the sun out whole, they cause a round of appalled silence."]
          - name: The Pattern Shop
            door: Something small fizzes round and round.
            zone: 2
            use: workshop
            nook: behind the bench
            text: Wooden suns of all sizes hang from the roof, some with faces. A **trial piece** like a plum is circling in a birdcage.
            props: [{kind: workbench, spot: wall}, {kind: cage, spot: corner}]
            notes: []
            relic: {name: the Trial Sun, power: "it circles its owner's head and gives true daylight, rising at dawn and setting at dusk whether or not that is convenient", where: "**Trial piece**, too hot to take without tongs or a wet cloth"}
          - name: The Night Shift's Dormitory
            door: A blind flaps on its roller.
            zone: 2
            use: barracks
            nook: between the bunks
            text: Black **blinds** hang round every bunk, seven deep. The outermost have bleached white.
            props: [{kind: bed, count: 2, spot: wall}]
            notes: ["**Blinds:** one held up stops the beam for a round before it catches. Inside a bunk it is darker than anywhere on earth, and nothing that hunts by sight will find a sleeper there."]
          - name: The Clay Pit
            door: Mud plops and cracks.
            zone: 3
            use: storage
            nook: on the edge of the pit
            text: A pit of blue **clay** is drying at the edges. A board over it shows how to patch a sun, in four pictures.
            props: [{kind: vat, spot: middle}]
            notes: ["**Clay:** anyone who studies the pictures can patch the mould ({heart-room}) in one round. Plastered on a person, it takes one touch of the beam and bakes hard; the wearer is then {held}."]
          - name: The Launching Platform
            door: Old bunting crackles.
            zone: 3
            size: large
            use: hall
            nook: behind the lectern
            text: A ribbon, still uncut, crosses the foot of a vast **catapult**. A speech lies ready on a lectern.
            props: [{kind: machine, spot: middle}, {kind: lectern, spot: wall}]
            notes: ["**Catapult:** it is wound, and the ribbon is the trigger. Cranked level ({force}), it throws anything through the wall of the next room, with {maim} for those behind. The speech begins 'As we shall never see another spring'."]
          - name: The Lookout's Box
            door: A cool draught smells of rain.
            zone: 3
            behind: The Launching Platform
            use: other
            nook: under the spyhole
            text: A stool stands under a long spyhole to the sky. Pressed in the weather log is one **snowdrop**.
            props: [{kind: chair, spot: middle}]
            notes: ["**Snowdrop:** the lookout found it a week before the pour, and had not the heart to tell anyone. It is still alive. The beam bends round whoever wears it, as the new sun is shy of spring, until it wilts after three rooms."]
        glimpses:
          - name: The Sunbather
            size: tiny
            text: A folding **chair** stands across a charred line, with a hat at one end and sandals at the other.
            props: [{kind: chair, spot: middle}]
            notes: ["**Chair:** its owner left in time. The middle of his book is missing."]
          - name: The Spot Store
            size: tiny
            text: Black **discs** of felt are racked by size, and labelled TO BE APPLIED LAST.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Discs:** sunspots. One sticks to any mirror or crack, and shuts off its light for ten minutes."]
          - name: The Confused Sunflower
            size: tiny
            text: A **sunflower** in a pot has twisted its stem into a corkscrew.
            props: [{kind: plant, spot: corner}]
            notes: ["**Sunflower:** it turns to face the beam a round before it arrives, even through a wall."]
        passages:
          - A round mirror stands at the corner, knocked a little askew and too hot to touch.
          - A black line has been ruled along the wall, and is still smoking.
          - Shadows swing right round, and it is evening again.
          - The bricks are bleached white on one side of the passage.
          - A melon vine has crawled this far in search of light, and been cut in half.
          - A warning is painted up in nine languages, which disagree.
          - The sand on the floor has a stripe of glass down it.
          - Tin cockerels crow one after another, coming this way.
        strays:
          - {doing: "basking just beside the scorched line", sign: "Something turns over with a grunt.", want: "Only a person who casts a shadow on the spot is attacked."}
          - {doing: "chasing a spot of light along the floor", sign: "There is a pounce, and a smell of singeing.", want: "A hand mirror will lead the chase anywhere."}
          - {doing: "falling asleep and waking up, once a minute", sign: "A snore is cut short by a cockerel.", want: "Anyone can cross during the night, which lasts for three rounds."}
        labours:
          - {doing: "holding up a mirror to feed the beam inward", sign: "Hot metal ticks, and nothing flinches.", want: "The order is to hold still. A shove swings the beam across the room."}
          - {doing: "bottling daylight in black jars", sign: "A cork squeaks, and the light dips.", want: "A broken jar dazzles everyone who was not expecting it, for a round."}
        victims: [a delegate who stayed to dispute the bill, "a candle maker from {town}, worried about trade", a melon grower in a wide hat]
        chests:
          - A **chest** has nine keyholes, eight of them filled with glue.
          - A **chest** marked FUEL ALLOWANCE is faded white on one side.
          - A delegate's **chest** still has snowshoes strapped to it.
          - A melon grower's **chest** is covered in prize rosettes.
          - An astronomer's **chest** is labelled CALENDARS, REVISED, DO NOT ISSUE YET.
          - A polisher's **chest** is so bright that it is hard to find the lid.
        traps: [One of the nine nations set it for the other eight., It was meant for kings who came to get their crowns back.]
        suits: [the-great-removal, the-last-game, the-prize-of-the-place, the-nest-in-the-works, the-borrowed-tracks, the-salted-ground, the-hush]
        plot:
          kind: theft
          villain: schemer
          tool_in: keeper
          situation: "There is a spare sun in {place}. Nine nations cast it during an endless winter, and left it in its mould when spring came after all. It has never risen, being a yard wider than the chimney. {villain}, {a-villain}, promised its old attendant that it should rise at last, and so got him to turn its own light on the mould. The real plan is to catch it in a lantern, and sell daylight by the hour. The mould will burst at noon, two days from now."
          heading: Before sunrise
          events:
            - id: chimney
              text: "{keeper}, who polishes the mirrors, has always pitied the sun. For forty years he has been loosening the chimney's lining, so that it could get out ({lever-room})."
              told: The old polisher comes out every evening with his pockets full of mortar.
            - id: upset
              text: "{villain} offered to help. Ten days ago {keeper} turned the great mirror inward ({control-room}), to bake the mould open. It will burst at noon in two days."
              told: The chimney has gone dark, and the wells have lit up.
            - id: lantern
              text: "{band} then seized the chimney, and hauled in a giant lantern ({heart-room}). Its glass is too thin. The sun will melt through it, and come up under {town}."
              told: Somebody is selling tickets for next summer.
            - id: moor
              text: "The sun's warmth is all that makes this moor fertile. If it leaves by any road, {neighbours} lose their melons and {town} its mild winters."
              told: Ten miles from here, nothing grows but heather. We try not to wonder why.
          hook: "{symptom} The light is brighter each night. The almanac maker has worked out that it will reach the surface at noon in two days, and has left."
          who:
            - "**{villain}** ({heart-room}) wants the mould to burst, and will not hear a word against the lantern."
            - "**{keeper}** ({keeper-room}) knows that he was tricked, but still wants to see his sun rise. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who grow their crop by its light. They want the mould patched."
          true_rumours:
            - The buried sun hums in the mornings, when the other one comes up.
            - A glazier made eight huge black panes last month, and was told to skimp on the thickness.
          false_rumours:
            The polisher has been kidnapped.: "{keeper} let the strangers in himself, and is hiding from shame."
          sides:
            neighbours:
              wants: The light back on their beds, and the sun left in its mould.
              alarm: They hold up tin trays, to turn the beam on whatever is coming.
              later: Their last melons have burst, and they are drunk on the fumes.
            nobody:
              alarm: Noise sets off the tin cockerels, and the beam comes early.
              later: The nights in these rooms have shrunk to two rounds.
            followers:
              wants: To keep the light on the mould, and everybody away from the chimney.
              alarm: They tilt a mirror, so that the beam lies across their doorway.
              later: They have been issued with smoked goggles, and cannot be dazzled.
              doings:
                - {doing: "peeling each other's backs", sign: "Someone whimpers, 'Gently.'", want: "They are horribly sunburnt. Ointment buys passage, and the threat of a slap buys a surrender."}
                - {doing: "trying to sleep with buckets on their heads", sign: "There is a metallic snoring.", want: "They have had no night for ten days, and notice nothing until kicked."}
              errands:
                - {doing: "carrying a spare pane of black glass", want: "They can see very little, and will agree to anything if it is threatened."}
                - {doing: "looking for {keeper}, to ask why the lantern is dripping", want: "They are worried, and would listen to an expert."}
              loot: [paid in advance for daylight, scraped from the drips of nine crowns]
          heart:
            shows: [lantern, chimney]
            people: {doing: "gazing at the cracks through smoked glass", sign: "A voice says, 'Sixpence an hour, and double in winter.'", want: "{villain} offers the party free daylight for life. In a fight {villain} stays by the lever, with the light behind, and uses the ray whenever it is ready."}
            text: A black glass **lantern** the size of a hut waits under the mould, sagging slightly.
            notes: ["**Lantern:** it would hold the sun for about a minute. A hard blow on a hoop breaks the mould at any time. If the chimney has been widened ({lever-room}), the sun then goes safely up it, and everyone here has three rounds to leave. If not, it burns its way out towards {town}."]
          keeper:
            side: nobody
            shows: [chimney, lantern]
            foremost: true
            text: A **man** in smoked goggles sits with his head in a duster. A long brass **bar** lies across his knees.
            notes:
              - "**Man:** {keeper}. \"{keeper-saying}\" He confesses everything, and says that the lantern will not hold. He begs the party to pull the chain in {lever-room}, and let the sun rise. Whatever they answer, he gives them {gift}."
              - "**Bar:** it is {tool}. He parts with it once they have heard him out."
          chief:
            side: neighbours
            shows: [moor, upset]
            changes: [heart]
            people: {doing: "holding candles up to a melon", sign: "Someone is murmuring encouragement.", want: "{chief} saw {keeper} turn the mirror, and wants a word with him. If the party means to patch the mould, they all come with buckets, and the job takes one round. They would settle for a piece of the sun, if one could be had."}
            text: A **seedling** stands {nook}, in a ring of candle ends.
            props: [{kind: plant, spot: corner}]
            notes: ["**Seedling:** the last of a strain that took two centuries to breed. It will grow under no other sun. {chief} says that a ladleful would light the beds, and could be drawn from the pinhole in {heart-room}. The ladler would take {maim}, and the sun would be too light ever to rise straight."]
          lever:
            shows: [chimney, moor]
            changes: [heart, control]
            people: {doing: "standing well away from a chain", sign: "Grit patters down, and everyone stops talking.", want: "They have orders to let nobody pull it, and are afraid even to fight near it."}
            text: A **chain** hangs from the roof {nook}, with a label saying NOT YET.
            props: [{kind: chains, spot: wall}]
            notes:
              - "**Chain:** one pull ({force}) drops the chimney's lining, and makes it a yard wider. The bricks jam the great mirror ({control-room}) for good, so the mould can no longer be patched. The sun must then be let out. The crash raises the alarm."
          beats:
            - side: nobody
              shows: [chimney]
              text: Forty worn-out **teaspoons** are laid in a row {nook}, beside a notebook.
              notes: ["**Teaspoons:** {keeper} scraped out the chimney's mortar with them, at one a year. The notebook is his (handout)."]
              handout:
                title: The Polisher's Notebook
                text: ["It hummed again at dawn. It knows that the other one is up.", "Last course of bricks loose. One pull on the chain will do it, but I cannot crack the mould alone.", "Have met someone who takes an interest."]
            - shows: [lantern]
              people: {doing: "scraping something black off the floor", sign: "A chisel chips at glass.", want: "They saw the trial, and were told to say nothing. They desert if asked about it kindly."}
              text: A **puddle** of black glass has set {nook}, with a neat round hole through the floor beneath.
              notes: ["**Puddle:** this was a model of the lantern, tried with one spark of the sun. The spark went straight down, turned, and made off towards {town}. {villain} has marked the trial ENCOURAGING."]
            - side: neighbours
              shows: [moor]
              people: {doing: "trying to knit, from a description", sign: "Needles clash, and wool is cursed.", want: "None of them has ever been cold. They ask the party what snow is like, and go pale."}
              text: An old **picture** of a bleak heath hangs {nook}.
              notes: ["**Picture:** it shows this moor before the sun was cast, with one dead sheep. {town} had nine houses then, and has two hundred now."]
            - shows: [lantern, upset]
              people: {doing: "tearing tickets off a roll", sign: "Paper rips along its holes.", want: "They try to sell the party a Tuesday."}
              text: A painted **tariff** leans {nook}.
              notes: ["**Tariff:** it prices daylight for the whole moor, from DAWN, PLAIN to HARVEST, FULL. A line at the bottom says that the polisher is to be told nothing until he has turned the mirror."]
          endings:
            Sunrise: "If the chimney is widened and the mould broken, a small sun goes up, and follows the large one ever after. No winter anywhere is so hard again. But this moor turns back to heather, {neighbours} lose everything, and {town} must buy coats. {keeper} watches it rise every morning."
            Back to bed: "If the mirror is turned and the mould patched, {town} keeps its palms and {neighbours} their melons. The sun has nine thousand years to wait, and stops humming. {keeper} goes on polishing, and the clay must be watched for ever."
            A ladleful: "If a piece is drawn off before the launch, {neighbours} keep their melons under a sun like a plum. {town} still goes cold. The rest rises crooked, and turns up at odd hours of the night all over the world. {keeper} says that it has character."
            Noon: "If the mould bursts with the chimney still narrow, the lantern lasts a minute. {doom}"
    - places: [the Sweet Bell Foundry, the Voice Works, the Tuner's Pit, the Mute Foundry, Stillmouth Deep, the House of the Last Peal]
      titles:
        - Do Not Answer
        - The Sweetest Bells
        - A Shilling for a Song
        - What Went into the Bronze
        - The Voice in the Next Room
        - Three Hundred Tongues
        - The Tuner's Ear
        - Breath and Metal
      tone: grim
      built: The founders of {place} cast the sweetest bells in the world, by buying the voices of the poor and pouring them into the bronze.
      fell: The sellers were not told that breath follows voice within the year. Three hundred went into the last bell, which began to call for help.
      scheme: to hang the last bell in a tower and take the voice of everyone who speaks against its owner
      doom: The calling will carry to {town}, at night, in the voices of its own dead. Everyone will answer, and within the year nobody there will be breathing.
      approach: No bird sings in this valley, and the cottages along the road have been empty for fifty years. Broken bell moulds stand about like hives. From the foundry steps, someone is calling, quite softly, to ask who is there.
      true_rumours:
        - People weep when the cathedral bells ring, and some say that they know the voice.
        - The foundry paid a shilling a head, and two for children.
        - Old folk in the valley knock on the table instead of saying yes.
      false_rumours:
        The valley was emptied by a lung fever.: The foundry's doctor signed all the certificates.
        There are people trapped alive down there.: There are only voices, and they do not know it.
        The founders never knew what it did.: They kept a table of how long each seller lasted.
      sanctum:
        name: The Last Bell
        size: large
        use: workshop
        text: A **bell** the height of a house hangs over a **pit** stacked with charcoal. Its bronze is dimpled all over, as if by mouths pressing from inside.
        props: [{kind: bell, spot: middle}, {kind: forge, spot: wall}, {kind: pillar, count: 2, spot: rows}]
        details:
          - Hundreds of voices are asking for their mothers.
          - The teeth buzz in the jaw.
          - Every breath is drawn a little towards the bronze.
        notes:
          - "**Bell:** strike it, and the next creature to speak, roar or cast aloud has the breath dragged from it: {maim} ({endure} halves), and is struck mute."
          - "**Pit:** the bell sucks out any common flame until the damper is lowered. Kept alight for three rounds, the pit cracks the bronze and frees every voice in it."
      workings:
        builders: the bellfounders
        heart: the last bell
        flow: the sounding rod
        control: the great damper
        tool: the damper screw
        hazard: the calling voice
        upset: lifted the great damper
        remedy: lower the great damper
        trouble: The bell's voices now run along the tuning rods into every room, calling out, and they take the voice of whoever answers.
        symptom: A shepherd answered someone who called from the hill, and has not spoken since. His voice has been heard there.
        loss: the hum that sifted their tin has struck half of them mute
        gain: the bell gathers strength from every voice that it takes
        work: tune a clapper that will make the bell take only those who are named
        lure: the cries of three hundred helpless things
        cure: "Lower the damper ({control-room}) to quiet the bell, then fire the pit beneath it and let the voices go ({heart-room})."
        cured: the bell is broken and its voices are free
        locals: tin sifters
        zones: [The Hiring Rooms, The Tuning Floors, The Casting Pit]
        keeper:
          names: [Cecily Marrable, Agnes Tierce, Mistress Odile, Hester Quint]
          pronoun: she
          title: the foundry's last tuner
          look: a gaunt woman with a scarf tied over her mouth
          saying: I chose them. I went from door to door and asked them to sing.
          gift: {name: the Tuner's Fork, power: "struck and held up, it answers in its bearer's place, and takes the harm of one call, curse or song; it can bear three"}
        control_room:
          name: The Damper
          door: The whispering is thickest here, and none of it is in unison.
          use: workshop
          text: All the bronze rods meet under a hanging **block** of felt and lead. Its underside is worn into the shapes of lips. The **socket** for its screw is empty.
          props: [{kind: machine, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Block:** lowered, it stops the calling ({lesson-room}) and stills the bell ({heart-room}). The voices feel it as smothering, and beg. Any voice that has lately been taken is shut in with them, and cannot be got back until the bell is broken."
            - "**Socket:** the screw is in {tool-room}. The block can be let down by hand ({force}), in silence, while someone whom the holder has lost asks them why. It takes {resist} not to reply."
        lesson:
          name: The Listening Cell
          door: A girl's voice asks, 'Is somebody there?'
          text: A bronze **rod** runs through the room, beaded with damp. Under it a caged **starling** opens and shuts its beak, making no sound.
          props: [{kind: cage, spot: middle}]
          notes:
            - "**Rod:** the beads shiver, and then a voice asks something simple, often in a companion's tones. Whoever speaks next takes {hurt} and is mute, until they put their lips to a rod and pass {resist}. A hand gripping the rod keeps it quiet in that room. Knocks and signs are safe."
            - "**Starling:** its song now comes out of the rod. The call is satisfied by one answer, from any creature, and then rests for a minute."
        crossing:
          name: The Carillon
          door: A child is crying that she is stuck, and cannot see.
          text: Small **bells** hang at every height across the way, each with a first name on it. A basket of **rags** stands by the door.
          props: [{kind: bell, count: 4, spot: scattered}]
          notes:
            - "**Bells:** threading between them takes {balance}. One that is brushed screams, and whoever touched it must pass {resist} or cry out, for {maim} and their voice, as in {lesson-room}. Someone gagged cannot fail."
            - "**Rags:** they are cut to fit the clappers. Tying them on takes ten minutes, and each bell whispers that it will be good."
        keeper_room:
          name: The Tuner's Room
          door: Nothing calls here. The quiet is like wool.
          use: bedroom
          nook: beside the music stand
          text: Felt covers the walls. A **songbook** lies open on a stand, with a name and a village written over every tune.
          props: [{kind: lectern, spot: middle}, {kind: bed, spot: wall}]
          notes:
            - "**Songbook:** what each of them sang for {keeper}. She hums one to them every night. Humming is not answering, and a voice that hears its own tune falls silent, and lets the party through that room."
        last_fight:
          - "**If the damper is down** ({control-room}), the bell takes nobody, and no sound at all can be made in this hall. The foes cannot give orders, call for help or cast aloud, and do not hear the party come in."
        rooms:
          - name: The Sifting Floor
            door: Sand hisses on metal, in the rhythm of speech.
            zone: 1
            size: large
            use: workshop
            nook: between the trays
            text: Wide **trays** of sand rest on a bronze rod. The sand is shaking itself into rings, and the rings into letters.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Trays:** the hum used to bring the tin to the top. Now the voices can be read here safely, and answered with a finger. They ask what year it is. In return they tell who is in any one room."]
          - name: The Hiring Hall
            door: A bench creaks, as if a queue had moved up.
            zone: 1
            use: hall
            nook: behind the pay table
            text: A painted sign says A SHILLING FOR A SONG, NO HARM DONE. There is a **step** before the table, for the shorter ones.
            props: [{kind: table, spot: middle}, {kind: bench, spot: wall}]
            notes: ["**Step:** under it is {worth} in shillings, pushed back through the crack by people who had come to ask for their voices again. A shilling laid on a rod buys a minute of quiet."]
          - name: The Singing Room
            door: Bellows breathe in, and never out.
            zone: 2
            use: laboratory
            nook: behind the chair
            text: A padded chair faces a bronze **funnel**, on a length of gut. There is a jar of barley sugar beside it.
            props: [{kind: chair, spot: middle}, {kind: machine, spot: wall}]
            notes: []
            relic: {name: the Founder's Funnel, power: "held to a mouth, it draws out the voice ({resist} refuses) and keeps it; blown through, it gives that voice back, or lets it answer a call", where: "**Funnel**, its rim worn bright"}
          - name: The Doctor's Office
            door: A pen rolls across a desk, and back.
            zone: 2
            behind: The Singing Room
            use: library
            nook: beside the desk
            text: Death certificates are stacked ready on a desk. A ruled **table** on the wall has two columns of dates.
            props: [{kind: desk, spot: wall}]
            notes: ["**Table:** the day of each sale, and of each death. Nobody lasted beyond eleven months, which is what anyone struck mute here has left. A footnote records one recovery, when a bell was cracked by fire."]
          - name: The Silent Ward
            door: Chalk taps on a slate, and stops.
            zone: 2
            size: large
            use: barracks
            nook: between the cots
            text: Cots stand in rows, where the sellers were kept out of sight. A **slate** hangs on each.
            props: [{kind: bed, count: 4, spot: rows}]
            notes: ["**Slate:** they say WATER, and WHEN DOES IT COME BACK, and TELL MAM I SPENT IT ON BREAD. One shows the finger signs that they invented. Ten minutes with it lets the party talk without a sound."]
          - name: The Dispatch Room
            door: Straw rustles inside a crate, and something sighs.
            zone: 1
            use: storage
            nook: behind the crates
            text: Crates are addressed to cathedrals and palaces. One small one, marked RETURNED, holds a **handbell**.
            props: [{kind: crate, count: 3, spot: wall}]
            notes: []
            relic: {name: Little Tom, power: "this handbell has a boy's voice, and whispers a warning whenever a call, a lie or an ambush is coming; he asks to be melted afterwards", where: "**Handbell**, sent back because it cried at night"}
          - name: The Mould Loft
            door: Dry clay ticks.
            zone: 3
            size: large
            use: workshop
            nook: among the moulds
            text: Clay bell **moulds** stand in order of size. The largest, which is unfinished, has been chalked with a number in thousands.
            props: [{kind: urn, count: 4, spot: rows}]
            notes: ["**Moulds:** the number is the population of {town}. No call can be heard inside one, and two people can walk a middling one along like a shell, at {slow}, with {cover}."]
          - name: The Master's Parlour
            door: A pleasant man's voice says, 'Come in.'
            zone: 3
            use: dining
            nook: beside the armchair
            text: A skeleton sits in an armchair, with its jaw tied shut. A rod has been sawn through beside it, leaving a **stump**.
            props: [{kind: chair, spot: middle}, {kind: hearth, spot: wall}]
            notes: ["**Stump:** the master founder answered in his sleep, and the others will not have him in the bell. His voice offers the whereabouts of his savings ({worth}, in the chimney) to anyone who will say that it was not his fault. That is an answer."]
        glimpses:
          - name: The Practice Corner
            size: tiny
            text: A **rhyme** is scratched low on the wall, with marks to show where to breathe.
            notes: ["**Rhyme:** someone wanted very much to be chosen."]
          - name: Two Bells
            size: tiny
            text: Two small **bells** hang just too far apart to touch. Both are leaning.
            props: [{kind: bell, count: 2, spot: wall}]
            notes: ["**Bells:** a husband and wife. Hung together, they stop calling, and will shout once to draw a foe away."]
          - name: The Scrap Bin
            size: tiny
            text: A bin of bronze **shavings** is murmuring, in pieces of words.
            props: [{kind: barrel, spot: corner}]
            notes: ["**Shavings:** what was cut away in the tuning. A handful, thrown, makes a voice where it lands."]
        passages:
          - A bronze rod runs along the wall on felt pegs, wet as if breathed on.
          - Somebody just round the corner asks the time.
          - DO NOT ANSWER is chalked on the wall, and further on it is scratched.
          - The dust under the rod has been shaken into rows of tiny mouths.
          - A voice is singing a skipping song, and stops to wait for the next line.
          - Scarves and stockings have been tied round the rod, and have worked loose.
          - A dog's bark goes by along the rod, without the dog.
          - The last voice to speak in the party is repeated softly, as if being learnt.
        strays:
          - {doing: "howling without any sound", sign: "Claws pace, and there is no other noise.", want: "The lost voice is in the rod. Whoever makes it ring is attacked; others are not."}
          - {doing: "searching for young that cry from inside the wall", sign: "Something digs, and whines, and digs.", want: "A hand on the rod stops the crying, and the search moves on."}
          - {doing: "lying under the rod, short of breath", sign: "A thin wheeze comes at long intervals.", want: "There is strength for two rounds of fighting, and no more."}
        labours:
          - {doing: "laying new rod towards the way out", sign: "Bronze is dragged, pleading, over stone.", want: "Anyone who speaks is seized and held to the rod. The silent are stepped round."}
          - {doing: "stripping the felt from the pegs", sign: "Cloth tears, and the voices grow clearer.", want: "Anything wrapped in cloth is unwrapped, people included, and then let go."}
        victims: [a mother who knew the voice, "a bell ringer from {town}", a tin sifter who talked in her sleep]
        chests:
          - A **chest** of new shillings is marked SECOND QUALITY VOICES.
          - A bishop's **chest** is labelled WITH THANKS, AND NO QUESTIONS.
          - A seller's small **chest** was left to be called for.
          - A founder's **chest** is wrapped in felt, and something in it hums.
          - A doctor's **chest** holds certificates of lung fever, with the names left blank.
          - A sifter's **chest** has a slate tied to it, which says PLEASE KNOCK.
        traps: [The founders set it for relatives who came asking., It was built to make an intruder cry out.]
        suits: [last-one-in, the-second-rope, the-round-robin, the-nest-in-the-works, the-knocking, the-hush]
        plot:
          kind: haunting
          villain: schemer
          names: {sister: [Goodwife Ansty, Nan Rudge, Marget Howe, Widow Sayle]}
          tool_in: lever
          situation: "The bells of {place} were made with voices bought from the poor, who died within the year. Three hundred are in the last bell. They call for help, and take the voice of anyone who answers. For fifty years a felt damper kept them quiet. {villain}, {a-villain}, found a woman whose little brother is in the bronze, and let her hear him. Now the damper is up. {villain} is feeding the bell, to make it a weapon that can silence anyone."
          heading: Who answered
          events:
            - id: upset
              text: "{villain} told {sister} that her brother was smothering under the damper. A month ago she lifted it ({control-room}), and the calling began."
              told: "{sister} has been setting a second place at table, for a boy who died fifty years ago."
            - id: taken
              text: "Eleven of {neighbours} answered, and are mute. They will die within the year unless the bell is broken."
              told: Half the tin sifters came to market and only pointed. They were all short of breath.
            - id: rod
              text: "{band} are laying a bronze rod towards {town}, to carry the calling there. It will arrive in three nights, and the whole town will answer."
              told: Someone is laying a pipe across the common, by night. It cries when it is hammered.
            - id: others
              text: "Two thousand more voices hang in the bells that were sold. Only this bell can call them home to be freed, and tolling it costs a life. {keeper} wants it to be hers."
              told: Last Sunday the cathedral bells all rang by themselves, as if they were answering.
          hook: "{symptom} Each night the calling is a field nearer. In three nights it will be at the bedroom windows."
          who:
            - "**{villain}** ({heart-room}) wants every voice in {town} for the bell, and never speaks near it."
            - "**{sister}** ({lever-room}) sits listening to her brother, and does not want him silenced again. She does not fight."
            - "**{keeper}** ({keeper-room}), the tuner, chose the singers. She wants to free them all, and not only these. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the bell broken today."
          true_rumours:
            - The foundry sold sixty bells before the last one, and they are all still hanging.
            - The old tuner has made her will, and given away her cat.
          false_rumours:
            Breaking the bell would kill those whom it has lately silenced.: "It would cure them. {villain} spread the tale."
          sides:
            neighbours:
              wants: Their eleven voices back. They talk only by signs, and expect the party to.
              alarm: They knock three times on the wall, and gag their children.
              later: A twelfth has answered, in her sleep.
            nobody:
              alarm: The rods repeat the noise in every room, and then ask who made it.
              later: The voices have learnt the party's names.
            followers:
              wants: "To finish the rod, and to bring anyone who can still speak to the bell."
              alarm: They cannot shout. They beat on the rod, and all their fellows come in five rounds.
              later: They have laid a loop of rod round each of their doors.
              doings:
                - {doing: "eating in turns, so that the rest can stay gagged", sign: "One spoon scrapes.", want: "Two of them have already answered. Told that the mute die, they change sides."}
                - {doing: "pressing their hands over one man's mouth", sign: "A woman's voice says, 'It is only me, love.'", want: "It is his mother. If they are disturbed they let go, and he answers."}
              errands:
                - {doing: "carrying a length of rod wrapped in blankets", want: "If it is unwrapped it calls to them, and they drop it and run."}
                - {doing: "leading a goat inward, to feed the bell", want: "Taken along, it answers the next call in the party's place."}
              loot: [the founders' unspent shillings, taken from people who could not call for help]
          heart:
            shows: [rod, others]
            people: {doing: "listening to the bell, in perfect silence", sign: "Many children are talking at once, and one listener is not.", want: "{villain} has the bell struck and then waits, hoping that one of the party will speak. A written card offers to give back the eleven voices if they leave. {villain} cannot do it."}
            text: A black **rope** hangs from the clapper, and ends in a loop.
            notes: ["**Rope:** pulled with the damper up, it tolls the bell across the kingdom, and every sold voice comes home into it. The toll kills a lone ringer. Several may share the rope instead: each takes {maim}, and never speaks above a whisper again. Firing the pit first leaves the sold voices where they are for ever."]
          keeper:
            side: nobody
            shows: [others, taken]
            foremost: true
            text: A gaunt **woman** with a scarf over her mouth is folding her clothes into a neat pile.
            notes:
              - "**Woman:** {keeper}. It is safe to speak here. \"{keeper-saying}\" She explains that burning the bell frees its own voices and cures the mute. She asks to be taken to toll it first, for the two thousand, though that means crossing the foundry with the damper up. She gives {gift} to her escort."
          chief:
            side: neighbours
            shows: [taken, upset]
            changes: [heart]
            people: {doing: "talking with their fingers", sign: "There are many people here, and no voices.", want: "{chief} writes that {sister} lifted the damper, and is in {lever-room}. They offer pots of burning pitch, which will fire the bell's pit even with the damper up. They want it done at once, since a toll might be too much for the weakest."}
            text: A **boy** lies propped up {nook}, with a feather on his lip.
            props: [{kind: bedroll, spot: corner}]
            notes: ["**Boy:** he was the first to answer, and his breath hardly stirs the feather. He has weeks left. If the bell is tolled he will live only if someone breathes for him until it is broken. That person cannot be at the fight."]
          lever:
            side: nobody
            shows: [upset, rod]
            changes: [control, heart]
            foremost: true
            text: An old **woman** sits with her cheek against a bronze rod. A small boy's voice is telling her about a frog.
            notes:
              - "**Woman:** {sister}, who has not answered once in a month. She has {tool} in her lap. Shown in writing where the new rod leads, she gives it up. Or she will answer him at last, and the voices will attend to her and call nobody else for an hour. She is too frail to survive that."
          beats:
            - shows: [rod]
              people: {doing: "bolting two rods together, with wool in their ears", sign: "A spanner slips, and the metal sobs.", want: "They can hear nothing, and are always surprised."}
              text: A **plan** of the streets is pinned up {nook}, with a line drawn to the town well.
              notes: ["**Plan:** the rod is to end in the well of {town}, where every house will hear it. Three nights' work is left. A second sheet lists whom {villain} will silence afterwards, beginning with the judges."]
            - side: nobody
              shows: [others]
              text: A bronze **tablet** hangs {nook}, engraved with a list of towers.
              notes: ["**Tablet:** it names the sixty bells that were sold, with the number of voices in each. A finger laid on a name brings a faint sound of that bell. They are all asking when they can stop."]
            - side: neighbours
              shows: [taken]
              people: {doing: "standing in a row, listening to the wall", sign: "A man's voice is calling his own name.", want: "They are hearing their own voices beg to be let out. They point the way to {chief-room}, and go back to listening."}
              text: Eleven **candles** burn {nook}, each with a name scratched on it.
              props: [{kind: candle, spot: wall}]
              notes: ["**Candles:** every morning each of the mute tries to blow out their own. Last week all could do it. Today four could not."]
            - side: nobody
              shows: [upset, others]
              text: A child's **cap** lies {nook}, with a shilling and a paper in it.
              notes: ["**Cap:** {sister} left it here, with a note for whoever came after her (handout)."]
              handout:
                title: A Note in a Cap
                text: ["I lifted it. I was told that he could not breathe under there.", "It was I who walked him here, and I had half the shilling.", "Our mother is in the cathedral. I went once, and knew her at the first stroke."]
                signed: "{sister}"
          endings:
            Burnt: "If the pit is fired, three hundred voices go up with the smoke, and the mute speak. {town} sleeps, and {neighbours} sift their tin by hand. Sixty bells go on ringing sweetly, with nobody left to call them. {keeper} sets out on foot, to hum to each."
            The last peal: "If {keeper} tolls the bell before it is burnt, she dies on the rope, and every voice goes free. If the party shares the rope, she lives, and they whisper for life. {neighbours} get their voices back, and {town} is safe. Sixty towers now ring like buckets, and their bishops want to know who did it."
            Smothered: "If the damper is only lowered, {town} is safe, and the voices remain for those who cannot part with them. The eleven die before spring. {neighbours} leave the valley, and {keeper} goes on humming."
            The third night: "If the rod reaches the well, everyone in {town} hears somebody whom they have lost. They all answer."
    - places: [the Giant's Forge, the Heartworks, Underhand Deep, the Forge of the Debt, the Beating Hall, the House of the Upholder]
      titles:
        - The Iron Heart
        - She Has Not Let Go
        - A Heart for a Giant
        - The Weight of the Mountain
        - Beat for Beat
        - What the Valley Owes
        - The Last Pillar
        - Stand Up Under It
      tone: heroic
      built: When a mountain fell on the valley, a passing giant caught it. The smiths whom she saved built {place} around her, to keep her alive.
      fell: Her heart burst in the ninth year, and they forged another. For two centuries they have been raising pillars, so that she can let go.
      scheme: to cut out the giant's iron heart and set it in an engine of war
      doom: The giant's arms will fail, one pillar short of her freedom, and the mountain will finish falling on {town}.
      approach: Half a mountain hangs over the valley, with daylight under it. What seem to be five crags along its edge are fingers. Swallows nest between them, and far below, beside a sandal like a ship, steps lead down.
      true_rumours:
        - Babies in the valley are laid on the ground to sleep, because of the heartbeat.
        - She was only passing, and had never heard of the place.
        - Of the hundred pillars, ninety-nine are standing.
      false_rumours:
        The giant turned to stone long ago.: She is awake, and knows every smith by their step.
        She is held there by a curse.: She could step out at any time.
        Her heart is made of gold.: It is made of the valley's ploughs, pots and church bell.
      sanctum:
        name: The Chamber of the Heart
        size: large
        use: hall
        text: An iron **heart** the size of a cottage labours between ribs like roof beams. Beside it a last **pillar** hangs in its tackle, a little short of upright.
        props: [{kind: machine, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: winch, spot: wall}]
        details:
          - A vast beat comes, and stumbles, and comes again.
          - The warmth is that of a living body.
          - Far overhead, someone breathes through clenched teeth.
        notes:
          - "**Heart:** the giant feels any knock on it. Rap twice and call out a side of the room, and she dips the roof there: {maim} to all standing ({dodge} halves)."
          - "**Pillar:** once the pulse hammer is going, she can lift the mountain for three rounds. Two successes at {force} in that time swing it home, and she is free."
      workings:
        builders: the Heartsmiths
        heart: the iron heart
        flow: the bronze vein
        control: the pulse hammer
        tool: the starting bar
        hazard: the sinking roof
        upset: stopped the pulse hammer
        remedy: start the pulse hammer
        trouble: No hot bronze is being driven to the giant's heart, and each time that it misses a beat her arms sag and the mountain comes down a little.
        symptom: The slow beat in the ground has begun to stumble, and no baby in the valley will sleep.
        loss: the roof has crushed the shops where they made beads from splashes of bronze
        gain: the heart cannot be unbolted while it beats at full strength
        work: forge a spanner to fit the bolts of the heart
        lure: the sound of a great heart failing
        cure: "Start the hammer ({control-room}) to give the giant back her strength, then swing the last pillar home while she lifts ({heart-room})."
        cured: the heart beats and the last pillar stands
        locals: bead makers
        zones: [At Her Feet, The Hundred Pillars, Under the Ribs]
        keeper:
          names: [Garrick Stroud, Tam Weyland, Old Ivo, Bertil Crane]
          pronoun: he
          title: the master of the Heartsmiths
          look: a huge, stooped man with an ear flattened by listening
          saying: She asked my grandmother how much longer. We said not long. I mean to make it true.
          gift: {name: the Giant's Hair, power: "a single grey strand, as long as a street and as light as wool; nothing can break it, and whoever is tied to it cannot be crushed"}
        control_room:
          name: The Pulse Hammer
          door: A furnace roars, and nothing answers it.
          use: workshop
          text: A **hammer** as big as a tower hangs at the top of its stroke, over a piston of glowing bronze. The **catch** that holds it has a square hole.
          props: [{kind: machine, spot: middle}, {kind: forge, spot: wall}]
          notes:
            - "**Hammer:** once it falls it keeps time by itself. The roof steadies ({lesson-room}) and the giant can lift ({heart-room}). But the vein fills with molten bronze, and can no longer be crawled. The first strokes hurt her, and her cry raises the alarm."
            - "**Catch:** the bar is in {tool-room}. Someone can stand on the piston and knock it out by hand, and must then pass {dodge} or take {maim}. Any smith would sing of it."
        lesson:
          name: The Low Hall
          door: A great beat sounds twice, and then fails to.
          text: The **roof** is raw mountain, and does not quite touch the walls. Everything taller than an **anvil** has been pressed down to its height.
          props: [{kind: anvil, spot: middle}, {kind: rubble, spot: corner}]
          notes:
            - "**Roof:** when the pulse misses, it sinks to waist height for a round, and is heaved up again. Anyone standing takes {hurt}. It misses every seventh beat. A cheer or a word of thanks, shouted upward, makes her hold it through the next miss."
            - "**Anvil:** she feels it under her hand, and stops short. It is always safe to lie beside one. The cold bronze vein behind it can be crawled as far as {control-room}."
        crossing:
          name: The Unpropped Span
          door: Stone meets stone, and parts again with a groan.
          text: There are no pillars here. The **floor** is polished like a millstone, with one long **crease** in the roof above it.
          notes:
            - "**Floor:** the roof comes all the way down, and the far side is eight beats off ({lesson-room}). Whoever is caught takes {maim} ({dodge} halves). It can be crossed if someone stays behind to cheer her on."
            - "**Crease:** it is a line in the palm of her hand. Anyone who walks exactly beneath it has room to stand, and feels her take care."
        keeper_room:
          name: The Listening Room
          door: The pulse is as clear here as a voice.
          use: workshop
          nook: beside the copper horn
          text: A copper **horn** comes down through the roof, above a stool worn hollow by seven generations.
          props: [{kind: chair, spot: middle}, {kind: machine, spot: wall}]
          notes:
            - "**Horn:** it goes to her ear. She has breath for three answers, of one word each, and can feel where everyone in the works is standing. If asked what she wants, she says, 'Sea.' She was on her way to look at it."
        last_fight:
          - "**If the hammer is going** ({control-room}), the roof stays up, and she has a finger to spare. Once in the fight, at a call, it comes through the wall and pins any one foe, who is {held}."
        rooms:
          - name: The Bead Shops
            door: Small things roll about on a tilting floor.
            zone: 1
            size: large
            use: workshop
            nook: among the broken benches
            text: Flattened benches lie under a cold bronze pipe. Bright **beads** are scattered everywhere, each throbbing faintly.
            props: [{kind: workbench, count: 2, spot: wall}]
            notes: ["**Beads:** splashes from the vein, which keep time with her heart wherever they go. One held in the mouth gives a round's warning of every missed beat. A string of them is worth {worth}, and is somebody's whole winter."]
          - name: The Spared House
            door: A clock is ticking, in a homely way.
            zone: 1
            use: bedroom
            nook: beside the cottage wall
            text: A whole cottage room stands here, untouched, between two enormous toes. Its **cradle** is kept full of fresh flowers.
            props: [{kind: bed, spot: middle}, {kind: hearth, spot: wall}]
            notes: ["**Cradle:** this is what she saw, when she could have stepped aside. Half of {town} is descended from that child. The roof never sinks here, and a rest restores {heal} besides."]
          - name: The Pillar Yard
            door: Iron sings under a shifting load.
            zone: 2
            size: large
            use: hall
            nook: between the pillars
            text: Iron **pillars** march away in rows, each cast with the names of those who went without to pay for it.
            props: [{kind: pillar, count: 4, spot: rows}]
            notes: ["**Pillars:** they stop just short of the roof, and will take the load only when the hundredth locks them. Each gives {cover}. Anything put on top of one is crushed flat at the next miss, be it a lock, a chain or a helmet."]
          - name: The Jack Store
            door: There is a smell of clean grease.
            zone: 2
            behind: The Pillar Yard
            use: storage
            nook: behind the racks
            text: Burst screw jacks are racked like fallen soldiers. One small **jack**, painted with daisies, is whole.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: []
            relic: {name: the Prentice's Jack, power: "it fits in a satchel, and will hold up any weight whatever for three rounds, once a day", where: "**Jack**, labelled 'So that she can scratch her nose'"}
          - name: The Porridge Hoist
            door: Oats and honey scent the air.
            zone: 2
            use: kitchen
            nook: beside the great pot
            text: A **pot** as wide as a pond hangs from a hoist, which goes up out of sight. It is full, and cold.
            props: [{kind: cauldron, spot: middle}, {kind: winch, spot: wall}]
            notes: ["**Pot:** nobody has sent up her breakfast. Warmed and hoisted ({force}), it gives her strength to hold the roof level for the next three rooms. Whoever rides up with it sees her face, and is afraid of nothing for the rest of the day."]
          - name: The Hall of the Nine Days
            door: The echo here sounds like many hammers.
            zone: 3
            size: large
            use: workshop
            nook: beside the ring of anvils
            text: Anvils stand in a ring, under a carving of smiths at work inside a giant's chest. One pair of **gauntlets** remains.
            props: [{kind: anvil, count: 4, spot: scattered}]
            notes: []
            relic: {name: the Heartsmith's Gauntlets, power: "pressed on a chest within a minute of death, they start the heart again, and the wearer takes {maim}", where: "**Gauntlets**, which pumped her blood by hand while the new heart was fitted"}
          - name: The First Heart
            door: The air is hushed, as in a church.
            zone: 3
            behind: The Hall of the Nine Days
            use: shrine
            nook: before the red stone
            text: A **boulder** of dark red crystal, split from top to bottom, rests on a bed of folded cloaks.
            props: [{kind: crystal, spot: middle}]
            notes: ["**Boulder:** the heart that she was born with. Whoever lays a hand in the split, and names someone whom they would hold a mountain for, passes their next try at {force} without a roll."]
          - name: The Window Gallery
            door: Fresh air comes in, with a sound of sheep.
            zone: 3
            use: hall
            nook: under the mirrors
            text: Angled **mirrors** carry a picture of the valley up towards the roof. Children's drawings are pinned all round them.
            props: [{kind: mirror, count: 2, spot: wall}]
            notes: ["**Mirrors:** built so that she could see what she is holding it for. The sagging has knocked them out of true. Set right ({tinker}), they hearten her to lift for five rounds at the last pillar ({heart-room})."]
        glimpses:
          - name: The Salt Spring
            size: tiny
            text: One warm drop, the size of a barrel, gathers on the roof and falls into a **basin**.
            props: [{kind: well, spot: middle}]
            notes: ["**Basin:** it is sweat. A weapon dipped in it will not break or be dropped today."]
          - name: Her Luggage
            size: tiny
            text: The corner of a huge knapsack comes through the wall. A **shell** has been tucked under its strap.
            props: [{kind: sacks, spot: wall}]
            notes: ["**Shell:** a pedlar gave it to her, and she set out to find where the noise came from."]
          - name: The Height Marks
            size: tiny
            text: A column of dated **notches** records the height of the roof. For two centuries they are one notch.
            notes: ["**Notches:** the newest are a hand lower each. Even now, some mornings, she has won a little back."]
        passages:
          - A bronze pipe as thick as an oak runs along the wall, ticking as it cools.
          - The roof comes down a hand's breadth, trembles, and is pushed back up.
          - One wall is warm, and has a freckle on it the size of a shield.
          - Anvils have been set along the passage, one at every tenth pace.
          - THANK YOU is chalked on the roof, in hundreds of different hands.
          - A long breath goes by, and every flame bows and rises.
          - Pit props lie burst along the floor, like trodden straws.
          - Somewhere above, a deep voice is counting, one number to a breath.
        strays:
          - {doing: "worrying at a warm patch of wall", sign: "Teeth scrape, and the whole roof flinches.", want: "It is her ankle. Whoever stops this has the roof held for them in the next room."}
          - {doing: "lying pressed against the cooling pipe", sign: "Something shivers against metal.", want: "A fire is worth more than prey."}
          - {doing: "darting out and back between falls of the roof", sign: "Feet scurry, and stop dead.", want: "The timing is perfect, and anyone who follows it is safe from the roof."}
        labours:
          - {doing: "sawing through an iron pillar", sign: "A saw rasps, without tiring.", want: "The work does not pause for the roof. One miss, with no anvil near, would end it."}
          - {doing: "dragging a great sledge inward, empty", sign: "Runners grind over stone.", want: "It is meant for the heart. Anyone under its sheet is taken to {heart-room}."}
        victims: [a smith who tried to hold up the roof, "a porridge carrier from {town}", a bead maker who went back for a neighbour]
        chests:
          - A **chest** is marked FOR THE HUNDREDTH PILLAR, and is heavy with small coins.
          - A smith's **chest** has been pressed a hand shorter than it was made.
          - A **chest** is labelled FOR HER JOURNEY, AFTERWARDS.
          - A bead maker's **chest** throbs faintly, in time with the floor.
          - A child's **chest** is labelled MY SAVINGS, FOR THE LADY.
          - A cook's **chest** holds one wooden spoon, in three sections.
        traps: [The Heartsmiths set it after a king sent men for the heart., It guards someone who has no hand free to guard herself.]
        suits: [too-many-graves, the-forced-hand, the-round-robin, the-nest-in-the-works, the-knocking]
        plot:
          kind: rescue
          villain: schemer
          tool_in: lever
          situation: "Two hundred years ago a passing giant caught a falling mountain, and she is still holding it above {town}. The smiths of {place} gave her an iron heart, and have built a hundred pillars to take her load. Only the last remains to be set. Yesterday {villain}, {a-villain}, stopped the hammer that drives her heart, in order to cut the heart out for a war engine. She could step aside and save herself. She will hold on until dawn tomorrow, when her arms will fail."
          heading: The last day's work
          events:
            - id: upset
              text: "Yesterday {band} stopped the pulse hammer ({control-room}), since the heart cannot be unbolted at full beat. The giant is sagging, and will fail at dawn tomorrow."
              told: The beat stumbled yesterday, just as we were putting up the flags.
            - id: bolts
              text: "They drove the smiths from the last pillar, and have drawn five of the heart's twelve bolts ({heart-room})."
              told: The smiths came out carrying their hurt, and then tried to go back in.
            - id: tether
              text: "The giant was on her way to see the sea. {keeper} has never told her that her heart works only while it is piped to the hammer. Freed, she still could not leave."
              told: The master smith goes quiet whenever the children draw her at the seaside.
            - id: pump
              text: "{villain} has brought a pump on wheels, to keep the stolen heart beating on the road ({lever-room}). It could go with her instead, if people gave their lives to tending it."
              told: The strangers dragged in a thing like a bronze cow, and it was throbbing.
          hook: "{symptom} The mountain has come down by the height of a man since yesterday. The smiths say that she can last until dawn, and that nobody is to blame her."
          who:
            - "**{villain}** ({heart-room}) means to have the heart out and away before the mountain falls."
            - "**The giant** is overhead in every room. She wants the valley safe, and after that the sea."
            - "**{keeper}** ({keeper-room}), the master smith, wants the pillar set, and dreads what he must then tell her. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who will do anything for her, if somebody says what."
          true_rumours:
            - The sea is nine days' walk from here, for a giant.
            - The last pillar was to have been set yesterday, and the feast is still on the tables.
          false_rumours:
            The giant has grown tired of us, and is letting go.: Her heart is being stolen, and she has not moved an inch.
          sides:
            neighbours:
              wants: To help her. They have refused to leave, though the roof has crushed their shops.
              alarm: They cheer the giant at the tops of their voices, and the roof stays up for a minute.
              later: They have stacked everything that they own into props for the roof.
            nobody:
              alarm: The giant starts at the noise, and the roof dips in every room.
              later: The roof is a hand lower, and tall people must stoop.
            followers:
              wants: To get the bolts out, and keep a clear road for the sledge.
              alarm: They jab the giant through the wall, so that the roof drops on the party's side.
              later: Nine bolts are out, and hot bronze is leaking round the heart.
              doings:
                - {doing: "lying flat, and counting heartbeats", sign: "'Five. Six. Down!'", want: "They have noticed that she takes care not to crush them. Reminded of it ({talk}), they lay down their arms."}
                - {doing: "dividing up the smiths' feast", sign: "A cork pops, and nobody cheers.", want: "They have been promised that they will be out by dawn. Shown how slow the sledge is, they go now."}
              errands:
                - {doing: "rolling away a bolt as long as a man", want: "Taken back to {heart-room} and driven home, it gives her one more round of lifting."}
                - {doing: "fetching coal for the pump", want: "They can be followed to {lever-room}."}
              loot: [stolen from the fund for her journey, a warlord's advance on the engine]
          heart:
            shows: [bolts, tether]
            people: {doing: "timing the heartbeats, and calling for the next bolt", sign: "A huge nut squeals on its thread.", want: "{villain} says that the giant will never walk away in any case, and offers the party time to clear {town}. {villain} fights with the heart close behind, where the giant dares not dip the roof."}
            text: A bronze **pipe** joins the heart to the wall, with a great coupling half undone.
            notes: ["**Pipe:** it ties the giant to the hammer. Once the pillar is set, she can be told the truth. Left coupled, she lives here for centuries. Uncoupled, she has ten days of heartbeats, and the sea is nine days off. Coupled to the pump ({lever-room}), she can go anywhere. She asks the party what they would do."]
          keeper:
            side: nobody
            shows: [tether, bolts]
            foremost: true
            text: A huge, stooped **man** with a splinted arm is talking steadily about the weather.
            notes:
              - "**Man:** {keeper}, who is keeping the giant awake. \"{keeper-saying}\" He tells how {band} drove him from the pillar. Then he covers the horn, and whispers that she can never leave the hammer. He has not heard of the pump, and weeps if he does. He gives {gift} to whoever is going in."
          chief:
            side: neighbours
            shows: [upset, pump]
            changes: [heart, lesson]
            people: {doing: "taking turns to shout encouragement at the roof", sign: "A hoarse voice calls, 'You are doing so well!'", want: "{chief} saw the hammer's starting bar go to {lever-room}, with a strange pump. If asked, they follow and haul on the last pillar, which counts as one success. They would leave home for ever to tend the pump, but somebody must tell them that it means that."}
            text: A **necklace** lies coiled {nook}, with beads as big as loaves.
            notes: ["**Necklace:** the giant's leaving present, which six generations have worked on. {neighbours} know molten bronze better than anyone but the smiths. They are the only people who could keep a pump running on the road."]
          lever:
            shows: [pump, bolts]
            changes: [heart, control]
            people: {doing: "stoking a machine, and flinching when it throbs", sign: "Something beats quickly, like a small heart.", want: "They must keep it hot, and one of them goes on shovelling throughout any fight."}
            text: A bronze **pump** on six wheels stands throbbing {nook}.
            props: [{kind: machine, spot: middle}]
            notes:
              - "**Pump:** it can drive the giant's heart on a journey, with twenty people to stoke it. Or it can be pushed to {heart-room} and run flat out, in place of the hammer. She then lifts for six rounds, and no alarm is raised, but the pump bursts. Its brake is jammed with {tool}."
          beats:
            - shows: [bolts]
              people: {doing: "straightening a bent spanner", sign: "A sledgehammer rings, and someone curses the smiths.", want: "The bolts are too well made, and they are exhausted. They have {bane}."}
              text: Five **bolts** as long as men are laid out {nook}, still warm.
              props: [{kind: rack, spot: wall}]
              notes: ["**Bolts:** each is engraved with the name of the family that gave its plough for it. A tally beside them shows that the twelfth will be out just before dawn."]
            - side: nobody
              shows: [tether]
              text: A sealed **box** is chained up {nook}, marked FOR THE MASTER SMITH ONLY.
              notes: ["**Box:** {pick} opens it. Inside is a letter that each master has passed to the next (handout)."]
              handout:
                title: To My Successor
                text: ["The heart will not go without the hammer. We had nine days to make it, and could do no better.", "Off the pipe she would last ten days.", "I meant to tell her. She was talking about the sea. Perhaps you will find the moment."]
            - shows: [pump]
              people: {doing: "arguing over a drawing", sign: "'No, that end is the teeth.'", want: "They are engineers, and proud of the pump. Praised for it, they explain how it couples on."}
              text: A **drawing** of an iron tower on legs is spread {nook}.
              notes: ["**Drawing:** it is {villain}'s war engine, with a space for the heart. A note says that the pump will keep the heart going for ever, on any road, so long as its fire is never left."]
            - side: neighbours
              shows: [tether, upset]
              people: {doing: "helping their children to finish a painting", sign: "A small voice asks how much blue is left.", want: "They tell how the beat stopped in the middle of the speeches, and take the party to {chief-room}."}
              text: A long **banner** is spread {nook}, painted with waves.
              notes: ["**Banner:** it says GOODBYE AND THANK YOU, and shows the road to the coast. {keeper} was asked to sign it, and said that his hands were dirty. Held up where she can feel it, it steadies the roof for one room."]
          endings:
            The sea: "If the pillar is set and the giant is uncoupled, she walks for nine days, with half of {town} behind her. She sits down in the surf, and says that it is bigger than she expected. She dies next evening, with {keeper} beside her. Ships steer by her still."
            The long road: "If the pump is saved for her, she sees the sea, and then goes to look at the other side. {neighbours} and {keeper} ride on her shoulder to stoke it, and never come home. {town} is safe, and its babies must learn to sleep without the beat."
            Sitting down: "If the pillar is set and she stays on the pipe, she lowers her arms and lives for centuries. {town} keeps its giant, and {neighbours} their trade. {keeper} has a pond dug and salted. She says that it is very like."
            Dawn: "If the last pillar is not set by dawn, she uses her final breath to shout 'Run'. Then the mountain finishes falling."

fire-forge-rooms:
  title: Fire Forge rooms
  origin: original
  rows:
    - name: Cooling Closet
      size: tiny
      use: other
      text: A stone **seat** is set against the {wall} wall, under a pipe thick with frost. An hourglass hangs beside it.
      props: [{kind: chair, spot: wall}]
      details:
        - The cold is sudden and delicious.
        - Meltwater ticks onto the floor.
        - Breath smokes here.
      notes:
        - "**Seat:** each smith was allowed one turn of the glass a day. Sitting that long halves the next harm taken from fire; staying longer rings a gong: {noise}."
    - name: Shrine of the Thumb
      size: tiny
      use: shrine
      text: A bronze **thumb**, flat as a spoon, stands in a niche in the {wall} wall, wound with little bandages.
      props: [{kind: niche, spot: wall}]
      details:
        - The air smells of goose grease.
        - A dull throb comes through the floor.
        - The bronze is warm and slightly swollen.
      notes:
        - "**Thumb:** patron of those who missed. Showing it a fresh injury and swearing with real feeling restores {heal}, once each. Mild language gets nothing."
    - name: Ash Privy
      size: tiny
      use: lavatory
      text: An iron **privy** stands against the {wall} wall. The notice above it says DO NOT LINGER, and then WE MEAN IT.
      props: [{kind: latrine, spot: wall}]
      details:
        - There is no smell whatever.
        - A distant roar comes and goes.
        - The seat ticks with heat.
      notes:
        - "**Privy:** it is cleaned by a blast from below, a slow count of ten after the lid is shut. Anything then on or in it takes {maim}."
    - name: Sweeper's Hoard
      size: tiny
      use: treasure
      text: A **sack** of floor sweepings sits in the corner. It has sunk an inch into the cinders.
      props: [{kind: sacks, spot: corner}]
      details:
        - Fine grit hangs in the air.
        - A broom rasps, swinging on its nail.
        - It smells of dust and patience.
      notes:
        - "**Sack:** forty years of the gilders' dust, saved by the man nobody noticed. Ten minutes' panning yields gold worth {worth}."
    - name: The Finch's Room
      size: tiny
      use: menagerie
      text: A **cage** hangs from the roof, holding a tin finch. Tiny headstones line the foot of the wall.
      props: [{kind: cage, spot: middle}]
      details:
        - A spring unwinds with a small sigh.
        - Someone has kept the seed dish full; it smells fresh.
        - The air is heavy and flat.
      notes:
        - "**Cage:** the smiths grew too fond of the real ones. Wound, the finch sings until it comes within 10 ft of poison or foul air, then falls over dramatically."
    - name: Lodestone Cupboard
      size: tiny
      use: storage
      text: A **lump** bristling with nails, spoons and spectacles sits on a wooden plinth.
      props: [{kind: plinth, spot: middle}]
      details:
        - Buckles tug gently forwards.
        - Teeth ache here.
        - A nail skitters in across the floor.
      notes:
        - "**Lump:** a lodestone as heavy as a child. Anyone in iron armour who touches it is {held} ({force} pulls free). Among the spoons is a steel-clasped purse holding {worth}."
    - name: Quenching Room
      size: small
      use: workshop
      text: Two **troughs** line the {wall} wall, one of brine and one of oil. A sword still stands in the second.
      props: [{kind: trough, count: 2, spot: wall}]
      details:
        - Scorched oil coats the tongue.
        - The lips taste of brine within moments.
        - A last bubble wobbles up.
      notes:
        - "**Troughs:** a blade dipped in the oil and lit adds {hurt} to its next hit. The sword has warped into a hook, and been named Monday."
    - name: Pattern Loft
      size: small
      use: storage
      text: "**Patterns** crowd the shelves on the {wall} wall: cogs, anchors, axes and a crown, all carved from pearwood."
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - Shellac sweetens the dry air.
        - Wood ticks in the heat.
        - Paper tags rustle overhead.
      notes:
        - "**Patterns:** painted to pass for metal, and they weigh next to nothing. Anyone who strolls in twirling the anchor gives foes {bane} ({resist} resists). It snaps on the first hit."
    - name: Master's Bedchamber
      size: small
      use: bedroom
      text: An iron **bed** stands by the {wall} wall. Within earshot, a small **trip hammer** is poised to strike.
      props: [{kind: bed, spot: wall}, {kind: machine, spot: wall}]
      details:
        - Liniment and iron scent the blankets.
        - A ratchet clicks once.
        - The floor is pleasantly warm.
      notes:
        - "**Bed:** the master forged it herself, mattress included. One knob unscrews ({search}) on her first nail, badly bent, and a ruby worth {worth}."
        - "**Trip hammer:** she could not sleep without the din. Started, it bangs for ten minutes and masks any other sound; {noise}."
    - name: Prentices' Shelf
      size: small
      use: barracks
      text: Two stacks of **bunks** are built against a flue in the {wall} wall. A **list** is scratched beside the lowest.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - Singed wool hangs in the air.
        - The flue mutters to itself.
        - The wall is too hot to lean on.
      notes:
        - "**Bunks:** the seniors took the cool ones at the bottom. The topmost gives {high} and holds a perfectly toasted sock."
        - "**List:** errands on which new boys are sent: a long weight, a bucket of sparks, a left-handed hammer. Beneath lies a left-handed hammer, beautifully made, worth {worth}."
    - name: Shovel Kitchen
      size: small
      use: kitchen
      text: Polished **shovels** hang over a hot slab on the {wall} wall. On the table sits a **loaf**, chisel still embedded.
      props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
      details:
        - Bacon has soaked into the bricks.
        - Old fat spits on the slab.
        - Pepper and soot tickle the nose.
      notes:
        - "**Shovels:** everything was fried on them. One left on the slab for a round adds {hurt} to its next blow, and smells wonderful."
        - "**Loaf:** forge bread, stamped with a maker's mark and a guarantee. Soaked for an hour, it feeds six. Dry, it will wedge anything."
    - name: Assay Office
      size: small
      use: laboratory
      text: A **touchstone** lies on the workbench by the {wall} wall, among tiny scales. A stoppered **jar** fumes in the corner.
      props: [{kind: workbench, spot: wall}, {kind: urn, spot: corner}]
      details:
        - Acid prickles at the eyes.
        - The scales tremble at every word.
        - A glass stopper chatters in its neck.
      notes:
        - "**Touchstone:** rubbed on any metal, it mutters the true value. Rubbed on a person, it does the same, and is seldom thanked."
        - "**Jar:** acid enough to eat one lock or hinge in a minute. Thrown, it deals {maim} ({dodge} halves)."
    - name: Wire Mill
      size: small
      use: workshop
      text: Hair-fine **wire** runs from two drums on the {wall} wall around a post, and back, humming.
      props: [{kind: winch, count: 2, spot: wall}, {kind: pillar, spot: middle}]
      details:
        - A thin note sets the teeth on edge.
        - Beeswax smears the floor.
        - Clippings snag at every hem.
      notes:
        - "**Wire:** stretched at shin height; anyone running across falls ({dodge} avoids). Cutting it lashes all within 5 ft of the post for {hurt}. Sixty feet can be salvaged."
    - name: Charcoal Bunker
      size: small
      use: storage
      text: Four split **sacks** lie in drifts of charcoal dust. A **barrow** in the corner has felt tyres and a wooden shovel.
      props: [{kind: sacks, count: 4, spot: scattered}, {kind: cart, spot: corner}]
      details:
        - Each step raises a choking puff.
        - The heaps clink like glass.
        - It smells of long-dead forests.
      notes:
        - "**Sacks:** swung about, one fills 10 ft with dust, giving {conceal} for two rounds. Any flame brought into the cloud deals {hurt} to all inside and clears it."
        - "**Barrow:** built to strike no spark, it rolls in perfect silence and carries one armoured passenger."
    - name: Hall of Marks
      size: small
      use: library
      text: Thousands of steel **punches** fill pigeonholes on the {wall} wall. A **register** with copper pages lies on the lectern.
      props: [{kind: shelves, spot: wall}, {kind: lectern, spot: wall}]
      details:
        - The pages boom like small thunder.
        - Fingers come away smelling of pennies.
        - Every surface is dimpled with trial stamps.
      notes:
        - "**Punches:** one for every smith who ever worked here. A famous one ({lore}) would fetch {worth} from a forger."
        - "**Register:** it lists each smith's habitual fault. Ten minutes' reading shows where armour tends to fail, and gives {boon}."
    - name: Burn Ward
      size: small
      use: laboratory
      text: A slate **bed** stands against the {wall} wall. Two giant **aloes** have burst their pots in one corner.
      props: [{kind: bed, spot: wall}, {kind: plant, count: 2, spot: corner}]
      details:
        - The air is cool and smells of sap.
        - Rancid butter greases the floor.
        - Dry lint drifts about.
      notes:
        - "**Bed:** a board above it reads DAYS SINCE THE LAST ACCIDENT. There is only one numeral on the hook, and it is a nought."
        - "**Aloes:** three leaves are fat enough to use. Each restores {heal}, or twice that to someone who has been burned."
    - name: Salamander Kennel
      size: small
      use: menagerie
      text: Two firebrick **kennels** stand against the {wall} wall, their bars drooping. A **trough** holds well-chewed lumps of coal.
      props: [{kind: cage, count: 2, spot: wall}, {kind: trough, spot: wall}]
      details:
        - The air smells of singed fur and sulphur.
        - Glassy paw prints crunch underfoot.
        - An iron ball rolls a little, jingling.
      notes:
        - "**Kennels:** in one lies a shed skin, which fire cannot harm. It makes one mitten, in which anything hot can be picked up and thrown."
        - "**Trough:** the coal is flavoured with liver. Any creature of fire offered a lump stops to eat it, losing an action ({resist} resists). Two lumps are whole."
    - name: Proof Room
      size: small
      use: training
      text: Two dented **breastplates** on dummies face a bolted-down **crossbow** on the {wall} wall.
      props: [{kind: dummy, count: 2, spot: scattered}, {kind: machine, spot: wall}]
      details:
        - The echo here seems to flinch.
        - A taut cord creaks.
        - The air smells of wax and nerves.
      notes:
        - "**Breastplates:** each armourer stood inside his own work for the test. One has a dent and a proud stamp; the other has a hole and a small wreath."
        - "**Crossbow:** still spanned. Wrenched round ({force}), it shoots once at anything in the room: {maim} ({dodge} avoids). Spanning it again takes a minute."
    - name: Bad Smiths' Cell
      size: small
      use: cell
      text: "**Fetters** hang from the {wall} wall, within reach of an **anvil**. They are remarkably badly made."
      props: [{kind: chains, spot: wall}, {kind: anvil, spot: middle}]
      details:
        - Rust and shame flavour the air.
        - A loose link tinkles.
        - Every edge in reach has a burr on it.
      notes:
        - "**Fetters:** bunglers had to forge their own, and were held until they made a pair they could not break. These look locked, but fall open at a shrug."
        - "**Anvil:** scratched on its side: \"Nine years. Could leave whenever I liked. Have nearly got the hinge right.\""
    - name: The Straightening Room
      size: small
      use: torture
      text: A screw-driven **rack** stands in the middle, labelled FOR IRON ONLY. Brands lie in a cold **brazier** in the corner.
      props: [{kind: rack, spot: middle}, {kind: brazier, spot: corner}]
      details:
        - The screw squeals at a breath.
        - Old smoke has soured the walls.
        - Grease lies thick on everything.
      notes:
        - "**Rack:** ONLY has been struck out and MOSTLY written in. It will straighten a bent blade or pull any lock, grille or manacle apart in a minute."
        - "**Brazier:** the brands read THIEF, IDLER and BORROWS TOOLS. The last is nearly worn out."
    - name: Ingot Graves
      size: small
      use: sepulchre
      text: Four niches in the {wall} wall hold stacked **ingots**, each stamped with a name and two dates.
      props: [{kind: niche, count: 4, spot: wall}]
      details:
        - The metal is as warm as a hand.
        - A faint ringing never quite stops.
        - It smells of oiled steel.
      notes:
        - "**Ingots:** each smith's ashes went into a bar of steel, in hope of being made useful. Carrying one gives {boon}; using it as a paperweight or wedge brings {bane}."
    - name: Glass Garden
      size: small
      use: arboretum
      text: Four **trees** of spun slag stand about, hung with wire leaves. One bears a single copper **pear**.
      props: [{kind: crystal, count: 4, spot: scattered}]
      details:
        - Leaves chime in the hot draught.
        - Glass threads prickle the skin.
        - Someone has dabbed the place with rosewater.
      notes:
        - "**Trees:** made by smiths who had only had trees described to them. One blow shatters one, dealing {hurt} to all on the far side within 10 ft ({dodge} avoids)."
        - "**Pear:** worth {worth}. Picking it without breaking the bough takes care ({tinker}); otherwise the whole tree comes down on the picker for {hurt}."
    - name: Pay Office
      size: small
      use: treasure
      text: A **desk** sits behind bars by the {wall} wall. A brass **engine** has a slot, a crank and a cup.
      props: [{kind: desk, spot: wall}, {kind: machine, spot: wall}]
      details:
        - Cogs tick over, counting something.
        - Old ink has baked to a crust.
        - The floor is worn in a queue.
      notes:
        - "**Desk:** the fines book: for whistling, for fainting, for catching fire in works time."
        - "**Engine:** cranked, it pays the last uncollected wage, {worth}. A second try prints a fine and clamps the wrist: {held} ({dodge} avoids)."
    - name: Sweat Bath
      size: small
      use: lavatory
      text: Hot **stones** are heaped in an iron basket. A water **butt** stands in the corner, beside the {wall} wall's bench.
      props: [{kind: brazier, spot: middle}, {kind: bench, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - The heat leans on the chest.
        - Sweat starts at the first breath.
        - The stones click to each other.
      notes:
        - "**Stones:** after twelve hours at the furnace, the smiths came here to relax. Ten minutes' endurance ({endure}) gives {boon}; failure brings {bane}."
        - "**Butt:** tipped over the stones, it fills the room with steam, giving {conceal} for three rounds."
    - name: Apron Room
      size: small
      use: storage
      text: Leather **aprons** stand by themselves along a rack on the {wall} wall. A dummy in the corner wears a quilted **suit**.
      props: [{kind: rack, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Stiff hide creaks in the heat.
        - The smell of old sweat is almost solid.
        - An empty sleeve drops with a slap.
      notes:
        - "**Aprons:** so rigid that one can be carried ahead and stood up, giving {cover} until it has stopped three blows."
        - "**Suit:** made for walking into furnaces. The wearer takes half damage from fire, but moves at {slow} and hears nothing that anyone says."
    - name: Foreman's Perch
      size: small
      use: throne
      text: An iron **seat** on stilts stands against the {wall} wall, ringed by speaking tubes. The shift **bell** hangs in the corner.
      props: [{kind: throne, spot: wall}, {kind: bell, spot: corner}]
      details:
        - The tubes breathe warm air.
        - Chewed pipe stems litter the floor.
        - Distant clanks arrive from several directions.
      notes:
        - "**Seat:** it gives {high}. The tubes turn any speech into a bellow, heard all over this floor and seeming to come from just behind the listener."
        - "**Bell:** it marked the end of the day, and still has power. All who hear it drop whatever they hold ({resist} resists). It works once a day; {noise}."
    - name: Grinding Shop
      size: small
      use: workshop
      text: Two **grindstones** as tall as ponies are still turning, driven by belts that vanish through the floor.
      props: [{kind: machine, count: 2, spot: rows}]
      details:
        - The belts slap a lazy rhythm.
        - Wet grit freckles the face.
        - A low rumble loosens the teeth.
      notes:
        - "**Grindstones:** a round's honing adds {hurt} to a blade's next hit. Knock out a wedge and one stone bounds 20 ft, dealing {maim} ({dodge} avoids)."
    - name: Mail Knitters' Parlour
      size: small
      use: workshop
      text: Three rocking chairs surround an unfinished **mail shirt** with five sleeves. A sack of **rings** sits in the corner.
      props: [{kind: chair, count: 3, spot: scattered}, {kind: sacks, spot: corner}]
      details:
        - One chair is still rocking slightly.
        - Peppermint lingers over the oil.
        - Loose links jingle underfoot.
      notes:
        - "**Mail shirt:** three retired smiths worked on it, and were not speaking. Thrown like a net, it leaves a foe {held} ({dodge} avoids)."
        - "**Rings:** spilled, they cover 10 ft, and anyone hurrying across falls ({balance} avoids). Sweeping them up again takes an hour."
    - name: Rivet Alley
      size: small
      use: training
      text: Two **buckets** hang high on the {wall} wall, which is pocked all round them. A **brazier** holds rivets and long tongs.
      props: [{kind: barrel, count: 2, spot: wall}, {kind: brazier, spot: middle}]
      details:
        - Spent rivets roll underfoot.
        - Hot iron flavours each breath.
        - The buckets hum in sympathy with voices.
      notes:
        - "**Buckets:** apprentices learned to throw here, and to catch. The prize for three in a row still lies in the higher one ({climb}): a silver thimble worth {worth}."
        - "**Brazier:** heated from below. A rivet slung with the tongs goes down a foe's collar for {hurt} ({dodge} avoids), and the dance lasts a round."
    - name: Mask Maker's Cell
      size: small
      use: workshop
      text: Iron **visors** cover a workbench by the {wall} wall, each a portrait. A steel **mirror** hangs on the {other-wall} wall.
      props: [{kind: workbench, spot: wall}, {kind: mirror, spot: wall}]
      details:
        - Eyeholes whistle in the draught.
        - Voices come back muffled, as from inside a helmet.
        - A hinge squeaks like a giggle.
      notes:
        - "**Visors:** each shows its buyer as he wished to look. One has a chin so commanding that its wearer's first order to a stranger is obeyed ({resist} resists)."
        - "**Mirror:** the maker's own face is engraved on it, tired and kind, just where the viewer's falls. Underneath: \"Nobody ordered this one.\""
    - name: Tongs Chapel
      size: small
      use: shrine
      text: An **anvil** serves as altar by the {wall} wall. In the corner, a lame **god** holds out a pair of empty tongs.
      props: [{kind: altar, spot: wall}, {kind: statue, spot: corner}]
      details:
        - Incense and flux mingle in the air.
        - Each footstep rings a true note.
        - Knees have dented the floor plates.
      notes:
        - "**Anvil:** a broken metal thing left here is whole when next anyone looks, with a small note on how it should have been looked after."
        - "**God:** he expects something in return. Anyone who uses the anvil and puts no iron in the tongs loses the first round of the next fight to undone buckles."
    - name: Slakers' Bar
      size: small
      use: dining
      text: Two **kegs** sweat against the {wall} wall. On the iron table, **tankards** are chained beside a row of pokers.
      props: [{kind: table, spot: middle}, {kind: barrel, count: 2, spot: wall}]
      details:
        - Burnt ale has caramelised on the floor.
        - A tap hisses softly.
        - The air tastes of salt and nutmeg.
      notes:
        - "**Kegs:** salted small beer, a gallon a shift by law. A drenching in it puts out any fire and halves the next burn."
        - "**Tankards:** each has a lid, against cinders, and a whistle, against thirst. Blow one and a keg trundles over on a rail, bowling down anyone between ({dodge} avoids)."
    - name: Hammer Hall
      size: large
      use: workshop
      text: Two **trip hammers** with heads like oxen hang over two anvils. A **lever** on the {wall} wall is tied back with string.
      props: [{kind: machine, count: 2, spot: rows}, {kind: anvil, count: 2, spot: rows}, {kind: lever, spot: wall}]
      details:
        - The floor remembers every blow.
        - Scale lies underfoot like dead leaves.
        - Great timbers groan overhead.
      notes:
        - "**Trip hammers:** each frame gives {cover}. A walnut sits on one anvil: the test of a hammerman was to crack it and spare the kernel."
        - "**Lever:** released, it drops the hammers by turns, one each round. Anyone on an anvil takes {maim}; those adjacent fall ({balance} avoids); {noise}."
    - name: Casting Floor
      size: large
      use: workshop
      text: A huge **ladle** hangs from a winch on the {wall} wall, above two troughs of moulding **sand**. Two sacks slump nearby.
      props: [{kind: cauldron, spot: middle}, {kind: trough, count: 2, spot: rows}, {kind: winch, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Burnt treacle and clay scent the air.
        - The chain ticks, link by link.
        - Warm sand shifts underfoot.
      notes:
        - "**Ladle:** a shove swings it along its rail, dealing {maim} to the first creature within 15 ft ({dodge} avoids). A rider inside has {cover}."
        - "**Sand:** the last castings were never dug out. Raking ({search}) finds forty hinges and someone's private job, a silver rattle worth {worth}."
    - name: Bellows Gallery
      size: large
      use: other
      text: Two **bellows** as big as hay wagons sag against the {wall} wall. Four **vents** are set in the floor.
      props: [{kind: machine, count: 2, spot: wall}, {kind: grate, count: 4, spot: rows}]
      details:
        - Old leather wheezes and settles.
        - Neat's-foot oil hangs in the air.
        - A draught plucks at the ankles.
      notes:
        - "**Bellows:** jumping on one sends a blast through every vent. It takes two rounds to fill again, moaning like a cow."
        - "**Vents:** a blast throws anyone standing here to the roof and back for {hurt} ({dodge} avoids). Someone ready with a spread cloak glides 20 ft instead."
    - name: Ore Sidings
      size: large
      use: storage
      text: Four loaded **carts** wait on sloping rails, near two crates. A points **lever** stands by the {wall} wall.
      props: [{kind: cart, count: 4, spot: rows}, {kind: lever, spot: wall}, {kind: crate, count: 2, spot: corner}]
      details:
        - A wheel creaks against its chock.
        - Rock dust dries the mouth.
        - The rails hum faintly.
      notes:
        - "**Carts:** unchocked, one rolls the length of the room for {maim} ({dodge} avoids). A rider has {cover} until it hits the wall."
        - "**Lever:** it sends a rolling cart round the loop, to come back through the same squares next round from behind."
    - name: Masterpiece Gallery
      size: large
      use: treasure
      text: "Six plinths display **masterpieces**: an iron rose, a steel cobweb, a tin of nothing, and three heaps of rust."
      props: [{kind: plinth, count: 6, spot: rows}]
      details:
        - The rose smells faintly of rose.
        - Something tiny is ticking.
        - Felt matting hushes the floor.
      notes:
        - "**Masterpieces:** the cobweb, thrown, leaves a foe {held} ({dodge} avoids). The tin holds an iron flea, too small to see, which bites. The rose is worth {worth}."
    - name: Guild Refectory
      size: large
      use: dining
      text: Two iron **tables**, each with its bench, are hammered all over with dents. A dinner **gong** hangs on the {wall} wall.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: wall}]
      details:
        - Mustard has outlasted every other smell.
        - Tin plates rattle to a distant beat.
        - The benches are uncomfortably warm.
      notes:
        - "**Tables:** the smiths were all deaf, and talked by hammering. The dents can still be read ({decipher}): mostly \"pass the salt\", and one proposal of marriage."
        - "**Gong:** made to be heard by the deaf. Struck, it deals {hurt} to all within 10 ft who have not covered their ears; {noise}."
    - name: Chain Walk
      size: large
      use: hall
      text: Six **chains** hang to the floor among four iron **pillars**, graded from watch chain to anchor cable.
      props: [{kind: chains, count: 6, spot: scattered}, {kind: pillar, count: 4, spot: rows}]
      details:
        - Links clink in the rising heat.
        - Rust sifts down the collar.
        - The air tastes like a bitten coin.
      notes:
        - "**Chains:** a swing on one carries a person 15 ft ({climb}). Each is tagged with what it will hold: a terrier, a bull, a bishop's conscience, a ship."
        - "**Pillars:** they are flues, and give {cover}. Anyone shoved against one takes {hurt}."
    - name: Colossus Shop
      size: large
      use: workshop
      text: Two bronze **feet** stand taller than a man, near an enormous hollow **head**. A ladder leans on the {wall} wall.
      props: [{kind: statue, count: 2, spot: scattered}, {kind: machine, spot: middle}, {kind: ladder, spot: wall}]
      details:
        - Every sound comes back with a bronze edge.
        - A fingernail on the bronze rings for a minute.
        - Something drips inside the metal.
      notes:
        - "**Feet:** both are left feet, which is why work stopped. Each gives {cover}, and climbing on top gives {high}."
        - "**Head:** entered by the ear. A voice inside booms like a god's, giving foes {bane} ({resist} resists); {noise}. A cord works the eyebrows."
    - name: Slag Tip
      size: large
      use: other
      text: Six **spires** of slag have grown where the drips fell. A **tipper** lies on its side by the {wall} wall.
      props: [{kind: stalagmite, count: 6, spot: scattered}, {kind: cart, spot: wall}]
      details:
        - The crust tinkles as it cools.
        - Brimstone catches in the throat.
        - Boot soles begin to smell.
      notes:
        - "**Spires:** each gives {cover}, and is still soft inside. A hard blow from 10 ft away cracks one, spattering all adjacent for {hurt} ({dodge} avoids)."
        - "**Tipper:** failed work was dumped here by night. Underneath lie eleven attempts at the same teapot, and a twelfth, perfect but flung in temper, worth {worth}."
    - name: Court of the Anvil
      size: large
      use: throne
      text: A **throne** of welded hammers faces an **anvil** from the {wall} wall. Two benches and two iron bailiffs attend it.
      props: [{kind: throne, spot: wall}, {kind: anvil, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: statue, count: 2, spot: corner}]
      details:
        - The hush has a ring to it.
        - Mouths go dry here, even honest ones.
        - The floor is scuffed by shuffling feet.
      notes:
        - "**Throne:** each master added a hammer on retiring. The newest comes away with a tug ({force}). Thrown, it deals {hurt} ({dodge} avoids) and flies home."
        - "**Anvil:** witnesses struck it as they spoke. It rings for what the striker believes, and clunks for a lie. It weighs as much as a horse."
    - name: Hall of Shifts
      size: large
      use: barracks
      text: Four **bunks** line the {wall} wall, each with three names. Rods run to them from a great **clock** in the middle.
      props: [{kind: bed, count: 4, spot: wall}, {kind: machine, spot: middle}]
      details:
        - The tick is felt in the breastbone.
        - The blankets are somehow still warm.
        - Soot and soap contend in the air.
      notes:
        - "**Bunks:** shared by three shifts who never met. Notes under one pillow trace a forty-year friendship, beginning \"Stop eating biscuits here.\""
        - "**Clock:** push the hand to the hour and every bunk tips, flinging its contents 10 ft: {hurt} to sleepers and to those in the way ({dodge} avoids)."
    - name: Alloy Laboratory
      size: large
      use: laboratory
      text: Four **crucibles** stand round a workbench, one of them chained down. A small **furnace** is built into the {wall} wall.
      props: [{kind: forge, spot: wall}, {kind: workbench, spot: middle}, {kind: urn, count: 4, spot: scattered}]
      details:
        - The air tastes sweet, which seems wrong.
        - A chain strains and slackens.
        - Beads of metal roll away from each footstep.
      notes:
        - "**Crucibles:** three hold failures. The chained one holds an ingot that falls upwards, hard enough to lift a halfling. It is worth {worth}, indoors."
        - "**Furnace:** opening its damper throws a 15 ft tongue of heat straight out, for {maim} ({dodge} halves). It needs a minute to recover."
    - name: Tomb of the Tools
      size: large
      use: sepulchre
      text: Worn-out **hammers** rest on cushions in four niches along the {wall} wall. Two stone tombs flank a cracked, garlanded **anvil**.
      props: [{kind: sarcophagus, count: 2, spot: rows}, {kind: niche, count: 4, spot: wall}, {kind: anvil, spot: middle}]
      details:
        - Linseed oil scents the stillness.
        - Iron petals rattle on their wreath.
        - A far-off tapping keeps gentle time.
      notes:
        - "**Hammers:** buried with honour; the tombs hold only tongs. Asked politely, one will strike a last blow by itself, flying 30 ft for {hurt}, then crumble."
        - "**Anvil:** \"Old Patience. Struck nine million times and never answered back.\" Anyone who strikes her now takes {maim}."
    - name: Sweep's Loft
      size: small
      use: bedroom
      text: A child-sized **pallet** lies by a flue in the {wall} wall. Jointed **brushes** hang beside it, longer than lances.
      props: [{kind: bedroll, spot: wall}]
      details:
        - Soot lies as soft as flour.
        - The flues hoot to one another.
        - It smells of toasted cheese.
      notes:
        - "**Pallet:** the sweep heard everything through the flues, and charged for silence. Her price list and takings, {worth}, are in the straw ({search})."
        - "**Brushes:** screwed together, they reach 30 ft and go round corners. Shaken over a foe, they blind it for a round ({dodge} avoids)."
