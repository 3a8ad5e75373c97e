"""Rolling by one game's rules."""
