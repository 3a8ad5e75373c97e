"""The geometry of a route map: where each area's picture stands, and how the routes wind between them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import between, noise, rounded
from generator.drawing.plan import Plan
from generator.drawing.secrets import without_secrets
from generator.drawing.sites import TALL, site_plan
from generator.drawing.sketch import Point
from generator.errors import OptionError
from generator.floorplan.sites import sites_on
from generator.model.dungeon import Area, Dungeon, Entrance, Link

STEP = (23.5, 21.5)  # squares east and south, between neighbours
PLATE_DROP = TALL / 2 + 2.1  # from the middle of a picture to the middle of its name
SWERVES = (0, 0.22, -0.22, 0.45, -0.45, 0.7, -0.7)  # of a route's length, tried in turn round an obstacle
SWAY = 1.5  # squares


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
