pace:
  title: Minutes at the Table
  origin: original
  note: Rough figures for a group that knows the rules, used to turn --hours into rooms and back.
  by: level
  columns: [opening, room, fight, other, finale]
  rows:
    1-4: [20, 4, 22, 8, 20]
    5-10: [20, 4, 28, 8, 25]
    11-20: [20, 4, 38, 8, 30]

party-size:
  title: Average Party Level Modifier, by Party Size
  origin: corrected
  note: Looked up by the highest level in the party. The source's "six characters" example lists five.
  by: level
  columns: ["3", "4", "5", "6"]
  rows:
    1-4: [-1, 0, 1, 2]
    5-6: [-1, 0, 1, 3]
    7-20: [-2, 0, 2, 3]

difficulty:
  title: Difficulty
  origin: transcribed
  entries: {easy: -1, normal: 0, hard: 1}
