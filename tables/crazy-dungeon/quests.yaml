errand-odds:
  title: Quests
  origin: original
  die: d12
  rows: {1-3: evict-the-tenant, 4-5: bring-them-back, 6-7: recover-the-goods, 8-9: break-the-engine, 10: collect-the-debt,
    11-12: wake-the-shrine}

# `scene` is set in the quest room, with the villain. {captive} is a townsperson.
errands:
  title: What Each Quest Asks
  origin: original
  entries:
    evict-the-tenant:
      name: Evict the Tenant
      titles: ["Notice to Quit {place}", "{villain} Must Go", "The Lodger under {town}", "No Room for {villain}", "{town} Changes the Locks", "Good Riddance to {villain}", "A Bad Neighbour for {town}"]
      pitches:
        - Something has moved into {place}, and it has brought friends.
        - "{place} has a new tenant, who pays no rent and eats the neighbours."
        - "{town} has asked nicely, and has asked firmly. You are the third notice."
        - The noise from {place} was bad enough. Then there was the smell.
      situation: Monsters now stray up to {town} most nights, and try the doors.
      asks:
        - We sent a polite letter to the new tenant, and the postman came back as a zombie. He still does his round. Go down into {place} and be less polite.
        - I found a skeleton in my cupboard on Tuesday, and I do not mean a scandal. They all come from {place}. Get rid of {villain}.
        - Nobody in {town} has slept since {villain} took {place}. I do not care whether it ends in a grave or on a cart, so long as it ends.
      aim: defeat
      goal: Kill {villain} in {goal}, or force the creature to leave for good.
      finale: One stage from death, {villain} is ready to leave for good, and goes if allowed to keep the prize. Once {villain} is dead or going, every other monster stops fighting.
      success: That night nothing tries the doors. {town} sleeps until noon, and {patron} pays up, still in a nightcap.
      failure: The party's boots turn up on {patron}'s step, and something tries the handle.
      told:
        titles: []
        pitches:
          - "{symptom} And something has moved in on top of the cause."
          - "{builders} have gone from {place}. The new tenant must go too."
          - "{town} needs to get at {heart}, and the room is taken."
        situation: "{villain} has moved in beside {heart}, and the trouble cannot be ended until the room is given up."
        asks:
          - We cannot live with this, and we cannot get in to see what is wrong while {villain} has {place}. I do not care whether it ends in a grave or on the road, so long as it ends.
          - I will not swear that {villain} began it. But somebody has to see to {heart}, and nobody will go while that creature is there. Turn it out.
          - It is {villain} or us. One or the other will have to leave, and we have lived here longer. Go to the far end of {place}, and say so.
          - Three families went yesterday, and I do not blame them. The rest will stay if I can tell them that {place} is ours again. Get {villain} out of it for good.
          - Our smith thinks that he could put this right in a day, if he were let alone. He will not be let alone. Deal with {villain}, and I will send him up.
        goal: Kill {villain} in {goal}, or get the creature to leave for good, by force or by agreement.
        finale: One stage from death, {villain} will leave for good if allowed to keep the prize; once {villain} is dead or going, every other monster stops fighting.
        success: "{patron} pays for the empty room, where the party is now free to choose how the trouble ends."
        failure: "{patron} pays nothing, and starts to pack."
    bring-them-back:
      name: Bring Them Back
      titles: ["Where Is {captive}?", "A Ladder for {captive}", "The Guest of {villain}", "One Short in {town}", "Lost in {place}", "{captive} Is Late"]
      pitches:
        - Somebody went into {place} for a dare, and is late for supper by three days.
        - One person from {town} is in {place}, and would very much like not to be.
        - "\"I'll only be a minute\" was three days ago, at the door of {place}."
        - Go into {place}, and come out with one more than you took.
      situation: "{captive} of {town} blundered in, overheard the whole plan, and is being kept as an audience."
      asks:
        - "{captive} went to touch the door of {place} for a bet, and it opened. That was three days ago. Bring back whatever there is, breathing if you can."
        - On a still night you can hear {captive} from here, telling {villain} how {place} ought to be run. It cannot last. Please hurry.
        - The only person who can work the town pump is {captive}, and {captive} is in a cage in {place}. We are getting thirsty.
      aim: rescue
      goal: Free {captive} from {goal}, and get back to the entrance together.
      scene:
        text: Someone waves from a **cage**.
        props: [{kind: cage, spot: corner}]
        notes: ["**Cage:** holds {captive}, who is Injured, has +0 on every check and never attacks. {villain} has the key; or Break TN 14."]
      sights:
        - A **cage** rattles with someone's impatience.
        - Someone in a **cage** shouts, 'About time!'
        - Two muddy boots stick out of a **cage**.
        - A tin mug clatters along a **cage**.
        - Someone has hung washing in a **cage**.
      finale: "{captive} shouts advice throughout, and one piece is good: the first character to follow it gains {boon}. Monsters ignore {captive}, but blasts and shrieks do not. Check for wanderers once on each floor on the way out."
      success: "{captive} is carried round {town} on a door, and by nightfall is telling it as a story about rescuing the party."
      failure: A week later {captive} walks home alone, grey, cold and very strong, and has to be kept in the pound.
      told:
        titles: []
        pitches:
          - "{symptom} One person went to find out why."
          - "{captive} has seen what is wrong in {place}, and cannot get out to say."
          - Go into {place}, and come out with one more than you took.
        situation: "{captive} of {town} went in to find the cause of the trouble, got as far as {heart}, and has been shut in an old cage there ever since."
        asks:
          - We all said that somebody should go and find out what is doing this, and {captive} went. That was three days ago. Bring our neighbour back from {place}.
          - "{captive} always had a notion that it was something to do with {heart}, and set off to prove it. If that was right, then we need to hear it. Go and see."
          - It is bad enough to sit through this with a full house. {captive} is in {place}, and I have been laying the place at table. Please hurry.
          - We drew straws for who should look into {place}, and I held them, and {captive} got the short one. I will pay whatever it takes to undo that.
        scene:
          text: Someone crouches in a **cage**.
          props: [{kind: cage, spot: corner}]
          notes: ["**Cage:** holds {captive}, who is Injured, has +0 on every check and never attacks. The key is with the prize; or Break TN 14."]
        sights: []
        finale: "{captive} has watched {villain} for days and calls out a weakness, so the first character to act on it gains {boon}; on the way out, check for wanderers once on each floor."
        success: "{patron} pays at the gate, and {captive} will speak for whichever ending the party chooses."
        failure: "{patron} pays nothing, and leaves a lamp in the window."
    recover-the-goods:
      name: Recover the Goods
      titles: ["Property of {town}", "What {villain} Took", "The Strongbox of {town}", "Stolen Goods in {place}", "{town} Wants It Back", "The Savings of {town}", "Stop {villain}!"]
      pitches:
        - Everything that {town} had saved has been carried off to {place}, at a shuffle.
        - "{town} kept all its money in one box, which seemed tidy at the time."
        - The savings of {town} are in {place}, and are earning no interest.
        - It is a heavy box and a long way up, and everything in {place} wants to keep it.
      situation: To pay for this, zombies have walked out of {town} with the parish strongbox, and the wall that it was chained to.
      asks:
        - They came through the wall and took the strongbox. It holds every deed and will in {town}. Fetch it from {place} before people start remembering that they own things.
        - Our strongbox is in {place}. It cannot be opened without me, so {villain} will be along for me next. I would rather it came back first.
        - I was holding the parish strongbox when they took it, and was carried half a mile. They went into {place}. You will know it by my nail marks.
      aim: recover
      goal: Carry the strongbox from {goal} to the entrance.
      scene:
        text: A **strongbox** trails broken chain.
        props: [{kind: crate, spot: wall}]
        notes: ["**Strongbox:** only {patron} can open it. Its bearer moves at {slow}, cannot attack, and sinks in deep water."]
      sights:
        - Bent keys surround a **strongbox**.
        - A **strongbox** still wears some wall.
        - The parish **strongbox** sits here, freshly dented.
        - A chisel has snapped in a **strongbox**.
        - Muddy handprints cover a **strongbox**.
      finale: The strongbox has resisted {villain} for days, and tempers are short. A thief can reach it unseen by Hide against the villain's Intelligence check, but it clanks. Check for wanderers once on each floor on the way out.
      success: "{patron} opens it before the whole town, takes out the reward, and quickly shuts it on what looks like a half-eaten pie."
      failure: Nobody in {town} can prove who owns what, and everybody remembers owning the mill.
      told:
        name: "Bring Back the Proof"
        titles: []
        pitches:
          - "{symptom} The proof of why is in a locked box."
          - "{builders} left {town} a key, and kept the box in {place}."
          - "It is a heavy box and a long way up, and {town} cannot do without it."
        situation: "The strongbox of {builders} records how they left {control}, so it will prove what has been done to it since, and settle how the trouble should be ended."
        asks:
          - "I want this stopped, and I want to prove how it started. {builders} left my family a key, and the box that it fits is at the far end of {place}. See to both."
          - "Put {heart} right, and bring me the strongbox from beside it. Without those records nobody here will believe what you did."
          - "We are blaming each other, and that will outlast the trouble. End it, and carry the old records out of {place}, so that we can see who is right."
          - "If you stop this and we never learn why it happened, it will happen again. Bring the strongbox of {builders} when you have done. It is very heavy, and I am sorry."
        scene:
          text: A **strongbox** stands to one side.
          props: [{kind: crate, spot: wall}]
          notes: ["**Strongbox:** only {patron} can open it. Its bearer moves at {slow}, cannot attack, and sinks in deep water."]
        sights: []
        finale: A thief can reach the strongbox unseen by Hide against the villain's Intelligence check, but it clanks when lifted; on the way out, check for wanderers once on each floor.
        success: "{patron} pays for the proof, and {town} will abide by the ending that the party chooses for {heart}."
        failure: "{patron} puts the key and the fee back in the same drawer."
    break-the-engine:
      name: Break the Engine
      titles: ["The Engine of {villain}", "A Spanner for {villain}", "The Thumping under {town}", "Made in {place}", "No End of Monsters for {town}"]
      pitches:
        - However many monsters {town} buries, {place} turns out more.
        - Something in {place} is making monsters, and it does not stop for lunch.
        - There is an engine under {place}. No skill in mending is required.
        - "{town} has found out where monsters come from, and would like it switched off."
      situation: An engine at the bottom stamps out a new monster every night, and its thumping cracks plaster in {town}.
      asks:
        - We have killed the same skeleton eleven times. It has a maker's mark and a number. Find the works in {place} and break them.
        - Put your ear to the ground. That thump is {villain} making another one. I want it stopped, and I want a cog to prove it.
        - A zombie fell apart in the square, and there was packing straw in it. Somebody in {place} is going into trade. Close them down.
      aim: wreck
      goal: Wreck the engine in {goal}.
      scene:
        text: An **engine** thumps and steams.
        props: [{kind: machine, spot: wall}]
        notes: ["**Engine:** three passes of Break TN 14 wreck it; so does one of {tinker}, once {villain} is down. It turns out a monster every fourth round."]
      sights:
        - An **engine** coughs out a rib.
        - Belts flap on a shuddering **engine**.
        - An **engine** is stitching something together.
        - Bones rattle through a greasy **engine**.
        - A hot **engine** whistles for more.
        - Half a skeleton hangs from an **engine**.
      finale: Each monster from the engine is a skeleton with only one stage to lose, no loot and no XP. {villain} attacks whoever last struck the engine, and takes each dent personally.
      success: The thumping stops, and for a day everyone in {town} walks oddly without it. {patron} hangs a cog over the inn door.
      failure: The engine adds a night shift.
      told:
        name: "Break Through"
        titles: []
        pitches:
          - "{symptom} The way to the cause has been blocked."
          - "Somebody in {place} does not want the trouble ended."
          - "Before {heart} can be seen to, something must be broken."
        situation: "A barricade has been heaped up before {heart}, and the trouble cannot be ended until it is down."
        asks:
          - "Our smith went to put this right, and found the far end of {place} barricaded. Break through, and finish what he went for."
          - "Whatever is doing this to us has dug itself in. Knock down what it is hiding behind, and make it stop."
          - "I do not know how this is to be ended, except that you must get at {heart}, and the way is blocked. Take a big hammer."
          - "Every day that we wait, it is worse out here and better defended in there. Smash a way to the cause in {place}, and end it."
        goal: "Wreck the barricade in {goal}, and reach {heart}."
        scene:
          text: "A rough **barricade** stands at one side."
          props: [{kind: crate, spot: wall}]
          notes: ["**Barricade:** it hinders all work on {heart}. Three passes of Break TN 14 wreck it; so does one of {tinker}, once {villain} is down or gives way. Every fourth round a guard climbs out."]
        sights: []
        finale: "Each guard from behind the barricade is one of {band}, with a skeleton's figures, only one stage to lose, no loot and no XP."
        success: "{patron} pays for the broken barricade, and the party can get at {heart} to choose an ending."
        failure: "{patron} pays nothing, and does not ask how it went."
    collect-the-debt:
      name: Collect the Debt
      titles: ["{villain} Owes Money", "Final Demand from {town}", "The Bailiffs of {town}", "An Account with {villain}", "Overdue at {place}", "A Bill for {villain}"]
      pitches:
        - It takes a great many candles to run {place}, and none has been paid for.
        - The master of {place} has many crimes to answer for, but you are here about the bill.
        - "{place} is behind with its account, and the last collector has not reported back."
        - Monsters, traps and fire stand between you and one signature.
      situation: All of it was fitted out on credit from the shops of {town}, which now face ruin.
      asks:
        - Four hundred torches, ninety tinderboxes and a saw. Not a coin have we seen. Take this bill to {villain} in {place}, and do not leave without a signature. A paw print will do.
        - Yes, we let the spikes go on credit. Trade was slow. Now get the account book back from {place}, signed, or half of {town} is bankrupt.
        - The last bailiff that we sent to {place} is still there, and now works for the other side. Get the debt signed for, or bring me the book and the debtor's hat.
      aim: recover
      goal: Bring back the account book from {goal}, with {villain}'s mark in it or proof of death.
      scene:
        text: An account **book** lies open.
        props: [{kind: lectern, spot: wall}]
        notes: ["**Book:** lists every debt. Reading one aloud takes an action; on {talk}, the debt weighs on {villain}, who loses a turn."]
      sights:
        - Unpaid bills bulge from a **book**.
        - A **book** of debts drips wet ink.
        - A dagger pins an account **book** shut.
        - Mug rings stain an account **book**.
        - A fat **book** is stamped OVERDUE.
      finale: "{villain} makes a mark after losing two turns to the book, or when one stage from death, and the fight ends there with full XP. The mark binds: coins begin to walk to {town} by themselves."
      success: Every shutter in {town} goes up again. The chandler offers the party credit, and is hushed by the others.
      failure: Another four hundred torches go up to {place}, and nobody dares send the bill.
      told:
        name: "Call to Account"
        titles: []
        pitches:
          - "{symptom} Somebody must answer for it."
          - "Whoever sits by {heart} must hear the harm that it does, and give it up."
          - "Monsters, traps and fire stand between you and one signature."
        situation: "The trouble can be ended once {villain} gives up {heart}, and a mark in the book of {builders} will show {town} that it is done."
        asks:
          - "This has cost us a season's trade. Go and tell {villain} what we have suffered, get {heart} signed over, and make it stop."
          - "I want it ended, and I want to see in writing that it will stay ended. Bring me the book from {place} with a mark in it. A paw print will do."
          - "Twelve families will be on the road by winter unless this stops. Name them to {villain}, one by one, until {heart} is given up."
          - "Nobody will answer for what is happening to us. Put an end to it, and bring me the mark of {villain}, or proof of death."
        scene:
          text: "An old **book** lies open."
          props: [{kind: lectern, spot: wall}]
          notes: ["**Book:** it names each keeper of {heart}. Naming a harm that the trouble has done takes an action; on {talk}, {villain} loses a turn."]
        sights: []
        finale: "{villain} makes a mark and gives up {heart} by agreement, or after losing two turns in that way, or when one stage from death, and any fight ends there with full XP."
        success: "{patron} pays for the mark, which leaves {heart} and the choice of ending to the party."
        failure: "With no mark there is no fee, and {patron} starts to pack."
    wake-the-shrine:
      name: Wake the Shrine
      titles: ["The Cold Shrine of {town}", "A Spark for {town}", "What {villain} Put Out", "A Light in {place}", "Nothing Heals in {town}", "The Last Bandage in {town}"]
      pitches:
        - No cut has closed in {town} since a flame went out in {place}.
        - The flame of {place} is out, and {town} is running short of bandages.
        - "{town} only needs someone to light a fire. The hearth is at the bottom of {place}."
        - Take a light into {place}, and stop anything from blowing it out.
      situation: A flame in the deepest room used to bless the springs of {town}; it has been snuffed, and nothing there heals.
      asks:
        - I nicked my thumb at harvest, and look at it. Nothing mends here since the flame went out in {place}. Take this tinderbox and light it again.
        - Every shrine for ten miles draws on one flame, and they are running on what is left. {villain} is down there, and likes it dark. Go into {place} with a light.
        - We have run out of bandages and started on the curtains. The old flame in {place} must be lit, and {villain} must be kept from it until it takes.
      aim: rite
      goal: Light the brazier in {goal}, and keep it alight for three rounds.
      scene:
        text: A holy **brazier** stands cold.
        props: [{kind: brazier, spot: middle}]
        notes: ["**Brazier:** lighting it is an action, with the tinderbox that {patron} lends. A monster beside it can snuff it as an action."]
      sights:
        - Wet ash clogs a sacred **brazier**.
        - A snuffer lies in a dead **brazier**.
        - Cobwebs span an unlit **brazier**.
        - An unlit **brazier** smells faintly of balm.
        - Frost furs the shrine's old **brazier**.
      finale: Once the brazier is lit, monsters go for it before anything else. If it lasts three rounds it can never be put out again; every character heals to Fine, and the monsters flee, leaving their loot and XP.
      success: All over {town}, a season's cuts and bruises close at once, with a noise like a great many buttons.
      failure: The lesser shrines go cold one by one, and {town} learns to be extremely careful with knives.
      told:
        name: "Hold the Ground"
        titles: []
        pitches:
          - "{symptom} The cure is quick, if nobody interrupts."
          - "{builders} could have put {heart} right in a moment. Nobody was attacking them."
          - "Get to the far end of {place}, and stand your ground."
        situation: "The trouble can be ended only beside {heart}, and whoever does the work must be guarded until it is finished."
        asks:
          - "Find out how this can be stopped, and stop it. Whatever lives in {place} will come at you as soon as you begin, so bring friends."
          - "My grandmother said that it took one person to tend {heart}. To end this, I think that it will take one, and the rest of you with swords."
          - "Two of ours got to the far end of {place}, and were chased off before they could do any good. Go and finish it, and do not be chased off."
          - "We want our lives back. Get to {heart}, and stay there until it is put right."
        scene:
          text: "A low stone **step** is worn smooth."
          props: [{kind: plinth, spot: middle}]
          notes: ["**Step:** {builders} tended {heart} from here. Starting on the chosen ending is an action. A monster beside the worker can break off the work as an action."]
        sights: []
        finale: "Monsters go for the worker before anyone else, but after three unbroken rounds the chosen ending takes hold, every character heals to Fine, and they flee, leaving their loot and XP."
        goal: "Hold {goal} for three rounds, while {heart} is put right."
        success: "{patron} pays for the stand, and {town} lives with the ending that the party chose."
        failure: "{patron} watched all night for a change, and pays nothing."
