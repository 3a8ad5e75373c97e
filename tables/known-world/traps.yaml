traps:
  title: Traps
  origin: original
  note: >-
    Each has a d20 table of its own, <id>-effects, on which every character on the card rolls. The mould's figures
    at level 1 are the source's.
  entries:
    mould:
      name: Deadly Dungeon Mould
      tells:
        - Grey **fur** coats the ceiling, and stirs without a draught.
        - Soft grey **bladders** quiver high on the wall.
        - A velvety **bloom** has swallowed somebody's dropped hat. (wry)
        - Fine **spores** hang in the air like flour.
        - A **rat** lies here, upholstered in fuzz. (wry)
      notice: 20
      disarm: "{nature}, and a flame"
      not_in: [fire-forge, frozen-keep]
    scythes:
      name: Harvest Blades
      tells:
        - Curved **scratches** cross the floor in even rows.
        - Thin **slots** run along both walls at ankle height.
        - Half a **boot** stands here, very neatly cut. (wry)
        - Every **scrap** on the floor is sliced at one height.
        - A sickle's **tip** pokes from the foot of the wall.
      notice: 16
      disarm: "{tinker}"
    darts:
      name: The Spitting Frieze
      tells:
        - A **frieze** of little faces runs round the wall, all whistling. (wry)
        - Rows of **pinholes** face a wall that is chipped all over.
        - Tiny feathered **needles** crunch underfoot.
        - A row of stone **cherubs** have their cheeks puffed out. (wry)
        - A dropped **shield** bristles like a hedgehog. (wry)
      notice: 17
      disarm: "{tinker}, or a candle's worth of wax"
    pit:
      name: The Tilting Floor
      tells:
        - All the dust has slid to one **edge** of the floor.
        - Spilt **wax** has run uphill across the floor.
        - A straight **seam** crosses the floor, with a sleeve caught in it.
        - The **paving** dips a little at each step, like a raft.
        - Long **nail marks** run towards the foot of one wall.
      notice: 16
      disarm: "{force}, to wedge it"
    roof:
      name: The Loose Keystone
      tells:
        - One **keystone** hangs a hand lower than its fellows.
        - A perfectly flat **helmet** lies in the middle of the floor. (wry)
        - Grit trickles steadily from one **joint** overhead.
        - One **slab** is cracked in a star, with a rope above it.
        - Greased **grooves** flank a block in the roof.
      notice: 15
      disarm: "{force}, to prop it"
    flames:
      name: Dragon's Breath Vents
      tells:
        - Neat rings of **soot** pattern the floor.
        - A person-shaped **patch** is the only clean place on one wall.
        - Small brass **nozzles** tick among the flagstones, cooling.
        - A **puddle** of pewter still has a tankard's handle. (wry)
        - A whiff of **naphtha** rises between the stones.
      notice: 16
      disarm: "{tinker}"
      not_in: [flooded-mine, frozen-keep]
    sluice:
      name: The Sluice
      tells:
        - A **tidemark** runs round the walls, above head height.
        - A dried **minnow** is stuck high on the wall.
        - Water gurgles behind an iron **shutter** near the roof.
        - Dry **pondweed** hangs from the ceiling.
        - The floor is scoured clean towards one large **drain**.
      notice: 17
      disarm: "{force}, to jam the gate"
      not_in: [fire-forge]
    glyph:
      name: The Forgetting Glyph
      tells:
        - A painted **word** on the wall is hard to keep in mind.
        - Chalked **reminders** cover the wall, each trailing off.
        - A silver **sign** in the floor slides out of memory at every blink.
        - The same **bootprints** enter, turn round and enter again.
        - A knotted **handkerchief** lies under a curling rune.
      notice: 19
      disarm: "{arcana}"
    frost:
      name: Winter in a Jar
      tells:
        - A ring of **frost** surrounds one flagstone.
        - A **mouse** stands frozen in mid-stride.
        - Breath smokes near one **slab**, and nowhere else.
        - One **icicle** grows upward from the floor.
        - A buried **stopper** squeaks with cold.
      notice: 17
      disarm: "{arcana}"
      not_in: [fire-forge]
    nets:
      name: The Fowler's Nets
      tells:
        - Small lead **weights** dangle among the cobwebs.
        - Tarred **cords** run up the corners into the dark.
        - A skeleton's **feet** dangle just below the roof.
        - A **mesh** of shadows lies across the floor.
        - Three **hats** hang high overhead, on nothing obvious. (wry)
      notice: 15
      disarm: "{tinker}"
    lodestone:
      name: The Lodestone
      tells:
        - Nails, keys and a spoon are stuck to the **ceiling**.
        - Rust **streaks** run up the walls instead of down.
        - A **chain** stands straight up from a ring in the floor.
        - Every buckle tugs gently towards a dull **boss** overhead.
        - Iron **filings** stand on end along the floor.
      notice: 15
      disarm: "{arcana}, or {tinker}"
    bells:
      name: The Deafening Peal
      tells:
        - Fine **wires** run up the walls into holes in the roof.
        - A dead **bat** lies here with its wings over its ears. (wry)
        - Every step draws a faint bronze **hum** from overhead.
        - Used **earplugs** of wax litter the floor. (wry)
        - Rings of **dust** lie under a wide bronze rim in the roof.
      notice: 18
      disarm: "{tinker}"
    hands:
      name: The Grasping Dead
      tells:
        - Between the flagstones are rows of **fingernails**.
        - The paving has **scratches** along its edges, made from below.
        - A grey **finger** withdraws into a crack.
        - A **boot** has been pulled halfway into the floor.
        - The **slabs** lift and settle, like a blanket on a sleeper.
      notice: 18
      disarm: "{faith}"
    lightning:
      name: The Copper Floor
      tells:
        - Green **strips** of metal are let into the floor, and hair lifts.
        - A pair of scorched **sandals** stands empty in mid-floor. (wry)
        - Blue **sparks** creep along the joints of the paving.
        - A branching **burn** spreads across the floor like a fern.
        - The air smells of thunder above a row of **studs**.
      notice: 18
      disarm: "{tinker}, with a chain to earth it"

random-trap-ranges:
  title: The Lines of a Module's Random Trap Table
  origin: original
  rows: [1-5, 6-10, 11-15, 16-20]

mould-effects:
  title: "Trap Effects: Mould"
  origin: transcribed
  die: d20
  rows:
    1: "+{half:10} vs Fort; ongoing {harm:5} poison (save ends)"
    2-5: No effect
    6: "{harm:10} poison damage, immobilised and prone"
    7-10: "Irritant: -2 on rolls for the encounter"
    11: No effect
    12-15: "Irritant: -2 on rolls for the encounter"
    16: "+{half:6} vs Fort; ongoing {harm:5} poison (save ends)"
    17-19: No effect
    20: "{harm:10} poison damage, immobilised and prone"

scythes-effects:
  title: "Trap Effects: Scythes"
  origin: original
  die: d20
  rows:
    1-2: "Caught twice: {harm:12} damage, and prone"
    3-7: "+{half:7} vs AC; {harm:8} damage"
    8-11: "Hamstrung: slowed for the encounter"
    12-19: "The blades pass over"
    20: "You jam them: nobody else need roll"

darts-effects:
  title: "Trap Effects: Darts"
  origin: original
  die: d20
  rows:
    1: "In the neck: {harm:4} damage, and stunned (save ends)"
    2-6: "+{half:6} vs Fort; ongoing {harm:5} poison (save ends)"
    7-12: "+{half:8} vs AC; {harm:5} damage"
    13-19: "They rattle off the wall"
    20: "You catch one: your next hit deals +5 poison"

pit-effects:
  title: "Trap Effects: Pit"
  origin: original
  die: d20
  rows:
    1-3: "To the bottom: {harm:12} damage; {climb} to get out"
    4-8: "+{half:6} vs Ref; {harm:7} damage, and prone"
    9-11: "You hang on, but your purse spills: lose {plus:9} sp"
    12-20: "You ride it out"

roof-effects:
  title: "Trap Effects: Roof"
  origin: original
  die: d20
  rows:
    1: "Buried: {harm:14} damage, and immobilised (save ends)"
    2-6: "+{half:5} vs Ref; {harm:10} damage"
    7-12: "Grit in the eyes: -2 to hit for the encounter"
    13-18: "It misses"
    19-20: "It misses, and brings down {plus:19} sp"

flames-effects:
  title: "Trap Effects: Flames"
  origin: original
  die: d20
  rows:
    1-2: "{harm:8} fire damage, and ongoing {harm:3} fire (save ends)"
    3-9: "+{half:6} vs Ref; {harm:8} fire damage"
    10-12: "Your pack burns: lose a scroll, rope or ration"
    13-20: "The flames pass over"

sluice-effects:
  title: "Trap Effects: Sluice"
  origin: original
  die: d20
  rows:
    1-2: "Half drowned: {harm:10} damage, and weakened (save ends)"
    3-8: "+{half:6} vs Fort; {harm:6} damage, and prone"
    9-13: "Waterlogged: -1 speed for the encounter"
    14-19: "You keep your feet"
    20: "A purse floats by: {plus:29} sp"

glyph-effects:
  title: "Trap Effects: Glyph"
  origin: original
  die: d20
  rows:
    1: "Forget a daily power until the next long rest"
    2-5: "Forget an encounter power for the encounter"
    6-11: "+{half:6} vs Will; {harm:7} psychic damage"
    12-19: "You forget a face from childhood"
    20: "You remember something: regain a daily power"

frost-effects:
  title: "Trap Effects: Frost"
  origin: original
  die: d20
  rows:
    1-2: "Frozen fast: {harm:9} cold damage, and immobilised (save ends)"
    3-8: "+{half:7} vs Fort; {harm:7} cold damage"
    9-13: "Numb hands: -2 damage for the encounter"
    14-20: "The cold passes you by"

nets-effects:
  title: "Trap Effects: Nets"
  origin: original
  die: d20
  rows:
    1-3: "Hoisted and dropped: {harm:8} damage; make a noise roll"
    4-9: "+{half:8} vs Ref; {harm:4} damage from the hooks, and prone"
    10-13: "Trailing cords: -2 Ref for the encounter"
    14-19: "It falls beside you"
    20: "You gain a net: range 3, once, the target is immobilised (save ends)"

lodestone-effects:
  title: "Trap Effects: Lodestone"
  origin: original
  die: d20
  rows:
    1-3: "Up you go, and down: {harm:10} damage, and prone"
    4-8: "+{half:7} vs Fort; your weapon sticks to the roof ({force} frees it)"
    9-13: "Flying nails: +{half:7} vs AC; {harm:6} damage"
    14-20: "Your buckles tug"

bells-effects:
  title: "Trap Effects: Bells"
  origin: original
  die: d20
  rows:
    1-2: "{harm:8} thunder damage; roll a random encounter, once"
    3-8: "+{half:6} vs Fort; {harm:6} thunder damage"
    9-14: "Ringing ears: -4 initiative for the encounter"
    15-20: "You cover your ears in time"

hands-effects:
  title: "Trap Effects: Hands"
  origin: original
  die: d20
  rows:
    1: "Dragged under to the waist: {harm:12} damage, and immobilised (save ends)"
    2-7: "+{half:6} vs Ref; {harm:7} damage, and prone"
    8-12: "A cold handprint: -2 on saves for the encounter"
    13-19: "You tread on their fingers"
    20: "One presses a ring on you, worth {plus:39} sp"

lightning-effects:
  title: "Trap Effects: Lightning"
  origin: original
  die: d20
  rows:
    1-2: "{harm:11} lightning damage, and {harm:3} to the nearest ally"
    3-8: "+{half:6} vs Ref; {harm:8} lightning damage"
    9-12: "The twitches: -2 on skill checks for the encounter"
    13-19: "You step between the strips"
    20: "Charged: your next hit deals +5 lightning"
