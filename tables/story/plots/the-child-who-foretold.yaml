plots:
  title: Plots
  origin: original
  entries:
    the-child-who-foretold:
      kind: false prophet
      villain: schemer
      needs_people: true
      tones: [grim]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [nobody, neighbours]
      names: {seer: [Ailith, Merrin, Isaude, Little Senna], father: [Tobit, Aldous, Gethin, Marl]}
      tool_in: chief
      situation: "{built} {fell} Now a child of ten is worshipped there, and believes every word that she is given to say. The words come from {villain}, {a-villain}, who means {scheme}, and will soon have no more use for a congregation."
      heading: How she came to be believed
      events:
        - id: foretold
          text: "{father}, a beggar, took his daughter {seer} round the fairs as a prophet. She told {neighbours} that ruin would come at new moon. They swore to stone her if she had frightened them for nothing."
          told: "That child told fortunes at our fair last year, and got them all wrong."
        - id: upset
          text: "So on the last night he {upset} ({control-room}). {trouble} Even {keeper} fell at the child's feet."
          told: "She named the very night. Her father came in late, they say, with his hands bleeding."
        - id: voice
          text: "{villain} had a pipe run to her bed ({lever-room}), and whispers down it. On that voice's word {neighbours} have given {band} all that they own."
          told: "She never used to hear voices. Now she comes out with words that she cannot pronounce."
        - id: walk
          text: "The voice says that tomorrow the faithful shall walk into {hazard} and take no harm. She is to go first."
          told: "They have bought every yard of white cloth in {town}, and given away their shoes."
      hook: "{symptom} A child in {place} is said to have foretold it, and people are leaving their work to go and hear her."
      who:
        - "**{seer}** ({chief-room}) knew that the old prophecies were a game. She thinks that these are real, and is not afraid."
        - "**{father}** ({chief-room}) can save her from the walk only by a confession that would get them both stoned."
        - "**{chief}** ({chief-room}) leads {neighbours}, and cannot bear for their losses to have meant nothing."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has been converted. Like the child and her father, {keeper-he} does not fight."
        - "**{villain}** ({heart-room}) has never been seen by any of them."
      true_rumours:
        - Everything that the child has foretold since new moon is something that a few armed men could bring about.
        - The prophet's father has stopped eating.
      false_rumours:
        "Nothing can hurt those whom the child has blessed.": Two have tried it early, and were buried by night.
      sides:
        nobody:
          alarm: A hymn starts up further in, and does not stop.
          later: The way is strewn with flowers, and there is nobody to be heard.
        neighbours:
          wants: Everyone to be saved. If {loss}, that was sent to try them. They are gentle until the child is doubted.
          alarm: They kneel in a ring round {seer} ({chief-room}), with stones in their laps.
          later: The walk has begun. Nine are dead, and the rest are told that those nine doubted.
          doings:
            - {doing: "hemming white gowns, some of them very small", sign: "Many people humming one tune.", want: "They measure the party too. Anyone in a gown goes where they like."}
            - {doing: "walking slowly in line with their eyes shut", sign: "Bare feet, in step.", want: "They are practising. The last in line keeps peeping, and will help anyone who can get her baby out."}
            - {doing: "standing in a ring round one who kneels", sign: "'Say that you are sorry you asked.'", want: "He wondered aloud where the offerings go. Rescued, he shows the way to {lever-room}."}
          errands:
            - {doing: "carrying their last blankets to the offering", want: "They press one on whoever looks cold."}
            - {doing: "coming to meet the strangers who were foretold", want: "They know the party's names, which {band} overheard in {town}."}
          loot: [held back from the offering in shame, brought by a new pilgrim]
        followers:
          wants: To get through one more day unseen. They are known to the faithful only as the Messengers, and wear veils.
          alarm: They whisper down the pipe that devils have come, and {neighbours} hunt the party.
          later: They are loading carts, and have left off their veils.
          doings:
            - {doing: "playing cards with their veils pushed back", sign: "Laughter, kept low.", want: "They must not be seen so. They chase a witness as far as the faithful's door, and no further."}
            - {doing: "prising the stones out of wedding rings", sign: "Small things drop into two dishes.", want: "They offer a handful to anyone who will just go home."}
            - {doing: "painting a dead bird with something that glows", sign: "A smell like struck matches.", want: "It is tonight's omen. They can list every miracle and how it was done."}
            - {doing: "leaning on new shovels", sign: "One voice says, 'Nobody told me about the children.'", want: "They are to clear up after the walk. On {talk} one will unveil before {chief}."}
          errands:
            - {doing: "going to make a prophecy come true", want: "They carry a dead lamb, and a list of where to leave it."}
            - {doing: "creeping out to listen to the faithful's secrets", want: "What they hear tonight, the child will reveal tomorrow."}
            - {doing: "checking the joints of a lead pipe", want: "They work their way along it to {lever-room}."}
          loot: [offerings, "a family's whole savings, still in the stocking"]
      heart:
        shows: [voice, walk]
        people: {doing: "trying over a blessing in a soft, sweet voice", sign: "'Be not afraid,' says someone, and then says it better.", want: "{villain} keeps behind the gauze, and calls the party along the white path into {hazard}. Cornered, {villain} offers to unsay the walk in return for a free road. Only the voice can stop it without blame to the child."}
        text: A **gauze** hangs from the roof, lit from behind. A **path** of white sheets leads towards it.
        props: [{kind: tapestry, spot: wall}, {kind: rug, count: 2, spot: rows}]
        notes:
          - "**Gauze:** it gives {conceal}, and throws a huge, kindly shadow. It burns in a round, showing {villain} and the heaped offerings."
          - "**Path:** laid for tomorrow, through the worst of the danger. Jerking a sheet ({force}) fells everyone on it."
      keeper:
        side: neighbours
        shows: [foretold, upset, walk]
        changes: [chief]
        foremost: true
        text: "{keeper-look} is on {keeper-his} knees, sewing a white gown. Broken **tools** lie all around."
        props: [{kind: trash, spot: scattered}]
        notes:
          - "**Tools:** {keeper} broke them when a child foresaw what {keeper-he} had not, and is ashamed of ever saying, \"{keeper-saying}\" Made to look at {control}, {keeper-he} sees that it was done by hand, gives the party {gift}, and will tell {chief} or not, as they wish. Mocked, {keeper-he} follows her into {hazard}."
      chief:
        side: neighbours
        shows: [foretold, voice, walk]
        changes: [control, lever]
        people: {doing: "waiting in line to have their foreheads touched", sign: "A small, tired voice says the same words to each.", want: "{chief} invites the party to walk tomorrow, and obeys anything that the child says. If she is shown to be false, or anyone should {remedy} without her foretelling it, {chief} throws the first stone."}
        foremost: true
        text: A **girl** sits on a high **bed**. A grey-faced man is combing her hair.
        props: [{kind: bed, spot: wall}]
        notes:
          - "**Girl:** {seer}. She repeats whatever the voice tells her. The man is {father}. Promised that she will be got out, he confesses to the party and does as they say. Refused, he carries her off tonight, and is caught."
          - "**Bed:** he has hidden {tool} in the mattress. A pipe ends behind the pillow ({search})."
      lever:
        shows: [voice]
        changes: [chief, heart]
        people: {doing: "taking turns to listen at a funnel", sign: "A child's breathing, tinny and far away.", want: "They dare not make a sound here, and so fight without calling for help."}
        text: A lead pipe comes out of the rock {nook}, and ends in a padded **funnel**.
        props: [{kind: machine, spot: wall}]
        notes: ["**Funnel:** whatever is whispered here ({talk}), {seer} proclaims in {chief-room}, and {neighbours} do: stay home, {remedy}, or swarm unarmed into {heart-room}. It works once, for {villain} hears too. She will believe in the voice for the rest of her life, unless whoever spoke tells her."]
      beats:
        - side: nobody
          shows: [foretold]
          text: A fairground **booth** lies folded {nook}, painted with stars.
          props: [{kind: cart, spot: corner}]
          notes: ["**Booth:** THE WONDERFUL CHILD, ONE PENNY. Inside are a rag doll and her old lessons (handout). Given the doll, {seer} remembers that it was once a game, and can be reasoned with."]
          handout:
            title: Lessons for a Small Girl
            text: ["If I scratch my ear, say a journey. If I cough, say money.", "Roll your eyes up first. Not too long, it gives you a headache.", "Never say a day. If you say a day, they wait for it.", "You are doing very well. Boots by winter."]
            signed: Da
        - side: nobody
          shows: [foretold, upset]
          text: A **heap** of fist-sized stones stands {nook}, round a low stake.
          props: [{kind: rubble, spot: scattered}]
          notes: ["**Heap:** gathered for the morning after new moon, and never cleared away. The rope on the stake is tied at a child's height. A man's tracks circle it many times, and then go straight to {control-room}."]
        - shows: [walk]
          people: {doing: "rolling something in a sheet", sign: "'Take the feet.'", want: "They will kill to keep this from the faithful, and know that they should not."}
          text: Two long **bundles** lie {nook}. A bare foot shows at the end of one.
          props: [{kind: bedroll, count: 2, spot: scattered}]
          notes: ["**Bundles:** two believers who could not wait, and tried {hazard} early. The faithful were told that they had been taken up. Shown the bodies, half refuse the walk, and the other half go for their stones."]
        - shows: [voice, walk]
          people: {doing: "quarrelling over the wording of something", sign: "'She can't say \"tribulation\".'", want: "They are proud of the work, and will read it to anyone who seems to be a colleague."}
          text: A **slate** {nook} is ruled into days, with a sentence for each.
          props: [{kind: lectern, spot: wall}]
          notes: ["**Slate:** the prophecies, written a week ahead. Tomorrow's is WALK AND FEAR NOTHING, and the day after says only LOAD THE CARTS. Anyone who announces tonight's before the child does is taken for a greater prophet."]
      endings:
        The last prophecy: "If the voice calls off the walk and {cured}, nobody is stoned. {neighbours} thank the child for it, and will never let her leave."
        Told the truth: "If {father} confesses with the party standing between him and the stones, the two get away down the road. {neighbours} mend things in silence. {seer} asks for a long time why the voice has stopped."
        The walk: "She goes first, holding {keeper}'s hand. {band} are gone with the carts by evening. {doom}"
