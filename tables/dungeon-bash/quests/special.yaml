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
      goal: Clear {goal} and open the sea chest.
      pay: Whatever is in the chest.
      finale: "{villain} has never found the trick of the chest. A promise to show it buys a truce, which lasts until the lid is up."
      success: "{patron} asks only for a tin locket from the bottom tray, and will not say whose it was."
      failure: "{villain} gets the lid off, and buys a ship."
      told:
        name: A Family Secret
        role: ""
        hoard: {count: 4, where: "Coffer, tray {number}"}
        titles: []
        pitches:
          - "{symptom} It has frightened one family into telling its secret."
          - "{builders} left a coffer in {place}, with a lock that nobody has beaten."
          - One person in {town} knows how to open it, and has never dared to go.
        situation: The patron's family has always known how to open the coffer that {builders} left beside {heart}, and gives up the secret only to get someone to go where the trouble is.
        asks:
          - Very well, I do know something about {place}. There is a coffer at the far end, and it opens if both handles are turned at once. Have it all. Only find out what is happening to us.
          - I was saving it for my old age, and now I doubt that I shall have one here. Go to {heart}, and look for a coffer with two handles. Turn them together.
          - One of my family swept floors for {builders}, and saw how their coffer was opened. We have kept that to ourselves ever since. It is yours if you will go into {place} today.
          - You are right, I was lying. I have a reason to want strangers kept out of {place}, and it has two handles and four trays of gold. But I am more frightened now than greedy.
        goal: Win {goal}, by force or by agreement, and open the coffer.
        pay: Whatever is in the coffer.
        scene:
          text: A two-handled **coffer** stands to one side.
          props: [{kind: chest, spot: wall}]
          notes: ["**Coffer:** left by {builders}. It opens when both handles are turned at once."]
        finale: "{villain} has never got the coffer open, and showing the trick buys a truce until the lid is up."
        success: "The coffer is the party's fee, and {patron} asks in return for an ending at {heart}."
        failure: The party goes unpaid, and {patron} has given away the secret for nothing.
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
      goal: Clear {goal} and empty its five urns.
      pay: Whatever is in the urns.
      finale: "{villain} does not know what the urns hold, and guesses if anyone touches one. From then on, two of them would buy a truce."
      success: The coins are so old that a collector in {town} weeps over them. {patron} binds the party's account in calfskin, free.
      failure: One day an urn is knocked over, and {villain} is suddenly rich.
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} An old page promises a fortune to whoever comes."
          - "{builders} foresaw this day, and left the wages ready."
          - Five urns stand near {heart}, and nobody has thought to look inside.
        situation: "{builders} hid five urns of treasure by {heart}, as wages for whoever should come to it in a time of trouble, and said so on one page in cipher."
        asks:
          - I got out every old book in the house when this began, and that was the one page that I could not read. Five urns, for whoever comes when {place} goes wrong? Then please go and earn them.
          - So {builders} knew that this might happen. I had hoped that the page was a remedy, and it is only a reward. Still, it is a large one, and it is at the far end of {place}.
          - Read me the last line again. 'To those who come to {heart} in its need.' That cannot mean me; my knees would not do it. I think that it means you.
          - We have nothing to pay you with, and I was ashamed to ask. But if your reading is right, the fee has been waiting in {place} all along, in five urns. Will you help us now?
        goal: Win {goal}, by force or by agreement, and empty its five urns.
        scene:
          text: Five sealed **urns** stand about.
          props: [{kind: urn, count: 5, spot: scattered}]
          notes: ["**Urns:** {builders} packed them with treasure, under ash. Emptying one takes a minute."]
        finale: "{villain} does not know what the urns hold until one is opened, and after that two of them would buy a truce."
        success: "The urns are the party's wages, and the work that they pay for is an ending at {heart}."
        failure: The urns stay where they are, and {patron} has no other way to pay.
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
      goal: Bring {captive} out alive from {goal}, resting at most once.
      rules:
        - "{captive} never attacks, and moves away from any foe, or steps 5 ft if moving would provoke an attack."
        - On the way out every foe goes for {captive} first, dealing nonlethal damage (-4 to hit).
      pay: "{reward}, or {gp:600} if the party rests more than once."
      finale: The buyer's agents are expected, and nobody here knows their faces. Bluff DC {half:14} gets the party to within 10 ft of the captive.
      success: The buyer's coach passes the party on the road, going the other way. {captive} waves.
      failure: "{captive} is next heard of in a foreign court, as the excuse for a war."
      told:
        titles: []
        pitches:
          - "{symptom} The king's heir is trapped at the cause, and has two days."
          - Nobody can stay long beside {heart} as it is now. The king's heir has no choice.
          - There is time to reach {place}, and time to get out. There is none to sleep.
        situation: "{captive}, the king's heir, went in to look into the trouble and is held beside {heart}, so near {hazard} that two more days will do lasting harm."
        asks:
          - You see what this does to us, out here. {captive} has been in the very middle of it since yesterday, and our healer gives it two days. There are horses saddled for {place}.
          - The heir came to see our trouble at first hand, and only the groom came out again. He says that {captive} is alive, and weakening. You may sleep once.
          - The king's guard can be at {place} in a week. {captive} went in there for our sake, and will not last three days. They say that you can ride.
          - I told {captive} that nobody in authority had so much as looked at {heart}. I wish that I had bitten my tongue. Ride for {place} now, and bring the heir out by the day after tomorrow.
        finale: Once cut free or bargained for, {captive} can walk, and can tell all that has lately been said and done in that room.
        success: "{patron} pays, and {captive}, from a sickbed, gives the king's leave for whichever ending the party chooses."
        failure: There is no fee, and the horses are wanted back for the messenger to the king.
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
      goal: Take {villain} alive in {goal}, and bring the prisoner to {town}.
      rules: ["A weapon deals nonlethal damage at -4 to hit. Once bound, {villain} tries Escape Artist (+{plus:5}) at each rest against the binder's Use Rope check + 10."]
      pay: "{reward} alive, or {gp:100} dead."
      finale: "{villain} stays behind the hired help, and makes for the door as soon as half of it is down."
      success: "{villain} talks all the way back, and is rather good company. {patron} pays, and has a new door fitted."
      failure: "{villain} sends the party a thank-you note, on paper stolen from {patron}."
      told:
        titles: []
        pitches:
          - "{symptom} The one who was paid to find out why has not reported."
          - "{town} hired a guide to look at {heart}. Now it is hiring you to fetch the guide."
          - Someone knows what is wrong in {place}, and finds it more profitable not to say.
        situation: "{villain} ({villain-kind}) took the town's money to find the cause of the trouble, found it, and has stayed beside {heart} with hired guards, to pick the place clean."
        asks:
          - We gave {villain} all that we had to go into {place} and tell us what is wrong. We have had no word, and it grows worse. Bring the cheat back, able to talk.
          - "{villain} has been all the way to {heart}, at our expense, and now wants the same again to say what is there. I would rather spend it on you and a rope."
          - I hardly care about the money any more. I want to know what is happening to us, and {villain} knows. Try the far end of {place}. Alive, please.
          - I chose {villain} for the errand to {place}, and I vouched for the choice. Every day that we have lost is my doing. You tie a good knot; help me to put it right.
        finale: "{villain} keeps behind the hired guards, makes for the door when half are down, and once caught tells all that has happened in that room."
        success: "{patron} pays for the prisoner, whose story lays out the ways in which the trouble can end."
        failure: "{patron} has now been disappointed twice, and pays nothing."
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
      goal: Swap the papers in {goal} without raising the alarm.
      rules:
        - One character must win two Move Silently checks against the sentry's Listen, one going in and one coming out.
        - If either fails, the sentry rings the alarm, and the second group in that room's entry arrives at the start of round 2.
      pay: "{reward} for a clean swap, or {gp:100} if there is a fight in that room."
      finale: "{villain} sits facing away from the desk, and has been on watch for eleven hours. A noise elsewhere draws the sentry to the door for 1d4 rounds, once."
      success: Three weeks later the enemy attacks a marsh, at dawn, exactly as the forgeries direct.
      failure: The plans are changed, and {town} knows less than it did before.
      told:
        titles: []
        pitches:
          - "{symptom} The papers that explain it are under guard."
          - Take the plans of {builders} out of {place}, and leave no sign that they have gone.
          - One sentry and one bell stand between {town} and an answer.
        situation: "{town} needs the papers in which {builders} explained {heart}, but a looter, {villain} ({villain-kind}), is holding them for a price, with a bell that brings {band}."
        asks:
          - The papers of {builders} would tell us how to stop this. A looter in {place} asks more for them than the town is worth. Leave these copies in their place, and wake nobody.
          - There is one sentry on those papers, and a bell. If it rings, everything in {place} will be roused, and we have enough to fear already. Swap them quietly.
          - I have sat up three nights making this bundle look old. It is nonsense, but it will pass. Put it where the real plans lie, beside {heart}, and bring me those.
          - We cannot mend what we do not understand, and we cannot afford a battle. Go into {place} softly, change one packet for another, and come away.
        scene:
          text: A **box** of papers lies on a desk.
          props: [{kind: desk, spot: wall}]
          notes: ["**Box:** the plans of {builders}. Swapping them for the forgeries is a full-round action."]
        finale: "{villain} sits facing away from the desk, and one noise elsewhere draws the sentry to the door for 1d4 rounds."
        success: "{patron} pays for the papers, which give the cure and leave the choice of ending to the party."
        failure: With no papers there is no fee, and the looter's price doubles.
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
      goal: Defeat everything in {goal}, which banishes the demon.
      rules: ["Every opponent is immune to fear, and once in a fight goes on to the end."]
      pay: "{reward}, collected by those who are freed."
      finale: The idol offers each character in turn the thing that they most want, aloud, one a round. Will DC {half:12}, or that character loses a move action to longing.
      success: Twenty people wake in the hills around {place}, cold and ashamed. They go round {town} with a hat.
      failure: At the next new moon it is forty.
      told:
        name: Break the Hold
        role: ""
        titles: []
        pitches:
          - "{symptom} Nearer the cause, nothing is afraid any more."
          - The trouble in {place} has got into the heads of all who live there.
          - Whatever has gone wrong with {heart}, it has begun to have a will.
        situation: The trouble has got into the minds of those who live nearest to {heart}, so that they fear nothing, and it will keep that hold while anyone stands guard there.
        asks:
          - It frightens us, out here. But I have seen a creature come out of {place} that was not frightened of anything, and that was worse. Clear the room that holds {heart}, before we all get that look.
          - You know the signs better than I do. This is more than a mishap, it has begun to want things. Go to the far end of {place}, and leave it nobody to work through.
          - My brother used to dread all this as much as I do. Yesterday he smiled, and said that he would like to live nearer to {place}. Break its hold, and soon.
          - I do not believe that those in {place} are all wicked. I think that they have been too long beside {heart}. Get them away from it, by whatever means, and we shall go round with the hat.
        goal: Defeat everything in {goal}, which breaks the hold. A bargain counts, if it is struck before the first blow.
        pay: "{reward}, collected from door to door."
        scene: {text: ""}
        finale: So near {heart} the trouble presses on one character a round, in turn, who must pass Will DC {half:12} or lose a move action.
        success: "{patron} brings the fee in a hat, and with the guard gone from {heart} the party can choose an ending."
        failure: Nobody in {town} will put anything in the hat.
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
      goal: Escape from the cell in {goal}, and reach the way out.
      rules:
        - The party starts with no weapons, armour, holy symbols or spell components. Prepared spells are kept. Anything won from a foe can be used.
        - There is no quest room. The party's equipment is waiting safely in {town}.
      finale: At the first sight of daylight, check for wanderers twice. Whoever comes has orders to take the prisoners alive (nonlethal damage, -4 to hit).
      success: Now that {town} knows the address, the kidnapping trade collapses. {patron} returns every buckle, and pays.
      failure: A ransom note reaches {town}, for nobles who do not exist.
      told:
        titles: []
        pitches:
          - "{symptom} The only way to the cause is to be dragged there."
          - You wake in a cell in {place}. So far, everything is going to plan.
          - Getting into {place} has been arranged. Getting out is up to you.
        situation: "{town} wants the trouble seen from the inside, and has learnt that {band} drag anyone found senseless at the door to a cell deep in {place}."
        asks:
          - Nobody can fight a way to the cause of this. But a drunkard who fell asleep outside {place} woke up far inside it. Drink this, lie down at the door, and tell me what you see on the way out.
          - I am ashamed to ask it. Let yourselves be taken into {place}, unarmed, and escape with your eyes open. I must know what is doing this to us. I shall mind your weapons.
          - They watch the way into {place}, and nobody watches the way out. So you will start at the far end. The draught lasts four hours, and the rest is up to you.
          - Armed people get no further than the door, and every day it is worse. Helpless people get carried right in. Be helpless as far as the cell, and then come home by way of {heart} if you can.
        opening: The sleeping draught has done its work. There is straw against each cheek, a rope round each wrist, and a long way between here and daylight.
        scene:
          text: Old **ropes** lie in the straw.
          notes:
            - "**Ropes:** the party starts here, bound and without equipment. Escape Artist DC {plus:18} frees one character, who can untie the rest. Splinters and a loose nail make clubs and a lock pick (-2)."
        finale: At the first sight of daylight, check for wanderers twice; whoever comes tries to take the party alive (nonlethal damage, -4 to hit).
        success: "{patron} pays, and returns every buckle, so that the party can go back armed to make an ending."
        failure: "{patron} keeps the party's equipment oiled, and the fee beside it, for a year and a day."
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
      goal: Light the keg at the pier in {goal}, and get out.
      rules:
        - The way out is {distance} ft, or {sections} sections of 20 ft. The fuse burns for {fuse} rounds.
        - Anyone still inside makes a Reflex save, DC 10 + 2 for each section left, or takes 3d6 damage and is buried. One free character can dig out the rest; if all are buried, all die.
      finale: No foe dares aim a missile or spell within 5 ft of the pier. Anyone whom the party means to spare must be warned before the fuse is lit.
      success: The hill sits down with a sigh, and whatever is dug out afterwards will never be a fortress. {patron} pays, and asks the party to look at the town hall some time.
      failure: "{villain} has the pier rebuilt, twice as thick."
      told:
        titles: []
        pitches:
          - "{symptom} Before it can be mended, something must be brought down."
          - The roof of {place} is going to fall. One keg will decide which way.
          - A cracked pier leans over {heart}, and you have the fuse.
        situation: The trouble has cracked a pier that {builders} raised, and its load will fall on {heart} and end all hope of a cure, unless powder throws it the other way.
        asks:
          - You saw it on the old plans before I did. With all this going on, that pier will give way, and right over {heart}. Take this keg into {place}, and drop it clear.
          - There has been dust blowing out of {place} since the trouble began. If the roof comes down where it likes, we shall have to live with this for ever. Bring it down where we like.
          - I never thought to be buying powder to save something. Do what mending you can in {place}, get everyone outside, and then blow the cracked pier, so that the work lasts.
          - Our mason says that it is like felling a tree, and that you understand these things. One keg, on the outer side of the pier. I only ask that nobody is left in {place} when it goes.
        scene:
          text: One cracked **pier** leans inward, ticking.
          props: [{kind: pillar, spot: middle}]
          notes: ["**Pier:** setting and lighting the keg is a full-round action; it bursts {fuse} rounds later."]
        finale: The fall misses {heart} but runs through every passage, which takes a week to clear, so anyone who is to live must be got out before the keg is lit.
        success: "{patron} pays on feeling the thump, which makes safe whichever ending the party has chosen for {heart}."
        failure: "{patron} pays nothing, and takes to listening for the roof."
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
      goal: Clear {goal} and pour the druid's potion into its well.
      pay: "{reward}, and from a hollow tree: {gifts}."
      finale: In a fight, {villain} tries to push whoever holds the flask into the well (a bull rush; 20 ft, 2d6 damage).
      success: By the time the party climbs out there are buds on the nearest thorn. No beast of that wood will trouble them again.
      failure: By autumn {town} has a great deal of firewood and nothing else.
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} Now it has reached the roots of the trees."
          - What has gone wrong in {place} is soaking into the land.
          - A druid has brewed the remedy. It only needs pouring, next to {heart}.
        situation: The trouble is soaking into the woods of {town} through a drain beside {heart}, and a druid's potion, poured there, will keep it out of the roots.
        asks:
          - We can move away from this, if it comes to that, but the woods cannot. The trees nearest to {place} are already bare. The druid says to pour this down the drain at the far end.
          - You noticed the birds, then. Whatever is troubling us has got into the ground, and we live by that timber. Carry this flask to {heart}, and look for a drain.
          - I went to the druid for something to stop it all. She said that she could save the trees, and that people must see to themselves. It is a start. Take it into {place}.
          - Even if {place} were put right tomorrow, what has leaked out would kill every oak in ten years. This will follow it down and undo it. It must go in where the harm does.
        goal: Win {goal}, by force or by agreement, and pour the druid's potion down its drain.
        pay: "{reward}, and from the druid: {gifts}."
        scene:
          text: Dead roots fringe a **drain**.
          props: [{kind: grate, spot: middle}]
          notes: ["**Drain:** the trouble leaks into the land here. The potion clears it in a minute."]
        finale: The potion must be poured slowly, for a whole minute, and so not during a fight.
        success: "{patron} pays for the woods, which will stay green once the party has made an ending at {heart}."
        failure: "{patron} needs the fee to buy timber, and the druid will not come to the door."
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
      goal: Clear {goal} without breaking the vases.
      pay: The vases, at 100 gp each. The party already has one.
      finale: Once {villain} sees the party wince at a near miss, the vases become hostages, and one is smashed each round until the party backs out or wins.
      success: A dealer in {town} buys the lot. {patron} hears the price, and has to sit down in the road.
      failure: "{villain} uses them for target practice."
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} It will soon break the finest things in {place}."
          - "{builders} left a shelf of vases beside {heart}, and they have begun to rattle."
          - The treasure of {place} is priceless, unregarded and very fragile.
        situation: "{builders} kept their finest vases by {heart}, where the trouble will soon shake them to pieces, and the patron has sold the party one, to raise the money to leave."
        asks:
          - I am selling everything, and getting my family away from this. That pot? A gold piece. My father had it from {place}, and said that there was a shelf of them at the far end.
          - Take it, I cannot bear it in the house. It has hummed ever since the trouble began. Its fellows are in {place}, next to {heart}, and I should think that they are fit to burst.
          - You seem pleased with that vase. {builders} had dozens. If it will get you to walk into {place} and see what is the matter, I will tell you just where they stand.
          - Nobody will buy anything here now, so you are my first customer this week. There are more like it in {place}, if all this has not broken them. I would not wait.
        goal: Win {goal}, by force or by agreement, without breaking the vases.
        scene:
          text: Eggshell **vases** tremble on a shelf.
          props: [{kind: shelves, spot: wall}]
          notes: ["**Vases:** any burst or blast that reaches the shelves breaks 1d4 of them."]
        finale: Turning {hazard} on a foe who stands by the shelves counts as a blast.
        success: "A dealer buys every whole vase, and {patron} will stay in {town} if the party has made an ending at {heart}."
        failure: The party has one vase to sell, and no more.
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
      goal: Kill {villain} in {goal}.
      rules: ["No other kind of foe lives in that room. The party is told its colour and age before setting out: {villain-kind}."]
      finale: "{villain} has heard every fight in the dungeon and cannot be surprised. If it comes to blows it opens with its breath, and at a quarter of its hit points it will give up its hoard to live."
      success: The skull takes twelve oxen to move. The king pays, and his treasurer asks delicately about the hoard.
      failure: "{town} burns on the third night."
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} At the cause of it lies a dragon."
          - "{builders} did not plan for a dragon."
          - The way to {heart} is known. So is what lies across it.
        situation: "{villain} ({villain-kind}) has made its lair beside {heart}, and nobody can end the trouble while it stays."
        asks:
          - We asked the king for someone to put this right, and his surveyors came back from {place} without their eyebrows. Now he has sent money instead. It is for killing {villain}.
          - I could hope that it would pass, until I learnt what is lying beside {heart}. Nothing will be mended there while {villain} lives in {place}. You know what you are facing, so go prepared.
          - People ask me whether the dragon is the cause. I tell them that it hardly matters, since we cannot get past it to look. Rid us of {villain}.
          - We are a small town, and this is too large for us. They say that you have fought such creatures. It is at the far end of {place}, and so is our only hope of a cure.
        goal: Kill {villain} in {goal}. A surrender counts, and so does a bargain by which it leaves for good.
        finale: "{villain} has heard every fight in {place} and cannot be surprised, and at a quarter of its hit points it will give up its hoard to live."
        success: "{patron} hands over the king's money, and with the dragon gone the party can choose how the trouble ends."
        failure: The king's money goes back to the king.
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
      goal: Bring {villain}, in {goal}, from unfriendly to indifferent or better.
      rules: ["One Diplomacy check: below 5 hostile, 15 indifferent, 25 friendly, 40 helpful. The party is not meant to win a fight here."]
      pay: "{gp:500} if the dragon ends indifferent, {gp:650} if friendly, {gp:1000} if helpful."
      finale: Before it answers the king, {villain} asks each character what they have done that will be remembered in five hundred years. Each honest answer gives +1 on the check, and each boast that fails a Bluff -2.
      success: The treaty is signed with one claw, through the table. {town} puts a dragon on its inn sign.
      failure: "{villain} takes the embassy as a declaration of war."
      told:
        role: ""
        parley:
          Hostile: Attacks.
          Unfriendly: Gives the party one minute to leave. No reward.
          Indifferent: Lets the party see to {heart}, once. The king pays {gp:500}.
          Friendly: Lets {town} come and go for a century. The king pays {gp:650}.
          Helpful: Lends its own strength to the cure. The king pays {gp:1000}.
        titles: []
        pitches:
          - "{symptom} Nothing can be done without a dragon's leave."
          - Fight your way to {heart}, then put away your swords and ask politely.
          - The dragon of {place} will hear anyone who can reach it.
        situation: The trouble can be ended only beside {heart}, which is in the lair of {villain} ({villain-kind}), and {town} has no hope but to ask its leave.
        asks:
          - We cannot go on like this, and we cannot fight {villain}. So somebody must walk into {place} and ask whether we may see to {heart}. The king will pay by the answer.
          - I have written three letters to {villain} about what we are suffering, and I doubt that it reads letters from such as me. It might listen to you. Do not draw a weapon in the last room.
          - For all we know, the dragon dislikes this as much as we do. Nobody has dared to enquire. Go to the far end of {place}, and find out what it would take.
          - I have put down here how many we are, and how many are children, and what it has been like. Say it to {villain} in better words than mine.
        finale: A true account of what the party has learnt in {place} gives +1 on the check for each discovery that is news to {villain}, and each lie that fails a Bluff gives -2.
        success: "{patron} pays what the dragon's words are worth, and its leave opens the way to an ending at {heart}."
        failure: The king pays nothing for a refusal, and {patron} does not ask what was said.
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
      goal: Fetch the scroll from {side-room}, then seal the breach in {goal}.
      rules:
        - If the party rests more than once, the world is lost.
        - While the breach is open, check for wanderers every round in that room, however many are already there.
      pay: "{reward}, which is all that the wardens have left, and their last treasure: {gifts}."
      finale: Once the reading of the scroll begins, {villain} ignores everyone but the reader.
      success: The breach shuts with the sound of a book closing. In {town} they remark that it has turned out a nice evening.
      failure: There is no {town} to go back to, nor anywhere else.
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} In two days it will be past stopping."
          - The trouble has torn a way out of {place}, and one scroll can close it.
          - "{builders} wrote down what to do if the worst came. It has."
        situation: The trouble has torn a breach beside {heart}, through which it will pour out past all recall in two days, and {builders} left one scroll that can seal it.
        asks:
          - Last night it doubled, and this morning it doubled again. Something has given way in {place}. There is a scroll in there for closing it, and you have time to sleep once.
          - We thought that it was our own misfortune, but riders say that it has started in the next county. Find the scroll of {builders}, and then go to {heart}, in that order.
          - This is everything that the town has left. It is not enough, and there is nobody else to ask. Seal whatever has split open in {place}, by the day after tomorrow.
          - My family has handed down one sentence from {builders}. 'If it ever breaks through, read the scroll over it.' I never knew what that meant until now. Both are in {place}.
        rules:
          - If the party rests more than once, the breach is past sealing and all is lost.
          - While the breach is open, check for wanderers every round in that room, however many are already there.
        pay: "{reward}, which is all that {town} has left, and its last treasure: {gifts}."
        scene:
          text: A howling **breach** hangs in the air.
          props: [{kind: circle, spot: middle}]
          notes: ["**Breach:** a spellcaster beside it seals it by reading the scroll from {side-room} for two rounds. Damage forces Concentration (DC 16 + the damage) or a fresh start."]
        finale: Sealing the breach pens the trouble in {place} again, where the rest of the cure can be worked.
        success: "{patron} pays what little there is, and with the breach sealed there is time to choose an ending."
        failure: Nobody stays in {town} long enough to speak of pay.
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
      goal: Clear {goal} and take {prize}.
      pay: The relic.
      finale: The relic goes only to a victor, and {villain} knows it. A foe who yields or leaves the room counts as beaten.
      success: "{patron} asks to hold it, once. By spring three kings have sent polite letters and one has sent assassins."
      failure: The party was the victory that {villain} needed.
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} A relic waits for whoever gets to the cause."
          - "{builders} left their greatest treasure for whoever should fight for {heart}."
          - What lies in {place} goes only to a victor.
        situation: "{builders} left {prize} by {heart}, fixed to its plinth, as the fee for whoever should win that room back in a time of trouble."
        asks:
          - We could never afford people like you. But {builders} thought of that, and left {prize} in {place} for whoever would come when it went wrong. It has gone wrong.
          - Treasure seekers have asked me about {prize} all my life, and I have always said that I never heard of it. It is beside {heart}. I am telling you because I am afraid.
          - It cannot be stolen, and it cannot be bought. It comes loose for whoever clears the last room of {place}, and that is just what we need done. They call it {prize}.
          - I know what you have come for, and I do not mind. Take {prize}, and welcome. You will have to go through the middle of our trouble to reach it, and I hope that you will not leave it as you find it.
        goal: Win {goal}, by force or by agreement, and take {prize}.
        scene:
          text: Something gleams on a **plinth**.
          props: [{kind: plinth, spot: middle}]
          notes: ["**Plinth:** it bears {prize}: {prize-note}. It cannot be lifted while a foe stands in the room."]
        finale: The relic goes only to a victor, and a foe who yields, makes terms or leaves the room counts as beaten.
        success: "The relic is the party's fee, and the room that it has won is where the trouble can be ended."
        failure: The relic stays on its plinth, and {town} has nothing else to give.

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
