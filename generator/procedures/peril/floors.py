"""How large a dungeon is, and its floors' crawls joined into one, with names for its routes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from generator import defaults
from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.game.request import MOST_FLOORS, Request, Unasked
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.procedures.peril.crawl import jittered, roll_crawl
from generator.procedures.peril.records import LevelChange, Lock, Route
from generator.story.wording import in_words
from generator.tables import Library

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


FEWEST_AREAS, USUAL_MOST, MOST_AREAS = 2, 20, 24  # on a floor; more would not fit its map's page
FIGHTS_AN_AREA = 0.3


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
        links += [_link(game, number, ids[one], ids[other], kind, dice) for one, other, kind in crawl.routes]
    for number, (upper, lower) in enumerate(pairwise(floors), 1):
        links.append(_way_down(game, number, upper.areas[-1], lower.areas[0], stream / "down" / number))
    way_in = Entrance(area="1", name=game.teller.say("main-way"), caption=game.teller.say("main-caption"))
    return Dungeon(entrances=[way_in], goal=floors[-1].areas[-1].id, floors=floors, links=links)


def _link(game: "Peril", floor: int, source: str, target: str, kind: Route, stream: Stream) -> Link:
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
    if isinstance(floors, Unasked) and total > MOST_AREAS:
        floors = min(MOST_FLOORS, -(-total // USUAL_MOST))
    if not FEWEST_AREAS * floors <= total <= MOST_AREAS * floors:
        raise OptionError(
            f"{total:,} {'area' if total == 1 else 'areas'} cannot make {in_words(floors)} "
            f"{'floor' if floors == 1 else 'floors'} of Peril.",
            f"Allow {FEWEST_AREAS} to {MOST_AREAS} areas for each floor.",
        )
    return [total // floors + (number < total % floors) for number in range(floors)]
