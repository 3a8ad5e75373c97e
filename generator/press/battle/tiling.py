"""Cutting a floor that is larger than the paper into as few sheets as will hold it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import cast

import numpy as np
import shapely

from generator.drawing.geometry import circle, grown, rectangle
from generator.drawing.plan import Plan
from generator.drawing.sketch import Bounds, Mark, Shape
from generator.drawing.styles import PAPER, Pen
from generator.floorplan.geometry import squares_in
from generator.press.battle.sheets import Sheet, both_ways
from generator.press.options import Paper

OVERLAP = 0.25  # squares that a sheet shows of each of its neighbours
SLIVER = 0.02  # of a square; less floor than this is within the overlap
SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
TARGET, TICK = 5, 9  # points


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
    """A target at each corner, which the next sheet has too, and ticks in the margin to trim by."""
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
