"""What the rest of Delvepress may ask of this game."""

from generator.errors import OptionError
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.systems.known_world.adventure import roll_adventure
from generator.systems.known_world.checking import check_tables
from generator.systems.known_world.decks import DECKS, roll_deck
from generator.systems.known_world.fights import rate_fight
from generator.systems.known_world.market import SHOPS, roll_market
from generator.systems.known_world.monsters import (
    add_creatures,
)
from generator.systems.known_world.restocker import Restocker
from generator.systems.known_world.roster import blank_roster, roll_roster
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


def roll_campaign(library: Library, request: Request, parts: int) -> tuple[Campaign, list[Adventure]]:
    raise OptionError("Known World has no campaigns.", "Roll an adventure for each level, with --level.")
