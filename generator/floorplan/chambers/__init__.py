"""Floors of shaped chambers, caves and burrows, joined by drawn passages. See docs/floor-plans.md."""
