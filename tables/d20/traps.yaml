# A trap has two tells, each with one bold noun. `area` is its width in feet, or 0 for one victim.

traps:
  title: Traps
  origin: corrected
  note: Up to CR 10 the figures are the source's, except that tentacles grapple and spells are cut to one line. Names, tells and ways to escape are ours.
  entries:
    arrow-trap:
      name: arrow trap
      cr: 1
      mark: dart-trap
      trigger: stepping near
      search: 20
      disable: 20
      effect: "arrow +10 ranged (1d6, x3)."
      tells:
        - "A snapped **arrow** lies at the foot of one wall."
        - "A thumb-wide **hole** pierces the wall at chest height."
        - "Splintered **fletching** is trodden into the floor."
        - "One **pockmark** in the wall is chipped very deep."
    camouflaged-pit:
      name: camouflaged pit
      cr: 1
      mark: pit-trap
      trigger: treading on a false floor
      search: 24
      disable: 20
      effect: "Reflex DC 20 or fall 10 ft (1d6). Climb DC 15 to get out."
      tells:
        - "One patch of **dust** lies oddly smooth and even."
        - "A corner of **sacking** pokes up through the grit underfoot."
        - "Loose **dirt** covers one neat square."
        - "A patch of **gravel** sags slightly."
    hinged-pit:
      name: hinged pit
      cr: 1
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 20
      disable: 23
      area: 10
      effect: "all in two squares: Reflex DC 15 or fall 20 ft (2d6). Climb DC 15 to get out."
      tells:
        - "A straight **seam** crosses the floor, clean of dirt."
        - "Old **footprints** swerve wide around the middle of the floor."
        - "A torn **hem** is pinched in the floor."
        - "Fresh **grease** beads along one joint."
    dart-volley:
      name: dart volley
      cr: 1
      mark: dart-trap
      trigger: a pressure plate
      search: 14
      disable: 20
      area: 10
      effect: "1d4 darts at each victim in two squares, +10 ranged (1d4+1)."
      tells:
        - "Tiny **chips** pock one wall from knee to shoulder."
        - "Tufts of **feather** litter the floor along one side."
        - "Rows of **nostrils** are carved along one wall. (wry)"
        - "A dropped **hat** is riddled with holes. (wry)"
    bloodroot-dart:
      name: bloodroot dart
      cr: 1
      mark: dart-trap
      trigger: a pressure plate
      search: 20
      disable: 18
      effect: "dart +8 ranged (1d4 and poison: Fort DC 12, nothing at first, 1d4 Con and 1d3 Wis a minute later)."
      tells:
        - "A sticky **dribble** has dried below a chink in the wall."
        - "A stiff **rat** lies on its back, a splinter in its flank."
        - "A bitter **scent** hangs by one chink."
        - "A tiny **quill** stands in the mortar."
    falling-portcullis:
      name: falling portcullis
      cr: 1
      mark: falling-trap
      trigger: a pressure plate
      search: 20
      disable: 20
      effect: "portcullis +10 melee (3d6). Str DC 20 to lift it."
      tells:
        - "A row of square **dents** runs across the floor."
        - "Iron **points** peep from a slot overhead."
        - "Deep **channels** run up both walls."
        - "A line of **rust** crosses the floor."
    razor-wire:
      name: razor wire
      cr: 1
      mark: blade-trap
      trigger: walking into it
      search: 22
      disable: 15
      area: 10
      effect: "wire +10 melee (2d6) at the first victim in each of two squares."
      tells:
        - "A bead of **water** seems to hang in mid-air."
        - "The toe of a **boot** lies here, sliced clean off."
        - "Half a **moth** lies on the floor. (wry)"
        - "A thin **whine** rides on the draught."
    rolling-rock:
      name: rolling rock
      cr: 1
      mark: falling-trap
      trigger: a tripwire
      search: 20
      disable: 22
      effect: "rock +10 melee (2d6)."
      tells:
        - "A shallow, polished **rut** runs the length of the floor."
        - "One wall has a round, battered **hollow** at knee height."
        - "A **bucket** lies here, rolled flat. (wry)"
        - "Long **scuffs** mark both walls at one height."
    scything-blade:
      name: scything blade
      cr: 1
      mark: blade-trap
      trigger: a pressure plate
      search: 21
      disable: 20
      effect: "blade +8 melee (1d8, x3). Resets at once."
      tells:
        - "A curved **scratch** sweeps across the floor."
        - "A thin **slit** in the wall smells of oil."
        - "A severed **plume** lies on the floor."
        - "A curved **gleam** shows inside one joint."
    spring-spear:
      name: spring spear
      cr: 1
      mark: dart-trap
      trigger: a pressure plate
      search: 20
      disable: 20
      effect: "spear +12 ranged (1d8, x3)."
      tells:
        - "A **shield** lies abandoned, punched clean through."
        - "A plug of **cobweb** trembles in a fist-sized hole."
        - "A round **socket** faces across the way."
        - "A **creak** comes from the wall, like a bow."
    falling-bricks:
      name: falling bricks
      cr: 2
      mark: falling-trap
      trigger: a tripwire
      search: 20
      disable: 20
      area: 10
      effect: "bricks +12 melee (2d6) at all in two squares."
      tells:
        - "A thread of **mortar** trickles from overhead."
        - "A single **brick** lies shattered in the open."
        - "A **board** bows overhead."
        - "Brick **crumbs** lie in a tidy square."
    flame-jet:
      name: flame jet
      cr: 2
      mark: magic-trap
      trigger: stepping near
      search: 26
      disable: 26
      area: 15
      effect: "15 ft cone, 1d4 fire, Reflex DC 11 half. Resets at once."
      tells:
        - "A fan of **soot** spreads across the floor."
        - "Singed **moths** lie in a drift below one wall."
        - "A sooty **nozzle** pokes from the wall."
        - "A **reek** of lamp oil hangs here."
    covered-shaft:
      name: covered shaft
      cr: 2
      mark: pit-trap
      trigger: treading on a false floor
      search: 24
      disable: 19
      area: 10
      effect: "all in two squares: Reflex DC 20 or fall 20 ft (2d6). Climb DC 15 to get out."
      tells:
        - "Loose **straw** covers one neat stretch of floor."
        - "A **trickle** runs across the floor and vanishes halfway."
        - "An old **mat** sags in the middle."
        - "Thin **laths** show under the dirt."
    wounding-rune:
      name: wounding rune
      cr: 2
      mark: magic-trap
      trigger: touching the rune
      search: 26
      disable: 26
      effect: "1d8+1 damage, Will DC 11 half. Resets at once."
      tells:
        - "A ring of dead **beetles** lies on the floor."
        - "A small, thorny **sign** is cut into the floor."
        - "One carved **letter** looks like a cut."
        - "A dried **fingerprint** ends a line of carving."
    javelin-launcher:
      name: javelin launcher
      cr: 2
      mark: dart-trap
      trigger: a pressure plate
      search: 20
      disable: 18
      effect: "javelin +16 ranged (1d6+4)."
      tells:
        - "A splintered **shaft** juts from a crack in the wall."
        - "Somewhere in the wall, a taut **cord** creaks."
        - "A **breastplate** lies here, neatly holed."
        - "A **loophole** has been stuffed with cobweb."
    weighted-net:
      name: weighted net
      cr: 2
      mark: falling-trap
      trigger: a tripwire
      search: 20
      disable: 25
      area: 10
      effect: "net +5 melee at all in a 10 ft square: Reflex DC 14 or held until Str or Escape Artist DC 18."
      tells:
        - "Small lead **weights** dangle among the shadows overhead."
        - "A frayed end of **twine** hangs from the ceiling."
        - "Tarred **mesh** shows among the cobwebs overhead."
        - "Four **hooks** overhead carry something slack."
    sleeping-needle:
      name: sleeping needle
      cr: 2
      mark: dart-trap
      trigger: touching a loose stone
      search: 22
      disable: 17
      effect: "needle +17 melee (1 and poison: Fort DC 14, 1 Con, unconscious for 1d3 hours a minute later)."
      tells:
        - "One **stone** underfoot is pricked with tiny holes."
        - "A **mouse** lies in the open, fast asleep. (wry)"
        - "One **knob** of stone is suspiciously clean."
        - "A sleeper's **outline** remains in the dust."
    tripping-chain:
      name: tripping chain
      cr: 2
      mark: blade-trap
      trigger: a pressure plate
      search: 15
      disable: 18
      effect: "chain +15 melee touch knocks the victim prone, then spikes +15 melee (2d4+2). Resets at once."
      tells:
        - "A line of **rust** crosses the floor from wall to wall."
        - "A few **links** glint in a groove at ankle height."
        - "A **furrow** in the dust ends abruptly."
        - "Two front **teeth** lie on the floor. (wry)"
    painted-trapdoor:
      name: painted trapdoor
      cr: 2
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 27
      disable: 20
      effect: "Reflex DC 20 or fall 10 ft (1d6). Climb DC 15 to get out."
      tells:
        - "A flake of **paint** curls up from the floor."
        - "One **crack** in the floor looks drawn on."
        - "One **flagstone** has a wood grain."
        - "**Brushmarks** show on part of the floor."
    dragons-breath:
      name: dragon's breath
      cr: 3
      mark: magic-trap
      trigger: stepping near
      search: 26
      disable: 26
      area: 15
      effect: "15 ft cone, 5d4 fire, Reflex DC 11 half. Resets at once."
      tells:
        - "A carved **snout** juts from the wall, its nostrils scorched."
        - "A **candle** lies on the floor, melted flat on one side."
        - "A fan of **scorching** spreads across the floor."
        - "Carved **jaws** in the wall smell of smoke."
    tilting-floor:
      name: tilting floor
      cr: 3
      mark: pit-trap
      trigger: treading on a false floor
      search: 24
      disable: 18
      area: 10
      effect: "all in two squares: Reflex DC 20 or fall 30 ft (3d6). Climb DC 15 to get out."
      tells:
        - "All the loose **grit** has slid to one edge of the floor."
        - "A broad **slab** sits a finger higher than its neighbours."
        - "Long **skids** all end at one joint."
        - "One end of the **paving** stands proud."
    ceiling-pendulum:
      name: ceiling pendulum
      cr: 3
      mark: blade-trap
      trigger: a hidden clock
      search: 15
      disable: 27
      effect: "axe +15 melee (1d12+8, x3). Swings again every round."
      tells:
        - "A slow **ticking** comes from somewhere overhead."
        - "A long **slot** splits the ceiling in two."
        - "A regular **breeze** stirs the dust."
        - "A bright **arc** is scored in the floor."
    ember-ward:
      name: ember ward
      cr: 3
      mark: magic-trap
      trigger: crossing the ward
      search: 27
      disable: 27
      area: 10
      effect: "all within 5 ft: 1d4+3 fire, Reflex DC 13 half. Works once."
      tells:
        - "A line of **ash** has been poured across the floor."
        - "A **shimmer** hangs over one spot, as above a stove."
        - "A line of **cinders** never quite cools."
        - "Charred **bootlaces** lie side by side. (wry)"
    ghouls-hand:
      name: ghoul's hand
      cr: 3
      mark: magic-trap
      trigger: touching the print
      search: 27
      disable: 27
      effect: "Fort DC 13 or paralysed for 1d6+2 rounds; the stench sickens those within 10 ft (-2 on rolls) for as long (Fort DC 13)."
      tells:
        - "A long-fingered **handprint** glistens on the floor."
        - "A **whiff** of the grave rises from one spot."
        - "Five greasy **fingermarks** stain the wall."
        - "A **spider** hangs rigid beside a smudge."
    hail-of-needles:
      name: hail of needles
      cr: 3
      mark: dart-trap
      trigger: a pressure plate
      search: 22
      disable: 22
      effect: "needles +20 ranged (2d4)."
      tells:
        - "Hundreds of **pinholes** freckle one wall."
        - "Fine steel **slivers** glitter underfoot."
        - "One **panel** is pierced like a pepper pot. (wry)"
        - "A dead **bat** bristles like a hedgehog. (wry)"
    acid-spitter:
      name: acid spitter
      cr: 3
      mark: magic-trap
      trigger: stepping near
      search: 27
      disable: 27
      effect: "bolt +2 ranged touch (2d4 acid, and 2d4 next round). Resets at once."
      tells:
        - "A **splash** has eaten deep into the floor."
        - "A stone **toad** squats high up, its lips worn away."
        - "A stone **chin** has been eaten by dribbling. (wry)"
        - "Sour-smelling **pits** pock the floor."
    scorpion-arrow:
      name: scorpion arrow
      cr: 3
      mark: dart-trap
      trigger: a tripwire
      search: 19
      disable: 15
      effect: "arrow +12 ranged (1d8 and poison: Fort DC 14, 1d4 Con, and again a minute later)."
      tells:
        - "A small **scorpion** is scratched beside a hole in the wall."
        - "A **thread** stretches across the floor at shin height."
        - "A taut **hair** crosses at shin height."
        - "A gummy **barb** lies by the wall."
    spiked-pit:
      name: spiked pit
      cr: 3
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 21
      disable: 20
      area: 10
      effect: "all in two squares: Reflex DC 20 or fall 20 ft (2d6) onto 1d4 spikes, +10 melee (1d4+2). Climb DC 15."
      tells:
        - "**Flies** crawl in and out of a crack in the floor."
        - "A scrap of **cloak** is pinched in the floor itself."
        - "A bad **smell** seeps up between the slabs."
        - "A **scabbard** is caught upright in the floor."
    tumbling-blocks:
      name: tumbling blocks
      cr: 3
      mark: falling-trap
      trigger: a pressure plate
      search: 25
      disable: 20
      effect: "blocks +10 melee (4d6)."
      tells:
        - "Wooden **wedges** show between the stones overhead."
        - "A star of **cracks** marks the floor."
        - "The roof **stones** have no mortar."
        - "Square **bruises** mark the paving."
    cursing-seal:
      name: cursing seal
      cr: 4
      mark: magic-trap
      trigger: treading on the seal
      search: 28
      disable: 28
      effect: "Will DC 14 or -4 on attacks, saves and checks until the curse is removed."
      tells:
        - "A lead **seal**, stamped with an eye, is nailed to the floor."
        - "A knot of **hair** and thorns is pegged underfoot."
        - "A lead **medallion** is sunk in the floor."
        - "Broken **charms** litter one spot."
    oubliette:
      name: oubliette
      cr: 4
      mark: pit-trap
      trigger: treading on a false floor
      search: 25
      disable: 17
      area: 10
      effect: "all in two squares: Reflex DC 20 or fall 40 ft (4d6). Climb DC 15 to get out."
      tells:
        - "A cold **draught** rises from the floor."
        - "A faint **dripping** echoes from somewhere underfoot."
        - "Faint **knocking** comes from underfoot."
        - "One **slab** has a worn, rounded lip."
    toppling-prop:
      name: toppling prop
      cr: 4
      mark: falling-trap
      trigger: a tripwire
      search: 20
      disable: 24
      effect: "stone prop +15 melee (6d6). Works once."
      tells:
        - "A stone **prop** leans against the wall, chiselled thin at its foot."
        - "A **wire** runs up the wall to a heavy overhang."
        - "A stone **post** stands on a pebble. (wry)"
        - "A **string** runs from a leaning upright."
    acid-glyph:
      name: acid glyph
      cr: 4
      mark: magic-trap
      trigger: crossing the glyph
      search: 28
      disable: 28
      area: 10
      effect: "all within 5 ft: 2d8 acid, Reflex DC 14 half. Works once."
      tells:
        - "Faint **tracery** loops across the floor, sharp as vinegar."
        - "A pinch of glittering **powder** lies in a shallow spiral."
        - "A **squiggle** on the floor fizzes faintly."
        - "Two boot **nails** lie in a bare patch."
    lightning-rod:
      name: lightning rod
      cr: 4
      mark: magic-trap
      trigger: stepping near
      search: 28
      disable: 28
      area: 30
      effect: "30 ft line, 5d6 electricity, Reflex DC 14 half. Resets at once."
      tells:
        - "A copper **stud** in the wall hums softly."
        - "A fern-shaped **scar** branches across the floor."
        - "A copper **spike** ticks in the wall."
        - "A **smell** of thunderstorms hangs here."
    centipede-darts:
      name: centipede darts
      cr: 4
      mark: dart-trap
      trigger: a pressure plate
      search: 21
      disable: 22
      area: 10
      effect: "a dart at all in a 10 ft square, +15 ranged (1d4+4 and poison: Fort DC 10, 1d2 Dex, and again a minute later)."
      tells:
        - "A many-legged **carving** winds along the wall, a hole in each joint."
        - "Hollow **reeds** are set flush into the ceiling."
        - "Many tiny **tubes** stud the wall."
        - "Dried **legs** are heaped below a frieze."
    snake-sigil:
      name: snake sigil
      cr: 4
      mark: magic-trap
      trigger: reading the words
      search: 28
      disable: 28
      effect: "Reflex DC 14 or frozen in amber light for 1d4+5 days; dispelling it (DC 16) frees the victim. Works once."
      tells:
        - "A line of tiny **writing** coils across the floor."
        - "An **inscription** on the wall seems to wriggle."
        - "A coiling **signature** ends some small print. (wry)"
        - "A **notice** begs to be read closely. (wry)"
    wall-scythe:
      name: wall scythe
      cr: 4
      mark: blade-trap
      trigger: a pressure plate
      search: 21
      disable: 18
      effect: "scythe +20 melee (2d4+8, x4). Resets at once."
      tells:
        - "A waist-high **groove** runs along one wall."
        - "Half a **staff** lies here, cut on a slant."
        - "Half a **backpack** lies here, cleanly cut."
        - "An oiled **gap** runs along the wall."
    drowning-cell:
      name: drowning cell
      cr: 4
      mark: flood-trap
      trigger: a pressure plate
      search: 17
      disable: 23
      area: 10
      effect: "shutters seal a 10 ft square, which fills in 5 rounds. Breath lasts 2 rounds a point of Con. Str DC 22 forces a shutter."
      tells:
        - "A square of dried **silt** marks the floor."
        - "A **fishbone** lies beside a narrow drain."
        - "One square of **floor** is washed clean."
        - "Dried **weed** hangs from a slot overhead."
    deadfall-shaft:
      name: deadfall shaft
      cr: 5
      mark: pit-trap
      trigger: treading on a false floor
      search: 25
      disable: 17
      area: 10
      effect: "all in two squares: Reflex DC 20 or fall 50 ft (5d6). Climb DC 15 to get out."
      tells:
        - "One stretch of **floor** sags very slightly."
        - "A line of **tracks** stops dead in the open."
        - "Loose **sand** drains into a joint."
        - "A chalk **warning** has been half rubbed out."
    poisoned-handhold:
      name: poisoned handhold
      cr: 5
      mark: gas-trap
      trigger: touching the handhold
      search: 25
      disable: 19
      effect: "contact poison: Fort DC 13, nothing at first, 3d6 Con a minute later."
      tells:
        - "An iron **ring** by the way in gleams with grease."
        - "A **glove** lies below a shiny handhold, its fingers rotted."
        - "A convenient **handle** looks freshly varnished. (wry)"
        - "Dead **flies** lie under an iron grip."
    falling-block:
      name: falling block
      cr: 5
      mark: falling-trap
      trigger: a pressure plate
      search: 20
      disable: 25
      area: 10
      effect: "block +15 melee (6d6) at all in two squares."
      tells:
        - "A **helmet** lies on the floor, flat as a plate. (wry)"
        - "A deep **gap** outlines one huge stone overhead."
        - "One **square** of ceiling hangs an inch low."
        - "A **shield** lies pressed as flat as foil."
    fireball-bead:
      name: fireball bead
      cr: 5
      mark: magic-trap
      trigger: treading on the bead
      search: 28
      disable: 28
      area: 40
      effect: "20 ft radius, 8d6 fire, Reflex DC 14 half. Resets at once."
      tells:
        - "A glass **bead** winks at the heart of a scorched ring."
        - "A reek of **sulphur** hangs over the floor."
        - "A glass **marble** is fixed in the floor."
        - "Sooty **silhouettes** ring the walls."
    flooding-chamber:
      name: flooding chamber
      cr: 5
      mark: flood-trap
      trigger: stepping near
      search: 20
      disable: 25
      area: 30
      effect: "the exits seal and the room fills in 4 rounds. Breath lasts 2 rounds a point of Con. Str DC 23 forces an exit."
      tells:
        - "A **tidemark** runs round the walls, just below the ceiling."
        - "Wide **spouts** gape high up, bearded with lime."
        - "Wet **sand** lies in every corner."
        - "A **gurgle** runs behind the walls."
    headsmans-arms:
      name: headsman's arms
      cr: 5
      mark: blade-trap
      trigger: a pressure plate
      search: 25
      disable: 18
      effect: "two axes, each +16 melee (1d12+8, x3). Resets at once."
      tells:
        - "A hooded **figure** is carved in the wall, its shoulders jointed."
        - "Two deep **notches** cross on the floor."
        - "Two iron **elbows** jut from the wall."
        - "A **collar** lies here, sliced through."
    nightmare-mirror:
      name: nightmare mirror
      cr: 5
      mark: magic-trap
      trigger: meeting its gaze
      search: 29
      disable: 29
      effect: "Will DC 16 to disbelieve a horror; otherwise Fort DC 16 or die of fright (3d6 damage on a success)."
      tells:
        - "A **shard** of mirror in the wall reflects nothing."
        - "Frantic **scratches** score the wall beside the way out."
        - "A polished **oval** seems to hold a face."
        - "A dropped **sword** lies before a dark glass."
    spider-spikes:
      name: spider spikes
      cr: 5
      mark: blade-trap
      trigger: a pressure plate
      search: 17
      disable: 21
      area: 10
      effect: "spikes +16 melee in two squares (1d8+4 and poison: Fort DC 12, 1d4 Str, and again a minute later)."
      tells:
        - "Rows of gummy **sockets** dot the wall."
        - "A torn **sleeve** hangs from a hole in the wall."
        - "Gummy **holes** dot the floor."
        - "A punctured **sandal** lies on its side."
    ungol-dust:
      name: ungol dust
      cr: 5
      mark: gas-trap
      trigger: a pressure plate
      search: 20
      disable: 16
      area: 10
      effect: "after 2 rounds, all in a 10 ft square: Fort DC 15, 1 Cha; a minute later 1d6 Cha and 1 Cha drained."
      tells:
        - "A fine, bitter **bloom** coats one part of the floor."
        - "The leather lip of a **bellows** shows in a crack."
        - "Fine **soot** rims a row of vents."
        - "A **kerchief** lies here, knotted for a face."
    collapsing-wall:
      name: collapsing wall
      cr: 6
      mark: falling-trap
      trigger: stepping near
      search: 14
      disable: 16
      area: 10
      effect: "masonry +20 melee (8d6) at all in a 10 ft square. Works once."
      tells:
        - "One **wall** bulges like a full sail."
        - "A slender **timber** groans under a mass of stone."
        - "One stretch of **masonry** bellies outward."
        - "Fresh **grit** spills from a dry joint."
    compactor:
      name: compactor
      cr: 6
      mark: falling-trap
      trigger: a hidden clock
      search: 20
      disable: 22
      area: 10
      effect: "bars cage a 10 ft square; 4 rounds later all inside take 12d6. Str DC 24 bends the bars."
      tells:
        - "A **cube** of crushed armour sits on the floor."
        - "Parallel **scrapes** run inward from the walls."
        - "A **kettle** lies here, thin as a plate. (wry)"
        - "Heavy **cogs** mutter inside the walls."
    pillar-of-flame:
      name: pillar of flame
      cr: 6
      mark: magic-trap
      trigger: stepping near
      search: 30
      disable: 30
      area: 20
      effect: "10 ft radius, 9d6 fire and divine power, Reflex DC 17 half. Resets at once."
      tells:
        - "A perfect **disc** of floor has been fired to glass."
        - "A carved **sun** glowers down from the ceiling."
        - "A **circle** of floor has turned to glass."
        - "A round **scorch** marks the ceiling."
    spear-volley:
      name: spear volley
      cr: 6
      mark: dart-trap
      trigger: stepping near
      search: 26
      disable: 20
      area: 10
      effect: "1d6 spears at each victim in a 10 ft square, +21 ranged (1d8)."
      tells:
        - "Clay **plugs** stud the wall in tidy ranks."
        - "A **backpack** lies here, holed like a colander. (wry)"
        - "Broken **shafts** lie about like straw."
        - "Round **holes** make one wall a dovecote. (wry)"
    thunder-glyph:
      name: thunder glyph
      cr: 6
      mark: magic-trap
      trigger: crossing the glyph
      search: 28
      disable: 28
      area: 10
      effect: "all within 5 ft: 8d8 sonic, Reflex DC 14 half. Works once."
      tells:
        - "The dust lies in **ripples** round one spot."
        - "A low **drone** sets your teeth on edge."
        - "A ring of shattered **glass** surrounds nothing."
        - "One carved **spiral** makes the teeth buzz."
    storm-gate:
      name: storm gate
      cr: 6
      mark: magic-trap
      trigger: passing the studs
      search: 28
      disable: 28
      area: 30
      effect: "30 ft line, 10d6 electricity, Reflex DC 14 half. Resets at once."
      tells:
        - "Two iron **knobs** face each other from opposite walls."
        - "A lump of fused **mail** is welded to the floor."
        - "Two copper **plates** face each other."
        - "Fused **coins** lie in a lump."
    spiked-drop:
      name: spiked drop
      cr: 6
      mark: falling-trap
      trigger: a pressure plate
      search: 24
      disable: 20
      area: 10
      effect: "spiked blocks +20 melee (6d6) at all in a 10 ft square."
      tells:
        - "The **stalactites** overhead hang in suspiciously straight rows. (wry)"
        - "A grid of **punctures** marks the floor."
        - "Iron **tips** peep from the ceiling."
        - "A **saucepan** lies holed like a sieve. (wry)"
    whirling-blades:
      name: whirling blades
      cr: 6
      mark: blade-trap
      trigger: a hidden clock
      search: 20
      disable: 20
      area: 15
      effect: "blades +10 melee in three squares (1d4+4, 19-20, and poison: Fort DC 24, 1d6 Str, 2d6 Str a minute later)."
      tells:
        - "Three **circles** are scored into the floor."
        - "A muffled **whirring** swells and fades underfoot."
        - "Fine **shavings** of leather lie about."
        - "Three oiled **spindles** sit flush with the floor."
    yawning-floor:
      name: yawning floor
      cr: 6
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 26
      disable: 25
      area: 10
      effect: "all in a 10 ft square: Reflex DC 25 or fall 40 ft (4d6). Climb DC 20 to get out."
      tells:
        - "A greased **hinge** shows where floor meets wall."
        - "Every sound brings a hollow **echo** from below."
        - "A long **joint** breathes cold air."
        - "The **dust** stops at a straight edge."
    wyvern-arrow:
      name: wyvern arrow
      cr: 6
      mark: dart-trap
      trigger: stepping near
      search: 20
      disable: 16
      effect: "arrow +14 ranged (1d8 and poison: Fort DC 17, 2d6 Con, and again a minute later)."
      tells:
        - "A carved **tail** arches from the wall, hollow at the tip."
        - "A barbed **arrowhead** lies in a tarry puddle."
        - "A carved **sting** points across the way."
        - "A **drop** of venom hangs from a hole."
    acid-fog:
      name: acid fog
      cr: 7
      mark: gas-trap
      trigger: stepping near
      search: 31
      disable: 31
      area: 40
      effect: "fog in a 20 ft radius for 11 rounds: 2d6 acid a round, speed 5 ft, sight 5 ft."
      tells:
        - "Every **edge** here is rounded, like a sucked sweet. (wry)"
        - "A **buckle** lies on the floor, eaten to lace."
        - "All the **carving** here has melted like sugar."
        - "A sharp **tang** stings the eyes."
    blade-barrier:
      name: blade barrier
      cr: 7
      mark: blade-trap
      trigger: crossing the line
      search: 31
      disable: 31
      area: 30
      effect: "a 30 ft wall of blades for 11 minutes: 11d6 to cross, Reflex DC 19 half."
      tells:
        - "A band of fine **nicks** crosses floor, walls and ceiling."
        - "**Shreds** of leather lie in one long, straight line."
        - "A hair-thin **line** is ruled across the floor."
        - "A **rope** lies here in one-inch pieces."
    othur-fumes:
      name: othur fumes
      cr: 7
      mark: gas-trap
      trigger: a pressure plate
      search: 21
      disable: 21
      area: 10
      effect: "after 3 rounds, all in a 10 ft square: Fort DC 18, 1 Con drained; 3d6 Con a minute later."
      tells:
        - "A **wisp** of smoke leaks from the floor."
        - "Dead **bats** lie beneath a small, sooty vent."
        - "A scorched, sweet **odour** rises from a vent."
        - "Dead **crickets** lie around a grille."
    chain-lightning:
      name: chain lightning
      cr: 7
      mark: magic-trap
      trigger: stepping near
      search: 31
      disable: 31
      area: 30
      effect: "11d6 electricity, then 5d6 to all within 30 ft of the victim; Reflex DC 19 half."
      tells:
        - "**Sparks** hop between nails in the ceiling."
        - "A pattern of silver **pins** makes your hair lift."
        - "Forked **burns** join spot to spot."
        - "Loose **straws** stand on end here."
    grasping-tentacles:
      name: grasping tentacles
      cr: 7
      mark: magic-trap
      trigger: stepping near
      search: 29
      disable: 29
      area: 10
      effect: "for 7 rounds, tentacles grapple all in two squares at +15 and crush for 1d6+4 a round."
      tells:
        - "Round **sucker marks** dapple the floor."
        - "An inky **stain** quivers, though nothing touches it."
        - "Rings of **slime** dry on the floor."
        - "A **cuirass** lies wrung like a cloth."
    masons-secret:
      name: mason's secret
      cr: 7
      mark: pit-trap
      trigger: treading on a false floor
      search: 27
      disable: 18
      area: 10
      effect: "all in two squares: Reflex DC 25 or fall 70 ft (7d6). Climb DC 20 to get out."
      tells:
        - "One stretch of floor has a **finish** like new plaster."
        - "A mason's chalked **cross** survives low on the wall."
        - "One **slab** is signed, as if with pride. (wry)"
        - "An old **plank** lies beside sound-looking floor."
    deathblade-scythe:
      name: deathblade scythe
      cr: 8
      mark: blade-trap
      trigger: a tripwire
      search: 24
      disable: 19
      effect: "scythe +16 melee (2d4+8 and poison: Fort DC 20, 1d6 Con, 2d6 Con a minute later)."
      tells:
        - "An oily **smear** arcs along the wall."
        - "The **moss** has died all along one long crevice."
        - "A tarry **slot** runs at waist height."
        - "A fine **cord** lies under the dust."
    rune-of-destruction:
      name: rune of destruction
      cr: 8
      mark: magic-trap
      trigger: touching the rune
      search: 32
      disable: 32
      effect: "Fort DC 20 or die, leaving only gear; 10d6 damage on a success."
      tells:
        - "A full set of **clothes** lies empty on the floor."
        - "A pair of **boots** stands here, filled with ash."
        - "Empty **armour** lies with every strap fastened."
        - "One **rune** is hard to look at."
    insanity-mist:
      name: insanity mist
      cr: 8
      mark: gas-trap
      trigger: a pressure plate
      search: 25
      disable: 20
      area: 10
      effect: "after 1 round, all in a 10 ft square: Fort DC 15, 1d4 Wis; 2d6 Wis a minute later."
      tells:
        - "The same **word** is scrawled on the wall a hundred times."
        - "**Ants** march round and round a sweet-smelling crack."
        - "Mad **scribbles** cover the foot of the wall."
        - "Six **boots** stand in line, filled with gravel. (wry)"
    stunning-word:
      name: stunning word
      cr: 8
      mark: magic-trap
      trigger: crossing the threshold
      search: 32
      disable: 32
      effect: "no save: stunned 4d4 rounds at 50 hp or less, 2d4 at up to 100, 1d4 at up to 150. Works once."
      tells:
        - "A carved **mouth** in the wall seems about to speak."
        - "A **whisper** repeats half a syllable, over and over."
        - "Carved **lips** are parted to speak."
        - "Dropped **weapons** lie just past the threshold."
    upward-fall:
      name: upward fall
      cr: 8
      mark: magic-trap
      trigger: stepping near
      search: 32
      disable: 32
      area: 10
      effect: "all in a 10 ft square: Reflex DC 20 or fall 60 ft up a shaft (6d6), and down again 13 rounds later (6d6)."
      tells:
        - "A dropped **glove** rests on the ceiling."
        - "**Dust** drifts steadily upward into a dark opening."
        - "A **puddle** clings to the ceiling."
        - "Loose **pebbles** hang in the air."
    hundred-foot-drop:
      name: hundred-foot drop
      cr: 8
      mark: pit-trap
      trigger: treading on a false floor
      search: 27
      disable: 18
      effect: "Reflex DC 20 or fall 100 ft (10d6). Climb DC 20 to get out."
      tells:
        - "A thin **moan** of wind comes from underfoot."
        - "A cut **rope** is tied to a spike in the floor."
        - "The **paving** booms like a drum."
        - "An iron **piton** is driven beside nothing."
    black-lotus-lure:
      name: black lotus lure
      cr: 9
      mark: gas-trap
      trigger: touching the bait
      search: 18
      disable: 26
      effect: "contact poison: Fort DC 20, 3d6 Con, and again a minute later."
      tells:
        - "One bright **coin** lies in the open, wet with dew."
        - "A withered **petal** clings to a polished handle in the wall."
    dropping-ceiling:
      name: dropping ceiling
      cr: 9
      mark: falling-trap
      trigger: a pressure plate
      search: 20
      disable: 16
      area: 10
      effect: "a rumble; 1 round later, all still in a 10 ft square take 12d6."
      tells:
        - "Upright **runners** gleam with grease on the walls."
        - "Everything on the floor has been pressed into **wafers**."
    incendiary-cloud:
      name: incendiary cloud
      cr: 9
      mark: gas-trap
      trigger: stepping near
      search: 33
      disable: 33
      area: 40
      effect: "burning smoke in a 20 ft radius for 15 rounds: 4d6 fire a round, Reflex DC 22 half; sight 5 ft."
      tells:
        - "Live **embers** float over one part of the floor."
        - "Thick **lampblack** furs the ceiling, still warm."
    gaping-shaft:
      name: gaping shaft
      cr: 9
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 25
      disable: 25
      area: 10
      effect: "all in a 10 ft square: Reflex DC 25 or fall 100 ft (10d6). Climb DC 20 to get out."
      tells:
        - "Four **joints** meet in the floor like an envelope's flaps."
        - "A **counterweight** hangs in a recess, gently swaying."
    wasp-pit:
      name: wasp pit
      cr: 9
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 20
      disable: 20
      area: 10
      effect: "10 ft square: Reflex DC 20 or fall 70 ft (7d6) onto 1d4 spikes, +10 melee (1d4+5; Fort DC 14, 1d6 Dex twice). Climb DC 20."
      tells:
        - "A **honeycomb** of fine lines is cut into the floor."
        - "A sour **tang** of venom seeps up from below."
    crushing-chamber:
      name: crushing chamber
      cr: 10
      mark: falling-trap
      trigger: a pressure plate
      search: 22
      disable: 20
      area: 10
      effect: "slabs box in a 10 ft square; 2 rounds later all inside take 16d6. Str DC 26 shifts a slab."
      tells:
        - "**Bone meal** is packed into every crack underfoot."
        - "A bent **crowbar** lies between two scuffed walls."
    ramming-wall:
      name: ramming wall
      cr: 10
      mark: falling-trap
      trigger: a pressure plate
      search: 20
      disable: 25
      effect: "a section of wall slams across: 18d6, with no attack roll or save. Resets at once."
      tells:
        - "A **breastplate** is pressed deep into one wall."
        - "A clean-swept **lane** crosses the floor from wall to wall."
    draining-eye:
      name: draining eye
      cr: 10
      mark: magic-trap
      trigger: being seen
      search: 34
      disable: 34
      effect: "ray +8 ranged touch (2d4 negative levels); a day later, Fort DC 23 for each or lose a level."
      tells:
        - "An onyx **eye** in the wall turns very slowly."
        - "A shrivelled **husk** lies with one arm across its face."
    worm-venom-pit:
      name: worm-venom pit
      cr: 10
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 16
      disable: 25
      area: 10
      effect: "two squares: Reflex DC 20 or fall 50 ft (5d6) onto 1d4 spikes, +10 melee (1d4+5; Fort DC 24, 1d6 Str, then 2d6). Climb DC 20."
      tells:
        - "A coiled **worm** is inlaid in the floor, jaws wide."
        - "**Fingermarks** end at a hairline gap in the floor."
    banshees-wail:
      name: banshee's wail
      cr: 10
      mark: magic-trap
      trigger: stepping near
      search: 34
      disable: 34
      area: 60
      effect: "all who hear it within 30 ft: Fort DC 23 or die."
      tells:
        - "A stone **face** weeps on the wall, drawing breath."
        - "A **skeleton** kneels with its hands over its ears."
