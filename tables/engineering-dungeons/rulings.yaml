chances:
  title: Chances Given in the Prose
  origin: transcribed
  note: The last two, which say how often a thing is described, are ours.
  entries:
    false-door: 0.05
    layered-trap: 0.05
    counters-magic: 0.05
    beheading: 0.05
    poisoned-spikes: 0.4
    mate-present: 0.5
    mate-alike: 0.9
    offspring: 0.25
    pool: 0.25
    magical: 0.05
    second-use: 0.2
    functional: 0.25
    trademark: 0.35
    tidiness-told: 0.5

figures:
  title: Dice Given in the Prose
  origin: corrected
  note: Ranges such as "five to fifteen" are written as dice. The die for a steered fall is d20's.
  entries: {crushing-lock: 1d11+4, spikes: 1d6, fall: 1d6, mate-age: 1d7-4, offspring-age: 1d3, hoard: 1d4+1}

subtables:
  title: Monsters That Have a Subtable
  origin: transcribed
  entries: {Dragon: dragon, Barghest: barghest, Elemental: elemental}

greater-kinds:
  title: Larger Kinds That a Subtable Can Reach
  origin: original
  entries: {Barghest: [greater-barghest]}

shares:
  title: The Least and Most of Each Feature, for Each Room of a Steered Dungeon
  origin: original
  entries: {monster: [0.36, 0.45], trap: [0.14, 0.22], treasure: [0.1, 0.15]}

fight-levels:
  title: A Fight's Level, against the Party's
  origin: original
  rows: [-2, -1, -1, 0, 0, 0, 1]

roles:
  title: Whose Turn It Is to Be Met
  origin: original
  rows: [vermin, masters, rivals, masters, rivals, masters]

finale-levels:
  title: The Last Fight's Level, against the Party's
  origin: original
  by: level
  rows: {1-2: 1, 3+: 2}

harsh-wonders:
  title: Magic That Is Rolled Again When Steered
  origin: original
  rows: [Wish, Removal, Negation, Cursed]

private-rooms:
  title: Rooms That Are Given Doors When Steered
  origin: original
  rows: [Cell, Treasure, Storage, Bedroom, Lavatory, Library, Laboratory]

door-strengths:
  title: Break DCs, by a Word in the Door's Name
  origin: original
  entries: {door: 18, studded: 20, sheathed: 22, iron: 24, bronze: 24, sandstone: 24}

door-changes:
  title: Changes to a Break DC
  origin: original
  entries: {locked: 4, prison: 2, ruined: -2}

ceilings:
  title: Ceilings in Feet, by Table 8B's Depth
  origin: original
  entries: {small: 6, medium: 12, large: 20}
