experiment-tales:
  title: Tales of Experiments
  origin: original
  rows:
    - themes: [wizards-laboratory, fungal-grotto]
      places: [the Improving House, the Second Draft, the Grafting Pits, the Bettering Vats]
      titles: [Room for Improvement, The Perfect Animal, Some Assembly Required, Specimen Forty-One, "The Breeder of {town}", "New Stock for {town}"]
      built: "{makers} used it to breed the perfect animal, with a broth that passes on the parts of whatever is steeped in it."
      fell: The forty-first attempt was clever enough to read the notes on the forty-second.
      scheme: to brew an army out of the neighbours in the great vat
      doom: The vat will boil over into the wells of {town}, and no two people there will have the same number of legs.
      true_rumours: [A hare with gills was caught in the millrace., The breeders disagreed about the right number of legs., The breeders went to work covered in goose grease.]
      false_rumours: {The perfect animal is still in there.: It left and is doing well in the city., A bath in the vat makes you young.: It makes you partly newt.}
      sanctum:
        size: large
        name: The Great Vat
        use: laboratory
        text: A glass **vat** churns and slops, with fins and feathers forming in the froth. A **pump** wheezes beside it, trailing a hose.
        props: [{kind: vat, spot: middle}, {kind: machine, spot: wall}]
        details: [Something bubbles and quacks., It smells of broth., Scales stick to every boot.]
        notes:
          - "**Vat:** a plug at the bottom drains it for good. Reaching it takes a dive and {force}; an ungreased diver comes up with gills."
          - "**Pump:** it hoses one target a round, who takes {maim} ({dodge} halves) as antlers come through, and cannot pass a narrow gap that day."
      workings:
        builders: the breeders
        heart: the great vat
        flow: the broth pipe
        control: the steeping basket
        tool: the basket hook
        hazard: the spitting broth
        upset: tipped a shelf of specimens into the steeping basket
        remedy: empty the steeping basket
        trouble: The broth has forty animals in it at once, and is boiling out of every joint and adding them to whatever it touches.
        symptom: The lambs of {town} are hatching, and the vicar's cat has been seen flying south.
        loss: the plain broth that they lived on has given their children beaks
        gain: nobody can conquer anything with turnip stock
        work: find the recipe for claws without the feathers
        lure: the smell of every animal in the world at once
        cure: "Empty the steeping basket ({control-room}) to calm the broth, then pull the plug of the great vat ({heart-room})."
        cured: the basket is empty and the vat is drained
        locals: soup sellers
        zones: [The Soup Hatch, The Pens, The Improving Floor]
        keeper:
          names: [Number Forty, Hob Sundry, Mister Medley, Old Oddments]
          pronoun: he
          title: the last of the attempts
          look: a courteous old man with one hoof and a few feathers
          saying: I was very nearly it, you know. It was the knees.
          gift: {name: the Borrowing Spoon, power: "once a day, stir water with it and a scrap of any animal; the drinker has that animal's nose, gills or claws for ten minutes"}
        control_room:
          name: The Steeping Basket
          door: A boiling noise, with moos in it.
          use: laboratory
          text: An iron **basket** is sunk in a seething trough, crammed with horns, shells and broken jars. Its **chain** ends in an empty ring. A turnip lies on the floor.
          props: [{kind: trough, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Basket:** emptied, it stops the spitting everywhere ({lesson-room}), and all borrowed parts drop off, the useful ones too. One new thing may be put in, and the pump ({heart-room}) then deals out that: a snail for {slow}, a mole for blindness, the turnip for roots ({held})."
            - "**Chain:** the hook is in {tool-room}. Without it someone must reach in to the shoulder ({force}). Unless greased, they take {hurt} and have a lobster's claw for a week."
        lesson:
          name: The Leaky Joint
          door: A gurgle, a knock, and a spit.
          text: A **pipe** drips over a stool, which has grown fur and a tail. A second stool beside it is thick with **grease**, and quite normal.
          props: [{kind: chair, count: 2, spot: middle}, {kind: barrel, spot: wall}]
          notes:
            - "**Pipe:** it gurgles, knocks, and spits across the room. Whoever is hit takes {hurt} as something sprouts: first a tail, next ass's ears, then a beak. A kick makes it spit at once, wherever it runs."
            - "**Grease:** goose. The tub has enough to coat three people, and a coat sheds one splash. Greased hands drop a weapon on any bad miss."
        crossing:
          name: The Wet Walk
          door: Hissing, and a great many feet going nowhere.
          size: large
          text: A burst pipe sprays across the only **footbridge**, which has grown legs and is pacing about. Warm **broth** lies deep on either side.
          props: [{kind: bench, spot: middle}, {kind: foul-water, count: 2, spot: scattered}]
          notes:
            - "**Footbridge:** it is nervous, but stands still for a kind word ({nature}) or a handful of sawdust. Then anyone can cross between spits, by listening for the knock, as in {lesson-room}. Otherwise it takes {balance}."
            - "**Broth:** a fall in costs {maim} ({endure} halves), and leaves webbed feet that fit no boot."
        keeper_room:
          name: Pen Forty
          door: Clean straw and pipe tobacco.
          use: bedroom
          nook: beside the manger
          text: A **pen** has been furnished with an armchair and curtains. Its bolt has been moved to the inside.
          props: [{kind: cage, spot: wall}, {kind: chair, spot: middle}]
          notes: ["**Pen:** the label says PROMISING, BUT ASKS QUESTIONS. A calendar shows that {keeper} has put a fresh turnip in the basket every week, to keep the broth dull."]
        last_fight:
          - "**If the basket is emptied** ({control-room}), the vat is cool enough to dive in; until then a dive costs {maim}. The pump does no harm, but gives each foe that it hits the nature of whatever was put in the basket."
        rooms:
          - name: The Soup Hatch
            door: Something clucks in a saucepan.
            zone: 1
            use: kitchen
            nook: behind the counter
            text: The pipe ends in a tap, over a stack of **bowls**. A sign says TURNIP, AS USUAL. The bowls have ears.
            props: [{kind: table, spot: middle}, {kind: cauldron, spot: wall}]
            notes: ["**Bowls:** they prick up when anything moves in the next room, and one will happily be carried. A covered jug of the old turnip broth removes one sprouted part."]
          - name: The Judging Ring
            door: Sawdust and old rosettes.
            zone: 1
            size: large
            use: hall
            nook: beside the judges' table
            text: Forty plaster **models** stand round a ring, each worse than the last. The forty-first stand is empty.
            props: [{kind: statue, count: 3, spot: wall}, {kind: plinth, spot: middle}]
            notes: ["**Models:** each gives {cover}. On the empty stand is a visiting card: \"Gone to town. Do not make another.\" The silver cup ({worth}) was never awarded."]
          - name: The Library of Parts
            door: Pages flip over and back.
            zone: 2
            use: library
            nook: between the bookcases
            text: Every **book** here has its pages cut in three, so that heads, bodies and legs can be turned separately.
            props: [{kind: bookshelf, count: 2, spot: wall}, {kind: lectern, spot: middle}]
            notes: ["**Book:** with {decipher}, a reader learns to choose which part a splash gives them, such as a cat's eyes or a gecko's toes. It still hurts as much."]
          - name: The Notes on Forty-Two
            door: Cold ash.
            behind: The Library of Parts
            use: library
            nook: behind the overturned desk
            text: One page has been left on a desk, weighted with a leather **collar**. The rest have been very thoroughly burnt.
            props: [{kind: desk, spot: middle}]
            relic: {name: the Collar of Forty-One, power: "its wearer's shape cannot be changed by broth, curse or spell, and animals take them for a superior", where: "**Collar**, on a page headed FIRST, TAKE FORTY-ONE APART"}
          - name: The Lending Pens
            door: A puzzled bleat.
            zone: 2
            size: large
            use: menagerie
            nook: between the cages
            text: "The **cages** are labelled with what was borrowed from each: EYES, SPEED, TEMPER. In the last a snail is still waiting."
            props: [{kind: cage, count: 3, spot: wall}]
            notes: ["**Cages:** they yield a hawk's feather, a hare's whisker and a badger's bristle. Any of these, or the snail, can go in the steeping basket ({control-room})."]
          - name: The Grafting Bench
            door: Spirits of wine.
            zone: 3
            use: laboratory
            nook: behind the bench
            text: A bench is chalked with the outline of an animal. Its **legs** have been rubbed out and redrawn until the wood is hollow.
            props: [{kind: workbench, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Legs:** the breeders never agreed on a number. A gauge beside them shows that the great vat will boil over in five days. A valve here sends one full spit to any room that the party has seen ({tinker}), and then jams."]
          - name: The Goose Room
            door: An overpowering smell of roast dinner.
            zone: 3
            behind: The Grafting Bench
            use: storage
            nook: behind the tubs
            text: Scraped tubs are stacked by the wall. A **cape** of grey feathers hangs over them, perfectly dry.
            props: [{kind: barrel, count: 3, spot: wall}]
            relic: {name: the Duck's Back, power: "no liquid wets its wearer, not even broth or acid, and insults have no effect either", where: "**Cape**, which hisses when first lifted"}
          - name: The Common Room
            door: Furniture shifts its feet.
            use: dining
            nook: in the corner that the chairs avoid
            text: A leak has got at the **chairs**. They are huddled at one end, with the young stools in the middle.
            props: [{kind: chair, count: 3, spot: scattered}, {kind: table, spot: wall}]
            notes: ["**Chairs:** a shout stampedes them into the next room, for {hurt} to whoever is there. With {nature}, one can be tamed to carry a pack."]
        glimpses:
          - name: Attempt the First
            size: tiny
            text: A glass case holds a stuffed **rabbit**, with a second pair of ears tied on with string.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Rabbit:** the label says ENCOURAGING."]
          - name: The Turnip Clamp
            size: tiny
            text: A year's **turnips** are bedded in sand. The nearest has opened an eye.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Turnips:** those at the back are sound, and would do for the basket ({control-room})."]
          - name: The Mop Cupboard
            size: tiny
            text: A **mop** that was used on a spill is now nursing a litter of brushes.
            props: [{kind: nest, spot: corner}]
            notes: ["**Mop:** it growls. The brushes will be ready to leave in a fortnight."]
        passages:
          - A warm pipe runs along the wall, swallowing.
          - Under a leak, the floor has grown a patch of tabby fur.
          - Tracks pass this way, starting as paws and ending as flippers.
          - A lost glove is climbing the wall on its own.
          - A bucket set under a drip has laid an egg.
          - The pipe has been bandaged here, and the bandage is moulting.
          - Greasy handprints run along the wall, with a varying number of fingers.
          - A beetle goes by, with a tiny pair of antlers that it cannot get used to.
        strays:
          - {doing: "trying to shake off a new pair of wings", sign: "Flapping, and a bump.", want: "Any charge ends in the wall, if the target steps aside."}
          - {doing: "chasing a tail that was not there yesterday", sign: "Claws skitter in a circle.", want: "Nothing else is noticed until someone makes a noise."}
          - {doing: "lapping at a leak, and slowly growing wool", sign: "A growl ends in a baa.", want: "The appetite is changing too. Green stuff is taken in place of blood."}
        labours:
          - {doing: "carrying jars of specimens towards the basket", sign: "Glass chinks in step.", want: "Nothing can be done with full hands, and the jars may not be dropped."}
          - {doing: "catching anything that moves, and labelling it", sign: "A net swishes.", want: "Whoever already wears a label is left alone."}
        victims: [a soup seller who tasted for seasoning, a breeder with rather too many ribs, a poacher who could not decide what he had caught]
        chests:
          - A **chest** marked PRIZE MONEY has grown a thin coat of down.
          - A breeder's **chest** stands on four feet, which were carved until lately.
          - A **chest** with air holes has had its label changed to VALUABLES.
          - A **chest** is stencilled COMPENSATION TO FARMERS.
          - A **chest** hung with rosettes is purring.
          - A **chest** has been greased all over, and is the only thing here that has not sprouted.
        traps: [The breeders set it to catch Forty-One., Forty-One set it on the way out.]
        suits: [the-forced-hand, the-borrowed-face, the-gift-in-the-crate, the-nest-in-the-works, the-downed-tools]
        plot:
          kind: experiment
          villain: schemer
          names: {perfect: [Mrs Fortune, Madam Prime, Miss Paragon, Dame Optima]}
          tool_in: lever
          situation: "{built} The forty-first attempt was perfect, and had the sense to leave. Since then the broth has had nothing in it but turnip. Now {villain}, {a-villain}, is brewing soldiers in it, and has lured Forty-One back to be the last ingredient."
          heading: What went into the soup
          events:
            - id: upset
              text: "{villain} tipped forty specimens into the steeping basket ({control-room}), to give an army claws, wings and horns. The vat will boil over into the wells of {town} in five days."
              told: "The soup from that place has started to taste of everything."
            - id: parts
              text: "{neighbours} drank the broth first, and sprouted. Most hate it, but eight of them, who were lame or blind, now have goats' legs or hawks' eyes."
              told: "I saw the lame soup man go over a five-barred gate."
            - id: bait
              text: "The parts come at random, and only a perfect animal would make them fit together. {villain} wrote to Forty-One that her brother {keeper} was dying, and caged her when she came."
              told: "A very fine lady from the city asked the way there. I could not say what was odd about her."
            - id: alum
              text: "Emptying the basket makes all borrowed parts drop off. One jar of alum can fix them for good ({lever-room}), and there is not enough for everyone."
              told: "The breeders had something that made it permanent."
          hook: "{symptom} The well in the market place has begun to smell of gravy."
          who:
            - "**{villain}** ({heart-room}) wants an army that can fly, swim and bite, and regards {neighbours} as a first batch."
            - "**{perfect}** ({lever-room}) is Forty-One, now a banker. She wants the vat drained. She does not fight."
            - "**{keeper}** ({keeper-room}) is attempt number forty. Without a weekly bowl of broth, or the alum, he would come apart."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the alum for the eight."
          true_rumours:
            - Some of the soup sellers are in no hurry to be cured.
            - The old man with the hoof gets a hamper from the city every midwinter.
          false_rumours:
            "{keeper} is on his deathbed.": "{villain} made that up, to bring his sister."
          sides:
            neighbours:
              wants: Their children's faces back, and plain turnip soup to sell.
              alarm: "They bleat, cluck and bolt for {chief-room}."
              later: More parts have come through, and two of them are roosting.
              doings:
                - {doing: "teaching a child to eat with a beak", sign: "Tap, tap, tap, on a plate.", want: "They beg the party to empty the basket ({control-room}), and spare it a pot of goose grease."}
                - {doing: "reading a very small label from a long way off", sign: "Someone laughs with delight.", want: "One was blind until last week. She asks the party to see {chief} before it cures anybody."}
              errands:
                - {doing: "bounding along, just for the pleasure of it", want: "They will carry a message anywhere in the place, in a minute."}
              loot: [a penny a bowl for many years, paid by a showman for a look at them]
            nobody:
              alarm: The furniture stampedes, and the nearest pipe spits.
              later: The walls have grown a winter coat.
            followers:
              wants: "To guard the cage ({lever-room}), and to drive strangers under the leaks."
              alarm: "They fall back along the pipe towards {heart-room}, getting splashed."
              later: Each has sprouted something, and none of it is useful.
              doings:
                - {doing: "comparing what they have been issued", sign: "'I was promised claws.'", want: "One has udders and one a single wing. They desert if promised a cure."}
                - {doing: "greasing themselves, against orders", sign: "A furtive slapping.", want: "They are slippery, and drop their weapons on any bad miss."}
              errands:
                - {doing: "taking the prisoner her lunch, on the best china", want: "They cannot help doing as she asks, and can be followed to {lever-room}."}
              loot: [taken from a lady's travelling bag, a bounty for each new limb]
          heart:
            shows: [bait, upset]
            people: {doing: "adjusting a recipe, at a safe distance from the froth", sign: "A voice says, 'Less duck.'", want: "{villain} offers each of the party any one part, for life, in return for not interfering. Refused, {villain} has the pump turned on them."}
            text: A **sling** hangs ready over the vat, with a label on it.
            notes: ["**Sling:** the label says FORTY-ONE, WHEN BOILING. She will be lowered in on the fifth day. Anyone can swing across the room on it ({balance}), and kick a foe into the vat for {maim}."]
          keeper:
            side: nobody
            shows: [bait, alum]
            foremost: true
            text: "{keeper-look} is tying one arm on more firmly with **string** {nook}."
            notes:
              - "**String:** he has had no plain broth for a fortnight. \"{keeper-saying}\" {keeper} gives {gift} to anyone who will free his sister ({lever-room}). Only if asked does he mention that draining the vat would finish him, unless he had the whole jar of alum. He would not dream of asking for it."
              - "**His own idea** is to put a newt in the basket ({control-room}), and he has one in his pocket. Newt broth would slowly regrow lost legs and eyes, with no need of alum. The vat would have to be kept."
          chief:
            side: neighbours
            shows: [parts, alum]
            changes: [control]
            people: {doing: "arguing in a variety of animal noises", sign: "A bray is answered by a hiss.", want: "{chief}, who was lame, now has a goat's legs. {chief} agrees that the basket must be emptied for the children's sake, but asks for the alum first. Given it, the eight haul up the basket themselves. Refused, they go for one last run."}
            text: A heap of **crutches** and white sticks lies {nook}.
            notes: ["**Crutches:** thrown away by the eight. Somebody has been back and tied them in a neat bundle, in case they should be needed again."]
          lever:
            shows: [bait, alum]
            changes: [control, keeper, chief]
            people: {doing: "being given advice about their savings", sign: "A beautiful voice explains compound interest.", want: "They are half won over, and fight only if {villain} might hear."}
            foremost: true
            text: A faultless **lady** sits in a cage {nook}. A stone **jar** stands on top of it.
            props: [{kind: cage, spot: corner}]
            notes:
              - "**Lady:** {perfect}. The cage is pinned shut with {tool}, out of her reach. Freed, she offers to double the party's fee if the vat is drained. She does not know what that would do to her brother."
              - "**Jar:** alum, which makes borrowed parts permanent. It holds eight pinches. One pinch fixes one part, on a soup seller or one of the party. {keeper} would need all eight."
          beats:
            - side: nobody
              shows: [bait]
              text: A bunch of **grapes** and a letter have been dropped {nook}.
              notes: ["**Grapes:** brought for an invalid. The letter (handout) is a forgery. Signs of a very graceful struggle lead to {lever-room}."]
              handout:
                title: A Letter to the City
                text: ["Dear Forty-One, I am dying of something. Come at once, alone, and tell nobody.", "Please let me know your exact weight, for sentimental reasons.", "Your loving brother, Forty."]
            - side: neighbours
              shows: [parts]
              people: {doing: "holding a show of hands, hooves and flippers", sign: "'Does a wing count as one or two?'", want: "Thirty are for being cured and eight against. They ask the party not to think badly of the eight."}
              text: A **bill of fare** is chalked {nook}, and has been turned into a list of names.
              notes: ["**Bill of fare:** who has sprouted what. Eight names are ticked, with notes such as CAN WALK and SAW HER DAUGHTER. The rest are mostly children, with beaks."]
            - shows: [parts, upset]
              people: {doing: "drilling a squad of hens with antlers", sign: "'Left. Left. Oh, never mind.'", want: "They are ashamed to be seen, and the hens bolt at the first blow."}
              text: A **chart** of the perfect soldier is pinned up {nook}.
              notes: ["**Chart:** {villain}'s design, with a column headed RESULTS. It lists the soup sellers by name, and calls them all disappointing. The next batch is to be {town}."]
            - side: nobody
              shows: [alum]
              text: A **newt** with a bandaged tail sits in a bowl {nook}, on top of a notebook.
              notes: ["**Newt:** {keeper}'s own experiment. His notes show that newt broth regrew a mouse's leg in a month. The mouse now lives in the bowl too, by choice."]
          endings:
            Drained: "If the plug is pulled, {town} is safe for good and {neighbours} must make soup the usual way. If {keeper} had the alum, he goes to live with {perfect}, and the eight take up their crutches. If the eight had it, he comes gently apart by winter."
            Turnip again: "If the basket is emptied and the vat is kept, {keeper} has his weekly bowl and the eight can have the alum. {perfect} pays nothing, and hires bodyguards. {town} goes on living downhill from the vat, and somebody else will hear of it."
            Newt: "If the newt goes in the basket, the maimed come from all over the country, and {neighbours} grow rich nursing them. Everyone in {town} becomes a little fond of ponds. {keeper} is made director, and {perfect} says that this is how it started last time."
            Forty-Two: "If the vat boils with {perfect} in it, the people of {town} become splendid, terrible and obedient. {keeper} is kept as a curiosity."

    - themes: [wizards-laboratory, fire-forge, serpent-tomb]
      places: [the Plumb Line, Upfall, the Weightworks, Featherstone]
      titles: [What Goes Up, The Weight of the World, This Way Down, A Matter of Some Gravity, "The Lightness of {town}", "{town} Turned Upside Down"]
      built: "{makers} used it to draw the weight out of things, and kept what they drew in one iron ball."
      fell: They tried it on themselves, and went outdoors to celebrate.
      scheme: to lighten whole granaries and tow them away by night
      doom: The ball will draw the last ounce out of {town}, which will leave on the next breeze.
      true_rumours: [The experimenters were last seen heading upward., There is a ball in there that forty oxen could not shift., The furniture down there is padded on top and so is the roof.]
      false_rumours: {Anyone who goes in can fly.: They can only fall in a new direction., The ball is solid gold.: It is iron.}
      sanctum:
        size: large
        name: The Weighing Engine
        use: laboratory
        text: The floor sags towards an iron **ball** no bigger than an apple. A taut wire joins it to a tall **lever**.
        props: [{kind: plinth, spot: middle}, {kind: lever, spot: wall}]
        details: [Stone groans under a great load., Every step feels downhill., Dust falls sideways here.]
        notes:
          - "**Ball:** anyone beside it moves at {slow}. Unscrewing its wire ({tinker}) lets the weight seep home, and ends the engine."
          - "**Lever:** pulled, it sends everyone without a handhold falling to the roof and back: {maim} in all ({dodge} halves). It then needs a round's rest."
      workings:
        builders: the weighmasters
        heart: the iron ball
        flow: the weight wire
        control: the great balance
        tool: the brass counterpoise
        hazard: the upward fall
        upset: tipped the great balance
        remedy: level the great balance
        trouble: The wire is sucking weight out of the whole district in gulps, and at each gulp whatever is near it falls upward.
        symptom: Every scale in {town} gives short weight, and the smaller hens have to be tethered.
        loss: the loads that they used to lighten at the wire and carry for hire are all stuck to the roof
        gain: a barn cannot be stolen until it weighs less than the thief
        work: draw a wire fine enough to lighten one building at a time
        lure: the way that everything edible rolls there in the end
        cure: "Level the great balance ({control-room}) to slacken the wire, then unscrew it from the iron ball ({heart-room})."
        cured: the balance is level and the weight has gone home
        locals: porters
        zones: [The Loading Bay, The Light Rooms, The Heavy End]
        keeper:
          names: [Avril Poise, Tilly Scruple, Old Dram, Mistress Tare]
          pronoun: she
          title: the last under-weigher
          look: a wispy woman with a flatiron tied to each ankle
          saying: When the masters went outdoors, my family stayed in to wash the glasses. We have always been glad.
          gift: {name: the Spare Ounce, power: "a brass bead that, at a word, weighs as much as an anvil, and at another word does not"}
        control_room:
          name: The Great Balance
          door: A beam creaks, and chains jingle overhead.
          use: laboratory
          text: A **balance** as big as a hay wain has one pan on the floor. The other **pan** is jammed against the roof, empty. A wire thrums through the pivot.
          props: [{kind: machine, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Balance:** once it is level, nothing falls upward ({lesson-room}) except by the lever in {heart-room}. But all that is now on the roof comes down, in every room at once. The crash alerts everyone, and nobody can use the roof as a road again."
            - "**Pan:** the counterpoise is in {tool-room}, and weighs as much as one person in armour, who could climb up ({climb}) and sit there instead. So could that weight of the party's baggage."
        lesson:
          name: The Padded Room
          door: A twang, a soft thump, and later another.
          text: Mattresses are nailed to the roof. A **plumb line** stands on a hook beside a taut wire, and leather **loops** are fixed along the floor.
          props: [{kind: bedroll, count: 2, spot: scattered}]
          notes:
            - "**Plumb line:** every minute the wire twangs and the bob lifts. A breath later everything falls to the roof, stays for a count of ten, and falls back: {hurt} here, thanks to the mattresses. Plucking the wire brings it on at once."
            - "**Loops:** a hand or foot in one is enough. Someone who is ready can also turn over, land on the roof and walk."
        crossing:
          name: The High Place
          door: Gravel rattles away upward, and comes back like hail.
          size: large
          text: A field of broken **glass** covers the floor from side to side. The **roof** is very high, and has a row of handles on it.
          props: [{kind: trash, count: 2, spot: scattered}, {kind: ladder, spot: wall}]
          notes:
            - "**Glass:** it takes over a minute to pick through, and there are no loops. Whoever is caught falls up and down with it: {maim} ({dodge} halves)."
            - "**Roof:** the weighmasters' own way. Climb the ladder, wait for the twang, as in {lesson-room}, and run across overhead in the count of ten. A second ladder leads down. Anyone heavily laden needs {balance} to be in time."
        keeper_room:
          name: The Scullery
          door: Crockery chinks in a net.
          use: kitchen
          nook: beside the sink
          text: Everything here is tied to something else. Twelve clean **glasses** wait on a tray, under a net.
          props: [{kind: trough, spot: wall}, {kind: table, spot: middle}]
          notes: ["**Glasses:** {keeper} keeps them ready in case the masters come down. Her spare washing line, tied round the waist and to anything fixed, makes an upward fall harmless."]
        last_fight:
          - "**If the balance is level** ({control-room}), the wire is slack enough to unscrew; until then it lashes whoever tries, for {hurt}. The foes have also untied themselves, so the first pull of the lever catches them all."
        rooms:
          - name: The Loading Bay
            door: Rope creaks, somewhere overhead.
            zone: 1
            size: large
            use: storage
            nook: under the hanging ropes
            text: Sacks, barrels and a **millstone** are pressed against the roof. Their ropes hang down like bell pulls.
            props: [{kind: cart, spot: wall}]
            notes: ["**Millstone:** it has been lightened so far that a child could tow it. All its weight returns when the balance is levelled ({control-room}): {maim} to whatever it has been left above."]
          - name: The Cloakroom
            door: Boot polish.
            zone: 1
            use: hall
            nook: behind the boot rack
            text: A notice says HAVE YOU GOT YOUR BOOTS ON? Under it, one pair of lead **boots** has sunk a little into the floor.
            props: [{kind: rack, spot: wall}]
            relic: {name: the Outdoor Boots, power: "their wearer cannot be lifted, thrown or pushed over, and cannot run", where: "**Boots**, which the masters forgot on the day"}
          - name: The Light Reading Room
            door: Pages flutter like pigeons.
            zone: 2
            use: library
            nook: between the empty bookcases
            text: The shelves are bare. All the **books** are roosting on the roof, except for one volume of sermons.
            props: [{kind: bookshelf, count: 2, spot: wall}]
            notes: ["**Books:** fetched down ({climb}), the day book warns never to unscrew the ball until the balance is level. Its last entry is \"It works! Just stepping out.\" The sermons weigh exactly as much as the counterpoise."]
          - name: The Drawing Bench
            door: A thin, sucking whistle.
            zone: 2
            use: laboratory
            nook: behind the bench
            text: A pair of copper **clips** hangs from the wire, over a bench. An anvil bobs beside it on a thread.
            props: [{kind: workbench, spot: middle}, {kind: anvil, spot: corner}]
            notes: ["**Clips:** a minute in them takes nine tenths of the weight from anything, until the ball is unscrewed. Armour so treated is no burden. A person so treated climbs without a roll, and is knocked across the room by any hit."]
          - name: The Sample Cupboard
            door: Something taps gently at the roof.
            behind: The Drawing Bench
            use: storage
            nook: below the top shelf
            text: Labelled samples are stored under the shelves instead of on them. A stoppered **flask** strains upward on a chain.
            props: [{kind: shelves, count: 2, spot: wall}]
            relic: {name: the Flask of Levity, power: "three sips; each makes the drinker fall upward for a count of ten, laughing helplessly; it works as well if thrown", where: "**Flask**, to be unchained with care"}
          - name: The Celebration
            door: Flat wine.
            use: dining
            nook: at the head of the table
            text: A table is laid for twelve. The **wine** lies in a puddle on the roof, with the corks floating in it.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Wine:** still good, to anyone with a long straw. Twelve purses were emptied here to save weight, and the coins ({worth}) are up there too. A trail of footprints leads out, each fainter than the last."]
          - name: The Sinking Dormitory
            door: Bed ropes groan.
            zone: 3
            use: bedroom
            nook: at the uphill end
            text: All the **beds** have slid to the side nearest the iron ball. A dropped feather has cracked the floor.
            props: [{kind: bed, count: 2, spot: wall}]
            notes: ["**Beds:** weight leaks here. Whoever lies down needs {force} to get up, and arrows drop at the archer's feet. A pillow, carried out quickly and thrown, deals {maim} once."]
          - name: The Reckoning Room
            door: A spring twangs, one notch at a time.
            zone: 3
            behind: The Sinking Dormitory
            use: laboratory
            nook: behind the model
            text: A **model** of {town} hangs from a spring scale. The string has begun to go slack.
            props: [{kind: table, spot: middle}]
            notes: ["**Model:** the scale reaches nothing in five days. The sheep go tomorrow. Every stone piled on the model holds the real town down for one day more, and cracks some real roofs."]
        glimpses:
          - name: The Privy
            size: tiny
            use: lavatory
            text: The **seat** has a stout lid, three bolts, and a notice about listening for the twang.
            props: [{kind: latrine, spot: wall}]
            notes: ["**Seat:** it is best left bolted."]
          - name: The First Apple
            size: tiny
            text: A withered **apple** rests on the roof, inside a chalk ring.
            notes: ["**Apple:** the date is chalked beside it, with the words WHY NOT?"]
          - name: The Wrong Stalactites
            size: tiny
            text: "**Drips** gather on the floor, tremble, and fall to the roof."
            props: [{kind: stalagmite, spot: middle}]
            notes: ["**Drips:** they come faster just before the wire twangs. A wet finger gives the same warning anywhere."]
        passages:
          - A copper wire runs along the wall, as tight as a fiddle string.
          - There are footprints on the floor, then on the roof, then on the floor again.
          - A porter's hat lies overhead, with a dent in the rock beside it.
          - The dust here rises knee high, thinks better of it, and settles.
          - Leather loops are pegged along the floor, a long stride apart.
          - A bat is standing on the ground, looking ill.
          - An arrow is painted on the wall, marked DOWN (USUALLY).
          - A pebble rolls steadily past, towards the heart of the place.
        strays:
          - {doing: "clinging to the floor with every claw", sign: "A long scrape, and a moan.", want: "Nothing out of reach is attacked."}
          - {doing: "paddling slowly through the air, a yard up", sign: "Something bumps along the wall like a boat.", want: "One push with a pole ends the matter. A tow to the ground earns gratitude."}
          - {doing: "leaping at a ham that is stuck to the roof", sign: "A grunt, a snap, and a heavy landing.", want: "Whoever gets it down may pass."}
        labours:
          - {doing: "paying out fresh wire towards the way out", sign: "A reel squeaks.", want: "The work goes on through every fall. Only touching the wire brings an attack."}
          - {doing: "towing a floating cartload of stolen grain", sign: "Feet plod, and no wheels turn.", want: "A cut rope must be chased. Riders on the load are not noticed."}
        victims: [a porter who would not let go of his load, an inspector of weights and measures, a burglar who had always been light on his feet]
        chests:
          - A **chest** is chained to the floor, and marked THIS WAY UP on every side.
          - A weighmaster's **chest** has dents in its lid and gravel in the dents.
          - A **chest** is labelled BALLAST, DO NOT SPEND.
          - A small **chest** has pressed a deep hollow for itself.
          - A **chest** strains upward on a short rope, like a dog that wants a walk.
          - A **chest** is stencilled CONTENTS MAY HAVE RISEN.
        traps: [The weighmasters set it against rivals who wanted to publish first., It was a safety device and has been upside down too often.]
        suits: [the-job-at-midnight, the-great-removal, the-old-order, the-knocking]
        plot:
          kind: theft
          villain: schemer
          tool_in: heart
          situation: "{built} The twelve masters tried it on themselves and went outdoors. They are still up there, on the end of a line. Now {villain}, {a-villain}, is drawing the weight out of {town}, in order to tow its granaries away."
          heading: What went up
          events:
            - id: masters
              text: "The masters hang two miles up, where even the years weigh nothing. {keeper}, the last under-weigher, sends sandwiches up their line, which has always been too taut to wind in."
              told: "On a very clear day you can see twelve specks over that place. They never move."
            - id: upset
              text: "{villain} tipped the great balance ({control-room}), and the iron ball began to suck weight from the whole district. In five days {town} will weigh nothing."
              told: "I have lost two stone this week, and my clothes fit just the same."
            - id: tow
              text: "{band} have hauled tow ropes to every granary. {neighbours} were paid to tie the knots, and were told that the ropes were to hold the barns down."
              told: "It was good of somebody to rope the barns. Odd that the ropes all lead one way."
            - id: slack
              text: "The ball is tugging at the masters too, and their line is slack at last ({lever-room}). Winding them down would take four days, with the balance left tipped."
              told: "Those specks in the sky have been getting bigger."
          hook: "{symptom} This morning the tithe barn was seen to sway."
          who:
            - "**{villain}** ({heart-room}) means to own all the grain in the country by winter, and does not care where the town drifts."
            - "**{keeper}** ({keeper-room}) wants four days to wind the masters down. If the ball is unscrewed first, they get their weight back and fall."
            - "**{chief}** ({chief-room}) leads {neighbours}, who lighten loads for a living. They want the balance levelled now, and the ball left alone."
          true_rumours:
            - "Crusts sometimes fall on {town} out of a clear sky."
            - The woman who lives there buys bread for thirteen.
          false_rumours:
            The ropes on the barns are there to hold them down.: They are tow ropes.
          sides:
            neighbours:
              wants: The balance levelled, and their loads down from the roof.
              alarm: "They hook their feet into loops, and pass the word to {chief} ({chief-room})."
              later: They have roped their children together, and are flying them like kites.
              doings:
                - {doing: "putting stones in one another's pockets", sign: "Pebbles click.", want: "They teach the party to grab a handhold when the wire twangs."}
                - {doing: "trying to lasso a milking stool off the roof", sign: "A rope slaps stone, and falls back.", want: "Help with it earns an introduction to {chief} ({chief-room})."}
              errands:
                - {doing: "walking along the roof with their lunch", want: "They know the timing of the falls, and will take the party through one room safely."}
              loot: [paid for tying ropes to barns, tips from carters]
            nobody:
              alarm: The noise sets the wire twanging, and everything falls upward at once.
              later: Things stay on the roof for longer, and some do not come down.
            followers:
              wants: "To guard the iron ball ({heart-room}) until the granaries lift."
              alarm: They tether themselves, and wait for the next upward fall before they attack.
              later: They are so light that any hit knocks them across the room.
              doings:
                - {doing: "practising towing, with a floating cow", sign: "A puzzled moo comes from high up.", want: "If the rope is cut, they all go after the cow."}
                - {doing: "rubbing the tops of their heads", sign: "Someone groans, 'Here it comes again.'", want: "They would trade the way to {heart-room} for a padded hat."}
              errands:
                - {doing: "carrying a coil of rope out to the last granary", want: "They boast that the wind will be right in five days."}
              loot: [picked off the roof, an advance on the price of the grain]
          heart:
            shows: [tow, upset]
            people: {doing: "studying a chart of the winds, well tethered", sign: "A voice hopes for a steady westerly.", want: "{villain} offers to let the masters be wound down, since waiting suits {villain} too. The granaries will lift only one day after they land. In a fight, {villain} has the lever pulled as often as it will go."}
            text: A brass **weight** as big as a churn anchors a bundle of tethers.
            notes: ["**Weight:** this is {tool} ({control-room}), and all the foes are tied to it. Slipping the knot takes a round beside it. The next pull of the lever then catches them all."]
          keeper:
            side: nobody
            shows: [masters, slack]
            foremost: true
            text: "{keeper-look} is singing as she cuts twelve rounds of **sandwiches** {nook}."
            notes:
              - "**Sandwiches:** the last that she expects to make. \"{keeper-saying}\" {keeper} begs the party to deal with {villain} but leave the balance tipped for four days, while the line is wound in ({lever-room}). She knows that {town} would lose its sheep and its thatch. She offers {gift}."
          chief:
            side: neighbours
            shows: [tow, slack]
            changes: [control, lever]
            people: {doing: "looking at a knot, and then at each other", sign: "'That is a towing hitch, that is.'", want: "{chief} has just understood what the ropes were for. If the party promises to leave the ball screwed on, the porters will sit in the balance pan as its counterpoise. To wind the masters down instead, they need persuading ({talk}), since their families live in {town}."}
            text: A **receipt** is pinned to an empty rope drum {nook}.
            props: [{kind: barrel, spot: corner}]
            notes: ["**Receipt:** for roping nine granaries, signed by {chief}. It would hang every porter if {town} saw it. They can cast off the ropes in an afternoon, which leaves {villain} nothing to tow."]
          lever:
            side: nobody
            shows: [masters, slack]
            changes: [control, heart]
            text: A thin line rises from a **reel** {nook}, through a crack in the roof. A little basket hangs on it.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Reel:** winding the masters down takes four days and six people. Levelling the balance ({control-room}) stops it for good. A note sent up in the basket is answered in ten minutes (handout). Asked about the iron ball, the masters explain how to jam its lever with a coin ({heart-room})."
            handout:
              title: A Note from Above
              text: ["We seem to be descending. Please do not touch anything.", "On no account unscrew the ball. We should get our weight back at a height of two miles. We have calculated the result, having had the time.", "No more egg."]
              signed: The Twelve
          beats:
            - side: nobody
              shows: [masters]
              text: A **spike** stuck with hundreds of little notes stands {nook}.
              notes: ["**Spike:** messages from the masters. The early ones are about science, and the later ones about sandwiches. One, from the youngest, asks whether his mother is still waiting supper."]
            - shows: [tow]
              people: {doing: "splicing nine ropes into one", sign: "Someone counts strands, and swears.", want: "They cannot let go of the splice without starting again, and fight one at a time."}
              text: Nine thick **ropes** come in along the floor, and end {nook}.
              notes: ["**Ropes:** each is labelled with a granary of {town}. A tug is answered by a distant creak. Cutting them takes a minute, and brings {villain}'s nearest guards ({noise})."]
            - side: neighbours
              shows: [tow, upset]
              people: {doing: "holding down a grandmother", sign: "An old voice says that she has not felt so well in years.", want: "They ask how long the party means to be, and point out that the sheep will go first."}
              text: A **table** of figures is chalked {nook}.
              notes: ["**Table:** the porters' reckoning of what will lift in {town}. Sheep go tomorrow, thatch on the third day and children on the fourth. Barns and everything else go on the fifth."]
            - side: nobody
              shows: [slack, masters]
              text: Twelve pairs of **slippers** have been set out {nook}, each with a brick in it.
              notes: ["**Slippers:** {keeper} put them here when the line went slack. She has knitted a new set every winter, in case. The bricks can be borrowed: two in the pockets halve the harm of an upward fall."]
          endings:
            Weight restored: "If the ball is unscrewed at once, {town} settles on its foundations, and the engine can never be used again. The masters come down in a distant lake, and seven swim ashore. {keeper} puts away five glasses. {neighbours} must carry things the hard way."
            Level: "If the balance is levelled and the ball is left, {town} stays a little light, and becomes known for its dancing. {neighbours} have their trade back. The line goes taut, and {keeper} goes back to cutting sandwiches."
            Four days: "If the party holds the place while the line is wound in, the masters land and {keeper} serves the wine. {town} loses its sheep and its thatch, and keeps its children indoors on strings. It presents the bill to the masters, who already have an idea for another experiment."
            Gone: "If the fifth day comes, the granaries leave westward in a row. {town} follows on the next breeze, and passes the masters on the way up."

    - themes: [wizards-laboratory, flooded-mine, crypt, forgotten-prison]
      tone: grim
      places: [the Soft Deep, the Divers' Rock, Stillstone, the Long Trial]
      titles: [Still in the Stone, Hold Your Breath, The Thirty Divers, Set Fast, "What Lies under {town}", "The Sinking of {town}"]
      built: "{makers} discovered a musical note that makes rock as soft as water, and paid thirty poor people to dive in it."
      fell: The director stopped the note while they were under, to learn how long they would live. The trial has not ended yet.
      scheme: to carry the note to any wall or city, and sink whoever will not yield
      doom: The ground will soften under {town} one night, for about a minute, and then set.
      true_rumours: [Quarrymen here will not work alone because of the knocking., A well digger once uncovered a face and covered it up again., Wood floats on the soft stone and iron does not.]
      false_rumours: {The divers were killed in a roof fall.: So their families were told., The things in the rock hate the living.: They only want to be pulled out.}
      sanctum:
        size: large
        name: The Diving Floor
        use: laboratory
        text: A ladder goes down into solid **rock**, which ripples. Beside it a tall **crystal** is shivering too fast to see.
        props: [{kind: ladder, spot: middle}, {kind: crystal, spot: wall}]
        details: [A low note aches in the teeth., Someone is knocking under the floor., It smells of wet slate.]
        notes:
          - "**Rock:** striking the crystal softens it for a round. Whoever is not on wood sinks, takes {maim} as it sets ({dodge} halves), and is {held}."
          - "**Crystal:** smashing it ends the note for ever. Three knocks on the ladder first call the divers up. They die in the air, and they ask for that."
      workings:
        builders: the stone sounders
        heart: the sounding crystal
        flow: the soft seam
        control: the iron fork
        tool: the fork's clamp
        hazard: the drowning stone
        upset: unclamped the iron fork
        remedy: clamp the iron fork
        trouble: The note comes and goes through the rock, which softens and sets by turns, and the divers are groping towards the air.
        symptom: A doorstep in {town} has swallowed a milk can, and there is a hand's shape in a cellar wall that was not there before.
        loss: the seam where they scooped soft stone for pots has closed over two of them
        gain: the note must run free before it can be taught to travel
        work: tune a small fork that will carry the note abroad
        lure: the sound of something trapped and moving under the floor
        cure: "Clamp the iron fork ({control-room}), then call the divers up the ladder and smash the crystal ({heart-room})."
        cured: the divers are out and the note is ended
        locals: stone potters
        zones: [The Scoopings, The Trial Floors, The Deep End]
        keeper:
          names: [Edda Marl, Ruth Ashlar, Old Petra, Nurse Callow]
          pronoun: she
          title: the last attendant
          look: a hollow-eyed woman with bandaged knuckles
          saying: I knock every night, so that they know it is night. They always ask if it is over.
          gift: {name: the Attendant's Thimble, power: "rapped on stone, it carries a whisper through any thickness, and brings back the answer; the divers obey it"}
        control_room:
          name: The Iron Fork
          door: A hum swells until the eyes blur, and dies away.
          use: laboratory
          text: A tuning **fork** twice a man's height is rooted in the floor. Both prongs have a bright **band** where something used to grip them.
          props: [{kind: machine, spot: middle}]
          notes:
            - "**Fork:** clamped, it leaves the rock hard everywhere but beside the crystal ({heart-room}). Whatever is in the stone at that moment stays there. That includes the two lost potters, unless they have been drawn out first ({lesson-room})."
            - "**Band:** the clamp is in {tool-room}. Wet rope will bind the prongs until it dries, in about an hour. Tying it takes {force}, and leaves whoever does it deaf for a day."
        lesson:
          name: The Shallows
          door: A hum rises, holds, and stops with a click.
          text: Tools stand half sunk in the **floor**, but a plank lies clean on top. Two clay-smeared **sleeves** stick up side by side, moving weakly.
          props: [{kind: bench, spot: middle}, {kind: trash, spot: scattered}]
          notes:
            - "**Floor:** each minute the hum rises, and the rock is liquid for a count of five. Here it is knee deep, and sets for {hurt}, holding on until the next hum. Anyone on wood is safe."
            - "**Sleeves:** two potters, alive in a deeper spot. Each can be drawn out from the plank during a hum ({force}). They have not been under too long. They say that someone down there held them up."
        crossing:
          name: The Deep Lane
          door: Stone laps against stone.
          size: large
          text: The **floor** is frozen in small waves. Grey **hands** stand out of it here and there, open, and all turned towards the party.
          props: [{kind: stalagmite, count: 4, spot: scattered}]
          notes:
            - "**Floor:** too long to cross between hums, and bottomless. Whoever sinks takes {maim} ({endure} halves), and must be fished for at the next hum. Two planks laid in turn, or any wooden raft, will cross it, as in {lesson-room}."
            - "**Hands:** they clutch at whatever passes, and upset a raft unless the crew passes {balance}. Told aloud that the trial is ending, they carry the party over. They remember who said it."
        keeper_room:
          name: The Knocking Wall
          door: Two knocks, and a long wait.
          use: bedroom
          nook: on the wooden staging
          text: A cot stands on planks by the {wall} wall. Thirty **names** are chalked there, each over a hollow worn by knuckles.
          props: [{kind: bed, spot: wall}]
          notes: ["**Names:** {keeper} has written the code underneath. Eleven divers still answer with words, and will say how many feet are walking in any room. The rest only knock."]
        last_fight:
          - "**If the fork is clamped** ({control-room}), the floor here softens only when the crystal is struck; otherwise it does so every third round too. Divers who were promised an end pull under the first foe who sinks, and do not let go."
        rooms:
          - name: The Potters' Seam
            door: Wet grit, and somebody's dinner gone cold.
            zone: 1
            use: workshop
            nook: behind the drying shelves
            text: Bowls of seamless granite fill the shelves. The newest **bowl** has an ear in its side.
            props: [{kind: shelves, spot: wall}, {kind: urn, count: 2, spot: scattered}]
            notes: ["**Bowl:** the ear is only a print, where someone pressed close to listen. The potters' wooden clogs stand below. They bear a wearer on soft stone, with {balance}."]
          - name: The Hiring Table
            door: A tin sign taps.
            zone: 1
            use: hall
            nook: behind the table
            text: A sign offers A DAY'S PAY FOR A QUARTER HOUR. Thirty **bundles** wait under it, each with a numbered tag.
            props: [{kind: table, spot: middle}, {kind: sacks, count: 2, spot: wall}]
            notes: ["**Bundles:** shoes, shawls, a wrapped lunch. The wages ({worth}) are counted out beside them. A diver who is handed something from these lets go of whoever it is holding."]
          - name: The Record Room
            door: Dry paper, and a great deal of it.
            zone: 2
            use: library
            nook: between the shelves
            text: Identical **volumes** fill the shelves. One lies open at a page of ditto marks.
            props: [{kind: bookshelf, count: 2, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Volumes:** the first line is \"All thirty living.\" An early note adds that one was brought up after a year, and died in the air within the hour, thanking them. The director ruled that this spoiled the result."]
          - name: The Director's Room
            door: A faint, regular scratching.
            zone: 2
            behind: The Record Room
            use: bedroom
            nook: beside the sunken bed
            text: A bed has sunk to its posts in the floor. Beside it, a hand in a fine cuff holds up a silver **whistle**.
            props: [{kind: bed, spot: middle}]
            relic: {name: the Director's Whistle, power: "once a day it softens a patch of stone the size of a door for a count of five", where: "**Whistle**, in a grip that tightens ({force}); the divers came for him, and he too is alive"}
          - name: The Animal Trials
            door: A very slow heartbeat.
            use: laboratory
            nook: behind the sawing frame
            text: Stone **blocks** stand on a bench, labelled MOUSE, HEN and DOG. The last is warm.
            props: [{kind: workbench, spot: middle}, {kind: crate, count: 2, spot: wall}]
            notes: ["**Blocks:** their dates are all earlier than the divers'. The sounders already knew. Each block whines a few breaths before the hum, and the mouse is small enough to carry."]
          - name: The Divers' Lockers
            door: Cork and old sweat.
            zone: 3
            use: storage
            nook: behind the rack
            text: Thirty lead belts are missing from their hooks. One cork **jacket** hangs in a locked cage, marked STAFF.
            props: [{kind: rack, spot: wall}, {kind: cage, spot: corner}]
            relic: {name: the Cork Jacket, power: "its wearer cannot sink in water, mud or stone, and can hold up one other person", where: "**Jacket**, in the cage ({pick})"}
          - name: The Viewing Wall
            door: Something slides behind the rock.
            zone: 3
            use: laboratory
            nook: behind the row of chairs
            text: Chairs face a **wall** of clear quartz. Dim shapes hang deep inside it, with their arms above their heads.
            props: [{kind: crystal, count: 2, spot: wall}, {kind: chair, count: 2, spot: middle}]
            notes: ["**Wall:** at each hum they swim one stroke. A light draws them close, and then the rest of the place is free of hands for ten minutes. Whoever stays to hold it must pass {resist} or suffer {bane}."]
          - name: The Model Town
            door: A small, thick gulp.
            zone: 3
            behind: The Viewing Wall
            use: workshop
            nook: beside the slab
            text: A toy **town** stands on a slab, beside a little fork. Only its chimneys and one steeple are above the surface.
            props: [{kind: table, spot: middle}]
            notes: ["**Town:** this is what the work was for; a letter from a minister of war is pinned beneath. Rings on the slab show how far the note spreads each day. The fifth ring is at {town}."]
        glimpses:
          - name: Nearly Out
            size: tiny
            text: A woman's **face** stands out of the wall as far as the cheekbones. Her eyes follow the light.
            notes: ["**Face:** her mouth is still under. She blinks once for yes, and would like the light left."]
          - name: The Returned Letters
            size: tiny
            text: A box is full of **letters**, all opened, all in unpractised writing.
            props: [{kind: crate, spot: wall}]
            notes: ["**Letters:** each asks when somebody will be coming home. One child kept on writing, and her hand grows up as the box fills."]
          - name: The Quarter-Hour Glass
            size: tiny
            text: A **sandglass** has been laid carefully on its side.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Sandglass:** it timed the dive. About a minute's sand was left."]
        passages:
          - A band of rock as smooth as poured cream runs along the floor.
          - A boot stands in the floor, sunk to the top and still laced.
          - Five furrows run down the wall, as fingers would leave in clay.
          - Planks are laid end to end here. Something has been tugging at them from below.
          - A rat's tail sticks out of the rock, and twitches.
          - A hum passes through, and for a moment the walls shine as if wet.
          - Knocking keeps pace with the party, a little way under the floor.
          - Bubbles have risen through the stone here, and set before they could burst.
        strays:
          - {doing: "straining at a foot that is set in the floor", sign: "Claws scrabble, and stop, and scrabble.", want: "It cannot follow anyone. Freed at the next hum, it only runs."}
          - {doing: "digging at a place where the rock knocks", sign: "Scraping, and a muffled answer.", want: "Knocking somewhere else draws the hunt away."}
          - {doing: "balancing on a scrap of plank", sign: "Wood rocks on stone.", want: "Nothing will make it step off, but it fights for the plank."}
        labours:
          - {doing: "treading reaching hands back into the floor", sign: "A heavy stamp, at long intervals.", want: "Anything near the ground is stamped on. Those who keep upright are ignored."}
          - {doing: "driving iron rods along the seam, to carry the note", sign: "A hammer rings, and the ring goes on too long.", want: "A rod pulled out must be put back before anything else."}
        victims: [a potter who went back for her brother, a sounder who had begun a letter of protest, a diver who reached the air]
        chests:
          - A **chest** floats, tilted, in the solid floor, with its lid just clear.
          - A **chest** is marked FOR THE FAMILIES, and its seal is unbroken.
          - The director's **chest** bears a medal from a learned society.
          - A wooden **chest** is scored underneath with the marks of fingernails.
          - A **chest** marked WAGES, SECOND DIVE has never been needed.
          - A **chest** has been hung from the roof on ropes, well clear of the floor.
        traps: [The sounders set it when the families began to come., The director set it once the knocking had moved to his own room.]
        suits: [the-second-rope, the-green-windows, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: rescue
          villain: schemer
          names: {diver: [Annis Webb, Joan Tarry, Merrin Cole, Sal Dunnock]}
          tool_in: heart
          situation: "Thirty people are alive inside solid rock. {built} The director stopped the note while they were under. Now {villain}, {a-villain}, has sounded it again, and means to practise sinking cities on {town}."
          heading: Why the note is sounding
          events:
            - id: upset
              text: "{villain} unclamped the iron fork ({control-room}). The rock now softens once a minute, over a wider ring each day. In five days the ring will reach {town}."
              told: "The hum began at the quarry. Now you can hear it at the mill."
            - id: rising
              text: "The divers can move for the first time, and are swimming for the ladder ({heart-room}). Air kills them within the hour. Nineteen of them want exactly that."
              told: "The knocking used to stay in one place. It is moving."
            - id: potters
              text: "Two of {neighbours} sank ({lesson-room}). A diver named {diver} turned back from the ladder to hold them up. She speaks for the eleven who want to live."
              told: "Those two potters should have drowned. Something has got them by the ankles, and it is pushing."
            - id: cradle
              text: "{villain} turned up a result that the director hid. A diver can survive if raised slowly, over a year, in a cradle beside the crystal ({lever-room})."
              told: "They say that a hare came out of that rock once, and ran away."
          hook: "{symptom} Each day the soft ground comes nearer to the market place."
          who:
            - "**{villain}** ({heart-room}) wants a weapon that no wall can stop, and has no interest in the divers."
            - "**{keeper}** ({keeper-room}), the last attendant, has promised the divers an end. She wants them called up and the crystal smashed."
            - "**{diver}** ({lesson-room}), under the floor, wants the crystal kept until the eleven have been raised. She speaks by knocking."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the two potters out before the fork is clamped."
          true_rumours:
            - Not all of the knocking says the same thing.
            - A minister of war paid for the work, and somebody has been buying his old letters.
          false_rumours:
            Nothing that has been in the stone can live in the air again.: It can, if it is brought up slowly enough.
          sides:
            neighbours:
              wants: "Their two drawn out of the floor ({lesson-room}), and then the humming stopped."
              alarm: "They climb on to planks, and pass the children along to {chief-room}."
              later: Their home has sunk to the shelves, and they are living on a raft.
              doings:
                - {doing: "breaking up their beds for planks", sign: "Nails squeal.", want: "They give the party a plank each, and explain that wood floats on the soft stone."}
                - {doing: "learning to knock the alphabet", sign: "Three knocks, and someone says, 'C.'", want: "They want to thank whoever is holding up their friends. They teach the code in ten minutes."}
              errands:
                - {doing: "taking a wet sponge to the two in the floor", want: "They are not strong enough to pull them out, and beg for help."}
              loot: [got for granite bowls, put by for two funerals]
            nobody:
              alarm: Knocking gathers under the noise, and hands come up at the next hum.
              later: Everything that was on the floor here has sunk out of sight.
            followers:
              wants: "To guard the crystal ({heart-room}), and to keep the fork unclamped."
              alarm: They get on to wood, and try to push the party off it before the next hum.
              later: One of them is in the floor to the waist. The others have left it there.
              doings:
                - {doing: "sitting on a table with their feet drawn up", sign: "'It knew my name. It knocked my name.'", want: "They will not step down to fight, and would give anything to be shown a safe way out."}
                - {doing: "stuffing their ears with rag", sign: "Someone is talking too loudly.", want: "They cannot hear the hum coming, or the party either."}
              errands:
                - {doing: "going to measure how far the ring has spread", want: "They know that {town} has five days. One of them was born there."}
              loot: [the divers' wages, pulled from the fingers of hands in the floor]
          heart:
            shows: [rising, cradle, upset]
            people: {doing: "timing the ripples from a raft of planks", sign: "A voice notes the count, without feeling.", want: "{villain} offers to spare {town} and raise the eleven, in return for the use of the crystal elsewhere. The offer is honest. Refused, {villain} has the crystal struck whenever the party is off wood."}
            text: An iron **clamp** pins a board across the top of the ladder.
            notes: ["**Clamp:** this is {tool} ({control-room}), and takes a round to unscrew. The board keeps the divers down. With it gone, three knocks call all thirty. The name of a diver, knocked after them, tells that one to stay below; {keeper} knows which eleven."]
          keeper:
            side: nobody
            shows: [rising, potters]
            foremost: true
            text: "{keeper-look} is sewing the last of thirty **shrouds** {nook}."
            notes:
              - "**Shrouds:** \"{keeper-saying}\" {keeper} does not know that a diver can be saved, and has been urging the eleven to give up. Shown the record from {lever-room}, she weeps, and says that she will not live eleven years. Somebody else would have to guard the crystal. She gives the party {gift}."
          chief:
            side: neighbours
            shows: [potters, upset]
            changes: [control, lever]
            people: {doing: "lashing a raft together", sign: "Rope is hauled tight, in silence.", want: "{chief} asks the party to draw out the two potters ({lesson-room}) before it clamps the fork. If both are saved, the potters owe {diver} a debt, and will work the cradle for as long as it takes. They cannot guard it against anyone armed."}
            text: A **message** has been written in the stone floor {nook}, with a finger.
            notes: ["**Message:** it was written from below, yesterday. \"I HAVE THEM. I CAN HOLD ON. ELEVEN OF US WOULD LIKE TO SEE THE SKY FOR LONGER THAN AN HOUR.\" It is signed {diver}."]
          lever:
            side: nobody
            shows: [cradle]
            changes: [heart]
            text: A wooden **cradle** the length of a person hangs from a very fine screw {nook}. A paper is tied to it.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Cradle:** the paper explains it (handout). Two people can carry it to {heart-room}, where it floats like a raft and gives {cover}. It raises one diver a year, alive, even with the fork clamped. The crystal must stay whole for all eleven years, and whoever seizes it will have the weapon."
            handout:
              title: A Result, Not for Publication
              text: ["The hare was raised a hair's breadth each day, for one year. It is alive and eating.", "The same would no doubt serve for the thirty, one at a time. But that would end the trial.", "The minister need not be told. Put the cradle somewhere."]
              signed: The Director
          beats:
            - side: nobody
              shows: [rising]
              text: The shape of a **swimmer** shows just under the floor {nook}, with one arm reaching forward.
              notes: ["**Swimmer:** one of the nineteen, who gains a stroke at each hum. If knocked to, he answers only AIR, PLEASE. He does not want the cradle. He could not bear another year."]
            - side: nobody
              shows: [cradle]
              text: An empty **hutch** stands {nook}, beside a block of stone with a hare-shaped hollow in it.
              props: [{kind: cage, spot: corner}]
              notes: ["**Hutch:** the straw is old and well trodden, so the hare lived here for years after it came out. A label says SLOW METHOD, and gives the way to {lever-room}."]
            - side: neighbours
              shows: [potters]
              people: {doing: "shaping a bowl between them, very carefully", sign: "Wet stone is smoothed.", want: "It is a present for {diver}, for when she comes up. Nobody has told them that the air would kill her."}
              text: Two **aprons** hang {nook}, with supper set out beneath them.
              notes: ["**Aprons:** they belong to a brother and sister, who are in the floor of {lesson-room}. She went in after him. They will be sealed there for good if the fork is clamped first."]
            - shows: [upset, rising]
              people: {doing: "packing small tuning forks in straw", sign: "Something rings, and is quickly muffled.", want: "They know that the forks are useless if the crystal is smashed, and that they will not be paid."}
              text: A **crate** stands {nook}, labelled with the names of five cities.
              props: [{kind: crate, spot: corner}]
              notes: ["**Crate:** it holds letters from five princes, each bidding to have another's city sunk. All five know where the crystal is. A note by {villain} complains that the divers keep getting in the way of the readings."]
          endings:
            The last hour: "If all thirty are called up and the crystal is smashed, {neighbours} carry them out to see the sky. {keeper} tells each one that it is over. {diver} thanks the party, and says that an hour is something. No town will ever be sunk."
            Eleven years: "If the fork is clamped and the cradle is set up, the nineteen have their hour and the eleven wait their turns. {neighbours} work the screw. {diver} chooses to come last. {town} must guard the crystal all that time, and princes send first letters and then soldiers."
            Sealed: "If the crystal is smashed with the divers still below, {town} is safe and the rock is hard for ever. {keeper} goes on knocking every night. She does not know what to tell them."
            One minute: "If the ring reaches {town}, it sinks to the chimneys and the ground sets. Everyone in it is still alive."

    - themes: [wizards-laboratory, frozen-keep, overgrown-ruin, fire-forge]
      tone: heroic
      least_years: 100
      places: [the Buried Sky, the Starwardens' Deep, the Long Push, Nightwatch Hollow]
      titles: [A Hair's Breadth, The Star That Will Miss, For Those Not Yet Born, One More Night's Work, "The Sky over {town}", "A Star for {town}"]
      built: "{makers} foresaw that a star would strike the land, and made there a model sky so true that moving one moves the other."
      fell: They spent their lives pushing its star aside, a hair's breadth a night, and so did their heirs. One hand's breadth remains.
      scheme: to steer the falling star and be paid by every country that it misses
      doom: The star will slide back to its old course, and fall where {town} stands.
      true_rumours: [The red star over the hill was not there in the old almanacs., The first starwardens knew that they would not live to see it miss., The starwardens talked with their hands and could hold their breath like pearl divers.]
      false_rumours: {The starwardens are calling the star down.: They are all that has kept it off., One strong man could have done the job in a day.: It weighs what a star weighs until the very end.}
      sanctum:
        size: large
        name: The Chamber of the Star
        use: laboratory
        text: A glowing **stone** hangs chest high, close to a globe of the world. Rents of starry **night** drift round it, edged with frost.
        props: [{kind: crystal, spot: middle}, {kind: plinth, spot: middle}]
        details: [Sound stops and starts as if cut with shears., Breath smokes., It smells of hot iron and snow.]
        notes:
          - "**Stone:** three successes at {force} push it the last hand's breadth, and the true star misses for ever. Each try burns for {hurt}; helpers may share that."
          - "**Night:** a flapped cloak sends a rent across the room. Whoever it covers without a held breath takes {maim} ({endure} halves), and cannot speak or cast spells."
      workings:
        builders: the starwardens
        heart: the star stone
        flow: the silver orbit
        control: the star clock
        tool: the clock's pendulum
        hazard: the airless night
        upset: stopped the star clock
        remedy: start the star clock
        trouble: The model has fallen behind the true sky and is tearing, so that the void leaks in and the star slips back.
        symptom: A red star can be seen from {town} at noon, and it is larger every day.
        loss: the beans that they grew by the model's small sun have been killed by frost
        gain: nobody will pay to be missed by a star that is going to miss anyway
        work: reckon the push that would drop the star on a chosen city
        lure: the heat of the star stone
        cure: "Start the star clock ({control-room}) to join the model to the sky again, then push the star stone the last hand's breadth ({heart-room})."
        cured: the clock goes and the star has passed by
        locals: bean growers
        zones: [The Inner Planets, The Outer Dark, The Star's Road]
        keeper:
          names: [Tycho Wend, Master Alcor, Emeric Vigil, Old Meridian]
          pronoun: he
          title: the last starwarden
          look: a thin old man with one shoulder burnt and bowed
          saying: Everyone before me did their share. I should not like to be the one who did not.
          gift: {name: the Warden's Breath, power: "a glass bead; held in the mouth, it gives air for ten minutes a day, in void, smoke or water"}
        control_room:
          name: The Star Clock
          door: A silence where there has always been ticking.
          use: workshop
          text: A **clock** of many dials fills the {wall} wall, with a silver rail running out of it. Nothing hangs from the **hook** beneath.
          props: [{kind: machine, spot: wall}]
          notes:
            - "**Clock:** once started, it races to catch up, and the rents close everywhere but {heart-room}. For ten minutes model planets hurtle round the place, and anyone in a passage takes {hurt} ({dodge} avoids). The lost nights are made up from the starter's life, who ages a year."
            - "**Hook:** the pendulum is in {tool-room}. A sword on a cord will serve, if its length is reckoned right ({arcana} or {tinker}). It must hang there until the star has passed."
        lesson:
          name: The Novices' Sky
          door: A small wind blows inward, and stops.
          use: training
          text: A **rent** the size of a shield drifts along a silver rail, full of stars. On the {wall} wall, painted **novices** stand with their cheeks puffed out.
          props: [{kind: mural, spot: wall}, {kind: circle, spot: middle}]
          notes:
            - "**Rent:** frost and silence go just ahead of it. Inside there is no air: flames die, and anyone caught talking or unready takes {hurt}. A held breath is good for three rounds."
            - "**Novices:** they show how to steer a rent by flapping a cloak, and six hand signs: stop, go, help, danger, me, you. Inside a rent, players may use only those."
        crossing:
          name: The Gulf
          door: No sound at all comes from ahead.
          size: large
          text: Floor, walls and roof give way to open **night**. A silver **rail** runs out across it, past a slowly turning model moon.
          props: [{kind: circle, spot: middle}]
          notes:
            - "**Night:** the floor is still there, unseen. Crossing takes five rounds, and a breath lasts three, as in {lesson-room}. Whoever runs out takes {maim} ({endure} halves). No flame or word survives here."
            - "**Rail:** it leads to the moon, halfway over, which is hollow and holds four breaths of air. The wardens always refilled it for the next comer, from a blown-up waterskin."
        keeper_room:
          name: The Warden's Watch
          door: Burn ointment and cold tea.
          use: bedroom
          nook: beside the cot
          text: A cot stands under a long brass **rule**, scratched with thousands of tiny marks. A short stretch at the end is bare.
          props: [{kind: bed, spot: wall}]
          notes: ["**Rule:** each warden's whole life is an arm's length of it, with a name. The last name is {keeper}. His notes say that the stone grows lighter near the end, and that young shoulders might finish it in one night."]
        last_fight:
          - "**If the clock is going** ({control-room}), pushing the stone moves the true star; until then it only slides back. The shades of the old wardens come to put their shoulders beside the party's, and the first push succeeds without a roll."
        rooms:
          - name: The Garden of the Small Sun
            door: A smell of frosted leaves.
            zone: 1
            size: large
            use: arboretum
            nook: among the bean poles
            text: A golden **sun** as big as a pumpkin has halted low on its rail. Rows of blackened beans lean towards it.
            props: [{kind: plant, count: 3, spot: rows}, {kind: brazier, spot: wall}]
            notes: ["**Sun:** one row in its light is still green, and gives off sweet air. A sprig held in the teeth makes a breath last two rounds longer. There are five sprigs, and they are next year's seed."]
          - name: The Hall of the Vote
            door: A draught turns over a page.
            zone: 1
            use: hall
            nook: behind the urns
            text: "Two **urns** stand under a carved question: SHALL WE BEGIN WHAT WE CANNOT LIVE TO FINISH? One is full of pebbles."
            props: [{kind: urn, count: 2, spot: middle}]
            notes: ["**Urns:** every warden since has added to the full one. The other holds a single pebble, wrapped in a note: \"I was wrong, and stayed.\" Whoever casts a pebble for yes may retry one failed push ({heart-room})."]
          - name: The Reckoners' Library
            door: Chalk and old vellum.
            zone: 2
            use: library
            nook: between the desks
            text: One **sum** runs through every book on the shelves, in hand after hand. The last volume lies open.
            props: [{kind: bookshelf, count: 2, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Sum:** {decipher} carries it on to today. With the clock stopped, the star loses a lifetime's work each night, and in five nights will be past saving. The reckoning also shows where the rents will drift, so the reader is never caught unready."]
          - name: The Eyepiece
            door: A thread of cold air.
            zone: 2
            behind: The Reckoners' Library
            use: laboratory
            nook: under the great tube
            text: A brass tube slants up into the rock. Its **lens** throws a red disc on the floor, with mountains on it.
            props: [{kind: machine, spot: middle}]
            relic: {name: the Foresight Lens, power: "through it, anything thrown, shot or falling shows its path a moment early; once a day its holder avoids one such thing outright", where: "**Lens**, which unscrews"}
          - name: The Proving Room
            door: Water slops, in time with nothing.
            use: laboratory
            nook: behind the basin
            text: A small grey **moon** hangs on a wire, over a basin with a model coast. The water leans towards it.
            props: [{kind: trough, spot: middle}]
            notes: ["**Moon:** the first trial of the method. Nudged, it makes all water in the place slop a yard sideways, and every sentry goes to look ({noise}). A real harbour somewhere gets a bad tide."]
          - name: The Pushers' Room
            door: Scorched leather.
            zone: 3
            use: barracks
            nook: behind the benches
            text: Leather **pads** hang in a long row, each burnt through at the shoulder. Benches face the way to the star.
            props: [{kind: rack, spot: wall}, {kind: bench, count: 2, spot: rows}]
            notes: ["**Pads:** two have some life left, and each stops the burn of one push. The rule on the wall is NOBODY PUSHES ALONE. {keeper} has had to for years."]
          - name: The Founder's Rest
            door: A deep, easy quiet.
            zone: 3
            behind: The Pushers' Room
            use: sepulchre
            nook: at the foot of the tomb
            text: A stone woman lies with one shoulder raised, still pushing. A real **cloak**, sewn with stars, is spread over her.
            props: [{kind: sarcophagus, spot: middle}]
            relic: {name: the Founder's Cloak, power: "its wearer feels no cold, and can fold one rent of night into it, to be shaken out later over a foe for {maim}", where: "**Cloak**, with a label: FOR THE LAST SHIFT"}
          - name: The Feast Put By
            door: Wax, and very old wine.
            use: dining
            nook: behind the sealed casks
            text: A table is laid under dust sheets. A sealed **cask** is marked FOR THE NIGHT THAT IT MISSES.
            props: [{kind: table, spot: middle}, {kind: barrel, spot: wall}]
            notes: ["**Cask:** no warden has ever touched it. A cup restores {heal}, and there are six. A letter underneath begins, \"Dear friends, whom we shall never meet: thank you for finishing it.\""]
        glimpses:
          - name: The World
            size: tiny
            text: A spare **globe** sits on a shelf, painted with every river. One spot is worn pale.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Globe:** the spot is {town}. The wardens touched it on their way to work."]
          - name: The Smallest Planet
            size: tiny
            text: A **ball** of blue glass, no bigger than a plum, has stopped on its rail. Snow is falling on it.
            notes: ["**Ball:** it is cold enough to numb a burn, and has been handled for that very often."]
          - name: The Children's Marks
            size: tiny
            text: A round **boulder** has been pushed along a groove, and is covered with small handprints.
            props: [{kind: rubble, spot: middle}]
            notes: ["**Boulder:** the wardens' children played at stars with it. They got it all the way to the end."]
        passages:
          - A silver rail curves along the wall, engraved with the days of the year.
          - Stars are set in the roof here. A few of them are real.
          - A stripe of frost crosses the floor, with dead moths lying along it.
          - For three paces, footsteps make no sound.
          - A copper planet has halted on the rail, and is trembling to go on.
          - The wall is polished at shoulder height, by tired people leaning on it.
          - A hairline crack runs along the air itself, and whistles.
          - Words are cut beside the rail, where they would be seen on the way to work. They say A LITTLE IS ENOUGH.
        strays:
          - {doing: "gasping, with frost along one flank", sign: "Hoarse, quick breathing.", want: "A flapped cloak is enough to cause panic."}
          - {doing: "curled round a warm brass planet", sign: "Metal ticks, and something snores.", want: "Only the warmth is defended."}
          - {doing: "howling at the model moon", sign: "A howl is cut off short, and then goes on.", want: "Nobody is noticed until a light outshines it."}
        labours:
          - {doing: "prising up the silver rail", sign: "Metal squeals, a little at a time.", want: "Having no need of breath, the gang works on inside the rents, and follows nobody far."}
          - {doing: "herding a rent along with wet sheets", sign: "Cloth flaps, and falls silent.", want: "The rent goes at whoever interferes. It can be flapped back."}
        victims: [a starwarden who gave the last breath to a novice, a bean grower who called out a warning, an astrologer who came to scoff]
        chests:
          - A **chest** is marked FOR OIL AND BREAD, UNTIL THE WORK IS DONE.
          - A warden's **chest** holds whatever she gave up to come here.
          - A **chest** inlaid with stars was the gift of a king who believed them.
          - One end of this **chest** is white with frost.
          - A **chest** has been handed down so often that its lid is all initials.
          - A **chest** marked FOR AFTERWARDS has a fishing rod tied to it.
        traps: [The starwardens set it against those who thought the star a judgement and wanted it to fall., It guards the model from any hand that might jog it.]
        suits: [too-many-graves, last-one-in, the-nest-in-the-works, the-downed-tools]
        plot:
          kind: vigil
          villain: schemer
          tool_in: heart
          situation: "{built} Their heirs have pushed the model star a hair's breadth every night, and one hand's breadth remains. Now {villain}, {a-villain}, has stopped the work, and is asking kings what they would pay to be missed."
          heading: The last hand's breadth
          events:
            - id: letters
              text: "{keeper}, the last starwarden, grew too old to push alone. He wrote to every court for help, and only {villain} came."
              told: "The old man sent out forty letters. I know, for I carried them, and I brought none back."
            - id: upset
              text: "{villain} stopped the star clock ({control-room}), since nobody would pay for a star that will miss anyway. The star is sliding back, and in five nights nothing will turn it from {town}."
              told: "You could always hear ticking if you put your ear to the ground there. It has stopped."
            - id: sun
              text: "The model's small sun halted too, and frost killed the crop of {neighbours}. They have learnt that the model will go dark for good once the star has missed."
              told: "The bean growers have always wished the old man well, and never wished him finished."
            - id: hoop
              text: "The founder left another way ({lever-room}). The star could be caught, to circle the world as a winter sun, but someone would have to tend it every night for ever."
              told: "There is an old song about a second sun, that ripens beans at midwinter."
          hook: "{symptom} Three foreign envoys have passed through, asking the way to {place}."
          who:
            - "**{villain}** ({heart-room}) expects to restart the clock once the kings have paid, and does not believe that it will be too late."
            - "**{keeper}** ({keeper-room}) wants the star pushed clear and the work finished, so that no child need inherit it."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the star caught. They offer their own families as its wardens."
          true_rumours:
            - The old starwarden said that he needed only a few strong backs for one night.
            - "The founder's sister starved in a hard winter, the year that the work began."
          false_rumours:
            "The star will miss any town that pays.": After five nights nobody will be able to steer it at all.
          sides:
            neighbours:
              wants: The clock started, and a sun of some kind to grow by.
              alarm: "They take a deep breath, and sign to each other to gather at {chief-room}."
              later: They are burning their bean poles to keep warm.
              doings:
                - {doing: "wrapping seedlings in their own shirts", sign: "Someone shivers, and says that it is nothing.", want: "They teach the party to hold its breath when frost and silence come."}
                - {doing: "putting their shoulders to a boulder, for practice", sign: "'Together. And again.'", want: "They are ashamed that they never offered to push, and take the party to {chief} ({chief-room})."}
              errands:
                - {doing: "carrying blown-up bladders of air to the warden", want: "They spare one, which holds two breaths."}
              loot: [the seed money, earned by selling beans at midwinter]
            nobody:
              alarm: A rent drifts towards the noise, and swallows it.
              later: The rents are wider, and the red star shows through every one.
            followers:
              wants: "To keep everyone from the star stone ({heart-room}) until the kings have answered."
              alarm: They try to drive the party into a rent, where it cannot call out.
              later: They have drawn closer to the star stone, for the warmth.
              doings:
                - {doing: "looking at the red star through a rent", sign: "'It was not that big at breakfast.'", want: "Shown the reckoning from {keeper-room}, they drop their weapons and offer to push."}
                - {doing: "sorting the replies of kings", sign: "A seal is cracked, and someone whistles.", want: "They take the party for envoys, and escort anyone haughty to {heart-room}."}
              errands:
                - {doing: "taking a higher price to a waiting envoy", want: "They have begun to wonder where they will stand when it falls."}
              loot: [a king's first instalment, silver prised from the model's rail]
          heart:
            shows: [letters, upset]
            people: {doing: "sticking little flags in the globe", sign: "A voice reads out the names of countries, with a sum after each.", want: "{villain} offers to leave {town} off the list. Shown the warden's reckoning ({talk}), {villain} sees that there is no safe place, and gives up the pendulum. {villain} still fights to keep the last push for sale."}
            text: A long **pendulum** has been stuck in the globe, as a pointer.
            notes: ["**Pendulum:** this is {tool}, and belongs in {control-room}. It pulls out easily. Swung, it is long enough to steer a rent from across the room."]
          keeper:
            side: nobody
            shows: [letters, hoop, upset]
            foremost: true
            text: "{keeper-look} is checking a **reckoning** {nook}."
            notes:
              - "**Reckoning:** it proves that five nights are left. \"{keeper-saying}\" {keeper} asks whether the party has come about his letter, and gives it {gift}. He knows of the founder's hoop ({lever-room}), and is against it. He was put to the stone at six years old, and has never seen the sea."
          chief:
            side: neighbours
            shows: [sun, hoop]
            changes: [heart]
            people: {doing: "sharing out the last of the seed beans", sign: "Beans are counted into hands.", want: "{chief} asks the party to catch the star ({lever-room}), so that no winter will starve anyone again. Whatever the party decides, six growers will come and push, and share the burns. They will not come until {villain} is beaten."}
            text: A **pledge** is written on a seed sack {nook}, over rows of thumbprints.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Pledge:** the growers promise that they and their heirs will tend a caught star every night. Some of the thumbprints are very small."]
          lever:
            side: nobody
            shows: [hoop, sun]
            changes: [heart]
            text: A silver **hoop** as wide as a cartwheel leans {nook}, with a label tied to it.
            notes:
              - "**Hoop:** the label explains it (handout). Fitting it round the globe ({heart-room}) takes a round. With the clock going, two successful pushes then drop the star into it, instead of the three that make it miss. Once the star is caught it can never be sent away."
            handout:
              title: The Founder's Label
              text: ["For whoever has the last night. You may push it clear, and be done. Nobody could blame you.", "Or put it in this, and it will circle us and take the edge off every winter. It will need a nudge each night, for ever. If a month of nights is missed, it will fall.", "I have chosen for enough people who were not yet born. This one is yours."]
          beats:
            - side: nobody
              shows: [letters]
              text: A bundle of **letters** lies {nook}, all returned unopened but one.
              notes: ["**Letters:** each asks for three strong people for one night, to save the world, and offers supper. The opened one is marked, by {villain}, \"Can it be aimed?\""]
            - side: neighbours
              shows: [sun]
              people: {doing: "pulling up dead bean plants", sign: "Frozen stalks snap.", want: "They say that their winter crop has fed {town} through three famines, and ask what will feed it through the next."}
              text: A **tally** of winters is cut in a post {nook}.
              notes: ["**Tally:** each hard winter has two numbers beside it. One is how many were fed by the small sun's beans. The other, always larger, is how many died in the villages beyond."]
            - shows: [letters, upset]
              people: {doing: "weighing a casket of foreign coin", sign: "Scales clink.", want: "They have noticed that the kings all pay to have it dropped on each other."}
              text: A pile of **replies** with royal seals lies {nook}.
              notes: ["**Replies:** from the same kings who ignored {keeper}. Each now offers a fortune to be missed. Any one of them would have paid for helpers for a thousand years."]
            - side: nobody
              shows: [hoop, sun]
              text: A small **painting** stands {nook}. It shows people harvesting in the snow, under two suns.
              notes: ["**Painting:** by the founder, who has put the hoop from {lever-room} in one corner. In the other corner, a tired child is pushing a stone. The child has been painted out and put back several times."]
          endings:
            It misses: "If the star is pushed clear, {town} watches it go by from the rooftops. The model goes dark, and {neighbours} must farm outdoors and take their chance with winter. {keeper} opens the wine that was put by, and next morning sets out to see the sea."
            A winter sun: "If the star is caught, a small red sun rises over {town} each winter, and nobody there starves again. {neighbours} become the starwardens. {keeper} stays to teach their children, and makes it a rule that they may leave. The world depends on some of them staying."
            A hair's breadth: "If the clock is started and the stone is left, {keeper} goes back to work with the growers beside him. It will take twenty years, which gives {neighbours} twenty harvests. Somebody else will have to choose, and {town} must keep the kings away until then."
            The fifth night: "If the clock stays stopped, {neighbours} lead the people of {town} as far away as they can walk. {keeper} stays, and is still pushing when it comes."
