"""Which area has which part of the plot, and which of the premise's rooms."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import get_args

from generator.dice import Stream
from generator.engine.ground import Ground, is_cramped
from generator.game.procedure import Slot
from generator.model.story import Flow, Side
from generator.story.plots import UPSET, Beat, Landmark
from generator.story.promises import promise_for
from generator.story.scenes import RoomSize
from generator.story.workings import OwnRoom

ROOMS_A_GLIMPSE, ROOMS_A_HIDEAWAY = 5, 12
LANDMARKS, HAZARD_ROOMS = 3, 3  # the chief, keeper and lever; the control, lesson and crossing
LESSONS_TRIED = 12
MAX_BORROWED = 3  # rooms that the game needs and the premise lacks
# What counts against an area for a part. An empty passage is better than a shared room.
HIDDEN, SHARED, CLASH, AMONG_FOES, PASSAGE, PAST_THE_HEART, SPREAD = 100, 30, 25, 40, 18, 10, 5

Unfitness = dict[Slot, float]


class Placing:
    def __init__(self, ground: Ground, stream: Stream) -> None:
        self.ground, self.stream, self.roles = ground, stream, ground.roles
        self.situation, self.procedure = ground.situation, ground.procedure
        self.plot, self.workings = self.situation.plot, self.situation.workings
        self.rooms = [slot for slot in ground.rooms if slot.area.kind == "room"]
        self.promise = promise_for(len(self.rooms))
        self.hideaways: list[Slot] = []  # dead ends with no part, whose doors may yet be made secret

    # The plot's parts

    def give_parts(self) -> None:
        plot, workings, sanctum = self.plot, self.workings, self.procedure.setting.premise.sanctum
        heart = OwnRoom(
            name=sanctum.name,
            text=sanctum.text,
            props=sanctum.props,
            use=sanctum.use,
            door=sanctum.details[0],
            notes=[*sanctum.notes, *workings.last_fight],
        )
        self._give(self.ground.heart, "heart", heart, plot.heart)
        self._spare_hideaways()
        chief = self._give_beat(plot.chief, "chief")
        keeper = self._give_beat(plot.keeper, "keeper", chief)
        self._give_beat(plot.lever, "lever", *self._slots_of(plot.lever.changes))
        # Where rooms are few, the place's own come before the plot's lesser ones.
        lesser = list(plot.beats)
        for _ in plot.beats[: max(0, len(self._free()) - HAZARD_ROOMS)]:
            lesser.remove(beat := max(lesser, key=lambda beat: len(self._wanted(beat) - {UPSET})))
            self._give_beat(beat)
        costs = self._unfitness("nobody", apart=self._slots_of(["heart", "lever"]))
        self._give(self._best(costs), "control", workings.control_room)
        self._give_hazard()
        if not self.roles[keeper].rooms:
            self.roles[keeper].rooms.append(workings.keeper_room)
        for beat in lesser:
            if wanted := self._wanted(beat):
                self._give_beat(beat, None, *self._showing(wanted))
        self._lay_flow()
        self._note_landmarks()

    def _note_landmarks(self) -> None:
        beats, roles = self.plot.named_beats().items(), self.roles.items()
        placed = {name: slot.area.id for name, beat in beats for slot, role in roles if beat in role.beats}
        self.situation.story.landmarks = {**self.situation.places, **placed}  # type: ignore[dict-item]

    def _free(self) -> list[Slot]:
        return [
            slot
            for slot in self.rooms
            if slot.area.id in self.ground.open
            and not (slot.mission or self.roles[slot].is_told or slot in self.hideaways)
        ]

    def _spare_hideaways(self) -> None:
        routes, free = self.ground.routes, self._free()
        if self.procedure.MOVES_CONTENTS and not self.procedure.request.floor_plan:
            ways_in = {routes.dungeon.first_area(), *(way.area for way in routes.dungeon.entrances)}
            ends = [s for s in free if len(routes.links[s.area.id]) == 1 and s.area.id not in ways_in]
            spare = len(free) - LANDMARKS - HAZARD_ROOMS - len(self.plot.beats)
            ends = sorted(self.stream.shuffled(ends), key=lambda s: routes.links[s.area.id][0].kind != "door")
            self.hideaways = ends[: max(0, min(spare, len(self.rooms) // ROOMS_A_HIDEAWAY))]

    def _slots_of(self, names: Iterable[Landmark]) -> list[Slot]:
        places = self.situation.places
        return [self.ground.slots[places[name]] for name in names if name in places]

    def _showing(self, events: Iterable[str]) -> list[Slot]:
        return [slot for slot in self.ground.order if not set(events).isdisjoint(self.roles[slot].evidence)]

    def _wanted(self, beat: Beat) -> set[str]:
        """Returns those of its events that cannot yet be learnt in enough places."""
        return {event for event in beat.shows if len(self._showing([event])) < self.promise.places}

    def _unfitness(
        self, side: Side, *, on_flow: bool = False, beat: Beat | None = None, apart: Sequence[Slot] = ()
    ) -> Unfitness:
        """Rates every area for a part in that side's zone, which should not share one with those `apart`."""
        ground, crowding = self.ground, self.ground.crowding()
        is_held = side == "followers" or (side == "neighbours" and bool(ground.humble_factions))
        wants_fight = bool(beat and beat.people and is_held)
        shows_someone = bool(beat and (beat.foremost or beat is self.plot.keeper or beat is self.plot.chief))
        for_fights = self._needed_for_fights()

        def unfitness(slot: Slot) -> float:
            role, is_fixed = self.roles[slot], not self.procedure.MOVES_CONTENTS
            parts = max(len(role.landmarks), len(role.beats), len(role.rooms), bool(slot.mission))
            is_among_foes = shows_someone and slot in for_fights and not (is_held and role.side == side)
            return (
                HIDDEN * (slot.area.id not in ground.open)
                + SHARED * (parts + (slot is ground.heart))
                + CLASH * (slot in apart or slot in self.hideaways)
                + AMONG_FOES * is_among_foes
                + PASSAGE * (slot.area.kind == "passage") * (1.5 if slot.area.name else 1)
                + PAST_THE_HEART * ground.passes(ground.heart, slot)
                + SPREAD * crowding[slot]
                + (role.side != side) * (8 if role.side == "nobody" else 9 if side == "nobody" else 14)
                + 7 * is_cramped(slot)
                + 4 * (role.on_flow != on_flow) * (2 if on_flow else 0.75)
                + 3 * is_fixed * (bool(slot.fight) != wants_fight)
            )

        return {slot: unfitness(slot) for slot in self.stream.shuffled(ground.order)}

    def _needed_for_fights(self) -> set[Slot]:
        """Returns the areas that must have one: where they cannot be moved, or no others are left."""
        ground = self.ground
        rolled = {slot for slot in ground.order if slot.fight and not slot.mission}
        able = {
            slot
            for slot in ground.order
            if slot.area.id in ground.open
            and not (slot.mission or self.roles[slot].has_bystander)
            and (slot.fight or not is_cramped(slot))
            and (slot.area.kind == "room" or slot.area.id != ground.routes.dungeon.first_area())
        }
        return rolled if not self.procedure.MOVES_CONTENTS else able if len(able) <= len(rolled) else set()

    @staticmethod
    def _best(costs: Unfitness) -> Slot:
        return min(costs, key=costs.__getitem__)

    def _give_beat(self, beat: Beat, name: Landmark | None = None, *apart: Slot) -> Slot:
        slot = self._best(self._unfitness(beat.side, beat=beat, apart=apart))
        self._give(slot, name, beat=beat)
        return slot

    def _give(
        self, slot: Slot, name: Landmark | None, room: OwnRoom | None = None, beat: Beat | None = None
    ) -> None:
        role = self.roles[slot]
        role.rooms += filter(None, [room])
        role.beats += filter(None, [beat])
        role.evidence += beat.shows if beat else [UPSET]
        if name:
            role.landmarks.append(name)
            self.situation.places[name] = slot.area.id

    def _give_hazard(self) -> None:
        """Places the lesson, and the crossing further in. A small dungeon has them only if there is space.

        With no lesson, the hazard is first met at the heart."""
        ground, heart, promised = self.ground, self.ground.heart, self.promise.hazards
        costs = self._unfitness("nobody", on_flow=True, apart=self._slots_of(["control"]))
        others = [slot for slot in costs if slot is not heart and slot.area.id in ground.open]
        free = self._free()
        lessons = {
            slot: costs[slot] + 12 * ground.order[slot] / len(ground.order)
            for slot in others
            if (promised > 1 or not self.roles[slot].is_told)
            and (
                ground.depth(slot) < ground.depth(heart) if ground.stacks else not ground.passes(heart, slot)
            )
        }
        early = sorted(lessons, key=lessons.__getitem__)[:LESSONS_TRIED]
        pairs = {
            (lesson, crossing): lessons[lesson] + costs[crossing] + 4 * (not ground.passes(lesson, crossing))
            for lesson in early
            for crossing in others
            if ground.depth(lesson) < ground.depth(crossing)
            and (promised > 2 or {lesson, crossing} <= {*free})
        }
        met = list(min(pairs, key=pairs.__getitem__)) if pairs else early[:1]
        for slot, room in zip(met, (self.workings.lesson, self.workings.crossing), strict=False):
            self._give(slot, None, room)
        self.situation.story.hazard = [slot.area.id for slot in (*met, heart)]
        self._give([*met, heart][0], "lesson")

    def _lay_flow(self) -> None:
        """The flow runs from the way in to the heart, with a branch to the hazard's rooms and the control."""
        story, ground = self.situation.story, self.ground
        areas = {key for end in (self.situation.places["control"], *story.hazard) for key in ground.ways[end]}
        for key in areas:
            self.roles[ground.slots[key]].on_flow = True
        if len(areas) > 1:
            story.flow = Flow(name=self.workings.flow, areas=[key for key in ground.slots if key in areas])

    # The premise's other rooms

    def give_rooms(self) -> None:
        """Gives them to rooms that have none. About one in five is only a glimpse."""
        left = {room.name: room for room in self.workings.rooms}
        self._give_suites(left)
        for glimpse in self.stream.shuffled(self.workings.glimpses)[
            : round(len(self.rooms) / ROOMS_A_GLIMPSE)
        ]:
            if slot := self._next(
                self._free(), lambda slot: 2 * (slot.stage.size != "tiny") + bool(slot.fight) / 2
            ):
                self.roles[slot].rooms, self.roles[slot].is_brief = [glimpse], True
        rooms = [room for room in self.stream.shuffled(left.values()) if not room.behind]
        self._give_needed_rooms(rooms)

        def lateness(slot: Slot) -> float:
            """A lesser beat's room comes last, since it has something of the story already."""
            role = self.roles[slot]
            return -9 if role.landmarks else 9 if role.beats else -(slot in self.hideaways) / 2

        while rooms and (slot := self._next(self._unnamed(), lateness)):
            misfits = [self._misfit(slot, room) - 2 * bool(room.relic) for room in rooms]
            self.roles[slot].rooms.append(rooms.pop(misfits.index(min(misfits))))

    def _give_needed_rooms(self, left: list[OwnRoom]) -> None:
        """Meets the game's needs from the premise where it can. Only a few of the game's own displace any."""
        uses = Counter(room.use for role in self.roles.values() for room in role.rooms)
        spare = max(MAX_BORROWED, len(self._unnamed()) - len(left))
        for needed in self.procedure.needed_rooms():
            uses[needed.use] -= 1
            room = next((each for each in left if each.use == needed.use), needed)
            slot = self._next(self._unnamed(), partial(self._misfit, room=room))
            if uses[needed.use] < 0 and slot and (spare or room is not needed):
                self.roles[slot].rooms.append(room)
                spare -= room is needed
                left[:] = [each for each in left if each is not room]

    def _unnamed(self) -> list[Slot]:
        return [slot for slot in self.rooms if not self.roles[slot].rooms]

    def _next(self, slots: Sequence[Slot], cost: Callable[[Slot], float]) -> Slot | None:
        """Returns the slot that costs least, counting its nearness to the rest of the story."""
        crowding = self.ground.crowding()
        return min(slots, key=lambda slot: cost(slot) + 3 * crowding[slot], default=None)

    def _give_suites(self, left: dict[str, OwnRoom]) -> None:
        """Places each room that lies behind another next to it, or not at all. Takes both from `left`."""
        placed: dict[str, Slot] = {}
        inners = [room for room in left.values() if room.behind]
        for inner in sorted(inners, key=lambda room: room.behind in {each.name for each in inners}):
            outer, unnamed, crowding = left.get(inner.behind), self._unnamed(), self.ground.crowding()
            if not (inner.behind in placed or (outer and not outer.behind)):
                continue
            pairs = {
                (first, second): distance
                + self._misfit(second, inner)
                + (self._misfit(first, outer) if outer else 0)
                + 3 * (crowding[first] - (second in self.hideaways))
                for first in (unnamed if outer else [placed[inner.behind]])
                for second, distance in self._next_to(first).items()
                if second in unnamed
            }
            if pairs:
                pair = min(pairs, key=pairs.__getitem__)
                for slot, name in zip(pair, (inner.behind, inner.name), strict=True):
                    if name in left:
                        placed[name] = slot
                        self.roles[slot].rooms.append(left.pop(name))

    def _next_to(self, outer: Slot) -> dict[Slot, int]:
        """Returns the areas that are a door or one passage away, each with how ill it lies behind this."""
        ground, key = self.ground, outer.area.id

        def beside(here: str) -> list[Slot]:
            links = (
                link for link in ground.routes.links[here] if link.kind in ("door", "opening", "portcullis")
            )
            return [ground.slots[link.other(here)] for link in links]

        halls = [slot.area.id for slot in beside(key) if slot.area.kind == "passage"]
        near = {slot: 2 for hall in halls for slot in beside(hall)} | dict.fromkeys(beside(key), 0)
        return {
            slot: distance + 8 * (not ground.passes(outer, slot))
            for slot, distance in near.items()
            if slot is not outer and ground.depth(slot) >= ground.depth(outer)
        }

    def _misfit(self, slot: Slot, room: OwnRoom) -> int:
        sizes = get_args(RoomSize)
        too_large = max(0, sizes.index(room.size) - sizes.index(slot.stage.size))
        return (
            3 * too_large
            + 2 * abs(room.zone - self.ground.zone_numbers[slot.area.id]) * bool(room.zone)
            + (room.size != slot.stage.size)
        )
