goal:
  title: The Goal
  origin: original
  rows: [slay-the-tyrant, free-the-captive, recover-the-relic, break-the-ritual, take-them-alive, seal-the-breach, burn-the-ledger]

goals:
  title: Goals
  origin: original
  note: >-
    `titles`, `pitches`, `situation`, `ask` and `goal` are read before play, so they never name the main adversary.
    `scene` is put in the last room, and `rule` is how the goal is won there.
  entries:
    slay-the-tyrant:
      name: Slay the Tyrant
      titles: ["The Tyrant of {place}", "A Reckoning for {town}", "Who Rules {place}?"]
      pitches:
        - Something has crowned itself in {place}, and {town} is to be its first province.
        - "{town} has a new sovereign, whom nobody chose and nobody has seen outside {place}."
        - The tribute goes to {place}, and each load is larger than the last.
        - There is one way to end a reign in {place}, and {town} will pay for it.
      ask: Something has made itself master of {place}, and expects to be kept. We have sent tribute twice, and had no thanks. Go down and put an end to it before a third falls due.
      aim: defeat
      goal: Find whatever rules {place}, and bring it to 0 hit points.
      rule: "**The goal:** {villain} has +1 to all defences while two allies stand. The goal is won when {villain} falls."
      success: With {villain} dead, {town} eats the third tribute itself, at one sitting.
      failure: A third tribute falls due, and {town} has run out of cows.
      told:
        titles: []
        pitches:
          - "{symptom} The way to the cause is guarded."
          - Something has made itself master of {place}, just when {town} needs to get in.
          - "{builders} are gone, and whatever sits by {heart} now will not stand aside."
        situation: The trouble cannot be ended without going to {heart}, and whatever rules there is in the way.
        asks:
          - It comes from {place}, and we would go and see to it ourselves, but something has made itself master there. Put an end to that, and we will try the rest.
          - I do not know whether the thing in {place} is the cause. I know that nobody can get to {heart} while it rules. Bring it down.
          - Half of my street is packing. They will stay if I can tell them that {place} has no master any more. Go to the far end, and make it true.
          - We have waited, and prayed, and it only gets worse. Something in {place} is sitting on the answer. We have collected what we could, for those who will shift it.
        goal: Find whatever rules {place}, and bring it to 0 hit points or make it yield.
        rule: "**The goal:** {villain} has +1 to all defences while two allies stand. The goal is won when {villain} falls or yields."
        success: All {town} comes out to hear that the way to {heart} is open.
        failure: There is no reward, and {patron} gives the collection back.
    free-the-captive:
      name: Free the Captive
      titles: ["The Prisoner of {place}", "One Missing from {town}", "No Ransom for {captive}"]
      pitches:
        - They took {captive} into {place}, and have not even asked for money.
        - There is a place laid for {captive} in {town}, and a trail that ends at {place}.
        - Somewhere in {place}, {captive} is still alive. That is all that anyone knows.
        - "{town} wants {captive} back, and {place} is not answering letters."
      ask: "{captive} was carried off to {place} four nights ago. No ransom has been asked, which frightens me more than any sum. Bring our neighbour home."
      aim: rescue
      goal: Find {captive} in {place}, and end the last fight with the captive alive.
      scene: {text: "Someone waves from a **cage**.", props: [{kind: cage, spot: corner}]}
      sights:
        - A **cage** creaks inward round someone.
        - Someone crouches in a tightening **cage**.
        - Fingers grip the bars of a **cage**.
        - A hoarse voice calls from a **cage**.
      rule: "**Cage:** it holds {captive} ({harm:20} hit points), and shrinks. The captive takes {harm:4} damage at the end of each round until it is opened: a standard action and {pick} or {force}. The goal is won if the captive outlives the fight."
      success: "{captive} walks into {town} on borrowed boots, and tells the story better every night."
      failure: A place is laid for {captive} every evening for a year.
      told:
        titles: []
        pitches:
          - "{symptom} {captive} went to find out why."
          - "{captive} has seen what is wrong in {place}, and cannot get out to say."
          - One person went all the way to {heart} for the sake of {town}. Someone must go after.
        situation: "{captive} went in to find the cause of the trouble, and is trapped beside {heart}."
        asks:
          - "{captive} said that somebody had to find out what is doing this, and went up to {place} alone. That was four nights ago. Bring our neighbour home."
          - We are all frightened, but {captive} was the one who took a lantern and went to look at {heart}. I should have gone too. Please go now.
          - A shepherd has heard {captive} calling from somewhere under {place}. If it is this bad for us out here, I cannot think what it is like in there. Hurry.
          - By now {captive} must know the cause of all this, and cannot get out of {place} to tell us. I want the news, and I want my friend more.
        scene: {text: "Someone lies under a fallen **grating**.", props: [{kind: grate, spot: corner}]}
        sights: []
        rule: "**Grating:** it pins {captive} ({harm:20} hit points), who takes {harm:4} damage from {hazard} at the end of each round until freed: a standard action and {pick} or {force}. The goal is won if the captive outlives the fight."
        success: "{captive} walks into {town} on a hero's arm, and tells everyone whom to thank."
        failure: There is no reward, and {patron} goes to tell the family.
    recover-the-relic:
      name: Recover the Relic
      titles: ["The Luck of {town}", "Stolen Away to {place}", "What {town} Lost"]
      pitches:
        - The Luck of {town} has been stolen, and everything is already going wrong.
        - The milk is sour, the bridge is down, and the Luck of {town} is in {place}.
        - Nobody in {town} believed in the Luck until the morning that it was gone.
        - "{town} is having a very bad week, and the remedy is at the bottom of {place}."
      ask: "The Luck of {town} is a dented cup, and nobody believed in it until it was stolen. Since then we have had two fires and a flood. The tracks lead to {place}."
      aim: recover
      goal: Find the Luck of {town}, and carry it out of the last room.
      scene: {text: "A dented **cup** stands on a plinth.", props: [{kind: plinth, spot: wall}]}
      sights:
        - A battered **cup** winks on a plinth.
        - Clover sprouts round a **cup** on a plinth.
        - On a plinth, a **cup** wobbles without falling.
        - A plinth bears one shabby pewter **cup**.
      rule: "**Cup:** taking it is a minor action. Its bearer may reroll one die a round, and every adversary attacks the bearer if it can. The goal is won when the cup leaves this card, or no adversary is left."
      success: The cup goes back on its shelf. That evening it stops raining, and someone finds a lost cow.
      failure: The mill burns, the bridge goes, and people begin to leave {town}.
      told:
        titles: []
        pitches:
          - "{symptom} One thing could shelter {town}, and it lies at the cause."
          - "{builders} had a talisman against the dangers of {place}. {town} needs it now."
          - The only luck in {place} is lying beside {heart}.
        situation: The talisman that kept {builders} safe beside {heart} would turn the worst of the trouble from {town}.
        asks:
          - "{builders} lived in the very middle of this and took no harm, because they had a talisman. It is still in {place}. We need it more than they do."
          - If it cannot be stopped, I want one safe room to put the children in. The talisman from {place} would give us that. Look for it near {heart}.
          - So far we have had near misses, and that cannot last. There is an old lucky piece at the far end of {place}, made against just this. Fetch it.
          - I never believed in the talisman of {builders}. I never believed in any of this, either. Go into {place}, and bring it to me.
        goal: Find the talisman of {builders}, and carry it out of the last room.
        scene: {text: "A **talisman** lies on a plinth.", props: [{kind: plinth, spot: wall}]}
        sights: []
        rule: "**Talisman:** taking it is a minor action. Its bearer may reroll one die a round, and every adversary attacks the bearer if it can. The goal is won when it leaves this card, or no adversary is left."
        success: The talisman is hung in the market place, with the heroes' names beneath it.
        failure: There is no reward, and {town} must trust to its own luck.
    break-the-ritual:
      name: Break the Ritual
      titles: ["The Last Verse in {place}", "Before the Moon Sets on {town}", "Three Flames in {place}"]
      pitches:
        - The chanting under {place} has gone on for six nights. It needs seven.
        - Whatever they are calling in {place} has begun to answer.
        - A rite is nearly finished in {place}. Be the interruption.
        - "{town} has not slept since the chanting began, and dreads the night that it stops."
      ask: "For six nights we have heard chanting from {place}, through the ground. The priest has looked it up, and says that it takes seven. Stop it."
      aim: rite
      goal: Find where the ritual is held, and break it before it is finished.
      scene: {text: "Three **braziers** burn without fuel.", props: [{kind: brazier, count: 3, spot: scattered}]}
      sights:
        - Three **braziers** flare in time together.
        - Smoke from three **braziers** twists into a rope.
        - Three **braziers** burn, and give off cold.
        - Flames chant in three **braziers**.
      rule: "**Braziers:** putting one out takes a standard action next to it, and {arcana}, {faith} or {force}. {villain} deals 1 extra damage for each that burns. The goal is won if all are out by the end of round 6."
      success: The ground is quiet. In {town} everyone oversleeps.
      failure: The seventh night's verse is sung, and something a long way down says yes.
      told:
        titles: []
        pitches:
          - "{symptom} Three fires are feeding it."
          - "{builders} had a rite for {heart}. It has started by itself, and backwards."
          - Before anything in {place} can be mended, three flames must go out.
        situation: The trouble has woken an old rite that {builders} kept for {heart}, and turned it, so that its three fires make everything worse.
        asks:
          - Three threads of smoke have stood over {place} since this began, and it is worst when they are thickest. Nobody lit them, that I know of. Put them out.
          - Our priest says that {builders} had a rite to keep things quiet, and that it is now running the wrong way. He says that it is nearly done. Go to {heart}, and stop it.
          - I do not ask you to understand it. There are three braziers at the far end of {place}, and no cure will take while they burn. Be quick once you are in the room.
          - Every flame in my house leans towards {place}. Something is burning there that is making all this stronger, night by night. Find it, and leave it cold.
        goal: Find the three braziers beside {heart}, and put them out before the rite is finished.
        sights: []
        success: "{town} sees the smoke thin away, and rings its bell for the heroes."
        failure: The smoke still stands over {place}, and there is no reward.
    take-them-alive:
      name: Take Them Alive
      titles: ["A Warrant for {place}", "The Assize at {town}", "Wanted in {town}"]
      pitches:
        - "{town} has a judge, a jury and a list of questions. It lacks only the accused."
        - Whatever commands in {place} has a great deal to answer for, and must be left alive to.
        - "{town} wants a trial, and a corpse cannot plead."
        - Go into {place} with a warrant, and come out with a prisoner.
      ask: Whatever commands in {place} has had help from someone in {town}, and I mean to learn who. Our seer can read any mind, but is fussy about dead ones. Here are a warrant and a stout chain.
      aim: capture
      goal: Find whoever commands in {place}, and take them alive.
      rule: "**The warrant:** once {villain} is bloodied, a character next to them may spend a standard action on {force} or {talk}. Three successes make the arrest and win the goal. So does a melee blow to 0 hit points, if its attack roll was even; any other kills."
      success: The seer spends three days in the mind of {villain}, and asks for a bath. Two aldermen leave {town} by night, and are fetched back.
      failure: The questions go unanswered, and everyone in {town} looks sidelong at everyone else.
      told:
        titles: []
        pitches:
          - "{symptom} The one witness must be taken alive."
          - Whatever lives beside {heart} is the only clue that {town} has.
          - Go into {place} with a warrant, and come out with a prisoner.
        situation: Whatever commands in {place} has been closer to {heart} than anyone, and {town} can learn about the trouble only from a living prisoner.
        asks:
          - Something is living in the very middle of what is happening to us. If it can talk, I have questions, and if not, our healer wants to see how it bears it. Bring it out of {place} alive.
          - Everyone wants the master of {place} dead. And if it dies, and this goes on? Then we shall have lost our only witness. Here are a warrant and a chain.
          - I will not have anything killed on a guess, however frightened we are. Fetch whatever commands in {place}, and we shall find out what it has to do with this.
          - People have started blaming their neighbours. I need something to show them, from beside {heart}, and it must be breathing. Mind how hard you hit.
        success: All {town} lines the street to see {villain} brought in, and cheers those who hold the chain.
        failure: "{patron} tears up the warrant, and there is no reward."
    seal-the-breach:
      name: Seal the Breach
      titles: ["The Hole Under {place}", "A Lid for {place}", "What Comes Up at {town}"]
      pitches:
        - Every night more of them come out of {place} than ever went in.
        - "{place} has a back door, and it does not open on this world."
        - Killing them does no good while the way into {place} stands open.
        - Something has split at the bottom of {place}, and {town} is downstream of it.
      ask: "We have counted, and more things come out of {place} than go in. There is a hole down there that leads somewhere worse. Find it and put the lid back."
      aim: rite
      goal: Find the breach in {place}, and close it.
      scene: {text: "A lidless **shaft** breathes in and out.", props: [{kind: well, spot: corner}]}
      sights:
        - Claws scrape inside an open **shaft**.
        - A lid lies beside a muttering **shaft**.
        - Warm, rank air pumps from a **shaft**.
        - Something is climbing an uncovered **shaft**.
      rule: "**Shaft:** at the end of each round one {minion} climbs out, unless 20 minions are on the table. Dragging the lid home takes three successes at {force} or {arcana}, each a standard action next to it. That wins the goal."
      success: The lid holds. {town} pays a boy to go and sit on it.
      failure: By midwinter the count has doubled, and the counter has resigned.
      told:
        titles: []
        pitches:
          - "{symptom} At the cause, the floor has split."
          - The trouble has cracked {place} open, and things are climbing through.
          - Nobody can see to {heart} until the hole beside it is shut.
        situation: The trouble has split the floor beside {heart}, and nothing can be mended there while creatures keep climbing out of the crack.
        asks:
          - We heard something split under {place} soon after this began. Now more things come out of there than ever went in. Find the crack, and stop it up.
          - It is no use sending anyone to mend {place} while it fills up behind them. There is a hole next to {heart}. Close that first.
          - The trouble was bad enough alone. Now it is calling things up from underneath, and I have seen their tracks by my gate. Go to the far end of {place}, and shut them out.
          - Our mason says that {place} was never built to stand this, and has given way at the far end. He says that one good slab would do it. He will not go himself.
        scene: {text: "A slab lies by a fresh **crack**.", props: [{kind: well, spot: corner}]}
        sights: []
        rule: "**Crack:** at the end of each round one {minion} climbs out, unless 20 minions are on the table. Dragging the slab over it takes three successes at {force} or {arcana}, each a standard action next to it. That wins the goal."
        success: No new tracks are found in the morning, and {town} gives the heroes breakfast.
        failure: There is no reward, and {patron} spends the money on shutters.
    burn-the-ledger:
      name: Burn the Ledger
      titles: ["The Debts of {town}", "The Black Book of {place}", "{town} in Arrears"]
      pitches:
        - In {place} is a book with every name in {town}, and what is written there comes true.
        - Someone in {place} is keeping the accounts of {town}, and has started crossing out.
        - The worst thing in {place} is a book. Bring a tinderbox.
        - "{town} is being written down, one name at a time, somewhere in {place}."
      ask: "There is a ledger in {place} with all our names in it. When a line is ruled through one, that person does not wake. It has reached the letter D. Burn it."
      aim: wreck
      goal: Find the ledger in {place}, and destroy it.
      scene: {text: "A black **ledger** lies on a lectern.", props: [{kind: lectern, spot: wall}]}
      sights:
        - A **ledger** turns its own pages on a lectern.
        - Ink drips from a **ledger** on a lectern.
        - A **ledger** strains at its lectern's chain.
        - On a lectern, a **ledger** whispers names.
      rule: "**Ledger:** it has {harm:24} hit points and all defences {half:12}; fire does double. At the end of each round it writes the name of whoever last hurt it, who is dazed for a round. Destroying it wins the goal."
      success: All over {town} the sleepers sit up and ask what is burning.
      failure: The ruling goes on, a name a night. People named Young are in no hurry to help.
      told:
        titles: []
        pitches:
          - "{symptom} It is working through a list."
          - "{builders} wrote down every house in {town}. The trouble has found the book."
          - The worst thing in {place} is a book. Bring a tinderbox.
        situation: "{builders} kept a ledger of every house in {town} beside {heart}, and the trouble has got into it, and is using it to find them."
        asks:
          - It is worst at one house each night, and I have seen the order before. It is the order of the old ledger in {place}. Mine is on the next page. Burn it.
          - "{builders} put all our names in a book, so as to warn us if anything went wrong. I think that the wrong thing is reading it. Go to {heart}, and destroy it."
          - My cousin moved ten miles off to escape this, and it followed her. Her name is in the ledger at {place}, like all of ours. While that lasts, we cannot even run.
          - Strangers feel it less than we do, and the only difference is that they are not written down in {place}. Find that ledger, and take a tinderbox.
        scene: {text: "A **ledger** turns its own pages.", props: [{kind: lectern, spot: wall}]}
        sights: []
        success: Everyone in {town} feels a grip loosen, and knows whom to thank.
        failure: There is no reward, and the ledger turns another page.
