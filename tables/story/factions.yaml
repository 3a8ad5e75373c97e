factions:
  title: Factions
  origin: original
  entries:
    goblins:
      people: goblin
      humble: true
      bands:
        - the Split Ear clan
        - the Soot Lickers (wry)
        - the Bent Nails
        - the Rat King's Nephews (wry)
        - the Stolen Spoons (wry)
        - the Ditch Grinners (wry)
        - the Nine Bad Teeth (wry)
        - the Underfoot Mob (wry)
        - the Ash Eaters
        - the Black Burrow clan
        - the Low Folk
        - the Night Gleaners
      wants:
        - to be feared by someone, just once (wry)
        - to steal back a drum that a rival clan took
        - to hold one home that nobody bigger wants
        - to charge a toll on every road in the valley
        - to eat through the winter without working for it (wry)
        - to find a chief who shouts less (wry)
    orcs:
      people: orc
      humble: true
      bands:
        - the Broken Tusks
        - the Red Ford Reavers
        - the Ash Drinkers
        - the Gate Breakers
        - the Sons of the Black Ox
        - the Scar Counters
        - the Last Spears
        - the Iron Howlers
      wants:
        - to win back the hills that their grandmothers held
        - to be paid what they were promised
        - to wipe out the shame of a lost battle
        - to gather iron enough for a spring war
        - to recover their fallen chief's axe
        - to meet an enemy worth a song
    kobolds:
      people: kobold
      humble: true
      bands:
        - the Candle Snuffers
        - the Tripwire Kin
        - the Shed Scales (wry)
        - the Little Talons
        - the Deep Scratchers
        - the Egg Wardens
        - the Heirs of the Wyrm
        - the Loose Pebbles (wry)
      wants:
        - to heap up a hoard that will attract a dragon
        - to keep their eggs warm and secret until spring
        - to dig on undisturbed
        - to build a trap that will be talked of for ever (wry)
        - to avenge a warren that miners flooded
        - to make the tall folk kneel for a change (wry)
    gnolls:
      people: gnoll
      humble: true
      bands:
        - the Laughing Pack
        - the Marrow Crackers
        - the Dust Runners
        - the Carrion Choir
        - the Yellow Grins
        - the Late Feeders
        - the Ragged Manes
        - the Bone Draggers
      wants:
        - to eat the valley bare and move on
        - to make others do their digging
        - to run down the one hunter who escaped them
        - to lay up meat for a great moon feast
        - to take a den that a stronger pack cannot find
        - to pile skulls higher than their rivals have
    giants:
      people: giant
      humble: true
      bands:
        - the Roof Lifters (wry)
        - the Boulder Kin
        - the Long Striders
        - the Ox Eaters
        - the Knucklebone Family (wry)
        - the Hill Breakers
        - the Heavy Guests (wry)
        - the Bridge Squatters (wry)
        - the Cairn Raisers
        - the Old Tall Kin
      wants:
        - to be sent an ox a week, without having to ask (wry)
        - to sleep somewhere that church bells cannot reach
        - to avenge a cousin who was tricked by a tailor (wry)
        - to gather a bride-price that will astonish the mountains
        - to feel full for once (wry)
        - to take back the stones that the town was built from
    frost:
      people: giant
      bands:
        - the Rime Born
        - the Long Winter's Children
        - the White Breath Host
        - the Thaw Haters (wry)
        - the Hoarfrost Hunters
        - the Glacier's Heralds
        - the Snowblind Pack
        - the Icicle Crowns
      wants:
        - to keep spring from reaching the valley
        - to put out every hearth within a day's walk
        - to lie hidden until the snows return
        - to freeze the river and cross it in force
        - to recover a shard cut from their glacier
        - to lay up a larder that will never thaw
    flame:
      people: elemental
      bands:
        - the Cinder Court
        - the Ember Born
        - the Ash Makers
        - the Bellows Host
        - the Slag Lords
        - the Unquenched
        - the Furnace Kin
        - the Smoke Bringers
      wants:
        - to wake the fire that sleeps under these hills
        - to be fed a forest, a cartload at a time
        - to dry up the spring that hems them in
        - to melt all the valley's gold into one lump
        - to punish those who once chained them to a forge
        - to make a summer that never ends
    undead:
      people: undead
      bands:
        - the Unburied
        - the Cold Congregation
        - the Sleepless Watch
        - the Hollow Household
        - the Late Mourners
        - the Grave-Risen
        - the Dust Walkers
        - the Unremembered
      wants:
        - to have their names spoken by the living again
        - to get back what was stolen from their graves
        - to finish the task that they died at
        - to feel warm, whatever it costs the living
        - to silence the bell that keeps them from rest
        - to add the whole parish to their number
    cultists:
      people: human
      humble: true
      bands:
        - the Veiled Choir
        - the Brethren of the Last Door
        - the Ashen Hands
        - the Children of the Ninth Hour
        - the Unblinking
        - the Keepers of the Low Flame
        - the Quiet Congregation
        - the Heirs of the Eclipse
      wants:
        - to hear their god answer, just once
        - to be the only ones spared when the end comes
        - to recover the missing page of their scripture
        - to place a believer in every house in town
        - to finish a chant begun forty years ago
        - to hide that their prophecy's date has passed (wry)
    outlaws:
      people: human
      humble: true
      bands:
        - the Gallows Dodgers
        - the Toll Road Irregulars (wry)
        - the Crooked Pennies (wry)
        - the Unpaid Company
        - the Hedge Barons
        - the Midnight Carters
        - the Notched Ears
        - the Magpie Gang
      wants:
        - to make one great haul and retire
        - to buy a pardon before the assizes
        - to learn which of them is the informer
        - to lie low until the hunt is called off
        - to ruin the magistrate who branded them
        - to collect two years of soldiers' back pay
    drow:
      people: drow
      humble: true
      bands:
        - the Exiles of House Vhaelzyr
        - the Silken Knives
        - the Moonless Company
        - the Eighth Daughters
        - the Night Tithers
        - the Venom Sworn
        - the Disinherited
        - the Lightless Envoys
      wants:
        - to buy their way home with a splendid prize
        - to open a secret road to the surface
        - to find a traitor who fled this way
        - to see a rival house blamed for their raids
        - to map every well and cellar in the valley
        - to outlive the matron who sent them here
    reptiles:
      people: lizardfolk
      humble: true
      bands:
        - the Cold Clutch
        - the Mud Baskers (wry)
        - the Shed Skins
        - the Forked Tongues
        - the Reed Lurkers
        - the Old Blood
        - the Slow Blinkers (wry)
        - the Scaled Remnant
      wants:
        - to recover a clutch of eggs sold at market
        - to drown the fields that were once their marsh
        - to keep warm until the hatching
        - to restore an empire that only they remember
        - to feed something that they call Grandmother
        - to end the trade in their hides
    deep:
      people: deep
      humble: true
      bands:
        - the Drowned Choir
        - the Undertow Kin
        - the Lidless Shoal
        - the Black Tide Host
        - the Silt Born
        - the Sunless School
        - the Well Whisperers
        - the Brine Sworn
      wants:
        - to let the water in and never let it out
        - to recover an idol that came up in a net
        - to join every well in the valley to their sea
        - to stop the town's filth from seeping down to them
        - to wake what sleeps beneath the lowest water
        - to be paid the yearly tribute that the fishers forgot
    demons:
      people: fiend
      bands:
        - the Unbound
        - the Howling Host
        - the Gnashing Choir
        - the Ruin's Litter
        - the Rift Spawn
        - the Gleeful Horde
        - the Oath Eaters
        - the Thousand Teeth
      wants:
        - to tear wider the crack that they came through
        - to find the summoner who got away
        - to break everything that was made with care
        - to destroy the page that bears their true names
        - to set neighbour against neighbour and watch
        - to stay in this world past their appointed night
    devils:
      people: fiend
      bands:
        - the Iron Signatories
        - the Ninth Assize
        - the Bailiffs Below (wry)
        - the Brass Legion
        - the Patient Creditors
        - the Chain Bearers (wry)
        - the Smiling Embassy
        - the Keepers of the Clause
      wants:
        - to collect on a bargain made by the town's founder
        - to get one more signature before the year ends
        - to recover a contract that proves them in breach
        - to earn promotion over their commander's head
        - to be invited into town, freely and in writing
        - to arrest a soul that has absconded
    constructs:
      people: construct
      bands:
        - the Tireless Watch
        - the Wound Servants
        - the Maker's Orphans
        - the Numbered Host
        - the Last Shift
        - the Riveted Guard
        - the Unrelieved
        - the Hollow Retainers
      wants:
        - to carry out an order that no longer makes sense
        - to put everything back exactly where it was
        - to find parts enough to mend one another
        - to keep all ready for their maker's return
        - to be told that the work is finished
        - to remove everyone who is not on the list (wry)
    elementals:
      people: elemental
      bands:
        - the Unmoored
        - the First Things
        - the Loosed Tempers
        - the Circle Breakers
        - the Wild Quarters
        - the Elder Tumult
        - the Summoned Host
        - the Restless Four
      wants:
        - to break the binding that holds them here
        - to wear this place back to bare rock
        - to find the way home
        - to punish anyone who resembles their summoner
        - to settle which of them is strongest
        - to take back what was quarried and smelted here
    mages:
      people: human
      bands:
        - the Expelled Faculty (wry)
        - the Circle of the Ninth Proof
        - the Inkstained (wry)
        - the Unlicensed College
        - the Grey Correspondents
        - the Fellows of the Shut Book (wry)
        - the Midnight Seminar
        - the Errant Apprentices (wry)
        - the Sealed Circle
        - the Ashen Scholars
      wants:
        - to prove the college wrong, at any cost
        - to finish an experiment banned in three cities
        - to undo a mistake before anyone hears of it
        - to find the notebook that their teacher hid
        - to tap the power that pools beneath this place
        - to live long enough to read everything (wry)
    lycanthropes:
      people: human
      humble: true
      bands:
        - the Moon Sworn
        - the Turned Coats
        - the Night Cousins (wry)
        - the Second Skins
        - the Bitten
        - the Full Moon Fellowship (wry)
        - the Silver Shy (wry)
        - the Dusk Pack
      wants:
        - to keep their daytime names a secret
        - to get every scrap of silver out of the valley
        - to bring their families into the pack
        - to find the one who first bit them
        - to hunt one night a month without hindrance
        - to be rid of the hunter on their trail
    fey:
      people: fey
      humble: true
      bands:
        - the Thorn Court
        - the Uninvited
        - the Toadstool Gentry (wry)
        - the Hollow Hill Revellers
        - the Milk Sourers (wry)
        - the Twilight Neighbours
        - the Nettle Dancers
        - the Stealers of Names
      wants:
        - to be paid for a felled tree, with interest
        - to keep a revel going that began a century ago
        - to collect a favour promised in jest
        - to have every iron nail drawn from the valley
        - to be asked to the harvest feast, and asked nicely (wry)
        - to win a wager about how foolish mortals are
    dragons:
      people: dragon
      bands:
        - the Cinder Brood
        - the Tithe Takers
        - the Old Wyrm's Get
        - the Coin Sleepers
        - the Scaled Dynasty
        - the Long Shadows
        - the Last Clutch
        - the Winged Claimants
      wants:
        - to recover one cup missing from the hoard
        - to be paid tribute, and thanked for taking it
        - to outshine the hoard of a hated relation
        - to guard an egg that is overdue
        - to end the family of a famous dragon-slayer
        - to have their rule of the valley put in writing (wry)
    aberrations:
      people: deep
      bands:
        - the Wrong Shapes
        - the Whisperers Below
        - the Star-Fallen
        - the Unnamed
        - the Many-Eyed
        - the Things Between
        - the Crawling Thoughts
        - the Uncounted
      wants:
        - to learn how people work, by trial and error
        - to make this place more like the one they left
        - to quiet the din of the town's dreaming
        - to send a signal to something very far away
        - to taste a memory that they have not met before
        - to stay hidden until their young have grown
    guardians:
      people: construct
      bands:
        - the Oathbound
        - the Last Wardens
        - the Threshold Watch
        - the Keepers of the Seal
        - the Unsleeping
        - the Sworn Remnant
        - the Old Sentinels
        - the Faithful Few
      wants:
        - to keep a vow whose reason is forgotten
        - to be relieved by someone with the right to do it
        - to see that what is shut in here stays in
        - to find one visitor who is worthy
        - to recover the one thing that was stolen on their watch
        - to turn back all comers, for the comers' own good
    vermin:
      people: beast
      wild: true
      bands:
        - the Skittering Brood
        - the Crawling Plague
        - the Things in the Walls
        - the Thousand Legs
      wants:
        - to feed and breed
        - to find somewhere dark to lay their eggs
        - to spread into the town's granaries
    beasts:
      people: beast
      wild: true
      bands:
        - the Sheep Takers
        - the Night Prowlers
        - the Lean Hunters
        - the Den Dwellers
      wants:
        - to keep their den to themselves
        - to feed their young
        - to hunt where the prey is fenced in and slow
    oozes:
      people: beast
      wild: true
      bands:
        - the Creeping Stains
        - the Slow Hungers
        - the Floor Cleaners (wry)
        - the Seeping Things
      wants:
        - to engulf whatever holds still
        - to follow the damp wherever it leads
        - to feed until they divide
    plants:
      people: beast
      wild: true
      bands:
        - the Pale Growths
        - the Strangling Roots
        - the Spore Bearers
        - the Creeping Weeds
      wants:
        - to root in richer soil
        - to spread their seed on passing travellers
        - to choke every way in and out
