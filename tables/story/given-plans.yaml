given-wording:
  title: Set Phrases for a Floor Plan from a File
  origin: original
  entries:
    given-place: the {name}
    given-archway: archway
    given-double: double door
    given-barred: barred door
    given-steps: steps
    given-way-down: way down
    given-way-down-note: a rockfall blocks them after 30 ft
    given-back-way: back way
    given-secret-way: secret way
    given-story: "**As travellers tell it** (where they differ, trust the key):"
    given-note: "**Also here:**"
    given-credit: The floor plan was drawn with One Page Dungeon, by Watabou.

given-fixtures:
  title: Pillars and Water on a Floor Plan from a File
  origin: original
  entries:
    pillar:
      - {text: Slim **pillars** carry the roof., notes: &pillars ["**Pillars:** they fill no square, but give {cover} against attacks that pass them."]}
      - {text: Shadows wheel between close-set **pillars**., notes: *pillars}
      - {text: Fluted **pillars** stand out from the walls., notes: *pillars}
      - {text: Chipped **pillars** break up every echo., notes: *pillars}
    lone-pillar:
      - {text: One slim **pillar** props the roof., notes: ["**Pillar:** it fills no square, but gives {cover} against attacks that pass it."]}
    water:
      - {text: Cold **water** stands on the floor., notes: &water ["**Water:** knee deep. Each square costs two of movement."]}
      - {text: Drips ring on standing **water**., notes: *water}
      - {text: The paving dips under black **water**., notes: *water}
      - {text: Still **water** mirrors the ceiling., notes: *water}
      - {text: Silty **water** has seeped in., notes: *water}

given-themes:
  title: Words in a Plan's Title That Suggest a Theme
  origin: original
  note: A plan has built walls, so no theme of natural caves is here.
  entries:
    crypt: [tomb, crypt, catacombs, mausoleum, sepulcher, sepulchre, barrow]
    serpent-tomb: [pyramid, serpent]
    wizards-laboratory: [laboratory, library, observatory, tower, magus, savant]
    cult-temple: [temple, chapel, shrine, sanctum, abbey, monastery, cult]
    forgotten-prison: [prison, dungeon, asylum, gaol, jail]
    frozen-keep: [frozen, keep, castle, citadel, fortress, stronghold, hold]
    overgrown-ruin: [ruined, ruins, overgrown, palace, manor, mansion, house]
    smugglers-den: [den, lair, hideout, smugglers]
    fire-forge: [forge, foundry, furnace]
    flooded-mine: [mine, mines, flooded, sunken]
    goblin-warren: [warren, goblin, goblins]
