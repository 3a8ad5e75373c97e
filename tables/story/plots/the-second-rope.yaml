plots:
  title: Plots
  origin: original
  entries:
    the-second-rope:
      kind: rescue gone wrong
      villain: schemer
      needs_people: true
      tones: [grim]
      aims: [defeat, capture, rescue, recover, loot, scout, clear, wreck, rite]
      names: {warden: [Halvard, Osric Thane, Bram Ketter, Leofric]}
      tool_in: keeper
      situation: "Three rescue parties have gone into {place}, and a fourth is getting ready. {built} {fell} Now {villain}, {a-villain}, means {scheme}, and has found that labourers will come of their own accord if they hear someone calling."
      heading: What went wrong
      events:
        - id: taken
          text: "{band} carried off six of {neighbours} to labour for {villain}. {warden}, a watchman of {town}, offered to get them out, with {keeper} for a guide."
          told: "One of our own watchmen went to help those people, when nobody else would."
        - id: upset
          text: "To draw off the guards he {upset} ({control-room}), and gave {tool} to {keeper} to carry. {trouble}"
          told: "The rescuers {upset}. It was meant to be for a quarter of an hour."
        - id: buried
          text: "Hearing pursuit, {warden} knocked out a roof prop too soon, and buried the six with their guide ({keeper-room}). That was eight days ago. They are alive."
          told: "They were nearly out. Then there was a rumble, and dust blew from the door."
        - id: lured
          text: "They knocked for help until they grew too weak. {villain} has the knocking kept up from {heart-room}, and everyone who follows it is put in fetters and set to work ({lever-room})."
          told: "Put your ear to the ground and you can hear them. Three, and then two."
      hook: "{symptom} Someone is knocking under the ground at {place}, and nobody who went to help has come back."
      who:
        - "**{keeper}** ({keeper-room}), {keeper-title}, is dying behind the fall, and has until about midnight. The six have two days."
        - "**{warden}** ({lever-room}) believes that he killed them all, and works as if he deserved his fetters. He does not fight."
        - "**{chief}** ({chief-room}) has a daughter among the six, and will spend every one of {neighbours} to reach her."
        - "**{villain}** ({heart-room}) knows exactly where they are buried."
      true_rumours:
        - The knocking stopped on the fourth day, and began again much stronger.
        - The second and third parties took picks and lamps, and nobody heard any digging.
      false_rumours:
        "Follow the knocking and you will find them.": It leads past them, to an ambush.
      sides:
        neighbours:
          wants: Their people. They hardly notice that {loss}.
          alarm: They hiss for silence, and turn out anyone who keeps them from hearing the knocking.
          later: The fourth party has gone in and been taken. Only the old and {chief} are left.
          doings:
            - {doing: "lying with their ears to the floor", sign: "Three knocks, then two, from deep in the rock.", want: "One thinks that there is a second, fainter knocking, nearer by. The others have told her to be quiet."}
            - {doing: "cutting down picks to fit small hands", sign: "A saw, and a young voice asking to try.", want: "The children go next. They give the picks to anyone who will go instead."}
            - {doing: "keeping a pot of soup hot", sign: "Broth, many times watered.", want: "It is for the rescued. They knock down anyone who says that it will not be needed."}
          errands:
            - {doing: "paying out a line towards the knocking", want: "They will soon be in fetters unless turned back ({talk})."}
            - {doing: "calling six names at every crack", want: "They give their lamp oil to anyone who will learn the names."}
          loot: [scraped together for a ransom, left in their care by those who went in]
        nobody:
          alarm: Grit runs from the roof, and more of it settles on the buried ({keeper-room}).
          later: "{keeper} is dead, and nobody behind the fall answers above a whisper."
        followers:
          wants: Live workers. They use nets and clubs, and do not like to speak of the fall.
          alarm: They put out their lights, and one of them cries for help.
          later: The knocking has a new rhythm, copied from the party's own signals.
          doings:
            - {doing: "crouching by the door with a net", sign: "A weak voice calls, 'In here.'", want: "The first person through is {held} ({dodge} avoids). They run if the net misses."}
            - {doing: "sorting lamps, picks and blankets into heaps", sign: "Iron clatters on iron.", want: "They take the party for the fourth rescue, and ask them to put their things on the right heaps."}
            - {doing: "riveting new fetters", sign: "Quick, light hammering.", want: "They have a key to the gang's irons ({lever-room}), and trade it for their lives."}
            - {doing: "drinking steadily, with their backs to the wall", sign: "A jug is set down and picked up again.", want: "They heard the real knocking, and were ordered away. On {talk} they lead the party to {keeper-room}, and dig."}
          errands:
            - {doing: "going to take a turn at the knocking", want: "Their hands are blistered, and they can be followed to {heart-room}."}
            - {doing: "laying a trail of torn clothing", want: "They claim to have escaped, and offer to lead the way."}
            - {doing: "slipping off to the fall with a water skin", want: "They beg the party not to tell {villain}."}
          loot: [taken from rescuers, "head money from {villain}"]
      heart:
        shows: [lured, buried]
        people: {doing: "listening for footsteps, beside a swinging log", sign: "Three knocks, then two, so close that the door hums.", want: "{villain} lets the party get well in, drops the net, and has the netted dragged towards {hazard}. At half strength {villain} offers the gang, the jacks and the way to the buried, for leave to go free, and keeps the bargain."}
        text: A **log** hangs in slings, its end battered against the rock. Something is bunched in the shadows overhead.
        props: [{kind: beam, spot: middle}]
        notes: ["**Log:** swung at a foe, it deals {hurt} and knocks them down. Its slings also hold up a net ({spot}): whoever cuts them chooses the moment, and all beneath are {held}. One long roll of knocks means COME ALL, and brings {neighbours}, children too."]
      keeper:
        side: nobody
        shows: [buried, taken, upset]
        changes: [control]
        text: Part of the roof has come down {nook}. From a **gap** in the **rubble**, a finger is tapping.
        props: [{kind: rubble, spot: corner, size: [2, 2]}]
        notes:
          - "**Gap:** behind it are the six, and {keeper}, {keeper-look}, crushed below the ribs. \"{keeper-saying}\" For water {keeper-he} passes out {gift} and tells how to {remedy}. The six keep {tool}, fearing that nobody will dig once it is handed over."
          - "**Rubble:** twelve people with jacks ({lever-room}) clear it in an hour. The party alone needs all night ({noise}), and {keeper} will not last so long."
      chief:
        side: neighbours
        shows: [taken, lured]
        changes: [lever]
        people: {doing: "roping themselves together", sign: "Someone is saying goodbye, briskly.", want: "{chief} leads the fourth party in at dusk, towards the knocking. Brought a word from the buried, they all go and dig instead. Told without proof that the knocking is false, they go at once."}
        text: Eighteen **candles** stand {nook}, in a row of six and two rows behind.
        props: [{kind: candle, count: 3, spot: scattered}]
        notes: ["**Candles:** one for each of those first taken, and twelve for those who followed the knocking. By the first is a chart of the sound, day by day. {decipher} shows that it moved on the fourth day, from {keeper-room} to {heart-room}."]
      lever:
        shows: [lured, buried, taken]
        changes: [keeper, heart]
        people: {doing: "walking up and down with switches", sign: "Many feet shuffle, and a chain drags after them.", want: "They keep the gang between themselves and any archer."}
        foremost: true
        text: Thirteen people in **fetters** are raising a block with **jacks**. The last wears a watchman's coat.
        props: [{kind: chains, count: 2, spot: scattered}, {kind: winch, spot: middle}]
        notes:
          - "**Fetters:** {pick} frees twelve rescuers and {warden}. They have strength for one thing: to dig ({keeper-room}), or to rush {villain}'s guards ({heart-room}) and hold them down. Told that the six live, he leads the digging. Blamed, he will not leave the block."
          - "**Jacks:** taking them drops the block, and {villain} hears it and cannot be surprised."
      beats:
        - side: neighbours
          shows: [taken, upset]
          people: {doing: "going over a plan drawn in the dust", sign: "'They should have been here by then.'", want: "They waited at the door that night with a cart, and still think well of {warden}."}
          text: A **handcart** stands {nook}, made up with six clean blankets.
          props: [{kind: cart, spot: scattered}]
          notes: ["**Handcart:** ready for eight days. It holds splints, a cordial that restores {heal}, and {warden}'s plan (handout). The cordial would give {keeper} one more day."]
          handout:
            title: The Plan for the Night
            text: ["When I have {upset}, the guards will run to see. {keeper} brings the six out by {keeper-his} own room.", "I come last, count seven past me, and knock out the prop. Then we {remedy}, and no harm done.", "If anyone is cut off, knock three and then two. Somebody will come."]
            signed: "{warden}"
        - side: nobody
          shows: [lured]
          text: Two guide **lines** run across the floor. Both have been cut {nook}.
          notes: ["**Lines:** the second and third parties'. The dust shows nets, a struggle and no blood. A child's shoe lies just beyond, placed where a lamp would catch it."]
        - shows: [buried]
          people: {doing: "hanging blankets over one wall", sign: "Voices, oddly muffled.", want: "They cannot sleep here, and agree to almost anything that would make it stop."}
          text: A **crack** in the rock {nook} has been stuffed with rags.
          notes: ["**Crack:** unstopped, it lets through a very faint tapping and someone singing to keep the others awake. It runs to {keeper-room}, and was their air. Leaving it open gives the six another day."]
        - shows: [taken, lured]
          people: {doing: "laying out straw in rows", sign: "A fork scrapes on stone.", want: "They count the party aloud, and lay out that many more."}
          text: Thirty straw **pallets** are ranged {nook}. Most have never been slept on.
          props: [{kind: bedroll, count: 4, spot: rows}]
          notes: ["**Pallets:** six are old, thirteen are in use, and the rest are for those expected. Under the first, {chief}'s daughter has left a bead necklace, which {chief} would know at once, and a scratched arrow towards {keeper-room}."]
      endings:
        Dug out: "If the fall is cleared by midnight and {cured}, {keeper} dies in the open air, having taught {chief}'s daughter what {keeper-he} could. {warden} carries the bier."
        The villain first: "If the gang is spent on the guards, {villain} falls and the digging starts late. Four of the six are alive. {neighbours} thank the party, and do not ask them to stay."
        Still knocking: "If the buried are never found, {chief} goes in with the children. {doom} Until then the knocking goes on, three and then two."
