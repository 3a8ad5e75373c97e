"""Changing one part of a saved adventure, for any game, so that the rest stays true."""
