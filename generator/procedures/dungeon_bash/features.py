"""The advanced generator's features: each with its sentence, its rule and its mark on the map."""

from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.geometry import FEET
from generator.game.d20 import D20Rules
from generator.game.request import Request
from generator.model.dungeon import Part
from generator.model.pieces import Item, Parcel
from generator.model.props import PropKind
from generator.story.scenes import Furnishing, Scene
from generator.story.stage import Stage
from generator.tables import Library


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
    anywhere: bool = False  # no story could contradict it


def features(library: Library) -> dict[str, Feature]:
    return library.entries("dungeon-bash/features", Feature)


def _sight(stage: Stage, key: str, *, always: bool = False) -> str | None:
    sights = stage.teller.library.entries("story/features", list[str]).get(
        features(stage.teller.library)[key].sight or key, []
    )
    usual = stage.chest_sights(sights) if key.endswith("chest") else sights
    ranked = stage.teller.variety.ranked(usual, stage.stream / "sight")
    fresh = [
        text for text in ranked if stage.teller.variety.uses(text) == stage.teller.variety.uses(ranked[0])
    ]
    return next(filter(stage.can_say, fresh), min(fresh, key=len) if always else None)


def _cut_chasm(stage: Stage, feature: Feature, stream: Stream) -> int:
    """Its breadth in squares, narrowed until it fits; 0 if it never does."""
    assert feature.chasm
    rolled = stage.teller.library.roll("dungeon-bash/chasm-breadths", stream).read(int)
    breadths = sorted(
        (each for each in stage.teller.library.rows("dungeon-bash/chasm-breadths", int) if each <= rolled),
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


def roll_feature(library: Library, request: Request, theme: str, stage: Stage) -> str:
    if request.basic:
        return "none"
    table = f"dungeon-bash/{'room' if stage.area.kind == 'room' else 'corridor'}-features"
    stream = stage.stream / "feature"
    while True:
        key = library.roll(table, stream).text
        if request.as_rolled or library.is_pinned(table) or theme not in features(library)[key].not_in:
            return key


def add_feature(rules: D20Rules, stage: Stage, key: str, joins: str = "") -> None:
    """Adds a feature if the area has floor and words to spare.

    One that `joins` a trap is always shown, and is empty."""
    feature, stream = features(rules.library)[key], stage.stream / key
    text = _sight(stage, key, always=bool(joins))
    if text is None or (feature.chasm and rules.request.floor_plan):  # a given floor stays whole
        return
    before = len(stage.area.props)
    breadth = _cut_chasm(stage, feature, stream) if feature.chasm else 0
    if feature.chasm and not breadth:
        return
    chasm, scene = stage.area.props[before:], Scene(text=text, props=feature.props, notes=feature.notes)
    part: Part = "treasure" if feature.holds else "text"
    if shown := stage.show(
        scene, {"breadth": str(breadth * FEET)}, always=bool(joins), part=part, joins=joins
    ):
        stage.teller.variety.use(text)
        for prop in chasm:
            prop.shows = shown
        if feature.holds and not joins:
            source = "weapons" if feature.holds == "weapons" else ""
            stage.hold(
                Parcel(
                    where=stage.teller.tell(feature.where), items=find(rules, source, stream), source=source
                ),
                shown,
            )


def find(rules: D20Rules, source: str, stream: Stream) -> list[Item]:
    """Returns what a rack of weapons, a hidden cache or else a chest holds."""
    library, level = rules.library, rules.party.level
    if source == "weapons":
        return rules.weapons(library.roll("dungeon-bash/rack-weapons", stream).read(int), stream)
    if source == "cache":
        return [
            Item(
                name="coins",
                value=rules.gold(level * library.roll("dungeon-bash/room-cache", stream).read(int)),
            )
        ]
    return rules.hoard(level, stream)


def add_light(library: Library, stage: Stage, *, is_told: bool) -> None:
    table = "room-lights" if stage.area.kind == "room" else "corridor-lights"
    key = library.roll(f"dungeon-bash/{table}", stage.stream / "light").text
    light, text = features(library)[key], (is_told and _sight(stage, key)) or ""
    is_lit = stage.show(Scene(text=stage.teller.variety.use(text), props=light.props), always=True)
    stage.tag(light.tag if is_lit else features(library)["dark"].tag)


def hide_coins(rules: D20Rules, stage: Stage) -> None:
    """Any room without a chest repays a search."""
    if stage.area.kind == "room" and "chest" not in stage.standing:
        stream, teller = stage.stream / "cache", stage.teller
        where = teller.say("cache", hiding_place=teller.draw("dungeon-bash/cache-places", stream))
        stage.hold(Parcel(where=where, items=find(rules, "cache", stream), source="cache"))
