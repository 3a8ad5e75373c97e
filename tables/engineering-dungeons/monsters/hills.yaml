hills-common:
  title: Hills, Common
  origin: transcribed
  die: d%
  rows:
    01: Ant, Giant (Worker)
    02: Arrowhawk, Small
    03-04: Bear, Black
    05-08: Bird of Prey, Small
    09-11: Boar, Wild (Razorback)
    12-14: Bugbear
    15: Cat
    16-22: Gnoll
    23-53: NPC
    54-64: Goblin
    65-67: Griffon
    68: Harpy
    69: Hippogriff
    70-75: Hobgoblin
    76-77: Kobold
    78: Lizard, Giant
    79: Manticore
    80-83: Ogre
    84: Minotaur
    85-89: Orc
    90-91: Rat, Giant
    92: Raven
    93: Pony
    94-95: Snake, Venomous
    96: Spider, Small
    97-00: Wolf

hills-uncommon:
  title: Hills, Uncommon
  origin: transcribed
  die: d%
  rows:
    01: Ankheg
    02: Ant, Giant (Soldier)
    03: Arrowhawk, Medium
    04: Assassin Vine
    05: Barghest
    06-07: Basilisk
    08-09: Bear, Brown (Grizzly)
    10: Behir
    11: Bird of Prey, Large
    12: Bulette
    13: Blink Dog
    14-15: Cockatrice
    16: Doppelganger
    17-22: Dragon, Brass
    23-30: Dragonne
    31-33: Ettin
    34-36: Ghoul
    37-50: Giant, Hill
    51-54: Gorgon
    55-57: Lion
    58-60: Lycanthrope, Wereboar
    61-63: Lycanthrope, Weretiger
    64-67: Lycanthrope, Werewolf
    68-70: Medusa
    71-74: Ogre Mage
    75: Phase Spider
    76-78: Rust Monster
    79-80: Skeleton
    81-83: Snake, Giant Constrictor
    84-85: Spider, Large
    86-87: Spider, Medium
    88: Troll
    89-91: Troll, Hill
    92-94: Wight
    95: Wolf, Worg
    96: Wraith
    97-99: Wyvern
    00: Zombie

hills-rare:
  title: Hills, Rare
  origin: transcribed
  die: d%
  rows:
    01: Allip
    02: Ant, Giant (Queen)
    03-07: Arrowhawk, Large
    08: Banshee
    09-15: Bear, Cave
    16: Bodak
    17-20: Chimera
    21-40: Dragon, Copper
    41-45: Dragon, Gold
    46-50: Dragon, Red
    51: Ghast
    52-56: Giant, Cloud
    57-58: Giant, Stone
    59-62: Giant, Storm
    63-65: Hag, Annis
    66-70: Lycanthrope, Werebear
    71-80: Lynx, Giant
    81-85: Rakshasa
    86-90: Roc
    91-00: Spectre
