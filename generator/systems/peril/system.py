"""What the rest of Delvepress may ask of this game."""

from generator.systems.campaigns import refuse_campaign
from generator.systems.peril.adventure import roll_adventure
from generator.systems.peril.checking import check_tables
from generator.systems.peril.decks import DECKS, roll_deck
from generator.systems.peril.market import SHOPS, roll_market
from generator.systems.peril.monsters import add_creatures, rate_fight
from generator.systems.peril.restocker import open_restocker
from generator.systems.peril.roster import blank_roster, roll_roster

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

roll_campaign = refuse_campaign
