# {victims} is whoever the rolled area takes in, and {test} is the rolled attack or the design's save.
trap-designs:
  title: Traps of Each Type
  origin: original
  entries:
    Immobilizer:
      - {name: falling net, mark: falling-trap, trigger: a tripwire, effect: "A weighted net pins {victims} ({test}) until cut (10 hit points) or slipped (Escape Artist DC {dc}).", tells: [Lead **weights** peep from a slot overhead., A fringe of knotted **cord** hangs from the roof.]}
      - {name: glue spray, mark: gas-trap, trigger: a pressure plate, effect: "Glue sticks {victims} to the floor ({test}) until torn free (Strength DC {save}) or doused in spirits.", tells: [One empty **boot** stands upright by itself. (wry), Dead moths are stuck in a shiny **patch**.]}
      - {name: jet of sleeping vapour, mark: gas-trap, save: Fort, trigger: a pressure plate, effect: "Vapour puts {victims} to sleep ({test}) for ten minutes, or until slapped.", tells: [A **rat** lies on its back and snores. (wry), A scent of poppies leaks from a **nozzle**.]}
      - {name: ankle clamp, mark: blade-trap, trigger: a treadle, effect: "Iron jaws lock on {victims} ({test}) until picked (Open Lock DC {dc}) or forced (Strength DC {save}).", tells: [Curved **grooves** score the floor in pairs., Someone has left a worn-out **file** here.]}
      - {name: hoisting snare (wry), mark: falling-trap, trigger: a tripwire, effect: "Wire nooses hang {victims} upside down ({test}), 10 ft up, until someone lets down the counterweight.", tells: [Small **change** lies scattered under a pulley., A **counterweight** hangs in the shadows.]}
      - {name: needle battery, mark: dart-trap, save: Fort, trigger: a pressure plate, effect: "Hair-fine needles paralyse {victims} ({test}) for 2d4 rounds.", tells: [One wall bristles with fine **pinholes**., Glass **splinters** glint in a neat fan.]}
    Movement:
      - {name: tilting floor, mark: pit-trap, trigger: a pivot, effect: "The floor tips {victims} ({test}) into a polished chute that ends {destination}.", tells: [No dust lies on one long **slab**., Fingernail **scratches** all run the same way.]}
      - {name: revolving wall, mark: falling-trap, trigger: a pressure plate, effect: "A wall swings round and sweeps {victims} ({test}) into a cage on rails, which tips them out {destination}.", tells: [A perfect **arc** is scraped into the floor., Half of a **cloak** sticks out of solid wall.]}
      - {name: wind shaft, mark: gas-trap, trigger: a treadle, effect: "A gale sucks {victims} ({test}) through a flue and drops them {destination}.", tells: [A **hat** is stuck flat against the ceiling. (wry), Straws creep towards a round **vent**.]}
      - {name: cargo hook, mark: falling-trap, trigger: a tripwire, effect: "Hooks on an endless chain drag {victims} ({test}) through a hatch and let go {destination}.", tells: [A greased **rail** runs overhead into the wall., Torn **collars** lie beneath a hatch.]}
      - {name: flushing sluice, mark: flood-trap, trigger: a pressure plate, effect: "A wave washes {victims} ({test}) along a culvert that ends {destination}.", tells: [The floor is scoured clean towards a **flap**., Dried **weed** hangs at chest height.]}
    Confusion:
      - {name: charge of flash powder, mark: gas-trap, save: Fort, trigger: a tripwire, effect: "A flash blinds {victims} ({test}) for 1d4 minutes.", tells: [A crouching **silhouette** is bleached on the wall., Polished tin **dishes** all face one spot.]}
      - {name: great gong, mark: falling-trap, save: Fort, trigger: a treadle, effect: "A hidden gong deafens {victims} ({test}) for ten minutes; {noise}.", tells: [One **wall** hums after every footstep., Two wax **earplugs** lie on the floor. (wry)]}
      - {name: turntable (wry), mark: pit-trap, trigger: a pivot, effect: "The floor spins {victims} ({test}), who are at -2 to hit for ten minutes and leave by a random exit.", tells: [A hairline **circle** is cut in the floor., Chalk **arrows** here point in every direction.]}
      - {name: soot blower, mark: gas-trap, trigger: a pressure plate, effect: "Soot smothers every flame and blinds {victims} ({test}) until they wash.", tells: [Sooty **handprints** grope along the wall., A leather **bellows** bulges from a crack.]}
    Puzzle:
      - {name: riddle grille, effect: "A voice asks, \"What has a bed but never sleeps, and a mouth but never eats?\" **Answer:** a river.", tells: [A bronze **mouth** is set beneath a slot in the roof.]}
      - {name: counting lock, effect: "Dials read 1, 1, 2, 3, 5, and one is blank. **Answer:** turn it to 8, the sum of the two before.", tells: [Six numbered **dials** are set in the wall.]}
      - {name: water puzzle, effect: "A pan is marked FOUR, under a tap and jugs of three and five pints. **Answer:** fill the five, pour off three, keep the two in the small jug, refill the five and top up the small one.", tells: [Two **jugs** hang on chains beside a tap.]}
      - {name: courteous gate (wry), effect: "Letters read I OPEN FOR THE WORD THAT CHILDREN ARE TAUGHT. **Answer:** say \"please\".", tells: [A stone **ear** is carved low on the wall.]}
      - {name: lock of ages (wry), effect: "Studs show a hen, an egg, a pie and a chick, under the words IN DUE ORDER. **Answer:** egg, chick, hen, pie.", tells: [Four pictured **studs** are worn bright.]}
      - {name: silent ward, effect: "Letters read NAME ME AND YOU BREAK ME. **Answer:** everyone keeps silent for a full round.", tells: [A carved **finger** is pressed to carved lips.]}
      - {name: logic lock, effect: "Three handles are labelled THIS ONE, NOT THIS ONE and NOT THE FIRST, under ONLY ONE SPEAKS TRUE. **Answer:** pull the second.", tells: [Three labelled **handles** jut from the wall.]}
      - {name: hungry bowl, effect: "Letters read FEED ME AND I LIVE, WATER ME AND I DIE. **Answer:** put a flame in the bowl.", tells: [A sooty **bowl** is held out by a stone hand.]}
    Magic:
      - {name: shrinking rune (wry), mark: magic-trap, save: Fort, trigger: stepping near, effect: "It halves the height of {victims} ({test}) for an hour: -2 Strength, +1 AC.", tells: [A doll-sized **helmet** lies by a scratched rune., A line of **footprints** dwindles beyond a rune., A **rat** no bigger than a bee sits on a rune., A tiny **ladder** has been built beside a rune.]}
      - {name: babel glyph (wry), mark: magic-trap, save: Will, trigger: stepping near, effect: "For ten minutes {victims} ({test}) can only quack, and spoken spells fail half the time.", tells: [A **glyph** like a knotted tongue marks the floor., A painted **duck** stands in a ring of letters., A chalked **warning** turns to nonsense halfway., The **letters** of one word keep changing places.]}
      - {name: leaden sigil, mark: magic-trap, save: Will, trigger: stepping near, effect: "It leaves {victims} ({test}) at half speed for an hour.", tells: [Dust falls very slowly over one **sigil**., A **moth** rows through the air above a sigil., One **drip** is taking all day to land., A **snail** is inlaid in the floor in lead.]}
      - {name: ward of dread, mark: magic-trap, save: Will, trigger: stepping near, effect: "It sends {victims} ({test}) fleeing the way they came for 1d4 rounds; {noise}.", tells: [Dropped **gloves** lie before a painted scream., Many **tracks** arrive walking and leave running., A line of **ants** recoils from a small mark., A painted **eye** is stretched wide with fright.]}

lethal-trap-designs:
  title: Lethal Traps of Each Type
  origin: original
  entries:
    Arrow:
      - {name: crossbow battery, mark: dart-trap, trigger: a tripwire, effect: "Bolts strike {victims} ({test}) for {damage} damage.", tells: [One wall is **chipped** in a tight cluster., Snapped **bolts** lie along one wall.]}
      - {name: spear floor, mark: dart-trap, trigger: a pressure plate, effect: "Spears stab up at {victims} ({test}) for {damage} damage.", tells: [Thumb-wide **holes** pattern the floor., A **sandal** lies here with a hole through it.]}
      - {name: dart frieze, mark: dart-trap, trigger: a treadle, effect: "Darts pepper {victims} ({test}) for {damage} damage.", tells: [A row of carved **cherubs** puff out their cheeks. (wry), Tiny **feathers** drift along the floor.]}
    Guillotine:
      - {name: dropping blade, mark: blade-trap, trigger: a treadle, effect: "Blades drop on {victims} ({test}) for {damage} damage.", tells: [A thin **slot** crosses the ceiling., Half of a **pole** lies here cleanly cut.]}
      - {name: ankle scythe, mark: blade-trap, trigger: a tripwire, effect: "A scythe sweeps at {victims} ({test}) for {damage} damage.", tells: [An oily **slit** runs along the foot of the wall., The toadstools here are all **mown** to one height.]}
    Crushing:
      - {name: wall press, mark: falling-trap, trigger: a pressure plate, effect: "Slabs seal in {victims}, and the walls close over ten minutes.", tells: [Straight **scrapes** cross the floor from wall to wall., A **helmet** lies here as flat as a plate. (wry)]}
      - {name: sinking ceiling, mark: falling-trap, trigger: a pressure plate, effect: "Slabs seal in {victims}, and the roof sinks over ten minutes.", tells: [Upright **streaks** of grease mark every wall., A **lantern** has been pressed into the floor.]}
    Non-magic Element:
      - {name: oil jet, mark: gas-trap, trigger: a treadle, effect: "Burning oil sprays {victims} ({test}) for {damage} fire damage.", tells: [A fan of **soot** spreads from one crack., A bead of **oil** hangs from a brass pipe., A charred **sleeve** lies under a small hole.]}
      - {name: acid sprinkler, mark: flood-trap, trigger: a tripwire, effect: "Acid rains on {victims} ({test}) for {damage} acid damage.", tells: [The floor is **pitted** like a sponge., A **shield** lies here eaten into lace., A glass **rose** like a gardener's hangs overhead.]}
      - {name: spark plate, mark: magic-trap, trigger: a copper plate, effect: "Stored lightning leaps to {victims} ({test}) for {damage} electricity damage.", tells: [Two copper **knobs** face each other and tick., Hair lifts near a strip of **copper**., A fern-shaped **burn** spreads over the floor.]}
      - {name: spout of freezing brine, mark: flood-trap, trigger: a pressure plate, effect: "Freezing brine drenches {victims} ({test}) for {damage} cold damage.", tells: [One **spout** wears a beard of frost., A fan of **salt** glitters below a pipe., A frozen **rat** is stuck to the floor in mid stride.]}
    Pit:
      - {name: hinged pit, mark: pit-trap, trigger: a hinged lid, effect: "It drops {victims} ({test}) {depth} ft{spikes} for {damage} damage. Climb DC 15.", tells: [A draught whistles up through a **seam** in the floor., Old **footprints** hug the walls here.]}
      - {name: canvas pit, mark: pit-trap, trigger: a false floor, effect: "Painted canvas drops {victims} ({test}) {depth} ft{spikes} for {damage} damage. Climb DC 15.", tells: [One stretch of **floor** sags very slightly., A **rope** is tied off here and leads into the floor.]}
    Poison:
      - {name: poisoned mist, mark: gas-trap, save: Fort, trigger: a pressure plate, effect: "A mist of {poison} catches {victims}", tells: [Dead **beetles** lie in a perfect ring., A bitter smell hangs round a pierced **boss**.]}
      - {name: barb spring, mark: dart-trap, save: Fort, trigger: a tripwire, effect: "Barbs tipped with {poison} flick at {victims}", tells: [A sticky **dribble** runs from a row of holes., An empty **phial** of antidote lies just short of here.]}
    Magic:
      - {name: fire glyph, mark: magic-trap, trigger: stepping near, effect: "Flame bursts over {victims} ({test}) for {damage} fire damage.", tells: [The air wavers above a branded **glyph**., A **ring** of ash has a clean mark at its centre., Melted **buckles** lie round a scratched flame., One **sign** on the floor glows like a coal.]}
      - {name: withering rune, mark: magic-trap, save: Fort, trigger: stepping near, effect: "A deathly chill saps {victims} ({test}) for {damage} damage.", tells: [Mummified **mice** surround a small rune., A fresh **apple** has shrivelled on one side., The **moss** is dead in a perfect circle., An **hourglass** is scratched where nothing crawls.]}
      - {name: thunder sigil, mark: magic-trap, save: Fort, trigger: stepping near, effect: "A thunderclap batters {victims} ({test}) for {damage} sonic damage; {noise}.", tells: [Cracks spread from a **sigil** like a struck bell., The **dust** lies in rings round one mark., Shattered **bottles** surround a carved drum., A **rune** hums on the edge of hearing.]}

hazards:
  title: Natural Hazards
  origin: original
  note: These stand in for traps where nobody built any.
  rows:
    - {name: loose roof, mark: falling-trap, trigger: a shout or a blow, effect: "Rock falls on {victims} ({test}) for {damage} damage.", tells: [Fresh **chips** of stone lie on top of the dust., A **bulge** in the roof ticks and trickles., Someone has propped the roof with one **stick**., A **slab** overhead hangs by one corner.]}
    - {name: pocket of firedamp, mark: gas-trap, trigger: a naked flame, effect: "The gas explodes round {victims} ({test}) for {damage} fire damage.", tells: [A **fissure** whispers and smells of bad eggs., Singed **bats** lie under a hollow in the roof., "**Bubbles** rise steadily through a puddle.", Old **scorches** ring a hissing crack.]}
    - {name: thin crust, mark: pit-trap, trigger: a person's weight, effect: "The floor drops {victims} ({test}) onto sharp rock for {damage} damage. Climb DC 12.", tells: [The **ground** booms like a drum., Sand drains away through a small **hole**., Fine **cracks** spread from each footfall., A dropped **stone** has gone straight through the floor.]}
    - {name: scalding vent, mark: flood-trap, trigger: treading on its plug, effect: "Steam bursts over {victims} ({test}) for {damage} fire damage.", tells: [A ring of wet **crust** gurgles underfoot., A boiled **lizard** lies beside a crack., One **patch** of ground is dry and trembling., A **pebble** rattles like a pot lid.]}
    - {name: bed of puffballs, mark: gas-trap, save: Fort, trigger: brushing past, effect: "Spores choke {victims} ({test}) for {damage} damage.", tells: [Swollen **puffballs** quiver at each step., A furry **mound** has the shape of a dog., Leathery **globes** cover the floor like cobbles., A **powder** hangs over a bed of fungus.]}
    - {name: poised boulder, mark: falling-trap, trigger: dislodging its chock, effect: "It rolls over {victims} ({test}) for {damage} damage.", tells: [One **pebble** holds back a great round stone., A **boulder** rocks gently in the draught., A smooth **trough** leads up to a leaning rock., Crushed **bones** lie in one straight line.]}
    - {name: sump of bad air, mark: gas-trap, save: Fort, trigger: walking through, effect: "Foul air stifles {victims} ({test}) for {damage} nonlethal damage.", tells: [Small **skeletons** lie along a dip in the floor., Smoke lies flat in a **hollow** like milk., No **moss** grows below knee height., A ring of dead **moths** marks a low place.]}

poisons:
  title: Poisons, by the Trap's Difficulty
  origin: original
  by: level
  columns: [name, harm]
  rows:
    1-2: [centipede venom, 1d2 Dexterity]
    3-4: [toad sweat, 1d4 Strength]
    5-7: [hemlock, 1d4 Constitution]
    8-10: [scorpion venom, 1d8 Strength]
    11-14: [nightshade, 1d8 Constitution]
    15+: [wyvern venom, 2d6 Constitution]

deadly-signs:
  title: Warnings of Something Far Too Strong
  origin: original
  rows:
    - A fine suit of **armour** lies here, torn open like a letter.
    - Someone has chalked a **warning**, and the last letter trails to the floor.
    - A column of **rats** hurries past, all going the other way.
    - A champion's **shield** lies here, folded in half.
    - Six good **swords** lie where they were dropped in flight.
    - An ogre's **skull** has been cracked like a nut.
    - A line of **salt** and holy symbols has been laid, and scuffed through.
    - Fresh **offerings** are heaped here by someone very frightened.

spare-tells:
  title: Signs of Any Trap
  origin: original
  note: For a trap whose own signs have all been seen.
  rows:
    - A chalk **cross** has been drawn here in a hurry.
    - A ring of **pebbles** fences off nothing visible.
    - A snapped **pole** points at one spot.
    - Rat **tracks** make a wide detour here.
    - A **rag** has been tied up as a warning.
    - An old **stain** has been badly scrubbed out.
    - Somebody's **pack** lies just out of easy reach.
    - A scratched **skull** has an arrow under it.
    - Thrown **stones** lie where someone tested the way.
    - A bent **probe** has been flung down in disgust. (wry)
    - Two **heel marks** show where someone jumped.
    - A small **wreath** has been left on the floor.
    - One patch of **dust** has been sprinkled on by hand.
    - The word **mind** is scrawled here, and no more. (wry)
    - A **plank** has been laid over perfectly good floor. (wry)
    - A reel of **thread** was dropped by someone careful.
