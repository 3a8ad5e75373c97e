plots:
  title: Plots
  origin: original
  entries:
    the-last-game:
      kind: murder
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      names:
        friend: [Barnaby Ives, Matthias Orr, Elias Thorne, Gideon Marl]
        niece: [Linnet, Joss, Oriel, Bettany]
      tool_in: keeper
      situation: "{built} {fell} Now {keeper}, {keeper-title}, has been murdered, and nobody is angrier about it than {villain}, {a-villain}. Without that one helper it will be hard {scheme}."
      heading: The solution
      events:
        - id: bought
          text: "{villain} offered {keeper} youth again, and {keeper-he} agreed to {work}. Unable to keep it in, {keeper-he} told {friend}, a beekeeper and {keeper-his} oldest friend, over their weekly game of draughts."
          told: "{keeper} had been going about humming, and had ordered dancing shoes."
        - id: poison
          text: "{friend} argued for half the night. Then, to save {town}, he put foxglove in the mead, and took {keeper}'s notes for the work."
          told: "They say that it was an accident. In all those years {keeper} never had so much as a bruise."
        - id: upset
          text: "He {upset} ({control-room}), and left the body to {hazard}, to pass for an accident. He did not know what would follow. {trouble}"
          told: "Whoever {upset} made a clumsy job of it. {keeper} never would have."
        - id: suspects
          text: "{villain} was not deceived, and wants the notes. {band} have three suspects penned in {place}: {friend}, {chief}, and {niece}, the niece. At midnight all three will be put to the question."
          told: "Three people went to the wake, and have not been let out again."
      hook: "{symptom} {keeper} was found dead four days ago, and the mourners have not come home."
      who:
        - "**{friend}** ({lever-room}) did it. He says that he stayed at home that night, because of the rain."
        - "**{niece}** ({keeper-room}) inherits everything, and was seen running from the body, having robbed it. Neither she nor {friend} fights."
        - "**{chief}** ({chief-room}) leads {neighbours}, and was heard threatening {keeper} that afternoon."
        - "**{villain}** ({heart-room}) will hire anyone who can find the killer, and keeps that bargain."
      true_rumours:
        - "{keeper} played draughts with the same friend every week for forty years, and they never agreed on the score."
        - "{chief} was heard shouting at {keeper} on the day."
      false_rumours:
        The niece did it for the legacy.: She only went through the pockets.
        "{villain} had {keeper} killed.": Nobody lost more by it.
      sides:
        neighbours:
          wants: "{chief} cleared, and the real culprit made to face them."
          alarm: They all swear that they are {chief}, and the real one slips behind them.
          later: "{chief} has been questioned in {heart-room}, and has come back lame."
          doings:
            - {doing: "rehearsing the same story in turn", sign: "'We were all together, all night.' 'Again.'", want: "They fear that {chief} did it, and their alibi is false. Shown any proof of poison, they gladly drop it."}
            - {doing: "plaiting a wreath out of scraps", sign: "Someone sniffs, and asks for the string.", want: "They loved {keeper}, who lately could not look them in the eye. They take any mourner to {keeper-room}."}
            - {doing: "passing round a piece of honeycomb", sign: "Fingers are being licked.", want: "{friend} has given them all that he owns since the trouble began, and keeps saying that he is sorry."}
          errands:
            - {doing: "carrying fresh candles to the wake", want: "They found the body, and noticed that its heels were muddy and its soles clean, as if it had been dragged."}
            - {doing: "looking for a way to smuggle {chief} out", want: "They offer their savings for a diversion."}
          loot: [collected for a headstone, set aside to bribe a guard]
        nobody:
          alarm: "{band} come in five rounds, to see that no suspect is escaping."
          later: Something has trampled the tracks, and they can no longer be read.
        followers:
          wants: To keep the three suspects in. Others may pass inward, but are attacked if they turn back with one.
          alarm: They drive {friend} into {heart-room}, and mass before it.
          later: The questioning has begun with {niece}, who has nothing to tell.
          doings:
            - {doing: "slitting open a mattress", sign: "Ticking rips, and someone sneezes.", want: "They are after a roll of notes, and let the party pass if it submits to a search."}
            - {doing: "laying bets beside three chalked faces", sign: "'Two on the niece.'", want: "Nobody has backed the old man. They swap what they have seen for a good tip: he has not slept, or taken off his coat."}
            - {doing: "acting out a death, with one of them as the corpse", sign: "'No, lie more twisted.'", want: "They cannot see how anyone so expert was caught by {hazard}, and would sooner argue it than fight."}
            - {doing: "tending a row of blistered feet", sign: "Water slops in a basin.", want: "They were on guard that night, and slept. They will do a favour to keep that from {villain}."}
          errands:
            - {doing: "going to count the suspects", want: "Following them leads to {lever-room}, {keeper-room} and {chief-room} in turn."}
            - {doing: "bringing the party an invitation from {villain}", want: "It is an honest safe conduct to {heart-room}, one way."}
            - {doing: "carrying off a dead person's papers in a sheet", want: "There is nothing in them but forty years of draughts scores, one every week. The last is dated the night of the death."}
          loot: [taken from the mourners, part of a fee that was never collected]
      heart:
        shows: [bought, suspects]
        people: {doing: "pacing before three empty cages", sign: "A voice goes through three names, over and over.", want: "{villain} admits the bargain, and offers the vial for the killer and the notes. In a fight {villain} wants witnesses alive, and uses {hazard} to herd them towards the cages. If the notes are burnt in plain sight, {villain} rages for one round, then asks for terms."}
        text: Three **cages** stand open. A crystal **vial** rests on top of the middle one.
        props: [{kind: cage, count: 3, spot: wall}]
        notes:
          - "**Cages:** one for each suspect. They lock on whoever is pushed in ({pick}), and would hold a guard just as well."
          - "**Vial:** labelled FOR {keeper}, ON COMPLETION. It takes ten years off the drinker, where {villain} had promised forty."
      keeper:
        side: neighbours
        shows: [poison, upset, suspects]
        foremost: true
        door: Candle wax, and someone trying not to cry.
        text: A young **woman** keeps watch over a **body** sewn into a sheet.
        props: [{kind: table, spot: middle}, {kind: candle, count: 2, spot: scattered}]
        notes:
          - "**Body:** {keeper}, sewn up with waxed thread by {friend}, who would let nobody help. Whatever {hazard} did, it did after death. The lips smell of honey, and {nature} finds foxglove. One fist holds a black draughtsman. Sewn in too is {tool}."
          - "**Woman:** {niece}. She hides {gift} in her skirt, and gives it up to anyone who promises to get her out. Accused, she runs, and {band} take her to {heart-room}."
      chief:
        side: neighbours
        shows: [suspects, bought, upset]
        changes: [lever]
        people: {doing: "standing in a tight ring round one of their number", sign: "'Say nothing. Let them prove it.'", want: "{chief} would hardly have {upset}, since {loss}. The quarrel was over seeing {keeper} come smiling out of {heart-room}. Cleared, {chief} has the guards of {heart-room} lured away, and demands the killer in return. Refused, they bring {niece} to {villain} to save their own."}
        text: A wet-weather **cloak**, too long for anyone here, has been spread out {nook}.
        notes: ["**Cloak:** found by {control} on the morning after, still damp. A bee is caught in the hem. {chief} has not shown it, guessing that it belongs to {friend}, who has been good to them."]
      lever:
        shows: [poison, bought, suspects]
        changes: [heart, chief]
        foremost: true
        door: A small wooden click. A long pause. Another.
        text: An old man in a buttoned **coat** is playing both sides of a **board**.
        props: [{kind: table, spot: middle}, {kind: chair, spot: middle}]
        notes:
          - "**Board:** a button stands in for the black piece that is in {keeper}'s fist. Shown the piece, or two other proofs, {friend} confesses, and asks what the party would have done."
          - "**Coat:** in its lining are the notes on how to {work}, which he cannot bear to burn: they are in {keeper}'s writing. He trades them for silence. Refused, he drinks the last of the mead. {villain} dares not attack anyone who holds them near a flame."
      beats:
        - side: nobody
          shows: [poison]
          text: Two horn **cups** have been pushed out of sight {nook}.
          notes: ["**Cups:** both held mead. One was drained, and has dead flies round it. The other is stained to the brim, and was never tasted. Whoever came was welcome, and knew."]
        - side: nobody
          shows: [poison, upset]
          text: Two **furrows** cross the dust, broken every few paces by a smooth round patch.
          notes: ["**Furrows:** heels, dragged from {keeper-room} to {control-room}. {search} shows that the patches are where one person sat down to rest, eleven times. Of the three suspects, only {friend} is so frail."]
        - shows: [bought]
          people: {doing: "packing up a feast that nobody came to", sign: "Plates are stacked.", want: "It was to welcome {keeper}. They think that the scheme died too, and need little urging to go home."}
          text: A new pair of dancing **shoes** stands {nook}, with a paper tucked into one.
          notes: ["**Shoes:** made for {keeper}, sent ahead with the luggage, and worth {worth}. The paper is an acceptance (handout)."]
          handout:
            title: An Acceptance
            text: ["To {villain}. I have given this place my whole life, and I should like it back. I will do it.", "I have written out the method, and shall bring it on Friday.", "Thursday is spoken for, as always. I owe it to one person to say goodbye."]
            signed: "{keeper}"
        - shows: [suspects, poison]
          people: {doing: "going through a heap of mourners' belongings", sign: "Something small is shaken, and rattles.", want: "They cannot tell what matters, and let anyone look who sounds like a physician."}
          text: Three **heaps** of pocket things have been laid out {nook}, each on its own handkerchief.
          notes: ["**Heaps:** taken from the suspects. {chief} had a knife, which is clean. {niece} had a coach ticket, bought the day after. {friend} had a bottle of heart drops, filled last week and already empty; {nature} knows them for foxglove."]
      endings:
        Named to the town: "If {friend} is tried, the reason comes out with the crime. {town} spares him, and takes {keeper}'s name off the grave. {niece} moves away."
        Misadventure: "If the party keeps his secret and {cured}, {keeper} gets a statue, and {friend} keeps bees for {neighbours} until he dies. Some people always believe that it was {chief}."
        Sold for the vial: "If {villain} is given the killer and the notes, the party is paid in full and the other two go free. {friend} is not seen again, and nothing now stands in the way of the scheme."
