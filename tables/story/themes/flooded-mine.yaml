themes:
  title: Themes
  origin: original
  entries:
    flooded-mine:
      name: Flooded Mine
      factions: [kobolds, deep, undead, elementals, reptiles, aberrations]
      floors: [The Adit Level, The Pump Galleries, The Old Workings, The Ten-Fathom Level, The Drowned Stopes, The Sump]
      doors: [swollen plank door, tarred door, rust-streaked iron door, leather-edged air door, pit-prop door]
      fabric: Walls are pick-scarred rock, shored with sodden timber and banded with tide marks, and silt fills every hollow of the floor.
      passages:
        - Rusted rails surface from the silt and sink again.
        - A tide mark of straw and splinters runs just below the roof.
        - The roof timbers have swollen until they weep at the joints.
        - Pick marks change here from a right-handed miner to a left-handed one.
        - Tiny mussel shells crust the wall to knee height.
        - Water chuckles along somewhere behind the rock.
        - A boot is wedged in a crack overhead, sole upward.
        - The mud has dried in ripples, like a beach.
        - A thread of ore wanders along the wall, too thin to pay.
        - Chalked on a beam is SAFE, and under it, later, ISH.
        - Drips find the back of every collar.
        - A split wooden pipe follows the wall, bandaged with sailcloth.
        - The rock ticks and mutters as it takes the weight.
        - Dead waterweed hangs from the roof, all combed one way.
        - The air tastes of wet iron and bad eggs.
        - Generations of shoulders have polished one jutting stone.

flooded-mine-premises:
  title: Flooded Mine premises
  origin: original
  rows:
    - places: [the Drowned Assay, Wheal Fortune, the Silver Sump, the Overseer's Deep, the Last Shift Mine, the Widowmaker Lode]
      titles:
        - The Last Shift
        - One More Yard
        - Silver Under Water
        - The Bell That Did Not Ring
        - Nine Fathoms Down
        - The Overseer's Bonus
        - Wages of the Drowned
        - A Lake for a Roof
      built: A company of silver merchants sank {place} beside a lake, then followed the richest vein in the province out underneath it.
      fell: The overseer tied up the flood bell so that the night shift would dig one more yard, and one yard was all there was.
      scheme: to break open the rest of the lake bed and strip the silver when the water has gone
      doom: The last of the rock is failing, and when it goes the lake will drain through the hill and burst out over {town}.
      approach: The lake has shrunk from its jetties, leaving boats tilted in the mud. On the shore, a winding wheel leans over a shed hung with sixty unclaimed coats. Behind them, slimy steps lead down.
      true_rumours:
        - Nobody heard the flood bell on the night that the water came.
        - Miners at the far face could hear oars passing overhead.
        - The company docked the drowned men half a shift for leaving early.
      false_rumours:
        The vein was worked out before the flood.: It had never been richer, which was the trouble.
        A lake spirit drowned the mine out of spite.: It took only greed and a pickaxe.
        The overseer died trying to save his men.: He died trying to save the week's figures.
      sanctum:
        name: The Last Yard
        size: large
        use: workshop
        text: Four groaning props hold up a roof plugged with a sunken boat. Bright **rails** run between them and end under the flood **bell**, whose clapper is tied.
        details:
          - Waves can be heard, overhead.
          - Lake water needles down through the planks.
          - The air presses on the eardrums.
        props: [{kind: bell, spot: middle}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Rails:** two raps call a tub, which hurtles along them next round: {maim} to all in its way ({dodge} avoids). The first spills ore worth {worth}."
          - "**Bell:** untied and rung, it sends the drowned night shift running for home at last. Unless they have first propped the roof, it gives way within the hour."
      workings:
        builders: the silver miners
        heart: the boat in the roof
        flow: the tramway
        control: the order slate
        tool: the overseer's chalk
        hazard: the runaway tub
        upset: wiped the order slate
        remedy: chalk up the order for timber
        trouble: The drowned night shift, unseen and still at work, have stopped propping the roof and gone back to digging one more yard.
        symptom: The lake has a dimple in the middle, and the ducks go slowly round it all day.
        loss: the drowned no longer buy the pit props that were their whole living
        gain: the dead will dig through the lake bed for nothing
        work: write up a second shift in the overseer's own hand
        lure: the fish that drop through the roof
        cure: "Chalk TIMBER on the slate ({control-room}), give the drowned an hour to prop the roof, then untie the bell and ring them home ({heart-room})."
        cured: the roof is propped and the bell has rung
        locals: woodcutters
        zones: [The Pit Head, The Main Haulage, Under the Lake]
        keeper:
          names: [Jory Penhale, Old Zeb, Nat Trewin, Digory]
          pronoun: he
          title: the only man who was late for the last shift
          look: a bandy old man with a candle stuck to his hat
          saying: I overslept. I have been early for everything since.
          gift: {name: the Deputy's Stick, power: "wedged upright, it holds up any roof or holds back any moving weight, a tub included, until its owner takes it away"}
        control_room:
          name: The Order Room
          door: Many wet boots shuffle up, pause, and shuffle away.
          use: library
          text: A tall **slate** on the {wall} wall has been wiped. Under the smears, older words are scratched deep. An empty **string** dangles beside it.
          props: [{kind: mural, spot: wall}, {kind: desk, spot: corner}]
          notes:
            - "**Slate:** the scratches say ONE MORE YARD. The drowned obey any one word chalked over them. TIMBER slows the tubs to a walk ({lesson-room}) and sends props to the boat ({heart-room}); but the shift take the nearest wood first, the party's shields and bows included."
            - "**String:** the chalk is in {tool-room}. Common chalk serves if the overseer's writing is copied ({decipher}). A bad copy is thrown back, with a pick: {hurt}."
        lesson:
          name: The Passing Place
          door: Two clanks, a rising hum, and a rush of iron wheels.
          text: Polished **rails** cross the floor, with wet bootprints between them. An empty tub lies on its side by a shallow **refuge** in the {wall} wall.
          props: [{kind: niche, spot: wall}, {kind: cart, spot: scattered}]
          notes:
            - "**Rails:** they hum, and three breaths later a tub tears past with nobody behind it: {hurt} to anyone who has not stepped off. Two raps on a rail call one at once, anywhere in the mine."
            - "**Refuge:** painted inside is TWO RAPS FOR A TUB. SHOUT 'MAN DOWN' TO STOP. The drowned still honour that, but only if somebody really is lying on the line."
        crossing:
          name: The Long Trestle
          door: Timbers rattle, and something splashes a long way down.
          text: The rails run out over a flooded cutting, on a **trestle** exactly one tub wide. A **lever** stands at the near end.
          props: [{kind: water, spot: middle}, {kind: lever, spot: wall}]
          notes:
            - "**Trestle:** a tub always comes before a walker is across: {maim}, or {dodge} to hang underneath. Someone who lies down while a friend shouts 'Man down' (as in {lesson-room}) is lifted in by cold hands, and driven gently over."
            - "**Lever:** it tips the next tub into the water. The shift then stand about for a minute, and the splash carries: {noise}."
        keeper_room:
          name: The Candle Store
          door: Warm tallow, and several clocks ticking.
          use: storage
          nook: under the clocks
          text: Five clocks hang over a cot. Sixty new **candles** are laid out on a bench, each with a name.
          props: [{kind: bed, spot: wall}, {kind: workbench, spot: middle}]
          notes:
            - "**Candles:** {keeper} dips them for the night shift, who always say thank you. Anyone who carries one lit can see the drowned, and has time to step clear of any tub."
        last_fight:
          - "**If the slate says TIMBER** ({control-room}), the tubs only crawl, but props come marching in on unseen shoulders. They give the party {cover}, and each round one foe must pass {dodge} or be wedged against the roof, {held}."
        rooms:
          - name: The Prop Yard
            door: Resin and fresh sawdust.
            zone: 1
            size: large
            use: storage
            nook: beside the weighing pan
            text: New pine **props** are stacked to the roof, uncollected. A weighing pan hangs beside them, empty.
            props: [{kind: crate, count: 3, spot: rows}]
            notes: ["**Props:** the drowned used to take ten a night, and leave wet silver in the pan. One laid across the rails throws the next tub to whichever side the layer chooses."]
          - name: The Drying Room
            door: A steady patter, like rain indoors.
            zone: 1
            use: barracks
            nook: beside the stove
            text: Rows of flannel **shirts** hang dripping round a stove. The floor beneath them has been worn into cups.
            props: [{kind: brazier, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Shirts:** hung up wet every dawn by men who are not there. The shift take anyone wearing one for a mate, and brake for them; but the wearer drips, and is easily followed."]
          - name: The Overseer's Office
            door: Mildew, with a trace of good cigar.
            zone: 2
            use: library
            nook: behind the desk
            text: A **chart** of the week's output climbs the {wall} wall. A tide mark has overtaken it.
            props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Chart:** he was one yard short of a bonus. The margins are thick with his writing, and anyone who takes it along can copy that on the slate ({control-room}) without a roll."]
          - name: The Bullion Closet
            door: Something drips on a hollow lid.
            behind: The Overseer's Office
            use: treasure
            nook: beside the top shelf's ladder
            text: On the top shelf lies a well-dressed skeleton, holding an oilskin **satchel** up against the roof.
            props: [{kind: shelves, spot: wall}, {kind: ladder, spot: corner}]
            notes: []
            relic: {name: the Overseer's Satchel, power: "nothing in it can get wet, and held over the head it keeps one person in air for ten minutes", where: "**Satchel**, with the week's figures still perfectly dry ({climb})"}
          - name: The Supper Hole
            door: Sixty lids come off sixty tins.
            zone: 2
            size: large
            use: dining
            nook: at the dry end of the benches
            text: Two benches sag as if they were full. Dinner **tins** stand open along them, each holding lake water.
            props: [{kind: bench, count: 2, spot: rows}]
            notes: ["**Tins:** put real food in one, and the whole shift downs tools to look at it. No tub runs for ten minutes. After that a wet finger writes on the bench, asking if it is nearly morning."]
          - name: The Pony Stalls
            door: A hoof scrapes, and something blows through its nose.
            zone: 2
            use: menagerie
            nook: by the manger
            text: A horse **collar** hangs in mid-air over the manger, nodding.
            props: [{kind: trough, spot: wall}]
            notes: []
            relic: {name: the Pit Pony's Collar, power: "an unseen pony comes with it, hauls whatever a pony could, and will not take a step under a roof that is about to fall", where: "**Collar**, which follows anyone who offers an apple or a kind word"}
          - name: The Sorting Floor
            door: Stones clatter down a chute, faster and faster.
            zone: 3
            size: large
            use: workshop
            nook: clear of the chute
            text: A **hopper** bulges overhead with wet new ore. There are mussels on the latest lumps.
            props: [{kind: machine, spot: wall}, {kind: cart, count: 2, spot: scattered}]
            notes: ["**Hopper:** mussels mean that the picks have nearly reached the lake bed: {nature} gives it five days. Its pin pulls out easily, and buries whoever is below: {maim} ({dodge} halves)."]
          - name: The Listening Stall
            door: Oars creak, directly overhead.
            zone: 3
            use: other
            nook: where the roof is lowest
            text: A fishing **line** comes down through a crack in the roof, with a worm on the end.
            notes: ["**Line:** at the top is an angler from {town}, who has never had a bite here. Tug it, and he reels in any note or small thing tied on. He will send down what he has: bread, string and gin."]
        glimpses:
          - name: The Tally Hooks
            size: tiny
            text: Sixty hooks are bare. One brass **tally** hangs on the last, polished thin.
            notes: ["**Tally:** each man of the night shift took his own down with him. This one belongs to {keeper}, who overslept."]
          - name: The Bell Wire
            size: tiny
            text: A **wire** runs along the wall, jerking hard, over and over. Nothing rings.
            notes: ["**Wire:** somebody is still trying to give the alarm. It leads to the bell ({heart-room})."]
          - name: The Anchor
            size: tiny
            text: A small **anchor** hangs through the roof on a weedy rope.
            props: [{kind: chains, spot: middle}]
            notes: ["**Anchor:** it is all that keeps the boat in {heart-room} from turning over. Someone has labelled it PLEASE DO NOT."]
        passages:
          - Wet bootprints appear between the rails, one after another, going in.
          - The rails are worn as bright as cutlery, and faintly warm.
          - A new prop lies where it was dropped, halfway to a sagging beam.
          - Tubs have taken this bend so fast that the wall is grooved at hip height.
          - A perch flaps in the gutter beside the track.
          - A blunt pick floats by at shoulder height, and a sharp one comes back.
          - Spilt ore lies along the line, with green weed still on it.
          - Marks on the wall count off the yards. Each is labelled THE LAST.
        strays:
          - {doing: "waiting under a leak for the next fish", sign: "A drip, a plop, and a snap.", want: "Nothing short of a blow draws any attention from the roof."}
          - {doing: "crouching by the rails to pounce on a tub", sign: "Claws flex on iron.", want: "Two raps on the rail start a chase that goes a long way off."}
          - {doing: "bristling at a corner with nobody in it", sign: "A low, puzzled rumble.", want: "One of the drowned is on his break there. Any open way out is taken gladly."}
        labours:
          - {doing: "pulling out props and stacking them neatly", sign: "Timber squeals, and grit patters down.", want: "Anyone who stands quite still and holds up the roof is left until last."}
          - {doing: "emptying tubs into sacks", sign: "A shovel keeps perfect time.", want: "The work is done standing on the rails, and their hum means nothing."}
        victims: [a shareholder who came to see for himself, a woodcutter who crossed the line with a load, "an angler from {town}, still holding the rod"]
        chests:
          - A swollen **chest** is painted NIGHT SHIFT OUTING FUND.
          - A **chest** marked STOPPAGES AND FINES has burst one hinge.
          - A **chest** with a ribbon round it is labelled OVERSEER'S BONUS.
          - A ferryman's **chest** lies under the hole by which it arrived.
          - A miner's **chest** has a wet handprint on its lid, renewed every payday.
          - A woodcutter's **chest** is made of offcuts, and leaks lake water at the corners.
        traps: [The company set it for men who went home with heavy boots., The overseer meant it to discourage leaving early.]
        suits: [the-forced-hand, the-keepers-secret, the-nest-in-the-works, the-knocking]
        plot:
          kind: overtime
          villain: schemer
          names: {widow: [Bessy Carne, Grace Uren, Patty Nance, Honor Tonkin]}
          tool_in: lever
          situation: "{place} is a silver mine under a lake. Forty years ago the lake broke in and drowned the night shift, who did not notice. All sixty are still at work, unseen, and they obey whatever word is chalked on the order slate. Until last month that word was TIMBER, and they kept the roof up. Now {villain}, {a-villain}, has set them digging again. The richest silver is in the lake bed, and {villain} means to get at it by letting the lake out."
          heading: Why the night shift never went home
          events:
            - id: timber
              text: "After the flood, {keeper} chalked TIMBER on the slate. The drowned have propped the roof ever since, and have paid {neighbours} in silver for the wood."
              told: "Those woodcutters sell ten props a night to a mine that has been shut for forty years."
            - id: bell
              text: "Ringing the flood bell ({heart-room}) would send the drowned to their rest. {keeper} and {neighbours} agreed to leave it tied. He would have lost his friends, and they their living."
              told: "There is a bell down there that ought to have been rung. Ask a woodcutter, and watch him change the subject."
            - id: upset
              text: "A month ago {villain} had the slate wiped ({control-room}). That uncovered the overseer's last order, ONE MORE YARD. The drowned will break through the lake bed in five days."
              told: "You can hear picks under the lake again, if you put your ear to the bottom of a boat."
            - id: widow
              text: "{widow}, the last widow of the shift, heard the digging and knew her husband's stroke. She has come to fetch him home."
              told: "Old {widow} went up to the mine on Monday with a hot dinner."
          hook: "{symptom} Picks can be heard under the water at night."
          who:
            - "**{villain}** ({heart-room}) wants the silver, and does not care where the lake goes."
            - "**{keeper}** ({keeper-room}) overslept on the night of the flood. He wants the drowned back on TIMBER, and the bell left tied."
            - "**{widow}** ({keeper-room}) wants the bell rung. She is eighty, and will not live another year."
            - "**{chief}** ({chief-room}) leads {neighbours}. They need a year to find another trade, and know of an order that would give them one ({lever-room})."
          true_rumours:
            - The woodcutters always pay in silver, and it is always wet.
            - "{keeper} buys tallow for sixty candles a week, and lives alone."
          false_rumours:
            "{villain} raised the drowned miners from the dead.": They have never stopped working. Only their orders have changed.
          sides:
            neighbours:
              wants: Their only customers back. They will carry wood for anyone who can change the order.
              alarm: They hide behind their timber, and send for {chief} ({chief-room}).
              later: They have begun to move their families uphill.
            nobody:
              alarm: The drowned take any loud noise for a signal, and send a tub.
              later: Water has risen over the rails, so that a tub gives less warning.
            followers:
              wants: To guard the new silver, and to keep everyone away from the bell.
              alarm: They fall back along the rails to {villain} ({heart-room}).
              later: They have dragged the week's silver into one heap, ready to leave.
              doings:
                - {doing: "lounging while unseen hands fill their sacks", sign: "A shovel scrapes, and somebody yawns.", want: "They have never had an easier job. They have not asked where they will be standing when the lake comes in."}
                - {doing: "moving their bedding away from a new leak", sign: "Water drums in a saucepan.", want: "A miner's opinion of the roof would frighten them. With {talk}, they leave."}
              errands:
                - {doing: "going to make sure that the slate is still blank", want: "They wipe off any new word, and then run to tell {villain}."}
                - {doing: "carrying a friend who was hit by a tub", want: "They will trade the way to {lever-room} for the trick of stopping one."}
              loot: [bought with the drowned men's silver, skimmed from the tubs]
          heart:
            shows: [bell, timber, widow]
            people: {doing: "urging on workers whom nobody can see", sign: "A voice promises that this is the very last yard.", want: "{villain} offers the party a tenth of the lake bed to go away. In a fight, {villain} keeps clear of the rails and calls tubs down them."}
            text: A row of **picks** swings at the roof, with nobody holding them.
            notes:
              - "**Picks:** the drowned hold them, and take no side in a fight. They ask whether it is morning yet. If told the truth, they agree to work one more year for the town's sake, but ask that the bell be rung at the end of it."
          keeper:
            side: nobody
            shows: [bell, widow, timber]
            foremost: true
            text: "{keeper-look} is being scolded by an old **woman** with a covered dinner."
            notes:
              - "**Woman:** {widow}. She has just learnt from {keeper} that the bell could have freed her husband forty years ago. If she is taken to {heart-room}, the drowned stop to greet her, and no tub runs there."
              - "**{keeper}:** \"{keeper-saying}\" He gives {gift} to anyone who promises to get the roof propped. He begs them to leave the bell alone."
          chief:
            side: neighbours
            shows: [timber, bell]
            changes: [lever]
            people: {doing: "sharpening axes that are already sharp", sign: "A whetstone goes on and on.", want: "{chief} admits that they have lived off the dead for forty years. They ask for one year more, and tell of the surveyor's report ({lever-room}). If refused, they still give their wood to save {town}."}
            text: A **jar** stands {nook}, with one wet coin at the bottom.
            notes: ["**Jar:** it holds the last of the drowned men's payments. Nine families live on it. If the party comes with wood from here, the drowned spare their shields and bows when the order is changed ({control-room})."]
          lever:
            shows: [timber]
            changes: [control, heart]
            text: A surveyor's **report** has been thrown down {nook}, with a stick of yellow chalk on top.
            notes:
              - "**Report:** the chalk is {tool}. The report advised packing the tunnel solid with its own ore. Chalk FILL on the slate ({control-room}), and the drowned begin at once. The work takes a year and buries all the silver, but the roof is then safe for ever. {villain} spends the first two rounds of any fight shouting at them to stop."
          beats:
            - side: nobody
              shows: [widow]
              text: A clean **napkin** is spread {nook}, with a slice of pie on it.
              notes: ["**Napkin:** {widow} has left one in every room, in case her husband passes. A wet finger has written BACK AT SIX, LOVE on this one. Her small footprints lead to {keeper-room}."]
            - side: neighbours
              shows: [bell, timber]
              people: {doing: "arguing in low voices about a promise", sign: "'My father signed it. I never did.'", want: "The younger ones think that the bell should be rung, and will show the way to {heart-room}."}
              text: A slab of pine hangs {nook}, with an **agreement** burnt into it.
              notes: ["**Agreement:** the woodcutters made it with {keeper}, a week after the flood (handout)."]
              handout:
                title: Burnt into a Slab of Pine
                text: ["We will bring ten props a night. He will keep TIMBER on the slate.", "Nobody is to untie the bell, or tell the wives. It is only until we have all got on our feet."]
                signed: "{keeper}, and nine crosses"
            - shows: [upset]
              people: {doing: "weighing ore and picking the weed off it", sign: "A scale pan clanks.", want: "They take the party for buyers, if the party behaves like buyers."}
              text: A chalky **sponge** lies in a bucket {nook}.
              props: [{kind: barrel, spot: corner}]
              notes: ["**Sponge:** it was used on the slate ({control-room}). The drowned respect whoever carries it as a foreman, and will stop one tub at that person's word."]
            - side: nobody
              shows: [timber]
              text: An old pit **prop** stands {nook}, bent like a bow.
              props: [{kind: pillar, spot: corner}]
              notes: ["**Prop:** it is dated last month, and should have been changed weekly. {nature} shows that this roof will always need fresh timber. If the drowned go home, the living must take over."]
          endings:
            Rung home: "If the roof is propped and the bell is rung, sixty sets of wet footprints go down to {town}. {widow} walks beside one of them. From then on the town must prop the roof itself, at some risk, and it pays {neighbours} half what the dead did. {keeper} sleeps late."
            One more year: "If the slate says FILL, the lake is made safe for ever and the silver is lost. {neighbours} have time to learn boatbuilding, and {keeper} rings the bell himself on the last night. {widow} has died in the spring, still waiting."
            Back on timber: "If the slate says TIMBER and the bell stays tied, {town} is safe and {neighbours} prosper. The sixty work on for ever. {widow} moves in with {keeper}, and never lets him forget it."
            The last yard: "If the order is not changed, the lake comes through on the fifth day, whatever became of {villain}. The lower half of {town} is swept away."
    - places: [the Great Engine Pit, Wheal Patience, the Pumpwright's Folly, the Stopped Mine, the Copper Well, the Iron Heart]
      titles:
        - When the Pumps Stopped
        - The Engine Wants Oil
        - A Heart of Iron and Leather
        - The Pumpwright's Wages
        - High Water
        - The Missing Pin
        - Eleven Strokes a Minute
        - Copper and Spite
      built: Dagna Orlo, the pumpwright, made {place} the deepest copper mine ever worked, with an engine that lifted a river eleven times a minute.
      fell: When the owners refused her fee she removed one small pin, walked everybody out, and sat on the hill to watch it fill.
      scheme: to reverse the great engine and hold the valley's water to ransom
      doom: Copper water is creeping through the rock towards {town}, and it will poison every well there.
      approach: An iron beam as long as a ship juts from a ruined engine house, stopped in mid-stroke. The stream below it is bitter and has no fish. Beside the pump rod, iron steps lead down.
      true_rumours:
        - The pumpwright was never paid, and had the bill carved on her tombstone.
        - Seven engineers failed to find out what she had done to the engine.
        - People born near the mine could not sleep for a year after the thumping stopped.
      false_rumours:
        Hundreds drowned when the pumps failed.: She counted everyone out first, ponies included.
        The engine ran on a chained demon.: It ran on falling water and good arithmetic.
        Water from the mine cures baldness.: It causes it.
      sanctum:
        name: Heart of the Engine
        size: large
        use: workshop
        text: Two pistons, thick as oaks, stand idle over gratings. An iron rod thrashes in the wall beside a **lever**. A bill is nailed to the **linkage** above.
        details:
          - Old grease scents the air like a roast.
          - The iron hums with held weight.
          - A valve sighs and reseats itself.
        props: [{kind: machine, count: 2, spot: middle}, {kind: lever, spot: wall}, {kind: grate, count: 2, spot: scattered}]
        notes:
          - "**Lever:** each pull swings the rod across one half of the room. It snatches anyone with a cloak, tail or strap loose: {maim} ({dodge} avoids)."
          - "**Linkage:** the bill hides an empty pinhole, and its nail is the missing pin. Pushed home ({climb}), it starts the engine, or wrecks it if the rod is racing."
      workings:
        builders: the pumpwright's crew
        heart: the great engine
        flow: the pump rod
        control: the governor
        tool: the governor's brass ball
        hazard: the snatching rod
        upset: unbalanced the governor
        remedy: balance the governor
        trouble: The rod that worked the last small pump is racing too fast to lift a drop, and the copper water is rising.
        symptom: Crockery walks off the shelves all night, and the well water has turned the washing green.
        loss: the rod that drove their lathes has shaken every one to pieces
        gain: sweet water will fetch any price once the springs are bitter
        work: cut the cam that will run the great engine backwards
        lure: two tons of mutton grease on the pistons
        cure: "Balance the governor ({control-room}) to bring the rod down to eleven strokes a minute, then find the missing pin and start the great engine ({heart-room})."
        cured: the great engine beats eleven to the minute
        locals: spoon turners
        zones: [The Turners' Shops, The Rod Way, The Engine Deep]
        keeper:
          names: [Tamar Hosken, Bet Sprocket, Loveday, Wenna Crank]
          pronoun: she
          title: the pumpwright's last apprentice
          look: a tiny old woman with cropped hair and tightly tied cuffs
          saying: She told me to mind the small pump until they paid. They have not paid.
          gift: {name: the Pumpwright's Oilcan, power: "three drops a day; one frees any rusted thing, or makes a person too slippery to be gripped by hand, jaw or rod until next washed"}
        control_room:
          name: The Governor's Room
          door: A lopsided whirring, like a wasp with one wing.
          use: workshop
          text: A **spindle** as tall as a mast whirls and wobbles. One of its two arms ends in a brass ball, and the other in an empty **hook**.
          props: [{kind: machine, spot: middle}]
          notes:
            - "**Spindle:** once balanced, it slows the rod to a stroll. The rod then snatches nobody ({lesson-room}), and the engine can safely be started ({heart-room}). But the din that has covered every footstep stops, and all the mine can hear the party."
            - "**Hook:** the ball is in {tool-room}. Anything as heavy as a full helmet will do, and must stay there. Hanging it as the arm goes by takes {tinker}, and a miss costs {hurt}."
        lesson:
          name: The First Rocker
          door: Iron gallops on the spot, and cloth flaps.
          text: A greasy **rod** shuttles through the room at waist height, too fast to see. Scarves, apron strings and half a beard stream from its bolts. A **sign** shakes on the wall.
          props: [{kind: machine, spot: wall}]
          notes:
            - "**Rod:** its bolts catch whatever dangles, and dash the owner against the wall: {hurt}. Anyone with everything tied down can lean on it unharmed. A rope tossed at it is wound in with the strength of forty horses."
            - "**Sign:** it says TUCK IT IN, and under that, NORMAL SPEED 11. IF NOT, SEE GOVERNOR, with an arrow towards {control-room}."
        crossing:
          name: The Rod Bridge
          door: Something slaps on water, very quickly.
          text: The floor drops away into a **sump** of bright green water. Only the rod goes over, with a leather **saddle** bolted to its back.
          props: [{kind: foul-water, spot: middle}, {kind: machine, spot: wall}]
          notes:
            - "**Sump:** chest deep. Wading it costs {hurt} ({endure} avoids) and some hair, and plates all iron with soft, bright copper."
            - "**Saddle:** the crew rode it to work, and one stroke carries a rider over. Someone who has tucked everything in (as in {lesson-room}) needs only {balance} to get off dry. Anyone else takes {maim}."
        keeper_room:
          name: The Small Pump
          door: A frantic wheezing, with no splash at the end of it.
          use: workshop
          nook: out of the way of flying bolts
          text: A **pump** no bigger than a churn is pounding itself to bits. It wears a knitted cover.
          props: [{kind: machine, spot: middle}, {kind: barrel, spot: corner}]
          notes:
            - "**Pump:** the pumpwright left it going so that her quarrel should poison nobody. Uncoupled ({tinker}) and worked by hand, it buys {town} a day for each hour of pumping."
        last_fight:
          - "**If the governor is balanced** ({control-room}), the rod is tame and the pin can go in during the fight. At the engine's first stroke both gratings spout, and every foe on the floor must pass {balance} or be washed against the wall, weapons gone."
        rooms:
          - name: The Turnery
            door: Loose belts slap, and shavings blow under the door.
            zone: 1
            size: large
            use: workshop
            nook: among the shavings
            text: Three wrecked lathes lie under their flailing **belts**. Half-made spoons are stuck in the roof like arrows.
            props: [{kind: workbench, count: 3, spot: rows}]
            notes: ["**Belts:** each is still driven by the rod. A loop of one, thrown over a creature, hauls it to the roof, where it is {held} ({dodge} avoids)."]
          - name: The Spoon Loft
            door: A sound like a thousand chattering teeth.
            zone: 1
            behind: The Turnery
            use: storage
            nook: between the sacks
            text: Sacks of wooden **spoons** are shuffling across the floor by themselves. The newest are shaped like corkscrews.
            props: [{kind: sacks, count: 3, spot: scattered}]
            notes: ["**Spoons:** a year's stock, which nobody will buy. Spilt on any floor that shakes like this one, a sackful brings pursuers down to {slow}."]
          - name: The Barber's Chair
            door: Bay rum, and scissors rattling in a jar.
            zone: 1
            use: other
            nook: behind the chair
            text: A barber's chair faces a picture of the one permitted haircut. A ball of **twine** sits on its arm.
            props: [{kind: chair, spot: middle}, {kind: mirror, spot: wall}]
            notes: []
            relic: {name: the Tidy Twine, power: "at a word it ties up everything loose about one person in sight, or undoes every knot, lace and strap that they have; three lengths are left", where: "**Twine**, issued to all new hands"}
          - name: The Drawing Office
            door: Pencils roll to and fro in a drawer.
            zone: 2
            use: library
            nook: under the drawing board
            text: A **drawing** of the whole engine covers the {wall} wall. Seven different hands have added question marks.
            props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Drawing:** seven engineers missed what {search} finds. Part 412, a small pin in the linkage, is drawn with a flat head and a point, exactly like a nail."]
          - name: The Model Closet
            door: A tiny thump, eleven times a minute.
            behind: The Drawing Office
            use: laboratory
            nook: beside the model's stand
            text: A brass **model** of the engine, as big as a loaf, is calmly emptying one teacup into another.
            props: [{kind: plinth, spot: middle}]
            notes: []
            relic: {name: the Pocket Engine, power: "set down in water, it moves a pondful an hour to wherever its spout is pointed; it is exactly as heavy as a governor's ball", where: "**Model**, made to convince the owners"}
          - name: The Owners' Dining Room
            door: Glasses shiver against each other.
            zone: 2
            size: large
            use: dining
            nook: at the foot of the table
            text: A table is laid for a grand opening. The **cutlery** has been under green water, and has turned to copper.
            props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 2, spot: middle}]
            notes: ["**Cutlery:** it would fetch {worth}. The menu shows that the dinner cost more than the pumpwright's fee, and the place cards that she was not asked."]
          - name: The Grease Store
            door: An overpowering smell of old sheep.
            zone: 3
            use: storage
            nook: behind the kegs
            text: Kegs of mutton **grease** have jiggled off their stack. One has burst.
            props: [{kind: barrel, count: 4, spot: scattered}]
            notes: ["**Grease:** a thick coat keeps copper water off the skin. Spread on the floor, it sends a runner sliding into whatever lies beyond ({balance} avoids). Anything with a nose can follow it."]
          - name: The Gauge Well
            door: A bitter smell, like a coin on the tongue.
            zone: 3
            use: laboratory
            nook: beside the well
            text: A float in a shaft of green water is pushing a **pointer** up a painted scale.
            props: [{kind: well, spot: middle}]
            notes: ["**Pointer:** the scale is marked with the wells of {town}, lowest first. It has passed the tannery and the wash-house. The brewery is four days off, and the school five."]
        glimpses:
          - name: The Counting-Out Gate
            size: tiny
            text: A turnstile stands under a chalked **sum**, which has been ticked.
            notes: ["**Sum:** 214 men, 9 ponies, 1 cat. The pumpwright went back for the cat."]
          - name: The Seventh Engineer's Corner
            size: tiny
            text: A stool faces the wall. There is a **dent** in the plaster at the height of a forehead.
            props: [{kind: chair, spot: wall}]
            notes: ["**Dent:** pencilled under it is NOTHING IS MISSING. I HAVE LOOKED EVERYWHERE EXCEPT UNDER THAT WRETCHED BILL."]
          - name: The Rocking Nook
            size: tiny
            text: A **cradle**, tied to the rod by a cord, is rocking in a blur.
            props: [{kind: bed, spot: wall}]
            notes: ["**Cradle:** empty. The baby was caught on the way out, and has cried ever since for another go."]
        passages:
          - The rod lunges along the wall on its rollers, spitting hot grease.
          - A single sleeve goes by on the rod, and comes back, and goes by.
          - Nuts and bolts are hopping slowly down the slope.
          - Green water has found the lowest flagstones, and is trying the next.
          - Every puddle here is ruled with fine, standing ripples.
          - A wooden roller under the rod has begun to smoke.
          - A dropped boot lies in the gutter, its nails turned to copper.
          - The rod turns a corner by way of an iron elbow, which jabs at the passage.
        strays:
          - {doing: "snapping at the grease that flies off the rod", sign: "Something smacks its lips in quick time.", want: "A lump of fat, thrown at the rod, is followed without a thought."}
          - {doing: "leaning on the shuddering wall for a scratch", sign: "A long groan of pleasure, with a wobble in it.", want: "The party may pass, so long as the rod keeps racing."}
          - {doing: "retching beside a green puddle", sign: "A miserable cough.", want: "Clean water, poured out, ends all hostility."}
        labours:
          - {doing: "rolling barrels of sweet water into a stack", sign: "Full casks rumble over stone.", want: "Any barrel that rolls away is fetched back before anything else is done."}
          - {doing: "trying one nail after another in a row of holes", sign: "Clink. A pause. Clink.", want: "Anyone who hands over a nail is treated as a delivery."}
        victims: [an engineer who wore a long scarf, "a water carrier from {town}", one of the owners' lawyers]
        chests:
          - A copper-crusted **chest** is stencilled DIVIDENDS.
          - A consulting engineer's **chest** has been kicked several times.
          - A **chest** of turned beech has jiggled out from the wall, leaving a clean trail.
          - A **chest** bears the label PUMPWRIGHT'S FEE, altered to SUNDRIES.
          - A tool **chest** has a place for everything, and the outline of one small pin.
          - A shareholder's **chest** is stuffed so full of unanswered letters that the lid gapes.
        traps: ["The pumpwright built it, so it still works.", The owners set it to keep her from coming back.]
        suits: [the-prize-of-the-place, who-closed-her-eyes, going-going, the-old-order, the-downed-tools]
        plot:
          kind: unpaid bill
          villain: schemer
          names: {heir: [Alderman Pomfret, Josiah Bolitho, Squire Daubney, Lucius Gedge]}
          tool_in: chief
          situation: "The water in {place} is poisoned with copper, and only pumping keeps it out of the wells of {town}. The mine's great engine has stood idle for fifty years, because its builder was never paid and hid one small pin. She left a single little pump running, out of mercy. Now that pump has failed too. {villain}, {a-villain}, arranged the failure, and has laid in a great stock of sweet water to sell when the wells turn green."
          heading: How the last pump failed
          events:
            - id: bill
              text: "The pumpwright's apprentice, {keeper}, knows where the pin is. She swore to mind the small pump, and to say nothing until the bill was paid."
              told: "The old woman at the mine could start that engine tomorrow, if anybody would pay her."
            - id: order
              text: "{neighbours} drive their lathes from the pump rod. {villain} ordered forty thousand spoons from them, and mentioned a way to make the rod go faster."
              told: "Somebody has ordered more spoons than there are mouths in the county."
            - id: upset
              text: "So the turners took a ball off the governor ({control-room}). The rod now races too fast to pump. The poison will reach the brewery in four days, and the last well in five."
              told: "The thumping under the hill went mad on the day that the big order came in."
            - id: heir
              text: "{heir} has inherited the mine, the bill and the brewery. He came to find the pin without paying, and the rod caught him ({lever-room})."
              told: "{heir} went up there with a magnet, saying that he would not be held to ransom by a dead woman."
          hook: "{symptom} A stranger has bought every empty barrel in the valley."
          who:
            - "**{villain}** ({heart-room}) guards the great engine, so that nobody can start it and spoil the market."
            - "**{keeper}** ({keeper-room}) wants the bill paid, so that she can retire."
            - "**{heir}** ({lever-room}) wants the engine started for nothing. He will pay only on the fourth day, to save his brewery."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want only the small pump mended. If the mine is drained, it will reopen and they will be evicted."
          true_rumours:
            - The spoon turners have been promised a fortune, and have not seen a penny of it.
            - "With interest, the pumpwright's bill now comes to the exact value of the mine."
          false_rumours:
            "{keeper} has poisoned the wells out of spite.": She has kept them sweet for fifty years, unpaid.
          sides:
            neighbours:
              wants: To keep their workshops, and for nobody to learn what they did.
              alarm: They tuck in their aprons and lie flat.
              later: They have quarrelled over whether to confess, and half have gone down to {town} to do it.
            nobody:
              alarm: Nothing can be heard over the rod, unless it has been slowed.
              later: Green water covers the floor, a finger deep.
            followers:
              wants: To guard the water barrels, and to keep everyone from the engine.
              alarm: They roll full barrels across the doors, and wait behind them.
              later: They have hauled the first load of barrels up to the road, for sale.
              doings:
                - {doing: "chalking higher prices on water barrels", sign: "Chalk squeaks, and somebody sniggers.", want: "They will sell to anyone. Customers who ask for a large order are taken to {villain} ({heart-room})."}
                - {doing: "comparing their bald patches", sign: "'It was never that big yesterday.'", want: "They are made to drink mine water, to save the stock. They would desert for a barrel each."}
              errands:
                - {doing: "looking for the governor's ball, to throw it down the shaft", want: "They suspect the turners, and ask the way to {chief-room}."}
                - {doing: "collecting nails in a bucket", want: "They have orders to bring in anything that might be the pin."}
              loot: [taken as deposits on sweet water, left over from buying barrels]
          heart:
            shows: [order, bill]
            people: {doing: "working out the price of a cup of water", sign: "A voice says a number, and then doubles it.", want: "{villain} has never found the pin, and offers the party free water for life if they find it and hand it over. In a fight, {villain} stays by the lever and swings the rod."}
            text: A wall of **barrels** stands along one side.
            props: [{kind: barrel, count: 3, spot: wall}]
            notes: ["**Barrels:** they hold a month's sweet water for any street whose well is spoilt. They give {cover}, but any missed blow near them bursts one, and {villain} cannot bear to see it."]
          keeper:
            side: nobody
            shows: [bill, heir]
            foremost: true
            text: "{keeper-look} is catching **bolts** as they fly past."
            notes:
              - "**Bolts:** {keeper} puts each one back. \"{keeper-saying}\" She gives {gift} to anyone who will balance the governor ({control-room}). She tells where the pin is only when {heir} has signed, or on the fifth day to save the school. It is the nail that holds up the bill ({heart-room})."
          chief:
            side: neighbours
            shows: [order, upset]
            changes: [control]
            people: {doing: "picking splinters out of each other", sign: "'Ow.' 'Hold still.'", want: "{chief} blames the damp, but confesses if asked about the order for spoons. The turners give up the ball for a promise that the great engine will stay stopped."}
            text: A tea **cosy** sits {nook}, on something much too round to be a teapot.
            notes: ["**Cosy:** under it is {tool}. Hung back on the governor ({control-room}), it lets the small pump hold the water where it is. Only the great engine can clear the wells that are already spoilt."]
          lever:
            side: nobody
            shows: [heir, bill]
            changes: [keeper, heart]
            foremost: true
            text: A stout **gentleman** hangs from the roof by what is left of his coat.
            notes:
              - "**Gentleman:** {heir}, thrown there by the rod. Fetching him down takes {climb}. He offers {worth} for starting the engine at once. To settle the bill he must sign over the mine, and he will only if the poison is allowed to reach his brewery. Each of those four days spoils a poor street's well for a year."
          beats:
            - side: neighbours
              shows: [order]
              people: {doing: "whittling by hand, very slowly", sign: "A voice counts 'Two hundred and six', and sighs.", want: "They still believe in the order, and ask the party to tell {villain} that it will be a little late."}
              text: A **letter** is pinned up {nook}, with a border of painted spoons.
              notes: ["**Letter:** the order that began the trouble (handout). It names no price."]
              handout:
                title: An Order for Spoons
                text: ["Forty thousand spoons, by the end of the month, or none at all.", "You may find your lathes a little slow. I am told that the tall spinning thing has two brass balls, and needs only one."]
                signed: "{villain}"
            - side: nobody
              shows: [heir]
              text: A silk **hat** lies {nook}, beside a large magnet and half a coat.
              notes: ["**Hat:** it is marked {heir}. Tucked in the band is a notice to {neighbours}, to quit on the day that the mine is dry. Shreds of coat lead to {lever-room}."]
            - side: nobody
              shows: [bill, heir]
              text: Fifty **envelopes** are spiked on a wire {nook}.
              notes: ["**Envelopes:** {keeper} has sent in the bill every year, and each has come back unopened. The last ten are marked NOT KNOWN AT THE BREWERY, in the writing of {heir}."]
            - shows: [order]
              people: {doing: "cooking their supper over a smoky fire", sign: "Beechwood crackles.", want: "They think that the trick played on the turners is very funny, and will tell it to anyone."}
              text: New wooden **ladles** and spoons are heaped {nook}, half of them burnt.
              props: [{kind: campfire, spot: corner}]
              notes: ["**Ladles:** the turners' first delivery, used as firewood. Shown one of them, {chief} ({chief-room}) gives up the governor's ball and asks for no promise."]
          endings:
            Started at once: "If the great engine starts with the bill unpaid, every well in {town} is sweet in a week. {heir} reopens the mine, grows rich, and evicts {neighbours}. {keeper} goes to the pumpwright's grave to apologise."
            Paid at last: "If the party waits for {heir} to sign, the poor streets carry water for a year. {keeper} owns the mine, starts the engine, and lets {neighbours} stay. She has RECEIVED WITH THANKS cut on the pumpwright's tombstone."
            The small pump: "If only the governor is balanced, the poison comes no further and {neighbours} keep their shops. The tannery and the wash-house stay green. {keeper} goes on minding the pump, and looks about for an apprentice."
            Sweet water for sale: "If the rod races on, the last well turns on the fifth day. {town} belongs to whoever holds the barrels."
    - places: [the Weeping Lode, the Brine Deep, the Sea's Cellar, the Salt Queen's Pit, the Tidal Mine, the Bitter Delving]
      titles:
        - The Sea Remembers
        - Worth Their Salt
        - High Tide Underground
        - The Bitter Water
        - Forty Leagues from Shore
        - Brine and Bone
        - The Salt Queen's Debt
        - What the Tide Brought In
      built: The Salt Queen's company dug {place} for lead, through the bed of a sea that had dried before there was anyone to name it.
      fell: They quarried out a shell the size of a cottage, someone blew into it, and the old sea heard and came home.
      scheme: to sound the great shell again and rule the coast that it would make
      doom: Each tide in the mine runs higher than the last, and the next spring tide will salt the fields of {town} for ever.
      approach: Forty leagues from any coast, gulls wheel over a hillside crusted with salt. Seaweed dangles from the counting-house fence. A long, slow breath of ocean air comes from the cutting, where barnacled steps lead down.
      true_rumours:
        - The water in the mine rises and falls with the moon.
        - A shepherd found a live herring in his well last spring.
        - The last shift escaped on a raft of pit props, and were seasick.
      false_rumours:
        The brine is the tears of the Salt Queen.: She is not known to have shed any.
        A tunnel runs from the mine to the ocean.: This sea comes from long ago, not far away.
        Nobody can drown in water so salty.: They can, and they keep very well afterwards.
      sanctum:
        name: The Great Shell
        size: large
        use: shrine
        text: A spiral **shell**, tall as a cottage, pours surf over a terrace of sand. Four **columns** of salt stand round it, half dissolved.
        details:
          - Surf booms from somewhere inside.
          - Spray settles on the lips.
          - The sand shifts as if a wave had left.
        props: [{kind: dais, spot: middle}, {kind: crystal, count: 4, spot: scattered}]
        notes:
          - "**Shell:** blowing into its tip brings the seventh wave at once: {maim} to all before its mouth ({dodge} halves). At low water, one long breath in ({endure}) sucks the sea away for good."
          - "**Columns:** whoever hugs one is safe from a wave, which then melts it. Inside the thickest is a pearl worth {worth}."
      workings:
        builders: the Salt Queen's miners
        heart: the great shell
        flow: the tideway
        control: the tin moon
        tool: the moon's shade
        hazard: the seventh wave
        upset: uncovered the tin moon
        remedy: shade the tin moon
        trouble: The old sea now believes that the moon is always full, and every tide is higher than the last.
        symptom: The duck pond has started going in and out, and the cows give salted butter.
        loss: the winkle beds that fed them never come out of the water now
        gain: the shell sounds loudest on a spring tide
        work: work out the very minute of the highest tide
        lure: shoals of fat fish that have never been hunted
        cure: "Shade the tin moon ({control-room}) to bring on the ebb, then put your lips to the shell and breathe the sea back in ({heart-room})."
        cured: the moon is shaded and the sea is back in its shell
        locals: winkle pickers
        zones: [The Foreshore, The Tidal Levels, The Old Sea Bed]
        keeper:
          names: [Captain Ludd, Barnaby Neap, Old Fathom, Silas Marram]
          pronoun: he
          title: the company's harbourmaster
          look: a whiskered man in home-made oilskins
          saying: I have never seen the other sea. I am told that it is much the same.
          gift: {name: the Pocket Moon, power: "a tin disc; once a day, held up, it draws any water in sight towards the holder or, turned over, sends it away for a minute"}
        control_room:
          name: The Moon Loft
          door: Moonlight shows under the door, and water leans against it.
          use: laboratory
          text: A **moon** of beaten tin hangs from the roof, painfully bright. The puddles are heaped up towards it. A curved **rail** round its middle carries nothing.
          props: [{kind: mirror, spot: middle}, {kind: ladder, spot: wall}]
          notes:
            - "**Moon:** the miners made it to keep the sea small. Shaded, it brings low water in ten minutes: the waves stop ({lesson-room}) and the shell stands dry ({heart-room}). But the ebb takes every boat and loose thing with it, and leaves all the floors slick with weed."
            - "**Rail:** the shade is in {tool-room}. Three cloaks would do, and must be left. Pinning them takes {climb}, and anyone wet is dragged against the tin for {hurt}."
        lesson:
          name: The Shingle Level
          door: Six small sighs, a long rattle, and a thump.
          text: Little **waves** run up a beach that has no business here. Far above their reach, wet weed hangs from a row of iron **rings**.
          props: [{kind: water, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Waves:** six wet the ankles. Then the water draws right back, and the seventh fills the room to the chin: {hurt}, and every flame is out. It is the same all along the tideway."
            - "**Rings:** anyone who holds one, or anything else fixed, is only soaked. Anyone who floats is carried, unhurt, to the door of {control-room}."
        crossing:
          name: The Causeway
          door: A buoy clanks, and spray comes through the hinges.
          text: A low **causeway** of ore blocks crosses a heaving inlet. Halfway over, an ore **tub** with a mast is moored to a post.
          props: [{kind: water, spot: middle}, {kind: boat, spot: scattered}]
          notes:
            - "**Causeway:** it takes ten waves to walk. Those who start on the first (as in {lesson-room}) reach the post in time to hold on. Anyone else meets the seventh in the open: {maim} ({dodge} halves)."
            - "**Tub:** it holds three. Cast off on a seventh wave, it arrives in the next room ahead of any warning, and bowls over whoever is first in the way."
        keeper_room:
          name: The Harbour Office
          door: Tar, pipe smoke and kippers.
          use: library
          nook: on the last dry boards
          text: The {wall} wall is papered with **tide tables**. A telescope points at the opposite one.
          props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
          notes:
            - "**Tide tables:** forty years of the same small figure, and then a column that runs off the paper. The fields of {town} go under in six days. A reader who passes {nature} always knows which wave is next."
        last_fight:
          - "**If the moon is shaded** ({control-room}), the shell has one wave left in it. The terrace drains to quicksand: any foe who comes at the party is {held} ({dodge} avoids), and swimmers are stranded."
        rooms:
          - name: The Winkle Beds
            door: Vinegar, and water slopping where it should not.
            zone: 1
            size: large
            use: menagerie
            nook: on the last dry ledge
            text: The tops of some marker **poles** just show above the water. Baskets bump against the roof beams.
            props: [{kind: water, spot: middle}, {kind: sacks, count: 2, spot: corner}]
            notes: ["**Poles:** each marks a family's patch, once ankle deep. A diver who passes {endure} brings up a day's food for twenty, and is welcome among those families from then on."]
          - name: The Boiling House
            door: Cold ashes and old shellfish.
            zone: 1
            behind: The Winkle Beds
            use: kitchen
            nook: behind the copper
            text: A great **copper** is afloat in its own fireplace. Hundreds of pins are stuck ready in a cork.
            props: [{kind: cauldron, spot: wall}]
            notes: ["**Copper:** right way up, it floats two people. Upside down, it holds enough air for them to walk under a wave or along the bottom for five minutes, seeing nothing."]
          - name: The Lifeboat Station
            door: Fresh paint and damp cork.
            zone: 1
            use: storage
            nook: beside the slipway
            text: A slipway has been built by someone working from a description. A cork **waistcoat** hangs at its top.
            props: [{kind: rack, spot: wall}]
            notes: []
            relic: {name: the Unsinkable Waistcoat, power: "the wearer cannot go under, even on purpose, and can ride any wave standing up and step off it anywhere", where: "**Waistcoat**, for the use of the crew, in turn"}
          - name: The Salt Queen's Bath
            door: Scented soap, losing to herring.
            zone: 2
            use: bedroom
            nook: behind the screen
            text: A marble **bath** stands behind a painted screen. It has been colonised by oysters.
            props: [{kind: trough, spot: middle}, {kind: tapestry, spot: wall}]
            notes: ["**Bath:** the Salt Queen came once, to see whether the disaster could be run as a spa. Ten minutes' work on the oysters yields pearls worth {worth}; a seventh wave comes through in that time."]
          - name: The Fossil Gallery
            door: Stone scrapes on stone, wetly.
            zone: 2
            size: large
            use: hall
            nook: below the longest fossil
            text: The walls are full of stone **fish**. Below the tide mark there are only fish-shaped holes.
            props: [{kind: mural, count: 2, spot: wall}]
            notes: ["**Fish:** the old sea wakes whatever it wets. Just above the mark is one as long as a barge. A bucketful on its head wakes only that: it bites whoever is nearest for {maim}, and dries."]
          - name: The Smelting House
            door: A hiss at every wave.
            zone: 2
            use: workshop
            nook: against the furnace
            text: Pigs of **lead** are stacked round a drowned furnace. Some have been fitted with bootlaces.
            props: [{kind: forge, spot: wall}, {kind: crate, count: 2, spot: scattered}]
            notes: ["**Lead:** the miners' answer to the tide. Someone with a pig on each foot moves at {slow}, and no wave can shift them. There are three pairs."]
          - name: The Wreck
            door: Timbers creak, and a rope taps on a mast.
            zone: 3
            size: large
            use: hall
            nook: under the bows
            text: The front half of a **ship** sticks out of the rock. It was built for rowers with four arms.
            props: [{kind: boat, spot: wall}]
            notes: ["**Ship:** it came in with the sea, from before there were people. The deck ({climb}) gives {high} and is above every wave."]
          - name: The Pilot's Cabin
            door: Somebody seems to be whispering about the weather.
            zone: 3
            behind: The Wreck
            use: bedroom
            nook: beside the bunk
            text: Everything here is made of pearl shell, and the wrong shape. A small **whelk** hangs over the bunk.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the Pilot's Whelk, power: "held to the ear, it gives whatever is being said beside the largest water within a mile; here, that is at the great shell", where: "**Whelk**, on a cord of plaited weed"}
        glimpses:
          - name: The Gull's Ledge
            size: tiny
            text: A **nest** has been made in a miner's hat. It holds three eggs and part of a sandwich.
            props: [{kind: nest, spot: corner}]
            notes: ["**Nest:** rebuilt four times, each a shelf higher. There are no more shelves."]
          - name: The Bottle Corner
            size: tiny
            text: A dozen corked **bottles** have washed up together, each with a note in it.
            notes: ["**Bottles:** all from {keeper}, asking whether anyone is out there. One holds a reply, in no known alphabet."]
          - name: The Sandcastle
            size: tiny
            text: Somebody has built a **sandcastle** here, and then a wall to save it, and then another wall.
            notes: ["**Sandcastle:** it has stood above the tide for years. The inner wall will go tonight."]
        passages:
          - Small waves run along the passage, in no hurry, all going uphill.
          - A starfish is making its way up a pit prop.
          - Four lines of wrack lie along the wall, and the highest is the wettest.
          - The water draws back here with a long rattle of lead ore.
          - Limpets have covered a notice, leaving only the word DRY.
          - A handrope has been rigged along the wall, and is stiff with salt.
          - Something coiled and striped jets past, which ought to be a fossil.
          - Moonlight lies on the water, a long way from any sky.
        strays:
          - {doing: "trying to get into an armoured fish", sign: "Teeth skid on something like a helmet.", want: "Whoever cracks it open is left in peace."}
          - {doing: "backing away from each wave and chasing it out again", sign: "A scamper, a splash, a scamper.", want: "The seventh comes as a surprise every time, and leaves a round in which to slip by."}
          - {doing: "lying very flat, and being seasick", sign: "A groan rises and falls with the water.", want: "Only being trodden on will start a fight."}
        labours:
          - {doing: "building a quay for a coast that has not arrived", sign: "Wet blocks thud into place.", want: "Anything that comes by water is made fast and otherwise ignored."}
          - {doing: "polishing a sheet of tin to throw the moonlight further", sign: "A rag squeaks round and round.", want: "A handful of mud on the tin starts the whole job again."}
        victims: [a miner who had counted only to six, "a fishmonger from {town}", a scholar with a bag of fossils that woke up]
        chests:
          - A barnacled **chest** bears a crowned salt cellar.
          - A **chest** marked HARBOUR DUES has a rope handle at each end, and a small keel.
          - A winkle seller's **chest** has been lashed to the highest thing in reach.
          - A **chest** of pearl shell has a handle for each of four hands.
          - A **chest** of lead has been dropped here for an anchor, with the rope still on it.
          - A sea **chest** has been made by a landsman, and has a chimney.
        traps: [The Salt Queen had it set for lead thieves., "The miners rigged it against pirates, in case any should come."]
        suits: [the-great-removal, going-going, the-nest-in-the-works, the-fed-god, the-salted-ground]
        plot:
          kind: castaway
          villain: schemer
          names: {pilot: [Oolu, Ishi-Ishi, Marawe, Tethy]}
          tool_in: lever
          situation: "There is a sea inside {place}, forty leagues from any coast. Lead miners found a giant shell, somebody blew it, and an ocean that dried up before history began to pour out. They tamed it with a tin moon, which they kept shaded so that the tides stayed small. Now the moon is bare, and the tides are climbing towards {town}. {villain}, {a-villain}, is waiting to sound the shell on the highest of them, and to rule the new coast."
          heading: Why the tide is rising
          events:
            - id: blown
              text: "Forty years ago {keeper} blew the shell, for a bet. He knows how to send the sea back, but it has made him a harbourmaster, and it feeds {neighbours}."
              told: "That harbourmaster was only a lamp boy until the day that the sea came."
            - id: ships
              text: "The shell is a door to the distant past, where that sea is drying up. {pilot}, a four-armed pilot, was wrecked coming through it. Three ships of her people are still aground on the other side."
              told: "A winkle picker saw somebody down there wave to him, with three hands."
            - id: upset
              text: "{villain} told her that a higher tide would float the ships, so she took the shade off the tin moon ({control-room}). She does not know that salt ruins land. The spring tide will cover the fields of {town} in six days."
              told: "There is moonlight coming out of that mine, even at noon."
          hook: "{symptom} Gulls are nesting on the church."
          who:
            - "**{villain}** ({heart-room}) wants a coast to rule, and has no intention of letting the ships through."
            - "**{pilot}** ({lever-room}) wants her three hundred people saved. That can be done today, but it would salt the town's hay meadows."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the moon shaded and their small sea kept, with no strangers fishing in it."
            - "**{keeper}** ({keeper-room}) thinks that the sea must go back for good, and cannot bear to do it himself."
          true_rumours:
            - On a still night, three ships' bells can be heard inside the hill.
            - Somebody has been putting up mooring posts along the top of the downs.
          false_rumours:
            A four-armed devil is raising the sea to drown us all.: She is a shipwrecked pilot, and does not know that anyone lives on dry land.
          sides:
            neighbours:
              wants: Low water, so that they can reach their winkles.
              alarm: They climb on whatever floats, and ring a buoy bell.
              later: They have begun to eat the bait.
            nobody:
              alarm: Whatever lives here comes in on the next seventh wave.
              later: The water is a hand deeper, and there is a jellyfish in it.
            followers:
              wants: To keep everyone away from the shell until the spring tide.
              alarm: They hold on to something fixed, and let the party meet the next wave.
              later: They have hauled a raft into {heart-room} for {villain}.
              doings:
                - {doing: "learning to row, on the floor", sign: "'In. Out. No, the other out.'", want: "They have been promised a navy, and none of them can swim. They surrender to anyone who threatens to duck them."}
                - {doing: "dividing a map of the downs into islands", sign: "'You had the one with the windmill.'", want: "They quarrel at once if asked who gets the best island."}
              errands:
                - {doing: "taking a bucket of fish to the pilot", want: "They have orders to keep her happy and ignorant. They can be followed to {lever-room}."}
                - {doing: "chalking the height of the tide on the walls", want: "They drop everything and grab a handhold when the water draws back."}
              loot: [washed out of the shell, an advance on the harbour dues]
          heart:
            shows: [ships, blown]
            people: {doing: "counting the waves aloud", sign: "'Five,' says a voice. 'Six.'", want: "{villain} offers the party an island each to wait six days. In a fight, {villain} stays behind the shell, and has it blown whenever the party is before its mouth."}
            text: Three tiny **ships** can be seen far down the shell's throat, aground on white salt.
            notes: ["**Ships:** they are full-sized, and a long way off. While {pilot} is here to signal, each blast on the shell floats one ship through. Each blast also salts a third of the hay meadows of {town}. The ships cannot come once the moon is shaded, and are lost if the sea is breathed back in."]
          keeper:
            side: nobody
            shows: [blown, ships]
            foremost: true
            text: "{keeper-look} stands in a bucket, writing a **notice**."
            notes:
              - "**Notice:** it says HARBOUR CLOSED, and {keeper} has begun it eleven times. \"{keeper-saying}\" He confesses to blowing the shell, and explains how to breathe the sea back in. He gives {gift} to whoever will decide for him. If told of the ships, he longs to see one dock."
          chief:
            side: neighbours
            shows: [blown, upset]
            changes: [control]
            people: {doing: "wringing out their bedding", sign: "Water splatters, and somebody sneezes.", want: "{chief} saw a four-armed woman carry the moon's shade to {lever-room}. The pickers say that their sea will feed them or three hundred strangers, but hardly both."}
            text: A patchwork **sail** is spread out {nook}, sewn from petticoats.
            notes: ["**Sail:** the pickers have made it as a new shade for the tin moon ({control-room}). They hand it over to anyone who swears not to send the sea away. Otherwise they keep it for a raft."]
          lever:
            shows: [ships, upset]
            changes: [control, heart]
            foremost: true
            text: A grey, four-armed **woman** sits under a black canopy, splicing two ropes at once.
            props: [{kind: tapestry, spot: wall}]
            notes:
              - "**Woman:** {pilot}, who has learnt some speech from {keeper}'s bottles. Her canopy is {tool}. She is horrified to hear what salt does to fields, and gives it up. She begs the party to take her to the shell ({heart-room}) before they use it. There she calls out each wave, so that her friends always dodge it."
          beats:
            - side: nobody
              shows: [ships]
              text: A **tablet** of pearl shell has washed up {nook}, scratched with pictures.
              notes: ["**Tablet:** it shows three ships on dry ground under a huge sun, and a row of water jars. All but the last jar are crossed out. It came through the shell this morning."]
            - side: nobody
              shows: [blown]
              text: A **wager** is scratched on a plank {nook}, under forty years of barnacles.
              notes: ["**Wager:** it says that young {keeper} dare not blow the big shell, for one pint of ale. Underneath he has added NOT PAID, and later, SUCKING PUTS IT BACK. DO NOT TELL ANYONE."]
            - shows: [ships, upset]
              people: {doing: "painting a crest on a flag", sign: "A smell of wet paint and fish.", want: "They know that {villain} means to leave the ships where they are, and think it a shame."}
              text: A list of harbour **rules** is propped {nook}.
              notes: ["**Rules:** {villain} has drawn them up for the new coast (handout). Shown to {pilot}, they end her trust in {villain}."]
              handout:
                title: Rules of the New Coast
                text: ["The place formerly called {town} will be known as the Anchorage.", "The shell is to be sounded once, on the spring tide, and then netted over. No foreign ships are to be let through it. The pilot need not be told."]
                signed: "{villain}"
            - side: neighbours
              shows: [blown]
              people: {doing: "sharing out a very few winkles", sign: "Pins scrape in empty shells.", want: "They were starving lead miners before the sea came, and dread its going more than its rising."}
              text: A small **shrine** of winkle shells stands {nook}, with a tin figure of a boy blowing.
              props: [{kind: shrine, spot: corner}]
              notes: ["**Shrine:** the pickers give thanks here for whoever blew the shell. They do not know that it was {keeper}. If they are told, they will do whatever he advises."]
          endings:
            The ships come in: "If the ships are brought through and the moon is then shaded, {keeper} has a real harbour at last. {town} loses its hay, and sells half its cows. {neighbours} go short until the newcomers teach them deep-water fishing."
            A small sea: "If the moon is shaded and nothing more is done, the fields are safe and {neighbours} go back to their winkles. {pilot} listens at the shell until the ships' bells stop. Somebody must watch that shade for ever."
            The sea goes home: "If the sea is breathed back in, {town} need never fear it again. {pilot} goes with it, unless her people are already through. {neighbours} go back to digging lead, and {keeper} sets off to look at the other sea."
            Spring tide: "If the moon stays bare, the fields go under on the sixth day. Nothing grows round {town} again but samphire."
    - places: [the Knockers' Lode, Wheal Promise, the Tithe Pit, the Thankless Deep, the Old Tin Bargain, the Crust Mine]
      titles:
        - Three Knocks for Danger
        - A Crust for the Knockers
        - The Broken Bargain
        - The Tenth Cart
        - Nobody Knocked
        - Tin and Thunder
        - A False Economy
        - What Holds the Water Back
      built: Tinners dug {place} under a bargain with the spirits of the rock, who held back the springs in return for every tenth cart.
      fell: A new owner from the city found the tithe in the accounts and struck it out, and the spirits politely let go.
      scheme: to bind the spirits of the rock and make them undermine any wall that will not pay
      doom: The spirits also hold up the ground beneath {town}, and they will let go of that next.
      approach: Springs burst from the hillside in a dozen places and run between heaps of spoil. Villagers have left pastry crusts on a flat stone. Three knocks sound underfoot, just where the timbered steps lead down.
      true_rumours:
        - The old owners kept a seat at board meetings for the spirits, with a cushion.
        - Old tinners still throw the last bite of every meal over one shoulder.
        - Cracks have been opening in cellars since the tithe was stopped.
      false_rumours:
        The spirits eat children.: They prefer pastry.
        Whistling keeps the spirits away.: It is the one thing that they cannot forgive.
        The owner fled with a fortune.: He sells bootlaces for a living, and flinches when anyone knocks.
      sanctum:
        name: Hall of the Tenth Cart
        size: large
        use: treasure
        text: Three empty carts stand before an **altar** covered in tiny handprints. Overhead, loose **boulders** and a great deal of water are not quite falling.
        details:
          - It smells of warm pastry and wet stone.
          - Knuckles rap softly on every side.
          - The rock is taut as a held breath.
        props: [{kind: altar, spot: wall}, {kind: cart, count: 3, spot: scattered}]
        notes:
          - "**Altar:** the bargain is cut on it. Knock three times and leave a tenth of all one carries, and it is renewed. {decipher} shows that pastry counts double."
          - "**Boulders:** one drops wherever anything whistles, such as a thrown bottle or a notched arrow: {maim} ({dodge} halves). Each has tin in it; together they are worth {worth}."
      workings:
        builders: the old tinners
        heart: the tithe altar
        flow: the knocking
        control: the air shaft
        tool: the felt bung
        hazard: the sulking roof
        upset: unplugged the air shaft
        remedy: plug the air shaft
        trouble: The wind now whistles through the mine, and the spirits have taken their hands off the roof to cover their ears.
        symptom: The hill whistles all night, and three cellars have turned into wells.
        loss: the knocks that led them to scraps of tin have turned to curses
        gain: spirits with their hands over their ears cannot hear a binding being read
        work: rap out new terms in the spirits' own language
        lure: a great heap of uneaten crusts
        cure: "Plug the air shaft ({control-room}) so that the spirits will listen, then knock three times on the altar and pay a tenth ({heart-room})."
        cured: the mine is quiet and the tenth is paid
        locals: tin gleaners
        zones: [The Gleanings, The Whistling Levels, The Spirits' Share]
        keeper:
          names: [Aunt Keziah, Morwen Crimp, Jenifry, Mother Tregear]
          pronoun: she
          title: the mine's last pastry cook
          look: a floury woman with enormous knuckles
          saying: They are no trouble if you remember your manners. Wipe your feet.
          gift: {name: the Civil Thimble, power: "rapped on stone, it asks one question a day about what lies beyond or above; the rock knocks once for yes and twice for no"}
        control_room:
          name: The Foot of the Air Shaft
          door: One piercing note, which goes on without a breath.
          use: other
          text: Wind screams from a round **shaft** in the {wall} wall. Fallen rock lies thick before it, and an empty **chain** swings at its lip.
          props: [{kind: grate, spot: wall}, {kind: rubble, spot: middle}]
          notes:
            - "**Shaft:** once it is plugged, the spirits take hold again. Stones no longer fall ({lesson-room}), and a knock on the altar will be heard ({heart-room}). But the deep air goes stale within the hour: flames shrink, and running takes {endure}."
            - "**Chain:** the bung is in {tool-room}. Two bedrolls will do, or a stout person. Getting them in takes {force}, and each failure makes a toot that brings down {hurt}."
        lesson:
          name: The Bottle Stope
          door: A thin hoot, a crash, and a thin hoot.
          text: Empty **bottles** stand along a ledge in the draught, between heaps of broken glass. Each heap has one **stone** sitting exactly on top.
          props: [{kind: shelves, spot: wall}, {kind: rubble, spot: scattered}]
          notes:
            - "**Bottles:** when the draught catches one it whistles, and the roof drops a stone on it. Six are left. Corked they are safe, and thrown uncorked they whistle as they go."
            - "**Stone:** it bears the small handprints of the spirits. They drop one on anything that whistles, anywhere in the mine: {hurt}. Humming and singing are allowed."
        crossing:
          name: The Windy Gallery
          door: A gale, with gravel in it.
          text: The whole **draught** of the mine pours through here, under a roof like a loose tooth. A **tub** of clay stands at the near end.
          props: [{kind: rubble, spot: middle}, {kind: barrel, spot: corner}]
          notes:
            - "**Draught:** it whistles in visors, scabbards, flasks and gaps between teeth. Whoever crosses with any of those open takes {maim} ({dodge} halves). A bottle rolled ahead (from {lesson-room}) brings down all that is loose for a minute."
            - "**Tub:** the clay is full of finger marks. Plugging everything takes ten minutes, and there is enough over to plug the shaft ({control-room})."
        keeper_room:
          name: The Bakehouse
          door: Hot pastry and onion.
          use: kitchen
          nook: beside a flour bin
          text: An oven is cut into the {wall} wall. The **pasties** on the table are nine parts crust.
          props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
          notes:
            - "**Pasties:** {keeper} has paid the interest on the tithe with these ever since it was stopped. There are five. One thrown over the shoulder makes the next stone miss, or one eaten restores {heal}."
        last_fight:
          - "**If the shaft is plugged** ({control-room}), the boulders stay up, and the spirits have their hands free. For a crust or a coin, they send a cart charging at any foe beside whom someone knocks: {hurt} and a fall."
        rooms:
          - name: The Gleaning Floor
            door: Angry rapping, like a neighbour with a broom.
            zone: 1
            size: large
            use: workshop
            nook: among the sieves
            text: Empty sieves lean on heaps of spoil. A chalked **list** on the {wall} wall pairs rows of dots with words.
            props: [{kind: mural, spot: wall}, {kind: rubble, spot: scattered}]
            notes: ["**List:** the knocks and their meanings: one for tin, two for water, three for run. The newest entry, heard everywhere now, is seven quick ones. It means SHUT THAT THING UP."]
          - name: The Whistle Office
            door: Something rolls about in a drawer, rattling its pea.
            zone: 1
            use: storage
            nook: behind the counter
            text: A sign says ALL INSTRUMENTS TO BE HANDED IN. Behind the counter is a **basket** packed with wool.
            props: [{kind: desk, spot: middle}]
            notes: ["**Basket:** it holds four tin whistles, a kettle and a stuffed blackbird. The kettle, left on a flame, goes off in five minutes, by which time its owner can be elsewhere."]
          - name: The Boardroom
            door: Papers blow round and round.
            zone: 2
            size: large
            use: hall
            nook: at the foot of the table
            text: Nine chairs stand round a table. The tenth is very small, and has a velvet **cushion**.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: []
            relic: {name: the Spirits' Cushion, power: "nothing that falls on it, or on a head that wears it, does any harm or makes any noise", where: "**Cushion**, lent to anyone who asks the chair politely"}
          - name: The New Owner's Study
            door: Water runs steadily over a carpet.
            zone: 2
            behind: The Boardroom
            use: library
            nook: clear of the spring
            text: A spring rises through the middle of a fine desk. An **account book** lies open at its edge.
            props: [{kind: desk, spot: middle}]
            notes: ["**Account book:** one line is struck out, with SAVING! beside it. Tearing out that page and laying it on the altar ({heart-room}) is taken as an apology, and halves what must be paid."]
          - name: The Crust Ledge
            door: Stale pastry, in quantity.
            zone: 2
            use: shrine
            nook: below the ledge
            text: A ledge at knee height is heaped with **crusts**. The bottom ones have tiny bites in them, and the rest have none.
            props: [{kind: shrine, spot: wall}]
            notes: ["**Crusts:** nobody can eat with both hands over their ears. Hold one up to a crack, and something takes it gratefully. That person hears three knocks before the next trap or ambush."]
          - name: The Held Spring
            door: A creak, like a full wineskin being sat on.
            zone: 3
            use: other
            nook: on the dry side
            text: A **bulge** of water as big as a cow hangs out of the {wall} wall, dimpled by one small, unseen hand.
            props: [{kind: fountain, spot: wall}]
            notes: ["**Bulge:** round it are the marks of forty hands that have let go. Whistle, and so does the last: everyone not holding on is swept out of the room, and takes {hurt}."]
          - name: The Tithe Siding
            door: Wheels rock to and fro, a finger's breadth.
            zone: 3
            size: large
            use: storage
            nook: between the carts
            text: Rails run straight into solid rock. Three **carts**, each painted with a 10, wait in line before it.
            props: [{kind: cart, count: 3, spot: rows}]
            notes: ["**Carts:** with a coin in it, one rolls through the rock and comes out at the altar ({heart-room}). It takes two riders. The spirits keep a tenth of their gear, and choose well."]
          - name: The Little Gallery
            door: Very small snores have just stopped.
            zone: 3
            behind: The Tithe Siding
            use: treasure
            nook: in the middle of the little street
            text: The walls are carved into a street of knee-high houses, all roofed with tin. A tiny **pick** leans by one porch.
            props: [{kind: mural, spot: wall}]
            notes: []
            relic: {name: the Knocker's Pick, power: "once a day it opens a crawlway through an arm's length of stone, in silence; it crumbles if its owner ever whistles", where: "**Pick**, which can be lifted only if food is left in its place"}
        glimpses:
          - name: The Cheerful Man's Corner
            size: tiny
            text: A pair of boots sticks out from under a **boulder**. The roof is otherwise perfect.
            props: [{kind: bones, spot: middle}]
            notes: ["**Boulder:** his mates have carved on it HE KNEW ONLY THE ONE TUNE."]
          - name: The Wool Store
            size: tiny
            text: A fleece has been pulled apart, and **tufts** of it poked into every crack.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Tufts:** they come in pairs, because each crack holds a spirit with two ears. Pulling one out gets a furious knock."]
          - name: Under the Market Cross
            size: tiny
            text: A slim stone **pillar** is labelled TOWN. Dust trickles from a crack across it.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Pillar:** by a clause of the bargain, it holds up {town}. The crack grows by a thumb's length each day, and has five to go."]
        passages:
          - Knocks run along the wall ahead, quick and cross.
          - Wherever the draught sings in a crack, a rock has been rammed into it from inside.
          - Small handprints cover the roof, each with a drip coming through it.
          - A keyhole in an old gate has been flattened by several dozen stones.
          - A notice says HUM IF YOU MUST.
          - Crumbs lead along the foot of the wall and into the solid rock.
          - A pit prop hangs a finger's breadth off the floor, holding up nothing.
          - The rapping here has worn a row of little hollows in the stone.
        strays:
          - {doing: "rooting through a drift of crusts", sign: "Something munches, with a slight whistle in one nostril.", want: "Any hard running will make that nostril sing, and the roof will do the rest."}
          - {doing: "digging after a knock that keeps moving", sign: "A tap, a scrabble, and a tap somewhere else.", want: "Any knock on a wall is pounced on."}
          - {doing: "howling along with the wind", sign: "Two notes, not quite the same.", want: "Nothing can be heard over it, and the party can creep by."}
        labours:
          - {doing: "boring holes for the wind to whistle in", sign: "An auger grinds, and a stone bounces off something.", want: "A plugged hole must be bored again before intruders can be dealt with."}
          - {doing: "chalking a ring of binding signs round the walls", sign: "Chalk squeaks without a pause.", want: "Only someone who smudges the line is attacked."}
        victims: [a shepherd who called his dog, "a surveyor from {town} with a gap in his teeth", a gleaner who mistook three knocks for one]
        chests:
          - A **chest** marked ECONOMIES stands directly under a drip.
          - A tinner's **chest** has a pastry crimp carved round its lid.
          - A **chest** no higher than a boot has been pushed halfway out of the wall.
          - A gleaner's **chest** has had its keyhole stuffed with wool.
          - A **chest** is painted with nine white stripes and one gold one.
          - A pastry cook's **chest** is covered in floury handprints, some of them very small.
        traps: ["The new owner bought it, as cheaper than a watchman.", The tinners set it for anyone who came to rob the tenth cart.]
        suits: [the-keepers-secret, the-round-robin, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: broken bargain
          villain: schemer
          names: {owner: [Septimus Crake, Mister Lavington, Ambrose Tuke, Horace Pell]}
          tool_in: lever
          situation: "Small spirits live in the rock of {place}. They used to hold back the springs and hold up the ground, in return for every tenth cart of tin. Twenty years ago a new owner stopped paying, and they let the mine flood. They still hold up {town}, for the sake of an old cook's pastry. But they cannot bear whistling, and now the whole mine whistles. While they have their ears covered, {villain}, {a-villain}, is reading a spell to make them slaves."
          heading: Why the spirits are letting go
          events:
            - id: hollow
              text: "Since the mine closed, {neighbours} have carried out its waste rock to pick over for tin. That rock was the packing under {town}. Only the spirits hold the town up now."
              told: "The gleaners' heaps get bigger every year, and my cellar floor sounds like a drum."
            - id: hounded
              text: "The spirits have knocked on the bedroom wall of {owner}, the owner, every night for twenty years. {villain} offered him a way to get some sleep."
              told: "That bootlace seller has been turned out of thirty lodgings, because of the noise."
            - id: upset
              text: "So {owner} unplugged the air shaft ({control-room}), and the wind whistles through it. One by one the spirits are letting go to cover their ears. {town} will drop in five days."
              told: "The hill began whistling on the night that the bootlace seller went up it."
            - id: binding
              text: "The spirits cannot hear the spell being read ({heart-room}), so they cannot object. {villain} means to use them to undermine any wall whose owner will not pay."
              told: "Somebody down there has been reading aloud for a week, and it is not a story."
          hook: "{symptom} A crack has opened across the market place."
          who:
            - "**{villain}** ({heart-room}) needs five more days to read the whole spell."
            - "**{keeper}** ({keeper-room}), the cook, says that the spirits are worn out. She wants the hollow packed again and the spirits set free."
            - "**{chief}** ({chief-room}) leads {neighbours}, who would lose their heaps by that. They want the old bargain renewed, with {town} paying."
            - "**{owner}** ({lever-room}) is asleep. He knows how the spell could be turned to make the spirits hold up the town for nothing."
          true_rumours:
            - The man who ruined the mine has been seen near it again, carrying a pillow.
            - "{keeper} bakes forty pasties a day, and nobody has ever seen her sell one."
          false_rumours:
            The spirits are whistling to warn us.: The wind is whistling, and the spirits hate it more than anyone.
          sides:
            neighbours:
              wants: Quiet, and to keep the heaps of waste rock that they live on.
              alarm: They put saucepans on their heads, and crouch.
              later: A stone has broken a gleaner's leg, and the rest will go no further in.
            nobody:
              alarm: Cross knocking runs through the walls, and tells everything here where the party is.
              later: Another spring has burst in, and runs across the floor.
            followers:
              wants: To keep the wind whistling, and to let nobody interrupt the reading.
              alarm: They gather at the door of {heart-room}, away from any loose roof.
              later: They have dragged rocks across the way to the air shaft ({control-room}).
              doings:
                - {doing: "sitting under a table with their lips pressed shut", sign: "A stone bounces off wood.", want: "One of them whistles when he is nervous. A convincing threat sets him off, and the roof does the rest."}
                - {doing: "eating the crusts that were left for the spirits", sign: "Somebody complains that there is no filling.", want: "They have had no other rations. A proper meal buys the way to {lever-room}."}
              errands:
                - {doing: "going to see that the air shaft is still open", want: "They come back in ten minutes if the whistling stops."}
                - {doing: "carrying honey and water for {villain}'s throat", want: "They would gladly let somebody else take it in."}
              loot: [taken from the spirits' share, paid in advance by a frightened castle]
          heart:
            shows: [binding, hounded]
            people: {doing: "reading aloud, hoarsely, over the wind", sign: "A cracked voice says, 'And furthermore.'", want: "{villain} offers to spare {town} if allowed to finish, and would keep that promise for about a year. In a fight, {villain} lures the party under the boulders and has a bottle thrown."}
            text: A very long **scroll** is unrolled across the floor.
            notes: ["**Scroll:** the spell. While the wind whistles, anyone can skip to its end ({decipher}) and bind the spirits to hold up {town} unpaid. Once the shaft is plugged, the spirits hear it and tear it up. They then offer two bargains: a tenth of the town's earnings for ever, or their freedom once the hollow is packed with rock."]
          keeper:
            side: nobody
            shows: [hollow, binding]
            foremost: true
            text: "{keeper-look} is rapping on the wall with a **rolling pin**."
            notes:
              - "**Rolling pin:** {keeper} is trying to warn the spirits of the spell, and they cannot hear her. \"{keeper-saying}\" She says that they have not had a day off in three hundred years. She gives {gift} to anyone who promises to ask them what they want."
          chief:
            side: neighbours
            shows: [hollow]
            changes: [heart]
            people: {doing: "sieving gravel with wool in their ears", sign: "Everyone is shouting 'What?'", want: "{chief} did not know what the waste rock was holding up. The gleaners could barrow it all back in one summer, but would then have nothing to live on. They agree only on {talk}."}
            text: A worn-out **wheelbarrow** stands {nook}, with a tally of loads cut along its side.
            props: [{kind: cart, spot: corner}]
            notes: ["**Wheelbarrow:** it has carried ninety thousand loads from under {town}. Wheeled to the altar ({heart-room}) full of rock, it is taken as a pledge to pack the hollow. The spirits then hold on until autumn, unpaid."]
          lever:
            shows: [hounded, binding, upset]
            changes: [control, heart]
            foremost: true
            text: A thin **man** in a ruined city coat lies blissfully asleep on a great plug of felt.
            props: [{kind: bedroll, spot: corner}]
            notes:
              - "**Man:** {owner}. His mattress is {tool}, and he weeps if it is taken. He copied out the spell, and can read its end without a roll ({heart-room}). He urges the party to let him do that before they plug the shaft. The spirits would then hold up {town} for nothing, and never knock again."
          beats:
            - side: nobody
              shows: [hounded]
              text: A pedlar's **tray** of bootlaces has been dropped {nook}.
              notes: ["**Tray:** it belongs to {owner}, and his diary is under the laces (handout)."]
              handout:
                title: From a Bootlace Seller's Diary
                text: ["Night 7,301. Three knocks, every quarter of an hour. Tried a haystack. They knocked on the ground.", "Night 7,302. Met {villain}, who says that they cannot knock on my wall with their hands over their ears. I need only pull out one bung."]
                signed: "{owner}"
            - side: nobody
              shows: [hollow]
              text: The bottom of a cellar **stair** pokes through the roof, resting on nothing.
              notes: ["**Stair:** it belongs to the inn at {town}. Barrow tracks show that rock was once packed beneath it. Six small hands are holding it up, and they are trembling."]
            - shows: [binding]
              people: {doing: "addressing a stack of threatening letters", sign: "Somebody asks how to spell 'subsidence'.", want: "They take the party for envoys come to pay, and point the way to {heart-room}."}
              text: A sandcastle-sized **fortress** of clay stands {nook}, with a tunnel dug under one tower.
              notes: ["**Fortress:** {villain}'s model of the first victim, the county's chief castle. Its lord would pay {worth} for a warning."]
            - side: neighbours
              shows: [hollow, hounded]
              people: {doing: "washing a spoonful of tin in a pan", sign: "Water swirls round and round.", want: "They saw the old owner go in with {villain}, and have not seen him come out."}
              text: A straw **dummy** in a city hat hangs {nook}, dented by stones.
              props: [{kind: dummy, spot: corner}]
              notes: ["**Dummy:** it stands for {owner}, who put every family here out of work. They have lived on waste rock ever since. They would forgive him if he took a turn with a barrow."]
          endings:
            The tenth cart: "If the bargain is renewed, {town} stands firm and pays a tenth of all that it earns, for ever. {neighbours} keep their heaps. The spirits sigh, take hold again, and go back to knocking on {owner}'s wall."
            A day off: "If the hollow is packed, the spirits go free in autumn, and the mine fills to the brim. {town} owes nothing to anyone. {neighbours} must take to the road, and {keeper} bakes for nobody, though she sometimes finds tin on her step."
            Bound: "If the spell is finished in the town's name, {town} is safe at no cost and {owner} sleeps. Nothing knocks again, even to warn of danger. {keeper} leaves, and tells everyone why."
            The drop: "If the whistling goes on, the last spirit lets go on the fifth day. The market place of {town} falls forty fathoms."
    - places: [the Stopped Level, Patience Pit, the Widows' Colliery, the Nineteen Days, Blackwater Deep, the Walled Seam]
      titles:
        - We Are Nearly Through
        - Is Anybody There
        - Nineteen Days
        - A Show of Hands
        - The Sound of Digging
        - Behind the Dam
        - Eighty-One Below
        - The Kindest Lie
      tone: grim
      built: The families of the valley dug {place} for coal, and every house had someone below on the day that the river broke in.
      fell: To save their homes they walled off the flood, with eighty-one alive behind it, and told them down a pipe that rescue was coming.
      scheme: to let out the drowned and lead them to the door of anyone who will not obey
      doom: The drowned will dig through the dam and walk home to {town}, with the river behind them, to ask why nobody came.
      approach: The path is well trodden, though nobody admits to using it. There is no memorial. An iron pipe stands out of the turf, with the grass worn away where people have knelt. Beside it, wet steps lead down.
      true_rumours:
        - The voices in the pipe went on for nineteen days. Then there was a night's silence, and they began again.
        - None of the old people in the valley will vote by raising a hand.
        - A child who answered a voice in the well was found drowned, on dry grass.
      false_rumours:
        They all died in the first minute.: That is what the children are taught.
        The rescuers dug until their hands bled.: They dug for two days, and then built a machine to make the sound of digging.
        The dead want revenge.: They do not know yet that they are dead, or that they were left.
      sanctum:
        name: The Dam
        size: large
        use: sepulchre
        text: A brick **dam** fills the {wall} side, braced by four timbers and bowed like a sail. Mortar trickles from it. An iron **pipe** comes through at the height of a mouth.
        details:
          - Many picks are working, slowly, under water.
          - Somebody very young is coughing.
          - The bricks are as cold as a hand.
        props: [{kind: mural, spot: wall}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Dam:** told the truth while they are quiet, the drowned ask who is sorry. Name one person who is, and they lay down their picks for good."
          - "**Pipe:** uncapped, it calls through the room. Whoever speaks next, even an order or a spell, has answered, and chokes on river water: {maim} ({endure} halves)."
      workings:
        builders: the colliers
        heart: the dam
        flow: the speaking pipe
        control: the trip hammer
        tool: the hammer's pick head
        hazard: the calling voice
        upset: silenced the trip hammer
        remedy: set the trip hammer going
        trouble: The drowned, who waited fifty years while they could hear rescuers, now call for help and have begun to dig themselves out.
        symptom: Voices ask from the wells whether anybody is there, and the old people have nailed down the covers.
        loss: the pipe that watered their cress beds now drowns those who work there
        gain: the drowned will follow whoever lets them out
        work: teach a stranger the name and the home of each of the drowned
        lure: the sound of something trapped and weak
        cure: "Set the hammer going ({control-room}) so that the drowned will stop and listen, then go to the dam and tell them the truth ({heart-room})."
        cured: the drowned have been told and have laid down their picks
        locals: cress growers
        zones: [The Waiting Ground, The Rescue Drift, The Dam Road]
        keeper:
          names: [Annis Garth, Ellen Roake, Marget, Widow Sayle]
          pronoun: she
          title: the last of those who voted
          look: a gaunt woman with a scarf bound over her mouth
          saying: My brother asks if I have kept his supper. I tell him that I have.
          gift: {name: the Hewer's Flask, power: "one mouthful from it is a minute of air, and clears the lungs of water; it holds three, and fills again overnight"}
        control_room:
          name: The False Heading
          door: Water runs over a wheel that is not turning.
          use: workshop
          text: A water-driven **hammer** hangs over a hollow that it has worn in the rock. The tunnel goes no further. The **socket** at the end of its arm is empty.
          props: [{kind: machine, spot: wall}]
          notes:
            - "**Hammer:** it was built to sound like rescue. While it strikes, the voices stop calling ({lesson-room}) and the digging stops at the dam ({heart-room}). Whoever starts it hears eighty-one people cheer, and cannot rest until they have been told the truth."
            - "**Socket:** the pick head is in {tool-room}. An axe or a mace can be wedged in ({tinker}), and is ruined. Or someone can stay here alone and dig by hand, passing {endure} every ten minutes."
        lesson:
          name: The First Mouthpiece
          door: A tired man's voice says, 'Hello? Is anybody there?'
          text: A brass **mouthpiece** opens from a pipe on the {wall} wall. Under it lies a dead **jackdaw** in a wicker cage, soaking wet on a dry floor.
          props: [{kind: grate, spot: wall}, {kind: cage, spot: scattered}]
          notes:
            - "**Mouthpiece:** it asks its question once a minute. The first to speak afterwards has answered, and coughs up river water: {hurt}. After ten slow breaths of silence it sighs, and talk is safe. A hand or a rag over it stops the call."
            - "**Jackdaw:** a pet, by its ribbon. It had been taught to say hello."
        crossing:
          name: The Burst Joint
          door: Dozens of voices, all asking at once.
          text: The pipe has split along its length, above a waist-deep **flood**. A **rope** has been strung across, with rags knotted along it.
          props: [{kind: water, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Flood:** the voices never pause here (as they do in {lesson-room}). Halfway over, each wader is called by someone whom they once failed, and must pass {resist} or answer: {maim}."
            - "**Rope:** the rags are gags, and have been bitten nearly through. Anyone who wears one crosses safely, but cannot call out or cast a spell."
        keeper_room:
          name: The Night Nurse's Post
          door: A smell of stew, long gone cold.
          use: bedroom
          nook: well back from the pipe
          text: A stool stands by a mouthpiece stuffed with cloth. A thick **notebook** lies on it, next to a covered plate.
          props: [{kind: chair, spot: wall}, {kind: table, spot: middle}]
          notes:
            - "**Notebook:** the eighty-one names, and what {keeper} has told each about home, so as to keep the stories straight. A voice that is greeted by its own name does the speaker no harm."
        last_fight:
          - "**If the hammer is going** ({control-room}), the pipe does not call, and the drowned listen. Shout that someone is hindering the rescue, and hands come between the bricks: any foe near the dam is {held}. Afterwards they are harder to tell: it takes {talk}."
        rooms:
          - name: The Cress Beds
            door: Rotting leaves, and a murmur under running water.
            zone: 1
            size: large
            use: arboretum
            nook: at the end furthest from the pipe
            text: The pipe drips into three beds of blackened **cress**. A child's clogs stand side by side at the edge of one.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Cress:** a jar of the water holds one call, and lets it out when opened or broken. Whoever speaks next takes {hurt}."]
          - name: The Waiting Room
            door: Damp wool and old candle ends.
            zone: 1
            size: large
            use: hall
            nook: behind the last bench
            text: Benches face the inner door. Dry clothes lie along them in folded **bundles**, each with a name pinned on.
            props: [{kind: bench, count: 4, spot: rows}]
            notes: ["**Bundles:** brought on the first night, for when they came up. Eleven are very small. One laid at the dam ({heart-room}) is proof that somebody is sorry."]
          - name: The Committee Room
            door: A chair creaks, as if someone had shifted in it.
            zone: 1
            behind: The Waiting Room
            use: library
            nook: behind the chairman's seat
            text: The chairs have been pushed back from a table. One **page** has been cut from the minute book and lies face down.
            props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: middle}]
            notes: ["**Page:** forty for the dam and thirty-nine against, with names. {keeper} voted last. The first families of {town} are all there, and would pay {worth} to see it burnt."]
          - name: The Rescue Store
            door: Oiled leather that has never been wet.
            zone: 2
            use: storage
            nook: behind the stretchers
            text: Stretchers stand in stacks, still tied with the maker's string. A coil of white **line** hangs above them.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Rescuers' Line, power: "all who hold it hear each other's thoughts, without a word spoken; it is as long as ten people in file", where: "**Line**, sent by another pit and never used"}
          - name: The True Heading
            door: A small, steady draught, smelling of river.
            zone: 2
            use: workshop
            nook: short of the rock face
            text: A low tunnel ends at a face where picks still stand in the coal. A **sum** is chalked beside them.
            props: [{kind: rubble, spot: middle}]
            notes: ["**Sum:** it proves that the rescue would take sixty days. {decipher} finds the slip: the answer is sixteen. An hour with the picks breaks into a dry crawl that ends in {heart-room}."]
          - name: The Soup Station
            door: Something scrapes round the inside of a tin.
            zone: 2
            use: kitchen
            nook: beside the boiler
            text: A funnel is fitted to the pipe. Tiny **parcels**, rolled thin enough to pass through it, lie in a tray.
            props: [{kind: cauldron, spot: wall}]
            notes: ["**Parcels:** what the trapped sent back: rings worth {worth}, and notes. The last says, 'We can hear you so plainly. You never seem to get tired.' Food sent down buys ten minutes with no calls."]
          - name: The Brick Store
            door: Wet lime catches in the throat.
            zone: 3
            size: large
            use: storage
            nook: between the stacks
            text: Stacks of **bricks** fill the room. They are of many kinds, and some have wallpaper on them.
            props: [{kind: crate, count: 4, spot: rows}]
            notes: ["**Bricks:** every house gave part of a wall, so that no one could say that they had no share in it. The stacks give {cover}. An hour's bricklaying at the dam holds it one day more."]
          - name: The Bricklayer's Cell
            door: Perfect silence, as if the door were stuffed.
            zone: 3
            behind: The Brick Store
            use: cell
            nook: beside the unfinished wall
            text: A skeleton sits behind a wall that it had nearly finished from the inside. A **trowel** lies in its lap.
            props: [{kind: bones, spot: corner}]
            notes: []
            relic: {name: the Last Trowel, power: "once a day, a line drawn with it across a floor is a wall to all sound until the line is crossed", where: "**Trowel** of the man who closed the dam on his own two sons"}
        glimpses:
          - name: The Lamp Shelf
            size: tiny
            text: Eighty-one **rings** of clean wood show on a sooty shelf.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Rings:** the lamps of the trapped colliers stood here. {keeper} keeps their places dusted."]
          - name: The Dog's Place
            size: tiny
            text: A small **skeleton** in a collar lies with its nose against the pipe.
            props: [{kind: bones, spot: wall}]
            notes: ["**Skeleton:** one of the voices still tells it, every night, to stay."]
          - name: The Progress Board
            size: tiny
            text: A **board** by the pipe is headed TELL THEM. Under that is a column of shrinking distances.
            notes: ["**Board:** it gives how near the rescuers were said to be: twenty yards, then ten, then five. The figure has been halved for fifty years."]
        passages:
          - An iron pipe runs along the wall, beaded with cold water.
          - A rag has been stuffed into a joint of the pipe. It moves in and out.
          - Far along the pipe, several people are singing to keep their spirits up.
          - DO NOT ANSWER is chalked here, low down, where a child would see it.
          - The floor is hollowed where a line of people once passed bricks from hand to hand.
          - A wet patch on the floor has the shape of someone curled on one side.
          - The pipe is polished at one spot, at the height of an ear.
          - A voice in the pipe asks what day it is, and another tells it to save its breath.
        strays:
          - {doing: "clawing at the pipe to reach the voice inside", sign: "Iron scrapes, and someone far off says, 'They're here!'", want: "A roar counts as an answer: a wound dealt just after the pipe calls brings {hurt} more."}
          - {doing: "lying soaked and heaving on a dry floor", sign: "A wet, dragging breath.", want: "Anyone who keeps silent and comes no closer is let by."}
          - {doing: "pacing from one mouthpiece to the next", sign: "Soft feet stop whenever the voices do.", want: "Any weak cry from another room is followed at once."}
        labours:
          - {doing: "tearing the rags out of the pipe, one joint after another", sign: "The voices are getting louder, a few at a time.", want: "Having no speech, the workers are safe. A rag put back draws them off to remove it."}
          - {doing: "carrying bricks away from the dam", sign: "Slow steps, and the clink of a growing stack.", want: "Nothing is noticed until a brick is touched."}
        victims: [a cress grower who heard her father's voice, "a priest from {town} who came to read the burial service aloud", an old man with a confession in his pocket]
        chests:
          - A **chest** marked RELIEF FUND still has its seals. Nobody would take the money.
          - A collier's **chest** has a wedding coat folded on its lid.
          - A small **chest** is painted with a boy's name and FIRST WAGES.
          - A **chest** bears the words FOR THE STONE, WHEN WE CAN BEAR IT.
          - A **chest** of brickmaker's tools has been tied shut and pushed out of sight.
          - A family's **chest** has five names on its lid, and three have been planed off.
        traps: ["The committee set it, to stop mothers from reaching the dam.", It was laid for whatever might one day come up.]
        suits: [the-last-game, the-child-who-foretold, the-borrowed-tracks, the-knocking]
        plot:
          kind: confession
          villain: schemer
          tool_in: keeper
          situation: "Fifty years ago a river broke into the coal pit called {place}. To save {town}, the families walled off the flood with eighty-one people alive behind it. They built a hammer to sound like rescuers digging. The eighty-one drowned without knowing it, and have listened to that hammer ever since. Now it has stopped, and they are digging themselves out. {villain}, {a-villain}, is helping them. The drowned will follow whoever rescues them, and {villain} wants an army."
          heading: What was done, and what has come of it
          events:
            - id: vote
              text: "{keeper} cast the deciding vote for the dam, with her own brother behind it. She has tended the hammer since, and told the drowned down a pipe that help is near."
              told: "It came down to one vote. She has never been seen in the town since."
            - id: upset
              text: "Now she is dying. A week ago she stopped the hammer ({control-room}) to tell them the truth, and could not say it. They began to dig, and will be through the dam in three days."
              told: "There was always a tapping under that hill. It stopped a week ago, and then the voices began."
            - id: rescuer
              text: "{villain} heard them calling, and claimed to be the rescue party. {band} are hauling away the dam from this side ({heart-room})."
              told: "Somebody has been copying names from the parish register, all from the same year."
            - id: orphans
              text: "{neighbours} are the children of the drowned. They have learnt from the voices what was done, and they want their parents brought home."
              told: "The cress growers have stopped coming to market, and will not look at anyone over seventy."
          hook: "{symptom} Nobody will say whose voices they are."
          who:
            - "**{villain}** ({heart-room}) means to be the first face that the drowned see."
            - "**{keeper}** ({keeper-room}) wants to be carried to the dam, to say that she is sorry. It will kill her."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the river drained off ({lever-room}) and the dam opened, so that {town} must face the dead."
            - "**The drowned** are behind the dam ({heart-room}). They believe that nineteen days have passed, and they mean no harm."
          true_rumours:
            - Every cress grower was orphaned in the same year, and was given the beds by the parish.
            - "{keeper} has ordered her own coffin, and asked for no name on it."
          false_rumours:
            "{villain} is making the voices, to frighten the town.": The old people know very well whose voices they are.
          sides:
            neighbours:
              wants: To see their parents again, and to hear {town} admit what it did.
              alarm: They put out their lamps and keep perfectly silent. They have had practice.
              later: Another of them has answered a voice, and is laid out under a wet sheet.
            nobody:
              alarm: The voices in the pipe hear the noise, and all call out at once.
              later: The voices have begun to ask for {villain} by name.
            followers:
              wants: To haul bricks from the dam, and to keep the hammer from being started.
              alarm: They make no sound, and gather in {heart-room}.
              later: They have taken one of the four timbers from the dam.
              doings:
                - {doing: "eating in turns, so that the rest can stay gagged", sign: "A spoon scrapes, and nobody speaks.", want: "They have lost two friends to the pipe. Anyone who writes down a safe way out for them is let by."}
                - {doing: "putting on rescuers' armbands", sign: "Cloth is torn into strips.", want: "They have heard a child behind the dam, and are sick of the pretence. With {talk}, they stand aside."}
              errands:
                - {doing: "searching for {keeper}'s notebook", want: "{villain} lacks eleven of the names. They will pay for any of them."}
                - {doing: "carrying out a comrade who spoke", want: "They will not fight unless they must, and they point out the nearest mouthpiece."}
              loot: [taken from the relief fund, sent by old people to buy silence]
          heart:
            shows: [rescuer, vote]
            people: {doing: "speaking kindly to the wall, one name at a time", sign: "A warm voice says, 'Not long now.'", want: "{villain} asks what the party can offer the drowned that is better than rescue. In a fight, {villain} has the pipe uncapped and keeps silent."}
            text: A small, wet **hand** reaches through a gap in the bricks.
            notes: ["**Hand:** it belongs to a pit boy of nine. The drowned will trust whoever holds it, in place of {villain}. Whoever is named as sorry must hold it while the truth is told, and takes {maim} from the cold. {keeper} would not survive that. If the river has been drained, its holder can lead the drowned out."]
          keeper:
            side: nobody
            shows: [vote, upset]
            changes: [control, heart]
            foremost: true
            text: "{keeper-look} lies on the floor, hugging a lump of worn **iron**."
            props: [{kind: bedroll, spot: corner}]
            notes:
              - "**Iron:** it is {tool}. {keeper} writes her words on a slate. \"{keeper-saying}\" She gives up the iron, with {gift}, if the party will carry her to the dam ({heart-room}). If they mean only to start the hammer again, she asks which of them will take her place at the pipe."
          chief:
            side: neighbours
            shows: [orphans, vote]
            changes: [lever]
            people: {doing: "airing clothes that are fifty years out of fashion", sign: "Cloth is shaken out, and nobody talks.", want: "{chief} was four when the dam was built, and was told that it had been quick. The growers ask the party to open the old drain ({lever-room}). They know that it will destroy their beds."}
            text: A long iron **key** lies {nook}, freshly oiled.
            notes: ["**Key:** it turns the gate of the old drain ({lever-room}). If the party would rather tell the drowned the truth, {chief} asks only to come and say goodbye."]
          lever:
            shows: [orphans, vote]
            changes: [heart, chief]
            text: An iron **floodgate** is set in the floor {nook}. It has been painted over many times.
            props: [{kind: grate, spot: corner}]
            notes:
              - "**Floodgate:** it opens with the key from {chief-room}, or with {force}. In an hour it drains the river from behind the dam ({heart-room}), and sweeps away the cress beds for good. The dam can then be opened safely, and the pipe drowns nobody. The committee knew of this drain, but in those days it ran under their own houses."
          beats:
            - side: neighbours
              shows: [orphans]
              people: {doing: "listening at the pipe with their hands over their mouths", sign: "A young man's voice asks after his baby.", want: "One of them is that baby, and is fifty. She will answer tonight unless somebody takes her away."}
              text: A **slate** hangs {nook}, covered with questions in several hands.
              notes: ["**Slate:** the growers write here what they dare not ask their parents aloud. The commonest question is WERE YOU FRIGHTENED."]
            - shows: [rescuer]
              people: {doing: "learning names from a sheet of paper", sign: "Pages turn in silence.", want: "They take anyone who is gagged for one of their own."}
              text: A street **plan** is pinned up {nook}, with some of its doors inked black.
              notes: ["**Plan:** it shows {town}. {villain} has marked the homes of those who voted for the dam. Each will be offered a choice between obedience and a visit."]
            - side: nobody
              shows: [vote, upset]
              text: A crumpled **speech** lies {nook}, spotted with blood from a cough.
              notes: ["**Speech:** {keeper} wrote it to read down the pipe (handout). It will serve for anyone who has to tell the drowned the truth."]
              handout:
                title: A Speech, Not Given
                text: ["This is {keeper}. Please do not cheer. Nobody is digging, and nobody has been since the second day.", "It was thirty-nine each way, and I put up my hand. You died fifty years ago. I have kept your supper all the same."]
            - side: nobody
              shows: [rescuer, orphans]
              text: A new white **armband** lies {nook}, on a bunch of trampled cress.
              notes: ["**Armband:** it is lettered RESCUE. {villain} gave one to a cress grower, who served as a guide until he understood the plan. Whoever wears it is thanked by the voices, and the first answer does them no harm."]
          endings:
            The truth told: "If the drowned are told, they lay down their picks. If {keeper} held the boy's hand, she is found dead beside the dam with her scarf off. {neighbours} keep their beds, but never see their parents. {town} is spared, and admits nothing."
            Brought home: "If the river is drained and the dam is opened, eighty-one people walk down to {town} at dusk. They knock at their own doors, ask their question, and are bones by morning. Some of the old people die of it. {neighbours} have one night with their parents, and no living afterwards."
            Nearly through: "If the hammer is started and nothing is said, the drowned cheer and wait. {town} is safe. {keeper} dies within the month, and whoever started the hammer lies awake until they come back to take her stool."
            The dam falls: "If the digging goes on, the dam bursts on the third day. The river goes through {town}, and the drowned walk in behind it."
    - places: [Starfall Mine, the Shining Deep, the Lodestar Pit, Wheal Radiant, the Parted Waters, the Long Lift]
      titles:
        - The Drowned Star
        - A Road Through the Water
        - The Gap in the Sky
        - Nine Hundred Fathoms of Light
        - Raise Her Up
        - The Last Haul
        - What the Sailors Lost
        - Before the Light Goes Out
      tone: heroic
      built: When the star that sailors steer by fell into the mountain, miners came unpaid from every country and sank {place} to bring her out.
      fell: They had her in the cradle when the deep springs broke, and she has spent her strength ever since on holding the water back.
      scheme: to quench the fallen star and forge from her iron a sword that no army can face
      doom: The star will go out, the waters that she holds will fall on {town}, and no ship will find its way home again.
      approach: Anchors stand along the mountain road, carried here by sailors. At the summit a great wheel is aimed at an empty place in the northern sky. Faint silver light wavers in the shaft, where broad steps lead down.
      true_rumours:
        - She could have risen alone on the day of the flood, but there were three hundred miners below.
        - There are streets down there with walls of standing water, and trout looking out.
        - The hoist was finished. It needs only hands to turn it.
      false_rumours:
        The star was cast down for pride.: She leaned too far, to light one boat through a storm.
        To look at her is to go blind.: She dims herself for visitors, even now.
        Only a king can lift her.: She weighs less for each person who is willing to try.
      sanctum:
        name: The Star's Cradle
        size: large
        use: shrine
        text: A star the size of a haystack lies in a cradle of chains, beside a great **capstan**. All round her, the **flood** stands in trembling walls.
        details:
          - One high, clear note is slowly growing tired.
          - The air smells of frost on a cloudless night.
          - Everything feels a little lighter.
        props: [{kind: crystal, spot: middle}, {kind: chains, count: 2, spot: scattered}, {kind: winch, spot: corner}]
        notes:
          - "**Capstan:** with her light unbroken, three successes at {force} lift her up the shaft, and she draws the flood after her as cloud. Each willing helper grants another try."
          - "**Flood:** it falls wherever a shadow is thrown on it. A cloak spread before the star drops it on any foe beyond: {maim} ({dodge} halves)."
      workings:
        builders: the star miners
        heart: the fallen star
        flow: the beam of starlight
        control: the great lens
        tool: the lens's crystal eye
        hazard: the toppling water
        upset: blinded the great lens
        remedy: restore the great lens
        trouble: The star's light now scatters, the walls of water that it held are closing in, and she is burning herself out to keep them apart.
        symptom: The silver light on the mountain has begun to gutter, and the river has shrunk as if drawing breath.
        loss: the barley that they grew by starlight is dying in the ear
        gain: a star cannot be forged until she has gone out
        work: sing the star to sleep
        lure: the salmon that hang in the standing water
        cure: "Restore the lens ({control-room}) to give the star back her strength, then man the capstan and raise her to the sky ({heart-room})."
        cured: the star is back in the northern sky
        locals: barley growers
        zones: [The Starlit Fields, The Parted Waters, The Cradle Deep]
        keeper:
          names: [Ishmar, Teodor Vask, Anselm Rook, Kaveh]
          pronoun: he
          title: the last captain of the hoist
          look: a tall old man whose skin shines faintly silver
          saying: She held it off us until the last boy was up the ladder. I said that we would come back.
          gift: {name: the Captain's Spark, power: "a grain of the star, in a locket; its bearer casts no shadow, and always knows the way north and the way out"}
        control_room:
          name: The Lens House
          door: Broken rainbows slide about under the door.
          use: laboratory
          text: A **lens** twice the height of a man stands in rings of bronze, spraying light in all directions. At its centre is a **hole** as big as a plate.
          props: [{kind: mirror, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Lens:** made whole, it gathers her light into one beam. The water then stands firm in spite of shadows ({lesson-room}), and she can be raised ({heart-room}). But the whole way is lit like noon, and nobody can hide on it."
            - "**Hole:** the crystal eye is in {tool-room}. A glass vessel of clear water will serve, if someone holds it up in the blaze while it is strapped fast: {endure}, or {hurt} and another try."
        lesson:
          name: The First Parting
          door: A hush like a held wave, and now and then a slap.
          text: Thin silver light runs between two **walls** of standing water, chest high. **Moths** flutter in the beam. The path is dry, except for small splashes.
          props: [{kind: water, spot: middle}]
          notes:
            - "**Walls:** they stand only where starlight touches them. A person's shadow brings down a person's weight: {hurt}. Those who crawl below the beam, or fill their shadow with light from a mirror or a bright shield, pass dry."
            - "**Moths:** wherever the shadow of one crosses the water, a cupful falls out."
        crossing:
          name: The Nave of Waters
          door: A deep, slow groan, and light rippling on the sill.
          size: large
          text: The **path** runs between cliffs of water as high as a church, with a drowned crane standing inside one. Polished **shields** hang at the near end.
          props: [{kind: deep-water, spot: middle}, {kind: weapon-rack, spot: wall}]
          notes:
            - "**Path:** the beam lies along the floor here, so crawling (as in {lesson-room}) is no help. A shadow brings down {maim} ({dodge} halves). A swimmer who dives into the cliff first casts none, and crosses with {endure}."
            - "**Shields:** the miners went in pairs, each lighting the other's shadow. Two who do so, and keep step, are safe. Somebody must go last alone."
        keeper_room:
          name: The Hoist Captain's Lodge
          door: New rope and linseed oil.
          use: workshop
          nook: under a rack of marlinspikes
          text: Coils of new **rope** fill the room. Each has been spliced by the same hand, and is dated.
          props: [{kind: sacks, count: 2, spot: scattered}, {kind: workbench, spot: wall}]
          notes:
            - "**Rope:** {keeper} has renewed the hoist's cable every year, against the day when help should come. A coil carried to the capstan ({heart-room}) counts as one success there."
        last_fight:
          - "**If the lens is whole** ({control-room}), the flood stands firm and the star has strength to spare. Once a round she flares at a foe whom anyone names, who must pass {resist} or be blind until the next."
        rooms:
          - name: The Silver Field
            door: Dry stalks whisper together.
            zone: 1
            size: large
            use: arboretum
            nook: at the edge of the crop
            text: Pale **barley** grows from wall to wall, all leaning one way. Only a narrow stripe of it still shines.
            props: [{kind: plant, count: 4, spot: rows}]
            notes: ["**Barley:** a shining sheaf gives off true starlight for a day, enough to fill one person's shadow. There are three sheaves, and they are all next year's seed."]
          - name: The Hall of Nations
            door: Old banners stir.
            zone: 1
            size: large
            use: dining
            nook: under the banners
            text: Banners of countries that were then at war hang over one table. A **horn** lies at its head.
            props: [{kind: table, count: 2, spot: middle}, {kind: tapestry, count: 2, spot: wall}]
            notes: []
            relic: {name: the Hauling Horn, power: "all who hear it understand each other and pull as one; once a day it turns a failed feat of shared strength into a success", where: "**Horn**, engraved ALL TOGETHER in thirty languages"}
          - name: The Sailors' Chapel
            door: Tar and beeswax.
            zone: 1
            behind: The Hall of Nations
            use: shrine
            nook: before the altar
            text: Hundreds of model **ships** hang from the roof. Every one has swung round to point down into the mine.
            props: [{kind: altar, spot: wall}]
            notes: ["**Ships:** one for each vessel lost since she fell. Carried by its thread, a model points the shortest way to {heart-room}. If she is raised, the real ship comes home."]
          - name: The Grinding Shop
            door: Fine dust glitters in the air.
            zone: 2
            use: workshop
            nook: behind the grinding wheel
            text: Eleven flawed **lenses** lean against the wall. The treadle of the wheel is worn to the shape of a foot.
            props: [{kind: workbench, spot: middle}, {kind: mirror, spot: wall}]
            notes: ["**Lenses:** nine years' work, before the one that was true. The smallest can be carried. It will fill the hole in {control-room} for half an hour, and then cracks."]
          - name: The Ladder Shaft
            door: Water drums on wooden rungs.
            zone: 2
            use: other
            nook: at the foot of the ladder
            text: A **wave** stands curled over a ladder, stopped in the act of breaking. Names are cut on every rung.
            props: [{kind: ladder, spot: wall}, {kind: water, spot: corner}]
            notes: ["**Wave:** she caught it here, and three hundred climbed out beneath it. Each later came back to sign a promise. Their grandchildren live in {town}, and twenty will come to haul if shown a rung."]
          - name: The Hanging River
            door: A current rushes by, somewhere overhead.
            zone: 2
            use: other
            nook: out of the drips
            text: A **river** crosses the room in mid-air, with salmon in it. Its shadow ripples on a dry bed below.
            props: [{kind: water, spot: middle}]
            notes: ["**River:** it runs to the wall of water in {heart-room}. A swimmer who jumps up into it and passes {endure} arrives there unseen; one who fails drops out on the way, for {hurt}."]
          - name: The Place Where She Struck
            door: Glass chimes as it cools, even now.
            zone: 3
            size: large
            use: hall
            nook: at the rim of the hollow
            text: The rock has melted into a bowl of black **glass**. Constellations move slowly in its depths.
            props: [{kind: circle, spot: middle}]
            notes: ["**Glass:** it shows the sky as she remembers it. Whoever touches the gap in the north hears her. She asks whether the little boat got home, and answers three questions about anyone in her light."]
          - name: The Star Nurse's Room
            door: Clean linen, and a smell like snow.
            zone: 3
            behind: The Place Where She Struck
            use: bedroom
            nook: beside the cot
            text: Scorched bandages as wide as sails are folded on a cot. One has been sewn into a **mantle**.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the Mantle of Night, power: "shaken out, it throws a shadow as large as a barn door wherever the wearer points, in any light", where: "**Mantle**, made by the woman who bound up the star's wounds"}
        glimpses:
          - name: The Sighting Hole
            size: tiny
            text: A narrow **bore** runs up through the whole mountain to a spot of sky.
            notes: ["**Bore:** it shows her empty place. The miners cut it, on their rest days, so that she could see home."]
          - name: The Youngest's Bunk
            size: tiny
            text: A short bunk stands inside a **dome** of clear water, perfectly dry.
            props: [{kind: bed, spot: wall}]
            notes: ["**Dome:** a boy slept here through the alarm, and was fetched out in time. Nobody has told her that she may let this part go."]
          - name: The Measuring Post
            size: tiny
            text: Brass **studs** in the floor mark where the water has stood. The nearest is well inside it.
            notes: ["**Studs:** she gave no ground in sixty years. Now she loses a hand's breadth a day, and has five days left."]
        passages:
          - A thread of silver light runs down the passage, wavering like a tired arm.
          - Water stands along both walls, as smooth as glass, with the old pick marks behind it.
          - A salmon keeps pace with the party, an arm's length away, at eye level.
          - Drops rise from the floor here and join the roof.
          - KEEP OUT OF HER LIGHT is cut on a beam in many alphabets.
          - Small white flowers have grown in a straight line where the beam used to fall.
          - The water bulges inwards, shivers, and is pushed slowly back.
          - A cable as thick as a man runs overhead, freshly greased.
        strays:
          - {doing: "hooking salmon out of a wall of water", sign: "A splash, and something flaps on stone.", want: "Anyone who leaves the catch alone may pass. A shadow thrown just so ends the fishing."}
          - {doing: "lying in the beam with an old wound turned to the light", sign: "Slow breaths, with less pain in each.", want: "Whoever reflects more light on the wound is never attacked again."}
          - {doing: "cowering on the last patch of dry floor", sign: "A whimper, and water lapping.", want: "A safe way out, once shown, is taken at a run."}
        labours:
          - {doing: "hanging sacking across the beam", sign: "A hammer taps, and water crashes down.", want: "Torn sacking is mended before anything else is done."}
          - {doing: "dragging an enormous anvil towards the deep", sign: "Iron grinds over rock, a pace at a time.", want: "The anvil casts a wide shadow, and one good shove would turn it on the wall."}
        victims: [a ship's pilot who came to offer her hands, a barley grower who went to mend the light, "a miner from over the sea, who had kept his promise"]
        chests:
          - A sea **chest** is carved FROM THE WIDOWS OF THE HERRING FLEET.
          - A miner's **chest** bears the labels of six frontiers.
          - A **chest** marked WAGES has never been opened, since nobody would take any.
          - A king's **chest** stands beside a pick, and the pick is worn out.
          - A lens grinder's **chest** is padded with the flags of two enemies.
          - A child's **chest** is painted with stars, and labelled FOR THE ROPE.
        traps: [The miners set it against those who came to chip pieces from her., It was laid in the year that a warlord came for her iron.]
        suits: [too-many-graves, the-forced-hand, the-nest-in-the-works, the-knocking]
        plot:
          kind: rescue
          villain: schemer
          names: {sailor: [Inga Skerry, Marit Holm, Yeva Strand, Nuala Quill]}
          tool_in: lever
          situation: "The star that sailors steer by lies at the bottom of {place}. She fell sixty years ago, and miners came from every country to lift her out. When the deep springs broke, she held the water back so that they could escape. She is holding it still, with the help of a great lens. Now the lens is blind, and she is burning herself out. {villain}, {a-villain}, waits beside her. A dead star is the finest iron in the world."
          heading: Why the star is failing
          events:
            - id: promise
              text: "The miners swore to come back and raise the star, but only {keeper} did. {neighbours} settled in her light, and have not been eager to lose it."
              told: "My grandfather always said that he had something to finish on that mountain."
            - id: fleet
              text: "With no star to steer by, forty herring boats are lost at sea. {sailor}, whose sons are aboard, came here for help."
              told: "The herring fleet is three weeks overdue, and had water for four."
            - id: upset
              text: "{villain} told her, truly, that the crystal eye of the lens would shine as a beacon. She took it out ({control-room}). Without it, the star will die in five days and drop the flood on {town}."
              told: "A fishwife went up the mountain, and the light began to fail that night."
            - id: spent
              text: "The star is now badly spent. If she is raised at once, she will be faint for ever. A year's rest behind a whole lens would restore her."
              told: "You could read by that mountain once. Now you can barely find it."
          hook: "{symptom} Sailors have come inland to ask what is wrong."
          who:
            - "**{villain}** ({heart-room}) wants the star's iron for a sword, and need only wait."
            - "**{sailor}** ({lever-room}) wants a light for the fleet within the week. Either the eye or the risen star would do."
            - "**{keeper}** ({keeper-room}), the last captain of the hoist, wants to keep his promise and raise the star now."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the lens mended and the star rested, which would also save their harvest."
          true_rumours:
            - An anvil as big as a cart was dragged up the mountain last month.
            - The barley from the mine makes bread that shines a little in the dark.
          false_rumours:
            The barley growers keep the star in chains.: The chains are a cradle for lifting her. The growers have only put off the day.
          sides:
            neighbours:
              wants: One more harvest. They swear to haul on the capstan themselves next year.
              alarm: They lie flat below the beam, and pass the word to {chief} ({chief-room}).
              later: They have cut the barley green, and are carrying their children out.
            nobody:
              alarm: The star dims for a moment, and water slops over the path.
              later: The walls of water stand a hand closer together.
            followers:
              wants: To keep the crystal eye from the lens, and everyone from the capstan.
              alarm: They stand across the beam, so that their shadows drop water in the party's way.
              later: They have hauled charcoal to {heart-room}, ready for the forging.
              doings:
                - {doing: "sitting with their backs to the light", sign: "Somebody says, 'Do not listen to her.'", want: "The star has been kind to them, and they are ashamed. Asked outright to help lift her, they do so on {talk}."}
                - {doing: "stitching a pair of huge bellows", sign: "Leather wheezes.", want: "They think that the water will stay up when she dies. Shown otherwise, they run."}
              errands:
                - {doing: "crawling under the beam with sacks of charcoal", want: "They cannot stand up to fight without bringing down the water."}
                - {doing: "going to see that the fishwife has not slipped away", want: "They can be followed to {lever-room}."}
              loot: [promised as a share in the sword's conquests, taken from the sailors' offerings]
          heart:
            shows: [spent, promise, fleet]
            people: {doing: "watching the star grow dim", sign: "A voice asks whether she is not very tired.", want: "{villain} offers to let the eye go to the fleet, if the party will leave the star to die. In a fight, {villain} keeps close to her, so as to throw a long shadow."}
            text: A black **crust** has spread over half of the star.
            notes: ["**Crust:** it is dead iron. Whoever touches it hears her. She would rather rise faint than lose one boat, but leaves the choice to the party. She also offers to shed the crust, which would make one small, fine blade. {villain}, once wounded, will take that and go."]
          keeper:
            side: nobody
            shows: [promise, spent]
            changes: [control]
            foremost: true
            text: "{keeper-look} is buckling on a hauling **harness**."
            notes:
              - "**Harness:** {keeper} means to try the capstan alone. \"{keeper-saying}\" He gives {gift} to the first who offers to help. He knows that a glass of water can stand in for the eye ({control-room}). He would tend it daily for a year, though the blaze would blind him."
          chief:
            side: neighbours
            shows: [promise, spent]
            changes: [heart]
            people: {doing: "turning mirrors on a few sickly seedlings", sign: "Somebody is coaxing a plant.", want: "{chief} admits that they have said 'next year' for a long time. This time the star really does need the rest. If the party chooses to raise her now, six of them still come to haul."}
            text: Six capstan **bars** stand {nook}, with beans growing up them.
            props: [{kind: plant, spot: corner}]
            notes: ["**Bars:** the growers borrowed them from the hoist long ago. Carried back to {heart-room}, they count as one success at the capstan."]
          lever:
            shows: [fleet, upset]
            changes: [control, heart]
            foremost: true
            text: A **woman** in sea boots is chained to a ring. Silver light leaks from under her coat.
            props: [{kind: chains, spot: wall}]
            notes:
              - "**Woman:** {sailor}. {villain} had her chained when she saw the harm and turned back. Freeing her takes {pick}. She has {tool}, and lets the party decide. It can mend the lens ({control-room}), or go with her to the coast and bring in the fleet. If it goes, sea air will cloud it for good."
          beats:
            - side: nobody
              shows: [fleet]
              text: A knitted **jersey** lies folded {nook}, under a pebble.
              notes: ["**Jersey:** {sailor} left it as a gift to the star, with a note (handout)."]
              handout:
                title: A Note to a Star
                text: ["Lady, there are forty boats out, and my three boys are in one. They have nothing to steer by.", "I am told that you can spare the little glass from your window. I will bring it straight back."]
                signed: "{sailor}"
            - side: nobody
              shows: [promise]
              text: Three hundred miners' **lamps** hang {nook}. Only one has been kept polished.
              props: [{kind: lantern, spot: wall}]
              notes: ["**Lamps:** each miner left one as a pledge to return. The polished one is {keeper}'s. Any of them, once lit, burns with enough starlight to fill one person's shadow for a room."]
            - shows: [spent]
              people: {doing: "trying to blunt a file on a black flake", sign: "A file squeals, and snaps.", want: "They have been promised a blade each, and have begun to doubt it."}
              text: A clay **mould** for a huge sword lies {nook}, with a few black flakes in it.
              props: [{kind: trough, spot: corner}]
              notes: ["**Mould:** the flakes have fallen from the star as she weakens, and are worth {worth}. Laid back on her ({heart-room}), they kindle again, and she flares once to blind a foe for a round."]
            - side: neighbours
              shows: [fleet, promise]
              people: {doing: "packing bread into a hamper for the coast", sign: "A smell of new barley loaves.", want: "They gave {sailor} a bed on her way in. They had never before met anyone who needed the star in the sky."}
              text: A **string** of forty corks hangs {nook}, each with a name burnt on it.
              notes: ["**String:** {sailor} left it here, with one cork for each lost boat. Shown it, {chief} ({chief-room}) stops asking for another year."]
          endings:
            Raised at once: "If the star goes up now, the flood follows her as cloud and the fleet comes home. She is faint for ever, and can be seen only on the clearest nights. {neighbours} lose their crop, and must learn to farm by the sun. {keeper} has kept his word."
            A year's rest: "If the eye goes back in the lens, {town} is safe and {neighbours} get their harvest. Next year they raise her as bright as she ever was. Only nine of the forty boats find their own way in."
            The captain's eyes: "If {sailor} takes the eye and {keeper} tends a glass of water in its place, the fleet is saved and the star has her rest. He is blind by midwinter. When she rises, the whole valley has to tell him how it looks."
            Cold iron: "If the lens stays blind, the star goes out on the fifth day. The flood falls on {town}, and the north stays empty."

flooded-mine-rooms:
  title: Flooded Mine rooms
  origin: original
  rows:
    - name: Tally Booth
      size: tiny
      use: other
      text: Numbered brass **tags** hang in a niche in the {wall} wall, on two boards headed UP and DOWN.
      details:
        - The brass tinkles in the draught.
        - Everything smells of wet string.
        - A drip counts steadily to itself.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Tags:** there is one under DOWN for each of the party, stamped with initials. Moving one's own to UP gives {boon}."
    - name: Thunderbox
      size: tiny
      use: lavatory
      text: A plank **privy** on wheels stands against the {wall} wall, with a brake handle and the name THE DUCHESS.
      details:
        - The flood has left it cleaner than ever before.
        - An axle squeaks.
        - Tar and lime linger faintly.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Privy:** it toured the workings twice a shift. Pushed along, it gives rolling {cover} to one seated passenger, and squeals abominably: {noise}."
    - name: Finch Cupboard
      size: tiny
      use: menagerie
      text: A wicker **cage** hangs by the {wall} wall. Its finch has been replaced with a tin one, wound by a thumbscrew.
      details:
        - Seed husks crackle underfoot.
        - A tiny spring ticks.
        - The air is unusually sweet here.
      props: [{kind: cage, spot: wall}]
      notes:
        - "**Cage:** wound and carried, the bird sings softly for an hour, and drops off its perch within 10 ft of poison or foul air."
    - name: Air Pocket
      size: tiny
      use: cell
      text: A **ladder** against the {wall} wall climbs to a hollow in the roof, just above the highest tide mark.
      details:
        - The air tastes used.
        - Each breath sounds very close.
        - The top rungs are worn smooth.
      props: [{kind: ladder, spot: wall}]
      notes:
        - "**Ladder:** up there are nineteen tally marks, a boot eaten to the heel, and \"GOT OUT, HA\". The ledge hides one person completely."
    - name: High-Grader's Hole
      size: tiny
      use: treasure
      text: A **keg** in the corner is marked DRIPPING, and has sunk suspiciously far into the silt.
      details:
        - Rancid tallow taints the air.
        - The hoops creak under some strain.
        - Mud sucks at every step.
      props: [{kind: barrel, spot: corner}]
      notes:
        - "**Keg:** under a greasy top layer is picked ore, smuggled here a mouthful at a time and worth {worth}. The bottom drops out if lifted: {noise}."
    - name: Uncle's Shrine
      size: tiny
      use: shrine
      text: A knee-high clay **figure** squats against the {wall} wall in a real helmet, a pipe stuck in its mouth.
      details:
        - Fresh tobacco scents the air.
        - The clay is dry, though all else drips.
        - Something taps twice, deep in the rock.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Figure:** the miners called him Uncle. Give him tobacco or drink and he warns the giver, with a cough, of the next ambush. Steal the helmet: {bane}."
    - name: Assay Office
      size: small
      use: laboratory
      text: Fine **scales** stand under glass on a bench by the {wall} wall. Beside the furnace sits a lead-collared **jar**.
      details:
        - Something sharp prickles in the nose.
        - Bone-ash cups crunch underfoot.
        - The glass case hums at every voice.
      props: [{kind: workbench, spot: wall}, {kind: forge, spot: wall}]
      notes:
        - "**Scales:** rigged a twentieth in the owners' favour by a bead of wax. The weights are honest, and worth {worth}."
        - "**Jar:** acid, enough to eat through one lock or hinge in a minute. Thrown, it deals {hurt}."
    - name: Changing House
      size: small
      use: lavatory
      text: Miners' **clothes** dangle from the roof on two chains, like a hanged congregation. A **washing trough** lines the {wall} wall.
      details:
        - Coarse soap still cuts through the damp.
        - Sleeves drip in no rhythm.
        - The hooks clink overhead.
      props: [{kind: trough, spot: wall}, {kind: chains, count: 2, spot: scattered}]
      notes:
        - "**Clothes:** unhook a chain and a sodden heap drops on whoever is beneath: {dodge} or be {held}."
        - "**Washing trough:** they washed here under guard, but the plughole was a partner. {search} finds a stocking tied inside, with ore dust worth {worth}."
    - name: Crib Room
      size: small
      use: dining
      text: Lunch **tins** are rusted to a plank table. The **bench** by the {wall} wall is carved all over with initials.
      details:
        - A ghost of onion survives.
        - Snail shells pop underfoot.
        - Water pings into an empty mug.
      props: [{kind: table, spot: middle}, {kind: bench, spot: wall}]
      notes:
        - "**Tins:** one is soldered shut and marked \"Dad's, DO NOT\". The pasty within has outlasted the flood, and restores {heal}."
        - "**Bench:** each place was inherited. Anyone who sits is nudged along by something cold, until they reach the apprentice's end and fall off."
    - name: Pony Stable
      size: small
      use: menagerie
      text: Five **collars** hang over a manger on the {wall} wall, each with a name. A **tub cart** stands with its shafts raised.
      details:
        - Wet hay and horse still linger.
        - A harness bell tinkles once.
        - The floor is cupped by small hooves.
      props: [{kind: trough, spot: wall}, {kind: cart, spot: middle}]
      notes:
        - "**Collars:** call \"Captain, walk on\" and unseen hooves follow for an hour. He will drag any load, but stops dead at lunchtime."
        - "**Tub cart:** the shafts are sprung. Kick the catch and they slam down on anyone in front: {dodge} or {hurt}."
    - name: Pick Smithy
      size: small
      use: workshop
      text: Blunt **picks** are heaped between an anvil and a drowned forge. Oil skins the **quenching tub** in the corner.
      details:
        - Wet cinders stink like a doused bonfire.
        - Rust scales slide underfoot.
        - The anvil rings faintly at each drip.
      props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Picks:** one is sharp and has never rusted. Tapped on rock, it rings when within 10 ft of a secret way or hollow."
        - "**Quenching tub:** kicked over, it slicks 10 ft of floor: {balance} or fall. Lit, the oil deals {hurt} for a round."
    - name: Pay Office
      size: small
      use: treasure
      text: A **ledger** lies swollen on the desk by the {wall} wall. The paymaster's **cage** is dented all over, from the outside.
      details:
        - The air smells of wet paper and pennies.
        - Tin tokens slither underfoot.
        - The bars buzz when anyone speaks.
      props: [{kind: desk, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Ledger:** wages, less charges for tools, rope, air and use of the ladder. Most miners finished the week in debt."
        - "**Cage:** it bolts from within and gives {cover}. Real coin, worth {worth}, is hidden in the stool's hollow leg ({search})."
    - name: Hot Bunks
      size: small
      use: barracks
      text: Two triple **bunks** have floated into a tangle by the {wall} wall. Each berth bears three names, one for each shift.
      details:
        - The mattresses squelch and settle.
        - Each breath is half mildew.
        - A slat drops somewhere in the heap.
      props: [{kind: bed, count: 2, spot: wall}]
      notes:
        - "**Bunks:** the top gives {high} but collapses under a second person, dealing {hurt} to both. Three strangers' friendship is recorded in notes on one headboard."
    - name: Mine Captain's Cabin
      size: small
      use: bedroom
      text: A brass **bedstead** stands on bricks by the {wall} wall, with **corks** lashed all round it. A shaving mirror hangs askew.
      details:
        - Hair oil has survived the damp.
        - The springs twang as they rust.
        - Sodden carpet oozes underfoot.
      props: [{kind: bed, spot: wall}, {kind: mirror, spot: corner}]
      notes:
        - "**Bedstead:** there are six courses of bricks, each dated. The diary under the bolster repeats, daily, \"Told the men there is no danger.\""
        - "**Corks:** enough to float one person in full armour. They strap on in a minute and look ridiculous."
    - name: Blasting Store
      size: small
      use: storage
      text: Three **kegs** stand against the {wall} wall, stencilled QUICKLIME, KEEP DRY. The shelf above them holds **wedges** and is dripping.
      details:
        - The air is oddly warm and dry-tasting.
        - A faint fizz comes and goes.
        - Chalky paste coats the floor.
      props: [{kind: barrel, count: 3, spot: wall}, {kind: shelves, spot: wall}]
      notes:
        - "**Kegs:** miners packed it into cracks and added water. One is still good: broken on wet ground, it scalds all within 5 ft for {maim} ({dodge} halves)."
        - "**Wedges:** dry willow, sealed in wax. Peeled, driven in and wetted, they split stone or burst a hinge in ten minutes."
    - name: Surveyor's Room
      size: small
      use: library
      text: A **model** of the workings, made of wire and beads, covers the table. Rolled **plans** have turned to porridge on the shelves.
      details:
        - The wires sing faintly.
        - It smells of paste and pond.
        - Paper pulp clings to every boot.
      props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Model:** real water drips through it. A bead quivers wherever something heavy is moving; a minute's watching shows which neighbouring rooms are occupied."
        - "**Plans:** one oilskin tube survives. It holds the version shown to investors, on which everything is twice as wide and nothing is wet."
    - name: Hand Pump Station
      size: small
      use: workshop
      text: A four-man **pump** stands against the {wall} wall, its leather hose coiled beside a **grating**. The handles are worn thin as spoons.
      details:
        - Valves gulp quietly.
        - Wet leather reeks like an old dog.
        - Cold air wells up at floor level.
      props: [{kind: machine, spot: wall}, {kind: grate, spot: middle}]
      notes:
        - "**Pump:** with one pumping and one aiming, it shoots a 20 ft jet. The target must pass {force} or be knocked flat."
        - "**Grating:** hinged, and weak at the catch. Stamp on one edge and whoever stands on it drops waist deep, and is {held}."
    - name: Mushroom Stope
      size: small
      use: arboretum
      text: Three clumps of **puffballs** have escaped from a trough of stable dung. A **sign** says PRIZE ENTRIES, HANDS OFF.
      details:
        - The air is warm, thick and savoury.
        - Something pops softly.
        - The floor is springy as a mattress.
      props: [{kind: fungus, count: 3, spot: scattered}, {kind: trough, spot: wall}]
      notes:
        - "**Puffballs:** big as pillows. Struck, one fills 10 ft with spores, giving {conceal} for two rounds; anyone inside must pass {endure} or sneeze for a round."
        - "**Sign:** the back lists the grower's secret feed, ending \"and a kind word\". Praised aloud, the trough's last mushroom ripens; it restores {heal}."
    - name: Searching Room
      size: small
      use: torture
      text: Combs, tongs and a **funnel** are laid out on a table. The **chair** in the corner has straps and a crank.
      details:
        - The castor oil can be tasted from here.
        - A buckle taps against wood.
        - The floor is ridged like a sieve.
      props: [{kind: table, spot: middle}, {kind: chair, spot: corner}]
      notes:
        - "**Funnel:** it goes with a bottle labelled FOR SWALLOWERS. Slipped into food or drink, the dose leaves its victim at {slow} for an hour."
        - "**Chair:** it turns suspected ore thieves upside down and shakes them. Anyone shoved in and cranked drops all that they hold."
    - name: Ore Thieves' Lock-Up
      size: small
      use: cell
      text: A **cage** of old rails fills one corner. By the {wall} wall, a straw **pallet** lies unnaturally high and lumpy.
      details:
        - Rust comes off on every touch.
        - The straw smells of ditches.
        - Grit trickles behind the bars.
      props: [{kind: cage, spot: corner}, {kind: bedroll, spot: wall}]
      notes:
        - "**Cage:** its prisoner began a tunnel and struck a better vein than the owners ever did. He stayed four years. Ore worth {worth} remains."
        - "**Pallet:** stuffed with the spoil of much secret digging. Dragged about, it makes a sandbag that gives {cover} to anyone prone."
    - name: Cookhouse
      size: small
      use: kitchen
      text: The flood has left a **cauldron** upside down in the middle of the floor. Dried **eels** hang in the hearth's chimney.
      details:
        - Old smoke and river mud mingle.
        - Spoons clatter underfoot.
        - The chimney gargles.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
      notes:
        - "**Cauldron:** it has air holes, recently punched. One person fits beneath, with {cover}, and can creep along at {slow}."
        - "**Eels:** they swam in and never found the way out. Stiff as canes and quite edible, they will distract any hungry beast for a round."
    - name: Apprentices' Gallery
      size: small
      use: training
      text: Two practice **props** stand under a hanging slab. A straw **miner** lies in the corner, extremely flat.
      details:
        - Timber creaks on a rising note.
        - Sawdust has turned to paste underfoot.
        - Grit patters down, then thinks again.
      props: [{kind: pillar, count: 2, spot: rows}, {kind: dummy, spot: corner}]
      notes:
        - "**Props:** one is sound; {listen} tells which. Kick out the other and the slab swings down between them: {dodge} or {maim}."
        - "**Miner:** his label says \"Jack did not listen to the timber.\" Lessons are pinned to him; a minute's study gives {boon}, once."
    - name: Dowser's Den
      size: small
      use: laboratory
      text: Forked **twigs** cover the shelves on the {wall} wall, every one bent straight down. A **pendulum** circles above the table.
      details:
        - The twigs rattle like teeth.
        - Peeled bark curls underfoot.
        - Hair lifts towards the floor.
      props: [{kind: shelves, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Twigs:** all ruined by so much water, save one labelled \"beer\". It works, at up to a hundred paces."
        - "**Pendulum:** it swings towards any coins hidden in the same room. Failing that, it picks whichever of the party carries most."
    - name: Winding Room
      size: small
      use: workshop
      text: A great **windlass** strains against its pawl. Its **cable** runs through a slot in the {wall} wall, tight as a harp string.
      details:
        - A low note throbs in the teeth.
        - Tar sweats from the straining strands.
        - The pawl clicks, just once.
      props: [{kind: winch, spot: middle}, {kind: chains, spot: wall}]
      notes:
        - "**Windlass:** knock the pawl free and the bars whirl for three rounds. Anyone within 5 ft must pass {dodge} or take {hurt}."
        - "**Cable:** cut, it lashes the length of the floor, toppling all in line who fail {dodge}. Much later, something lands far below: {noise}."
    - name: Rescue Station
      size: small
      use: storage
      text: A leather **diving suit** stands in the corner, arms out. Two **crates** by the {wall} wall are marked FOR EMERGENCIES.
      details:
        - The seams stink of goose grease.
        - Water sloshes inside something.
        - A hose wheezes by itself.
      props: [{kind: crate, count: 2, spot: wall}, {kind: dummy, spot: corner}]
      notes:
        - "**Diving suit:** full of water to the neck, and otherwise vacant. Drained, it holds ten minutes of air and moves at {slow}."
        - "**Crates:** one holds splints and a cordial that restores {heal}. The other holds printed letters of condolence, with gaps for names."
    - name: Chapel of the Safe Return
      size: small
      use: shrine
      text: Miners' **helmets**, each split or crushed, are heaped on an **altar** by the {wall} wall. The only pew is a pit prop.
      details:
        - The drip here sounds like a hymn.
        - It smells of damp felt.
        - The air is unexpectedly mild.
      props: [{kind: altar, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Helmets:** each saved a life and was left in thanks. A borrower ignores the next damage from anything falling; it then crumbles."
        - "**Altar:** promise aloud to be home for supper, and name who is waiting. The speaker regains {heal}, once."
    - name: The Cold Drift
      size: small
      use: sepulchre
      text: Two **ore carts** stand by the {wall} wall with their lids riveted down. Each has a name, a date and a **docket**.
      details:
        - The chill here has an edge.
        - Wet clay and wreath wire scent the air.
        - One wheel ticks as if cooling.
      props: [{kind: cart, count: 2, spot: wall}]
      notes:
        - "**Ore carts:** miners awaiting carriage to the surface. Given a push towards home, one rolls on by itself, flattening anyone in the way: {dodge} or {hurt}."
        - "**Docket:** \"Held pending haulage fee.\" Tuck any coin behind it and a voice mutters where he hid his savings, worth {worth}: under the other cart."
    - name: Shareholders' Parlour
      size: small
      use: throne
      text: A plush **armchair** against the {wall} wall faces two spectacular **outcrops** of ore, each roped off.
      details:
        - Costly tobacco haunts the upholstery.
        - Wine corks litter the mud.
        - The rock smells faintly of glue.
      props: [{kind: throne, spot: wall}, {kind: crystal, count: 2, spot: scattered}]
      notes:
        - "**Armchair:** visitors signed here. It tilts so that rising is hard: anyone pushed in is {held}, and offered a pen by a spring."
        - "**Outcrops:** stuck on, to impress investors. A knife frees samples worth {worth}, which came from a different mine."
    - name: Signal Room
      size: small
      use: other
      text: Speaking **tubes** sprout from the {wall} wall beside a bell and its **pull**. Each is stopped with a wooden bung.
      details:
        - One tube is breathing.
        - The brass sweats.
        - Far-off gurgles rise and fall.
      props: [{kind: bell, spot: wall}, {kind: lever, spot: wall}]
      notes:
        - "**Tubes:** unstop one and {listen} catches every sound in one neighbouring room. Failure delivers a gallon of ice-cold silt."
        - "**Pull:** a card gives the code: one for stop, two for lower, three for run. Ring three and distant bells repeat it: {noise}."
    - name: Timber Store
      size: small
      use: storage
      text: A **stack** of pit props is held back by two leaning posts. In the corner, a **box** sprouts iron spikes.
      details:
        - Resin and rot contend in the air.
        - The pile shifts with a knock.
        - Bark peels away underfoot.
      props: [{kind: pillar, count: 2, spot: rows}, {kind: crate, spot: corner}]
      notes:
        - "**Stack:** knock out a post ({force}) and logs roll 15 ft: {dodge} or take {hurt} and fall. Crossing them afterwards is at {slow}."
        - "**Box:** the spikes are short weight and bend in the hand. The supplier's note thanks the storeman for his understanding, and encloses a ham."
    - name: Petrifying Spring
      size: small
      use: other
      text: Hats, boots and a toy bear sit on **shelves** under a steady **drip**, all turned to stone. Three stalagmites rise nearby.
      details:
        - The air tastes of chalk.
        - Each drop lands with a click.
        - Sleeves stiffen in the spray.
      props: [{kind: stalagmite, count: 3, spot: scattered}, {kind: shelves, spot: wall}]
      notes:
        - "**Shelves:** miners made these to sell. Best is a stone bird's nest, complete with eggs and worth {worth}."
        - "**Drip:** cloth held here for ten minutes sets hard. A cloak becomes a shield that stops one blow; a rope becomes a pole."
    - name: Bonesetter's Bay
      size: small
      use: laboratory
      text: A **cot** with pulleys stands against the {wall} wall. Wooden **legs** have floated off the shelves and lie all about.
      details:
        - Liniment makes the eyes water.
        - A pulley turns idly.
        - Plaster has set in lumps underfoot.
      props: [{kind: bed, spot: wall}, {kind: shelves, spot: wall}]
      notes:
        - "**Cot:** rigged properly ({tinker}), it pulls a patient straight with one dreadful crack, restoring {heal}. Botched, it deals {hurt}. Each may try once."
        - "**Legs:** all left ones. Anyone running among them falls ({balance} avoids). One sloshes, and holds a pint of rum."
    - name: The Fossil Face
      size: small
      use: other
      text: The digging stops at a stone **jaw**, longer than a boat, in the {wall} wall. A **ladder** lies where it was dropped.
      details:
        - The rock smells of low tide.
        - Air whistles between the teeth.
        - The floor is gritty with ancient shells.
      props: [{kind: mural, spot: wall}, {kind: ladder, spot: corner}]
      notes:
        - "**Jaw:** propped open with a pick. Snatch that away and it shuts on anyone beside it: {dodge} or {maim}. Then it swallows."
        - "**Ladder:** it reaches the eye socket, where an opal worth {worth} has formed. Chalked alongside: \"It was shut yesterday.\""
    - name: Stamp Mill
      size: large
      use: workshop
      text: Two rows of iron-shod **stamps** hang above their anvils. Two split sacks lie near a **lever** on the {wall} wall.
      details:
        - Water mutters behind a shut sluice.
        - Crushed rock squeaks underfoot.
        - The ears ring in here, from habit.
      props: [{kind: machine, count: 2, spot: middle}, {kind: lever, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Stamps:** the framing gives {cover}. Scraping beneath the heads ({search}) yields metal worth {worth}, best done with nobody near the lever."
        - "**Lever:** it starts the stamps for a minute. Anyone beside them must pass {dodge} each round or take {hurt}. The din is tremendous: {noise}."
    - name: Marshalling Yard
      size: large
      use: hall
      text: Rails knot and cross around a points **lever**. Four loaded **carts** wait on the slopes, held by rotten chocks.
      details:
        - The rails tick and hum.
        - Axle grease has gone rank.
        - A loose coupling clanks.
      props: [{kind: cart, count: 4, spot: scattered}, {kind: lever, spot: middle}]
      notes:
        - "**Lever:** whoever holds it chooses where a rolling cart goes, including back the way it came."
        - "**Carts:** each gives {cover}. Kick a chock and one runs 30 ft: {dodge} or {maim}. A rider arrives first, and fast."
    - name: Pillar Workings
      size: large
      use: hall
      text: Six rock **pillars** have been whittled to wasp waists by greedy picks. **Wedges** of glass are jammed in the cracks.
      details:
        - The roof grumbles.
        - Flakes spit from the stone.
        - Dust sifts down in threads.
      props: [{kind: pillar, count: 6, spot: rows}]
      notes:
        - "**Pillars:** each gives {cover}. The thinnest holds ore worth {worth}; cutting it out drops rock on all within 10 ft: {dodge} or {maim}."
        - "**Wedges:** telltales, which snap when the roof moves. Break one underfoot and anyone used to living underground ducks, losing their next move ({resist} to stand firm)."
    - name: Washing Floor
      size: large
      use: workshop
      text: Four stepped **troughs** are lined with rotting fleeces. A **sluice wheel** in the corner dribbles round its seal.
      details:
        - Wet wool smothers every other smell.
        - Fine sand slides underfoot.
        - Water knocks impatiently in a pipe.
      props: [{kind: trough, count: 4, spot: rows}, {kind: winch, spot: corner}]
      notes:
        - "**Troughs:** the fleeces caught the fine metal, and were never combed. Half an hour's wringing ({noise}) yields dust worth {worth}."
        - "**Sluice wheel:** one turn sends a knee-high wave across the floor. Everyone not standing in a trough must pass {balance} or be swept 10 ft."
    - name: Ferry Stage
      size: large
      use: other
      text: Two ore **barges** lie stranded on cracked mud, still tied to their two bollards. A ferry **bell** hangs on the {wall} wall.
      details:
        - Bilge and tar thicken the air.
        - The mud crackles like pie crust.
        - Mooring ropes creak, with nothing pulling.
      props: [{kind: boat, count: 2, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: bell, spot: wall}]
      notes:
        - "**Barges:** standing in one gives {high}. The mud around them is only a skin: anyone who jumps down or is thrown off is {held}."
        - "**Bell:** ring it and both barges rise a foot, on nothing, and wait. For ten minutes they can be poled across dry ground."
    - name: Miners' Parliament
      size: large
      use: throne
      text: Four **benches** face a **seat** hewn from one lump of ore. Over it is cut NO OWNERS, NO DOGS, NO SINGING.
      details:
        - The slightest mutter carries like a speech.
        - Spilt ale has varnished the floor.
        - Pipe stems snap underfoot.
      props: [{kind: throne, spot: wall}, {kind: bench, count: 4, spot: rows}]
      notes:
        - "**Benches:** bolted down after the last debate, except one. Two people can swing it, toppling every foe within 5 ft who fails {dodge}."
        - "**Seat:** whoever sits here has the floor. Anyone interrupting must pass {resist} or fall silent, so even enemies will hear out one offer."
    - name: Company Store
      size: large
      use: storage
      text: Three ranks of **shelves** stand behind a counter, between two burst barrels. The **price board** has been raised many times.
      details:
        - Vinegar, mould and wet oats compete.
        - Labels drift about the floor.
        - A shop bell jingles somewhere overhead.
      props: [{kind: shelves, count: 3, spot: wall}, {kind: table, spot: middle}, {kind: barrel, count: 2, spot: corner}]
      notes:
        - "**Shelves:** they topple in sequence at one shove ({force}), dealing {hurt} to anyone between. Rope, chalk and soap survive."
        - "**Price board:** carry off goods without leaving a coin, and the thief's name appears under OWING. They suffer {bane}, plus interest in the form of hiccups."
    - name: Crystal Vug
      size: large
      use: treasure
      text: The miners broke through to six **crystals**, each taller than a man, and hung their **picks** up rather than go on.
      details:
        - Every footstep sets off a chime.
        - The air is hot and perfectly clean.
        - Needles of spar crunch underfoot.
      props: [{kind: crystal, count: 6, spot: scattered}]
      notes:
        - "**Crystals:** strike one and its opposite shrieks: anyone beside that one must pass {endure} or take {hurt}. A fallen tip is worth {worth}."
        - "**Picks:** a note is wired to them: \"Told the office it was more granite.\" Whoever hangs up a tool of their own and takes nothing gains {boon}."
    - name: Drowned Orchard
      size: large
      use: arboretum
      text: Four willow **props** have taken root and burst into leaf. Four curtains of **creeper** hang between them, dripping.
      details:
        - It smells, absurdly, of spring.
        - Leaves rustle with no wind.
        - Roots flex under the silt.
      props: [{kind: pillar, count: 4, spot: rows}, {kind: plant, count: 4, spot: scattered}]
      notes:
        - "**Props:** easy to climb, giving {high}. {nature} knows the bark; enough can be stripped to brew one draught that restores {heal}."
        - "**Creeper:** it gives {conceal}, and is starved of salt. It winds round anyone bleeding who stops in it: {dodge} or be {held}."
    - name: Wrestling Ground
      size: large
      use: training
      text: A **ring** of old cable is pegged out between two benches. The champion's **belt** lies on a barrel, under a boulder.
      details:
        - Embrocation still stings the air.
        - Wet sawdust deadens every step.
        - A cheer seems just to have ended.
      props: [{kind: circle, spot: middle}, {kind: bench, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      notes:
        - "**Ring:** old custom clings to it. Anyone who uses a weapon inside suffers {bane}; anyone who throws a foe out of it gains {boon}."
        - "**Belt:** lifting the boulder is the entrance test ({force}; failure deals {hurt}). The buckle, worth {worth}, names Little Agnes twelve years running."
    - name: Settling Tanks
      size: large
      use: laboratory
      text: Scrap iron soaks in four **tanks** of sour mine water. A long **ladder** is stowed against the {wall} wall.
      details:
        - The fumes taste like a bitten coin.
        - Bubbles tick at the rims.
        - The floor has been eaten into lace.
      props: [{kind: vat, count: 4, spot: rows}, {kind: ladder, spot: wall}]
      notes:
        - "**Tanks:** the water plates iron with copper, and is hard on people. Anyone ducked takes {hurt} and comes out with beautiful buckles."
        - "**Ladder:** laid across the tanks, it makes a bridge with {high}. The middle rung is rotten, as its owner has helpfully notched."
    - name: Wall of Boots
      size: large
      use: sepulchre
      text: Six **niches** hold boots, paired and greased, for miners never dug out. A **hammer** rests on a plinth before them.
      details:
        - The dubbin smells fresh.
        - Leather creaks as if shifting its weight.
        - The silence here is a listening one.
      props: [{kind: niche, count: 6, spot: wall}, {kind: plinth, spot: middle}]
      notes:
        - "**Niches:** one pair fits. Its wearer never slips on wet stone, but sleepwalks downhill."
        - "**Hammer:** kin tapped the rock with it yearly, and listened. Tap now and knocks reply, one for each creature in this room and those next to it."
    - name: The Flood Wrack
      size: large
      use: other
      text: "Everything that floated ended here: three crates, two barrels, pony bones and a **bed**, all knitted into one **drift** with rope."
      details:
        - The heap ticks and trickles as it drains.
        - It reeks like a harbour at ebb.
        - Splinters shift underfoot.
      props: [{kind: crate, count: 3, spot: scattered}, {kind: bed, spot: middle}, {kind: barrel, count: 2, spot: scattered}, {kind: bones, spot: corner}]
      notes:
        - "**Bed:** it rides on top, still made, and gives {high}. A fiddle has been tucked in, quite dry, and is worth {worth}."
        - "**Drift:** crossing is at {slow}. One rope holds it all ({spot}); cut that, and anyone on the heap must pass {dodge} or take {hurt}."
