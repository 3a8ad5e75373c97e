"""Crazy Dungeon's way to make a dungeon: stone floors joined by ladders, and a villain at the bottom."""
