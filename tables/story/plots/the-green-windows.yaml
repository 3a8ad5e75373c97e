plots:
  title: Plots
  origin: original
  entries:
    the-green-windows:
      kind: revenge
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [neighbours, nobody]
      names:
        reeve: [Alderman Goss, Alderman Fairlie, Alderman Stroud, Alderman Pask]
        foundling: [Verity, Amabel, Grace, Lettice]
      tool_in: heart
      situation: "{built} {fell} {villain}, {a-villain}, came meaning only {scheme}. Then {villain} learnt how {town} came by its fine green windows, and now wants the town destroyed."
      heading: What the town did
      events:
        - id: wreck
          text: "In a famine twenty-five years ago, {town} moved the road lanterns, and a caravan of glassmakers drove into a quarry. The town ate their horses and sold their goods."
          told: "We came through the hungry winter better than most. Nobody talks about it."
        - id: kept
          text: "Five infants were found alive, and secretly raised as the town's own. {reeve}, who moved the first lantern, took {foundling}."
          told: "Five babies were christened that spring, and nobody had been seen expecting."
        - id: upset
          text: "The glassmakers had once sheltered {villain}. Told by {keeper} how they all died, {villain} {upset} ({control-room}), to destroy {town}. {trouble}"
          told: "Whoever {upset} has asked for nothing. It only sent every house a piece of green glass."
        - id: hush
          text: "{neighbours} suffer too: {loss}. {reeve} is paying them to storm the place and leave no witness. {foundling} followed him, and has wandered too far in ({lever-room})."
          told: "The alderman has sold his orchard, and gone up there with a cartload of spears."
      hook: "{symptom} A shard of green glass has been left on every doorstep, and nobody over forty will say what it means."
      who:
        - "**{villain}** ({heart-room}) does not know that any of the glassmakers lived, and is about to kill the last five."
        - "**{reeve}** ({chief-room}) could stop it by saying that the five lived, and would lose his daughter by it."
        - "**{foundling}** ({lever-room}) has begun to guess. Neither she nor her father fights."
        - "**{keeper}** ({keeper-room}), {keeper-title}, saw the lanterns moved, and has taken the side of {villain}."
        - "**{chief}** ({chief-room}) leads {neighbours}, who have been told that the enemy is simply mad."
      true_rumours:
        - Even the pigsties in {town} have glass windows, and it has never had a glazier.
        - Nobody from {town} will use the quarry road, though it saves six miles.
      false_rumours:
        "{villain} hates all living things, and cannot be talked to.": "{reeve} says so, because of what {villain} would say."
      sides:
        neighbours:
          wants: To storm {heart-room} at dawn, and earn a winter's food. They think that {town} is innocent.
          alarm: They attack early and in disorder, with {reeve} urging them on from behind.
          later: The assault has failed, and a third of them are dead. {reeve} has doubled the fee.
          doings:
            - {doing: "drilling raggedly with new spears", sign: "Feet stamp, out of time.", want: "They welcome recruits. Their orders are to shout the whole time, and on no account listen to the enemy."}
            - {doing: "holding green goblets up to the light", sign: "Glass chimes.", want: "It is their first instalment. They wonder why the maker's mark has been ground off every one."}
            - {doing: "making their wills with thumbprints", sign: "'And my blanket to my sister.'", want: "They would take any honest excuse not to attack, and carry it straight to {chief} ({chief-room})."}
          errands:
            - {doing: "searching for the alderman's daughter", want: "They are to bring her back blindfolded, and think that odd."}
            - {doing: "scouting the way to {keeper-room}", want: "They have been offered extra for {keeper}, dead, and do not like it."}
          loot: ["paid in advance by {reeve}", bought with an orchard]
        nobody:
          alarm: One by one, lanterns are lit along the way inward. They lead into {hazard}.
          later: The names of forty dead have been written along the walls.
        followers:
          wants: To keep {control} from being mended until {town} is gone. They never harm anyone who wears a glassmaker's bead.
          alarm: They fall back along the unlit side of each room, so that pursuers take the lit one.
          later: They have massed at {control}. If nobody answered {foundling}, she has gone home to {town}.
          doings:
            - {doing: "breaking window panes into even shards", sign: "A crack, a tinkle, a crack.", want: "There is one for each house. They ask where the party was born, and have no quarrel with outsiders."}
            - {doing: "reciting a list of names, like a lesson", sign: "A dull chant, with a stumble in the middle.", want: "All must know the forty-five by heart. They stand aside for anyone who hears them out bareheaded."}
            - {doing: "scrubbing old bones and laying them in order", sign: "A brush, and water.", want: "They have noticed that there are no very small ones, and have not dared to raise it."}
            - {doing: "grumbling over an empty strongbox", sign: "'There was going to be money in this.'", want: "They joined for the scheme, and there is no profit in a dead town. A fair offer sends them home."}
          errands:
            - {doing: "shifting lanterns from one passage to another", want: "The way that they leave dark is the safe one."}
            - {doing: "carrying a sack of shards towards {town}", want: "This is the second warning. There will not be a third."}
            - {doing: "taking {keeper} a share of their supper", want: "They can be followed to {keeper-room}, and fight hard for {keeper-him}."}
          loot: [raised from the bottom of the quarry, "taken back from {town}, piece by piece"]
      heart:
        shows: [wreck, upset, kept]
        people: {doing: "gazing into a green glass globe", sign: "Glass chimes in a draught.", want: "{villain} tells the story, and offers the party safe conduct to walk away. In a fight {villain} waits at the end of the lit path, but will take any wound to shield the globe."}
        text: Road **lanterns** mark a path across the floor. Beyond them, beside {tool}, stands a glass **globe**.
        props: [{kind: lantern, count: 3, spot: rows}, {kind: crystal, spot: corner}]
        notes:
          - "**Lanterns:** the path leads into {hazard}: {maim} ({dodge} halves). The dark side is safe. Moving one misleads any guard who comes running."
          - "**Globe:** the glassmakers' parting gift, engraved with forty-five faces, five of them babies. Shown {foundling}, or told of the five by {reeve}, {villain} stops and gives up {tool}. In return {villain} demands {reeve}, and that the five be told who they are. If the globe breaks, there are no terms."
      keeper:
        side: followers
        shows: [wreck, upset]
        foremost: true
        text: "{keeper-look}, unguarded, is cutting names into a **headstone**."
        props: [{kind: plinth, spot: corner}]
        notes:
          - "**Headstone:** {keeper} watched from the hill that night, took a share of the goods, and kept silent until this year. Having left early, {keeper-he} never saw the infants carried up."
          - "**For an oath** to make the crime public, {keeper-he} gives {gift} and warns of the lanterns in {heart-room}. Refused, {keeper-he} follows the party, to undo any repair."
      chief:
        side: neighbours
        shows: [hush, kept]
        changes: [heart]
        people: {doing: "bending over a plan of attack", sign: "A well-fed voice says, 'And no prisoners.'", want: "{chief} says that {loss}, and that the fee will keep them alive. If the party joins in, they draw off half the guards of {heart-room}, and many die. If it tells them the truth, they seize {reeve}, and want to know who will feed them now."}
        text: A stout **townsman** sits {nook}, wringing a young woman's scarf.
        props: [{kind: chair, spot: corner}]
        notes: ["**Townsman:** {reeve}. He offers his house for his daughter, brought back knowing nothing. Faced with the crime, he says that sixty children in {town} lived by it. Faced with her, he tells everything, and will walk to {heart-room}. If the party refuses him, he tells {chief} that it is in league with {villain}."]
      lever:
        shows: [kept, hush, wreck]
        changes: [heart, chief]
        foremost: true
        text: A young woman stands before a painted wagon **panel**. The woman in the painting has her face.
        props: [{kind: cart, spot: corner}]
        notes:
          - "**Panel:** her mother, blowing glass. {foundling} has worn a green bead since the cradle, so {band} let her pass, with anyone who holds her hand. She asks the party what it means."
          - "**Told,** she will face {villain}, but only on a promise that her father lives. Lied to, she goes home to {town}, and shares whatever happens to it."
      beats:
        - side: nobody
          shows: [wreck]
          text: A road **post** lies {nook}, with a lantern hook at its top and two different bands of mud on its foot.
          notes: ["**Post:** it has been planted twice. Thirty people cut their marks in it, so that none could inform on the rest, and {lore} matches them to the best families in {town}."]
        - side: neighbours
          shows: [hush, kept]
          people: {doing: "unloading a handcart of spears", sign: "Shafts clatter.", want: "They found a letter under the load, and want someone to read it to them."}
          text: A **handcart** stands {nook}, with the arms of a town painted on its side.
          props: [{kind: cart, spot: corner}]
          notes: ["**Handcart:** under the straw is a letter to {reeve} from his wife (handout)."]
          handout:
            title: A Letter in the Straw
            text: ["The other four mothers have been to see me. We are agreed that you must not tell it, whatever happens. It would want them back.", "She asked me again why she is the only one of us with green eyes.", "She has taken her boots. I think that she is following you."]
            signed: Your Margery
        - shows: [wreck, kept]
          people: {doing: "standing watch over rows of bundles", sign: "A smell of quarry mud and lavender.", want: "They will not fight in this room, and ask the party to step outside."}
          text: Forty shrouded **bundles** are laid out {nook}. Five wicker **cradles** stand at the end.
          notes:
            - "**Bundles:** the glassmakers, brought up from the quarry one by one."
            - "**Cradles:** empty. {villain} blames foxes, but {search} shows that the straps were unbuckled."
        - side: nobody
          shows: [hush, upset]
          text: A dead **messenger** lies {nook}, face down and pointing towards the way out.
          props: [{kind: bones, spot: corner}]
          notes: ["**Messenger:** a carter whom {keeper} sent to {town} with an offer: confess, and {villain} would {remedy}. He was stabbed from the front, by someone he let come close. The offer is gone. In his fist is a gilt button from the coat of {reeve}."]
      endings:
        The five are told: "If {villain} relents and {cured}, {town} takes out its windows, and builds a tomb of them. Two of the five leave with {villain}. What becomes of {reeve} is whatever the party bargained for."
        No witnesses: "If {villain} and {keeper} die unheard, {town} pays handsomely, partly in goblets. {foundling} goes on looking at her father across the table."
        Stood aside: "If the party judges that {town} has earned it, nobody else will interfere. {doom} Afterwards {villain} finds a glassmaker's bead in the ruins, and learns who else lived there."
