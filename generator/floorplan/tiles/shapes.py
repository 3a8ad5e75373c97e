"""A room's outline on the grid, in each way that it can be turned."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import shapely

from generator.floorplan.geometry import coverage
from generator.floorplan.grid import SIDES, Heading, Square, step
from generator.model.encounter import Point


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
