jungle-common:
  title: Jungle and Swamp, Common
  origin: transcribed
  die: d%
  rows:
    01-03: Assassin Vine
    04-06: Baboon
    07-10: Boar, Wild (Razorback)
    11-13: Bugbear
    14-17: Crocodile (Alligator)
    18-36: NPC
    37-41: Frog, Giant
    42-43: Fungus, Violet
    44-45: Gnoll
    46-47: Goblin
    48-49: Hobgoblin
    50-52: Jaculus
    53-57: Kobold
    58-70: Lizardfolk
    71-76: Orc
    77-81: Rat, Giant
    82: Rust Monster
    83: Skeleton
    84-87: Snake, Venomous
    88-90: Spider, Small
    91: Spider, Medium
    92-94: Stirge
    95: Tick, Giant
    96-97: Toad, Giant
    98-99: Troglodyte
    00: Zombie

jungle-uncommon:
  title: Jungle and Swamp, Uncommon
  origin: transcribed
  die: d%
  rows:
    01: Ankheg
    02-03: Ape, Great
    04-05: Behir
    06-10: Bulette
    11-20: Dragon, Black
    21-30: Dragon, Green
    31-50: Dragonne
    51-55: Ettercap
    56: Ghoul
    57-58: Gibbering Mouther
    59-63: Hag, Green
    64-66: Lizard, Giant
    67-68: Locathah
    69-71: Manticore
    72: Medusa
    73-76: Naga, Water
    77: Naga, Dark
    78-83: Ogre
    84: Ooze, Gray
    85: Otyugh
    86-88: Owlbear
    89: Roper
    90: Sahuagin
    91: Shambling Mound
    92-93: Snake, Giant Constrictor
    94-95: Spider, Large
    96: Tiger
    97: Troll
    98-99: Troll, River
    00: Wyvern

jungle-rare:
  title: Jungle and Swamp, Rare
  origin: transcribed
  die: d%
  rows:
    01-03: Barghest
    04-06: Couatl
    07-11: Dragon, Red
    12-16: Dragon, Bronze
    17-21: Dragon, Gold
    22-30: Hag, Annis
    31-50: Hydra
    51-55: Lycanthrope, Weretiger
    56-58: Naga, Ghost
    59-62: Naga, Guardian
    63-65: Naga, Spirit
    66-70: Ooze, Black Pudding
    71-75: Ooze, Ochre Jelly
    76-77: Phase Spider
    78-84: Rakshasa
    85-94: Treant
    95-00: Will-O'-Wisp
