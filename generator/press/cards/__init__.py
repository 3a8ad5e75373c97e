"""The card press: cards are composed, fitted to their size, and laid out on sheets with their backs."""
