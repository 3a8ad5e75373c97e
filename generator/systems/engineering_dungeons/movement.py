"""Table 9B-1A: where a movement trap or a teleport ends."""

import math

import shapely

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.geometry import FEET
from generator.model.dungeon import Area, Dungeon
from generator.story.wording import reference
from generator.systems.engineering_dungeons.delve import Delve

FEET_A_FLOOR = 100
CLIMBS = {"Up": -1, "Down": 1}


class _Movement(Record):
    distance: int
    direction: str


def roll_destination(delve: Delve, dungeon: Dungeon, start: Area, stream: Stream) -> str:
    """Above the top floor is outside; below the bottom one, the victim travels along it."""
    row = delve.tables.roll("movement-traps", stream / "movement", _Movement)
    here = dungeon.floor_numbers()[start.id]
    floor = min(
        here + CLIMBS.get(row.direction, 0) * max(1, row.distance // FEET_A_FLOOR), len(dungeon.floors)
    )
    areas = dungeon.floors[floor - 1].areas if floor >= 1 else []
    rooms = [area for area in areas if area.kind == "room" and area.id not in (start.id, dungeon.goal)]
    if not rooms:
        return delve.say("ends-outside", room=reference(dungeon.entrances[0].area))
    wanted = row.distance / FEET if floor == here else 0
    end = min(rooms, key=lambda room: abs(math.dist(_middle(room), _middle(start)) - wanted))
    return delve.say("ends-in", room=reference(end.id))


def _middle(area: Area) -> tuple[float, float]:
    middle = shapely.Polygon(area.outline).centroid
    return middle.x, middle.y
