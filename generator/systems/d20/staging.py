"""A stage for each area, and a square on it for each creature."""

from collections.abc import Sequence
from typing import TypeVar

from generator.dice import Stream
from generator.floorplan.brief import Plan
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.routes import Routes
from generator.model.dungeon import Way
from generator.story.stage import Stage
from generator.systems.d20.delve import Delve
from generator.systems.d20.facts import foes_in_words
from generator.systems.d20.fights import ranks

Staged = TypeVar("Staged", bound=Stage)
OPENING_WORDS = 19  # kept for the sentence that says what a room is


def set_stages(
    delve: Delve, plan: Plan, routes: Routes, stream: Stream, kind: type[Staged]
) -> dict[str, Staged]:
    dungeon, stages = plan.dungeon, {}
    arrivals = routes.walk()
    for number, floor in enumerate(dungeon.floors, 1):
        for area in floor.areas:
            ways: list[Way] = [way for way in dungeon.entrances if way.area == area.id]
            ways += routes.links[area.id]
            ways.sort(key=lambda way: way is not arrivals[area.id])
            stage = kind(
                delve.teller,
                Furnisher(area, ways),
                plan.sizes.get(area.id, "small"),
                stream / "floor" / number / "area" / area.id,
            )
            stage.promised = OPENING_WORDS
            stages[area.id] = stage
    return stages


def dangers_in(delve: Delve, stages: Sequence[Stage]) -> dict[str, str]:
    return {
        stage.area.id: delve.say("a-trap", trap_name=encounter.name)
        if encounter.kind == "trap"
        else foes_in_words(delve, encounter)
        for stage in stages
        for encounter in stage.area.encounters
        if encounter.kind != "npc"
    }


def place_creatures(delve: Delve, stage: Stage) -> None:
    encounters = stage.area.encounters
    order = [
        rank
        for encounter in encounters
        for rank in (
            ranks(delve, encounter)
            if encounter.kind == "fight"
            else [2] * sum(len(group.hit_points) for group in encounter.groups)
        )
    ]
    places = iter(stage.furnisher.stand(order))
    taken = 0
    for encounter in encounters:
        encounter.letters_skipped = taken if encounter.groups else 0
        for group in encounter.groups:
            group.at = [next(places) for _ in group.hit_points]
            taken += len(group.at)
    encounters += stage.elsewhere
