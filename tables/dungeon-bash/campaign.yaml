campaign-chapters:
  title: Quests as Parts of a Campaign
  origin: original
  note: The last always ends it. The one before is played where the master visits another place.
  entries:
    rescue-mission: {goal: The party is sent to bring out the king's heir.}
    seek-the-antidote: {goal: The party is sent for a cure for the sickness that the trouble has brought.}
    scattered-symbols: {goal: The party is sent to recover three emblems of those who built the place.}
    retrieve-the-artifact: {goal: The party is sent to recover a temple's treasure.}
    blow-the-dam: {goal: The party is sent to flood an army's camp.}
    capture-the-warlord: {goal: The party is sent to take a prisoner.}
    monster-hunt: {goal: The party is sent to kill a beast.}
    treasure-hunt: {goal: The party goes in search of a hoard.}
    exploration: {goal: The party is sent to make a map.}
    monster-infection: {goal: The party is sent to clear out raiders.}
    know-your-enemy: {goal: "The party is sent to get one look at {master}, and live."}
    fight-the-warlord: {goal: "The party comes to the seat of {master}, to make an end."}

campaign-titles:
  title: Campaign Titles
  origin: original
  rows: ["{design} of {master}", "{master} and {design}", "{town} and {design}"]

campaign-casting:
  title: Plots in a Campaign
  origin: original
  note: >-
    A master is free, has come for a purpose, and means to see it through. The plots to be avoided leave no keeper
    or no place for the next part to build on.
  entries:
    master:
      - the-forced-hand
      - the-keepers-secret
      - between-the-lines
      - the-asking
      - the-borrowed-face
      - the-child-who-foretold
      - the-go-between
      - the-job-at-midnight
      - the-loving-cup
      - the-prize-of-the-place
      - the-round-robin
      - the-second-rope
      - the-unanswered-knock
      - too-many-graves
      - who-closed-her-eyes
    avoided: [the-borrowed-tracks, the-great-removal, the-last-game]

campaign-sequels:
  title: What One Part Leaves to the Next
  origin: original
  note: Each entry gives one line, the first in its turn whose blanks the two parts can fill.
  entries:
    schemer:
      - "**If {last-schemer} got away,** the fugitive ({last-kind}) has described the party to {schemer}, and nobody in {deepest} can be surprised or bluffed. {last-schemer} lies in {far-room}, too hurt to fight, and will change sides again for safe conduct."
      - "**If {last-schemer} got away,** the fugitive ({last-kind}) hides in {far-room}, and has not the strength for another fight. Once the party has gone by, {last-schemer} has {door} wedged behind it ({force}), and raises the alarm."
      - "**If {last-schemer} got away,** the fugitive ({last-kind}) has told {schemer} which of the party heals, and every foe in {deepest} goes for that one first. Unthanked, {last-schemer} sulks in {far-room}, will not fight, and warns of this for any kind word."
      - "**If {last-schemer} got away,** the fugitive ({last-kind}) has been cast off by {master}, and waits in {far-room} to bargain. For a day's start, {last-schemer} draws off whatever is in {guard-room}. Refused, {last-schemer} brings it instead, and flees."
    beast:
      - "**If {last-beast} still lives,** the beast ({last-kind}) has tracked the party here, and prowls outside without coming in. Nobody can rest outdoors, and its cries have put whatever is in {guard-room} on the watch."
      - "**If {last-beast} still lives,** {agent} has had the beast ({last-kind}) drugged and carted here. It lies caged in {far-room}, and roars at the party's scent, which is heard in {deepest}. Let out, it bolts for daylight, and scatters whatever is in its way."
    master:
      - "**If {last-master} saw the party** there, its faces and ways of fighting are known here. Nobody in {guard-room} or {deepest} can be bluffed, and they go first for whoever did most harm. If it went unseen, those in {guard-room} are asleep."
    band:
      - "**If any of {last-band} were left** in {last-place}, a few have strayed here after the party, and lurk in {far-room}. They flee at the sight of it, straight into {guard-room}, whose occupants then come to look."
      - "**If any of {last-band} were left** in {last-place}, {agent} has driven them here as watchdogs, and penned them in {far-room}. They are past fighting, but know the party, and their din is heard in {deepest}."
    keeper:
      - "**If {last-keeper} is a friend** ({last-keeper-title}), {last-keeper-he} has come ahead, and waits in {near-room}. {last-keeper-he} does not fight, but knows such works, and can {remedy} without {tool} if brought safely to {control-room}."
      - "**If {last-keeper} is a friend** ({last-keeper-title}), {last-keeper-he} waits in {near-room}, having spent a day here as a pedlar. {last-keeper-he} has left {lock} unlocked, and can say what is in {guard-room}."
      - "**If {last-keeper} is a friend** ({last-keeper-title}), {last-keeper-he} waits in {near-room}, and has known {keeper} for years. Brought to {keeper-room}, {last-keeper-he} gets the whole truth and a hearing for the party, with no roll."
      - "**If {last-keeper} is a friend** ({last-keeper-title}), {last-keeper-he} waits in {near-room}, and has been sounding the walls. {last-keeper-he} has found {secret}, and can show how to pass {hazard} in {lesson-room} unhurt."
    neighbours:
      - "**If {last-neighbours} are friends,** their leader {last-chief} has brought six to hold {near-room}, where the party can rest in safety. **If wronged,** they have told {chief} ({chief-room}) the worst, and nothing is had there without a hostage."
      - "**If {last-neighbours} are friends,** their leader {last-chief} is a guest of {chief} ({chief-room}), and vouches for the party, which gets its help on credit. **If wronged,** two of them wait in {near-room}, and follow the party about, shouting ({noise} in each room) until amends are made."
      - "**If {last-neighbours} are friends,** their leader {last-chief} waits in {near-room}, and at a signal will raise a false alarm that empties {guard-room} for five minutes. **If wronged,** they block the way out with rubble once the party is inside (an hour's digging)."

campaign-wording:
  title: The Campaign's Set Phrases
  origin: original
  entries:
    design-end: It ends in {place}, where the design is the stronger for each place that was not put right.
    villain-title: The villain
    villain: >-
      **{master}** ({master-kind}) commands {band} from {place}. **{agent}**, {agent-title}, is always one place
      ahead of the party, and is met only in the last. **{patron}**, {role} of {town}, is the first to see the
      pattern, and hires the party each time.
    running-title: Running the campaign
    running: >-
      Play the parts in order; each has its own kit, with the same characters one level higher, 1d6 weeks later.
      Success below means that the place was put right, whatever became of the quest, and its room numbers are the
      next part's. That part's overview also says what comes of an escaped villain, and of friends and enemies made.
    # Each part's overview
    part-title: "Part {part} of {parts}: {campaign}"
    behind: >-
      Behind this stands **{master}**, {master-kind}, whose seat is {lair}, and who means {aim}. **{agent}**,
      {agent-title}, does the travelling.
    led-on: Clues in {clue-room} and {trace-room} show that the next place is {next-place}.
    at-home: >-
      **{agent}**, {agent-title}, is in {agent-room}, and the work is in {work-room}. It has drawn on {places}. If
      this part is played alone, count one place as not put right.
    so-far-title: After {last-place}
    so-far: Use each of these that holds, or none if this part is played alone.
    mended: "**If {last-place} was put right,** {text}"
    unmended: "**If it was not,** {text}"
    door: the door between {one} and {other}
    way: the way between {one} and {other}
    way-in: the way in
    secret-door: the secret door between {one} and {other}
    # Its finale
    onward-title: On to {next-place}
    onward: >-
      If the party missed both clues, {patron} hears within a month that {agent} has been seen near {next-place}.
      For the next part, note {outcomes}.
    note-cured: whether {cured}, which puts this place right
    note-quest: whether the quest was done, which puts this place right
    note-schemer: whether {schemer} got away
    note-beast: whether {beast} lives
    note-master: whether {master} saw the party
    note-none: whether any of {band} are left
    note-friends: how the party stands with {keeper} and with {neighbours}
    end-title: The end of the campaign
    won: "**If {master} is beaten.** {text}"
    lost: "**If not.** {text}"
    # Its box in the campaign's chart
    box: "**{place}.** {goal-text}"
    box-villain: Its villain is {villain}, {kind}.
    box-clue: Clues in {clue-room} and {trace-room} lead to {next-place}.
    box-home: "{agent} is in {agent-room}, and can tell how to undo the work in {work-room}."

campaign-plain-need:
  title: What Is Needed of a Place That Has No Plot
  origin: original
  rows:
    - wants: For that, {place} must be kept out of honest hands until the season turns.
      note: This place will serve, if nobody meddles with it.
      mended: "{agent} left here in haste, and {door} stands wedged open. A sketch dropped in {quiet-room} shows the way to {deepest}."
      unmended: "{agent} has had time to bar {door}. It takes {force}, which is heard in {guard-room}."
