"""Reading a request in this game's terms, and refusing what it has no meaning for."""

from dataclasses import dataclass

from generator import defaults
from generator.errors import OptionError
from generator.story.wording import in_words, listed
from generator.systems.levels import mean_level
from generator.systems.peril.terms import say
from generator.systems.request import MOST_FLOORS, Request, Unasked
from generator.tables import Library

TOP_LEVEL, USUAL_SIZE, LARGEST_PARTY = 20, 4, 8
FEWEST_AREAS, USUAL_MOST, MOST_AREAS = 2, 20, 24  # on a floor; more would not fit its map's page
FIGHTS_AN_AREA = 0.3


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


def refuse_grids(request: Request) -> None:
    for flag, given in (("layout", request.layout), ("from", request.floor_plan), ("basic", request.basic)):
        if given:
            raise OptionError(
                f"--{flag} is for floor plans, and Peril has only areas and routes.", "Leave it out."
            )
    if request.favoured_enemy:
        raise OptionError("Peril has no favoured enemies.", "Use --set monster-type=undead, or the like.")
    if request.play == "mixed":
        raise OptionError("Peril is played with a GM or with none.", "Use --play gm or --play solo.")


def hours_for(library: Library, areas: int, fights: float) -> float:
    pace = library.entries("peril/pace", int)
    minutes = pace["opening"] + pace["finale"] + areas * pace["area"] + fights * pace["fight"]
    return max(1, round(minutes / 30)) / 2


def areas_by_floor(library: Library, request: Request) -> list[int]:
    """A dungeon too large for one map is given more floors, unless their number was asked for."""
    total, floors = request.rooms or defaults.ROOMS, request.floors
    if request.hours:
        pace = library.entries("peril/pace", int)
        minutes = request.hours * 60 - pace["opening"] - pace["finale"]
        total = round(minutes / (pace["area"] + FIGHTS_AN_AREA * pace["fight"]))
    if not request.rooms:
        total = max(total, FEWEST_AREAS * floors)
    if isinstance(floors, Unasked) and total > MOST_AREAS:
        floors = min(MOST_FLOORS, -(-total // USUAL_MOST))
    if not FEWEST_AREAS * floors <= total <= MOST_AREAS * floors:
        raise OptionError(
            f"{total:,} {'area' if total == 1 else 'areas'} cannot make {in_words(floors)} "
            f"{'floor' if floors == 1 else 'floors'} of Peril.",
            f"Allow {FEWEST_AREAS} to {MOST_AREAS} areas for each floor.",
        )
    return [total // floors + (number < total % floors) for number in range(floors)]
