hot-desert-common:
  title: Hot Desert, Common
  origin: corrected
  note: The source has no 07; the row above is extended. Names are spelt as in the other tables.
  die: d%
  rows:
    01-04: Ant, Giant (Worker)
    05-07: Bird of Prey, Small
    08-11: Crocodile (Alligator)
    12-13: Dog (Coyote)
    14-17: Gnoll
    18-22: Goblin
    23-25: Griffon
    26-27: Hobgoblin
    28-32: Horse, Light War
    33-37: Horse, Riding
    38-60: NPC
    61-62: Jackal
    63-67: Kobold
    68-72: Lizardfolk
    73-74: Ogre
    75-80: Orc
    81-83: Pony
    84-88: Rat, Giant
    89: Skeleton
    90-93: Snake, Venomous
    94-96: Spider, Medium
    97-00: Spider, Small

hot-desert-uncommon:
  title: Hot Desert, Uncommon
  origin: corrected
  note: Names are spelt as in the other tables.
  die: d%
  rows:
    01-02: Ant, Giant (Soldier)
    03-06: Basilisk
    07-08: Bird of Prey, Large
    09-12: Bugbear
    13-15: Bulette
    16-18: Chimera
    19-22: Cockatrice
    23-24: Doppelganger
    25-27: Ghoul
    28-30: Harpy
    31-34: Hippogriff
    35-40: Lizard, Giant
    41-45: Manticore
    46-48: Medusa
    49-50: Naga, Spirit
    51-53: Naga, Dark
    54-56: Rakshasa
    57-63: Rust Monster
    64-75: Snake, Giant Constrictor
    76-83: Spider, Large
    84-87: Troll
    88-90: Wraith
    91-92: Wyvern
    93-95: Wight
    96-00: Zombie

hot-desert-rare:
  title: Hot Desert, Rare
  origin: transcribed
  die: d%
  rows:
    01-02: Ant, Giant (Queen)
    03-05: Behir
    06-15: Dragon, Blue
    16-30: Dragon, Brass
    31-45: Dragon, Copper
    46-50: Dragon, Gold
    51-55: Dragon, Red
    56-58: Ghast
    59: Ghost
    60-63: Lamia
    64-67: Lammasu
    68: Lich
    69-75: Lion
    76-79: Mummy
    80: Naga, Ghost
    81: Naga, Guardian
    82: Prysmal Eye (Nonocculus)
    83: Roc
    84-85: Spectre
    86-88: Sphinx, Androsphinx
    89-91: Sphinx, Criosphinx
    92-94: Sphinx, Gynosphinx
    95-97: Sphinx, Hieracosphinx
    98-00: Yrthak
