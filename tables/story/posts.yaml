posts:
  title: What Occupants Are Doing, by Whose They Are
  origin: original
  note: >-
    `doing` follows "Three ghouls are" or "An ogre is". It and `sign` are read aloud, so they name nobody. `want` is a way
    past the fight. Each line holds for any premise, plot and zone, and for any body of its manner.
  entries:
    followers:
      - {manner: person, number: one, doing: "standing guard", sign: "Someone shifts from foot to foot.", want: "{band} have told this sentry nothing for days. A true account of {control} ({control-room}) buys a parley."}
      - {manner: person, number: one, doing: "resting against the wall", sign: "Someone sighs heavily.", want: "The rest of {band} went on when this one could not face {hazard}. A kind word and a meal buy the way to {heart-room}."}
      - {manner: person, number: one, doing: "watching the way out", sign: "Someone paces, and stops.", want: "The order is to turn back anyone from {town}, but this guard has a friend there. A promise to warn that friend buys a blind eye."}
      - {manner: person, number: one, doing: "listening for intruders", sign: "A voice says, 'Who is there?'", want: "This one guards the way to {heart}, and is afraid of it. Persuaded that the trouble will get worse ({talk}), the guard deserts."}
      - {manner: person, number: many, doing: "arguing in low voices", sign: "Low voices stop, and one of them swears.", want: "They have orders to check on {hazard} ({lesson-room}), and none will go. They let the party by if it will go instead."}
      - {manner: person, number: many, doing: "holding the room, weapons ready", sign: "Someone calls for quiet.", want: "They are posted against {neighbours}, and take the party for envoys of {chief}. They will hear a message before they fight."}
      - {manner: person, number: many, doing: "sitting together, off duty", sign: "Several voices grumble.", want: "They did not join {band} to face {hazard}. Shown a safe way out ({talk}), they take it."}
      - {manner: person, doing: "blocking the far way out", sign: "Someone coughs.", want: "{band} are to keep everyone from {heart}. A grim enough tale of why {builders} feared it ({lore}) clears the way."}
      - {manner: person, doing: "searching the room", sign: "Things are picked up and put down.", want: "The order is to find out how {control} works. Whoever seems to know ({tinker}) is escorted to {control-room}."}
      - {manner: person, doing: "hauling supplies towards the inner rooms", sign: "Something heavy is dragged and dropped.", want: "{band} mean to stay beside {heart}, and are short of hands. Anyone who takes a load and talks like a hireling ({talk}) is waved on."}

      - {manner: schemer, doing: "keeping watch", sign: "A low murmur breaks off.", want: "The orders are to stop {neighbours} and anyone from {town}. Those who can show that they are neither may pass."}
      - {manner: schemer, doing: "looking the room over", sign: "Something moves slowly about.", want: "{band} want to know what {builders} knew of {heart}. Any fact ({lore}) or good lie ({talk}) buys passage."}
      - {manner: schemer, doing: "waiting to question all comers", sign: "A voice says, 'Come where I can see you.'", want: "{band} need to learn the ways of {hazard}. What the party can tell of it ({lesson-room}) is accepted as a toll."}
      - {manner: schemer, number: one, doing: "waiting in the middle of the way", sign: "A soft voice says, 'I can hear you.'", want: "It thinks that {band} will lose, and wants a friend on the other side. It sells the way to {heart-room} for a promise of mercy."}
      - {manner: schemer, number: one, doing: "guarding the way on", sign: "Something stirs, and is still.", want: "It was left here while the rest of {band} went on to {heart}, and resents that. Flattery ({talk}) and a gift buy passage."}
      - {manner: schemer, number: one, doing: "lingering near the way out", sign: "A voice mutters to itself.", want: "It was sent to cow {chief}, and failed. It lets by anyone who will say in {heart-room} that {neighbours} are beaten."}
      - {manner: schemer, number: many, doing: "disputing in whispers", sign: "Two whispers overlap.", want: "Each wants to be first among {band}. Deferring to one ({talk}) keeps the others out of a fight, in the hope that it loses."}
      - {manner: schemer, number: many, doing: "searching every corner", sign: "Several voices call to each other.", want: "{band} have sent them after a spy of {chief}'s. A confident false lead sends them off to {lesson-room}."}

      - {manner: beast, doing: "feeding", sign: "Something is eating noisily.", want: "{band} have left little to eat since the trouble began. Food, thrown well to one side, clears the way for a minute."}
      - {manner: beast, doing: "prowling across the way", sign: "A restless movement passes, and comes back.", want: "This stretch of the way to {heart} is all that {band} allow. Nobody who dashes through ({dodge}) is followed."}
      - {manner: beast, doing: "asleep", sign: "There is a rank animal smell.", want: "{band} keep this way guarded day and night, and it has told. Those who go slowly, with lights covered, can pass."}
      - {manner: beast, doing: "keeping to the back of the room", sign: "Something starts, and is still.", want: "{band} hold the way here, but {hazard} has shaken their guard. A sudden rush with lights and shouting causes a rout."}
      - {manner: beast, number: one, doing: "watching the way in", sign: "Something shifts its weight.", want: "It has learnt from {band} to hunt {neighbours}. Anything that smells of them, thrown aside, draws it off."}
      - {manner: beast, number: one, doing: "lying across the way", sign: "Something stirs, and settles.", want: "It waits here for the rest of {band}, who have gone to {heart}. It attacks only those who crowd it, and {nature} moves it aside."}
      - {manner: beast, number: many, doing: "milling about hungrily", sign: "Several things jostle.", want: "{band} have had no time for them since the trouble began. One ration sets them fighting each other."}
      - {manner: beast, number: many, doing: "facing the inner rooms", sign: "A general rustling stops.", want: "The trouble at {heart} has their attention. They notice nobody who goes behind them without a light."}

      - {manner: mindless, doing: "blocking the way", sign: "Something settles.", want: "{band} rely on this post to keep people from {heart}. Only those who walk up the middle are noticed, as the tracks along the wall show ({search})."}
      - {manner: mindless, doing: "clearing the floor", sign: "Something scrapes, and pauses.", want: "The way to {heart-room} is being kept open for {band}. Anyone who joins in is taken for part of the work."}
      - {manner: mindless, doing: "motionless by the way on", sign: "Something creaks once.", want: "The task is to stop all but {band}. Anyone who carries something of theirs is let alone."}
      - {manner: mindless, doing: "going slowly round the room", sign: "A slow movement goes round and round.", want: "The round guards the way to {control}, and never varies. {spot} finds the moment to cross."}
      - {manner: mindless, doing: "turning towards each sound", sign: "Something shifts, and waits.", want: "The post was set against {neighbours}, and goes by noise alone. Bare feet pass, and a thrown stone draws the attack."}
      - {manner: mindless, number: one, doing: "moving to and fro", sign: "A scrape comes and goes.", want: "{band} left it to hold the middle of this room, and it will not leave its beat. {balance} edges round it."}
      - {manner: mindless, number: one, doing: "guarding the far side", sign: "Something large stirs.", want: "It is there to keep armed people from {heart}. It attacks drawn weapons, and ignores empty hands."}
      - {manner: mindless, number: many, doing: "waiting in a group", sign: "Several things settle at once.", want: "They are placed to stop {neighbours} from rushing {control}. They stir for a crowd, and let one person at a time walk by."}
    neighbours:
      - {manner: person, doing: "packing to leave", sign: "Someone is tying things up.", want: "The trouble is driving {neighbours} from their home. Anyone who speaks of putting {control} right is taken to {chief} ({chief-room})."}
      - {manner: person, doing: "searching for food", sign: "Someone rummages.", want: "There was no need of this before the trouble. A day's rations buy peace, and a warning of the nearest trap."}
      - {manner: person, doing: "praying quietly", sign: "Someone is praying under their breath.", want: "{neighbours} want things as they were under {builders}. Whoever waits respectfully is a guest, and may not be harmed."}
      - {manner: person, number: one, doing: "keeping a weary watch", sign: "A yawn is cut short.", want: "Too few of {neighbours} are fit to watch for {band}. Given a spell of relief, this one vouches for the party to {chief}."}
      - {manner: person, number: one, doing: "peering into the dark", sign: "Someone calls out softly.", want: "{chief} sent a scout to {control}, who is late. An offer to go and look buys a guide to {control-room}."}
      - {manner: person, number: one, doing: "getting ready for a fight", sign: "A buckle is pulled tight.", want: "This one means to go to {heart-room} alone, against the word of {chief}, and would far rather follow the party."}
      - {manner: person, number: many, doing: "resting close together", sign: "Tired voices murmur.", want: "They have just fled from {hazard}. For food or healing they tell how it behaves, as the party could learn in {lesson-room}."}
      - {manner: person, number: many, doing: "arguing", sign: "One voice says 'Tonight', and another, 'Never.'", want: "Half would flee the trouble, and half stand by {chief}. Those who would leave do not fight, if shown that the way out is clear."}
      - {manner: person, number: many, doing: "guarding the way, nervously", sign: "Someone says, 'Stay together.'", want: "{chief} has told them to keep out {band}, and they suspect everyone. Grounded weapons and {talk} get a hearing; the first wound scatters them."}

      - {manner: schemer, doing: "watching over the room", sign: "A slow voice asks who comes.", want: "{neighbours} have lost much by the trouble. Anyone who hears the tale to its end is sent on to {chief}."}
      - {manner: schemer, doing: "barring the way", sign: "A voice says, 'That is near enough.'", want: "{chief} has ordered one question put to strangers: what will they do about {control}? Any honest answer passes."}
      - {manner: schemer, doing: "deep in thought", sign: "Someone mutters of ways round.", want: "{chief} wants a way past {band} to {control-room}. News of any room on the road buys passage."}

      - {manner: beast, doing: "nosing about for food", sign: "Something roots about.", want: "Since the trouble, {neighbours} have had no food to spare. Whoever brings some is followed about, and is welcome in {chief-room}."}
      - {manner: beast, doing: "guarding the way in", sign: "Something stirs, and gives a warning.", want: "{neighbours} rely on this guard against {band}. Those who speak the name of {chief} may pass."}
      - {manner: beast, doing: "huddling against the far wall", sign: "There is a sour smell of frightened animal.", want: "{neighbours} kept tame stock until {hazard} frightened it wild. {nature} calms it, and {chief} would be grateful."}

      - {manner: mindless, doing: "keeping still beside the way", sign: "Something settles.", want: "{neighbours} have learnt to live with this, and count on it to stop {band}. Those who walk slowly along the wall, as they do, are ignored."}
      - {manner: mindless, doing: "moving slowly about the room", sign: "Something scrapes along the floor.", want: "The trouble has left {neighbours} no time to tend what they keep. Only those who get in the way are attacked."}
      - {manner: mindless, doing: "blocking the way on", sign: "Something shifts, and stops.", want: "{neighbours} use this as a gate against {band}. A call to {chief} brings someone to clear the way, and to ask questions."}
    nobody:
      - {manner: person, doing: "searching for loot", sign: "Someone knocks along the wall.", want: "The trouble seemed a good time to rob {builders}. A hint of richer rooms, true or not, clears the way."}
      - {manner: person, doing: "looking for the way out", sign: "Footsteps start, and turn back.", want: "{band} now hold the road that led in. True directions buy peace."}
      - {manner: person, doing: "hiding, badly", sign: "Someone is trying to breathe quietly.", want: "One sight of {hazard} was enough. A calm word ({talk}) buys an account of it ({lesson-room})."}
      - {manner: person, doing: "eating in haste", sign: "Someone is chewing.", want: "{band} allow no strangers any rest. A share of the watch buys a truce, and the way to {control-room}."}
      - {manner: person, number: one, doing: "sitting alone", sign: "Someone sniffs.", want: "The rest of this looter's company ran from {hazard}. Any offer of an escort to {town} is taken."}
      - {manner: person, number: one, doing: "crouching by the way out", sign: "Someone catches a breath.", want: "This one is on the run from {band}, and fights only if cornered. A promise of silence buys the way to {heart-room}."}
      - {manner: person, number: many, doing: "quarrelling", sign: "Several voices are raised.", want: "They came for the wealth of {builders}, and found the trouble. A few coins each pay them to go home."}
      - {manner: person, number: many, doing: "camped back to back", sign: "Someone whispers, 'What was that?'", want: "They are caught between {band} and {neighbours}, and trust neither. Sheathed weapons and {talk} get a truce."}

      - {manner: schemer, doing: "moving from wall to wall", sign: "A whisper moves about.", want: "The trouble has disturbed a long peace here. An account of what was done to {control} buys passage."}
      - {manner: schemer, doing: "waiting to be addressed", sign: "A voice says, 'Well?'", want: "This place was quiet under {builders}, and should be again. A promise to see to {heart} is accepted, and remembered."}
      - {manner: schemer, doing: "watching from a corner", sign: "Something shifts in the dark.", want: "Whoever wins at {heart}, there will be pickings. Those who promise a share are let by."}

      - {manner: beast, doing: "making a lair", sign: "Something scrapes at the floor.", want: "The trouble has spoilt the old one, nearer to {heart}. Those who keep to the far wall are let alone."}
      - {manner: beast, doing: "seeking a way out", sign: "A scratching moves along the wall.", want: "{hazard} has cut off the way home. Leave an exit clear, and it is taken."}
      - {manner: beast, doing: "feeding hungrily", sign: "Something is eating.", want: "This is the first meal since the trouble began. Only those who come near it are attacked."}
      - {manner: beast, doing: "lying half asleep", sign: "Something stirs sluggishly.", want: "{band} have allowed no rest further in. Quiet feet and covered lights pass."}
      - {manner: beast, number: one, doing: "pacing restlessly", sign: "Something goes to and fro.", want: "It fled here from {hazard}, and takes any movement for more of the same. {nature} calms it."}
      - {manner: beast, number: one, doing: "backed into a corner", sign: "Something gives a warning.", want: "{band} drove it from its den. It fights only those who come between it and the way out."}
      - {manner: beast, number: many, doing: "crowded together", sign: "Many bodies shift and jostle.", want: "The trouble has driven them all into one room. Any way that is left open draws half of them off."}
      - {manner: beast, number: many, doing: "foraging", sign: "Several things root about.", want: "They lived on the leavings of {neighbours}, who now leave nothing. Thrown rations keep them busy."}

      - {manner: mindless, doing: "edging towards the inner rooms", sign: "Something drags slowly along.", want: "The trouble at {heart} is the lure. Only what stands in the way is attacked."}
      - {manner: mindless, doing: "beginning to stir", sign: "Something shifts, very slightly.", want: "Nothing had moved here since the days of {builders}, until the trouble. Those who cross at once are gone before the waking is done."}
      - {manner: mindless, doing: "wandering about the room", sign: "A slow movement comes and goes.", want: "The upset at {control} began this, and it has no aim. {spot} picks a moment to cross."}
      - {manner: mindless, doing: "turning towards the light", sign: "Something creeps nearer.", want: "The trouble has roused whatever lay quiet in {place}. A light, set down to one side, draws the attack."}
      - {manner: mindless, doing: "keeping quite still", sign: "Something creaks, and stops.", want: "Only disturbance is answered, and {hazard} has caused plenty. Those who cross slowly, one at a time, are ignored."}
      - {manner: mindless, doing: "coming in from the far side", sign: "Something bumps along a wall.", want: "{hazard} has made the rooms beyond unbearable. Those who stand aside are passed by."}
      - {manner: mindless, number: one, doing: "keeping to the middle of the room", sign: "Something shifts its weight.", want: "It strayed here when {control} was upset, and has gone no further. It cannot reach those who edge along the wall ({balance})."}
      - {manner: mindless, number: many, doing: "gathered in one corner", sign: "Several things slide together.", want: "{band} drove them here to be rid of them. They come on one a round, and none follows beyond the next turning."}

errands:
  title: What Wanderers Are Doing, by Whose They Are
  origin: original
  note: '`doing` follows the zone that they come from: "out of the Link Works, ".'
  entries:
    followers:
      - {manner: person, doing: "going the rounds", want: "The round guards {heart} for {band}, and can be followed to {heart-room}."}
      - {manner: person, doing: "hurrying on an errand", want: "{band} have a warning for {chief}, and it must arrive. Anyone who stands aside is left for later."}
      - {manner: person, number: one, doing: "slipping away", want: "This deserter has seen {heart}, and describes it for a clear road out."}
      - {manner: person, number: many, doing: "falling back in disorder", want: "They have met {hazard}, and have had enough. They fight only if stopped."}

      - {manner: schemer, doing: "searching for intruders", want: "{band} fear for {control}. A tale of {neighbours} there sends the search to {control-room}."}
      - {manner: schemer, doing: "calling on strangers to come out", want: "The order is to bring in {neighbours}. Any who submit are led, under guard, to {heart-room}."}
      - {manner: schemer, number: one, doing: "keeping out of sight", want: "It means to sell {band} to {chief}, and needs a go-between."}
      - {manner: schemer, number: many, doing: "bickering as they come", want: "{band} set them to watch {chief}, whom they have lost. They would trade silence for silence."}

      - {manner: beast, doing: "hunting", want: "{band} want {neighbours} kept away. Those who stay still are passed over."}
      - {manner: beast, doing: "heading back to rest", want: "The trail ends among {band}. Only a blocked way starts a fight."}
      - {manner: beast, number: one, doing: "carrying food inwards", want: "It is bound for {heart-room}, and will not stop unless robbed."}
      - {manner: beast, number: many, doing: "ranging ahead", want: "They flush out strangers for {band}, and chase only what runs."}

      - {manner: mindless, doing: "patrolling at a steady pace", want: "The round guards {control}, as far as {control-room} and back. Nothing against the wall is noticed."}
      - {manner: mindless, doing: "coming straight on", want: "The task is to drive {neighbours} back to {chief-room}. Those who step aside are ignored."}
      - {manner: mindless, number: one, doing: "hauling a load inwards", want: "The load is for {band} in {heart-room}. Anyone who walks close behind passes the guards."}
      - {manner: mindless, number: many, doing: "going in file", want: "{band} set only the first one going. Turn it, and all turn."}
    neighbours:
      - {manner: person, doing: "foraging", want: "The trouble has left {neighbours} hungry. Anything to take to {chief} is better than a fight."}
      - {manner: person, doing: "picking a careful way", want: "{chief} wants a safe path round {hazard}, and a civil word buys what is known of it."}
      - {manner: person, number: one, doing: "running, and looking back", want: "This scout has seen {heart-room}, and tells of it for an escort to {chief}."}
      - {manner: person, number: many, doing: "moving to safer ground", want: "The trouble has reached their homes. They fight only if hindered, and remember any help."}

      - {manner: schemer, doing: "looking for help", want: "{chief} needs allies against {band}, and anyone who listens is led to {chief-room}."}
      - {manner: schemer, doing: "spying out the way", want: "{chief} wants news of {band}, which is paid for with the way to {control-room}."}

      - {manner: beast, doing: "straying", want: "{neighbours} lost their stock in the trouble, and would welcome whoever led it home ({nature})."}
      - {manner: beast, doing: "looking for food", want: "{neighbours} have had none to spare since the trouble. A handful ends any quarrel."}

      - {manner: mindless, doing: "plodding along", want: "{neighbours} have had no work to give since the trouble began. Only a touch is resented."}
      - {manner: mindless, doing: "blundering about", want: "The trouble has put this beyond the control of {neighbours}. They step aside, and so can the party."}
    nobody:
      - {manner: person, doing: "hopelessly lost", want: "{band} have closed the way back to {town}. A true direction buys peace."}
      - {manner: person, doing: "hunting for loot", want: "The trouble seemed a good time to rob {builders}. Any hint of a hoard is followed at once."}
      - {manner: person, number: one, doing: "making for the way out", want: "This looter met {hazard}, and will tell of it for a clear road."}
      - {manner: person, number: many, doing: "feeling their way", want: "They lost their light in fleeing from {band}, and give a day's loyalty for another."}

      - {manner: schemer, doing: "seeking the cause of the trouble", want: "An account of {control} satisfies, and is repaid with the way to {heart-room}."}
      - {manner: schemer, doing: "following at a distance", want: "Someone else must try {hazard} first. No attack comes until the party is hurt."}

      - {manner: beast, doing: "fleeing from further in", want: "{hazard} is the cause. Those who flatten themselves to the wall are passed by."}
      - {manner: beast, doing: "hunting far from home", want: "The trouble has driven off all prey. Dropped food ends the chase."}
      - {manner: beast, number: one, doing: "seeking a new den", want: "The old one was too near {heart}. It fights only if cornered."}
      - {manner: beast, number: many, doing: "following a scent", want: "{band} have taken their ground, so they hunt {neighbours}. Thrown food turns them, and {chief} would hear of it."}

      - {manner: mindless, doing: "heading slowly inwards", want: "The trouble draws things towards {heart-room}. Only what stands in the way is attacked."}
      - {manner: mindless, doing: "wandering aimlessly", want: "The upset at {control} has broken an age-old round. A shut door turns the march aside."}
      - {manner: mindless, number: one, doing: "moving stiffly", want: "It lay still from the days of {builders} until the trouble, and loses anyone who turns two corners."}
      - {manner: mindless, number: many, doing: "straggling along", want: "The trouble has roused them, and they follow any loud noise, even in among {band}."}
