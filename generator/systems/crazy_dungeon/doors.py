"""Naming doors, and hiding or locking some without ever cutting off the quest."""

from dataclasses import dataclass

from generator.dice import Stream
from generator.floorplan.exits import wall_of
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Way
from generator.story.wording import a, reference
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.given import fit_ways

ROOMS_A_LOCK, ROOMS_A_SECRET = 7, 10
MOST_HIDDEN = 2  # areas behind one secret door
KEY_REACH = 6  # rooms before its lock


@dataclass
class Locksmith:
    delve: Delve
    routes: Routes

    def hang_doors(self, stream: Stream) -> None:
        dungeon, names = self.routes.dungeon, stream.shuffled(self.delve.setting.theme.doors)
        if given := self.delve.request.floor_plan:
            fit_ways(self.delve, given, self._fit, stream)
            return
        for link in dungeon.links:
            if link.kind == "door":
                dice = stream / link.source / link.target
                link.name = dice.weighted(names, [2.0**-place for place in range(len(names))])
        rooms = dungeon.rooms()
        for work, each in ((self._hide, ROOMS_A_SECRET), (self._lock, ROOMS_A_LOCK)):
            wanted = len(rooms) // each
            for room in (stream / each).shuffled(rooms):
                wanted -= wanted > 0 and work(room, stream / each / room.id)

    def _fit(self, way: Way, locked: bool, secret: bool, stream: Stream) -> None:
        way.name = "" if secret else stream.pick(self.delve.setting.theme.doors)
        way.note = self.delve.say("secret") if secret else self.delve.say("lock") if locked else ""

    def _hide(self, room: Area, stream: Stream) -> bool:
        routes = self.routes
        for link in stream.shuffled(routes.links[room.id]):
            if link.kind == "door" and not link.secret:
                cut_off = routes.behind(link)
                if len(cut_off) <= MOST_HIDDEN and routes.dungeon.goal not in cut_off:
                    link.secret, link.name, link.note = True, "", self.delve.say("secret")
                    return True
        return False

    def _lock(self, room: Area, stream: Stream) -> bool:
        """Locks the way into the room, and leaves its key in an earlier one."""
        routes, rooms = self.routes, self.routes.dungeon.rooms()
        link = routes.walk(allowed=lambda way: not way.secret).get(room.id)
        if link is None or link.kind != "door" or link.locked:
            return False
        free = routes.in_the_open(without=link).keys() - {other.key for other in routes.dungeon.links}
        earlier = [other for other in rooms[: rooms.index(room)] if other.id in free]
        if not earlier:
            return False
        holder = stream.pick(earlier[-KEY_REACH:])
        first = [group.creature for each in holder.encounters for group in each.groups]
        link.locked, link.key, link.note = True, holder.id, self.delve.say("lock")
        holder.notes.append(
            self.delve.say(
                "key-carried" if first and not self.delve.book.monsters[first[0]].aloof else "key-lying",
                bearer=self.delve.say("key-bearer"),
                key=a(self.delve.draw("door-keys", stream)),
                wall=wall_of(link, room.id),
                room=reference(room.id),
            )
        )
        return True
