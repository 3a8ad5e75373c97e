prison-tales:
  title: Tales of Prisons
  origin: original
  rows:
    - themes: [forgotten-prison]
      places: [the Keeping, Ninety Locks, the Turnkey's Pride, Neverout]
      titles: [The Last Key, Locked from the Inside, The Turnkey's Masterpiece, Ninety Locks and One, "The Locksmith of {town}", "No Key in {town}"]
      built: "{makers} made it a prison for {prisoners}, and added a lock for every rumour of a break-in or a break-out."
      fell: One evening the turnkeys found themselves on the wrong side of the ninetieth. They filed a key that would open anything, and had to build one more lock to keep it quiet.
      scheme: to finish the turnkeys' master key, which will open any lock in the world
      doom: Nothing in {town} will stay fastened, from the strongboxes to the pegs in the rafters.
      true_rumours: [The head turnkey spent his last years filing a single key., Locks in the nearest farms have begun to spring open by themselves., The turnkeys all wore a bit of knotted string and would never say why.]
      false_rumours: {The master key would go in a pocket.: It is as long as a battering ram., The locks have all rusted through.: Somebody still oils them.}
      sanctum:
        size: large
        name: The Turnkey's Bench
        use: workshop
        text: A **key** as long as a battering ram turns slowly in a great vice. Everything near it has come to pieces, except one small **file**.
        props: [{kind: workbench, spot: middle}, {kind: trash, count: 2, spot: scattered}]
        details: [Something clicks like an enormous knuckle., Buckles loosen by themselves here.]
        notes:
          - "**Key:** the vice swivels. Whoever it is pointed at comes undone: straps and armour first, and the next time joints, for {maim} ({endure} halves). A beast has no straps."
          - "**File:** one wrong notch would spoil the key for ever. It takes {tinker} and three rounds astride it, and the filer comes down with nothing fastened."
      workings:
        builders: the turnkeys
        heart: the master key
        flow: the long bolt
        control: the ninety-first lock
        tool: the great hasp
        hazard: the Undoing
        upset: forced the ninety-first lock
        remedy: fasten the ninety-first lock
        trouble: The master key has begun to turn, and each turn sends a ripple through the halls that unfastens whatever is tightest.
        symptom: Every gate in the parish swings open at noon, and the parson's belt has twice let him down.
        loss: every net that they have made this year has turned back into string
        gain: the key learns a new lock with every turn
        work: cut the key's last notch
        lure: the way that shells, hives and larders fall open near it
        cure: "Fasten the ninety-first lock ({control-room}) to stop the ripples, then file a wrong notch in the master key ({heart-room})."
        cured: the lock is fast and the key is spoilt
        locals: net makers
        zones: [Locks One to Thirty, The Middle Wards, The High Numbers]
        keeper:
          names: [Hob Wardle, Tumbler Finch, Old Latchet, Simeon Hasp]
          pronoun: he
          title: the last under-turnkey
          look: a small oily man holding up his trousers
          saying: I did say, shall I prop it open? Nobody remembers that.
          gift: {name: the Last Padlock, power: "snapped shut on anything, even a pair of jaws, it cannot be opened by force or magic until its owner says please"}
        control_room:
          name: The Ninety-First Lock
          door: A heavy bar slides, and slams, and slides.
          use: workshop
          text: A **padlock** the size of a cow hangs open beside an iron bolt, which shoots to and fro through the room. The **staple** on the bolt is bare.
          props: [{kind: machine, spot: middle}, {kind: chains, spot: wall}]
          notes:
            - "**Padlock:** shut, it stills the bolt, ends the ripples ({lesson-room}) and stops the key from turning ({heart-room}). Everything else fastens too. Each door in the place must be unlocked afresh ({pick}), and no armour can be taken off until the key is spoilt."
            - "**Staple:** the hasp is in {tool-room}. A chain or a set of manacles will do, threaded between strokes with {dodge}. A miss costs {hurt}."
        lesson:
          name: The Search Room
          door: A run of small clicks comes nearer, and something drops.
          text: Clicks travel along an iron **bolt** in the wall, and a stool falls into sticks. Dozens of knotted **strings** hang from a rail. One is now straight.
          props: [{kind: rack, spot: wall}, {kind: trash, spot: middle}]
          notes:
            - "**Bolt:** three clicks warn of a ripple. It undoes the tightest thing on each person, such as a belt, a pack or a bowstring. On someone with nothing left fastened, it tries a shoulder, for {hurt}."
            - "**Strings:** the turnkeys' decoys. A really hard knot takes the ripple in place of anything else. Tying one needs a round and both hands."
        crossing:
          name: The Hall of Portcullises
          door: Chains run out, and iron hits the floor.
          text: Five **portcullises** hang overhead, on chains that are working loose. Ripples run through without a pause. A tarry **ball** of knots lies at the near end.
          props: [{kind: grate, count: 3, spot: rows}, {kind: winch, spot: wall}]
          notes:
            - "**Portcullises:** three ripples pass while the room is crossed. Whoever runs short of knots ({lesson-room}) finds that the next tightest thing is the chain overhead: {maim} ({dodge} halves)."
            - "**Ball:** one turnkey's life's work. Rolled ahead, it occupies every ripple for a minute, and ends as a mile of good cord."
        keeper_room:
          name: The Oil Room
          door: An oil can goes 'tock, tock'.
          use: storage
          nook: behind the oil jars
          text: Ninety oil cans stand in order. A **hammock** has been glued to the roof, since it would not stay tied.
          props: [{kind: shelves, spot: wall}, {kind: urn, spot: corner}]
          notes:
            - "**Hammock:** {keeper} has discovered that the Undoing cannot understand glue. His pot holds enough to make one person's gear proof against it, for good."
        last_fight:
          - "**If the lock is fastened** ({control-room}), the key works only when it is turned by hand, and can be turned backwards. That locks a foe's sword in its sheath, or its jaws or knees together: {held}."
        rooms:
          - name: The Net Loft
            door: Twine slithers.
            zone: 1
            size: large
            use: workshop
            nook: under the net poles
            text: Heaps of crinkled **twine** lie under poles where nets once hung. One corner has been reknotted many times, and wept on.
            props: [{kind: rack, count: 2, spot: wall}, {kind: web, spot: corner}]
            notes: ["**Twine:** ten minutes' work makes a fringe of five hard knots for each person. Strewn on the floor, the rest tangles whoever runs through it: {held}."]
          - name: The Guardroom
            door: Hundreds of keys jingle, and fall off their rings.
            zone: 1
            use: barracks
            nook: behind the bunks
            text: The bunks have collapsed into planks. Loose **keys** cover the floor, and so do all their labels.
            props: [{kind: trash, count: 2, spot: scattered}, {kind: table, spot: middle}]
            notes: ["**Keys:** nobody can cross them quietly. With ten minutes and {search}, one can be found for any lock that the searcher has already seen."]
          - name: The Row of Cells
            door: Several hinges swing in the draught.
            zone: 1
            behind: The Guardroom
            size: large
            use: cell
            nook: in the end cell
            text: Every **cage** stands open, with a dozen padlocks lying before it like windfalls. Dust shows where the contents used to be.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: ["**Cage:** the turnkeys were so busy with the locks that they never noticed it had no back. The gap is hidden by a sack, and anyone shut in here can stroll out behind their captors."]
          - name: The Wrong Side
            door: Someone has been kicking iron, long ago.
            zone: 3
            use: cell
            nook: beside the bars
            text: Turnkeys' coats are spread as beds behind a grille. Beyond it, just out of reach, lies a bunch of keys and a long **hook**.
            props: [{kind: cage, spot: wall}, {kind: bedroll, count: 2, spot: wall}]
            notes: []
            relic: {name: the Inch More, power: "this hook of spoons and bootlaces is always just long enough to reach any one thing in sight, once a day", where: "**Hook**, finished the morning after the key was"}
          - name: The Mess
            door: Tin lids pop, one after another.
            zone: 2
            use: dining
            nook: behind the dresser
            text: The teapot, the mustard and each separate **biscuit tin** had its own lock. All are now ajar.
            props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Biscuit tin:** the biscuits are so hard that the Undoing takes one for the tightest thing that a person has. There are six, and each turns a ripple into crumbs."]
          - name: The Rumour Office
            door: Paper whispers.
            zone: 2
            use: library
            nook: beside the desk
            text: Ninety **reports** of plots against the prison hang in frames, each with a drawing of the lock that it led to.
            props: [{kind: desk, spot: wall}]
            notes: ["**Reports:** {decipher} shows that all are in the hand of the local locksmith. His price list is here too, with the trick of each model, so that one lock in this place opens at a slap."]
          - name: The Irons Store
            door: Rivets drop, and roll.
            zone: 2
            use: storage
            nook: under the racks
            text: Chains have come apart into heaps of single links. One pair of **manacles** is still shut, and trembling with the effort.
            props: [{kind: chains, count: 2, spot: wall}]
            notes: []
            relic: {name: the Faithful Irons, power: "thrown, they close on the wrists or ankles of anyone who is running away ({dodge} avoids); their bearer is never troubled by the Undoing", where: "**Manacles**, which relax if praised"}
          - name: The Governor's Safe
            door: A door opens, and then a smaller one.
            zone: 3
            use: treasure
            nook: behind the outermost safe
            text: Seven **safes** stand one inside another, and six are open. The smallest is holding out.
            props: [{kind: chest, spot: middle}]
            notes: ["**Safes:** the last gives way after three more ripples, if nobody here has a knot to distract them. It holds {worth}, and the spare key to the ninetieth lock, put here for safety."]
        glimpses:
          - name: The Knitting
            size: tiny
            text: A turnkey's **jersey** lies on a chair, as a neat ball of wool and two elbow patches.
            props: [{kind: chair, spot: corner}]
            notes: ["**Jersey:** it took his wife all winter, and the Undoing four seconds."]
          - name: The Mousehole
            size: tiny
            text: A **mousehole** has been fitted with a tiny iron gate.
            notes: ["**Mousehole:** lock fifty-eight. The mouse was given a key, on parole."]
          - name: The Puzzle
            size: tiny
            text: A blacksmith's **puzzle** lies on a shelf in two pieces.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Puzzle:** the night watch spent eleven years on it, and would have liked to see how."]
        passages:
          - An iron bolt as thick as a leg runs along the wall, sliding gently in its brackets.
          - A gate stands open here, with the number forty-one on it and its screws beside it.
          - Clicks run past you along the wall, and your bootlace lies down flat.
          - A barrel has opened like a flower.
          - A notice asks HAVE YOU LOCKED IT? A second asks ARE YOU SURE?
          - Keyholes have been cut in the bare rock, in case of future need.
          - A cobweb hangs as one long, straight thread, with a spider at the bottom.
          - A trail of buttons leads towards the way out.
        strays:
          - {doing: "waiting beside a heap of snails for the next ripple", sign: "Small shells pop, and something smacks its lips.", want: "The living is too easy to fight for, unless the snails are touched."}
          - {doing: "sniffing at a collar that has just fallen off", sign: "A buckle clinks on stone.", want: "Freedom is very new. A firm 'Stay' works for one round."}
          - {doing: "lurching about with something out of joint", sign: "There is a click, and a yelp.", want: "The pace is {slow}. Whoever puts the joint back ({nature}) is left in peace."}
        labours:
          - {doing: "carrying locks inward, to be shown to the key", sign: "Ironmongery clanks in a hod.", want: "Anyone in manacles is carried in as well."}
          - {doing: "picking up dropped pieces, and dropping others", sign: "Small parts patter down.", want: "Three more ripples will finish the matter without a fight."}
        victims: [a knight who came apart at every rivet, an escaper who was famous for knots, a locksmith who came to present his bill]
        chests:
          - A turnkey's **chest** has five hasps, four of them already hanging loose.
          - A **chest** marked PRISONERS' EFFECTS is creaking at the dovetails.
          - A **chest** labelled NEW LOCKS FUND has been tarred shut.
          - The governor's **chest** has a keyhole on every side, to confuse people.
        traps: [The turnkeys set it after rumour number sixty., The locksmith threw it in free with a large order.]

    - themes: [forgotten-prison]
      least_years: 50
      places: [the Remand, Tomorrow's Assize, the Long Adjournment, the Waiting Cells]
      titles: [The Judge Is on His Way, Held over, Case Adjourned, The Verdict, "The Long Remand at {town}", "Justice Comes Late to {town}"]
      built: "{makers} locked up {prisoners} there until a judge should come to rule on them, and built a court that would carry out his sentences by itself."
      fell: The judge was delayed, and the ushers at last left his chair dusted and went home.
      scheme: to sit in the judge's chair, whose every sentence comes true
      doom: The court will run out of cases and call {town}, where everybody has said something.
      true_rumours: [No judge ever sat in the chair that was made for him., Whatever is pronounced from the judge's chair comes to pass., The ushers' families still cannot say that it is raining without adding 'allegedly'.]
      false_rumours: {The innocent can walk through the doors.: The doors take no view., The judge did come and is still inside.: He took a wrong turning and kept an inn.}
      sanctum:
        size: large
        name: The Empty Court
        use: throne
        text: A judge's towering **chair** looks down on an iron dock. A square of black silk flaps round it, above a **list** that unrolls across the floor.
        props: [{kind: throne, spot: wall}, {kind: cage, spot: middle}]
        details: [A voice cries 'All rise' to nobody., It smells of polish and dread.]
        notes:
          - "**Chair:** the black cap sentences anyone here who states a plain fact, boasts and threats included: {maim} ({resist} halves). A foe can be asked a simple question. A growl is taken as contempt."
          - "**List:** every case that is waiting. Someone in a wig, of any sort, must take the chair and hold it for three rounds while saying 'Time served' to them all. The court then rises for good."
      workings:
        builders: the ushers
        heart: the judge's chair
        flow: the queue rail
        control: the model coach road
        tool: the little signpost
        hazard: the black cap
        upset: pushed the model coach to the end of its road
        remedy: send the model coach astray
        trouble: The court believes that the judge has arrived, and his black cap is flying about without him, taking every plain statement for a confession.
        symptom: A farmer who remarked that it was a fine day has been put in the stocks by nobody.
        loss: they are plain-spoken people, and most of them are now doing hard labour
        gain: the chair has no power unless the court is sitting
        work: swear in a new judge, in words that only an usher knows
        lure: a great woolsack that has never been sat on
        cure: "Send the model coach astray ({control-room}) to adjourn the court, then take the chair in a wig and dismiss every case ({heart-room})."
        cured: the list is cleared and the court has risen
        locals: pie sellers
        zones: [The Public Side, The Long Wait, Chambers]
        keeper:
          names: [Mistress Oyez, Prudence Tipstaff, Dorcas Writ, Goody Sine]
          pronoun: she
          title: the last usher of the court
          look: a thin woman in a dusty black gown
          saying: He is expected shortly. Or so it has been suggested.
          gift: {name: the Usher's Rod, power: "once a day, a rap and a cry of 'All rise' brings every creature in the room to its feet and out of hiding, and silences it for a round"}
        control_room:
          name: The Judge's Progress
          door: A tiny horn toots, over and over.
          use: hall
          text: A model of the king's highway fills a table. A toy **coach** is butting the courthouse at its end. At the last fork is a small **socket**.
          props: [{kind: table, count: 2, spot: middle}]
          notes:
            - "**Coach:** the court takes it for the judge. Once it is off down the side road, the cap leaves the halls ({lesson-room}) and goes back to the chair ({heart-room}). But everyone is then held over, and nobody can leave the place until the list is cleared or a friend stays as bail."
            - "**Socket:** the signpost is in {tool-room}. Without it the tiny coachman must be given wrong directions, convincingly ({talk}), and without one plain statement."
        lesson:
          name: The Waiting Room
          door: Silk flaps, and a small gavel taps.
          text: A black silk **cap** hangs from the roof like a bat. Below it a **sampler** reads HOME IS, ALLEGEDLY, WHERE THE HEART IS.
          props: [{kind: bench, count: 2, spot: rows}]
          notes:
            - "**Cap:** it drops on anyone who says that something is so. A voice asks if they have anything to add, and a round later an unseen birch deals {hurt}. Listen to what the players really say."
            - "**Sampler:** questions are safe, and so is anything with 'allegedly' in it, even if added late. A friend's cry of 'Objection' lifts the cap, if a reason follows."
        crossing:
          name: The Witness Passage
          door: A dry voice asks somebody to state their name.
          text: The only way on is through three **witness boxes** in a row, under a circling black cap. A **horsehair wig** lies trampled in the first.
          props: [{kind: lectern, count: 3, spot: rows}]
          notes:
            - "**Witness boxes:** they ask 'Who are you?', 'Why have you come?' and 'Is that true?' Each must be answered without a plain statement ({lesson-room}), and never twice by the same trick. Silence or a slip costs {maim} ({resist} halves)."
            - "**Horsehair wig:** its wearer may answer for everybody. It will do for the judge's chair too."
        keeper_room:
          name: The Robing Room
          door: There is a smell of starch, and of a kettle kept hot.
          use: bedroom
          nook: behind the robe stand
          text: Scarlet robes wait on a stand, brushed threadbare. A **tea tray** is laid for one.
          props: [{kind: dummy, spot: wall}, {kind: table, spot: corner}]
          notes:
            - "**Tea tray:** {keeper} lays it fresh each morning. Under the cloth is a card from an inn, saying that he is very happy and that they should let everybody go. Shown it, the cap droops and does nothing for three rounds."
        last_fight:
          - "**If the court is adjourned** ({control-room}), the cap ignores what the party says. It will still hear an accusation, and sentences any foe against whom two witnesses tell the same story."
        rooms:
          - name: The Pie Stalls
            door: Stones are being broken, resentfully.
            zone: 1
            size: large
            use: kitchen
            nook: behind the oven
            text: Stalls grew up here to feed the queue. Their **signboards** said BEST MUTTON, and have been broken over something.
            props: [{kind: table, count: 2, spot: rows}, {kind: hearth, spot: wall}]
            notes: ["**Signboards:** a written statement counts too. One that is still whole says FRESH TODAY, and the cap will go for whoever is holding it, or has it hung on their back."]
          - name: The Tipstaffs' Lodge
            door: Cards are scattered by a draught.
            zone: 1
            use: barracks
            nook: behind the bunks
            text: A guard of honour's **trumpets** lie ready on the bunks. A card game on the table has been scored into the millions.
            props: [{kind: bed, count: 2, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Trumpets:** for the judge's arrival. A fanfare makes the cap fly to whoever is just coming in, and sit on them respectfully. That person's next statement is carried out, if it is no worse than {hurt}."]
          - name: The Holding Cells
            door: A long sigh seems to have soaked into the rock.
            zone: 2
            behind: The Tipstaffs' Lodge
            size: large
            use: cell
            nook: in the third cell
            text: The **cells** are marked FOR ONE NIGHT ONLY. They have since been given shelves, wallpaper and an extension.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: ["**Cells:** anyone inside is awaiting trial, and cannot be sentenced, so here the party can speak freely. A cell locks when it is shut, and opens for the word 'Next'."]
          - name: The Contempt Cell
            door: Somebody is muttering, in a small cracked voice.
            zone: 2
            use: cell
            nook: beside the cage
            text: A stuffed **parrot** sits in a full-sized cell, wearing very small irons.
            props: [{kind: cage, spot: corner}]
            notes: []
            relic: {name: the Hostile Witness, power: "asked what happened in a room, this parrot repeats the last thing that was said there, in the speaker's voice; the black cap blames the speaker", where: "**Parrot**, committed for saying that the judge was not coming"}
          - name: The Exhibits Room
            door: Labels flutter.
            zone: 2
            use: storage
            nook: between the shelves
            text: Labelled **exhibits** fill the shelves. The stolen acorn has gone through the roof.
            props: [{kind: shelves, count: 2, spot: wall}, {kind: plant, spot: middle}]
            notes: ["**Exhibits:** {search} finds a blunt instrument, a false beard that would pass for a wig, and {worth}. Whoever takes anything must remember to call it the alleged thing."]
          - name: The Jury Room
            door: Twelve chairs creak, and disagree.
            zone: 3
            use: dining
            nook: at the foreman's end
            text: Twelve **chairs** stand round a table. Eleven have been turned to glare at the twelfth.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: middle}]
            notes: ["**Chairs:** the jury never heard a case, and this was about lunch. Whoever sits in the twelfth and holds out against them ({resist}) gains a Reasonable Doubt, which cancels one sentence."]
          - name: The Law Library
            door: A shelf gives way, slowly.
            zone: 3
            size: large
            use: library
            nook: between the stacks
            text: The **law books** have gone on arriving, and are stacked unopened to the roof.
            props: [{kind: bookshelf, count: 4, spot: rows}]
            notes: ["**Law books:** {lore} finds that every offence on the list has been repealed, which lets it be cleared in a single round. A stack can be thrown at someone, all at once, for {hurt}."]
          - name: The Judge's Lodging
            door: Lavender has been renewed here many times.
            zone: 3
            behind: The Law Library
            use: bedroom
            nook: beside the bed
            text: The bed has been turned down so often that the sheet has a hinge. A presentation **gavel** lies on the pillow.
            props: [{kind: bed, spot: wall}]
            notes: []
            relic: {name: the Gavel of Recess, power: "once a day, a rap stops a fight for one minute, in which all may talk or bind wounds but nobody may strike or leave", where: "**Gavel**, engraved WELCOME AT LAST"}
        glimpses:
          - name: The Lookout
            size: tiny
            text: A **stool** faces a crack that looks towards the road. The rock beside it is worn to the shape of a cheek.
            props: [{kind: chair, spot: wall}]
            notes: ["**Stool:** there were two false alarms, both cows."]
          - name: The Condemned Notice
            size: tiny
            text: A **notice** saying WET PAINT has been put in the stocks.
            props: [{kind: rack, spot: middle}]
            notes: ["**Notice:** it was perjury."]
          - name: The Welcome
            size: tiny
            text: A dead **bouquet** stands in a jug, at the front of a long row of deader ones.
            props: [{kind: urn, spot: wall}]
            notes: ["**Bouquet:** the little girl who was to present it sent her granddaughter in the end."]
        passages:
          - A brass rail runs along the wall, polished thin by leaning.
          - A sign says YOUR WAIT FROM HERE IS, and the rest has been added to for several yards.
          - Something black flaps round the corner ahead, at head height.
          - Initials are cut in the rail, and below them the initials of the carvers' children.
          - A banner reading WELCOME, MY LORD has been darned until none of it is original.
          - A frog is breaking very small stones.
          - The scratched words I WAS HERE have been struck out, and there is a dent beneath them.
          - Far off, a voice calls a name three times, and goes on to the next.
        strays:
          - {doing: "dragging a ball and chain", sign: "Iron rumbles, and stops, and rumbles.", want: "The offence was growling. The pace is {slow}, and a good plea in mitigation ({talk}) wins a friend."}
          - {doing: "leaping at a scrap of black silk", sign: "Something snaps at the air.", want: "While the game lasts, the cap hears nothing that is said here."}
          - {doing: "eating a bundle of evidence", sign: "Red tape is being sucked in like a worm.", want: "Any paper will do as a bribe."}
        labours:
          - {doing: "standing in line at the rail", sign: "Feet shuffle forward one pace.", want: "Only those who push in are attacked."}
          - {doing: "carrying in bundles of new charges", sign: "Paper thumps on paper.", want: "Anyone who holds a bundle and looks busy is waved through."}
        victims: [a man who always spoke his mind, a witness who swore to tell the truth, a lawyer who died of waiting and charged for it]
        chests:
          - A **chest** marked BAIL has been waiting to be signed for.
          - The judge's **chest** was sent on ahead, and arrived safely.
          - A lawyer's **chest** is labelled FEES TO DATE, and its bottom is bulging.
          - A **chest** is tagged EXHIBIT F, AN ALLEGED CHEST.
        traps: [The ushers set it for queue jumpers., "It was ordered for the first sentence, and has never been tried."]

    - themes: [forgotten-prison]
      places: [the Oubliette, the Unremembered Hold, the Blank Keep, the Warden's Well]
      titles: [Out of Mind, What Were We Guarding, The Well of Forgetting, A Knot in the Handkerchief, "What {town} Forgot", "The Oubliette at {town}"]
      built: "{makers} shut {prisoners} away there, round a well whose water made the world forget them."
      fell: The cook used the wrong bucket, and the warders wandered off one by one. The last of them tied a knot in the pipe, to remind himself of something.
      scheme: to tip the well's water into the town's supply and rule whoever drinks
      doom: The damp will reach {town}, where the people will forget their children and the roofs will forget to stay up.
      true_rumours: [The place is on the tax rolls but no clerk can keep it in mind., A shepherd who drank near there had to be introduced to his dog., The warders used to tell the floor what it was every morning.]
      false_rumours: {The well in there cures grief and nothing else.: It takes the good with the bad., The place was pulled down long ago.: People only forget that it is there.}
      sanctum:
        size: large
        name: The Forgetting Well
        use: hall
        text: A **well** brims over without a ripple. The wet floor round it sags like a hammock, and a **bucket** hangs in the air, having lost its train of thought.
        props: [{kind: well, spot: middle}, {kind: water, count: 2, spot: scattered}]
        details: [Water trickles and then seems to wonder why., Knotted handkerchiefs litter the ground.]
        notes:
          - "**Bucket:** a slosh under a foe makes the floor forget itself, and then remember with the foe halfway through: {maim} ({dodge} halves). A splashed weapon forgets its edge until it is told."
          - "**Well:** it has never tasted its own water, which runs off too fast. A bucketful, carried once round the room and poured back in, makes it forget what it does. The carrier must be reminded of the errand each round."
      workings:
        builders: the warders
        heart: the forgetting well
        flow: the leather hose
        control: the great knot
        tool: the warden's handkerchief
        hazard: the absent-minded floor
        upset: pulled out the great knot
        remedy: tie the great knot again
        trouble: The well is leaking through the halls, and whatever it soaks forgets what it is for, beginning with the floor.
        symptom: The mill wheel stopped on Monday and had to have its work explained to it, and the bread keeps not rising.
        loss: their cheeses have forgotten everything, and gone back to being milk
        gain: the water is no use to anyone while it stays in the well
        work: line a cask so that it will remember to hold the water
        lure: prey that forgets to run away
        cure: "Tie the great knot again ({control-room}) to dry the halls, then give the well a drink of its own water ({heart-room})."
        cured: the knot is tied and the well has forgotten itself
        locals: cheese makers
        zones: [The Front Part, The Bit in the Middle, The Other End]
        keeper:
          names: [Mrs Somebody, Aunt Perhaps, Mother Whosit, Goody Nevermind]
          pronoun: she
          title: the prison's cook
          look: a floury woman with labels pinned all over her
          saying: Now, I came in here for something. It may have been to apologise.
          gift: {name: the Rosemary Sprig, power: "one sniff brings back anything that the sniffer has forgotten, a spent spell included; it works three times, and there is no choosing what else comes with it"}
        control_room:
          name: The Reminder
          door: Water gulps along a pipe.
          use: workshop
          text: A leather **hose** as fat as a pig writhes across the floor, still kinked where it was tied. A **label** on it says DO NOT FORGET TO.
          props: [{kind: trough, spot: wall}, {kind: water, spot: middle}]
          notes:
            - "**Hose:** knotted and bound, it lets the halls dry ({lesson-room}), and backs the water up at the well ({heart-room}). As things dry, they remember. So does every trap that the party has sprung or disarmed, and every guard whom they have fooled."
            - "**Label:** the knot slips unless bound with the handkerchief, which is in {tool-room}. Any keepsake will hold it, with {force}, and its owner forgets who gave it to them."
        lesson:
          name: The Labelled Room
          door: Something sinks, with a vague sort of noise.
          text: Everything here has its name chalked on it. Where a drip has washed out the word **FLOOR**, a stool has sunk to its seat in a damp **patch**.
          props: [{kind: chair, spot: middle}, {kind: water, spot: scattered}]
          notes:
            - "**Patch:** wet rock goes soft and blurry. Whoever steps there drops in to the knee, and it remembers with a jolt, for {hurt}."
            - "**FLOOR:** it need only be told. 'You are a floor', said firmly, holds it for a round, and chalk lasts until the next drip. It believes anything else that it is told, too, such as 'You are a slide'."
        crossing:
          name: The Vague Hall
          door: An echo starts, and cannot think how it went on.
          size: large
          text: The whole **floor** is wet, and ripples like a sheet on a line. The **roof** is dripping too, and has begun to droop.
          props: [{kind: water, count: 3, spot: scattered}]
          notes:
            - "**Floor:** someone must keep reminding it ({lesson-room}) for all three rounds of the crossing. A drip on the speaker makes them lose the word ({resist} negates), and unless another takes over, all fall in: {maim}."
            - "**Roof:** it overhears, and may decide that it is a floor too, and come down to join the other. It must be addressed separately. A hat keeps off the drips."
        keeper_room:
          name: The Kitchen
          door: Something has been about to boil for a long time.
          use: kitchen
          nook: beside the stove
          text: Two **buckets** stand by the stove, exactly alike. One is marked THIS ONE, and so is the other.
          props: [{kind: hearth, spot: wall}, {kind: barrel, count: 2, spot: wall}]
          notes:
            - "**Buckets:** the left is from the well, and has forgotten to dry up. A cupful wipes out the drinker's last ten minutes. {keeper} makes her tea from it, and so has never got round to dying."
        last_fight:
          - "**If the knot is tied** ({control-room}), the well spouts, and the foes here are soaked. Each round one of them forgets which side it is on, and believes the first person who says."
        rooms:
          - name: The Cheese Cave
            door: Something drips, and smells of dairies.
            zone: 1
            size: large
            use: storage
            nook: behind the racks
            text: Milk runs off the shelves. At the wettest end, one **cheese** has got all the way back to grass.
            props: [{kind: shelves, count: 3, spot: rows}]
            notes: ["**Cheese:** the oldest, on the top shelf, is too strong to forget anything. Its smell keeps the bearer's mind clear of the water, and tells every beast where they are."]
          - name: The Guardroom
            door: A kettle lid rattles, and thinks better of it.
            zone: 1
            use: barracks
            nook: behind the bunks
            text: Boots stand half laced, and a shave has been left half done. The duty **board** has one line of orders.
            props: [{kind: bed, count: 2, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Board:** GUARD THE, and then a splash. Six sticks of waterproof chalk lie under it. Each will label one room's floor for good, or one foe's back."]
          - name: The Cells
            door: A hinge creaks, as if it had something to ask.
            zone: 2
            behind: The Guardroom
            size: large
            use: cell
            nook: in the nearest cell
            text: A row of **cages** runs along the wall, each under a sprinkler. It is oddly hard to count them.
            props: [{kind: cage, count: 4, spot: wall}]
            notes: ["**Cages:** there is one more than anybody makes it. Someone who touches each in turn finds it, with {worth} inside. Whoever hides there is forgotten by all pursuers, and by friends who have not written it down."]
          - name: The Deep Cell
            door: There was a noise just now, probably.
            zone: 3
            use: cell
            nook: beside the grating
            text: The most important cell has nine warnings on it, all washed blank. A grey **blanket** lies folded inside.
            props: [{kind: cage, spot: corner}, {kind: grate, spot: middle}]
            notes: []
            relic: {name: the Wet Blanket, power: "anyone who has seen its wearer forgets them on looking away; it works on the wearer's friends as well, and is never quite dry", where: "**Blanket**, left by whoever it was"}
          - name: The Dipping Room
            door: Oilskins squeak against one another.
            zone: 2
            use: torture
            nook: behind the trough
            text: New arrivals were lowered into this trough. **Waders** hang beside it, with their owners' names written upside down on the chest.
            props: [{kind: trough, spot: middle}, {kind: winch, spot: wall}]
            notes: ["**Waders:** two pairs are sound. Their soles are stamped FLOOR in reverse, so that the wearer prints a safe path, which others can follow for a round."]
          - name: The Mess
            door: Cold soup can be smelt.
            zone: 2
            use: dining
            nook: at the end of the table
            text: Twenty bowls of **soup** have each had one spoonful taken. The chairs are pushed back at all angles.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: scattered}]
            notes: ["**Soup:** it has forgotten to go off. A spoonful makes the body forget a wound, restoring {heal}, and the eater loses one skill until somebody shows them how it went."]
          - name: The Warden's Office
            door: Many small papers lift and settle.
            zone: 3
            use: library
            nook: behind the desk
            text: Notes cover every surface, each saying where to find another. They end at a **pencil** on a string.
            props: [{kind: desk, spot: middle}]
            notes: []
            relic: {name: the Indelible Pencil, power: "a thing that is labelled with it goes on being that thing for a day, so that a rope marked ROPE cannot be cut; a stub is left, good for five words", where: "**Pencil**, with a note saying THAT'S IT"}
          - name: The Lost Property
            door: A tune is on the tip of the tongue.
            zone: 3
            behind: The Warden's Office
            use: storage
            nook: under the sieve
            text: Everything that the well has taken collects here, as a bright **scum** in a sieve.
            props: [{kind: vat, spot: middle}]
            notes: ["**Scum:** birthdays, mostly, and where things were put. A taste and {resist} gives the true answer to one question about this place. Failure gives the taster a vivid need to collect somebody's aunt."]
        glimpses:
          - name: The Candle
            size: tiny
            text: A damp **candle** burns here, giving off a smell of light but no actual glow.
            props: [{kind: candle, spot: middle}]
            notes: ["**Candle:** it is nearly there, and needs only a hint."]
          - name: The Room That Was for Something
            size: tiny
            text: A ring of **footprints** comes in, stands about, and goes out again.
            notes: ["**Footprints:** the party's own, apparently."]
          - name: The Fish
            size: tiny
            text: A **trout** is walking slowly round the edge of a puddle.
            props: [{kind: water, spot: middle}]
            notes: ["**Trout:** it would be cruel to say anything."]
        passages:
          - A leather hose runs along the floor, weeping at every seam.
          - The word WALL is chalked on the wall, and underlined.
          - A drip gets halfway down, and goes back for something.
          - A pike is sunk in solid rock, at the angle at which it was leant.
          - An arrow on the floor is labelled YOU WERE GOING THIS WAY.
          - Knotted handkerchiefs are tied along a rail, some with knots in the knots.
          - The rock here is slightly out of focus.
          - A spider has spun one corner of a web, eleven times.
        strays:
          - {doing: "crouching to spring, with no idea at what", sign: "A snarl trails off into a query.", want: "Whatever is said firmly is believed for a minute, such as 'You are a sheep'."}
          - {doing: "sinking peacefully into the floor", sign: "Something goes 'glop'.", want: "One word to the floor makes a prisoner. A hand out first makes a friend, briefly."}
          - {doing: "lapping at a puddle, and discovering it again", sign: "Lapping stops, and starts with fresh delight.", want: "Anyone who steps out of sight for a round has never been here."}
        labours:
          - {doing: "carrying water in buckets that have forgotten how", sign: "There is a splash, and steady footsteps.", want: "The orders have washed out, and the next that are given will be followed for a minute."}
          - {doing: "mopping the labels off the walls", sign: "A mop slaps.", want: "Any fresh writing is dealt with before any intruder."}
        victims: [a warder who had only stepped out for a moment, a visitor with a knot in her handkerchief, somebody or other]
        chests:
          - A **chest** is labelled MINE, in a hand that nobody recognised.
          - A **chest** marked IMPORTANT has sunk to its lid in the floor.
          - The paymaster's **chest** holds wages that nobody came back for.
          - A **chest** has a string tied round it, as a reminder.
        traps: [The warders set it and meant to tell someone., Whoever set it walked into it twice.]

    - themes: [forgotten-prison, crypt, cult-temple, flooded-mine]
      tone: grim
      places: [the Washing House, Cleanhands, the Scapegoat Cells, the Laver]
      titles: [Nobody Here Is Innocent, Clean Hands, What the Linen Carried, Another Man's Crime, "The Guilt of {town}", "A Stain on {town}"]
      built: "{makers} kept {prisoners} there, and for a fee would wash a rich man's guilt off on to whatever was in the cells. When those could hold no more, they arrested passers-by."
      fell: The innocent died begging pardon for murders that they remembered perfectly, and the guilt had nowhere left to go.
      scheme: to sell clean hands to the worst people living, and wring out their crimes over the poor
      doom: The stain will reach {town}, whose people will wake remembering murders, and will begin to build gallows.
      true_rumours: [Everyone who was ever held there confessed., Great lords used to arrive there haggard and leave singing., A thief once walked through unharmed by telling everyone what he had stolen.]
      false_rumours: {It held the worst murderers in the land.: The murderers went home the same day., Its water washes away sin.: It only moves it.}
      sanctum:
        size: large
        name: The Lavabo
        use: shrine
        text: Wet red linen rises out of a silver **basin** as wide as a pond, and gropes along the floor. Signet **rings** hang above it in hundreds, on threads.
        props: [{kind: fountain, spot: middle}, {kind: tapestry, count: 2, spot: wall}]
        details: [Someone is washing their hands and cannot stop., The air tastes of soap and iron.]
        notes:
          - "**Basin:** a fold of the linen, flung over a foe, gives it a lifetime of other people's crimes: {maim} ({resist} halves). The thrower must have confessed first, or shares it."
          - "**Rings:** each client left one as a pledge. Cut down into the basin, which takes three rounds, they send every crime home to its owner's grave or bed. One ring kept back ({worth}) keeps its crime with it."
      workings:
        builders: the launderers
        heart: the silver basin
        flow: the long linen
        control: the great wringer
        tool: the wringer's iron pawl
        hazard: the creeping stain
        upset: opened the great wringer
        remedy: close the wringer
        trouble: The linen runs through the halls unwrung, and whoever is touched by what drips from it remembers doing something unforgivable.
        symptom: A girl of nine has confessed to a poisoning that was done before she was born, and knows where the bottle is.
        loss: the cloth that they bleach comes out red, and two of them have asked to be hanged
        gain: the basin can take no new guilt until the old has been let out on somebody
        work: say the words over the basin that loosen a crime from its owner
        lure: the smell of old blood that never dries
        cure: "Close the wringer ({control-room}) to dry the linen, then cut the clients' rings down into the basin, so that each crime goes home ({heart-room})."
        cured: every crime has gone back to its owner
        locals: bleachers
        zones: [The Carriage Entrance, The Drying Cells, The Clean Rooms]
        keeper:
          names: [Piers Lamb, Number Forty, Adam Tolley, Wat the Carrier]
          pronoun: he
          title: the last living prisoner
          look: a gentle, stooping man with his hands wrapped in rags
          saying: I killed eleven people. I was only delivering turnips, but I remember every one.
          gift: {name: the White Rag, power: "wiped over anyone's hands, it comes away red only for a killing that they really did, and it lifts any false memory or enchantment of the mind, once a day"}
        control_room:
          name: The Wringing Room
          door: Wet cloth slaps along, and drips.
          use: workshop
          text: Sodden linen runs between two stone **rollers** that gape a yard apart. Their toothed **wheel** swings loose.
          props: [{kind: machine, spot: middle}, {kind: grate, spot: middle}]
          notes:
            - "**Rollers:** closed, they dry the linen in the halls ({lesson-room}) and force the stain back to the basin ({heart-room}). The first wringing falls on whoever turns the wheel. That person keeps one murder, with the victim's face and name, until the rings are cut down."
            - "**Wheel:** the pawl is in {tool-room}. A blade will hold it, with {tinker}, but only one that has never drawn blood."
        lesson:
          name: The Reception Cell
          door: A drip falls, and a voice says, 'I never meant to.'
          use: cell
          text: A red **stain** spreads from a band of wet linen, and turns towards your feet. It has flowed all round one dry corner, where **words** are scratched.
          props: [{kind: tapestry, spot: wall}, {kind: foul-water, spot: middle}]
          notes:
            - "**Stain:** it makes for whoever has claimed to be blameless, or else the nearest. A touch brings the memory of a killing, and the victim's own hands turn on them, for {hurt}."
            - "**Words:** I STOLE MY SISTER'S SHOES. THAT ONE IS MINE. The stain cannot enter someone who has just owned aloud to a real wrong. Each confession serves for one room."
        crossing:
          name: The Drying Ground
          door: Heavy cloth stirs, and many voices mutter in it.
          size: large
          text: Red **sheets** hang from roof to floor, so close that you must push between them. Faces press out of the folds. A leather **hood** lies at the near end.
          props: [{kind: tapestry, count: 3, spot: rows}]
          notes:
            - "**Sheets:** a small confession ({lesson-room}) is not enough here. It must be something that the speaker's companions did not know, and will mind. Anyone else takes {maim} ({resist} halves)."
            - "**Hood:** a launderer's. Its wearer feels no guilt of any kind, and crosses freely. It takes {resist} to want to remove it."
        keeper_room:
          name: Cell Forty
          door: Somebody has been begging pardon, steadily.
          use: cell
          nook: beside the plank bed
          text: This cell has no lock. Eleven **portraits** are drawn on the wall in soot, with great tenderness.
          props: [{kind: bed, spot: wall}, {kind: mural, spot: wall}]
          notes:
            - "**Portraits:** {keeper} is serving eleven lifetimes, and cannot die before they are up. In each picture the killer's hand wears a ring. Asked whether he ever owned one, he is silent, and then remembers what the rings are for."
        last_fight:
          - "**If the wringer is closed** ({control-room}), the basin is brimming, and knows its own. The linen leaves the party alone, and winds round whichever foe has done the most harm: {held}, and again every third round."
        rooms:
          - name: The Bleaching Floor
            door: Lye stings the eyes.
            zone: 1
            size: large
            use: workshop
            nook: behind the tubs
            text: Cloth has been boiled to rags in these **tubs**, and is still pink. A noose has been taken down, and cut into short pieces.
            props: [{kind: vat, count: 3, spot: rows}]
            notes: ["**Tubs:** lye poured on the floor holds back the stain for a minute. Those who worked here found one other thing that helps. A friend who says where the sufferer really was that day undoes the harm of one touch."]
          - name: The Clients' Parlour
            door: There is a trace of expensive scent.
            zone: 1
            use: hall
            nook: behind the couch
            text: The arms of the velvet couch have been picked bare. A **tariff** hangs over it, in a gilt frame.
            props: [{kind: bench, spot: wall}, {kind: rug, spot: middle}]
            notes: ["**Tariff:** so much for a rival, so much for a wife. The last line warns that the pledge ring must never touch the water, or the service is undone."]
          - name: The Guardroom
            door: Dice lie still in a cup.
            zone: 2
            use: barracks
            nook: beside the bunks
            text: The bunks are soft, and were slept in soundly. A **map** of the nearby roads is marked with good places to wait.
            props: [{kind: bed, count: 2, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Map:** a note says that pedlars and children hold the most. The guards washed every night, and their small basin is here. Whoever uses it sheds one crime and its harm, and a stranger in {town} wakes screaming."]
          - name: The Long Row
            door: Chains shift, though nothing pulls them.
            zone: 2
            behind: The Guardroom
            size: large
            use: cell
            nook: in the last cell
            text: The linen passes through every **cell**, at the height of a sleeper's face. The bolts are on the inside.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: ["**Cell:** the prisoners asked for those, so that they could hurt nobody else. Anyone who says 'It was not you' at each in turn hears the bolts draw back. The dead then follow, and take the next touch of the stain for them."]
          - name: The Small Cell
            door: A skipping rhyme is being hummed, very slowly.
            zone: 2
            use: cell
            nook: beside the cot
            text: A general's campaign is drawn on the wall, low down, with every village named. A rag **doll** has been put outside the bars.
            props: [{kind: cage, spot: corner}]
            notes: []
            relic: {name: the Blameless Doll, power: "it takes on itself one curse, terror or stain that was meant for its bearer, three times, and turns a little redder with each", where: "**Doll**, sent away by a child who thought it unsafe with her"}
          - name: The Property Room
            door: Old baskets creak.
            use: storage
            nook: among the bundles
            text: Pedlars' packs, a fiddle and a load of turnips are shelved here. Each has a **ticket** with a date and a road.
            props: [{kind: shelves, count: 2, spot: wall}, {kind: sacks, spot: corner}]
            notes: ["**Ticket:** every one shows that its owner was far away on the day of the crime. Read aloud, the tickets are proof, and the stain draws back from the reader for three rounds. The families would want them."]
          - name: The Chaplain's Room
            door: A page turns back, and back again.
            zone: 3
            use: library
            nook: behind the prayer desk
            text: The same **confession** lies on the desk forty times, word for word, over forty different marks.
            props: [{kind: lectern, spot: middle}]
            notes: ["**Confession:** the chaplain noticed, and wrote to the bishop, who was a client. His last page says that he has just remembered drowning someone. {faith} finds his blessing, which lets one confession cover the whole party."]
          - name: The Governor's Bedroom
            door: There is a smell of lavender soap.
            zone: 3
            behind: The Chaplain's Room
            use: bedroom
            nook: beside the washstand
            text: An old man's bones lie peacefully in a spotless bed. His white **gloves** are folded on the sheet.
            props: [{kind: bed, spot: wall}, {kind: bones, spot: wall}]
            notes: []
            relic: {name: the Governor's Gloves, power: "nothing sticks to them, neither poison, acid nor blame; whatever their wearer is seen to do, witnesses remember the nearest other person doing it", where: "**Gloves**, as clean as the day that they were made"}
        glimpses:
          - name: The Goat Pen
            size: tiny
            text: A goat's **skeleton** lies with its head pushed into the corner.
            props: [{kind: bones, spot: corner}]
            notes: ["**Skeleton:** the first trial. It held one small fraud, and would not eat again."]
          - name: The Scrubbing Stone
            size: tiny
            text: A block of **pumice** is chained beside a tap, worn to the size of an egg.
            props: [{kind: trough, spot: wall}]
            notes: ["**Pumice:** the prisoners were allowed it on feast days."]
          - name: The Visiting Grille
            size: tiny
            text: A wedding **ribbon** is tied to the outer side of a grille.
            props: [{kind: grate, spot: wall}]
            notes: ["**Ribbon:** she came to say that she knew he was innocent. He told her all the details, and she believed him."]
        passages:
          - A band of wet red linen slides along the wall, on wooden rollers.
          - The word SORRY is scratched here in many hands, some of them just learning.
          - A strip of carpet runs down the middle, so that visitors need not touch anything.
          - Red drips have joined into a thread, which is running uphill.
          - For a moment you know how heavy a pillow is, held down.
          - The rock has been scrubbed into a hollow, at the height of a kneeling person.
          - Handprints go along the wall, small and large, all with the same missing finger.
          - A rat sits facing the wall, and does not move as you pass.
        strays:
          - {doing: "scraping raw against the rock, to be rid of a red mark", sign: "Something rubs, and whines, and rubs.", want: "A beast cannot understand what it remembers. Clean water and a quiet voice end the frenzy."}
          - {doing: "lying belly up in the middle of the floor", sign: "There is a low, ashamed sound.", want: "No blow is returned until the second."}
          - {doing: "sucking at the wet linen", sign: "Cloth squelches.", want: "A murderer's cunning has come with it, and the attack is saved for whoever leaves last."}
        labours:
          - {doing: "wringing the linen into jars", sign: "Liquid patters into clay.", want: "The jars are for the town's wells. The mindless cannot be stained, but will stop to save a jar."}
          - {doing: "sweeping out cells and laying fresh straw", sign: "A broom works its way along.", want: "Anyone who stands in a cell is taken for a prisoner, and left."}
        victims: [a mother who came to prove her son's innocence, a magistrate who swore that he had nothing to confess, a pedlar who had only asked the way]
        chests:
          - A **chest** has had its coat of arms carefully planed off.
          - The launderers' **chest** is marked GRATUITIES.
          - A prisoner's **chest** is addressed to the widow of a man whom he never met.
          - A linen **chest** is leaking red at one corner.
        traps: [The launderers set it to protect their clients' privacy., "The prisoners built it themselves, for fear of getting out."]

    - themes: [forgotten-prison, frozen-keep, crypt, wizards-laboratory]
      tone: heroic
      places: [the Kept Night, Neverdawn, the Warders' Vigil, the Long Reprieve]
      titles: [Not Before Dawn, The Longest Watch, In Our Keeping, Until the Pardon Comes, "The Hostages of {town}", "A Morning for {town}"]
      built: "{makers} held {prisoners} there for a tyrant, along with forty hostages from {town}. He sent word that all should perish at dawn, and cursed the dawn to do it."
      fell: The warders would not have it. They shut the last of the night in with their charges, and stood guard over it for the rest of their lives.
      scheme: to let the cursed dawn finish its work, and then carry it to any city that will not pay
      doom: The dawn will reach the sleeping hostages, and go on to all their kin, which is most of {town}.
      true_rumours: [Stars can be seen in there at noon., The forty hostages are still alive and have not aged a night., The warders were offered their lives and a pension and not one came out.]
      false_rumours: {The warders murdered their prisoners.: They gave their lives to keep them., No pardon was ever signed.: "It came, but the warders were outlaws by then and could not proclaim it."}
      sanctum:
        size: large
        name: The Last of the Night
        use: cell
        text: Forty people sleep in a great **cage**, under a scrap of starry sky. Dead warders ring it, one holding a scroll, with shields raised against a blade of red **daylight**.
        props: [{kind: cage, spot: middle, size: [2, 2]}, {kind: statue, count: 3, spot: scattered}]
        details: ["Many people are breathing slowly, and a nightingale sings.", Dew lies on everything.]
        notes:
          - "**Daylight:** every other round it sweeps the room, and cuts all who are neither shielding someone nor shielded: {maim} ({dodge} halves). A bright shield turns it on one foe at once."
          - "**Cage:** the scroll is the pardon, which is void if a mutineer reads it. Someone from outside must stand between the light and the sleepers, and read it out for three rounds. The dawn turns gold, and they wake."
      workings:
        builders: the warders of the night
        heart: the hostages' cage
        flow: the ribbon of night
        control: the iron cockerel
        tool: the cockerel's hood
        hazard: the red dawn
        upset: unhooded the iron cockerel
        remedy: hood the cockerel
        trouble: Each time the cockerel crows, the tyrant's dawn comes a little further in, and cuts down whatever it finds unguarded.
        symptom: The sun has risen red for nine days, and people of the old families wake with a thin line across their necks.
        loss: the night flowers that they gathered for the physicians have been scorched to the root
        gain: the dawn cannot be moved until it has carried out its sentence
        work: unlock the cage, which opens only to a sworn warder
        lure: the warm breath of forty sleepers
        cure: "Hood the cockerel ({control-room}) to hold back the dawn, then stand before the sleepers and read out their pardon ({heart-room})."
        cured: the pardon is read and the forty wake
        locals: moonflower pickers
        zones: [The Grey Before Morning, The Small Hours, Midnight]
        keeper:
          names: [Sergeant Ysolt, Brida Vesper, Corporal Maud, Hesper Dunn]
          pronoun: she
          title: the last warder of the night watch
          look: a grey, square-shouldered woman with one side of her face burnt
          saying: I signed for forty, alive. I mean to hand over forty.
          gift: {name: the Warder's Cloak, power: "it is lined with real night; once a day it can be thrown over another person, whom nothing can harm for a round"}
        control_room:
          name: The Cockerel's Perch
          door: Iron wings clash, and something draws breath.
          use: hall
          text: An iron **cockerel** taller than a man stands on a plinth, glowing at the comb. Cut **laces** hang about its neck.
          props: [{kind: statue, spot: middle}]
          notes:
            - "**Cockerel:** the tyrant's herald. Hooded, it cannot call the dawn into the halls ({lesson-room}), and the light at the cage weakens ({heart-room}). Full night returns with it. No flame lights more than an arm's length, and anyone who sits down must pass {endure} or sleep."
            - "**Laces:** the hood is in {tool-room}. A cloak will serve, if it has ever been lent to someone in need. Getting it on takes {climb}, and the spurs deal {hurt}."
        lesson:
          name: The First Post
          door: A cock crows, far off, and something sizzles.
          text: Stars fade from the roof, and a thread of red **light** crosses the floor, slicing the weeds. A tall **shadow** is burnt on the wall, with a small one safe behind it.
          props: [{kind: mural, spot: wall}, {kind: plant, spot: scattered}]
          notes:
            - "**Light:** a crow gives one round's warning. Then it sweeps the room for {hurt}, through any wall or shield that is used to save oneself."
            - "**Shadow:** the sentence names prisoners, and spares warders. Whoever steps between the light and another creature is a warder, and neither is harmed. One person can cover two."
        crossing:
          name: The Exercise Yard
          door: The crowing is very near, and heat beats out.
          size: large
          use: training
          text: Red **daylight** pours across this floor from both sides. A line of empty **armour** stands through the middle, arms linked, with gaps where some has fallen.
          props: [{kind: statue, count: 3, spot: rows}, {kind: fire, spot: scattered}]
          notes:
            - "**Daylight:** everyone must both cover and be covered ({lesson-room}), turning as they go. Each needs {balance}, and a stumble costs the partner {maim} ({dodge} halves)."
            - "**Armour:** three fallen suits can be stood up again, with {force}. The line then closes ranks and salutes, and gives safe passage from that time on."
        keeper_room:
          name: The Sergeant's Post
          door: Boots have been pacing here, six steps each way.
          use: barracks
          nook: beside the watch desk
          text: A **watch book** lies open by a cot that is never slept in. Every page bears the same date.
          props: [{kind: desk, spot: wall}, {kind: bed, spot: wall}]
          notes:
            - "**Watch book:** each hour {keeper} writes 'Forty, all well'. She ages only when the light touches her, and has been waiting for a stranger who can read out the pardon. Whoever signs on here can cover four at once."
        last_fight:
          - "**If the cockerel is hooded** ({control-room}), the daylight moves only where a shield sends it. That frees the dead warders, who turn, and each takes one blow that was meant for the reader of the pardon."
        rooms:
          - name: The Moonflower Beds
            door: There is a sweet scent, with scorching under it.
            zone: 1
            size: large
            use: arboretum
            nook: behind the last trellis
            text: White vines lie cut in straight swathes. One **flower** is still open, under a child's propped-up hat.
            props: [{kind: plant, count: 4, spot: rows}]
            notes: ["**Flower:** its dew restores {heal} to anyone burnt by the dawn. Carried in its pot, it closes a full minute before each crow, and counts as someone to shield."]
          - name: The Guardroom
            door: A banner stirs.
            zone: 1
            use: barracks
            nook: beside the table
            text: The tyrant's **warrant** is pinned to the table by fourteen daggers. His badges lie in the slop pail.
            props: [{kind: table, spot: middle}, {kind: weapon-rack, spot: wall}]
            notes: ["**Warrant:** each dagger was a vote, and there were fourteen warders. {decipher} finds that it yields to any later paper under the same seal. Whoever adds a blade of their own cannot be frightened in this place."]
          - name: The Open Cells
            door: Straw rustles, and crickets sing.
            zone: 2
            behind: The Guardroom
            size: large
            use: cell
            nook: in the corner cell
            text: These **cells** were emptied inward, in a hurry. Drag marks show that nothing was left behind, however heavy or dangerous.
            props: [{kind: cage, count: 4, spot: rows}]
            notes: ["**Cells:** on one is chalked WE WERE TOLD TO KEEP THEM, NOT TO LIKE THEM. Anyone locked in here is in custody, and safe from the dawn for as long as another person holds the key."]
          - name: The Children's Cell
            door: A mobile of spoons is tinkling.
            zone: 2
            use: cell
            nook: beside the little bed
            text: The bars here are wound with wool. A jar with a **star** in it stands by the smallest bed.
            props: [{kind: cage, spot: corner}, {kind: bed, spot: wall}]
            notes: []
            relic: {name: the Night Light, power: "this star shines through any darkness, natural or not, and only its bearer's friends can see by it", where: "**Star**, fetched down by a warder for a boy who was afraid"}
          - name: The Night Loom
            door: A shuttle rocks, and comes to rest.
            zone: 2
            use: workshop
            nook: behind the loom
            text: A **loom** holds a yard of unfinished darkness. The warders' own black coats lie beside it, unravelled for thread.
            props: [{kind: machine, spot: wall}]
            notes: ["**Loom:** they patched the night on it whenever it wore thin. Ten minutes and something black from each person makes a piece that stops one sweep of the dawn, or blinds one foe for a round."]
          - name: The Rider's Stall
            door: A bit jingles.
            zone: 2
            use: menagerie
            nook: beside the manger
            text: A horse's bones lie under a warder's blanket. Its **shoes** are worn as thin as leaves.
            props: [{kind: bones, spot: middle}, {kind: trough, spot: wall}]
            notes: []
            relic: {name: the Pardon Rider's Shoe, power: "whoever carries it runs without tiring, and twice as fast, so long as the errand is to save a life", where: "**Shoes**, of which one is whole. The youngest warder rode to the tyrant's heir and back for the pardon"}
          - name: The Mess
            door: Strong tea can still be smelt.
            zone: 3
            use: dining
            nook: at the end of the table
            text: Fourteen mugs hang in a row, and all but one are turned to the wall. The table is laid with forty **breakfasts**.
            props: [{kind: table, count: 2, spot: middle}, {kind: cauldron, spot: corner}]
            notes: ["**Breakfasts:** the warders never touched them, and the night has kept them warm. The pot of watch tea is for anyone on duty. A mug of it wards off sleep, and gives the voice to read a pardon in two rounds."]
          - name: The Armoury
            door: Polished metal rings faintly.
            zone: 3
            behind: The Mess
            use: storage
            nook: behind the racks
            text: The swords have rusted in their racks. Every **shield** has been polished until it is a mirror.
            props: [{kind: weapon-rack, count: 2, spot: wall}]
            notes: ["**Shield:** three are sound. Each will throw the dawn at a chosen mark three times before it melts. Inside each is a letter home, and the families would give {worth} and a great deal more to have them."]
        glimpses:
          - name: The Offer
            size: tiny
            text: Fourteen **purses** lie under a slot in the wall, with the strings still sealed.
            notes: ["**Purses:** the tyrant's price for coming out. The coins have turned to cinders, and the warders never knew it."]
          - name: The Owl's Corner
            size: tiny
            text: A very old **owl** sits on a peg, with a corporal's stripe tied round its leg.
            notes: ["**Owl:** it hoots just before the cockerel crows, and has not missed yet."]
          - name: The Crack
            size: tiny
            text: A warder's **bones** are wedged, back outward, in a split in the rock.
            props: [{kind: bones, spot: wall}]
            notes: ["**Bones:** the light got in here once, and there was nothing else to stop it with."]
        passages:
          - A ribbon of night sky runs along the roof, with the stars in their old places.
          - The dark overhead has been darned, in small, soldierly stitches.
          - A straight black line is burnt across the floor, and another a pace further in.
          - Dew lies thick here, and a cricket is singing.
          - The words PAST MIDNIGHT AND ALL'S WELL are chalked up, and have been gone over many times.
          - A sentry's heel marks are worn an inch into the rock.
          - The stars ahead are going grey at the edges.
          - A shadow with its arms spread is printed on the wall.
        strays:
          - {doing: "cowering in the last patch of dark", sign: "Something shifts, and shifts again, as the light moves.", want: "Whoever stands between the light and the cowering is not attacked, then or afterwards."}
          - {doing: "hunting moths under the stars", sign: "There is a rush, and a soft snap.", want: "The hunt is by ear, and ends at any cock crow, even an imitation."}
          - {doing: "nursing a long, straight burn", sign: "Breath hisses with pain.", want: "Anyone with a bright light is attacked. Those who come in the dark may pass."}
        labours:
          - {doing: "tearing strips of night from the roof", sign: "Something rips like silk, and a star rolls away.", want: "The dawn will be here in three rounds, and no servant will shield another."}
          - {doing: "dragging dead warders from their posts", sign: "Armour scrapes, and seems to resist.", want: "A warder who is stood up again trips the nearest foe."}
        victims: [a warder who covered a stranger, a picker who came in to find her son, one of the tyrant's men who was sent to hurry things]
        chests:
          - A hostage's **chest** is sealed, and chalked CONTENTS CHECKED, NOTHING MISSING.
          - The warders' **chest** is marked FOR THEIR JOURNEY HOME.
          - A **chest** from {town} is labelled RANSOM, and was sent back unopened by the tyrant.
          - A sergeant's **chest** has been cut half through by something hot and straight.
        traps: [The warders set it for the tyrant's headsmen., It was built on the first night by people who had never disobeyed before.]
