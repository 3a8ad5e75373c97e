"""Where areas with no floor plan stand on a route map. Neighbours are one step apart."""

import math
from collections.abc import Iterator
from itertools import combinations, count

from generator.model.dungeon import Dungeon, Floor
from generator.model.encounter import Point
from generator.model.faults import Fault

ROW = math.sqrt(3) / 2  # between the rows of a honeycomb
CLEARANCE = (0.7, 0.7)  # east and south; any closer both ways and two pictures overlap
FURTHEST = 50


def is_gridless(floor: Floor) -> bool:
    return not any(area.outline for area in floor.areas)


def honeycomb(column: int, row: int) -> Point:
    return column + row % 2 / 2, round(row * ROW, 2)


def crowd(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) < CLEARANCE[0] and abs(one[1] - other[1]) < CLEARANCE[1]


def sites_on(dungeon: Dungeon, floor: Floor) -> dict[str, Point]:
    """An area with no `at` takes the free place that is nearest to the areas that it is linked to."""
    sites = {area.id: area.at for area in floor.areas if area.at}
    waiting = {
        area.id: [link.other(area.id) for link in dungeon.links if area.id in (link.source, link.target)]
        for area in floor.areas
        if not area.at
    }
    while waiting:
        name = next((name for name in waiting if any(end in sites for end in waiting[name])), min(waiting))
        anchors = [sites[end] for end in waiting.pop(name) if end in sites]
        sites[name] = _nearest_free(anchors or list(sites.values())[:1] or [(0, 0)], list(sites.values()))
    return sites


def _nearest_free(anchors: list[Point], taken: list[Point]) -> Point:
    column, row = round(anchors[0][0]), round(anchors[0][1] / ROW)
    middle = [sum(axis) / len(axis) for axis in zip(*(taken or anchors), strict=True)]
    rings = (
        [
            place
            for east in range(-reach, reach + 1)
            for south in range(-reach, reach + 1)
            for place in (honeycomb(column + east, row + south),)
            if not any(crowd(place, other) for other in taken)
        ]
        for reach in count(2)
    )
    # A slight pull to the middle keeps a long chain from running off the page.
    return min(
        next(filter(None, rings)),
        key=lambda place: sum(math.dist(place, end) for end in anchors) + 0.1 * math.dist(place, middle),
    )


def check_sites(dungeon: Dungeon, between_floors: tuple[str, ...]) -> Iterator[Fault]:
    floors = dungeon.floor_numbers()
    for index, floor in enumerate(dungeon.floors):
        placed = [(place, area, area.at) for place, area in enumerate(floor.areas) if area.at]
        for place, area, at in placed:
            if area.outline or max(map(abs, at)) > FURTHEST:
                cause = "has an outline, which places it" if area.outline else "lies far off the route map"
                remedy = "Remove its 'at', and it will be placed for you."
                yield Fault(f"Area {area.id} {cause}.", remedy, ("floors", index, "areas", place, "at"))
        for (_, first, one), (place, second, other) in combinations(placed, 2):
            if crowd(one, other):
                yield Fault(
                    f"Areas {first.id} and {second.id} overlap on the route map.",
                    "Set them one step apart, or remove an 'at' and it will be placed for you.",
                    ("floors", index, "areas", place, "at"),
                )
    gridless = [is_gridless(floor) for floor in dungeon.floors]
    for index, link in enumerate(dungeon.links):
        ends = floors[link.source], floors[link.target]
        if all(gridless[end - 1] for end in ends):
            name = f"The route from {link.source} to {link.target}"
            if link.source == link.target:
                yield Fault(f"{name} leads nowhere.", "Give it two different ends.", ("links", index))
            elif ends[0] != ends[1] and link.kind not in between_floors:
                yield Fault(f"{name} joins two floors.", "Make it 'kind: stairs'.", ("links", index))
