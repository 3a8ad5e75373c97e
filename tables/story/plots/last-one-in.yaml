plots:
  title: Plots
  origin: original
  entries:
    last-one-in:
      kind: imprisonment
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [nobody, neighbours]
      names:
        drover: [Hob Tanner, Wilkin, Davy Marsh, Ned Ashby]
      tool_in: chief
      situation: "{built} {fell} But {builders} left one precaution: the last person in the room with {heart} cannot leave it until somebody else walks in. {villain}, {a-villain}, came a year ago, meaning {scheme}, and has been trapped there ever since."
      heading: How the trap was sprung
      events:
        - id: stepped
          text: "A brass line round {heart-room} ensures that {heart} is never unattended. {keeper} had been trapped inside it for seven years when {villain} walked in, which let {keeper-him} out."
          told: "Nobody saw {keeper} for seven years, and now {keeper-he} will not go under a roof if {keeper-he} can help it."
        - id: upset
          text: "Only a willing visitor can take the prisoner's place, so servants and captives are no use. Sent to break whatever might be holding {villain}, {band} at last {upset} ({control-room}). {trouble}"
          told: "Something has been going through that place smashing things, with no sense to it at all."
        - id: bait
          text: "That ruined {neighbours}: {loss}. {villain} will allow repairs once free, so they spread tales of treasure and send visitors inward. {drover}, a young drover, goes tomorrow."
          told: "The folk up there are wonderfully hospitable, and say that there is gold for the taking."
      hook: "{symptom} There is also sudden talk of treasure in {place}, and nobody can say who began it."
      who:
        - "**{villain}** ({heart-room}) needs one willing visitor and a clear run at the door, and has sworn to kill {keeper}."
        - "**{keeper}** ({keeper-room}), {keeper-title}, will do anything to help except go back."
        - "**{chief}** ({chief-room}) leads {neighbours}, and hopes that the party will go in, so that the boy need not."
        - "**{drover}** ({chief-room}) has never been treated so well. Neither he nor {keeper} fights."
      true_rumours:
        - The thing in {place} has never once been seen outside it.
        - "{keeper} stands out in the rain with {keeper-his} mouth open, laughing."
      false_rumours:
        The innermost room of {place} is heaped with gold, and unguarded.: "{neighbours} were told to say so."
      sides:
        nobody:
          alarm: "{neighbours} hurry out with lamps, to rescue the party and bring it to supper."
          later: Fresh arrows have been chalked up, pointing inward.
        neighbours:
          wants: Somebody to walk into {heart-room} of their own free will. They dare not push.
          alarm: They drop their weapons, apologise, and ask whether anyone is hurt.
          later: "{drover} has gone in. They are mending {control}, and not looking at each other."
          doings:
            - {doing: "painting a signpost with a picture of a crown", sign: "A smell of fresh paint.", want: "They give excellent directions to {heart-room}. Asked why they have not gone themselves, they cannot agree on a reason."}
            - {doing: "plucking their last hen", sign: "A squawk, cut short.", want: "It is for the guests. Thanked warmly enough, one of them bursts into tears and says, 'Do not cross the brass.'"}
            - {doing: "fitting a long handle to a baker's shovel", sign: "A peg is tapped home.", want: "They pushed meals across to {keeper} with the old one for seven years. None of them ever offered to take a turn."}
          errands:
            - {doing: "dropping coins, one every few paces", want: "They claim to have a hole in the bag. The trail leads to {heart-room}."}
            - {doing: "going to plead with {keeper} to go back", want: "They have brought their thinnest child to do the asking."}
          loot: ["lent by {villain} to be shown to visitors", the last of their own savings]
        followers:
          wants: To let visitors in and never out. They fight to look convincing, and give way towards {heart-room}.
          alarm: They leave the way inward empty, and gather behind the party.
          later: They have broken something else, and {hazard} has spread to the next room.
          doings:
            - {doing: "smashing a harmless carving with great care", sign: "A crash, and then a listening silence.", want: "They have broken four hundred things on the chance. They go eagerly after any new suggestion."}
            - {doing: "practising falling down dead", sign: "A groan is tried several ways.", want: "They are to lose to the next comers. They drop at the first touch, and get up when the party has gone by."}
            - {doing: "enjoying a long, comfortable meal", sign: "Someone puts their feet up.", want: "They like having a master who cannot come and look. They quietly tell the party the rule of the line."}
            - {doing: "painting a landscape on a bedsheet", sign: "'More sky. It always wants more sky.'", want: "It is for {villain}, who has begun to talk to the walls. They ask the party to be kind."}
          errands:
            - {doing: "hunting for {keeper}, as they do daily", want: "They have searched everywhere but near daylight, and are flogged for each failure."}
            - {doing: "carrying a jar of fresh air to {heart-room}", want: "They fight one-handed sooner than drop it."}
            - {doing: "feigning flight towards {heart-room}", want: "They stop and wait if nobody follows."}
          loot: [left in plain view to draw people on, broken out of the walls in the search]
      heart:
        shows: [stepped, bait]
        people: {doing: "lying at the far end, hardly breathing", sign: "A weak voice calls for water.", want: "It is a sham. Once anyone is well inside, {villain} turns {hazard} on them and bolts for the door, stopping for nothing. Held off it for three rounds, {villain} breaks down, and will swear one binding oath on the peg ({lever-room})."}
        text: A brass **line** runs round the room and across its threshold. Just inside it, a **path** is worn in the floor.
        notes:
          - "**Line:** no missile or spell crosses it. One willing visitor must always remain inside it. So if {villain} escapes or dies, one of the party stays. Whoever holds the doorway from within stops {villain} with {force}."
          - "**Path:** eight years of pacing, by two different sorts of feet. It is polished like ice: a runner who is jostled on it falls."
      keeper:
        side: nobody
        shows: [stepped, bait]
        foremost: true
        door: A draught, smelling of grass.
        text: "{keeper-look}, badly sunburnt, sits among **jars** of wild flowers, facing the way out."
        props: [{kind: urn, count: 2, spot: corner}]
        notes:
          - "**Jars:** {keeper} picks more every day, and comes in only to hide from {band}. For a promise never to be sent back, {keeper-he} tells the rule of the line and the secret of the peg ({lever-room}), and gives {gift}."
          - "**Refused that promise,** {keeper-he} runs. But if told about {drover}, {keeper-he} asks for one more sunrise, and then goes in ahead of him."
      chief:
        side: neighbours
        shows: [bait, upset]
        changes: [heart]
        people: {doing: "heaping a young man's plate, and eating nothing themselves", sign: "A toast is drunk to bold travellers.", want: "{chief} offers {tool}, which they picked out of the wreckage, to whoever will first fetch one coin from {heart-room}. Challenged, {chief} admits it all, and that {loss}. Helped to {remedy} and to hold off {band}, they send the boy home. Refused, they wake him early."}
        text: The young **guest** has been given the best seat, {nook}, and a garland.
        props: [{kind: chair, spot: corner}, {kind: table, spot: middle}]
        notes: ["**Guest:** {drover}, who wants the treasure to buy his mother a cow. Mere warnings he takes for a rival's trick. Given the price of one, or told the truth by {chief}, he goes home; otherwise he races the party to {heart-room}."]
      lever:
        shows: [stepped, upset]
        changes: [heart, keeper]
        text: Everything breakable {nook} has been broken, except for a dull brass **peg** in the floor.
        props: [{kind: rubble, spot: corner}]
        notes:
          - "**Peg:** {band} missed it. It anchors the line, and {lore} reads its marks. Drawn ({force}) and carried across the line, it frees everyone inside. Then {heart} lies open to the next comer, and {town} must guard it for ever."
          - "**One promise** sworn on the drawn peg can never be broken, and it holds no more than one. To get out, {villain} will swear either to give up the scheme or to spare {keeper}."
      beats:
        - side: nobody
          shows: [bait]
          text: A **purse** lies {nook}, half spilled, with a map sticking out of it.
          notes: ["**Purse:** it holds {worth}, and a dying adventurer's directions (handout). The blood on them is berry juice. The route is accurate, and avoids every trap."]
          handout:
            title: A Dying Man's Directions
            text: ["I shall not see home. Let whoever finds this have what I could not carry.", "The creature is sick and cannot rise. The gold is behind it, at the far end, so go right in.", "Bring nobody who has to be persuaded."]
            signed: One who came close
        - side: neighbours
          shows: [stepped, bait]
          people: {doing: "packing a hamper with candles and a pack of cards", sign: "'Put in the thick blanket. It is the least we can do.'", want: "They say that it is for nobody in particular."}
          text: A wooden **roster** stands {nook}. It has twelve hooks, and the same name hangs on all of them.
          props: [{kind: rack, spot: corner}]
          notes: ["**Roster:** A MONTH EACH, BY TURNS, says the heading. {keeper} went in for one month, and whoever was next never came. A new tag has been cut, for {drover}. Shamed with this, twelve of {neighbours} agree to take turns."]
        - shows: [upset, stepped]
          people: {doing: "splicing a frayed rope", sign: "Hemp creaks.", want: "Nine times they have tried to haul {villain} out, and each failure cost one of them a life. They would welcome any other idea."}
          text: A heap of ruined **tackle** lies {nook}, all of it bent or snapped at the same point.
          props: [{kind: trash, spot: corner}]
          notes: ["**Tackle:** ropes, a sledge, a drill and a coffin with air holes. Each was used to get {villain} out of {heart-room}. On top lie scraps torn from {control}. A rope tied to one of the party would fail in the same way."]
        - shows: [stepped, bait]
          people: {doing: "guarding a ragged man who stares at nothing", sign: "A cracked voice says, 'I did want to. I did try.'", want: "They have no further use for him, and let him go to anyone who asks."}
          text: A tinker's **barrow** stands {nook}. Its owner sits tethered to the wheel.
          props: [{kind: cart, spot: corner}]
          notes: ["**Barrow:** the tinker was driven over the line ({heart-room}) a dozen times, and being forced, could not take {villain}'s place. Set free, he tells how {villain} lies shamming at the far end, and can reach the door in two rounds."]
      endings:
        One promise: "If {villain} swears and goes, either {town} is safe and {keeper} must run for life, or {keeper} is safe and {villain} will be back by spring."
        By turns: "If someone stays behind the line and {cured}, it need be only for a month, provided that {neighbours} have been shamed into relieving them. {keeper} brings the meals, and stays well back from the brass."
        The drover: "If {drover} goes in, {villain} is out that same minute, and the repairs are made. His mother is told that he has found a steady position."
        Left to pace: "If nobody crosses the line, {villain} stays, and {band} go on breaking things. {doom}"
