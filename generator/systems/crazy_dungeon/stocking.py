"""Who and what is in each room, and where it stands."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.geometry import covered_by
from generator.model.dungeon import Floor
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.model.props import TRAP_MARKS, Prop, PropKind
from generator.story.stage import Stage
from generator.story.themes import Furnishing, Scene
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.encounters import (
    Stranger,
    Trap,
    fight_of,
    make_fight,
    make_stranger,
    make_trap,
    wandering,
)
from generator.systems.crazy_dungeon.monsters import ware_item
from generator.systems.crazy_dungeon.rulebook import FOLDER, money
from generator.systems.odds import deal, table_odds

SQUARES_A_MONSTER = 3  # which leaves room for furniture and for moving
WATER, FIRE = "deep-water", "fire"
POOLS = ((3, 3), (3, 2), (2, 2))
FIRES = ((2, 1), (1, 1))
CHANNEL = 2  # spaces across
D4, D8 = 4, 8  # the dice for wanderers
ROOMS_FOR_A_D8 = 12


class Feature(Record):
    name: str
    prop: PropKind
    emblem: str
    sights: list[str]
    shared: str = ""  # the entry of story/features that has more sights
    note: str = ""
    where: str = ""  # of the coins that it holds


def deal_table(delve: Delve, table: str, count: int, stream: Stream) -> list[str]:
    """Dealt like cards, so that even a small dungeon has the table's whole mix."""
    table_id = f"{FOLDER}/{table}"
    if delve.request.as_rolled or delve.library.is_pinned(table_id):
        return [delve.roll(table, stream / place) for place in range(count)]
    return (stream / "order").shuffled(deal(table_odds(delve.library, table_id, str), count, stream))


def room_for(delve: Delve, stage: Stage) -> int:
    """How many monsters it can hold."""
    taken = len(delve.ranks) + sum(len(covered_by(prop)) for prop in stage.area.props)
    return max(1, (len(stage.furnisher.floor) - taken) // SQUARES_A_MONSTER)


def seat(stage: Stage, encounter: Encounter) -> None:
    stage.area.encounters.append(encounter)
    stage.furnisher.occupants += [1 for group in encounter.groups for _ in group.hit_points]


def stock(delve: Delve, stage: Stage, contents: str) -> Stranger | None:
    stream, book = stage.stream / "encounter", delve.book
    if stars := book.entries("fight-stars", str).get(contents):
        wet = any(prop.kind == WATER for prop in stage.area.props)
        lurker = next((key for key, each in book.monsters.items() if each.lurks), "") if wet else ""
        fight = make_fight(
            delve, delve.muster.band(stars, room_for(delve, stage), stream, favoured=lurker), stream
        )
        seat(stage, fight)
        stage.last_word = fight.sign
    elif trap := book.entries("traps", Trap).get(contents):
        seat(stage, make_trap(delve, trap, stream))
        stage.show(Scene(text=stage.area.encounters[-1].sign), always=True)
        stage.furnisher.mark_trap(trap.mark)
    elif contents == "stranger":
        meeting, stranger = make_stranger(delve, stream)
        seat(stage, meeting)
        stage.last_word = meeting.sign
        return stranger
    return None


def chest_coins(delve: Delve, stream: Stream) -> list[Item]:
    return [Item(name="coins", value=money(int(delve.roll("chest", stream))))]


def add_feature(delve: Delve, stage: Stage, key: str) -> None:
    """Leaves it out if there is no such feature, or no floor for it."""
    feature, stream = delve.book.entries("features", Feature).get(key), stage.stream / "feature"
    if feature is None or (feature.prop == WATER and "water" in stage.standing):
        return
    sights = feature.sights + delve.library.entries("story/features", list[str]).get(feature.shared, [])
    text, notes = delve.teller.lots.ranked(sights, stream)[0], list(filter(None, [feature.note]))
    if not any(
        stage.show(Scene(text=text, props=props, notes=notes), always=True)
        for props in _ways_to_place(stage, feature, stream)
    ):
        return
    delve.teller.lots.use(text)
    if feature.where:
        stage.area.treasure.append(Parcel(where=feature.where, items=chest_coins(delve, stream)))


def _ways_to_place(stage: Stage, feature: Feature, stream: Stream) -> list[list[Furnishing]]:
    if feature.prop == FIRE:
        return [[Furnishing(kind=FIRE, spot="scattered", size=size)] for size in stream.shuffled(FIRES)]
    if feature.prop != WATER:
        return [[Furnishing(kind=feature.prop)]]
    # From wall to wall if it can be, so that someone has to swim.
    if stage.size == "large" and stage.furnisher.cut_chasm(WATER, CHANNEL, None, stream):
        stage.area.props[-1].shows = "water"
        return [[]]
    pools = POOLS if stage.size == "large" else POOLS[1:]
    return [[Furnishing(kind=WATER, spot=spot, size=size)] for size in pools for spot in ("corner", "middle")]


def add_light(delve: Delve, stage: Stage) -> None:
    if any(prop.kind == FIRE for prop in stage.area.props):
        stage.area.tags.append(delve.say("firelit"))
        return
    light = delve.roll("lights", stage.stream / "light")
    if light == delve.say("lit"):
        stage.show(Scene(text="", props=[Furnishing(kind="torch")]), always=True)
    stage.area.tags.append(light)


def found_item(delve: Delve, stream: Stream) -> list[Item]:
    return [ware_item(delve.book, delve.roll("search-finds", stream))]


def hide_something(delve: Delve, stage: Stage) -> None:
    """A room with no monsters and no treasure repays a search."""
    area, stream = stage.area, stage.stream / "cache"
    if not (area.treasure or any(encounter.groups for encounter in area.encounters)):
        where = delve.say("cache", place_found=delve.draw("cubbyholes", stream))
        area.treasure.append(Parcel(where=where, items=found_item(delve, stream)))


def place_monsters(delve: Delve, stage: Stage) -> None:
    """Clear of fire and traps, and of water unless all can breathe in it. The loud stand at the back."""
    groups = [group for encounter in stage.area.encounters for group in encounter.groups]
    monsters = [delve.book.monsters[group.creature] for group in groups for _ in group.hit_points]
    if not monsters:
        return
    props = stage.area.props
    perils = {FIRE, *TRAP_MARKS, *(() if all(each.swims for each in monsters) else [WATER])}
    stage.area.props = props + [
        Prop(kind="chasm", at=prop.at, size=prop.size) for prop in props if prop.kind in perils
    ]
    if not stage.furnisher.holds(stage.furnisher.occupants):
        stage.area.props = props
    places = iter(stage.furnisher.stand([2 if each.loud or each.aloof else 1 for each in monsters]))
    stage.area.props = props
    for group in groups:
        group.at = [next(places) for _ in group.hit_points]


def roll_wanderers(delve: Delve, floor: Floor, stream: Stream) -> list[Encounter]:
    """Three easy fights to each fair one, all different if they can be."""
    rooms = sum(area.kind == "room" for area in floor.areas)
    bands: list[dict[str, int]] = []
    for number in range(D8 if rooms >= ROOMS_FOR_A_D8 else D4):
        for attempt in range(D8):
            band = delve.muster.band("2" if number % D4 == D4 - 1 else "1", None, stream / number / attempt)
            if band not in delve.muster.roaming[-D8:]:
                break
        bands.append(band)
        delve.muster.roaming.append(band)
    fights = [fight_of(delve, band) for band in bands]
    for number, fight in enumerate(fights):
        fight.code, fight.doing = "W", wandering(delve, stream / number)
    return fights


def by_depth(contents: Sequence[str], floors: Sequence[int], fights: dict[str, str]) -> list[str]:
    """The same rooms hold the fights, with the hardest on the deepest floor."""
    places = [place for place, each in enumerate(contents) if each in fights]
    ordered = list(contents)
    if len(set(floors)) > 1:
        hardness = sorted((contents[place] for place in places), key=fights.__getitem__)
        for place, each in zip(sorted(places, key=floors.__getitem__), hardness, strict=True):
            ordered[place] = each
    return ordered
