"""One floor as a model: solids seen from the south-east and above."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.footprints import drawn_props
from generator.drawing.geometry import between, lines_of, moved, noise
from generator.drawing.ornaments import standing
from generator.drawing.painter import area_terrain, grid, in_layers
from generator.drawing.plan import Crossing, Plan, ground_of
from generator.drawing.sketch import Clip, Line, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen
from generator.drawing.symbols import Part, painted, prop_copies, set_down, symbols
from generator.drawing.ways import descends, ladder
from generator.model.props import UNDERFOOT

ACROSS = math.sqrt(3) / 2
Piece = tuple[float, list[Mark]]  # how near it is, and its picture

THICKNESS = 0.34  # all in squares
ROOM_WALL, PASSAGE_WALL, CUT_WALL = 1.6, 0.8, 0.28
COURSE = 0.4
SLAB = 1.5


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


def cutaway(plan: Plan, view: View, gridded: bool = True) -> list[Mark]:
    pieces = [*_walls(plan, view), *_furniture(plan, view), *_party(plan, view)]
    pieces += [piece for crossing in plan.crossings for piece in _way(crossing, view)]
    pieces.sort(key=lambda piece: piece[0])
    return [
        *_slab(plan, view),
        *view.flat(_floor(plan, view, gridded)),
        *(mark for _, marks in pieces for mark in marks),
    ]


def silhouette(plan: Plan, view: View) -> BaseGeometry:
    corners = lines_of(plan.ground.buffer(0.5, quad_segs=1).convex_hull)[0]
    heights = (ROOM_WALL + 0.3, -SLAB * 1.3)
    return shapely.MultiPoint([view.at(at, height) for at in corners for height in heights]).convex_hull


def _slab(plan: Plan, view: View) -> Iterator[Mark]:
    """The rock beneath, broken off raggedly."""
    style, fine = view.pen.style, view.pen.fine
    outline = shapely.segmentize(plan.ground.buffer(THICKNESS, join_style="mitre", mitre_limit=1.5), 0.7)
    faces: dict[int, list[Line]] = {1: [], 2: []}
    cracks: list[Line] = []
    for ring in lines_of(shapely.orient_polygons(outline)):
        x, y = np.array(ring).T
        depths = (SLAB * (0.6 + 0.5 * noise(x, y, 20) + 0.25 * np.sin(x * 0.9 + y * 0.7))).tolist()
        for start, end, first, second in zip(ring, ring[1:], depths, depths[1:], strict=False):
            if side := facing(start, end):
                faces[side].append(
                    [view.at(start), view.at(end), view.at(end, -second), view.at(start, -first)]
                )
                for share, length in ((0, 1), (0.35, 0.5), (0.7, 0.75)):
                    top = between(start, end, share)
                    cracks.append([view.at(top), view.at(top, -min(first, second) * length)])
    for side, colour in ((1, style.shade), (2, style.deep)):
        # Faces overlap, so they are united first: an even-odd fill would leave holes.
        if faces[side]:
            rock = shapely.union_all(shapely.buffer(shapely.polygons(faces[side]), 0.005, join_style="bevel"))
            yield Shape(lines_of(rock), True, colour, style.ink, fine * 1.5)
    yield Shape(cracks, stroke=style.ink, width=fine)


def _floor(plan: Plan, view: View, gridded: bool) -> list[Mark]:
    pen, ground = view.pen, lines_of(plan.ground)
    squares = grid(plan.ground.bounds, pen) if gridded else ()
    shadow = [[(x + 0.22, y + 0.12) for x, y in line] for line in lines_of(plan.walls)]
    return [
        Shape(
            lines_of(plan.ground.buffer(THICKNESS - 0.02, join_style="mitre", mitre_limit=1.5)), True, PAPER
        ),
        Clip(ground, [Shape(shadow, stroke=pen.style.shadow, width=0.6), *squares]),
        *(mark for area in plan.areas for mark in area_terrain(area, pen)),
    ]


def _walls(plan: Plan, view: View) -> Iterator[Piece]:
    """Walls are built of blocks no longer than a square, which can be sorted in among the furniture."""
    rooms = shapely.union_all([ground_of(area) for area in plan.areas if area.kind == "room"]).buffer(0.05)
    natural = shapely.union_all([ground_of(area) for area in plan.areas if area.walls != "masonry"]).buffer(
        0.05
    )
    gaps = plan.unseen.buffer(0.05)
    for ring in lines_of(shapely.orient_polygons(shapely.segmentize(plan.ground.simplify(0.05), 1.01))):
        inner = np.array(ring[:-1])
        ahead = np.roll(inner, -1, axis=0) - inner
        outward = ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None]
        before = np.roll(outward, 1, axis=0)
        mitres = (outward + before) / np.maximum(1 + (outward * before).sum(axis=1), 0.7)[:, None]
        outer = (inner + mitres * THICKNESS).tolist()
        x, y = (inner + ahead / 2).T
        rough, wear = shapely.contains_xy(natural, x, y), noise(x, y, 21)
        full = np.where(shapely.contains_xy(rooms, x, y), ROOM_WALL, PASSAGE_WALL)
        full = full - np.where(rough, wear * 0.45, (wear > 0.86) * COURSE)
        heights = np.where(outward.sum(axis=1) < -0.3, full, CUT_WALL)
        for block in np.flatnonzero(~shapely.contains_xy(gaps, x, y)).tolist():
            corners = [ring[block], ring[block + 1], outer[(block + 1) % len(outer)], outer[block]]
            nearness = sum(east + south for east, south in corners) / 4
            yield nearness, _block(corners, float(heights[block]), bool(rough[block]), view)


def _block(corners: list[Point], height: float, rough: bool, view: View) -> list[Mark]:
    style = view.pen.style
    marks = list(view.prism(corners, 0, height, (style.solid, PAPER, style.shadow)))
    if height > CUT_WALL and not rough:
        start, end = corners[:2]
        middle, levels = between(start, end, 0.5), [COURSE * step for step in range(round(height / COURSE))]
        joints = [[view.at(start, level), view.at(end, level)] for level in levels[1:]]
        joints += [[view.at(middle, level), view.at(middle, level + COURSE)] for level in levels[::2]]
        marks.append(Shape(joints, stroke=style.grid, width=view.pen.fine))
    return marks


def _furniture(plan: Plan, view: View) -> Iterator[Piece]:
    for area in plan.areas:
        for prop in in_layers(drawn_props(area)):
            figure = symbols()[prop.kind].figure
            for parts in prop_copies(prop):
                corners = [x + y for part in parts for line in part.lines for x, y in line]
                low = max((part.heights[1] for part in parts if part.heights), default=0) <= 0.2
                marks = _figure(figure, parts[0], view) if figure else list(view.model(parts))
                yield -math.inf if low else (min(corners) + max(corners)) / 2, marks


def _figure(name: str, base: Part, view: View) -> list[Mark]:
    left, top, right, bottom = shapely.MultiPoint(base.lines[0]).bounds
    foot = view.at(((left + right) / 2, (top + bottom) / 2), base.heights[1] - 0.1)
    return [*view.model([base]), *standing(name, foot, (right - left) * 2.4, view.pen)]


def _party(plan: Plan, view: View) -> Iterator[Piece]:
    """Two explorers just inside the way in, who give the scale."""
    for crossing in [crossing for crossing in plan.crossings if crossing.leads == "out"][:1]:
        blocked = [prop for prop in crossing.home.props if prop.kind not in UNDERFOOT]
        for name, distance in (("spearman", -0.7), ("torchbearer", -2.1)):
            x, y = crossing.along(distance)
            clear = not any(
                0 <= x - prop.at[0] <= prop.size[0] and 0 <= y - prop.at[1] <= prop.size[1]
                for prop in blocked
            )
            if clear and shapely.contains_xy(plan.ground, x, y):
                yield x + y, standing(name, view.at((x, y)), 1.9, view.pen)


def _way(crossing: Crossing, view: View) -> Iterator[Piece]:
    kind, middle = crossing.way.kind, crossing.length / 2
    if kind == "stairs":  # a flight that climbs towards the eye is kept low, or it would hide its own treads
        yield from _steps(crossing, view)
    elif kind in ("shaft", "portal"):
        yield -math.inf, view.flat(painted(set_down(kind, crossing.along(crossing.length - 0.5)), view.pen))
    elif kind == "ladder":
        yield -math.inf, view.flat(painted(ladder(crossing), view.pen))
    elif kind != "opening":
        yield sum(crossing.along(middle)) + 0.3, list(_door(crossing, view))


def _steps(crossing: Crossing, view: View) -> Iterator[Piece]:
    style, count = view.pen.style, max(3, round(crossing.length * 3))
    darkening = (PAPER, style.shadow, style.shade, style.deep, style.solid)
    for step in range(count):
        start, end = (crossing.length * share / count for share in (step, step + 1))
        tread = lines_of(crossing.strip(start, end))[0][:-1]
        if descends(crossing) or crossing.beyond:
            colour = darkening[step * len(darkening) // count if descends(crossing) else 0]
            yield -math.inf, view.flat([Shape([tread], True, colour, style.ink, view.pen.fine)])
        else:
            rise = view.prism(
                tread,
                0,
                (0.17 if sum(crossing.heading) < 0 else 0.07) * (step + 1),
                (PAPER, style.shadow, style.shade),
            )
            yield sum(crossing.along((start + end) / 2)), list(rise)


def _door(crossing: Crossing, view: View) -> Iterator[Mark]:
    style, (east, south), half = view.pen.style, crossing.heading, crossing.way.width / 2
    x, y = crossing.along(crossing.length / 2)

    def arch(radius: float, crown: float, forward: float = 0) -> Line:
        turns = [math.pi * step / 8 for step in range(9)]
        profile = [
            (radius, 0),
            *((radius * math.cos(turn), crown - 0.45 + 0.45 * math.sin(turn)) for turn in turns),
        ]
        forward *= 1 if east + south > 0 else -1
        return [
            view.at((x + side * south + forward * east, y - side * east + forward * south), height)
            for side, height in (*profile, (-radius, 0))
        ]

    fine = view.pen.fine
    yield Shape([arch(half + 0.08, 1.5, -0.2)], True, style.solid, style.ink, fine)
    yield Shape([arch(half + 0.08, 1.5)], True, PAPER, style.ink, fine * 1.3)
    leaf = arch(half - 0.12, 1.28)
    yield Shape([leaf], True, style.spot if crossing.way.kind == "door" else style.shadow, style.ink, fine)
    bars = [
        [between(leaf[0], leaf[-1], (1 - math.cos(math.pi * step / 8)) / 2), leaf[step + 1]]
        for step in (3, 4, 5)
    ]
    yield Shape(bars, stroke=style.ink, width=fine)
