"""Geometry and topology, with no game rules."""
