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
          - "**Coins:** each round he coughs, and the stacks fly at whoever carries most money, to be compared: {maim} ({dodge} halves). A purse lobbed to a foe changes his mind."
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
            notes: ["**Shutter:** the guards have lined up here every Friday for two centuries. They did not like to ask."]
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
        traps: [The empress ordered it for anyone who came to make enquiries., "The fifth generation of guards added it, after a bad dream."]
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
        traps: ["The moneylenders fitted it, and billed each victim for resetting.", A debtor built it for his creditors out of bed springs.]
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
      doom: Damp is spreading the register's ink towards a mention of {town}, which its neighbours will shortly cease to recall.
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
        traps: ["A guard set it, forgot, and was its first success.", The tyrant had it put in for anyone who came asking after a relative.]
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
        traps: ["The reformers meant it to be instructive.", "A convict made it in the handicrafts hour, and got a good mark."]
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
            notes: ["**Hatch:** they are too frail to be moved, and quite sane. They know what drawing the plug ({heart-room}) will do to them, and ask for it. One wants word taken to her baby in {town}, who is eighty."]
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
        traps: [The physicians set it to keep the families out., The gaolers armed it as they left.]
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
      doom: War will stand up, and the people of {town}, who have no word for an enemy, will be at each other's throats by harvest.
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
        traps: [The seven armies set it against anyone who might come to free the prisoner., It is a relic of the last battle that nobody found in time.]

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
