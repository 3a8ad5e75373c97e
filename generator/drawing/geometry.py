"""Small tools for shapes, and randomness that depends on position alone."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from generator.drawing.sketch import Bounds, Clip, Label, Line, Mark, Point

Figures = NDArray[np.float64]


def noise(x: ArrayLike, y: ArrayLike, salt: int) -> Figures:
    """From 0 to 1 for each place, whatever else is on the map and in whatever order it is drawn."""
    across, down = (np.rint(np.atleast_1d(axis) * 64).astype(np.int64).astype(np.uint64) for axis in (x, y))
    mixed = across * np.uint64(0x9E3779B97F4A7C15) + down * np.uint64(0xC2B2AE3D27D4EB4F) + np.uint64(salt)
    for multiplier in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB, 0xD6E8FEB86659FD93):
        mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(multiplier)
    return np.asarray((mixed >> np.uint64(40)) / 2**24, dtype=np.float64)


def roughened(shape: BaseGeometry, jitter: float, sway: float, step: float = 0.5) -> BaseGeometry:
    """The shape with its edge shaken point by point (`jitter`) and bent in slow waves (`sway`)."""

    def shake(points: Figures) -> Figures:
        x, y = points.T
        waves = np.column_stack(
            [np.sin(y * 1.9 + np.sin(x * 1.1) * 2), np.sin(x * 1.7 + np.sin(y * 1.3) * 2)]
        )
        jolts = np.column_stack([noise(x, y, 1), noise(x, y, 2)]) * 2 - 1
        return np.asarray(points + sway * waves + jitter * jolts)

    return shapely.transform(shapely.segmentize(shape, step), shake).buffer(0)


def lines_of(shape: BaseGeometry) -> list[Line]:
    """Every ring and line in a shape."""
    if isinstance(shape, shapely.Polygon):
        return [line for ring in shapely.get_rings(shape) for line in lines_of(ring)]
    if isinstance(shape, shapely.LineString):
        return [] if shape.is_empty else [shapely.get_coordinates(shape).tolist()]
    return [line for part in getattr(shape, "geoms", ()) for line in lines_of(part)]


def circle(x: float, y: float, radius: float, tall: float | None = None, sides: int = 24) -> list[Point]:
    turns = (math.tau * side / sides for side in range(sides))
    return [(x + radius * math.sin(turn), y - (tall or radius) * math.cos(turn)) for turn in turns]


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(line: Line, closed: bool) -> list[Point]:
    """Chaikin's corner cutting."""
    points = list(line)
    for _ in range(3 if len(points) < 12 else 2):
        pairs = zip(points, points[1:] + points[:1] if closed else points[1:], strict=False)
        cut = [between(start, end, share) for start, end in pairs for share in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut[1:-1], points[-1]]
    return points


def grown(bounds: Bounds, margin: float) -> Bounds:
    return bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin


def whole_squares(bounds: Bounds) -> Bounds:
    left, top, right, bottom = (round(side, 2) for side in bounds)
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)


def size_of(bounds: Bounds, scale: float = 1) -> Point:
    return (bounds[2] - bounds[0]) * scale, (bounds[3] - bounds[1]) * scale


def enclosing(all_bounds: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*all_bounds, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def moved(marks: Iterable[Mark], move: Callable[[float, float], Point]) -> list[Mark]:
    def lines(originals: Iterable[Line]) -> list[Line]:
        return [[move(x, y) for x, y in line] for line in originals]

    def one(mark: Mark) -> Mark:
        if isinstance(mark, Clip):
            return Clip(lines(mark.outlines), moved(mark.marks, move))
        if isinstance(mark, Label):
            return replace(mark, at=move(*mark.at))
        return replace(mark, lines=lines(mark.lines))

    return [one(mark) for mark in marks]
