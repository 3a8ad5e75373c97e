"""What the rest of Delvepress may ask of this game."""

from typing import NoReturn

from generator.errors import OptionError
from generator.systems.crazy_dungeon.adventure import roll_adventure
from generator.systems.crazy_dungeon.checking import check_tables
from generator.systems.crazy_dungeon.decks import DECKS, roll_deck
from generator.systems.crazy_dungeon.encounters import rate_fight
from generator.systems.crazy_dungeon.monsters import add_creatures
from generator.systems.crazy_dungeon.restocker import Restocker
from generator.systems.crazy_dungeon.sheet import blank_roster, roll_roster
from generator.systems.crazy_dungeon.shop import SHOPS, roll_market
from generator.systems.request import Request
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


open_restocker = Restocker


def roll_campaign(library: Library, request: Request, parts: int) -> NoReturn:
    raise OptionError("Crazy Dungeon has no campaigns.", "Leave out --campaign, or give more --floors.")
