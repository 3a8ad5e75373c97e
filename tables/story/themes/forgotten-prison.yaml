themes:
  title: Themes
  origin: original
  entries:
    forgotten-prison:
      name: Forgotten Prison
      factions: [outlaws, undead, devils, orcs, giants]
      floors:
        - The Masters' Side
        - The Common Side
        - The Long Sentences
        - The Silent Wards
        - The Lifers' Deep
        - The Oubliettes
      doors:
        - iron-barred door
        - nail-studded oak door
        - hatched iron door
        - tally-scratched door
        - rust-streaked door
      fabric: Walls are granite blocks, dovetailed and pinned with iron, and scratched with tallies as high as an arm can reach.
      passages:
        - Tally marks cover both walls, thick as fur.
        - A painted line runs down the floor; only one side of it is worn.
        - Ankle chains have polished a gutter along the flagstones.
        - The words NO TALKING are carved here, and under them, smaller, WHY NOT.
        - Iron rings hang from the wall at every third pace.
        - A pipe runs along the ceiling, dented all over by tapped messages.
        - The air smells of wet stone and long-boiled cabbage.
        - Someone has drawn a window on the wall, with a view of hills.
        - Every block bears a number, in case one should go missing.
        - Rust from the roof bars has streaked the walls like rain.
        - Footsteps here come back sounding heavier, and in step.
        - A spoon, worn down to its handle, is wedged between two stones.
        - The mortar has been picked out and replaced with chewed bread.
        - Old straw lies along the wall foot, trodden flat as felt.
        - A sour draught carries the far-off clink of something swinging.
        - Spyholes pock the ceiling, each stuffed with a wad of rag.

forgotten-prison-premises:
  title: Forgotten Prison premises
  origin: original
  rows:
    - places:
        - the Hold of the One
        - Sole Keep
        - the Hereditary Gaol
        - Number One's Rest
        - the Long Custody
        - Wardens' Reach
      titles:
        - The Prisoner in Number One
        - Charge Unknown
        - At the King's Pleasure
        - Nine Generations of Guards
        - The Long Custody
        - Do Not Release
        - What Did He Do?
        - The Last Inmate
      built: An empress built {place} for one prisoner, and filled its other cells with anyone who asked what he had done.
      fell: The empire fell, the charge sheet rotted, and nine generations of unpaid guards stayed on, growing more afraid of him with every one.
      scheme: to get the first prisoner's secret out of him and use whatever so frightened an empress
      doom: The last ward will fail, and the question that felled an empire will be asked aloud in the market of {town}.
      approach: Seven walls ring the hill, every one with its battlements facing inwards. Sheep graze between them. At the centre stands a sentry box, its floor worn into two deep footprints, and behind it narrow steps lead down.
      true_rumours:
        - The guards were born at their posts and inherited their helmets.
        - The prisoner's meals were served by a deaf man with a long pole.
        - A poet got forty years for a poem that merely ended in a question mark.
      false_rumours:
        The prisoner is a god of plague.: He was a clerk in the treasury.
        He is the empress's twin.: She started that story, as less damaging than the truth.
        He has escaped many times.: He has been waiting for someone to check his figures.
      sanctum:
        name: Cell Number One
        size: large
        use: cell
        text: Four taut chains hold a cage above a drift of neatly stacked **coins**. Inside, a clerk's skeleton raises one finger over a **ledger**.
        props: [{kind: cage, spot: middle}, {kind: chains, count: 4, spot: scattered}, {kind: desk, spot: wall}]
        details:
          - A small, polite cough hangs in the air.
          - The chains hum like held breath.
          - It smells of ink and iron.
        notes:
          - "**Coins:** each round he coughs, and the stacks fly at whoever carries most money, to be compared: {maim} ({dodge} halves). A purse lobbed to a foe makes that foe the target."
          - "**Ledger:** his question is \"Where has all the money gone?\" Checking it ({decipher}) takes ten quiet minutes. Told that he was right, he rests, leaving a pen worth {worth}."
      workings:
        builders: the hereditary guards
        heart: the first prisoner
        flow: the whisper
        control: the great muffle
        tool: the muffle's crank
        hazard: the flying money
        upset: lifted the great muffle
        remedy: lower the great muffle
        trouble: The dead clerk's question is loose in the corridors, and every coin that hears it hurries in to be counted.
        symptom: Pennies stand up on edge and roll out of town, and the mayor has started sleeping badly.
        loss: the savings of nine generations have rolled away down the corridor
        gain: no secret can be heard through a foot of felt
        work: read the prisoner's jaw and take down every word
        lure: a growing bed of other people's money
        cure: "Lower the muffle ({control-room}) to get ten minutes' quiet, then check the prisoner's sums and tell him that he was right ({heart-room})."
        cured: somebody has checked the prisoner's figures
        locals: felt makers
        zones: [The Married Quarters, The Seven Wards, The Innermost Ward]
        keeper:
          names: [Ninth Hobb, Osric the Ninth, Wat Ladle, Young Gammage]
          pronoun: he
          title: the hereditary server of the prisoner's dinner
          look: a deaf old man in a helmet made for someone larger
          saying: Face me when you speak. I never heard what he did, and he always seemed very nice.
          gift: {name: the Dinner Pole, power: "it grows to the length of any room, and sets down or picks up anything lighter than a full plate without being noticed"}
        control_room:
          name: The Muffle Winch
          door: A smell of hot sheep, and a ratchet ticking.
          use: workshop
          text: A grey **curtain**, as thick as a mattress, is rolled against the roof over a slot in the floor. The **winch** that holds it has no handle.
          props: [{kind: winch, spot: wall}, {kind: grate, spot: middle}]
          notes:
            - "**Curtain:** lowered, it drops through the slot and stifles the whisper. Money lies still ({lesson-room}), and the prisoner's sums can be read in peace ({heart-room}). But from here inwards no voice carries beyond arm's length, a cry for help included."
            - "**Winch:** the crank is in {tool-room}. The ropes can be cut instead ({climb}), and then the curtain can never be raised. Whoever cuts the last comes down with it, for {hurt}."
        lesson:
          name: The Turning-Out Room
          door: A polite cough, and a noise like hail on a helmet.
          text: Pennies are buried edge-on in a **dummy** in guard's uniform, which wears a fat purse. A thin dummy beside it is unmarked. A **notice** hangs over both.
          props: [{kind: dummy, count: 2, spot: middle}]
          notes:
            - "**Dummy:** at each cough, every loose coin in the room flies at whoever carries most money: {hurt}. Move the purse, and the coins change their aim. Gems and goods do not count."
            - "**Notice:** THE RICHEST MAN PRESENT WILL BE ASKED FIRST. WRAP YOUR WAGES. Money rolled in felt or a blanket cannot hear the question, and is not counted."
        crossing:
          name: The Sixth Gate
          door: A steady silver rattle, like a weir.
          text: A torrent of **coins** pours down a narrow stair, leaping at every step. A **poor box** is chained at the top.
          props: [{kind: slope, spot: middle}, {kind: plinth, spot: wall}]
          notes:
            - "**Coins:** the richest person on the stair takes {maim} ({dodge} halves), and then the next richest, unless all money is wrapped (as in {lesson-room}). A grab into the stream yields {worth}, and makes the grabber a target."
            - "**Poor box:** it is full, and lined with felt. Slid down the stair with its lid open, it draws the whole torrent for a minute."
        keeper_room:
          name: The Prisoner's Kitchen
          door: One egg, boiling.
          use: kitchen
          nook: beside the dresser
          text: A dresser holds one plate, one cup and one spoon. Beside it is a tall stack of **slips** of paper.
          props: [{kind: shelves, spot: wall}, {kind: hearth, spot: wall}]
          notes:
            - "**Slips:** one came back on every plate, and {keeper}'s family, who were forbidden to read, kept them all. Each says PLEASE SEE PAGE NINE. Knowing that, anyone can check the ledger ({heart-room}) without a roll."
        last_fight:
          - "**If the muffle is down** ({control-room}), the coins lie where they are, and slide like shingle: anyone charging must pass {balance} or fall. No order can be heard, so each foe fights alone, and none comes to help."
        rooms:
          - name: The Felting Floor
            door: Wet wool and soap.
            zone: 1
            size: large
            use: workshop
            nook: behind the fulling trough
            text: Sheets of grey **felt** hang to dry over a trough. A row of jam jars has been burst from the inside.
            props: [{kind: trough, spot: middle}, {kind: rack, count: 2, spot: wall}]
            notes: ["**Felt:** woven to patch the muffle. Offcuts will wrap a purse, or silence a pair of boots until they get wet. The jars held the felters' savings."]
          - name: The Guards' Nursery
            door: A lullaby is being whispered, with the words left out.
            zone: 1
            use: bedroom
            nook: between the cradles
            text: Two cradles are built like sentry boxes. A very small **helmet** hangs on one.
            props: [{kind: bed, count: 2, spot: wall}]
            notes: []
            relic: {name: the Incurious Cap, power: "its wearer is never the one who gets asked; guards, riddlers and flying money all pass on to the next person", where: "**Helmet**, of felt, which stretches to fit"}
          - name: The Guardroom
            door: Somebody's shadow under the door turns out to be a stain.
            zone: 2
            use: barracks
            nook: behind the arms rack
            text: Spears stand racked with corks on their points. Nine **portraits** of sergeants hang in a row, each more frightened than the last.
            props: [{kind: weapon-rack, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Portraits:** under each is his guess at the crime, from 'Rudeness' to 'Ate the moon'. Behind the first is the real charge sheet, which says 'Arithmetic', and a master key to the cells."]
          - name: The Askers' Row
            door: Tapping on a pipe, rising at the end.
            zone: 2
            behind: The Guardroom
            size: large
            use: cell
            nook: in the end cell
            text: Each of a row of **cells** has its tenant's offence over the bars. The first says ASKED WHAT HE DID.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: ["**Cells:** the second asked what the first did, and so on. Any question spoken inside one slams and locks it ({pick}). This works on foes, who may be tempted to ask what is so funny."]
          - name: The Ear Room
            door: Warm beeswax.
            zone: 2
            use: storage
            nook: behind the wax pot
            text: Hundreds of pairs of wax **plugs** sit in pigeonholes, labelled by family. A pot of wax stands over a cold burner.
            props: [{kind: shelves, spot: wall}, {kind: cauldron, spot: corner}]
            notes: ["**Plugs:** handed down from father to son. They make the wearer quite deaf, and so proof against any song, shriek or spoken spell. Coins dipped in the wax are deaf too."]
          - name: The Evidence Vault
            door: Something large is rocking gently from side to side.
            zone: 3
            use: treasure
            nook: behind the strongboxes
            text: Strongboxes marked IMPERIAL TREASURY stand open and full of sand. A stone **coin** as big as a millwheel strains at a rope.
            props: [{kind: crate, count: 3, spot: scattered}]
            notes: ["**Coin:** tribute from an island, and the only real money that the treasury had left. Cut loose, it rolls to {heart-room}, through every door on the way: {maim} to whoever is behind the last ({dodge} avoids)."]
          - name: The Empress's Closet
            door: Stale violets.
            zone: 3
            use: throne
            nook: behind the chair
            text: A gilded chair faces a spyhole. Its arms are gnawed. A beaded **purse** has slipped down beside the cushion.
            props: [{kind: throne, spot: middle}]
            notes: []
            relic: {name: the Imperial Purse, power: "it is always empty, but looks, chinks and counts as a fortune, to people and to flying money alike", where: "**Purse**, on which she ran an empire for eleven years"}
          - name: The Room Where It Went
            door: A music box, running down.
            zone: 3
            behind: The Empress's Closet
            size: large
            use: storage
            nook: between the racks
            text: Racks run from floor to roof, and all of them hold **shoes**.
            props: [{kind: shelves, count: 3, spot: wall}]
            notes: ["**Shoes:** nine thousand pairs, never worn. The sound buckles are worth {worth}. Shown one shoe, the prisoner ({heart-room}) says 'Ah', and stops coughing for three rounds."]
        glimpses:
          - name: The Poet's Cell
            size: tiny
            text: One **poem** is scratched on the wall many times. Its last mark has been corrected to a full stop.
            notes: ["**Poem:** it was about a skylark, and got him forty years."]
          - name: The Stuck Penny
            size: tiny
            text: A bent **penny** rolls across the floor, veers, hits the wall, and goes back to try again.
            notes: ["**Penny:** straightened, it leads the way to {heart-room} at a walking pace."]
          - name: The Pay Window
            size: tiny
            text: A **shutter** is marked BACK SHORTLY. The floor before it is worn into a queue.
            notes: ["**Shutter:** the guards have lined up here for their pay every Friday for two centuries. They did not like to ask where it was."]
        passages:
          - A file of small coins rolls by along the foot of the wall, keeping left.
          - A whisper passes at head height. It seems to begin with 'Excuse me'.
          - The walls are quilted in grey felt, and the stitching has begun to fret.
          - A sock full of savings is inching along the floor like a caterpillar.
          - Every question mark in the standing orders has been chiselled out.
          - Silver has worn a bright groove round the inside of this corner.
          - A gate stands here, with all its bolts on the outer side and a pillow tied over the keyhole.
          - A brass button that set off with the coins has been left behind, in disgrace.
        strays:
          - {doing: "pouncing on coins as they roll past", sign: "A jingle, a thump, and a gulp.", want: "There is a good deal of money inside by now: the next cough will bring {hurt}."}
          - {doing: "nesting in a heap of torn felt", sign: "Something turns round three times, very softly.", want: "No sound gets into the nest. Only light or a touch disturbs it."}
          - {doing: "turning sharply at every cough", sign: "A polite cough, and a snarl.", want: "A cough from the far side of the room draws the first attack."}
        labours:
          - {doing: "ripping the felt off the walls", sign: "Stitches pop, one after another.", want: "Anyone wrapped in felt is carried out to the heap, and dropped there unhurt."}
          - {doing: "sweeping coins into sacks, which then crawl away", sign: "A broom, and a slow, chinking drag.", want: "A spilt purse has to be swept up before anything else."}
        victims: ["a banker from {town}, who would not let go", a felt maker who followed her dowry, a thief who had been doing very well]
        chests:
          - A **chest** upholstered in felt is marked GUARDS' WIDOWS AND ORPHANS.
          - A tax gatherer's **chest** has dragged itself here, and worn out one corner.
          - A **chest** is labelled PRISONER'S EFFECTS, DO NOT WONDER.
          - A sergeant's **chest** has eight names crossed out on its lid, all the same.
          - A **chest** of felt slippers is stencilled NIGHT PATROL.
          - An auditor's **chest** has been nailed shut, with the nails bent over.
        traps: [The empress ordered it for anyone who came to make enquiries., "The fifth generation of guards added it, after a bad dream."]
        suits: [last-one-in, the-job-at-midnight, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: audit
          villain: schemer
          names: {mayor: [Mayor Tunnicliffe, Mayor Oddie, Mayor Plumtree, Mayor Garbutt]}
          tool_in: lever
          situation: "An empress built {place} for one treasury clerk, who had asked where all the money had gone. He is long dead, and he is still asking. Any coin that hears him rolls in to be counted, so nine generations of guards have kept him behind a great felt curtain. Now {villain}, {a-villain}, has had the curtain raised. {villain} came to learn where the empress hid her treasure, and has found something better: the whole country's money will come here by itself."
          heading: Where the money went
          events:
            - id: rate
              text: "{town} has paid a tax for the guards' wages for two hundred years. Every mayor has kept it. The unpaid guards became {neighbours}, and never liked to ask."
              told: "We all pay the Prison Penny. Those guards must be as rich as lords by now."
            - id: upset
              text: "Last week {villain} had the curtain, called the muffle, wound up ({control-room}). The question carries further each day. In four days it will reach the market, and every coin in {town} will leave."
              told: "There is a whisper on the hill road, and it had twopence off me."
            - id: heap
              text: "The felt makers' savings went first. {villain} now sits among the arriving coins ({heart-room}), and takes care to own none of them yet."
              told: "The felt makers chased their own savings down a corridor, and were chased back."
            - id: mayor
              text: "Whoever hears the question plainly must answer it. So {mayor} crept in to lower the muffle, and is pinned down by flying money ({lever-room})."
              told: "The mayor is away on business, and took a crowbar."
          hook: "{symptom} Now the mayor has vanished as well."
          who:
            - "**{villain}** ({heart-room}) wants the clerk to go on asking until all the money in the land has arrived."
            - "**{keeper}** ({keeper-room}) serves the clerk's dinner. He wants the poor man's sums checked, so that he can rest."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want their wages, and only the question can make anyone say where those went."
            - "**{mayor}** ({lever-room}) wants the muffle lowered, and will pay well for it."
          true_rumours:
            - No felt maker has ever been heard to ask a question, even the way to the inn.
            - Every mayor of {town} has built a new wing on his house.
          false_rumours:
            The guards have two centuries of wages buried in the prison.: They have never been paid at all.
          sides:
            neighbours:
              wants: Their savings back, and their wages, if it is no trouble.
              alarm: They put on their ancestors' helmets and stand to attention.
              later: One of their children has asked a question, and the rest are in shock.
            nobody:
              alarm: The clerk coughs, and every loose coin flies at the richest person present.
              later: The first gold pieces are rolling through, from the direction of {town}.
            followers:
              wants: To guard the heap of coins, and to keep the muffle up.
              alarm: They drop whatever money they are hauling, so that the party is the richest in the room.
              later: They have ripped the felt from another door, and the whisper is louder.
              doings:
                - {doing: "pressing a purse on one another", sign: "'No, you have it. I insist.'", want: "Whoever holds the purse gets hit by the coins. They back away from anyone who offers them a bribe."}
                - {doing: "owning up to small thefts, in turn", sign: "A miserable voice says, 'And the cheese money.'", want: "They have heard the question too often. They truthfully answer anything that is asked about money, such as who has the crank ({lever-room})."}
              errands:
                - {doing: "hunting for whoever stole the muffle's crank", want: "They are following a trail of dents towards {lever-room}."}
                - {doing: "herding stray pennies with a broom", want: "They scatter when they hear a cough."}
              loot: [wrapped in felt and hidden from their master, caught on its way to the heap]
          heart:
            shows: [heap, rate]
            people: {doing: "admiring the money from a safe distance", sign: "A voice says, 'None of this is mine. Yet.'", want: "{villain} carries no money, and opens by making the richest of the party a present of the whole heap. Anyone who accepts is the coins' target until they give it back aloud."}
            text: A new **trumpet** of tin, as long as a boat, points from the cage to the door.
            notes: ["**Trumpet:** {villain} had it made to carry the question further. Turned on a person, it makes them say where any money that they took has gone. It works only while the muffle is up and the clerk is not at rest. But the noise carries to {town}, and one street loses all its money to the heap."]
          keeper:
            side: nobody
            shows: [rate, heap]
            foremost: true
            text: "{keeper-look} is cutting toast into strips on a **tray**."
            notes:
              - "**Tray:** it is the prisoner's dinner. {keeper} is too deaf to be troubled by the question. \"{keeper-saying}\" He lends {gift} to anyone who can do sums and will look at the prisoner's. The guards of {heart-room} always let the tray through, with one person carrying it."
          chief:
            side: neighbours
            shows: [rate, heap, mayor]
            changes: [lever]
            people: {doing: "turning out their pockets, again", sign: "Somebody says, 'I wonder where,' and is hushed.", want: "{chief} has never heard of any tax for the guards, and goes very quiet if told. The felt makers saw the mayor creep past towards {lever-room}. They would like him to hear the question."}
            text: A **muster roll** hangs {nook}, so long that it lies in folds on the floor.
            notes: ["**Muster roll:** it records every watch kept in two hundred years, and the column for pay is blank. The families now live by making felt to patch the muffle. If the clerk is laid to rest, they lose that too."]
          lever:
            side: nobody
            shows: [mayor, rate, upset]
            changes: [control, heart]
            foremost: true
            text: A plump **man** in a gold chain crouches behind a table top that bristles with pennies.
            props: [{kind: table, spot: corner}]
            notes:
              - "**Man:** {mayor}, who has stolen {tool} from {villain}. He gives it up, with a purse of {worth}, to anyone who will lower the muffle at once. He denies everything. If he is marched to the trumpet in {heart-room} first, he tells where the wages are buried. On the way, he draws every flying coin."
          beats:
            - side: nobody
              shows: [mayor, rate]
              text: A fur-trimmed **gown** is nailed to the wall {nook} by dozens of coins.
              notes: ["**Gown:** {mayor} wriggled out of it, and fled towards {lever-room}. There is a letter in the pocket (handout)."]
              handout:
                title: To Be Handed to Each New Mayor
                text: ["The Prison Penny is collected at midsummer. You will find that the guards never ask for it.", "You know where we keep it. Take what you need, and see that the felt is kept in good repair."]
                signed: Your predecessor
            - side: neighbours
              shows: [heap]
              people: {doing: "sitting on a chest that is trying to leave", sign: "Wood scrapes, and several people grunt.", want: "It holds their last savings. Anyone who helps to wrap it in felt is given enough felt for a purse."}
              text: A child's clay **pig** lies {nook}, burst from the inside.
              notes: ["**Pig:** its one penny is marked with a cross, and is now on the heap ({heart-room}). The owner would very much like it back, but has been brought up not to ask."]
            - shows: [heap, upset]
              people: {doing: "digging up the floor without much hope", sign: "A pick falls, a long time after the last.", want: "They were hired to find an empress's treasure. They have begun to suspect that she spent it."}
              text: A treasure **map** lies {nook}, with every cross on it scratched out.
              notes: ["**Map:** {villain} searched for a month before raising the muffle. On the back are rings drawn round the prison. They show the question reaching {town} in four days, and the capital in a year."]
            - side: nobody
              shows: [mayor]
              text: A pair of velvet **earmuffs** lies {nook}, with a snapped band.
              notes: ["**Earmuffs:** they bear the arms of {town}, and have been worn by many mayors on their yearly inspection. Their wearer cannot be made to answer the clerk, and cannot hear anything else."]
          endings:
            The clerk at rest: "If the clerk is told that he was right, he stops asking for ever, and the coins roll home. {keeper} clears the last plate. Nobody needs felt or guards any more, and unless the mayor has confessed, {neighbours} leave with nothing."
            One more question: "If {mayor} is put before the trumpet, the wages are dug out of his cellar and {neighbours} are rich. A whole street of {town} has lost its savings to the heap, and blames the party. The next mayor is very careful."
            Muffled again: "If the muffle is lowered and nothing more is done, {town} keeps its money and {mayor} keeps his chain. {neighbours} keep their trade. The clerk goes on asking, into a foot of felt, and {keeper} boils another egg."
            Market day: "If the question reaches {town}, everybody confesses to everything, and then the money leaves. It goes to whoever holds the cell."
    - places:
        - the Compter
        - Farthing Deep
        - the Sponging House
        - Arrears Hall
        - the Owing House
        - Creditors' Keep
      titles:
        - Debts Outstanding
        - For Want of a Farthing
        - Bed and Board
        - The Interest Never Sleeps
        - Paid in Full
        - Heirs and Debtors
        - The Final Demand
        - Compound Misery
      built: A company of moneylenders built {place} for debtors, and charged them rent for the cell and hire for the chains.
      fell: The gaolers were billed for their uniforms, the governor for his chair, and in the end the last free man locked himself in for arrears.
      scheme: to buy up the prison's ancient debts and collect them from the living heirs, with interest
      doom: The old debts will fall due, and bailiffs long dead will come to {town} with a cart and a list of everyone's grandparents.
      approach: A toll bar blocks the weedy road, and beyond it another, and another. The gatehouse lists its charges for knocking, waiting and being turned away. Past a begging grille worn thin by hands, numbered steps lead down.
      true_rumours:
        - One man went in owing for a pie and died owing for a province.
        - Prisoners were charged a fee for release, which few could raise.
        - The company's founders ended up in adjoining cells.
      false_rumours:
        The lenders' fortune lies there in gold.: Nearly all of it was owed, and none of it paid.
        Death cancelled a prisoner's debt.: There was a charge for that too.
        Anyone who goes in owes a penny a minute.: The rate is a farthing, and nobody has come to collect.
      sanctum:
        name: The Great Account
        size: large
        use: treasure
        text: An **abacus** two storeys high clatters by itself amid four empty cages. The **first ledger** is chained to a lectern on the {wall} wall.
        props: [{kind: machine, spot: middle}, {kind: lectern, spot: wall}, {kind: cage, count: 4, spot: scattered}]
        details:
          - Beads fall like hail.
          - Pockets seem lighter here.
          - The air smells of thumbed copper.
        notes:
          - "**Abacus:** call out anything that a foe has had of the house, such as shelter or a seat, and irons drop on that foe: {hurt}, and {held} ({dodge} avoids)."
          - "**First ledger:** every debt descends from one farthing on page one. At the old rate, a coin laid there clears them all. Its clasp is worth {worth}."
      workings:
        builders: the moneylenders
        heart: the great abacus
        flow: the bead run
        control: the rate board
        tool: the decimal point
        hazard: the bailiff's iron
        upset: knocked the point out of the rate board
        remedy: put the point back in the rate board
        trouble: Interest now runs at a hundred times the old rate, and the house claps irons on anyone who owes it a penny.
        symptom: People are waking with a small iron ring round one ankle, and a bill for a great-grandfather's pie.
        loss: the spilt beads that they sold for copper have all been charged to them, in irons
        gain: by quarter day every family in the county will owe more than it owns
        work: trace the living heirs of four thousand debtors
        lure: prey that is chained by the leg and cannot run
        cure: "Put the point back ({control-room}) so that the sum stops outrunning any payment, then lay a coin on page one of the first ledger ({heart-room})."
        cured: the first farthing has been paid
        locals: bead sweepers
        zones: [The Begging Side, The Sponging Rooms, The Counting House]
        keeper:
          names: [Little Amity, Prudence Groat, Dorcas Mite, Nan Farthing]
          pronoun: she
          title: the last child born in the prison
          look: a small, straight old woman in a dress made of receipts
          saying: No, thank you. I have never accepted anything in my life.
          gift: {name: the Blank Receipt, power: "signed and shown, it makes one lock, chain, curse or creditor accept that it has been paid in full; it has three stubs"}
        control_room:
          name: The Rate Room
          door: Wires sing, and there is a smell of hot copper.
          use: library
          text: Iron figures on a great **board** read 125 PER CENT. After the 1 is a round **socket**, as big as a cannonball and free of dust.
          props: [{kind: mural, spot: wall}, {kind: machine, spot: middle}]
          notes:
            - "**Board:** with the point back, the beads slow to a tick. All irons drop off, no more fall ({lesson-room}), and the debt can be paid ({heart-room}). But repairs are charged to the repairer, whose best possession is taken in pledge and appears in a cage by the abacus."
            - "**Socket:** the point is in {tool-room}. Anything round and heavy will do, such as the ball off a set of irons. Fitting it among the flying beads takes {tinker}; a slip costs {hurt}."
        lesson:
          name: The Reception Room
          door: A bead clicks, and something heavy hits a carpet.
          text: A soft **armchair** stands by a dish of sweets. Each has a tiny price ticket. Sets of **irons** hang thickly overhead, and the floor is dented.
          props: [{kind: chair, spot: middle}, {kind: chains, count: 2, spot: scattered}]
          notes:
            - "**Armchair:** whoever accepts anything of the house's, a seat or a sweet, hears a bead click. One breath later irons drop on them: {hurt}, and {slow} until they are got off ({pick}). So it is with everything that bears a ticket."
            - "**Irons:** a coin put down between the click and the drop stops them. A ticketed thing tossed to somebody is charged to whoever catches it."
        crossing:
          name: The Toll Stair
          door: Click, click, click, like a slow walk.
          text: Every tread of a steep **stair** has a price ticket, and so has the handrail. Beside it a greasy **chute** is marked PAUPERS.
          props: [{kind: slope, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Stair:** twenty treads, at a coin each (as in {lesson-room}). Anyone who runs for it collects twenty sets of irons at the far end: {maim} ({dodge} halves). The house charges by the foot, so a person who is carried goes free."
            - "**Chute:** free to anyone who has no money at all. It takes {climb}, and leaves a smell that goes ahead of one."
        keeper_room:
          name: The Free Corner
          door: Somebody is humming, quietly, in case there is a charge.
          use: bedroom
          nook: on a flagstone priced at one penny
          text: A chalk line marks off one bare **patch** of floor. Everything inside it is made of lost buttons and hair.
          props: [{kind: bedroll, spot: corner}]
          notes:
            - "**Patch:** the surveyor missed it, so it is the only place here that costs nothing. No irons fall in it, and any that are worn drop off. {keeper} knows the price of every other spot, and a free way round most."
        last_fight:
          - "**If the point is back** ({control-room}), no irons fall, but the abacus is running backwards and pays refunds. Each round copper beads pour on whoever has lodged here longest: a foe, who must pass {balance} or fall."
        rooms:
          - name: The Begging Grate
            door: A tin cup rattles by itself.
            zone: 1
            use: hall
            nook: under the grate
            text: Daylight comes through a high grille, worn thin by hands. A wooden **bowl** hangs from it on a string.
            props: [{kind: grate, spot: wall}]
            notes: []
            relic: {name: the Poor Side Bowl, power: "whatever is served or handed over in it is a true gift, and carries no debt, curse or poison", where: "**Bowl**, which fed three hundred people and was never once charged for"}
          - name: The Sweepers' Ward
            door: Many short chains, shuffling.
            zone: 1
            size: large
            use: barracks
            nook: among the brooms
            text: Copper **beads** bounce in from an overhead wire and lie in drifts. Brooms lean on the wall, and nobody has touched them.
            props: [{kind: bedroll, count: 3, spot: scattered}]
            notes: ["**Beads:** a sackful would fetch {worth}, but each now has a tiny ticket. Swept up with a broom they belong to nobody; poured into a foe's hood or lap, they bring irons down for {maim}."]
          - name: The Turnkeys' Lodge
            door: Keys jingle on a very short chain.
            zone: 2
            use: barracks
            nook: behind the key board
            text: Uniforms hang in a row, with a shackle sewn to each cuff. A **bunch** of keys lies on a velvet cushion, ticketed.
            props: [{kind: rack, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Bunch:** the turnkeys hired it by the hour. It opens any set of irons in the house, at three coins a turn, paid on the cushion in advance."]
          - name: The Founders' Cells
            door: A dry scratching, as of two pens.
            zone: 2
            behind: The Turnkeys' Lodge
            use: cell
            nook: between the two cells
            text: Two well-dressed skeletons sit in adjoining cells. Between the bars, one is passing the other a **note**.
            props: [{kind: cage, count: 2, spot: wall}]
            notes: ["**Note:** 'I have found it. Page one, a farthing, carried wrongly. Can you lend me a farthing?' On the back is the reply, which asks what security he can offer."]
          - name: The Cookshop
            door: Hot pie, irresistibly.
            zone: 2
            use: kitchen
            nook: behind the counter
            text: One golden **pie** steams under a glass cover. Its price ticket has been continued on a roll.
            props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Pie:** the famous one, kept as evidence. Eating it restores {heal} and brings down every iron in the room, for {maim}. Under its cover it can be carried safely, and left where somebody hungry will find it."]
          - name: The Rackets Court
            door: A ball bounces, ever so slightly, and stops.
            zone: 2
            size: large
            use: training
            nook: against the back wall
            text: A high wall is marked out for a game. Iron **balls** on short chains lie about, much dented.
            props: [{kind: chains, count: 3, spot: scattered}]
            notes: ["**Balls:** the debtors played with what they had. One fits the socket in {control-room}. Swung and let go, it deals {hurt} and knocks down, but whoever carries one moves at {slow}."]
          - name: The Governor's Parlour
            door: A clock ticks in a room with no furniture.
            zone: 3
            use: throne
            nook: where the sofa used to be
            text: Pale shapes on the walls show where the furniture was. A **chair** remains, with a slot in its arm.
            props: [{kind: throne, spot: middle}]
            notes: ["**Chair:** for a coin, the sitter is governor for one minute, and may give the house one order: open a door, or iron a named person. When the minute ends it wants ten coins, or drops its own irons."]
          - name: The Pledge Store
            door: Camphor, and a fiddle string letting go.
            zone: 3
            behind: The Governor's Parlour
            size: large
            use: storage
            nook: between the shelves
            text: Shelves hold cradles, wooden legs and wedding rings, all labelled. A bailiff's **staff** is among them.
            props: [{kind: shelves, count: 3, spot: wall}]
            notes: []
            relic: {name: the Bailiff's Staff, power: "once a day, a thing that it touches is distrained; its owner must put it down and cannot pick it up until the next dawn or a coin is paid", where: "**Staff**, seized from the bailiff by himself, and redeemable for one coin"}
        glimpses:
          - name: The Release Office
            size: tiny
            text: A **turnstile** stands before a painted view of fields. It has never been turned.
            notes: ["**Turnstile:** the fee for release was a shilling, and the fee for having a shilling was a shilling."]
          - name: The Dead House
            size: tiny
            text: A plain **coffin** has a slot in its lid and a card saying FOR HIRE.
            props: [{kind: coffin, spot: wall}]
            notes: ["**Coffin:** the tenant is ninety years behind, and has been given notice."]
          - name: The Mouse's Account
            size: tiny
            text: A mouse drags a tiny **fetter** across the floor, with a crumb in its mouth.
            notes: ["**Fetter:** for the crumb. Freed, the mouse runs ahead for the rest of the day, and squeaks at anything with a ticket."]
        passages:
          - Copper beads whizz along a wire overhead, nose to tail.
          - The bead wire sags here, and is hot enough to light a pipe.
          - A draught has a price ticket tied to it, fluttering.
          - Irons hang from the roof like hams, and turn to follow passers-by.
          - A dry patch of floor is marked DRY PATCH, TWOPENCE. A path is worn through the puddle beside it.
          - A long furrow shows where somebody went by, owing a great deal.
          - Spilt beads have drifted ankle deep against one wall.
          - A notice gives the charge for reading it.
        strays:
          - {doing: "dragging several sets of irons and a stolen ham", sign: "Clank, scrape, chew.", want: "The irons mean {slow}. Whoever gets them off is not attacked."}
          - {doing: "batting at the beads as they fly past", sign: "Ping. Ping. A pleased chirrup.", want: "A handful of anything, rolled away, is better than a fight."}
          - {doing: "circling a ticketed cushion, about to lie down", sign: "A vast yawn.", want: "Wait one round, and the irons will fall."}
        labours:
          - {doing: "tying price tickets to things", sign: "String is snipped at regular intervals.", want: "Anyone who stands still is ticketed, and thereafter treated as furniture."}
          - {doing: "loading irons on a handcart labelled with street names", sign: "Chain runs into a heap.", want: "Any written paper is taken for a change of orders, and stared at for a minute."}
        victims: [a visitor who sat down, "an heir from {town} who came to dispute the bill", a bead sweeper under a heap of irons]
        chests:
          - A **chest** is marked DIRECTORS' FEES, and under that, SEIZED.
          - A debtor's **chest** is disguised, not well, as a heap of straw.
          - A **chest** labelled FOR FATHER'S RELEASE has a slot worn smooth.
          - A bailiff's **chest** carries the seals of four other bailiffs.
          - A turnkey's **chest** is chained to the wall, and has a ticket for the hire of the chain.
          - A bead sweeper's **chest** is lettered NOT MINE, JUST RESTING HERE.
        traps: ["The moneylenders fitted it, and billed each victim for resetting.", A debtor built it for his creditors out of bed springs.]
        suits: [who-closed-her-eyes, going-going, the-loving-cup, the-old-order, the-downed-tools]
        plot:
          kind: foreclosure
          villain: schemer
          tool_in: lever
          situation: "The prisoners of {place} are all dead, but their debts are not. This debtors' gaol charged for everything, and a great abacus still adds up the interest. The building itself drops irons on anyone who owes it a penny. Last month {villain}, {a-villain}, bought the whole business for the price of a horse, and raised the interest a hundredfold. The debts have passed to the prisoners' heirs, who are nearly everyone in {town}. They fall due on quarter day, three days from now."
          heading: Who owes what
          events:
            - id: loan
              text: "Seventy years ago {keeper}, a child born in the prison, lent the last governor a button. He gave her a note for it, with interest. It is the only debt that the house has ever owed."
              told: "They say that the last governor could not afford to keep his own trousers up."
            - id: sale
              text: "{villain} bought the house with all its debts, meaning to own {town} and everyone in it. The deed of sale includes whatever the house itself owes."
              told: "Somebody has bought the old gaol. The lawyer laughed all the way home."
            - id: upset
              text: "{villain} had the point knocked out of the rate board ({control-room}), so that 1.25 per cent became 125. The interest on the button has soared with all the rest."
              told: "My great-grandfather owed for one pie. This morning I owe for a bakery."
            - id: irons
              text: "{neighbours} lived by selling the copper beads that the abacus spills. They have now been charged for every one, and are in irons."
              told: "The bead sweepers have not been to market. You can hear them trying."
          hook: "{symptom} Every bill says that a cart will call on quarter day."
          who:
            - "**{villain}** ({heart-room}) means to foreclose on the town, and has not noticed the button."
            - "**{keeper}** ({keeper-room}) is owed more than the house is worth. If she claims it, she will own every debt, and she does not believe in letting people off."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want their irons off, but they will starve if the abacus ever stops."
          true_rumours:
            - An old woman lives in the gaol, and is the only person in the county who owes nothing.
            - All the debts in that place grew from a single farthing.
          false_rumours:
            Killing the new owner would cancel the debts.: The house would go on collecting, for the owner's heirs.
          sides:
            neighbours:
              wants: To be out of irons, and to go on sweeping beads.
              alarm: They shuffle into a corner, which takes some time.
              later: They have been charged for the irons, and given more irons.
            nobody:
              alarm: The house charges for the disturbance. Irons drop on the loudest, unless a coin is put down.
              later: Every price ticket has gained a nought.
            followers:
              wants: To guard the first ledger, and to haul the irons to {town} on quarter day.
              alarm: They back away over ticketed carpets, hoping that the party will follow.
              later: A handcart of irons stands loaded by the way out.
              doings:
                - {doing: "standing up to eat, and touching nothing", sign: "Somebody says, 'Do not lean on that.'", want: "They have found that their lodging is being charged to them. They desert if anyone shows them a way to cancel it."}
                - {doing: "choosing houses for themselves from a list", sign: "'I had the one with the pear tree.'", want: "Several of them have not yet noticed their own grandparents on the list."}
              errands:
                - {doing: "carrying a sack of final demands", want: "They ask the party's surnames, and probably have one for each."}
                - {doing: "going to price the old woman's patch of floor", want: "They have failed three times, and can be followed to {keeper-room}."}
              loot: [seized on account, paid by a frightened heir]
          heart:
            shows: [sale, loan]
            people: {doing: "listening to the total go up", sign: "A voice sighs happily at each clack.", want: "{villain} offers the party seats, wine and a fair hearing, all of which are ticketed. In a fight, {villain} calls out whatever they have accepted, to bring down irons."}
            text: A **deed** with a red seal hangs in a new frame.
            notes: ["**Deed:** it makes {villain} answerable for all that the house owes. If {keeper} presents her note here before the point is put back, the house cannot pay. Every iron in the room falls on {villain}, for {maim}, and she becomes the owner. Paying the first farthing cancels her note with all the rest."]
          keeper:
            side: nobody
            shows: [loan, irons]
            changes: [heart]
            foremost: true
            text: "{keeper-look} stands very still. Her collar lacks one **button**."
            notes:
              - "**Button:** {keeper} tells how she lent it, and that her note was filed in {lever-room}. \"{keeper-saying}\" She will claim the debt if it is put to her as her due, and not as a favour. As owner, she would charge each family a penny a year for ever. She sells {gift} for one coin."
          chief:
            side: neighbours
            shows: [irons, sale]
            changes: [heart]
            people: {doing: "trying to get comfortable in a great many irons", sign: "Somebody turns over, like an anchor coming up.", want: "{chief} knows that one coin on the first ledger would clear every debt and stop the abacus. The sweepers beg the party to find another way. They have heard that the house owes {keeper} something."}
            text: A **baby** lies in a basket {nook}, wearing a fetter the size of a ring.
            notes: ["**Baby:** she was born on Tuesday, and has been charged for it. Anyone who pays her coin is given a sweeper's broom. Whatever is pushed with that broom counts as rubbish, and is never charged for."]
          lever:
            shows: [loan, upset, sale]
            changes: [control, heart]
            text: A **tray** marked OWED BY US stands {nook}. An iron ball holds down its single paper.
            props: [{kind: desk, spot: wall}]
            notes:
              - "**Tray:** the ball is {tool}. The paper is the governor's note to {keeper} (handout). At the new rate it is worth more than the house, and she can ruin {villain} with it ({heart-room}). Once the point is put back ({control-room}), it is worth two buttons. So the party must brave the irons to use it."
            handout:
              title: The Governor's Note
              text: ["Borrowed of the child {keeper}, one button, for an urgent purpose.", "To be repaid on demand by the owner of this house, with interest at whatever rate is then on the board."]
              signed: The Governor
          beats:
            - side: nobody
              shows: [loan]
              text: A governor's **breeches** hang {nook}. They have five gold buttons and one of bone.
              notes: ["**Breeches:** the gold buttons are ticketed, and worth {worth}. The bone one has a label saying ON LOAN FROM {keeper}. It is the only thing in the prison that the house does not own."]
            - side: neighbours
              shows: [irons]
              people: {doing: "filing at a shackle with a spoon", sign: "A tiny, hopeless rasping.", want: "They warn the party to accept nothing that has a ticket, and to keep a coin in the hand."}
              text: A **bill** has been pasted up {nook}, and goes on round the corner.
              notes: ["**Bill:** it charges the sweepers for ninety years of beads, one at a time. Those beads have fed twelve families, and they know no other trade."]
            - shows: [sale]
              people: {doing: "chalking lot numbers on a plan", sign: "'Lot ninety, the church.'", want: "They take the party for early bidders, and let them look round."}
              text: A sale **catalogue** lies {nook}, still damp from the press.
              notes: ["**Catalogue:** it lists all of {town}, to be sold on quarter day by order of {villain}. The people are at the back, by the dozen."]
            - side: nobody
              shows: [sale, irons]
              text: A lawyer's **wig** lies {nook}, under a heap of irons.
              props: [{kind: chains, spot: corner}]
              notes: ["**Wig:** its owner sold the prison to {villain}, and then sat down. He escaped without it. A scrap in the lining says BUYER DID NOT READ CLAUSE NINE, DEBTS OWED BY THE HOUSE."]
          endings:
            Paid in full: "If the first farthing is paid, every debt vanishes and the abacus stops for good. {town} is free. {neighbours} have no more beads, and take to begging. {keeper} walks out of the gate for the first time, one button short."
            Under new management: "If {keeper} claims the house, she puts the point back and keeps {neighbours} on wages. Each family in {town} pays her a penny a year, and grumbles. The debts are all still in the ledger, and she is old and has no heir."
            The old rate: "If the point is put back and nothing is paid, the irons drop off and {neighbours} sweep again. The bills shrink to something that {town} can ignore. The gaol is still for sale to the next buyer."
            Quarter day: "If the rate stands, dead bailiffs come down the hill with a cart on the third day. They begin with the beds."
    - places:
        - the Oubliance
        - Lethe Gaol
        - the Unmentioned House
        - Nobody's Keep
        - the Blank on the Map
        - Neverwas
      titles:
        - Out of Mind
        - The Unremembered
        - No Such Person
        - A Blank on the Map
        - Struck from the Record
        - The Book of Nobody
        - Who?
        - Gone and Forgotten
      built: A tyrant who disliked martyrs built {place}, where anyone written in the register was at once forgotten by the whole world.
      fell: A new clerk, wishing to be thorough, wrote the prison's own name on the cover, and the supply carts never came again.
      scheme: to write rivals, witnesses and creditors into the prison's register, one by one
      doom: Damp is spreading the register's ink towards the name of {town}. When it gets there, the world will forget the town.
      approach: The road bends round nothing for half a mile, and the eye keeps sliding off the reason. It is a fortress. Knotted handkerchiefs hang on every bush, left by earlier finders. Beneath a blank nameplate, steps lead down.
      true_rumours:
        - Old families here lay one place too many at table, and cannot say for whom.
        - The tyrant had an elder brother, to judge by the portraits.
        - Surveyors always come home from that valley with a mile left over.
      false_rumours:
        Visitors lose their own memories.: They keep them; it is everyone else who forgets.
        There is no prison there at all.: The speaker has been twice, and still has the blisters.
        The tyrant's name is cursed.: Nobody knows it. He signed the register on a tour of inspection.
      sanctum:
        name: The Registry
        size: large
        use: library
        text: A vast **register** lies open between two faceless statues, and ink runs from it in ropes. A scraping knife lies on a **desk** by the {wall} wall.
        props: [{kind: lectern, spot: middle}, {kind: desk, spot: wall}, {kind: statue, count: 2, spot: corner}]
        details:
          - The ink smells wet.
          - Names slip off the tongue here.
          - There was a sound just now, surely.
        notes:
          - "**Register:** slapping a page sprays one creature ({dodge} avoids). Until it washes, its allies forget that it is there, and shoot and swing through it for {hurt} a round."
          - "**Desk:** the knife, worth {worth}, lifts only dry ink. Each name scraped away sets someone weeping, far off. Scraping the cover ends the register's power."
      workings:
        builders: the tyrant's clerks
        heart: the register
        flow: the trickle of ink
        control: the drying stove
        tool: the stove door
        hazard: the forgetting stain
        upset: put out the drying stove
        remedy: relight the drying stove
        trouble: The damp has got into the register, its ink is running, and whatever it stains slips everybody's mind.
        symptom: The carrier has twice driven straight past, and people keep walking into the pump.
        loss: the ink that they sold by the thimble has soaked their stall, and their customers have forgotten them
        gain: the register takes new names only while its pages are damp
        work: write in the only hand that the register accepts
        lure: prey that forgets what it was running from
        cure: "Relight the stove ({control-room}) to dry the pages, then scrape the prison's name off the register's cover ({heart-room})."
        cured: the ink is dry and the cover is scraped clean
        locals: ink pedlars
        zones: [The Unvisited Rooms, The Blotted Wards, The Clerks' Side]
        keeper:
          names: [Thingummy, Mister Er, What's-His-Name, Somebody Pettifer]
          pronoun: he
          title: the clerk who was so thorough
          look: a mild old man with a label pinned to his chest
          saying: We have probably met. Please do not feel badly about it.
          gift: {name: the Knotted Handkerchief, power: "whoever holds it notices everything that magic would have them overlook, and can point it out to others"}
        control_room:
          name: The Stove Room
          door: Wet ash, and a drip falling on iron.
          use: workshop
          text: Flues branch from a huge cold **stove**, and mould has furred them all. Its mouth gapes between two bare **hinges**.
          props: [{kind: forge, spot: wall}, {kind: sacks, spot: corner}]
          notes:
            - "**Stove:** lit, it dries the prison in ten minutes. Stains flake off and hide nothing ({lesson-room}), and the register can be scraped ({heart-room}). But every guard and beast remembers whatever it had forgotten about the party, and any ink that they carry turns to dust."
            - "**Hinges:** it will not draw without its door, which is in {tool-room}. A metal shield can be wired on ({tinker}), and is spoilt. A bad fit blows back for {hurt}."
        lesson:
          name: The Room with the Pillar
          door: A thud, an oath, and a puzzled silence.
          text: The room seems empty, except for a thread of black **ink**. Old footprints cross it, and all swerve round the same **nothing** in the middle.
          props: [{kind: pillar, spot: middle}]
          notes:
            - "**Ink:** whatever it wets cannot be kept in mind. A splashed person is overlooked by friend and foe alike, and gets no help from either, until washed. A flask holds one splash."
            - "**Nothing:** a stained pillar. Anyone walking straight across hits it for {hurt}, and does so again on the way back. Footprints, thrown flour or a note on the hand show where a stained thing is."
        crossing:
          name: The Perfectly Safe Gallery
          door: A draught from below, for no reason.
          text: A level **floor** runs from door to door, rather inky round the edges. A **string** is tied at the near end, and zigzags away at knee height.
          props: [{kind: grate, count: 2, spot: scattered}]
          notes:
            - "**Floor:** it has two open oubliettes in it, plain to see and impossible to bear in mind: {maim} ({dodge} halves). Those who fall are stained, and forgotten until they shout. Flour or footprints (as in {lesson-room}) give the holes away."
            - "**String:** {keeper} laid it along the safe way. It could be moved."
        keeper_room:
          name: The Junior Clerk's Room
          door: A voice practises saying good morning.
          use: bedroom
          nook: beside the washstand
          text: Everything here is labelled, including the labels. Fifty birthday **cards** stand on the shelf, all in one handwriting.
          props: [{kind: bed, spot: wall}, {kind: shelves, spot: wall}]
          notes:
            - "**Cards:** from {keeper}, to himself. He got a little ink on him that day, and people forget him by the next room unless they write him down. For anyone who greets him by name a second time, he will do anything."
        last_fight:
          - "**If the stove is lit** ({control-room}), the register no longer sprays, and can be scraped in mid-fight. Each name lifted is a prisoner remembered, whose ghost stands up and seizes one foe: {held} ({resist} avoids)."
        rooms:
          - name: The Thimble Stall
            door: A shop bell rings, though nobody can think why.
            zone: 1
            use: storage
            nook: beside the counter
            text: A sign offers BLOTS FOR OLD LETTERS, BAD TATTOOS AND THINGS SAID AT WEDDINGS. Corked **thimbles** fill a tray.
            props: [{kind: desk, spot: middle}]
            notes: ["**Thimbles:** five, of ink. One will make a thing no bigger than a sword or a keyhole slip everyone's mind, its owner's included."]
          - name: The Visiting Room
            door: Dust, and one chair creaking hopefully.
            zone: 1
            size: large
            use: hall
            nook: on the visitors' side
            text: A **grille** divides the room. The benches on one side are worn to splinters, and those on the other are new.
            props: [{kind: bench, count: 4, spot: rows}]
            notes: ["**Grille:** sit on the new side and ask for anybody, and a delighted whisper answers. For five minutes' news of the weather it tells who is in the next two rooms."]
          - name: The Guardroom, Presumably
            door: Boots, and a kettle that nobody has claimed.
            zone: 2
            use: barracks
            nook: under the duty board
            text: The duty **roster** has one name on it, and nineteen blots. Twenty mugs hang underneath.
            props: [{kind: table, spot: middle}, {kind: weapon-rack, spot: wall}]
            notes: ["**Roster:** each guard thought that he was running the place alone. All twenty left complaints. Together these mention every trap in the prison, and {decipher} gives warning of the next two."]
          - name: The Row of Nobodies
            door: A faint chorus of throats being cleared.
            zone: 2
            behind: The Guardroom, Presumably
            size: large
            use: cell
            nook: in the nearest cell
            text: The cells stand open, since nobody remembered to lock them. Each wall is carved with one huge name. A **scarf** hangs in the last.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: []
            relic: {name: the Unforgettable Scarf, power: "it is a dreadful orange; its wearer cannot be forgotten or overlooked by any means, and draws the first attack of every fight if they wish", where: "**Scarf**, knitted by the one prisoner who got a visitor"}
          - name: The Laundry
            door: Lemon and wet sheets.
            zone: 2
            use: workshop
            nook: behind the mangle
            text: A washing line sags under the weight of nothing much. A **tub** below it smells sharply of lemons.
            props: [{kind: vat, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Tub:** the juice takes out the ink, and there is enough for four people. Flicked at the line, it reveals two stained sheets. Anyone under one is overlooked until they do something rude."]
          - name: The Portrait Store
            door: Varnish and damp canvas.
            zone: 3
            size: large
            use: storage
            nook: behind the largest frame
            text: Family **portraits** are stacked against the walls. In each, somebody has an arm round the empty air.
            props: [{kind: mural, count: 2, spot: wall}]
            notes: ["**Portraits:** in the largest, a crown floats above a gap. Whoever scrapes the register's first entry ({heart-room}) restores the tyrant's elder brother to history. His heir is a goose girl in {town}, and pays {worth} on account."]
          - name: The Ink Kitchen
            door: Oak galls, and something like a word on the tip of the tongue.
            zone: 3
            use: laboratory
            nook: beside the cold vat
            text: A tall **vat** leans on a rotten trestle. The recipe over it has a blot for the last ingredient.
            props: [{kind: vat, spot: middle}, {kind: workbench, spot: wall}]
            notes: ["**Vat:** one kick to the trestle drenches half the room ({dodge} avoids). Enemies who are drenched together lose track of each other, conclude that they have been deserted, and mostly leave."]
          - name: The Chief Clerk's Closet
            door: Sealing wax and peppermint.
            zone: 3
            behind: The Ink Kitchen
            use: library
            nook: behind the high stool
            text: A high desk is spotlessly clean. On it rests a rocking **blotter** with a silver knob.
            props: [{kind: desk, spot: wall}, {kind: chair, spot: middle}]
            notes: []
            relic: {name: the Chief Clerk's Blotter, power: "once a day, rocked on a forehead, it lifts the last minute from that mind; rocked on another, it prints it there", where: "**Blotter**, with the tyrant's signature on it, backwards and illegible"}
        glimpses:
          - name: The Delivery Hatch
            size: tiny
            text: A **note** is pinned by a hatch, and has been gone over many times.
            notes: ["**Note:** TWO HUNDRED LOAVES AS USUAL, PLEASE. Later hands have added WE ARE THE BIG BUILDING."]
          - name: The Surveyor's Camp
            size: tiny
            text: Seven identical **flags** are planted in the floor, close together.
            notes: ["**Flags:** each says that the same surveyor was the first to discover this place."]
          - name: The Cat's Corner
            size: tiny
            text: A **saucer** stands by a warm dent in a cushion. Inky paw prints lead up to it.
            notes: ["**Saucer:** there is a cat. It has never been happier."]
        passages:
          - A thread of ink feels its way along the cracks between the flagstones.
          - The passage seems a few paces shorter than it takes to walk.
          - Cold flues run along the roof, dripping.
          - MIND THE is painted on the wall, and then there is a blot.
          - Knotted handkerchiefs lie all along here, dropped by people who wondered what they were for.
          - The wall is dented at the height of a nose, next to nothing in particular.
          - Black letters float by in the gutter, coming apart.
          - Inky footprints go ahead for a little way, and then stop mattering.
        strays:
          - {doing: "standing over half a meal, looking for it", sign: "A baffled snuffling.", want: "The meal is stained. Whoever kicks it into notice is ignored in its favour."}
          - {doing: "tripping over the same unseen thing, in fresh surprise each time", sign: "A yelp, a scuffle, a pause, a yelp.", want: "Anyone who gets out of sight for a round is forgotten."}
          - {doing: "calling and calling for something lost", sign: "A low, repeated cry, and a small cross one.", want: "One of the young is sitting right there, inky. Washing it ends all danger."}
        labours:
          - {doing: "carrying buckets of water in and throwing them at the walls", sign: "Slosh, tramp, slosh.", want: "The order is to keep things damp. Anyone already wet through is passed over."}
          - {doing: "bottling ink, and losing each bottle as it is filled", sign: "A cork squeaks, and glass rolls away.", want: "There are a dozen full bottles underfoot, for anyone who gropes."}
        victims: [somebody who was surely important, "a map maker from {town}, on his ninth first visit", an ink pedlar whose friends were standing right beside her]
        chests:
          - A **chest** has a knot of string round its handle, to remind somebody.
          - A **chest** marked PROPERTY OF bears a neat, square blot.
          - A clerk's **chest** is labelled MINE, in case he should wonder.
          - A **chest** of prisoners' belongings is stamped TO BE CALLED FOR.
          - A **chest** has a label saying DO NOT FORGET THIS, and a thick coat of dust.
          - An ink pedlar's **chest** has been tied to a brick, so that somebody will trip over it.
        traps: ["A guard set it, forgot, and was its first success.", The tyrant had it put in for anyone who came asking after a relative.]
        suits: [last-one-in, the-forced-hand, the-nest-in-the-works, the-captains-test, the-salted-ground]
        plot:
          kind: remembrance
          villain: schemer
          names: {stoker: [Old Cinders, Gaffer Coke, Uncle Clinker, Smuts]}
          tool_in: lever
          situation: "Anyone whose name is written in the register of {place} is forgotten by the whole world. A tyrant built it to be rid of his enemies. Fifty years ago a clerk wrote the prison's own name on the cover, and the world forgot the prison too. Now {villain}, {a-villain}, has stumbled on it, and has a long list of people who would not be missed. The register takes new names only while it is damp, so {villain} has had the stove put out. The ink is running everywhere."
          heading: What everyone has forgotten
          events:
            - id: tyrant
              text: "The tyrant signed the register by mistake, and his reign ended that afternoon. He stayed on as the prison's stoker, under the name of {stoker}. Only the clerk knows who he was."
              told: "We must have had a king once. There is a statue, but nobody can think who it is."
            - id: kin
              text: "The forgotten prisoners had nowhere to go. Their children became {neighbours}, and love the old stoker as a grandfather."
              told: "There are some pedlars who sell a very good ink. I forget where."
            - id: upset
              text: "{villain} had the stove put out ({control-room}). The running ink will reach the name of {town}, on page ninety, in four days. Then the town will be forgotten too."
              told: "My sister in the next valley has started addressing her letters 'To whom it may concern'."
            - id: clerk
              text: "The register accepts only the handwriting of {keeper}, the clerk who wrote on the cover. He is tempted to help, because {villain} remembers his name."
              told: "A mild old man bought a new pen here last week. At least, somebody did."
          hook: "{symptom} The tax gatherer did not call this year, and people are beginning to worry."
          who:
            - "**{villain}** ({heart-room}) has two hundred names ready for the register."
            - "**{keeper}** ({keeper-room}) longs to be remembered. Only scraping the register's cover will do that for him."
            - "**{stoker}** ({lever-room}) was the tyrant. If the cover is scraped, everyone will remember that, and he will hang."
            - "**{chief}** ({chief-room}) leads {neighbours}. They want their parents remembered, but they live on the ink, which fails if the cover is scraped."
          true_rumours:
            - The face on the oldest coins has no name round it, and has a wart on its chin.
            - Somebody has been collecting the full names of all the judges in the county.
          false_rumours:
            The old tyrant died in his bed, long ago.: Nobody can remember his dying, because he has not.
          sides:
            neighbours:
              wants: The stove lit, and their dear old stoker found.
              alarm: They hold hands and call the roll, so as not to lose anyone.
              later: They have mislaid a child, who is standing among them and crying.
            nobody:
              alarm: Whatever lives here sets out towards the noise, and forgets why on the way.
              later: One door has been stained, and nobody can keep it in mind.
            followers:
              wants: To keep the stove cold, and to fetch {keeper}, whom they keep forgetting.
              alarm: Half of them come. The others have been splashed, and nobody thinks to call them.
              later: They have tied a string to {keeper}, and led him to {heart-room}.
              doings:
                - {doing: "counting themselves, and getting a different answer", sign: "'Then whose is this mug?'", want: "They accept anyone who claims to be one of them and to have been splashed."}
                - {doing: "reading orders off the backs of their hands", sign: "Somebody spells out 'Fetch the clerk.'", want: "They obey whatever is written there, and do not know one handwriting from another."}
              errands:
                - {doing: "going to fetch the clerk, for the ninth time", want: "They ask the party if they have seen anyone, and cannot describe him."}
                - {doing: "looking for the old man who ran off with the stove door", want: "They are following sooty footprints towards {lever-room}."}
              loot: [taken from people who have forgotten that they had it, paid to them twice by mistake]
          heart:
            shows: [clerk, kin]
            people: {doing: "reciting a list of enemies", sign: "A voice says, 'And his brother.'", want: "{villain} offers to have any one enemy of the party's forgotten. In a fight, {villain} has the strongest of them sprayed with ink."}
            text: A clerk's **stool** stands ready, with a new cushion and a name card.
            props: [{kind: chair, spot: middle}]
            notes: ["**Stool:** it is meant for {keeper}. While the pages are damp, he can write in {villain}, whose followers then wander off. Once they are dry, he can scrape out the prisoners one at a time and leave the tyrant in. That takes ten years, and leaves the register working and himself forgotten."]
          keeper:
            side: nobody
            shows: [clerk, tyrant]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is reading an **invitation**, over and over."
            notes:
              - "**Invitation:** it is from {villain}, and has his name spelt right. \"{keeper-saying}\" He means to accept it tonight. If the party writes his name down and uses it, he sides with them and gives them {gift}. He has read the register, and knows who the stoker is. He has never liked to say."
          chief:
            side: neighbours
            shows: [kin, tyrant]
            changes: [lever]
            people: {doing: "introducing themselves to each other", sign: "'Of course you are. I am your wife.'", want: "{chief} begs the party to find {stoker}, who ran off with the stove door ({lever-room}). He taught them all to read. They have sworn to hang the tyrant, if they ever learn who that was."}
            text: An empty **armchair** stands {nook}, with a pair of warmed slippers before it.
            props: [{kind: chair, spot: corner}]
            notes: ["**Armchair:** it is the stoker's. A child's portrait of him is pinned to it, showing a wart on his chin. {spot} finds the same wart on the nameless king of any old coin."]
          lever:
            side: nobody
            shows: [tyrant, kin, upset]
            changes: [control, heart]
            foremost: true
            text: A very old, sooty **man** sits on an iron door, with a shovel across his knees.
            notes:
              - "**Man:** {stoker}. He saved {tool} from being broken up, and hands it over. Then he tells the party who he was, and that he put two thousand people in the register. He does not ask for mercy. He asks only to tell {neighbours} himself before the cover is scraped ({heart-room}), and to be walked there."
          beats:
            - side: nobody
              shows: [tyrant]
              text: A coal **scuttle** lies {nook}. It has points round the rim, and a few empty settings.
              notes: ["**Scuttle:** it is a crown, with a bottom riveted in. The stoker has sold its jewels, one each winter, to buy coal and bread for the prisoners. The last is worth {worth}."]
            - shows: [clerk]
              people: {doing: "practising a name, with a friendly smile", sign: "Several voices say 'Good morning', with effort.", want: "They have been ordered to be nice to the clerk. They take any stranger for him."}
              text: The same **name** has been chalked {nook}, twenty times over.
              notes: ["**Name:** it is {keeper}'s, and beneath it are the words CLERK, USEFUL, FLATTER HIM, WRITE HIM IN LAST. Shown this, he will have nothing more to do with {villain}."]
            - side: neighbours
              shows: [kin]
              people: {doing: "wrapping a parcel for somebody", sign: "Paper rustles, and string is bitten.", want: "They send one every year to their families in {town}, who take it for a mistake."}
              text: A bundle of returned **letters** lies {nook}.
              notes: ["**Letters:** the prisoners wrote home after the cells were left open. One has been answered (handout). Its writer is still alive."]
              handout:
                title: A Polite Reply
                text: ["Dear Sir, thank you for your kind letters, but I have never had a husband.", "I cannot account for the boots in the hall, or for the children. I find that I do not want to throw the boots away."]
            - shows: [clerk, upset]
              people: {doing: "copying a line of handwriting, badly", sign: "A nib splutters.", want: "They have tried the register with their own writing, and it slid off the page."}
              text: A long **list** hangs {nook}, in order of annoyance.
              notes: ["**List:** the two hundred people whom {villain} wants forgotten. It includes every judge in the county, and ends with all of {villain}'s own followers. Any who can read it will desert."]
          endings:
            Everyone remembered: "If the cover is scraped, two thousand families remember at once, and {town} weeps for a week. {keeper} gets fifty years of birthday cards. {neighbours} have cousins, and no trade. The town hangs {stoker}; if he confessed to them first, the pedlars stand by him at the foot of the ladder."
            One name at a time: "If the stove is lit and the cover is left, {keeper} scrapes out four prisoners a week. Many of their widows die before their turn comes. {neighbours} keep their ink and their grandfather. Nobody ever thanks the clerk, and the register waits for its next finder."
            Page ninety: "If the stove stays cold, the ink reaches the name of {town} on the fourth day. No cart ever calls there again. The party has a feeling that somebody owed them money."
    - places:
        - the House of Improvement
        - the Watchful House
        - Doctor Vane's Reformatory
        - the Model Gaol
        - Allseeing Ward
        - the Penitents' Wheel
      titles:
        - For Your Own Good
        - The Empty Watchtower
        - A Model Prison
        - Somebody Is Watching
        - Good Behaviour
        - The Improving Eye
        - Never Unobserved
        - Doctor Vane's Remedy
      built: The kindly Doctor Vane designed {place} so that every convict would believe himself watched, always, from one shuttered booth.
      fell: To save wages the booth was left empty, but a thousand people believed in its watcher for fifty years, and one morning it coughed.
      scheme: to take the seat in the watcher's booth and see into every room in the land
      doom: The watcher's gaze will reach {town}, where nobody will sleep, sing or scratch again without apologising.
      approach: The gatehouse is round, clean and pleasant, with improving mottoes over the arrow slits. No bird will perch in sight of it. A carved eye follows the path all the way to the porch, where scrubbed steps lead down.
      true_rumours:
        - The prison had no escapes, though for years it had no locks.
        - Released convicts asked permission of the ceiling all their lives.
        - The watchman's wages were struck from the accounts in the second year.
      false_rumours:
        Doctor Vane still sits in the booth.: He looked in once, and took up beekeeping abroad.
        The watcher punishes only the wicked.: It has never done anything but watch, which was enough.
        A blindfold makes you invisible down there.: It makes you easier to trip.
      sanctum:
        name: The Watcher's Booth
        size: large
        use: throne
        text: A shuttered **booth** encloses a single seat, ringed by four cages. Four tall **mirrors** on the {wall} wall are all angled towards it.
        props: [{kind: throne, spot: middle}, {kind: mirror, count: 4, spot: wall}, {kind: cage, count: 4, spot: scattered}]
        details:
          - A pen scratches, making a note.
          - The skin between the shoulders crawls.
          - Someone has just stopped breathing, to listen.
        notes:
          - "**Booth:** empty, and warm. Nobody can touch it while the watcher is attending. Opening every shutter, so that all can see inside, ends it. Its spyglass is worth {worth}."
          - "**Mirrors:** turn one on a creature and cry \"Look at that!\", and the whole stare lands: {maim}, and {held} ({resist} avoids). Each mirror then cracks."
      workings:
        builders: the reformers
        heart: the watcher's booth
        flow: the line of sight
        control: the model prison
        tool: the model's winding key
        hazard: the heavy stare
        upset: stopped the model prison
        remedy: wind up the model prison
        trouble: With no clockwork convicts to look at, the watcher is bored, and its gaze is roaming further every day.
        symptom: Everybody has the feeling of being looked at, and nobody has had a bath for some time.
        loss: the milk that never dared to turn under a mild eye now curdles in the pail
        gain: the further the watcher looks, the more its seat is worth
        work: grind a spyglass that will let a stranger see what the watcher sees
        lure: prey that has been pinned to the floor by a look
        cure: "Wind up the model ({control-room}) to hold the watcher's attention, then creep up on its booth and open every shutter ({heart-room})."
        cured: the booth stands open and plainly empty
        locals: dairy folk
        zones: [The Reception Wing, The Improving Galleries, The Centre]
        keeper:
          names: [Mercy Tibbs, Matron Peake, Constance Dunn, Plain Jane]
          pronoun: she
          title: the one convict who never liked to leave
          look: a beige woman with no distinguishing marks
          saying: Do not be interesting, dear. It only encourages it.
          gift: {name: the Dull Shawl, power: "while its wearer walks slowly and carries something ordinary, no guard or watcher finds them worth a second look"}
        control_room:
          name: The Model Room
          door: A tiny bell has stuck halfway through a ting.
          use: workshop
          text: A **model** of the prison fills a table, under a ring of mirrors. Its tin convicts have stopped in mid-step. There is an empty **keyhole** in the side.
          props: [{kind: table, spot: middle}, {kind: mirror, count: 2, spot: wall}]
          notes:
            - "**Model:** once it is going, the watcher looks at nothing else. The stare leaves the corridors ({lesson-room}), and the booth can be reached ({heart-room}). But everything that was keeping still out of shame starts to move about: {noise}, twice."
            - "**Keyhole:** the key is in {tool-room}. Someone may stay and work the figures by hand, doing the voices. It takes {talk} every ten minutes, and a dull scene earns {hurt}."
        lesson:
          name: The Deportment Room
          door: A floorboard creaks under nothing, and goes on creaking.
          text: A **disc** of very clear air slides about the floor, pressing the dust flat. It stops on a **beetle** that has fallen on its back.
          props: [{kind: mirror, spot: wall}, {kind: bench, spot: middle}]
          notes:
            - "**Disc:** the stare. It goes to whatever in the room is most interesting, and leans: {hurt}. Running, fighting, magic and secrecy are interesting. Walking in file, or discussing drains, is not."
            - "**Beetle:** it is squashed slowly flat. The stare then waits for the next thing. A rolled coin or a sock puppet holds it for a round."
        crossing:
          name: The Exercise Ring
          door: Gravel crunches under a great weight, with no footsteps.
          size: large
          text: A **path** goes round and round an open yard, under a dome of mirrors. The short way over is marked by a flattened **hat**.
          props: [{kind: circle, spot: middle}, {kind: mirror, count: 2, spot: wall}]
          notes:
            - "**Path:** three slow laps in file, eyes down, lead safely to the far door. On the last lap each walker is tempted to giggle, and must pass {resist}. Giggling or cutting across brings {maim}, unless something better is going on (as in {lesson-room})."
            - "**Hat:** it had a feather in it."
        keeper_room:
          name: The Tin Shop
          door: Solder, and weak tea.
          use: workshop
          nook: beside the workbench
          text: Tin **convicts** lie in rows on a bench, each bent to some small misdeed.
          props: [{kind: workbench, spot: wall}, {kind: chair, spot: middle}]
          notes:
            - "**Convicts:** {keeper} makes a new one each week, to keep up the watcher's interest. Three are finished. Wound and set down, one tries to escape for a minute, and takes the stare with it."
        last_fight:
          - "**If the model is going** ({control-room}), the mirrors are harmless and the shutters can be opened, one a round, four in all. Foes who have lived under the stare feel it lift, and each must pass {resist} or spend a round having a good scratch."
        rooms:
          - name: The Dairy
            door: A reek of very sudden cheese.
            zone: 1
            size: large
            use: kitchen
            nook: behind the churns
            text: Pans of milk are set out under a small mirror. Every one has turned to **curds** and shrunk to the far side.
            props: [{kind: trough, count: 2, spot: rows}, {kind: mirror, spot: wall}]
            notes: ["**Curds:** a glance used to keep the milk sweet for a month. Smeared on a mirror, they blind the watcher in that room until they slide off, ten minutes later."]
          - name: The Receiving Ward
            door: Carbolic soap.
            zone: 1
            use: storage
            nook: behind the hip bath
            text: Grey **smocks** hang by a bath. A motto says WE ARE NOT ANGRY, ONLY DISAPPOINTED.
            props: [{kind: trough, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Smocks:** cut by an expert to be of no interest. The stare takes anyone else in preference to a wearer. They do not fit over armour."]
          - name: The Confiscations Cupboard
            door: One small bell jingles, and thinks better of it.
            zone: 1
            behind: The Receiving Ward
            use: storage
            nook: among the boxes
            text: Ribbons, dice and novels fill the shelves. A **hat** with three stuffed parrots on it has a shelf to itself.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Remarkable Hat, power: "out of its box, it is the most interesting thing in any room, and all eyes follow it; thrown, it lands on the head that it was aimed at", where: "**Hat**, with a plain box beside it"}
          - name: The Warders' Room
            door: Nothing at all, attentively.
            zone: 2
            use: barracks
            nook: behind the cut-outs
            text: Three wooden **warders** stand on little wheels. A card on the wall lists the savings in wages.
            props: [{kind: dummy, count: 3, spot: scattered}]
            notes: ["**Warders:** painted with such an expression that any thinking creature who meets one must pass {resist} or stop and explain itself. Pushed ahead, one also gives {cover}."]
          - name: The Glass Cells
            door: A long silence, and a murmured 'Sorry'.
            zone: 2
            behind: The Warders' Room
            size: large
            use: cell
            nook: in the second cell
            text: A curve of cells has glass fronts and no locks. In one, a single **flagstone** is worn into a hollow.
            props: [{kind: bed, count: 3, spot: wall}]
            notes: ["**Flagstone:** the only spot that no mirror covers. Convicts swapped a week's bread for a minute on it, and the bread money, {worth}, is underneath. Nothing that stands here can be seen from the door."]
          - name: The Lecture Hall
            door: A drone, like a bee in a bishop.
            zone: 2
            size: large
            use: shrine
            nook: below the lectern
            text: Boxed pews face a lectern, where a thick **book** lies open at chapter ninety.
            props: [{kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
            notes: ["**Book:** the Doctor's lectures on thrift. While it is read aloud the stare leaves the room, and after a minute every listener must pass {endure} or doze. It takes both hands to carry."]
          - name: The Treadwheel
            door: A great axle ticks round.
            zone: 3
            size: large
            use: training
            nook: beside the axle
            text: A **treadwheel** as long as a barn drives rods that run up to the mirrors.
            props: [{kind: machine, spot: middle}]
            notes: ["**Treadwheel:** the convicts turned the mirrors that watched them. Someone who keeps treading ({endure}) holds the stare on any one room that they have seen, and whoever is busiest there takes {hurt} each minute."]
          - name: The Doctor's Study
            door: Honey, faintly.
            zone: 3
            use: library
            nook: behind the desk
            text: A chair lies where it fell. On the desk are half a letter of resignation and a pair of smoked **spectacles**.
            props: [{kind: desk, spot: middle}, {kind: bookshelf, spot: wall}]
            notes: []
            relic: {name: the Doctor's Spectacles, power: "once a day, looking over the top of them makes one creature drop what it is holding and say what it has been up to", where: "**Spectacles**, beside the words 'There is nobody in it, and it nodded'"}
        glimpses:
          - name: The Privy
            size: tiny
            text: There is a **mirror** even here. A very small towel has been hung over it.
            props: [{kind: latrine, spot: wall}]
            notes: ["**Mirror:** the towel was the only act of rebellion in fifty years. The man gave himself up."]
          - name: The Escape Tunnel
            size: tiny
            text: A **tunnel** goes a yard into the wall. The rubble has been sorted and put ready to go back.
            notes: ["**Tunnel:** at the end is scratched I DO NOT KNOW WHAT CAME OVER ME."]
          - name: The Spider's Corner
            size: tiny
            text: A **web** in the corner is perfectly square, and has been done again several times.
            props: [{kind: web, spot: corner}]
            notes: ["**Web:** the spider cannot work with somebody looking."]
        passages:
          - Small mirrors line the cornice, and tilt one after another to keep up.
          - A stripe of floor has been polished by being looked at.
          - The flames of the party's lights stand up straighter here.
          - A motto on the wall asks IS THAT WISE?
          - Moths lie along the passage, pressed flat in the middle of a dance.
          - Something passes over the back of every neck, like a thumb down a list.
          - A mouse walks by on the correct side, with its eyes lowered.
          - The mortar has been stared out from between the stones.
        strays:
          - {doing: "pretending not to have been doing anything", sign: "Something stops chewing.", want: "Whoever attacks first gets the stare, and {hurt}. Both sides can simply stroll past."}
          - {doing: "squaring up to a mirror", sign: "A growl, and the squeak of a nose on glass.", want: "Tilting the mirror leads the quarrel wherever the party likes."}
          - {doing: "lying pinned under nothing, legs spread", sign: "A flattened whine.", want: "A distraction lifts the stare, and is repaid by a bolt for the way out."}
        labours:
          - {doing: "carrying mirrors towards the way out, to extend the view", sign: "Glass chinks at a funeral pace.", want: "The work is too dull to be stared at, and so is anyone who helps."}
          - {doing: "polishing every mirror in turn", sign: "Squeak, squeak, step.", want: "A thumbprint must be dealt with before its owner."}
        victims: [a juggler, "a burglar from {town}, who went on tiptoe", a dairymaid who lost her temper]
        chests:
          - A **chest** has a glass lid, painted over from the inside.
          - A **chest** is lettered REWARDS FOR GOOD CONDUCT, and looks unused.
          - A subscribers' **chest** bears a carved eye, which has been given a patch.
          - A dairyman's **chest** stands with its face to the wall.
          - A **chest** has been painted grey, and then a duller grey.
          - A convict's **chest** bears a list of its contents, and an apology for them.
        traps: ["The reformers meant it to be instructive.", "A convict made it in the handicrafts hour, and got a good mark."]
        suits: [the-borrowed-face, the-round-robin, the-borrowed-tracks, the-gift-in-the-crate, the-downed-tools]
        plot:
          kind: reform
          villain: schemer
          names: {reformer: [Miss Honoria Vane, Miss Lavinia Vane, Miss Philippa Vane, Miss Augusta Vane]}
          tool_in: lever
          situation: "The convicts of {place} were told that somebody watched them, always, from a shuttered booth. The booth was empty, but they believed so hard that a watcher came to be. It means no harm, though its stare can crush a dog. Since the prison closed, a clockwork model has kept it amused. Now the model has stopped, and the bored watcher is looking further afield each day. {villain}, {a-villain}, means to sit in its booth, and to know every secret in the land."
          heading: Why the watcher is looking outwards
          events:
            - id: toy
              text: "{keeper}, the last convict, built the model because she pitied the watcher. Its gaze grew so mild that {neighbours} moved in, since milk will not turn sour while it is watched."
              told: "The prison dairy's milk keeps for a month. It always tastes a little ashamed."
            - id: brother
              text: "{reformer}, the founder's granddaughter, lost her brother to robbers on the moor road. She believes that nobody would do wrong if everybody were watched."
              told: "Young Vane was killed on the moor last year, and nobody saw a thing."
            - id: upset
              text: "{villain} paid for her mirrors, and she stopped the model ({control-room}) to turn the watcher outwards. Its full stare will reach {town} in three days."
              told: "Miss Vane says that we shall all be much better people by Friday."
            - id: seat
              text: "She does not know that {villain} means to take the watcher's seat ({heart-room}). That can be done once the watcher is busy with the town."
              told: "Her generous backer has been asking which of us have anything to hide."
          hook: "{symptom} Something on the hill flashes like a mirror."
          who:
            - "**{villain}** ({heart-room}) is waiting, as dully as possible, for the watcher to look away."
            - "**{keeper}** ({keeper-room}) is eighty, and cannot keep the model going much longer. She thinks that it would be kindest to open the booth, which ends the watcher."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want the model wound and everything as it was."
            - "**{reformer}** ({lever-room}) wants the watcher put to use. She would settle for having it watch the moor road."
          true_rumours:
            - Nine travellers have been killed on the moor road in two years.
            - "{keeper} finished her sentence forty years ago, and says that she is stopping on to keep somebody company."
          false_rumours:
            The watcher has turned against the town.: It is only bored, and does not know its own weight.
          sides:
            neighbours:
              wants: A mild eye on their milk again.
              alarm: They all begin to discuss the weather, slowly.
              later: A dairyman has sneezed amusingly, and has two cracked ribs.
            nobody:
              alarm: The stare arrives first, and leans on whoever made the noise.
              later: The mirrors here have been turned to face the way out.
            followers:
              wants: To guard the booth, and to keep the model stopped.
              alarm: They come at a slow walk, in file, so that the stare falls on the party.
              later: They have hauled the last mirrors up to the roof.
              doings:
                - {doing: "playing cards with no stakes and no expression", sign: "A flat voice says, 'Oh dear. I have won.'", want: "They are desperate for some fun. One good joke sets them off, and the stare flattens them."}
                - {doing: "ruling columns in a stack of empty notebooks", sign: "A pencil is drawn along a ruler.", want: "There is a notebook for each house in {town}. They have just found one for each of themselves, and are uneasy."}
              errands:
                - {doing: "carrying a mirror, face down", want: "They will not fight while they hold it. They are taking it to {lever-room}."}
                - {doing: "looking for somewhere private to scratch", want: "They will trade anything that they know for such a place."}
              loot: [subscribed for the improvement of the poor, paid by the first person to be blackmailed]
          heart:
            shows: [seat, toy]
            people: {doing: "being as uninteresting as possible", sign: "A level voice is listing kinds of gravel.", want: "{villain} offers the party any one secret in the land, payable in three days. In a fight, {villain} keeps still and lets the stare fall on whoever is most heroic."}
            text: A small tin **man** stands on the booth's sill, facing inwards.
            notes: ["**Man:** {keeper} gave it to the watcher, which has worn off its paint with looking. The watcher answers questions by coughing, once for yes. It does not want to end, and would like to be useful. If it is left alive, anyone who finds it distracted can take its seat."]
          keeper:
            side: nobody
            shows: [toy, brother]
            foremost: true
            text: "{keeper-look} is trying to thread a **spring** with shaking hands."
            notes:
              - "**Spring:** {keeper} can no longer do the fine work, and has nobody to follow her. \"{keeper-saying}\" She lent the model's key to {reformer}, who had been crying. She gives {gift} to anyone who promises to speak kindly to the watcher before they decide what to do with it."
          chief:
            side: neighbours
            shows: [toy, upset]
            changes: [keeper]
            people: {doing: "pouring away milk with their eyes lowered", sign: "Something lumpy goes down a drain.", want: "{chief} saw Miss Vane take the key to {lever-room}. The dairy fails if the watcher is ended, or is set to look elsewhere. They would apprentice a child to {keeper} to prevent that."}
            text: A bright-eyed **girl** sits {nook}, hiding her ribbons under a bucket.
            notes: ["**Girl:** {chief}'s daughter, the only one with fingers fine enough to mend the model. She would have to be dull for the rest of her life. She wants to be an acrobat, and can draw off the stare for a round."]
          lever:
            shows: [brother, seat, upset]
            changes: [control, heart]
            foremost: true
            text: A **lady** in mourning is sighting along a great swivelling **mirror**, which points up a shaft.
            props: [{kind: mirror, spot: wall}]
            notes:
              - "**Lady:** {reformer}. She wears {tool} round her neck. She gives it up on {talk}, or at once if shown that {villain} wants the seat."
              - "**Mirror:** it carries the watcher's gaze outside. With {force} it can be swung from {town} to the moor road, where distance softens the stare. The watcher is then absorbed, just as if the model were going. But {villain} makes for its seat ({heart-room}), and must be stopped within ten minutes."
          beats:
            - shows: [seat]
              people: {doing: "stuffing a cushion", sign: "Somebody sneezes at a feather, and whimpers.", want: "They have orders to keep Miss Vane out of this room, and do not know why it matters."}
              text: A **price list** lies {nook}, under a new seat cushion.
              notes: ["**Price list:** {villain} has drawn it up for use from the booth (handout). It would convince {reformer} ({lever-room})."]
              handout:
                title: Terms for Not Mentioning It
                text: ["Drinking in secret, one week's wage. Short measure, one month's. A second family, by arrangement.", "Robbers on the moor road may carry on, for a third share."]
                signed: "{villain}"
            - side: nobody
              shows: [brother]
              text: A stack of **pamphlets** has been left {nook}, edged in black.
              notes: ["**Pamphlets:** {reformer} wrote them. They tell how her brother lay for two days beside the moor road, where one pair of eyes would have saved him. They are so earnest that the stare avoids anyone reading one."]
            - side: neighbours
              shows: [toy]
              people: {doing: "putting on a feeble puppet show", sign: "A squeaky voice says, 'I shall now go for a walk.'", want: "They take turns to keep the stare off their children, and are running out of plots."}
              text: A home-made birthday **cake** stands {nook}, facing a small mirror.
              notes: ["**Cake:** the dairy folk bake one for the watcher each year, and it looks at it all day. Carried by the party, it holds the stare for one whole room, and is then quite flat."]
            - side: nobody
              shows: [seat, brother]
              text: An empty packing **case** stands {nook}, marked GLASS.
              props: [{kind: crate, spot: corner}]
              notes: ["**Case:** it is addressed to the Vane Memorial Society, from A Friend. The bill inside is made out to {villain}. It lists sixty mirrors, and one cushion to fit the watcher's seat."]
          endings:
            The shutters opened: "If the booth is opened, there is one last cough, and nobody can ever misuse it. {town} takes a bath. {keeper} goes to see the sea, and {neighbours} must sell their milk by noon like anyone else. The moor road is as bad as ever."
            The moor road: "If the watcher is turned on the road, the robberies stop, and it is happy. Travellers cross in silence, with their hats off. {neighbours} lose their dairy. {reformer} must guard the seat for life, and sometimes wonders about sitting in it."
            Wound up again: "If the model is wound and the booth is left shut, {town} is private and the milk is sweet. {chief}'s daughter puts away her ribbons, and learns the work from {keeper}."
            Friday: "If nothing is changed, the stare settles on {town} on the third day. Whoever is nearest the booth takes the seat, and the letters begin to arrive."
    - places: [the Waking House, Vigil Gaol, the Unsleeping Ward, Lidless Hold, the Long Day, the House Without Night]
      titles:
        - The Sleepless
        - Is It Night Yet
        - Eighty Years Awake
        - No Rest
        - The Children First
        - What the Duke Dreamed
        - One Hour of Mercy
        - Let Them Lie Down
      tone: grim
      built: A duke who could not sleep built {place}, where sleep was drawn from prisoners like blood and bottled for his friends.
      fell: He died in his bed and the gaolers left, but death is a kind of sleep, and six hundred prisoners are still awake.
      scheme: to own the stolen sleep, and pour it over any town that is worth robbing
      doom: The stolen sleep will roll downhill and fill the streets of {town}, and the children, being nearest the ground, will be the first not to wake.
      approach: Hares lie in the grass of the hollow, unmarked and unbreathing. The building above them has lamp hooks on every wall, and not one shutter. Grey mist slides over its threshold, where worn steps lead down.
      true_rumours:
        - The sentences were short. Most were for poaching, and none was longer than a year.
        - The best families still have a bottle or two, and do not ask whose it was.
        - A shepherd lay down near there to drink from a brook. His dog, on the wall above, was unharmed.
      false_rumours:
        The prisoners died long ago.: They have tried.
        The faces at the hatches are dangerous.: They only want to be told what time it is.
        The grey mist is a gentle death.: It is full of eighty years of dreams that nobody was allowed to have.
      sanctum:
        name: The Cistern of Sleep
        size: large
        use: storage
        text: A lead **cistern** brims with heavy mist, which spills over and lies knee deep. Four **stands** of bottles rise out of it. Hundreds of thin pipes come down from above.
        props: [{kind: vat, spot: middle}, {kind: shelves, count: 4, spot: wall}]
        details:
          - Something breathes slowly, with six hundred throats.
          - The eyelids drag.
          - It smells of a child's warm hair.
        notes:
          - "**Cistern:** the plug is at the bottom ({endure} to reach it awake). Drawn while the curfew rings, it returns every stolen night, and the prisoners die in their sleep."
          - "**Stands:** they give {high}. Toppled, one knocks a foe under the mist ({dodge} avoids), to lie asleep and take {hurt} each round until lifted."
      workings:
        builders: the duke's physicians
        heart: the cistern of sleep
        flow: the grey mist
        control: the curfew bell
        tool: the bell's tongue
        hazard: the smothering sleep
        upset: silenced the curfew bell
        remedy: ring the curfew bell
        trouble: The prisoners have lost the one hour's rest that the bell gave them each night, and their stolen sleep is overflowing.
        symptom: Cats and hens are found dead in the low lanes at dawn, and the babies are very hard to wake.
        loss: the mist that they skimmed for the sick has risen over their own beds
        gain: the cistern fills fastest when the prisoners get nothing back
        work: seal the sleep in jars that can be carted and thrown
        lure: warm bodies that lie where they fell
        cure: "Ring the curfew ({control-room}) to open the pipes to the cells, then go down into the cistern and draw its plug ({heart-room})."
        cured: the plug is drawn and the six hundred are asleep
        locals: sickroom pedlars
        zones: [The Dispensary, The Waking Wards, The Drawing Rooms]
        keeper:
          names: [Tobit Marsh, Brother Aldous, Emmet Crane, Old Lucan]
          pronoun: he
          title: the gaoler's boy who came back
          look: a stooped, red-eyed man with raw palms
          saying: My work was to go along the row with a stick. I was nine. They have forgiven me, which is worse.
          gift: {name: the Waking Stick, power: "a touch wakes any sleeper, whatever the cause, and whoever holds it cannot sleep at all"}
        control_room:
          name: The Curfew Loft
          door: A rope creaks, and many voices whisper, 'Now?'
          use: shrine
          text: A lead-coloured **bell** hangs among pipes, with a wire running from its lip to each. The **loop** inside it is empty.
          props: [{kind: bell, spot: middle}]
          notes:
            - "**Bell:** once rung it hums for an hour, and the pipes run backwards. The mist sinks to the ankle ({lesson-room}), and the plug can be drawn ({heart-room}). It will not sound again that day, and when the hour ends six hundred people wake, screaming: all who hear have {bane}."
            - "**Loop:** the tongue is in {tool-room}. A hammer will serve, if someone stands inside the bell to swing it. They take {hurt}, and are deaf until they have slept."
        lesson:
          name: The Low Ward
          door: Cold slides under the door, and the feet go numb.
          text: Grey **mist** lies level at the knee. Rats float just beneath its surface, curled up. One **rat** is alive, on top of a stool.
          props: [{kind: chair, spot: middle}, {kind: bones, spot: scattered}]
          notes:
            - "**Mist:** harmless to wade. Whoever breathes it sleeps at once, dreams of a cell, and forgets to breathe: {hurt} each round until lifted out. A held breath is safe for a count of twenty. It can be scooped and poured like water."
            - "**Rat:** it has been standing on its hind legs for days, and is beginning to nod."
        crossing:
          name: The Sunken Walk
          door: The sound of one's own steps stops at the sill.
          text: Steps go down into a **trough** of mist, and come up again far off. A lead **pipe** crosses above it, sagging between its brackets.
          props: [{kind: slope, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Trough:** over the head, and thirty paces long: more than one breath (as in {lesson-room}), unless one runs blind. Sleepers lie along the bottom to be tripped on. A runner must pass {balance}, or fall and take {maim} before being found. A bladder of air makes it easy."
            - "**Pipe:** {climb}. It bears one person at a time, and whoever touches it hears the prisoners."
        keeper_room:
          name: The Reading Stool
          door: A hoarse voice is telling a story about a hayfield.
          use: library
          nook: under a stopped clock
          text: A tall stool faces a row of speaking tubes. The **book** on it has been read to rags.
          props: [{kind: chair, spot: wall}, {kind: lectern, spot: wall}]
          notes:
            - "**Book:** nursery tales, which {keeper} reads to the cells through the twenty-three waking hours. Anyone who takes a turn is told, in return, where every creature in the prison now is. The prisoners hear everything."
        last_fight:
          - "**While the bell hums** ({control-room}), the mist drains from the floor and streams up to the pipes in ropes. A pipe wrenched loose ({force}) can be aimed: one foe a round must pass {endure} or sleep. Some prisoner goes without for it."
        rooms:
          - name: The Skimming Room
            door: Lavender, laid over something else.
            zone: 1
            use: laboratory
            nook: on the higher side of the room
            text: Ladles hang over a gutter. The beds have been hoisted on to tables, and a **cradle** hangs from the roof.
            props: [{kind: table, count: 2, spot: middle}]
            notes: ["**Cradle:** empty; it was hung there a night too late. Three spoonfuls of mist are corked in phials inside. One gives a wounded person a night's rest in a minute, restoring {heal}."]
          - name: The Tasting Parlour
            door: Old velvet and snuffed candles.
            zone: 1
            size: large
            use: bedroom
            nook: behind the couches
            text: Deep couches stand round a rack of small **bottles**. Each label gives an age, a trade and a remark.
            props: [{kind: bed, count: 2, spot: wall}, {kind: shelves, spot: wall}]
            notes: ["**Bottles:** 'Ploughboy, fourteen, very sound.' Four are full, and would fetch {worth}. Thrown, one drops a creature asleep ({endure} avoids). Opened at any pipe, it goes home, and a voice says thank you."]
          - name: The Wakers' Guardroom
            door: Small bells shiver on their springs.
            zone: 2
            use: barracks
            nook: under the rack
            text: A rack holds rattles, buckets and long sticks. A pair of iron-shod **stilts** stands at the end.
            props: [{kind: weapon-rack, spot: wall}, {kind: table, spot: middle}]
            notes: []
            relic: {name: the Waker's Stilts, power: "they lift the wearer a man's height, make no sound, and cannot be tripped", where: "**Stilts**, on which the gaolers went their rounds above the mist"}
          - name: The Long Row
            door: Many dry voices ask, not quite together, if it is night yet.
            zone: 2
            behind: The Wakers' Guardroom
            size: large
            use: cell
            nook: at the end of the row
            text: The cell doors are sealed with lead. At every **hatch** there is a pair of open eyes.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: ["**Hatch:** they are too frail to be moved, and quite sane. They know what drawing the plug ({heart-room}) will do to them, and these ask for it. One wants word taken to her baby in {town}, who is eighty."]
          - name: The Infirmary
            door: A slow, wooden knocking.
            zone: 2
            use: laboratory
            nook: beside the upright beds
            text: The beds here stand on end, with straps. A physician's **casebook** hangs from one.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**Casebook:** 'Day 400. Heart stopped. Patient asks when he may lie down.' Later pages show that pain holds off the mist: anyone who takes {hurt} on purpose can breathe it for a minute."]
          - name: The Drawing Room
            door: A faint, regular sucking.
            zone: 3
            use: torture
            nook: behind the chair
            text: A padded **chair** stands under a lead hood, from which a pipe goes into the wall. Its arms are scratched through.
            props: [{kind: chair, spot: middle}, {kind: machine, spot: wall}]
            notes: ["**Chair:** a round under the hood joins the sitter to the cistern. The mist cannot touch them after that, and they can neither sleep nor heal by resting until the plug is drawn."]
          - name: The Duke's Bedchamber
            door: Perfect quiet, and a smell of clean linen.
            zone: 3
            size: large
            use: bedroom
            nook: at the foot of the bed
            text: An old man's body lies smiling in a great bed, under a silver **tap**. Something has clawed the canopy from inside.
            props: [{kind: bed, spot: middle}, {kind: tapestry, spot: wall}]
            notes: ["**Tap:** worth {worth}. He is still getting their sleep, and their dreams with it; the smile is only how the skin dried. Opened fully, it fills the room to the roof in three rounds."]
          - name: The Duchess's Closet
            door: A pen nib ticks against glass.
            zone: 3
            behind: The Duke's Bedchamber
            use: library
            nook: beside the writing table
            text: Copies of one petition cover a table, each marked REFUSED. A black silk **blindfold** lies on them, half hemmed.
            props: [{kind: desk, spot: wall}]
            notes: []
            relic: {name: the Duchess's Mercy, power: "tied over any eyes, it brings dreamless sleep, in which wounds, poison and curses get no worse", where: "**Blindfold**, the first of six hundred that she meant to make"}
        glimpses:
          - name: The Shortest Sentence
            size: tiny
            text: THIRTY DAYS is chalked on a cell door. The **tally** beside it is one long, unbroken line.
            notes: ["**Tally:** he has not been able to tell where the first day ends."]
          - name: The Sparrows' Ledge
            size: tiny
            text: A **nest** sits just above a grey line on the wall. Four fledglings lie on the floor beneath it.
            props: [{kind: nest, spot: corner}]
            notes: ["**Nest:** the line is the height of the mist at dawn. It gains a hand each day."]
          - name: The Gaolers' Door
            size: tiny
            text: A **coat** hangs by a side door, with a ring of keys in the pocket.
            notes: ["**Coat:** the last man out could have unlocked them all. He has left a note to say that he could not bear to look at them."]
        passages:
          - Grey mist pours along the floor without a sound, all one way.
          - Thin lead pipes run overhead, each with a number.
          - An eye at a crack in the wall follows the light, and does not blink.
          - The floor is set with blunt studs, so that nobody could lie on it.
          - For a moment the mist holds the shape of a kitchen, with a woman turning round.
          - Someone behind the wall is singing herself a lullaby, in what is left of a voice.
          - A moth sinks into the mist, and does not come up.
          - The walls are whitewashed, and hooks for lamps hang every pace.
        strays:
          - {doing: "wading with head held high, feeling for sleepers", sign: "Something is dragged a little way, and dropped.", want: "Food thrown on the floor brings that head down into the mist."}
          - {doing: "swaying on a ledge, afraid to lie down", sign: "Claws slip, and catch.", want: "A clear way to higher ground is all that is wanted."}
          - {doing: "twitching in a prisoner's dream, half in the mist", sign: "An animal's throat is trying to say a name.", want: "Any touch brings a waking in terror, and a blind attack."}
        labours:
          - {doing: "going along the wall, beating on it with sticks", sign: "Blows, and after each a groan.", want: "The order is to let nobody sleep. Anyone who lies down is hauled upright, and then left."}
          - {doing: "ladling mist into jars", sign: "A ladle scrapes, with no splash.", want: "A broken jar must be replaced first. The workers do not breathe, but those who direct them do."}
        victims: [a pedlar who stooped to tie her shoe, "a doctor from {town} who had not slept since his wife died", a prisoner's grandson with a file]
        chests:
          - A physician's **chest** is padded, and lettered GRATUITIES.
          - A **chest** holds down a stack of release papers, all signed and none delivered.
          - A **chest** marked PRISONERS' BEDDING has never been opened.
          - A mother's **chest** is tied with a label, FOR HIS FINE, and was accepted.
          - A gaoler's **chest** has a pillow strapped to it, worn through.
          - A pedlar's **chest** has been stood on bricks, which are no longer high enough.
        traps: [The physicians set it to keep the families out., The gaolers armed it as they left.]
        suits: [the-last-game, between-the-lines, the-nest-in-the-works, the-knocking]
        plot:
          kind: mercy
          villain: schemer
          names: {boy: [Davy Finch, Wat Tilley, Robin Ashe, Kit Sparrow]}
          tool_in: keeper
          situation: "Six hundred prisoners in {place} have been awake for eighty years. A duke drew off their sleep for his own use, and without it they cannot even die. It collects in a cistern, as a grey mist that smothers whoever breathes it. A curfew bell used to give them back one hour each night. Now the bell is silent, and the cistern is overflowing towards {town}. {villain}, {a-villain}, is bottling the mist, to pour over any town that is worth robbing."
          heading: Why the bell has stopped
          events:
            - id: plug
              text: "Drawing the cistern's plug would let the prisoners sleep, and die. They have begged {keeper} to do it for years. He cannot bring himself to kill them."
              told: "That old man goes up to the gaol every day, and comes back looking as if he had been asked for something."
            - id: bargain
              text: "{villain} promised to draw the plug if they gave up their nightly hour for a month. The month is over, and {villain} has ordered more jars."
              told: "The potter has sold a thousand jars to one customer, and has been asked for a thousand more."
            - id: upset
              text: "To pay that price, the prisoners had {keeper} silence the bell ({control-room}). The overflow has already killed a child of {neighbours}. It will reach {town} in three nights."
              told: "There used to be a bell from that hill at dusk. I never noticed it until it stopped."
            - id: few
              text: "Forty of the prisoners do not want to die. {boy}, who was jailed at twelve, speaks for them ({lever-room})."
              told: "One of the voices up there does not ask what time it is. It asks whether the plums are ripe."
          hook: "{symptom} A grey mist lies in the hollow below the old gaol, and the sun does not lift it."
          who:
            - "**{villain}** ({heart-room}) will never draw the plug while there is sleep to be had."
            - "**{keeper}** ({keeper-room}) wants somebody else to draw it. So do five hundred and sixty of the prisoners."
            - "**{boy}** ({lever-room}) knows a way to give the sleep back slowly, so that they could live. It would take a year."
            - "**{chief}** ({chief-room}) leads {neighbours}, who sell spoonfuls of the mist to ease the sick. They want only the bell rung again."
          true_rumours:
            - The draught that the pedlars sell for pain comes from the old gaol.
            - A toll house on the south road was robbed while everyone in it slept. Two did not wake.
          false_rumours:
            The prisoners are sending the mist, for revenge.: They never meant it to overflow, and it grieves them.
          sides:
            neighbours:
              wants: The mist back at its old level, and a little of it for their patients.
              alarm: They lift their children on to their shoulders, and stand still.
              later: One of those who kept watch has nodded off, and has been buried.
            nobody:
              alarm: The prisoners hear everything, and whisper a warning of whatever is coming.
              later: The mist is a hand deeper.
            followers:
              wants: To haul the jars, and to keep everyone from the plug and the bell.
              alarm: They climb on whatever is highest, and push jars off it.
              later: The first cartload of jars has been hauled away.
              doings:
                - {doing: "pinching each other to stay awake", sign: "A slap, and a mumbled thanks.", want: "They have not dared to lie down for a week. They follow anyone who can show them a safe bed."}
                - {doing: "stuffing rags into the speaking tubes", sign: "A whisper says 'You promised', and is cut off.", want: "They were there when the promise was made. With {talk}, they stay out of any fight over the plug."}
              errands:
                - {doing: "carrying sealed jars, very carefully", want: "They back away from any drawn weapon. One dropped jar puts them all to sleep."}
                - {doing: "dragging out a comrade who bent to tie a lace", want: "They will trade the way to {heart-room} for any means of waking him."}
              loot: [taken from the sleepers at the toll house, paid by a rich man for one good night]
          heart:
            shows: [bargain, plug]
            people: {doing: "counting jars from a high place", sign: "A voice tells the pipes, 'One more month.'", want: "{villain} offers to ring the bell again and spare {town}, if the prisoners are left as they are. In a fight, {villain} keeps above the mist and has jars thrown."}
            text: A raft of new clay **jars** floats on the mist.
            props: [{kind: urn, count: 2, spot: scattered}]
            notes: ["**Jars:** each holds a night's sleep. A creature hit by one sleeps for a round ({endure} avoids). They would supply the patients of {neighbours} for ten years, even if the plug is drawn. But the prisoner whose night is kept back cannot die until that jar is opened."]
          keeper:
            side: nobody
            shows: [plug, bargain, upset]
            changes: [control]
            foremost: true
            text: "{keeper-look} sits with a long, wrapped **bundle** across his knees."
            notes:
              - "**Bundle:** it is {tool}. {keeper} swore to the prisoners that he would not put it back. \"{keeper-saying}\" The prisoners, speaking through the tubes, release him from that oath if the party swears to end their waking. He then gives up the tongue, with {gift}."
          chief:
            side: neighbours
            shows: [upset, plug]
            changes: [lever]
            people: {doing: "keeping each other awake on top of the furniture", sign: "Somebody is calling names, and each is answered.", want: "It was {chief}'s son who died. The pedlars have always known whose sleep they sell. They say that thirty sick people in {town} would die screaming without it."}
            text: A worn **pocket book** hangs {nook}, with a spoon tied to it.
            notes: ["**Pocket book:** it lists the thirty patients, and what ails each. If the party chooses the slow way ({lever-room}), the pedlars can go on skimming for a year. In return, they will nurse the prisoners."]
          lever:
            side: nobody
            shows: [few, plug]
            changes: [heart]
            door: A young voice asks somebody what rain smells like.
            text: A **boy** with white hair looks out of a sealed hatch. A small brass **stopcock** is set just beyond his reach.
            props: [{kind: cage, spot: wall}]
            notes:
              - "**Boy:** {boy}, who got thirty days for stealing plums. He has worked out the pipes by listening. He knows what he is asking of the others."
              - "**Stopcock:** opened while the bell hums ({control-room}), it sends the sleep back in a trickle and stops the overflow. In a year most of the six hundred could walk out alive. Until then they stay awake, and in pain. It locks the plug ({heart-room}) for that year."
          beats:
            - side: nobody
              shows: [few, plug]
              text: Two **columns** of scratches run down the wall {nook}. One is far longer than the other.
              notes: ["**Columns:** {keeper} took the prisoners' vote here. Five hundred and sixty are under SLEEP, and forty under WAIT. Nearly all of the forty were jailed as children."]
            - shows: [bargain]
              people: {doing: "packing jars in straw", sign: "Straw rustles, and somebody yawns.", want: "They will let anyone pass who looks likely to break something otherwise."}
              text: A written **promise** is nailed up {nook}, with its date altered.
              notes: ["**Promise:** {villain} had it read out to the cells (handout). If the prisoners are told of the alteration, they all cry out when the party attacks, and {villain} loses the first round."]
              handout:
                title: A Promise to the Prisoners
                text: ["Give up your hour for one month, and at the end of it I will draw the plug. You have my word.", "(The word 'month' has been struck out and 'year' written in. That has been struck out too.)"]
                signed: "{villain}"
            - side: nobody
              shows: [few]
              text: A row of withered **plums** has been set out {nook}, where an eye at a crack could see them.
              notes: ["**Plums:** {keeper} brings one each autumn for {boy}, who cannot eat until he has slept. The voices here say that the boy has a plan, and that they hate him for it. They give the way to {lever-room}."]
            - side: neighbours
              shows: [bargain, upset]
              people: {doing: "building a very small coffin", sign: "Somebody is tapping in nails as gently as possible.", want: "They sold {villain} the first jar, and showed how to seal it. They will do anything to make up for that."}
              text: A high **chair** stands {nook}, with its legs newly lengthened.
              props: [{kind: chair, spot: corner}]
              notes: ["**Chair:** the child whom it was made for climbed down in the night to fetch a toy. Dates cut on its legs show that the mist began to rise on the evening that the bell stopped."]
          endings:
            Lights out: "If the plug is drawn, six hundred people sigh and are gone, and {boy} with them. {keeper} goes along the row closing eyes, and then sleeps for three days. {town} is safe. {neighbours} have nothing for the sick, unless the jars were kept."
            A year more: "If the stopcock is opened, most of the prisoners curse the party every night for a year. Then they walk out, frail and ancient, into the care of {neighbours}. Some forgive, and some lie down in the first field. {boy} eats plums until he is sick."
            The curfew: "If the bell is rung each night and nothing more is done, the mist sinks and {town} is safe. The sick have their spoonfuls. The prisoners have their one hour, and they stop speaking to {keeper}."
            The low lanes: "If the bell stays silent, the mist fills the streets of {town} on the third night. In the morning the parents wake, and the children do not."
    - places: [the Pear Tree Prison, Armistice Hold, the Last Garrison, the Green Fetter, Truce Deep, the House of Laid-Down Arms]
      titles:
        - The Prisoner Is War
        - Three Hundred Years of Peace
        - With Empty Hands
        - The Green Fetter
        - Lay Down Your Arms
        - The Last Volunteers
        - What Seven Armies Did
        - A Tree for a Chain
      tone: heroic
      built: Seven armies turned together on War itself, threw it down, and built {place} over it, binding it with the roots of a pear tree.
      fell: The peace lasted so long that the world forgot it had a cause, and no more volunteers came to tend the tree.
      scheme: to cut War loose and ride at its right hand
      doom: War will stand up, and the people of {town}, who have no word for an enemy, will be the first at each other's throats.
      approach: The hill is fenced with old swords, and bindweed flowers on every hilt. From its summit rises a pear tree as tall as a thundercloud, shedding yellow leaves out of season. Between two roots, broad steps lead down.
      true_rumours:
        - The tree grew from the shaft of a common soldier's spear, the first to be laid down.
        - Ploughshares in the valley were all something else once, and have begun to remember it.
        - Every warder was a volunteer, and had an old enemy for a bunkmate.
      false_rumours:
        A great enough champion could kill the prisoner.: Nine tried. It grew with every blow.
        War is only a story to frighten children.: That is the best thing that the warders ever achieved.
        Iron chains would hold it better.: It commands all iron. It has no hold on anything that grows.
      sanctum:
        name: Where War Lies Bound
        size: large
        use: cell
        text: A **giant** made of armour lies under a net of withering roots, with one arm free. A thousand **blades** wheel above it like starlings.
        props: [{kind: statue, spot: middle}, {kind: plant, count: 4, spot: scattered}]
        details:
          - Drums beat, a long way down.
          - Old grudges come to mind, freshly polished.
          - It smells of hot iron and pear blossom.
        notes:
          - "**Giant:** it promises each comer victory. Someone unarmed, who passes {resist} or has a friend's hand to hold, can lay a living shoot across its wrist and bind it again."
          - "**Blades:** each round they stoop on whoever last struck with a weapon: {maim} ({dodge} halves). Fists, shields and shoves do not draw them."
      workings:
        builders: the seven armies
        heart: the bound giant
        flow: the great root
        control: the sun gate
        tool: the gate's golden chain
        hazard: the waking steel
        upset: shut the sun gate
        remedy: open the sun gate
        trouble: The roots are withering in the dark, War has worked one arm free, and every surrendered weapon has felt it.
        symptom: The great pear tree is dropping its leaves, and two old friends have come to blows over a hedge.
        loss: the pears that fed them have fallen green from the bough
        gain: no axe can cut the roots while they are alive
        work: find the one root on which all the others depend
        lure: a drumbeat that promises blood
        cure: "Open the sun gate ({control-room}) so that the root puts out new shoots, then carry one to the giant, unarmed, and bind its wrist ({heart-room})."
        cured: the root is green and War is bound again
        locals: pear pickers
        zones: [The Orchard Gate, The Halls of Surrender, The Deep Roots]
        keeper:
          names: [Sergeant Ilka, Ragna Orchard, Bethan Pike, Oriane]
          pronoun: she
          title: the last volunteer
          look: a straight-backed old woman in a gardening apron
          saying: It has offered me the world every morning for forty years. I say no, and then I do the watering.
          gift: {name: the Truce Flag, power: "once a day, while it is held up in an empty hand, nobody who can see it is able to strike, for as long as a minute"}
        control_room:
          name: The Well of the Sun
          door: One hair of daylight lies across the sill.
          use: arboretum
          text: Bronze **leaves** close off a shaft overhead. Beneath them a knot of root as big as a house has gone white. A **pulley** hangs empty.
          props: [{kind: plant, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Leaves:** opened, they let down a pillar of sun, and green runs along the root like fire. Tendrils tie down the loose steel ({lesson-room}), and there are shoots to bind the giant ({heart-room}). They also tie every sword of the party's into its sheath: {force} to draw."
            - "**Pulley:** the chain is in {tool-room}. Someone can go up instead ({climb}) and put their back under the bronze. It opens, and they take {hurt} before the root grows up to take the weight."
        lesson:
          name: The Hall of Daggers
          door: A thin ringing, like a wet finger on many glasses.
          text: Hundreds of **daggers** hang quivering in a mat of dead rootlets. A few have worked free, and circle. A stone **soldier** holds out two open hands.
          props: [{kind: statue, spot: middle}, {kind: weapon-rack, spot: wall}]
          notes:
            - "**Daggers:** they turn to point at any drawn weapon, and fly at whoever strikes with one: {hurt}. All the loose steel in the prison does likewise. It follows the latest blow, so someone who lets a foe strike last is safe."
            - "**Soldier:** there is not a scratch on him. The base says THIS IS HOW WE WON."
        crossing:
          name: The Field of Spears
          door: Shafts rattle together like a winter wood.
          size: large
          text: Ten thousand **spears** stand in ranks, and lower their points as the door opens. A **lane** one person wide runs between them.
          props: [{kind: weapon-rack, count: 4, spot: rows}]
          notes:
            - "**Spears:** they feint at the eyes. Each walker must pass {resist} or snatch at a weapon, and then they strike (as in {lesson-room}): {maim}. Nobody need roll whose weapons are carried by another, or whose hands are both held."
            - "**Lane:** behind someone who walks it without flinching, the spears ground themselves in salute, and stay so for a minute."
        keeper_room:
          name: The Grafting Shed
          door: Damp earth and tarred string.
          use: arboretum
          nook: beside the potting bench
          text: Rows of helmets have been filled with earth. In one, a single **seedling** is still green.
          props: [{kind: workbench, spot: wall}, {kind: plant, spot: corner}]
          notes:
            - "**Seedling:** {keeper} has kept it alive with her own candles. It would bind the giant ({heart-room}) for a year, without the sun. It takes both hands to carry, and dies if its bearer falls."
        last_fight:
          - "**If the sun gate is open** ({control-room}), green shoots pull the blades out of the air, and the room fills with blossom, which gives {conceal}. Any foe who is thrown down is caught by the roots and held, unhurt, until it yields."
        rooms:
          - name: The Pear Loft
            door: Sour fruit and wasps.
            zone: 1
            size: large
            use: storage
            nook: between the racks
            text: Slatted racks are covered with small, hard windfalls. One golden **pear** lies by itself on a folded cloth.
            props: [{kind: shelves, count: 3, spot: wall}]
            notes: ["**Pear:** the last ripe one. Two who share it each regain {heal}, and cannot raise a hand against each other for a year. It has been saved for somebody who needs it more."]
          - name: The Oath Porch
            door: Wind turns the pages of a heavy book.
            zone: 1
            use: hall
            nook: beside the lectern
            text: A **roll** of names lies open under seven banners. The last page has one name on it, and a pen.
            props: [{kind: lectern, spot: middle}, {kind: tapestry, spot: wall}]
            notes: ["**Roll:** whoever signs is a warder, and owes the tree a month each year. The roots lift out of a warder's way, and once will take a blow that would have killed them."]
          - name: The Warders' Barracks
            door: Two voices seem just to have finished laughing.
            zone: 2
            use: barracks
            nook: between the bunks
            text: The bunks are in pairs, with a different army's badge on each. Two **shields** have been riveted together over the hearth.
            props: [{kind: bed, count: 2, spot: wall}, {kind: hearth, spot: wall}]
            notes: []
            relic: {name: the Enemies' Shield, power: "its bearer may take any blow that is meant for someone within reach, and halves it", where: "**Shields** of two who had killed each other's brothers, and served here thirty years"}
          - name: The Heralds' Cells
            door: Three voices mutter, each reasonable.
            zone: 2
            behind: The Warders' Barracks
            use: cell
            nook: out of earshot of the cages
            text: Three wicker **cages** hold a red cloak, a trumpet and a pair of scales, all moving as if worn.
            props: [{kind: cage, count: 3, spot: wall}]
            notes: ["**Cages:** War's heralds, who are Glory, Alarm and Grievance. Each answers one question truly, in the way most likely to start a fight. Carried among foes, a cage has them quarrelling within a minute; the wicker lasts an hour."]
          - name: The Ploughshare Forge
            door: Iron squeals, slowly, with no hammer on it.
            zone: 2
            use: workshop
            nook: behind the anvil
            text: A stack of ploughshares is straightening itself back into swords. The **anvil** beside it is worn into a saddle.
            props: [{kind: anvil, spot: middle}, {kind: forge, spot: wall}]
            notes: ["**Anvil:** three blows on it turn any weapon into a tool, for good. It hits as hard as before, never kills, and does not draw the waking steel."]
          - name: The Table of the Seven
            door: A hush, as before a signature.
            zone: 2
            size: large
            use: hall
            nook: at the edge of the map
            text: A round table is carved as a **map** of the world. Beads of rust are breaking out along its borders.
            props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 2, spot: middle}]
            notes: ["**Map:** each bead is a quarrel that will become a war. The largest is on {town}, six days from bursting. Whoever wipes one away learns whose it is, and the one thing that would settle it."]
          - name: The Champions' Tombs
            door: Cold stone, and laurel.
            zone: 3
            size: large
            use: sepulchre
            nook: between the tombs
            text: Nine armoured **effigies** lie in rows, each larger than the last, and each broken.
            props: [{kind: sarcophagus, count: 4, spot: rows}]
            notes: ["**Effigies:** the nine who fought the giant. Asked with respect ({lore} knows their names), the last tells what it will offer each of the party. So warned, they need not roll to refuse it."]
          - name: The Private's Grave
            door: A thrush is singing, far underground.
            zone: 3
            behind: The Champions' Tombs
            use: sepulchre
            nook: at the foot of the mound
            text: A small grass mound lies in a cradle of root. A dented **canteen** hangs on its marker.
            props: [{kind: plant, spot: middle}]
            notes: []
            relic: {name: the First Canteen, power: "once a day, its water makes any dead wood put out living shoots, strong enough to bear a climber, burst a door or bind a wrist", where: "**Canteen** of the soldier who planted his spear, and gave it his last drink"}
        glimpses:
          - name: The Drummer's Niche
            size: tiny
            text: A child's war **drum** has been made into a beehive.
            props: [{kind: barrel, spot: corner}]
            notes: ["**Drum:** the drummer lived to be ninety. The bees have lately begun to hum in step."]
          - name: The Wall of the Unfought
            size: tiny
            text: The wall is carved with **battles**, each with a place and a year, and a blank where the dead would be numbered.
            notes: ["**Battles:** those that the giant has boasted that it would have made. There are two hundred, and {town} is on the list four times."]
          - name: The Broken Fetter
            size: tiny
            text: One iron **link**, as big as a cart, has been torn open. A tendril no thicker than string holds it down.
            props: [{kind: chains, spot: middle}]
            notes: ["**Link:** the armies tried chains first. They held for an afternoon."]
        passages:
          - A root as thick as a horse runs along the wall, its bark loose and dry.
          - Arrowheads creep along the floor in column, heading inwards.
          - Seven kinds of boot have worn one path.
          - Dead rootlets hang from the roof, each still curled round a sword hilt.
          - The root creaks and draws tight, as something far below tests it.
          - One white blossom has opened here, beside a pinhole of daylight.
          - Watering cans hang along the wall, made from breastplates.
          - A slow drumbeat comes up through the floor, and it is hard not to march.
        strays:
          - {doing: "pacing in time to the drums, wild-eyed", sign: "A heavy tread, too regular for an animal.", want: "A lullaby, or any tune out of step, breaks the spell and the will to fight."}
          - {doing: "gnawing the dying root for its sap", sign: "Bark tears in long strips.", want: "Any fruit or sweet thing is preferred."}
          - {doing: "backed into a corner by a circling knife", sign: "A snarl, and a thin metal whine.", want: "Whoever catches the knife is trusted, and followed for a room or two."}
        labours:
          - {doing: "sawing at the root with a wooden saw", sign: "A slow rasp, and a groan from overhead.", want: "The workers bear no steel. Handed a sword, they use it, and are cut down."}
          - {doing: "bundling freed swords by the dozen", sign: "Blades chatter in their ropes.", want: "One cut cord lets a bundle loose on whoever strikes next."}
        victims: [a knight who would not sheathe his sword, a pear picker who went down with a watering can, "a youth from {town} who came to volunteer"]
        chests:
          - A campaign **chest** bears seven locks, all left open on trust.
          - A **chest** is lettered RANSOMS, NO LONGER REQUIRED.
          - A general's **chest** has been used for years as a potting table.
          - A volunteer's **chest** is addressed home, to a country that has since changed its name.
          - A **chest** of medals has been labelled SCRAP, FOR WATERING CANS.
          - A pear picker's **chest** is woven from living twigs, and has one leaf left.
        traps: [The seven armies set it against anyone who might come to free the prisoner., It is a relic of the last battle that nobody found in time.]
        suits: [too-many-graves, the-go-between, the-nest-in-the-works, the-gift-in-the-crate, the-captains-test, the-knocking]
        plot:
          kind: just cause
          villain: schemer
          names: {envoy: [Sefa Dray, Talia Vorn, Mirel Oster, Anouk Rehn]}
          tool_in: lever
          situation: "The prisoner in {place} is War itself. Seven armies threw the giant down three hundred years ago, and bound it with the roots of a pear tree. No army has been able to march since. Now the shaft that gave the roots their sunlight has been shut, and the giant has worked one arm free. {villain}, {a-villain}, is waiting to cut the last root and ride at War's right hand. But it was not {villain} who shut out the sun. That was somebody with a just cause."
          heading: What the peace cost
          events:
            - id: treaty
              text: "The seven armies' peace left every border where it stood. It left the hill people of Karsa as serfs of a conqueror, and with War bound they can never rise."
              told: "Our salt comes from Karsa. It is very cheap, and nobody asks why."
            - id: plea
              text: "Karsa has sent a plea to the warders every year. {keeper}, the last of them, has passed each one to the seven kings, who do not reply."
              told: "A barefoot messenger goes up to the pear tree every spring, and comes down more slowly."
            - id: upset
              text: "This year's messenger was {envoy}. {villain} told her how War could be freed, and she shut the sun gate ({control-room}). The giant will stand up in six days."
              told: "This year's messenger has not come down at all."
            - id: quarrel
              text: "She wanted one war, and is getting all of them. {neighbours}, who sheltered her, have lost their crop and begun to fight each other."
              told: "A pear picker has broken his brother's jaw. They had to send for the priest to tell them what it was called."
          hook: "{symptom} The children have invented a new game, with sticks."
          who:
            - "**{villain}** ({heart-room}) wants every war at once, and a share of the winnings."
            - "**{envoy}** ({lever-room}) wants the giant bound with one finger left free, so that Karsa can fight."
            - "**{keeper}** ({keeper-room}) would bind it for one year only, to frighten the seven kings into doing right."
            - "**{chief}** ({chief-room}) leads {neighbours}. They have had a week's taste of war, and want it bound for ever."
          true_rumours:
            - The people of Karsa are born owing their lives to the salt mines.
            - "{keeper} posts seven letters every spring, and has never had one back."
          false_rumours:
            The messenger from Karsa is a witch who worships War.: She is a salt carrier, and had never struck anyone in her life.
          sides:
            neighbours:
              wants: Sun on the roots, and to be fond of each other again.
              alarm: They snatch up pruning hooks, look at them in horror, and drop them.
              later: They have split into two camps, with a line chalked between.
            nobody:
              alarm: The drums quicken, and loose steel flies towards the noise.
              later: Another root has snapped, and lies across the way.
            followers:
              wants: To keep the sun gate shut, and to let no green thing near the giant.
              alarm: They form a line and wait, so that the party must strike first and draw the steel.
              later: They have hauled a great axe to {heart-room}, ready for the last root.
              doings:
                - {doing: "learning to march from an old picture", sign: "Feet stamp, nearly together.", want: "They have never seen a battle, and think that it will be like a fair. A true account of one sends half of them home."}
                - {doing: "trying on the armour of dead generals", sign: "A muffled voice asks how it looks.", want: "Each expects to command the others. Asking which of them is in charge starts a brawl."}
              errands:
                - {doing: "stamping out green shoots", want: "They attack anyone who carries a plant, and ignore the rest."}
                - {doing: "taking a general's sash to the messenger", want: "She has refused it twice. They can be followed to {lever-room}."}
              loot: [stripped from the surrendered arms, advanced against the plunder of the world]
          heart:
            shows: [treaty, quarrel]
            people: {doing: "discussing the first campaign with the prisoner", sign: "A voice names a city, and a deeper voice says, 'Yes.'", want: "{villain} asks the party how they can defend a peace that keeps slaves. In a fight, {villain} goads them into striking first, to bring down the blades."}
            text: The giant's free **hand** points one finger at the eastern hills.
            notes: ["**Hand:** it points at Karsa. Whoever binds it has three choices. A shoot laid over the whole hand holds War for ever. A shoot that leaves the finger out allows that one war. {keeper}'s seedling ({keeper-room}) holds it for one year, and every king in the world feels the term begin."]
          keeper:
            side: nobody
            shows: [plea, treaty]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is sealing seven **letters**."
            notes:
              - "**Letters:** they tell the kings that War goes free in a year, unless Karsa is freed first. {keeper} admits that it is a gamble. \"{keeper-saying}\" She does not blame {envoy}. She gives {gift} to anyone who will hear the messenger out before binding the giant, in whatever way."
          chief:
            side: neighbours
            shows: [quarrel, plea]
            changes: [heart]
            people: {doing: "sitting back to back, with their own hands tied", sign: "Somebody says 'I am sorry' through clenched teeth.", want: "{chief} gave {envoy} a bed, and saw her take the gate's chain to {lever-room}. The pickers pity Karsa. They ask the party to look at what one week of anger has done here."}
            text: A young **man** lies {nook}, with his head bandaged.
            props: [{kind: bedroll, spot: corner}]
            notes: ["**Man:** his brother hit him over a ladder, and has not left his side since. If the party makes peace between them ({talk}), the brother comes to {heart-room}. He holds the hand of whoever binds the giant."]
          lever:
            shows: [treaty, upset, plea]
            changes: [control, heart]
            foremost: true
            text: A barefoot **woman** with salt scars on her shoulders stands wound in a golden chain.
            props: [{kind: chains, spot: corner}]
            notes:
              - "**Woman:** {envoy}. She has locked {tool} round herself, and will not fight. She gives it up for an oath to leave the giant's finger free, or to bind it for one year only. She will then carry the shoot herself ({heart-room}). It can be taken from her with {force}, but that counts as a blow, and draws the steel."
          beats:
            - side: nobody
              shows: [plea, treaty]
              text: Hundreds of small cakes of **salt** are stacked {nook}, each wrapped in a paper.
              notes: ["**Salt:** one has come from Karsa every year, with the plea. The newest paper is on top (handout)."]
              handout:
                title: The Three Hundredth Plea
                text: ["To the warders, from Karsa, with respect. They took my daughter for the mines this year. She is six.", "Four thousand of us stood before twenty overseers, and not one of us could lift a hand. You call that peace. Please reply."]
                signed: "{envoy}"
            - side: neighbours
              shows: [quarrel]
              people: {doing: "glaring at each other across a basket", sign: "'It is on your side because you moved it.'", want: "Each demands that the party say who is right. Any shared task calms them."}
              text: A picking **ladder** lies {nook}, sawn neatly down the middle.
              props: [{kind: ladder, spot: corner}]
              notes: ["**Ladder:** two families shared it for ninety years, and divided it on Tuesday. Either half makes a staff, which has no steel in it and does not draw the flying blades."]
            - shows: [quarrel, upset]
              people: {doing: "sticking little flags in a chart", sign: "Somebody asks for more red ones.", want: "They boast freely about the plan, and are puzzled that anyone should mind."}
              text: A campaign **chart** is spread {nook}.
              notes: ["**Chart:** {villain} has planned forty wars, beginning with {town}. Karsa is to be burnt in the second year. Shown this, {envoy} ({lever-room}) gives up the chain and asks for no oath."]
            - side: nobody
              shows: [treaty]
              text: A bronze **tablet** with seven seals stands {nook}. One line of it has been rubbed bright.
              props: [{kind: plinth, spot: corner}]
              notes: ["**Tablet:** the treaty. The bright line says THE QUESTION OF KARSA TO BE SETTLED NEXT YEAR. Every messenger has touched it. {lore} shows that the promise still binds the seven kings, so that they could not dismiss a warder who called it in."]
          endings:
            Bound for ever: "If the whole hand is bound, the tree blossoms and {neighbours} embrace. {town} forgets the whole affair. {envoy} walks home to the salt mines, and {keeper} posts seven more letters. No messenger comes next spring."
            One finger: "If the finger is left free, Karsa rises, and wins its freedom at a cost of nine thousand lives. {town} and {neighbours} are safe, though tempers there are shorter. {keeper} watches that finger for the rest of her life, and each year another people asks for it."
            A year's notice: "If the seedling is used and the gate is opened, the letters go out. Four kings give way at once, and three begin to make swords. {neighbours} harvest in dread. In a year the party must come back and bind the giant again, whether Karsa is free or not."
            War stands up: "If the giant is not bound, it rises on the sixth day with the tree on its back. It looks first at {town}."

forgotten-prison-rooms:
  title: Forgotten Prison rooms
  origin: original
  rows:
    - name: The Little Ease
      size: tiny
      use: cell
      text: An iron **box** in the corner is too low for standing and too short for lying down.
      props: [{kind: cage, spot: corner}]
      details:
        - Rust flakes off at a breath.
        - The air is cramped and sour.
        - A hinge whimpers.
      notes:
        - "**Box:** scratched inside: \"Roomiest lodging I ever had. Pip Underbough, halfling.\" Anyone larger who is shoved in is {held} ({dodge} avoids)."
    - name: The Tunnel
      size: tiny
      use: cell
      text: A heap of **sacks** in the corner, all sewn from trouser legs, leaks fine earth. Worn spoons lie in a row.
      props: [{kind: sacks, spot: corner}]
      details:
        - It smells of turned soil.
        - Grit trickles somewhere behind the wall.
        - The floor is a foot higher than it should be.
      notes:
        - "**Sacks:** they hide eleven years' digging, which curves gently and comes up in this same cell. The digger's remark is carved there, and his last spoon, silver, worth {worth}."
    - name: Tapping Corner
      size: tiny
      use: other
      text: A **pipe** comes down the {wall} wall into a grating. An alphabet is scratched beside it in a square.
      props: [{kind: grate, spot: wall}]
      details:
        - Faint taps come, then a hopeful pause.
        - The iron is rubbed smooth as glass.
        - Cold water gurgles past.
      notes:
        - "**Pipe:** someone still taps, and does not know that he is dead. He answers one question about this floor ({decipher}), in return for news of the weather."
    - name: Slop Closet
      size: tiny
      use: lavatory
      text: A **drain** gapes by the {wall} wall, slightly narrower than a pair of shoulders. Its edges are thickly buttered.
      props: [{kind: latrine, spot: wall}]
      details:
        - The stink has mellowed with age.
        - Fresh air teases from far below.
        - Something drips, a long way down.
      notes:
        - "**Drain:** a pair of breeches is wedged inside, empty; he made it. The belt holds what he could not reach back for: {worth}."
    - name: Saint of Loopholes
      size: tiny
      use: shrine
      text: A **saint** modelled from bread stands in a niche in the {wall} wall, both hands slipping out of her manacles.
      props: [{kind: niche, spot: wall}]
      details:
        - A stale, yeasty smell lingers.
        - Even the mice have kept a respectful hush.
        - The draught here smells of open fields.
      notes:
        - "**Saint:** hungry people made her out of their rations. Leave her a meal, and the next bond or grip that holds the giver simply slips. Nibbling brings {bane}."
    - name: Warder's Snug
      size: tiny
      use: barracks
      text: A **chair** is tipped against the {wall} wall. Strings run from its rockers to a pair of boots on a wheel.
      props: [{kind: chair, spot: wall}]
      details:
        - Old tobacco sweetens the damp.
        - The wheel squeaks at a touch.
        - Apple pips litter the floor.
      notes:
        - "**Chair:** rocking it makes the boots tramp like an approaching patrol. The inventor did his rounds this way for twenty years. Foes in earshot waste a round taking guard."
    - name: Receiving Room
      size: small
      use: hall
      text: A **measuring post** stands before a tall **desk** at the {wall} wall. Hair of every kind has drifted along the floor.
      props: [{kind: desk, spot: wall}, {kind: pillar, spot: middle}]
      details:
        - Louse powder stings the nose.
        - Shears creak on their nail.
        - The flagstones strike cold through any boot.
      notes:
        - "**Measuring post:** its bar drops smartly on whoever stands beneath, for {hurt} ({dodge} avoids), and stamps a number on the forehead that lasts a week."
        - "**Desk:** the last entry reads \"Name: refused. Crime: refusing.\" A stack of blank discharge forms lies under it, still tied in the printer's string."
    - name: Property Store
      size: small
      use: storage
      text: Numbered **parcels** fill the shelves along the {wall} wall, each holding what someone had in their pockets on one bad day.
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - Dry string snaps by itself.
        - The dust smells faintly of other lives.
        - Something in a parcel is still ticking.
      notes:
        - "**Parcels:** a shopping list, one skate, a child's tooth, a ring bought that morning and worth {worth}. Ten minutes' rummaging ({search}) turns up any common small tool."
    - name: Painter's Cell
      size: small
      use: cell
      text: A plank **bed** faces the {wall} wall, where a whole **street** has been painted in soot, rust and gruel.
      props: [{kind: mural, spot: wall}, {kind: bed, spot: middle}]
      details:
        - There is almost a smell of baking.
        - The floor is paced into a groove.
        - A cart rumbles, or perhaps a drain.
      notes:
        - "**Bed:** brushes of the painter's own hair lie on it, with his shackles, still locked."
        - "**Street:** a small figure in prison dress is walking away up it, and is a little further off each time anyone looks. Waving earns a wave back, and {boon}."
    - name: Gentleman's Apartment
      size: small
      use: bedroom
      text: A curtained **bed** stands by the {wall} wall, near a card **table** and a wine cask. The bars have been gilded.
      props: [{kind: bed, spot: wall}, {kind: table, spot: middle}, {kind: barrel, spot: corner}]
      details:
        - Pomade lingers on the air.
        - A carpet has rotted to soft crumbs.
        - The bell pull creaks.
      notes:
        - "**Bed:** its tenant paid a poor man to do the suffering for him, and the weekly reports are under the pillow. \"Tuesday: cold, wept a little. Hope this gives satisfaction.\""
        - "**Table:** the cards are marked. Notes of hand show that he had won the governor's horse, house and hat, and stayed on for the game."
    - name: Gruel Kitchen
      size: small
      use: kitchen
      text: A huge **copper** stands before the hearth on the {wall} wall. Above it, one **ham bone** hangs from a pulley.
      props: [{kind: cauldron, spot: middle}, {kind: hearth, spot: wall}]
      details:
        - Cabbage has got into the stone.
        - The floor is slick with ancient starch.
        - The pulley squeaks.
      notes:
        - "**Copper:** the gruel has set. Water softens it in a minute to a paste that dries harder than mortar; there is enough to seal a hatch."
        - "**Ham bone:** lowered into the pot on feast days, for a count of three. It is on the inventory, has a name, Old Faithful, and serves as a club."
    - name: Question Room
      size: small
      use: torture
      text: The **rack** has been used for drying stockings. On a **desk** by the {wall} wall, forms are stacked in two trays.
      props: [{kind: rack, spot: middle}, {kind: desk, spot: wall}]
      details:
        - Oiled rope scents the chill.
        - A drip falls with maddening regularity.
        - The walls deaden every sound.
      notes:
        - "**Rack:** showing it was always enough, and nobody noticed that it was assembled backwards. Anyone put in it comes out slightly shorter and regains {heal}, once."
        - "**Desk:** confessions, written out in advance with a gap for the name. One admits to everything, in general, and would alarm any magistrate."
    - name: Fetter Shop
      size: small
      use: workshop
      text: "**Irons** hang on the {wall} wall in every size from ogre down. An anvil stands near a keg of iron **balls**."
      props: [{kind: anvil, spot: middle}, {kind: chains, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - Links chime in the draught.
        - Ankles grow cold before anything else does.
        - Rust is thick on the tongue.
      notes:
        - "**Irons:** clapped on a foe who is down, a pair holds it to {slow} until struck off ({force}). The smallest were for a monkey, convicted of spying."
        - "**Balls:** bowled, one knocks down the first creature in line for {hurt} ({dodge} avoids). One is painted cork, somebody's great secret."
    - name: Oakum Room
      size: small
      use: workshop
      text: Three **sacks** of unpicked rope sit by a long **bench** on the {wall} wall, which is worn into separate hollows.
      props: [{kind: bench, spot: wall}, {kind: sacks, count: 3, spot: scattered}]
      details:
        - Tarry fluff catches in the throat.
        - Fingertips ache in sympathy.
        - The floor is soft with fibre.
      notes:
        - "**Sacks:** the day shift picked rope to pieces and the night shift twisted it up again. The fluff flares at a spark, for {hurt} to all adjacent."
        - "**Bench:** tucked beneath ({search}) is 80 ft of fine cord, stolen at the rate of an inch a day."
    - name: Condemned Cell
      size: small
      use: cell
      text: A table is laid for a last **meal**, with one place. A **pallet** by the {wall} wall is heaped with cookery books.
      props: [{kind: bedroll, spot: wall}, {kind: table, spot: middle}]
      details:
        - A trace of saffron haunts the air.
        - The napkin is crisp with age.
        - No sound comes in from outside.
      notes:
        - "**Meal:** by law he could not hang until it was served. He ordered phoenix. The silver cover, never lifted, is worth {worth}."
        - "**Pallet:** he died here at ninety-one. The books are annotated with fallback orders, in case anyone found a phoenix."
    - name: Visiting Room
      size: small
      use: other
      text: Two benches face each other through a **cage** of double bars. A stale **cake** has been left on the ledge.
      props: [{kind: cage, spot: middle}, {kind: bench, count: 2, spot: rows}]
      details:
        - Whispers seem to hang between the bars.
        - The iron smells of hands.
        - Salt has stained the ledge.
      notes:
        - "**Cage:** a warder sat inside, to listen. It gives {cover} on all sides and latches from within. The bars are worn thin where fingers almost met."
        - "**Cake:** inside are a file, a saw and a chisel, all usable. The label says that it was refused for containing currants."
    - name: Rat School
      size: small
      use: menagerie
      text: A tiny **circus** of straw and thread covers a table. The **nest** in the corner is lined with little costumes.
      props: [{kind: table, spot: middle}, {kind: nest, spot: corner}]
      details:
        - A ratty musk hangs about.
        - A thimble drum rolls in the draught.
        - Cheese rind has been hoarded here, pungently.
      notes:
        - "**Circus:** the trainer's tin whistle lies in the ring. Blown, it brings every ordinary rat within earshot to stand on its hind legs; the tradition has been kept up."
        - "**Nest:** the star performer was taught to pick pockets. Her takings, {worth}, are under the spangles."
    - name: Warders' Mess
      size: small
      use: dining
      text: A **table** is carved with as many tallies as any cell. A padlocked **keg** stands by the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: barrel, spot: wall}]
      details:
        - Sour ale and boot grease linger.
        - A dart drops out of the wall.
        - The damp here is just as bad.
      notes:
        - "**Table:** the warders were counting the days to their pensions. One has worked out that he served longer than any murderer. Overturned, it gives {cover}."
        - "**Keg:** confiscated cell brew, made from peelings in a boot. A mouthful gives {boon} to anyone passing {endure}, and the rest {bane}. It also strips rust."
    - name: Infirmary
      size: small
      use: laboratory
      text: Two **cots** stand against the {wall} wall, the only soft things in sight. A corner **jar** is labelled FOR ALL COMPLAINTS.
      props: [{kind: bed, count: 2, spot: wall}, {kind: urn, spot: corner}]
      details:
        - Camphor fights a losing battle.
        - Straw ticking rustles.
        - The air is a shade less cold.
      notes:
        - "**Cots:** a handbook of symptoms is hidden in one, much thumbed. With its recipe of soap and chalk, anyone can pass for dead or plague-struck for ten minutes."
        - "**Jar:** so vile that nobody complained twice. It does work: each of three doses restores {heal}, and costs the drinker a round of gagging."
    - name: Governor's Office
      size: small
      use: throne
      text: The governor's **chair** stands high against the {wall} wall, behind a desk with a brimming **tray**.
      props: [{kind: throne, spot: wall}, {kind: desk, spot: middle}]
      details:
        - Sealing wax and port scent the air.
        - The leather sighs.
        - Paper slithers off a pile.
      notes:
        - "**Chair:** it gives {high}. A pedal beneath tilts the flagstone before the desk, throwing whoever stands there flat ({dodge} avoids), to begin interviews properly."
        - "**Tray:** pardons, all granted and awaiting a countersignature. The oldest is for the builder. Signing one sends a long, glad sigh through the walls."
    - name: Library of One Book
      size: small
      use: library
      text: A whole bookcase on the {wall} wall holds handmade **sequels**. On the lectern lies the **novel** itself, worn soft as cloth.
      props: [{kind: bookshelf, spot: wall}, {kind: lectern, spot: middle}]
      details:
        - Pages riffle in the draught.
        - It smells of thumbs.
        - Ink made from soot smudges everything.
      notes:
        - "**Sequels:** two hundred endings by two hundred convicts, on shirt tails and ration slips. One, by a poisoner, is a masterpiece; licking a finger to turn its pages deals {hurt}."
        - "**Novel:** the last chapter is missing. Anyone who tells a good ending aloud hears a long sigh from the walls, and gains {boon}."
    - name: The Weed
      size: small
      use: arboretum
      text: One **bramble** grows through the floor, fenced with spoons. A **rota** is scratched over the bench on the {wall} wall.
      props: [{kind: plant, spot: middle}, {kind: bench, spot: wall}]
      details:
        - The smell of leaves is startling.
        - A drip lands exactly at its root.
        - The floor is polished by knees.
      notes:
        - "**Bramble:** three berries are ripe, each restoring {heal}. Whoever harms the plant suffers {bane}."
        - "**Rota:** it allots each prisoner one minute of looking. Murderers and bishops took their turns alike, and the last name is the governor's."
    - name: Lime Store
      size: small
      use: sepulchre
      text: One **coffin** rests on trestles, its handles worn bright. Three **sacks** of lime slump along the {wall} wall.
      props: [{kind: coffin, spot: middle}, {kind: sacks, count: 3, spot: wall}]
      details:
        - The air burns the nostrils.
        - A hinge creaks, underneath something.
        - The skin of the hands tightens and stings.
      notes:
        - "**Coffin:** it served everybody, having a hinged bottom. Someone has added air holes and a catch on the inside, and notched the lid seven times."
        - "**Sacks:** a flung handful blinds a foe for a round ({dodge} avoids). Spread on the floor, the lime records every foot that passes."
    - name: Delousing Bath
      size: small
      use: lavatory
      text: A ducking **seat** dangles from a winch on the {wall} wall, over a **vat** of something with a crust.
      props: [{kind: vat, spot: middle}, {kind: winch, spot: wall}]
      details:
        - The fumes make the eyebrows itch.
        - A chain drips steadily.
        - Not one insect stirs here.
      notes:
        - "**Seat:** the arm swings 10 ft. Released at the winch, it scoops up whoever is beside the vat and ducks them ({dodge} avoids)."
        - "**Vat:** a ducking deals {hurt}, and no vermin of any size will bite the bather for an hour. Nor will friends stand near."
    - name: Contraband Museum
      size: small
      use: treasure
      text: Labelled **exhibits** fill the shelves on the {wall} wall. In the corner stands a **warder** made entirely of paper and porridge.
      props: [{kind: shelves, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Everything smells of stolen soap.
        - Labels tick against the shelves.
        - Mice have been at something.
      notes:
        - "**Exhibits:** a soap crossbow, a hair ladder, and a working clock of fish bones, worth {worth}. The crossbow would fool anyone at 10 ft."
        - "**Warder:** left at a post during an escape, it went unnoticed for two years and was promoted. It still passes for a sentry ({spot} sees through it)."
    - name: The Crank
      size: small
      use: training
      text: An iron **crank** juts from a drum on the {wall} wall. Its dial reads 9,999.
      props: [{kind: machine, spot: wall}]
      details:
        - Sand shifts inside the drum.
        - The handle is worn to a wasp waist.
        - Old sweat has salted the floor.
      notes:
        - "**Crank:** it drives nothing; ten thousand turns earned a supper. One more ({force}) rings a bell and drops a fossil bun, and an unseen crowd cheers: {boon}."
    - name: Hound Kennels
      size: small
      use: menagerie
      text: Three **kennels** line the {wall} wall. Scraps of **clothing** hang on numbered hooks above.
      props: [{kind: cage, count: 3, spot: wall}]
      details:
        - Wet dog has outlasted the dogs.
        - The bars are sticky with old, affectionate licking.
        - A leash swings and taps.
      notes:
        - "**Kennels:** the prisoners did the feeding, so the hounds led every search the wrong way. A whistle here still makes any dog point confidently at nothing."
        - "**Clothing:** a scrap from each inmate, for the scent. Anyone who rubs down with a handful cannot be tracked by nose for a day."
    - name: Hangman's Lodging
      size: small
      use: bedroom
      text: Knotted **samplers** hang above a neat **bed** on the {wall} wall. The slippers are placed exactly parallel.
      props: [{kind: bed, spot: wall}]
      details:
        - It smells of hemp and cocoa.
        - A rope creaks, holding up a fern pot.
        - The floor has been lovingly waxed.
      notes:
        - "**Samplers:** he took up lace in the end. Studying them ({tinker}) teaches a knot that holds any weight and falls open at a whistle."
        - "**Bed:** unslept in; he dozed in the corner. Under it is every tip that a client gave him, {worth}, each coin wrapped in a name."
    - name: Wizard's Cell
      size: small
      use: cell
      text: A lead **ring** is set in the floor. On the {wall} wall hang chained iron **mittens** and a padded gag.
      props: [{kind: circle, spot: middle}, {kind: chains, spot: wall}]
      details:
        - Sounds go flat towards the middle.
        - The air tastes of pewter.
        - Hair lies limp here.
      notes:
        - "**Ring:** no magic works inside it, or reaches in from outside. It has worn thin, and melts after stopping three spells."
        - "**Mittens:** locked, and empty. Scratched beneath them, at ankle height: \"They never thought about toes.\""
    - name: Informers' Box
      size: small
      use: other
      text: A stone **mouth** gapes from a niche in the {wall} wall. A desk is buried in **slips** of paper.
      props: [{kind: niche, spot: wall}, {kind: desk, spot: wall}]
      details:
        - The mouth breathes cold air.
        - Paper shifts and whispers.
        - It smells of spite and mildew.
      notes:
        - "**Mouth:** whisper a true secret about a companion, and it spits out a twist of tobacco and {worth}. It pays once, then repeats the secret loudly; {noise}."
        - "**Slips:** everyone denounced everyone. One man, having nobody left, reported himself, and added that he had long had his suspicions."
    - name: Turnkeys' Armoury
      size: small
      use: barracks
      text: Long **poles** with sprung collars fill a rack on the {wall} wall. Two quilted **dummies** slump in one corner, arms raised.
      props: [{kind: rack, spot: wall}, {kind: dummy, count: 2, spot: corner}]
      details:
        - Springs tick in the cold.
        - Sawdust leaks with a hiss.
        - Old leather sours the air.
      notes:
        - "**Poles:** one still works. Thrust at a neck from 10 ft, it leaves the victim {held} ({dodge} avoids), unless the pole is dropped."
        - "**Dummies:** sewn by the prisoners, with the governor's face. The padding comes off as a coat that halves one blow and then bursts."
    - name: Treadwheel Hall
      size: large
      use: workshop
      text: Two **treadwheels** taller than houses stand against the {wall} wall, their steps worn hollow. A **brake** lever rises beyond two benches.
      props: [{kind: machine, count: 2, spot: wall}, {kind: lever, spot: wall}, {kind: bench, count: 2, spot: rows}]
      details:
        - Timbers groan, eager to turn.
        - The air tastes of chaff.
        - Calves ache at the sound.
      notes:
        - "**Treadwheels:** they worked a fan in the governor's bedroom. The top gives {high}, while the brake holds."
        - "**Brake:** released, it sets both wheels spinning. Anyone on or beside one is carried over and dropped for {hurt} ({dodge} avoids); {noise}."
    - name: Exercise Yard
      size: large
      use: training
      text: A **rut** runs in a perfect ring between four pillars. On the {wall} wall, someone official has painted a **sky**.
      props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: mural, spot: wall}]
      details:
        - Shuffling echoes on after every step.
        - The air is no fresher here.
        - Gravel has been trodden to flour.
      notes:
        - "**Rut:** anyone who steps in must walk one full lap before doing anything else ({resist} resists). It takes a round, and they keep their hands behind them."
        - "**Sky:** regulations required an hour of it daily. A bird has been added, out of anyone's reach; whoever touches it ({climb}) drifts down like a feather."
    - name: Silent Refectory
      size: large
      use: dining
      text: Two **tables** with benches are divided into stalls by tall boards. A **lectern** overlooks them from the {wall} wall.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: lectern, spot: wall}]
      details:
        - The smallest noise seems enormous.
        - Tin bowls are nailed down, and ring.
        - Turnip hangs in the air.
      notes:
        - "**Tables:** the boards give {cover}. Underneath runs a string-and-thimble railway, by which the diners ran a newspaper, a lottery and two elections."
        - "**Lectern:** rapping it imposes the old rule: for three rounds, anyone in the room who speaks takes {hurt} ({resist} resists). It works once a day."
    - name: Hall of Cages
      size: large
      use: cell
      text: Six **cages** hang from the vault at different heights. Their chains run to one **winch** on the {wall} wall.
      props: [{kind: cage, count: 6, spot: scattered}, {kind: winch, spot: wall}]
      details:
        - Iron creaks in slow, uneven time.
        - Rust sifts down like drizzle.
        - Cold air circles overhead.
      notes:
        - "**Cages:** height went by social rank. A rider has {cover}, and can swing 10 ft. The highest ({climb}) has a cushion and a bell for the servant."
        - "**Winch:** six pawls, one to a cage. Kicking one drops that cage on the square beneath for {maim} ({dodge} avoids)."
    - name: Assize Room
      size: large
      use: throne
      text: A judge's **seat** on the {wall} wall overlooks a spiked dock and two benches. In the corner, **Justice** peeps under her blindfold.
      props: [{kind: throne, spot: wall}, {kind: cage, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: statue, spot: corner}]
      details:
        - Wig powder tickles the nose.
        - Rue was strewn here against gaol fever, and still reeks.
        - Every echo sounds like a verdict.
      notes:
        - "**Seat:** it gives {high}. Whoever sits and cries \"Order!\" makes everyone else in the room sit down where they are ({resist} resists). It works once a day."
        - "**Justice:** her scales are welded. The heavier pan has a slot, and her plinth ({search}) was last emptied some time ago: {worth}."
    - name: Convicts' Chapel
      size: large
      use: shrine
      text: Four upright **boxes**, like lidded coffins, face an **altar** on the {wall} wall. Each has a slit at eye level.
      props: [{kind: altar, spot: wall}, {kind: coffin, count: 4, spot: rows}]
      details:
        - Hymns have soured the air.
        - Damp prayer books swell and creak.
        - The cold climbs up from the floor.
      notes:
        - "**Boxes:** pews, built so that no worshipper could see another. They give {cover}, and bolt from outside: anyone shut in is {held}."
        - "**Altar:** the hymn book's verses have been replaced with escape plans, sung weekly at full voice. Singing one gives {boon}; {noise}."
    - name: The Common Ward
      size: large
      use: barracks
      text: Four **pallets** lie within chalked borders. Against the {wall} wall, beyond a slop barrel, stands a **throne** of buckets.
      props: [{kind: bedroll, count: 4, spot: scattered}, {kind: throne, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - Old straw and old feet thicken the air.
        - Fleas tick hopefully against boots.
        - A cough lingers in the vault.
      notes:
        - "**Pallets:** each was a kingdom, with treaties and tolls. The smallest grew rich by controlling the way to the barrel, and its treasury ({search}) holds {worth}."
        - "**Throne:** seat of the Ward King, elected yearly. Pulling out the bottom bucket brings down the lot on all adjacent for {hurt} ({dodge} avoids); {noise}."
    - name: Gallows Hall
      size: large
      use: torture
      text: A **scaffold** stands before two benches, with a sack of sand for rehearsals. A long **lever** juts from the {wall} wall.
      props: [{kind: dais, spot: middle}, {kind: lever, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: sacks, spot: corner}]
      details:
        - New rope creaks, still stretching.
        - Orange peel has dried underfoot.
        - The boards boom like a drum.
      notes:
        - "**Scaffold:** it gives {high}, and the rope swings a person 15 ft. The beam is autographed by those who were reprieved; the ladder, by those who were not."
        - "**Lever:** the whole platform drops away. Anyone on it falls for {hurt} ({dodge} avoids) and needs a round to climb out."
    - name: Stone Yard
      size: large
      use: workshop
      text: Four **bins** of broken stone surround a cart and two breaking blocks. In the corner, one boulder has become a **woman**.
      props: [{kind: crate, count: 4, spot: scattered}, {kind: cart, spot: middle}, {kind: statue, spot: corner}, {kind: anvil, count: 2, spot: rows}]
      details:
        - Grit squeaks between the teeth.
        - Chips slide and click.
        - A hammer's ring seems only just to have stopped.
      notes:
        - "**Bins:** graded from fist to pea. Tipped over, the smallest makes 10 ft of floor treacherous: runners fall ({balance} avoids)."
        - "**Woman:** one convict took thirty years over his first rock, breaking off only what was not his wife. Telling her that he thought of her restores {heal}, once each."
    - name: Laundry
      size: large
      use: lavatory
      text: Two coppers stand near a huge **mangle**. Along the {wall} wall hang two lines of **sheets**, each cut a foot square.
      props: [{kind: vat, count: 2, spot: rows}, {kind: machine, spot: middle}, {kind: tapestry, count: 2, spot: wall}]
      details:
        - Lye bites at the nostrils.
        - Wet flagstones slip underfoot.
        - Cloth flaps like slow applause.
      notes:
        - "**Mangle:** it catches any cloak or tail pushed near, and a turn of the handle leaves the owner {held} ({dodge} avoids)."
        - "**Sheets:** cut small after the ninth escape. They give {conceal}. Behind them hangs a warder's uniform, assembled from forty years of lost buttons and trimmings."
    - name: Record Vault
      size: large
      use: library
      text: Four towering **presses** of files lean towards one another. A ladder stands by the {wall} wall, near a barrow of **appeals**.
      props: [{kind: bookshelf, count: 4, spot: rows}, {kind: ladder, spot: wall}, {kind: cart, spot: corner}]
      details:
        - Paper settles with a sound like breathing.
        - Silverfish patter away.
        - The dust tastes of glue.
      notes:
        - "**Presses:** each gives {cover}. One push ({force}) topples it, for {maim} to anyone in the next aisle ({dodge} avoids), under the weight of the evidence."
        - "**Appeals:** unopened. Many enclose a coin for the clerk's trouble, and slitting them all takes ten minutes and yields {worth}."
    - name: Giant's Cell
      size: large
      use: cell
      text: Four **manacles** as wide as cartwheels lie open round a heap of ox bones. A **trough** stands against the {wall} wall.
      props: [{kind: chains, count: 4, spot: scattered}, {kind: trough, spot: wall}, {kind: bones, spot: middle}]
      details:
        - A huge, sad smell lingers.
        - The roof is polished by a head.
        - Each step rings in the empty iron.
      notes:
        - "**Manacles:** never locked; they did not fit, and he was too polite to say. Stamping on one snaps it round anything inside: {held} ({dodge} avoids)."
        - "**Trough:** his cup. In it stands a ship, whittled from bones with a thumbnail, for a warder's child. It is worth {worth}."
    - name: Wall of Numbers
      size: large
      use: sepulchre
      text: Six **niches** in the {wall} wall are packed with numbered tins. Two urns flank a lectern, which bears the **roll**.
      props: [{kind: niche, count: 6, spot: wall}, {kind: lectern, spot: middle}, {kind: urn, count: 2, spot: corner}]
      details:
        - Ash dries the back of the throat.
        - The tins tick in the cold.
        - The quiet seems to be standing in line.
      notes:
        - "**Niches:** those who died with time still to serve were kept until it ran out. All are now overdue. Carrying one into the open air earns {boon}."
        - "**Roll:** call it and the tins answer, one by one. Say \"Dismissed\" and they rush out as a gale of ash, giving {conceal} here for three rounds."
    - name: Chess Players' Cell
      size: small
      use: cell
      text: Two **bunks** line the {wall} wall. Between them, a game of **chess** in bread and soap has been left unfinished.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - The silence is one of deep concentration.
        - Someone seems about to say something.
        - Fingers drum, somewhere close.
      notes:
        - "**Bunks:** two rival claimants to one crown shared this cell for thirty years. Their treaty is scratched on the frame: it concerns who gets the blanket."
        - "**Chess:** soap can mate in one, and evidently declined to for years. Making the move brings {bane}; making any other, {boon}."
    - name: Mail Room
      size: small
      use: storage
      text: Three sacks of **letters** wait by the censor's desk on the {wall} wall. Snipped-out **words** lie about in drifts.
      props: [{kind: sacks, count: 3, spot: scattered}, {kind: desk, spot: wall}]
      details:
        - Paper scraps whisper at every movement.
        - Old scent rises from the envelopes.
        - Scissors click once, from habit.
      notes:
        - "**Letters:** cut to lace. A typical one reads, in full, \"Dear\" and \"your mother\". The censor kept a scrapbook, and knew everybody's children's birthdays."
        - "**Words:** mostly \"soon\", \"love\" and \"tunnel\". Kicked up, they give {conceal} for a round, and a handful read aloud restores {heal}, once each."
