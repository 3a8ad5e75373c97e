"""Floors made of cards. An exit is in the middle of an edge, and every card has one on a long edge and one
on a short edge. Turned upright or upside down, any card therefore joins any exit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from generator.dice import Stream
from generator.floorplan.grid import EAST, SIDES, SOUTH, Square, back, step
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Way
from generator.model.encounter import CARD_SQUARES, Point, Tabletop
from generator.model.faults import Fault

EXIT_WIDTH = 2
STAIRS = 2  # squares long
SPARE_EXITS = 0.35  # the share of needless joins that are kept, for loops and choices


@dataclass(frozen=True)
class Spread:
    """Each card's place and the sides that it has exits on, in walking order from the south to the north."""

    exits: dict[Square, list[Square]]


def can_spread(count: int) -> bool:
    """Cards with exits both ways lie in overlapping blocks of four, and those never add up to five."""
    return count == 4 or count > 5


def spread_cards(count: int, stream: Stream) -> Spread:
    places = next(filter(None, (_blocks(count, stream / attempt) for attempt in range(1000))))
    exits = {place: [side for side in SIDES if step(place, side) in places] for place in places}
    for place, side in stream.shuffled((place, side) for place in places for side in (EAST, SOUTH)):
        other, facing = step(place, side), back(side)
        if side in exits[place] and facing in exits[place] and side in exits[other]:
            kept = {place: exits[place], other: exits[other]}
            exits[place] = [each for each in kept[place] if each != side]
            exits[other] = [each for each in kept[other] if each != facing]
            if stream.chance(SPARE_EXITS) or len(_walk(exits, place)) < count:
                exits |= kept
    top, bottom = min(y for _, y in places), max(y for _, y in places)
    order = _walk(exits, stream.pick([place for place in places if place[1] == bottom]))
    last = [place for place in order if place[1] == top][-1]
    return Spread({place: exits[place] for place in sorted(order, key=last.__eq__)})


def _blocks(count: int, stream: Stream) -> list[Square]:
    """Empty if the blocks overshoot."""
    across = math.ceil(math.sqrt(count * 1.7))
    down = max(2, math.ceil(count * 1.25 / across))
    blocks = [
        {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x in range(across - 1) for y in range(down - 1)
    ]
    places = set(stream.pick(blocks))
    while len(places) < count:
        fitting = [block for block in blocks if 0 < len(block - places) <= min(3, count - len(places))]
        if not fitting:
            return []
        places |= stream.weighted(fitting, [len(block - places) ** 2 for block in fitting])
    return sorted(places)


def _walk(exits: dict[Square, list[Square]], start: Square) -> list[Square]:
    order = [start]
    for place in order:
        order += [near for side in exits[place] if (near := step(place, side)) not in order]
    return order


def card_outline(quarter: Sequence[Point], centre: Point, corridors: Sequence[Square] = ()) -> list[Point]:
    """The south-east `quarter` is mirrored. Each of `corridors` runs to a square short of the card's edge."""
    half = [*quarter, *((-x, y) for x, y in reversed(quarter))]
    floor: BaseGeometry = shapely.Polygon([*half, *((-x, -y) for x, y in half)]).buffer(0)
    for east, south in corridors:
        end = (east * (CARD_SQUARES[0] / 2 - 1), south * (CARD_SQUARES[1] / 2 - 1))
        floor |= shapely.LineString([(0, 0), end]).buffer(EXIT_WIDTH / 2, cap_style="flat")
    floor = floor.simplify(0)
    assert isinstance(floor, shapely.Polygon)
    return [(round(x + centre[0], 2), round(y + centre[1], 2)) for x, y in floor.exterior.coords[:-1]]


def wall_at(area: Area, centre: Point, side: Square, beyond: float = 0) -> Point:
    """Where an exit on that side leaves the area, or a point so far `beyond` it."""
    reach = beyond + max((x - centre[0]) * side[0] + (y - centre[1]) * side[1] for x, y in area.outline)
    return centre[0] + side[0] * reach, centre[1] + side[1] * reach


def way_out(area: Area, centre: Point, side: Square, length: float = 1) -> Entrance:
    span = (wall_at(area, centre, side, length), wall_at(area, centre, side))
    return Entrance(area=area.id, kind="opening", span=span, width=EXIT_WIDTH, caption="")


def card_ways(dungeon: Dungeon, area_id: str) -> list[Entrance]:
    """Each way as if it led off the card, so that nothing shows of the card that lay beside it."""
    ways = [way for way in dungeon.entrances if way.area == area_id]
    for link in dungeon.links:
        if link.span and area_id in (link.source, link.target):
            span = link.span if link.target == area_id else link.span[::-1]
            descends = link.kind == "stairs" and link.source == area_id
            ways.append(
                Entrance(area=area_id, kind=link.kind, span=span, width=link.width, descends=descends)
            )
    return [way for way in ways if way.span and way.span[0] != way.span[1]]


def on_its_own(area: Area, ways: Sequence[Entrance], length: float) -> Dungeon:
    """The area with each of its corridors made so long."""
    cut = []
    for way in ways:
        assert way.span
        (x, y), (east, south) = way.span[1], _side(way)
        span = ((x + east * length, y + south * length), (x, y))
        cut.append(way if way.kind == "stairs" else way.model_copy(update={"span": span}))
    return Dungeon.model_construct(entrances=cut, floors=[Floor(areas=[area])])


def _side(way: Way) -> Point:
    assert way.span
    (far_x, far_y), (x, y) = way.span
    length = math.hypot(far_x - x, far_y - y)
    return (far_x - x) / length, (far_y - y) / length


def check_cards(dungeon: Dungeon, tabletop: Tabletop) -> Iterator[Fault]:
    """Every area is on one card, which can be joined to any exit."""
    dealt = [card.area for stack in tabletop.stacks for card in stack.cards]
    for index, floor in enumerate(dungeon.floors):
        for place, area in enumerate(floor.areas):
            trail = ("floors", index, "areas", place)
            axes = {bool(round(_side(way)[0])) for way in card_ways(dungeon, area.id) if way.kind != "stairs"}
            if dealt.count(area.id) != 1:
                cause = f"Area {area.id} is on {dealt.count(area.id)} Dungeon Cards."
                yield Fault(cause, "List it once among the stacks of 'tabletop'.", trail)
            elif len(axes) < 2:
                cause = f"Card {area.id} cannot be joined to every exit."
                yield Fault(
                    cause, "Give it a link to the north or south, and one to the east or west.", trail
                )
