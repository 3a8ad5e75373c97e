room-type:
  title: Room Type (10)
  origin: transcribed
  die: d20
  columns: [type, condition, occupied]
  separate: true
  rows:
    1: [Laboratory, Pristine, Yes]
    2: [Bedroom, Overflowing, Yes]
    3: [Throne, Ordered, Yes]
    4: [Torture, Ramshackle, Yes]
    5: [Lavatory, Pristine, Yes]
    6: [Kitchen, Overflowing, No]
    7: [Training, Ordered, No]
    8: [Treasure, Ramshackle, No]
    9-11: [Storage, Ordered, No]
    12: [Arboretum, Pristine, No]
    13: [Menagerie, Overflowing, No]
    14: [Library, Ordered, No]
    15: [Dining, Ramshackle, No]
    16-17: [Cell, Ordered, No]
    18: [Shrine, Pristine, No]
    19: [Barracks, Overflowing, No]
    20: [Sepulcher, Ramshackle, No]

laboratories:
  title: Laboratories (10A)
  origin: transcribed
  die: d20
  rows:
    1-8: Alchemical
    9-14: Magical Experimentation
    15-17: Monstrous
    18-19: Technological
    20: Amalgam

alchemical-furnishings:
  title: Alchemical Furnishings (10A-1)
  origin: transcribed
  die: d%
  rows:
    01-05: Furnace (Proving, Bellows, Athanor, Muffle, Gridiron)
    06-15: Glassware (Alembic, Pelican, Catalysis, Cycler, etc.)
    16-20: Impure Metal
    21-25: Rare (Essential) Earths
    26-30: Gemstone/Powdered Gemstone
    31-40: Crockery/Aludel/Mould
    41-45: Cementation Box/Coagulator
    46-50: Brazier/Cauldron/Crucible
    51: Scroll/Papyrus/Book
    52-65: Basic Tool (Shovel, Iron Poker, Tongs, Balance, Mortar/Pestle, etc.)
    66: Dyoptra
    67-70: Fruit and Herb Presser
    71-80: Incense
    81-90: Herbs
    91: True Metal
    92-00: Phial

phials:
  title: Phials (10A-1A)
  origin: transcribed
  die: d20
  rows:
    1-14: Water
    15: Alkahest
    16: Aqua Vitae
    17: Oricalc
    18: Variable Mercury
    19: Vitriol
    20: Potion

torture-instruments:
  title: Torture Chambers (10B)
  origin: transcribed
  die: d%
  rows:
    01: Abacinator
    02: Animal Carcass
    03: Axe (Hatchet, Matchet, Machete)
    04: Barrel Pillory
    05: Bastinado
    06: Bell Collar
    07: Body Press
    08: Boiler
    09: Branding Iron
    10: Branks (Scold's Bridle)
    11: Brazen Bull
    12: Brazier
    13: Bury Pit
    14: Cannon Muzzle
    15: Cat's Paw
    16: Cauldron
    17: Cave of Roses
    18: Chain Whip
    19: Chastity Belt
    20: Club (Mace, Maul, Hammer)
    21: Crucifix
    22: Cuirasse
    23: Cyphon
    24: Diele
    25: Drunkard's Cloak
    26: Dry Pan
    27: Ducking Stool
    28: Ear Chopper
    29: Firing (Crossbow, Bow, Spear)
    30: Flayer (Scourge, Cat-o'-Nine Tails)
    31: Foot/Hand/Head Press
    32: Gas
    33: Gibbet
    34: Gridiron
    35: Guillotine
    36: Gunpowder
    37: Hanging Chair
    38: Heretic's Fork
    39: Impalements (Hook, Spike, Spear)
    40: Infernal Device
    41: Interrogation Chair
    42: Iron Chair
    43: Iron Collar
    44: Iron Gag
    45: Iron Maiden
    46: Judas Cradle
    47: Knee Splitter
    48: Ladder Rack
    49: Lead Sprinkler
    50: Manacles
    51: Mancuerda
    52: Mannaia
    53: Mask of Shame
    54: Mazzatello
    55: Mute's Bridle
    56: Mutilation Shears
    57: Nail
    58: Necklace
    59: Noise-Maker's Fife
    60: Oven
    61: Pear of Anguish
    62: Pendulum
    63: Pinchers (Mastector/Castrator)
    64: Piquet
    65: Poison
    66: Pyramid
    67: Pyre
    68: Rack
    69: Revolving Drum
    70: Ripper
    71: Rope
    72: Sawblade
    73: Scavenger's Daughter
    74: Scottish Maiden
    75: Shrew's Fiddle
    76: Skeffington's Gyves
    77: Skull Splitter
    78: Spanish Boot
    79: Spanish Donkey
    80: Spanish Gaiter
    81: Spanish Mantle
    82: Spanish Tickler
    83: Spider
    84: Spiked Punishment Collar
    85: Spiked Torture Helmet
    86: St. Elmo's Belt
    87: Starving Animal
    88: Stocks
    89: Stones
    90: Stork
    91: Straight Belt
    92: Strappado (Squassator)
    93: Suffocator/Garrotte
    94: Sword (Dagger, Misericorde)
    95: Tar and Feathers
    96: Thief-Catcher
    97: Thumbikins (Finger Screw, Toe Screw, Thumbscrew)
    98: Tongue Ripper
    99: Water Pit
    00: Wheel
