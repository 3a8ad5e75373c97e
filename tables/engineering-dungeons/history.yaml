purpose:
  title: Purpose (1)
  origin: transcribed
  die: d20
  rows:
    1-9: Shelter
    10-12: Economic
    13-15: Military
    16-17: Prison
    18-19: Religious
    20: Experiment

prisoners:
  title: Prisons (1.1)
  origin: transcribed
  die: d20
  rows:
    1-7: Nonmagical Prisoners
    8-10: Magical Prisoners
    11-15: Animals
    16-17: Monsters
    18-19: Nonmagical Valuables
    20: Magical Valuables

builder:
  title: Builders (2)
  origin: corrected
  note: The source has no 7; the row above is extended. A combination is two more rolls.
  die: d20
  rows:
    1-7: Intelligent Race
    8-13: Burrowing Monster
    14-17: Natural Conditions
    18: Magic
    19-20: Combination

builder-race:
  title: Intelligent Races (2.1)
  origin: transcribed
  die: d20
  rows:
    1-3: Dwarf
    4: Gnome
    5: Goblin
    6-10: Human
    11: Kobold
    12: Giant
    13: Dragon
    14: Drow Elf
    15: Undead
    16: Prysmal Eye
    17: Ogre
    18: Troll
    19: Halfling
    20: Orc

location:
  title: Locations (3)
  origin: transcribed
  die: d20
  rows:
    1-10: Terrain
    11-13: Civilization
    14-16: Ruins
    17: Underwater
    18: Aerial
    19: Planar
    20: Combination

terrain:
  title: Terrain (3.1)
  origin: transcribed
  die: d20
  rows:
    1-8: Plains
    9-11: Desert
    12-14: Hills
    15-16: Forest
    17-19: Mountains
    20: Swamp or Jungle

age:
  title: Age (6)
  origin: transcribed
  die: d20
  columns: [count, unit]
  rows:
    1-11: [<1d4>, Millennia]
    12-14: [<1d2>, Millennia]
    15-16: [<2d8>, Centuries]
    17-19: [<2d4>, Decades]
    20: [<1d4>, Decades]
