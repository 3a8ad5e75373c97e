"""What the rest of Delvepress may ask of this game."""

from generator.errors import OptionError
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.model.pieces import Section
from generator.story.checking import check_story
from generator.systems.known_world.adventure import roll_adventure
from generator.systems.known_world.builder import Building, Calling, Power, Race
from generator.systems.known_world.decks import DECKS, roll_deck
from generator.systems.known_world.delve import Curse, Disease
from generator.systems.known_world.events import Npc
from generator.systems.known_world.fights import rate_fight
from generator.systems.known_world.floors import Hallway
from generator.systems.known_world.goods import Equipment, Ritual
from generator.systems.known_world.market import SHOPS, Trader, roll_market
from generator.systems.known_world.monsters import (
    RankFigures,
    Role,
    Standard,
    adversaries,
    fielded,
    stat_block,
)
from generator.systems.known_world.muster import LineUp
from generator.systems.known_world.overview import Effect
from generator.systems.known_world.quests import Quest
from generator.systems.known_world.restocker import Restocker
from generator.systems.known_world.roster import blank_roster, roll_roster
from generator.systems.known_world.rulebook import FOLDER, Rating, Rulebook
from generator.systems.known_world.stocking import Ground, Strongbox
from generator.systems.known_world.traps import effects_of, traps
from generator.systems.known_world.treasure import SpecialTreasure
from generator.systems.known_world.voice import Voice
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

RECORDS: dict[str, type] = {
    "building": Building,
    "card-rules": Section,
    "classes": Calling,
    "combat": Section,
    "curse": Curse,
    "disease": Disease,
    "equipment": Equipment,
    "goals": Quest,
    "ground": Ground,
    "haggling": Section,
    "log": Section,
    "sheet-rules": Section,
    "hallways": Hallway,
    "henchmen": Calling,
    "line-ups": LineUp,
    "npcs": Npc,
    "races": Race,
    "ranks": RankFigures,
    "ratings": Rating,
    "rituals": Ritual,
    "roles": Role,
    "second-wind": Power,
    "set-up": Section,
    "special-effect": Effect,
    "special-treasures": SpecialTreasure,
    "standard": Standard,
    "strongboxes": Strongbox,
    "traders": Trader,
}

open_restocker = Restocker


def roll_campaign(library: Library, request: Request, parts: int) -> tuple[Campaign, list[Adventure]]:
    raise OptionError("Known World has no campaigns.", "Roll an adventure for each level, with --level.")


def add_creatures(library: Library, adventure: Adventure) -> None:
    """Each at its own level."""
    for key in adventure.cited():
        if key not in adventure.creatures and key in adversaries(library):
            adventure.creatures[key] = stat_block(
                Rulebook(library), Voice(library, {}), fielded(library, key)
            )


def check_tables(library: Library) -> None:
    check_story(library)
    adversaries(library)
    for name, record in RECORDS.items():
        library.rows(f"{FOLDER}/{name}", record)
    for key in traps(library):
        effects_of(library, key)
