"""How long a dungeon takes to play."""

from generator import defaults
from generator.model.adventure import Adventure
from generator.systems.known_world.layout import HALLWAYS_A_ROOM, MOST_ROOMS_A_FLOOR, STARS
from generator.systems.known_world.rules import FOLDER
from generator.systems.known_world.venture import Venture
from generator.systems.odds import table_odds


def _share(venture: Venture, table: str, results: tuple[str, ...]) -> float:
    odds = table_odds(venture.library, f"{FOLDER}/{table}", str)
    return float(sum(chance for result, chance in odds if result in results))


def _minutes(venture: Venture, cards: float, fights: float, draws: float) -> float:
    pace = venture.library.entries(f"{FOLDER}/pace", int)
    fights += draws * _share(venture, "event-kinds", ("single", "group"))
    return pace["opening"] + pace["finale"] + cards * pace["card"] + fights * pace["fight"]


def rooms_for(venture: Venture) -> int:
    request = venture.request
    if request.hours is None:
        return request.rooms or max(defaults.ROOMS, request.floors)
    fights, draws = (_share(venture, "room-contents", kinds) for kinds in (tuple(STARS), ("event",)))
    fixed = _minutes(venture, 2 * request.floors - 1, 1 - fights, -draws)
    each = _minutes(venture, 1 + HALLWAYS_A_ROOM, fights, draws + HALLWAYS_A_ROOM) - _minutes(
        venture, 0, 0, 0
    )
    rooms = round((request.hours * 60 - fixed) / each)
    return min(max(rooms, request.floors), request.floors * MOST_ROOMS_A_FLOOR)


def hours_of(venture: Venture, adventure: Adventure) -> float:
    areas = adventure.areas().values()
    fights = sum(met.kind == "fight" for area in areas for met in area.encounters)
    draws = sum(venture.say("draw-event") in area.notes for area in areas)
    return max(1, round(_minutes(venture, len(areas), fights, draws) / 30)) / 2
