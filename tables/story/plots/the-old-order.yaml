plots:
  title: Plots
  origin: original
  entries:
    the-old-order:
      kind: guardian
      villain: beast
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      names: {dealer: [Nat Garrity, Lemuel Sprott, Barnaby Stroud, Ebbe Harker]}
      tool_in: heart
      situation: "{built} {fell} But {builders} had put their mark on all that they owned, and bound {a-villain} to one order: bring back what is ours. The guardian slept, and people helped themselves. Now it is awake, {town} calls it {villain}, and only {band} dare to live near it."
      heading: What woke it
      events:
        - id: upset
          text: "Twelve nights ago {dealer}, a scrap dealer, {upset} ({control-room}) while working {tool} loose to sell. {trouble}"
          told: "{dealer} went up there with an empty cart, and the horse came home alone."
        - id: fetching
          text: "That woke {villain}. It fetched back {tool}, and has gone on to every marked hinge, pot and hearthstone in {town}, oldest first, heaping them before {heart} ({heart-room}). It kills only those who hold on."
          told: "It went through the wall of the bakehouse, past the baker, and took one old shovel."
        - id: children
          text: "{neighbours} were already in want, since {loss}. Now they have remembered that they tattoo the same mark on their children, for luck. It will come for the eldest in three nights."
          told: "The folk up there have been buying lye and bandages."
        - id: terms
          text: "{keeper} has the seal that cancels a mark ({keeper-room}), and will not use it until {neighbours} leave for good."
          told: "{keeper} has been seen smiling, for the first time in years."
      hook: "{symptom} Every night something breaks into a house in {town}, and takes one worthless old thing."
      who:
        - "**{villain}** ({heart-room}) obeys its order, and cannot be told anything else."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has watched the place stripped for a lifetime, and is sure that {neighbours} will give way first."
        - "**{chief}** ({chief-room}) leads {neighbours}, who have nowhere to go, and is heating an iron."
        - "**{dealer}** ({lever-room}) marked himself by mistake, and is dragged back whenever he nears the door. He does not fight."
      true_rumours:
        - "Every house that was broken into had something in it from {place}."
        - The widow who let go of her kettle was not hurt. Her son did not let go.
      false_rumours:
        "{neighbours} send the creature out to steal for them.": It has taken their pots and their doors, and their children are next.
      sides:
        neighbours:
          wants: "The seal from {keeper}, or the creature stopped within three nights."
          alarm: "They hurry the children to {chief-room}, and link arms across the door."
          later: The iron has been used on the eldest. They ask the party for salve, and for nothing else.
          doings:
            - {doing: "filing the handle of a cooking pot", sign: "A file rasps.", want: "Filing does no good unless it goes right through. They have worked out what that means for skin."}
            - {doing: "hanging a blanket where a door used to be", sign: "A nail is driven in with a stone.", want: "It took the door last night, and stepped round a cradle to do it. They show visitors to {chief} ({chief-room})."}
            - {doing: "sharpening stakes, with no great hope", sign: "Knives whittle.", want: "They mean to hold on when it comes, and know what happens to those who do."}
          errands:
            - {doing: "taking back their last marked spoons", want: "They hope that it will soften {keeper}, and ask the party to speak for them."}
            - {doing: "looking for a hole that a child could be hidden in", want: "They know every cranny between here and {control-room}."}
          loot: ["got by selling scrap to {dealer}", "collected to buy off {keeper}"]
        nobody:
          alarm: "Nothing comes for noise. If anything marked is carried outward, {villain} sets out after it."
          later: A new furrow runs through, where something the size of a millstone has been brought home.
        followers:
          wants: "To keep the inner rooms. They give way to {villain}, and let alone anything that it is bringing in."
          alarm: "They close in on the noise, but will not follow anyone into {heart-room}."
          later: "They have spread along the guardian's track, one room nearer to {neighbours}."
          doings:
            - {doing: "picking over a trail of dropped crockery", sign: "Shards clink.", want: "They glean what it lets fall, and have learnt to turn each piece over first."}
            - {doing: "sitting on the floor where their benches were", sign: "Someone shifts, and swears at the cold.", want: "It took the furniture. They will let pass anyone who looks able to kill it."}
            - {doing: "standing flat against the walls, listening", sign: "'Is that it?' 'Hush.'", want: "It comes through at dusk and again at dawn, and between those times {heart-room} is empty."}
            - {doing: "laying a dead comrade straight", sign: "A low, tuneless dirge.", want: "He would not give up a belt buckle. They warn even enemies about the mark."}
          errands:
            - {doing: "following its track, to rob the houses that it opens", want: "They would rather trade than be made late."}
            - {doing: "carrying a marked blade at the end of a pole", want: "They offer it to the party as a gift."}
            - {doing: "searching for the man who started all this", want: "They pay for word of {dealer}."}
          loot: [dropped along the guardian's track, "unmarked, and so left behind by {villain}"]
      heart:
        shows: [fetching, children]
        people: {doing: "pushing an old door into line with other doors", sign: "Wood scrapes on stone, stops, and scrapes a little more.", want: "It ignores anyone who takes nothing and strikes no blow. Whatever is lifted from the rows, it takes back by force."}
        text: Household **goods** cover the floor in rows. A bronze **tablet** is set among them.
        props: [{kind: crate, count: 3, spot: rows}]
        notes:
          - "**Goods:** first in the first row is {tool}. Seven small spaces have been cleared at the end, for the children. Anything thrown out of the room keeps {villain} away for two rounds."
          - "**Tablet:** it bears the order, and the guardian's own mark. The seal from {keeper-room}, held to that and struck three times, cancels it. {villain} attacks from the first blow. At the third it is free, and leaves for ever. Nothing will guard {heart} again."
      keeper:
        side: nobody
        shows: [terms, children, upset]
        changes: [chief, heart]
        foremost: true
        text: "{keeper-look} is dusting an empty shelf, and wears an iron **seal** on a cord."
        props: [{kind: shelves, spot: corner}]
        notes:
          - "**Seal:** one painless touch cancels a mark. \"{keeper-saying}\" {keeper} lends it, with {gift}, if {neighbours} quit the place or swear to repair what they stripped; or on {talk}, face to face with one of the children. Robbed of it, {keeper-he} will never help to {remedy}."
      chief:
        side: neighbours
        shows: [children, terms]
        changes: [keeper]
        people: {doing: "standing round a brazier, not looking at one another", sign: "Coals are raked. Someone is telling a story too brightly.", want: "{chief} will burn the marks off tomorrow, since {keeper} demands their home. Given a better hope, they wait, and would swear to seven years' labour on the place. Refused, they go to take the seal, and {keeper} does not survive it."}
        text: Seven **children** sit {nook} with one sleeve rolled up.
        props: [{kind: brazier, spot: middle}]
        notes: ["**Children:** each has the mark of {builders} on the forearm. The eldest offers to be fetched early, so that the party can walk in behind {villain} unchallenged. Being dragged there would break her bones."]
      lever:
        shows: [fetching, upset, terms]
        changes: [heart]
        foremost: true
        text: A bruised **man** is wedged in a barrel, with only his head out. One hand grips a **stamp**.
        props: [{kind: barrel, spot: corner}]
        notes:
          - "**Man:** {dealer}, who tried the stamp on his own palm. He has begged {keeper} for the seal in vain. Promised it, he owns that he {upset}, and gives up the stamp. Refused, he stamps whoever is nearest."
          - "**Stamp:** {villain} leaves {heart-room} to fetch whatever is newly marked, and drags it there past {band}: {hurt} to a person. The mark does not wash off."
      beats:
        - side: nobody
          shows: [fetching, upset]
          text: A **cart** lies on its side {nook}. A deep furrow runs from it, further in.
          props: [{kind: cart, spot: scattered}]
          notes: ["**Cart:** painted {dealer}, OLD METAL. Everything marked is gone, and his purse, with {worth}, has not been touched. The furrow leads to {heart-room}."]
        - side: neighbours
          shows: [terms, children]
          people: {doing: "tying up bundles and untying them again", sign: "Two voices argue about the road in winter.", want: "They would go, but the old ones could not survive it. They ask the party to tell {keeper} so ({keeper-room})."}
          text: A **letter** lies {nook}. It has been crumpled and smoothed flat several times.
          notes: ["**Letter:** {keeper}'s terms (handout). On the back someone has listed seven children, by age."]
          handout:
            title: The Keeper's Terms
            text: ["You burnt our doors for firewood, and sold our lamps by weight. I asked you to stop. I asked your parents.", "I did not wake it, and I did not put our mark on your young.", "Be gone, all of you, and I will meet you on the road with the seal."]
            signed: "{keeper}"
        - shows: [fetching]
          people: {doing: "daring each other to climb into a stone trough", sign: "A nervous laugh.", want: "They saw it wake, and know that it sleeps here no longer. They are easily startled into running."}
          text: A stone **trough** {nook} has been burst from inside. Pictures are cut round its rim.
          props: [{kind: trough, spot: corner}]
          notes: ["**Trough:** where {villain} slept. The pictures show it bringing home a jug, a ladder and a runaway servant. In the last, someone strikes a tablet three times, and it walks off into a wood."]
        - shows: [fetching]
          people: {doing: "trying to prise open a dead man's fingers", sign: "Someone grunts with effort.", want: "They want his ring, and will not fight hard for it."}
          text: A **farmer** lies dead {nook}, in his nightshirt, still gripping half a latch.
          props: [{kind: bones, spot: scattered}]
          notes: ["**Farmer:** dragged all the way from {town}, and otherwise unhurt. The latch has a tiny mark on it. Whoever takes him home is owed a bed and a meal there for life."]
      endings:
        Seven marks cancelled: "If the children are cleared and {cured}, {neighbours} stay, on whatever terms were sworn. {villain}, if still bound, finishes with {town}, which loses its bridge, and then goes back to sleep."
        No guardian: "With {villain} dead or discharged, {town} sends carts for its goods, and does not stop at its own. In five years {keeper} has bare walls. Worse comes first, unless somebody has thought to {remedy}. {doom}"
        The keeper's price: "If {neighbours} take to the road, {keeper} keeps {keeper-his} word, and clears {dealer} too. The place is whole again, and quite silent. Two of the old ones die before spring."
