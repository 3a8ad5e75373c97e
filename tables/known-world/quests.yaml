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
        - The decrees come from {place}, and each is worse than the last.
        - There is one way to end a reign in {place}, and {town} will pay for it.
      ask: "Something has made itself master of {place}, and has begun sending us orders. We have obeyed two. Go down and put an end to it before it thinks of a third."
      goal: Find whatever rules {place}, and bring it to 0 hit points.
      rule: "**The goal:** {villain} fights harder with a court to watch, and has +1 to all defences while two allies stand. The goal is won when {villain} falls."
      success: With {villain} dead, {band} fall to quarrelling and are gone in a week. The next order to reach {town} is for ale.
      failure: A third order reaches {town}, and it is for hostages.
    free-the-captive:
      name: Free the Captive
      titles: ["The Prisoner of {place}", "One Missing from {town}", "No Ransom for {captive}"]
      pitches:
        - They took {captive} into {place}, and have not even asked for money.
        - There is a place laid for {captive} in {town}, and a trail that ends at {place}.
        - Somewhere in {place}, {captive} is still alive. That is all that anyone knows.
        - "{town} wants {captive} back, and {place} is not answering letters."
      ask: "{captive} was carried off to {place} four nights ago. No ransom has been asked, which frightens me more than any sum. Bring our neighbour home."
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
        - Whoever commands in {place} has a great deal to explain, and must be left able to.
        - "{town} wants a trial, and a corpse cannot plead."
        - Go into {place} with a warrant, and come out with a prisoner.
      ask: "Whoever commands in {place} has had help from someone in {town}, and I mean to learn who. A corpse cannot tell me. Here are a warrant and a stout chain."
      goal: Find whoever commands in {place}, and take them alive.
      rule: "**The warrant:** once {villain} is bloodied, a character next to them may spend a standard action on {force} or {talk}. Three successes make the arrest and win the goal. So does a melee blow to 0 hit points, if its attack roll was even; any other kills."
      success: "{villain} talks for three days. Two aldermen leave {town} by night, and are fetched back."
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
      ask: "There is a ledger in {place} with all our names in it. When a line is ruled through one, that person does not wake. They have reached the letter D. Burn it."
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
