plots:
  title: Plots
  origin: original
  entries:
    the-asking:
      kind: quarantine
      villain: schemer
      tones: [grim]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [neighbours, nobody]
      names:
        doctor: [Doctor Emeric Vane, Doctor Lucan Frey, Doctor Anselm Roake, Doctor Tobit Hale]
      tool_in: chief
      situation: "Anyone may go into {place}, and nobody is let out. There is a sickness inside that is caught by answering a question. {built} {fell} {villain}, {a-villain}, means {scheme}, and bred the sickness to make servants of all {town}."
      heading: The course of the sickness
      events:
        - id: asking
          text: "{villain} bred the Asking. The sick speak only questions, and whoever answers aloud takes it. In three days they are eyes and mouths for {villain}. Twelve of {neighbours} have it."
          told: "It starts with them asking how you are. They all have the same voice."
        - id: upset
          text: "The twelve set out for {town}. They still flinch from danger, so {doctor} {upset} ({control-room}), to pen them behind {hazard}. {trouble}"
          told: "It was the physician who {upset}, and he was weeping as he did it."
        - id: cordon
          text: "The healthy agreed to it, though {loss}. They hold the way out against their own families, and will wall it up at dawn."
          told: "They have bought all the lime in {town}, and all the beeswax, and did it by pointing."
        - id: cure
          text: "{keeper} caught it on purpose, to learn what {villain} fears, and is dying of holding out ({keeper-room}). All would recover if {villain} once answered a question."
          told: "{keeper} walked up to one of them and said 'Very well, thank you', as cool as you like."
      hook: "{symptom} A yellow flag hangs outside {place}, over a board that says DO NOT REPLY."
      who:
        - "**The sick** ({lever-room}) are gentle, and ask ordinary things. Whoever answers aloud must pass {resist}, or can speak only in questions. Writing and nodding are safe."
        - "**{doctor}** ({lever-room}) nurses them with wax in his ears. He does not fight."
        - "**{chief}** ({chief-room}) leads {neighbours}, and has a child among the twelve."
        - "**{keeper}** ({keeper-room}), {keeper-title}, will not last another night."
        - "**{villain}** ({heart-room}) speaks only in questions, and they are catching."
      true_rumours:
        - A deaf carter spent a whole day among the sick, and took no harm.
        - The physician sent out for poppy enough to kill a team of horses.
      false_rumours:
        It travels on the breath, and vinegar keeps it off.: It travels in replies.
        The folk at the gate have cut out their tongues.: They are only being careful.
      sides:
        neighbours:
          wants: Nothing to get out, and nobody to {remedy} yet. Those who leave must first make three plain statements, which the sick cannot do.
          alarm: They beat pans so that no voice can be heard, and level their spears inward.
          later: The wall is finished. A gap the size of a loaf is left for food.
          doings:
            - {doing: "mixing mortar, without a word", sign: "A hoe slaps and drags.", want: "They hand each stranger two plugs of wax, which stop the Asking and all other sound. They scatter from anyone who asks them a question."}
            - {doing: "holding one of their own at spear's length", sign: "A voice sobs, 'I only said, what time is it.'", want: "It was a slip of the tongue. They will send the wretch inside unless someone thinks of calling for a plain statement."}
            - {doing: "wrapping food in small named parcels", sign: "String is bitten off.", want: "They beg, by signs, that the party take these to {lever-room}, and see whether anyone still knows their own."}
          errands:
            - {doing: "walking the cordon, roped together", want: "They turn back anyone heading out, and hold up a slate that says SAY SOMETHING TRUE."}
            - {doing: "stealing inward, to hear a wife's voice once more", want: "They will certainly answer her. Brought back, they owe the party their lives and know it."}
          loot: [left in their care by the twelve, meant for the physician's fee]
        nobody:
          alarm: From far inside, twelve voices call, 'Who is there?'
          later: One of the sick has got past {hazard}, badly hurt, and sits here asking for help.
        followers:
          wants: To keep the twelve alive, and to drive newcomers towards them. The Asking does not touch them.
          alarm: They cut off the way out, and leave open the way to {lever-room}.
          later: They have been sent to clear a road through {hazard}, whatever it costs them.
          doings:
            - {doing: "eating in silence, with their eyes on their bowls", sign: "Spoons, and nothing else.", want: "They are spared only while {villain} chooses, and know it. A written offer of escape is read twice and swallowed."}
            - {doing: "lashing together a covered litter", sign: "Cord creaks tight.", want: "It is for carrying one of the sick past {hazard}. Wrecking it gains two days."}
            - {doing: "chalking up a list of harmless questions", sign: "A mutter: 'Is this yours? Which way is the inn?'", want: "These are for market day in {town}. They try one on the party, but from them it is not catching."}
            - {doing: "nursing a comrade who has been beaten", sign: "Slow, careful breathing.", want: "The offence was asking {villain} what was for supper. They do not know why it mattered so much."}
          errands:
            - {doing: "leading one of the sick on a cord, to try the way again", want: "The sick one asks the party, kindly, whether they are lost."}
            - {doing: "going to see whether {keeper} has turned", want: "They can be followed to {keeper-room}."}
            - {doing: "hunting for {tool}", want: "They offer to help the party {remedy}, and are suspiciously keen."}
          loot: [handed over by the sick when they were asked, "put by for the journey to {town}"]
      heart:
        shows: [asking, cure]
        people: {doing: "murmuring into a ring of clay masks", sign: "A soft voice says, 'Won't you come in?'", want: "{villain} asks what the party wants, and whether it is tired. In a fight {villain} keeps {hazard} between them, and calls through the masks in the voices of the party: 'Are you hurt? Where are you?'"}
        text: Twelve clay **masks** stand on poles. Their lips are wet.
        notes:
          - "**Masks:** one for each of the sick. If one is broken, or {villain} dies, its owner is free but never speaks again. A newcomer to the sickness simply recovers."
          - "**Getting an answer:** {villain} is vain. A question that gives someone else the credit for the Asking wins a reply on {talk}; with each failure the asker must pass {resist} or catch it. One reply cures everyone, and strikes {villain} dumb and helpless."
      keeper:
        side: nobody
        shows: [cure, asking]
        foremost: true
        door: Chalk squeaks, breaks, and starts again.
        text: "{keeper-look} lies gagged with a knotted scarf, and holds up a **slate**."
        props: [{kind: bedroll, spot: corner}]
        notes:
          - "**Slate:** I HAVE BEEN IN ITS MIND. MAKE IT ANSWER. IT IS VAIN. {keeper} tied the gag, and has not drunk for three days. Now {keeper-he} offers {gift}, and asks in writing to be killed before turning."
          - "**If spared,** {keeper-he} turns at midnight, and {villain} learns how to {work}. Poppy from {lever-room} would put that off for a day."
      chief:
        side: neighbours
        shows: [cordon, upset]
        changes: [control]
        people: {doing: "laying bricks, with wax in their ears", sign: "A trowel rings. Nobody speaks.", want: "{chief} writes that the wall closes at dawn, whoever is behind it. For a promise to bring out one child, cured, they wait a day longer. If the party makes for {control} first, they close the wall behind it at once."}
        text: A half-built **wall** stands {nook}. Mortared into its lowest course is {tool}.
        props: [{kind: rubble, spot: corner}]
        notes: ["**Wall:** {force} frees {tool}, and {chief} frees it gladly once the sick are cured. If anyone should {remedy} before then, the twelve walk out, and these people must choose between spearing them and standing aside."]
      lever:
        shows: [asking, upset, cordon]
        changes: [heart, keeper]
        foremost: true
        door: Many mouths ask, in one voice, 'Have you come far?'
        text: Twelve **patients** turn their heads together. A haggard man is measuring doses from a black **bottle**.
        notes:
          - "**Patients:** {villain} hears all that they hear, and believes any plan that seems to be let slip."
          - "**Bottle:** poppy. If all twelve are drugged, {villain} is drowsy too: surprised by the party, and answering the first sly question with no roll. The two weakest will not wake, and one is {chief}'s child. {doctor} will do it if someone else says so. Otherwise, at dawn, he gives them all the whole bottle."
      beats:
        - side: neighbours
          shows: [cordon]
          people: {doing: "burning a pile of small belongings", sign: "Smoke, and a smell of vinegar.", want: "They know that it does no good. They let pass anyone who holds up a written word."}
          text: A yellow **line** is painted across the floor. Toys and shoes have been pushed over it with a pole.
          notes: ["**Line:** whoever crosses is counted as sick until they make three plain statements. A board beside it gives the rules (handout)."]
          handout:
            title: Rules of the Cordon
            text: ["Do not answer. Not yes, not no, not your name.", "They will ask if you still love them. Nod, if you must.", "Leave {control} as it is. I know what it is costing.", "If I ever ask you anything, I am no longer the physician."]
            signed: "{doctor}"
        - side: nobody
          shows: [upset, cordon]
          text: Twelve pairs of bare **footprints** come this far, side by side, and turn back.
          notes: ["**Footprints:** there is a set for every night since {hazard} barred the way, and each reaches a pace further. One pair is very small. In four nights they will be through."]
        - shows: [cure, asking]
          people: {doing: "nailing a cloth over a birdcage", sign: "A small harsh voice says, 'Who's a pretty boy?'", want: "They have orders to keep the bird from {heart-room} at any cost, and dare not kill it."}
          text: A **starling** hops about in a wicker cage {nook}, asking who is a pretty boy.
          props: [{kind: cage, spot: corner}]
          notes: ["**Starling:** healthy, and only a talking bird. {villain} once very nearly answered it, and banished it here. Let loose in {heart-room}, it gives the party a second try at each failed question."]
        - shows: [asking, cure]
          people: {doing: "kneading wet clay", sign: "Something soft is slapped on a board.", want: "They are making blanks for a whole town, and stare at each stranger to get the likeness."}
          text: Rows of blank clay **faces** are drying {nook}. One has begun to grow features.
          props: [{kind: shelves, spot: corner}]
          notes: ["**Faces:** a new one takes shape for each person who answers, and goes to {heart-room} on the third day. This one is {keeper}. Pressing it flat gives {keeper-him} another day, and deals {hurt} to the hand."]
      endings:
        An answer: "If {villain} replies, the sick wake, and remember everything that they asked. Then it is safe to {remedy}. For years {neighbours} greet each other with statements."
        Twelve silences: "If {villain} is killed first and {cured}, the twelve come home dumb. {doctor} stays to teach them their letters."
        The wall: "If it closes with nothing cured, the Asking is kept in, and so is the way to {control}. {doom}"
        Market day: "If the sick get out, a stranger stops someone in {town} to ask the way. By evening it has one voice, and {villain} has a thousand pairs of hands."
