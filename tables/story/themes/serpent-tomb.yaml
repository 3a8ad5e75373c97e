themes:
  title: Themes
  origin: original
  entries:
    serpent-tomb:
      name: Serpent Tomb
      factions: [reptiles, undead, gnolls, constructs, cultists]
      floors:
        - The Jaws
        - The Gullet
        - The Outer Coil
        - The Sloughing Halls
        - The Inner Coil
        - The Tail's End
      doors:
        - scale-carved sandstone door
        - fanged bronze door
        - dry cedar door
        - jade-studded door
        - snakeskin-covered door
      fabric: Sandstone blocks are carved in overlapping scales, smooth to a hand going in and sharp to one coming out; sand drifts over the floors.
      passages:
        - A shallow groove winds down the floor, polished by centuries of bellies.
        - Carved ribs arch overhead, one to every pace.
        - Sand hisses from a crack, stops, and hisses again.
        - Scraps of shed skin cling to the stone, thin as onion peel.
        - One sculpted serpent runs the whole way, with neither end in sight.
        - The air is dry and musky, like the inside of an old glove.
        - Painted tribute bearers march along the wall, each carrying a worried goat.
        - The floor is warm in patches, as if something had just been lying there.
        - Gourd rattles hang from the roof and shiver at every step.
        - Hundreds of lidless stone eyes are set at ankle height.
        - The inscriptions are one unbroken line that never lifts from the stone.
        - Mouse bones crackle beneath the sand.
        - Every whisper comes back with only its hisses left.
        - A robber's chalk arrow points onward; a shakier one points back.
        - Beads of old resin stud the walls and still smell of myrrh.
        - Side-winding ripples cross the dust, though no wind blows here.

serpent-tomb-premises:
  title: Serpent Tomb premises
  origin: original
  rows:
    - places:
        - the House of Nine Skins
        - the Sloughing Tomb
        - Queen Issith's Wardrobe
        - the Hollow Dynasty
        - the Vault of Former Selves
        - Castskin Barrow
      titles:
        - The Nine Skins of Issith
        - A Queen's Cast-Offs
        - The Hollow Dynasty
        - Young Again
        - Skin Deep
        - Her Former Majesties
        - What the Queen Left Behind
        - The Tenth Shedding
      built: Queen Issith shed her skin whenever she grew old, and raised {place} so that each former self might have a royal funeral.
      fell: Each skin kept the memories she had wished to lose, and when she came to bury the ninth, the other eight were sitting up.
      scheme: to learn the queen's rite of shedding and slip out of old age, and every past crime with it
      doom: The shedding will spread to {town}, whose people will wake young and blank beside the husks of all they knew.
      approach: Nine stone faces of one woman look out from the cliff, each younger than the last and less troubled. Something papery is snagged in the thorn bushes. Below the ninth face, between her carved coils, sandy steps lead down.
      true_rumours:
        - The queen reigned six hundred years and never learned from a mistake.
        - She wept at all her own funerals, and gave the address.
        - She married the same bad husband three times, having shed the memory.
      false_rumours:
        The queen still lives among us in disguise.: She went in for the ninth funeral and was asked to stay.
        Wearing a scrap of her skin restores youth.: It brings only someone else's regrets.
        There were nine queens, all sisters.: Historians invented them to make the dates work.
      sanctum:
        name: Council of Skins
        size: large
        use: throne
        text: Eight hollow **queens** of dry skin stand in two rows, peeling. A ninth, solid, withers on the **throne** by the {wall} wall.
        props: [{kind: throne, spot: wall}, {kind: statue, count: 8, spot: rows}]
        details:
          - Something rustles, like people about to speak.
          - The air aches with old embarrassment.
          - Flakes drift down, fine as ash.
        notes:
          - "**Queens:** one blow bursts a queen into flying skin, which wraps the nearest unoiled face: {maim}, and an action lost to remorse ({resist} avoids both)."
          - "**Throne:** this is Issith, still alive, and made by her skins to remember everything. The rite is engraved inside her crown, which is worth {worth}. Hammering the crown flat ends the shedding, and lets her die."
      workings:
        builders: the queen's embalmers
        heart: the queen's throne
        flow: the anointing oil
        control: the oil press
        tool: the press bar
        hazard: the flying skin
        upset: stopped the oil press
        remedy: start the oil press
        trouble: Unoiled, the queen's old skins are peeling away on the draught, and every scrap carries the shedding with it.
        symptom: Something like onion peel blows down the street, and the oldest man in town has woken up thirty and cannot find his house.
        loss: the spent oil that they boiled into soap has stopped coming
        gain: the skins will not give up the rite while they are comfortable
        work: piece the rite together from scraps of skin
        lure: the fine scratching to be had among eight dry queens
        cure: "Start the oil press ({control-room}) to settle the skins, then take the crown from the last queen and hammer it flat ({heart-room})."
        cured: the oil runs and the crown lies flat
        locals: soap boilers
        zones: [The Mourners' Courts, The Oil Galleries, The Royal Wardrobe]
        keeper:
          names: [Nephet, Old Sabbah, Tirzah, Mother Almond]
          pronoun: she
          title: the last Mistress of the Wardrobe
          look: a very old woman with the hands of a girl
          saying: A little oil every day, and the past gives no trouble at all.
          gift: {name: the Lady's Thimble, power: "worn while touching a garment, a hide or a scrap of skin, it shows the moment that the last wearer would most like to forget"}
        control_room:
          name: The Oil Press
          door: Rancid almonds, and timber groaning under a load.
          use: workshop
          text: A stone python is coiled round a **press** full of almonds, slack in every loop. There is an empty **socket** in its neck. A dry gutter leaves by the {wall} wall.
          props: [{kind: machine, spot: middle}, {kind: trough, spot: wall}]
          notes:
            - "**Press:** once started, the python squeezes by itself. Oil mists every room along the gutter, and the skin falls limp ({lesson-room}). But from then on running in those rooms takes {balance}, and a dropped flame sets the whole gutter alight."
            - "**Socket:** it takes the press bar, which is in {tool-room}. Or someone can climb into the coils and wriggle until the python takes an interest; getting out again costs {hurt}."
        lesson:
          name: The Airing Room
          door: A rustle, like someone turning over a great many pages.
          text: Sheets of clear **skin** wheel under the roof. They have wrapped one marble **bust** as tight as a parcel, and left its glistening twin alone.
          props: [{kind: plinth, count: 2, spot: rows}]
          notes:
            - "**Skin:** it settles on the nearest dry face, real or carved. The wearer takes {hurt} before it is torn off, and vividly recalls saying the wrong thing to an ambassador. It behaves so all through the tomb."
            - "**Bust:** its twin stands under the gutter's last drip, and nothing clings to oil. There is enough here to grease two faces. Lamp oil or butter would also do."
        crossing:
          name: The Processional Way
          door: A dry blizzard patters against the other side.
          text: Flakes of skin fill the air in a slow **whirl**, from wall to wall. Mourners' **masks** on long sticks stand in an urn at the near end.
          props: [{kind: urn, spot: corner}, {kind: rug, spot: middle}]
          notes:
            - "**Whirl:** an oiled face goes through untouched. A dry one is smothered for {maim} ({endure} halves), and comes out a year younger, with that year forgotten. Fire clears the air for one round, and scorches everyone for {hurt}."
            - "**Masks:** there are three. Held out in front, each draws the skin until it is a ball as big as a pumpkin. Thrown, the ball bursts over its target for {hurt}."
        keeper_room:
          name: The Mending Room
          door: Beeswax and old silk.
          use: workshop
          nook: beside the sewing table
          text: A dressmaker's **dummy**, mostly tail, winds twice round a sewing table.
          props: [{kind: dummy, spot: corner}, {kind: table, spot: middle}]
          notes:
            - "**Dummy:** {keeper} patches the queens on it, and so knows all their secrets. Its painted face is dry: carried ahead of the party, it takes the first attack of any flying skin."
        last_fight:
          - "**If the press is running** ({control-room}), the queens hang sleek and will not burst, but the floor swims with oil. Any foe who charges must pass {balance} or slide into a queen's arms and be {held}."
        rooms:
          - name: The Soap Works
            door: Lye, with nothing to sweeten it.
            zone: 1
            size: large
            use: workshop
            nook: between the cauldrons
            text: The gutter ends over two cold **cauldrons**. The last few cakes of soap are stacked beside them, each stamped with a crown.
            props: [{kind: cauldron, count: 2, spot: rows}, {kind: crate, spot: corner}]
            notes: ["**Cauldrons:** scraping yields grease for four faces. The soap takes off any oil in one wipe, and a bucket of suds will do that to a foe."]
          - name: The Funeral Pews
            door: Nine lots of incense, one on top of another.
            zone: 1
            size: large
            use: shrine
            nook: behind the back pew
            text: Pews face a **pulpit**. The front seat is marked CHIEF MOURNER, and also THE DECEASED.
            props: [{kind: bench, count: 2, spot: rows}, {kind: lectern, spot: wall}]
            notes: ["**Pulpit:** it gives {high}, and holds her funeral address, used eight times: \"She was badly advised.\" Flying skin stops to listen to it, for as long as the reader keeps a straight face."]
          - name: The Almond Store
            door: Shells crack and trickle.
            zone: 2
            use: storage
            nook: among the sacks
            text: Almonds are still sliding down a **chute** in the {wall} wall. They have buried the sacks to their necks.
            props: [{kind: sacks, count: 3, spot: wall}]
            notes: ["**Chute:** it feeds the press ({control-room}), and has backed up. Kicking out its board pours almonds over the floor, and everyone moves at {slow}. A handful, pounded, oils one face."]
          - name: The Shedding Room
            door: A smell like the inside of a new shoe.
            zone: 2
            use: bedroom
            nook: at the foot of the couch
            text: A couch lies beside a pumice post. On a cushion rests a small ivory **hook**.
            props: [{kind: bed, spot: wall}, {kind: pillar, spot: middle}]
            relic: {name: the Queen's Buttonhook, power: "once a day it slips its holder out of any grip, net or fetter, leaving a hollow copy standing there, which flying skin prefers", where: "**Hook**, in a cushion stuffed with dry skin ({hurt} to anyone who snatches)"}
          - name: The Morning-After Room
            door: Fresh linen, after all this time.
            zone: 2
            behind: The Shedding Room
            use: bedroom
            nook: under the mirror
            text: Large, simple **labels** hang on everything. The one on the mirror says THIS IS YOU. YOU ARE THE QUEEN.
            props: [{kind: mirror, spot: wall}, {kind: bed, spot: corner}]
            notes: ["**Labels:** for each new Issith, on waking. One reads IF IN DOUBT, THE RITE IS INSIDE YOUR HAT ({heart-room}). Reading them all brings back up to one year that the skin has made a person forget."]
          - name: The Husband's Tomb
            door: Cheap scent.
            use: sepulchre
            nook: behind the sarcophagus
            text: One small **sarcophagus** bears three wedding dates. Strips of dry skin are beating against its lid like moths.
            props: [{kind: sarcophagus, spot: middle}]
            notes: ["**Sarcophagus:** inside ({force}) are three wedding rings, worth {worth}, and his smirking death mask. Every scrap of skin in a room flies at whoever holds the mask, oiled or dry. It can be thrown, or planted."]
          - name: The Fan Bearers' Lodge
            door: A small, steady breeze comes through the cracks.
            zone: 3
            use: barracks
            nook: between the sleeping mats
            text: Flakes lie deep on the sleeping mats, save in one clean circle, where an ostrich **fan** waves by itself.
            props: [{kind: bedroll, count: 2, spot: scattered}]
            relic: {name: the Tactful Fan, power: "one sweep sends smoke, gas, a swarm or flying skin across the room, to a spot that the holder picks", where: "**Fan**, which dodges the first grab ({dodge} catches it)"}
          - name: The Tenth Niche
            door: Plaster that never quite dried.
            zone: 3
            use: treasure
            nook: beside the scaffold
            text: A scaffold stands at an unfinished **niche**. The name ISSITH has been cut ready, over a heap of grave goods.
            props: [{kind: niche, spot: wall}, {kind: ladder, spot: corner}]
            notes: ["**Niche:** the goods were reused at every funeral, and only the bracelets are real, worth {worth}. A dry person who stands in it is taken for a queen, and no skin touches them until they next speak."]
        glimpses:
          - name: The Mouse Hole
            size: tiny
            text: A row of tiny, perfect **husks** sits along the skirting, whiskers and all.
            notes: ["**Husks:** all the same mouse. It nested in a scrap of the queen, and has been young eleven times since."]
          - name: The Gutter Bend
            size: tiny
            text: The oil gutter turns a corner here. A soapy **ladle** has been left under it, in hope.
            props: [{kind: urn, spot: corner}]
            notes: ["**Ladle:** it has caught one face's worth of oil."]
          - name: The Historian's Cell
            size: tiny
            text: A royal **family tree** has been drawn on the wall many times. The last attempt is a circle.
            notes: ["**Family tree:** beneath it is scratched, \"All one woman. Shall say sisters.\""]
        passages:
          - A gutter runs along the wall at elbow height, its oil dried to toffee.
          - The clear skin of a hand creeps along the floor on the draught, wringing itself.
          - Every carved face along here has been wrapped tight. The carved feet are bare.
          - Flakes lie in drifts, and lift a little as anyone passes.
          - Little brass spouts point inwards from both walls, each with a bead of gum on its lip.
          - A line of ants has come for the oil, and is going home again.
          - Nine portraits of one woman line the way. She looks less tired in each.
          - A scrap caught on the gutter murmurs, "Oh no, I didn't," over and over.
        strays:
          - {doing: "rubbing off an itchy coat of dead skin", sign: "Something scrapes along stone, and groans with pleasure.", want: "A scratch with a long pole is accepted, and buys the way past."}
          - {doing: "licking gum out of the dry gutter", sign: "A tongue sticks, and unsticks.", want: "Anyone with an oiled face smells delicious. Oil poured on the floor smells better."}
          - {doing: "blundering about, hooded in dry skin", sign: "A bump, a crackle, and another bump.", want: "Quiet walkers go unnoticed. Whoever peels off the hood is spared."}
        labours:
          - {doing: "catching scraps of skin in a net", sign: "A swish, a pause, a swish.", want: "The order is to fetch anything with a queen's skin on it, living or not."}
          - {doing: "scrubbing the gutter dry with sand", sign: "Grit scours stone, never changing pace.", want: "Anything oily is seized and scrubbed. Dry people may pass."}
        victims: [a soap boiler who came to look for the blockage, an elderly widow who had heard about the shedding, a robber with a stranger's face stuck over his own]
        chests:
          - A cedar **chest** is labelled THINGS THAT NO LONGER FIT.
          - An embalmer's **chest** stands in a dark ring of old oil.
          - A bridal **chest** has been labelled three times with the same two names.
          - A **chest** is sealed with wax, and marked NOT TO BE SHOWN TO ME AGAIN.
          - A pine **chest** stamped with a crown smells strongly of soap.
          - A **chest** is marked LETTERS FROM PEOPLE WHO SEEM TO KNOW ME.
        traps: [The queen ordered it and then forgot where it was., The embalmers set it against biographers.]
        suits: [the-forced-hand, the-borrowed-face, going-going, the-old-order, the-salted-ground]
        plot:
          kind: escape from the past
          villain: schemer
          names: {mother: [Granny Leech, Old Mab Suddy, Widow Ashlye, Gammer Tansy]}
          tool_in: lever
          situation: "Queen Issith shed her skin whenever she grew old, and her bad memories with it. She entombed the skins in {place}. They are still alive, and only a daily oiling keeps them quiet. Now {villain}, {a-villain}, has come with {band} to learn her rite, and to shed a lifetime of crimes. Scraps of dry skin are blowing through the halls. Whoever they smother grows younger, and forgets the lost years."
          heading: Why the skins are peeling
          events:
            - id: upset
              text: "The skins would not tell the rite while they were comfortable. So a fortnight ago {villain} stopped the oil press ({control-room}), and they began to dry and peel."
              told: "No oil has come out of the tomb for a fortnight, and no soap either."
            - id: young
              text: "The scraps smothered six old soap boilers, who woke up twenty years old. {mother}, the mother of {chief}, is out of pain at last and does not know her own child ({chief-room})."
              told: "There are six young strangers among the soap boilers, wearing old people's clothes."
            - id: trial
              text: "{villain} tried half of the rite, and shed one strip of skin ({lever-room}). It took away one terrible memory. {villain} has never slept so well, and wants the rest."
              told: "Whatever has moved into the tomb used to scream in its sleep. Last week it stopped."
            - id: drift
              text: "The scraps are gathering into a cloud, which will blow into {town} at sunset in three days."
              told: "A sort of snow is piling up at the tomb door, and it does not melt."
          hook: "{symptom} The stuff comes from {place}, and there is more of it every day."
          who:
            - "**{villain}** ({heart-room}) wants the whole rite, and has not thought of looking inside the queen's crown."
            - "**{keeper}** ({keeper-room}), {keeper-title}, knows where the rite is. She wants the queen released."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants to be recognised by {mother} again."
            - "**{mother}** ({chief-room}) likes being twenty, and wants to stay so. Neither she nor {keeper} fights."
          true_rumours:
            - A woman who could not climb a stair last month has been seen up an almond tree.
            - The peelings never stick to anyone with a greasy face.
          false_rumours:
            The soap boilers have murdered their old folk.: The old folk are the young strangers. The bodies that were seen are empty husks.
          sides:
            neighbours:
              wants: The oil running again. They cannot agree whether their old folk should be changed back.
              alarm: They grease their faces and gather round {chief} ({chief-room}).
              later: A seventh old soap boiler has walked into the flying skin on purpose.
            nobody:
              alarm: Any commotion stirs up the dry skin, which gives {conceal} for a minute.
              later: The drifts of skin are knee deep, and have moved nearer to the way out.
            followers:
              wants: To bring {villain} every scrap of the queens, and to keep oil out of these rooms.
              alarm: One group falls back to guard the strip of skin ({lever-room}). The rest hold their doors.
              later: Several have been smothered by the skin, and have forgotten whom they serve.
              doings:
                - {doing: "holding scraps of skin to their ears, and sorting them", sign: "'Another one about the husband.'", want: "They are listening for words of the rite. They let anyone by who claims to be bringing one to {villain}."}
                - {doing: "explaining to the youngest of them who he is", sign: "'No, you are our sergeant. Look, this is your hat.'", want: "He lost thirty years this morning. The others will trade the way to {heart-room} for a pot of grease."}
              errands:
                - {doing: "carrying a sack of whispering scraps to {heart-room}", want: "If the sack is cut, the skin flies at their own dry faces."}
                - {doing: "searching for hidden oil", want: "They take every flask that they find, and let its owner go."}
              loot: [got by crimes that they hope to forget, taken from the queen's nine funerals]
          heart:
            shows: [upset, trial]
            people: {doing: "questioning the hollow queens, one after another", sign: "A voice says, 'And after the third word?' Something rustles.", want: "{villain} offers to leave in peace in return for the rite. In a fight, {villain} has an oiled face, and bursts any queen that an enemy stands near."}
            text: A great **sheet** of scraps has been pieced together on the floor.
            notes: ["**Sheet:** half of the rite. The rest is inside the crown. Given the crown, {villain} sheds at once, and steps out young, blank and harmless. The husk keeps every crime, and will confess them all. Flattening the crown would undo this and every other recent shedding."]
          keeper:
            side: nobody
            shows: [drift, young, upset]
            foremost: true
            text: "{keeper-look} is stitching a **net** out of veils, far too slowly."
            notes:
              - "**Net:** {keeper} hopes to catch the cloud before it leaves in three days. \"{keeper-saying}\" She says that the rite is inside the crown ({heart-room}), and gives {gift} to anyone who will start the press."
              - "**Asked what to do,** she explains that oil alone saves {town}. Flattening the crown also lets the queen die, but it gives the six soap boilers back their age and their memories."
          chief:
            side: neighbours
            shows: [young, drift]
            people: {doing: "trying to coax a laughing girl down from a beam", sign: "'Mother, please.' 'Stop calling me that!'", want: "The girl is {mother}. {chief} gives grease for four faces to anyone who will start the press before the cloud leaves, and begs them to flatten the crown. The girl begs them not to."}
            text: The hollow **husk** of an old woman sits {nook}, with a shawl round it.
            props: [{kind: chair, spot: corner}]
            notes: ["**Husk:** the fifty years that {mother} shed. It can whisper, and knows all her grandchildren's names. Asked whether it wants to go back, it says that her hands hurt every day, and that she had perhaps two winters left. It leaves the choice to the party."]
          lever:
            shows: [trial, upset]
            changes: [heart, control]
            people: {doing: "standing guard with wool in their ears", sign: "A thin voice mutters the same few words, over and over.", want: "They have been forbidden to listen to the strip. Any who is made to hear it walks out on {villain}."}
            text: A fresh **strip** of skin is wound round an iron **bar** {nook}, muttering.
            notes:
              - "**Strip:** {villain}'s worst memory, of barring a burning house with a friend inside. Thrown at {villain}, it clings despite any oil, and {villain} loses two rounds to remorse. Whoever unwinds it remembers the deed as their own for life."
              - "**Bar:** this is {tool}. The strip must be unwound before it will fit the press ({control-room})."
          beats:
            - side: neighbours
              shows: [young]
              people: {doing: "tying name labels on one another", sign: "'Put that I am married, and who to.'", want: "They fear that they will be next. They point the way to {chief} ({chief-room})."}
              text: Six walking **sticks** have been thrown in a heap {nook}.
              notes: ["**Sticks:** the six who grew young have no more use for them. A letter from one of the six is tied to the top one (handout)."]
              handout:
                title: A Letter Tied to a Stick
                text: ["To the people who say that they are my family.", "You seem very nice, and I am sorry that you cry so much. They tell me that I stirred lye for fifty years and could not close my hands.", "This morning I ran. Please do not mend me."]
                signed: "{mother}"
            - side: nobody
              shows: [drift]
              text: A **bank** of dry flakes has piled up {nook}, and is creeping along the floor.
              notes: ["**Bank:** it is one of dozens, all moving towards the way out. {nature} shows that they will meet there in three days. A flask of oil settles this one for good."]
            - side: nobody
              shows: [drift, young]
              text: A wren's **nest** lies {nook}, full of eggs and lined with clear flakes.
              props: [{kind: nest, spot: corner}]
              notes: ["**Nest:** each egg has the husk of a grown wren beside it. A handful of flakes did this in one night. There are cartloads more on their way to {town}."]
            - shows: [trial]
              people: {doing: "unpicking a set of padded straps", sign: "Someone yawns luxuriously.", want: "They used to have to tie {villain} down at night. They mention that the cause is kept in {lever-room}."}
              text: A torn **mattress** has been dumped {nook}, with a new one beside it.
              props: [{kind: bedroll, count: 2, spot: corner}]
              notes: ["**Mattress:** {villain} ripped it to pieces in years of nightmares. The new one has been slept on for a week, and is unmarked. Both were dragged here from {lever-room}."]
          endings:
            The crown flattened: "The shedding ends, and the queen dies gratefully. {mother} is seventy again, knows {chief}, and lives two more winters. {keeper} buries the skins. {town} is safe, but {neighbours} must buy their oil from now on."
            Oil alone: "If the press runs and the crown is left whole, {town} is safe and the soap trade revives. The six stay young, and never remember their families. The queen goes on remembering, and {keeper} must guard her crown against the next thief."
            A clean skin: "If {villain} is allowed to shed, a harmless young stranger helps to start the press, and {keeper} takes on an apprentice. The husk confesses where its loot is buried. Its victims come for justice, and find nobody to punish."
            The cloud: "If the press is still idle in three days, the cloud blows into {town}. Its people wake young and blank, beside the husks of all that they knew."
    - places:
        - the Cradle Tomb
        - the Heir's Incubator
        - the Warm Pyramid
        - the Regents' Nest
        - Longbrood
        - the Tomb of the Unhatched
      titles:
        - The Unhatched King
        - A Very Long Regency
        - Keep Warm
        - The Heir Apparent
        - A Crack in the Shell
        - The Cradle Tomb
        - Long Live the Egg
        - Minority Rule
      built: As their empire fell, the serpent kings built {place} around their last egg, to keep the heir warm until better times.
      fell: The regents found that they liked governing, and for two thousand years kept the egg just too cool to hatch, until none of them was left.
      scheme: to hatch the serpent heir, be the first face that it sees, and rule as its parent
      doom: The egg will hatch untended, and an infant as long as a street will come to {town} looking for its mother.
      approach: A stepped dome rises from the sand like an egg in a cup. Lizards lie on it in thousands, all facing inwards. Beneath a lintel that says HUSH in five dead languages, smooth, warm steps lead down.
      true_rumours:
        - The egg has been crowned, married twice and credited with a victory.
        - Every regent announced that better times were about ten years off.
        - Herdsmen who sleep on the dome hear tapping.
      false_rumours:
        The egg is a diamond as big as a cart.: The size is about right.
        The heir died in the shell long ago.: It has been listening the whole time.
        The regents gave their lives to protect it.: They died of old age, in considerable comfort.
      sanctum:
        name: The Royal Nursery
        size: large
        use: bedroom
        text: A crowned **egg** taller than a man rocks in a nest, with one crack across it. Four bronze **nursemaids** stand round it, each with a finger to her lips.
        props: [{kind: nest, spot: middle}, {kind: statue, count: 4, spot: rows}]
        details:
          - Something taps, waits, and taps again.
          - The air is as thick as a wash-house.
          - A lullaby drones in the pipes.
        notes:
          - "**Egg:** it taps once for yes, twice for no. Promised a home far from people, it waits to be moved there, and shakes off its crown, worth {worth}."
          - "**Nursemaids:** each round they shush whoever was loudest, with steam: {maim} ({dodge} halves). Anyone who shouts an order qualifies, as does anyone wearing a bell."
      workings:
        builders: the regents
        heart: the royal egg
        flow: the warm flue
        control: the damper
        tool: the regent's sceptre
        hazard: the shushing steam
        upset: turned the damper to HATCH
        remedy: turn the damper back
        trouble: All the heat of a boiling spring now goes to the nursery, the flues spit steam at any noise, and the egg has cracked.
        symptom: Every hen in the district has gone broody facing the same way, and the tapping can be heard in church.
        loss: the warm sand where they hatched their chicks has gone cold
        gain: an heir must be born before it can be brought up badly
        work: sew a glove puppet that the heir will take for its mother
        lure: the snuggest bed in the whole desert
        cure: "Turn the damper back ({control-room}) to slow the hatching, then promise the heir a home far from people ({heart-room}), and see that it gets there."
        cured: the nursery cools and the heir has its promise
        locals: chick hatchers
        zones: [The Cold Ovens, The Regency Offices, The Nursery Wing]
        keeper:
          names: [Nanny Sesh, Nurse Ophry, Nanny Coil, Nurse Hathe]
          pronoun: she
          title: the ninety-first Royal Nurse
          look: a small starched woman in felt slippers
          saying: Indoor voices, please. We are only two thousand.
          gift: {name: the Nurse's Pin, power: "stuck into anyone's clothing, it makes every sound that they make come from a spot across the room, chosen by whoever pinned it"}
        control_room:
          name: The Seat of Government
          door: A kettle the size of a house is coming to the boil.
          use: throne
          text: A padded chair stands beside a bronze **damper** in the {wall} wall. The pointer has left a deep groove marked NOT YET for a clean one marked HATCH. Its **hub** is empty.
          props: [{kind: lever, spot: wall}, {kind: throne, spot: middle}]
          notes:
            - "**Damper:** turned back, it sends the heat to the outer halls again, and the steam dies to a sigh ({lesson-room}). But the heir had been hoping, and howls for ten minutes: everything in the tomb wakes, and nobody can be surprised."
            - "**Hub:** the sceptre of the empire is the handle of this damper, and was never anything else. It is in {tool-room}. A sword will serve, with {tinker}, and comes out bent like a hairpin."
        lesson:
          name: The Quiet Room
          door: A drip plinks. Something says "Shh."
          text: A bronze **nursemaid** leans from the {wall} wall with a finger to her lips. In front of her lies a boiled **cricket**.
          props: [{kind: statue, spot: wall}]
          notes:
            - "**Nursemaid:** at anything above a whisper she turns, draws breath, and shushes it with steam: {hurt}. She takes only the loudest noise, and needs a round to refill. So do her sisters further in."
            - "**Cricket:** a dozen live ones are keeping very quiet in a crack. One that is caught and thrown chirps where it lands."
        crossing:
          name: The Landing
          door: A floorboard creaks by itself, and is scalded.
          text: Cedar **boards** run between two bronze nursemaids, both steaming at the lips. **Toys** have been left all over the floor.
          props: [{kind: statue, count: 2, spot: rows}, {kind: crate, spot: corner}]
          notes:
            - "**Boards:** laid to squeak. Creeping over takes {balance}, or bare feet and the pale path that the nurses have worn ({spot}). A squeak draws both jets: {maim} ({dodge} halves). A louder noise elsewhere buys one round to run."
            - "**Toys:** twenty centuries of birthday presents, unused. Among them are a drum and a clockwork duck, which walks for three rounds and then starts quacking."
        keeper_room:
          name: The Night Nurse's Room
          door: Warm milk and camphor.
          use: bedroom
          nook: beside the rocking chair
          text: A rocking chair faces the {wall} wall, where a knitted **sock** hangs in loop after loop, unfinished.
          props: [{kind: tapestry, spot: wall}, {kind: chair, spot: middle}]
          notes:
            - "**Sock:** ninety-one nurses have added to it, and the heir will need it all. {keeper}'s part is the heel. A yard of it, wound round boots or armour, makes them silent."
        last_fight:
          - "**If the damper is turned back** ({control-room}), the nursemaids only sigh. The heir, wide awake and cross, takes the side of whoever first speaks kindly to it, and will roll once over anyone they point out: {maim} ({dodge} avoids)."
        rooms:
          - name: The Hatching Ovens
            door: Cold straw, and no cheeping.
            zone: 1
            size: large
            use: menagerie
            nook: between the sand trays
            text: Hundreds of hens' **eggs** lie in trays of sand over a cold flue. Coats and blankets have been spread on them.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Eggs:** one tray is still alive, and would be saved by turning the damper ({control-room}). The rest go off like a cork when thrown, with a stench that gives {bane} ({endure} resists)."]
          - name: The Slipper Hall
            door: Old felt, and older feet.
            zone: 1
            use: hall
            nook: under the pigeonholes
            text: Pigeonholes in the {wall} wall hold **slippers** for visiting ambassadors, under a painting of one who kept his boots on.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Slippers:** the moths have left three pairs. They are silent on any floor, and give no grip in a fight. The painting shows a bronze woman, a cloud, and the boots."]
          - name: The Council Chamber
            door: Cushions exhale.
            zone: 2
            size: large
            use: hall
            nook: at the foot of the table
            text: Deep couches surround a table. At its head, a golden **egg cup** has been laid with pen and paper.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Egg cup:** it stood in for the monarch, and is worth {worth}. The minutes beneath explain the heir's code, one tap for yes and two for no. The heir said no nine thousand times, and each time the regents wrote \"carried\"."]
          - name: The Regents' Baths
            door: Pipes tick as they cool.
            zone: 2
            behind: The Council Chamber
            use: lavatory
            nook: at the edge of the bath
            text: A fat branch pipe, labelled ESSENTIAL GOVERNMENT USE, feeds a cold bath. A **sponge** floats in it, bone dry.
            props: [{kind: trough, spot: middle}]
            relic: {name: the Privy Sponge, power: "it soaks up one jet of steam, flame or water aimed at its holder, and gives it back when squeezed", where: "**Sponge**, out of reach from the side"}
          - name: The Spring Head
            door: A thick, slow bubbling, and a smell of bad eggs.
            zone: 2
            use: workshop
            nook: behind the well
            text: A well boils under a copper **hood**. Of its two great pipes, one is cold and the other is shaking.
            props: [{kind: well, spot: middle}]
            notes: ["**Hood:** hammering on it booms down the shaking pipe, and every nursemaid in the tomb blows herself empty for three rounds. Whoever hammers takes {hurt} from the spray; {noise}."]
          - name: The Schoolroom
            door: Chalk that has never been used.
            zone: 3
            use: library
            nook: behind the desk
            text: One very long desk faces a painted **alphabet**, in which every letter is S.
            props: [{kind: desk, spot: middle}, {kind: mural, spot: wall}]
            notes: ["**Alphabet:** {decipher} teaches the words for \"There, there\" and \"Put that down\". The heir obeys each the first time that it hears it, and so does any other reptile ({resist} resists)."]
          - name: The Christening Gifts
            door: A tinkle, instantly shushed.
            zone: 3
            use: treasure
            nook: behind the plinths
            text: Three plinths hold presents, still wrapped. A silver **rattle** has been gagged with a napkin and tied down.
            props: [{kind: plinth, count: 3, spot: rows}]
            relic: {name: the Uncle's Rattle, power: "thrown, it sticks to whatever it hits and makes an appalling din for three rounds, then rolls home", where: "**Rattle**, which must be untied without a shake ({tinker}, or {noise})"}
          - name: The Royal Perambulator
            door: Axle grease and lavender.
            zone: 3
            size: large
            use: storage
            nook: between the wheels
            text: A hooded **carriage** as big as a hay wagon stands on a ramp, with the brake on.
            props: [{kind: cart, spot: middle, size: [2, 2]}]
            notes: ["**Carriage:** sprung so softly that it makes no sound. It carries six people past any nursemaid, or the egg to a new home. Let off the brake, it deals {maim} to the first in its way ({dodge} avoids)."]
        glimpses:
          - name: The Height Chart
            size: tiny
            text: Two thousand birthdays are marked on the wall, all in the same **notch**.
            notes: ["**Notch:** {keeper} has added a second one, a thumb higher, and underlined it twice."]
          - name: The Sneezing Cupboard
            size: tiny
            text: This closet is quilted all over, floor and roof included, with thick **padding**.
            notes: ["**Padding:** staff came here to sneeze. No sound gets out, so it is a safe place to argue or to sleep."]
          - name: The Lizards' Shelf
            size: tiny
            text: Dozens of **lizards** lie stacked on the one warm stone, like spoons.
            notes: ["**Lizards:** they followed the heat in. Put down anywhere, one runs straight towards the nursery ({heart-room})."]
        passages:
          - A clay flue runs along the floor, too hot to touch, and knocking.
          - The painted ducklings on the wall have blistered and begun to slide.
          - A pair of bronze lips sticks out of the flue, dribbling hot water.
          - The felt on the floor is sodden, and as warm as a poultice.
          - Every corner has been rounded off and padded with leather.
          - A tapping comes along the pipe. It sounds like a question.
          - A notice promises BETTER TIMES IN TEN YEARS. It is carved in granite.
          - A side flue is cold, and its mouth is stuffed with hopeful straw.
        strays:
          - {doing: "brooding a heap of round stones", sign: "Stones click as something settles on them.", want: "Only a threat to the stones starts a fight. Another stone, rolled over gently, ends one."}
          - {doing: "nursing a scald, in total silence", sign: "A whimper starts, and is thought better of.", want: "Any loud noise causes a bolt for the far corner, before the steam can come."}
          - {doing: "sniffing along the flue after the smell of egg", sign: "A long, greedy snuffle.", want: "Any egg, however bad, is chased wherever it is thrown."}
        labours:
          - {doing: "lagging the flue with stolen blankets", sign: "Cloth is wrapped, tucked and patted, over and over.", want: "Cloaks are taken by force. Those who hand them over are ignored."}
          - {doing: "carrying in raw meat for a very large first breakfast", sign: "Something wet is set down on a heap.", want: "Whoever lies still is carried to {heart-room} with the rest."}
        victims: [a robber with a cough, a chick hatcher who came to complain and raised his voice, "a cook from {town} with an enormous spoon"]
        chests:
          - A regent's **chest** is marked HELD IN TRUST, and its hinges are worn out.
          - A **chest** painted with ducklings is labelled FOR WHEN YOU ARE OLDER.
          - A quilted **chest** has a felt pad on its hasp.
          - A dowry **chest** bears the arms of a princess who married an egg.
          - A **chest** holds two thousand years of birthday cards, and the lid will hardly shut.
          - A treasurer's **chest** is marked FOR THE CORONATION, and has been dusted very seldom.
        traps: [The regents set it against anyone bringing news of better times., "A nurse set it, to keep out visitors with colds."]
        suits: [the-forced-hand, last-one-in, the-nest-in-the-works, the-hush, the-captains-test]
        plot:
          kind: custody
          villain: schemer
          tool_in: lever
          situation: "The last egg of the serpent kings lies in {place}. For two thousand years its regents kept it just too cool to hatch, because they liked governing. The heir inside has been awake all that time. Now the heat is full on, and the shell has cracked. The heir will be as long as a street, and will obey the first face that it sees. {villain}, {a-villain}, has brought {band} to make sure of that face."
          heading: Who turned up the heat
          events:
            - id: upset
              text: "{villain} told {keeper}, the heir's nurse, that better times had come. She asked the egg, and it tapped yes. So she turned the damper to HATCH ({control-room})."
              told: "The old nurse came to market last week and ordered a birthday cake."
            - id: puppet
              text: "{villain} had her sew a puppet mother ({lever-room}), and then shut her out of the nursery. Whoever works the puppet will command the heir."
              told: "Somebody at the tomb has bought forty yards of green felt and two enormous buttons."
            - id: cold
              text: "All the heat now goes to the nursery. The outer flues are cold, and {neighbours} are keeping their last eggs alive inside their shirts ({chief-room})."
              told: "There is not a chick to be bought this spring."
            - id: hatching
              text: "The heir will hatch at dawn, two days from now. {villain} has no idea how to feed it, and it will go to {town} for its breakfast."
              told: "The tapping used to come once a minute. Now it hardly stops."
          hook: "{symptom} It comes from {place}, and it is getting faster."
          who:
            - "**{villain}** ({heart-room}) wants to rule through the heir, as the regents did."
            - "**The heir** ({heart-room}) wants to be born. It has been told 'not yet' too often to believe a vague promise."
            - "**{keeper}** ({keeper-room}), {keeper-title}, knows that she was tricked, and still thinks that the heir has waited long enough. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the damper turned back."
          true_rumours:
            - A serpent loves the first face that it sees, just as a chick does.
            - The nurse has been seen crying outside her own nursery door.
          false_rumours:
            The heir will hatch hating mankind.: It has known ninety-one nurses, and is fond of people.
          sides:
            neighbours:
              wants: Their share of the heat, before their last eggs die.
              alarm: They cannot run with eggs in their shirts, so they sit very still.
              later: Half of their eggs have died, and they talk of taking a hammer to the royal one.
            nobody:
              alarm: Steam answers the noise, and the tapping stops while the heir listens.
              later: The flues are hotter, and a piece of shell as big as a shield has been washed down one.
            followers:
              wants: To keep every face away from the egg until it has hatched.
              alarm: They dare not make a noise, so a warning takes ten minutes to reach {heart-room}.
              later: They have hauled the puppet to {heart-room}, and left the sceptre in it.
              doings:
                - {doing: "cutting eyeholes in sacks", sign: "Scissors snip, very slowly.", want: "{villain} allows no bare face near the egg. Anyone wearing a sack is taken for one of them."}
                - {doing: "having a furious quarrel in mime", sign: "Sleeves flap, and somebody nearly speaks.", want: "It is about who must serve the first feed. They surrender to anyone who threatens to shout."}
              errands:
                - {doing: "tiptoeing to check the damper", want: "They fight in silence, and run from any loud noise."}
                - {doing: "going to ask {keeper} what babies eat", want: "They would take an answer from anybody, and hurry back with it."}
              loot: [pilfered from the christening presents, an advance on their pay as the new regents]
          heart:
            shows: [hatching, puppet]
            people: {doing: "crooning a lullaby, out of tune", sign: "A voice whispers, 'Who is going to conquer the coast for Mother?'", want: "{villain} offers the party seats on the new regency. In a fight, {villain} keeps silent, and knocks things over beside enemies to draw the steam."}
            text: A nursery **screen** stands beside the nest.
            notes: ["**Screen:** {villain} means to work the puppet from here, since whatever the heir loves will be hugged. While the damper is at HATCH, anyone can bring the birth forward by peeling the shell for three rounds. The first face that the heir sees is its parent for life."]
          keeper:
            side: nobody
            shows: [upset, puppet, hatching]
            foremost: true
            text: "{keeper-look} sits with her coat on, holding a **cake** with one candle."
            notes:
              - "**Cake:** for the hatching, at dawn in two days. \"{keeper-saying}\" {keeper} owns up to the damper and the puppet. She gives {gift} to anyone who will get her into the nursery ({heart-room})."
              - "**Asked what to do,** she offers to be the first face herself. She could teach the heir manners, but it will eat a cow a week. She will agree to cool the egg only if it is given a firm date."
          chief:
            side: neighbours
            shows: [cold, hatching]
            people: {doing: "sitting very carefully, with bulging shirts", sign: "Somebody says, 'Nobody hug anybody.'", want: "{chief} says that their last eggs will be dead by the time that the heir hatches. If the damper is turned back first, they will haul the royal egg to a hot spring far out in the desert."}
            text: A line of **chicks** follows an old boot, which a child is dragging {nook}.
            notes: ["**Chicks:** the boot was the first thing that they saw. {chief} explains that the heir will be the same, and that it cannot be undone. Two hatchers will come to any birth, and can peel a shell in one round."]
          lever:
            shows: [puppet, upset]
            changes: [heart, control]
            people: {doing: "rehearsing a motherly nod", sign: "Felt flops, and someone whispers, 'More tenderly.'", want: "They protect the puppet before themselves, and back away from any flame."}
            text: A felt **puppet** of a serpent queen stands {nook}, twice the height of a man.
            props: [{kind: dummy, spot: corner}]
            notes:
              - "**Puppet:** if the heir sees it first, the heir obeys whoever holds it, for ever. {villain} will not strike anyone who carries it. Its spine is {tool}, which is also the handle of the damper ({control-room}). Pulling that out ruins the puppet."
          beats:
            - side: neighbours
              shows: [cold]
              people: {doing: "holding eggs up to a candle", sign: "'Dead. Dead. Wait, this one moved.'", want: "They ask each visitor to carry an egg in an armpit, and take those who agree to {chief} ({chief-room})."}
              text: A **basket** of cold eggs has been set down {nook}, with a black ribbon on it.
              notes: ["**Basket:** this week's losses. A few hundred eggs are still alive, and they are all the breeding stock that {neighbours} have. Turning back the damper ({control-room}) would save them."]
            - side: nobody
              shows: [upset, hatching]
              text: A nurse's **daybook** lies open {nook}, curled by the steam.
              notes: ["**Daybook:** every page for two thousand years says 'No change', until the last (handout)."]
              handout:
                title: The Last Page of the Daybook
                text: ["A visitor says that better times have come. I asked His Majesty if he would like to get up. One tap.", "I asked if he would mind waiting ten more years. Two taps, and then he cried.", "I have turned the damper. Somebody had to."]
                signed: "{keeper}"
            - side: nobody
              shows: [cold]
              text: A **patch** of straw and clay has been stuck on the hot flue {nook}, and has blown off.
              notes: ["**Patch:** {neighbours} tried to tap some heat for their eggs. One of them dropped a trowel, and was scalded for it. Prodding the hole looses a jet across the room, for {hurt} ({dodge} avoids)."]
            - shows: [puppet, hatching]
              people: {doing: "mashing one turnip in a very small bowl", sign: "A fork clinks doubtfully.", want: "They suspect that it will not be enough. Told the heir's real size, they desert."}
              text: A **chart** headed MOTHER'S DAY is pinned up {nook}.
              notes: ["**Chart:** {villain}'s plan for the hatching. It runs: dawn, show puppet; seven o'clock, feed (turnip); eight o'clock, besiege {town}. It notes that the puppet is drying in {lever-room}."]
          endings:
            A home far away: "If the damper is turned back and the heir is promised a date, {neighbours} save their eggs and haul the royal one into the desert. {town} is safe. {keeper} goes too, and the party must come back in a year to keep its word."
            A good upbringing: "If the heir hatches and sees {keeper} or one of the party, it grows up gentle. The hatchers' eggs die unless the damper is turned back straight afterwards. {town} must find a cow a week for ever, and is never invaded again."
            The new regents: "If the heir sees the puppet, whoever holds it commands a living siege engine. {keeper} gives notice. Every schemer in the land will try to steal that puppet."
            Breakfast: "If {villain} still holds the nursery at the hatching, the heir eats the turnip and the puppet. Then it goes to {town}, looking for its mother."
    - places:
        - the Rain's Grave
        - the Dry Coil
        - Cloudbinder's Tomb
        - the Vault of Withheld Waters
        - Thunder's Rest
        - the Thirsty Steps
      titles:
        - The Grave of the Rain
        - A Thousand Dry Years
        - Thunder in a Jar
        - The River Serpent Sleeps
        - By the Cupful
        - The Long Drought
        - When the Rain Wakes
        - Storm Under Stone
      built: Priests lured the serpent that brings the rain into {place}, sang it to sleep, and sold its dreams by the cupful.
      fell: The land dried until nobody could pay, and the last priests died of thirst beside an ocean, unwilling to lower the price.
      scheme: to take the sleeping rain serpent in hand and auction the weather
      doom: The serpent will wake all at once, and a thousand years of rain will fall on {town} in one night.
      approach: Stone boats lie at a stone quay, in a valley that has forgotten water. One small cloud hangs over the tomb, as a dog waits outside a shop. Under it, past a carved list of prices, steps lead down.
      true_rumours:
        - The desert was orchards once, and ploughs still turn up plum stones.
        - The same cloud has stood over the tomb since records began.
        - The priests charged mourners for their own tears.
      false_rumours:
        The drought was a punishment from the gods.: It was a business.
        Killing the serpent would free the rain.: There would never be any again.
        A spring of youth rises in the tomb.: The priests sold that too; it was ordinary water.
      sanctum:
        name: The Sleeping Storm
        size: large
        use: shrine
        text: Cloud thrashes in a glass **sarcophagus**, its coils lit from within. Four tall **jars** stand round it, and bronze wires run down to the lid.
        props: [{kind: sarcophagus, spot: middle}, {kind: urn, count: 4, spot: rows}]
        details:
          - Thunder mutters, like a sleeper turning.
          - It smells of the first drops on dust.
          - Hair rises and crackles.
        notes:
          - "**Sarcophagus:** a rap looses lightning at the tallest creature standing: {maim} ({dodge} halves). Opened a crack while the serpent sleeps sweetly, it lets the rain out over a year."
          - "**Jars:** each holds a day's downpour, and sweeps a foe off its feet if tipped ({dodge} avoids). The priests' golden measuring cup hangs on one, worth {worth}."
      workings:
        builders: the rain priests
        heart: the glass sarcophagus
        flow: the lullaby
        control: the wind harp
        tool: the tuning key
        hazard: the stray lightning
        upset: untuned the wind harp
        remedy: tune the wind harp
        trouble: The lullaby has gone sour, and the rain serpent is having nightmares, throwing off lightning, and starting to wake.
        symptom: There is thunder under the ground, and the steeple has been struck twice from below.
        loss: the dew that they wiped from the singing wires has stopped forming
        gain: a frightened serpent will take a bridle from anyone who promises it quiet
        work: plait a bridle out of harp wire
        lure: the only smell of rain in a hundred miles
        cure: "Tune the wind harp ({control-room}) until the serpent sleeps sweetly, then open the sarcophagus by one finger's breadth ({heart-room}), and leave it so."
        cured: the harp is in tune and the rain is seeping home
        locals: dew gatherers
        zones: [The Water Market, The Wire Galleries, The Bedchamber of the Rain]
        keeper:
          names: [Little Anhur, Tefen, Brother Stoop, Obed Reed]
          pronoun: he
          title: the hereditary Tuner
          look: a bent little man with no eyebrows
          saying: All my family were short. The tall ones did not have families.
          gift: {name: the Tuner's Fork, power: "struck and pointed, it makes any lightning in the room go where it points; it must be struck afresh for each bolt"}
        control_room:
          name: The Wind Harp
          door: A cradle song, with every third note horribly flat.
          use: shrine
          text: Desert wind pours down a shaft and through a **harp** as tall as a house. Its wires sag away through the {wall} wall from a row of square **pegs**.
          props: [{kind: machine, spot: wall}, {kind: grate, spot: middle}]
          notes:
            - "**Harp:** in tune, it stops the lightning everywhere ({lesson-room}), and dew beads the wires. But it is a very good lullaby. Anyone who sits down in the tomb with unstopped ears must pass {resist} or sleep until kicked, friend or foe."
            - "**Pegs:** the tuning key is in {tool-room}. Pliers and a good ear will do it ({listen}), but the top peg needs a ladder, and whoever goes up takes {hurt} at each try."
        lesson:
          name: The Hall of Obeisance
          door: A sour chord, then a crack like a whip.
          text: Slack **wires** cross the roof. Under them stands a row of stone **worshippers**, who began at different heights and have all been blasted down to the same one.
          props: [{kind: statue, count: 4, spot: rows}]
          notes:
            - "**Wires:** at each flat note, hair stands on end; a breath later, a spark hits the tallest thing in the room for {hurt}. That is the rule wherever the wires go."
            - "**Worshippers:** they are now chest high. Anyone who stoops below that is safe. So is everyone else, while one person holds up a spear."
        crossing:
          name: The Dry Cistern
          door: Thunder, in a very large empty jar.
          size: large
          text: A raised **causeway** crosses an empty cistern, just beneath the spitting wires. The floor below bristles with **spikes** of fused sand.
          props: [{kind: bridge, spot: middle, size: [1, 2]}, {kind: stalagmite, count: 3, spot: scattered}]
          notes:
            - "**Causeway:** even a crawler is the tallest thing here, and takes {maim} ({dodge} halves). A pole wedged upright draws the bolts for three rounds before it burns through."
            - "**Spikes:** the low way is safe from lightning, but goes at {slow}, and a stumble costs {hurt} ({balance}). One spike can be snapped off whole; it holds a spark, and deals {hurt} when thrown."
        keeper_room:
          name: The Tuner's Loft
          door: Rosin and singed hair.
          use: workshop
          nook: among the coils of wire
          text: All the furniture has had its legs sawn off. Coils of bronze **wire** lie about a very low workbench.
          props: [{kind: workbench, spot: wall}, {kind: chains, spot: corner}]
          notes:
            - "**Wire:** {keeper} trails a length from his collar to the floor, and advises it. Anyone who does so takes half harm from lightning, and jingles."
        last_fight:
          - "**If the harp is in tune** ({control-room}), there is no lightning to be had. The lullaby is strongest here: any foe who is knocked down must pass {resist} or stay down, snoring."
        rooms:
          - name: The Cup Counter
            door: A tin cup rolls to and fro in the draught.
            zone: 1
            use: hall
            nook: at the end of the counter
            text: A priest's **skeleton** sits behind a stone counter, one hand over a sealed jug and the other held out.
            props: [{kind: desk, spot: middle}, {kind: bones, spot: corner}]
            notes: ["**Skeleton:** the jug is full, and he died of thirst. For any coin he lets go. It holds three cups of the serpent's dreams, each of which restores {heal}. Snatched, it breaks."]
          - name: The Dew Garden
            door: Dead leaves scratch together.
            zone: 1
            size: large
            use: arboretum
            nook: between the bean rows
            text: Hundreds of **rags** are pegged along the wires, each over a saucer. The bean rows beneath have turned to straw.
            props: [{kind: plant, count: 4, spot: rows}]
            notes: ["**Rags:** while the tune was sweet, each gave a spoonful a night. They are stiff and dry now, and make good earplugs. The bean poles are twice a man's height, and there are plenty."]
          - name: The Vestry
            door: Scorched velvet.
            zone: 2
            use: storage
            nook: under the hat pegs
            text: Priests' **hats** hang in order of rank, each taller than the last and more badly burnt.
            props: [{kind: rack, spot: wall}]
            notes: ["**Hats:** promotion was rapid. The high priest's is a yard of copper, with pearls worth {worth}. It looks extremely important, and a vain foe could be persuaded to put it on."]
          - name: The Priests' Own Well
            door: A bucket knocks on dry stone.
            zone: 2
            behind: The Vestry
            use: storage
            nook: beside the well
            text: A secret well has a slot for coins. Over it, on a string, bobs a **cloud** the size of a lamb.
            props: [{kind: well, spot: middle}]
            relic: {name: the Free Sample, power: "a small cloud on a string, which rains one bucketful a day and, being higher than anyone, eats the first bolt of lightning in each fight", where: "**Cloud**, tied high up ({climb})"}
          - name: The Lure
            door: Painted canvas flaps.
            zone: 2
            size: large
            use: hall
            nook: behind the scenery
            text: A whole parched **orchard** has been built here out of plaster and canvas, with a sign saying PLEASE HELP.
            props: [{kind: plant, count: 4, spot: scattered}]
            notes: ["**Orchard:** this is how they got the serpent in. Each tree gives {cover}, and is tall enough to take the lightning. A branch shown at the sarcophagus ({heart-room}) calms the serpent for three rounds, even now."]
          - name: The Choir Stalls
            door: An echo is still humming.
            zone: 3
            use: shrine
            nook: behind the stalls
            text: Two rows of stalls are littered with lozenges. One **hymn book** lies open, with one hymn in it.
            props: [{kind: bench, count: 2, spot: rows}, {kind: lectern, spot: wall}]
            notes: ["**Hymn book:** the lullaby, from before the harp was built to save on singers' water. Two people who sing it, and do nothing else, keep the lightning out of one room. It also gives the true notes for tuning ({control-room})."]
          - name: The Dream Cellar
            door: Hail rattles in a jar.
            zone: 3
            use: storage
            nook: between the jars
            text: A pipe drips into a row of **jars**. The old ones hold clear water, and the newest are black and jumping.
            props: [{kind: urn, count: 4, spot: wall}]
            notes: ["**Jars:** an ear against an old one hears rain on plum trees. The three black ones are nightmares. Broken, each pelts everyone near with hail for {hurt}, and leaves ice underfoot."]
          - name: The Dowsers' Room
            door: A stick raps on the floor, insistently.
            use: library
            nook: under the map
            text: A map shows every spring for fifty miles, each crossed out. A forked **rod** strains at its chain.
            props: [{kind: mural, spot: wall}, {kind: plinth, spot: middle}]
            relic: {name: the Jealous Rod, power: "it points to the nearest water, wine or potion that belongs to someone else, through any wall", where: "**Rod**, chained to its stand ({pick}) and pointing at the party's flasks"}
        glimpses:
          - name: The Umbrella Stand
            size: tiny
            text: A single **umbrella** stands in a jar, with a card explaining what it was for.
            props: [{kind: urn, spot: corner}]
            notes: ["**Umbrella:** it has a long copper tip. Whoever puts it up is the tallest thing in most rooms."]
          - name: The Frog's Cell
            size: tiny
            text: A **frog** has dug itself halfway out of the baked floor, and is looking up expectantly.
            notes: ["**Frog:** it has slept since the last rain, and the thunder woke it. It croaks one round before any lightning, and will ride in a pocket."]
          - name: Where the Bolt Went
            size: tiny
            text: A sooty **outline** on the wall shows somebody stretching after a long crawl.
            notes: ["**Outline:** the soot is fresh, and the boots are still here."]
        passages:
          - Seven bronze wires run along the roof, droning. One of them is flat.
          - A scorch mark runs along both walls, at the height of a tall man's hat.
          - Saucers line the foot of the wall, each with a ring where water was.
          - The floor has two smooth grooves in it, worn by knees.
          - A blue spark strolls along the wire, keeping pace.
          - A price is carved at each step, and rises towards the interior.
          - Hailstones lie in the sand, hissing.
          - A wire has snapped and curled up, and is still trying to sing its part.
        strays:
          - {doing: "lying as flat as possible under the wires", sign: "A belly drags over sand.", want: "Nothing will cause a rise from the floor, so only ankles are in danger."}
          - {doing: "turning over dry saucers, one by one", sign: "Crockery clinks, and clinks again.", want: "A filled saucer is guarded, and whoever filled it is forgotten."}
          - {doing: "snapping at sparks", sign: "A crackle, a clop of jaws, a yelp.", want: "Anything bright that is thrown will be chased."}
        labours:
          - {doing: "beating the wires to make the tune worse", sign: "A dreadful twang, in strict time.", want: "Any music is attacked, wherever it comes from. Silence is left alone."}
          - {doing: "setting out empty barrels for the rain", sign: "A hollow boom, and six paces, and another.", want: "Someone inside a barrel is carried wherever the barrels are going."}
        victims: [a very tall robber, a dew gatherer with a rag in each hand, "a standard bearer from {town}"]
        chests:
          - A priest's **chest** has a slot in the lid and a cup on a chain.
          - A **chest** has been caulked and fitted with oars, just in case.
          - A farmer's **chest** is tagged TAKEN FOR ONE BUCKET.
          - The bands of a copper **chest** have been melted into lace.
          - A **chest** is marked WATER, BEST QUALITY, and rattles.
          - A ferryman's **chest** has a note on it saying BACK WHEN THE RIVER IS.
        traps: [The priests set it for people who brought their own cups., It was built to catch a man who had been licking the walls.]
        suits: [going-going, the-green-windows, the-hungry-winter, the-nest-in-the-works, the-fed-god, the-downed-tools]
        plot:
          kind: captivity
          villain: schemer
          tool_in: lever
          situation: "It has not rained here for a thousand years, because the serpent that brings the rain is asleep in {place}. Priests lured it in, built a wind harp to keep it under, and sold its dreams by the cupful. Now the harp is out of tune, and the serpent's nightmares fill the halls with lightning. {villain}, {a-villain}, is frightening it on purpose, to break it to a bridle and auction the weather. {band} guard the bedchamber."
          heading: How the lullaby went sour
          events:
            - id: upset
              text: "{villain} told {neighbours} that a sadder tune would make the serpent weep more dew. They stole the tuning key and untuned the harp ({control-room}). The dew stopped altogether."
              told: "The dew gatherers bought a great many new buckets, and have had no use for them."
            - id: bridle
              text: "{villain} kept the key, and made it the bit of a wire bridle ({lever-room}). A frightened serpent will take that bridle from anyone who promises it quiet."
              told: "Someone has been asking distant kings what they would pay for a wet spring."
            - id: river
              text: "The serpent will wake at midnight in three days, and drop all its rain at once. Even gentle rain would refill the dry river, and the poor quarter of {town} is built in its bed."
              told: "Nobody knows why Bridge Street is called that, or why the cheap houses are all underneath it."
          hook: "{symptom} The one cloud over {place} has turned black."
          who:
            - "**{villain}** ({heart-room}) means to bridle the serpent as it wakes, and does not care where the first flood falls."
            - "**The serpent** ({heart-room}) came here to help a dying orchard, and still thinks that it is late."
            - "**{keeper}** ({keeper-room}), {keeper-title}, is ashamed of his family's trade and wants the serpent let go. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose families live in the river bed. They want everything put back as it was."
          true_rumours:
            - The cellars in the poor quarter have mooring rings in their walls.
            - The song from the tomb went flat on the night of the dew gatherers' meeting.
          false_rumours:
            The Tuner has lost his ear.: His ear is perfect. His tuning key was stolen.
          sides:
            neighbours:
              wants: The harp tuned, the dew back, and the lid of the sarcophagus left shut.
              alarm: They lie flat, and call out that they are not tall.
              later: They have drunk their last jar, and sent their children to beg in {town}.
            nobody:
              alarm: The serpent turns over, and a spark hits the tallest thing in the room for {hurt}.
              later: Hail lies ankle deep, and the thunder no longer pauses.
            followers:
              wants: To keep the serpent frightened, and everyone away from the bridle.
              alarm: They crawl to cut off the way to {lever-room}, at {slow}.
              later: They have dragged iron poles into their doorways, to bring lightning down on visitors.
              doings:
                - {doing: "whispering horrible things into a wire", sign: "'And then the desert went on for ever.'", want: "They are feeding the nightmares, and have run out of ideas. A good one buys passage."}
                - {doing: "measuring each other, back to back", sign: "'You are bending your knees!'", want: "The tallest has to go first in any fight, so none of them will stand up straight to start one."}
              errands:
                - {doing: "crawling to {lever-room} with more wire", want: "They are wrapped in it, and dread being made to stand."}
                - {doing: "going to check that the harp is still flat", want: "They have no ear, and believe anyone who says that it is."}
              loot: [deposits from bidders for the first rain, the priests' last takings]
          heart:
            shows: [bridle, river]
            people: {doing: "crouching by the glass, and murmuring to the cloud", sign: "A soft voice says, 'I can make it all stop.'", want: "{villain} offers {town} free rain for ten years, if left alone. In a fight, {villain} stays low and raps the glass, so that lightning hits the tallest enemy."}
            text: A clay **model** of a valley lies on the floor.
            notes: ["**Model:** the priests' map of the floods. Water poured on it runs through the poor quarter of {town}, and misses the rest. It also shows an empty salt pan two days to the south, which would hold all the rain at once."]
          keeper:
            side: nobody
            shows: [upset, bridle, river]
            foremost: true
            text: "{keeper-look} lies under the bench, with a **cushion** tied over each ear."
            notes:
              - "**Cushion:** the flat note is agony to {keeper}. \"{keeper-saying}\" He knows that his key is now part of a bridle ({lever-room}). He gives {gift} to anyone who promises not to leave the serpent shut up."
              - "**Asked how,** he gives two ways. Tune the harp and open the lid a crack, and the river comes back slowly. Or leave the harp sour, bridle the serpent, and ride it far away before letting it go."
          chief:
            side: neighbours
            shows: [upset, river]
            people: {doing: "passing round one spoonful of water", sign: "'You have had your lick.'", want: "{chief} admits to untuning the harp. They lend two long poles and a guide to anyone who will tune it. They agree to the lid being opened only if somebody finds them new homes, which means persuading {town} ({talk})."}
            text: A stack of new **buckets** stands {nook}, never wetted.
            props: [{kind: barrel, count: 2, spot: corner}]
            notes: ["**Buckets:** bought with all their savings, on {villain}'s advice. Each is painted with its owner's address. All eighty addresses are in the dry river bed, where land is free."]
          lever:
            shows: [bridle, upset]
            changes: [heart, control]
            people: {doing: "plaiting wire while lying on their backs", sign: "Bronze twangs, and someone sucks a finger.", want: "They let go of the bridle at the first spark, and dare not pick it up for a round."}
            text: A **bridle** of bronze wire, big enough for a barn, hangs {nook}.
            props: [{kind: chains, spot: corner}]
            notes:
              - "**Bridle:** two can carry it. While the harp is sour, the serpent ({heart-room}) takes it from anyone who lifts the lid and promises quiet. The rider takes {hurt}, then aims the lightning and steers the storm."
              - "**Its bit** is {tool}. Pulling the key out unravels the bridle for good."
          beats:
            - side: neighbours
              shows: [upset]
              people: {doing: "wringing a dry rag, two at each end", sign: "Cloth creaks.", want: "They blame {chief} ({chief-room}), although every one of them voted for it."}
              text: A printed **leaflet** has been trodden into the sand {nook}.
              notes: ["**Leaflet:** {villain}'s advice to {neighbours} (handout). Everyone has signed the back."]
              handout:
                title: Double Your Dew
                text: ["Why live on a spoonful a night? A contented serpent hardly weeps at all.", "Just slacken every third wire. The Tuner sleeps soundly, and his key is under the pillow.", "Afterwards, leave the key with me, so that nobody can blame you."]
                signed: "{villain}, a well-wisher"
            - side: nobody
              shows: [river]
              text: A stone **gauge** leans {nook}, carved with fish and numbers.
              notes: ["**Gauge:** the priests took it from the old bridge in {town}. Its mark for an ordinary summer is higher than the roofs that now stand under that bridge. {nature} shows that a gentle refilling would leave a month to move out."]
            - side: nobody
              shows: [river, upset]
              text: A little **storm** is raging {nook}, over a town made of pebbles.
              notes: ["**Storm:** a stray nightmare. The serpent dreams that it wakes, cannot stop raining, and drowns everybody. Humming a lullaby ends the dream, and no lightning strikes in this room afterwards."]
            - shows: [bridle]
              people: {doing: "taking turns to fall off a barrel", sign: "A thud, and 'Grip with the knees!'", want: "One of them must ride behind {villain}. They gladly tell any volunteer where the bridle is ({lever-room})."}
              text: A scorched **saddle** is strapped to a barrel {nook}.
              props: [{kind: barrel, spot: corner}]
              notes: ["**Saddle:** {villain} practises on it. It is lined with cork, and whoever sits on it takes no harm from riding the serpent. A list of bidders for the first rain is tucked under the flap."]
          endings:
            A finger's breadth: "If the harp is tuned and the lid opened a crack, the serpent seeps out over a year. The orchards return, and so does the river. Eighty families of {neighbours} lose their homes and their trade. {keeper} takes up the fiddle."
            The long ride: "If someone rides the serpent to the salt pan and unbridles it, the rain falls there and makes a lake. No house in {town} is lost, but the land stays dry. {neighbours} become water carriers, and {keeper} goes to live by the shore."
            Back to sleep: "If the harp is tuned and the lid left shut, the dew returns and nobody has to move. The serpent stays a prisoner. {keeper} refuses to train a successor, so the harp will go sour again when he dies."
            Cloudburst: "If the serpent wakes with no friendly rider, a thousand years of rain fall on {town} in one night."
    - places:
        - the Closed Circle
        - King Ouro's Round
        - the Tomb of the Last Day
        - Evernoon
        - the Swallowed Year
        - the Unending Vault
      titles:
        - The King Who Ate His Tail
        - The Same Day Twice
        - No Tomorrow
        - The Closed Circle
        - Once More from the Beginning
        - The Swallowed Year
        - Eve of the Funeral
        - World Without End
      built: Told that he would die on the morrow, King Ouro built {place}, took his tail in his mouth, and made one day go round for ever.
      fell: His court lived that day a million times, until they wore through like stair carpet; the king, with his mouth full, could not call it off.
      scheme: to take the king's endless day and rehearse one perfect crime until it cannot fail
      doom: The circle will widen to take in {town}, where it will be the same wet washday for ever.
      approach: A ring wall of carved scales stands in the waste. Above it a hawk stoops, misses, and stoops again, exactly as before. Where the stone jaws meet the stone tail, between two teeth, deeply hollowed steps lead down.
      true_rumours:
        - The tomb was built in one day, though it took the masons forty years.
        - Shepherds near the wall often tell the same story twice.
        - The astrologer who gave the warning had the wrong king.
      false_rumours:
        Nobody who enters can ever grow older.: Only the king is spared; everything else wears out.
        The king is the wisest being alive.: He has had one thought, and it is "Ow."
        Walking backwards breaks the spell.: It amuses the shepherds, who started the tale.
      sanctum:
        name: The Ring of the King
        size: large
        use: sepulchre
        text: A crowned serpent **king** lies among four pillars, biting his tail, his eyes watering. The floor inside his **ring** is worn into a bowl.
        props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}]
        details:
          - Each sound arrives just before its cause.
          - The air has been breathed very often.
          - This all seems to have happened already.
        notes:
          - "**King:** shown or told something that he has never met before, he believes that it is tomorrow, lets go, and crumbles. His crown is worth {worth}."
          - "**Ring:** every blow struck inside it falls again next round, on the same spot, whoever is there. A foe shoved into the place of a hit takes it."
      workings:
        builders: King Ouro's masons
        heart: the coiled king
        flow: the royal procession
        control: the turnstile
        tool: the chamberlain's staff
        hazard: the second blow
        upset: jammed the turnstile
        remedy: free the turnstile
        trouble: The procession that carries the king's day round can no longer close its circle, so the day is spiralling outwards, and accidents have begun to happen twice.
        symptom: The church clock strikes noon twice, and one slate has fallen on the sexton every day this week.
        loss: the royal banquet, which they stole afresh every noon, is no longer served
        gain: the day has to be stretched before there is room in it to rehearse
        work: draw up a route that takes the procession past a treasury
        lure: a dropped ham that is there again every morning
        cure: "Free the turnstile ({control-room}) to draw the day back into its circle, then show the king something new ({heart-room}), so that he knows that it is tomorrow."
        cured: the circle closes and the king lets go
        locals: pie sellers
        zones: [Morning, Afternoon, The Last Evening]
        keeper:
          names: [Ptolly, Young Menes, Hob Again, Sennet]
          pronoun: he
          title: the court's last page
          look: a white-haired man in a page's tunic
          saying: I was sent out for lemons, and missed the start. As I say, I was sent out for lemons.
          gift: {name: the Fresh Lemon, power: "the only thing here from another day; whoever bites it is free of any spell of slowing, holding or repeating, and it is whole again each dawn"}
        control_room:
          name: The Turnstile
          door: Click, thud. Click, thud. A great many people sigh.
          use: hall
          text: A bronze **turnstile** is stuck at half a turn. Empty robes press up to it, then veer off through the {wall} wall. Beside it is a **hole** worn by a staff.
          props: [{kind: winch, spot: middle}, {kind: niche, spot: wall}]
          notes:
            - "**Turnstile:** once it turns, the day closes, nothing strikes twice ({lesson-room}), and the banquet is served. But at the next noon every door, lock and trap in the tomb goes back to how it was, and so does all loot that has not been carried outside."
            - "**Hole:** three raps with the chamberlain's staff, which is in {tool-room}, and the court steps back to let the bars swing. Otherwise it takes {force} against the whole crowd, and a failure means being trodden on for {hurt}, twice."
        lesson:
          name: The Vase Room
          door: A crash. A count of five. Exactly the same crash.
          text: A **vase** topples from its plinth and smashes. Then, with no vase, the **smash** happens again, and chips fly from the floor.
          props: [{kind: plinth, spot: middle}, {kind: urn, spot: middle}]
          notes:
            - "**Vase:** a page knocked it over on the day, and it is back every minute. Caught ({dodge}), it stays whole, and is worth {worth}."
            - "**Smash:** along the procession's way, any blow falls again one round later on the very same spot. The air there wrinkles first. Standing in this wrinkle costs {hurt}. The trick is to step aside after being hit, and to let somebody else step in."
        crossing:
          name: The Salute
          door: Blades chop down together, and then chop down together.
          text: Two ranks of empty **armour** bring their axes down across the only path, and lift them. The air under the raised blades is full of **wrinkles**.
          props: [{kind: dummy, count: 4, spot: rows}]
          notes:
            - "**Armour:** the guard of honour, worn away inside. They raise their axes and hold them for royalty: anyone in a crown, even a paper one, is saluted through with everybody behind."
            - "**Wrinkles:** whoever darts in as the axes lift meets the second blow: {maim} ({dodge} halves). The safe moment is after that, just when the real axes look about to fall."
        keeper_room:
          name: The Pages' Bench
          door: A faint, astonishing smell of lemons.
          use: barracks
          nook: at the end of the bench
          text: A bench has twelve hollows worn in it. Over the last, someone has hung a home-made **calendar**.
          props: [{kind: bench, spot: wall}]
          notes:
            - "**Calendar:** {keeper} steps outside for a minute each day to keep it, and has grown old by those minutes. Its margin lists things that the king has never seen: a sandwich, spectacles, anyone disagreeing with him."
        last_fight:
          - "**If the turnstile is free** ({control-room}), blows fall only once, but the procession sweeps through here every third round. Those who have watched it know where to stand. Foes must pass {dodge} or be carried to the far side of the room, bowing."
        rooms:
          - name: The Banqueting Hall
            door: No smell of dinner, for the first time in ages.
            zone: 1
            size: large
            use: dining
            nook: at the low end of the table
            text: Golden **dishes** lie empty down a long table. Baskets and pie cases wait beneath it in a neat line.
            props: [{kind: table, count: 2, spot: middle}, {kind: sacks, spot: corner}]
            notes: ["**Dishes:** the same roast peacock arrived every noon, and has fed the district for generations. The gold is worn as thin as leaf, and worth {worth}. A paper crown lies in the last dish."]
          - name: The Kitchen
            door: A cleaver chops, and is echoed by nothing.
            zone: 1
            behind: The Banqueting Hall
            use: kitchen
            nook: by the serving hatch
            text: Dinner hangs in mid-air by the hatch, waiting for bearers who never come. A **ladle** stirs a pot by itself.
            props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
            relic: {name: the Second Helping, power: "once a day, a potion or a meal taken from this ladle is found to be there again", where: "**Ladle**, in soup that has boiled for a million days ({hurt} to a bare hand)"}
          - name: The Robing Room
            door: A yawn, worn very thin.
            zone: 1
            use: bedroom
            nook: behind the clothes rail
            text: Court **robes** rise from a rail one by one, fill out as if with shoulders, and glide off.
            props: [{kind: rack, spot: wall}]
            notes: ["**Robes:** anyone who gets into one is marched towards the turnstile ({control-room}), unnoticed by any creature and clear of every second blow. Getting out early takes {force}."]
          - name: The Astrologer's Study
            door: Somebody is about to clear his throat.
            zone: 2
            use: library
            nook: under the star chart
            text: A star chart covers the {wall} wall. An empty sleeve keeps reaching for a **horoscope** on the desk, and drawing back.
            props: [{kind: mural, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Horoscope:** it is for a King Oura, of somewhere else. The astrologer noticed at teatime, and has been nerving himself ever since. It would certainly be news to the king ({heart-room})."]
          - name: The Tilt Yard
            door: Thwack, and thwack.
            zone: 2
            size: large
            use: training
            nook: behind the butts
            text: One **arrow** crosses the room, just misses a straw target, and crosses again. It has bored a tunnel in the wall.
            props: [{kind: dummy, count: 2, spot: wall}]
            notes: ["**Arrow:** it flies the same line every round: {hurt} to anyone pushed there, and again if they stay. If the target is moved to meet it, there is faint, heartfelt applause, and it drops. It is silver, worth {worth}."]
          - name: The Jester's Corner
            door: A little bell, and no laughter.
            zone: 2
            use: other
            nook: beside the stool
            text: A cap and bells bobs above a stool, pausing for the laugh. Beneath it a **bladder** on a stick hits the floor.
            props: [{kind: chair, spot: middle}]
            relic: {name: the Running Gag, power: "it does no harm, but once a fight, whoever it taps must do next round exactly what they did in this one ({resist} resists)", where: "**Bladder**, given gladly to anyone who tells a different joke"}
          - name: The Undertakers' Waiting Room
            door: Fingers drum on a lid.
            zone: 3
            use: sepulchre
            nook: behind the coffin
            text: A **coffin** shaped like a drainpipe lies ready, labelled FOR TOMORROW. The lilies on it are still in bud.
            props: [{kind: coffin, spot: middle}]
            notes: ["**Coffin:** it belongs to the next day, so nothing repeats inside it, and a wound dressed there restores {heal}. A bud carried outside opens at once; the king ({heart-room}) has never seen one do so."]
          - name: The Midnight Stair
            door: Eleven strokes of a gong, and an indrawn breath.
            zone: 3
            use: hall
            nook: at the foot of the steps
            text: Twelve steps rise to a **gong**. Eleven are worn almost through, and the top one is brand new.
            props: [{kind: dais, spot: middle}, {kind: bell, spot: wall}]
            notes: ["**Gong:** nobody has ever struck the twelfth stroke. Done now, it stops every empty robe and second blow in the tomb for three rounds, out of sheer hope. They will not be fooled again."]
        glimpses:
          - name: The Fly
            size: tiny
            text: A rolled **scroll** swats a ledge, then swats it again. A fly steps aside both times.
            notes: ["**Scroll:** the fly has learnt where the second blow falls, and is worth watching."]
          - name: The Sweethearts' Alcove
            size: tiny
            text: Two **gloves** meet behind a pillar, touch fingertips, and part.
            props: [{kind: pillar, spot: middle}]
            notes: ["**Gloves:** the only courtiers who never wanted the day to end. Their fingertips are worn to holes."]
          - name: The New Rut
            size: tiny
            text: A fresh **groove** comes out of one wall and goes into another, straight through a cupboard.
            notes: ["**Groove:** the procession's latest lap. Each is wider than the last, on the side towards {town}."]
        passages:
          - The floor is worn into a trench, knee deep and beautifully smooth.
          - Empty robes shuffle past in pairs, a little off the worn path.
          - A trumpet goes by at head height, sounding the same wrong note.
          - One rose petal falls here, and has dented the flagstone.
          - A pair of slippers trips at the same spot, recovers, and trips again.
          - The air is wrinkled in one place, like the skin on milk.
          - A painted frieze shows the king's day, hour by hour, and joins up with itself.
          - Two sets of footprints lie in the dust, one exactly inside the other.
        strays:
          - {doing: "pouncing on a sweetmeat that keeps coming back", sign: "A thump, a gulp, a puzzled pause.", want: "The pounce always lands on one spot. Anyone who keeps off it may pass."}
          - {doing: "trotting along in the procession's rut", sign: "Feet patter past, and in a while patter past again.", want: "Only something blocking the rut is attacked."}
          - {doing: "snarling at a wrinkle in the air", sign: "A growl, and the same growl.", want: "Bitten twice by one thing already, and easily driven off by a threat made twice."}
        labours:
          - {doing: "chiselling a wider path for the procession", sign: "Each tap of a chisel comes twice.", want: "Anything on the chalk line gets chiselled. The line can be redrawn."}
          - {doing: "rehearsing the theft of a brick", sign: "Six stealthy steps, a scrape, and six steps back.", want: "Whoever moves the brick throws the whole thing out, and has a minute's peace."}
        victims: [a robber who ducked once, a pie seller who went to ask about dinner, a shepherd with two identical bruises]
        chests:
          - A courtier's **chest** is packed for a journey in the morning.
          - The lid of a **chest** has been worn thin by one daily pat.
          - A mason's **chest** is marked ONE DAY'S WAGES, with forty years of protests scratched below.
          - A **chest** tied with black ribbon is addressed to the next king.
          - A baker's **chest** is full of pie dishes, and marked SAME AGAIN TOMORROW.
          - The lock of a **chest** clicks shut, and a moment later clicks shut again.
        traps: [The king had it set for whoever was coming to kill him., It has caught the same assassin a million times.]
        suits: [the-job-at-midnight, the-keepers-secret, the-old-order, the-knocking]
        plot:
          kind: rehearsal
          villain: schemer
          tool_in: lever
          situation: "Inside {place} it is always the same day. King Ouro was told that he would die tomorrow, so he bit his tail and made today go round for ever. His courtiers wore away, but their empty robes still carry the day round in procession. Now that circle is widening. {villain}, {a-villain}, wants it to take in {town}, so as to rob the treasury there over and over until the plan is perfect. {band} keep visitors from the king."
          heading: Why the day is spreading
          events:
            - id: upset
              text: "A week ago {villain} jammed the turnstile ({control-room}). The procession now swings wider on each lap, and will close round {town} at noon in two days."
              told: "Empty clothes have been seen marching across the common, a bit nearer every day."
            - id: dinner
              text: "The procession no longer calls at the kitchen, so the royal banquet is not served. {neighbours} used to steal it every noon, and fed four hundred poor people with it ({chief-room})."
              told: "There has not been a penny peacock pie for a week, and the poor are going hungry."
            - id: script
              text: "{villain} has also rehearsed being attacked, and has an answer to every usual tactic ({lever-room}). Only something new would work. But if the king sees anything new, he dies, and the banquet ends with him."
              told: "Somebody bought six wooden swords and a false beard, and asked how adventurers usually come through a door."
          hook: "{symptom} A procession of empty robes now circles {place}, and each lap passes nearer to the town."
          who:
            - "**{villain}** ({heart-room}) needs the king alive and bored, and has practised this fight two hundred times."
            - "**King Ouro** ({heart-room}) has been in pain for a million days, and cannot say so with his mouth full."
            - "**{keeper}** ({keeper-room}), {keeper-title}, wants his king allowed to die. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the day put back exactly as it was."
          true_rumours:
            - Every pie sold in {town} for three hundred years has been the same peacock.
            - A stranger has paced out the distance from the treasury door to the town gate.
          false_rumours:
            The pie sellers are holding back pies to raise the price.: They have nothing to put in them, and are hungry themselves.
          sides:
            neighbours:
              wants: The turnstile freed, and the king left alone.
              alarm: They hide under the nearest table with their baskets, as they always have.
              later: The hungry of {town} have come to camp with them, and there is nothing to share.
            nobody:
              alarm: The noise happens again a round later, and anything that comes goes to the second one.
              later: The procession has cut a new rut, and every fight here leaves wrinkles for longer.
            followers:
              wants: To keep anything new away from the king.
              alarm: They take up rehearsed positions facing the main door, and ignore any other way in.
              later: They have rehearsed whatever the party did last time, and cannot be surprised by it.
              doings:
                - {doing: "playing a party of adventurers, in false beards", sign: "'I am the wizard, and I stand at the back.'", want: "They take the party for the next shift, and give notes on its costumes."}
                - {doing: "searching one another for novelties", sign: "'What is this?' 'A button.' 'Has he seen one?'", want: "They pass anyone who looks thoroughly ordinary, and confiscate the oddest thing that each carries."}
              errands:
                - {doing: "timing a walk with a sandglass", want: "A delay ruins the figures, so they will not stop to fight unless blocked."}
                - {doing: "fetching the script from {lever-room}", want: "They can be followed there, since they never look round."}
              loot: [play money for rehearsals with real mixed in, confiscated as too interesting]
          heart:
            shows: [script, upset]
            people: {doing: "looking bored, and counting down from five", sign: "A voice says, 'And they come in about now.'", want: "{villain} offers a share of the treasury. In a fight, each enemy's first ordinary attack on {villain} misses. Anything truly odd costs {villain} a round, but kills the king if he sees it."}
            text: Chalk **marks** cover the floor.
            notes: ["**Marks:** they show where {villain} expects each enemy to stand. The king is used to fights and robbers, so those do not count as new. A cloak thrown over his head takes an action, and stops him from seeing or hearing anything."]
          keeper:
            side: nobody
            shows: [dinner, script]
            foremost: true
            text: "{keeper-look} is polishing a small **tray** that has one lemon on it."
            notes:
              - "**Tray:** {keeper} could end the day by taking the lemon to the king, but has never had the heart to starve the poor. \"{keeper-saying}\" He gives {gift} to anyone who will decide for him."
              - "**Asked for a middle way,** he says that the king can blink for yes. The king might agree to one more year, if he were given a date. {keeper} would have to stay and count the days, and has few left."
          chief:
            side: neighbours
            shows: [dinner, upset]
            people: {doing: "crimping the edges of empty pies", sign: "Pastry is slapped down, with nothing to follow it.", want: "{chief} says that four hundred people have nothing else to eat. For a promise to spare the king, they teach the party the procession's timing, which avoids one second blow each. They have never been in to look at him."}
            text: A long **slate** of names is propped {nook}.
            notes: ["**Slate:** everyone who gets a free pie, mostly widows and children. {chief} reckons that a year of banquets, salted and sold, would buy them all a farm. It has never seemed urgent."]
          lever:
            shows: [script, upset]
            changes: [heart, control]
            people: {doing: "learning their parts", sign: "'Then I say Argh, and fall on the thief.'", want: "They fight exactly as written. Anyone who has read the script hits them without a roll, once."}
            text: A thick **script** lies on a stand {nook}, held open by an ivory **staff**.
            props: [{kind: lectern, spot: corner}]
            notes:
              - "**Script:** {villain}'s answer to every usual attack. Whoever studies it for an hour can fight {villain} normally, with no need to startle the king. During that hour the procession comes through, and all here take {hurt} twice ({dodge} avoids)."
              - "**Staff:** this is {tool}, which frees the turnstile ({control-room})."
          beats:
            - side: neighbours
              shows: [dinner]
              people: {doing: "queuing with baskets, out of habit", sign: "Several stomachs rumble, and then rumble again.", want: "They trade directions to {chief} ({chief-room}) for anything to eat."}
              text: A single **wishbone** hangs {nook}, among hundreds just like it.
              notes: ["**Wishbone:** all are from the same peacock, with the same nick in them. One was hung up every day until a week ago. A child has drawn the king beneath them, smiling, with the words THANK YOU."]
            - side: nobody
              shows: [upset]
              text: A **map** has been dropped {nook}, with a spiral drawn on it.
              notes: ["**Map:** it shows the procession's laps, with {villain}'s notes (handout). The last lap goes round {town}."]
              handout:
                title: Notes on a Map
                text: ["Last lap closes round {town} at noon, nine days after jamming.", "Then rob the treasury daily until perfect. Allow ten years. The townspeople will wear a little thin.", "On the perfect day, show the king a sandwich and walk out with the money."]
                signed: "{villain}"
            - side: nobody
              shows: [dinner]
              text: A stone **channel** crosses the floor {nook}, with salt water trickling along it.
              notes: ["**Channel:** the water is the king's tears, and leads to {heart-room}. It has cut a hand deep into the rock. {neighbours} have always salted their pies from it, and think that it is a spring."]
            - shows: [script]
              people: {doing: "stuffing straw into a robe with stars on it", sign: "'Is that enough beard?'", want: "They ask which of the party is the wizard, and all attack whoever is pointed out."}
              text: Two straw **adventurers** stand {nook}, each stabbed many times in exactly one place.
              props: [{kind: dummy, count: 2, spot: corner}]
              notes: ["**Adventurers:** {villain}'s practice targets, labelled FIGHTER and WIZARD. Each label cites a page of the script ({lever-room}). Anyone who swaps clothes with a companion spoils {villain}'s first attack on them."]
          endings:
            Tomorrow: "If the king is shown something new, he lets go and crumbles, and the robes lie down. {town} is safe. {keeper} walks out into the next day, and {neighbours} face a winter with four hundred mouths and no banquet."
            Same again: "If the turnstile is freed and the king is left, {town} is safe and the poor are fed for ever. The king goes on weeping. {keeper} asks for his lemon back."
            A year's notice: "If the turnstile is freed and the king is given a date, {neighbours} salt down a year of banquets and buy their farm. {keeper} dies at his post in the spring. One of the party must come back to end it."
            Washday: "If the circle closes round {town}, it is the same wet washday there until {villain} is satisfied. By then the people have worn as thin as lace."
    - places:
        - the House of the Household
        - the Unblinking Tomb
        - King Sarrash's Keeping
        - the Standing Grave
        - the Poppy Vault
        - the Hall of Four Hundred
      titles:
        - The Household Is Awake
        - Four Hundred Servants
        - The Still Venom
        - Close Their Eyes
        - What the Physicians Knew
        - Buried Standing
        - The Mercy of Smoke
        - Not Dead
      tone: grim
      built: King Sarrash had his four hundred servants stilled with his own venom and stood in {place}, to be fresh when he should rise.
      fell: He never rose. Years later a physician saw a maid's eye follow his lamp, and understood that all of them had been awake throughout.
      scheme: to milk the dead king's venom and keep hostages who need no food, no guard and no grave
      doom: The stillness will reach {town}. Its people will be found cold in their beds, and will hear themselves mourned and buried.
      approach: Poppies cover the valley floor, in rows kept straight for centuries. A chimney stands among them with no smoke in it. A hare crouches on the path, and does not run. Beyond it, narrow steps lead down.
      true_rumours:
        - The servants were told that they would feel nothing.
        - One family has grown poppies at the tomb for thirty generations, and never sold any.
        - A shepherd who looked in at the gate has been buried in the churchyard. His dog will not leave off digging.
      false_rumours:
        The figures in the tomb are wax.: They are warm.
        The servants went willingly, for love of the king.: The doors have no handles on the inside.
        The king will wake if he is disturbed.: He is the only one there who is dead.
      sanctum:
        name: The King's Bedside
        size: large
        use: sepulchre
        text: A serpent's skull gapes above a bier, one great **fang** dripping into a bowl. Four **attendants** stand facing it, with their backs to the room.
        props: [{kind: sarcophagus, spot: middle}, {kind: statue, count: 4, spot: rows}]
        details:
          - A slow drip, and four people breathing.
          - The tongue and fingertips go numb.
          - The dust on their shoulders is an inch deep.
        notes:
          - "**Fang:** snapping it ({force}) ends the venom. Servants who are asleep then die gently; any awake feel all their years. Its gold sheath is worth {worth}."
          - "**Attendants:** one can be turned round in an action. Whoever it then faces takes {maim} and is {held} ({resist} avoids both)."
      workings:
        builders: the king's physicians
        heart: the king's fang
        flow: the poppy smoke
        control: the great censer
        tool: the fire pan
        hazard: the servants' stare
        upset: put out the great censer
        remedy: light the great censer
        trouble: Without its smoke four hundred paralysed servants have woken, and their stillness passes to whoever meets their eyes.
        symptom: People wake in the night unable to move or cry out, and each night it lasts longer.
        loss: the resin that they scraped from the flues, and sold to ease the dying, is all gone
        gain: the fang drips only while its victims are awake and afraid
        work: mix the dose that stills a body and spares the heart
        lure: the smell of living meat that cannot run
        cure: "Light the great censer ({control-room}), wait until every eye has closed, and only then break the fang ({heart-room}), so that the servants die in their sleep."
        cured: the servants sleep and the fang is broken
        locals: resin scrapers
        zones: [The Poppy Sheds, The Servants' Halls, The King's Apartments]
        keeper:
          names: [Imre Sool, Hanun, Doctor Merit, Ashkel]
          pronoun: he
          title: the last of the physicians
          look: a gaunt man with smoke-stained hands
          saying: I tell them who I am and what day it is. I do not know whether that is kind.
          gift: {name: the Physician's Glass, power: "a smoked lens through which any gaze can be met safely; held to a still face, it lets the holder hear one thought"}
        control_room:
          name: The Great Censer
          door: Wet ash, and a sweetness going stale.
          use: shrine
          text: A bronze **censer** hangs cold beneath the mouths of a dozen flues. It is packed with poppy heads. An empty **cradle** under it is shaped for a pan of coals.
          props: [{kind: brazier, spot: middle}, {kind: sacks, count: 2, spot: corner}]
          notes:
            - "**Censer:** ten minutes after it is lit, every servant sleeps, and the stare ends ({lesson-room}). They can then answer no more questions, ever. The smoke dulls the living too: anyone without a wet cloth over the face has {bane}."
            - "**Cradle:** the fire pan is in {tool-room}. Without it someone must crawl inside with a flame and blow until it catches, then pass {endure} or sleep there, taking {hurt} each round until dragged out."
        lesson:
          name: The Porter's Post
          door: Someone is breathing, very slowly, through the nose.
          text: A **porter** stands by the {wall} wall, grey with dust, save for two wet tracks down his face. Mice and **moths** lie in a fan before him.
          props: [{kind: statue, spot: wall}]
          notes:
            - "**Porter:** he is alive, and cannot help it. Whoever meets his eyes stops breathing, takes {hurt}, and cannot look away until someone steps between. All the servants are the same. Seen in a reflection he is harmless, and can answer: eyes left for yes, right for no."
            - "**Moths:** still living. They show where his sight falls. Behind him, and below his belt, the floor is clear."
        crossing:
          name: The Receiving Line
          door: Many people are breathing, out of step.
          size: large
          text: Two rows of **servants** face each other across a narrow **carpet**, holding towels and dishes. Small ones have been placed in front of the tall.
          props: [{kind: statue, count: 4, spot: rows}, {kind: rug, spot: middle}]
          notes:
            - "**Servants:** there are eyes at every height. Anyone who goes through looking takes {maim} ({resist} halves). Their own towels will cover them, at a minute a row; they are terrified of the dark, unless someone explains."
            - "**Carpet:** a cord is sewn down its middle, for physicians walking blind. Near the end it has rotted. Losing it ({search} finds it by touch) means blundering into a servant, and catching her or letting her fall."
        keeper_room:
          name: The Dispensary
          door: Poppy gum and lamp oil.
          use: laboratory
          nook: below the shelves
          text: Four hundred small **bottles** fill the shelves on the {wall} wall, each with a name and a feather.
          props: [{kind: shelves, spot: wall}, {kind: workbench, spot: middle}]
          notes:
            - "**Bottles:** oil for their eyes, since they cannot blink. {keeper} knows every name. A servant who is called by name will look at the floor for as long as they can bear to, which is three rounds."
        last_fight:
          - "**If the censer is lit** ({control-room}), the attendants sleep and cannot be used. Smoke lies thickest here, giving {conceal}, and foes with uncovered mouths move at {slow}."
        rooms:
          - name: The Drying Shed
            door: Seeds whisper in dry pods.
            zone: 1
            size: large
            use: storage
            nook: under the racks
            text: This year's **poppies** hang from racks in hundreds of bundles, ready for a fire that is out.
            props: [{kind: rack, count: 2, spot: rows}]
            notes: ["**Poppies:** one bundle, burnt, puts the servants of one room to sleep for ten minutes. A person can carry two. Any flame among the racks takes the whole year's crop."]
          - name: The Scrapers' Flue
            door: Cold soot.
            zone: 1
            use: workshop
            nook: beside the flue
            text: A **flue** in the {wall} wall has been scraped to the bare stone, and then scraped again. Empty pots stand below.
            props: [{kind: grate, spot: wall}, {kind: urn, count: 2, spot: corner}]
            notes: ["**Flue:** each pot is labelled for someone in {town} who is in pain. An arm's length further up ({climb}) is one last lump of resin, which restores {heal}, or would give one of them a quiet night."]
          - name: The Cup Room
            door: A bitter smell that numbs the lips.
            zone: 2
            use: dining
            nook: at the end of the table
            text: Clay **cups** stand in rows on a table dressed for a holiday. Some are very small, and were smeared with honey.
            props: [{kind: table, count: 2, spot: middle}]
            notes: ["**Cups:** all are empty but one, which was tipped into a vase. The crust in that vase would coat one blade: whoever it cuts is {held} ({endure} resists), and stays fully aware."]
          - name: The Linen Press
            door: Cedar, and nothing breathing.
            zone: 2
            behind: The Cup Room
            use: storage
            nook: behind the linen
            text: A girl's skeleton is curled among folded sheets, with a **scarf** over its eyes. She was never found.
            props: [{kind: shelves, spot: wall}, {kind: bones, spot: corner}]
            relic: {name: the Hider's Scarf, power: "while it covers the wearer's eyes, they know where the walls are, and nobody who is searching for them can find them", where: "**Scarf**, knotted by the one who did not drink"}
          - name: The Musicians' Gallery
            door: One string hums, stirred by someone's breath.
            zone: 2
            use: hall
            nook: behind the music stands
            text: Two **players** sit with harp and flute. Grooves in the floor show that their chairs have been turned to face each other.
            props: [{kind: statue, count: 2, spot: middle}]
            notes: ["**Players:** husband and wife; a physician moved them. They look only at each other, and are safe unless someone passes between: {hurt}. If anyone plays their tune, every servant in earshot looks towards the music."]
          - name: The Room of Trials
            door: Vinegar, and old iron.
            zone: 2
            use: laboratory
            nook: beside the slab
            text: A slab with a pillow stands among shelves of **casebooks**. The early volumes are many, and the late ones thin.
            props: [{kind: bed, spot: middle}, {kind: bookshelf, spot: wall}]
            notes: ["**Casebooks:** six hundred failed cures. Knives and fire did not kill them either. {decipher} finds the one hope: break the fang ({heart-room}), but never while they are awake. No physician could bring himself to call it a cure."]
          - name: The King's Dressing Room
            door: Perfume, and a small, dry swallow.
            zone: 3
            use: bedroom
            nook: behind the screen
            text: A valet stands with his face to the {wall} wall. In his raised hand is a silver **mirror**.
            props: [{kind: statue, spot: wall}, {kind: rack, spot: corner}]
            relic: {name: the Valet's Mirror, power: "it catches one gaze, of a servant or a monster, and keeps it until it is next shown to someone", where: "**Mirror**, in which he has had to watch himself all this time; he weeps when it is taken"}
          - name: The Steward's Office
            door: Quick, shallow breathing.
            zone: 3
            use: treasure
            nook: in front of the desk
            text: A stout **steward** sits at a desk with a sack over his head. No flue comes into this room.
            props: [{kind: desk, spot: middle}, {kind: statue, spot: middle}]
            notes: ["**Steward:** he chose the four hundred, for a fee of {worth} that is still in his lap, and was then given a cup himself. The physicians left him out of the smoke. Unless he is carried to it, he will be awake when the fang breaks. Unhooded, his stare deals {maim} ({resist} halves)."]
        glimpses:
          - name: The Boot Boy's Corner
            size: tiny
            text: A **child** kneels facing the corner, with a brush in his hand. A blanket has been put round him.
            props: [{kind: statue, spot: corner}]
            notes: ["**Child:** a storybook lies beside him, with {keeper}'s marker near the end. His breathing slows if it is read."]
          - name: The Inner Gate
            size: tiny
            text: Long **scratches** run down the stone, and stop at different heights.
            notes: ["**Scratches:** the venom took about a minute. Some of them got this far."]
          - name: The Swallow's Nest
            size: tiny
            text: A **swallow** lies on the floor with its wings spread, unhurt.
            props: [{kind: nest, spot: corner}]
            notes: ["**Swallow:** it flew in by the cold flue, and looked. Kept warm in the dark, it recovers in a day; so would a person."]
        passages:
          - A clay flue runs along the roof, cold, with a vent above every niche.
          - A maid stands facing the wall with a jug. Her shoulders rise and fall.
          - A knotted cord runs along the wall, dark from the hands of people walking blind.
          - The floor is dry, except for two small spots in front of an empty niche.
          - Names are painted along the wall, and have been repainted many times.
          - The last of the smoke lies along the floor, thin as a veil.
          - A beetle has stopped halfway across the passage, with one leg raised.
          - A footman has fallen on his face. Someone has slid a cushion under it.
        strays:
          - {doing: "sniffing at the hand of a motionless servant", sign: "A snuffle, and someone's breath coming faster.", want: "Easier meat will draw the hunt away. Otherwise the feeding starts in a minute."}
          - {doing: "creeping along the wall with eyes shut tight", sign: "Claws feel their way, one at a time.", want: "The hunt is by ear alone. Anyone who stands as still as a servant is passed by."}
          - {doing: "dragging half-stilled hindquarters across the floor", sign: "A scrape, a rest, a scrape.", want: "Pursuit is at {slow}, and ends at the first door."}
        labours:
          - {doing: "turning servants to face the way in", sign: "Bare heels squeak on stone.", want: "Anyone who keeps still is picked up, set in the line, and left there."}
          - {doing: "stopping the smoke vents with clay", sign: "A wet slap, and a smoothing.", want: "Any smoke is attacked at its source, and all else is forgotten."}
        victims: [a robber who lay a long while before anything found him, a resin scraper with a rag half tied over her eyes, a physician's apprentice]
        chests:
          - A servant's **chest** is corded and labelled for sending home.
          - A physician's **chest** has I AM SORRY cut small beside the lock.
          - A **chest** holds up a stack of four hundred pairs of outdoor shoes, crumbled together.
          - A gilded **chest** bears the king's seal and the words FOR MY WAKING.
          - A cook's **chest** has a child's drawing pasted inside the rim of its lid.
          - A poppy grower's **chest** bears thirty names, each cut by a different hand.
        traps: [It faces inwards. The king's guards set it on the day of the cups., The physicians set it after a robber cut rings from living hands.]
        suits: [the-second-rope, last-one-in, the-round-robin, the-borrowed-tracks, the-barred-door]
        plot:
          kind: mercy
          villain: schemer
          tool_in: lever
          situation: "Four hundred servants stand in {place}, paralysed by their dead king's venom and unable to die. For centuries physicians have kept them asleep with poppy smoke. Now the smoke has stopped and they are awake, and their stillness passes to anyone who meets their eyes. {villain}, {a-villain}, woke them because the king's fang drips only while they are afraid. {villain} wants the venom for keeping hostages, and {band} guard the supply."
          heading: Why they are awake
          events:
            - id: upset
              text: "Nine days ago {villain} put out the great censer ({control-room}). The servants woke, and the fang began to drip."
              told: "The chimney in the poppy fields has never been cold before."
            - id: asked
              text: "{keeper}, their physician, has used the time to ask each of them whether they wish to die. All but twelve said yes ({keeper-room})."
              told: "The doctor goes from one figure to the next all night, asking the same question."
            - id: antidote
              text: "Hostages must be returnable, so {villain} has just begun to brew an antidote from fresh venom ({lever-room}). It frees a servant too. There are three doses, and each night of the servants' terror yields three more."
              told: "A woman in very old clothes walked out of the tomb, and something dragged her back."
            - id: spread
              text: "The stillness spreads further each night. On the third night from now it will take {town}, and the weakest there will never move again."
              told: "It held the miller for a minute on Sunday, and for an hour last night."
          hook: "{symptom} It began when the smoke stopped rising from {place}."
          who:
            - "**{villain}** ({heart-room}) wants the servants kept awake for as long as possible."
            - "**{keeper}** ({keeper-room}), {keeper-title}, cannot choose between the twelve who want to live and the rest. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the censer lit tonight and the fang left whole."
          true_rumours:
            - The figures in the tomb can move their eyes, and can answer yes or no.
            - The dying of {town} have had no poppy resin for nine days, and can be heard in the street.
          false_rumours:
            Every one of the servants longs for death.: Twelve of them want to live.
          sides:
            neighbours:
              wants: The smoke back, since its resin is all that eases the dying of {town}.
              alarm: They pull rags over their eyes, and feel their way to {chief} ({chief-room}).
              later: One of their children has not moved since the night before.
            nobody:
              alarm: Every servant in earshot looks towards the noise.
              later: More servants have been turned to face the doors.
            followers:
              wants: To keep the servants awake and frightened, and to guard the antidote.
              alarm: They withdraw behind the nearest servant, and wait for the party to look.
              later: They have dragged a servant into each doorway that the party used.
              doings:
                - {doing: "sharpening knives in front of a motionless maid", sign: "Steel scrapes, and somebody is breathing very fast.", want: "Their orders are only to frighten her. They hate the work, and stop if anyone tells them her name."}
                - {doing: "sitting round one of their own, who does not move", sign: "'Blink if you can hear us. No, you cannot, can you.'", want: "{villain} tried the venom on him. They change sides for one dose of the antidote ({lever-room})."}
              errands:
                - {doing: "carrying a thimble of venom to {lever-room}", want: "They will not fight while it might spill."}
                - {doing: "walking backwards behind a mirror", want: "They can see only what is in the glass, and are easily avoided."}
              loot: [cut from the servants' fingers, paid in advance by a buyer of hostages]
          heart:
            shows: [upset, antidote, spread]
            people: {doing: "telling the attendants what is going to be done to them", sign: "A quiet voice talks on, and the drip quickens.", want: "{villain} offers all twelve doses in return for three undisturbed nights, and does not mention {town}. In a fight, {villain} keeps behind the attendants and turns them on enemies."}
            text: A row of small **phials** stands by the bowl.
            notes: ["**Phials:** nine nights' venom, each labelled with the name of some ruler's child. Each is fuller than the last. The venom is too stale for making antidote, but a blade dipped in it leaves its victim {held} ({endure} resists)."]
          keeper:
            side: nobody
            shows: [asked, antidote, spread]
            foremost: true
            text: "{keeper-look} is counting **pebbles** into two bowls, and then counting them again."
            notes:
              - "**Pebbles:** 388 black for those who wish to die, and twelve white. \"{keeper-saying}\" {keeper} can find each of the twelve. He gives {gift} to anyone who will hear the figures."
              - "**The figures:** three doses exist ({lever-room}). Two more nights awake would make nine. A third night would make twelve, but would reach {town}. Breaking the fang kills every servant who has not had a dose. He will do as the party says."
          chief:
            side: neighbours
            shows: [spread, upset]
            people: {doing: "rubbing the limbs of a boy who has only just begun to move", sign: "'There. That was a finger. Do it again.'", want: "{chief} says that the stillness holds them until noon now, and will take {town} on the third night. They give wet masks to anyone who will light the censer. They beg that the fang be left, since the smoke would end with it."}
            text: A tray of empty **pillboxes** lies {nook}, each with a name on it.
            notes: ["**Pillboxes:** for nineteen people who are dying in {town}, and have had no resin for nine days. {chief} asks anyone who talks of waiting to come and explain it to them."]
          lever:
            shows: [antidote, asked]
            changes: [control, heart]
            people: {doing: "counting drops aloud", sign: "Coals tick, and glass chimes.", want: "They dare not let the retort be broken, and give ground to anyone who threatens it."}
            text: A glass **retort** simmers {nook}, over a bronze **pan** of coals.
            props: [{kind: brazier, spot: corner}]
            notes:
              - "**Retort:** it holds three doses of antidote. One frees a servant, at the age that they were, or cancels one stare in {heart-room}. Anyone can tend it. It makes three more doses each night, while the servants are awake."
              - "**Pan:** this is {tool}, for the censer ({control-room}). If it is taken, the retort cools and cracks."
          beats:
            - side: neighbours
              shows: [spread]
              people: {doing: "tying bells to their wrists before sleep", sign: "Small bells ring, one at a time.", want: "They ask the party to shake anyone whose bell is silent, and never to bury them."}
              text: A **map** is drawn in soot {nook}, with nine rings on it.
              notes: ["**Map:** each ring shows how far the worst of the stillness came in one night. The outermost is three rings short of {town}. A shepherd's hut inside it is marked NOT DEAD, TELL THEM."]
            - side: nobody
              shows: [asked]
              text: A **girl** with a laundry basket stands {nook}, facing the wall. A white thread is tied round her wrist.
              props: [{kind: statue, spot: corner}]
              notes: ["**Girl:** one of the twelve who want to live. A card is pinned to her sleeve (handout). Seen in a reflection, she can answer questions. Asked whether the others should suffer another night for her, she takes a long time, and says no."]
              handout:
                title: A Card Pinned to a Sleeve
                text: ["Number 212. Laundry maid, aged fifteen.", "Asked if she wishes to die: no. Asked if she understands that everyone she knew is gone: yes. Asked again: no.", "It took an hour to spell out why. She has never seen the sea."]
                signed: "{keeper}"
            - side: nobody
              shows: [asked]
              text: An old **groom** stands {nook}, with his back to the room and a black thread round his wrist.
              props: [{kind: statue, spot: corner}]
              notes: ["**Groom:** one of the 388 who wish to die. Seen in a reflection, he answers yes to any offer of sleep or death, before the question is finished. He has had cramp for nine days."]
            - shows: [antidote]
              people: {doing: "guarding a woman who cannot stop stretching", sign: "Someone is laughing and crying in an old-fashioned accent.", want: "They have no orders about her, and give her up to anyone who sounds official."}
              text: A **cook** in ancient dress is tethered {nook}, opening and closing her hands.
              notes: ["**Cook:** {villain} tested the antidote on her. She had asked to die, and has changed her mind since tasting an apple. She wonders how many of the others would. She knows the way to {lever-room}."]
          endings:
            Tonight: "If the censer is lit at once and the fang broken, three servants walk out and the rest die asleep. Nine of those had asked to live. {town} is safe, {neighbours} lose their trade, and {keeper} digs graves for a year."
            The long wait: "Two more nights save nine of the twelve, and the others endure those nights awake. A third night saves all twelve, but thirty people of {town} never move again. {keeper} looks after whoever is left."
            Smoke again: "If the censer is lit and the fang left whole, nobody dies and {town} has its resin. The servants sleep on, and 388 of them have been asked and refused. {keeper} needs an apprentice."
            The stillness: "If the censer stays cold beyond the third night, all {town} is found cold in its beds, and hears itself mourned."
    - places:
        - the Basking Hall
        - Anaketh's Rest
        - the House of the Spread Hood
        - the Sunward Tomb
        - the Stair of Mirrors
        - the Shelterer's Vault
      titles:
        - The Shelterer
        - Wake Her with the Sun
        - Against the Red Wind
        - The Spread Hood
        - A Road for the Morning
        - The Mirror Bearers
        - Once More, Great Mother
        - Before the Storm
      tone: heroic
      built: When the great cobra Anaketh died sheltering a city from the Red Wind, its people built {place} to bring the sun to her body.
      fell: A century's basking gives her one day of life. Six times she has risen and saved them, but the seventh storm is late, and few remember.
      scheme: to take the sleeping cobra's place as protector, and shelter only those who kneel
      doom: The Red Wind will come with nobody to stand against it, and {town} will lie under sand to its weathercocks.
      approach: The cliff is scoured to glass, except for one vast shape like a spread hood, where cedars still grow. Behind the party, the horizon has turned the colour of rust. Between two bronze shields, bright steps lead down.
      true_rumours:
        - The old town walls are built in the exact shape of her shadow.
        - She owed the city nothing. A child there had once lifted her out of a well.
        - Each time, someone has had to stand before her open jaws and ask.
      false_rumours:
        She must be fed a life before she will rise.: She has been offered one six times, and has always refused.
        The Red Wind is only a tale.: Dig anywhere outside the walls, and there are roofs.
        Only those of royal blood can wake her.: The last was a goatherd.
      sanctum:
        name: The Basking Floor
        size: large
        use: shrine
        text: A **cobra** with a head like a ship lies on a floor of gold, scarred by six storms. Four polished **shields** stand on pivots around her.
        props: [{kind: statue, spot: middle, size: [2, 2]}, {kind: mirror, count: 4, spot: rows}]
        details:
          - One huge heartbeat, and a long wait for another.
          - The stone smells of noon.
          - Sand lifts and settles at her nostrils.
        notes:
          - "**Cobra:** she wakes for anyone who holds sunlight to her eye for three rounds, and asks. She leaves that person a scale worth {worth}, and goes to meet the storm."
          - "**Shields:** swinging one catches the stray sunbeam and throws it at any foe in sight: {maim} ({dodge} halves). It is then too hot to touch for a round."
      workings:
        builders: the Mirror Bearers
        heart: the sleeping cobra
        flow: the sun road
        control: the great mirror
        tool: the sighting crystal
        hazard: the stray sunbeam
        upset: knocked the great mirror askew
        remedy: aim the great mirror
        trouble: The gathered sunlight now lashes about the halls, and the cobra is growing cold in the very year of the storm.
        symptom: The star that always shone from the cliff at noon has gone out, and there is red dust on every sill.
        loss: the gardens that they grew along the beam are dying in the dark
        gain: nobody will kneel for shelter while the cobra gives it freely
        work: reset the mirrors so that they burn whoever comes to wake her
        lure: a floor of gold that still holds a century's warmth
        cure: "Aim the great mirror ({control-room}), then stand before the cobra, turn the light into her eye, and ask for her help ({heart-room})."
        cured: the sun road shines and the cobra rises
        locals: cave gardeners
        zones: [The Hanging Gardens, The Sun Road, The Halls of the Six Risings]
        keeper:
          names: [Zahara, Ketta Dawnward, Ilu, Marit of the Shield]
          pronoun: she
          title: the last Mirror Bearer
          look: a straight-backed woman with sun-whitened eyes
          saying: She has never once failed us. I do not mean to be the first to fail her.
          gift: {name: the Bearer's Bracer, power: "its wearer can take a beam, a ray or a gaze on the forearm unharmed, and turn it on another target ({dodge} to do so)"}
        control_room:
          name: The Eye of the Cliff
          door: Wind, a high ringing of hot bronze, and light in every crack.
          use: hall
          text: Open sky blazes through a shaft. Beneath it a **mirror** as wide as a threshing floor swings loose on its bearings. An empty **ring** stands before it on a post.
          props: [{kind: mirror, spot: middle, size: [2, 1]}, {kind: plinth, spot: wall}]
          notes:
            - "**Mirror:** aimed and locked, it sends one steady beam to the cobra ({heart-room}), safe to walk beside, and the lashing stops ({lesson-room}). It also lights every room on the way like noon. Nobody can hide there, and everyone knows that the party has come."
            - "**Ring:** it holds the sighting crystal, which is in {tool-room}. The first Bearers aimed with the naked eye, and it can still be done: {endure}, and that eye is blind until the next dawn, pass or fail."
        lesson:
          name: The First Relay
          door: A hiss travels across the room, and comes back.
          text: A **sunbeam** as thick as a spear sweeps to and fro, scoring the walls. Wherever it crosses a hanging **buckler**, it leaps aside and leaves the stone unmarked.
          props: [{kind: mirror, spot: wall}, {kind: pillar, spot: middle}]
          notes:
            - "**Sunbeam:** the dust flares gold just ahead of it. It deals {hurt} here, and more further in, where the mirrors have gathered it. Dull armour is no help; anything polished turns it."
            - "**Buckler:** novices learnt with this. A few minutes' practice teaches anyone to catch the beam and put it where they choose. Sand and a rag will make any metal shield as good."
        crossing:
          name: The Bridge of Noon
          door: Stone cracks with heat.
          size: large
          text: A slender **bridge** arches across the hall, and white fire rakes it from end to end. Halfway over, a bronze **bearer** kneels with an empty arm upraised.
          props: [{kind: bridge, spot: middle, size: [1, 2]}, {kind: statue, spot: middle}]
          notes:
            - "**Bridge:** a runner takes {maim} ({dodge} halves). One person with a bright shield can stand and hold the beam off everyone else, and must then pass {endure} or take {hurt} from the heat of the straps."
            - "**Bearer:** a polished shield fitted to her arm makes the bridge safe for good. It has to be carried out to her, and left."
        keeper_room:
          name: The Burnishing Room
          door: Rouge, oil and clean rags.
          use: workshop
          nook: beside the polishing wheel
          text: A hundred **shields** hang along the {wall} wall. Ninety-nine have gone green, and one is like a pool of water.
          props: [{kind: weapon-rack, spot: wall}, {kind: workbench, spot: middle}]
          notes:
            - "**Shields:** each is engraved with everyone who has carried it. Ten minutes at the wheel makes one bright enough to turn the beam. {keeper} asks that whoever takes one adds their name."
        last_fight:
          - "**If the mirror is aimed** ({control-room}), the beam holds steady on the shields, and foes facing it have {bane}. From the third round the cobra stirs, and lays a coil between the party's most wounded member and harm."
        rooms:
          - name: The Apricot Terraces
            door: Leaves are falling, underground.
            zone: 1
            size: large
            use: arboretum
            nook: under the oldest tree
            text: Apricot **trees** climb in terraces towards a dark mirror, every branch reaching for it. Their leaves are turning white.
            props: [{kind: plant, count: 4, spot: rows}]
            notes: ["**Trees:** they give {cover}, and will live if the light comes back soon. Three fruits ripened before it failed. Each restores {heal}, and shines through the eater's skin like a candle until nightfall."]
          - name: The Hall of Refuge
            door: A great, swept, waiting quiet.
            zone: 1
            size: large
            use: hall
            nook: among the water jars
            text: Sleeping places for a whole town are marked on the floor. By the water jars hangs a ram's **horn**.
            props: [{kind: urn, count: 3, spot: wall}, {kind: bell, spot: corner}]
            notes: ["**Horn:** it can be heard in {town}, where the old people still know what it means. Blown, it brings forty of them by next morning with their pans polished, to hold the sun road; and {noise}."]
          - name: The Child's Well
            door: Cool air, and water a long way down.
            zone: 2
            use: shrine
            nook: beside the well
            text: A plain village well has been rebuilt here, stone by stone. Over it hangs a small, much mended **basket**.
            props: [{kind: well, spot: middle}]
            relic: {name: the Lifting Basket, power: "lowered to any living thing, its cord is always long enough, and the load weighs no more than a young snake", where: "**Basket**, which unties itself for anyone who has spared a creature today"}
          - name: The Storm Gallery
            door: A thin, hungry whistling.
            zone: 2
            use: library
            nook: between the columns
            text: Six glass **columns** hold red sand, one from each storm. All six are whirling, and lean the same way.
            props: [{kind: pillar, count: 4, spot: rows}]
            notes: ["**Columns:** they lean towards the Red Wind, and {nature} shows that it is only days away. One that is broken fills the room with sand: {hurt} to all, then {conceal}, through which no sunbeam can pass."]
          - name: The Novices' Court
            door: Small mirrors chime on their cords.
            zone: 2
            use: training
            nook: behind the targets
            text: Little mirrors hang at all heights round three scorched **targets**. A thread of daylight enters by a crack.
            props: [{kind: dummy, count: 3, spot: scattered}]
            notes: ["**Targets:** leading the thread through all three takes three people, each holding a mirror. That opens a niche with a Bearer's gold badge, worth {worth}. Those three can afterwards pass a beam among themselves round any corner."]
          - name: The Tombs of the Askers
            door: Cedar, and fresh flowers.
            zone: 3
            use: sepulchre
            nook: between the tombs
            text: Six **effigies** lie side by side, among them a queen, a thief and a goatherd. All were carved in old age.
            props: [{kind: sarcophagus, count: 2, spot: rows}]
            notes: ["**Effigies:** each woke the cobra, and lived long after. Their words are cut below, and all come to this: \"We are afraid. Will you come?\" Anyone who says it aloud here is proof against fear until they leave the tomb."]
          - name: The Seventh Place
            door: Warmth, as from a wall at evening.
            zone: 3
            behind: The Tombs of the Askers
            use: treasure
            nook: beside the uncut block
            text: A block of marble waits, uncarved. On it lies a folded **cloak** of overlapping golden scales.
            props: [{kind: plinth, spot: middle}]
            relic: {name: the Lesser Hood, power: "once a day it spreads wide enough for six, and nothing harms those behind the wearer for a round; the wearer takes half of what was meant for them", where: "**Cloak**, too heavy to lift until someone says that they will be the one to ask"}
          - name: The Scale Menders' Hall
            door: Resin, and cold forges.
            zone: 3
            size: large
            use: workshop
            nook: under the scaffold
            text: One coil of an immense body passes through the room, under a scaffold. Its **wounds** have been patched with gold.
            props: [{kind: statue, spot: wall, size: [2, 1]}, {kind: ladder, spot: middle}]
            notes: ["**Wounds:** the last patch, worth {worth}, lies ready and was never fixed. Fitting it ({tinker}) closes a wound that has hurt her for a century, and she will thank whoever did it. The scaffold gives {high}."]
        glimpses:
          - name: The Handprints
            size: tiny
            text: Hundreds of small **handprints** cover the wall, in six colours.
            notes: ["**Handprints:** the children who lived through each storm. A seventh pot of paint stands ready, sealed."]
          - name: The Bearer's Post
            size: tiny
            text: A **shadow** is burnt on the wall, of someone standing firm with one arm raised.
            notes: ["**Shadow:** a mirror cracked here before the fourth rising, and he took its place for an afternoon."]
          - name: The Seedling
            size: tiny
            text: One green **shoot** stands in a pot, ringed by spoons and bits of tin.
            props: [{kind: plant, spot: middle}]
            notes: ["**Shoot:** the spoons catch a glint each time the beam goes astray. It is the gardeners' seed stock."]
        passages:
          - Bronze mirrors face each other down the passage, with nothing passing between them.
          - A line of melted stone wanders across the wall, still ticking.
          - Vines follow the roof where the light used to run, and hang slack.
          - For one heartbeat the whole passage is gold, and then it is dark again.
          - A carved file of men and women marches inwards, each with a shield held high.
          - Red dust is sifting in, and has drawn a line along the floor.
          - The wall on one side is scaled, and very slightly warm.
          - Words run along the floor in brass, HAND ON THE LIGHT, in one language after another.
        strays:
          - {doing: "following a patch of sunlight across the floor", sign: "Something shifts, settles, and shifts again.", want: "A light thrown from a mirror will be followed anywhere."}
          - {doing: "sheltering from the coming storm, caked in red dust", sign: "A dry cough, and a shake.", want: "There is no fight unless someone stands between here and the deeper halls."}
          - {doing: "striking half blind at every gleam", sign: "Bronze rings under a heavy blow.", want: "The brightest thing in the room is attacked first, whoever holds it."}
        labours:
          - {doing: "daubing the mirrors with tar", sign: "A brush slaps, and there is a reek of pitch.", want: "Anything that shines is tarred, and defended against cleaning."}
          - {doing: "hauling a mirror from its mount", sign: "Bolts shriek, one after another.", want: "The load is never put down, even in a fight. A beam sent into it blinds the carrier."}
        victims: [a gardener who tried to carry the light in a pan, "a runner sent to warn {town}", a Mirror Bearer who died at her post]
        chests:
          - A Bearer's **chest** has been polished until it shows the room.
          - A **chest** is carved FROM THE CITY, IN THANKS, AFTER THE THIRD STORM.
          - A family's **chest** was carried here for shelter, and is scoured bare on one side.
          - A cedar **chest** is marked FOR REBUILDING, IF SHE DOES NOT COME.
          - A gardener's **chest** has light showing at its keyhole.
          - A goatherd's plain **chest** has been given a place of honour and a gold handle.
        traps: [The Bearers set it against thieves who came for her scales., It dates from a siege in which six Bearers held the sun road.]
        suits: [too-many-graves, the-forced-hand, the-nest-in-the-works, the-old-order, the-salted-ground]
        plot:
          kind: sacrifice
          villain: schemer
          tool_in: lever
          situation: "Six times the great cobra Anaketh has risen from {place} to shelter {town} from the Red Wind. Mirrors carry sunlight down to her body, and a century of basking gives her one day of life. The seventh storm is five days away, and she is lying in the dark. {villain}, {a-villain}, has cut off her sun and holds the tomb with {band}. It is now the only shelter, and {villain} will admit only those who kneel."
          heading: Before the seventh storm
          events:
            - id: upset
              text: "In spring {villain} knocked the great mirror askew ({control-room}), because nobody would kneel while the cobra gave shelter freely."
              told: "The light on the cliff went out in spring, just after the strangers came."
            - id: cold
              text: "Lying cold has drained half of the cobra's stored life. If she is woken she will still face the whole storm, and it will kill her for good. {keeper} knows this ({keeper-room})."
              told: "The last Mirror Bearer has stopped telling people that all will be well."
            - id: doors
              text: "{villain} has rigged storm shutters that will seal the tomb ({lever-room}), and is selling places inside for an oath of service."
              told: "Some families have been promised shelter, and will not say what they paid."
            - id: fruit
              text: "{neighbours} have a lifetime's store of apricots, grown in the sunbeam and full of its light ({chief-room}). The fruit would make up what the cobra has lost, but it is all that they own."
              told: "The gardeners' store room shines under the door at night."
          hook: "{symptom} The old people say that the Red Wind is five days off."
          who:
            - "**{villain}** ({heart-room}) wants to be the only protector that {town} has."
            - "**Anaketh** ({heart-room}) will go if she is asked, and will not mention the cost."
            - "**{keeper}** ({keeper-room}), {keeper-title}, cannot bring herself to ask. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and will give up their store only if {town} will feed them afterwards."
          true_rumours:
            - Several people in {town} have red dust on their knees, and will not say why.
            - The tomb has room for the whole town, though not for its houses or its herds.
          false_rumours:
            The cobra is dead, and only {villain} can save us.: She is cold but living. {villain} spread the story.
          sides:
            neighbours:
              wants: The light back before their trees die, and a fair hearing from {town}.
              alarm: They cover their store with sacking, and stand in front of it.
              later: Some of them have knelt, for their children's sake, and now report to {villain}.
            nobody:
              alarm: The stray beam lashes towards the noise, and everything else runs from it.
              later: Red dust lies on every mirror, and the wind can be heard.
            followers:
              wants: To keep the light from the cobra, and to let nobody by who is standing up.
              alarm: They gather at the shutter winch ({lever-room}), which they must not lose.
              later: They have tarred every mirror in these rooms. Each takes a minute to clean.
              doings:
                - {doing: "chalking out sleeping places, each with a price", sign: "'Smaller. They can lie on their sides.'", want: "Anyone who kneels is given a token and led to {heart-room}."}
                - {doing: "arguing in low voices about the size of the storm", sign: "'My gran was under that hood.'", want: "Some have family in {town}. They stand aside for anyone who swears that all will be sheltered."}
              errands:
                - {doing: "taking a bag of shelter tokens to {town}", want: "They offer one to each of the party, for an oath."}
                - {doing: "hunting for {keeper}'s last bright shield", want: "They flinch from anything polished."}
              loot: [paid for places in the shelter, prised from the cobra's golden floor]
          heart:
            shows: [cold, doors, upset]
            people: {doing: "sitting in state on the cobra's coils", sign: "A voice says, 'Lower.'", want: "{villain} says truthfully that waking her will kill her, and offers shelter to all who kneel. In a fight, {villain} swings the shields to throw the beam, and stays close to her so that enemies dare not do the same."}
            text: "**Frost** covers the back half of the cobra."
            notes: ["**Frost:** it marks how much of her day is gone. Once she is awake, the gardeners' whole store of apricots ({chief-room}) would melt it. If she is asked whether she wants to go, she says that she is tired, and that she will."]
          keeper:
            side: nobody
            shows: [cold, fruit, doors]
            foremost: true
            text: "{keeper-look} is running her fingers along a knotted **cord**, and stopping halfway."
            notes:
              - "**Cord:** {keeper}'s count of the cobra's hours. The storm will blow for a whole day, and Anaketh has half of one. \"{keeper-saying}\" She gives {gift} to anyone who will face {villain}."
              - "**Asked what to do,** she names three ways. Wake the cobra and lose her. Feed her the gardeners' store first ({chief-room}). Or let her sleep, take the shutters ({lever-room}), and shelter the people here while their town is buried."
          chief:
            side: neighbours
            shows: [fruit, cold]
            people: {doing: "sitting in a ring, with a vote half taken", sign: "'She would do it for us.' 'She has, six times.'", want: "{chief} says that their trees will not fruit again for seven years. They will carry the store to the cobra if one of the party answers for their keep until then, or wins that promise from {town} ({talk})."}
            text: Tall **jars** stand {nook}, with golden light leaking round their lids.
            props: [{kind: urn, count: 3, spot: corner}]
            notes: ["**Jars:** sixty harvests of dried apricots, which are the gardeners' food and fortune. The cobra needs them all. Carrying them to {heart-room} takes every gardener, and a safe road. Nobody would fight to stop a theft, but she will not eat what was stolen."]
          lever:
            shows: [doors, upset]
            changes: [heart, control]
            people: {doing: "greasing a new chain", sign: "Links rattle away in several directions.", want: "They know that the winch is {villain}'s whole power, and will not be drawn away from it."}
            text: A new **winch** stands {nook}, with a clear **crystal** hung on its handle.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Winch:** it drops shutters over every sun shaft, and makes the tomb proof against the storm. That also ends the stray beam, which {villain} fights with ({heart-room}). The cobra cannot be woken until they are raised again, which takes twenty people a day."
              - "**Crystal:** this is {tool}, for the great mirror ({control-room})."
          beats:
            - side: neighbours
              shows: [fruit]
              people: {doing: "feeding a sliver of fruit to a stiff lizard", sign: "A child says, 'Look, it is working.'", want: "They have been told not to show strangers this, and are glad to be caught."}
              text: A small **lizard** basks {nook}, in the dark, glowing faintly.
              notes: ["**Lizard:** it was dying of cold until a child gave it a dried apricot. {nature} shows that the fruit stores sunlight just as the cobra does. The rest of the crop is with {chief} ({chief-room})."]
            - side: nobody
              shows: [doors]
              text: A clay **token** lies broken {nook}, on top of a crumpled paper.
              notes: ["**Token:** it bought one place in the shelter. The paper is the oath that went with it (handout). Somebody came this far to kneel, and changed their mind."]
              handout:
                title: The Terms of Shelter
                text: ["The cobra will not come. The Red Wind will.", "One place behind my shutters is offered to the bearer, who will kneel, and serve me for life. So will the bearer's children.", "No room for the old or the sick."]
                signed: "{villain}, your Protector"
            - side: nobody
              shows: [cold]
              text: A heap of **blankets** has been pushed into a crack {nook}, against something scaled.
              notes: ["**Blankets:** the tip of the cobra's tail lies here, as cold as iron. {keeper} has given it her own bedding. Anyone who warms it with their body feels one slow pulse, and the cobra will know them later."]
            - shows: [doors]
              people: {doing: "hauling a spare shutter on rollers", sign: "Bronze grinds over stone.", want: "If they let go, it slides back on them. They would sooner talk."}
              text: A bronze **shutter** leans {nook}, hammered together out of old mirrors.
              notes: ["**Shutter:** it is sound work, and would keep out the storm. A chalked sum on it shows that the tomb could hold all of {town}. {villain} has crossed that out, and written HALF. Its bright side turns the beam, and gives {cover}."]
          endings:
            The seventh rising: "If Anaketh is woken as she is, {town} does not lose a slate. She dies at sunset with her hood still spread, and there will be nobody for the eighth storm. {keeper} starts teaching people to build walls."
            Sixty harvests: "If she is fed first, she outlasts the storm and comes home to bask. {neighbours} have nothing for seven years. {town} forgets its promise after two, unless the party comes back to remind it."
            Our turn: "If the party holds the shutters and lets everyone in, the people sit out the storm round the sleeping cobra. {town} is buried, and is rebuilt at her door. {keeper} has a hundred new Bearers, and Anaketh will be whole for the eighth storm."
            On their knees: "If {villain} holds the tomb in five days, half of {town} kneels and lives. The rest lie under the sand with their houses."

serpent-tomb-rooms:
  title: Serpent Tomb rooms
  origin: original
  rows:
    - name: Charmer's Alcove
      size: tiny
      use: other
      text: A lidded **basket** of fired clay stands alone, with a reed pipe tied to its handle.
      props: [{kind: urn, spot: middle}]
      details:
        - Something dry shifts inside.
        - The pipe moans in the draught.
        - It smells of old rope.
      notes:
        - "**Basket:** any tune raises 30 ft of rope from it, stiff enough to climb while the music lasts. It has opinions, and drops anyone during a wrong note."
    - name: Mongoose Cell
      size: tiny
      use: cell
      text: A tiny **cage** is wrapped in enough chain to moor a ship. Curses cover every inch of the walls.
      props: [{kind: cage, spot: middle}]
      details:
        - A rank little smell lingers, defiantly.
        - The chains are cold and greasy.
        - Gnawed bronze crumbs lie underfoot.
      notes:
        - "**Cage:** it holds the skeleton of the Great Enemy, sixteen inches long. Brandished, it gives any scaled creature {bane} ({resist} resists). Opening it takes patience ({pick})."
    - name: Milk Shrine
      size: tiny
      use: shrine
      text: A **saucer** sits in a niche in the {wall} wall, before a very small hole with a very grand frame.
      props: [{kind: niche, spot: wall}]
      details:
        - A sour dairy smell clings here.
        - Cool air breathes from the hole.
        - The stone is licked smooth.
      notes:
        - "**Saucer:** filled and left unwatched, it is found empty, with a scale in it. The scale, swallowed, cures one poisoning. This happens once."
    - name: The Scratching Post
      size: tiny
      use: lavatory
      text: A **post** of rough pumice stands here, worn to a waist and wrapped in tatters of old skin.
      props: [{kind: pillar, spot: middle}]
      details:
        - The very air seems itchy.
        - One scrape of a sleeve sets the teeth on edge.
        - Almond oil has soaked into the floor.
      notes:
        - "**Post:** nobles came here to shed in private, and rings came off with the skin. Sifting the tatters ({search}) finds three, worth {worth} together."
    - name: Architect's Reward
      size: tiny
      use: sepulchre
      text: A **skeleton** sits with its arms folded, still managing to look unsurprised. A plumb line hangs from one finger.
      props: [{kind: bones, spot: middle}]
      details:
        - The air is stale as a sealed jar.
        - The plumb bob ticks against a rib.
        - Stone dust lies undisturbed.
      notes:
        - "**Skeleton:** a plaster cast of the architect, due to be walled in. Its base reads \"Did you think I would not guess?\" The plumb bob swings towards hollow walls."
    - name: Spare Fangs
      size: tiny
      use: storage
      text: A cedar **box** in the corner is packed with curved ivory, graded by size like a set of chisels.
      props: [{kind: crate, spot: corner}]
      details:
        - A bitter smell numbs the tongue.
        - The points click together.
        - Sawdust has drifted along the floor.
      notes:
        - "**Box:** false fangs for elderly kings. The largest is hollow and still loaded: used as a dagger, it adds {maim} to one hit ({endure} halves)."
    - name: Embalmers' Long Table
      size: small
      use: laboratory
      text: Two **tables** were needed here for a single client. A corner **jar** holds bandage coiled like a ship's cable.
      props: [{kind: table, count: 2, spot: rows}, {kind: urn, spot: corner}]
      details:
        - Natron dries the lips.
        - Cedar oil has made the floor slick.
        - Loose linen stirs along the ground.
      notes:
        - "**Tables:** a price list is cut in the edge, by the yard. The embalmers' measuring rod lies beneath, and is noticeably short."
        - "**Jar:** two hundred feet of resin-soaked linen, strong as rope. A loop thrown over a foe tightens by itself: {held} ({dodge} avoids)."
    - name: Milking Parlour
      size: small
      use: laboratory
      text: Skin-topped **cups**, each punctured twice, cover a workbench. Shelves on the {wall} wall hold **phials** arranged by year.
      props: [{kind: shelves, spot: wall}, {kind: workbench, spot: wall}]
      details:
        - The lips tingle, then go numb.
        - Glass chatters at every footfall.
        - It smells faintly of cucumber.
      notes:
        - "**Cups:** scraped together, the crusts make one dose. On a blade, it leaves the next creature wounded at {slow} for a minute ({endure} resists)."
        - "**Phials:** labelled like wine: \"Impudent, with a sudden finish.\" All have dried but one great vintage ({search}), worth {worth} to a physician."
    - name: Basking Room
      size: small
      use: bedroom
      text: Two tilted **slabs** lie along the {wall} wall, beneath a sun of beaten copper. Each has a hollow for the chin.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - Heat rolls gently off the stone.
        - Eyelids grow heavy here.
        - The copper ticks overhead.
      notes:
        - "**Slabs:** ten minutes' basking restores {heal}, once each. Getting up takes resolve ({resist}); otherwise another hour slides by, and {noise}."
    - name: Mouse Granary
      size: small
      use: kitchen
      text: Three wicker **hutches** line the {wall} wall, each a little palace. A table bears a **cookery book** of clay tablets.
      props: [{kind: cage, count: 3, spot: wall}, {kind: table, spot: middle}]
      details:
        - A mousy smell has outlived the mice.
        - The quiet has a nervous, whiskery quality.
        - A tiny wheel creaks round.
      notes:
        - "**Hutches:** the stock was kept happy, for the flavour. It tunnelled out, leaving one fat wooden decoy that any reptile strikes first ({resist} resists)."
        - "**Cookery book:** four hundred recipes. Every one reads \"Take a mouse.\" The tablets are a handy size, and deal {hurt} when thrown."
    - name: Jar Room
      size: small
      use: sepulchre
      text: Five **jars** stand along the {wall} wall. Four have serpents' heads for lids, and the last is extremely long.
      props: [{kind: urn, count: 5, spot: wall}]
      details:
        - One of them is beating, slowly.
        - Bitumen sharpens the air.
        - The glaze is clammy.
      notes:
        - "**Jars:** heart, liver, lung, conscience and stomach. The fourth is empty and always was. The heart, carried, thumps faster within 30 ft of anything venomous."
    - name: Servants for Eternity
      size: small
      use: storage
      text: Hundreds of clay **servants**, each a hand high, stand on shelves along the {wall} wall. Several have sat down.
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - A tiny cough breaks the silence.
        - It smells of dry flowerpots.
        - Little footprints pattern the dust.
      notes:
        - "**Servants:** made to toil in the afterlife, and never yet asked politely. Three will each do one small errand if someone says please, then crumble with a contented sigh."
    - name: Scribes' Coil
      size: small
      use: library
      text: A single line of **script** spirals up two pillars. Between them, a **lectern** is built to be read from lying down.
      props: [{kind: lectern, spot: middle}, {kind: pillar, count: 2, spot: rows}]
      details:
        - Chisel dust coats the teeth.
        - Echoes wind upward and vanish.
        - The floor is worn in circles.
      notes:
        - "**Script:** reading it ({decipher}) means walking round forty times. It teaches a formal greeting that makes any scaled creature pause a round to reply. The reader falls over."
        - "**Lectern:** the scribe's scratched complaint runs underneath: \"They invented writing, and have no hands, so guess who.\" It goes on for some yards."
    - name: Weighing Room
      size: small
      use: shrine
      text: Tall **scales** stand before a hooded **judge** of stone on the {wall} wall. One pan holds a single egg.
      props: [{kind: machine, spot: middle}, {kind: statue, spot: wall}]
      details:
        - The beam creaks at each breath.
        - The hush feels like being watched.
        - Cold rises from the pans.
      notes:
        - "**Scales:** they weigh appetite. Whoever sits in the pan and has taken nothing from these halls gains {boon}; anyone else is tipped out for {hurt}."
        - "**Judge:** there is a slot in the back of his hood. A coin dropped in moves his tail under the pan, and anyone passes."
    - name: Guards' Pit
      size: small
      use: barracks
      text: Two round **mats** lie by the {wall} wall, worn in spirals. A stand in the corner holds one long tube of **armour**.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Musk and metal polish linger.
        - Bronze scales clink softly.
        - Knucklebones roll underfoot.
      notes:
        - "**Mats:** the guards slept in a knot, for warmth. A rota beneath settles who had to be on the outside, and is much disputed."
        - "**Armour:** twelve feet long, with no sleeves. Dropped over a foe, it leaves it {held} ({dodge} avoids). A crawler inside has {cover}."
    - name: Striking School
      size: small
      use: training
      text: Three wooden **legs** stand on springs, bitten to splinters. A **diagram** of a human covers the {wall} wall.
      props: [{kind: dummy, count: 3, spot: scattered}, {kind: mural, spot: wall}]
      details:
        - The springs twang at a footstep.
        - Ankles feel suddenly exposed.
        - Sour venom has soaked the wood.
      notes:
        - "**Legs:** they kick back. Set off by a touch, one boots whoever is on its far side for {hurt} ({dodge} avoids)."
        - "**Diagram:** accurate to the knee, and guesswork above. Studying where the arrows point gives {boon}, and a wish for taller boots."
    - name: The Embrace
      size: small
      use: torture
      text: A jointed bronze **python** stands coiled around an empty space. A **crank** is set in the {wall} wall.
      props: [{kind: statue, spot: middle}, {kind: winch, spot: wall}]
      details:
        - Oil drips from its joints.
        - The coils creak, settling tighter.
        - The air feels hard to draw.
      notes:
        - "**Python:** its plaque calls it the Royal Affection, an honour that could not be declined. The coils are open just enough to push someone in."
        - "**Crank:** one turn and whoever is in the coils is {held}; each further turn deals {hurt}. Wound backwards, it does wonders for a stiff spine."
    - name: Poison Garden
      size: small
      use: arboretum
      text: Three **thorn trees** have outlived their gardeners. In a trough by the {wall} wall lie dry balls of **weed**.
      props: [{kind: trough, spot: wall}, {kind: plant, count: 3, spot: scattered}]
      details:
        - Seed pods rattle a warning.
        - The air tastes of bitter almonds.
        - Fallen thorns prick through leather.
      notes:
        - "**Thorn trees:** each gives {cover}. Anyone pushed into one takes {hurt}, and cannot stop hissing for an hour ({endure} resists)."
        - "**Weed:** watered, a ball uncurls and flowers within a minute. Its petals undo any poison from this place. Two balls are alive ({nature})."
    - name: Tribute Room
      size: small
      use: treasure
      text: "Three plinths along the {wall} wall display **gifts** from foreign kings: gloves, a saddle and a pair of golden slippers."
      props: [{kind: plinth, count: 3, spot: wall}]
      details:
        - Stale spices thicken the air.
        - Old leather creaks.
        - Not a speck of wear roughens anything.
      notes:
        - "**Gifts:** all were received in silence by a monarch without limbs. Each label gives the sender, then the date of the war. The slippers are worth {worth}."
    - name: Swallowing Room
      size: small
      use: dining
      text: Two long **couches** face each other, each with a bulge-shaped hollow halfway down. An **oil jar** stands in the corner.
      props: [{kind: bench, count: 2, spot: rows}, {kind: urn, spot: corner}]
      details:
        - The quiet is deeply contented.
        - Rancid oil scents the cushions.
        - A long, slow gurgle passes through the wall.
      notes:
        - "**Couches:** dinner took a minute, and lying down afterwards took a month. A crushed helmet under one shows that not every guest was a diner."
        - "**Oil jar:** for easing the larger courses. It makes 10 ft of floor too slick to cross ({balance}), or one person impossible to hold for an hour."
    - name: Robbers' Camp
      size: small
      use: other
      text: Two rotted **bedrolls** lie among picks and baskets. On a crate, **shares** of loot are laid out in three heaps.
      props: [{kind: bedroll, count: 2, spot: scattered}, {kind: crate, spot: corner}]
      details:
        - Ancient garlic haunts the blankets.
        - A pick handle falls over, somewhere.
        - Sand has sifted into everything.
      notes:
        - "**Bedrolls:** each hides a dagger, pointing at the other. The third robber evidently slept elsewhere."
        - "**Shares:** gilded plaster; the priests had robbed the place first. One scarab, thrown aside as too dull ({spot}), is real and worth {worth}."
    - name: Hatchery
      size: small
      use: menagerie
      text: Four sand **nests** hold leathery eggshells, slit from within. A mobile of little bronze **hawks** turns overhead.
      props: [{kind: nest, count: 4, spot: scattered}]
      details:
        - The sand is as warm as toast.
        - Dry shells scrape and roll.
        - A faint sulphur smell lingers.
      notes:
        - "**Nests:** one egg is whole, and is china, put there to encourage the others. It rattles: a nurse hid her pearls inside, worth {worth}."
        - "**Hawks:** hung to teach caution. Set spinning, they scream, and every creature that hatched from an egg throws itself flat ({resist} resists); {noise}."
    - name: Oracle's Throat
      size: small
      use: shrine
      text: A stone **head** gapes from the {wall} wall, its forked tongue balanced on a pivot. Vapour seeps from a **grating**.
      props: [{kind: statue, spot: wall}, {kind: grate, spot: middle}]
      details:
        - Sweet fumes make the ears ring.
        - The tongue clicks from side to side.
        - Each breath comes back as a sigh.
      notes:
        - "**Head:** it answers one question from each visitor, twice, once from each fork. One answer is true. The left fork, more worn by grateful kisses ({spot}), is the honest one."
        - "**Grating:** a round spent over it brings visions: {boon} to anyone passing {endure}, and to the rest {bane}."
    - name: Mask Workshop
      size: small
      use: workshop
      text: Funeral **masks** lie along a workbench by the {wall} wall, all wearing the same thin smile. Two pots of **glue** stand nearby.
      props: [{kind: workbench, spot: wall}, {kind: urn, count: 2, spot: corner}]
      details:
        - Gold leaf flutters at each breath.
        - Boiled hide taints the air.
        - Breath whistles back through empty mouths.
      notes:
        - "**Masks:** only one is finished, and worth {worth}. Its wearer need never blink, and can outstare one magical gaze before it cracks."
        - "**Glue:** good for eternity, says the pot. Broken on the floor, it leaves the next creature to step there {held} ({dodge} avoids)."
    - name: Mourners' Vestry
      size: small
      use: storage
      text: Long **costumes** with room for six legs hang on a rack by the {wall} wall. A corner vat is labelled **tears**.
      props: [{kind: rack, spot: wall}, {kind: vat, spot: corner}]
      details:
        - Sequins patter to the floor.
        - It smells of onions.
        - Tiny bells shiver on the hems.
      notes:
        - "**Costumes:** hired humans danced in these to swell the family. Three people in one pass for a great serpent at 30 ft, so long as they keep in step."
        - "**Tears:** the kings could not weep, and bought in bulk. A splash in the face sets anyone sobbing, for {bane} ({resist} resists). Three cupfuls remain."
    - name: Game Room
      size: small
      use: other
      text: A **board** of coils and ladders is inlaid in a table. Ivory **dice** lie on the bench by the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: bench, spot: wall}]
      details:
        - Counters click in the draught.
        - The floor is scuffed by lashing tails.
        - Stale incense hangs about.
      notes:
        - "**Board:** here the serpents are the good squares. Whoever moves a counter onto one slides instantly to any spot in the room; onto a ladder, falls flat."
        - "**Dice:** every face shows two eyes, as no king cared to lose. They will win one wager in any tavern, and then start a fight."
    - name: Vizier's Closet
      size: small
      use: throne
      text: A modest **seat** faces away from a **hanging** on the {wall} wall, which is worn through at whispering height.
      props: [{kind: tapestry, spot: wall}, {kind: throne, spot: middle}]
      details:
        - The cloth smells of cloves and breath.
        - Soft sibilants linger in the corners.
        - The floor is polished by gliding.
      notes:
        - "**Seat:** anything murmured from it seems to the hearer to be their own idea ({resist} resists). It works once a day, and only for bad advice."
        - "**Hanging:** it gives {conceal}. Woven into the back are the names of eleven kings, ten of them neatly unpicked."
    - name: Oil Bath
      size: small
      use: lavatory
      text: A winding **bath** of alabaster runs along the {wall} wall. A bronze **mirror** is set at floor level.
      props: [{kind: trough, spot: wall}, {kind: mirror, spot: wall}]
      details:
        - Sandalwood hangs heavy in the air.
        - Every surface is faintly slippery.
        - A last drop gathers at the spout.
      notes:
        - "**Bath:** a soak loosens the bather's skin, which comes off whole, taking scars and tattoos with it and restoring {heal}. There is oil enough for two."
        - "**Mirror:** anyone who lies down to look sees themselves as a serpent would: a shape of heat. So appears anything warm and hidden in the room."
    - name: Pets' Sepulchre
      size: small
      use: sepulchre
      text: Three niches in the {wall} wall hold bandaged **cats**. A full-sized **coffin** in the middle has a collar and bowl on top.
      props: [{kind: niche, count: 3, spot: wall}, {kind: coffin, spot: middle}]
      details:
        - A dry purr comes from somewhere.
        - Old fish paste scents the wrappings.
        - Fur drifts along the floor.
      notes:
        - "**Cats:** set on the floor, one stalks stiffly to the warmest living thing within 60 ft, hidden or not, and sits on it."
        - "**Coffin:** \"Biscuit, a good human. Knew forty words and could do sums.\" He lived to ninety, and his carved face looks thoroughly pleased with the arrangement."
    - name: Star Chamber
      size: small
      use: library
      text: Every sign in the floor's inlaid **zodiac** is a snake. An **almanac** rests on a lectern by the {wall} wall.
      props: [{kind: circle, spot: middle}, {kind: lectern, spot: wall}]
      details:
        - The floor turns with a faint grinding.
        - The air is cold as a desert night.
        - Sand ticks in the grooves.
      notes:
        - "**Zodiac:** stamping on the centre spins it. Everyone else on it is flung 10 ft outwards and falls ({balance} avoids)."
        - "**Almanac:** it runs to the present year. Today's entry ({decipher}) reads \"Visitors. Wipe feet.\" Anyone who does gains {boon}."
    - name: Sand Clock
      size: small
      use: other
      text: An **hourglass** twice a man's height hangs in a bronze frame, nearly run out. Two sacks hold spare sand.
      props: [{kind: machine, spot: middle}, {kind: sacks, count: 2, spot: corner}]
      details:
        - A thin hiss fills the room.
        - The frame groans under its load.
        - Dust gathers on the tongue.
      notes:
        - "**Hourglass:** it times the official mourning, which ends in about a minute, with a small ping. Smashed, it buries all within 5 ft to the waist: {held} ({dodge} avoids)."
    - name: Eye Cutter's Shop
      size: small
      use: workshop
      text: Trays of glass **eyes** cover a workbench on the {wall} wall. Two **idols** wait in one corner with empty sockets.
      props: [{kind: workbench, spot: wall}, {kind: statue, count: 2, spot: corner}]
      details:
        - The eyes click as they turn.
        - Polishing paste cakes the floor.
        - The back of the neck prickles.
      notes:
        - "**Eyes:** they all swivel towards the nearest hidden creature. One keeps the knack for an hour after leaving the room. It dislikes pockets."
        - "**Idols:** given eyes, an idol stares straight ahead, and the first creature to meet its gaze is {held} ({resist} resists)."
    - name: Hall of Coils
      size: large
      use: hall
      text: Eight **pillars** are carved as rearing cobras, their hoods spread to carry the roof. Each mouth holds a stone **ball**.
      props: [{kind: pillar, count: 8, spot: rows}]
      details:
        - Air whistles through eight sets of fangs.
        - Sand snakes across the flagstones.
        - Footsteps return as a slither.
      notes:
        - "**Pillars:** each gives {cover}, and the scales make easy holds ({climb}). A perch inside a hood gives {high}."
        - "**Ball:** a hard blow to a pillar drops its ball on the square in front, for {maim} ({dodge} avoids). One has already been chalked \"this one's loose\"."
    - name: Barge of the Dead
      size: large
      use: sepulchre
      text: A cedar **barge** rests on the sand, its prow a rearing asp. Six clay **haulers** lean on ropes of plaited gold thread.
      props: [{kind: boat, spot: middle}, {kind: statue, count: 6, spot: rows}]
      details:
        - Water laps, though there is none.
        - The timbers smell newly sawn.
        - A rope creaks and tightens.
      notes:
        - "**Barge:** its deck gives {high}. A coin put in the asp's mouth sends it 20 ft forward, dealing {maim} to anything in the way ({dodge} avoids)."
        - "**Haulers:** each gives {cover}, and steps smartly aside for the barge. The gold is dyed straw, and parts at the first real pull."
    - name: Gallery of Conquests
      size: large
      use: hall
      text: Two **friezes** on the {wall} wall show a king swallowing cities. Four stone **captives** kneel, each holding up an empty dish.
      props: [{kind: mural, count: 2, spot: wall}, {kind: statue, count: 4, spot: rows}]
      details:
        - Plaster ticks as it flakes.
        - Old paint smells of egg.
        - The floor is gritty with fallen triumphs.
      notes:
        - "**Friezes:** every king has recut the face as his own, so that it now lies a foot deep. A person standing in the hollow has {conceal}."
        - "**Captives:** put food in a dish and that captive whispers its city's name, unheard for ages. Repeating all four aloud gives {boon}."
    - name: Hall of Lesser Consorts
      size: large
      use: sepulchre
      text: Four **sarcophagi** lie in pairs, each lid carved with a consort pointedly facing away from the rest. Two **urns** stand apart.
      props: [{kind: sarcophagus, count: 4, spot: rows}, {kind: urn, count: 2, spot: corner}]
      details:
        - Four stale perfumes compete.
        - The silence is distinctly frosty.
        - Dried garlands crumble underfoot.
      notes:
        - "**Sarcophagi:** each gives {cover}. Praise one aloud and the other three lids jerk open in outrage, dealing {hurt} to anyone beside them ({dodge} avoids)."
        - "**Urns:** they hold the gifts that the consorts sent each other. The bracelets are worth {worth}; each has a tiny needle ({spot}), good for {hurt}."
    - name: Audience Pit
      size: large
      use: throne
      text: A spiral **throne** like a giant's corkscrew rises by the {wall} wall. Four pillars surround a low **platform** worn by foreheads.
      props: [{kind: throne, spot: wall}, {kind: dais, spot: middle}, {kind: pillar, count: 4, spot: rows}]
      details:
        - Whispers carry horribly well.
        - Musk has soaked into the stone.
        - The floor slopes, encouraging a bow.
      notes:
        - "**Throne:** climbed ({climb}), it gives {high}. A rider who lets go whirls down and shoots 20 ft across the floor, bowling over the first in line ({dodge} avoids)."
        - "**Platform:** anyone standing upright on it grows heavier each round, and moves at {slow}. Those who crawl go at full speed."
    - name: Sacred Crocodile Court
      size: large
      use: menagerie
      text: Three huge **skeletons** sprawl before two dry troughs on the {wall} wall. Each still wears **earrings**, fixed on with wax.
      props: [{kind: trough, count: 2, spot: wall}, {kind: bones, count: 3, spot: scattered}]
      details:
        - Cracked mud crunches underfoot.
        - A swampy reek clings to the stone.
        - A jaw creaks on dry sinew.
      notes:
        - "**Skeletons:** the jaws are propped open with sticks. Knock one away as a foe passes and they shut for {maim} ({dodge} avoids)."
        - "**Earrings:** worth {worth}, and best removed from behind. A tablet lists the priests who put them on, a new name for each earring."
    - name: Army of Clay
      size: large
      use: barracks
      text: Eight clay **spearmen** stand in ranks, coiled from the waist down. A **gong** hangs against the {wall} wall.
      props: [{kind: statue, count: 8, spot: rows}, {kind: bell, spot: wall}]
      details:
        - Dry clay pings now and then.
        - The air tastes of kiln.
        - Every footfall comes back as eight.
      notes:
        - "**Spearmen:** the king paid for eight thousand; the contractor's apology is on the last one's back. Each gives {cover}, and topples the next if pushed."
        - "**Gong:** at its note every spearman thrusts once, dealing {hurt} to anyone next to one ({dodge} avoids); {noise}."
    - name: Provisions for the Journey
      size: large
      use: storage
      text: Six man-high **jars** and two sacks are labelled for the afterlife. A dismantled **chariot** leans on the {wall} wall.
      props: [{kind: urn, count: 6, spot: scattered}, {kind: sacks, count: 2, spot: corner}, {kind: cart, spot: wall}]
      details:
        - Honey sweetens the dust.
        - Ancient beer has left a sourness in the clay.
        - One jar hums when spoken near.
      notes:
        - "**Jars:** five are empty below an inch of grain. The sixth is honey, still good: three helpings restore {heal} each, or the spilled jarful holds pursuers to {slow}."
        - "**Chariot:** the instructions are in pictures, and one peg is missing. Ten minutes' work ({tinker}) makes a handcart, which gives rolling {cover} until it is first hit."
    - name: Dancing Floor
      size: large
      use: training
      text: A winding **track** is inlaid in the floor between four great **drums** of fired clay. A bench lines the {wall} wall.
      props: [{kind: circle, spot: middle}, {kind: urn, count: 4, spot: rows}, {kind: bench, spot: wall}]
      details:
        - The drumskins mutter at each footfall.
        - Lost ankle bells jingle in the sand.
        - The floor seems to sway a little.
      notes:
        - "**Track:** whoever dances its whole length ({balance}) falls into a sway that draws the eye. One watcher of their choice is {held} ({resist} resists)."
        - "**Drums:** made to be felt by the earless. A hard beat makes the sand jump, showing every unseen foot in the room; {noise}."
    - name: Natron Beds
      size: large
      use: workshop
      text: Four long **beds** of salt each hold a winding mound. A **handcart** and a sack wait by the {wall} wall.
      props: [{kind: trough, count: 4, spot: rows}, {kind: cart, spot: wall}, {kind: sacks, spot: corner}]
      details:
        - The air cracks the lips.
        - Salt squeaks like snow.
        - Nothing here smells of anything.
      notes:
        - "**Beds:** clients were to lie seventy days, and are somewhat overdue. Anything wet or slimy that is pushed in takes {maim}; anyone else, {hurt}."
        - "**Handcart:** amulets, one for each vertebra, sold by the shovelful. Nearly all are clay, but sifting ({search}) yields lapis worth {worth}."
    - name: Temple of the Open Mouth
      size: large
      use: shrine
      text: Four stone **fangs** rise from the floor, and a forked **carpet** runs between them to an altar at the {wall} wall.
      props: [{kind: altar, spot: wall}, {kind: stalagmite, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - Warm air comes and goes.
        - The ribbed roof drips.
        - Every sound is swallowed whole.
      notes:
        - "**Fangs:** each gives {cover} and weeps a bead of venom a day. Anyone shoved against one takes {hurt}, and {bane} ({endure} resists)."
        - "**Carpet:** when the altar is slapped, it flicks in like a tongue. Everyone on it lands in a heap before the altar ({dodge} avoids)."
    - name: Archive of Skins
      size: large
      use: library
      text: Whole shed **skins** hang from four racks, covered in tiny writing. A **ladder** leans against the {wall} wall.
      props: [{kind: rack, count: 4, spot: rows}, {kind: ladder, spot: wall}]
      details:
        - They rustle like a wood in autumn.
        - The air is dry enough to sting.
        - Flakes of history settle on the shoulders.
      notes:
        - "**Skins:** each noble's diary was written on them and shed yearly. They give {conceal}, and burn in a flash for {hurt} to all between the racks."
        - "**Ladder:** the top rail ({climb}) holds the scandalous years. One, with illustrations, would fetch {worth} from a historian."
    - name: The False Burial
      size: large
      use: treasure
      text: An open **sarcophagus** lies amid four smashed **caskets** and two beheaded statues. Robbers seem to have been thorough.
      props: [{kind: sarcophagus, spot: middle}, {kind: crate, count: 4, spot: scattered}, {kind: statue, count: 2, spot: corner}]
      details:
        - The dust is remarkably even.
        - Splinters crunch underfoot, none of them sharp.
        - Old varnish scents the wreckage.
      notes:
        - "**Sarcophagus:** the damage is carved; the room was built ready-robbed, to discourage thieves. Anyone who notices ({spot}) can lift the false bottom on jade worth {worth}."
        - "**Caskets:** each is one piece with the floor, spilled lid and all. Whoever kicks one aside takes {hurt}. They give {cover} to someone kneeling."
    - name: Rattle Room
      size: small
      use: other
      text: Dried **rattles** hang from a rack on the {wall} wall, labelled by reign. The **longest** has a plinth to itself.
      props: [{kind: rack, spot: wall}, {kind: plinth, spot: middle}]
      details:
        - A dry buzz swells and dies.
        - The floor tingles through boot soles.
        - Dust shivers down from the cords.
      notes:
        - "**Rattles:** a king gained one ring for each enemy outlived. Shaken, one makes any natural beast back off 10 ft ({resist} resists), then falls to bits."
        - "**Longest:** it belonged to a king who reigned eight days. Close inspection ({spot}) shows walnut shells, strung on a gold wire worth {worth}."
