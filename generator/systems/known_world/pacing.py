"""How long a dungeon takes to play."""

from generator import defaults
from generator.model.adventure import Adventure
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.floors import HALLWAYS_A_ROOM, MOST_ROOMS_A_FLOOR, STARS
from generator.systems.known_world.rulebook import FOLDER
from generator.systems.odds import table_odds


def _share(delve: Delve, table: str, results: tuple[str, ...]) -> float:
    odds = table_odds(delve.library, f"{FOLDER}/{table}", str)
    return float(sum(chance for result, chance in odds if result in results))


def _minutes(delve: Delve, cards: float, fights: float, draws: float) -> float:
    pace = delve.library.entries(f"{FOLDER}/pace", int)
    fights += draws * _share(delve, "event-kinds", ("single", "group"))
    return pace["opening"] + pace["finale"] + cards * pace["card"] + fights * pace["fight"]


def rooms_for(delve: Delve) -> int:
    request = delve.request
    if request.hours is None:
        return request.rooms or max(defaults.ROOMS, request.floors)
    fights, draws = (_share(delve, "room-contents", kinds) for kinds in (tuple(STARS), ("event",)))
    fixed = _minutes(delve, 2 * request.floors - 1, 1 - fights, -draws)
    each = _minutes(delve, 1 + HALLWAYS_A_ROOM, fights, draws + HALLWAYS_A_ROOM) - _minutes(delve, 0, 0, 0)
    rooms = round((request.hours * 60 - fixed) / each)
    return min(max(rooms, request.floors), request.floors * MOST_ROOMS_A_FLOOR)


def hours_of(delve: Delve, adventure: Adventure) -> float:
    areas = adventure.areas().values()
    fights = sum(met.kind == "fight" for area in areas for met in area.encounters)
    draws = sum(delve.say("draw-event") in area.notes for area in areas)
    return max(1, round(_minutes(delve, len(areas), fights, draws) / 30)) / 2
