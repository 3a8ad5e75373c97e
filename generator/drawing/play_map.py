"""Maps to stand figures on. They have no numbers, traps or locks, and a secret door is drawn as wall."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import enclosing, grown, lines_of, rectangle, whole_squares
from generator.drawing.painter import paint_plan
from generator.drawing.plan import (
    Crossing,
    Plan,
    crossings_of,
    floor_plan,
    ground_of,
    open_to_view,
    plain_area,
    plain_entrances,
    plain_link,
)
from generator.drawing.sketch import Bounds, Clip, Shape, Sketch
from generator.drawing.styles import Pen, style_named
from generator.model.dungeon import Area, Dungeon, Link

BORDER = 1  # square of rock round a whole floor
PIECE_BORDER = 0.75  # enough to show the doors


def table_pen(style: str, square: float) -> Pen:
    """Rock is always hatched on paper, since solid rock at this size would empty a cartridge."""
    return Pen(style_named(style).model_copy(update={"rock": "hatched"}), square)


def play_plan(dungeon: Dungeon, floor_number: int, players: bool) -> Plan:
    """Unless it is for the `players` to hold, it has the secret areas too: a screen hides them by itself."""
    floors = [
        floor.model_copy(update={"areas": list(map(plain_area, floor.areas))}) for floor in dungeon.floors
    ]
    plain = dungeon.model_copy(update={"floors": floors, "links": list(map(plain_link, dungeon.links))})
    return floor_plan(dungeon if players else plain, floor_number, players)


def play_bounds(plan: Plan) -> Bounds:
    return whole_squares(grown(plan.ground.bounds, BORDER))


def piece_bounds(plan: Plan) -> Bounds:
    stairs = [crossing.ground for crossing in plan.crossings if crossing.beyond is None]
    return grown(enclosing(shape.bounds for shape in (*map(ground_of, plan.areas), *stairs)), PIECE_BORDER)


class Explored:
    """Parts of a dungeon as they look to a party that has just walked in."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._open = set(open_to_view(dungeon))
        self._order = {area: rank for rank, area in enumerate(open_to_view(dungeon, spoilers=True))}

    def hidden_parts(self, areas: Sequence[Area]) -> Iterator[list[Area]]:
        """The areas that the players' map lacks, in groups with no secret door inside them."""
        waiting = {area.id: area for area in areas if area.id not in self._open}
        while waiting:
            part = [waiting.pop(next(iter(waiting)))]
            for area in part:
                for link in self._links({area.id}):
                    if not link.secret and link.other(area.id) in waiting:
                        part.append(waiting.pop(link.other(area.id)))
            yield part

    def plan(self, areas: Sequence[Area]) -> Plan:
        """The secret door by which the party came is a plain door by now; any other is not there."""
        ids = {area.id for area in areas}
        first = min(ids, key=self._order.__getitem__)
        links = [
            plain_link(link).model_copy(update={"secret": False})
            for link in self._links(ids)
            if not link.secret or self._leads_in(link, first)
        ]
        plain = list(map(plain_area, areas))
        ways = {"links": links, "entrances": plain_entrances(self._dungeon)}
        return Plan(plain, list(crossings_of(self._dungeon.model_copy(update=ways), plain)))

    def _links(self, ids: set[str]) -> list[Link]:
        return [link for link in self._dungeon.links if link.source in ids or link.target in ids]

    def _leads_in(self, link: Link, area: str) -> bool:
        if area in self._open or area not in (link.source, link.target):
            return False
        return self._order[link.other(area)] < self._order[area]


def false_walls(crossing: Crossing) -> Iterator[BaseGeometry]:
    """The stretch of wall that hides a secret way, at each end that is on this floor."""
    faces = [
        ground_of(area).boundary.intersection(crossing.ground.buffer(0.01, join_style="mitre"))
        for area in (crossing.home, crossing.beyond)
        if area
    ]
    lines = [line for line in shapely.get_parts(shapely.union_all(faces)) if line.length]
    yield from shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines)))


def play_map(plan: Plan, bounds: Bounds, pen: Pen) -> Sketch:
    hidden = [crossing for crossing in plan.crossings if crossing.secret]
    walls = [line for crossing in hidden for wall in false_walls(crossing) for line in lines_of(wall)]
    marks = paint_plan(plan, bounds, pen, secrets=False)
    marks.append(Shape(walls, stroke=pen.style.ink, width=pen.wall))
    return Sketch(bounds, [Clip([rectangle(*bounds)], marks)])
