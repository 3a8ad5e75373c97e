"""Decks that stand alone, and the extra cards of a kit, for any game on 3.5 rules."""
