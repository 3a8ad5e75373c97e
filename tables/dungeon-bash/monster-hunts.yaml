monster-hunt:
  title: Monster hunt
  origin: corrected
  note: Rebuilt from scrambled columns. The order of the last four results at level 1 is a best guess.
  by: level
  rows:
    1:
      die: d6
      rows:
        1: {foes: {boar: 1}}
        2: {foes: {dire-badger: 1}}
        3: {foes: {large-monstrous-spider: 1}}
        4: {foes: {worg: 1}}
        5: {foes: {wolf: 2}}
        6: {foes: {white-dragon-wyrmling: 1}}
    2:
      die: d6
      rows:
        1: {foes: {dire-ape: 1}}
        2: {foes: {dire-wolf: 1}}
        3: {foes: {hell-hound: 1}}
        4: {foes: {blue-dragon-wyrmling: 1}}
        5: {foes: {dire-boar: 1}}
        6: {foes: {owlbear: 1}}
    3:
      die: d6
      rows:
        1: {foes: {dire-boar: 1}}
        2: {foes: {owlbear: 1}}
        3: {foes: {otyugh: 1}}
        4: {foes: {red-dragon-wyrmling: 1}}
        5: {foes: {dire-lion: 1}}
        6: {foes: {manticore: 1}}
    4:
      die: d6
      rows:
        1: {foes: {dire-lion: 1}}
        2: {foes: {manticore: 1}}
        3: {foes: {basilisk: 1}}
        4: {foes: {dire-wolf: 2}}
        5: {foes: {megaraptor: 1}}
        6: {foes: {wyvern: 1}}
    5:
      die: d6
      rows:
        1: {foes: {megaraptor: 1}}
        2: {foes: {shambling-mound: 1}}
        3: {foes: {wyvern: 1}}
        4: {foes: {otyugh: 2}}
        5: {foes: {dire-bear: 1}}
        6: {foes: {juvenile-black-dragon: 1}}
    6:
      die: d6
      rows:
        1: {foes: {bulette: 1}}
        2: {foes: {chimera: 1}}
        3: {foes: {dire-bear: 1}}
        4: {foes: {young-red-dragon: 1}}
        5: {foes: {behir: 1}}
        6: {foes: {tyrannosaurus: 1}}
    7:
      die: d6
      rows:
        1: {foes: {behir: 1}}
        2: {foes: {dire-tiger: 1}}
        3: {foes: {gorgon: 1}}
        4: {foes: {young-adult-white-dragon: 1}}
        5: {foes: {bone-devil: 1}}
        6: {foes: {vrock: 1}}
    8:
      die: d6
      rows:
        1: {foes: {bone-devil: 1}}
        2: {foes: {vrock: 1}}
        3: {foes: {chimera: 2}}
        4: {foes: {dire-bear: 2}}
        5: {foes: {dire-tiger: 2}}
        6: {foes: {behir: 2}}
    9:
      die: d6
      rows:
        1-2: {foes: {chimera: 2}}
        3-4: {foes: {gorgon: 3}}
        5-6: {foes: {vrock: 2}}
    10:
      die: d6
      rows:
        1-2: {foes: {bone-devil: 2}}
        3-4: {foes: {vrock: 2}}
        5-6: {foes: {roper: 1}}
    11:
      die: d6
      rows:
        1-2: {foes: {vrock: 3}}
        3-4: {foes: {ice-devil: 1}}
        5-6: {foes: {glabrezu: 1}}
    12:
      die: d6
      rows:
        1-2: {foes: {ice-devil: 1}}
        3-4: {foes: {iron-golem: 1}}
        5-6: {foes: {nalfeshnee: 1}}
    13:
      die: d6
      rows:
        1-2: {foes: {iron-golem: 1}}
        3-4: {foes: {glabrezu: 2}}
        5-6: {foes: {marut: 1}}
    14:
      die: d6
      rows:
        1-2: {foes: {marut: 1}}
        3-4: {foes: {nightwalker: 1}}
        5-6: {foes: {horned-devil: 1}}
    15:
      die: d6
      rows:
        1-2: {foes: {nightwalker: 1}}
        3-4: {foes: {marut: 2}}
        5-6: {foes: {marilith: 1}}
    16:
      die: d6
      rows:
        1-2: {foes: {marilith: 1}}
        3-4: {foes: {horned-devil: 2}}
        5-6: {foes: {nightwalker: 2}}
    17:
      die: d6
      rows:
        1-2: {foes: {horned-devil: 2}}
        3-4: {foes: {marilith: 2}}
        5-6: {foes: {horned-devil: 3}}
    18:
      die: d6
      rows:
        1-2: {foes: {marilith: 2}}
        3-4: {foes: {marilith: 3}}
        5-6: {foes: {balor: 1}}
    19:
      die: d6
      rows:
        1-2: {foes: {balor: 1}}
        3-4: {foes: {pit-fiend: 1}}
        5-6: {foes: {marilith: 4}}
    20:
      die: d6
      rows:
        1-2: {foes: {marilith: 4}}
        3-4: {foes: {pit-fiend: 2}}
        5-6: {foes: {balor: 2}}

dragon-hunt:
  title: Dragon hunt
  origin: corrected
  note: Rebuilt from scrambled columns. Level 21 serves Draconic Negotiations, which adds 1 to the party level.
  by: level
  rows:
    15:
      die: d6
      rows:
        1-2: {foes: {mature-adult-green-dragon: 1}}
        3-4: {foes: {mature-adult-black-dragon: 2}}
        5-6: {foes: {very-old-white-dragon: 1}}
    16:
      die: d6
      rows:
        1-2: {foes: {mature-adult-blue-dragon: 2}}
        3-4: {foes: {very-old-black-dragon: 1}}
        5-6: {foes: {mature-adult-red-dragon: 1}}
    17:
      die: d6
      rows:
        1-2: {foes: {very-old-black-dragon: 1}}
        3-4: {foes: {very-old-white-dragon: 2}}
        5-6: {foes: {very-old-blue-dragon: 1}}
    18:
      die: d6
      rows:
        1-2: {foes: {very-old-white-dragon: 2}}
        3-4: {foes: {very-old-black-dragon: 2}}
        5-6: {foes: {mature-adult-red-dragon: 2}}
    19:
      die: d6
      rows:
        1-2: {foes: {mature-adult-red-dragon: 2}}
        3-4: {foes: {ancient-green-dragon: 1}}
        5-6: {foes: {great-wyrm-white-dragon: 1}}
    20:
      die: d6
      rows:
        1-2: {foes: {ancient-green-dragon: 1}}
        3-4: {foes: {great-wyrm-white-dragon: 1}}
        5-6: {foes: {very-old-blue-dragon: 3}}
    21:
      die: d6
      rows:
        1-2: {foes: {very-old-black-dragon: 4}}
        3-4: {foes: {great-wyrm-white-dragon: 2}}
        5-6: {foes: {ancient-green-dragon: 2}}
