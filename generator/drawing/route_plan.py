"""The geometry of a route map: where each area's picture stands, and the routes between them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import between, circle, lines_of, noise, rounded
from generator.drawing.plan import Plan, without_secrets
from generator.drawing.sites import TALL, site_plan
from generator.drawing.sketch import Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Pen, style_named, wording
from generator.drawing.symbols import painted, set_down
from generator.errors import OptionError
from generator.floorplan.sites import sites_on
from generator.model.dungeon import Area, Dungeon, Entrance, Link

STEP = (23.5, 21.5)  # squares east and south, between neighbours
PLATE_DROP = TALL / 2 + 2.1  # from the middle of a picture to the middle of its name
SWERVES = (0, 0.22, -0.22, 0.45, -0.45, 0.7, -0.7)  # of a route's length, tried in turn round an obstacle
SWAY = 1.5  # squares
BAND = 1.15  # squares across a route
BADGE, SPUR = 1.35, 1.9  # the radius of a sign on a route, and of the end of a way off the floor
FLAGS = ("secret", "locked", "trapped", "one_way")
LEGEND_FRAME, LEGEND_SCALE = (-2.4, -2.1, 2.4, 2.1), 3.3


@dataclass(frozen=True)
class Site:
    area: Area
    name: str
    scenery: str
    centre: Point

    @cached_property
    def plan(self) -> Plan:
        return site_plan(self.scenery, self.area.id + self.name, (self.centre[0] - 0.5, self.centre[1] - 0.5))

    @property
    def plate(self) -> Point:
        return self.centre[0], self.centre[1] + PLATE_DROP

    @cached_property
    def halo(self) -> BaseGeometry:
        """Its floor, with the bays filled in."""
        return self.plan.ground.buffer(2, quad_segs=3).buffer(-1.2, quad_segs=3)


@dataclass(frozen=True)
class Spur:
    """A way off this floor."""

    way: Link | Entrance
    site: Site
    drop: int  # floors; negative climbs


@dataclass(frozen=True)
class RoutePlan:
    sites: dict[str, Site]
    links: list[Link]
    spurs: list[Spur]
    goal: str | None

    @cached_property
    def trails(self) -> list[tuple[Link, shapely.LineString]]:
        return [(link, self._trail(link)) for link in self.links]

    def _trail(self, link: Link) -> shapely.LineString:
        ends = (link.source, link.target)
        start, end = (self.sites[name].centre for name in ends)
        others = shapely.MultiPoint([site.centre for name, site in self.sites.items() if name not in ends])
        tries = [winding(start, end, swerve) for swerve in SWERVES]
        return next((line for line in tries if not line.dwithin(others, TALL)), tries[0])


def winding(start: Point, end: Point, swerve: float = 0, sway: float = SWAY) -> shapely.LineString:
    length = math.dist(start, end)
    across = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    side = 1 if noise(start[0] + end[0], start[1] + end[1], 30)[0] < 0.5 else -1
    points = [start]
    for share, sign in ((0.27, 0), (0.41, 1), (0.59, -1), (0.73, 0)):
        x, y = between(start, end, share)
        aside = swerve * length * math.sin(share * math.pi) + side * sign * sway * (0.6 + noise(x, y, 31)[0])
        points.append((x + across[0] * aside, y + across[1] * aside))
    return shapely.LineString(rounded([*points, end], closed=False))


def route_plan(dungeon: Dungeon, floor_number: int, players: bool) -> RoutePlan:
    """Players see what each area seems to be, and no goal."""
    if not 1 <= floor_number <= len(dungeon.floors):
        raise OptionError(f"There is no floor {floor_number}.", f"Choose from 1 to {len(dungeon.floors)}.")
    known = without_secrets(dungeon) if players else dungeon
    floor, floors = known.floors[floor_number - 1], known.floor_numbers()
    places = sites_on(known, floor)
    sites = {area.id: _site(area, places[area.id], players) for area in floor.areas}
    links = [link for link in known.links if link.source in sites and link.target in sites]
    return RoutePlan(sites, links, list(_spurs(known, sites, floors)), None if players else dungeon.goal)


def _site(area: Area, place: Point, players: bool) -> Site:
    shown = area.seems if players and area.seems else area
    centre = round(place[0] * STEP[0]) + 0.5, round(place[1] * STEP[1]) + 0.5
    return Site(area, shown.name, shown.scenery, centre)


def _spurs(dungeon: Dungeon, sites: dict[str, Site], floors: dict[str, int]) -> Iterator[Spur]:
    for entrance in dungeon.entrances:
        if entrance.area in sites:
            yield Spur(entrance, sites[entrance.area], 0)
    for link in dungeon.links:
        here = [end for end in (link.source, link.target) if end in sites]
        if len(here) == 1:
            yield Spur(link, sites[here[0]], floors[link.other(here[0])] - floors[here[0]])


def trail_marks(trails: Sequence[tuple[Link | Entrance, shapely.LineString]], pen: Pen) -> Iterator[Mark]:
    """A plain route is a walled path. A secret one is only dots."""
    style = pen.style
    plain, secret = (
        [points for way, line in trails if way.secret == hidden for points in lines_of(line)]
        for hidden in (False, True)
    )
    yield Shape(plain, stroke=style.ink, width=BAND + pen.fine * 3.6)
    yield Shape(plain, stroke=style.tint, width=BAND)
    yield Shape(plain, stroke=style.accent, width=0.34, dash=(0.01, 0.8))
    yield Shape(secret, stroke=style.accent_on_rock, width=0.42, dash=(0.01, 0.85))


def _heading(line: shapely.LineString, distance: float) -> Point:
    behind, ahead = line.interpolate(max(0, distance - 0.8)), line.interpolate(distance + 0.8)
    length = behind.distance(ahead) or 1
    return (ahead.x - behind.x) / length, (ahead.y - behind.y) / length


def _sign(name: str, at: Point, heading: Point, pen: Pen, radius: float = BADGE) -> list[Mark]:
    side = radius * 1.5
    return [
        pen.paint("badge", [circle(*at, radius)]),
        *painted(set_down(f"route-{name}", at, heading, (side, side)), pen),
    ]


def badges(link: Link, line: shapely.LineString, pen: Pen) -> Iterator[Mark]:
    """In a row about the middle of `line`, which runs from the link's source."""
    names = [flag.replace("_", "-") for flag in FLAGS if getattr(link, flag)]
    for place, name in enumerate(names):
        distance = max(0, line.length / 2 + (place - (len(names) - 1) / 2) * 2 * BADGE)
        at = line.interpolate(distance)
        yield from _sign(name, (at.x, at.y), _heading(line, distance) if name == "one-way" else (0, 1), pen)


def goal_mark(at: Point, pen: Pen) -> list[Mark]:
    return [
        Shape([circle(*at, SPUR + 0.3)], True, PAPER),
        *painted(set_down("route-goal", at, size=(4, 4)), pen),
    ]


def _spur_sign(spur: Spur) -> str:
    return (
        "way-in"
        if isinstance(spur.way, Entrance) and not spur.way.descends
        else "up"
        if spur.drop < 0
        else "down"
    )


def spur_caption(spur: Spur, players: bool) -> str:
    if isinstance(spur.way, Entrance):
        return spur.way.caption
    return wording().caption(_spur_sign(spur), spur.way.other(spur.site.area.id), players)


def spur_marks(spur: Spur, line: shapely.LineString, pen: Pen) -> list[Mark]:
    name, (east, south), end = _spur_sign(spur), _heading(line, line.length), line.interpolate(line.length)
    return _sign(name, (end.x, end.y), (-east, -south) if name == "way-in" else (0, 1), pen, SPUR)


def route_legend(dungeon: Dungeon, floor_number: int, players: bool, style: str) -> list[tuple[Sketch, str]]:
    plan = route_plan(dungeon, floor_number, players)
    # Its pictures stand on the white of the page, whatever the map's rock.
    pen = Pen(style_named(style).model_copy(update={"rock": "hatched"}), LEGEND_SCALE)
    line, entries = shapely.LineString([(-1.7, 0.8), (1.7, -0.8)]), dict[str, list[Mark]]()
    ways: list[Link | Entrance] = [*plan.links, *(spur.way for spur in plan.spurs)]
    for way in sorted(ways, key=lambda way: way.secret):
        entries["secret" if way.secret else "route"] = list(trail_marks([(way, line)], pen))
    for flag in FLAGS[1:]:
        if any(getattr(link, flag) for link in plan.links):
            name = flag.replace("_", "-")
            entries[name] = _sign(name, (0, 0), (1, 0) if flag == "one_way" else (0, 1), pen, SPUR)
    for name in map(_spur_sign, plan.spurs):
        entries[name] = _sign(name, (0, 0), (0, 1), pen, SPUR)
    if plan.goal in plan.sites:
        entries["goal"] = goal_mark((0, 0), pen)[1:]
    return [(Sketch(LEGEND_FRAME, marks), wording().route_legend[name]) for name, marks in entries.items()]
