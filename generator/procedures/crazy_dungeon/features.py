"""What a room has besides its occupants: a shrine, a chest, fire or deep water."""

from typing import cast

from generator.dice import Stream
from generator.files.schema import Record
from generator.game.rules import Rules
from generator.model.cards import TextCard
from generator.model.dungeon import Part
from generator.model.pieces import Parcel
from generator.model.props import PropKind
from generator.procedures.crazy_dungeon.floors import FOLDER
from generator.story.scenes import Furnishing, Scene
from generator.story.stage import Stage
from generator.story.telling import Teller
from generator.tables import Library

WATER, FIRE = "deep-water", "fire"
POOLS = ((3, 3), (3, 2), (2, 2))
FIRES = ((2, 1), (1, 1))
CHANNEL = 2  # spaces across


class Feature(Record):
    name: str
    prop: PropKind
    emblem: str
    sights: list[str]
    in_plot: list[str] = []  # sights that tie it to the story, which come first
    shared: str = ""  # the entry of story/features that has more sights
    note: str = ""
    where: str = ""  # of the coins that it holds


def features(library: Library) -> dict[str, Feature]:
    return library.entries(f"{FOLDER}/features", Feature)


def add_feature(rules: Rules, stage: Stage, key: str) -> None:
    """Leaves it out if there is no such feature, or no floor for it."""
    feature, stream, teller = features(rules.library).get(key), stage.stream / "feature", stage.teller
    if feature is None or (feature.prop == WATER and "water" in stage.standing):
        return
    sights = feature.sights + rules.library.entries("story/features", list[str]).get(feature.shared, [])
    own = feature.in_plot if teller.has_plot else []
    lines = stage.chest_sights(sights) if feature.where else teller.variety.fresh(own, sights)
    text, notes = teller.variety.ranked(lines, stream)[0], list(filter(None, [feature.note]))
    before, part = len(stage.area.props), "treasure" if feature.where else "text"
    for props in _ways_to_place(stage, feature, stream):
        if scene := stage.show(
            Scene(text=text, props=props, notes=notes), always=True, part=cast(Part, part)
        ):
            teller.variety.use(text)
            for prop in stage.area.props[before:]:
                prop.shows = scene
            if feature.where:
                stage.hold(Parcel(where=feature.where, items=rules.treasure("", teller, stream)), scene)
            return


def _ways_to_place(stage: Stage, feature: Feature, stream: Stream) -> list[list[Furnishing]]:
    if feature.prop == FIRE:
        return [[Furnishing(kind=FIRE, spot="scattered", size=size)] for size in stream.shuffled(FIRES)]
    if feature.prop != WATER:
        return [[Furnishing(kind=feature.prop)]]
    # From wall to wall if it can be, so that someone has to swim.
    if stage.size == "large" and stage.furnisher.cut_chasm(WATER, CHANNEL, None, stream):
        return [[]]
    pools = POOLS if stage.size == "large" else POOLS[1:]
    return [[Furnishing(kind=WATER, spot=spot, size=size)] for size in pools for spot in ("corner", "middle")]


def feature_card(rules: Rules, teller: Teller, key: str, stream: Stream) -> TextCard:
    feature, wall = features(rules.library)[key], stream.pick(rules.library.rows("story/walls", str))
    return TextCard(
        kind="find",
        title=feature.name,
        emblem=feature.emblem,
        aloud=teller.tell(teller.variety.draw(feature.sights, stream), {"wall": wall}),
        lines=list(filter(None, [feature.note])),
        treasure=[Parcel(where=feature.where, items=rules.treasure("", teller, stream))]
        if feature.where
        else [],
    )
