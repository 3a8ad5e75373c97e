"""Rolling by one game's rules. Each game is a subpackage that meets `System`."""

from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from generator.errors import OptionError, suggest

if TYPE_CHECKING:
    from generator.model.adventure import Adventure
    from generator.model.campaign import Campaign
    from generator.model.deck import Deck
    from generator.model.encounter import Encounter
    from generator.model.market import Market
    from generator.model.roster import Roster
    from generator.systems.request import Request
    from generator.systems.restocking import Restocker
    from generator.systems.wanted import Wanted
    from generator.tables import Library

SYSTEMS = (
    "dungeon-bash",
    "engineering-dungeons",
    "known-world",
    "peril",
    "crazy-dungeon",
)


class System(Protocol):
    DECKS: tuple[str, ...]  # the kinds that `roll_deck` makes
    SHOPS: tuple[str, ...]  # the kinds that `roll_market` makes; the first is the usual one

    def roll_adventure(self, library: "Library", request: "Request") -> "Adventure": ...

    def roll_campaign(
        self, library: "Library", request: "Request", parts: int
    ) -> "tuple[Campaign, list[Adventure]]": ...

    def roll_deck(self, library: "Library", request: "Request", kind: str, count: int | None) -> "Deck":
        """With no `count`, as many cards as suit the kind."""

    def roll_roster(self, library: "Library", request: "Request", wanted: "Wanted") -> "Roster":
        """What the rules forbid is an `OptionError` that names the rule."""

    def blank_roster(self, library: "Library", request: "Request") -> "Roster":
        """One of each of the game's sheets, with labels and no values."""

    def roll_market(self, library: "Library", request: "Request", kind: str) -> "Market": ...

    def open_restocker(self, library: "Library", request: "Request", adventure: "Adventure") -> "Restocker":
        """`request` is the one that rolled it, less any floor plan."""

    def rate_fight(self, adventure: "Adventure", fight: "Encounter") -> None:
        """Corrects `rating` and `stars` if a GM has changed the creatures. It reads no table."""

    def add_creatures(self, library: "Library", adventure: "Adventure") -> None:
        """Embeds the stat block of any creature that a GM has typed in and the tables know."""

    def check_tables(self, library: "Library") -> None:
        """Reads every record that the game uses, so that a mistake shows before it is rolled."""


def find_system(name: str) -> System:
    if name not in SYSTEMS:
        raise OptionError(f"'{name}' is not a system.", suggest(name, SYSTEMS))
    return cast(System, import_module(f"generator.systems.{name.replace('-', '_')}.system"))
