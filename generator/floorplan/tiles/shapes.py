"""A room's outline on the grid, in each way that it can be turned, and the walls where a door can go."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import shapely

from generator.floorplan.geometry import coverage
from generator.floorplan.grid import SIDES, Heading, Square, step
from generator.model.encounter import Point

AROUND = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


@dataclass(eq=False)
class Shape:
    outline: tuple[Point, ...]
    width: int
    height: int
    squares: tuple[Square, ...]  # every square that it covers any part of
    walls: tuple[tuple[Square, Heading], ...]  # the sides of squares that lie on a straight wall
    rows: tuple[int, ...]  # its squares as bits, a number a row


@cache
def turns(outline: tuple[Point, ...]) -> tuple[Shape, ...]:
    outlines: dict[frozenset[Point], tuple[Point, ...]] = {}
    for _ in range(4):
        height = max(y for _, y in outline)
        outline = tuple((round(height - y, 3), x) for x, y in outline)
        outlines.setdefault(frozenset(outline), outline)
    shapes: dict[tuple[Square, ...], Shape] = {}
    for shape in map(_on_grid, outlines.values()):
        shapes.setdefault(shape.squares, shape)
    return tuple(shapes.values())


def _on_grid(outline: tuple[Point, ...]) -> Shape:
    polygon = shapely.Polygon(outline)
    width, height = (round(side) for side in polygon.bounds[2:])
    cover = coverage(polygon)
    squares = tuple(square for square, inside in cover.items() if inside > 0.01)
    edges = list(pairwise((*outline, outline[0])))
    walls = tuple(
        (square, heading)
        for square in squares
        if cover[square] > 0.99
        for heading in SIDES
        if cover.get(step(square, heading), 0) < 0.99 and _on_a_wall(square, heading, edges)
    )
    rows = tuple(sum(1 << x for x, y in squares if y == row) for row in range(height))
    return Shape(outline, width, height, squares, walls, rows)


def _on_a_wall(square: Square, heading: Heading, edges: list[tuple[Point, Point]]) -> bool:
    across = 0 if heading[0] else 1
    line, low = square[across] + (heading[across] > 0), square[1 - across]
    return any(
        a[across] == b[across] == line
        and min(a[1 - across], b[1 - across]) <= low <= max(a[1 - across], b[1 - across]) - 1
        for a, b in edges
    )


def right_of(heading: Heading) -> Heading:
    return -heading[1], heading[0]


def around(square: Square) -> Iterator[Square]:
    return ((square[0] + dx, square[1] + dy) for dx, dy in AROUND)


class Mouth(NamedTuple):
    """A row of squares inside a wall, from `first` to the right as one faces out along `heading`."""

    first: Square
    heading: Heading
    width: int

    def row(self, ahead: int = 0) -> list[Square]:
        (x, y), (dx, dy), width = self
        return [(x + dx * ahead - dy * across, y + dy * ahead + dx * across) for across in range(width)]

    def moved(self, ahead: int, across: int = 0) -> "Mouth":
        return self._replace(
            first=step(step(self.first, self.heading, ahead), right_of(self.heading), across)
        )

    def facing(self, ahead: int) -> "Mouth":
        """The mouth that looks back at this one from so many squares away."""
        (x, y), (dx, dy), width = self
        return Mouth(
            (x + dx * ahead - dy * (width - 1), y + dy * ahead + dx * (width - 1)), (-dx, -dy), width
        )

    def point(self, ahead: float) -> Point:
        """The middle of the wall, or a point that far beyond it."""
        (dx, dy), (rx, ry), half = self.heading, right_of(self.heading), (self.width - 1) / 2
        out = 0.5 + ahead
        return self.first[0] + 0.5 + rx * half + dx * out, self.first[1] + 0.5 + ry * half + dy * out
