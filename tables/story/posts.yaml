posts:
  title: What Occupants Are Doing, by Whose They Are
  origin: original
  note: >-
    `doing` follows "Three ghouls are" or "An ogre is". It and `sign` are read aloud, so they name nobody. `want` is a way
    past the fight. Each line holds for any premise, plot and zone, and for any body of its manner.
  entries:
    followers:
      - {manner: person, number: one, doing: "standing watch, with a horn on a cord", sign: "Someone shifts from foot to foot.", want: "Nobody has brought this sentry news for days. A true account of {control} ({control-room}) buys a parley, and the horn stays silent."}
      - {manner: person, number: one, doing: "trying to bind a wound with one hand", sign: "Cloth tears, and a breath is drawn in sharply.", want: "The rest of {band} walked on when {hazard} did this. Healing buys the way to {heart-room}, and what waits there."}
      - {manner: person, number: one, doing: "scratching a message on a scrap of hide", sign: "A point scratches, stops, and scratches again.", want: "It warns someone in {town}, who was once kind, to get away. A promise to deliver it buys a blind eye."}
      - {manner: person, number: one, doing: "lying flat, with one ear to the floor", sign: "A voice says 'There it is again', to nobody.", want: "Something has changed at {heart}, and the guards have not been told what. Persuaded that it will get worse ({talk}), this one deserts."}
      - {manner: person, number: many, doing: "drawing straws, and watching each other's hands", sign: "Low voices stop, and one of them swears.", want: "The loser must go and look at {hazard} ({lesson-room}). They let the party by if it will go instead."}
      - {manner: person, number: many, doing: "heaping loose stone into a breastwork", sign: "Stone knocks on stone.", want: "They expect {neighbours}, and take the party for envoys of {chief}. They will hear a message before they fight."}
      - {manner: person, number: many, doing: "laying out a dead comrade under a cloak", sign: "Several voices mumble through half-remembered words.", want: "They lost this one to {hazard}. Anyone who says the rites properly ({faith}) has a truce until the next meeting."}
      - {manner: person, doing: "chiselling an old emblem off the wall", sign: "A chisel taps, and chips patter down.", want: "{band} believe that {builders} watch through it. A grim enough reading of the emblem ({lore}) clears the way."}
      - {manner: person, doing: "puzzling over a page, and turning it round", sign: "Paper crackles, and someone sighs.", want: "It is a note of {keeper}'s about {control}. Whoever can read it out ({decipher}) is worth more alive, and is escorted to {control-room}."}
      - {manner: person, doing: "sorting old tools into two heaps", sign: "Metal clinks, is tested, and is thrown down.", want: "The order is to find anything of use on {control}. Strangers who talk like hired experts ({tinker}) are waved on."}

      - {manner: schemer, doing: "repeating a list of orders in an undertone", sign: "A murmur reaches its end and starts again.", want: "The orders are to stop {neighbours} and anyone from {town}. Those who can show that they are neither may pass."}
      - {manner: schemer, doing: "studying a line of old writing, very closely", sign: "The same few syllables are tried several ways.", want: "It is a warning by {builders} about {heart}. A translation ({decipher}) buys passage, whether it is honest or not."}
      - {manner: schemer, doing: "counting aloud, with long pauses", sign: "A voice reaches a number, waits, and begins again.", want: "The task is to learn the ways of {hazard}. What the party can tell of it ({lesson-room}) is accepted as a toll."}
      - {manner: schemer, number: one, doing: "waiting in the very middle of the way", sign: "A soft voice says, 'I can hear you.'", want: "It thinks that {band} will lose, and wants a friend on the other side. It sells the way to {heart-room} for a promise of mercy."}
      - {manner: schemer, number: one, doing: "looming over a locked box that it cannot open", sign: "Something small is nudged across the floor.", want: "It took the box from {keeper}'s things, and will give passage for the loan of two hands ({pick}). Inside is only a lock of hair."}
      - {manner: schemer, number: one, doing: "rehearsing a report, and softening it each time", sign: "A voice says, 'A small delay', then, 'A slight delay.'", want: "It was sent to cow {chief}, and failed. It lets by anyone who will say in {heart-room} that {neighbours} are beaten."}
      - {manner: schemer, number: many, doing: "disputing in whispers, from opposite sides", sign: "Two whispers overlap, and neither gives way.", want: "Each wants to be first among {band}. Deferring to one ({talk}) keeps the others out of a fight, in the hope that it loses."}
      - {manner: schemer, number: many, doing: "gathered round a dropped shoe, conferring", sign: "Several voices put questions, and none answers.", want: "They are hunting a spy of {chief}'s. A confident false lead sends them off to {lesson-room}."}

      - {manner: beast, doing: "feeding on a heap of scraps", sign: "Something wet is pulled apart.", want: "The leavings of {band} have been thin lately. Fresh meat, thrown well to one side, clears the way for a minute."}
      - {manner: beast, doing: "going to and fro across the way, never further", sign: "A restless movement passes, turns, and comes back.", want: "This stretch is all that {band} allow. Nobody who dashes through ({dodge}) is followed."}
      - {manner: beast, doing: "resting among torn sacking and old bones", sign: "A rank, warm smell hangs in the air.", want: "The sacking reeks of {band}. Anyone who snatches a piece and wears it is taken for one of them."}
      - {manner: beast, doing: "shrinking from every sound", sign: "Something starts, scrambles, and is still.", want: "One meeting with {hazard} was enough. Anyone who has seen it ({lesson-room}) can mimic it well enough to cause a rout."}
      - {manner: beast, number: one, doing: "worrying at a torn sleeve", sign: "Cloth rips, a little at a time.", want: "The sleeve is from one of {neighbours}, whom it has learnt to hunt. It follows the rag wherever that is thrown."}
      - {manner: beast, number: one, doing: "keeping close beside a covered body", sign: "Something stirs, and settles in the same place.", want: "The dead one used to feed it, and was killed by {hazard}. It attacks only those who come near the body."}
      - {manner: beast, number: many, doing: "jostling round an empty dish", sign: "A dish skids and rattles over stone.", want: "{band} have had no time for them since the trouble began. One ration sets them fighting each other."}
      - {manner: beast, number: many, doing: "all turned the same way, as if called", sign: "A general rustling stops all at once.", want: "Something at {heart} has their attention. They notice nobody who goes behind them without a light, and show the way to {heart-room}."}

      - {manner: mindless, doing: "blocking the way, behind a line scored in the floor", sign: "Something heavy settles, and does not move again.", want: "Nothing happens until the line is touched. {band} jump it, as the scuffs on either side show ({search})."}
      - {manner: mindless, doing: "pushing a heap of rubble along, inch by inch", sign: "Stone grates, pauses, and grates.", want: "The way to {heart-room} is being cleared. Anyone who carries a stone is taken for part of the work."}
      - {manner: mindless, doing: "motionless, and daubed with a rough mark", sign: "There is a sharp smell of wet clay.", want: "The mark is how {band} are known. Anyone who copies it on to their own chest is let alone until it dries."}
      - {manner: mindless, doing: "wearing away an old carving by rubbing against it", sign: "A slow rasp goes on without a break.", want: "Every sign of {builders} is to be erased. Anything of theirs, held up and thrown, becomes the next task."}
      - {manner: mindless, doing: "swaying towards each small sound", sign: "A pebble drops, and something shifts after it.", want: "The post was set against {neighbours}, and goes by noise alone. Bare feet pass, and a thrown stone draws the attack."}
      - {manner: mindless, number: one, doing: "lurching in a tight circle, badly damaged", sign: "A scrape and a thud come round and round.", want: "It was sent through {hazard} to see what would happen. It cannot leave its circle, and {balance} edges round it."}
      - {manner: mindless, number: one, doing: "bearing down on a broken spear", sign: "Wood creaks and splinters.", want: "One of {neighbours} left the spear, and ran. It attacks weapons before their owners, and ignores empty hands."}
      - {manner: mindless, number: many, doing: "ranged in a row, with one gap in it", sign: "Several things creak or settle at the same instant.", want: "The missing one was lost to {hazard}, and the rest have never closed up. One person at a time can walk through the gap."}
    neighbours:
      - {manner: person, doing: "mending a pack that is already much mended", sign: "Thread is drawn through leather.", want: "{neighbours} may soon have to leave their home. Anyone who speaks of putting {control} right is taken to {chief} ({chief-room})."}
      - {manner: person, doing: "scraping the walls for anything that can be used", sign: "A blade scrapes, and is tapped on a pot.", want: "There was no need of this while {flow} could be relied on. A day's rations buy peace, and a warning of the nearest trap."}
      - {manner: person, doing: "setting out small offerings under an old carving", sign: "Someone is praying under their breath.", want: "They are for {builders}, to make things as they were. Whoever adds a gift is a guest, and may not be harmed."}
      - {manner: person, number: one, doing: "keeping watch, and swaying with weariness", sign: "A yawn is cut short.", want: "Too few of {neighbours} are fit to share the watch. Given an hour's relief, this one vouches for the party to {chief}."}
      - {manner: person, number: one, doing: "calling a name softly into the dark", sign: "One name is called, over and over.", want: "A brother went to look at {control}, and has not come back. An offer to search buys a guide to {control-room}."}
      - {manner: person, number: one, doing: "sharpening a tool that was never meant for fighting", sign: "A whetstone goes back and forth.", want: "This one means to go to {heart-room} alone, against the word of {chief}, and would far rather follow the party."}
      - {manner: person, number: many, doing: "holding down one of their own, to dress a wound", sign: "A muffled cry is followed by soothing voices.", want: "{hazard} did it. For any healing they tell how it behaves, as the party could learn in {lesson-room}."}
      - {manner: person, number: many, doing: "arguing across a pile of tied bundles", sign: "One voice says 'Tonight', and another, 'Never.'", want: "Half would leave, and half stand by {chief}. Those who would leave do not fight, if shown that the way out is clear."}
      - {manner: person, number: many, doing: "drilling with poles, out of step", sign: "Feet stamp raggedly, and someone says 'Again.'", want: "They take all strangers for hirelings of {town}. Grounded weapons and {talk} get a hearing; the first wound scatters them."}

      - {manner: schemer, doing: "reciting names, with a silence after each", sign: "A slow voice goes down a list.", want: "They are those whom {neighbours} have lost to {hazard}. Anyone who waits for the end is asked their business, and may be sent on to {chief}."}
      - {manner: schemer, doing: "barring the way, and looking each comer over", sign: "A voice says, 'That is near enough.'", want: "{chief} has ordered one question put to strangers: what will they do about {control}? Any honest answer passes."}
      - {manner: schemer, doing: "brooding over a plan scraped in the dust", sign: "Someone mutters of ways round.", want: "It shows how {neighbours} might reach {control-room}, and has a gap. Filling in any room earns a look at the rest."}

      - {manner: beast, doing: "searching a feeding place that has long been bare", sign: "Something pushes an empty bowl about.", want: "{neighbours} can no longer spare the food. Whoever brings some is followed about, and is welcome in {chief-room}."}
      - {manner: beast, doing: "guarding a small heap of bundles", sign: "Something stirs, and gives a warning.", want: "The bundles are all that one family of {neighbours} owns. Those who leave them alone, or speak the name of {chief}, may pass."}
      - {manner: beast, doing: "huddling as far back as the walls allow", sign: "There is a sour smell of frightened animal.", want: "{neighbours} kept tame stock until {hazard} maddened it. {nature} calms it, and {chief} would be grateful."}

      - {manner: mindless, doing: "hung about with charms and strips of rag", sign: "Little bones and beads click together.", want: "{neighbours} tie on a token each, to be known as friends. Any gift of theirs, held out, serves as well."}
      - {manner: mindless, doing: "nudging empty baskets into a line", sign: "Wicker scrapes over stone.", want: "The chore has gone on since {flow} last gave {neighbours} a living. Anything put in a basket is borne off to {chief-room}."}
      - {manner: mindless, doing: "wedged across the way like a gate", sign: "The draught stops short here.", want: "{chief} ordered this when the trouble began. Three knocks and then one open the way, as worn marks on the wall suggest ({search})."}
    nobody:
      - {manner: person, doing: "prising old fittings out of the wall", sign: "A bar squeals, and something drops into a sack.", want: "Word has spread that the goods of {builders} lie unguarded. A promise not to compete buys peace, and news of the next room."}
      - {manner: person, doing: "chalking an arrow beside several crossed-out ones", sign: "A tired voice says, 'Not this way again.'", want: "A night's shelter became a week, when {hazard} cut off the way back. Directions to the entrance are worth more than a fight."}
      - {manner: person, doing: "kneeling, forehead to the floor", sign: "A low chant rises and falls.", want: "Dreams of {heart} have drawn pilgrims from far away. Anyone who claims the same dream ({talk}) is greeted as kin."}
      - {manner: person, doing: "eating in haste, with a weapon in reach", sign: "Someone chews, stops to listen, and chews.", want: "The food was stolen from {neighbours}. A threat to fetch {chief} clears the way, and what is left would be welcome in {chief-room}."}
      - {manner: person, number: one, doing: "sitting among several packs, quite alone", sign: "Someone is talking, and leaving gaps for answers.", want: "The rest of the company met {hazard}. The survivor strikes at sudden movement, but spoken to gently tells how they died."}
      - {manner: person, number: one, doing: "filing at a broken shackle", sign: "A file rasps, a few strokes at a time.", want: "A fugitive from {town}, who takes the party for pursuers. Striking off the iron ({pick}) buys a guide to {lesson-room}."}
      - {manner: person, number: many, doing: "sharing out a very small heap of loot", sign: "Someone asks whether that is all.", want: "They came to carry off {heart}, and have learnt that it cannot be moved. They leave for any better prospect, true or not."}
      - {manner: person, number: many, doing: "camped back to back, with no fire", sign: "One voice asks who is awake, and several answer.", want: "They came to sell their swords, and have been attacked by both {band} and {neighbours}. An offer of food hires them for one fight."}

      - {manner: schemer, doing: "moving from wall to wall, as if listening", sign: "A whisper says, 'Stronger here.'", want: "The trouble at {heart} can be felt for miles by such creatures. Being told the way to {heart-room} is payment enough."}
      - {manner: schemer, doing: "demanding the year, in an old-fashioned accent", sign: "A stiff voice asks whether anyone is there.", want: "{builders} imposed a long sleep, which the upset at {control} has broken. Proof that they are gone ({lore}) ends the grudge."}
      - {manner: schemer, doing: "watching from the darkest corner, in no hurry", sign: "There is a soft laugh, quickly over.", want: "Whoever loses here, there will be pickings. A promise of the party's fallen foes buys passage, and the truth about {hazard}."}

      - {manner: beast, doing: "dragging scraps together to make a new lair", sign: "Something light is hauled over stone in short tugs.", want: "The old lair was lost to {hazard}. A blanket or a cloak, thrown down, is carried off at once."}
      - {manner: beast, doing: "trying one crack after another for a way out", sign: "A scrabbling moves along the wall, and back.", want: "The trouble has spoilt every familiar path. Stand clear of the way that the party came by, and there is no fight."}
      - {manner: beast, doing: "feeding on something in a torn coat", sign: "There is a smell of old blood.", want: "The dead man came from {town}, and {hazard} killed him. Those who keep to the far side and move slowly are ignored."}
      - {manner: beast, doing: "lying torpid, scarcely stirring", sign: "Something heaves once, and subsides.", want: "The change in {flow} has confused the seasons. Only a touch or a bright light breaks the sleep."}
      - {manner: beast, number: one, doing: "struggling in a snare of knotted cord", sign: "A cord twangs tight, and slackens.", want: "{neighbours} have had to take up trapping. The cord holds for three rounds; cut free ({nature}), the creature bolts."}
      - {manner: beast, number: one, doing: "covering its young, and turning to face every sound", sign: "Something very small squeaks, and is shifted.", want: "It moved its brood here from near {heart}. It threatens for a round, and never follows those who back along the wall."}
      - {manner: beast, number: many, doing: "crowded together, and turning on each other", sign: "A scuffle breaks out, and dies down.", want: "{band} have driven them off their feeding ground. If one is killed, the rest fall on it and forget the party."}
      - {manner: beast, number: many, doing: "tearing open a stolen sack", sign: "Sacking rips, and something spills.", want: "It is from the last stores of {neighbours}. Fire drives them off, and {chief} would remember whoever brought the rest back."}

      - {manner: mindless, doing: "pressing against one wall, slowly and without rest", sign: "A steady scraping comes from low down.", want: "{heart} lies that way, and has been pulling since the trouble began. Only what comes between is attacked."}
      - {manner: mindless, doing: "stirring under a thick coat of old dust", sign: "Dust hangs in the air, newly raised.", want: "Nothing had moved here since {builders} left, until {control} was meddled with. Those who hurry are past before the waking ends."}
      - {manner: mindless, doing: "following a track worn deep in the floor", sign: "The same slow sound passes at even intervals.", want: "The round was fixed in the days of {builders}, and has never varied. Anyone who watches one circuit can cross behind."}
      - {manner: mindless, doing: "creeping towards a dropped lantern that still glows", sign: "There is a smell of hot tin.", want: "One of {neighbours} threw it, and got away. Any brighter flame, set down or thrown, is followed instead."}
      - {manner: mindless, doing: "twitching in fits, with stillness between", sign: "A burst of thrashing ends as suddenly as it began.", want: "The fits began with the change in {flow}. {spot} finds their rhythm, and each lull is long enough for two to pass."}
      - {manner: mindless, doing: "squeezing out of a fresh crack in the wall", sign: "Flakes of stone tick down, one after another.", want: "{builders} sealed the place behind, and the trouble has split it. One round and {force} would wedge a slab back and shut the crack."}
      - {manner: mindless, number: one, doing: "pinned under a fallen slab, and straining", sign: "A great weight lifts a little, and drops.", want: "It came in the way of {hazard}, and was half buried. It can reach the middle of the floor but not the edge, and works free if struck."}
      - {manner: mindless, number: many, doing: "lying in one heap, which has begun to stir", sign: "Something slides off something else.", want: "{band} drove them here to be rid of them. They come loose one a round, and none follows beyond the next turning."}

errands:
  title: What Wanderers Are Doing, by Whose They Are
  origin: original
  note: '`doing` follows the zone that they come from: "out of the Link Works, ".'
  entries:
    followers:
      - {manner: person, doing: "going the rounds with a shuttered lamp", want: "The round ends at {heart-room}, and can be followed there."}
      - {manner: person, doing: "hurrying along with a sealed message", want: "It is for {chief}, and must arrive. Anyone who stands aside is left for later."}
      - {manner: person, number: one, doing: "slipping away with a full pack", want: "This deserter has seen {heart}, and describes it for a clear road out."}
      - {manner: person, number: many, doing: "carrying a hurt comrade in a blanket", want: "{hazard} did it. They will not put the blanket down unless attacked."}

      - {manner: schemer, doing: "inspecting every corner for signs of strangers", want: "A tale of {neighbours} at {control} sends the search to {control-room}."}
      - {manner: schemer, doing: "calling out an offer of pardon to anyone in hiding", want: "It is meant for {neighbours}. Any who accept are led, under guard, to {heart-room}."}
      - {manner: schemer, number: one, doing: "keeping out of sight of its own side", want: "It means to sell {band} to {chief}, and needs a go-between."}
      - {manner: schemer, number: many, doing: "blaming each other for a lost trail", want: "They were set to watch {chief}, and would trade silence for silence."}

      - {manner: beast, doing: "casting about after a scent", want: "The quarry is one of {neighbours}. Those who keep still are passed over."}
      - {manner: beast, doing: "heading home, slow and gorged", want: "Only a blocked way starts a fight. The trail ends among {band}."}
      - {manner: beast, number: one, doing: "dragging an oversized kill", want: "It will not leave the meat, which is for {heart-room}."}
      - {manner: beast, number: many, doing: "ranging ahead of something, in a loose line", want: "They flush game for {band}, and chase only what runs."}

      - {manner: mindless, doing: "moving along one wall at an unchanging pace", want: "The round goes to {control-room} and back. Nothing by the other wall is noticed."}
      - {manner: mindless, doing: "trailing a tangle of rope and broken stakes", want: "{neighbours} tried a barrier. The rope can be caught and made fast ({force})."}
      - {manner: mindless, number: one, doing: "shoving along a load of stone", want: "The load is for {heart-room}. Anyone crouched on it rides past the guards."}
      - {manner: mindless, number: many, doing: "going in file, each touching the one ahead", want: "{band} set only the first one going. Turn it, and all turn."}
    neighbours:
      - {manner: person, doing: "foraging, with an empty sack", want: "Anything to take home to {chief} is better than a fight."}
      - {manner: person, doing: "marking a safe path with dabs of clay", want: "The marks go round {hazard}, and a civil word buys their meaning."}
      - {manner: person, number: one, doing: "running, and looking back", want: "This scout has seen {heart-room}, and tells of it for an escort to {chief}."}
      - {manner: person, number: many, doing: "moving their old and their young to safer ground", want: "They fight only if the party comes between them, and remember any help."}

      - {manner: schemer, doing: "asking at each turning who will help", want: "{chief} needs allies, and anyone who listens is led to {chief-room}."}
      - {manner: schemer, doing: "spying out the way, a few yards at a time", want: "News of {band} is traded for the way to {control-room}."}

      - {manner: beast, doing: "straying, with a frayed tether dragging behind", want: "{neighbours} would welcome whoever led their stock home ({nature})."}
      - {manner: beast, doing: "making for an old feeding place", want: "Habit leads along {flow}. A handful of food ends any quarrel."}

      - {manner: mindless, doing: "dragging an empty sledge", want: "{neighbours} have had nothing to load since the trouble began. Only a hand on the sledge is resented."}
      - {manner: mindless, doing: "blundering along, with a warning bell tied on", want: "{neighbours} step aside at the sound, and so can the party."}
    nobody:
      - {manner: person, doing: "following a map that is plainly wrong", want: "It was bought in {town}. A true direction buys peace."}
      - {manner: person, doing: "tapping the walls for hollow places", want: "The hope is for a hoard of {builders}. Any hint is followed at once."}
      - {manner: person, number: one, doing: "limping towards the way out", want: "This looter met {hazard}, and will tell of it for a bandage."}
      - {manner: person, number: many, doing: "roped together, and feeling their way", want: "They lost their light in fleeing from {band}, and give a day's loyalty for another."}

      - {manner: schemer, doing: "searching for the source of the disturbance", want: "An account of {control} satisfies, and is repaid with a fact about {builders}."}
      - {manner: schemer, doing: "following at a distance, and stopping when noticed", want: "Someone else must try {hazard} first. No attack comes until the party is hurt."}

      - {manner: beast, doing: "fleeing from something further in", want: "{hazard} is the cause. Those who flatten themselves to the wall are passed by."}
      - {manner: beast, doing: "hunting far from any usual ground", want: "The change in {flow} has driven off all prey. Dropped food ends the chase."}
      - {manner: beast, number: one, doing: "carrying one of its young", want: "It is moving its brood away from {heart}, and fights only if cornered."}
      - {manner: beast, number: many, doing: "trailing a line of blood spots", want: "One of {neighbours} is just ahead, and would tell {chief} of a rescue."}

      - {manner: mindless, doing: "drawn along as if on a string", want: "The pull is towards {heart-room}. Only what stands in the way is attacked."}
      - {manner: mindless, doing: "bumping from wall to wall", want: "The change in {flow} has upset an age-old round. A shut door turns the march aside."}
      - {manner: mindless, number: one, doing: "shedding old dust and cobweb", want: "It has lain still since {builders} left, and loses anyone who turns two corners."}
      - {manner: mindless, number: many, doing: "straggling after the last loud noise", want: "A louder one leads them anywhere, even in among {band}."}
