cold-desert-common:
  title: Cold Desert, Common
  origin: corrected
  note: The source has no 96; the row above is extended.
  die: d%
  rows:
    01-04: Bear, Brown (Grizzly)
    05-10: Bugbear
    11: Cat
    12-16: Dog (Coyote)
    17-54: NPC
    55-57: Ghast
    58-59: Ghoul
    60-66: Gnoll
    67-73: Goblin
    74-77: Griffon
    78-80: Herd Animal
    81-83: Hippogriff
    84-86: Hobgoblin
    87-90: Horse, Heavy War
    91: Ogre
    92-93: Orc
    94: Skeleton
    95-96: Wight
    97-99: Wolf
    00: Zombie

cold-desert-uncommon:
  title: Cold Desert, Uncommon
  origin: transcribed
  die: d%
  rows:
    01-02: Bear, Cave
    03-04: Blink Dog
    05: Doppelganger
    06-15: Dragon, White
    16-20: Eagle, Giant
    21-25: Ettin
    26-45: Giant, Frost
    46-50: Hydra, Cryohydra
    51-60: Lycanthrope, Werewolf
    61: Rat, Giant
    62-64: Remorhaz
    65: Spectre
    66-80: Tiger
    81-90: Troll
    91-97: Wolf, Winter
    98-00: Wraith

cold-desert-rare:
  title: Cold Desert, Rare
  origin: transcribed
  die: d%
  rows:
    01-15: Dragon, Gold
    16-40: Dragon, Silver
    41-70: Frost Worm
    71-80: Giant, Cloud
    81-85: Giant, Storm
    86: Lich
    87-90: Lycanthrope, Werebear
    91-00: Purple Worm
