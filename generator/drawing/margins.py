"""Finds clear rock for the captions, the names of zones, the scale bar and the north arrow."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from generator.drawing.geometry import Figures, circle, enclosing, grown, lines_of, rectangle
from generator.drawing.painter import patch_size
from generator.drawing.pdf import label_width
from generator.drawing.plan import Crossing, Plan
from generator.drawing.sketch import Bounds, Label, Mark, Point, Shape
from generator.drawing.styles import PAPER, Box, Pen, wording
from generator.drawing.symbols import set_down
from generator.drawing.zones import Territory
from generator.floorplan.geometry import in_units
from generator.model.dungeon import Entrance, Unit

CAPTION_REACH = 14  # squares from its stair


def caption_of(crossing: Crossing, players: bool) -> str:
    if isinstance(crossing.way, Entrance):
        return crossing.way.caption
    if crossing.beyond:
        return ""
    return wording().caption(crossing.leads, crossing.way.other(crossing.home.id), players)


class Margins:
    """`bounds` grows to hold what is placed, unless it is `fixed`: then what has no room is left out."""

    def __init__(self, plan: Plan, bounds: Bounds, box: Box, pen: Pen, fixed: bool) -> None:
        self.bounds, self.box, self.pen, self.fixed = bounds, box, pen, fixed
        self.marks: list[Mark] = []
        self.ground = plan.ground
        self.burns = any(prop.kind == "fire" for area in plan.areas for prop in area.props)
        self.clearance = 0.35 if pen.style.rock == "solid" else 0.6 + patch_size(pen) * 0.6
        self.edge = 0.7 if pen.style.rock == "solid" else 0.25
        self.taken: list[Bounds] = []
        self.size = pen.width(0.7, 7.5, 14)
        shapely.prepare(self.ground)

    def _claim(self, centres: Figures, costs: Figures, size: Point) -> Point | None:
        """Takes the cheapest clear place, counting the cost of a larger sheet."""
        boxes = np.hstack([centres - np.divide(size, 2), centres + np.divide(size, 2)])
        beyond = np.maximum((boxes - grown(self.bounds, -self.edge)) * (-1, -1, 1, 1), 0)
        overhang = beyond.sum(axis=1)
        sheets = np.subtract(self.bounds[2:], self.bounds[:2]) + beyond[:, :2] + beyond[:, 2:]
        shrinking = np.maximum(sheets - np.divide(self.box, self.pen.scale), 0).max(axis=1)
        allowed = overhang < 1e-6 if self.fixed else np.full(len(boxes), True)
        for other in self.taken:
            allowed &= ((boxes[:, :2] > other[2:]) | (boxes[:, 2:] < other[:2])).any(axis=1)
        order = np.argsort(costs + overhang * 0.8 + shrinking * 2, kind="stable")
        for batch in np.array_split(order[allowed[order]], 12):
            clear = batch[~shapely.dwithin(self.ground, shapely.box(*boxes[batch].T), self.clearance)]
            if len(clear):
                self._take(tuple(boxes[clear[0]].tolist()))
                return float(centres[clear[0], 0]), float(centres[clear[0], 1])
        return None

    def _take(self, box: Bounds) -> None:
        self.taken.append(grown(box, 0.25))
        if not self.fixed:
            self.bounds = enclosing([self.bounds, grown(box, self.edge)])

    def _label(self, text: str, at: Point = (0, 0)) -> Label:
        return Label(text, at, self.size, self.pen.style.on_rock, "body", "italic")

    def way_in(self, crossing: Crossing) -> None:
        (x, y), (east, south) = crossing.along(crossing.length + 0.6), crossing.heading
        for part in set_down("way-in", (x, y), (-east, -south)):
            self.marks.append(
                replace(self.pen.paint(part.paint, part.lines), stroke=self.pen.style.accent_on_rock)
            )
        self._take(grown((x, y, x, y), 0.35))

    def caption(self, crossing: Crossing, text: str) -> None:
        label, anchor = self._label(text), np.array(crossing.along(crossing.length - 0.5))
        size = label_width(label), self.size
        for reach, step in ((4, 0.4), (CAPTION_REACH, 1), (CAPTION_REACH * 4, 3)):
            offsets = _lattice((-reach - size[0] / 2, -reach, reach + size[0] / 2, reach), step)
            gaps = np.hypot(*np.maximum(np.abs(offsets) - np.divide(size, 2), 0).T)
            if at := self._claim(anchor + offsets, gaps * 4 + np.abs(offsets).min(axis=1) * 0.4, size):
                self.marks.append(replace(label, at=at))
                self._leader(anchor, at, size)
                return

    def _leader(self, anchor: Figures, at: Point, size: Point) -> None:
        """A caption that had to stand off is tied to its stair by a dotted line."""
        x, y = np.clip(anchor, np.subtract(at, np.divide(size, 1.9)), np.add(at, np.divide(size, 1.9)))
        if np.hypot(x - anchor[0], y - anchor[1]) > self.clearance + 1.8:
            line = shapely.LineString([(x, y), (anchor[0], anchor[1])]).difference(self.ground)
            colour = self.pen.style.accent_on_rock
            self.marks.append(Shape(lines_of(line), False, None, colour, self.pen.fine * 2, (0.02, 0.22)))

    def zone_name(self, zone: Territory) -> None:
        """Sets it as near to its zone as it can be, with a line to the zone's floor."""
        floor = shapely.clip_by_rect(zone.ground.buffer(-0.4, 1), *self.bounds)
        if floor.is_empty:
            return
        size = zone.plate_size(self.pen)
        # It points at the side of a room, where there is one to point at.
        rooms = floor.buffer(-0.8, 1).buffer(0.6, 1)
        edge = (floor if rooms.is_empty else rooms).simplify(0.3)
        anchors = shapely.get_coordinates(edge.segmentize(max(1.5, edge.length / 120)))
        left, top, right, bottom = grown(floor.bounds, size[0] + CAPTION_REACH / 2)
        centres = _lattice((left, top, right, bottom), max(0.7, (right - left) / 50, (bottom - top) / 50))
        apart = np.abs(centres[:, None] - anchors)
        gaps = np.hypot(*np.maximum(apart - np.divide(size, 2), 0).T).T + 0.15 * apart.min(axis=2)
        if self.fixed:  # on one sheet of several, a name that stood far off would mislead
            near = gaps.min(axis=1) < CAPTION_REACH / 3
            centres, gaps = centres[near], gaps[near]
        if at := self._claim(centres, gaps.min(axis=1) * 3, size):
            x, y = anchors[gaps[np.hypot(*(centres - at).T).argmin()].argmin()].tolist()
            start = np.clip((x, y), np.subtract(at, np.divide(size, 2.2)), np.add(at, np.divide(size, 2.2)))
            line, accent, points = [start.tolist(), (x, y)], self.pen.style.accent, self.pen.points
            self.marks += [
                Shape([line], stroke=PAPER, width=points(2.2)),
                Shape([line], stroke=accent, width=points(0.7)),
                Shape([circle(x, y, points(1.5), sides=10)], True, accent),
                *zone.plate(at, self.pen),
            ]

    def _corner(self, size: Point, east: bool) -> Point | None:
        (left, top, right, bottom), inset = self.bounds, self.edge + 0.01
        x = right - size[0] / 2 - inset if east else left + size[0] / 2 + inset
        y = bottom - size[1] / 2 - inset
        step = max(1, (right - left) / 30, (bottom - top) / 30)
        offsets = _lattice((left - x, top - y, right - x + size[0] * east, size[1] + step + 1), step)
        from_edge = np.minimum(np.abs(offsets).min(axis=1), np.abs(offsets[:, 1] + y - top - size[1] / 2))
        return self._claim(offsets + np.array([x, y]), np.hypot(*offsets.T) * 0.06 + from_edge * 0.5, size)

    def scale_bar(self, unit: Unit) -> None:
        block = next((squares for squares in (1, 2, 5, 10) if squares * self.pen.scale >= 16), 20)
        label = self._label(wording().scale[unit].format(length=in_units(4 * block, unit)))
        wide, tall = max(label_width(label), 4 * block), self.size * 1.8
        if at := self._corner((wide, tall), east=False):
            left, top, colour = at[0] - wide / 2, at[1] + self.size * 0.4, label.colour
            self.marks.append(replace(label, at=(left, at[1] - self.size * 0.4), align="left"))
            for step in range(4):
                bar = rectangle(left + step * block, top, left + (step + 1) * block, top + self.size * 0.36)
                self.marks.append(
                    Shape([bar], True, None if step % 2 else self._fill, colour, self.pen.fine * 1.4)
                )

    @property
    def _fill(self) -> str | None:
        return self.pen.style.on_rock if self.pen.style.filled else None

    def north(self) -> None:
        if self.burns and (at := self._corner((self.size * 7, self.size * 8.2), east=True)):
            self.marks += self._die_rose(at[0], at[1] + self.size * 0.6, self.size * 2.1)
        elif at := self._corner((self.size * 3.2, self.size * 4.6), east=True):
            self.marks += rose(at[0], at[1] + self.size * 0.7, self.size * 1.6, self.size, self.pen)

    def _die_rose(self, x: float, y: float, radius: float) -> Iterator[Mark]:
        """Its points are numbered clockwise from the north, for the way that a fire spreads."""
        style, reach = self.pen.style, radius + self.size * 0.7
        ways = [(math.sin(step * math.pi / 4), -math.cos(step * math.pi / 4)) for step in range(8)]
        yield from _points(x, y, radius * 0.95, ways[1::2], self.pen)
        yield from _points(x, y, radius, ways[::2], self.pen)
        for face, (east, south) in enumerate(ways, 1):
            at = (x + east * reach * 0.92, y + south * reach)
            yield Label(str(face), at, self.size * 1.1, style.accent_on_rock, "label", "bold")
        yield Label(
            wording().north, (x, y - reach - self.size * 1.1), self.size * 1.15, style.on_rock, "heading"
        )


def rose(x: float, y: float, radius: float, lettering: float, pen: Pen) -> Iterator[Mark]:
    colour = pen.style.on_rock
    yield Label(wording().north, (x, y - radius - lettering * 0.7), lettering * 1.15, colour, "heading")
    yield from _points(x, y, radius, [(0, -1), (1, 0), (0, 1), (-1, 0)], pen)


def _points(x: float, y: float, radius: float, ways: list[Point], pen: Pen) -> Iterator[Mark]:
    colour, waist = pen.style.on_rock, radius * 0.2
    for east, south in ways:
        tip = (x + east * radius * 0.8, y + south * radius)
        for side, fill in ((1, colour if pen.style.filled else None), (-1, None)):
            shoulder = (x + (east - side * south) * waist, y + (south + side * east) * waist)
            yield Shape([[(x, y), tip, shoulder]], True, fill, colour, pen.fine * 1.3)


def _lattice(bounds: Bounds, step: float) -> Figures:
    """Points a step apart, one of them at the origin."""
    left, top, right, bottom = (round(side / step) for side in bounds)
    return np.asarray(np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1).T * float(step))
