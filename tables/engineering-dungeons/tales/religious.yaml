religious-tales:
  title: Tales of Holy Places
  origin: original
  rows:
    - themes: [cult-temple, serpent-tomb, overgrown-ruin]
      places: [the House of Answers, the Truthful Deep, the Oracle's Throat, the Asking Place]
      titles: [Ask Again Later, The Last Question, An Honest Answer, What the Oracle Said, "The Oracle of {town}", "An Answer for {town}"]
      built: "{makers} made it the temple of a stone head that answered one question a year, truthfully."
      fell: A novice asked what the high priest did with the offerings.
      scheme: to spend all the oracle's unasked questions on other people's secrets
      doom: Letters are already being written, and soon no two people in {town} will be on speaking terms.
      true_rumours: [The oracle has been saving up an answer a year since the temple fell., The oracle cannot lie but it can sulk., The miller has had an unsigned letter and has not been seen since.]
      false_rumours: {The oracle was a priest with a speaking tube.: That was tried and it corrected him., The oracle will tell you the day of your death.: It knows only the present.}
      sanctum:
        size: large
        name: The Oracle
        text: A stone **head** twice a man's height purses its lips over an offering **bowl**.
        props: [{kind: statue}, {kind: urn, spot: middle}]
        details: [Something is about to speak., Old laurel smoke clings here.]
        notes: ["**Head:** it answers one question from each character about anything in this adventure. Asked what it wants, it says \"Quiet\" and crumbles.", "**Bowl:** the false bottom ({search}) hides the high priest's share, {worth}."]
    - themes: [crypt, serpent-tomb]
      least_years: 100
      places: [the Sleepers' Road, the Tomb of the Lamp, the Vigil, the Long Goodnight]
      titles: [Leave a Light Burning, The Last of the Oil, Do Not Wake Them, The Night Light, "The Vigil at {town}", "A Lamp for {town}"]
      built: "{makers} laid their dead there, under a lamp that would keep them asleep for as long as it burned."
      fell: The lamp-tenders dwindled to one old woman, and she could not find an apprentice.
      scheme: to put out the lamp and enlist whatever wakes
      doom: When the flame dies, the churchyard of {town} will wake with the rest.
      true_rumours: [The dead there were tucked in rather than buried., The lamp has perhaps a week of oil left., The sexton has heard yawning.]
      false_rumours: {The lamp burns only saints' tears.: Any oil will do., The old woman still tends it.: She lay down with the others.}
      sanctum:
        size: large
        name: The Lamp of Rest
        text: A bronze **lamp** holds a flame no bigger than a barleycorn. Two **tombs** lie in its glow.
        props: [{kind: brazier, spot: middle}, {kind: sarcophagus, count: 2}]
        details: [Eyelids grow heavy here., Something breathes slowly in the stone.]
        notes: ["**Lamp:** a flask of oil feeds it for ten years. It flares, and every foe within 10 ft dozes for a round ({resist} negates).", "**Tombs:** each gives {cover}. A tender's silver oil can ({worth}) lies on one."]
    - themes: [cult-temple, fungal-grotto, crypt]
      places: [the Vacant Shrine, the House of the Next God, Godcradle, the Waiting Altar]
      titles: [Situation Vacant, A God by Friday, The Empty Niche, Prayers to Whom It May Concern, "A God for {town}", "The Vacancy at {town}"]
      built: "{makers} hallowed it for a god not yet born, and stored up prayers there in jars."
      fell: Two sects fell out over what to call the baby, and neither survived the christening.
      scheme: to swallow the stored prayers and become that god
      doom: A new god will want worshippers, and {town} is nearest.
      true_rumours: [There are jars in there that murmur if you put an ear to them., The idol was left without a face on purpose., Small and spiteful miracles have been happening on the road.]
      false_rumours: {The god was born and lives there still.: The post is open., Breaking a jar brings seven years' bad luck.: It only lets the prayer go.}
      sanctum:
        size: large
        name: The Cradle of the God
        text: A faceless **idol** waits among four sealed **jars**.
        props: [{kind: statue, spot: middle}, {kind: urn, count: 4, spot: scattered}]
        details: [A thousand voices murmur very low., The air is thick as before thunder.]
        notes: ["**Idol:** it is beginning to resemble {villain}, who takes {hurt} when it is toppled ({force}).", "**Jars:** whoever breaks one regains {heal}. With all four gone there can be no god."]
