"""Naming doors, and hiding or locking some without ever cutting off the quest."""

from collections.abc import Collection, Mapping

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area
from generator.systems.d20.keys import can_hide, key_note
from generator.systems.dungeon_bash.delve import Delve

ROOMS_FOR_A_KEY, ROOMS_FOR_A_SECRET = 6, 10  # a steered dungeon this large has at least one


def hang_doors(
    delve: Delve, routes: Routes, features: Mapping[str, str], essential: Collection[str], stream: Stream
) -> None:
    dungeon = routes.dungeon
    usual = stream.shuffled(delve.setting.theme.doors)
    doors = [link for link in dungeon.links if link.kind == "door"]
    for link in doors:
        link.name = (stream / link.source / link.target).weighted(
            usual, [2.0**-place for place in range(len(usual))]
        )
    for link in routes.links[dungeon.start] if dungeon.start else ():
        link.locked, link.note = True, delve.say("cell-lock")
    rooms = dungeon.rooms()
    spare = stream.shuffled(rooms) if not (delve.request.basic or delve.request.as_rolled) else []
    hidden = [
        _hide(delve, routes, room, essential, stream / "secret")
        for room in rooms
        if features[room.id] == "secret-door"
    ]
    if not any(hidden) and len(rooms) >= ROOMS_FOR_A_SECRET:
        any(_hide(delve, routes, room, essential, stream / "secret") for room in spare)
    locked = [
        _lock(delve, routes, room, stream / "lock" / room.id)
        for room in rooms
        if features[room.id] == "locked-door"
    ]
    if not any(locked) and len(rooms) >= ROOMS_FOR_A_KEY:
        any(_lock(delve, routes, room, stream / "lock" / room.id) for room in spare)


def _hide(delve: Delve, routes: Routes, room: Area, essential: Collection[str], stream: Stream) -> bool:
    for link in (stream / room.id).shuffled(routes.links[room.id]):
        if link.kind == "door" and not (link.secret or link.locked) and can_hide(routes, link, essential):
            link.secret, link.name, link.note = True, "", delve.say("secret")
            return True
    return False


def _lock(delve: Delve, routes: Routes, room: Area, stream: Stream) -> bool:
    """Locks the way into the room, and leaves its key in an earlier one."""
    link = routes.walk(allowed=lambda way: not way.secret).get(room.id)
    if link is None or link.kind != "door" or link.locked:
        return False
    rooms = routes.dungeon.rooms()
    before = routes.in_the_open(without=link)
    holding = {other.key for other in routes.dungeon.links}
    earlier = [
        other for other in rooms[: rooms.index(room)] if other.id in before and other.id not in holding
    ]
    if not earlier:
        return False
    holder = stream.pick(earlier[-6:])
    link.locked, link.key, link.note = True, holder.id, delve.say("lock")
    holder.notes.append(key_note(delve, holder, link, room, stream))
    return True
