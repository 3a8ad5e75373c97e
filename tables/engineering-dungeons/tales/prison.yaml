prison-tales:
  title: Tales of Prisons
  origin: original
  rows:
    - themes: [forgotten-prison]
      places: [the Keeping, Ninety Locks, the Turnkey's Pride, Neverout]
      titles: [The Last Key, Locked from the Inside, The Turnkey's Masterpiece, Ninety Locks and One, "The Locksmith of {town}", "No Key in {town}"]
      built: "{makers} made it a prison for {prisoners}, and added a lock for every rumour of a break-in or a break-out."
      fell: One evening the turnkeys found themselves on the wrong side of the ninetieth. To get out, they filed most of a key that would open anything. They had to build one more lock to keep it quiet.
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
            notes: ["**Cage:** the turnkeys were so busy with the locks that they never noticed that one cage had no back. The gap is hidden by a sack, and anyone shut in here can stroll out behind their captors."]
          - name: The Wrong Side
            door: Someone has been kicking iron, long ago.
            zone: 3
            use: cell
            nook: beside the bars
            text: Turnkeys' coats are spread as beds behind a grille. Beyond it, just out of reach, lies a bunch of keys and a long **hook**.
            props: [{kind: cage, spot: wall}, {kind: bedroll, count: 2, spot: wall}]
            notes: []
            relic: {name: the Inch More, power: "this hook of spoons and bootlaces is always just long enough to reach any one thing in sight, once a day", where: "**Hook**, made by the turnkeys while they were locked in"}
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
          - The locksmith's sample **chest** is shedding screws.
          - A **chest** has been wound round with forty knots, and nine are left.
        traps: [The turnkeys set it after rumour number sixty., The locksmith threw it in free with a large order.]
        suits: [last-one-in, the-borrowed-face, the-prize-of-the-place, the-old-order, the-knocking, the-captains-test]
        plot:
          kind: sales drive
          villain: schemer
          names: {locksmith: [Scobie, Yelland, Pinnock, Mortlock]}
          tool_in: lever
          situation: "Deep in this prison lies a key that is one notch short of opening everything in the world. {built} The turnkeys made the key when they locked themselves in, and afterwards padlocked it to keep it quiet. Now it is loose, and practising on every knot and buckle for miles. {villain}, {a-villain}, has come to have the last notch cut."
          heading: How things came undone
          events:
            - id: upset
              text: "{locksmith} is the locksmith of {town}, and trade was slow. He forced the ninety-first lock ({control-room}), hoping that the key would spring a few doors and frighten up some orders."
              told: "The locksmith laid in a huge stock the week before all this began. Lucky, that."
            - id: undone
              text: "The key's ripples undid far more than locks. {neighbours} lost a year's nets ({chief-room}), and the pegs are creeping out of every roof in {town}."
              told: "It is not only the locks. My chair has gone back to being sticks."
            - id: notch
              text: "{locksmith} advertised the danger so well that {villain} came for the key. {band} hold him ({lever-room}), and have found {keeper}, the only man who knows where the last notch goes."
              told: "There were handbills all over the county, with a picture of the key and how to get there."
            - id: pegs
              text: "{keeper} is stalling ({keeper-room}), but the town's roofs will fall in three days. Only the finished key, turned backwards, could do up what has been undone."
              told: "The pegs in the church roof are standing out like hat hooks."
          hook: "Every gate in {town} swings open at noon, and the parson's belt has twice let him down. Now the rafters have begun to creak."
          who:
            - "**{villain}** ({heart-room}) wants the key finished, and has a list of treasuries."
            - "**{keeper}** ({keeper-room}) wants the key spoilt, since a finished one can never be destroyed."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants it finished and turned backwards, to mend their nets and the town."
            - "**{locksmith}** ({lever-room}) wants nobody to find out. He does not fight."
          true_rumours:
            - The locksmith went to the old prison with a crowbar, and has not come back.
            - A key that can unlock a thing can lock it again.
          false_rumours:
            "{villain} set the key turning.": "{locksmith} did, to sell locks."
          sides:
            neighbours:
              wants: Their nets back, before the fishing fleet comes to collect them.
              alarm: They run to {chief-room}, holding their clothes on.
              later: Their shelters have come down, and they are living under the heap.
            nobody:
              alarm: Something always falls down here, and nothing comes to look.
              later: Whatever the party left tied, wedged or shut has come open.
            followers:
              wants: To bring locks for the key to learn on, and to keep {keeper} from leaving.
              alarm: They run to {heart-room}, and arrive with half their gear missing.
              later: They have been smeared with glue, and their gear now stays on.
              doings:
                - {doing: "helping each other back into their armour", sign: "A breastplate clangs on the floor, and somebody sighs.", want: "They do this every few minutes. They would trade the way to {heart-room} for one really good knot."}
                - {doing: "leaning on a gate to keep it shut", sign: "Hinges squeak, and boots slide.", want: "They are guarding it, and it falls on them if they let go to fight."}
                - {doing: "hunting on all fours for a small screw", sign: "'Nobody move.'", want: "It holds their only crossbow together. Whoever finds it ({spot}) is thanked and let by."}
              errands:
                - {doing: "recapturing the locksmith, who has fallen out of his chains again", want: "They ask if the party has seen him, and say that he belongs in {lever-room}."}
                - {doing: "carrying their wages in their cupped hands", want: "No purse stays shut. They will not drop the money to draw a weapon."}
              loot: [from strongboxes that fell open, "gathered up in a shirt, for want of a bag"]
          heart:
            shows: [notch, pegs]
            people: {doing: "showing the key a padlock, encouragingly", sign: "A voice says, 'And now this one.' There is a click.", want: "{villain} promises to mend {town} first, if the party will persuade {keeper}. Refused, {villain} has the key swung at whoever wears the most armour."}
            text: A dozen **chalk marks** crowd the tip of the key, all crossed out.
            notes:
              - "**Chalk marks:** guesses at the last notch. With the pattern from {keeper-room}, cutting it takes the same work as spoiling the key. The finished key sends out no ripples, and one backward turn does up all that it ever undid. But it shrinks to pocket size, opens any lock, and cannot be destroyed."
          keeper:
            side: followers
            shows: [notch, pegs]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is filling cans with his free hand, very slowly. His teeth have an odd **gap**."
            notes:
              - "**Gap:** the pattern of the last notch, filed there for safe keeping. \"{keeper-saying}\" {keeper} has told {villain} that he must finish the oiling first. He gives {gift} to anyone who means to spoil the key. He bites a candle to give the pattern only if told who will guard the key afterwards."
          chief:
            side: neighbours
            shows: [undone, pegs]
            changes: [heart]
            people: {doing: "tying the same knot over and over", sign: "Someone says, 'There', and then, 'Oh.'", want: "{chief} has seen one ripple run backwards and mend a mesh. For a promise to finish the key, they tie each of the party three decoy knots. Otherwise they sell the knots, since they will need the money."}
            text: A tally **stick** leans {nook}, hung with one very small piece of net.
            notes: ["**Stick:** two hundred nets, paid for in advance by the fishing fleet. Without them {neighbours} go to the debtors' jail. They have also measured the roof pegs in {town}, and give them three days. Propping every roof by hand would take the whole town a winter."]
          lever:
            shows: [upset, notch]
            changes: [control, keeper]
            foremost: true
            text: A plump **man** sits in a heap of open chains, holding them round himself so as not to annoy anyone.
            props: [{kind: chains, spot: corner}]
            notes:
              - "**Man:** {locksmith}. Down his trouser leg he has {tool} from {control-room}. For a promise of silence he gives it up, and comes to do any filing in one round instead of three. If he is exposed instead, {town} seizes his fortune, which would pay for the nets or the roofs but not both."
          beats:
            - side: nobody
              shows: [upset, notch]
              text: A bundle of **handbills** has burst its string {nook}.
              notes: ["**Handbills:** the locksmith's advertisement (handout). The printer's date is a week before the first gate swung open."]
              handout:
                title: A Handbill
                text: ["IS YOUR DOOR OPENING BY ITSELF? It soon may be!", "The dreadful MASTER KEY of {place} (second left after the mill) lacks but ONE NOTCH to open every treasury on earth.", "Sleep soundly with our new Double Patent. Ask about rates for whole streets."]
                signed: "{locksmith}, Locksmith"
            - side: neighbours
              shows: [undone]
              people: {doing: "gluing a child into its clothes", sign: "A small voice says that it is sticky.", want: "They had the glue from {keeper}, before he was taken. They ask the party to get him out of {keeper-room}."}
              text: A **cradle** lies {nook} in eleven neat pieces, with its blanket still tucked in.
              notes: ["**Cradle:** nothing in it is broken, but no peg will stay in its hole. Whatever the key has undone stays loose for a year, even after the ripples stop, unless the key itself does it up."]
            - side: nobody
              shows: [undone, pegs]
              text: A roof **prop** stands {nook}, with its wedge sticking a long way out.
              props: [{kind: pillar, spot: corner}]
              notes: ["**Prop:** each ripple draws the wedge a hair further, as it does the pegs in {town}. A kick brings down this corner of the roof, for {hurt} to anyone under it."]
            - shows: [notch, undone]
              people: {doing: "choosing treasuries from a list", sign: "'I've always fancied the bishop's.'", want: "They have not noticed the last line. Shown it, they go off to hide their savings."}
              text: A long **list** has come unrolled {nook}.
              notes: ["**List:** what {villain} means to open. It begins with the king's treasury, and goes on to city gates, prisons and three tombs that were sealed for good reason. The last line is the pay chest of {band}."]
          endings:
            The key is spoilt: "If a wrong notch is cut, the ripples stop and the world's locks are safe. Nothing is mended. {town} spends a winter under props, and {neighbours} face jail unless somebody pays for the nets. {keeper} buys a belt, and retires."
            The key is finished: "If the true notch is cut and the key turned backwards, every peg slides home and two hundred nets knot themselves. {town} and {neighbours} give a dinner. Somebody now owns a key to everything, and every thief alive has read the handbill. {keeper} begins on a ninety-second lock."
            All undone: "If three days pass, the roofs of {town} slide gently into the streets. {keeper} gives in, to save what is left, and {villain} leaves with the key without turning it backwards. {neighbours} go into the string trade."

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
            - "**Tea tray:** {keeper} lays it fresh each morning. Under the cloth is a card from the judge, who keeps an inn. It says that he is very happy, and that they should let everybody go. Shown it, the cap droops and does nothing for three rounds."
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
            notes: ["**Notice:** the paint dried, and so it was convicted of perjury."]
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
          - A pie seller's **chest** is lettered TAKINGS, OR SO THEY SAY.
          - The jury's **chest** is marked EXPENSES, and needs twelve people to agree on opening it.
        traps: [The ushers set it for queue jumpers., "It was ordered for the first sentence, and has never been tried."]
        suits: [who-closed-her-eyes, the-borrowed-face, the-forced-hand, the-nest-in-the-works, the-gift-in-the-crate, the-downed-tools]
        plot:
          kind: trial
          villain: schemer
          names: {heir: [Dorrit, Philippa, Bettany, Marjory]}
          tool_in: heart
          situation: "This is a court that has never had a judge, with a chair from which every sentence comes true. {built} The judge took a wrong turning, and kept an inn. Now {villain}, {a-villain}, has stolen his commission and opened the court, and needs only to be sworn in. Meanwhile the judge's black cap is trying cases by itself."
          heading: The facts, allegedly
          events:
            - id: heir
              text: "The judge's commission passes to his heirs. {heir}, who now keeps the inn, found it behind a barrel and set out to return it. {villain} took it from her, and locked her up ({lever-room})."
              told: "An innkeeper came through, asking the way to the court. She took the wrong road twice."
            - id: upset
              text: "{villain} pushed the model coach to the end of its road ({control-room}), so the court believes that the judge has come. The black cap now takes every plain statement for a confession."
              told: "We heard trumpets from the old court, and then somebody shouting 'All rise'."
            - id: labour
              text: "{neighbours}, who feed the queue of people waiting for justice, said that their pies were mutton. They got twenty years' hard labour ({chief-room})."
              told: "The pie sellers are breaking rocks, and will not say why. They will not say anything."
            - id: oath
              text: "{keeper}, the usher, is bound to swear in whoever holds the commission. She has found reasons for delay, and the last runs out at noon tomorrow ({keeper-room})."
              told: "The usher has sent out for a particular kind of ink, which she knows we do not have."
          hook: "A farmer of {town} remarked that it was a fine day, and has been put in the stocks by nobody."
          who:
            - "**{villain}** ({heart-room}) has drafted a first sentence, which awards the province to the judge."
            - "**{heir}** ({lever-room}) is the rightful judge, and wants to go home. She does not fight."
            - "**{keeper}** ({keeper-room}) wants every case properly heard, which would take {heir} eleven years."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants everybody let off today, guilty or not."
          true_rumours:
            - Some families have been queuing at that court for generations, and have real grievances.
            - There is an inn called the Judge's Rest, a long way down the wrong road.
          false_rumours:
            "{villain} is the judge, come at last.": The commission was stolen from the judge's heir.
          sides:
            neighbours:
              wants: Their sentences lifted, today.
              alarm: They shout questions, such as 'Is that not an armed gang?'
              later: One of them said 'My back hurts', and got five years more.
            nobody:
              alarm: A voice calls for silence, and the black cap comes to see who spoke.
              later: The cases that are being called have names from {town} in them.
            followers:
              wants: To keep {heir} out of court until {villain} is sworn.
              alarm: They line the way to {heart-room}, like a guard of honour.
              later: Several have been sentenced to a ball and chain, and move at {slow}.
              doings:
                - {doing: "conversing entirely in questions", sign: "'Is it your watch?' 'Is it not yours?'", want: "They are worn out with it. A good insult gets a plain answer, and the cap does the rest."}
                - {doing: "trying on tipstaffs' hats", sign: "'Would you say that it suits me?'", want: "They have been promised posts at court, and salute anyone in a wig."}
                - {doing: "standing guard with gags on", sign: "Somebody says 'Mmf', and is answered.", want: "They cannot raise the alarm without taking the gags off, and dare not."}
              errands:
                - {doing: "fetching violet ink for the usher", want: "It is their ninth errand for her, and they begin to suspect."}
                - {doing: "taking bread and water to the innkeeper", want: "She has been giving them good advice. They will not fight anyone who means to free her."}
              loot: [taken in advance as bribes, lifted from the exhibits]
          heart:
            shows: [oath, heir]
            people: {doing: "rehearsing a stern look, just short of the chair", sign: "A voice tries 'Silence', in several different ways.", want: "{villain} speaks only in questions, and asks the party who they are and what they want. A boast is hard for {villain} to resist, if somebody doubts it first."}
            text: A sealed **commission** lies on the chair's step, weighted with a toy signpost.
            notes:
              - "**Commission:** the weight is {tool} from {control-room}. {keeper} must swear in whoever holds this paper."
              - "**The choice:** a sworn judge can try each case fairly, but may not leave until the list is done, in eleven years. Saying 'Time served' needs no oath and ends it all today, but pardons every criminal on the list."
          keeper:
            side: followers
            shows: [oath, heir, upset]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is searching a **rule book** with one finger, rather desperately."
            notes:
              - "**Rule book:** nothing in it will delay the oath past noon tomorrow. \"{keeper-saying}\" {keeper} has hidden the judge's card for years, because the people in the queue deserve an answer. She gives {gift} to anyone who will bring her the commission and a fit judge. She would accept one of the party."
          chief:
            side: neighbours
            shows: [labour, upset]
            changes: [heart]
            people: {doing: "breaking stones with rolling pins", sign: "Somebody asks whether this is not a disgrace.", want: "{chief} wants 'Time served', since a proper judge would not reach their appeal for eleven years. For that promise they give the party a wig made of pastry, which the court accepts. They would lose their trade with the queue, and do not care."}
            text: A **ticket** is spiked {nook}, with a very long number on it.
            notes: ["**Ticket:** their place in the list, which is last. It can be swapped with anyone in the queue who is willing. Early places are family treasures, and are given up only for a real kindness."]
          lever:
            shows: [heir, labour]
            changes: [heart, chief]
            foremost: true
            text: A **woman** in an apron sits in a prisoner's cage, settling a quarrel between two mice.
            props: [{kind: cage, spot: corner}]
            notes:
              - "**Woman:** {heir}, freed by {pick}. She has judged taproom quarrels for thirty years, and the cap obeys her. Taken to {heart-room}, she keeps it off the party. She would rather say 'Time served' and go home. She agrees to be sworn if shown one case that matters, and if somebody will run her inn."
          beats:
            - side: neighbours
              shows: [labour]
              people: {doing: "taking turns at a treadmill, with flour on their sleeves", sign: "A wheel creaks, and somebody wonders aloud who will mind the oven.", want: "They have fed the shepherd at the head of the queue all his life, and would be sorry to see him lose."}
              text: A worn **cushion** keeps somebody's place {nook}. The number one is pinned to it.
              notes: ["**Cushion:** an old shepherd inherited first place in the queue, and his petition is underneath. A lord's family stole his family's farm, and has it still. 'Time served' would close the case for ever. A note offers his place to {neighbours}, if he may be heard second."]
            - side: nobody
              shows: [heir]
              text: A traveller's **basket** lies overturned {nook}, among signs of a struggle.
              notes: ["**Basket:** it holds a bottle of good ale and a note (handout). Drag marks lead to {lever-room}."]
              handout:
                title: A Note for the Court
                text: ["To whom it may concern. I found the enclosed behind the old ale, where it seems to have been for some time.", "It says 'and to his heirs', which is me, but I have an inn to run.", "I hope that nobody has been kept waiting."]
                signed: "{heir}, at the Judge's Rest"
            - shows: [oath]
              people: {doing: "copying out a speech in large letters", sign: "'How many esses in confiscate?'", want: "They have not read to the end. If it is read to them, they leave."}
              text: A **draft** on fine paper lies {nook}, headed NOON TOMORROW.
              notes: ["**Draft:** the first sentences that {villain} will pass. The province is forfeit to the judge. {town} is to serve for life, and so are {band}. It is all plain statements, so the cap attacks whoever holds it up."]
            - side: nobody
              shows: [labour, oath]
              text: Today's **cause list** is posted {nook}, and new lines are writing themselves at the bottom.
              notes: ["**Cause list:** the pie sellers are marked GUILTY, and {town} is to be called at noon tomorrow. Higher up are a living poisoner and two slavers, whom no other court can touch. The newest line is {villain}, for highway robbery."]
          endings:
            Time served: "If the list is dismissed, {neighbours} drop their hammers and {town} may say what it likes. So may several villains, who can never now be tried. The queue goes home unanswered, and the pie trade with it. {keeper} drinks the judge's tea herself, and takes a room at the inn."
            The judge has come: "If {heir} or another honest person is sworn, the cap settles on that head and leaves {town} alone. Old wrongs are righted at the rate of six a day. {neighbours} break stones until their number is called, and are then acquitted and very busy. {keeper} is happy for eleven years."
            Noon: "If {villain} is sworn, {town} is found guilty by one o'clock. {neighbours} get life. {keeper} says plainly, for the first time, that this is a disgrace, and takes what comes."

    - themes: [forgotten-prison]
      places: [the Oubliette, the Unremembered Hold, the Blank Keep, the Warden's Well]
      titles: [The Wrong Bucket, What Were We Guarding, The Well of Forgetting, A Knot in the Handkerchief, "What {town} Forgot", "The Oubliette at {town}"]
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
            notes: ["**Candle:** it has forgotten how to shine, and lights up at the word 'Candle'."]
          - name: The Room That Was for Something
            size: tiny
            text: A ring of **footprints** comes in, stands about, and goes out again.
            notes: ["**Footprints:** the party's own, apparently."]
          - name: The Fish
            size: tiny
            text: A **trout** is walking slowly round the edge of a puddle.
            props: [{kind: water, spot: middle}]
            notes: ["**Trout:** it has forgotten that it is a fish, and it would be cruel to say anything."]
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
          - A **chest** has forgotten which side is its lid, and is lying on it.
          - A prisoner's **chest** is ticketed TO BE RETURNED TO, and nothing more.
        traps: [The warders set it and meant to tell someone., Whoever set it walked into it twice.]
        suits: [last-one-in, the-great-removal, going-going, the-borrowed-tracks, the-gift-in-the-crate, the-downed-tools, the-knocking]
        plot:
          kind: amnesia
          villain: schemer
          tool_in: chief
          situation: "The well in this prison makes people forget their names, and floors forget that they are solid. {built} The warders drank it by mistake and wandered off, leaving a knot in the hose. Now {villain}, {a-villain}, has untied the knot, meaning to dose {town} and rule it. {villain} was splashed at once, and carries on only by reading reminders."
          heading: What everyone has forgotten
          events:
            - id: scourge
              text: "The worst prisoner here was the Scourge, who burnt nine cities. The Scourge forgot everything, even to grow old, and wandered out. That person is now {chief}, the kindly leader of {neighbours}, and nobody knows."
              told: "The chief of the cheese makers has always been there. My gran said the same."
            - id: upset
              text: "Last week {villain} pulled out the great knot ({control-room}), to fill casks for {town}. The halls are soaked, and the cheeses have gone back to milk."
              told: "Something happened up there last week. It will come to me."
            - id: notes
              text: "{villain} was soaked too, and forgets the plan every few minutes. {band} bring written reminders from a store ({lever-room}), and {villain} believes whatever they say."
              told: "Somebody up there keeps shouting, 'Of course! Brilliant! Whose idea was that?'"
            - id: lost
              text: "The leak has already taken memories from thirty people of {town}, and the casks go to the town pump in two days. Curing the well would send every memory home, including the Scourge's."
              told: "The miller's wife keeps asking whose those children are."
          hook: "The mill wheel of {town} stopped on Monday, and had to have its work explained to it. On Tuesday the miller's wife did not know her own children."
          who:
            - "**{villain}** ({heart-room}) wants whatever the last reminder said."
            - "**{chief}** ({chief-room}) leads {neighbours}, is loved by everybody, and is eager to help cure the well."
            - "**{keeper}** ({keeper-room}), the prison's cook, once knew why that would be a mistake, and wrote it on a label."
          true_rumours:
            - Nine cities on the old maps are only fields now, and no history says why.
            - The chief cheese maker once stopped a riot by raising one eyebrow, and was very surprised.
          false_rumours:
            What the well takes is gone for good.: It is all still in the water, and can be sent home.
          sides:
            neighbours:
              wants: The halls dry, so that milk will stay cheese.
              alarm: "{chief} has them in a perfect shield wall of cheese boards, and cannot think how."
              later: They greet the party as strangers, and are just as friendly.
            nobody:
              alarm: Something sets out towards the noise, and arrives with no idea why.
              later: The chalk labels have washed off, and more of the floor is soft.
            followers:
              wants: To fill casks, and to carry reminders to {villain}.
              alarm: They rush to {heart-room}. Unless the party follows within a minute, they wander back.
              later: They have forgotten the party, and can be tricked again in the same way.
              doings:
                - {doing: "reading the labels on one another's backs", sign: "'It says here that you're Hodge.'", want: "Anyone labelled FRIEND is one."}
                - {doing: "holding one of their own number prisoner", sign: "'I'm almost sure that I'm with you.'", want: "They know that they were to guard somebody, and would be grateful to be told whom."}
                - {doing: "sheltering under one umbrella", sign: "Drips patter on silk.", want: "These have kept dry, and remember everything. They will surrender to anyone who gets hold of the umbrella."}
              errands:
                - {doing: "carrying a reminder on a cushion", want: "It is going from {lever-room} to {villain}, and they would not notice a swap."}
                - {doing: "going back to where they started, to see if it helps", want: "They accept any suggestion as to their errand."}
              loot: [put down somewhere by a warder, "labelled YOURS, PROBABLY"]
          heart:
            shows: [notes, lost, scourge]
            people: {doing: "reading a small card, with growing delight", sign: "A voice says, 'So that is what the casks are for.'", want: "Every third round {villain} forgets the fight, and loses a turn in reading a card that says THEY ARE ENEMIES. The card can be snatched or splashed."}
            text: Bright specks swarm in the water, round one black **lump** as big as a fist.
            notes:
              - "**Lump:** the memories of the Scourge. The specks are everyone else's. Curing the well sends them all home, and the lump goes to {chief}. It can be fished out first, but must then live in the head of whoever took it. That person remembers burning nine cities, and enjoying it."
          keeper:
            side: nobody
            shows: [scourge, lost]
            foremost: true
            text: "{keeper-look} is turning round and round, trying to read a **label** between her shoulders."
            notes:
              - "**Label:** IF THE WELL IS CURED, EVERYONE GETS IT ALL BACK. THE CHEESE ONE IS THE SCOURGE. BE NICE. \"{keeper-saying}\" When it is read to her, {keeper} finds {gift} in her apron and hands it over. One sniff of it would give one person of {town} their memory back. She will not sniff it herself."
          chief:
            side: neighbours
            shows: [scourge, upset]
            changes: [control]
            people: {doing: "patiently explaining cheese to a pail of milk", sign: "A gentle voice says, 'You were nearly there yesterday.'", want: "{chief} feeds the party, and offers to carry the bucket that cures the well. Told the truth, {chief} goes white, and asks them to choose what is best for the miller's children. The others beg them only to tie the knot."}
            text: A spotted **cloth** is hung up {nook}, straining curds.
            notes: ["**Cloth:** this is {tool}, which washed down from {control-room}, and is freely given. {chief} reaches it down, and shows an old shackle scar, tattooed with nine small burning towers. Everyone takes them for cheeses."]
          lever:
            shows: [notes, upset]
            changes: [heart]
            people: {doing: "keeping a box dry with their own coats", sign: "'Mind the drip. Mind the drip!'", want: "They have orders to let nobody near it, and have forgotten whether that includes themselves."}
            text: A tin **box** of cards stands {nook}, with a pen tied to it.
            props: [{kind: table, spot: corner}]
            notes:
              - "**Box:** the reminders, such as YOU ARE IN CHARGE and DO NOT DRINK IT. One forged card is believed, if it flatters. It could send the guards out of {heart-room}, or have a cask carried back. A card that says to give up is doubted, and {villain} is then ready for the party."
          beats:
            - side: nobody
              shows: [scourge]
              text: An old **poster** has been pasted up {nook}, out of reach of the damp.
              notes: ["**Poster:** the sentence on the Scourge (handout). The portrait is {chief}, with a different expression."]
              handout:
                title: A Sentence
                text: ["For the burning of nine cities, and for laughing, the prisoner known as THE SCOURGE is to be dipped daily until nobody remembers any of it.", "Warders are warned that the prisoner can raise an army out of anything in about a month.", "Later. Much improved. Has been asking if there is anything useful to do with the spare milk."]
            - side: neighbours
              shows: [lost]
              people: {doing: "making up a bed for a visitor", sign: "Somebody says, 'No, dear, you asked me that.'", want: "They have taken in whoever wanders up from {town}, on {chief}'s orders. There are more each day."}
              text: Three small pairs of **socks** are laid out {nook}, with a question mark chalked beside them.
              notes: ["**Socks:** the miller's wife carried them here, knowing that they mattered, and not why. Drying the halls will not give her back her children. Only curing the well will, or the cook's rosemary ({keeper-room})."]
            - shows: [notes, lost]
              people: {doing: "telling a row of casks that they are casks", sign: "'You are a cask. You are a cask. You are a cask.'", want: "If they are interrupted for a round, the casks let go."}
              text: Three **casks** stand {nook}, each with a card tied to it.
              props: [{kind: barrel, count: 3, spot: wall}]
              notes: ["**Casks:** the cards say FOR THE TOWN PUMP, IN TWO DAYS, and THIS IS YOUR WRITING. A cask that is told it is a sieve empties at once. Anyone splashed forgets the last ten minutes ({resist} negates)."]
            - side: nobody
              shows: [notes, upset]
              text: A wet **card** has been dropped {nook}.
              notes: ["**Card:** IF YOU ARE READING THIS, YOU HAVE UNDONE THE KNOT AND BEEN SPLASHED. YOU ARE A GENIUS. THE REST OF THE CARDS ARE FURTHER IN. It is a sample of the writing that {villain} trusts, and makes a forgery easy."]
          endings:
            Everything comes back: "If the well is cured, {town} remembers its children, and {keeper} remembers the bucket and apologises. {chief} remembers nine cities, and sits very still. {neighbours} keep watch in turns, and talk about cheese. It is a month before anyone knows which of the two people has won."
            Somebody else's cities: "If the lump is taken out first, {town} is cured and {chief} stays as before. {neighbours} send the bearer a cheese every year, and {keeper} sends rosemary. The bearer has bad nights, and cannot see a town without noticing where it would burn."
            Best forgotten: "If the knot is tied and the well left alone, {neighbours} keep their chief and their cheeses. Thirty people of {town} must be introduced to their families, and most grow fond of them. {keeper} minds the knot, when she thinks of it."
            What town: "If two days pass, the water reaches the pump. {town} does whatever it is told, and {villain} forgets to tell it anything. {neighbours} and {keeper} go round labelling the roofs, but cannot keep up."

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
          - "**Rings:** each client left one as a pledge. Cut down into the basin, which takes three rounds, they send every crime home to its owner's grave or bed. Whoever keeps a ring back ({worth}) keeps its crime too."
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
            - "**Portraits:** {keeper} is serving eleven lifetimes, and cannot die before they are up. In each picture the killer's hand wears a ring. Asked whether he ever owned a ring, he sees that the crimes are not his. He then remembers that cutting down the rings ({heart-room}) would send them home."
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
          - A judge's **chest** smells strongly of soap.
          - A pedlar's **chest** is chalked NOT TO BE GIVEN BACK TO ME.
        traps: [The launderers set it to protect their clients' privacy., "The prisoners built it themselves, for fear of getting out."]
        suits: [the-green-windows, the-round-robin, the-forced-hand, the-nest-in-the-works, the-fed-god, the-salted-ground]
        plot:
          kind: reckoning
          villain: schemer
          names: {mother: [Hanne, Alys, Rhoda, Merrin]}
          tool_in: lever
          situation: "In this prison, guilt could be washed off one person and on to another. {built} The innocent died here, remembering murders, and the crimes are still in the long linen that runs through the cells. {villain}, {a-villain}, means to reopen the business. The old guilt must first be emptied out on somebody, and {town} lies downstream."
          heading: Whose crime is whose
          events:
            - id: washed
              text: "Ten years ago {mother} of {town} poisoned a husband who beat her. She was with child. {keeper}, the last prisoner, pitied her and washed the crime away. Her wedding ring hangs with the other pledges ({heart-room})."
              told: "{mother} was a wreck after her man died. Then she went for a long walk, and came back singing."
            - id: upset
              text: "{villain} learnt from her case that the basin still works. To make room for new clients, {villain} opened the wringer ({control-room}) and let the old guilt run out."
              told: "Closed carriages have been asking the way to the old washing house."
            - id: stained
              text: "The stain reached {neighbours}, and two of them have asked to be hanged. The poisoning found {mother}'s own daughter, who is nine. The girl has shown the magistrate where the bottle is."
              told: "That child could not have done it. But somebody did, and the magistrate means to know who."
            - id: wells
              text: "In three days the stain will reach the town's wells. {mother} has come to save her daughter ({lever-room}), and does not remember that the crime is her own."
              told: "The brook is pink as far down as the second bridge."
          hook: "A girl of nine in {town} has confessed to poisoning her father, who died before she was born. She knew where the bottle was. Her mother has gone to look for the cause."
          who:
            - "**{villain}** ({heart-room}) wants the basin empty in time for the first clients."
            - "**{mother}** ({lever-room}) will confess and hang if her crime comes home to her. She does not fight."
            - "**{keeper}** ({keeper-room}) offers to keep her ring and her crime, though he could then never die."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants every crime sent to its owner, with no exceptions."
          true_rumours:
            - The dead man was a brute, and the whole street heard it and did nothing.
            - "{mother} wears no wedding ring, and cannot say where she lost it."
          false_rumours:
            The girl is possessed by her father's ghost.: She has her mother's memory, out of the linen.
          sides:
            neighbours:
              wants: Their own people made innocent again, and the place ended.
              alarm: They hide every rope and blade, and then themselves.
              later: A third has been touched, and has had to be tied down.
            nobody:
              alarm: The linen tightens along the wall, and the stain turns towards the noise.
              later: The dry places on the floor are half the size.
            followers:
              wants: To keep the linen running, and everyone away from the rings.
              alarm: They fall back on {heart-room}, dragging wet linen across the way behind them.
              later: The first client's carriage has come, and its coachman waits at the way in.
              doings:
                - {doing: "taking turns to confess small thefts", sign: "'I took your socks. There, that's me for this room.'", want: "They are running out of small things, and dread the next. A pointed question starts a fight among them."}
                - {doing: "laying a new carpet for the clients", sign: "Tacks are tapped in.", want: "They are paid in washes, and feel nothing about anything. They cannot be shamed, but are easily bribed."}
                - {doing: "keeping away from one of their number, who is rocking", sign: "A man keeps saying that the house was full of people.", want: "He has been touched. They let by anyone who says that it can be cured."}
              errands:
                - {doing: "going to wait by the road with a sack", want: "They need people for the cells, and pick the one who looks most harmless."}
                - {doing: "carrying a sealed case of rings", want: "These are new clients' pledges. They would sooner surrender than have it opened."}
              loot: [a deposit from a new client, taken from people who only asked the way]
          heart:
            shows: [washed, wells]
            people: {doing: "watching the level sink in the basin", sign: "Water gurgles away, and somebody counts the inches.", want: "{villain} offers each of the party one free wash, and offers to move the girl's trouble on to a stranger. In a fight {villain} owns calmly to one crime each round, and so is safe from the linen."}
            text: One thin brass **wedding band** hangs among the gold, on a new thread.
            notes:
              - "**Wedding band:** it belongs to {mother}. Cut down with the rest, it sends the poisoning home to her. Kept back, it gives the memory to whoever keeps it, for life. Either way her daughter is freed. If it is left hanging, the girl keeps the crime."
          keeper:
            side: nobody
            shows: [washed, upset]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is rubbing a clean **space** on the wall, as if for one more picture."
            notes:
              - "**Space:** for the poisoned husband. \"{keeper-saying}\" {keeper} tells how he washed {mother}, thinking that the empty linen would hold it. He gives the party {gift}, and asks to keep her ring. Cutting down the others would let him die at last, but with hers he must serve another lifetime."
          chief:
            side: neighbours
            shows: [stained, wells]
            changes: [control]
            people: {doing: "sitting in a close ring round two of their own", sign: "Someone says, 'You were at the fair with me. You were.'", want: "{chief} says that the place began with one exception, for someone who deserved it. For an oath to cut down every ring, {chief} will close the wringer ({control-room}) and bear its murder. Without the oath they give only directions."}
            text: A **skein** of white thread lies {nook}, knotted at intervals, and red for most of its length.
            notes: ["**Skein:** they have measured the brook with it. The red gains a knot a day, and three knots are left before the wells of {town}. Closing the wringer halts it, but cures nobody who has been touched."]
          lever:
            side: nobody
            shows: [stained, washed, wells]
            changes: [heart, control]
            foremost: true
            text: A **woman** is hacking at the wet linen with an iron bar. The stain flows round her, and will not touch her.
            props: [{kind: foul-water, spot: corner}]
            notes:
              - "**Woman:** {mother}. The bar is {tool} from {control-room}, which she found and will give up. The stain shuns anyone who has been washed, and whoever holds her hand is safe too. If she is taken to {heart-room}, she sees her ring and understands. She then asks for her crime back, and for someone to bring up her daughter."
          beats:
            - side: nobody
              shows: [stained, washed]
              text: A folded **paper** has been dropped {nook}, with a magistrate's seal on it.
              notes: ["**Paper:** the girl's confession (handout), which {mother} brought with her. It shows why the thing was done, and a jury that heard it might be merciful."]
              handout:
                title: The Statement of a Child
                text: ["I put it in his beer. I had to do it left-handed, because of what he had done to the right.", "I could feel the baby kicking all the time. I thought, he shall not start on you.", "Please, sir, I do not know what baby. Can I go home now?"]
            - side: neighbours
              shows: [stained]
              people: {doing: "taking the laces out of a young man's boots", sign: "A quiet voice asks for them back.", want: "He remembers drowning a duke's nephews, and can describe the way to {heart-room} as the duke walked it."}
              text: A small **wreath** lies {nook}, made for somebody long dead.
              notes: ["**Wreath:** one of the stained made it for his victim, whom he never met. Those who carry a crime grieve as the real killers never did. Laid on the linen, it stills the stain in one room."]
            - shows: [upset, wells]
              people: {doing: "setting out towels and scented soap", sign: "Fine china is being unwrapped.", want: "They take the party for early clients, if anyone looks rich and tired."}
              text: A new **appointment book** lies open {nook}.
              props: [{kind: lectern, spot: corner}]
              notes: ["**Appointment book:** the first client is due in three days, 'when the old stock has gone into the wells'. Seven great people have written down what they want washed off. Any of them would pay to have the book, or kill for it."]
            - side: nobody
              shows: [washed]
              text: A jar of fresh **cornflowers** and nine jars of dead ones stand {nook}.
              notes: ["**Cornflowers:** {mother} has left some here each summer, without knowing whom she is thanking. A label says FOR THE KIND MAN. Carried to {keeper-room}, they make {keeper} tell her story without being asked."]
          endings:
            Every ring: "If all the rings fall, {town} and {neighbours} are clean, and the girl sleeps. {keeper} remembers a morning, and a cart of turnips, and dies smiling. {mother} walks to the magistrate. She hangs, unless the party can make her neighbours swear to what they heard through the wall."
            One ring kept: "If the brass ring is kept back, the rest go home and {neighbours} recover. {mother} and her daughter live happily, and {town} never learns who killed him. Somebody else remembers it every night. If that is {keeper}, he draws a new picture, and stays. {chief} does not forgive the exception."
            The wells: "If three days pass, everyone in {town} wakes a murderer, and the carpenters are busy. {neighbours} are put in the cells to take the new guilt. {keeper} is made to say the words."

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
          - "**Cage:** the scroll is the pardon, which is void if one of the old warders reads it, since they are outlaws. Someone from outside must stand between the light and the sleepers, and read it out for three rounds. The dawn turns gold, and they wake."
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
            relic: {name: the Pardon Rider's Shoe, power: "whoever carries it runs without tiring, and twice as fast, so long as the errand is to save a life", where: "**Shoes**, of which one is whole. This horse fetched the pardon from the tyrant's heir"}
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
          - A **chest** of lamp oil is chalked NOT NEEDED, WE LIKE IT DARK.
          - The youngest warder's **chest** is packed for a leave that he never took.
        traps: [The warders set it for the tyrant's headsmen., It was built on the first night by people who had never disobeyed before.]
        suits: [too-many-graves, the-forced-hand, the-round-robin, the-nest-in-the-works, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: vigil
          villain: schemer
          names: {picker: [Tam, Corin, Elias, Robin]}
          tool_in: lever
          situation: "Forty people are asleep in this prison, under a night that has never been allowed to end. {built} The warders mutinied, shut the dawn out, and have stood guard ever since. Now {villain}, {a-villain}, wants that dawn as a weapon. It will serve a new master only when it has carried out its sentence on the forty."
          heading: The night's report
          events:
            - id: name
              text: "A pardon came at last, but a clerk had left one name off it. The fortieth hostage is a boy of five. {keeper} would not wake thirty-nine to see him die, and has told nobody."
              told: "Strangers have offered to go in and read the pardon before now. The sergeant sent them all away."
            - id: upset
              text: "{villain} told {picker}, a young flower picker, that one cock crow would wake the sleepers. He unhooded the iron cockerel ({control-room}), and the cursed dawn began to come in."
              told: "Young {picker} said that he was going to bring our people home. The sun rose red next day."
            - id: burnt
              text: "The light has scorched the moonflowers of {neighbours}. They have stayed, and are patching the night with their own black clothes ({chief-room})."
              told: "The pickers have bought every scrap of mourning in the town."
            - id: morning
              text: "{band} tear down the night faster than it can be mended. The dawn will reach the cage ({heart-room}) in two more mornings, unless the cockerel is hooded."
              told: "The line on my neck was pink on Monday. Today it bled."
          hook: "The sun has risen red over {town} for nine days, and people of the old families wake with a thin line across their necks."
          who:
            - "**{villain}** ({heart-room}) needs all forty dead, and knows about the missing name."
            - "**{keeper}** ({keeper-room}) has decided to take the boy's place, and die. She will not say so unless asked."
            - "**{chief}** ({chief-room}) leads {neighbours}, who would rather keep the boy asleep and stand the watch themselves."
            - "**{picker}** ({lever-room}) is trying to undo what he did. He does not fight."
          true_rumours:
            - "The monument in {town} has forty names. The copy of the pardon in the town hall looks a line shorter."
            - The smallest hostage was snatched up at the last moment, because he would not let go of his mother.
          false_rumours:
            A cock crow will wake the hostages.: "It calls the dawn that kills them. {villain} spread the tale."
          sides:
            neighbours:
              wants: To save the forty, and {keeper} too.
              alarm: Each steps in front of somebody else, and they hold their ground.
              later: They have used up their own clothes, and are darning the night with their hair.
            nobody:
              alarm: The cockerel crows at the noise, and the light sweeps that room.
              later: The stars have gone out of one more passage.
            followers:
              wants: To tear down the night, and to keep any reader away from the pardon.
              alarm: They gather round the cage in {heart-room}, each behind another.
              later: Only a strip of night is left, from the last passage to the cage.
              doings:
                - {doing: "hooking stars down with long poles", sign: "Something tinkles, and goes out.", want: "They think that the cage holds treasure. Told who is in it, half of them put down their poles."}
                - {doing: "pushing one another to the front", sign: "'You stand there.' 'You stand there.'", want: "None will shield another, and all are burnt. They follow anyone who takes one sweep of the light for them."}
                - {doing: "silvering the inside of a great box", sign: "There is a smell of hot metal.", want: "It is for carrying the dawn to a city. One of them has family there, and can be turned."}
              errands:
                - {doing: "hunting for the lad who has the hood", want: "They have tracked him nearly to {lever-room}, and can be sent the wrong way."}
                - {doing: "carrying an offer of a pension to the sergeant", want: "She has thrown out three already. They would be glad if the party took it."}
              loot: ["stolen from the hostages' baggage", an advance on the ransom of a city]
          heart:
            shows: [name, morning]
            people: {doing: "watching the edge of the light creep over the floor", sign: "A voice says, 'Another inch.'", want: "{villain} invites the party to count the names on the pardon, and asks if they will be the ones to kill the child. In a fight {villain} shelters behind a follower, and attacks whoever reads."}
            text: A very small **boy** sleeps at the front of the cage, holding a woman's sleeve.
            notes:
              - "**Boy:** the one whom the pardon leaves out. When it is read, the dawn takes one life from the cage before turning gold. Anyone who is willing may die in his place. Or he can be wrapped in the last of the night ({chief-room}), and sleep on without his mother, guarded, until a new pardon can be got."
          keeper:
            side: nobody
            shows: [name, morning]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is polishing her boots. Her **keys** are laid out, with labels on them."
            notes:
              - "**Keys:** ready for handing over. \"{keeper-saying}\" {keeper} gives the party {gift}, and asks them to read the pardon within two mornings. Asked about the keys, she tells them of the missing name, and that she will take the boy's place. She gives way only to a new watch, properly sworn."
          chief:
            side: neighbours
            shows: [burnt, morning]
            changes: [heart, keeper]
            people: {doing: "sewing black rags on to the roof, in their shirts", sign: "Thread is called for, and somebody tears a hem.", want: "{chief} says that {keeper} has guarded them all their lives, and has never had a morning. Told about the boy, they offer to swear in as warders and keep him. It would bind them and their children here."}
            text: A **blanket** of real night is folded {nook}, with one star in it.
            notes: ["**Blanket:** the last whole piece, which they were saving to grow new moonflowers under. It will keep one child asleep and safe from the dawn, so long as somebody stands watch. Used for that, it grows no flowers."]
          lever:
            side: nobody
            shows: [upset, burnt]
            changes: [control, heart]
            foremost: true
            text: A scorched **lad** stands with his arms spread, shading a nest of owlets. A leather bag is tucked in his belt.
            props: [{kind: nest, spot: corner}]
            notes:
              - "**Lad:** {picker}. The bag is {tool} from {control-room}. He was taking it back, and cannot move without the owlets burning. If they are carried out, he climbs the cockerel himself, or comes to shield the reader in {heart-room}. If he hears about the boy, he tries to take that place before anyone can stop him."
          beats:
            - side: nobody
              shows: [name]
              text: A warder's **dispatch case** lies {nook}, stuffed with copies of one letter.
              notes: ["**Dispatch case:** the letter (handout) was never answered. The tyrant's line still reigns, far away, and could add the name. It would be a long journey, and a hard favour to win."]
              handout:
                title: To the Office of Pardons
                text: ["Sirs, we thank you for yours. You have put thirty-nine names. We hold forty.", "The one left out is Wil, aged five. We are sure that it is a slip of the pen.", "We will wait for the correction before waking anybody. There is no hurry at this end."]
                signed: "{keeper}, for the night watch"
            - side: neighbours
              shows: [burnt, upset]
              people: {doing: "dressing one another's burns", sign: "Someone says that it is nothing, through their teeth.", want: "They do not blame {picker}, and ask the party to tell him so. He went towards {lever-room}."}
              text: A physician's **hamper** stands {nook}, labelled URGENT, and empty.
              props: [{kind: crate, spot: corner}]
              notes: ["**Hamper:** moonflower is the only cure for the winter fever in {town}. One packet of seed is left in the lid. It will sprout only under a piece of the old night, such as the blanket in {chief-room}."]
            - shows: [morning]
              people: {doing: "chalking a line where the light stopped", sign: "'Two more, and we can go.'", want: "They are afraid of the dead warders, and run if any armour moves."}
              text: Torn **strips** of night lie heaped {nook}, with the stars still fading in them.
              notes: ["**Strips:** each is tagged with a day, and only two tags are unused. Hung up again, in ten minutes and with {climb}, they hold the dawn back for one morning more."]
            - side: nobody
              shows: [name, burnt]
              text: A wooden **horse** stands {nook}, with burnt flowers round its neck.
              notes: ["**Horse:** one of thirty toys that the warders carved for the smallest hostage, a birthday at a time. The pickers have kept up the custom with flowers. If it is put in his arms, he will not cry when his mother is taken from him."]
          endings:
            Forty handed over: "If {keeper} takes the boy's place, all forty wake and walk down to {town} for breakfast. She has their receipt in her hand, and sees the first moment of a golden sunrise. The curse is spent. {neighbours} sow moonflowers under the blanket, and on her grave."
            The watch relieved: "If the boy is wrapped in the night, thirty-nine wake, and {town} is safe while he sleeps. His mother will not leave him. {neighbours} put on the warders' coats, and there is no moonflower that winter. {keeper} sees the sun, and then asks who will ride with her for one more name."
            Past midnight: "If the cockerel is only hooded, the forty sleep on and {town} loses its marks. {neighbours} mend the night and replant. {keeper} writes 'Forty, all well', and waits for the next person who wants a dawn."
            Red morning: "If the light reaches the cage, {keeper} is standing in front of it, and is not enough. The old families of {town} die at sunrise. {neighbours} carry out those whom they could cover."
