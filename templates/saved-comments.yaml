# The comments that a saved file starts with, and that stand over its longer parts.
top:
  adventure: |
    Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room,
    and `delvepress add-room` adds one.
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
# Only in an adventure. A file that is upgraded from format 1 gains these.
adventure:
  request: The options that it was rolled with. A reroll reads them.
  people: |
    Change a name here and nowhere else: [@villain] prints as the name, and [@Villain] gives it a capital.
    [kind of villain] prints as the villain's creature, [members of undead] as those of that faction,
    [reward] as `reward`, and [value] on an item's card as its `value`.
  floors: |
    An area's `scenes` tell a reroll which sentences, notes, props and treasure go together. They are not
    printed, and need no editing. A note that no scene lists is yours, and a reroll leaves it.
  story: |
    The plot, which the overview tells after the situation, and the zones and flow of the GM's map.
    From `theme` on, it is what a reroll reads, and is not printed.
