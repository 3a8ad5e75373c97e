plots:
  title: Plots
  origin: original
  entries:
    the-gift-in-the-crate:
      kind: reprisal
      villain: beast
      needs_people: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      zones: [nobody, neighbours]
      names:
        alderman: [Alderman Voss, Alderman Pettifer, Alderman Quarles, Alderman Hythe]
        handler: [Ilka, Renata Sool, Marit, Oksana Brandt]
        sergeant: [Gant, Rudge, Korsk, Bellamy]
      tool_in: lever
      situation: "{built} {fell} Of late the place has belonged to {band}, or what is left of them. The thing that comes out to prey on {town} is {a-villain}, now called {villain}. It was bought with the town's own money, and meant for somebody else."
      heading: Who sent it
      events:
        - id: gift
          text: "Tired of paying off {band}, {alderman} bought {villain} from a dealer in war beasts, and sent it to them in a crate marked as tribute. {neighbours} carried it in, believing that it was wine."
          told: "The town chest is empty, and {alderman} will not say what was bought."
        - id: feast
          text: "It was opened at a feast ({heart-room}), and killed nineteen. {handler}, the handler who should have crated it again, was seized before she could."
          told: "A foreign woman stayed one night at the inn. She had a scarred arm and a little drum."
        - id: upset
          text: "On the advice of {keeper}, the survivors {upset} ({control-room}). The creature shuns {hazard}, which alone keeps it out of their beds. {trouble}"
          told: "They {upset} on purpose, up there, and they were screaming when they did it."
        - id: return
          text: "Now {sergeant}, who leads them, has it drummed out every night to hunt {town}, and holds {neighbours} to blame as well."
          told: "You hear a drum, a long way off, before it comes."
      hook: "{symptom} Something comes out of {place} at night, and there is one alderman who will not sleep in his own house."
      who:
        - "**{villain}** ({heart-room}) goes where the drum sends it. If anyone should {remedy} while it is loose, it roams the whole place, and reaches {neighbours} within the day."
        - "**{sergeant}** ({lever-room}) lost both legs at the feast. He wants whoever sent the crate, and holds **{handler}** on a chain. Neither fights."
        - "**{keeper}** ({keeper-room}), {keeper-title}, was mauled, and has about a day to live."
        - "**{chief}** ({chief-room}) leads {neighbours}, and can prove who sent the crate."
      true_rumours:
        - This year's tribute went up in one big crate, with holes in it.
        - It passes the poor end of town, and goes for the houses of the council.
      false_rumours:
        "{band} bred the creature in {place}.": "{town} sent it to them. It killed nineteen."
      sides:
        neighbours:
          wants: "To be cleared of the massacre. They need the place mended, and dread it, since that would let the creature loose."
          alarm: "They hold up empty hands, and shout that they were only the porters."
          later: "{band} have taken two of them as hostages, to {lever-room}."
          doings:
            - {doing: "scrubbing at a set of carrying poles", sign: "Brushes, and a slop of water.", want: "They felt the load shift on the way up, and said nothing. They will tell that to anyone who does not shout."}
            - {doing: "laying out funeral gifts that have been sent back", sign: "Someone counts cakes, dully.", want: "They want a neutral person to carry them to {sergeant} ({lever-room}). It is a safe conduct, one way."}
            - {doing: "practising lying perfectly still", sign: "A voice says, 'Again. It saw you.'", want: "It passes through every night. They know that it heeds nothing but the drum while the drum is beating."}
          errands:
            - {doing: "going to see that nobody has meddled with {control}", want: "They beg the party to leave it until the creature is shut up."}
            - {doing: "taking broth to {keeper}", want: "They ask whether anyone is a healer."}
          loot: ["porters' wages from {alderman}, which nobody will spend", saved for blood money]
        nobody:
          alarm: "A drum answers from far inside. In ten minutes {villain} comes through, with {band} well behind it."
          later: "Wreckage from another house in {town} lies along the way."
        followers:
          wants: Whoever sent the crate. They take all strangers for the town's next gift.
          alarm: "They get behind barricades, and pass the word to {lever-room} for the drum."
          later: They have finished mourning, and mean to follow the creature into town with torches.
          doings:
            - {doing: "sitting at a meal with more places laid than filled", sign: "Spoons, and no voices.", want: "They let a stranger live who asks the names of the dead, and listens to all nineteen."}
            - {doing: "stabbing every sack and cask before they open it", sign: "A thud, a pause, a trickle.", want: "They have not slept properly since. A sudden drumming sends them running."}
            - {doing: "marking houses on a plan of the town", sign: "Charcoal squeaks.", want: "They do not know which councillor it was, and so are working through them all. They would pay for proof."}
            - {doing: "changing each other's bandages", sign: "A smell of vinegar.", want: "They are sick of revenge. For a healing they will call on {sergeant} to make terms."}
          errands:
            - {doing: "clearing the way for tonight's drumming", want: "They chalk its route on the floor, from {heart-room} to the way out."}
            - {doing: "going to question {chief} again", want: "They carry a cudgel and a list of the dead."}
            - {doing: "bearing a comrade out for burial", want: "They will not put him down to fight, and remember anyone who stands aside."}
          loot: [last year's tribute, a dead friend's share]
      heart:
        shows: [feast, gift]
        people: {doing: "ranging to and fro through the wreck of a banquet", sign: "A cup rolls across a floor, and is crushed.", want: "It was trained to kill whoever is armed, nearest first. It will not go near {hazard}, and can be herded with that."}
        text: A huge **crate**, tied with ribbon, stands open among overturned tables.
        props: [{kind: cage, spot: middle}, {kind: table, count: 2, spot: scattered}]
        notes:
          - "**Crate:** stencilled as tribute from {town}, and lined with lead. Three slow beats on the drum from {lever-room} send {villain} inside. Without the drum, someone must be the bait, and leave by the feeding hatch ({dodge}, or {maim}). Dropping the door takes {force}."
      keeper:
        side: neighbours
        shows: [upset, feast]
        door: Slow breathing, with a catch in it.
        foremost: true
        text: "{keeper-look} lies under a bloodstained **tablecloth**."
        props: [{kind: bedroll, spot: corner}]
        notes:
          - "**Tablecloth:** {keeper} was a guest at the feast. \"{keeper-saying}\" Whoever swears to crate the creature first, and only then to {remedy}, is given {gift}. If healed and carried to {lever-room}, {keeper-he} can talk {sergeant} into terms. Left alone, {keeper-he} dies at dawn."
      chief:
        side: neighbours
        shows: [gift, return]
        changes: [lever]
        people: {doing: "nailing planks over a gap at ankle height", sign: "Hurried hammering.", want: "{chief} says that {loss}, that the creature is drummed past their beds nightly, and that {band} call them murderers. They give up the glove to anyone who will plead their case. Refused, they send {alderman} word that the party knows too much."}
        text: One fine grey **glove** hangs {nook}, well out of reach of the damp.
        notes: ["**Glove:** {alderman} dropped it when he paid the porters. His signet is still inside, with a strand of the crate's ribbon. It clears {neighbours}, and tells {sergeant} ({lever-room}) exactly whom to kill."]
      lever:
        shows: [return, feast, gift]
        changes: [heart, control]
        people: {doing: "standing guard round a litter", sign: "Fingers patter on a drumskin, and a chain clinks.", want: "They do nothing without a word from {sergeant}, and he likes to ask questions first."}
        foremost: true
        text: A legless **soldier** lies on a litter. Chained to it is a woman with a small **drum**.
        props: [{kind: bed, spot: corner}]
        notes:
          - "**Soldier:** {sergeant}, with {tool} lashed to his litter. He trades it and the woman for the sender of the crate, or ({talk}, and proof) for an oath to have him tried. Refused, he orders the drum beaten."
          - "**Drum:** quick beats send {villain} on, and three slow ones send it to its crate. {handler} will crate it if freed ({pick}) and promised its life. Otherwise she teaches the beats backwards."
      beats:
        - side: nobody
          shows: [gift]
          text: A traveller's **satchel** hangs {nook}, above a folded blanket and a cold supper.
          props: [{kind: bedroll, spot: corner}]
          notes: ["**Satchel:** {handler} waited here for the screaming to stop. It holds a spare drumskin, and her instructions (handout)."]
          handout:
            title: Instructions to a Handler
            text: ["Follow the porters at a distance. They are not to know.", "Allow until midnight. Then go in, crate it, and count the dead.", "If the porters are still inside, that cannot be helped. Burn this."]
            signed: A friend on the council
        - side: nobody
          shows: [return]
          text: A painted **shutter** lies {nook}, with a scrap of nursery curtain caught on it.
          props: [{kind: trash, spot: scattered}]
          notes: ["**Shutter:** from a councillor's house in {town}, shed by {villain} on its way home. Two lines of footprints follow its track: boots, and bare feet dragging a chain."]
        - shows: [feast]
          people: {doing: "cutting names into a plank", sign: "A chisel, and someone spelling aloud.", want: "They have reached the fourteenth. They fight only if the cups are touched."}
          text: Nineteen **cups** stand upside down in a row {nook}.
          notes: ["**Cups:** one for each who died at the feast, and four are very small. Anyone who rights one and drinks to its owner is given a hearing by {band}."]
        - shows: [return, upset]
          people: {doing: "thickening a barricade that faces inward", sign: "Timber is thrown on timber.", want: "They know that the place is being ruined, and say that it is that or be eaten."}
          text: A **barricade** stands {nook}, with a gate in it just wide enough for a cart.
          props: [{kind: crate, count: 2, spot: rows}]
          notes: ["**Barricade:** {band} let the creature through at dusk, and trust to {hazard} by day. It gives {cover}, and would hold {villain} for three rounds. Jamming the gate ({tinker}) spares {town} one night."]
      endings:
        Crated: "If the creature is shut up and {cured}, somebody must still dispose of the crate. {handler} would take it over the sea. {sergeant} would deliver it to {alderman}, who offers a great deal to have it sent back in. The party chooses."
        A trial: "If the glove reaches a judge, {alderman} is banished, {neighbours} are cleared, and {band} take blood money and go. Many in {town} think that he did right, and the party is not served at the inn."
        A head and no questions: "If {villain} is killed and the matter dropped, {alderman} gives the speech of thanks. {band} take their revenge on {neighbours}, who are nearer."
        Too soon or never: "Mended while it is loose, the place is its hunting ground, and {neighbours} flee or die. Never mended, it is worse. {doom}"
