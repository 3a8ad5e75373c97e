"""What the rest of Delvepress may ask of this game."""

from generator.story.themes import RoomKind, Scene
from generator.systems.campaigns import refuse_campaign
from generator.systems.d20.binding import add_creatures
from generator.systems.d20.characters.roster import blank_roster, roll_roster
from generator.systems.d20.decks.dealer import DECKS
from generator.systems.d20.market import SHOPS, roll_market
from generator.systems.d20.restocker import rate_fight
from generator.systems.engineering_dungeons.adventure import roll_adventure
from generator.systems.engineering_dungeons.decks import roll_deck
from generator.systems.engineering_dungeons.decor import Sense, Sound
from generator.systems.engineering_dungeons.history import Age, Builder, Location, Purpose, Race
from generator.systems.engineering_dungeons.opening import tales
from generator.systems.engineering_dungeons.restocker import open_restocker
from generator.systems.engineering_dungeons.rooms import Laboratory, NaturalFabric
from generator.systems.engineering_dungeons.tables import FOLDER, Tables
from generator.systems.engineering_dungeons.traps import Design
from generator.systems.engineering_dungeons.visitors import Visitor
from generator.systems.engineering_dungeons.wonders import Liquid
from generator.tables import Library

__all__ = [
    "DECKS",
    "SHOPS",
    "add_creatures",
    "blank_roster",
    "check_tables",
    "open_restocker",
    "rate_fight",
    "roll_adventure",
    "roll_campaign",
    "roll_deck",
    "roll_market",
    "roll_roster",
]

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

roll_campaign = refuse_campaign


def check_tables(library: Library) -> None:
    tables = Tables(library, steered=True)
    for purpose in tables.entries("purpose-lore", Purpose):
        tales(tables, purpose)
    for schema, names in RECORDS.items():
        for name in names:
            library.rows(f"{FOLDER}/{name}", schema)
