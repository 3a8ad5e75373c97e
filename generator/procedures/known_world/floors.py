"""The Dungeon Cards: how many there are, and one of the ways that they can lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, cast

from pydantic import Field

from generator import defaults
from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.floorplan.grid import EAST, NORTH, SOUTH, Square
from generator.floorplan.tabletop import (
    EXIT_WIDTH,
    STAIRS,
    can_spread,
    card_outline,
    spread_cards,
    wall_at,
    way_out,
)
from generator.game.odds import deal_table, table_odds
from generator.game.request import Request
from generator.model.adventure import Adventure
from generator.model.dungeon import Area, Dungeon, Floor, Link
from generator.model.encounter import CARD_SQUARES, DungeonCard, Point, Stack
from generator.story.telling import Teller
from generator.tables import Library

Contents = Literal["easy", "standard", "difficult", "trap", "event"]
Use = Literal[Contents, "hallway", "start", "stairs", "goal"]

FOLDER = "known-world"
STARS = {"easy": 1, "standard": 2, "difficult": 3}
HALLWAYS_A_ROOM = 0.35
MAX_ROOMS_A_FLOOR = 60
LARGE_ROOMS = 0.25  # of those that need not be


class Hallway(Record):
    name: str
    shape: list[Point] = Field(min_length=1)


@dataclass(frozen=True)
class Card:
    """One card, and what it is to hold."""

    area: Area
    centre: Point
    part: Use
    floor: int
    stack: Literal["start", "near", "far", "stairs", "goal"]


def lay_cards(teller: Teller, request: Request, rooms: int, stream: Stream) -> tuple[Dungeon, list[Card]]:
    floors = request.floors
    if not floors <= rooms <= floors * MAX_ROOMS_A_FLOOR:
        raise OptionError(
            f"{rooms:,} rooms cannot be dealt onto {floors} {'floor' if floors == 1 else 'floors'} of cards.",
            f"Allow 1 to {MAX_ROOMS_A_FLOOR} rooms for each floor.",
        )
    cards: list[Card] = []
    links: list[Link] = []
    for number in range(1, floors + 1):
        share = rooms // floors + (number > floors - rooms % floors)
        parts = _parts(
            teller.library, request, share, number == floors, stream / "floor" / number / "contents"
        )
        _lay_floor(teller, parts, number, cards, links, stream / "floor" / number / "cards")
    entrance = way_out(cards[0].area, cards[0].centre, SOUTH, STAIRS)
    entrance.kind, entrance.caption = "stairs", teller.say("entrance")
    dungeon = Dungeon(
        entrances=[entrance],
        goal=cards[-1].area.id,
        floors=[
            Floor(areas=[card.area for card in cards if card.floor == place + 1]) for place in range(floors)
        ],
        links=links,
    )
    return dungeon, cards


def _parts(library: Library, request: Request, rooms: int, is_last: bool, stream: Stream) -> list[Use]:
    """In the order of the cards' numbers. Difficult fights come late, and so fall in the second stack."""
    parts: list[Use] = list(
        deal_table(
            library,
            f"{FOLDER}/room-contents",
            cast(Any, Contents),
            rooms - is_last,
            stream,
            request.as_rolled,
        )
    )
    parts += ["hallway"] * round(rooms * HALLWAYS_A_ROOM)
    while not can_spread(len(parts) + 2):
        parts.append("hallway")
    # Dealt alternately, so that each stack has its share of every kind.
    ordered = sorted(stream.shuffled(parts), key=lambda part: part != "difficult" and parts.index(part) + 1)
    near, far = stream.shuffled(ordered[1::2]), stream.shuffled(ordered[::2])
    return ["start", *near, *far, "goal" if is_last else "stairs"]


def _lay_floor(
    teller: Teller, parts: Sequence[Use], floor: int, cards: list[Card], links: list[Link], stream: Stream
) -> None:
    exits = spread_cards(len(parts), stream).exits
    first = next(iter(exits))
    # The first card's south wall lies at the foot of the stairs from above.
    foot = wall_at(cards[-1].area, cards[-1].centre, NORTH, STAIRS) if cards else (0, 0)
    origin = (foot[0], foot[1] - (CARD_SQUARES[1] / 2 - 1))
    laid: dict[Square, Card] = {}
    for number, ((place, sides), part) in enumerate(zip(exits.items(), parts, strict=True)):
        x, y = (origin[axis] + (place[axis] - first[axis]) * CARD_SQUARES[axis] for axis in (0, 1))
        corridors = [*sides, *{"start": [SOUTH], "stairs": [NORTH]}.get(part, [])]
        area = shaped(teller, str(len(cards) + number + 1), part, (x, y), corridors, stream / number)
        if part == "start" or part == "stairs" or part == "goal":
            laid[place] = Card(area, (x, y), part, floor, part)
        else:
            laid[place] = Card(area, (x, y), part, floor, "near" if number <= len(parts[2:]) // 2 else "far")
    if cards:
        links.append(_link(cards[-1], laid[first], NORTH))
        links[-1].kind = "stairs"
    for (x, y), card in laid.items():
        links += [
            _link(card, laid[x + side[0], y + side[1]], side) for side in (EAST, SOUTH) if side in exits[x, y]
        ]
    cards += laid.values()


def _link(one: Card, other: Card, side: Square) -> Link:
    span = (wall_at(one.area, one.centre, side), wall_at(other.area, other.centre, (-side[0], -side[1])))
    return Link(source=one.area.id, target=other.area.id, kind="opening", span=span, width=EXIT_WIDTH)


def shaped(
    teller: Teller, area_id: str, part: Use, centre: Point, exits: Sequence[Square], stream: Stream
) -> Area:
    library, variety = teller.library, teller.variety
    if part in ("hallway", "start", "stairs"):
        hallway = variety.draw(library.rows(f"{FOLDER}/hallways", Hallway), stream)
        outline = card_outline(hallway.shape, centre, exits)
        return Area(id=area_id, kind="passage", name=hallway.name, outline=outline)
    is_large = STARS.get(part, 0) > 1 or stream.chance(LARGE_ROOMS + 0.4 * (part in STARS))
    shapes = library.entries(f"{FOLDER}/room-shapes", list[list[Point]])
    size = "goal" if part in ("goal", "difficult") else "large" if is_large else "small"
    return Area(id=area_id, outline=card_outline(variety.draw(shapes[size], stream), centre))


def stacks_of(teller: Teller, cards: Sequence[Card]) -> list[Stack]:
    say, stacks = teller.say, dict[str, list[DungeonCard]]()
    for card in cards:
        name = say(f"stack-{card.stack}")
        name = say("on-floor", stack=name, floor=card.floor) if cards[-1].floor > 1 else name
        stacks.setdefault(name, []).append(DungeonCard(area=card.area.id, centre=card.centre))
    return [Stack(name=name, cards=held) for name, held in stacks.items()]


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
    return min(max(rooms, request.floors), request.floors * MAX_ROOMS_A_FLOOR)


def hours_of(library: Library, adventure: Adventure) -> float:
    areas = adventure.areas().values()
    fights = sum(met.kind == "fight" for area in areas for met in area.encounters)
    draws = sum(area.draws for area in areas)
    return max(1, round(_minutes(library, len(areas), fights, draws) / 30)) / 2
