"""Tables 3.2 to 3.4 as the planner asks for them, and where on the plan a quest is played."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.brief import Plan, Size
from generator.floorplan.routes import Routes
from generator.floorplan.tiles.brief import Chamber, CorridorTile, Run
from generator.model.encounter import Point
from generator.tables import Library

BONUS_A_LARGE_ROOM = 2


class _Corridor(Record):
    tiles: list[CorridorTile]
    doors: int


class _Beyond(Record):
    beyond: Literal["corridor", "small", "large"]
    doors: int


class _Tile(Record):
    size: Size
    width: int = 0
    length: int = 0
    round: bool = False
    outline: list[Point] = []

    def chamber(self) -> Chamber:
        if self.round:
            return Chamber(self.size, _circle(self.width))
        box = [(0, 0), (self.width, 0), (self.width, self.length), (0, self.length)]
        return Chamber(self.size, tuple(self.outline or box))


def _circle(width: int) -> tuple[Point, ...]:
    """Flat for two squares at each compass point, to take a door."""
    half, steps = width / 2, 5
    radius, flat = math.hypot(half, 1), math.atan2(1, half)
    angles = [
        quarter * math.pi / 2 + flat + (math.pi / 2 - 2 * flat) * part / steps
        for quarter in range(4)
        for part in range(steps + 1)
    ]
    return tuple(
        (round(half + radius * math.cos(angle), 2) + 0.0, round(half + radius * math.sin(angle), 2) + 0.0)
        for angle in angles
    )


@dataclass(frozen=True)
class Exploration:
    library: Library
    advanced: bool
    most_doors: int = 2
    dead_ends: bool = True

    def corridor(self, stream: Stream) -> Run:
        rolled = self.library.roll("dungeon-bash/main-exploration", stream).read(_Corridor)
        tiles = [tile if self.dead_ends or tile != "dead-end" else "section" for tile in rolled.tiles]
        narrows = self.advanced and self.dead_ends and len(tiles) > 1
        if narrows and self.library.roll("dungeon-bash/conversion", stream).read(bool):
            tiles.insert(1, "conversion")
        return Run(tuple(tiles), min(rolled.doors, self.most_doors))

    def behind_door(self, stream: Stream, from_room: bool) -> Chamber | None:
        table = "door-from-room" if from_room else "door-from-corridor"
        rolled = self.library.roll(f"dungeon-bash/{table}", stream).read(_Beyond)
        if rolled.beyond == "corridor":
            return None
        return replace(self.chamber(stream, rolled.beyond), doors=min(rolled.doors, self.most_doors))

    def chamber(self, stream: Stream, size: Size) -> Chamber:
        size = "small" if size == "tiny" else size
        if self.advanced:
            return self.library.roll(f"dungeon-bash/{size}-tiles", stream).read(_Tile).chamber()
        return self.library.entries("dungeon-bash/standard-tiles", _Tile)[size].chamber()

    def is_goal(self, stream: Stream, large_rooms_before: int) -> bool:
        bonus = BONUS_A_LARGE_ROOM * large_rooms_before
        return self.library.roll("dungeon-bash/quest-room", stream, modifier=bonus).read(bool)


def encounter_passages(plan: Plan) -> list[str]:
    """Where two doors were rolled at once. Steered, the shortest way has at least two such places."""
    dungeon = plan.dungeon
    route = Routes(dungeon).route(dungeon.entrances[-1].area)[1:] or [dungeon.first_area()]
    chosen = {
        area for area, doors in plan.doors_rolled.items() if doors >= 2 and area != dungeon.first_area()
    }
    for area in reversed(route):
        if len(chosen.intersection(route)) < 2:
            chosen.add(area)
    return [area for area in dungeon.areas() if area in chosen]


def side_quest_room(library: Library, plan: Plan, taken: Sequence[str], stream: Stream) -> str:
    """The first small room to make the roll, or the last; with no rooms, the first stocked passage."""
    dungeon = plan.dungeon
    free = Routes(dungeon).in_the_open().keys() - set(taken)
    small = [room.id for room in dungeon.rooms() if plan.sizes[room.id] == "small" and room.id in free]
    for before, room in enumerate(small):
        if library.roll("dungeon-bash/side-quest-room", stream, modifier=before).read(bool):
            return room
    return small[-1] if small else encounter_passages(plan)[0]


def goal_rooms(plan: Plan, count: int) -> list[str]:
    dungeon = plan.dungeon
    last = dungeon.goal or dungeon.start
    reached = Routes(dungeon).in_the_open()
    others = [
        room for room, size in plan.sizes.items() if size == "large" and room != last and room in reached
    ]
    return [*sorted(others, key=int)[: count - 1], last] if last else []
