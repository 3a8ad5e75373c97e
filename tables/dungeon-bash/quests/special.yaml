quests:
  title: Quests
  origin: corrected
  entries:
    a-pirates-treasure:
      name: A Pirate's Treasure
      rank: special
      earned: Intimidate and Sense Motive DC {plus:10}
      role: a retired pirate
      hoard: {count: 4, where: "Sea chest, tray {number}"}
      scene:
        text: A tarred **sea chest** sits by the {wall} wall, a long way from any sea.
        props: [{kind: chest, spot: wall}]
        notes: ["**Sea chest:** the lid lifts when both handles are turned, as {patron} explained, and four trays come out. The owner's name is carved on it, spelt wrongly."]
      titles: ["The Sea Chest of {patron}", "A Pirate in {town}", "Dry Land and {villain}"]
      pitches:
        - A pirate hid a fortune in {place}, as far from the sea as it could be carried.
        - The captain is hanged and the ship is sunk, but the chest is still in {place}.
        - It is a sailor's map, and the cross on it is {place}.
        - A lifetime of plunder lies in {place}, under a lock that nobody has beaten.
      situation: A pirate's sea chest lies in the deepest hall, and nobody has yet found how to open it.
      asks:
        - All right, all right, put me down. Twenty years of prizes, in one chest, at the very bottom of {place}. It was quiet when I chose it. How was I to know about {villain}?
        - I carried it inland until somebody asked what my oar was for, and there was {place}. I cannot face the stairs now. Take it, and stop looking at me like that.
      aim: loot
      told:
        pitches:
          - The captain is hanged and the ship is sunk, but the chest is still in {place}.
        asks:
          - Forty of us filled that chest, and I am the last. It lies at the bottom of {place}, where {villain} is now. Turn both handles at once. I want none of the gold.
        failure: "{villain} breaks the chest open at last, and {patron} dies without seeing it again."
      goal: Clear {goal} and open the sea chest.
      pay: Whatever is in the chest.
      finale: "{villain} has never found the trick of the chest. A promise to show it buys a truce, which lasts until the lid is up."
      success: "{patron} asks only for a tin locket from the bottom tray, and will not say whose it was."
      failure: "{villain} gets the lid off, and buys a ship."
    ancient-treasure:
      name: Ancient Treasure
      rank: special
      earned: Decipher Script DC {plus:15}
      role: a bookbinder
      hoard: {count: 5, shift: 1, where: "Urn {number}"}
      scene:
        text: Five sealed **urns** stand about, each as tall as a child.
        props: [{kind: urn, count: 5, spot: scattered}]
        notes: ["**Urns:** under a hand's depth of ash, each is packed with treasure. Emptying one takes a minute."]
      titles: ["The Five Urns of {place}", "The Cipher of {town}", "Ashes and {villain}"]
      pitches:
        - An old book says what lies under the ashes in {place}.
        - Five urns stand in {place}, and the tenants have never thought to look inside.
        - The richest thing in {place} is the one that nobody there is guarding.
        - One page in one old book is all that remembers what was buried in {place}.
      situation: Five urns in the deepest hall hide an ancient treasury, and nobody in {place} has guessed it.
      asks:
        - So that is what it says! I only mended the spine. Five urns in the last hall of {place}, and under the ashes, the founders' whole fortune. Do bring the book back.
        - If your reading is right, the builders of {place} never spent their treasury. They put it in five urns and called it their ancestors.
      aim: loot
      told:
        pitches:
          - One page in one old book is all that remembers what was buried in {place}.
        asks:
          - If your reading is right, the founders of {place} hid their treasury in five urns, under the ashes of their dead. They stand in the last hall. Go before {villain} thinks to look.
        success: The coins bear the face of a ruler whom nobody can name. {patron} binds the party's account in with the old book.
      goal: Clear {goal} and empty its five urns.
      pay: Whatever is in the urns.
      finale: "{villain} does not know what the urns hold, and guesses if anyone touches one. From then on, two of them would buy a truce."
      success: The coins are so old that a collector in {town} weeps over them. {patron} binds the party's account in calfskin, free.
      failure: One day an urn is knocked over, and {villain} is suddenly rich.
    be-quick-or-be-dead:
      name: Be Quick or Be Dead
      rank: special
      earned: Ride DC {plus:13}
      reward: 1000
      captive: heir
      titles: ["Two Days for {captive}", "The Ride from {town}", "{villain} Will Not Wait"]
      pitches:
        - The king's heir has two days to live, and {place} is a hard day's ride away.
        - In two days the king's heir will be over the border. Until then, try {place}.
        - There is time to reach {place}, and time to get out. There is none to sleep.
        - The buyer is already on the road to {place}, and the goods are the king's heir.
      situation: They have seized {captive}, the king's heir, and will sell their prize over the border in two days.
      asks:
        - They say that you can ride. There are fresh horses at every inn from here to {place}. {villain} hands {captive} to a foreign buyer in two days, so sleep when it is over.
        - The army could be at {place} in a week. {captive} has two days. The horses are saddled.
      aim: rescue
      deed: seized {captive}, the king's heir, to be sold over the border in two days
      clues:
        - text: A **letter** with a foreign seal has been dropped here, and trodden on.
          notes: ["**Letter:** the buyer's agents will come for {captive} in two days, and be known by this seal. Showing it gives +4 on any Bluff to pass for them."]
        - text: Locks of long, scented **hair** lie on the floor, beside an empty pot of dye.
          notes: ["**Hair:** {captive} has been cropped and dressed as a groom for the border. Those who know it can pick out the heir at a glance; a servant's boot prints lead on to {heart-room}."]
      told:
        pitches:
          - In two days the king's heir will be taken from {place} and over the border.
        asks:
          - In two days {villain} hands {captive} to a foreign buyer. The army cannot reach {place} in under a week, but you can. There are fresh horses at every inn.
        success: The buyer's coach reaches {place} and finds nothing to collect. By then {captive} is safe behind the walls of {town}.
      goal: Bring {captive} out alive from {goal}, resting at most once.
      rules:
        - "{captive} never attacks, and moves away from any foe, or steps 5 ft if moving would provoke an attack."
        - On the way out every foe goes for {captive} first, dealing nonlethal damage (-4 to hit).
      pay: "{reward}, or {gp:600} if the party rests more than once."
      finale: The buyer's agents are expected, and nobody here knows their faces. Bluff DC {half:14} gets the party to within 10 ft of the captive.
      success: The buyer's coach passes the party on the road, going the other way. {captive} waves.
      failure: "{captive} is next heard of in a foreign court, as the excuse for a war."
    bounty-hunt:
      name: Bounty Hunt
      rank: special
      earned: Use Rope DC {plus:13}
      foes: bounty
      reward: 700
      titles: ["A Price on {villain}", "Wanted in {town}", "The Last Hideout of {villain}"]
      pitches:
        - The most wanted thief in {town} has gone to ground in {place}.
        - The poster says alive. The thief's new friends in {place} have not read it.
        - Someone robbed all {town}, and is spending it on lodgings in {place}.
        - There is a cell ready in {town}, and its tenant is hiding in {place}.
      situation: The thief {villain} ({villain-kind}) has fled from {town} to the deepest hall, and hired a bodyguard.
      asks:
        - "{villain} has been through our gaol three times, and the last time took the door. Now the wretch is in {place} with hired friends. You tie a good knot. Alive, please."
        - I do not much want {villain}. I want to know where the orphans' fund is buried, and for that I need {villain} able to point. Try {place}.
      aim: capture
      told:
        pitches:
          - The most wanted thief in {town} has gone to ground in {place}.
        asks:
          - "{villain} took the money that was to feed our orphans this winter, and has hired guards in {place}. Nobody else knows where it is buried. I need the thief alive."
        success: On the second night in the cells, {villain} tells where the money lies. {patron} pays.
        failure: "{villain} slips over the border, and what was stolen is never found."
      goal: Take {villain} alive in {goal}, and bring the prisoner to {town}.
      rules: ["A weapon deals nonlethal damage at -4 to hit. Once bound, {villain} tries Escape Artist (+{plus:5}) at each rest against the binder's Use Rope check + 10."]
      pay: "{reward} alive, or {gp:100} dead."
      finale: "{villain} stays behind the hired help, and makes for the door as soon as half of it is down."
      success: "{villain} talks all the way back, and is rather good company. {patron} pays, and has a new door fitted."
      failure: "{villain} sends the party a thank-you note, on paper stolen from {patron}."
    covert-ops:
      name: Covert Ops
      rank: special
      earned: Gather Information and Move Silently DC {plus:12}, and Forgery DC {plus:10}
      foes: sentry
      reward: 1000
      scene:
        text: A **dispatch box** lies square on a clerk's desk by the {wall} wall.
        props: [{kind: desk, spot: wall}]
        notes: ["**Dispatch box:** unlocked. Swapping its papers for the forgeries is a full-round action."]
      titles: ["The Papers of {villain}", "A Forgery for {town}", "Nobody Was Ever in {place}"]
      pitches:
        - Steal the plans from {place}, and leave no sign that they were stolen.
        - The plan of attack lies in {place}. By morning it must be a different plan.
        - If anyone in {place} remembers that you came, you have failed.
        - One sentry, one table and one forged paper stand between {town} and a war.
      situation: A plan of attack on {town} is kept in the deepest hall, with one sentry, {villain} ({villain-kind}).
      asks:
        - If they know that we have their plans, they will make new ones. Take these forgeries into {place}, swap them for the real papers, and be a draught under the door.
        - There is one sentry on the papers in {place}, and a bell. I am paying for the bell not to ring.
      aim: scout
      told:
        pitches:
          - The plan of attack lies in {place}. By morning it must be a different plan.
        asks:
          - The plan for the attack on us is kept in {place}, under one sentry with a bell. Put these forgeries in its place. If the bell rings, it has all been for nothing.
        success: Three weeks later the enemy marches where the forgeries direct, and finds the militia of {town} waiting.
      goal: Swap the papers in {goal} without raising the alarm.
      rules:
        - One character must win two Move Silently checks against the sentry's Listen, one going in and one coming out.
        - If either fails, the sentry rings the alarm, and the second group in that room's entry arrives at the start of round 2.
      pay: "{reward} for a clean swap, or {gp:100} if there is a fight in that room."
      finale: "{villain} sits facing away from the desk, and has been on watch for eleven hours. A noise elsewhere draws the sentry to the door for 1d4 rounds, once."
      success: Three weeks later the enemy attacks a marsh, at dawn, exactly as the forgeries direct.
      failure: The plans are changed, and {town} knows less than it did before.
    demon-incursion:
      name: Demon Incursion
      rank: special
      earned: Knowledge (the planes) DC {plus:10} or Knowledge (arcana) DC {plus:12}
      role: an exorcist
      themes: [cult-temple]
      immunity: immune to fear
      reward: 100
      reward_dice: 2d6
      scene:
        text: A horned **idol** squats by the {wall} wall, whispering in several voices.
        props: [{kind: statue, spot: wall}]
        notes: ["**Idol:** the demon's foothold. When the last foe in the room falls it cracks, and the possessed wake."]
      titles: ["The Possessed of {town}", "The Whisper in {place}", "The Congregation of {villain}"]
      pitches:
        - Good people are walking out of {town} by night, towards {place}.
        - A voice is calling from {place}, and every night more of {town} can hear it.
        - Twenty beds are empty in {town}, and none of the doors was forced.
        - The idol in {place} has begun to speak, and it knows everyone's name.
      situation: A demon speaks through an idol in the deepest hall, and has called a score of townsfolk to serve it.
      asks:
        - You know the signs as well as I do. Twenty of our neighbours have walked to {place} in their sleep, and what looks out of their eyes is not afraid of anything. Break its hold.
        - They are not wicked, most of them, only occupied. {villain} tends the idol in {place}. Clear that room and they will all wake up.
      aim: rite
      deed: woken a demon in an old idol, whose voice has called twenty sleepers out of {town}
      clues:
        - text: The prints of many bare **feet** cross the floor in single file, some of them bloody.
          notes: ["**Feet:** the sleepers of {town} walked here from their beds. The prints never hesitate, and lead to {heart-room}."]
        - text: A **nightcap** lies here, with two plugs of candle wax beside it.
          notes: ["**Nightcap:** its owner held out against the idol's voice until the wax fell out. Stopped ears give +4 on saves against it, but the wearer hears nothing else either."]
      told:
        pitches:
          - Twenty beds are empty in {town}, and none of the doors was forced.
        asks:
          - Twenty of our neighbours have walked to {place} in their sleep. A demon calls them through an idol, in the room that {villain} holds. Clear that room, and they will wake.
        success: Twenty people wake in the hills around {place}, cold and ashamed. They bring the party what little they have.
      goal: Defeat everything in {goal}, which banishes the demon.
      rules: ["Every opponent is immune to fear, and once in a fight goes on to the end."]
      pay: "{reward}, collected by those who are freed."
      finale: The idol offers each character in turn the thing that they most want, aloud, one a round. Will DC {half:12}, or that character loses a move action to longing.
      success: Twenty people wake in the hills around {place}, cold and ashamed. They go round {town} with a hat.
      failure: At the next new moon it is forty.
    infiltration:
      name: Infiltration
      rank: special
      earned: Escape Artist DC {plus:15}
      ending: cell
      reward: 800
      scene:
        text: Cut **ropes** and old straw show that others have been kept here.
        notes:
          - "**Ropes:** the party starts here, bound and without equipment. Escape Artist DC {plus:18} frees one character, who can untie the rest. Splinters and a loose nail make clubs and a lock pick (-2)."
      titles: ["Guests of {place}", "The Bait from {town}", "The Way Out of {place}"]
      pitches:
        - The only way to find the kidnappers' lair is to be kidnapped.
        - You wake in a cell in {place}. So far, everything is going to plan.
        - The rich of {town} keep vanishing. Dress well, and walk home alone.
        - Getting into {place} has been arranged. Getting out is up to you.
      situation: They kidnap the rich of {town}, and nobody knows where they take them.
      asks:
        - Wear these silks, flash this purse and drink whatever you are given. When you wake you will be wherever they keep people. Get out, and tell me where it was. I shall mind your weapons.
        - We have never found their lair, because they only take nobles there. Congratulations on your titles.
      opening: The wine tasted of almonds. Some hours later there is straw against each cheek, a rope round each wrist, and a headache to share. Somewhere close by, a bolt is shot home.
      aim: cross
      deed: taken to kidnapping the rich of {town}, where nobody knows what becomes of them
      clues:
        - text: Seven **names** are scratched low down, each with a row of strokes after it.
          notes: ["**Names:** the missing of {town}, and their days here. The last prisoner has added how often the wanderers pass: the party may ignore the next check that brings any."]
        - text: A heap of fine **clothes** has been left here, with all the buttons cut off.
          notes: ["**Clothes:** stripped from those who were kidnapped. {search} finds what one of them had sewn into a hem: a dagger and a holy symbol."]
      told:
        pitches:
          - People are vanishing from {town}, and the only way to find them is to be taken.
        asks:
          - Seven have been taken, and we have never found where. Wear these silks and drink what you are given. You will wake unarmed in their cells. Get out, and tell me the place.
        success: The kidnappings end once {town} knows where to look. {patron} returns the party's equipment, and pays.
        failure: Nobody in {town} knows where to search, and the kidnappings go on.
      goal: Escape from the cell in {goal}, and reach the way out.
      rules:
        - The party starts with no weapons, armour, holy symbols or spell components. Prepared spells are kept. Anything won from a foe can be used.
        - There is no quest room. The party's equipment is waiting safely in {town}.
      finale: At the first sight of daylight, check for wanderers twice. Whoever comes has orders to take the prisoners alive (nonlethal damage, -4 to hit).
      success: Now that {town} knows the address, the kidnapping trade collapses. {patron} returns every buckle, and pays.
      failure: A ransom note reaches {town}, for nobles who do not exist.
    oh-so-many-options:
      name: Oh So Many Options
      rank: special
      earned: Gather Information or bardic knowledge DC {plus:10}
      offers: 3
      rules: ["The party heard of three jobs and took the best paid. The others, for another day, were {declined}."]
    sabotage:
      name: Sabotage
      rank: special
      earned: Knowledge (architecture and engineering) DC {plus:10}
      reward: 800
      scene:
        text: One cracked **pier** carries the whole roof, and ticks under the load.
        props: [{kind: pillar, spot: middle}]
        notes: ["**Pier:** the weak spot. Setting and lighting the keg is a full-round action; it bursts {fuse} rounds later."]
      titles: ["The Weak Spot of {place}", "A Roof for {villain}", "The Sappers of {town}"]
      pitches:
        - Every fortress has one stone that matters. In {place} it is a long way in.
        - No army could storm {place}. One keg might bring it down.
        - All of {place} stands on one cracked pier, and so will you when you light the fuse.
        - "{town} has given up on a siege, and has been talking to a mason."
      situation: No army could storm {place}, but the whole of its roof rests on one cracked pier.
      asks:
        - You saw it on the old plans before I did. One pier holds up all of {place}. Here is a keg. I should like {villain} to be at home.
        - A siege would cost us a year and two hundred lives. You tell me that it can be done with one keg in the right spot. Show me.
      aim: wreck
      told:
        pitches:
          - No army could storm {place}. One keg might bring it down.
        asks:
          - A siege of {place} would cost us a year and two hundred lives. The old plans show one pier that carries the roof. Take this keg past {villain}, and leave yourselves time to get out.
        success: The roof comes down, and whatever is dug out afterwards, {place} will never be a fortress again. {patron} pays.
      goal: Light the keg at the pier in {goal}, and get out.
      rules:
        - The way out is {distance} ft, or {sections} sections of 20 ft. The fuse burns for {fuse} rounds.
        - Anyone still inside makes a Reflex save, DC 10 + 2 for each section left, or takes 3d6 damage and is buried. One free character can dig out the rest; if all are buried, all die.
      finale: No foe dares aim a missile or spell within 5 ft of the pier. Anyone whom the party means to spare must be warned before the fuse is lit.
      success: The hill sits down with a sigh, and whatever is dug out afterwards will never be a fortress. {patron} pays, and asks the party to look at the town hall some time.
      failure: "{villain} has the pier rebuilt, twice as thick."
    save-the-woods:
      name: Save the Woods
      rank: special
      earned: Survival or Knowledge (nature) DC {plus:12}
      role: a druid
      themes: [overgrown-ruin, fungal-grotto, flooded-mine]
      reward: 300
      gifts: {treasures: 2}
      scene:
        text: Dead roots hang into a **well** that smells of rot.
        props: [{kind: well, spot: middle}]
        notes: ["**Well:** the source of the blight. Once the room is won, the druid's potion clears it in a minute."]
      titles: ["The Blight of {town} Wood", "The Well under {place}", "What {villain} Poured Away"]
      pitches:
        - The forest is dying from the roots, and the roots drink from {place}.
        - The leaves fell at midsummer. The cause is at the bottom of {place}.
        - One well waters the whole forest, and {place} is using it as a drain.
        - A druid has brewed the cure. It only needs pouring, in the worst room of {place}.
      situation: Their filth drains into a well that waters every root in the forest.
      asks:
        - The oaks are dropping their leaves in June. They all drink from one well, under {place}, and {villain} has fouled it. Pour this in. I would go myself, but I am holding the wood up.
        - You noticed the birds, then. Few do. The sickness rises from a well in {place}. This flask will cure it, if you can reach the rim.
      aim: rite
      deed: fouled the well in the deepest hall, which waters every root in the forest of {town}
      clues:
        - text: A great **root** has broken in overhead. It is soft with rot, and weeping.
          notes: ["**Root:** it belongs to an oak a mile away, and drinks from the fouled well. The rot grows worse towards {heart-room}, and {nature} follows it at any fork."]
        - text: A trail of oily **slops** runs along the floor. Nothing grows within a pace of it.
          notes: ["**Slops:** spilt on their way to the well that waters the forest. They are as slick as ice, and will be round its rim too: anyone who grits their boots has +4 against being pushed in."]
      told:
        pitches:
          - The forest is dying from the roots, and the roots drink from {place}.
        asks:
          - The oaks are bare at midsummer, and the deer are dying. They all drink from one well under {place}, and {villain} has fouled it. Pour this in. I must stay with the trees.
        failure: By autumn the forest is dead, and those who lived by it have left {town}.
      goal: Clear {goal} and pour the druid's potion into its well.
      pay: "{reward}, and from a hollow tree: {gifts}."
      finale: In a fight, {villain} tries to push whoever holds the flask into the well (a bull rush; 20 ft, 2d6 damage).
      success: By the time the party climbs out there are buds on the nearest thorn. No beast of that wood will trouble them again.
      failure: By autumn {town} has a great deal of firewood and nothing else.
    unexpected-treasure:
      name: Unexpected Treasure
      rank: special
      earned: Appraise and Bluff DC {plus:10}
      role: a pedlar
      lot: {name: eggshell vases, one: eggshell vase, dice: 1d6, each: 100, where: On the shelves}
      scene:
        text: Dusty **vases**, thin as eggshell, wait on shelves by the {wall} wall.
        props: [{kind: shelves, spot: wall}]
        notes: ["**Vases:** any burst or blast that reaches the shelves breaks 1d4 of them."]
      titles: ["The Vases of {place}", "A Bargain in {town}", "Handle {villain} with Care"]
      pitches:
        - The pedlar sold it for one gold piece. It is worth a hundred, and there are more in {place}.
        - There is a fortune on a shelf in {place}, and its owners are eating out of it.
        - Fight your way through {place}, and try not to break anything.
        - The treasure of {place} is priceless, unregarded and very fragile.
      situation: In the deepest hall stands a shelf of priceless vases, whose worth nobody there has guessed.
      asks:
        - That old pot? A gold piece, and you are robbing yourself. There was a whole shelf of them at the bottom of {place}, but something came in, so I only got the one.
        - If you like that sort of thing, there are plenty more in {place}. Right at the far end. I left in rather a hurry, on account of {villain}.
      aim: loot
      told:
        pitches:
          - The finest work of a lost art stands on a shelf in {place}, and one blow would end it.
        asks:
          - I took that vase from the far end of {place}. There was a shelf of them, but then I heard {villain}, and I ran. I would not go back for any money.
        finale: If the party is seen to spare the vases, {villain} smashes one each round until it backs out or wins.
        success: A dealer in {town} buys them all, and says that nobody living could make another.
        failure: One by one the vases are broken, by those who never knew their worth.
      goal: Clear {goal} without breaking the vases.
      pay: The vases, at 100 gp each. The party already has one.
      finale: Once {villain} sees the party wince at a near miss, the vases become hostages, and one is smashed each round until the party backs out or wins.
      success: A dealer in {town} buys the lot. {patron} hears the price, and has to sit down in the road.
      failure: "{villain} uses them for target practice."
    we-are-the-best:
      name: We Are the Best
      rank: special
      earned: Bluff DC {plus:18}
      offers: 1
      reward: 100
      rules: ["The party has talked itself up as the best in the land for such work. The reward shown includes {gp:100} extra for that."]

    to-kill-a-dragon:
      name: To Kill a Dragon
      rank: high
      least_level: 15
      earned: a level check, DC 28
      role: the king's marshal
      foes: dragon
      reward: 600
      hoard: {count: 2, where: "The hoard, heap {number}"}
      titles: ["The Death of {villain}", "Wings over {town}", "The Last Flight of {villain}"]
      pitches:
        - The king has lost a province to what sleeps in {place}.
        - Three towns have burnt, and {town} is the nearest that has not.
        - Everything in {place} pays tribute to what lies at the bottom of it.
        - There is a dragon in {place}. The rest is detail.
      situation: They pay tribute to {villain} ({villain-kind}), who lairs in the deepest hall and has burnt three towns.
      asks:
        - I have sent knights, and I have sent a regiment. {villain} sent back the horseshoes. The lair is under {place}. You know what you are facing, so go prepared.
        - "{town} is next, by the map. The king will not pay tribute and cannot pay for another army. He can pay you. {villain} is in {place}."
      aim: defeat
      deed: burnt three towns and marked {town} for the fourth
      clues:
        - text: A town's **bell** lies here on its side, half melted.
          notes: ["**Bell:** a trophy from the second town to burn. {arcana} reads the dragon's breath in the damage, and gives the party +2 on its first saves against it."]
        - text: A **scale** as broad as a shield lies here, with a lance point through it.
          notes: ["**Scale:** the defenders of the third town struck one blow. It came from under the left wing, and those who know it have +2 to hit {villain} from that side."]
      told:
        pitches:
          - Three towns have burnt, and {town} is the nearest that has not.
        asks:
          - I have sent knights and then a regiment against {villain}, and written to all their families. {town} is next. The lair is under {place}. Go prepared.
        success: The beacons are lit from {town} to the coast. The king pays, and the people of three towns start for home.
      goal: Kill {villain} in {goal}.
      rules: ["No other kind of foe lives in that room. The party is told its colour and age before setting out: {villain-kind}."]
      finale: "{villain} has heard every fight in the dungeon and cannot be surprised. If it comes to blows it opens with its breath, and at a quarter of its hit points it will give up its hoard to live."
      success: The skull takes twelve oxen to move. The king pays, and his treasurer asks delicately about the hoard.
      failure: "{town} burns on the third night."
    draconic-negotiations:
      name: Draconic Negotiations
      rank: high
      least_level: 15
      earned: a level check, DC 30
      role: the king's envoy
      foes: dragon
      level_shift: 1
      reward: 500
      parley:
        Hostile: Attacks.
        Unfriendly: Gives the party one minute to leave. No reward.
        Indifferent: Will hunt elsewhere for a yearly tribute. The king pays {gp:500}.
        Friendly: Signs a truce for a century. The king pays {gp:650}.
        Helpful: Will guard the border for a title. The king pays {gp:1000}.
      titles: ["An Audience with {villain}", "The Treaty of {town}", "Terms for {villain}"]
      pitches:
        - The dragon of {place} will talk, but only to those who can reach it.
        - "{town} needs a dragon's goodwill, and {place} is the waiting room."
        - Fight your way to the bottom of {place}, then put away your swords and be charming.
        - The dragon of {place} grants an audience to anyone who survives the servants.
      situation: The king needs a treaty with {villain} ({villain-kind}), who hears only those who can win through to the deepest hall.
      asks:
        - "{villain} can be reasoned with, but ate the last ambassador for being insignificant. You are not. Fight your way down through {place}, wipe your feet, and be charming."
        - On no account draw a weapon in the last room of {place}. The king wants a treaty with {villain}, and you are the only people whom it might respect.
      aim: parley
      told:
        pitches:
          - The dragon of {place} will talk, but only to those who can reach it.
        asks:
          - The kingdom cannot survive a war with {villain}, who hears only those that it respects. Win your way through {place}. In the last room, leave your weapons sheathed and ask for a treaty.
        success: "{villain} gives its word, which no dragon of its line has broken. The watch on the walls of {town} is stood down."
      goal: Bring {villain}, in {goal}, from unfriendly to indifferent or better.
      rules: ["One Diplomacy check: below 5 hostile, 15 indifferent, 25 friendly, 40 helpful. The party is not meant to win a fight here."]
      pay: "{gp:500} if the dragon ends indifferent, {gp:650} if friendly, {gp:1000} if helpful."
      finale: Before it answers the king, {villain} asks each character what they have done that will be remembered in five hundred years. Each honest answer gives +1 on the check, and each boast that fails a Bluff -2.
      success: The treaty is signed with one claw, through the table. {town} puts a dragon on its inn sign.
      failure: "{villain} takes the embassy as a declaration of war."
    source-of-evil:
      name: Source of Evil
      rank: high
      least_level: 15
      earned: a level check, DC 34
      role: the last of the wardens
      themes: [cult-temple, wizards-laboratory, fungal-grotto]
      reward: 20
      gifts: {major_items: 1}
      side_quest: the-eldritch-scroll
      scene:
        text: The air above a cracked **circle** is torn open, and howling.
        props: [{kind: circle, spot: middle}]
        notes: ["**Circle:** the breach. A spellcaster beside it seals it by reading the scroll from {side-room} for two rounds. Damage forces Concentration (DC 16 + the damage) or a fresh start."]
      titles: ["The Breach under {place}", "The Last Night of {town}", "{villain} Opens the Door"]
      pitches:
        - The world has a hole in it, at the bottom of {place}, and it is getting wider.
        - In two days there will be no {town}, and nowhere else either. It starts in {place}.
        - Something has been torn open under {place}, and one scroll can close it.
        - The end of the world has an address, and it is {place}.
      situation: "{villain}'s work has also torn a breach between the planes, which within two days will swallow the world."
      asks:
        - There is a tear in the world under {place}. One scroll can close it, and that is in {place} too. You have time to sleep once. There is nobody else to ask.
        - The stars over {town} went out last night, in a circle. {villain} has opened the way. Find the wardens' scroll, then find the breach, in that order.
      aim: rite
      told:
        pitches:
          - Something has been torn open under {place}, and one scroll can close it.
        asks:
          - There is a tear in the world under {place}, and my order has died holding it. Our scroll is still down there. Find it, then find the breach. You have time to sleep once.
        success: The breach closes, and one by one the stars come back over {town}.
      goal: Fetch the scroll from {side-room}, then seal the breach in {goal}.
      rules:
        - If the party rests more than once, the world is lost.
        - While the breach is open, check for wanderers every round in that room, however many are already there.
      pay: "{reward}, which is all that the wardens have left, and their last treasure: {gifts}."
      finale: Once the reading of the scroll begins, {villain} ignores everyone but the reader.
      success: The breach shuts with the sound of a book closing. In {town} they remark that it has turned out a nice evening.
      failure: There is no {town} to go back to, nor anywhere else.
    relic-hunter:
      name: Relic Hunter
      rank: high
      least_level: 16
      earned: a level check, DC 36
      role: a blind archivist
      prize: dungeon-bash/relics
      scene:
        text: Something rests on a **plinth**, and the dust keeps a yard away from it.
        props: [{kind: plinth, spot: middle}]
        notes: ["**Plinth:** it bears {prize}: {prize-note}. It cannot be lifted while a foe stands in the room."]
      titles: ["The Relic of {place}", "The Last Page from {town}", "What {villain} Cannot Lift"]
      pitches:
        - The book's last page says where the relic lies. It says {place}.
        - The relic has lain in {place} for an age, waiting for someone who can lift it.
        - Finding it took a lifetime. Someone else found it first, and is still in {place}.
        - What lies in {place} chooses its own bearer, and has refused everyone so far.
      situation: In the deepest hall lies {prize}, which only a victor can lift, and which has so far refused {villain}.
      asks:
        - Read me that line again. Then it was never destroyed. They put {prize} in {place}, and left it for whoever could win the room. I have waited sixty years to hear that.
        - Kings have emptied treasuries looking for {prize}, and you found the answer in a margin. It is in {place}. So is {villain}.
      aim: loot
      told:
        pitches:
          - What lies in {place} chooses its own bearer, and has refused everyone so far.
        asks:
          - I have searched sixty years for {prize}. It lies in {place}, left for whoever can win the room, and {villain} is there before you. I ask only to hold it once.
        success: "{patron} holds it once, and gives it back. By spring every king in the land knows who bears it."
      goal: Clear {goal} and take {prize}.
      pay: The relic.
      finale: The relic goes only to a victor, and {villain} knows it. A foe who yields or leaves the room counts as beaten.
      success: "{patron} asks to hold it, once. By spring three kings have sent polite letters and one has sent assassins."
      failure: The party was the victory that {villain} needed.

relics:
  title: Relics
  origin: transcribed
  die: d6
  columns: [name, note]
  rows:
    1: [the Book of Infinite Spells, "26 pages, each with a spell of level 1d8 that anyone can cast once a day; a turned page never comes back"]
    2: [the Deck of Many Things, "each draw is a d6: 1 lose all wealth, 2 lose 10,000 XP, 3 a fiend's enmity, 4 gain 50,000 gp, 5 gain 50,000 XP, 6 one wish"]
    3: [the Hammer of Thunderbolts, "a Large +3 warhammer (4d6 damage) that returns when thrown"]
    4: [the Philosopher's Stone, "turns 5,000 lb of iron to silver or 1,000 lb of lead to gold, or raises one dead creature whole, once"]
    5: [the Talisman of Pure Good, "seven times, a good divine caster can have the earth swallow an evil one within 100 ft (Reflex DC 19 escapes)"]
    6: [the Silver Dragon Orb, "no dragon can surprise the party, and every dragon is hostile to it"]
