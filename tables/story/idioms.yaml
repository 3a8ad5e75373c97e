terms:
  title: The Blanks That a Game Must Fill
  origin: original
  entries:
    search: a check to find something hidden
    listen: a check to hear
    spot: a check to notice
    force: a check of strength
    climb: a check to climb
    balance: a check to keep one's feet
    tinker: a check to disarm or mend a mechanism
    pick: a check to open a lock
    lore: a check to know history
    faith: a check to know religion
    arcana: a check to know magic
    nature: a check to know plants and beasts
    decipher: a check to read strange writing
    talk: a check to persuade
    dodge: a roll to get out of the way
    endure: a roll against poison or hardship
    resist: a roll to keep one's mind
    hurt: light damage
    maim: heavy damage
    heal: an amount of health restored
    boon: a small, short bonus
    bane: a small, short penalty
    held: the state of being briefly stuck
    cover: the benefit of standing behind something
    conceal: the benefit of smoke or dust
    slow: a reduced speed
    high: the benefit of higher ground
    noise: an order to roll for wandering creatures

walls:
  title: Walls of a Room with No Map
  origin: original
  rows: [left, right, far]

no-saves:
  title: Idioms for a Game with No Saving Throws
  origin: original
  entries:
    failed save: failed roll
    attack or save: roll
    roll one save again: reroll one failure
    failed check: failed roll

no-grid:
  title: Idioms for a Game with No Squares
  origin: original
  entries:
    10 ft square: 10 ft patch
    15 ft square: 15 ft patch
    the next square for: whoever is nearest for
    the square beneath: whoever is beneath
    the square below: whoever is below
    the square in front: whoever is in front
    the square alongside: whoever is alongside
    a square beside it: anyone beside it
    the squares beside it: anyone beside it
    the same squares: the same spot
    strips one square: strips a yard
    any square within: any spot within
    one safe square: one safe spot
    filling a square: filling a spot
    covers two squares: covers 10 ft of floor
    covers one square: covers 5 ft of floor
    its square and those beside it: all within 5 ft
    Call a square: Call a move

in-squares:
  title: Idioms for a Game That Measures in Squares
  origin: original
  entries:
    5 ft: 1 square
    10 ft: 2 squares
    15 ft: 3 squares
    20 ft: 4 squares
    25 ft: 5 squares
    30 ft: 6 squares
    40 ft: 8 squares
    50 ft: 10 squares
    60 ft: 12 squares
    80 ft: 16 squares
    10 ft square: patch 2 squares across
    15 ft square: patch 3 squares across
    30 ft line: line of 6 squares
    20 ft line: line of 4 squares
    15 ft cone: cone 3 squares long
    15 ft tongue: 3-square tongue
    10 ft streak: 2-square streak
    20 ft jet: 4-square jet
    5 ft step: step
    30 ft of rope: 30 ft of rope
    40 ft of rope: 40 ft of rope
    50 ft of: 50 ft of
    80 ft of: 80 ft of
    10 ft of chain: 10 ft of chain
    10 ft upward: 10 ft upward

plain-coins:
  title: Idioms for a Game with No Gold Pieces
  origin: original
  entries:
    gold pieces: coins
    A gold piece: A coin

in-silver:
  title: Idioms for a Game Where Gold Is Rare
  origin: original
  entries:
    gold pieces: silver pieces
    A gold piece: A silver piece
