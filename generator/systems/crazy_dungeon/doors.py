"""Naming doors, and hiding or locking some without ever cutting off the quest."""

from functools import partial

from generator.dice import Stream
from generator.floorplan.exits import wall_of
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Way
from generator.story.wording import a, reference
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.doors import hide_a_door, lock_way_in, name_doors
from generator.systems.given import fit_ways

ROOMS_A_LOCK, ROOMS_A_SECRET = 7, 10
MOST_HIDDEN = 2  # areas behind one secret door


def hang_doors(delve: Delve, routes: Routes, stream: Stream) -> None:
    if given := delve.request.floor_plan:
        fit_ways(delve, given, partial(_fit, delve), stream)
        return
    name_doors(routes.dungeon, delve.setting.theme.doors, stream)
    rooms = routes.dungeon.rooms()
    for work, each in ((_hide, ROOMS_A_SECRET), (_lock, ROOMS_A_LOCK)):
        wanted = len(rooms) // each
        for room in (stream / each).shuffled(rooms):
            if wanted and work(delve, routes, room, stream / each / room.id):
                wanted -= 1


def _fit(delve: Delve, way: Way, locked: bool, secret: bool, stream: Stream) -> None:
    way.name = "" if secret else stream.pick(delve.setting.theme.doors)
    way.note = delve.say("secret") if secret else delve.say("lock") if locked else ""


def _hide(delve: Delve, routes: Routes, room: Area, stream: Stream) -> bool:
    return hide_a_door(routes, room, [routes.dungeon.goal or ""], delve.say("secret"), stream, MOST_HIDDEN)


def _lock(delve: Delve, routes: Routes, room: Area, stream: Stream) -> bool:
    if locked := lock_way_in(routes, room, delve.say("lock"), stream):
        link, holder = locked
        groups = [group for each in holder.encounters for group in each.groups]
        is_carried = groups and not delve.book.monsters[groups[0].creature].aloof
        holder.notes.append(
            delve.say(
                "key-carried" if is_carried else "key-lying",
                bearer=delve.say("key-bearer"),
                key=a(delve.draw("door-keys", stream)),
                wall=wall_of(link, room.id),
                room=reference(room.id),
            )
        )
    return bool(locked)
