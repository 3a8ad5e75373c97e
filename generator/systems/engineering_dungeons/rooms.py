"""Table 10's types as rooms with names and furniture, and passages in the builder's manner."""

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Parcel
from generator.story.themes import Furnishing, RoomKind, Scene
from generator.story.wording import fill, listed
from generator.systems.d20.magic_items import roll_magic
from generator.systems.engineering_dungeons.allotting import BARRACKS, PRISTINE
from generator.systems.engineering_dungeons.decor import Sense
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.site import Plot, Site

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


def describe_passage(delve: Delve, site: Site) -> None:
    walls, lots = site.area.walls, delve.teller.lots
    natural = delve.tables.entries("natural-fabrics", NaturalFabric)
    lines = natural[walls].passages if walls in natural else delve.setting.theme.passages
    shared = [text for text in delve.library.rows("story/passages", str) if site.suits(text)]
    # The shared lines are of built corridors, so a cave takes them only when its own run out.
    pools = (lines, shared) if walls in natural or site.stream.chance(OWN_PASSAGES) else (shared, lines)
    fresh = next(filter(None, ([text for text in pool if not lots.uses(text)] for pool in pools)), [])
    site.promised = 0
    site.sights.insert(0, lots.draw(fresh or lines, site.stream))


def furnish_room(delve: Delve, plot: Plot) -> None:
    site, room, tables = plot.site, plot.room, delve.tables
    bare = [
        kind
        for kind in delve.library.rows("story/bare-rooms", RoomKind)
        if site.suits(kind.name, kind.text, *kind.notes)
    ]
    if room is None:
        site.set_as([[delve.setting.premise.sanctum], bare])
        return
    use = USES.get(room.type, room.type.lower())
    sizes = {"large": ("large", "small"), "small": ("small",), "tiny": ("tiny",)}[site.size]
    themed = [
        kind
        for kind in delve.library.rows(f"story/{delve.setting.key}-rooms", RoomKind)
        if kind.size in sizes and site.suits(kind.name, kind.text, *kind.notes)
    ]
    plain = tables.rows("plain-rooms", RoomKind)
    own, usual = ([kind for kind in kinds if kind.use == use] for kinds in (themed, plain))
    is_built = site.area.walls == "masonry"
    wild = [] if is_built else tables.rows(f"{site.area.walls}-rooms", RoomKind)
    needed = any(room.type in purpose.needs for purpose in delve.history.purposes.values())
    is_wild = (
        tables.may_steer("room-type.type") and not needed and (site.stream / "wild").chance(UNFURNISHED_SHARE)
    )
    typed = [own, usual] if is_built else [own + usual]
    site.set_as([wild * is_wild, *typed, wild, [kind for kind in themed if kind.use == "other"], bare])
    assert site.kind
    if site.kind.use != use:
        if not needed and tables.may_steer("room-type.type"):
            return
        site.area.tags.append(delve.say("once-a", kind=tables.lore("room-type-names", room.type, str)))
    else:
        site.area.tags.append(tables.lore("room-type-names", room.type, str))
    if room.type == LABORATORY:
        _equip(delve, site, site.stream / "laboratory")
    elif room.type == TORTURE:
        _list_instruments(delve, site, site.stream / "instruments")


def show_condition(delve: Delve, plot: Plot) -> None:
    """Steered, a room's state is left out unless the players are told of it."""
    site, room, is_steered = plot.site, plot.room, delve.tables.may_steer("room-type")
    if not (room and site.kind) or (site.kind.use == "other" and is_steered):
        return
    condition = delve.tables.lore("room-conditions", room.condition, Sense)
    is_plain = room.condition == PRISTINE and not delve.tables.chance("tidiness-told", site.stream)
    is_told = not (is_plain or site.is_busy or site.jars_with(room.condition)) and site.mention(
        condition.sights
    )
    if condition.tag and (is_told or not is_steered or room.type == BARRACKS):
        site.area.tags.append(condition.tag)
        site.has_second_sense |= is_told
        if room.condition == OVERFLOWING:
            junk = Furnishing(kind="trash", count=2, spot="scattered")
            site.show(Scene(text="", props=[junk]), always=True)


def _equip(delve: Delve, site: Site, stream: Stream) -> None:
    tables = delve.tables
    labs = tables.entries("laboratory-lore", Laboratory)
    kind = tables.roll("laboratories", stream, str)
    kinds = stream.shuffled(labs)[:2] if kind == AMALGAM else [kind]
    furnishings = listed(_furnishings(delve, site, stream)) if ALCHEMICAL in kinds else ""
    chosen = [tables.lore("laboratory-lore", each, Laboratory) for each in kinds]
    works_yet = any(each.groups for each in site.area.encounters) or tables.chance("functional", stream)
    holds = "; ".join(fill(lab.holds, {"furnishings": furnishings}) for lab in chosen)
    state = " ".join(lab.use for lab in chosen) if works_yet else delve.say("laboratory-ruined")
    site.area.notes.append(delve.say("laboratory", holds=holds, state=state))


def _furnishings(delve: Delve, site: Site, stream: Stream) -> list[str]:
    tables, found = delve.tables, dict[str, None]()

    def word(table: str) -> str:
        return tables.roll(table, stream, str).replace("/", " ").split()[0]

    for _ in range(LEAST_FURNISHINGS * 4):
        thing = word("alchemical-furnishings")
        contents = word("phials") if thing == PHIAL else ""
        phial = tables.lore("furnishing-names", contents, str) if contents else ""
        name = fill(tables.lore("furnishing-names", thing, str), {"phial": phial})
        if contents == POTION and name not in found:
            potion = roll_magic(delve.library, "minor", stream / "potion", kind="potion").item()
            site.area.treasure.append(Parcel(where=delve.say("phial"), items=[potion]))
        found[name] = None
        if len(found) == LEAST_FURNISHINGS:
            break
    return list(found)


def _list_instruments(delve: Delve, site: Site, stream: Stream) -> None:
    names = delve.tables.entries("instrument-names", str)

    def start(result: str) -> str:
        return result.partition(" (")[0]

    rolled = [
        start(delve.tables.until("torture-instruments", stream, str, lambda result: start(result) in names))
        for _ in range(INSTRUMENTS)
    ]
    things = [names.get(each, each.lower()) for each in dict.fromkeys(rolled)]
    site.area.notes.append(delve.say("instruments", things=listed(things)))


def add_lamp(delve: Delve, site: Site) -> None:
    """People carry lights; anywhere else that the tables left alone is dark."""
    fights = [each for each in site.area.encounters if each.kind == "fight"]
    members = [member for fight in fights for member in delve.troupe.members(fight.groups)]
    people = any(member.manner == "person" and member.type != "undead" for member in members)
    if (
        not site.has_light
        and people
        and site.mention(delve.library.entries("story/features", list[str])["candle"])
    ):
        site.show(Scene(text="", props=[Furnishing(kind="candle", spot="scattered")]), always=True)
        site.area.tags.append(delve.say("candle-tag"))
    elif not site.has_light and site.jars_with(DARK):
        site.area.tags.append(delve.say("dim-tag"))
    elif not site.has_light:
        site.area.tags.append(delve.say("dark-tag"))
