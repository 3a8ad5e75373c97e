"""Delvepress rolls dungeons from random tables and prints them as adventure kits.

The names in `__all__` are the whole public API."""

from typing import TYPE_CHECKING

from generator.errors import DelvepressError
from generator.version import __version__

# Imported on first use, so that `delvepress --help` does not wait for Shapely and pydantic.
_HOMES = {
    "Adventure": "model.adventure",
    "Campaign": "model.campaign",
    "Deck": "model.deck",
    "Market": "model.market",
    "Roster": "model.roster",
    "Written": "api.printing",
    "add_room": "api.rerolling",
    "add_room_to_file": "api.rerolling",
    "check_adventure": "api.checking",
    "check_pdf": "api.preflight",
    "import_tables": "api.importing",
    "load_adventure": "api.saving",
    "load_file": "api.saving",
    "print_battle_map": "api.maps",
    "print_campaign": "api.kits",
    "print_cards": "api.cards",
    "print_characters": "api.sheets",
    "print_deck": "api.decks",
    "print_kit": "api.kits",
    "print_maps": "api.maps",
    "print_markdown": "api.markdown",
    "print_merchant": "api.sheets",
    "print_tables": "api.booklets",
    "reroll": "api.rerolling",
    "reroll_file": "api.rerolling",
    "roll_adventure": "api.rolling",
    "roll_campaign": "api.rolling",
    "roll_characters": "api.sheets",
    "roll_deck": "api.decks",
    "roll_merchant": "api.sheets",
    "save_file": "api.saving",
}

if TYPE_CHECKING:
    from generator.api.booklets import print_tables
    from generator.api.cards import print_cards
    from generator.api.checking import check_adventure
    from generator.api.decks import print_deck, roll_deck
    from generator.api.importing import import_tables
    from generator.api.kits import print_campaign, print_kit
    from generator.api.maps import print_battle_map, print_maps
    from generator.api.markdown import print_markdown
    from generator.api.preflight import check_pdf
    from generator.api.printing import Written
    from generator.api.rerolling import add_room, add_room_to_file, reroll, reroll_file
    from generator.api.rolling import roll_adventure, roll_campaign
    from generator.api.saving import load_adventure, load_file, save_file
    from generator.api.sheets import print_characters, print_merchant, roll_characters, roll_merchant
    from generator.model.adventure import Adventure
    from generator.model.campaign import Campaign
    from generator.model.deck import Deck
    from generator.model.market import Market
    from generator.model.roster import Roster
else:
    # Hidden from type checkers, which would otherwise let any misspelt name pass.
    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'generator' has no attribute '{name}'")
        from importlib import import_module

        return getattr(import_module(f"generator.{_HOMES[name]}"), name)


__all__ = [
    "Adventure",
    "Campaign",
    "Deck",
    "DelvepressError",
    "Market",
    "Roster",
    "Written",
    "__version__",
    "add_room",
    "add_room_to_file",
    "check_adventure",
    "check_pdf",
    "import_tables",
    "load_adventure",
    "load_file",
    "print_battle_map",
    "print_campaign",
    "print_cards",
    "print_characters",
    "print_deck",
    "print_kit",
    "print_maps",
    "print_markdown",
    "print_merchant",
    "print_tables",
    "reroll",
    "reroll_file",
    "roll_adventure",
    "roll_campaign",
    "roll_characters",
    "roll_deck",
    "roll_merchant",
    "save_file",
]


def __dir__() -> list[str]:
    return __all__
