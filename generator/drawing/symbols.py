"""Reads the drawings in templates/maps/symbols.yaml, and sets them down at any size and angle."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from generator.drawing.geometry import circle, noise, rectangle, rounded
from generator.drawing.sketch import Line, Mark, Point
from generator.drawing.styles import Pen, read_map_data
from generator.files.look import per_look
from generator.files.schema import Record
from generator.model.props import Prop

UNITS = 100  # to a square
SOUTH = (0.0, 1.0)
HEADINGS = {"south": SOUTH, "west": (-1.0, 0.0), "north": (0.0, -1.0), "east": (1.0, 0.0)}
CLOSED = ("box", "ring", "poly", "blob", "star")


class Symbol(Record):
    parts: list[str]
    size: Point = (1, 1)
    fit: Literal["stretch", "keep", "repeat", "strew", "lengthen"] = "stretch"
    long: bool = False
    figure: str = ""  # what stands on its first part in the cover's view, in place of the rest


@dataclass(frozen=True)
class Part:
    paint: str
    lines: list[Line]
    closed: bool
    heights: tuple[float, ...]  # bottom, top and perhaps taper; none if it is flat


@per_look()
def symbols() -> dict[str, Symbol]:
    return read_map_data("symbols", dict[str, Symbol]) | read_map_data("scenery", dict[str, Symbol])


def read_part(text: str) -> Part:
    plan, _, rise = text.partition("^")
    paint, shape, *figures = plan.split()
    heights = tuple(float(word) / (UNITS if place < 2 else 1) for place, word in enumerate(rise.split()))
    return Part(paint, _trace(shape, [float(figure) for figure in figures]), shape in CLOSED, heights)


def _trace(shape: str, figures: list[float]) -> list[Line]:
    if shape == "box":
        return [rectangle(*figures)]
    if shape == "ring":
        return [circle(figures[0], figures[1], figures[2], figures[-1], 20 if figures[2] > 12 else 10)]
    if shape in ("star", "spokes"):
        x, y, first, second, count = figures
        one, other = (circle(x, y, radius, sides=2 * int(count)) for radius in (first, second))
        if shape == "spokes":
            return [[start, end] for start, end in zip(one[::2], other[::2], strict=True)]
        return [[point for pair in zip(one[::2], other[1::2], strict=True) for point in pair]]
    if shape in ("bars", "rungs"):
        left, top, right, bottom, count = figures
        shares = [step / (count - 1) for step in range(int(count))]
        if shape == "bars":
            return [[(left + (right - left) * share, y) for y in (top, bottom)] for share in shares]
        return [[(x, top + (bottom - top) * share) for x in (left, right)] for share in shares]
    points = list(zip(figures[::2], figures[1::2], strict=True))
    return [rounded(points, shape == "blob") if shape in ("blob", "wave") else points]


@per_look(1024)
def _parts(name: str) -> list[Part]:
    return [read_part(text) for text in symbols()[name].parts]


def set_down(name: str, centre: Point, heading: Point = SOUTH, size: Point = (1, 1)) -> list[Part]:
    """One copy, filling `size` squares across and along `heading`."""
    symbol = symbols()[name]
    wide, deep = size[0] / symbol.size[0] / UNITS, size[1] / symbol.size[1] / UNITS
    if symbol.fit == "keep":
        wide = deep = min(wide, deep)
    east, south = heading
    middle_x, middle_y = symbol.size[0] * UNITS / 2, symbol.size[1] * UNITS / 2

    def place(x: float, y: float) -> Point:
        across, along = (x - middle_x) * wide, (y - middle_y) * deep
        return centre[0] + across * south + along * east, centre[1] - across * east + along * south

    return [
        Part(part.paint, [[place(x, y) for x, y in line] for line in part.lines], part.closed, part.heights)
        for part in _parts(name)
    ]


def copies(name: str, centre: Point, heading: Point, size: Point) -> Iterator[list[Part]]:
    """As many copies as the symbol needs to fill that space."""
    symbol = symbols()[name]
    if symbol.long and (size[0] - size[1]) * (symbol.size[0] - symbol.size[1] or -1) < 0:
        heading, size = (heading[1], -heading[0]), (size[1], size[0])
    columns = max(1, round(size[0])) if symbol.fit in ("repeat", "strew") else 1
    rows = max(1, round(size[1])) if symbol.fit in ("repeat", "strew", "lengthen") else 1
    each = size[0] / columns, size[1] / rows
    east, south = heading
    for column, row in product(range(columns), range(rows)):
        across, along = (column + 0.5) * each[0] - size[0] / 2, (row + 0.5) * each[1] - size[1] / 2
        x, y = centre[0] + across * south + along * east, centre[1] - across * east + along * south
        turned = heading
        if symbol.fit == "strew" and math.isclose(*each):
            turned = list(HEADINGS.values())[int(noise(x, y, 3)[0] * len(HEADINGS))]
        yield set_down(name, (x, y), turned, each)


def prop_copies(prop: Prop) -> Iterator[list[Part]]:
    (x, y), (wide, deep) = prop.at, prop.size
    size = (wide, deep) if prop.facing in ("north", "south") else (deep, wide)
    if wide > 0 and deep > 0:
        yield from copies(prop.kind, (x + wide / 2, y + deep / 2), HEADINGS[prop.facing], size)


def painted(parts: Iterable[Part], pen: Pen) -> list[Mark]:
    return [pen.paint(part.paint, part.lines, part.closed) for part in parts]
