"""The party's levels, and how long it takes to play."""

from dataclasses import dataclass

from generator.errors import OptionError
from generator.files.schema import Record
from generator.systems.levels import mean_level
from generator.systems.request import Request
from generator.tables import Library

TOP_LEVEL = 20
USUAL_SIZE = 4


@dataclass(frozen=True)
class Party:
    levels: tuple[int, ...]
    level: int  # the one that the tables are read at

    @property
    def plain_average(self) -> int:
        """Experience goes by this, whatever the party's size."""
        return mean_level(self.levels)


def clamped(level: int) -> int:
    return min(max(level, 1), TOP_LEVEL)


def average_party_level(library: Library, levels: tuple[int, ...]) -> int:
    modifiers = library.look_up("d20/party-size", max(levels), dict[int, int])
    if len(levels) not in modifiers:
        remedy = f"List {min(modifiers)} to {max(modifiers)} levels, like --party 3,3,4,4."
        raise OptionError(f"The rules have no tables for a party of {len(levels)}.", remedy)
    return clamped(mean_level(levels) + modifiers[len(levels)])


def read_party(library: Library, request: Request) -> Party:
    levels = request.levels(USUAL_SIZE)
    for level in levels:
        if level != clamped(level):
            raise OptionError(f"A character cannot be level {level}.", f"Give levels from 1 to {TOP_LEVEL}.")
    shift = library.entries("d20/difficulty", int)[request.difficulty]
    return Party(levels, clamped(average_party_level(library, levels) + shift))


class Pace(Record):
    """Minutes."""

    opening: int
    room: int
    fight: int
    other: int
    finale: int

    def hours(self, rooms: int, fights: float, others: float) -> float:
        minutes = self.opening + self.finale + rooms * self.room + fights * self.fight + others * self.other
        return round(minutes / 30) / 2

    def rooms_in(self, hours: float, fight_share: float) -> int:
        each = self.room + fight_share * self.fight + (1 - fight_share) * self.other
        return max(1, round((hours * 60 - self.opening - self.finale) / each))


def pace(library: Library, level: int) -> Pace:
    return library.look_up("d20/pace", level, Pace)
