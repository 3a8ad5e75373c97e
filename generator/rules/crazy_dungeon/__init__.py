"""Crazy Dungeon 6.6's rules: four abilities, health in stages, and seven monsters."""
