"""Natural floors: caves are lobed and ragged, burrows are smooth."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from generator.dice import Stream
from generator.floorplan.brief import Fabric
from generator.floorplan.chambers.lattice import Node
from generator.floorplan.chambers.rolls import Chamber

EXTRA_WIDTH = 0.5  # a winding tunnel needs it to hold whole squares
# How strongly the wall swells two, three, four and more times on its way round.
LOBES: dict[Fabric, tuple[float, ...]] = {"cave": (0.1, 0.17, 0.11, 0.1, 0.04, 0.05), "burrow": (0.07, 0.08)}


def hollow(chamber: Chamber, fabric: Fabric, stream: Stream) -> shapely.Polygon:
    """One radius for each bearing, so the wall can never cross itself."""
    across, deep = chamber.width / 2, chamber.length / 2
    turns = np.linspace(0, math.tau, max(20, round((across + deep) * 4.5)), endpoint=False)
    swell = np.ones_like(turns)
    wildness = {"irregular": 1.5, "circle": 0.5, "ellipse": 0.6}.get(chamber.figure, 1)
    for times, strength in enumerate(LOBES[fabric], 2):
        phase, share = stream.fraction() * math.tau, 0.4 + 0.8 * stream.fraction()
        swell += wildness * strength * share * np.sin(times * turns + phase)
    if fabric == "cave":
        swell += [(stream.fraction() - 0.5) * 0.9 / (across + deep) for _ in turns]
    swell = swell.clip(0.5, None)
    figure = shapely.Polygon(np.column_stack([across * swell * np.cos(turns), deep * swell * np.sin(turns)]))
    return shapely.affinity.rotate(figure, stream.between(0, 179), origin=(0, 0))


def tunnel(nodes: Sequence[Node], fabric: Fabric, width: int, stream: Stream) -> BaseGeometry:
    """It wanders from the line of its nodes, but leaves each end straight."""
    line = shapely.LineString(nodes)
    shares = np.linspace(0, 1, max(3, round(line.length * 2) + 1))
    points = shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True))
    for _ in range(6):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    along = np.gradient(points, axis=0)
    across = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None]
    bends = max(1, round(line.length / 4))
    sway = stream.pick((1, -1)) * min(1.1, line.length / 7) * (0.6 + 0.4 * stream.fraction())
    points += across * (sway * np.sin(math.pi * shares) * np.sin(math.pi * bends * shares))[:, None]
    radius = (width + EXTRA_WIDTH) / 2
    tube = shapely.LineString(points).buffer(radius, quad_segs=4)
    if fabric == "burrow":
        return tube
    pockets = [
        shapely.Point(points[at] + across[at] * (stream.fraction() - 0.5) * 1.3).buffer(
            radius * (0.8 + 0.5 * stream.fraction()), quad_segs=2
        )
        for at in range(2, len(points) - 2, 3)
    ]
    return shapely.union_all([tube, *pockets])
