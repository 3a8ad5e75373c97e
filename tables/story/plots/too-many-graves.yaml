plots:
  title: Plots
  origin: original
  entries:
    too-many-graves:
      kind: vanished expedition
      villain: schemer
      tones: [heroic]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      zones: [neighbours, nobody]
      names:
        captain: [Isaude Kerr, Rhoswen Pike, Thora Maddock, Judith Amory]
      tool_in: heart
      situation: "Nine people went into {place}. None came back, and there are now twenty-three graves. {built} {fell} The nine had gone to stop {villain}, {a-villain} who means {scheme}."
      heading: What became of the nine
      events:
        - id: upset
          text: "{villain} {upset} ({control-room}), because {gain}. {trouble}"
          told: "It began when somebody {upset}. That is what the nine were sent to see about."
        - id: beaten
          text: "{town} sent eight well-diggers under {captain}, an old sapper. Somebody warned {villain}, and {band} routed them at the threshold of {heart-room}."
          told: "They were expected. Somebody had told, down to the very hour."
        - id: buried
          text: "So they shammed death, and are tunnelling beneath {villain} ({lever-room}). {keeper} plays mad, and hides the dug earth by heaping it into graves. They need two more days."
          told: "Poor {keeper} has gone simple with grief, and keeps burying them over again."
        - id: coats
          text: "{neighbours} know none of this. They are destitute, for {loss}, and they took the coats that the nine left behind. {town} has seen those coats, and its militia marches tomorrow."
          told: "I saw one of that lot at the gate in my own brother's coat."
      hook: "{symptom} The nine who went to see to it have been gone for three weeks, and their families have put on black."
      who:
        - "**{captain}** ({lever-room}) has eight living diggers with no weapons, and one chance. She would rather be mourned than found."
        - "**{keeper}** ({keeper-room}), {keeper-title}, is perfectly sane, and does not fight."
        - "**{chief}** ({chief-room}) leads {neighbours}, and sells news to {villain} for food. Whatever is said there is known in {heart-room} by nightfall."
        - "**{villain}** ({heart-room}) has not moved from one spot in weeks, and has begun to wonder about the graves."
      true_rumours:
        - The nine took more candles and spades than swords.
        - "{keeper} has been buying bread enough for ten."
      false_rumours:
        "{neighbours} murdered the nine for their clothes.": The clothes were lying empty, and the nine are alive.
      sides:
        neighbours:
          wants: Proof for the militia that they killed nobody, and someone to {remedy} today.
          alarm: They hide the coats, and one of them runs to tell {villain}.
          later: The militia has come, and holds the way in. Two of them are dead, and the rest besieged.
          doings:
            - {doing: "unpicking name tapes from good wool coats", sign: "Thread snaps.", want: "They swear that there were no bodies, only clothes, and folded. They beg the party to tell {town} so."}
            - {doing: "sharpening stakes, and plainly new to it", sign: "A knife slips, and someone yelps.", want: "They take the party for the militia's scouts. Weapons laid down earn an escort to {chief} ({chief-room})."}
            - {doing: "lying with their ears to the floor", sign: "'There. Hush. There it is again.'", want: "They can hear the dead nine digging their way out, and mean to report it. {talk} persuades them that it is rats."}
          errands:
            - {doing: "coming back from {heart-room} with a sack of flour", want: "They cannot explain it, and on being pressed they blame {chief}."}
            - {doing: "taking flowers to the graves", want: "They make it twenty-three, and ask how many the party was told had come."}
          loot: [found in the pockets of nine coats, "paid by {villain} for news"]
        nobody:
          alarm: A faint tapping underfoot stops. Each alarm costs the diggers half a day.
          later: There are two more graves, and {band} have torn one open.
        followers:
          wants: To hold the way to {heart-room} against a second attack like the first. They watch doors, and never floors.
          alarm: They close up round {villain}, which puts them over the mine too.
          later: They are ranging the outer rooms, and will find the shaft ({lever-room}) in a day.
          doings:
            - {doing: "re-enacting a victory with captured helmets", sign: "Cheers, and a mocking scream.", want: "Each thinks that the others did the killing. Asked who actually saw a body, they fall to quarrelling."}
            - {doing: "wedging a table that will not stand level", sign: "Wood knocks on stone, and someone swears.", want: "The floor has sunk a finger's breadth. They will mention it to {villain} unless given another explanation."}
            - {doing: "building a barricade that faces the way in", sign: "Stones are heaved into place.", want: "It gives them {cover} from the front, and none from behind."}
            - {doing: "accusing each other of stealing candles", sign: "'There were twelve last night!'", want: "The diggers took them. These will gladly blame, and chase, anyone whom the party points out."}
          errands:
            - {doing: "going to open a grave, on orders", want: "They hate the task, and will report bones if the party says that it has seen some."}
            - {doing: "off to jeer at the mad sexton", want: "They can be followed to {keeper-room}."}
            - {doing: "collecting the day's news from {chief}", want: "They have never been told what the informer's messengers look like."}
          loot: [dropped by the nine in their retreat, "the expedition's wages, captured whole"]
      heart:
        shows: [upset, beaten, buried]
        people: {doing: "presiding from a heap of captured shields", sign: "A voice is telling the story of a battle.", want: "{villain} stays on the heap, for {high}, and lets attackers struggle through {hazard} to reach it. Only a threat to {heart} draws {villain} off."}
        text: On a heap of **shields** lies {tool}. A **puddle** beside them keeps shivering.
        props: [{kind: dais, spot: middle}]
        notes:
          - "**Shields:** nine, and none is holed. Snatching {tool} from them takes {climb}."
          - "**Puddle:** the mine is below. If {captain} has been met, three stamps are her signal, and a round later the heap drops: {maim} to all on it. Buried to the neck among eight diggers with spades, {villain} surrenders."
      keeper:
        side: nobody
        shows: [buried, coats]
        foremost: true
        door: A spade pats earth, in time to a lullaby.
        text: "{keeper-look}, crowned with straw, is patting a fresh **grave** into shape."
        props: [{kind: rubble, spot: scattered}]
        notes:
          - "**Grave:** the twenty-third, and all clean subsoil. To every question {keeper} sings, \"{keeper-saying}\" Anyone who counts the graves aloud is hushed and told the truth."
          - "**{keeper}** gives {gift} to those who swear secrecy, and shows them {lever-room}. Refused, {keeper-he} raves again, and sends them the wrong way. Nobody has told {keeper-him} about the militia."
      chief:
        side: neighbours
        shows: [coats, beaten, upset]
        changes: [heart]
        people: {doing: "huddling in coats that were made for other people", sign: "A cough goes round the room.", want: "{chief} explains that {loss}, and asks for one living witness to show the militia. Given one, {chief} confesses to warning {villain}, and will carry in any lie that the party likes. Refused, {chief} sells {villain} all that the party has said."}
        text: Three full **sacks** stand {nook}, half hidden under a ninth coat.
        props: [{kind: sacks, spot: corner}]
        notes: ["**Sacks:** flour, under the mark of {villain}. The first came on the day that the nine were ambushed. The coat has been slashed from the inside, and its bloodstains are red ochre."]
      lever:
        side: nobody
        shows: [buried, beaten, coats]
        changes: [heart, control]
        door: A whiff of candle smoke, where no candle is.
        text: A slab {nook} is chalked HERE LIES THE CAPTAIN. A **reed** pokes up beside it, and is whistling faintly.
        props: [{kind: grate, spot: corner}]
        notes:
          - "**Reed:** an air pipe. Under the slab are {captain} and all eight. She asks for two days, with no digger sent home and {control} left alone, since mending it would bring {villain} off the spot. The party's labour would make it one."
          - "**Refused,** she still answers three stamps in {heart-room}. But the unfinished mine can be brought down only from inside, and she will die doing it."
      beats:
        - side: neighbours
          shows: [coats, buried]
          people: {doing: "picking over an abandoned camp", sign: "Tin plates clatter.", want: "They have taken only what the dead would not miss, and show it all to anyone who asks."}
          text: A tidy **camp** has been left {nook}, with supper still on its plates.
          props: [{kind: bedroll, count: 2, spot: scattered}, {kind: campfire, spot: middle}]
          notes: ["**Camp:** the coats were found here, and the money. {search} shows what is missing: every spade, bucket and candle, and the bed slats."]
        - shows: [beaten]
          people: {doing: "lounging behind a breastwork", sign: "Someone yawns at length.", want: "They beat nine here without loss, and let the party come much too close."}
          text: A broken **ram** lies {nook}, with a satchel trapped beneath it.
          props: [{kind: rubble, spot: scattered}]
          notes: ["**Ram:** the attack ended here, and hardly any blood was shed. The satchel holds a leaf of the captain's journal (handout)."]
          handout:
            title: The Captain's Last Entry
            text: ["They knew the hour. We told nobody but our hosts at the gate.", "We cannot go through, and I will not go home. I paced it as we ran: sixty-two, and soft going all the way.", "Tell our families that we died bravely. Tell everybody."]
            signed: "{captain}"
        - shows: [buried]
          people: {doing: "stepping over a crack without looking at it", sign: "Grit trickles somewhere.", want: "A heavy fall beside the crack would show them what is under it, so a fight here must be quick or led away."}
          text: A hairline **crack** runs across the floor, perfectly straight.
          notes: ["**Crack:** it follows the tunnel from {lever-room} to {heart-room}. {listen} catches someone below, counting buckets. A word spoken into it is answered, very quietly, with 'Go away.'"]
        - shows: [beaten, coats]
          people: {doing: "admiring a row of captured banners", sign: "Cloth is shaken out.", want: "They will boast to anyone who flatters them that the warning cost only three sacks of flour."}
          text: Nine **pennants** have been planted upside down {nook}, each sewn with a different street's name.
          notes: ["**Pennants:** the women of {town} made them for the nine. The militia would halt for a day to hear out anyone who brought them back. Shown at the air pipe ({lever-room}), they win the diggers' trust with no more said."]
      endings:
        Nine walk home: "If the mine is finished and {cured}, nine people arrive at their own memorial. Unless someone held back the militia, it has killed many of {neighbours} by then, and {captain} digs real graves."
        Eight walk home: "If it is sprung early, {neighbours} are cleared in time and give back the coats. {captain} is buried in her own mine, and {keeper} moves her slab there."
        Found out: "If word reaches {villain}, {band} stop the air pipe. The party has until the candles fail to dig nine people out. {doom}"
