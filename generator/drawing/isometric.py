"""Solids seen from the south-east and above, lit from the south-west."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.drawing.geometry import between, moved
from generator.drawing.sketch import Line, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen
from generator.drawing.symbols import Part

ACROSS = math.sqrt(3) / 2


def clockwise(ring: Line) -> list[Point]:
    """As seen on the page."""
    turning = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(ring, [*ring[1:], ring[0]], strict=True))
    return list(ring) if turning > 0 else list(ring)[::-1]


def facing(start: Point, end: Point) -> int:
    """For an edge of a clockwise ring: 0 if its side is turned away, 1 if it is lit, 2 if it is in shade."""
    east, south = end[1] - start[1], start[0] - end[0]
    return 0 if east + south <= 1e-6 else 1 if south > east else 2


@dataclass(frozen=True)
class View:
    pen: Pen
    pitch: float  # how far down the page a square's edge runs; 0.5 is true isometric
    origin: Point = (0, 0)

    def at(self, point: Point, height: float = 0) -> Point:
        x, y = point
        return self.origin[0] + (x - y) * ACROSS, self.origin[1] + (x + y) * self.pitch - height

    def flat(self, marks: Sequence[Mark], height: float = 0) -> list[Mark]:
        return moved(marks, lambda x, y: self.at((x, y), height))

    def prism(
        self, ring: Line, bottom: float, top: float, colours: Sequence[str], taper: float = 1
    ) -> Iterator[Mark]:
        """`colours` are those of the top, the lit sides and the shaded sides."""
        base = clockwise(ring)
        middle = sum(x for x, _ in base) / len(base), sum(y for _, y in base) / len(base)
        feet = [self.at(point, bottom) for point in base]
        heads = [self.at(between(middle, point, taper), top) for point in base]
        count, ink, width = len(base), self.pen.style.ink, self.pen.fine * 1.15
        sides = [facing(base[corner], base[(corner + 1) % count]) for corner in range(count)]
        start = sides.index(0) if 0 in sides else 0
        faces = []
        for side, run in groupby(range(start, start + count), lambda corner: sides[corner % count]):
            edges = list(run)
            corners = [corner % count for corner in (*edges, edges[-1] + 1)]
            if side or taper < 0.9:
                faces.append(
                    (side, [feet[corner] for corner in corners] + [heads[corner] for corner in corners[::-1]])
                )
        for side, face in sorted(faces, key=lambda found: found[0]):
            yield Shape([face], True, colours[side], ink, width)
        yield Shape([heads], True, colours[0], ink, width)

    def model(self, parts: Sequence[Part]) -> Iterator[Mark]:
        """A symbol stood up. Its flat parts lie on top of the last solid one."""
        level, style = 0.0, self.pen.style
        for part in parts:
            if not part.heights:
                yield from self.flat([self.pen.paint(part.paint, part.lines, part.closed)], level)
                continue
            bottom, level, *taper = part.heights
            fill = PAPER if part.paint == "shade" else self.pen.paints[part.paint][0] or PAPER
            colours = (fill, fill, fill if part.paint in ("fire", "solid") else style.shade)
            yield from self.prism(part.lines[0], bottom, level, colours, *taper)
