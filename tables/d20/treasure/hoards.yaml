treasure-coins:
  title: Coins in a treasure (gp)
  origin: corrected
  note: All coins are changed into gold, and level 4's silver is a tenth of the misprinted figure.
  by: level
  rows:
    1: {die: d%, rows: {1-14: 0, 15-29: <1d6 x 10>, 30-52: <1d8 x 10>, 53-95: <2d8 x 10>, 96-100: <1d4 x 100>}}
    2: {die: d%, rows: {1-13: 0, 14-23: <1d10 x 10>, 24-43: <2d10 x 10>, 44-95: <4d10 x 10>, 96-100: <2d8 x 100>}}
    3: {die: d%, rows: {1-11: 0, 12-21: <2d10 x 10>, 22-41: <4d8 x 10>, 42-95: <1d4 x 100>, 96-100: <1d10 x 100>}}
    4: {die: d%, rows: {1-11: 0, 12-21: <3d10 x 10>, 22-41: <4d12 x 10>, 42-95: <1d6 x 100>, 96-100: <1d8 x 100>}}
    5: {die: d%, rows: {1-10: 0, 11-19: <1d4 x 100>, 20-38: <1d6 x 100>, 39-95: <1d8 x 100>, 96-100: <1d10 x 100>}}
    6: {die: d%, rows: {1-10: 0, 11-18: <1d6 x 100>, 19-37: <1d8 x 100>, 38-95: <1d10 x 100>, 96-100: <1d12 x 100>}}
    7: {die: d%, rows: {1-11: 0, 12-18: <1d10 x 100>, 19-35: <1d12 x 100>, 36-93: <2d6 x 100>, 94-100: <3d4 x 100>}}
    8: {die: d%, rows: {1-10: 0, 11-15: <1d12 x 100>, 16-29: <2d6 x 100>, 30-87: <2d8 x 100>, 88-100: <3d6 x 100>}}
    9: {die: d%, rows: {1-10: 0, 11-15: <2d6 x 100>, 16-29: <2d8 x 100>, 30-85: <5d4 x 100>, 86-100: <2d12 x 100>}}
    10: {die: d%, rows: {1-10: 0, 11-24: <2d10 x 100>, 25-79: <6d4 x 100>, 80-100: <5d6 x 100>}}
    11: {die: d%, rows: {1-8: 0, 9-14: <3d10 x 100>, 15-75: <4d8 x 100>, 76-100: <4d10 x 100>}}
    12: {die: d%, rows: {1-8: 0, 9-14: <3d12 x 100>, 15-75: <1d4 x 1000>, 76-100: <1d4 x 1000>}}
    13: {die: d%, rows: {1-8: 0, 9-75: <1d4 x 1000>, 76-100: <1d10 x 1000>}}
    14: {die: d%, rows: {1-8: 0, 9-75: <1d6 x 1000>, 76-100: <1d12 x 1000>}}
    15: {die: d%, rows: {1-3: 0, 4-74: <1d8 x 1000>, 75-100: <3d4 x 1000>}}
    16: {die: d%, rows: {1-3: 0, 4-74: <1d12 x 1000>, 75-100: <3d4 x 1000>}}
    17: {die: d%, rows: {1-3: 0, 4-68: <3d4 x 1000>, 69-100: <2d10 x 1000>}}
    18: {die: d%, rows: {1-2: 0, 3-65: <3d6 x 1000>, 66-100: <5d4 x 1000>}}
    19: {die: d%, rows: {1-2: 0, 3-65: <3d8 x 1000>, 66-100: <3d10 x 1000>}}
    20: {die: d%, rows: {1-2: 0, 3-65: <4d8 x 1000>, 66-100: <4d10 x 1000>}}

loose-coins:
  title: Loose coins in every treasure (gp)
  origin: original
  note: Brings the mean of each level up to its target, and leaves no treasure empty.
  by: level
  rows:
    1: <2d60>
    2: <2d20>
    3: <2d140>
    4: <2d170>
    5: <2d190>
    6: <2d210>
    7: <2d250>
    8: <2d330>
    9: <2d420>
    10: <2d570>
    11: <2d700>
    12: <2d960>
    13: <2d1300>
    14: <2d1600>
    15: <2d2100>
    16: <2d2400>
    17: <2d3300>
    18: <2d4100>
    19: <2d5600>
    20: <2d7500>

treasure-goods:
  title: Goods in a treasure
  origin: transcribed
  by: level
  rows:
    1: {die: d%, rows: {1-90: {count: 0}, 91-95: {kind: gem, count: 1}, 96-100: {kind: art, count: 1}}}
    2: {die: d%, rows: {1-81: {count: 0}, 82-95: {kind: gem, count: <1d3>}, 96-100: {kind: art, count: <1d3>}}}
    3: {die: d%, rows: {1-77: {count: 0}, 78-95: {kind: gem, count: <1d3>}, 96-100: {kind: art, count: <1d3>}}}
    4: {die: d%, rows: {1-70: {count: 0}, 71-95: {kind: gem, count: <1d4>}, 96-100: {kind: art, count: <1d3>}}}
    5: {die: d%, rows: {1-60: {count: 0}, 61-95: {kind: gem, count: <1d4>}, 96-100: {kind: art, count: <1d4>}}}
    6: {die: d%, rows: {1-56: {count: 0}, 57-92: {kind: gem, count: <1d4>}, 93-100: {kind: art, count: <1d4>}}}
    7: {die: d%, rows: {1-48: {count: 0}, 49-88: {kind: gem, count: <1d4>}, 89-100: {kind: art, count: <1d4>}}}
    8: {die: d%, rows: {1-45: {count: 0}, 46-85: {kind: gem, count: <1d6>}, 86-100: {kind: art, count: <1d4>}}}
    9: {die: d%, rows: {1-40: {count: 0}, 41-80: {kind: gem, count: <1d8>}, 81-100: {kind: art, count: <1d4>}}}
    10: {die: d%, rows: {1-35: {count: 0}, 36-79: {kind: gem, count: <1d8>}, 80-100: {kind: art, count: <1d6>}}}
    11: {die: d%, rows: {1-24: {count: 0}, 25-74: {kind: gem, count: <1d10>}, 75-100: {kind: art, count: <1d6>}}}
    12: {die: d%, rows: {1-17: {count: 0}, 18-70: {kind: gem, count: <1d10>}, 71-100: {kind: art, count: <1d8>}}}
    13: {die: d%, rows: {1-11: {count: 0}, 12-66: {kind: gem, count: <1d12>}, 67-100: {kind: art, count: <1d10>}}}
    14: {die: d%, rows: {1-11: {count: 0}, 12-66: {kind: gem, count: <2d8>}, 67-100: {kind: art, count: <2d6>}}}
    15: {die: d%, rows: {1-9: {count: 0}, 10-65: {kind: gem, count: <2d10>}, 66-100: {kind: art, count: <2d8>}}}
    16: {die: d%, rows: {1-7: {count: 0}, 8-64: {kind: gem, count: <4d6>}, 65-100: {kind: art, count: <2d10>}}}
    17: {die: d%, rows: {1-4: {count: 0}, 5-63: {kind: gem, count: <4d8>}, 64-100: {kind: art, count: <3d8>}}}
    18: {die: d%, rows: {1-4: {count: 0}, 5-54: {kind: gem, count: <3d12>}, 55-100: {kind: art, count: <3d10>}}}
    19: {die: d%, rows: {1-3: {count: 0}, 4-50: {kind: gem, count: <6d6>}, 51-100: {kind: art, count: <6d6>}}}
    20: {die: d%, rows: {1-2: {count: 0}, 3-38: {kind: gem, count: <4d10>}, 39-100: {kind: art, count: <7d6>}}}

treasure-items:
  title: Items in a treasure
  origin: transcribed
  by: level
  rows:
    1: {die: d%, rows: {1-71: {count: 0}, 72-95: {kind: mundane, count: 1}, 96-100: {kind: minor, count: 1}}}
    2: {die: d%, rows: {1-49: {count: 0}, 50-85: {kind: mundane, count: 1}, 86-100: {kind: minor, count: 1}}}
    3: {die: d%, rows: {1-49: {count: 0}, 50-79: {kind: mundane, count: <1d3>}, 80-100: {kind: minor, count: 1}}}
    4: {die: d%, rows: {1-42: {count: 0}, 43-62: {kind: mundane, count: <1d4>}, 63-100: {kind: minor, count: 1}}}
    5: {die: d%, rows: {1-57: {count: 0}, 58-67: {kind: mundane, count: <1d4>}, 68-100: {kind: minor, count: <1d3>}}}
    6: {die: d%, rows: {1-54: {count: 0}, 55-59: {kind: mundane, count: <1d4>}, 60-99: {kind: minor, count: <1d3>}, 100: {kind: medium, count: 1}}}
    7: {die: d%, rows: {1-51: {count: 0}, 52-97: {kind: minor, count: <1d3>}, 98-100: {kind: medium, count: 1}}}
    8: {die: d%, rows: {1-48: {count: 0}, 49-96: {kind: minor, count: <1d4>}, 97-100: {kind: medium, count: 1}}}
    9: {die: d%, rows: {1-43: {count: 0}, 44-91: {kind: minor, count: <1d4>}, 92-100: {kind: medium, count: 1}}}
    10: {die: d%, rows: {1-40: {count: 0}, 41-88: {kind: minor, count: <1d4>}, 89-99: {kind: medium, count: 1}, 100: {kind: major, count: 1}}}
    11: {die: d%, rows: {1-31: {count: 0}, 32-84: {kind: minor, count: <1d4>}, 85-98: {kind: medium, count: 1}, 99-100: {kind: major, count: 1}}}
    12: {die: d%, rows: {1-27: {count: 0}, 28-82: {kind: minor, count: <1d6>}, 83-97: {kind: medium, count: 1}, 98-100: {kind: major, count: 1}}}
    13: {die: d%, rows: {1-19: {count: 0}, 20-73: {kind: minor, count: <1d6>}, 74-95: {kind: medium, count: 1}, 96-100: {kind: major, count: 1}}}
    14: {die: d%, rows: {1-19: {count: 0}, 20-58: {kind: minor, count: <1d6>}, 59-92: {kind: medium, count: 1}, 93-100: {kind: major, count: 1}}}
    15: {die: d%, rows: {1-11: {count: 0}, 12-46: {kind: minor, count: <1d10>}, 47-90: {kind: medium, count: 1}, 91-100: {kind: major, count: 1}}}
    16: {die: d%, rows: {1-40: {count: 0}, 41-46: {kind: minor, count: <1d10>}, 47-90: {kind: medium, count: <1d3>}, 91-100: {kind: major, count: 1}}}
    17: {die: d%, rows: {1-33: {count: 0}, 34-83: {kind: medium, count: <1d3>}, 84-100: {kind: major, count: 1}}}
    18: {die: d%, rows: {1-24: {count: 0}, 25-80: {kind: medium, count: <1d4>}, 81-100: {kind: major, count: 1}}}
    19: {die: d%, rows: {1-4: {count: 0}, 5-70: {kind: medium, count: <1d4>}, 71-100: {kind: major, count: 1}}}
    20: {die: d%, rows: {1-25: {count: 0}, 26-65: {kind: medium, count: <1d4>}, 66-100: {kind: major, count: <1d3>}}}
