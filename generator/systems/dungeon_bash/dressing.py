"""Turning stocked areas into rooms with names, furniture, light and threads between them."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.adventure import Handout
from generator.story.stage import Stage
from generator.story.staging import describe_passage, room_kinds
from generator.story.threads import dangers_in, scatter_toys, weave_threads
from generator.systems.d20.errands import Errand, show_errand
from generator.systems.d20.fights import place_creatures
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
            describe_passage(delve.setting, stage)
            add_feature(delve, stage, features[area_id])
            continue
        is_goal = area_id == routes.dungeon.goal
        if not is_goal and not _has_chest(stage, features[area_id]):
            add_feature(delve, stage, features[area_id])
        stage.set_as(room_kinds(delve.setting, stage, is_goal))
    ordinary = [
        stage for area_id, stage in stages.items() if stage.area.kind == "room" and area_id not in quest_rooms
    ]
    dangers = dangers_in(ordinary, delve.troupe.blocks, lambda name: delve.say("a-trap", trap_name=name))
    handouts = weave_threads(ordinary, routes, dangers, stream / "threads")
    scatter_toys(ordinary or list(stages.values()), stream / "toys")
    for stage in stages.values():
        add_light(delve, stage)
        hide_coins(delve, stage)
        place_creatures(delve, stage)
        stage.finish()
    return handouts


def _has_chest(stage: Stage, feature: str) -> bool:
    return feature.endswith("chest") and any(prop.kind == "chest" for prop in stage.area.props)
