title: Tile dungeons and quests for 3.5 rules
credit: Mechanics from the game listed last but one in section 15 of the licence; wording and companion tables by Delvepress.
terms: Open Game Content under the Open Game License 1.0a (see ../d20/licence.yaml). The source's title is its publisher's Product Identity and is printed only in section 15.
