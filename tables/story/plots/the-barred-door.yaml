plots:
  title: Plots
  origin: original
  entries:
    the-barred-door:
      kind: haunting
      villain: none
      tones: [grim]
      aims: [clear, scout, cross, capture, recover]
      names:
        reaper: [Sabeth, Marian Ashe, Gwenna, Ruth Callow]
        survivor: [Martin Hale, Ned Arkle, Corin Webb, Adam Sayer]
      tool_in: heart
      situation: "{built} {fell} Seven years ago four harvesters died there, in one night. For the past month it has been that night again, from dusk until dawn, and {band} are made to play their part in it."
      heading: The night, and why it has come back
      events:
        - id: door
          text: "Five harvesters, sheltering from a storm, woke {band} and ran. {survivor} reached the door of {neighbours} first ({lever-room}), and barred the other four out. He blamed {neighbours}, whom {town} has shunned ever since."
          told: "Those people barred their door on four souls. The one who lived told us so."
        - id: upset
          text: "His wife {reaper} turned back, and {upset} ({control-room}) as a signal for help."
          told: "The same thing went wrong there seven years ago, for one night only."
        - id: unheard
          text: "{keeper} came, put it right, and went back to bed without asking why. The four held out beside {heart}, and died just before dawn ({heart-room})."
          told: "{keeper} has not been able to abide a knock at the door for seven years."
        - id: lantern
          text: "A month ago {survivor} came back, and lit her lantern. Now her ghost repeats the signal each midnight, and no mending lasts. {trouble}"
          told: "A light runs through that place every night, always the same way."
      hook: "{symptom} At midnight, anyone near {place} can hear fists beating on a door."
      who:
        - "**{reaper}** and three others are dead, and do not know it. They run from {lever-room} to {control-room} to {heart-room}, and can harm nobody."
        - "**{survivor}** ({lever-room}) came to lift the bar, and has failed for thirty nights. He does not fight."
        - "**{keeper}** ({keeper-room}), {keeper-title}, now knows that the damage was a call for help."
        - "**{chief}** ({chief-room}) leads {neighbours}, who want their name cleared and that door left shut."
      true_rumours:
        - "{survivor} has never married again, and cannot sit in a room with the door closed."
        - Wet footprints come out of nowhere in there, in the driest weather.
      false_rumours:
        "{neighbours} barred their door on the harvesters.": "{survivor} did, while they slept."
      sides:
        neighbours:
          wants: "Sleep, their living, and to hear {survivor} say it in the market place."
          alarm: They open every door that they have. They will not be accused of that again.
          later: They have voted to break the lantern tomorrow, and be done.
          doings:
            - {doing: "sleeping in the daytime, in their clothes", sign: "Someone cries out in a dream.", want: "Woken kindly, they give the order of the night: the knocking at eleven, {control} at twelve, and silence at five."}
            - {doing: "scrubbing a painted word off their belongings", sign: "A brush, and a smell of lye.", want: "The word is MURDERERS. They take anyone who asks for their side of it to {chief} ({chief-room})."}
            - {doing: "setting out four bowls of porridge", sign: "A ladle knocks four times.", want: "They do it every night. They woke too late, and found a stranger sitting against the bar."}
          errands:
            - {doing: "trudging off to {remedy} yet again", want: "It will hold until midnight. They would be glad of a reason to stop."}
            - {doing: "coming back unserved from the market", want: "They will pay the party to shop for them."}
          loot: ["money that nobody in {town} will take", saved towards a lawsuit]
        nobody:
          alarm: A light goes by at a run, with four shadows, and whatever is here follows it.
          later: The night has begun to start before sunset.
        followers:
          wants: To be let rest. From dusk they must hunt the light along the same track, and ignore whoever keeps out of its way.
          alarm: By day they come slowly, worn out. By night nothing turns them but a brighter lantern.
          later: They have begun to take any living person for one of the four.
          doings:
            - {doing: "sprawled where they dropped at dawn, with bleeding feet", sign: "Exhausted breathing.", want: "They have run the same chase thirty times. They will help anyone who says that it can be ended."}
            - {doing: "tying themselves to anything heavy", sign: "'Tighter. It got me loose last night.'", want: "They ask the party to check the knots."}
            - {doing: "saying the same few words in turn, with horror in their eyes", sign: "'This way.' 'I see the light.' 'This way.'", want: "The night has come on them early. A slap frees one, who answers questions."}
            - {doing: "wringing rainwater out of their clothes", sign: "Dripping, where there is no water.", want: "The oldest was there, and saw through the closing door whose hands were on the bar."}
          errands:
            - {doing: "trying to get out before dusk", want: "They have tried daily, and always find themselves back at the start."}
            - {doing: "searching for the lantern, to smash it", want: "They can see it only at night, when they cannot stop."}
            - {doing: "bringing four sickles back to {heart-room}", want: "They took them as trophies, and hope that this will be enough."}
          loot: [four harvesters' wages for a summer, dropped on the same spot every night]
      heart:
        shows: [unheard, lantern, upset]
        people: {doing: "standing in a half circle, just short of some old bones", sign: "A woman's voice says, 'Somebody will come.'", want: "By day they beg to have it ended. By night they close in, a step at a time, and strike whoever stands in the way."}
        text: Four **skeletons** sit close together behind a low barricade. The foremost holds **{tool}**.
        props: [{kind: bones, count: 4, spot: corner}]
        notes:
          - "**Skeletons:** after midnight their shades stand over them, waiting for help. They follow anyone who says, 'I saw your signal.' Then it is a race to {lever-room}, with {band} three rounds behind. If the door there is open, the night ends."
          - "**{tool}:** since the lantern was lit, {reaper} has brought it here every midnight, wherever it was put. She gives it up for good to whoever comes for her."
      keeper:
        side: nobody
        shows: [unheard, lantern]
        changes: [heart]
        door: Someone paces, stops, and paces.
        foremost: true
        text: "{keeper-look} stands dressed to go out. A **bed** has been chopped to pieces."
        props: [{kind: trash, spot: corner}]
        notes:
          - "**Bed:** {keeper} saw wet footprints at {control} that night, and was tired. Now {keeper-he} gets a little further along them each midnight, and turns back. \"{keeper-saying}\" Offered an escort to {heart-room}, {keeper-he} gives {gift}, and knows what to say there: 'I saw your signal.' Reproached, {keeper-he} goes alone, and dies."
      chief:
        side: neighbours
        shows: [door, lantern]
        changes: [lever]
        people: {doing: "sitting up, red-eyed, with blankets over their heads", sign: "Someone asks what time it is.", want: "{chief} says that {loss}, and that an opened door will let {band} in among their young. They will risk it if {survivor} confesses and the party holds the doorway. Refused, they break the lantern."}
        text: A heavy oak **bar** is kept {nook}, wrapped in sacking.
        notes: ["**Bar:** all that remains of the real door. Whoever dropped it tore his hand on a nail, and left a print that lacks one finger. So does {survivor}. Nobody from {town} would ever come to look."]
      lever:
        side: neighbours
        shows: [door, lantern]
        changes: [heart, control]
        door: Rain, and a smell of wet straw.
        foremost: true
        text: A grey **door** stands in no wall, casting no shadow. A **man** sits against it with a **lantern**.
        props: [{kind: lantern, spot: corner}]
        notes:
          - "**Door:** only {survivor} can lift its bar. Open, it lets through the four, and then {band}, who are real. Hold them for three rounds and it is dawn."
          - "**Man:** {survivor}. On {talk}, or shown the print from {chief-room}, he confesses, and will lift the bar if someone stands by him. Threatened, he blames {neighbours} again."
          - "**Lantern:** turned up, it brings midnight at once. Broken, it ends the haunting, and leaves the four in the dark for ever."
      beats:
        - side: nobody
          shows: [unheard, upset]
          text: Wet **footprints** cross the floor. A second, slippered set meets them {nook}, stops, and goes back.
          notes: ["**Footprints:** fresh every night. The bare ones run from {control-room} to {heart-room}. The slippers are {keeper}'s, and stood here for about a minute."]
        - shows: [door]
          people: {doing: "staring at a fire that gives no heat", sign: "Laughter, and a tin whistle, very faint.", want: "This is where it starts. They plead with the party to keep the whistle quiet tonight."}
          text: Grey **bedrolls** lie round a pale fire {nook}, steaming as if just in from the rain.
          props: [{kind: campfire, spot: middle}, {kind: bedroll, count: 3, spot: scattered}]
          notes: ["**Bedrolls:** at dusk five shades sit here, until a tin whistle wakes {band}. Four stop to help one another up. The fifth is already running, and has {survivor}'s face."]
        - shows: [unheard, door]
          people: {doing: "hurling themselves at a gap where nothing stands", sign: "A crash, a pause, and the same crash.", want: "They are breaking down a barricade that rotted years ago, and do not notice anyone who walks behind them."}
          text: A **message** has been scratched {nook} with the point of a sickle.
          notes: ["**Message:** left by {reaper} (handout). Read aloud to {survivor}, it does what no threat can, and he goes to the bar."]
          handout:
            title: Scratched with a Sickle
            text: ["To whoever comes. It was I who {upset}, and I am sorry for the trouble. We are four, and have gone on to {heart}.", "My husband got through. I saw him at the bar. He was always frightened of the dark, and he will open it in a moment."]
            signed: "{reaper}"
        - side: neighbours
          shows: [door]
          people: {doing: "taking a door off its hinges", sign: "A pin is tapped out.", want: "It is the last one that they own. They ask what is said of them in {town}, and listen in silence."}
          text: A heap of **stones** is kept {nook}, each with a date on it.
          props: [{kind: rubble, spot: corner}]
          notes: ["**Stones:** every one that {town} has thrown at {neighbours} in seven years. One is wrapped in paper, with money inside, and has come each harvest. The writing is {survivor}'s."]
      endings:
        The door opened: "The four run through into daylight, and {reaper} touches her husband's sleeve as she goes by. {band} drop where they stand, and sleep. If afterwards {cured}, it stays so. {town} has to decide what it owes {neighbours}, and what to do with {survivor}."
        The lantern broken: "The place is quiet, and can be mended. Nobody is cleared and nobody is blamed. Whoever works near {heart} will sometimes hear a voice say that somebody will come."
        Another night: "If the party mends things and goes home, it is all undone at midnight. {doom}"
