"""The planner's coordinates, and a floor's shape in them before it has a place.

Nodes are where the middle of a passage can run; they are whole numbers, so that shapes turn and move
exactly. A node is the middle of a square, or its corner if passages are 10 ft."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from generator.floorplan.brief import Fabric
from generator.floorplan.grid import Heading, step
from generator.model.encounter import Point

Node = tuple[int, int]

HEADINGS: tuple[Heading, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH_EAST = HEADINGS[1]
Figures = NDArray[np.float64]

CELLS = 2  # to a square, each way
# Each floor claims its half of the rock around it. Natural walls are drawn wider than their outlines.
CLAIM: dict[Fabric, float] = {"masonry": 0.7, "cave": 0.85, "burrow": 0.85}


def veered(heading: Heading, eighths: int) -> Heading:
    """Turned clockwise."""
    return HEADINGS[(HEADINGS.index(heading) + eighths) % 8]


def is_slanted(heading: Heading) -> bool:
    return bool(heading[0] and heading[1])


def heading_to(start: Node, end: Node) -> Heading:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def quartered(node: Node, quarters: int) -> Node:
    """Turned clockwise about the origin."""
    x, y = node
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def nodes_along(corners: list[Node]) -> list[Node]:
    nodes = corners[:1]
    for start, end in pairwise(corners):
        count = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        nodes += [step(start, heading_to(start, end), ahead) for ahead in range(1, count + 1)]
    return nodes


class Port(NamedTuple):
    """A place for a doorway, square to the wall that lies `reach` beyond the node."""

    node: Node
    heading: Heading
    reach: float
    off_centre: float = 0
    is_end: bool = False  # of a passage

    def point(self, beyond: float = 0) -> Point:
        share = (self.reach + beyond) / math.hypot(*self.heading)
        return self.node[0] + self.heading[0] * share, self.node[1] + self.heading[1] * share

    def steps_to(self, reach: float, gap: float) -> int:
        """The fewest steps to a node, with its wall `reach` before it, that leave so much rock between."""
        return math.ceil((self.reach + reach + gap) / math.hypot(*self.heading) - 0.02)


@dataclass(frozen=True)
class Stencil:
    cells: NDArray[np.bool_]
    left: int
    top: int

    @staticmethod
    def of(ground: BaseGeometry) -> Stencil:
        left, top, right, bottom = (round(side * CELLS) for side in ground.bounds)
        xs, ys = ((np.arange(low, high) + 0.5) / CELLS for low, high in ((left, right), (top, bottom)))
        return Stencil(shapely.contains_xy(ground, xs[None, :], ys[:, None]), left, top)

    @cached_property
    def count(self) -> int:
        return int(np.count_nonzero(self.cells))

    def turned(self) -> Stencil:
        return Stencil(np.rot90(self.cells, -1).copy(), -self.top - self.cells.shape[0], self.left)


@dataclass(frozen=True)
class Shape:
    floor: shapely.Polygon  # before it was turned
    fabric: Fabric
    ports: Sequence[Port]
    stencil: Stencil
    quarters: int = 0

    @cached_property
    def turns(self) -> list[Shape]:
        shapes = [self]
        for quarters in (1, 2, 3):
            ports = [
                Port(quartered(port.node, quarters), quartered(port.heading, quarters), *port[2:])
                for port in self.ports
            ]
            shapes.append(Shape(self.floor, self.fabric, ports, shapes[-1].stencil.turned(), quarters))
        return shapes

    @cached_property
    def central_ports(self) -> dict[Heading, Port]:
        """The best that faces each way."""
        return {port.heading: port for port in sorted(self.ports, key=lambda port: -port.off_centre)}


def claim_of(floor: shapely.Polygon, fabric: Fabric) -> Stencil:
    return Stencil.of(floor.buffer(CLAIM[fabric], quad_segs=2))


def one_piece(ground: BaseGeometry) -> shapely.Polygon:
    """The largest part, with no holes and no needless corners."""
    largest = max(shapely.get_parts(ground), key=lambda part: part.area)
    return shapely.Polygon(largest.simplify(0.01).exterior)


def reaches(floor: shapely.Polygon, starts: Figures, ways: Figures) -> tuple[Figures, Figures]:
    """How far each ray runs to the wall, and that wall's two ends."""
    ring = shapely.get_coordinates(floor)
    walls, to_wall = (ring[1:] - ring[:-1])[None], ring[None, :-1] - starts[:, None]
    east, south = ways[:, :1], ways[:, 1:]
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = east * walls[..., 1] - south * walls[..., 0]
        far = (to_wall[..., 0] * walls[..., 1] - to_wall[..., 1] * walls[..., 0]) / slant
        along = (to_wall[..., 0] * south - to_wall[..., 1] * east) / slant
    far = np.where((far > 0) & (along > -1e-9) & (along < 1 + 1e-9), far, 1e6)
    struck = far.argmin(axis=1)
    return far.min(axis=1), np.stack([ring[struck], ring[struck + 1]])


def ports_among(
    floor: shapely.Polygon, fabric: Fabric, width: int, trials: Sequence[tuple[Node, Heading]]
) -> list[Port]:
    """Those where the wall is square to the doorway, wide enough, and has open rock beyond it."""
    if not trials:
        return []
    nodes, headings = np.array(trials, dtype=float).transpose(1, 0, 2)
    ways = headings / np.hypot(*headings.T)[:, None]
    across = ways[:, ::-1] * (-1, 1)
    built = fabric == "masonry"
    jamb = across * (width / 2 - (0.02 if built else 0.1))
    starts = np.concatenate([nodes, nodes - jamb, nodes + jamb])
    far, struck = reaches(floor, starts, np.tile(ways, (3, 1)))
    middle, left, right = far.reshape(3, -1)
    bulge, beyond = middle - (left + right) / 2, nodes + ways * (middle + width / 2 + 1)[:, None]
    fits = shapely.contains_xy(floor, *starts.T).reshape(3, -1).all(axis=0)
    fits &= abs(left - right) <= width * (0.18 if built else 0.4)
    fits &= (bulge >= (-0.01 if built else -0.15)) & (bulge <= width * (0.13 if built else 0.4))
    fits[fits] = shapely.distance(floor, shapely.points(beyond[fits])) >= width / 2 + 0.7
    first, last = struck.reshape(2, 3, -1, 2)
    lengths = np.linalg.norm(last - first, axis=-1)
    is_straight = lengths > 1.9  # not a piece of a curve
    if built:
        fits &= ~(is_straight & (abs(((last - first) * ways).sum(axis=-1)) > 0.18 * lengths)).any(axis=0)
    middles = (first[0] + last[0]) / 2
    centre = np.where(is_straight[0, :, None], middles, shapely.get_coordinates(floor.centroid))
    off_centre = abs(((nodes - centre) * across).sum(axis=1))
    return [
        Port(*trials[index], round(float(middle[index]), 4), round(float(off_centre[index]), 2))
        for index in map(int, np.flatnonzero(fits))
    ]


def room_shape(floor: shapely.Polygon, fabric: Fabric, width: int) -> Shape:
    left, top, right, bottom = floor.bounds
    ys, xs = np.mgrid[math.ceil(top) : math.ceil(bottom), math.ceil(left) : math.ceil(right)].reshape(2, -1)
    within = shapely.contains_xy(floor.buffer(-0.3, quad_segs=1), xs, ys)
    inside = dict.fromkeys(zip(xs[within].tolist(), ys[within].tolist(), strict=True))
    trials = [((x, y), way) for x, y in inside for way in HEADINGS if (x + way[0], y + way[1]) not in inside]
    return Shape(floor, fabric, ports_among(floor, fabric, width, trials), claim_of(floor, fabric))
