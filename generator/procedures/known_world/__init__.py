"""Known World's way to make a dungeon: it is dealt from cards, with no GM."""
