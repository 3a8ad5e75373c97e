"""Crazy Dungeon 6.6: four abilities, health in stages, and seven monsters."""
