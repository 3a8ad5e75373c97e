"""The party's levels, and the Peril that they nominate."""

from dataclasses import dataclass

from generator.errors import OptionError
from generator.story.wording import in_words, listed
from generator.systems.levels import mean_level
from generator.systems.peril.terms import say
from generator.systems.request import Request
from generator.tables import Library

TOP_LEVEL, USUAL_SIZE, LARGEST_PARTY = 20, 4, 8


@dataclass(frozen=True)
class Party:
    levels: tuple[int, ...]
    peril: int  # as nominated

    @property
    def level(self) -> int:
        return mean_level(self.levels)

    def in_words(self, library: Library) -> str:
        different = sorted(set(self.levels))
        phrase = "lone-party" if len(self.levels) == 1 else "mixed-party" if different[1:] else "party"
        return say(library, phrase, count=in_words(len(self.levels)), levels=listed([*map(str, different)]))


def checked_level(level: int) -> int:
    if not 1 <= level <= TOP_LEVEL:
        raise OptionError(f"A character cannot be level {level}.", f"Give levels from 1 to {TOP_LEVEL}.")
    return level


def read_party(library: Library, request: Request) -> Party:
    levels = request.levels(USUAL_SIZE)
    if len(levels) > LARGEST_PARTY:
        raise OptionError(
            f"Peril has no rules for a party of {len(levels)}.", f"List 1 to {LARGEST_PARTY} levels."
        )
    shift = library.entries("peril/difficulty", int)[request.difficulty]
    return Party(levels, max(0, mean_level(tuple(map(checked_level, levels))) + shift))
