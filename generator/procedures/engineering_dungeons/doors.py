"""Tables 5, 9A and 9A-1: the ways in, and doors that are locked, hidden or trapped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import Field

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.chambers.methods import KINDS
from generator.floorplan.routes import Routes, wall_of
from generator.model.dungeon import Dungeon, Link, Way
from generator.procedures.doors import can_hide
from generator.procedures.engineering_dungeons.site import Features, Lot, Place
from generator.procedures.engineering_dungeons.tables import FOLDER
from generator.procedures.engineering_dungeons.traps import TrapMaker, difficulty_of
from generator.procedures.mapping import Access
from generator.story.scenes import Scene
from generator.story.wording import listed, reference

DOORS_A_LOCK, DOORS_A_TRAP = 4, 12
ROOMS_A_LOCK, ROOMS_FOR_A_SECRET = 5, 10


class Fittings(Record):
    locked: bool
    secret: bool
    one_way: bool = Field(alias="one-way")
    trapped: bool


def lock_dc(place: Place, stream: Stream) -> int:
    return place.rules.challenge(difficulty_of(place, place.tables.roll("locks", stream, str), stream)).lock


def name_door(place: Place, way: Way, stream: Stream, *, locked: bool = False) -> None:
    """Also gives its Break DC, which goes by what it is made of and how long it has stood."""
    history, strengths = place.history, place.tables.entries("door-strengths", int)
    way.name = stream.pick(place.setting.theme.doors[:3])
    strength = max(dc for word, dc in strengths.items() if word in way.name or word == "door")
    strength += place.tables.lore("door-changes", "locked", int) * locked - history.age.weakness
    strength += place.tables.lore("door-changes", "prison", int) * history.is_prison
    strength += place.tables.lore("door-changes", "ruined", int) * any(
        each.ruined for each in history.locations
    )
    way.note = place.teller.say("break", dc=str(strength))


def fit_door(place: Place, way: Way, locked: bool, secret: bool, stream: Stream) -> None:
    """Its name, and the figures to find, pick and break it."""
    name_door(place, way, stream / "name", locked=locked)
    notes = [place.teller.say("secret")] * secret
    notes += [place.teller.say("pick", dc=str(lock_dc(place, stream / "lock")))] * locked
    way.name, way.note = "" if secret else way.name, ", ".join([*notes, way.note])


@dataclass
class Doors:
    place: Place
    routes: Routes
    lots: dict[str, Lot]
    stream: Stream
    leave_key: Callable[..., None]

    def hang_doors(self) -> None:
        place, tables = self.place, self.place.tables
        if not place.history.has_doors:
            return
        doors = self.stream.shuffled(self._doorways())
        rolls = [tables.roll("doors", self._dice(link), Fittings) for link in doors]
        for link in doors:
            link.kind = "door"
        self._hide([link for link, roll in zip(doors, rolls, strict=True) if roll.secret], doors)
        for link, roll in zip(doors, rolls, strict=True):
            link.one_way = roll.one_way and not (link.secret or self.routes.is_kept(link, link.source))
            link.one_way &= self._is_sound()
        locked = [link for link, roll in zip(doors, rolls, strict=True) if roll.locked]
        if place.history.is_prison and not tables.is_pinned("doors.locked"):
            locked = doors
        elif tables.may_steer("doors.locked"):
            most = min(len(doors) // DOORS_A_LOCK, len(self.routes.dungeon.rooms()) // ROOMS_A_LOCK)
            locked = [link for link in locked if not link.secret][:most]
        for link in doors:
            link.locked = link in locked
            fit_door(place, link, link.locked, link.secret, self._dice(link))
        self._leave_keys(locked)
        trapped = [link for link, roll in zip(doors, rolls, strict=True) if roll.trapped and not link.secret]
        for link in trapped[: len(doors) // DOORS_A_TRAP if tables.may_steer("doors.trapped") else None]:
            self._trap(link)
        for link in doors:
            if tables.chance("false-door", self._dice(link)) and not self._sides(link)[1].is_told:
                self._sides(link)[1].stage.show_fresh(tables.rows("false-doors", Scene))

    def _dice(self, link: Link) -> Stream:
        return self.stream / link.source / link.target

    def _sides(self, link: Link) -> list[Lot]:
        """The side that the party comes to first, then the other."""
        depths = self.routes.depths()
        return sorted((self.lots[link.source], self.lots[link.target]), key=lambda lot: depths[lot.id])

    def _doorways(self) -> list[Link]:
        place, found = self.place, []
        private = place.tables.rows("private-rooms", str) if place.tables.may_steer("features.door") else []
        for lot in self.lots.values():
            area = lot.area
            ways = [
                link
                for link in self.routes.links[lot.id]
                if link.kind == "opening" and "room" in (area.kind, self.lots[link.other(lot.id)].area.kind)
            ]
            is_private = bool(private) and area.walls == "masonry" and area.kind == "room"
            if place.history.is_prison or (is_private and (lot.room is None or lot.room.type in private)):
                found += ways
            elif lot.features.door:
                dice = lot.stage.stream / "doors"
                found += ways[:1] + [
                    way for way in ways[1:] if place.tables.roll("features", dice, Features).door
                ]
        return [link for link in self.routes.dungeon.links if link in found]

    def _hide(self, rolled: Sequence[Link], doors: Sequence[Link]) -> None:
        dungeon, tables = self.routes.dungeon, self.place.tables
        essential = [dungeon.goal or "", *(way.area for way in dungeon.entrances)]
        is_large = tables.may_steer("doors.secret") and len(dungeon.rooms()) >= ROOMS_FOR_A_SECRET
        least = max(purpose.secret_doors for purpose in self.place.history.purposes.values()) * is_large
        for link in (*rolled, *doors):
            if not link.secret and (link in rolled or sum(door.secret for door in doors) < least):
                link.secret = can_hide(self.routes, link, essential)

    def _is_sound(self) -> bool:
        """Everywhere can be reached, and nobody is stranded."""
        routes, dungeon = self.routes, self.routes.dungeon
        return (
            len(routes.walk()) == len(self.lots)
            and dungeon.goal in routes.in_the_open()
            and all(
                dungeon.first_area() in routes.walk(link.target, lambda way: not way.secret)
                for link in dungeon.links
                if link.one_way
            )
        )

    def _leave_keys(self, locked: Sequence[Link]) -> None:
        """A key for each lock; but where most doors are locked, one ring for all that lie beyond it."""
        place, routes = self.place, self.routes
        rooms = [room for room in routes.dungeon.rooms() if room.id in routes.in_the_open()]
        if len(locked) > len(self.lots) // DOORS_A_LOCK or place.history.is_prison:
            holder = next((room for room in rooms[1:4] if room.encounters), rooms[0])
            way = routes.route(holder.id)
            for link in locked:
                link.key = None if {link.source, link.target} <= set(way) else holder.id
            if any(link.key for link in locked):
                holder.notes.append(
                    place.teller.say("key-ring-owned" if place.teller.has_plot else "key-ring")
                )
            return
        for link in locked:
            before, held = routes.in_the_open(without=link), [each.key for each in locked]
            room = max((lot.area for lot in self._sides(link)[::-1]), key=lambda area: area.kind == "room")
            earlier = [
                each
                for each in rooms
                if each.id in before and each.id not in (*held, room.id, routes.dungeon.goal)
            ]
            if earlier:
                dice = self._dice(link) / "key"
                holder = dice.pick([each for each in earlier if int(each.id) < int(room.id)] or earlier)
                self.leave_key(
                    holder, link, room, dice, key_place=place.teller.draw(f"{FOLDER}/key-places", dice)
                )

    def _trap(self, link: Link) -> None:
        near = self._sides(link)[0]
        if (
            self.place.history.has_traps
            and link.span
            and not near.is_told
            and not any(each.kind == "trap" for each in near.area.encounters)
        ):
            trigger = self.place.teller.say("door-trigger", wall=wall_of(link, near.id))
            TrapMaker(self.place, self.routes.dungeon, near.stage).set_trap(
                self._dice(link) / "trap", trigger, part="story"
            )
            link.trapped = True


def open_entrances(
    place: Place, dungeon: Dungeon, accesses: Sequence[Access], stream: Stream
) -> tuple[str, str]:
    """Returns what the overview says of them, and what is read aloud at the first."""
    waiting, told = list(accesses), []
    for number, way in enumerate(dungeon.entrances):
        # The planner leaves out an entrance that it has no room for.
        access = waiting.pop(next(at for at, each in enumerate(waiting) if KINDS[each.method] == way.kind))
        way.caption = place.teller.say("way-hidden" if access.hidden else "way-plain")
        if access.method == "door":
            name_door(place, way, stream / number)
        way.secret = access.hidden and number > 0  # the party is shown the first
        notes = [place.teller.say("way-search")] * way.secret
        notes += [way.note or place.teller.say(f"way-note-{access.method}")]
        way.note = ", ".join(filter(None, notes))
        fame = ("known" if access.known else "unknown") + "-hidden" * access.hidden
        told.append(
            place.teller.say(
                f"way-{fame}", way=place.teller.say(f"way-{access.method}"), room=reference(way.area)
            )
        )
    first = accesses[0]
    sight = (stream / "sight").pick(place.tables.lore("entrance-sights", first.method, list[str]))
    phrase = "ways-in" if len(told) > 1 else "way-in"
    summary = place.teller.say(phrase, ways=listed(told))
    if first.hidden or not first.known or len(told) > 1:
        summary += " " + place.teller.say("ways-guide" if len(told) > 1 else "way-guide")
    return summary, sight
