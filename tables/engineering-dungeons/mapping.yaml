# What the chambers planner rolls. docs/floor-plans.md explains the drawings.

size:
  title: "Table 4: Size"
  origin: corrected
  note: Width and length are in squares, four to the inch. A sheet is 8 by 11 inches, as in the table; the prose says 11 and a half.
  die: d20
  columns: [floors, width, length]
  separate: true
  rows:
    1-8: [1, 32, 44]
    9-13: [2, 64, 88]
    14-16: [3, 96, 132]
    17-19: [4, 128, 176]
    20: [5, 160, 220]

entrances:
  title: "Table 5: Entrances"
  origin: transcribed
  note: The number is rolled once, and the other columns for each entrance.
  die: d20
  columns: [number, known, hidden]
  separate: true
  rows:
    1-12: [1, yes, no]
    13-16: [2, yes, yes]
    17-19: [3, no, yes]
    20: [4, no, yes]

entrance-method:
  title: "Table 5A: Entrance Method"
  origin: transcribed
  die: d20
  rows: {1-12: door, 13-16: shaft, 17-19: passage, 20: magic}

dungeon-entrance:
  title: "Table 7: Dungeon Entrance"
  origin: transcribed
  die: d20
  rows: {1-4: 1, 5-8: 2, 9-12: 3, 13-15: 4, 16-17: 5, 18-20: 6}

pathways:
  title: "Table 8: Pathways"
  origin: transcribed
  die: d20
  rows: {1-11: passage, 12-19: room, 20: dead end}

passages:
  title: "Table 8A: Passages"
  origin: transcribed
  die: d20
  columns: [number, direction, slope]
  separate: true
  rows:
    1-2: [1, straight, flat]
    3-4: [2, straight, flat]
    5-6: [3, straight, flat]
    7-8: [4, straight, flat]
    9-10: [5, straight, flat]
    11-12: [6, straight, flat]
    13-14: [7, left, flat]
    15-16: [8, left, slow]
    17-18: [9, right, slow]
    19-20: [10, right, steep]

chambers:
  title: "Table 8B: Rooms and Chambers"
  origin: transcribed
  note: Length and width are in feet. Depth is the largest creature that moves at ease.
  die: d20
  columns: [length, width, depth, exits, shape]
  separate: true
  rows:
    1-3: [5, 15, small, 0, triangle]
    4-8: [15, 20, small, 1, trapezoid or parallelogram]
    9-14: [10, 10, medium, 1, rectangle or square]
    15-16: [20, 25, medium, 2, polygon]
    17-18: [25, 30, medium, 2, circle or ellipse]
    19-20: [30, 35, large, 3, irregular]

polygon-sides:
  title: "Table 8B-1: Polygon Sides"
  origin: corrected
  note: The printed heading is cut short.
  die: d20
  rows: {1-3: 5, 4-12: 6, 13-16: 8, 17-19: 10, 20: 12}

# A point is [squares to the right, squares ahead] of where the drawing is entered. Each arm starts there
# or at the end of an earlier arm, and runs straight or at 45 degrees. An arm that nothing follows is a
# pathway. A bay widens the floor round a point: its size is [across, along], in odd numbers.
entrance-drawings:
  title: The six entrances
  origin: original
  entries:
    1:  # a porch with three ways on
      arms: [[[0, 0], [0, 1]], [[0, 1], [0, 3]], [[0, 1], [-3, 1]], [[0, 1], [3, 1]]]
      bays: [{at: [0, 1], size: [3, 3]}]
    2:  # a cross gallery
      arms: [[[0, 0], [0, 2]], [[0, 2], [-4, 2]], [[0, 2], [4, 2]]]
    3:  # a long hall
      arms: [[[0, 0], [0, 2]], [[0, 2], [0, 4]], [[0, 2], [-2, 2]], [[0, 2], [2, 2]]]
      bays: [{at: [0, 2], size: [3, 5]}]
    4:  # a fork
      arms: [[[0, 0], [0, 1]], [[0, 1], [-3, 4], [-3, 5]], [[0, 1], [3, 4], [3, 5]]]
    5:  # a rotunda
      arms: [[[0, 0], [0, 2]], [[0, 2], [0, 4]], [[0, 2], [-2, 2]], [[0, 2], [2, 2]]]
      bays: [{at: [0, 2], size: [5, 5], round: yes}]
    6:  # a guarded turn
      arms: [[[0, 0], [0, 1]], [[0, 1], [-2, 1]], [[0, 1], [4, 1], [4, 3]]]
      bays: [{at: [0, 1], size: [5, 3]}]

passage-drawings:
  title: The ten passages
  origin: original
  entries:
    1:  # short
      arms: [[[0, 0], [0, 2]]]
    2:  # long
      arms: [[[0, 0], [0, 5]]]
    3:  # a corner
      arms: [[[0, 0], [0, 2], [3, 2]]]
    4:  # a T
      arms: [[[0, 0], [0, 2]], [[0, 2], [-3, 2]], [[0, 2], [3, 2]]]
    5:  # a crossing
      arms: [[[0, 0], [0, 2]], [[0, 2], [0, 5]], [[0, 2], [-2, 2]], [[0, 2], [2, 2]]]
    6:  # a side turning
      arms: [[[0, 0], [0, 2]], [[0, 2], [0, 5]], [[0, 2], [3, 2]]]
    7:  # a fork
      arms: [[[0, 0], [0, 1]], [[0, 1], [-3, 4]], [[0, 1], [3, 4]]]
    8:  # a sweeping bend
      arms: [[[0, 0], [0, 1], [2, 3], [4, 3]]]
    9:  # a gallery
      arms: [[[0, 0], [0, 4]]]
      bays: [{at: [0, 2], size: [3, 5]}]
    10:  # facing alcoves
      arms: [[[0, 0], [0, 4]]]
      bays: [{at: [0, 1], size: [3, 1]}, {at: [0, 3], size: [3, 1]}]
