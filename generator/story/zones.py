"""Cutting a dungeon into zones at its narrow places."""

import math
from collections.abc import Collection, Mapping, Sequence

from generator.floorplan.routes import Routes

LEEWAY = 0.08  # of the rooms, either way, to find a narrower place
MIN_FOR_THREE = 8  # rooms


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
    middle = set(everything) - far - near
    near |= middle if middle.isdisjoint(rooms) else set()
    zones = ([key for key in everything if key in zone] for zone in (near, middle - near, far))
    return [zone for zone in zones if zone]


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
        ways_out = sum(link.other(key) not in region for key in region for link in routes.links[key])
        best = min(best, (ways_out + 2 * (miss / LEEWAY) ** 2, region), key=lambda pair: pair[0])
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
