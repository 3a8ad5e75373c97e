tomb-areas:
  title: Area Types of a Tomb
  origin: original
  note: "`sign` is noticed on the approach, and `skill` tests it. `uses` choose a room of the story's theme to stand in it."
  rows:
    - name: Catacombs
      scenery: catacombs
      skill: archaeology
      going: slow
      uses: [sepulchre, other]
      sign: Names are cut along the wall, closer and closer together.
      texts:
        - Shelves of the dead line lanes that branch like a family tree.
        - Burial slots go up out of reach on both sides, street after street.
        - Shrouded feet point into the passage from five tiers of ledges.
        - Narrow streets of plastered graves cross and recross, smelling of wet chalk.
        - The diggers went on lowering the floor, so the oldest dead are far overhead.
    - name: Noble Vaults
      scenery: tombs
      skill: archaeology
      going: rich
      uses: [sepulchre, treasure]
      sign: The paving changes to marble, and the epitaphs to verse.
      texts:
        - Each great house has its gated vault, a little taller than its neighbour's.
        - Railed tombs stand like town houses, with knockers on their doors.
        - Stone heralds hold up coats of arms along a crescent of bronze doors.
        - Marble widows droop over porch after porch, all from the same workshop.
        - Small palaces line an avenue, complete with chimneys and boot scrapers.
    - name: Embalming Rooms
      scenery: workshops
      skill: naturalist
      uses: [laboratory, workshop]
      sign: Resin and bitter salt catch in the throat.
      texts:
        - Slabs, drains and labelled jars follow one another in working order.
        - Stone tables slope to gutters in a row of very well-scrubbed rooms.
        - Salt lies heaped through a series of rooms that crack the lips.
        - Linen hangs in long strips between vats of cedar oil.
        - Hooks and spoons are laid out by size in one tiled bay after another.
    - name: Mourners' Halls
      scenery: hall
      skill: theology
      going: sheltered
      uses: [hall, dining, training]
      sign: Two grooves in the floor show where the processions knelt.
      texts:
        - Stone benches face each other down halls built to make weeping carry.
        - Waiting rooms for the bereaved are graded by rank, and so are the cushions.
        - Tear bottles are racked through a suite hung with rotting crepe.
        - Veils wait on pegs along the galleries, under a tariff for wailing.
        - Funeral feasts have dried on the tables of several adjoining rooms.
    - name: Ossuary
      scenery: catacombs
      skill: theology
      uses: [sepulchre, storage]
      sign: A frieze of knucklebones starts at shoulder height.
      texts:
        - Bones are stacked by kind into walls, arches and a fair attempt at chandeliers.
        - Skulls look out from every wall of a long, tidy, yellow warren.
        - Thighbones are corded like firewood along lanes that click in the draught.
        - Mottoes run round the vaults, spelled out in ribs.
        - Each parish has its bay of skulls, with names inked on the brows.
    - name: Grave Goods
      scenery: stores
      skill: archaeology
      going: rich
      uses: [treasure, storage, kitchen]
      sign: Dropped beads glint between the flagstones.
      texts:
        - Everything needed for the next life is packed here, down to spare wheels.
        - Storerooms are crammed with beds, boats and dinners for the use of the dead.
        - Chariots stand in pieces among jars of wheat, with directions for assembly.
        - Tiny wooden servants bake and brew on the shelves of many storerooms.
        - Furniture is piled to the roof on either hand, all of it never sat on.
    - name: False Tombs
      scenery: maze
      skill: traps
      going: treacherous
      uses: [other, torture, treasure]
      sign: A sign promises the treasure, in three languages.
      texts:
        - Splendid doors open on blank rock, and corridors double back to laugh.
        - Corridors end in painted doors, and stairs climb to the ceiling and stop.
        - Three burial chambers in a row each claim to be the real one.
        - Plaster treasure fills a knot of passages, chipped by disappointed chisels.
        - Ramps rise, fork and rejoin, past coffins that prove to be solid stone.
    - name: Funeral Chapel
      scenery: shrine
      skill: theology
      going: sheltered
      uses: [shrine, library]
      sign: Wax has run out under the arch and set in waves.
      texts:
        - Side altars ring a nave with a trestle just the length of a person.
        - Rows of kneelers face a black altar, between chapels for the overflow.
        - Biers are parked in the aisles, under boards of well-worn hymn numbers.
        - Rollers lead from the altar through a series of small curtains.
        - Dead lilies choke a cluster of chapels, and the smell has outlived them.
    - name: Robbers' Diggings
      scenery: burrows
      skill: tracking
      going: treacherous
      uses: [other, barracks]
      sign: Spoil has been heaped along the wall and patted flat.
      texts:
        - Generations of thieves have riddled the masonry, often meeting each other.
        - Crawlways break in through floors and out through walls, shored with coffin lids.
        - Spoil baskets and snapped crowbars litter a burrow that ignores every door.
        - Holes lead from tomb to tomb, each just wide enough for a boy and a sack.
        - Unwound bandages trail through tunnels that were dug in whispers.
    - name: River of the Dead
      scenery: canal
      skill: theology
      going: slow
      uses: [other, lavatory]
      sign: Small coins lie about, and the air smells of wet stone.
      texts:
        - A made river runs between quays, with mooring rings for funeral barges.
        - Slow water slides through vaulted reaches, carrying a few old wreaths.
        - Towpaths follow a silent canal, whose bed glints with ferry fares.
        - Coffin-shaped boats nudge each other along a chain of landing stages.
        - Humped bridges cross and recross a stream that is cold enough to ache.
    - name: Hall of Deeds
      scenery: library
      skill: research
      going: rich
      uses: [library, throne]
      sign: The walls break out in small, boastful writing.
      texts:
        - Every surface records a victory, and the tablets are shelved by reign.
        - Carved annals fill gallery after gallery, with the defeats chiselled out.
        - One king, twice life size, smites his way along a furlong of wall.
        - Captured standards rot in bays, each over a count of the slain.
        - Pillars list the virtues of the dead, and run to several rooms.
    - name: Guardians' Ranks
      scenery: quarters
      skill: archaeology
      going: treacherous
      uses: [barracks, training, menagerie]
      sign: A clay hand lies in the way, still gripping a real knife.
      texts:
        - Clay soldiers fill barrack after barrack, no two faces alike.
        - Stone sentries stand to arms in long bays, and their stone dogs with them.
        - Bronze archers kneel along every gallery, all aiming at the path.
        - Empty armour stands shoulder to shoulder, leaving room for single file.
        - Jackal-headed wardens line the ramps, with one pedestal in ten vacant.
    - name: Plague Pits
      scenery: shaft
      skill: naturalist
      going: treacherous
      uses: [sepulchre, cell]
      sign: Lime whitens the floor, and the carving grows hasty.
      texts:
        - Plank walks skirt round pits that were filled faster than they were dug.
        - Shafts full of lime open on every hand, with a number in place of names.
        - Handcarts stand tipped at the edges of trench after trench.
        - Beaked masks hang along the causeways, which still smell of vinegar.
        - The ground sags in long oblongs, with a bell on a post by each.
    - name: Garden of Rest
      scenery: garden
      skill: naturalist
      going: sheltered
      uses: [arboretum, bedroom]
      sign: Dry petals whisper along the floor.
      texts:
        - Stone trees shade stone lawns, and real moss has done its best to help.
        - Gravel paths wind among urns and pale creepers, to benches nobody has used.
        - Tin flowers tinkle in beds laid out between the graves.
        - Dead cypresses stand in tubs along terraces of raked ash.
        - A rill wanders among memorial seats, under a roof painted like evening.
    - name: Unfinished Tombs
      scenery: galleries
      skill: architecture
      uses: [workshop, storage, other]
      sign: The carving fades to chalk outlines.
      texts:
        - Rough-hewn chambers wait for occupants, with the masons' ladders still in place.
        - Scaffolds stand in raw caves, where the epitaphs stop at HERE LIES.
        - Carvings fade to chalk sketches, and then to bare rock.
        - Blocks wait on rollers all down a ramp, ankle-deep in chippings.
        - Effigies lie ready in the work bays, with their faces left blank.
    - name: Keepers' Lodgings
      scenery: chambers
      skill: tracking
      going: sheltered
      uses: [bedroom, kitchen, dining, lavatory]
      sign: A broom leans by the way, worn to a stub.
      texts:
        - The living had a few snug rooms here, with their backs to the rest.
        - A kitchen, a bunk room and a tool shed huddle together for company.
        - Spare headstones serve as tables through a row of homely cellars.
        - Spades and aprons hang along a passage that smells, startlingly, of onions.
        - The sextons moved into some empty vaults, and put up shelves and curtains.
    - name: Broken Vaults
      scenery: rubble
      skill: architecture
      going: treacherous
      uses: [sepulchre, other]
      sign: A coffin handle pokes from a fan of fallen earth.
      texts:
        - The ground has shifted and shuffled the burials of several centuries together.
        - Tombs have burst into one another, and the path goes over the lids.
        - Lead coffins poke from a landslip like drawers pulled out.
        - Arches have knelt down all through these crypts, spilling their tenants.
        - Half an epitaph stands on each side of a long, rubble-filled crack.
    - name: Court of the Dead
      scenery: throne
      skill: hidden-lore
      going: rich
      uses: [throne, hall, treasure]
      sign: The arch is built low, so that all who enter bow.
      texts:
        - Antechambers of seated effigies lead by rank towards an empty chair.
        - Stone courtiers wait in room after room, all facing the same way.
        - Dried ministers sit along the council rooms, wired into attitudes of agreement.
        - Petitions are heaped through a series of halls, awaiting a dead king's seal.
        - Musicians, cooks and a jester lie at their posts throughout a buried palace.
