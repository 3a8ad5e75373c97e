"""Rolling a floor's areas and routes as a party would find them, by What's Up Ahead."""

import math
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.floorplan.sites import honeycomb
from generator.model.encounter import Point
from generator.procedures.peril.records import Ahead, Route
from generator.tables import Library

SPARE = 1.18  # places on the map for each area
SHAPE = 1.3  # rows for each column, to fill an upright page
JITTER = 0.06
AREAS_A_LOOP = 7
FEWEST_BEFORE_THE_GOAL = 3
MOST_ROLLS = 50  # an area, before the table is overruled


@dataclass
class Crawl:
    """Areas are known by their places on the map, and the first is where the party comes in."""

    places: list[Point]
    routes: list[tuple[Point, Point, Route]] = field(default_factory=list)
    hidden: set[Point] = field(default_factory=set)  # behind secret routes
    goal: Point | None = None

    def joined(self, place: Point) -> list[Point]:
        return [one if other == place else other for one, other, _ in self.routes if place in (one, other)]

    def depths(self) -> dict[Point, int]:
        """By open routes."""
        found = {self.places[0]: 0}
        queue = list(found)
        for place in queue:
            for other in self.joined(place):
                if other not in found and other not in self.hidden:
                    found[other] = found[place] + 1
                    queue.append(other)
        return found

    def walking_order(self) -> list[Point]:
        """Each branch is followed to its end, and the Goal comes last."""
        order: list[Point] = []
        waiting = self.places[:1]
        while waiting:
            if (place := waiting.pop()) not in order:
                order.append(place)
                waiting += sorted(self.joined(place), key=lambda at: (at in self.hidden, -at[1], -at[0]))
        return sorted(order, key=lambda place: place == self.goal)


def roll_crawl(library: Library, count: int, stream: Stream, *, steered: bool = True) -> Crawl:
    """Steered, it has just `count` areas and its Goal is the furthest. Otherwise it ends where the table
    first puts the Goal, and `count` is only a limit."""
    free = _places(count)
    crawl = Crawl([stream.pick([place for place in free if place[1] == 0])])
    free.remove(crawl.places[0])
    waiting = crawl.places[:1]
    for turn in range(MOST_ROLLS * count * 2):
        if len(crawl.places) == count or crawl.goal:
            break
        dice = stream / turn
        # A party that has run out of routes looks again.
        waiting = waiting or [
            dice.pick(
                [at for at in crawl.places if _beside(at, free) and at not in crawl.hidden]
                or _unhidden(crawl)
            )
        ]
        here = waiting.pop(-1 if dice.chance(0.6) else 0)
        passed = crawl.depths()[here] if steered else len(crawl.places) - len(waiting) - 1
        ahead = library.roll("peril/whats-up-ahead", dice, modifier=passed).read(Ahead)
        routes: list[Route] = ahead.routes if turn < MOST_ROLLS * count else ["plain"]
        for route in routes:
            if route == "loop":
                _loop(crawl, here, dice)
            elif len(crawl.places) < count and (beside := _beside(here, free)):
                waiting += _open(crawl, here, dice.pick(beside), route, steered)
                free.remove(crawl.places[-1])
    if steered:
        _close_loops(crawl, stream / "loops")
    depths = crawl.depths()
    crawl.goal = crawl.goal or max(depths, key=lambda place: (depths[place], -len(crawl.joined(place))))
    return crawl


def _open(crawl: Crawl, here: Point, there: Point, route: Route, steered: bool) -> list[Point]:
    """Returns what is left to explore. The first routes are always open, so that there is a way to go."""
    is_early = len(crawl.places) < FEWEST_BEFORE_THE_GOAL
    crawl.places.append(there)
    crawl.routes.append((here, there, "plain" if is_early or route == "goal" else route))
    if route == "goal" and not steered and not is_early:
        crawl.goal = there
    if crawl.routes[-1][2] == "secret":
        crawl.hidden.add(there)
        return []
    return [there]


def _unhidden(crawl: Crawl) -> list[Point]:
    """Secret areas have walled in the rest, so they become open ones."""
    opened = [place for place in crawl.places if place in crawl.hidden]
    crawl.routes = [(one, other, "plain" if kind == "secret" else kind) for one, other, kind in crawl.routes]
    crawl.hidden.clear()
    return opened


def _loop(crawl: Crawl, here: Point, stream: Stream) -> bool:
    """Between two areas that share no neighbour, or it would save the party nothing."""
    near = {here, *crawl.joined(here)}
    choices = [
        place
        for place in _beside(here, crawl.places)
        if place not in crawl.hidden and near.isdisjoint((place, *crawl.joined(place)))
    ]
    if choices:
        crawl.routes.append((here, stream.pick(choices), "loop"))
    return bool(choices)


def _close_loops(crawl: Crawl, stream: Stream) -> None:
    wanted = len(crawl.places) // AREAS_A_LOOP - sum(kind == "loop" for _, _, kind in crawl.routes)
    for place in stream.shuffled(crawl.places):
        if wanted > 0 and place not in crawl.hidden:
            wanted -= _loop(crawl, place, stream)


def _places(count: int) -> list[Point]:
    """Every other row is one shorter, where the map is wide enough, so that it is no wider than its first."""
    across = max(2, round(math.sqrt(count * SPARE / SHAPE) + 0.15))
    places: list[Point] = []
    for row in range(count):
        if len(places) < count * SPARE:
            places += [honeycomb(column, row) for column in range(across - (row % 2 and across > 3))]
    return places


def _beside(place: Point, others: list[Point]) -> list[Point]:
    return [other for other in others if 0 < math.dist(place, other) < 1.1]


def jittered(place: Point, stream: Stream) -> Point:
    """So that the map does not look ruled."""
    x, y = (round(axis + JITTER * (2 * stream.fraction() - 1), 2) for axis in place)
    return x, y
