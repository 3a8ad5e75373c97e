"""The words on a route map, and the room that they take."""

import math
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import circle, grown, lines_of
from generator.drawing.labels import SMALLEST_LETTER
from generator.drawing.margins import rose
from generator.drawing.pdf import label_width
from generator.drawing.route_plan import (
    SPUR,
    STEP,
    RoutePlan,
    Site,
    Spur,
    goal_mark,
    spur_caption,
    spur_marks,
    winding,
)
from generator.drawing.sites import TALL, WIDE
from generator.drawing.sketch import Bounds, Label, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen, wording
from generator.drawing.zones import Territory
from generator.model.dungeon import Entrance, Link

BORDER = 1.2  # squares
LEAST_EXTENT = (52, 40)  # so that a floor of one or two areas is not drawn huge
WIDEST_PLATE = STEP[0] - 2
BEARINGS = 24  # that a way off the floor may take
NAME_PLACES = 90  # that are tried for the name of a zone


def padded(bounds: Bounds) -> Bounds:
    left, top, right, bottom = bounds
    wider, taller = max(0, LEAST_EXTENT[0] - right + left) / 2, max(0, LEAST_EXTENT[1] - bottom + top) / 2
    return (
        math.floor(left - wider),
        math.floor(top - taller),
        math.ceil(right + wider),
        math.ceil(bottom + taller),
    )


class Lettering:
    """Names, numbers, the ways off the floor and the north arrow, each clear of all before it."""

    def __init__(self, plan: RoutePlan, pen: Pen, players: bool, zones: list[Territory]) -> None:
        self.pen, self.players = pen, players
        self.size = pen.width(1.45, SMALLEST_LETTER + 0.4, 12) if pen.scale < 9 else 1.3
        self.marks: list[Mark] = []
        self.spurs: list[tuple[Link | Entrance, shapely.LineString]] = []
        plates = [self._plate(site, site.area.id == plan.goal) for site in plan.sites.values()]
        self.covered = shapely.union_all([*(site.halo for site in plan.sites.values()), *plates])
        self._taken = shapely.union_all([self.covered, *(line.buffer(1.3) for _, line in plan.trails)])
        for spur in plan.spurs:
            self._spur(spur)
        for zone in zones:
            self._zone_name(zone, shapely.union_all([other.ground for other in zones if other is not zone]))
        self._taken = shapely.union_all([self._taken, *(zone.ground for zone in zones)])
        self.bounds = padded(grown(self._taken.bounds, BORDER))
        self._north()

    def _plate(self, site: Site, is_goal: bool) -> BaseGeometry:
        style, size, (x, y) = self.pen.style, self.size, site.plate
        number = Label(site.area.id, (0, 0), size * 1.15, style.on_spot, "body", "bold")
        disc = 0 if self.players else max(size * 0.95, label_width(number) / 2 + size * 0.3)
        lines = self._lines(site.name, WIDEST_PLATE - 2 * disc - size)
        wide = max(map(label_width, lines), default=-size) + size + 2 * disc
        half = size * (0.22 + 0.52 * max(1, len(lines)))
        y += half - size * 0.74
        plate = shapely.box(x - wide / 2 + disc, y - half, x + wide / 2, y + half)
        if lines:
            rim = style.accent if is_goal else style.ink
            outline = lines_of(plate.buffer(-size * 0.3).buffer(size * 0.3, quad_segs=3))
            self.marks.append(Shape(outline, True, PAPER, rim, self.pen.fine * (4 if is_goal else 1.6)))
        for place, line in enumerate(lines):
            self.marks.append(replace(line, at=(x + disc, y + (place - (len(lines) - 1) / 2) * size * 1.04)))
        if disc:
            at = (x - wide / 2 + disc, y)
            ring = circle(*at, disc, sides=32)
            self.marks += [
                Shape([ring], True, None, PAPER, self.pen.fine * 4),
                self.pen.paint("spot", [ring]),
            ]
            self.marks.append(replace(number, at=at))
        if is_goal:
            self.marks += goal_mark((x + WIDE / 2 - 0.6, site.centre[1] - TALL / 2 + 0.6), self.pen)
        return shapely.box(x - wide / 2, y - max(half, disc), x + wide / 2, y + max(half, disc)).buffer(0.2)

    def _lines(self, name: str, room: float) -> list[Label]:
        """On one line or two, or not at all if the map is too small for it."""
        words = name.split()
        splits = [[name], *([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))]
        labels = [
            [Label(text, (0, 0), self.size, self.pen.style.ink, face="bold") for text in split]
            for split in splits
        ]
        best = labels[0] if label_width(labels[0][0]) <= room * 0.8 else min(labels, key=_widest)
        return best if words and _widest(best) <= room else []

    def _spur(self, spur: Spur) -> None:
        """It takes the clearest bearing, and of those the one that least enlarges the map."""
        text, (x, y) = spur_caption(spur, self.players), spur.site.centre
        label = Label(text, (0, 0), self.size * 1.05, self.pen.style.on_rock, "body", "italic")
        half, frame = label_width(label) / 2, shapely.box(*self._taken.bounds)
        elsewhere, options = self._taken.difference(spur.site.halo.buffer(0.1)), []
        for east, south in circle(0, 0, 1, sides=BEARINGS):
            for reach in (4.5, 7):
                far = reach + min(WIDE / 2 / max(abs(east), 0.01), TALL / 2 / max(abs(south), 0.01))
                end = (x + east * far, y + south * far)
                for below in (1, -1):
                    at = (end[0] + east * half * 0.4, end[1] + below * (SPUR + label.size * 0.6))
                    words = shapely.box(
                        at[0] - half, at[1] - label.size / 2, at[0] + half, at[1] + label.size / 2
                    )
                    options.append((end, at, words.buffer(0.3, 1), shapely.LineString([(x, y), end])))

        def cost(option: tuple[Point, Point, BaseGeometry, BaseGeometry]) -> float:
            end, _, words, line = option
            whole = shapely.union_all([words, shapely.Point(end).buffer(SPUR, 2)])
            clash = (whole & self._taken).area + (line & elsewhere).length + (words & line).length
            return 10 * clash + 0.25 * whole.difference(frame).area + 0.1 * line.length

        end, at, words, _ = min(options, key=cost)
        line = winding((x, y), end, sway=0.4)
        self.spurs.append((spur.way, line))
        self.marks += [*spur_marks(spur, line, self.pen), replace(label, at=at)]
        self._taken = shapely.union_all([self._taken, words, line.buffer(1), shapely.Point(end).buffer(SPUR)])

    def _zone_name(self, zone: Territory, others: BaseGeometry) -> None:
        """It stands on the edge of its field, where it covers least and is clear of the `others`."""
        half = np.divide(zone.plate_size(self.pen), 2)
        edge = shapely.MultiLineString([*lines_of(zone.ground), *lines_of(zone.ground.buffer(half[1], 2))])
        places = shapely.line_interpolate_point(edge, np.linspace(0, 1, NAME_PLACES), normalized=True)
        centres = shapely.get_coordinates(places)
        plates = shapely.box(*(centres - half).T, *(centres + half).T)
        frame = shapely.box(*shapely.total_bounds([self._taken, zone.ground, others]))
        clash, astray, framed = (
            shapely.area(shapely.intersection(plates, each)) for each in (self._taken, others, frame)
        )
        best = int(np.argmin(10 * clash + 2 * astray - 0.5 * framed + 0.01 * centres[:, 1]))
        self.marks += zone.plate((float(centres[best, 0]), float(centres[best, 1])), self.pen)
        self._taken = shapely.union_all([self._taken, shapely.get_parts(plates)[best]])

    def _north(self) -> None:
        """In a free corner, or else on a strip added at the foot."""
        left, top, right, bottom = self.bounds
        size = self.size * 1.15
        note = Label(wording().no_scale, (0, 0), self.size, self.pen.style.on_rock, "body", "italic")
        wide, tall = max(label_width(note), size * 3.2) + 1, size * 6.2
        corners = [(x, y) for y in (bottom - tall, top) for x in (right - wide, left)]
        clear = (
            at for at in corners if not self._taken.intersects(shapely.box(*at, at[0] + wide, at[1] + tall))
        )
        x, y = next(clear, (right - wide, bottom - BORDER))
        self.bounds = left, top, right, max(bottom, math.ceil(y + tall))
        self.marks += rose(x + wide / 2, y + size * 3, size * 1.6, size, self.pen)
        self.marks.append(replace(note, at=(x + wide / 2, y + size * 5.4)))


def _widest(labels: list[Label]) -> float:
    return max(map(label_width, labels))
