"""The rolls that a game makes for the planner."""

from dataclasses import dataclass
from typing import Literal, Protocol

from generator.dice import Stream
from generator.floorplan.brief import Size
from generator.model.encounter import Point

CorridorTile = Literal["section", "corner", "t-junction", "intersection", "dead-end", "conversion"]


@dataclass(frozen=True)
class Run:
    """Corridor tiles in a straight line."""

    tiles: tuple[CorridorTile, ...]
    doors: int


@dataclass(frozen=True)
class Chamber:
    size: Size
    outline: tuple[Point, ...]
    doors: int = 0


class Rolls(Protocol):
    def corridor(self, stream: Stream) -> Run: ...

    def behind_door(self, stream: Stream, from_room: bool) -> Chamber | None:
        """None is a corridor."""

    def chamber(self, stream: Stream, size: Size) -> Chamber: ...

    def is_goal(self, stream: Stream, large_rooms_before: int) -> bool: ...
