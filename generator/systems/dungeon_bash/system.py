"""What the rest of Delvepress may ask of this game."""

from generator.errors import TableError
from generator.story.checking import check_story
from generator.systems.d20.bestiary import Bestiary
from generator.systems.d20.binding import add_creatures
from generator.systems.d20.characters.roster import blank_roster, roll_roster
from generator.systems.d20.decks.dealer import DECKS, check_deck_tables
from generator.systems.d20.market import SHOPS, check_market_tables, roll_market
from generator.systems.d20.npcs import Npc
from generator.systems.d20.quests import quests
from generator.systems.d20.restocker import rate_fight
from generator.systems.dungeon_bash.adventure import roll_adventure
from generator.systems.dungeon_bash.campaign import roll_campaign
from generator.systems.dungeon_bash.decks import roll_deck
from generator.systems.dungeon_bash.encounter_tables import Entry
from generator.systems.dungeon_bash.features import Feature
from generator.systems.dungeon_bash.restocker import open_restocker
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


def check_tables(library: Library) -> None:
    check_story(library)
    check_deck_tables(library)
    check_market_tables(library)
    quests(library)
    library.entries("dungeon-bash/npcs", Npc)
    library.entries("dungeon-bash/features", Feature)
    bestiary = Bestiary(library)
    known = {listed.id for listed in bestiary.listing()}  # building each would take seconds
    for table_id in library.ids:
        if table_id.startswith("dungeon-bash/") and "-encounters-" in table_id:
            for row, entry in zip(library.table(table_id).rows, library.rows(table_id, Entry), strict=True):
                try:
                    for key in (key for key in entry.foes if key not in known):
                        bestiary.creature(key)
                except TableError as error:
                    raise row.place.fault(error.cause, error.remedy) from None
