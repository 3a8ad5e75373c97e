plots:
  title: Plots
  origin: original
  entries:
    a-child-for-a-child:
      kind: exchange of hostages
      villain: schemer
      needs_people: true
      armed_neighbours: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      names: {fosterling: [Joss, Aurel, Benet, Kit], daughter: [Sefa, Yara, Nim, Oriel]}
      tool_in: chief
      situation: "{built} {fell} Now {villain}, {a-villain}, lives there and means {scheme}. {villain} has only ever cared for one living thing, a boy who was lent to {neighbours} as a pledge of peace. He is due back at noon tomorrow, and he is dead."
      heading: What nobody dares to say
      events:
        - id: pledged
          text: "Three years ago {villain} and {chief} ended a war by exchanging children: {fosterling}, a human foundling, for {chief}'s daughter {daughter} ({lever-room}). If either dies, the other is to be killed."
          told: "They swapped children to keep the peace, and it has held for three years."
        - id: upset
          text: "Last month, on a dare, the boy {upset} ({control-room}). {trouble} He was killed by {hazard} as he ran back with {tool} to show his friends."
          told: "Some children were playing dares up there, the night that it all went wrong."
        - id: hidden
          text: "{neighbours} hid the body ({chief-room}). They dare not {remedy} and invite questions, though {loss}. {keeper} has forged his weekly letter ever since."
          told: "Nobody has seen that fair-haired boy at market lately. They say that he has a cold."
        - id: ambush
          text: "With nobody to hand over, {chief} means to bring a muffled dummy to the exchange, snatch {daughter} and fight. She has come to love {band}, and will not run."
          told: "They are getting ready for a feast of friendship, and buying a great many bowstrings."
      hook: "{symptom} The truce in {place} runs out tomorrow, and both sides have asked {town} for witnesses."
      who:
        - "**{villain}** ({heart-room}) half knows that the boy is dead, and has sworn to kill the girl if he is."
        - "**{chief}** ({chief-room}) leads {neighbours}, loved the boy too, and can think of nothing but the girl."
        - "**{daughter}** ({lever-room}), aged thirteen, has guessed, and has told nobody."
        - "**{keeper}** ({keeper-room}), {keeper-title}, stood surety for both children. Neither {keeper-he} nor the girl fights."
      true_rumours:
        - "{villain} has ordered a pony, and a coat for a boy of twelve."
        - "{neighbours} have suffered more than anyone from the trouble, and have not once complained of it."
      false_rumours:
        "{chief}'s daughter is kept in chains.": She has the run of the place, and cheats the guards at cards.
      sides:
        neighbours:
          wants: "{daughter} safe before the truth is out. They all say that the boy is in bed with a cold."
          alarm: They crowd the door of {chief-room}, and say that it is catching.
          later: The exchange has ended in blood. They are barricaded in, and {daughter} is not with them.
          doings:
            - {doing: "hiding knives in loaves", sign: "New bread, and nobody hungry.", want: "The loaves are for tomorrow's feast. They detain anyone who has seen, with apologies."}
            - {doing: "cutting down a ladder to make a litter", sign: "'It needn't bear any weight.'", want: "Asked how the boy is, they all answer at once, differently."}
            - {doing: "unpicking a name from a small shirt", sign: "Someone is crying, and trying to do it quietly.", want: "They taught him to swim, and tell everything to the first person who is kind."}
          errands:
            - {doing: "carrying broth to a sickroom, where it can be seen", want: "They eat it themselves round the corner."}
            - {doing: "pacing the distance from the meeting place to the door", want: "They offer all that they have for four more fighters."}
          loot: [gathered for a blood price that they dare not offer, "sent by {villain} for the boy's keep"]
        nobody:
          alarm: A herald from each side comes, unarmed, to ask who has broken the truce.
          later: The benches set out for the exchange are overturned, and stuck with arrows.
        followers:
          wants: The boy home, and the girl not to go. Each privately hopes that the order to kill her will be given to someone else.
          alarm: They put {daughter} behind them, and take her to {heart-room}.
          later: They have been ordered to kill her, and have hidden her. {villain} is killing one of them a day until they say where.
          doings:
            - {doing: "painting WELCOME HOME on a sheet", sign: "An argument about spelling.", want: "They ask eagerly whether the party has seen him, and whether he has grown."}
            - {doing: "packing a girl's trunk, and slipping things into it", sign: "'She will want that. And that.'", want: "They would commit treason for {daughter}, if someone else suggested it."}
            - {doing: "grooming a fat pony", sign: "Small hooves shift on stone.", want: "They honour the truce, and escort any witness who gives up a weapon."}
            - {doing: "cutting cards, with grey faces", sign: "'Low card does it. If it comes to that.'", want: "The loser has drawn the axe, and will open any door for those who can make it needless."}
          errands:
            - {doing: "fetching this week's letter from {keeper}", want: "They remark that his spelling has come on wonderfully."}
            - {doing: "taking a pot of honey for the boy's cold", want: "They have been turned away three times, and this time mean to see him."}
            - {doing: "looking for {daughter}, who is hiding again", want: "She is always in {lever-room}, and they always look there last."}
          loot: [clubbed together for a leaving present, "what {daughter} has not yet won from them"]
      heart:
        shows: [hidden, pledged]
        people: {doing: "poring over a row of letters", sign: "A voice repeats one childish sentence, testing it.", want: "{villain} asks one question: is he well? A good lie ({talk}) holds until noon. The blunt truth brings an order to kill the girl, and an attack so reckless that it can be led into {hazard}. Told by {chief} or {daughter}, with the body brought home, {villain} gives up everything."}
        text: A child's **bed** has been made up here, with **letters** laid out on its quilt.
        props: [{kind: bed, spot: wall}]
        notes:
          - "**Bed:** {villain} will not let a blow or a flame come near it, and breaks off any attack to shield it."
          - "**Letters:** three years of the boy's blots, and then four neat forgeries. Any of the old ones, read aloud, stops {villain} for a round."
      keeper:
        side: nobody
        shows: [hidden, pledged]
        changes: [heart]
        foremost: true
        text: "{keeper-look} is writing left-handed, among crumpled **drafts**."
        props: [{kind: desk, spot: wall}]
        notes:
          - "**Drafts:** all are signed {fosterling}. {keeper} has run out of things for a boy to say, and in one has put, \"{keeper-saying}\" Helped with another, which wins three days, {keeper-he} gives the party {gift}. Refused, {keeper-he} claims the surety's right: to die in the girl's place."
      chief:
        side: neighbours
        shows: [ambush, hidden, upset]
        changes: [heart, control]
        people: {doing: "wrapping a straw figure in a boy's scarf", sign: "'He would never sit that straight.'", want: "{chief} begs the party to steal {daughter} tonight. Once she is safe, {chief} will carry the body to {villain} and take what comes. Refused, {neighbours} go through with the ambush."}
        text: A **curtain** has been hung {nook}, with a sign that says SICKROOM. Salt has trickled under it.
        props: [{kind: tapestry, spot: wall}, {kind: bed, spot: corner}]
        notes: ["**Curtain:** {fosterling} lies behind it, packed in salt, washed and combed, with {tool} still in his arms. Anyone can see that no weapon touched him. If the party should {remedy}, {villain} sends to ask where it was found, and learns the truth within the hour."]
      lever:
        shows: [pledged, ambush]
        changes: [heart, chief]
        people: {doing: "losing at cards", sign: "A girl's voice says, 'Mine again.'", want: "They do whatever {daughter} says, short of letting her be carried off."}
        foremost: true
        text: A **girl** in a cut-down soldier's coat sits shuffling a pack of cards.
        props: [{kind: table, spot: middle}]
        notes: ["**Girl:** {daughter}. She knows that her people will fight, and that her friends here will die of it. Asked, she will go and tell {villain} herself, and no guard in {heart-room} will fight while she stands there, though {villain} may kill her. Carried off, she screams, and the war begins tonight."]
      beats:
        - side: neighbours
          shows: [upset, hidden]
          people: {doing: "trying to coax a child out of a hole", sign: "'Nobody is angry. Just come and eat.'", want: "They would be grateful to anyone who could make him talk."}
          text: A children's **den** has been built {nook}. A pair of small feet sticks out.
          props: [{kind: crate, count: 2, spot: corner}]
          notes: ["**Den:** the boy who made the dare has lived here since. He saw it all, and keeps {fosterling}'s last real letter (handout). He gives it to anyone who says that it was not his fault."]
          handout:
            title: The Last Real Letter
            text: ["Dear {villain}, only five weeks now. I have a frend. Tonite I am going to do somthing nobody has ever dared and then I will be in the gang.", "They are kind to me here. When I am home can we not have the war again.", "Be nice to {daughter}. She is me, only there."]
            signed: "{fosterling}"
        - side: nobody
          shows: [ambush, pledged]
          text: Two **benches** face each other across a chalk line {nook}, decked with green boughs.
          props: [{kind: bench, count: 2, spot: rows}]
          notes: ["**Benches:** for the exchange. Each child is to walk to the line alone. {search} finds strung bows under the boughs on the outer side, and nothing under the other. Without the bows, {chief} must talk."]
        - shows: [pledged]
          people: {doing: "measuring something against a doorpost", sign: "'He will be up to here by now.'", want: "They tell anyone how {villain} found the boy in a ditch, and was never quite so bad afterwards."}
          text: Two ladders of **notches** climb a post {nook}.
          props: [{kind: pillar, spot: scattered}]
          notes: ["**Notches:** heights. {fosterling}'s stop three years ago, where {daughter}'s begin. Hers are dated by order of {villain}, who has not missed a birthday, and can be reminded of it."]
        - shows: [hidden, ambush]
          people: {doing: "taking turns not to look at something", sign: "A grindstone turns, and is stopped.", want: "If the party takes the axe away, they will see nothing."}
          text: An **axe** lies on a block {nook}, under a clean cloth.
          props: [{kind: plinth, spot: corner}]
          notes: ["**Axe:** by the treaty, a hostage may be killed with this and no other. It was sent for when the first forged letter came. Beside it is a scout's report that {neighbours} are arming. If the axe goes missing, the girl is safe for a day."]
      endings:
        Carried home: "If the boy is brought back with the truth, and {cured}, both peoples follow the coffin. {villain}, if living, abandons the scheme. {daughter} spends her summers with one side and her winters with the other."
        Stolen back: "If the girl is taken by force, she lives, and the war takes forty others. She can name every one of {band} who dies in it, and does, at {chief}'s table."
        The surety: "If {keeper} dies in her place, the treaty is satisfied and the girl goes home. Nobody has the heart to {remedy}. {doom}"
