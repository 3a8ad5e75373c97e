themes:
  title: Themes
  origin: original
  entries:
    wizards-laboratory:
      name: Wizard's Laboratory
      factions: [mages, constructs, elementals, aberrations, devils]
      floors: [The Receiving Rooms, The Apprentices' Floor, The Long Laboratories, The Containment Wards, The Failed Experiments, The Last Appendix]
      doors: [rune-scored door, copper-sheathed door, scorched oak door, lead-lined door, many-hinged door]
      fabric: Walls are seamless stone, melted into shape and veined with copper pipe, and the floors are acid-pitted tile.
      passages:
        - A calculation runs along the wall for yards and ends in a scorch mark.
        - Copper pipes knock overhead, each at its own pace.
        - Dust here has settled on the ceiling.
        - The tiles have run like wax and set again.
        - Hair rises, and buckles give off tiny snaps.
        - Everything has a label, including the wall, which says WALL.
        - A trail of small burnt footprints wanders along and stops.
        - The echo here replies in a slightly better accent.
        - Broken glass has been swept to the sides by someone in a hurry.
        - Half a teacup sticks out of the solid stone.
        - The air smells of thunder and peppermint.
        - A drip gathers on the floor and falls upward.
        - One notice says NO RUNNING, and a newer one says RUN.
        - The wall bulges in the shape of a surprised man.
        - Chalk arrows point three ways, marked HERE, THERE and EARLIER.
        - For a few paces, everything tastes of tin.

wizards-laboratory-premises:
  title: Wizard's Laboratory premises
  origin: original
  rows:
    - places: [the Laboratory of Ysolde Marr, the Copying House, the Manifold Study, the Vault of Second Selves, the Echoing Athenaeum, the House of Many Marrs]
      titles:
        - A Copy of a Copy
        - The Original Ysolde
        - Too Many Wizards
        - Errors in Transcription
        - The Fortieth Marr
        - Herself to Blame
        - A Fair Likeness
        - Double, Double
      built: Ysolde Marr, who could find no assistant as clever as herself, hollowed out {place} and built a mirror that made more of her.
      fell: The copies made copies to do the washing up, each a little more wrong, and then the question arose of who was the original.
      scheme: to march one loyal soldier through the copying mirror ten thousand times
      doom: The mirror will copy everyone that it can see, and people in {town} will come home to find themselves already at supper.
      approach: Eleven identical cottages stand in a row, each a little more crooked than the last. The twelfth is hardly a cottage at all. In the first, behind a rack of identical hats, steps lead down.
      true_rumours:
        - The wizard was once seen in three shops at once, and quarrelled with herself in the street.
        - The later copies had their thumbs on the wrong side.
        - She has nine graves in the churchyard, and each headstone calls the others impostors.
      false_rumours:
        The mirror will copy gold.: It will, but the king faces the wrong way and the coin melts by morning.
        The real Ysolde had a mole on her left cheek.: Half of them did.
        She was murdered by a rival.: She never admitted to having one.
      sanctum:
        name: The Copying Glass
        size: large
        use: laboratory
        text: A cracked **mirror** towers on the {wall} wall, with a street in it. Four **pillars**, each a worse copy of the last, surround a platform.
        details:
          - Every sound happens twice.
          - The air is slick, like breath on glass.
          - One perfume lingers, forty times over.
        props: [{kind: mirror, spot: wall}, {kind: dais, spot: middle}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Mirror:** whoever stands armed on the platform is struck by their reflection: {maim} ({dodge} halves). Shown nothing but another mirror, it copies itself inwards and vanishes, doubles and all."
          - "**Pillars:** three give {cover}, and hide a person from the mirror. The fourth is mostly crust and guesswork; inside is the original's hatpin, worth {worth}."
      workings:
        builders: the Ysoldes
        heart: the Copying Glass
        flow: the line of mirrors
        control: the periscope
        tool: the periscope handle
        hazard: the lunging reflection
        upset: pointed the periscope at the town
        remedy: point the periscope at its candle
        trouble: The Copying Glass had been kept busy with one candle, but now it has seen people, and every mirror in the place is reaching for more.
        symptom: The baker has been seen in two places at once, and one of him was left-handed.
        loss: the copied candles that they sold by the cartload have stopped coming
        gain: the Glass needs practice on people before it can do a decent soldier
        work: grind out the crack that makes each copy worse than the last
        lure: the sight of another of its own kind
        cure: "Point the periscope at its candle ({control-room}), so that the Glass can be approached, then stand another mirror squarely in front of it ({heart-room})."
        cured: the Glass has swallowed itself and the doubles are gone
        locals: candle sellers
        zones: [The Fair Copies, The Looking-Glass Walk, The First Edition]
        keeper:
          names: [Isold Mar, Ysolt Narr, Usolde Marrow, Izzy Marl]
          pronoun: she
          title: the fortieth copy of the wizard
          look: a lopsided woman with her thumbs on the outside
          saying: I was only made to do the washing up. It turns out that I am the nice one.
          gift: {name: the Fortieth Dishcloth, power: "one wipe leaves any mirror, lens or magic eye blank for a day, and takes the face off any double or disguise"}
        control_room:
          name: The Periscope Room
          door: Street noises, back to front.
          use: laboratory
          text: A brass **periscope** throws a picture of a market into a row of mirrors. Its **collar** has no handle. Behind it, a candle burns unregarded on a velvet stand.
          props: [{kind: machine, spot: middle}, {kind: mirror, spot: wall}, {kind: plinth, spot: corner}]
          notes:
            - "**Periscope:** turned to the candle, it fills every mirror with that, and the lunging stops ({lesson-room}). But the mirrors then drop lit candles all day, leaving no shadows to hide in. On the way round it sees whoever turns it, and a double of them turns up later, wanting a share."
            - "**Collar:** the handle is in {tool-room}. Anything held up to a mirror is handed back copied, so a wax or wooden model would do ({tinker}). It turns the wrong way, and skins the knuckles for {hurt}."
        lesson:
          name: The Cheval Glass
          door: Somebody is tapping on a window, from inside.
          text: A tall **mirror** stands by the {wall} wall, its surface bulging. On the floor before it lie two **apples**, one with the bite on the other side.
          props: [{kind: mirror, spot: wall}]
          notes:
            - "**Mirror:** the reflection leans out and thrusts whatever its original is holding at them. A weapon deals {hurt}; an empty hand only shakes theirs. It cannot reach anyone it cannot see. All the mirrors here are alike."
            - "**Apples:** things that are held out gently are handed over, copied. Copies work backwards or badly, and melt by morning: a copied key fits the lock from the other side, and a copied poison cures."
        crossing:
          name: The Gallery of Second Thoughts
          door: A crowd shuffles its feet, all at once.
          text: Facing **mirrors** line both sides, so that reflections queue away for ever. The **carpet** between them has been cut to ribbons.
          props: [{kind: mirror, count: 2, spot: rows}, {kind: rug, spot: middle}]
          notes:
            - "**Mirrors:** anyone who goes through armed is set on by dozens: {maim} ({dodge} halves). The empty-handed are shaken by the hand so often that they are {held}. In darkness nothing happens at all."
            - "**Carpet:** someone under it, crawling, is reflected as a lump. A person who carries food through is pelted with a day's meals for six, all tasting of the opposite."
        keeper_room:
          name: The Scullery
          door: Soapsuds and wet tea towels.
          use: kitchen
          nook: beside the sink
          text: Forty **teacups**, all with the same chip, drain beside a sink. Nothing in the room has been allowed to get shiny.
          props: [{kind: trough, spot: wall}, {kind: shelves, spot: wall}]
          notes:
            - "**Teacups:** {keeper} still washes one for each of the others, and misses the eleventh. Her soft soap, smeared on a mirror, blinds it. Her one bright tea tray is hidden under the sink, and would do to face the Glass ({heart-room})."
        last_fight:
          - "**If the periscope is on its candle** ({control-room}), the Glass strikes nobody, but pours out lit candles. They roll under the feet of anyone near it: foes there must pass {balance} each round, or fall and take {hurt}."
        rooms:
          - name: The Candle Chute
            door: Cold wax.
            zone: 1
            size: large
            use: storage
            nook: behind the handcarts
            text: Empty handcarts queue at a small **mirror**. Where candles used to drop, there is a heap of left boots and half a dog cart.
            props: [{kind: mirror, spot: wall}, {kind: cart, count: 2, spot: scattered}]
            notes: ["**Mirror:** it now delivers whatever the Glass sees in {town}, and shows it first. The party can watch their employer in it. It is the one mirror that unscrews from its wall ({tinker})."]
          - name: The Hat Room
            door: Mothballs, eleven times over.
            zone: 1
            use: storage
            nook: under the pegs
            text: Forty **hats** hang in order. The first is a fine pointed one, and the last is a sort of felt pie.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**Hats:** the mirrors take anyone in the first for their maker, and curtsey. Those of the next five work until the wearer speaks. Every copy of a person, on seeing one, must claim it."]
          - name: The Debating Room
            door: An old scorch, and an older grudge.
            zone: 2
            size: large
            use: hall
            nook: behind the chairs
            text: Every chair here is at the head of the table. A **ballot box** lies among identical scorch marks.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: ["**Ballot box:** thirty-nine votes, each for \"me\". Any reflection or double that is asked which is the original stops to argue for three rounds. The box is silver, and worth {worth}."]
          - name: The Original's Bolt-Hole
            door: One person's perfume, for once.
            zone: 2
            behind: The Debating Room
            use: bedroom
            nook: beside the camp bed
            text: A note on a camp bed says GONE TO THE SEASIDE. DO NOT TELL ME. A **veil** hangs beside it.
            props: [{kind: bed, spot: wall}]
            relic: {name: the Incognita, power: "the wearer has no reflection, cannot be seen by magic from afar, and is never recognised by relatives", where: "**Veil**, which is hard to keep an eye on ({spot})"}
          - name: The Silvering Shop
            door: A sweet, metallic smell that loosens the teeth.
            zone: 2
            use: workshop
            nook: behind the bath
            text: A shallow **bath** of quicksilver fills the middle of the floor. Small hands keep forming in it, and waving.
            props: [{kind: trough, spot: middle}]
            notes: ["**Bath:** a shield dipped here comes out a true mirror, fit to face the Glass ({heart-room}). Until morning, whoever strikes it is struck back by their own reflection, for {hurt}. It must be carried facing away."]
          - name: The Errata
            door: Something says "woeim".
            zone: 2
            use: menagerie
            nook: between the baskets
            text: Baskets hold copies of a **cat**, getting steadily less accurate. The last is a furry cube.
            props: [{kind: nest, count: 4, spot: scattered}]
            notes: ["**Cat:** all of them purr. They were made before the crack, and so have lasted. They hiss at any double, and the cube, which likes to be carried, does so through a closed door."]
          - name: The Mint
            door: Dripping, with a faint chink.
            zone: 3
            use: treasure
            nook: behind the coin press
            text: A puddle of gold has run across the floor, full of **kings** facing the wrong way.
            props: [{kind: desk, spot: wall}, {kind: mirror, spot: wall}]
            notes: ["**Kings:** one faces the right way ({search}), and is an old coin worth {worth}. Shown to any mirror here, it makes a sackful that will pass for a bribe until morning."]
          - name: The Dressing Room
            door: A compact snaps shut.
            zone: 3
            use: bedroom
            nook: behind the dressing table
            text: Every glass is turned to the wall but one small **hand mirror**, which is straining to see round its cloth.
            props: [{kind: desk, spot: wall}, {kind: chair, spot: middle}]
            relic: {name: the First Draft, power: "once a day it lets out a flat, silent double of its holder, which obeys for a minute and shatters at one blow", where: "**Hand mirror**, which bites anyone who picks it up armed ({hurt})"}
        glimpses:
          - name: The Spare Baker
            size: tiny
            text: An **apron** and a pair of floury boots stand in a puddle.
            notes: ["**Apron:** its lettering is backwards. This double lasted until noon; they used to melt at dawn."]
          - name: The Corner Mirror
            size: tiny
            text: A small **mirror** is set across the corner. A moth is fighting it, and losing.
            props: [{kind: mirror, spot: corner}]
            notes: ["**Mirror:** tilted, it shows each room down the line in turn, as far as {heart-room}, and who is there."]
          - name: The Rota
            size: tiny
            text: A **rota** for the washing up has the same name in every square.
            notes: ["**Rota:** each has been crossed out by its owner, and replaced with the same name."]
        passages:
          - Mirrors are angled along the wall, passing a picture of a street from one to the next.
          - The reflections here arrive a little late, and out of breath.
          - A mirror has been covered with a towel, which is being pushed from behind.
          - Old candle wax lies in ridges beneath every frame.
          - A notice says MIND THE STEP. A second says DNIM, and there is no step.
          - Half a market stall is sticking out of a looking glass.
          - The same crack runs across every mirror, in the same place.
          - Handprints cover the glass, on the inside.
        strays:
          - {doing: "squaring up to a reflection", sign: "Two identical snarls.", want: "The rival comes first. Whoever covers the mirror is thought to have beaten it, and is given room."}
          - {doing: "courting a looking glass", sign: "A hopeful crooning, in duet.", want: "Only someone who comes between the pair is attacked."}
          - {doing: "eating copied sausages, and getting thinner", sign: "Gulping, and a stomach that still rumbles.", want: "One piece of real food buys devotion for as long as it lasts."}
        labours:
          - {doing: "polishing mirrors, and being polished back", sign: "Two cloths squeak.", want: "A smear on any glass has to be dealt with before intruders are."}
          - {doing: "laying out ten thousand left boots", sign: "Clump, and a pace. Clump, and a pace.", want: "Anyone who stands to attention in the line is counted, and left alone."}
        victims: [a duellist who met his match, a candle seller who went in with a cudgel, the twenty-third Ysolde]
        chests:
          - A **chest** is labelled MINE in nine slightly different hands.
          - A **chest** has its hinges at the front and its lettering reversed.
          - A **chest** marked THE REAL ONE has a second label saying NO IT ISN'T.
          - A copy of a **chest** has come out with five corners.
          - A chandler's **chest** is lettered ALL OUR CANDLES ARE THE SAME QUALITY.
          - A **chest** has been packed for the seaside, and left behind in a hurry.
        traps: ["Ysolde set it for Ysolde, who had thought of the same thing.", It is a copy of a much better trap.]
        suits: [the-borrowed-face, going-going, the-great-removal, the-nest-in-the-works, the-old-order, the-downed-tools]
        plot:
          kind: doubles
          villain: schemer
          names: {soldier: [Private Dobbs, Wat Huckle, Big Osric, Corporal Nudge]}
          tool_in: lever
          situation: "In {place} a wizard built the Copying Glass, a mirror that copies whatever it sees. She made forty of herself, and they fell out. Ever since, a periscope has kept the Glass staring harmlessly at one candle. Now it is looking at {town}, and turning out doubles of the people there. They melt, but each lasts longer than the one before. {villain}, {a-villain}, is giving the Glass practice, and then means to copy one soldier ten thousand times. {band} guard the mirrors."
          heading: How the Glass saw the town
          events:
            - id: upset
              text: "{villain} asked {neighbours} why they copied candles when they could copy hams. So {chief} pointed the periscope at the market ({control-room}). The Glass preferred the people."
              told: "The candle sellers were taking orders for cheap ham, and have not delivered any."
            - id: twins
              text: "The Glass saw {chief} from very close, and made a double that has not melted. There are now two of {chief} ({chief-room}), and neither knows which is the copy."
              told: "The head of the candle sellers has been eating two dinners, and can be heard arguing in one voice."
            - id: army
              text: "By noon tomorrow the Glass will be skilled enough to make every double last. {villain} will then march {soldier}, a hired pikeman ({lever-room}), past it until there is an army."
              told: "Somebody has ordered ten thousand helmets, all in one size."
            - id: copies
              text: "The Glass can be made to swallow itself, but every copy would vanish with it. That includes {keeper}, the wizard's last copy, who has not mentioned it to anyone."
              told: "The odd woman from the cottages has been giving away her things."
          hook: "{symptom} The doubles come from {place}. They used to melt by dawn, and now they stay for lunch."
          who:
            - "**{villain}** ({heart-room}) wants an army with only one mind to keep happy."
            - "**{keeper}** ({keeper-room}), {keeper-title}, will help to destroy the Glass and say nothing about the price."
            - "**{chief}** ({chief-room}) leads {neighbours}, twice over. Both want the candles back, and neither wants to vanish."
            - "**{soldier}** ({lever-room}) agrees with whoever spoke to him last. Neither he nor {keeper} fights."
          true_rumours:
            - Every candle burnt in {town} for thirty years has had the same dent in it.
            - The doubles are not wicked. They only think that they live here.
          false_rumours:
            A double can always be told by its left hand.: That was so last week. The Glass is improving.
          sides:
            neighbours:
              wants: The periscope back on its candle, and one leader at a time.
              alarm: They run to {chief} ({chief-room}), and are given two different orders.
              later: They have split into two camps, each behind a different {chief}.
            nobody:
              alarm: Faces crowd into every mirror to see what is going on.
              later: Half-melted townsfolk are wandering here, asking the way home.
            followers:
              wants: To keep the mirrors clear, and {soldier} away from bad influences.
              alarm: They stand beside the nearest mirror, so that armed visitors must pass in front of it.
              later: They have set up more mirrors, facing the way that the party came.
              doings:
                - {doing: "mopping up what is left of a double", sign: "'He was telling me about his bees.'", want: "They are getting squeamish. They let by anyone who claims to be a double with an hour to live."}
                - {doing: "calling a roll, and getting one too many", sign: "'Here.' 'Here.' 'Also here.'", want: "They accuse each other at the least suggestion, and forget the party."}
              errands:
                - {doing: "taking {soldier} his lesson for the day", want: "It reads I LOVE MY COMMANDER. They cannot read, and would deliver a different one."}
                - {doing: "herding three bakers towards a drain", want: "They are glad to hand the job to anybody."}
              loot: [the real coins from among a great many copies, put by for ten thousand breakfasts]
          heart:
            shows: [army, copies, upset]
            people: {doing: "inspecting a puddle with a bonnet in it", sign: "A voice says, 'Better. That one lasted twenty hours.'", want: "{villain} warns truthfully that ending the Glass will end {keeper}. In a fight, {villain} stays behind a pillar, shouts for {soldier}, and has enemies driven onto the platform."}
            text: A marching **track** is chalked round the room.
            notes: ["**Track:** {soldier} comes in the second round, and marches past the Glass. Unless it is busy with its candle, it makes three flat copies of him each round. They shatter at a blow and do not fight, but they give {cover} to whichever side he favours."]
          keeper:
            side: nobody
            shows: [copies, army]
            foremost: true
            text: "{keeper-look} is tying **labels** to her few belongings."
            notes:
              - "**Labels:** each says who is to have the thing afterwards. \"{keeper-saying}\" {keeper} offers {gift} and her tea tray, and cheerfully explains how to end the Glass before noon tomorrow. Only if asked about the labels does she admit that she will vanish too."
              - "**Asked for another way,** she says that she could keep the dishcloth, and wipe the Glass blank every morning. It would make no more candles."
          chief:
            side: neighbours
            shows: [twins, upset, copies]
            people: {doing: "looking from one leader to the other", sign: "One voice says, 'Let me finish,' and the same voice says, 'No, let me.'", want: "Both leaders are {chief}, and both admit to turning the periscope. They give a sack for blinding mirrors to anyone who will turn it back. Each privately asks the party not to destroy the Glass, just in case."}
            text: One **chair** stands {nook}, with a chalk line down the middle of its seat.
            props: [{kind: chair, spot: corner}]
            notes: ["**Chair:** the two share it, along with one family, who have grown fond of both. The dishcloth ({keeper-room}) would show which is the copy, by wiping off its face. Neither will agree to the test."]
          lever:
            shows: [army, upset]
            changes: [heart, control]
            foremost: true
            door: "Boots stamp, and a slow voice says, 'Left. No, other left.'"
            text: A large, mild **pikeman** is drilling by himself, with a brass **handle** in place of a pike.
            notes:
              - "**Pikeman:** {soldier}. Every copy will believe what he believes, so {villain} keeps him alone. Kind words and {talk} win him over, and his copies then shield the party ({heart-room}). But he repeats all that he has been told, to anyone who asks."
              - "**Handle:** this is {tool} ({control-room}). He gives it up if ordered to."
          beats:
            - side: neighbours
              shows: [twins]
              people: {doing: "trying to obey two lists at once", sign: "'This one says pack. That one says unpack.'", want: "They beg the party to go and choose one ({chief-room})."}
              text: Two **notices** hang side by side {nook}, in the same handwriting.
              notes: ["**Notices:** each says to ignore the other. Beneath them is a child's drawing of a family with three parents, all smiling."]
            - side: nobody
              shows: [copies]
              text: A **parcel** has been left {nook}, addressed to whoever comes about the mirror.
              notes: ["**Parcel:** it holds sandwiches, and a letter in lopsided writing (handout)."]
              handout:
                title: A Letter with Some Sandwiches
                text: ["You will want to show the Glass another mirror. That is quite right, and one of me should have done it years ago.", "Everything that it ever made will go too. Do not let that put you off. It is mostly candles.", "Please could somebody finish the washing up."]
                signed: "{keeper}"
            - side: nobody
              shows: [twins, army]
              text: A row of **puddles** crosses the floor {nook}, with a time chalked beside each.
              notes: ["**Puddles:** {villain}'s record of how long each double lasted, from one hour to twenty. A dry space is marked CANDLE SELLER, CLOSE UP, STILL GOING. The last mark reads ALL PERMANENT BY NOON, with tomorrow's date."]
            - shows: [army]
              people: {doing: "working out ten thousand dinners on their fingers", sign: "'That cannot be right. That is all the sheep there are.'", want: "They have realised that they will not be needed after tomorrow, and are open to offers."}
              text: A **heap** of rejected portraits lies {nook}, all of soldiers.
              notes: ["**Heap:** each is marked with a fault, such as ASKS QUESTIONS or HAS OPINIONS. The one of {soldier} is marked BELIEVES ANYTHING, KEEP APART, and says where he is ({lever-room})."]
          endings:
            The last word: "If the Glass is shown another mirror, it is gone for good and {town} is safe. {keeper} vanishes with it, and so does one {chief}. {neighbours} have to learn how candles are made."
            Back to the candle: "If the periscope is turned back and the Glass is left, nobody vanishes and {neighbours} have their trade. The two of {chief} take alternate days. The Glass has learnt to do people, and others will come for it."
            A clean slate: "If {keeper} keeps her dishcloth and wipes the Glass daily, it copies nothing and she lives. There are no more candles. {town} must send somebody to call on her every morning, in case she oversleeps."
            Ten thousand: "If the Glass is still watching at noon tomorrow, everyone in {town} has a lasting double. By evening an army is at the gate, believing whatever {soldier} last heard."
    - places: [the Horologium, the Stopped House, the Laboratory of Lost Hours, the Vault of Tuesday, the Minute Works, the Study of Tobias Quill]
      titles:
        - Borrowed Time
        - The Longest Tuesday
        - A Minute to Spare
        - The Hours of Tobias Quill
        - Interest on an Afternoon
        - The Day That Was Stolen
        - Time Out of Mind
        - Five More Minutes
      built: Tobias Quill, ninety years old and one chapter from finishing his book, built {place} to distil spare minutes from other people's afternoons.
      fell: He had saved up three centuries when he dropped the bottle, and he went through all of them before it stopped rolling.
      scheme: to fill the still and live for ever on other people's years
      doom: The racing still will draw harder and harder, and the children of {town} will be old by spring.
      approach: The orchard by the gate bears blossom, fruit and snow on the same bough. A thrown stone hangs over the path, furred with moss. Beyond a sundial with three shadows, steps lead down.
      true_rumours:
        - Afternoons in this valley really are shorter than elsewhere.
        - The wizard's book was a treatise on the wise use of leisure.
        - A pedlar who napped by the gate woke with a beard to his belt.
      false_rumours:
        A sip from the still restores youth.: It gives only more time at the age one already is.
        The wizard will return when the clock strikes thirteen.: He is the dust.
        Whoever goes in comes out before they left.: That happened once, and he was only lying to his wife.
      sanctum:
        name: The Still of Hours
        size: large
        use: laboratory
        text: A glass **still** shudders between two brimming **tanks**, spitting gold at every joint. Beside it are a pair of slippers and a little dust.
        details:
          - A clock is ticking too fast to count.
          - It smells of long summer evenings.
          - Fingernails itch with growing.
        props: [{kind: machine, spot: middle}, {kind: vat, count: 2, spot: wall}, {kind: circle, spot: middle}]
        notes:
          - "**Still:** once it has slowed, winding its hands backwards ({tinker}) returns every stolen hour to its owner. Quill's watch hangs on it, worth {worth}."
          - "**Tanks:** each has a hose, good for one squirt of decades. The target takes {maim}, and its armour or weapon rusts through ({dodge} avoids)."
      workings:
        builders: Quill's clockmakers
        heart: the Still of Hours
        flow: the pipe of hours
        control: the great pendulum
        tool: the pendulum bob
        hazard: the leaking time
        upset: set the great pendulum racing
        remedy: slow the great pendulum
        trouble: The still, which used to take a minute here and there, is now gulping whole months, and its pipes are bursting with them.
        symptom: It is teatime directly after breakfast, and the schoolboys have started shaving.
        loss: the cheeses that they ripened overnight along the pipe have gone to dust
        gain: at its proper pace the still would take a lifetime to collect one
        work: blow a bottle that will not break when it is dropped
        lure: a place where it is always time for dinner
        cure: "Slow the great pendulum ({control-room}), then wind the hands of the still backwards ({heart-room}) until everyone has their time again."
        cured: the pendulum is steady and the years are paid back
        locals: cheesemakers
        zones: [The Early Rooms, The Middle Ages, The Eleventh Hour]
        keeper:
          names: [Pip Tallow, Little Wat, Dickon, Tib Fusee]
          pronoun: he
          title: the wizard's errand boy
          look: a white-bearded man in short trousers
          saying: I am eleven and three quarters. I was standing rather near the bottle.
          gift: {name: the Five More Minutes, power: "a tin watch; once a day its holder may put off one wound, poison or spell for five minutes, after which it arrives in full"}
        control_room:
          name: The Pendulum Pit
          door: A whirr like a partridge the size of a barn.
          use: workshop
          text: A **pendulum** three storeys long is lashing to and fro, too fast to see clearly. The **hook** at its foot is empty.
          props: [{kind: machine, spot: middle}, {kind: grate, spot: middle}]
          notes:
            - "**Pendulum:** weighted, it slows, and the leaks dry up ({lesson-room}). But it overcorrects. Until the still is wound back ({heart-room}), each hour that the party spends inside is a day outside, and whoever is waiting for them waits that long."
            - "**Hook:** the bob is in {tool-room}. It weighs about as much as a person in armour, when hung. A volunteer can jump on ({dodge}, or {hurt}), and must stay until something as heavy is found."
        lesson:
          name: The Leaky Joint
          door: Drip. A smell of spring. Drip. A smell of autumn.
          text: A glass pipe drips gold into a **puddle**. At its edge a **dandelion** sprouts, flowers, blows and sprouts again. A bucket put there has rusted to lace.
          props: [{kind: plant, spot: middle}, {kind: circle, spot: middle}]
          notes:
            - "**Puddle:** each drop is a month. A splash deals {hurt} and lengthens the beard; iron rusts, rope rots, and a cut under one drop heals clean. Only glass holds it, and there are three empty phials here."
            - "**Dandelion:** its seeds have got everywhere. Wherever dandelions are flickering, there is a leak, whether it can be seen or not."
        crossing:
          name: The Burst Main
          door: Whole summers go by behind it, with a hiss.
          text: Golden **spray** fans across the room from a split pipe. The floor beneath has worn away to a pit. An **acorn** lies on the near edge.
          props: [{kind: chasm, spot: middle, size: [2, 1]}, {kind: plant, spot: wall}]
          notes:
            - "**Spray:** scrambling through costs {maim} and five years ({dodge} halves both). A plank lasts for one crosser. Anything of glass, held overhead, keeps it off."
            - "**Acorn:** tossed in, it is an oak in one round, which bridges the pit and shelters all beneath. It stands for three rounds more, and falls on whoever is following. It leaves one acorn."
        keeper_room:
          name: The Boot Room
          door: Toffee and liniment.
          use: bedroom
          nook: beside the truckle bed
          text: A hoop, a catapult and a walking stick lean on a short bed. A jar of **marbles** stands beneath.
          props: [{kind: bed, spot: wall}, {kind: urn, spot: corner}]
          notes:
            - "**Marbles:** {keeper} blew them himself, with a week in each. Shot at a torch, a trap's spring or a foe's dinner, one does what a week would. He has six, and will play for them."
        last_fight:
          - "**If the pendulum is slowed** ({control-room}), the hoses only dribble. The still gives three clear drops instead, each a spare minute: whoever catches and swallows one acts twice next round. Only those who have been told know to try."
        rooms:
          - name: The Cheese Shelves
            door: A smell that has been building for nine hundred years.
            zone: 1
            size: large
            use: storage
            nook: behind the shelves
            text: Shelves run beside the glass pipe, heaped with rings of dust. One black **cheese** has survived.
            props: [{kind: shelves, count: 2, spot: rows}]
            notes: ["**Cheese:** nothing more can happen to it. It turns leaking time like a shield, and is as hard as one. Cut ({force}), it gives everyone else in the room {bane}."]
          - name: The Intake
            door: A long, bored sigh, going inwards.
            zone: 1
            use: laboratory
            nook: under the funnels
            text: Glass **funnels** in the roof are labelled SERMONS, QUEUES and WAITING FOR KETTLES. A far bigger one, labelled CHILDHOOD, has sprung open.
            props: [{kind: vat, count: 2, spot: wall}]
            notes: ["**Funnels:** Quill took only time that nobody wanted, and the big one was never meant to be used. Corking it ({climb}) spares the children for now. The rest then draw harder, and anyone who waits in ambush down here misses the moment."]
          - name: The Study
            door: Ink, drying for ever.
            zone: 2
            use: library
            nook: behind the desk
            text: A huge **manuscript** lies open at a page headed LAST CHAPTER. Round it are ninety beautifully sharpened pencils.
            props: [{kind: desk, spot: middle}, {kind: bookshelf, spot: wall}]
            notes: ["**Manuscript:** On the Wise Use of Leisure. The chapter would have taken an afternoon; he built all this instead. A list of things to do first includes \"hands wind BACKWARDS to refund\" ({heart-room}). Finished by anyone, it is worth {worth}."]
          - name: The Napping Room
            door: The end of a snore.
            zone: 2
            behind: The Study
            use: bedroom
            nook: beside the sofa
            text: It is four o'clock on a warm Sunday in here. A **nightcap** lies on a deeply dented sofa.
            props: [{kind: bench, spot: wall}, {kind: rug, spot: middle}]
            relic: {name: the Forty Winks, power: "once a week, whoever pulls this cap over their eyes has a full night's sleep in one minute", where: "**Nightcap**; getting off the sofa with it takes {resist}, or {noise}"}
          - name: The Glassblower's
            door: Glass pings as it cools.
            zone: 2
            use: workshop
            nook: beside the furnace
            text: Spare lengths of pipe lean by a furnace, with a row of man-sized **bell jars**.
            props: [{kind: forge, spot: wall}, {kind: vat, count: 2, spot: corner}]
            notes: ["**Bell jars:** the plumbers wore them. Someone shuffling inside one goes at {slow}, and is proof against any leak until the first hard knock. Dropped over a foe, one leaves it {held}."]
          - name: The Vintage Cellar
            door: Hay, sea air and birthday cake.
            zone: 3
            use: treasure
            nook: between the racks
            text: Tiny **bottles** lie in racks, labelled in a shaky hand. One says JUNE, RIVERBANK, NOBODY LOOKING FOR ME.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Bottles:** good afternoons that were taken by mistake. Three are left. Drinking one restores {heal}; taken back to the old people named on the labels, they earn a home in {town} for life."]
          - name: Where the Bottle Rolled
            door: A dry, tired smell, like the back of a museum.
            zone: 3
            size: large
            use: hall
            nook: beside the groove
            text: A curving **strip** of floor is three centuries older than the rest. The pillar that it touches is mostly ivy.
            props: [{kind: pillar, count: 4, spot: rows}]
            notes: ["**Strip:** anyone running over it goes through to the knee, and is {held}. One kick fells the old pillar wherever the kicker likes, for {maim} ({dodge} avoids)."]
          - name: The Clockmakers' Bench
            door: Fifty clocks, all gabbling.
            zone: 3
            use: workshop
            nook: under the clocks
            text: The hands of fifty clocks are spinning like windmills. One **needle**, threaded with gold, lies quite still among the tools.
            props: [{kind: workbench, spot: wall}]
            relic: {name: the Stitch in Time, power: "sewn through anything broken or torn in the last minute, flesh included, it makes it whole; three of its nine stitches are left, and each restores {heal} at most", where: "**Needle**, under a dripping joint ({dodge}, or {hurt})"}
        glimpses:
          - name: The Mayfly
            size: tiny
            text: A very old **mayfly** sits under a dry stretch of pipe, where time is being sucked in.
            notes: ["**Mayfly:** it has been here nine years. Nothing ages in this room, and a poison or a burning fuse waits too."]
          - name: The Wet Paint
            size: tiny
            text: A sign says WET PAINT. The **paint** has peeled off and lies in a heap.
            notes: ["**Paint:** it was fresh this morning, until the pipe dripped years on it. Another drip is about due."]
          - name: The Egg Shelf
            size: tiny
            text: An elderly **hen** stands on a shelf, in an egg cup, looking about her.
            props: [{kind: niche, spot: wall}]
            notes: ["**Hen:** she was somebody's breakfast, until the pipe dripped on her."]
        passages:
          - A glass pipe runs along the wall, with golden afternoons racing through it.
          - Dandelions flicker in a crack, like a guttering candle.
          - A stalactite has grown from a joint in the pipe, through a clean towel.
          - One patch of wall is a picturesque ruin.
          - The pipe has been bandaged here, and the bandage has gone out of fashion.
          - A snatch of somebody's long, dull Tuesday escapes from a valve.
          - A cobweb is being spun, abandoned and spun again, many times a second.
          - Rings on the floor show where cheeses stood, all along the pipe.
        strays:
          - {doing: "sitting in a nest that was roomy this morning", sign: "A baby's cheep, in a very deep voice.", want: "Full size came suddenly, and sense has not. A firm tone and some food are obeyed."}
          - {doing: "snapping up mushrooms as fast as they grow", sign: "Pop, gulp. Pop, gulp.", want: "The supply is endless. Only standing on it gives offence."}
          - {doing: "going grey under a drip", sign: "Joints creak, and something sighs.", want: "Any chase is given up after one round, for a sit down."}
        labours:
          - {doing: "catching drips in jam jars", sign: "Plink, plink, and a lid screwed on.", want: "A full jar is never put down or risked. Threatening one stops everything."}
          - {doing: "winding every clock at a run", sign: "Ratchet, patter, ratchet, patter.", want: "There is no time to fight anyone who keeps out of the way."}
        victims: [a young burglar who died of old age, a cheesemaker who reached for the top shelf, a plumber with an iron spanner]
        chests:
          - A **chest** is new at one end and antique at the other.
          - A **chest** is labelled FOR MY RETIREMENT, in a very old man's writing.
          - A clockmaker's **chest** is marked OVERTIME.
          - A deal **chest** has put out leaves.
          - A cheesemaker's **chest** is stencilled MATURED FOR ELEVEN MINUTES.
          - A boy's tuck **chest** has a pair of reading glasses on the lid.
        traps: [Quill set it against people who might interrupt him., He spent a whole year on it instead of writing.]
        suits: [the-forced-hand, last-one-in, the-round-robin, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: theft of years
          villain: schemer
          tool_in: lever
          situation: "There is a still in {place} that draws time out of people's lives. The wizard who built it took only dull minutes, until he dropped a bottle of three centuries and turned to dust. The splash left his errand boy an old man. Now the still is racing, and taking whole years from the children of {town}. {villain}, {a-villain}, is bottling those years in order to live for ever, and has set {band} to keep the pipes."
          heading: Where the years are going
          events:
            - id: upset
              text: "{keeper}, the errand boy, is eleven, and will die of old age this winter. {villain} promised him a share of the time. So he took the bob off the pendulum ({control-room}), and set the still racing."
              told: "That old fellow in short trousers asked the doctor whether he would get to be twelve."
            - id: children
              text: "The boy thought that it would take only sermons and queues. But the still has drawn four years from every child in {town}, and from the children of {neighbours} ({chief-room})."
              told: "Nobody's boots fit, and the baby has started answering back."
            - id: bottle
              text: "The years are in one bottle ({heart-room}). They will be fit to drink at midnight in three days, and {villain} means to have them all. Time that has been drunk can never be given back."
              told: "Somebody has taken a nine-hundred-year lease on the big house."
          hook: "{symptom} Every child in the town has aged four years in a month, and the air is being sucked towards {place}."
          who:
            - "**{villain}** ({heart-room}) needs three more days, and has no intention of sharing."
            - "**{keeper}** ({keeper-room}), {keeper-title}, is a frightened child with a few months to live. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants their children's years back, even if it ends their trade."
          true_rumours:
            - Sermons in {town} have always seemed oddly short, and nobody has complained.
            - The old man at the works still has some of his milk teeth.
          false_rumours:
            The old man in short trousers is the wizard, gone silly.: He is the errand boy, and is telling the truth about his age.
          sides:
            neighbours:
              wants: Their children's years back, and the name of whoever touched the pendulum.
              alarm: They carry the children away from the pipe, and find that they can no longer lift them.
              later: Their children are a little taller again, and one has left home.
            nobody:
              alarm: Whatever hears the noise arrives a moment before it is made.
              later: Whatever the party left here has rusted, rotted or grown into a tree.
            followers:
              wants: To waste the party's time. Every hour counts for {villain}, above all once the pendulum is slowed.
              alarm: They block doors and draw back, and fight only when cornered.
              later: They have piled rubbish in each doorway, which takes ten minutes to clear.
              doings:
                - {doing: "comparing their new grey hairs", sign: "'I was twenty-three on Monday.'", want: "They have been promised a sip each. Told that {keeper} was promised one too, they begin to doubt it."}
                - {doing: "preparing a very long speech of surrender", sign: "'Seventeenthly...'", want: "They give up at once, and take an hour about it if they are allowed to."}
              errands:
                - {doing: "running to patch a burst pipe", want: "They leave as young men and come back middle-aged. They would pay someone else to go."}
                - {doing: "taking {keeper} a toffee, to keep him quiet", want: "They can be followed to {keeper-room}."}
              loot: [a month's wages that have become antiques, taken from the clockmakers' benches]
          heart:
            shows: [bottle, children]
            people: {doing: "watching a golden level creep upwards", sign: "Children's laughter goes by in the pipe, very fast.", want: "{villain} bargains at great length, to use up time. In a fight, {villain} keeps by the tanks and uses both hoses. At half strength {villain} tries to escape with the bottle."}
            text: A stout **bottle** stands under the spout.
            notes: ["**Bottle:** {keeper} blew it, and it will not break. It holds four years from each of three hundred children. Winding the hands back returns it all, and wrecks the still. A cupful poured off first would give {keeper} a whole lifetime, and would leave every child three months short."]
          keeper:
            side: nobody
            shows: [upset, bottle, children]
            foremost: true
            text: "{keeper-look} is crossing off days on a **calendar**, with his tongue between his teeth."
            notes:
              - "**Calendar:** his birthday is ringed, and the doctor says that he will not reach it. \"{keeper-saying}\" {keeper} admits that the bob is in {lever-room}, and that the bottle will be drunk in three days."
              - "**Told about the children,** he cries, and gives the party {gift}. He says to give all the time back. Then he asks whether dying hurts."
          chief:
            side: neighbours
            shows: [children, upset]
            people: {doing: "letting down the hems of small clothes", sign: "A deep voice is asking for its teddy.", want: "{chief} wants every day returned, although their cheeses need the still. They lend a glass cheese cover, which keeps off one leak. Told who did it and why, they go quiet, and offer to match any years that the party gives him ({lever-room})."}
            text: A **cot** stands {nook}, with two long legs sticking out through the bars.
            props: [{kind: bed, spot: corner}]
            notes: ["**Cot:** {chief}'s daughter was born last spring, and looks nearly five. She has not had time to learn to walk. {chief} wants those years back more than any cheese."]
          lever:
            shows: [upset, bottle]
            changes: [heart, control, keeper]
            people: {doing: "daring each other to sit down", sign: "'Go on. Just a week.'", want: "They will not go near the chair in a fight, and can be backed into a corner with it."}
            text: A barber's **chair** stands under a glass funnel {nook}. A brass **weight** holds down its pedal.
            props: [{kind: chair, spot: corner}]
            notes:
              - "**Chair:** the wizard built it for volunteers, and had none. A willing sitter ages a year a minute, and fills a phial that anyone may drink. While someone sits here, the hoses in {heart-room} are dry. It stops working when the still is wound back."
              - "**Weight:** this is {tool} ({control-room}). Any foot will work the pedal instead."
          beats:
            - side: neighbours
              shows: [children]
              people: {doing: "holding four birthday parties at once", sign: "The same song starts again, wearily.", want: "They give the party cake, and send it on to {chief} ({chief-room})."}
              text: A **doorpost** leans {nook}, with a ladder of fresh notches up it.
              notes: ["**Doorpost:** one child's height, marked every morning for a month. The notches begin on the day that the pendulum started to whirr. The grown-ups have not aged at all."]
            - side: nobody
              shows: [upset, bottle]
              text: A paper **dart** has stuck {nook}, with writing on its wings.
              notes: ["**Dart:** it is {keeper}'s copy of his bargain (handout). {villain} has not signed it."]
              handout:
                title: An Agreement, Folded into a Dart
                text: ["I will take the weight off the big clock and blow one bottle that does not break.", "It will only take boring time that nobody wants. When it is full I get seventy years and {villain} gets the rest.", "I am going to use mine to get a dog."]
                signed: "{keeper}, aged eleven and three quarters"
            - side: nobody
              shows: [children]
              text: A golden **bubble** has escaped from the pipe {nook}, with something moving inside it.
              notes: ["**Bubble:** it holds the afternoon on which a girl in {town} would have learnt to whistle. Whoever pops it lives that afternoon in a moment, and regains {heal}. She then never learns."]
            - shows: [bottle]
              people: {doing: "planting acorns in pots, on orders", sign: "'For the avenue, apparently.'", want: "They have noticed that none of the plans mentions them, and will talk about it."}
              text: A thick **diary** lies {nook}, with one page for each century.
              notes: ["**Diary:** {villain}'s plans. The first entry is for midnight in three days: 'Drink.' The second is 'Boy will ask for his share. Say next week.' It warns that once the pendulum is slowed, three days will pass in three hours."]
          endings:
            Every minute: "If the still is wound back with nothing kept, the children of {town} are small again. {neighbours} learn to wait for their cheese. {keeper} dies in the first frost, a fortnight short of twelve."
            A cupful: "If a cupful is kept for {keeper}, he has seventy more years, though he stays an old man. Every child is left three months older. Some parents never forgive the party for deciding that."
            The volunteers: "If people sit in the chair before the still is wound back, {keeper} gets what they give and the children lose nothing. {neighbours} give a year for each year that the party gives. He gets his dog."
            Bottoms up: "If {villain} drinks, the four years are gone for good. The still races on, and the children are old by spring."
    - places: [the Weather Works, the Bottled Sky, the Cellar of Storms, the Tempest Vault, the Rainmaker's Retreat, the House of Four Winds]
      titles:
        - A Storm in a Bottle
        - The Rainmaker's Bill
        - Outlook Unsettled
        - Forty Years of Thunder
        - The Calm Before
        - Do Not Uncork
        - The Wind in the Cellar
        - Fair Weather, Paid For
      built: Oriel Fenn, the weather-witch, dug {place} as a cellar for the storms that farmers paid her to take away.
      fell: She never found anywhere to pour them out, and after forty years of perfect harvests she was struck by lightning in her own pantry.
      scheme: to uncork the stored storms over any city that refuses tribute
      doom: The corks will all go together, and {town} will have forty years of bad weather in one night.
      approach: Every tree on the hill leans away from the summit, where a dozen weathercocks all point straight down. A small cloud is tethered to the gatepost. Wind whistles up the steps that lead below.
      true_rumours:
        - Nobody in the valley under forty has ever seen hail.
        - The witch bought more corks than the three nearest vineyards together.
        - On still nights, thunder can be heard through the ground.
      false_rumours:
        She destroyed the storms that she took.: Weather can only be put off.
        Carrying iron keeps the lightning away.: The man who believed this is commemorated by a bench.
        She kept one perfect summer's day for herself.: She meant to, but was always too busy.
      sanctum:
        name: The Storm Cellar
        size: large
        use: storage
        text: Dated **bottles** rattle on two racks, their corks creeping outwards. Between them a glass **tank** holds a whole hurricane, with a small ship going round in it.
        details:
          - Ears pop, and pop again.
          - It smells of rain on hot stone.
          - Thunder mutters at ankle height.
        props: [{kind: shelves, count: 2, spot: wall}, {kind: vat, spot: middle}]
        notes:
          - "**Bottles:** shaken and pointed, one fires its cork and its storm at a foe: {maim} ({dodge} halves). Six are ripe enough."
          - "**Tank:** every rack drains into it. Its rusted tap ({force}) lets the lot out as one wet day a week. The ship sails free, and its captain pays {worth}."
      workings:
        builders: the weather-witch's cellarmen
        heart: the hurricane tank
        flow: the quicksilver main
        control: the master barometer
        tool: the barometer needle
        hazard: the popping weather
        upset: set the master barometer to STORMY
        remedy: set the master barometer to FAIR
        trouble: That barometer gives orders to the air, and as the pressure falls, forty years of bottled storms are pushing out their corks.
        symptom: It has snowed in one garden and nowhere else, and a cork has come down through the church roof.
        loss: the indoor sunshine in which they dried the valley's washing has turned to sleet
        gain: a storm that has lain quiet for years needs waking before it will frighten anyone
        work: decant a hurricane into something that will go in a saddlebag
        lure: a cellar with the very climate of its home
        cure: "Set the master barometer to FAIR ({control-room}) to seat the corks, then open the little tap on the hurricane tank ({heart-room}), and warn the valley to buy hats."
        cured: the corks hold and the weather is being let out by the day
        locals: launderers
        zones: [The Drying Rooms, The Changeable Cellars, The Deep Depression]
        keeper:
          names: [Mungo Drizzle, Old Corker, Hob Mizzle, Barty Stopple]
          pronoun: he
          title: the witch's cellarman
          look: a stout man with a small cloud over him
          saying: That is a seventeen-year hail, that is. You do not want to go shaking that.
          gift: {name: the Cellarman's Corkscrew, power: "once a day it draws the weather, smoke or gas out of a room and into any empty bottle, for later"}
        control_room:
          name: The Barometer Hall
          door: A heaviness, and an ache in every old wound.
          use: hall
          text: A mahogany **barometer** fills the {wall} wall, with a silver pipe running from its foot. A little wooden man in oilskins has come out of it. Its **dial** has no needle.
          props: [{kind: machine, spot: wall}, {kind: statue, spot: middle}]
          notes:
            - "**Barometer:** at FAIR, the air presses every cork home, and the popping stops ({lesson-room}). The change is abrupt. Ears ring, so that nobody can hear an ambush, and no flask or potion will open without {force}."
            - "**Dial:** the needle is in {tool-room}. The wooden man can be shoved back indoors instead ({force}), which brings out his wife with her parasol. He fights back with his umbrella, for {hurt}, and must be wedged."
        lesson:
          name: The Showers
          door: A squeak, a pop, and a brief patter.
          text: Half-bottles lie in a **rack** on the {wall} wall, necks outwards. The wall opposite is pocked, and has a different small **climate** under each dent.
          props: [{kind: shelves, spot: wall}]
          notes:
            - "**Rack:** a cork squeaks for one round before it goes. Then it flies dead straight, with its weather behind it, for {hurt}. A thumb on the cork holds it; a shake fires it at once. Every rack in the cellars is the same."
            - "**Climate:** frost, puddle or scorch, each matching the wax on the bottle opposite: white, green or red. Three bottles can be taken. They go off if their bearer falls over."
        crossing:
          name: The Winter Bins
          door: A volley of pops, and a howl.
          text: Magnums point at each other from **racks** on both sides, all squeaking. The **floor** between is sheet ice, with a laundry basket frozen to it.
          props: [{kind: shelves, count: 2, spot: rows}, {kind: ice, spot: middle}]
          notes:
            - "**Racks:** anyone who walks between them is caught in a crossfire of blizzards: {maim} ({dodge} halves). A bottle fired in first sets off the ripe ones, and buys a round's quiet."
            - "**Floor:** the lowest corks are at waist height. One person lying in the basket can be slid under them. With a green bottle fired backwards, it goes fast enough to bowl over whatever is at the far end."
        keeper_room:
          name: The Corking Room
          door: Hot wax and damp wool.
          use: workshop
          nook: among the cork sacks
          text: Sacks of corks surround a bench. An **oilskin** hangs over it, sewn all over with more corks.
          props: [{kind: workbench, spot: wall}, {kind: sacks, count: 2, spot: corner}]
          notes:
            - "**Oilskin:** {keeper} wears it to turn the bottles. It halves all harm from weather, and the wearer floats. He can tell any storm by its squeak, and calls the next pop for anyone who will listen to him on vintages."
        last_fight:
          - "**If the barometer is at FAIR** ({control-room}), no cork will fire, but a bottle can be thrown to break, for {hurt}. The hurricane opens its eye: whoever stands against the tank is in dead calm, and no missile can reach them."
        rooms:
          - name: The Drying Green
            door: Wet sheets crack like whips.
            zone: 1
            size: large
            use: workshop
            nook: between the washing lines
            text: Sleet drives through rows of **sheets**, frozen as stiff as doors.
            props: [{kind: tapestry, count: 2, spot: rows}, {kind: trough, spot: wall}]
            notes: ["**Sheets:** all the linen of {town}, overdue. They give {conceal}. Carried in front, one stops a cork and its storm, and is then limp and beautifully rinsed."]
          - name: The Receiving Office
            door: Mud, and a faint smell of gratitude.
            zone: 1
            use: hall
            nook: behind the counter
            text: A butterfly **net** as wide as a barn door leans on a counter, under rosettes from forty harvest shows.
            props: [{kind: desk, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Net:** two people can catch a popped storm in it ({dodge}), and carry it, struggling, into the next room. The counter's drawer holds {worth} and a farmer's note: \"Where do you put it all? Never mind.\""]
          - name: The Kitchen
            door: Something crackles that is not a fire.
            zone: 2
            use: kitchen
            nook: beside the range
            text: Bottles have overflowed into the teapot, the bread crock and the oven. The **kettle** is tied shut, and thundering.
            props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Kettle:** she had run out of room. A list beside it has SEA? DESERT? NEXT VALLEY? crossed out, and ends \"a little at a time, by the tap. They will never stand for it.\" Untied, it whistles up a gale that slams every door; {noise}."]
          - name: The Pantry
            door: Burnt jam.
            zone: 2
            behind: The Kitchen
            use: storage
            nook: under the jam shelf
            text: A pair of smoking shoes faces an open jar marked PLUM. A bright **fork** is stuck quivering in the floor.
            props: [{kind: shelves, spot: wall}]
            relic: {name: the Forked Lightning, power: "thrown, this toasting fork strikes for {maim} ({dodge} halves), once a day and never twice in the same place", where: "**Fork**, still live ({hurt} unless it is gripped with cork or dry cloth)"}
          - name: The Fog Bank
            door: A foghorn, very small.
            zone: 2
            size: large
            use: storage
            nook: beside the nearest cask
            text: Two **casks** have sprung, and the room stops an arm's length in.
            props: [{kind: barrel, count: 4, spot: scattered}]
            notes: ["**Casks:** the fog gives {conceal}, and is thick enough to cut. A slab lasts ten minutes under a cloak, and spreads out again wherever it is dropped."]
          - name: The Tasting Room
            door: A gust of somebody's childhood November.
            zone: 3
            use: dining
            nook: behind the tasting table
            text: Three stemmed **glasses** stand under covers, each with a tiny sky in it.
            props: [{kind: table, spot: middle}, {kind: chair, spot: middle}]
            notes: ["**Glasses:** a gale, a frost and a heat wave. Whoever drinks one is unharmed by that weather until they sleep, and can breathe it out once, for {hurt}. Mixing them causes a small tornado, internally."]
          - name: The Freaks
            door: Something croaks, in a bottle.
            zone: 3
            use: treasure
            nook: under the cabinet
            text: A locked **cabinet** holds three odd flasks, labelled FROGS, FISH and, with two underlinings, MONEY.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Cabinet:** it opens to {pick}. The first two fill a room ankle deep, putting everyone at {slow} and distracting any beast. The third rains {worth} in small change, from a great height, for {hurt}."]
          - name: The Witch's Holiday
            door: Dust, on wickerwork.
            zone: 3
            use: bedroom
            nook: behind the deck chair
            text: A deck chair and a sun hat still have their price tickets. On the chair lies a folded **rainbow**.
            props: [{kind: chair, spot: middle}, {kind: bed, spot: wall}]
            relic: {name: the Offcut of Rainbow, power: "shaken out wherever rain, spray or snow has just fallen, it makes a bridge across the room for one minute", where: "**Rainbow**, which is always a little further off, until it is approached backwards"}
        glimpses:
          - name: The Seaweed
            size: tiny
            text: A strip of **seaweed** has pulled out its own nail and is hiding behind a jar.
            props: [{kind: urn, spot: corner}]
            notes: ["**Seaweed:** carried, it goes limp at the door of any room where a cork is about to go."]
          - name: A Wet Weekend
            size: tiny
            text: One small **cloud** has got out, and is raining on a chair.
            props: [{kind: chair, spot: middle}]
            notes: ["**Cloud:** it was meant for a wedding thirty years ago. It follows anyone who seems happy."]
          - name: The Empties
            size: tiny
            text: A crate of **empties** stands here, with the dates of this year's disasters on them.
            props: [{kind: crate, spot: corner}]
            notes: ["**Empties:** the first to go were quarter-bottles. The latest is a quart."]
        passages:
          - A glass pipe of quicksilver runs along the wall. It is sinking visibly.
          - A cork is buried in the stone, at the centre of a star of frost.
          - For three paces it is March.
          - Bottles line the skirting, squeaking like mice.
          - Icicles stick out of the wall sideways.
          - A lost sock is going round and round in a very small whirlwind.
          - Painted suns along the pipe have had their smiles washed off.
          - Autumn leaves blow past, from a bottle marked with a year before anyone here was born.
        strays:
          - {doing: "trying to hibernate in a small snowdrift", sign: "A yawn, and a rustle of snow.", want: "Quiet passers-by are too much trouble. Another frost would settle the matter until spring."}
          - {doing: "chewing the wax off a large bottle", sign: "Gnawing, and a rising squeak.", want: "It goes off in three rounds, at whatever the neck then points to."}
          - {doing: "pacing about under a personal downpour", sign: "Rain moves to and fro, with a growl in it.", want: "Whoever gets rid of the cloud may have the room."}
        labours:
          - {doing: "shaking bottles, one after another", sign: "Slosh, slosh, rumble.", want: "Whatever is handed over gets shaken, however unwise that is."}
          - {doing: "packing storms in straw for a journey", sign: "Straw rustles over muffled thunder.", want: "Anyone who carries a crate is taken for a porter."}
        victims: [a launderer who went to bring the washing in, a thief who thought that it was wine, "a farmer with sunburn and frostbite"]
        chests:
          - A **chest** is marked FOR A RAINY DAY, and has never been opened.
          - A farmers' presentation **chest** is carved with sheaves and split by lightning.
          - A **chest** stands under its own little tarpaulin, well pegged down.
          - A cork merchant's **chest** has been blown here, and is upside down.
          - A launderer's **chest** is marked LOST SOCKS, and something inside it is howling.
          - A cellarman's **chest** is chalked LAY DOWN, DO NOT DISTURB, NOT READY FOR YEARS.
        traps: [The witch set it after some boys got at the thunder., The cellarmen set it for people who tap the glass.]
        suits: [the-great-removal, the-green-windows, the-hungry-winter, the-nest-in-the-works, the-fed-god, the-captains-test, the-downed-tools]
        plot:
          kind: bill come due
          villain: schemer
          names: {farmer: [Alderman Sheaf, Squire Barleymow, Goodman Tilth, Farmer Oddie]}
          tool_in: lever
          situation: "For forty years the farmers of {town} paid a witch to take away their storms. She bottled them in {place}, never found anywhere to pour them, and died. Weather can only be put off. So the farmers were delighted when {villain}, {a-villain}, offered to take the whole cellar off their hands, and asked no questions. {villain} means to fire the storms at any city that refuses tribute. Now {band} hold the racks, and all the corks are working loose."
          heading: How the weather was sold
          events:
            - id: sold
              text: "{farmer}, who speaks for the farmers, sold {villain} the cellar for one penny. His only condition was that none of it should fall on this valley."
              told: "The harvest committee came out of its last meeting looking ten years younger."
            - id: spout
              text: "{villain} built a copper spout through the roof ({lever-room}), which can throw the storms fifty miles. It is aimed at the nearest city."
              told: "There is a new chimney on the witch's hill, and it is not pointing upwards."
            - id: upset
              text: "To wake the storms, {villain} set the master barometer to STORMY ({control-room}). That turned the indoor sunshine of {neighbours} to sleet."
              told: "The washing has come back frozen, with a cork in it."
            - id: corks
              text: "{keeper} warned that old storms cannot be woken one at a time, and was ignored. Every cork will go together at midnight tomorrow."
              told: "The old cellarman has been going from door to door, telling people to buy hats."
          hook: "{symptom} The hill above {place} has begun to squeak."
          who:
            - "**{villain}** ({heart-room}) expects the first tribute in a week, and believes that the corks will hold."
            - "**{keeper}** ({keeper-room}), {keeper-title}, wants the valley to take its own weather, a little at a time."
            - "**{chief}** ({chief-room}) leads {neighbours}, who live in the cellars and want their sunshine back."
            - "**{farmer}** ({chief-room}) will pay to have it fall anywhere else. Neither he nor {keeper} fights."
          true_rumours:
            - No house built in {town} in forty years has a gutter, and some have no slates.
            - A ship vanished in the last great hurricane, and the crew's families have never had word.
          false_rumours:
            The farmers have had the storms safely destroyed.: They sold them, and took care not to ask what for.
          sides:
            neighbours:
              wants: The barometer at FAIR, and their home left standing.
              alarm: They get under the washtubs.
              later: They are snowed in, and burning the clothes pegs.
            nobody:
              alarm: Any loud noise sets off a cork, which hits someone for {hurt} ({dodge} avoids).
              later: The half-bottles have all gone, and the magnums are starting.
            followers:
              wants: To keep the spout aimed, and the barometer at STORMY.
              alarm: They turn the nearest rack to face the door, and give it a shake.
              later: They have hauled the ripest bottles to {lever-room}.
              doings:
                - {doing: "holding in corks with all their thumbs", sign: "A chorus of squeaks, and 'I cannot feel my hands.'", want: "They cannot let go to fight. They tell everything to anyone who will take over a bottle."}
                - {doing: "thawing one of their number over a bottled heat wave", sign: "Ice cracks, and teeth chatter.", want: "They have begun to believe {keeper}, and will leave if anyone else confirms the hour."}
              errands:
                - {doing: "carrying a magnum of hail to {lever-room}, on a cushion", want: "They surrender to anyone who threatens to jog it."}
                - {doing: "setting out for the city with a demand and a sample", want: "They would be glad to lose the sample."}
              loot: [forty years of the witch's fees, a deposit from a city that frightens easily]
          heart:
            shows: [corks, spout, sold]
            people: {doing: "choosing a vintage for the first city", sign: "A voice says, 'Something with body, and a long finish.'", want: "{villain} shows the bill of sale, and says that the valley has never had a better friend. In a fight, {villain} fires a bottle each round from behind the racks."}
            text: A new copper **valve** has been fitted to the tank.
            notes:
              - "**Valve:** three rounds of turning send every storm up the spout ({lever-room}), to fall wherever that is aimed. The little ship goes too. Her crew of twelve are alive, and waving. Only the rusted tap would let them out gently."
          keeper:
            side: nobody
            shows: [corks, spout, upset]
            foremost: true
            text: "{keeper-look} is listening to a **bottle** through an ear trumpet, and shaking his head."
            notes:
              - "**Bottle:** its squeak tells {keeper} that every cork will go at midnight tomorrow. \"{keeper-saying}\" He gives {gift} to anyone who believes him."
              - "**Asked what to do,** he says that FAIR will hold the corks for perhaps ten years. The tap would clear the cellar, at one wet day a week for forty years. The spout ({lever-room}) would clear it in a night, at somebody's expense."
          chief:
            side: neighbours
            shows: [sold, upset, corks]
            people: {doing: "chipping a shirt off a washing line", sign: "Something tinkles that ought to flap.", want: "{chief} says that they have lived here all their lives, and nobody asked them about the sale. They lend padded wash-baskets, each proof against one cork, for a promise that the hill will be left standing."}
            text: A red-faced **gentleman** sits in a tub {nook}, with icicles on his hat.
            props: [{kind: vat, spot: corner}]
            notes: ["**Gentleman:** {farmer}, who came to complain about the church roof. He says that one wet day a week would rot a third of every harvest, and that the poor would feel it first. That is true. He offers the party a field each to leave the tap alone."]
          lever:
            shows: [spout, upset]
            changes: [heart, control]
            people: {doing: "squinting along a barrel, and arguing about wind", sign: "'Allow for the wind.' 'We are sending the wind.'", want: "They duck whenever the spout is pointed near them, loaded or not."}
            text: A copper **spout** stands on a swivel {nook}, and pierces the roof. It has a long **needle** for a sight.
            props: [{kind: machine, spot: corner}]
            notes:
              - "**Spout:** it can be swung ({force}) to the city, or straight up. Straight up, the storms would fall on this hill alone, and wash it away. While it points there, {villain} dares not touch the valve ({heart-room}). Swinging it shrieks; {noise}."
              - "**Needle:** this is {tool} ({control-room}). Without it the spout can be aimed only straight up."
          beats:
            - side: neighbours
              shows: [corks]
              people: {doing: "tying the children to a mangle", sign: "'It is only until the day after tomorrow.'", want: "They have nowhere else to live, and send the party to {chief} ({chief-room})."}
              text: A long **cork** stands in a bottle {nook}, with pencil marks down its side.
              notes: ["**Cork:** {neighbours} mark it every hour as it creeps out. It will run out of length at midnight tomorrow. So will every other cork that they have measured."]
            - side: nobody
              shows: [sold]
              text: A legal **paper** is frozen to the wall {nook}, with a penny stuck to it.
              notes: ["**Paper:** the farmers' copy of the sale (handout). Shown in the city, it would hang {farmer}. He knows that, and will agree to anything to get it back."]
              handout:
                title: A Bill of Sale
                text: ["Sold to {villain}, for one penny: forty years of weather, as seen.", "None of it is to fall within ten miles of {town}.", "The buyer began to explain what it was wanted for, but the committee had a cough and did not hear."]
                signed: "{farmer}, for the Harvest Committee"
            - side: nobody
              shows: [spout]
              text: A **crate** of copper offcuts stands {nook}, with a map on top.
              props: [{kind: crate, spot: corner}]
              notes: ["**Crate:** left over from the spout ({lever-room}). The map shows all that the spout can reach, and every mile of it is lived in. The witch has already been over it, writing NO on each village."]
            - shows: [spout, sold]
              people: {doing: "reading a letter of complaint, and sniggering", sign: "'He says that it took the roof off the orphanage!'", want: "One of them comes from that city, is not laughing, and will help if taken aside."}
              text: An empty **pint** bottle stands {nook}, with a rosette on it.
              notes: ["**Pint:** the trial shot, which hit the city last week. A report tied to it counts two hundred roofs lost. The cellar holds eleven thousand more bottles, and the hurricane."]
          endings:
            One wet day a week: "If the barometer is at FAIR and the tap is opened, the ship sails free and nobody is killed. Harvests in {town} are a third smaller for forty years, and the party is blamed. {neighbours} have never had so much washing, and {keeper} serves each storm with a few remarks."
            One bad night: "If the cellars are cleared of people and the spout is fired straight up, the hill is washed away. The harvests are spared. {neighbours} are homeless, and {keeper} loses his life's work. The ship comes down in the new lake, with half of her crew."
            Put off again: "If the barometer is at FAIR and nothing else is done, {neighbours} have their sunshine and {town} gives a feast. The ship goes on going round. In ten years it is somebody else's problem."
            Midnight: "If the corks go, the spout bursts, and {town} has forty years of bad weather in one night."
    - places: [the Invisible College, the Examination Halls, the Proving House, the Academy of One, the Magister's Maze, the Final School]
      titles:
        - The Final Examination
        - Nobody Has Passed
        - Show Your Working
        - The Magister's Heir
        - Marks Will Be Deducted
        - A Vacancy for a Genius
        - Answer All Questions
        - The Last Candidate
      built: Magister Orsolo Crake built {place} as a school and laboratory in one, vowing to leave everything to the first pupil who passed his examination.
      fell: He failed two hundred pupils, sat the paper himself to show them how, and failed too; the examining engine has not let him resit.
      scheme: to cheat the examining engine and inherit the Magister's whole art
      doom: Having run out of candidates, the engine means to examine {town}, and there will be a stone owl on every doorstep.
      approach: A drive lined with stone owls ends at a porch, where a board headed PASSES is perfectly blank. Two hundred satchels hang rotting on their pegs. Under the words YOU MAY BEGIN, steps lead down.
      true_rumours:
        - The stone owls along the drive number exactly two hundred and one.
        - Every pupil who reached the last question had an answer ready.
        - The schoolmistress has been getting letters that ask for a list of everyone who can read.
      false_rumours:
        The answers are sold at the inn.: The innkeeper's aunt wrote them, and she thinks that mercury is a fish.
        One pupil passed, and rules a distant land.: He was off sick that day and has never looked back.
        The examination is a test of character.: It is largely about fractions.
      sanctum:
        name: The Examination Hall
        size: large
        use: training
        text: Three **desks** face a brass **engine** on the {wall} wall, which has a dozen pens raised. In the corner, a stone owl wears a magister's cap.
        details:
          - A clock ticks much too loudly.
          - It smells of ink and dread.
          - Every mouth goes dry.
        props: [{kind: machine, spot: wall}, {kind: desk, count: 3, spot: middle}, {kind: statue, spot: corner}]
        notes:
          - "**Desks:** a seated candidate is asked, \"How many herring are there?\" The answer \"I do not know\" passes, frees the owls, and wins a medal worth {worth}."
          - "**Engine:** it marks every boast, lie or empty threat with a cross: {maim}, and stone feet ({held}). Foes who are asked how the fight will end usually oblige."
      workings:
        builders: the Magister's ushers
        heart: the examining engine
        flow: the red ink
        control: the school calendar
        tool: the date peg
        hazard: the marking pen
        upset: moved the school calendar on to term time
        remedy: put the school calendar back
        trouble: The engine had been idling through one endless last day of the holidays, and now its pens are out, marking everything and petrifying whatever is wrong.
        symptom: Red crosses have appeared on all the shop signs, and the greengrocer has turned to stone as far as the apostrophe.
        loss: the spare ink in which they dyed their flannel is all going on corrections
        gain: nobody can pass an examination in the holidays
        work: copy out the answers from forty years of sweeping under the desks
        lure: the smell of two hundred packed lunches
        cure: "Put the school calendar back ({control-room}) to call off the pens, then sit down before the engine and admit to not knowing the answer ({heart-room})."
        cured: somebody has passed and the owls are pupils again
        locals: flannel dyers
        zones: [The Lower School, The Long Corridor, Out of Bounds]
        keeper:
          names: [Mrs Mopsey, Dot Scuttle, Mrs Grout, Nan Duster]
          pronoun: she
          title: the school caretaker
          look: a square woman with a mop and a ring of keys
          saying: Don't ask me, dear, I'm sure I don't know. It has never laid a nib on me.
          gift: {name: the Caretaker's Blotter, power: "it lifts any writing, rune or mark whole, and prints it backwards on the next thing that it is pressed to, with all its effects"}
        control_room:
          name: The Porter's Lodge
          door: A handbell rings itself, briskly.
          use: other
          text: A brass **calendar** covers the {wall} wall, with a hole for each day. Red ink is pumping through it. The **hole** for the last day of summer is worn wide, and empty.
          props: [{kind: machine, spot: wall}, {kind: bell, spot: corner}]
          notes:
            - "**Calendar:** pegged in the holidays, it caps every pen outside the hall ({lesson-room}), and stone feet soften. But the school also shuts: the lamps go out, and the engine ({heart-room}) must be begged for a special sitting ({talk})."
            - "**Hole:** the date peg is in {tool-room}. A finger works, for as long as its owner stays. So does a note from a parent, forged with {decipher}; a spelling mistake costs {hurt}."
        lesson:
          name: The First Form Room
          door: A nib scratches twice, crosswise.
          text: A steel **pen** as long as a lance hangs from a rail. On the **blackboard** someone has chalked 2 + 2 = 5, and that corner has turned to granite.
          props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
          notes:
            - "**Pen:** it swings round to listen. Anything untrue that is said or written gets a red cross: {hurt}, and a patch of stone skin. That includes sarcasm and \"I'm fine\". Questions are safe, and so is \"I don't know\". There are pens on every rail."
            - "**Blackboard:** a pen always goes for a written mistake first, and spends a round on it. There are three sticks of chalk. Correcting the sum earns a gold star, which excuses one cross."
        crossing:
          name: The Oral
          door: A dry voice says, "Next."
          text: Six **pens** hang over a narrow aisle, between stone owls. A brass **mouth** at the far end clears its throat.
          props: [{kind: statue, count: 2, spot: rows}, {kind: lectern, spot: wall}]
          notes:
            - "**Pens:** they fall together on a wrong answer, or on anyone who runs in the corridor: {maim} ({dodge} halves). A slate with a mistake on it, slid down the aisle, draws all six."
            - "**Mouth:** it asks each comer one thing: how many stairs they came down, or what they had for dinner a week ago. A guess is always wrong. Owning up gets \"Hm\", in a tone of faint hope, and free passage."
        keeper_room:
          name: The Broom Cupboard
          door: Floor polish and strong tea.
          use: storage
          nook: behind the buckets
          text: Mops and buckets surround an armchair. Two hundred small knitted **scarves** are airing on the pipes.
          props: [{kind: chair, spot: middle}, {kind: shelves, spot: wall}]
          notes:
            - "**Scarves:** {keeper} puts them on the owls in winter. She would have passed the examination any day these forty years, and has never thought to sit down. Her bucket washes off one fresh cross, with its harm."
        last_fight:
          - "**If it is the holidays** ({control-room}), the engine marks only those who disturb a seated candidate, and does so every time. Three of the party can sit, and be as provoking as they like."
        rooms:
          - name: The Dye Shed
            door: Wet wool, and a pipe sucking air.
            zone: 1
            size: large
            use: workshop
            nook: between the vats
            text: An overflow pipe hangs dry over two **vats**. The petticoats on the line go from scarlet to a very faint pink.
            props: [{kind: vat, count: 2, spot: rows}]
            notes: ["**Vats:** there is a cupful at the bottom. A tick painted on the forehead makes the pens pass over one untruth. A cross painted on anything brings the nearest pen to go over it properly."]
          - name: The Cloakroom
            door: Wet boots, and sandwiches beyond all hope.
            zone: 1
            use: storage
            nook: under the pegs
            text: Satchels hang on numbered pegs. A folded **note** sticks out of the only one that has no owl beneath it.
            props: [{kind: rack, spot: wall}, {kind: statue, count: 2, spot: corner}]
            relic: {name: the Note from Mother, power: "once a day, its bearer is excused from one thing, such as a trap, a spell or a toll, by reading it out", where: "**Note**, left by the boy who was off sick"}
          - name: The Dormitory
            door: Someone hoots in their sleep.
            zone: 2
            size: large
            use: barracks
            nook: between the beds
            text: Stone **owls** are tucked up in two rows of beds, with their eyes screwed shut.
            props: [{kind: bed, count: 4, spot: rows}]
            notes: ["**Owls:** they can whisper. Each was top of the class, and each had the last question worked out to the nearest herring. No two agree, and none thought of leaving it blank. Thrown, one deals {hurt}, and rather enjoys it."]
          - name: The Tuck Hole
            door: Aniseed.
            zone: 2
            behind: The Dormitory
            use: kitchen
            nook: behind the loose panel
            text: There is no rail in here. The walls are covered in joyful, filthy, badly spelt **graffiti**.
            props: [{kind: crate, count: 2, spot: corner}]
            notes: ["**Graffiti:** the one place where a pupil could be wrong. A plank of it, carried out, keeps any pen busy for three rounds. The tuck box holds three gobstoppers, each of which prevents all speech for ten minutes."]
          - name: The Ink Well
            door: A slow red gulping.
            zone: 2
            use: workshop
            nook: behind the pump
            text: A **pump** labours over a well of red ink. Beside it stands one very small, dusty bottle of gold.
            props: [{kind: well, spot: middle}, {kind: machine, spot: wall}]
            notes: ["**Pump:** jammed ({tinker}), it starves the pens for ten minutes, then bursts and paints everyone here. The gold was for writing PASS, has never been opened, and is worth {worth}."]
          - name: The Detention Room
            door: Chalk squeaks, on and on.
            zone: 2
            use: cell
            nook: at the back of the class
            text: A stick of chalk is writing I MUST NOT GUESS, by itself. A tall paper **cap** sits on a stool.
            props: [{kind: mural, spot: wall}, {kind: chair, spot: corner}]
            relic: {name: the Dunce's Cap, power: "nothing is expected of the wearer, so that no mind can be read under it, no lie detected, and no pen takes any notice", where: "**Cap**, which comes off the stool for whoever the rest agree is the least clever"}
          - name: The Magister's Study
            door: Pipe smoke, and a cane settling in its stand.
            zone: 3
            use: library
            nook: in front of the desk
            text: Diplomas cover the walls. On the desk lies a sealed **envelope**, marked ANSWERS.
            props: [{kind: desk, spot: middle}, {kind: bookshelf, spot: wall}]
            notes: ["**Envelope:** all are there but the last, against which he has put, \"Let the engine set one that I would get wrong.\" He could never bring himself to say \"I don't know\". Any schemer would give a great deal for this, unopened."]
          - name: The Prize Room
            door: Silver polish, never needed.
            zone: 3
            use: treasure
            nook: behind the platform
            text: A platform is hung with faded bunting. A **cup** on it has a pen poised over it, and is labelled FOR THE WINNER.
            props: [{kind: dais, spot: middle}, {kind: plinth, spot: middle}]
            notes: ["**Cup:** worth {worth}. Picking it up counts as a claim, and is marked: {maim} ({dodge} halves). Saying \"I am stealing this\" is perfectly correct. The platform gives {high}."]
        glimpses:
          - name: The Globe
            size: tiny
            text: A **globe** has been corrected so often that it is solid granite.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Globe:** one small island, not yet discovered, has been added in red."]
          - name: The Stick Insect
            size: tiny
            text: A stone **twig** with six legs lies on the nature table, marked with a cross.
            props: [{kind: plinth, spot: wall}]
            notes: ["**Twig:** the pens count a disguise as an untruth."]
          - name: The Letter Tray
            size: tiny
            text: Hundreds of red-lettered **cards** are stacked, ready for the post.
            notes: ["**Cards:** a seat number for everyone in {town}, babies included. There is one for each of the party."]
        passages:
          - A brass rail runs along the roof, with a red tube throbbing beside it.
          - A notice saying THIS WAY OUT has been crossed through, and is now slate.
          - A pen goes by overhead, dripping, in a hurry.
          - A cobweb has been given six out of ten.
          - Buckets and spades have been swept into a corner.
          - Red footprints run along the floor, get heavier, and end in an owl.
          - SEE ME is written on a crack in the wall.
          - The dust sheets of the long holiday lie where they were flung off.
        strays:
          - {doing: "working through a heap of old satchels", sign: "A buckle is chewed, and spat out.", want: "Anything wrapped in paper is taken for lunch, and carried off."}
          - {doing: "dragging one stone foot, after playing dead", sign: "Pad, pad, pad, clonk.", want: "Pursuit is at {slow}. Anything that looks like a pen causes panic."}
          - {doing: "lapping up spilt ink, and looking dreadful", sign: "Something drips, thickly.", want: "The red muzzle is only ink. A full stomach makes for a short temper and no appetite."}
        labours:
          - {doing: "carrying in desks for the whole town", sign: "Wooden legs scrape into line.", want: "Anyone who sits down and faces the front is left alone."}
          - {doing: "inking crib notes on every surface", sign: "A tiny, furtive scratching.", want: "Those who hold still are written on. The notes are wrong, and attract pens."}
        victims: [a school inspector who said that he had seen worse, a dyer who swore that it would not run, a scholar with the answers from the inn]
        chests:
          - A school **chest** has a name tape sewn to it.
          - A **chest** marked CONFISCATED is buzzing faintly.
          - The bursar's **chest** is labelled EMPTY, and the label has a red cross on it.
          - A **chest** of fees is marked NO REFUNDS FOR OWLS.
          - A matron's **chest** is labelled THIS WILL NOT HURT, and the label has turned to slate.
          - A parent's **chest** is addressed to a pupil, and marked NOT TO BE OPENED UNTIL YOU PASS.
        traps: [It was the practical paper., The upper fifth set it for the Magister.]
        suits: [the-prize-of-the-place, last-one-in, the-old-order, the-salted-ground]
        plot:
          kind: succession
          villain: schemer
          tool_in: lever
          situation: "A wizard, the Magister, built {place} as a school with an examining engine. Whoever passes inherits his whole art, and whoever fails becomes a stone owl. Everyone has failed, including the Magister, because the last question is how many herring there are. The right answer is 'I do not know'. {villain}, {a-villain}, is sure that it is a number, and has restarted the school in order to find out which. Its pens are petrifying every mistake in reach, and {band} are fetching candidates."
          heading: Why term has started
          events:
            - id: upset
              text: "Nobody can sit the examination in the holidays. So a week ago {villain} moved the school calendar on to term time ({control-room})."
              told: "The school bell rang last week, for the first time in forty years."
            - id: guesses
              text: "{villain} makes one of {neighbours} sit each day, with a different number to try. Six have become owls. The seventh is next on the register ({lever-room})."
              told: "The dyers are being offered a free education, and are hiding from it."
            - id: town
              text: "The engine is tired of single candidates. It will examine everyone in {town} at nine tomorrow morning, which suits {villain}, who has a number ready for each."
              told: "Everybody has had a card with a seat number on it, and a much longer number pencilled underneath."
            - id: post
              text: "Whoever passes frees the owls, but also becomes Magister, and cannot leave until two hundred pupils have finished school. {keeper} has read that rule, and keeps away from the desks."
              told: "The caretaker says that she would not have the top job if it came with a pension."
          hook: "{symptom} Everyone in the town is summoned to {place}, to be examined at nine tomorrow."
          who:
            - "**{villain}** ({heart-room}) wants the Magister's art, and has never admitted to not knowing anything."
            - "**{keeper}** ({keeper-room}), {keeper-title}, could pass without trying, and does not know that. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants six owls turned back into people."
          true_rumours:
            - Somebody has been asking the fishmongers how many herring they think there are.
            - The caretaker has worked among those pens for forty years, and has never had a cross.
          false_rumours:
            Whoever passes can take the prize and go.: The prize comes with the school, and the pupils.
          sides:
            neighbours:
              wants: Their six friends back, and after that their ink.
              alarm: They hide, and answer all questions with other questions.
              later: The seventh dyer has been called, and has come back in a wheelbarrow.
            nobody:
              alarm: A pen arrives to ask who did that. A false answer gets a cross.
              later: Desks for the whole town are stacked along the walls.
            followers:
              wants: Candidates, unharmed, for {heart-room}. Anyone who goes quietly is taken straight there.
              alarm: They fall back on the register ({lever-room}), at a walk, since running is forbidden.
              later: They have caught {chief}, who is now next on the register.
              doings:
                - {doing: "guarding a door in careful silence", sign: "Someone starts to say, 'I am not scared,' and thinks better of it.", want: "They dare not lie under the pens, and answer any direct question truthfully."}
                - {doing: "counting a barrel of herring, and multiplying", sign: "'Times the sea.'", want: "They eagerly take any figure that is offered, and run to {villain} with it."}
              errands:
                - {doing: "hunting dyers, with a butterfly net and a pencil case", want: "They will take one of the party instead."}
                - {doing: "limping to {keeper-room} on one stone foot", want: "They said that the plan was going well. They want her bucket, and no trouble."}
              loot: [confiscated from two hundred satchels, forty years of uncollected pocket money]
          heart:
            shows: [guesses, town, post]
            people: {doing: "crossing a number off a very long list", sign: "A voice says, 'Not that one either. Next.'", want: "{villain} invites the party to sit. In a fight, {villain} makes no claims, and tempts enemies to boast. Even if told the true answer, {villain} is too proud to say it until beaten."}
            text: An empty **gown** hangs beside the engine.
            notes: ["**Gown:** it flies onto whoever passes. The wearer has the Magister's whole art while inside the school, and cannot leave in term time until the last pupil has finished, in seven years. Its label says so, in plain view. A beaten {villain} could be made to sit, and would pass."]
          keeper:
            side: nobody
            shows: [post, town]
            foremost: true
            text: "{keeper-look} is wrapping six new stone **owls** in red flannel."
            notes:
              - "**Owls:** this week's dyers. \"{keeper-saying}\" {keeper} gives {gift} to anyone who will stop tomorrow's examination. She warns that whoever passes must stay and run the school."
              - "**Asked to sit it herself,** she says that she was going to retire to her sister's. She will do it if the party truthfully says that none of them is willing. She would never open a spell book."
          chief:
            side: neighbours
            shows: [guesses, upset]
            people: {doing: "revising, hopelessly", sign: "'Is it more than a thousand?'", want: "{chief} says that putting the calendar back would save the town and their ink, but would leave the six as owls. They paint a red tick on anyone who promises to get somebody through. Each tick excuses one untruth."}
            text: A **boy** in a clean collar sits {nook}, with a number pinned to his chest.
            notes: ["**Boy:** {chief}'s nephew, aged nine, who is next on the register. Asked how many herring there are, he says, 'I don't know, but I have been told to say this.' He would pass if he were let alone, and would be Magister until he was sixteen."]
          lever:
            shows: [guesses, town, upset]
            changes: [heart, control]
            people: {doing: "copying names out of a parish book", sign: "'Do babies have one B or three?'", want: "They fear the register, and do whatever they are told by someone who is holding the pencil."}
            text: A great **register** lies open {nook}, with a brass **peg** marking the place.
            props: [{kind: lectern, spot: corner}]
            notes:
              - "**Register:** the pens make whoever is at the top of it sit down. If {villain} is entered there, {villain} spends the first two rounds of a fight at a desk ({heart-room}). The writer must sign truly, and is called next, to pass or become an owl."
              - "**Peg:** this is {tool}, from the calendar ({control-room})."
          beats:
            - side: neighbours
              shows: [guesses]
              people: {doing: "laying six places that nobody will use", sign: "Somebody says, 'They will be fine,' and yelps.", want: "They have learnt to say nothing comforting. They point the way to {chief} ({chief-room})."}
              text: Six red **aprons** hang {nook}, each with a number pinned to it.
              notes: ["**Aprons:** the numbers go up by one each day, starting at nine million. At this rate {villain} would need more people than there are, and has not noticed."]
            - side: nobody
              shows: [post]
              text: A framed **prospectus** hangs {nook}, with no red ink on it at all.
              notes: ["**Prospectus:** the pens have found nothing untrue in it (handout). {keeper} dusts it daily. {villain} has read only the first line."]
              handout:
                title: From the Prospectus
                text: ["The first to pass shall have my whole art, and all who failed shall be restored.", "The same person shall have my gown, my study and my pupils, and shall not leave in term time until the youngest has finished.", "The last question has an answer. Any honest child could give it."]
                signed: Orsolo Crake, Magister
            - side: nobody
              shows: [town]
              text: A seating **plan** covers the floor {nook}, and a pen is still adding to it.
              notes: ["**Plan:** every soul in {town} has a desk for nine tomorrow. Beside it is an order for two thousand small plinths. The pen is busy, and ignores one untruth told in this room."]
            - shows: [post, guesses]
              people: {doing: "being talked down to by a piece of statuary", sign: "A small stone voice says, 'Do not end a sentence like that.'", want: "They are sick of the owl, and give it to anyone who will take it away."}
              text: A stone **owl** with a prefect's badge stands {nook}, whispering.
              notes: ["**Owl:** the head girl, whom {villain} consults. She is still twelve, and so are the rest. She says that two hundred children will need feeding and teaching on the day that they wake, and asks who has thought about that."]
          endings:
            One of us: "If one of the party passes, the owls wake and {town} is excused. That person is a great wizard indoors, and may go adventuring only in the holidays. The ink goes on lessons, and {neighbours} become the school's tailors."
            The caretaker: "If {keeper} passes, the owls wake and are very well fed. She never gets to her sister's, and the Magister's art is used for lighting the stove. She marks nothing, so {neighbours} have all the ink."
            A hard lesson: "If {villain} is made to pass, the owls wake under a teacher who cannot leave or tell a lie. In seven years a great wizard walks out, perhaps improved. {keeper} stays to keep an eye on things."
            Holidays: "If the calendar is put back and nobody passes, {town} is safe and nobody is tied down. {neighbours} have their ink, and {keeper} knits six more scarves."
            Nine o'clock: "If it is still term time tomorrow and nobody has passed, there is a stone owl on every doorstep in {town}."
    - places:
        - the Shadow Surgery
        - Doctor Voy's Foundation
        - the Sewing Wards
        - the House of Long Life
        - the Foundlings' Hospital
        - the Cutting Rooms
      titles:
        - Other People's Deaths
        - The Shadow Surgery
        - A Fine Seam
        - What the Foundlings Wore
        - The Long Evening
        - Unpicked
        - Sixty Patrons
        - Mind Where Your Shadow Falls
      tone: grim
      built: Doctor Ansel Voy found that a person's death lies in their shadow, and built {place} to cut it from those who could pay.
      fell: A cut shadow must be sewn to someone, so he opened an orphanage. At last his seamstress stitched all sixty to a frame, and him first.
      scheme: to sew the stored deaths to chosen enemies, and sell murders that no court could prove
      doom: On the first long evening the shadows will reach {town}, and its children will begin to die the deaths of old men.
      approach: A handsome house stands behind railings, with a swing in the garden. Its shadow lies towards the town, though the sun is on that side. Under the words SUFFER THEM TO COME, scrubbed steps lead down.
      true_rumours:
        - Some of the great people of the realm are very old, and never go out at noon.
        - A girl of six was once carried out of there, dead of drink and gout.
        - The hospital took in sixty children, and ordered no shoes in larger sizes.
      false_rumours:
        The children died of a fever.: No two died of the same thing.
        A bright light keeps the shadows off.: It gives them something to take hold of.
        The doctor fled abroad.: He is on the frame, at the top left.
      sanctum:
        name: The Stretching Frame
        size: large
        use: laboratory
        text: Shadows are sewn to a sailcloth **frame** on the {wall} wall, struggling, half of them torn free. A surgeon's **reflector** hangs over a small table.
        details:
          - Stitches are parting, one by one.
          - It smells of ether and clean linen.
          - The heels feel cold, and slightly loose.
        props: [{kind: tapestry, spot: wall}, {kind: table, spot: middle}, {kind: mirror, spot: middle}]
        notes:
          - "**Frame:** each shadow has a name tape. Unpicked and called by name, it goes home, and someone very old dies. The silver thread is worth {worth}."
          - "**Reflector:** swung behind a foe, it throws that foe's shadow onto the frame: {maim}, from someone else's death ({resist} halves). It can be aimed once a round."
      workings:
        builders: the Doctor's nurses
        heart: the stretching frame
        flow: the silver thread
        control: the great bobbin
        tool: the bobbin crank
        hazard: the creeping shadow
        upset: unwound the great bobbin
        remedy: wind up the great bobbin
        trouble: The thread that held sixty cut shadows has gone slack, and they are working loose, each looking for someone to die in.
        symptom: A boy of nine has had a stroke, and his mother says that his shadow had a stick.
        loss: the silver lint that they gleaned from the running thread has stopped falling
        gain: no shadow can be taken down while the thread is tight
        work: sew a shadow to a stranger without waking him
        lure: the scent of sixty things about to die
        cure: "Wind up the great bobbin ({control-room}) to drag every shadow back, then unpick them one by one and call their owners' names ({heart-room})."
        cured: the thread is wound and every death has gone home
        locals: lint pickers
        zones: [The Charity Rooms, The Wards, The Private Wing]
        keeper:
          names: [Sister Agnet, Hester Lisle, Nurse Orrel, Marthe]
          pronoun: she
          title: the Doctor's seamstress
          look: a stooped woman with bandaged fingertips
          saying: I told them that it would not hurt, and it did not. I was very good.
          gift: {name: the Seam Ripper, power: "it parts any shadow, curse or spirit from the person whom it has fastened on, if used within a day; the user takes {hurt}"}
        control_room:
          name: The Winding Room
          door: Loose wire slithers over tiles.
          use: workshop
          text: A **bobbin** taller than a man has spilled silver thread over the floor. Some of the loops are being pulled. Its **axle** ends in a bare socket.
          props: [{kind: winch, spot: middle}, {kind: web, count: 2, spot: scattered}]
          notes:
            - "**Bobbin:** winding it hauls every loose shadow back to the frame ({heart-room}), and the halls are safe ({lesson-room}). They pass through this room on the way. The winder must work in total darkness, or take {hurt} and learn exactly how one stranger was meant to die."
            - "**Axle:** the crank is in {tool-room}. The thread can be hauled in by hand ({force}), but it cuts to the bone for {hurt}, and the hauler's own shadow is stitched in with the rest until the frame is unpicked."
        lesson:
          name: The Night Nursery
          door: An old man is coughing, in an empty room.
          text: A **night light** burns on the floor. The **shadow** of a stout man lies near it, cast by nobody, and is inching towards the shadow of a rocking horse.
          props: [{kind: candle, spot: middle}, {kind: dummy, spot: wall}]
          notes:
            - "**Night light:** moving it moves every shadow but his. One that is held low and in front keeps the bearer's shadow behind them. With no light at all, there is nothing for him to touch."
            - "**Shadow:** it crawls at a walking pace, trailing thread. If it touches a person's shadow, they begin to die its death: {hurt} each round until the two are parted. A foot on its thread stops it. The rest are the same."
        crossing:
          name: The Long Ward
          door: Many sickbeds, all breathing differently.
          size: large
          text: Bright **lamps** burn along one wall, low down. On the other, above the empty cots, a row of tall **shadows** stands waiting.
          props: [{kind: bed, count: 2, spot: rows}, {kind: lantern, count: 2, spot: wall}]
          notes:
            - "**Lamps:** they throw a walker's shadow right across the far wall. They cannot be blown out, but a cot blanket covers one, and a crawler who keeps behind the cots casts nothing."
            - "**Shadows:** a fever, a fall, a drowning and a knife. Anyone whose shadow passes through them takes {maim} ({resist} halves), and bears the marks. They can be drawn to one end by the shadow of a coat on a pole."
        keeper_room:
          name: The Sewing Room
          door: Starch, and cold irons.
          use: workshop
          nook: beside the work table
          text: Sixty small **nightshirts** hang along the {wall} wall, mended and ironed. The room is lit from directly above.
          props: [{kind: rack, spot: wall}, {kind: table, spot: middle}]
          notes:
            - "**Nightshirts:** {keeper} unpicked the shadows from the children's graves, and has held them since. She could have sent them home, but that is sixty more killings, and she wants someone else to say that it is right. She knows every owner's name."
        last_fight:
          - "**If the bobbin is wound** ({control-room}), the shadows are drawn flat and can seize nobody. One can be unpicked in an action and thrown, dealing {maim} ({resist} halves); but that death is then spent, and its owner lives for ever."
        rooms:
          - name: The Lint Room
            door: Dust, and a sieve being shaken for nothing.
            zone: 1
            use: workshop
            nook: behind the sieves
            text: Empty **trays** stand beneath a sagging thread. Every lamp has been smashed, and the cracks stuffed with rag.
            props: [{kind: trough, count: 2, spot: wall}]
            notes: ["**Trays:** the pickers have learnt to live without light. One pinch of silver is left in the seams. Sprinkled in a line, it stops a shadow for a minute."]
          - name: The Admissions Hall
            door: Soap, and boiled milk.
            zone: 1
            size: large
            use: hall
            nook: below the donors' board
            text: A gilded **board** thanks sixty patrons. Beside each name hangs a button, a ribbon or half a coin.
            props: [{kind: mural, spot: wall}, {kind: bench, count: 2, spot: rows}]
            notes: ["**Board:** the tokens were left by mothers who meant to come back. Each marks which child got which patron. A shadow that is shown its token shrinks away. {lore} knows three of the names as people still in power."]
          - name: The Playroom
            door: A top is running down.
            zone: 1
            behind: The Admissions Hall
            use: other
            nook: behind the toy box
            text: Small walking sticks and ear trumpets lie among the toys. A paper **rabbit** on a stick leans against a sheet.
            props: [{kind: tapestry, spot: wall}, {kind: crate, spot: corner}]
            relic: {name: the Shadow Rabbit, power: "held before a light, it casts a living shadow that runs where it is sent, and once a day dies in someone's place", where: "**Rabbit**, made by an older child to draw them off the little ones"}
          - name: The Measuring Room
            door: Charcoal and fixative.
            zone: 2
            use: laboratory
            nook: behind the screen
            text: A chair stands between a shuttered lamp and a paper **screen**. Traced profiles are pinned all round, each with a date.
            props: [{kind: chair, spot: middle}, {kind: tapestry, spot: wall}]
            notes: ["**Screen:** whoever sits here sees their own shadow act out its death, and has {bane} ({resist} resists). Having seen it, they know that no other is theirs, and take half harm from the loose ones."]
          - name: The Noon Room
            door: A hard white hum.
            zone: 2
            use: dining
            nook: under the lamp
            text: One fierce **lamp** hangs straight overhead. The middle of the floor is worn, where people have stood very close together.
            props: [{kind: circle, spot: middle}]
            notes: ["**Lamp:** the nurses took their meals here, with their shadows under their feet. Nothing can reach anyone who stands beneath it. Unhooked ({climb}) and carried on a pole, it guards one person, and burns for twenty minutes."]
          - name: The Little Mortuary
            door: Cold slate.
            zone: 2
            use: sepulchre
            nook: at the foot of the slab
            text: A short slab stands before rows of **drawers**. The cards on them say OLD AGE, DUEL, CHILDBED, HANGED.
            props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Drawers:** each child's own small shadow is still inside, with seventy years unused. Let out, they follow the party, and one steps between a living shadow and the next death that reaches for it. This happens three times."]
          - name: The Patrons' Lounge
            door: Leather, sherry and hothouse flowers.
            zone: 3
            size: large
            use: hall
            nook: between the armchairs
            text: Deep armchairs face a curtained window onto the wards. A tray holds **letters**, some of them quite new.
            props: [{kind: chair, count: 3, spot: scattered}, {kind: tapestry, spot: wall}]
            notes: ["**Letters:** the patrons have gone on ageing. Most threaten whoever touches the frame. Eleven beg to have their deaths back, and one encloses {worth}. The curtain cord is worn: they were all shown the child first."]
          - name: The Doctor's Rooms
            door: A voice, with no breath behind it, says, "Nurse."
            zone: 3
            use: library
            nook: beside the instrument case
            text: A suit of clothes sits at a desk, with nobody in it. Black **shears** lie open by the cuff.
            props: [{kind: desk, spot: middle}, {kind: chair, spot: middle}]
            relic: {name: the Doctor's Shears, power: "closed on a creature's shadow, they wound the creature, whatever its armour; the user's own shadow grows a little shorter each time", where: "**Shears**; the sleeve tightens on whoever takes them ({force}, or {hurt})"}
        glimpses:
          - name: The Hiding Place
            size: tiny
            text: A blanket and a crust lie in a **cupboard**, whose every crack has been stopped with chewed paper.
            props: [{kind: niche, spot: wall}]
            notes: ["**Cupboard:** one child worked it out, and lasted nine days in the dark. It is still safe."]
          - name: The Sparrow
            size: tiny
            text: A **sparrow** lies on the floor, with a rope mark round its neck.
            notes: ["**Sparrow:** the shadow that took it found it too small, and has gone on. A thread shows which way."]
          - name: The Height Marks
            size: tiny
            text: Children's **heights** are pencilled on the wall. Each rises for a year or two, and then begins to go down.
            notes: ["**Heights:** the writing is {keeper}'s. It stays neat to the end."]
        passages:
          - A silver thread droops from eyelet to eyelet, and jerks now and then.
          - A handrail runs along the wall at the height of a child's hip, and is much worn.
          - The shadow of a woman in a tall wig slips round the corner ahead.
          - There are needle holes in the floor, in the outline of two small heels.
          - The tiles are white, and very clean, and one dark patch is moving.
          - A painted frieze of lambs has been given no shadows. Someone has crayoned them in.
          - An empty loop of thread lies here, with a name tape on it.
          - For a few steps there is one more shadow than there are people.
        strays:
          - {doing: "wheezing under a shadow of the wrong shape", sign: "An animal is coughing like an old man.", want: "Putting out every light parts them, and there is then no fight."}
          - {doing: "backing away from a patch of bare floor", sign: "Claws skid on tile.", want: "Whoever brings a light is attacked. Those who come in darkness are not."}
          - {doing: "following a loose thread, and waiting for it to kill something", sign: "Slow steps, with long halts.", want: "Only the dying are of interest. Anyone unhurt is let by."}
        labours:
          - {doing: "folding a struggling shadow into a box", sign: "Tissue paper rustles, and a lid is forced down.", want: "A spilled box is chased before anything else."}
          - {doing: "setting lamps along the floor, towards the way out", sign: "A flint clicks, a few paces nearer each time.", want: "Any lamp that is put out must be relit at once."}
        victims: [a young lint picker with white hair, a patron's agent who brought a bright lantern, a mother with half a coin]
        chests:
          - A **chest** is lettered FOR THE RELIEF OF ORPHANS, and has a duke's crest on it.
          - A nurse's **chest** is packed, with a letter of notice tied to the handle, unsent.
          - A **chest** holds down one corner of a shadow, which has worn itself through.
          - A surgeon's **chest** has sixty neat notches along its lid.
          - A matron's **chest** is labelled OUTGROWN CLOTHES, and has hardly been used.
          - A patron's travelling **chest** has blinds fitted to it, and casts no shadow.
        traps: [It is set at the height of a child., The patrons paid for it after the Doctor stopped answering letters.]
        suits: [the-unanswered-knock, the-round-robin, the-second-rope, the-foundling, the-borrowed-tracks, the-barred-door]
        plot:
          kind: judgement
          villain: schemer
          names: {lady: [Dame Orla Wynn, Mistress Avice Thorne, Lady Maud Ferrar, Dame Sibyl Hart]}
          tool_in: lever
          situation: "A person's death lies in their shadow. In {place} a doctor cut the shadows from sixty rich patrons, and sewed them to orphans, who died instead. His seamstress took the shadows back and stitched them to a frame, and the patrons have been unable to die ever since. Now the thread is slack, and the shadows are creeping loose. {villain}, {a-villain}, means to sell them as murders that cannot be proved. {band} guard the stock."
          heading: Why the shadows are loose
          events:
            - id: held
              text: "For fifty years {keeper} has kept the shadows on the frame. Sending them home would kill sixty people, and she has never felt that she had the right."
              told: "The old seamstress buys silver thread every month, and has never sold a stitch."
            - id: upset
              text: "{villain} unwound the great bobbin ({control-room}) to get the shadows down. Half tore free. At sunset tomorrow they will be long enough to reach {town}."
              told: "The shadow of that house is a field longer every evening."
            - id: cut
              text: "{villain}'s own shadow has been cut off too, and waits in a box ({lever-room}). At the same sunset it will be sewn to a child of {neighbours}."
              told: "A stranger has been asking the lint pickers which of their children is the healthiest."
            - id: innocent
              text: "One patron never chose it. {lady} was seven and dying when her father paid the Doctor. She has just learnt of it, and has come to plead ({chief-room})."
              told: "The lady who runs the orphans' school had a letter, and left without her hat."
          hook: "{symptom} Each evening the shadow of {place} comes nearer, and tomorrow it will touch the first houses."
          who:
            - "**{villain}** ({heart-room}) casts no shadow. If killed, {villain} gets up again in an hour, unless the box ({lever-room}) has been opened."
            - "**{keeper}** ({keeper-room}), {keeper-title}, will do whatever somebody else says is right."
            - "**{chief}** ({chief-room}) leads {neighbours}, who are the dead orphans' kin. They want all sixty sent home."
            - "**{lady}** ({chief-room}) asks for ten more years. Neither she nor {keeper} fights."
          true_rumours:
            - The lint pickers first went there to ask for their children back, and never left.
            - The mistress of the orphans' school always walks on the shady side of the street.
          false_rumours:
            All sixty patrons knew what they were buying.: Fifty-nine did. One was seven years old.
          sides:
            neighbours:
              wants: Every death sent home, though the frame is their only living.
              alarm: They put out the last light, and hold their children in the dark.
              later: "{band} have taken a girl of theirs to {lever-room}."
            nobody:
              alarm: Nothing comes to a noise. Every loose shadow comes to a light.
              later: More threads cross the floor, all leading towards the way out.
            followers:
              wants: To guard {villain}'s box above all, and then the frame.
              alarm: They uncover lamps behind the party, and draw back to {lever-room}.
              later: The first three shadows have been sent off to buyers.
              doings:
                - {doing: "standing back to back under one lamp", sign: "'Count them again. I make it one too many.'", want: "They will not step away from the lamp, even to stop intruders."}
                - {doing: "nursing a young man who is dying of old age", sign: "A dry, patient cough.", want: "A shadow caught him this morning. They change sides for anyone who can part it from him."}
              errands:
                - {doing: "going to fetch a child, with a bag of sweets", want: "They hate the errand, and will accept almost any reason to fail at it."}
                - {doing: "reeling in a shadow on its thread", want: "If they let go, it turns on the nearest light."}
              loot: [paid in advance for a death by gout, sent by patrons to have the frame left alone]
          heart:
            shows: [held, cut, innocent]
            people: {doing: "reading name tapes, and casting no shadow", sign: "A voice says, 'A fall from a horse. That will fetch a good price.'", want: "{villain} offers to cut the party's shadows too. In a fight, {villain} swings the reflector, and cannot be harmed by it or by the frame while shadowless."}
            text: One **shadow** at the very bottom is a little girl's.
            notes: ["**Shadow:** {lady}'s death, of a fever at seven. Each shadow can be sent home or left, separately. Any that are left need the bobbin kept wound, and somebody to restitch them every night. {keeper}'s hands will last one more year."]
          keeper:
            side: nobody
            shows: [held, cut, innocent]
            foremost: true
            text: "{keeper-look} is trying to thread a **needle**, and missing."
            notes:
              - "**Needle:** \"{keeper-saying}\" {keeper} was made to cut off {villain}'s shadow, and says where it is ({lever-room}). She gives {gift} to anyone who will stop it being sewn to a child."
              - "**Asked about the sixty,** she says that eleven beg to die and one was a child. Three of the rest govern the realm, and their sudden deaths may start a war. She asks what she should do."
          chief:
            side: neighbours
            shows: [innocent, held, upset]
            people: {doing: "sitting in the dark, not speaking to a visitor", sign: "A well-bred voice says, 'I only ask you to hear me.'", want: "{chief} says that a brother of theirs died of this lady's fever, aged five. They guide the party through the dark, for a promise that the bobbin will be wound. They will let her be spared only if she asks for his name, which was Wren."}
            text: A grey-haired **woman** in a travelling cloak kneels {nook}.
            notes: ["**Woman:** {lady}, who casts no shadow and was told that she was born so. She keeps a school for forty orphans, which will close without her. She remembers being shown a little boy, and giving him her orange. She was never told his name."]
          lever:
            shows: [cut, upset]
            changes: [heart, control]
            people: {doing: "sitting on a box that keeps shifting", sign: "Something soft throws itself against a lid.", want: "They know what is in it, and have been wondering what it would be worth to them."}
            text: A black **hatbox** twitches {nook}. Its cord is twisted tight with an iron **crank**.
            props: [{kind: crate, spot: corner}]
            notes:
              - "**Hatbox:** it holds {villain}'s shadow. Opened in {heart-room}, it flies home, and {villain} is mortal and loses a round to terror. Opened elsewhere, it seizes the nearest shadow for {maim} before it goes home."
              - "**Crank:** this is {tool} ({control-room}). Once it is taken, the lid must be held shut with both hands."
          beats:
            - side: neighbours
              shows: [cut]
              people: {doing: "rubbing soot into a child's cheeks, to make her look ill", sign: "'Now cough. Good girl.'", want: "They beg the party to say that it saw no children here."}
              text: A pair of new **shoes** stands {nook}, in a very small size.
              notes: ["**Shoes:** a present from {villain}, for whichever child they fit. The heels are already pierced for thread. The card says that the child will be called for at sunset tomorrow."]
            - side: nobody
              shows: [innocent]
              text: A **letter** lies {nook}, crushed and smoothed out again.
              notes: ["**Letter:** {villain} sent one to every patron. This is {lady}'s (handout), which she dropped on her way in. Across it she has written, 'What child?'"]
              handout:
                title: A Letter to a Patron
                text: ["Madam, I have your death. It is a fever, and fifty-five years overdue.", "Your father paid for it to be given to a child. The child has finished with it.", "For a yearly sum I will sell it to somebody else. Otherwise it will be returned."]
                signed: "{villain}"
            - side: nobody
              shows: [held]
              text: Empty **reels** are stacked {nook}, by the hundred.
              notes: ["**Reels:** {keeper} has used one a month to repair the frame. Each is dated, and on each she has written, 'Next month I will decide.' The writing on the last few can hardly be read."]
            - shows: [cut, held]
              people: {doing: "writing price tickets", sign: "'How do you spell apoplexy?'", want: "They show the stock to anyone who asks like a customer."}
              text: A printed **catalogue** hangs on a string {nook}.
              notes: ["**Catalogue:** sixty deaths, with prices. It notes that each sale leaves one patron alive for ever. Nine are marked SOLD, with the victims' names, and those people could be warned. A sixty-first, in {lever-room}, is marked NOT FOR SALE."]
          endings:
            All sixty: "If every shadow is sent home, sixty people die in one night, {lady} among them. Her school closes, and the realm has a bad year of quarrels over the succession. {town} is safe for good. {neighbours} go home at last, and {keeper} dies within the week."
            All but one: "If only {lady} is spared, she has her ten years, and spends her nights restitching her own death. The realm has its bad year. {keeper} teaches her the stitch, and {chief} comes once a year to see that she remembers the name."
            By due process: "If only the eleven who ask are sent home, the rest can be brought to trial one at a time. There is no war, and {neighbours} have their lint and their day in court. Somebody must tend the frame for years, and powerful people will try to seize it."
            Sunset: "If the bobbin is not wound by sunset tomorrow, the children of {town} begin to die the deaths of old men. A lint picker's child dies in place of {villain}."
    - places:
        - the House of the Seven
        - Starhold
        - the Lifting Rooms
        - the Upheld Tower
        - the College of the Catch
        - Underfall
      titles:
        - The Star That Has Not Landed
        - Seven Who Caught It
        - A Hand's Breadth a Year
        - The Weight of Heaven
        - Take the Strain
        - The Iron Feather
        - All Together
        - Throw It Back
      tone: heroic
      built: Seven rival wizards caught a falling star a mile above the valley, and built {place} around themselves without once lowering their arms.
      fell: They lifted it a little every year, and one by one they turned to stone. It lacks one last heave to go free.
      scheme: to take hold of the hanging star and carry it over any city that will not submit
      doom: The star will finish its fall, and there will be a round lake where {town} was.
      approach: A mountain of bright iron hangs in the sky, with clouds breaking on it and eagles nesting underneath. Directly below stands a small, plain tower. Pebbles drift about its door like bees, and cracked steps lead down.
      true_rumours:
        - The seven had not exchanged a civil word until the night that it fell.
        - Any of them could have got clear by letting go.
        - The valley people fed them by hand for sixty years, and never missed a meal.
      false_rumours:
        The star has always hung there, and always will.: It is a barn's height lower than it was at harvest.
        Only a great wizard could take any of the weight.: One of the seven places was held for a week by a cook.
        The wizards called it down themselves.: They were on their way to a duel, and happened to look up.
      sanctum:
        name: The Circle of the Seven
        size: large
        use: laboratory
        text: Seven stone **wizards** stand with their arms raised to an open shaft, and the star fills the sky. Between them, **footprints** have been painted for others.
        details:
          - Stone groans, on one long, steady note.
          - Every buckle pulls gently upwards.
          - The air tastes of frost and iron.
        props: [{kind: statue, count: 7, spot: scattered}]
        notes:
          - "**Wizards:** call one by name, or ask aloud for help, and a finger shifts. Stray weight lands on one foe: {maim} ({dodge} halves). Each can do it once."
          - "**Footprints:** anyone may stand there and lift. Three successes at {force} or {resist} throw the star back; each failure costs {hurt}. A splinter falls, worth {worth}."
      workings:
        builders: the Seven
        heart: the lifting circle
        flow: the stream of lightness
        control: the great balance
        tool: the iron feather
        hazard: the stray weight
        upset: tipped the great balance
        remedy: level the great balance
        trouble: The lightness that rises from the deep rock no longer reaches the Seven, so the star is sinking, and its weight is spilling through the halls.
        symptom: The star's shadow has reached the market cross, and well buckets have become too heavy to wind.
        loss: the millstones that they floated down to market lie where they dropped
        gain: the Seven will hand over the star only when they can no longer hold it
        work: make a gauntlet in which a stranger could hold the star
        lure: the song that the star sings to anything wild
        cure: "Level the great balance ({control-room}), then stand among the Seven with everyone who will come, and give the last heave ({heart-room})."
        cured: the balance is level and the star has gone home
        locals: millstone cutters
        zones: [The Valley's Door, The Rising Galleries, Under the Star]
        keeper:
          names: [Orrin Vale, Tam Ladle, Anselm, Young Ferris]
          pronoun: he
          title: the apprentice of all seven
          look: a lean old man with enormous shoulders
          saying: They never asked whether it could be done. They just put up their hands.
          gift: {name: the Eighth Glove, power: "once a day its wearer can catch any one falling thing, of whatever size, and hold it for as long as they do nothing else"}
        control_room:
          name: The Great Balance
          door: A beam creaks, and a wind blows straight upwards.
          use: workshop
          text: A **balance** as long as a ship is jammed at full tilt. Shimmering air pours from a well and spills past its raised **pan**, which is empty.
          props: [{kind: machine, spot: middle}, {kind: well, spot: middle}]
          notes:
            - "**Balance:** level, it turns the lightness back to the Seven, and no more weight strays ({lesson-room}). Everyone along the stream can then leap twice their height. But they are also easily thrown: any solid hit sends them across the room."
            - "**Pan:** it wants the iron feather, which weighs as much as a promise, and is in {tool-room}. Anyone may climb in ({climb}) and swear to see the star lifted. That levels it, and they cannot leave the valley until the thing is done."
        lesson:
          name: The Plumb Room
          door: A hum deepens, and something is crushed flat.
          text: Hundreds of **plumb lines** hang from the roof. A ring of them is stretched taut, over a **dent** that is travelling slowly across the floor.
          props: [{kind: circle, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Plumb lines:** they lean towards stray weight a round before it arrives. One can be taken, and gives the same warning anywhere."
            - "**Dent:** a little of the star's weight. Alone under it, a person takes {hurt} and is {held}. People who link arms share it, and three together feel only a heavy pack. That is the whole secret of this place."
        crossing:
          name: The Bowed Gallery
          door: Pillars crack like river ice.
          size: large
          text: The whole **floor** has been pressed into a bowl, and a fallen helmet lies in it as flat as a plate. Loose **blocks** float along the roof.
          props: [{kind: pillar, count: 2, spot: rows}, {kind: rubble, spot: middle}]
          notes:
            - "**Floor:** one who crosses alone takes {maim} ({endure} halves). With arms linked it is {hurt} for two or three, and nothing for four. An enemy's arm counts, and enemies here know it."
            - "**Blocks:** the spilled lightness has pooled above. Someone boosted up there ({climb}) can swim across, or push a block out of it to fall for {maim} ({dodge} avoids)."
        keeper_room:
          name: The Apprentice's Room
          door: Liniment, and iron set down gently.
          use: training
          nook: beside the lifting stones
          text: A row of **stones** runs from the size of a loaf to the size of a calf. All have handholds worn in them.
          props: [{kind: plinth, count: 3, spot: wall}, {kind: bedroll, spot: corner}]
          notes:
            - "**Stones:** {keeper} has trained for fifty years to give the last heave alone, and knows now that he cannot. He has never liked to ask. Ten minutes of his teaching lets a person try one failed lift again ({heart-room})."
        last_fight:
          - "**If the balance is level** ({control-room}), the Seven have strength to spare, and lend it: each of the party may fly for one round of the fight. A beaten foe who is asked to help with the lift will do so, and counts as one success."
        rooms:
          - name: The Millstone Dock
            door: Ropes creak, with nothing tugging at them.
            zone: 1
            size: large
            use: workshop
            nook: among the millstones
            text: Great **millstones** lie sunk in the floor, with leading reins still on them. One is left hovering, an inch up.
            props: [{kind: plinth, count: 4, spot: scattered}]
            notes: ["**Millstones:** the last can be led like a pony, and gives {cover}. Shoved, it deals {maim} ({dodge} avoids). Sent under stray weight, it soaks up the whole patch, and drops for good."]
          - name: The Valley's Kitchen
            door: Barley broth, in the very stone.
            zone: 1
            use: kitchen
            nook: beside the hearth
            text: Seven long-handled spoons hang by a hearth. Family **names** are carved all over the wall, a week to each.
            props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
            notes: ["**Names:** every household in {town} took its turn, and swore to come if called. Lighting this hearth is the call. By next dawn enough people arrive to count as one success at the lift ({heart-room})."]
          - name: The Cook's Corner
            door: Lavender and flour.
            zone: 1
            behind: The Valley's Kitchen
            use: shrine
            nook: under the apron
            text: An **apron** hangs in a niche, with seven wizards' seals pinned to it like medals.
            props: [{kind: niche, spot: wall}]
            relic: {name: the Cook's Apron, power: "the wearer may take on themselves any harm, load or spell that has just fallen on a friend within reach, and suffers only half", where: "**Apron**, of the woman who stepped in for a week when the third wizard had a fever"}
          - name: The Duelling Ground
            door: Grass, growing indoors.
            zone: 2
            size: large
            use: arboretum
            nook: at the edge of the turf
            text: The walls were built round a patch of hilltop. Seven **staves** lie where they were dropped, and have rooted together.
            props: [{kind: plant, spot: middle}]
            notes: ["**Staves:** one tree now, bearing seven kinds of leaf, each with its owner's name. Two enemies who both touch it cannot strike each other until sunset. It has a single golden fruit, worth {worth}, which restores {heal} to everyone who shares it."]
          - name: The Well of Lightness
            door: Laughter comes easily here.
            zone: 2
            use: laboratory
            nook: beside the spring
            text: A side **spring** of shimmering air falls upwards into a basin on the roof. Stoppered jars bob on strings.
            props: [{kind: well, spot: middle}]
            notes: ["**Spring:** three jars are full. Drunk, one lets a person walk under stray weight, or on the ceiling, for a minute. Broken on a foe, it sends them to the roof for as long ({dodge} avoids)."]
          - name: The Observatory
            door: A far, clear singing, like a wet finger on glass.
            zone: 3
            use: library
            nook: under the telescope
            text: A **telescope** points up a shaft. The chart beside it shows a constellation with one star missing.
            props: [{kind: machine, spot: middle}, {kind: mural, spot: wall}]
            notes: ["**Telescope:** there is a face in the iron, very young, and it is holding its breath to be lighter. It can read lips. Told when the heave is coming, it jumps, and the first failure at the lift ({heart-room}) does not count."]
          - name: The Dictation Room
            door: Old paper, pressed very flat.
            zone: 3
            use: library
            nook: between the desks
            text: Seven speaking tubes end at seven desks. Their separate books have been bound into one **volume**.
            props: [{kind: desk, count: 2, spot: rows}, {kind: lectern, spot: wall}]
            notes: ["**Volume:** each gave up every secret, in case the others should need it. The tubes still work. The Seven can manage one word each, and will spend them on true answers about what is waiting in {heart-room}."]
          - name: The First Splinter
            door: A small, bright chiming.
            zone: 3
            use: treasure
            nook: beside the crater
            text: A **shard** of shining iron hangs point down over a crater, turning slowly, a hand's breadth from the floor.
            props: [{kind: crystal, spot: middle}]
            relic: {name: the Unfallen Blade, power: "it stays wherever it is let go, even in mid-air, and will bear any weight until its owner takes it again", where: "**Shard**, which one person cannot move, and any two can"}
        glimpses:
          - name: The Gauge Post
            size: tiny
            text: A brass **pointer** has slid down a tall post, past sixty years of upward notches.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Pointer:** a gold line, one finger above the top notch, is marked FREE."]
          - name: The Ants
            size: tiny
            text: A column of **ants** is crossing a dent in the floor, in a chain, holding on to each other.
            notes: ["**Ants:** those that tried it singly are still there."]
          - name: The Sweetheart's Seat
            size: tiny
            text: A **stool** stands by a speaking tube, with a cushion worn through.
            props: [{kind: chair, spot: wall}]
            notes: ["**Stool:** the youngest of the Seven was to have been married that week. Her betrothed has come every evening since, to tell her the news."]
        passages:
          - A channel runs along the roof, upside down, with a last shimmer trickling in it.
          - Dust is rising from the floor on one side, and slamming down on the other.
          - A line of flagstones has been punched a hand deep, like giant footprints.
          - Loops of rope hang along the wall, for walking arm in arm.
          - Through a crack overhead, the star is visible, and fills it.
          - Props of every kind hold up the roof, among them a maypole and a bed.
          - A feather lies on the floor, and has cracked it.
          - Children's drawings of seven people with their hands up line the wall.
        strays:
          - {doing: "straining to rise under a patch of weight", sign: "Claws grind on stone, and breath comes short.", want: "Anyone who gets in alongside to share the load is never attacked."}
          - {doing: "paddling helplessly along the roof", sign: "A bewildered noise, from too high up.", want: "Only things within reach of the roof are in danger. A thrown rope is seized gratefully."}
          - {doing: "gazing upwards and crooning to the star", sign: "A wild voice holds one pure note.", want: "Nothing is noticed until the song is interrupted."}
        labours:
          - {doing: "hauling in a cable meant for towing the star", sign: "Something immensely long is being dragged.", want: "The cable is never let go, so only feet and teeth are free to fight."}
          - {doing: "knocking away the roof props", sign: "A mallet thuds, and the roof answers.", want: "A prop that is set up again must be dealt with first."}
        victims: [a millstone cutter who tried to hold it by himself, a knight who would take nobody's arm, "a girl from {town} who was bringing the soup"]
        chests:
          - A wizard's **chest** is marked TO MY SIX ENEMIES, WITH LOVE.
          - A **chest** floats at the end of a short chain.
          - A parish **chest** is lettered FOR THE DAY THEY PUT THEIR ARMS DOWN.
          - A **chest** has been pressed into the floor up to its lock.
          - A quarryman's **chest** has reins on it, and a place worn bare by patting.
          - A bride's **chest** has been kept dusted for sixty years, and is still corded.
        traps: ["One of the Seven set it for another, before the star, and was always sorry.", The valley set it to guard seven people who could not defend themselves.]
        suits: [too-many-graves, the-forced-hand, the-nest-in-the-works, the-borrowed-tracks, the-salted-ground, the-knocking]
        plot:
          kind: relief
          villain: schemer
          names: {groom: [Old Edmund Quern, Gaffer Hale, Martin Stane, Old Robin Burr]}
          tool_in: lever
          situation: "Sixty years ago seven rival wizards caught a falling star above {town}. They are still holding it up, in {place}, and have slowly turned to stone. A stream of lightness from the deep rock helped them, until it was turned aside. Now the star is sinking, and patches of its weight stray through the halls. {villain}, {a-villain}, is waiting for the Seven to tire and hand the star over, so as to hang it above any city that will not submit. {band} keep helpers away."
          heading: Why the star is sinking
          events:
            - id: upset
              text: "At harvest {villain} tipped the great balance ({control-room}), and cut off the lightness. The Seven's arms will break at dawn in two days."
              told: "The star has been coming down since harvest, and it never did before."
            - id: gauntlet
              text: "{villain} has had a gauntlet forged, in which one person can carry the star for a day ({lever-room}). The Seven must give it up freely, and so far they have refused."
              told: "Every smith in the valley was paid to make one iron finger."
            - id: price
              text: "One last heave would send the star home, but it would shatter the Seven. If they could put it down instead, they would turn back to flesh. {keeper} has known this for years, and has put off the heave."
              told: "The old apprentice has been saying 'next spring' about the last heave for nine springs."
          hook: "{symptom} Cracks can be heard from {place} at night, and they sound like stone arms."
          who:
            - "**{villain}** ({heart-room}) is certain that the Seven will give in before they let the town be crushed."
            - "**{keeper}** ({keeper-room}), {keeper-title}, loves his teachers too much to finish their work."
            - "**{chief}** ({chief-room}) leads {neighbours}, who will lift, or give up their quarry, if somebody asks."
            - "**{groom}** ({chief-room}) was to marry the youngest of the Seven. He does not fight, and nor does {keeper}."
          true_rumours:
            - The Seven are still alive inside the stone, and can hear.
            - The star is a living thing, and very young. It did not mean to fall.
          false_rumours:
            The Seven will be themselves again once the star is thrown.: The throw will break them to gravel. They know it, and are willing.
          sides:
            neighbours:
              wants: To be told what they can do. They have been turned back from the inner halls three times.
              alarm: They link arms and come towards the noise, to help.
              later: They have propped the roof with everything that they own.
            nobody:
              alarm: A patch of stray weight drifts towards the noise, and arrives in three rounds.
              later: The roof is a hand lower, and the doors have to be forced ({force}).
            followers:
              wants: To guard the gauntlet, and to stop anyone from lending the Seven a hand.
              alarm: They gather at the gauntlet ({lever-room}), moving in threes for fear of the weight.
              later: They have hauled the gauntlet to the door of {heart-room}.
              doings:
                - {doing: "holding up one corner of the roof between them", sign: "Several people are breathing through their teeth.", want: "They cannot let go. Anyone who helps them to prop it has their thanks and a free road."}
                - {doing: "looking up a shaft, and working out distances", sign: "'How far could we run in a night?'", want: "They have realised that they are underneath it too. Asked to help with the lift, half of them will."}
              errands:
                - {doing: "taking oil to the gauntlet, arm in arm", want: "They can be followed to {lever-room}, and will not unlink to fight."}
                - {doing: "going to turn back the valley's soup", want: "They are ashamed, and have been eating it."}
              loot: [sixty years of thank-offerings, the smiths' wages that were never paid]
          heart:
            shows: [gauntlet, price, upset]
            people: {doing: "reasoning gently with seven statues", sign: "A voice says, 'You have done enough. Only say yes.'", want: "{villain} says truthfully that the gauntlet would save the Seven's lives, and that the heave will end them. In a fight, {villain} stands close against their cracked arms, so that a missed blow may hit one."}
            text: Deep **cracks** run up all fourteen arms.
            notes: ["**Cracks:** levelling the balance stops them from spreading, but the last heave will still shatter the Seven. They can blink for yes. They are willing to be shattered, or to hand the star to any gauntlet wearer whom {keeper} vouches for. They will not say which they would prefer."]
          keeper:
            side: nobody
            shows: [price, gauntlet]
            foremost: true
            text: "{keeper-look} is mixing **mortar** in a shaving bowl."
            notes:
              - "**Mortar:** for his teachers' arms, which will break at dawn in two days. \"{keeper-saying}\" {keeper} gives {gift} to anyone who offers help without being asked. Then he confesses that the heave would kill them."
              - "**Asked for another way,** he knows two. The gauntlet ({lever-room}) could set the star down, but it would never fly again. Or seven volunteers could relieve the Seven, and the valley could lift in shifts for twenty years."
          chief:
            side: neighbours
            shows: [price, upset]
            people: {doing: "binding their wrists and chalking their hands", sign: "A deep voice says, 'On three, when we are wanted.'", want: "{chief} says that the only empty ground that could take the star is their quarry, and offers it. They will also come to a heave, and count as one success. Shifts would need a promise from all {town} ({talk})."}
            text: A very old **man** in a wedding coat sits {nook}, holding a ring.
            props: [{kind: chair, spot: corner}]
            notes: ["**Man:** {groom}, who has guessed what the heave would do to his bride. He would dearly like one evening with her. He also says that the star cries for its mother, and that she would never forgive him for keeping it here."]
          lever:
            shows: [gauntlet, upset]
            changes: [heart, control]
            people: {doing: "oiling the joints of an enormous finger", sign: "Iron flexes, with a sound like a gate.", want: "They have been forbidden to try it on, and are afraid of anyone who does."}
            text: An iron **gauntlet** as big as a cart floats {nook}. A black **feather** is riveted to its wrist.
            props: [{kind: machine, spot: corner}]
            notes:
              - "**Gauntlet:** it fits itself to any wearer, who can catch stray weight and throw it for {maim} ({dodge} halves). If the Seven agree ({heart-room}), it carries the star for one day. Carrying the star turns the wearer's arm to stone for good."
              - "**Feather:** this is {tool} ({control-room}). Pulling it off ({force}) drops the gauntlet, which never moves again."
          beats:
            - side: neighbours
              shows: [price]
              people: {doing: "airing seven beds", sign: "Pillows are being thumped.", want: "They believe that the Seven will need a rest after the heave. Nobody has had the heart to tell them."}
              text: Seven pairs of **slippers** are warming {nook}.
              notes: ["**Slippers:** the valley has kept them ready for the day when the Seven put their arms down. {keeper} cannot look at them, and always leaves this room quickly."]
            - side: nobody
              shows: [price]
              text: A sheet of **sums** lies {nook}, pressed into the floor.
              notes: ["**Sums:** {keeper} has worked the same problem many times, hoping for a different answer (handout)."]
              handout:
                title: The Apprentice's Sums
                text: ["Force of the last heave: nine parts. Strength of stone: seven parts. Checked again. Checked again.", "A chip from the Second's sleeve turned back to wool when I took it out from under the load. So they would live, if only they could put it down.", "I shall tell the valley that I am not quite strong enough yet."]
                signed: "{keeper}"
            - side: nobody
              shows: [gauntlet]
              text: A **dent** in the floor {nook} has the shape of a huge hand.
              notes: ["**Dent:** {villain} tested the gauntlet here, on a patch of stray weight, and it worked. Drag marks lead to {lever-room}."]
            - shows: [gauntlet]
              people: {doing: "moving a saucer about on a map", sign: "'That covers the palace and most of the docks.'", want: "One of them has just seen that it covers his mother's street, and will help anyone who notices."}
              text: A **map** of the kingdom lies {nook}, with round holes cut in it.
              notes: ["**Map:** each hole is a city, and is the size of the star. {villain} has listed a different wearer for each day of the journey, since each will lose an arm."]
          endings:
            The last heave: "If the star is thrown, it goes home singing, and {town} sees the whole sky. The Seven fall to gravel with their arms still raised. {neighbours} float their millstones again, and {keeper} and {groom} rake the gravel into a garden."
            Set down: "If someone carries the star to the quarry, it costs them an arm. The Seven wake, very old, and {groom} has his wedding. {neighbours} lose their quarry. The star lies there for ever, and {keeper} goes every night to keep it company."
            In shifts: "If the balance is level and {town} gives its promise, the Seven step out and live. Everyone lifts for a week each year, and goes a little grey and stiff. In twenty years the star floats free, provided that no shift is ever missed."
            Dawn: "If nobody comes, the Seven give the star to {villain} at the last moment, to save the town. If {villain} is gone and the balance is still tipped, there is a round lake where {town} was."

wizards-laboratory-rooms:
  title: Wizard's Laboratory rooms
  origin: original
  rows:
    - name: Apprentice's Cupboard
      size: tiny
      use: bedroom
      text: "A heap of **blankets** fills the corner, under a hook labelled BROOMS. A second label has been added: AND WILFRED."
      details:
        - It smells of toast and singed eyebrows.
        - The pipes make it almost cosy.
        - Crumbs prickle underfoot.
      props: [{kind: nest, spot: corner}]
      notes:
        - "**Blankets:** his notebook is inside, with one working charm in nine years. With {arcana}, it makes everyone overlook the reader for a round, once."
    - name: The Elsewhere Privy
      size: tiny
      use: lavatory
      text: Through the hole of this **privy** are clouds, a long way down. Angry **letters** are nailed to the {wall} wall.
      details:
        - A fresh sea breeze blows upward.
        - A gull cries, below.
        - The seat is bitterly cold.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Privy:** anything dropped in is gone for good, which suits cursed things. It is just too narrow for a person."
        - "**Letters:** from an island kingdom, rising from puzzlement to a declaration of war."
    - name: Quarantine Closet
      size: tiny
      use: cell
      text: An ordinary **spoon** lies on a plinth under a glass dome, held down by nine chains and a bishop's seal.
      details:
        - The air is tense.
        - Scratches cover the inside of the glass.
        - There is a faint smell of custard.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Spoon:** freed ({pick}), it does nothing while watched. Each morning it is found in a different pack, slightly warm. It is silver, and worth {worth}."
    - name: Thinking Room
      size: tiny
      use: other
      text: A worn **armchair** is bolted to the floor beneath a dangling apple. Dents in the ceiling show earlier trials.
      details:
        - The silence is thick as felt.
        - It smells of cider and pipe ash.
        - The string creaks.
      props: [{kind: chair, spot: middle}]
      notes:
        - "**Armchair:** sit, and the apple drops for {hurt}. The sitter has a brilliant idea and succeeds at their next test of knowledge. The apple climbs back."
    - name: Rinsing Booth
      size: tiny
      use: lavatory
      text: A **handle** on the {wall} wall is marked PULL IF ON FIRE, DISSOLVING OR PLURAL. Nozzles stud the ceiling.
      details:
        - One nozzle drips.
        - Washing soda crusts every crack.
        - The tiles are scoured rough.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Handle:** it douses everyone here, ending any burning, acid or disguise and restoring {heal} to the worst hurt. It works once, with a whistle: {noise}."
    - name: Familiar's Quarters
      size: tiny
      use: menagerie
      text: A **niche** in the {wall} wall is furnished with a tiny bed, a tiny desk and a shelf of tiny books.
      details:
        - It smells of toad and good tobacco.
        - A very small clock is ticking.
        - Dried flies crunch underfoot.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Niche:** the toad did the real work. Its notes ({decipher}, and a squint) correct the wizard throughout, and give one spellcaster {boon}."
    - name: Alchemy Bench
      size: small
      use: laboratory
      text: Yards of **glassware** coil over a bench by the {wall} wall, towards one hanging **drop**. Empty jars crowd the shelves.
      details:
        - Something blips, once a minute.
        - The air tastes of pears and acid.
        - The floor is sticky in rings.
      props: [{kind: workbench, spot: wall}, {kind: shelves, spot: wall}]
      notes:
        - "**Glassware:** smashed, it sprays all within 5 ft: {dodge} or {hurt}. Victims' hair turns to moss for a week."
        - "**Drop:** sixty years in the making. Caught on the tongue, it restores {heal}; caught on lead, it makes gold worth {worth}. There is only the one."
    - name: Specimen Room
      size: small
      use: storage
      text: "**Jars** fill two sets of shelves on the {wall} wall. Whatever floats in them has all drifted to the near side."
      details:
        - Pickling spirit makes the eyes smart.
        - Glass squeaks against wood.
        - A lid ticks, unscrewing very slowly.
      props: [{kind: shelves, count: 2, spot: wall}]
      notes:
        - "**Jars:** labels include \"Hiccup\", \"Spare Nose\" and \"Tuesday's Mistake\". Thrown, the Mistake clings to a face: {dodge} or be blinded for a round."
    - name: Chained Library
      size: small
      use: library
      text: "**Books** strain at their chains in two cases on the {wall} wall. The **index** lies on a lectern, muzzled."
      details:
        - Pages ruffle like roosting hens.
        - It smells of leather and hot dust.
        - Something growls, alphabetically.
      props: [{kind: bookshelf, count: 2, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Books:** unchained, they mob the loudest creature for a round, dealing {hurt}, then roost on the ceiling."
        - "**Index:** unmuzzled, it says where any one named thing in this place was last put away, then starts on the letter A at a shout: {noise}."
    - name: Conjuring Floor
      size: small
      use: laboratory
      text: A silver **circle** faces an armchair. Inside it, something has scratched a long **tally** and a game of noughts and crosses.
      details:
        - Brimstone has soaked into the grout.
        - Chalk stubs crunch underfoot.
        - Heat shimmers at knee height.
      props: [{kind: circle, spot: middle}, {kind: chair, spot: corner}]
      notes:
        - "**Circle:** nothing summoned or made by magic can cross it, either way. Prising up the silver yields {worth} and ends that."
        - "**Tally:** six years of days, then \"Out. No hard feelings. Your move.\" Finishing the game, and losing, gives {boon}."
    - name: Wizard's Bedchamber
      size: small
      use: bedroom
      text: The **bed** floats at chest height, tethered by a dressing-gown cord. The **mirror** has been gagged with a sock.
      details:
        - Cocoa and thunderstorms scent the air.
        - A leftover snore circles the ceiling.
        - The floorboards are unworn.
      props: [{kind: bed, spot: middle}, {kind: mirror, spot: wall}]
      notes:
        - "**Bed:** untied, it carries two people at {slow}, with {high}, but will not leave here before noon."
        - "**Mirror:** it was made to tell the truth. With the sock out, it names each viewer's worst habit, and any curse or disguise upon them."
    - name: Self-Serving Kitchen
      size: small
      use: kitchen
      text: "**Knives** chop steadily at a table worn nearly through. By the cold hearth, a **kettle** tiptoes about, looking for cups."
      details:
        - The chopping keeps perfect time.
        - Only the memory of onion remains.
        - Fine sawdust hangs in the air.
      props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Knives:** they dice whatever is put on the table, including anyone pushed there: {maim}. \"That will do\" stops them."
        - "**Kettle:** hold out a cup and it pours, trembling with joy. The tea restores {heal}, once each. Refused, it screams: {noise}."
    - name: Golem Shop
      size: small
      use: workshop
      text: A great clay **arm** is clamped to the workbench. **Heads** line the shelves on the {wall} wall, each with a paper tongue.
      details:
        - Wet clay cools the air.
        - Knuckles crack, slowly.
        - Grit grinds underfoot.
      props: [{kind: workbench, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Arm:** it obeys one-word orders: \"punch\" deals {hurt} within 5 ft, and \"hold\" leaves a foe {held} ({dodge} avoids either)."
        - "**Heads:** rejects, with their faults on their tongues: \"Too literal\", \"Asks why\", \"Writes poetry\". The last, carried, warns of the next ambush in rhyme, only just in time."
    - name: Homunculus Nursery
      size: small
      use: laboratory
      text: Three **vats** of warm jelly stand along the {wall} wall. Very small **clothes** are laid out on the table.
      details:
        - The air is humid and yeasty.
        - A bubble rises with a sigh.
        - Wet little footprints have dried on everything.
      props: [{kind: vat, count: 3, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Vats:** a hand dipped in comes out mended, regaining {heal}, once each. Fail {endure} and it has an extra finger, with its own opinions."
        - "**Clothes:** seven suits, and a note in tiny writing: \"Gone to seek our fortunes. Have taken the sugar tongs.\""
    - name: Duelling Gallery
      size: small
      use: training
      text: Two **dummies** stand in a fan of scorch marks; one is partly a shrub. A dented **mirror** swivels on the {wall} wall.
      details:
        - Old lightning prickles the skin.
        - The floor is glazed and crackly.
        - There is a smell of burnt sage.
      props: [{kind: dummy, count: 2, spot: scattered}, {kind: mirror, spot: wall}]
      notes:
        - "**Dummies:** soaked in years of practice spells. Struck, one discharges at the nearest other creature: {dodge} or take {hurt} and sprout leaves for a day."
        - "**Mirror:** whoever stands behind it has {cover}, and can, by passing {dodge}, turn one aimed spell back on its caster. Then it breaks."
    - name: Scrying Room
      size: small
      use: other
      text: A **crystal ball** as big as a pumpkin faces a sagging chair. **Notebooks** fill the shelves on the {wall} wall.
      details:
        - Distant voices fizz and fade.
        - The chair smells of biscuits.
        - Dust leaps to the fingertips.
      props: [{kind: crystal, spot: middle}, {kind: chair, spot: scattered}, {kind: shelves, spot: wall}]
      notes:
        - "**Crystal ball:** {arcana} shows one neighbouring room for a round. On a failure, anything there sees the gazer instead, enormous and from below."
        - "**Notebooks:** thirty years of watching one baker's family in {town}, with comments such as \"Don't marry him!\" It ends on a cliffhanger."
    - name: Mandrake Beds
      size: small
      use: arboretum
      text: Wrinkled **leaves** sprout in rows from two troughs. Several pairs of **earmuffs** hang in a niche, above a small memorial plaque.
      details:
        - The soil is snoring.
        - It smells of radish and wet nappies.
        - The air is close and warm.
      props: [{kind: trough, count: 2, spot: wall}, {kind: niche, spot: wall}]
      notes:
        - "**Leaves:** pull one and the root shrieks: all within 20 ft must pass {endure} or take {hurt}; {noise}. Three are ripe."
        - "**Earmuffs:** they shut out every sound. One pair has a moth hole, which {spot} notices and the plaque explains."
    - name: Hybrid Pens
      size: small
      use: menagerie
      text: Three burst **cages** are labelled OWL + BADGER, GOOSE + EEL and NEVER AGAIN. A **stud book** lies on the lectern.
      details:
        - Fur, feathers and slime mat the floor.
        - The smell is several smells at war.
        - A perch still swings.
      props: [{kind: cage, count: 3, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Cages:** two creatures shut in the third swap voices for a day. The second holds a rubbery egg, worth {worth} to a collector."
        - "**Stud book:** each beast's weakness is noted in a shaking hand. Ten minutes' study gives {boon}."
    - name: Room of Questions
      size: small
      use: torture
      text: A copper **cap** dangles over a strapped chair. Its wires run to a **cabinet** of little drawers on the {wall} wall.
      details:
        - Stray thoughts buzz like flies.
        - The leather smells of fright.
        - A tune nobody knows goes round the head.
      props: [{kind: chair, spot: middle}, {kind: machine, spot: wall}]
      notes:
        - "**Cap:** jammed on a head, it takes the last minute's memory unless the wearer passes {resist}. A foe so muddled loses a round."
        - "**Cabinet:** each drawer holds a marble of memory. Sucked, the first gives a stranger's wedding, the second a recipe, and the third the knack of opening one lock."
    - name: Volunteer's Cell
      size: small
      use: cell
      text: A **contract** is pasted above the cot on the {wall} wall. In the corner stands a hutch with man-sized **spectacles** inside.
      details:
        - It smells of lettuce.
        - Straw rustles underfoot.
        - A little wheel squeaks to a stop.
      props: [{kind: bed, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Contract:** \"Easy work, all meals, some changes.\" The unclaimed wages, worth {worth}, are payable to whoever signs; the signer grows long ears until morning."
        - "**Spectacles:** they show every creature in the shape that it was born in."
    - name: Component Store
      size: small
      use: storage
      text: A ladder leans on hundreds of **drawers**, labelled from ADDER to ZEAL. Two **sacks** in the corner tug upward at their ropes.
      details:
        - Bat droppings and cinnamon fight it out.
        - One drawer is buzzing.
        - A sneeze hovers, unclaimed.
      props: [{kind: shelves, spot: wall}, {kind: sacks, count: 2, spot: corner}, {kind: ladder, spot: wall}]
      notes:
        - "**Drawers:** {search} finds any common spell ingredient, and powdered pearl worth {worth}. Yanking out a whole row fills 10 ft with dust, giving {conceal} for a round."
        - "**Sacks:** thistledown from a cloud. Holding one, a person leaps twice as far and falls gently, until it is pricked."
    - name: Gold Room
      size: small
      use: treasure
      text: "**Ingots** spill from two crates beside a crucible. In the corner stands a lead **statue** of a man saying \"Aha\"."
      details:
        - A sweet, metallic taste coats the teeth.
        - The floor sags under the weight.
        - Cooling metal still ticks.
      props: [{kind: cauldron, spot: middle}, {kind: crate, count: 2, spot: wall}, {kind: statue, spot: corner}]
      notes:
        - "**Ingots:** the process worked perfectly, in the wrong direction. {search} finds one bar with an unconverted corner, worth {worth}."
        - "**Statue:** the assistant who stirred. He gives {cover}, and tipped over ({force}) deals {maim}."
    - name: Upside-Down Study
      size: small
      use: other
      text: A **desk** stands on the ceiling, its papers undisturbed. Directly beneath, a chalk **ring** on the floor is marked MIND YOUR HEAD.
      details:
        - Blood rises gently to the ears.
        - Pipe smoke has stained the floor.
        - Loose hair drifts upward.
      props: [{kind: circle, spot: middle}]
      notes:
        - "**Desk:** its inkstand is worth {worth}. The top page reads \"Success! Now to get down.\""
        - "**Ring:** anyone who enters falls 10 ft upward, taking {hurt} unless expecting it. Stepping out of the ring up there is a second such fall."
    - name: Shrine to Reason
      size: small
      use: shrine
      text: A pair of **compasses** lies on an altar by the {wall} wall. A marble Reason looks on, hiding a **horseshoe**.
      details:
        - The air is cool and very dry.
        - Echoes come back corrected.
        - Chalk has been burnt here as incense.
      props: [{kind: altar, spot: wall}, {kind: statue, spot: corner}]
      notes:
        - "**Compasses:** a ring drawn with them admits no fear or illusion for ten minutes. They have chalk for one more."
        - "**Horseshoe:** added later, with a note: \"I am told it works even if one does not believe.\" Its carrier may retry one failed save, once."
    - name: Former Apprentices
      size: small
      use: sepulchre
      text: Three **urns** along the {wall} wall are marked MOST OF PIP, PROBABLY ANNIS and HUGO (LIQUID). A **hat** sits on a plinth.
      details:
        - One urn sloshes.
        - There is a lasting smell of fireworks.
        - The air feels apologetic.
      props: [{kind: urn, count: 3, spot: wall}, {kind: plinth, spot: middle}]
      notes:
        - "**Urns:** each has a lesson on the lid: \"Label things\", \"Stand further back\", \"Not with that spoon\". Reading all three aloud gives {boon}."
        - "**Hat:** Edmund, who is still alive. Worn, he whispers advice, granting one success at any test of magical learning. He would like to see the sea."
    - name: Guardians' Alcove
      size: small
      use: barracks
      text: Two man-shaped **recesses** in the {wall} wall trail hoses. A stack of punched **cards** lies on the bench, beside an oilcan.
      details:
        - Machine oil hangs heavy.
        - A hose twitches and hisses.
        - Iron feet have dented the tiles.
      props: [{kind: niche, count: 2, spot: wall}, {kind: workbench, spot: wall}]
      notes:
        - "**Recesses:** anyone who steps or is pushed in is clamped, {held}, and vigorously polished. Their armour comes out like new."
        - "**Cards:** standing orders, such as \"Admit the grocer\". Holding that one up makes any made thing hesitate for a round, once."
    - name: Audience Room
      size: small
      use: throne
      text: A vast bronze **face** hangs above a throne on the {wall} wall. Slippered footprints lead behind a **curtain**.
      details:
        - Stage smoke has left a sweetish film.
        - The bronze hums with each word.
        - Petitioners' knees have dented the floor.
      props: [{kind: throne, spot: wall}, {kind: tapestry, spot: wall}]
      notes:
        - "**Face:** it has three speeches: \"WHO DARES?\", \"IT SHALL BE CONSIDERED\" and \"MIND THE STEP\". Each is deafening: {noise}."
        - "**Curtain:** it hides a stool and three pedals, and gives {conceal}. A fourth pedal blows flame 10 ft from the mouth, once: {dodge} or {maim}."
    - name: Shrinking Room
      size: small
      use: laboratory
      text: A brass **funnel** on the {wall} wall points at a table. There, a **doll's house** has HELP spelt outside it in crumbs.
      details:
        - Voices sound squeaky near the table.
        - The air feels tight.
        - It smells of hot brass and cake.
      props: [{kind: machine, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Funnel:** crank it, and one creature in line must pass {endure} or be a foot tall, and harmless, for a round. It has three charges."
        - "**Doll's house:** empty, with a thread rope hanging from a window. The furniture is real, shrunk, and worth {worth} as miniatures."
    - name: Wand Turnery
      size: small
      use: workshop
      text: A treadle **lathe** by the {wall} wall stands in shavings that twitch. Two barrels of **wands** are marked SECONDS.
      details:
        - The rowan dust smells of bonfires.
        - Splinters fizz against the skin.
        - The treadle nods by itself.
      props: [{kind: machine, spot: wall}, {kind: barrel, count: 2, spot: corner}]
      notes:
        - "**Lathe:** its shavings are full of half-made magic. A flung handful makes one creature sneeze butterflies for a round ({endure} resists)."
        - "**Wands:** three still have a charge, which deals {hurt} at 30 ft. Only {arcana} tells which end it comes out of."
    - name: Invisible Store
      size: small
      use: storage
      text: Dust lies in mid-air on three unseen **crates**. A **paint pot**, apparently empty, sits on the shelves.
      details:
        - Turpentine is strong here.
        - Something unseen drips.
        - Unseen straw rustles underfoot.
      props: [{kind: crate, count: 3, spot: scattered}, {kind: shelves, spot: wall}]
      notes:
        - "**Crates:** blow off the dust and they give {cover} that foes do not expect. Anyone charging must pass {spot} or fall over one."
        - "**Paint pot:** enough is left to paint one weapon, or one head. Whatever is painted stays invisible for an hour, and the first attack with it catches a foe unready."
    - name: Correspondence Room
      size: small
      use: library
      text: "**Letters** bury a desk by the {wall} wall. Folded paper **birds** lie in the bottom of an aviary, twitching."
      details:
        - Sealing wax crackles underfoot.
        - Some of the ink is still smoking.
        - Paper wings rustle.
      props: [{kind: desk, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Letters:** a forty-year feud with a rival, over a footnote. The last says only \"I miss your insults. Are you well?\" Answering it gives {boon}."
        - "**Birds:** two can still fly. Written on and thrown, one finds any named person within a mile, and can be followed at a run."
    - name: Cold Room
      size: small
      use: storage
      text: A **shard** of everlasting ice stands between a barrel and shelves of **parcels**, half labelled LUNCH and half NOT LUNCH.
      details:
        - Breath crackles as it freezes.
        - Nostrils stick together.
        - The floor is furred with frost.
      props: [{kind: crystal, spot: middle}, {kind: shelves, spot: wall}, {kind: barrel, spot: corner}]
      notes:
        - "**Shard:** bare skin sticks to it. Anyone pushed against it takes {hurt} and is {held}. A chip keeps drinks cold for a year."
        - "**Parcels:** the labels have been falling off and stuck back by guess. {nature} picks a pie that restores {heal}; failure picks a gland, and {bane}."
    - name: Lodestone Room
      size: small
      use: laboratory
      text: A **boulder** on a plinth is furred with nails, spoons and one helmet. A **lever** on the {wall} wall stands at LOW.
      details:
        - Buckles tug gently forward.
        - The blood feels heavier on one side.
        - Iron filings crawl across the floor.
      props: [{kind: plinth, spot: middle}, {kind: lever, spot: wall}]
      notes:
        - "**Boulder:** everything dropped here for decades has ended on it. Picking it over ({force}) yields a steel-cased compass, ruined, with jewels worth {worth}."
        - "**Lever:** at HIGH, everyone in metal armour must pass {force} or be dragged to the boulder and {held}. The third setting is snapped off."
    - name: Orrery
      size: large
      use: hall
      text: Brass **planets** hang on long arms from a geared sun, beside an inlaid zodiac. A **crank** juts from the {wall} wall.
      details:
        - Gears mutter under the floor.
        - The air is thin and cold.
        - A tiny moon squeaks on its wire.
      props: [{kind: machine, spot: middle}, {kind: circle, spot: middle}, {kind: lever, spot: wall}]
      notes:
        - "**Planets:** one has real oceans, and a label: \"Do not touch, inhabited\". A spare moon is silver, and worth {worth}."
        - "**Crank:** turned hard, it whirls the planets for three rounds. Anyone on the zodiac must pass {dodge} or take {hurt}; riding one gives {high}."
    - name: Lecture Theatre
      size: large
      use: training
      text: Four **benches** face a slate on the {wall} wall, where a stub of **chalk** is still writing.
      details:
        - The squeak sets every tooth on edge.
        - Decades of boredom thicken the air.
        - Chalk dust lies like snow.
      props: [{kind: bench, count: 4, spot: rows}, {kind: mural, spot: wall}]
      notes:
        - "**Benches:** saturated with tedium. Anyone who sits, or is knocked onto one, must pass {resist} or sleep until prodded."
        - "**Chalk:** it has reached part nine thousand of the introduction. It hurls itself at anyone who talks, spellcasters included, for {hurt}, then resumes."
    - name: Great Laboratory
      size: large
      use: laboratory
      text: Three **benches** hold one experiment, crusted over like coral. Two **carboys**, marked THIS and NEVER WITH THIS, stand near a drain.
      details:
        - The fumes come in stripes.
        - Crystals tinkle as they grow.
        - Boot soles hiss faintly.
      props: [{kind: workbench, count: 3, spot: middle}, {kind: vat, count: 2, spot: corner}, {kind: grate, spot: scattered}]
      notes:
        - "**Benches:** each gives {cover}. Snapping off the best crystals ({tinker}) yields {worth}; a slip sets the rest off for {hurt}."
        - "**Carboys:** harmless apart. Broken together, they fill 20 ft with foam that sets at once: {dodge} or be {held}."
    - name: Stacks
      size: large
      use: library
      text: Four **bookcases** stand on rails, shuffling slightly. A wheeled ladder waits beside a lectern with a little **bell**.
      details:
        - Paper dust dries the throat.
        - Something says "shh".
        - Iron wheels tick in their grooves.
      props: [{kind: bookshelf, count: 4, spot: rows}, {kind: ladder, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Bookcases:** call out a subject and they slam together to reshelve. Anyone between must pass {dodge} or take {maim}."
        - "**Bell:** ring it and the most useful book falls on the ringer for {hurt}. It answers one question of history or magic, and is overdue."
    - name: Glasshouse
      size: large
      use: arboretum
      text: Six **trees** in tubs bear gloves, teacups and other unlikely **fruit**. A trough of seedlings stands near the cistern.
      details:
        - Warm mist beads on every buckle.
        - China clinks among the leaves.
        - It smells of compost and new leather.
      props: [{kind: plant, count: 6, spot: scattered}, {kind: trough, spot: wall}, {kind: well, spot: middle}]
      notes:
        - "**Trees:** they give {conceal}. The glove tree is ripe and grabby: anyone beside it must pass {dodge} or be {held}."
        - "**Fruit:** an attempt to do away with shopping. The dagger tree has one ready to pick; the coin tree has only ever managed buttons."
    - name: Hall of Prototypes
      size: large
      use: workshop
      text: Six mechanical **servants** stand in order of invention, from a broom with knees to something almost handsome. A **switch** is labelled DEMONSTRATE.
      details:
        - A mainspring sighs.
        - One joint drips oil, slowly.
        - Glass eyes click as they follow.
      props: [{kind: statue, count: 6, spot: rows}, {kind: lever, spot: wall}]
      notes:
        - "**Servants:** each gives {cover}. The last has a garnet heart, worth {worth}, and says \"Oh\" very quietly when it is taken."
        - "**Switch:** all six do their one task for three rounds: sweep, pour, bow, carve, fold, apologise. Anyone beside them must pass {dodge} or take {hurt}."
    - name: Containment Hall
      size: large
      use: menagerie
      text: Four glass **tanks** stand around a warding ring, each differently broken. A **lever** is sealed under wax marked LAST RESORT.
      details:
        - Dried slime crackles underfoot.
        - An alarm has worn down to a click.
        - The air smells of low tide.
      props: [{kind: cage, count: 4, spot: rows}, {kind: circle, spot: middle}, {kind: lever, spot: wall}]
      notes:
        - "**Tanks:** one was melted, one gnawed, one unscrewed. The fourth is cracked from outside. Anyone barefoot moves among the shards at {slow}."
        - "**Lever:** a dome of force drops over the ring for a minute, and nothing passes either way. Then a voice advises remaining calm: {noise}."
    - name: Transit Room
      size: large
      use: other
      text: Two brass **rings** are set in the floor, marked HITHER and THITHER. A **logbook** lies on a lectern, beside half an apple.
      details:
        - Air sighs from one ring to the other.
        - The stomach lurches slightly.
        - There is a smell of scorched socks.
      props: [{kind: circle, count: 2, spot: scattered}, {kind: lectern, spot: wall}]
      notes:
        - "**Rings:** step in one and step out of the other, at once. Arrows and shoved foes go through too, keeping their speed."
        - "**Logbook:** \"Trial 30, arrived. Trial 31, arrived, left-handed. Trial 32, boots arrived.\" With its notes and {arcana}, a traveller can arrive anywhere within 10 ft of a ring."
    - name: Boiler Hall
      size: large
      use: workshop
      text: Two riveted **boilers** feed a tangle of pipes and a pump. Two **valve wheels** have rags tied round their rims.
      details:
        - Pipes hammer and fall quiet.
        - The air is like a hot flannel.
        - Rust-flavoured water drips everywhere.
      props: [{kind: vat, count: 2, spot: middle}, {kind: machine, spot: wall}, {kind: winch, count: 2, spot: corner}]
      notes:
        - "**Boilers:** a fire spirit once ran them, and has scratched its resignation inside. Its back pay, in rubies worth {worth}, lies in the ash pan."
        - "**Valve wheels:** one fills the place with steam for a minute, giving {conceal}. The other jets 15 ft: {dodge} or {maim}. Both are labelled THE OTHER ONE."
    - name: Cabinet of Wonders
      size: large
      use: treasure
      text: Six **display cases** flank the wired **skeleton** of something with too many elbows.
      details:
        - A shell murmurs in a foreign tongue.
        - Mothballs overpower everything.
        - The glass is warm in patches.
      props: [{kind: plinth, count: 6, spot: rows}, {kind: bones, spot: middle}]
      notes:
        - "**Display cases:** five hold fakes, such as a stuffed mermaid, mostly haddock. {arcana} shows the dull pebble in the sixth to be a fallen star, worth {worth}."
        - "**Skeleton:** assembled wrongly, and resentful. Pull one pin ({tinker}) and it springs into its proper shape, caging whoever is nearest: {dodge} or be {held}."
    - name: Apprentices' Commons
      size: large
      use: barracks
      text: Three **bunks**, one with chicken legs, surround a table scarred by homework. Someone has been making **toffee** in a cauldron.
      details:
        - Burnt sugar and socks fill the air.
        - A paper dart circles, never landing.
        - The floor is tacky with old pranks.
      props: [{kind: bed, count: 3, spot: wall}, {kind: table, spot: middle}, {kind: cauldron, spot: corner}]
      notes:
        - "**Bunks:** slap the legged one and it bolts across the floor with any rider, trampling for {hurt} ({dodge} avoids it). Crib notes stuff the mattresses."
        - "**Toffee:** never set. A thrown ladleful glues a mouth shut for a round ({dodge} avoids it), which spoils any spell."
    - name: Faculty Table
      size: large
      use: dining
      text: Five **chairs** have been flung back from two tables, whose cloths are covered in **equations**. A tea urn stands in the corner.
      details:
        - Port and scorched beard linger.
        - A decanter slides an inch to the left.
        - Someone's last word still echoes.
      props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 5, spot: scattered}, {kind: urn, spot: corner}]
      notes:
        - "**Chairs:** enchanted to seat guests. Say \"Do sit down\" and one scoops up the nearest standing creature: {dodge} or be {held}."
        - "**Equations:** a proof that dinner guests cannot exist, abandoned one line short. {arcana} finishes it: everyone here vanishes for a round and returns rested, regaining {heal}, once."
    - name: Anatomy Theatre
      size: large
      use: laboratory
      text: Two benches overlook a **slab** with burst straps. Two copper **chains** hang over it from a winch.
      details:
        - Vinegar cannot quite hide the rest.
        - The air crackles before each movement.
        - Snipped stitches litter the floor.
      props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: wall}, {kind: winch, spot: corner}, {kind: chains, count: 2, spot: scattered}]
      notes:
        - "**Slab:** a chalk outline on it has been amended several times, adding arms. A dying creature laid here and touched with both chains regains {heal}, spending the charge."
        - "**Chains:** one charge remains. Whoever is touched by both while in good health takes {maim}, and their hair never lies flat again."
