"""Polyhedral dice, for the front of a booklet of tables."""

import math
from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from generator.drawing.ornaments import medallion
from generator.drawing.sketch import Label, Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Pen, style_named

Vectors = NDArray[np.float64]

GOLDEN = (1 + math.sqrt(5)) / 2
# One corner of each solid; the rest come by turning its axes round and changing signs.
CORNERS: dict[int, list[tuple[float, ...]]] = {
    6: [(1, 1, 1)],
    8: [(1, 0, 0)],
    12: [(1, 1, 1), (0, 1 / GOLDEN, GOLDEN)],
    20: [(0, 1, GOLDEN)],
}
LIGHT = np.array([-0.5, -0.65, 0.57])


def _faces(sides: int) -> list[Vectors]:
    """Each with its corners in order, on a sphere of radius 1."""
    turned = (np.roll(corner, turn) for corner in CORNERS[sides] for turn in range(3))
    signed = {tuple(each * signs + 0.0) for each in turned for signs in product((1, -1), repeat=3)}
    corners = np.array(sorted(signed)) / np.linalg.norm(CORNERS[sides][0])
    faces: dict[tuple[bool, ...], Vectors] = {}
    for first, second, third in combinations(corners, 3):
        normal = np.cross(second - first, third - first)
        heights = (corners - first) @ normal * np.sign(first @ normal)
        if abs(first @ normal) > 1e-6 and heights.max() < 1e-6:
            face = corners[abs(heights) < 1e-6]
            spokes = face - face.mean(axis=0)
            angles = np.arctan2(
                spokes @ np.cross(normal / np.linalg.norm(normal), spokes[0]), spokes @ spokes[0]
            )
            faces.setdefault(tuple(abs(heights) < 1e-6), face[np.argsort(angles.round(6))])
    return list(faces.values())


def die(sides: int, centre: Point, radius: float, tilt: Point, pen: Pen) -> Iterator[Mark]:
    """Showing its highest number, tipped by `tilt` away from the eye."""
    faces, style = _faces(sides), pen.style
    front = faces[0].mean(axis=0)
    inradius = float(np.linalg.norm(front))
    top = faces[0][:2].mean(axis=0) if sides == 6 else faces[0][0]
    down = (front - top) / np.linalg.norm(front - top)
    across = np.cross(down, front / inradius)
    eye = front / inradius + tilt[0] * across + tilt[1] * down
    eye /= np.linalg.norm(eye)
    right = np.cross(down, eye) / np.linalg.norm(np.cross(down, eye))
    view = np.array([right, np.cross(eye, right), eye]).T
    for number, face in enumerate(face @ view for face in faces):
        normal = face.mean(axis=0) / inradius
        if normal[2] <= 0.01:
            continue
        outline = face[:, :2] * radius + centre
        lit = float(normal @ LIGHT)
        fill = PAPER if lit > 0.45 or not number else style.tint
        yield Shape([outline.tolist()], True, fill, style.ink, pen.points(1.1))
        if number and lit < 0.3:
            yield Shape(_hatching(outline, 16 if lit < -0.2 else 9), stroke=style.ink, width=pen.points(0.4))
        if not number:
            x, y = outline.mean(axis=0).tolist()
            size = radius * 1.12 * float(np.linalg.norm(faces[0][:2].mean(axis=0) - front))
            yield Label(str(sides), (x, y), size, style.accent, "heading")


def _hatching(outline: Vectors, strokes: int) -> list[list[Point]]:
    """Parallel to its first edge."""
    edge = outline[1] - outline[0]
    heights = (outline - outline[0]) @ np.array([-edge[1], edge[0]])
    heights = abs(heights) / abs(heights).max()
    ends = list(zip(outline, np.roll(outline, -1, axis=0), heights, np.roll(heights, -1), strict=True))
    return [
        [
            tuple((start + (end - start) * (height - low) / (high - low)).tolist())
            for start, end, low, high in ends
            if (low < height) != (high < height)
        ]
        for height in np.linspace(0, 1, strokes + 2)[1:-1]
    ]


def thrown_dice(style: str, scale: float, *, numbered: bool) -> Sketch:
    """A square picture, 20 units across, drawn at `scale` points to the unit."""
    pen = Pen(style_named(style), scale)
    marks = list(medallion((10, 9.6), 9.4, pen))
    for sides, centre, radius, tilt in (
        (20, (10, 8.6), 6.3, (0.1, -0.08)),
        (8, (3.7, 14.6), 3.3, (0.3, 0.12)),
        (12, (16.3, 14.7), 3.1, (-0.14, -0.14)),
        (6, (9.8, 16.9), 2.9, (0.36, -0.4)),
    ):
        marks += die(sides, centre, radius, tilt, pen)
    return Sketch((0, 0, 20, 20), [mark for mark in marks if numbered or not isinstance(mark, Label)])
