"""Sheets at true size: packing loose pieces onto them, and cutting a large floor into them. In points."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Generic, TypeVar, cast

import numpy as np
import shapely

from generator.drawing.geometry import circle, grown, rectangle
from generator.drawing.plan import Plan
from generator.drawing.sketch import Bounds, Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen
from generator.floorplan.geometry import squares_in
from generator.press.options import Paper

T = TypeVar("T")

SIDE, TOP = 27, 36  # margins: what printers leave blank, and a line of type
CAPTION = 14  # between loose pieces
OPEN_SHEETS = 12  # a piece looks no further back for a gap, so that like things stay together
OVERLAP = 0.25  # squares that a sheet shows of each of its neighbours
SLIVER = 0.02  # of a square; less floor than this is within the overlap
SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
TARGET, TICK = 5, 9  # points


@dataclass(frozen=True)
class Cutting:
    sketch: Sketch
    square: float
    caption: str = ""

    @property
    def size(self) -> Box:
        return self.sketch.width * self.square, self.sketch.height * self.square


@dataclass
class Sheet(Generic[T]):
    width: float
    height: float
    pieces: list[tuple[Point, T]] = field(default_factory=list)
    title: str = ""
    number: int = 0
    joins: dict[str, "Sheet[T]"] = field(default_factory=dict)  # by side

    @property
    def room(self) -> Box:
        return self.width - 2 * SIDE, self.height - 2 * TOP


def both_ways(paper: Paper) -> tuple[Sheet[T], Sheet[T]]:
    return Sheet(paper.width, paper.height), Sheet(paper.height, paper.width)


def _holds(room: Box, size: Box) -> bool:
    return size[0] <= room[0] + 0.01 and size[1] <= room[1] + 0.01


def fits(size: Box, paper: Paper) -> bool:
    ways: Sequence[Sheet[None]] = both_ways(paper)
    return any(_holds(sheet.room, size) for sheet in ways)


def pack(pieces: Sequence[tuple[Box, T]], paper: Paper, gap: float = 0) -> list[Sheet[T]]:
    """Packs pieces onto sheets. Each takes the first gap that holds it, and cuts are straight."""
    sheets: list[tuple[Sheet[T], list[Bounds]]] = []
    for size, piece in pieces:
        places = (
            (sheet, gaps, space)
            for sheet, gaps in sheets[-OPEN_SHEETS:]
            for space in gaps
            if _holds((space[2] - space[0], space[3] - space[1]), size)
        )
        if (place := next(places, None)) is None:
            ways: Sequence[Sheet[T]] = both_ways(paper)
            fresh = next(sheet for sheet in ways if _holds(sheet.room, size))
            sheets.append((fresh, [(SIDE, TOP, fresh.width - SIDE, fresh.height - TOP)]))
            place = (*sheets[-1], sheets[-1][1][0])
        sheet, gaps, (left, top, right, bottom) = place
        sheet.pieces.append(((left, top), piece))
        index = gaps.index(place[2])
        beside = (left + size[0] + gap, top, right, top + size[1])
        gaps[index : index + 1] = [beside, (left, top + size[1] + gap, right, bottom)]
    return [sheet for sheet, _ in sheets]


def pack_cuttings(cuttings: Sequence[Cutting], paper: Paper) -> list[Sheet[Cutting]]:
    tallest_first = sorted(cuttings, key=lambda cutting: (-cutting.size[1], -cutting.size[0]))
    return pack([(cutting.size, cutting) for cutting in tallest_first], paper, CAPTION)


@dataclass(frozen=True)
class Tiling:
    paper: tuple[float, float]
    frames: dict[tuple[int, int], Bounds]  # by column and row, in reading order; none that is all rock


def tiling(plan: Plan, paper: Paper, square: float) -> Tiling:
    """Tries the paper both ways round and at every offset. The joins always lie on the grid."""
    floor = np.array(squares_in(cast(shapely.Polygon, plan.ground), SLIVER))
    ways: Sequence[Sheet[None]] = both_ways(paper)
    tries = []
    for sheet in ways:
        wide, tall = (math.floor(side / square - 2 * OVERLAP + 1e-6) for side in sheet.room)
        for shift in product(range(wide), range(tall)):
            x, y = (floor.min(axis=0) - shift).tolist()
            cells = (floor - (x, y)) // (wide, tall)
            span = int(cells[:, 0].max()) + 1
            used = [divmod(cell, span) for cell in np.unique(cells @ (1, span)).tolist()]
            frames = {
                (column, row): (
                    x + column * wide,
                    y + row * tall,
                    x + (column + 1) * wide,
                    y + (row + 1) * tall,
                )
                for row, column in used
            }
            tries.append(Tiling((sheet.width, sheet.height), frames))
    return min(tries, key=lambda tried: len(tried.frames))


def alignment_marks(frame: Bounds, pen: Pen) -> Iterator[Mark]:
    """Draws a target at each corner, which the next sheet has too, and ticks to trim by."""
    left, top, right, bottom = frame
    radius, corners = pen.points(TARGET), rectangle(*frame)
    hair, colour = pen.points(0.5), pen.style.accent
    yield Shape([circle(x, y, radius) for x, y in corners], True, PAPER, colour, hair)
    arm = radius * 1.7
    lines = [[(x - arm, y), (x + arm, y)] for x, y in corners] + [
        [(x, y - arm), (x, y + arm)] for x, y in corners
    ]
    near, far = grown(frame, OVERLAP), grown(frame, OVERLAP + pen.points(TICK))
    lines += [[(x, near[side]), (x, far[side])] for x in (left, right) for side in (1, 3)]
    lines += [[(near[side], y), (far[side], y)] for y in (top, bottom) for side in (0, 2)]
    yield Shape(lines, stroke=colour, width=hair)
