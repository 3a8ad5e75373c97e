traps:
  title: Traps
  origin: original
  note: The source tables end at CR 10.
  entries:
    disintegrating-ray:
      name: disintegrating ray
      cr: 11
      original: true
      mark: magic-trap
      trigger: crossing the beam
      search: 31
      disable: 31
      effect: "ray +11 ranged touch (22d6, or 5d6 on Fort DC 19); at 0 hp the victim is dust."
      tells:
        - "A neat **cone** of fine dust stands on the floor."
        - "A man-sized **bite** is missing from the wall, glassy smooth."
    guillotine-row:
      name: guillotine row
      cr: 11
      original: true
      mark: blade-trap
      trigger: a pressure plate
      search: 28
      disable: 26
      area: 15
      effect: "two blades at each victim in a 15 ft line, +22 melee (4d6+8, 19-20)."
      tells:
        - "Narrow **channels** rule the floor like a ledger."
        - "A row of bright **edges** glimmers in the ceiling."
    scalding-geyser:
      name: scalding geyser
      cr: 11
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 27
      disable: 28
      area: 20
      effect: "10 ft radius, 12d6 fire, Reflex DC 22 half; steam blocks sight for 1 minute."
      tells:
        - "A **crust** of minerals rings a plug in the floor."
        - "Something below knocks like a boiling **kettle**."
    freezing-well:
      name: freezing well
      cr: 11
      original: true
      mark: pit-trap
      trigger: treading on thin ice
      search: 28
      disable: 26
      area: 10
      effect: "10 ft square: Reflex DC 25 or fall 80 ft (8d6) into slush, 3d6 cold a round. Climb DC 25."
      tells:
        - "A square of **frost** furs the floor."
        - "Low **mist** pools over one slick patch."
    gorgons-breath:
      name: gorgon's breath
      cr: 11
      original: true
      mark: gas-trap
      trigger: a pressure plate
      search: 29
      disable: 27
      area: 15
      effect: "15 ft cone: Fort DC 20 or turn to stone for 24 hours."
      tells:
        - "A bronze **bull** stares from the wall, nostrils flared."
        - "A perfect stone **spider** hangs in a stone web."
    acid-vat:
      name: acid vat
      cr: 12
      original: true
      mark: pit-trap
      trigger: a tilting slab
      search: 29
      disable: 28
      area: 10
      effect: "10 ft square: Reflex DC 25 or fall 30 ft (3d6) into acid, 10d6 a round. Climb DC 22."
      tells:
        - "Stinging **fumes** curl from a join in the floor."
        - "A rectangle of floor has a pitted, crumbling **rim**."
    harpoon-battery:
      name: harpoon battery
      cr: 12
      original: true
      mark: dart-trap
      trigger: a tripwire
      search: 29
      disable: 27
      area: 10
      effect: "three harpoons at each victim in two squares, +24 ranged (3d6+6); a hit pins until Str DC 24."
      tells:
        - "Slack **chains** lead into three holes in the wall."
        - "A barbed **fluke** is buried deep in the stone."
    sigil-of-pain:
      name: sigil of pain
      cr: 12
      original: true
      mark: magic-trap
      trigger: seeing the sigil
      search: 32
      disable: 32
      area: 60
      effect: "all within 30 ft: 8d6 damage and -4 on attacks and checks for 1 hour; Fort DC 22 for half and no penalty."
      tells:
        - "A jagged **squiggle** on the wall aches at the edge of sight."
        - "A **gauntlet** lies here, bitten almost through."
    granite-roller:
      name: granite roller
      cr: 12
      original: true
      mark: falling-trap
      trigger: a pressure plate
      search: 28
      disable: 29
      area: 30
      effect: "all in a 30 ft line: 14d6 and knocked prone, Reflex DC 23 half."
      tells:
        - "A broad **strip** of floor shines like a millstone."
        - "Part of one wall is a smooth, curved **drum**."
    winters-maw:
      name: winter's maw
      cr: 12
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 32
      disable: 32
      area: 30
      effect: "30 ft cone, 15d6 cold, Reflex DC 21 half. Resets at once."
      tells:
        - "**Icicles** grow sideways from one wall."
        - "A frozen **rat** stands in mid-stride."
    molten-lead:
      name: molten lead
      cr: 13
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 30
      disable: 29
      area: 10
      effect: "10 ft square: 12d6 fire, Reflex DC 24 half; on a failure, 6d6 more next round."
      tells:
        - "Dull metal **spatters** are stuck fast to the floor."
        - "A clay **gutter** overhead ticks with heat."
    withering-wind:
      name: withering wind
      cr: 13
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 33
      disable: 33
      area: 60
      effect: "all living within 30 ft: 15d6 as their bodies dry out, Fort DC 22 half."
      tells:
        - "A **waterskin** lies here, brittle as a dead leaf."
        - "A parching **breeze** cracks your lips."
    saw-floor:
      name: saw floor
      cr: 13
      original: true
      mark: blade-trap
      trigger: a pressure plate
      search: 30
      disable: 30
      area: 15
      effect: "saws +25 melee (8d6+10) at all in a 15 ft square, each round for 3 rounds."
      tells:
        - "Steel **teeth** lie flush in the floor, like stitches."
        - "Curls of metal **swarf** crunch underfoot."
    lidded-shaft:
      name: lidded shaft
      cr: 13
      original: true
      mark: pit-trap
      trigger: a pivoting slab
      search: 31
      disable: 29
      area: 10
      effect: "10 ft square: Reflex DC 26 or fall 150 ft (15d6). The lid locks: Climb DC 22, then Str DC 25."
      tells:
        - "Two bronze **pivots** are sunk in the floor."
        - "A faint, tired **tapping** comes from far below."
    mind-fog:
      name: mind fog
      cr: 13
      original: true
      mark: gas-trap
      trigger: stepping near
      search: 32
      disable: 30
      area: 20
      effect: "10 ft radius: Will DC 23 or 3d6 Wis damage and dazed for 1d4 rounds."
      tells:
        - "A pearly **haze** hangs quite still at head height."
        - "A half-written **warning** on the wall trails into doodles. (wry)"
    sunburst-lens:
      name: sunburst lens
      cr: 14
      original: true
      mark: magic-trap
      trigger: casting a shadow
      search: 33
      disable: 33
      area: 60
      effect: "all within 30 ft: 14d6 damage and blinded for 1 hour; Reflex DC 24 for half and no blindness."
      tells:
        - "Human **shadows** are printed on the bleached wall."
        - "A great **lens** is set into the ceiling."
    adamantine-jaws:
      name: adamantine jaws
      cr: 14
      original: true
      mark: blade-trap
      trigger: a pressure plate
      search: 31
      disable: 31
      effect: "jaws +28 melee (12d6+12) hold fast for 4d6 a round until Str DC 28."
      tells:
        - "A zigzag **join** encircles one part of the floor."
        - "A steel **greave** lies here, sheared in two."
    quicksand-vault:
      name: quicksand vault
      cr: 14
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 31
      disable: 30
      area: 20
      effect: "sand buries a 20 ft square: 10d6 and pinned, Reflex DC 25 half and free. Then 3d6 a round until Str DC 26."
      tells:
        - "A thin stream of **sand** falls from overhead."
        - "Small **dunes** have gathered in every corner."
    ballista-nest:
      name: ballista nest
      cr: 14
      original: true
      mark: dart-trap
      trigger: a tripwire
      search: 31
      disable: 30
      area: 30
      effect: "two bolts at each victim in a 30 ft line, +27 ranged (6d8, 19-20)."
      tells:
        - "A **bolt** as long as an oar transfixes the wall."
        - "A painted **canvas** on the wall stirs over some opening."
    bile-sprayer:
      name: bile sprayer
      cr: 14
      original: true
      mark: gas-trap
      trigger: a pressure plate
      search: 32
      disable: 30
      area: 15
      effect: "15 ft cone of contact poison: Fort DC 26, 3d6 Str, and 1d6 Str a minute later."
      tells:
        - "Glass **nozzles** bristle from a crack, each with a hanging drop."
        - "A **sword** lies dropped at the end of long drag marks."
    firestorm-altar-stone:
      name: firestorm altar stone
      cr: 15
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 34
      disable: 34
      area: 30
      effect: "all in a 30 ft square: 17d6 fire, Reflex DC 25 half. Resets in 1 minute."
      tells:
        - "A flat **stone** in the floor glows like a coal."
        - "The walls have run like **wax** and set again."
    lava-sluice:
      name: lava sluice
      cr: 15
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 32
      disable: 32
      area: 15
      effect: "15 ft square: 14d6 fire, Reflex DC 26 half; on a failure, 7d6 a round for 2 more rounds."
      tells:
        - "A tongue of **slag** hangs from a hatch in the wall."
        - "Ropy **cinders** lie in a fan across the floor."
    grinder-pit:
      name: grinder pit
      cr: 15
      original: true
      mark: pit-trap
      trigger: treading on a hinged floor
      search: 32
      disable: 32
      area: 10
      effect: "10 ft square: Reflex DC 27 or fall 60 ft (6d6) between millstones, 10d6 a round. Climb DC 25."
      tells:
        - "A slow **rumble** comes up through your boots."
        - "Loose **pebbles** dance on one part of the floor."
    polar-ray:
      name: polar ray
      cr: 15
      original: true
      mark: magic-trap
      trigger: being seen
      search: 33
      disable: 33
      effect: "ray +18 ranged touch (22d6 cold). Fires again each round at the nearest creature."
      tells:
        - "A **crystal** high on the wall smokes with cold."
        - "A streak of **rime** points straight at the way in."
    iron-hail:
      name: iron hail
      cr: 15
      original: true
      mark: dart-trap
      trigger: a pressure plate
      search: 33
      disable: 31
      area: 20
      effect: "1d4+2 iron shot at each victim in a 20 ft square, +27 ranged (3d6+4)."
      tells:
        - "Iron **balls** lie in every hollow of the floor."
        - "Round **holes** pierce the ceiling like a pepper pot. (wry)"
    sigil-of-death:
      name: sigil of death
      cr: 16
      original: true
      mark: magic-trap
      trigger: passing the sigil
      search: 34
      disable: 34
      area: 60
      effect: "all within 30 ft: Fort DC 24 or die, nearest first, until 150 hp of victims have fallen; the rest take 8d6."
      tells:
        - "A grinning **emblem** is inlaid underfoot in bone."
        - "Dead **insects** lie thicker and thicker towards one spot."
    hammer-and-anvil:
      name: hammer and anvil
      cr: 16
      original: true
      mark: falling-trap
      trigger: a pressure plate
      search: 33
      disable: 33
      area: 10
      effect: "floor and ceiling meet in a 10 ft square: 20d6, Reflex DC 27 half; on a failure, stunned 1 round."
      tells:
        - "An iron **plate** in the floor has a twin overhead."
        - "A sheet of **foil** underfoot still shows a helmet's crest."
    vacuum-bell:
      name: vacuum bell
      cr: 16
      original: true
      mark: gas-trap
      trigger: stepping under it
      search: 34
      disable: 32
      area: 15
      effect: "a dome seals 15 ft and empties of air: 8d6 a round, Fort DC 26 half, and no speech. Str DC 30 cracks it."
      tells:
        - "A wide glass **lip** gleams in the darkness above."
        - "A circular **gasket** of tar is let into the floor."
    dancing-swords:
      name: dancing swords
      cr: 16
      original: true
      mark: blade-trap
      trigger: stepping near
      search: 34
      disable: 33
      area: 20
      effect: "six swords attack those in a 20 ft square for 4 rounds, each +26 melee (2d6+8, 19-20)."
      tells:
        - "Six **hilts** stick out of the wall, quivering."
        - "A duellist's **diagram** is worn into the floor."
    folded-shaft:
      name: folded shaft
      cr: 16
      original: true
      mark: pit-trap
      trigger: treading on a false floor
      search: 34
      disable: 34
      area: 10
      effect: "10 ft square: Reflex DC 28 or fall for 3 rounds through a looped shaft, then land (20d6). Climb DC 25."
      tells:
        - "A **pebble** drops from ceiling to floor, again and again."
        - "Rushing **wind** sounds from a floor that looks solid."
    meteor-vault:
      name: meteor vault
      cr: 17
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 35
      disable: 35
      area: 80
      effect: "four blasts in a 40 ft radius, each 6d6 fire, Reflex DC 25 half."
      tells:
        - "Four **craters** overlap in the floor."
        - "Four iron **stars** smoulder in the ceiling."
    lotus-censer:
      name: lotus censer
      cr: 17
      original: true
      mark: gas-trap
      trigger: a pressure plate
      search: 34
      disable: 34
      area: 30
      effect: "15 ft radius: Fort DC 27, 3d6 Con, and again a minute later."
      tells:
        - "A pierced metal **bud** hangs overhead, just beginning to open."
        - "A heavy **perfume** numbs your tongue."
    wire-lattice:
      name: wire lattice
      cr: 17
      original: true
      mark: blade-trap
      trigger: a tripwire
      search: 36
      disable: 33
      area: 20
      effect: "wires sweep a 20 ft square: 22d6 slashing, Reflex DC 28 half."
      tells:
        - "A **shield** lies on the floor in tidy cubes. (wry)"
        - "Hair-fine **glints** criss-cross the far wall."
    deep-sea-gate:
      name: deep-sea gate
      cr: 17
      original: true
      mark: flood-trap
      trigger: stepping near
      search: 35
      disable: 34
      area: 30
      effect: "30 ft cone of seawater: 16d6 and 4d6 cold, hurled 20 ft and prone; Fort DC 27 for half and stay upright."
      tells:
        - "**Barnacles** crust a ring on the wall."
        - "An eyeless **fish** lies on the floor, still wet."
    lodestone-ceiling:
      name: lodestone ceiling
      cr: 17
      original: true
      mark: falling-trap
      trigger: a pressure plate
      search: 34
      disable: 35
      area: 20
      effect: "20 ft square: those in metal armour hit the ceiling (12d6), then the floor (12d6); Fort DC 27 to hold on."
      tells:
        - "**Nails** and buckles cling to the ceiling."
        - "Iron **filings** stand on end across the floor."
    killing-word:
      name: killing word
      cr: 18
      original: true
      mark: magic-trap
      trigger: crossing the threshold
      search: 36
      disable: 36
      effect: "a victim with 100 hp or less dies, with no save; any other takes 12d6."
      tells:
        - "A bronze **tongue** lies on the floor, pinned by a nail."
        - "A **hush** hangs over one spot, like a held breath."
    dragonfire-furnace:
      name: dragonfire furnace
      cr: 18
      original: true
      mark: pit-trap
      trigger: treading on a sliding floor
      search: 35
      disable: 35
      area: 15
      effect: "15 ft square: Reflex DC 29 or fall 50 ft (5d6) into flame, 16d6 fire a round. Climb DC 28."
      tells:
        - "A fiery **outline** shows faintly in the floor."
        - "Two melted **soles** are stuck to the ground."
    thunderbolt-cage:
      name: thunderbolt cage
      cr: 18
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 36
      disable: 35
      area: 20
      effect: "bars of lightning ring 20 ft for 3 rounds: 12d6 a round inside or to cross, Reflex DC 27 half."
      tells:
        - "A ring of glassy **pits** surrounds a bare stretch of floor."
        - "Ghostly **flames** flicker on every point of metal."
    obsidian-rain:
      name: obsidian rain
      cr: 18
      original: true
      mark: dart-trap
      trigger: a pressure plate
      search: 35
      disable: 35
      area: 30
      effect: "30 ft square: 18d6 piercing, Reflex DC 28 half; on a failure, bleed 2d6 a round until healed."
      tells:
        - "Glass **daggers** hang overhead, chiming faintly."
        - "Razor-edged **flakes** lie ankle deep along the walls."
    titans-mallet:
      name: titan's mallet
      cr: 18
      original: true
      mark: falling-trap
      trigger: a tripwire
      search: 35
      disable: 36
      area: 10
      effect: "mallet +33 melee (20d6+15) at all in two squares; a hit hurls the victim 20 ft, prone."
      tells:
        - "A **beam** overhead is really an enormous handle."
        - "One wall bears a deep, person-shaped **dent**. (wry)"
    implosion-node:
      name: implosion node
      cr: 19
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 37
      disable: 37
      effect: "one victim a round for 3 rounds, nearest first: Fort DC 26 or die; 10d6 on a success."
      tells:
        - "A **marble** of crushed steel hovers above the floor."
        - "Straight **lines** all bend towards one point in the air."
    beheading-arc:
      name: beheading arc
      cr: 19
      original: true
      mark: blade-trap
      trigger: a pressure plate
      search: 37
      disable: 36
      area: 15
      effect: "blade +35 melee (16d6+20) at all in a 15 ft line; a natural 20, if confirmed, kills."
      tells:
        - "A **hairline** runs round the walls at neck height."
        - "Three **helms** lie in a row, their straps still fastened."
    plague-breath:
      name: plague breath
      cr: 19
      original: true
      mark: gas-trap
      trigger: a pressure plate
      search: 36
      disable: 36
      area: 40
      effect: "20 ft radius: 12d6 damage, 2d6 Con and nauseated 1d4 rounds; Fort DC 29 for half the damage only."
      tells:
        - "A beaked **mask** lies rotting on the floor."
        - "Weeping **blisters** cover the very stone."
    acid-deluge:
      name: acid deluge
      cr: 19
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 36
      disable: 37
      area: 30
      effect: "30 ft square: 18d6 acid, Reflex DC 29 half; on a failure, 9d6 more next round."
      tells:
        - "A **droplet** falls from the ceiling and sizzles."
        - "The floor dips to a glass-lined **drain**."
    abyssal-chute:
      name: abyssal chute
      cr: 19
      original: true
      mark: pit-trap
      trigger: a vanishing floor
      search: 37
      disable: 36
      area: 20
      effect: "20 ft square: Reflex DC 30 or fall 200 ft (20d6) onto 1d4 spikes, +28 melee (3d6+6). Climb DC 28."
      tells:
        - "For a blink, part of the **paving** is not there."
        - "A **spider** lowers itself straight through the solid floor."
    thief-of-years:
      name: thief of years
      cr: 20
      original: true
      mark: magic-trap
      trigger: crossing the dial
      search: 38
      disable: 38
      area: 20
      effect: "10 ft radius: 3d6 each of Str, Dex and Con damage, Fort DC 29 half."
      tells:
        - "A **dial** is cut in the floor, its shadow racing."
        - "A fresh **apple** lies here, one half crumbled to dust."
    falling-mountain:
      name: falling mountain
      cr: 20
      original: true
      mark: falling-trap
      trigger: a pressure plate
      search: 37
      disable: 38
      area: 30
      effect: "30 ft square: 26d6 and buried, Reflex DC 30 half and free. Then 4d6 a round until Str DC 30."
      tells:
        - "The whole ceiling hangs from one slim **pin**."
        - "The **rock** overhead groans like a ship."
    seven-bolt-array:
      name: seven-bolt array
      cr: 20
      original: true
      mark: dart-trap
      trigger: being seen
      search: 38
      disable: 37
      area: 30
      effect: "seven force bolts, shared among those within 30 ft: each +22 ranged touch (5d6+5)."
      tells:
        - "Seven **prisms** on the wall swivel together."
        - "Seven **specks** of light creep across the floor."
    soul-frost:
      name: soul frost
      cr: 20
      original: true
      mark: gas-trap
      trigger: stepping near
      search: 38
      disable: 38
      area: 30
      effect: "15 ft radius: 18d6 cold and 1d4 negative levels for a day; Fort DC 29 for half the cold only."
      tells:
        - "Frozen **breaths** hang in the air like small clouds."
        - "**Hoarfrost** on the wall forms rows of faces."
    maelstrom:
      name: maelstrom
      cr: 20
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 37
      disable: 37
      area: 40
      effect: "a whirlpool fills the room for 4 rounds: 10d6 a round and no actions; Swim DC 32 for half and to act."
      tells:
        - "A spiral **scouring** covers the floor and climbs the walls."
        - "Dry **seaweed** hangs from the ceiling."
    unmaking-seal:
      name: unmaking seal
      cr: 21
      original: true
      mark: magic-trap
      trigger: breaking the circle
      search: 39
      disable: 39
      area: 40
      effect: "20 ft radius: 24d6 force and all spells end; Will DC 30 for half and to keep them."
      tells:
        - "A **wand** lies unravelled into threads beside a graven circle."
        - "All **colour** has drained from one round patch of floor."
    star-furnace:
      name: star furnace
      cr: 21
      original: true
      mark: magic-trap
      trigger: stepping near
      search: 39
      disable: 39
      area: 60
      effect: "30 ft radius: 30d6 fire and blinded for 1 minute; Reflex DC 31 for half and no blindness."
      tells:
        - "A **pinprick** of light overhead hurts to look at."
        - "The floor is one smooth **puddle** of cooled glass."
    thousand-knives:
      name: thousand knives
      cr: 21
      original: true
      mark: blade-trap
      trigger: a pressure plate
      search: 38
      disable: 39
      area: 30
      effect: "2d4 knives at each victim in a 30 ft square, +36 melee (4d6+10, 19-20)."
      tells:
        - "The walls are covered in overlapping steel **scales**."
        - "A **banner** lies here, cut as fine as hair."
    void-well:
      name: void well
      cr: 21
      original: true
      mark: pit-trap
      trigger: a vanishing floor
      search: 39
      disable: 38
      area: 20
      effect: "20 ft square: Reflex DC 32 or fall 200 ft (20d6) into darkness that deals 10d6 cold a round. Climb DC 30."
      tells:
        - "Unfamiliar **constellations** twinkle through cracks in the floor."
        - "One stretch of floor swallows every **reflection**."
    basilisk-vapour:
      name: basilisk vapour
      cr: 21
      original: true
      mark: gas-trap
      trigger: stepping near
      search: 39
      disable: 38
      area: 40
      effect: "20 ft radius: Fort DC 30 or turn to stone; 2d6 Dex damage on a success."
      tells:
        - "A stone **hand** lies here, its fingerprints perfect."
        - "Petrified **flies** lie scattered like gravel."
    doom-bell:
      name: doom bell
      cr: 22
      original: true
      mark: magic-trap
      trigger: any footstep
      search: 40
      disable: 40
      area: 60
      effect: "all within 30 ft: Fort DC 31 or die; 16d6 sonic and deafened for 1 hour on a success."
      tells:
        - "A huge **clapper** hangs overhead, with no bell to be seen."
        - "Every **footfall** returns as a distant toll."
    world-splitter:
      name: world-splitter
      cr: 22
      original: true
      mark: blade-trap
      trigger: a pressure plate
      search: 40
      disable: 39
      area: 40
      effect: "blade +40 melee (30d6+20, x3) at all in a 40 ft line."
      tells:
        - "One clean **cut** divides floor, walls and ceiling."
        - "Half an **anvil** lies here, the cut face mirror bright."
    crushing-weight:
      name: crushing weight
      cr: 22
      original: true
      mark: falling-trap
      trigger: stepping near
      search: 39
      disable: 40
      area: 30
      effect: "30 ft square for 3 rounds: 14d6 a round and pinned prone; Fort DC 32 for half and to crawl."
      tells:
        - "A **feather** lies at the bottom of its own small crater."
        - "The floor is sunk in a wide, smooth **bowl**."
    magma-tide:
      name: magma tide
      cr: 22
      original: true
      mark: flood-trap
      trigger: a pressure plate
      search: 40
      disable: 39
      area: 40
      effect: "lava floods the room for 2 rounds: 20d6 fire a round; Reflex DC 32 to reach a ledge for half."
      tells:
        - "A **shelf** of pumice rings the walls at shoulder height."
        - "A row of low **arches** breathes furnace heat."
    heartseeker:
      name: heartseeker
      cr: 22
      original: true
      mark: dart-trap
      trigger: being seen
      search: 40
      disable: 40
      effect: "arrow +40 ranged (20d6); on a hit, Fort DC 31 or die."
      tells:
        - "A lone **arrow** hangs in the air, turning like a compass needle."
        - "Three **breastplates** lie here, each holed in the same place."
