"""Peril: areas and routes with no grid, and 3d6 to roll under."""
