"""Reading every record, so that a mistake in a table shows before it is rolled."""

from generator.story.themes import RoomKind, Scene
from generator.systems.d20.checking import check_shared_tables
from generator.systems.engineering_dungeons.decor import Sense, Sound
from generator.systems.engineering_dungeons.history import Age, Builder, Location, Purpose, Race
from generator.systems.engineering_dungeons.opening import tales
from generator.systems.engineering_dungeons.rooms import Laboratory, NaturalFabric
from generator.systems.engineering_dungeons.tables import FOLDER, Tables
from generator.systems.engineering_dungeons.traps import Design
from generator.systems.engineering_dungeons.visitors import Visitor
from generator.systems.engineering_dungeons.wonders import Liquid
from generator.tables import Library

RECORDS: dict[type, tuple[str, ...]] = {
    Builder: ("builder-lore",),
    Race: ("race-lore",),
    Location: ("location-lore",),
    Age: ("age-lore",),
    Scene: ("decay", "artwork", "containers", "false-doors"),
    RoomKind: ("plain-rooms", "cave-rooms", "burrow-rooms"),
    NaturalFabric: ("natural-fabrics",),
    list[Design]: ("trap-designs", "lethal-trap-designs"),
    Design: ("hazards",),
    Liquid: ("liquid-lore",),
    Sound: ("sound-lore",),
    Sense: ("loudness", "temperature-lore", "lighting-lore", "room-conditions"),
    Laboratory: ("laboratory-lore",),
    Visitor: ("visitors",),
}


def check_tables(library: Library) -> None:
    check_shared_tables(library)
    tables = Tables(library, steered=True)
    for purpose in tables.entries("purpose-lore", Purpose):
        tales(tables, purpose)
    for schema, names in RECORDS.items():
        for name in names:
            library.rows(f"{FOLDER}/{name}", schema)
