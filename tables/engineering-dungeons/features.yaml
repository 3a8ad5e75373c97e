features:
  title: Features (9)
  origin: transcribed
  die: d20
  columns: [door, trap, treasure, monster, decor]
  separate: true
  rows:
    1-15: [No, No, No, No, Yes]
    16-19: [Yes, Yes, No, Yes, Yes]
    20: [Yes, Yes, Yes, Yes, No]

doors:
  title: Doors (9A)
  origin: transcribed
  die: d20
  columns: [locked, secret, one-way, trapped]
  separate: true
  rows:
    1-15: [Yes, No, No, No]
    16-19: [No, No, No, Yes]
    20: [No, Yes, Yes, Yes]

# Dice are added to the average level of the party.
locks:
  title: Locks (9A-1)
  origin: transcribed
  die: d20
  rows:
    1-3: -2d4
    4-7: -1d4
    8-16: 0
    17-19: +1d4
    20: +2d4

# Areas are radii in feet, and 0 is one victim.
traps:
  title: Traps (9B)
  origin: corrected
  note: The source does not say to roll each column; its sister tables do.
  die: d20
  columns: [accessible, visible, lethal, difficulty]
  separate: true
  rows:
    1-3: [Yes, Yes, No, -2d4]
    4-7: [Yes, Yes, No, -1d4]
    8-16: [Yes, Yes, No, 0]
    17-19: [Yes, Yes, Yes, +1d4]
    20: [No, No, Yes, +2d4]

non-lethal-traps:
  title: Non-Lethal Traps (9B-1)
  origin: corrected
  note: The source does not say to roll each column; its sister tables do.
  die: d20
  columns: [type, area, attack]
  separate: true
  rows:
    1-7: [Immobilizer, 0, Yes]
    8-13: [Movement, 10, Yes]
    14-15: [Confusion, 30, Yes]
    16-18: [Puzzle, 45, Yes]
    19: [Trick, 60, No]
    20: [Magic, 90, No]

movement-traps:
  title: Movement Traps (9B-1A)
  origin: corrected
  note: Distances are in feet. Each 100 ft up or down is one floor, and 50 ft counts as one.
  die: d20
  columns: [distance, direction]
  separate: true
  rows:
    1-3: [50, Same level]
    4-10: [100, Down]
    11-16: [200, Up]
    17-19: [300, Down]
    20: [400, Up]

lethal-traps:
  title: Lethal Traps (9B-2)
  origin: corrected
  note: The source does not say to roll each column; its sister tables do.
  die: d20
  columns: [type, area, attack, damage]
  separate: true
  rows:
    1-5: [Arrow, 0, Yes, 1d4]
    6-9: [Guillotine, 10, Yes, 1d6]
    10-11: [Crushing, 30, Yes, 1d8]
    12-13: [Non-magic Element, 45, Yes, 2d6]
    14-16: [Pit, 60, Yes, 3d6]
    17-19: [Poison, 90, No, 4d6]
    20: [Magic, 120, No, 4d8]

pit-traps:
  title: Pit Traps (9B-2A)
  origin: corrected
  note: The source does not say to roll each column; its sister tables do.
  die: d20
  columns: [depth, spikes]
  separate: true
  rows:
    1-3: [10, No]
    4-10: [20, No]
    11-16: [30, No]
    17-19: [40, Yes]
    20: [50, Yes]

treasure:
  title: Treasure (9C)
  origin: corrected
  note: The heading "Roll Contained?" is read as "Contained?".
  die: d20
  columns: [contained, modifier, rolls, type]
  separate: true
  rows:
    1-3: [Yes, -10, 1, 2]
    4-8: [Yes, -5, 1, 4]
    9-14: [Yes, 0, 1, 6]
    15-16: [Yes, 0, 1, 8]
    17-18: [No, +5, 1, 10]
    19-20: [No, +10, 2, 12]
