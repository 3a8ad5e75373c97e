"""What is true of a whole floor, and how long the dungeon takes to play."""

from generator.floorplan.geometry import FEET
from generator.model.dungeon import Dungeon
from generator.systems.d20.bestiary import HEIGHT_A_SQUARE
from generator.systems.d20.pacing import pace
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.opening import fight_share

USUAL_CEILING = 20  # feet


def note_floors(delve: Delve, dungeon: Dungeon) -> None:
    theme = delve.setting.theme
    tallest = max((block.space for block in delve.troupe.blocks.values()), default=1)
    doors = [link.width for link in dungeon.links if link.kind == "door"]
    notes = [
        delve.say(
            "floor-fabric", fabric=theme.fabric, ceiling=str(max(USUAL_CEILING, tallest * HEIGHT_A_SQUARE))
        ),
        delve.say("floor-doors", width=str(round(max(doors) * FEET)))
        if doors
        else delve.say("given-no-doors" if delve.request.floor_plan else "floor-no-doors"),
        *([delve.say("floor-draw")] if delve.request.play == "mixed" else []),
        *([delve.say("floor-lit")] if delve.request.basic else []),
    ]
    for number, floor in enumerate(dungeon.floors):
        floor.name = theme.floors[number] if number < len(theme.floors) else ""
        floor.notes = list(notes)


def hours_of(delve: Delve, dungeon: Dungeon) -> float:
    drawn = len(dungeon.rooms()) * fight_share(delve.tables.room)
    return pace(delve.library, delve.level).hours(dungeon, drawn if delve.request.play == "mixed" else None)
