"""The geometry of some areas of one floor, whole or as the players may see it.

Their maps are drawn from this alone, so nothing else can show through."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import between, roughened
from generator.drawing.sketch import Point
from generator.errors import OptionError
from generator.model.dungeon import Area, Dungeon, Entrance, Link, Unit
from generator.model.props import TRAP_MARKS

HAIR = 0.004  # enough overlap for shapes that touch to unite


def open_to_view(dungeon: Dungeon, *, spoilers: bool = False) -> list[str]:
    """The areas that can be reached without a secret door, nearest to the way in first."""
    onward = defaultdict(list)
    for link in dungeon.links:
        if spoilers or not link.secret:
            onward[link.source].append(link.target)
            if not link.one_way:
                onward[link.target].append(link.source)
    ways_in = (way.area for way in dungeon.entrances if spoilers or not (way.secret or way.descends))
    found = list(dict.fromkeys([dungeon.first_area(), *ways_in]))
    seen = set(found)
    for area_id in found:
        fresh = [other for other in dict.fromkeys(onward[area_id]) if other not in seen]
        seen.update(fresh)
        found.extend(fresh)
    return found


def plain_area(area: Area) -> Area:
    props = [prop for prop in area.props if not prop.hidden and prop.kind not in TRAP_MARKS]
    return area.model_copy(update={"props": props})


def plain_link(link: Link) -> Link:
    return link.model_copy(update={"locked": False, "trapped": False, "one_way": False})


def plain_entrances(dungeon: Dungeon) -> list[Entrance]:
    return [way for way in dungeon.entrances if not way.secret]


def without_secrets(dungeon: Dungeon) -> Dungeon:
    """Floors keep their numbers, so one that is wholly secret is left with no areas."""
    seen = set(open_to_view(dungeon))
    floors = [
        floor.model_copy(update={"areas": [plain_area(area) for area in floor.areas if area.id in seen]})
        for floor in dungeon.floors
    ]
    links = [
        plain_link(link) for link in dungeon.links if not link.secret and {link.source, link.target} <= seen
    ]
    entrances = [way for way in plain_entrances(dungeon) if way.area in seen]
    return dungeon.model_copy(update={"floors": floors, "links": links, "entrances": entrances})


def has_shape(area: Area) -> bool:
    return len(area.outline) > 2


def ground_of(area: Area) -> BaseGeometry:
    """The area's floor as it is drawn."""
    return _ground(tuple(area.outline), area.walls)


@lru_cache(maxsize=1024)
def _ground(outline: tuple[Point, ...], walls: str) -> BaseGeometry:
    return _hewn(shapely.Polygon(outline).buffer(0), walls)


def _hewn(shape: BaseGeometry, walls: str) -> BaseGeometry:
    if walls == "masonry":
        return shape
    # Natural walls stand a little outside the outline, so that they never cut through a prop.
    eroded = (
        shape.buffer(-0.4, quad_segs=2).buffer(0.55, quad_segs=2).union(shape.buffer(-0.05)).simplify(0.06)
    )
    if walls == "cave":
        return roughened(eroded, 0.12, 0.09)
    return roughened(eroded, 0, 0.02, 0.3).buffer(-0.25, quad_segs=4).buffer(0.55, quad_segs=4).buffer(-0.3)


@dataclass(frozen=True)
class Crossing:
    """A link or entrance as it lies on one floor. It runs from `near`, on the wall of `home`, to `far`."""

    way: Link | Entrance
    near: Point
    far: Point
    home: Area
    beyond: Area | None  # if that is at the far end, on this floor
    leads: Literal["down", "up", "across", "out"]

    @property
    def length(self) -> float:
        return math.dist(self.near, self.far)

    @property
    def heading(self) -> Point:
        return (self.far[0] - self.near[0]) / self.length, (self.far[1] - self.near[1]) / self.length

    def along(self, distance: float) -> Point:
        return between(self.near, self.far, distance / self.length)

    def strip(self, start: float, end: float, wider: float = 0) -> BaseGeometry:
        line = shapely.LineString([self.along(start), self.along(end)])
        return line.buffer(self.way.width / 2 + wider, cap_style="flat")

    def _overlap(self, area: Area | None, distance: float) -> float:
        """How far the strip must run on to meet a wall that curves or slants away from its end."""
        if area is None:
            return 0
        (x, y), (east, south), half = self.along(distance), self.heading, self.way.width / 2
        corners = shapely.points([(x + side * south, y - side * east) for side in (-half, half)])
        flush = area.walls == "masonry" and shapely.dwithin(ground_of(area), corners, HAIR / 2).all()
        return HAIR if flush else 0.5

    @cached_property
    def ground(self) -> BaseGeometry:
        strip = self.strip(
            -self._overlap(self.home, 0), self.length + self._overlap(self.beyond, self.length)
        )
        natural = self.way.kind == "opening" and (self.beyond or self.home).walls != "masonry"
        if not natural or self.secret:
            return strip
        if self.leads == "out":  # cut off square, to leave the mouth open
            return _hewn(self.strip(-0.5, self.length + 1), self.home.walls) & self.strip(-2, self.length, 1)
        return _hewn(strip, self.home.walls)

    @property
    def secret(self) -> bool:
        return self.way.secret


def crossings_of(dungeon: Dungeon, areas: Sequence[Area]) -> Iterator[Crossing]:
    """Every way that touches these areas, which are all on one floor."""
    chosen = {area.id: area for area in areas}
    everywhere, floors = dungeon.areas(), dungeon.floor_numbers()
    ways: list[Link | Entrance] = [*dungeon.entrances, *dungeon.links]
    for way in ways:
        ends = (way.area,) if isinstance(way, Entrance) else (way.source, way.target)
        home = next((chosen[end] for end in ends if end in chosen), None)
        if home is None or way.span is None or way.span[0] == way.span[1]:
            continue
        if isinstance(way, Entrance):
            yield Crossing(way, way.span[1], way.span[0], home, None, "out")
        elif other := everywhere.get(way.other(home.id)):
            yield from _link_crossings(way, way.span, home, other, floors[other.id] - floors[home.id], chosen)


def _link_crossings(
    link: Link, span: tuple[Point, Point], home: Area, other: Area, drop: int, chosen: dict[str, Area]
) -> Iterator[Crossing]:
    near, far = span if home.id == link.source else span[::-1]
    if not drop and has_shape(other) and ground_of(other).distance(shapely.Point(far)) < 1:
        yield Crossing(link, near, far, home, other, "across")
        return
    ground = ground_of(home)
    if ground.distance(shapely.Point(near)) > ground.distance(shapely.Point(far)):
        near, far = far, near
    # A portal's span may lie beside only one of the two areas that it joins.
    if drop or ground.distance(shapely.Point(near)) < 1:
        yield Crossing(link, near, far, home, None, "down" if drop > 0 else "up" if drop else "across")
    elif other.id in chosen and ground_of(other).distance(shapely.LineString(span)) < 1:
        yield from _link_crossings(link, span, other, home, 0, {})


@dataclass(frozen=True)
class Plan:
    """`stub` is how far to show the areas that lie beyond the outer doorways."""

    areas: Sequence[Area]
    crossings: Sequence[Crossing]
    stub: float = 0.55
    unit: Unit = "ft"

    @cached_property
    def _edges(self) -> list[tuple[BaseGeometry, BaseGeometry]]:
        """At each way off the plan: the ground that is shown, and the ground that goes on unseen."""
        shown, edges = {area.id for area in self.areas}, []
        for crossing in self.crossings:
            if crossing.beyond and crossing.beyond.id not in shown:
                view = crossing.strip(0, crossing.length + self.stub, self.stub)
                further = ground_of(crossing.beyond).intersection(view.buffer(1.5, join_style="mitre"))
                pieces = shapely.get_parts(further.intersection(view))
                joined = shapely.union_all(pieces[shapely.intersects(pieces, crossing.ground)])
                edges.append((joined, further.difference(view)))
            elif crossing.leads == "out":
                edges.append((shapely.Polygon(), crossing.strip(crossing.length, crossing.length + 1.5, 0.4)))
        return edges

    @cached_property
    def ground(self) -> BaseGeometry:
        pieces = [*map(ground_of, self.areas), *(crossing.ground for crossing in self.crossings)]
        whole = shapely.union_all([*pieces, *(shown for shown, _ in self._edges)])
        # Closing drops slivers of rock, and any flat scraps that clipping left.
        return whole.buffer(0.02, join_style="mitre").buffer(-0.02, join_style="mitre").simplify(0.003)

    @cached_property
    def unseen(self) -> BaseGeometry:
        further = shapely.union_all([further for _, further in self._edges])
        return further.buffer(0).difference(self.ground)

    @cached_property
    def walls(self) -> BaseGeometry:
        if self.ground.is_empty:
            return shapely.MultiLineString()
        outer = self.ground.boundary.difference(self.unseen.buffer(0.02, join_style="mitre"))
        lines = [line for line in shapely.get_parts([outer, *self._partitions()]) if line.length > 0.05]
        return shapely.line_merge(shapely.MultiLineString(lines))

    def _partitions(self) -> Iterator[BaseGeometry]:
        """Walls between areas that touch with no rock and no opening between them."""
        built = [area for area in self.areas if area.walls == "masonry"]
        if len(built) < 2:
            return
        grounds = [ground_of(area) for area in built]
        for first, second in shapely.STRtree(grounds).query(grounds, "touches").T:
            if first < second:
                pair = {built[first].id, built[second].id}
                ways = [way for way in self.crossings if way.beyond and {way.home.id, way.beyond.id} == pair]
                if not any(crossing.way.kind == "opening" and not crossing.secret for crossing in ways):
                    shared = grounds[first].intersection(grounds[second])
                    yield shared.difference(shapely.union_all([crossing.ground for crossing in ways]))


def floor_plan(dungeon: Dungeon, floor_number: int, players: bool) -> Plan:
    if not 1 <= floor_number <= len(dungeon.floors):
        raise OptionError(f"There is no floor {floor_number}.", f"Choose from 1 to {len(dungeon.floors)}.")
    known = without_secrets(dungeon) if players else dungeon
    areas = [area for area in known.floors[floor_number - 1].areas if has_shape(area)]
    return Plan(areas, list(crossings_of(known, areas)), unit=dungeon.unit)
