"""Table 10's types as rooms with names, furniture and ceilings, and passages in the builder's manner."""

from typing import get_args

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.brief import Clearance, Plan
from generator.game.d20 import HEIGHT_A_SQUARE
from generator.model.dungeon import Dungeon
from generator.model.pieces import Parcel
from generator.procedures.engineering_dungeons.allotting import BARRACKS, PRISTINE
from generator.procedures.engineering_dungeons.decor import Sense
from generator.procedures.engineering_dungeons.site import Lot, Place, RoomType, Site
from generator.story.scenes import Furnishing, Scene
from generator.story.themes import RoomKind
from generator.story.wording import fill, listed

LABORATORY, TORTURE, AMALGAM, ALCHEMICAL = "Laboratory", "Torture", "Amalgam", "Alchemical"
PHIAL, POTION, OVERFLOWING = "Phial", "Potion", "Overflowing"
DARK = "Pitch Black"
USES = {"Sepulcher": "sepulchre"}  # the story tables' spelling
LEAST_FURNISHINGS, INSTRUMENTS = 5, 3
OWN_PASSAGES = 0.5  # the share of corridors that the theme describes
UNFURNISHED_SHARE = 0.35  # of natural rooms that the purpose has no need of


class NaturalFabric(Record):
    fabric: str
    floors: list[str]
    passages: list[str]


class Laboratory(Record):
    holds: str
    use: str


def passage_line(place: Place, site: Site) -> str:
    walls, variety = site.area.walls, place.teller.variety
    natural = place.tables.entries("natural-fabrics", NaturalFabric)
    lines = natural[walls].passages if walls in natural else place.setting.theme.passages
    shared = [text for text in place.tables.library.rows("story/passages", str) if site.suits(text)]
    # The shared lines are of built corridors, so a cave takes them only when its own run out.
    pools = (lines, shared) if walls in natural or site.stream.chance(OWN_PASSAGES) else (shared, lines)
    fresh = next(filter(None, ([text for text in pool if not variety.uses(text)] for pool in pools)), [])
    return variety.draw(fresh or lines, site.stream)


def kinds_for(place: Place, lot: Lot) -> list[list[RoomKind]]:
    """Returns what the room could be, best first."""
    site, room, tables = lot.stage, lot.room, place.tables
    bare = [
        kind
        for kind in place.tables.library.rows("story/bare-rooms", RoomKind)
        if site.suits(kind.name, kind.text, *kind.notes)
    ]
    if room is None or lot.is_goal:
        return [[place.setting.premise.sanctum], bare]
    use = USES.get(room.type, room.type.lower())
    sizes = {"large": ("large", "small"), "small": ("small",), "tiny": ("tiny",)}[site.size]
    themed = [
        kind
        for kind in place.tables.library.rows(f"story/{place.setting.key}-rooms", RoomKind)
        if kind.size in sizes and site.suits(kind.name, kind.text, *kind.notes)
    ]
    plain = tables.rows("plain-rooms", RoomKind)
    own, usual = ([kind for kind in kinds if kind.use == use] for kinds in (themed, plain))
    is_built = site.area.walls == "masonry"
    wild = [] if is_built else tables.rows(f"{site.area.walls}-rooms", RoomKind)
    needed = _is_needed(place, room)
    is_wild = (
        tables.may_steer("room-type.type") and not needed and (site.stream / "wild").chance(UNFURNISHED_SHARE)
    )
    typed = [own, usual] if is_built else [own + usual]
    return [wild * is_wild, *typed, wild, [kind for kind in themed if kind.use == "other"], bare]


def _is_needed(place: Place, room: RoomType) -> bool:
    return any(room.type in purpose.needs for purpose in place.history.purposes.values())


def show_type(place: Place, lot: Lot) -> None:
    """Tags a room with its type, and equips a laboratory or a torture chamber."""
    site, room, tables = lot.stage, lot.room, place.tables
    if not (room and site.kind) or lot.is_goal:
        return
    if site.kind.use != USES.get(room.type, room.type.lower()):
        if not _is_needed(place, room) and tables.may_steer("room-type.type"):
            return
        site.area.tags.append(place.teller.say("once-a", kind=tables.lore("room-type-names", room.type, str)))
    else:
        site.area.tags.append(tables.lore("room-type-names", room.type, str))
    if room.type == LABORATORY:
        _equip(place, site, site.stream / "laboratory")
    elif room.type == TORTURE:
        _list_instruments(place, site, site.stream / "instruments")


def show_condition(place: Place, lot: Lot) -> None:
    """Steered, a room's state is left out unless the players are told of it."""
    site, room, is_steered = lot.stage, lot.room, place.tables.may_steer("room-type")
    if not (room and site.kind) or (site.kind.use == "other" and is_steered):
        return
    condition = place.tables.lore("room-conditions", room.condition, Sense)
    is_plain = room.condition == PRISTINE and not place.tables.chance("tidiness-told", site.stream)
    is_told = not (is_plain or site.is_busy or site.jars_with(room.condition)) and site.mention(
        condition.sights
    )
    if condition.tag and (is_told or not is_steered or room.type == BARRACKS):
        site.area.tags.append(condition.tag)
        site.has_second_sense |= is_told
        if room.condition == OVERFLOWING:
            junk = Furnishing(kind="trash", count=2, spot="scattered")
            site.show(Scene(text="", props=[junk]), always=True)


def _equip(place: Place, site: Site, stream: Stream) -> None:
    tables = place.tables
    labs = tables.entries("laboratory-lore", Laboratory)
    kind = tables.roll("laboratories", stream, str)
    kinds = stream.shuffled(labs)[:2] if kind == AMALGAM else [kind]
    furnishings = listed(_furnishings(place, site, stream)) if ALCHEMICAL in kinds else ""
    chosen = [tables.lore("laboratory-lore", each, Laboratory) for each in kinds]
    works_yet = any(each.groups for each in site.area.encounters) or tables.chance("functional", stream)
    holds = "; ".join(fill(lab.holds, {"furnishings": furnishings}) for lab in chosen)
    state = " ".join(lab.use for lab in chosen) if works_yet else place.teller.say("laboratory-ruined")
    site.note(place.teller.say("laboratory", holds=holds, state=state), scene="laboratory")


def _furnishings(place: Place, site: Site, stream: Stream) -> list[str]:
    tables, found = place.tables, dict[str, None]()

    def word(table: str) -> str:
        return tables.roll(table, stream, str).replace("/", " ").split()[0]

    for _ in range(LEAST_FURNISHINGS * 4):
        thing = word("alchemical-furnishings")
        contents = word("phials") if thing == PHIAL else ""
        phial = tables.lore("furnishing-names", contents, str) if contents else ""
        name = fill(tables.lore("furnishing-names", thing, str), {"phial": phial})
        if contents == POTION and name not in found:
            potion = place.rules.treasure("potion", place.teller, stream / "potion")
            site.hold(Parcel(where=place.teller.say("phial"), items=potion, source="potion"), "laboratory")
        found[name] = None
        if len(found) == LEAST_FURNISHINGS:
            break
    return list(found)


def _list_instruments(place: Place, site: Site, stream: Stream) -> None:
    names = place.tables.entries("instrument-names", str)

    def start(result: str) -> str:
        return result.partition(" (")[0]

    rolled = [
        start(place.tables.until("torture-instruments", stream, str, lambda result: start(result) in names))
        for _ in range(INSTRUMENTS)
    ]
    things = [names.get(each, each.lower()) for each in dict.fromkeys(rolled)]
    site.note(place.teller.say("instruments", things=listed(things)))


def add_lamp(place: Place, site: Site) -> None:
    """People carry lights; anywhere else that the tables left alone is dark."""
    fights = [each for each in site.area.encounters if each.kind == "fight"]
    members = [place.rules.creature(group.creature) for fight in fights for group in fight.groups]
    people = any(member.manner == "person" and member.body != "undead" for member in members)
    if (
        not site.has_light
        and people
        and site.mention(place.tables.library.entries("story/features", list[str])["candle"])
    ):
        site.show(Scene(text="", props=[Furnishing(kind="candle", spot="scattered")]), always=True)
        site.area.tags.append(place.teller.say("candle-tag"))
    elif not site.has_light and site.jars_with(DARK):
        site.area.tags.append(place.teller.say("dim-tag"))
    elif not site.has_light:
        site.area.tags.append(place.teller.say("dark-tag"))


def largest_occupant(clearance: Clearance, *, is_overflowing: bool) -> str:
    """An overflowing room counts as one size smaller."""
    sizes: tuple[str, ...] = get_args(Clearance)
    return sizes[max(sizes.index(clearance) - is_overflowing, 0)]


def tag_area(place: Place, plan: Plan, lot: Lot) -> None:
    """Table 8B's depth is a ceiling. Steered, it is raised over a large room or a large occupant."""
    area, is_overflowing = lot.area, bool(lot.room and lot.room.condition == OVERFLOWING)
    if area.id in plan.clearances:
        clearance = plan.clearances[area.id]
        feet = place.tables.lore("ceilings", clearance, int)
        if place.tables.may_steer("chambers.depth"):
            spaces = [
                place.rules.blocks[group.creature].space for each in area.encounters for group in each.groups
            ]
            tallest = max([*spaces, 2 if plan.sizes[area.id] == "large" else 1])
            lot.stage.tag(
                place.teller.say("ceiling", feet=str(max(feet, tallest * HEIGHT_A_SQUARE))), lasting=True
            )
        else:
            size = largest_occupant(clearance, is_overflowing=is_overflowing).capitalize()
            lot.stage.tag(place.teller.say("ceiling-cramped", feet=str(feet), size=size), lasting=True)
    elif plan.slopes.get(area.id, "flat") != "flat":
        lot.stage.tag(place.teller.say(f"slope-{plan.slopes[area.id]}"), lasting=True)


def note_floors(place: Place, dungeon: Dungeon) -> None:
    history, theme = place.history, place.setting.theme
    natural = place.tables.entries("natural-fabrics", NaturalFabric)
    for number, floor in enumerate(dungeon.floors):
        fabrics = [natural.get(walls, theme) for walls in dict.fromkeys(area.walls for area in floor.areas)]
        floor.name = fabrics[0].floors[number] if number < len(fabrics[0].floors) else ""
        texts = [
            place.teller.say("built-parts", fabric=each.fabric[0].lower() + each.fabric[1:])
            if each is theme and len(fabrics) > 1
            else each.fabric
            for each in fabrics
        ]
        ids = {area.id for area in floor.areas}
        doors = [link for link in dungeon.links if link.kind == "door" and link.source in ids]
        floor.notes = [
            " ".join([*texts, history.age.note]),
            place.teller.say(
                "no-doors" if not doors else "prison-doors" if all(door.locked for door in doors) else "doors"
            ),
            place.teller.say("floor-wanderers"),
            *(location.note for location in history.locations if location.note and not number),
        ]
