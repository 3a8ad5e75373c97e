"""The rock round the walls: patches of parallel strokes, each clipped to its cell of a jittered grid."""

import math
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import Figures, grown, noise
from generator.drawing.sketch import Bounds, Line
from generator.drawing.styles import Pen

PATCH = 0.62  # squares across
SMALLEST_PATCH = 4.4  # points; any finer prints as a smudge
FULL_PATCH, LARGEST_PATCH = 6.5, 26  # points; a smaller one has a stroke fewer, and a larger looks bare
NEIGHBOURS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


def patch_size(pen: Pen) -> float:
    return max(min(PATCH, pen.points(LARGEST_PATCH)), math.ceil(pen.points(SMALLEST_PATCH) * 10) / 10)


def hatching(walls: BaseGeometry, ground: BaseGeometry, bounds: Bounds, pen: Pen, reach: float) -> list[Line]:
    """Strokes that stray onto the ground are left for the floor to cover."""
    patch = patch_size(pen)
    left, top, right, bottom = (math.floor(side / patch) for side in grown(bounds, patch))
    columns, rows = (axis.ravel() for axis in np.mgrid[left : right + 1, top : bottom + 1].astype(np.float64))
    centres = _centres(columns, rows) * patch
    shapely.prepare([walls, ground])
    limits = (0.5 + 0.3 * noise(columns, rows, 6)) * reach * pen.style.reach
    limits[shapely.contains_xy(ground, *centres.T)] = patch * 0.3
    near = shapely.dwithin(walls, shapely.points(centres), limits)  # type: ignore[call-overload]
    count = pen.style.strokes if patch >= pen.points(FULL_PATCH) else min(3, pen.style.strokes)
    strokes: list[Line] = (_strokes(columns[near], rows[near], count) * patch).tolist()
    return strokes


def _centres(columns: Figures, rows: Figures) -> Figures:
    return np.column_stack([columns + 0.7 * noise(columns, rows, 4), rows + 0.7 * noise(columns, rows, 5)])


def _strokes(columns: Figures, rows: Figures, count: int) -> Figures:
    """Clipping against the bisectors with eight neighbours gives Voronoi cells without building any."""
    centres = _centres(columns, rows)
    angles = (noise(columns, rows, 7) * 0.3 + columns * 0.5 + rows * 0.37) * math.pi
    along = np.column_stack([np.cos(angles), np.sin(angles)])[:, None]
    offsets = along[..., ::-1] * (1, -1) * ((np.arange(count) + 0.5) / count - 0.5)[:, None] * 1.04
    starts, ends = np.full((len(centres), count), -0.75), np.full((len(centres), count), 0.75)
    for east, south in NEIGHBOURS:
        apart = (_centres(columns + east, rows + south) - centres)[:, None]
        room = (apart**2).sum(-1) * 0.475 - (offsets * apart).sum(-1)
        rate = (along * apart).sum(-1) + 1e-9
        ends = np.where(rate > 0, np.minimum(ends, room / rate), ends)
        starts = np.where(rate < 0, np.maximum(starts, room / rate), starts)
    tips = [centres[:, None] + offsets + along * distance[..., None] for distance in (starts, ends)]
    return np.asarray(np.stack(tips, axis=2)[ends - starts > 0.15])
