ghost-form:
  title: What Being a Ghost Changes
  origin: original
  entries:
    ghost:
      name: ghost
      plural: ghosts
      look: a grey figure that the wall shows through
      speed: 30 ft, fly 30 ft
      melee: "incorporeal touch {attack} (1d6)"
      defences: incorporeal (only magic harms it, and half of that misses); +4 turn resistance; immune to mind effects, poison and critical hits
      tactics: It fights only if struck, and fades away at half its hit points.

mercenary-fees:
  title: Mercenaries' Fees, in Gold Pieces
  origin: corrected
  note: The source changes to platinum at level 10; a platinum piece is 10 gp. The fee is for one fighter and one fight.
  by: level
  columns: [unfriendly, indifferent, friendly, helpful]
  rows:
    1: [4, 2, 1, 1]
    2: [8, 4, 3, 2]
    3: [16, 8, 7, 5]
    4: [30, 15, 14, 10]
    5: [60, 30, 28, 20]
    6: [100, 50, 47, 36]
    7: [220, 110, 106, 90]
    8: [400, 200, 195, 160]
    9: [740, 370, 360, 320]
    10: [1500, 750, 735, 690]
    11: [2800, 1400, 1370, 1320]
    12: [5400, 2700, 2640, 2600]
    13: [10000, 5000, 4900, 4700]
    14: [19200, 9600, 9500, 9200]
    15: [38600, 19300, 19100, 18700]
    16: [76400, 38200, 38000, 37500]
    17: [153000, 76500, 76200, 75000]
    18: [282000, 141000, 140600, 139000]
    19: [537000, 268500, 268000, 265000]
    20: [999000, 499500, 498500, 491000]
