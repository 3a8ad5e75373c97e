mountains-common:
  title: Mountains, Common
  origin: transcribed
  die: d%
  rows:
    01-05: Arrowhawk, Small
    06-15: Basilisk
    16-20: Bear, Brown (Grizzly)
    21-25: Bird of Prey, Large
    26-53: NPC
    54-55: Eagle, Giant
    56-63: Giant, Hill
    64-66: Griffon
    67-70: Harpy
    71-75: Minotaur
    76-85: Troll
    86-89: Wolf
    90-00: Wolf, Worg

mountains-uncommon:
  title: Mountains, Uncommon
  origin: transcribed
  die: d%
  rows:
    01-05: Arrowhawk, Medium
    06: Barghest
    07-15: Bear, Cave
    16-20: Chimera
    21-30: Dragon, Silver
    31-40: Dragon, White
    41-55: Giant, Frost
    56-80: Giant, Stone
    81-82: Gorgon
    83-85: Manticore
    86: Remorhaz
    87: Roc
    88-95: Troll, Hill
    96-00: Wolf, Winter

mountains-rare:
  title: Mountains, Rare
  origin: transcribed
  die: d%
  rows:
    01-05: Arrowhawk, Large
    06-15: Dragon, Red
    16-25: Dragon, Copper
    26-35: Dragon, Gold
    36-50: Ettin
    51-53: Frost Worm
    54-70: Giant, Cloud
    71-75: Giant, Fire
    76-91: Giant, Storm
    92-93: Medusa
    94-98: Ogre Mage
    99: Prysmal Eye (Nonocculus)
    00: Purple Worm
