main-quest:
  title: Main Quests (3.1)
  origin: transcribed
  die: d%
  rows:
    01-30: fight-the-warlord
    31-34: capture-the-warlord
    35-45: monster-infection
    46-52: monster-hunt
    53-57: treasure-hunt
    58-60: the-wager
    61-64: rescue-mission
    65-70: exploration
    71-76: a-race-against-time
    77-80: seek-the-antidote
    81-85: know-your-enemy
    86-89: scattered-symbols
    90-94: curse-that-item
    95-96: retrieve-the-artifact
    97-00: blow-the-dam

quests:
  title: Quests
  origin: corrected
  note: Rules and rewards are the source's, with its slips mended (docs/dungeon-bash.md). The prose is ours.
  entries:
    fight-the-warlord:
      name: Fight the Warlord
      reward: 500
      titles: ["The Fall of {villain}", "{villain} Must Fall", "The Shadow over {town}", "No Tribute for {villain}", "The Toll of {villain}", "The Master of {place}", "{town} Pays No More", "A Reckoning for {villain}"]
      pitches:
        - A new master has risen in {place}, and {town} will pay to see the end of it.
        - "{town} has paid in grain and in cattle. The next instalment will be paid in steel."
        - Every road into {town} has a toll on it now, and the money goes to {place}.
        - The militia marched on {place} at new moon. {town} is trying professionals next.
        - There is a banner over {place} again, and it is nobody's that {town} knows.
        - An army is gathering in {place}. It has one head, and that is all that needs to come off.
        - "{place} stood empty for years, and {town} was foolish enough to complain of the quiet."
        - The raiders answer to one voice, and it gives its orders from {place}.
        - "{town} has been sent terms of surrender. Someone must carry the answer to {place}."
        - First the outlying farms, then the mill. {town} can read a map, and knows what is next.
        - Whoever holds {place} holds the road, and {town} wants its road back.
        - "No treaty, no ransom and no second warning: {town} is buying one death in {place}."
        - They count the fires from the walls of {town} each night, and each night there are more.
        - A throne has been set up in {place}. It is still early enough to tip it over.
      situation: Raiding parties already levy a toll on every road into {town}.
      asks:
        - We have paid {villain} in grain, then in cattle, and now the demand is for people. Go down into {place} and finish it. The rest will scatter.
        - Our militia marched on {place} at new moon, and their boots were sent back in a cart. I am done with militia. Bring me proof that {villain} is dead.
        - Every outlaw and horror for fifty miles is drifting to {place}, because {villain} promises them {town}. Break that promise for me.
        - "{villain} has sent us a list of laws, and a date on which they begin. I should like the author dead by then. The address is {place}."
        - They burnt the mill last week, and left a receipt. Nothing in {place} dares to move without {villain}, so I am paying for only one death.
        - My own brother carried our terms to {place}, and came home without his wits. I have no more terms. Kill {villain}.
      aim: defeat
      goal: Defeat {villain} in {goal}.
      rules: ["Once {villain} falls no other foe will stand and fight, and the way out is clear."]
      finale: If all else fails, {villain} may try a bribe of {gp:750}, but has no such sum (Sense Motive DC {half:12}). A surrender counts as a defeat.
      success: By dusk the toll bars are firewood. {town} rings its bell until the rope breaks, and {patron} pays in front of everyone.
      failure: "{villain} sends the party's gear to {town} with a doubled demand."
      told:
        titles: []
        pitches:
          - "{symptom} The way to the cause is guarded."
          - "{town} must reach {heart}, and someone has got there first."
          - "{builders} are gone from {place}. Its new master will not stand aside."
        situation: The trouble cannot be ended without going to {heart}, and {villain} is in the way.
        asks:
          - It comes from {place}, and it is getting worse. We would go and see to it ourselves, but {villain} is there, and we are not fighters. Win us that ground.
          - I cannot tell you whether {villain} is the cause of this. I can tell you that no workman will go near {heart} until {villain} is beaten, and I have asked them all.
          - My neighbours are loading their carts. I have begged them to wait while I try one thing, and you are it. Go to the far end of {place}, and put down whatever is master there.
          - The old people say that when things go wrong here, someone must go and look at {heart}. They say too that {villain} will not allow it. Settle that, by the sword if you must.
          - I lie awake wondering what it will be like by winter. Everything that we hear of {place} ends in one name, {villain}. I will pay to stop hearing it.
          - We have tried prayer, and we have tried waiting. Now we have taken a collection. Go into {place}, and do not come away while {villain} still gives the orders.
        goal: Defeat {villain} in {goal}. A surrender counts, and so does a bargain that opens the way to {heart}.
        rules: ["Once {villain} is beaten no other foe hinders the party, and the way out is clear."]
        finale: "The fee is earned when {villain} falls, yields or agrees to go, which leaves {heart} in the party's hands."
        success: "{patron} counts out the fee for beating {villain}, and the party is free to choose how the trouble ends."
        failure: There is no fee, and {patron} has to give the collection back, door by door.
    capture-the-warlord:
      name: Capture the Warlord
      reward: 650
      titles: ["A Warrant for {villain}", "The Assize at {town}", "{villain}, Alive", "Irons for {villain}"]
      pitches:
        - "{town} wants the master of {place} alive, and that is the hard way."
        - Anyone could kill the master of {place}. {town} needs a witness.
        - The court sits in {town} next week, and the accused is still in {place}.
        - There is a traitor in {town}, and the only one who knows the name commands {place}.
        - Take a warrant and a set of irons to {place}, and mind how hard you hit.
      situation: Somebody in {town} is selling the town's secrets, and only {villain} knows who.
      asks:
        - Dead, {villain} is a martyr and my traitor sleeps easy. I want a prisoner who can talk. Go to {place}, and take these irons with you.
        - Somebody tells {villain} when our wagons leave. I mean to ask who, in open court. Bring that creature out of {place} still breathing.
        - Eleven widows have asked to look {villain} in the face, and a judge is coming to let them. Fetch the accused from {place}, able to hear the sentence.
        - Someone at my own table is selling us to {place}. I pass that person the salt every night. Bring me {villain} alive, and I shall learn who it is.
      aim: capture
      goal: Take {villain} alive in {goal}.
      rules:
        - A weapon deals nonlethal damage at -4 to hit. At -1 to -9 hit points {villain} is dying, and Heal DC 15 or any cure stops it. An undead or a construct cannot be knocked out, and must be pinned and bound.
        - Once {villain} is taken no other foe will stand and fight, and the way out is clear.
      pay: "{reward} for a living prisoner, and nothing for a corpse."
      finale: "{villain} soon notices that the blows are being pulled, and grows reckless: -2 AC and +2 to hit from the third round."
      success: At the trial {villain} names the patron's own clerk, who is already three days gone with the toll money. {patron} pays regardless.
      failure: The traitor is never found, and a month later somebody unbars the gate of {town}.
      told:
        titles: []
        pitches:
          - "{symptom} The one witness must be taken alive."
          - Only the master of {place} knows what has become of {heart}, and the dead tell nothing.
          - "{town} has a great many questions about {place}, and has sent a set of irons."
        situation: Nobody has been closer to {heart} than {villain}, so {town} hopes to learn from a living prisoner what the trouble is.
        asks:
          - If you kill {villain} and this goes on, we shall have nobody left to ask. Go into {place}, and bring me a prisoner.
          - Everyone here has a different story about what is happening to us, and they have started coming to blows. I want {villain} in front of the whole town, alive, and the matter heard.
          - It may be that {villain} did this, and it may not. I will not have a death on my conscience for a guess. Take these irons to {place}.
          - Whatever has gone wrong with {heart}, {villain} has been living beside it and has seen it all. Mind how hard you hit.
          - I have to tell people whether to stay or to run, and I do not know. The answer is in {place}, with {villain}. Bring me a living prisoner.
        rules:
          - A weapon deals nonlethal damage at -4 to hit. At -1 to -9 hit points {villain} is dying, and Heal DC 15 or any cure stops it. An undead or a construct cannot be knocked out, and must be pinned and bound.
          - Once {villain} is taken no other foe hinders the party, and the way out is clear.
        finale: A surrender counts as a capture, and so does any bargain by which {villain} comes to be heard in {town}.
        success: "{patron} pays for the prisoner, and the hearing will uphold whichever ending the party chooses."
        failure: "{patron} takes back the irons and pays nothing."
    monster-infection:
      name: Monster Infection
      ending: none
      fights: 10
      reward: 300
      titles: ["The Scouring of {place}", "Ten Notches for {town}", "The Plague on {town}"]
      pitches:
        - Something is breeding in {place}, and {town} is running out of sheep.
        - Every trail from every broken fold ends at {place}.
        - There is no chief to kill and no bargain to strike. {place} must simply be emptied.
        - "{town} bars its shutters at dusk, and counts its losses at dawn."
        - Ten packs lair in {place}, and {town} will not pay for nine.
        - It began with a few hens. Now nobody in {town} goes to the well alone.
        - "{place} is full, and what does not fit is spilling into {town}."
        - The trackers of {town} have stopped counting prints, and started asking for soldiers.
      situation: They have no one leader, and raid {town} in small packs by night.
      asks:
        - Kill one lot and another comes the next night. Our trackers count ten packs, and every trail ends at {place}. I want all ten.
        - There is no chief to bargain with and no head to cut off. There is only {place}, full to the brim. Empty it.
        - We have lost forty sheep, two dogs and a curate. It all goes into {place}. Beat ten of their packs and the rest will find somewhere quieter.
        - I have not slept a night through since lambing. Go to {place} and cut a notch for each fight that you win. I pay at ten.
      aim: clear
      goal: Win ten fights. Wanderers count.
      rules: ["There is no quest room. After the tenth win no other foe will stand and fight, and the way out is clear."]
      finale: When the party has won nine fights, horns and howls run through the halls. The tenth group knows that it is the last, cannot be surprised and fights to the end.
      success: For the first time in weeks, {town} leaves its shutters open. {patron} counts the notches twice, and pays.
      failure: The survivors send for their cousins, and in a month every room is full again.
      told:
        titles: []
        pitches:
          - "{symptom} Ten fights lie between {town} and the cause."
          - Everything that lives in {place} is awake, and in the way.
          - "{town} has workmen ready for {place}. First it must be made safe for them."
        situation: The trouble has stirred up everything that lives in {place}, and {town} will send nobody to see to {heart} until the way has been cleared.
        asks:
          - I have a smith and two carpenters who would try to put this right, if they could get ten steps into {place}. Beat ten of the packs in there, and they will go.
          - Whatever is upsetting us has upset the creatures in {place} far more. I dread the night that they come out. Thin them first. I pay at ten fights won.
          - I went up to {place} to see the cause for myself, and I heard what was moving about inside. I make it ten lots of them. Kill them or send them packing.
          - We cannot fight the thing that is frightening us, because we do not know what it is. We can pay you to fight what stands in front of it. Ten wins should open the road.
        goal: Win ten fights. Wanderers count, and so does a group that surrenders or is talked into leaving.
        finale: The tenth group has heard what became of the other nine, and cannot be surprised.
        success: "{patron} pays for all ten, and the road is clear to {heart} and an ending."
        failure: "{patron} thanks the party for those that it did beat, but the fee was for ten."
    monster-hunt:
      name: Monster Hunt
      foes: hunt
      reward: 500
      titles: ["The Hunt for {villain}", "The Beast of {town}", "Where {villain} Sleeps"]
      pitches:
        - It hunts the fields of {town} by night, and lies up by day in {place}.
        - "{town} has seen the tracks, and has no wish to see what made them."
        - Three hunters followed it to {place}. Their dogs came home.
        - Even the things that live in {place} keep out of its deepest hall.
        - It has fed on {town} all season, and it has never been followed home.
        - "{town} has cleared a wall for the head. The rest of the beast is still using it."
      situation: By night the farms of {town} are hunted by {villain} ({villain-kind}), who lies up by day in the deepest hall.
      asks:
        - The shepherds call it {villain}. It took the door off a barn on Tuesday, and then it took the ox. By day it lies up in {place}. Go while the sun is high.
        - Nobody who has had a good look at {villain} has come back to describe it. The drag marks lead to {place}. I will pay for the remains, in any condition.
        - We set a trap for {villain}, and found it next morning on the church roof. The tracks go back to {place}. I am told that you are harder to throw.
        - First it was hens, then calves. Last night {villain} tried the latch of the school. It dens in {place}, and I want it never to come out again.
      aim: defeat
      goal: Kill {villain} in {goal}.
      rules: ["No other foe will enter the quarry's lair."]
      finale: By day the quarry is less watchful (-5 on Listen and Spot) unless there has been a fight next door. At half its hit points it tries to get between the party and the door.
      success: The sheep of {town} go back to dying of ordinary things, and children dare each other to stand in the old tracks. {patron} pays.
      failure: Having learnt that people come to it, {villain} starts to go to them.
      told:
        titles: []
        pitches:
          - "{symptom} And something has made its den at the cause."
          - "{builders} never meant {place} for a lair."
          - There is a beast between {town} and {heart}.
        situation: "{villain} ({villain-kind}) has its lair beside {heart}, so that the trouble cannot be ended without facing it."
        asks:
          - First this, and now a beast in {place}. People call it {villain}, and say that the one brought the other. I only know that we cannot get at the cause while it is there.
          - Somebody must go to {heart} and see what is wrong, and nobody will, because of {villain}. You look as if you had hunted before.
          - I could bear the trouble or the creature, but I cannot bear both. It dens at the far end of {place}. Go by daylight, and see that we need never fear it again.
          - The children have named it {villain}, and think that it is doing all this on purpose. Perhaps it is. Rid {place} of it, and we shall find out.
          - I have never seen {villain}, and I have no grudge against it. But it is lying where the mending has to be done, and we cannot wait for it to die of age.
        goal: Kill {villain} in {goal}, or make sure in some other way that it harms nobody again.
        finale: By day the quarry is less watchful (-5 on Listen and Spot), unless there has been a fight next door.
        success: "{patron} pays on any good proof, and with the lair empty the party can choose how the trouble ends."
        failure: The fee goes back in its box, to wait for other hunters.
    treasure-hunt:
      name: Treasure Hunt
      role: a bankrupt map-seller
      hoard: {count: 4, where: "Chest {number}"}
      scene:
        text: Four iron-bound **chests** stand shoulder to shoulder against the {wall} wall.
        props: [{kind: chest, count: 4, spot: wall}]
        notes: ["**Chests:** unlocked, with stiff lids. They cannot be opened in the middle of a fight."]
      titles: ["The Four Chests of {place}", "The Hoard of {villain}", "A Map Bought in {town}"]
      pitches:
        - Four chests went into {place}, and nobody has seen them come out.
        - There is a fortune in {place}, and something is sitting on it.
        - No one needs rescuing from {place}. There is only gold, and a great deal of it.
        - Everyone in {town} knows about the four chests, and everyone has a reason for staying home.
        - Four lids, deep in {place}, and one owner who never sleeps far from them.
        - Bring rope, lamps and empty sacks. {place} has been rich for long enough.
      situation: "{villain} has also found four old treasure chests, which stand in the deepest hall."
      asks:
        - Four chests, carried into {place} and never carried out. I have the porter's own receipt. I am too old to go, so buy me supper and the story is yours.
        - Everyone in {town} knows that there is treasure in {place}. I know that it is in four chests, in the furthest hall, and that {villain} has not yet found a buyer.
        - This is the only true map that I ever owned, and nobody will buy it. Four chests, in {place}. Prove me right, and keep the lot.
        - My creditors have taken everything but this. It shows four chests in {place}. {villain} got there first, which is why it is going cheap.
      aim: loot
      goal: Clear {goal} and open its four chests.
      pay: Whatever is in the chests.
      finale: If the fight goes badly for either side, giving up one of the chests buys a truce.
      success: Word reaches {town} before the party does. Prices there are a tenth higher for a week, and {patron} tells everyone whose idea it was.
      failure: The hoard stays with {villain}, and {town} will feel the weight of it.
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} Whoever goes to the cause may keep four chests."
          - "{builders} put by four chests against a bad day. It has come."
          - "{town} cannot pay for help, but it knows what is stored in {place}."
        situation: The trouble has left {town} too poor to hire anyone, so it has signed away the four chests that {builders} put by for the care of {heart}.
        asks:
          - This has ruined our trade, and I cannot offer you a penny. But {builders} left four chests at the far end of {place}. Keep them, and tell me what you saw on the way.
          - I have asked for help in three towns, and been asked what it pays. Very well. It pays four chests, and they are standing next to {heart}.
          - There was money set aside in case this ever happened. It is in {place}, in four chests, and we are too frightened to fetch it. It had better go to those who are not.
          - You want gold, and I want armed people to walk the whole length of {place} and find out what is wrong. Here is a paper that makes four chests yours. We may both be satisfied.
          - My family has always known of four chests in {place}, and is sworn not to speak of them unless things go badly. Look about you. I think that I may speak.
        goal: Win {goal}, by force or by agreement, and open its four chests.
        scene:
          text: Four iron-bound **chests** stand together.
          props: [{kind: chest, count: 4, spot: wall}]
          notes: ["**Chests:** left by {builders}, unlocked. The lids are too stiff to open during a fight."]
        finale: The chests can be opened once nobody in the room disputes it, and giving up one of them buys a truce.
        success: "The chests are the party's fee, and {patron} asks only that it choose an ending for {heart} before it leaves."
        failure: The party has nothing for its pains, and {patron} has nothing else to offer.
    the-wager:
      name: The Wager
      role: a gambler
      ending: none
      fights: 10
      natural_armour: 1
      reward: 500
      titles: ["A Bet Made in {town}", "Ten Fights in {place}", "Double or Nothing at {town}"]
      pitches:
        - Ten fights in {place} without coming up for air. The stakes are on the table.
        - A gambler in {town} says that nobody can win ten fights in {place}. Prove it a bad bet.
        - All {town} has money on how long you will last in {place}.
        - "The rules are simple: go into {place}, win ten times, and do not come out early."
        - The odds in {town} are against you, and the one who set them has seen {place}.
      situation: Hard living has made every creature in {place} tougher than its kind, as a gambler in {town} well knows.
      asks:
        - I have watched better than you go into {place}. Win ten fights down there without once coming up, and I double your stake. My nephew will sit at the top and count.
        - They say that you are good. I say that {place} is better. Put down what you like, up to {reward}. Ten fights, no daylight in between, and it comes back doubled.
        - Nobody has ever won ten fights running in {place}, and I have bought a house on the strength of it. Stake up to {reward}. Come up early and it is mine.
        - I have bet on snails, on bishops and on the rain. Now I fancy betting against you. Ten wins in {place} at one go, for even money, up to {reward}.
      aim: clear
      goal: Win ten fights without leaving the dungeon. Wanderers count.
      rules:
        - Leaving before the tenth win loses the stake. After it, the way out is safe.
        - Every opponent has +1 natural armour, already counted in its statistics.
      pay: The party stakes up to {reward}, and gets back twice its stake.
      finale: After the ninth win a voice calls down that the bet is off and supper is on the table. It is the gambler's nephew, and he is lying.
      success: "{patron} pays slowly, coin by coin, in front of the whole taproom, and asks whether the party would care to go again."
      failure: "{patron} buys a new hat with the stake and names it after the party."
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} {town} bets that nobody can last ten fights at the cause."
          - "{town} has stopped paying heroes in advance. Now it makes them put money down."
          - Ten fights in {place}, with no daylight in between, and the stake comes back doubled.
        situation: "{town} needs {place} thinned before anyone can see to {heart}, and will pay for that only as a bet, having no faith left in promises."
        asks:
          - Two companies have taken our money to end this, and neither went past the door. So you will put down yours, up to {reward}. Win ten fights in {place} at one go, and I double it.
          - The council says that nobody could live long enough in {place} to find the cause, and that we should all leave. Prove them wrong. Stake up to {reward} on ten wins without coming out.
          - I say that you cannot win ten fights running in {place}, and I will cover {reward} on it. I have never wanted so much to lose a bet.
          - If I keep your stake, it will move my family somewhere safe. If you win ten fights in {place} before you come out, we may not need to go. Anything up to {reward}, at evens.
        goal: Win ten fights without leaving the dungeon. Wanderers count, and so does a group that surrenders.
        rules:
          - Leaving before the tenth win loses the stake. After it, the way out is safe.
          - Life beside {flow} has given every opponent +1 natural armour, already counted in its statistics.
        finale: "The bet is won with the tenth fight, and the party may then rest before it goes on to {heart}."
        success: "{patron} pays double, gladly, since little now stands between the party and an ending."
        failure: "{patron} keeps the stake, and takes no pleasure in it."
    rescue-mission:
      name: Rescue Mission
      reward: 600
      captive: heir
      titles: ["The Ransom of {captive}", "The Hostage of {place}", "{villain} Names a Price"]
      pitches:
        - The king's heir is a prisoner in {place}, and the ransom will not be paid.
        - The royal coach reached {town} empty. The tracks lead to {place}.
        - An army would be seen coming. A few people might get the king's heir out of {place}.
        - The next reign is tied to a post somewhere in {place}.
        - The king has one heir, and {place} has named its price.
      situation: To fund the scheme they have seized {captive}, the king's heir, on the road near {town}.
      asks:
        - "{captive} was taken on our road, so the king holds {town} to blame. {villain} wants more than the county is worth. Get into {place} and bring the heir home."
        - The ransom note came wrapped round a lock of royal hair. We have until the new moon. {captive} is in {place}, and is not, I should warn you, a brave person.
        - The king believes that {captive} is here for the fishing. He arrives in a week. {villain} has the heir in {place}, and I have run out of things to put in my letters.
        - "{captive} gave the escort the slip, to see how common people live. Now {villain} is showing how they live in {place}. Bring the young fool back unmarked."
      aim: rescue
      goal: Bring {captive} out alive from {goal}.
      rules:
        - "{captive} never attacks, and moves away from any foe, or steps 5 ft if moving would provoke an attack."
        - On the way out every foe goes for {captive} first, dealing nonlethal damage (-4 to hit) so as to carry the prize back.
      finale: Any threat to the hostage is a bluff (Sense Motive DC {half:12} sees it), since {captive} is worth too much alive.
      success: "{captive} tells the court a version with rather more royal swordplay in it. The king pays, and remembers the party's names."
      failure: The king pays the ransom, and taxes {town} to recover it.
      told:
        titles: []
        pitches:
          - "{symptom} The king's heir went to find out why."
          - The king's heir has seen what is wrong in {place}, and cannot get out to say.
          - One person went all the way to {heart} for the sake of {town}. Someone must go after.
        situation: "{captive}, the king's heir, went into {place} to find the cause of the trouble, got as far as {heart}, and is held there for having seen too much."
        asks:
          - We wrote to the king about our trouble, and {captive} came in person, and walked into {place} to see. That was three days ago. Bring the heir out alive.
          - "{captive} was the only one at court who believed us, and I am the one who pointed out the way to {place}. I cannot eat for thinking of it. Please go."
          - By now {captive} must know what is doing this to us. The heir's horse is still tied up outside {place}. I need the rider, and I need to hear what the rider saw.
          - As if we had not enough to fear, we have lost the king's heir. {captive} said that it would take an hour to have a look at {heart}. Go in quietly, before the king sends an army.
          - "{captive} promised my daughter that all this would stop, and went up to {place} with one lantern. She asks me every morning. Fetch the heir home."
        rules:
          - "{captive} never attacks, and moves away from any foe, or steps 5 ft if moving would provoke an attack."
          - On the way out every foe goes for {captive} first, dealing nonlethal damage (-4 to hit).
        finale: Once cut free or bargained for, {captive} can tell what {villain} wants, and all that has lately been said and done in that room.
        success: "{patron} pays at the gate, and {captive} will speak to the king for whichever ending the party chooses."
        failure: There is no fee, and {patron} sits down to write to the king.
    exploration:
      name: Exploration
      ending: none
      most_doors: 1
      reward: 400
      titles: ["The Survey of {place}", "The Blank on the Map of {town}", "Every Door in {place}"]
      pitches:
        - Nobody has a map of {place}. Somebody is about to make one.
        - On every chart in {town}, {place} is a blank with a warning in it.
        - Open every door in {place}, walk every passage, and live to draw it.
        - "{town} cannot fight what it cannot find, and will pay for a survey of {place}."
        - The last surveyor of {place} got as far as the title.
        - The work is pacing, counting and drawing. The residents of {place} will object.
      situation: "{town} has no map of {place} that it can trust, and dares not act without one."
      asks:
        - I cannot send soldiers into {place} blind. Open every door, pace every passage and bring me the map. Fight only what you must.
        - We own {place}, it turns out, under a very old will. Before we sell it or seal it I need to know what it is. Every room, please, and legibly.
        - Our only plan of {place} shows a door and the word "no". I need something fuller. Every room and every passage, and come back to explain your handwriting.
        - Three cellars in {town} have begun to echo. I must know how far {place} runs and who is in it. Walk all of it, and draw as you go.
      aim: scout
      goal: Open every plain door, walk every passage and come back out.
      rules: ["There is no quest room. Secret doors need not be found, and a room counts once it has been seen from its doorway."]
      finale: By the time the last door is opened, the survey has been noticed. One group of wanderers waits at the way out, and goes for the map before its bearer.
      success: "{patron} pins the map up, asks what the stain is, and pays. Copies are on sale in {town} within the week."
      failure: Soldiers are sent in without a map, and few come back.
      told:
        titles: []
        pitches:
          - "{symptom} The cause is behind one of the doors of {place}."
          - "{builders} left no plan of {place}, and now {town} needs one badly."
          - Follow {flow} through {place}, open every door, and draw what you find.
        situation: "{town} does not know where the trouble starts, and a full map of {place} will show it {flow}, {control} and {heart}."
        asks:
          - It comes from {place}, and that is all that any of us knows. Open every door, walk every passage, and bring me a map with the cause marked on it.
          - I will not send my neighbours in there blind. Draw me the whole of {place}, and put down who is in each room, and what is broken. Fight only what you must.
          - We have lived beside {place} all our lives, and never asked how it worked. Now it has stopped working. I need every room on paper, however small.
          - I think that I could stand this if I understood it. Go through {place} from end to end, leave nothing out, and come back and show me.
          - People keep telling me whose fault it is, and none of them has been inside. You go. Look behind every door in {place}, and draw only what you see.
        finale: When the last door has been opened, one group of wanderers is waiting at the way out.
        success: "{patron} pays for the map, puts a finger on {heart}, and asks which ending it is to be."
        failure: "{patron} cannot tell what the blank parts hide, and will not pay for the rest."
    a-race-against-time:
      name: A Race against Time
      ending: exit
      sections: 14
      reward: 300
      titles: ["Forty Rounds under {place}", "The Dispatch from {town}", "The Short Way from {town}"]
      pitches:
        - The message must cross the mountains tonight, and the only short way is under them.
        - One letter, four minutes, and the whole length of {place}.
        - The pass would take three days. {place} takes minutes, for those who do not stop.
        - "{town} has a warning to send, and the road to the far side runs through {place}."
        - There is no time to search, to rest or to win. Get through {place}.
        - In at one end of {place} and out at the other, with everything in it behind you.
      situation: The corridors of {place} run right under the mountains, and {town} has a warning that must reach the far side tonight.
      asks:
        - The pass is snowed in and this letter stops a war. The old way through {place} comes out on the other side, but its far gate drops four minutes after the near one opens. Run.
        - Our allies march into an ambush at dawn unless they read this. You can go round the mountain in three days, or through {place} in four minutes, before the far gate falls.
        - They hang an innocent at sunrise, over the mountain, and this is the pardon. Open the near gate of {place} and the far one starts to fall. You will have four minutes.
        - The dam above the next valley is cracking, and they do not know. Take this through {place}. The far gate shuts four minutes after you go in, so stop for nothing.
      aim: cross
      goal: Carry the letter from the entrance to the way out within 40 rounds.
      rules:
        - Count every round, in a fight or out of one. There are no rooms and no doors, and no time to rest.
        - The shortest way is {distance} ft. Running (four times speed, three in heavy armour) needs a straight line.
      finale: From round 30 the far gate can be heard grinding down. In round 40 it is knee high, and anyone who reaches it must end the move prone to slide under.
      success: A sentry on the far side reads the letter, turns pale and runs. The answer comes back to {town} with the party's fee pinned to it.
      failure: The gate shuts for a day, and the letter arrives in time to be read at a funeral.
      told:
        titles: []
        pitches:
          - "{symptom} Help lies on the far side of {place}."
          - One letter, four minutes, and the whole length of {place}.
          - To outrun what is coming from {place}, someone must go straight through it.
        situation: "{town} is begging the next valley for carts and shelter before the trouble grows worse, and the only quick road is the one that {builders} made through {place}."
        asks:
          - We must get the children away from this, and the carts are all in the next valley. Take my letter through {place}. The far gate drops four minutes after the near one opens.
          - It will reach the farms beyond {place} next, and they have had no warning. The road round takes three days. The way through takes four minutes, because then the far gate falls.
          - I am not asking you to mend anything. I am asking you to run. Carry this through {place} to people who can take us in, and be under the far gate within four minutes.
          - My sister has barns enough to house us all until this is over, if she hears tonight. Go through {place}. You will have four minutes from the first gate to the last.
        finale: The far gate starts to fall in round 30, and in round 40 anyone who reaches it must end the move prone to slide under.
        success: "The fee comes back on the first cart, and with its people safe {town} can risk an ending at {heart}."
        failure: The gate stays shut for a day, and nothing is paid for a letter that went the long way.
    seek-the-antidote:
      name: Seek the Antidote
      reward: 600
      carried: [{name: the antidote, note: "a stoneware flask, enough for every well in {town}"}]
      titles: ["The Wells of {town}", "A Cure for {town}", "The Bitter Cup of {villain}"]
      pitches:
        - The wells of {town} are poisoned, and the only cure is in {place}.
        - Whoever poisoned {town} is selling the cure. {town} would rather not buy.
        - Half of {town} is in bed, and the medicine is under guard in {place}.
        - The antidote costs more than {town} is worth. Fetching it from {place} comes cheaper.
        - Do not drink the water in {town}, and do not drop what you find in {place}.
      situation: To fund the scheme they have poisoned the wells of {town} and put the antidote on sale at 20,000 gp.
      asks:
        - Half of {town} is in bed and the other half is digging. {villain} has the antidote in {place} and asks twenty thousand for it. We have {reward}. It is yours if you bring the flask.
        - Do not drink the water. {villain} did that, and keeps the cure in {place}, on a string, where the ransom party can admire it. The children have about three days.
        - We buried the first two this morning. {villain} sent a wreath, with the price of the cure on the card. It is in {place}. I would rather pay you.
        - I have tried charcoal, prayer and boiling. There is one flask that will clean our wells, and {villain} carries it about {place}. Do not let it spill.
      aim: recover
      goal: Take the antidote from {villain} in {goal}, and carry it out.
      rules: ["If its bearer drops below 0 hit points, the nearest foe snatches it and runs for {goal}. One group of wanderers is waiting there when the party follows."]
      finale: "Any threat to smash the flask is a bluff (Sense Motive DC {half:12}): it is worth 20,000 gp, and stoneware bounces."
      success: A spoonful goes into each well. By morning people are sitting up and complaining, and {patron} pays with shaking hands.
      failure: "{town} sells everything that it has to meet the price, and is never the same."
      told:
        carried: [{name: the antidote, note: "a stoneware flask with the mark of {builders}, enough for all whom the trouble has sickened"}]
        titles: []
        pitches:
          - "{symptom} Now people are falling ill of it."
          - "{builders} knew what {place} could do to people, and kept one flask against it."
          - The sickness in {town} and the medicine for it come from the same door.
        situation: The trouble is making the weakest in {town} ill, and the antidote that {builders} kept against it has fallen to {villain}, along with everything else round {heart}.
        asks:
          - The strong can put up with it, but the old and the very young have taken to their beds. They say that {builders} had a medicine for this. Search {place} for a stoneware flask.
          - My son sickened on the day that all this began, and our healer has never seen the like. Those who worked in {place} must have seen it often. Find what they took for it.
          - Stop this, but we have thirty people who will not get up again without help. There is an antidote, and it was always kept beside {heart}. Do not spill it.
          - I have tried charcoal, broth and prayer. It is {place} that is making them ill, and in {place} there is one flask that will make them well. I can raise {reward}.
          - Those who live nearest to {place} fell ill first, and now it has reached my street. The old accounts speak of a draught that {builders} drank against it. Bring me whatever is left.
        goal: Get the antidote from {villain} in {goal}, by force, stealth or bargain, and carry it out.
        finale: "The flask survives any fall, and heals those whom the trouble has sickened, who stay well once it is ended."
        success: "{patron} pays and runs off with the flask, which buys time for an ending at {heart}."
        failure: The money that was meant for the party goes on nurses.
    know-your-enemy:
      name: Know Your Enemy
      level_shift: 2
      reward: 600
      titles: ["A Glimpse of {villain}", "The Face of {villain}", "Eyes for {town}"]
      pitches:
        - Get into {place}, look its master in the face, and run.
        - "{town} has an enemy that nobody can describe. One look would be enough."
        - You cannot beat what rules {place}. You are being paid to describe it.
        - The way into {place} is the easy half. The report has to be made in person.
        - Something commands {place}, and {town} cannot plan a war against a rumour.
      situation: "{town} has no true account of {villain}, who is more than a match for the party."
      asks:
        - We have nothing on {villain} but old tales. Go into {place}, get one good look, and run. I mean it about running. These caltrops are a present.
        - I have three reports of {villain}, and they do not agree on the number of arms. I cannot plan a war on that. Look, count and come home.
        - Our last scout came back from {place}, said "Oh dear", and has not spoken since. Get one clear look at {villain}. Nobody will think less of you for running.
        - The smith asks what to forge and the priest asks what to bless, and I cannot tell them. Go to {place}, see {villain} for yourselves, and live to describe it.
      aim: scout
      goal: See {villain} in {goal}, and get out to report.
      rules:
        - The fight with {villain} is meant to be too hard. A look from the doorway is enough.
        - Each character is given three bags of caltrops. A bag covers one square and attacks whoever enters at +0, ignoring armour, shield and deflection (+2 AC for shoes). A hit deals 1 damage and halves speed.
      pay: "{reward} for the report, or {gp:1000} if the party defeats {villain}."
      finale: Those who only look have one round's start. Any chase ends after two areas, where one group of wanderers takes up the hunt.
      success: "{patron} listens, asks for the worst part again, and pays. {town} starts buying the right sort of weapon."
      failure: "{town} prepares for the wrong enemy."
      told:
        titles: []
        pitches:
          - "{symptom} Go and see what is at the bottom of it, and then run."
          - Something has settled beside {heart}. {town} will pay for one good look.
          - You cannot beat the master of {place}. You are being paid to come back.
        situation: "{town} cannot plan against the trouble until it knows how things stand with {heart}, and {villain}, who is there, is more than a match for the party."
        asks:
          - I have heard six accounts of what is in {place}, and I am more afraid after each. Get one clear look at {villain}, and at {heart}, and run. These caltrops are for the way back.
          - The duke will send help if we can tell him what we are facing, and he will not take our word. Go to the far end of {place}, see who is there, and live to swear to it.
          - We do not know whether to send for soldiers, masons or a priest. One look into the last room of {place} would tell us. Do not stay to be brave.
          - People say that {villain} is behind all this, though none of them could pick {villain} out of a crowd. I want the word of someone who has looked. Then come straight home.
        finale: Those who only look have one round's start, and any chase ends after two areas, where one group of wanderers takes it up.
        success: "{patron} pays for the report, and asks which ending the party would attempt with the town behind it."
        failure: "{patron} has rumours enough already, and will not pay for another."
    scattered-symbols:
      name: Scattered Symbols
      goal_rooms: 3
      reward: 700
      carried:
        - {name: the royal orb, note: one of the three symbols}
        - {name: the royal sceptre, note: one of the three symbols}
        - {name: the royal crown, note: one of the three symbols}
      titles: ["Orb, Sceptre and {villain}", "The Theft at {town}", "Three Halls in {place}"]
      pitches:
        - Orb, sceptre and crown are somewhere in {place}, and the coronation is on Sunday.
        - Three thieves' shares, three halls in {place}, and a throne that is waiting for all of them.
        - There can be no crowning without the crown, and the crown is in {place}.
        - The regalia went into {place} together, and were divided at the door.
        - The guests are invited and the feast is cooked. The crown jewels are in {place}.
      situation: They have stolen the orb, the sceptre and the crown, and trust each other so little that each is kept in a different hall.
      asks:
        - The regalia spent one night in {town}, under my lock. {villain} has all three pieces in {place}. Nobody at court knows yet, and I should like to keep my head.
        - No orb, sceptre and crown, no coronation; no coronation, three claimants and a war. The thieves have split them up inside {place}. Two out of three is no use.
        - We can borrow a cushion and paint a turnip, but the archbishop will notice. The real orb, sceptre and crown are in {place}, in three different hands. I need them by Sunday.
        - "{villain} took the regalia off the wagon while our guard of honour was saluting it. Search {place} until you have all three pieces. Please do not try them on."
      aim: recover
      goal: Recover the three symbols from {goal}, and carry them out.
      rules: ["The three large rooms are all quest rooms. Make no checks for wanderers during their fights."]
      finale: The crown has rather gone to {villain}'s head. Anyone who bows and says 'Majesty' is attacked last.
      success: The coronation goes ahead, with a dent in the orb that nobody mentions. {patron} pays, and sleeps for two days.
      failure: "{villain} sells one piece to each claimant."
      told:
        carried:
          - {name: the first plaque, note: "one of three; its symbols show how {flow} ought to run"}
          - {name: the second plaque, note: "one of three; its symbols show how to {remedy}"}
          - {name: the third plaque, note: "one of three; its symbols show what must be done about {heart}"}
        titles: []
        pitches:
          - "{symptom} The remedy is written down, in three pieces."
          - "{builders} left instructions. They are in three different halls of {place}."
          - Three bronze plaques explain {heart}, and each has a guard.
        situation: "{builders} set down the care of {heart} in symbols on three bronze plaques, now in three different hands, and {town} needs them all to deal with this trouble or the next."
        asks:
          - Nobody here knows how to stop this, but {builders} did, and they put it on three bronze plaques. Those are somewhere in {place}. Two out of three would only mislead us.
          - I was shown them once as a child, three plaques covered in little pictures, and I did not attend. I think of that every night now. Bring them all out of {place}.
          - Suppose that it stops by itself. What do we do when it starts again? I want the three plaques from {place} on our own wall, where we can learn them.
          - Our schoolmaster has a rubbing of one corner of one plaque, and it shows just what is happening to us. The part that says what to do is in {place}. There are three, in three halls.
        goal: Recover the three plaques from {goal}, by force, stealth or bargain, and carry them out.
        finale: Laid side by side, the three plaques show anyone every step of the cure, with no check.
        success: "{patron} pays for the plaques, which show the cure and leave the choice of ending to the party."
        failure: "{patron} can make nothing of a part of the set, and keeps the fee."
    curse-that-item:
      name: Curse That Item!
      role: a sage
      first_adventure: no
      prize: dungeon-bash/cursed-items
      scene:
        text: A scorched **anvil** stands apart, and the air above it shivers.
        props: [{kind: anvil, spot: middle}]
        notes: ["**Anvil:** the curse was forged here. When the last foe in the room falls, the item drops from its bearer and crumbles."]
      titles: ["The Anvil of {place}", "A Curse Bought in {town}", "Return It to {place}"]
      pitches:
        - It will not come off, and the only cure is to take it back to {place}.
        - It seemed a lucky find. Now it wants to go home to {place}.
        - What was made in {place} can be unmade only there, and one of you is wearing it.
        - No priest in {town} can lift the curse, but they all know where it came from.
        - Most people go to {place} to take something out. You have something to return.
      situation: One of the party bears {prize}, which was made in the deepest hall and can be unmade only there.
      asks:
        - Oh dear. Yes, I know that maker's mark. No spell will shift {prize}. You must take it back to the anvil in {place}, and I gather that {villain} is using the room.
        - It has taken a liking to you, I am afraid. What was made in {place} can be unmade only there. I shall not charge for the advice, in the circumstances.
        - Do not put it on my table. That is {prize}, and it has buried six owners. It came off an anvil in {place}, and only there will it let go.
        - I have good news and a long walk. The curse on {prize} ends where it began, in {place}. The bad news is called {villain}.
      aim: rite
      goal: Bring the cursed item to {goal} and defeat everything there.
      rules: ["One character bears {prize} ({prize-note}). Choose by lot among those who could use it. The curse is already at work, and nothing else lifts it."]
      pay: Freedom from the curse.
      finale: So near its anvil the item draws every eye, and in a fight {villain} attacks its bearer first.
      success: The bearer feels a stone lighter. {patron} asks for the crumbs, for a collection.
      failure: The curse stays, and the item begins to talk in its bearer's sleep.
      told:
        role: ""
        titles: []
        pitches:
          - "{symptom} One of you has picked up a piece of it."
          - It lay at the door of {place}, and now it will not let go.
          - Most people go to {place} to take something out. You have something to return.
        situation: Outside {place} one of the party picked up {prize}, once the harmless property of {builders}; the curse came with the trouble, and can be lifted only beside {heart}.
        asks:
          - You found that by {place}, did you not? Keep it away from my door. What ails it is what ails all of us, and it will not come off until you carry it back to {heart}.
          - That was a harmless thing once. I have seen it in pictures of {builders}. The trouble has got into it, and now into you. Take it home to {place}, and see if you can learn why.
          - I have begged every traveller to go into {place} for us, and they all had somewhere else to be. I am sorry about {prize}. But it lets go only beside {heart}, so you will be going.
          - Our priest has tried his prayers on the whole town, and they did nothing, so they will do nothing for you. It came from {place}, like the rest of our misery. It must go back to the very end.
        goal: Bring the cursed item to {heart}, in {goal}, and defeat everything there. A surrender or a bargain counts.
        scene: {text: ""}
        finale: Once nobody in the room opposes the party, the item drops from its bearer at the first step towards {heart}, and crumbles.
        success: "The bearer is free, and stands beside {heart}, where the trouble can be ended for everyone else."
        failure: The curse stays, and no house in {town} will have its bearer indoors.
    retrieve-the-artifact:
      name: Retrieve the Artifact
      role: the temple's sacristan
      reward: 500
      prize: dungeon-bash/stolen-artifacts
      carried: [{name: "{prize}", note: "{prize-note}"}]
      titles: ["The Empty Altar of {town}", "What {villain} Stole", "Sacrilege at {town}"]
      pitches:
        - The temple of {town} has lost its greatest treasure to the master of {place}.
        - There is an empty altar in {town}, and a thief in {place} who is reading the instructions.
        - What was stolen from {town} is harmless until its new owner learns how it works.
        - The priests of {town} have prayed for its return, and are now trying money.
        - It lay safe in {town} for generations. It will not be safe in {place} for a week.
      situation: "{villain} has stolen {prize} from the temple of {town}, and has not yet learnt to use it."
      asks:
        - For three hundred years we kept {prize} safe, and I lost it on a Wednesday. {villain} has it in {place}. Bring it back exactly as it was.
        - The pilgrims are bowing to a painted copy. The real one, {prize}, is in {place} with {villain}. Use it to get home if you must, but spend none of its power.
        - I left the vestry for as long as it takes to boil an egg. Now {villain} has {prize} in {place}. The bishop visits next month, and he counts things.
        - "{villain} thinks that {prize} is a trophy. Fetch it from {place} before anyone there reads the inscription. It must come back with all its power in it."
      aim: recover
      goal: Take {prize} from {villain} in {goal}, and carry it out.
      rules: ["The party may use it on the way out, but must spend no charge or page of it."]
      pay: "{reward}; but if any of its power is spent, the party owes the temple {gp:2000} instead."
      finale: If it comes to a fight, {villain} wastes the first round trying to make the artifact work.
      success: The copy is swapped back at night. {patron} pays out of the roof fund and swears the party to silence.
      failure: In a month {villain} has mastered it.
      told:
        role: ""
        prize: ""
        carried: [{name: "the talisman of {builders}", note: "it grows cold near {hazard}; each of its three charges keeps all within 30 ft safe from that for a minute"}]
        titles: []
        pitches:
          - "{symptom} One thing could shelter {town}, and it lies at the cause."
          - "{builders} wore one talisman against the dangers of {place}. {town} needs it now."
          - Fetch the only thing that is proof against {place}, and do not use it.
        situation: The talisman that kept {builders} safe from {hazard} would shelter one house in {town} from the trouble, and {villain} has it, without knowing its use.
        asks:
          - Until you can stop this, I want one roof that it cannot get under, and all our children beneath it. The talisman of {builders} would do that. Fetch it from {place} with its power unspent.
          - How did {builders} live in the middle of the thing that is frightening us from a mile off? They had a talisman. It is still beside {heart}, and we need every charge that it has.
          - The temple has put up the money, and is clearing its floor for beds. All that we lack is the talisman from {place}. You will be tempted to use it in there. Please do not.
          - It was left to {town} in writing, for just such a time as this, and we never troubled to collect it. Now I hear that {villain} has our talisman. Bring it out of {place} whole.
        goal: Get the talisman from {villain} in {goal}, by force, stealth or bargain, and carry it out.
        rules: ["The party may use it on the way out, but must spend none of its charges."]
        pay: "{reward}; but if any of its power is spent, the party owes {town} {gp:2000} instead."
        finale: Whoever holds the talisman knows at once how to spend a charge, which takes a standard action.
        success: "{patron} pays, and the talisman shelters the children until an ending is reached at {heart}."
        failure: "{patron} pays nothing, and has the beds carried home again."
    blow-the-dam:
      name: Blow the Dam
      reward: 800
      scene:
        text: Water beads on an iron **sluice**, and the whole wall groans behind it.
        props: [{kind: winch, spot: wall}]
        notes: ["**Sluice:** it holds back the lake. Setting and lighting the keg is a full-round action; it bursts {fuse} rounds later."]
      titles: ["The Drowning of {place}", "A Short Fuse for {villain}", "The Lake above {place}"]
      pitches:
        - One keg, one fuse and a lake overhead. The hard part is leaving.
        - An army is mustering under {place}, and a lake is waiting on top of it.
        - "{town} cannot outfight what is coming. It might be able to drown it."
        - Carry the powder to the bottom of {place}, and remember the way back.
        - One old sluice keeps {place} dry. {town} has bought a keg.
      situation: An army is mustering in the caves beneath, and only an old sluice keeps the lake above out of them.
      asks:
        - "{villain} has an army gathering under {place}, and we have a lake on top of it. Carry this keg to the old sluice, light it, and then I suggest that you hurry."
        - We cannot fight what is coming out of {place}, so we are going to drown it. I have cut the fuse myself. It is probably long enough.
        - My grandfather built the sluice in {place}, and told me never to let powder near it. Here is the powder. {villain} and that whole army are downhill of the lake.
        - By the new moon {villain} will have a thousand spears under {place}. We have one keg. Put it against the sluice, and learn the way out before you light it.
      aim: wreck
      goal: Light the keg at the sluice in {goal}, and get out.
      rules:
        - The way out is {distance} ft, or {sections} sections of 20 ft. The fuse burns for {fuse} rounds.
        - Anyone still inside drowns unless they pass a Fort save, DC 10 + 2 for each section left. Each point of a Swim check above 15 lowers the DC by 1.
      finale: Once the keg is seen, every foe goes for whoever carries it. Pulling out a lit fuse is a standard action, so the room must be won first. Anyone whom the party means to spare must be warned beforehand.
      success: The entrance spouts like a whale, and the caves are drowned for good. The halls above them drain in a week, and nobody in {town} complains of the mud.
      failure: The army marches at the next dark of the moon.
      told:
        titles: []
        pitches:
          - "{symptom} The cure begins with a keg of powder."
          - Water is rising behind {heart}, and there is one quick way to let it out.
          - Carry the powder to the end of {place}, and remember the way back.
        situation: The trouble has choked the great drain of {place} with wreckage, and unless that dam is blown, the water behind it will put {heart} beyond all mending.
        asks:
          - Ever since this began, the drain below {place} has run dry. All that water is standing somewhere inside, and our mason says that no repair will last until it is let out. Here is a keg.
          - I do not know how to cure what is happening to us. I do know that nobody ever will, once {heart} is under water. Blow the dam at the far end of {place}, and run.
          - Something has shaken {place} so that it has stopped its own drain. Take this powder in and clear it. Get everybody out first, whoever they are. I want no drownings.
          - I have cut the fuse myself, and measured it three times. Do whatever else you can for us in {place}, and then light this against the dam. Learn the way out beforehand.
        goal: Light the keg at the dam in {goal}, and get out.
        scene:
          text: Water spurts through a **dam** of wreckage.
          props: [{kind: rubble, spot: wall}]
          notes: ["**Dam:** setting and lighting the keg is a full-round action; it bursts {fuse} rounds later."]
        finale: The flood spares {heart} and drains in an hour, but it fills every passage, so anyone who is to live must be got out before the keg is lit.
        success: "{patron} pays when the old drain spouts, since {heart} is saved for whichever ending the party chooses."
        failure: "{patron} pays nothing, and there is no more powder in {town}."

cursed-items:
  title: Cursed Items
  origin: transcribed
  die: d6
  columns: [name, note]
  rows:
    1: [the Armor of Arrow Attraction, "+3 full plate, but -15 AC against ranged attacks"]
    2: [the Boots of Dancing, "in or fleeing from melee the wearer can only caper, at -4 AC and -10 on Reflex saves, with no shield, provoking an attack each round"]
    3: [the Bracers of Defenselessness, -5 AC]
    4: [the Ring of Clumsiness, "falls do no harm, but -4 Dexterity and 20% more failure for spells with gestures"]
    5: [the Stone of Weight, speed is halved]
    6: [a cursed blade, "a copy of the bearer's favourite melee weapon that leaps to hand in its place, at -2 to hit and damage"]

stolen-artifacts:
  title: Stolen Artifacts
  origin: transcribed
  die: d6
  columns: [name, note]
  rows:
    1-2: [the Book of Infinite Spells, "lies open at fireball (20 ft burst, 10d6 fire, Reflex DC 14 half), which anyone can cast once a day; turning a page spends it"]
    3: [the Hammer of Thunderbolts, "a Large +3 warhammer (4d6 damage) that returns when thrown; it has no charges to spend"]
    4: [the Staff of the Magi, "gives spell resistance 23, and light, mage armor (+4 AC) and detect magic at will; any other power spends a charge"]
    5: [the Saint's Mace, "a +5 heavy mace, +2d6 against evil and against chaos; at will, a ray for 5d8 (10d6 to undead); it has no charges to spend"]
    6: [the Shield of the Sun, "a +5 heavy shield that gives spell resistance 15 and stops the first 10 points of any energy attack; it has no charges to spend"]
