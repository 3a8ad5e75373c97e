plots:
  title: Plots
  origin: original
  entries:
    the-knocking:
      kind: disaster
      villain: none
      aims: [clear, scout, cross, capture, recover]
      zones: [nobody, neighbours]
      names:
        mason: [Agnes Dunnock, Thora Quill, Hawise Marsh, Joan Purbeck]
        pinned: [Wat, Simkin, Davy Purl, Anselm]
      tool_in: keeper
      situation: "Six people are alive under a fallen roof in {place}, and {town} has already held their funeral. {built} {fell} Four days ago an attempt at repairs brought the roof down, and let in {band}."
      heading: Four days ago
      events:
        - id: upset
          text: "{mason}, a mason hired by {keeper}, {upset} ({control-room}). It was to be only until noon, while her crew shored the roof over {heart}. {trouble}"
          told: "It was only meant to be for a morning, while the masons worked."
        - id: fall
          text: "The change sent a jolt through the whole place, and the roof came down on all six of the crew ({heart-room}). Changing it back will bring down the rest. They have water for two more days."
          told: "We felt it in town. Nobody could have lived through that."
        - id: drawn
          text: "The fall opened a way for {band}, who drove off the rescuers. They are drawn to the knocking, and are working towards it."
          told: "The rescue party came back without its spades, and will not say what it met."
        - id: dawn
          text: "{neighbours} cannot wait, for {loss}. They say that the knocking is only stones settling, and at dawn they mean to {remedy}."
          told: "The folk who live there say that they can hear nothing. They say it before you ask."
      hook: "{symptom} Six masons have been given up for dead in {place}, but one of their dogs will not leave the entrance."
      who:
        - "**{mason}** ({lever-room}) has talked to her crew through a pipe for four days, and has told them that help is close. She does not fight."
        - "**{pinned}** ({heart-room}), her apprentice, lies under the slab that shelters the other five."
        - "**{keeper}** ({keeper-room}), {keeper-title}, is withholding {tool}, and is no longer sure that it is right."
        - "**{chief}** ({chief-room}) leads {neighbours}, and has set sixty lives against six."
      true_rumours:
        - Put your ear to the ground near the entrance and you can count six knocks, then a rest.
        - "{mason} was not under the fall, and has not come home."
      false_rumours:
        "The masons brought the roof down by bad work.": "They had not yet touched it. The jolt from {control} did it."
      sides:
        neighbours:
          wants: "To {remedy} at dawn, and to be told that nobody was alive. They own the only timber."
          alarm: "They take it for a second fall, and run for {chief-room} with their arms over their heads."
          later: "They have broken in on {keeper}, and are on their way to {control-room}."
          doings:
            - {doing: "singing loudly over their work", sign: "A work song, with no gaps between the verses.", want: "If they can be got to stop, everyone hears six knocks. Two of them then take up spades."}
            - {doing: "wedging a post under a cracked lintel", sign: "A mallet, and a trickle of grit.", want: "They understand roofs, and will show anyone how to set a prop."}
            - {doing: "nursing a digger with a bandaged head", sign: "A cloth is wrung out.", want: "They did try, on the first day, and lost two to {band}. They want that known."}
          errands:
            - {doing: "going to ask {keeper} once more for {tool}", want: "This time they have brought a crowbar."}
            - {doing: "slipping away to dig, against orders", want: "They will follow anyone who goes in front."}
          loot: [dug out of the edge of the fall, gathered for six widows]
        nobody:
          alarm: Any great noise brings down grit and small stones, and the knocking stops for a while.
          later: Another crack has opened overhead. There are five knocks now.
        followers:
          wants: Whatever is knocking. They go to the loudest steady sound, and dig or batter until they reach it.
          alarm: They leave the digging and come all together. It is the only thing that slows them.
          later: They have cleared half of the fall, and set no props.
          doings:
            - {doing: "passing stones back from hand to hand", sign: "Stone clacks on stone, steadily.", want: "They think that a treasure vault is knocking to be let out. They welcome extra hands until it is open."}
            - {doing: "lying with their ears to the floor", sign: "'There. Six again.'", want: "They can be led anywhere by someone who knocks louder."}
            - {doing: "sharing out the masons' dinner pails", sign: "A tin lid rolls.", want: "They reckon that six craftsmen will fetch a ransom, and would sell their claim now."}
            - {doing: "coughing, and beating dust from their clothes", sign: "A hacking chorus.", want: "Their own way home has fallen in behind them. For a way out they would dig honestly."}
          errands:
            - {doing: "hunting for the voice that talks in the wall", want: "They are getting close to {lever-room}."}
            - {doing: "dragging off a pit prop for firewood", want: "It came from under something, and they can say where."}
            - {doing: "running from a creak", want: "They shout that it is all coming down, and do not stay to fight."}
          loot: [dropped by the first rescuers, shaken out of the old roof]
      heart:
        shows: [fall, drawn]
        people: {doing: "tearing stones out of the bottom of a great heap", sign: "Six faint knocks, and a scrabbling.", want: "They are undermining it. They can be made to see that ({talk}), and will dig properly for a share of the credit and a free road out."}
        text: One side of the room is a slope of fallen **rubble**. A tilted **slab** juts from it.
        props: [{kind: dense-rubble, spot: corner}]
        notes:
          - "**Rubble:** three successes at {force} open a crawl. Without props, each failure drops stone on all who are near, friend or foe: {hurt}. Five masons come out."
          - "**Slab:** it pins {pinned} by the coat and one foot. With timber from {chief-room} it can be raised. Otherwise two people must hold it ({force}) while a third drags him clear, or take {maim}. He tells them to leave him."
      keeper:
        side: neighbours
        shows: [dawn, upset, fall]
        changes: [control]
        foremost: true
        text: "{keeper-look} sits behind a heap of furniture, hugging **{tool}**. A **bowl** of water stands on the floor."
        props: [{kind: crate, count: 2, spot: corner}]
        notes:
          - "**{tool}:** \"{keeper-saying}\" {keeper} warns that to {remedy}, with it or without, will bring down the rest of the roof. {keeper-he} gives {gift} to anyone who is going to dig, and {tool} once the crew is out. If nobody will dig, {keeper-he} opens the door to {neighbours} at dawn."
          - "**Bowl:** it shivers six times, rests, and shivers again. Nobody who has watched it can talk of stones settling."
      chief:
        side: neighbours
        shows: [dawn, drawn]
        changes: [heart, control]
        people: {doing: "watching a marked candle burn down", sign: "Someone coughs, and someone asks how long.", want: "{chief} lost two diggers to {band}, and will risk no more. Given proof of life, {chief} waits one more day, and gives the timber; the delay costs the life of their weakest. Refused or bullied, they go to {control-room} at once."}
        text: Stout **posts** hold up a sleeping loft {nook}, where the sick have been laid.
        props: [{kind: pillar, count: 2, spot: corner}]
        notes: ["**Posts:** the only sound timber in {place}. They would make the digging in {heart-room} safe, and leave {neighbours} to winter on the floor. Each takes two to carry, at {slow}."]
      lever:
        shows: [drawn, fall, upset]
        changes: [heart]
        door: A hoarse whisper, and a long pause.
        foremost: true
        text: A dust-white **woman** lies behind some fallen stones, with her mouth to a lead **pipe**.
        props: [{kind: rubble, spot: corner}]
        notes:
          - "**Woman:** {mason}, who {upset} and blames herself. If someone takes her place at the pipe, she comes and directs the digging, which then needs one success fewer. If not, she stays."
          - "**Pipe:** it reaches the crew. Told to knock hard, they draw {band} out of the other rooms to {heart-room}, to do most of the digging and be there when it opens. Told to stop, they are left alone, and {neighbours} take them for dead."
      beats:
        - side: nobody
          shows: [fall]
          text: Six **wreaths** have been laid {nook}. A grey **dog** lies among them, with one ear to the ground.
          notes:
            - "**Wreaths:** from {town}. One is for {pinned}, aged fourteen."
            - "**Dog:** its tail thumps at every sixth knock. It leads anyone who says 'Find him' by the shortest way to {heart-room}, and growls a room ahead of {band}."
        - side: nobody
          shows: [upset, fall]
          text: A mason's **plumb line** hangs {nook}, above a chalked slate.
          notes: ["**Plumb line:** its point has scratched one wild swing in the dust. It trembles a moment before any stone falls, so whoever carries it is never caught by one. The slate has the day's orders (handout)."]
          handout:
            title: The Day's Orders
            text: ["Crew to {heart} at first light. Props to follow on the second cart.", "I shall see to {control} myself. {keeper} says that it kicks, going either way.", "Nobody under the roof until I shout. NOBODY. That means you, {pinned}."]
            signed: "{mason}"
        - shows: [drawn]
          people: {doing: "squeezing one by one out of a crack", sign: "Cloth tears on stone.", want: "They come through singly, and the first would rather parley than be stuck."}
          text: Dropped **spades** lie round a fresh **crack** {nook}.
          props: [{kind: rubble, spot: corner}]
          notes:
            - "**Spades:** left by the first rescuers. Beaten on the floor, one draws {band} from the next room."
            - "**Crack:** {band} came in by it. Levering down the stone above ({force}) stops any more, but shakes the fall in {heart-room}, which then needs one more success to clear."
        - side: neighbours
          shows: [dawn]
          people: {doing: "rehearsing a job with a rope and two levers", sign: "'On three.' Nobody says three.", want: "They were picked by lot to do it at dawn. They would be grateful to be locked in."}
          text: Six **pebbles** and a heap of sixty have been set out {nook}, on the two pans of a scale.
          notes: ["**Pebbles:** how {chief} put it to the vote. Someone has since painted a face on each of the six."]
      endings:
        Six out: "If all are freed, and afterwards {cured}, the roof falls on nobody. The crew walk into {town} past their own headstone, and come back in spring to build for {neighbours} without pay."
        Five out: "If {pinned} is left, he talks down the pipe until the jolt comes. {mason} never lays another stone."
        Dawn: "If anyone should {remedy} first, the place is saved and the knocking stops. {neighbours} always say that it had stopped already."
        Too long: "If the crew is saved and the mending forgotten, six lives have been bought dearly. {doom}"
