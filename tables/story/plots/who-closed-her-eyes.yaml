plots:
  title: Plots
  origin: original
  entries:
    who-closed-her-eyes:
      kind: disputed inheritance
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [nobody, neighbours]
      names:
        dame: [Dame Orsolya, Dame Hesper, Dame Clemence, Dame Averil]
        daughter: [Honor, Sidony, Constance, Thomasin]
        son: [Jocelin, Rafe, Aubrey, Lucas]
      tool_in: lever
      situation: "{built} {fell} The place passed down to one old woman, who has just died. Three people want it, and a fourth owns it without knowing. Behind the weakest claim stands {villain}, {a-villain}, who means {scheme}."
      heading: The facts of the case
      events:
        - id: will
          text: "{dame} came to {place} to die, and left it to 'whoever closes my eyes'. That was {chief}, who found her alone, and laid two blue beads on them."
          told: "The old lady's will was one line long, and it named nobody."
        - id: hidden
          text: "{keeper}, the executor, knew the beads and pocketed them. If no heir is proved by the fortieth day, tomorrow, the executor inherits."
          told: "{keeper} was first to the body, and is being very slow about the will."
        - id: claims
          text: "So both her children claim it. {daughter} nursed the old woman for eleven years, and missed that one night. {son} came a day late, and has sold his claim to {villain}, who moved in with {band}."
          told: "Son and daughter each swear that they were alone with her at the end."
        - id: upset
          text: "To make the place not worth having, {daughter} {upset} ({control-room}). {trouble}"
          told: "The daughter said that if she could not have it, she would see to it that nobody wanted it."
      hook: "{symptom} Nobody will mend anything until it is settled whose place it is."
      who:
        - "**{chief}** ({chief-room}) leads {neighbours}, is the true heir, and has never heard the will."
        - "**{daughter}** ({lever-room}) has earned the place and has no other home, but lies about being at the deathbed."
        - "**{keeper}** ({keeper-room}), {keeper-title}, thinks that a lifetime's work is a better title than either."
        - "**{son}** ({heart-room}) wishes that he had come a day sooner. None of these three fights."
        - "**{villain}** ({heart-room}) wants the owner's cane, with which the true heir can banish anyone."
      true_rumours:
        - Whoever owns {place} can order anyone out of it, once, and they must go.
        - "{daughter} was at a dance in {town} on the night that her mother died. It was her first in eleven years."
      false_rumours:
        The son galloped all night and was just in time.: He stopped for a game of cards.
      sides:
        nobody:
          alarm: Both claimants' camps hear it, and each supposes that the other has hired swords.
          later: The fortieth day has passed. Notices in {keeper}'s name are up, and {band} have torn down half.
        neighbours:
          wants: "{daughter} punished, and leave to stay, whoever wins."
          alarm: They take it for the bailiffs, and sit down in the doorways with linked arms.
          later: They have broken in on {daughter}, and taken {tool}. She is hurt.
          doings:
            - {doing: "bundling up their household goods", sign: "A pot is dropped into a sack.", want: "Every claimant has promised to evict them. They ask which one the party works for, and 'none' earns a guide."}
            - {doing: "threading blue clay beads", sign: "Small things patter into a bowl.", want: "Each of them wears a string from birth, and gives up two only to close the eyes of the dead. They tell this to anyone who admires them."}
            - {doing: "trimming a beam into a battering ram", sign: "An adze thuds.", want: "It is for {daughter} ({lever-room}). They wait until evening if the party offers to talk to her."}
          errands:
            - {doing: "taking a petition to {keeper}", want: "It is their fourth. {keeper} has not been able to look at them since the funeral."}
            - {doing: "carrying fresh water to the old lady's grave", want: "They mention that {chief} was out very late on the night that she died."}
          loot: ["the rent, which nobody is entitled to collect", "small presents from {dame}"]
        followers:
          wants: To hold the inner rooms, so that {villain} is in possession on the fortieth day. They never harm {son}.
          alarm: They push intruders back to the edge of their ground, and stop there.
          later: They have taken one more room, and the family's furniture has been thrown out of it.
          doings:
            - {doing: "chalking numbers on everything in sight", sign: "Chalk squeaks, and a number is called.", want: "They take the party for valuers, if it carries anything to write with."}
            - {doing: "learning to be witnesses to a deathbed", sign: "'And then he wept.' 'No, first she smiled.'", want: "No two agree. Cross-questioned for a minute, they panic and offer to swear to anything else."}
            - {doing: "drinking their way through a funeral hamper", sign: "A cork, and a toast to the deceased.", want: "They are too drunk to stand quickly, and tell how {son} cries in his sleep."}
            - {doing: "moving a row of boundary pegs outward", sign: "A mallet taps, furtively.", want: "Caught at it, they put the pegs back sooner than fight."}
          errands:
            - {doing: "taking {keeper} a larger bribe", want: "They cannot think why the last three were refused."}
            - {doing: "going to offer {daughter} a cottage for the cane", want: "They are to take it anyway, if she opens up."}
            - {doing: "serving notices to quit on everyone they meet", want: "Anyone who accepts one is given until tomorrow, and left alone."}
          loot: [the family's portable goods, "won from {son} at cards"]
      heart:
        shows: [claims, will]
        people: {doing: "drilling a young man in a speech", sign: "'Again. With feeling. I took her hand.'", want: "{villain} offers a fair rent for ever to whoever brings the cane and the heir. In a fight {villain} keeps {son} in front, between the party and {hazard}, and goes first for anyone who holds the cane."}
        text: A young **man** in mourning is tied by one wrist to a cushioned seat.
        props: [{kind: throne, spot: wall}]
        notes:
          - "**Man:** {son}, whom {villain} uses for {cover}. Told truthfully that his mother did not die alone, he recants and throws himself flat. If scorned, he sticks to his story."
          - "**The cane** ({lever-room}) needs three rounds here, one for each blow on the floor, with the heir on their feet throughout. {villain} then walks out of {place} and can never return."
      keeper:
        side: nobody
        shows: [hidden, will, claims]
        foremost: true
        text: "{keeper-look} sits with a sealed **will**, and keeps touching one buttoned **pocket**."
        props: [{kind: desk, spot: corner}]
        notes:
          - "**Will:** 'To whoever closes my eyes; failing proof in forty days, to my executor.' {keeper} asked both children what was laid on the eyes, and both wrongly said pennies."
          - "**Pocket:** two blue beads. {keeper} offers {gift} if the party will only wait a day. Promised a home here for life, {keeper-he} gives up both gift and beads. Exposed without that, {keeper-he} swears for {son}."
      chief:
        side: neighbours
        shows: [will, upset, hidden]
        changes: [lever, heart]
        people: {doing: "listening to one who wears a broken string of blue beads", sign: "A tired voice says that they have been moved on before.", want: "{chief} says that {loss}. Asked about the beads, {chief} tells of sitting with a frightened old woman, and of telling {keeper} so. Made heir, {chief} wants to use the cane on {daughter}, and spends it on {villain} only if she mends the harm herself. Cheated, they side with nobody."}
        text: A fine lace **shawl** lies folded {nook}, quite unlike anything else here.
        notes: ["**Shawl:** {dame} gave it to {chief} that night, with a message that there has been no chance to deliver: 'Tell her I sent her to the dance on purpose.'"]
      lever:
        side: neighbours
        shows: [claims, upset, hidden]
        changes: [heart, control]
        foremost: true
        door: Wood strikes stone three times. A woman says, 'Please.'
        text: A woman in black has walled herself in with furniture. She has a blackthorn **cane** and {tool}.
        props: [{kind: crate, count: 2, spot: corner}]
        notes:
          - "**Cane:** struck three times by the true heir, or by someone to whom the heir freely gives the place, it banishes one named person for ever. It works once in each owner's life."
          - "**{daughter}** knows that it will not work for her, and that {keeper} is hiding something. For a roof, or her mother's last words, she gives up both things and helps to {remedy}. Pressed, she destroys {tool}."
      beats:
        - side: nobody
          shows: [will, hidden]
          text: A stripped **bed** stands {nook}, with a low stool drawn up to it.
          props: [{kind: bed, spot: corner}, {kind: chair, spot: corner}]
          notes: ["**Bed:** {dame} died here. {search} finds a snapped thread and a third blue bead under the stool. Somebody has since swept all round it, with a broom from {keeper-room}."]
        - shows: [claims]
          people: {doing: "playing cards on a travelling case", sign: "Cards slap down.", want: "They kept {son} at the table that night, on orders, and one of them is sorry."}
          text: A mud-splashed **saddlebag** has been emptied out {nook}.
          props: [{kind: sacks, spot: scattered}]
          notes: ["**Saddlebag:** {son}'s. It holds withered violets, a marked pack of cards that is not his, and a letter (handout). The cards prove that {villain} cheated him, and turn him at once."]
          handout:
            title: A Summons Home
            text: ["She has a week, perhaps. She asks for you every time the door opens, and then sees that it is only me.", "You need not bring anything, or explain anything. Only do not stop on the road."]
            signed: "Your sister, {daughter}"
        - shows: [will, claims]
          people: {doing: "prising the frames off old pictures", sign: "Gilt plaster cracks.", want: "They have noticed what is in every picture, and will desert if they see it in the party's hands."}
          text: Family **portraits** are stacked {nook}. In each, someone with a cane points, and someone else is leaving.
          notes: ["**Portraits:** every owner banished one person. {dame}'s shows her husband, and two small children watching from behind her skirt. The frames would fetch {worth}."]
        - side: neighbours
          shows: [hidden, upset]
          people: {doing: "weeding a new grave", sign: "A trowel scrapes.", want: "They dug it, since neither child would pay until the will was proved. They remember {keeper} bending over the face, and then buttoning a pocket."}
          text: A new **grave** lies {nook}. Two wreaths have been laid at opposite ends of it.
          props: [{kind: coffin, spot: corner}]
          notes: ["**Grave:** {dame}'s. One wreath is bought, and one is home-made, with a card: 'I have done something dreadful to {control}, Mother.' If the grave is opened, each eyelid shows a small ring of blue dye, much too small for a penny."]
      endings:
        By the letter: "If {chief} inherits and {cured}, {neighbours} never pay rent again. Whether {daughter} has a room there depends on what the party asked for her."
        By desert: "If {chief} is persuaded to give it to {daughter}, she runs it well, and is as tied to it as she was to the sickbed. {son} visits."
        By default: "If the day passes, {keeper} owns the place and the cane, and banishes {villain} if anyone can get {keeper-him} there. The beads stay in the pocket, and {neighbours} stay tenants."
        By possession: "If {son} is sworn heir, the cane never works again, and everyone else is put out by force. {doom}"
