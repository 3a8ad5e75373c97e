"""Giving the plot its places: zones, each room's part, and who is where."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.game.procedure import AnyProcedure, Slot
from generator.game.quests import Mission, Quest
from generator.model.story import Flow, Side, Story, Zone
from generator.story.creatures import leader_name
from generator.story.plots import DEED, UPSET, Beat, Landmark, choose_plot, plots
from generator.story.scenes import RoomSize
from generator.story.situation import Role, Situation
from generator.story.themes import Faction
from generator.story.wording import Blanks, reference, reword
from generator.story.workings import OwnRoom
from generator.story.zones import cut_zones, zones_of_stacks

ROOMS_A_GLIMPSE = 5
MIN_TRAP_SQUARES = 6
HAZARD_ROOMS = 3  # its control, its lesson and its crossing
MAX_BORROWED = 3  # rooms that the game needs and the premise lacks
MIN_ROOMS = 4  # with fewer, passages take parts too


def cast_plot(procedure: AnyProcedure, slots: Sequence[Slot], routes: Routes, mission: Mission[Any]) -> None:
    """Chooses a plot, and gives every slot its role in it.

    As rolled, or with a bare premise, there is none."""
    premise, stream, library = procedure.setting.premise, procedure.stream / "plot", procedure.library
    if procedure.request.as_rolled or not premise.workings:
        return
    villain, has_people = procedure.villain_role(mission), procedure.has_people(mission)
    key = procedure.fixed.plot or choose_plot(
        library,
        premise.own_plots,
        premise.workings.suits,
        premise.tone,
        mission.quest.aim,
        villain,
        has_people,
        stream,
    )
    if not key:
        return
    procedure.plot = Situation(
        (plots(library) | premise.own_plots)[key], premise.workings, Story(plot=key, tone=premise.tone)
    )
    casting = _Casting(procedure, procedure.plot, slots, routes, stream)
    casting.give_parts(mission)
    casting.give_rooms()
    if procedure.MOVES_CONTENTS and procedure.request.play != "mixed":
        casting.move_contents()
    casting.note_landmarks()
    blanks = casting.cast_fights()
    learn_plot(procedure, {**blanks, **casting.name_people()})
    for slot in slots:
        slot.stage.teller, slot.stage.chests = procedure.teller_on(slot.stage.floor), premise.workings.chests


def learn_plot(procedure: AnyProcedure, names: Blanks) -> None:
    """Gives the procedure's teller the blanks and phrases of its plot."""
    situation, teller, premise = procedure.plot, procedure.teller, procedure.setting.premise
    assert situation
    rooms = {f"{name}-room": reference(area_id) for name, area_id in situation.places.items()}
    rooms["tool-room"] = rooms[f"{situation.plot.tool_in}-room"]
    past = {name: getattr(premise, name) for name in ("built", "fell", "doom")}
    phrases = {**teller.phrases, **procedure.library.entries("story/plot-wording", str)}
    own: dict[str, Any] = {
        "key-owner": lambda _: procedure.teller.within(
            teller.draw("story/key-owners", procedure.stream / "key owners")
        )
    }
    blanks = {
        "band": phrases["minions" if situation.plot.villain == "schemer" else "no-band"],
        **teller.blanks,
        **situation.workings.blanks,
        **past,
        **rooms,
        **own,
        **names,
    }
    told = {
        name: reword(text, teller.idioms) if isinstance(text, str) and name not in teller.blanks else text
        for name, text in blanks.items()
    }
    procedure.teller = replace(teller, blanks=told, phrases=phrases)


def cast_room(procedure: AnyProcedure, story: Story, slot: Slot, stream: Stream) -> None:
    """Chooses a fight's foes from its zone's holders, and gives them their part in its beats."""
    role, zone, situation, rules = slot.role, story.zone_of(slot.area.id), procedure.plot, procedure.rules
    assert slot.fight and role and zone
    if not slot.mission:
        strays = "".join(procedure.factions[2:][-1:])
        has_people = (
            slot.fight.of_people or role.side == "neighbours" or any(beat.people for beat in role.beats)
        )
        wanted = replace(slot.fight, faction=zone.faction or strays, of_people=has_people)
        slot.fight = replace(wanted, foes=procedure.cast_fight(slot, wanted, stream))
    leader = rules.creature(next(iter(slot.fight.foes)))
    people = sum(count for key, count in slot.fight.foes.items() if rules.creature(key).is_folk)
    for beat in role.beats:
        assert situation
        is_villain = beat is situation.plot.heart and situation.plot.villain != "none"
        are_its_people = leader.is_folk and people > 1 and situation.side_of(leader, role.side) == beat.side
        if is_villain or are_its_people:
            slot.fight = replace(slot.fight, doing=beat.people)


class _Casting:
    def __init__(
        self,
        procedure: AnyProcedure,
        situation: Situation,
        slots: Sequence[Slot],
        routes: Routes,
        stream: Stream,
    ) -> None:
        self.procedure, self.situation, self.routes, self.stream = procedure, situation, routes, stream
        self.plot, self.workings = situation.plot, situation.workings
        self.slots = {slot.area.id: slot for slot in slots}
        rooms = [slot for slot in slots if slot.area.kind == "room"]
        self.rooms = (
            rooms
            if len(rooms) >= MIN_ROOMS
            else [*rooms, *(slot for slot in slots if slot.area.kind != "room")][: MIN_ROOMS + 2]
        )
        self.open, self.order = (
            routes.in_the_open(),
            {area_id: place for place, area_id in enumerate(self.slots)},
        )
        depths = routes.depths()
        ordinary = [
            slot for slot in self.rooms if not slot.mission and slot.area.id in self.open
        ] or self.rooms
        deepest = max(ordinary, key=lambda slot: (slot.stage.size != "tiny", depths[slot.area.id]))
        self.heart = self.slots.get(routes.dungeon.goal or "", deepest)
        self.stacks = procedure.stacks(slots)
        self.course = [] if self.stacks else routes.route(self.heart.area.id)
        self.zone_numbers: dict[str, int] = {}
        self.roles: dict[str, Role] = {}
        self._cut_zones()

    def _cut_zones(self) -> None:
        story, plot, ids = self.situation.story, self.plot, [slot.area.id for slot in self.rooms]
        needs = Counter(beat.side for beat in (plot.heart, plot.keeper, plot.chief, plot.lever, *plot.beats))
        needs.update({"nobody": 3, "neighbours": 1, "followers": 1})  # for the premise's own rooms
        shares = [needs[side] / needs.total() for side in (*plot.zones, "followers")]
        zones = (
            zones_of_stacks(self.stacks)
            if self.stacks
            else cut_zones(self.routes, self.heart.area.id, ids, shares)
        )
        sides: dict[int, Side] = {3: "followers"}
        sides |= (
            {1: self.plot.zones[0], 2: self.plot.zones[1]}
            if zones[2:]
            else {1: "neighbours"}
            if zones[1:]
            else {}
        )
        for number, areas in zip(sorted(sides), zones, strict=True):
            story.zones.append(Zone(name=self.workings.zones[number - 1], side=sides[number], areas=areas))
            for area_id in areas:
                self.slots[area_id].role = self.roles[area_id] = Role(
                    sides[number], on_flow=area_id in self.course
                )
                self.zone_numbers[area_id] = number

    # Which room has which part

    def _free(self) -> list[Slot]:
        return [slot for slot in self.rooms if not (slot.mission or self.roles[slot.area.id].is_told)]

    def _place(
        self,
        side: Side,
        *,
        on_flow: bool = False,
        has_fight: bool = False,
        after: int = -1,
        must: bool = False,
    ) -> Slot | None:
        """Returns the free room that best suits a part.

        One that `must` be placed shares a room if need be."""

        def unfitness(slot: Slot) -> float:
            area_id, role = slot.area.id, self.roles[slot.area.id]
            fixed = not self.procedure.MOVES_CONTENTS
            return (
                20 * (area_id not in self.open)
                + (role.side != side) * (8 if role.side == "nobody" else 9 if side == "nobody" else 14)
                + 7 * (slot.stage.size == "tiny")
                + 6 * (self.order[area_id] <= after)
                + 4 * (role.on_flow != on_flow) * (2 if on_flow else 0.75)
                + 3 * fixed * (bool(slot.fight) != has_fight)
                + 30 * (len(role.landmarks) + bool(slot.mission))
                + 12 * self.order[area_id] / len(self.order) * on_flow
            )

        choices = self._free() or (self.rooms if must else [])
        return min(self.stream.shuffled(choices), key=unfitness, default=None)

    def _give(
        self, slot: Slot | None, name: Landmark | None, room: OwnRoom | None = None, beat: Beat | None = None
    ) -> None:
        if slot:
            role = self.roles[slot.area.id]
            role.rooms += filter(None, [room])
            role.beats += filter(None, [beat])
            role.evidence += beat.shows if beat else [UPSET]
            if name:
                role.landmarks.append(name)
                self.situation.places[name] = slot.area.id

    def give_parts(self, mission: Mission[Any]) -> None:
        plot, workings, sanctum = self.plot, self.workings, self.procedure.setting.premise.sanctum
        heart = OwnRoom(
            name=sanctum.name,
            text=sanctum.text,
            props=sanctum.props,
            use=sanctum.use,
            door=sanctum.details[0],
            notes=[*sanctum.notes, *workings.last_fight],
        )
        self._give(self.heart, "heart", heart, plot.heart)
        is_armed = bool(self._humble_factions())
        self._give(self._place("neighbours", has_fight=is_armed, must=True), "chief", beat=plot.chief)
        self._give(self._place(plot.keeper.side, must=True), "keeper", workings.keeper_room, plot.keeper)
        self._give(
            self._place(plot.lever.side, has_fight=bool(plot.lever.people), must=True),
            "lever",
            beat=plot.lever,
        )
        # Where rooms are few, the place's own come before the plot's lesser ones.
        spare = max(0, len(self._free()) - HAZARD_ROOMS)
        for beat in plot.beats[:spare]:
            self._give(self._place(beat.side, has_fight=bool(beat.people)), None, beat=beat)
        self._give(self._place("nobody", on_flow=True, must=True), "lesson", workings.lesson)
        taught = self.order[self.situation.places["lesson"]]
        self._give(self._place("nobody", after=taught, must=True), "control", workings.control_room)
        crossing = self._place("nobody", on_flow=True, after=taught)
        self._give(crossing, None, workings.crossing)
        self.situation.story.hazard = [
            self.situation.places["lesson"],
            *([crossing.area.id] if crossing else []),
            self.heart.area.id,
        ]
        self._lay_flow()
        self._give_clues(mission.quest)

    def note_landmarks(self) -> None:
        beats = self.plot.named_beats().items()
        placed = {name: key for name, beat in beats for key, role in self.roles.items() if beat in role.beats}
        self.situation.story.landmarks = {**self.situation.places, **placed}  # type: ignore[dict-item]

    def _lay_flow(self) -> None:
        """The flow runs from the way in to the heart, with a branch to each room of the hazard and
        the control."""
        story = self.situation.story
        ends = [self.situation.places["control"], *story.hazard] if self.course else []
        areas = {area_id for end in ends for area_id in self.routes.route(end)}
        for area_id in areas:
            self.roles[area_id].on_flow = True
        story.flow = (
            Flow(name=self.workings.flow, areas=sorted(areas, key=self.order.__getitem__))
            if len(areas) > 1
            else None
        )

    def _give_clues(self, quest: Quest) -> None:
        """The quest's clues lie on the way to the heart: in passages, or else in the rooms with
        least in them."""
        if not quest.deed:
            return
        self.roles[self.heart.area.id].evidence.append(DEED)

        def unfitness(slot: Slot) -> tuple[object, ...]:
            role = self.roles[slot.area.id]
            return (
                slot.area.id not in self.open,
                len(role.rooms + role.beats),
                not role.on_flow,
                slot.area.kind == "room",
                role.side != "followers",
            )

        others = [slot for slot in self.stream.shuffled(self.slots.values()) if slot is not self.heart]
        for slot, clue in zip(
            sorted(others, key=unfitness),
            quest.clues if len(self.rooms) > MIN_ROOMS + 2 else (),
            strict=False,
        ):
            self._give(slot, None, beat=Beat(**dict(clue), shows=[DEED]))

    def give_rooms(self) -> None:
        """Gives the premise's other rooms to those that have none: about one in five is only a glimpse."""
        unnamed = [
            slot for slot in self.rooms if slot.area.kind == "room" and not self.roles[slot.area.id].rooms
        ]
        by_size = sorted(
            self._free(),
            key=lambda slot: (slot.stage.size != "tiny", bool(slot.fight), slot.stage.size == "large"),
        )
        brief = [slot for slot in by_size if slot in unnamed][: round(len(self.rooms) / ROOMS_A_GLIMPSE)]
        for slot, glimpse in zip(brief, self.stream.shuffled(self.workings.glimpses), strict=False):
            self.roles[slot.area.id].rooms, self.roles[slot.area.id].is_brief = [glimpse], True
            unnamed.remove(slot)
        left = {room.name: room for room in self.workings.rooms}
        for inner in [room for room in left.values() if room.behind]:
            ids = {slot.area.id for slot in unnamed}
            pairs = [
                (self.slots[outer], slot) for slot in unnamed if (outer := self._room_before(slot)) in ids
            ]
            if pairs and inner.name in left and inner.behind in left:
                pair = min(
                    pairs,
                    key=lambda pair: self._misfit(pair[1], inner) + self._misfit(pair[0], left[inner.behind]),
                )
                for slot, name in zip(pair, (inner.behind, inner.name), strict=True):
                    self.roles[slot.area.id].rooms.append(left.pop(name))
                    unnamed.remove(slot)
        self._give_needed_rooms(unnamed, left)
        # Those that the plot has a use for come first, and then those that hold a relic.
        for slot in sorted(unnamed, key=lambda slot: not self.roles[slot.area.id].beats)[: len(left)]:
            best = min(
                self.stream.shuffled(left.values()),
                key=lambda room: self._misfit(slot, room) - 2 * bool(room.relic),
            )
            self.roles[slot.area.id].rooms.append(left.pop(best.name))

    def _give_needed_rooms(self, unnamed: list[Slot], left: dict[str, OwnRoom]) -> None:
        """Meets the game's needs from the premise where it can. Only a few of the game's own displace any."""
        uses = Counter(room.use for role in self.roles.values() for room in role.rooms)
        spare = max(MAX_BORROWED, len(unnamed) - len(left))
        for needed in self.procedure.needed_rooms():
            uses[needed.use] -= 1
            room = next((each for each in left.values() if each.use == needed.use), needed)
            if uses[needed.use] < 0 and unnamed and (spare or room is not needed):
                spare -= left.pop(room.name, None) is None
                unnamed.remove(slot := min(unnamed, key=lambda slot: self._misfit(slot, room)))
                self.roles[slot.area.id].rooms.append(room)

    def _room_before(self, slot: Slot) -> str:
        way = self.routes.route(slot.area.id)[-2::-1]
        return next((area_id for area_id in way if self.slots[area_id].area.kind == "room"), "")

    def _misfit(self, slot: Slot, room: OwnRoom) -> int:
        sizes = get_args(RoomSize)
        too_large = max(0, sizes.index(room.size) - sizes.index(slot.stage.size))
        return (
            3 * too_large
            + 2 * abs(room.zone - self.zone_numbers[slot.area.id]) * bool(room.zone)
            + (room.size != slot.stage.size)
        )

    # Who is where

    def move_contents(self) -> None:
        """Puts the rolled fights where the plot has people, and the traps elsewhere.

        Their number is unchanged."""
        rooms = [slot for slot in self.rooms if not slot.mission and slot.area.kind == "room"]
        fights, traps = (
            [slot.fight for slot in rooms if slot.fight],
            [slot.trap for slot in rooms if slot.trap],
        )

        def wish(slot: Slot) -> tuple[int, bool]:
            role = self.roles[slot.area.id]
            if (slot.stage.size == "tiny" or slot.area.id not in self.open) and not slot.fight:
                return 9, False
            has_bystander = any(beat.foremost and not beat.people for beat in role.beats)
            is_hidden = slot.area.id not in self.open
            is_quiet = role.is_brief or has_bystander or is_hidden or {"keeper", "lesson"} & {*role.landmarks}
            rank = (
                0
                if "chief" in role.landmarks
                else 6
                if is_quiet
                else 1
                if any(beat.people for beat in role.beats)
                else 3
            )
            is_peaceful = role.side == "neighbours" and not self._humble_factions()  # so locals hold it
            return 7 if is_peaceful else rank + 2 * (slot.stage.size == "tiny"), not slot.fight

        held = {slot.area.id for slot in sorted(rooms, key=wish)[: len(fights)]}
        for slot in rooms:
            slot.fight = fights.pop(0) if slot.area.id in held else None

        def crowding(slot: Slot) -> tuple[object, ...]:
            role = self.roles[slot.area.id]
            busy = (
                bool(slot.fight)
                + len(role.beats)
                + 2 * len(role.landmarks)
                + (UPSET in role.evidence)
                + role.is_brief
            )
            return busy + (slot.area.kind == "passage") / 2, not slot.trap

        # A passage with nothing in it is better for a trap than a room that has its subject.
        halls = [
            slot
            for slot in self.slots.values()
            if slot not in rooms and not (slot.mission or slot.trap or slot.fight)
        ]
        halls = [
            slot
            for slot in halls
            if (slot.stage.free_squares or 0) >= MIN_TRAP_SQUARES
            and slot.area.id != self.routes.dungeon.first_area()
        ]
        trapped = sorted([*rooms, *halls], key=crowding)[: len(traps)]
        for slot in (slot for slot in self.slots.values() if slot in rooms or slot in halls):
            slot.trap = traps.pop(0) if slot in trapped else ""

    def _meet_people(self) -> None:
        """The plot's people are the meetings that were rolled.

        Any others stay strangers."""
        visitors = [slot for slot in self.slots.values() if slot.visitor]
        free = [
            slot
            for slot in self.rooms
            if not (slot.fight or slot.mission or self.roles[slot.area.id].landmarks)
            and slot.stage.size != "tiny"
        ]
        free.sort(
            key=lambda slot: (
                len(self.roles[slot.area.id].beats) + self.roles[slot.area.id].is_brief,
                not slot.visitor,
            )
        )
        for slot in visitors:
            slot.visitor = False
        for slot in free[: max(0, len(visitors) - len(("keeper", "chief", *self.plot.names)))]:
            slot.visitor = True

    def cast_fights(self) -> Blanks:
        """Chooses each fight's foes from its zone's holders.

        Returns the blanks that say who the neighbours are."""
        procedure, situation = self.procedure, self.situation
        self._meet_people()
        masters, chief = "".join(procedure.factions[:1]), self.slots[situation.places["chief"]]
        neighbours, folk = self._cast_neighbours(chief)
        factions: dict[Side, str] = {"followers": masters, "neighbours": neighbours, "nobody": ""}
        for zone in situation.story.zones:
            zone.faction = factions[zone.side]
        for area_id, slot in self.slots.items():
            role = self.roles[area_id]
            if role.is_told:
                procedure.drop_scenery(slot)
            if slot.fight and not (slot is chief and neighbours):
                cast_room(procedure, situation.story, slot, self.stream / "foes" / area_id)
        return folk

    def _humble_factions(self) -> list[str]:
        known = self.procedure.library.entries("story/factions", Faction)
        return [
            key for key in self.procedure.factions[1:] if known[key].humble and self.plot.armed_neighbours
        ]

    def _cast_neighbours(self, slot: Slot) -> tuple[str, Blanks]:
        """Returns the first faction that can field several people round a chief, or else the
        premise's locals."""
        procedure, teller, stream = self.procedure, self.procedure.teller, self.stream / "neighbours"
        known = procedure.library.entries("story/factions", Faction)
        for faction in self._humble_factions() if slot.fight and not slot.mission else ():
            assert slot.fight
            wanted = replace(slot.fight, faction=faction, grade="fair", of_people=True)
            foes = procedure.cast_fight(slot, wanted, stream / faction)
            members = [procedure.rules.creature(key) for key in foes]
            if sum(foes.values()) > 1 and members[0].is_folk and members[0].faction == faction:
                chief = leader_name(teller, members[0], stream / "name", "chief")
                slot.fight = replace(wanted, foes=foes, name=chief, doing=self.plot.chief.people)
                return faction, {"chief": chief, "neighbours": stream.pick(known[faction].bands)}
        if slot.fight and not slot.mission:
            self._move_fight(slot)
        return "", {
            "chief": teller.new_name("human", stream / "name", "chief"),
            "neighbours": f"the {self.workings.locals}",
        }

    def _move_fight(self, slot: Slot) -> None:
        """Takes a fight out of the locals' own room, to the emptiest other room that can have it.

        Where contents cannot move, the locals are the room's occupants instead."""
        if not self.procedure.MOVES_CONTENTS:
            slot.fight = None
            return
        others = [
            each
            for each in self.rooms
            if not (each.fight or each.mission or each.visitor) and each.stage.size != "tiny"
        ]
        others = [
            each for each in others if {"keeper", "chief"}.isdisjoint(self.roles[each.area.id].landmarks)
        ]
        if others:
            min(others, key=lambda each: self.roles[each.area.id].is_brief).fight, slot.fight = (
                slot.fight,
                None,
            )

    def name_people(self) -> Blanks:
        teller, names = self.procedure.teller, {"keeper": self.workings.keeper.names, **self.plot.names}
        return {
            role: teller.choose_name(choices, self.stream / role, role) for role, choices in names.items()
        }
