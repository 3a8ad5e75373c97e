religious-tales:
  title: Tales of Holy Places
  origin: original
  rows:
    - themes: [cult-temple, serpent-tomb, overgrown-ruin]
      places: [the House of Answers, the Truthful Deep, the Oracle's Throat, the Asking Place]
      titles: [Ask Again Later, The Last Question, An Honest Answer, What the Oracle Said, "The Oracle of {town}", "An Answer for {town}"]
      built: "{makers} made it the temple of a stone head, which breathes out the truth on laurel leaves, asked or not."
      fell: The priests netted the leaves and sold the harmless ones, until a novice read what the high priest did with the offerings.
      scheme: to gather the oracle's leaves and sell people their own secrets
      doom: The whole drift of leaves will come down on {town}, and no two people there will ever speak again.
      true_rumours: [The oracle cannot lie but it can sulk., The miller picked a leaf off his hat and has not been seen since., The priests began every morning by admitting something.]
      false_rumours: {The oracle was a priest with a speaking tube.: That was tried and it corrected him., The oracle will tell you the day of your death.: It knows only the past and the present.}
      sanctum:
        size: large
        name: The Oracle
        use: shrine
        text: A stone **head** twice a man's height purses its lips, under a wreath of living laurel. It blows a steady stream of **leaves**.
        props: [{kind: statue, spot: wall}, {kind: plant, count: 2, spot: scattered}]
        details: [Something lets out a long and weary breath., It smells of bay leaves., The air prickles like a blush.]
        notes:
          - "**Head:** it answers one question from each character. Nobody has ever asked what it wants. Asked that, it says \"Quiet\", and stops for good."
          - "**Leaves:** they fly at whoever last lied here, for {maim} ({dodge} halves). Boasts and empty threats count, and a foe who is taunted ({talk}) will make one."
      workings:
        builders: the leaf readers
        heart: the stone head
        flow: the drift of leaves
        control: the leaf net
        tool: the net's drawstring
        hazard: the cutting truth
        upset: ripped down the leaf net
        remedy: hang the leaf net again
        trouble: Every secret in the district is blowing about on a laurel leaf, and the leaves fly edge first at liars.
        symptom: Leaves with writing on are blowing into {town}, and three engagements have been broken off.
        loss: the netted leaves that they sold to cooks, unread, have all blown away
        gain: nobody pays for silence until a few secrets have got out
        work: sort the leaves by who would pay most for them
        lure: the oracle's warm, sweet breath
        cure: "Hang the leaf net again ({control-room}), then ask the stone head what it wants ({heart-room})."
        cured: the net is up and the oracle has its quiet
        locals: herb sellers
        zones: [The Askers' Porch, The Winnowing, The Oracle's Ear]
        keeper:
          names: [Sibyl Tarn, Mother Verity, Daphne Croll, Old Candour]
          pronoun: she
          title: the last leaf reader
          look: a sharp-nosed woman with a rake and many small scars
          saying: I know what you did, dear. I know what everybody did. It is very dull.
          gift: {name: the Blank Leaf, power: "once a day, laid on a sleeper or a corpse, it shows one thing that they hoped nobody knew"}
        control_room:
          name: The Netting Place
          door: A rustle like a thousand people whispering.
          use: workshop
          text: Leaves stream between two tall posts. A silk **net** lies heaped below, with a row of empty **eyelets** along its edge.
          props: [{kind: pillar, count: 2, spot: rows}, {kind: web, spot: middle}]
          notes:
            - "**Net:** once hung, it draws in every loose leaf, and only the oracle's own chamber ({heart-room}) is dangerous. But everyone in the place can lie again, and soon notices. Whoever hangs it cannot help reading one leaf about a companion, whose player says what is on it."
            - "**Eyelets:** the drawstring is in {tool-room}. Ordinary rope must be threaded from the top of a post ({climb}), in the thick of the leaves: {hurt} unless the climber owns up to something."
        lesson:
          name: The Porch of Owning Up
          door: Dry leaves skitter in circles.
          text: A few **leaves** circle at eye level, like wasps. A kneeler faces a **notice** that says HAVE YOU ANYTHING TO DECLARE?
          props: [{kind: bench, spot: middle}, {kind: lectern, spot: wall}]
          notes:
            - "**Leaves:** each bears a small true thing about someone present. They stiffen, point, and fly at whoever has most lately told a lie, however polite: {hurt}."
            - "**Notice:** smaller letters explain. Whoever says aloud something true and embarrassing is left alone until they leave the room. The same confession never works twice."
        crossing:
          name: The Narrow Truth
          door: A sound like scissors, hundreds of them.
          text: The whole drift funnels through here in a green **gale**. An ambassador's **robe** hangs on the far side, in ribbons.
          props: [{kind: plant, count: 2, spot: wall}]
          notes:
            - "**Gale:** everyone has lied at some time, and takes {maim} ({dodge} halves). A confession parts it, as in {lesson-room}, but here it must be news to the rest of the party."
            - "**Robe:** the ambassador said that he was delighted to be here. His chain of office ({worth}) is still on it."
        keeper_room:
          name: The Compost Heap
          door: Warm, sweet rot.
          use: arboretum
          nook: beside the heap
          text: A great **heap** of old leaves steams gently. Some very fine marrows are growing on it.
          props: [{kind: plant, count: 2, spot: scattered}, {kind: cart, spot: wall}]
          notes: ["**Heap:** {keeper} rakes the worst secrets here to rot. Whoever eats of a marrow cannot lie until morning, and tastes nothing odd."]
        last_fight:
          - "**If the net is hung** ({control-room}), the leaves leave in one tidy stream, and there is hush enough for the head to hear a question. Asked in mid-fight, it tells the foes exactly what each thinks of the others, and they lose a round."
        rooms:
          - name: The Bunching Shed
            door: It smells like a good stew.
            zone: 1
            use: storage
            nook: behind the baskets
            text: Empty baskets surround a table. One last **bunch** of leaves is tied up for market.
            props: [{kind: table, spot: middle}, {kind: sacks, count: 2, spot: corner}]
            notes: ["**Bunch:** the sellers cannot read, and boiling takes the writing off. These leaves give the way to {control-room}, and say who in {town} waters the milk."]
          - name: The Shrine of the Askers
            door: Little clay things clink on strings.
            zone: 1
            use: shrine
            nook: beside the altar
            text: Clay **ears** hang all over an altar, left by those who were answered. Many have been stamped on first.
            props: [{kind: altar, spot: wall}]
            notes: ["**Ears:** each bears its owner's question, and every one is about the asker. The altar is carved with the oracle's only unprompted remark: NOBODY EVER ASKS ABOUT ME."]
          - name: The Sorting Tables
            door: Someone seems to be tutting. It is only the leaves.
            zone: 2
            size: large
            use: library
            nook: between the bins
            text: Three great **bins** are labelled FOR SALE, FOR THE HEAP and OH DEAR. The last has a padlock.
            props: [{kind: crate, count: 3, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Bins:** the padlock opens to {pick}. Ten minutes' reading finds a shameful fact about any one person in the place, who will do one favour to get the leaf back."]
          - name: The Tact Cupboard
            door: Beeswax, and a discreet silence.
            behind: The Sorting Tables
            use: storage
            nook: behind the aprons
            text: Slashed leather aprons hang in a row. At the end is a feather **fan** without a scratch on it.
            props: [{kind: rack, spot: wall}]
            relic: {name: the Fan of Tact, power: "once a day, a wave of it makes all hearers forget the last sentence spoken; it also turns one flight of leaves on someone else", where: "**Fan**, on the last hook"}
          - name: The Honest Tombs
            door: Leaves scrape over stone lids.
            zone: 2
            use: sepulchre
            nook: between the tombs
            text: Leaves have plastered themselves over the **epitaphs** of two tombs, correcting them.
            props: [{kind: sarcophagus, count: 2, spot: rows}]
            notes: ["**Epitaphs:** SADLY MISSED now reads \"by his dog\". HE DIED POOR is covered by \"see under left foot\", where there is {worth}."]
          - name: The Silent Refectory
            door: Not a sound.
            use: dining
            nook: at the low table
            text: Each place at the table is screened from the next. A **rule** is carved over the serving bowl.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Rule:** DO NOT ASK HOW THE SOUP IS. Hundreds of leaves are stuck in the cook's end of the table, edge first. Pulled out, each can be thrown once, and never misses a liar: {hurt}."]
          - name: The High Priest's Cell
            door: A whiff of expensive soap.
            zone: 3
            use: bedroom
            nook: beside the plank bed
            text: A plank bed and a hair shirt are on show. Leaves are queuing to get under a **hanging** on the {wall} wall.
            props: [{kind: bed, spot: corner}, {kind: tapestry, spot: wall}]
            notes: ["**Hanging:** behind it is the feather bed that he really used. The mattress stops leaves entirely, and shelters two who carry it."]
          - name: Where the Offerings Went
            door: A dry tinkle.
            zone: 3
            behind: The High Priest's Cell
            use: treasure
            nook: behind the shelves
            text: Shelves hold nine hundred china shepherdesses. One wears a silver **ring** as a necklace.
            props: [{kind: shelves, count: 2, spot: wall}]
            relic: {name: the Ring of Strictly Speaking, power: "once a day a lie told by its wearer passes for truth with any magic, the leaves included", where: "**Ring**, at the back; a clumsy reach brings down the lot ({noise})"}
        glimpses:
          - name: The Novice's Stool
            size: tiny
            text: One brown **leaf** is framed over a small stool.
            props: [{kind: chair, spot: wall}]
            notes: ["**Leaf:** it says only \"China shepherdesses.\""]
          - name: The Speaking Tube
            size: tiny
            text: A brass **tube** comes out of the wall beside a cushion. It is stuffed solid with leaves.
            notes: ["**Tube:** a priest once spoke for the oracle through it. Every leaf says \"No, I didn't.\""]
          - name: The Robing Mirror
            size: tiny
            text: A **mirror** has been turned to the wall, and leaves are trying to get behind it.
            props: [{kind: mirror, spot: wall}]
            notes: ["**Mirror:** it flatters. Turned round, it draws every leaf from the next room for a minute, and is ruined."]
        passages:
          - Laurel leaves hurry along the floor, all going towards the way out.
          - A leaf sticks to the nearest boot. It says, "The baker's scales are crooked."
          - Leaves stand in the wall like thrown knives, round the shape of a person.
          - A sign saying NOT FAR NOW has been cut to pieces.
          - A warm draught comes and goes here, smelling of bay.
          - Somebody has tried to burn a small pile of leaves, and eaten the rest.
          - The wall is rubbed smooth by the shoulders of a very long queue.
          - A mouse is dragging home a leaf with very small writing on it.
        strays:
          - {doing: "rolling in a drift of leaves, quite unharmed", sign: "A tremendous, happy rustling.", want: "Beasts do not lie. Anyone who keeps close behind is sheltered from the leaves too."}
          - {doing: "lying in ambush, outlined by pointing leaves", sign: "Leaves tick against something that is keeping still.", want: "Hiding counts as a lie. A steady stare ends the attempt."}
          - {doing: "sneezing at the smell of laurel", sign: "A wet, explosive snort.", want: "A handful of crushed leaves drives off any attack for a round."}
        labours:
          - {doing: "raking leaves into sacks marked with the names of streets", sign: "A rake scrapes, never missing a beat.", want: "A slit sack must be refilled before anything else is done."}
          - {doing: "fanning the leaves towards the way out", sign: "Something flaps like a slow sail.", want: "Only those who block the draught are attacked."}
        victims: [a horse dealer, a suitor who had come with a speech prepared, a herb seller who said that she was not frightened]
        chests:
          - A **chest** marked FOR THE POOR bristles with leaves.
          - A pilgrim's **chest** is labelled FOR NOT TELLING MY WIFE.
          - The fee **chest** has two slots, a small one for answers and a large one for silence.
          - A **chest** says NOTHING OF VALUE, and the words have been slashed.
          - A **chest** inscribed A GIFT FREELY GIVEN has a leaf stuck through the word FREELY.
          - A plain **chest** is labelled MINE, I STOLE IT, and has not a scratch on it.
        traps: [The priests set it for people who came back about their answers., The high priest set it on the way to his collection.]
        suits: [going-going, who-closed-her-eyes, the-old-order, the-fed-god, the-downed-tools]
        plot:
          kind: blackmail
          villain: schemer
          tool_in: lever
          situation: "{built} A net used to catch the leaves before anyone could read them. {villain}, {a-villain}, has torn it down, and is selling the people of {town} their own secrets. The oracle knows a secret about {villain} too."
          heading: How the truth got out
          events:
            - id: warnings
              text: "For years {keeper}, the last leaf reader, composted the cruel leaves and secretly delivered the useful ones. They have found lost children and foul wells."
              told: "When our Tom fell down the quarry, somebody left a leaf on the step to say where he was."
            - id: upset
              text: "{villain} ripped down the net ({control-room}), so that a few secrets would blow into {town} and frighten the rest into paying."
              told: "Half the town has had a demand for money, and the other half says that it has not."
            - id: sacks
              text: "{band} have heaped up a sack of leaves for every street ({lever-room}). On market day, in three days, all that are not paid for will be let fly."
              told: "Several respectable families have arranged to be away on market day."
            - id: leaf
              text: "The oracle then breathed out a leaf about {villain}, who is hunting everywhere for it. {neighbours} have it, and cannot read."
              told: "Whoever is up there has offered a very large reward for one particular leaf."
          hook: "{symptom} Everyone in the room has had a demand for money, and nobody will say what about."
          who:
            - "**{villain}** ({heart-room}) wants an income for life, and one leaf back. While in this place, {villain} dares not lie."
            - "**{keeper}** ({keeper-room}) knows that the oracle longs to stop. She also knows how many lives its leaves have saved."
            - "**{chief}** ({chief-room}) leads {neighbours}, who sold the netted leaves to cooks. They want the net up and the oracle talking."
          true_rumours:
            - "Nobody in {town} has been wrongly hanged in living memory. A leaf always turns up."
            - The blackmailer's letters are oddly polite, and never exaggerate.
          false_rumours:
            "The herb sellers have known everybody's business for years.": Not one of them can read.
          sides:
            neighbours:
              wants: The net hung again, so that they have something to sell.
              alarm: "They shout out their small sins, to keep the leaves off, and run to {chief-room}."
              later: They have told one another the truth for a whole day, and are sitting far apart.
              doings:
                - {doing: "bandaging a man who said that he was fine", sign: "'Does it hurt?' 'N... yes.'", want: "They warn that the leaves fly at any lie, even a polite one."}
                - {doing: "chasing leaves with butterfly nets", sign: "A swish, and a mild oath.", want: "They ask whether anyone can read, and take a reader to {chief} ({chief-room})."}
              errands:
                - {doing: "taking a basket of parsley to market, without hope", want: "They say frankly that it is poor parsley, and give directions for nothing."}
              loot: [the takings of the last good market, paid by a stranger for a look in their baskets]
            nobody:
              alarm: The leaves stiffen and point at whoever made the noise.
              later: Fresh leaves have drifted in, all about the party.
            followers:
              wants: "To guard the sacks ({lever-room}), and to seize any leaf that a stranger is carrying."
              alarm: "They close round the sacks, and then fall back to {heart-room}."
              later: They have turned this part of the place upside down, looking for one leaf.
              doings:
                - {doing: "reading leaves about one another", sign: "'So it was you.'", want: "One more unkind truth would start a brawl among them."}
                - {doing: "practising threats that are strictly true", sign: "'We may well hurt you somewhat.'", want: "Asked whether they are sure of winning, they must admit that they are not, or be cut for {hurt}."}
              errands:
                - {doing: "looking for a leaf that they are forbidden to read", want: "They would give a good deal to know what it says."}
              loot: [hush money from the miller, paid by somebody who turned out to have no secret]
          heart:
            shows: [leaf, sacks]
            people: {doing: "watching every leaf that leaves the oracle's lips", sign: "A voice mutters, 'Not that one. Not that one.'", want: "{villain} offers to hush up the party's own secrets, and keeps any promise made here. For the leaf from {chief-room}, unread, {villain} gives up the sacks."}
            text: A **price list** is propped against the oracle's chin.
            notes: ["**Price list:** silence is sold by the month. Taking the list and reading out a line makes {villain} boast of being feared by all. That is untrue, and draws the leaves."]
          keeper:
            side: nobody
            shows: [warnings, upset]
            foremost: true
            text: "{keeper-look} is sorting a few leaves into a **satchel** {nook}."
            notes:
              - "**Satchel:** this week's warnings, which she cannot get out to deliver. One says that the school chimney is cracked. \"{keeper-saying}\" {keeper} says that the oracle would stop for ever if anyone asked what it wants. She has never dared to. She gives {gift} to whoever takes the satchel."
          chief:
            side: neighbours
            shows: [leaf, upset]
            changes: [heart]
            people: {doing: "holding a meeting about a reward", sign: "'If it is worth that much, it is worth more.'", want: "{chief} gives the leaf to anyone who promises to hang the net and leave the oracle talking. A false promise draws the leaves at once. If the party will not promise, {chief} sells the leaf to {villain}."}
            text: A single large **leaf** is kept under a pudding basin {nook}.
            props: [{kind: table, spot: corner}]
            notes: ["**Leaf:** it says, \"{villain} has never had a visitor who came by choice, and minds very much.\" Read aloud in {heart-room}, it forces a furious denial. Every leaf there then flies at {villain} for two rounds."]
          lever:
            shows: [sacks, warnings]
            changes: [heart, control]
            people: {doing: "sitting on sacks that keep trying to get up", sign: "Sacking rustles and strains.", want: "They dare not use fire or blades near the sacks, and fight with their fists."}
            text: Bulging **sacks** are strung together on one silk cord {nook}. Each bears the name of a street.
            props: [{kind: sacks, count: 3, spot: corner}]
            notes:
              - "**Sacks:** the cord is {tool}. Burning them leaves {villain} nothing to sell, but destroys a dozen urgent warnings too. Carried out and opened in {town}, they tell everybody everything. Nobody there could be blackmailed again, and the oracle could be left as it is. Sorting them properly would take {keeper} a year."
          beats:
            - side: nobody
              shows: [warnings]
              text: A bundle of **notes** in many hands has been tucked away {nook}.
              notes: ["**Notes:** thanks, left on doorsteps for whoever brings the leaves. One is from a man who was cleared of murder. {keeper} has kept them all, and written the number of lives on the wrapper: sixty-one."]
            - shows: [sacks]
              people: {doing: "folding letters and licking seals", sign: "Somebody says that their tongue has gone dry.", want: "They ask the party's names, to see whether there is a letter for them."}
              text: A stack of **demands** waits {nook}, all alike.
              notes: ["**Demands:** one for every house in {town} (handout). The first drafts were more frightening, and have been cut to ribbons by the leaves."]
              handout:
                title: A Demand
                text: ["Dear Householder, I know something about you. It may not be very interesting.", "Pay by market day, or it will be let fly with the rest of your street. I cannot honestly say that I shall not ask again."]
                signed: "{villain}"
            - side: nobody
              shows: [leaf]
              text: A **poster** has been put up {nook}, and badly slashed.
              notes: ["**Poster:** {villain} offers a reward for one large leaf, last seen blowing towards {chief-room}. The leaves have cut out the words OF NO IMPORTANCE."]
            - side: neighbours
              shows: [upset, sacks]
              people: {doing: "giving tea to a veiled visitor", sign: "A cup rattles in its saucer.", want: "They get three or four such visitors a day, and are too polite to recognise any."}
              text: A lady's **purse** lies {nook}, with a note pinned to it.
              notes: ["**Purse:** {worth}, left for {villain}. The note says, \"For the leaf about the jam that I said was home-made.\" Most of the town's secrets are of this size."]
          endings:
            Quiet: "If the oracle is asked what it wants, it shuts its eyes and smiles. No secret of {town} is ever told again, and no warning either. {neighbours} must learn to grow parsley. {keeper} retires, and finds people far more interesting."
            The net and the rake: "If the net is hung and the oracle talks on, {neighbours} have their trade and {keeper} goes on saving lives. But {town} now knows what she knows, and crosses the street to avoid her. The oracle sighs a little louder."
            Everything out: "If the party opens the sacks and stays to keep the peace, {town} has a dreadful month and loses two marriages. After that it is the most easy-going town in the land, and reads its leaves over breakfast. {keeper} is asked to supper."
            Market day: "If only the unpaid secrets fly, the poor of {town} are shamed and the rich are not. It is never forgiven."

    - themes: [crypt, serpent-tomb]
      least_years: 100
      places: [the Sleepers' Road, the Tomb of the Lamp, the Vigil, the Long Goodnight]
      titles: [Leave a Light Burning, The Last of the Oil, Do Not Wake Them, The Night Light, "The Vigil at {town}", "A Lamp for {town}"]
      built: "{makers} laid their dead there, under a lamp that would keep them asleep for as long as it burned."
      fell: The night sisters who tended it dwindled to one, since nobody now cares to be up at that hour.
      scheme: to put out the lamp and enlist whatever wakes
      doom: When the flame dies the dead will get up, and the churchyard of {town} with them, all wanting breakfast.
      true_rumours: [The dead there were tucked in rather than buried., The lamp's wick is a quarter of a mile long., The night sisters were very strict about covering one's mouth.]
      false_rumours: {The lamp burns only saints' tears.: Any oil will do., The dead there died in torment.: Most of them had a hot drink first.}
      sanctum:
        size: large
        name: The Lamp of Rest
        use: shrine
        text: A bronze **lamp** holds a flame no bigger than a barleycorn. The lids of two great **tombs** rise and fall beside it.
        props: [{kind: brazier, spot: middle}, {kind: sarcophagus, count: 2, spot: rows}]
        details: [Something breathes slowly in the stone., Eyelids grow heavy here., It smells of singed wick.]
        notes:
          - "**Lamp:** with its wick wet and trimmed ({tinker}), it burns up and the dead settle. The silver trimming scissors are worth {worth}."
          - "**Tombs:** a loud yawn sets them off. Everyone without a hand over their mouth is sucked against the lids for {maim} ({force} halves). Foes have their hands full."
      workings:
        builders: the night sisters
        heart: the Lamp of Rest
        flow: the long wick
        control: the oil jar
        tool: the wick's lead sinker
        hazard: the great yawn
        upset: pulled the wick out of the oil jar
        remedy: sink the wick in the oil jar
        trouble: The lamp is burning the last oil in its wick, and the dead have begun to stretch and yawn.
        symptom: The whole of {town} keeps yawning at the same moment, and the sexton has heard someone ask the time.
        loss: the drips from the wick, which they sold as sleeping drops, have dried up
        gain: the lamp cannot be blown out, but it can be starved
        work: teach the words with which the dead like to be woken
        lure: the best place to sleep in the whole country
        cure: "Sink the wick in the oil jar ({control-room}), then trim the lamp so that it burns up again ({heart-room})."
        cured: the wick is wet and the lamp burns high
        locals: drip gatherers
        zones: [The Slipper Porch, The Dormitories, The Small Hours]
        keeper:
          names: [Sister Compline, Old Nanny Vesper, Sister Tuck, Mother Dimity]
          pronoun: she
          title: the last night sister
          look: a tiny, red-eyed old woman in felt slippers
          saying: I have only just got them off. Was that you with the boots?
          gift: {name: the Sister's Snuffer, power: "once a day, set on the head of any creature, living or dead, it brings a minute's sleep ({resist} negates)"}
        control_room:
          name: The Oil Jar
          door: A smell of warm oil and lavender.
          use: storage
          text: A **jar** as tall as a cottage is half full of oil. The end of a huge **wick** lies on the floor beside it, going stiff.
          props: [{kind: vat, spot: middle}, {kind: ladder, spot: wall}]
          notes:
            - "**Jar:** with the wick sunk, oil reaches the lamp in ten minutes and the yawning stops ({lesson-room}, {heart-room}). But the living grow drowsy too: any rest taken here afterwards lasts eight hours, and the wet wick burns like a fuse if fire touches it."
            - "**Wick:** it floats. Its sinker is in {tool-room}. A suit of metal armour would hold it down, and must stay there. Or someone can dive and knot it to the bottom ({endure}), and comes up soaked in oil."
        lesson:
          name: The Light Sleepers
          door: A creak of jaws, and a long breath in.
          use: sepulchre
          text: Three **skeletons** in nightcaps lie on ledges, with dust and moths stuck in their teeth. A stitched **sampler** hangs over them.
          props: [{kind: niche, count: 3, spot: wall}]
          notes:
            - "**Skeletons:** every minute, or when anyone yawns, they stretch and yawn too. It drags people against the ledges for {hurt}, and puts out naked flames."
            - "**Sampler:** COVER YOUR MOUTH. Whoever does so, with a hand, is not dragged at all. Manners count for a great deal with the dead."
        crossing:
          name: The Long Dormitory
          door: Wind rises to a moan, and ends in a smacking of gums.
          use: sepulchre
          size: large
          text: Hundreds of **sleepers** line both walls, jaws ajar. Fallen beds block the floor, but the **wick** stretches over them like a tightrope.
          props: [{kind: coffin, count: 4, spot: rows}]
          notes:
            - "**Sleepers:** their yawn deals {maim} ({force} halves) to anyone with an uncovered mouth, as in {lesson-room}. Clambering over the beds takes both hands. A lullaby ({talk}) puts off the next yawn for long enough."
            - "**Wick:** it can be walked with one hand free, on {balance}. Or one person can cover another's mouth."
        keeper_room:
          name: The Night Desk
          door: A rocking chair creaks to a stop.
          use: bedroom
          nook: beside the rocking chair
          text: A rocking chair faces a board of little **bells**, each with a name. The bed behind it has never been slept in.
          props: [{kind: chair, spot: middle}, {kind: bed, spot: wall}]
          notes: ["**Bells:** the dead ring when they want a glass of water, and {keeper} used to go. Half are jingling now. They also show which rooms have someone moving in them."]
        last_fight:
          - "**If the wick is in the oil** ({control-room}), the tombs lie quiet and the lamp can be trimmed. It then flares, and whoever is facing it dozes for a round ({resist} negates). The party can know to look away."
        rooms:
          - name: The Slipper Rack
            door: Old felt.
            zone: 1
            use: hall
            nook: behind the boot bench
            text: Mourners' boots were left here, under the word HUSH. One pair of quilted **slippers** remains on the rack.
            props: [{kind: rack, spot: wall}, {kind: bench, spot: middle}]
            relic: {name: the Night Round Slippers, power: "their wearer's steps never wake a sleeper, and no wind or yawn can shift them", where: "**Slippers**, which shuffle forward helpfully"}
          - name: The Dripping Place
            door: Glass chinks.
            zone: 1
            use: workshop
            nook: behind the bottle crates
            text: The wick sags low here, over rows of tiny **bottles** with funnels in their necks. Nearly all are empty.
            props: [{kind: crate, count: 2, spot: wall}]
            notes: ["**Bottles:** three have a drip in them. In a drink, one brings a night's sleep ({endure} negates). Rubbed on the wick, all three would buy the lamp another day."]
          - name: The Chapel of Goodnight
            door: A musical box runs down.
            use: shrine
            nook: beside the altar
            text: The altar is made up with sheets and a pillow. A fat **storybook** lies open on the lectern.
            props: [{kind: altar, spot: wall}, {kind: lectern, spot: middle}]
            notes: ["**Storybook:** the funeral service, which begins \"Once upon a time\". Read aloud, it stops the yawning in a room until the reader pauses. Nobody has ever been awake for the ending, and there is none."]
          - name: The Linen Press
            door: Lavender and starch.
            behind: The Chapel of Goodnight
            use: storage
            nook: behind the folded shrouds
            text: Flannel shrouds are folded by size. On top sits a stone hot-water **bottle**, in a knitted cover.
            props: [{kind: shelves, count: 2, spot: wall}]
            relic: {name: the Last Comfort, power: "it is always warm; any of the walking dead who is handed it lies down with it until it is taken away", where: "**Bottle**, on the top shelf"}
          - name: The Early Risers
            door: Knuckles crack, one after another.
            zone: 2
            use: sepulchre
            nook: between the coffins
            text: Two coffins have their blankets thrown back. A bony **foot** is feeling about on the floor for a slipper.
            props: [{kind: coffin, count: 2, spot: rows}]
            notes: ["**Foot:** its owner, a farmer, asks whether it is morning. Told no and tucked in, he mumbles who has passed this way. Told yes, he gets up and follows the party, talking loudly ({noise})."]
          - name: The Milk Kitchen
            door: Something has boiled over.
            zone: 2
            use: kitchen
            nook: beside the stove
            text: A **pan** big enough to bathe in stands on a stove, beside a nutmeg worn to a sliver.
            props: [{kind: cauldron, spot: middle}, {kind: hearth, spot: wall}]
            notes: ["**Pan:** every sleeper had a cup before burial. What is left is two helpings, each of which restores {heal} and brings on a real yawn a minute later."]
          - name: The Wick Loom
            door: Cotton fluff drifts out.
            zone: 3
            use: workshop
            nook: behind the loom
            text: The wick passes through a great loom. A **peg** marks where the dry part ends and the oily part begins.
            props: [{kind: machine, spot: middle}]
            notes: ["**Peg:** the dry part has crept well past it. Pacing out the rest shows four days of light. A flask of oil poured on here adds half a day."]
          - name: The Morning Things
            door: A cockerel clears its throat.
            zone: 3
            behind: The Wick Loom
            use: treasure
            nook: behind the stacked trays
            text: Breakfast trays are stacked ready for the end of the world. A brass **cockerel** stands over them with its beak tied shut.
            props: [{kind: shelves, spot: wall}, {kind: statue, spot: corner}]
            notes: ["**Cockerel:** worth {worth}. Untied, it crows, and every sleeper in the place yawns at once, wherever the party's foes may be standing. The lamp loses a day."]
        glimpses:
          - name: The Snorer
            size: tiny
            text: One **coffin** has been put a long way from the others, and packed round with mattresses.
            props: [{kind: coffin, spot: middle}]
            notes: ["**Coffin:** with a mattress removed, the noise covers any other for three rooms around."]
          - name: The Situations Board
            size: tiny
            text: A **card** says APPRENTICE WANTED, NIGHTS. It is pinned over a thick wad of older cards.
            notes: ["**Card:** {keeper} has lately added \"Need not be holy.\""]
          - name: The Sheep
            size: tiny
            text: Painted **sheep** jump a painted gate, all round the walls.
            props: [{kind: mural, spot: wall}]
            notes: ["**Sheep:** there are ninety-one. Whoever checks must pass {resist} or nod off."]
        passages:
          - A plaited wick as thick as a leg runs along the wall on hooks, dry and pale.
          - The floor is laid with three thicknesses of carpet.
          - The air slides inward for a long moment, pauses, and sighs back.
          - A nightcap has been sucked halfway into a crack.
          - Glasses of water stand along a ledge, each with a set of teeth in it.
          - A bony arm sticks out of a niche at full stretch, fingers spread.
          - Every cobweb here has been pulled out into a point, all the same way.
          - A kicked-off blanket lies across the way, still cold.
        strays:
          - {doing: "turning round and round, unable to settle", sign: "Something flops down, sighs, and gets up again.", want: "Days without sleep have spoilt the temper. A blanket or a lullaby ends the fight."}
          - {doing: "sucking the last oil from the wick", sign: "A steady, wet chewing.", want: "A flask of oil, rolled away, is followed."}
          - {doing: "yawning helplessly, with every tooth on show", sign: "A squeak, a gape, and a snap.", want: "Yawning back wins a free round."}
        labours:
          - {doing: "wringing out the wick, a yard at a time", sign: "Cloth creaks, and something drips.", want: "Only those who carry oil are attacked."}
          - {doing: "pulling the blankets off the dead", sign: "Flannel swishes, and bones grumble.", want: "Anyone in a nightcap is shaken, and otherwise ignored."}
        victims: [a tomb robber with both hands full, a drip gatherer who had been up all night, a mourner who was brought up badly]
        chests:
          - A blanket **chest** is embroidered OIL MONEY.
          - A bedside **chest** has a candle end and a pair of spectacles on it.
          - The hinges of this **chest** have been wrapped in flannel.
          - A sleeper's **chest** is labelled NOT WANTED UNTIL MORNING.
          - A **chest** has been tucked up in a quilt, with a corner turned down.
          - A **chest** is marked FOUND UNDER PILLOWS.
        traps: [The sisters set it for visitors who would not keep their voices down., It was meant to stop sleepwalkers.]
        suits: [the-forced-hand, last-one-in, the-nest-in-the-works, the-knocking]
        plot:
          kind: awakening
          villain: schemer
          tool_in: heart
          situation: "The dead of {town} are only asleep, and were promised that somebody would call them in the morning. {built} One old nun still tends it. {villain}, {a-villain}, is starving the lamp of oil, because the dead will obey whoever first wishes them good morning."
          heading: Who left the lamp
          events:
            - id: tired
              text: "{keeper}, the last night sister, had not been to bed for thirty years. {villain} answered her card for an apprentice, and kindly offered to sit up for one night."
              told: "She finally got some help up there. She was so pleased."
            - id: upset
              text: "While she slept, {villain} pulled the wick out of the oil jar ({control-room}) and let in {band}. The lamp will go out in four days."
              told: "The wick has stopped dripping, for the first time ever."
            - id: stirring
              text: "The dead are stirring, and their yawns suck in all that is near. {villain} waits by the lamp, to greet them and be obeyed."
              told: "My grandfather has been dead for years, and last night I heard him ask for five more minutes."
            - id: morning
              text: "The sisters always meant to wake them one day ({lever-room}). Given breakfast with their families, the dead would go on to their true rest, and need no lamp."
              told: "The old funeral service ends with 'See you in the morning'."
          hook: "{symptom} The light that always shows at {place} has shrunk to a spark."
          who:
            - "**{villain}** ({heart-room}) wants nine hundred servants who are thoroughly rested."
            - "**{keeper}** ({keeper-room}) will go back to her watch if she must. She would dearly like it to be morning."
            - "**{chief}** ({chief-room}) leads {neighbours}, who sell the wick's drips as sleeping drops. They want the lamp kept burning."
          true_rumours:
            - The dead do as they are told by whoever gets them up.
            - "Every family in {town} keeps a spare egg cup, and has forgotten why."
          false_rumours:
            The last night sister has died at her post.: She is having her first sleep in thirty years.
          sides:
            neighbours:
              wants: The wick back in the oil, and dripping.
              alarm: "They all say 'Hush' at once, and tiptoe to {chief} ({chief-room})."
              later: They have not slept, and are seeing things.
              doings:
                - {doing: "tying scarves over one another's mouths", sign: "Muffled instructions.", want: "They are finding that a scarf will not do. Only a hand over the mouth keeps off the yawn."}
                - {doing: "watching a dry funnel", sign: "Someone whispers, 'Was that one?'", want: "They saw the new apprentice go in, and thought that it was an odd sort of nun."}
              errands:
                - {doing: "carrying a cruet of salad oil towards the lamp", want: "It is all that they have. They hand it over with relief."}
              loot: [paid by people who cannot sleep, put by for new bottles]
            nobody:
              alarm: The nearest sleepers mutter, turn over, and yawn.
              later: Several of the dead are sitting up with their eyes shut.
            followers:
              wants: "To keep oil, and anyone who might say good morning, away from {heart-room}."
              alarm: They come at a run, and the noise sets the dead yawning.
              later: Half of them have been overcome by the air of the place, and are lying down.
              doings:
                - {doing: "pinching one another to stay awake", sign: "'Ow. Thank you.'", want: "A lullaby ({talk}) puts half of them to sleep."}
                - {doing: "measuring the dead for helmets", sign: "A size is called out, in a whisper.", want: "They are forbidden to greet anybody, and are badly confused by a cheerful good morning."}
              errands:
                - {doing: "going to see that the old woman is still asleep", want: "They can be followed to {keeper-room}."}
              loot: [taken from under the pillows of the dead, the sisters' oil money]
          heart:
            shows: [stirring, tired, upset]
            people: {doing: "watching the flame, and practising a bright greeting", sign: "A voice tries out 'Good', and stops itself just in time.", want: "{villain} points out that the old woman cannot sit up for ever, and asks who will. The lamp cannot be blown out, so {villain} needs only to keep the party from it."}
            text: A lead **weight** shaped like a sleeping cat lies on the nearer tomb.
            notes: ["**Weight:** this is {tool}, and belongs in {control-room}. It is holding the lid down. Once it is lifted, that tomb yawns every other round."]
          keeper:
            side: nobody
            shows: [tired, morning]
            foremost: true
            text: "{keeper-look} is fast asleep under a **shawl** {nook}."
            notes:
              - "**Shawl:** {keeper} wakes if it is moved, and thinks that it is still the same night. \"{keeper-saying}\" Told the truth, she hands over {gift} and explains the gong ({lever-room}). She has never dared to strike it. If the lamp is kept, she must have a real apprentice."
          chief:
            side: neighbours
            shows: [upset, tired]
            changes: [control]
            people: {doing: "drawing straws, between yawns", sign: "Somebody says, 'Best of three.'", want: "{chief} admits that they lived on the drips and never offered to take a watch. If the party will save the lamp, they carry the wick to the jar and give {keeper} an apprentice. If it means to wake the dead, they ask who will buy empty bottles."}
            text: A **girl** of twelve sits {nook}, holding a short straw.
            notes: ["**Girl:** she is to be the apprentice, and will sit up every night for the rest of her life. She is being brave about it. She had wanted to go to sea."]
          lever:
            side: nobody
            shows: [morning, stirring]
            changes: [heart]
            text: A breakfast **gong** hangs {nook}, wrapped in three quilts. A card is tied to it.
            props: [{kind: bell, spot: corner}]
            notes:
              - "**Gong:** the card explains it (handout). Struck, it wakes all the dead and puts out the lamp for good. They obey whoever first says good morning, and {villain} will say it in the next round. Sent to breakfast, they walk to {town}, sweeping {band} out ahead of them."
            handout:
              title: The Order for the Morning
              text: ["When there is no sister left to sit up, strike the gong. Say good morning at once, before anybody else can.", "Send them home to breakfast. They will eat a great deal. Afterwards they will go on of their own accord, and need no more looking after.", "Do not do this in a lean year."]
          beats:
            - side: nobody
              shows: [tired]
              text: A **letter** lies {nook}, folded small and much handled.
              notes: ["**Letter:** {villain}'s application for the post of apprentice. It says, \"I am very interested in the dead, and keep late hours.\" {keeper} has written AT LAST on it."]
            - shows: [stirring]
              people: {doing: "chalking numbers on the feet of the dead", sign: "A dry giggle, from something ticklish.", want: "They have reached six hundred, and will do much to avoid losing count."}
              text: A **rota** is chalked on a board {nook}.
              notes: ["**Rota:** {villain}'s plan for the dead, starting in four days. They are to be greeted, given no breakfast, and marched to {town}. A note adds that hungry dead never go back to sleep."]
            - side: neighbours
              shows: [morning]
              people: {doing: "adding up the town's larders on their fingers", sign: "'That is not counting toast.'", want: "They say that nine hundred breakfasts would leave {town} hungry until spring."}
              text: A long **list** has been unrolled {nook}.
              notes: ["**List:** what each sleeper asked to have for breakfast, and with whom. One wants only to be told how her baby turned out."]
            - side: nobody
              shows: [stirring, morning]
              text: A small **skeleton** in a nightshirt sits {nook}, rubbing its eye sockets.
              props: [{kind: bones, spot: corner}]
              notes: ["**Skeleton:** a boy who has woken early, and asks whether he may go home yet. He obeys the first person to wish him good morning, and knows the way to the gong ({lever-room})."]
          endings:
            Goodnight: "If the wick is sunk and the lamp is trimmed, the dead turn over and {town} stops yawning. {neighbours} have their drips again. {keeper} gets every other night off, and a girl who wanted to go to sea sits up instead."
            Good morning: "If the party strikes the gong and sends the dead to breakfast, every house in {town} has one crowded, tearful meal. By noon the dead are gone, and so is the winter's food. {neighbours} need a new trade. {keeper} goes to bed."
            The wrong voice: "If {villain} greets them first, nine hundred dead get up with no breakfast and are put to work. They are very cross, and {town} is the first to find out."

    - themes: [cult-temple, fungal-grotto, crypt]
      places: [the Vacant Shrine, the House of the Next God, Godcradle, the Waiting Altar]
      titles: [Situation Vacant, A God by Friday, The Empty Niche, Prayers to Whom It May Concern, "A God for {town}", "The Vacancy at {town}"]
      built: "{makers} hallowed it for a god not yet born, and bottled there the unaddressed prayers that drip through its roof."
      fell: Two sects fell out over what to call the baby, and neither survived the christening.
      scheme: to swallow the stored prayers and become that god
      doom: A god will be born knowing nothing but other people's grudges, and {town} is nearest.
      true_rumours: [Whatever is muttered to nobody in particular ends up down there., The idol was left without a face on purpose., The priests wore mittens so that they could not point.]
      false_rumours: {The god was born and lives there still.: The post is open., Breaking a jar brings seven years' bad luck.: It only lets the prayer go.}
      sanctum:
        size: large
        name: The Cradle of the God
        use: shrine
        text: A faceless idol stands in a muttering **puddle**, which is soaking up its legs. Four sealed **jars** wait round it.
        props: [{kind: statue, spot: middle}, {kind: urn, count: 4, spot: scattered}]
        details: [A thousand voices murmur very low., The air is thick as before thunder., It smells of wet clay.]
        notes:
          - "**Puddle:** each round it mutters \"Smite him\", and smites whoever is being pointed at: {maim} ({dodge} halves). A levelled sword counts. The first to point decides."
          - "**Jars:** the kindest prayers. Breaking one restores {heal}. With all four broken there can be no god; poured over the idol instead, they make a small, nice one."
      workings:
        builders: the prayer bottlers
        heart: the faceless idol
        flow: the trickle of prayer
        control: the great funnel
        tool: the silver strainer
        hazard: the stray smiting
        upset: overturned the great funnel
        remedy: set up the great funnel
        trouble: Prayers are running to the idol with the spite still in them, and the puddles have begun to answer themselves.
        symptom: Small, spiteful miracles are happening in {town}, and a man who hogged a pew has been struck by lightning indoors.
        loss: the daily bread that used to drip through for them now comes with wasps in it
        gain: a god cannot be made from strained prayers in under ten thousand years
        work: carve the idol a face to order
        lure: a feeling of being adored
        cure: "Set up the great funnel ({control-room}) to strain out the spite, then break the four jars or pour them over the idol ({heart-room})."
        cured: the prayers run clear and the vacancy is settled
        locals: crumb gatherers
        zones: [The Catchment, The Bottling Floor, The Nursery]
        keeper:
          names: [Brother Pending, Old Locum, Deacon Ullage, Father Amory Soon]
          pronoun: he
          title: the last godparent
          look: a mild, damp man in mittens
          saying: People do not mean it, you know. That is what the strainer is for.
          gift: {name: the Godparent's Cork, power: "it catches one spell or curse aimed at its bearer, and holds it until it is thrown; then it is ready again next day"}
        control_room:
          name: The Great Funnel
          door: A steady dripping, and every drip is a word.
          use: workshop
          text: Drips pour from the roof and run away across the floor. A copper **funnel** as wide as a hayrick lies on its side, with nothing in its **neck**.
          props: [{kind: vat, spot: middle}, {kind: urn, count: 2, spot: wall}]
          notes:
            - "**Funnel:** two people can right it. In ten minutes the puddles run clear and the smiting stops ({lesson-room}, {heart-room}). But the strained spite must go somewhere: it fills a bucket here, and unless someone carries that out of the place, it overflows in an hour and all begins again."
            - "**Neck:** the strainer is in {tool-room}. A priest's vestment or a mail shirt will do, and ever afterwards mutters unkind things about its wearer's friends."
        lesson:
          name: The Petty Puddle
          door: A peevish whisper, then a crack like a wet towel.
          text: A small **puddle** is muttering to itself. A signpost points its wooden finger at a scorched and blistered **dummy**.
          props: [{kind: dummy, spot: middle}, {kind: foul-water, spot: corner}]
          notes:
            - "**Puddle:** it grumbles about a neighbour's hedge, works up to \"Smite him\", and delivers {hurt}. The prayer names nobody, so it falls on whoever is being pointed at, or else on whoever is nearest."
            - "**Dummy:** the bottlers' way of using up spills. Anything will do as a target, so long as somebody points at it and looks cross."
        crossing:
          name: The Gallery of Prophets
          door: Many voices are saying that it is not fair.
          size: large
          text: A muttering **flood** covers the floor. Four stone **prophets** stand in it, each pointing sternly at the path between them.
          props: [{kind: statue, count: 4, spot: rows}, {kind: foul-water, spot: middle}]
          notes:
            - "**Flood:** lawsuits and inheritances, mostly. Whoever walks where the prophets point takes {maim} ({dodge} halves). Pointing elsewhere, as in {lesson-room}, is outvoted four to one."
            - "**Prophets:** each can be turned from behind ({force}), or have a mitten or a sock put over its finger. Turned to face each other, they are gravel in a minute."
        keeper_room:
          name: The Knitting Corner
          door: Damp wool.
          use: bedroom
          nook: beside the wool basket
          text: Baby **clothes** are laid out on a cot, for every likely number of arms. Mittens hang drying above.
          props: [{kind: bed, spot: wall}, {kind: rack, spot: wall}]
          notes: ["**Clothes:** {keeper} likes to be ready. There are six spare mittens. A hand in one cannot point, nor can any weapon that it holds."]
        last_fight:
          - "**If the funnel is up** ({control-room}), the puddle runs clear and smites nobody. Each round it says \"Let them be all right\", and whoever is pointed at regains {heal}, even by a foe's sword. Until then, the jars are too hot to touch."
        rooms:
          - name: The Daily Bread
            door: Fresh baking, and an angry buzz.
            zone: 1
            use: kitchen
            nook: behind the bread baskets
            text: Drips fall from the roof and land as small **loaves**. The baskets under them have been abandoned.
            props: [{kind: sacks, count: 3, spot: scattered}]
            notes: ["**Loaves:** the commonest prayer of all, and a living for the poor. Each now comes with \"and none for her next door\", in the form of wasps. Thrown, one bursts for {hurt}."]
          - name: The Chapel of To Whom It May Concern
            door: An expectant hush.
            zone: 1
            use: shrine
            nook: beside the empty niche
            text: An **altar** stands before an empty niche. All the hymns on the board have a gap in the first line.
            props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}]
            notes: ["**Altar:** a prayer said here to nobody in particular joins the trickle. It reaches the idol ({heart-room}) when the party does, and takes the place of one round's smiting, if it is small."]
          - name: The Prayer Cellar
            door: A murmur, like a theatre before the play.
            zone: 2
            size: large
            use: storage
            nook: between the racks
            text: Corked **jars** fill the racks, under the labels RAIN, NO RAIN and LET IT BE A MISTAKE.
            props: [{kind: shelves, count: 2, spot: wall}, {kind: urn, count: 2, spot: scattered}]
            notes: ["**Jars:** each works once when broken. The first soaks a room, the second dries up a puddle for ten minutes, and the third lets a failed roll be made again. One of each is ripe."]
          - name: The Private Reserve
            door: One small voice, very earnest.
            behind: The Prayer Cellar
            use: treasure
            nook: behind the tasting table
            text: A blue **bottle** no longer than a finger rests on a cushion, with a dog's collar round it.
            props: [{kind: plinth, spot: middle}]
            relic: {name: the Child's Prayer, power: "uncorked, it brings back to life one creature that died within the minute; it was meant for a dog, and the creature wakes very fond of sticks", where: "**Bottle**, labelled BEST WE EVER HAD"}
          - name: The Two Sects' Tombs
            door: Two silences, not speaking to each other.
            zone: 2
            use: sepulchre
            nook: between the two tombs
            text: Two stone **abbots** lie on their tombs, each pointing at the other. Both are burnt black.
            props: [{kind: sarcophagus, count: 2, spot: rows}]
            notes: ["**Abbots:** one wanted to call the god Ethelbert, and the other Ethelburt. They were pointing at each other when a jar was spilled. Anyone who steps between the fingers takes {hurt}. The christening spoon ({worth}) lies exactly there."]
          - name: The Spite Sump
            door: Something hisses, "And her mother, too."
            use: lavatory
            nook: well back from the pit
            text: Strainings were tipped down a **pit** here. A long-handled wooden **hand** hangs beside it, with one finger out.
            props: [{kind: well, spot: middle}]
            notes: ["**Pit:** it is full to the brim. A flask dipped here holds one smiting ({hurt}), and keeps its carrier awake with remarks."]
            relic: {name: the Finger of Blame, power: "whatever it points at draws any smiting first; once a day, all who see it believe for a minute that its target did it", where: "**Hand**, on a thong"}
          - name: The God's Nursery
            door: A mobile tinkles.
            zone: 3
            size: large
            use: bedroom
            nook: behind the cradle
            text: A **cradle** the size of a barge stands under a mobile of real, small planets. It has started to rock.
            props: [{kind: boat, spot: middle}]
            notes: ["**Cradle:** it rocks harder as the idol fills, and {faith} gives the birth five days. It gives {cover}. A good shove swings a planet into someone for {hurt}."]
          - name: The Naming Room
            door: Chalk dust.
            zone: 3
            behind: The God's Nursery
            use: library
            nook: under the list of names
            text: Thousands of **names** are chalked on the walls, and every one has been crossed out by somebody else.
            props: [{kind: lectern, spot: middle}]
            notes: ["**Names:** one space is left, with the chalk beside it. Whatever is written there will be the name of the god, if there is one, and it will owe the writer one small miracle."]
        glimpses:
          - name: The Lost Things
            size: tiny
            text: "**Thimbles**, spectacles and odd stockings drip slowly from the roof."
            props: [{kind: trash, spot: middle}]
            notes: ["**Thimbles:** answers to \"Oh, where is it?\" Something small that one of the party once lost is here."]
          - name: The Trial Faces
            size: tiny
            text: Clay **faces** lie in a box, some stern, some kind, and one with a trunk.
            props: [{kind: crate, spot: wall}]
            notes: ["**Faces:** any of them fits the idol ({heart-room}), and would settle what the god looks like."]
          - name: A Prayer from Town
            size: tiny
            text: One slow **drip** falls into a saucer, whispering as it lands.
            notes: ["**Drip:** \"Please let somebody come and sort it out.\" It stops when the party arrives."]
        passages:
          - A thin stream runs down the middle of the floor, complaining.
          - A drip lands on someone's neck and says, "Just this once."
          - A painted hand points the way. The wall opposite is scorched.
          - It is raining here, over a patch the size of a turnip bed.
          - A toad sits in a puddle, wearing a very small hat. It used to be somebody's landlord.
          - Broken jars lie along the wall, each still sighing a little.
          - A notice says IT IS RUDE AND DANGEROUS TO POINT.
          - The trickle turns a corner uphill, being very determined.
        strays:
          - {doing: "drinking from a puddle, and growing a faint halo", sign: "Lapping, and a distant choir.", want: "Worship is now expected. Anyone who kneels is spared."}
          - {doing: "snapping up loaves as they drip from the roof", sign: "A gulp, a buzz and a yelp.", want: "Food with no wasp in it wins a friend."}
          - {doing: "cowering, with singed patches all over", sign: "A whimper, and a smell of burning.", want: "A pointed finger causes headlong flight."}
        labours:
          - {doing: "sweeping puddles towards the idol", sign: "A wet broom, and many tiny protests.", want: "Only those who stand in the wet are attacked."}
          - {doing: "uncorking jars and emptying them on the floor", sign: "Pop. A sigh. Pop.", want: "Any bottle held out is taken and dealt with first."}
        victims: [a pilgrim who asked the way and was shown it, a crumb gatherer with a swollen face, an applicant for the post of god]
        chests:
          - A **chest** tied with ribbon is labelled FOR BABY.
          - A **chest** has had two sects' seals put on it, one over the other.
          - A damp **chest** holds what came of the prayers for money.
          - The cork fund is kept in a **chest** that floats a little.
          - A **chest** is marked CHRISTENING PRESENTS, with the name left blank.
          - A **chest** has a painted arrow aimed at it, and is scorched all down that side.
        traps: [One sect set it for the other., The bottlers set it to discourage applicants.]
        suits: [the-prize-of-the-place, the-borrowed-face, the-fed-god, the-nest-in-the-works, the-downed-tools]
        plot:
          kind: usurpation
          villain: schemer
          tool_in: keeper
          situation: "A prayer that is said to nobody in particular has to go somewhere. {built} Enough prayers, soaked into its idol, will make a god. {villain}, {a-villain}, means to be inside the idol when that happens, and has found a way to hurry it."
          heading: An application for the post
          events:
            - id: upset
              text: "The bottlers strained the spite out of every prayer, which left very little. {villain} overturned their funnel ({control-room}), and now the idol gets everything."
              told: "I only wished that his chimney would fall in. I did not think that anyone was listening."
            - id: quarrels
              text: "Spiteful prayers began to come true in {town}, which made people pray more of them. At this rate the god will be born in five days."
              told: "Since the business with the pew, the whole town has been on its knees about the neighbours."
            - id: bread
              text: "{neighbours} live on the prayers for daily bread, which drip here as loaves. They have realised that any god at all would get those prayers instead."
              told: "The poor folk up there are the only people I know who pray that there is no god."
            - id: vows
              text: "{villain} has not read the christening service ({lever-room}). A godparent may make one promise for the new god, which must keep it for ever."
              told: "The old man up there is not a priest, exactly. He says that he is a godparent."
          hook: "{symptom} The man's wife has since been heard praying, and everyone is staying indoors."
          who:
            - "**{villain}** ({heart-room}) wants to be adored and obeyed, and has not thought about the work."
            - "**{keeper}** ({keeper-room}), the last godparent, has waited all his life for the birth. He wants the small, kind god that the four jars would make."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the jars broken, so that there is no god and the bread goes on."
          true_rumours:
            - The bread that the poor bring out of that place was never baked by anyone.
            - A god is bound by whatever its godparents promise.
          false_rumours:
            "{town} is being punished for its sins.": It is getting exactly what it asks for.
          sides:
            neighbours:
              wants: Bread without wasps in it, and no god.
              alarm: "They put their hands in their armpits, so as not to point, and run to {chief-room}."
              later: They are badly stung, and have begun to pray spitefully themselves.
              doings:
                - {doing: "listening to loaves before they cut them", sign: "A faint buzz, and 'Not that one.'", want: "They trade a sound loaf for news, and warn the party never to point."}
                - {doing: "giving directions with their elbows", sign: "'No, that way. That way.'", want: "They lead anyone who asks politely to {chief} ({chief-room})."}
              errands:
                - {doing: "carrying a buzzing loaf on a shovel", want: "They are glad to be rid of it. Thrown, it bursts for {hurt}."}
              loot: [found baked into the loaves, saved against a day when nobody prays]
            nobody:
              alarm: The puddles complain about the noise, and smite whoever is pointed at next.
              later: The puddles are deeper, and have started on the party.
            followers:
              wants: "To keep the prayers running to the idol ({heart-room}), and strangers away from it."
              alarm: They wait beside the nearest puddle, where a levelled weapon brings a smiting.
              later: Each has a faint halo, and is harder to frighten.
              doings:
                - {doing: "trying on wings made of goose feathers", sign: "'Does it go over the armour or under?'", want: "They have been promised posts as angels. Told about the hours, they lose heart."}
                - {doing: "rehearsing a hymn to their employer", sign: "Flat singing breaks down at a difficult rhyme.", want: "Anyone who joins in is taken for a worshipper, and sent on to {heart-room}."}
              errands:
                - {doing: "going to spread slander in {town}, to raise more prayers", want: "They try some out on the party first."}
              loot: [an advance on the first collection, fished out of the prayers for money]
          heart:
            shows: [quarrels, upset]
            people: {doing: "trying the idol for size, and glowing slightly", sign: "A voice says 'Let there be', and cannot decide.", want: "{villain} offers each of the party one answered prayer, payable in five days. Refused, {villain} has the puddle smite the strongest. {villain} will gladly be christened, and will not ask to read the service."}
            text: The idol's back stands open, showing a **hollow** with a cushion in it.
            notes: ["**Hollow:** whoever is inside on the fifth day becomes the god. If it is empty and the prayers are still unstrained, the god is made of spite alone. Breaking or pouring the four jars puts an end to both chances."]
          keeper:
            side: nobody
            shows: [upset, vows, bread]
            foremost: true
            text: "{keeper-look} is straightening a trampled silver **strainer** {nook}."
            notes:
              - "**Strainer:** this is {tool}, and it is nearly mended. \"{keeper-saying}\" {keeper} gives it up gladly, with {gift}, and asks the party to pour the four jars over the idol. He admits that the bread would stop. If asked about {villain}, he says that even that could be christened ({lever-room})."
          chief:
            side: neighbours
            shows: [bread, quarrels]
            changes: [control]
            people: {doing: "dabbing vinegar on their children's stings", sign: "A wail, and a smell of vinegar.", want: "{chief} asks the party to break the four jars, so that there will never be a god. In return the gatherers will right the funnel and carry out the bucket of spite every hour. If refused, they want to know who will feed forty people."}
            text: A **plank** propped {nook} is covered with notches.
            notes: ["**Plank:** a notch for each loaf. It shows that forty people have been fed every day. It also shows that the loaves have grown fewer since {town} began praying about its neighbours instead."]
          lever:
            side: nobody
            shows: [vows]
            changes: [heart]
            text: A christening **jug** stands {nook}, with a small white book chained to its handle.
            props: [{kind: plinth, spot: corner}]
            notes:
              - "**Jug:** the book explains it (handout). Whoever empties the jug over the idol ({heart-room}) may make one promise of up to ten words, which binds any god that is born there, even {villain}. A small god can keep only a small promise. The godparent must come back every year, and is blamed for everything."
            handout:
              title: From the Christening Service
              text: ["Here the godparent shall wet the idol, and make one promise in the child's name. It shall be of ten words or fewer.", "The god shall keep it to the letter for ever, and will look for ways round it. Think first."]
          beats:
            - side: nobody
              shows: [quarrels]
              text: Two thin **trickles** meet {nook}, and hiss at each other.
              props: [{kind: foul-water, spot: corner}]
              notes: ["**Trickles:** the prayers of two sisters in {town}, about a teapot. Listening for a minute gives both names. If the sisters are reconciled, others follow, and the birth is put off by a day."]
            - side: neighbours
              shows: [bread]
              people: {doing: "saying grace, carefully, to nobody", sign: "'For what we are about to receive, thanks in general.'", want: "They explain that a prayer with a name on it goes to its owner, and never drips here."}
              text: A row of **bowls** stands {nook}. One has a name painted on it, and is dry.
              notes: ["**Bowls:** each catches one village's prayers for bread. The dry one is for a village that got a god of its own last year, and has sent no loaf since."]
            - shows: [vows, quarrels]
              people: {doing: "drafting commandments", sign: "'How many l's in \"grovel\"?'", want: "They take suggestions, and forget to fight while they do."}
              text: A stone **tablet** leans {nook}, half carved.
              notes: ["**Tablet:** {villain}'s commandments. The first is that all prayers shall be about enemies, since those are the most filling. A note at the foot says, \"Christening: some formality. Let the old man do it.\""]
            - side: nobody
              shows: [vows, bread]
              text: A **slate** lies {nook}, covered with short sentences. Each has been counted and crossed out.
              notes: ["**Slate:** {keeper}'s tries at a promise of ten words. Beside \"He will harm nobody\" is written \"Could have it done for him.\" Beside \"He will feed the poor\" is written \"To what?\""]
          endings:
            No god: "If the funnel is up and the jars are broken, {town} goes back to wishing ill without result. {neighbours} have their bread for ever. {keeper} unravels the baby clothes, and knits them socks."
            A small god: "If the jars are poured over the idol, a god the size of a cat is born. It finds lost things and sits with the dying, and {keeper} is entirely happy. The bread stops. Unless the god was promised to them, {neighbours} must beg in {town}."
            A god on terms: "If {villain} is christened and then born, {town} has a great and sour god that is bound by ten words. If they were well chosen, no harvest fails again and {neighbours} are fed. {keeper} spends his last years watching for loopholes."
            A jealous god: "If the god is born unstrained and unchristened, every grudge in {town} is granted on the same afternoon. There is nobody left to pray by evening."

    - themes: [crypt, cult-temple, serpent-tomb, frozen-keep]
      tone: grim
      least_years: 100
      places: [the House of Likenesses, the Wax Ward, the Shrine of the Spared, Steadhallow]
      titles: [In Their Stead, The Warm Face, A Good Likeness, Called For, "The Spared of {town}", "What {town} Owes"]
      built: "{makers} kept a shrine there where the dying left warm wax likenesses, and Death, who is blind, took those instead."
      fell: The rich paid more for a likeness with a beggar inside. When the prior's turn came he had himself sealed in wax, and hides there still.
      scheme: to take the prior's hiding place and never die, whoever must go instead
      doom: Death will feel its way to {town}, and take one warm face for every wax one that it was given.
      true_rumours: [Many old families here descend from someone who got suddenly better., Beggars still will not take a free bed in this valley., The shrine's servants washed their faces in ice water before they went in.]
      false_rumours: {The shrine healed the sick.: It only sent the visitor to another bed., The prior was carried up to heaven.: He has not moved from the spot.}
      sanctum:
        size: large
        name: The Prior's Image
        use: shrine
        text: A wax **prior**, much larger than life, sits enthroned. Frosty **handprints** cover the walls and the throne, and new ones keep appearing.
        props: [{kind: statue, spot: middle}, {kind: throne, spot: wall}]
        details: [Something pats its way along the wall., Thin breath whistles through a straw., It smells of honey and sickrooms.]
        notes:
          - "**Prior:** he is alive inside, and begs. Cracking the wax ({force}) lets Death have the one that it wants, and it goes. His ring is worth {worth}."
          - "**Handprints:** each round the hand finds the warmest bare face: {maim} ({endure} halves). A foe who is scorched, splashed with hot wax or goaded to fury is warmest."
      workings:
        builders: the wax brothers
        heart: the prior's image
        flow: the warm wax
        control: the wax cauldron
        tool: the cauldron's fire pan
        hazard: the cold hand
        upset: put out the fire under the wax cauldron
        remedy: light the fire under the wax cauldron
        trouble: The likenesses have gone cold, and Death, knowing itself cheated, is feeling through the place for a warm face.
        symptom: People in {town} wake with a cold handprint on one cheek, and two have not woken.
        loss: the wax that they skimmed for candles has set hard, and their eldest was found with frost on her face
        gain: the prior will not give up his secret until he feels the hand close by
        work: model a second hollow image, to measure
        lure: the smell of something alive inside the wax
        cure: "Light the fire under the wax cauldron ({control-room}) to draw the hand off the living, then break open the prior's image ({heart-room})."
        cured: the wax runs warm and Death has had the prior
        locals: candle makers
        zones: [The Almonry, The Wards, The Prior's Retreat]
        keeper:
          names: [Brother Cere, Matthias Vane, Old Lazar, Brother Aumery]
          pronoun: he
          title: the last modeller
          look: a stooped man with burnt fingertips and a wet cloth over his face
          saying: I keep them warm. I know what is in some of them, and I keep them warm.
          gift: {name: the Last Likeness, power: "a wax doll that takes on its owner's face; the first blow that would kill them melts it instead"}
        control_room:
          name: The Wax Cauldron
          door: Cold ashes and honey.
          use: workshop
          text: Channels lead out on every side from a vast **cauldron** of hardened wax. Under it is a sooty **slot** where something used to slide in.
          props: [{kind: cauldron, spot: middle}, {kind: trough, count: 2, spot: wall}]
          notes:
            - "**Cauldron:** ten minutes of fire sets the wax running. The likenesses grow warm, and the hand goes back to them, leaving the living alone outside {heart-room}. But some of the likenesses were people. Warm, they wake, and can be heard in every room."
            - "**Slot:** the fire pan is in {tool-room}. An open fire will serve if someone stays to feed it. Until the wax runs, theirs is the warmest face in the place, and the hand comes once: {maim} ({endure} halves)."
        lesson:
          name: The First Ward
          door: A soft pat, then another, a little nearer.
          text: Wax **sleepers** lie in two beds, their faces crushed by fingers. A line of frosty **handprints** is moving along the {wall} wall.
          props: [{kind: bed, count: 2, spot: wall}]
          notes:
            - "**Sleepers:** the hand tried each, and found it cold. A face that is masked, or wet with cold water, is passed over in the same way. Water dries in a minute, or after a round of fighting."
            - "**Handprints:** they take a slow count of five to reach the warmest bare face. Here it only brushes, for {hurt}, and leaves a mark that never tans. A wax head warmed at a torch draws it off once."
        crossing:
          name: The Hot Spring Ward
          door: Steam, and patting from several sides.
          size: large
          text: The way squeezes between rows of standing **figures**, through the steam of a hot **spring**. Their wax faces are sliding.
          props: [{kind: statue, count: 4, spot: rows}, {kind: water, spot: middle}]
          notes:
            - "**Figures:** the hand is going along them. It gives {maim} ({endure} halves) to the first warm face that it meets. Someone who follows just behind it, step for step ({balance}), is never touched."
            - "**Spring:** its steam warms a wet face at once, and softens a wax mask in two rounds. A head warmed in it makes a decoy, as in {lesson-room}."
        keeper_room:
          name: The Modelling Bench
          door: A small scraper, working very fast.
          use: workshop
          nook: behind the bench
          text: Unfinished **heads** crowd a bench. They are all the people of {town}, beginning with the children.
          props: [{kind: workbench, spot: wall}, {kind: shelves, spot: wall}]
          notes: ["**Heads:** {keeper} has been trying to make one for everybody, and has done thirty. Two are hollow and can be worn as masks. None can protect the person whom it shows while the wax is cold."]
        last_fight:
          - "**If the wax is running** ({control-room}), the prior's image softens and can be pulled open by hand in one round. Hot wax runs round the throne, to be flung. If he is bared while it is cold, the hand takes the nearest face as well."
        rooms:
          - name: The Dipping Room
            door: Tallow, and someone's stifled cough.
            zone: 1
            use: workshop
            nook: behind the candle frames
            text: Half-dipped candles hang over a channel of hard wax. **Buckets** of water stand beside every sleeping place.
            props: [{kind: trough, spot: wall}, {kind: bedroll, count: 2, spot: scattered}]
            notes: ["**Buckets:** the candle makers take turns to stay awake and wet the others' faces. A wet cloth from here protects for ten minutes, but covers the eyes."]
          - name: The Chapel of the Spared
            door: Small silver things tinkle in a cold draught.
            zone: 1
            use: shrine
            nook: beside the altar
            text: Silver **plaques** cover an altar, each giving thanks for a recovery. Frost has formed on about half of them.
            props: [{kind: altar, spot: wall}]
            notes: ["**Plaques:** the frosted ones were bought with a beggar, and bear the best names in {town}. They would fetch {worth}. The hand goes first to anyone who carries one, masked or not."]
          - name: The Beggars' Table
            door: A ghost of good soup.
            zone: 2
            use: dining
            nook: at the foot of the table
            text: A table is laid under the words NONE TURNED AWAY. Beside each bowl lies a pair of **calipers**.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Calipers:** guests were measured while they ate, and matched to a patron. The dregs in the wine jug still slow the heart: whoever drinks is cold enough for the hand to miss, and moves at {slow} until they have slept."]
          - name: The Guest Beds
            door: Clean sheets.
            zone: 2
            behind: The Beggars' Table
            use: cell
            nook: between the beds
            text: Two soft beds have straps under their quilts. On one pillow lies a wooden begging **bowl**.
            props: [{kind: bed, count: 2, spot: wall}]
            relic: {name: the Beggar's Bowl, power: "once a day, whoever is offered it must give something or be chilled for {hurt}; the cold hand will not touch its bearer, because it took the last owner", where: "**Bowl**, with a name scratched inside"}
          - name: The Store of the Taken
            door: No sound, and a sweetish smell.
            size: large
            use: sepulchre
            nook: among the stacked figures
            text: Used **likenesses** are stacked like firewood, each with a handprint on its face. The upper ones are heavier, and bend the shelves.
            props: [{kind: shelves, count: 2, spot: wall}, {kind: coffin, count: 2, spot: rows}]
            notes: ["**Likenesses:** the lower ones are wax all through, and the upper ones hold dead beggars. If one of those is uncovered and given a blessing ({faith}), a voice says, \"He is inside the big one. Tell it.\" Said aloud in {heart-room}, that turns the hand on the image for a round."]
          - name: The Dead Hives
            door: A dry rustle underfoot.
            use: menagerie
            nook: behind the hives
            text: Straw **hives** stand in rows, scraped to the wicker. The floor is deep in dead bees.
            props: [{kind: urn, count: 4, spot: rows}]
            notes: ["**Hives:** the brothers took the last comb in winter, for the wax. One crock of honey was missed ({search}). It restores {heal}, and brings a flush to the cheeks for an hour."]
          - name: The Prior's Study
            door: Frost creaks on leather.
            zone: 3
            use: library
            nook: behind the desk
            text: Every mirror here is hung with cloth. A **diary** lies open, among dozens of wax copies of one old man's face.
            props: [{kind: desk, spot: wall}, {kind: mirror, spot: wall}]
            notes: ["**Diary:** \"It came for me, and I gave it the porter. I believe that it would forgive all the rest, if it had me. It shall not have me.\""]
          - name: The Prior's Closet
            door: A bitter, steady cold.
            zone: 3
            behind: The Prior's Study
            use: bedroom
            nook: behind the bed curtains
            text: The bed has not been lain in. Over it hangs a silver **mask**, furred with frost on the inside.
            props: [{kind: bed, spot: wall}]
            relic: {name: the Prior's Night Mask, power: "the dead, and Death, cannot perceive its wearer until the wearer strikes; no healing warms them while it is on", where: "**Mask**, which takes skin from a bare hand ({hurt})"}
        glimpses:
          - name: The First Likeness
            size: tiny
            text: A clumsy wax **baby** lies in a real cradle, with a handprint on its face.
            notes: ["**Baby:** a label says, \"She lived to be ninety.\" It was the first likeness ever made here."]
          - name: The Rag Bin
            size: tiny
            text: Crutches and patched **coats** fill a bin to the top.
            props: [{kind: crate, spot: wall}]
            notes: ["**Coats:** in one pocket is half a bread roll, saved for the morning."]
          - name: The Feeding Straw
            size: tiny
            text: A **reed** comes out of the {wall} wall, over a jug of thin broth. It sucks at the air.
            props: [{kind: urn, spot: wall}]
            notes: ["**Reed:** it runs to the prior ({heart-room}). Through it he offers anything at all for one more day."]
        passages:
          - A channel of wax runs along the floor, set hard in mid-ripple.
          - Frosty handprints go along the wall at the height of a face.
          - A wax woman sits on a stool here. Her face has been pushed in.
          - A rat lies in the middle of the way, with frost on its whiskers.
          - The handprints go into every crack and hollow, and miss nothing.
          - Basins stand along the wall, each with a skin of ice.
          - Wax fingers lie scattered on the floor. One has a nail.
          - Behind, where the party has just been, something pats the wall.
        strays:
          - {doing: "lying with muzzle buried in a puddle", sign: "Bubbles, and a stifled whine.", want: "Fear of the hand is stronger than hunger. Patting the wall causes flight."}
          - {doing: "gnawing through the wax of a fallen figure", sign: "Teeth squeak, and then crunch.", want: "Whoever leaves the meal alone may pass."}
          - {doing: "circling, with one side of the head frosted blind", sign: "Claws go round and round.", want: "Anyone who keeps to the left is not seen."}
        labours:
          - {doing: "breaking up likenesses for their wax", sign: "Something hollow cracks, and something not hollow.", want: "Anyone who stands quite still is carried to the heap unharmed."}
          - {doing: "making up fresh beds, with straps", sign: "A sheet is shaken out. A buckle clinks.", want: "Whoever lies down is strapped in and left. Whoever will not is helped."}
        victims: [a candle maker whose cloth had dried, a rich man who came to ask if the shrine still took orders, a beggar who got one strap undone]
        chests:
          - A patron's **chest** is engraved FOR MY SON'S LIFE, AND ASK NO MORE.
          - The alms **chest** is much the largest piece of furniture here.
          - A **chest** has been sealed all round with wax, and patted all over with frost.
          - A brother's **chest** is corded for a journey, with a letter of confession tied on.
          - A child's toy **chest** was left here in payment, by parents who had nothing else.
          - A **chest** is marked SECOND PAYMENTS, DUE ON RECOVERY.
        traps: [The brothers set it for guests who woke too soon., The prior had it set for Death and it has caught only people.]
        suits: [the-keepers-secret, the-unanswered-knock, the-foundling, the-barred-door]
        plot:
          kind: reckoning
          villain: schemer
          names: {boy: [Wilkin, Davy, Jory, Sim]}
          tool_in: heart
          situation: "{built} Later the brothers put live beggars inside the wax, and their prior hid from Death in an image of himself. He is there still. {villain}, {a-villain}, wants his secret, and has let all the wax go cold to frighten it out of him."
          heading: Why Death is in the house
          events:
            - id: upset
              text: "The prior would not say how he has hidden so long. {villain} put out the fire under the wax ({control-room}), so that Death would come near him."
              told: "There has been no smoke from the old shrine for a week."
            - id: hunt
              text: "Death found the likenesses cold, and knew that it was cheated. It is feeling for warm faces, and in three nights it will reach every bed in {town}."
              told: "The handprints began at the houses nearest the shrine."
            - id: nine
              text: "Nine beggars are still alive in likenesses that were never used ({lever-room}). They wake when the wax is warm, and can be cut out only after Death has gone."
              told: "On warm nights there used to be a sound from that place, like people humming."
            - id: boy
              text: "Death will go if it gets the prior, but no likeness will ever fool it again. {chief}'s son {boy} is dying, and a likeness is his only hope."
              told: "The candle makers' boy has the wasting fever, and they do not seem to have given up."
          hook: "{symptom} Every night the handprints are found one street further in."
          who:
            - "**{villain}** ({heart-room}) knows that nothing, living or undead, escapes Death for ever. {villain} will keep the prior hidden until he tells how he has managed it."
            - "**{keeper}** ({keeper-room}), the last modeller, has kept the nine warm all his life. He wants it ended, and would die in the boy's place."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the wax warmed and the prior left hidden, so that {boy} can be saved."
          true_rumours:
            - "No child in {town} has died of fever while the old modeller has been at the shrine."
            - Somebody there still makes broth for ten, and lives alone.
          false_rumours:
            A likeness works only with a beggar inside.: Plain wax does as well. The brothers said otherwise to raise the price.
          sides:
            neighbours:
              wants: "The fire lit again, so that {boy}'s likeness can be warmed."
              alarm: "They plunge their faces in water, and gather round the sick boy ({chief-room})."
              later: Another of them has been found with frost on his face.
              doings:
                - {doing: "wetting the faces of their sleeping children", sign: "A cloth is wrung out.", want: "They show how a cold, wet face is passed over, and ask the party to put out its torches."}
                - {doing: "melting down their last candles", sign: "A small pot is stirred.", want: "They hoped to warm one likeness this way, but only wax from the cauldron will do ({control-room})."}
              errands:
                - {doing: "fetching ice for a sick child", want: "They take anyone with skill in healing to {chief-room}."}
              loot: [candle money, saved for a doctor who would not come]
            nobody:
              alarm: The patting stops, and then comes towards the noise.
              later: The handprints cover every wall here, and lead outward.
            followers:
              wants: "To keep the fire out, and everyone away from the prior's image ({heart-room})."
              alarm: They stand still among the wax figures, and let the party come to them.
              later: One of them is gone. There is a handprint where it was posted.
              doings:
                - {doing: "sharing out one bucket of cold water", sign: "A splash, and 'That is more than your share.'", want: "They will not fight for long, since fighting warms the face. Spilling the bucket routs them."}
                - {doing: "sitting as far as they can from a wax figure", sign: "'I tell you, it swallowed.'", want: "Told who is inside the figures, they refuse to guard the place any longer."}
              errands:
                - {doing: "looking for a beggar of a certain height", want: "They do not know why {villain} wants one, and would rather not guess."}
              loot: [prised off the altar, paid for a place in the next likeness]
          heart:
            shows: [hunt, upset]
            people: {doing: "asking the wax prior the same question, very patiently", sign: "'It is nearer now. Shall I ask again?'", want: "{villain} offers to light the fire and save the boy, if the party makes the prior talk. The secret is that a stranger must be killed as the image is sealed. {villain} fights anyone who tries to crack the image."}
            text: An iron **pan** full of snow has been set in the prior's lap.
            notes: ["**Pan:** this is {tool} ({control-room}). {villain} uses it to keep the prior just too cold to be found. Once it is lifted off, the hand gropes at the image for two rounds and leaves everyone else alone."]
          keeper:
            side: nobody
            shows: [nine, boy]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is hollowing out a wax **mask** of a child's face {nook}."
            notes:
              - "**Mask:** it is {boy}'s face, made to fit a man. \"{keeper-saying}\" If {keeper} wears it in {heart-room}, Death takes him in the boy's place, and can then be given the prior too. He is too lame to get there alone. He offers {gift} to whoever will take him."
          chief:
            side: neighbours
            shows: [boy, hunt]
            changes: [control]
            people: {doing: "kneeling round a small bed, with wet cloths on their faces", sign: "A child is breathing too fast.", want: "{chief} begs the party to warm the wax and leave the prior where he is. Death is not due for the boy until spring, and the likeness must be waiting then. For that promise, the candle makers tend the fire. {chief} knows about the nine, and cannot look at anyone."}
            text: Two **boys** share a bed {nook}. One is made of wax.
            props: [{kind: bed, spot: corner}]
            notes: ["**Boys:** {boy}, aged seven, and his likeness, which is plain wax all through. No medicine or spell does more than ease him. He asks whether the other boy will mind."]
          lever:
            side: nobody
            shows: [nine]
            changes: [heart]
            text: Nine wax **gentlefolk** stand in a row {nook}. Each has a reed between its lips.
            props: [{kind: statue, count: 3, spot: wall}]
            notes:
              - "**Gentlefolk:** each holds a living beggar, who will die if cut out before Death has gone. One wakes if warmed with a torch, and asks to be let out or let die. She will also call to the hand, if asked. That draws it from {heart-room} for three rounds, and it takes her."
          beats:
            - side: nobody
              shows: [nine]
              text: A tray with ten spouted **cups** has been dropped {nook}.
              notes: ["**Cups:** {keeper} fed broth from them, through reeds. Nine are marked with beggars' names, and the tenth with a cross for the prior. A paper is stuck to the tray (handout)."]
              handout:
                title: The Modeller's Round
                text: ["Old Meg likes to be told the weather. Tib cries if you are late. The tall one has not spoken since I was a boy.", "Do not cut them out. I tried with one, and it came for him at once. It must have the prior first, and leave.", "I could give it the prior any day. But there is always a sick child."]
                signed: "{keeper}"
            - shows: [hunt]
              people: {doing: "marking the walls with chalk where the frost has reached", sign: "Someone says, 'That was not there an hour ago.'", want: "They plan to be gone before the third night, and can be persuaded to go now ({talk})."}
              text: A **plan** of {town} lies {nook}, with rings drawn on it.
              notes: ["**Plan:** {villain} has measured how far the hand reaches each night. In three nights it reaches every bed. Beside that is written, \"He will surely talk by then.\""]
            - side: neighbours
              shows: [boy]
              people: {doing: "arguing in whispers", sign: "'And if it were yours?'", want: "Some of them think that the nine have waited long enough. They dare not say so to {chief}."}
              text: A string of little **shoes** hangs {nook}.
              notes: ["**Shoes:** one for each child whom {keeper} has saved with plain wax, for no fee. There are fifty-two. Several of the candle makers can point out their own."]
            - side: nobody
              shows: [hunt, upset]
              text: A heap of wet **ashes** has been dumped {nook}, and is patted all over with frost.
              props: [{kind: trash, spot: corner}]
              notes: ["**Ashes:** the fire from under the cauldron. Drag marks show that its pan was taken to {heart-room}. A face smeared with the ashes stays cold through one whole fight."]
          endings:
            The prior given up: "If the image is broken, Death takes the prior and leaves {town} alone. Nine beggars are cut out, and stand in the rain with their faces up. No likeness ever works again. {boy} dies in spring, and {neighbours} bury him."
            The wax kept warm: "If the fire is lit and the prior is left, the hand goes back to the likenesses. {boy} lives, and so do the sick children of {town} after him. {keeper} goes on carrying broth to the nine, who ask every day what the party decided."
            In his stead: "If {keeper} wears the mask and the prior is given up after him, {boy} wakes hungry and the nine go free. {neighbours} take them in. The craft is dead, and the next child in {town} who sickens has only the doctor."
            The third night: "If the wax stays cold, Death goes through {town} from bed to bed. The prior talks on the fourth morning."

    - themes: [fire-forge, cult-temple, overgrown-ruin, frozen-keep]
      tone: heroic
      least_years: 100
      places: [the Thief's Hearth, Emberkeep, the Hidden Altar, the House of the First Coal]
      titles: [The Stolen Fire, Keep It Burning, What the Rain Wants, One Live Coal, "A Light for {town}", "The Hearths of {town}"]
      built: "{makers} hid there the first fire, which a girl stole from heaven for the freezing world, and from which all hearths draw."
      fell: Heaven sent a rain to hunt it. The fire's priests have hidden its smoke ever since, and many died leading the rain astray with torches.
      scheme: to hold the first fire and say who may be warm
      doom: The rain will find the first fire, and every hearth in {town} will go out and never light again.
      true_rumours: [Brides here still carry a live coal to the new house., The rain always goes for the brightest flame., The fire will burn nothing that was not freely given.]
      false_rumours: {The thief was chained to a rock for ever.: She was never caught and she died old and warm., The fire burns all who come near.: It has never hurt anyone who came to it cold.}
      sanctum:
        size: large
        name: The First Hearth
        use: shrine
        text: A small, clear **fire** burns in a ring of river stones. Under the roof a storm **cloud** turns slowly, feeling for it.
        props: [{kind: campfire, spot: middle}, {kind: statue, spot: wall}]
        details: [Thunder mutters close overhead., It smells of woodsmoke and wet stone., The warmth feels like coming home.]
        notes:
          - "**Fire:** fed something that its giver will truly miss, it leaps up and burns the cloud away for a lifetime."
          - "**Cloud:** each round it drives rain like spears at the brightest flame but the hearth: {maim} ({dodge} halves) to all beside it. A torch can be thrown among foes."
      workings:
        builders: the ember priests
        heart: the first fire
        flow: the hearth smoke
        control: the smoke well
        tool: the well's bronze lid
        hazard: the hunting rain
        upset: uncapped the smoke well
        remedy: cap the smoke well
        trouble: Heaven has seen the smoke, and its rain has followed it in and is putting out every flame on the way to the first fire.
        symptom: One black cloud has stood over {place} for days, and the fires of {town} burn low and will hardly boil a pot.
        loss: the fish that they cured in the holy smoke, a whole winter's food, is soaked and rotting
        gain: nobody will kneel for fire while their own still burns
        work: make a vessel that can carry the first fire away
        lure: the last dry, warm place in the country
        cure: "Cap the smoke well ({control-room}) so that no more rain can find the way, then feed the first fire a true gift ({heart-room})."
        cured: the smoke is hidden and the first fire burns high
        locals: fish curers
        zones: [The Smokehouses, The Runners' Ways, The Hearthside]
        keeper:
          names: [Signy Brand, Ishka Tinder, Mother Ashlin, Kindra Fell]
          pronoun: she
          title: the last torch runner
          look: a lean, white-haired woman pitted with small scars
          saying: It has chased me for fifty years, and I am still dry in the middle.
          gift: {name: the Thief's Fennel Stalk, power: "it carries a live coal unseen and unquenched, even under water; once a day it blazes brighter than any other flame for three rounds"}
        control_room:
          name: The Smoke Well
          door: Rain drums on stone, and smoke stings the eyes.
          use: workshop
          text: Smoke gathers over a **well**, and escapes up a crack in the roof. Rain is pouring down the same way. The well's bronze **rim** has lost its lid.
          props: [{kind: well, spot: middle}, {kind: water, spot: corner}]
          notes:
            - "**Well:** capped, it draws the smoke down and drowns it. The rain loses the trail, and dries up everywhere but {heart-room}. Until the draught settles, smoke backs through the place, giving {conceal} to friend and foe for the rest of the day."
            - "**Rim:** the lid is in {tool-room}. Two shields lashed together will do ({tinker}), and must stay. The rain attacks whoever fits them, for {hurt} a round, unless a friend runs off with a torch."
        lesson:
          name: The Runners' School
          door: A hiss, like a candle pinched out.
          use: training
          text: A small **cloud** noses along the roof, following a thread of smoke. On the {wall} wall, painted **runners** carry torches away from their friends.
          props: [{kind: mural, spot: wall}, {kind: brazier, spot: middle}]
          notes:
            - "**Cloud:** it gathers over the brightest flame, rumbles, and a breath later strikes: {hurt} to the bearer, and the flame is out. With no flame to hunt, it strikes at warm breath."
            - "**Runners:** they show the art. Run at the rumble, and the rain hits the place just left. While one person keeps it busy, it notices nobody else."
        crossing:
          name: The Bearers' Run
          door: A roar of water, like a weir.
          size: large
          text: A **storm** fills the roof, and the floor is drilled full of holes. Two ways cross, a straight one and a long **track** set with torch brackets.
          props: [{kind: water, count: 2, spot: scattered}, {kind: brazier, spot: wall}]
          notes:
            - "**Storm:** it strikes all who take the straight way, for {maim} ({dodge} halves), unless it has a flame to chase, as in {lesson-room}."
            - "**Track:** one runner with a torch can draw the storm round it while the rest cross. That takes {balance} twice, and each stumble costs {hurt}. Whoever finishes with the torch alight counts as a priest of this place."
        keeper_room:
          name: The Torch Loft
          door: Resin and dry reeds.
          use: storage
          nook: behind the bundled reeds
          text: Racks for a thousand **torches** are nearly bare. Worn-out sandals hang along the top, pair after pair.
          props: [{kind: rack, count: 2, spot: wall}]
          notes: ["**Torches:** five are left, bound by {keeper}. Each outshines any common flame, and survives one stroke of the rain."]
        last_fight:
          - "**If the well is capped** ({control-room}), the cloud is cut off from the sky, and has only three strokes left. Until then, fresh rain beats down any gift before it can catch."
        rooms:
          - name: The Curing Racks
            door: Wet ash and spoiling fish.
            zone: 1
            use: kitchen
            nook: behind the racks
            text: Split fish drip on their **racks**. Someone has spread their own bedding over the top row, and slept in the wet.
            props: [{kind: rack, count: 2, spot: rows}]
            notes: ["**Racks:** the top row is sound. Oily fish skins from the rest make a cape that halves one stroke of the rain, and can be smelt a room away."]
          - name: The Shrine of the Cold Years
            door: A chill, and a slow drip.
            zone: 1
            use: shrine
            nook: beside the carving
            text: A **carving** shows people huddled in the dark. One small figure is climbing a mountain, barefoot, with a stalk in her hand.
            props: [{kind: mural, spot: wall}, {kind: altar, spot: middle}]
            notes: ["**Carving:** in the last scene the fire is dying, and she feeds it her only coat. It shoots up and scatters the clouds. Pilgrims have rubbed the coat smooth."]
          - name: The Tombs of the Runners
            door: Water ticks on stone.
            zone: 2
            size: large
            use: sepulchre
            nook: between the tombs
            text: Each **tomb** bears a name and a distance. A bowl of ash stands on every lid.
            props: [{kind: sarcophagus, count: 4, spot: rows}]
            notes: ["**Tomb:** the distance is how far that runner led the rain before it caught them. The longest is ninety miles. Whoever lights a bowl is joined by a second set of footsteps, and the rain's next stroke falls on those."]
          - name: The Thief's Grave
            door: The air is suddenly dry.
            zone: 2
            behind: The Tombs of the Runners
            use: sepulchre
            nook: at the foot of the mound
            text: A low mound has no name on it. A pair of child's **sandals** lies on top, scorched and never worn.
            props: [{kind: rubble, spot: middle}]
            relic: {name: the Thief's Sandals, power: "they fit anyone; while carrying a flame, the wearer never slips and cannot be overtaken", where: "**Sandals**, made for her by the first people she warmed; they come away only for someone who asks"}
          - name: The Hall of Hearths
            door: Hundreds of tiny flames flutter, and one hisses out.
            zone: 3
            size: large
            use: hall
            nook: below the ledges
            text: Clay **lamps** cover the ledges, each marked with the sign of a village. The outer ones are full of water.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Lamps:** when one drowns, that village's hearths go cold. The lamp of {town} has about four days. Moving it to shelter gives the town a week, but puts some other village's lamp in its place."]
          - name: The Store of Gifts
            door: Cedar and old wool.
            zone: 3
            behind: The Hall of Hearths
            use: treasure
            nook: behind the woodpile
            text: "The fire's **fuel** is stacked here: a cradle, a fiddle, a wedding chest, a crutch. Each has a name tied on."
            props: [{kind: crate, count: 3, spot: wall}]
            notes: ["**Fuel:** all the givers are dead, so nobody misses these now, and they barely smoulder. The fiddle would fetch {worth}. The fire needs something from the living."]
          - name: The Potters' Bench
            door: Wet clay.
            use: workshop
            nook: behind the wheel
            text: Little fire pots, for carrying coals to new homes, have slumped in the wet. One black **pot** is bone dry.
            props: [{kind: workbench, spot: wall}, {kind: urn, count: 2, spot: scattered}]
            relic: {name: the Bride's Pot, power: "a flame inside it lights the way for its bearer's friends, and cannot be seen by anything else, the rain included", where: "**Pot**, warm to the touch"}
          - name: The Drying Room
            door: A breath of warmth.
            use: barracks
            nook: beside the warm stone
            text: Cots are drawn up round a flat **stone** that steams. Towels hang ready for whoever comes in next.
            props: [{kind: bed, count: 2, spot: wall}, {kind: plinth, spot: middle}]
            notes: ["**Stone:** it came from the first hearth. Anyone who was hurt while drawing danger from a friend regains {heal} by lying on it. For others it only dries their socks."]
        glimpses:
          - name: The Last Stand of a Candle
            size: tiny
            text: A **candle** stub stands on a pillar of rock. All round it, the floor has been drilled away.
            props: [{kind: stalagmite, spot: middle}]
            notes: ["**Candle:** {keeper} set it under an overhang. It kept the rain busy for a whole night."]
          - name: The Handprints
            size: tiny
            text: Sooty **handprints** cover the wall, from the floor to as high as anyone can jump.
            notes: ["**Handprints:** each runner left one before a first run. There is soot in a dish, and room for more."]
          - name: A Dry Corner
            size: tiny
            text: A **shield**, dented all over, is wedged across a corner. Swallows are nesting under it.
            props: [{kind: nest, spot: corner}]
            notes: ["**Shield:** it would stop one stroke of the rain, or make half a lid for the well ({control-room})."]
        passages:
          - A ribbon of sweet smoke slides along the roof. Drops of water creep after it.
          - Every torch bracket here has a hole drilled in the floor beneath it.
          - A trickle of rainwater is running uphill, towards the warmth.
          - Running feet have worn the corner into a bank.
          - A drowned torch lies here, and ten paces on lies another.
          - Words are written in soot, and half washed away. They say KEEP GOING.
          - The roof is black and glossy with the smoke of ages.
          - A wisp of cloud hangs at the turning, like a hound that has lost the scent.
        strays:
          - {doing: "shivering against the one warm wall", sign: "Water is shaken from a coat.", want: "Anything dry to lie on is worth more than a fight."}
          - {doing: "dragging a rack of spoilt fish", sign: "Wood scrapes, and there is a stink.", want: "Nobody is chased who does not smell of fish."}
          - {doing: "backing away from a small, low cloud", sign: "A growl is answered by thunder.", want: "Whoever draws the cloud off is afterwards left in peace."}
        labours:
          - {doing: "fanning smoke towards the open air", sign: "A wet hide flaps, in perfect time.", want: "Only those who carry a light are noticed."}
          - {doing: "tipping buckets over the wayside lamps", sign: "A splash, a hiss, three steps.", want: "A flame set on the floor must be dealt with first."}
        victims: [a torch runner who had nearly reached the turn, a fish curer who lit a candle for her child, a pilgrim with an empty fire pot]
        chests:
          - A **chest** wrapped in oilskin is marked FOR THE RUNNERS' CHILDREN.
          - A smoke-blackened **chest** bears the thanks of forty villages.
          - A runner's **chest** has been left unlocked, with a list of who is to have what.
          - A tinder **chest** stands on stones, just clear of the wet.
          - A **chest** is pitted all over its lid, where somebody once sheltered under it.
          - A **chest** marked SANDAL LEATHER has been hung from the roof, out of the wet.
        traps: [The priests set it against a king who wanted the fire for himself., It was set for heaven's spies and the runners knew where to jump.]
        suits: [too-many-graves, the-keepers-secret, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: siege
          villain: schemer
          names: {runner: [Tove, Linnet, Sunniva, Edra]}
          tool_in: heart
          situation: "{built} Heaven's rain has hunted it ever since. Now {villain}, {a-villain}, has shown the rain the way in. {villain} means to keep one coal dry, and own the only fire in the world."
          heading: How the rain got in
          events:
            - id: upset
              text: "{villain} came as a freezing pilgrim, and was let in, as all are. That night {villain} uncapped the well that hides the smoke ({control-room}), and called in {band}."
              told: "A thread of smoke went straight up from there, and the cloud turned round and came back."
            - id: rain
              text: "The rain followed the smoke inside. In four days it will drown the first fire, and every hearth will go out. {villain} has one coal safe under the well's lid."
              told: "Somebody has been asking what people would give for a light, if there were none."
            - id: run
              text: "Runners with torches have always led the rain astray. {keeper}, the last of them, is lamed, and her pupil {runner} has run alone for two days."
              told: "There is a light up there that goes round and round all night."
            - id: pots
              text: "{runner} has found the thief's own plan ({lever-room}). If the fire were shared among forty villages, there would be no first fire to hunt."
              told: "They say that the thief never meant it to be kept in one place."
          hook: "{symptom} The old people say that it was like this before there was fire at all."
          who:
            - "**{villain}** ({heart-room}) wants every king to come and ask for a light."
            - "**{keeper}** ({keeper-room}) wants the fire fed and hidden again. Her friends died to keep it whole."
            - "**{runner}** ({lever-room}), aged fifteen, wants it shared out, so that nobody need run again. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who need the holy smoke, but will carry coals if asked."
          true_rumours:
            - Few torch runners have lived to be thirty.
            - The thief was a potter's daughter, and made pots to the end of her life.
          false_rumours:
            "The fire is failing because {town} has neglected it.": It is being hunted, and somebody let the hunter in.
          sides:
            neighbours:
              wants: The rain driven out. They will take any risk that is explained to them.
              alarm: "They put out their lights and link up at {chief-room}, ready to run messages."
              later: They have given the runner their last dry food, and are eating raw fish.
              doings:
                - {doing: "binding reeds into torches with numb fingers", sign: "Teeth chatter over the work.", want: "They give the party two torches, and explain that the rain strikes the brightest flame."}
                - {doing: "lying close round their old people to warm them", sign: "A low voice is telling the story of the thief.", want: "They were the ones who let the pilgrim in. They would do it again, and want to help put it right."}
              errands:
                - {doing: "carrying dry sandals to {runner}", want: "They lead the way to {lever-room}."}
              loot: [the price of last year's fish, collected for the runners' widows]
            nobody:
              alarm: A wisp of cloud comes to look, and strikes at any flame.
              later: The water is ankle deep here, and all running inward.
            followers:
              wants: "To put out every flame but the coal in {heart-room}."
              alarm: They attack whoever carries a light, and then fall back in the dark.
              later: They are soaked and stiff with cold, and slow to rise.
              doings:
                - {doing: "huddling round the place where a fire would be", sign: "Someone blows on their hands.", want: "They have been promised a place by the last coal. Asked about their families' hearths, they fall silent."}
                - {doing: "stretching a trip rope across the way", sign: "A peg is knocked in.", want: "It is meant for the girl. Two of them admire her, and will drop it if shamed ({talk})."}
              errands:
                - {doing: "hunting the runner, well behind", want: "They are winded, and glad of any reason to stop."}
              loot: [stolen from the gifts to the fire, paid by a lord for the first light afterwards]
          heart:
            shows: [rain, upset]
            people: {doing: "keeping dry, and watching the fire sink", sign: "Someone hums, comfortably.", want: "{villain} offers the party and {town} free fire for life, if they will stand aside for four days. In a fight, {villain} shows no light and keeps near the lid."}
            text: A bronze **lid** is propped on stones like a little roof. One coal glows under it.
            notes: ["**Lid:** this is {tool} ({control-room}). Whoever holds it overhead is safe from the rain. If it is taken, {villain} drops everything to shield the coal, and takes the cloud's next stroke."]
          keeper:
            side: nobody
            shows: [run, pots]
            foremost: true
            text: "{keeper-look} is trying to stand on a splinted **leg** {nook}."
            notes:
              - "**Leg:** broken by the rain. \"{keeper-saying}\" {keeper} begs the party to relieve {runner} ({lever-room}), and gives it {gift}. She says that a true gift will hide the fire for a lifetime. She fears sharing it, because a shared fire is only common fire, and can be lost by any careless village."
          chief:
            side: neighbours
            shows: [rain, pots]
            changes: [lever]
            people: {doing: "taking off their boots and stretching their legs", sign: "Someone asks how far it is to the next village.", want: "{chief} says that their trade ends if the holy smoke does. Even so, forty of them will each carry a coal if the party asks. The rain will catch some of them, unless someone draws it off."}
            text: A soup **kettle** hangs {nook}, over a flame the size of a bean.
            props: [{kind: cauldron, spot: corner}]
            notes: ["**Kettle:** it has been an hour coming to blood heat. The flame sinks as the first fire does, and will last four days. The curers offer the party the first bowl."]
          lever:
            side: nobody
            shows: [pots, run]
            changes: [heart]
            foremost: true
            text: A mud-caked **girl** with a torch is catching her breath {nook}. She leans on a stack of tiny clay **pots**.
            props: [{kind: urn, count: 2, spot: corner}]
            notes:
              - "**Girl:** {runner}. If someone runs her round for ten minutes ({balance}, or {hurt}), she can rest. She will then draw off the cloud in {heart-room} for three rounds."
              - "**Pots:** forty, made by the thief (handout). Filling them at the first fire takes three rounds, and leaves the hearth empty for ever. Then they must be run to forty villages. The rain catches six of the bearers, or none if one of the party leads it away ({endure}, or {maim})."
            handout:
              title: Scratched round a Pot
              text: ["I did not steal it to keep it in a hole.", "One pot for each village. Then heaven may put out any fire that it likes, and they will borrow from next door.", "I am too old to run now, and the priests say wait."]
          beats:
            - side: nobody
              shows: [run]
              text: Two small leather **soles** lie {nook}, worn right through.
              notes: ["**Soles:** all that is left of {runner}'s third pair of sandals. Bare footprints go on from here to {lever-room}. The stride is getting shorter, and there is blood in the left one."]
            - shows: [rain]
              people: {doing: "painting a board with a table of prices", sign: "'How much for a baker?'", want: "They have only now worked out that their own mothers will have to pay."}
              text: A **tariff** is painted on a board {nook}.
              notes: ["**Tariff:** what {villain} will charge for a light, starting in four days. A cottage must give a year's labour, and a city its keys. Shown in {town}, it brings out twenty volunteers to carry coals."]
            - side: neighbours
              shows: [upset]
              people: {doing: "wringing out their bedding", sign: "Water patters.", want: "They describe the pilgrim, who asked a great many questions about the smoke."}
              text: A pilgrim's **blanket** lies {nook}, beside an untouched bowl of soup.
              props: [{kind: bedroll, spot: corner}]
              notes: ["**Blanket:** the curers' best, lent to {villain}. Under it is a sketch of the smoke well ({control-room}), with the lid marked THIS WILL KEEP ONE COAL DRY."]
            - side: nobody
              shows: [run, pots]
              text: A list of **names** is written in soot {nook}. The last is still wet.
              notes: ["**Names:** every runner whom {keeper} has trained, and the age at which the rain caught them. None reached thirty. {runner} has added her own name, and after it the words AND NO MORE."]
          endings:
            Hidden again: "If the well is capped and the fire is fed a true gift, the hearths of {town} leap up. {neighbours} hang fresh fish in the smoke. The rain goes back to searching, and {keeper} gives {runner} her own sandals. The girl takes them, and runs."
            Forty fires: "If the coals are carried out, the rain stands over an empty hearth, and then becomes only weather. Fire must now be tended and borrowed, like anything else. {neighbours} lose their holy smoke, and are honoured in forty villages. {runner} grows old, and {keeper} comes to be glad of it."
            One coal: "If the first fire drowns, {town} eats its food raw until it kneels. {runner} sets out one night, barefoot, to steal fire again."
