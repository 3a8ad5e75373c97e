quests:
  title: Adventures
  origin: original
  note: "{prize} is one of the quest's `prizes`, {captive} a townsperson, and {units} the time allowed."
  entries:
    recover-the-heirloom:
      name: Recover the Heirloom
      prizes: [the town charter, the founder's sword, the harvest crown, the great seal, the wedding cup, the saint's lantern]
      titles: ["What {town} Lost", "Stolen from {town}", "The Long Way to {place}"]
      pitches:
        - "{town} has lost {prize}, and knows exactly which hole it went down."
        - Somewhere in {place} is {prize}, and {town} is not itself without it.
        - It has been handed down for generations, and now it has gone down into {place}.
        - "{town} will pay well for {prize}, and ask nothing about the state of the thieves."
      situation: They have carried off {prize}, without which {town} can settle nothing.
      ask: Thieves have taken {prize} into {place}. We have made do with a copy, and people are starting to look closely. Bring it back.
      aim: recover
      goal: Find {prize}, and carry it out.
      finale: "{prize} is in plain view, being put to a use that would make {patron} faint. A character can snatch it with {stealth} in place of an attack; whoever holds it draws every blow."
      success: "{prize} goes back in its place by night, and {town} is told that it never left."
      failure: The copy is found out at the worst moment, and every bargain in {town} is disputed at once.
      told:
        name: "Bring Back the Proof"
        prizes:
          - "proof of what was done to {control}"
          - "proof of how the trouble began"
          - "proof of who upset {control}"
          - "proof of what has befallen {heart}"
        titles: []
        pitches:
          - "{symptom} Somebody did this, and left traces."
          - "{town} has a dozen suspects, and the truth is in {place}."
          - "The trouble can be ended beside {heart}. The quarrel needs proof."
        situation: "{town} cannot agree on what to do about {heart} until it has {prize}."
        asks:
          - "We want this stopped, and we are at each other's throats over whose fault it is. Stop it, and bring me {prize}."
          - "If you end this and nobody knows how it started, it will start again. Go as far as {heart}, and come back with {prize}."
          - "I have been asked forty times today who is to blame. Put things right in {place}, and fetch something that I can show people."
          - "Somebody here will be punished for this soon, guilty or not. End it before then, and let me have {prize}."
        finale: "Any clue that can be carried out will serve as proof, and so will a witness; {stealth}, in place of an attack, snatches one from beside {villain}, and whoever holds it draws every blow."
        success: "{patron} pays for the proof, and {town} will abide by the ending that the party chooses for {heart}."
        failure: "There is no reward, and {town} blames the wrong person."
    rescue-the-captive:
      name: Rescue the Captive
      titles: ["Bring Back {captive}", "A Guest of {villain}", "Missing from {town}"]
      pitches:
        - "{captive} went to look at {place}, and has been kept."
        - "{captive} is alive in {place}, or was when the message was written."
        - Nobody in {town} will go after {captive}, but all of them have put something in the hat.
        - The way into {place} is dangerous. The way out will be slower, with {captive} in tow.
      situation: They hold {captive} of {town}, who saw too much and will not stop arguing.
      ask: "{captive} went to {place} three days ago, and only the dog came back. It keeps looking at me. Please go and fetch its owner."
      aim: rescue
      goal: Find {captive}, and bring the captive out alive.
      finale: "{captive} is chained at the back, offering advice. {lockpicking} or {strength}, in place of an attack, opens the chain; once free, the captive trips one monster a round, which loses its attack on 1-2 on 1d6."
      success: The dog sees {captive} first, from half a mile off. The party never pays for a drink in {town} again.
      failure: "{captive} is moved somewhere deeper. The dog waits at the edge of {town} all winter."
      told:
        titles: []
        pitches:
          - "{symptom} {captive} went to find out why."
          - "{captive} has seen what is wrong in {place}, and cannot get out to say."
          - The way to {heart} is dangerous. The way back will be slower, with {captive} in tow.
        situation: "{captive} of {town} went in to find the cause of the trouble, got as far as {heart}, and is trapped there."
        asks:
          - "{captive} could not stand it any longer, and went up to {place} to find the cause. Only the dog came back. Please go and fetch its owner."
          - We all talked about doing something, and {captive} did it. Now none of us dares to follow our own neighbour into {place}. I am ashamed of that, and I am asking you.
          - If anyone knows by now what is doing this to us, it is {captive}, who has been three days in {place}. Bring that knowledge home alive.
          - I lent {captive} a lantern, to go and have a look at {heart}. It held oil for one night. I have had two more to think about that.
        finale: "{captive} is caught in an old chain at the back, which {lockpicking} or {strength} opens in place of an attack; once free, the captive trips one monster a round, which loses its attack on 1-2 on 1d6."
        success: "{patron} pays for the rescue, and {captive} will speak for whichever ending the party chooses."
        failure: There is no reward, and nobody in {town} volunteers to be next.
    end-the-raids:
      name: End the Raids
      titles: ["The Head of {villain}", "No Sleep in {town}", "Smoke over {town}"]
      pitches:
        - Every trail from every burnt barn leads to {place}.
        - They come from {place} when the moon is down, and {town} has little left to take.
        - "{town} can rebuild its barns once more, or pay someone to visit {place}."
        - The raids will end when their leader does.
      situation: Each dark night they strip another farm, and {town} is running out of farms.
      ask: We have lost nine barns, the mill and a very good bull. The tracks all go to {place}. Find whatever leads them, and stop it.
      aim: defeat
      goal: Kill or capture the raiders' leader.
      finale: "{villain} is among the spoils of nine barns, and so is the bull. {naturalist}, in place of an attack, looses it: it does {maim} to one monster, and leaves by the shortest way."
      success: The raids stop. {town} sleeps the night through, and is a little embarrassed about the bull's parade.
      failure: The next raid takes the seed corn. By spring, half the houses in {town} stand empty.
      told:
        name: Clear the Way
        titles: []
        pitches:
          - "{symptom} The way to the cause is guarded."
          - Something has settled beside {heart}, and will not be asked to move.
          - "{town} has people who would mend {place}. It needs people who will fight for it."
        situation: The trouble cannot be ended without going to {heart}, and the leader of those who hold that ground is in the way.
        asks:
          - We would try to put this right ourselves, but something has the far end of {place}, and we are not fighters. Find whatever leads there, and stop it.
          - I cannot tell you that the thing in {place} is the cause. I can tell you that no workman will go near {heart} while it is there. Dead or in a cage, it is all one to me.
          - Every morning I count the chimneys that are still smoking. People would stay if they thought that {place} could be won back. Beat its master, and I can tell them so.
          - We have waited for this to pass, and it has not. Somebody must get to {heart}, and somebody else must first clear the road. I am hiring the somebody else.
        goal: Kill or capture whatever keeps {town} from {heart}. A surrender counts, and so does its leaving for good.
        finale: "{villain} must be faced beside {heart}, where one success at {naturalist}, in place of an attack, turns {hazard} on a single monster for {maim}."
        success: "{patron} pays for the open road to {heart}, where the party must now choose how the trouble ends."
        failure: There is no reward, and the workmen unpack their tools.
    break-the-rite:
      name: Break the Rite
      prizes: [a black candle, a brass gong, a mirror of ice, a knotted cord, an hourglass of ash]
      titles: ["The Last Hour of {town}", "Midnight at {place}", "Before {villain} Wakes It"]
      pitches:
        - Something has been started under {place}, and it should not be allowed to finish.
        - There are lights in {place} again, and the dogs of {town} will not stop howling.
        - Every rite has one thing that it cannot do without. Find it in {place}, and break it.
        - Nobody in {town} knows what the rite is for, and nobody wants to find out.
      situation: A working has begun there, bound up in {prize}, and it is nearly done.
      ask: The wells hum, the hens have stopped laying, and every compass points at {place}. Whatever is being done there, break it.
      aim: rite
      goal: Find what the rite is bound to, and destroy it.
      finale: "The rite is bound to {prize}, which hangs in the air. Two successes at {hidden-lore} or {strength}, each in place of an attack, break it. Until then {villain} regains 2 hit points a round."
      success: The humming stops so suddenly that people in {town} fall over. The hens make up for lost time.
      failure: The rite is finished. Nothing seems to change, except that nobody in {town} now casts quite the right shadow.
      told:
        name: "Put It Right"
        prizes:
          - "the cure"
          - "the remedy"
          - "the mending"
          - "the repair"
          - "the work"
        titles: []
        pitches:
          - "{symptom} It can still be undone."
          - "{builders} knew how to keep {heart} safe. Someone must learn it tonight."
          - "The cure for {place} must be worked under the enemy's nose."
        situation: "The trouble can be ended only beside {heart}, and those who hold that room will not stand by while it is done."
        asks:
          - "Every night it is worse. Find out what has gone wrong in {place}, and put it right, whoever objects."
          - "{builders} kept {heart} in order, and we never asked how. Learn how, and do it."
          - "I could hire people to fight, or people to mend. To end this I need some who can do both at once, at the far end of {place}."
          - "We have tried everything that can be tried from out here. It will have to be stopped at {heart}. Will you go?"
        goal: "Learn how the trouble can be ended, and do it beside {heart}."
        finale: "Whichever ending is chosen, finishing {prize} during a fight takes two successes at {hidden-lore} or {strength}, each in place of an attack, and until then {villain} regains 2 hit points a round."
        success: "{patron} pays for the work, and {town} lives with the ending that the party chose."
        failure: "There is no reward, and {patron} does not need to be told."
    fetch-the-cure:
      name: Fetch the Cure
      prizes: [a moonwort root, a flask of first water, a physician's lost notebook, a white toadstone]
      titles: ["Fever in {town}", "A Cure from {place}", "Physic for {town}"]
      pitches:
        - "{town} is sick, and the only remedy lies at the far end of {place}."
        - The healer of {town} has tried everything but {prize}, which is in {place}.
        - The fever is going from door to door, and the cure is at the bottom of {place}.
        - What {town} needs is small, fragile and on the wrong side of {place}.
      situation: Fever has come to {town}, and the one cure, {prize}, lies in their keeping.
      ask: Thirty are in bed with the grey fever, and it is the children now. The old books say that the cure is {prize}, in {place}. Be quick.
      aim: recover
      goal: Find {prize}, and bring it out unharmed.
      finale: "{villain} is never far from {prize}. On any critical failure in the fight it is knocked flying, and the nearest must pass {dexterity} or half of it is spoiled, with half the reward."
      success: The fever breaks in a night. For years, babies in {town} are given the party's names, suitable or not.
      failure: The fever burns out by itself in the end. {town} needs a larger churchyard.
      told:
        name: "Find the Cure"
        prizes:
          - "the cure for the trouble"
          - "the way to put {control} right"
          - "the way to make {heart} safe"
          - "the remedy that {builders} knew"
        titles: []
        pitches:
          - "{symptom} Somebody in there knows the cure."
          - "{builders} knew what to do when {place} went wrong. One person still does."
          - "What {town} needs is a few words of advice, and steady hands beside {heart}."
        situation: "Nobody in {town} understands {flow}, but one person in {place} still does."
        asks:
          - "We cannot bear much more of this. They say that one person is left who understands {place}. Find out what must be done, and do it."
          - "I will not have you smash things and hope. Learn {prize} from someone who knows, and then end this."
          - "Somebody used to look after {heart}, and we have had no word since this began. Ask how to stop it, and be quick."
          - "Every remedy that we have tried was a guess. The true one is known in {place}. Use it, and come back and teach it to me."
        finale: "{keeper} ({keeper-room}) knows the cure; on any critical failure in a fight beside {heart}, the nearest must pass {dexterity} or do damage that costs half the reward."
        goal: "Learn {prize}, and use it with care."
        success: "{patron} pays on hearing what {keeper} said, and which ending the party made of it."
        failure: "There is no reward, and {town} goes back to guessing."
    learn-their-fate:
      name: Learn Their Fate
      titles: ["The Last Party from {town}", "After {captive}", "Five Went to {place}"]
      pitches:
        - The last party sent to {place} was better equipped than yours.
        - An expedition went into {place} and kept a journal. {town} would settle for the journal.
        - They promised to be back from {place} by harvest.
        - Follow the last party into {place}, as far as they got and no further.
      situation: An expedition under {captive} came this way last week, and its journal is now a trophy.
      ask: I sent five good people to {place} under {captive}, and I have five families asking me questions. Find the journal, at least.
      aim: recover
      goal: Find the expedition's journal, and bring it out.
      finale: "Five packs lie in a heap, and the journal is close to {villain}. Whoever calls out the name of {captive} hears knocking: the five are alive under a slab. {strength} lifts it, and the monsters must then roll Nerve."
      success: The journal is read aloud in {town}, with interruptions from anyone who was brought home to dispute it.
      failure: "{patron} begins, with a heavy heart, to look for a third party."
      told:
        titles: []
        pitches:
          - "{symptom} Five went to find out why."
          - The last party got as far as {heart}, and wrote down what it saw.
          - Follow the last party into {place}, as far as they got and no further.
        situation: "{town} sent five people under {captive} to find the cause of the trouble, and their journal, which tells what they found, lies beside {heart}."
        asks:
          - When this began I sent five good people to {place} under {captive}. Now I have the trouble still, and five families asking me questions. Find their journal, at least.
          - "{captive} wrote everything down, always. If those five found the cause before they stopped, it is in that journal, and the journal is in {place}."
          - I dare not send anyone else of ours until I know what became of {captive} and the other four. They were making for {heart}. Bring me whatever they wrote.
          - Five of us went into {place} to put an end to this, and we gave them a send-off with music. I do not know whether to mourn. Their journal would tell me.
        finale: The journal lies close to {villain}, and whoever calls for {captive} hears the five answer from under a fallen slab; {strength} lifts it, and the monsters must then roll Nerve.
        success: "{patron} pays for the journal, whose last page asks its finder to go on to {heart} and choose an ending."
        failure: There is no reward, and {patron} has nothing to tell five families.
    collect-the-debt:
      name: Collect the Debt
      prizes: [the tax chest, the bridge fund, the orphans' box, the militia's pay]
      titles: ["{villain} Owes {town}", "Final Demand at {place}", "The Bailiffs of {town}"]
      pitches:
        - Somebody has to serve the writ, and the bailiff has resigned.
        - The law of {town} runs everywhere, even to {place}. It only needs carrying there.
        - Whoever rules {place} is in arrears, and must be told so in person.
        - One writ, one debtor, and the whole of {place} in between.
      situation: They waylaid {prize} on the road, and {town} has decided to be legal about it.
      ask: The court finds that the occupants of {place} owe us {prize}, with costs. Here is the writ. You may use any tone you like.
      aim: recover
      goal: Serve the writ on whoever rules there, and recover {prize}.
      finale: "{villain} is sitting on {prize}. Reading out the whole writ takes two rounds and {diplomacy}; if that succeeds, the followers sense that they are named as debtors too, and stay out of the fight."
      success: "{prize} is counted in public, twice. The court of {town} frames the writ, stains and all."
      failure: "{town} raises the money again from the same people, who remember whose fault it is."
      told:
        name: "Serve the Writ"
        prizes:
          - "possession of {heart}"
          - "the keeping of {heart}"
          - "the care of {heart}"
          - "charge of {heart}"
        titles: []
        pitches:
          - "{symptom} {town} has gone to law about it."
          - "The court has ordered the trouble in {place} to stop. Someone must see that it does."
          - "One writ, and the whole of {place} between it and {heart}."
        situation: "The court of {town} has granted the party {prize}, so that it can lawfully see to {control} and end the trouble."
        asks:
          - "This is ruining us. Here is a writ that gives you {prize}. Read it to whoever is there, and then make it stop."
          - "Nobody dared to meddle in {place} without the right. Now you have the right, under seal. Go and end this."
          - "Our bailiff got as far as the door of {place}, and I do not blame him. Take his writ to the far end, and put things in order."
          - "I want this ended, and without blood if it can be. This paper grants you {prize}. Please be firm."
        finale: "Reading the whole writ to {villain} takes two rounds and {diplomacy}, and on a success the followers are cowed, and stay out of any fight."
        goal: "Serve the writ on whoever rules there, and take {prize}."
        success: "{patron} pays for the serving of the writ, which leaves the choice of ending to the party."
        failure: "There is no reward, and the writ goes back in its drawer."
    shut-the-door:
      name: Shut the Door
      titles: ["The Door under {town}", "Lock Up {place}", "What {villain} Let In"]
      pitches:
        - There is a door at the bottom of {place}, and someone has left it open.
        - You have the key. The lock is at the far end of {place}.
        - There is a draught in {town}, and it is coming from under {place}.
        - One door in {place} was never meant to be opened. It is not too late to shut it.
      situation: They have opened a door that the builders shut, and more comes through it every night.
      ask: My family has kept this key for nine generations without knowing why. Last week it began to scream. It wants to go to {place}.
      aim: rite
      goal: Find the door that the patron's key fits, and lock it.
      finale: "The door stands ajar behind {villain}, with a wind blowing in. {strength} shuts it and {lockpicking} turns the key, each in place of an attack. While it is open, no monster here rolls Nerve."
      success: The key sighs and goes to sleep. {patron} hangs it back on its nail, and this time writes down why.
      failure: The door comes off its hinges. {town} learns to be indoors by dusk.
      told:
        name: "Stop It at the Source"
        titles: []
        pitches:
          - "{symptom} It began with one thing out of order."
          - "First {control}, and then {heart}. The order matters."
          - "Nothing in {place} will come right until {control} does."
        situation: "The trouble began at {control}, which must be put right before it can be ended at {heart}."
        asks:
          - "{builders} told my family that if things ever went wrong, we should look to {control}. Go and look, and then finish this."
          - "It all began in one night, so one thing must have done it. Find that thing in {place}, undo it, and see that the trouble stops."
          - "My father's papers say, 'First {control}, then {heart}.' That is all that I know about ending this, and I am too old to go."
          - "I do not suppose that {control} is the whole of it. But begin there, and do not come out of {place} until it is over."
        finale: "Until someone has gone to {control-room} to {remedy}, no monster here rolls Nerve."
        goal: "Put {control} right, and then see to {heart}."
        success: "{patron} pays for the righting of {control}, which opens the way to an ending at {heart}."
        failure: "There is no reward, and {patron} asks only how far the party got."

twists:
  title: Plot Twists
  origin: original
  die: d12
  rows:
    1-4: None. For once, things are as the party was told.
    5: "{villain} has a letter from {patron}, who knew far more than was said. Shown it, the patron doubles the reward."
    6: "Rivals have followed the party's trail, and ask for a third of the hoard. {diplomacy} sends them off; otherwise pay, or meet them as wanderers."
    7: "The place starts to fall in when {villain} does. Each passes {acrobatics} or takes {hurt} while gathering the hoard."
    8: The followers have not been fed or paid. A fifth of the hoard, promised aloud, makes them roll Nerve at once.
    9: The hoard is marked with the names of families in {town}. Giving back half earns a reroll each in the next adventure.
    10: "{villain} was hurt in a quarrel yesterday, and starts with 5 hit points fewer."
    11: "The party is expected. Unless the leader passes {perception}, it is surprised."
    12: "{villain} is only a deputy. A sealed order names a dungeon of 1 more Peril, and a date."

twists-in-plot:
  title: Plot Twists That Suit Any Story
  origin: original
  die: d12
  rows:
    1-4: None, beyond what the party has already learnt.
    5-6: "{hazard} grows worse as the fight goes on. From the third round, each side's rearmost takes {hurt} a round."
    7: "{heart} is shaken when {villain} falls. Each passes {acrobatics} or takes {hurt} while gathering the hoard."
    8: Some of {neighbours} have followed the party. If it has treated them well, they pull down one monster; if not, they make off with a fifth of the hoard.
    9: Half of the hoard was taken from {neighbours}. Giving it back earns a reroll each in the next adventure.
    10: "{villain} came too near {hazard} yesterday, and starts with 5 hit points fewer."
    11-12: "Sounds follow {flow}, and the party is expected. Unless the leader passes {perception}, it is surprised."
