plots:
  title: Plots
  origin: original
  entries:
    the-forced-hand:
      kind: extortion
      villain: schemer
      needs_people: true
      armed_neighbours: true
      tones: [wry]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      names: {second: [Corvane, Tull, Ansgar, Dray]}
      tool_in: heart
      situation: "{built} {fell} Now {villain}, {a-villain}, has moved in with {band}, and means {scheme}. It would be done already, but for one stubborn prisoner."
      heading: What happened
      events:
        - id: upset
          text: "A month ago {villain} {upset} ({control-room}), because {gain}. {trouble}"
          told: "It was no accident. Somebody {upset}, and carried off {tool}."
        - id: ruin
          text: "That ruined {neighbours}: {loss}. They have taken to robbing the road, and {town} counts them among the enemy."
          told: "The ones at the gate never robbed anybody until last month."
        - id: prisoner
          text: "{keeper}, {keeper-title}, came to {remedy} and was seized ({keeper-room}). Made to {work}, {keeper-he} spoils the job a little every night."
          told: "{keeper} went in with a bag of tools, and has not come out."
        - id: arrears
          text: "So the great day keeps slipping, and {band} have not been paid. Their paymaster, {second}, hides that the chest is full of stones ({lever-room})."
          told: "That crew buy everything on credit, and have stopped being polite about it."
      hook: "{symptom} Travellers are being robbed, clumsily, of food."
      who:
        - "**{villain}** ({heart-room}) needs three more days, and will promise anything to get them."
        - "**{second}** ({lever-room}), the human paymaster, wants to be far away on pay day. He does not fight."
        - "**{chief}** ({chief-room}) leads {neighbours}, and will back whoever means to {remedy}."
        - "**{keeper}** ({keeper-room}) is running out of ways to fail. {keeper-he} does not fight."
      true_rumours:
        - The robbers on the road take bread and leave purses.
        - "{keeper} went into {place} a month ago to see what was wrong."
      false_rumours:
        "The robbers at the gate serve {villain}.": They are the first victims.
      sides:
        neighbours:
          wants: Their living back. They will guide anyone who swears to {remedy}.
          alarm: They bar themselves in with {chief} ({chief-room}), and will talk through the door.
          later: If wronged, they have sold {villain} the party's description.
          doings:
            - {doing: "sharing one stolen loaf with a ruler", sign: "Voices count slowly to nine.", want: "They are starving, not wicked. A day's food buys an escort to {chief} ({chief-room})."}
            - {doing: "practising an ambush, badly", sign: "Someone shouts 'Stand and deliver', and is told to try again.", want: "They have been robbers for a month, and give up at the first wound."}
          errands:
            - {doing: "carrying home a stolen sack of meal", want: "They drop it only to save their lives."}
            - {doing: "creeping up to look at {control}", want: "They would welcome company."}
          loot: [taken on the road and not yet spent, all that is left of better days]
        nobody:
          alarm: Whatever lairs here comes to the noise in three rounds.
          later: "{band} have left two sentries at {control}."
        followers:
          wants: A month's back pay. Shown the stones in {lever-room}, they walk out.
          alarm: The nearest group holds its door, and sends a runner to {villain} ({heart-room}).
          later: "{keeper} has been caught cheating, and moved to {heart-room}. One day is left."
          doings:
            - {doing: "dicing for wages that they have not had", sign: "Dice rattle and no coins follow.", want: "Ten coins each, in the hand, buys a minute of looking the other way."}
            - {doing: "arguing over a tally of days owed", sign: "'Thirty-one!' 'Thirty-three!'", want: "They would dearly like to see inside the pay chest ({lever-room})."}
            - {doing: "packing and unpacking their kit", sign: "A buckle is done up, and undone.", want: "Half of them want to leave, and those stay out of a fight for two rounds."}
          errands:
            - {doing: "taking {keeper} a supper of crusts", want: "They can be followed to {keeper-room}."}
            - {doing: "going to check that nobody has touched {control}", want: "They are missed in an hour."}
            - {doing: "deserting with what they can carry", want: "They will trade the way to {heart-room} for a clear road out."}
          loot: [pilfered in place of wages, won from the others at dice]
      heart:
        shows: [upset, prisoner]
        people: {doing: "glaring at a botched piece of work", sign: "A voice asks how hard it can possibly be.", want: "{villain} offers a tenth share, to waste time while a runner fetches help, and at half strength threatens to carry out the scheme on the spot. It is a bluff: {keeper}'s work is not finished."}
        text: Someone has hung **{tool}** overhead like a trophy.
        notes: ["**{tool}:** reaching it takes {climb}, or one good shot at the cord. It belongs in {control-room}."]
      keeper:
        shows: [prisoner, upset]
        foremost: true
        text: "{keeper-look}, chained by one **ankle**, is carefully undoing a day's work."
        notes:
          - "**Ankle:** {pick} frees {keeper}. \"{keeper-saying}\" Freed, {keeper-he} explains how to {remedy} and can do it without {tool}, and hands over {gift}. Left here, {keeper-he} can stall for three more days."
      chief:
        side: neighbours
        shows: [ruin, upset]
        changes: [lever]
        people: {doing: "sorting a heap of stolen groceries", sign: "A child cries, and is hushed.", want: "{chief} tells how {villain} {upset}, and {loss}. For an oath to {remedy}, they stage a raid that draws the guards out of {lever-room}, and some of them die of it. Refused, they demand the party's food."}
        text: A row of **beds** has been made up {nook}.
        props: [{kind: bedroll, count: 2, spot: scattered}]
        notes: ["**Beds:** the old and the young, too weak to get up. They saw {keeper} dragged in, and know the way to {keeper-room}."]
      lever:
        shows: [arrears]
        changes: [heart]
        people: {doing: "queuing with their hands out", sign: "A smooth voice says, 'Tomorrow, without fail.'", want: "They attack strangers at once unless someone mentions the chest."}
        foremost: true
        text: A thin man sits very firmly on a **pay chest**.
        props: [{kind: chest, spot: wall}]
        notes:
          - "**Pay chest:** the man is {second}, and it holds stones. Opened before witnesses ({pick}, or his key), it makes half of {villain}'s guards in {heart-room} desert; they sack a farm of {town} on their way. For safe conduct he will open it himself."
      beats:
        - side: neighbours
          shows: [ruin]
          people: {doing: "cutting a carter's coat into masks", sign: "Shears snip.", want: "Ashamed of the work, they take anyone who speaks kindly to {chief} ({chief-room})."}
          text: A **list** is chalked {nook}.
          notes: ["**List:** everyone whom {neighbours} have robbed and what was taken, headed TO BE PAID BACK. It starts a month ago."]
        - side: nobody
          shows: [prisoner]
          text: A **tool bag** lies spilled {nook}, and two heel marks lead away from it.
          props: [{kind: sacks, spot: scattered}]
          notes: ["**Tool bag:** marked {keeper}. It holds a note (handout). The heel marks can be followed to {keeper-room}."]
          handout:
            title: A Note in a Tool Bag
            text: ["Somebody has {upset}. On purpose: {tool} is gone.", "I shall {remedy} myself, and be home by dark.", "If I am not, do not trust any work that I am made to do."]
            signed: "{keeper}"
        - shows: [arrears, ruin]
          people: {doing: "boiling a belt for supper", sign: "A pot bubbles and smells of feet.", want: "They will swap all they know for a meal: {second} never lets anyone lift the pay chest ({lever-room})."}
          text: A drift of paper **promises** has been swept up {nook}.
          notes: ["**Promises:** pay slips, all signed {second}, each for a later day. The last says that rations must now be taken from {neighbours}, who have none."]
        - shows: [arrears, prisoner]
          people: {doing: "sulking over a written order", sign: "Someone reads aloud in a sneering voice.", want: "They fight only until one falls."}
          text: An **order** lies {nook}, slashed by knife practice.
          notes: ["**Order:** no pay until {keeper} has finished, by word of {villain}. The date of finishing has been changed nine times."]
      endings:
        Put right: "If {cured}, {neighbours} pay back every loaf, and {keeper} stays on with two of their young as apprentices."
        Only the villain: "With {villain} beaten but nothing mended, {town} feasts for six days. {doom} {chief} gets some of them out in time."
        A tenth share: "If the party takes the offer, {keeper} is made to finish, and {villain} gets everything. {town} pays, {neighbours} take to the road for good, and the share comes as a paper promise."

    the-keepers-secret:
      kind: mystery
      villain: schemer
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      zones: [nobody, neighbours]
      names: {pupil: [Wystan, Perrin, Col, Edric]}
      tool_in: lever
      situation: "{built} {fell} Everyone will blame {villain}, {a-villain}, for what has now gone wrong there, and {villain} does mean {scheme}. But the harm was done by the one person whom nobody suspects."
      heading: What really happened
      events:
        - id: sold
          text: "In autumn {pupil}, pupil to {keeper}, sold {villain} a map of the way in. {band} came by night and made camp round {heart} ({heart-room})."
          told: "Young {pupil} came into money last autumn, and it did not seem to cheer him."
        - id: upset
          text: "{keeper}, {keeper-title}, could not fight them, and so {upset} ({control-room}) to drive them out. {trouble}"
          told: "Whoever {upset} knew exactly how. No stranger could have."
        - id: blamed
          text: "It drove out nobody, and it ruined {neighbours}: {loss}. They found {pupil} with {tool}, which he had been told to hide, and mean to hang him ({chief-room})."
          told: "They have caught somebody in there, and are building a gallows."
        - id: hiding
          text: "{keeper} lies hurt and in hiding ({keeper-room}), knows nothing of the trial, and is too proud to admit the mistake."
          told: "Somebody in there is still stealing bandages."
      hook: "{symptom} {keeper}, who has always seen to such things, does not answer the door."
      who:
        - "**{keeper}** ({keeper-room}) did it, and will confess only to save {pupil}."
        - "**{pupil}** ({chief-room}), aged sixteen, thinks that he deserves to hang, and says nothing. Neither he nor {keeper} fights."
        - "**{chief}** ({chief-room}) leads {neighbours}, and wants the right culprit more than a quick one."
        - "**{villain}** ({heart-room}) knows who did it, and will sell the answer."
      true_rumours:
        - "{keeper}'s pupil bought new boots in autumn, and has not been seen since."
        - The strangers came to {place} a full week before the trouble began.
      false_rumours:
        "{villain} caused the trouble.": "{keeper} did, to be rid of {villain}."
      sides:
        nobody:
          alarm: Nothing comes, but {neighbours} hear it and send someone to look.
          later: The trail of blood to {keeper-room} has been licked up.
        neighbours:
          wants: Someone to answer for their ruin. Given the truth, they turn on {band}.
          alarm: They gather round the prisoner ({chief-room}), with the rope on him.
          later: "{pupil} has been hanged, unless the party won a delay."
          doings:
            - {doing: "sawing timber for a gallows", sign: "A saw, and nobody talking.", want: "None of them likes the job. They pass anyone who claims to be a witness on to {chief} ({chief-room})."}
            - {doing: "keeping watch on the inner door", sign: "A spear butt taps the floor.", want: "They have held off {band} twice, and stand aside for anyone who is going to fight them."}
          errands:
            - {doing: "looking for {keeper}, to give evidence", want: "They offer a guide in return for news."}
            - {doing: "fetching a rope", want: "They are in no hurry to find one."}
          loot: [put by for moving away, a collection for the hungry]
        followers:
          wants: "{keeper}, alive, to {work}. {villain} would trade a truce for that."
          alarm: They fall back room by room to {heart-room}, following the map.
          later: They have found {keeper}, who is now in {heart-room}.
          doings:
            - {doing: "sounding the walls for a hiding place", sign: "Knock, knock. A step. Knock, knock.", want: "They are hunting {keeper}, and will chase any confident false lead."}
            - {doing: "nursing hurts got from {hazard}", sign: "Someone hisses through their teeth.", want: "They swear that the place was sound when they came, and ask who broke it."}
          errands:
            - {doing: "following a trail of blood, and losing it", want: "They pay for news of {keeper}."}
            - {doing: "going to offer {chief} a price for the boy", want: "They carry a flag of truce."}
          loot: [looted on the first night, "an advance from {villain}"]
      heart:
        shows: [sold, upset]
        people: {doing: "checking off rooms on a list", sign: "Parchment crackles.", want: "{villain} saw {keeper} do it, and will say so before {chief} in return for {keeper}. Otherwise {villain} fights from beside {heart}, where nobody dares to be careless."}
        text: A hand-drawn **plan** is pinned to a board.
        notes: ["**Plan:** in a schoolboy's writing, with a receipt signed {pupil}. It shows every room, door and trap."]
      keeper:
        side: nobody
        shows: [hiding, upset]
        changes: [chief]
        text: A **tarpaulin** {nook} rises and falls slightly.
        props: [{kind: bedroll, spot: corner}]
        notes:
          - "**Tarpaulin:** under it is {keeper}, {keeper-look}, with a broken leg. \"{keeper-saying}\" {keeper-he} blames {villain}, until told of the trial; then {keeper-he} confesses, gives the party {gift}, and asks to be carried to {chief-room}."
      chief:
        side: neighbours
        shows: [blamed, sold]
        changes: [heart, lever]
        people: {doing: "sitting in a half circle, holding a trial", sign: "One voice asks the same question, again.", want: "{chief} gives the party until dawn to find a better culprit. Shown one, they give up {tool} ({lever-room}) and draw off the guards of {heart-room}; but they keep {keeper} as a prisoner for a year."}
        foremost: true
        text: A **boy** in new boots stands on a barrel.
        props: [{kind: barrel, spot: middle}]
        notes: ["**Boy:** {pupil}. On {talk} he whispers that he sold the map. He will not say who gave him {tool}."]
      lever:
        side: neighbours
        shows: [blamed, hiding]
        changes: [control]
        people: {doing: "guarding the evidence", sign: "Someone yawns and is told to stand straight.", want: "They let anyone look who does not touch."}
        text: On a cloth {nook} lies **{tool}**, with a label tied to it.
        props: [{kind: table, spot: middle}]
        notes:
          - "**{tool}:** labelled FOUND ON THE BOY. It is smeared with blood, and he has no wound. With it anyone can {remedy} ({control-room}); but if it is stolen, {neighbours} take that for proof of accomplices, and hang him at once."
      beats:
        - side: nobody
          shows: [hiding]
          text: A **crutch** has been started {nook}, and abandoned among bloody rags.
          notes: ["**Crutch:** cut for someone of {keeper}'s height. Spots of blood come from {control-room}, and go on to {keeper-room}."]
        - side: nobody
          shows: [sold]
          text: A boy's **bundle** is stuffed out of sight {nook}.
          props: [{kind: sacks, spot: corner}]
          notes: ["**Bundle:** old boots, a purse with {worth} not spent, and a letter never sent (handout)."]
          handout:
            title: A Letter Never Sent
            text: ["Dear {keeper}, it was only a map. They said that they were scholars.", "I will do whatever you tell me now, and I will never say that it was you."]
            signed: "{pupil}"
        - side: neighbours
          shows: [blamed]
          people: {doing: "tying and retying a noose", sign: "Rope creaks.", want: "One of them saw two figures at {control} that night, and has not dared to say so."}
          text: A half-built **gallows** stands {nook}.
          props: [{kind: rack, spot: middle}]
          notes: ["**Gallows:** its beam has been lowered twice, to suit a boy. Wrecking it puts the hanging off by a day."]
        - shows: [upset, sold]
          people: {doing: "repairing a wrecked camp", sign: "Someone kicks a bent pot.", want: "They lost three friends on the night that the trouble began, and want whoever did it."}
          text: Three **graves** have been piled up {nook}.
          props: [{kind: bones, count: 3, spot: scattered}]
          notes: ["**Graves:** three of {band}, killed in their sleep by {hazard}. They had camped where the map said that it was safe: so they did not cause the trouble."]
      endings:
        The whole truth: "If {keeper} confesses and {cured}, {keeper-he} works off the debt to {neighbours}, and {pupil} takes over {place}. {town} is never told."
        A convenient story: "If it is all laid on {villain}, the boy goes free and {keeper} keeps {keeper-his} good name. {chief} finds out within the year, and never trusts {town} again."
        The wrong neck: "If {pupil} hangs, {keeper} crawls out to {remedy} alone, and dies short of it. {neighbours} scatter. {doom}"

    the-nest-in-the-works:
      kind: accident
      villain: beast
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      names: {hunter: [Sabra, Ysolde Venn, Karis, Tamsin Roe]}
      tool_in: lever
      situation: "{built} {fell} Nobody is plotting anything there now. There has only been a hunt, a mistake, and {a-villain} that {town} calls {villain}."
      heading: How it came about
      events:
        - id: hunt
          text: "{hunter}, a trophy hunter, wounded {villain} in the hills, and with six bearers chased it into {place}."
          told: "A rich hunter went up there with six bearers and a cage, and one bearer came down."
        - id: upset
          text: "To flush it out she {upset} ({control-room}), against the advice of {keeper}. {trouble}"
          told: "That hunter had a great quarrel with {keeper} about {control}."
        - id: settled
          text: "The creature only went deeper, drawn by {lure}, and lies beside {heart} ({heart-room}) with her spear still in it. Pain has made it a killer, and it has driven {band} out of their den and into everyone's way."
          told: "It never took anything bigger than a sheep until somebody stuck a spear in it."
        - id: ruin
          text: "Now {neighbours} suffer twice: {loss}, and they must leave out food that they cannot spare, or be eaten."
          told: "The folk at the gate are feeding it, and not out of love."
      hook: "{symptom} Something screams in {place} every night, at the same hour."
      who:
        - "**{villain}** ({heart-room}) wants the pain to stop, and attacks whatever comes near."
        - "**{hunter}** ({lever-room}) is shut in her own cage, and still wants the head. She has no weapon left."
        - "**{keeper}** ({keeper-room}), {keeper-title}, is nursing the bearers, and does not fight."
        - "**{chief}** ({chief-room}) leads {neighbours}, and has three days' food left to give."
      true_rumours:
        - The thing in {place} drags one side as it goes.
        - The hunter's bearers carried an iron cage in, and it has not come out.
      false_rumours:
        "{neighbours} worship the creature.": They feed it so that it will not feed on them.
      sides:
        neighbours:
          wants: The creature gone, and {hunter} handed over. They will lend their bait.
          alarm: They put out their lights, and push food out of the door.
          later: The food has run out, and {villain} has taken one of them.
          doings:
            - {doing: "drawing lots for who carries the food tonight", sign: "Straws rustle, and someone groans.", want: "They beg the party to do it instead, and so pass them on to {chief} ({chief-room})."}
            - {doing: "piling furniture against the inner door", sign: "Something heavy is dragged and dropped.", want: "They take the party for more hunters. Saying otherwise takes {talk}."}
          errands:
            - {doing: "carrying tonight's offering at arm's length", want: "They beg for an escort."}
            - {doing: "searching for one of their own who did not come back", want: "They go home if shown remains."}
          loot: [saved to buy meat with, dropped by the hunter's bearers]
        nobody:
          alarm: "{villain} screams, and everything here runs for the way out."
          later: A fresh kill lies across the way.
        followers:
          wants: Their den back. They keep out of any fight with {villain}.
          alarm: They defend the room that they are in, having nowhere else to go.
          later: They have moved one room nearer to {neighbours}.
          doings:
            - {doing: "camping among whatever they could carry", sign: "Tired voices squabble over a blanket.", want: "They lived in {heart-room} until it came, and will draw a plan of it for anyone going there."}
            - {doing: "binding up long claw wounds", sign: "Cloth rips.", want: "They know that it guards its left side, where the spear is."}
          errands:
            - {doing: "looking for somewhere else to sleep", want: "They fight only for a room."}
            - {doing: "creeping back for something left in the den", want: "They will pay to have it fetched."}
          loot: [snatched up as they fled, taken from a dead bearer]
      heart:
        shows: [settled, hunt]
        people: {doing: "turning round and round, trying to reach its own side", sign: "A long breath ends in a whine.", want: "It fights until nothing moves, but stops to eat any bait from {chief-room}."}
        foremost: true
        text: A silver-mounted **spear** stands out of the creature's flank.
        notes: ["**Spear:** engraved {hunter}, and worth {worth}. Drawing it takes {force}, from within reach. {villain} then stops fighting, and leaves for the hills by night."]
      keeper:
        side: nobody
        shows: [upset, hunt]
        foremost: true
        text: "{keeper-look} is spooning broth into two bandaged **bearers**."
        props: [{kind: bedroll, count: 2, spot: scattered}]
        notes:
          - "**Bearers:** they tell how {hunter} {upset} and kept {tool}. {keeper} says, \"{keeper-saying}\" If the party carries them to the way out, {keeper-he} hands over {gift} and comes to help {remedy}. If not, {keeper-he} will not leave them."
      chief:
        side: neighbours
        shows: [ruin, settled]
        changes: [heart]
        people: {doing: "cutting up the last of their stores", sign: "A cleaver falls.", want: "{chief} explains that {loss}, and that the rest goes to the creature. They will give the party the bait for a promise of {hunter}. Refused, they say nothing of the creature's habits, and hope that it eats the party instead."}
        text: A **barrow** of meat waits {nook}.
        props: [{kind: cart, spot: scattered}]
        notes: ["**Barrow:** wheeled into {heart-room}, it keeps {villain} busy for three rounds. It is all that {neighbours} have, and they go hungry."]
      lever:
        shows: [hunt, upset]
        changes: [heart, control]
        foremost: true
        text: A woman in ruined furs sits inside a wheeled **cage**, holding the door shut.
        props: [{kind: cage, spot: middle}]
        notes:
          - "**Cage:** {hunter} has {tool} with her, and trades it for an escort out. Pushed to {heart-room}, the cage shelters two people from anything; she will not leave it, and the noise of its wheels means that nobody is surprised."
      beats:
        - side: nobody
          shows: [hunt, settled]
          text: A bearer's **body** lies {nook}, still strapped to his load.
          props: [{kind: bones, spot: scattered}]
          notes: ["**Body:** killed with one blow, and not eaten. He carries {hunter}'s game book (handout)."]
          handout:
            title: From a Game Book
            text: ["Monday. Hit it fairly, left side. Spear stayed in. It ran, screaming.", "Wednesday. Gone to ground in {place}. {keeper} begs me not to touch {control}.", "Thursday. Did it all the same, and it has not come out. Two men dead."]
            signed: "{hunter}"
        - side: neighbours
          shows: [ruin]
          people: {doing: "scraping out an empty bin", sign: "A spoon goes round and round.", want: "They ask for food before they ask who the party is."}
          text: Two **tallies** are scratched {nook}.
          notes: ["**Tallies:** the food that {neighbours} have eaten, and the food left out for the creature. They began level; now it gets everything."]
        - shows: [settled]
          people: {doing: "keeping well away from the far door", sign: "Everyone is whispering.", want: "They will do nearly anything to avoid a noise."}
          text: A long **smear** crosses the floor, with a scratch running beside it.
          notes: ["**Smear:** blood, some old and some new. {nature} shows that the scratch is made by a shaft, trailing from a living body. Both lead to {heart-room}."]
        - side: nobody
          shows: [ruin, settled]
          text: Licked **bowls** are stacked {nook}, beside a bell on a very long string.
          notes: ["**Bowls:** {neighbours} leave its food here. The bell brings {villain} from {heart-room} in ten minutes, which leaves {heart} unguarded for as long."]
      endings:
        The spear drawn: "If {villain} goes free and {cured}, the hills are quiet again. {neighbours} eat their own food, and {band} go back to their den."
        The head on a wall: "If {villain} dies, {hunter} takes the head, and claims the kill. {keeper} makes her pay for the repairs, and {neighbours} get nothing unless the party speaks up."
        Left as it was: "If nobody thinks to {remedy}, it does not matter what became of the creature. {doom} {keeper} stays to the end."
