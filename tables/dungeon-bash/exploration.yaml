main-exploration:
  title: Main Exploration (3.2)
  origin: transcribed
  die: d20
  columns: [tiles, doors]
  rows:
    1-3: [[section, dead-end], 1]
    4-6: [[corner], 1]
    7-9: [[section, corner], 1]
    10-11: [[t-junction], 1]
    12: [[section, intersection, dead-end], 2]
    13: [[section, intersection, corner], 1]
    14: [[section, t-junction, corner], 0]
    15: [[section, t-junction, section, corner], 1]
    16-17: [[section, dead-end], 2]
    18-19: [[section, section, dead-end], 2]
    20: [[section, t-junction, section, corner], 2]

door-from-corridor:
  title: Door Opened from a Corridor (3.3)
  origin: transcribed
  die: d20
  columns: [beyond, doors]
  rows:
    1-6: [small, 0]
    7-10: [small, 1]
    11-12: [small, 2]
    13-16: [large, 0]
    17-19: [large, 1]
    20: [large, 2]

door-from-room:
  title: Door Opened from a Room (3.4)
  origin: transcribed
  die: d20
  columns: [beyond, doors]
  rows:
    1-6: [corridor, 0]
    7-11: [small, 0]
    12-15: [small, 1]
    16-17: [large, 0]
    18-20: [large, 1]

quest-room:
  title: Is This Large Room the Quest Room?
  origin: transcribed
  note: Add 2 for each large room found before.
  die: d6
  rows:
    1-5: no
    6+: yes

side-quest-room:
  title: Is This Small Room the Side-Quest Room?
  origin: corrected
  note: Add 1 for each small room found before. The text says "6"; read as 6 or more.
  die: d6
  rows:
    1-5: no
    6+: yes

standard-tiles:
  title: Standard Room Tiles
  origin: transcribed
  entries:
    small: {size: small, width: 4, length: 6}
    large: {size: large, width: 6, length: 8}

conversion:
  title: Does the Corridor Change Its Width?
  origin: original
  note: For the advanced generator. A conversion piece turns a broad corridor narrow, or a narrow one broad.
  die: d20
  rows:
    1-16: no
    17-20: yes

small-tiles:
  title: Small Room Tiles
  origin: original
  note: For the advanced generator, within the sizes that the text allows. Outlines are in squares.
  die: d20
  rows:
    1-3: {size: tiny, width: 2, length: 2}
    4-9: {size: small, width: 4, length: 6}
    10-11: {size: small, width: 4, length: 5}
    12-13: {size: small, width: 5, length: 6}
    14: {size: small, width: 4, length: 7}
    15: {size: small, width: 5, length: 7}
    16: {size: small, width: 5, length: 5}
    17: {size: small, outline: [[1, 0], [4, 0], [5, 1], [5, 5], [4, 6], [1, 6], [0, 5], [0, 1]]}
    18: {size: small, outline: [[0, 0], [3, 0], [3, 3], [6, 3], [6, 6], [0, 6]]}
    19: {size: small, outline: [[1, 0], [3, 0], [4, 1], [4, 7], [0, 7], [0, 1]]}
    20: {size: small, width: 6, round: yes}

large-tiles:
  title: Large Room Tiles
  origin: original
  note: For the advanced generator, within the sizes that the text allows. Outlines are in squares.
  die: d20
  rows:
    1-7: {size: large, width: 6, length: 8}
    8-9: {size: large, width: 7, length: 9}
    10: {size: large, width: 6, length: 10}
    11: {size: large, width: 7, length: 7}
    12: {size: large, width: 8, length: 10}
    13-14: {size: large, outline: [[2, 0], [6, 0], [8, 2], [8, 6], [6, 8], [2, 8], [0, 6], [0, 2]]}
    15-16: {size: large, width: 8, round: yes}
    17:
      size: large
      outline: [[2, 0], [6, 0], [6, 2], [8, 2], [8, 6], [6, 6], [6, 9], [2, 9], [2, 6], [0, 6], [0, 2], [2, 2]]
    18: {size: large, outline: [[0, 0], [8, 0], [8, 5], [6, 5], [6, 8], [2, 8], [2, 5], [0, 5]]}
    19-20: {size: large, outline: [[2, 0], [4, 0], [6, 2], [6, 9], [0, 9], [0, 2]]}
