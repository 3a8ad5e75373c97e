"""Numbering areas in walking order: side turnings first, and the way to the goal last."""

from collections import defaultdict
from itertools import count

from generator.floorplan.routes import Routes
from generator.model.dungeon import Dungeon


def number_areas(dungeon: Dungeon) -> dict[str, str]:
    """Gives rooms 1, 2, 3 and passages p1, p2, p3, a floor at a time. Returns the new id for each old."""
    areas, floors = dungeon.areas(), dungeon.floor_numbers()
    first_floor = floors[dungeon.first_area()]
    order = sorted(_walking_order(dungeon), key=lambda area: abs(floors[area] - first_floor))
    rooms, passages = count(1), count(1)
    ids = {old: str(next(rooms)) if areas[old].kind == "room" else f"p{next(passages)}" for old in order}
    places = {old: place for place, old in enumerate(order)}
    for floor in dungeon.floors:
        floor.areas.sort(key=lambda area: places[area.id])
        for area in floor.areas:
            area.id = ids[area.id]
    dungeon.links.sort(key=lambda link: sorted((places[link.source], places[link.target])))
    for link in dungeon.links:
        link.source, link.target = ids[link.source], ids[link.target]
        link.key = link.key and ids[link.key]
    for entrance in dungeon.entrances:
        entrance.area = ids[entrance.area]
    dungeon.goal = dungeon.goal and ids[dungeon.goal]
    dungeon.start = dungeon.start and ids[dungeon.start]
    return ids


def _walking_order(dungeon: Dungeon) -> list[str]:
    routes = Routes(dungeon)
    tree = routes.walk()
    children = defaultdict(list)
    behind = dict.fromkeys(tree, 1)
    for area, link in reversed(tree.items()):
        if link:
            children[link.other(area)].append(area)
            behind[link.other(area)] += behind[area]
    onward = set(routes.route(dungeon.goal or dungeon.entrances[-1].area))
    order, stack = [], [dungeon.first_area()]
    while stack:
        order.append(stack.pop())
        stack += sorted(children[order[-1]], key=lambda area: (area in onward, behind[area]), reverse=True)
    return order
