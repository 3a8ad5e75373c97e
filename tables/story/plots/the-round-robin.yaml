plots:
  title: Plots
  origin: original
  entries:
    the-round-robin:
      kind: mutiny
      villain: schemer
      needs_people: true
      aims: [defeat, capture, rescue, recover, loot, scout, clear, wreck, rite, parley]
      zones: [nobody, neighbours]
      names: {sergeant: [Rusk, Hedda Crowe, Varna, Ketterin]}
      tool_in: lever
      situation: "{built} {fell} Now {band} are going to rise there at dawn against {villain}, {a-villain}, who has been spending their lives in order {scheme}. {villain} knows the hour, and has hired their replacements."
      heading: The night before
      events:
        - id: upset
          text: "{villain} {upset} ({control-room}), because {gain}. {trouble}"
          told: "Their master {upset}, and does not care who stands in the way of it."
        - id: lots
          text: "Each day {band} draw beans for who must work beside {hazard}. Eleven have died. {keeper} told {villain} to stop, before them all, and is to be killed for it at dawn ({keeper-room})."
          told: "That crew have bought eleven shrouds, and a bag of black and white beans."
        - id: ring
          text: "Half of them have signed their names in a ring, so that none is first. {sergeant} will give the word when {keeper} dies, since nothing less will move the rest."
          told: "Some of them have taken to wearing a loop of string on one finger."
        - id: hired
          text: "{villain} has the paper, and has locked up the signers' weapons ({lever-room}). {neighbours}, desperate because {loss}, have agreed to kill the signers in return for {tool}."
          told: "The poor folk up there have new spears, and cannot look anyone in the face."
      hook: "{symptom} A deserter from {place} died on the road to {town}, with a black bean in his fist."
      who:
        - "**{sergeant}** ({lever-room}), the human quartermaster, leads the mutiny. She could free {keeper} tonight, but needs that death to rouse the rest. Her sword arm is ruined, and she does not fight."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has been told that a rescue is coming."
        - "**{chief}** ({chief-room}) leads {neighbours}, who have never killed anyone and have promised to kill twenty."
        - "**{villain}** ({heart-room}) wants the rising to happen, so as to be rid of every doubter in one morning."
      true_rumours:
        - There is to be an execution in {place} at dawn, and everyone has been ordered to attend.
        - "{neighbours} have been drilling by night."
      false_rumours:
        "{band} would die for {villain}.": Eleven have, and the rest have had enough.
      sides:
        nobody:
          alarm: Nobody comes. Everyone is saving their strength for dawn.
          later: Survivors of the rising are hiding here, wounded, and attack anyone who carries a new spear.
        neighbours:
          wants: "{tool}. They would take it from anyone else, and be glad to hand back the spears."
          alarm: They think that the rising has begun early, and march raggedly for {heart-room}.
          later: They have done it, have not been paid, and are drawing beans.
          doings:
            - {doing: "jabbing at a sack with new spears", sign: "'Harder. It will be moving.'", want: "They ask anyone who looks like a soldier what it is like, and can be talked out of it ({talk})."}
            - {doing: "tying white rags round each other's arms", sign: "Linen tears.", want: "The rags mark who is to be spared at dawn. They have a few over, and will trade them for food."}
            - {doing: "sitting in the dark with their boots on", sign: "Someone asks the time, again.", want: "They take the party for more of {villain}'s hirelings, and talk freely about the plan."}
          errands:
            - {doing: "learning the way to {heart-room} without a light", want: "They are under orders not to be seen, and will bargain to keep it so."}
            - {doing: "going to warn one friend among {band}", want: "They would much rather that the party carried the warning."}
          loot: ["earnest money from {villain}", laid aside for their own funerals]
        followers:
          wants: An end to the beans. In any group, half wear a loop of string and half do not, and each half watches the other.
          alarm: Those without string run to {villain}. Those with it follow slowly, and shut doors behind them.
          later: "{keeper} is dead and the rising is crushed. Those who are left fight out of pure fear."
          doings:
            - {doing: "drawing beans from a helmet", sign: "A dry rattle, and a long breath let out.", want: "Whoever has drawn black will change sides for any better offer. The rest will not move first."}
            - {doing: "eating at opposite ends of the room", sign: "Spoons, and no talk at all.", want: "If the party attacks one end, the other goes on eating."}
            - {doing: "grinding spoons to a point", sign: "A scraping that stops whenever a foot falls.", want: "They ask, 'Where does a ring begin?' Anyone who answers 'Nowhere' is taken to {sergeant} ({lever-room})."}
            - {doing: "searching their comrades' bedding", sign: "Straw is ripped, and something small is pocketed.", want: "They are loyal, since {villain} excuses them from the draw. They offer the party the same."}
          errands:
            - {doing: "carrying out the day's dead on a door", want: "Anyone who takes a corner is told about dawn."}
            - {doing: "sounding out the waverers, one by one", want: "They show a loop of string, and watch the party's faces."}
            - {doing: "bringing {keeper} a last meal", want: "Each has put in something of their own. They go to {keeper-room}."}
          loot: [willed to them by a friend who drew black, a reward for informing]
      heart:
        shows: [ring, hired]
        people: {doing: "overseeing the building of a scaffold", sign: "Mallets, and a voice saying, 'More room at the sides.'", want: "{villain} holds the scaffold, and orders the guards forward through {hazard}; each such order makes one of them refuse. When half have refused, or the armed signers come in, {villain} gives up."}
        text: A **scaffold** is flanked by canvas screens. A round **paper** is nailed to its post.
        props: [{kind: dais, spot: middle}, {kind: tapestry, count: 2, spot: wall}]
        notes:
          - "**Scaffold:** it gives {high}. The screens will hide {neighbours} at dawn, and would hide anyone now. {force} pulls out the unpegged front leg."
          - "**Paper:** the ring of names, each crossed out. The loyal are listed on the back, under NEXT TO DIE. Read aloud, it turns every guard who hears."
      keeper:
        shows: [lots, ring]
        changes: [heart, lever]
        foremost: true
        text: "{keeper-look} sits in a **cage**. Small **gifts** have been pushed between the bars."
        props: [{kind: cage, spot: corner}]
        notes:
          - "**Cage:** {pick}, or {sergeant}'s key. \"{keeper-saying}\" Freed, {keeper} gives the party {gift} and explains how to {remedy}; but the waverers stay loyal. Told the truth and asked, {keeper-he} will stay as far as the scaffold, on the party's word to be there. Left with no word, {keeper-he} dies at dawn."
          - "**Gifts:** eleven black beans, and twenty loops of string."
      chief:
        side: neighbours
        shows: [hired, upset]
        changes: [heart]
        people: {doing: "unpacking spears from a long box", sign: "Straw rustles, and someone is being sick.", want: "{chief} has been promised {tool} for one morning's work. Given it sooner, or shown what becomes of {villain}'s servants, {neighbours} will stand behind the screens in {heart-room} and do nothing. Merely scolded, they go through with it."}
        text: A stack of folded **tabards** waits {nook}, each with a darn in it.
        props: [{kind: crate, spot: wall}]
        notes: ["**Tabards:** eleven, sent by {villain} for the new guard, who have not asked whose they were. There is a black bean in one pocket. Anyone who wears one with a white armband passes every sentry."]
      lever:
        shows: [hired, ring, lots]
        changes: [heart, control]
        people: {doing: "handing in their weapons, one at a time", sign: "'For sharpening. You will have them back tomorrow.'", want: "They look to {sergeant} before they do anything."}
        foremost: true
        text: A **woman** with one arm in a sling is counting swords into a barred **rack**.
        props: [{kind: weapon-rack, spot: wall}]
        notes:
          - "**Woman:** {sergeant}, who drew black and lived. She does not know that she is betrayed. Warned, she will rise at the party's signal. Crossed, she hands the party to {villain} to seem loyal."
          - "**Rack:** {villain} has had the lock changed ({pick}). It holds {tool} and the signers' weapons. Armed, they take on every guard in {heart-room}; afterwards they kill the loyal, unless {sergeant} was made to swear."
      beats:
        - side: nobody
          shows: [lots, upset]
          text: Eleven **mounds** lie in a row {nook}. A twelfth has been dug ready.
          props: [{kind: rubble, count: 2, spot: rows}]
          notes: ["**Mounds:** one a day, each marked with a bean and a pair of boots. The markers say exactly how {hazard} killed each, as a warning to the next. Whoever reads them all may reroll one failure against it."]
        - side: nobody
          shows: [ring]
          text: Candle ends and an upturned **barrel** show where a meeting was held {nook}.
          props: [{kind: barrel, spot: middle}]
          notes: ["**Barrel:** ink has soaked through a paper, and left a ring of names on the lid. A draft lies inside (handout). {search} finds where someone crouched to listen."]
          handout:
            title: A Draft, with Names in a Ring
            text: ["We will draw no more beans.", "We rise when the old one drops, and not before. It is hard, but the rest will not stir for a rescue.", "Nobody is to tell {keeper}.", "Where does a ring begin? Nowhere."]
        - side: neighbours
          shows: [hired]
          people: {doing: "learning faces from charcoal sketches", sign: "'That one gave my boy an apple.'", want: "Each has been given one signer to kill. They would give a good deal to swap."}
          text: Twenty charcoal **faces** are drawn on a plank {nook}.
          notes: ["**Faces:** the signers, each with the name of one of {neighbours} beneath. {sergeant} has two. The plank would prove to her that the rising is betrayed."]
        - shows: [lots]
          people: {doing: "staring at a bag on a hook", sign: "Someone says, 'Well, go on,' and nobody does.", want: "They would sooner fight than draw, and sooner talk than either."}
          text: A leather **bag** hangs {nook}, under a slate with eleven strokes on it.
          notes: ["**Bag:** tomorrow's beans. The black one is slightly rough ({search}), as {villain}'s favourites have been told. Shown that, the waverers will rise without anyone's dying first."]
      endings:
        Nobody hangs: "If {villain} is put down with {keeper} alive, and {cured}, {band} bury the bag and go home. {sergeant} and {keeper} never speak again."
        The martyr: "If {keeper} dies and the rising wins, {sergeant} has {place} and a hardened company. A stone is put up. Within the year she is wondering whether {villain}'s plan was so very bad."
        The new guard: "If the signers rise unarmed and are cut down, {neighbours} are given the tabards, and {tool} is promised for next month. {doom}"
