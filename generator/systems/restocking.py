"""What a game supplies so that a saved adventure can be rerolled. The rest is the same for every game."""

from typing import Protocol

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel


class Restocker(Protocol):
    """Made for a scratch copy of one adventure, which it may change freely."""

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        """Fills an emptied area of the copy as an ordinary one, with no key, thread or quest.

        It is called many times, and the best result is grafted on to what must stay of `old`. Any props
        that `area` still has stand in the way. New stat blocks go into the copy's `creatures`. An
        encounter's `code` and an item's `card` need only their letter."""

    def refill(self, parcel: Parcel, holder: Encounter | None, stream: Stream) -> list[Item]:
        """Other treasure of the same class, for the same place."""

    def titles(self) -> list[str]:
        """Every title that would suit the adventure."""

    def hours(self, adventure: Adventure) -> float:
        """How long it would take to play, stocked as it now is."""
