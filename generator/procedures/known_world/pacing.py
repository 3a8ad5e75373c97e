"""How long a dungeon takes to play."""

from generator import defaults
from generator.game.odds import table_odds
from generator.game.request import Request
from generator.model.adventure import Adventure
from generator.procedures.known_world.floors import FOLDER, HALLWAYS_A_ROOM, MOST_ROOMS_A_FLOOR, STARS
from generator.tables import Library


def _share(library: Library, table: str, results: tuple[str, ...]) -> float:
    odds = table_odds(library, f"{FOLDER}/{table}", str)
    return float(sum(chance for result, chance in odds if result in results))


def _minutes(library: Library, cards: float, fights: float, draws: float) -> float:
    pace = library.entries(f"{FOLDER}/pace", int)
    fights += draws * _share(library, "event-kinds", ("single", "group"))
    return pace["opening"] + pace["finale"] + cards * pace["card"] + fights * pace["fight"]


def rooms_for(library: Library, request: Request) -> int:
    if request.hours is None:
        return request.rooms or max(defaults.ROOMS, request.floors)
    fights, draws = (_share(library, "room-contents", kinds) for kinds in (tuple(STARS), ("event",)))
    fixed = _minutes(library, 2 * request.floors - 1, 1 - fights, -draws)
    each = _minutes(library, 1 + HALLWAYS_A_ROOM, fights, draws + HALLWAYS_A_ROOM) - _minutes(
        library, 0, 0, 0
    )
    rooms = round((request.hours * 60 - fixed) / each)
    return min(max(rooms, request.floors), request.floors * MOST_ROOMS_A_FLOOR)


def hours_of(library: Library, adventure: Adventure) -> float:
    areas = adventure.areas().values()
    fights = sum(met.kind == "fight" for area in areas for met in area.encounters)
    draws = sum(area.draws for area in areas)
    return max(1, round(_minutes(library, len(areas), fights, draws) / 30)) / 2
