"""Floors grown tile by tile from a game's rolls, then steered into a playable shape."""
