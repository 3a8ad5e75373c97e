plots:
  title: Plots
  origin: original
  entries:
    between-the-lines:
      kind: siege
      villain: schemer
      needs_people: true
      armed_neighbours: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      names: {cook: [Marget, Dorcas Pell, Annis, Bettany]}
      tool_in: keeper
      situation: "{place} is under siege. {built} {fell} Now {neighbours} hold the way in, and {villain}, {a-villain} who came here {scheme}, holds the far end with {band}. Between them lie twenty people whom neither side will have."
      heading: The siege so far
      events:
        - id: oath
          text: "{band} fired a storehouse of {neighbours}, with {chief}'s brother inside. {chief} blocked the way out, and swore that none who eats {villain}'s bread shall pass alive."
          told: "It began with a fire. {chief} went in after a brother, and came out with an oath."
        - id: upset
          text: "On the night of the assault {band} {upset} ({control-room}), to put {hazard} between the two camps. {trouble}"
          told: "The ones inside {upset}. It is the only wall that they have."
        - id: hunger
          text: "The assault failed, and both camps began to starve. The garrison has four days' meal. The besiegers have less, for {loss}."
          told: "No food has gone in for a month, and the ones at the door look no fatter."
        - id: outcasts
          text: "To stretch the meal, {villain} turned out twenty servants hired from {town}. {chief} would not let them by. They have lain between the lines for nine days, with {keeper} ({keeper-room})."
          told: "My niece took a place in the kitchens up there. She was due home a week ago."
      hook: "{symptom} Watch fires burn round the door of {place}, and twenty people who took work there have not come home."
      who:
        - "**{keeper}** ({keeper-room}), {keeper-title}, could {remedy} today, and dares not: both sides would charge, straight through the servants."
        - "**{cook}** ({keeper-room}), the cook, speaks for the twenty. None of them fights, nor does {keeper}."
        - "**{chief}** ({chief-room}) leads {neighbours}, regrets the oath, and would lose all authority by breaking it."
        - "**{villain}** ({heart-room}) would surrender to anyone who could promise a way out alive."
      true_rumours:
        - The besiegers let anyone into {place} who carries no food. They let nobody out who has dined there.
        - "{chief} has never been known to break a promise, or to stretch one."
      false_rumours:
        "The servants have thrown in their lot with {villain}.": They were put out of doors nine days ago, with nothing.
      sides:
        neighbours:
          wants: "{villain}, and the hand that lit the fire. They let nobody carry food in."
          alarm: They take it for a sortie, and shoot at whatever comes from the inner door.
          later: They have assaulted again and failed. Half are wounded, and four servants are dead.
          doings:
            - {doing: "lashing doors together to make a great shield", sign: "Cord squeaks as it is pulled tight.", want: "It gives {cover} to three. They lend it to anyone who will go first."}
            - {doing: "stuffing their ears with wool", sign: "Someone far off is calling for water, and someone near says, 'Don't listen.'", want: "They can hear the servants all night. On {talk} they fail to notice a sack of food going in."}
            - {doing: "rubbing ash into their hair", sign: "Several voices repeat the same few words.", want: "They renew the oath daily, and can say it exactly: none who eats {villain}'s bread."}
          errands:
            - {doing: "going to shout terms at the garrison", want: "They hire anyone with a louder voice or a white cloth."}
            - {doing: "dragging back a friend who fell in the assault", want: "Helped, they vouch for the party to {chief}."}
          loot: [raked out of the burnt storehouse, subscribed for the siege]
        nobody:
          alarm: Each camp thinks that the other is coming, and looses arrows blind down the passages.
          later: The servants ({keeper-room}) have eaten their candles, and lie in the dark.
        followers:
          wants: Food, and a promise of quarter. Believing that they will get none, they fight hard.
          alarm: They hold each door for two rounds, then fall back to the sacks in {heart-room}.
          later: The meal is gone, and they are drawing up for a sortie at dawn.
          doings:
            - {doing: "walking to and fro in heavy boots, a lantern in each hand", sign: "It sounds like thirty on the march.", want: "They are passing for a large garrison, and must catch anyone who has counted them."}
            - {doing: "picking grains out of the cracks in the floor", sign: "A knife point scratches, stops, and scratches.", want: "For a day's food they tell the horn calls ({lever-room})."}
            - {doing: "straightening spent arrows over a flame", sign: "Hot glue and scorched feathers.", want: "They have two shots each, and would sooner threaten than spend them."}
            - {doing: "dictating farewells to the one who can write", sign: "A gruff voice asks how to end a letter.", want: "They let by anyone who swears to carry the letters out."}
          errands:
            - {doing: "smuggling a share of their ration to the servants", want: "They will be flogged if it is known, and can be followed to {keeper-room}."}
            - {doing: "hunting rats with a noose", want: "They demand the party's packs, and settle for one."}
            - {doing: "sounding the roof for a way out", want: "They ask at once whether {chief} has softened."}
          loot: [plunder that will not buy a crust, the effects of those who fell]
      heart:
        shows: [hunger, outcasts]
        people: {doing: "watching the door from behind a barricade", sign: "A hoarse voice calls the hour, and too few answer.", want: "{villain} keeps behind the sacks, and has attackers shoved back towards {hazard}. Offered a way past {chief}, {villain} yields; refused quarter, {villain} orders the horn blown ({lever-room})."}
        text: A breastwork of **sacks** crosses the floor, with one gap in it.
        props: [{kind: sacks, count: 3, spot: rows}]
        notes: ["**Sacks:** they give {cover}. All hold grit but the one by the gap, which is the last of the meal; twenty names are struck off its tally. If it is slit, the guards drop their weapons to save it. Whoever carries it off can dictate terms."]
      keeper:
        side: nobody
        shows: [outcasts, upset, oath]
        changes: [control, chief]
        foremost: true
        text: "Twenty gaunt **people** in aprons lie on the floor. {keeper-look} sits among them, on a **bundle**."
        props: [{kind: bedroll, count: 3, spot: scattered}]
        notes:
          - "**People:** {cook} says that they have had no crumb of {villain}'s bread for nine days. Fed, they can walk out, at {slow}, and she tells the horn calls ({lever-room}). Left here, they begin to die tonight."
          - "**Bundle:** {tool}, which {keeper} stole back. \"{keeper-saying}\" Once the twenty are safe, {keeper-he} gives it up, and {gift} too. Until then {keeper-he} refuses: only {hazard} keeps the two camps from fighting across this floor."
      chief:
        side: neighbours
        shows: [oath, hunger]
        changes: [keeper, heart]
        people: {doing: "whetting blades that are already sharp", sign: "Stone on steel, and a smell of nettle soup.", want: "{chief} asks the party to {remedy}, and will storm the place that same minute, sparing nobody. Refused, {chief} lets them in, but will not let out anyone who has eaten the garrison's food."}
        text: A blackened **urn** stands on a drum {nook}, with words painted round it.
        props: [{kind: urn, spot: middle}]
        notes: ["**Urn:** {chief}'s brother. It reads, 'None who eats {villain}'s bread shall pass.' {chief} would welcome a way round that: anyone who has gone without it, or now eats the besiegers' bread, may leave. The besiegers have twenty loaves left, and must go home once those are gone."]
      lever:
        shows: [hunger, outcasts]
        changes: [heart, keeper, chief]
        people: {doing: "buckling on armour that has grown too big", sign: "Someone punches a new hole in a strap.", want: "They are waiting for the last sortie, and dread it. Their first thought is to keep strangers from the horn."}
        text: A war **horn** as long as a man rests on a trestle {nook}.
        props: [{kind: rack, spot: wall}]
        notes: ["**Horn:** chalked ONE, STAND. TWO, ALL OUT WHEN THE MEAL IS DONE. Two blasts send half the guards in {heart-room} charging at the besiegers ({chief-room}), and many die on both sides. An arrow shows their road, through {keeper-room}, with the words DO NOT STOP FOR THE SERVANTS."]
      beats:
        - side: neighbours
          shows: [oath]
          people: {doing: "cutting a charred beam into stakes", sign: "An axe, and the smell of an old fire.", want: "They admit that {chief} swore before the body was cold, and has hardly slept since."}
          text: A burnt **door** has been set up {nook} and hung with ribbons.
          notes: ["**Door:** from the storehouse. The dead man had crept in there to sleep. Under the soot {search} finds a warning, chalked by {band} so that nobody should be hurt. Shown this, {chief} will take prisoners."]
        - side: nobody
          shows: [outcasts, oath]
          text: A white **tablecloth** lies {nook}, tied to a broom. Two arrows are stuck through it.
          notes: ["**Tablecloth:** the servants' flag of truce. The arrows came from opposite directions. A petition is pinned to one corner (handout)."]
          handout:
            title: A Petition on a Tablecloth
            text: ["To {chief}. We are sorry about your brother. We only did the cooking.", "They have shut the door behind us and you have shut the one in front. Five of us are under fourteen.", "We hear that your oath is about bread. We have none of anybody's."]
            signed: "{cook}, for twenty"
        - shows: [hunger]
          people: {doing: "propping up a straw man in a helmet", sign: "Straw rustles, and somebody sneezes.", want: "They stand among the dummies and keep still, hoping to strike first."}
          text: A rank of helmeted **sentries** stands {nook}, perfectly still.
          props: [{kind: dummy, count: 3, spot: rows}]
          notes: ["**Sentries:** straw, in the gear of those who fell in the assault. Anyone who dresses from them passes for one of {band} until spoken to, and is shot at by {neighbours}."]
        - shows: [upset, outcasts]
          people: {doing: "trying to light a stove", sign: "Flint clicks, over and over.", want: "None of them can cook. They ask, without meeting anyone's eye, whether {cook} is alive."}
          text: Twenty **mugs** hang in a row {nook}, each with a name on it.
          props: [{kind: shelves, spot: wall}]
          notes: ["**Mugs:** the servants', who were given no time to pack. In {cook}'s are her savings, {worth}, and a scrawl: 'We {upset} to save our skins, and now you are out there in it. Sorry.'"]
      endings:
        Terms: "If the garrison is fed on {chief}'s bread, which gets round the oath, and {cured}, everyone walks out. {villain} goes to {town} for trial, and {cook} feeds {neighbours} at her own table until spring."
        The storm: "If the party should {remedy} with the twenty still between the lines, the camps meet on top of them. {neighbours} win. Seven servants come home, and {town} begins to talk of a siege of its own."
        Starved out: "If no terms are made, both camps sit until neither can stand. {keeper} will not leave the last of the twenty. {doom}"
