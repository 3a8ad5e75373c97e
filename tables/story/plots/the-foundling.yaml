plots:
  title: Plots
  origin: original
  entries:
    the-foundling:
      kind: custody
      villain: beast
      tones: [grim]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      names:
        child: [Posy, Tansy, Wren, Issa]
        mother: [Annic, Dorrit, Yeva, Maren]
      tool_in: chief
      situation: "{built} {fell} There is a child of five living in the deepest room, in the care of {a-villain}. {town} knows only that {villain} has begun to raid its farms, and that {band} are restless."
      heading: Whose child she is
      events:
        - id: left
          text: "In last winter's famine {neighbours} drew lots, and {chief} carried {child} into the inner dark and left her. Her mother was told that it was a fever."
          told: "They buried a child up there last winter, and the box was very light."
        - id: taken
          text: "{villain}, drawn to {heart} by {lure}, took her for its own young ({heart-room}). It robs the farms to feed her, and keeps {band} from the door."
          told: "It took a cheese, a quilt and a nanny goat. It took the goat alive."
        - id: upset
          text: "Then her mother, {mother}, heard her singing. To drive the creature out she {upset} ({control-room}). {trouble}"
          told: "A madwoman {upset}. She says that her dead daughter sings to her."
        - id: silence
          text: "It would not leave the child, who is now sickening. {chief} has shut {mother} up as mad ({lever-room}), and mends nothing, hoping that the trouble will bury the secret."
          told: "They could put it right tomorrow, and their own chief forbids it."
      hook: "{symptom} Something from {place} is robbing the farms, and last night it took a pair of small shoes."
      who:
        - "**{villain}** ({heart-room}) kills whatever frightens **{child}**, and follows wherever she goes. She has four days left."
        - "**{mother}** ({lever-room}) wants her daughter, whatever it costs anyone else. She does not fight."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has known all along, and means to raise the girl as an heir."
        - "**{chief}** ({chief-room}) brought {neighbours} through the winter, and would do it again."
      true_rumours:
        - The thing carries off milk, bread and blankets, and harms only those who chase it.
        - "{keeper} came to market for the first time in years, and bought a comb and a slate."
      false_rumours:
        "A dead child sings in {place}.": She is alive.
      sides:
        neighbours:
          wants: "The creature dead, and nobody going in to look. All of them but {mother} knew of the lots."
          alarm: "They gather at {lever-room}, to keep strangers from hearing the woman there."
          later: "They have given {mother} poppy, and she no longer sings."
          doings:
            - {doing: "stuffing their ears with wool", sign: "Someone hums loudly, with no tune.", want: "They say that it is for the wind. On {talk}, one admits to hearing the song too."}
            - {doing: "watching their own children eat", sign: "Small spoons scrape.", want: "They say that these are alive because of last winter, and will say no more. They send questions to {chief} ({chief-room})."}
            - {doing: "mixing poison into a pail of milk", sign: "A stick knocks round a pail.", want: "It is to be left out for the creature, which always carries milk home. They have tried not to think why."}
          errands:
            - {doing: "creeping inward with a honey cake", want: "They leave one every week, and beg that {chief} not be told."}
            - {doing: "keeping everyone away from {control}", want: "They have orders, and no reasons. They are hungry enough to be talked round."}
          loot: [hoarded against another winter, put by for a headstone]
        nobody:
          alarm: "If the noise wakes the child, {villain} comes to end it."
          later: A trail of spilt milk runs through, towards the inner rooms.
        followers:
          wants: "To get into {heart-room}. They press towards it whenever the creature is out, and would not spare the child."
          alarm: They come quickly and in silence, since noise brings the creature.
          later: They have got one room nearer to her, and the creature no longer dares to leave for food.
          doings:
            - {doing: "going about with rags tied round their feet", sign: "A shuffle, and a furious whisper.", want: "It kills whoever wakes her. A threat to shout will hold them off."}
            - {doing: "baiting a snare with a wooden horse", sign: "Cord is drawn tight.", want: "They reckon that whoever holds the child commands the creature, and offer the party a half share."}
            - {doing: "eating a ham that has been dragged a long way", sign: "Quiet, greedy chewing.", want: "They live on what it drops, and know that it goes out at moonrise."}
            - {doing: "splinting a comrade's arm", sign: "A moan, quickly smothered.", want: "He did no more than scowl at her. They warn the party to keep its weapons out of her sight."}
          errands:
            - {doing: "trying to find how {keeper} gets in unharmed", want: "They will trade a safe passage for the secret."}
            - {doing: "going to sell {chief} their silence", want: "They saw who left her, and tell anyone who pays more."}
            - {doing: "fleeing on tiptoe", want: "One of them sneezed. They do not stop to fight."}
          loot: [let fall by the creature on its way home, "left in the dark with {child}, as a grave gift"]
      heart:
        shows: [taken, silence]
        people: {doing: "keeping itself between the door and a heap of quilts", sign: "A small voice sings half a verse, and coughs.", want: "It attacks if she cries out, and never harms anyone whose hand she is holding. It will not move more than a few steps from her to fight."}
        text: From a nest of stolen **quilts**, a flushed and filthy **child** is watching.
        props: [{kind: nest, spot: corner}]
        notes:
          - "**Child:** {child}. She screams at drawn weapons. She comes to {keeper}, or to whoever sings the other half of her verse. Any use of {hazard} here catches her too."
          - "**Quilts:** rolled round something warm and left in her place, with her cap on top, they deceive {villain} for good. Doing it unseen takes {balance}. It will tend the bundle for years."
      keeper:
        side: nobody
        shows: [taken, left]
        changes: [heart]
        foremost: true
        text: "{keeper-look} is planing the rail of a very small **bed**."
        props: [{kind: bed, spot: corner}]
        notes:
          - "**Bed:** for {child}, whom {keeper} saw abandoned, and visits daily on hands and knees. \"{keeper-saying}\" For a promise that she never goes back to {neighbours}, {keeper-he} gives {gift} and leads one unarmed person safely to her. Refused, {keeper-he} goes ahead to tell the child that bad people are coming."
      chief:
        side: neighbours
        shows: [silence, left, upset]
        changes: [control]
        people: {doing: "measuring out meal with a thimble", sign: "Grain trickles, and stops.", want: "{chief} says that a madwoman {upset}, that {loss}, and that smoke would kill the creature without anyone's going in. If the party knows the truth and swears to keep it, they give up {tool}. If it denounces anyone, they close ranks, since they all drew lots."}
        text: A clay **jar** stands {nook}, its lid sealed with wax.
        props: [{kind: urn, spot: corner}]
        notes: ["**Jar:** it holds last winter's lots, eleven white pebbles and one black. {tool} is buried beneath it ({search}). If anyone should {remedy}, the child's fever breaks in a night."]
      lever:
        side: neighbours
        shows: [silence, upset]
        changes: [heart, chief]
        people: {doing: "sitting with their backs to a wicker pen", sign: "A hoarse voice sings half a verse, and waits.", want: "They say that she is ill. They would not look round if the pen were opened quietly."}
        foremost: true
        text: A **woman** with torn hands is tied inside a wicker pen, singing.
        props: [{kind: cage, spot: corner}]
        notes:
          - "**Woman:** {mother}. She owns that she {upset}, and teaches the verse to anyone who believes her. Taken to {heart-room}, she can call {child} out; but then {villain} follows them home, and {chief} still frightens the girl. Left here, she chews through the rope, and goes alone."
      beats:
        - side: neighbours
          shows: [left]
          people: {doing: "going the long way round a little cairn", sign: "Footsteps slow, and then hurry.", want: "They grow angry if it is touched, and then one of them weeps."}
          text: A little **cairn** has been raised {nook}, and lately pulled half down.
          props: [{kind: rubble, spot: scattered}]
          notes: ["**Cairn:** scratched {child}. {mother} opened it with her hands. The box inside holds a log, wrapped in a shawl."]
        - side: nobody
          shows: [left, taken]
          text: A short **tether** is knotted to a peg {nook}, with a candle stub and a bowl.
          notes: ["**Tether:** its loop would fit a child's waist. It was padded with fleece by whoever tied it, and snapped by something very strong. There is no blood. The fleece matches {chief}'s collar."]
        - shows: [taken]
          people: {doing: "puzzling over some chalk pictures", sign: "'That one's meant to be us.'", want: "They have worked out that she gives it orders, and are afraid of being drawn."}
          text: Chalk **drawings** run along the floor {nook}.
          notes: ["**Drawings:** a small figure and a huge scribble, hand in hand. A third figure, with long hair, is always far off, singing. A fourth, {chief} with a jar, has been scratched out."]
        - shows: [silence, taken]
          people: {doing: "holding their noses over a heap of spoiled food", sign: "Flies.", want: "They say that she has stopped eating, and that it has been twice as savage since."}
          text: A heap of **food** is spoiling {nook}, none of it more than nibbled.
          props: [{kind: sacks, spot: scattered}]
          notes: ["**Food:** all that {villain} has tried on her since she fell ill. It has lately brought an apothecary's whole drawer. {nature} finds the packet that would give her another week."]
      endings:
        Her mother's: "{mother} takes {child} away, and never speaks to {neighbours} again. If {villain} lives and was not deceived, it goes too, and no village will have the three of them."
        The keeper's: "If she stays and {cured}, she grows up strange and content, and inherits {place}. The farms go on losing milk. {mother} comes to the door every evening, and sings."
        The creature killed: "If it dies in front of her, she is carried out safe, and does not speak for a year. She remembers the party's faces."
        The secret kept: "If smoke or time is left to do the work, the singing stops, and {chief} sleeps no better. {doom}"
