title: Crazy Dungeon
credit: Numbers and mechanics from Crazy Dungeon 6.6 by Bear Nicholas Riversong, who owns the game; all wording, and the tables that build and stock the dungeon, by Delvepress.
terms: The source grants no licence, and ends with a notice of ownership. Only its numbers, mechanics and names of things are used. Ask its owner before publishing.
licence: none
footnote: For Crazy Dungeon 6.6, a game by Bear Nicholas Riversong. An unofficial aid, in Delvepress's own words.
