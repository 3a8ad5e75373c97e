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
      deed: let monsters stray up to {town} most nights, to try the doors
      clues:
        - text: A brass door **knocker** lies here, still screwed to a piece of door.
          notes: ["**Knocker:** torn from a house in {town} two nights ago. Monsters have learnt that its sound means people: knocking with it draws those of one room out, to the spot."]
        - text: A beaten **track** runs along the floor, littered with thatch and hen feathers.
          notes: ["**Track:** the monsters take it to {town} each night. Followed the other way, with {nature} at each fork, it leads to {heart-room}."]
      told:
        pitches:
          - Something has moved into {place}, and every night it comes nearer to {town}.
        asks:
          - Since {villain} came to {place}, things have tried our doors every night. Last night one of them gave way. Kill {villain} or drive the creature off, so long as it ends.
        success: Nothing comes to the doors that night, or the next. {patron} pays, and takes down the bars.
        failure: The doors of {town} hold for another week.
      goal: Kill {villain} in {goal}, or force the creature to leave for good.
      finale: One stage from death, {villain} is ready to leave for good, and goes if allowed to keep the prize. Once {villain} is dead or going, every other monster stops fighting.
      success: That night nothing tries the doors. {town} sleeps until noon, and {patron} pays up, still in a nightcap.
      failure: The party's boots turn up on {patron}'s step, and something tries the handle.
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
      deed: caught and caged {captive} of {town}, who blundered in and saw too much
      clues:
        - text: A thread of unravelled **wool** is snagged here, and runs on along the floor.
          notes: ["**Wool:** {captive} let a sleeve unpick while being dragged along. It is broken in places, but {search} picks it up again all the way to {heart-room}."]
        - text: A dropped **lantern** lies in a patch of dried oil, among scuff marks.
          notes: ["**Lantern:** scratched with the name of {captive}, who was taken here. Its wire handle would make a pick: Agility can then be used on the cage, in place of Break."]
      told:
        pitches:
          - One person from {town} is alive in {place}, and cannot get out.
        asks:
          - "{captive} went into {place} three days ago. Last night a shepherd heard a voice there, calling for help. Bring our neighbour home."
        finale: "{captive} has watched the monsters for days, and calls out one weakness: the first character to act on it gains {boon}. Monsters ignore {captive}, but blasts and shrieks do not. Check for wanderers once on each floor on the way out."
        success: "{captive} walks the last mile unaided. All {town} is waiting at the gate with lanterns."
        failure: A week later {captive} walks home alone, grey and cold, and knows nobody.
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
      aim: recover
      deed: carried off the parish strongbox of {town}, with part of the wall that it was chained to
      clues:
        - text: A deep **groove** is scored along the floor, with crumbs of whitewashed plaster in it.
          notes: ["**Groove:** made by the strongbox of {town}, dragged by its chain. It leads to {heart-room}, and can be followed back in the dark by touch."]
        - text: A torn church **curtain** lies here, beside a length of snapped chain.
          notes: ["**Curtain:** it came away with the strongbox. Wrapped in it, the box does not clank, and can be taken without a sound."]
      told:
        pitches:
          - Everything that {town} had saved has been carried off to {place}.
        asks:
          - They came through the wall and took the strongbox. It holds every deed in {town}, and the money for our seed corn. Only I can open it. Bring it back from {place}.
        finale: A thief can reach the strongbox unseen by Hide against the villain's Intelligence check, but it clanks when lifted. Check for wanderers once on each floor on the way out.
        success: "{patron} opens it before the whole town, and reads out every deed. The reward is the first thing paid."
        failure: With no deeds and no seed, the families of {town} begin to leave.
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
      deed: set going an engine that shakes the walls of {town} and turns out a new monster every night
      clues:
        - text: Half a **skeleton** lies here, its bones too smooth, with a seam down each one.
          notes: ["**Skeleton:** a miscast from the engine. A cog has been pressed into its ribs; dropped in the works, it counts as one pass towards wrecking them."]
        - text: "**Dust** jumps from the floor in time with a slow, distant thumping."
          notes: ["**Dust:** the same beat cracks plaster in {town}. It quickens just before the engine turns out a monster, so anyone who has listened gets a free attack on the first."]
      told:
        pitches:
          - However many monsters {town} buries, {place} turns out more.
        asks:
          - Every night we put one down, and every night there is another, exactly like it. Something in {place} is making them. Get past {villain}, and break it.
        finale: Each monster from the engine is a skeleton with only one stage to lose, no loot and no XP. {villain} attacks whoever last struck the engine.
        success: The ground is still. The watch of {town} stands to until dawn, and nothing comes.
        failure: The beat quickens, and soon there are two each night.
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
      deed: run through the whole stock of the shops of {town}, which are unpaid and face ruin
      clues:
        - text: A chandler's **handcart wheel** lies here, among trampled candles.
          notes: ["**Handcart wheel:** from the last load to leave the shops of {town}. The unpaid bill is tied to a spoke; read aloud before {villain}, it works like a debt from the book, with no check."]
        - text: A bailiff's **staff**, snapped in two, has been kicked to one side.
          notes: ["**Staff:** its owner came for what {town} is owed. A paper rolled inside says that the account book is in {heart-room}, and that any mark of the debtor's binds, even blood."]
      told:
        pitches:
          - All that the shops of {town} had has gone into {place}, and nothing has come back.
        asks:
          - Our whole stock went into {place}, and the account book with it. Twelve families will be on the road by winter. Bring back the book with the mark of {villain} in it, or proof of death.
        finale: "{villain}'s mark appears in the book after two turns lost to it, or when one stage from death, and the fight ends there with full XP. The mark binds, and the debt is paid by morning."
        success: The shutters go up again along the high street, and {patron} strikes out the debt before witnesses.
        failure: One after another, the shops of {town} are boarded up.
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
      deed: snuffed the flame that blessed the springs of {town}, where no wound will now heal
      clues:
        - text: A streak of pale **ash** has been trodden along the floor. It smells of balm.
          notes: ["**Ash:** scattered when the holy flame was put out. Enough can be swept up for one dressing, which restores {heal}. The streak comes from {heart-room}."]
        - text: A pilgrim's **bandage** lies here, wrapped round a small flask.
          notes: ["**Bandage:** its owner came from {town} to relight the flame, with a cut that would not close. The flask holds holy oil: a brazier fed with it takes two actions to snuff."]
      told:
        pitches:
          - No wound has closed in {town} since a flame went out in {place}.
        asks:
          - Since the flame went out in {place}, nothing heals here. A child died yesterday of a grazed knee. Take this tinderbox, light the brazier, and keep {villain} from it until it takes.
        success: All over {town} the wounds close in one breath, and the sick get up from their beds.
        failure: The lesser shrines go cold one by one, and the smallest cut is a thing to dread.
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
