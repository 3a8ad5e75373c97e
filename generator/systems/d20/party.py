"""The party's levels, and the level that the tables are read at."""

from dataclasses import dataclass

from generator.errors import OptionError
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
