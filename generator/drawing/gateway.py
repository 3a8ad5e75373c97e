"""A gate in a crag, with steps up to it. Its shapes and trimmings vary with the seed."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from generator.dice import Stream
from generator.drawing.geometry import between, circle, lines_of, rectangle, roughened
from generator.drawing.ornaments import medallion, standing
from generator.drawing.sketch import Clip, Line, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen

# The threshold is at the origin.
FRAME = (-12.5, -18.6, 12.5, 6.2)
SPRING = -4.6  # where the arch starts
VOUSSOIRS = 11
CARVINGS = ("skull", "eye", "sun", "crown")
SENTINELS = ("fire-bowl", "statue-figure", "standing-stone")


def gateway(stream: Stream, pen: Pen) -> list[Mark]:
    half, pointing = 2.2 + 0.6 * stream.fraction(), stream.pick((0, 0.35, 0.7))
    inner, outer = _arch(half, half, pointing), _arch(half + 1.15, half, pointing)
    side = stream.pick((-1, 1))
    sentinel = stream.pick(SENTINELS)
    marks = [
        *medallion((0, -6.2), 12.2, pen),
        Shape([rectangle(FRAME[0], 0.6, *FRAME[2:])], True, PAPER),
        *_crag(stream / "crag", side, pen),
    ]
    marks += [
        *_masonry(outer, stream / "wall", pen),
        *_dark(inner, stream / "dark", pen),
        *_surround(inner, outer, pen),
    ]
    marks += standing(stream.pick(CARVINGS), (0, outer[len(outer) // 2][1] + 0.9), 2, pen)
    marks += _steps(half + 1.3, stream / "steps", pen)
    for x in (-half - 3.4, half + 3.4):
        marks.append(pen.paint("body", [rectangle(x - 1.1, 0.4, x + 1.1, 2.1)]))
        marks.append(pen.paint("shade", [rectangle(x - 1.35, 0, x + 1.35, 0.4)]))
        marks += standing(sentinel, (x, 0), 5.2, pen)
    return marks + standing(stream.pick(("torchbearer", "spearman")), (side * 1.5, 3.3), 3.9, pen)


def _arch(half: float, opening: float, pointing: float) -> list[Point]:
    """From the left spring to the right. `pointing` moves the two centres apart."""
    shift = opening * pointing
    radius, crown = half + shift, math.acos(shift / (half + shift))
    turns = [crown * step / VOUSSOIRS for step in range(VOUSSOIRS + 1)]
    left = [(shift - radius * math.cos(turn), SPRING - radius * math.sin(turn)) for turn in turns]
    return left + [(-x, y) for x, y in left[-2::-1]]


def _crag(stream: Stream, side: int, pen: Pen) -> Iterator[Mark]:
    """Slabs of rock, the tallest at the back."""
    yield from standing("dead-tree", (side * 7.0, -6.6), 6.6, pen)
    for place in range(3):
        at = (-side * (4.6 + 1.7 * place + stream.fraction()), -13.2 + place * 1.3 + stream.fraction())
        yield from standing("bat", at, 2 - place * 0.4, pen)
    slabs = [(0.0, 14.0), (-3.2, 12.3), (3.2, 12.3), (-5.6, 10.0), (5.6, 10.0), (-7.6, 8.6), (7.6, 8.6)]
    for x, height in (*slabs, (-9.4, 4.6), (9.4, 4.6)):
        yield from _slab(x + stream.fraction() - 0.5, 1.2, 2.3, height + stream.fraction() * 1.6, stream, pen)
    for x in (-10.6, 10.6, -8.6, 8.6):
        yield from _slab(
            x + stream.fraction() * 0.6 - 0.3, 2.4, 1.3, 1.4 + stream.fraction() * 1.4, stream, pen
        )
        yield from standing("tuft", (x * 0.92 + stream.fraction(), 3.1 + stream.fraction() * 0.6), 0.8, pen)


def _slab(x: float, foot: float, half: float, height: float, stream: Stream, pen: Pen) -> Iterator[Mark]:
    top, lean = foot - height, (stream.fraction() - 0.5) * half * 0.7
    drop = min(height * 0.4, 1 + stream.fraction() * 1.6)
    peak = (x + lean, top)
    shoulders = [(x - half * 0.75, top + drop), peak, (x + half * 0.7, top + drop * 0.6)]
    rock = roughened(shapely.Polygon([(x - half, foot), *shoulders, (x + half, foot)]), 0.09, 0.05, 0.9)
    ridge = [(peak[0], top - 1), peak, (x + half * 0.25, top + drop * 1.3), (x + half * 0.1, foot + 1)]
    shaded = roughened(shapely.Polygon([*ridge, (x + 9, foot + 1), (x + 9, top - 1)]), 0.16, 0, 0.9) & rock
    yield Shape(lines_of(rock), True, PAPER)
    yield Shape(lines_of(shaded), True, pen.style.shade, pen.style.ink, pen.fine)
    yield Clip(lines_of(shaded), [pen.paint("line", _shading(shaded), False)])
    cracks = []
    for _ in range(round(height / 1.4)):
        y = top + drop + stream.fraction() * (height - drop - 0.6)
        cracks.append(
            [(x - half, y), (x - half * 0.5, y - 0.2), (x - half * 0.4 * stream.fraction(), y + 0.35)]
        )
    yield Clip(lines_of(rock), [pen.paint("line", cracks, False)])
    yield pen.paint("bold", lines_of(rock))


def _shading(shape: BaseGeometry) -> list[Line]:
    left, top, right, bottom = shape.bounds
    levels = (top - 3 + step * 0.3 for step in range(round((bottom - top + 3) / 0.3)))
    return [[(left, y), (right, y + (right - left) * 0.9)] for y in levels]


def _masonry(outer: Line, stream: Stream, pen: Pen) -> Iterator[Mark]:
    """A stepped front of dressed stone."""
    crown = min(y for _, y in outer)
    for course in range(round(-crown / 0.92) + 2):
        bottom = -course * 0.92
        reach = outer[-1][0] + 1.7 - max(0, course - 5) * 0.62
        count = max(2, round(reach * 1.15) + course % 2)
        edges = [
            reach * (2 * (joint + stream.fraction() * 0.3 - 0.15) / count - 1) for joint in range(count + 1)
        ]
        for left, right in pairwise(edges):
            stone = rectangle(left, bottom - 0.92, right, bottom)
            yield pen.paint(stream.pick(("body", "body", "tint")), [stone])


def _dark(inner: Line, stream: Stream, pen: Pen) -> Iterator[Mark]:
    half, crown = inner[-1][0], min(y for _, y in inner)
    opening = [(-half, 0), *inner, (half, 0)]
    lines = pen.style.shade if pen.style.solid != PAPER else pen.style.ink
    vaults = [[between((0, -1.6), point, share) for point in opening] for share in (0.8, 0.62, 0.48)]
    marks: list[Mark] = [Shape(vaults, True, None, lines, pen.fine)]
    if stream.chance(0.6):
        low = SPRING + stream.fraction() * 0.8
        bars = [half * (step / 3.5 - 1) + half / 7 for step in range(7)]
        marks.append(
            pen.paint(
                "shade", [rectangle(-half, y, half, y + 0.16) for y in (low - 0.8, low - 1.7, low - 2.6)]
            )
        )
        spikes = [
            [(x - 0.1, crown), (x + 0.1, crown), (x + 0.1, low), (x, low + 0.45), (x - 0.1, low)]
            for x in bars
        ]
        marks.append(pen.paint("body", spikes))
    if stream.chance(0.6):
        marks.append(pen.paint("fire", [circle(x, -2.3, 0.2, 0.11, 4) for x in (-0.33, 0.33)]))
    yield pen.paint("solid", [opening])
    yield Clip([opening], marks)


def _surround(inner: Line, outer: Line, pen: Pen) -> Iterator[Mark]:
    half, stones = inner[-1][0], []
    for start in range(0, len(inner) - 1, 2):
        stones.append([*inner[start : start + 3], *outer[start : start + 3][::-1]])
    for side in (-1, 1):
        for course in range(4):
            wide = 1.15 + 0.35 * (course % 2)
            stones.append(
                rectangle(side * half, SPRING * course / 4, side * (half + wide), SPRING * (course + 1) / 4)
            )
    for stone in stones:
        yield pen.paint("body", [stone])
    yield pen.paint("bold", stones)


def _steps(half: float, stream: Stream, pen: Pen) -> Iterator[Mark]:
    y = 0.0
    for step in range(6):
        tread, riser, wider = 0.28 + step * 0.05, 0.36 + step * 0.05, half + 0.3 + step * 0.06
        edge, foot = y + tread, y + tread + riser
        yield pen.paint("body", [[(-half, y), (half, y), (wider, edge), (-wider, edge)]])
        yield pen.paint("shade", [rectangle(-wider, edge, wider, foot)])
        joints = [wider * ((joint + stream.fraction() * 0.7) / 2 - 0.95) for joint in range(4)]
        yield pen.paint("line", [[(x * half / wider, y), (x, edge), (x, foot)] for x in joints], False)
        half, y = wider, foot
