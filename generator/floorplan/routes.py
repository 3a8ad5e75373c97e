"""Walking a dungeon's links, and reading an area's ways out from them."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from generator.model.dungeon import Dungeon, Entrance, Link
from generator.model.encounter import Point

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


@dataclass(frozen=True)
class Exit:
    direction: str  # empty where neither a span nor a route map gives one
    way: Link | Entrance
    to: str | None  # None leads outside


def compass(start: Point, end: Point) -> str:
    return COMPASS[round(math.atan2(end[0] - start[0], start[1] - end[1]) / (math.pi / 4)) % 8]


def wall_of(link: Link, area_id: str) -> str:
    """The side of that area which it is on."""
    assert link.span
    return compass(*(link.span if link.source == area_id else link.span[::-1]))


def _bearing(dungeon: Dungeon, area_id: str, link: Link) -> str:
    """On a route map."""
    areas, floors, other = dungeon.areas(), dungeon.floor_numbers(), link.other(area_id)
    here, there = areas[area_id].at, areas[other].at
    return compass(here, there) if here and there and floors[area_id] == floors[other] else ""


def exits_of(dungeon: Dungeon, area_id: str) -> list[Exit]:
    """Clockwise from the north."""
    exits = [
        Exit(compass(*way.span[::-1]) if way.span else "", way, None)
        for way in dungeon.entrances
        if way.area == area_id
    ]
    for link in dungeon.links:
        if area_id in (link.source, link.target):
            direction = wall_of(link, area_id) if link.span else _bearing(dungeon, area_id, link)
            exits.append(Exit(direction, link, link.other(area_id)))
    return sorted(
        exits,
        key=lambda way: (COMPASS.index(way.direction), way.way.span or ()) if way.direction else (8, ()),
    )


class Routes:
    """Sees the links as they are when asked, so doors may be locked or hidden meanwhile."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.links: defaultdict[str, list[Link]] = defaultdict(list)
        self._kept: dict[str, Link] = {}  # by the area that each leads into
        for link in dungeon.links:
            self.links[link.source].append(link)
            self.links[link.target].append(link)

    def walk(
        self, start: str | None = None, allowed: Callable[[Link], bool] = lambda link: True
    ) -> dict[str, Link | None]:
        """Every area that can be reached, nearest first, with the link that leads into it."""
        found: dict[str, Link | None] = {start or self.dungeon.first_area(): None}
        queue = deque(found)
        while queue:
            here = queue.popleft()
            for link in self.links[here]:
                there = link.other(here)
                if there not in found and allowed(link) and not (link.one_way and here == link.target):
                    found[there] = link
                    queue.append(there)
        return found

    def depths(self, start: str | None = None) -> dict[str, int]:
        depths: dict[str, int] = {}
        for area, link in self.walk(start).items():
            depths[area] = depths[link.other(area)] + 1 if link else 0
        return depths

    def with_keys(self, allowed: Callable[[Link], bool] = lambda link: True) -> dict[str, Link | None]:
        """What can be reached by fetching each key before its lock. A lock with no key can be picked."""
        reached: dict[str, Link | None] = {}

        def opens(link: Link) -> bool:
            return allowed(link) and (not link.locked or link.key is None or link.key in reached)

        while len(further := self.walk(allowed=opens)) > len(reached):
            reached = further
        return further

    def in_the_open(self, without: Link | None = None) -> dict[str, Link | None]:
        """The same, with no secret door found."""
        return self.with_keys(lambda link: link is not without and not link.secret)

    def behind(self, link: Link) -> set[str]:
        """The areas that would be cut off if it were secret."""
        return self.in_the_open().keys() - self.in_the_open(without=link).keys()

    def route(self, end: str, start: str | None = None) -> list[str]:
        """The areas on the shortest way that needs no secret door, if there is one, ends included."""
        found = self.walk(start, lambda link: not link.secret)
        if end not in found:
            found = self.walk(start)
        way = [end]
        while link := found[way[-1]]:
            way.append(link.other(way[-1]))
        return way[::-1]

    def ways(self) -> dict[str, list[str]]:
        """The areas on the way to every area at once, with no secret door where that can be helped."""
        ways: dict[str, list[str]] = {}
        for found in (self.walk(allowed=lambda link: not link.secret), self.walk()):
            for area, link in found.items():
                ways.setdefault(area, [*(ways[link.other(area)] if link else ()), area])
        return ways

    def keep_plain(self, ends: Iterable[str]) -> None:
        """Marks the `route` to each, which whoever hangs the doors must then leave as it is."""
        found = self.walk(allowed=lambda link: not link.secret)
        for area in ends:
            while link := found.get(area):
                self._kept[area], area = link, link.other(area)

    def is_kept(self, link: Link, into: str | None = None) -> bool:
        """Says whether it is on a route that is to stay plain: either way, or going `into` that area."""
        return any(self._kept.get(end) is link for end in ([into] if into else (link.source, link.target)))
