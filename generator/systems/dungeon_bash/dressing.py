"""Turning stocked areas into rooms with names, furniture, light and threads between them."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.floorplan.brief import Plan
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.routes import Routes
from generator.model.adventure import Handout
from generator.model.dungeon import Way
from generator.story.stage import Stage
from generator.story.themes import RoomKind, Scene
from generator.story.threads import scatter_toys, weave_threads
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.errands import Errand
from generator.systems.dungeon_bash.facts import foes_in_words
from generator.systems.dungeon_bash.features import add_feature, add_light, hide_coins
from generator.systems.dungeon_bash.fights import ranks
from generator.systems.dungeon_bash.quest_rooms import show_errand

OPENING_WORDS = 19  # kept for the sentence that says what a room is


def set_stages(delve: Delve, plan: Plan, routes: Routes, stream: Stream) -> dict[str, Stage]:
    dungeon, stages = plan.dungeon, {}
    arrivals = routes.walk()
    for number, floor in enumerate(dungeon.floors, 1):
        for area in floor.areas:
            ways: list[Way] = [way for way in dungeon.entrances if way.area == area.id]
            ways += routes.links[area.id]
            ways.sort(key=lambda way: way is not arrivals[area.id])
            stage = Stage(
                delve.teller,
                Furnisher(area, ways),
                plan.sizes.get(area.id, "small"),
                stream / "floor" / number / "area" / area.id,
            )
            stage.promised = OPENING_WORDS
            stages[area.id] = stage
    return stages


def dress(
    delve: Delve,
    stages: Mapping[str, Stage],
    features: Mapping[str, str],
    errands: Sequence[Errand],
    routes: Routes,
    stream: Stream,
) -> list[Handout]:
    """Returns the notes that can be found."""
    quest_rooms = {room for errand in errands for room in errand.rooms}
    for errand in errands:
        if errand.rooms:
            show_errand(errand, stages[errand.rooms[-1]])
    for area_id, stage in stages.items():
        if stage.area.kind == "passage":
            _describe_passage(delve, stage)
            add_feature(delve, stage, features[area_id])
            continue
        is_goal = area_id == routes.dungeon.goal
        if not is_goal and not _has_chest(stage, features[area_id]):
            add_feature(delve, stage, features[area_id])
        stage.set_as(_room_kinds(delve, stage, is_goal))
    ordinary = [
        stage for area_id, stage in stages.items() if stage.area.kind == "room" and area_id not in quest_rooms
    ]
    handouts = weave_threads(ordinary, routes, _dangers(delve, ordinary), stream / "threads")
    scatter_toys(ordinary or list(stages.values()), stream / "toys")
    for stage in stages.values():
        add_light(delve, stage)
        hide_coins(delve, stage)
        _place_creatures(delve, stage)
        stage.finish()
    return handouts


def _has_chest(stage: Stage, feature: str) -> bool:
    return feature.endswith("chest") and any(prop.kind == "chest" for prop in stage.area.props)


def _describe_passage(delve: Delve, stage: Stage) -> None:
    stage.promised = 0
    stage.show(Scene(text=delve.teller.lots.draw(delve.setting.theme.passages, stage.stream)), always=True)
    stage.sights.insert(0, stage.sights.pop())


def _room_kinds(delve: Delve, stage: Stage, is_goal: bool) -> list[list[RoomKind]]:
    kinds = delve.library.rows(f"story/{delve.setting.key}-rooms", RoomKind)
    sizes = ("large", "small") if stage.size == "large" else (stage.size,)
    return [
        [delve.setting.premise.sanctum] if is_goal else [],
        *([kind for kind in kinds if kind.size == size] for size in sizes),
        delve.library.rows("story/bare-rooms", RoomKind),
    ]


def _dangers(delve: Delve, stages: Sequence[Stage]) -> dict[str, str]:
    return {
        stage.area.id: delve.say("a-trap", trap_name=encounter.name)
        if encounter.kind == "trap"
        else foes_in_words(delve, encounter)
        for stage in stages
        for encounter in stage.area.encounters
        if encounter.kind != "npc"
    }


def _place_creatures(delve: Delve, stage: Stage) -> None:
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
