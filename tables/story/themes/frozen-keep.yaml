themes:
  title: Themes
  origin: original
  entries:
    frozen-keep:
      name: Frozen Keep
      factions: [frost, orcs, undead, lycanthropes, dragons]
      floors: [The Snowed-In Ward, The Garrison Floor, The Winter Quarters, The Siege Cellars, The Glacier's Grip, The Root of the Cold]
      doors: [frost-furred oak door, iron-banded door, hide-quilted door, axe-scarred pine door, icicle-hung door]
      fabric: Walls are great granite blocks, split by frost and furred with rime, and old snow lies packed between the flagstones.
      passages:
        - Frost has grown from the walls in ferns a hand long.
        - Icicles hang from the vault, all slanting the same way.
        - Snow has sifted through an arrow slit and lies in one long blade.
        - Breath freezes here and falls with a faint tinkle.
        - The panelling has been torn off for firewood, leaving rows of nails.
        - A mitten is frozen to the wall at shoulder height.
        - Somewhere in the masonry, frost cracks a stone like a whip.
        - A rope handrail runs along the wall, stiff as iron.
        - Old bootprints stand up from the floor, the loose snow blown from round them.
        - Wind finds a gap somewhere and holds one note.
        - A line of painted shields has peeled to bare boards.
        - Sentries have worn a path here, stamping to keep warm.
        - Cinders were once scattered underfoot, and still crunch.
        - Days are tallied along the wall, all under the heading FEBRUARY.
        - The cold tastes of iron and makes the teeth ring.
        - Rags and pages have been stuffed into every crack.

frozen-keep-premises:
  title: Frozen Keep premises
  origin: original
  rows:
    - places: [Castle Unthawed, the Keep of the Shut Gate, Rimeholt, the Cold Welcome, Hearthless Hold, the Margrave's Winter]
      titles:
        - A Cold Welcome
        - No Room at the Fire
        - The Beggar at the Gate
        - The Guest Who Stayed
        - Winter Came Knocking
        - The Margrave's Last Log
        - An Old Woman in the Snow
        - The Law of the Hearth
      built: "The margraves of the pass raised {place} on one condition from the crown: that no traveller ever be turned from its fire."
      fell: One feast night the last margrave shut his gate on an old woman in the snow; she was Winter, and she came to stay.
      scheme: to claim Winter's empty seat and sell the spring to the highest bidder
      doom: The cold walks a furlong further down the valley each night, and when it reaches {town} no fire there will kindle again.
      approach: Snow has buried the keep to its battlements, in a valley where it is otherwise midsummer. Small bare footprints lead to the top of the gate tower, and never fill. Inside the turret, steps wind down.
      true_rumours:
        - No house in the valley has dared to turn away a beggar since.
        - The old woman knocked three times, and the porter wanted to let her in.
        - Smoke from the keep's chimneys froze where it stood, and is there yet.
      false_rumours:
        Salt across the threshold keeps Winter out.: Keeping her out is what started it.
        The margrave was under a spell.: He was merely comfortable, and did not want a draught.
        A big enough bonfire would end it.: It has been tried, and the flames are stacked behind the smithy.
      sanctum:
        name: The Guest's Place
        size: large
        use: dining
        text: Flames stand frozen in the great hearth. The margrave's household sits glazed at two tables, among covered **dishes**, all facing one small, empty **stool**.
        details:
          - Someone unseen is rubbing her hands.
          - The cold comes from the seat by the fire.
          - It smells of wet shawl and snow.
        props: [{kind: hearth, spot: wall}, {kind: table, count: 2, spot: middle}, {kind: chair, spot: scattered}]
        notes:
          - "**Dishes:** shut a lid and slide one at a foe. Winter knocks three times and bursts it: {maim} to those beside it ({dodge} halves). The fragments are worth {worth}."
          - "**Stool:** it is Winter's. While the beggars' door is open, set food before it and say \"Be welcome\". She eats, says that she must be getting along, and the thaw begins."
      workings:
        builders: the margraves
        heart: Winter's fireside
        flow: the line of small footprints
        control: the beggars' door
        tool: the iron doorstop
        hazard: the knocking frost
        upset: shut the beggars' door
        remedy: prop open the beggars' door
        trouble: Winter, who used to go out begging every night and come home tired, now paces the keep and knocks on everything.
        symptom: Something knocks three times on every shut thing in town, and then it splits. Nobody has a whole egg.
        loss: the alms that Winter begged each night, and left for them, have stopped
        gain: an old woman who is pacing the corridors is not sitting in her seat
        work: announce a new guest to the hall in the proper form
        lure: a feast that has kept fresh for sixty years
        cure: "Prop open the beggars' door ({control-room}), then set food before Winter's stool and bid her welcome, as nobody ever has ({heart-room})."
        cured: Winter has been made welcome and has taken her leave
        locals: beggars
        zones: [The Almonry, The Guest Wing, The Margrave's Side]
        keeper:
          names: [Odo Latch, Porter Grimbald, Hamo, Old Wicket]
          pronoun: he
          title: the porter who wanted to let her in
          look: a round old man in five mufflers
          saying: I said at the time, it is only a bowl of soup.
          gift: {name: the Porter's Wedge, power: "a door, lid or jaw that it is put in cannot be closed by any force until the owner takes it out"}
        control_room:
          name: The Beggars' Door
          door: Three slow knocks, from the wrong side.
          use: hall
          text: A low **door** in the {wall} wall is white with knuckle marks, and has a very strong spring. There is a clean **patch** on the floor beside it.
          props: [{kind: niche, spot: wall}]
          notes:
            - "**Door:** while it stands open Winter stops knocking ({lesson-room}), and will listen to a welcome ({heart-room}). But the law of the hearth holds again: whoever asks the party for food, fire or mercy must be given it, or the refuser takes {maim}."
            - "**Patch:** the doorstop is in {tool-room}. Hauling the door open takes {force}, and it crushes any wood. A sword or a helmet will hold it, and cannot be had back."
        lesson:
          name: The Crockery Passage
          door: Knock, knock, knock, and a crash.
          text: Every lidded **jar** on the shelves has burst into a flower of ice. The open bowls are unharmed. Small bare **footprints** are going along the row.
          props: [{kind: shelves, spot: wall}, {kind: urn, count: 2, spot: scattered}]
          notes:
            - "**Jar:** frost knocks three times on any shut thing near the footprints, and then bursts it: {hurt} to whoever holds or wears it. Flasks, visors and fists all count. Two whole jars are left, and could be thrown."
            - "**Footprints:** they stop at the party's packs. Opening a thing before the third knock saves it. So does saying 'Come in', but the speaker then has a cold hand in theirs for the next room."
        crossing:
          name: The Screens
          door: Several doors are being tried in turn.
          text: Three draught **doors** close the way, one behind another, each swinging shut on a weight. Splinters of a fourth are stuck in the **wall**.
          props: [{kind: tapestry, count: 2, spot: wall}, {kind: ice, spot: middle}]
          notes:
            - "**Doors:** the margrave hated a draught. Anyone between two shut doors is inside a shut thing, and has three knocks (as in {lesson-room}) before {maim}. One person holding each door, or cutting its weight ({tinker}), makes it safe."
            - "**Wall:** a footman's wig is embedded among the splinters. The footman got out in time."
        keeper_room:
          name: The Porter's Lodge
          door: A spoon goes round a pan.
          use: kitchen
          nook: beside the stove
          text: Every cupboard here has had its door taken off. A pan of **soup** simmers on the only warm stove in the keep.
          props: [{kind: brazier, spot: middle}, {kind: shelves, spot: wall}]
          notes:
            - "**Soup:** {keeper} has kept it hot for her for sixty years, and never had the courage to take it in. It restores {heal}. The frost leaves alone whoever carries the bowl, so long as they do not run."
        last_fight:
          - "**If the beggars' door is open** ({control-room}), the dishes are only dishes, and Winter is on her stool, watching manners. Ask a foe for a place at the fire: whoever refuses takes {maim}, and whoever agrees cannot strike the asker."
        rooms:
          - name: The Alms Hall
            door: Empty bowls are being stacked, and unstacked.
            zone: 1
            size: large
            use: dining
            nook: at the end of the dole table
            text: Bowls are set out hopefully along a table. A **map** of the valley is chalked above it, dotted with loaves.
            props: [{kind: table, count: 2, spot: middle}, {kind: mural, spot: wall}]
            notes: ["**Map:** Winter's nightly round, and what each house gave. She kept none of it. A note in the corner says that she has never once been asked to sit down."]
          - name: The Travellers' Cloakroom
            door: Wet wool, frozen stiff.
            zone: 1
            use: storage
            nook: under the pegs
            text: Rich furs hang like planks along the wall. One thin grey **shawl** has been dropped on the floor, and trodden on.
            props: [{kind: rack, spot: wall}]
            notes: []
            relic: {name: the Old Woman's Shawl, power: "its wearer feels no cold and looks penniless; given back at Winter's stool, it buys one day of snow, whenever and wherever it is asked for", where: "**Shawl**, which caught in the gate"}
          - name: The Travellers' Dormitory
            door: Something shifts, with a sound of bottles.
            zone: 2
            size: large
            use: bedroom
            nook: between the bedsteads
            text: A sign says FORTY BEDS FOR WAYFARERS, BY ROYAL COMMAND. The beds are full of the margrave's **wine**.
            props: [{kind: bed, count: 4, spot: rows}]
            notes: ["**Wine:** the corked bottles have burst. Six that were left open have frozen down to a fierce brandy, worth {worth}. Corked and rolled along the footprints, one goes off for {hurt}."]
          - name: The Kitchen
            door: A smell of roast goose, hanging perfectly still.
            zone: 2
            size: large
            use: kitchen
            nook: beside the spit
            text: A goose hangs over a bed of frozen **flames**. A ladle has stopped with the gravy halfway down.
            props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Flames:** three tongues can be snapped off. Each keeps until it is thrown or breathed on, and then burns for {maim}, or cooks one dinner fit for a guest."]
          - name: The Locked Larder
            door: Splinters crunch under the door.
            zone: 2
            behind: The Kitchen
            use: storage
            nook: under the hams
            text: Two hundred **hams** hang in rows. Seven burst padlocks lie beneath them, and a card saying NOTHING TO SPARE.
            props: [{kind: shelves, spot: wall}, {kind: barrel, count: 2, spot: corner}]
            notes: ["**Hams:** hard as anvils, and perfectly good. One would feed the folk at the gate for a day. Set swinging, a row of them knocks down anyone who follows ({dodge} avoids)."]
          - name: The Bonfire Yard
            door: Orange light under the door, which does not flicker.
            zone: 2
            use: workshop
            nook: behind the stack
            text: Slabs of frozen **fire** are stacked against a smithy, sorted by size.
            props: [{kind: forge, spot: wall}, {kind: crystal, count: 2, spot: scattered}]
            notes: ["**Fire:** the valley's attempt at a remedy. A slab lights the way like a torch, and gives no heat. When Winter leaves, the whole stack will go off at once; somebody should move it first."]
          - name: The Margrave's Snug
            door: The door is quilted, and has a sausage of sand along its foot.
            zone: 3
            use: bedroom
            nook: behind the fire screen
            text: A **box bed** with thick shutters fills the room. There are small knuckle marks all over it.
            props: [{kind: bed, spot: wall}, {kind: rug, spot: middle}]
            notes: ["**Box bed:** the snuggest thing in the keep, and it latches from outside. Anyone lured or pushed in has three knocks, and then takes {maim}."]
          - name: The Charter Closet
            door: Parchment ticks in the cold.
            zone: 3
            behind: The Margrave's Snug
            use: library
            nook: beside the charter stand
            text: A royal charter has been folded up to stop a gap in the wall. A wooden **ladle** hangs from its seal.
            props: [{kind: lectern, spot: middle}]
            notes: []
            relic: {name: the Charter Ladle, power: "dipped in any pot, it finds one more hot helping for a stranger, though never for its owner", where: "**Ladle**, the badge of the margraves' office, never wetted"}
        glimpses:
          - name: The Chimney Corner
            size: tiny
            text: A column of **smoke** stands in the flue, solid, with a jackdaw's nest built on it.
            props: [{kind: hearth, spot: wall}]
            notes: ["**Smoke:** it bears a climber's weight, and goes all the way to the roof."]
          - name: The Dog's Basket
            size: tiny
            text: A spaniel is asleep in a **basket**, in a neat circle of summer.
            props: [{kind: nest, spot: corner}]
            notes: ["**Basket:** the dog wagged at her through the gate. She does not forget things."]
          - name: The Nut Store
            size: tiny
            text: Ten thousand **walnuts** have been burst, one at a time.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Walnuts:** she knocked on each. It took her most of a night."]
        passages:
          - Small bare footprints go up the passage and down it, over and over.
          - Every shutter along here has been blown off its hinges, from within.
          - Three knocks come from somewhere ahead, then a pause, then a tinkle.
          - A suit of armour has burst like a chestnut.
          - The footprints stop before a painted door, and have stamped.
          - Frost on the wall shows where a thin shoulder leaned to rest.
          - A mousehole has three tiny white marks over it.
          - Somebody unseen goes by, muttering about young people.
        strays:
          - {doing: "worrying at a frozen ham", sign: "Teeth squeak on something very hard.", want: "Any softer food is taken in exchange for the room."}
          - {doing: "sitting with jaws held carefully open", sign: "Panting, and a drip of drool freezing.", want: "The lesson has been learnt. Any bite that holds on brings three knocks, and {hurt}."}
          - {doing: "trotting at the heel of someone who is not there", sign: "Claws click beside a softer tread.", want: "Those who greet the empty air politely are not harmed."}
        labours:
          - {doing: "shutting doors, lids and drawers, one after another", sign: "A slam, three knocks, and a bang.", want: "Anything that the party opens must be shut before they are dealt with."}
          - {doing: "carrying in a large and splendid chair", sign: "Gilt legs scrape round a corner.", want: "Whoever sits in it is carried along, with ceremony, for one room."}
        victims: [a knight who kept his visor down, "an innkeeper from {town} who said that he was full", a beggar who went to see what was keeping her]
        chests:
          - A **chest** marked FOR THE RELIEF OF TRAVELLERS has a cushion on it, and a deep dent in the cushion.
          - A guest's **chest** is bound with so much iron that it has only bulged.
          - A **chest** has three white knuckle marks on its lid, and a hole where a knot fell out just in time.
          - The steward's **chest** is lettered CANDLE ENDS, SAVED.
          - A **chest** of draught excluders is lettered HIS LORDSHIP'S, PRIVATE.
          - A beggar's **chest** has had its lid taken off and laid prudently on top.
        traps: [The last margrave had it put in for carol singers., The steward set it to protect the leftovers.]
        suits: [last-one-in, between-the-lines, the-borrowed-tracks, the-fed-god, the-salted-ground]
        plot:
          kind: hospitality
          villain: schemer
          tool_in: chief
          situation: "Sixty years ago the margrave of {place} shut his gate on an old beggar woman. She was Winter. She came in anyway, froze his household at their feast, and has sat by his fire ever since, waiting to be made welcome. She used to go out each night by a little side door, and come home tired. Now that door is shut, and she paces the keep in a temper. Meanwhile {villain}, {a-villain}, has an eye on her empty stool. Whoever sits there will command the cold."
          heading: How Winter was shut in
          events:
            - id: alms
              text: "Winter begged round the valley every night, and left what she got for {neighbours} who shelter in the keep. They have lived on it for sixty years."
              told: "We always left a crust out for the old woman. She has not called for a fortnight."
            - id: comfort
              text: "{villain} made the beggars a present of feather beds and a stove. They had never been comfortable before, and they began to notice a draught."
              told: "Somebody has sent twenty feather beds up to the beggars. I call it suspicious."
            - id: upset
              text: "So {chief} shut the side door ({control-room}), with Winter inside. Her cold now spreads a furlong each night, and will reach {town} in five."
              told: "There used to be a little door up there that was never shut, in any weather."
            - id: stool
              text: "Winter's stool is still too cold for anyone else to sit on ({heart-room}). If she stays off it for five more nights, {villain} can take her place and sell the spring."
              told: "A stranger has been asking the farmers what they would give for an early spring."
          hook: "{symptom} The old woman who used to beg at night has stopped coming."
          who:
            - "**{villain}** ({heart-room}) wants Winter kept on her feet."
            - "**Winter** walks the keep unseen, and cannot be fought. She will leave once a host has made her welcome."
            - "**{keeper}** ({keeper-room}), the old porter, wants her welcomed in the margrave's name. That would thaw the forty people of the household."
            - "**{chief}** ({chief-room}) leads {neighbours}, whom a thawed margrave would turn out. They would rather be the hosts themselves ({lever-room})."
          true_rumours:
            - The beggars at the keep have started complaining about the servants.
            - By royal charter, the keep belongs to whoever feeds its guests.
          false_rumours:
            "{villain} has locked Winter up.": The beggars did, because of the draught.
          sides:
            neighbours:
              wants: Their suppers back, without giving up their beds.
              alarm: They pull the quilts over their heads.
              later: They have begun to eat the stuffing of the pillows.
            nobody:
              alarm: Small footprints come to see what the noise is, and the knocking starts.
              later: Every door here has burst.
            followers:
              wants: To keep the beggars' door shut, and all food out of the hall.
              alarm: They slam every door between themselves and the party, for Winter to burst.
              later: They have hauled a heap of snow against the beggars' door ({control-room}).
              doings:
                - {doing: "sitting about with every buckle and button undone", sign: "Teeth chatter, in mouths held open.", want: "They dare not fasten their armour. They would rather talk than fight in that state."}
                - {doing: "writing tickets for fine days", sign: "'How much for a dry haymaking?'", want: "They take the party for customers, and will show a rich one to {villain} ({heart-room})."}
              errands:
                - {doing: "taking the beggars another hot-water bottle", want: "They have orders to keep the beggars cosy, and can be followed to {chief-room}."}
                - {doing: "running from a line of small footprints", want: "One of them has a flask that he cannot get open."}
              loot: [paid in advance for next April, lifted from the frozen guests]
          heart:
            shows: [stool, alms]
            people: {doing: "testing the stool, and flinching", sign: "A hiss, and a voice says, 'Not yet.'", want: "{villain} offers the party perfect weather for life. In a fight, {villain} has covered dishes slid at them, and will not be drawn away from the stool."}
            text: A **kitchen maid** is frozen halfway to the door, holding out a bowl.
            props: [{kind: statue, spot: scattered}]
            notes: ["**Kitchen maid:** she was taking soup to the old woman, against orders. The household thaws, margrave and all, only if the welcome is given in his name. If a new host has signed the guest book ({lever-room}), they stay frozen until he is sorry. That may be a long time."]
          keeper:
            side: nobody
            shows: [alms, stool]
            foremost: true
            text: "{keeper-look} is rehearsing a bow before a small **portrait**."
            notes:
              - "**Portrait:** it shows a kitchen maid, his sweetheart, who is frozen in the hall ({heart-room}). {keeper} has never dared to let her see how old he is. \"{keeper-saying}\" He gives {gift} to anyone who will walk in with him, and he can give the welcome in the margrave's name."
          chief:
            side: neighbours
            shows: [comfort, upset, alms]
            changes: [control]
            people: {doing: "lying in feather beds, faint with hunger", sign: "A stomach rumbles under a quilt.", want: "{chief} says that it was only a draught, and then remembers who else said that. The beggars give up the doorstop if the party will fetch the guest book ({lever-room}), or can shame them with {talk}."}
            text: One **bed** stands {nook}, with an iron lump warming in it.
            props: [{kind: bed, spot: wall}]
            notes: ["**Bed:** the lump is {tool}. If the door is only propped open ({control-room}), Winter goes back to her rounds and the beggars are fed. If she is welcomed and leaves, they get no more alms."]
          lever:
            shows: [stool, comfort]
            changes: [heart, chief]
            text: A great **guest book** lies open {nook}. Its last line is blank.
            props: [{kind: lectern, spot: wall}]
            notes:
              - "**Guest book:** by the charter, whoever signs as host and welcomes Winter owns the keep. The new host must lodge her for three months of every year, which means hard winters for {town}. {villain} has had it hidden here, away from the beggars. Nobody may sign who owns a roof already."
          beats:
            - side: neighbours
              shows: [comfort]
              people: {doing: "complaining about the quality of the pillows", sign: "'One does expect goose.'", want: "They tell the party that there is nothing to spare, and are at once ashamed."}
              text: A gilt-edged **card** is propped {nook}, among torn wrappings.
              notes: ["**Card:** it came with the beds (handout)."]
              handout:
                title: With Compliments
                text: ["A few small comforts, for those who have gone without so long.", "I do hope that you will not feel the draught from that little door. It would be such a pity, now that you are warm."]
                signed: "{villain}"
            - side: nobody
              shows: [alms]
              text: A beggar's **basket** has been thrown down {nook}, among small bare footprints.
              notes: ["**Basket:** it is Winter's, and has been empty for a fortnight. Whoever puts food in it hears an old woman say 'Manners, at last'. The frost does not knock on anything of theirs again."]
            - shows: [stool]
              people: {doing: "knitting an enormous cushion", sign: "Needles click between sneezes.", want: "They have seen what the stool did to the last one who tried it, and will not go near it even in a fight."}
              text: A pair of **breeches** stands {nook}, frozen in a sitting position.
              notes: ["**Breeches:** {villain} has the stool tried every night by a captive or a servant. A chalked table shows it growing warmer since Winter left it. It will be bearable in five nights."]
            - side: nobody
              shows: [alms, comfort]
              text: A steward's **notice** hangs {nook}, glazed with ice.
              notes: ["**Notice:** it is dated on the night of the feast, and orders all beggars to be whipped from the valley in the morning. For the margrave, that morning has not yet come."]
          endings:
            In the margrave's name: "If Winter is welcomed for the margrave, she leaves, and {town} has mild winters ever after. The household wakes, and the kitchen maid knows {keeper} at once. The margrave has learnt nothing, and {neighbours} are on the road by noon."
            New hosts: "If {neighbours} sign the book and welcome her, the keep is theirs, and no traveller is turned away again. Winter visits from December to February, and {town} digs itself out. The household stays frozen. {keeper} dusts the kitchen maid on Sundays."
            The door ajar: "If the door is propped open and nobody welcomes her, Winter goes back to her rounds. {town} is safe and {neighbours} are fed. The pass stays buried, and {keeper} keeps the soup hot."
            A new Winter: "If the door stays shut, the cold reaches {town} on the fifth night. Spring is sold by auction, to another valley."
    - places: [the Last Watch, Fort Faithful, the Keep at World's End, the Unrelieved Tower, Northgate Hold, the Beacon Keep]
      titles:
        - Hold Until Spring
        - The Relief That Never Came
        - The Last Watch
        - An Oath Too Well Kept
        - The Unlit Beacon
        - Three Hundred Winters
        - No Thaw, No Surrender
        - The Castellan's Word
      built: A forgotten king built {place} to bar the northern pass, and its castellan swore on her sword to hold it until spring.
      fell: Seeing that the enemy would outlast her, she prayed that spring might never come, and some god of the north took her at her word.
      scheme: to seize the castellan's oath-sword and carry her endless winter south
      doom: The oath is spreading to all that the keep was built to guard, and {town} has already seen its last spring unless it is ended.
      approach: The besiegers' tents still ring the walls, stiff as boards. Sentries of solid frost lean on the battlements, and a banner stands straight out without any wind. Under the drifted gatehouse, steps lead down.
      true_rumours:
        - The relief column was disbanded to save money, and nobody sent word.
        - The kingdom that the keep defends has not existed for three hundred years.
        - Swallows turn back at the mouth of the pass as if from a wall.
      false_rumours:
        The garrison ran away.: Not one did, which is the tragedy.
        A traitor opened the gate.: There was no traitor; the frost broke the hinges.
        The enemy's war chest lies in the tents.: Shepherds emptied those centuries ago.
      sanctum:
        name: The Castellan's Stand
        size: large
        use: throne
        text: Among four icy pillars the castellan kneels frozen, her **sword** driven into the stone. A sentry's **horn** hangs from the nearest, above a well-trodden path.
        details:
          - A whisper repeats "until spring".
          - The cold comes in slow pulses.
          - Armour creaks with frost.
        props: [{kind: statue, spot: middle}, {kind: dais, spot: middle}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Sword:** it burns any hand for {hurt}. Once her sentries are called home, show her a flower, even a painted one, and she lets go. Spring follows."
          - "**Horn:** it calls the frost patrol through the walls. They challenge whoever is pointed at, who must stop and salute, losing a turn, or take {maim}."
      workings:
        builders: the garrison
        heart: the oath-sword
        flow: the sentries' beat
        control: the siege map
        tool: the scarlet boundary cord
        hazard: the frost patrol
        upset: unpinned the cord from the siege map
        remedy: pin the cord back round the keep
        trouble: With no boundary to keep to, the frost sentries mean to guard the whole country, and winter goes wherever they march.
        symptom: A line of hoar frost crosses the fields, a little nearer each dawn, and the scarecrows have been arrested.
        loss: the patrol that kept the wolves off their goats now marches through their huts
        gain: the oath cannot be carried south while it is tied to one spot
        work: draw up marching orders that the sentries will believe
        lure: a string of frozen kills along the sentries' path
        cure: "Pin the cord round the keep ({control-room}) to call the sentries home, then show the castellan a flower, so that she can stand down ({heart-room})."
        cured: the castellan has seen a flower and let go of her sword
        locals: goatherds
        zones: [The Outworks, The Wall Walk, The Inner Ward]
        keeper:
          names: [Corporal Idony, Sigrun Post, Hawise Trot, Ensign Merrin]
          pronoun: she
          title: the hereditary messenger of the relief column
          look: a weathered woman with an ancient dispatch bag
          saying: My family has had a message for her for three hundred years. One waits for the right moment.
          gift: {name: the Dispatch Bag, power: "whoever carries it at a run, shouting 'Urgent', is let past the first guard of any place"}
        control_room:
          name: The Map Room
          door: Tiny feet are marching on paper.
          use: library
          text: A **map** covers a table. Frost soldiers the size of rice grains are spreading over it, out from a ring of empty **pins**.
          props: [{kind: table, spot: middle}, {kind: tapestry, spot: wall}]
          notes:
            - "**Map:** with the cord round the keep, the patrol goes back to the outer walls. It no longer comes through the rooms ({lesson-room}), and the castellan can attend to visitors ({heart-room}). But nobody may then leave until she stands down, and everything that she was guarding outside is left to the wolves."
            - "**Pins:** the cord is in {tool-room}. Any thread will serve if it is dyed in the blood of someone who swears to hold the keep: {hurt}, and they feel the cold until spring."
        lesson:
          name: The Sentry Post
          door: Boots crunch to a halt, and a voice like a skate says, 'Who goes there?'
          text: A polished **track** runs out of one wall and into another. A **goat** stands on it, frozen solid, wearing an insolent expression.
          props: [{kind: ice, spot: middle}, {kind: statue, spot: scattered}]
          notes:
            - "**Track:** every few minutes six sentries of frost march along it and challenge whoever they see. Anyone who stops and salutes, with an empty right hand, is passed. Anyone else is marched through: {hurt}. A shout of 'Guard!' brings them at once."
            - "**Goat:** it did not salute. A snowman beside it, with one twig raised, has not been touched."
        crossing:
          name: The Broken Wall Walk
          door: Wind, and a regular tramp on nothing.
          text: The **walk** has fallen away, leaving a glazed ledge. Bootprints of frost carry straight on across the **gap**, in mid-air.
          props: [{kind: ice, spot: middle}, {kind: rubble, spot: corner}]
          notes:
            - "**Walk:** the ledge needs both hands, and the patrol always comes when a climber is halfway. Saluting (as in {lesson-room}) takes {climb}, unless they are roped. Failing either way costs {maim}."
            - "**Gap:** nobody has reported it, so for the sentries it is not there. Anyone who falls in behind them, in step and eyes front, walks over too. Whoever looks down must pass {resist} or fall."
        keeper_room:
          name: The Waiting Room
          door: Somebody clears her throat, and does not go on.
          use: hall
          nook: under a notice that says PLEASE WAIT
          text: A bench has been worn into eleven hollows. A sealed **dispatch** lies on a cushion at the end.
          props: [{kind: bench, spot: wall}, {kind: plinth, spot: corner}]
          notes:
            - "**Dispatch:** it says that the war is over and the relief is cancelled. None of {keeper}'s family has had the heart. The royal seal on it is a primrose, which would serve as a flower for the castellan ({heart-room})."
        last_fight:
          - "**If the cord is pinned** ({control-room}), the horn calls nobody, but the castellan lifts her head. She takes the first who salute her and report for the relief column, and at their word freezes one foe a round to the floor: {held}."
        rooms:
          - name: The Besiegers' Mine
            door: Goat, strongly.
            zone: 1
            size: large
            use: menagerie
            nook: among the hurdles
            text: An enemy tunnel has been fitted with goat pens. Each has a wooden **arm** on a string, raised to its brow.
            props: [{kind: trough, count: 2, spot: rows}]
            notes: ["**Arm:** the herders' invention, which saves about half the goats. Strapped to a shoulder and worked by the teeth, it salutes for someone whose hands are busy."]
          - name: The Parley Room
            door: Two cups chatter on their saucers.
            zone: 1
            use: hall
            nook: under the white flag
            text: A white flag stands stiffly over a table. The enemy's **terms** lie on it, in a pile.
            props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: middle}]
            notes: ["**Terms:** they begin with 'Surrender or die', and end with 'We have gone home. Please take the enclosed and buy yourselves something warm.' The enclosed is {worth}."]
          - name: The Guardroom
            door: Frozen dice click once.
            zone: 2
            use: barracks
            nook: behind the spear rack
            text: The **orders** of the day are posted by a cold brazier. The date is the 109,000th of February.
            props: [{kind: brazier, spot: middle}, {kind: weapon-rack, spot: wall}]
            notes: ["**Orders:** there is room for one more line, and the patrol reads it. An order in proper military wording ({lore}) is obeyed once, unless it is to stand down or go home."]
          - name: The Lock-Up
            door: A faint, cheerful whistling, frozen into the keyhole.
            zone: 2
            behind: The Guardroom
            use: cell
            nook: beside the cell
            text: One cell is labelled SPREADING ALARM AND DESPONDENCY. On its bunk lies a clay **whistle**, shaped like a bird.
            props: [{kind: cage, spot: wall}]
            notes: []
            relic: {name: the Cuckoo Whistle, power: "once a day its two notes make every creature of cold or death stop for a round and look about for the spring", where: "**Whistle**, for which a drummer got three hundred years"}
          - name: The Quartermaster's Store
            door: Bare shelves, creaking.
            zone: 2
            use: storage
            nook: behind the scales
            text: One **biscuit** lies under a glass, ruled into four hundred parts. An officer's greatcoat hangs behind it.
            props: [{kind: shelves, spot: wall}, {kind: plinth, spot: middle}]
            notes: ["**Biscuit:** nobody would take the last one. Each crumb is a day's food, by sheer force of duty. Whoever carries it is taken for the quartermaster, and the patrol salutes first."]
          - name: The Catapult Floor
            door: Twisted rope groans.
            zone: 3
            size: large
            use: training
            nook: behind the catapult
            text: A **catapult** has stood wound up for three centuries. It is loaded with a snowball as big as a calf.
            props: [{kind: machine, spot: middle}]
            notes: ["**Catapult:** one person can swing it to face any door. It shoots once, for {maim} ({dodge} halves), and falls to bits with an air of relief."]
          - name: The Chapel of the North
            door: A silence that seems rather pleased with itself.
            zone: 3
            use: shrine
            nook: beside the altar
            text: Two knee prints are sunk in the ice before an **altar**. Its god has very large ears.
            props: [{kind: altar, spot: wall}]
            notes: ["**Altar:** he grants one prayer a century, exactly as worded, and only if it is for something not to happen. One is due. {faith} gives warning of the worst way in which it could be taken."]
          - name: The Castellan's Cabinet
            door: Dry earth, very faintly.
            zone: 3
            behind: The Chapel of the North
            use: bedroom
            nook: beside the camp bed
            text: A camp bed faces a shelf of seed packets. A gardener's **glove** lies beside an empty pot.
            props: [{kind: bed, spot: wall}, {kind: urn, spot: corner}]
            notes: []
            relic: {name: the Castellan's Glove, power: "a seed held in it comes to flower in a minute, and ice that it grips melts; the packets here are all sweet peas", where: "**Glove**, put by for her retirement"}
        glimpses:
          - name: The Lookout's Slit
            size: tiny
            text: A **telescope** is frozen to a loophole, pointing south.
            notes: ["**Telescope:** it is trained on the road by which the relief will come. There is a forest there now."]
          - name: The Defaulters' Corner
            size: tiny
            text: A **swallow**, a bee and a small patch of sunlight are frozen in a row against the wall.
            notes: ["**Swallow:** detained for questioning, with its accomplices."]
          - name: The Sock Room
            size: tiny
            text: One enormous **sock** fills the room, darned so often that it is all darn.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Sock:** the whole night watch used to get into it. Anyone who rests inside is safe from the cold."]
        passages:
          - A track is worn into the ice here, exactly two sentries wide.
          - Fresh frost bootprints leave the old track, and march off through the wall.
          - A row of icicles has been dressed by the right, tallest first.
          - Somewhere ahead, six heels come down as one.
          - A rat is frozen by the skirting with one paw almost raised.
          - A new sentry box of clear ice has grown here, facing south.
          - The word SPRING has been scraped off a list of passwords.
          - A voice reports that all is well, and the walls crack a little further.
        strays:
          - {doing: "gnawing at a frozen goat", sign: "A slow scraping, like a spoon in a pot.", want: "A shout of 'Guard!' brings the patrol, and no beast can salute: {hurt}."}
          - {doing: "lying flat behind a drift until the boots have passed", sign: "Something is holding its breath.", want: "The sound of marching in step keeps that head down."}
          - {doing: "following the sentries' track, nose to the ice", sign: "Sniffing, at a steady pace.", want: "Anyone who stands well off the track is passed by."}
        labours:
          - {doing: "setting out signposts that point south", sign: "A mallet thuds on frozen ground.", want: "A post turned round is followed by the workers, and by the next patrol."}
          - {doing: "loading a sledge with one hand, and saluting with the other", sign: "Things are dropped at regular intervals.", want: "A salute is always returned, which takes a round."}
        victims: [a goatherd who had a kid under each arm, "a tax collector from {town}, who did not salute on principle", a left-handed pilgrim]
        chests:
          - The garrison's pay **chest** is marked NOT TO BE OPENED UNTIL SPRING.
          - A besieger's **chest** was thrown over the wall, with a note of apology.
          - An officer's **chest** is stencilled SUMMER UNIFORMS.
          - A **chest** holds the garrison's sweepstake on the date of the thaw.
          - A drummer's **chest** has been painted with daffodils, and then painted over.
          - A messenger's **chest** has been repacked for the journey home eleven times.
        traps: [The garrison set it for the final assault and have kept it oiled., It was put in to give the men something to do.]
        suits: [the-keepers-secret, the-round-robin, the-old-order, the-captains-test, the-hush]
        plot:
          kind: relief
          villain: schemer
          names: {son: [Wilkin, Young Perrin, Jocelin, Tam]}
          tool_in: lever
          situation: "The castellan of {place} swore to hold it until spring, and then prayed that spring would never come. That was three hundred years ago. She still kneels over her sword, and sentries of frost still walk her walls. A red cord on her map told them how much ground to guard. Now the cord is gone, so they are marching out to guard everything, and winter goes with them. {villain}, {a-villain}, has come to steal the sword, and to lead that winter against the south."
          heading: Why the sentries are marching
          events:
            - id: message
              text: "The king sent word that the war was over and that no relief would come. The messenger had not the heart to deliver it. Eleven generations of her family have waited here since, and {keeper} is the latest."
              told: "That family has been just about to deliver a letter since before the church was built."
            - id: wolves
              text: "The sentries also keep the northern wolves out of the pass. {neighbours} depend on that, and have always begged the messengers to wait a little longer."
              told: "There are wolves beyond the pass as big as ponies, and not one has ever come through."
            - id: upset
              text: "{keeper}'s son {son} did not want to be the twelfth messenger. He took the cord off the map ({control-room}), thinking that this would dismiss the garrison. The sentries will reach {town} in four days."
              told: "The messenger's boy said in the inn that he was going to end the war by himself."
            - id: sword
              text: "With the cord gone, the oath is tied to no one place. {villain} is having the sword chipped out of the floor ({heart-room}), to carry it south."
              told: "Somebody has sent a letter to the southern cities, asking what their vineyards are worth to them."
          hook: "{symptom} Bootprints lead back from the frost to the old fort."
          who:
            - "**{villain}** ({heart-room}) needs four more days to get the sword loose."
            - "**{son}** ({lever-room}), aged seventeen, wants the castellan shown a flower. That ends the winter, and the sentries with it."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the sentries called home and kept, because of the wolves."
            - "**{keeper}** ({keeper-room}) thinks that the castellan deserves a real relief, and is ready to take the sword herself."
          true_rumours:
            - The frost does no harm to anyone who salutes it.
            - "{son} has been offered a place as a gardener, and his mother will not hear of it."
          false_rumours:
            The dead garrison is invading the valley.: It is defending the valley, as hard as it can.
          sides:
            neighbours:
              wants: The sentries back on the walls, and out of their huts.
              alarm: They all salute, and stay so until it is quiet.
              later: Wolves have slipped past the scattered sentries, and taken nine goats.
            nobody:
              alarm: The patrol arrives in two rounds, and challenges both sides.
              later: A second patrol has begun to march through, in the other direction.
            followers:
              wants: To dig out the sword, and to keep the cord from the map.
              alarm: They make enough noise to bring the patrol, and get out of its way.
              later: They have hauled a sledge to {heart-room}, ready for the sword.
              doings:
                - {doing: "thawing their right arms over a candle", sign: "Somebody groans, and a joint cracks.", want: "They have saluted four hundred times today. They obey any order that is barked at them, before they can think."}
                - {doing: "burning everything that has a flower on it", sign: "A smell of scorched embroidery.", want: "They have not been told why. One has kept back a handkerchief with a rose on it, and would sell it."}
              errands:
                - {doing: "fetching fresh chisels", want: "They have blunted ninety, and would be glad of an excuse to be late."}
                - {doing: "going to see whether the boy has dropped yet", want: "They want his cord, and can be followed to {lever-room}."}
              loot: [taken from the garrison's back pay, sent by a southern city to be left alone]
          heart:
            shows: [sword, message]
            people: {doing: "inspecting a trench round the sword", sign: "A voice asks how long one floor can take.", want: "{villain} points out that taking the sword south would rid {town} of the winter. That is true. In a fight, {villain} has the horn blown and names the party as spies."}
            text: A **hollow** has been cut in the floor beside the castellan, as if kept for someone.
            notes: ["**Hollow:** it is the place for her relief. Once the cord is pinned, anyone may kneel here and say 'I relieve you'. She dies content, and the newcomer holds the sword and commands the sentries. They do not age, and can leave only when relieved in turn, or shown a flower."]
          keeper:
            side: nobody
            shows: [message, upset, wolves]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is polishing a very old **breastplate**."
            notes:
              - "**Breastplate:** {keeper} means to wear it to {heart-room}, and say that she is the relief. \"{keeper-saying}\" That would spare the castellan the truth, keep out the wolves, and free her son from waiting. She has not told him. She gives {gift} to anyone who will find him."
          chief:
            side: neighbours
            shows: [wolves, message]
            changes: [heart]
            people: {doing: "teaching goats to stand in line", sign: "A bleat, and a voice says, 'As you were.'", want: "{chief} admits that the herders have fed the messengers for three centuries to keep them from delivering. They saw {son} run towards {lever-room}. They say that spring would cost them the pass."}
            text: A wolf's **skull** lies {nook}. It is as long as a cradle.
            props: [{kind: bones, spot: corner}]
            notes: ["**Skull:** this is the only wolf that ever got past the sentries, and it killed eleven people. Without the patrol, {town} would have to pay twenty living guards. Shown the skull, {son} stops saying that the choice is simple."]
          lever:
            side: nobody
            shows: [upset, message, sword]
            changes: [control, heart]
            foremost: true
            text: A **youth** stands at the salute, swaying, before one motionless sentry of frost.
            props: [{kind: statue, spot: middle}]
            notes:
              - "**Youth:** {son}, under arrest for three days. If his arm drops he takes {maim}. The sentry lets him go if someone barks an order to dismiss ({talk}), or takes his place for ten minutes. He has {tool} in one pocket and a pressed daisy in the other. If he learns of his mother's plan, he runs to use the daisy first."
          beats:
            - side: nobody
              shows: [message, upset]
              text: A small **stool** stands {nook}, with TWELFTH painted on it. It has been kicked to bits.
              notes: ["**Stool:** it was a birthday present to {son}. A note lies in the wreckage (handout)."]
              handout:
                title: A Note to a Mother
                text: ["Mother, I am not going to sit on that bench until I die. I am going to take the string off their map, and then they will have nothing to guard and can all go home.", "I shall be back for supper."]
                signed: "{son}"
            - side: neighbours
              shows: [wolves]
              people: {doing: "tying knives to the ends of crooks", sign: "Far off, something howls.", want: "They have never had to face a wolf, and ask the party how it is done."}
              text: A **cheese** stands {nook}, tied with ribbon and labelled FOR THE MESSENGER.
              notes: ["**Cheese:** the herders send one every week, with a note that the castellan looks rather tired today. It would feed the party for two days."]
            - shows: [sword]
              people: {doing: "padding a long box with fleeces", sign: "A hammer taps, in mittens.", want: "They have to pull the box south, and have just learnt how cold it will be. They would like to hear of other work."}
              text: A road **itinerary** is pinned up {nook}, with a sum of money beside each city.
              notes: ["**Itinerary:** {villain} will camp outside each place with the sword until it pays. {town} is not on the list, being too poor."]
            - side: nobody
              shows: [wolves, sword]
              text: Huge **paw prints** cross the frost {nook}, and stop at a broken chisel.
              notes: ["**Paw prints:** one wolf has come in while the sentries are scattered, and has carried off one of {villain}'s diggers. {nature} shows that it was a scout for a pack of forty."]
          endings:
            Spring: "If the castellan is shown a flower, she asks whether the relief came, and the party must answer. Then she and her sentries melt. {keeper} is out of work, and {son} becomes a gardener. The wolves come through in autumn, so {neighbours} leave the pass and {town} builds a wall."
            Relieved: "If someone takes the sword, the castellan dies believing that her king remembered her. {town} has its spring and {neighbours} have their sentries. If it was {keeper}, then {son} sits down on the bench after all, with a daisy, waiting for the right moment."
            Gone south: "If {villain} leaves with the sword, {town} thaws and asks no questions. The wolves have the pass. News comes of snow on the olive groves, and of what it cost to be rid of it."
            Well guarded: "If nobody moves the sword or pins the cord, the sentries reach {town} on the fourth day. It is never attacked, and never has another harvest."
    - places: [the Ice Baron's Keep, Glacier Hold, the Creeping Castle, the Swallowed Keep, Castle Inchmeal, the Quarry of Winter]
      titles:
        - The Glacier Wants It Back
        - A Yard a Year
        - The Ice Baron
        - Cold Hard Coin
        - The Heart of the Glacier
        - A Castle on the Move
        - Sold by the Block
        - Slow Vengeance
      built: Baron Ulfric Stroud built {place} at a glacier's foot, and grew rich sawing it up to cool the sherbet of southern kings.
      fell: He dug out its heart, a block that would never melt, and the glacier came after it at a yard a year, through the walls.
      scheme: to carry off the glacier's heart and steer the ice wherever rent is owed
      doom: The glacier has lost patience and is gathering speed, and {town} is next in its path.
      approach: The keep stands half a mile from its own moat, tilted in the snout of a glacier. Ice saws rust along the road. Where a tower has split like a log, the steps inside lead down.
      true_rumours:
        - The baron could see it coming for thirty years, and kept putting off the move.
        - The glacier changed course to follow him, uphill.
        - It groans at night, and old ice-cutters say that it is always the same word.
      false_rumours:
        The heart is a diamond as big as a calf.: It is ice, though unusually determined.
        The baron escaped south with his fortune.: He went back for one more load.
        Church bells will halt a glacier.: It has eaten two churches.
      sanctum:
        name: The Glacier's Heart
        size: large
        use: treasure
        text: A **block** of flawless ice hangs from a hoist, beating slowly and shedding frost. Four **fingers** of glacier have come through the floor, and are feeling about for it.
        details:
          - The walls groan like a ship's.
          - Each beat shakes down frost.
          - The air is ten thousand years old.
        props: [{kind: crystal, spot: middle}, {kind: winch, spot: corner}, {kind: stalagmite, count: 4, spot: scattered}]
        notes:
          - "**Block:** lowered into the fingers while they are calm, it is taken gently home. Until then, they would crush it. The hoist's silver hook is worth {worth}."
          - "**Fingers:** each round they seize the coldest thing in reach. A snowball of the block's frost makes that a foe: {maim} ({dodge} halves)."
      workings:
        builders: the baron's sawyers
        heart: the glacier's heart
        flow: the arm of ice
        control: the roundabout
        tool: the decoy splinter
        hazard: the grasping ice
        upset: unhitched the decoy from the roundabout
        remedy: set the roundabout going
        trouble: The glacier, which spent years chasing a splinter of its heart in circles, has lost the scent and is lunging at everything cold.
        symptom: The glacier is nearer at supper than it was at breakfast, and has taken the ice house.
        loss: the ice that they cut as it crept past now snatches at the saws
        gain: a glacier cannot be steered until it is moving
        work: build a sledge that can keep the heart just out of reach
        lure: the mammoths that are thawing out of the broken ice
        cure: "Set the roundabout going ({control-room}) to calm the glacier, then lower its heart into its open hand ({heart-room})."
        cured: the glacier has its heart back and has turned for home
        locals: ice cutters
        zones: [The Loading Yard, The Crushed Floors, The Cold Store]
        keeper:
          names: [Anders Tong, Old Kettil, Joss Sawdust, Foreman Bruk]
          pronoun: he
          title: the baron's last foreman
          look: a steaming old man hung about with hot-water bottles
          saying: It is not wicked. You would be the same, if it was yours.
          gift: {name: the Foreman's Bottle, power: "it is always hot; its bearer is never the coldest thing in a room, and laid on ice it melts a crawlway in ten minutes"}
        control_room:
          name: The Roundabout
          door: A wheel squeaks round with nothing to do.
          size: large
          use: workshop
          text: A long **beam** turns on a post, inside a ring-shaped groove of polished ice. From its end dangles an empty pair of **tongs**.
          props: [{kind: winch, spot: middle}, {kind: ice, spot: scattered}]
          notes:
            - "**Beam:** with a decoy on it, the glacier comes back to plod round after it. It stops snatching ({lesson-room}), and the heart can be handed over ({heart-room}). But this room fills with moving ice, and crossing it afterwards takes {balance} or costs {hurt}."
            - "**Tongs:** the splinter is in {tool-room}. Anything colder than ice will do: a spell of frost, or a volunteer who has rolled in salt and snow. The volunteer takes {hurt}, and can last half an hour."
        lesson:
          name: The Sherbet Kitchen
          door: A creak, a snap, and a tinkle of spoons.
          text: A **finger** of blue ice pokes through the wall and pats along a table. It has crushed every iron **mould**, and ignored the wooden ones.
          props: [{kind: table, spot: middle}, {kind: stalagmite, spot: wall}]
          notes:
            - "**Finger:** it feels for the coldest thing in the room, squeezes it for {hurt}, finds that it is not the heart, and lets go. That is usually whoever wears most metal. The ice does this wherever it has got in."
            - "**Mould:** a snowball or a chilled spoon, thrown down, is seized first. Someone who carries a flame or wears fur over their armour is not touched."
        crossing:
          name: The Glacier's Palm
          door: Something the size of a barn cracks its knuckles.
          size: large
          text: The floor is one great **hand** of ice, with its fingers curled up the walls. A line of **braziers**, all out, leads across.
          props: [{kind: ice, spot: middle}, {kind: brazier, count: 2, spot: rows}]
          notes:
            - "**Hand:** it closes on the coldest person who crosses: {maim} ({dodge} halves). A colder thing slid ahead (as in {lesson-room}) keeps it shut for a round, and the party can run over the knuckles."
            - "**Braziers:** lit, they make it flinch open and stay so. It also moans, like a cow in a cathedral: {noise}."
        keeper_room:
          name: The Hot Room
          door: Several kettles, all near the boil.
          use: bedroom
          nook: among a dozen kettles
          text: Stoves stand on all sides of a bed on wheels. Chalk **marks** on the floor show how often it has been moved.
          props: [{kind: brazier, count: 2, spot: wall}, {kind: bed, spot: middle}]
          notes:
            - "**Marks:** they show the glacier moving a yard a year, then a yard an hour, and now faster every day. {keeper} has worked out on the wall when the ice will reach {town}: five days. A kettle from here keeps one person too warm to interest the ice for three rooms."
        last_fight:
          - "**If the roundabout is going** ({control-room}), the fingers lie open and still, and give {cover}. Once the heart is lowered, the glacier withdraws and takes the far half of the floor along: foes there must pass {dodge} or go too."
        rooms:
          - name: The Saw Shop
            door: Long blades hum on their pegs.
            zone: 1
            use: workshop
            nook: behind the saw horse
            text: Ice saws hang along the wall, most of them tied in knots. One small **saw** has been left alone.
            props: [{kind: weapon-rack, spot: wall}, {kind: workbench, spot: middle}]
            notes: []
            relic: {name: the Baron's First Saw, power: "it cuts ice like cheese, and any water that it is drawn through comes away as a solid block for ten minutes", where: "**Saw**, of which the glacier is afraid"}
          - name: The Packing Floor
            door: Sawdust tickles the nose.
            zone: 1
            size: large
            use: storage
            nook: among the crates
            text: Crates addressed to southern kings stand in a dune of **sawdust**. Ice has burst in all round, and missed them.
            props: [{kind: crate, count: 4, spot: scattered}]
            notes: ["**Sawdust:** the glacier cannot feel through it. Stuffed inside armour, it hides the wearer until their next fight shakes it out. A crate holds one person, or keeps a snowball for a week."]
          - name: The Tilted Hall
            door: Furniture slides a little way, and stops.
            zone: 2
            size: large
            use: dining
            nook: at the low end
            text: The floor slopes like a roof. One oak **table** is roped to the high end; everything else is at the bottom.
            props: [{kind: table, spot: wall}, {kind: slope, spot: middle}]
            notes: ["**Table:** its legs were sawn shorter at one end each year, so that the baron need not admit anything. Cut free, it sweeps the room: {maim} ({dodge} avoids)."]
          - name: The Salt Pantry
            door: A cold that makes the teeth ache, and a whiff of lemon.
            zone: 2
            behind: The Tilted Hall
            use: storage
            nook: behind the sacks
            text: Sacks of **salt** are stacked beside a churn. A recipe for sherbet is pinned above them.
            props: [{kind: sacks, count: 2, spot: corner}, {kind: barrel, spot: wall}]
            notes: ["**Salt:** the recipe explains that salted snow is far colder than ice. There is enough for six snowballs, which the glacier prefers to anything else, or for one decoy ({control-room})."]
          - name: Part of a Church
            door: A bell gives one squeezed note.
            zone: 2
            use: shrine
            nook: beside the font
            text: A **steeple** comes in through one wall, sideways, with its bell still in it.
            props: [{kind: bell, spot: middle}]
            notes: ["**Steeple:** one of the two that were rung to stop the glacier. The bell still annoys it. At a stroke, all the ice in the next room clenches, and whoever is there is {held}."]
          - name: The Moraine
            door: Pebbles rattle down, and something large drips.
            zone: 3
            size: large
            use: other
            nook: on the heap of stones
            text: The glacier has pushed in a heap of all that it has ever picked up. A **mammoth** sticks out of the top.
            props: [{kind: rubble, count: 2, spot: scattered}, {kind: statue, spot: middle}]
            notes: ["**Mammoth:** the glacier is offering it in exchange for the heart. Its loose ivory is worth {worth}. Whoever takes any has accepted, and is seized first until the heart is returned."]
          - name: The Baron's Office
            door: A pen, frozen in its well, creaks.
            zone: 3
            use: library
            nook: behind the desk
            text: Half the room is solid ice. A stout **man** is inside it, looking at his watch.
            props: [{kind: desk, spot: middle}, {kind: ice, spot: wall}]
            notes: ["**Man:** the baron. His diary, just clear of the ice, says 'Move house' on the first page of thirty years. The last entry admits that it would stop if he gave the thing back slowly."]
          - name: The Sample Vault
            door: Small, clear chimes.
            zone: 3
            behind: The Baron's Office
            use: treasure
            nook: between the shelves
            text: Cubes of ice are ranged on velvet, by vintage. The oldest **cube** has a snowstorm going on inside.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the First Winter, power: "it never melts; out of its box it is the coldest thing in any room, and freezes a pond or a lock at a touch", where: "**Cube**, beside a box lined with sawdust"}
        glimpses:
          - name: The Front Doorstep
            size: tiny
            text: A **doorstep** and a boot scraper stand here, a long way from any front door.
            notes: ["**Doorstep:** it has come half a mile. There is still a milk can on it."]
          - name: The Complaints Shelf
            size: tiny
            text: A pile of gilt-edged **letters** is frozen into one lump.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Letters:** from kings, who say that their sherbet keeps edging north across the table."]
          - name: The Groaning Crack
            size: tiny
            text: A blue **crack** in the wall opens and closes a little, groaning.
            notes: ["**Crack:** anyone who listens for a minute can make out the word. It is 'Mine'."]
        passages:
          - An arm of blue ice fills half the passage, and is sliding past at the pace of a snail in a hurry.
          - The two sides of the passage no longer quite match.
          - Every iron bracket here has been squeezed, and dropped.
          - The ice has scored long grooves round and round, and then one straight ahead.
          - A staircase goes by, inside the ice.
          - Saw cuts in the ice have healed over into white scars.
          - A fringe of icicles turns to follow the nearest buckle.
          - Stones pop from the wall, one by one, like buttons.
        strays:
          - {doing: "tugging a mammoth's ear out of the ice", sign: "Something very old and hairy tears.", want: "There is meat for a month, and only those who approach it are attacked."}
          - {doing: "snapping at a finger of ice, which is patting back", sign: "A growl, a creak, and a yelp.", want: "One snowball decides the matter: {hurt}, and flight."}
          - {doing: "shivering, soaked from a fall into meltwater", sign: "Large teeth are chattering.", want: "The ice will come for the coldest soon. A fire or a blanket buys lasting gratitude."}
        labours:
          - {doing: "laying greased planks towards the way out", sign: "A brush slaps, and a plank drops.", want: "A shove sends any worker down the whole length of the planks."}
          - {doing: "being picked up by the ice, put down, and going on with the work", sign: "A crunch, a pause, and a shovel.", want: "Having no warmth, the workers are always seized before the party."}
        victims: [a knight in a great deal of cold steel, an ice cutter who would not let go of his saw, "a confectioner from {town}"]
        chests:
          - A **chest** packed for the move is labelled NEXT YEAR WITHOUT FAIL.
          - A southern king's **chest** is inlaid with palm trees.
          - A **chest** has been squeezed to the shape of an hourglass.
          - A parish **chest** has arrived from some other parish.
          - A sawyer's **chest** is wrapped in three quilts, to keep the ice from noticing its hinges.
          - A **chest** from the bottom of the glacier is made of a wood that no longer grows.
        traps: ["The baron set it for the glacier, which did not notice.", The sawyers rigged it against rival ice merchants.]
        suits: [the-great-removal, the-prize-of-the-place, the-nest-in-the-works, the-downed-tools]
        plot:
          kind: custody
          villain: schemer
          names: {agent: [Zahra Benali, Farida Sool, Nasrin Adel, Yasmin Tahir]}
          tool_in: lever
          situation: "A glacier is pushing through {place}, looking for its heart. An ice merchant cut that out long ago, and it still hangs in his cold store. His foreman saved the valley with a trick: he hung a splinter of the heart on a roundabout, and the glacier followed it in circles for twenty years. Now the splinter is gone, and the ice is lunging downhill towards {town}. {villain}, {a-villain}, wants the heart, because whoever carries it can lead a glacier to anybody's door."
          heading: Who wants the glacier
          events:
            - id: circle
              text: "{keeper}, the foreman, could have given the heart back. But the circling glacier gives {neighbours} their work, and its meltwater turns the mill at {town}."
              told: "We never had a river in summer until the glacier came down."
            - id: sold
              text: "Before he died, the baron sold the heart to a desert city, and never delivered it. That city's wells are failing. It has sent {agent} with the receipt."
              told: "A southern lady in five coats has been asking the way to the baron's office."
            - id: upset
              text: "{villain} offered to be her carrier, and told her to test the goods. She took the splinter off the roundabout ({control-room}). The glacier lost the scent, and will reach {town} in five days."
              told: "That old roundabout squeaked for twenty years. It has a different squeak now."
            - id: sledge
              text: "{villain} has had a sledge built for the heart ({heart-room}), and is not going to any desert. The glacier is to be parked outside one rich town after another."
              told: "The wheelwright has made a pair of runners as long as a barn, and was told not to ask."
          hook: "{symptom} It has also begun to groan in the daytime."
          who:
            - "**{villain}** ({heart-room}) will load the heart as soon as the glacier is moving fast enough to follow a sledge."
            - "**{keeper}** ({keeper-room}) is ashamed of his trick, and wants the heart given back."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want the roundabout started and nothing else changed."
            - "**{agent}** ({lever-room}) owns the heart. She wants to lead the glacier south, where it would water a city and slowly die."
          true_rumours:
            - The baron was paid for one last order, the biggest of all, and never sent it.
            - "{keeper} goes out every night and apologises to the ice."
          false_rumours:
            The southern lady is a witch who has maddened the glacier.: She is a water engineer, and only borrowed a splinter.
          sides:
            neighbours:
              wants: A slow, tame glacier to cut.
              alarm: They throw their saws away from them, and huddle round a stove.
              later: The ice has taken their sleeping quarters, and they have moved one room outwards.
            nobody:
              alarm: The ice feels the noise, and a finger comes through the wall.
              later: Each room here is a pace narrower.
            followers:
              wants: To guard the sledge, and to get the splinter away from {agent}.
              alarm: They kick snow over the party, so that the ice will choose them.
              later: They have hauled the sledge under the hoist.
              doings:
                - {doing: "jostling for the place nearest a candle", sign: "'I was colder than you yesterday.'", want: "The ice takes whichever of them is coldest. A blanket or a hot drink buys any one of them."}
                - {doing: "trying on sledge harness", sign: "Little bells jingle, and somebody swears.", want: "They have just worked out who will be nearest to the glacier. With {talk}, they desert."}
              errands:
                - {doing: "carrying a pot of grease for the runners", want: "They spill it if startled, and then nobody can stand."}
                - {doing: "looking for the southern lady", want: "They are following a trail of red sand, which leads to {lever-room}."}
              loot: [stolen from the desert city's purse, shaken out of the glacier]
          heart:
            shows: [sledge, circle]
            people: {doing: "measuring the glacier's pace", sign: "A voice says, 'Come on, then. Faster.'", want: "{villain} offers to lead the glacier away from {town} for nothing, and does not say where to. In a fight, {villain} keeps beside a warm lamp and has frost thrown at the party."}
            text: A long **sledge** stands ready on greased planks.
            props: [{kind: cart, spot: scattered}]
            notes: ["**Sledge:** the heart can be lowered on to it in three rounds, and the glacier then follows wherever it is hauled. {agent} knows a road south that misses {town}, but crosses its best orchards. Pushed off empty, the sledge runs down anyone before it: {hurt} ({dodge} avoids)."]
          keeper:
            side: nobody
            shows: [circle, sold]
            foremost: true
            text: "{keeper-look} is stroking a **knuckle** of ice that has come through the wall."
            notes:
              - "**Knuckle:** it trembles. {keeper} held the saw when the heart was cut out, and says that the glacier has been in pain ever since. \"{keeper-saying}\" He admits that the southern lady's receipt is good. He gives {gift} to anyone who will lay a bare hand on the ice before they decide. It feels like homesickness."
          chief:
            side: neighbours
            shows: [circle, upset]
            changes: [control]
            people: {doing: "trying to pull a saw out of the wall", sign: "'Heave! It is heaving back!'", want: "{chief} saw the southern lady carry the splinter to {lever-room}. The cutters say that the mill at {town} will stop if the glacier leaves. They would follow it south for wages, but cannot follow it home to the peaks."}
            text: A **tub** of salted snow stands {nook}, smoking with cold.
            props: [{kind: barrel, spot: corner}]
            notes: ["**Tub:** the cutters have mixed it as a decoy for the roundabout ({control-room}), where it would last for an hour. They give it to anyone who promises that they will still have work."]
          lever:
            side: nobody
            shows: [sold, upset, sledge]
            changes: [control, heart]
            foremost: true
            text: A **woman** in five coats is stranded on a ledge, hugging a flask. Fingers of ice grope about below her.
            props: [{kind: stalagmite, count: 2, spot: scattered}]
            notes:
              - "**Woman:** {agent}. The flask holds {tool}, packed in sawdust so that the ice cannot feel it. Getting her down takes {climb}. She has found out what {villain} intends. She gives up the splinter freely, and begs the party to load the heart on the sledge ({heart-room}). Her city has water for two more years."
          beats:
            - side: nobody
              shows: [sold]
              text: A dropped **satchel** lies {nook}, with red sand in its seams.
              notes: ["**Satchel:** it is {agent}'s. It holds a child's drawing of a river, copied from a book, and the baron's receipt (handout)."]
              handout:
                title: The Baron's Receipt
                text: ["Received of the City of Marrakand, its whole treasury, for one block of ice that does not melt.", "The buyer understands that a glacier comes with it, and should give a good river for three hundred years. Delivery next year without fail."]
                signed: Ulfric Stroud
            - side: neighbours
              shows: [circle]
              people: {doing: "sharing the last of a sherbet", sign: "One spoon is passed along.", want: "They have never thought of the glacier as alive, and do not wish to start now."}
              text: A toy **roundabout** stands {nook}, with a lump of blue glass chasing a bead.
              notes: ["**Roundabout:** {keeper} made it to explain his trick. Round the base he has written ONLY UNTIL WE HAVE CUT ENOUGH TO MOVE AWAY. The date is twenty years old."]
            - shows: [sledge]
              people: {doing: "painting a signboard", sign: "Somebody asks if 'glacier' has an S.", want: "They ask the party to check the spelling, and hide nothing."}
              text: A new **signboard** leans {nook}, face to the wall.
              notes: ["**Signboard:** it says THIS GLACIER CAN BE MOVED FOR A SMALL FEE. It is made to fit the back of {villain}'s sledge. A list of nine towns is chalked behind it, and none is in a desert."]
            - side: nobody
              shows: [circle, sold]
              text: A surveyor's **pole** is frozen into the ice {nook}, with a label on it.
              notes: ["**Pole:** {agent} has been measuring. Her label says that the glacier has lost a third of its bulk to the saws and the warm valley. It would last sixty years on the roundabout, or for ever at home."]
          endings:
            Home to the peaks: "If the glacier is given its heart, it turns uphill with a long sigh, and {keeper} walks beside it. {town} is safe, but its mill stands dry every summer. {neighbours} hang up their saws. {agent} goes home to help her city pack."
            The road south: "If the heart is hauled south, the glacier flattens the orchards of {town} and reaches the desert in two years. It gives forty thousand people a river, groaning the same word all the while. {neighbours} go with it, on good wages. {keeper} will not say goodbye to the party."
            Round and round: "If the roundabout is started and the heart is kept, the mill turns and {neighbours} go back to work. The glacier plods on, a little smaller each year. {agent} goes to law, and {keeper} goes on apologising."
            Downhill: "If the ice is neither calmed nor led away, it reaches {town} on the fifth day. It feels through every house for something cold."
    - places: [the Keep of the Sleeping Bride, Snowdrop Hold, the Widower's Keep, the Still Castle, Evermorn, the Keep of One Breath]
      titles:
        - One Breath Left
        - The Bride in the Ice
        - Till Death, Postponed
        - A Wedding Kept Cold
        - The Widower Who Would Not Be
        - Let Her Go
        - Snowdrops for Isaude
        - The Longest Goodbye
      built: Earl Rannulf built {place} as a wedding gift for the Lady Isaude, with a hearth for every day of the month.
      fell: When she lay dying with one breath left, he paid a hag to freeze the moment, and did not ask how far the frost would go.
      scheme: to steal the bride's last breath, which will keep death from whoever holds it
      doom: The frozen moment is widening, and one morning soon everyone in {town} will stop between one breath and the next.
      approach: Snowflakes hang motionless in the air around the keep, and a path must be pushed through them. A hawk is fixed above the gate in mid-stoop. Under an arch of frozen wedding garlands, steps lead down.
      true_rumours:
        - The lady had made her peace with dying, and was in the middle of saying so.
        - The earl searched forty years for a cure, and died on the road home without one.
        - Nobody has died in the nearest farm for years, though the grandfather would like to.
      false_rumours:
        A kiss will wake her.: Several princes have left skin on the ice.
        The earl poisoned her.: It was an ordinary fever, which he could never forgive.
        The hag cheated him.: She explained it twice, and he was not listening.
      sanctum:
        name: The Last Breath
        size: large
        use: bedroom
        text: A young woman lies in a bed of ice, one **breath** hanging above her lips. All round her, **snowflakes** stand motionless in the air, thick as a hedge.
        details:
          - The scent of snowdrops never fades.
          - Heartbeats slow here.
          - One syllable goes on and on.
        props: [{kind: bed, spot: middle}, {kind: tapestry, count: 2, spot: wall}]
        notes:
          - "**Breath:** once the moment is wound in, warm hands can finish it: \"...and do wrap up warm.\" She is gone, the frost ends, and each listener regains {heal}."
          - "**Snowflakes:** they part for the slow, and cut like glass at speed. A foe who is goaded into charging, or is shoved through them, takes {maim}."
      workings:
        builders: the earl's household
        heart: the frozen bride
        flow: the frost thread
        control: the hag's wheel
        tool: the bone spindle
        hazard: the hanging snow
        upset: unthreaded the hag's wheel
        remedy: thread the hag's wheel
        trouble: With nothing to wind it in, the frozen moment is spreading, and whatever is falling stops in the air.
        symptom: The church clock takes all morning to strike nine, and an apple has been halfway to the ground since market day.
        loss: the thread that they knitted into everlasting stockings has stopped coming
        gain: the wider the moment, the longer the breath will keep its thief alive
        work: knit a purse fine enough to hold a breath
        lure: a larder of creatures stopped in mid-leap
        cure: "Thread the wheel ({control-room}) to wind the moment in, then warm the bride's breath in your hands and let her finish ({heart-room})."
        cured: the bride has finished her sentence
        locals: stocking knitters
        zones: [The Wedding Porch, The Thirty Hearths, The Sickroom Wing]
        keeper:
          names: [Nurse Wimple, Goody Tace, Nanny Orrel, Old Marjory]
          pronoun: she
          title: the bride's old nurse
          look: a very slow old woman in a very clean cap
          saying: She was only going to tell him something sensible. He never would let her finish.
          gift: {name: Nurse's Minute, power: "a skein of frost thread; snapped, it gives the holder one round while all else stands still, and there is enough for two"}
        control_room:
          name: The Spinning Room
          door: A treadle taps, and nothing whirrs.
          use: workshop
          text: A black spinning **wheel** treadles itself, in a cloud of loose, glittering thread. The **bracket** where the thread should wind is bare.
          props: [{kind: machine, spot: middle}, {kind: chair, spot: wall}]
          notes:
            - "**Wheel:** threaded, it winds the moment back to the bedside in a few minutes. The snow falls ({lesson-room}), and the breath can be warmed ({heart-room}). But all else that had stopped goes on too: wounds taken here start to bleed, and each hurt person takes {hurt}."
            - "**Bracket:** the spindle is in {tool-room}. Any long bone will do, whittled with {tinker}. So will a finger, which afterwards never grows older, or bends."
        lesson:
          name: The Snowy Landing
          door: One note of a sneeze, held.
          text: Snow hangs in the air without falling. A strolling **cat** has left a neat tunnel through it. A **pigeon** that tried to fly through is mostly feathers.
          props: [{kind: ice, spot: middle}]
          notes:
            - "**Cat:** unhurt, and in no hurry. The flakes drift aside for anything that moves at {slow}. A tunnel once made stays open, and can be run through."
            - "**Pigeon:** at any speed the flakes are as hard as glass: {hurt} to whoever runs, falls or swings wildly. Arrows shatter. A thing let go gently stays where it is put."
        crossing:
          name: The Fallen Stair
          door: The beginning of a crash.
          size: large
          text: A great **staircase** has collapsed, and not yet landed. Its steps hang apart in a thick **flurry**, above a long drop.
          props: [{kind: rubble, count: 3, spot: scattered}]
          notes:
            - "**Staircase:** each step bears weight for a slow count of five, and the gaps invite a jump. Shields or planks, placed gently in the air (as in {lesson-room}), make stepping stones. Without them it takes {climb}."
            - "**Flurry:** a jump or a fall through it costs {maim}. If the wheel is threaded ({control-room}) the stair lands, and the rubble can be walked over."
        keeper_room:
          name: The Nurse's Pantry
          door: A kettle has been about to boil for some time.
          use: kitchen
          nook: under the linen shelf
          text: A tray is laid with toast and a **posset**. The steam stands over it like a small tree.
          props: [{kind: table, spot: middle}, {kind: hearth, spot: wall}]
          notes:
            - "**Posset:** {keeper} was bringing it up at the time, and it is still hot. It restores {heal}. Whoever carries the brimming cup cannot help going at exactly the safe speed."
        last_fight:
          - "**When the wheel is threaded** ({control-room}), the snow here falls at last, all at once, as the party comes in. Foes are up to the waist and move at {slow} for three rounds, and the way to the bed is clear."
        rooms:
          - name: The Knitting Room
            door: Needles click, out of habit.
            zone: 1
            size: large
            use: workshop
            nook: among the wool baskets
            text: A ring of stools surrounds an empty reel. One and a half silvery **stockings** hang on a line.
            props: [{kind: chair, count: 4, spot: scattered}]
            notes: ["**Stockings:** nothing inside one gets any older. The whole one, pulled over a wound or a bite, stops it where it is; it will also keep a lit coal, or a fish. It would fetch {worth}."]
          - name: The Room of Presents
            door: Tissue paper and cold silver.
            zone: 1
            use: treasure
            nook: behind the toast racks
            text: Wedding presents cover a table, among them eleven toast racks. A white **parasol** leans at the end.
            props: [{kind: table, spot: middle}]
            notes: []
            relic: {name: the Going-Away Parasol, power: "held open in front, it turns aside snow, hail, arrows and splinters, even at a run", where: "**Parasol**, from an aunt, who thought that they might go somewhere warm"}
          - name: The Princes' Waiting Room
            door: Lip salve.
            zone: 1
            use: hall
            nook: behind the last chair
            text: Gilt chairs line the wall. A **visitors' book** lies open, beside a jug of warm water marked FOR UNSTICKING.
            props: [{kind: chair, count: 3, spot: wall}, {kind: lectern, spot: corner}]
            notes: ["**Visitors' book:** fourteen princes, and their remarks. The last, who was brighter, writes that she seems to be trying to say something, and that her breath stirred when he put his hands near it."]
          - name: The Ballroom
            door: One chord, going on and on.
            zone: 2
            size: large
            use: hall
            nook: by the musicians' bench
            text: Garlands hang over an empty floor. A **chandelier** has come off its hook, and waits halfway down.
            props: [{kind: crystal, spot: middle}, {kind: bench, spot: wall}]
            notes: ["**Chandelier:** it can be towed through the air, slowly, to any room. A sharp tug brings it back into time, and it finishes falling: {maim} ({dodge} avoids)."]
          - name: The Wedding Kitchen
            door: Burnt sugar, permanently.
            zone: 2
            behind: The Ballroom
            use: kitchen
            nook: behind the cake
            text: A seven-tiered **cake** has begun to topple. A pair of empty shoes stands beneath, where somebody was fetched out.
            props: [{kind: table, spot: middle}, {kind: hearth, spot: wall}]
            notes: ["**Cake:** still fresh. Each slice is a share of one happy afternoon, and whoever eats it cannot be frightened or enraged until they next sleep. There is time to cut three before it goes over."]
          - name: The Physicians' Room
            door: Vinegar, and the tail end of an argument.
            zone: 3
            use: laboratory
            nook: behind the jars
            text: Parcels from all over the world fill the shelves, unopened. Each is marked **CURE** in the same, ageing hand.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Cure:** forty years of them, sent home by the earl. None is for a fever. {nature} picks out one that ends any poison and one for any blindness; a wrong choice cures baldness, all over."]
          - name: The Earl's Study
            door: A pen has been put down hard.
            zone: 3
            use: library
            nook: beside the globe
            text: A **contract** lies on the desk. Several passages have been underlined, twice, by somebody with a claw.
            props: [{kind: desk, spot: middle}, {kind: bookshelf, spot: wall}]
            notes: ["**Contract:** the hag's. IT WILL SPREAD. KEEP THE WHEEL GOING ({control-room}). YOU CAN STOP WHENEVER YOU LIKE BY LETTING HER FINISH. He has initialled each, without reading."]
          - name: The Dressing Room
            door: Snowdrops and face powder.
            zone: 3
            behind: The Earl's Study
            use: bedroom
            nook: beside the looking glass
            text: A man's travelling clothes are laid out, with a list pinned to them. On top is a lumpy red **muffler**.
            props: [{kind: mirror, spot: wall}, {kind: rack, spot: wall}]
            notes: []
            relic: {name: the Bride's Muffler, power: "its wearer is never cold, and cannot be slowed, held or stopped by magic", where: "**Muffler**, which she knitted in bed for afterwards, and he never found"}
        glimpses:
          - name: The Hearth for the Thirty-First
            size: tiny
            text: A small **hearth** is laid with paper and sticks, and has never been lit.
            props: [{kind: hearth, spot: wall}]
            notes: ["**Hearth:** the couple lit a new one each day. They were married on the first of the month, and she fell ill on the nineteenth."]
          - name: The Mouse and the Trap
            size: tiny
            text: A **mousetrap** is half sprung. The mouse has the cheese, and has just begun to wonder.
            notes: ["**Mousetrap:** the mouse can be lifted out. If it is not, somebody should think of it before threading the wheel."]
          - name: Where Death Waits
            size: tiny
            text: A **scythe** leans by a chair, on which a game of patience is laid out.
            props: [{kind: chair, spot: wall}]
            notes: ["**Scythe:** it cannot be lifted. A card on it says STEPPED OUT. NO HURRY."]
        passages:
          - A glittering thread lies slack along the floor, in loops.
          - Snowflakes hang in the passage, with a person-shaped hole through them.
          - A dropped tray waits at knee height, with the cups just leaving it.
          - Footsteps here are heard some time after they are taken.
          - A drip has been about to land for so long that a spider has used it.
          - Wedding garlands line the wall, as fresh as this morning.
          - Flames lean and stay leaning, and have to be pulled along.
          - Loose thread has snagged on everything, and whatever it touches has stopped swinging.
        strays:
          - {doing: "nibbling at a hare that is stopped in mid-leap", sign: "Small, unhurried bites.", want: "Whoever backs away slowly is safe. Whoever runs is chased, and the snow cuts both."}
          - {doing: "creeping through the snow, covered in small cuts", sign: "A step, a wince, a step.", want: "Nothing will provoke a charge now. The party can walk away."}
          - {doing: "tangled in frost thread, with the back half stopped", sign: "Two feet scrabble, and get nowhere.", want: "Anyone out of reach is safe. Cutting the thread earns a startled truce."}
        labours:
          - {doing: "picking snowflakes out of the air, one at a time, to clear a road", sign: "Tink. Tink. Tink.", want: "The cleared road can be run along. A sack of flakes, emptied, closes it."}
          - {doing: "paying out frost thread towards the way out", sign: "A reel squeaks, very slowly.", want: "A loop of it thrown over a worker stops that worker for a minute."}
        victims: [a prince who ran the last few steps, "a doctor from {town}, hurrying", a knitter who dropped her ball and chased it]
        chests:
          - A bridal **chest** is painted with two sets of initials and a great many doves.
          - A travel-worn **chest** is labelled FOR THE NEXT DOCTOR.
          - A prince's **chest** has a coronet on the lid and a sling tied to the handle.
          - A **chest** was being dropped by a porter, and is still a hand above the floor.
          - A **chest** of wedding linen has a thank-you letter on its lid, half written.
          - A knitter's **chest** has been pulled into a silvery stocking, and still smells of fresh paint.
        traps: ["The earl set it for Death, who came another way.", The household put it in to thin out the princes.]
        suits: [nineteen-breaths, the-job-at-midnight, the-last-game, the-borrowed-tracks, the-hush]
        plot:
          kind: vigil
          villain: schemer
          names: {mother: [Hanne Purl, Lisbet Garter, Maud Selvage, Edda Skein]}
          tool_in: lever
          situation: "A bride has been dying in {place} for a hundred years. Her husband paid a hag to freeze the moment of her last breath, and a spinning wheel has kept that moment wound in close to her bed. Now the wheel is unthreaded, and the stillness is spreading towards {town}. Snow hangs in the air, and nothing that falls can land. {villain}, {a-villain}, is afraid of dying, and has come for the breath. Whoever swallows it will live for ever."
          heading: How the moment got loose
          events:
            - id: fever
              text: "{neighbours} live here on the wheel's spare thread. Last month the small son of one of them, {mother}, caught the fever that killed the bride."
              told: "One of the knitters' children has the old fever. They say that it is an even chance."
            - id: upset
              text: "{villain} told her how to stop the fever from reaching its crisis. She unthreaded the wheel ({control-room}), and the moment spread over his cot. The stillness will cover {town} in three days."
              told: "His mother says that he is no worse. She has said so for three weeks."
            - id: breath
              text: "Stretching the moment has loosened the breath from the bride's lips ({heart-room}), as {villain} intended. As a fee, the mother is knitting a purse that can hold it."
              told: "A stranger has been pricing coffins, and shuddering, and now wants a very small purse."
            - id: nurse
              text: "{keeper}, the bride's nurse, has seen where such waiting leads. She wants time to go on, for the bride and the boy alike."
              told: "The old nurse has started up the stairs again. She should be there by Sunday."
          hook: "{symptom} Snow is standing still in the air above the old keep."
          who:
            - "**{villain}** ({heart-room}) is having a purse made for the breath, and dares not risk a wound meanwhile."
            - "**{mother}** ({lever-room}) will not let time start again for her son, unless he is sure to live. The bride's breath would make it sure."
            - "**{keeper}** ({keeper-room}) wants the bride to finish her sentence and die. She thinks that she could nurse the boy through."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want the wheel threaded and the bride left as she is, since there is no thread without her."
          true_rumours:
            - The bride's fever kills one in two, and the crisis comes on the ninth night.
            - The knitters have sold no stockings for three weeks, and will not say why.
          false_rumours:
            The hag has come back for the rest of her fee.: She was paid in full. The wheel was stopped by a frightened mother.
          sides:
            neighbours:
              wants: Their thread back, but not at the price of the boy.
              alarm: They hurry away, very slowly.
              later: The oldest of them has stopped in the middle of a stitch.
            nobody:
              alarm: The noise takes ten minutes to arrive anywhere, and then something comes to look.
              later: The party's own tunnels through the snow are still there, and something else has used them.
            followers:
              wants: To keep the spindle from the wheel, and all danger from {villain}.
              alarm: They stand behind the thickest snow, and wait to be charged.
              later: They have cleared a straight road from {heart-room}, for running away.
              doings:
                - {doing: "sticking plasters on one another", sign: "A long, slow 'Ow'.", want: "They are covered in cuts that have not begun to bleed. If told what threading the wheel will do, they leave to find a surgeon."}
                - {doing: "wrapping the corners of the furniture in wool", sign: "Somebody says, 'That could have an eye out.'", want: "They are sick of their master's fear of accidents. They let unarmed visitors through."}
              errands:
                - {doing: "going to collect a purse from the boy's mother", want: "They have been sent back twice, and can be followed to {lever-room}."}
                - {doing: "towing their supper through the air", want: "They will not fight where it might get knocked."}
              loot: [taken from the wedding presents, paid by a master who means never to need an heir]
          heart:
            shows: [breath, nurse]
            people: {doing: "watching the breath, and keeping well away from the snow", sign: "A voice asks whether that was a cough.", want: "{villain} promises to find a cure for the boy, having all eternity to look. {villain} fights from behind the snowflakes, and offers terms at the first real wound."}
            text: A tiny **cushion** waits on a stand beside the bed.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Cushion:** it awaits the purse that {mother} is knitting ({lever-room}). Only that purse can carry the breath, and only before the wheel is threaded. Whoever swallows the breath can never die of sickness or age. The bride is then left frozen for ever, with her sentence unfinished."]
          keeper:
            side: nobody
            shows: [nurse, fever]
            changes: [lever]
            foremost: true
            text: "{keeper-look} is packing a **bag** with flannel and mustard."
            notes:
              - "**Bag:** {keeper} has had a century to think what she should have done for that fever. \"{keeper-saying}\" Brought to the boy ({lever-room}), she raises his chance from three in six to five in six. She will not promise more. She gives {gift} to anyone who will let her lady finish."
          chief:
            side: neighbours
            shows: [fever, upset]
            changes: [lever]
            people: {doing: "unravelling their own sleeves, to have something to knit", sign: "One needle clicks, and much later another.", want: "{chief} knows that {mother} has the spindle ({lever-room}), and none of them can face taking it. They suggest laying the boy beside the bride, where he would keep after the wheel is threaded."}
            text: A child's **stool** stands {nook}, with a lumpy first sock on it.
            props: [{kind: chair, spot: corner}]
            notes: ["**Stool:** it is the boy's, and he was going to turn the heel on his birthday. Shown the sock, {mother} sees that he is missing his life, and agrees to let him take his chance."]
          lever:
            shows: [fever, upset, breath]
            changes: [control, heart]
            foremost: true
            text: A haggard **woman** knits a tiny purse beside a cot. The **boy** in it is stopped halfway through a cough.
            props: [{kind: bed, spot: wall}]
            notes:
              - "**Woman:** {mother}. The purse is {villain}'s fee, but she has guessed what it is for. She offers it to the party, with {tool}, if they will fetch the breath for her son ({heart-room}). Otherwise she yields the spindle only on {talk}."
              - "**Boy:** when the wheel is threaded, his fever comes to its crisis. Roll a six-sided die: he lives on 4 or more, or on 2 or more with {keeper} nursing him."
          beats:
            - side: nobody
              shows: [nurse]
              text: A very narrow **tunnel** runs through the hanging snow {nook}, in the shape of a woman with a tray.
              notes: ["**Tunnel:** {keeper} has made it by going to look at the bride each morning. It leads from {keeper-room} towards {heart-room}, and a thin person can run along it safely."]
            - shows: [breath]
              people: {doing: "tasting their master's dinner, one after another", sign: "'Still nothing. Your turn.'", want: "They have been told that there will be breath enough for everyone. They can be shown how small it is."}
              text: A row of small **purses** lies {nook}, of silk, kid and gold mesh. Each has frost leaking through it.
              notes: ["**Purses:** {villain} has tried them all on the breath, and only one knitted from frost thread will hold it. The gold one is worth {worth}."]
            - side: nobody
              shows: [nurse, fever]
              text: An unopened **letter** hangs in the air {nook}, where somebody dropped it.
              notes: ["**Letter:** the earl wrote it to the nurse on the day that he died (handout). If {mother} reads it, she will not have her son kept frozen."]
              handout:
                title: The Earl's Last Letter
                text: ["Nurse, I have been forty years on the road, and I have just found that I cannot remember her voice.", "I thought that I was keeping her. I could have stayed and heard what she had to say. Tell anyone who thinks of doing the same."]
                signed: Rannulf
            - side: neighbours
              shows: [fever, breath]
              people: {doing: "holding a very slow argument", sign: "'But... he... is... only... six.'", want: "Half of them have family in {town}. They ask the party to do whatever is needed, and not to tell them."}
              text: A **pattern** is chalked {nook}, with more stitches than seems possible.
              notes: ["**Pattern:** {mother} worked it out here, for a purse that could hold a breath. In the corner she has counted her son's days of fever. The count stops at eight and a half."]
          endings:
            The sentence finished: "If the wheel is threaded and the bride finishes, the keep thaws and {town} catches up with its clock. The boy lives or dies by the roll, and {mother} blesses or curses the party all her life. {keeper} sits down at last. {neighbours} must learn to knit with wool."
            The borrowed breath: "If the boy is given the breath before the wheel is threaded, he sits up and asks for toast. He will outlive everyone whom he ever loves. The bride stays frozen with her lips parted, so {neighbours} keep their thread. {keeper} never speaks to them again."
            Two in the bed of ice: "If the boy is laid beside the bride and the wheel is threaded, {town} is safe and {neighbours} have their thread. {mother} sets out to find a cure, by the road that the earl took. {keeper} makes a second posset."
            Between breaths: "If the wheel stays unthreaded, {town} stops on the third morning. The milk is still being poured."
    - places: [the Warm Keep, Emberhold, the Keep of the Long Winter, Ashmother's House, the Kind Stove, Stranger's Hearth]
      titles:
        - What We Burned
        - Whose Child Is This
        - The Warm Room
        - Nothing Left to Burn
        - Come In from the Cold
        - The Winter Nobody Remembers
        - Small Coats
        - Stay Cold
      tone: grim
      built: Four hundred people sheltered in {place} through a winter three years long, and when the wood was gone they found a stove that burned memories.
      fell: They gave it their griefs, then their songs, then each other; one night they found forty strange children indoors, and put them out.
      scheme: to sit captives by the stove until they remember no home and no other master
      doom: The warmth will creep into {town}, and one comfortable evening every mother there will wonder whose children these are.
      approach: Snow lies deep everywhere but on the keep, whose stones steam gently. Forty small cairns stand in a huddle outside the gate, as close to it as they could get. A pleasant warmth rises where the steps lead down.
      true_rumours:
        - The survivors walked out in spring, well fed and smiling, and went off in different directions.
        - One child lived, by crawling in among the goats.
        - A hunter sheltered against that wall for one night, and came home to ask his wife who she was.
      false_rumours:
        Wolves took the children.: The valley agreed to say so, for the sake of the parents.
        The stove gives a memory back if it is asked kindly.: It gives back only smoke, in which a face can sometimes be seen.
        It only takes what is offered.: That was so while the damper was shut.
      sanctum:
        name: The Warm Room
        size: large
        use: hall
        text: Rings of worn benches face a tall iron **stove**, with nothing in it but flame. Faces come and go in the fire. A long **poker** hangs beside it.
        details:
          - It smells of home, whichever home that was.
          - Someone is humming a tune with gaps in it.
          - It would be so pleasant to sit down.
        props: [{kind: forge, spot: wall}, {kind: bench, count: 4, spot: rows}]
        notes:
          - "**Stove:** once damped, it can be choked by giving it what it cannot stomach: the name of one of the children, spoken by someone who promises to remember."
          - "**Poker:** raking the fire throws warmth on one creature, which must pass {resist} or take {hurt} and forget for a round whose side it is on."
      workings:
        builders: the winterers
        heart: the iron stove
        flow: the warm flue
        control: the damper
        tool: the damper's chain
        hazard: the hungry warmth
        upset: opened the damper
        remedy: close the damper
        trouble: The stove is drawing again, and now it takes memories unasked from anyone who is warm.
        symptom: The snow is melting along the road, and the old couple at the top farm no longer know each other.
        loss: the flue that warmed their goats has made them strangers to their own herds and kin
        gain: the harder the stove draws, the sooner a mind is emptied
        work: teach the stove to take one memory and leave another
        lure: the only warm floor in the mountains
        cure: "Close the damper ({control-room}) to bring the fire low, then speak one child's name into the stove and promise to keep it ({heart-room})."
        cured: the stove is cold and the children's names are known
        locals: goat keepers
        zones: [The Cold Side, The Stripped Rooms, The Warm Side]
        keeper:
          names: [Little Ansa, Wren, Tilde, Maren]
          pronoun: she
          title: the child who lived
          look: a barefoot old woman with snow packed in her collar
          saying: My mother was very polite. She said that somebody would be worrying about me, and that I should run along home.
          gift: {name: the Cold Pebble, power: "from the cairns; held in the mouth, it keeps its bearer chilled to the bone, and nothing can take or alter what they remember"}
        control_room:
          name: The Damper Loft
          door: A long, contented breath, drawn in and never let out.
          use: workshop
          text: An iron **plate** stands open in a chimney as wide as a room. Smoke full of faces pours up past it. The **ring** on its edge is out of reach.
          props: [{kind: hearth, spot: wall}, {kind: ladder, spot: wall}]
          notes:
            - "**Plate:** closed, it starves the stove. The warmth shrinks back ({lesson-room}), and the fire can be choked ({heart-room}). But the true cold returns to the whole keep: each hour costs {hurt} to anyone without a fire, and those who live here have none."
            - "**Ring:** the chain is in {tool-room}. Someone can go up through the smoke instead ({climb}). They come down having lost one memory that they choose, and carrying a stranger's."
        lesson:
          name: The First Warm Place
          door: A breath of summer, very welcome.
          text: A brick **flue** crosses the floor, and the frost has drawn back from it. On the dry strip, someone has scratched the same **words** many times.
          props: [{kind: grate, spot: middle}, {kind: ice, spot: scattered}]
          notes:
            - "**Flue:** whoever grows comfortable near it loses a memory, which the player names, and takes {hurt} without feeling it. The first sign is that the shivering stops. Anyone wet, barefoot or holding snow is safe."
            - "**Words:** MY WIFE HAS A BURNT THUMB AND SINGS AT THE WASHING. Lower down, MY WIFE SINGS. Then I HAVE A WIFE. The last is a drawing of a flower, quite carefree."
        crossing:
          name: The Drying Gallery
          door: Warm bread, clean linen, and a voice like one's mother's.
          text: The flue runs under the whole **floor** of a long, golden room. Halfway down, a pack and boots have been set aside. A **butt** of meltwater stands at this end.
          props: [{kind: grate, count: 2, spot: rows}, {kind: barrel, spot: corner}]
          notes:
            - "**Floor:** carried snow (as in {lesson-room}) melts by the middle. From there each walker must pass {resist}, or sit down, take {maim} and forget one of their companions. Someone who is being slapped or insulted need not roll."
            - "**Butt:** a soaking lasts the whole way across, and leaves the hands too numb for fine work until they are dried."
        keeper_room:
          name: The Coldest Room
          door: A thin voice is going through a list, and starting again.
          use: cell
          nook: beside a snowdrift
          text: The shutters have been taken off, and snow lies on the bed. Forty **names** are cut into the wall.
          props: [{kind: bed, spot: wall}, {kind: ice, spot: middle}]
          notes:
            - "**Names:** {keeper} has not been warm for sixty years, so as to keep them. She can tell one thing about each. Her own is among them, and she cannot be the one to promise: the stove has had her name already, from her mother."
        last_fight:
          - "**If the damper is closed** ({control-room}), the poker does nothing, and smoke backs into the room, giving {conceal}. Foes who breathe it remember being the parents: each must pass {resist} or run to the gate, calling."
        rooms:
          - name: The Inner Gate
            door: A small, patient tapping, low down.
            zone: 1
            use: hall
            nook: beside the gate
            text: An old gate has been brought in and laid against the wall. Its lower **boards** are scratched all over.
            props: [{kind: mural, spot: wall}]
            notes: ["**Boards:** the bar was never put across. They could have pushed it open, but they had been told to stay out, and were good children. Say 'Come in', and a small cold hand keeps the speaker safe from the warmth once."]
          - name: The Goat Shed
            door: Goats are crying to be milked.
            zone: 1
            size: large
            use: menagerie
            nook: against the outer wall
            text: Pens are built along a warm brick wall. Wooden **labels** hang from them, and from the bed places too.
            props: [{kind: trough, count: 2, spot: rows}]
            notes: ["**Labels:** THIS IS YOUR BED. THIS IS YOUR SON, AND YOU LOVE HIM. The herders write them each morning. Anything written on a label is believed by one who has been too near the flue."]
          - name: The Wood Store
            door: An echo, in a room that should have none.
            zone: 2
            use: storage
            nook: on the swept floor
            text: The room has been swept for its last splinters. One wooden **horse** on wheels stands in the middle.
            props: [{kind: plinth, spot: middle}]
            notes: []
            relic: {name: the Unburnt Horse, power: "whoever holds it remembers one thing that they have lost, however it was taken; it works once for each person", where: "**Horse**, which they would not burn, and so lit the stove instead"}
          - name: The Council Room
            door: Calm voices seem just to have agreed.
            zone: 2
            use: library
            nook: where the table stood
            text: The furniture is gone. A **rota** is written on the wall, in a hand that grows rounder as it goes.
            props: [{kind: mural, spot: wall}]
            notes: ["**Rota:** what each was to give. Toothache, a quarrel, a dead father. Grown people gave double, so that the children need give nothing. The last line is: 'Nothing left but the little ones' names. Only until the thaw.'"]
          - name: The Schoolroom
            door: Chalk squeaks once.
            zone: 2
            size: large
            use: library
            nook: behind the slates
            text: Forty slates lie in rows on the floor. On each is a **portrait** of two grown people, with an arrow to a small one.
            props: [{kind: rug, spot: middle}]
            notes: ["**Portrait:** the children saw what was happening, and drew these to show at supper. Each is signed. Any slate gives a name for the stove ({heart-room}), and twelve of the parents are alive in {town}."]
          - name: The Children's Cloakroom
            door: Damp wool.
            zone: 2
            behind: The Schoolroom
            use: storage
            nook: under the low pegs
            text: Forty small coats hang on forty low pegs. From one sleeve dangles a pair of **mittens** on a string.
            props: [{kind: rack, spot: wall}]
            notes: []
            relic: {name: the Mittens on a String, power: "two people who each carry one cannot forget, mistake or lose each other, at any distance", where: "**Mittens**, sewn with a name, by someone who meant never to need it"}
          - name: The Refectory
            door: A smell of porridge, and no talk.
            zone: 3
            size: large
            use: dining
            nook: beside the porridge pot
            text: Hundreds of bowls are set on the floor, each as far as possible from the next. Wedding **rings** fill one of them.
            props: [{kind: cauldron, spot: wall}]
            notes: ["**Rings:** handed in as lost property, and worth {worth}. One that is put on is taken by the warmth in place of a memory, and crumbles. Five still have enough in them."]
          - name: The Ash Pit
            door: Whispers, sifting down.
            zone: 3
            behind: The Refectory
            use: sepulchre
            nook: at the edge of the ash
            text: Soft grey **ash** fills the room to the knee. Where it is disturbed, it murmurs.
            props: [{kind: trash, count: 2, spot: scattered}]
            notes: ["**Ash:** the griefs went first, and lie at the bottom. A handful from there, thrown in a face, brings a stranger's worst day: {held} ({resist} avoids). Whoever digs for it must pass the same."]
        glimpses:
          - name: The Height Marks
            size: tiny
            text: A doorpost is notched with a child's **heights**. Someone has tidily filled them with wax.
            notes: ["**Heights:** the child's father took the notches for damage, and mended them."]
          - name: The Window Seat
            size: tiny
            text: A **cushion** lies by a slit that looks down on the gate. It is worn through.
            notes: ["**Cushion:** one woman sat here for the rest of the winter. She told the others that she did not know why."]
          - name: The Fiddler's Corner
            size: tiny
            text: A **fiddle** with no strings has been used to hold spoons.
            notes: ["**Fiddle:** his tunes kept four hundred people warm for nine days."]
        passages:
          - A brick flue runs along the floor, as warm as a sleeping dog.
          - Meltwater ticks from the roof, and the air is kind.
          - Nail holes show where everything that would burn was taken down.
          - Smoke leaks from a joint, and for a moment it is somebody's garden.
          - A string has been tied from door to door, for people who no longer knew the way to bed.
          - Along the cold side of the passage runs a narrow path, trodden by bare feet.
          - A lullaby is written on the wall. It stops in the middle of a line.
          - It is hard, just here, to think what the hurry was.
        strays:
          - {doing: "stretched along the flue, with no notion of how to hunt", sign: "Slow, blissful breathing.", want: "Only pain or cold brings any of it back. Left warm, nothing stirs."}
          - {doing: "driving off a cub that keeps crawling back", sign: "A snarl, a squeak, and small claws returning.", want: "Snow thrown over the parent stops it, and both leave."}
          - {doing: "keeping to the frozen side of the room, trembling", sign: "A low growl, aimed at the floor.", want: "Anyone else who is shivering is taken for a fellow creature."}
        labours:
          - {doing: "laying new flue bricks towards the way out", sign: "A trowel scrapes, and the warmth comes a little nearer.", want: "There is nothing in the workers to burn. A brick pulled out must be replaced before all else."}
          - {doing: "setting out blankets and cushions beside the flue", sign: "Something soft is shaken and patted.", want: "Anyone who stops is gently, and very strongly, made comfortable."}
        victims: [a traveller who forgot to eat, "an old man from {town} who came to find out why he always wept at snow", a goat keeper labelled FATHER]
        chests:
          - An iron **chest** is labelled OURS, with no name.
          - A **chest** is painted FOR WHEN SHE MARRIES, and has been used as a step.
          - A **chest** bears a note, I DO NOT KNOW WHOSE THIS IS, in the same hand as the name on its lid.
          - The common **chest** of the winterers is sealed with four hundred thumbprints.
          - A **chest** has had its wooden handles sawn off, and its wooden feet.
          - A goat keeper's **chest** is labelled YOU PUT THIS HERE. IT IS SAFE.
        traps: ["The winterers set it in the first year, when they still feared for each other.", Someone laid it to keep the others from the stove and then forgot it.]
        suits: [the-forced-hand, the-keepers-secret, the-nest-in-the-works, the-borrowed-tracks, the-knocking]
        plot:
          kind: remembrance
          villain: schemer
          names: {mother: [Goodwife Aune, Old Berit, Widow Halla, Dame Sigrid]}
          tool_in: lever
          situation: "The stove in {place} burns memories. Sixty years ago, four hundred people lived through a long winter by feeding it theirs. In the end they forgot their own children, and put forty of them out in the snow. The one child who lived has kept the fire damped ever since. Now it is drawing again, and it takes from anyone who is warm. {villain}, {a-villain}, is sitting captives beside it until they remember no other master, and is laying a flue to {town}."
          heading: Why the stove is burning again
          events:
            - id: kept
              text: "{keeper}, the child who lived, has never had the stove put out. All that it has burned still hangs as soot in its chimney, including her mother's love for her."
              told: "The barefoot woman comes down once a year, stands outside one house, and goes away."
            - id: upset
              text: "Her mother, {mother}, has always felt that something was missing. {villain} told her that she would see it in the smoke, so she opened the damper ({control-room})."
              told: "{mother} has gone up the mountain, at eighty-five, to look for something. She could not say what."
            - id: taken
              text: "The warmth took {neighbours} first, and they no longer know their own families. Six of them now serve {villain} contentedly ({heart-room})."
              told: "A goat keeper came to market with a label on his coat, and asked me to read it to him."
            - id: flue
              text: "{band} have built a flue down the valley. Its warmth will reach {town} in three nights. Twelve of the parents still live there, and do not know what they did."
              told: "Somebody is laying brick pipe beside the road, and says that it is a gift to the town."
          hook: "{symptom} Everyone remarks on how mild it has turned."
          who:
            - "**{villain}** ({heart-room}) wants a whole town of servants who have nothing to go home to."
            - "**{mother}** ({lever-room}) wants to know what she has lost. Burning off the soot would give every memory back to its owner."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want that too, so as to know their families again."
            - "**{keeper}** ({keeper-room}) has come to think that the stove must be choked, and the soot left. She would rather be forgotten than have her mother remember that night."
          true_rumours:
            - Twelve old people in {town} weep whenever it snows, and none of them can say why.
            - "{mother} has a drawer of small knitted things, and has never had a child."
          false_rumours:
            The barefoot woman has lit the stove for revenge.: She has gone cold for sixty years to keep it low.
          sides:
            neighbours:
              wants: To know which of the children are theirs.
              alarm: They gather up whichever child is nearest, and stand in the snow.
              later: One of them has asked who let all these children in.
            nobody:
              alarm: The flue grows warmer, and whatever lives here comes drowsily towards the noise.
              later: The last ice has melted from these rooms, and there is no snow to carry.
            followers:
              wants: To haul bricks for the flue, and to bring anyone whom they catch to the stove.
              alarm: They fall back along the warmest passages, and let the party follow.
              later: They have dragged two more goat keepers to {heart-room}.
              doings:
                - {doing: "sitting comfortably, with nothing to say", sign: "A contented sigh.", want: "They do not remember being hired. A faceful of snow makes one of them ask who he is, and stop fighting."}
                - {doing: "puzzling over the things in their own pockets", sign: "'Whose hair is this, in the locket?'", want: "They will stand aside for anyone who says that they can have it all back."}
              errands:
                - {doing: "leading a smiling goat keeper towards the stove", want: "The captive does not want to be rescued, until he is made cold."}
                - {doing: "carrying snow to pack round {villain}", want: "They will hand over a bucket to anyone who asks firmly."}
              loot: [handed over by people who no longer knew what it was, theirs although they do not know it]
          heart:
            shows: [taken, flue, kept]
            people: {doing: "giving gentle instructions from a bed of packed snow", sign: "A kind voice says, 'You have always lived here.'", want: "{villain} offers to take away the worst memory of each of the party. In a fight, {villain} has the fire raked. Driven off the snow, {villain} suffers the warmth like anyone else."}
            text: Six **herders** sit on the front bench, smiling.
            notes: ["**Herders:** they know nobody but {villain}. They do not fight, but they step in the way of blows. They recover only if the soot is burnt off ({lever-room}) while the stove is still drawing. Once the stove is choked, the soot goes dead, and nothing can ever be given back."]
          keeper:
            side: nobody
            shows: [kept, upset]
            changes: [lever]
            foremost: true
            text: "{keeper-look} is holding a **shawl** that she has not put on."
            notes:
              - "**Shawl:** {mother} gave it to her last week, as one would to any poor stranger. \"{keeper-saying}\" {keeper} has hoped all her life to be remembered, but has now seen how frail her mother is. She gives {gift} to anyone who will end this. If the soot is to be burnt, she asks to be there."
          chief:
            side: neighbours
            shows: [taken, flue]
            changes: [lever]
            people: {doing: "reading the labels on each other's coats", sign: "'It says that I am your father.'", want: "{chief} knows only from a label that six of them are missing. They saw an old woman carry a chain to {lever-room}. They ask why they should lose their children to spare those who killed their own."}
            text: A little **girl** sits by herself {nook}. Her label has come off.
            notes: ["**Girl:** she is five, and remembers everything, because she will not go near the flue. Nobody has claimed her for two days. She knows which are her parents, and has stopped telling them. One of them is in {heart-room}."]
          lever:
            shows: [upset, kept, flue]
            changes: [control, heart]
            foremost: true
            text: A very old **woman** peers through an iron **hatch** in a chimney, at smoke full of faces.
            props: [{kind: hearth, spot: wall}]
            notes:
              - "**Woman:** {mother}. She is sitting on {tool}, and gives it up if asked. She keeps seeing one little girl in the smoke, and asks the party whether they know who that is."
              - "**Hatch:** a flame put in here, before the damper is closed, burns off the soot. The smoke rolls through the keep and down the new flue, and everyone gets back all that they lost. That includes the twelve parents. It cannot be done for some and not for others."
          beats:
            - side: nobody
              shows: [upset, kept]
              text: A walking **stick** leans {nook}, with a paper tied to it.
              notes: ["**Stick:** {mother} left it here when the warmth eased her joints. The paper is hers (handout)."]
              handout:
                title: In Case I Forget Why I Came
                text: ["I have marks on my body that the midwife says mean a child. I cut every loaf into one piece too many.", "I am told that it is all in the smoke, if I open the damper. Whatever it is, I would rather know."]
                signed: "{mother}"
            - shows: [flue]
              people: {doing: "mixing mortar in their shirtsleeves", sign: "Somebody whistles the first half of a tune.", want: "They believe that the flue is a kindness, and are hurt by any other view."}
              text: A builder's **drawing** lies {nook}, weighted with bricks.
              notes: ["**Drawing:** the new flue will run under every floor in {town}, beginning with the school. It would carry smoke as well as warmth, if anyone burnt the chimney's soot ({lever-room})."]
            - side: neighbours
              shows: [taken]
              people: {doing: "standing barefoot in a trough of slush", sign: "Teeth chatter, and someone recites a list of names.", want: "They have learnt that cold keeps what is left. They offer the party a turn in the trough."}
              text: A **supper** for six has been laid {nook}, and has not been touched.
              props: [{kind: table, spot: wall}]
              notes: ["**Supper:** it was cooked for those who went to see {villain} about the warmth. The cook keeps it hot, although she no longer knows who it is for."]
            - side: nobody
              shows: [kept]
              text: A **smear** of soot has been rubbed on the wall {nook}, at the height of a cheek.
              notes: ["**Smear:** {keeper} scraped it from the chimney, and comes here to lean on it. Whoever touches it remembers singing a small girl to sleep. If it is carried to {mother}, she recalls that one evening and nothing more."]
          endings:
            Everything given back: "If the soot is burnt off before the stove is choked, {neighbours} know their children again. In {town}, eleven old people get up from their chairs and run out into the snow, calling. Five do not survive the night. {mother} says her daughter's name, and has three days with her."
            Let it lie: "If the stove is choked with the soot unburnt, {town} is safe and the old people die in peace. {neighbours} bring up each other's children by their labels, and some come to love them again. {keeper} moves in with {mother}, as a lodger, and is warm at last."
            Damped again: "If the damper is closed and the stove is left alight, the choice is only put off. {neighbours} go down the mountain as strangers. {keeper} stays on in the cold, and there is nobody to follow her."
            A mild evening: "If the damper stays open, the warmth reaches {town} on the third night. By the end of the week there are children outside the doors."
    - places: [the Hundred's Gap, Windgate Keep, Standfast, the Keep of Linked Arms, Drumhold, the Unfinished Wall]
      titles:
        - The Hundred Who Stand
        - One Stone Short
        - Against the North Wind
        - Arm in Arm
        - Keep the Drum Beating
        - The Living Wall
        - Nobody Stands Alone
        - The Relief of the Gap
      tone: heroic
      built: When the North Wind broke through the mountains, a hundred villagers linked arms in the gap, and their neighbours raised {place} behind them.
      fell: The Wind killed the masons with one stone left to set, and the hundred stand there still, frozen alive, their hearts kept going by a drum.
      scheme: to break the living wall, and march south behind the North Wind as its regent
      doom: The hundred will lose their grip, and the North Wind will scour {town} down to the rock, and every green country after it.
      approach: A wall joins two mountains, and behind it a storm stands as high as the stars. On this side, cherry trees are in flower. Near the top is one small gap. At the wall's foot, ribboned steps lead down.
      true_rumours:
        - They were not soldiers. The one in the middle is a midwife, and the one on the end is twelve.
        - Children here are taught to hold hands before they are taught to walk.
        - They promised to hold until the wall was done, and thought that it would be three days.
      false_rumours:
        The hundred are only statues.: Their eyes move, and they know their grandchildren.
        One great hero could take their place.: The Wind can throw down anybody who stands alone.
        The last stone was lost.: It hangs in the sling where the masons left it.
      sanctum:
        name: The Gap
        size: large
        use: hall
        text: A **line** of people, sheathed in ice, stands arm in arm against a howling wall of snow. Above them one great **stone** swings from a crane, beside the hole that it fits.
        details:
          - The wind has words in it, all commands.
          - A hundred people draw one slow breath.
          - Snow flies level, like arrows.
        props: [{kind: statue, count: 6, spot: wall}, {kind: winch, spot: corner}]
        notes:
          - "**Line:** ask, and two of them part their shoulders for a round. The Wind strikes whichever foe stands furthest from any other: {maim} ({dodge} halves)."
          - "**Stone:** while the drum beats, three successes at {force}, by people holding on to one another, swing it home. The Wind is shut out, and the hundred wake."
      workings:
        builders: the valley's masons
        heart: the living wall
        flow: the drumbeat
        control: the great drum
        tool: the whalebone beater
        hazard: the hunting wind
        upset: stilled the great drum
        remedy: sound the great drum
        trouble: With only a dying echo to keep their hearts going, the hundred are slackening, and the Wind is getting its fingers through.
        symptom: The beat that everyone was born to has faded, and a gust has carried off a shepherd who was walking by himself.
        loss: the tarn that the drumbeat kept from freezing has closed over their nets
        gain: nothing can break the line while its hearts beat together
        work: call the hundred by name and tell them that they may let go
        lure: the scent of the far north, blowing through the gap
        cure: "Sound the drum ({control-room}) to give the hundred their strength, then link arms and swing the last stone into the wall ({heart-room})."
        cured: the last stone is set and the hundred have come home
        locals: tarn fishers
        zones: [The Lee Side, The Masons' Floors, The Windward Wall]
        keeper:
          names: [Eskil Tabor, Drummer Joren, Halvard, Old Sunn]
          pronoun: he
          title: the last of the drummers
          look: a white-haired man with a blacksmith's shoulders
          saying: The boy on the end is my big brother. I told him that I would keep time until he came in.
          gift: {name: the Drummer's Wristband, power: "once a day, a hand that wears it and is laid on a stopped heart starts it again, if no more than a minute has passed"}
        control_room:
          name: The Drum Chamber
          door: A hum too low to hear, growing fainter.
          size: large
          use: shrine
          text: A **drum** as wide as a threshing floor is sunk in the rock, with snow settling on its skin. A great pivoted **arm** hangs over it, holding nothing.
          props: [{kind: dais, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Drum:** once sounded, a weight keeps it going for a day. The line tightens, the gusts stop ({lesson-room}), and the stone can be set ({heart-room}). Whoever strikes first lends the hundred their own pulse, and takes {hurt} that will not heal until the wall is whole."
            - "**Arm:** the beater is in {tool-room}. Three or more people can dance the beat out on the skin instead, hand in hand, if most pass {endure}. It then echoes for an hour."
        lesson:
          name: The Cherry Court
          door: Something whistles round the room, as if searching it.
          text: A **gust** full of ice prowls between cherry trees. Those whose branches touch are in blossom. One **tree** that stood apart has been torn to splinters.
          props: [{kind: plant, count: 4, spot: scattered}]
          notes:
            - "**Gust:** it circles once, then hurls down whoever is touching nobody else: {hurt}. If several are, it takes the one furthest from help. People who hold hands, or share a rope, feel only a breeze."
            - "**Tree:** a child's rhyme is cut on the stump. ONE FOR THE WIND, TWO FOR THE WALL, GIVE ME YOUR HAND AND IT GETS NONE AT ALL."
        crossing:
          name: The Masons' Bridge
          door: A roar, and ropes cracking like whips.
          text: A plank **bridge** crosses a shaft full of storm. It bears the mark ONE AT A TIME. A frayed **lifeline** streams from a ring.
          props: [{kind: ice, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Bridge:** two would break it. Whoever crosses alone is struck in the middle for {maim} ({dodge} halves), unless still joined to somebody (as in {lesson-room}). Carrying any living thing counts."
            - "**Lifeline:** it reaches only halfway, but can be lengthened with belts. It works while a friend holds the other end in a bare hand, and not if it is tied to the ring."
        keeper_room:
          name: The Drummers' Dormitory
          door: Fingers are tapping on a bed frame, steadily.
          use: barracks
          nook: under a rack of worn drumsticks
          text: There are bunks for twelve, and one blanket. A hundred painted **tiles** are set in a row along the wall.
          props: [{kind: bed, count: 2, spot: wall}, {kind: mural, spot: wall}]
          notes:
            - "**Tiles:** a likeness of each of the hundred, with the news that {keeper} has saved up for them. Tell one of them their news at the gap ({heart-room}), and they heave: it counts as one success with the stone."
        last_fight:
          - "**If the drum is beating** ({control-room}), no wind gets through, and the hundred sing. Any of the party who fights shoulder to shoulder with another cannot be knocked down or frightened. A foe driven against the line is {held}."
        rooms:
          - name: The Tarn Under the Wall
            door: Ice booms and settles.
            zone: 1
            size: large
            use: menagerie
            nook: on the landing stage
            text: A black tarn has frozen in rings, like a struck drumskin. Two **boats**, lashed together, are caught in it.
            props: [{kind: ice, spot: middle}, {kind: boat, count: 2, spot: scattered}]
            notes: ["**Boats:** they are built in pairs, since nobody here goes out alone. Several people stamping in time ({endure}) crack the rings and free a week's catch. The fishers then send two of their best to haul on the stone."]
          - name: The Hall of Waiting Suppers
            door: Fresh bread.
            zone: 1
            size: large
            use: dining
            nook: at the foot of the table
            text: A table is laid for a hundred. The **loaves** on it are today's.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Loaves:** somebody has baked every morning for seventy years, in case this should be the day. Half a loaf restores {heal}, if the other half is given away."]
          - name: The Bakehouse
            door: An oven ticks as it cools.
            zone: 1
            behind: The Hall of Waiting Suppers
            use: kitchen
            nook: beside the oven
            text: Flour lies in ripples on the floor. A long **apron string** is tied to the oven door, and its other end is loose.
            props: [{kind: hearth, spot: wall}]
            notes: []
            relic: {name: the Baker's Apron String, power: "two people who each wear a piece count as touching, however far apart, and either can pull the other to their side once a day", where: "**Apron string**, by which she held her son when the Wind first came"}
          - name: The Tracing Floor
            door: Plaster dust hisses across stone.
            zone: 2
            use: library
            nook: at the edge of the drawing
            text: The whole wall is drawn on the floor, stone by stone. One **outline** has not been shaded in.
            props: [{kind: rug, spot: middle}]
            notes: ["**Outline:** the last stone. {search} shows that it is cut to go in thin edge first, and has been hanging backwards ever since. Those who know need one success fewer to set it ({heart-room})."]
          - name: The Rope Walk
            door: Hemp and tar.
            zone: 2
            size: large
            use: workshop
            nook: beside the twisting wheel
            text: A half-laid **cable** runs the length of the room. It is brown, gold, red and grey.
            props: [{kind: winch, spot: wall}, {kind: chains, count: 2, spot: rows}]
            notes: ["**Cable:** the hemp ran out, and the whole valley cut its hair. A length of it cannot be broken by wind or weight. Let off its hook, the rest whips round the room: {hurt}, and parts all who are holding hands."]
          - name: The Wind's Embassy
            door: A cold, courteous voice is repeating an offer.
            zone: 3
            use: throne
            nook: out of the draught
            text: Snow has blown through a crack and built a **throne**, with room for one. A crown of ice lies on the seat.
            props: [{kind: throne, spot: wall}]
            notes: ["**Throne:** the Wind has offered it to each of the hundred, every night. Whoever wears the crown may aim one gust, for {maim}; but nobody's hand can hold theirs until they break it."]
          - name: The Masons' Cairn
            door: A mallet taps, or a loose stone does.
            zone: 3
            use: sepulchre
            nook: beside the cairn
            text: Nine masons lie under one **slab**, their carved hands joined.
            props: [{kind: sarcophagus, spot: middle}]
            notes: ["**Slab:** they let go of each other for one moment, to free both hands for the stone. Anyone who lays a palm on theirs and promises to finish is never alone here: an unseen hand holds on, against one gust."]
          - name: The Master Mason's Lodge
            door: Stillness, like the middle of a storm.
            zone: 3
            behind: The Masons' Cairn
            use: workshop
            nook: behind the banker bench
            text: Everything here has been blown against one wall, except for a **plumb line**, which hangs dead straight.
            props: [{kind: workbench, spot: wall}]
            notes: []
            relic: {name: the Master's Plumb Line, power: "while its holder stands still and lets it hang, neither they nor anyone touching them can be moved by any force", where: "**Plumb line**, which she left behind on the last morning"}
        glimpses:
          - name: The Hundred and First
            size: tiny
            text: A pair of **crutches** is mortared into the wall, in a place of honour.
            notes: ["**Crutches:** he could not stand in the line, so he beat on a bucket to keep their spirits up. That was the first drum."]
          - name: The Children's Course
            size: tiny
            text: One row of the wall is made of **pebbles**, each with a thumbprint in the mortar.
            notes: ["**Pebbles:** everyone carried what they could. This row has never shifted."]
          - name: The Spyhole
            size: tiny
            text: A plug of clear **ice** looks out to the north. Something as large as a county looks back.
            notes: ["**Ice:** the Wind has been pushing for seventy years, and anyone can see that it is afraid of them."]
        passages:
          - A faint beat comes through the floor, with too long a wait before the next.
          - The passage is built exactly wide enough for two.
          - Snow on the floor lies in rings, which shiver less each time.
          - A handrail is carved as a chain of clasped hands, and is worn smooth.
          - A thread of wind comes through the wall, and has cut a groove in the stone opposite.
          - Ribbons are tied along here, one for each child born safe behind the wall.
          - Every block bears two masons' marks, never one.
          - Cherry petals and ice blow past together.
        strays:
          - {doing: "pressed against the wall, flinching from a circling gust", sign: "A whistle, and a whimper.", want: "Whoever lays a hand on that flank shelters them both, and is not bitten."}
          - {doing: "shaking off the snow of another country", sign: "A heavy body skids and finds its feet.", want: "Blown in through the gap, and lost: any way back north is taken."}
          - {doing: "lying with one ear to the floor, listening for the beat", sign: "A tail thumps, waits, and thumps.", want: "Any steady drumming brings calm, and then sleep."}
        labours:
          - {doing: "picking the mortar out of the wall", sign: "Chisels tick, and a whistle grows.", want: "The workers are chained in pairs against the wind. Cut a chain, and it takes them both."}
          - {doing: "packing snow on the floor to deaden the echo", sign: "Shovels pat, out of time.", want: "A loud beat anywhere draws them off to bury it."}
        victims: [a champion who would take nobody's hand, a fisher who ran ahead to help, "a girl from {town} bringing the day's bread"]
        chests:
          - A **chest** is carved WAGES OF THE HUNDRED, TO BE PAID ON THEIR RETURN.
          - A mason's **chest** has two handles on every side.
          - A **chest** from a far southern city is inscribed WE KNOW WHAT WE OWE.
          - A betrothal **chest** has been dusted daily for seventy years.
          - A fisher's **chest** is lashed to a second one, which is empty and only there for company.
          - A **chest** of worn-out drumsticks has a year carved on each side.
        traps: [The masons set it for the things that come in with the Wind., The drummers laid it when they grew too few to keep a watch.]
        suits: [too-many-graves, the-round-robin, the-nest-in-the-works, the-knocking]
        plot:
          kind: last stand
          villain: schemer
          names: {midwife: [Gudrun Aske, Mother Solveig, Ragnhild, Tove Lind]}
          tool_in: lever
          situation: "{place} was built across a pass, to keep the North Wind out of the green countries. It lacks one stone, and for seventy years a hundred villagers have filled the gap with their bodies. They are frozen but alive, and a great drum keeps their hearts beating. Every night the Wind offers a crown to anyone who will break their line. Now {villain}, {a-villain}, has accepted it, and has had the drum stopped. The hundred can hold for three more days."
          heading: Why the last stone was never set
          events:
            - id: years
              text: "Setting the stone would wake the hundred, and all their seventy years would fall on them at once. Only the youngest would survive. So {keeper} and {neighbours} have left it hanging."
              told: "That stone could be set in an afternoon. Nobody with family in the line will touch it."
            - id: upset
              text: "{villain} came to the keep friendless, and the Wind promised a kingdom. {band} carried off the drum's beater ({control-room}), and the line began to slacken."
              told: "A stranger stood all night at the wall, talking to the weather."
            - id: swap
              text: "When a midwife named {midwife} began to fall, a fisher girl stepped into her place. {midwife} came out young. Her seventy years stayed in the line, with the girl."
              told: "One of the fishers' girls has gone into the line, and they say that somebody came out."
            - id: seized
              text: "So all could come home, if others took turns for ever and the stone was never set. {villain} has shut {midwife} away ({lever-room}), to keep that from being known."
              told: "A woman in my great-grandmother's clothes ran out shouting good news, and was dragged back."
          hook: "{symptom} Nobody now crosses the street alone."
          who:
            - "**{villain}** ({heart-room}) wants the line broken, and a crown."
            - "**{keeper}** ({keeper-room}), the last drummer, now thinks that the stone must be set. That would make the world safe for good, and kill ninety of the hundred."
            - "**{midwife}** ({lever-room}) wants them relieved instead. That needs a hundred volunteers every year, and leaves the wall unfinished."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the girl who stepped in brought home. She is {chief}'s daughter."
          true_rumours:
            - One of the hundred was once chipped out of the ice, and grew old in a moment.
            - There is a new face in the line, and it has freckles.
          false_rumours:
            The hundred have grown tired, and mean to let go.: They have refused the Wind every night for seventy years.
          sides:
            neighbours:
              wants: The drum beating, and their girl back.
              alarm: They link arms across the door, and sing.
              later: Two more of them have gone to prop up the line.
            nobody:
              alarm: The gust comes to the noise, and looks for anyone standing alone.
              later: The beat has faded so far that it can be felt only with a bare hand.
            followers:
              wants: To guard the beater and the midwife, and to keep everyone from the crane.
              alarm: They try to get between the party, so that the Wind can take them one at a time.
              later: They have begun to chip at the arms of the hundred.
              doings:
                - {doing: "holding hands, and pretending not to", sign: "'It is only because of the wind.'", want: "They have started to like each other, and to wonder what the Wind will leave of their own villages. With {talk}, they change sides."}
                - {doing: "dividing up the south on a frosted shield", sign: "A fingernail squeaks on ice.", want: "Each has been secretly promised the same province. They let go of each other when they find out."}
              errands:
                - {doing: "taking the midwife a crust", want: "She has already told them off twice. They can be followed to {lever-room}."}
                - {doing: "searching for one of their number who went off alone", want: "They have found a boot, and would welcome more hands."}
              loot: [blown in from some ruined northern city, taken from the gifts left for the hundred]
          heart:
            shows: [swap, years, upset]
            people: {doing: "standing apart, in a mantle of frost", sign: "A voice tells somebody that nobody would blame them.", want: "{villain} offers a kingdom to whichever one of the party will step away from the rest. The mantle is all that keeps the Wind off {villain}, and it can be torn away with {force}."}
            text: In the middle of the line stands one **girl** in a fisher's smock, barely frosted.
            notes: ["**Girl:** {chief}'s daughter. Anyone can relieve her, or any of the hundred, by linking arms from behind. Whoever is relieved steps out no older. When the stone is set, everyone then in the line ages seventy years, newcomers included. The hundred say that they will abide by the party's choice."]
          keeper:
            side: nobody
            shows: [years, seized]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is beating time on his knees with bandaged **hands**."
            notes:
              - "**Hands:** {keeper} drummed with them until they broke. \"{keeper-saying}\" He wants the stone set before the drum can fail again. If he learns that places can be exchanged, he offers to take his brother's, and to find other old people. He gives {gift} to anyone who will help with the stone."
          chief:
            side: neighbours
            shows: [swap, years]
            changes: [heart]
            people: {doing: "roping themselves together in a long line", sign: "Knots are pulled tight, and names are called.", want: "{chief} saw the girl step in, and saw someone dragged away towards {lever-room}. The fishers will haul on the stone or stand in the line, as the party asks. There are only thirty of them."}
            text: A girl's **mittens** lie {nook}, folded one inside the other.
            notes: ["**Mittens:** she took them off to get a better grip. Thirty fishers could relieve thirty of the hundred today. But to hold the gap until {town} sends the rest, they must give up their nets, and some would stand for years."]
          lever:
            shows: [seized, swap]
            changes: [control, heart]
            foremost: true
            text: A brisk young **woman** in old-fashioned clothes is penned in a cage of ice, barred with a great **bone**.
            props: [{kind: cage, spot: wall}]
            notes:
              - "**Woman:** {midwife}. She explains that the seventy years pass to whoever takes a place in the line, and do no harm until the stone is set. She would go to {town} and find a hundred people to stand for a year each. She will not hear of anyone dying for her."
              - "**Bone:** it is {tool}. Drawing it out takes {force}, and it screeches: {noise}."
          beats:
            - side: nobody
              shows: [years]
              text: A small **grave** has been built {nook}, with a mason's chisel laid on it.
              props: [{kind: coffin, spot: corner}]
              notes: ["**Grave:** forty years after the line was made, a son cut his mother out of it. She aged forty years in one breath, and died. His warning is cut on the lid: LEAVE THE STONE."]
            - side: nobody
              shows: [seized, swap]
              text: An old-fashioned **apron** is snagged {nook}, with words scrawled on it in soot.
              notes: ["**Apron:** {midwife} threw it down as she was dragged to {lever-room} (handout)."]
              handout:
                title: Written on an Apron
                text: ["I am out, and I am still thirty-one. The girl took my arms, and the years stayed behind with her.", "Do not set the stone until you have heard me. Fetch everybody. And somebody get that drum going."]
                signed: "{midwife}"
            - shows: [seized, upset]
              people: {doing: "stuffing their ears with fleece", sign: "Far off, a woman is giving someone a piece of her mind.", want: "They have orders not to listen to the prisoner, and are curious about what she has to say."}
              text: An **order** is written in frost {nook}.
              notes: ["**Order:** it is from the Wind to {villain}. It says that the stone would be a nuisance, but that a valley which takes turns would be a worse one. The midwife must speak to nobody."]
            - side: neighbours
              shows: [years, swap]
              people: {doing: "drawing straws, and all trying to get the short one", sign: "'You cheated. It is my turn.'", want: "They are choosing who will relieve the girl. They ask the party to hold the straws."}
              text: A **family tree** is painted {nook}, with some of its names in white.
              notes: ["**Family tree:** the white names are in the line, and every fisher has one. Their true ages are kept up to date beside them. Only ten would be under ninety."]
          endings:
            The last stone: "If the stone is set, the Wind is shut out for ever and {town} need never think of it again. The hundred have one evening at the long table, and ten see the morning. {keeper} takes home a brother of eighty-two. {neighbours} lay the rest beside the masons."
            Turn and turn about: "If the hundred are relieved, they all come home as young as they left. {keeper} teaches his big brother to shave. {neighbours} and {town} must send a hundred people to the gap every year, and keep the drum beating, for ever. The party is asked to take the first turn."
            The old watch: "If the hundred are relieved by the valley's oldest people, who then ask for the stone, the wall is finished and the young go home. It takes a month to gather them, and {midwife} is against it. {keeper} is the first to link arms, in his brother's place, and does not wake."
            The line breaks: "If the drum stays silent, the boy on the end loses his grip on the third night. There is nothing left of {town} by morning."

frozen-keep-rooms:
  title: Frozen Keep rooms
  origin: original
  rows:
    - name: Garderobe
      size: tiny
      use: lavatory
      text: A **spike** of ice has risen through the seat of this privy. A mallet hangs on the {wall} wall, labelled BEFORE USE.
      details:
        - The updraught could skin a rabbit.
        - Mercifully, nothing smells.
        - The shaft hoots like an owl.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Spike:** frozen inside it is a purse, dropped by someone who chose not to follow. Ten minutes' chipping ({noise}) frees {worth}."
    - name: Sentry Box
      size: tiny
      use: barracks
      text: A sentry's **greatcoat** stands at attention by the {wall} wall, frozen stiff, with nobody in it.
      details:
        - Wind whistles down the collar.
        - It smells of wet sheep.
        - Two heel marks are worn into the stone.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Greatcoat:** he left it on duty and went to bed, for years, and it was twice commended. Carried ahead, it draws the first attack."
    - name: Oubliette
      size: tiny
      use: cell
      text: Frost has grown up through a **grating** in the floor, in the shape of fingers.
      details:
        - Someone seems to be blowing on their hands.
        - Iron sticks to bare skin.
        - The cold rises in slow breaths.
      props: [{kind: grate, spot: middle}]
      notes:
        - "**Grating:** drop down a blanket or cloak and a voice says \"At last\". The giver feels no cold for a day, and gains {boon}."
    - name: Ember Shrine
      size: tiny
      use: shrine
      text: A clay **pot** sits in a niche in the {wall} wall, inside the only ring of bare, dry stone.
      details:
        - There is a thread of woodsmoke.
        - Meltwater ticks nearby.
        - The cheeks tingle with faint warmth.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Pot:** deep in its ash is the keep's first ember. Fed something treasured, it restores {heal} to all who huddle round, once."
    - name: Boot Room
      size: tiny
      use: storage
      text: A **box** by the {wall} wall holds snowshoes, all with their gut strings gnawed out, and one pair of **skates**.
      details:
        - Frozen dubbin smells faintly of fish.
        - Laces snap like twigs.
        - Old slush has set in ridges.
      props: [{kind: crate, spot: wall}]
      notes:
        - "**Box:** the tooth marks are human. Restrung with ten minutes and some cord, a pair crosses snow or rubble at full speed."
        - "**Skates:** shin bones, polished. On ice their wearer moves twice as fast, and needs {balance} to stop anywhere in particular."
    - name: Countermine Post
      size: tiny
      use: other
      text: Dried **peas** lie on a drumhead stretched over a barrel. They were put there to betray tunnelling, and they are trembling.
      details:
        - A tiny rattle comes and goes.
        - The floor hums through boot soles.
        - The hide smells of goat.
      props: [{kind: barrel, spot: middle}]
      notes:
        - "**Peas:** a minute's watching ({spot}) shows which neighbouring rooms are occupied, and whether by anything heavier than a horse."
    - name: Guardroom
      size: small
      use: barracks
      text: A game of **cards** is frozen to the table. The bench has been sawn ever shorter to feed a **brazier**.
      details:
        - Old soot bitters the air.
        - Frost squeaks underfoot.
        - A tankard splits with a tick.
      props: [{kind: table, spot: middle}, {kind: brazier, spot: corner}, {kind: bench, spot: wall}]
      notes:
        - "**Cards:** they were playing for kindling. Coins worth {worth} have been used to level the table leg."
        - "**Brazier:** laid with the latest slice of bench. Kindled, it thaws the ceiling, which drops its icicles two rounds later: {dodge} or {hurt}."
    - name: Castle Kitchen
      size: small
      use: kitchen
      text: A **ladle** stands upright in a cauldron of solid soup. **Menus** are chalked down the chimney breast on the {wall} wall.
      details:
        - The flue howls softly.
        - Frozen grease slicks the flags.
        - There is a ghost of leek.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
      notes:
        - "**Ladle:** pulled hard ({force}), it comes out with all the soup attached: a great club that deals {maim} once, or feeds six."
        - "**Menus:** they run from venison to horse to \"harness, braised\" to \"the cook's surprise\". The cook's hand stays cheerful to the end."
    - name: Meat Larder
      size: small
      use: storage
      text: Three sides of **beef** hang on chains, hard as oak. A rack of **stockfish** stands against the {wall} wall.
      details:
        - The chains creak in turn.
        - Even the blood smells clean.
        - Frost grows thick as fur.
      props: [{kind: rack, spot: wall}, {kind: chains, count: 3, spot: scattered}]
      notes:
        - "**Beef:** each gives {cover}. Swung, one knocks a foe flat for {hurt} ({dodge} avoids it)."
        - "**Stockfish:** each is as good as a club. One has a message rolled in its mouth: \"Send anything but fish.\""
    - name: Lord's Solar
      size: small
      use: bedroom
      text: Every fur in the keep seems to be heaped on one **bed**. The **tapestry** beside it shows a hayfield in high summer.
      details:
        - Pelts crackle with frost.
        - A trace of cut grass hangs here.
        - A warming pan ticks, long cold.
      props: [{kind: bed, spot: wall}, {kind: tapestry, spot: wall}]
      notes:
        - "**Bed:** nineteen layers down is a hollow, and a nightcap. The best sable is worth {worth}. Anyone buried in the heap is {held}."
        - "**Tapestry:** worn bald by people pressing against it. A minute spent doing the same restores {heal}, once each, and brings out freckles."
    - name: Muniment Room
      size: small
      use: library
      text: Only empty **bindings** remain in the case on the {wall} wall. One whole **book** lies beside a brazier full of paper ash.
      details:
        - Ash flakes cling to the lips.
        - Frozen ink bottles have burst like buds.
        - Leather creaks in the cold.
      props: [{kind: bookshelf, spot: wall}, {kind: brazier, spot: middle}]
      notes:
        - "**Bindings:** a list gives the order of burning: law first, then sermons, then history. Clasps worth {worth} were tossed aside."
        - "**Book:** nursery tales, passed over every time. Reading one aloud ends any fear and gives a listener {boon}, once."
    - name: Armourer's Forge
      size: small
      use: workshop
      text: Mail **shirts** stand upright by the forge, frozen stiff. A **sword** is locked halfway into the ice of the quenching barrel.
      details:
        - The anvil is too cold to touch.
        - Iron pings as it shrinks.
        - Old charcoal scents the frost.
      props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Shirts:** brittle with cold. Kicked over, one shatters into rings across 10 ft: {balance} or fall."
        - "**Sword:** it has been quenching for an age. Drawn ({force}), it deals an extra {hurt}, from cold, on its first three hits, then snaps."
    - name: Falcon Mews
      size: small
      use: menagerie
      text: Hooded **falcons** of solid frost sit along a perch, between two open cages. A **gauntlet** lies beneath.
      details:
        - Tiny bells shiver.
        - Down drifts like snow.
        - Frozen pellets roll underfoot.
      props: [{kind: cage, count: 2, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Falcons:** unhood one and it flies at whatever its handler points to, bursting for {hurt}. Two have both wings."
        - "**Gauntlet:** a message is tucked in the cuff, never sent: \"Cold getting worse. Do not come. Do not let Mother come.\""
    - name: Kennels
      size: small
      use: menagerie
      text: A dog **sledge** stands by a trough, loaded and pointing south. Eight **collars** lie unbuckled in two heaps of straw.
      details:
        - The straw still smells of dog.
        - Harness bells are choked with ice.
        - A far-off howl may be the wind.
      props: [{kind: nest, count: 2, spot: scattered}, {kind: cart, spot: wall}, {kind: trough, spot: wall}]
      notes:
        - "**Sledge:** it runs on these frosty flags. With one pushing, a rider covers 40 ft and topples the first foe who fails {dodge}."
        - "**Collars:** the kennelman let them go rather than see them eaten. A wolf or hound that sniffs one will not attack its bearer first."
    - name: Garrison Chapel
      size: small
      use: shrine
      text: The wooden **sun** over the altar has a scarf round it. One stone pew stands near an ice-bound **bell**.
      details:
        - Frozen incense smells only when stepped on.
        - Whispers hang about as mist.
        - The kneelers are hard as loaves.
      props: [{kind: altar, spot: wall}, {kind: bell, spot: corner}, {kind: bench, spot: middle}]
      notes:
        - "**Sun:** everything else wooden was burnt. Add a garment of one's own, and the next harm from cold passes the giver by."
        - "**Bell:** it froze in mid-stroke. Chip it free and the note finishes, shattering icicles onto everyone else within 15 ft: {dodge} or {hurt}; {noise}."
    - name: Cold Question
      size: small
      use: torture
      text: A **chair** stands under a slow drip, cased in ice. Beyond the manacles and water butt hangs a thick **blanket**.
      details:
        - The drip is maddeningly uneven.
        - The iron smells of winter mornings.
        - Teeth begin to chatter here.
      props: [{kind: chair, spot: middle}, {kind: barrel, spot: corner}, {kind: chains, spot: wall}]
      notes:
        - "**Chair:** the drip freezes as it lands. Anyone pushed into the seat must pass {force} or be {held}."
        - "**Blanket:** the only instrument that was ever needed. Offered to a shivering captive, it gets one true answer."
    - name: Hostage's Room
      size: small
      use: cell
      text: A narrow **bed** stands by the {wall} wall. Beside it, a **landscape** of palm trees has been scratched in the frost.
      details:
        - A trace of orange peel survives.
        - The air is still and patient.
        - Ice shavings whisper underfoot.
      props: [{kind: bed, spot: wall}, {kind: mural, spot: wall}]
      notes:
        - "**Bed:** a southern prince was kept here, and knitted. Nine scarves are under the mattress, with a turban pin worth {worth}."
        - "**Landscape:** breathe on it and the palms sway. For a minute this place is as hot as noon, and creatures of cold here suffer {bane}. Then it melts."
    - name: Pay Vault
      size: small
      use: treasure
      text: Three **sacks** have split, leaving coins frozen in sack-shaped lumps. A **pay book** lies open on the table.
      details:
        - The air tastes of copper.
        - The cold comes off the metal in waves.
        - A coin pings loose.
      props: [{kind: sacks, count: 3, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Sacks:** nearly all iron tokens, good at the castle canteen. An hour's thawing ({noise}) frees real silver worth {worth}. Dropped on a foot, a lump deals {hurt}."
        - "**Pay book:** the paymaster went on entering wages for the dead, \"as they are still at their posts\"."
    - name: Bath House
      size: small
      use: lavatory
      text: The **tub** is one block of ice, with a person-shaped hollow in it. Wet **footprints**, now frozen, sprint away past a bench.
      details:
        - Steam has fallen as fine snow.
        - The soap has left a ghost of pine.
        - The staves groan under strain.
      props: [{kind: vat, spot: middle}, {kind: bench, spot: wall}]
      notes:
        - "**Tub:** knock off a hoop and the block slides out across the floor: {dodge} or {maim}. A signet worth {worth} is inside, with the soap."
        - "**Footprints:** slick as glass. Anyone following them faster than a walk must pass {balance} or fall."
    - name: Winter Garden
      size: small
      use: arboretum
      text: Three **rose trees** stand in full bloom, each petal cased in ice. In a trough, one **snowdrop** is alive.
      details:
        - The branches chime together.
        - A thin sweetness survives the cold.
        - Shed petals crack underfoot.
      props: [{kind: plant, count: 3, spot: scattered}, {kind: trough, spot: wall}]
      notes:
        - "**Rose trees:** brittle and razor-edged. Anyone pushed into one takes {hurt}. A whole bloom, kept cold, is worth {worth}."
        - "**Snowdrop:** picked, it restores {heal}. Sheltered and left to grow, it gives its protector {boon}, and somewhere a thaw begins to drip."
    - name: The Waiting Dead
      size: small
      use: sepulchre
      text: Two **coffins** are propped against the {wall} wall, chalked FOR BURIAL WHEN THE GROUND SOFTENS. Broken **picks** fill a crate.
      details:
        - Pine resin sharpens the cold.
        - Frost ticks in the nail holes.
        - The air is perfectly clean.
      props: [{kind: coffin, count: 2, spot: wall}, {kind: crate, spot: corner}]
      notes:
        - "**Coffins:** the occupants are as fresh as yesterday, and look impatient. Laid flat, a coffin toboggans 30 ft: {dodge} or {hurt}."
        - "**Picks:** two dozen, all spent on one grave four inches deep. Whoever scatters real soil on the coffins gains {boon}."
    - name: Pell Room
      size: small
      use: training
      text: The practice posts have gone for firewood, and three **snowmen** in helmets serve instead. A barrel holds **snowballs**.
      details:
        - Packed snow creaks underfoot.
        - Old sweat has frozen on the walls.
        - A helmet slips with a scrape.
      props: [{kind: dummy, count: 3, spot: scattered}, {kind: barrel, spot: corner}]
      notes:
        - "**Snowmen:** each gives {cover} for one blow. The one with the sergeant's moustache has been hit far more often, and has a stone core."
        - "**Snowballs:** a dozen, long since turned to ice. One deals {hurt}, and a hit in the face spoils a spell."
    - name: Surgeon's Room
      size: small
      use: laboratory
      text: Burst **bottles** have left their medicines standing on the shelves, bottle-shaped. A **jar** on the table is labelled TOES, VARIOUS.
      details:
        - Goose grease and cloves linger.
        - Glass crunches under the frost.
        - A saw hums on its nail.
      props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Bottles:** they can be sucked like sweets. {nature} picks out the one cordial, which restores {heal}; a guess gets the purge, and {bane}."
        - "**Jar:** each is tagged with its owner's name, in case of a cure. One still wears a ring worth {worth}."
    - name: Brewhouse
      size: small
      use: kitchen
      text: Three **barrels** have burst their hoops. A head of **foam** stands frozen over the mash tun, taller than a man.
      details:
        - Malt sweetens the cold.
        - The floor is ridged with frozen ale.
        - Staves creak apart.
      props: [{kind: vat, spot: middle}, {kind: barrel, count: 3, spot: wall}]
      notes:
        - "**Barrels:** the frost has left a core of fierce spirit in each. A swig gives {boon} to anyone passing {endure}; the rest fall over. Thrown alight, a jugful deals {hurt}."
        - "**Foam:** it looks like rock and is frail as meringue. It gives {conceal}, and anyone climbing it drops into the tun and is {held}."
    - name: Steward's Woodstore
      size: small
      use: storage
      text: A single **log** lies on a cushion inside an iron cage. The **ration book** is open on the steward's desk.
      details:
        - The smell of dry oak is heartbreaking.
        - Every splinter has been swept up.
        - The bars are worn by gripping hands.
      props: [{kind: cage, spot: corner}, {kind: desk, spot: wall}]
      notes:
        - "**Log:** the last one, always kept for a worse night ({pick}). A rest beside its fire restores {heal} to everyone."
        - "**Ration book:** the steward allowed himself nothing. His final entry is \"Not so cold today\", in a hand that wanders off the page."
    - name: Portcullis Gear
      size: small
      use: workshop
      text: A **windlass** is locked in ice, its chain snapped and hanging. A **cauldron** of sand sits on a pivot in the corner.
      details:
        - Iron groans with the cold.
        - Grease has set like amber.
        - Grit rasps underfoot.
      props: [{kind: winch, spot: middle}, {kind: chains, spot: wall}, {kind: cauldron, spot: corner}]
      notes:
        - "**Windlass:** still wound tight. One blow on the ice frees it, and the chain flails 10 ft all round: {dodge} or {maim}."
        - "**Cauldron:** meant to be heated for besiegers. Tipped, it grits the floor; a pouchful gives sure footing on any ice for a day."
    - name: Map Room
      size: small
      use: library
      text: Two chairs face a **model** of the mountains, built on a table. Real **snow** is falling on it.
      details:
        - A very small wind is howling.
        - The cold pours off the table's edge.
        - It smells of plaster and pine.
      props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: scattered}]
      notes:
        - "**Model:** {town} is marked by a thimble. Lead soldiers stand about the pass, with a silver general worth {worth}."
        - "**Snow:** blow hard across it and a blizzard fills this place for a round, giving everyone {conceal}."
    - name: Spinning Room
      size: small
      use: workshop
      text: On the **loom** is a blanket that starts in wool and ends in hair. Two **sacks** lie flat and empty.
      details:
        - Lanolin softens the air.
        - The warp threads ring like wires.
        - Fluff has frozen to the floor.
      props: [{kind: machine, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Loom:** everyone gave a plait. Wrapped round two or more people, the blanket keeps out any cold; for one alone it does nothing."
        - "**Sacks:** one has arm holes, and a label: \"Her ladyship's, for best.\" Pulled over a foe's head, it blinds for a round ({dodge} avoids it)."
    - name: Seneschal's Court
      size: small
      use: throne
      text: Between two pillars, a **chair of office** wears a beard of icicles. Frozen **words** lie heaped on the floor before it.
      details:
        - Syllables crunch underfoot.
        - A cough thaws somewhere.
        - The air is stiff with ceremony.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 2, spot: rows}]
      notes:
        - "**Chair of office:** it gives {high}. Anyone who sits in metal armour sticks fast and is {held}."
        - "**Words:** they froze as they were spoken. Thrown, one shouts where it lands. Most are \"Denied\"; a big jagged one is \"GUARDS!\": {noise}."
    - name: Well House
      size: small
      use: other
      text: The **well** has overflowed upward, in a twisted column of ice. The **bucket** sits on top, still roped to its winch.
      details:
        - Deep ice booms and whines.
        - The air is wet and bitter.
        - The rope is stiff as a spear.
      props: [{kind: well, spot: middle}, {kind: winch, spot: wall}]
      notes:
        - "**Well:** it gives {cover}. A trout is frozen inside, head up; thawed, it swims off through the air towards the nearest open water."
        - "**Bucket:** reaching it ({climb}) gives {high}. It holds generations of wishing coins, returned, worth {worth}."
    - name: Nursery
      size: small
      use: bedroom
      text: A **rocking horse** stands in a drift beside a small bed. **Pictures** have been drawn in the frost, low on the walls.
      details:
        - A runner creaks, once.
        - It smells faintly of warm milk.
        - Wooden bricks lurk under the snow.
      props: [{kind: bed, spot: wall}, {kind: statue, spot: middle}]
      notes:
        - "**Rocking horse:** nobody had the heart to burn it. Rocked hard, it gallops 30 ft with its rider, once, and will jump anything."
        - "**Pictures:** they show the children leaving by sledge, waving. Everyone who stayed is drawn smiling. Whoever adds a sun gains {boon}."
    - name: Trophy Room
      size: small
      use: hall
      text: A stuffed **bear** rears in the corner, shaved bald for its fur. The wolfskin **rug** is frozen in ripples.
      details:
        - Even the moths have frozen, and crunch.
        - Antlers creak overhead.
        - Glass eyes have cracked with cold.
      props: [{kind: statue, spot: corner}, {kind: rug, spot: middle}]
      notes:
        - "**Bear:** top-heavy. One shove drops it on a foe in a hug: {dodge} or be {held}. A silver spearhead, worth {worth}, is still in it."
        - "**Rug:** it has a pierced ear and a sailor's tattoo. {nature} confirms that it was a wolf only part of the time."
    - name: Hornblower's Post
      size: small
      use: other
      text: A **horn** as long as a man is bracketed to the {wall} wall, plugged with ice. Two crates hold stiff **flags**.
      details:
        - Something buzzes inside the brass.
        - A draught moans across the mouthpiece.
        - Canvas cracks like biscuit.
      props: [{kind: bell, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Horn:** every call blown that last winter is frozen inside. Thawed or struck, they all come out: {endure} or {hurt} within 15 ft ahead; {noise}."
        - "**Flags:** frozen in the order last flown. {decipher} reads \"All well\", \"Some difficulty\" and \"Disregard first message\"."
    - name: Great Hall
      size: large
      use: dining
      text: Three stone **tables** have been dragged close around the hearth. Overhead, a **wheel** of antlers and icicles hangs from a winch.
      details:
        - Snow sifts down the chimney.
        - Frozen rushes snap underfoot.
        - Old mutton fat taints the cold.
      props: [{kind: table, count: 3, spot: middle}, {kind: hearth, spot: wall}, {kind: winch, spot: corner}]
      notes:
        - "**Tables:** glazed with spilt ale. A person can slide the length of one, attacking on the way ({balance}). Scratches show rank giving way to whoever was coldest."
        - "**Wheel:** knock out the pawl and it falls across the middle table: {dodge} or {maim}."
    - name: Long Barracks
      size: large
      use: barracks
      text: Four **bunks** are walled in with shields and cloaks, like a village of dens. A **rota** hangs over the cold brazier.
      details:
        - Frozen blankets crack at a touch.
        - The ceiling is furred with old breath.
        - It smells of feet, distantly.
      props: [{kind: bed, count: 4, spot: wall}, {kind: brazier, spot: middle}]
      notes:
        - "**Bunks:** each gives {cover}. In one is a flask that restores {heal}, labelled \"For whoever is last\"."
        - "**Rota:** turns for sleeping in the middle. The captain's name comes up no oftener than anyone's, and he has twice given his turn away."
    - name: Hall of Ancestors
      size: large
      use: hall
      text: Six stone **lords** have grown beards of ice down to the floor. Behind them, a **banner** has frozen in mid-billow.
      details:
        - Frost splits stone with a crack.
        - The cold feels disapproving.
        - Every step rings twice.
      props: [{kind: statue, count: 6, spot: rows}, {kind: tapestry, spot: wall}]
      notes:
        - "**Lords:** each gives {cover}. A beard snaps off as a spear, good for one hit with an extra {hurt}."
        - "**Banner:** its motto is WE DO NOT FEEL THE COLD. Cut down, it falls edge first like a blade: {dodge} or {maim}."
    - name: Undercroft Stables
      size: large
      use: menagerie
      text: A swan-necked **sleigh** stands among four posts. The two **mangers** have been gnawed, and not only by horses.
      details:
        - Sleigh bells stir under their ice.
        - Frozen dung rolls like cobbles.
        - Old hay has frozen into needles.
      props: [{kind: trough, count: 2, spot: wall}, {kind: cart, spot: middle}, {kind: pillar, count: 4, spot: rows}]
      notes:
        - "**Sleigh:** its bells are silver, worth {worth}, and cannot be carried quietly. Shoved, it glides 30 ft: {dodge} or {hurt}."
        - "**Mangers:** a groom's note is wedged in one: \"Told them Bayard bolted. He did, once I had hit him hard enough. Run, you old fool.\""
    - name: Engine Loft
      size: large
      use: workshop
      text: Two **ballistas** stand cocked under sheets of ice. Two crates of bolts lie near two **barrels** of pitch.
      details:
        - Twisted sinew creaks.
        - Tar scents the frost.
        - Everything is tense with stored force.
      props: [{kind: machine, count: 2, spot: middle}, {kind: crate, count: 2, spot: corner}, {kind: barrel, count: 2, spot: wall}]
      notes:
        - "**Ballistas:** both are loaded. {tinker} aims one; a sharp knock fires it: {dodge} or {maim}, along a line. The arms then shatter."
        - "**Barrels:** the garrison froze rather than burn military stores. Kindled and rolled, one leaves 20 ft of fire that deals {hurt} for three rounds."
    - name: Ice House
      size: large
      use: storage
      text: Six **blocks** of ice stand in straw, carefully stored against the heat. **Tongs** hang from a hoist, over two sacks.
      details:
        - Sawdust muffles every step.
        - It is, oddly, a little warmer here.
        - The blocks tick and whisper.
      props: [{kind: crate, count: 6, spot: rows}, {kind: winch, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Blocks:** each gives {cover}, and slides until it hits something: {dodge} or {hurt}. One holds a perfect bowl of strawberries, which restores {heal}."
        - "**Tongs:** they close by their own weight. Swung at a foe within 10 ft: {dodge} or be hoisted and {held}."
    - name: Drill Hall
      size: large
      use: training
      text: Among four pillars, two quintains have made way for a **target** scratched in the frost. Polished **stones** with handles lie round it.
      details:
        - The floor rumbles at the least nudge.
        - Broom straws are frozen everywhere.
        - An old cheer seems stuck in the rafters.
      props: [{kind: pillar, count: 4, spot: rows}, {kind: dummy, count: 2, spot: scattered}, {kind: circle, spot: middle}]
      notes:
        - "**Target:** the score stands at Archers 412, Cooks 411, last stone to play. Landing one in the middle ({balance}) gives {boon}, and unseen uproar: {noise}."
        - "**Stones:** slid hard, one takes a foe's legs at 30 ft: {dodge} or take {hurt} and fall."
    - name: The Breach
      size: large
      use: other
      text: Five **tusks** of ice have burst up through the flagstones. A **barricade**, made of a cart and two crates, faces them.
      details:
        - The floor groans and shifts.
        - Stone dust mingles with the frost.
        - Cold pours across the ankles.
      props: [{kind: stalagmite, count: 5, spot: scattered}, {kind: cart, spot: wall}, {kind: crate, count: 2, spot: scattered}]
      notes:
        - "**Tusks:** notched with axe cuts, where soldiers tried to fight them. Spill any liquid here and a new one spears up from it: {dodge} or {maim}."
        - "**Barricade:** it gives {cover}. Dated chalk lines show that it was moved back every week."
    - name: Vault of the Castellans
      size: large
      use: sepulchre
      text: Four **tombs** have been opened and their occupants' cloaks removed. A stack of **receipts** sits on a plinth.
      details:
        - The dead smell of nothing at all.
        - Frost feathers the stone lids.
        - Teeth chatter somewhere, very softly.
      props: [{kind: sarcophagus, count: 4, spot: rows}, {kind: plinth, spot: wall}]
      notes:
        - "**Tombs:** each gives {cover}. The first corpse to be covered with something warm opens its hand on a ring worth {worth}."
        - "**Receipts:** \"Borrowed, one cloak, with apologies, until the thaw.\" They bind the bearer: whoever pockets them feels the cold dreadfully, suffering {bane}."
    - name: Midwinter Ballroom
      size: large
      use: hall
      text: Four ice **sculptures** of dancers have outlasted their party. **Instruments** lie on the musicians' platform, between two frosted mirrors.
      details:
        - A string snaps, sweetly.
        - The floor is waxed as well as frozen.
        - Spiced wine haunts the air.
      props: [{kind: statue, count: 4, spot: scattered}, {kind: dais, spot: wall}, {kind: mirror, count: 2, spot: wall}]
      notes:
        - "**Sculptures:** a push sends one spinning 20 ft; whoever it meets must pass {dodge} or be carried along, and fall. One wears a real necklace worth {worth}."
        - "**Instruments:** play a single bar and a whole reel thaws out. For a minute, anyone who stands still must pass {resist} or dance 10 ft."
    - name: Granary
      size: large
      use: storage
      text: Four tall **bins** are chalked with falling levels. A ladder leans over three **sacks**, sewn shut and sealed with wax.
      details:
        - Chaff and frost blow about together.
        - The bins boom when brushed.
        - Even the mouse droppings have been swept up.
      props: [{kind: vat, count: 4, spot: rows}, {kind: sacks, count: 3, spot: scattered}, {kind: ladder, spot: wall}]
      notes:
        - "**Bins:** scraped clean. Their rims give {high}; anyone tipped inside needs {climb} to get out."
        - "**Sacks:** seed corn, marked FOR SPRING, and never touched by people who were starving. Delivered to {town}, it is worth {worth}, and still grows."
    - name: Council Chamber
      size: large
      use: throne
      text: A high seat and four iron chairs surround a stone **table**. Behind them, a **hanging** bulges with drifted snow.
      details:
        - The air is stiff with old argument.
        - Sealing wax shatters underfoot.
        - Snow creaks behind the cloth.
      props: [{kind: throne, spot: wall}, {kind: table, spot: middle}, {kind: chair, count: 4, spot: scattered}, {kind: tapestry, spot: wall}]
      notes:
        - "**Table:** the minutes record a vote, carried four to one, that it was not unusually cold. The great seal, worth {worth}, is frozen to them."
        - "**Hanging:** slash it and an avalanche buries the nearest 15 ft: {dodge} or be {held}. Everyone then moves there at {slow}."
    - name: Furnace Room
      size: large
      use: laboratory
      text: Two furnaces flank a brass **sun** on a gimbal, the household alchemist's last idea. Two **tanks** of oil feed it.
      details:
        - Whale oil and soot coat the tongue.
        - The brass ticks hopefully.
        - Old meltwater has rippled the floor.
      props: [{kind: forge, count: 2, spot: wall}, {kind: machine, spot: middle}, {kind: vat, count: 2, spot: corner}]
      notes:
        - "**Sun:** it lacked only a spark and five more minutes. Started ({tinker}), it scorches a 20 ft line once, for {maim} ({dodge} halves)."
        - "**Tanks:** thick as butter. Smeared on, the oil stops the next harm from cold, and doubles the next from fire."
