plots:
  title: Plots
  origin: original
  entries:
    the-job-at-midnight:
      kind: heist
      villain: schemer
      needs_people: true
      armed_neighbours: true
      aims: [defeat, capture, rescue, recover, loot, scout, cross, wreck, rite]
      zones: [nobody, neighbours]
      names: {burglar: [Wren, Nessa Quill, Tibby, Odile]}
      tool_in: chief
      situation: "The party walks into the middle of a robbery, and has a part in it. {built} {fell} Now {villain}, {a-villain}, has filled a war chest there, in order {scheme}. {neighbours}, who fetch and carry for {band}, mean to have it tonight."
      heading: The job
      events:
        - id: planted
          text: "{keeper}, {keeper-title}, died last winter. {chief} hid the death, and sent a strolling actor to {villain} under that name ({keeper-room})."
          told: "{keeper} looked at death's door last winter, and now seems an inch taller."
        - id: upset
          text: "Then {neighbours} {upset} ({control-room}), though it means that {loss}. {trouble} On the actor's advice, {villain} moved the chest from its vault to {heart-room}."
          told: "Those porters {upset} themselves. Why would anyone ruin their own living?"
        - id: crated
          text: "At dusk {burglar}, a burglar, was nailed into a crate, to be carried in beside it. But {band} have stacked the crate the wrong way up ({lever-room}), and her air is going."
          told: "A small woman bought a crate last week, and tried it for size."
        - id: decoy
          text: "At midnight she needs an uproar to cover the theft. So {chief} made sure that {town} would send adventurers, and has warned the guards to expect them."
          told: "Somebody has been standing drinks to anyone who says that we should hire swords."
      hook: "{symptom} An unsigned note gives the way into {place}, and says that the guard is weakest just before midnight."
      who:
        - "**{chief}** ({chief-room}) has staked everything that {neighbours} have, and did not expect to meet the decoys."
        - "**\"{keeper}\"** ({keeper-room}) is to {work} by morning, and has not the least idea how."
        - "**{burglar}** ({lever-room}) has air enough until about eleven. Neither she nor the actor fights."
        - "**{villain}** ({heart-room}) expects an attack from the front, and has never looked twice at a porter."
      true_rumours:
        - "{neighbours} have sold everything that they own, and hired a fast cart."
        - The money in {place} was squeezed out of the farms round {town}, a few coins at a time.
      false_rumours:
        "The guard is weakest just before midnight.": "It is doubled then. {chief} wrote to both sides."
      sides:
        nobody:
          alarm: A porter looks in, checks a sandglass, and goes away satisfied.
          later: The chalk arrows have been scrubbed off, and a cart has left deep ruts, going out.
        neighbours:
          wants: The chest, and the party making a noise in the right place at the right time.
          alarm: They become humble porters at once, and point the party out to any guard.
          later: The job has failed. {burglar} is dead, and {band} are questioning them one by one.
          doings:
            - {doing: "passing a sack of gravel from hand to hand, in silence", sign: "A soft thump, and a whisper: 'Forty. Again.'", want: "They are rehearsing. 'You're early,' says one, and cannot take it back."}
            - {doing: "binding a barrow's wheel with felt", sign: "A squeak, a pause, and a smaller squeak.", want: "They play stupid, and give very exact directions to {heart-room}."}
            - {doing: "cutting lead into small discs", sign: "Snip, and a dull clink.", want: "These are to go in the chest. They fight only to stop someone running to the guards."}
          errands:
            - {doing: "shadowing the party with a sandglass", want: "They unlock doors ahead of the slow, and lock them ahead of the quick."}
            - {doing: "looking for a crate that is not where it should be", want: "They are frightened enough to ask strangers."}
          loot: [meant for bribing a sentry, saved for the getaway]
        followers:
          wants: To catch the adventurers of whom they were warned. They would be grateful to learn of the real thieves.
          alarm: All run towards the noise, leaving the back of {heart-room} unwatched, as {chief} intends.
          later: Every crate has been run through with a spear, and the actor is in irons.
          doings:
            - {doing: "stringing pans across the floor", sign: "A pan rings, and is hushed.", want: "They expect nobody until midnight, and before then are always surprised."}
            - {doing: "passing round a sheet of portraits", sign: "'That's never a nose.'", want: "It shows the party. Asked who drew it, they say that a porter found it."}
            - {doing: "yawning over a cask of ale", sign: "A mug rolls across the floor.", want: "It was a present from {neighbours}, and is drugged. In ten minutes they are asleep."}
            - {doing: "trying a key that sticks", sign: "A lock rattles.", want: "It has wax in its teeth. They are one hint away from seeing the whole plan."}
          errands:
            - {doing: "changing the watch, ten minutes early", want: "This wrecks the timing, and porters will do anything to delay them."}
            - {doing: "going to ask {keeper} why the work is not begun", want: "They have started to wonder, and ask whether the party knew {keeper-him} before."}
            - {doing: "fetching a crowbar for a crate that coughed", want: "They go to {lever-room}, in no hurry."}
          loot: [skimmed from the war chest, a porter's bribe for an easy shift]
      heart:
        shows: [decoy, crated, upset]
        people: {doing: "lying in wait behind shuttered lanterns", sign: "Hot tin, and several people breathing quietly.", want: "{villain} has the lanterns opened in the party's eyes, and drives them towards {hazard}, but never strays from the chest. If it is taken or shown to be empty, the guards leave and {villain} asks for terms."}
        text: An iron **war chest** is chained to the floor. Beside it is a crate-sized **space**, marked out in chalk.
        props: [{kind: chest, spot: middle}, {kind: lantern, count: 2, spot: scattered}]
        notes:
          - "**War chest:** it holds all {villain}'s money, in bags tagged with the farms that it came from. {burglar} can empty it in four rounds of fighting, unseen; anyone else must also pass {pick}."
          - "**Space:** for {burglar}'s crate ({lever-room}). It is behind the guards, and out of the lanterns' light."
      keeper:
        shows: [planted, upset]
        changes: [heart]
        foremost: true
        text: "{keeper-look} is frowning at a **notebook**, with a pot of **greasepaint** half hidden by one sleeve."
        notes:
          - "**Notebook:** the real {keeper}'s. With {decipher}, it teaches how to {remedy}, even without {tool}."
          - "**Greasepaint:** this is an actor, who is sure of only one line: \"{keeper-saying}\" Promised a way out, {keeper-he} hands over {gift} and will call {villain} to any spot in {heart-room}. Exposed or abandoned, {keeper-he} names every porter."
      chief:
        side: neighbours
        shows: [decoy, planted, crated]
        changes: [heart, control]
        people: {doing: "bent over something that they quickly cover", sign: "'And at twelve, the fools come in here.'", want: "{chief} offers a third of the chest for an uproar at midnight, and {tool} afterwards. None is to go back to the farms. Refused, {chief} apologises, and has the guards told where the party is."}
        text: A **tablecloth** has been thrown over something lumpy {nook}.
        props: [{kind: table, spot: middle}]
        notes: ["**Tablecloth:** under it are {tool} and a model of the last room ({heart-room}). One peg stands in a tiny crate, one wears {keeper}'s clothes, and the party's pegs lie dead. If anyone should {remedy} before midnight, the chest goes back to its vault, and {neighbours} have ruined themselves for nothing."]
      lever:
        shows: [crated]
        changes: [heart]
        people: {doing: "eating supper off a stack of crates", sign: "Knives on plates, and a faint scratching.", want: "They put the scratching down to rats. They carry the bottom crate to {heart-room} just before midnight."}
        text: Three **crates** are stacked {nook}. The arrow on the lowest points at the floor.
        props: [{kind: crate, count: 3, spot: corner}]
        notes: ["**Crates:** {burglar} is upside down in the lowest, with her air holes blocked ({listen}). Let out, she is too ill to go back, and offers her picks and her place: one person is carried in behind the guards in {heart-room}, and is alone there until the rest arrive. Merely turned over, she does the job, and keeps the best bag."]
      beats:
        - side: nobody
          shows: [decoy]
          text: A fresh chalk **arrow** points onward. Under it, {nook}, someone has left a lit lantern and a **flask**.
          props: [{kind: lantern, spot: scattered}]
          notes: ["**Arrow:** the first of many. They lead to {heart-room} by way of every guard post.", "**Flask:** it restores {heal}, and is labelled SORRY. The writing is that of the unsigned note."]
        - side: nobody
          shows: [planted]
          text: A long **cairn** has been built {nook}, with care and without a name.
          props: [{kind: rubble, spot: corner}]
          notes: ["**Cairn:** the real {keeper}, dead of old age, and buried in a blanket because the clothes were needed. There is plaster on the face, where a cast was taken. {neighbours} leave flowers."]
        - side: neighbours
          shows: [crated, decoy]
          people: {doing: "boring small holes in a plank", sign: "An auger squeaks.", want: "They ask, too casually, whether the party has passed any crates, and which way up."}
          text: A practice **crate** lies open {nook}, padded with a quilt.
          props: [{kind: crate, spot: scattered}]
          notes: ["**Crate:** its air holes are all in the lid. The order of the night is pasted inside (handout)."]
          handout:
            title: The Order of the Night
            text: ["Dusk. {burglar} goes in. THIS SIDE UP.", "Ten. Ale to the guards. Our {keeper} asks for the crate.", "Twelve. The visitors arrive and are set upon. They need only last four minutes.", "Five past. Cart. Do not go back for the visitors."]
        - shows: [planted, upset]
          people: {doing: "guarding an open iron door", sign: "A hinge swings in the draught.", want: "Nobody has told them to stop. They grumble that it was {keeper} who called the vault unsafe."}
          text: An iron **strongroom** the size of a wardrobe stands empty {nook}.
          props: [{kind: cage, spot: wall}]
          notes: ["**Strongroom:** perfectly sound, though a note signed {keeper} says that {hazard} will reach it any day. The name is misspelt. Nothing shut inside can get out, and the key is in the door."]
      endings:
        Clean away: "If the chest goes out on the cart and {cured}, {neighbours} buy land a long way off. {villain} cannot pay for so much as a candle, and the farms round {town} never see a coin."
        Given back: "If the bags go home to the farms, the party is toasted in every one. {neighbours} have no living and no cart, and {burglar}, if she lives, takes an interest in the party's lodgings."
        The porters named: "If {villain} learns of the job, the actor and {chief} are nailed into crates, and the notebook is burnt with the rest of the props. {doom}"
