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
            notes: ["**Furs:** stiff with flour, which he shook on before he came back in. The frost takes the wearer for the steward, and leaves their food alone until they give any away."]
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
            notes: ["**Bone:** it was dipped for a count of three, daily. On the steward's books it is still four thousand dinners, so the frost goes for whoever holds it before anyone else."]
          - name: The Warm Seat
            door: Water drips, for once.
            use: lavatory
            nook: at the end of the row
            text: Ice has sealed five of the six privies. Moss grows round the **sixth**, where the floor is worn by queuing.
            props: [{kind: latrine, count: 3, spot: wall}]
            notes: ["**Sixth:** its air hole goes up to the open, and birdsong comes down. Everybody knew, and nobody liked to say. The frost will not come in here, so it is safe to eat and rest."]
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
        traps: [The steward set it against midnight snackers., It was meant for anyone who went to look at the weather.]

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
          - "**Bubble:** the cheer. It is too tough to burst indoors, and waits for the wedding to be finished. If two people exchange the rings ({worth}, in the cake) in silence, it sinks with a sigh."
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
            notes: ["**Bubble:** her practising 'I do', aloud, the night before. It does no harm. Burst beside the drum, it serves for one half of the wedding, and every other bubble there holds still for a round to listen."]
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
            notes: ["**Strap:** for the audience."]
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
        traps: [The hiders set it in case the dragon had small children., It was the hiders' answer to carol singers.]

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
            notes: ["**Diary:** 'Fine again', for pages, and then plans for the horn. {decipher} finds its weakness: the cloud must wait while anyone calls 'One more to board', and falls for it once in each room."]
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
            notes: ["**Snails:** they set out with everybody else."]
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
        traps: [The flock set it against last-minute converts., It was meant to keep the two foxes from the two hens.]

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
            - "**Reel:** ten minutes' winding clears the ribbon from the halls ({lesson-room}) and draws it tight round the throne ({heart-room}). Whatever it was keeping apart can then meet, so {noise} twice."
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
            notes: ["**Stool:** for the banished. Meals were passed across."]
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
        traps: [The Dry party set it for the Damp party., The queen had it set against her landlord.]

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
            text: Bunks rise five high, each carved with what its sleeper was fleeing. The top **bunk** says SOUP.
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
            notes: ["**Fern:** everybody thought that they were the only one."]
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
        traps: [A guest set it to keep his place at table., The hosts set it when hints had failed.]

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
            - "**Fox:** the rock dimples, and a round later small hands draw in whoever is nearest, to the elbow. Tearing free costs {hurt}. They mean it kindly, and do not know that people must breathe."
            - "**Drawing:** the seeker. The hands shrink from anyone who has both eyes shut and is counting aloud. They come back as soon as that person looks."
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
        traps: [The parents set it on their way out to meet the army., The soldiers left it for whoever came back for the children.]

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
            notes: ["**Quern:** she did not trust herself. One barley cake lies under the stone, saved for whoever should finish the work. It restores {heal}, or twice that if given away."]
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
            notes: ["**Cairn:** she kept the mice from the seed, and brought every one that she caught to the children."]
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
        traps: ["The sowers set it against themselves, in case they should weaken.", It was built to keep raiders from the seed.]
