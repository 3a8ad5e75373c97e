shelter-tales:
  title: Tales of Shelters
  origin: original
  rows:
    - themes: [frozen-keep, fungal-grotto, overgrown-ruin]
      least_years: 100
      places: [the Long Larder, the Wintering, Last Ember, the Nine-Year House]
      titles: [Until the Thaw, The Ninth Winter, Nobody Told Them It Was Spring, Short Rations, "No Spring for {town}", "The Winter Kept for {town}"]
      built: "{makers} stocked it to sit out a winter that lasted nine years."
      fell: The steward so enjoyed giving out the rations that he never told them of the thaw, and kept the last of the winter in a jar.
      scheme: to wake the winter that the steward kept in a jar, and sell firewood
      doom: The winter will climb out of its jar, and snow will lie on the fields of {town} at harvest.
      true_rumours: [The steward went up alone each year to look at the weather., One jar in the deepest store is always furred with frost., A child once came back from the entrance with a daisy and was punished for lying.]
      false_rumours: {The shelterers are still waiting for spring down there.: All but one of them died long ago., Nine years of wine is waiting to be drunk.: They finished it in two.}
      sanctum:
        size: large
        name: The Steward's Store
        use: storage
        text: Snow boils from under the lid of a **jar** taller than a man. Facing it stand the steward's great **scales**, with one crumb in the pan.
        props: [{kind: urn, spot: middle}, {kind: machine, spot: wall}]
        details: [Something howls very faintly inside a pot., Breath smokes here.]
        notes:
          - "**Jar:** each round the frost leaps from it at whoever holds the most food, for {maim} ({endure} halves). A ham tossed to a foe will do. Anything in flower, dropped inside, melts the winter for good."
          - "**Scales:** rigged, to save an ounce a head. The false weight under one pan is gold ({worth})."
      workings:
        builders: the winterers
        heart: the winter jar
        flow: the snowdrift
        control: the weather house
        tool: the wooden Summer Wife
        hazard: the rationing frost
        upset: swung the weather house round to winter
        remedy: bring out the Summer Wife
        trouble: The winter believes that its turn has come again, and is going through the halls as the steward taught it, freezing whoever has more than their share.
        symptom: Each morning the fullest larder in town is found frozen solid, with a receipt traced in the rime.
        loss: the cool beds where they grew their rhubarb are under a yard of snow
        gain: every cold night doubles the price of a log
        work: coax the winter out of doors, as only someone who grew up with it can
        lure: nine years of frozen bacon
        cure: "Bring out the Summer Wife ({control-room}) to send the winter back to its jar, then drop in something that is in flower ({heart-room})."
        cured: the winter is shown a flower and melts
        locals: rhubarb growers
        zones: [The Boot End, The Ration Queue, The Steward's Side]
        keeper:
          names: [Tansy, Little Ebba, Wren Coppice, Posy Aldred]
          pronoun: she
          title: the child who once found a daisy
          look: a tiny old woman in five cardigans
          saying: It was white, with a yellow middle. I am not going to say that it wasn't.
          gift: {name: the Liar's Daisy, power: "it never wilts, and a plucked petal melts a cartload of ice or ends one magical chill; seven petals are left, and it is in flower while it has one"}
        control_room:
          name: The Weather House
          door: A wooden hinge creaks, and sleet patters.
          use: hall
          text: A painted **cottage** fills half the room, with two porches. A carved man in furs stands well out of one. In the other is an empty **peg**.
          props: [{kind: machine, spot: wall}, {kind: statue, spot: middle}]
          notes:
            - "**Cottage:** the winter takes its orders from it. With a Summer Wife swung out, the frost stops hunting ({lesson-room}) and shrinks back to its jar ({heart-room}). But the drift turns to knee-deep slush, so that all move at {slow} along it and are heard coming."
            - "**Peg:** the Wife is in {tool-room}. A live person will serve, standing there in summer clothes and smiling, but must pass {endure} every ten minutes or shiver and give the game away."
        lesson:
          name: The Issuing Counter
          door: Ice ticks like a finger going down a list.
          text: Two **mice** sit on a counter. The one with two crumbs is a lump of ice, and the one with one is eating. Ferns of **frost** are feeling towards you.
          props: [{kind: table, spot: middle}, {kind: ice, spot: scattered}]
          notes:
            - "**Frost:** it pats every pack and pocket, and a round later bites whoever has the most food, for {hurt}. If all have exactly the same, it hesitates, and leaves."
            - "**Mice:** take away the second crumb, and the frozen one thaws and runs off. It is the same with people."
        crossing:
          name: The Bacon Walk
          door: Hard things knock together like skittles.
          use: storage
          text: Frozen **hams** hang so thickly that there is no way through without brushing them. A long **paddle** leans at the near end.
          props: [{kind: rack, count: 2, spot: rows}, {kind: ice, spot: middle}]
          notes:
            - "**Hams:** the strings are brittle. Whoever fails {balance} finds a ham in their arms, and has one round to lose it or share it out before the frost comes ({lesson-room}) for {maim}."
            - "**Paddle:** for serving bread. Food carried on it counts as nobody's, until it is tipped into a lap."
        keeper_room:
          name: The Liars' Corner
          door: Chalk squeaks in the cold.
          use: cell
          nook: beside the stool
          text: A low stool faces the {wall} wall, where **lines** in chalk go from a child's height up to a woman's.
          props: [{kind: chair, spot: wall}]
          notes:
            - "**Lines:** I DID NOT SEE A DAISY, thousands of times, by {keeper}, who has kept well in the cold. Every NOT has been rubbed out. At the bottom she has added that the steward never let a flower near his jar."
        last_fight:
          - "**If the Summer Wife is out** ({control-room}), the frost stays in the jar unless someone lifts the lid and points. The ice underfoot is running wet, and a foe who charges falls."
        rooms:
          - name: The Rhubarb Beds
            door: Something stiff snaps, and tinkles.
            zone: 1
            size: large
            use: arboretum
            nook: between the beds
            text: Rows of clay forcing **pots** poke out of fresh snow. Each has been given a scarf.
            props: [{kind: urn, count: 4, spot: rows}]
            notes: ["**Pots:** {nature} finds the one plant that has bolted into flower. It lasts the day if kept inside a shirt. The frozen stalks count as food, and can be thrown like darts."]
          - name: The Steward's Wardrobe
            door: There is a faint smell of cut grass.
            zone: 1
            use: storage
            nook: behind the furs
            text: Huge **furs** hang ready for the yearly look outside. Behind them are a straw hat and a folding chair.
            props: [{kind: rack, spot: wall}, {kind: chair, spot: corner}]
            notes: ["**Furs:** the steward dusted them with flour before he came back in, to look like snow. The frost takes the wearer for the steward, and leaves their food alone until they give any away."]
          - name: The Mess
            door: Benches creak as they freeze.
            zone: 2
            size: large
            use: dining
            nook: at the foot of the table
            text: The long table is ruled into equal squares. At its head a thin **knife** stands in a thinner loaf.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: []
            relic: {name: the Fair Knife, power: "it cuts any food, rope or heap of coin into exactly equal shares at one stroke, and nobody who watches can dispute them", where: "**Knife**, worn to a sliver"}
          - name: The Thin Kitchen
            door: It smells of hot water that once met an onion.
            zone: 2
            behind: The Mess
            use: kitchen
            nook: beside the pulley
            text: One polished **bone** hangs from a pulley over the soup pot.
            props: [{kind: cauldron, spot: middle}, {kind: winch, spot: wall}]
            notes: ["**Bone:** it was dipped for a count of three, daily. The steward's books count it as four thousand dinners, so the frost goes for whoever holds it before anyone else."]
          - name: The Warm Seat
            door: Water drips, for once.
            use: lavatory
            nook: at the end of the row
            text: Ice has sealed five of the six privies. Moss grows round the **sixth**, where the floor is worn by queuing.
            props: [{kind: latrine, count: 3, spot: wall}]
            notes: ["**Sixth:** its air hole goes up to the open, and birdsong comes down. Everybody knew from this that it was spring, and nobody liked to say. The frost will not come in here, so it is safe to eat and rest."]
          - name: The Huddle
            door: Wool smells of a great many people.
            zone: 2
            use: bedroom
            nook: at the edge of the quilt
            text: One **quilt** covers the whole floor. A rota shows whose turn it was to sleep in the middle.
            props: [{kind: rug, spot: middle}]
            notes: ["**Quilt:** a piece cut to wrap one person halves the frost's next bite, and then shatters. Midnight feasts are sewn into the hem, so unless they are unpicked ({search}) the bite comes at once."]
          - name: The Tenth Year's Stores
            door: Barrel hoops ping with cold.
            zone: 3
            size: large
            use: storage
            nook: among the barrels
            text: Unopened **barrels** rise to the roof, sheathed in ice. Each is marked NOT YET.
            props: [{kind: barrel, count: 4, spot: rows}]
            notes: ["**Barrels:** honey, figs and butter, saved while people ate candles. They give {cover}. One rolled against a creature becomes its property, and the frost arrives a round later, for {hurt}."]
          - name: The Steward's Closet
            door: A small fire mutters.
            zone: 3
            behind: The Tenth Year's Stores
            use: bedroom
            nook: at the foot of the bed
            text: Thank-you letters paper the room. A copper **warming pan** glows in the narrow bed.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the Last Ember, power: "the coal in this pan never dies; it keeps one person from all natural cold, or melts a way through ice at a slow walk", where: "**Warming pan**, tucked in beside a nightcap"}
        glimpses:
          - name: The Snow Family
            size: tiny
            text: Four **snowmen** stand in a queue, holding bowls.
            props: [{kind: statue, count: 2, spot: wall}]
            notes: ["**Snowmen:** the winter made them, to have somebody to say no to."]
          - name: The Birthday Shelf
            size: tiny
            text: A single **raisin** lies on a cushion, under a glass.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Raisin:** a child with a birthday was allowed to hold it."]
          - name: The Sledge Store
            size: tiny
            text: A **sledge** has had wheels fitted, and then been hidden under sacks.
            props: [{kind: cart, spot: corner}]
            notes: ["**Sledge:** the steward's, from the tenth year on. There is hay in the spokes."]
        passages:
          - A snowdrift runs along one side, sharp as a folded sheet.
          - Footprints are painted on the floor, one behind another, for queuing.
          - A notice says STILL SNOWING. The nail has been changed many times.
          - Icicles hang in a row, all trimmed to the same length.
          - A fat spider is frozen in its web, beside a thin one that is doing well.
          - Snow is falling here, one flake at a time.
          - Belts hang along the wall, each with extra holes.
          - A child has drawn a tree from hearsay, with the roots on top.
        strays:
          - {doing: "gnawing at a ham that is as hard as oak", sign: "Teeth squeak on ice.", want: "The frost is about to notice. Anyone who waits a round sees it strike."}
          - {doing: "scraping out a den in the drift", sign: "Snow is flung against a wall.", want: "The cold has brought on a winter sleep, and ten quiet minutes will finish the job."}
          - {doing: "circling a dropped cheese without daring to touch it", sign: "Something whines, and paces.", want: "Half of the cheese, cut fairly, is taken as friendship."}
        labours:
          - {doing: "shovelling snow towards the way out", sign: "A shovel crunches at an even pace.", want: "Only those who stand on the drift are attacked."}
          - {doing: "stacking every stick of furniture as firewood", sign: "A chair leg cracks.", want: "Anything wooden is seized first, shields and spears included."}
        victims: [a pedlar with a full pack of pies, a winterer who kept back a biscuit, "a baker from {town}, frozen in mid-bite"]
        chests:
          - A **chest** is labelled SUMMER CLOTHES, and its hinges have never been used.
          - The cook's **chest** has tooth marks round the lid.
          - A **chest** marked CONFISCATED is stuck to the floor with old jam.
          - A family's **chest** has nine notches on its lid, and then a great many more.
          - A **chest** of candles has been raided, and only the wicks are left.
          - The steward's own **chest** is marked EMPTY, and is too heavy to lift.
        traps: [The steward set it against midnight snackers., It was meant for anyone who went to look at the weather.]
        suits: [the-keepers-secret, going-going, the-prize-of-the-place, the-nest-in-the-works, the-gift-in-the-crate, the-knocking, the-downed-tools]
        plot:
          kind: cornered market
          villain: schemer
          tool_in: lever
          situation: "A winter lives in this old shelter, in a jar, and it has been taught to freeze anyone who has more than their share. {built} {fell} Now {villain}, {a-villain}, owns every log in the district, and is luring the winter towards {town} in the middle of summer."
          heading: How the cold got out
          events:
            - id: upset
              text: "Rhubarb needs a frost, so once a year {neighbours} swing the weather house to winter for a night ({control-room}). This year {band} stole the wooden Summer Wife, and it cannot be swung back."
              told: "The rhubarb people always have one frost in June, very punctual. This one has not stopped."
            - id: logs
              text: "{villain} had already cornered all the firewood ({lever-room}), and means to sell it by the twig."
              told: "Somebody bought my woodpile in May, and my fence. I thought that they were mad."
            - id: trail
              text: "The winter is timid, and has never been outside. {villain} is drawing it out along a trail of hams. It will reach the harvest fields in four days."
              told: "There is a ham lying in the road every hundred yards. The nearer ones are not frozen yet."
            - id: friend
              text: "{keeper} grew up with the winter, and it is her only friend ({keeper-room}). She knows that a flower would kill it, and that nine years of snow would then melt at once on to {neighbours}."
              told: "There is an old woman up there who talks to the icicles. They say that it listens."
          hook: "It is high summer in {town}. Each morning the fullest larder is found frozen solid, with a receipt traced in the rime."
          who:
            - "**{villain}** ({heart-room}) wants snow on the harvest, and carries no food at all."
            - "**{keeper}** ({keeper-room}) will lead the winter away north to save it, though she has longed all her life for spring."
            - "**{chief}** ({chief-room}) leads {neighbours}, who would rather lose their beds to a thaw than see her go."
          true_rumours:
            - The rhubarb growers have been borrowing a frost from that place for years.
            - There is not a stick of firewood to be had within twenty miles.
          false_rumours:
            The old woman in the shelter is a witch, and sends the frost.: She has been calling it back indoors every night.
          sides:
            neighbours:
              wants: The Summer Wife back, before {town} learns whose fault this is.
              alarm: They hastily share out their lunch, and take up their spades.
              later: They have burnt their beds for warmth, and owe {villain} for the kindling.
            nobody:
              alarm: The frost comes to see who is making a fuss, and checks their pockets.
              later: The drift is a yard deeper, and has a crust.
            followers:
              wants: To guard the firewood, and to lay out more hams.
              alarm: They drop whatever food they have, and go to {lever-room}.
              later: They have rolled a wall of snow across the way to {heart-room}, which gives {cover}.
              doings:
                - {doing: "measuring one another's biscuits", sign: "'Yours is bigger. Bite it.'", want: "One extra biscuit, tossed among them, is passed about like a hot coal."}
                - {doing: "shivering round an unlit fire", sign: "Teeth chatter in chorus.", want: "They are charged for every log that they burn. Anyone who lights it and takes the blame is a friend."}
                - {doing: "painting new prices over old ones", sign: "A frozen brush is knocked against a pot.", want: "They take the party for customers, and show them to {lever-room}."}
              errands:
                - {doing: "running with a ham, just ahead of the frost", want: "They throw it to anyone who holds out a hand."}
                - {doing: "going to offer the old woman a hot-water bottle", want: "They are to ask her again to coax the winter out. They can be followed to {keeper-room}."}
              loot: [deposits on winter fuel, "chipped out of the winterers' lockers"]
          heart:
            shows: [trail, friend]
            people: {doing: "dangling a sausage in front of the jar", sign: "A voice coaxes, 'Look. Somebody has two.'", want: "{villain} offers the party free fuel for life. In a fight {villain} has food flung at them, and stays near the jar so that nobody can drop anything in."}
            text: Under the jar is an old **sledge**, frozen to the floor.
            notes:
              - "**Sledge:** {force} frees it, and one old woman could then pull it."
              - "**The choice:** a flower in the jar kills the winter, and the thaw floods the rhubarb beds an hour later. Or {keeper} can call it into the jar and take it north, where it will do no harm. It would follow her back, so she could never return."
          keeper:
            side: nobody
            shows: [friend, trail]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is playing noughts and crosses with a patch of **frost**."
            notes:
              - "**Frost:** the winter, which was shut up for nothing just as she was. \"{keeper-saying}\" {keeper} gives {gift} to the first person who says that they believe her. She asks them not to put it in the jar, and offers to take the winter north. If pressed, she admits that she would have liked to see a whole field of daisies."
          chief:
            side: neighbours
            shows: [upset, friend]
            changes: [control]
            people: {doing: "knitting scarves for plants", sign: "Needles click, numbly.", want: "{chief} owns up about the yearly frost, and says that {keeper} has been cold long enough. If the party will melt the winter, they move their families out first. They lend a volunteer in a sun hat, to stand in for the Summer Wife."}
            text: A **line** has been chalked high on the wall {nook}, with a fish drawn under it.
            notes: ["**Line:** where {neighbours} reckon that the thaw would come to. Their homes and beds would go, and rhubarb takes three years to start again. They have told {keeper} that the line is for a shelf."]
          lever:
            shows: [logs, upset, trail]
            changes: [control, heart]
            people: {doing: "counting logs, for the second time today", sign: "Wood knocks on wood.", want: "They dare not bring a flame near the stock, and back away from a torch."}
            text: A great **woodpile** rises {nook}. Two painted wooden feet stick out near the bottom.
            props: [{kind: crate, count: 2, spot: corner}]
            notes:
              - "**Woodpile:** all the fuel of {town}. The feet belong to {tool} from {control-room}. Pulling her out brings the pile down, for {hurt} ({dodge} avoids). Setting fire to it brings {villain} and the guards running from {heart-room}, and leaves the town with nothing to burn when the real winter comes."
          beats:
            - side: neighbours
              shows: [logs, upset]
              people: {doing: "deciding which chair to burn", sign: "Somebody says that it was Grandmother's.", want: "They saw {band} carry the Summer Wife to {lever-room}, and price her as kindling."}
              text: A **price list** has been stuck up {nook}, and pelted with snowballs.
              notes: ["**Price list:** what {villain} means to charge (handout). It is dated before the first frost."]
              handout:
                title: Prices for the Coming Cold
                text: ["One log, one day's wages. One twig, one egg.", "Standing near somebody else's fire, by arrangement.", "Prices double nightly from the first day of harvest. The last winter of this kind went on for nine years, so order early."]
            - side: nobody
              shows: [trail]
              text: A frozen **ham** lies {nook}, with a number on a flag stuck in it.
              notes: ["**Ham:** the third of ninety, which lead to the wheat fields of {town}. The frost has four days' worth still to go. Carried further in, the ham draws it back and wins a day, but its bearer is the one who gets bitten."]
            - side: nobody
              shows: [friend]
              text: Dozens of **daisies** stand {nook}, all made of ice.
              notes: ["**Daisies:** the winter makes them for {keeper}, from her description. They have too many petals, and teeth. Whoever wears one is taken for her friend, and the frost lets them keep their food once."]
            - shows: [logs]
              people: {doing: "sawing up a gate", sign: "A saw wheezes.", want: "They have not been told that the winter might last nine years. Their own homes are in the valley, and they would turn on {villain}."}
              text: A heap of **oddments** is stacked {nook}, including a stile, a maypole and a wooden leg.
              props: [{kind: trash, spot: corner}]
              notes: ["**Oddments:** the last wood in {town}, bought or stolen for {villain}. The leg belongs to the sexton, and is hollow, with {worth} inside. He would part with that to get it back."]
          endings:
            The thaw: "If a flower goes into the jar, the winter melts with a small, surprised noise. {town} gets its harvest in, and {neighbours} are washed out of house and trade. {keeper} cries for a week. Then she goes outside, and is found lying in a meadow, in only two cardigans."
            North: "If {keeper} takes the sledge, a narrow strip of snow goes up the map and out of the kingdom. {town} is saved, and {neighbours} keep their beds, though the rhubarb is never as sweet. They send her a pressed daisy every year. She writes that the winter has grown, and is very happy."
            Back in the jar: "If the Summer Wife is only put back, the harvest is saved and {neighbours} go on borrowing their frost. {keeper} returns to her stool. Every merchant in {town} now knows what a jar of winter is worth."
            A white harvest: "If four days pass, the winter sees the open sky and is no longer timid. {town} sells its land for logs. {neighbours} move into the shelter with everybody else, and {keeper} shows them where to queue."

    - themes: [goblin-warren, fungal-grotto, smugglers-den]
      least_years: 100
      places: [the Hush, the Quiet Houses, the Whispering Hold, Softstep]
      titles: [Not a Sound, The Sneeze, Felt Slippers, What Was Listening, "A Hush over {town}", "Tiptoe from {town}"]
      built: "{makers} hid there from a dragon that hunted by ear, and drained every noise that they made into one great drum."
      fell: At a wedding somebody forgot, and cheered, and they all ran away without waiting to see if it had been heard.
      scheme: to let out the drum's whole store of noise, and claim the ruins when the dragons have come and gone
      doom: The wedding cheer will float out and burst over {town}, and the dragon's brood will hear it.
      true_rumours: [The hiders talked with their fingers and shod their goats in felt., The hiders owned one drum and never once struck it., A shepherd poked a bubble near there and it called him a fool in a dead woman's voice.]
      false_rumours: {The dragon still sleeps inside.: It never fitted through the entrance., Whoever speaks aloud in there is struck dumb.: The custom was only good manners.}
      sanctum:
        size: large
        name: The Wedding Floor
        use: hall
        text: A **drum** as wide as a pond stands beyond a table laid for a feast. A vast, quivering **bubble** is swelling from its skin, among many smaller ones.
        props: [{kind: vat, spot: middle}, {kind: table, spot: wall}]
        details: [The air throbs like a held breath., Felt underfoot swallows every step.]
        notes:
          - "**Drum:** a slap sends a small bubble wherever the striker points. It bursts on armour, scales or a blade, for {maim} ({endure} halves)."
          - "**Bubble:** the cheer that broke up the wedding. It is too tough to burst indoors, and waits for the wedding to be finished. If two people exchange the rings ({worth}, in the cake) in silence, it sinks with a sigh."
      workings:
        builders: the hiders
        heart: the great drum
        flow: the felt gutter
        control: the swallowing funnel
        tool: the funnel's leather tongue
        hazard: the drifting din
        upset: turned the funnel back to front
        remedy: turn the funnel round
        trouble: Every noise that the hiders ever saved is floating back out of the drum in bubbles, and each has grown louder with keeping.
        symptom: Bubbles drift down the street at dusk, and one has sneezed the windows out of the inn.
        loss: the silk moths that they reared in the quiet have all stopped spinning
        gain: each noise that gets out brings the dragons a little nearer
        work: sew a felt sack that can carry the cheer to any chosen roof
        lure: the bleating of generations of stored goats
        cure: "Turn the funnel round ({control-room}) to draw the noises home, then finish the wedding in silence, so that the cheer can sink ({heart-room})."
        cured: the noises are swallowed and the wedding is finished
        locals: silk spinners
        zones: [The Slipper Rooms, The Finger Streets, The Inner Quiet]
        keeper:
          names: [Osmund Lull, Fenn Softly, Old Mumchance, Ivo Tacey]
          pronoun: he
          title: the last of the hiders
          look: a long, stooping man in three pairs of slippers
          saying: Forgive me for shouting. I am told that this is called a murmur.
          gift: {name: the Felt Purse, power: "opened, it swallows every sound in a room for one minute; shaken out later, it lets them all go at once"}
        control_room:
          name: The Funnel Room
          door: A long breath goes out, and never comes in.
          use: workshop
          text: A leather **funnel** as big as a hay cart sits on a pivot, blowing bubbles at the way out. Torn **stitches** hang in its throat.
          props: [{kind: machine, spot: middle}, {kind: trough, spot: wall}]
          notes:
            - "**Funnel:** turned round with its tongue in place, it sucks the bubbles from the halls ({lesson-room}) back to the drum ({heart-room}). It takes every other sound too. Nobody near the gutter can call for help, give a warning or speak a spell."
            - "**Stitches:** the tongue is in {tool-room}. A new one can be cut from a suit of leather armour or four good boots, with {tinker}."
        lesson:
          name: The Sneezing Room
          door: Somebody says 'Ah, ah', and goes no further.
          text: Greasy **bubbles** bob along a felt gutter. One touches a nail, and sneezes the dust off the roof. Another bounces off a **feather duster**.
          props: [{kind: trough, spot: wall}]
          notes:
            - "**Bubbles:** each is an old noise. It bursts on anything hard, for {hurt} to whoever is nearest; {noise}. It drifts towards whoever last spoke."
            - "**Feather duster:** wool, fur and feathers do not break them. With this, or a mitten, a bubble can be steered, carried or batted at somebody."
        crossing:
          name: The Teething Room
          door: A thousand babies are drawing breath.
          use: bedroom
          text: Padded **cradles** stand in rows. Above them, from waist height to the roof, the air is packed with small red **bubbles**.
          props: [{kind: bed, count: 3, spot: rows}]
          notes:
            - "**Bubbles:** every night's crying. They sink towards speech ({lesson-room}). Anyone who talks, or stands up in metal, sets off the lot: {maim} ({endure} halves)."
            - "**Cradles:** each has a fleece, enough to muffle one helmet or shield. Rocking one makes the bubbles rise drowsily out of the way, for as long as somebody stays to rock."
        keeper_room:
          name: The Slipper Maker's
          door: There is a smell of wet wool.
          use: workshop
          nook: beside the felting bench
          text: Felt **slippers** hang in sizes from baby to billy goat. One pair on the bench is newly darned.
          props: [{kind: workbench, spot: wall}, {kind: rack, spot: wall}]
          notes:
            - "**Slippers:** {keeper} keeps a pair ready for everyone who ran. The wearer makes no footfall and can kick a bubble unharmed, but must pass {balance} to stop after running."
        last_fight:
          - "**If the funnel is turned** ({control-room}), the hall is utterly silent. Foes cannot hear the party come, nor take orders, and any who are looking the other way do not know that there is a fight."
        rooms:
          - name: The Moth Loft
            door: Thousands of wings flutter, and flinch.
            zone: 1
            size: large
            use: menagerie
            nook: under the trays
            text: White moths cling to the roof above their **trays**. The last cocoons are spun in jagged zigzags.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Trays:** they hold silk worth {worth}, which would also make a net for three bubbles. The moths drop flat a round before any bubble comes in, and a few will ride on a hat."]
          - name: The Finger School
            door: Nothing at all is heard, attentively.
            zone: 1
            use: library
            nook: beside the teacher's mat
            text: Clay **hands** stand along a shelf, each making a different sign. The rudest has been turned to the wall.
            props: [{kind: shelves, spot: wall}, {kind: rug, spot: middle}]
            notes: ["**Hands:** ten minutes here teaches STOP, RUN, BEHIND YOU and I DO, so that the party can plan without drawing bubbles."]
          - name: The Soft Hall
            door: Stale bread can be smelt.
            zone: 2
            size: large
            use: dining
            nook: behind the quilted table
            text: The table is quilted and the plates are cork. In a case, like a murder weapon, lies a **stick of celery**.
            props: [{kind: table, count: 2, spot: middle}]
            notes: ["**Stick of celery:** one bite is missing, and the bite is in the case too, as a green bubble. Let out, it sounds like a roof beam breaking, and anyone who does not expect it runs ({resist} negates)."]
          - name: The Porridge Kitchen
            door: Something goes 'plop', and is ashamed.
            zone: 2
            behind: The Soft Hall
            use: kitchen
            nook: behind the pot
            text: Nothing here was ever fried. A woollen **spoon** lies across the pot, under one large grey **bubble**.
            props: [{kind: cauldron, spot: middle}]
            notes: ["**Bubble:** the day that the cook dropped all the pans. Burst, it deals {maim} to all in the room, and every guard comes to that spot."]
            relic: {name: the Knitted Spoon, power: "whatever it taps makes no sound for the next minute, be it a hinge, a bell or a sentry", where: "**Spoon**, in plain stitch"}
          - name: The Deep Privy
            door: The smell is the only loud thing.
            use: lavatory
            nook: behind the third curtain
            text: Three thick curtains guard one seat. The **gutter** from it is twice the usual width.
            props: [{kind: latrine, spot: wall}, {kind: tapestry, spot: wall}]
            notes: ["**Gutter:** people came here to swear. A string of little blue bubbles is caught in the bend. Whoever is hit with one must pass {resist} or attack the person standing behind them."]
          - name: The Wool Store
            door: Even the draught is muffled.
            zone: 2
            use: storage
            nook: between the bales
            text: Grey **bales** are stacked to the roof. Lost bubbles have settled among them like hens.
            props: [{kind: sacks, count: 4, spot: rows}]
            notes: ["**Bales:** ten minutes' work pads a suit of armour, so that bubbles bounce off it. The wearer moves at {slow}, and should keep away from torches."]
          - name: The Listening Post
            door: Far away, something very large turns over.
            zone: 3
            use: barracks
            nook: beside the watch stool
            text: A horn **ear trumpet** is plugged into a crack in the roof. Under it a stool is worn nearly through.
            props: [{kind: chair, spot: middle}]
            notes: []
            relic: {name: the Dragon Watch, power: "held to the ear, it picks out the breathing of the largest creature within a mile, and tells its direction and whether it sleeps", where: "**Ear trumpet**, wedged tight ({force})"}
          - name: The Bride's Room
            door: Dried flowers rustle.
            zone: 3
            use: bedroom
            nook: beside the bed
            text: A veil has been dropped in flight. One small pink **bubble** hovers over the pillow.
            props: [{kind: bed, spot: wall}]
            notes: ["**Bubble:** her practising 'I do', aloud, the night before. It does no harm. Burst beside the drum, it stands in for one of the couple, and every other bubble there holds still for a round to listen."]
        glimpses:
          - name: The Bell Cupboard
            size: tiny
            text: A goat **bell** lies bound, gagged and chained to the floor.
            props: [{kind: chains, spot: corner}]
            notes: ["**Bell:** it rang once. The label gives its sentence as life."]
          - name: The Snorer's Bed
            size: tiny
            text: One **bed** stands a long way from all the others, with a gutter to itself.
            props: [{kind: bed, spot: wall}]
            notes: ["**Bed:** a second pillow shows that his wife came too."]
          - name: The Joke Corner
            size: tiny
            text: A leather **strap** hangs by a bench, bitten nearly through.
            props: [{kind: bench, spot: wall}]
            notes: ["**Strap:** the audience bit on it, so as not to laugh."]
        passages:
          - A gutter lined with grey felt runs along the foot of the wall.
          - A bubble goes by at head height, with a cough turning over inside it.
          - A carved face holds a finger to its lips. The nose has lately been blown off.
          - Every corner that might meet a toe has been given a cushion.
          - A ring of clean rock shows where something burst.
          - Slippers lie where they were run out of, all pointing the same way.
          - A line of hiccups bobs along the roof, evenly spaced.
          - A sponge has been tied under each drip.
        strays:
          - {doing: "stalking a bubble that bleats", sign: "A goat calls from somewhere near the roof.", want: "The pounce is a round away, and will leave the hunter too deaf to notice anyone."}
          - {doing: "burrowing head first into a heap of felt", sign: "Cloth rips, and something whimpers.", want: "Quiet is all that is wanted. Anyone who makes none may pass."}
          - {doing: "roaring back at an old snore", sign: "Two growls answer one another.", want: "Any louder noise becomes the new rival."}
        labours:
          - {doing: "fanning bubbles towards the way out", sign: "Something flaps, slowly and steadily.", want: "A stone thrown into the bubbles bursts them all over the fanning."}
          - {doing: "stripping the felt from the walls", sign: "Tacks patter on the floor.", want: "Anyone in wool is stripped too. Others are ignored."}
        victims: [a knight who came in full plate, a tinker hung about with pans, a wedding guest who went back for his hat]
        chests:
          - A **chest** in a knitted cover is tagged FOR THE HAPPY COUPLE.
          - A **chest** is marked CONFISCATED RATTLES, and its hinges drip with oil.
          - The goatherd's **chest** stands on four small slippers.
          - A **chest** lies where two fleeing guests let go of it.
          - A **chest** of coins has had each one sewn into its own felt jacket.
          - The best man's **chest** holds a speech, to be given in mittens.
        traps: [The hiders set it in case the dragon had small children., It was the hiders' answer to carol singers.]
        suits: [the-borrowed-face, the-keepers-secret, between-the-lines, the-borrowed-tracks, the-salted-ground, the-captains-test]
        plot:
          kind: jilting
          villain: schemer
          tool_in: keeper
          situation: "Every sound that was ever made in this hiding place is still here, stored in bubbles. {built} The hiders fled in the middle of a wedding, when somebody cheered. That cheer has grown loud enough to wake the dragon's brood. {villain}, {a-villain}, means to burst it over {town}, and pick through the ashes afterwards."
          heading: What was not said
          events:
            - id: groom
              text: "{keeper} was the bridegroom, and it was he who cheered. His bride ran with the rest. He had never heard her voice, and he knows that the drum holds it somewhere."
              told: "The old man up there still wears a buttonhole. It has been dead a good while."
            - id: upset
              text: "Last month he turned the funnel back to front ({control-room}), to let the noises out and look for her. They have been bursting all over the halls."
              told: "The bubbles come out in order, oldest first. Somebody is going through them."
            - id: moths
              text: "The din upset the moths, and left {neighbours} with no living. So they took an order from a stranger for one enormous padded sack ({lever-room})."
              told: "The spinners have had one big order. They do not know what it is for, and it is an odd shape."
            - id: cheer
              text: "The stranger was {villain}, who had heard the sneezes and found the cheer ({heart-room}). It will come free of the drum at dusk tomorrow, and {band} will carry it to {town} in the sack."
              told: "Smoke has been seen on the far mountains, in little puffs, like something stirring."
          hook: "Bubbles drift down the street of {town} at dusk, and one has sneezed the windows out of the inn. On the far mountains, something has begun to smoke."
          who:
            - "**{villain}** ({heart-room}) wants the town's gold, and does not mind it melted."
            - "**{keeper}** ({keeper-room}) wants the cheer carried off to the empty moors. Finishing the wedding would empty the drum of his people's voices."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the wedding finished, so that no dragon wakes anywhere."
          true_rumours:
            - The wedding cake is still on the table in there, with the rings in it.
            - A hiders' wedding was binding on whoever put the rings on, even in play.
          false_rumours:
            The silk spinners are in league with the stranger.: They were told that the sack was for a very nervous horse.
          sides:
            neighbours:
              wants: Quiet, for good, so that the moths will spin.
              alarm: They wave their arms furiously, and hold up a card saying HELP.
              later: A hiccup has got into the loft, and half the moths have left.
            nobody:
              alarm: Every bubble within two rooms drifts towards the noise.
              later: The bubbles are bigger, for the drum has got as far as the quarrels.
            followers:
              wants: To keep anything sharp away from the sack, and anyone away from the cake.
              alarm: They are half deaf, and come only if they see the fight or are fetched.
              later: They have dragged the sack to {heart-room}, and are holding it open.
              doings:
                - {doing: "bellowing at one another, with wool in their ears", sign: "'WHAT?' 'I SAID, KEEP IT DOWN.'", want: "Bubbles are gathering over them. They hear nothing that comes from behind."}
                - {doing: "wrapping their weapons in socks", sign: "Somebody swears, and is shushed.", want: "They need a round to unwrap them, and would rather settle things by mime."}
                - {doing: "drawing lots for who is to burst the cheer", sign: "Straws rustle, and there is a long silence.", want: "They have just asked how that person gets away. Any plan that avoids it interests them."}
              errands:
                - {doing: "tiptoeing along with an enormous pin", want: "It is for the cheer. They cannot turn it round in a passage."}
                - {doing: "herding a stray belch with fans", want: "A shout sends it back at them."}
              loot: [unwrapped from the wedding presents, "padded with wool, so as not to chink"]
          heart:
            shows: [cheer, groom]
            people: {doing: "measuring the great bubble by eye", sign: "Something enormous is about to say 'Hurrah'.", want: "{villain} offers, in writing, to spare any one house in {town}. In a fight {villain} has the drum beaten, and aims the bubbles at whoever wears most metal."}
            text: A slack **thread** of skin is all that still ties the bubble to the drum.
            notes:
              - "**Thread:** it parts at dusk tomorrow, or at the touch of a blade. The sack from {lever-room} will then hold the cheer for three days."
              - "**The choice:** finishing the wedding silences the cheer and every other voice in the drum, and the two who exchange rings are truly married. Carrying the cheer to the moors spares the drum, but wakes the dragons there."
          keeper:
            side: nobody
            shows: [groom, upset]
            changes: [control]
            foremost: true
            text: "{keeper-look} is holding bubbles to his ear, one by one, on a leather **flap**."
            notes:
              - "**Flap:** this is {tool} from {control-room}. \"{keeper-saying}\" {keeper} tells about his bride, and begs the party not to empty the drum. He hands over the flap, and {gift}, when he sees what is at stake. If they bring him a bubble with her voice in it, he agrees to whatever they choose."
          chief:
            side: neighbours
            shows: [moths, cheer]
            changes: [lever]
            people: {doing: "putting tiny earmuffs on moths", sign: "Somebody whispers, 'There, there.'", want: "{chief} is horrified to learn what the sack is for, and tells of the loose thread in its seam. They want the wedding finished. Two of them would stand up as the couple, if they were escorted, although each is in love with somebody else."}
            text: A paper **pattern** as big as a sail is folded {nook}.
            notes: ["**Pattern:** for the sack, marked WANTED BY DUSK with tomorrow's date. They worked fast, and delivered it to {lever-room} this morning. Enough scraps are left to muffle the whole party's weapons."]
          lever:
            shows: [moths, cheer]
            changes: [heart]
            people: {doing: "lying on something soft, on guard", sign: "There is a luxurious sigh.", want: "They are very comfortable, and need a round to wade out."}
            text: A quilted silk **sack** the size of a haystack lies {nook}, with carrying poles.
            props: [{kind: sacks, count: 2, spot: corner}]
            notes:
              - "**Sack:** the only thing that can carry the cheer. It takes two people, and {villain} will not risk a bubble or a blade near whoever has it. One thread in the seam undoes it altogether ({search}). Without it the cheer cannot be aimed, and floats out on the wind when it comes free."
          beats:
            - shows: [groom]
              people: {doing: "creeping up on some dead flowers with a net", sign: "Feet pad to and fro.", want: "They mean to sell the bubble in them to the old man, and will take any better offer."}
              text: A dry **bouquet** lies {nook}. One small bubble is caught among the stalks.
              notes: ["**Bouquet:** the bride dropped it as she ran, and the bubble is her voice. It says, 'I am glad that you cheered. I nearly did myself. Come after me.' It can be carried in a hat, and heard only once. {keeper} never went after her."]
            - side: nobody
              shows: [groom, upset]
              text: A felt-bound **notebook** lies {nook}, with a butterfly net across it.
              notes: ["**Notebook:** the list that {keeper} is keeping of the bubbles (handout). It shows who turned the funnel, and why."]
              handout:
                title: A List of Noises
                text: ["4,106. Goat. 4,107. Goat. 4,108. My father, stubbing his toe. I had forgotten him so.", "4,109. A woman laughing. Not her, I think. How would I know?", "I am sorry about the inn. I shall turn the funnel back as soon as I have found her."]
                signed: "{keeper}"
            - side: neighbours
              shows: [moths]
              people: {doing: "unwinding a cocoon that is shaped like a scream", sign: "A reel squeaks, and everybody winces.", want: "They say that the moths felt something turn over in the mountains last night. They point the way to {control-room}."}
              text: A bag of **money** has been left {nook}, as if nobody liked to touch it.
              notes: ["**Money:** {worth}, paid to {neighbours} for the sack. With it is the customer's friendly advice not to visit {town} after dusk tomorrow."]
            - side: nobody
              shows: [cheer]
              text: A hiders' **map** is painted {nook}, with rings drawn round one mountain.
              notes: ["**Map:** it shows how far the dragons can hear, and {town} is well inside. Three days north is a moor marked NOBODY HERE. A later hand has added two shepherds' huts, and the salt road."]
          endings:
            Married in silence: "If the rings are exchanged, the cheer sinks and the drum goes slack. The dragons sleep on, {town} mends its windows, and the moths of {neighbours} spin. Two people are married, and must make the best of it. {keeper} has nothing left to listen to, and sets out to ask after his bride."
            Hurrah on the moor: "If the cheer is burst far away, five dragons come down on the heather, and stay. {town} is safe, but the salt road is closed and its shepherds need new homes. {neighbours} have their quiet once the funnel is turned. {keeper} lets out one voice each evening, for company."
            Dusk: "If the cheer bursts over {town}, it is the happiest sound that anyone there has ever heard, and the dragons arrive by morning. {neighbours} bring the survivors in. {keeper} has slippers for all of them."

    - themes: [flooded-mine, smugglers-den, fungal-grotto, overgrown-ruin]
      places: [the Dry Ark, Highwater, the Ferryman's Keep, the Prophet's Stable]
      titles: [Before the Flood, The Boat That Never Floated, Forty Days of Sunshine, The Rain-Caller's Horn, "High Water at {town}", "Rain for {town}"]
      built: "{makers} moved in with all their animals when a prophet promised a flood."
      fell: It stayed fine, so the prophet made a horn to call the rain. His flock put up a tin rainbow to stop it, and went home.
      scheme: to sound the prophet's horn and charge for every place on high ground
      doom: The cloud will find its way out, and it will rain on {town} until the roofs go under.
      true_rumours: [The prophet built a boat where no boat could ever be got out., It has rained three times lately out of a clear sky., The prophet would let nothing aboard that did not come as one of a pair.]
      false_rumours: {There is a pair of every beast alive in there.: They were eaten in pairs., The horn can be blown only by the pure in heart.: It needs only good lungs.}
      sanctum:
        size: large
        name: The Slipway
        use: hall
        text: A **boat** sits on chocks, far from any shore. Black cloud dribbles from the great ram's **horn** that is bolted to its prow.
        props: [{kind: boat, spot: middle}, {kind: water, spot: scattered}]
        details: [It smells of pitch and coming rain., Ears pop on entering.]
        notes:
          - "**Horn:** blown, it drops a pond's weight of water on everyone here who is not holding on to a partner: {maim} ({dodge} halves). It takes two rounds to fill again."
          - "**Boat:** it gives {cover}. After three blasts there is water enough to float it, if the chocks are knocked out ({force}). The prophecy is then fulfilled, and the horn falls dry."
      workings:
        builders: the prophet's flock
        heart: the prophet's boat
        flow: the long gangplank
        control: the tin rainbow
        tool: the rainbow's violet hoop
        hazard: the cloudburst
        upset: knocked down the tin rainbow
        remedy: raise the rainbow
        trouble: The prophet's cloud is free to start on the flood, and is practising indoors on anything that is not one of a pair.
        symptom: It rains every day on the bachelors, the widows and the only milestone, and on nothing else.
        loss: the hay that they kept in the driest place in the province has sprouted
        gain: nobody pays for a hilltop in fine weather
        work: cut a new reed that will let the horn be heard by every cloud in the sky
        lure: the smell of two of everything
        cure: "Raise the rainbow ({control-room}) to pen the cloud, then let it rain enough to float the boat, and so fulfil the prophecy ({heart-room})."
        cured: the rainbow stands and the boat has floated
        locals: hay dealers
        zones: [The Boarding Pens, The Between Decks, The High Ground]
        keeper:
          names: [Japhet Dunnock, Brother Ham, Enoch Tarr, Barnaby Sill]
          pronoun: he
          title: the prophet's last believer
          look: a sopping wet man in a cork waistcoat
          saying: I was the odd number, you see. They said that someone would turn up for me.
          gift: {name: the Olive Twig, power: "it leans towards the nearest dry way out, and whoever wears it counts as a pair and cannot sink"}
        control_room:
          name: The Covenant Room
          door: Rain drums on tin.
          use: shrine
          text: Six painted **hoops** lie in a puddle between two posts. Each post has seven **slots**.
          props: [{kind: pillar, count: 2, spot: middle}, {kind: water, spot: scattered}]
          notes:
            - "**Hoops:** once all seven colours are up, red outermost, the rain stops in the halls ({lesson-room}) and the cloud retreats to the boat ({heart-room}). The rainbow also shines on whoever raised it, who cannot hide until the next day."
            - "**Slots:** the violet hoop is in {tool-room}. Anything long and purple will do, such as a cloak steeped in wine, but it takes {climb} to hang, and runs after half a day."
        lesson:
          name: The Boot Room
          door: Rain starts and stops like a tap.
          text: Boots stand in dry pairs along a bench. Over one odd **boot** hangs a small black **cloud**, raining as hard as it can.
          props: [{kind: bench, spot: wall}, {kind: water, spot: corner}]
          notes:
            - "**Cloud:** it rumbles over anyone who stands alone, and a round later drops a barrel's weight of water, for {hurt}. Two who hold hands are left dry. With three, it picks the one who matches least."
            - "**Boot:** given any sort of fellow, it is left in peace. A lone person can pair with a mule, a doll or a good likeness."
        crossing:
          name: The Narrow Plank
          door: Water falls a long way, in lumps.
          text: The **gangplank** shrinks to the width of one foot, over a flooded hollow. Cloud fills the roof. A stuffed **ape** sits at the near end.
          props: [{kind: water, count: 2, spot: middle}, {kind: statue, spot: corner}]
          notes:
            - "**Gangplank:** a pair can cross sideways, hand in hand ({lesson-room}), if each passes {balance}. Anyone left alone is swatted into the water: {maim} ({dodge} halves)."
            - "**Ape:** made to keep a widowed one company. The cloud accepts it as a match for anybody, and it is light enough to carry."
        keeper_room:
          name: The Single Berth
          door: A steady drip lands in a full bucket.
          use: bedroom
          nook: beside the hammock
          text: One hammock hangs under five umbrellas. A **ticket** is pinned to it, in a waterproof case.
          props: [{kind: bed, spot: wall}, {kind: barrel, spot: corner}]
          notes:
            - "**Ticket:** ADMIT TWO, made out to {keeper} and a blank. On the back is the prophecy, which promises only that 'the boat shall float'. Anyone who signs the blank is paired with him at any distance."
        last_fight:
          - "**If the rainbow is up** ({control-room}), the whole cloud is packed in here, and gives {conceal}. It has sworn off whoever raised the rainbow and their friends, so the horn drenches only foes."
        rooms:
          - name: The Hay Store
            door: Wet hay is getting warm.
            zone: 1
            size: large
            use: storage
            nook: behind the last dry rick
            text: Hay **ricks** stand two by two. The odd one at the end has turned green, and steams.
            props: [{kind: sacks, count: 3, spot: rows}]
            notes: ["**Ricks:** five minutes makes a straw partner, good for three rooms. The steaming rick is hot inside, and bursts into flame if forked open, for {hurt} to anyone beside it."]
          - name: The Matching Pen
            door: A hurdle swings and bumps.
            zone: 1
            use: menagerie
            nook: inside the pen
            text: A pen is hung with false horns, spare tails and **pots** of paint.
            props: [{kind: cage, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Pots:** for beasts that came without a mate. Two creatures with the same stripes are a pair to the cloud, even across a room. Paint flung over one of two matching foes parts them."]
          - name: The Captain's Table
            door: Crockery swings on hooks.
            zone: 2
            size: large
            use: dining
            nook: at the lower end
            text: The **table** hangs on ropes, against rough weather. The menus nailed to it begin with turnips and end with unicorn.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Table:** a good shove swings it across the room, for {hurt} ({dodge} avoids). It knocks any two who are holding hands apart."]
          - name: The Galley
            door: Salt beef and wet ash can be smelt.
            zone: 2
            behind: The Captain's Table
            use: kitchen
            nook: beside the stove
            text: Two of every pan hang over a drowned stove. A pair of **egg cups** stands on the only dry shelf.
            props: [{kind: hearth, spot: wall}, {kind: shelves, spot: wall}]
            notes: []
            relic: {name: the Twin Cups, power: "whatever is poured into one comes out of the other, up to a mile away, and their two bearers count as holding hands", where: "**Egg cups**, painted with doves"}
          - name: The Heads
            door: A pump sucks and gurgles.
            use: lavatory
            nook: behind the pump
            text: The privies are built in twos, and there is a row for every size of animal. A brass **pump** serves them all.
            props: [{kind: latrine, count: 2, spot: wall}, {kind: machine, spot: corner}]
            notes: ["**Pump:** the rain has primed it at last. Two people at the handles can knock down anyone in the room with the hose ({dodge} avoids), or send enough water to the boat to save one blast of the horn."]
          - name: The Swimming School
            door: Straps creak.
            zone: 2
            use: training
            nook: under the slings
            text: Canvas **slings** hang from the roof, in which the flock learnt to swim on dry land. The floor is now a pool.
            props: [{kind: water, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Slings:** they carry a person over the water with {climb}. The cup for Best Stroke ({worth}) lies on the bottom, and whoever dives for it dives alone."]
          - name: The Dovecote
            door: Something coos, wearily.
            zone: 3
            use: menagerie
            nook: below the perches
            text: Olive twigs are heaped to the roof, one for every day that it did not rain. A wooden **dove** sits on top.
            props: [{kind: nest, spot: corner}]
            notes: []
            relic: {name: the Prophet's Dove, power: "thrown, it flies through the next three rooms, and comes back with some small thing from the most dangerous", where: "**Dove**, with a twig in its beak"}
          - name: The Prophet's Cabin
            door: A dry page turns in the draught.
            zone: 3
            use: library
            nook: beside the desk
            text: A **diary** lies open beside a rain gauge full of dust. Shavings of horn cover the floor.
            props: [{kind: desk, spot: wall}]
            notes: ["**Diary:** 'Fine again', for pages, and then plans for the horn. {decipher} finds its weakness: the cloud must wait a round if anyone calls 'One more to board'. This works once in each room."]
        glimpses:
          - name: The Woodworms' Stall
            size: tiny
            text: A very small **stall** is lined with lead, and has two holes in it.
            props: [{kind: cage, spot: corner}]
            notes: ["**Stall:** the trail of sawdust leads towards the boat."]
          - name: The Tide Post
            size: tiny
            text: A **post** is marked ANKLES, SCOFFERS and MOUNTAINS. Water laps just below the first.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Post:** it rises a finger a day."]
          - name: The Snails' Progress
            size: tiny
            text: Two **snails** are making their way inward, with labels on their shells.
            notes: ["**Snails:** they set out for the boat with all the other animals, and are nearly there."]
        passages:
          - A cleated gangplank runs along the floor, just wide enough for two.
          - Hoof prints, paw prints and claw marks go inward in double file.
          - A cloud the size of a sheep is raining on a single glove.
          - Cork rings hang along the wall, each lettered WE TOLD YOU SO.
          - The roof has been hollowed out here for two very long necks.
          - Every crack is caulked with pitch, which now keeps the water in.
          - Two frogs sit on the plank, perfectly dry and not enjoying it.
          - Thunder mutters round the next bend, at about knee height.
        strays:
          - {doing: "shaking off water under a private cloud", sign: "Spray hits the wall, and the rain starts again.", want: "Anyone who walks alongside stops the rain, and is followed gratefully for three rooms."}
          - {doing: "sniffing along the old stalls", sign: "A nose works from one pen to the next.", want: "The smells are so many that anyone who stands still in a stall is missed."}
          - {doing: "wallowing in a new puddle", sign: "Mud slaps and sucks.", want: "Only the puddle is defended."}
        labours:
          - {doing: "herding scraps of cloud along with wet blankets", sign: "Cloth flaps, and thunder yelps.", want: "The work stops only for someone who lets a cloud get past."}
          - {doing: "bailing one puddle into another", sign: "A bucket fills, and empties.", want: "Whoever takes a bucket and joins in is left alone."}
        victims: [a hermit who preferred to travel alone, one of a pair of twins, a scoffer who came back to gloat]
        chests:
          - A tarred **chest** is labelled NOT WANTED ON VOYAGE.
          - A **chest** has corks nailed all round it, and a little flag.
          - The purser's **chest** is stencilled FARES, NO REFUNDS.
          - A **chest** marked FOR AFTERWARDS has a spade strapped to the lid.
          - Two small trunks are strapped together into one **chest**, and are perfectly dry.
          - The prophet's **chest** is full of holes, where the woodworms were let out for exercise.
        traps: [The flock set it against last-minute converts., It was meant to keep the two foxes from the two hens.]
        suits: [the-keepers-secret, the-loving-cup, the-prize-of-the-place, the-nest-in-the-works, the-gift-in-the-crate, the-downed-tools]
        plot:
          kind: drought
          villain: schemer
          names: {farmer: [Hepzibah, Thirza, Marigold, Dinah]}
          tool_in: lever
          situation: "This is an ark, built underground for a flood that never came. {built} When it stayed fine, the prophet made a horn to call the rain, and the district's whole share of cloud has been shut in here ever since. Now the cloud is loose in the halls. {villain}, {a-villain}, has bought every hilltop, and is blowing the horn to make the flood come true."
          heading: The weather so far
          events:
            - id: dry
              text: "The prophet's horn drew in all the local rain, and his flock penned it behind a tin rainbow. {town} has been dry ever since, which suits {neighbours}. This year its wells failed."
              told: "It has never rained properly here. My father saw a puddle once."
            - id: upset
              text: "{villain} told {farmer}, a widow with a dying farm, where the rain was. She knocked down the rainbow ({control-room}). The cloud came out, and pounds anything that is not one of a pair."
              told: "Widow {farmer} went up there with a mallet and two buckets."
            - id: odd
              text: "It has soaked the hay of {neighbours}, and it never leaves off {keeper}, the prophet's last believer. He is overjoyed, and has shown {villain} how to sound the horn."
              told: "That old fellow from the ark came down dripping wet, to tell us that he told us so."
            - id: flood
              text: "{villain} has the horn sounded every dawn ({heart-room}), and the cloud doubles. In five days it will burst out and drown {town}. There is a price for each place on a hill."
              told: "Somebody has put a fence and a turnstile round the top of Gallows Hill."
          hook: "{town} is dying of drought. Yet for a week it has rained on the bachelors, the widows and the only milestone, and on nothing else."
          who:
            - "**{villain}** ({heart-room}) wants a flood, and keeps a follower alongside so as to be one of a pair."
            - "**{farmer}** ({lever-room}) wants the cloud let out gently, over the fields. She does not fight."
            - "**{keeper}** ({keeper-room}) wants only to see the boat float, and has not thought about the drowning."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the boat floated too, since that uses up the cloud for good."
          true_rumours:
            - The old ark has a hatch in its roof, made for letting out a dove.
            - Every hilltop for ten miles has changed hands this summer.
          false_rumours:
            The drought is a judgement on the town for laughing at the prophet.: His horn took their rain, and it is all still in there.
          sides:
            neighbours:
              wants: Their dry store back, and no more rain, ever.
              alarm: They grab a partner each, and the odd one out runs for {chief-room}.
              later: Another rick has sprouted, and somebody's cow is eating it.
            nobody:
              alarm: The cloud rumbles back, and sends a piece of itself to look.
              later: The water is over the gangplank.
            followers:
              wants: To keep the rainbow down and the roof hatch shut.
              alarm: They come to the noise two by two. An odd one is flattened on the way.
              later: They have been tied together in pairs, and are harder to part.
              doings:
                - {doing: "holding hands, and not talking about it", sign: "'It's only for the rain.' 'I know.'", want: "Each fights with one hand. If one of them falls or is pulled away, the cloud gets the partner."}
                - {doing: "quarrelling over who is the odd one", sign: "There is a splash, and a howl.", want: "The loser will change sides for anyone who takes his hand."}
                - {doing: "painting tickets for hilltops", sign: "Wet card is peeled apart.", want: "They have not been given any themselves. Asked where they will stand, they go to inquire."}
              errands:
                - {doing: "going to put another bolt on the roof hatch", want: "They can be followed to {lever-room}."}
                - {doing: "looking for a deserter, whose partner is getting wet", want: "They will accept anyone of about the right height."}
              loot: [paid for places on a hill, "wrapped in oilskin, for afterwards"]
          heart:
            shows: [flood, dry]
            people: {doing: "admiring the size of the cloud", sign: "Thunder rolls round and round, like a marble in a bowl.", want: "{villain} offers the party a small hill. In a fight {villain} stays touching one follower, has the horn blown, and stops at two blasts, since a third would float the boat."}
            text: A rain **gauge** stands on the deck, marked from SHOWER up to JUDGEMENT.
            notes:
              - "**Gauge:** five days short of the top."
              - "**The choice:** there is only one cloud. Floating the boat uses it up for ever, and the drought goes on. Or the hatch in {lever-room} lets it out over the fields. Then the boat never floats, and the horn keeps its power. Somebody must stay to sound it once a week, and keep it from bad hands."
          keeper:
            side: nobody
            shows: [odd, flood]
            changes: [heart]
            foremost: true
            text: "{keeper-look} sits under a private downpour, beaming, with his **bag** packed."
            notes:
              - "**Bag:** ready since he was nine. \"{keeper-saying}\" {keeper} is appalled to learn that {villain} will stop short of floating the boat, and drown {town} instead. He gives {gift} to anyone who holds his hand. He would stay and tend the horn, giving up his voyage, if he had a partner."
          chief:
            side: neighbours
            shows: [odd, dry]
            changes: [heart]
            people: {doing: "wringing out hay, in couples", sign: "Something is squeezed, and dribbles.", want: "{chief} says that dry air is the only thing that they have ever had to sell. For a promise to float the boat, they lend a mallet that knocks out the chocks with no roll. They admit that the farms are in a bad way."}
            text: A **sign** is propped {nook}, reading DRIEST HAY IN THE KINGDOM. Cress is growing on it.
            notes: ["**Sign:** the hay comes from farms far away, and is kept here for the king's stables. Regular rain would end that trade. {chief}'s accounts, on the back, show that the dealers could afford to dig {town} one deep well, if they were made to."]
          lever:
            shows: [upset, dry]
            changes: [heart, control]
            foremost: true
            text: A drenched **woman** is halfway up a ladder, hitting a **hatch** in the roof with a purple hoop.
            props: [{kind: ladder, spot: wall}]
            notes:
              - "**Woman:** {farmer}. The hoop is {tool} from {control-room}. She wanted rain and not a flood, and trades the hoop for help with the hatch."
              - "**Hatch:** made for the dove, and bolted by {band} ({force}). Opened, it lets the cloud out over the fields as soft rain. The horn in {heart-room} then does half harm, and has too little left to float the boat."
          beats:
            - side: nobody
              shows: [dry, upset]
              text: Two **buckets** have been left {nook}, full of rain, with a note weighted beside them.
              notes: ["**Buckets:** {farmer} filled them before she went on. The note (handout) shows what the drought has done. Carried one in each hand, they make their bearer count as a pair."]
              handout:
                title: A Note by Two Buckets
                text: ["Whoever finds these, please take them to Long Acre and give them to the cow first and then the children.", "I have done something silly with a rainbow, and am going on to see if I can get it to go outside.", "I had never been rained on before. I can see that one might tire of it."]
                signed: "{farmer}"
            - shows: [flood]
              people: {doing: "building a raft, on the quiet", sign: "Hammering stops whenever a footstep comes near.", want: "They do not trust {villain}. Anyone who promises not to tell may pass."}
              text: A clay **model** of the valley stands {nook}, in a bath, with prices on the hills.
              props: [{kind: trough, spot: corner}]
              notes: ["**Model:** the bath has five rings marked on it, one for each day left. At the fifth, every hill is covered too. {villain} has not tried it that far, and would be badly shaken to be shown."]
            - side: neighbours
              shows: [odd]
              people: {doing: "hastily arranging a marriage", sign: "'He's not much, but he's dry.'", want: "They are one short, and offer a week's hay to any of the party who will stand next to an aunt."}
              text: A **list** of couples is chalked {nook}, with one name left over at the bottom.
              notes: ["**List:** {neighbours} have paired everybody off against the rain, and nobody would have {keeper}. An aunt's name has been written beside his, rubbed out, and written again. She needs only to be asked."]
            - side: nobody
              shows: [odd, flood]
              text: A new **placard** leans {nook}, reading THE END IS IN FIVE DAYS. The number is on a hook.
              notes: ["**Placard:** {keeper} changes it each morning. On the back he has written out the fingering of the horn for {villain}. It includes a soft note, which gives only a shower and harms nobody."]
          endings:
            The boat floats: "If the boat lifts, by a few inches, {keeper} sails it once round the room and is perfectly content. The horn is only a horn. {neighbours} dry out, and {town} is safe from floods for ever. It must dig deep or move, and {farmer} sells the cow."
            Showers on Tuesdays: "If the hatch is opened, the fields of {town} turn green, and {farmer} stands out in it for a day. {neighbours} lose the king's custom, and take to growing their own hay. {keeper} unpacks, and sounds the horn each week. Whoever takes it from him could still drown the valley."
            High water: "If five days pass, it rains until the hills go under, turnstiles and all. {neighbours} and some of {town} get away on the ricks. The water never rises indoors, and {keeper} sits in a dry boat."

    - themes: [overgrown-ruin, frozen-keep, fungal-grotto, serpent-tomb]
      places: [the Court in Waiting, Little Kingdom, the Exile's Seat, Pretender's Rest]
      titles: [A Kingdom Forty Paces Wide, The Queen Is Not at Home, Next Year in the Capital, The Great Seal, "The Exiles of {town}", "A Crown in Hiding at {town}"]
      built: "{makers} took in an exiled queen, who had brought her frontier with her on a reel, and held court inside forty paces of it."
      fell: Her courtiers fought a civil war over the dry end, and both sides lost.
      scheme: to run the queen's frontier round the whole province, and sign it away with her great seal
      doom: The frontier will close round {town}, and throw out everyone who has no title.
      true_rumours: [The queen took the great seal with her and it was never cancelled., The exiled queen made her cook a duke and gave him the scullery as a duchy., Nobody ever entered the queen's realm without being announced.]
      false_rumours: {The crown jewels are there.: She pawned them in the first year., The queen's ghost knights anyone who kneels.: She left no ghost and had no sword.}
      sanctum:
        size: large
        name: The Presence Chamber
        use: throne
        text: Purple ribbon writhes round a **throne** made of travelling trunks. The great **seal** hangs in an iron press, over a paper that lacks only its stamp.
        props: [{kind: throne, spot: wall}, {kind: machine, spot: middle}]
        details: [Camphor and hot wax hang in the air., A paper canopy rustles overhead.]
        notes:
          - "**Throne:** each round its sitter may strip one foe of all rank, by name or by pointing. The ribbon hurls that foe at the way out, for {maim} ({dodge} halves)."
          - "**Seal:** the paper is the queen's abdication, which she took out every night and never stamped. The press has rusted ({force}). Once it is sealed, the frontier is so much ribbon."
      workings:
        builders: the queen's courtiers
        heart: the great seal
        flow: the purple ribbon
        control: the royal reel
        tool: the sceptre
        hazard: the lashing frontier
        upset: let the royal reel run out
        remedy: wind in the frontier
        trouble: A frontier made for a whole kingdom is uncoiling through the halls, and deports anyone who crosses it unannounced.
        symptom: A purple ribbon has crept across the common, and a cow that stepped over it was thrown back.
        loss: their homes are now abroad, and they are flung out whenever they go to bed
        gain: whatever the ribbon surrounds is the seal's to give away
        work: draw up a grant of the province in the proper form of words
        lure: a mountain of sweet beeswax
        cure: "Wind in the frontier ({control-room}), then put the great seal to the queen's abdication ({heart-room})."
        cured: the frontier is wound in and the abdication is sealed
        locals: candle makers
        zones: [The Marches, The Damp Provinces, The Dry End]
        keeper:
          names: [Dame Perpetua, Lady Ancilla, Honoria Vetch, Old Lady Marchpane]
          pronoun: she
          title: the last herald of the court in exile
          look: a very upright woman in a tabard made of curtains
          saying: We are not living here. We are merely between palaces.
          gift: {name: the Herald's Staff, power: "once a day, whoever is announced with three knocks of it is believed by all who hear, until they do something out of character"}
        control_room:
          name: The Ministry of the Interior
          door: An axle squeals, and silk hisses over stone.
          use: workshop
          text: A **reel** as tall as a mill wheel is spinning, and purple ribbon pours off it. Its hub has a crown-shaped **socket**.
          props: [{kind: winch, spot: middle}]
          notes:
            - "**Reel:** ten minutes' winding clears the ribbon from the halls ({lesson-room}) and draws it tight round the throne ({heart-room}). Creatures that it kept apart can then roam, so {noise} twice."
            - "**Socket:** the sceptre was the handle, and is in {tool-room}. The reel can be hauled round by hand with {force}, but only by someone who has been crowned, with anything, before two witnesses."
        lesson:
          name: The Frontier Post
          door: Something cracks like a whip, and a beetle hits the wall.
          text: A purple **ribbon** lies across the floor, twitching. Beside it, a **card** on a stand reads PERSONS OF QUALITY WILL BE ANNOUNCED.
          props: [{kind: lectern, spot: middle}]
          notes:
            - "**Ribbon:** it rears at anyone who comes near, and flings back whoever crosses, for {hurt}. It lies flat for a person whom somebody else has announced, loudly, by any title at all."
            - "**Card:** the small print gives the order of precedence. Within one room, each title must be grander than the one before, so it is wise to start low."
        crossing:
          name: The Disputed Territories
          door: Silk slithers over silk, yards and yards of it.
          text: The ribbon crosses this room five times, in heaving **loops**. A dented **speaking trumpet** lies in the first.
          props: [{kind: web, count: 2, spot: scattered}]
          notes:
            - "**Loops:** each needs a grander title than the last ({lesson-room}), though several people may share one. A pause or a repeat gets the traveller thrown from loop to loop: {maim} ({dodge} halves)."
            - "**Speaking trumpet:** the ambassador's. Anyone announced through it as 'and luggage' may be carried across with no title at all."
        keeper_room:
          name: The College of Arms
          door: There is a smell of glue and gold paint.
          use: library
          nook: under the shields
          text: Pot lids painted as **shields** cover the {wall} wall. One shows a mop, rampant.
          props: [{kind: weapon-rack, spot: wall}, {kind: desk, spot: wall}]
          notes:
            - "**Shields:** {keeper} keeps them bright. Each has a vacant title on the back, from Baron Bucket up to Archduke of the Airing Cupboard. Its bearer crosses the ribbon unannounced, until it is used to stop a blow."
        last_fight:
          - "**If the frontier is wound in** ({control-room}), it lies in one ring round the throne. Whoever is announced can step inside, and no foe can follow without thinking of a grander title."
        rooms:
          - name: The Chandlery
            door: Warm wax is going cold.
            zone: 1
            size: large
            use: workshop
            nook: behind the dipping vat
            text: Ribbon runs between a bed and its pillow, and through a half-eaten supper. A **vat** of red wax has been left to skin over.
            props: [{kind: vat, spot: middle}, {kind: bedroll, spot: corner}]
            notes: ["**Vat:** the queen's sealing wax, which has kept the neighbourhood in candles. A blob on the forehead, stamped with any coin, is a passport for one crossing. Tipped out, it leaves those nearby {held}."]
          - name: The Baggage Train
            door: Mothballs can be smelt.
            zone: 1
            use: storage
            nook: among the trunks
            text: Corded **trunks** stand ready to leave at a moment's notice. Stalks of fungus have grown through the cords.
            props: [{kind: crate, count: 4, spot: wall}]
            notes: ["**Trunks:** robes for the return, let out and taken in many times. Anyone wearing one counts as a rank higher than announced. The ermine is rabbit, but the clasps are worth {worth}."]
          - name: The State Banqueting Hall
            door: A single fork rings on tin.
            zone: 2
            size: large
            use: dining
            nook: below the salt
            text: Sixty place cards are crowded round a card table. A silver **salt cellar** divides the great from the rest.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: []
            relic: {name: the Salt of Precedence, power: "a line poured from it can be crossed only by the most important creature present; it holds three lines", where: "**Salt cellar**, shaped like a castle"}
          - name: The Duchy of Scullery
            door: Old cabbage water has been left to stand.
            zone: 2
            behind: The State Banqueting Hall
            use: kitchen
            nook: beside the sink
            text: A dishcloth flies from a broom over the sink. A **treaty** is skewered to the chopping block.
            props: [{kind: trough, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Treaty:** the cook won his independence by withholding pudding. The ribbon cannot enter this room, nor touch anyone who has the treaty in one hand and a ladle in the other."]
          - name: The Privy Council
            door: Water trickles with dignity.
            use: lavatory
            nook: behind the screen
            text: Five seats face one another in a ring, for want of any other private place. The **minutes** hang on a string.
            props: [{kind: latrine, count: 3, spot: wall}]
            notes: ["**Minutes:** the few sheets that are left record that Her Majesty has written her abdication, and that any subject who stamped it for her would be doing a kindness."]
          - name: The Field of Battle
            door: Feathers drift out along the floor.
            zone: 2
            size: large
            use: barracks
            nook: between the barricades
            text: Two **barricades** of mattresses face each other across a puddle. A tiny monument stands in the middle.
            props: [{kind: bed, count: 2, spot: rows}, {kind: water, spot: middle}]
            notes: ["**Barricades:** they give {cover}. A mattress strapped on behind takes all the harm from one deportation, and its wearer can choose whom to land on."]
          - name: The Royal Bedchamber
            door: The air is dry here, and smells of violets.
            zone: 3
            use: bedroom
            nook: at the foot of the camp bed
            text: A camp bed faces a painted view of a distant city. A pair of walking **shoes** waits beside it, unworn.
            props: [{kind: bed, spot: wall}, {kind: mural, spot: wall}]
            notes: []
            relic: {name: the Homeward Shoes, power: "nothing can push, throw or drag the wearer backwards, and their toes always turn a little towards the wearer's birthplace", where: "**Shoes**, with the paper still in the toes"}
          - name: The Treasury
            door: Paper slides off paper.
            zone: 3
            behind: The Royal Bedchamber
            use: treasure
            nook: behind the cushions
            text: On a row of velvet cushions lie **pawn tickets**, each where a jewel should be.
            props: [{kind: plinth, count: 3, spot: rows}]
            notes: ["**Pawn tickets:** the ribbon honours them. Whoever wears the ticket for the crown in their hat outranks everybody, and may give it one order before the ticket is whisked away."]
        glimpses:
          - name: The Navy
            size: tiny
            text: A **hip bath** flies an admiral's pennant.
            props: [{kind: trough, spot: middle}]
            notes: ["**Hip bath:** scuttled in the civil war, to keep it out of enemy hands."]
          - name: The Royal Forest
            size: tiny
            text: A dead **fern** stands in a pot, behind a notice about poachers.
            props: [{kind: plant, spot: middle}]
            notes: ["**Fern:** the court hunted a woodlouse here every autumn, and always let it go."]
          - name: Exile
            size: tiny
            text: A **stool** stands just outside a loop of ribbon.
            props: [{kind: chair, spot: corner}]
            notes: ["**Stool:** banished courtiers sat here, just over the frontier. Meals were passed across."]
        passages:
          - Purple ribbon slides along the floor, on its way out.
          - A signpost gives the distance to the capital. The figure has been made smaller several times.
          - This stretch is named the Royal Mile, and takes nine steps.
          - A loop of ribbon has annexed a puddle, and is patrolling it.
          - The wall is dented at the height of a thrown person.
          - Bunting for the day of return has faded to the colour of tea.
          - Two grooves in the floor show where courtiers walked backwards.
          - A mouse waits at the ribbon's edge, with nobody to announce it.
        strays:
          - {number: one, doing: "pacing inside a loop of ribbon", sign: "A thump, a pause, and a puzzled snort.", want: "Anyone who announces the prisoner sets it free, and it bolts for the way out."}
          - {doing: "chewing a lump of red wax", sign: "Jaws stick, and come apart.", want: "The first bite of any fight gums those jaws shut for a round."}
          - {doing: "pouncing on the loose end of the frontier", sign: "Silk rips, and something skids.", want: "Any trailing rope is a better game."}
        labours:
          - {doing: "paying out ribbon, hand over hand", sign: "Silk whispers without a break.", want: "Only someone who treads on the ribbon is noticed."}
          - {number: one, doing: "walking into the frontier, and being thrown back", sign: "There is a crack and a crash, over and over.", want: "Announced, such a servant marches straight on and does not return."}
        victims: [a plain-spoken man who would not be called sir, a marquess who fell in the civil war, a messenger with an invitation to come home]
        chests:
          - A **chest** bears the labels of eleven inns, each cheaper than the last.
          - A hatbox of a **chest** is marked WAR FUND.
          - A **chest** with a coronet on the lid has been serving as somebody's county.
          - The chancellor's **chest** is sealed with far more wax than it needs.
          - The ambassador's **chest** is labelled DIPLOMATIC, and clinks like bottles.
          - A **chest** marked CORONATION has been opened once a year, to air it.
        traps: [The Dry party set it for the Damp party., The queen had it set against her landlord.]
        suits: [who-closed-her-eyes, the-loving-cup, going-going, the-old-order, the-captains-test, the-salted-ground]
        plot:
          kind: restoration
          villain: schemer
          tool_in: heart
          situation: "This is a kingdom forty paces wide, whose frontier is a purple ribbon that throws out anyone without a title. {built} The queen is long dead, and one old herald keeps up the court. Now {villain}, {a-villain}, has had the ribbon let out. Whatever it surrounds can be granted away with the queen's seal, and it has nearly surrounded {town}."
          heading: The state of the realm
          events:
            - id: refuge
              text: "The queen never stamped her abdication, so her realm still stands. No foreign law runs in it. {neighbours} are runaway serfs, who slip inside the ribbon through a gap whenever their lord's men come."
              told: "The bailiffs go up there every quarter day, and come back through the air."
            - id: letter
              text: "{villain} forged a letter to {keeper}, the herald, saying that the old country wanted its court back. She had waited all her life for it."
              told: "The old lady came down to order sixty coaches. She was crying, and said that it was the dust."
            - id: upset
              text: "She let the royal reel run out ({control-room}), so that the frontier could go home. It uncoiled through the halls, closed the gap, and began throwing {neighbours} out of their beds."
              told: "That ribbon never stirred in my lifetime, until somebody blew a trumpet."
            - id: ring
              text: "{band} are dragging its two ends round {town}. They will meet at noon the day after tomorrow. {villain} will then stamp a grant of everything inside ({heart-room})."
              told: "There is a ribbon along the north hedge and another along the south, and the bit between is getting shorter."
          hook: "A purple ribbon has crept across the common of {town}, and a cow that stepped over it was thrown back. The ribbon is longer every day."
          who:
            - "**{villain}** ({heart-room}) wants the town as a duchy, without the people."
            - "**{keeper}** ({keeper-room}) is packing. Once she knows the truth, she will want the abdication sealed and the realm laid to rest."
            - "**{chief}** ({chief-room}) leads {neighbours}, who need the realm to go on. That takes a new monarch, who could never leave it."
          true_rumours:
            - The candle makers all belong to a lord, who has never managed to collect them.
            - The queen's old country has been a republic for ages, and has forgotten her name.
          false_rumours:
            The exiled court has been invited home.: "{villain} wrote the invitation."
          sides:
            neighbours:
              wants: The frontier back where it was, with them inside it.
              alarm: They announce each other as dukes, in a panic, and scramble inward.
              later: Their lord's men have caught two who were thrown too far.
            nobody:
              alarm: The ribbon rears up across every way out of the room.
              later: There are twice as many loops, and the low titles are used up.
            followers:
              wants: To keep the ribbon running out, and the reel unwound.
              alarm: They hurry to {heart-room}. Any that have lost their labels are thrown back on the way.
              later: "{villain} has promoted them all, and the party's old titles no longer outrank theirs."
              doings:
                - {doing: "arguing over whether a margrave beats a viscount", sign: "'After you.' 'No, after me.'", want: "They attack strictly in order of rank, one at a time, once that is settled."}
                - {doing: "practising walking backwards", sign: "Somebody bows into a wall.", want: "They have been promised estates in {town}. All have been promised the same one."}
                - {doing: "rubbing their bruises", sign: "'You said Earl twice.'", want: "Their announcer has lost his voice. They will escort anyone who can shout."}
              errands:
                - {doing: "taking another forged letter to the herald", want: "The ink is wet, and it would convince her of the fraud."}
                - {doing: "going out to relieve the ribbon haulers", want: "They can say exactly how much of the ring is left to close."}
              loot: [raised by selling baronies, "taken from the court's baggage"]
          heart:
            shows: [ring, refuge]
            people: {doing: "trying out the throne", sign: "A voice says, 'We are pleased', experimentally.", want: "{villain} offers each of the party a county. In a fight {villain} keeps the throne, and strips one attacker of rank each round until dragged off it."}
            text: A gilt **rod** has been stuck in the press, as a lever.
            notes:
              - "**Rod:** this is {tool} from {control-room}. Levering with it works the press with no roll."
              - "**The choice:** the abdication has a blank for an heir. Stamped as it is, it ends the realm, and {neighbours} lose their refuge. With a willing person's name written in, the ribbon goes back to forty paces and obeys them. That monarch can never step outside it."
          keeper:
            side: nobody
            shows: [letter, upset]
            changes: [heart, control]
            foremost: true
            text: "{keeper-look} is sitting on a corded trunk, rereading a **letter**."
            notes:
              - "**Letter:** the invitation home (handout). \"{keeper-saying}\" {lore}, or the drafts in {lever-room}, proves it false. {keeper} is silent for a minute, and then gives the party {gift} and announces them wherever they go. She says that the ribbon kept her queen a prisoner, and should not have another. Until then, she will not help."
            handout:
              title: An Invitation Home
              text: ["To the Court in Exile. We have tried governing ourselves and do not care for it. Please come back.", "Kindly send the frontier on ahead, by letting it all off the reel. We will catch the end.", "The people speak often of the Herald, and how well she did the trumpet."]
              signed: The Whole Nation
          chief:
            side: neighbours
            shows: [refuge, upset]
            changes: [heart]
            people: {doing: "trying to hook their bedding back over a ribbon", sign: "There is a crack, and a pillow hits the wall.", want: "{chief} explains that without the realm they are all property again. {chief} is willing to be the heir, but has always wanted to see the sea. For a promise to keep the realm, they give each of the party two wax passports, each good for one crossing."}
            text: A lord's **proclamation** has been stuck up {nook}, and used for wiping wicks.
            notes: ["**Proclamation:** it claims thirty-one serfs and their children. He would sell their freedom for the price of a good farm. The queen's seal, once the abdication is stamped, would fetch about half of that."]
          lever:
            shows: [letter, ring]
            changes: [keeper, heart]
            people: {doing: "queuing to be ennobled", sign: "A stamp thumps, and somebody says, 'Next duke.'", want: "They make way for anyone who is announced as something grander."}
            text: A writing **desk** has been set up {nook}, heaped with fine paper.
            props: [{kind: desk, spot: corner}]
            notes:
              - "**Desk:** it holds six drafts of the letter to {keeper}, and the roll of titles that lets {band} cross the ribbon. Burning the roll makes them commoners, and the ribbon throws half the guards out of {heart-room}. It also drops the two ends where they lie, across the fields, until the reel is wound."
          beats:
            - shows: [ring]
              people: {doing: "moving pins on a map", sign: "'Another hedge. Nearly there.'", want: "They are surveyors at heart, and will explain the whole scheme to anyone who admires it."}
              text: A **map** of {town} is spread {nook}, with purple wool pinned almost all the way round.
              notes: ["**Map:** the ends meet at the mill, at noon the day after tomorrow. Everyone inside with no title will then be thrown out. If word is sent, the townsfolk can save themselves by announcing one another, but not their homes."]
            - side: neighbours
              shows: [refuge]
              people: {doing: "teaching a child to answer to Countess", sign: "'And what do we say to the ribbon?'", want: "They are fond of {keeper}, who has always pretended not to see them. They ask the party to break it to her gently."}
              text: A row of iron **collars** hangs {nook}, in use as candle moulds.
              notes: ["**Collars:** each is stamped with the same lord's name and a date of escape. The latest is last spring. So long as the realm stands, more will come."]
            - side: nobody
              shows: [letter]
              text: Fresh **bunting** has been put up {nook}, by someone who could not reach very high.
              notes: ["**Bunting:** {keeper} cut it from her own bedclothes. It spells HOME AT LAST. The envelope of her good news is pinned to it, and was posted in {town}, two miles away."]
            - side: nobody
              shows: [refuge, ring]
              text: A line of small **footprints** is worn into the floor {nook}, and stops dead.
              notes: ["**Footprints:** the queen walked to her frontier here every day, and could not cross. She has scratched on the wall, I SHOULD HAVE LIKED TO GO TO THE SHOPS. Any heir would be bound in the same way, wherever the ribbon lay."]
          endings:
            The realm is ended: "If the abdication is sealed with no heir, {town} gathers up nine miles of good ribbon. {keeper} proclaims the end beautifully, and takes lodgings, as a private person. {neighbours} have until quarter day to run, or to find the price of their freedom."
            Long live the monarch: "If an heir is named, the ribbon comes home from {town} and lies down. {neighbours} are all made barons, and runaways come from three counties. The monarch has forty paces for life, or until another is willing. {keeper} disapproves, and is up at five to polish the shields."
            The duchy: "If the ends meet, the people of {town} land in the surrounding fields, and {villain} stamps the grant. {neighbours} are collected by their lord. {keeper} is still sitting on her trunk."

    - themes: [goblin-warren, fungal-grotto, overgrown-ruin, smugglers-den]
      places: [Allcomers, the Open Pot, Stranger's Welcome, the Ladle]
      titles: [One More for Supper, The Pot That Never Emptied, Guest Right, Nobody Leaves Hungry, "The Long Supper at {town}", "A Place Laid for {town}"]
      built: "{makers} kept it as a refuge for any fugitive, round a pot that made more stew for as long as one chair stood empty."
      fell: No guest could be asked to leave, so in the end the hosts filled the chair with a straw man, and crept away.
      scheme: to feed an army from the pot and march it on the lowlands
      doom: The stew will reach {town} in a week, chest deep, with every hungry sword in the province behind it.
      true_rumours: [One stew has been simmering in there since the day the place was opened., The endless stew tastes of whatever you most disliked as a child., No guest there was ever allowed to be seen with an empty bowl.]
      false_rumours: {No weapon can be drawn inside.: That was a rule and not a spell., The stewpot can be carried off by two strong people.: It has grown into the floor.}
      sanctum:
        size: large
        name: The Common Pot
        use: kitchen
        text: A vast **cauldron** heaves and slops, with no fire beneath it. Iron **ladles** wheel over it like rooks.
        props: [{kind: cauldron, spot: middle}, {kind: foul-water, spot: scattered}]
        details: [The smell of turnip is overpowering., Steam runs down the walls.]
        notes:
          - "**Ladles:** say of anyone, 'That one has hardly eaten', and the flock serves them: {maim} ({dodge} halves). It spares whoever holds a full bowl."
          - "**Cauldron:** it has fed everybody, and nobody has ever offered it anything. Given a dish cooked for it by hand, and thanked, it rests, and afterwards makes only what is asked for."
      workings:
        builders: the hosts
        heart: the common pot
        flow: the stew runnel
        control: the stranger's chair
        tool: the straw guest
        hazard: the flock of ladles
        upset: emptied the stranger's chair
        remedy: fill the stranger's chair
        trouble: The pot believes that there is always one more to feed, and has boiled over, and sent its ladles to find out who it is.
        symptom: The ditches run with gravy, and a ladle has been tapping at windows after dark.
        loss: the pigs that they fattened on the drippings have been fed until they cannot stand
        gain: an army needs ten thousand helpings a day
        work: season the stew so that soldiers will eat it twice
        lure: the smell of endless mutton
        cure: "Fill the stranger's chair ({control-room}) to call off the ladles, then cook the pot a dish of its own, and thank it ({heart-room})."
        cured: the chair is filled and the pot has had its supper
        locals: pig keepers
        zones: [The Welcome Mat, The Spare Rooms, The Back Kitchens]
        keeper:
          names: [Gulliver Stopp, Cousin Wilmot, Mr Tarry, Old Lodger Finn]
          pronoun: he
          title: the guest who never took the hint
          look: a round, mild man with a napkin in his collar
          saying: I only looked in for a moment. I really must be going soon.
          gift: {name: the Traveller's Bowl, power: "it always looks full, and once a day it really is, with a broth that restores {heal}"}
        control_room:
          name: The Stranger's Place
          door: A spoon is being straightened, again and again.
          use: dining
          text: One **chair** stands pulled out from a laid table, under the words ROOM FOR ONE MORE. Wisps of **straw** cling to its cushion.
          props: [{kind: table, spot: middle}, {kind: chair, spot: middle}]
          notes:
            - "**Chair:** while it is filled, the ladles leave the halls ({lesson-room}) and the pot stops rising ({heart-room}). The stew in the runnel then cools to a slippery skin ({balance} to run), and everything that was living on it comes looking for other food."
            - "**Straw:** the straw guest is in {tool-room}. Anyone may sit here in his place, but is served a bowl every ten minutes, and must pass {endure} to finish it."
        lesson:
          name: The First Sitting
          door: Something dips, pours, and dips again.
          use: dining
          text: An iron **ladle** hovers along a row of **bowls**, peering into each. It passes the full ones. Over an upturned helmet it pours, scaldingly.
          props: [{kind: table, spot: wall}, {kind: trough, spot: middle}]
          notes:
            - "**Ladle:** it fills at the runnel, and serves anyone who has no bowl, down the neck, for {hurt}. 'No, thank you' is taken for shyness, and earns a second helping."
            - "**Bowls:** whoever carries a full one is left in peace. It takes a hand, and spills if its bearer runs or is hit ({balance} saves it)."
        crossing:
          name: The Gravy Ford
          door: Something thick is lapping, and iron clatters overhead.
          text: The runnel has burst, and hot stew fills the room. **Dumplings** as big as footstools lead across it. Dozens of ladles roost on a **rail** above.
          props: [{kind: foul-water, count: 2, spot: middle}, {kind: rack, spot: wall}]
          notes:
            - "**Dumplings:** crossing with a full bowl ({lesson-room}) takes {balance}. Whoever spills brings down the whole roost: {maim} ({dodge} halves)."
            - "**Rail:** it can be reached with {climb}, and a belt through their handles ties the ladles to it. An empty barrel, floated out, also keeps them busy for a minute."
        keeper_room:
          name: The Best Spare Room
          door: An armchair creaks comfortably.
          use: bedroom
          nook: beside the armchair
          text: A coat and hat have been laid out pointedly on the bed. A heap of **notes** lies unopened beside them.
          props: [{kind: bed, spot: wall}, {kind: chair, spot: corner}]
          notes:
            - "**Notes:** from the hosts to {keeper}, giving the times of the carrier's cart. The last says that they have gone, and that the pot has always rather wanted to try a pancake."
        last_fight:
          - "**If the chair is filled** ({control-room}), the ladles think that supper is over, and clear away. Each round they take a weapon or shield from one foe that is pointed out, and drop it in the pot."
        rooms:
          - name: The Sties
            door: Something groans, and is served again.
            zone: 1
            size: large
            use: menagerie
            nook: behind the end sty
            text: Stew brims in the troughs. The **pigs** have grown to fill their sties exactly.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Pigs:** they would do anything for a plain apple. One that is prised out ({force}) can be rolled ahead, and draws every ladle in a room."]
          - name: The Porch
            door: Wet coats have been drying for a very long time.
            zone: 1
            use: hall
            nook: under the coat pegs
            text: Hundreds of coats hang on top of one another. The **mat** says WELCOME, and somebody has tried to unpick it.
            props: [{kind: rug, spot: middle}, {kind: rack, spot: wall}]
            notes: []
            relic: {name: the Hosts' Doormat, power: "whoever steps on it must pass {resist}, or stop, wipe their feet and put away their weapon", where: "**Mat**, worn thin by arrivals"}
          - name: The Long Table
            door: Hundreds of spoons rattle together.
            zone: 2
            size: large
            use: dining
            nook: at the far end
            text: The **table** has been lengthened with planks, shields and a coffin lid. It turns two corners.
            props: [{kind: table, count: 3, spot: rows}]
            notes: ["**Table:** the ladles never serve under it, as the guests found out. A crawler can pass the whole room unseen, among hidden turnips and one silver spoon ({worth})."]
          - name: The Secret Kitchen
            door: There is a faint, guilty smell of toast.
            zone: 2
            behind: The Long Table
            use: kitchen
            nook: behind the stove
            text: A tiny **stove** is hidden behind a blanket. Here the hosts crept to eat anything that was not stew.
            props: [{kind: hearth, spot: wall}, {kind: tapestry, spot: wall}]
            notes: ["**Stove:** there is a pan, a crock of flour and one pickled egg. A passable pancake takes ten minutes, and the smell carries, so {noise}."]
          - name: The Washing-Up
            door: A tall stack of something sways and clinks.
            zone: 2
            use: lavatory
            nook: between the stacks
            text: Dirty **bowls** rise in columns round the wash trough and the privies. Every guest has offered to do them tomorrow.
            props: [{kind: trough, spot: wall}, {kind: latrine, spot: corner}, {kind: pillar, count: 2, spot: scattered}]
            notes: ["**Bowls:** a column can be toppled on someone, for {hurt}. Anyone who washes a dozen is taken for a host, and the next ladle that they meet obeys one order."]
          - name: The Gift Cupboard
            door: Jars clink as the floor bubbles.
            use: storage
            nook: under the shelves
            text: Every guest brought a little something. The shelves hold nine hundred jars of the same **chutney**.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Chutney:** it sets like mortar. A bowl filled with it passes for stew, and cannot be spilt. A thrown jar leaves a ladle, or a foot, {held}."]
          - name: The Dormitory
            door: Straw rustles, and smells of many strangers.
            zone: 3
            size: large
            use: barracks
            nook: between the bunks
            text: Bunks rise five high, each carved with what its sleeper was fleeing. The top **bunk** says STEW.
            props: [{kind: bed, count: 4, spot: rows}]
            notes: ["**Bunk:** {climb} reaches it, and it gives {high}. Its owner left a tin hat with a gutter, which turns one serving on to whoever stands alongside."]
          - name: The Hosts' Cupboard
            door: A clock ticks, meaningly.
            zone: 3
            behind: The Dormitory
            use: bedroom
            nook: behind the brooms
            text: The hosts gave up room after room, and ended here among the brooms. A large **clock** faces outward.
            props: [{kind: bedroll, count: 2, spot: wall}]
            notes: []
            relic: {name: the Hinting Clock, power: "once a day, when its bearer looks at it and yawns, every creature in sight that does not live there must pass {resist} or start for home", where: "**Clock**, set two hours fast"}
        glimpses:
          - name: The Pot Plant
            size: tiny
            text: An enormous **fern** fills the room, and smells of mutton.
            props: [{kind: plant, spot: middle}]
            notes: ["**Fern:** every guest tipped stew into it, and thought that nobody else did."]
          - name: The Other Straw Men
            size: tiny
            text: Three lopsided straw **figures** lie in a heap, stained with gravy.
            props: [{kind: dummy, spot: corner}]
            notes: ["**Figures:** early tries. The pot saw through them, because they did not look full."]
          - name: The Lost Ladle
            size: tiny
            text: A bent **ladle** is patiently feeding a crack in the wall.
            notes: ["**Ladle:** it has mistaken the crack for a smile. It can be caught, and always pulls towards the pot."]
        passages:
          - A runnel of stew slides along the floor, with a carrot keeping pace.
          - A sampler on the wall reads YOU MUST BE STARVING.
          - Bed spaces are chalked along both sides, and numbered into the hundreds.
          - A tide mark of grease runs at knee height, and a fresher one above it.
          - A statue in a niche has been fed, repeatedly.
          - Pearl barley crunches underfoot like shingle.
          - A ladle goes by overhead, dripping, in a hurry.
          - Signs point to the way out, each larger and more politely worded than the last.
        strays:
          - {doing: "lying beside the runnel, too full to get up", sign: "A stomach gurgles like a drain.", want: "Only being trodden on would be worth a fight."}
          - {doing: "snapping at a ladle that will not stop serving", sign: "Teeth clang on iron.", want: "Whoever catches the ladle has made a friend."}
          - {doing: "fishing the meat out of the runnel", sign: "Something laps, and spits out a turnip.", want: "Anyone splashed with gravy is taken for a larger piece."}
        labours:
          - {doing: "filling barrels from the runnel", sign: "A bung is hammered home.", want: "Anyone who climbs into a barrel is carried inward with the rest."}
          - {doing: "raking dumplings out of a blocked channel", sign: "Something soft lands on a heap.", want: "A new blockage, anywhere, comes before any intruder."}
        victims: [a pilgrim who was fasting, a very polite man who could not refuse, a deserter who lost his bowl]
        chests:
          - A fugitive's **chest** is labelled ONE NIGHT ONLY, and has taken root.
          - A **chest** with a slot in the lid says CONTRIBUTIONS ARE NOT EXPECTED.
          - A **chest** marked THE GOOD SPOONS has been pushed well out of sight.
          - A bankrupt's **chest** has come to rest here on a tide of gravy.
          - A **chest** is roped for leaving, and the rope has rotted through.
          - A **chest** marked INDIGESTION has been forced open many times.
        traps: [A guest set it to keep his place at table., The hosts set it when hints had failed.]
        suits: [the-borrowed-face, the-go-between, the-prize-of-the-place, the-fed-god, the-nest-in-the-works, the-downed-tools, the-hush]
        plot:
          kind: hospitality
          villain: schemer
          names: {widow: [Oda, Bethia, Runa, Gerda]}
          tool_in: lever
          situation: "There is a pot in this refuge that will cook stew for ever, and it has boiled over. {built} {fell} Now the chair is empty again. {villain}, {a-villain}, has sent word to every unpaid soldier in the province that there is free food here, and they are on their way."
          heading: Who came to supper
          events:
            - id: burnt
              text: "Unpaid soldiers burnt a village over the hills. {widow} led its sixty survivors here, having heard that nobody is turned away. The pot was giving only a trickle, which fed the pigs of {neighbours}."
              told: "A string of burnt-out people came through, begging. We were just sitting down to dinner, so we drew the curtains."
            - id: upset
              text: "She pulled the straw guest out of the stranger's chair ({control-room}). The pot fed all sixty, and then went on. Its ladles are hunting for whoever has not eaten."
              told: "Those poor people got their supper, by the smell of it. So has the whole valley."
            - id: army
              text: "{villain} followed the smell, took the pot ({heart-room}), and set the villagers to filling barrels. The same soldiers will serve whoever feeds them. They arrive in a week, when the stew reaches {town}."
              told: "There are notices up at every crossroads, saying ALL YOU CAN EAT, BRING OWN SWORD."
            - id: guest
              text: "The pot cannot go out while one old guest remains. {keeper} has been about to leave for most of his life ({keeper-room}), so {villain} keeps him very comfortable."
              told: "Somebody has sent up a footstool and a new pair of slippers for the old lodger."
          hook: "The ditches of {town} run with gravy, and a ladle has been tapping at windows after dark. Armed men have been asking the way to the free dinner."
          who:
            - "**{villain}** ({heart-room}) wants an army that costs nothing to keep."
            - "**{widow}** ({lever-room}) wants the pot tamed and kept, since her people have nothing else. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the pot put out before it draws soldiers on them all."
            - "**{keeper}** ({keeper-room}) could put it out by saying goodbye. Nobody may ask him to."
          true_rumours:
            - One of the original guests is still in there, finishing his pudding.
            - "The burnt-out villagers asked at every door in {town} before they went up the hill."
          false_rumours:
            The beggars have wrecked the place out of spite.: They were starving, and only wanted a bigger helping.
          sides:
            neighbours:
              wants: The stew stopped before the soldiers come, even if the pigs must learn to eat acorns.
              alarm: They get behind the pigs.
              later: The stew is over the sty walls, and the pigs are afloat.
            nobody:
              alarm: Any cry is taken for hunger, and three ladles come.
              later: The runnel has risen to the knee, and has thickened.
            followers:
              wants: To keep the chair empty, the barrels filling and {keeper} in his armchair.
              alarm: They come at a careful walk, each with a full bowl strapped on.
              later: The first dozen soldiers have arrived, and are eating at the way in.
              doings:
                - {doing: "staring at their ninth helping", sign: "A spoon is put down, slowly.", want: "They would betray anyone for an apple."}
                - {doing: "letting out their belts and armour", sign: "A rivet pops.", want: "They move at {slow}, and will agree to a truce if it involves lying down."}
                - {doing: "plumping cushions for the old lodger", sign: "'And nobody is to mention the time.'", want: "They are sick of his stories, and let slip why he must never leave."}
              errands:
                - {doing: "going out to post more notices", want: "They take the party for recruits, and direct them to {heart-room}."}
                - {doing: "confiscating clocks and hats", want: "They say that it is in case anyone should think of going home."}
              loot: [taken from the burnt-out villagers, "the hosts' best silver, in a gravy boat"]
          heart:
            shows: [army, guest]
            people: {doing: "working out how many helpings make a conquest", sign: "A voice says, 'And with dumplings, the coast.'", want: "{villain} presses the party to sit and eat, and offers them commands. In a fight {villain} tells the ladles that the strongest attacker looks thin."}
            text: A visitors' **book** lies open on a stand. Every name but one is signed out.
            props: [{kind: lectern, spot: corner}]
            notes:
              - "**Book:** the last guest is {keeper}. Later comers have not signed in."
              - "**The choice:** if he signs out of his own accord, the pot goes cold for ever and the soldiers turn back. If the pot is fed and thanked instead, it will cook for anyone who asks. That saves the villagers, but the soldiers still come, and so will every later warlord."
          keeper:
            side: followers
            shows: [guest, army]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is sunk in new cushions, with his feet on a new **footstool**."
            notes:
              - "**Footstool:** from {villain}. \"{keeper-saying}\" If {keeper} is asked to go, the house rule sends every ladle at the asker. He has never taken a hint, because he has nowhere to go to. An invitation to somewhere else has him in his coat at once. He gives {gift} to anyone who listens to one whole story."
          chief:
            side: neighbours
            shows: [army, burnt]
            changes: [keeper]
            people: {doing: "trying to take a pig for a walk", sign: "Something heavy declines to move.", want: "{chief} has seen what soldiers leave of a pig farm, and knows that the pot lasts only while {keeper} stays. On {talk}, they will invite him to live with them, knowing how long he is likely to stop. They cannot feed sixty villagers as well."}
            text: A **handcart** is loaded {nook}, with a scorched door lying on top.
            props: [{kind: cart, spot: corner}]
            notes: ["**Handcart:** all that the villagers saved, left here when {band} took them. In it are a pan, flour and one egg, which they were keeping for a birthday. That would make the pot a dish of its own."]
          lever:
            shows: [burnt, upset]
            changes: [control, heart]
            foremost: true
            text: A gaunt **woman** and some children are filling barrels. The smallest is asleep on a man made of straw.
            props: [{kind: barrel, count: 2, spot: corner}]
            notes:
              - "**Woman:** {widow}. The rest of her sixty are rolling barrels to the road. The straw man is {tool} from {control-room}. She gives him up for a promise that her people will be fed this winter, by the pot or by {town}. They will then roll barrels into {heart-room} on a signal, which knocks over the guards and gets some villagers hurt."
          beats:
            - shows: [army]
              people: {doing: "laying a table for two thousand", sign: "Spoons are being counted, in hundreds.", want: "They have met these soldiers, and mean to be gone before the week is out. A safe road would take them today."}
              text: A stack of gravy-stained **notices** lies {nook}.
              notes: ["**Notices:** the call to the soldiers (handout). A different notice at the crossroads would delay them by a day or two. They will turn back only when the smell stops."]
              handout:
                title: A Recruiting Notice
                text: ["SOLDIERS! Not been paid? Eaten the horse?", "Come to {place} by this day week. HOT STEW, as much as you like, for ever. Follow your nose.", "Afterwards there will be a short walk to the lowlands."]
                signed: "{villain}"
            - side: nobody
              shows: [guest]
              text: The **house rules** hang {nook}, worked in wool.
              notes: ["**House rules:** 1. Nobody is turned away. 2. Nobody is asked to leave. 3. The pot stays on until the last guest has signed the book. The third has been underlined by {villain}, and the page of the carrier's timetable beside it has been torn down."]
            - side: neighbours
              shows: [burnt]
              people: {doing: "cutting down their own coats for children", sign: "Shears crunch.", want: "They hid four village children from {band}. They say that {town} has full barns, and could feed all sixty if it were shamed into it."}
              text: Sixty **marks** are scratched {nook}, and then seven more, crossed through.
              notes: ["**Marks:** {widow} counted her people here. The seven died on the road, after being turned away at {town}. Told of this in the market place, the town would open its barns."]
            - side: nobody
              shows: [guest, upset]
              text: An **umbrella** leans {nook}, at the end of a trail of slipper prints.
              notes: ["**Umbrella:** it belongs to {keeper}. He set out to leave, and got as far as this before {band} led him back. Tied to the handle is the address of a sister, who never answered his letters. Handed the umbrella, he stands up without thinking."]
          endings:
            Thank you for having me: "If {keeper} signs the book, the pot goes cold and the soldiers drift away. He moves in with whoever invited him, just for a night or two. {neighbours} have lean pigs and a quiet life. The sixty must be fed by {town}, which needs to be reminded often."
            The pot has its supper: "If the pot is thanked, the stew sinks, and {widow} becomes the new host. Nobody near {town} need starve again. Two thousand soldiers arrive, and must be faced, or fed on condition that they leave their swords on the mat. {neighbours} hide the pigs. {keeper} really must be going soon."
            Second helpings: "If the week runs out, {town} is chest deep in stew when the army marches through it. The pigs of {neighbours} go into the pot, for variety, and the sixty carry the barrels. {keeper} remarks that it has got very quiet."

    - themes: [crypt, overgrown-ruin, frozen-keep, fungal-grotto]
      tone: grim
      least_years: 50
      places: [the Hiding Place, Ninety-Nine, the Children's Hollow, Allhid]
      titles: [Ready or Not, Count to a Hundred, Nobody Came to Find Them, The Best Hiding Place, "The Children of {town}", "All Hid at {town}"]
      built: "{makers} sent their children there when an army came, and a nurse charmed the rock to hide them, and told them that it was a game."
      fell: They were to come out when they were called, and nobody who knew of it lived to call them.
      scheme: to teach the hidden children whom to take, and sell each one back to the family
      doom: The hidden ones will reach {town}, and put its children somewhere safe, where they will never be found.
      true_rumours: [The army searched the place for three days and found only coats., Whoever lays an ear to the rock there hears someone trying not to breathe., A blind man once walked through it counting his steps and came to no harm.]
      false_rumours: {The soldiers killed the children.: The soldiers never found them., The things in the rock hate the living.: They are trying to save them.}
      sanctum:
        size: large
        name: Home
        use: shrine
        text: A standing **stone** is covered in small painted handprints, each with a name. The **walls** all round it bulge softly, like curtains with someone behind them.
        props: [{kind: pillar, spot: middle}, {kind: mural, spot: wall}]
        details: [A great many people are keeping very quiet., The rock is as warm as a bed.]
        notes:
          - "**Walls:** point at a foe and cry 'Hide him, they are coming', and the rock takes that foe to the waist: {maim}, and {held} ({dodge} avoids)."
          - "**Stone:** someone who wears no iron must lay a hand on it and call, 'All in, all in, the game is over', for three rounds. The children come out, touch the stone, and are gone."
      workings:
        builders: the lost parents
        heart: the home stone
        flow: the walking rope
        control: the counting wheel
        tool: the ninety-ninth peg
        hazard: the clutching rock
        upset: let the count reach a hundred
        remedy: start the count again
        trouble: The children in the rock believe that the soldiers are coming at last, and are pulling everyone they can reach in with them, to be safe.
        symptom: Children have begun to whisper to the cellar walls, and one has been found with her arm in the stone to the shoulder.
        loss: three of their own have been drawn into the walls of the place where they sleep
        gain: the children take nobody while they feel safe
        work: speak to the children in the words that their nurse used
        lure: the sound of small hearts beating in the rock
        cure: "Start the count again ({control-room}) so that the children grow calm, then put off all iron and call them in ({heart-room})."
        cured: the children are called in at last
        locals: clay diggers
        zones: [The Coat Pegs, The Waiting Rooms, The Far Dark]
        keeper:
          names: [Annis, Marget Small, Issa, Nell Underhay]
          pronoun: she
          title: the one child who did not hide
          look: a bent old woman with a child's mitten pinned to her shawl
          saying: I had my brother by the hand. I have tried to call them, and it will not come out.
          gift: {name: the Nurse's Blindfold, power: "the wearer sees nothing, but knows where everyone within a stone's throw is hiding, and the rock will not touch them"}
        control_room:
          name: The Counting Room
          door: A woman's voice says 'Ready or not', and says it again.
          use: hall
          text: A wooden **wheel** stands against the {wall} wall, ringed with numbered pegs. It rocks at the last of them. Just before that is an empty **hole**.
          props: [{kind: machine, spot: wall}]
          notes:
            - "**Wheel:** it counts in the nurse's voice, and the ninety-ninth peg throws it back to one. While it counts, the rock lies still ({lesson-room}) and the children gather near the stone ({heart-room}). But whoever is in the rock when it starts stays there until the game is ended."
            - "**Hole:** the peg is in {tool-room}. Nothing will serve in its place but something that its giver has kept since childhood, or a finger, at the cost of {hurt} every ten minutes."
        lesson:
          name: The First Hiding Place
          door: Someone very young whispers, 'Quick. In here.'
          text: The back half of a **fox** hangs from the solid wall. Beside it a chalk **drawing** shows a figure with its hands over its eyes, standing all alone.
          props: [{kind: mural, spot: wall}]
          notes:
            - "**Fox:** the rock dimples, and a round later small hands draw in whoever is nearest, to the elbow. Tearing free costs {hurt}. They are children's hands. They mean to hide people, and do not know that people must breathe."
            - "**Drawing:** the seeker in a game of hide-and-seek. The hands shrink from anyone who has both eyes shut and is counting aloud. They come back as soon as that person looks."
        crossing:
          name: The Squeeze
          door: Whispers run ahead, passing the word along.
          text: The way narrows until both **walls** would brush your shoulders. Sleeves and boot heels stick out of them. A knotted **rope** runs through, at the height of a child's hand.
          props: [{kind: rubble, count: 2, spot: wall}]
          notes:
            - "**Walls:** anyone who goes through blind and counting ({lesson-room}) is safe. Halfway, a voice that they have lost says 'Look at me'. Whoever fails {resist}, and looks, takes {maim} and is {held}."
            - "**Rope:** the children held it on the way in. Nobody who has a friend's hand on the same knot hears the voice."
        keeper_room:
          name: The Place by the Wall
          door: A cracked voice has been telling a bedtime story.
          use: bedroom
          nook: beside the pallet
          text: A pallet lies close against the {wall} wall. Low down, one **patch** of the rock has been stroked until it shines.
          props: [{kind: bedroll, spot: wall}]
          notes:
            - "**Patch:** the brother of {keeper} is behind it, still four years old, and the charm will not let her die while he waits. He will answer three questions about anyone who has passed through the halls. He asks each time whether he is winning."
        last_fight:
          - "**If the count is running** ({control-room}), the children take nobody unasked, and will trust whoever kneels to speak to them. They pass that person through the rock, breath held, to any side of the room."
        rooms:
          - name: The Clay Pit
            door: A pick strikes twice, and somebody listens.
            zone: 1
            size: large
            use: workshop
            nook: beside the spoil heap
            text: Fresh **holes** have been hacked all over one wall. A reed sticks out of the rock between them, and breath whistles in it.
            props: [{kind: rubble, count: 2, spot: wall}]
            notes: ["**Holes:** someone who lived here is inside, and sinks deeper at each blow, because iron frightens the children. Bare hands and a calm voice ({talk}) get him out. He has felt his way as far as the home stone, and can describe it."]
          - name: The Cloakroom
            door: There is a smell of old damp wool.
            zone: 1
            use: hall
            nook: below the pegs
            text: Sixty-one pegs run along the wall, low down. Sixty small **coats** hang on them.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**Coats:** each has a name sewn in, and a crust in the pocket. Call that name when the hands take hold, and they let go, once for each coat. The child then asks if Mother has come."]
          - name: The Supper Room
            door: A tin plate spins, and settles.
            zone: 2
            size: large
            use: dining
            nook: at the end of the low table
            text: A low table is laid for sixty-one, with a honey cake gone to dust on every plate. A wooden **whistle** marks the nurse's place.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: []
            relic: {name: the Nurse's Whistle, power: "one blast makes anything that has hold of a person let go; it has three blasts left in it", where: "**Whistle**, on a loop of grey wool"}
          - name: The Nurse's Kitchen
            door: Cold ash stirs.
            zone: 2
            behind: The Supper Room
            use: kitchen
            nook: beside the hearth
            text: A woman's **bones** sit tied to a chair, facing the cold hearth.
            props: [{kind: hearth, spot: wall}, {kind: chair, spot: middle}, {kind: bones, spot: middle}]
            notes: ["**Bones:** the soldiers asked her for three days. Under the chair, where she could reach, she has scratched: NO IRON. HAND ON THE STONE. SAY ALL IN. If she is untied and laid down, the rock leaves this room alone."]
          - name: The Washing Place
            door: Water drips into a full basin.
            use: lavatory
            nook: behind the trough
            text: A step stands before a trough and a row of little privies. Wet **footprints** lead from the wall to the water and back.
            props: [{kind: trough, spot: wall}, {kind: latrine, count: 2, spot: wall}]
            notes: ["**Footprints:** one girl still slips out to fill a cup for the smallest. Anyone who waits here in the dark, unarmed, can speak with her. She will warn the others off that one person."]
          - name: The Week's Stores
            door: Dry sacking ticks as it rots.
            zone: 2
            use: storage
            nook: behind the baskets
            text: Family **baskets** stand in rows, packed with food for seven days. Every one has been run through with a spear.
            props: [{kind: sacks, count: 4, spot: rows}]
            notes: ["**Baskets:** {search} finds a spinning top, a doll and a parent's savings ({worth}). A toy, set down by the wall, occupies all the hands in a room for a minute."]
          - name: The Soldiers' Camp
            door: Rusty mail grates on stone.
            zone: 3
            size: large
            use: barracks
            nook: in the middle of the floor
            text: Bedrolls are crowded together, as far from every wall as they will go. An officer's **lantern** stands among them.
            props: [{kind: bedroll, count: 4, spot: middle}]
            notes: []
            relic: {name: the Searcher's Lantern, power: "its light shows the shape of anyone within a pace of the surface of stone, earth or wood; those whom it shows can feel it", where: "**Lantern**, shuttered by someone who had seen enough"}
          - name: The Sick Bay
            door: A small cough is quickly smothered.
            zone: 3
            use: bedroom
            nook: beside the cot
            text: One **cot** has been pushed against the rock. Its blanket runs into the stone, and is pulled tight.
            props: [{kind: bed, spot: wall}]
            notes: ["**Cot:** a boy with a cough is terrified that he will give the others away. Given any medicine, he lets go of the blanket. Whoever wears it can lean into rock and be hidden for as long as they can hold their breath."]
        glimpses:
          - name: The Heights
            size: tiny
            text: Sixty-one **notches** are cut in the rock, none above your chest.
            notes: ["**Notches:** the parents measured them on the last morning, to see how much they would have grown."]
          - name: A Bad Hiding Place
            size: tiny
            text: The toes of two small **shoes** show at the foot of the wall.
            notes: ["**Shoes:** if anyone speaks of them, they draw slowly in."]
          - name: The Father
            size: tiny
            text: A man's **bones** lie face down, pointing inward, with an arrow among the ribs.
            props: [{kind: bones, spot: middle}]
            notes: ["**Bones:** he was coming to call them."]
        passages:
          - A knotted rope runs along the wall, at the height of your hip.
          - Chalk arrows point inward, with a smiling face beside each.
          - Something keeps pace with you inside the wall, on short legs.
          - A bat is sunk in the roof to its wing tips.
          - Spear points have scored the rock here, yard by yard.
          - A hair ribbon grows out of the stone, still tied in a bow.
          - Someone says 'Shh', just beside your knee.
          - The wall is covered in small dents, as if pressed by fingers from the other side.
        strays:
          - {doing: "digging at a place where the wall whimpers", sign: "Claws rasp on rock, and a child holds its breath.", want: "If the digging is stopped, the hands spare the party in the next room."}
          - {number: one, doing: "straining to pull free of the floor", sign: "Something screams, and scrabbles.", want: "Counting aloud close by loosens the rock, and the freed beast runs."}
          - {doing: "turning round and round, far from the walls", sign: "Feet shuffle in a tight circle.", want: "Anyone who dares to keep close to the rock will not be followed there."}
        labours:
          - {doing: "beating on the walls with iron bars", sign: "Iron rings, and a thin wail moves away.", want: "The order is to drive the children towards the town. Only someone who shields the wall is attacked."}
          - {doing: "marching up and down in old soldiers' boots", sign: "Nailed boots tramp, turn and tramp.", want: "While the marching lasts, the hands here strike without warning."}
        victims: [a soldier who stayed behind to keep looking, a mother who came too late and could not remember the words, a traveller who slept against the wall]
        chests:
          - A family's **chest** is labelled FOR HER, WHEN SHE IS GROWN.
          - A toy **chest** has been forced with a spear, and tied shut again.
          - An army **chest** is stencilled BOUNTY, PER HEAD.
          - A **chest** has sunk to its handles in the floor, where someone has tried to keep it safe.
          - A **chest** of small winter clothes is packed in rising sizes.
          - The nurse's **chest** is lettered PRIZES.
        traps: [The parents set it on their way out to meet the army., The soldiers left it for whoever came back for the children.]
        suits: [the-keepers-secret, the-forced-hand, the-nest-in-the-works, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: hide-and-seek
          villain: schemer
          names: {found: [Pim, Lettie, Sukey, Tib]}
          tool_in: heart
          situation: "Sixty children are hiding inside the rock of this place, and are still alive. {built} {fell} When the children are frightened, they pull other people in to keep them safe. {villain}, {a-villain}, is frightening them on purpose, and steering them towards the children of {town}, whose parents will pay to have them back."
          heading: How the game has gone
          events:
            - id: found
              text: "A hidden child who is found by name comes out alive. {villain} found {found}, aged seven, and told her that the soldiers are still outside ({lever-room})."
              told: "A little girl was seen up there in the kind of smock that you see on tombs."
            - id: upset
              text: "{villain} pulled a peg from the counting wheel ({control-room}), and the count reached a hundred. {found} told the others that the soldiers were coming."
              told: "You could always hear a woman counting up there. Last week she finished."
            - id: taken
              text: "The children pulled three of {neighbours} into the walls, to hide them. The three are alive, breathing through reeds ({chief-room}). {villain} has named a price for each."
              told: "The clay diggers are selling everything. They say that it is to buy back a wall."
            - id: town
              text: "Now {found} has been taught the names of the children of {town}. The hidden ones are creeping there through the rock, and will reach the cellars in two nights."
              told: "My youngest has a friend in the cellar wall. She says that it is getting nearer."
          hook: "The children of {town} have begun to whisper to the cellar walls. One has been found with her arm in the stone, up to the shoulder."
          who:
            - "**{villain}** ({heart-room}) wants a ransom from every family in the town."
            - "**{found}** ({lever-room}) believes that she is saving people. She does not fight."
            - "**{keeper}** ({keeper-room}) wants the children found one by one, and given lives. That would take five years."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants them all called in tonight. They would die, but the three diggers would be freed."
          true_rumours:
            - One of the hidden children has come out, and is as warm and solid as anybody.
            - The three lost diggers can still be heard, if everyone is quiet.
          false_rumours:
            "{villain} can get people out of the rock.": Only the children can let go, and they will not until the game is over.
          sides:
            neighbours:
              wants: Their three out of the wall, soon.
              alarm: They shut their eyes and count, standing over the reeds.
              later: They have paid {villain} for one of the three, and he has not been returned.
            nobody:
              alarm: Any clash of iron sends a whisper through the walls, and the hands come out on every side.
              later: The walls here are silent. The children have moved on towards {town}.
            followers:
              wants: To keep the children frightened, and {found} from hearing the truth.
              alarm: They beat on the walls as they come, so that the hands are out when they arrive.
              later: "{found} has been moved to {heart-room}, beside {villain}."
              doings:
                - {doing: "dressing up in old soldiers' helmets", sign: "Someone practises a parade-ground shout.", want: "They have to play the army all day. One has children, and stands aside if asked their names."}
                - {doing: "sitting back to back in the middle of the floor", sign: "'It touched my hair.'", want: "They have lost two to the walls. They will do anything for someone who shows them how to count."}
                - {doing: "writing ransom notes, with the names left blank", sign: "A pen scratches the same few lines.", want: "They know that {villain} cannot get anyone back out, and will say so to save themselves."}
              errands:
                - {doing: "taking a honey cake to the little girl", want: "They are to say that it is from her mother. They can be followed to {lever-room}."}
                - {doing: "going to stop up one of the reeds, to hurry the payment", want: "They give it up if anyone so much as sees them."}
              loot: [paid by the clay diggers for nothing, "taken from the children's baskets"]
          heart:
            shows: [town, found]
            people: {doing: "murmuring to the wall, in a kind voice", sign: "Someone says, 'And the baker's twins. You would not want the soldiers to get them.'", want: "{villain} tells the walls that the party are soldiers. The hands then clutch at anyone holding iron, until {found} or {keeper} says otherwise."}
            text: A wooden **peg** has been stood on top of the stone.
            notes:
              - "**Peg:** this is {tool} from {control-room}."
              - "**The choice:** calling the children in sends them to their dead parents, and frees the three diggers. Or the count can be restarted, and the children found alive, by the names on the stone. Only one can be found each month. The diggers would sleep in the rock until the last, five years from now."
          keeper:
            side: nobody
            shows: [found, town]
            changes: [heart, lever]
            foremost: true
            text: "{keeper-look} is unpicking a tiny **jersey**, and knitting it again."
            notes:
              - "**Jersey:** for her brother. {keeper} saw {found} come out alive, and has thought of nothing else. \"{keeper-saying}\" He is the best hidden, and would be found last. She gives {gift} to anyone who will stop {villain}. She knows what she is asking of the diggers, and will not argue with the party's choice."
          chief:
            side: neighbours
            shows: [taken, upset]
            changes: [control]
            people: {doing: "kneeling by the wall, with spoons and a jug", sign: "A woman is telling the wall what she did today.", want: "{chief} says that the children died long ago in all but name, and asks for them to be called in. {chief} will go with the party, wearing no iron, to do it. If asked to wait five years, they let the three decide."}
            text: Three **reeds** stick out of the rock {nook}, with a name chalked by each.
            notes: ["**Reeds:** the three can whisper. One is an old man, who does not mind waiting. One is to be married in spring. The third has a baby, who would be five; but a small hand is holding hers, and she cannot make herself say that it should die."]
          lever:
            shows: [found, town, upset]
            changes: [heart]
            foremost: true
            text: A small **girl** in an old-fashioned smock is whispering a list of names into a crack.
            notes:
              - "**Girl:** {found}. She trusts anyone who lays down their iron and kneels. Told that the war is over, she asks where her mother is. If she is answered truthfully, she calls the others back from {town}, and they seize a guard in {heart-room}. If she is lied to, she finds out in that room, and screams 'Soldiers'."
          beats:
            - side: nobody
              shows: [found]
              text: A **hollow** in the rock {nook} has the exact shape of a crouching child.
              notes: ["**Hollow:** where {found} was. Her name is chalked over it, with the words I SEE YOU. Beside it are thirty other names, tried on the following days and crossed out, and the note 'Not again until new moon'."]
            - side: neighbours
              shows: [taken]
              people: {doing: "counting out small coins on a blanket", sign: "Somebody asks what the spades would fetch.", want: "They have a third of the price. They give it to the party instead, if promised the three."}
              text: A **note** has been left {nook}, under a lump of clay.
              notes: ["**Note:** the demand (handout). It never quite says that the writer can get anyone out."]
              handout:
                title: A Note to the Diggers
                text: ["Three of your people have been put somewhere safe.", "I am on good terms with those who have them, and for a year's earnings apiece I will mention it.", "Do not dig. It frightens the little ones, and they hold tighter."]
                signed: "{villain}"
            - shows: [town]
              people: {doing: "listening at the wall through a cup", sign: "'They're under the mill now.'", want: "They dislike the work. They tell how far the children have got, to anyone who asks quietly."}
              text: A **plan** of {town} lies {nook}, with a small figure drawn in some of the houses.
              notes: ["**Plan:** it marks forty-four children, and what each family could pay. A line creeps towards them, with two nights to go. If word is sent to put them all to bed upstairs, it gains one night more."]
            - side: nobody
              shows: [taken, found]
              text: A digger's **spade** stands out of the wall {nook}. Somebody has hung a hair ribbon on it.
              notes: ["**Spade:** its owner was taken here. A child's voice says that they are looking after him nicely, and asks whether it is true that {found} has been outside. It asks if there are still dogs. It says that it is very tired, and would like either to play out or to go home."]
          endings:
            All in: "If the children are called, they run to the stone and are gone, and grown voices are heard greeting them. The three diggers fall out of the wall, and {town} sleeps. {keeper} takes her brother's hand, and goes too. {found} is left, and {neighbours} bring her up."
            One by one: "If the count is restarted and the seeking begun, {town} takes in a strange, quiet orphan every month. Some thrive, and some only ask for their mothers. {neighbours} keep three beds aired, and the bride marries someone else. In the fifth year {keeper} finds her brother, tells him that he has won, and lives one more summer."
            Somewhere safe: "If two nights pass, forty-four beds in {town} are empty. The parents pay, and {villain} leaves. {neighbours} go down with all the reeds that they can cut, and {keeper} learns forty-four more names."

    - themes: [overgrown-ruin, fungal-grotto, frozen-keep, crypt]
      tone: heroic
      places: [the Seed Hold, Lastsheaf, the Sowers' Rest, the Unbroken Store]
      titles: [Not One Grain, The Seed Corn, What the Hungry Kept, For Those Who Come After, "Bread for {town}", "The Last Sheaf of {town}"]
      built: "{makers} fled there from a blight with the last clean seed in the land, and lured the blight in after them."
      fell: They starved beside a full granary rather than eat it, and left one green furrow to keep the blight busy for ever.
      scheme: to let the blight have every field, and own the only seed that it cannot kill
      doom: The blight will eat the granary and come out strong, and nothing sown or born in {town} will see its first year out.
      true_rumours: [Every field in the province descends from one apronful carried out of there., The sowers were found at their posts with the seals on the bins unbroken., When the blight came the grandparents walked behind and the children rode in front.]
      false_rumours: {The blight died out long ago.: It has been kept occupied., The sowers hoarded grain while others starved.: They were the first to go without.}
      sanctum:
        size: large
        name: The Granary
        use: storage
        text: Thin figures sit in a ring, arms linked, round a sealed **granary**. One holds up a red ear of wheat. Grey **mould** towers over them like a wave.
        props: [{kind: vat, spot: middle}, {kind: bones, count: 2, spot: middle}, {kind: fungus, spot: wall}]
        details: [Clean grain can be smelt through the rot., Chaff turns in the air like gold.]
        notes:
          - "**Mould:** it falls on the youngest living thing here. Seed flung on a foe sprouts at once, and brings it down there: {maim} ({endure} halves)."
          - "**Granary:** the dead give up the red ear to anyone who has gone without a meal for another's sake. It was bred to kill the blight. Planted in the mould, and guarded for three rounds, it does."
      workings:
        builders: the sowers
        heart: the sealed granary
        flow: the green furrow
        control: the seed hopper
        tool: the hopper's bronze share
        hazard: the grey blight
        upset: choked the seed hopper
        remedy: set the hopper sowing
        trouble: The furrow that fed the blight a fresh green shoot each minute is bare, and the blight has risen from it to look for anything young.
        symptom: The seedlings have turned grey in every garden, and the lambs will not stand.
        loss: the gleanings of the furrow, which were all their bread, have failed
        gain: seed is worth most when every other field is dead
        work: wake the old seed, which sprouts for no hand but a sower's
        lure: the smell of a full granary
        cure: "Set the hopper sowing ({control-room}) to draw off the blight, then earn the red ear from the dead and plant it ({heart-room})."
        cured: the furrow is green and the red wheat has taken root
        locals: gleaners
        zones: [The Headland, The Long Furrow, The Hungry Watch]
        keeper:
          names: [Garrod Tilth, Tom Aldith, Hob Threave, Emmer]
          pronoun: he
          title: the last sworn sower
          look: a gaunt, straight-backed man with a seed bag at his hip
          saying: They were hungrier than I shall ever be, and they did not open it.
          gift: {name: the Sower's Bag, power: "three times a day, a handful cast from it springs up as barley, head high and a room wide, which gives {conceal} and draws the blight"}
        control_room:
          name: The Head of the Furrow
          door: A wheel strains, slips back, and strains again.
          use: workshop
          text: A tall **hopper** on wheels stands jammed at the end of a bare furrow, its handles worn to the shape of hands. Beneath it is an empty **bracket**.
          props: [{kind: cart, spot: middle}, {kind: trough, spot: wall}]
          notes:
            - "**Hopper:** cleared and shod, it walks the furrow by itself, and the blight leaves the halls ({lesson-room}) and thins at the granary ({heart-room}) to follow it. It must be primed with all the bread and meal that the party carries, which counts as going without."
            - "**Bracket:** the share is in {tool-room}. A sword can be beaten into one with {tinker}, and will never be a sword again."
        lesson:
          name: The Nursery Bed
          door: Something rustles, like a dry tongue.
          use: arboretum
          text: Grey **fur** creeps over a seed bed. It goes round an ancient vine to smother one shoot. A **dish** of barley stands on a post, lettered THROW, THEN WALK.
          props: [{kind: plant, spot: wall}, {kind: fungus, spot: middle}, {kind: plinth, spot: corner}]
          notes:
            - "**Fur:** it leans towards the youngest living thing in the room, and a round later leaps, for {hurt}. An older person who steps between takes the harm instead, and only half."
            - "**Dish:** six pinches are left. This barley sprouts wherever it lands, and is then the youngest thing. Each pinch holds the blight for two rounds."
        crossing:
          name: The Fallow
          door: The air is thick with must, and soft things are falling.
          size: large
          text: The **blight** lies waist deep across the room, heaving. A line of **scarecrows** stands through it, with arms spread and faces to the worst.
          props: [{kind: fungus, count: 2, spot: scattered}, {kind: dummy, count: 2, spot: rows}]
          notes:
            - "**Blight:** three pinches of seed ({lesson-room}), thrown well wide, open a path. Without them it closes on the youngest: {maim} ({endure} halves)."
            - "**Scarecrows:** the eldest sowers, who stood here while the children were carried past. Asked to do it once more, they turn and shield everyone. Then they fall, and there is no such help on the way back."
        keeper_room:
          name: The Oath Room
          door: A whetstone moves along a sickle.
          use: shrine
          nook: below the carved sheaf
          text: A sheaf is carved in the {wall} wall, above an **oath** and a long column of thumbprints.
          props: [{kind: shrine, spot: wall}]
          notes:
            - "**Oath:** I WILL GO HUNGRY, THAT OTHERS MAY SOW. The last print belongs to {keeper}. Whoever adds theirs, and eats nothing until the work is done, counts as the oldest in any room, and the dead will know them."
        last_fight:
          - "**If the hopper is sowing** ({control-room}), the mould is too thin to harm anyone who has no seed on them. The dead unlink their arms, and catch at one foe each round, who is {held}."
        rooms:
          - name: The Gleaners' Floor
            door: A flail beats on very little.
            zone: 1
            size: large
            use: hall
            nook: beside the winnowing baskets
            text: The threshing floor has been swept with a feather. A **cradle** hangs from the roof, high above a grey stain.
            props: [{kind: sacks, count: 2, spot: wall}, {kind: fungus, spot: middle}]
            notes: ["**Cradle:** empty, for the baby was got out in time. Its blanket still smells new, and the blight will chase it for a round. Four pinches of barley lie under the pillow."]
          - name: The Wagon Yard
            door: Old harness creaks.
            zone: 1
            use: storage
            nook: behind the wagon
            text: A seed **wagon** stands where it was dragged. The traces have been cut down to fit human shoulders.
            props: [{kind: cart, spot: middle}]
            notes: ["**Wagon:** its tarred cover still keeps out the blight. One person can ride inside in safety while two pull, at {slow}. {search} finds two pinches of barley between the boards."]
          - name: The Commons
            door: The place smells of nothing, scrubbed clean.
            zone: 2
            size: large
            use: dining
            nook: at the head of the table
            text: The bowls on the table grow smaller from the children's end to the elders'. The last place has only a **belt**.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: []
            relic: {name: the Elder's Belt, power: "drawn in a notch, it does for a day's food; once a day its wearer may take a wound that was meant for someone within reach", where: "**Belt**, with holes all the way to the buckle"}
          - name: The Cold Kitchen
            door: There is a ghost of boiled leather.
            zone: 2
            behind: The Commons
            use: kitchen
            nook: beside the quern
            text: The **quern** has been chained, and the cook's own name is on the chain. Boot soles lie sliced on the board.
            props: [{kind: cauldron, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Quern:** the cook chained it herself, so that she could not grind the seed. One barley cake lies under the stone, saved for whoever should finish the work. It restores {heal}, or twice that if given away."]
          - name: The Lime Wash
            door: Lime stings the nose.
            use: lavatory
            nook: behind the trough
            text: Everyone who left the privies had to wade this white **trough**. No grey has come within a yard of it.
            props: [{kind: trough, spot: middle}, {kind: latrine, spot: wall}]
            notes: ["**Trough:** a coat of lime turns the blight's next leap, and cracks the skin, for {bane}. A bucketful poured in a line holds it back for a minute."]
          - name: The Trial Plots
            door: Dry stalks whisper.
            zone: 3
            size: large
            use: arboretum
            nook: between the plots
            text: Hundreds of numbered **pots** hold grey stubble. The stalks stand taller along each row, and redder. The last pot is empty.
            props: [{kind: urn, count: 4, spot: rows}]
            notes: ["**Pots:** the last label reads IT LIVED. TOO WEAK TO PLANT IT. SOMEONE WILL COME. Earth from that pot, carried to the granary, makes the red ear root in one round instead of three."]
          - name: The Watch Room
            door: Iron hums, very faintly.
            zone: 3
            use: barracks
            nook: beside the bunks
            text: The bunks are neatly made. A **sickle** hangs by a roster, on which fewer and fewer names share all the watches.
            props: [{kind: bed, count: 2, spot: wall}]
            notes: []
            relic: {name: the Last Watch, power: "this sickle cuts mould, mist and swarms as if they were flesh, and its bearer cannot be made to sleep while guarding another", where: "**Sickle**, left sharp for the next on duty"}
          - name: The Small Seeds
            door: Paper packets rattle.
            zone: 3
            behind: The Watch Room
            use: storage
            nook: under the drawers
            text: Tiny **drawers** line the room, each painted with a flower. Nothing here could ever have been eaten.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Drawers:** the sowers thought that these would be wanted too. Most grow nowhere else now, and a gardener would give {worth} for a set. Poppy, thrown, draws the blight and puts it to sleep for a minute."]
        glimpses:
          - name: The Spilt Grain
            size: tiny
            text: A **skeleton** kneels with one hand out, cupping eleven grains of wheat.
            props: [{kind: bones, spot: middle}]
            notes: ["**Skeleton:** she had found them in a crack, and was taking them back to the bin. They make one pinch."]
          - name: The Cat's Corner
            size: tiny
            text: A small **cairn** is topped with a collar.
            props: [{kind: rubble, spot: corner}]
            notes: ["**Cairn:** the sowers' cat. She kept the mice from the seed, and brought every one that she caught to the children."]
          - name: The Painted Field
            size: tiny
            text: A **harvest** is painted all round the walls, under a blue roof.
            props: [{kind: mural, spot: wall}]
            notes: ["**Harvest:** done so that the youngest would know one when they saw it."]
        passages:
          - A furrow of black earth runs along the floor, bare but for grey stubble.
          - One green blade stands in the furrow. The mould is a yard from it.
          - A handrail has been fixed here, and then a lower one, for crawling.
          - Seats are cut in the wall, closer and closer together.
          - Grey fur coats the roof, and all of it leans as you pass.
          - The words NOT FOR US are cut over the way inward.
          - Small footprints lead towards the way out, each pair weighed down by a load.
          - A corn dolly hangs from the rock, plaited from the plaiter's own hair.
        strays:
          - {number: one, doing: "guarding its grey and failing young", sign: "Something growls, and something smaller coughs.", want: "A pinch of seed draws the blight off, and the party is never troubled by its kin again."}
          - {doing: "rooting along the furrow for the last grains", sign: "Earth is flung about.", want: "Any food ends the search, and leaves two pinches to be gathered."}
          - {doing: "rolling to be rid of a coat of mould", sign: "A heavy body scrapes along the rock.", want: "Eyes furred with grey see little, and only a touch brings an attack."}
        labours:
          - {doing: "treading the last shoots into the furrow", sign: "Feet stamp in a slow row.", want: "Anything green is attacked first, even a cloak."}
          - {doing: "carrying hods of mould towards the way out", sign: "Soft loads thump down.", want: "Each hod that gets out kills a field. Seed dropped in one turns it on its bearer."}
        victims: [a sower who gave her ration away, a young gleaner who went in first, a grain thief with an empty sack]
        chests:
          - A farmer's **chest** is marked FOR THE FIRST PLOUGH TEAM.
          - A bride's **chest** has had its leather straps cut off and boiled.
          - A rich man's **chest** stands where he left it, to carry a sack instead.
          - A tarred **chest** is lettered TO WHOEVER FINISHES THIS, WITH OUR THANKS.
          - A miller's **chest** holds his weights, and a note that he will not be needing them.
          - A child's **chest** is chalked MY SHARE, FOR GRANDAD.
        traps: ["The sowers set it against themselves, in case they should weaken.", It was built to keep raiders from the seed.]
        suits: [too-many-graves, the-forced-hand, the-round-robin, the-nest-in-the-works, the-knocking, the-downed-tools]
        plot:
          kind: famine
          villain: schemer
          names: {mother: [Avice, Sela, Maudry, Edith]}
          tool_in: lever
          situation: "The last great blight is shut in here, beside a granary that people starved to protect. {built} The sowers left a hopper that sows one furrow for ever, to keep the blight fed. They also bred one red ear of wheat that can kill it. Now the hopper has stopped, and {villain}, {a-villain}, wants the red ear, and every other field dead."
          heading: The hungry gap
          events:
            - id: upset
              text: "{villain} had {band} choke the seed hopper ({control-room}). With no green shoots to eat, the blight rose and went looking for anything young."
              told: "You could always hear that hopper ticking along. It stopped at the spring sowing."
            - id: fields
              text: "Its spores have killed this year's sowing in {town}, and {neighbours} have no gleanings. The only clean seed left is in the sowers' granary ({heart-room})."
              told: "We have sown twice, and it came up grey both times. There is nothing left to sow."
            - id: fast
              text: "The dead sowers give the red ear only to someone who has gone hungry for another. {villain} cannot earn it, and has seized {mother}, a gleaner who gave her children all her food ({lever-room})."
              told: "They took the thinnest woman in the camp, and left all the strong ones."
            - id: seal
              text: "She refuses to ask for it, although {villain} offers her bread. In three days the blight will eat through the granary. {keeper}, the last sower, is fasting so as to earn the ear first ({keeper-room})."
              told: "The old sower has given away his dinner nine days running, and can hardly stand."
          hook: "The seedlings have turned grey in every field of {town}, and the lambs will not stand. There is just time to sow once more, if there were any seed."
          who:
            - "**{villain}** ({heart-room}) wants to own the only wheat that will grow."
            - "**{keeper}** ({keeper-room}) wants the red ear planted. That kills the blight for ever, but spends all the seed in the granary."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the granary opened to sow the fields. The blight would live on."
            - "**{mother}** ({lever-room}) is holding out. She does not fight."
          true_rumours:
            - The old granary holds enough seed for every field in the district.
            - A stranger has been offering to buy dead land, and seems in no hurry.
          false_rumours:
            The gleaners ate the seed out of the hopper.: They are starving beside it, and have not touched a grain.
          sides:
            neighbours:
              wants: "{mother} back, and a harvest this year."
              alarm: The old ones form a ring, with the children in the middle.
              later: The grey has reached a cradle, and they are carrying the child from room to room.
            nobody:
              alarm: The mould stirs at the noise, and leans towards the youngest there.
              later: The last green blade in the furrow is gone.
            followers:
              wants: To keep the furrow bare, and {mother} alive and hungry.
              alarm: They fall back to {heart-room}, dragging {mother} with them if they pass her.
              later: They have gone to fetch {mother}'s children, to make her ask.
              doings:
                - {doing: "eating well, with their backs to one another", sign: "There is a smell of new bread, and no talk.", want: "They cannot meet anyone's eye. Asked for a loaf for the gleaners, one gives his own, and leaves."}
                - {doing: "pushing their youngest out in front", sign: "A boy's voice says that it was his turn yesterday.", want: "He draws the blight for them. Anyone who steps between him and it has his help for good."}
                - {doing: "trying to go hungry for one another", sign: "'You have mine.' 'Only if it counts.'", want: "{villain} has offered a reward, and the dead are not deceived. They are faint, and give up at the first wound."}
              errands:
                - {doing: "carrying a hot loaf to tempt the prisoner", want: "The smell can be followed to {lever-room}."}
                - {doing: "searching the furrow for anything green", want: "They are farmers' sons, and have been leaving a few shoots on purpose."}
              loot: [the price of three dead farms, "taken from beside the dead sowers"]
          heart:
            shows: [seal, fields, fast]
            people: {doing: "offering gold to the dead", sign: "A voice says, 'Everyone wants something.'", want: "{villain} offers seed for {town} at the price of its land. In a fight {villain} holds back until one of the party is given the red ear, and then goes for that person."}
            text: The granary's clay **seal** is grey round the edges.
            notes:
              - "**Seal:** it will last three days."
              - "**The choice:** planted, the red ear draws on all the grain in the granary, and leaves husks. The blight dies, and {town} has no crop this year. If the seal is broken instead, the town can sow, but the red ear crumbles. The hopper must then be tended for ever."
          keeper:
            side: nobody
            shows: [seal, fast]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is trying to stand, with the help of a **hoe**."
            notes:
              - "**Hoe:** he has fasted too well, and cannot walk to the granary. \"{keeper-saying}\" {keeper} says that one hungry year is a fair price for all the years after. He gives {gift} to whoever will carry him in, or earn the ear in his place. If they choose to open the granary, he asks to break the seal himself."
          chief:
            side: neighbours
            shows: [fields, fast]
            changes: [control]
            people: {doing: "boiling straw, and serving it with great care", sign: "A child asks when Mother is coming.", want: "{chief} says that a hungry year is paid for by the smallest. If the granary is opened, they swear to tend the hopper for all time, and come now to clear it. If the party means to plant, they still come, and ask who will feed the children."}
            text: Three small **bowls** stand {nook}, and a large one is turned upside down.
            notes: ["**Bowls:** {mother}'s family. Whoever fills the small ones from their own pack, and goes without, has earned the red ear. The eldest child then gives them a plait of straw, to show her mother that they are alive."]
          lever:
            shows: [fast, upset]
            changes: [heart, control]
            foremost: true
            text: A very thin **woman** is chained to a bronze blade in the floor. She has turned her back on a new loaf.
            props: [{kind: chains, spot: corner}]
            notes:
              - "**Woman:** {mother}. The blade is {tool} from {control-room}, and {force} draws it and frees her. The dead will give her the red ear at once, and will shield whoever stands with her. She comes if asked, though a single blow would kill her. Taken home instead, she lives for certain."
          beats:
            - side: neighbours
              shows: [fields]
              people: {doing: "sifting dust for single grains", sign: "Somebody says, 'One', and a long time after, 'Two.'", want: "They have found nine, and give them to the party to throw to the blight. It makes one pinch."}
              text: A reeve's **tally** lies {nook}, on a tray of grey seedlings.
              notes: ["**Tally:** {town} has food until midwinter. With no harvest, it must beg or buy five months' bread from over the mountains. That can be done, if someone sets out soon and the town sells all that it has."]
            - side: nobody
              shows: [seal, fields]
              text: A **slate** has been set up {nook}, where it could not be missed.
              notes: ["**Slate:** the sowers' last instructions (handout). They knew that the choice would come."]
              handout:
                title: To Whoever Comes
                text: ["The red ear will kill it, but will need the strength of the whole store to do so. Break the seal first, and the ear dies.", "We could not tell which you would need more, the bread or the victory. So we have kept you both.", "Whichever you choose, it is what we meant."]
                signed: The Sowers
            - shows: [seal, upset]
              people: {doing: "lining a small casket with lead", sign: "A mallet taps.", want: "It is for one ear of wheat. They have been told to leave in three days, with or without it."}
              text: A roll of **deeds** lies {nook}, with the sellers' names left blank.
              notes: ["**Deeds:** one for every farm in {town}, each in exchange for a cupful of red wheat a year. A note from {villain} says that the hopper must not run for even an hour, or the blight will thin at the granary."]
            - side: nobody
              shows: [seal]
              text: Nine small **loaves** are lined up {nook}, each on a clean leaf.
              notes: ["**Loaves:** the dinners of {keeper}, left out for the gleaners' children, who dare not come so far. Marks beside them show that he crawled the last time. Carried to {chief-room}, they would feed the children for three days."]
          endings:
            The red ear planted: "If the ear takes root, the blight turns to good black earth, here and everywhere. {town} has a terrible winter, and how many see spring depends on who goes over the mountains for bread. Next year {neighbours} reap red wheat. {keeper} eats the first loaf, and the dead unlink their arms."
            The granary opened: "If the hopper runs and the seal is broken, {town} sows in time, and nobody starves. The blight goes back to its furrow. {neighbours} put their thumbs to the oath, with {mother} first. {keeper} takes a row of pots, and begins to breed another red ear, which he will not live to see."
            Grey harvest: "If three days pass, {mother} asks for the ear to save her children, and the blight takes the granary. {town} signs away its land for a cupful of seed. {neighbours} take to the road, and {keeper} sits down in the ring."
