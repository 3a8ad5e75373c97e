"""What the rest of Delvepress may ask of this game."""

from generator.systems.campaigns import refuse_campaign
from generator.systems.crazy_dungeon.adventure import roll_adventure
from generator.systems.crazy_dungeon.checking import check_tables
from generator.systems.crazy_dungeon.decks import DECKS, roll_deck
from generator.systems.crazy_dungeon.encounters import rate_fight
from generator.systems.crazy_dungeon.market import SHOPS, roll_market
from generator.systems.crazy_dungeon.monsters import add_creatures
from generator.systems.crazy_dungeon.restocker import Restocker
from generator.systems.crazy_dungeon.roster import blank_roster, roll_roster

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
roll_campaign = refuse_campaign
