# The blank floor tiles of `delvepress map --tiles`, by the name that is printed beside each.
# An outline is in squares, and must fit 7 by 9. `open` lists the sides with no wall: side 1 runs from the
# first corner to the second. `symbols` are those of symbols.yaml.
Large room: {count: 3, outline: [[0, 0], [6, 0], [6, 8], [0, 8]]}
Small room: {count: 4, outline: [[0, 0], [4, 0], [4, 6], [0, 6]]}
Tiny room: {count: 1, outline: [[0, 0], [2, 0], [2, 2], [0, 2]]}
Section: {count: 7, outline: [[0, 0], [2, 0], [2, 4], [0, 4]], open: [1, 3]}
Narrow section: {count: 6, outline: [[0, 0], [1, 0], [1, 4], [0, 4]], open: [1, 3]}
Corner: {count: 4, outline: [[0, 0], [2, 0], [2, 2], [0, 2]], open: [2, 3]}
T-junction: {count: 3, outline: [[0, 0], [2, 0], [2, 2], [0, 2]], open: [2, 3, 4]}
Intersection: {count: 2, outline: [[0, 0], [2, 0], [2, 2], [0, 2]], open: [1, 2, 3, 4]}
Dead end: {count: 4, outline: [[0, 0], [2, 0], [2, 2], [0, 2]], open: [3]}
Stairs: {count: 2, outline: [[0, 0], [2, 0], [2, 2], [0, 2]], open: [3], symbols: [flight]}
Conversion: {count: 2, outline: [[0, 0], [1, 0], [2, 0], [2, 1], [0, 1]], open: [1, 4]}
Narrow corner: {count: 3, outline: &one [[0, 0], [1, 0], [1, 1], [0, 1]], open: [2, 3]}
Narrow junction: {count: 2, outline: *one, open: [2, 3, 4]}
Narrow dead end: {count: 2, outline: *one, open: [3]}
Double door: {count: 2, outline: [[0, 0], [2, 0], [2, 1], [0, 1]], open: [1, 3], symbols: [double-door]}
Door: {count: 10, outline: *one, open: [1, 3], symbols: [door]}
Locked door: {count: 3, outline: *one, open: [1, 3], symbols: [door, locked]}
Secret door: {count: 2, outline: *one, open: [1, 3], symbols: [wall, secret]}
