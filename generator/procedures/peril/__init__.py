"""Peril's way to make a dungeon: areas and routes with no grid, and Mishaps and Opportunities in them."""
