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
        - We sent {villain} a polite letter, and the postman came back as a zombie. He still does his round. Go down into {place} and be less polite.
        - I found a skeleton in my cupboard on Tuesday, and I do not mean a scandal. They all come from {place}. Get rid of {villain}.
        - Nobody in {town} has slept since {villain} took {place}. I do not care whether it ends in a grave or on a cart, so long as it ends.
      goal: Kill {villain} in {goal}, or force a promise to leave.
      finale: One stage from death, {villain} offers to go, and means it if allowed to keep the prize. Once {villain} is dead or going, every other monster stops fighting.
      success: The monsters wander off by ones and twos, like guests after a bad party. {town} sleeps until noon, and {patron} pays up, still in a nightcap.
      failure: "{villain} sends the party's boots to {patron}, with a bill for cleaning the floor."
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
        - We have had a ransom note from {villain}. It asks for nothing; it only complains about how much {captive} talks. Please hurry.
        - The only person who can work the town pump is {captive}, and {captive} is in a cage in {place}. We are getting thirsty.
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
      finale: "{villain} has been trying keys for days and is in no mood. A thief can reach the strongbox unseen by Hide against the villain's Intelligence check, but it clanks. Check for wanderers once on each floor on the way out."
      success: "{patron} opens it before the whole town, takes out the reward, and quickly shuts it on what looks like a half-eaten pie."
      failure: "{villain} gets it open, and serves notice on every household in {town} as their new landlord."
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
      finale: Each monster from the engine is a skeleton with only one stage to lose, no loot and no XP. {villain} attacks whoever last struck the engine, crying out what the parts cost.
      success: The thumping stops, and for a day everyone in {town} walks oddly without it. {patron} hangs a cog over the inn door.
      failure: "{villain} adds a night shift."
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
        - Four hundred torches, ninety tinderboxes and a saw. Not a coin have we seen. Take this bill to {villain} in {place}, and do not leave without a signature.
        - Yes, we sold {villain} the spikes. Trade was slow. Now get the account book back from {place}, signed, or half of {town} is bankrupt.
        - The last bailiff that we sent to {place} is still there, and now works for the other side. Get the debt signed for, or bring me the book and the debtor's hat.
      goal: Bring back the account book from {goal}, with {villain}'s signature or proof of death.
      scene:
        text: An account **book** lies open.
        props: [{kind: lectern, spot: wall}]
        notes: ["**Book:** lists every debt. Reading one aloud takes an action; on {talk}, {villain} loses a turn disputing it."]
      sights:
        - Unpaid bills bulge from a **book**.
        - A **book** of debts drips wet ink.
        - A dagger pins an account **book** shut.
        - Mug rings stain an account **book**.
        - A fat **book** is stamped OVERDUE.
      finale: "{villain} signs after losing two turns to the book, or when one stage from death, and the fight ends there with full XP. The signature binds: coins begin to walk to {town} by themselves."
      success: Every shutter in {town} goes up again. The chandler offers the party credit, and is hushed by the others.
      failure: "{villain} orders another four hundred torches, and nobody dares refuse."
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
        - Every shrine for ten miles draws on one flame, and they are running on what is left. {villain} put it out to save oil. Go down into {place} with a light.
        - We have run out of bandages and started on the curtains. The old flame in {place} must be lit, and {villain} must be kept from it until it takes.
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
