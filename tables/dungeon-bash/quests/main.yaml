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
      deed: put a toll on every road into {town}
      clues:
        - text: A new **toll bar** leans against the wall, its paint still wet.
          notes: ["**Toll bar:** lettered BY ORDER OF {villain}. It is meant for the last free road into {town}."]
        - text: Sacks of **flour** from {town} have been dumped here.
          notes: ["**Flour:** each is tagged with the toll that it was seized for. The sums double every week."]
      told:
        pitches:
          - Every road into {town} has a toll on it now, and the money goes to {place}.
        asks:
          - We have paid {villain} in grain and then in cattle, and we have nothing left. Go into {place} and end it.
        success: By dusk the toll bars are down, and {patron} pays in front of the whole town.
        failure: "{villain} sends the party's gear to {town} with a doubled demand."
      goal: Defeat {villain} in {goal}.
      rules: ["Once {villain} falls no other foe will stand and fight, and the way out is clear."]
      finale: If all else fails, {villain} may try a bribe of {gp:750}, but has no such sum (Sense Motive DC {half:12}). A surrender counts as a defeat.
      success: By dusk the toll bars are firewood. {town} rings its bell until the rope breaks, and {patron} pays in front of everyone.
      failure: "{villain} sends the party's gear to {town} with a doubled demand."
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
      deed: been buying the secrets of {town} from a traitor whose name nobody else knows
      clues:
        - text: A dead **pigeon** lies on the floor, with a tiny tube tied to one leg.
          notes: ["**Pigeon:** its message gives the night on which the next wagons leave {town}. The hand is a clerk's, and {decipher} shows that it is disguised."]
        - text: Three lumps of **wax** have been dropped here, each bearing the print of a key.
          notes: ["**Wax:** the keys are those of the gate of {town}, copied by someone who is trusted with them. Shown these, {villain} knows that the name is worth a life, and yields at a quarter of full hit points."]
      told:
        pitches:
          - There is a traitor in {town}, and the only one who knows the name is in {place}.
        asks:
          - Someone whom I trust is selling us to {villain}, and people have died of it. I must have the name. Go to {place} and bring me a prisoner who can talk.
        success: At the trial {villain} names the patron's own clerk of twenty years. {patron} hears it in silence, and pays.
      goal: Take {villain} alive in {goal}.
      rules:
        - A weapon deals nonlethal damage at -4 to hit. At -1 to -9 hit points {villain} is dying, and Heal DC 15 or any cure stops it. An undead or a construct cannot be knocked out, and must be pinned and bound.
        - Once {villain} is taken no other foe will stand and fight, and the way out is clear.
      pay: "{reward} for a living prisoner, and nothing for a corpse."
      finale: "{villain} soon notices that the blows are being pulled, and grows reckless: -2 AC and +2 to hit from the third round."
      success: At the trial {villain} names the patron's own clerk, who is already three days gone with the toll money. {patron} pays regardless.
      failure: The traitor is never found, and a month later somebody unbars the gate of {town}.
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
      deed: taken to raiding {town} by night, in ten small packs with no one leader
      clues:
        - text: Muddy **tracks** of many sizes overlap on the floor, with wisps of wool trodden in.
          notes: ["**Tracks:** they go to {town} and back, one pack at a time. {nature} reads the freshest, and tells what the party will fight next and how many."]
        - text: A splintered **shutter**, painted with flowers, has been dragged this far and dropped.
          notes: ["**Shutter:** torn from a house in {town} last night. The raiders learnt to fear the pans that were beaten behind it: a din of metal makes one pack lose its first round."]
      told:
        pitches:
          - "{town} bars its shutters at dusk, and counts its losses at dawn."
        asks:
          - They come every night, and never the same ones twice. Our trackers count ten packs, and every trail ends at {place}. Beat all ten, or we must abandon the farms.
        success: For the first time in weeks, {town} leaves its shutters open. {patron} pays at sunrise.
        failure: The packs grow, and within a month the outer farms stand empty.
      goal: Win ten fights. Wanderers count.
      rules: ["There is no quest room. After the tenth win no other foe will stand and fight, and the way out is clear."]
      finale: When the party has won nine fights, horns and howls run through the halls. The tenth group knows that it is the last, cannot be surprised and fights to the end.
      success: For the first time in weeks, {town} leaves its shutters open. {patron} counts the notches twice, and pays.
      failure: The survivors send for their cousins, and in a month every room is full again.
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
      told:
        pitches:
          - It hunts the fields of {town} by night, and lies up by day in {place}.
        asks:
          - The shepherds call it {villain}. It has taken our cattle, and now one of the herdsmen. By day it lies up in {place}. Go while the sun is high.
        success: The herds go back to the high pasture. {patron} pays, and {town} sets up a stone for those who were taken.
        failure: "{villain} no longer waits for dark, and the farms nearest to {place} are given up."
      goal: Kill {villain} in {goal}.
      rules: ["No other foe will enter the quarry's lair."]
      finale: By day the quarry is less watchful (-5 on Listen and Spot) unless there has been a fight next door. At half its hit points it tries to get between the party and the door.
      success: The sheep of {town} go back to dying of ordinary things, and children dare each other to stand in the old tracks. {patron} pays.
      failure: Having learnt that people come to it, {villain} starts to go to them.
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
      told:
        pitches:
          - Four chests went into {place}, and nobody has seen them come out.
        asks:
          - This map is the last thing that I own. It shows four chests in the furthest hall of {place}, where {villain} is now. Keep what you find, and tell {town} that I was no liar.
        success: The old coin passes from hand to hand in {town}, and {patron} is believed at last.
      goal: Clear {goal} and open its four chests.
      pay: Whatever is in the chests.
      finale: If the fight goes badly for either side, giving up one of the chests buys a truce.
      success: Word reaches {town} before the party does. Prices there are a tenth higher for a week, and {patron} tells everyone whose idea it was.
      failure: The hoard stays with {villain}, and {town} will feel the weight of it.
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
      told:
        pitches:
          - A gambler in {town} says that nobody can win ten fights in {place}, and has never yet had to pay.
        asks:
          - Others have taken this bet, and I have seen them buried. Stake up to {reward}. Win ten fights in {place} without once coming up, and I double it. My nephew will keep the count.
        finale: After the ninth win a voice calls down that the bet is off. It is the gambler's nephew, and he is lying.
        success: "{patron} pays in full before witnesses, and never offers the bet again."
        failure: "{patron} keeps the stake, and looks about for the next company."
      goal: Win ten fights without leaving the dungeon. Wanderers count.
      rules:
        - Leaving before the tenth win loses the stake. After it, the way out is safe.
        - Every opponent has +1 natural armour, already counted in its statistics.
      pay: The party stakes up to {reward}, and gets back twice its stake.
      finale: After the ninth win a voice calls down that the bet is off and supper is on the table. It is the gambler's nephew, and he is lying.
      success: "{patron} pays slowly, coin by coin, in front of the whole taproom, and asks whether the party would care to go again."
      failure: "{patron} buys a new hat with the stake and names it after the party."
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
      deed: seized {captive}, the king's heir, on the road near {town}
      clues:
        - text: A line of seed **pearls**, one every few paces, runs along the floor.
          notes: ["**Pearls:** {captive} picked them from a cuff while being carried. At each fork, {search} finds the next one on the way to {heart-room}."]
        - text: A royal guardsman's **cloak** lies in a heap, cut through in three places.
          notes: ["**Cloak:** its owner followed the captors this far alone. {captive} knows it at once, and will obey whoever wears it, even under attack."]
      told:
        pitches:
          - The royal coach reached {town} empty. The tracks lead to {place}.
        asks:
          - "{captive} was taken on our road, and the escort died to a man. {villain} holds the heir in {place}, and would see an army coming. A few might get in. Bring the heir home alive."
        success: "{captive} asks for the names of the dead escort, and then for the party's. The king pays, and remembers both."
      goal: Bring {captive} out alive from {goal}.
      rules:
        - "{captive} never attacks, and moves away from any foe, or steps 5 ft if moving would provoke an attack."
        - On the way out every foe goes for {captive} first, dealing nonlethal damage (-4 to hit) so as to carry the prize back.
      finale: Any threat to the hostage is a bluff (Sense Motive DC {half:12} sees it), since {captive} is worth too much alive.
      success: "{captive} tells the court a version with rather more royal swordplay in it. The king pays, and remembers the party's names."
      failure: The king pays the ransom, and taxes {town} to recover it.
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
      told:
        pitches:
          - On every chart in {town}, {place} is a blank with a warning in it.
        asks:
          - I will not send anyone else into {place} blind. Open every door, pace every passage and bring me the map. Fight only what you must.
        success: "{patron} studies the map far into the night, and pays. Whoever goes into {place} next will know the way out."
      goal: Open every plain door, walk every passage and come back out.
      rules: ["There is no quest room. Secret doors need not be found, and a room counts once it has been seen from its doorway."]
      finale: By the time the last door is opened, the survey has been noticed. One group of wanderers waits at the way out, and goes for the map before its bearer.
      success: "{patron} pins the map up, asks what the stain is, and pays. Copies are on sale in {town} within the week."
      failure: Soldiers are sent in without a map, and few come back.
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
      told:
        pitches:
          - "{town} has a warning to send, and the road to the far side runs through {place}."
        asks:
          - Our allies march into an ambush at dawn unless they read this. The only way in time is through {place}, and its far gate falls four minutes after the near one opens. Stop for nothing.
        success: A sentry on the far side reads the letter and runs for the captain. The warning is in time, and the fee follows with the answer.
        failure: The gate shuts for a day. By the time the letter arrives, there is nobody left to warn.
      goal: Carry the letter from the entrance to the way out within 40 rounds.
      rules:
        - Count every round, in a fight or out of one. There are no rooms and no doors, and no time to rest.
        - The shortest way is {distance} ft. Running (four times speed, three in heavy armour) needs a straight line.
      finale: From round 30 the far gate can be heard grinding down. In round 40 it is knee high, and anyone who reaches it must end the move prone to slide under.
      success: A sentry on the far side reads the letter, turns pale and runs. The answer comes back to {town} with the party's fee pinned to it.
      failure: The gate shuts for a day, and the letter arrives in time to be read at a funeral.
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
      deed: poisoned the wells of {town} and put the antidote on sale at 20,000 gp
      clues:
        - text: An empty **keg** has rolled here, ringed by dead beetles. It smells of bitter almonds.
          notes: ["**Keg:** chalked with the name of a well in {town}. {nature} names the poison from the dregs; sent word of it, the healers can keep the sick alive for three days more."]
        - text: Two **rats** lie in a wicker trap. One is dead, and the other is washing itself.
          notes: ["**Rats:** both were given the water of {town}, and one the antidote, so the cure is real. The label on the trap describes the flask, which can then be told from any decoy."]
      told:
        pitches:
          - The wells of {town} are poisoned, and the only cure is in {place}.
        asks:
          - We buried the first two this morning, and the children have about three days. {villain} holds the antidote in {place}, at a price that we cannot meet. We have {reward}. Bring us the flask.
        finale: Any threat to smash the flask is a bluff (Sense Motive DC {half:12}), since it is worth 20,000 gp.
        success: A spoonful goes into each well. By morning the dying has stopped, and {patron} pays with shaking hands.
      goal: Take the antidote from {villain} in {goal}, and carry it out.
      rules: ["If its bearer drops below 0 hit points, the nearest foe snatches it and runs for {goal}. One group of wanderers is waiting there when the party follows."]
      finale: "Any threat to smash the flask is a bluff (Sense Motive DC {half:12}): it is worth 20,000 gp, and stoneware bounces."
      success: A spoonful goes into each well. By morning people are sitting up and complaining, and {patron} pays with shaking hands.
      failure: "{town} sells everything that it has to meet the price, and is never the same."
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
      told:
        pitches:
          - Something commands {place}, and {town} cannot plan a war against a rumour.
        asks:
          - We have sent three scouts to {place}, and each stayed to fight. Get one clear look at {villain}, and run. I need your report more than your courage.
        success: "{patron} has every word written down, and pays. That night the smiths of {town} begin on the right weapons."
      goal: See {villain} in {goal}, and get out to report.
      rules:
        - The fight with {villain} is meant to be too hard. A look from the doorway is enough.
        - Each character is given three bags of caltrops. A bag covers one square and attacks whoever enters at +0, ignoring armour, shield and deflection (+2 AC for shoes). A hit deals 1 damage and halves speed.
      pay: "{reward} for the report, or {gp:1000} if the party defeats {villain}."
      finale: Those who only look have one round's start. Any chase ends after two areas, where one group of wanderers takes up the hunt.
      success: "{patron} listens, asks for the worst part again, and pays. {town} starts buying the right sort of weapon."
      failure: "{town} prepares for the wrong enemy."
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
      deed: stolen the royal orb, sceptre and crown from {town}, and put each under guard in a different hall
      clues:
        - text: A velvet **case** lies forced open, with three empty hollows in its lining.
          notes: ["**Case:** shaped for an orb, a sceptre and a crown. Three trails of gold thread part here, and {search} follows them to {goal}."]
        - text: A strip of **ermine** has been trampled here, among the marks of a scuffle.
          notes: ["**Ermine:** torn from the crown when the thieves fell out over it. The guards of the three pieces are still at odds, and none will come to another's aid."]
      told:
        pitches:
          - There can be no crowning without the regalia, and the regalia are in {place}.
        asks:
          - Without orb, sceptre and crown there is no coronation, and three claimants are already raising troops. {villain} has divided the pieces inside {place}. I need all three.
        finale: The crown has begun to work on {villain}, who attacks last anyone who kneels to it.
        success: The coronation goes ahead, and the claimants send their soldiers home. {patron} pays.
        failure: Each claimant comes by one piece, and by summer there is war.
      goal: Recover the three symbols from {goal}, and carry them out.
      rules: ["The three large rooms are all quest rooms. Make no checks for wanderers during their fights."]
      finale: The crown has rather gone to {villain}'s head. Anyone who bows and says 'Majesty' is attacked last.
      success: The coronation goes ahead, with a dent in the orb that nobody mentions. {patron} pays, and sleeps for two days.
      failure: "{villain} sells one piece to each claimant."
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
      told:
        pitches:
          - What was made in {place} can be unmade only there, and one of you bears it.
        asks:
          - That is {prize}, and it has outlived six owners. No spell will lift it. It must go back to the anvil in {place} where it was made, and {villain} holds that room.
        success: The bearer sleeps soundly for the first time since finding it. {patron} buries the fragments.
      goal: Bring the cursed item to {goal} and defeat everything there.
      rules: ["One character bears {prize} ({prize-note}). Choose by lot among those who could use it. The curse is already at work, and nothing else lifts it."]
      pay: Freedom from the curse.
      finale: So near its anvil the item draws every eye, and in a fight {villain} attacks its bearer first.
      success: The bearer feels a stone lighter. {patron} asks for the crumbs, for a collection.
      failure: The curse stays, and the item begins to talk in its bearer's sleep.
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
      deed: stolen {prize} from the temple of {town}, without yet learning to use it
      clues:
        - text: An embroidered **altar cloth** lies here, knotted into a sling and scorched through.
          notes: ["**Altar cloth:** {prize} was carried from the temple in it. The words of command are stitched round the hem, where the thieves never looked; {faith} reads them, and tells all that it can do."]
        - text: Torn **pages** of a prayer book litter the floor, each with one line struck out.
          notes: ["**Pages:** taken from the temple with {prize}. {villain} is trying every prayer on it in turn, and will stop for a round to hear anyone who claims to know the right one."]
      told:
        pitches:
          - What was stolen from {town} is harmless until its new owner learns how it works.
        asks:
          - For three hundred years we kept {prize} from those who would use it. Now {villain} has it in {place}. Bring it back, and spend none of its power.
        success: The temple doors are opened again, and {town} files past the altar until dawn. {patron} pays.
      goal: Take {prize} from {villain} in {goal}, and carry it out.
      rules: ["The party may use it on the way out, but must spend no charge or page of it."]
      pay: "{reward}; but if any of its power is spent, the party owes the temple {gp:2000} instead."
      finale: If it comes to a fight, {villain} wastes the first round trying to make the artifact work.
      success: The copy is swapped back at night. {patron} pays out of the roof fund and swears the party to silence.
      failure: In a month {villain} has mastered it.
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
      deed: begun to muster an army against {town} in the caves under {place}, where only an old sluice keeps out a lake
      clues:
        - text: A bundle of new **spear shafts** has burst here. Its tag says NINETIETH OF TWO HUNDRED.
          notes: ["**Spear shafts:** for the army below, which is to march on {town} at the new moon. Carriers come through at all hours, so a keg hidden in such a bundle draws no notice."]
        - text: Water drips through the roof, past an old painted **arrow** that points the way out.
          notes: ["**Arrow:** {builders} marked the quickest way from the sluice, in case the lake broke in on the caves where the army now musters. Anyone who has studied the marks counts one section fewer when fleeing."]
      told:
        pitches:
          - An army is mustering under {place}, and {town} has one keg of powder to stop it.
        asks:
          - By the new moon {villain} will have a thousand spears under {place}, and we cannot meet them. Set this keg against the old sluice, and let in the lake. Learn the way out before you light it.
        success: The lake drops by a yard, and no army ever leaves the caves. The halls above them drain within the week.
      goal: Light the keg at the sluice in {goal}, and get out.
      rules:
        - The way out is {distance} ft, or {sections} sections of 20 ft. The fuse burns for {fuse} rounds.
        - Anyone still inside drowns unless they pass a Fort save, DC 10 + 2 for each section left. Each point of a Swim check above 15 lowers the DC by 1.
      finale: Once the keg is seen, every foe goes for whoever carries it. Pulling out a lit fuse is a standard action, so the room must be won first. Anyone whom the party means to spare must be warned beforehand.
      success: The entrance spouts like a whale, and the caves are drowned for good. The halls above them drain in a week, and nobody in {town} complains of the mud.
      failure: The army marches at the next dark of the moon.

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
