"""Stone floors joined by ladders."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.chambers.rolls import Chamber, Figure
from generator.model.dungeon import Dungeon
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.pacing import size_of
from generator.systems.crazy_dungeon.rulebook import FOLDER
from generator.systems.given import goal_floor
from generator.systems.mapping import Mapping

OCTAGON = 8
DOORS = 0.8  # of the ways into rooms
GOAL_SQUARES = 56


class _Size(Record):
    length: int
    width: int
    exits: int
    shape: Figure


class Masons(Mapping):
    """The usual passages, between rooms that keep to the grid."""

    def chamber(self, stream: Stream) -> Chamber:
        size = self.library.roll(f"{FOLDER}/room-sizes", stream).read(_Size)
        return Chamber(
            size.length, size.width, size.shape, "large", size.exits, OCTAGON * (size.shape == "polygon")
        )


def plan_floors(delve: Delve, stream: Stream) -> Plan:
    if given := delve.request.floor_plan:
        goal_floor(given, len(delve.ranks))
        return given.plan
    rooms, floors = size_of(delve.book, delve.request)
    plan = Masons(delve.library).plan(Brief(rooms=rooms, floors=floors, goal_squares=GOAL_SQUARES), stream)
    dungeon = plan.dungeon
    numbers = dungeon.floor_numbers()
    for link in dungeon.links:
        if numbers[link.source] != numbers[link.target]:
            link.kind = "ladder"
        elif link.kind == "opening" and (link.source in plan.sizes or link.target in plan.sizes):
            link.kind = "door" if (stream / "door" / link.source / link.target).chance(DOORS) else "opening"
    for area in dungeon.areas().values():
        area.props = []  # slopes, which mean nothing in this game
    return plan


def note_floors(delve: Delve, dungeon: Dungeon) -> None:
    theme = delve.setting.theme
    for number, floor in enumerate(dungeon.floors):
        floor.name = theme.floors[number] if number < len(theme.floors) else ""
        floor.notes = [delve.say("floor-fabric", fabric=theme.fabric), delve.say("floor-rules")]
        floor.notes += [delve.say("floor-ladder")] if len(dungeon.floors) > 1 else []
