decor:
  title: Decor (9E)
  origin: corrected
  note: The break between the columns is restored.
  die: d20
  columns: [number, type]
  separate: true
  rows:
    1-14: [1d2, Physical]
    15-20: [1d3+1, Condition]

physical-decorations:
  title: Physical Decorations (9E-1)
  origin: transcribed
  die: d%
  rows:
    01-06: Liquid
    07-15: Temperature
    16-25: Artwork
    26-40: Litter/Debris
    41-60: Functional Object
    61-75: Sound
    76-80: Odor
    81-00: Lighting

liquids:
  title: Liquids (9E-1A)
  origin: transcribed
  die: d%
  rows:
    01: Mercury
    02-05: Acid
    06-10: Alcohol
    11: Magma
    12: Blood
    13-20: Oil
    21-25: Poison
    26: Liquid Metal
    27-30: Tar
    31-40: Mud/Quicksand
    41-00: Water

magical-pools:
  title: Magical Pools (9E-1A-1)
  origin: corrected
  note: The break between the columns is restored.
  die: d%
  columns: [activation, effect]
  separate: true
  rows:
    01: [None, Wish]
    02-03: [Spell, Removal]
    04-20: [Condition, Negation]
    21-50: [Bathing, Cursed]
    51-70: [Offering (Magic), Empowering]
    71-80: [Offering (Money), Bestowing]
    81-85: [Offering (Money), Teleport]
    86-95: [Offering (Money), Money]
    96-99: [Offering (Money), Treasure]
    00: [Offering (Money), Transformation]

temperature:
  title: Temperature (9E-1B)
  origin: corrected
  note: The break between the columns is restored.
  die: d20
  columns: [change, severity]
  separate: true
  rows:
    1-3: [Increase, Mild]
    4-6: [Decrease, Moderate]
    7-9: [Increase, Severe]
    10-12: [Decrease, Mild]
    13-16: [Increase, Moderate]
    17-20: [Decrease, Severe]

sounds:
  title: Sounds (9E-1C)
  origin: corrected
  note: The break between the columns is restored.
  die: d20
  columns: [type, loudness]
  separate: true
  rows:
    1: [Whistle, Faint/Distant]
    2: [Hiss, Soft]
    3: [Melody/Singing, Normal]
    4: [Moan, Loud]
    5: [Noise (Incomprehensible), Faint/Distant]
    6: [Creak, Soft]
    7: [Rasp, Normal]
    8: [Resonation/Echo, Loud]
    9: [Squeal, Faint/Distant]
    10: [Thunder, Soft]
    11: [Conversation (Voice), Normal]
    12: [Mechanical/Grinding, Loud]
    13: [Instrument/Music, Faint/Distant]
    14: [Laughter/Giggle, Soft]
    15: [Scream, Normal]
    16: [Crying, Loud]
    17: [Animalistic/Grunt, Faint/Distant]
    18: [Squeak, Soft]
    19: [Shatter, Normal]
    20: [Shuffling, Loud]

odours:
  title: Odours (9E-1D)
  origin: corrected
  note: The break between the columns is restored.
  die: d20
  columns: [type, strength]
  separate: true
  rows:
    1: [Floral, Faint]
    2: [Spicy/Peppery/Cinnamon, Light]
    3: [Earthy, Normal]
    4: [Sweet, Strong]
    5: [Decay/Death/Rot, Faint]
    6: [Pungent/Retching/Vomit, Light]
    7: [Fruity, Normal]
    8: [Body/Halitosis/Sweat, Strong]
    9: [Salty/Ocean, Faint]
    10: [Stale, Light]
    11: [Vinegary, Normal]
    12: [Alcoholic, Strong]
    13: [Fecal, Faint]
    14: [Fungal, Light]
    15: [Toxic/Burning/Sulfur, Normal]
    16: [Fresh/Bleach, Strong]
    17: [Leathery/Oily, Faint]
    18: [Bloody, Light]
    19: [Cooking/Baking, Normal]
    20: [Paper/Wood/Paint, Strong]

lighting:
  title: Lighting (9E-1E)
  origin: transcribed
  die: d20
  rows:
    1-3: Pitch Black
    4-6: Grayscale
    7-11: Flickering
    12-15: Soft Glow
    16-17: Lit
    18-19: Bright
    20: Blinding

conditions:
  title: Conditions (9E-2)
  origin: corrected
  note: The break between the columns is restored.
  die: d20
  columns: [sensation, strength, magical]
  separate: true
  rows:
    01-06: [Paranoia/Being Watched, Faint, No]
    07-12: [Falling/Vertigo, Mild, No]
    13-14: [Tired/Fatigued, Overwhelming, Yes]
    15-17: [Lost/Confused, Strong, No]
    18-20: [Trapped/Buried, Ordinary, No]
