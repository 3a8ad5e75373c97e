"""How large a dungeon is asked for, and how long it takes."""

import math

from generator import defaults
from generator.errors import OptionError
from generator.model.dungeon import Dungeon
from generator.systems.crazy_dungeon.rulebook import FOLDER, Rulebook
from generator.systems.odds import table_odds
from generator.systems.request import Request, Unasked

ROOMS_A_FLOOR = 2  # at the least
MINUTES = 60


def size_of(book: Rulebook, request: Request) -> tuple[int, int]:
    """Rooms, then floors."""
    figures, rooms = book.figures, request.rooms or defaults.ROOMS
    if request.hours:
        fights = book.entries("fight-stars", str)
        share = sum(
            odds for each, odds in table_odds(book.library, f"{FOLDER}/room-contents", str) if each in fights
        )
        each_room = figures["minutes-a-room"] + figures["minutes-a-fight"] * float(share)
        rooms = max(ROOMS_A_FLOOR * request.floors, round(request.hours * MINUTES / each_room))
    if isinstance(request.floors, Unasked) and not request.one_page:
        return rooms, min(figures["most-floors"], math.ceil(rooms / figures["rooms-a-floor"]))
    if request.floors > 1 and rooms < ROOMS_A_FLOOR * request.floors:
        raise OptionError(
            f"{request.floors} floors need at least {ROOMS_A_FLOOR * request.floors} rooms.",
            "Give more --rooms, or fewer --floors.",
        )
    return rooms, request.floors


def hours_of(book: Rulebook, dungeon: Dungeon) -> float:
    """To the half hour."""
    fights = sum(each.kind == "fight" for area in dungeon.areas().values() for each in area.encounters)
    minutes = len(dungeon.rooms()) * book.figures["minutes-a-room"] + fights * book.figures["minutes-a-fight"]
    return max(1, round(2 * minutes / MINUTES)) / 2
