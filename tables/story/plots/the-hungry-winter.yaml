plots:
  title: Plots
  origin: original
  entries:
    the-hungry-winter:
      kind: guilty bargain
      villain: schemer
      needs_people: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      names: {steward: [Mabry, Osgood, Fenn Harker, Old Simeon]}
      tool_in: lever
      situation: "{patron} has not told the party everything. {built} {fell} Now {villain}, {a-villain}, is there by invitation, means {scheme}, and has so far kept every word of a bargain that saved {town}."
      heading: What the patron left out
      events:
        - id: bargain
          text: "Last winter {town} was starving. {patron} went secretly to {villain}, and came back with sixty wagons of grain. The price was one service; the forfeit, one child in ten, to serve {band} for life."
          told: "We would all have died last winter but for {patron}, and nobody has ever asked where the wagons came from."
        - id: upset
          text: "A month ago the service was named, and {patron} {upset} ({control-room}), which suits {villain} because {gain}. {trouble} If it is ever mended, the forfeit falls due."
          told: "Somebody went up there by night, in good boots, and {upset}."
        - id: hush
          text: "It ruined {neighbours}, for {loss}. {patron} sends them food, and they bless the name. {keeper} saw who did it, and is paid to have seen nothing."
          told: "{patron} has sold the family silver, all for charity, and {keeper} has a new feather bed."
        - id: sent
          text: "With no money left, {patron} sent a servant, {steward}, to steal the written bond. He was caught ({lever-room}). {patron} hopes that the party will burn it."
          told: "{patron}'s old servant has gone to visit a sister. He never had one before."
      hook: "{symptom} It is hard on {town}, which only just lived through the winter. A summons comes, with a postscript: any papers found are to be burnt unread."
      who:
        - "**{patron}** saved four hundred lives, would do it again, and would rather die than have it known."
        - "**{villain}** ({heart-room}) has not told one lie, and enjoys that."
        - "**{steward}** ({lever-room}) says that he is a common thief, and will hang as one."
        - "**{keeper}** ({keeper-room}), {keeper-title}, calls it a lifetime's back pay. Neither {keeper-he} nor {steward} fights."
        - "**{chief}** ({chief-room}) leads {neighbours}, and has sworn to kill whoever ruined them."
      true_rumours:
        - The grain that came last winter was in sacks with the mark cut out.
        - "{patron} has taken to standing outside the school, counting."
      false_rumours:
        "{villain} broke into {place} by force.": "{patron} showed the way, and held the lantern."
      sides:
        neighbours:
          wants: The name of whoever ruined them. They will do anything for friends of {patron}.
          alarm: They run to protect the party, and get in the way.
          later: The baskets have stopped, and they have begun to wonder why they ever started.
          doings:
            - {doing: "sharing out a basket of good white bread", sign: "Someone says grace, and puts a name from the town in it.", want: "They insist that the party eats first. The first basket came before they had told anyone of their trouble."}
            - {doing: "carving a small wooden statue", sign: "'The nose was kinder than that.'", want: "It is of {patron}. They ask the party to deliver it, and fight anyone who speaks ill of the sitter."}
            - {doing: "comparing a shoe with a lump of plaster", sign: "'No. Next.'", want: "They try every stranger's foot against the culprit's print, and are friendly afterwards."}
          errands:
            - {doing: "going to ask {keeper} once more what was seen that night", want: "They cannot understand how {keeper-he} slept through it."}
            - {doing: "taking back the empty baskets", want: "They found a ring in one, with a note that says SELL THIS, FORGIVE ME."}
          loot: ["silver spoons from {patron}'s baskets", a reward for naming the culprit]
        nobody:
          alarm: "{keeper} hears, and hides the better furniture."
          later: Someone from {town} has been here alone with a lantern, and turned back.
        followers:
          wants: What was agreed. They hauled that grain through the snow, and think {town} ungrateful.
          alarm: They demand to know who sent the party, and send the answer to {heart-room}.
          later: They have taken the wagons to {town}, to read the bond in the square.
          doings:
            - {doing: "fitting benches into a grain wagon", sign: "A mallet, and a voice saying, 'They won't need much leg room.'", want: "It is for the children. They hope that it will not be wanted, and say who can explain."}
            - {doing: "rubbing grease into frostbitten feet", sign: "Goose fat and liniment.", want: "They lost toes feeding {town}. Thanked for it, they will not fight."}
            - {doing: "drinking wine from crested cups", sign: "Good glass rings.", want: "It came from {patron}'s cellar, with a plea for more time. They show the label to anyone."}
            - {doing: "cutting down old uniforms to a very small size", sign: "Shears, and a tape being read out.", want: "Each of them was a forfeit once, from some other town. On {talk} they remember its name."}
          errands:
            - {doing: "carrying a reminder to {patron}", want: "They ask the party to save them the walk. It is not sealed."}
            - {doing: "making sure that {control} is still as it was left", want: "They warn the party, civilly, what mending it would cost {town}."}
            - {doing: "fetching a rope for a thief", want: "They go to {lever-room}, and say that he has very good manners for one."}
          loot: ["sent by {patron} to buy time", carters' wages from last winter]
      heart:
        shows: [bargain, sent]
        people: {doing: "waiting beside a great pair of scales", sign: "A calm voice says, 'That will be the second attempt.'", want: "{villain} tells the whole truth and invites the party to go home. Attacked, {villain} keeps {hazard} in between. {villain} will cancel the forfeit and leave if {patron} confesses in the square, or if one of the party signs for a service instead."}
        text: Great **scales** hang from the roof. One pan is piled with grain sacks, and the other holds a child's stool.
        props: [{kind: machine, spot: middle}, {kind: sacks, spot: scattered}]
        notes: ["**Scales:** they weighed out last winter's grain. Tipping off the sacks drops the other pan on whoever is beneath: {hurt}. Cutting a cord sends the beam sweeping across the room ({dodge} or fall). Killing {villain} cancels nothing, for the bond ({lever-room}) passes to {band}."]
      keeper:
        side: nobody
        shows: [hush, upset]
        changes: [chief]
        foremost: true
        text: "{keeper-look} is dining off silver, propped up in a new **feather bed**."
        props: [{kind: bed, spot: corner}]
        notes:
          - "**Feather bed:** under it is the lantern that {patron} dropped that night, with the name on it. \"{keeper-saying}\" {keeper} will sell it to the highest bidder. Told of the children, {keeper-he} pushes the plate away, gives up the lantern and {gift}, and offers to take the blame. Threatened, {keeper-he} takes it to {chief}."
      chief:
        side: neighbours
        shows: [hush, upset]
        changes: [heart, lever]
        people: {doing: "composing a letter of thanks", sign: "'Put \"unworthy as we are\".'", want: "{chief} offers guides and bearers, asking only to be told who did it. Told, {neighbours} march on {patron}'s house, unless they hear of the children first. Put off, they follow the party and listen."}
        text: Empty **baskets** are stacked {nook}. On top, like a relic, lies the plaster **cast** of a footprint.
        props: [{kind: crate, count: 2, spot: corner}]
        notes:
          - "**Baskets:** one a day from {patron}, each poorer than the last."
          - "**Cast:** taken beside {control}. The heel has a three-cornered patch. Anyone who passes {spot} remembers seeing it when the party was hired."
      lever:
        shows: [sent, bargain]
        changes: [control, heart]
        people: {doing: "questioning a prisoner, without much hope", sign: "'Nobody sent me,' says an old voice.", want: "They like him, and would take any excuse to lose him, but not the box."}
        foremost: true
        text: An old **servant** is chained just out of reach of an iron **box**.
        props: [{kind: chains, spot: wall}, {kind: chest, spot: corner}]
        notes:
          - "**Servant:** {steward}. Freed, he gives up a picklock and begs the party not to read. Left, he hangs tomorrow."
          - "**Box:** {pick}. It holds {tool} and the bond (handout). Burning the bond saves the children, and makes it safe to {remedy}. It also frees {band}: all but one of the guards in {heart-room} leave at once, to take back their grain from {town} with fire."
        handout:
          title: The Bond
          text: ["Received of {villain}, sixty wagons of grain.", "For this I shall do one service when asked, and see that it is not undone. Failing that, one child in ten.", "While this paper lasts, {band} shall not touch a field or roof of {town}.", "I sign for myself alone. Nobody else knows."]
          signed: "{patron}"
      beats:
        - side: nobody
          shows: [sent]
          text: A well-brushed **coat** has been folded and left {nook}, with a hat on top.
          notes: ["**Coat:** {steward}'s. He has cut off the buttons, which bore {patron}'s mark, and they are in the hat. So are his savings, {worth}, labelled FOR THE BASKETS, IF I AM NOT BACK."]
        - side: neighbours
          shows: [hush, bargain]
          people: {doing: "making shirts out of sacking", sign: "Coarse thread is bitten off.", want: "They have noticed that {band} wear the same cloth, and have not liked to think about it."}
          text: Flour **sacks** have been washed and hung to dry {nook}.
          props: [{kind: sacks, count: 2, spot: wall}]
          notes: ["**Sacks:** from {patron}'s baskets. Each has a neat square cut out, but {search} finds one that was missed. It bears {villain}'s mark, and last winter's date."]
        - shows: [bargain]
          people: {doing: "pouring a drink on the ground", sign: "Four names are spoken.", want: "They ask whether anyone in {town} ever mentions the carters."}
          text: Four carters' **whips** are set upright {nook}, each with a cap on it.
          notes: ["**Whips:** for four of {band}, who froze bringing the grain to {town}. A promise of a stone for them in the square would keep the rest from burning anything, bond or no bond."]
        - shows: [bargain, sent]
          people: {doing: "putting wooden tokens into a jar", sign: "Click. Click. Click.", want: "They say that it will be quite fair, and let the party shake the jar."}
          text: A big glass **jar** stands {nook}, full of wooden tokens.
          props: [{kind: urn, spot: middle}]
          notes: ["**Jar:** a token for each child in {town}, ready for the draw. {patron}'s own grandchild has ten, at {patron}'s request. A slip on top says that the thief's visit has been noted, and the day brought forward."]
      endings:
        Said in the square: "If {patron} confesses and {cured}, the children are safe. {town} never forgives it, and those who ate the most bread are the loudest. {chief} sends a basket."
        Burnt unread: "If the bond is ash and {band} are stopped, {patron} pays with borrowed money, and is loved to the end. {neighbours} go on trying strangers' shoes."
        The forfeit: "If the party should {remedy} and leave the bond whole, the wagons come to {town} in a week, with benches in them."
        The bargain kept: "If the party goes home, nobody is taken and nobody is told. {doom}"
