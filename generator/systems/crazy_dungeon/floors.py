"""Stone floors joined by ladders, with their doors, locks and secrets."""

from dataclasses import dataclass

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.chambers.rolls import Chamber, Figure
from generator.floorplan.exits import wall_of
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Dungeon, Way
from generator.story.wording import a, reference
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.pacing import size_of
from generator.systems.crazy_dungeon.rulebook import FOLDER
from generator.systems.given import fit_ways, goal_floor
from generator.systems.mapping import Mapping

OCTAGON = 8
DOORS = 0.8  # of the ways into rooms
GOAL_SQUARES = 56
ROOMS_A_LOCK, ROOMS_A_SECRET = 7, 10
MOST_HIDDEN = 2  # areas behind one secret door
KEY_REACH = 6  # rooms before its lock


class _Size(Record):
    length: int
    width: int
    exits: int
    shape: Figure


class Masons(Mapping):
    """The usual passages, between rooms that keep to the grid."""

    def chamber(self, stream: Stream) -> Chamber:
        size = self.library.roll(f"{FOLDER}/room-sizes", stream).read(_Size)
        return Chamber(
            size.length, size.width, size.shape, "large", size.exits, OCTAGON * (size.shape == "polygon")
        )


def plan_floors(delve: Delve, stream: Stream) -> Plan:
    if given := delve.request.floor_plan:
        goal_floor(given, len(delve.ranks))
        return given.plan
    rooms, floors = size_of(delve.book, delve.request)
    plan = Masons(delve.library).plan(Brief(rooms=rooms, floors=floors, goal_squares=GOAL_SQUARES), stream)
    dungeon = plan.dungeon
    numbers = dungeon.floor_numbers()
    for link in dungeon.links:
        if numbers[link.source] != numbers[link.target]:
            link.kind = "ladder"
        elif link.kind == "opening" and (link.source in plan.sizes or link.target in plan.sizes):
            link.kind = "door" if (stream / "door" / link.source / link.target).chance(DOORS) else "opening"
    for area in dungeon.areas().values():
        area.props = []  # slopes, which mean nothing in this game
    return plan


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


def note_floors(delve: Delve, dungeon: Dungeon) -> None:
    theme = delve.setting.theme
    for number, floor in enumerate(dungeon.floors):
        floor.name = theme.floors[number] if number < len(theme.floors) else ""
        floor.notes = [delve.say("floor-fabric", fabric=theme.fabric), delve.say("floor-rules")]
        floor.notes += [delve.say("floor-ladder")] if len(dungeon.floors) > 1 else []
