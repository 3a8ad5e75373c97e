"""The Known World Mini-Adventuring Rules: a dungeon dealt from cards, with no GM."""
