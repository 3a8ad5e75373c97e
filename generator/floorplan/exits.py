"""An area's ways out, read from the same links that the map is drawn from."""

import math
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
