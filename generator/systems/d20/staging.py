"""What each stage holds that is dangerous, and a square on it for each creature."""

from collections.abc import Sequence

from generator.story.stage import Stage
from generator.systems.d20.delve import Delve
from generator.systems.d20.facts import foes_in_words
from generator.systems.d20.fights import ranks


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
