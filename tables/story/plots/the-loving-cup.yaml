plots:
  title: Plots
  origin: original
  entries:
    the-loving-cup:
      kind: forced wedding
      villain: schemer
      needs_people: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      names: {bride: [Ishka, Maren, Tavi, Rhosyn], groom: [Emeric, Florian, Davit, Anselm]}
      tool_in: heart
      situation: "There is a wedding in {place} at sunset, and neither of the couple expects to see the morning. {built} {fell} {villain}, {a-villain}, means {scheme}, and wants a title to the place that no court or curse can question."
      heading: The courtship
      events:
        - id: match
          text: "{builders} left the keeping of {heart} to {chief}'s family. {villain} demanded that the heir, {bride}, marry a human ward named {groom}, and sent {band} to wait for the answer."
          told: "The proposal was brought by forty armed men, and they stayed to dinner."
        - id: clause
          text: "{keeper} read the contract for {neighbours}, and called it fair, being too proud to admit to failing eyes. It gives everything to {villain} if the couple die childless."
          told: "{keeper} looked over the contract, and was very quick about it."
        - id: upset
          text: "{groom} saw that clause. Since no wedding may be held in a time of ill omen, he {upset} ({control-room}). {trouble}"
          told: "The bridegroom was seen near {control} that night, running."
        - id: knife
          text: "{villain} seized {tool}, and will return it only as a wedding gift. Now {neighbours} beg for the match, since {loss}. {bride} has agreed, and has sewn a knife into her sleeve, for the groom."
          told: "The bride has stopped crying, and has been to see the cutler."
      hook: "{symptom} Every house in {town} has had a wedding invitation from {place}, with a note of what to give."
      who:
        - "**{bride}** ({chief-room}) has never met {groom}, and takes him for the author of it all."
        - "**{groom}** ({lever-room}) tried to save her, made things worse, and is locked up until sunset."
        - "**{chief}** ({chief-room}) is giving a daughter to save a people, and cannot look at her."
        - "**{keeper}** ({keeper-room}), {keeper-title}, is to marry them. Neither {keeper-he} nor the couple can fight."
        - "**{villain}** ({heart-room}) has poisoned the loving cup, and inherits only if the wedding is lawful."
      true_rumours:
        - "{villain} has had two wards before. Both married well, and died young."
        - By the custom of {place}, no weapon may be drawn on a wedding guest who brings a gift.
      false_rumours:
        "The groom is a brute, and cannot wait.": He has tried three times to stop it.
      sides:
        neighbours:
          wants: The wedding over and {tool} in their hands. They are ashamed, and stop anyone who might spoil it.
          alarm: They hurry the bride towards {heart-room} ahead of time.
          later: They are in mourning, and have had notice to quit.
          doings:
            - {doing: "plaiting garlands out of dead weeds", sign: "A wedding song, sung at the pace of a dirge.", want: "They garland the party as guests of the bride, for a promise to make no trouble."}
            - {doing: "wrapping their own pots and blankets as presents", sign: "Paper crackles, and a child asks for something back.", want: "They can spare one parcel, which makes its bearer safe from {band} until sunset."}
            - {doing: "shouting at each other in whispers", sign: "'She is not your sister.'", want: "Half want to carry {bride} off. They will, tonight, if the party promises them {tool}."}
          errands:
            - {doing: "going to lead {keeper} to the wedding", want: "They have noticed that {keeper-he} always asks for an arm now."}
            - {doing: "looking for the bride's whetstone, which is missing", want: "They have guessed why, and want someone else to speak to her."}
          loot: [the dowry, a grandmother's wedding silver]
        nobody:
          alarm: An usher comes from each family, to ask whose guests the party are.
          later: The petals have been swept up, and black cloth hung in their place.
        followers:
          wants: The feast. They are fond of {groom}, whom they taught to ride, and do not know about the cup.
          alarm: They close round the groom ({lever-room}), and march him to {heart-room}.
          later: They have been told that the bride poisoned him, and are arming against {neighbours}.
          doings:
            - {doing: "practising an arch of swords", sign: "Steel clashes, and someone says, 'Higher.'", want: "They ask 'Bride or groom?', and attack only those who have neither an answer nor a gift."}
            - {doing: "turning a whole ox on a spit", sign: "Roast meat, for the first time in this place.", want: "They mention that {villain} has ordered no breakfast for the couple."}
            - {doing: "carving a cradle", sign: "A plane hisses along a board.", want: "It is their own present. Shown the last clause, they will stand by {groom} against anyone."}
            - {doing: "drinking the groom's health without him", sign: "A toast, and a thin cheer.", want: "They think that he has cold feet, and would let a friend in to talk to him ({lever-room})."}
          errands:
            - {doing: "fetching the bride, with drums", want: "They have never seen her face, and will take whoever wears the veil."}
            - {doing: "collecting presents from the unwilling", want: "They accept anything that is wrapped."}
            - {doing: "carrying two long boxes, said to be for linen", want: "They have begun to wonder about the size."}
          loot: [wedding presents that went astray, a purse to be thrown to the crowd]
      heart:
        shows: [clause, match, knife]
        people: {doing: "inspecting the arrangements for a wedding", sign: "A fiddle is being tuned.", want: "{villain} welcomes guests, and seats them nearest to {hazard}. No guard may draw until a guest does. If the last clause is read out and the cup offered to {villain} first, {band} stand aside and {villain} gives up the claim."}
        text: Under a **canopy** stands a table, bearing a contract, a two-handled **cup** and {tool}, tied with ribbon.
        props: [{kind: table, spot: middle}, {kind: pillar, count: 2, spot: rows}]
        notes:
          - "**Canopy:** {villain} fights from under it, behind the table. Kicking out a pole leaves everyone beneath {held}."
          - "**Cup:** the couple drink after the vows, and die in the night; anyone hardier takes {maim} ({endure} halves). {bride} strikes as {groom} lifts it. The contract binds only those who sign and are named aloud by {keeper}."
      keeper:
        side: nobody
        shows: [clause, match]
        changes: [heart]
        foremost: true
        text: "{keeper-look} is rehearsing a marriage service, from a **scroll** held upside down."
        notes:
          - "**Scroll:** a copy of the contract. \"{keeper-saying}\" If the last clause is read to {keeper} in private, {keeper-he} gives the party {gift}, and will name the wrong people at the wedding, or own up before everyone. Shamed in public, {keeper-he} swears that the contract is fair, and is believed."
      chief:
        side: neighbours
        shows: [knife, match]
        changes: [heart]
        people: {doing: "sewing the last of a long train", sign: "Scissors, and somebody blowing their nose.", want: "{chief} will call it off the moment that {tool} is safe, and not before, whatever the contract says. If the party meddles without it, {neighbours} hand them to the ushers."}
        foremost: true
        text: A **bride** stands on a stool, one arm held stiffly. Her thick **veil** reaches the floor.
        props: [{kind: chair, spot: middle}]
        notes:
          - "**Bride:** {bride}; {spot} sees the knife. Brought a word from {groom}, she saves it for {villain}. Disarmed, she uses a hairpin."
          - "**Veil:** she will lend it. Its wearer and four attendants are led to within reach of {villain}. Anyone who goes through with the vows is truly married."
      lever:
        shows: [upset, clause]
        changes: [heart, chief]
        people: {doing: "coaxing someone to put on his boots", sign: "'Come on, lad. It is only the once.'", want: "They will die before they let him be hurt, or let him out."}
        foremost: true
        text: A young **man** in a wedding coat is tied to a chair, with ribbons over the rope.
        props: [{kind: chair, spot: wall}]
        notes: ["**Man:** {groom}. He tells of the clause and of what he did, and gives his ring for {bride}. Freed, he will object at the wedding, and no guard in {heart-room} will strike past him. But if he is missed before sunset, {villain} has {tool} destroyed. Left here, he says his vows."]
      beats:
        - side: nobody
          shows: [upset, clause]
          text: A torn lace **cuff** lies {nook}, with a paper folded into it.
          notes: ["**Cuff:** {groom}'s, lost when he was dragged back from {control-room}. The letter (handout) never reached {bride}, and would stay her hand."]
          handout:
            title: To a Lady I Have Not Met
            text: ["Madam, I have read to the end of the contract. Whoever outlives us has everything, and I know my guardian.", "I have {upset}. They cannot marry us under such an omen, and it will give you time to run.", "I am told that you are good with animals. I am sorry that we shall not meet."]
            signed: "{groom}"
        - side: neighbours
          shows: [knife]
          people: {doing: "restuffing a bolster", sign: "Feathers drift under the door.", want: "They have mended it every morning this week, and have told nobody."}
          text: A **bolster** in a paper collar has been stood up {nook}.
          props: [{kind: dummy, spot: corner}]
          notes: ["**Bolster:** stabbed some two hundred times, at the height of a young man's heart. The early cuts are wild, and the late ones could be covered with a coin. A thread of white silk is caught in one."]
        - shows: [clause]
          people: {doing: "hanging a new portrait beside two old ones", sign: "A nail is tapped in.", want: "They served at both the other weddings, and fall silent if asked to count."}
          text: Three **portraits** of young men lean {nook}. Two are draped in black.
          props: [{kind: mural, spot: wall}]
          notes: ["**Portraits:** {villain}'s wards. On the backs of two are a wedding day, a death on the next, and the estate that came of it. The third is {groom}, and both dates are already filled in."]
        - shows: [match, knife]
          people: {doing: "sorting a pile of returned presents", sign: "Something fragile is tossed on a heap.", want: "They cannot think why she changed her mind, and it worries the eldest of them."}
          text: A heap of courting **presents** lies {nook}, all unopened but one.
          props: [{kind: crate, count: 2, spot: corner}]
          notes: ["**Presents:** sent by {villain} in {groom}'s name, each with a threat on the card, and sent back by {bride}. They would fetch {worth}. The open one is a case of table knives, with one missing."]
      endings:
        No wedding: "If the contract is burnt and {cured}, {groom} stays to work off the harm that he did. {bride} speaks to him for the first time in the autumn."
        Married after all: "If they wed and the cup is spilt, the title is theirs and {villain} has nothing. They shake hands on it, and keep separate rooms. {band} come with the groom."
        The knife: "If {bride} strikes, she learns from his pockets what he tried to do. {band} fall on the guests, and {chief} gets out with half of them."
        The cup: "The couple are buried under the canopy, and {villain} inherits. {doom}"
