"""What a game asks of a planner, and what it gets back."""

from dataclasses import dataclass, field, replace
from typing import Literal

from generator.model.dungeon import Dungeon

Size = Literal["tiny", "small", "large"]
Fabric = Literal["masonry", "cave", "burrow"]
Method = Literal["stairs", "door", "shaft", "passage", "magic"]
Clearance = Literal["small", "medium", "large"]
Slope = Literal["flat", "slow", "steep"]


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
    # Only the chambers planner reads the rest.
    fabrics: tuple[Fabric, ...] = ("masonry",)  # each takes a region; the first lies at the way in
    entrances: tuple[Method, ...] = ("stairs",)
    labyrinth: bool = False  # the first entrance comes down near the centre
    sheet: tuple[int, int] | None = None  # squares across and down that an unsteered floor may use


@dataclass
class Plan:
    """Each mapping is by area id."""

    dungeon: Dungeon
    sizes: dict[str, Size] = field(default_factory=dict)  # of rooms
    doors_rolled: dict[str, int] = field(default_factory=dict)  # for passages, drawn or not
    # Only the chambers planner fills the rest.
    shapes: dict[str, str] = field(default_factory=dict)  # of rooms: "octagon", "irregular"
    clearances: dict[str, Clearance] = field(default_factory=dict)  # the largest creature at ease in a room
    slopes: dict[str, Slope] = field(default_factory=dict)  # of passages
    drawings: dict[str, str] = field(default_factory=dict)  # of passages: "entrance-3", "passage-7"


def _share(total: int, floors: int, number: int) -> int:
    """Deeper floors take the remainder."""
    return total // floors + (number > floors - total % floors)


def floor_brief(brief: Brief, number: int) -> Brief:
    rooms = [_share(brief.rooms, brief.floors, each) for each in range(1, brief.floors + 1)]
    large = [_share(brief.large_rooms or 0, brief.floors, each) for each in range(1, brief.floors + 1)]
    large[-1] = max(large[-1], brief.ending == "goal")
    with_space = next((each for each, count in enumerate(rooms, 1) if count > large[each - 1]), 0)
    is_last = number == brief.floors
    return replace(
        brief,
        rooms=rooms[number - 1],
        least_rooms=_share(brief.least_rooms, brief.floors, number),
        ending=brief.ending if is_last else "exit",
        # The last of them is the goal, which comes by the Rule of the Last Door.
        large_rooms=None if brief.large_rooms is None else large[number - 1] - is_last,
        needs_small_room=brief.needs_small_room and number == with_space,
    )
