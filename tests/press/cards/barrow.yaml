# A small adventure with one of everything that a card can show.
system: dungeon-bash
seed: barrow
title: The Courier's Barrow
coins: {gp: 100, sp: 10, cp: 1}
entrances: [{area: "1", span: [[0, 3.5], [2, 3.5]], name: worn steps}]
goal: "3"
finale:
  - {title: The Seal Recovered, text: ["The reeve counts **900 gp** into your hands, twice."]}
  - {title: If the seal breaks, text: [The reeve bars his door.]}
floors:
  - wanderers:
      - {code: W1, rating: EL 2, stars: 1, doing: following a scent, groups: [{creature: wolf, hit_points: [4, 5, 3, 5]}]}
    areas:
      - id: "1"
        name: Weighing Hall
        tags: [dark, ceiling 10 ft]
        description: Two **pillars**, carved as stacked ingots, hold up a sooty vault. It smells of wet ash.
        notes: ["**Pillars:** one ingot is loose (Search DC 15). A scrawl behind it warns of the ogre in [#3]."]
        outline: [[2, 1], [8, 1], [8, 6], [2, 6]]
        props: [{kind: pillar, at: [3, 2]}, {kind: pillar, at: [6, 2]}]
        encounters:
          - code: E1
            rating: EL 3
            stars: 2
            doing: squabbling over a courier's boots
            groups: [{creature: ghoul, hit_points: [13, 11, 22], at: [[4, 4], [5, 4], [6, 4]]}]
            notes: ["**Tactics.** They go for the lowest Armor Factor in reach."]
            treasure: [{where: Carried, items: [{name: coins, value: 42 gp}, {name: moonstones, count: 6, value: 300 gp}]}]
      - id: p1
        kind: passage
        outline: [[9, 2], [15, 2], [15, 4], [9, 4]]
        encounters:
          - kind: trap
            code: E2
            name: Scything Blade
            rating: CR 1
            xp: 300
            notes: ["**Tell.** A long scratch at knee height.", "**Blade** +8 (1d8). Search DC 21, Disable Device DC 20."]
      - id: "2"
        name: Tally Office
        description: A **desk** leans under a drift of mouldy ledgers.
        outline: [[2, 7], [6, 7], [6, 10], [2, 10]]
        treasure: [{where: In the desk, items: [{name: potion of blur, value: 300 gp, note: "20% of attacks miss for 3 minutes"}]}]
        encounters:
          - kind: npc
            code: E3
            name: Odalie Fenn
            doing: copying a ledger by candlelight
            notes: ["**Starts** indifferent. Diplomacy DC 15 makes her friendly."]
            table:
              header: [Attitude, Answer]
              rows:
                - [Unfriendly, She snuffs the candle and will not say a word.]
                - [Indifferent, She sells the way to the vault for 30 gp.]
                - [Friendly, She tells of the blade in the passage.]
      - id: "3"
        name: Strongroom
        description: Split **chests** line the walls.
        outline: [[16, 0], [22, 0], [22, 7], [16, 7]]
        encounters:
          - code: E4
            rating: EL 5
            stars: 3
            doing: sharing out a mule
            groups:
              - {creature: ogre, hit_points: [34], at: [[19, 2]]}
              - {creature: wolf, hit_points: [9, 14], at: [[18, 5], [20, 5]]}
links:
  - {from: "1", to: p1, name: oak door, note: Open Lock DC 20, locked: true, span: [[8, 2.5], [9, 2.5]]}
  - {from: p1, to: "3", name: iron door, span: [[15, 3.5], [16, 3.5]]}
  - {from: "1", to: "2", name: sliding slab, note: Search DC 19, secret: true, span: [[4.5, 6], [4.5, 7]]}
creatures:
  ghoul:
    name: ghoul
    plural: ghouls
    kind: Medium undead
    family: undead
    rating: CR 1
    role: melee
    hit_points: 13
    xp: 300
    vitals: {AC: "14", Init: "+2", Speed: 30 ft, Grapple: "+2"}
    figures:
      - {Touch: "12", Flat-footed: "12", Fort: "+0", Ref: "+2", Will: "+5"}
      - {Listen: "+2", Spot: "+7", Hide: "+6", Move Silently: "+6"}
    lines:
      - "**Melee** bite +2 (1d6+1 and paralysis) and 2 claws +0 (1d3 and paralysis)"
      - "**Paralysis.** Any hit: Fort DC 12, or held for 1d4+1 rounds. Elves are immune."
      - "**Senses** darkvision 60 ft"
  ogre:
    name: ogre
    plural: ogres
    kind: Large giant
    family: giant
    rating: CR 3
    space: 2
    hit_points: 29
    xp: 900
    vitals: {AC: "16", Init: "-1", Speed: 30 ft}
    lines: ["**Melee** greatclub +8 (2d8+7)"]
  wolf:
    name: wolf
    plural: wolves
    kind: Medium animal
    family: animal
    rating: CR 1
    hit_points: 13
    xp: 300
    vitals: {AC: "14", Init: "+2", Speed: 50 ft}
    lines: ["**Melee** fangs +3 (1d6+1)"]
