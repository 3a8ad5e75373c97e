"""Delvepress rolls dungeons from random tables and prints them as adventure kits.

The names in `__all__` are the whole public API."""

from typing import TYPE_CHECKING, Any

from generator.errors import DelvepressError
from generator.version import __version__

if TYPE_CHECKING:
    from generator.api.cards import print_cards
    from generator.api.checking import check_adventure
    from generator.api.decks import print_deck, roll_deck
    from generator.api.maps import print_battle_map, save_maps
    from generator.api.printing import print_kit
    from generator.api.rolling import roll_adventure
    from generator.api.saving import load_adventure, save_adventure
    from generator.api.sheets import print_characters, print_merchant, roll_characters, roll_merchant

__all__ = [
    "DelvepressError",
    "__version__",
    "check_adventure",
    "load_adventure",
    "print_battle_map",
    "print_cards",
    "print_characters",
    "print_deck",
    "print_kit",
    "print_merchant",
    "roll_adventure",
    "roll_characters",
    "roll_deck",
    "roll_merchant",
    "save_adventure",
    "save_maps",
]

# Imported on first use, so that `delvepress --help` does not wait for Shapely and pydantic.
_HOMES = {
    "check_adventure": "checking",
    "load_adventure": "saving",
    "print_battle_map": "maps",
    "print_cards": "cards",
    "print_characters": "sheets",
    "print_deck": "decks",
    "print_kit": "printing",
    "print_merchant": "sheets",
    "roll_adventure": "rolling",
    "roll_characters": "sheets",
    "roll_deck": "decks",
    "roll_merchant": "sheets",
    "save_adventure": "saving",
    "save_maps": "maps",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    from importlib import import_module

    return getattr(import_module(f"generator.api.{_HOMES[name]}"), name)
