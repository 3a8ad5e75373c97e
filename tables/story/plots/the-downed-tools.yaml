plots:
  title: Plots
  origin: original
  entries:
    the-downed-tools:
      kind: strike
      villain: none
      aims: [clear, scout, cross, capture, recover]
      zones: [neighbours, nobody]
      names:
        owner: [Mistress Carrow, Dame Honoria Blount, Lady Ferrars, Madam Ostrey]
        hothead: [Tam Flint, Rafe, Young Dickon, Bram Tolley]
      tool_in: lever
      situation: "{built} {fell} Of late {neighbours} have done the heavy work of keeping the place safe, for a leaseholder in {town}. They have stopped. Their picket holds the way in, and behind it are {band}, who were brought to break the strike and now answer to nobody."
      heading: Both sides of it
      events:
        - id: scaffold
          text: "{owner}, who holds the lease, would not pay for new scaffolding beside {heart} ({heart-room}). It gave way, and four of {neighbours} died. She stopped their wages from the minute that they fell."
          told: "Four were killed up there, and she docked them the afternoon."
        - id: upset
          text: "The rest voted, and {upset} ({control-room}), each with a hand on it so that no one could be hanged. They knew the cost: {loss}. {trouble}"
          told: "Ask any of them who {upset}, and you get the same answer: 'I did.'"
        - id: breakers
          text: "{owner} marched in {band}, under a hired overseer. He was killed on the first day, and they turned on her. She has been up what is left of the scaffold for three days."
          told: "She went in with an overseer and something in covered wagons, and none of them has come out."
        - id: split
          text: "Now the strikers are starving and divided. They have locked up {keeper} for trying to {remedy}, and {hothead} wants to destroy {tool}."
          told: "There is a young one up there who has stopped listening to his elders."
      hook: "{symptom} There is a rope across the door of {place}, and four empty pairs of boots in front of it."
      who:
        - "**{chief}** ({chief-room}) leads {neighbours}, and asks for sound timber, four pensions, and the dead brought out."
        - "**{hothead}** ({lever-room}) lost his father and his brother, and wants no terms."
        - "**{owner}** ({heart-room}) will sign anything, and honour only what is witnessed. Neither she nor {hothead} fights."
        - "**{keeper}** ({keeper-room}), {keeper-title}, thinks that the strikers are right, and that there is no time for it."
      true_rumours:
        - "The timber merchant offered {owner} sound oak last spring, and she bought the other kind."
        - "Bread is being left at the picket by night, by people who curse the strike by day."
      false_rumours:
        "{neighbours} are holding {owner} to ransom.": "Her own strike-breakers have her cornered."
      sides:
        neighbours:
          wants: Their terms. They pass anyone who gives their word not to touch {control} until those are met.
          alarm: They link arms across the way, sit down, and sing. They strike no first blow.
          later: "Two families have given in and left. The rest have begun to listen to {hothead}."
          doings:
            - {doing: "warming their hands at a fire of broken tool handles", sign: "A slow song, with many verses.", want: "They ask which side the party is on. Any honest answer gets a seat, and the way to {chief} ({chief-room})."}
            - {doing: "stitching four names on to a banner", sign: "Someone spells a name, twice.", want: "They want the bodies more than the money, and will follow anyone who is going to fetch them."}
            - {doing: "standing with their backs turned on one of their own", sign: "One voice pleads, and nobody answers.", want: "He tried to go back to work, for a sick child's sake. For medicine he will guide the party anywhere."}
          errands:
            - {doing: "changing the picket on {control}", want: "They are faint with hunger, and refuse any food that is meant as a bribe."}
            - {doing: "taking {keeper} the best of their rations", want: "They hate keeping the prisoner, and can be followed to {keeper-room}."}
          loot: [the last of the strike fund, collected for four families]
        nobody:
          alarm: "The picket and {band} each take it for the other's attack, and both move up."
          later: A barricade has been built across the way, and burnt.
        followers:
          wants: "{owner}, who is out of reach. Their last order was to let no worker near {heart}, and they still keep it."
          alarm: They form a line and advance, as they were drilled. The sight of the overseer's staff halts them.
          later: They have pulled away the lowest stage of the scaffold.
          doings:
            - {doing: "splitting open an empty pay box", sign: "Wood splinters, and someone swears.", want: "They were promised half in advance, and got none. They would join the strike if anyone thought to ask."}
            - {doing: "trying to do a skilled job from a diagram", sign: "Something is dropped, again.", want: "They were told that anyone could do it. One has lost a hand, and they would gladly give the job back."}
            - {doing: "weighting cudgels with lead", sign: "A ladle hisses.", want: "They take the party for strikers, unless it looks well fed."}
            - {doing: "eating the contents of a lady's hamper", sign: "A cork pops.", want: "They are waiting for her to fall asleep, and offer the party a bet on the hour."}
          errands:
            - {doing: "looking for a saw", want: "They explain what it is for, and where."}
            - {doing: "carrying a white rag towards the picket", want: "They only want to go home, and need someone to vouch for them."}
            - {doing: "dragging in a captured picket", want: "Freeing her earns the trust of all {neighbours}."}
          loot: ["from the baggage of {owner}", out of the overseer's pockets]
      heart:
        shows: [scaffold, breakers]
        people: {doing: "taking turns to shake the foot of a scaffold", sign: "Timber groans, and a cracked voice offers money.", want: "They want their hire, and by now would settle for her purse and a clear road out."}
        text: A **woman** in a ruined gown clings to the top of a leaning **scaffold**. Four shrouded shapes lie beneath.
        props: [{kind: ladder, spot: corner}, {kind: bones, count: 4, spot: scattered}]
        notes:
          - "**Woman:** {owner}, who has had three days to look at the dead. She throws down her purse ({worth}) or swears to terms, and keeps her oath if {chief} or {keeper} hears it. Rescued with nothing asked, she gives nothing."
          - "**Scaffold:** rotten. Fetching her takes {climb}, and it will not bear anyone in armour. One kick then brings it down on all below: {maim} ({dodge} avoids)."
      keeper:
        side: neighbours
        shows: [split, scaffold]
        changes: [heart]
        foremost: true
        text: "{keeper-look} is tied to a cushioned **chair**, with a placard that says BLACKLEG."
        props: [{kind: chair, spot: corner}]
        notes:
          - "**Chair:** {keeper} warned {owner} three times about the timber, and will swear to it. \"{keeper-saying}\" Freed, {keeper-he} gives {gift}, and heads straight for {control-room}; it takes {talk} to get one day's grace, and a witness for {heart-room}. Left here, {keeper-he} works the knots loose tomorrow."
      chief:
        side: neighbours
        shows: [upset, scaffold, split]
        changes: [lever, heart]
        people: {doing: "holding a meeting, with too little breath to shout", sign: "'All those in favour.' A long pause.", want: "{chief} gives the party one day to bring terms, and will come along to hear them sworn. With terms, they all turn out to {remedy}. If it is done over their heads they have starved for nothing, and {chief} gives way to {hothead}."}
        text: A broken **plank** has the place of honour {nook}, on a round paper covered in thumbprints.
        props: [{kind: table, spot: middle}]
        notes: ["**Plank:** from the scaffold. It is rotten right through, and freshly painted to look like oak. The paper declares that they all {upset}, with the prints in a ring so that none comes first."]
      lever:
        side: nobody
        shows: [split, breakers]
        changes: [control, heart]
        foremost: true
        text: A gaunt **youth** sits on a high ledge, with a sledgehammer, a brass-bound **staff** and **{tool}**.
        notes:
          - "**Youth:** {hothead}, who killed the overseer, and has told nobody. For an oath to bring out his father and brother, and {talk}, he lends the staff. Refused, he uses it to send {band} against the house of {owner}, servants and all."
          - "**Staff:** the overseer's. {band} will obey one more order from whoever holds it, such as to leave {heart-room}. They then come for the holder."
          - "**{tool}:** he gives it up when the dead are home. If he is rushed, or hears that {owner} has gone free for nothing, he destroys it."
      beats:
        - shows: [breakers]
          people: {doing: "arguing over a dead man's whip", sign: "A whip cracks feebly.", want: "Nobody who picks it up is obeyed. They will tell anyone that the blow came from behind, and from high up."}
          text: A big **man** in a good coat lies face down {nook}, with one hand still curled to hold something.
          props: [{kind: bones, spot: scattered}]
          notes: ["**Man:** the overseer, killed by one blow of a sledgehammer. His staff is gone. His pocket holds his orders (handout), which would hang {owner} as surely as the wound would hang {hothead}."]
          handout:
            title: The Overseer's Orders
            text: ["Clear them out by Friday. I do not ask how, and you need not count them afterwards.", "Let nobody near {heart} until the old timber has been burnt.", "Payment on completion."]
            signed: "{owner}"
        - shows: [scaffold]
          people: {doing: "breaking up planks with their bare hands", sign: "A soft, damp crunch.", want: "They were told to burn it all, and have begun to see why."}
          text: A stack of **timber** stands {nook}, with a pot of brown paint on top.
          props: [{kind: crate, count: 2, spot: corner}]
          notes: ["**Timber:** stamped CONDEMNED under the paint, and addressed to {owner}. Laid over a gap, a length looks sound, and breaks under the first foe to cross."]
        - shows: [breakers, split]
          people: {doing: "drilling in a line, with nobody giving orders", sign: "Boots stamp, raggedly.", want: "They keep it up because they can think of nothing else. They have been looking everywhere for the overseer's staff."}
          text: A lady's **sedan chair** lies overturned {nook}, among broken placards.
          props: [{kind: cart, spot: scattered}]
          notes: ["**Sedan chair:** {owner} watched the first charge from it. The placards say FAIR TERMS, and on the newer ones that is crossed out for NO TERMS. One satin shoe points the way to {heart-room}."]
        - side: nobody
          shows: [scaffold, upset]
          text: Four **dinner pails** stand in a row {nook}, each with a coin and a slip of paper on its lid.
          notes: ["**Dinner pails:** the slips read HALF DAY, LEFT WORK WITHOUT NOTICE. The coins are the wages, which nobody will touch. Put into the hand of {owner}, they shame her into offering more than was asked."]
      endings:
        Terms: "If {owner} swears before a witness and {cured}, the dead are carried out under the banner, and the new scaffold is oak. She asks for one thing in return: the name of whoever killed her overseer."
        The strike broken: "If the party mends the place and asks nothing, {town} is safe and grateful. {neighbours} go back at lower wages, on the same planks. {hothead} is next heard of when the house of {owner} burns."
        The lease falls in: "If {owner} dies, her heirs go to law for ten years, and there is nobody to make terms with. {keeper} may persuade {neighbours} to run the place for themselves."
        Nobody yields: "Both sides are sure that the other will give way tomorrow. {doom}"
