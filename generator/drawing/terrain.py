"""Water, lava, ice and chasms: patches with natural edges, which run on under any wall that they meet."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import lines_of, noise, roughened
from generator.drawing.sketch import Line, Mark, Shape
from generator.drawing.styles import PAPER, Pen
from generator.drawing.symbols import set_down
from generator.model.props import Prop

# Each with its paint.
LIQUIDS = {"water": "water", "foul-water": "foul", "lava": "fire", "ice": "body", "deep-water": "water"}
CHASMS = ("chasm", "lava-chasm")
PATCHES = (*LIQUIDS, *CHASMS)
UNDER_WALL = 0.9


def patches(props: Sequence[Prop], room: BaseGeometry, pen: Pen) -> Iterator[Mark]:
    """The caller clips these to the room."""
    for kind in PATCHES:
        if spreads := [_spread(prop, room) for prop in props if prop.kind == kind]:
            whole = shapely.union_all(spreads)
            yield from _chasm(kind, whole, pen) if kind in CHASMS else _liquid(kind, whole, pen)


def _spread(prop: Prop, room: BaseGeometry) -> BaseGeometry:
    (left, top), (wide, deep) = prop.at, prop.size
    right, bottom, x, y = left + wide, top + deep, left + wide / 2, top + deep / 2
    inside = shapely.contains_xy(room, [left - 0.5, x, right + 0.5, x], [y, top - 0.5, y, bottom + 0.5])
    west, north, east, south = (0 if clear else UNDER_WALL for clear in inside)
    return shapely.box(left - west, top - north, right + east, bottom + south)


def _liquid(kind: str, whole: BaseGeometry, pen: Pen) -> Iterator[Mark]:
    radius = 0.95 if whole.buffer(-0.95).buffer(1.4, join_style="mitre").covers(whole) else 0.45
    eroded = whole.buffer(-radius, quad_segs=4).buffer(radius - 0.03, quad_segs=5)
    pool = roughened(whole if eroded.is_empty else eroded, 0.07 if kind == "ice" else 0, 0.13, 0.25)
    yield pen.paint(LIQUIDS[kind], lines_of(pool))
    if kind != "ice":
        ripple = lines_of(pool.buffer(-0.17, quad_segs=3))
        yield Shape(ripple, True, None, pen.style.ink, pen.fine * 0.8, (0.5, 0.22, 0.15, 0.22))
    yield from _surface(kind, pool.buffer(-0.36, quad_segs=2), pen)


def _surface(kind: str, middle: BaseGeometry, pen: Pen) -> Iterator[Mark]:
    """Each liquid has its own marks, so that they can be told apart without colour."""
    if middle.is_empty:
        return
    left, top, right, bottom = map(round, middle.bounds)
    x, y = (axis.ravel() + 0.5 for axis in np.mgrid[left - 1 : right + 1, top - 1 : bottom + 1])
    spots = np.column_stack([x + noise(x, y, 8) * 0.3 - 0.15, y + noise(x, y, 9) * 0.4 - 0.2])
    spots = spots[shapely.contains_xy(middle, *spots.T)]
    if not len(spots):
        spots = shapely.get_coordinates(middle.representative_point())
    for part in set_down(f"on-{kind}", (0, 0)):
        lines = [(np.array(line) + spot).tolist() for spot in spots for line in part.lines]
        yield pen.paint(part.paint, lines, part.closed)


def _chasm(kind: str, whole: BaseGeometry, pen: Pen) -> Iterator[Mark]:
    style, rim = pen.style, roughened(whole.buffer(-0.3).buffer(0.27, quad_segs=2), 0.11, 0.05, 0.4)
    yield Shape(lines_of(rim), True, style.shadow)
    depths = (style.shade, style.deep) if kind == "chasm" else (style.shade, style.fire)
    terrace = 0.12 if whole.buffer(-0.6).is_empty else 0.26
    for step, colour in enumerate(depths, 1):
        ledge = roughened(whole.buffer(-0.08 - terrace * step), 0.07, 0.05, 0.35)
        yield Shape(
            lines_of(ledge), True, colour, style.ink if colour in (PAPER, style.fire) else None, pen.fine
        )
    if kind == "lava-chasm":
        yield from _surface("lava", whole.buffer(-0.7), pen)
    yield pen.paint("line", list(_cliff_lines(rim)), False)
    yield pen.paint("bold", lines_of(rim))


def _cliff_lines(rim: BaseGeometry) -> Iterator[Line]:
    for ring in lines_of(shapely.orient_polygons(shapely.segmentize(rim, 0.2))):
        points = np.array(ring[:-1])
        ahead = np.roll(points, -2, axis=0) - np.roll(points, 2, axis=0)
        inward = ahead[:, ::-1] * (-1, 1) / (np.hypot(*ahead.T)[:, None] + 1e-9)
        tips = points + inward * (0.14 + 0.26 * noise(points[:, 0], points[:, 1], 10))[:, None]
        yield from np.stack([points, tips], axis=1).tolist()
