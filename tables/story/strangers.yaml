# Each is true of any premise and plot, so none names the villain. `knows`, `helped` and `refused` follow a colon.
strangers:
  title: People Whom the Trouble Has Brought
  origin: original
  note: Any game draws on `anyone`. The other entries are named as the kinds in dungeon-bash/npcs are.
  entries:
    anyone:
      - who: a constable of {town}
        doing: writing in a notebook by a shaded lamp
        sign: Someone with a notebook looks up, and shades a lamp.
        saying: I was told to find the cause and touch nothing.
        came: "{symptom} The council sent one constable."
        want: a signed account of all that the party has seen
        knows: "nothing can be put right without {control} ({control-room}), and {tool} has been taken to {tool-room}."
        helped: lends a badge of office, which gets a hearing from {chief} with no roll.
        refused: reports the party as looters, and {town} holds back a tenth of any pay.
      - who: one of the {locals}
        doing: looking for a brother
        sign: Someone in working clothes is calling a name, very softly.
        saying: He said that he would only go as far as the first turning.
        came: The brother came in to learn why {loss}.
        want: the party's word to bring out the brother's ring
        knows: "he meant to reach {control} ({control-room}). His body is just short of it, ring and all."
        helped: gives the salve that was meant for him, which restores {heal}.
        refused: goes on alone, and is found dead in {lesson-room} when the party next passes.
      - who: a grandchild of one of {builders}
        doing: comparing the walls with an old drawing
        sign: Someone is holding a drawing up to the wall.
        saying: It was a bedtime story. I never thought that the measurements were real.
        came: The family has always known that somebody might have to {remedy}.
        want: an escort as far as {control-room}
        knows: "how {control} is worked, so that the first failed try at it can be made again."
        helped: hands over the drawing, and the party finds the next trap without a roll.
        refused: tries it unaided within the hour, and the uproar brings wanderers to the party.
      - who: a physician of {town}
        doing: sorting dressings into two heaps
        sign: Someone kneels over an open bag of dressings.
        saying: I cannot treat it until I have seen what does it.
        came: Three people have been carried home after meeting {hazard}.
        want: to be shown {hazard} from a safe place, or told exactly how it acts
        knows: "all three were hurt in the same way, and the one who lived had watched it first in {lesson-room}."
        helped: treats each character once, restoring {heal}.
        refused: goes to see alone, and must be dragged out of {lesson-room}.
      - who: a thief
        doing: binding up a ruined hand
        sign: Someone crouches against the wall, nursing one hand.
        saying: Nobody guards a place in trouble. That was the idea.
        came: Word of the trouble reached the taverns, and three came to rob the place. One is left.
        want: a clear way out, and no names given
        knows: "{tool} is in {tool-room}. The three got close enough to see it."
        helped: gives up a set of picks that will open one lock with no roll.
        refused: buys a way past {band} by describing the party, who then surprise nobody.
      - who: a carter
        doing: sitting on an undelivered load
        sign: Someone sits on a roped bundle, with a whip across both knees.
        saying: Every quarter day for twenty years, and there was always somebody to sign.
        came: The load is for the upkeep of {control}, on an order that {builders} never cancelled.
        want: the load taken on to {control-room}
        knows: "{control} was in good order last quarter day, so what ails it is no wear of age."
        helped: the load makes the first try at working {control} succeed.
        refused: leaves the load here, where it draws the next wanderers.
      - who: a priest of {town}
        doing: chalking a small mark for each of the dead
        sign: Someone in a stained habit is praying under their breath.
        saying: I have found five so far. I had christened two of them.
        came: Families have asked for their dead, and nobody else would fetch them.
        want: help in laying out a body, which takes ten minutes
        knows: "those who died of {hazard} were all hurrying. It can be studied safely in {lesson-room}."
        helped: blesses the party, and each has {boon}.
        refused: does it alone, and is too spent afterwards to run from whatever comes.
      - who: a runner of {neighbours}
        doing: hiding, and badly out of breath
        sign: Somebody small is pressed flat behind a stone, panting.
        saying: I got further in than any of us. I wish that I had not.
        came: "{chief} sent for news of {heart}, since {loss}."
        want: to be seen safely back to {chief-room}
        knows: "who is in {heart-room}, and how many, and where each stands."
        helped: speaks up for the party, so that {chief} starts as a friend.
        refused: gets home by luck, and tells {chief} that the party is not to be trusted.
      - who: a surveyor
        doing: setting a marked peg beside an older one
        sign: Someone is measuring from one peg to another.
        saying: It has gained as much since yesterday as in the whole week before.
        came: A landowner near {town} wants to know how far the trouble will spread, and how soon to sell.
        want: one more peg set in {lesson-room}
        knows: "it all spreads from {heart} ({heart-room}), and follows {flow}."
        helped: marks the party's map with the shortest way to {control-room}.
        refused: tells the landowner to sell, and by nightfall {town} is in a panic.
      - who: a hired porter
        doing: unpicking a badge from a coat
        sign: Someone is sawing at a badge with a blunt knife.
        saying: They paid for carrying. They did not say what, or past what.
        came: The work was hauling stores to {heart}, until {hazard} took the porter in front.
        want: a day's food, and to be forgotten
        knows: "{band} keep well clear of {hazard}, and it would do as much to them as to anyone."
        helped: gives up the coat, whose wearer can walk up to the next foes unchallenged.
        refused: goes back to work, and warns them.
      - who: a parent from {town}
        doing: carrying a pick too heavy to swing
        sign: Someone is dragging a pick along, and stops to rest.
        saying: I have two at home. Somebody has to do something.
        came: "{symptom} That was enough."
        want: to be given a real part in ending it
        knows: "the old people say that it will not stop until somebody dares to {remedy}."
        helped: keeps watch over one rest, so that no wanderers come.
        refused: makes for {heart-room} to smash whatever is there, and must be got out alive when the party arrives.
      - who: a scholar
        doing: copying an inscription in great haste
        sign: Someone is copying from the wall, and does not turn round.
        saying: They left instructions. People always do, and nobody reads them.
        came: Twenty years of reading about {builders} made it plain what the news from {town} meant.
        want: a light held for ten minutes ({noise})
        knows: "{builders} never meant {control} ({control-room}) to be left as it now is, and set down what would follow."
        helped: teaches their warning cry, and each character may avoid {hazard} once without a roll.
        refused: misreads a word, and tells {chief} that the party will make things worse.
    leader of four adventurers:
      - who: and three more adventurers
        doing: sitting round a fifth pack
        saying: We were hired before you were. You may have the job.
        came: A frightened landlord of {town} sent them in, and {hazard} took their scout.
        want: the scout's sword brought back from {lesson-room}
        knows: "what the scout did wrong, which gives +2 on the first roll against {hazard}."
        helped: they hold this room, so that the party can rest here in safety.
        refused: they go home, and tell {town} that the party is dead.
      - who: and three more adventurers
        doing: arguing over a sketch of {heart}
        saying: Somebody will pay for it, mended or broken.
        came: They heard of the trouble, and reckon that it has left the place unguarded.
        want: a quarter of whatever is in {heart-room}
        knows: "{tool} is in {tool-room}."
        helped: they make a noise elsewhere when asked, and draw off one group of guards.
        refused: they try for {tool} themselves, and have it when the party next meets them.
      - who: and three more adventurers
        doing: sharing out the last of their water
        saying: We ate their bread all winter. We owe them this.
        came: They once wintered with {neighbours}, and came back on hearing that {loss}.
        want: the party's oath to {remedy}
        knows: "{chief} ({chief-room}) can be talked to, and will listen to anyone who names these four."
        helped: they stand guard at {control} once it is put right.
        refused: they go to {chief}, who is then slow to trust the party.
    eremite:
      - who: an eremite
        doing: listening with one hand flat on the floor
        saying: Thirty years it kept the same time. I noticed the hour that it changed.
        came: The steadiness of {flow} made this a good place to think.
        want: to be told what has been done to {control}
        knows: "it was no slow decay. It changed all at once, beginning in {control-room}."
        helped: sits with the party for ten minutes, and each has {boon}.
        refused: stays, and will not be moved when the end comes.
      - who: an eremite
        doing: wrapping books in oilcloth
        saying: I came to be let alone by people. I had not reckoned on the place itself.
        came: "{builders} left writings here, and {hazard} is now destroying them."
        want: one bundle carried outside
        knows: "{builders} wrote that if all else failed, somebody must {remedy} ({control-room})."
        helped: gives a page that makes the first try at {control} succeed.
        refused: carries them out by armfuls, and is caught on the third trip.
    ghost:
      - who: the ghost of one of {builders}
        doing: going through the motions of an old duty
        saying: It is my watch. Why does nothing answer to my hand?
        came: It slept until {control} was meddled with.
        want: to hear somebody living promise to {remedy}
        knows: "{control} is in {control-room}, and {tool} now lies in {tool-room}."
        helped: appears in {heart-room}, and the foes there lose their first round.
        refused: follows, repeating its question, until the party next rests.
      - who: the ghost of one of the {locals}
        doing: starting towards the way out, again and again
        saying: I have to tell them. It is only a little further.
        came: It came in to find the cause of the trouble, and met {hazard} on the way back.
        want: its warning taken to {chief} ({chief-room})
        knows: "the cause is in {control-room}. It saw that much."
        helped: cries out the next time that {hazard} is about to strike, and nobody is harmed.
        refused: walks at last into the sleep of its family, who are never easy again.
    injured adventurer:
      - who: an injured adventurer
        doing: lying at the end of a long crawl
        saying: We thought that there was a gap in it. There is, but not where we thought.
        came: "{town} hired five to look into the trouble, and {hazard} has left one."
        want: four names carried home
        knows: "{hazard} behaves everywhere as it does in {lesson-room}, where it can be watched."
        helped: tells how the others died, which gives +2 on the first roll against it.
        refused: is dead within the hour.
      - who: an injured adventurer
        doing: clutching a torn strap
        saying: I had it in my hand. I had it as far as the door.
        came: The plan was to steal {tool}, and sell it to {town}.
        want: to be carried as far as {chief-room}
        knows: "{tool} was taken back to {tool-room}, and who is with it."
        helped: describes that room so well that the party surprises whoever is there.
        refused: is found by {band}, and tells them all about the party.
    injured goblin:
      - who: an injured goblin
        doing: tied to the end of a long rope
        saying: They send me first. If I scream, they go other way.
        came: Looters brought it along to find out where {hazard} reaches, and ran when it did.
        want: the rope cut, and something to eat
        knows: "exactly how near to {hazard} one can stand."
        helped: goes ahead unasked, and warns of the next trap.
        refused: screams after all, and the party must {noise}.
      - who: an injured goblin
        doing: curled round an empty basket
        saying: Was always enough here for one more. Now is not enough for any.
        came: It lived on what {neighbours} threw away, until {loss}.
        want: a day's food
        knows: "a crawl that lets one small person look into {heart-room} unseen."
        helped: goes and looks, and reports who is there.
        refused: follows at a distance, and steals a ration at each rest.
    one of two mercenaries:
      - who: and a partner, mercenaries
        doing: counting out half of a fee
        saying: We were paid to stand by that thing. Nobody said what it would start doing.
        came: A go-between hired them to watch {control}, and they left when {hazard} came.
        want: a new employer before the old one finds them
        knows: "the way to {control-room}, and that {tool} went to {tool-room}."
        helped: they lead the way there, and point out any trap on it.
        refused: they go back to their post, and must be fought or paid in {control-room}.
      - who: and a partner, mercenaries
        doing: guarding an empty litter
        saying: He went to look at it closer. We are paid until noon.
        came: They escorted a buyer who hoped that the trouble had made {place} cheap.
        want: a witness that it was not their fault
        knows: "{hazard} took him in {lesson-room}, and what he did to bring it on."
        helped: they fight once for nothing.
        refused: they tell {town} that the party killed him.
    prisoner:
      - who: a prisoner, once a watchman of {town}
        doing: chained where every sound carries
        saying: I asked one question at the gate. I have had time to think of better ones.
        came: "{symptom} The watch sent one man to ask why."
        want: a weapon, and a share in ending it
        knows: "{band} talk freely here. They fear {hazard}, and {tool} is in {tool-room}."
        helped: stays to guard {control} once it is put right.
        refused: calls after the party until somebody comes, so {noise}.
      - who: a prisoner, one of the {locals}
        doing: chained beside a row of scratched marks
        saying: They move me a little nearer each day, to see how far it reaches.
        came: Caught on the way to {control}, and kept as a gauge for {hazard}.
        want: to get home to {chief-room}
        knows: "the signs that come just before it, which give +2 on the first roll against it."
        helped: "{neighbours} take the party in, and {chief} starts as a friend."
        refused: is dead by the time that the party comes back.
    travelling merchant:
      - who: a travelling merchant with two guards
        doing: repacking goods that nobody came for
        saying: I have sold here for years, and been paid in what the place made. Now it makes nothing.
        came: "{neighbours} are old customers, and cannot pay since {loss}."
        want: the party's promise to {remedy}
        knows: "{chief} ({chief-room}) is proud, and will take help more easily if it is called trade."
        helped: sells at the helpful price from now on.
        refused: calls in the debts of {neighbours}, who grow desperate.
      - who: a travelling merchant with two guards
        doing: marking up the price of bandages
        saying: I do not wish for trouble. I only know what people need when it comes.
        came: The news from {town} promised customers.
        want: a true account of {hazard}, to sell to the next comers
        knows: "somebody was asking the worth of {tool} not long ago. It is in {tool-room}."
        helped: gives each character a dressing that restores {heal}.
        refused: sells an account of the party instead, to {band}.

rooted-doings:
  title: What Is Seen of a Creature That Cannot Move
  origin: original
  rows:
    - {doing: "growing across the way, with small bones beneath", sign: Something creaks like a wet basket., want: Whoever keeps to the far wall is out of reach.}
    - {doing: "leaning all one way, towards {heart}", sign: There is a smell of bruised leaves and cellars., want: "The side that faces away is slow to feel anything, and can be crept past."}
    - {doing: grown through a dead traveller's pack, sign: A buckle clinks where there is no draught., want: A thrown ration keeps every feeler busy for a round.}
    - {doing: "withered on one side since the change in {flow}", sign: Dry fibres rustle., want: A skin of water poured out draws all attention to that spot.}
    - {doing: swollen with new growth, sign: Something drips and stretches., want: "Light and footfalls are what is felt. A slow walker in the dark goes by."}
    - {doing: "fenced off with a cord by {neighbours}", sign: Rags flutter on a cord., want: "The cord marks the reach, as it was a week ago. It is now a pace short."}

light-words:
  title: Words That Show a Room Has Some Light
  origin: original
  rows: [glow, glows, glowing, flame, flames, embers, molten, shine, shines, shining, burns, burning, alight, blazes, blazing, daylight, sunlight, moonlight, glare]

plain-chests:
  title: A Chest in Any Place
  origin: original
  note: For when the premise's own have all been seen.
  rows:
    - A **chest** bears the mark of {builders}.
    - A **chest** has been dragged halfway to the way out.
    - An iron-bound **chest** stands under its own dust.
    - A **chest** has been roped for carrying, and left.
    - Somebody has tried a chisel on a **chest**.
    - A low **chest** has been pushed out of the way.
    - A **chest** stands on two stones, clear of the floor.
    - A stores number is burnt into a **chest**.
    - A folded coat lies on a **chest**.
    - A **chest** has lost one of its handles.
    - Old sacking half covers a **chest**.
    - A **chest** has been mended with new nails.
    - A name has been scraped off a **chest**.
    - A narrow **chest** stands on end.
    - Broken seals hang from a **chest**.
    - The lid of a **chest** is worn pale by sitting.
