plains-common:
  title: Plains, Common
  origin: corrected
  note: Names are spelt as in the other tables.
  die: d%
  rows:
    01: Ant, Giant (Worker)
    02: Arrowhawk, Small
    03-04: Baboon
    05: Bear, Black
    06: Bird of Prey, Large
    07-08: Bird of Prey, Small
    09: Boar, Wild (Razorback)
    10-15: Bugbear
    16-18: Cat
    19-20: Dog (Coyote)
    21: Elephant
    22-25: Gnoll
    26-45: NPC
    46-50: Goblin
    51-53: Herd Animal
    54-56: Hobgoblin
    57: Horse, Light War
    58-59: Horse, Riding
    60: Jackal
    61-66: Kobold
    67: Ogre
    68-70: Orc
    71-72: Pony
    73: Pony, War
    74-77: Rat, Giant
    78: Raven
    79-80: Skeleton
    81-82: Snake, Giant Constrictor
    83-85: Snake, Venomous
    86-88: Spider, Medium
    89-94: Spider, Small
    95-00: Wolf

plains-uncommon:
  title: Plains, Uncommon
  origin: corrected
  note: Names are spelt as in the other tables. The source gives the worg 92-98, overlapping the wyvern.
  die: d%
  rows:
    01-02: Ankheg
    03: Ant, Giant (Soldier)
    04: Arrowhawk, Medium
    05-09: Basilisk
    10: Blink Dog
    11-12: Bulette
    13-14: Centaur
    15-17: Chimera
    18-20: Cockatrice
    21-22: Fleshcrawler
    23-24: Fungus, Violet
    25: Ghoul
    26-31: Griffon
    32-37: Hippogriff
    38-41: Horse, Heavy War
    42-45: Lion
    46-49: Manticore
    50-53: Ogre Mage
    54-56: Rust Monster
    57-63: Screecher
    64-65: Shadow
    66-70: Spider, Large
    71-75: Toad, Giant
    76-79: Troll
    80: Lycanthrope, Werebear
    81-83: Lycanthrope, Wereboar
    84-86: Lycanthrope, Weretiger
    87-91: Lycanthrope, Werewolf
    92-94: Wolf, Worg
    95-98: Wyvern
    99-00: Zombie

plains-rare:
  title: Plains, Rare
  origin: transcribed
  die: d%
  rows:
    01-02: Ant, Giant (Queen)
    03: Arrowhawk, Large
    04: Banshee
    05-07: Barghest
    08: Behir
    09: Bodak
    10: Couatl
    11-13: Dinosaur, Triceratops
    14-16: Dinosaur, Tyrannosaurus
    17-25: Doppelganger
    26-40: Dragon, Copper
    41-45: Dragon, Gold
    46-50: Dragon, Red
    51-65: Dragonne
    66-70: Ghast
    71: Ghost
    72-73: Lamia
    74-75: Lammasu
    76: Lich
    77-80: Pegasus
    81-82: Phase Spider
    83: Prysmal Eye (Nonocculus)
    84-85: Pseudodragon
    86: Rakshasa
    87: Roc
    88: Spectre
    89: Sphinx, Androsphinx
    90: Sphinx, Criosphinx
    91: Sphinx, Gynosphinx
    92: Sphinx, Hieracosphinx
    93-96: Wight
    97-00: Wraith
