"""Rolling each floor's areas and routes as a party would find them, and joining the floors."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from generator import defaults
from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.floorplan.sites import honeycomb
from generator.game.request import MAX_FLOORS, Request, Unasked
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.model.encounter import Point
from generator.procedures.peril.records import Ahead, LevelChange, Lock, Route
from generator.story.wording import in_words
from generator.tables import Library

SPARE = 1.18  # places on the map for each area
SHAPE = 1.3  # rows for each column, to fill an upright page
JITTER = 0.06
AREAS_A_LOOP = 7
FEWEST_BEFORE_THE_GOAL = 3
MAX_ROLLS = 50  # an area, before the table is overruled
if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


FEWEST_AREAS, USUAL_MOST, MAX_AREAS = 2, 20, 24  # on a floor; more would not fit its map's page
FIGHTS_AN_AREA = 0.3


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
    for turn in range(MAX_ROLLS * count * 2):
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
        routes: list[Route] = ahead.routes if turn < MAX_ROLLS * count else ["plain"]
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


def roll_dungeon(game: "Peril", sizes: Sequence[int], stream: Stream) -> Dungeon:
    """Each floor lists its areas in walking order. With no GM their numbers are shuffled, so that a card's
    back does not tell how deep it lies."""
    steered = not game.request.as_rolled
    crawls = [
        roll_crawl(game.library, size, stream / number, steered=steered)
        for number, size in enumerate(sizes, 1)
    ]
    later = range(2, sum(len(crawl.places) for crawl in crawls) + 1)
    numbers = map(str, [1, *((stream / "numbers").shuffled(later) if game.solo else later)])
    floors, links, names = [], [], game.setting.theme.floors
    for number, crawl in enumerate(crawls, 1):
        dice = stream / "routes" / number
        ids = {place: next(numbers) for place in crawl.walking_order()}
        areas = [Area(id=name, at=jittered(place, dice)) for place, name in ids.items()]
        floors.append(Floor(name=names[number - 1] if number <= len(names) else "", areas=areas))
        links += [
            make_route(game, number, ids[one], ids[other], kind, dice) for one, other, kind in crawl.routes
        ]
    for number, (upper, lower) in enumerate(pairwise(floors), 1):
        links.append(_way_down(game, number, upper.areas[-1], lower.areas[0], stream / "down" / number))
    way_in = Entrance(area="1", name=game.teller.say("main-way"), caption=game.teller.say("main-caption"))
    return Dungeon(entrances=[way_in], goal=floors[-1].areas[-1].id, floors=floors, links=links)


def make_route(game: "Peril", floor: int, source: str, target: str, kind: Route, stream: Stream) -> Link:
    teller, library = game.teller_on(floor), game.library
    link = Link.model_validate({"from": source, "to": target, "kind": "opening"})
    if kind == "secret":
        link.secret, link.name = True, teller.variety.draw(library.rows("peril/secret-routes", str), stream)
        link.note = teller.say("secret-note")
    elif kind == "locked":
        link.locked, link.kind = True, "door"
        link.name = teller.variety.draw(
            [lock.name for lock in library.rows("peril/locked-routes", Lock)], stream
        )
        link.note = teller.say("locked-note")
    else:
        link.name = teller.variety.draw(game.lair.type.routes, stream)
    return link


def _way_down(game: "Peril", floor: int, top: Area, foot: Area, stream: Stream) -> Link:
    change = game.library.roll("peril/going-down", stream).read(LevelChange)
    notes = [game.teller_on(floor).within(change.note), *([game.teller.say("next-floor")] * game.solo)]
    return Link.model_validate(
        {"from": top.id, "to": foot.id, "kind": change.kind, "name": change.name, "note": "; ".join(notes)}
    )


def hide_keys(dungeon: Dungeon, stream: Stream) -> list[Link]:
    """Each lies on its lock's floor, where it can be reached with that lock and all later ones shut."""
    locks, floors, routes = (
        [link for link in dungeon.links if link.locked],
        dungeon.floor_numbers(),
        Routes(dungeon),
    )
    shut = list(locks)
    for lock in locks:
        reached = routes.walk(allowed=lambda link: not link.secret and link not in shut)
        shut.remove(lock)
        taken = {lock.source, lock.target, dungeon.goal, *(link.key for link in locks)}
        if choices := [name for name in reached if floors[name] == floors[lock.source] and name not in taken]:
            lock.key = stream.pick(choices)
    return [lock for lock in locks if lock.key]


def areas_by_floor(library: Library, request: Request) -> list[int]:
    """A dungeon too large for one map is given more floors, unless their number was asked for."""
    total, floors = request.rooms or defaults.ROOMS, request.floors
    if request.hours:
        pace = library.entries("peril/pace", int)
        minutes = request.hours * 60 - pace["opening"] - pace["finale"]
        total = round(minutes / (pace["area"] + FIGHTS_AN_AREA * pace["fight"]))
    if not request.rooms:
        total = max(total, FEWEST_AREAS * floors)
    if isinstance(floors, Unasked) and total > MAX_AREAS:
        floors = min(MAX_FLOORS, -(-total // USUAL_MOST))
    if not FEWEST_AREAS * floors <= total <= MAX_AREAS * floors:
        raise OptionError(
            f"{total:,} {'area' if total == 1 else 'areas'} cannot make {in_words(floors)} "
            f"{'floor' if floors == 1 else 'floors'} of Peril.",
            f"Allow {FEWEST_AREAS} to {MAX_AREAS} areas for each floor.",
        )
    return [total // floors + (number < total % floors) for number in range(floors)]
