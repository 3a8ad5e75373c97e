plots:
  title: Plots
  origin: original
  entries:
    the-prize-of-the-place:
      kind: race
      villain: schemer
      needs_people: true
      armed_neighbours: true
      aims: [defeat, capture, rescue, recover, loot, scout, cross, wreck, rite, parley]
      zones: [nobody, neighbours]
      names: {climber: [Pim, Sorrel, Teck, Linnet]}
      tool_in: lever
      situation: "{built} {fell} {keeper}, {keeper-title}, wanted an heir, and offered the whole place as the prize in a race. Two crews are running it. One belongs to {villain}, {a-villain}, who means {scheme}."
      heading: How the race stands
      events:
        - id: upset
          text: "{keeper} {upset} ({control-room}) as a test, expecting it to be put right by supper. That was twelve days ago. {trouble}"
          told: "{keeper} did it, in broad daylight, and made a speech first."
        - id: vow
          text: "{keeper} had vowed to serve whichever crew first brings {tool} back, and to help neither. {neighbours} must win, for {loss}. {villain} entered {band}, needing {keeper} to {work}."
          told: "Whoever mends it gets the place, and the old keeper with it. Anyone may enter."
        - id: deadlock
          text: "{tool} lies under a slab ({lever-room}) that takes both crews to lift. Neither will hold the ropes while the other reaches in."
          told: "Both lots reached the prize on the first day, and have been glaring at it since."
        - id: foul
          text: "They tried once. {climber}, of {neighbours}, saw a rival about to win and cut a rope, and he was crushed. Bloodshed forfeits the race, but nobody has proof."
          told: "There has been a death. They are calling it a frayed rope."
      hook: "{symptom} A notice at the crossroads offers {place} to whoever can put it right, and two crews have gone in."
      who:
        - "**{keeper}** ({keeper-room}) is the judge, is horrified, and will honour the vow whoever wins."
        - "**{chief}** ({chief-room}) captains {neighbours}, and has taken care not to ask about the rope."
        - "**{climber}** ({chief-room}), their best climber, has not spoken since. Neither she nor {keeper} fights."
        - "**{villain}** ({heart-room}) has kept every rule so far, and needs only proof of the foul."
      true_rumours:
        - The entry list at {place} is still open, and a crew may be of any size.
        - "{keeper} has had three apprentices, and outlived them all."
      false_rumours:
        "{villain} is winning by foul play.": "The only foul was done by {neighbours}."
      sides:
        nobody:
          alarm: Each crew sends a scout to see whether the other has found a short cut.
          later: Every chalk arrow has been rubbed out and drawn the other way.
        neighbours:
          wants: To win their living back, and no questions about the rope.
          alarm: They drop everything and run for the slab ({lever-room}), thinking that the others have started.
          later: Their food is gone, and {chief} is ready to try the slab with half the hands that it needs.
          doings:
            - {doing: "hauling on a rope tied to a boulder, in time to a chant", sign: "'And heave. And hold. And hold.'", want: "They recruit anyone who beats their strongest at {force}, and offer a share in the place."}
            - {doing: "painting a signpost", sign: "A smell of wet paint.", want: "It points the wrong way. They beg the party not to tell {band}, and pay with true directions."}
            - {doing: "wrapping their palms in rags", sign: "Someone swears at a blister.", want: "Asked about the death, all say 'It frayed', in the same voice."}
          errands:
            - {doing: "spying on the other crew's practice", want: "They trade what they have seen for a promise not to enter."}
            - {doing: "looking for a lost knife", want: "They will not say whose it is, and offer far too much for it."}
          loot: [their stake in the race, raised by selling their winter stores]
        followers:
          wants: To win, and to know who killed their friend. Until someone else draws blood they use only fists.
          alarm: They block the doors with linked arms, and send for {keeper} to witness any blow.
          later: They have lost patience with the rules, and carry blades.
          doings:
            - {doing: "running a relay with a weighted sack", sign: "Feet pound, and someone counts.", want: "They challenge the party to a lap ({balance}), and answer one question truly if beaten."}
            - {doing: "greasing a stretch of floor", sign: "A reek of mutton fat.", want: "It is within the rules, they say. Crossing takes {balance}."}
            - {doing: "unpicking a rope, strand by strand", sign: "A low voice says, 'This one is sound as well.'", want: "They supplied the ropes, and are blamed for the death. They would befriend anyone who cleared them."}
            - {doing: "building a windlass out of bed frames", sign: "Wood splits, and there is a groan.", want: "In two days it will lift the slab ({lever-room}) without any help. They guard it before themselves."}
          errands:
            - {doing: "carrying a protest to {keeper}", want: "It is their ninth. They ask the party to sign."}
            - {doing: "pacing the quickest way from the slab to {control}", want: "They barge past anyone, and never lose count."}
            - {doing: "taking a lamp to where their friend died", want: "They go to {lever-room}, and ask to be left in peace."}
          loot: [wagered on the result, collected for the dead man's mother]
      heart:
        shows: [vow, foul]
        people: {doing: "waiting at the end of a roped lane", sign: "Someone is going through a list of rules, slowly.", want: "{villain} offers a fair price for proof of the foul. Refused, {villain} taunts the party into drawing first blood, and makes them come down the lane to do it. Beaten in the race before {keeper}, {villain} concedes."}
        text: "**Ropes** on posts mark a lane from the door to a winner's garland."
        props: [{kind: pillar, count: 2, spot: rows}]
        notes: ["**Ropes:** laid so that the lane leads into {hazard}. Guards jerk them to trip a runner ({dodge}), and so can the party. One is the rope from the slab, kept as evidence: a nicked blade has cut it. Whoever first draws blood here forfeits the race."]
      keeper:
        side: nobody
        shows: [vow, upset]
        changes: [lever, heart]
        foremost: true
        text: "{keeper-look} sits holding a whistle and a **board** of rules."
        props: [{kind: lectern, spot: middle}]
        notes:
          - "**Board:** FIRST CREW TO BRING BACK THE MISSING PART HAS THE PLACE AND ME. BLOODSHED FORFEITS. CREWS MAY JOIN, WITH OR WITHOUT THEIR MASTERS. Nobody has noticed the third rule; {keeper} hoped that the crews would join. \"{keeper-saying}\" {keeper} lends {gift} to any new crew, and helps nobody else."
      chief:
        side: neighbours
        shows: [foul, deadlock]
        changes: [lever]
        people: {doing: "trying out moves with pebbles round a flat stone", sign: "'And then who holds the rope?' Nobody answers.", want: "{chief} needs four more hands at the slab ({lever-room}), and offers a quarter of the place. If the party enters on its own, {neighbours} trip and mislead them, but draw no blood."}
        text: A small **climber** sits apart {nook}, with an empty sheath at her belt.
        notes: ["**Climber:** {climber}. Treated gently, she confesses, and asks whether she must tell {keeper}. If she does, {neighbours} forfeit; but {band} will then haul beside anyone who brought her to it. Threatened or turned away, she creeps off tonight to try the slab alone."]
      lever:
        side: neighbours
        shows: [deadlock, foul]
        changes: [control, heart]
        people: {doing: "sitting on a coil of rope, watching the far door", sign: "Two pulleys creak in the draught.", want: "They whistle for the rest of their crew if anyone touches a rope."}
        text: A stone **slab** lies {nook}, roped to two **pulleys**. A wreath has been laid on it.
        props: [{kind: winch, count: 2, spot: scattered}, {kind: dais, spot: middle}]
        notes:
          - "**Slab:** {tool} is underneath. Eight people can lift it, or four who each pass {force}; if one lets go, whoever is reaching in takes {maim}. The noise brings {villain}'s fastest guards from {heart-room}, and the race to {control} ({control-room}) is on."
          - "**Pulleys:** {search} finds a nicked knife jammed in one, marked {climber}. Shown to {keeper}, it hands {villain} the race, unless a third crew has entered."
      beats:
        - side: nobody
          shows: [vow, upset]
          text: A starting **line** is painted across the floor. A great supper has gone mouldy {nook}.
          props: [{kind: table, spot: middle}]
          notes: ["**Line:** {keeper} laid the table for the winners on the first morning, with places enough for both crews. The notice is tucked under a plate (handout)."]
          handout:
            title: An Heir Wanted
            text: ["I am old, and {place} needs more hands than I have.", "I have {upset}. No harm will come of it in one afternoon. The crew that brings back {tool} shall have the place, and my service for life. I swear it by {builders}.", "Read all the rules. Supper is at six."]
            signed: "{keeper}"
        - shows: [foul]
          people: {doing: "sewing a blanket shut", sign: "Thread is drawn through heavy cloth.", want: "They want a name. Given one, they go to kill its owner, race or no race."}
          text: A **body** is laid out {nook}, with a runner's sash across it.
          props: [{kind: bedroll, spot: wall}]
          notes: ["**Body:** the fastest of {band}. In his sash is a note that he meant to read out on winning, which asks {villain} to let {neighbours} stay. Neither crew has seen it, and either would be shamed into a day's truce."]
        - shows: [deadlock]
          people: {doing: "loading stones into a net", sign: "Rocks clack, and a beam complains.", want: "They have proved that they are four short, and try to hire the party on the spot."}
          text: A wooden **model** of a slab and two pulleys stands {nook}.
          props: [{kind: workbench, spot: wall}]
          notes: ["**Model:** a copy of the real one ({lever-room}), with pegs for people. {tinker} shows where a wedge would hold the slab, so that nobody need be trusted."]
        - shows: [vow, deadlock]
          people: {doing: "quarrelling over who is to sleep where", sign: "'When we win' is said three times.", want: "Each was promised a room here. They falter if told what {villain} really means to do."}
          text: Packed **trunks** wait {nook}, labelled for rooms that are not yet won.
          props: [{kind: crate, count: 2, spot: corner}]
          notes: ["**Trunks:** the household goods of {band}, who have nowhere else. One holds leg irons in {keeper}'s size, and {villain}'s plan for the slab: let the others haul, then drop it."]
      endings:
        One crew: "If the crews join and {cured}, {keeper} has more heirs than {keeper-he} can teach. {climber} works a year for the dead man's mother, and {villain} is left with nobody to command."
        The party wins: "Winners who bring back {tool} alone own {place}, with its repairs and its keeper. {chief} comes next morning to ask what the rent will be."
        Won on a foul: "If the knife is shown and no third crew stands, {keeper} awards the race to {villain}, and sets out to {work}. {doom}"
        The knife lost: "If {neighbours} win and the foul is hidden, they keep the place well. Every year, on the day, one of {band} comes to the door and asks who it was."
