plots:
  title: Plots
  origin: original
  entries:
    the-black-pebble:
      kind: tribute
      villain: schemer
      tones: [grim]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [neighbours, nobody]
      names:
        chosen: [Elspeth, Wenna, Maren, Idony]
      tool_in: heart
      situation: "{built} {fell} Now {town} draws pebbles from a bag at each new moon, and whoever gets the black one walks to {place}. The town does not mention this to strangers. {villain}, {a-villain}, means {scheme}, and is living on other people's years until that is done."
      heading: What the town does not say
      events:
        - id: tribute
          text: "{villain} agreed to spare {town} for one person a month, and takes sixty years from each, keeping them in a plait of the victim's hair ({heart-room})."
          told: "Six young people have gone into service this year, and none of them writes."
        - id: rigged
          text: "{keeper}, trusted to hold the bag, saw that only the young could survive that, and cheats so that they are chosen."
          told: "Six draws, with the whole town in the bag, and never anyone over twenty."
        - id: sheltered
          text: "Six came home old, and {town} would not know them. {neighbours} took them in ({chief-room}). When {chosen} drew the seventh pebble, they hid her too."
          told: "Some old beggars came round in summer, calling people Mother and Father. They were moved on."
        - id: upset
          text: "In punishment {villain} {upset} ({control-room}). {trouble} Now {chosen} has slipped away to give herself up ({lever-room})."
          told: "It will all stop when a certain girl does her duty."
      hook: "{symptom} Nobody in {town} seems surprised, and there are very few young people in the street."
      who:
        - "**{chosen}** ({lever-room}), aged seventeen, will walk into {heart-room} at moonrise. She does not fight."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has chosen every victim, so as to be sure that none would die of it."
        - "**{chief}** ({chief-room}) leads {neighbours}, and will not hand over a guest, though half of them now would."
        - "**{villain}** ({heart-room}) is failing, and has three hundred and sixty stolen years to spend on a fight."
      true_rumours:
        - The girls and boys of {town} all crop their hair, as if that might help.
        - "{keeper} comes down once a month, after dark, and will not stay to eat."
      false_rumours:
        Those who go to {place} are eaten.: All six are alive. Their parents have seen them, and shut the door.
      sides:
        neighbours:
          wants: The plaits brought back unspent, and {chosen} stopped.
          alarm: They carry the six old people into hiding, and put out the lights.
          later: They have put aside {chief}, and will keep no more runaways.
          doings:
            - {doing: "whittling walking sticks", sign: "A knife peels wood.", want: "They have made six, and are ashamed to have started a seventh. They take anyone who asks about it to {chief} ({chief-room})."}
            - {doing: "quarrelling in whispers over an empty bed", sign: "'You left it unbarred on purpose.'", want: "One of them told {chosen} what she was costing them, and would now do anything to unsay it."}
            - {doing: "mashing crusts in warm water", sign: "A pestle thumps.", want: "Their own young go short for this. They search strangers for a black pebble, fearing that {town} has sent another."}
          errands:
            - {doing: "calling softly for {chosen}", want: "They dare not go near {band}, and give the party her shawl to know her by."}
            - {doing: "bringing back an old man who keeps trying to run", want: "He is nineteen, and forgets. He can describe {heart-room} exactly."}
          loot: ["left at the gate by somebody's mother, at night", the parting gifts of six families]
        nobody:
          alarm: A small bell rings somewhere ahead, as it does when the tribute is coming.
          later: An eighth pebble has been drawn, and a boy of twelve is sitting here with it.
        followers:
          wants: The tribute. They make way for whoever shows the black pebble, with up to five mourners, and attack all others.
          alarm: They close in behind the intruders, and press them on towards {heart-room}.
          later: There is a seventh plait, and they have been drawn back to guard it.
          doings:
            - {doing: "strewing a path with dried petals", sign: "A smell of old roses.", want: "They are gentle with the chosen, and ask which of the party it is. Any hesitation gives the game away."}
            - {doing: "plucking out each other's grey hairs", sign: "A frightened voice says, 'There is another.'", want: "Since the tribute stopped, {villain} has been sipping from them. Promised an end to that, they stay out of the last fight."}
            - {doing: "setting out a comb, shears and a basin", sign: "Steel is stropped.", want: "They can be bribed to cut from a wig or a horse's tail, which would give {villain} nothing."}
            - {doing: "sharing out a pile of young people's boots", sign: "Heels thud on the floor.", want: "The owners could not walk in them afterwards. Called thieves, these fight; called fools, they listen."}
          errands:
            - {doing: "going to tell {keeper} that it will be two next month", want: "They can be followed to {keeper-room}."}
            - {doing: "searching for the runaway", want: "They have only been told 'the young one', and seize the youngest of the party."}
            - {doing: "wheeling an empty invalid chair inward", want: "It is for afterwards. Nobody looks twice at whoever rides out in it."}
          loot: ["sent by {town} in the hope of a month's grace", taken from the chosen at the door]
      heart:
        shows: [tribute, upset]
        people: {doing: "breathing in the scent of a hanging plait of hair", sign: "A long, dry breath is drawn, and held.", want: "{villain} offers {tool} for the girl, or for ten years from each of the party. In a fight {villain} stands recklessly close to {hazard}, and says aloud whose life is paying for each wound."}
        text: Six **plaits**, black, brown and red, hang from a high cord. At its end hangs {tool}.
        notes:
          - "**Plaits:** whenever badly hurt, {villain} spends one, and half the wounds close. It turns white, and its owner stays old for good. Each takes a round to fetch down ({climb}); cutting the cord drops them all, with {tool}, but {villain} spends one as they fall."
          - "**With none left in reach,** {villain} withers in three rounds, and will swear anything for a single year."
      keeper:
        side: nobody
        shows: [rigged, tribute]
        foremost: true
        door: Pebbles click, one at a time.
        text: "{keeper-look} keeps putting a hand into a leather **bag** and drawing it out again."
        notes:
          - "**Bag:** {spot} finds the inner pocket that holds back the black pebble. {keeper} does not deny it: a fair draw would have killed four of the six. Then {keeper-he} asks whom the party would choose for next month."
          - "**If the secret is kept,** {keeper-he} gives {gift} and explains the plaits. If not, {keeper-he} goes to {heart-room} in the girl's place, and dies of it."
      chief:
        side: neighbours
        shows: [sheltered, tribute, upset]
        changes: [heart]
        people: {doing: "tucking blankets round some very old people", sign: "A cracked voice sings this year's dance tune.", want: "{chief} says that {loss}, all for one guest, and that it was right. For a promise to save the plaits they lend a long pruning hook, which fetches one down with no roll. If the party means only to kill, they bar its way."}
        text: Six white-haired **elders** sit in a row {nook}. One is playing cat's cradle.
        props: [{kind: bench, count: 2, spot: wall}]
        notes: ["**Elders:** none was born more than twenty years ago. Each would be restored by wearing their own plait for a night. They tell how {villain} feeds on them, and have agreed among themselves whose plait is to be saved first."]
      lever:
        shows: [sheltered, rigged, tribute]
        changes: [heart]
        foremost: true
        text: A girl in a white dress is plaiting her hair. A black **pebble** lies in her lap.
        notes:
          - "**Pebble:** {chosen} says that it was already warm when she drew it. Its bearer and five mourners pass {band} unchallenged, and get within reach of {villain}. But there the bearer ages ten years each round ({resist} holds it off), and gets them back only if {villain} is beaten."
          - "**{chosen}** gives it to anyone who takes it knowing that. Otherwise she carries it herself, with the party or without."
      beats:
        - side: neighbours
          shows: [sheltered]
          people: {doing: "arguing about who should deliver a letter", sign: "'They set the dog on me last time.'", want: "They ask the party to take it, and to watch the mother's face."}
          text: A **letter** lies {nook}, in round schoolroom writing that shakes badly.
          notes: ["**Letter:** from one of the six (handout). Read aloud in {town}, it shames twenty people into coming back with the party, carrying scythes."]
          handout:
            title: A Letter Home
            text: ["Dear Mother, it was me at the door. I think you knew, because you looked at the scar on my chin.", "I am not angry. The people here are kind, and cut my food up.", "I shall be eighteen on Sunday, if you wanted to come."]
            signed: Robin
        - side: nobody
          shows: [rigged]
          text: A long roll of **names** lies {nook}, with a number against each. Most are struck through.
          notes: ["**Names:** everyone in {town}, in {keeper}'s writing, with their ages plus sixty. All who come to more than eighty are struck out, since the tribute would kill them. Seven are ringed, and the next in order is twelve years old."]
        - shows: [tribute]
          people: {doing: "dusting a barber's chair", sign: "A hinge is oiled, and tried.", want: "They invite the youngest of the party to sit, and fight only if laughed at."}
          text: A **chair** stands {nook}. Firm footprints lead on from it, and shuffling ones come back.
          props: [{kind: chair, spot: corner}]
          notes: ["**Chair:** the plaits are cut here. A finger-length of red braid has slipped behind the cushion. It holds one year, which would heal the holder ({heal}), or could go back to its owner in {chief-room}."]
        - shows: [sheltered, upset]
          people: {doing: "keeping vigil by an empty seat", sign: "A candle gutters, and is replaced.", want: "They have waited up three weeks for the seventh. Told that she is coming, they run ahead with the news."}
          text: Seven **garlands** lie in a row {nook}. Six are withered and trodden, and one has never been worn.
          notes: ["**Garlands:** the seventh has a label for {chosen}. Under it is the answer that {neighbours} sent instead: SHE IS OUR GUEST. It is dated the day before {villain} {upset}. Its wearer is the last whom {band} will attack."]
      endings:
        Given back: "Each plait that is saved sends someone home young. If {cured}, most of them choose to stay with {neighbours} instead."
        Spent: "If {villain} is simply worn down, {town} rings its bells, and six old people die within a few winters. {chosen} nurses them."
        An honest bag: "If the cheating is told and {villain} still stands, {town} stones {keeper} and draws fairly. The next pebble goes to a grandfather, who does not come out."
        Paid up: "If {chosen} goes in alone, {villain} allows {keeper} to {remedy}. The moon is new again in nine days."
