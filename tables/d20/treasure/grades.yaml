minor-magic:
  title: Minor magic items
  origin: transcribed
  die: d%
  rows:
    01-04: armour
    05-09: weapon
    10-44: potion
    45-46: ring
    47-81: scroll
    82-91: wand
    92-100: wondrous

medium-magic:
  title: Medium magic items
  origin: transcribed
  die: d%
  rows:
    01-10: armour
    11-20: weapon
    21-30: potion
    31-40: ring
    41-50: rod
    51-65: scroll
    66-68: staff
    69-83: wand
    84-100: wondrous

major-magic:
  title: Major magic items
  origin: transcribed
  die: d%
  rows:
    01-10: armour
    11-20: weapon
    21-25: potion
    26-35: ring
    36-45: rod
    46-55: scroll
    56-75: staff
    76-80: wand
    81-100: wondrous

minor-scrolls:
  title: Minor scrolls, by spell level
  origin: corrected
  note: Spells of level 0 are raised to level 1.
  die: d%
  rows:
    01-05: 1
    06-50: 1
    51-95: 2
    96-100: 3

medium-scrolls:
  title: Medium scrolls, by spell level
  origin: corrected
  note: Spells of level 0 are raised to level 1.
  die: d%
  rows:
    01-05: 2
    06-65: 3
    66-95: 4
    96-100: 5

major-scrolls:
  title: Major scrolls, by spell level
  origin: corrected
  note: Spells of level 0 are raised to level 1.
  die: d%
  rows:
    01-05: 4
    06-50: 5
    51-70: 6
    71-85: 7
    86-95: 8
    96-100: 9

scroll-lengths:
  title: Spells on a scroll
  origin: original
  entries: {minor: 1, medium: 1d2, major: 2}

charges:
  title: Charges left in a wand or staff
  origin: original
  rows: [{left: <5d10>, full: 50}]
