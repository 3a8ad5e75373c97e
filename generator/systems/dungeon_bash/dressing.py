"""Turning stocked areas into rooms with names, furniture, light and threads between them."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.adventure import Handout
from generator.story.passages import passage_line
from generator.story.stage import Stage
from generator.story.themes import RoomKind, Scene
from generator.story.threads import scatter_toys, weave_threads
from generator.systems.d20.errands import Errand, show_errand
from generator.systems.d20.staging import dangers_in, place_creatures
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.features import add_feature, add_light, hide_coins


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
    handouts = weave_threads(ordinary, routes, dangers_in(delve, ordinary), stream / "threads")
    scatter_toys(ordinary or list(stages.values()), stream / "toys")
    for stage in stages.values():
        add_light(delve, stage)
        hide_coins(delve, stage)
        place_creatures(delve, stage)
        stage.finish()
    return handouts


def _has_chest(stage: Stage, feature: str) -> bool:
    return feature.endswith("chest") and any(prop.kind == "chest" for prop in stage.area.props)


def _describe_passage(delve: Delve, stage: Stage) -> None:
    stage.promised = 0
    stage.show(
        Scene(text=passage_line(delve.teller, delve.setting.theme.passages, stage.stream)), always=True
    )
    stage.sights.insert(0, stage.sights.pop())


def _room_kinds(delve: Delve, stage: Stage, is_goal: bool) -> list[list[RoomKind]]:
    kinds = delve.library.rows(f"story/{delve.setting.key}-rooms", RoomKind)
    sizes = ("large", "small") if stage.size == "large" else (stage.size,)
    return [
        [delve.setting.premise.sanctum] if is_goal else [],
        *([kind for kind in kinds if kind.size == size] for size in sizes),
        delve.library.rows("story/bare-rooms", RoomKind),
    ]
