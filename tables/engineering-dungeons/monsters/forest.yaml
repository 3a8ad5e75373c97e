forest-common:
  title: Forest, Common
  origin: transcribed
  die: d%
  rows:
    01: Ant, Giant (Worker)
    02-03: Arrowhawk, Small
    04-05: Baboon
    06-07: Bear, Black
    08-09: Bird of Prey, Small
    10: Boar, Wild (Razorback)
    11-13: Bugbear
    14: Cat
    15: Dog (Coyote)
    16-48: NPC
    49-50: Frog, Giant
    51-52: Fungus, Violet
    53-55: Gnoll
    56-62: Goblin
    63: Harpy
    64-69: Hobgoblin
    70-71: Jaculus
    72-76: Kobold
    77: Lizardfolk
    78-83: Orc
    84: Owlbear
    85-88: Rat, Giant
    89: Screecher
    90-91: Snake, Giant Constrictor
    92-93: Snake, Venomous
    94-96: Spider, Small
    97: Spider, Medium
    98-99: Tick, Giant
    00: Toad, Giant

forest-uncommon:
  title: Forest, Uncommon
  origin: corrected
  note: Names are spelt as in the other tables.
  die: d%
  rows:
    01: Ant, Giant (Soldier)
    02-04: Ankheg
    05-06: Ape, Great
    07: Arrowhawk, Medium
    08-10: Assassin Vine
    11: Basilisk
    12-13: Bear, Brown (Grizzly)
    14: Bird of Prey, Large
    15-16: Blink Dog
    17-18: Bulette
    19-23: Centaur
    24-26: Chimera
    27-28: Cockatrice
    29: Doppelganger
    30-35: Dragon, Green
    36-43: Dragonne
    44-47: Ettercap
    48: Giant, Hill
    49-51: Griffon
    52: Hippogriff
    53-55: Lizard, Giant
    56-60: Lycanthrope, Werewolf
    61-63: Lycanthrope, Wereboar
    64-67: Manticore
    68-75: Ogre
    76: Pseudodragon
    77-80: Rust Monster
    81: Satyr
    82-83: Spider, Large
    84-85: Tiger
    86-93: Troll
    94-99: Wolf
    00: Wyvern

forest-rare:
  title: Forest, Rare
  origin: transcribed
  die: d%
  rows:
    01: Ant, Giant (Queen)
    02: Arrowhawk, Large
    03-06: Behir
    07: Couatl
    08: Dinosaur, Tyrannosaurus
    09-14: Dragon, Black
    15-21: Dragon, Red
    22-27: Dragon, Gold
    28-34: Dryad
    35-36: Hag, Annis
    37-42: Lycanthrope, Werebear
    43-48: Lycanthrope, Weretiger
    49-53: Nymph
    54-64: Ogre Mage
    65-67: Phase Spider
    68-70: Rakshasa
    71: Shambling Mound
    72-76: Sprite, Grig
    77-83: Sprite, Pixie
    84-94: Treant
    95-00: Unicorn
