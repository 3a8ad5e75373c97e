"""Floors of shaped chambers, caves and burrows, joined by drawn passages. See docs/floor-plans.md."""

from generator.floorplan.chambers.planner import plan_chambers

__all__ = ["plan_chambers"]
