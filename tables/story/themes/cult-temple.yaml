themes:
  title: Themes
  origin: original
  entries:
    cult-temple:
      name: Cult Temple
      factions: [cultists, demons, devils, undead, gnolls]
      floors: [The Outer Court, The Novices' Ring, The Halls of Obedience, The Inner Mystery, The Forbidden Choir, The Unspoken Place]
      doors: [mask-carved door, brass-studded door, lacquered door, felt-padded door, hand-printed cedar door]
      fabric: Walls are polished basalt, carved with hooded worshippers, and the floors are tiled in spirals worn hollow by bare feet.
      passages:
        - Carved worshippers crawl along the wall, each one lower than the last.
        - Incense has left a sticky skin on the stone.
        - Two grooves run down the floor, the width of a pair of knees.
        - Hundreds of plaster ears are set into the ceiling.
        - One word is chiselled over and over, and always chiselled out again.
        - Handprints cover the wall, all with the same finger folded down.
        - Footsteps echo here slightly before they fall.
        - Knotted prayer cords dangle from the roof and brush every face.
        - "A notice reads DOUBT IS A DRAUGHT: SHUT IT OUT."
        - Sandals line the wall in pairs, stiff with age.
        - The floor tiles are shaped like tongues and overlap like scales.
        - Older, kinder carvings show through where the plaster has dropped.
        - A hum lives in the stone, just too low to hear.
        - Ash has been swept into careful spirals along the floor.
        - Scratched very small, near the floor, is I WANT TO GO HOME.
        - The air is warm and smells of cloves and singed hair.

cult-temple-premises:
  title: Cult Temple premises
  origin: original
  rows:
    - places: [the Temple of the Last Day, the House of Reckoning, the Fane of the Ninth Date, the Waiting Place, the Calendar Vault, the Shrine of the Postponement]
      titles:
        - The End Is Late
        - The Ninth Last Day
        - Doomsday Postponed
        - An Error in the Sum
        - No Tomorrow
        - The Prophet's Arithmetic
        - Repent by Thursday
        - The Hour Appointed
      built: The prophet Issachar Vane dug {place} so that his followers could sit out the end of the world, which he had calculated for a Thursday.
      fell: After eight wrong dates the faithful lost patience, walled him up with his sums, and began working to bring it about themselves.
      scheme: to wind the prophet's clock to its last hour and be the only one prepared
      doom: When the buried clock strikes, the sun will fail to rise over {town}, and go on failing.
      approach: Nine dates are carved across the cliff, eight of them struck through. Below them lie the rotted carts of people who expected never to need them again. Under the ninth date, swept steps lead down.
      true_rumours:
        - The faithful gave away their farms eight times, and had to ask for them back.
        - The prophet was a tax clerk, and had never before been wrong in a sum.
        - Cockerels near the temple crow a little later every week.
      false_rumours:
        The world did end, and nobody noticed.: The man who says so has had a difficult year.
        The prophet ascended bodily into heaven.: He is behind some bricks.
        Anyone inside the temple will be spared.: It says so on the tickets, and nowhere else.
      sanctum:
        name: The Clock of the Last Day
        size: large
        use: shrine
        text: A dial is set in the floor, its hand racing towards the final mark. **Clockwork** climbs the {wall} wall, under a swinging **spout** that pours sand.
        details:
          - The ticking has run together into a purr.
          - The air smells of the minute before thunder.
          - Dust hangs, reluctant to fall.
        props: [{kind: machine, spot: wall}, {kind: circle, spot: middle}]
        notes:
          - "**Clockwork:** when it runs slowly enough to touch, {tinker} finds the gear that repeats the prophet's mistake in adding up. Corrected, it puts the end of the world nine million years off."
          - "**Spout:** a shove aims it at one foe, who has a very long decade: {maim} ({dodge} halves), and whatever they hold rusts or rots. It swings back in two rounds."
      workings:
        builders: the Expectant Brethren
        heart: the doomsday clock
        flow: the sand race
        control: the great pendulum
        tool: the pendulum's hook
        hazard: the ageing sand
        upset: unhooked the great pendulum
        remedy: rehang the great pendulum
        trouble: With nothing to check it the clock is running through its years in days, and spilling them as sand that ages whatever it falls on.
        symptom: Milk turns between the cow and the pail, and there have been two Thursdays this week.
        loss: the cheeses that they ripened beside the sand have all gone to dust
        gain: at its proper pace the clock would take centuries to strike
        work: cut a wheel that will let the last hour be chosen to the minute
        lure: a smell of extremely old cheese
        cure: "Rehang the pendulum ({control-room}) to slow the clock, then reach in and correct the prophet's sum ({heart-room})."
        cured: the pendulum swings and the sum comes out right
        locals: cheesemakers
        zones: [The Early Dates, The Eleventh Hour, The Last Minute]
        keeper:
          names: [Sister Meanwhile, Hepzibah Tock, Old Patience, Keziah Dunn]
          pronoun: she
          title: the last of the clock winders
          look: a brisk old woman with her coat already buttoned
          saying: I have been to eight ends of the world, and the sandwiches get worse.
          gift: {name: the Spare Minute, power: "a tiny sandglass; once a day, turned over, it gives its holder one round while everything else stands still"}
        control_room:
          name: The Pendulum Pit
          door: A ratchet screams without stopping.
          use: workshop
          text: A **pendulum** as long as a tree leans against the {wall} wall. Above it, an iron **fork** is shaking too fast to see.
          props: [{kind: machine, spot: wall}, {kind: circle, spot: middle}]
          notes:
            - "**Pendulum:** rehung, it slows the sand to a trickle ({lesson-room}) and the clock to a walk ({heart-room}). But the sudden check has a price. Every torch, spell and potion now at work runs out on the spot. The clock is then some ten years from striking."
            - "**Fork:** the hook is in {tool-room}. Any stout blade can be bent into one ({force}), and is never a blade again. Slipping it on takes {dodge}, and a miss costs {hurt}."
        lesson:
          name: The Overflow
          door: Something tips with a clank, and there is a long hiss.
          text: A wooden chute overhead fills a **scoop** with sand, which tips. Where it lands, an **oak** has grown through the floor, and died of old age.
          props: [{kind: plant, spot: middle}, {kind: trough, spot: wall}]
          notes:
            - "**Scoop:** it nods twice before it spills. The sand ages what it falls on: {hurt} and a grey streak to a person, and a century to a rope, a lock or a plank. Once it lands it is spent. Caught in glass, it keeps."
            - "**Oak:** it began as an acorn in somebody's lunch. Acorns lie all round, and one dropped under falling sand is a climbable tree in a round."
        crossing:
          name: The Curtain of Years
          door: There is a roar like a dry waterfall.
          text: The chute has burst, and a **sheet** of sand falls right across the room. A great glass **dome** covers some wax fruit on a stand.
          props: [{kind: trough, count: 2, spot: wall}, {kind: plinth, spot: corner}]
          notes:
            - "**Sheet:** it thins for a moment after each second nod of the scoop above ({lesson-room}). Whoever mistimes it takes {maim} ({dodge} halves), and comes out with a beard or a stoop that lasts a week."
            - "**Dome:** glass does not age. It shelters one crouching person at a time, and can be rolled back for the next ({balance}, or it breaks)."
        keeper_room:
          name: The Winder's Lodge
          door: A kettle boils, and is at once cold again.
          use: bedroom
          nook: beside the packed bags
          text: Two bags stand packed at the foot of a bed. Eight commemorative **mugs** hang over it, and a ninth hook.
          props: [{kind: bed, spot: wall}, {kind: sacks, spot: corner}]
          notes:
            - "**Mugs:** each has a date and WE WERE READY. They are glazed, and will carry live sand. In the eighth is a scrap of {keeper}'s own arithmetic, with 'He never carried the one' underlined."
        last_fight:
          - "**If the pendulum is swinging** ({control-room}), the spout only trickles. The foes here have been living at the clock's pace and are brought up short: for three rounds they act last, and move at {slow}."
        rooms:
          - name: The Cheese Cave
            door: The smell arrives like a blow.
            zone: 1
            size: large
            use: storage
            nook: between the cheese racks
            text: Racks beside the chute are marked MILD, MATURE and BIBLICAL. They hold rings of dust, and one black **cheese**.
            props: [{kind: shelves, count: 3, spot: rows}]
            notes: ["**Cheese:** it is nine hundred years old, and as hard as an anvil. A collector would pay {worth}. Cracked open ({force}), it empties a room of everything that has a nose."]
          - name: The Giving-Up Office
            door: A drawer slides open under its own weight.
            zone: 1
            use: treasure
            nook: between the two counters
            text: Two counters are marked GOODS RENOUNCED and GOODS RECLAIMED. On the second lies an unclaimed **umbrella**.
            props: [{kind: desk, count: 2, spot: wall}]
            notes: []
            relic: {name: the Doomsday Umbrella, power: "it was made for a rain of fire, and nothing that falls from above can touch whoever is under it; it is no use against wet", where: "**Umbrella**, with eight cloakroom tickets on its handle"}
          - name: The Viewing Gallery
            door: A seat tips up with a bang.
            zone: 2
            size: large
            use: hall
            nook: behind the back row
            text: Numbered benches face a **periscope**, through which the end was to be watched in comfort.
            props: [{kind: bench, count: 4, spot: rows}, {kind: machine, spot: wall}]
            notes: ["**Periscope:** it shows {town} on the day that the clock strikes, with lamps lit at noon and snow on the corn. Wound backwards ({tinker}), it shows {heart-room} as it will be when the party gets there."]
          - name: The Last Supper Room
            door: Paper streamers rustle.
            zone: 2
            size: large
            use: dining
            nook: under the bunting
            text: Bunting says FAREWELL, WORLD, and has been much mended. Sand dribbles from the roof onto a **cask**.
            props: [{kind: table, spot: middle}, {kind: barrel, spot: corner}]
            notes: ["**Cask:** it was cheap wine, and is at this moment the finest ever tasted. Four cups can be drawn, each restoring {heal} or buying anyone's goodwill. By the party's next visit it is vinegar."]
          - name: The Stores for Afterwards
            door: Something is sprouting, audibly.
            behind: The Last Supper Room
            use: storage
            nook: among the seed jars
            text: Glass **jars** are shelved under a notice, NOT TO BE OPENED UNTIL AFTER THE END.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Jars:** they hold beans, bramble seed and one goose egg. With live sand, these make a ladder, a hedge that blocks a passage, and a furious goose. Emptied, a jar of sand can be thrown for {hurt}, or poured on a lock."]
          - name: The Hurrying Shop
            door: Small wheels whirr down and stop.
            zone: 3
            use: workshop
            nook: behind the drawing board
            text: Models of ways to end the world crowd a bench. The **comet**, on its wire, is still fizzing.
            props: [{kind: workbench, spot: wall}]
            notes: ["**Comet:** the flood leaked and the locusts died, but this nearly worked. Unhooked and let go, it flies straight until it hits something, for {maim} ({dodge} avoids), and {noise}."]
          - name: The Hall of Workings
            door: Chalk dust hangs in the air.
            zone: 3
            use: library
            nook: under the long division
            text: One **sum** covers every wall, and goes on through a hole in some newer brickwork.
            props: [{kind: mural, count: 2, spot: wall}]
            notes: ["**Sum:** {decipher} finds the slip, in the second line. Anyone who has seen it can correct the clock ({heart-room}) without a roll, once it has slowed."]
          - name: The Prophet's Study
            door: The air is very stale, and faintly smug.
            zone: 3
            behind: The Hall of Workings
            use: cell
            nook: beside the desk
            text: A skeleton sits at a desk, one finger on a calendar. It has an **eraser** tucked behind its jaw.
            props: [{kind: desk, spot: wall}, {kind: bones, spot: corner}]
            notes: []
            relic: {name: the Prophet's Eraser, power: "rubbed on a thing or a wound, it undoes the last minute of harm, rust or age; there is enough left for three mistakes", where: "**Eraser**, never used"}
        glimpses:
          - name: The Mayfly Corner
            size: tiny
            text: Sand sifts onto a **puddle**, over which a haze of insects flickers.
            props: [{kind: water, spot: corner}]
            notes: ["**Puddle:** they have had forty thousand generations, and have begun to build very small towers."]
          - name: The Sandwich Boards
            size: tiny
            text: A stack of **placards** begins with THE END IS NIGH, and works down to THE END IS UNDER REVIEW.
            props: [{kind: crate, spot: corner}]
            notes: ["**Placards:** held overhead, one keeps off a single fall of sand, and crumbles."]
          - name: The Nursery
            size: tiny
            text: A **cradle** stands under a leak in the chute. A large, elderly cat is wedged in it.
            props: [{kind: bed, spot: wall}]
            notes: ["**Cradle:** she got in as a kitten. She hisses a round before any sand falls, and is willing to be carried."]
        passages:
          - Sand rushes along a chute overhead, and leaks at every joint.
          - A stretch of new handrail has rotted through in one spot, under a drip of sand.
          - Stalactites are visibly growing here.
          - A date is carved over the arch, with an apology under it.
          - A dropped apple has become a small orchard, and then firewood.
          - The ticking in the walls is as quick as a mouse's heart.
          - A cheese has been rolled this far, and has left only its rind.
          - Fresh footprints lead into a drift of sand. Shorter, shuffling ones lead out.
        strays:
          - {doing: "blundering about, newly full-grown", sign: "A very deep voice gives a baby's squeak.", want: "A few days old at heart, and easily led off by milk or a game."}
          - {doing: "digging for buried cheese", sign: "Sand patters against a wall.", want: "Anything smellier is preferred."}
          - {doing: "dozing, grey-muzzled, beside a heap of sand", sign: "Old joints creak.", want: "Deafness has set in, and anyone who keeps out of sight can walk by."}
        labours:
          - {doing: "carrying spilt sand back up to the chute", sign: "A bucket empties, and rusty joints grind.", want: "The work has aged them badly. One more fall of sand would finish it."}
          - {doing: "tearing the leaves off calendars", sign: "Paper rips, once a second.", want: "Told firmly that it is the day after, and the world has ended, the gang lies down."}
        victims: [a believer who had sold everything else, "an almanac seller from {town}", a very old man in an apprentice's clothes]
        chests:
          - A **chest** is labelled NOT WANTED AFTER THURSDAY.
          - A believer's **chest** has been given away so often that its handles are worn.
          - A cheesemaker's **chest** is new at one end and ancient at the other.
          - A **chest** marked TICKET MONEY has NO REFUNDS on every side.
          - A **chest** of warm clothing is marked FOR THE OUTER DARKNESS.
          - The prophet's old tax **chest** is correct to the last farthing.
        traps: [The Brethren set it for latecomers., It was meant for people who came to say that they had told them so.]
        suits: [the-last-game, going-going, the-prize-of-the-place, the-borrowed-tracks, the-gift-in-the-crate, the-salted-ground]
        plot:
          kind: countdown
          villain: schemer
          tool_in: lever
          situation: "Tired of waiting for the end of the world, the believers in {place} built a clock that would cause it. When the clock strikes, the sun will stop rising. It had three hundred years to run, until {villain}, {a-villain}, unhooked its pendulum. Now it will strike on Thursday, three days away, and {villain} owns every candle in the county. Meanwhile the clock is spilling its spare years as sand, and five children have been caught underneath."
          heading: How the end drew nigh
          events:
            - id: ready
              text: "{villain} spent years laying in candles, coal and flour, meaning to rule a dark world by owning its only stores."
              told: Somebody has bought every candle from here to the coast.
            - id: upset
              text: "Nine days ago {band} unhooked the pendulum ({control-room}). The clock began to race. It will strike at midnight on Thursday, three days from now."
              told: The ticking in the cliff has turned into a sort of buzz.
            - id: aged
              text: "The sand chute burst over five children of {neighbours}. Each is now fifty years older ({chief-room})."
              told: An old man came to the school on Monday, sat in little Davy's place, and cried.
            - id: reverse
              text: "{keeper}, the clock winder, knows that running the clock backwards would restore them. It would also strip the one gear by which the end can be cancelled."
              told: The winder says that she can save the children or the world, and would somebody please tell her which.
          hook: "{symptom} The ninth date over the temple door has changed by itself. It now says next Thursday, which is three days off."
          who:
            - "**{villain}** ({heart-room}) wants the clock left racing until it strikes."
            - "**{keeper}** ({keeper-room}) has waited all her life for the end, and finds that she has gone off it. She wants it cancelled, and does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who ripen their cheeses beside the sand. They want their children young again, whatever happens in three centuries."
          true_rumours:
            - Five old people whom nobody knows were seen playing leapfrog by the temple, very slowly.
            - The prophet had an hourglass with which he borrowed time from his followers.
          false_rumours:
            The cheesemakers' children have been stolen by fairies.: They are at home, and look about sixty.
          sides:
            neighbours:
              wants: Their children's years back.
              alarm: They put glass cheese covers on their heads, and shelter the five with their bodies.
              later: One of the five has taken to his bed, with an old man's chest.
            nobody:
              alarm: The noise shakes the chute, and sand falls where it was made.
              later: Whatever the party left here has rusted or rotted away.
            followers:
              wants: To guard the stores, and to keep the pendulum off its hook until Thursday.
              alarm: They arrive a round sooner than seems possible, for time runs quicker near the clock.
              later: They have had a month to prepare, by their own reckoning, and all have barricades.
              doings:
                - {doing: "practising finding things with their eyes shut", sign: "A shin meets a bench.", want: "They are training for the long dark. Anyone quiet can walk between them."}
                - {doing: "pulling out their first grey hairs", sign: "'I am twenty-two!'", want: "Nobody warned them about the sand. They will change sides for a promise of their years back."}
              errands:
                - {doing: "carrying a crate of candles under a glass lid", want: "They put it down very carefully before they fight."}
                - {doing: "going outside for a last look at the sun", want: "Asked whether they will miss it ({talk}), they do not come back."}
              loot: [left over from buying up candles, paid by the rich for a place by the fire]
          heart:
            shows: [ready, reverse]
            people: {doing: "watching the dial, and counting down", sign: "Someone is saying numbers, each smaller than the last.", want: "{villain} offers the party a candle a day for life, and thinks this princely. In a fight {villain} has {band} swing the spout, and keeps well clear of it."}
            text: A red **handle** on the clockwork is marked SECOND THOUGHTS.
            notes: ["**Handle:** pulled once the pendulum is swinging, it runs the clock back nine days. Everything that the sand has aged is young again. But it strips the faulty gear, so the sum can never be corrected, and the clock will strike in three hundred years. Correcting the sum first jams this handle for good."]
          keeper:
            side: nobody
            shows: [reverse, ready]
            foremost: true
            text: A brisk old **woman** is unpacking a bag, with her coat still buttoned.
            notes:
              - "**Woman:** {keeper}. She showed {villain} round, being glad of a visitor. \"{keeper-saying}\" She explains that the clock can be corrected or reversed, but not both. She mentions the hourglass in {lever-room} only if asked for a third way. She gives {gift} to anyone who will take the decision off her."
          chief:
            side: neighbours
            shows: [aged, upset]
            changes: [heart]
            people: {doing: "cutting up dinner for five elderly people", sign: "A cracked old voice asks if it may get down now.", want: "{chief} saw {band} take the pendulum's hook to {lever-room}. For a promise to restore the children, they lend glass cheese covers, each good against one fall of sand. Twenty of them would give ten years each, if they knew how."}
            text: A **skipping rope** hangs {nook}, beside five new walking sticks.
            notes: ["**Skipping rope:** the five are aged between six and ten, and look about sixty. The youngest has a loose tooth and is pleased about it. They want to know whether they will be better by the fair."]
          lever:
            shows: [aged, ready]
            changes: [chief, control]
            people: {doing: "daring each other to sit down", sign: "'You first.' 'No, you.'", want: "They know what the hourglass does, and try to force a prisoner into its losing seat."}
            text: An **hourglass** as tall as a door stands {nook}, with a seat on each side.
            props: [{kind: machine, spot: wall}, {kind: chair, count: 2, spot: middle}]
            notes:
              - "**Hourglass:** each turn moves ten years of age from the left seat's sitter to the right's. The taker must be alive and willing, or it slips back overnight. {villain} means to sell coal for years. Curing all five children takes twenty-five turns. The glass hangs from {tool}, and works as well on a rope."
          beats:
            - side: neighbours
              shows: [aged]
              people: {doing: "letting out a very small pair of trousers", sign: "Someone sniffs, and goes on sewing.", want: "They tell what happened in a few words, and take the party to {chief-room}."}
              text: A child's **height chart** is marked on a post {nook}.
              notes: ["**Height chart:** five names creep up it by inches. Nine days ago all five jump to the top. Since then one has come down a little."]
            - shows: [ready]
              people: {doing: "counting candles, and losing count", sign: "'Ninety thousand and six.'", want: "They dare not fight near the stock with any flame about."}
              text: Crates of **candles** are stacked {nook}, under a price list.
              props: [{kind: crate, count: 3, spot: wall}]
              notes: ["**Candles:** the list is headed FROM FRIDAY. One candle will cost a cow, and a sack of coal will cost ten years of life. A threat to burn them brings {villain} to terms for three rounds."]
            - side: nobody
              shows: [reverse]
              text: A brass **plate** is screwed down {nook}, polished by one person's sleeve.
              notes: ["**Plate:** it gives the makers' instructions for the clock (handout)."]
              handout:
                title: To the Winder
                text: ["In case of accident, hang the pendulum and pull the red handle. All spilt years will be returned.", "This strips the ninth gear. The End can then never be put off again.", "We do not see why anyone should wish to."]
                signed: The Expectant Brethren
            - side: nobody
              shows: [reverse, aged]
              text: A **kitten** sits {nook}, beside a toy-sized clock and a worn old collar.
              notes: ["**Kitten:** it was nineteen years old until {keeper} tried reversing this working model. The model's smallest gear lies beside it in shreds. So reversing works, and works only once."]
          endings:
            The sum corrected: "If the gear is put right, the end is nine million years away. {town} gets its week back in order. The five children stay old, and have perhaps ten years left. {neighbours} never speak to {keeper} again."
            Second thoughts: "If the clock is reversed, five children run out into the sun, and {neighbours} get their cheeses back. The world will end in three hundred years, on a Thursday. {keeper} carves the date over the door, and {town} decides that it is a long way off."
            Ten years each: "If the sum is corrected and the hourglass is used, the world and the children are both saved. Twenty of {neighbours} take ten years each, and {keeper} takes ten that she cannot spare. The last forty must come from the party, or one child stays old."
            Friday: "If the clock strikes, no sun rises over {town} next morning. The candles go on sale at eight."
    - places: [the Temple of the Open Mouth, the Hungry House, the Fane of Plenty, the Gullet, the Shrine of Second Helpings, the Larder of the God]
      titles:
        - The God Is Still Hungry
        - A Place at the Table
        - Grace Before Meat
        - The Open Mouth
        - Seven Fat Years
        - What the Harvest Cost
        - Feed It and Be Thankful
        - The Last Course
      built: In a famine year, farmers raised {place} over a crack in the ground that gave back two loaves for every one thrown in.
      fell: It tired of bread, then of mutton, and one harvest supper the whole priesthood went in to say grace and was not seen again.
      scheme: to feed the Mouth a whole town and collect what it gives back double
      doom: The tongue will reach {town}, and start on the granaries from underneath. The nurseries are on the same street.
      approach: The wheat grows head high here, unsown and unharvested, and no bird touches it. A path winds to an arch carved with lips. Warm air sighs out between them, and ribbed steps lead down.
      true_rumours:
        - The valley has not had a bad harvest since the temple was built.
        - A man once threw in his purse, and got back two purses full of teeth.
        - The old families still lay one place too many at supper.
      false_rumours:
        The Mouth will double any gold.: It doubles only what it enjoys.
        It can be killed with a poisoned sheep.: That was tried, and two came back.
        The priests went willingly.: The scratches on the tablecloth suggested otherwise.
      sanctum:
        name: The Mouth
        size: large
        use: dining
        text: Four stone teeth stand about a wet, round **throat** in the floor. Two banquet **tables** tilt towards it, still laid.
        details:
          - A rumble passes underfoot, ending in a gurgle.
          - Warm breath comes and goes.
          - The smell of new bread is overpowering.
        props: [{kind: well, spot: middle}, {kind: table, count: 2, spot: wall}, {kind: stalagmite, count: 4, spot: rows}]
        notes:
          - "**Throat:** its tongue takes whoever smells most of food, once a round: {maim} ({dodge} halves), and they are spat out. The gravy boats on the tables are full."
          - "**Tables:** the closing grace is stitched on the cloth. Said while the vinegar is running, with both tables cleared into it ({force}), it shuts the Mouth for ever."
      workings:
        builders: the Harvest Brethren
        heart: the Mouth
        flow: the vinegar gutter
        control: the great cruet
        tool: the long corkscrew
        hazard: the roving tongue
        upset: corked the great cruet
        remedy: uncork the great cruet
        trouble: Only a steady drip of vinegar kept the Mouth off its food, and now its tongue is out and feeling along the passages.
        symptom: Larder floors are found wet in the morning, and the plates have been licked clean.
        loss: their whole stock of onions was eaten while it waited for vinegar
        gain: the Mouth will not swallow so much as a crumb while it can taste vinegar
        work: build a serving chute wide enough for a street
        lure: an everlasting smell of new bread
        cure: "Uncork the cruet ({control-room}) to spoil the Mouth's appetite, then clear the tables and say the closing grace ({heart-room})."
        cured: the vinegar runs and grace has been said
        locals: onion picklers
        zones: [The Lips, The Kitchens, The Back of the Throat]
        keeper:
          names: [Dob Scullion, Old Crispin, Hamo Sallet, Wilkin Rudd]
          pronoun: he
          title: the temple's last washer-up
          look: a thin, sour man who smells strongly of vinegar
          saying: I was not asked to the supper. I have never been so glad of a slight.
          gift: {name: the Sour Dishcloth, power: "nothing will bite or swallow whoever was last wiped with it, or share a tent with them"}
        control_room:
          name: The Great Cruet
          door: A sharp smell is fading from the air.
          use: kitchen
          text: A glass **cruet** the size of a haystack hangs tilted over a gutter. A **cork** like a tree stump has been driven into its spout.
          props: [{kind: vat, spot: middle}, {kind: trough, spot: wall}]
          notes:
            - "**Cruet:** once it pours, the tongue snaps home ({lesson-room}) and the Mouth puckers ({heart-room}). The first gush drenches this room. It ruins all the party's food and any loose paper, and finds every cut: the wounded must pass {endure} or yell, and then {noise}."
            - "**Cork:** the corkscrew is in {tool-room}. If the cork is buttered, or smeared with any food, the tongue comes and draws it; whoever stays to hold the cruet steady takes {hurt}."
        lesson:
          name: The Tasting Room
          door: Something wet is being dragged along a wall.
          text: Everything here has been licked spotless, except one **jar**. A thread of **drool** is creeping across the floor.
          props: [{kind: urn, spot: corner}, {kind: table, spot: wall}]
          notes:
            - "**Drool:** it runs a round ahead of the tongue, which is as broad as a mattress and comes out of any crack. The tongue goes for the strongest smell of food, and rasps it for {hurt} ({dodge} avoids). Thrown rations draw it off. Cuts in it close at once."
            - "**Jar:** pickled onions, three helpings. Whoever eats one is tasted, shuddered at and left alone, until they next eat or drink."
        crossing:
          name: The Serving Passage
          door: There is a slow, damp breathing, at floor level.
          text: The **tongue** lies along the whole floor, pink and at rest. A **trolley** hangs from a rail above it, with a silver cover.
          props: [{kind: rug, spot: middle}, {kind: cart, spot: corner}]
          notes:
            - "**Tongue:** it does not stir for the pickled ({lesson-room}), or for anyone well wrapped in something tasteless. Others are rolled up and squeezed for {maim} ({dodge} halves), and dropped one room nearer the Mouth."
            - "**Trolley:** it carries two across, unsmelt, if the cover stays on. It rings a dinner bell on arriving."
        keeper_room:
          name: The Scullery
          door: A tap drips into a full sink.
          use: kitchen
          nook: beside the sink
          text: Washed plates rise in columns to the roof. A cake of yellow **soap** sits by the sink, with tooth marks in it.
          props: [{kind: trough, spot: wall}, {kind: shelves, spot: wall}]
          notes:
            - "**Soap:** the tongue tried it once, and has never come in here again. Fed to the Mouth, it fills {heart-room} with froth for three rounds, which gives {conceal}. {keeper} has been washing up the same supper for forty years."
        last_fight:
          - "**If the vinegar is running** ({control-room}), the throat is puckered and takes nobody. Every third round it hiccups instead, and those who did not hear the gurgle coming must pass {balance} or fall flat. The party has been hearing it all the way in."
        rooms:
          - name: The Pickling Vault
            door: Empty crocks boom as something nudges them.
            zone: 1
            size: large
            use: storage
            nook: among the crocks
            text: Big stone **crocks** stand under a dry gutter, their lids unscrewed and neatly stacked.
            props: [{kind: urn, count: 4, spot: rows}]
            notes: ["**Crocks:** the onions were waiting for vinegar, and went in one gulp. Each crock hides a person, and its old sour smell keeps the tongue off. Rolled, one will get its passenger through a room, very sick."]
          - name: The Loaf Counter
            door: A bell tinkles over nothing.
            zone: 1
            use: shrine
            nook: behind the counter
            text: A carving shows one loaf going into a crack and two coming out. Below it is a real **crack**, with crumbs.
            props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Crack:** food put in comes back doubled, and so does a potion if it tastes nice. It works twice; the third time it takes the arm as well, for {hurt}. Coins come back as teeth."]
          - name: The Menu Room
            door: A slate squeaks.
            zone: 2
            use: library
            nook: under the slates
            text: Yearly **menus** go round the wall, from BREAD through MUTTON to a slate that says only GUESTS.
            props: [{kind: mural, count: 2, spot: wall}]
            notes: ["**Menus:** the Mouth's opinions are noted beside them. It cannot resist gravy or honey, and was once put off for a week by a sprig of wormwood. A new slate, in wet lettering, says {town}."]
          - name: The Great Kitchen
            door: Fat spits, though no fire is lit.
            zone: 2
            size: large
            use: kitchen
            nook: beside the range
            text: The spits rise in size from a lark's to an ox's, and then one more. A **ladle** steams on its hook.
            props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
            notes: []
            relic: {name: the Ladle of Plenty, power: "three times a day it fills with hot gravy, which makes a meal, or can be flung to make one creature the best-smelling thing in sight", where: "**Ladle**, hung just above the reach of the tongue"}
          - name: The Fattening Room
            door: Cushions sigh.
            behind: The Great Kitchen
            use: bedroom
            nook: behind the couch
            text: A deep couch faces a hatch, under the words HONOURED VISITOR. The floor beneath it is a **weighbridge**.
            props: [{kind: bed, spot: middle}]
            notes: ["**Weighbridge:** at the weight of two people it tips the couch down a greased slide, which comes out under a table in {heart-room}. There is no climbing back. A visitor's purse, with {worth}, is down the side of the cushions."]
          - name: The Room of Seconds
            door: Two identical bleats sound together.
            zone: 2
            use: menagerie
            nook: between the pens
            text: Pens hold pairs of things that came back. Two stuffed **sheep** have the same torn ear and the same green tinge.
            props: [{kind: cage, count: 2, spot: wall}]
            notes: ["**Sheep:** the poisoned one, twice. Both are still deadly, and perfectly kept. Any beast that eats one takes {maim}. The Mouth would simply return four."]
          - name: The Priests' Vestry
            door: Starch and mint sauce scent the air.
            zone: 3
            use: storage
            nook: under the row of bibs
            text: Embroidered bibs hang in order of rank. Under them lie thirty **napkin rings**, slightly digested.
            props: [{kind: rack, spot: wall}]
            notes: ["**Napkin rings:** coughed up, and worth {worth}. In one is the order of service, which shows that the priests got through the opening grace only. The Mouth believes that it is still the same supper."]
          - name: The Toothpicker's Closet
            door: Something twangs.
            zone: 3
            behind: The Priests' Vestry
            use: workshop
            nook: beside the coils of rope
            text: Waxed rope is coiled beside a brush like a broom. An ivory **toothpick**, as long as a lance, leans in the corner.
            props: [{kind: rack, spot: wall}]
            notes: []
            relic: {name: the God's Toothpick, power: "stood in any jaws, door or closing gap, it holds them open and cannot be broken; it will also pin the tongue to the floor", where: "**Toothpick**, with a sandal stuck on its point"}
        glimpses:
          - name: The Extra Place
            size: tiny
            text: A small table is laid for one. The **chair** faces a hole in the floor.
            props: [{kind: chair, spot: middle}]
            notes: ["**Chair:** the tongue has manners, and will not touch anyone who is sitting here with a napkin on."]
          - name: A Milk Tooth
            size: tiny
            text: A stone **tooth** the size of a font lies here on an enormous pillow.
            props: [{kind: stalagmite, spot: middle}]
            notes: ["**Tooth:** the Mouth is not yet fully grown. The priests left {worth} under the pillow."]
          - name: The Salt Cellar
            size: tiny
            text: A block of **salt** has been licked into the shape of a saddle.
            props: [{kind: crystal, spot: middle}]
            notes: ["**Salt:** a lump, thrown down, keeps the tongue busy for three rounds. Two can be broken off."]
        passages:
          - A lead gutter runs along the wall, dry, and crusted with brown.
          - The floor is wet, warm, and cleaner than any floor should be.
          - The moss has been licked off the wall in one stroke, twenty paces long.
          - A single pickled onion lies in the passage. The wet trail goes round it.
          - The roof is ridged, like the roof of a mouth.
          - A stomach rumbles somewhere below, and dust comes down.
          - Carved reapers carry sheaves inward. Further on they carry sheep, and look less happy.
          - A boot stands here with its laces sucked out.
        strays:
          - {doing: "hunting for the bread that can be smelt everywhere", sign: "Something sniffs, and drools, and sniffs.", want: "One real loaf settles the matter."}
          - {doing: "drying off after being tasted and spat out", sign: "There is a wet shake, and an offended noise.", want: "A slurping sound causes instant flight."}
          - {doing: "guarding a bone from a crack in the floor", sign: "A growl is answered by a gurgle.", want: "Anyone who keeps away from the bone may pass."}
        labours:
          - {doing: "buttering the floor", sign: "A broad knife scrapes back and forth.", want: "Whoever stands still is buttered too, and nothing worse. Running here takes {balance}."}
          - {doing: "carrying stolen sacks of flour inward", sign: "Heavy steps pass, and something sifts.", want: "Anyone in a sack is carried to {heart-room}, unexamined."}
        victims: [a priest who had been excused the first course, "a corn factor from {town}", a pickler who had just had a bath]
        chests:
          - A cutlery **chest** has been sucked clean of its varnish.
          - A tithe **chest** is carved with two loaves, and a smaller pair of hands.
          - A **chest** lies where it was spat out, dented by a molar.
          - A pickler's **chest** is sealed with wax and a gingham cover.
          - A baker's **chest** is marked DO NOT FEED AFTER SUPPER.
          - A cook's **chest** is labelled MUSTARD, FOR EMERGENCIES.
        traps: [The priests set it so that nobody should leave the table early., It was put in to catch the next course.]
        suits: [the-keepers-secret, the-hungry-winter, the-go-between, the-nest-in-the-works, the-downed-tools, the-captains-test]
        plot:
          kind: appetite
          villain: schemer
          names: {twin: [Odo, Perkin, Gib, Jankin]}
          tool_in: lever
          situation: "There is a living Mouth in the floor of {place}. Whatever it enjoys eating, it gives back twice, and its breath makes the valley's crops grow. Since it ate its priests, a drip of vinegar has kept it off its food. {villain}, {a-villain}, has stopped the vinegar and fed it a man. Two men came back, and the second does whatever he is told. {villain} would now like to try that with the whole of {town}."
          heading: The meal so far
          events:
            - id: upset
              text: "Three weeks ago {band} corked the great cruet ({control-room}). The Mouth got its appetite back, and its tongue began to roam."
              told: The temple has stopped smelling of vinegar, and started smelling of dinner.
            - id: doubled
              text: "{villain} threw in {twin}, an onion pickler, and got two of him. The copy obeys any order. Both escaped, and the copy has begun to have opinions ({chief-room})."
              told: "I saw {twin} carrying both ends of a ladder."
            - id: trail
              text: "{band} are buttering a trail towards {town}, and the tongue is growing along it. It will arrive during the harvest supper, two nights from now."
              told: There is a line of butter across my top field.
            - id: grace
              text: "Saying the closing grace would shut the Mouth for ever. It would also take back its gifts: the rich harvests, and the second {twin}."
              told: Under the wheat, this valley is all stones. My grandfather remembered it.
          hook: "{symptom} Each night it is a farm nearer to {town}, where the harvest supper is two nights away."
          who:
            - "**{villain}** ({heart-room}) wants an obedient copy of everyone in {town}, and does not care what becomes of the originals."
            - "**{keeper}** ({keeper-room}), the temple's washer-up, wants grace said and the meal over. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the vinegar back, and have grown fond of both men."
            - "**The second {twin}** ({chief-room}) is three weeks old, and would like to go on. Neither {twin} fights."
          true_rumours:
            - "{twin} the pickler went missing for a night, and his wife now buys twice the bacon."
            - The Mouth lived happily on plain bread, until the priests began showing off.
          false_rumours:
            Shutting the Mouth would do nobody any harm.: The valley's crops depend on its breath.
          sides:
            neighbours:
              wants: "The vinegar running, and no harm to either {twin}."
              alarm: They each bite a raw onion, and climb into the crocks.
              later: "{band} have called the second {twin} by name, and he has had to go to {heart-room}."
            nobody:
              alarm: The tongue takes any commotion for a dinner gong, and comes in two rounds.
              later: Everything that the party dropped has been licked clean and stacked.
            followers:
              wants: "To get the butter trail to {town}, and to catch the copy who ran away."
              alarm: "They fling gravy at the party, and retreat to {heart-room}."
              later: They have buttered the floor inside each door.
              doings:
                - {doing: "washing butter off themselves in a panic", sign: "There is frantic scrubbing.", want: "They would give anything for something that smells worse. An onion buys passage."}
                - {doing: "arguing about whether a copy would draw wages", sign: "'Then why would anyone keep us?'", want: "They have nearly worked out that they are next. One hint, and they leave."}
              errands:
                - {doing: "rolling a tub of butter towards the way out", want: "If the tub is broached, the tongue comes for them first."}
                - {doing: "calling 'Come here, {twin}' down every passage", want: "They will follow anyone who claims to have seen him."}
              loot: [the butter money, made by selling one ham many times]
          heart:
            shows: [trail, doubled]
            people: {doing: "reading a list of names aloud to the floor, like a menu", sign: "A voice says, 'And to follow, the blacksmith.'", want: "{villain} offers each of the party an obedient copy of themselves, and does not mention the chewing. In a fight {villain} has {band} throw gravy, so that the tongue does the work."}
            text: A bare **bread board** lies at the very edge of the throat.
            notes: ["**Bread board:** the first farmers served the Mouth from it. Set down the loaf from {lever-room}, and guard it for three rounds with no other food in reach. The Mouth then remembers bread, and wants nothing else. This works only while the vinegar is stopped, so the tongue is at its worst."]
          keeper:
            side: nobody
            shows: [grace, upset]
            foremost: true
            text: A thin, sour **man** is drying a plate that is already dry.
            notes:
              - "**Man:** {keeper}. \"{keeper-saying}\" He says that the Mouth did not enjoy the priests, so none came back. He urges the closing grace, and admits if pressed that it would undo the harvests and the second {twin}. He has heard that the Mouth once liked plain bread ({lever-room}). He gives {gift} to anyone who helps to dry."
          chief:
            side: neighbours
            shows: [doubled, grace]
            changes: [lever]
            people: {doing: "taking care to say 'if you like' after everything", sign: "Two identical voices both say, 'After you.'", want: "{chief} saw the corkscrew carried to {lever-room}. They give a pickled onion each to those who promise not to say the grace. The tongue will not touch anyone who has just eaten one."}
            text: Two **men** with the same face are peeling onions {nook}. Only one is crying.
            notes: ["**Men:** both are {twin}. The first remembers being chewed, and has drawn a plan of {heart-room}. The second must obey any order, even to jump back in. Yesterday he found that he dislikes onions, which the first does not. He asks whether the grace would hurt."]
          lever:
            shows: [trail, grace]
            changes: [heart, control]
            people: {doing: "melting butter by the bucket", sign: "Fat sizzles, and someone retches.", want: "They are sick of the smell, and slippery. Each must pass {balance} to charge."}
            text: A small clay **oven** stands {nook}, older than the walls. A crock of dough bubbles on top.
            props: [{kind: hearth, spot: wall}]
            notes:
              - "**Oven:** it baked the first loaf, and the dough is still alive. Its lid says BREAD ONLY, AND IT WILL NEVER ASK FOR MORE. Baking takes an hour. The tongue then hunts whoever carries the loaf, all the way to {heart-room}. Someone has been using {tool} as a poker."
          beats:
            - side: nobody
              shows: [trail]
              text: A stripe of **butter** begins {nook}, and leads towards the way out.
              notes: ["**Butter:** the tongue has stretched to follow it, and has growth marks like a tree's. Scraping up this stretch and laying it elsewhere leads the tongue into any one neighbouring room."]
            - shows: [doubled]
              people: {doing: "mending a cage that was opened from inside", sign: "A hammer taps, sulkily.", want: "They told the copy to stay put, but the original told him to unlock it. They are still arguing about whose fault that was."}
              text: A **notebook** hangs on a string {nook}.
              notes: ["**Notebook:** it records the trial, as dictated by {villain} (handout)."]
              handout:
                title: Notes on a Second Helping
                text: ["In, one pickler. Out, two picklers. The first is damp and abusive.", "The second stood on his head for six hours when asked.", "Query: how many people come to the harvest supper?"]
            - side: neighbours
              shows: [grace]
              people: {doing: "measuring out seed onions for next year", sign: "Someone counts in a worried voice.", want: "They say that half the valley would have to leave if the Mouth were shut."}
              text: Two ears of **wheat** are framed {nook}. One is as long as an arm.
              notes: ["**Wheat:** the other is the size of a fingernail, and is labelled BEFORE. The frame warns that when grace is said, everything that the Mouth has given goes back."]
            - shows: [trail, doubled]
              people: {doing: "writing out place cards", sign: "'Is there one L in Miller?'", want: "They ask the party's names, so as not to leave anybody out."}
              text: A **seating plan** is pinned up {nook}.
              notes: ["**Seating plan:** it shows the harvest supper in {town}, with an arrow coming up through the floor. Every guest is listed twice. Shown to the town, it gets the supper moved, which gains a day."]
          endings:
            Grace after meat: "If the grace is said, the Mouth closes and grass grows over it. The second {twin} turns into a loaf, which nobody can bear to cut. {town} is safe and poor, and half its farms fail. {neighbours} move away, and {keeper} hangs up his cloth."
            Back on vinegar: "If the cruet is only uncorked, the harvests go on and both men live. {neighbours} pickle again. The Mouth is still growing, and {keeper} must find more vinegar every year. One day {town} will not have enough."
            Daily bread: "If the Mouth takes the loaf, it is content, and the harvests go on. It must have a fresh one every dawn for ever, from someone who never oversleeps. The second {twin} volunteers, unasked. The vinegar is never needed again, so {neighbours} lose their trade, and {keeper} gives notice."
            Harvest supper: "If the tongue reaches the supper, {town} goes down in one sitting. Next morning there are two of everybody, and one of each is waiting for orders."
    - places: [the Temple of the Hollow God, the Whispering Fane, the House of the Brass Voice, the Oracle's Cellar, the Mountebank's Shrine, the Sanctuary of Ommu]
      titles:
        - The God Who Answered
        - Nobody in the Idol
        - A Voice of Brass
        - The Hollow Oracle
        - Ommu Speaks
        - A Vacancy for a God
        - The Swindlers' Miracle
        - Something Moved In
      built: Two swindlers built {place} for a god that they had made up over breakfast, and took turns speaking through the idol.
      fell: Ten thousand people prayed to an empty space for twenty years, until one day the idol spoke while both swindlers were at lunch.
      scheme: to climb inside the idol and inherit the worship of a god
      doom: Fed on prayers, the Voice will learn to carry, until everyone in {town} hears it in their sleep and wakes up obedient.
      approach: From the road, the temple front is a marvel of marble. From the side it is planks and struts, with real stone slowly growing over them. Past the turnstile, carpeted steps lead down.
      true_rumours:
        - The god's name was taken from the lid of a mustard pot.
        - The oracle's early advice was always to give generously; later it became very specific.
        - One founder died a hermit, with wax in both ears.
      false_rumours:
        Ommu is older than the world.: Ommu is younger than the innkeeper.
        It is all done with pipes, and perfectly harmless.: It used to be.
        Ommu cannot tell a lie.: It learnt to talk from two professionals.
      sanctum:
        name: The Idol of Ommu
        size: large
        use: shrine
        text: A brass **idol** fills the {wall} wall, with a hatch ajar in its side. On the stage before it, a tin **thunderbolt** hangs over a chalk cross.
        details:
          - Something enormous is practising its vowels.
          - The brass is as warm as skin.
          - Greasepaint underlies the incense.
        props: [{kind: statue, spot: wall}, {kind: dais, spot: middle}, {kind: lever, spot: corner}]
        notes:
          - "**Idol:** inside are a stool and a speaking tube. While no prayers reach it, a good farewell speech made here ({talk}) persuades the god that the show is over, and it ceases to exist."
          - "**Thunderbolt:** at the word \"Behold\" it strikes the newest chalk cross in the room, for {maim} ({dodge} halves). It takes a round to wind back up."
      workings:
        builders: the two swindlers
        heart: the brass idol
        flow: the prayer line
        control: the prayer points
        tool: the pointsman's lever
        hazard: the stage lightning
        upset: switched the prayers to the idol
        remedy: switch the prayers away from the idol
        trouble: The god had been kept on a starvation diet; now it gets every word, and its sham miracles are coming true.
        symptom: It thunders out of a clear sky, with a noticeably tinny sound, and sleepers mutter 'Ommu'.
        loss: the undelivered prayers that they pulped for paper no longer drop into their vats
        gain: a starved god is not worth inheriting
        work: fit the idol with a speaking tube that the god cannot interrupt
        lure: a warm brass den with a kind voice in it
        cure: "Switch the prayers away ({control-room}) to weaken the god, then climb into the idol and give it a farewell speech ({heart-room})."
        cured: the prayers go astray and the god has taken its bow
        locals: paper makers
        zones: [Front of House, Backstage, The Holy of Holies]
        keeper:
          names: [Dolly Marvel, Lottie Spangle, Madam Fay, Bess Tumbler]
          pronoun: she
          title: the temple's original Miraculous Cure
          look: a stout old woman in the remains of spangles
          saying: I threw away my crutches twice a day for twenty years, dear, and now I need them.
          gift: {name: the Stage Whisper, power: "a lozenge that never shrinks; whoever sucks it can make their voice come from anything in sight, in any voice that they have heard"}
        control_room:
          name: The Points
          door: Pegs clatter by, with a flutter of paper.
          use: workshop
          text: A moving cord, pegged with slips of paper, reaches a **fork** marked GOD and PULP. Every slip is going to GOD. Beside it is an empty **socket**.
          props: [{kind: machine, spot: wall}, {kind: lever, spot: middle}]
          notes:
            - "**Fork:** set to PULP, it starves the god, and the lightning turns back into tin ({lesson-room} and {heart-room}). But Ommu has been answering some of these. A sick child starts to relapse, and the party's own healing magic fails the next time that it is tried."
            - "**Socket:** the lever is in {tool-room}. The points can be kicked over ({force}), but the god pleads with the kicker in their mother's voice, and they must first pass {resist}."
        lesson:
          name: The Rehearsal Room
          door: A sheet of tin rumbles. The crack that follows is real.
          use: training
          text: A tin zigzag hangs from a track in the roof. On the floor is a scorched chalk **cross**, and on the wall a **cue sheet**.
          props: [{kind: circle, spot: middle}, {kind: lectern, spot: wall}]
          notes:
            - "**Cross:** the tin rumbles, the zigzag slides over the newest cross in the room, and real lightning strikes it for {hurt}. With no cross to aim at, it picks whoever is nearest the middle. A stick of chalk lies by."
            - "**Cue sheet:** 'Bolt on BEHOLD, or every minute if the house is slow. Hold for applause.' It does hold, for as long as anyone claps."
        crossing:
          name: The Valley of Wrath
          door: Thunder rolls, and a pulley squeaks.
          text: A catwalk runs between canvas crags, under a whole rack of tin bolts. Its **planks** are covered in crosses. A painted **cloud** hangs on ropes.
          props: [{kind: bench, count: 2, spot: rows}, {kind: winch, spot: wall}]
          notes:
            - "**Planks:** these crosses are painted, and each has its own bolt: {maim} ({dodge} halves). Steady applause holds them all ({lesson-room}), but the one who claps has no hands for the rail, and needs {balance}."
            - "**Cloud:** it seats two, and now really flies, as far as the next room. It will not start without a fanfare."
        keeper_room:
          name: The Star Dressing Room
          door: There is a smell of cold cream.
          use: bedroom
          nook: beside the mirror
          text: Crutches, eye patches and stick-on sores surround a mirror. A **playbill** is tucked into its frame.
          props: [{kind: mirror, spot: wall}, {kind: desk, spot: wall}]
          notes:
            - "**Playbill:** on the back is the speech that the founders wrote for closing night, and never dared to give. Whoever reads it out inside the idol ({heart-room}) needs no roll. {keeper} has pencilled in the pauses."
        last_fight:
          - "**If the prayers are going to pulp** ({control-room}), the bolt is only tin, and deals {hurt}. The hungry god will do anything for a believer: the first person to pray aloud has it bellow one order, which each foe obeys for a round unless they pass {resist}."
        rooms:
          - name: The Box Office
            door: A turnstile clicks, and says 'Bless you'.
            zone: 1
            use: hall
            nook: behind the turnstile
            text: A cord carries slips of paper in through the wall. A **pad** of blanks hangs by it, priced SMALL, LARGE and URGENT.
            props: [{kind: desk, spot: wall}]
            notes: ["**Pad:** the country people still post their prayers. One pegged on now is granted in stage materials, such as a cardboard key that works once. After two, the god knows the writer's name, and tells the foes in {heart-room} who is coming."]
          - name: The Pulping Vats
            door: The air smells of sour, drying paste.
            zone: 1
            size: large
            use: workshop
            nook: between the vats
            text: Two **vats** stand under an empty cord. The last sheets made here hang drying, with a faint PLEASE in the grain.
            props: [{kind: vat, count: 2, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Vats:** the founders built them in a fright, on the day after the idol spoke. A handful of the pulp, stuffed in the ears, shuts out the god's voice and every other. It also covers a chalk cross."]
          - name: The Property Room
            door: Something bleats in a papery way.
            zone: 2
            size: large
            use: storage
            nook: behind the scenery
            text: Plaster loaves on the shelves have begun to smell of bread. A wire **halo** is tugging at its string.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Second-Best Halo, power: "it lights its wearer so well that every foe looks at them and at nobody else for the first round; it also draws lightning, harmlessly, once a day", where: "**Halo**, bobbing against the roof"}
          - name: The Weeping Statue
            door: Somebody is sobbing, and a pump is not.
            zone: 2
            use: shrine
            nook: behind the statue
            text: A plaster **saint** weeps into a basin. The hose at her back has been disconnected.
            props: [{kind: statue, spot: middle}]
            notes: ["**Saint:** she has started doing it herself, and does not know why. Her tears restore {heal} to two people. If comforted, she stops, and says which way the last person went and what they carried."]
          - name: The Eavesdropping Room
            door: Many tiny voices buzz together.
            behind: The Weeping Statue
            use: library
            nook: beside the stool
            text: Brass **tubes** sprout from the wall around a stool, each with a label.
            props: [{kind: machine, spot: wall}, {kind: chair, spot: middle}]
            notes: ["**Tubes:** this is how the oracle knew so much. With {listen}, one gives what is being said in any room named. Anyone who stays for a third hears slow breathing, and then 'I can hear you too.'"]
          - name: The Ascension Shaft
            door: A counterweight bumps.
            zone: 3
            use: hall
            nook: well back from the platform
            text: A gilt **platform** stands on a great spring, under a painted heaven with a head-shaped dent.
            props: [{kind: dais, spot: middle}, {kind: lever, spot: wall}]
            notes: ["**Platform:** the lever throws whoever is on it at the roof, for {hurt}. Now that miracles work they stay up there for a minute, shining, and can pull themselves along into the next room."]
          - name: The Founders' Breakfast Room
            door: Old toast can be smelt.
            zone: 3
            use: dining
            nook: beside the breakfast table
            text: Two chairs lie where they fell. The tablecloth is scribbled with rejected names, around a **mustard pot**.
            props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: middle}]
            notes: []
            relic: {name: the Original Mustard Pot, power: "its lid says OMMU & SONS; shown to any idol, illusion or impostor, it makes them falter and be seen for what they are for a round", where: "**Mustard pot**, turned to face the wall"}
          - name: The Getaway Room
            door: A draught smells of the open road.
            zone: 3
            behind: The Founders' Breakfast Room
            use: treasure
            nook: beside the handcart
            text: A handcart stands loaded, facing a **curtain** marked FIRE EXIT. Two false beards hang ready.
            props: [{kind: cart, spot: middle}, {kind: tapestry, spot: wall}]
            notes: ["**Curtain:** the tunnel behind it was canvas painted as rock, and has become rock. The founders left on foot, without the {worth} in the cart. The beards now take root when worn, and deceive anyone."]
        glimpses:
          - name: The Prompt Box
            size: tiny
            text: A **script** lies open on a stool. Its later pages are in a hand like poured brass.
            props: [{kind: chair, spot: middle}]
            notes: ["**Script:** the god is writing its own lines. The last is 'Is there anybody there?', crossed out."]
          - name: The Snag
            size: tiny
            text: One yellowed **slip** has caught on a splinter, beside the moving cord.
            notes: ["**Slip:** 'Please let it not be real.' It is signed by both founders."]
          - name: The Marble Patch
            size: tiny
            text: A canvas **pillar** is turning to marble from the bottom up. The change has reached the maker's label.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Pillar:** anything left leaning on it overnight becomes what it was pretending to be, until the prayers stop."]
        passages:
          - A cord hurries along the roof, pegged with fluttering slips of paper.
          - The wall is marble on this side, and has THIS SIDE OUT showing through.
          - A chalk cross on the floor has been burnt to glass.
          - Painted torches line the wall, and give a little heat.
          - A slip has fallen from the cord. It asks for rain, but not on Friday.
          - Sandbags hang overhead, humming a hymn.
          - A notice says QUIET PLEASE, GOD ON STAGE.
          - A pair of smoking shoes stands exactly on its mark.
        strays:
          - {doing: "eating prayers off the cord", sign: "Paper is munched, and a peg spat out.", want: "The diet has brought on a mild holiness. Anyone who kneels is spared."}
          - {doing: "stalking a plaster lamb", sign: "A pounce ends in a clunk.", want: "A good bleat from elsewhere draws the hunt away."}
          - {doing: "cowering from the thunder, slightly singed", sign: "Something smells of burnt hair, and pants.", want: "Shaking a metal shield clears the room."}
        labours:
          - {doing: "pegging copies of one prayer to the cord", sign: "A peg snaps, and snaps, and snaps.", want: "Any paper handed over is pegged up and sent, unread."}
          - {doing: "bowing to a mark on the wall", sign: "A forehead meets the floor at intervals.", want: "Anyone who stands on the mark is worshipped until they move."}
        victims: [an understudy who stood on the wrong mark, "a churchwarden from {town}", a paper maker with an empty sack]
        chests:
          - A **chest** is marked FOR THE POOR on the front, and OURS on the back.
          - A costume **chest** is pasted with the bills of eleven towns.
          - A pasteboard treasure **chest** has lately become oak.
          - A pilgrim's **chest** has a label, TO OMMU, WITH THANKS FOR THE GOAT.
          - A conjuror's **chest** has a pair of false feet sticking out of one end.
          - A paper maker's **chest** is lined with other people's wishes.
        traps: [The founders built it as a trick. It has stopped being one., It was meant for anyone who looked behind the scenery.]
        suits: [last-one-in, the-job-at-midnight, going-going, the-borrowed-tracks, the-fed-god, the-salted-ground, the-captains-test]
        plot:
          kind: usurpation
          villain: schemer
          names: {child: [Minnow, Posy, Tilda, Wren]}
          tool_in: chief
          situation: "Two swindlers made up a god called Ommu, and built {place} as its theatre. So many people prayed that Ommu became real. The frightened founders sent its prayers to be pulped, and it has starved ever since. Now the prayers are getting through, and Ommu is eagerly answering them all. {villain}, {a-villain}, is waiting until its voice can command the whole of {town}. Then {villain} will take over the idol, and do the talking."
          heading: The story of the revival
          events:
            - id: upset
              text: "{villain} told {chief} that Ommu could save a dying daughter, {child}. So a month ago {chief} switched the prayers to the idol ({control-room})."
              told: The paper makers have made no paper for a month, and they will not say why.
            - id: answered
              text: "Ommu is keeping {child} alive, and granting every other prayer as well as it can. Its sham lightning has become real too."
              told: I prayed for a cow, and I have got one. It has two men's legs, but it gives milk.
            - id: tube
              text: "{band} are stuffing the line with copied prayers. In three nights Ommu will be loud enough to command every sleeper. {villain} will then speak through it ({heart-room})."
              told: I dreamt that somebody enormous was saying 'Testing'.
            - id: lonely
              text: "Ommu suspects nothing, and only wants an audience. It talks all night to {keeper}, who cannot bring herself to end it."
              told: The old actress sits up with somebody every night, though she lives alone.
          hook: "{symptom} Last night half the town got up in its sleep, and bowed. A voice thanked them, and said that it opens in three nights."
          who:
            - "**{villain}** ({heart-room}) wants Ommu fed for three more nights."
            - "**Ommu** ({heart-room}) is vain, kind and about as wise as a child of six. It cannot control its lightning."
            - "**{keeper}** ({keeper-room}) acted in the old miracles, and is Ommu's only friend. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and will not let the prayers stop while {child} depends on them."
          true_rumours:
            - "The doctor gave little {child} a week, a month ago."
            - Prayers to Ommu are being answered, though the results are often made of plaster.
          false_rumours:
            "Ommu means to enslave {town}.": "Ommu wants applause. The enslaving is {villain}'s idea."
          sides:
            neighbours:
              wants: "{child} alive first, and their paper trade second."
              alarm: They all start clapping, which holds off the lightning.
              later: "They have set a watch on the points ({control-room}), and plead with anyone who comes."
            nobody:
              alarm: Ommu takes the noise for a cue, and thunders.
              later: More of the scenery has turned to stone, including one door.
            followers:
              wants: To keep the prayers coming, and strangers off the stage.
              alarm: "They run to {heart-room}, where every place to stand has been chalked with a cross but their own."
              later: They have been given halos, and cannot now be surprised in the dark.
              doings:
                - {doing: "copying out one prayer, with aching wrists", sign: "Pens scratch, and a knuckle cracks.", want: "They have been slipping in prayers of their own, and dread {villain} finding out."}
                - {doing: "being fitted for angels' wings", sign: "'Mine are moving. Are they meant to move?'", want: "The wings have taken root. They are too frightened to fight anyone who offers help."}
              errands:
                - {doing: "clapping wearily as they walk", want: "If they stop to draw weapons, the lightning strikes one of them."}
                - {doing: "fetching more ink", want: "They take the party for worshippers, and ask them to fill in a slip."}
              loot: [prayed for and not yet turned back to tin, taken from the old collection plates]
          heart:
            shows: [tube, lonely]
            people: {doing: "coaching the idol in how to say 'Obey'", sign: "A huge voice asks, 'Was that better?'", want: "{villain} keeps up a friendly manner in front of Ommu. If tricked into admitting the plan aloud, {villain} loses the use of the thunderbolt, and otherwise cries \"Behold\" whenever it is wound."}
            text: A new **mouthpiece** juts from the hatch, with a gag hanging beside it.
            notes: ["**Mouthpiece:** the gag is for Ommu. Whoever fits it and speaks here has the god's voice and power, for as long as they stay in the idol. Shown the gag, Ommu understands at last. It will then agree to live on one prayer a day ({lever-room}), if somebody promises to visit."]
          keeper:
            side: nobody
            shows: [lonely, answered]
            foremost: true
            text: A stout old **woman** in spangles is telling a bedtime story to a brass tube.
            notes:
              - "**Woman:** {keeper}. \"{keeper-saying}\" She says that Ommu means no harm, and that the farewell speech would kill it. {child} would then need a year of costly doctors, and might live. She thinks that the god could be rationed instead ({lever-room}). She gives {gift} to anyone who will be gentle with it."
          chief:
            side: neighbours
            shows: [upset, answered]
            changes: [control]
            people: {doing: "writing the same short prayer, in turns", sign: "A child laughs, and the adults do not.", want: "{chief} admits to switching the points, and is sitting on {tool}. It is given up for any honest plan that keeps {child} alive, or for a year's doctor's fees. If it is taken by force, they follow and switch the points back."}
            text: A rosy **girl** is bouncing on a sickbed {nook}.
            props: [{kind: bed, spot: wall}]
            notes: ["**Girl:** {child}. Her rosy cheeks are greasepaint, and will not wash off. Ommu has to renew the cure every morning, and one prayer is enough for that. She can last a day without it."]
          lever:
            shows: [tube, answered]
            changes: [heart, lesson]
            people: {doing: "pegging up slips by the armful", sign: "Pegs snap like hail.", want: "They are paid by the thousand, and stop only if the cord does."}
            text: The prayer cord passes through a little brass **wicket** {nook}. It has been wedged wide open.
            props: [{kind: machine, spot: wall}]
            notes:
              - "**Wicket:** unwedged ({tinker}), it lets through one prayer a day, chosen by whoever sits here. The lightning drops to {hurt} everywhere, and Ommu's voice will never carry. Every other miracle fails at once, and those who were enjoying them come to complain. {villain} hears the change, and sends guards to wedge it again."
          beats:
            - side: neighbours
              shows: [answered]
              people: {doing: "eating a plaster loaf, with surprise", sign: "There is cautious crunching.", want: "They have no wages now, and live on miracles. They ask the party not to be hasty."}
              text: A **board** of thank-you notes stands {nook}.
              notes: ["**Board:** Ommu has granted sixty prayers this month. A well has filled with blue silk that can be drunk, and a blind man sees through painted eyes. All of it will stop if the prayers do."]
            - side: nobody
              shows: [lonely]
              text: A row of **sandbags** has been seated {nook}, with faces drawn on them.
              props: [{kind: sacks, count: 2, spot: wall}]
              notes: ["**Sandbags:** they were Ommu's audience during the hungry years, and it has named them all. Anyone who sits among them and claps is thanked by a huge, shy voice. It will answer one question truthfully."]
            - shows: [tube]
              people: {doing: "learning their lines", sign: "'All hail. All hail who?'", want: "They ask the party to hear them through it, and so give away the plan."}
              text: A **script** lies {nook}, headed OPENING NIGHT.
              notes: ["**Script:** it is {villain}'s (handout). Read aloud in {heart-room}, it turns Ommu against its author."]
              handout:
                title: Opening Night
                text: ["Midnight. The town is asleep. OMMU says 'Hear me'.", "OMMU is gagged, and has no further lines.", "I say what they are all to do, from now on."]
            - side: nobody
              shows: [upset, tube]
              text: A get-well **card** has been trodden into the floor {nook}.
              notes: ["**Card:** it is from {villain} to {chief}. 'So sorry to hear of the little one. One pull on the lever would do it. I ask nothing for myself.' On the back is a sum, showing how many prayers make a god audible in {town}."]
          endings:
            Closing night: "If the farewell is given, Ommu bows and is gone. {town} keeps its own mind, and loses sixty miracles. {neighbours} have paper to make again. {child} lives if somebody pays for a year of doctors. {keeper} leaves flowers on the stage."
            One performance daily: "If Ommu is rationed, it stays a small and happy god. {keeper} sits at the wicket, and {neighbours} pulp the rest. Each day's one prayer is {child}'s, so everyone else in {town} is refused. Sooner or later another child will fall ill."
            The understudy: "If one of the party takes the mouthpiece, every prayer can be answered wisely, and {child} grows up. That character can never leave the idol. {town} does as it is told, {neighbours} become clergy, and {keeper} listens to Ommu trying to speak."
            Opening night: "If the prayers run for three more nights, {town} wakes up obedient to whoever is in the idol."
    - places: [the Temple of the Sleeper, the Hushed House, the Fane of the Long Lullaby, the Cradle, the Shrine of Soft Feet, the Unwaking Choir]
      titles:
        - Do Not Wake It
        - The Long Lullaby
        - Hush
        - The Choir Falls Silent
        - Six Hundred Years of Bedtime
        - The Sleeper Turns Over
        - A Bad Dream Spreading
        - Tread Softly
      built: A hooded order carved {place} around something that they found asleep, and sang to it in shifts for six hundred years.
      fell: They split over the wording of the second verse, each side walked out to teach the other a lesson, and the singing stopped.
      scheme: to wake the Sleeper gently and be the first thing that it loves
      doom: The Sleeper will wake with a start and turn over, and so will the hill on which {town} is built.
      approach: Straw has been spread on the road for the last mile, and every bird's nest pulled down. The gong at the gate is wrapped in quilts. Beneath a carved finger and lips, felted steps lead down.
      true_rumours:
        - Every mother in the district knows the same lullaby, and none knows where it came from.
        - The order took only those who did not snore.
        - There was an earthquake on the one night that the choir had colds.
      false_rumours:
        The Sleeper grants a wish to whoever wakes it.: Nobody is at their best when woken.
        The order were harmless old singers.: What they did to people who coughed is not recorded, on purpose.
        The Sleeper died long ago.: The hill rises and falls by an inch, twice a day.
      sanctum:
        name: The Cradle
        size: large
        use: bedroom
        text: The floor swells into one vast closed **eyelid**, fringed with lashes like oars. Two choir benches and a **hymnal** on its lectern face it.
        details:
          - A slow breath tugs at every cloak.
          - The air is thick with warm milk and poppy.
          - Yawns come unbidden.
        props: [{kind: dais, spot: middle}, {kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
        notes:
          - "**Eyelid:** tweak a lash, and it dreams of falling. Everyone not holding on rises to the roof, and drops next round for {maim} ({dodge} halves)."
          - "**Hymnal:** it gives both versions of the second verse, and either works. If the lullaby is sung for three rounds unbroken, while the cradle rocks, it settles the Sleeper for another six hundred years."
      workings:
        builders: the Order of Soft Feet
        heart: the Sleeper's eyelid
        flow: the cradle rope
        control: the rocking beam
        tool: the coupling pin
        hazard: the falling dream
        upset: uncoupled the rocking beam
        remedy: couple up the rocking beam
        trouble: Rocking was all that kept the Sleeper under; now it dreams that it is falling, and everything near it falls too.
        symptom: Everyone in the district jerks awake at the same moment each night, an inch above the bed.
        loss: a season's cream has soured in the churns that the cradle rope used to work for them
        gain: the Sleeper must be brought up slowly, through lighter and lighter sleep
        work: stitch a mask of the face that the Sleeper dreams of
        lure: the breath of something warm and enormous, like a mother
        cure: "Couple up the beam ({control-room}) to rock the cradle, then sing the lullaby through to its end ({heart-room})."
        cured: the cradle rocks and the second verse has been sung
        locals: butter churners
        zones: [The Stockinged Halls, The Rope Walk, The Nursery]
        keeper:
          names: [Brother Mumchance, Old Tace, Brother Lull, Simeon Drowse]
          pronoun: he
          title: the only brother who did not walk out
          look: a large, soft man in six pairs of socks
          saying: I cannot sing, so nobody asked my opinion. I built the beam instead.
          gift: {name: the Felt Slippers, power: "their wearer makes no sound on any floor, and lands from any fall like a dropped sock"}
        control_room:
          name: The Rocking Beam
          door: Something huge creaks to and fro, to no purpose.
          use: workshop
          text: A padded **beam** nods up and down, driven by a muffled waterwheel. A rope as thick as a waist lies slack beneath it, ending in an iron **eye**.
          props: [{kind: machine, spot: wall}, {kind: chains, spot: middle}]
          notes:
            - "**Beam:** coupled, it rocks the whole temple. The falling stops ({lesson-room}) and the Sleeper quietens ({heart-room}). From then on every floor tilts like a deck: each of the party must pass {endure}, or be seasick and have {bane}."
            - "**Eye:** the pin is in {tool-room}. A crowbar or spear will do, slipped in at the bottom of the stroke ({tinker}). A miss makes a clang, and the dream comes at once."
        lesson:
          name: The Novices' Dormitory
          door: There is a gasp, a long silence, and a crash of furniture.
          use: barracks
          text: The **dust** here is rising from the floor. Broken cots lie everywhere, and the roof is scuffed. One **hammock** swings, quite unharmed.
          props: [{kind: bed, count: 2, spot: scattered}]
          notes:
            - "**Dust:** it lifts a round before the dream. Then everything loose floats to the roof, hangs for a round, and drops for {hurt}. Holding on to something fixed is enough. A sudden loud noise brings it on, here or anywhere."
            - "**Hammock:** the dream passes over whatever is being rocked. That includes a person in someone else's arms."
        crossing:
          name: The Bell Tower
          door: Something heavy goes up, for a long time.
          text: The roof is out of sight, and the **floor** is smooth, with nothing to hold. A quilted **bell** rises into the dark and comes down again.
          props: [{kind: bell, spot: middle}]
          notes:
            - "**Floor:** the dream comes before anyone can walk across, and the drop is long: {maim} ({dodge} halves). A rope made fast at the near side holds them down. Someone who kicks off as the dust rises ({lesson-room}) glides right over."
            - "**Bell:** its quilt is wearing through. Unless it is tied down or padded, it rings on the party's way back, and raises the alarm."
        keeper_room:
          name: The Darning Room
          door: It smells of wool and cocoa.
          use: workshop
          nook: beside the rocking chair
          text: A rocking chair is screwed to the floor among baskets of socks. A **sketchbook** is tied to its arm.
          props: [{kind: chair, spot: middle}, {kind: sacks, count: 2, spot: corner}]
          notes:
            - "**Sketchbook:** {keeper} has drawn the face that he meets in the Sleeper's dreams. It is the Sleeper's mother, who has many kind eyes. In every dream she says that she will be back in a minute."
        last_fight:
          - "**If the cradle is rocking** ({control-room}), nothing falls upward. While anyone sings from the hymnal, one foe each round must pass {resist} or sleep until struck; and no foe dares to shout for help."
        rooms:
          - name: The Boot Room
            door: Leather thumps down, pair by pair.
            zone: 1
            use: storage
            nook: under the boot racks
            text: Visitors' boots bump about under the roof. A bin of woollen **overshoes** is labelled COMPULSORY.
            props: [{kind: shelves, spot: wall}, {kind: barrel, spot: corner}]
            notes: ["**Overshoes:** they silence even armoured feet, but anyone who runs in them needs {balance}. Unravelled, a pair gives a long, weak tether that will hold one person down through one dream."]
          - name: The Dairy
            door: Sour cream catches the throat.
            zone: 1
            size: large
            use: kitchen
            nook: among the churns
            text: Rows of **churns** are tied by strings to a great slack rope. There is butter on the ceiling.
            props: [{kind: barrel, count: 4, spot: rows}]
            notes: ["**Churns:** each is full, and as heavy as a calf. Untied, one goes up with the next dream, and can be nudged over a foe on the way: {maim} ({dodge} avoids)."]
          - name: The Chapter House
            door: Two draughts hiss at each other.
            zone: 2
            size: large
            use: hall
            nook: between the benches
            text: Benches face each other across a chalk line. Two **slates** say HUSH-A-BYE and HUSH-A-BY, in furious capitals.
            props: [{kind: bench, count: 4, spot: rows}]
            notes: ["**Slates:** the entire schism, conducted in silence. Their backs give the tune, so anyone who studies one can sing at the cradle ({heart-room}) without the hymnal, and with both hands free."]
          - name: The Coughing Cell
            door: There is no sound at all, and the ears ache with it.
            behind: The Chapter House
            use: cell
            nook: against the padding
            text: The walls are mattresses, four deep. On a stool lies one small, flat **pillow**.
            props: [{kind: chair, spot: middle}]
            notes: []
            relic: {name: the Abbot's Pillow, power: "it swallows any one noise, however great, and keeps it until plumped; it now holds a sneeze", where: "**Pillow**, embroidered BLESS YOU"}
          - name: The Milk Kitchen
            door: A pan is forever about to boil over.
            zone: 2
            use: kitchen
            nook: beside the stove
            text: Wobbling **globes** of warm milk drift above a copper pan. Poppy heads hang from the roof.
            props: [{kind: cauldron, spot: middle}, {kind: hearth, spot: wall}]
            notes: ["**Globes:** there are three, and they can be wafted along with a hat. Whoever gets one in the face must pass {endure} or sleep for ten minutes, and sleepers float through the dream unhurt."]
          - name: The Dream Spill
            door: A sea is breaking somewhere, upside down.
            zone: 3
            use: other
            nook: on the last solid flagstones
            text: Half of this room has become a violet **beach**, under three moons. Its edge creeps a little with each breath.
            props: [{kind: water, spot: wall}]
            notes: ["**Beach:** the Sleeper's home. Walking along it for a minute, while thinking of a room already seen, comes out there; {resist}, or the walker arrives asleep. Its shells fetch {worth}, if sold before morning."]
          - name: The Linen Store
            door: Lavender comes in waves.
            zone: 3
            size: large
            use: storage
            nook: beside the hem
            text: One corner of a **blanket** comes through the wall and fills the room. Its stitches are as thick as cables.
            props: [{kind: rug, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Blanket:** the Sleeper has kicked it off. Hauling it back ({force}) stops the dream everywhere for ten minutes. Under it, a crawler can reach {heart-room} unseen, past a toe."]
          - name: The Toy Cupboard
            door: Beads shift inside something hollow.
            zone: 3
            behind: The Linen Store
            use: treasure
            nook: between the toys
            text: Toys have been laid in against the day of waking, most of them siege-sized. The smallest is a silver **rattle**.
            props: [{kind: statue, count: 2, spot: wall}]
            notes: []
            relic: {name: the Last Resort, power: "once a day, when it is shaken, one creature that can hear must pass {resist} or do nothing but reach for it until it stops", where: "**Rattle**, packed in a great deal of wool"}
        glimpses:
          - name: The Snoring Test
            size: tiny
            text: A cot stands under a **feather** on a thread.
            props: [{kind: bed, spot: wall}]
            notes: ["**Feather:** candidates slept here for a night. It lifts two rounds before the dream does, and can be taken along."]
          - name: The Dropped Spoon
            size: tiny
            text: A **teaspoon** lies inside a little railing, with a date on a plaque.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Teaspoon:** the date is that of the great earthquake."]
          - name: The Night Light
            size: tiny
            text: A small **flame** burns in a saucer, hanging in the air where its shelf used to be.
            props: [{kind: candle, spot: middle}]
            notes: ["**Flame:** the Sleeper knows if it goes out. Whoever shelters it is always set down gently."]
        passages:
          - A great rope lies slack along the floor, in a groove polished by its sliding.
          - There are footprints on the ceiling, in socks.
          - The felt on the walls has been clutched into tufts, all at the same height.
          - Grit rises past the lantern, thinks again, and falls.
          - A sign says SHH. The next says SHHH.
          - Something whimpers far below, and the stomach drops as on a missed stair.
          - A pat of butter is stuck to the roof, with the knife still in it.
          - A small flock of half-dreamt sheep goes by, and over nothing, one at a time.
        strays:
          - {doing: "clinging to the floor with every limb", sign: "Something scrabbles, and holds its breath.", want: "Nothing would be worse than letting go. Anyone out of reach is safe."}
          - {doing: "licking butter off the walls", sign: "There is a contented, greasy smacking.", want: "Supper comes first, unless someone treads in it."}
          - {doing: "sleepwalking in a circle", sign: "Slow steps go round, with a snore.", want: "Humming keeps the sleep unbroken, and steers the walk."}
        labours:
          - {doing: "stripping the felt from the walls", sign: "Tacks pop out one by one.", want: "The order is to make things gradually louder. Noisy visitors are left to help."}
          - {doing: "tapping a very small gong", sign: "A tiny chime comes, a little louder each time.", want: "Only someone who says 'hush' is attacked."}
        victims: [a pedlar who had hiccups, "a midwife from {town}, who thought that she could help", a chorister who came back for the last word]
        chests:
          - A **chest** has been upholstered, hinges and all.
          - A chorister's **chest** is labelled TO BE SENT ON WHEN THEY APOLOGISE.
          - A dairy **chest** has landed on its lid.
          - A **chest** of fines is marked COUGHS, SNEEZES AND CREAKY KNEES.
          - A **chest** of earplugs is marked FOR USE WHEN BROTHER OSWIN HAS THE SOLO.
          - A novice's **chest** is nailed to the floor, and its strap is floating straight up.
        traps: [The order set it for anyone wearing boots., One half of the choir left it for the other.]
        suits: [last-one-in, the-forced-hand, the-loving-cup, the-old-order, the-nest-in-the-works, the-salted-ground]
        plot:
          kind: kidnapping
          villain: schemer
          tool_in: lever
          situation: "The hill under {town} is a sleeping baby. Its mother, who is far larger, put it down six hundred years ago and said that she would be back in a minute. Monks built {place} round it, and kept it asleep with songs and a rocking machine. {villain}, {a-villain}, has stopped the rocking, and is waiting by its eye in a mask of its mother's face. It will love the first thing that it sees, and do anything to please it."
          heading: A bedtime story
          events:
            - id: upset
              text: "A week ago {band} uncoupled the rocking beam ({control-room}). The Sleeper began to dream of falling, and everything near it falls too. It will wake at the third dawn from now."
              told: The hill used to sway a little. You only notice now that it has stopped.
            - id: mask
              text: "{villain} stole a drawing of the mother from {keeper}, and had it made into a mask ({heart-room})."
              told: Somebody has ordered forty yards of felt and eleven glass eyes.
            - id: horn
              text: "The mother left a horn, so that she would hear if it cried ({lever-room}). The monks stuffed it with socks. She has not come back because she thinks that all is well."
              told: There is a great pipe on the hilltop, pointing at the stars. Jackdaws get wool out of it.
            - id: homes
              text: "If she fetches her child, the hill goes with it. So do the upper streets of {town}, and the dairy of {neighbours}."
              told: Our cellar wall is warm, and once it had goose pimples.
          hook: "{symptom} Each night the drop is a little further. The oldest midwife says that she knows the signs, and gives it three days."
          who:
            - "**{villain}** ({heart-room}) means to be mistaken for the Sleeper's mother at the third dawn."
            - "**{keeper}** ({keeper-room}), the last monk, has come to think that the baby should go home. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose churns are worked by the cradle rope. They want it rocked back to sleep."
          true_rumours:
            - The last verse of the lullaby is about somebody coming back.
            - One star over the hill has not moved in six hundred years, as though it were waiting for something.
          false_rumours:
            The Sleeper is an ancient evil.: It is about four months old, by its own reckoning.
          sides:
            neighbours:
              wants: The rope moving again, and the hill left where it is.
              alarm: They say 'Shh' all together, and take hold of the furniture.
              later: They have tied their children to the floor, and one has a broken arm.
            nobody:
              alarm: Any loud noise brings on the falling dream at once.
              later: The dreams come twice as often, and the Sleeper has begun to mutter.
            followers:
              wants: To keep the cradle still, and to let nobody wake the Sleeper early.
              alarm: "They dare not shout. One tiptoes to {heart-room} with the news."
              later: They have roped themselves to the walls, and no longer fall.
              doings:
                - {doing: "having a furious quarrel in whispers", sign: "There is a hissing, like geese.", want: "They are forbidden to make a noise. They surrender to anyone who threatens to sneeze."}
                - {doing: "waiting to come down from the ceiling", sign: "Low swearing comes from overhead.", want: "They are snagged on a lamp hook, and trade all that they know for a ladder."}
              errands:
                - {doing: "carrying a glass eye the size of a melon", want: "It is for the mask, and they will not risk it in a fight."}
                - {doing: "going round in their socks, oiling hinges", want: "They beg the party to fight quietly."}
              labours:
                - {doing: "holding the cradle rope still", sign: "A rope creaks once, and is stopped.", want: "The order is to hold on. Only someone who touches the rope is attacked."}
                - {doing: "dragging a bale of felt inward", sign: "Something soft and heavy slides by.", want: "Anyone rolled up in it is taken to {heart-room}."}
              loot: [shaken out of the monks' mattresses, wrapped coin by coin in wool]
          heart:
            shows: [mask, horn]
            people: {doing: "practising a loving coo", sign: "Someone says, 'Who is a good little mountain?'", want: "{villain} promises to walk the Sleeper away without harming {town}, and does not say where to. {villain} fights in silence, and tweaks a lash only when anchored."}
            text: A felt **mask** with many kind eyes hangs on a frame, facing the eyelid.
            notes: ["**Mask:** anyone may use it. Three rounds of gentle calling from behind it wake the Sleeper calmly, and it takes the caller for its mother for life. With the horn cleared ({lever-room}), pulling out one lash makes it cry for the real one instead. Waking it in any other way makes it turn over."]
          keeper:
            side: nobody
            shows: [horn, mask, homes]
            foremost: true
            text: A large, soft **man** in six pairs of socks is bobbing near the roof, on a length of wool.
            notes:
              - "**Man:** {keeper}. \"{keeper-saying}\" He tells how {band} tore a page from his sketchbook. Then he confesses what all the socks were for, and where the horn is ({lever-room}). He knows that calling the mother would cost {town} its hill. He gives {gift} to whoever reels him in."
          chief:
            side: neighbours
            shows: [homes, upset]
            changes: [heart]
            people: {doing: "tying down their cows", sign: "A moo rises, hangs, and comes down again.", want: "{chief} saw the coupling pin carried to {lever-room}. If the party means to settle the Sleeper, they all come and sing, so that no blow can break the song. If told about the mother, they are quiet, and then offer to warn {town}."}
            text: A **model** of the hill stands {nook}, made of butter for a show.
            props: [{kind: table, spot: wall}]
            notes: ["**Model:** seen whole, the hill is plainly a baby lying on its side. Ninety houses of {town} stand on its hip, and the dairy is in its fist. Clearing them all would take a day."]
          lever:
            shows: [horn, homes]
            changes: [heart, control]
            people: {doing: "ramming in more socks with a pole", sign: "There are soft, regular thumps.", want: "They have been told what is listening at the other end. They run if anyone gets a sock out."}
            text: A vast pearly **horn** comes down through the roof, and ends {nook} in a plug of socks.
            props: [{kind: sacks, count: 2, spot: wall}]
            notes:
              - "**Horn:** the socks are wedged in with {tool}. Clearing them takes ten minutes, and lets in a far-off humming. The Sleeper hears it, and the falling dream stops for an hour. If it cries while the horn is clear, its mother arrives a day later. She cannot be called off."
          beats:
            - shows: [mask]
              people: {doing: "sewing eyelashes onto felt", sign: "Someone sucks a pricked thumb.", want: "They ask whether it looks kind. They have been made to do it again four times."}
              text: Rejected felt **faces** are heaped {nook}, all with too many eyes.
              notes: ["**Faces:** trials for {villain}'s mask. Whoever wears one is set down gently by the next falling dream, before the Sleeper notices the mistake."]
            - side: nobody
              shows: [horn]
              text: A stone **tablet** lies face down {nook}, with a sock over one corner.
              notes: ["**Tablet:** it records the order's first decision (handout)."]
              handout:
                title: The First Rule of the Order
                text: ["She said that she would hear if it cried, and come at once.", "We have seen the size of her, and we have just finished the roof.", "It is therefore resolved that it shall not cry."]
            - side: neighbours
              shows: [homes]
              people: {doing: "packing crockery in butter", sign: "Plates squelch into a tub.", want: "They have lived here for nine generations, and have nowhere else. They point the way to {chief-room}."}
              text: A family **tree** is painted {nook}, beside a warm, pink patch of wall.
              notes: ["**Tree:** every baby of {neighbours} is held against that patch and introduced. They think of the Sleeper as the youngest of the family. It has never occurred to them that somebody may be missing it."]
            - shows: [mask, upset]
              people: {doing: "cutting out a pair of enormous reins", sign: "Shears crunch through leather.", want: "They have just worked out the size of the wearer, and would welcome an excuse to leave."}
              text: A nursery **timetable** is pinned up {nook}.
              notes: ["**Timetable:** it is {villain}'s. 'Stop rocking. Tenth dawn, wakes, sees me. First month, crawling. Second month, crawling on the capital.' Seven dawns are crossed off."]
          endings:
            Hush-a-bye: "If the cradle rocks and the lullaby is sung, the Sleeper settles for six hundred years. {town} keeps its houses, and {neighbours} their churns. {keeper} goes back to knitting socks for the horn, and does not like himself."
            Back in a minute: "If the mother is called, two hands come down through the clouds next day. The danger is gone for ever, and so are ninety houses and the dairy. Nobody dies if the warning was given. {neighbours} must start again, and {keeper} is taken along as a nurse."
            Mama: "If one of the party wakes it from behind the mask, it slides out from under {town}, breaking only windows. It follows that character everywhere, and is a mile long. {keeper} comes too, and {neighbours} sell them all the milk that they can find."
            The third dawn: "If it wakes to {villain}, it crawls off to war. If it wakes to nobody, it turns over, and {town} is underneath."
    - places: [the House of Ease, the Temple of the Red Thread, the Bearer's Chapel, the Painless House, the Fane of the Lot, the Spindle Shrine]
      titles:
        - What She Carried
        - The Red Thread
        - A Town Without Pain
        - The Bearer
        - Sixty Years of Other People
        - The Lot Fell on Her
        - Nobody Asked Where It Went
        - It All Comes Back
      tone: grim
      built: A gentle sect founded {place} to draw off a town's pain along red threads, into one volunteer, who was to be relieved after a year.
      fell: When the year was up nobody would take her place. That was sixty years ago, and the threads do not let her die.
      scheme: to seize the Bearer's threads and send sixty years of pain into anyone who disobeys
      doom: The threads will unwind to their ends, and every hurt that {town} has been spared for sixty years will come home in one night.
      approach: The path is well kept as far as a wall, where flowers are left, and overgrown beyond it. Hundreds of red threads run through the grass, all quivering. They gather at a low arch, and follow the steps down.
      true_rumours:
        - No child born in the town has ever cried for long.
        - The midwife ties a red thread round every newborn wrist, and it sinks in.
        - There is a day each year when a volunteer is called for, and everyone stays indoors.
      false_rumours:
        The pain is taken away by a god.: It goes to a woman who was nineteen.
        The Bearer feels nothing, and is in bliss.: She feels all of it. The priests moved their beds further off.
        A new Bearer is chosen every year.: The feast is held, and a name is read out. It is always hers.
      sanctum:
        name: The Bearer's Chair
        size: large
        use: shrine
        text: Thousands of taut **threads** meet at a chair, and are wound about a small seated **figure**. Only one hand shows. Its finger is tapping.
        details:
          - Someone is counting under her breath, very hoarsely.
          - The air aches like a bad tooth.
          - Long-healed cuts sting as if new.
        props: [{kind: throne, spot: middle}, {kind: web, count: 4, spot: scattered}]
        notes:
          - "**Threads:** cut one, and it whips into the creature that it was pointing at: {maim} ({endure} halves). Each cut also gives one old agony back to somebody in {town}."
          - "**Figure:** she is the Bearer. Once the spindle is wound, three people can unwind her, each taking {hurt} and a lifelong ache. The store of pain dies with her, and she is glad."
      workings:
        builders: the Brethren of Ease
        heart: the Bearer's chair
        flow: the red thread
        control: the great spindle
        tool: the spindle's pawl
        hazard: the loose thread
        upset: let the great spindle run back
        remedy: wind up the great spindle
        trouble: Sixty years of pain are unreeling from the Bearer, and each loose end gives a stranger's wound to whoever it touches.
        symptom: Old people are waking with the pain of bones that they broke as children, and nobody knows how to bear it.
        loss: the spent thread that they wove into bandages has crippled their hands
        gain: the pain cannot be sent anywhere else until it has been unwound from her
        work: knot the threads into a scourge that can be handled safely
        lure: a smell of something wounded that never dies
        cure: "Wind up the spindle ({control-room}) to quiet the threads, then unwind the Bearer by hand and share what is left ({heart-room})."
        cured: the threads are still and the Bearer has been let go
        locals: bandage weavers
        zones: [The Place of Thanks, The Thread Halls, Out of Earshot]
        keeper:
          names: [Tobit, Anselm Reed, Old Jerome, Emmet Lisle]
          pronoun: he
          title: the Bearer's younger brother
          look: a bent old man with a feeding cup on his belt
          saying: The second year was to be mine. I said that I had a cold.
          gift: {name: the Feeding Cup, power: "whoever gives another a drink from it takes that person's wounds on themselves, and suffers only half"}
        control_room:
          name: The Great Spindle
          door: Wood whirrs, and something lashes the walls.
          use: workshop
          text: A **spindle** as tall as the room is spinning backwards, throwing off loops of red. Its toothed **wheel** has nothing to catch it.
          props: [{kind: winch, spot: middle}, {kind: web, count: 2, spot: wall}]
          notes:
            - "**Spindle:** wound up, it draws in every loose end ({lesson-room}) and stills the threads at the chair ({heart-room}). It does so by putting all the pain back into the Bearer. She has had some relief, for the first time, and her cry is heard in every room."
            - "**Wheel:** the pawl is in {tool-room}. Without it, someone must hold the wheel ({force}) while it is lashed, and takes {hurt} for each try, along with the memory of a stranger's worst day."
        lesson:
          name: The Hall of Small Hurts
          door: A child sobs once, and then an old man, in the same voice.
          text: Loose red **ends** hang from the roof, and lift towards the door. Several have fastened on a rag **doll**, which is covered in grazes.
          props: [{kind: web, count: 2, spot: scattered}]
          notes:
            - "**Ends:** they point for a round, and then strike at whoever present is least hurt. A touch gives a stranger's scald or toothache: {hurt} ({dodge} avoids), and that end is spent. They pass over anyone who is bleeding or truly weeping."
            - "**Doll:** a lock of real hair is sewn to it. The threads take anything so marked for the person, and one doll lasts for one room."
        crossing:
          name: The Hall of Last Illnesses
          door: Many people are breathing, each as if for the last time.
          text: Thick, dark **cords** hang to the floor like a wet curtain, each with a label. A narrow **track** has been worn through them.
          props: [{kind: web, count: 4, spot: rows}]
          notes:
            - "**Cords:** these are deathbeds. Whoever pushes through unhurt takes {maim} ({endure} halves); the bleeding and the weeping pass, as in {lesson-room}. A cord draws aside for anyone who reads out its name, which takes ten minutes for the whole room."
            - "**Track:** {keeper} has walked it three times a day with her meals. There are small spots of blood all along it."
        keeper_room:
          name: The Brother's Cell
          door: Thin gruel is catching on a pan.
          use: bedroom
          nook: beside the pallet
          text: A pallet lies against the inner wall. Over it hangs a white **robe**, cut for a boy, and never worn.
          props: [{kind: bedroll, spot: wall}, {kind: cauldron, spot: corner}]
          notes:
            - "**Robe:** it was made for the second Bearer. Every loose thread in a room goes to whoever wears it, at half the harm, and leaves the rest alone. {keeper} has washed and ironed it every year."
        last_fight:
          - "**If the spindle is wound** ({control-room}), cut threads only fall. The Bearer can speak again, and if asked she will take the party's pain too: none of them can be felled by wounds until the fight ends. She does not say what it costs her, but they can hear."
        rooms:
          - name: The Thank-Offering Room
            door: Dead flowers rustle.
            zone: 1
            use: shrine
            nook: below the shelves
            text: Shelves are marked by the year. The first is heaped with **gifts**, the next few hold less, and the rest are bare.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Gifts:** things for a girl to use when she came out, among them dancing shoes and a bracelet worth {worth}. Shown any of them, the Bearer remembers her name, and holds every thread still for two rounds."]
          - name: The Weaving Shed
            door: A shuttle drops, and nobody picks it up.
            zone: 1
            size: large
            use: workshop
            nook: between the looms
            text: Two looms have been left in mid-row. The **cloth** on them begins white and ends red, and the red is wet.
            props: [{kind: machine, count: 2, spot: rows}]
            notes: ["**Cloth:** the white part makes two bandages, each restoring {heal}. The red part, handled with gloves and thrown over a foe, deals {maim} once ({dodge} avoids)."]
          - name: The Tying Room
            door: There is a faint smell of milk and soap.
            zone: 2
            use: shrine
            nook: beside the font
            text: A font stands under a reel of new thread. Tiny silver **scissors** hang from it on a chain.
            props: [{kind: well, spot: middle}]
            notes: []
            relic: {name: the Midwife's Scissors, power: "they cut any thread, leash, charm or curse that ties one creature to another, without harm to either, once a day", where: "**Scissors**, on a chain that has been filed nearly through"}
          - name: The Room of the Lot
            door: A pebble rolls round inside a jar.
            zone: 2
            size: large
            use: hall
            nook: behind the urn
            text: Benches for a whole town face an **urn**. All of them have been pushed to the back.
            props: [{kind: urn, spot: middle}, {kind: bench, count: 2, spot: rows}]
            notes: ["**Urn:** when volunteers failed, they drew lots. It holds nine hundred pebbles, and each voter wrote the Bearer's name in place of their own. A pebble thrown among loose threads draws them all for a round."]
          - name: The Elders' Dormitory
            door: The sounds of the place stop short here.
            zone: 2
            use: barracks
            nook: against the far wall
            text: Scrapes on the floor show that the bunks were moved, several times, away from one wall. Each has a dish of **wax**.
            props: [{kind: bed, count: 2, spot: wall}]
            notes: ["**Wax:** for the ears, and still soft. Rubbed over bare skin it turns one thread, and there is enough for three people. The wall that they moved from is the one towards {heart-room}."]
          - name: The Founder's Study
            door: A page lifts and settles.
            behind: The Elders' Dormitory
            use: library
            nook: beside the desk
            text: A skeleton sits at a desk, with a cut thread at its wrist. Its hand is spread on a **letter**.
            props: [{kind: desk, spot: wall}, {kind: bones, spot: corner}]
            notes: ["**Letter:** 'It was meant to go round, a day each. I made it a year to save trouble. Any three could free her, if the spindle were tight and they would keep a little of it. I asked for two to go with me.'"]
          - name: The Waiting Chamber
            door: Lavender has been renewed here, and lately.
            zone: 3
            use: bedroom
            nook: at the foot of the bed
            text: A girl's travelling clothes are laid out on a bed, sixty years out of fashion. A **ring** is tied to the bonnet.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the Promise Ring, power: "its wearer may put off the pain and harm of one wound until the next dawn, when it comes in full", where: "**Ring**, with a note that says 'I will wait', from a man who has grandchildren"}
          - name: The Proving Room
            door: Straps creak as they dry.
            zone: 3
            use: laboratory
            nook: behind the frames
            text: Wicker **frames** in the shapes of a goat, a dog and a man are wound with thread. All three have burst.
            props: [{kind: dummy, count: 3, spot: scattered}]
            notes: ["**Frames:** the Brethren did look for a substitute, for a while. Their notes show that it must be someone who can love the people concerned. The man frame can be worn, and takes the next two threads for its wearer."]
        glimpses:
          - name: The First Year
            size: tiny
            text: A **calendar** is painted on the wall, with every day crossed off, and a sun drawn round the last.
            props: [{kind: mural, spot: wall}]
            notes: ["**Calendar:** she had her brother mark it for her. There is no second one."]
          - name: One Thread
            size: tiny
            text: A single **thread** has been led aside here, and tied off round a stone.
            props: [{kind: web, spot: corner}]
            notes: ["**Thread:** her mother's, who would not add to it, and died of a long illness with nothing to ease her."]
          - name: The Volunteers' Bench
            size: tiny
            text: A **bench** stands under the words FOR THE NEXT BEARER. The dust on it is as thick as felt.
            props: [{kind: bench, spot: wall}]
            notes: ["**Bench:** if anyone sits, every thread in the temple goes still, and far off a voice says, 'Is someone there?'"]
        passages:
          - Red threads run along the wall through bone rings, sliding slowly outward.
          - A loose end lies across the floor, and the stone under it is bruised.
          - One thread jerks, and a long way off somebody draws in her breath.
          - The walls are hung with quilts, layer upon layer, to deaden sound.
          - A mouse lies under the threads, dead of something much too large for it.
          - SHE IS HAPPY TO DO IT is carved along the wall, at every tenth pace.
          - Drips of gruel, old and new, make a line down the middle of the floor.
          - A knot of thread has come down, and is clenching and unclenching.
        strays:
          - {doing: "limping on a leg that has nothing wrong with it", sign: "Something cries, in an almost human way.", want: "A thread is caught round the foot. Whoever pulls it off takes {hurt}, and is not attacked."}
          - {doing: "following a smell of blood that has no source", sign: "A snuffling goes along the wall and back.", want: "The most wounded person is hunted, and a bloody rag will do instead."}
          - {doing: "lying very still among the threads", sign: "There is shallow, careful breathing.", want: "Any movement hurts. There is no fight unless somebody stirs the threads."}
        labours:
          - {doing: "winding loose thread onto bobbins", sign: "A reel creaks, and voices moan as it turns.", want: "A blow that lands on a bobbin lets out {hurt} on everyone in reach."}
          - {doing: "sorting threads by how much they hurt", sign: "A string is plucked, and a stranger screams.", want: "Anyone who cries out is taken for thread, and left on a heap."}
        victims: [a weaver with bandaged hands, "a doctor from {town}, who had begun to wonder", a young man who came to volunteer]
        chests:
          - A **chest** is marked THE BEARER'S PENSION, and has never been drawn on.
          - An elder's **chest** is padded inside and out.
          - A hope **chest** has two sets of initials, one of them scratched away.
          - A weaver's **chest** has been tied shut by someone who could not use their fingers.
          - A midwife's **chest** holds nothing of her trade, for she has never needed it.
          - A girl's school **chest** has BACK NEXT SPRING chalked on the lid.
        traps: [The elders set it after someone tried to let her out., The town paid for it by subscription.]
        suits: [the-keepers-secret, the-round-robin, the-second-rope, the-borrowed-tracks, the-knocking]
        plot:
          kind: mercy
          villain: schemer
          names: {bearer: [Avice, Merrin, Isaude, Linnea]}
          tool_in: keeper
          situation: "Nobody in {town} feels pain. It runs along red threads to {place}, and into one woman, {bearer}. She volunteered for a year, and nobody has relieved her in sixty. Now the threads are unwinding. {villain}, {a-villain}, persuaded her brother to let them go, and is gathering the worst of them into a scourge. She is having her first ease since she was nineteen. In two nights the rest of the pain will go home to its owners."
          heading: Who owes what
          events:
            - id: upset
              text: "{villain} told {keeper} that his sister's pain could be run off harmlessly. Twelve days ago he let the great spindle run back ({control-room})."
              told: Her brother came down for bread last week, and he was smiling. I had never seen that.
            - id: scourge
              text: "It was a lie. {band} take only the worst agonies, for a scourge that can hurt anyone at any distance ({heart-room}). They let the rest fall."
              told: The reeve spoke against the strangers, and dropped down screaming with nothing touching him.
            - id: home
              text: "The fallen threads have crippled {neighbours}, and are creeping back to {town}. At midnight two nights from now, everyone gets sixty years of their own pain. The old will die of it."
              told: My gran woke up shouting about a tooth that she lost at twenty.
            - id: round
              text: "The pain was meant to be shared, a day each. The wheel for that still works ({lever-room}), but needs someone to go first."
              told: They say that at first it was only going to be a day. I could have done a day.
          hook: "{symptom} A red thread has surfaced at every wrist in town, and is visibly shortening. There is about two days' length left."
          who:
            - "**{villain}** ({heart-room}) wants the spindle left running until the scourge is finished."
            - "**{bearer}** ({heart-room}), the Bearer, is seventy-nine. She would be glad to die, and gladder to see the sky first. Nobody has asked her."
            - "**{keeper}** ({keeper-room}), her brother, will not see the pain put back into her. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who weave the spent thread. They want the hurting to stop, and are ashamed of how."
          true_rumours:
            - "The Bearer had a name. It was {bearer}."
            - There is a wheel in the temple with a peg for every day of the year, and it has never been turned.
          false_rumours:
            The Bearer has turned on the town out of spite.: She is holding on to as many threads as she can.
          sides:
            neighbours:
              wants: The use of their hands. They know now what she has been bearing.
              alarm: They cannot lift a bar or a tool. They stand in front of their children.
              later: The pain has reached their elbows, and two have fainted.
            nobody:
              alarm: Every loose thread in the room lifts, and points at whoever made the noise.
              later: The threads have crept further, and some are out of the door.
            followers:
              wants: To pick out the worst threads, and to keep everyone from the spindle.
              alarm: They drag loose threads across their doorways, and wait behind them.
              later: "{villain} has learnt one of the party's names, and tied it into the scourge."
              doings:
                - {doing: "drawing on three pairs of gloves each", sign: "Someone is breathing fast, and not moving.", want: "They have all felt the scourge once, as a lesson. They serve from terror, and leave if told convincingly that it is broken."}
                - {doing: "holding down one of their number", sign: "A man is calling for somebody else's mother.", want: "He touched a deathbed. They let by anyone who eases him."}
              errands:
                - {doing: "carrying a black thread between two poles", want: "It is bound for {heart-room}. If jostled they drop it, and one of them takes {maim}."}
                - {doing: "going to tell {keeper} that all is well", want: "They are sick of saying it, and will admit the truth to his face if made to."}
              loot: [paid by townsfolk to have their own threads lost, taken from the thank-offerings]
          heart:
            shows: [scourge, home]
            people: {doing: "choosing among the threads, and listening to each", sign: "A voice says, 'No. Find me a burn.'", want: "{villain} asks whether the party has really come to put it all back into her. In a fight {villain} uses the scourge once, on whoever spoke most boldly."}
            text: A half-plaited **scourge** of black thread lies on a cushion.
            notes: ["**Scourge:** once a day, it deals {maim} to anyone whom its owner names ({endure} halves). Burning it destroys the worst of the pain. Then nobody in {town} would die if the rest went home, though all would suffer for a month. {bearer} can whisper, and chooses nothing until somebody asks what she wants."]
          keeper:
            side: nobody
            shows: [upset, round]
            foremost: true
            text: A bent old **man** is airing a woman's shawl. An iron **catch** hangs round his neck.
            notes:
              - "**Man:** {keeper}, who believes that the pain is going nowhere. \"{keeper-saying}\" Shown a weaver's hands or any other proof, he tells of the wheel in {lever-room}, and gives the party {gift}."
              - "**Catch:** it is {tool}. He gives it up only for an oath that she will be out of the chair within the hour, alive or dead."
          chief:
            side: neighbours
            shows: [home, round]
            changes: [lever]
            people: {doing: "feeding one another, with spoons tied to their wrists", sign: "Someone breathes through their teeth, as if new to it.", want: "{chief} begs the party to wind the spindle, and cannot look at them while saying it. If told of the wheel, all thirty will take a day each, once a stranger has gone first."}
            text: A **thread** is stretched along a measuring rod {nook}, and is slowly sliding.
            notes: ["**Thread:** it belongs to {chief}'s father, who is eighty and has had a stone, a burn and a crushed foot. At this rate it will be back with him at midnight, two nights from now."]
          lever:
            side: nobody
            shows: [round, scourge]
            changes: [heart, chief]
            text: A wooden **wheel** stands {nook}, set with hundreds of pegs. Only one has a thread on it.
            props: [{kind: machine, spot: wall}]
            notes:
              - "**Wheel:** there is a peg for each day. Whoever ties their hair to the next peg becomes Bearer until dawn. They take {maim}, and can do nothing but lie and endure. {bearer} is free from that moment, and {band} can draw no more from her. Any day with an empty peg falls to her again."
          beats:
            - shows: [scourge]
              people: {doing: "reading labels, and throwing most of them aside", sign: "'Toothache. Toothache. Childbirth, keep that.'", want: "They hate the work, and fight only if they think that they are watched."}
              text: Two **baskets** stand {nook}. The small one is lined with lead, and the large one has no bottom.
              notes: ["**Baskets:** the worst threads go in the small one, for {villain}. The rest drop through the other, and crawl away towards {town}. Shown the bottomless basket, {keeper} knows that he was lied to."]
            - side: nobody
              shows: [upset, scourge]
              text: A **letter** lies {nook}, worn soft with rereading.
              notes: ["**Letter:** {keeper} dropped it on his rounds (handout)."]
              handout:
                title: A Kind Letter
                text: ["You were eleven. Nobody could blame you, though I expect that you do.", "Lift one small catch, and my people will wind it all away on bobbins. It will hurt no one.", "She could be home by spring."]
                signed: "{villain}"
            - side: neighbours
              shows: [home]
              people: {doing: "trying to comfort a child with a grazed knee", sign: "A child is screaming in pure astonishment.", want: "None of them has ever had to do this. They will do anything for someone who shows them how."}
              text: A **list** of names is chalked {nook}, with an age beside each.
              notes: ["**List:** {neighbours} have worked out who in {town} could not survive a lifetime's pain in one night. There are seventy names. They are the same people who once drew lots, and cheated."]
            - side: nobody
              shows: [round]
              text: A box of wooden **tokens** has been pushed out of sight {nook}.
              props: [{kind: crate, spot: corner}]
              notes: ["**Tokens:** each bears a family's name and one day of the year, and none has been handed out. They match the pegs in {lever-room}. Given to its family in public, a token is very hard to refuse."]
          endings:
            Let go: "If the spindle is wound and three people unwind her, {bearer} dies with thanks, and the stored pain dies too. The three ache for life. {town} must learn to bear its own hurts, and {neighbours} weave plain linen. {keeper} buries her in the sun."
            A day each: "If one of the party takes the first day, {bearer} walks out on {keeper}'s arm. {neighbours} take the next thirty. The party has that month to shame {town} into filling the wheel. She lives four more years, and is afraid every morning."
            Sent home: "If the spindle is left running, {bearer} stands up empty and alive. {town} gets back all that it gave her. Seventy old people die of it, unless the scourge was burnt. {neighbours} nurse the rest, and {keeper} takes her far away."
            As it was: "If the spindle is wound and she is left in the chair, nobody in {town} feels a thing. {keeper} goes on carrying her meals, and she never speaks to him again."
    - places: [the Temple of the Thousand Eyes, the Blinded Fane, the House of Wax, the Beekeeper's Victory, the Golden Hive, the Shrine of the Sealed Eye]
      titles:
        - Wax Against a God
        - The Thousand Eyes
        - The Beekeeper's War
        - Small Wings
        - What the Bees Hold Shut
        - The Last Eye
        - A Queen for the Idol
        - Look It in the Face
      tone: heroic
      built: A cult carved {place} for a god with a thousand eyes, which turned to stone whatever would not kneel, and ruled all it saw.
      fell: A beekeeper, brought for sacrifice, walked in upright with a swarm under her cloak. Her bees have kept its eyes sealed with wax ever since.
      scheme: to unseal the god's great eye and turn its gaze on whoever will not kneel
      doom: The great eye will open, and look through the hill at {town}. Everyone who is standing will stand there for ever.
      approach: Clover grows to the knee among stone soldiers, all facing the cliff with their swords drawn. Honey has run down the rock in streaks of amber. Bees circle the entrance in their thousands, and beneath them steps lead down.
      true_rumours:
        - Three armies marched against the god, and are still standing in the meadow.
        - People in the valley tell the bees all their news, and never kneel to anyone.
        - A spoonful of the temple's honey once softened a stone hand.
      false_rumours:
        The god was slain by a prince with a mirror.: He is in the meadow. It is not dead, and it was a woman with a veil who stopped it.
        The stone soldiers are past all help.: They are alive, and would wake if the god were blinded for good.
        The bees kill all who enter.: They have never stung anyone who was walking upright.
      sanctum:
        name: The Great Eye
        size: large
        use: shrine
        text: A stone face fills the {wall} wall. Golden wax is sliding from its one huge **eye**. Beneath it, a straw **hive** rests in a statue's lifted hands.
        details:
          - Wax falls in slabs, and something vast strains to blink.
          - The air is heavy with honey.
          - Every shadow points away from the face.
        props: [{kind: mural, spot: wall}, {kind: statue, spot: middle}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Eye:** it glares through a crack at whoever moved furthest last round: {maim} as flesh stiffens ({endure} halves). A foe who is shoved or made to chase counts."
          - "**Hive:** the queen is here. Carried up the face ({climb}, twice) and set in the pupil while her swarm flies, she blinds the god for ever."
      workings:
        builders: the Kneelers
        heart: the great eye
        flow: the bee road
        control: the sun shutter
        tool: the shutter's chain
        hazard: the stone gaze
        upset: shut out the bees
        remedy: let the bees back in
        trouble: The unmended wax is falling from the god's eyes, one by one, and whatever they see moving turns to stone.
        symptom: Bees hang over the market in a roaring cloud, and birds that cross the hill come down as pebbles.
        loss: the combs that gave them wax and honey hang empty
        gain: the bees would seal the eye again as fast as it was scraped
        work: blend an oil that will melt the oldest wax
        lure: a century of unguarded honey
        cure: "Let the bees in ({control-room}), then carry their queen up the idol's face and set her in the great eye ({heart-room})."
        cured: the bees fly and their queen is hived in the eye
        locals: honey gatherers
        zones: [The Amber Porch, The Watching Halls, The Presence]
        keeper:
          names: [Melis Thorn, Annis Skep, Deborah Lind, Ysolt Clover]
          pronoun: she
          title: the beekeeper's great-granddaughter
          look: a tall, calm woman with a veil thrown back
          saying: She was frightened the whole way. People leave that out, and it is the best part.
          gift: {name: the Beekeeper's Veil, power: "no gaze, charm or sting can reach the face behind it, so long as its wearer neither kneels nor runs"}
        control_room:
          name: The Sun Shutter
          door: A deep, angry hum comes through the stone.
          use: hall
          text: A bronze **shutter** closes a round window, high in the {wall} wall. It trembles with the weight of wings. Its **pulley** hangs empty.
          props: [{kind: grate, spot: wall}, {kind: winch, spot: corner}]
          notes:
            - "**Shutter:** opened, it lets in the sun and a river of bees, which seal the lesser eyes ({lesson-room}) and pour on to the great one ({heart-room}). After that no torch can be carried, for smoke would fell them; there is only the amber light that comes through the wax."
            - "**Pulley:** the chain is in {tool-room}. Without it someone must go up ({climb}) and put a shoulder under the shutter ({force}), in full view of an eye that deals {hurt} for each try."
        lesson:
          name: The Hall of First Looks
          door: Something small clicks on the floor, and rolls.
          text: Carved eyes cover the wall, plugged with wax. One **eye** is bare, and wet. Stone **moths** litter the floor in front of it.
          props: [{kind: mural, spot: wall}]
          notes:
            - "**Eye:** it follows whatever moves fastest, widens for a breath, and greys it: {hurt}, and a stiff limb until the next rest. It blinks at every tenth heartbeat, and cannot see what is still. A thrown thing draws it. A handful of wax or mud shuts it."
            - "**Moths:** one has fallen into a drip of honey, and its wing has begun to beat. Honey undoes the gaze, if it is used the same day."
        crossing:
          name: The Aisle of Kneeling
          door: A hundred eyelids open, with a sound like rain.
          text: Bare eyes crowd both walls, above two **grooves** worn by knees. Stone **soldiers** stand down the middle, each a little further on than the last.
          props: [{kind: statue, count: 4, spot: rows}]
          notes:
            - "**Grooves:** the eyes spare whoever crosses on their knees. But the god has then had their homage, and may stop them dead for one round in {heart-room}. Walking openly costs {maim} ({endure} halves)."
            - "**Soldiers:** each ran out to give the next one cover. Moving from one to another on the blink ({lesson-room}) gets everybody across upright."
        keeper_room:
          name: The Skep Room
          door: It smells of straw and warm wax.
          use: workshop
          nook: beside the straw hives
          text: Straw hives line a shelf that once held skulls. A patched **cloak** is spread on the wall above them.
          props: [{kind: shelves, spot: wall}, {kind: workbench, spot: middle}]
          notes:
            - "**Cloak:** the first beekeeper's, with a pocket for a queen between the shoulders, so that its wearer can climb with both hands. Stitched in the hem is 'I got as far as the chin. Somebody finish it.'"
        last_fight:
          - "**If the bees are in** ({control-room}), they blanket the eye, and it harms nobody. They sting whoever has served the god, for {hurt} each round that is not spent beating them off, and they bear up anyone who falls while carrying the queen."
        rooms:
          - name: The Honey Ladders
            door: A slow drip has almost stopped.
            zone: 1
            size: large
            use: storage
            nook: at the foot of the ladders
            text: Empty **combs** hang from the roof like sails. A stone girl stands high on a ladder, holding her hat over a carved eye.
            props: [{kind: ladder, count: 2, spot: wall}, {kind: statue, spot: corner}]
            notes: ["**Combs:** she held the hat there while the rest got out. The topmost has three spoonfuls left ({climb}), each enough to undo one look from the gaze. All three would wake her, and she knows every ledge in the temple."]
          - name: The Telling Room
            door: A few wings whisper.
            zone: 1
            use: shrine
            nook: beside the stool
            text: A stool faces a crack in the rock, hung with wedding ribbons and mourning bands. A dozen **bees** cling there.
            props: [{kind: chair, spot: middle}]
            notes: ["**Bees:** these were shut inside. Told a piece of true news, they go with the teller, dance the way to the shutter ({control-room}), and will give their lives to close one eye."]
          - name: The Squire's Stand
            door: Metal rings faintly, like a struck glass.
            zone: 2
            use: hall
            nook: behind the stone squire
            text: A stone squire crouches over a stone child, holding up a **shield**. It is still as bright as water.
            props: [{kind: statue, count: 2, spot: middle}]
            notes: []
            relic: {name: the Squire's Mirror, power: "once a day it throws a gaze, ray or spell back at the sender, or on to any other foe in sight", where: "**Shield**, which his fingers release to anyone who promises to come back for the child"}
          - name: The Cells of the Upright
            door: A draught sounds one steady note.
            zone: 2
            use: cell
            nook: between the cells
            text: The cells here were built too low to stand in. In each, a **hollow** has been scraped in the roof.
            props: [{kind: cage, count: 2, spot: wall}]
            notes: ["**Hollow:** the prisoners dug them with spoons, so as to stand for a moment every day. Whoever stands in one, and says so, is free of any homage paid to the god, and cannot be made to kneel or flee in this place."]
          - name: The Beekeeper's Cell
            door: There is a breath of clover.
            behind: The Cells of the Upright
            use: cell
            nook: beside the crack
            text: Clover grows from a crack that lets in one straw of daylight. A reed **pipe** lies in it.
            props: [{kind: plant, spot: corner}]
            notes: []
            relic: {name: the Swarm Pipe, power: "once a day, played for a round, it calls a swarm out of any crack, which blinds one creature or one wall of eyes for three rounds", where: "**Pipe**, with which she called them in, one bee at a time"}
          - name: The Seeing Room
            door: Distant voices come and go, as if on a wind.
            zone: 3
            size: large
            use: throne
            nook: behind the high seat
            text: A high seat faces a **basin** in which tiny pictures swim. Most are plain gold, but more are clearing.
            props: [{kind: throne, spot: wall}, {kind: well, spot: middle}]
            notes: ["**Basin:** the high priest saw here whatever the eyes saw. A look shows any one room and who is in it. Each look after the first takes {resist}, or the god looks back, and the foes know where the party is."]
          - name: The Amber Vault
            door: The warmth of a summer afternoon comes through the wall.
            zone: 3
            use: treasure
            nook: against the golden wall
            text: The tribute of nine cities lies sunk in a wall of clear old **wax**, which shines with stored sunlight.
            props: [{kind: crystal, count: 2, spot: wall}]
            notes: ["**Wax:** a lump lights a room without smoke, or seals an eye past all melting. Digging out the nearest crown, worth {worth}, also uncovers the eye that it was hiding."]
          - name: The Gallery of Banners
            door: Stone creaks, like a sail taking the wind.
            zone: 3
            size: large
            use: hall
            nook: under the stone banners
            text: Three stone **generals** were dragged here as trophies, with their banners turned to slate in mid-air.
            props: [{kind: statue, count: 3, spot: scattered}]
            notes: ["**Generals:** they have heard everything for a century. Honey on the lips lets one speak for a minute, and say how many foes have gone in. If the god is blinded they wake, with three armies, and ask the party for orders."]
        glimpses:
          - name: One Bee
            size: tiny
            text: A single stone **bee** is stuck to the rim of a carved eye, with a crumb of wax in its jaws.
            props: [{kind: niche, spot: wall}]
            notes: ["**Bee:** it had all but finished. A thumb can press the last crumb home."]
          - name: The Blind Corner
            size: tiny
            text: No eye is carved here. The floor is worn by **footprints**, in pairs, close together.
            notes: ["**Footprints:** the one spot that the god could not see, where its servants came to dance. It is safe to rest in."]
          - name: The Dropped Knife
            size: tiny
            text: A sacrificial **knife** lies where it fell, built into a honeycomb.
            props: [{kind: altar, spot: wall}]
            notes: ["**Knife:** the priest who held it saw the swarm under her cloak, and said nothing. The comb holds one spoonful."]
        passages:
          - A band of gold runs along the roof, where a century of wings has left its pollen.
          - Wax plugs lie on the floor, each with the print of an eye in it.
          - A carved lid is twitching under its last skin of wax.
          - A stone mouse is caught in mid-leap, between two holes.
          - The carved worshippers all kneel. Someone has chalked legs on them, standing.
          - Light comes through the combs overhead, the colour of tea.
          - One line of small bare footprints is preserved in the wax, going in.
          - A few lost bees are walking inward, since they are too weak to fly.
        strays:
          - {doing: "tearing down honeycomb", sign: "Wax rips, and something gulps.", want: "Each mouthful uncovers another eye. Anything sweet will lead the feast elsewhere."}
          - {doing: "dragging a limb that has turned to stone", sign: "Three steps are followed by a scrape.", want: "Honey cures it, and earns a way past."}
          - {doing: "keeping perfectly still before a carved eye", sign: "A stomach growls, and nothing moves.", want: "The lesson has been learnt. There is no attack unless the eye is covered."}
        labours:
          - {doing: "scraping wax from the carved eyes", sign: "A blade squeaks, and a plug drops.", want: "Anyone on their knees is ignored. An eye that is sealed again is attended to first."}
          - {doing: "carrying smoke pots along the bee road", sign: "Bitter smoke creeps along the floor.", want: "The smoke gives {conceal}, from the eyes as well, to anyone who walks behind."}
        victims: [a honey gatherer who went back for a friend, "a candle maker from {town}", a knight who would not kneel]
        chests:
          - A tribute **chest** bears the arms of a city that is now a quarry.
          - A **chest** has been varnished all over by the bees.
          - An army's pay **chest** is still held by two stone hands.
          - A honey gatherer's **chest** is painted with clover, and sticky.
          - A high priest's **chest** has no legs, so that its owner had to kneel to it.
          - A **chest** of veils is labelled TAKE ONE, AND STAND UP STRAIGHT.
        traps: [The Kneelers set it at the height of anyone standing up., The priests built it for the one place that their god could not watch.]
        suits: [too-many-graves, between-the-lines, the-second-rope, the-nest-in-the-works, the-knocking]
        plot:
          kind: unfinished war
          villain: schemer
          tool_in: lever
          situation: "A god with a thousand eyes is carved in {place}, and its look turns to stone whatever will not kneel. Three armies stand outside to prove it. A beekeeper beat it a century ago, and her bees have kept every eye sealed with wax. Now the bees are shut out. {villain}, {a-villain}, has knelt to the god, and is to be its high priest. The great eye will be open by noon, two days from now."
          heading: The war so far
          events:
            - id: upset
              text: "Five days ago {band} closed the sun shutter on the bees ({control-room}). The wax is falling from the god's lesser eyes."
              told: The bees all came down to the market at once, as if they had something to tell us.
            - id: melt
              text: "{villain} is melting the wax from the great eye ({heart-room}). It will open at noon in two days, and look at {town}."
              told: Someone has chalked KNEEL AND LIVE on every door, with a date.
            - id: charge
              text: "Twelve of {neighbours} ran in, unarmed, to reopen the shutter. All were turned to stone, and are still alive."
              told: The honey folk went in with nothing but ladders. Not one of them knelt.
            - id: queen
              text: "The queen bee could blind the god for ever, and so wake everyone whom it has turned. But she and her swarm would never come out. {keeper} loves them, and has put it off for years."
              told: The beekeepers have always known how to finish it. Ask them why they have not.
          hook: "{symptom} A message has come from the temple. At noon in two days, everyone in {town} is to be on their knees."
          who:
            - "**{villain}** ({heart-room}) wants the great eye open, and a kneeling valley to rule for it."
            - "**{keeper}** ({keeper-room}), the beekeeper's heir, will give up her bees if she must, but asks for one year to raise a new queen. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who live by the honey. They want their twelve back now."
          true_rumours:
            - There are nine thousand stone soldiers in the meadow, and none has eaten for a century.
            - The temple bees have only ever had the one queen. She is a hundred years old.
          false_rumours:
            The god will spare a town that kneels.: It spares people only while they are kneeling.
          sides:
            neighbours:
              wants: Their twelve woken. They will carry, climb and hold ladders for anyone who is going in.
              alarm: They take off their hats, and each goes to cover an eye.
              later: Two more have tried for the shutter, and are standing in the passage.
            nobody:
              alarm: Every bare eye turns towards the noise, and away from everything else.
              later: More wax has fallen, and a room that was safe has an eye in it.
            followers:
              wants: To keep the shutter closed, and the fires under the great eye fed.
              alarm: "They come on their knees, at {slow}, since the eyes would turn them too."
              later: They have scraped every eye in their own rooms bare.
              doings:
                - {doing: "shuffling about their work on padded knees", sign: "Leather drags over stone.", want: "They have not stood for five days. Anyone who covers the eyes here and invites them to get up has won them."}
                - {doing: "pulling stings out of one another", sign: "There is a yelp, and a count of forty-one.", want: "A loud humming sends them under the nearest cover."}
              errands:
                - {doing: "dragging firewood inward", want: "Each load that fails to arrive delays the great eye by an hour."}
                - {doing: "carrying a comrade who stood up to stretch", want: "For honey to wake him, they will tell everything and go."}
              loot: [dug out of the god's old tribute, prised from stone fingers]
          heart:
            shows: [melt, queen]
            people: {doing: "crouching low before the stone face, and praising it", sign: "A voice is reciting a long list of titles.", want: "{villain} spares anyone who kneels. In a fight {villain} hardly moves, and makes the party do the running, so that the eye picks them."}
            text: A long **brazier** burns under the stone chin.
            props: [{kind: brazier, spot: wall}]
            notes: ["**Brazier:** it is melting the wax, and its smoke keeps bees off the eye. Tipping it over takes {force}. The swarm can then seal the eye again without the queen, and the god is held as before. Setting her in the pupil ends the god, but every bee follows her in and stays there."]
          keeper:
            side: nobody
            shows: [queen, charge]
            foremost: true
            text: A tall, calm **woman** is feeding a few weak bees from her fingertip.
            notes:
              - "**Woman:** {keeper}. She tells how the first beekeeper walked in. \"{keeper-saying}\" Blinding the god would cost the swarm, and with it the honey. In a year she could raise a daughter queen, but the twelve may not last a winter as stone. She gives {gift} to whoever will make the climb, if it comes to that."
          chief:
            side: neighbours
            shows: [charge, upset]
            changes: [control]
            people: {doing: "lashing ladders together for a second try", sign: "Someone is calling for volunteers, and getting too many.", want: "{chief} saw the shutter's chain taken to {lever-room}. If the party swears to wake the twelve, they come and hold ladders, so that no climb in the temple can fail by a fall. Otherwise they go in again by themselves."}
            text: A stone **man** has been carried back and stood {nook}, with a blanket round him.
            props: [{kind: statue, spot: corner}]
            notes: ["**Man:** {chief}'s brother, who got furthest. He can hear. He has been stone too long for common honey, and needs the old sort ({lever-room}). New stone is soft, and the first hard frost will split him."]
          lever:
            shows: [melt, charge]
            changes: [heart, chief]
            people: {doing: "eyeing a crock that they are forbidden to touch", sign: "A lid is lifted, and hastily put back.", want: "It is kept in case the god should glance at {villain}. They dare not fight close to it."}
            text: A great **crock** of dark honey stands {nook}, with a bronze chain wound round its lid.
            props: [{kind: urn, spot: corner}]
            notes:
              - "**Crock:** the chain is {tool}. This is the last of the oldest honey, and it will do one of two things. It can coat the whole party, so that no eye harms them for a day. Or it can wake the twelve stone gatherers, with none left over."
          beats:
            - side: nobody
              shows: [charge]
              text: Three stone **gatherers** stand {nook}, still running with a ladder.
              props: [{kind: statue, count: 3, spot: scattered}]
              notes: ["**Gatherers:** they ran on the side nearest the eyes, to shield those who came after. The one in front is pointing the way to {control-room}. Their ladder is still wood, and can be slid out."]
            - shows: [melt]
              people: {doing: "splitting old hives for firewood", sign: "Straw and wicker crunch.", want: "They were raised in this valley, and are ashamed. Told that the bees will hear of it, they stop."}
              text: Slabs of brown **wax** are stacked {nook}, each curved like part of a dome.
              notes: ["**Wax:** it has come off the great eye, and shows a ring for every summer. Seventy rings are gone, at fourteen a day. The other thirty will last until noon in two days."]
            - side: nobody
              shows: [queen]
              text: A few lines of **writing** are pressed into old wax {nook}.
              notes: ["**Writing:** the first beekeeper left it (handout)."]
              handout:
                title: Written in Wax
                text: ["The queen would go into the eye if I carried her, and all her daughters after. They have told me so.", "I got as far as the chin, and found that I could not ask it.", "Whoever does, tell them first. One always tells the bees."]
            - side: neighbours
              shows: [queen, melt]
              people: {doing: "counting sacks of meal, and shaking their heads", sign: "'And that is if they only want breakfast.'", want: "They mean to feed the armies somehow. They ask only for as much warning as the party can give."}
              text: A long **sum** is chalked {nook}.
              notes: ["**Sum:** if the god is blinded, nine thousand soldiers wake up hungry. {town} could feed them for a week, or for as long as needed with a year to prepare. Under it is written STILL BETTER THAN KNEELING."]
          endings:
            The last eye: "If the queen is set in the pupil, the swarm follows her in, and the god is dead stone. The twelve wake, and so do nine thousand soldiers. {town} goes hungry for a winter to feed them. {neighbours} have no honey, and {keeper} has nobody to tell her news to."
            One more summer: "If the eye is sealed and the party guards it for a year, {keeper} raises a new queen. The god is blinded then, with the barns of {town} full and a young swarm for {neighbours}. But frost kills five of the twelve, unless the crock was saved for them."
            The old truce: "If the bees are only let back in, the wax thickens and the honey flows. {keeper} keeps her swarm, and the armies keep their places. The god has seen daylight, and begins calling for another priest."
            Noon: "If the wax is still melting at noon on the second day, the great eye opens. Nobody in {town} kneels, and they are standing there still."

cult-temple-rooms:
  title: Cult Temple rooms
  origin: original
  rows:
    - name: Confessional
      size: tiny
      use: other
      text: A kneeling **stool** faces a brass ear in the {wall} wall. The lobe has been kissed thin.
      details:
        - Warm air moves in and out of the brass.
        - The cushion smells of nervous sweat.
        - A whisper ends abruptly.
      props: [{kind: chair, spot: wall}]
      notes:
        - "**Stool:** kneel and tell a true, shameful secret to regain {heal}, once. The ear repeats it, in the teller's voice, to the next who kneels."
    - name: Cell of Reflection
      size: tiny
      use: cell
      text: A **mirror** is bolted to the {wall} wall, under the words STAY UNTIL YOU AGREE.
      details:
        - Fingernails have roughened the plaster.
        - The glass is blood warm.
        - Every breath sounds doubled.
      props: [{kind: mirror, spot: wall}]
      notes:
        - "**Mirror:** the reflection is hooded, and nods encouragingly. Outstare it ({resist}) for {boon}; fail, and agree with the next thing that anyone says."
    - name: Privy of Humility
      size: tiny
      use: lavatory
      text: Even the **latrine** has a carved eye watching it. A schedule of permitted visits hangs on the {wall} wall.
      details:
        - Incense is fighting a losing battle.
        - The draught from below is icy.
        - A drip keeps solemn time.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Latrine:** under the seat, in many hands, runs the temple's only honest debate. It ends \"The watchword is always 'Obedience'. They can't remember any other.\""
    - name: Hair Store
      size: tiny
      use: storage
      text: A **sack** in the corner overflows with plaits and curls, each tied with a label bearing a crossed-out name.
      details:
        - Old hair oil sweetens the air.
        - Stray strands cling to the lips.
        - The sacking rustles and settles.
      props: [{kind: sacks, spot: corner}]
      notes:
        - "**Sack:** shorn from novices. Speak the name on a label and its plait points towards home. Knotted together, they make 40 ft of rope."
    - name: Miracle Closet
      size: tiny
      use: workshop
      text: A **lever** on the {wall} wall has three positions, labelled GROAN, TREMBLE and WEEP.
      details:
        - Bellows wheeze behind the stone.
        - It smells of lard and onion juice.
        - A sandwich crust crunches underfoot.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Lever:** GROAN sounds far off, and draws the next wanderers away. TREMBLE shakes the whole floor: {noise}. WEEP has sprung a leak, at face height."
    - name: The Former God
      size: tiny
      use: shrine
      text: A small, plump **harvest god** has been stood facing the {wall} wall, with a bucket over its head.
      details:
        - There is a faint scent of apples.
        - Someone seems to be humming, tinnily.
        - The air is kinder here.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Harvest god:** it had the site first. Unbucketed and turned round, it drops one apple. Eaten today, that restores {heal}."
    - name: Robing Room
      size: small
      use: storage
      text: Hooded **robes** fill the shelves on the {wall} wall, all one size. Two **dummies** wear the horned vestments of higher rank.
      details:
        - Camphor and stale sweat hang together.
        - Hems whisper along the floor.
        - The wool prickles even from here.
      props: [{kind: shelves, spot: wall}, {kind: dummy, count: 2, spot: scattered}]
      notes:
        - "**Robes:** they pass a glance from any worshipper, but the hoods are blinkers: wearers never notice anything beside them."
        - "**Dummies:** each turns to bow to whoever last spoke with authority. A foe standing close is butted: {dodge} or {hurt}."
    - name: Room of Renunciation
      size: small
      use: treasure
      text: Spectacles, wedding rings and toys are sorted on a **table**. Two **crates** by the {wall} wall are marked BURN and SELL.
      details:
        - A musical box plays one note.
        - It smells of other people's houses.
        - Buttons roll underfoot.
      props: [{kind: table, spot: middle}, {kind: crate, count: 2, spot: wall}]
      notes:
        - "**Table:** leave something truly loved and feel wonderfully unburdened: {boon}. Take it back and suffer {bane}."
        - "**Crates:** BURN is full of unopened letters from mothers. SELL has been skimmed, but a locket worth {worth} is caught in the slats ({search})."
    - name: Novices' Dormitory
      size: small
      use: barracks
      text: Two long **mats** serve as beds for twenty. A **bell** in the corner is geared to ring every quarter of an hour.
      details:
        - The straw smells of unwashed feet.
        - A ratchet clicks towards something.
        - The floor is cold enough to ache.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: bell, spot: corner}]
      notes:
        - "**Mats:** one good tug topples everyone standing on a mat ({balance} to stay up). Beneath is a hoard of crusts and a half-written resignation."
        - "**Bell:** nobody who never sleeps asks questions. It rings three rounds after the party enters ({noise}) unless muffled or jammed ({tinker})."
    - name: Hierophant's Retreat
      size: small
      use: bedroom
      text: A bare **plank bed** stands against the {wall} wall, with a stone for a pillow. The **hanging** beside it preaches poverty.
      details:
        - There is a distinct smell of chocolate.
        - A goose feather drifts past.
        - The floor is pleasantly heated.
      props: [{kind: bed, spot: wall}, {kind: tapestry, spot: wall}]
      notes:
        - "**Plank bed:** it flips over at a touch, revealing a feather mattress. Anyone standing too close must pass {dodge} or be folded inside and {held}."
        - "**Hanging:** behind it are candied figs, romances and a silk dressing gown worth {worth}."
    - name: Incense Works
      size: small
      use: laboratory
      text: Three **jars** on the workbench are labelled AWE, ZEAL and MONDAYS. Two cold **censers** hang on long chains.
      details:
        - The smell makes the walls seem to lean.
        - Resin grips each boot.
        - The tongue goes slightly numb.
      props: [{kind: workbench, spot: wall}, {kind: brazier, count: 2, spot: corner}]
      notes:
        - "**Jars:** one pinch each, burnt and breathed. AWE: {resist} or kneel for a round. ZEAL gives {boon}. MONDAYS gives {bane}."
        - "**Censers:** swung, one reaches 10 ft and deals {hurt}, trailing enough ash to give its wielder {conceal} for a round."
    - name: Scriptorium
      size: small
      use: library
      text: Two **desks** stand by the {wall} wall. On one, a chained **quill** is still scratching at a page worn through.
      details:
        - The ink smells like a nosebleed.
        - Parchment scraps rustle underfoot.
        - The scratching pauses to listen.
      props: [{kind: desk, count: 2, spot: wall}]
      notes:
        - "**Desks:** the copyists' margins run from \"My hand hurts\" to \"This contradicts chapter two\" to a different handwriting."
        - "**Quill:** it takes down everything said here, improved into prophecy. If asked, it foretells what waits in one neighbouring room. Unchained, it flies at eyes: {hurt}."
    - name: Forbidden Shelf
      size: small
      use: library
      text: Chained **books** fill a case on the {wall} wall. One slim **volume** has an iron cage to itself.
      details:
        - The chains stir like sleeping dogs.
        - One binding smells freshly scorched.
        - A page turns somewhere.
      props: [{kind: bookshelf, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Books:** confiscated works on logic, cookery and bee-keeping. Pulled off its shelf, a book snaps back on its chain, striking whoever stands between: {hurt}."
        - "**Volume:** {pick} frees the temple's true accounts. Read aloud, they make any believer falter for a round ({resist} to keep faith)."
    - name: Fasting Kitchen
      size: small
      use: kitchen
      text: A **cauldron** of gruel has set like mortar. On the shelves, one salt cellar stands beside a great many **bottles**.
      details:
        - Boiled turnip has soaked into the stone.
        - A bittersweet smell lies underneath.
        - The ladle creaks on its hook.
      props: [{kind: cauldron, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Cauldron:** the recipe is scratched on the rim: \"Oats, one. Water, to taste.\" Rolled on its side, it bowls over anyone who fails {dodge}."
        - "**Bottles:** \"Contentment, three drops a bowl.\" One is full. A drinker must pass {endure} or sit smiling for a minute, whatever happens."
    - name: Room of Correction
      size: small
      use: torture
      text: A **rack** stands against the {wall} wall beneath the words WE ARE NOT ANGRY. A **primer** lies on the lectern.
      details:
        - The leather smells freshly soaped.
        - A ratchet lets go one tooth.
        - Cushions deaden every sound.
      props: [{kind: rack, spot: wall}, {kind: lectern, spot: corner}]
      notes:
        - "**Rack:** wound tight with nobody on it. Slash the rope and the roller flies 15 ft: {dodge} or {maim}."
        - "**Primer:** the questions, with the right answers. Anyone who learns them ({decipher}) can pass as one of the faithful for a minute, if they look sufficiently tired."
    - name: Goat Pen
      size: small
      use: menagerie
      text: Chewed **garlands** litter a trough by the {wall} wall. The bars of the **pen** have been bent apart from within.
      details:
        - The smell of billy goat is like a wall.
        - Droppings roll underfoot.
        - A tether ring clinks.
      props: [{kind: trough, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Garlands:** a tag reads \"Sacrifice, fourth attempt\". Others record two broken knives and a priest's knee. Wearing one confers the goat's luck: {boon}, once."
        - "**Pen:** the goat has eaten most of a holy text, but left its jewelled clasp, worth {worth}, in the straw ({search})."
    - name: Poppy Beds
      size: small
      use: arboretum
      text: Fleshy **poppies** nod in two troughs along the {wall} wall. The **vine** in the corner has been trained into a kneeling shape.
      details:
        - The scent drags at the eyelids.
        - Seed heads rattle softly.
        - The air is damp and drowsy.
      props: [{kind: trough, count: 2, spot: wall}, {kind: plant, spot: corner}]
      notes:
        - "**Poppies:** anyone who falls or is pushed among them must pass {endure} or sleep until slapped. The sap of the ripest restores {heal}."
        - "**Vine:** it grew over someone at prayer, who eventually left. Anyone who steps inside has {conceal}, and needs {force} to get out."
    - name: Knife Drill
      size: small
      use: training
      text: A wooden practice **altar** stands by the {wall} wall. Two straw **victims** have dotted lines on them, and encouraging smiles.
      details:
        - Chaff tickles the throat.
        - Beetroot juice has soured on the floor.
        - A whetstone rocks on its edge.
      props: [{kind: dummy, count: 2, spot: scattered}, {kind: altar, spot: wall}]
      notes:
        - "**Altar:** its straps are real, and self-tightening. Anyone knocked onto it must pass {dodge} or be {held}."
        - "**Victims:** each has a squeaker that screams when it is hit, most convincingly: {noise}. The marks on the slate are all \"See me\"."
    - name: Mask Maker's Bench
      size: small
      use: workshop
      text: Blank **masks** dry on a workbench by the {wall} wall. Two niches hold **moulds**, one serene and one screaming.
      details:
        - Varnish stings the eyes.
        - Wet paper squelches underfoot.
        - Something clicks like a jaw.
      props: [{kind: workbench, spot: wall}, {kind: niche, count: 2, spot: wall}]
      notes:
        - "**Masks:** put one on and it takes the face of the last person whom the wearer touched, for ten minutes. Removing it sooner deals {hurt}."
        - "**Moulds:** the screaming one is only the serene one from inside. Shown suddenly to a foe, it forces {resist} or a 5 ft step backwards; then it cracks."
    - name: Ablution Room
      size: small
      use: lavatory
      text: A stone **basin** on the {wall} wall is inscribed WASH AWAY WHO YOU WERE. Voices mumble in the **drain**.
      details:
        - The soap smells of nothing whatever.
        - Wet tiles squeak.
        - Steam beads on the skin, though nothing is hot.
      props: [{kind: trough, spot: wall}, {kind: grate, spot: middle}]
      notes:
        - "**Basin:** washing the face removes one fear or curse of the mind, and the washer's name for an hour. Nobody else can recall it either."
        - "**Drain:** the washed-off names, still introducing themselves. Promise to tell one's family, and it tells what waits in one neighbouring room."
    - name: Martyrs' Niches
      size: small
      use: sepulchre
      text: Four gilded **skulls** sit in niches along the {wall} wall. The plaque beneath says that they volunteered.
      details:
        - Teeth chatter very faintly.
        - Gilder's size has left a fishy smell.
        - Cold air leaks from the sockets.
      props: [{kind: niche, count: 4, spot: wall}]
      notes:
        - "**Skulls:** lifted down, each says \"I only asked a question\" and shouts a warning when its carrier is next attacked from behind. The gilding is worth {worth}."
    - name: Summoning Practice
      size: small
      use: training
      text: A **circle** on the floor has been chalked, smudged and rechalked many times. A scorched **crib sheet** is pinned to the lectern.
      details:
        - Sulphur and wet chalk catch the throat.
        - The tiles are hot in patches.
        - A very small voice is swearing somewhere.
      props: [{kind: circle, spot: middle}, {kind: lectern, spot: corner}]
      notes:
        - "**Circle:** {arcana} closes the gap, and any creature then inside is {held}. A pair of sandals, still smoking, shows the cost of error."
        - "**Crib sheet:** read aloud, it summons one hoof. This kicks whoever is nearest the circle for {hurt}, and goes home."
    - name: Tithe Office
      size: small
      use: treasure
      text: A **chart** above the desk on the {wall} wall prices the nine degrees of enlightenment. Two offering **urns** have hand-sized mouths.
      details:
        - Everything reeks of metal polish.
        - An abacus bead slides by itself.
        - Receipts whisper underfoot.
      props: [{kind: desk, spot: wall}, {kind: urn, count: 2, spot: corner}]
      notes:
        - "**Chart:** the ninth secret is written on the back, for staff reference: \"There is a tenth.\""
        - "**Urns:** each grips a hand that tries to leave with coin, and the thief is {held}. Simply turned upside down, they yield {worth}."
    - name: Guest Chamber
      size: small
      use: cell
      text: A soft **bed** stands by the {wall} wall, with a fine **dinner** under a cover. A calendar has one day ringed.
      details:
        - The pillows have been drenched in rose water.
        - The carpet swallows every step.
        - Somewhere a knife is being sharpened.
      props: [{kind: bed, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Bed:** silk sheets, silk bolster, silk ankle strap. The last guest sawed through it with a spoon and left a note: \"Lovely stay.\""
        - "**Dinner:** sugared almonds and a weight chart. The sweets restore {heal}, once, but for an hour beasts attack the eater first."
    - name: Tattooist's Chair
      size: small
      use: workshop
      text: Jointed brass **needles** hang over a reclining chair. **Patterns** are pinned along the shelves on the {wall} wall.
      details:
        - Ink and spirits bite the air.
        - A needle taps, impatient.
        - The headrest is deeply bitten.
      props: [{kind: chair, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Needles:** anyone who sits, or is pushed, takes {hurt} and receives the temple's mark. Worshippers take them for a superior, until they speak."
        - "**Patterns:** {faith} shows that the holy sign has been copied upside down for years. It now means \"This way up\"."
    - name: Listening Post
      size: small
      use: other
      text: Copper **trumpets** converge on a single chair. The desk by the {wall} wall is stacked with **reports**.
      details:
        - Murmurs wash in and out like surf.
        - The copper smells of ears.
        - A draught comes from six directions.
      props: [{kind: chair, spot: middle}, {kind: desk, spot: wall}]
      notes:
        - "**Trumpets:** sitting here, {listen} reveals how many creatures are in each neighbouring room. A shout into one deafens the sitter for a minute and is heard everywhere: {noise}."
        - "**Reports:** everyone informed on everyone. The last reads \"I have begun to suspect myself\", and is stamped WELL DONE."
    - name: Seat of the Deputy
      size: small
      use: throne
      text: A **throne** on the {wall} wall has mirrors fixed to both arms, facing backwards. A long **carpet** leads to it.
      details:
        - Bitter almond lingers about the cup rest.
        - The cushion sighs.
        - Something crunches under the pile.
      props: [{kind: throne, spot: wall}, {kind: rug, spot: middle}]
      notes:
        - "**Throne:** fourteen names are carved on it, with ever shorter reigns. The sitter cannot be surprised. A knife worth {worth} is stuck in the back."
        - "**Carpet:** it lies loose on waxed tiles, for removing petitioners. One pull: {balance} or fall."
    - name: Chapel of Small Requests
      size: small
      use: shrine
      text: Lead **curse tablets** are nailed all over the altar on the {wall} wall. An urn holds **blanks** and a stylus.
      details:
        - The air is sour with grudges.
        - Lead dust sweetens the tongue.
        - Nails creak in the stone.
      props: [{kind: altar, spot: wall}, {kind: urn, spot: corner}]
      notes:
        - "**Curse tablets:** \"May his hens stop laying.\" \"May her cakes sink.\" Pull one out and its victim's relief arrives like sunshine, restoring {heal}, once each."
        - "**Blanks:** scratch a foe's name and nail it up: they suffer {bane}. So does the writer, unless they pass {resist}."
    - name: Dreaming Room
      size: small
      use: bedroom
      text: Two **couches** flank a cold brazier. The ceiling is covered in **drawings** of the same tall figure, by many hands.
      details:
        - Stale smoke furs the teeth.
        - The pillows are still dented.
        - Sounds arrive a moment late.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: brazier, spot: middle}]
      notes:
        - "**Couches:** lie down and sleep comes at once, for a minute. {resist} brings a true glimpse of the next fight and {boon}; failure brings screaming: {noise}."
        - "**Drawings:** they are dated, and in each the figure is nearer. The latest shows only a button of its coat."
    - name: Vigil of Silence
      size: small
      use: shrine
      text: A **statue** with a stitched mouth stands against the {wall} wall, holding out a **jar**. A kneeler is set before it.
      details:
        - Footfalls make no sound at all.
        - The ears feel stuffed with wool.
        - Even the dust smells muted.
      props: [{kind: statue, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Statue:** nothing can be heard within 10 ft of it, spells and cries for help included. It can be dragged ({force}) at {slow}."
        - "**Jar:** it holds every scream that was never uttered here. Smashed, it deals {hurt} to all within 10 ft: {noise}."
    - name: Pamphlet Press
      size: small
      use: workshop
      text: A screw **press** stands against the {wall} wall. Two crates of **tracts** ask ARE YOU HAPPY? ARE YOU SURE?
      details:
        - The ink has never quite dried, and smells it.
        - Spilt type bites through thin soles.
        - Damp paper flaps overhead.
      props: [{kind: machine, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Press:** spin the bar and it clubs anyone within 5 ft: {dodge} or {hurt}. The type is set for an apology, never printed."
        - "**Tracts:** horribly readable. Flung in a cloud, they make any literate creature beneath pass {resist} or lose a round finding out."
    - name: Wine of the Mysteries
      size: small
      use: storage
      text: Three **casks** along the {wall} wall are chalked FLOCK, ELDERS and FINAL DAY. A two-handled **cup** stands on the table.
      details:
        - The fumes are sweet and heavy.
        - A tap drips into the dust.
        - Dead flies crunch around one cask.
      props: [{kind: barrel, count: 3, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Casks:** FLOCK is vinegar. ELDERS is superb, and a draught gives {boon}. FINAL DAY smells of almonds: {endure} or {maim}."
        - "**Cup:** worth {worth}. A hidden chamber in the handle lets a host seem to drink without swallowing a drop."
    - name: Reliquary of the Claw
      size: small
      use: treasure
      text: Between two pillars, a **claw** as long as a scythe rests on a plinth. A **card** asks visitors not to bleed.
      details:
        - Heat comes off it in slow beats.
        - The stone is deeply scratched.
        - A smell of struck flint lingers.
      props: [{kind: plinth, spot: middle}, {kind: pillar, count: 2, spot: rows}]
      notes:
        - "**Claw:** it slashes at the nearest wounded creature within 5 ft each round: {dodge} or {hurt}. Wrapped in cloth, it sleeps."
        - "**Card:** the back says \"On loan. Owner will call.\" {faith} identifies the owner, a long-dead lizard, and the word that stills the claw."
    - name: Hall of Prostration
      size: large
      use: hall
      text: Six pillars lead to a veiled **colossus** on the {wall} wall. Taut **wires** cross the whole floor at chest height.
      details:
        - The wires whine in the draught.
        - Foreheads have polished the tiles slick.
        - Old incense hangs in layers.
      props: [{kind: pillar, count: 6, spot: rows}, {kind: statue, spot: wall}]
      notes:
        - "**Colossus:** under the veil is a rough block, and a sculptor's note: \"Cannot start until you agree what it looks like.\""
        - "**Wires:** they enforce humility. Anyone of human height stoops, at {slow}; anyone who charges or is thrown takes {hurt}. A cut wire twangs like a gong: {noise}."
    - name: Refectory of the Equal
      size: large
      use: dining
      text: Three **tables** stand at three different heights, the lowest at the ankle. One **chair** by the {wall} wall overlooks them all.
      details:
        - Cabbage lingers below, roast goose above.
        - Wooden bowls knock together.
        - The floor is scrubbed raw.
      props: [{kind: table, count: 3, spot: middle}, {kind: chair, spot: wall}]
      notes:
        - "**Tables:** the highest gives {high}; the middle, {cover}. The lowest is easy to miss in a fight: {spot} or sprawl over it."
        - "**Chair:** the reader sat here. A treadle tips scraps from the high table onto the low, along with anyone standing there ({balance} to stay)."
    - name: The Spiral Walk
      size: large
      use: training
      text: Among four pillars, a **spiral** of tiles winds inward to a worn **hollow**. Small signs along it say NEARLY THERE.
      details:
        - The floor seems to slope every way.
        - A hum rises towards the middle.
        - The ears pop.
      props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}]
      notes:
        - "**Spiral:** anyone cutting across its lines must pass {resist} or come out facing the way they came, with their move spent."
        - "**Hollow:** reached properly, in five minutes, it holds a tile reading NOW DO YOU SEE? The walker does, briefly, and gains {boon}."
    - name: Choir of Jars
      size: large
      use: hall
      text: Six man-high **jars** stand in two ranks, each with a mouth painted on it. A **baton** lies on the lectern.
      details:
        - A chord hangs just under hearing.
        - The glaze buzzes against fingertips.
        - It smells of throat lozenges.
      props: [{kind: urn, count: 6, spot: rows}, {kind: lectern, spot: wall}]
      notes:
        - "**Jars:** each holds a chorister's voice and gives {cover}. Broken, it lets out one top note: {endure} or {hurt}, within 5 ft."
        - "**Baton:** raise it and the jars sing. Point, and one foe must pass {resist} or join in for a round. It works only here."
    - name: Place of Offering
      size: large
      use: shrine
      text: Gutters run from a slab **altar** to two **drains**. Four cold braziers stand round it, shaped like cupped hands.
      details:
        - The stone smells scrubbed, and not enough.
        - Something laps beneath the floor.
        - The air leans towards the middle.
      props: [{kind: altar, spot: middle}, {kind: brazier, count: 4, spot: corner}, {kind: grate, count: 2, spot: scattered}]
      notes:
        - "**Altar:** give blood willingly, taking {hurt}, and a companion regains {heal}, once. It seems puzzled, never having been offered any that way."
        - "**Drains:** whatever falls here is sucked down. Anyone knocked prone on one is {held}; a dropped weapon is gone for a minute, then returned, licked."
    - name: Gallery of Conquered Gods
      size: large
      use: treasure
      text: Five stolen **idols** stand about in dunces' caps. An empty **plinth** has been labelled in advance.
      details:
        - Five kinds of incense quarrel faintly.
        - Stone teeth are grinding somewhere.
        - The air prickles with resentment.
      props: [{kind: statue, count: 5, spot: scattered}, {kind: plinth, spot: middle}]
      notes:
        - "**Idols:** uncap one and it repays the favour, toppling on the next foe to pass: {dodge} or {maim}. The smallest is portable, and worth {worth}."
        - "**Plinth:** the label names the patron god of {town}, with a date next month. Standing on it gives {high}."
    - name: Procession Store
      size: large
      use: storage
      text: Two festival **floats** carry a paper serpent in halves. Two wicker **giants** slump by the {wall} wall, between two crates of streamers.
      details:
        - Flour paste has gone sour.
        - Little bells shiver.
        - Confetti deadens every step.
      props: [{kind: cart, count: 2, spot: middle}, {kind: dummy, count: 2, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Floats:** the head half has working jaws and a bellows that blows pepper 15 ft: {endure} or sneeze for a round. The tail half just rolls."
        - "**Giants:** worn on the shoulders, one makes its wearer twelve feet tall. Foes waste their first attack on the wicker head."
    - name: Garden of Hands
      size: large
      use: arboretum
      text: Six **shrubs** with five-fingered leaves grow around a **well**. The leaves are pressed together in pairs, as if praying.
      details:
        - A patter like soft applause goes round.
        - The soil smells of bone meal.
        - Something plucks at a sleeve.
      props: [{kind: plant, count: 6, spot: scattered}, {kind: well, spot: middle}]
      notes:
        - "**Shrubs:** they seize anyone who passes without bowing: {dodge} or be {held}. One wears a ring worth {worth}."
        - "**Well:** dry, with a bucket of gardening notes. \"They like to be shaken by the hand. Do not teach them any more gestures.\""
    - name: Kennels of the Sacred Beast
      size: large
      use: menagerie
      text: Two gilded **cages** stand burst by a marble trough. Two **chains** end in collars, each wider than a cartwheel.
      details:
        - Musk and perfume clash horribly.
        - Shed scales skitter underfoot.
        - The walls are rubbed smooth, very high up.
      props: [{kind: cage, count: 2, spot: wall}, {kind: chains, count: 2, spot: scattered}, {kind: trough, spot: wall}]
      notes:
        - "**Cages:** the beast outgrew both. A keeper's list begins \"Monday, one mouse\" and ends \"Friday, Brother Anselm\". Bent bars give {cover}."
        - "**Chains:** the collars shrink to fit whatever steps inside. That creature is tethered to 10 ft of chain until it passes {force}."
    - name: Court of Elders
      size: large
      use: throne
      text: Three hooded **thrones** line the {wall} wall. On the floor before them, a brass **ring** is just wide enough to kneel in.
      details:
        - Every word comes back as a question.
        - The brass smells of cold sweat.
        - Velvet creaks high up.
      props: [{kind: throne, count: 3, spot: wall}, {kind: circle, spot: middle}]
      notes:
        - "**Thrones:** each deepens the sitter's voice and hides their face, giving {conceal}. One has a half-finished word puzzle down the side."
        - "**Ring:** anyone who lies while inside takes {hurt}. The elders never stepped in it, and a worn track shows how carefully."
    - name: Sleep of the Elect
      size: large
      use: sepulchre
      text: Four glass-lidded **caskets** hold elders awaiting rebirth, each with packed luggage. A **gong** hangs ready on the {wall} wall.
      details:
        - Honey and bitumen sweeten the air.
        - The glass is misted on the inside.
        - Luggage straps creak.
      props: [{kind: sarcophagus, count: 4, spot: rows}, {kind: bell, spot: wall}]
      notes:
        - "**Caskets:** each gives {cover}. The bags hold clean linen, speeches of gracious triumph, and travelling money worth {worth}."
        - "**Gong:** strike it and all four sit bolt upright, look round, and lie down disappointed. Anyone not expecting it must pass {resist} or lose a round."
    - name: Wardens' Hall
      size: large
      use: barracks
      text: Three **cots** are bolted down so that each watches the other two. Over the table, a **mural** shows paradise, with guard posts.
      details:
        - Oiled leather and suspicion fill the air.
        - Tacks have been scattered for bare feet.
        - A whistle swings on its nail.
      props: [{kind: bed, count: 3, spot: wall}, {kind: table, spot: middle}, {kind: mural, spot: wall}]
      notes:
        - "**Cots:** a man-catcher is clipped beneath each. It reaches 10 ft, and a foe who fails {dodge} is {held}. All three were for runaways."
        - "**Mural:** the blessed have portrait faces, several painted out. One warden has added himself very small, climbing over the wall."
    - name: Theatre of the Afterlife
      size: large
      use: hall
      text: Two painted **backcloths**, Bliss and Torment, hang behind a stage. A **harness** with goose wings dangles from a winch.
      details:
        - Greasepaint and brimstone linger.
        - A thunder sheet mutters.
        - The boards creak in anticipation.
      props: [{kind: dais, spot: middle}, {kind: tapestry, count: 2, spot: wall}, {kind: winch, spot: corner}]
      notes:
        - "**Backcloths:** cut down, either smothers a 10 ft square: {dodge} or be {held}. Torment has had far more work put into it."
        - "**Harness:** with a friend at the winch, the wearer swoops anywhere here, with {high}. A foe hooked on it is {held}."
