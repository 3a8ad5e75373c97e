plots:
  title: Plots
  origin: original
  entries:
    the-go-between:
      kind: feud
      villain: schemer
      needs_people: true
      armed_neighbours: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      names: {drover: [Garrick, Jory, Hob Madder, Ulric]}
      tool_in: keeper
      situation: "{built} {fell} For years {neighbours} and {band} shared the place, and ate together at midwinter. Now they kill each other on sight. That is the work of {villain}, {a-villain}, who means {scheme}, and needed an army to do it."
      heading: Blow for blow
      events:
        - id: vanished
          text: "{villain} had {drover}, a carrier whom {band} loved, walled up alive ({lever-room}), and his bloody coat left at the door of {neighbours}."
          told: "It all started with the carrier. They found his coat, but never him."
        - id: revenge
          text: "{band} took {villain} for their war leader, and killed {chief}'s son. {neighbours} killed two for him. Each side has now lost five."
          told: "They used to mind each other's children. Now it is one funeral a week."
        - id: upset
          text: "To avenge their fifth, {band} {upset} ({control-room}). {trouble} The worst of it falls on {neighbours}: {loss}."
          told: "One lot {upset} to spite the other, and we all have to live with it."
        - id: betrayed
          text: "Each side has since sued for peace, through {keeper}, whom both trust. {keeper-he} keeps the gifts and delivers insults, hoping that both peoples will go, and leave the place as {builders} had it."
          told: "Poor {keeper} goes back and forth with a white flag, and they only get angrier."
      hook: "{symptom} Two peoples who lived quietly in {place} have each sent to {town} for arrowheads."
      who:
        - "**{keeper}** ({keeper-room}), {keeper-title}, seems the only friend of peace. {keeper-he} expected them to leave, and never meant them to die."
        - "**{chief}** ({chief-room}) leads {neighbours}, has begged for peace three times, and will not beg again."
        - "**{drover}** ({lever-room}) has no idea that he is being avenged. Neither he nor {keeper} fights."
        - "**{villain}** ({heart-room}) commands {band} only for as long as they have someone to avenge."
      true_rumours:
        - "{villain} arrived at {place} just two days before the first killing, and spoke at the wake."
        - Nobody but {keeper} has crossed between the two camps since the feud began.
      false_rumours:
        "{neighbours} murdered the carrier.": He is alive, and they never touched him.
        "Neither side will hear of peace.": Both have offered it.
      sides:
        neighbours:
          wants: An answer to their offers of peace, or else a sixth life.
          alarm: They assume that it is {band}, and send a party to strike back at once.
          later: Three more are dead, and they have stopped sending offers.
          doings:
            - {doing: "cutting a fifth notch in a spear shaft", sign: "A knife works slowly at wood.", want: "They ask which side the party is on, and take 'neither' for the other one."}
            - {doing: "breaking up a long painted bench", sign: "Wood cracks, and someone says, 'Not that end.'", want: "{band} made it for the midwinter feast. Asked about those days, they forget to be on guard."}
            - {doing: "blacking their faces with soot", sign: "Whispers, and buckles being wrapped in cloth.", want: "They are going raiding without {chief}'s leave, and will wait one night for a good reason."}
          errands:
            - {doing: "going to ask {keeper} whether there is any reply", want: "They can recite the offer that was sent, which was humble."}
            - {doing: "stalking one particular enemy", want: "He was their friend, and they would be glad to be prevented."}
          loot: [put by towards a blood price, stripped from an enemy who was once a guest]
        nobody:
          alarm: Both sides come, from opposite doors, and each takes the party for the other's hirelings.
          later: There is a new body here, and {keeper} has been seen weeping over it.
        followers:
          wants: "{drover}'s body, to bury. They believe that {neighbours} fed it to dogs, because {keeper} said so."
          alarm: They shout the names of their dead, and gather at the biers in {heart-room}.
          later: "{villain} has sworn them to a last attack, and has stopped sending food to {drover}."
          doings:
            - {doing: "singing a lament, with a verse for each of the dead", sign: "Rough voices, badly out of time.", want: "Anyone who stands bareheaded to the end is given a hearing."}
            - {doing: "throwing knives at a chalk figure", sign: "Thud. Thud. A clatter.", want: "They repeat {chief}'s latest insult, which uses words that only {keeper} would know."}
            - {doing: "brushing an old mule", sign: "A hoof scrapes, and a halter jingles.", want: "It is {drover}'s. Let loose, it walks to {lever-room} and stands with its nose to the wall."}
            - {doing: "sitting in a row with cropped heads", sign: "Shears, and nobody talking.", want: "They killed {chief}'s son, who came to the door smiling. They would give themselves up if it ended things."}
          errands:
            - {doing: "leaving a dish of food for the dead, as {villain} has taught them", want: "They take it to {lever-room} daily, and it is always eaten."}
            - {doing: "going to see why nothing has been mended", want: "They sent {tool} back a week ago, by {keeper}, with an apology."}
            - {doing: "searching the middens for {drover}'s bones", want: "They fight anyone who smells of the other camp's smoke."}
          loot: [grave goods not yet buried, a midwinter present from the other side]
      heart:
        shows: [revenge, vanished]
        people: {doing: "delivering a funeral speech", sign: "A fine voice names the dead, and others growl after each name.", want: "{villain} calls the party hired murderers, keeps behind the biers, and sends the angriest mourners through {hazard}. If {drover} is brought in, the guards turn, and {villain} buys mercy by naming {keeper}."}
        text: Five **biers** stand in a row. On the first there is only a stained **coat**.
        props: [{kind: coffin, count: 3, spot: rows}]
        notes:
          - "**Biers:** none of {band} will shoot across one, or strike someone who kneels at it."
          - "**Coat:** {drover}'s. It was stabbed while folded, so nobody was wearing it ({search}). Shown that, the guards hold off for three rounds to hear the rest."
      keeper:
        side: nobody
        shows: [betrayed, upset]
        changes: [chief, heart]
        foremost: true
        text: "{keeper-look} is darning a white **flag**, seated on a long **hamper**."
        props: [{kind: chest, spot: wall}]
        notes:
          - "**Flag:** neither side harms whoever carries it. {keeper} sighs, \"{keeper-saying}\" Offered any message to carry, {keeper-he} takes it gladly, and twists it."
          - "**Hamper:** it holds both sides' peace gifts, among them {tool}. Found out, {keeper} offers {gift} for silence, and will carry one true message and blame {villain} for the rest. Denounced, {keeper-he} is dead by morning, and the two sides are reconciled by doing it."
      chief:
        side: neighbours
        shows: [revenge, betrayed]
        changes: [heart]
        people: {doing: "fitting new heads to arrows", sign: "Hot pitch, and a quarrel kept very low.", want: "{chief} sent {band} the dead son's own cup, and {keeper} reported that they spat in it. Given any sign that this is false, {chief} will walk to {heart-room} unarmed. Otherwise they attack at dawn."}
        text: A place is laid for supper {nook}, with a **wreath** on the plate and no cup.
        props: [{kind: table, spot: middle}]
        notes: ["**Wreath:** for {chief}'s son. Four smaller ones lie under it. Whoever lays it on a bier in {heart-room} is making an offer of peace that {band} will understand without words."]
      lever:
        shows: [vanished]
        changes: [heart, chief]
        people: {doing: "setting a dish of food before a shrine", sign: "A prayer, mumbled, and a spoon on tin.", want: "They hear the dead man groan here, and kill anyone who lays a tool to his shrine."}
        text: A **shrine** of new bricks stands {nook}, hung with mule bells. It has a slot at the bottom.
        props: [{kind: shrine, spot: wall}]
        notes: ["**Shrine:** {drover} is inside, kept stupid with poppy in case {villain} should need a fresh corpse. {force} breaks in; the bells ring ({noise}). Carried to {heart-room}, he ends {villain}'s command. But {neighbours} then know that their five died for nothing, and demand the first killers. Left here, he is murdered tomorrow."]
      beats:
        - side: neighbours
          shows: [vanished]
          people: {doing: "scrubbing a doorstep that is already clean", sign: "A brush goes back and forth.", want: "They found the coat, and carried it to {band} themselves, thinking it a kindness."}
          text: A carrier's **parcel** waits {nook}, tied up and addressed.
          props: [{kind: crate, spot: corner}]
          notes: ["**Parcel:** a new coat that {neighbours} had made for {drover}'s birthday. The card is dated the day after they are supposed to have killed him. It would shake any of {band}."]
        - side: nobody
          shows: [betrayed]
          text: Half-burnt **papers** lie in a cold fire {nook}, halfway between the two camps.
          props: [{kind: campfire, spot: scattered}]
          notes: ["**Papers:** a message taken down by {keeper}, with changes in the same hand (handout). The footprints are all one person's, and go on to {keeper-room}."]
          handout:
            title: A Message, Corrected
            text: ["As given: We have each lost five. Here is my son's cup. Drink from it and let that be the end. {chief}.", "To be said: You have lost only five. We drink to that.", "It cannot be much longer before they go."]
        - side: neighbours
          shows: [revenge, upset]
          people: {doing: "filling a cradle with stones", sign: "Stones drop on wood, one by one.", want: "It is to be dropped on {band}, who carved it. They would sooner be asked to stop."}
          text: A **barricade** of feast tables has been thrown up {nook}.
          props: [{kind: table, count: 2, spot: middle}]
          notes: ["**Barricade:** it gives {cover}. Both peoples' names are carved in the boards, side by side as they used to sit. Ten have been gouged out. Learning a few lets the party greet any of {band} by name."]
        - shows: [betrayed, revenge]
          people: {doing: "counting coins into a bowl", sign: "Small coins, and not many.", want: "This is their third blood price. {keeper} says that the first two were thrown down a hole."}
          text: A **bowl** stands {nook}, with a white ribbon tied round it.
          notes: ["**Bowl:** {worth}, and a tag: FOR THE SON, AGAIN. NOT TO BE MENTIONED TO OUR LEADER. Carried to {chief} by any hand but {keeper}'s, it stops the attack at dawn."]
      endings:
        Midwinter: "If the gifts are delivered and {cured}, the two peoples bury their dead in one row. {keeper} must live among them, knowing, for as long as the party holds its tongue."
        One more death: "If {keeper} is denounced, the feud ends that night. What {keeper-he} knew of {control} ends too, and in a few years {town} sends for the party again."
        The leader avenged: "If {villain} falls with the lie unbroken, {band} have one more death to avenge, and fight on. Nobody is left to {remedy}. {doom}"
