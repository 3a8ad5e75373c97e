"""Who holds what, on the GM's map: a tint and a name for each zone, and a border where two meet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import circle, lines_of
from generator.drawing.pdf import label_width
from generator.drawing.plan import Plan, ground_of
from generator.drawing.sketch import Label, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen, Style
from generator.drawing.ways import way_symbols
from generator.model.adventure import Adventure
from generator.model.dungeon import Dungeon
from generator.model.story import Story, Zone

NAME_SIZES = (8, 13)  # points, the least and the most


def story_of(dungeon: Dungeon, players: bool) -> Story:
    """Players are shown none of it: even the flow would lead them to the heart of the place."""
    return dungeon.story if isinstance(dungeon, Adventure) and not players else Story()


def tint_of(zone: Zone, story: Story, style: Style) -> str:
    return style.zones[story.zones.index(zone) % len(style.zones)] if style.zones else PAPER


@dataclass(frozen=True)
class Territory:
    """A zone as it lies on one map."""

    name: str
    tint: str
    ground: BaseGeometry

    def label(self, pen: Pen) -> Label:
        return Label(self.name, (0, 0), pen.width(0.95, *NAME_SIZES), pen.style.accent, face="bold")

    def plate_size(self, pen: Pen) -> Point:
        label = self.label(pen)
        return label_width(label) + label.size, label.size * 1.45

    def plate(self, at: Point, pen: Pen) -> list[Mark]:
        """Draws its name on its own tint."""
        (x, y), (wide, tall), label = at, self.plate_size(pen), self.label(pen)
        frame = shapely.box(x - wide / 2, y - tall / 2, x + wide / 2, y + tall / 2)
        return [
            Shape(lines_of(frame), True, self.tint, pen.style.accent, pen.points(0.7)),
            Label(self.name, at, label.size, label.colour, face=label.face),
        ]


def territories(plan: Plan, story: Story, style: Style) -> list[Territory]:
    """Returns the zones that a plan shows. Each has its own half of a doorway."""
    found = []
    for zone in story.zones:
        own = {area.id: ground_of(area) for area in plan.areas if story.zone_of(area.id) is zone}
        halves = [
            way.ground & way.strip(start, end, 1)
            for way in plan.crossings
            for middle in [way.length / 2 if way.beyond else way.length]
            for area, start, end in ((way.home, -1, middle + 0.01), (way.beyond, middle, way.length + 1))
            if area and area.id in own
        ]
        if own:
            ground = shapely.union_all([*own.values(), *halves]).buffer(0)
            found.append(Territory(zone.name, tint_of(zone, story, style), ground))
    return found


def tints(zones: Iterable[Territory]) -> list[Mark]:
    return [Shape(lines_of(zone.ground), True, zone.tint) for zone in zones if zone.tint != PAPER]


def borders(plan: Plan, story: Story, pen: Pen) -> Iterator[Mark]:
    """Marks each way from one zone into another."""
    for way in plan.crossings:
        here, there = story.zone_of(way.home.id), way.beyond and story.zone_of(way.beyond.id)
        if here and there and here is not there:
            (x, y), (east, south) = way.along(way.length / 2), way.heading
            reach = way.way.width / 2 + _stone(pen) * 1.1
            ends = [(x - side * south, y + side * east) for side in (-reach, reach)]
            yield from border(ends, pen, is_open=not way_symbols(way))


def border(ends: list[Point], pen: Pen, *, is_open: bool = True) -> Iterator[Mark]:
    """Draws a stone at each end, and a broken line between them unless that would hide a door."""
    size, accent = _stone(pen), pen.style.accent
    if is_open:
        yield Shape([ends], stroke=accent, width=size * 0.4, dash=(size * 0.5, size * 0.8))
    stones = [circle(*end, size, sides=4) for end in ends]
    yield Shape(stones, True, PAPER, PAPER, size * 0.8)
    yield Shape(stones, True, accent)


def _stone(pen: Pen) -> float:
    return pen.width(0.36, 3.2, 7)
