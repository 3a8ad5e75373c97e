# Each must be true in any theme, room or passage, lit or dark. docs/story.md lists the {blanks}.
skill-checks:
  title: Skill Checks
  origin: original
  note: "`who` tries the `check`; `otherwise` is a way round it, at a price. Two stars can do real harm."
  rows:
    - name: The Sagging Lintel
      stars: 2
      text: The way ahead has settled to half its height. One cracked beam holds up the rest, and it ticks like a cooling stove.
      who: One character holds it up
      check: "{force}"
      success: Everyone ducks through, and the beam can be let down gently to bar the way behind.
      failure: "It drops on the last one through: {maim} ({dodge} halves)."
      otherwise: A spear, staff or shield props it safely, and must be left there.
    - name: A Floor of Snails (wry)
      text: Hundreds of pale snails are crossing the floor from left to right, in no hurry, and shining the stone behind them.
      who: Everyone picks a path
      check: "{balance}"
      success: The snails are making for clean water. Follow them a few yards and refill every skin.
      failure: "A skid, a long crunch and a fall: {hurt}, and {noise}."
      otherwise: A ration laid to one side draws them off in ten minutes.
    - name: The Missing Stair
      text: Six steps go up, and six come down on the far side. The landing between them lies in pieces at the bottom of a hole.
      who: The leader works along the wall
      check: "{climb}"
      success: A rope can be fixed for the rest. A purse snagged halfway holds {worth}.
      failure: "A fall onto the landing: {hurt}. The next to try knows which hold to avoid, and succeeds."
      otherwise: Climbing down and up again is safe, but slow and loud, so {noise}.
    - name: Bad Air
      stars: 2
      text: The floor dips. A mouse lies asleep at the bottom of the slope, and beyond it a cat, one paw still reaching.
      who: Everyone crosses on one breath
      check: "{endure}"
      success: No harm done. Carried out, the cat wakes, and hisses a round before the next ambush.
      failure: "Knees buckle, and someone must drag the sleeper clear: {hurt}, then {bane}."
      otherwise: Anyone carried on another's shoulders is above it, and need not roll.
    - name: The Porter's Question (wry)
      text: A brass mouth in the wall clears its throat. "Name and business," it says, "and do not say adventurer. They all say that."
      who: One character answers
      check: "{talk}"
      success: It announces the party as inspectors. The next foes that understand speech lose their first round tidying up.
      failure: "It bawls for the guard until it is hoarse: {noise}."
      otherwise: A wad of wax or bread silences it. It remembers faces.
    - name: Wet Plaster
      text: Somebody has patched the wall here, lately and badly. The trowel is still stuck in it.
      who: One character sounds the patch
      check: "{search}"
      success: One corner rings hollow. Behind it is a mason's nest egg of {worth}.
      failure: "The patch was holding something up. The wall slumps: {hurt} to whoever knocked."
      otherwise: Left alone, it falls down by itself a minute after the party has gone, on whatever is following.
    - name: The Bell Wire (wry)
      text: A wire runs along the wall at shin height, through a row of little eyes, and off into the distance. It is humming.
      who: One character ties it off
      check: "{tinker}"
      success: The party can ring it at will, once, to call the next wanderers to this spot while it is elsewhere.
      failure: "Far away, a great many bells fall off a shelf: {noise}."
      otherwise: Everyone can step over it, but nobody can run this way later without ringing it.
    - name: Roosting Bats
      text: The ceiling is furred, and breathing. Now and then a small piece of it yawns.
      who: The leader picks the quiet way
      check: "{nature}"
      success: They sleep on. Shout here later and the swarm gives the party {conceal} for three rounds.
      failure: "They all leave at once, through the party. Every flame goes out; {noise}."
      otherwise: With all lights doused they do not stir, but each walker risks a fall ({balance}, or {hurt}).
    - name: Directions in Verse (wry)
      text: Four lines are cut above the way on, in letters like bent nails. Someone has added an arrow, and someone else has crossed it out.
      who: One character reads them
      check: "{decipher}"
      success: It is the builders' rhyme for staying alive. The party finds the next trap without a roll.
      failure: The reader gets "left" and "never" the wrong way round, and is the victim of the next trap.
      otherwise: A rubbing takes ten minutes, and a scholar in town pays {worth} for it.
    - name: The Sulking Ward (wry)
      stars: 2
      text: A line of runes crosses the floor, spitting like fat in a pan. One of them has been scuffed, and the others are taking it badly.
      who: One character redraws it
      check: "{arcana}"
      success: The ward purrs and lets the party by. No wanderer will cross it, so the party can rest here once in peace.
      failure: "It earths itself through the scribe: {maim} ({dodge} halves). Then it is spent."
      otherwise: Anything iron thrown across draws the spark, and is melted.
    - name: A Neglected Shrine (wry)
      text: A god the size of a loaf sits in a niche, face to the wall. The offering dish holds a button.
      who: One character makes amends
      check: "{faith}"
      success: It turns round. Everyone who bows gains {boon}.
      failure: That was the prayer to its rival. The speaker suffers {bane}.
      otherwise: A day's ration in the dish needs no words, but blesses only the giver.
    - name: The Toll Gate (wry)
      text: An iron gate bars the way. A slot beside it is labelled with a price, in the coin of a kingdom that is now a lake.
      who: One character works the lock
      check: "{pick}"
      success: It swings open, and so does the coin box, which holds {worth}.
      failure: "The slot bites: {hurt}. The gate opens anyway, and a card pops out that says THANK YOU."
      otherwise: A gold piece hammered thin will do, but the hammering carries, so {noise}.
    - name: Footsteps Behind
      text: When the party stops, its footsteps stop too. Nearly all of them do.
      who: The rearguard listens
      check: "{listen}"
      success: It is a spy, who bolts and drops its wages, {worth}. The party surprises the next foes.
      failure: It seems to be an echo. The next foes have been told, and cannot be surprised.
      otherwise: Flour, caltrops or oil spread behind the party puts an end to it, with a yelp.
    - name: The Thin Place
      stars: 2
      text: Dust lies evenly over the floor ahead. A draught is coming from somewhere, though nothing is open.
      who: The leader looks it over
      check: "{spot}"
      success: The dust is draining through a crack. Skirt it, and the first pursuer to come this way drops through.
      failure: "The floor is a crust over a cellar: {maim} to the leader ({dodge} catches the edge)."
      otherwise: A leader who is roped to the rest takes only {hurt}.
    - name: The Lullaby
      text: Air moves through holes in the wall, on three soft notes. Several old bedrolls lie here, and nobody ever rolled them up.
      who: Everyone keeps walking
      check: "{resist}"
      success: The tune sticks. Hummed at the next rest, it heals the hummer {heal}.
      failure: A minute's sleep that feels like a year, and then {bane}.
      otherwise: Stopped ears are proof against it, but the next foes surprise the party.
    - name: Runaway Barrel (wry)
      text: Something is rumbling towards the party, getting faster, and sloshing.
      who: Everyone leaps aside
      check: "{dodge}"
      success: It bursts on the far wall. It was cider, and enough is left in one end to heal one drinker {heal}.
      failure: "Bowled over: {hurt}, and a smell of apples that lasts all day."
      otherwise: One character may meet it head on ({force}) and so spare the rest, at double the damage on a failure.
    - name: The King's Likeness (wry)
      text: Five stone heads stand in a row, and five name plates lie on the floor. A sixth plate, still fixed, says PUT US RIGHT.
      who: One character matches them
      check: "{lore}"
      success: The heads sigh. The last king coughs up a ring worth {worth}.
      failure: "A queen is given her murderer's name, and says so at length: {noise}."
      otherwise: Asked politely, each head names the one on its left. It takes half an hour, since they gossip.
    - name: Knee-Deep Silt
      stars: 2
      text: Grey mud fills the way from wall to wall. A hat lies on it, a few yards out.
      who: Everyone wades
      check: "{force}"
      success: Across, with both boots. There is nobody under the hat, and {worth} in its band.
      failure: "Sunk to the chest and {held}; being hauled out does {hurt}."
      otherwise: A shield or door makes a sledge for one at a time. It takes so long that the party must {noise}.
    - name: The Chain Ferry
      text: The floor gives way to ten yards of nothing. A chain is slung across, and the basket that rides it is on the other side.
      who: One character goes hand over hand
      check: "{climb}"
      success: The basket brings the rest over in comfort. The last passenger left {worth} in it.
      failure: "A slip, and a swing into the far wall: {hurt}. The climber arrives, lower than planned."
      otherwise: A grapnel hooks the basket after 1d4 clanging throws. On a 3 or 4, {noise}.
    - name: Puffballs
      text: Brown globes as big as heads crowd the floor. One near the wall lets out a small, smoky sigh.
      who: One character tells ripe from unripe
      check: "{nature}"
      success: There is a safe path. One can be picked and thrown, to give {conceal} in a 10 ft square for a minute.
      failure: "They go off in a chain. Everyone sneezes ({endure}) or suffers {bane}."
      otherwise: A skin of water damps down a path.
    - name: A Voice in the Drain (wry)
      text: '"Hello?" says a grating in the floor. "Is it still the war? I was told to wait here until it was over."'
      who: One character breaks the news
      check: "{talk}"
      success: The old sentry's ghost goes off duty, and gives the password. The next locked door opens to it.
      failure: "It takes the party for the enemy, and finds its bugle: {noise}."
      otherwise: Told to carry on, it does, and feels better for having been inspected.
    - name: The Pendulum
      stars: 2
      text: A bronze weight as big as a calf swings across the way. Somewhere above, it is still driving a clock.
      who: One character jams the works
      check: "{tinker}"
      success: It stops at the top of its swing. Pull the wedge later and it deals {maim} to a pursuer.
      failure: "The clock strikes, and so does the weight: {maim} ({dodge} halves)."
      otherwise: Each may run for it instead ({dodge}, or {hurt}).
    - name: Glass Underfoot (wry)
      text: A chandelier has come down here. It must have been a very large one.
      who: Everyone tiptoes
      check: "{balance}"
      success: Not a tinkle. If all succeed, the leader notices that one drop is real crystal, worth {worth}.
      failure: "A hand goes down among the splinters: {hurt}."
      otherwise: A blanket laid over it makes a safe path, and is a net afterwards.
    - name: The Honest Mirror (wry)
      text: A tall mirror leans on the wall. It shows everyone a little older, and rather disappointed.
      who: Anyone may meet its eye
      check: "{resist}"
      success: The reflection nods, and mouths some good advice. Gain {boon}.
      failure: It is hard to stop thinking about. Suffer {bane}.
      otherwise: Carried (it takes two hands), it makes one foe that can think lose a round, and then it cracks.
    - name: Tally Marks (wry)
      text: Chalk marks cover the wall in fives, in three columns. Some are fresh, and one has a small sad face beside it.
      who: One character works them out
      check: "{decipher}"
      success: It is the duty roster. The party may let the next wanderers go by unmet.
      failure: It looks like a roster, and the party times its move exactly wrong, so {noise}.
      otherwise: Rubbed out, it starts a quarrel. The next group of foes is one short, if it has three or more.
    - name: The Scalding Vent
      stars: 2
      text: A crack in the wall gulps, mutters and fills the way with steam. Then it does it again, but not quite so soon.
      who: One character learns its rhythm
      check: "{listen}"
      success: It always gulps twice first. The party strolls through, and can cook its dinner.
      failure: "The first one through is caught: {maim} ({endure} halves)."
      otherwise: Soaked cloaks cut it to {hurt} each, with no roll.
    - name: A Dropped Key (wry)
      text: A key glints at the bottom of a narrow crack, an arm and a half down. Something else down there is breathing.
      who: One character fishes for it
      check: "{tinker}"
      success: It fits the next lock that the party meets, and then snaps.
      failure: "The something wakes, bites and swallows the key: {hurt}."
      otherwise: It is a toad. It will trade the key for a live beetle, which takes ten minutes to find.
    - name: The Masons' Mark (wry)
      text: Every tenth stone here bears a little carved hammer. The work is old, and far better than it needed to be.
      who: One character recalls the guild's customs
      check: "{lore}"
      success: They left a gift behind any hammer cut upside down. This one is {worth} and a very old cheese.
      failure: "That was the keystone. Part of the arch comes with it: {hurt} ({dodge} avoids)."
      otherwise: Trying every marked stone takes an hour, and is safe. Twice, {noise}.
    - name: The Cold Spot
      stars: 2
      text: Frost furs the walls for three paces. In the middle of it, at head height, someone else's breath is smoking.
      who: One character says the rites
      check: "{faith}"
      success: The frost melts into the shape of a pointing hand. Under that stone is {worth}.
      failure: "It walks through the speaker, looking for a way in: {maim} ({resist} halves)."
      otherwise: It only wants to be warm. Leave a lit lantern, and it lets everyone by.
    - name: Somebody's Washing (wry)
      text: Shirts hang on a line across the way, still dripping. Spoons have been tied between them.
      who: Everyone ducks through
      check: "{balance}"
      success: Not a spoon stirs. In a borrowed shirt, one character passes for a local until the first word.
      failure: "The whole line comes down, chiming: {noise}, once for the party."
      otherwise: Untying the spoons takes ten minutes. There are nineteen, and one is silver ({worth}).
    - name: The Loose Spell (wry)
      stars: 2
      text: A fist-sized spark is bumping along the ceiling like a bee at a window. It was cast at somebody long ago, and missed.
      who: One character coaxes it down
      check: "{arcana}"
      success: It goes into a bottle. Uncorked, it flies at one foe within 30 ft for {maim} ({dodge} halves).
      failure: "It decides that this is who it was meant for: {maim} ({dodge} halves)."
      otherwise: It ignores anyone who crawls.
    - name: The Stuck Portcullis
      text: A portcullis has jammed a hand's breadth off the floor. Scratches on the stone show that this has annoyed something large.
      who: Up to two characters heave
      check: "{force}"
      success: It goes up, and can be dropped again behind the party to end one pursuit.
      failure: "It rises a foot and comes back: {hurt}. A second heave works."
      otherwise: A flask of oil in the grooves frees it.
    - name: Ants with a Prize (wry)
      text: A column of ants is carrying a single gold coin along the foot of the wall. Behind it, a long way back, comes another.
      who: One character traces the column
      check: "{search}"
      success: They are emptying a dead man's boot, and {worth} is left.
      failure: "The trail leads to the nest, by way of a sleeve: {hurt}."
      otherwise: For a lump of anything sweet they drop the two coins and take that instead.
    - name: The Long Crawl
      text: The roof has come down, leaving a gap like the space under a bed. It goes on for some way, and there is a bend in it.
      who: Everyone wriggles through
      check: "{resist}"
      success: Out, filthy and oddly cheerful. Nothing bigger than a human can follow.
      failure: "Panic at the bend: {hurt} from the scrapes, and a ration left behind."
      otherwise: An hour's digging makes it a passage. Twice, {noise}.
    - name: Painted Doors (wry)
      text: Seven doors stand side by side, alike to the last nail. The floor before them is littered with bits of broken nose guard.
      who: One character studies them
      check: "{spot}"
      success: Six are paint. The seventh is a cupboard, with the painter's fee of {worth} still in it.
      failure: "A confident shoulder meets the wall: {hurt}."
      otherwise: A splash of water makes the paint run, and the skin is empty before the fourth door. Roll d6, and on 1-3 the cupboard is found.
    - name: The Leech Pool
      text: Black water lies across the way, waist deep. Small ripples are already heading for this side.
      who: Everyone wades
      check: "{endure}"
      success: They draw off nothing but bad blood. Regain {heal}.
      failure: "They are thorough: {hurt}."
      otherwise: A pound of salt or raw meat thrown in first keeps them busy.
    - name: A Lost Apprentice (wry)
      text: A child in an apron too big for it is sitting on a bucket. It was sent to fetch a long weight, three days ago.
      who: One character wins its trust
      check: "{talk}"
      success: It knows every cupboard, and shows one where the party can rest once unfound. Then it goes home.
      failure: "It has been warned about strangers, and has excellent lungs: {noise}."
      otherwise: Given anything long and heavy, it leaves content. Its master later sends {worth}.
    - name: The Tremor
      stars: 2
      text: Grit patters on every helmet. Then the floor shrugs, and a crack runs along the ceiling faster than anyone can walk.
      who: Everyone runs for an arch
      check: "{dodge}"
      success: Unhurt. The fall has opened a seam, where ten minutes' work yields ore worth {worth} in all.
      failure: "Caught by the slabs: {hurt}, and {held}."
      otherwise: Whoever has a shield may cover one neighbour, who need not roll, and rolls at -2.
    - name: The Strongbox in the Wall (wry)
      text: A small iron door is set at eye level. Three broken lockpicks stick out of the keyhole, each labelled with a date.
      who: One character has a try
      check: "{pick}"
      success: Inside are {worth} and a note that says WELL DONE.
      failure: A fourth pick snaps. A little hatch opens, and offers a blank label.
      otherwise: The hinges are on the outside. Driving out the pins works, but {noise}.
    - name: Roots in the Way (wry)
      text: Roots as thick as wrists have come through the roof and knitted the way shut. They flinch from the light.
      who: One character finds the taproot
      check: "{nature}"
      success: Tickled, the whole mass draws up. Its sap, enough for one, heals {heal}.
      failure: "They clench: {hurt}, and {held}. Then they lose interest and part."
      otherwise: Fire clears them in a minute, and the smoke tells everyone, so {noise}.

finds:
  title: Finds
  origin: original
  note: Where there is a `hoard`, it says where a rolled treasure lies.
  rows:
    - name: The Last Expedition (wry)
      text: Four packs stand in a neat row against the wall. On top is a note, weighted with a stone, that says BACK IN FIVE MINUTES.
      lines: ["**Packs:** four rations, 50 ft of rope and a lantern, all usable.", "**Note:** on the back is a sketch of the next trap, which the party finds without a roll."]
      hoard: "**In a sock**"
    - name: A Sweet Spring
      text: Water wells from a crack into a basin worn by hands. A tin cup hangs beside it on a chain, and nobody has stolen it.
      lines: ["**Water:** a drink heals {heal}, once each. Bottled, it is only water.", "**Cup:** whoever takes it suffers {bane}, and again each morning until it is put back."]
    - name: The Paymaster (wry)
      text: A skeleton sits at a folding table with a ledger open before it. One finger still marks the place.
      lines: ["**Ledger:** anyone who signs is pushed a day's pay, {worth}. It pays only once, and then rules off the page.", "**Cash box:** taking it starts the jaw clacking like a rattle, so {noise}."]
      hoard: "**In the cash box**"
    - name: A Jackdaw's Nest (wry)
      text: High on a ledge is a heap of twigs, wire and spectacles. Its owner watches from beside it, with the air of a shopkeeper.
      lines: ["**Jackdaw:** it trades its best piece for anything shinier, such as a mirror or a polished spoon.", "**Ledge:** {climb} to rob it. The bird then follows, jeering, and the next foes cannot be surprised."]
      hoard: "**In the nest**"
    - name: The Emergency Cupboard (wry)
      text: A glass-fronted box is bolted to the wall, with a little hammer on a string. The label says IN CASE OF HEROES.
      lines: ["**Box:** it holds a net, a bag of caltrops and a draught that heals {heal}.", "**Hammer:** breaking the glass rings a gong, so {noise}. Unscrewing the box takes {tinker}."]
    - name: Half a Map (wry)
      text: A scrap of vellum is caught under a stone. It has been torn down the middle, through the word BEWARE.
      lines: ["**Map:** once, when the party picks a door, it may learn what is behind it first and choose again.", "**Margin:** a sum in pencil divides a treasure by five, then by four, then by two. A collector of such things pays {worth}."]
    - name: A Dog, Waiting
      text: A grey-muzzled dog lies with its chin on a glove. It thumps its tail once, sees that it is somebody else, and stops.
      lines: ["**Dog:** fed, it comes along. It will not fight, but its growl means that the party cannot be surprised by the next two foes.", "**Glove:** the name inside is that of a carter in town, who got out by another way and pays {worth} to have the dog back."]
    - name: The Whetstone
      text: A grindstone stands in an alcove, turning slowly by itself. The floor round it glitters with a century of filings.
      lines: ["**Stone:** ten minutes at it gives one blade an edge that deals an extra {hurt} on its next hit. It will do three.", "**Screech:** for each blade after the first, {noise}."]
    - name: Somebody's Lunch (wry)
      text: A cloth is spread on a fallen block, with a pie, an onion and a stone bottle. The pie is still warm.
      lines: ["**Pie:** four slices, each of which heals {heal}. It is better not to ask.", "**Owner:** one of the next foes. If the pie was eaten, it attacks whoever has crumbs on. If the pie is handed over, it sits out the fight."]
    - name: The Wishing Crack
      text: Coins have been pushed into a crack in the wall, hundreds of them, each with a twist of paper.
      lines: ["**Papers:** mostly they ask to get out. Whoever adds a coin and a wish for somebody else gains {boon}.", "**Coins:** prising them out takes ten minutes and yields {worth}. The thief suffers {bane}."]
    - name: A Tinker's Barrow
      text: A handcart lies on its side with one wheel gone. Pans, pegs and mousetraps have fanned out across the floor.
      lines: ["**Stock:** a crowbar, a dozen iron spikes, two flasks of oil and a pan that would stop one arrow.", "**False bottom:** {search} finds it."]
      hoard: "**Under the false bottom**"
    - name: Glow-Worms
      text: A patch of the roof is pricked with green stars. They dim politely when anyone speaks.
      lines: ["**Worms:** a jarful lights 10 ft for a day, and cannot be blown out. They go dark a round before any foe comes in sight.", "**Threads:** their hanging silk closes cuts. There is enough to heal one character {heal}."]
    - name: The Deserter's Hole
      text: Behind a hanging sack is a space the size of a wardrobe, with a candle end, a blanket and a great many apple cores.
      lines: ["**Hole:** the party can rest here once, very close together, and nothing finds it.", "**Uniform:** folded under the blanket. Its wearer can walk up to the next foes before they realise."]
      hoard: "**Among the cores**"
    - name: A Statue's Savings (wry)
      text: A stone figure is caught in mid-stride, looking over its shoulder. The carving is wonderful. The backpack is real.
      lines: ["**Backpack:** the straps must be cut. It holds a hand mirror, still in its wrapping.", "**Ring:** on the stone finger, and worth {worth}. Soap gets it off; a hammer does too, and earns {bane}."]
      hoard: "**In the backpack**"
    - name: The Speaking Tube
      text: A brass funnel sticks out of the wall, stopped with a cork. Faintly, behind the cork, people are arguing.
      lines: ["**Listening:** the party learns who its next foes are, and how many, and surprises them.", "**Giving orders:** with {talk}, half of them are sent on an errand. On a failure, all of them are ready."]
    - name: An Unposted Letter
      text: A sealed letter has slipped down behind a stone. It is addressed to Mother, at the mill, and it is heavy.
      lines: ["**Opened:** it holds {worth}, and says that the work is easy and the people are nice.", "**Delivered:** the miller's widow gives the party beds and dinner whenever it is in town, and a charm that grants {boon}, once."]
    - name: The Armourer's Sample (wry)
      text: A dummy stands here in a single splendid gauntlet. A card round its neck says TRY ME, and gives the address of a shop.
      lines: ["**Gauntlet:** it stops the next blow that would hit its wearer, then falls to bits and recites the price of a pair.", "**Card:** the shop still exists, and takes {worth} off any purchase for whoever brings it in."]
    - name: Mushroom Beds (wry)
      text: Someone has been growing mushrooms in a row of old helmets. Each helmet has a label, and each label has a face drawn on it.
      lines: ["**Smiling face:** two caps, each of which heals {heal}.", "**Frowning face:** one cap. The eater suffers {bane}, and it would go unnoticed in a stew.", "**Surprised face:** one cap. The eater sees in the dark for an hour, and whispers."]
    - name: The Tax Collector's End (wry)
      text: A pair of good boots sticks out from under a block of stone. Beside them lies a satchel, thrown clear.
      lines: ["**Satchel:** demands addressed to everyone who lives here. Served with one, a foe that can read spends its first round objecting.", "**Boots:** they fit whoever tries them first, and squeak only on the way out."]
      hoard: "**Collected so far**"
    - name: A Child's Treasure (wry)
      text: A loose stone has KEEP OUT on it in chalk, with the K backwards. Behind it is a biscuit tin.
      lines: ["**Tin:** a tooth, a bag of marbles and a bit of green glass that is really worth {worth}.", "**Marbles:** spilt, they cover a 10 ft square. Anyone who crosses it falls ({dodge} avoids)."]
    - name: The Night Watchman's Lamp (wry)
      text: A lamp burns on a hook, with a steady blue flame and no oil in it. The hook is labelled PLEASE RETURN.
      lines: ["**Lamp:** it lights 30 ft, and leans towards any secret door in that light. After an hour it starts to tug homewards, and after two it goes.", "**Hook:** whoever hangs it up again unasked gains {boon}."]
    - name: A Gambler's Wake (wry)
      text: Cards lie dealt on an upturned tub, for four players who left in a hurry. The stakes are still in the middle.
      lines: ["**Hands:** all four hold the same ace.", "**Dice:** under the tub, and loaded. Their owner may roll one failed check again, once; then they split and show the lead."]
      hoard: "**The stakes**"
    - name: The Surveyor's Pole (wry)
      text: A striped pole is wedged across the way, with a notebook tied to it. The last entry reads "Ceiling lower than yesterday."
      lines: ["**Pole:** ten feet long. Probing with it springs the next trap harmlessly, and that is the end of the pole.", "**Notebook:** careful plans of the way that the party has come. The surveyors' guild pays {worth} for it."]
    - name: An Offering to the Management (wry)
      text: A basket has been left in the middle of the floor, with a ribbon on it. The tag says PLEASE DO NOT EAT ANY MORE OF US.
      lines: ["**Basket:** six rations, and a jar of honey that heals {heal}.", "**Senders:** small, and watching from a crack. If the basket is left, or paid for, they drop a stone on the party's next foe for {hurt}."]
      hoard: "**Under the napkin**"

hiding-places:
  title: Where a Treasure Lies
  origin: original
  note: "`catch` is what stands between the party and it."
  rows:
    - {name: The Flour Crock (wry), text: "A crock of flour, long since gone to weevils, is far heavier than it should be.", catch: "Whoever digs in is white to the elbow, and easy to track for an hour."}
    - {name: The Hollow Book (wry), text: "One volume of sermons has been read a great deal more than the rest.", catch: "The pages are glued into a box. The first sermon is against theft."}
    - {name: The Iron Coffer (wry), roomy: yes, text: "A coffer squats in the corner, with three locks, two of them painted on.", catch: "{pick} opens it. So does a hammer, but then {noise}."}
    - {name: The Dead Courier (wry), text: "A skeleton in riding boots still has both arms round its saddlebag.", catch: "It lets go for anyone who signs the receipt in its hat."}
    - {name: The Chimney Ledge, text: "A sooty string hangs down from a flue, with a loop in the end.", catch: "Pulled, it brings down a bundle and a year's soot. {dodge}, or cough for a round."}
    - {name: The Stuffed Bear (wry), roomy: yes, text: "A moth-eaten bear has been sewn up the back in a different thread.", catch: "It growls when squeezed, loudly. Unpick it with {tinker}, or {noise}."}
    - {name: The Sunken Pot, text: "A cooking pot, its lid sealed with pitch, lies under a yard of clear water.", catch: "The water is bitterly cold. {endure}, or the diver takes {hurt}."}
    - {name: The False Step (wry), text: "One stair is less worn than the others, as though everybody steps over it.", catch: "The tread lifts. A mousetrap lies on top of the contents, still set."}
    - {name: The Bride's Chest (wry), roomy: yes, text: "A painted chest smells of cedar. The names on its lid have been changed twice.", catch: "It is unlocked. Everything is under a dress that has never been worn."}
    - {name: The Rat's Larder (wry), text: "Something has dragged a great many bright things into a hole, and arranged them by size.", catch: "The rat is at home. A ration buys it off; otherwise it bites for {hurt}."}
    - {name: The Scarecrow, roomy: yes, text: "A dummy in a guard's coat is propped at the wall. It clinks when the draught moves it.", catch: "It is sewn into the lining, and takes five minutes to cut out."}
    - {name: The Poor Box, text: "An alms box is chained to the wall. Someone has been using it as a bank.", catch: "{force} breaks the hasp. Whoever leaves a tenth for the poor gains {boon}."}
    - {name: The Pickle Barrel (wry), roomy: yes, text: "A barrel is marked EELS in letters so large as to be suspicious.", catch: "There are eels as well."}
    - {name: The High Niche, roomy: yes, text: "Twelve feet up, the corner of a sack hangs out of a niche.", catch: "{climb} reaches it; a fall does {hurt}. A pole brings it down with a crash, so {noise}."}
    - {name: The Wax Loaf (wry), text: "A loaf on a shelf has not gone mouldy, and there is a tooth stuck in it.", catch: "It is wax, cast round a packet. A torch melts it in a minute."}
    - {name: The Drummer's Drum, text: "A regimental drum stands on end. Tapped, it says nothing at all.", catch: "The skin must be slit. Inside are also forty letters home, never sent."}
    - {name: The Fresh Grave (wry), text: "A mound the length of a cat has a headstone that says NOTHING HERE.", catch: "Ten minutes' digging turns up a box, and no cat."}
    - {name: The Bell's Clapper, text: "A bell hangs overhead, with a leather bag tied where its clapper should be.", catch: "{tinker} unties it in silence. On a failure, {noise}."}
    - {name: The Old Boots (wry), roomy: yes, text: "A pair of giant's boots stands by the wall, each stopped with a rag.", catch: "It is all in the left one. Whoever tries the right first needs {endure}, or suffers {bane}."}
    - {name: The Puzzle Box (wry), text: "A casket of sliding panels has been thrown at the wall more than once.", catch: "{decipher} reads the order from its border. Otherwise it takes an hour."}
    - {name: The Wasps' Nest, text: "A grey paper globe has been built round the handle of a basket.", catch: "Smoke empties it. Without smoke, {hurt} to whoever reaches in."}
    - {name: The Saint's Head (wry), text: "A plaster saint has a slot in the top of his head, and a resigned look.", catch: "{faith} recalls that the halo unscrews. Smashing him earns {bane}."}
    - {name: The Mattress (wry), roomy: yes, text: "A straw mattress has lumps that no sleeper could have borne for any other reason.", catch: "The fleas come too, and leave at the next bath."}
    - {name: The Ransom (wry), roomy: yes, text: "A sack sits exactly in the middle of a chalk cross. A note on it says NOW GIVE HIM BACK.", catch: "Nobody ever came for it. A second, later note says KEEP HIM, THEN."}
    - {name: The Drain, roomy: yes, text: "A fishing line is tied to a grating, and goes down taut into the dark.", catch: "Hauling takes {force}. On a failure the line cuts for {hurt}, but holds."}
    - {name: The Toy Fort (wry), text: "A wooden castle, beautifully made, has its drawbridge up and a real padlock on it.", catch: "The roof lifts off. The garrison of lead soldiers is drawn up round the heap."}
    - {name: The Cheese (wry), text: "A wheel of cheese has a plug in its rind, and no mouse has touched it.", catch: "The mice are right. Whoever opens it can be smelt at 30 ft until they wash."}
    - {name: The Spare Coffin (wry), roomy: yes, text: "A coffin stands on end, with coat hooks screwed to the lid.", catch: "It is nailed shut. {force} opens it quietly; otherwise {noise}."}
    - {name: The Rolled Carpet, roomy: yes, text: "A carpet has been rolled up and roped, and it bends in the wrong places.", catch: "Unrolled, it lets out a cloud of moths that puts out every flame."}
    - {name: The Upturned Boat (wry), roomy: yes, text: "A rowing boat lies keel up, a very long way from any water.", catch: "{force} lifts it. On a failure it comes down on a foot for {hurt}."}
    - {name: The Bricked-Up Door (wry), roomy: yes, text: "A doorway has been bricked up from this side, by someone who left a sleeve in the mortar.", catch: "Ten minutes opens a cupboard. Done in one, with a hammer, {noise}."}

coinages:
  title: What the Coins Are Like
  origin: original
  rows:
    - "**Coins:** each shows a king who reigned for nine days, looking as if he knew. (wry)"
    - "**Coins:** square, holed and threaded on a bootlace."
    - "**Coins:** every one has been bitten, by the same crooked tooth. (wry)"
    - "**Coins:** new from the mint, and dated next year. (wry)"
    - "**Coins:** rolled in pages from a hymn book, twenty to a verse."
    - "**Coins:** the queen's head has been given a moustache, on every one. (wry)"
    - "**Coins:** green from the sea, with a barnacle or two."
    - "**Coins:** in pay packets, with the names of a whole garrison on them."
    - "**Coins:** dwarven, thick as buttons and exact to the grain."
    - "**Coins:** stuck together with honey, in one lump. (wry)"
    - "**Coins:** from eleven countries, four of which still exist. (wry)"
    - "**Coins:** worn so smooth that only the weight says what they are."
    - "**Coins:** elven leaves of gold, which rustle."
    - "**Coins:** scorched on one side, as though something had slept on them."
    - "**Coins:** in a purse embroidered FOR A RAINY DAY. It is damp. (wry)"
    - "**Coins:** a temple's, stamped with an eye that is shut on the older ones."
    - "**Coins:** cut in halves and quarters, by a gang that kept recruiting. (wry)"
    - "**Coins:** polished, stacked by year, and with one gap marked by a note of regret. (wry)"
    - "**Coins:** sewn one by one into a long woollen scarf."
    - "**Coins:** prize money, with the rosette for Best Marrow still pinned to the bag. (wry)"

curios:
  title: Worthless Things That May Come in Useful
  origin: original
  rows:
    - "**Also,** a whistle that only dogs and the undead can hear. Both dislike it. (wry)"
    - "**Also,** a stick of chalk whose marks glow for an hour."
    - "**Also,** a glass eye that always rolls downhill, however slight the slope."
    - "**Also,** a false beard, good enough to fool anyone who is in a hurry. (wry)"
    - "**Also,** a candle that cannot be blown out, with ten minutes left in it."
    - "**Also,** a pardon, signed and sealed, with the name left blank. It is forty years old."
    - "**Also,** a clockwork mouse that runs 30 ft in a straight line, and is heavy enough for a tripwire."
    - "**Also,** a twist of pepper, enough to put one tracker off the scent."
    - "**Also,** a sock that is always dry. There is only one. (wry)"
    - "**Also,** a lodestone on a yard of thread, which will lift a key."
    - "**Also,** a dented medal for valour. Old soldiers stand its wearer a drink."
    - "**Also,** a phrase book for talking to goblins. It is mostly apologies. (wry)"
    - "**Also,** a tin of ointment that heals {heal}, and stains it blue."
    - "**Also,** a wooden duck call. Down here, it makes every listener stop and wonder for a round. (wry)"
    - "**Also,** a ball of red wool, 300 ft long, with the needles still in it."
    - "**Also,** a dentist's mirror, for seeing round corners and under doors."
    - "**Also,** a rabbit's foot. Its owner may roll one save again, and then it hops away. (wry)"
    - "**Also,** a pot of glue that sets in a round and holds for an hour."
    - "**Also,** an invitation to a ball, tonight, for the bearer and three guests. (wry)"
    - "**Also,** a cork that fits any bottle, keyhole or ear. (wry)"
    - "**Also,** a sand-glass that runs for exactly one minute, upwards."
    - "**Also,** a biscuit so hard that it will wedge a door. It is also a ration. (wry)"
    - "**Also,** a jar with one shout in it. Opened or broken, it cries BEHIND YOU. (wry)"
    - "**Also,** a deed to one square yard of somewhere pleasant. (wry)"

# With a plot, these are drawn before those above. Each is true of any premise and plot, and has no joke.
skill-checks-in-plot:
  title: Skill Checks of the Story
  origin: original
  rows:
    - name: The Warning Line
      text: A line has been scratched across the floor, rubbed out, and scratched again nearer. There are five such lines.
      who: One character reads their spacing
      check: "{decipher}"
      success: "{neighbours} have been marking how far {hazard} comes. The next time that it strikes, the party is a step clear."
      failure: "The last line is out of date, and the reader is standing past it: {hurt}."
      otherwise: Waiting ten minutes shows where it comes now, but {noise}.
    - name: It Comes This Way
      stars: 2
      text: Mice pour past along the foot of the wall, all going one way. Behind them it has gone very quiet.
      who: Everyone runs with the mice
      check: "{dodge}"
      success: "{hazard} spends itself behind the party, and on any foe that was following."
      failure: "{hazard} catches up: {hurt}, and {bane}."
      otherwise: Whoever drops their pack need not roll, and finds its food spoilt afterwards.
    - name: The Builders' Notice
      text: Small, even letters are cut at eye height. The last line has been underscored so hard that the stone has chipped.
      who: One character reads it
      check: "{lore}"
      success: It is the rule that {builders} kept for working {control}. The first failed try at that can be made again.
      failure: "The reader takes the warning for the instruction, and has {bane} from the worry of it."
      otherwise: A rubbing takes ten minutes, and {keeper} can read it at a glance.
    - name: A Child of the Place
      text: Somebody small is wedged in a gap in the wall, holding a stone ready to throw.
      who: One character coaxes
      check: "{talk}"
      success: It is a child of {neighbours}, who came to see why {loss}. Sent home, it wins the party a hearing from {chief}.
      failure: "It throws the stone and bolts, shrieking: {noise}."
      otherwise: Food left in reach brings it out in ten minutes.
    - name: The Hasty Barrier
      text: Planks, sacks and a bed frame have been wedged across the way. They are braced against something on the far side.
      who: One character eases a way through
      check: "{force}"
      success: "{neighbours} built it against {hazard}. Closed again behind the party, it makes one rest safe."
      failure: "It all comes down: {hurt}, and {chief} hears whose fault it was."
      otherwise: Taking it apart and rebuilding it needs half an hour, so {noise}.
    - name: The Strain
      stars: 2
      text: A shudder comes through the floor from somewhere further in. A crack runs up the wall, and starts across the roof.
      who: Everyone gets clear
      check: "{dodge}"
      success: The place was not built to bear what is happening to {heart}. The crack has opened a niche of {builders}, with {worth} in it.
      failure: "Caught by the fall: {hurt}, and {held}."
      otherwise: One character may hold up the slab ({force}) and spare the rest, taking {maim} on a failure.
    - name: A Dragged Load
      text: Two grooves run along the floor, with deep footprints between them. Here the load was set down for a moment.
      who: One character studies the marks
      check: "{search}"
      success: Among the things set down was {tool}. The trail can be followed to {tool-room}, and a purse of {worth} was dropped on it.
      failure: The trail is followed the wrong way for ten minutes, so {noise}.
      otherwise: "{chief} knows where it went, and will say if asked civilly."
    - name: Voices Along the Way
      text: Some trick of the walls brings voices from far off, as clear as if they were round the corner.
      who: One character finds the best spot
      check: "{listen}"
      success: The sound follows {flow} from {heart-room}. The party learns who is there, and how many.
      failure: It carries both ways. Those in {heart-room} cannot now be surprised.
      otherwise: Passing in silence is safe, and teaches nothing.
    - name: Still Breathing
      text: Someone lies across the way with one arm over their face. The fingers move.
      who: One character tends them
      check: "{nature}"
      success: It is one of {neighbours}, struck by {hazard}, who wakes and tells how it came. Each character has +2 on their next roll against it.
      failure: They die without waking, and the one who tried has {bane}.
      otherwise: Any healing does it with no roll.
    - name: The Old Safeguard
      text: An iron shutter hangs half out of a slot in the roof. Its chain is taut, and the catch has rusted.
      who: One character frees the catch
      check: "{tinker}"
      success: "{builders} fitted it against just this trouble. Dropped behind the party, it stops one pursuit, or {hazard} once."
      failure: "It falls at once: {hurt}, and it takes {force} to lift."
      otherwise: It can be ducked under and left alone.
    - name: A Mark of Mourning
      text: A cap, a spoon and a stub of candle have been set on a ledge. The wax is still soft.
      who: One character says what is fitting
      check: "{faith}"
      success: The dead was one of {neighbours}, and a mourner is watching. Each character has {boon}, and {chief} hears of it.
      failure: The words are those for an enemy. The mourner slips away, and {chief} hears of that.
      otherwise: Lighting the candle needs no words, and earns the goodwill alone.
    - name: The Worst of It
      stars: 2
      text: For twenty paces everything is scarred, and nothing lives, not even moss. There is one narrow strip that is untouched.
      who: Everyone keeps to the strip
      check: "{balance}"
      success: This is where {hazard} is strongest. The party now knows the look of safe ground, and can lure one foe off it for {maim}.
      failure: "One foot goes wide just as {hazard} comes: {maim} ({endure} halves)."
      otherwise: On hands and knees nobody need roll, but it is slow, so {noise}.

finds-in-plot:
  title: Finds of the Story
  origin: original
  rows:
    - name: Those Who Came First
      text: Three packs lie in a row, with three sticks beside them. The dust on them is only days old.
      lines: ["**Packs:** three from {town} came to {remedy}, and left their loads here to go faster. There are rations and a rope.", "**List:** who is to have what, if they do not come back. Their families pay {worth} for it."]
      hoard: "**In the third pack**"
    - name: The Builders' Locker
      text: A small iron door in the wall bears a mark that is cut all over this place. It has not been opened in a lifetime.
      lines: ["**Locker:** {builders} kept it against the day that {hazard} got loose. It holds two dressings, each of which heals {heal}.", "**Card:** it says that the first thing is to {remedy}, and not to run."]
      hoard: "**Behind the dressings**"
    - name: What They Could Not Carry
      text: A cradle, a cooking pot and a bundle of tools have been left neatly against the wall, to be fetched later.
      lines: ["**Bundle:** a family of {neighbours} fled this way when {loss}.", "**Pot:** their savings are in it. Brought whole to {chief}, they earn a safe place to rest and a guide."]
      hoard: "**In the pot**"
    - name: The Daily Record
      text: A slate hangs on a cord, ruled into days. The figures are the same for a long time, and then they climb.
      lines: ["**Slate:** someone measured {flow} here every day. It changed between one morning and the next, so this was no slow decay.", "**Back:** a sketch shows where to stand. Each character has +2 on their next roll against {hazard}."]
    - name: A Place It Does Not Reach
      text: In one recess the moss is still green, and a spider has kept its web. A blanket has been left there.
      lines: ["**Recess:** by some accident of the building, {hazard} never comes here. The party can rest in it once, unfound.", "**Blanket:** its owner scratched a tally of six days, and then went to try {control}."]
      hoard: "**Under the blanket**"
    - name: The Looter
      text: Someone lies face down, a few steps short of shelter. A sack is still over one shoulder.
      lines: ["**Body:** {hazard} did this. The sack was too heavy to run with.", "**Sack:** its contents bear the mark of {builders}. Whoever gives them to {keeper} has {boon}."]
      hoard: "**In the sack**"
    - name: An Offering
      text: Bread, a ribbon and a few small coins have been laid out on a cloth, facing further in.
      lines: ["**Cloth:** {neighbours} have begun to pray to {heart}, since nothing else has helped.", "**Coins:** {worth}. Whoever takes them has {bane}; whoever adds to them is seen, and trusted."]
    - name: A Letter Not Sent
      text: A folded paper is pushed into a crack, with one corner left showing.
      lines: ["**Letter:** it is to {town}, and begs for someone to come and {remedy}. It adds that {tool} has gone to {tool-room}.", "**Packet:** the writer enclosed all that they had, as a fee."]
      hoard: "**In the packet**"

hiding-places-in-plot:
  title: Where a Treasure of the Story Lies
  origin: original
  rows:
    - {name: The Foundation Gift, roomy: yes, text: "One stone bears the mark of {builders}, and has no mortar round it.", catch: "{force} slides it out. On a failure it drops: {hurt}."}
    - {name: The Dropped Bundle, roomy: yes, text: "A bundle lies in the open, where the floor is scarred. Its owner did not come back for it.", catch: "{hazard} comes here. {dodge} snatches it in time, or else {hurt}."}
    - {name: The Last Wages, text: "A row of small bags hangs on pegs, each with a name. Nobody came to collect them.", catch: "{builders} wired the pegs to a bell. {tinker}, or {noise}."}
    - {name: Put By for Bad Times, roomy: yes, text: "A crock is sunk in the floor, under a mat that is too clean.", catch: "It is all that {neighbours} have left. Whoever leaves half has {boon}."}
    - {name: The Skimmed Share, roomy: yes, text: "A sack has been pushed onto a high ledge, out of sight of anyone in charge.", catch: "It was on its way to {heart-room}. {climb} reaches it; a fall does {hurt}."}
    - {name: The Messenger, text: "Someone in the colours of {town} sits against the wall, dead, with both arms round a satchel.", catch: "It was sent to buy an end to the trouble. {faith} frees it decently; otherwise the taker has {bane}."}
