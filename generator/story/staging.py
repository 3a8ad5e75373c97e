"""A stage for each area of a plan, and what may be set on it."""

from typing import TypeVar

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.brief import Plan
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.given import size_of
from generator.floorplan.loose import Loose
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Dungeon, Way
from generator.story.passages import passage_line
from generator.story.setting import Setting
from generator.story.stage import BareStage, Stage
from generator.story.telling import Teller
from generator.story.themes import RoomKind, Scene

Staged = TypeVar("Staged", bound=Stage)
OPENING_WORDS = 19  # kept for the sentence that says what a room is


def stage_areas(
    teller: Teller, plan: Plan, routes: Routes, stream: Stream, kind: type[Staged]
) -> dict[str, Staged]:
    dungeon, stages = plan.dungeon, {}
    arrivals = routes.walk()
    for number, floor in enumerate(dungeon.floors, 1):
        for area in floor.areas:
            ways = _ways_in(routes, area, arrivals[area.id])
            stage = kind(
                teller,
                Furnisher(area, ways),
                plan.sizes.get(area.id, "small"),
                stream / "floor" / number / "area" / area.id,
            )
            stage.promised = OPENING_WORDS
            stages[area.id] = stage
    return stages


def stage_loose(teller: Teller, loose: Loose, stream: Stream, kind: type[Staged]) -> Staged:
    """A stage for an area that stands alone, as on a card."""
    stage = kind(teller, Furnisher(loose.area, loose.ways), loose.size, stream)
    stage.promised = OPENING_WORDS
    return stage


def restage(teller: Teller, dungeon: Dungeon, area: Area, stream: Stream, kind: type[Staged]) -> Staged:
    """A stage for one area of a saved dungeon. What the area still says takes up its share of the words."""
    if not area.outline:
        raise OptionError(f"Area {area.id} has no outline to furnish.", "Give it one, or edit it by hand.")
    recall(teller, dungeon)
    routes = Routes(dungeon)
    furnisher = Furnisher(area, _ways_in(routes, area, routes.walk()[area.id]))
    size = size_of(len(furnisher.floor)) if area.kind == "room" else "small"
    stage = kind(teller, furnisher, size, stream)
    stage.promised = OPENING_WORDS
    stage.sights += filter(None, [area.description])
    return stage


def recall(teller: Teller, dungeon: Dungeon) -> None:
    """So that no line or name of a saved dungeon is used again while there is another."""
    areas = dungeon.areas().values()
    encounters = [encounter for area in areas for encounter in area.encounters]
    said = [*(area.description for area in areas), *(each.doing for each in encounters)]
    teller.lots.recall(" ".join(said), (area.name for area in areas if area.id != dungeon.goal))
    groups = [group for each in encounters for group in each.groups]
    for name in (*(each.name for each in encounters if each.groups), *(group.name for group in groups)):
        if name.strip():
            teller.keep_name(name)


def _ways_in(routes: Routes, area: Area, arrival: Way | None) -> list[Way]:
    ways: list[Way] = [way for way in routes.dungeon.entrances if way.area == area.id]
    return sorted([*ways, *routes.links[area.id]], key=lambda way: way is not arrival)


def room_kinds(
    setting: Setting, stage: BareStage, is_goal: bool = False, *, mixed: bool = False
) -> list[list[RoomKind]]:
    """What the theme could make of a room, best first, for `set_as`.

    `mixed` ranks small kinds with large, for a game whose rooms are so often large that it would
    otherwise use the same few every time."""
    library = stage.teller.library
    kinds = library.rows(f"story/{setting.key}-rooms", RoomKind)
    sizes = ("large", "small") if stage.size == "large" else (stage.size,)
    ranks = [sizes] if mixed else [(size,) for size in sizes]
    return [
        [setting.premise.sanctum] if is_goal else [],
        *([kind for kind in kinds if kind.size in rank] for rank in ranks),
        library.rows("story/bare-rooms", RoomKind),
    ]


def describe_passage(setting: Setting, stage: BareStage) -> None:
    stage.promised = 0
    stage.show(Scene(text=passage_line(stage.teller, setting.theme.passages, stage.stream)), always=True)
    stage.sights.insert(0, stage.sights.pop())
