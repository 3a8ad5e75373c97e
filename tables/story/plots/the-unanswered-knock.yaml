plots:
  title: Plots
  origin: original
  entries:
    the-unanswered-knock:
      kind: haunting
      villain: schemer
      tones: [grim]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [nobody, neighbours]
      names:
        ghost: [Annis Rook, Marit Lowe, Ketta Sallow, Sunniva Pell]
      tool_in: lever
      situation: "Something knocks in {place}, three times, on whatever has just been shut. {built} {fell} Since then {villain}, {a-villain}, has come there meaning {scheme}. One woman found that out, and being dead has not stopped her trying to tell somebody."
      heading: Why she knocks
      events:
        - id: chase
          text: "Last winter {ghost}, a ribbon pedlar, sheltered in {place} and overheard {villain}. She ran to warn {town}, with {band} behind her."
          told: "The ribbon woman never came round this year, and she had not missed in twenty."
        - id: barred
          text: "She reached the door of {neighbours}, and knocked until she was caught. {chief} let nobody open it. They hid her body ({lever-room}), and told her son that she never came."
          told: "The folk in there took down a perfectly good door last winter, and will not say why."
        - id: upset
          text: "Her ghost cannot speak until she is asked in. So she {upset} ({control-room}), to make somebody come. {trouble}"
          told: "There was frost all over {control}, and not a footprint near it."
        - id: nails
          text: "It fell hardest on {neighbours}: {loss}. Advised by {villain}, who dreads her, they are nailing her spirit into its coffin, one nail each midnight. Tonight's is the last."
          told: "Somebody from in there bought seven long nails, and wanted them quenched in brine."
      hook: "{symptom} Those who go up to look hear knocking, and come home."
      who:
        - "**{ghost}** ({lever-room}) knocks on every door that the party shuts, and leaves frost on the side that faces her coffin. She harms nobody."
        - "**{chief}** ({chief-room}) leads {neighbours}, saved thirty lives by keeping the bar down, and wants that never to be known."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has seen her, and does not fight."
        - "**{villain}** ({heart-room}) has had no rest since winter, and needs only to last until midnight."
      true_rumours:
        - The knocking in {place} is always low down, as if from someone kneeling.
        - "{neighbours} hang blankets in their doorways now."
      false_rumours:
        Whoever answers the knocking dies within the week.: "{villain} put that about. Nobody has ever answered."
      sides:
        nobody:
          alarm: Every door here is hammered at once, and goes still a round before anything arrives.
          later: The knocking has stopped, if the last nail went in. If not, it follows the party home.
        neighbours:
          wants: Quiet, and the last nail driven by somebody else.
          alarm: They put out their lamps and keep perfectly still, whoever is calling for help.
          later: "{chief} has driven the nail, unless it was taken away, and no longer speaks to anyone."
          doings:
            - {doing: "lifting the lid off a box and sawing it in half", sign: "A saw works fast, and stops to listen.", want: "They are destroying everything that shuts. Asked why, they all say 'draughts', and point the way to {chief} ({chief-room})."}
            - {doing: "singing a round, loudly and without pleasure", sign: "The same four lines come round again.", want: "It covers the knocking. One wears a new red ribbon, and on {talk} admits that it came off a dead woman."}
            - {doing: "sitting back to back, wrapped in one blanket", sign: "Teeth chatter.", want: "These had their hands on the bar that night and wanted to lift it. They will stand by anyone who opens the coffin ({lever-room})."}
          errands:
            - {doing: "taking a bowl of hot milk to the coffin", want: "They do it nightly, against orders, and can be followed to {lever-room}."}
            - {doing: "chasing a child who has gone to let the lady in", want: "The child is just round the corner. Returned, it earns a hearing from {chief}."}
          loot: [shared out from a pedlar's purse, "meant for a dead woman's son, and never sent"]
        followers:
          wants: To let nothing reach {heart-room}. They are set to go for any knock, and a thrown stone will do.
          alarm: They run down whoever flees, and pass by anyone who stands still.
          later: They have been posted round the coffin ({lever-room}).
          doings:
            - {doing: "cutting up sheepskins with shaking hands", sign: "Shears bite through something thick.", want: "These are the ones who caught her. Told that she has asked for them by name, they bolt."}
            - {doing: "staring at a barrel lid that lies on the floor", sign: "A whisper says, 'It did it again.'", want: "They have their backs to the way in, and scream if touched."}
            - {doing: "burning a heap of coloured ribbon", sign: "A smell of singed silk.", want: "It is back each morning, tied round their wrists. They trade the way to {heart-room} for any charm, real or not."}
            - {doing: "asleep in a heap, with rags tied over their ears", sign: "Someone whimpers and turns over.", want: "Noise will not wake them, but a cold hand does."}
          errands:
            - {doing: "going to count the nails in the coffin", want: "They carry a spare, and will pay the party to take it the rest of the way."}
            - {doing: "wedging every door open", want: "They will not follow anyone through one that has been shut."}
            - {doing: "dragging more fleeces to {heart-room}", want: "A person could ride in under the load."}
          loot: [spilled by a woman running, "laid up by {villain} for a move to somewhere quieter"]
      heart:
        shows: [chase, nails]
        people: {doing: "keeping very still in the middle of the room, listening", sign: "No sound at all comes from within.", want: "{villain} offers the party everything of value here to drive the last nail. Refused, {villain} backs towards {heart}, so that attackers must come by way of {hazard}, and strikes first at anyone whose breath smokes."}
        text: Every surface that a knuckle could rap has been muffled in **fleeces**.
        notes:
          - "**Fleeces:** tearing one down takes a round. Unless the last nail is in, she knocks on the bare place, and {villain} loses a turn. There are three within reach."
          - "**If she is carried in** ({lever-room}), she repeats what she overheard, in the voice of {villain}. If her bearer stays standing for three rounds, {villain} yields and begs for quiet."
      keeper:
        side: nobody
        shows: [upset, chase]
        foremost: true
        door: Someone says, 'I know. I know. I do not understand you.'
        text: "{keeper-look} sits with both hands wrapped in **rags**."
        notes:
          - "**Rags:** frostbite. Twice {keeper} managed to {remedy}, and twice a woman with a pedlar's strap undid it, mouthing and pointing towards {heart-room}. No mending will last past midnight until she is heard or silenced."
          - "**{keeper}** gives {gift} for a promise to hear the ghost out. Refused, {keeper-he} goes to try a third time, and loses the hands."
      chief:
        side: neighbours
        shows: [barred, nails]
        changes: [lever]
        people: {doing: "passing a hammer from hand to hand, none of them keeping it", sign: "A voice says, 'I did last night's.'", want: "{chief} calls the ghost a stranger's, and says that because of her {loss}. If the party drives the nail, they draw off half the guards of {heart-room}. If it refuses, they go to stand round the coffin, and {chief} tells the truth, and asks what else could have been done."}
        text: One long **nail** stands in a cup of brine {nook}. A heavy wooden **bar** lies beside it.
        notes:
          - "**Nail:** driven into the coffin ({lever-room}) after dark, it ends {ghost} for ever. A tag on it gives directions, with the compliments of {villain}."
          - "**Bar:** it has no door now. Whoever lifts it hears a woman say, 'I can see your light.'"
      lever:
        side: neighbours
        shows: [barred, nails, upset]
        changes: [heart, control, chief]
        door: Three knocks, low down. A wait. Three more.
        text: A frosted **coffin** lies {nook}. Its lid is an old door, and still has its **latch**.
        props: [{kind: coffin, spot: corner}]
        notes:
          - "**Coffin:** six nails hold it ({force}). {ghost} lies inside with worn knuckles, clasping {tool}."
          - "**Latch:** whoever lifts it and says 'Come in' carries her. The bearer's breath smokes, no ambush surprises them, and rest heals nothing until she has spoken in {town}. She will tell all of it, the barred door too, unless {chief} first begs her pardon before everyone."
      beats:
        - side: nobody
          shows: [chase]
          text: A pedlar's **pack** has burst {nook}. Ribbons trail from it, all pointing the same way.
          props: [{kind: sacks, spot: scattered}]
          notes: ["**Pack:** its strap was cut by the wearer, to run faster. The ribbons turn to point at {lever-room}, wherever they are carried."]
        - side: neighbours
          shows: [barred]
          people: {doing: "trying to word a reply to a letter", sign: "A voice says, 'Just put that we never saw her.'", want: "They ask the party to write it for them, and break down if asked whether it is true."}
          text: Five **letters** in one handwriting lie under a stone {nook}.
          notes: ["**Letters:** from the son of {ghost}, one a month. Only the first has been opened (handout)."]
          handout:
            title: A Letter from a Son
            text: ["You were kind to say that my mother never came your way. I am sorry to ask again.", "She always said that if the weather caught her near {place} she would be all right, because you knew her.", "I leave the door on the latch."]
            signed: "Tom, son of {ghost}"
        - shows: [chase]
          people: {doing: "edging round a patch of frost", sign: "Feet shuffle along a wall.", want: "They will not step on it, even to reach an enemy."}
          text: A patch of **frost** {nook} has the shape of someone crouching.
          notes: ["**Frost:** she hid here. Anyone who crouches in it hears all that is said in {heart-room}, and must pass {resist} or run for the way out, as she did."]
        - shows: [nails, barred]
          people: {doing: "stacking doors flat, with a stone on top", sign: "Timber drops on timber.", want: "They know that six nails are in, and mean to do nothing brave before the seventh."}
          text: A stack of unhinged **doors** lies {nook}, quivering slightly.
          props: [{kind: crate, spot: corner}]
          notes: ["**Doors:** {villain} had them taken down. She answers questions on them, one knock for yes and two for no, more faintly for each nail. After the fifth answer, {noise}."]
      endings:
        Asked in: "If {chief} begs her pardon and she is carried to {town}, she gives her warning, leaves out the door, and is gone. Her son comes for the body, and {chief} tells him anyway."
        Every word: "If she speaks unappeased, {town} burns {neighbours} out before the month ends. Her bearer sleeps at last."
        The seventh nail: "If she is silenced and {cured}, the place stays mended and {neighbours} prosper. Whoever held the hammer can never again hear a knock at a door, however badly the caller needs them."
        Nobody answers: "If she is neither heard nor silenced, she undoes every repair. {doom}"
