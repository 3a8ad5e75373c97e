"""What the rest of Delvepress may ask of this game."""

from typing import NoReturn

from generator.errors import OptionError
from generator.systems.peril.adventure import roll_adventure
from generator.systems.peril.decks import DECKS, roll_deck
from generator.systems.peril.monsters import add_creatures, rate_fight
from generator.systems.peril.proving import check_tables
from generator.systems.peril.restocker import open_restocker
from generator.systems.peril.standalone import SHOPS, blank_roster, roll_market, roll_roster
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


def roll_campaign(library: Library, request: Request, parts: int) -> NoReturn:
    raise OptionError(f"{request.system} has no campaigns.", "Leave out --campaign, or give more --floors.")
