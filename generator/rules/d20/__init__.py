"""The 3.5 rules."""
