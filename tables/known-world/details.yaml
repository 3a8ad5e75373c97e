# The module's additional details. One effect, one disease and one curse hold in each adventure.
special-effect:
  title: Special Effects
  origin: original
  entries:
    guttering-dark: {name: Guttering Dark, text: "Flames burn low here. In the first round of every fight, nothing more than 4 squares away can be seen or targeted."}
    long-echoes: {name: Long Echoes, text: "Every sound goes a long way. Noise rolls bring an encounter on 1-7, but the party has +2 initiative."}
    tremors: {name: Tremors, text: "The place is settling. When anyone rolls a natural 1 for initiative, everyone on that card, friend or foe, must save or fall prone."}
    ground-mist: {name: Ground Mist, text: "Mist lies knee deep. Anyone prone has concealment, and Perception to notice a trap is at -2."}
    thin-veil: {name: The Thin Veil (wry), text: "Death is close and not very strict. The dying have +2 on their saves, and the first minion to fall in each fight stands up next round."}
    wild-magic: {name: Loose Magic, text: "Power pools in the corners. Whoever uses a daily power rolls a d20: on 16 or more it is not spent; on 1-3 they are dazed for a round."}
    bad-blood: {name: Old Anger, text: "Tempers fray. Every bloodied creature, friend or foe, deals 2 extra damage and has -1 AC."}
    watchers: {name: Watching Walls, text: "Carved eyes follow the party. Each time it takes a long rest, the main adversary gains +1 to hit, up to +3."}
    draughts: {name: Howling Draughts, text: "Wind races from exit to exit. Ranged attacks have -2 in hallways, and any push or slide goes 1 square further."}
    hallowed: {name: A Lingering Blessing, text: "Someone good died here. The first natural 1 that each character rolls in this dungeon counts as a 20."}

disease:
  title: Diseases
  origin: original
  entries:
    cellar-cough: {name: Cellar Cough, first: "-2 on Stealth and Endurance", worse: "make a noise roll on entering every hallway"}
    rust-joint: {name: Rust Joint, first: "-1 speed", worse: "-2 speed, and you cannot charge"}
    grey-shakes: {name: The Grey Shakes, first: "-1 to hit at range", worse: "-2 on all attacks"}
    candle-fever: {name: Candle Fever, first: "you glow, and never have concealment", worse: "you also take 2 fire damage whenever you use an encounter power"}
    moss-lung: {name: Moss Lung, first: "-2 Fort", worse: "all healing restores only half as much to you"}
    sleepers-eye: {name: Sleeper's Eye, first: "-4 initiative", worse: "you are dazed in the first round of every fight"}
    glass-bone: {name: Glass Bone, first: "falling prone costs you 3 hit points", worse: "attacks on you are critical on 19 or 20"}
    wanderwit: {name: Wanderwit, first: "-2 Will", worse: "at the start of each fight, the player on your left moves you 3 squares"}

curse:
  title: Curses
  origin: original
  entries:
    leaden-purse: {name: The Leaden Purse, effect: "Your coins weigh like anvils: -1 speed and -1 Ref.", lifted: you give half of your money to someone met on an Event Card}
    honest-tongue: {name: The Honest Tongue (wry), effect: "You say whatever you think: Diplomacy always fails, and foes have +1 to hit you.", lifted: an ally whom you have insulted heals you}
    borrowed-shadow: {name: The Borrowed Shadow, effect: "Your shadow sides with the enemy: you always count as flanked.", lifted: you score a critical hit}
    last-in-line: {name: Last in Line, effect: "You act last in every round, whatever you roll.", lifted: you are first onto three new cards running}
    butterfingers: {name: Butterfingers (wry), effect: "On a natural 1 to 3 you drop what you hold; picking it up is a minor action.", lifted: you win a fight without attacking}
    marked: {name: The Beacon, effect: "Every adversary that can reach you attacks you.", lifted: you are brought to 0 hit points and live}
    cold-comfort: {name: Cold Comfort, effect: "You cannot use Second Wind.", lifted: you wake a dying ally}
    echo: {name: The Heavy Tread (wry), effect: "Your steps ring like a bell: every noise roll is made twice.", lifted: you go barefoot (-1 speed) through two fights}

special-treasures:
  title: Special Treasures
  origin: original
  note: "`worth` is in gold pieces a level."
  entries:
    sword: {name: sword of the second thought, worth: 30, power: "+1 to hit; once an encounter, reroll a miss", tale: "It hesitates, very slightly, and is usually right."}
    shield: {name: shield of the stubborn mule (wry), worth: 25, power: "+1 AC; you cannot be pushed, pulled or slid", tale: "It is hard to get it out of the house in the morning."}
    ring: {name: ring of the spare breath, worth: 30, power: "once a day, use Second Wind as a free action, even if you lack it", tale: "It mists, faintly, every few seconds."}
    wand: {name: wand of elsewhere, worth: 28, power: "once an encounter, as a minor action, swap two creatures within 5 squares", tale: "It is never in the pocket where it was put."}
    boots: {name: boots of the bailiff's nephew (wry), worth: 20, power: "+1 speed; once an encounter, shift 3 squares as a move action", tale: "The heels are worn, and the toes are like new."}
    lantern: {name: lantern of plain dealing (wry), worth: 22, power: "nothing within 3 squares has concealment; +2 to notice traps", tale: "Nobody looks their best by it."}
    horn: {name: horn of the false dawn, worth: 26, power: "once a day, as a standard action, every foe on the card but a boss makes its morale check now", tale: "Cocks crow for a mile around."}
    cloak: {name: cloak of the near miss (wry), worth: 30, power: "+1 Ref; once a day, turn a critical hit on you into a miss", tale: "It is mostly darns."}
    gem: {name: pearl of the long memory (wry), worth: 35, power: "once a day, regain a spent encounter power as a minor action", tale: "Held to the ear, it recites what you had for breakfast."}
    axe: {name: axe of the short way (wry), worth: 28, power: "+2 damage; when you fell a foe, shift 2 squares", tale: "Its last owner never used a door."}
    flask: {name: flask of one for the road (wry), worth: 20, power: "once an encounter, as a minor action, you or someone next to you regains {heal}", tale: "There is always just a mouthful left."}
    dice: {name: knucklebones of the saint (wry), worth: 24, power: "once a day, after any d20 is rolled, add or take away 3", tale: "The saint was not canonised for fair play."}
    chalk: {name: surveyor's everlasting chalk (wry), worth: 18, power: "once a day, look at the top Event Card, and put it at the bottom if you like", tale: "It squeaks when it disapproves."}
    mail: {name: mail of the borrowed hour, worth: 32, power: "+1 Fort; once a day, at 0 hit points, stay up until the end of your next turn", tale: "Each link is stamped with a minute."}
    rod: {name: rod of the sheepdog (wry), worth: 24, power: "your hits with an at-will power also slide the target 1 square", tale: "It whines when the party splits up."}
    brooch: {name: brooch of the stiff lip (wry), worth: 22, power: "+1 Will, and +2 on saves; your henchmen have +2 on morale", tale: "It shows a small, unimpressed face."}
    lamp: {name: lamp of the last watch, worth: 22, power: "nothing within 3 squares has concealment; +2 initiative", tale: "It was found still burning, beside nine empty helmets."}
    buckler: {name: shield of the rearguard, worth: 25, power: "+1 AC; an ally next to you cannot be flanked", tale: "All its scars are on the front."}
    spear: {name: spear of the ford, worth: 28, power: "+2 damage; your hits stop the target from shifting until your next turn", tale: "One woman held a crossing with it until dark."}
    cord: {name: mourner's cord, worth: 24, power: "once a day, as a minor action, a dying ally within 5 squares regains {heal}", tale: "Each knot is somebody who was not saved."}
    helm: {name: helm of the sworn, worth: 26, power: "+1 Will; once a day, end one effect on yourself that a save can end", tale: "Seven names are cut inside, and there is room for one more."}

valuables:
  title: Things of Value
  origin: original
  rows: [a silver inkwell, a string of amber beads, a gilt spur, an ivory comb, a garnet ring, a bolt of watered silk,
    a jet chess queen, a case of fine needles, a pearl earring, an enamelled snuffbox, a bishop's glove, a jar of saffron,
    a coral teething ring, a set of brass weights, a painted miniature, a chased drinking horn, a moonstone seal,
    a pair of gold spectacles, a nutmeg in a silver case, an opal hatpin, a tiny jade horse, a roll of gold thread]

parcel-places:
  title: Where a Parcel Is
  origin: original
  entries:
    person: [in a shared kitty, sewn into a coat, in a pay bag, knotted in a stocking, under a helmet's lining]
    other: [among old bones, in a victim's pack, trodden into a corner, in a split saddlebag, under a heap of rags]

ground:
  title: Terrain Added to a Card
  origin: original
  note: "The key is one of story/features, which has the sentences."
  entries:
    rubble: {anywhere: yes, props: [{kind: rubble, spot: scattered, size: [2, 1]}], note: "**Rubble:** hindering. A stone from it can be thrown as a ranged basic attack."}
    dense-rubble: {anywhere: yes, props: [{kind: dense-rubble, spot: scattered, size: [2, 1]}], note: "**Rubble:** hindering, and whoever stands in it has {cover}."}
    pool: {props: [{kind: water, spot: scattered, size: [2, 2]}], note: "**Pool:** hindering. Stepping in ends ongoing fire damage."}
    foul-pool: {props: [{kind: foul-water, spot: scattered, size: [2, 2]}], note: "**Pool:** hindering. Whoever falls prone in it must save or catch {disease}."}
    trash: {props: [{kind: trash, count: 2, spot: scattered}], note: "**Refuse:** hindering. Digging through it ({search}) turns up {worth}; on a failure, save or catch {disease}."}
    fountain: {props: [{kind: fountain, spot: middle}], note: "**Fountain:** blocking. A drink from it, as a minor action, gives a save against one effect."}
    pillars: {anywhere: yes, props: [{kind: pillar, count: 4, spot: rows}], note: "**Pillars:** blocking. Whoever stands next to one has {cover} against attacks from range."}
    flagstones: {anywhere: yes, props: [{kind: flagstones, spot: scattered, size: [2, 2]}], note: "**Flagstones:** whoever charges across them falls prone ({balance} avoids)."}

strongboxes:
  title: A Key and Its Lock
  origin: original
  note: The box holds a special treasure.
  rows:
    - first: {text: "A **key** is baked into half a loaf. (wry)", notes: ["**Key:** it was meant for a prisoner, and opens the bread bin in room {second}."]}
      second: {text: "An iron **bread bin** has three hinges and a lock.", props: [{kind: chest}], notes: ["**Bread bin:** the key from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A china **tooth** is pushed into the mortar. (wry)", notes: ["**Tooth:** it is cut like a key, and fits the grinning trunk in room {second}."]}
      second: {text: "A **trunk** grins, with one gap in its teeth.", props: [{kind: chest}], notes: ["**Trunk:** the tooth from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A brass **letter** Q lies on the floor. (wry)", notes: ["**Letter:** it has pegs behind, and completes the locker in room {second}."]}
      second: {text: "A **locker** is lettered UARTERMASTER.", props: [{kind: chest}], notes: ["**Locker:** the letter from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A dog's **collar** has a key for a tag. (wry)", notes: ["**Collar:** the key opens the kennel-shaped safe in room {second}."]}
      second: {text: "An iron **safe** is shaped like a kennel.", props: [{kind: chest}], notes: ["**Safe:** the key on the collar from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A wax **seal** stamp stands on a ledge.", notes: ["**Seal:** it shows a heron, as does the deed box in room {second}."]}
      second: {text: "A **deed box** has a heron-shaped hollow for a lock.", props: [{kind: chest}], notes: ["**Deed box:** the seal from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A small **crank** is being used as a coat hook. (wry)", notes: ["**Crank:** it is stamped with a crotchet, and winds the music box in room {second}."]}
      second: {text: "A huge **music box** lacks its handle.", props: [{kind: chest}], notes: ["**Music box:** the crank from room {first} opens it. So does {force}, but on a failure roll a random trap."]}
    - first: {text: "A glass **eye** stares from a crack.", notes: ["**Eye:** it always looks towards its hutch in room {second}."]}
      second: {text: "A carved face on a **hutch** has one empty socket.", props: [{kind: chest}], notes: ["**Hutch:** the eye from room {first} opens it. So does {arcana}, but on a failure roll a random trap."]}
    - first: {text: "A fish-shaped **key** hangs from a nail. (wry)", notes: ["**Key:** its label says ALL HANDS OFF. It opens the sea chest in room {second}."]}
      second: {text: "A **sea chest** has a gaping fish for a lock.", props: [{kind: chest}], notes: ["**Sea chest:** the key from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A **key** is frozen in a lump of candle wax.", notes: ["**Key:** it was being copied. It opens the strongbox in room {second}."]}
      second: {text: "Wax clogs the keyhole of a **strongbox**.", props: [{kind: chest}], notes: ["**Strongbox:** the key from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "An iron **finger** lies pointing at nothing.", notes: ["**Finger:** it has wards cut in the nail, and belongs to the coffer in room {second}."]}
      second: {text: "A four-fingered iron hand clasps a **coffer** shut.", props: [{kind: chest}], notes: ["**Coffer:** given its finger from room {first}, the hand lets go. So it does for {force}, but on a failure roll a random trap."]}
    - first: {text: "Half a bronze **coin** is nailed to the lintel.", notes: ["**Coin:** its cut edge is toothed. It fits the casket in room {second}."]}
      second: {text: "Half a coin is set in the lid of a **casket**.", props: [{kind: chest}], notes: ["**Casket:** the half coin from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A pewter **thimble** sits on a spike. (wry)", notes: ["**Thimble:** it is notched inside, and fits the workbox in room {second}."]}
      second: {text: "A steel **workbox** holds up one bare metal fingertip.", props: [{kind: chest}], notes: ["**Workbox:** the thimble from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A stone **chess knight** stands in a niche.", notes: ["**Chess knight:** its base is pegged to fit the games chest in room {second}."]}
      second: {text: "A **games chest** has one piece missing from its lid.", props: [{kind: chest}], notes: ["**Games chest:** the knight from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A clock's **hand** is stuck in the wall like a dart.", notes: ["**Hand:** it belongs on the dial of the cabinet in room {second}."]}
      second: {text: "A blank dial ticks on an iron **cabinet**.", props: [{kind: chest}], notes: ["**Cabinet:** the hand from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A copper **acorn** has rolled into a corner.", notes: ["**Acorn:** it unscrews into a key for the oak press in room {second}."]}
      second: {text: "Copper leaves cover an oak **press**, round one empty cup.", props: [{kind: chest}], notes: ["**Press:** the acorn from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A silver **tongue** is nailed up by its tip.", notes: ["**Tongue:** it is the clapper of the bell on the alms box in room {second}."]}
      second: {text: "A dumb bell is bolted to an **alms box**.", props: [{kind: chest}], notes: ["**Alms box:** rung with the tongue from room {first}, it opens. So it does for {faith}, but on a failure roll a random trap."]}
    - first: {text: "A **horseshoe** clings to a nail by itself. (wry)", notes: ["**Horseshoe:** it is a magnet, and draws the bolt of the tack box in room {second}."]}
      second: {text: "A bolt rattles inside a **tack box** with no keyhole.", props: [{kind: chest}], notes: ["**Tack box:** the horseshoe from room {first} opens it. So does {force}, but on a failure roll a random trap."]}
    - first: {text: "A **corkscrew** is wound into the mortar. (wry)", notes: ["**Corkscrew:** its thread matches the vintner's case in room {second}."]}
      second: {text: "A vintner's **case** is stoppered with an iron cork.", props: [{kind: chest}], notes: ["**Case:** the corkscrew from room {first} opens it. So does {force}, but on a failure roll a random trap."]}
    - first: {text: "A brass **feather** is caught in a cobweb.", notes: ["**Feather:** its quill is cut to fit the owl-shaped reliquary in room {second}."]}
      second: {text: "An owl-shaped **reliquary** has a gap in one wing.", props: [{kind: chest}], notes: ["**Reliquary:** the feather from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A lead **ticket** is stamped ADMIT ONE. (wry)", notes: ["**Ticket:** it fits the slot of the showman's hamper in room {second}."]}
      second: {text: "A showman's iron **hamper** has a slot marked TICKETS.", props: [{kind: chest}], notes: ["**Hamper:** the ticket from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "An ivory **domino** is wedged under a slab. (wry)", notes: ["**Domino:** the double six completes the row on the cash box in room {second}."]}
      second: {text: "A row of dominoes stops short across a **cash box**.", props: [{kind: chest}], notes: ["**Cash box:** the domino from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A tin **nose** hangs on a string. (wry)", notes: ["**Nose:** it is a key, and belongs on the portrait chest in room {second}."]}
      second: {text: "A noseless duke is embossed on a **portrait chest**.", props: [{kind: chest}], notes: ["**Portrait chest:** the nose from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A one-ounce **weight** dangles from a hook. (wry)", notes: ["**Weight:** it balances the scales on the grocer's till in room {second}."]}
      second: {text: "Little scales hang crooked on a grocer's **till**.", props: [{kind: chest}], notes: ["**Till:** the weight from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A **spur** with square teeth lies trodden in the dirt.", notes: ["**Spur:** its wheel is the missing cog of the campaign chest in room {second}."]}
      second: {text: "Cogs cover a **campaign chest**, with one axle bare.", props: [{kind: chest}], notes: ["**Campaign chest:** the spur from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "A china **egg** sits in a nest of wire. (wry)", notes: ["**Egg:** it belongs under the iron hen on the crock in room {second}."]}
      second: {text: "An iron hen broods on the lid of a **crock**.", props: [{kind: chest}], notes: ["**Crock:** given the egg from room {first}, the hen steps off. So she does for {nature}, but on a failure roll a random trap."]}
    - first: {text: "A steel **comb** with gapped teeth is stuck in a joint. (wry)", notes: ["**Comb:** it lifts the pins of the wig box in room {second}."]}
      second: {text: "A padded **wig box** has a long, thin keyhole.", props: [{kind: chest}], notes: ["**Wig box:** the comb from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A bone **whistle** is tagged HERE, BOY. (wry)", notes: ["**Whistle:** it calls to heel the footlocker in room {second}."]}
      second: {text: "A **footlocker** on four paws growls through its keyhole.", props: [{kind: chest}], notes: ["**Footlocker:** the whistle from room {first} opens it. So does {talk}, but on a failure roll a random trap."]}
    - first: {text: "A bronze **star** has been used as a scraper.", notes: ["**Star:** it completes the sky on the star chest in room {second}."]}
      second: {text: "One constellation is a point short on a **star chest**.", props: [{kind: chest}], notes: ["**Star chest:** the star from room {first} opens it. So does {arcana}, but on a failure roll a random trap."]}
    - first: {text: "A **spoon** with a toothed bowl stands in a crack. (wry)", notes: ["**Spoon:** it is the key of the medicine chest in room {second}."]}
      second: {text: "The lock of a **medicine chest** is a mouth, saying AH.", props: [{kind: chest}], notes: ["**Medicine chest:** the spoon from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "A **tuning fork** hums in a crack.", notes: ["**Tuning fork:** its stem is engraved with a little box. It opens the one in room {second}."]}
      second: {text: "A lockless **box** drones one low note.", props: [{kind: chest}], notes: ["**Box:** the fork from room {first} opens it. So does singing the note ({arcana}), but on a failure roll a random trap."]}

special-effect-in-plot:
  title: Special Effects of the Story
  origin: original
  entries:
    spreading: {name: It Is Spreading, text: "When anyone rolls a natural 1 for initiative, {hazard} reaches that card. Everyone there, friend or foe, must save or take {hurt}."}
    worsening: {name: Worse by the Hour, text: "Each long rest adds 1 to all damage from {hazard}, to friend and foe alike, up to 3."}
    on-edge: {name: Everyone Is Listening, text: "All who live here are alert for {hazard}. Noise rolls bring an encounter on 1-7, but the party has +2 initiative."}
    shaken: {name: Shaken Nerves, text: "Nothing here has slept well since the change in {flow}. Adversaries have -2 on morale checks, and the party -2 to notice traps."}
    blessing: {name: The First to Try, text: "Someone died here trying to {remedy}, and wishes the party well. The first natural 1 that each character rolls here counts as a 20."}

strongboxes-in-plot:
  title: A Key and Its Lock, in the Story
  origin: original
  rows:
    - first: {text: "", notes: ["**Key:** {key-owner}. It opens the strongbox in room {second}."]}
      second: {text: "An iron **strongbox** bears the mark of {builders}.", props: [{kind: chest}], notes: ["**Strongbox:** the key from room {first} opens it. So does {pick}, but on a failure roll a random trap."]}
    - first: {text: "", notes: ["**Seal:** a bronze one, {key-owner}. It fits the casket in room {second}."]}
      second: {text: "A **casket** has a round hollow for a lock.", props: [{kind: chest}], notes: ["**Casket:** {builders} shut it, and their seal from room {first} opens it. So does {tinker}, but on a failure roll a random trap."]}
    - first: {text: "", notes: ["**Crank:** a small one, {key-owner}. It opens the locker in room {second}."]}
      second: {text: "A bolted **locker** has a square socket.", props: [{kind: chest}], notes: ["**Locker:** {builders} filled it against a bad day. The crank from room {first} opens it. So does {force}, but on a failure roll a random trap."]}

hallway-names:
  title: Names for a Hallway of the Story
  origin: original
  note: One that would not fit a card is passed over.
  rows: ["Along {flow}", "Beside {flow}", "Following {flow}", "Towards {heart}", "Towards {control}", "The Way of {builders}", "Where {locals} Walked",
    "The Path of the {locals}", "The Edge of {hazard}", "Past {hazard}", "The Old Way from {town}", "The Back of {place}"]
