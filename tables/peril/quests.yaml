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
      deed: carried off {prize}, without which {town} can settle nothing
      clues:
        - text: A carved **case** lies here in pieces, with the arms of a town on its lid.
          notes: ["**Case:** it held {prize}. Its padded lining is whole, and would muffle the prize: +2 on the roll to snatch it."]
        - text: A night watchman's **sash** has been dragged this far, and torn in half.
          notes: ["**Sash:** its owner held on to {prize} all the way from {town}, and was shaken off here. {nature} follows the trail on to {heart-room}."]
      told:
        pitches:
          - Somewhere in {place} is {prize}, and {town} is not itself without it.
        asks:
          - Every oath in {town} is sworn on {prize}, and it has been carried into {place}. Old feuds are already waking. Bring it back.
        finale: "{prize} is in plain view, close to {villain}. A character can snatch it with {stealth} in place of an attack; whoever holds it draws every blow."
        success: "{prize} is carried through {town} at noon, and the old oaths are sworn on it again."
        failure: No oath in {town} is held to bind, and by winter there is blood between its families.
      goal: Find {prize}, and carry it out.
      finale: "{prize} is in plain view, being put to a use that would make {patron} faint. A character can snatch it with {stealth} in place of an attack; whoever holds it draws every blow."
      success: "{prize} goes back in its place by night, and {town} is told that it never left."
      failure: The copy is found out at the worst moment, and every bargain in {town} is disputed at once.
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
      deed: seized and chained {captive} of {town}, who saw too much
      clues:
        - text: A dog's **lead** lies on the floor, snapped, beside two long heel marks.
          notes: ["**Lead:** {captive} was taken here, and let the dog go. The heel marks show a prisoner who was still kicking, and {nature} follows them to {heart-room}."]
        - text: A walking **stick** has rolled to one side, its iron tip scraped bright.
          notes: ["**Stick:** cut with the name of {captive}, who fought with it before being dragged off. It would lever a link apart: +2 to open the chain."]
      told:
        pitches:
          - "{captive} was taken into {place} three days ago, and may still be alive."
        asks:
          - "{captive} went to {place} three days ago, and only the dog came back. Nobody here dares to go after our own neighbour. I am ashamed of it, and I am asking you."
        finale: "{captive} is chained at the back. {lockpicking} or {strength}, in place of an attack, opens the chain; once free, the captive trips one monster a round, which loses its attack on 1-2 on 1d6."
        success: The dog sees {captive} first, from half a mile off. No door in {town} is ever shut to the party again.
      goal: Find {captive}, and bring the captive out alive.
      finale: "{captive} is chained at the back, offering advice. {lockpicking} or {strength}, in place of an attack, opens the chain; once free, the captive trips one monster a round, which loses its attack on 1-2 on 1d6."
      success: The dog sees {captive} first, from half a mile off. The party never pays for a drink in {town} again.
      failure: "{captive} is moved somewhere deeper. The dog waits at the edge of {town} all winter."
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
      deed: stripped nine farms of {town}, one on each dark night
      clues:
        - text: Spilt **barley** lies thick along the floor, mixed with charred thatch.
          notes: ["**Barley:** from the ninth barn, and still smelling of smoke. All the spoils go the same way, and the grain can be followed to {heart-room}."]
        - text: A rope **halter** lies here, beside the prints of very large hooves.
          notes: ["**Halter:** from a bull taken in the raids, alive and fighting. It knows the smell of home: whoever carries this can loose it with no roll."]
      told:
        pitches:
          - Every trail from every burnt barn leads to {place}.
        asks:
          - We have lost nine farms, and the people of two of them. The tracks all go to {place}. Find whatever leads the raids, and stop it before the next dark night.
        finale: "{villain} is among the spoils of nine farms, with a stolen bull penned close by. {naturalist}, in place of an attack, looses it: it does {maim} to one monster, and bolts."
        success: The next dark night passes quietly. In the morning {town} starts to raise the first of nine barns.
      goal: Kill or capture the raiders' leader.
      finale: "{villain} is among the spoils of nine barns, and so is the bull. {naturalist}, in place of an attack, looses it: it does {maim} to one monster, and leaves by the shortest way."
      success: The raids stop. {town} sleeps the night through, and is a little embarrassed about the bull's parade.
      failure: The next raid takes the seed corn. By spring, half the houses in {town} stand empty.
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
      deed: set in motion a rite against {town}, which is bound up in {prize} and nearly done
      clues:
        - text: Loose nails and pins lie here in a humming **line**, all pointing one way.
          notes: ["**Line:** the rite pulls at iron, as it does in {town}. A nail hung on a thread points to {heart-room} from anywhere."]
        - text: An old **carving** shows a thing hanging in the air, and two figures striking it.
          notes: ["**Carving:** the thing is {prize}. {builders} once stopped this same rite, and show where to strike: +2 on rolls to break it."]
      told:
        pitches:
          - Something has been started under {place}, and it must not be allowed to finish.
        asks:
          - The wells hum, and our children all wake at the same hour, facing {place}. It is stronger every night. Find what is causing it, and break it.
        success: The wells fall silent, and the children of {town} sleep until morning.
      goal: Find what the rite is bound to, and destroy it.
      finale: "The rite is bound to {prize}, which hangs in the air. Two successes at {hidden-lore} or {strength}, each in place of an attack, break it. Until then {villain} regains 2 hit points a round."
      success: The humming stops so suddenly that people in {town} fall over. The hens make up for lost time.
      failure: The rite is finished. Nothing seems to change, except that nobody in {town} now casts quite the right shadow.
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
      deed: brought the grey fever on {town}, for which the one cure is {prize}, deep in {place}
      clues:
        - text: A healer's **satchel** lies open here, with its straps torn.
          notes: ["**Satchel:** the healer of {town} came this far for {prize}. It is padded for the purpose, and nothing carried in it can be spoiled by a fall."]
        - text: Grey **mould** furs the floor in a trail, like something tracked in and out.
          notes: ["**Mould:** the fever went to {town} this way. Touching it calls for {endure}, or {bane}. It dies back on the side towards {heart-room}, where the cure is."]
      told:
        pitches:
          - The fever is going from door to door, and the cure is at the bottom of {place}.
        asks:
          - Thirty are in bed with the grey fever, and it is the children now. The only cure is {prize}, in {place}. Be quick.
        success: The fever breaks in a night. {patron} goes from door to door, washing off the chalk crosses.
        failure: The fever burns out in the end, having taken one in five.
      goal: Find {prize}, and bring it out unharmed.
      finale: "{villain} is never far from {prize}. On any critical failure in the fight it is knocked flying, and the nearest must pass {dexterity} or half of it is spoiled, with half the reward."
      success: The fever breaks in a night. For years, babies in {town} are given the party's names, suitable or not.
      failure: The fever burns out by itself in the end. {town} needs a larger churchyard.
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
      deed: overwhelmed an expedition of five from {town}, led by {captive}, and kept its journal
      clues:
        - text: A chalk **arrow** is drawn here, with the figure 5 and a date beside it.
          notes: ["**Arrow:** the expedition marked its way, and how many were left. The marks go on to {heart-room}, and the figure never drops."]
        - text: A torn **page** lies on the floor, written in pencil and in haste.
          notes: ["**Page:** from the journal of {captive}. It ends, 'Cut off. There is a hollow under a slab. If you come, call my name.'"]
      told:
        pitches:
          - Five people went from {town} to {place}, and nothing has been heard of them.
        asks:
          - I sent five good people to {place} under {captive}, and I cannot tell their families whether to mourn. Find the journal, at least.
        success: The journal is read aloud in {town}, and five families learn the truth.
        failure: Five names are cut on a stone in {town}, with no date under them.
      goal: Find the expedition's journal, and bring it out.
      finale: "Five packs lie in a heap, and the journal is close to {villain}. Whoever calls out the name of {captive} hears knocking: the five are alive under a slab. {strength} lifts it, and the monsters must then roll Nerve."
      success: The journal is read aloud in {town}, with interruptions from anyone who was brought home to dispute it.
      failure: "{patron} begins, with a heavy heart, to look for a third party."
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
      deed: waylaid {prize} on the road, for which the court of {town} has issued a writ
      clues:
        - text: A few small **coins** lie along the floor, with a broken seal among them.
          notes: ["**Coins:** shaken out of {prize}, which bore the seal of {town}. More have fallen at every turning on the way to {heart-room}."]
        - text: A bailiff's **hat** lies here, with a folded paper tucked in its band.
          notes: ["**Hat:** the first to come for {prize} ran without it. The paper is the writ in its short form, which can be read in one round."]
      told:
        pitches:
          - The law of {town} runs even to {place}, if someone will carry it there.
        asks:
          - Two carters died when {prize} was taken into {place}, and we cannot get through the winter without it. Here is the court's writ. Read it out, and bring back what is ours.
        finale: "{villain} guards {prize}. Reading out the whole writ takes two rounds and {diplomacy}; if that succeeds, the old oath in it falls on the followers, and they stay out of the fight."
        success: "{prize} is counted in public, and the carters' families are paid first."
        failure: "{town} raises the money again, from people who have none to spare."
      goal: Serve the writ on whoever rules there, and recover {prize}.
      finale: "{villain} is sitting on {prize}. Reading out the whole writ takes two rounds and {diplomacy}; if that succeeds, the followers sense that they are named as debtors too, and stay out of the fight."
      success: "{prize} is counted in public, twice. The court of {town} frames the writ, stains and all."
      failure: "{town} raises the money again from the same people, who remember whose fault it is."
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
      deed: forced a door that {builders} had shut, through which more comes at {town} every night
      clues:
        - text: A steady, cold **draught** drags dust along the floor, always the same way.
          notes: ["**Draught:** it blows towards the open door in {heart-room}. It drops at every tenth breath, and anyone who has learnt the count has +2 to shut the door."]
        - text: A lead **seal** as wide as a plate lies here, torn across.
          notes: ["**Seal:** {builders} set it on the door. {decipher} reads that the key turns backwards; knowing that, whoever has the key needs no roll."]
      told:
        pitches:
          - One door in {place} was never meant to be opened. It is not too late to shut it.
        asks:
          - For nine generations my family has kept this key, against the day when a door in {place} should open. It has opened, and I am too old. Lock it for me.
        success: The wind drops, and the key goes cold. {patron} hands it on to a grandchild, with the whole story.
        failure: The door comes off its hinges, and nobody in {town} goes out after dusk again.
      goal: Find the door that the patron's key fits, and lock it.
      finale: "The door stands ajar behind {villain}, with a wind blowing in. {strength} shuts it and {lockpicking} turns the key, each in place of an attack. While it is open, no monster here rolls Nerve."
      success: The key sighs and goes to sleep. {patron} hangs it back on its nail, and this time writes down why.
      failure: The door comes off its hinges. {town} learns to be indoors by dusk.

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
