goal:
  title: The Goal
  origin: original
  rows: [slay-the-tyrant, free-the-captive, recover-the-relic, break-the-ritual, take-them-alive, seal-the-breach, burn-the-ledger]

goals:
  title: Goals
  origin: original
  note: >-
    `titles`, `pitch`, `ask` and `goal` are read before play, so they never name the main adversary. `scene` is put in
    the last room, and `rule` is how the goal is won there.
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
      deed: twice wrung a tribute of cattle and corn from {town}
      clues:
        - text: A string of **cowbells** lies here, each with a farm's mark.
          notes: ["**Cowbells:** from the tribute of {town}. A third is expected: heroes who come ringing them are taken for it, and have +2 initiative in the last fight."]
        - text: Spilt **corn** lies in two heaps, one much the larger.
          notes: ["**Corn:** the tyrant's share of the tribute, and the followers'. They resent it: once, in the last fight, {talk} as a minor action makes one lose its turn."]
      told:
        pitches:
          - Something has made itself master of {place}, and {town} is starving to feed it.
        asks:
          - Twice we have sent cattle and corn to whatever rules {place}, so that it would spare us. We have no third tribute but our children. Put an end to it.
        success: With {villain} dead, the carts that were loaded for {place} are unloaded again.
        failure: The third tribute leaves {town} at dawn, on foot.
      goal: Find whatever rules {place}, and bring it to 0 hit points.
      rule: "**The goal:** {villain} has +1 to all defences while two allies stand. The goal is won when {villain} falls."
      success: With {villain} dead, {town} eats the third tribute itself, at one sitting.
      failure: A third tribute falls due, and {town} has run out of cows.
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
      deed: carried off {captive} of {town} to a cage that is slowly shrinking
      clues:
        - text: One **shoe** lies here, with drag marks beyond it.
          notes: ["**Shoe:** {captive} was hauled this way alive. The buckle's pin would serve as a pick: +2 on checks to open the cage."]
        - text: An iron **cage door** lies here, crushed to the size of a book.
          notes: ["**Cage door:** {captive} is in another of the kind. A weapon wedged in its bars would stop the shrinking for one round."]
      told:
        pitches:
          - Somewhere in {place}, {captive} is still alive. That is all that anyone knows.
        asks:
          - "{captive} was carried off to {place} four nights ago, and no ransom has been asked. Bring our neighbour home."
        success: "{captive} walks into {town} on a hero's arm, and the lamp in the window is put out at last."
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
      deed: carried off the Luck of {town}, a dented cup without which nothing there goes right
      clues:
        - text: A line of four-leaved **clover** has sprung from the bare floor.
          notes: ["**Clover:** it grew where the Luck of {town} dripped as it passed. The hero who picks a leaf may reroll one die."]
        - text: A fallen **slab** has just missed a trail of prints.
          notes: ["**Slab:** it fell behind the thieves, who had the Luck of {town}. The cup guards whoever holds it, but every foe will turn on its bearer."]
      told:
        pitches:
          - The Luck of {town} is in {place}, and the town is dying by accidents.
        asks:
          - The Luck of {town} is only a dented cup. Since it was taken we have had two fires and a flood, and buried six. The tracks lead to {place}.
        success: The cup goes back on its shelf. That evening the rain stops, and the river begins to fall.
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
      deed: woken an old ritual under {town}, which has run for six of its seven nights
      clues:
        - text: Seven **rings** are cut in the floor. Six of them glow.
          notes: ["**Rings:** one for each night of the ritual. {arcana} reads that three braziers feed it, and gives +2 on checks to put them out."]
        - text: A crock of **salt** has been spilt here, and the chanting is fainter near it.
          notes: ["**Salt:** {builders} kept it against this ritual. One handful is left, which puts out a brazier with no check."]
      told:
        pitches:
          - The chanting under {place} has gone on for six nights. It needs seven.
        asks:
          - For six nights we have heard chanting from {place}, through the ground. Last night something answered it. The priest says that the seventh is the last. Stop it.
        success: The seventh night passes in silence, and the sun rises on {town}.
        failure: The seventh night's verse is sung, and something far below begins to climb.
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
      deed: preyed on {town} with the help of someone inside its walls
      clues:
        - text: A **basket** lies here, lined with a fine town napkin.
          notes: ["**Basket:** someone in {town} sends meat to the master of this place. The scent means a friend: its bearer has +2 on checks to make the arrest."]
        - text: A **rag** on a stake reeks of aniseed.
          notes: ["**Rag:** a traitor in {town} marks with the same scent each house that is to be attacked. Dropped in the last fight, it draws one foe's next move."]
      told:
        pitches:
          - Someone in {town} is helping what rules {place}, and only a living prisoner can show who.
        asks:
          - Someone in {town} has been opening our gates to whatever rules {place}. Our seer can find the face in a living mind, but not in a dead one. Here are a warrant and a chain.
        success: The seer looks into the mind of {villain}, and names an alderman. He does not deny it.
      goal: Find whoever commands in {place}, and take them alive.
      rule: "**The warrant:** once {villain} is bloodied, a character next to them may spend a standard action on {force} or {talk}. Three successes make the arrest and win the goal. So does a melee blow to 0 hit points, if its attack roll was even; any other kills."
      success: The seer spends three days in the mind of {villain}, and asks for a bath. Two aldermen leave {town} by night, and are fetched back.
      failure: The questions go unanswered, and everyone in {town} looks sidelong at everyone else.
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
      deed: dragged the lid from a shaft that leads out of the world, and so let its creatures loose on {town}
      clues:
        - text: Wet **prints** cross the floor, dozens of them, all going out.
          notes: ["**Prints:** they come from the open shaft, and none returns. Their makers climb out dazzled: a light set by the rim stops the first one."]
        - text: An iron **hook** as long as an arm lies here, rusted at the tip.
          notes: ["**Hook:** {builders} used it to move the lid that now lies off the shaft. It gives +2 on checks to drag the lid home."]
      told:
        pitches:
          - Every night more of them come out of {place} than ever went in.
        asks:
          - We kill them at the walls each night, and each night there are more. Somewhere in {place} a way stands open. Find it and close it.
        success: The lid holds. {town} sets a watch on it, to be kept for ever.
        failure: By midwinter there are too many to count, and {town} is abandoned.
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
      deed: woken a ledger of every name in {town}, which sends those that it strikes out into an endless sleep
      clues:
        - text: A loose **leaf** of names lies here, every one ruled through.
          notes: ["**Leaf:** it lists the sleepers of {town}, and fell from the ledger. A flame makes it shriek and curl: fire does the book double harm."]
        - text: A thread of wet **ink** creeps along the floor, spelling names.
          notes: ["**Ink:** the ledger is feeling its way towards {town}. It learns names by ear: a hero who gives it a false one escapes its first dazing."]
      told:
        pitches:
          - In {place} is a book with every name in {town}, and one by one they are being struck out.
        asks:
          - There is a ledger in {place} with all our names in it. When a line is ruled through one, that person does not wake. My daughter's was last night. Burn it.
        success: All over {town} the sleepers open their eyes.
        failure: The ruling goes on, a name a night, until there is nobody left to tend the sleepers.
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
