plots:
  title: Plots
  origin: original
  entries:
    the-hush:
      kind: evacuation
      villain: none
      aims: [clear, scout, cross, capture, recover]
      names: {elder: [Granny Oda, Old Nessa, Widow Tamar, Aunt Philippa]}
      tool_in: keeper
      situation: "Once in seventy years a silence rises through {place}, and whatever it covers never stirs again. It is called the Hush, it lasts one night, and it is due tomorrow. {built} {fell} Now hardly anyone remembers the Hush, and the first to feel it coming have been {band}."
      heading: Before the Hush
      events:
        - id: signs
          text: "The echoes began to die a month ago, and {band} came up from below, driven ahead of it. {keeper} knew the signs, and told {neighbours} to go."
          told: "Shout into that place and nothing comes back. It used to."
        - id: doubt
          text: "They would not leave their living. {elder}, the oldest of them, was a baby there last time, and says that she simply slept through it."
          told: "There is an old woman up there who says that it is all a fuss about nothing."
        - id: upset
          text: "So their own leader, {chief}, secretly {upset} ({control-room}), and now {loss}. At last they are packing. {trouble}"
          told: "They would never have left while the place fed them. It failed just in time."
        - id: vigil
          text: "Last night {elder} led five children to {heart} ({heart-room}), to pray for a cure. {band} have cut them off, and nobody will leave without them."
          told: "The carts have been loaded since yesterday, and have not moved."
      hook: "{symptom} The birds have left the country round {place}, all on one day."
      who:
        - "**{keeper}** ({keeper-room}), {keeper-title}, is running the retreat, and means to stay behind to {remedy}."
        - "**{chief}** ({chief-room}) leads {neighbours}. If the place is mended early, or they learn who broke it, they will unpack and die."
        - "**{elder}** ({heart-room}) is kind, certain and wrong. She does not fight."
      true_rumours:
        - "There is a row of forty graves near {place}, all with the same date, seventy years ago tomorrow."
        - Things that have always kept to the deep parts are being seen at the door.
      false_rumours:
        "{keeper} wrecked the place, to have it to {keeper-him}self.": "{chief} did it, and {keeper} is content to be blamed."
      sides:
        neighbours:
          wants: "Their children back, and any excuse to stay. They blame {keeper} for the trouble."
          alarm: They pull the carts into a ring, which undoes half a day's work.
          later: Three families have unloaded. Everyone has to shout to be heard.
          doings:
            - {doing: "trying to get a loom through a doorway", sign: "'Lift your end. Lift it.'", want: "They will not go without it. Breaking it or carrying it gets a whole family moving."}
            - {doing: "quietly unpacking a handcart", sign: "Plates are stacked, one at a time.", want: "They have heard that strangers are coming to {remedy}, and thank the party warmly."}
            - {doing: "calling five names down a passage", sign: "Names are shouted, and no echo follows.", want: "They are the parents. They will go in behind anyone who leads, and can each carry a child."}
          errands:
            - {doing: "going back for a grandfather's ashes", want: "Promise to fetch the jar, and they turn round."}
            - {doing: "looking for clues round {control}", want: "They have found a bead, and are trying to remember who wears such beads."}
          loot: [sewn into a hem for the road, too heavy to take and too good to leave]
        nobody:
          alarm: No sound carries beyond the next room, so nothing comes, and neither does help.
          later: Footsteps make no noise here now. Mice lie about, perfectly whole.
        followers:
          wants: To get out, but the silence has confused them. They go through whatever is in the way, and never pursue inward.
          alarm: They cannot hear one. Each group is met alone, and unwarned.
          later: They have moved up by two rooms, and the hindmost have stopped moving.
          doings:
            - {doing: "clapping their hands, and listening", sign: "A clap, oddly flat.", want: "They left half their number asleep below. Shown a clear road out, they take it and harm nobody."}
            - {doing: "shaking a comrade who will not wake", sign: "A name, over and over.", want: "He went back for his boots. They can say exactly how fast it climbs."}
            - {doing: "roping their baggage into bundles", sign: "Hurried, muffled thumps.", want: "They mean to seize the carts of {neighbours}. They would settle for one."}
            - {doing: "banging pots to keep their courage up", sign: "A din, as if through a quilt.", want: "They have found that noise slows it, and would work the gong in {lever-room} for a share of the road."}
          errands:
            - {doing: "scouting for a way round the carts", want: "They ask directions before they draw."}
            - {doing: "fleeing with their hands over their ears", want: "They passed an old woman and some children, and can say where."}
            - {doing: "carrying their own old and lame", want: "They beg for a truce until everyone is outside."}
          loot: [carried up from far below, dropped in the rush to get out]
      heart:
        shows: [vigil, doubt, signs]
        people: {doing: "edging along the wall, mouthing at each other", sign: "Beyond this door there is no sound whatever.", want: "They are lost and terrified, and strike at whoever blocks the door. They follow anyone who beckons."}
        text: An old **woman** and five drowsy children sit hand in hand. Grey **stillness** lies round them like mist.
        props: [{kind: rug, spot: corner}]
        notes:
          - "**Woman:** {elder}. Nothing can be heard here, so she must be shown. The cradle from {keeper-room} has her mother's handprints rusted into its chain. Seeing that, she understands how she was saved, and leads the children out. If they are snatched they scatter, and hide."
          - "**Stillness:** ankle deep. Anyone who falls or lies in it sleeps, friend or foe ({resist}), and never wakes unless lifted out within a minute. The children are beginning to nod."
      keeper:
        side: neighbours
        shows: [doubt, signs, upset]
        changes: [heart, control]
        foremost: true
        text: "{keeper-look} is chalking numbers on bundles. An iron **cradle** trails a very long chain."
        props: [{kind: sacks, count: 2, spot: scattered}]
        notes:
          - "**Cradle:** {elder} lived because her mother hauled her high above the Hush in it, and stayed below holding the chain. \"{keeper-saying}\" {keeper} lends it, with {gift}, to anyone going for the children, and gives up {tool} only when the last cart has left. If nobody will go, {keeper-he} does."
      chief:
        side: neighbours
        shows: [upset, vigil]
        changes: [control]
        people: {doing: "standing beside loaded handcarts, going nowhere", sign: "Axles creak, and a baby frets.", want: "{chief} begs the party to fetch the children and to leave {control} alone, and in private says why. If helped, everyone is on the road by nightfall. Exposed, {chief} is cast out, and the rest unpack."}
        text: Five small **packs** sit on top of the first cart {nook}.
        props: [{kind: cart, count: 2, spot: rows}]
        notes: ["**Packs:** one belongs to {chief}'s own child, and holds a tin rattle that the child would follow anywhere. The carts fill the only road: when {band} break out, they will come through here."]
      lever:
        side: nobody
        shows: [signs, vigil]
        changes: [heart, chief]
        door: A low hum, felt in the teeth.
        text: A bronze **gong** as wide as a table hangs {nook}. Small handprints show in its dust.
        props: [{kind: bell, spot: corner}]
        notes:
          - "**Gong:** {builders} hung it for this. While somebody beats it the Hush sinks, and speech can be heard in {heart-room}. It also shows {band} the way out, and they come, a room every few minutes, past the beater and on to the carts. It cracks at sunset tomorrow."
      beats:
        - side: nobody
          shows: [signs]
          text: A line of cricket **cages** runs across the floor. Those nearest the way in are chirping.
          props: [{kind: cage, spot: scattered}]
          notes: ["**Cages:** {keeper}'s gauge. One more falls silent every hour, and a label on the last says GO. Carried along, a cricket stops a few paces short of any pocket of the Hush."]
        - shows: [doubt, signs]
          people: {doing: "backing away from a seated figure", sign: "A whisper asks if she is breathing.", want: "They have just understood what is behind them, and will do anything that sounds like a plan."}
          text: A **woman** in old-fashioned clothes sits {nook}, furred with dust, both fists clenched above her head.
          props: [{kind: statue, spot: corner}]
          notes: ["**Woman:** {elder}'s mother, unchanged in seventy years, and very like her. Her hands still have the shape of a chain. Her shawl would convince {elder} as well as the cradle. A note is pinned to it (handout)."]
          handout:
            title: Pinned to a Shawl
            text: ["It is at my knees and the door is too far. There is nothing to tie the chain to, so I will hold it.", "Her name is not yet chosen. She has been fed. If she sleeps through, do not tell her about this."]
        - shows: [vigil]
          people: {doing: "passing round a child's lost shoe", sign: "Muffled argument.", want: "They let the children by, having other worries. They would sell the direction for a place on a cart."}
          text: A thread of red **wool** is tied {nook}, and runs on into the dark.
          notes: ["**Wool:** the eldest child unravelled a scarf, in case they should be wrong. It leads to {heart-room}, and can be followed back blind, at a run."]
        - shows: [doubt, upset]
          people: {doing: "dragging their baggage over a chalk picture", sign: "Sacks scrape.", want: "They saw one of {neighbours} at {control}, weeping, and can describe the beads."}
          text: A **picture** has been chalked {nook}, with six sets of footprints in front of it.
          notes: ["**Picture:** {elder} drew it to calm the children: a baby asleep, and grey waves going harmlessly by. Without knowing why, she has drawn the baby near the ceiling."]
      endings:
        Everyone out: "If the carts leave, and then {cured}, whoever did the mending has a few minutes to run. The Hush comes and goes. {neighbours} return to swept, silent rooms, and {chief} tells them the truth, or asks the party to."
        The keeper stays: "If nobody takes the job from {keeper}, it is done perfectly. {keeper-he} is found beside {control}, and will look just the same in seventy years."
        Unpacked: "If {neighbours} get their living back too soon, they hold a feast. {town} notices, some days later, that nobody has come to market."
        Out, and nothing mended: "If everyone simply runs, {band} run with them, and are loose in the fields. {doom}"
