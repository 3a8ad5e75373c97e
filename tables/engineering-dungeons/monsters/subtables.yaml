commonality:
  title: Monster Commonality (9D)
  origin: corrected
  note: Rebuilt from a scrambled layout.
  die: d%
  rows:
    01-75: Common
    76-95: Uncommon
    96-00: Rare

# A party of 1 is the source's "No".
npc:
  title: NPC Subtable (9D-1)
  origin: transcribed
  die: d%
  columns: [race, classed, level, treasure, party]
  separate: true
  rows:
    01-10: [Half-Orc, No, 3d4+8, 14, 1]
    11-20: [Gnome, Yes, 2d4+12, 12, 1]
    21-25: [Halfling, Yes, 1d4+12, 10, 1d3+3]
    26-40: [Half-Elf, Yes, 1d4+8, 8, 2d4]
    41-49: [Elf, Yes, 1d3+6, 6, 2d4]
    50-64: [Dwarf, Yes, 1d3+3, 4, 1d3]
    65-00: [Human, Yes, 1d3, 2, 1d3+3]

dragon:
  title: Dragon Subtable (9D-2)
  origin: corrected
  note: The headings "Dragon" and "Age" are one column.
  die: d%
  columns: [age, mated, laired]
  separate: true
  rows:
    01-05: [1, No, No]
    06-10: [2, No, No]
    11-20: [3, No, No]
    21-60: [1d3+3, No, No]
    61-80: [1d3+6, No, No]
    81-90: [10, Yes, Yes]
    91-95: [11, Yes, Yes]
    96-00: [12, Yes, Yes]

barghest:
  title: Barghest Hit Dice (9D-3)
  origin: transcribed
  die: d%
  rows:
    01-10: 1
    11-25: 2
    26-50: 3
    51-60: 4
    61-70: 5
    71-85: 6
    86-95: 7
    96-99: 8
    00: 9

elemental:
  title: Elemental Hit Dice (9D-4)
  origin: transcribed
  die: d%
  rows:
    01-40: 1d6
    41-79: 3d4+3
    80-94: 1d3+15
    95-98: 1d8+16
    99-00: 3d4+18
