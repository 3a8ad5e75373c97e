"""Naming doors, and hiding or locking some without ever cutting off the quest."""

from collections.abc import Collection, Mapping

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area
from generator.systems.d20.keys import key_note
from generator.systems.doors import hide_a_door, lock_way_in, name_doors
from generator.systems.dungeon_bash.delve import Delve

ROOMS_FOR_A_KEY, ROOMS_FOR_A_SECRET = 6, 10  # a steered dungeon this large has at least one


def hang_doors(
    delve: Delve, routes: Routes, features: Mapping[str, str], essential: Collection[str], stream: Stream
) -> None:
    dungeon = routes.dungeon
    name_doors(dungeon, delve.setting.theme.doors, stream)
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
    return hide_a_door(routes, room, essential, delve.say("secret"), stream / room.id)


def _lock(delve: Delve, routes: Routes, room: Area, stream: Stream) -> bool:
    if locked := lock_way_in(routes, room, delve.say("lock"), stream):
        link, holder = locked
        holder.notes.append(key_note(delve, holder, link, room, stream))
    return bool(locked)
