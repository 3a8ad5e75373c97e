"""Joining the floors' crawls into one dungeon, with names for its routes."""

from collections.abc import Sequence
from itertools import pairwise

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.story.wording import fill
from generator.systems.peril.crawl import jittered, roll_crawl
from generator.systems.peril.delve import Delve
from generator.systems.peril.records import LevelChange, Lock, Route


def roll_dungeon(delve: Delve, sizes: Sequence[int], stream: Stream) -> Dungeon:
    """Each floor lists its areas in walking order. With no GM their numbers are shuffled, so that a card's
    back does not tell how deep it lies."""
    steered = not delve.request.as_rolled
    crawls = [
        roll_crawl(delve.library, size, stream / number, steered=steered)
        for number, size in enumerate(sizes, 1)
    ]
    later = range(2, sum(len(crawl.places) for crawl in crawls) + 1)
    numbers = map(str, [1, *((stream / "numbers").shuffled(later) if delve.solo else later)])
    floors, links, names = [], [], delve.setting.theme.floors
    for number, crawl in enumerate(crawls, 1):
        dice = stream / "routes" / number
        ids = {place: next(numbers) for place in crawl.walking_order()}
        areas = [Area(id=name, at=jittered(place, dice)) for place, name in ids.items()]
        floors.append(Floor(name=names[number - 1] if number <= len(names) else "", areas=areas))
        links += [_link(delve, number, ids[one], ids[other], kind, dice) for one, other, kind in crawl.routes]
    for number, (upper, lower) in enumerate(pairwise(floors), 1):
        links.append(_way_down(delve, number, upper.areas[-1], lower.areas[0], stream / "down" / number))
    way_in = Entrance(area="1", name=delve.phrase("main-way"), caption=delve.phrase("main-caption"))
    return Dungeon(entrances=[way_in], goal=floors[-1].areas[-1].id, floors=floors, links=links)


def _link(delve: Delve, floor: int, source: str, target: str, kind: Route, stream: Stream) -> Link:
    lots, library, blanks = delve.narrator.lots, delve.library, delve.teller(floor).blanks
    link = Link.model_validate({"from": source, "to": target, "kind": "opening"})
    if kind == "secret":
        link.secret, link.name = True, lots.draw(library.rows("peril/secret-routes", str), stream)
        link.note = fill(delve.phrase("secret-note"), blanks)
    elif kind == "locked":
        link.locked, link.kind = True, "door"
        link.name = lots.draw([lock.name for lock in library.rows("peril/locked-routes", Lock)], stream)
        link.note = fill(delve.phrase("locked-note"), blanks)
    else:
        link.name = lots.draw(delve.lair.type.routes, stream)
    return link


def _way_down(delve: Delve, floor: int, top: Area, foot: Area, stream: Stream) -> Link:
    change = delve.library.roll("peril/going-down", stream).read(LevelChange)
    notes = [fill(change.note, delve.teller(floor).blanks), *([delve.phrase("next-floor")] * delve.solo)]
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
