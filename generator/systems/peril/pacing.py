"""How large a dungeon is asked for, and how long it takes."""

from generator import defaults
from generator.errors import OptionError
from generator.model.adventure import Adventure
from generator.story.wording import in_words
from generator.systems.request import MOST_FLOORS, Request, Unasked
from generator.tables import Library

FEWEST_AREAS, USUAL_MOST, MOST_AREAS = 2, 20, 24  # on a floor; more would not fit its map's page
FIGHTS_AN_AREA = 0.3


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


def hours_of(library: Library, adventure: Adventure) -> float:
    """To the half hour."""
    areas, pace = adventure.areas().values(), library.entries("peril/pace", int)
    drawn = FIGHTS_AN_AREA * len(areas) if adventure.piles else 0
    fights = drawn + sum(len(area.encounters) for area in areas)
    minutes = pace["opening"] + pace["finale"] + len(areas) * pace["area"] + fights * pace["fight"]
    return max(1, round(minutes / 30)) / 2
