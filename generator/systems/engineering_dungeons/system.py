"""What the rest of Delvepress may ask of this game."""

from generator.systems.campaigns import refuse_campaign
from generator.systems.d20.characters.roster import blank_roster, roll_roster
from generator.systems.d20.decks.dealer import DECKS
from generator.systems.d20.edits import add_creatures, rate_fight
from generator.systems.d20.market import SHOPS, roll_market
from generator.systems.engineering_dungeons.adventure import roll_adventure
from generator.systems.engineering_dungeons.checking import check_tables
from generator.systems.engineering_dungeons.decks import roll_deck
from generator.systems.engineering_dungeons.restocker import open_restocker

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
