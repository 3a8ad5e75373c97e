"""Cutting a dungeon into zones at its narrow places."""

import math
from collections.abc import Collection, Mapping, Sequence

from generator.floorplan.routes import Routes

LEEWAY = 0.08  # of the rooms, either way, to find a narrower place
MIN_FOR_THREE = 8  # rooms
WING_SHARE, WING_LEEWAY = 0.45, 0.2  # of the rooms of the zone that it is cut from


def cut_zones(routes: Routes, heart: str, rooms: Collection[str], shares: Sequence[float]) -> list[list[str]]:
    """Returns the areas of two or three zones, from the way in to the `heart`. A tiny dungeon is one.

    `shares` are how many of the `rooms` each of three should have."""
    start, everything = routes.dungeon.first_area(), list(routes.dungeon.areas())
    if start == heart or len(rooms) < 2:
        return [everything]
    far = _region(routes, heart, start, set(), rooms, shares[-1])
    near = (
        _region(routes, start, heart, far, rooms, shares[0])
        if len(rooms) >= MIN_FOR_THREE
        else set(everything) - far
    )
    between = pieces(routes, [key for key in everything if key not in far and key not in near])
    middle = max(between, key=lambda piece: sum(key in rooms for key in piece), default=[])
    cores = [_spread(routes, [start], near), middle, _spread(routes, [heart], far)]
    if set(middle).isdisjoint(rooms):
        del cores[1]
    # Whatever is cut off from its own zone joins the nearest.
    numbers = {key: number for number, core in enumerate(cores) for key in core}
    for key, parent in _spread(routes, list(numbers), set(everything)).items():
        numbers[key] = numbers[parent]
    return [[key for key in everything if numbers[key] == number] for number in range(len(cores))]


def cut_wing(routes: Routes, zone: Sequence[str], core: str, rooms: Collection[str]) -> list[str]:
    """Returns about half of a zone, away from its `core`, if that leaves both halves in one piece."""
    parents = _spread(routes, [core], set(zone))
    beyond = {key: {key} for key in parents}
    for key, parent in reversed(parents.items()):
        beyond[parent] |= beyond[key]
    total = len(beyond[core].intersection(rooms))
    misses = {key: len(wing.intersection(rooms)) / total - WING_SHARE for key, wing in beyond.items()}
    best = min(
        (key for key, miss in misses.items() if abs(miss) <= WING_LEEWAY),
        key=lambda key: _roughness(routes, beyond[key], misses[key]),
        default=None,
    )
    return [key for key in zone if best and key in beyond[best]]


def pieces(routes: Routes, areas: Sequence[str]) -> list[list[str]]:
    """Returns the areas in groups that hang together, the largest first."""
    left, found = set(areas), []
    for key in areas:
        if key in left:
            found.append(list(_spread(routes, [key], left)))
            left.difference_update(found[-1])
    return sorted(found, key=len, reverse=True)


def _spread(routes: Routes, roots: list[str], within: set[str]) -> dict[str, str]:
    """Returns the areas that adjoin the roots by any link, either way, each with the one before it."""
    parents, queue = {root: root for root in roots}, list(roots)
    for here in queue:
        for there in (link.other(here) for link in routes.links[here]):
            if there in within and there not in parents:
                parents[there] = here
                queue.append(there)
    return parents


def _roughness(routes: Routes, region: set[str], miss: float) -> float:
    """Counts the ways out of a region, and how far it is from its share of the rooms."""
    ways_out = sum(link.other(key) not in region for key in region for link in routes.links[key])
    return ways_out + 2 * (miss / LEEWAY) ** 2


def _region(
    routes: Routes, seed: str, other: str, taken: set[str], rooms: Collection[str], share: float
) -> set[str]:
    """Grows outward from `seed`, and stops near its share of the rooms where fewest ways lead out.

    Whatever can be reached from `other` only through the region is part of it."""
    order = [
        key
        for key in routes.walk(seed, lambda link: taken.isdisjoint((link.source, link.target)))
        if key != other
    ]
    best: tuple[float, set[str]] = (math.inf, {seed})
    for count in range(1, len(order) + 1, 1 + len(order) // 40):
        inner = set(order[:count])
        outside = routes.walk(other, lambda link, inner=inner: inner.isdisjoint((link.source, link.target)))  # type: ignore[misc]
        region = routes.links.keys() - outside.keys() - taken
        miss = len(region.intersection(rooms)) / len(rooms) - share
        best = min(best, (_roughness(routes, region, miss), region), key=lambda pair: pair[0])
        if miss > 2 * LEEWAY:
            break
    return best[1]


def zones_of_stacks(stacks: Mapping[str, int]) -> list[list[str]]:
    """Returns zones for a dungeon of shuffled cards, in which each is one or more whole stacks."""
    order = sorted(set(stacks.values()))
    count = min(len(order), 3)
    return [
        [key for key in stacks if order.index(stacks[key]) * count // len(order) == zone]
        for zone in range(count)
    ]
