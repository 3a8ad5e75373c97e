"""The advanced generator's features: each with its sentence, its rule and its mark on the map."""

from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.geometry import FEET
from generator.model.pieces import Item, Parcel
from generator.model.props import PropKind
from generator.story.stage import Stage
from generator.story.themes import Furnishing, Scene
from generator.systems.d20.coins import gold
from generator.systems.d20.treasure import roll_treasure, roll_weapons
from generator.systems.dungeon_bash.delve import Delve


class Feature(Record):
    sight: str = ""
    props: list[Furnishing] = []
    notes: list[str] = []
    chasm: PropKind | None = None
    crossing: PropKind | None = None
    holds: Literal["treasure", "weapons"] | None = None
    where: str = ""
    tag: str = ""
    not_in: list[str] = []  # themes


def _features(delve: Delve) -> dict[str, Feature]:
    return delve.library.entries("dungeon-bash/features", Feature)


def roll_feature(delve: Delve, stage: Stage) -> str:
    if delve.request.basic:
        return "none"
    table = "room-features" if stage.area.kind == "room" else "corridor-features"
    stream = stage.stream / "feature"
    while True:
        key = delve.library.roll(f"dungeon-bash/{table}", stream).text
        is_fixed = delve.request.as_rolled or delve.library.is_pinned(f"dungeon-bash/{table}")
        if is_fixed or delve.setting.key not in _features(delve)[key].not_in:
            return key


def _sight(delve: Delve, stage: Stage, key: str, *, always: bool = False) -> str | None:
    sights = delve.library.entries("story/features", list[str]).get(_features(delve)[key].sight or key, [])
    ranked = delve.teller.lots.ranked(sights, stage.stream / "sight")
    fresh = [text for text in ranked if delve.teller.lots.uses(text) == delve.teller.lots.uses(ranked[0])]
    return next(filter(stage.can_say, fresh), min(fresh, key=len) if always else None)


def add_feature(delve: Delve, stage: Stage, key: str, *, always: bool = False, filled: bool = True) -> bool:
    """Leaves it out if the area has no floor or words to spare."""
    feature, stream = _features(delve)[key], stage.stream / key
    text = _sight(delve, stage, key, always=always)
    if text is None or (feature.chasm and delve.request.floor_plan):  # a given floor stays whole
        return False
    breadth = _cut_chasm(delve, stage, feature, stream) if feature.chasm else 0
    if feature.chasm and not breadth:
        return False
    scene = Scene(text=text, props=feature.props, notes=feature.notes)
    if not stage.show(scene, {"breadth": str(breadth * FEET)}, always=always):
        return False
    delve.teller.lots.use(text)
    if feature.holds and filled:
        stage.area.treasure.append(
            Parcel(where=delve.tell(feature.where), items=_contents(delve, feature, stream))
        )
    return True


def _cut_chasm(delve: Delve, stage: Stage, feature: Feature, stream: Stream) -> int:
    """Its breadth in squares, narrowed until it fits; 0 if it never does."""
    assert feature.chasm
    rolled = delve.library.roll("dungeon-bash/chasm-breadths", stream).read(int)
    breadths = sorted(
        (each for each in delve.library.rows("dungeon-bash/chasm-breadths", int) if each <= rolled),
        reverse=True,
    )
    return next(
        (
            each
            for each in breadths
            if stage.furnisher.cut_chasm(feature.chasm, each, feature.crossing, stream)
        ),
        0,
    )


def _contents(delve: Delve, feature: Feature, stream: Stream) -> list[Item]:
    if feature.holds == "weapons":
        return roll_weapons(
            delve.library, delve.library.roll("dungeon-bash/rack-weapons", stream).read(int), stream
        )
    return roll_treasure(delve.library, delve.level, stream)


def refill_feature(delve: Delve, parcel: Parcel, stream: Stream) -> list[Item]:
    features = _features(delve).values()
    return _contents(
        delve, next((each for each in features if each.where == parcel.where), Feature()), stream
    )


def add_light(delve: Delve, stage: Stage) -> None:
    """The basic rules take every area to be lit."""
    if delve.request.basic:
        return
    table = "room-lights" if stage.area.kind == "room" else "corridor-lights"
    key = delve.library.roll(f"dungeon-bash/{table}", stage.stream / "light").text
    light = _features(delve)[key]
    text = _sight(delve, stage, key) or ""
    if stage.show(Scene(text=delve.teller.lots.use(text), props=light.props), always=True):
        stage.area.tags.append(light.tag)
    else:
        stage.area.tags.append(_features(delve)["dark"].tag)


def hide_coins(delve: Delve, stage: Stage) -> None:
    """Any room without a chest repays a search."""
    if stage.area.kind == "room" and not any(prop.kind == "chest" for prop in stage.area.props):
        stream = stage.stream / "cache"
        place = delve.teller.lots.draw(delve.library.choices("dungeon-bash/cache-places", str), stream)
        stage.area.treasure.append(
            Parcel(where=delve.say("cache", hiding_place=place), items=[roll_cache(delve, stream)])
        )


def roll_cache(delve: Delve, stream: Stream) -> Item:
    coins = delve.level * delve.library.roll("dungeon-bash/room-cache", stream).read(int)
    return Item(name="coins", value=gold(coins))
