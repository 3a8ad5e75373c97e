"""What a game tells the planner: its rolls, and what the quest needs."""

from dataclasses import dataclass
from typing import Literal, Protocol

from generator.dice import Stream
from generator.model.encounter import Point

CorridorTile = Literal["section", "corner", "t-junction", "intersection", "dead-end", "conversion"]
Size = Literal["tiny", "small", "large"]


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


@dataclass(frozen=True)
class Brief:
    rooms: int  # a cap when not steered
    floors: int = 1
    steered: bool = True
    ending: Literal["goal", "cell", "exit", "none"] = "goal"  # what lies at the far end
    least_rooms: int = 1
    goal_squares: int = 0
    large_rooms: int | None = None  # exactly so many, the goal among them
    needs_small_room: bool = False
    door_width: int = 1
    route_sections: int = 0  # with no rooms: the least number of sections from the entrance to the exit
