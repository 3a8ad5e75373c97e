plots:
  title: Plots
  origin: original
  entries:
    the-great-removal:
      kind: experiment
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, parley]
      zones: [neighbours, nobody]
      names:
        scholar: [Ilario Quist, Casimir Oake, Leopold Strake, Benedek Sorrel]
      tool_in: keeper
      situation: "Six hours after the party goes in, {place} will be somewhere else, with everyone in it. {built} {fell} Now a scholar has built an engine there to move it, paid for by {villain}, {a-villain}, who means {scheme}, and has seen how to do so on a far larger scale."
      heading: The experiment so far
      events:
        - id: trial
          text: "{scholar}, a natural philosopher, can swap whatever lies in two copper hoops, however far apart. He swapped a goat for salt from a distant desert."
          told: "That scholar borrowed a goat, and came back with a sack of salt."
        - id: upset
          text: "{keeper} decided to send {place} and its dangers to that desert. To charge a great enough coil, {keeper-he} {upset} ({control-room}). {trouble}"
          told: "{keeper} says that it must get worse before it gets better, and looks ten years younger."
        - id: wire
          text: "{neighbours} needed work, for {loss}. They were hired to lay a hoop round the whole place, and told that it would put things right. Their homes are inside it."
          told: "They have buried a mile of good copper up there, in a ring."
        - id: aimed
          text: "Last night {villain} made {scholar} aim the coil ({lever-room}) at the royal city instead. {band} keep {keeper} from finding out."
          told: "A carter took a second load of wire away, and it was not towards any desert."
      hook: "{symptom} Since dawn a deep note has sounded from {place} on the hour, a little higher each time."
      who:
        - "**{keeper}** ({keeper-room}), {keeper-title}, believes {keeper-him}self in charge, and will hinder anyone who tries to {remedy}."
        - "**{scholar}** ({lever-room}) knows that he should smash the coil, and longs to see it work. Neither he nor {keeper} fights."
        - "**{chief}** ({chief-room}) leads {neighbours}, and is planning a celebration."
        - "**{villain}** ({heart-room}) has only to waste the party's time."
        - "**The note** sounds hourly. From the second hour, hair stands on end; from the fourth, small things change pockets; in the sixth, the walls turn clear as ice."
      true_rumours:
        - A warm dry wind blows out of {place}, and it tastes of salt.
        - The council of {town} has been told that its troubles end tonight, and has not asked how.
      false_rumours:
        The copper ring is to keep something in.: It marks the edge of what will go.
      sides:
        neighbours:
          wants: The wire left whole until tonight, when they think that their living comes back.
          alarm: They spread out along the wire, and lie down on it.
          later: If six hours have passed and the coil ran, they are gone with everything else.
          doings:
            - {doing: "polishing a length of copper wire", sign: "Rags squeak on metal.", want: "They are proud of the work, and splice any cut in minutes. They send doubters to {chief} ({chief-room})."}
            - {doing: "hanging up paper garlands", sign: "Someone is tuning a fiddle.", want: "They have called all their scattered kin home for tonight. The party is invited."}
            - {doing: "puzzling over a heap of mismatched shoes", sign: "A shaking voice says, 'It was on my foot a moment ago.'", want: "Things have begun changing places, and these are frightened. They would listen to anyone who could explain."}
          errands:
            - {doing: "carrying in a bedridden grandmother, to see the great moment", want: "Getting her out again would take most of an hour."}
            - {doing: "searching for their goat", want: "The scholar borrowed it, and will not say where it is."}
          loot: [a month's pay for laying wire, offcuts of copper and what they fetched]
        nobody:
          alarm: The note stumbles, and two creatures in the room change places.
          later: Drifts of salt and a few city cobbles lie about, even if the coil was stopped.
        followers:
          wants: To keep everyone from {lever-room} until the sixth note. They block and delay, and do not pursue.
          alarm: They jam the ways to {lever-room} with their own bodies. Each room costs an extra quarter of an hour.
          later: They are packed round {villain}, braced for the journey.
          doings:
            - {doing: "roping down everything that could slide", sign: "A knot is hauled tight.", want: "They have tied themselves down too, and need two rounds to get loose."}
            - {doing: "dividing up a street map with a pin", sign: "'I saw the Goldsmiths' Row first.'", want: "They boast freely of where they are going. Told that it is to be the desert after all, they run."}
            - {doing: "tossing an apple into one small hoop and catching it from another", sign: "A pop, a laugh, a pop.", want: "The hoops are bracelet-sized, and work for another day. They will wager them on any game that takes a long time."}
            - {doing: "sitting on their baggage, looking ill", sign: "Someone retches as the floor hums.", want: "They saw what the early trials did. They will open any door for a head start out of the ring."}
          errands:
            - {doing: "taking {keeper} a report that all is well", want: "It is sealed, and was written yesterday."}
            - {doing: "offering visitors a full tour", want: "It is perfectly safe, lasts two hours, and leaves out {lever-room}."}
            - {doing: "running with a bucket of water for the coil", want: "They cannot stop to fight, and lead straight to {lever-room}."}
          loot: [packed and labelled for the journey, changed already into city coin]
      heart:
        shows: [trial, aimed]
        people: {doing: "watching the sand run through a tall glass", sign: "Everything metal is humming.", want: "{villain} will discuss anything at length, and offers the party a street each in the city. Convinced that the coil is locked on the desert, {villain} abandons {heart} and runs for the way out."}
        text: Two copper **hoops** lie on the floor, far apart. A third **ring** is crusted with salt.
        props: [{kind: circle, count: 3, spot: scattered}]
        notes:
          - "**Hoops:** as each round ends, whatever is in one changes places with whatever is in the other. {villain} keeps the far one in the way of {hazard}, and lures attackers into the near one. Either can be kicked to a new spot."
          - "**Ring:** its twin is in the desert. It has one exchange left, and whoever is forced into it ({force}) is gone, leaving a heap of salt."
      keeper:
        side: nobody
        shows: [upset, wire, trial]
        foremost: true
        door: A brisk voice calls out a number, and says, 'Good.'
        text: "{keeper-look} is ticking off a list, seated on a strapped **trunk**."
        props: [{kind: crate, spot: corner}]
        notes:
          - "**Trunk:** it holds {tool}, under clothes for a hot climate. To {remedy} now would burn out the coil for good, so {keeper} asks for six hours. Asked about {neighbours}, {keeper-he} has been meaning to tell them."
          - "**Shown where it is aimed,** {keeper-he} gives up {gift}, and offers to hold the pointer. If simply defied, {keeper-he} calls {band}."
      chief:
        side: neighbours
        shows: [wire, upset]
        changes: [lever]
        people: {doing: "laying a long cloth for a feast", sign: "Plates are counted, and counted again.", want: "{chief} says that {loss}, but only until tonight. Told the truth, {chief} begs the party to {remedy} at once, and shows it the way to {lever-room}. If the party means to let the coil run, they need three hours to get everyone out, and must be promised somewhere to go."}
        text: A surveyor's **chart** is spread out {nook}, weighted with coils of wire.
        props: [{kind: table, spot: middle}]
        notes: ["**Chart:** a red ring takes in all of {place}, this room too. {neighbours} cannot read the scholar's shorthand inside it, but {decipher} can: ALL THIS TO GO."]
      lever:
        shows: [aimed, trial, wire]
        changes: [heart, control, chief]
        foremost: true
        door: A rising hum, felt in the teeth.
        text: A man with singed eyebrows crouches under a spinning copper **coil**. Its **pointer** quivers over a map.
        props: [{kind: machine, spot: corner}]
        notes:
          - "**Coil:** smashing it stops everything, and deals {maim} to all here ({dodge} halves). {scholar} shields it with his body. Promised that it may run, he explains the pointer and the hoops in {heart-room}."
          - "**Pointer:** it rests on the royal city. {tinker} frees it to swing to the desert, but it springs back unless held. Whoever holds it at the sixth note goes too, forty days' walk from water."
      beats:
        - side: nobody
          shows: [trial]
          text: A cone of white **salt** stands {nook}, with a goat's tether running into it.
          props: [{kind: rubble, spot: corner}]
          notes: ["**Salt:** the tether is sheared as smooth as glass where it crossed the hoop. Buried in the heap is the scholar's notebook (handout)."]
          handout:
            title: Notes of Trials
            text: ["Ninth. Apple for pear. Perfect.", "Tenth. Goat for salt. Perfect, but for the tip of the tail. Nothing must lie ACROSS the wire.", "The great trial. It cannot be done twice, and it cannot be undone. My patron asks whether the far hoop need be in a desert. I said, in theory, no."]
            signed: "{scholar}"
        - side: neighbours
          shows: [wire]
          people: {doing: "tamping earth over a wire", sign: "Feet stamp in time.", want: "They will show anyone exactly where the ring runs, and so the shortest way out of it."}
          text: A thick copper **cable** rises through the floor {nook}, warm and trembling.
          notes: ["**Cable:** it joins the great hoop to the coil, and can be followed to {lever-room}. Cutting it deals {hurt}, and gains one hour while {neighbours} mend it. They will not let that happen twice."]
        - shows: [aimed]
          people: {doing: "throwing a sheet over something", sign: "Cloth flaps, and someone says, 'Quick.'", want: "They have orders that {keeper} must not see it, and take the party for {keeper-his} inspectors."}
          text: A paved **circle**, a pace wide, is set in the floor {nook}. A pigeon is walking about on it.
          props: [{kind: circle, spot: corner}]
          notes: ["**Circle:** cobbles, from last night's test of the aim. Stuck to them is a playbill for tonight, in the royal city's main square. It would convince {keeper}."]
        - shows: [aimed, wire]
          people: {doing: "crating up spare hoops of wire", sign: "Nails go into deal boards.", want: "They have been promised that {neighbours} will come along as servants, and see no harm in saying so."}
          text: Two empty cable **drums** stand {nook}, each with a carter's label.
          props: [{kind: barrel, count: 2, spot: corner}]
          notes: ["**Drums:** one held the far hoop that went to the desert. The other held its twin, sent secretly to the royal city on the order of {villain}. So the pointer ({lever-room}) has two places to rest. Rolled, a drum deals {hurt} and scatters a line of guards."]
      endings:
        Salt: "If someone holds the pointer, {town} wakes beside a white plain, safe for ever. {neighbours} have no home and no living. Whoever held on has a long walk, and is not forgotten."
        Stopped: "If the coil dies and {cured}, {neighbours} hold their feast after all. {keeper} unpacks, and {scholar} is already sketching a smaller one. The danger will need watching for as long as there is a {town}."
        The sixth note: "If it runs as aimed, {town} is just as safe, and finds a city square on the hill, with four hundred people in it and the edges of their houses. The royal city has {villain}, and all that was coming to {town}."
