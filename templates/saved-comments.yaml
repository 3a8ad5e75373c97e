# The comments that a saved file starts with, and that stand over its longer parts.
top:
  adventure: |
    Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room.
    Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
    [trap in 3] print as whatever that area now has.
    To have your editor check this file as you type, run `delvepress schema` on it.
  other: |
    Edit anything here, then run `delvepress print` on this file.
    To have your editor check this file as you type, run `delvepress schema` on it.
keys:
  overview: The overview page.
  entrances: The dungeon. There is one creature for each figure in hit_points.
  finale: How it ends.
  handouts: What the players are given.
  links: Every door, opening and stair, once. `key` is the area that holds it.
  piles: Encounters that are drawn in play.
  events: Event cards.
  encounters: A card each.
  tiles: A card each.
  cards: A card each.
  creatures: Stat blocks, by id.
  merchant: The price list.
  characters: Character sheets.
  aids: Play aids.
  credits: Credits and licences.
  origin: What `delvepress reroll` needs. Nothing below is printed.
