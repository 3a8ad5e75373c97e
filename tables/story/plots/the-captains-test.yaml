plots:
  title: Plots
  origin: original
  entries:
    the-captains-test:
      kind: succession
      villain: none
      needs_people: true
      aims: [clear, scout, cross, capture, recover]
      names:
        captain: [Old Harrag, Black Dunstan, Ulm the Elder, Grey Torvald]
        daughter: [Skade, Ragna, Thessaly, Vigdis]
        steward: [Mattock, Ferrant, Oswin Gall, Sevrin]
      tool_in: heart
      situation: "{built} {fell} For twenty years one old captain ruled there, and kept his people in hand. He has been dead for a month, and {band} have not yet agreed who is to bury him."
      heading: The quarrel so far
      events:
        - id: upset
          text: "Dying, {captain} had himself carried to {control-room}, and {upset}. {trouble}"
          told: "The old captain did it himself, on his last night, and he was laughing."
        - id: test
          text: "He swore {band} to follow whoever should put it right, and was laid out before {heart} with {tool} in his arms ({heart-room}). He hoped that his two heirs would have to do it together."
          told: "Whoever mends the place gets the whole company. They all swore to it."
        - id: feud
          text: "Instead each stops the other. His daughter {daughter} would lead them against {town}; his steward {steward} would stay, and work {neighbours} as slaves. They tore his cloak in two, and their parties wear the red outside or the white lining."
          told: "There are reds and whites in there now, and they hate each other worse than us."
        - id: squeezed
          text: "Both sides take food from {neighbours}, although {loss}. Both court {keeper}, who keeps the quarrel going."
          told: "Those poor folk pay tribute on Monday, and again on Tuesday."
      hook: "{symptom} Two envoys have come from {place} on the same day, each demanding the same tribute."
      who:
        - "**{daughter}** and **{steward}** ({lever-room}) are sworn not to fight in person, and each wants the party's help. Neither has noticed that a stranger who mended the place would become captain."
        - "**{keeper}** ({keeper-room}), {keeper-title}, fears either winner more than the ruin of the place."
        - "**{chief}** ({chief-room}) leads {neighbours}, and is backing {daughter}, whatever that means for {town}."
      true_rumours:
        - Raiders with red rags and raiders with white ones met at the ford, and forgot all about the sheep.
        - "{keeper} is getting two dinners a day, and looks ill on it."
      false_rumours:
        "{captain} was poisoned by one of his heirs.": Each of them says so. He died of old age.
      sides:
        neighbours:
          wants: "Anyone but {steward}. They carry for both parties, and know every password."
          alarm: They look to see which colour is coming, and hang out the same.
          later: "They have promised {daughter} a guide to the back gate of {town}."
          doings:
            - {doing: "dividing one small heap of food into two", sign: "'And one for them. And one for them.'", want: "Nothing is left for a third heap. A meal buys both of today's passwords."}
            - {doing: "sewing caps that are red on one side and white on the other", sign: "Thread is bitten off.", want: "They will spare a few. Turning one in time takes {spot}."}
            - {doing: "hiding their strongest youngster under a pile of rags", sign: "'Keep your feet in.'", want: "Both parties are pressing recruits. They take anyone who is neither to {chief} ({chief-room})."}
          errands:
            - {doing: "carrying the second tribute of the day", want: "Bearers go anywhere unchallenged, and they would gladly hand over the baskets."}
            - {doing: "taking a secret message to {daughter}", want: "It is a sketch of the walls of {town}. They are ashamed to be caught with it."}
          loot: [hidden from both sets of collectors, "an earnest from {daughter}"]
        nobody:
          alarm: A red patrol and a white one both come, and each blames the other first.
          later: "Both parties have posted a watcher on {control}, mainly to watch the other."
        followers:
          wants: A captain. Reds and whites never come to each other's help.
          alarm: Each room takes it for a trick of the other colour, and stays behind its own door.
          later: "The truce has failed. One room in three holds only dead, and the survivors are all one colour."
          doings:
            - {doing: "dyeing rags red in a helmet", sign: "A smell of boiled madder.", want: "They are for {daughter}, and ask 'Which colour?' once. They pass anyone who answers well."}
            - {doing: "counting stores, with white bands on their arms", sign: "Someone says that there were twelve yesterday.", want: "They are for {steward}, and pay for any red rag with blood on it."}
            - {doing: "sharing a bottle, with their armbands off", sign: "Low voices stop at every sound.", want: "Old friends from both sides, they dread being seen. They would follow anyone at all who ended it."}
            - {doing: "chalking a line across the floor", sign: "'That flagstone is ours.'", want: "They ask the party to judge where it should run. The losers attack, and the winners watch."}
          errands:
            - {doing: "going to cut a red sentry's throat", want: "They would much prefer a stranger to do it."}
            - {doing: "bringing {keeper} a present from {daughter}", want: "They can be followed to {keeper-room}."}
            - {doing: "changing sides, for the second time", want: "They sell the watchwords of both."}
          loot: [a bribe for changing colour, "a keepsake from {captain}"]
      heart:
        shows: [test, feud, upset]
        people: {doing: "keeping vigil on either side of a bier, in red and in white", sign: "Two dirges are being sung against each other.", want: "Neither colour may draw first beside the dead. Both fall on a thief, and both must hear out a claimant."}
        text: An old warrior lies on a **bier** of shields, with **{tool}** in his arms.
        props: [{kind: sarcophagus, spot: middle}]
        notes:
          - "**Bier:** {captain}. The oath is painted round it: WHOEVER PUTS IT RIGHT. Anyone who lays down their weapons here and claims the test aloud ({talk}; certain with {keeper} as witness) has safe passage to {control-room}, for one attempt."
          - "**{tool}:** strapped to both his wrists. Two people can slip it free together. One alone must cut it loose, which topples the shields and brings both colours."
      keeper:
        side: nobody
        shows: [squeezed, test]
        changes: [heart]
        foremost: true
        text: "{keeper-look} sits between two untouched **dinners**, on a red cloth and a white."
        props: [{kind: table, spot: middle}]
        notes:
          - "**Dinners:** each heir has asked how to {remedy}, and been told something different and wrong. \"{keeper-saying}\" {keeper} heard the oath, and knows that it lets a stranger win. To anyone with a harmless use for {band}, {keeper-he} gives {gift} and bears witness. Anyone else is told a third wrong way."
      chief:
        side: neighbours
        shows: [squeezed, feud]
        changes: [lever]
        people: {doing: "passing an iron collar from hand to hand", sign: "A hinge squeaks, and somebody says, 'No.'", want: "{chief} says that {loss}, and that {steward} has worse in store. For an oath that he shall not win, they smuggle the party to {lever-room} in tribute baskets. Refused, they tell {daughter} that the party is his."}
        text: A **crate** has been broken open {nook}, and straw pulled out of it.
        props: [{kind: crate, spot: corner}]
        notes: ["**Crate:** meant for {steward}, and opened by mistake. It holds forty collars, down to the smallest size. There is one in {daughter}'s measure too, and showing her that ends the truce at once."]
      lever:
        shows: [feud, test]
        changes: [heart, control]
        people: {doing: "lined up along opposite walls, hands on hilts", sign: "A chair creaks, and a dozen buckles answer.", want: "Each row waits for the other to move. They attack only someone who threatens an heir."}
        foremost: true
        text: Two haggard **rivals**, each in half a cloak, face one another. A **horn** lies between them.
        props: [{kind: table, spot: middle}]
        notes:
          - "**Rivals:** neither dares to sleep. {daughter} offers to spare one street of {town}, and {steward} offers peace and a share of the labour. Each, if refused, sets hunters on the party. They will work together only if convinced that {captain} wished it, by his letter or by {talk}."
          - "**Horn:** the funeral call. It brings all of {band} to {heart-room} and empties every other room, {control-room} included. They will not part again without a captain, or a battle."
      beats:
        - side: nobody
          shows: [test, upset]
          text: A carrying **chair** has been left {nook}, with a sickroom blanket still on it.
          props: [{kind: chair, spot: scattered}]
          notes: ["**Chair:** it bore {captain} to {control-room}. Down the side of the cushion is a letter that he died too soon to send (handout). Read to both heirs, it makes them try the thing together."]
          handout:
            title: To My Two Fools
            text: ["One of you can fight and one of you can count. Alone, the first will get them all hanged, and the second will get them all hated.", "I have {upset}, and tied the knots so that it takes four hands.", "When you have worked that out, take them north and leave these people be."]
            signed: "{captain}"
        - side: neighbours
          shows: [squeezed]
          people: {doing: "sweeping spilt meal out of the cracks", sign: "A feather brushes stone.", want: "They put up their hands and say that they have paid already."}
          text: Two **baskets** stand {nook}, one daubed red and one white. Both are big enough to sit in.
          props: [{kind: barrel, count: 2, spot: corner}]
          notes: ["**Baskets:** {neighbours} must fill both by dusk. Whatever is in the red one goes unsearched to {daughter}; the white one is weighed."]
        - shows: [feud]
          people: {doing: "digging one grave from opposite ends", sign: "Two spades, out of time.", want: "They have a truce until it is finished, and are digging slowly."}
          text: Two **bodies** lie {nook}, one in red and one in white. They have the same face.
          props: [{kind: bones, count: 2, spot: scattered}]
          notes: ["**Bodies:** twins, who met in the dark. Their armbands will pass two strangers at a distance. Carried before the heirs ({lever-room}), they shame both into a night's peace."]
        - shows: [feud, squeezed]
          people: {doing: "lashing rungs to long poles", sign: "Cord creaks as it is pulled tight.", want: "They are reds, and boast freely of what they will do in {town}."}
          text: Scaling **ladders** are stacked {nook}, made from bed frames and door posts.
          props: [{kind: ladder, count: 2, spot: corner}]
          notes: ["**Ladders:** {daughter}'s, cut to the height of the walls of {town}. The timber came from the homes of {neighbours}. If they are burnt, the reds blame the whites."]
      endings:
        Red: "If {daughter} wins, {neighbours} are left in peace, and {town} is stormed at harvest."
        White: "If {steward} wins, {town} is never raided again, and buys what {neighbours} make in their collars."
        Both or neither: "If the heirs do it together and {cured}, they bury {captain} and march north. If the party does it, {band} kneel. They will obey for as long as they are fed, and {town} will hold the party to account for all that they do."
        No captain: "If {band} are broken and nobody takes the test, {keeper} must try to {remedy} alone, and has left it very late. {doom}"
