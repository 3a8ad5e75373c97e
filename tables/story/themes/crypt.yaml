themes:
  title: Themes
  origin: original
  entries:
    crypt:
      name: Crypt
      factions: [undead, cultists, outlaws, constructs]
      floors: [The Mourners' Walk, The Family Vaults, The Charnel Galleries, The Paupers' Deep, The Unrecorded Tombs, The First Grave]
      doors: [lead-sheathed door, coffin-plank door, bronze door, wreath-carved door, worm-eaten elm door]
      fabric: Walls are dry limestone, close-cut with epitaphs, and the floors are paved with worn grave slabs.
      passages:
        - Coffin corners have scored both walls at shoulder height.
        - The paving is all headstones, laid face up and trodden nearly smooth.
        - Dry petals have drifted along the foot of one wall.
        - Thighbones are set into the mortar in a neat herringbone.
        - A carved procession keeps pace along the wall, its last mourner yawning.
        - Yew roots hang through the roof, fine as hair.
        - Every few paces, a stone hand presses a finger to stone lips.
        - Lime dust lies thick here and tastes bitter on the air.
        - Rotted crepe sags from a line of nails overhead.
        - Someone has gone along the epitaphs, correcting the spelling with a chisel.
        - The slabs ring hollow, each on a slightly different note.
        - A thin draught carries myrrh, and something that myrrh was meant to hide.
        - Handcart wheels have worn two shallow ruts in the floor.
        - Names crowd the walls, growing smaller as the space ran out.
        - Beetle cases crackle underfoot like spilt barley.
        - An inscription overhead reads WE WERE IN A HURRY TOO.

crypt-premises:
  title: Crypt premises
  origin: original
  rows:
    - places: [the Vault of the Ardrys, the Sitting Tomb, the Dowager's Rest, the Heirless Vault, the Court Below, the House of Nine Dukes]
      titles:
        - The Dead Hold Court
        - No Heir Apparent
        - The Ninth Duke's Chair
        - A Quorum of Bones
        - The Last Will of House Ardry
        - By Right of Burial
        - The Dowager Dissents
        - What the Dukes Are Owed
      built: "The dukes of Ardry built {place} so that death need not end their rule: each was buried sitting up, and kept his vote."
      fell: The dead soon outvoted the living, so the last heir built a brass orator to talk them to sleep.
      scheme: to forge the nine dead dukes' assent and claim every acre that they ruled
      doom: The dukes will reach the last item on their agenda, which is a century of unpaid rent, and vote {town} back into pasture.
      approach: An avenue of yews, once clipped into crowns, ends at a marble porch. Petitions lie heaped there, pulped by a century of rain. Between two stone heralds, broad steps lead down.
      true_rumours:
        - The Ardrys read every new law aloud to their dead, and took silence for a no.
        - The last heir went below with a speech in one hand and a hammer in the other.
        - No court has ever dared to strike out the dukes' title to the valley.
      false_rumours:
        Anyone who bows to the dukes may come and go unharmed.: Nothing now in the tomb cares for manners.
        The miller's family are the true heirs.: The miller's grandfather bought the signet from a pedlar.
        The dukes were buried in solid gold armour.: It was gilded card, and the mice have had it.
      sanctum:
        name: Council of the Dead
        size: large
        use: throne
        text: Eight crowned skeletons sit forward in their chairs around a voting **urn**. The ninth seat, a **throne**, holds only a hammer.
        details:
          - Several dry throats are cleared at once.
          - Ermine moults into the air.
          - The hush is that of an interrupted meeting.
        props: [{kind: throne, spot: wall}, {kind: chair, count: 8, spot: rows}, {kind: urn, spot: middle}]
        notes:
          - "**Urn:** drop in a duke's finger, and give one foe a one-word order. The foe obeys or takes {maim} ({resist} halves). Each duke votes once."
          - "**Throne:** three raps of the hammer from this seat, one a round, close the council for good. Any duke who is awake objects, and the count starts again."
      workings:
        builders: the dukes of Ardry
        heart: the voting urn
        flow: the speaking pipe
        control: the Brass Orator
        tool: the brass tongue
        hazard: the dukes' decree
        upset: silenced the Brass Orator
        remedy: set the Brass Orator talking
        trouble: One endless speech had kept the dead dukes from voting; now they are awake, and whatever they order happens.
        symptom: Every day at noon, all the hats in the market come off by themselves.
        loss: the sleepless rich, who paid them for a bed within earshot of the speech, have all gone home
        gain: the dukes can assent to nothing while somebody else has the floor
        work: cut copies of all nine ducal seals
        lure: eight robes of well-aged ermine
        cure: "Set the Orator talking ({control-room}) so that the dukes doze, then take the ninth seat and close the council ({heart-room})."
        cured: the dukes doze off and the council is closed
        locals: lodging keepers
        zones: [The Petitioners' Side, The Lobbies, The Upper House]
        keeper:
          names: [Osbert Quill, Lambert Tace, Old Peverel, Aubrey Minchin]
          pronoun: he
          title: the hereditary Clerk of the Council
          look: a stooped man in a wig too large for him
          saying: A hundred years without a decision. We were the envy of the kingdom.
          gift: {name: the Usher's Rod, power: "once a day, rapped on the floor, it strikes one creature dumb for three rounds; a decree that it interrupts falls on the nearest foe"}
        control_room:
          name: The Brass Orator
          door: Bellows wheeze, and metal lips clack on nothing.
          use: hall
          text: A brass **orator** stands at the {wall} wall with one finger raised, and a lead pipe at his lips. His jaw works steadily. His **mouth** is empty.
          props: [{kind: statue, spot: wall}, {kind: machine, spot: corner}]
          notes:
            - "**Orator:** the last heir built him, to talk until the dukes gave in. Once he resumes, the decrees stop ({lesson-room}) and the council nods off ({heart-room}). But his drone fills every pipe: nothing can be heard at doors, and whoever sits down to rest must pass {endure} or sleep until shaken."
            - "**Mouth:** the tongue is in {tool-room}. A strip of boot leather will serve ({tinker}), though the donor then walks at {slow} until reshod."
        lesson:
          name: The Hall of Proclamation
          door: Eight voices mutter 'Aye', and a trumpet sounds.
          text: A stone **herald** holds a trumpet that is joined to a lead pipe. Before him the floor is dented in pairs, except around one **lectern**.
          props: [{kind: statue, spot: wall}, {kind: lectern, spot: middle}]
          notes:
            - "**Herald:** each minute eight ayes come down the pipe, and then an order: KNEEL, HATS OFF or WITHDRAW, always in that sequence. Whoever does not obey at once is made to, hard, for {hurt}. The dents were made by knees."
            - "**Lectern:** it is carved NO SPEAKER SHALL BE INTERRUPTED. Anyone who is making a speech, and does not pause, is exempt from decrees anywhere in the tomb."
        crossing:
          name: The Approach to the Presence
          door: A trumpet blares, and loose things slide across a floor.
          text: A long **carpet** runs between two stone heralds. Ceremonial **halberds** have been knocked from their stands, and lie along it with their points inward.
          props: [{kind: rug, spot: middle}, {kind: statue, count: 2, spot: rows}]
          notes:
            - "**Carpet:** crossing takes long enough for all three decrees ({lesson-room}). Whoever kneels, uncovers and then walks backwards arrives unhurt, as does anyone making a speech. Others are flung among the blades: {maim} ({dodge} halves)."
            - "**Halberds:** WITHDRAW sweeps them towards the way in. Turned round and laid ready, they do the same to pursuers."
        keeper_room:
          name: The Clerk's Office
          door: There is a smell of ink and cold toast.
          use: library
          nook: beside the high desk
          text: A century of **minutes** fills the {wall} wall. One volume lies open on a high desk.
          props: [{kind: bookshelf, spot: wall}, {kind: desk, spot: middle}]
          notes:
            - "**Minutes:** every page reads 'The speaker continued.' The flyleaf gives the standing rules: a council is closed by three raps from the ninth seat, if nobody objects."
        last_fight:
          - "**If the Orator is talking** ({control-room}), the dukes sleep and the urn does nothing. He is loudest here: each foe must pass {resist} or be found dozing, and lose the first two rounds."
        rooms:
          - name: The Sleeping Gallery
            door: Stale lavender hangs in the air.
            zone: 1
            size: large
            use: bedroom
            nook: under the mouth of the pipe
            text: Three feather **mattresses** lie under the open end of a lead pipe, priced by their nearness to it.
            props: [{kind: bed, count: 3, spot: wall}]
            notes: ["**Mattresses:** the last guests were ordered to withdraw, and went in their nightshirts. One left {worth} under the pillow. Worn on the back, a mattress halves the harm of any decree."]
          - name: The Petition Room
            door: Damp paper slithers down a slope.
            zone: 1
            use: library
            nook: at the foot of the heap
            text: A heap of **petitions** reaches the roof. The lowest have lately been pulled out and stamped.
            props: [{kind: sacks, count: 2, spot: corner}]
            notes: ["**Petitions:** the dukes are clearing their backlog, and every stamp says REFUSED. A new petition is refused within a minute, and the opposite of what it asks comes true. So a plea that a lock should stay shut opens it. This works twice."]
          - name: The Robing Vault
            door: Camphor stings the nose.
            use: storage
            nook: between the wig stands
            text: Spare robes hang on wicker frames, all sewn in a sitting position. A child's **coronet** tops the smallest.
            props: [{kind: dummy, count: 3, spot: wall}]
            notes: []
            relic: {name: the Courtesy Title, power: "its wearer counts as a lord: no decree or spell of command binds them, but they cannot bring themselves to carry anything for anyone else", where: "**Coronet**, tied on with a ribbon"}
          - name: The Seating Room
            door: Something creaks like a folding chair.
            behind: The Robing Vault
            use: workshop
            nook: beside the bench
            text: An embalmer's bench, hinged in two places, carries a set of iron **clamps**.
            props: [{kind: workbench, spot: middle}]
            notes: ["**Clamps:** here each duke was bent to fit his chair. A diagram shows his voting finger, which is fixed on a peg and lifts off. Anyone pushed onto the bench is folded up and {held}."]
          - name: The Division Lobby
            door: A turnstile clicks round, unpushed.
            zone: 2
            size: large
            use: hall
            nook: below the scoreboard
            text: Two aisles are marked AYE and NO. Above them a slate **scoreboard** is being written on by a loose chalk.
            props: [{kind: pillar, count: 2, spot: rows}, {kind: mural, spot: wall}]
            notes: ["**Scoreboard:** it lists motions carried and to come. The latest, item 40, abolished Tuesdays. Item 61 is the last, and abolishes {town}. Rubbing out a result makes the dukes debate it again, which gains a day. This works once."]
          - name: The Heir's Workshop
            door: There is a tang of old brass filings.
            zone: 2
            use: workshop
            nook: behind the workbench
            text: Rejected brass heads crowd a workbench. A skeleton in good boots lies under it, pillowed on a **manuscript**.
            props: [{kind: workbench, spot: wall}, {kind: bones, spot: corner}]
            notes: ["**Manuscript:** the last heir's speech, On Drainage, whose final sentence leads into its first. He tested it on himself, and never woke. Read aloud for a minute, it puts one willing or unsuspecting listener to sleep."]
          - name: The Duchesses' Parlour
            door: Needles click, and stop.
            zone: 3
            use: sepulchre
            nook: beside the tea table
            text: Four veiled skeletons face one another across a tea table. The tallest holds an **ear trumpet** against the pipe.
            props: [{kind: table, spot: middle}, {kind: chair, count: 4, spot: middle}]
            notes: []
            relic: {name: the Dowager's Ear, power: "held to any wall or pipe, it gives what will be said on the other side a minute from now", where: "**Ear trumpet**, lent to anyone who tells her a scandal"}
          - name: The Seal Room
            door: Warm wax can be smelt.
            zone: 3
            behind: The Duchesses' Parlour
            use: treasure
            nook: beside the press
            text: A screw **press** is stamping wax onto parchment by itself. Nine hollows in the shelf above it are empty.
            props: [{kind: machine, spot: wall}, {kind: shelves, spot: wall}]
            notes: ["**Press:** each duke's seal was broken at his death, so it stamps blanks, and no grant of land is valid yet. Only {keeper} knows the patterns. The gold shards in its tray are worth {worth}; a slow hand takes {hurt} ({dodge} avoids)."]
        glimpses:
          - name: The Strangers' Gallery
            size: tiny
            text: One **stool** faces a blank wall, under a sign that says THE PUBLIC.
            props: [{kind: chair, spot: middle}]
            notes: ["**Stool:** it is bolted down. Whoever sits on it is beneath the dukes' notice, and no decree touches them."]
          - name: Where the Hats Went
            size: tiny
            text: A drift of **hats** fills this corner to the waist.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Hats:** decreed off heads as far away as {town}. The mayor would be grateful for his."]
          - name: The Ninth Niche
            size: tiny
            text: A new marble **plaque** gives a name, a date of birth, and the word ABSENT.
            props: [{kind: niche, spot: wall}]
            notes: ["**Plaque:** the last heir's. Since he never took his seat, anyone may."]
        passages:
          - A lead pipe runs along the wall, ticking as though it had a cough coming.
          - Every carved mourner along here has been snapped off at the knees.
          - Bats that slept under the pipe for generations are flying about, looking haggard.
          - Heel marks run backwards down the passage, in two unbroken lines.
          - A fresh notice has grown out of the stone, forbidding fresh notices.
          - Pillows have been wedged behind the pipe wherever it leaks.
          - A row of spiders hangs from the pipe, each bowing as the trumpet sounds.
          - From a split in the pipe, eight dry voices are arguing about eels.
        strays:
          - {doing: "crouching flat, by order of the dukes", sign: "A trumpet sounds, and something whimpers.", want: "Nobody is attacked who keeps lower still."}
          - {doing: "pacing under the pipe, unable to sleep", sign: "An enormous yawn ends in a snap.", want: "A minute of dull talk in a level voice brings on a deep sleep."}
          - {doing: "tearing up an ermine robe for bedding", sign: "Old stitches pop.", want: "Any fur or blanket is accepted as a better one."}
        labours:
          - {doing: "carrying title deeds inward, one at a time", sign: "Slow feet pass, and parchment crackles.", want: "Anyone holding a document is let by."}
          - {doing: "kneeling, rising and kneeling again", sign: "Knees hit stone, very regularly.", want: "An order that follows a trumpet call is obeyed, whoever gives it."}
        victims: [a petitioner who was told to wait, "a land agent from {town}", a rich guest in a nightcap]
        chests:
          - A red dispatch **chest** is labelled URGENT, in a spelling a century old.
          - A lodger's travelling **chest** has a pillow strapped to its lid.
          - A **chest** with nine hasps is marked MEMBERS' EXPENSES.
          - A dowry **chest** bears the arms of a duchess who never unpacked.
          - A herald's **chest** has been ordered to kneel, and all four of its legs are broken.
          - A tenant farmer's **chest** was left here as a bribe, and is stamped INSUFFICIENT.
        traps: [The fourth duke had it put in for petitioners., It was voted through unanimously., The last heir set it to guard his Orator.]
        suits: [who-closed-her-eyes, the-loving-cup, the-forced-hand, the-old-order, the-salted-ground]
        plot:
          kind: parliament
          villain: schemer
          tool_in: lever
          situation: "{place} is a tomb in which eight dead dukes still sit as the government of the valley. Whatever they vote for happens, by magic. For a century a brass statue has kept them asleep with one endless speech, so they have voted for nothing. Now {villain}, {a-villain}, has stopped the speech. The dukes are about to abolish {town}, and {villain} means to be granted the land."
          heading: The business so far
          events:
            - id: upset
              text: "Last week {band} pulled the tongue out of the Brass Orator ({control-room}). The dukes woke, and began giving orders that nobody can disobey."
              told: The droning in the hill stopped last week, in the middle of a word.
            - id: agenda
              text: "The dukes are working through their old agenda. The last item turns {town} into pasture for not paying its rent. They will reach it at noon in three days."
              told: The dukes have not had a penny of rent in a century, and they were never men to forget.
            - id: grant
              text: "{villain} has drawn up a grant of the emptied valley ({heart-room}). It needs the dukes' seals, which only their clerk, {keeper}, can copy."
              told: Strangers have been measuring our fields, and they leave the houses off the plan.
            - id: river
              text: "{keeper} knows how to close the council for ever, but dreads it. Closing it cancels every old decree, including the one that keeps the river out of {town}."
              told: Our river runs higher than Fish Street, with no bank, and has never spilt a drop.
          hook: "{symptom} Yesterday a notice to quit grew out of the market cross. It is addressed to the whole town, and gives three days."
          who:
            - "**{villain}** ({heart-room}) wants the last vote to pass, and the grant sealed."
            - "**{keeper}** ({keeper-room}), the Clerk, wants a living person to take the empty ninth seat and get the rent forgiven. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who let beds to the sleepless within earshot of the speech. They want the Orator talking and the council left open."
          true_rumours:
            - The river has not flooded since the third duke forbade it.
            - There are nine chairs at the dukes' table, and only eight dukes.
          false_rumours:
            "The dukes take their orders from {villain}.": They take orders from nobody, and have twice made their visitor kneel.
          sides:
            neighbours:
              wants: The speech back, and their paying guests with it.
              alarm: They lie flat with their hats off, and shout warnings to the party.
              later: Their beds have been declared unlawful, and have collapsed.
            nobody:
              alarm: The dukes cry 'Order!' down the pipe, and the next decree comes at once.
              later: A new decree requires everyone to bow at doorways.
            followers:
              wants: To keep everyone away from the Orator until the last vote.
              alarm: "They fall back to {heart-room}, stopping to kneel at each trumpet."
              later: "They have dragged {keeper} to {heart-room}, where he is raising points of order."
              doings:
                - {doing: "strapping cushions to their knees", sign: "Someone groans, and a buckle is tightened.", want: "They have knelt nine hundred times. They let by anyone who shows them that making a speech stops it."}
                - {doing: "choosing farms from a map", sign: "'No, I said the one with the pond.'", want: "They have not been told that the farmhouses will vanish too. Convinced of it ({talk}), they leave."}
              errands:
                - {doing: "carrying fresh wax to {keeper}", want: "They can be followed to {keeper-room}."}
                - {doing: "walking backwards, by order of the dukes", want: "They cannot turn round for three rounds."}
              loot: [left behind by lodgers in their nightshirts, an advance on the rents of the valley]
          heart:
            shows: [grant, agenda]
            people: {doing: "urging the dukes on to the next item", sign: "A voice asks whether this one might be taken as read.", want: "{villain} offers the party a manor each to go home. Refused, {villain} fights beside the urn, but will not spend a duke's finger, since the grant needs every vote."}
            text: An **agenda** hangs from the ninth seat, with most of its items struck out.
            notes: ["**Agenda:** {villain}'s grant is pinned behind the last item. While the dukes are awake, anyone in the ninth seat may move to forgive the rent. That needs four dukes who have not used their fingers, each won over by {talk} or a fine compliment. The mover becomes the ninth duke, and must sit here after death."]
          keeper:
            side: followers
            shows: [grant, river]
            foremost: true
            text: A stooped **man** in an oversized wig is carving a seal, very slowly, with the wrong end of the tool.
            notes:
              - "**Man:** {keeper}, who will be killed when he finishes. \"{keeper-saying}\" He explains that closing the council would let the river into {town}, and that a ninth member could have the rent forgiven instead. He gives {gift} to anyone who promises to consider it."
          chief:
            side: neighbours
            shows: [upset, agenda]
            changes: [lever]
            people: {doing: "refunding a row of empty beds", sign: "Coins are counted out, with a sigh for each.", want: "{chief} saw {band} carry the Orator's tongue to {lever-room}. For a promise not to close the council, {chief} sends their dullest uncle to talk into the pipe there. He lasts for an hour."}
            text: A painted **signboard** leans {nook}, promising SLEEP OR YOUR MONEY BACK.
            notes: ["**Signboard:** on the back, {neighbours} have chalked each vote that they overheard. The dukes get through seven items a day. Everyone here has worked out when they will reach {town}."]
          lever:
            shows: [upset, agenda]
            changes: [lesson, heart]
            people: {doing: "taking turns to sit on a barrel", sign: "Something rattles without pause, like a spoon in a cup.", want: "Their orders are to let nobody speak here. They attack whoever talks first."}
            text: A brass **mouthpiece** opens from the lead pipe {nook}. Something is rattling inside a **barrel**.
            props: [{kind: barrel, spot: corner}]
            notes:
              - "**Mouthpiece:** petitioners addressed the dukes through it. While somebody keeps talking here, the dukes stay awake but must listen, and no decree is given anywhere. Every foe hears the speaker too, and a patrol comes in ten minutes."
              - "**Barrel:** it holds {tool}, still wagging."
          beats:
            - side: neighbours
              shows: [river]
              people: {doing: "arguing about moving uphill", sign: "'My mother lives in Fish Street!'", want: "They beg the party to ask {keeper} ({keeper-room}) before doing anything final."}
              text: An old **proclamation** hangs {nook}, with a fish carved on its frame.
              notes: ["**Proclamation:** it orders the river to keep out of {town} 'for so long as this council sits'. A map shows the two streets that it would otherwise cover."]
            - side: nobody
              shows: [agenda]
              text: A square of fresh **turf** lies {nook}, with one puzzled sheep on it.
              props: [{kind: plant, spot: scattered}]
              notes: ["**Turf:** it was a lodger's hut until yesterday, when the dukes tried out the wording of their last item. The sheep was the lodger. He is restored if the council closes or the rent is forgiven."]
            - shows: [grant]
              people: {doing: "untangling a surveyor's chain", sign: "Links clatter, and someone is blamed.", want: "Anyone who holds the other end is taken for a surveyor."}
              text: A new **map** of the valley is spread {nook}.
              notes: ["**Map:** it marks every field as the property of {villain}, and shows grass where {town} stands. Shown it, the dukes are so offended that two of them will vote to forgive the rent."]
            - side: nobody
              shows: [river, grant]
              text: A folded **memorandum** has been pushed into a crack {nook}.
              notes: ["**Memorandum:** {keeper} hid it as he was marched past (handout)."]
              handout:
                title: A Memorandum from the Clerk
                text: ["I am being made to copy the seals. I shall be thorough.", "To any rescuer: three raps of the hammer will close the council. Kindly do not, until you have asked me about the river."]
                signed: "{keeper}"
          endings:
            The council closed: "If the hammer falls three times, the dukes are only bones. {town} is free, and has a week to clear two streets before the river takes them. The Orator stops too, so {neighbours} lose their trade. {keeper} writes the last minute and retires."
            The rent forgiven: "If the motion passes, {town} keeps its houses and its river. The dukes adjourn, and {neighbours} may start the Orator again. The new duke must attend once a year, and for ever after death. {keeper} has already measured the chair."
            The speaker continued: "If the Orator talks and nothing else is done, the dukes doze with the last item unheard. The lodgers come back, and {keeper} is content. {town} is safe until the next person steals a tongue."
            Carried unanimously: "If the dukes reach their last item, {town} is a meadow by one o'clock, with nine hundred new sheep in it."
    - places: [the Fever Vaults, the Limehouse, the Physician's Catacomb, the Shut Ward, the Tomb of Forty Days, the Carters' Ossuary]
      titles:
        - Forty Days Below
        - Bring Out Your Dead
        - The Physician's Tally
        - Quicklime and Rosemary
        - The Last Cart Down
        - The Year of the Cough
        - One Name Short
        - What the Lime Kept
      built: In the year of the coughing fever, the parish dug {place} out of its old burial vaults, one cartload ahead of need.
      fell: The aldermen bricked it up with the physician still inside, on the very morning that she sent word of a cure.
      scheme: to breed the old fever from the bones and sell the only cure
      doom: The fever will climb out of its pit, pass from throat to throat down the cart road, and be in {town} by market day.
      approach: Nothing grows on the old cart road but rosemary. It ends at a brick wall daubed with a plague cross and lately broken through. Beyond the scattered bricks, lime-crusted steps lead down.
      true_rumours:
        - The physician's last message was found in an alderman's desk, unopened.
        - The carters were paid by the body, and did not always wait.
        - Knocking was heard behind the bricks for forty days.
      false_rumours:
        A posy of rosemary keeps off everything down there.: It keeps off moths.
        The physician started the fever herself.: The aldermen spread that tale to excuse the bricks.
        The fever dead were buried with all their jewels.: The carters saw to it that few were.
      sanctum:
        name: The Physician's Last Ward
        size: large
        use: laboratory
        text: A skeleton in a beaked mask leans over a **workbench**. Behind her a round **pit**, crusted with lime, heaves like a sick man's ribs.
        details:
          - Something very large is trying not to cough.
          - Vinegar still sharpens the air.
          - Lime dust stings every cut and scratch.
        props: [{kind: workbench, spot: wall}, {kind: well, spot: middle}, {kind: bed, count: 2, spot: wall}]
        notes:
          - "**Workbench:** her cure is written out, with an apology for the delay. Mixing it takes three rounds. Poured into the pit while the crust lies still, it kills the fever."
          - "**Pit:** anything thrown through the crust makes it cough on whoever stands nearest: {maim} ({endure} halves). The dust gives {conceal} for a round."
      workings:
        builders: the parish carters
        heart: the fever pit
        flow: the smoke flue
        control: the rosemary stove
        tool: the stove's damper
        hazard: the wandering cough
        upset: put out the rosemary stove
        remedy: relight the rosemary stove
        trouble: With no smoke to keep it down, the old fever has woken in the lime, and goes about the vaults as a cough looking for a throat.
        symptom: The hill has stopped smelling of rosemary, and at night it can be heard clearing its throat.
        loss: the hams that they cured in the smoke have all turned green
        gain: a fever cannot be bred while it is being fumigated
        work: seal the fever into little glass bottles
        lure: the feverish warmth of the lime
        cure: "Relight the stove ({control-room}) to drive the fever back into its pit, then mix the physician's cure and pour it in ({heart-room})."
        cured: the smoke rises and the pit has had its medicine
        locals: ham curers
        zones: [The Cart Road, The Smoked Wards, Behind the Bricks]
        keeper:
          names: [Wat Tansy, Old Jory, Nicol Rue, Barnaby Sallow]
          pronoun: he
          title: once the physician's errand boy
          look: a tiny old man smoked as brown as a kipper
          saying: I put her letter in the alderman's own hand. He gave me a halfpenny.
          gift: {name: the Physician's Pomander, power: "swung on its chain, it draws a cough, a poison or a gas out of one creature, and keeps it until opened in somebody's face"}
        control_room:
          name: The Rosemary Stove
          door: Cold ash and herbs can be smelt.
          use: kitchen
          text: A tiled **stove** fills the {wall} wall, stuffed with unlit rosemary. Air howls through a **slot** in its flue, and would blow out any flame.
          props: [{kind: hearth, spot: wall}, {kind: sacks, count: 2, spot: corner}]
          notes:
            - "**Stove:** once it is lit, smoke fills the flues in ten minutes. The cough is driven off ({lesson-room}) and the pit lies still ({heart-room}). But every passage is then thick enough to give {conceal} to whatever waits there, and the party reeks so that no beast can be surprised."
            - "**Slot:** the damper is in {tool-room}. A shield or a breastplate will do instead ({tinker}), and has to stay there."
        lesson:
          name: The Receiving Ward
          door: A dry cough comes from the left, and then from the right.
          text: A puff of white **dust** hangs at head height, coughing. Along the floor, a line of dead **rats** lies nose to tail.
          props: [{kind: bed, count: 2, spot: wall}, {kind: bones, spot: scattered}]
          notes:
            - "**Dust:** it jumps down the nearest bare throat. Its host coughs for three rounds and then takes {hurt}, unless they first cough on another creature, who gets it instead. It never goes back to the one before. A cloth wet with vinegar or wine keeps it out."
            - "**Rats:** each passed it to the next. The last had nobody. A live one, in a pocket, would take a cough off its owner."
        crossing:
          name: The Long Ward
          door: Forty people seem to be coughing, in turn.
          text: The way runs between two rows of **cots**. Over every pillow hangs a white puff of dust. A **curtain** on a rail runs the length of the aisle.
          props: [{kind: bed, count: 4, spot: rows}]
          notes:
            - "**Cots:** so many coughs ({lesson-room}) jump at once that a bare throat takes {maim} ({endure} halves). They hang at the height of a sitting patient, and miss anyone who crawls."
            - "**Curtain:** run smartly along its rail, it sweeps all the coughs ahead of it and into the next room, onto whoever is there."
        keeper_room:
          name: The Herb Loft
          door: Dry leaves whisper overhead.
          use: storage
          nook: under the drying racks
          text: Rosemary hangs from the racks in hundreds of bunches. Among them is a boy's **cap**, long outgrown.
          props: [{kind: rack, spot: wall}, {kind: sacks, spot: corner}]
          notes:
            - "**Cap:** a note is pinned inside. 'Take this letter to the aldermen, and then keep the stove in until I come out.' {keeper} was nine, and has done so ever since."
        last_fight:
          - "**If the stove is lit** ({control-room}), the crust lies still and the pit cannot cough. Smoke pours down from the roof here: foes must come out to the party one at a time, or fight with streaming eyes and {bane}."
        rooms:
          - name: The Ham Vault
            door: The smell is of bacon, with something badly wrong.
            zone: 1
            size: large
            use: storage
            nook: under the hams
            text: Green **hams** hang in every burial niche, below a cold flue. Now and then one of them coughs.
            props: [{kind: niche, count: 4, spot: wall}]
            notes: ["**Hams:** the cough cannot tell one from a person. Anyone who carries a ham can pass a cough into it, once. Thrown, it bursts and gives that cough to whoever it hits."]
          - name: The Carters' Turn
            door: A wheel squeaks round and stops.
            zone: 1
            use: hall
            nook: beside the cart
            text: A high-sided **cart** stands at the top of its ruts. The rate is painted on it, TWOPENCE EACH, NO QUESTIONS.
            props: [{kind: cart, spot: middle}]
            notes: ["**Cart:** its cover fits so well that no cough gets in, and the inside is much scratched. Three can ride while one pushes. The carters' takings, {worth}, are in the nosebag."]
          - name: The Vinegar Bath
            door: The air makes the eyes water.
            zone: 2
            use: lavatory
            nook: beside the trough
            text: A stone **trough** is set across the floor. The sign over it says EVERYBODY, AND THAT MEANS ALDERMEN.
            props: [{kind: trough, spot: middle}]
            notes: ["**Trough:** a few inches of vinegar remain, enough to wet six cloths. Each keeps out the cough until its wearer next fights or runs. The wearer's speech is too muffled for spells or parley."]
          - name: The Nurses' Room
            door: Starched cloth rustles on a line.
            behind: The Vinegar Bath
            use: barracks
            nook: by the row of pegs
            text: Eleven pegs have each had a name crossed out. On the twelfth hangs a leather **beak**.
            props: [{kind: shelves, spot: wall}, {kind: bed, spot: corner}]
            notes: []
            relic: {name: the Spare Beak, power: "its wearer can breathe any smoke or foul air and sees through it clearly, but can smell nothing but cloves", where: "**Beak**, stuffed with herbs that are still green"}
          - name: The Lime Store
            door: Something fizzes where the roof drips.
            zone: 2
            use: storage
            nook: behind the barrels
            text: Split **barrels** have spilt quicklime across the floor. Small round marks cross it, like breaths on a window.
            props: [{kind: barrel, count: 3, spot: wall}]
            notes: ["**Barrels:** the marks all lead away from {heart-room}, and none leads back. A shovelful of lime in the face deals {hurt} ({dodge} avoids), or {maim} to anything wet."]
          - name: The Aldermen's Wall
            door: Mortar trickles.
            zone: 3
            size: large
            use: hall
            nook: among the fallen bricks
            text: A broken brick **wall** crosses the room. Its outer face has a dedication plaque, and its inner face is covered with writing.
            props: [{kind: mural, spot: wall}, {kind: rubble, spot: middle}]
            notes: ["**Wall:** the physician's diary for forty days, growing terser. Day 12 reads, 'The fever must be dosed in its pit, and will not hold still for that unless the stove is lit.' What stands gives {cover}, and can be pushed onto a foe ({force}) for {maim}."]
          - name: The Dispensary
            door: Glass chinks against glass.
            zone: 3
            use: laboratory
            nook: below the shelves
            text: Numbered bottles fill the shelves, all labelled NO. At the end of the row lies a long silver **spoon**.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Sickroom Spoon, power: "anything with a mouth, offered it and told to open wide, must pass {resist} or swallow what it holds; it works once on each patient", where: "**Spoon**, still sticky"}
          - name: The Recovery Ward
            door: The air is unexpectedly fresh.
            zone: 3
            behind: The Dispensary
            use: bedroom
            nook: at the foot of the bed
            text: One bed has been neatly made. Above it, a narrow **shaft** has been dug through the roof with a bedpan.
            props: [{kind: bed, spot: wall}]
            notes: ["**Shaft:** her one cured patient left this way, and she was too broad to follow. He was too frightened to tell anyone. Someone slim can reach the hillside ({climb}). The last of his dose, by the bed, restores {heal}."]
        glimpses:
          - name: The Sweep's Hatch
            size: tiny
            text: An iron **hatch** opens into the flue. The soot inside is cold, and furred with white.
            props: [{kind: grate, spot: wall}]
            notes: ["**Hatch:** the flue can be crawled as far as the stove ({control-room}), by anyone prepared to meet a cough in it."]
          - name: The Bellman's Corner
            size: tiny
            text: A **handbell** stands on a ledge, its handle worn to the shape of a fist.
            props: [{kind: niche, spot: wall}]
            notes: ["**Handbell:** rung, it brings out every cough in the next room, in an orderly line."]
          - name: The Alderman's Vault
            size: tiny
            text: One fine **coffin** has a room to itself. Somebody has chalked TOLD YOU on the lid.
            props: [{kind: coffin, spot: middle}]
            notes: ["**Coffin:** he ordered the bricks, and caught the fever from the bricklayer. {keeper} renews the chalk every spring."]
        passages:
          - A clay flue runs along the roof, and no smoke comes from its holes.
          - The walls are tarred brown by old smoke, and white mould is starting on the tar.
          - Somebody coughs politely, just behind the last in line.
          - Sprigs of rosemary have been pushed into every crack, and have all gone limp.
          - The stone is hot and damp here, like a forehead.
          - A string of sausages hangs from the flue, swollen to the size of marrows.
          - Plague crosses are daubed along the wall, and the paint is wet again.
          - Small white handprints of lime go along the flue, about a yard apart.
        strays:
          - {doing: "gnawing a green ham", sign: "Gristle cracks, and something retches and carries on.", want: "Sound meat is followed anywhere."}
          - {doing: "shivering and wheezing with fever", sign: "A hoarse rattle comes and goes.", want: "The first bite passes on a cough. Burning rosemary brings relief, and an end to the fight."}
          - {doing: "rolling in fallen rosemary", sign: "Twigs crackle, and a sweet smell rises.", want: "The herbs keep the cough off. Only someone who takes any is attacked."}
        labours:
          - {doing: "catching coughs in jars", sign: "A lid claps shut on a small, cross noise.", want: "Anyone who coughs is seized and held over a jar. The silent are ignored."}
          - {doing: "packing the flue with wet clay", sign: "Clay slaps and is patted smooth.", want: "A whiff of smoke anywhere else draws the work there."}
        victims: [a carter who went back for a ring, "a quack from {town}", a ham curer with a cloth round his face]
        chests:
          - A parish **chest** is marked FOR THE RELIEF OF THE SICK, and is still full.
          - A carter's **chest** is chalked FOUND ON THE ROAD.
          - A sickroom **chest** has been tied shut and smoked black.
          - A ham curer's **chest** shines with forty years of grease.
          - A bricklayer's **chest** holds wages that he would never touch.
          - A nurse's **chest** is labelled BURN THIS, and nobody did.
        traps: [The aldermen had it put in to keep the patients from leaving., The carters set it to protect their pickings.]
        suits: [the-borrowed-face, between-the-lines, the-round-robin, the-nest-in-the-works, the-knocking, the-salted-ground]
        plot:
          kind: shortage
          villain: schemer
          tool_in: lever
          situation: "A living fever lies in the plague pit of {place}, kept down for seventy years by the smoke of one rosemary stove. The physician who found its cure was bricked up with it. {villain}, {a-villain}, has broken through the bricks, read her notes and put out the stove. The plan is to let the fever loose on {town}, and then to own the only medicine. So far there is enough for one dose, and two urgent uses for it."
          heading: The course of the illness
          events:
            - id: upset
              text: "Ten days ago {villain} had the stove put out ({control-room}). The fever woke, and now wanders the vaults as a cough. It will reach {town} on market day, three days from now."
              told: That chimney smoked all my life, until ten days ago.
            - id: mould
              text: "Without smoke, the hams that {neighbours} hang here turned green. That green mould is the physician's cure. {band} seized the best hams, and have scraped off one dose ({heart-room})."
              told: Somebody has stolen forty rotten hams, and left the cash box.
            - id: sick
              text: "Seven of {neighbours} tried to save the hams, and caught the fever ({chief-room}). The one dose would cure all seven, or kill the fever in its pit."
              told: The ham people have hung a sheet over their door, and will not say why.
            - id: wait
              text: "A second dose is growing ({lever-room}), and needs two more nights. Smoke would kill it, so {keeper} has not tried to relight his stove."
              told: The old stove man has been seen sitting down. Nobody knew that he could.
          hook: "{symptom} A pedlar is already taking orders for cough medicine, to be delivered after market day."
          who:
            - "**{villain}** ({heart-room}) wants the stove cold and the fever abroad, so that {town} will pay anything."
            - "**{keeper}** ({keeper-room}) has fed the stove since he was the physician's errand boy. He wants the fever killed, as she meant it to be. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the dose for the seven who are sick."
          true_rumours:
            - The physician's last order from the shops was for a ham, the older the better.
            - A dog that stole a green ham is the only one on the cart road without a cough.
          false_rumours:
            The bad hams started the sickness.: The mould on them is its cure.
          sides:
            neighbours:
              wants: Medicine for their seven sick, and smoke for next year's hams.
              alarm: They tie cloths over their faces, and stand between the party and the sickbeds.
              later: The youngest patient no longer knows anyone.
            nobody:
              alarm: Shouting opens throats. A wandering cough arrives in two rounds.
              later: The coughs have moved one room nearer to the way out.
            followers:
              wants: To guard the ripening hams, and to stamp out any smoke.
              alarm: "They run to the hams ({lever-room}), and leave the other rooms empty."
              later: "They have carried the hams to {heart-room}."
              doings:
                - {doing: "looking down each other's throats", sign: "Someone says 'Aah'.", want: "Each has been promised the first dose. Told that there is only one, they fall to quarrelling."}
                - {doing: "pasting labels on empty medicine bottles", sign: "Glass clinks, and a brush slops.", want: "They back away from anyone who coughs convincingly."}
              errands:
                - {doing: "sniffing at the flue for smoke", want: "They put out torches first, and fight second."}
                - {doing: "carrying a green ham on a cushion", want: "They surrender sooner than drop it. They are bound for {lever-room}."}
              loot: [deposits paid on cough medicine, picked out of the lime]
          heart:
            shows: [mould, sick]
            people: {doing: "watching the pit breathe, with satisfaction", sign: "A voice murmurs, 'Better out than in.'", want: "{villain} offers to cure the seven sick, if the party will leave the stove cold for good. In a fight {villain} tries to back foes up to the pit, and never risks the crock."}
            text: A small **crock** of green fur stands by the skeleton's hand.
            notes: ["**Crock:** this mould is what the cure is mixed from, and it makes one dose. Poured in the pit, the dose kills the fever for ever, but does nothing for those already sick. Carried to {chief-room}, it cures all seven. Its lid keeps out smoke."]
          keeper:
            side: nobody
            shows: [wait, mould]
            foremost: true
            text: A tiny old **man**, as brown as a kipper, is sitting on his hands beside a tinderbox.
            notes:
              - "**Man:** {keeper}. \"{keeper-saying}\" He overheard {villain} read out the cure, and knows now that his smoke has been killing the mould for seventy years. He explains the two doses, and will light the stove when the party says so. He gives them {gift}, which cannot help the seven."
          chief:
            side: neighbours
            shows: [sick, upset]
            changes: [lever]
            people: {doing: "wringing out cloths in a bucket", sign: "Several people are coughing, and one is singing to them.", want: "{chief} tells how {band} put out the stove and took the hams. If promised the first dose, {chief} shows the party a flue that leads unseen to {lever-room}. Otherwise they follow, and try to steal the dose."}
            text: Seven people lie shivering on **pallets** {nook}.
            props: [{kind: bedroll, count: 3, spot: scattered}]
            notes: ["**Pallets:** the patients range from a grandmother to a boy of six. All will last until market day. Without medicine, the fever then kills about half of those who have it."]
          lever:
            shows: [wait, mould]
            changes: [control, heart]
            people: {doing: "fanning the air with their hats", sign: "Someone hisses, 'Mind that candle!'", want: "They will be killed if the mould is harmed. A threat with a smoking torch holds them all still."}
            text: Forty **hams** hang from a new frame {nook}, thinly furred with green.
            props: [{kind: rack, spot: wall}]
            notes:
              - "**Hams:** after two more nights they will yield a second dose. They spoil if they are moved by unskilled hands, or if the stove is lit. But in those two nights the first coughs get out along the cart road. The flue beside them is blocked with {tool}."
          beats:
            - side: neighbours
              shows: [sick]
              people: {doing: "sawing planks, and not saying what for", sign: "A saw stops whenever anyone coughs.", want: "They ask whether any of the party is a doctor, and lead the way to {chief-room}."}
              text: Seven **aprons** are soaking in a tub {nook}. One is very small.
              props: [{kind: barrel, spot: corner}]
              notes: ["**Aprons:** their owners went in after the hams, and each kept a cough too long rather than pass it to a friend. Torn up, the aprons make four vinegar masks."]
            - side: nobody
              shows: [mould]
              text: A glossy **rat** is gnawing a green ham bone {nook}.
              notes: ["**Rat:** every cough that enters it comes straight out again, looking ill. The mould protects it. Whoever licks the bone is safe from the next cough."]
            - shows: [wait]
              people: {doing: "comparing a scrap of rind with a chart", sign: "'Is that sage, or is it more of a pea?'", want: "They take anyone in a mask for the relief, and hand over the watch."}
              text: A **chart** of twelve shades of green is pinned up {nook}.
              notes: ["**Chart:** ten shades are ticked, one for each night. The twelfth is marked SECOND DOSE. Under it is written NO SMOKE, ON PAIN OF DEATH."]
            - side: nobody
              shows: [sick, wait]
              text: A yellowed **page** is nailed up {nook}.
              notes: ["**Page:** it comes from the physician's casebook. She once faced the same choice (handout)."]
              handout:
                title: From the Physician's Casebook
                text: ["The green mould answers. It will not grow in smoke, and takes twelve nights to make a second dose.", "I had enough for the pit or for the patient. The patient was looking at me.", "I have sent the boy to ask the aldermen for more time."]
          endings:
            The pit dosed: "If the only dose goes into the pit, the fever is dead and {town} never hears it cough. Three of the seven die, and {neighbours} do not forgive it. {keeper} carries the physician out, and lets the stove go cold."
            The seven dosed: "If the sick are cured and the stove is lit, nobody dies. The fever lives on under the smoke, and no more mould will grow. {neighbours} hang new hams, and give {keeper} an apprentice. {town} must hope that the stove never fails."
            Two more nights: "If the party waits for the second dose, both the pit and the seven are cured. But stray coughs reach the farms, and {town} is shut up for forty days with its harvest rotting. Everyone knows who chose to wait. {keeper} says that she would have."
            Market day: "If the stove stays cold and the pit is not dosed, the fever walks into {town} with the first cart. The aldermen send for bricks."
    - places: [the Ossuary of Saint Orrin, the Pilgrims' Undercroft, the House of Relics, the Saint's Bed, the Holy Charnel, the Crypt of the Third Hand]
      titles:
        - The Saint's Third Hand
        - Relics and Remainders
        - A Bone for Every Pilgrim
        - The Odour of Sanctity
        - Saint Orrin Wants It Back
        - Nearer to the Saint
        - The Counterfeit Miracle
        - Sold by the Knuckle
      built: Monks dug {place} around the grave of Saint Orrin, and sold burial plots priced by their distance from his feet.
      fell: When the saint had all been sold as relics, they began on his neighbours, who rose one feast day to complain.
      scheme: to assemble a false saint from stolen bones and be obeyed as its prophet
      doom: Every house in {town} has a bought relic over its bed. The owners will come to fetch them, and take whichever bone is nearest the size.
      approach: The pilgrim road is lined with collapsed stalls, and tin badges crunch in the grass. A roofless chapel stands at the end. Behind its altar rail, steps hollowed by knees lead down.
      true_rumours:
        - Eleven towns own a genuine hand of Saint Orrin.
        - Orrin was a goatherd, and asked to be buried on a hill with no fuss.
        - The last abbot fled in his nightshirt, and never afterwards ate meat off the bone.
      false_rumours:
        The saint lies whole and uncorrupted.: A single toe is all that was not sold.
        A pilgrim's badge makes the wearer invisible to the dead.: The man who says so has a barrel of badges.
        The monks still sing below on feast days.: The monks are long gone; it is the wind in the air shafts.
      sanctum:
        name: The Great Reliquary
        size: large
        use: shrine
        text: Four pillars of skulls surround a glass **sarcophagus** holding one toe. Over it looms a **statue** wired together from strangers, flexing five hands.
        details:
          - Wire creaks, and a great many knuckles crack.
          - The air is suddenly sweet with hill thyme.
          - From very far off comes a goat's bleat.
        props: [{kind: sarcophagus, spot: middle}, {kind: statue, spot: wall}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Sarcophagus:** the toe is genuine, and weeps oil. Touch the statue with it while the oil is running, and the statue falls apart. Every stolen or sold bone then flies home to its grave."
          - "**Statue:** it snatches at bare bone. Throw one at a foe's feet, and all five hands search that foe for more: {maim} ({dodge} halves)."
      workings:
        builders: the monks of Saint Orrin
        heart: the saint's glass coffin
        flow: the oil gutter
        control: the abbot's tap
        tool: the silver spigot
        hazard: the wall of hands
        upset: turned off the holy oil
        remedy: turn on the holy oil
        trouble: The oil kept the robbed dead soothed and slippery; dry, they have got a grip, and reach out of the walls for bones to replace their own.
        symptom: Relics are drumming their fingers in every bedroom in the parish.
        loss: the drippings that they bottled and sold for stiff joints have dried up
        gain: dry bones cling together, and a false saint must stand up by itself
        work: carve a face that pilgrims would take for the saint's
        lure: the biggest heap of bones in the province
        cure: "Turn on the oil ({control-room}) to loosen the dead, then touch the wired statue with the saint's own toe ({heart-room})."
        cured: the oil runs and the bones have gone home
        locals: liniment sellers
        zones: [The Cheap Plots, The Middling Sort, At the Saint's Feet]
        keeper:
          names: [Sister Nan, Tibby Garth, Mother Audry, Joan Kidd]
          pronoun: she
          title: the abbey's last goatherd
          look: a weathered woman in a habit with chewed cuffs
          saying: He asked for a hillside and no fuss. Does this look like no fuss?
          gift: {name: Orrin's Crook, power: "once a day it herds up to six beasts or walking dead through one doorway, unless they pass {resist}"}
        control_room:
          name: The Abbot's Tap
          door: Something thick glugs, with nowhere to go.
          use: storage
          text: A great copper **cistern** sweats golden oil at every seam. Under it a dry gutter begins, below a **tap** with its middle missing.
          props: [{kind: vat, spot: wall}, {kind: trough, spot: middle}]
          notes:
            - "**Cistern:** let run, it oils the whole crypt in a few minutes. The hands lose their grip ({lesson-room}) and the statue sags ({heart-room}). So much has built up that the gutters overflow: running in any passage then takes {balance}, and a dropped torch sets that passage alight."
            - "**Tap:** the spigot is in {tool-room}. A thighbone fits the hole, but must first be won from the wall ({force}), and its owner follows the thief about."
        lesson:
          name: The Shilling Plots
          door: Fingernails patter on stone like rain.
          use: sepulchre
          text: Bony **arms** wave from the niches in the {wall} wall, each lacking a finger or two. One, under a last **drip** from the gutter, hangs limp.
          props: [{kind: niche, count: 3, spot: wall}]
          notes:
            - "**Arms:** they pat down whoever comes in reach, measure a finger against their own, and pull: {hurt} ({dodge} avoids). Given any loose bone, even a chicken's, they spend a minute trying it on."
            - "**Drip:** there is enough to coat one person, or fill one flask. Nothing oiled can be gripped, and common lamp oil does nearly as well, for a single room."
        crossing:
          name: The Pilgrims' Squeeze
          door: There is a sound like a crowd rubbing its hands.
          text: The way narrows between two **banks** of niches, whose arms meet in the middle. A pilgrim's **litter** lies at the near end.
          props: [{kind: niche, count: 4, spot: wall}, {kind: bench, spot: corner}]
          notes:
            - "**Banks:** these dead have lost whole legs. The oiled slip through, and a scatter of bones buys a minute, as in {lesson-room}. Anyone else takes {maim} ({dodge} halves)."
            - "**Litter:** it is painted with the abbot's arms. Pushed in, it draws every hand to tear it apart, while the whole party walks by."
        keeper_room:
          name: The Goat Chapel
          door: It smells of hay and goat.
          use: shrine
          nook: beside the manger
          text: A side altar has been made into a manger. Over it is a rough **painting** of a man asleep on a hill.
          props: [{kind: altar, spot: wall}, {kind: trough, spot: corner}]
          notes:
            - "**Painting:** the only true likeness of Orrin, with two hands and a squint. His big toe is raised, and scattered goats are running home to it. The dead do not reach for anyone who carries the picture."
        last_fight:
          - "**If the oil is running** ({control-room}), the statue can grip nothing. The floor round the glass coffin is awash: any foe who charges must pass {balance}, or slide into a pillar and be buried in skulls, {held}."
        rooms:
          - name: The Relic Stall
            door: Small things rattle in trays.
            zone: 1
            use: storage
            nook: behind the stall
            text: A stall offers **knuckles** in three sizes. They are all inching towards the same end of the tray.
            props: [{kind: table, spot: middle}]
            notes: ["**Knuckles:** there are a dozen, each certified. Set down, one crawls towards its owner in the statue ({heart-room}), by the shortest way. Any one will distract a wall of hands."]
          - name: The Bottling Room
            door: A ladle scrapes a dry pan.
            zone: 1
            size: large
            use: workshop
            nook: at the end of the gutter
            text: The gutter ends over a row of funnels. Crates of empty **flasks** are labelled ORRIN'S OWN, FOR KNEES.
            props: [{kind: trough, spot: wall}, {kind: crate, count: 3, spot: scattered}]
            notes: ["**Flasks:** {search} finds two full ones. Rubbed in, each restores {heal}, and leaves the patient too slippery for the hands, or for climbing, until washed."]
          - name: The Plot Office
            door: A measuring chain clinks.
            zone: 2
            use: library
            nook: under the chart
            text: A **chart** of the crypt is ringed like a target, with prices rising towards a pair of feet.
            props: [{kind: mural, spot: wall}, {kind: desk, spot: corner}]
            notes: ["**Chart:** it shows the way to {heart-room}, and the tap ({control-room}). Graves that the monks robbed are ticked, so a minute's study tells which wall of any room has hands in it."]
          - name: The Saint Factory
            door: The air is gritty with bone dust.
            zone: 2
            behind: The Plot Office
            use: workshop
            nook: beside the bench
            text: Saws, gilt and pots of tea for staining cover a bench. A jewelled **hand**, numbered 12, is clamped in the vice.
            props: [{kind: workbench, spot: wall}]
            notes: []
            relic: {name: the Twelfth Hand, power: "so many have prayed to it that it tries its best: it scuttles off to fetch any small thing in sight, and the dead let it pass", where: "**Hand**, waving for help"}
          - name: The Feast-Day Table
            door: A pewter plate rolls to a stop.
            size: large
            use: dining
            nook: behind the abbot's chair
            text: The monks' table is still laid, with every bench knocked over backwards. The **carcass** of a roast ox lies along it.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: scattered}]
            notes: ["**Carcass:** this is where the dead came to complain. It yields an armful of ribs to throw to them. The abbot's cup, worth {worth}, is in the fist of an arm that comes up through the floor, and will swap."]
          - name: The Hall of Crutches
            door: Wood knocks softly on wood.
            zone: 2
            use: shrine
            nook: under the crutches
            text: Hundreds of **crutches** hang from the roof. The niches below have taken some down, and are trying them on.
            props: [{kind: rack, spot: wall}, {kind: niche, count: 2, spot: wall}]
            notes: ["**Crutches:** left by the cured, for the oil really works. Two make stilts ({balance}), which keep a wearer's own legs above the reach of the hands."]
          - name: The Best Seats
            door: Rings click on marble.
            zone: 3
            use: sepulchre
            nook: between the tombs
            text: Two marble tombs jostle to be nearest the inner wall. From one, a jewelled **arm** beckons imperiously.
            props: [{kind: sarcophagus, count: 2, spot: middle}]
            notes: ["**Arm:** a countess, whose jaw was sold as the saint's. She writes in the dust that it is in the statue, third from the top. For a promise to free it she gives a ring worth {worth}, and if cheated she throws things."]
          - name: The First Grave
            door: A breath of hill air comes from nowhere.
            zone: 3
            behind: The Best Seats
            use: sepulchre
            nook: beside the turf
            text: Under all the marble is a patch of living turf, with a man-shaped dent. A tin **goat bell** lies in it.
            props: [{kind: plant, spot: middle}]
            notes: []
            relic: {name: the Bellwether's Bell, power: "whatever it is tied to is followed by every loose bone and mindless thing in earshot, until the clapper is stopped", where: "**Goat bell**, which the monks thought too plain to sell"}
        glimpses:
          - name: The Abbot's Exit
            size: tiny
            text: One embroidered **slipper** is held fast by a hand in the floor.
            props: [{kind: bones, spot: middle}]
            notes: ["**Slipper:** the hand has had it since the feast day, and is still hoping that the foot will come back."]
          - name: The Certificate Cupboard
            size: tiny
            text: Blank **certificates** are stacked here, already signed by a bishop.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Certificates:** each declares the attached to be part of Saint Orrin. The hands will take whatever one is pinned to."]
          - name: A Poor Match
            size: tiny
            text: A **skeleton** lies contentedly in its niche, with a table leg for a shin.
            props: [{kind: niche, spot: wall}]
            notes: ["**Skeleton:** it is whole at last, and points the way to the tap ({control-room}) for anyone who admires the leg."]
        passages:
          - A marble gutter runs along the wall, tacky with the last of its oil.
          - A finger bone is making its way along the floor like a caterpillar.
          - Distances to the saint's feet are marked on the wall, with prices.
          - Every niche here has five fresh scratches on its sill.
          - A pilgrim's sleeve hangs from a crack, pulled inside out.
          - Dry joints creak behind the walls, like a forest in a wind.
          - Tin badges have been pressed into the gutter's rim, thousands deep.
          - Two arms from opposite walls are wrestling over a rib.
        strays:
          - {doing: "tugging at a thighbone that tugs back", sign: "There is a growl, and a scrape, and a growl.", want: "Whoever settles the contest, either way, is left in peace."}
          - {doing: "licking out the oil gutter", sign: "A long slurp travels down the wall.", want: "A flask of any oil, poured out, is good for several minutes."}
          - {doing: "being scratched by a dozen dead hands", sign: "Something grunts with pleasure.", want: "Only an interruption starts a fight."}
        labours:
          - {doing: "sorting stolen bones by length", sign: "Bones clack into heaps.", want: "Visitors are measured, and attacked only if taller than the last."}
          - {doing: "wiping the gutter dry with altar cloths", sign: "A rag squeaks on marble.", want: "Anyone oily is chased and wiped. The dry are ignored."}
        victims: [a pilgrim who came about his knees, "a relic dealer from {town}", a monk who ran the wrong way]
        chests:
          - An offertory **chest** has a slot wide enough for a plate.
          - A **chest** is packed for export and labelled SAINT, ASSORTED.
          - A pilgrim's **chest** is studded all over with tin badges.
          - The cellarer's **chest** has finger marks dragged across its lid.
          - A countess's **chest** was buried with her, so that she could tip the saint.
          - A liniment seller's **chest** is so oily that it has slid here by itself.
        traps: [The monks set it for rival monks., It was meant for pilgrims who wanted their money back.]
        suits: [the-borrowed-face, going-going, the-job-at-midnight, the-borrowed-tracks, the-fed-god, the-salted-ground]
        plot:
          kind: imposture
          villain: schemer
          names: {girl: [Pernel, Sib, Linnet, Emmot]}
          tool_in: lever
          situation: "The monks of {place} sold Saint Orrin as relics, down to one toe. Then they sold the people buried round him. Those dead want their bones back, and only a healing oil, wept by the toe, has kept them quiet. {villain}, {a-villain}, has turned off the oil and is wiring together a new saint from what is left. A saint who waves would bring pilgrims by the thousand, and they would obey whoever spoke for him."
          heading: How the saint was made
          events:
            - id: upset
              text: "A fortnight ago {villain} had the oil turned off ({control-room}), because oily bones slip out of their wires. The dead dried out, and began grabbing at passers-by."
              told: You cannot get Orrin's Oil for any money. They say that the tap is dry.
            - id: statue
              text: "{band} pulled the finest bones from the graves to build the false saint ({heart-room}). It is to be shown on Orrin's feast, two nights from now."
              told: There are bills up saying that the saint will appear in person at his feast.
            - id: rising
              text: "Robbed twice, the dead have had enough. On the feast night they will walk to {town}, to fetch their bones or anyone else's."
              told: The relic over my bed has started pointing at the hill.
            - id: toe
              text: "The toe could call every bone home. But it weeps only because Orrin is scattered, so the oil would stop for ever. {girl}, aged nine, cannot walk without it."
              told: There is a little girl up there who was born lame, and you should have seen her run.
          hook: "{symptom} The saint's feast is two nights away, and the relics seem to know it."
          who:
            - "**{villain}** ({heart-room}) wants the false saint standing and waving on the feast night."
            - "**{keeper}** ({keeper-room}), the abbey's goatherd, wants Orrin whole and buried on a hill. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who bottle the oil. They want it kept flowing, above all for {girl}, the child who is with them."
          true_rumours:
            - The saint's toe was dry until the day that the monks sold his other foot.
            - A sexton once quieted a restless skeleton with a chair leg.
          false_rumours:
            Saint Orrin is growing back.: The new saint is made of forty other people.
          sides:
            neighbours:
              wants: The oil turned on again, and the toe left as it is.
              alarm: "They grease the floor behind them, and carry {girl} towards the way out."
              later: Hands have come through their own walls, and they are sleeping on a table.
            nobody:
              alarm: Every arm in the walls points at the noise, for anyone who cares to follow.
              later: The dead are out as far as the shoulder.
            followers:
              wants: More good bones for the saint, and no oil anywhere near him.
              alarm: "They gather up their bones and retreat to {heart-room}."
              later: The false saint has a sixth hand, and has learnt to bless.
              doings:
                - {doing: "trying on monks' habits for the feast", sign: "Someone intones, and gets the giggles.", want: "They practise their welcome on anyone who claims to be an early pilgrim."}
                - {doing: "counting their own fingers", sign: "'Eight, nine. Oh, no.'", want: "They are terrified of the walls. For a flask of any oil they leave their post."}
              errands:
                - {doing: "looking for a nobler kneecap", want: "They eye the party's legs, but will take any loose bone and go."}
                - {doing: "going out with bills for the feast", want: "They hand one over, and boast of how the waving is done."}
              loot: [rings that came with the fingers, paid in advance for seats at the feast]
          heart:
            shows: [statue, toe]
            people: {doing: "teaching a tower of bones to wave", sign: "A voice says, 'Again, and with love.'", want: "{villain} offers the party a share of the offerings to play the first pilgrims cured. In a fight {villain} keeps behind the statue, and sends {band} after anyone who carries oil."}
            text: A pair of wire **cutters** lies at the statue's feet.
            notes: ["**Cutters:** three rounds with them bring the statue down without using the toe. The oil then goes on flowing. The dead still lack all that the monks sold, so they must be kept oiled or given wooden bones ({lever-room}). Using the toe instead makes Orrin whole, and ends the oil."]
          keeper:
            side: nobody
            shows: [toe, rising]
            foremost: true
            text: A weathered **woman** in a chewed habit is putting an edge on a spade.
            notes:
              - "**Woman:** {keeper}, who has dug a grave on the hill for Orrin. \"{keeper-saying}\" She says that the dead will march on the feast night, and that the toe can call every bone home. She admits that the oil is his tears, and would stop. She gives {gift} to anyone who will hear both sides."
          chief:
            side: neighbours
            shows: [toe, upset]
            changes: [lever]
            people: {doing: "wringing the last drops out of old rags", sign: "A drip falls into a cup, and several people sigh.", want: "{chief} tells how {band} took the spigot to {lever-room}. If the party spares the toe, they give a flask that will oil two people. They also offer to spend the winter turning wooden bones, if someone pays for the timber."}
            text: A **girl** sits {nook}, learning to use two crutches.
            notes: ["**Girl:** {girl}. A spoonful of oil a day let her run, and hundreds of old people depend on it too. If anyone explains why the toe weeps, she thinks for a while, and asks whether it hurts him."]
          lever:
            shows: [statue, rising]
            changes: [lesson, control]
            people: {doing: "drilling holes in a heap of ribs", sign: "A drill squeaks, and the wall says 'Ow'.", want: "They are behind with the work, and will not leave this room to chase anyone."}
            text: A treadle **lathe** stands {nook}, with a wooden shinbone in it.
            props: [{kind: workbench, spot: wall}]
            notes:
              - "**Lathe:** it makes the parts that the false saint lacks. Its crank has been mended with {tool}. The dead accept a wooden bone that fits. An hour's work ({tinker}) quiets one roomful for good, but the lathe is loud: {noise}. The whole crypt would take a winter, and a wood's worth of boxwood."
          beats:
            - side: neighbours
              shows: [toe]
              people: {doing: "reading their post aloud", sign: "'Dear Sirs, my knees.'", want: "They ask the party to read a few before deciding anything, and point the way to {chief-room}."}
              text: A sack of **letters** has burst {nook}.
              props: [{kind: sacks, spot: corner}]
              notes: ["**Letters:** all ask for oil. One is from a midwife who cannot close her hands without it, and one from a ploughman with six children. They show what ending the oil would cost."]
            - side: nobody
              shows: [rising]
              text: Crooked **writing** has been scratched {nook}, by someone with too few fingers.
              notes: ["**Writing:** the dead are planning their walk. Each has put down a missing bone, and a house in {town}. The heading is FEAST NIGHT. Several entries add OR SIMILAR."]
            - shows: [statue]
              people: {doing: "rolling up posters", sign: "There is a smell of wet ink.", want: "They want to know if the picture is convincing. Praise buys a minute's talk."}
              text: A stack of **posters** lies {nook}, showing a saint with a great many hands.
              notes: ["**Posters:** SAINT ORRIN IN PERSON, INTERPRETED BY {villain}. A rigger's sketch on the back of one shows the main wire. Anyone who has seen it can cut the statue down in a single round."]
            - side: nobody
              shows: [statue, rising]
              text: A **skeleton** with no arms is sitting {nook}, trying to put on its boots.
              props: [{kind: bones, spot: scattered}]
              notes: ["**Skeleton:** {band} took its arms for the statue. It answers questions by nodding, and is getting ready to walk to {town} on the feast night. Helped with the boots, it leads the way to {heart-room}."]
          endings:
            A hillside and no fuss: "If the toe is used, bones fly home from eleven towns, and the dead lie down. {keeper} buries Orrin on his hill. The oil stops, so {neighbours} must find another trade, and {girl} keeps her crutches. {town} sleeps soundly and limps."
            Boxwood: "If the oil runs and the dead are promised wooden bones, all are fitted by spring. The timber costs as much as the party was paid, and {town} will not buy it. {neighbours} prosper, and {girl} runs. Orrin goes on weeping, and {keeper} fills in the grave."
            Oiled and owed: "If the oil is simply turned on, the dead slide back into their niches. Trade resumes, and nothing has been returned. They will try again whenever the gutter dries."
            The feast: "If the crypt is still dry on the feast night, the dead walk. {doom}"
    - places: [the Subscribers' Vault, the Penny Catacomb, the Provident Tomb, the Undertakers' Hall, the Perpetual Rest, the Sextons' Folly]
      titles:
        - Paid in Perpetuity
        - A Penny a Week
        - The Undertakers' Due
        - Rest Not Guaranteed
        - Death and Arrears
        - The Small Print
        - Notice to Quit
        - The Final Instalment
      built: The Provident Company of Undertakers built {place}, and promised eternal rest, under binding oath, to anyone who paid a penny a week.
      fell: The Company let every grave three times over and went bankrupt, and the oath, which had promised the dead their rest, lapsed.
      scheme: to take over the Company's contracts and make the dead work off their arrears
      doom: Half of {town} was enrolled at birth. On quarter day the oath will find all those graves vacant, and call the subscribers in early.
      approach: A stone office stands alone among the nettles, with REST ASSURED carved across its front. Bailiffs' notices flap on the shutters. Inside, behind the counter, a brass handrail follows the steps down.
      true_rumours:
        - The Company's oath was drawn up by a real priest and a very good lawyer.
        - Its treasurer staged his own funeral and left the country in the hearse.
        - Parents used to enrol their babies before they named them.
      false_rumours:
        A penny left on the counter buys safe passage.: A local boy collects the pennies every evening.
        The Company was ruined by its generosity.: It buried the same fine coffin four hundred times.
        Only paupers lie there.: The gentry subscribed too, under their servants' names.
      sanctum:
        name: Chamber of the Oath
        size: large
        use: hall
        text: A lead **contract** the size of a barn wall hangs over a lectern. Three display **coffins** lie cocked in their slots, aimed across the room.
        details:
          - A whisper runs through columns of figures.
          - The air smells of sealing wax and earth.
          - Great springs tick under strain.
        props: [{kind: lectern, spot: middle}, {kind: coffin, count: 3, spot: wall}, {kind: mural, spot: wall}]
        notes:
          - "**Contract:** {decipher} finds the clause that makes every grave freehold. Read from the lectern, it ends all rent. The reading takes three rounds, and works only while the penny lift is running."
          - "**Coffins:** flip up one's flag, and it shoots across the room: {maim} to the first in line ({dodge} avoids), who is shut inside. Each fires once."
      workings:
        builders: the Provident Company
        heart: the lead contract
        flow: the penny rail
        control: the penny lift
        tool: the lift's crank
        hazard: the evicting ram
        upset: jammed the penny lift
        remedy: restart the penny lift
        trouble: The same few pennies used to roll round and pay for every grave; now the dead are in arrears, and are being shot out of the walls.
        symptom: Respectable people are getting final demands, pushed up through the floor.
        loss: the pennies that jumped the rail, which were all their income, have stopped coming
        gain: only a corpse in arrears can be put to work
        work: cast a new clause in lead, in the Company's own lettering
        lure: so many coffins being opened free of charge
        cure: "Restart the lift ({control-room}) so that nothing is owing, then read out the contract's freehold clause ({heart-room})."
        cured: the pennies roll and the graves are made freehold
        locals: penny gleaners
        zones: [The Front Office, The Weekly Tenants, The Directors' End]
        keeper:
          names: [Prudence Tarr, Miss Ottoline, Edith Farthing, Widow Marle]
          pronoun: she
          title: the Company's last cashier
          look: a straight-backed old woman with green fingertips
          saying: The oath says a penny a week. It does not say a different penny.
          gift: {name: the Bad Penny, power: "spent, thrown or put in any slot, it is back in its owner's pocket a minute later"}
        control_room:
          name: The Penny Lift
          door: A belt slips and squeals, and coins shift.
          use: workshop
          text: A chain of tiny **buckets** rises from a hopper of pennies to a brass rail under the roof. It has stuck, and its **axle** ends in a bare stub.
          props: [{kind: machine, spot: wall}, {kind: vat, spot: middle}]
          notes:
            - "**Buckets:** one good turn frees them. Pennies roll, the rams rest ({lesson-room}), and the contract is paid up ({heart-room}). But the back rent is collected on the spot: a tenth of every purse in the room flies into the hopper."
            - "**Axle:** the crank is in {tool-room}. Someone can instead scale the chain and ride it down ({climb}); a fall into the hopper costs {hurt}, and sounds like a bank collapsing."
        lesson:
          name: The Penny Plots
          door: A small bell pings, and something heavy hits a wall.
          use: sepulchre
          text: Coffin ends fill the {wall} wall like drawers, each with a coin **slot** and a tin flag. The opposite wall is heaped with **splinters**.
          props: [{kind: coffin, count: 2, spot: wall}, {kind: bones, spot: scattered}]
          notes:
            - "**Slot:** a flag springs up, marked DUE. A bell pings, and a ram shoots that coffin across the room: {hurt} ({dodge} avoids). Any coin in the slot stops it. Raising a flag by hand sets one off, here or anywhere."
            - "**Splinters:** evicted tenants lie among them, clutching their receipts. Put back and paid for, one whispers what is in the next room."
        crossing:
          name: The Triple Lets
          door: Bells ping in threes, and so do the crashes.
          text: An **aisle** runs between stacked coffins, with flags popping up on both sides. Overhead, the brass **rail** goes straight across.
          props: [{kind: coffin, count: 4, spot: rows}]
          notes:
            - "**Aisle:** each grave here was let three times, and fires three coffins. Six coins buy a safe crossing for all, as in {lesson-room}. Running it costs {maim} ({dodge} halves)."
            - "**Rail:** it bears one person hand over hand ({climb}). A coin rolled along it drops into each slot in turn, and so pays for the whole aisle."
        keeper_room:
          name: The Cashier's Cage
          door: There is a smell of metal polish.
          use: treasure
          nook: in front of the counter
          text: Behind a polished counter, worn-out **pennies** are laid on velvet, each as thin as a leaf.
          props: [{kind: desk, spot: middle}, {kind: shelves, spot: wall}]
          notes:
            - "**Pennies:** retired after ten thousand payments apiece, and each named by {keeper}. They slide into any crack, and one will slip a latch or stop a ram for good. There are five."
        last_fight:
          - "**If the lift is running** ({control-room}), the coffins will not fire. The oath now protects paying members: anyone who drops a coin on the lectern is enrolled, and the first blow that would kill them here misses."
        rooms:
          - name: The Showroom
            door: Beeswax and wax lilies can be smelt.
            zone: 1
            size: large
            use: hall
            nook: behind the plinth
            text: One magnificent **casket** gleams on a plinth, under the words YOURS FOR A PENNY A WEEK.
            props: [{kind: coffin, spot: middle}, {kind: plinth, spot: corner}]
            notes: ["**Casket:** it has attended four hundred funerals, and its bottom is hinged. It runs on castors, and is stout enough to carry two people past any ram. Its handles are worth {worth}."]
          - name: The Sharp Bend
            door: Tin cups rattle, empty.
            zone: 1
            use: other
            nook: under the bend in the rail
            text: The brass rail takes a tight corner overhead. Below it, **nets** and old hats are staked out in family plots.
            props: [{kind: web, count: 2, spot: scattered}]
            notes: ["**Nets:** one penny in a thousand flew off here, and the bend has been filed to help. They are strong enough to catch a coffin, once, or a running foe, who is {held}."]
          - name: The Enrolment Room
            door: A pen is scratching very fast.
            zone: 2
            use: library
            nook: beside the baby scales
            text: A pair of baby scales stands by a great **register**. A pen is going down the page unaided, ringing names.
            props: [{kind: lectern, spot: middle}, {kind: bookshelf, spot: wall}]
            notes: ["**Register:** everyone in {town} who will be called on quarter day, youngest last. Anyone newly written in hears their own grave calling, and always knows the way to {heart-room}; but they are called with the rest."]
          - name: The Mutes' Cloakroom
            door: There is a perfect, professional silence.
            zone: 2
            use: storage
            nook: among the black coats
            text: Black coats hang in order of grief. One tall **hat**, wound with crepe, has a shelf to itself.
            props: [{kind: rack, spot: wall}, {kind: shelves, spot: wall}]
            notes: []
            relic: {name: the Chief Mute's Hat, power: "its wearer makes no sound at all while walking slowly, and no bell within reach can ring, nor any ram that waits on one", where: "**Hat**, brushed daily"}
          - name: The Spring Loft
            door: Metal groans, wound too tight.
            zone: 2
            use: workshop
            nook: well clear of the bench
            text: A spare **ram** is strapped to a bench, its spring as thick as an arm and fully wound.
            props: [{kind: workbench, spot: middle}]
            notes: ["**Ram:** two can carry it. Its flag is the trigger, and it has one shot, which bursts any door or deals {maim} ({dodge} avoids). Dropping it counts as the shot."]
          - name: The Waiting Room
            door: Someone sighs, without using lungs.
            size: large
            use: hall
            nook: at the end of the benches
            text: Shrouded skeletons have been stacked along the benches with their luggage. Each holds a numbered **ticket**.
            props: [{kind: bench, count: 4, spot: rows}]
            notes: ["**Ticket:** the evicted are waiting to appeal. Call a number, and its holder follows the caller and takes one blow for them, in the belief that this is the procedure. After three, the rest grow suspicious."]
          - name: The Boardroom
            door: Old cigar smoke lingers.
            zone: 3
            size: large
            use: dining
            nook: at the head of the table
            text: Six chairs are pushed back from a table. On it is a **model** of the vault, with three dolls in every grave.
            props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: middle}]
            notes: ["**Model:** its tiny rams work, and so fire the real ones. Flicking a flag deals {hurt} to whoever is in the matching room, three times before the thread snaps. A note on the little contract says 'Clause 90 must never be read aloud.'"]
          - name: The Treasurer's Tomb
            door: A draught blows from a place that should have none.
            zone: 3
            behind: The Boardroom
            use: sepulchre
            nook: behind the tomb
            text: A tomb inscribed GONE TO A BETTER PLACE stands open. It contains bricks, a coach timetable and a **shroud**.
            props: [{kind: sarcophagus, spot: middle}]
            notes: []
            relic: {name: the Treasurer's Shroud, power: "whoever lies still under it seems a week dead to every test, and the dead take them for a neighbour", where: "**Shroud**, with pockets"}
        glimpses:
          - name: The Last Penny
            size: tiny
            text: A **penny** stands on edge on the rail, an inch short of a slot marked BELOVED MOTHER.
            props: [{kind: niche, spot: wall}]
            notes: ["**Penny:** nudged in, it earns a sigh of relief, and no ram fires at that person again."]
          - name: The Complaints Office
            size: tiny
            text: A **hatch** marked COMPLAINTS has been painted on solid rock.
            props: [{kind: mural, spot: wall}]
            notes: ["**Hatch:** the paint is worn through at the height of a knuckle."]
          - name: A Vacancy
            size: tiny
            text: An empty grave has been swept, and a fresh **card** put in its holder.
            props: [{kind: niche, spot: wall}]
            notes: ["**Card:** it names the schoolmistress of {town}, who is in excellent health, and gives next quarter day."]
        passages:
          - A brass rail slopes along the wall, worn bright and quite empty.
          - A coffin has gone through the opposite wall, and stuck halfway.
          - Tin flags stand out all down the passage, each saying DUE.
          - Red-inked demands are sliding out from between the stones.
          - The floor under the rail has been swept so often that it dips.
          - Each epitaph here has been struck out twice, and a new name cut below.
          - A skeleton sits on its own coffin, with its wreath on its knees.
          - Far ahead a little bell pings, and dust jumps from the roof.
        strays:
          - {doing: "waiting opposite a coffin for it to be served", sign: "A bell pings, and something smacks its lips.", want: "Any small bell, rung elsewhere, is taken to mean dinner."}
          - {doing: "nosing through a burst coffin", sign: "Planks are pushed about.", want: "There is plenty for now, and only someone who comes close is a rival."}
          - {doing: "circling dizzily after a blow from a coffin", sign: "Uneven steps bump into a wall.", want: "Saying 'ping' causes a dive for cover."}
        labours:
          - {doing: "dragging evicted tenants into a line", sign: "Dry heels scrape over stone.", want: "Anyone lying down is added to the line. Anyone showing a receipt is let alone."}
          - {doing: "picking pennies out of the slots", sign: "A coin drops in a bucket, and after a while another.", want: "A handful of coins, thrown, must all be picked up first."}
        victims: [a bailiff who came for the fixtures, "a subscriber from {town}, who came to cancel", a gleaner with a bent hat]
        chests:
          - A **chest** marked RESERVE FUND has a false bottom, and a false top.
          - A collector's **chest** still has its shoulder straps.
          - A tenant's **chest** has been put out, with a notice pasted on it.
          - A director's **chest** is addressed to a port abroad.
          - A **chest** of funeral plumes is marked FOR HIRE, BY THE MINUTE.
          - A gleaner's **chest** has one small dent in its lid for every lucky day.
        traps: [The directors installed it before the last general meeting., It was meant for tenants who tried to move back in.]
        suits: [who-closed-her-eyes, going-going, the-job-at-midnight, the-old-order, the-downed-tools]
        plot:
          kind: takeover
          villain: schemer
          tool_in: chief
          situation: "In {place} the dead rent their graves for a penny a week, and a magic oath throws out any who fall behind. The undertakers went bankrupt long ago. Their last cashier has kept the peace by rolling the same pennies round and round on a rail. Now the pennies have stopped. {villain}, {a-villain}, arranged that, because whoever signs for the Company can make its debtors work. There are twelve hundred of them, and they never tire."
          heading: A statement of account
          events:
            - id: upset
              text: "Last month {villain} offered {neighbours} a shilling for every old penny. {chief} jammed the penny lift to get at them ({control-room}). The graves went unpaid, and began firing out their coffins."
              told: The gleaners came into town with their pockets full of shillings, and every one was lead.
            - id: takeover
              text: "{band} are rounding up the evicted dead. {villain} can sign for the Company on quarter day, three days from now, if the rent is still owing ({heart-room})."
              told: Somebody is offering labourers for hire, cheap, no meals required.
            - id: called
              text: "On that same day the oath will fill the emptied graves with living subscribers. Half of {town} was enrolled at birth."
              told: My mother put me down for a grave when I was a baby. I have just had a letter to say that it is ready.
            - id: thrice
              text: "One clause would end the rent for ever. {keeper} has never used it, because each grave was let three times. Eight hundred of the dead would be homeless."
              told: My grandfather is in number ninety. So is hers, and so is his.
          hook: "{symptom} The demands say that the reader's grave is now vacant, and must be occupied by quarter day. That is three days off."
          who:
            - "**{villain}** ({heart-room}) wants the rent left unpaid until quarter day."
            - "**{keeper}** ({keeper-room}), the cashier, will accept any plan that leaves every tenant a grave. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who live on pennies that fall off the rail. They were paid in lead, and want the old arrangement back."
          true_rumours:
            - The Company buried twelve hundred people, and dug four hundred graves.
            - The old cashier has not been to the bank in thirty years, yet the rent was always paid.
          false_rumours:
            "The cashier has run off with the money.": "{keeper} is at her counter. There never was more than one hopper of pennies."
          sides:
            neighbours:
              wants: The pennies rolling again, and nobody to learn who stopped them.
              alarm: They hide the crank under a baby, and look innocent.
              later: Two of them have had demands of their own, and they are ready to confess.
            nobody:
              alarm: The noise shakes up a row of flags, and a coffin shoots across the room.
              later: More graves stand empty, each with a living person's name on its card.
            followers:
              wants: Every evicted corpse rounded up, and no coin put in any slot.
              alarm: "They form up behind a wall of empty coffins at the door of {heart-room}."
              later: They have plugged the coin slots in their own rooms with wax.
              doings:
                - {doing: "chalking prices on a row of skeletons", sign: "'Good back. Put him down for quarrying.'", want: "They let by anyone who asks about hiring a dozen."}
                - {doing: "reading a final demand, very pale", sign: "'But that is my name.'", want: "They were born in {town}, and have just learnt what quarter day means. They desert if anyone has a plan."}
              errands:
                - {doing: "chasing a tenant who has absconded", want: "They follow any pointing finger."}
                - {doing: "going to see that the lift is still jammed", want: "They are on their way to {control-room}, and are not hurrying."}
              loot: [seized from tenants in lieu of rent, the only real shillings that were ever shown to the gleaners]
          heart:
            shows: [takeover, called]
            people: {doing: "going through the small print with relish", sign: "A voice reads out a penalty clause, and then reads it again.", want: "{villain} offers to spare any ten townsfolk whom the party names. In a fight {villain} keeps out of line with the three coffins, and has {band} trip their flags."}
            text: A steel **pen** hangs on a chain beside a blank space in the contract.
            notes: ["**Pen:** whoever holds the Company's seal ({lever-room}) may sign at once, and becomes the Company. The signer can release the living, and stop the rams. The signer also owes eight hundred graves, and cannot rest in one until they are dug. Reading the freehold clause instead frees the living, but houses only one tenant in three."]
          keeper:
            side: nobody
            shows: [thrice, called]
            foremost: true
            text: A straight-backed old **woman** with green fingertips is dividing twelve hundred by four hundred, again.
            notes:
              - "**Woman:** {keeper}. \"{keeper-saying}\" She explains quarter day, and why the freehold clause would evict two tenants from every grave. An honest owner could do better, she says, and the seal is in {lever-room}. She gives {gift} to anyone who pays a stranger's rent."
          chief:
            side: neighbours
            shows: [upset, called]
            changes: [control]
            people: {doing: "biting shillings, one after another", sign: "Someone spits, and says, 'Lead again.'", want: "{chief} blames rats, but confesses on {talk} or at the sight of a child's final demand. They give up the crank for a promise that the pennies will roll for good. Told of any other plan, they want wages in it."}
            text: A **cradle** stands {nook}, with an iron handle sticking out of the blankets.
            props: [{kind: bed, spot: corner}]
            notes: ["**Cradle:** the handle is {tool}. The baby on top of it was enrolled at birth, like every gleaner. Her demand came this morning, and {chief} cannot read."]
          lever:
            shows: [takeover, thrice]
            changes: [heart]
            people: {doing: "trying to lift something small off a desk", sign: "Several people grunt together.", want: "They have been at it for days. They stand back and watch anyone who claims to know the trick."}
            text: A brass **seal** sits on a desk {nook}. The desk is bowing under it.
            props: [{kind: desk, spot: wall}]
            notes:
              - "**Seal:** the Company's, and as heavy as its debts. {villain} must wait for quarter day, when those are written off. But anyone who says 'I owe eight hundred graves' can lift it now, and sign in {heart-room}. From then on every evicted skeleton follows that person about, complaining, and stealth is impossible."
          beats:
            - side: neighbours
              shows: [upset]
              people: {doing: "gazing up at the empty rail", sign: "A tin cup is held out, from habit.", want: "They say that it was all {chief}'s idea ({chief-room}), and then that it was nobody's."}
              text: A **handbill** is pasted up {nook}.
              notes: ["**Handbill:** OLD PENNIES BOUGHT, A SHILLING EACH, APPLY TO {villain}. A helpful diagram shows where to jam the lift."]
            - side: nobody
              shows: [thrice]
              text: Three **skeletons** are wedged in one coffin {nook}, each waving a receipt.
              props: [{kind: coffin, spot: scattered}]
              notes: ["**Skeletons:** all three bought the same grave, and have grown fond of each other. Only the earliest receipt would count under the freehold clause. Its owner writes in the dust that she will not stay without the others."]
            - side: nobody
              shows: [called]
              text: A bundle of **envelopes** is working its way up the wall {nook}.
              notes: ["**Envelopes:** they are on their way to {town}, and all say the same (handout)."]
              handout:
                title: A Final Demand
                text: ["Dear Subscriber, we are pleased to say that a grave has fallen vacant.", "Kindly occupy it by quarter day. If you are still alive, this will be attended to.", "Rest assured."]
                signed: The Provident Company
            - shows: [takeover]
              people: {doing: "drilling a squad of corpses, who will not move", sign: "'On the word, you will pick up your shovels!'", want: "The dead need not obey before quarter day, and know it. They trip up their drillmasters if a fight starts."}
              text: New **shovels** are stacked {nook}, by the hundred.
              props: [{kind: rack, spot: wall}]
              notes: ["**Shovels:** {villain} bought them for the debtors, who are already hired out to a salt mine. With these tools, {neighbours} could dig eight hundred graves in two years."]
          endings:
            Freehold: "If the clause is read, the rent ends and the living are released. Four hundred dead rest for good. The other eight hundred walk to {town}, and wait politely on their families' doorsteps. {neighbours} have no pennies to glean, and {keeper} goes with the homeless."
            Under new management: "If one of the party signs, {town} is released and the rams stop. {neighbours} become gravediggers, and {keeper} keeps the books. The signer must find their wages for two years, or walk after death until the work is done."
            The same pennies: "If the lift is only restarted, everyone is crammed back in, three to a grave. {neighbours} glean again, and {keeper} oils the chain. Half of {town} is still enrolled, and one jam away from being called."
            Quarter day: "If rent is still owing on the day, four hundred people of {town} put down their work and walk to the vault."
    - places: [the Street Below, the Winter Walk, the Outsiders' Vault, the Round Road, the Vault of the Shut Gate, the Cold Mile]
      titles:
        - Let Us In
        - The Long Way Home
        - A Light in the Window
        - Those Left Outside
        - The Night of the Shut Gate
        - Four Hundred in the Snow
        - They Are Still Walking
        - Nobody Went Down
      tone: grim
      built: One winter {town} barred its gate to four hundred refugees, who circled the walls until they froze. It dug {place} because they kept walking.
      fell: For seventy years they have followed a lamp round a buried street, believing it a window, and the town has told its children nothing.
      scheme: to lead the frozen dead to any town that will not submit, and leave them at its gate
      doom: The four hundred will find the stair, and go from door to door in {town}. Every house that does not open will be found frozen, and so will every house that does.
      approach: The town wall has a gap where a gate once stood, and no road will go near it. A trodden path leads from there to a mound, white with frost in any season. Small, worn steps lead down.
      true_rumours:
        - The old people of the town will not answer a knock after dark.
        - The granary was full that winter. The accounts have been cut out of the book.
        - One child was pulled up over the wall in a basket.
      false_rumours:
        The strangers carried plague, and had to be kept out.: They were healthy. That was first said the following spring.
        The dead want revenge.: They do not know that they are dead. They want to come in.
        It was all over in one night.: It took three, and the watch was changed as usual.
      sanctum:
        name: The Shut Gate
        size: large
        use: hall
        text: A town **gate** stands in the {wall} wall, furred with frost and held by one great bar. Before it is a watchman's **brazier**, laid but unlit.
        details:
          - Many hands are knocking, none of them hard.
          - Snow sifts down from solid rock.
          - Breath freezes on the lips.
        props: [{kind: mural, spot: wall}, {kind: brazier, spot: middle}, {kind: bench, spot: corner}]
        notes:
          - "**Gate:** the bar lifts with two successes at {force}. The travelling lamp gathers the dead outside it. If someone living then says \"Come in\", they pass through and lie down for good."
          - "**Brazier:** lit, it draws the dead out of the walls to crowd round whoever is nearest it: {maim} from cold ({endure} halves). They smother it in three rounds."
      workings:
        builders: the town's wardens
        heart: the barred gate
        flow: the trodden road
        control: the travelling lamp
        tool: the lamp's burner
        hazard: the freezing crowd
        upset: put out the travelling lamp
        remedy: relight the travelling lamp
        trouble: With no light to follow, the frozen dead have left their road, and press round anything warm until it is as cold as they are.
        symptom: Each morning there are handprints of frost along the road from the mound, and each morning they are nearer the town.
        loss: the frost from which they cut their living has got into their children's beds
        gain: the dead will follow a new light only when the old one is dark
        work: build a lamp that the dead will take for their own window
        lure: the frozen bodies that the crowd leaves behind it
        cure: "Relight the lamp ({control-room}) to lead the dead to the gate, then lift the bar and ask them in ({heart-room})."
        cured: the lamp is lit and the dead have been let in
        locals: ice cutters
        zones: [The Ice Cuttings, The Painted Street, Under the Wall]
        keeper:
          names: [Anneke, Marit Sorrel, Old Ilse, Dorrit Vey]
          pronoun: she
          title: once the child who was pulled over the wall
          look: a small old woman with three fingers gone
          saying: My mother is ninth from the front. She still has her arms up.
          gift: {name: the Grey Shawl, power: "no cold can harm whoever is wrapped in it, and the dead make way for them; it will go round two, if one is carried"}
        control_room:
          name: The Lamp House
          door: A chain runs on and on, carrying nothing.
          use: workshop
          text: A cottage **window**, with curtains, hangs from a rail in the roof. The **lamp** behind its panes is dark, and has been opened.
          props: [{kind: winch, spot: wall}, {kind: lantern, spot: middle}]
          notes:
            - "**Window:** lit, it moves off along the rail, and the dead fall in behind. They leave the rooms ({lesson-room}) and go by way of the gate ({heart-room}). Whoever lights it is seen by all four hundred, and hears them pleading in every sleep until they are let in."
            - "**Lamp:** the burner is in {tool-room}. A common flame will serve only if it is fed with something from the giver's own home, which is burnt up."
        lesson:
          name: The First Halt
          door: Feet shuffle in snow, and somebody hushes a baby.
          text: Bare **footprints** are appearing in the frost, a few at a time. They gather round a dead **fox**, which stands frozen in mid-step.
          props: [{kind: ice, spot: middle}, {kind: bones, spot: corner}]
          notes:
            - "**Footprints:** the dead cannot be seen or struck. They walk to the warmest thing in the room, arriving in two rounds, and lean on it: {hurt} each round. A flame set down draws them off, and lasts three rounds. They are the same everywhere."
            - "**Fox:** its fur is pressed flat by hands. It froze where it stopped to look back; anyone who keeps moving stays ahead of a few."
        crossing:
          name: The Drift
          door: A great many people are breathing through chattering teeth.
          text: Snow lies thigh deep from wall to wall, pitted with hundreds of **hollows** where legs are standing. A **handcart** is sunk in it, loaded with bedding.
          props: [{kind: ice, count: 2, spot: middle}, {kind: cart, spot: scattered}]
          notes:
            - "**Hollows:** most of the dead wait here, and nobody can outwalk them in the drift: {maim} ({endure} halves). A fire in a corner clears a way, as in {lesson-room}. Someone packed in snow until numb passes unnoticed, at {slow}."
            - "**Handcart:** it would burn long enough for everyone to cross. A woman's voice asks them not to, since it is all that she has."
        keeper_room:
          name: The Lamplighter's Room
          door: There is a smell of lamp oil and wool.
          use: bedroom
          nook: beside the narrow bed
          text: A narrow bed faces a slit in the wall. Above it hangs a bread **basket** on a long rope.
          props: [{kind: bed, spot: wall}]
          notes:
            - "**Basket:** it was let down once, and the boy who did it was flogged. The slit looks onto the road, where {keeper} has watched her mother pass every hour for seventy years. She could never lift the bar alone, and nobody would come."
        last_fight:
          - "**If the lamp is lit** ({control-room}), the dead are gathered beyond the gate and the brazier draws none. They knock all together, and everyone who has ever turned a beggar away must pass {resist} or stand stricken for two rounds. That includes every foe who can speak."
        rooms:
          - name: The Ice Store
            door: Blocks grind together as they grow.
            zone: 1
            size: large
            use: storage
            nook: between the stacks
            text: Sawn **blocks** of ice are stacked in straw. New ice has flowed over them, and over a table laid for supper.
            props: [{kind: crate, count: 3, spot: rows}, {kind: table, spot: corner}]
            notes: ["**Blocks:** cut from the road, and sold in summer to the town. Each has a bare footprint in it. Someone hugging one takes {hurt}, but seems no warmer than the dead for the next two rooms."]
          - name: The Wardens' Porch
            door: A loose board taps in the cold draught.
            zone: 1
            use: hall
            nook: below the tablet
            text: A stone **tablet** records a vote, seven to five. All twelve names have been chiselled out.
            props: [{kind: mural, spot: wall}]
            notes: ["**Tablet:** a rubbing ({decipher}) recovers the names, which are still the best families in {town}. The motion was to wait until morning. The dead stand still for a round to listen, the first time that anyone reads the names aloud."]
          - name: The Painted Houses
            door: A latch is tried, gently, again and again.
            zone: 2
            size: large
            use: hall
            nook: in front of the painted inn
            text: House fronts are painted along the rock, with smoke at every chimney. Each painted **latch** has been worn into a hollow.
            props: [{kind: mural, count: 2, spot: wall}]
            notes: ["**Latch:** every one of the dead tries it in passing. A door chalked on any wall holds them in the same way for a minute. Afterwards the weeping can be heard three rooms off: {noise}."]
          - name: The Painter's Cell
            door: Turpentine hangs in the still air.
            zone: 2
            behind: The Painted Houses
            use: workshop
            nook: among the paint pots
            text: Four hundred small portraits cover the walls, each with its eyes shut. A **brush** stands frozen in a jar.
            props: [{kind: workbench, spot: wall}]
            notes: []
            relic: {name: the Penitent's Brush, power: "a fire painted with it gives real warmth until the paint dries, and draws the dead as a real one does; there is paint for three", where: "**Brush**, above a note that says 'I was on the wall that night'"}
          - name: What They Carried
            door: Something small rolls off a heap.
            zone: 2
            use: storage
            nook: beside the heaps
            text: Cooking pots, seed corn and tools are sorted into heaps. The smallest heap is of **shoes**.
            props: [{kind: sacks, count: 3, spot: scattered}]
            notes: ["**Shoes:** the wardens took them in the hope of stopping the walking. Set a pair on the floor and it fills. That one of the dead then goes ahead of the giver, and keeps the others off for one room."]
          - name: The Full Granary
            door: Grain hisses through a split sack.
            zone: 3
            size: large
            use: storage
            nook: behind the sacks
            text: Grain **sacks** are piled to the roof, all stencilled with the same year. Frost has kept them perfectly.
            props: [{kind: sacks, count: 4, spot: rows}]
            notes: ["**Sacks:** the surplus of that winter, hidden here so that nobody could count it. It would have fed them all until May, and is still good to eat. Among the sacks is {worth} in foreign coin, which they threw over the wall."]
          - name: The Guardroom
            door: A cold chimney moans.
            zone: 3
            use: barracks
            nook: beside the hearth
            text: The gatehouse guardroom has been rebuilt here, stone for stone. Its **shutters** are stuffed with rags from the inside.
            props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Shutters:** the rags were for the sound. The dead never enter this room, so it is safe to rest in; but they stand outside and ask, by name, for each sleeper."]
          - name: The Gatekeeper's Grave
            door: Water drips, in the only place that thaws.
            zone: 3
            behind: The Guardroom
            use: sepulchre
            nook: at the foot of the grave
            text: A man's bones lie on an open grave shelf, with their hands over their ears. A **horn** hangs at the belt.
            props: [{kind: bones, spot: middle}, {kind: niche, spot: wall}]
            notes: []
            relic: {name: the Unblown Horn, power: "it was the signal to open; blown, it throws back every bar and bolt in earshot, the great gate's among them, and then splits", where: "**Horn**, its mouthpiece bitten through"}
        glimpses:
          - name: The Lee of the Wall
            size: tiny
            text: A **hollow** in the snow keeps the shape of two adults, curled round something smaller.
            props: [{kind: ice, spot: corner}]
            notes: ["**Hollow:** they come back to it once in every circuit, and lie down for a moment."]
          - name: The Oil Store
            size: tiny
            text: Empty oil **jars** fill the shelves. The early ones bear the town's seal, and the rest do not.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Jars:** the town stopped sending oil when the last warden died. One is full, and will make a fire that lasts ten rounds."]
          - name: The Low Knocking
            size: tiny
            text: One patch of **frost** on the wall is being knocked away, at the height of a knee.
            notes: ["**Frost:** a child has strayed from the rest. Offered a hand, it holds on ({hurt}), and tugs whenever the others are near."]
        passages:
          - The floor is worn into a trough by bare feet, all going one way.
          - An iron rail runs along the roof, hung with icicles.
          - Handprints in the frost go along both walls, feeling for a gap.
          - Snow is falling here, very lightly, out of the rock.
          - Somebody close by says that it cannot be much further.
          - The footprints leave the worn track here, and scatter.
          - A milestone says that the town is one mile off. So did the last.
          - Every flame leans backwards, as if hands were being held to it.
        strays:
          - {doing: "pacing without a halt, a step ahead of some footprints", sign: "Exhausted panting goes round and round.", want: "A fire to draw the dead away would bring collapse, and sleep."}
          - {doing: "gnawing at something frozen to the floor", sign: "Teeth squeak on ice.", want: "Warm food is taken in place of warm prey."}
          - {doing: "backing into a corner, white with frost", sign: "A thin whine does not stop for breath.", want: "Anyone who blocks the way out is attacked. Nobody else is."}
        labours:
          - {doing: "breaking the lamp's rail from the roof", sign: "Iron is wrenched, and icicles fall.", want: "Whoever carries a light is attacked first, and nobody who goes in the dark."}
          - {doing: "shovelling a path through the snow, towards the way out", sign: "A shovel bites, slowly and evenly.", want: "The work goes on unless the path is blocked."}
        victims: [an ice cutter who stopped to rest, "a warden's grandson from {town}", a priest who came to bless the road]
        chests:
          - A painted dowry **chest** is still roped to a sledge.
          - A warden's **chest** has had the family name planed off.
          - A **chest** has been half chopped up for firewood.
          - An ice cutter's **chest** is frozen to the floor, with a child's mitten on the lid.
          - A seed merchant's **chest** is labelled FOR WHEREVER WE STOP.
          - A watchman's **chest** holds three nights' pay, still in its wrapper.
        traps: [The wardens set it so that nobody should see what was here., It was built to stop the dead. They walk through it every day.]
        suits: [the-borrowed-face, the-forced-hand, the-round-robin, the-nest-in-the-works, the-knocking]
        plot:
          kind: reckoning
          villain: schemer
          names: {heir: [Joachim Orrel, Matthis Dunmow, Conrad Ashby, Piers Lathom]}
          tool_in: lever
          situation: "Seventy years ago {town} barred its gate to four hundred refugees, who froze outside and kept on walking. The town dug {place} for them: a circular street, with a moving lamp that they take for a lit window. They have followed it ever since. Now the lamp is dark. {villain}, {a-villain}, has offered to lead them away with another, and means to leave them at the gate of any town that will not submit."
          heading: What the town did, twice
          events:
            - id: bargain
              text: "{heir}, grandson of the warden who barred the gate, wanted the dead gone. {villain} offered to remove them. He did not ask where to."
              told: "{heir} has been telling the old families that their worries will soon be over."
            - id: upset
              text: "Six nights ago he put out the travelling lamp ({control-room}). The dead scattered in the dark, and freeze whatever warm thing they find."
              told: There was always a glow in the mound at night. It has gone.
            - id: lamp
              text: "The dead will not yet follow {villain}'s new lamp ({heart-room}). They are feeling their way towards the stair instead, and will reach {town} on the third night from now."
              told: The handprints were at the milestone yesterday. Today they are on the bridge.
            - id: welcome
              text: "They would rest if someone asked them in, but their cold passes to whoever does. It would kill one person. Shared by a town, it would be one terrible winter."
              told: Every year an old woman comes to the council and asks them for two words.
          hook: "{symptom} At this rate the hands will reach the first houses in three nights. The old people know what they are, and will not say."
          who:
            - "**{villain}** ({heart-room}) wants the dead kept in the dark until they will follow any light."
            - "**{heir}** ({lever-room}) is the town's hereditary warden, and can speak for it. He is frightened and ashamed, and does not fight."
            - "**{keeper}** ({keeper-room}) was the one child saved, and has tended the lamp. She is ready to ask the dead in alone. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who sell ice from the buried street. They want the lamp relit and nothing else changed."
          true_rumours:
            - "{heir} went up to the mound in his grandfather's chain of office, and has not come back."
            - Three towns down the valley have had letters asking them to surrender to nobody they have heard of.
          false_rumours:
            The old lamplighter let the lamp go out.: "{keeper} sold her own bed linen to buy it oil. {heir} put it out."
          sides:
            neighbours:
              wants: The dead back on their road, and away from the children.
              alarm: They put out their fires, and stand still in the dark.
              later: They have lost a man in the night, and have moved up onto the stair.
            nobody:
              alarm: Voices call 'Wait for us', and footprints arrive in three rounds.
              later: The snow has drifted one room nearer to the way out.
            followers:
              wants: "To keep every light from the dead, except {villain}'s."
              alarm: They throw a lit torch at the party's feet, and let the dead come to it.
              later: "They have dragged {keeper} to {heart-room}, to say what her mother's window looked like."
              doings:
                - {doing: "walking in a ring, so as never to stand still", sign: "Boots tramp round and round.", want: "They have not slept for two nights. They will leave with anyone who knows a safe way out."}
                - {doing: "sharing one blanket beside an unlit fire", sign: "Teeth chatter, and someone says, 'Don't.'", want: "They surrender to anyone who threatens to light it."}
              errands:
                - {doing: "carrying out a comrade who is frozen stiff", want: "He answered a voice and stopped to help. They want no fight."}
                - {doing: "searching the snow for scraps of curtain", want: "They need them for the new lamp, and will say so if spared."}
              loot: [picked out of the refugees' bundles, "paid by {heir} for the removal"]
          heart:
            shows: [lamp, welcome]
            people: {doing: "calling through the gate in a kind voice", sign: "Someone says, 'Not far now. This way.'", want: "{villain} points out that {town} will be safe if the party simply leaves. In a fight {villain} has the brazier lit when a foe is nearest to it."}
            text: A lamp shaped like a cottage **window** hangs from a pole.
            notes: ["**Window:** the dead will follow it anywhere once it has a curtain from their own country, which {keeper} has. It could lead them home, forty nights' walk away. If they are asked in at the gate instead, their cold kills the speaker by dawn. A speaker who wears the warden's chain ({lever-room}) shares it with all of {town}."]
          keeper:
            side: nobody
            shows: [welcome, lamp]
            foremost: true
            text: A small old **woman** is brushing her hair, and has put on her best dress.
            notes:
              - "**Woman:** {keeper}. \"{keeper-saying}\" She asks the party to lift the bar so that she can say \"Come in\". If asked, she admits that it will kill her, and that the warden's chain would spread the cold. She gives them {gift}. It was cut from her mother's curtain, and is what the new lamp lacks."
          chief:
            side: neighbours
            shows: [upset, bargain]
            changes: [control]
            people: {doing: "walking their children up and down to keep them awake", sign: "A woman says, 'Just once more to the wall.'", want: "{chief} saw {heir} go in with a pair of pliers, and knows that he is in {lever-room}. They lend fire pots to anyone going to relight the lamp. They beg the party to remember who starves first in a hard winter."}
            text: A row of clay **fire pots** smoulders {nook}, well away from the bedding.
            props: [{kind: brazier, spot: corner}]
            notes: ["**Fire pots:** set down, one draws the dead off for a whole room. {neighbours} have five left, and burn one each night to keep the dead from their children. They will spare two."]
          lever:
            side: nobody
            shows: [bargain, welcome]
            changes: [heart, control]
            foremost: true
            text: A **man** in a fur coat crouches on top of a cart, ringed by footprints. He wears a silver **chain**.
            props: [{kind: cart, spot: middle}]
            notes:
              - "**Man:** {heir}, whom {villain} left here once the lamp was out. A flame draws off the footprints. He hands over {tool} at once. Told where the dead are to be taken, he will come to the gate and speak ({talk})."
              - "**Chain:** its wearer speaks for {town}, whether or not the town agrees. Every one of the dead knows it, and follows it from room to room."
          beats:
            - side: nobody
              shows: [bargain]
              text: A leather **satchel** lies {nook}, white with frost.
              notes: ["**Satchel:** {heir} dropped it as he ran. It holds his copy of the bargain (handout)."]
              handout:
                title: An Agreement
                text: ["The Warden will put out the lamp. The other party will then remove the persons concerned.", "The Warden does not wish to be told where they go.", "No mention is to be made of his grandfather."]
                signed: "{heir}"
            - shows: [lamp, bargain]
              people: {doing: "packing sledges for a long march", sign: "A strap is pulled tight, and snaps with the cold.", want: "One of them has a sister in the first town on the route, and will help anyone who means to stop it."}
              text: A road **map** is weighted down {nook}.
              notes: ["**Map:** three towns are ringed, each with its number of households. {town} is marked PAID. Far to the north, someone has pencilled the valley that the refugees came from."]
            - side: nobody
              shows: [lamp]
              text: Five broken **lanterns** lie {nook}, each built like a little window.
              notes: ["**Lanterns:** {villain}'s failures. Footprints come up to each, pause, and go on towards the way out. A child's finger has written on one frosted pane, OURS HAD GREY CURTAINS."]
            - side: neighbours
              shows: [welcome]
              people: {doing: "leaving bread in front of something, with their caps off", sign: "A few voices mumble a prayer.", want: "They tell the story in whispers, and warn the party never to say those two words down here."}
              text: A **boy** of clear ice stands {nook}, holding an unseen door open.
              props: [{kind: statue, spot: corner}]
              notes: ["**Boy:** thirty years ago he pitied a voice and said \"Come in\". Only a dozen of the dead heard him. They have been at peace ever since, and he has never thawed."]
          endings:
            The town says it: "If the dead are asked in by someone wearing the chain, they lie down at last. Snow lies on {town} until midsummer, and it must beg at its neighbours' gates. Some of the old do not see the thaw. {neighbours} lose their ice, and {keeper} buries her mother."
            One voice: "If {keeper} says it alone, her mother's arms come down round her. By dawn both are still, and so are all the rest. The street thaws, and {neighbours} move away. {town} pays nothing, and never has to tell its children."
            The long way home: "If the party carries the new lamp north, it is forty nights without a fire. The dead lie down in their own ruined village, and {keeper} stays with them. {town} is rid of them, and {neighbours} of their living."
            Round again: "If the old lamp is only relit, the dead go back to their circle. {neighbours} go back to work, and {keeper} asks who will fill the lamp when she is gone. If it stays dark, the knocking starts in {town} on the third night."
    - places: [the Rearguard's Barrow, the Tomb of the Sixty, the Standing Grave, the Hall of the West Wind, the Held Breach, Shieldwall Deep]
      titles:
        - One Step Forward
        - The Line Holds
        - Sixty Shields
        - Raise the Colours
        - Buried Standing
        - The Wind at Their Backs
        - A Place in the Line
        - The Relief of the Dead
      tone: heroic
      built: When the hosts of night broke up through the earth, sixty farmers locked shields in the breach. Their children raised {place} over them, still standing.
      fell: The West Wind swore to blow at their backs while their banner flew, and for three centuries they have stood one step short of victory.
      scheme: to break the shield wall and be made captain of the host that waits behind it
      doom: The sixty will be borne down one by one, and a night with an army in it will march on {town}.
      approach: Every tree on the down leans towards one long barrow, bent by three hundred years of wind. Today not a leaf stirs. Sixty ploughs stand in a row outside, oiled and ready. Between them, broad steps lead down.
      true_rumours:
        - Sixty families still set a place at harvest supper for someone who is on duty.
        - The sixty were sent to delay the enemy for an hour.
        - There were meant to be sixty-one. A boy was sent home with the news.
      false_rumours:
        They were knights, and the sons of kings.: The captain kept geese.
        The enemy gave up long ago.: It has pushed, without a pause, for three hundred years.
        No living person can stand in that line.: Anyone can who is willing to.
      sanctum:
        name: The Breach
        size: large
        use: hall
        text: Sixty armoured dead lean on their shields, in a **line** with one gap. Beyond them a **rift** splits the {wall} wall, full of night and spear points.
        details:
          - Shields groan, and sixty heels grate backwards on stone.
          - Strange stars show through the rock.
          - The air smells of iron and cut hay.
        props: [{kind: statue, count: 6, spot: rows}, {kind: mural, spot: wall}]
        notes:
          - "**Line:** with the wind behind them, they lack only one more shield. Whoever fills the gap and passes {force} three times carries them a step forward, and the rift shuts."
          - "**Rift:** a challenge shouted into it brings a volley next round on the spot where the challenger stood: {maim} to anyone there without a raised shield ({dodge} halves)."
      workings:
        builders: the children of the Sixty
        heart: the shield wall
        flow: the wind road
        control: the banner mast
        tool: the banner's halyard
        hazard: the black volley
        upset: lowered the banner
        remedy: raise the banner
        trouble: The wind has dropped, the dead are being forced back, and the enemy's arrows fly the whole length of the tomb.
        symptom: The west wind has failed for the first time in memory, and dusk comes a little earlier each day.
        loss: the little windmills by which they lived are standing still
        gain: the line cannot be broken while the wind is at its back
        work: sew a false banner that will signal the dead to retreat
        lure: the unending night that leaks between the shields
        cure: "Raise the banner ({control-room}) to bring back the wind, then take the empty place in the line and push ({heart-room})."
        cured: the banner flies and the breach is shut
        locals: millers
        zones: [The Baggage Lines, The Arrow Ground, The Front]
        keeper:
          names: [Aldith Goss, Wenna Harrow, Bryony Tell, Edda Marsh]
          pronoun: she
          title: the twelfth Ensign of the Sixty
          look: a lean, wind-burnt woman with a needle in her collar
          saying: They were promised relief. I should like it to be us that brings it.
          gift: {name: the Knotted Pennon, power: "each of its three knots, untied, lets out a gale that turns all arrows for a round and throws down one foe"}
        control_room:
          name: The Banner Shaft
          door: Far overhead, a pulley knocks against wood.
          use: shrine
          text: A **mast** rises through a shaft to a coin of daylight. At its foot lies a **banner**, patched together from sixty aprons, with a goose on it.
          props: [{kind: pillar, spot: middle}, {kind: tapestry, spot: wall}]
          notes:
            - "**Banner:** when it flies, the West Wind comes down the shaft with a shout. The volleys are blown back ({lesson-room}) and the line stands straight ({heart-room}). Every unshielded flame goes out, all foes know that someone has come, and the way out is against the gale, at {slow}."
            - "**Mast:** the halyard is in {tool-room}. Without it someone must carry the banner up, with two successes at {climb}. A slip costs {hurt}; the wind catches anyone who falls from the top."
        lesson:
          name: The Spent Ground
          door: A far horn sounds, and then comes a noise like hail.
          text: Black **arrows** stand thick in the floor, smoking like frost. One clean patch lies behind a wicker **hurdle**.
          props: [{kind: rack, spot: middle}]
          notes:
            - "**Arrows:** a horn sounds, and their shadows appear on the floor a round before they land. Whoever is still on a shadow takes {hurt}. They come round any number of corners, and aim at the loudest voice. Pulled up, one can be shot back, and puts out any light that it hits."
            - "**Hurdle:** it has not a mark on it. The arrows cannot pierce anything that is being held, or was set up, to shelter somebody else."
        crossing:
          name: The Open Field
          door: A horn sounds close by, and the air tears.
          text: The roof lifts over a stretch of pale **barley**, shot flat. A farm **wagon** lies on its side at the near edge.
          props: [{kind: plant, count: 3, spot: scattered}, {kind: cart, spot: corner}]
          notes:
            - "**Barley:** arrow shadows cover all of it, and a lone runner takes {maim} ({dodge} halves). Those who cross in pairs, each shielding the other, are untouched ({lesson-room}). One person shouting from a corner draws the whole volley."
            - "**Wagon:** righted ({force}), it carries everyone but the one who pulls. The sixty came to the battle in it."
        keeper_room:
          name: The Ensign's Loft
          door: Linen and beeswax scent the air.
          use: workshop
          nook: beside the sewing frame
          text: Eleven thimbles stand over a sewing frame. On the frame is stretched a **sampler** of flag signals.
          props: [{kind: workbench, spot: wall}, {kind: tapestry, spot: wall}]
          notes:
            - "**Sampler:** it gives STAND, DOWN and FORWARD, which the dead will obey from anyone with a cloth on a stick. DOWN lets one whole volley through the line at whoever is behind it. The space for RETREAT has been left blank by twelve ensigns."
        last_fight:
          - "**If the banner flies** ({control-room}), no volley comes. The party enters with the gale behind it: they act first, no missile can be shot at them, and the rear rank of the dead turns to seize one foe, who is {held}."
        rooms:
          - name: The Little Mills
            door: A sail creaks, and does not turn.
            zone: 1
            size: large
            use: workshop
            nook: between the mills
            text: Three windmills, none taller than a rider, stand in the throat of the tomb. Their **sails** are stuck with black arrows.
            props: [{kind: machine, count: 3, spot: rows}]
            notes: ["**Sails:** one unships to make a shield broad enough for two. Once the wind is back, whoever holds it is carried inward at a gallop, and strikes the first foe for {maim}."]
          - name: The Hall of Letters
            door: Paper lies so still that it can be smelt.
            zone: 1
            use: library
            nook: under the ribbons
            text: Ribbons hang from the roof, with **letters** tied to them. More lie in drifts where the wind dropped them.
            props: [{kind: tapestry, spot: wall}, {kind: sacks, spot: corner}]
            notes: ["**Letters:** the families still write, and the wind delivered. The top one tells Hob Tanner of a ninth great-grandchild. Read aloud at the line ({heart-room}), a letter counts as one success in the push; only the first does."]
          - name: The Field Kitchen
            door: There is a smell of hot barley broth.
            zone: 2
            use: kitchen
            nook: beside the fire
            text: A **pot** simmers over a fire that has no fuel. Sixty bowls are set out, waiting.
            props: [{kind: cauldron, spot: middle}, {kind: table, spot: wall}]
            notes: ["**Pot:** the cook swore to keep it hot until they came back. A bowl restores {heal} to anyone who is going forward, once. To anyone on the way out it is cold water."]
          - name: The Wind's Chapel
            door: One faint breath sounds a reed, and fails.
            zone: 2
            use: shrine
            nook: before the altar
            text: The rock is carved into curls by air alone. Over the altar a goose **feather** hangs, with nothing holding it.
            props: [{kind: altar, spot: wall}]
            notes: []
            relic: {name: the Wind's Token, power: "its bearer falls as lightly as a feather, and once a day may leap as far as they can throw a stone", where: "**Feather**, which drifts to whoever offers to raise the banner"}
          - name: The Muster Stone
            door: A voice, very low, is calling a roll.
            zone: 2
            size: large
            use: hall
            nook: at the foot of the stone
            text: Sixty **names** shine on a standing stone, each with its trade. The lowest few are flickering.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Names:** each dims as its owner weakens, and there is room for more. Whoever cuts their own cannot be made afraid or forced back while in the tomb. If they leave with the breach open, they will come back to the line when they die."]
          - name: The Boy's Post
            door: A strap creaks, as if just put down.
            behind: The Muster Stone
            use: barracks
            nook: beside the bench
            text: A small **shield**, made from a barrel lid, leans on a bench. An old man's walking stick lies beside it.
            props: [{kind: bench, spot: wall}]
            notes: []
            relic: {name: the Sixty-First Shield, power: "once a round its bearer may take on it a blow or arrow meant for a neighbour, and halve the harm", where: "**Shield**, left by the boy who was sent home, and who visited it all his life"}
          - name: The Enemy's Furthest
            door: The cold here has an edge, like a drawn knife.
            zone: 3
            size: large
            use: hall
            nook: in the shadow of the armour
            text: A suit of black **armour**, three times a man's height, is pinned to the rock by a hayfork.
            props: [{kind: statue, spot: wall}]
            notes: ["**Armour:** their champion, the only one that ever got through. It is empty, and gives {cover}. Its helm, shown at the rift, stops the volleys for three rounds. The star in its crest is worth {worth}."]
          - name: The Sixty Beds
            door: Clean linen and dried hops can be smelt.
            zone: 3
            size: large
            use: sepulchre
            nook: between the tombs
            text: Open **tombs** stand in rows, each made up with a pillow and a quilt. None has been lain in.
            props: [{kind: sarcophagus, count: 4, spot: rows}]
            notes: ["**Tombs:** ready for the day when the sixty are relieved. No arrow falls here. Ten minutes in one is as good as a night's sleep, once, for its owner takes the watch; the sleeper wakes knowing how the foes stand in {heart-room}."]
        glimpses:
          - name: The Wind Harp
            size: tiny
            text: A **harp** is built into a cleft in the wall, with dust settling on its strings.
            props: [{kind: niche, spot: wall}]
            notes: ["**Harp:** blown on, it plays a bar of a harvest song. Far ahead, sixty voices give the next."]
          - name: Where They Drew Lots
            size: tiny
            text: Sixty **straws** lie on a flat stone, all of the same length.
            props: [{kind: plinth, spot: middle}]
            notes: ["**Straws:** ten were to stay, and the rest to run. Each had secretly broken their own short."]
          - name: The Captain's Goose
            size: tiny
            text: A very small **tomb** faces inward, with its neck stretched out in stone.
            props: [{kind: statue, spot: middle}]
            notes: ["**Tomb:** she gave the first alarm. The stone still hisses if there is an enemy in the next room."]
        passages:
          - The walls are fluted by centuries of wind, and the air is dead still.
          - Ribbons tied along the roof hang straight down.
          - Black arrows stand in the wall, all shot from further in.
          - Thistledown lies along the floor where the wind let it fall.
          - A carved line of farmers walks inward, putting on their helmets as they go.
          - From far ahead comes a grunt, as of many people taking a weight.
          - Darkness lies along the floor here like water, ankle deep, with stars in it.
          - Children's handprints are painted along the wall, pushing.
        strays:
          - {doing: "lapping at a runnel of darkness", sign: "Something drinks, and the light dims.", want: "A bright flame, boldly carried, is given room."}
          - {doing: "biting at a black arrow that will not come out", sign: "Teeth snap, and there is a yelp.", want: "Whoever draws it is never attacked again, and is followed as far as the next fight."}
          - {doing: "sheltering under a fallen shield", sign: "Arrows rattle on wood, and something shifts beneath.", want: "A horn call causes a round of cowering."}
        labours:
          - {doing: "gathering black arrows into sheaves", sign: "Shafts rattle together.", want: "Anyone carrying a sheaf is taken for a porter."}
          - {doing: "chiselling names from the wall", sign: "A chisel taps, and far off somebody groans.", want: "A name spoken aloud draws the attack to the speaker, and away from all others."}
        victims: [a miller who ran in after a child, "a volunteer from {town}", a letter carrier with a full bag]
        chests:
          - A farm **chest** is carved KEEP THIS FOR ME UNTIL I AM BACK.
          - A **chest** holds sixty soldiers' pay, sent by a king who came too late.
          - A miller's **chest** has been stood on end as a shield, and bristles with arrows.
          - An ensign's **chest** is bound with old halyard.
          - A cobbler's **chest** holds his tools, and a boot that he meant to finish that evening.
          - A **chest** of harvest gifts is labelled FOR WHEN THEY COME OFF DUTY.
        traps: [The builders set it in case the line should ever break., It faces inward. It was meant for the enemy.]
        suits: [too-many-graves, the-forced-hand, the-round-robin, the-nest-in-the-works, the-knocking]
        plot:
          kind: last stand
          villain: schemer
          tool_in: lever
          situation: "At the bottom of {place}, sixty dead farmers hold a shield wall against an army of night. They have held it for three centuries, because the West Wind blows at their backs while their banner flies. Yesterday the banner came down. {villain}, {a-villain}, has been promised command of that army in return for letting it through. The sixty are giving ground, and will break at sunset tomorrow."
          heading: How the line stands
          events:
            - id: upset
              text: "Yesterday {band} hauled down the banner ({control-room}). The wind dropped, and the enemy's arrows now fly the length of the tomb."
              told: The wind stopped yesterday as if a door had shut.
            - id: pull
              text: "{villain} ordered the sixty to retreat, and they took no notice. So {band} are dragging them from the line with ropes. It will break at sunset tomorrow."
              told: Strangers bought every rope in the market, and would not say what for.
            - id: step
              text: "One step forward would shut the rift. But the dead cannot step back, and would be shut in with the night for ever. That is why no ensign has ever ordered it."
              told: They could have won at any time, my gran said. It is us that could not bear it.
            - id: relief
              text: "Sixty living people could relieve them, take the step and jump clear. The families swore to come when the harvest bell rang ({lever-room}). {keeper} has not dared to ring it."
              told: There is a shield over our hearth, and each of us is taught to hold it. We were never told why.
          hook: "{symptom} In sixty houses of {town}, the chair that is kept empty at supper has begun to slide backwards."
          who:
            - "**{villain}** ({heart-room}) needs only to keep the banner down until sunset tomorrow."
            - "**{keeper}** ({keeper-room}), the Ensign, longs to relieve the sixty, and knows that living people would die of it. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}. Their wind ends when the war does, so they want the banner raised and the line left standing."
          true_rumours:
            - There is a bell in the barrow that has never been rung, and sixty families listen for it.
            - The West Wind promised to blow until the battle was over, and no longer.
          false_rumours:
            The sixty have grown tired, and are giving up.: They are being pulled from behind with ropes.
          sides:
            neighbours:
              wants: The wind back. They are ashamed of needing the war to go on.
              alarm: They hold mill sails over their children, and over any of the party who are near.
              later: They have gone in after the wounded, and two have arrows in them.
            nobody:
              alarm: A horn answers from the rift, and a volley falls on the noise.
              later: The darkness on the floor is knee deep.
            followers:
              wants: To haul the dead out of the line, and to keep the banner down.
              alarm: "They drop their ropes and gather at {heart-room}. The line gains a little."
              later: Three more of the sixty have been dragged out, and are crawling back.
              doings:
                - {doing: "binding up rope burns", sign: "'Twelve of us, to shift one old woman.'", want: "They have begun to admire the dead. Asked to change sides ({talk}), they will hold shields."}
                - {doing: "crouching apart, each under their own shield", sign: "Arrows rattle, and someone yelps.", want: "The enemy shoots at them too. They let by anyone who explains that a shield works only when held over somebody else."}
              errands:
                - {doing: "dragging away a dead farmer, who is still pushing", want: "Set on his feet, he marches back to {heart-room}, and no arrow hits those behind him."}
                - {doing: "hunting for the Ensign", want: "They want {keeper} to sew a signal for retreat, and do not know her face."}
              loot: [tossed through the rift as a first payment, stolen from the families' offerings]
          heart:
            shows: [pull, step]
            people: {doing: "directing a haul on the shield wall from behind", sign: "Someone calls, 'Heave!' and old armour creaks.", want: "{villain} offers to spare {town} when the army marches. In a fight {villain} shouts into the rift from beside a foe, and then moves away before the volley lands."}
            text: Taut **ropes** run back from the belts of the dead.
            notes: ["**Ropes:** while they hold, the line cannot advance. Cutting them takes two rounds. Whoever fills the gap can jump clear as the rift shuts, but the sixty are carried through it. If the families have come ({lever-room}), they take over the shields first, and make the same push with the party."]
          keeper:
            side: nobody
            shows: [step, relief]
            foremost: true
            text: A lean, wind-burnt **woman** is stitching up her own arm, and making a neat job of it.
            notes:
              - "**Woman:** {keeper}, wounded in defending the banner. \"{keeper-saying}\" She explains what the last step would cost the dead, and what the bell in {lever-room} would cost the living. She has known both lots all her life, and asks the party to choose. Either way she gives them {gift}."
          chief:
            side: neighbours
            shows: [upset, relief]
            changes: [lesson]
            people: {doing: "turning a millstone by hand", sign: "Stone grinds, slowly, to a work song.", want: "{chief} saw {band} take the banner's rope to {lever-room}, and asks the party only to raise it again. If told honestly that the war may end, {chief} is silent, and then sends six millers to carry shields for them."}
            text: Three round **shields** are being used as flour trays {nook}.
            notes: ["**Shields:** three of the sixty families are millers, and these were handed down for the day of relief. The youngest holder is fifteen. She asks whether the bell is going to ring."]
          lever:
            shows: [relief, pull]
            changes: [heart, control]
            people: {doing: "splicing ropes in a hurry", sign: "A knife saws through hemp.", want: "They were told that the bell must not ring. One always stays within reach of it."}
            text: A farmyard **bell** hangs {nook}, with a coil of white rope lashed round its clapper.
            props: [{kind: bell, spot: wall}]
            notes:
              - "**Bell:** the rope is {tool}. Rung, the bell is heard in sixty kitchens, and one person from each arrives in three hours. It also raises the alarm. The families carry shields and do not fight. Twelve will die in relieving the line, or four if the party stands in front of them for the push."
          beats:
            - side: nobody
              shows: [pull]
              text: A dead **farmer** in rusty mail is crawling inward {nook}, trailing a rope.
              props: [{kind: bones, spot: scattered}]
              notes: ["**Farmer:** {band} dragged him from the line and threw him here. He cannot speak. Carried back to {heart-room}, he takes his place, and counts as one success in the push."]
            - side: nobody
              shows: [step]
              text: A slate **tablet** stands {nook}, with twelve signatures under a few lines of writing.
              notes: ["**Tablet:** each ensign signs it on taking office (handout)."]
              handout:
                title: The Ensigns' Charge
                text: ["Keep the banner flying.", "Do not signal FORWARD. They would go, and gladly, and the dark would shut behind them.", "When we are brave enough, ring the bell and bring them home."]
            - side: neighbours
              shows: [relief]
              people: {doing: "watching their children play a game", sign: "Small voices chant, 'I have it, go to bed!'", want: "They all played it once. They have only just understood what it is practice for."}
              text: A row of chalk **footmarks** is drawn {nook}, in pairs.
              notes: ["**Footmarks:** in the game, one child slips under another's arm, takes the shield, steps forward and jumps back. It is the drill for relieving the line. Anyone who learns it may retry one failed push."]
            - shows: [pull, step]
              people: {doing: "keeping well away from something on the floor", sign: "The air is as cold as a well.", want: "They have seen what they are working for, and run at the first wound."}
              text: A black **arrow** stands in the floor {nook}, with a strip of night tied round it.
              notes: ["**Arrow:** it carries the enemy's offer to {villain}, written in stars. 'Pull them down by tomorrow's sunset, and lead us. Do not let them step forward. We should have them for ever, but we should have nothing else.'"]
          endings:
            One step forward: "If the dead take the step, they go into the night singing, and the rift shuts behind them. No living person is lost. {town} is safe for ever, and sixty graves stay empty. The wind goes free, so {neighbours} take down their mills. {keeper} folds the banner."
            Relieved: "If the families take the step, the rift shuts, and some of them lie dead before it. The sixty carry those out first. Then they eat supper in {town}, and go to their rest. {keeper} calls the roll, and {neighbours} build new mills on the river."
            The line holds: "If the banner is raised and no step is taken, the sixty win back their ground and stand. The mills turn, and nobody has died. {keeper} begins to train a thirteenth ensign."
            Sunset: "If the banner is still down at sunset tomorrow, the line breaks. The night reaches {town} an hour later, and no morning follows."

crypt-rooms:
  title: Crypt rooms
  origin: original
  rows:
    - name: Watcher's Closet
      size: tiny
      use: other
      text: Dozens of cords come through the {wall} wall and meet at one small **bell**, its clapper wrapped in a sock.
      details:
        - One cord creaks, then slackens.
        - Stale pipe smoke clings to the stone.
        - The bronze is faintly warm.
      props: [{kind: bell, spot: wall}]
      notes:
        - "**Bell:** it was for those buried too soon. Unwrapped, it rings at once and does not stop for a minute: {noise}."
    - name: Anchorite's Cell
      size: tiny
      use: cell
      text: A sleeping **niche** has been scraped into the {wall} wall, apparently with the spoon that lies in it.
      details:
        - The stone is polished slick by one shoulder.
        - Every sound arrives muffled, as through wool.
        - It smells of old bread.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Niche:** forty years of prayers are scratched inside, dwindling to \"thank you\". Ten minutes lying here restores {heal}, once each."
    - name: Sexton's Privy
      size: tiny
      use: lavatory
      text: The **seat** of this latrine is a reused headstone, with the hole cut just below the words HERE LIES.
      details:
        - A cold draught rises from below.
        - Quicklime has nearly won against the smell.
        - Far down, something drips.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Seat:** it commemorates a head sexton. His successor's hoard of pilfered rings, worth {worth}, hangs on a wire beneath it ({search})."
    - name: Heart Vault
      size: tiny
      use: sepulchre
      text: A lead **urn** stands alone, labelled HIS HEART, AS PROMISED. THE REST IS WITH HIS WIFE.
      details:
        - A soft double knock comes and goes.
        - The air is heavy with attar of roses.
        - Damp beads on the lead like sweat.
      props: [{kind: urn, spot: middle}]
      notes:
        - "**Urn:** carried, it thumps faster within 30 ft of anyone lying in wait. It stops for good if it hears the word \"wife\"."
    - name: Tear Cupboard
      size: tiny
      use: storage
      text: Tiny glass **bottles** fill a niche in the {wall} wall, each labelled with a widow's name and a date.
      details:
        - The glass chimes at every step.
        - A taste of salt hangs here.
        - One cork squeaks, working loose.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Bottles:** mourners' tears, kept as proof for the will. Most are plain water. The one honest bottle ({search}) restores {heal}."
    - name: Hound's Tomb
      size: tiny
      use: sepulchre
      text: A marble **hound** waits on its haunches, one ear up. A real leather ball lies between its paws.
      details:
        - There is a distinct smell of wet dog.
        - Its head is smooth from patting.
        - Claws seem to click on stone, then stop.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Hound:** throw the ball and something unseen brings it back, then follows the thrower. It trips the first foe to strike them, and goes home."
    - name: Embalming Room
      size: small
      use: laboratory
      text: A grooved slate **table** slopes to a bucket. Three tall **jars** stand against the {wall} wall, sealed with pitch.
      details:
        - Camphor catches at the back of the throat.
        - The floor is tacky with resin.
        - A fly drones, drunk on spirits.
      props: [{kind: table, spot: middle}, {kind: urn, count: 3, spot: wall}]
      notes:
        - "**Table:** it pivots. A kick to the catch dumps anyone on it, or swings it upright for {cover}."
        - "**Jars:** salt, honey and spirits of cedar. The honey dresses one wound for {heal}; the spirits, thrown and kindled, deal {hurt} within 5 ft."
    - name: Coffin Shop
      size: small
      use: workshop
      text: Shavings bury a **workbench** by the {wall} wall. The **coffin** on the trestles has its bolt on the inside.
      details:
        - Elm sawdust sweetens the air.
        - Deathwatch beetles tick in the timber.
        - Dropped nails roll underfoot.
      props: [{kind: workbench, spot: wall}, {kind: coffin, spot: middle}]
      notes:
        - "**Workbench:** the order book lists one customer five times, each entry marked \"lid again\". A mallet and a bag of long nails remain."
        - "**Coffin:** the joiner's own, padded and drilled for air. Bolted in, one person is safe from anything that cannot pass {force}."
    - name: Hall of Hired Grief
      size: small
      use: training
      text: A **bench** faces a tall **mirror** on the {wall} wall, under the motto LOUDER, AND FROM THE STOMACH.
      details:
        - The reek of onions has never left.
        - Each small sound returns as a sob.
        - Stiff handkerchiefs crunch underfoot.
      props: [{kind: mirror, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Bench:** a tariff is pasted to it, from sniffing to hurling oneself into the grave. The last is marked \"ladder extra\"."
        - "**Mirror:** it shows every face stricken with grief. Whoever meets their own eyes must pass {resist} or weep helplessly for a round."
    - name: Wake Room
      size: small
      use: dining
      text: A funeral **supper** has dried to leather on the table. In one corner, a **cask** wears a mourner's hat.
      details:
        - Caraway and old ham linger.
        - Crumbs grit underfoot.
        - A cup rocks gently, then settles.
      props: [{kind: table, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Supper:** one place is laid for the deceased, and only that plate is clean. The spoon beside it is worth {worth}."
        - "**Cask:** sound brandy. Toasting a dead friend by name gives {boon}, once each; drinking without a toast gives {bane}."
    - name: Soul-Cake Bakery
      size: small
      use: kitchen
      text: Skull-shaped **cakes** fill the cold oven in the {wall} wall. Two **sacks** slump nearby, one marked FLOUR and one NOT FLOUR.
      details:
        - Nutmeg hangs in the stale air.
        - The flue moans on one low note.
        - Fine powder coats the tongue.
      props: [{kind: hearth, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Cakes:** each was baked to carry off a dead person's sin. Eating one restores {heal}, once each, and compels a stranger's confession, shouted: {noise}."
        - "**Sacks:** burst, either fills 10 ft with dust, giving {conceal} for a round. The labels were swapped long ago."
    - name: Sextons' Bunkroom
      size: small
      use: barracks
      text: Two **bunks**, knocked together from coffin lids, stand against the {wall} wall. A **spade** is tucked up in one.
      details:
        - The blankets smell of clay.
        - Straw rustles as it settles.
        - Dried mud crumbles underfoot.
      props: [{kind: bed, count: 2, spot: wall}]
      notes:
        - "**Bunks:** a rota on the bedpost divides the nights between \"digging\" and \"putting back\". The second column grows steadily longer."
        - "**Spade:** its name, Margery, is burnt into the shaft. It cuts earth without a sound and refuses to enter an occupied grave."
    - name: Register of Burials
      size: small
      use: library
      text: Swollen **ledgers** pack a bookcase on the {wall} wall. The last **volume** lies open on a lectern, its ink still wet.
      details:
        - Mildew and oak gall sour the air.
        - A nib scratches somewhere, very faintly.
        - The pages are cold as slate.
      props: [{kind: bookshelf, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Ledgers:** wedged so tight that pulling one ({force}) fires the rest across 10 ft: {dodge} or {hurt}."
        - "**Volume:** it lists the party, with the dates left blank. Striking out one's own name gives {boon}; the next name down suffers {bane}."
    - name: Widow's Chamber
      size: small
      use: bedroom
      text: Half of a marriage **bed** against the {wall} wall is carved stone, complete with husband. **Knitting** waits on a chair.
      details:
        - Lavender has outlasted everything else.
        - The quilt is soft with dust.
        - Needles seem to click, just out of hearing.
      props: [{kind: bed, spot: wall}, {kind: chair, spot: middle}]
      notes:
        - "**Bed:** she slept beside his effigy for thirty years, and has carved \"at last he listens\". Her earrings, under the bolster, are worth {worth}."
        - "**Knitting:** a scarf, sixty feet long and as strong as rope."
    - name: Robbers' Penance
      size: small
      use: torture
      text: A **rack** stands against the {wall} wall below the words FOR THOSE WHO TAKE FROM THE DEAD. A **cage** hangs open nearby.
      details:
        - Rust flakes drift down.
        - The ropes smell strangely of soap.
        - An iron hinge squeaks to itself.
      props: [{kind: rack, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Rack:** never used except to dry the sextons' washing. Its ratchet and ropes come off, and will haul as hard as four people."
        - "**Cage:** it slams on anyone who enters carrying goods found in these tombs. The thief is {held}, unless the goods are dropped."
    - name: Chapel of Rest
      size: small
      use: shrine
      text: One **pew** faces an **altar** on the {wall} wall, where a stone ferryman holds out his palm.
      details:
        - Old incense has soaked into the wood.
        - Water seems to lap somewhere close.
        - The air is cool, like a riverbank's.
      props: [{kind: altar, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Pew:** heavy and loose on its feet. Rammed forward ({force}), it topples two foes standing side by side, unless they pass {dodge}."
        - "**Altar:** pay the ferryman a coin and he bites it. If the first to pay falls dying today, they wake at once with {heal}, tasting river."
    - name: Shroud Store
      size: small
      use: storage
      text: Folded **shrouds** fill the shelves on the {wall} wall, sorted by height. A fitter's **dummy** wears one, pinned at the hem.
      details:
        - Moths blunder softly against skin.
        - Starch and cedar scent the air.
        - Linen sighs in the draught.
      props: [{kind: shelves, spot: wall}, {kind: dummy, spot: corner}]
      notes:
        - "**Shrouds:** each winds itself round anyone it is thrown over: {dodge} or be {held}. Three have escaped the moths."
        - "**Dummy:** it turns by degrees to match the posture of the most badly wounded person present. Its pearl-headed pins are worth {worth}."
    - name: Wreath Garden
      size: small
      use: arboretum
      text: "**Lilies** crowd a stone trough along the {wall} wall, thriving on nothing. Two potted **yews** have split their tubs."
      details:
        - The scent is thick enough to chew.
        - Pollen prickles in the nose.
        - The soil gives off a bodily warmth.
      props: [{kind: trough, spot: wall}, {kind: plant, count: 2, spot: corner}]
      notes:
        - "**Lilies:** shaken, they smother all within 5 ft in pollen: {endure} or doze for a round."
        - "**Yews:** their branches give {conceal}. {nature} notes that the roots all point one way, towards the most recent burial."
    - name: Beetle House
      size: small
      use: menagerie
      text: Two lidded **bins** stand against the {wall} wall. Above them hangs a spotless **skeleton**, ticketed THREE DAYS.
      details:
        - Something sifts inside, like fine rain.
        - The air is warm and faintly cheesy.
        - Shed wing cases crunch underfoot.
      props: [{kind: vat, count: 2, spot: wall}]
      notes:
        - "**Bins:** beetles once cleaned bones in these, and left them brim-full of barbed husks. Anyone tipped in must pass {endure} or itch furiously: {bane}."
        - "**Skeleton:** a trade sample, wired at every joint. Its strings still work, and from 10 ft away it draws a foe's first attack."
    - name: Grave Goods Office
      size: small
      use: treasure
      text: Scales stand on a **desk** by the {wall} wall. Two **crates** overflow with crowns, goblets and swords.
      details:
        - It smells of glue rather than metal.
        - The scale pans chime together.
        - Flakes of gilding cling to everything.
      props: [{kind: desk, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Desk:** the clerk swapped each offering for a copy before burial. His last theft, a brooch worth {worth}, is gummed under a scale pan ({search})."
        - "**Crates:** all painted pasteboard, and convincing from 10 ft. One crate would pass as a ransom, briefly."
    - name: Columbarium
      size: small
      use: sepulchre
      text: Four **niches** in the {wall} wall hold a family's ashes. Three of the pots huddle to one side, away from the **fourth**.
      details:
        - Fine grit settles on the lips.
        - A pot lid rattles and is still.
        - The air has a sour, family chill.
      props: [{kind: niche, count: 4, spot: wall}]
      notes:
        - "**Niches:** \"Father\", \"Mother\" and \"Edwin\". Flung in a face, a potful blinds for a round ({dodge} avoids it)."
        - "**Fourth:** \"Aunt Maud\". Opened, she criticises the opener's stance, loudly ({noise}) and correctly: {boon}."
    - name: The Knight's Tomb
      size: small
      use: sepulchre
      text: A stone knight lies on his **sarcophagus**, hands cupped around a missing **sword**. His feet rest on a worried lion.
      details:
        - The alabaster feels soapy and cold.
        - Someone once oiled the stone armour, and it still smells.
        - Something inside clinks like settling mail.
      props: [{kind: sarcophagus, spot: middle}]
      notes:
        - "**Sarcophagus:** standing on it gives {high}. The epitaph lists nine battles; {lore} recalls that he was late for all of them."
        - "**Sword:** lay any weapon in his hands and he grips it for a minute. It comes back whetted, giving its wielder {boon}, once."
    - name: Mask Room
      size: small
      use: workshop
      text: Plaster **faces** line the shelves on the {wall} wall, all with closed eyes but one. A **tub** stands under damp sacking.
      details:
        - Plaster dust dries the mouth.
        - It smells of goose grease.
        - A faint breath whistles through clay nostrils.
      props: [{kind: shelves, spot: wall}, {kind: vat, spot: corner}]
      notes:
        - "**Faces:** death masks. Wearing the wakeful one shows the last thing its owner saw: a nephew, with a pillow. The nephew's name is on the back."
        - "**Tub:** still wet beneath its crust. Anyone shoved in, or hit with a bucketful, must pass {dodge} or move at {slow} until a minute is spent chipping."
    - name: Letter-Cutter's Shop
      size: small
      use: workshop
      text: Chisels lie ranked on a workbench by the {wall} wall. Two **headstones** stand on blocks, one bearing a half-cut **epitaph**.
      details:
        - Stone chips squeak underfoot.
        - The air tastes of flint.
        - A tapping stops just as it is noticed.
      props: [{kind: workbench, spot: wall}, {kind: plinth, count: 2, spot: scattered}]
      notes:
        - "**Headstones:** each gives {cover}, and topples at a shove onto whoever is behind it: {dodge} or {hurt}."
        - "**Epitaph:** it reads SADLY MISSED BY. Whoever carves their own name there is missed, sadly, by the next attack that would have hit. It works once."
    - name: Waiting Mortuary
      size: small
      use: cell
      text: "Two slatted **cots** stand by the {wall} wall, beneath a sign: THE DECEASED WILL KINDLY WAIT THREE DAYS. **Chains** hang ready."
      details:
        - Vinegar has been sluiced over everything.
        - The slats creak as if relieved of weight.
        - Cold gathers at ankle height.
      props: [{kind: bed, count: 2, spot: wall}, {kind: chains, spot: wall}]
      notes:
        - "**Cots:** a tally scratched on one reads \"woke, 4; woke and was pleasant, 1\". Lying still here, anyone passes for a corpse ({spot} sees through it)."
        - "**Chains:** they have quick-closing cuffs, made for use in a hurry. Slapped on a foe within 5 ft: {dodge} or be {held}."
    - name: Corpse Wash
      size: small
      use: lavatory
      text: A body-length marble **basin** runs along the {wall} wall, with a stone pillow. The floor dips to a clogged **drain**.
      details:
        - Lye soap stings the nostrils.
        - The drain swallows, now and then.
        - Every surface is slightly slippery.
      props: [{kind: trough, spot: wall}, {kind: grate, spot: middle}]
      notes:
        - "**Basin:** a cake of soap remains. Skated across the damp floor, it leaves a 10 ft streak: {balance} or fall."
        - "**Drain:** combing out the hair of centuries ({endure} or retch for a minute) yields rings and gold teeth worth {worth}."
    - name: Bone Sorting Room
      size: small
      use: storage
      text: Three **bins** along the {wall} wall are labelled LONG, ROUND and FIDDLY. An unsorted **heap** of bones covers the middle.
      details:
        - Something slides and clicks, deep in the pile.
        - The air is chalky.
        - It smells like a dry riverbed.
      props: [{kind: crate, count: 3, spot: wall}, {kind: bones, spot: middle}]
      notes:
        - "**Bins:** FIDDLY, overturned, scatters knuckles over 10 ft: {balance} or fall. ROUND holds six skulls, which throw for {hurt}."
        - "**Heap:** ten minutes' work assembles one whole woman, who shakes hands and crumbles. Her helper gains {boon}."
    - name: Judge's Vault
      size: small
      use: throne
      text: Between two pillars, a wigged **skeleton** occupies a high seat against the {wall} wall, its **gavel** raised.
      details:
        - Horsehair and wig powder tickle the nose.
        - Voices sound guilty in here.
        - The arm creaks with the strain.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 2, spot: rows}]
      notes:
        - "**Skeleton:** buried in session, with one case unfinished. Say \"not guilty\" and it slumps gratefully, dropping a chain of office worth {worth}."
        - "**Gavel:** rapped on stone, it silences everyone within 30 ft for a round ({resist} to speak), then splits."
    - name: Mourners' Vestry
      size: small
      use: storage
      text: "**Veils** and plumed hats spill from shelves on the {wall} wall. In the corner, a **mirror** has been tightly sheeted."
      details:
        - Feathers stir without a draught.
        - Old scent has turned to vinegar.
        - Crepe rasps against the stone.
      props: [{kind: shelves, spot: wall}, {kind: mirror, spot: corner}]
      notes:
        - "**Veils:** anyone veiled and walking slowly is hard to look at, and has {conceal} until they hurry or speak. One veil is whole."
        - "**Mirror:** uncovered, it shows the last funeral party still queuing to check their hats. They point out anyone hiding nearby."
    - name: Lovers' Vault
      size: small
      use: sepulchre
      text: Two **statues** reach for each other along the {wall} wall. The mason has left their fingertips an inch apart.
      details:
        - Dried rosebuds crackle underfoot.
        - The air between them is warm.
        - Stone grinds, too slowly to see.
      props: [{kind: statue, count: 2, spot: wall}]
      notes:
        - "**Statues:** push them together ({force}) and the hands clasp, letting fall a betrothal ring worth {worth}. A foe caught between them is {held}."
    - name: The Miser's Grave
      size: small
      use: treasure
      text: An iron **coffin** is chained to the {wall} wall. Above its coin **slot** is engraved I TOOK IT WITH ME.
      details:
        - A faint counting comes from inside.
        - The air tastes of pennies.
        - Even the dust has been swept up and kept.
      props: [{kind: coffin, spot: middle}, {kind: chains, spot: wall}]
      notes:
        - "**Coffin:** {pick} opens it. He lies on coins worth {worth}, and shrieks \"Thief!\" as the first is lifted: {noise}."
        - "**Slot:** a coin buys one grudging, truthful yes or no about these tombs. Each further answer costs ten times the last."
    - name: Lead-Founder's Corner
      size: small
      use: workshop
      text: A cold **furnace** squats against the {wall} wall. The **melting pot** hangs on a chain, plugged solid with coffin lead.
      details:
        - A sweetish tang of metal lingers.
        - Spatters of solder roughen the floor.
        - The chain groans softly.
      props: [{kind: forge, spot: wall}, {kind: cauldron, spot: middle}]
      notes:
        - "**Furnace:** its bellows still work, and blast soot 10 ft: {dodge} or be blinded for a round. Chalked above: \"Double seams. They push.\""
        - "**Melting pot:** swung hard, it strikes anyone within 10 ft on one side ({dodge} or {hurt}). Next round it comes back."
    - name: Chantry
      size: small
      use: shrine
      text: A clockwork **prayer mill** has run down against the {wall} wall. On the lectern, a **list** of names trails to the floor.
      details:
        - One cog ticks, trying.
        - It smells of whale oil and vellum.
        - The last note of a hymn still hums.
      props: [{kind: machine, spot: wall}, {kind: lectern, spot: corner}]
      notes:
        - "**Prayer mill:** built to replace a choir. Wound ({tinker}), it drones for ten minutes, covering all lesser sounds."
        - "**List:** those who paid to be prayed for, centuries behind. Reading it through takes half an hour ({noise}) and restores {heal} to every listener, once."
    - name: Hall of Effigies
      size: large
      use: sepulchre
      text: Four **tombs** bear four generations of the same stone nose. The youngest **effigy** has its fingers in its ears.
      details:
        - A mutter of argument runs under the floor.
        - The marble is greasy from visitors' hands.
        - Dust hangs perfectly still.
      props: [{kind: sarcophagus, count: 4, spot: rows}]
      notes:
        - "**Tombs:** each gives {cover}. Knock on one and all four bicker about the will for a minute, drowning every other sound."
        - "**Effigy:** whisper \"they've stopped\" and it lowers its hands, uncovering earrings worth {worth}."
    - name: Bone Chapel
      size: large
      use: shrine
      text: Four columns of shinbones lead to an **altar** of skulls. Overhead, a **garland** of ribcages hangs from a winch.
      details:
        - Teeth tinkle together on threads.
        - The air is dry as biscuit.
        - Every word is whispered back by many mouths.
      props: [{kind: altar, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: winch, spot: corner}]
      notes:
        - "**Altar:** a gap among the skulls is labelled RESERVED. Whoever pledges their own skull, in due course, regains {heal}. There is only the one gap."
        - "**Garland:** let the winch run and it drops over a 10 ft square in the middle: {dodge} or be {held}."
    - name: Dance of Death
      size: large
      use: hall
      text: Behind four pillars, a **mural** on the {wall} wall shows skeletons dancing with king, bishop and ploughman. Brass **footprints** cross the floor.
      details:
        - A fiddle scrapes at the edge of hearing.
        - The floor springs slightly underfoot.
        - Flakes of paint patter down.
      props: [{kind: mural, spot: wall}, {kind: pillar, count: 4, spot: rows}]
      notes:
        - "**Mural:** the last skeleton has no partner. Take its hand and dance one turn: {endure} gives {boon}, and failure {hurt}."
        - "**Footprints:** anyone who steps or is pushed onto them must pass {resist} or be waltzed 15 ft towards the mural."
    - name: Hearse House
      size: large
      use: storage
      text: Two plumed **handcarts** stand chocked on the sloping flags. Two stuffed **horses** wait by the {wall} wall, leaking sawdust.
      details:
        - Old harness has gone sour on its pegs.
        - A spring creaks under no load.
        - Moulted plumes drift about the floor.
      props: [{kind: cart, count: 2, spot: middle}, {kind: statue, count: 2, spot: wall}]
      notes:
        - "**Handcarts:** unchocked and shoved, one rolls 20 ft in dignified silence: {dodge} or {hurt}. A rider gains {high}."
        - "**Horses:** hollow, with a flap in the belly. Body-snatchers used them, and left a crowbar and a price list: \"Fresh, double.\""
    - name: Feast of the Ancestors
      size: large
      use: dining
      text: Two long **tables** are laid with stone loaves. Clay **pipes** run from the plates into the floor. Four chairs stand pushed back.
      details:
        - Sour wine has soaked the flagstones.
        - A stomach rumbles, somewhere below.
        - Grease films every surface.
      props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 4, spot: scattered}]
      notes:
        - "**Tables:** families dined here yearly with their dead. Overturned ({force}), one gives {cover} to three. A thrown loaf deals {hurt}."
        - "**Pipes:** pour down wine or broth and a grateful voice tells what waits in one neighbouring room. Pour water and it comes back, for {hurt}."
    - name: Paupers' Stack
      size: large
      use: sepulchre
      text: Plank **coffins** rise to the roof in four stacks along the {wall} wall, numbered in chalk. A wheeled **ladder** leans against them.
      details:
        - The bottom row creaks under its betters.
        - The cheap pine is still bleeding resin.
        - A trickle of dust never stops.
      props: [{kind: coffin, count: 4, spot: wall}, {kind: ladder, spot: wall}]
      notes:
        - "**Coffins:** kick out a wedge ({force}) and a stack buries everything within 10 ft: {dodge} or {maim}. The crash carries: {noise}."
        - "**Ladder:** it gives {high}, and one push sends it and its rider the length of the wall."
    - name: Avenue of Weepers
      size: large
      use: hall
      text: Six hooded **statues** bow in two files, faces hidden. Water runs from each hood into a cupped **hand**.
      details:
        - The dripping keeps a slow march time.
        - Salt crusts the floor.
        - The air is damp as a used handkerchief.
      props: [{kind: statue, count: 6, spot: rows}]
      notes:
        - "**Statues:** each gives {cover}. Seen from beneath the hood, five are weeping and one is laughing; its tooth is a gem worth {worth}."
        - "**Hand:** the water is tears. A sip restores {heal}, once each, but the drinker sobs audibly for ten minutes."
    - name: Lying-in-State
      size: large
      use: throne
      text: A velvet **canopy** sags over a stepped **bier**, where only a dent remains in the cushions. Four cold censers stand around.
      details:
        - Myrrh has soaked into the stone.
        - The velvet smells of mice.
        - Footsteps slow and soften by themselves.
      props: [{kind: dais, spot: middle}, {kind: brazier, count: 4, spot: corner}]
      notes:
        - "**Canopy:** it holds a century of dust. Cut one cord and it drops over the bier: {dodge} or be {held}."
        - "**Bier:** it gives {high}. Anyone lying in the dent hears their own eulogy, which is short, and rises determined to improve it: {boon}."
    - name: Garden of Remembrance
      size: large
      use: arboretum
      text: Four wrought-iron **willows** droop around a dry **well**, their leaves stamped with names. A bench faces them.
      details:
        - Tin leaves clash softly.
        - Someone once scented the place with cut grass.
        - Rust crunches like frost underfoot.
      props: [{kind: plant, count: 4, spot: scattered}, {kind: bench, spot: wall}, {kind: well, spot: middle}]
      notes:
        - "**Willows:** the hanging fronds give {conceal}, but are sharp. Anyone who runs or is pushed through takes {hurt}."
        - "**Well:** only knee deep, and full of letters to the dead. The top one is a reply: \"Stop writing, Gerald. Remarry.\""
    - name: Drying Loft
      size: large
      use: laboratory
      text: Two **troughs** of salt hold the hollows of missing bodies. **Bandages** hang in swags from two racks on the {wall} wall.
      details:
        - Lips crack in the parched air.
        - Salt squeaks underfoot.
        - Resin and clove overlie something meatier.
      props: [{kind: rack, count: 2, spot: wall}, {kind: trough, count: 2, spot: middle}]
      notes:
        - "**Troughs:** raking the salt ({search}) turns up an amulet worth {worth}. A handful in a wounded foe's face deals {hurt}."
        - "**Bandages:** the swags give {conceal}. The prayers inked on one roll still hold, and binding a wound with it restores {heal}."
    - name: Regimental Vault
      size: large
      use: barracks
      text: Six soldiers stand buried upright in **niches**, boots polished. A stone drummer faces their tattered **banner**.
      details:
        - Boot polish still scents the air.
        - A drumskin hums at every footfall.
        - Buckles clink, all together.
      props: [{kind: niche, count: 6, spot: wall}, {kind: tapestry, spot: wall}, {kind: statue, spot: middle}]
      notes:
        - "**Niches:** bark \"Present arms!\" ({talk}) and six pikes swing out, once. Anyone within 5 ft of a niche must pass {dodge} or take {hurt}."
        - "**Banner:** it lists one battle, and the order \"Hold until relieved\". Tell them that they are relieved, and they crumble; the speaker gains {boon}."
    - name: Gallery of Epitaphs
      size: large
      use: library
      text: Slate **tablets** fill three stacks of shelves, each bearing somebody's last words. A blank **slate** waits on the lectern.
      details:
        - Whispers leak from between the slates.
        - Chalk dust dries the throat.
        - The shelves groan under the weight.
      props: [{kind: shelves, count: 3, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Tablets:** broken, each speaks aloud in its owner's voice, drawing a foe's eye for a round. Most say \"Nonsense, it's perfectly safe\"."
        - "**Slate:** whoever chalks their own last words here survives the next killing blow today, for just long enough to say them: three rounds, unless healed."
    - name: The Unfinished Mausoleum
      size: large
      use: workshop
      text: Two **ladders** flank scaffolding for a colossal **angel**, whose head still dangles from a winch. Two crates of marble stand unopened.
      details:
        - Ropes creak high up.
        - Marble dust makes the floor silky.
        - The masons' cheese is still detectable.
      props: [{kind: statue, spot: middle}, {kind: ladder, count: 2, spot: wall}, {kind: winch, spot: corner}, {kind: crate, count: 2, spot: scattered}]
      notes:
        - "**Ladders:** they reach a plank that gives {high}. A note there reads \"Heirs have stopped paying. So have we.\" Beside it, gold leaf worth {worth}."
        - "**Angel:** free the winch ({tinker}) and the head swings across the middle of the floor, smiling: {dodge} or {maim}."
