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
        success: "The way to {heart} is open, and the heroes choose how the trouble ends."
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
        success: "{captive} is safe, and will speak in {town} for whichever ending the heroes choose."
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
        name: "Recover the Notes"
        titles: []
        pitches:
          - "{symptom} The cure is written down, at the cause."
          - "Somebody once looked after {place}, and kept notes. {town} needs them now."
          - "All that is known about {heart} is lying beside it."
        situation: "The last person to tend {heart} left notes there, which show how the trouble can be ended."
        asks:
          - "Somebody used to keep {place} in order, and wrote down how. Find those notes, and use them to stop this."
          - "I want it ended, and I do not want it done by guesswork. The instructions are beside {heart}. Bring them to me afterwards."
          - "So far we have had near misses, and that cannot last. The cure is written down at the far end of {place}. Get it, and put things right."
          - "We never asked how {heart} was looked after. Now it is all that we want to know. Fetch the notes, and end this."
        goal: "Take the notes on {heart}, and carry them out of the last room."
        scene:
          text: "A **notebook** lies on a plinth."
          props: [{kind: plinth, spot: wall}]
        sights: []
        rule: "**Notebook:** it is {keeper}'s, and gives the cure. Taking it is a minor action. Its bearer may reroll one die a round, and every adversary attacks the bearer if it can. The goal is won when it leaves this card, or no adversary is left."
        success: "With {keeper}'s notes in hand, the heroes can choose how the trouble ends."
        failure: "There is no reward, and {town} must go on guessing."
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
        name: "Put It Right"
        titles: []
        pitches:
          - "{symptom} It can still be undone."
          - "{builders} knew how to keep {heart} safe. Someone must learn it tonight."
          - "The cure for {place} must be worked in the middle of a fight."
        situation: "The trouble can be ended only beside {heart}, and there will be little time once the work is begun."
        asks:
          - "Every night it is worse. Find out what has gone wrong in {place}, and put it right, whoever objects."
          - "Our priest says that {builders} had a way to keep things quiet. Learn it on your way in, go to {heart}, and end this."
          - "It can be stopped at the far end of {place}, and nowhere else. You will not be left in peace, so be quick once you are in the room."
          - "We have tried everything that can be tried from out here. Go to {heart}, and do not leave the job half done."
        goal: "Reach {heart}, and put it right before the chance is lost."
        sights: []
        scene:
          text: "Three low stone **steps** stand apart."
          props: [{kind: plinth, count: 3, spot: scattered}]
        rule: "**Steps:** {heart} is tended from these. The work at each takes a standard action, and {arcana}, {faith} or {force}. {villain} deals 1 extra damage for each left undone. The goal is won if all are done by the end of round 6."
        success: "The work holds, and {town} lives with the ending that the heroes choose."
        failure: "The chance is lost, and there is no reward."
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
        success: "With {villain} in chains, {heart} is unguarded, and the heroes choose how the trouble ends."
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
        name: "Cut Off the Guard"
        titles: []
        pitches:
          - "{symptom} The cause is never left unguarded."
          - "However many fall at the far end of {place}, more come."
          - "Nobody can see to {heart} until the hole beside it is shut."
        situation: "Those who guard {heart} are reinforced through a hole in the floor, and the trouble cannot be ended until it is shut."
        asks:
          - "We tried to stop this ourselves, and for each guard that we beat, another climbed up. Shut their way in, and finish the job."
          - "It is no use mending {place} while it fills up behind you. Close the hole next to {heart}, and then put an end to this."
          - "I want the trouble over. You will need a few quiet minutes at the far end of {place}, and you will not get them until their back way is blocked."
          - "Our mason says that one good slab would keep them from {heart} while you put it right. He will not go himself."
        scene:
          text: "A slab lies beside a **hole**."
          props: [{kind: well, spot: corner}]
        sights: []
        rule: "**Hole:** {band} come and go by it. At the end of each round one {minion} climbs out, unless 20 minions are on the table. Dragging the slab over it takes three successes at {force} or {arcana}, each a standard action next to it. That wins the goal."
        goal: "Shut the guards' way in, so that {heart} can be put right."
        success: "No more guards can reach {heart}, and the heroes choose how the trouble ends."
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
        name: "Break Through"
        titles: []
        pitches:
          - "{symptom} The way to the cause has been blocked."
          - "Something in {place} does not want the trouble ended."
          - "A barricade stands between {town} and {heart}. Bring a tinderbox."
        situation: "A barricade has been heaped up before {heart}, and the trouble cannot be ended until it is down."
        asks:
          - "Our carpenter went to put this right, and found the far end of {place} blocked. Burn a way through, and finish it."
          - "Whatever is doing this to us has dug itself in beside {heart}. Pull down its defences, and make it stop."
          - "My cousin has moved ten miles off to escape this, and I want her home. Break through to the cause in {place}, and end it."
          - "Nobody blocks a road that leads nowhere. The cure is behind that barricade in {place}. Take an axe and a tinderbox."
        scene:
          text: "A timber **barricade** stands at one side."
          props: [{kind: crate, spot: wall}]
        sights: []
        goal: "Destroy the barricade in the last room."
        rule: "**Barricade:** it hinders all work on {heart}. It has {harm:24} hit points and all defences {half:12}; fire does double. At the end of each round a timber falls on whoever last hurt it, who is dazed for a round. Destroying it wins the goal."
        success: "The barricade is down, and the heroes can get at {heart} to choose an ending."
        failure: "There is no reward, and the barricade is built higher."
