underground-common:
  title: Underground, Common
  origin: corrected
  note: The source has no 61-65; the row above is extended.
  die: d%
  rows:
    01-05: Bugbear
    06-33: NPC
    34-40: Ghoul
    41-45: Gnoll
    46-55: Goblin
    56-65: Hobgoblin
    66-75: Kobold
    76-80: Orc
    81-90: Rat, Giant
    91-92: Skeleton
    93-94: Snake, Venomous
    95-96: Spider, Small
    97-98: Troglodyte
    99-00: Zombie

underground-uncommon:
  title: Underground, Uncommon
  origin: transcribed
  die: d%
  rows:
    01-02: Ankheg
    03: Assassin Vine
    04-05: Behir
    06: Bulette
    07-10: Cloaker
    11: Doppelganger
    12-13: Fleshcrawler
    14-15: Gelatinous Cube
    16-17: Ghast
    18-24: Giant, Hill
    25-27: Gibbering Mouther
    28-30: Locathah
    31-45: Lycanthrope, Wererat
    46-50: Manticore
    51-60: Medusa
    61-70: Minotaur
    71-72: Naga, Dark
    73-76: Ogre
    77-80: Ooze, Gray
    81-82: Ooze, Ochre Jelly
    83-84: Otyugh
    85-86: Rust Monster
    87-90: Sahuagin
    91-92: Shadow
    93-95: Spider, Medium
    96-97: Troll
    98: Troll, Hill
    99: Wight
    00: Wraith

underground-rare:
  title: Underground, Rare
  origin: transcribed
  die: d%
  rows:
    01: Aboleth
    02: Bodak
    03: Darkmantle
    04-10: Drider
    11-30: Elf, Drow
    31-40: Giant, Stone
    41: Golem, Clay
    42: Golem, Flesh
    43: Golem, Stone
    44: Golem, Iron
    45-50: Green Slime
    51: Lich
    52-54: Mimic
    55-60: Mummy
    61-65: Naga, Guardian
    66-80: Ogre Mage
    81: Ooze, Black Pudding
    82-85: Prysmal Eye (Nonocculus)
    86-87: Roper
    88-90: Spectre
    91-94: Spider, Large
    95-00: Vampire
