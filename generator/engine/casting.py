"""Casting a plot: who is where, and what they are called."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.dice import Stream
from generator.engine.ground import MIN_ROOMS, Ground, find_heart, is_cramped
from generator.engine.placing import Placing
from generator.floorplan.routes import Routes
from generator.game.procedure import AnyProcedure, Slot
from generator.game.quests import Mission
from generator.game.rules import Fight
from generator.model.story import Side, Story
from generator.story.creatures import leader_name
from generator.story.plots import OWN_SHARE, UPSET, choose_plot, plots
from generator.story.situation import Situation
from generator.story.themes import Faction
from generator.story.wording import Blanks, reference, reword

MIN_TRAP_SQUARES = 6
STRAY_SHARE = 0.35


def cast_plot(procedure: AnyProcedure, slots: Sequence[Slot], routes: Routes, mission: Mission[Any]) -> None:
    """Chooses a plot, and gives every slot its role in it.

    As rolled, with a bare premise, or in one or two areas, there is none."""
    premise, stream, library = procedure.setting.premise, procedure.stream / "plot", procedure.library
    if procedure.request.as_rolled or not premise.workings or not procedure.tells_plots:
        return
    villain, has_people = procedure.villain_role(mission), procedure.has_people(mission)
    is_free = not (procedure.fixed.plot or procedure.arc or library.is_pinned("story/plots"))
    if (
        is_free
        and premise.own_plots
        and not mission.rooms
        and _raise_leader(procedure, slots, routes, mission)
    ):
        villain = "schemer"
    key = procedure.fixed.plot or choose_plot(
        library,
        premise.own_plots,
        premise.workings.suits,
        premise.tone,
        mission.quest.aim,
        villain,
        has_people,
        stream,
        procedure.arc.unfit_plots if procedure.arc else None,
    )
    if not key:
        return
    procedure.plot = Situation(
        (plots(library) | premise.own_plots)[key], premise.workings, Story(plot=key, tone=premise.tone)
    )
    ground = Ground(procedure, procedure.plot, slots, routes)
    placing = Placing(ground, stream)
    placing.give_parts()
    placing.give_rooms()
    casting = _Casting(ground, placing.hideaways, stream)
    blanks = casting.cast_fights()
    routes.keep_plain(slot.area.id for slot in slots if casting.must_be_found(slot))
    learn_plot(procedure, {**blanks, **casting.name_people()})
    for slot in slots:
        slot.stage.teller, slot.stage.chests = procedure.teller_on(slot.stage.floor), premise.workings.chests


def _raise_leader(
    procedure: AnyProcedure, slots: Sequence[Slot], routes: Routes, mission: Mission[Any]
) -> bool:
    """Makes one of the rolled fights a villain's, where the quest has none. Says whether it could.

    A premise's own plot needs one. The fight is no harder than it was rolled, and there is none more."""
    rooms = [slot for slot in slots if slot.area.kind == "room" and not slot.mission]
    fights, depths = [slot for slot in rooms if slot.fight], routes.depths()
    if len(rooms) < MIN_ROOMS or not fights or not (procedure.stream / "leader").chance(OWN_SHARE):
        return False
    heart = find_heart(rooms, slots, routes, lambda slot: depths[slot.area.id])
    source = heart if heart.fight else fights[-1]
    assert source.fight
    mission.foes = procedure.cast_fight(
        heart,
        replace(source.fight, grade="last", faction=procedure.factions[0], is_set=False),
        procedure.stream / "villain",
    )
    if not procedure.chief(mission).thinks:
        mission.foes = {}
        return False
    procedure.name_leader(mission, procedure.stream / "villain" / "name")
    source.fight, heart.fight = None, Fight("last", mission.foes, name=mission.leader)
    procedure.teller = procedure.teller.knowing({"villain": mission.leader})
    return True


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
    if not slot.mission and slot.fight.grade != "last":
        # Most of what is met on other ground is the masters' own, on patrol.
        is_stray = (stream / "stray").chance(STRAY_SHARE)
        strays = "".join(procedure.factions[2:][-1:] if is_stray else procedure.factions[:1])
        has_people = (
            slot.fight.of_people or role.side == "neighbours" or any(beat.people for beat in role.beats)
        )
        wanted = replace(
            slot.fight, faction=(role.side != "nobody" and zone.faction) or strays, of_people=has_people
        )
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
    def __init__(self, ground: Ground, hideaways: Sequence[Slot], stream: Stream) -> None:
        self.ground, self.hideaways, self.stream = ground, hideaways, stream
        self.procedure, self.situation, self.roles = ground.procedure, ground.situation, ground.roles
        self.plot, self.workings = self.situation.plot, self.situation.workings
        self.may_move = self.procedure.MOVES_CONTENTS and self.procedure.request.play != "mixed"
        # What was rolled in a passage stays there, unless the story has a use for the passage.
        self.movable = [
            slot
            for slot in ground.order
            if not (slot.mission or (slot.fight and slot.fight.grade == "last"))
            and (
                slot.area.kind == "room"
                or self.roles[slot].is_told
                or not (slot.trap or slot.fight or slot.area.id == ground.routes.dungeon.first_area())
            )
        ]

    def must_be_found(self, slot: Slot) -> bool:
        """Says whether it has evidence, or anyone who could not live behind a secret door."""
        leader = next(iter(slot.fight.foes), "") if slot.fight else ""
        is_alive = bool(leader) and self.procedure.rules.creature(leader).manner != "mindless"
        return bool(self.roles[slot].evidence) or slot.visitor or is_alive

    def _move_fights(self, *, at_peace: bool) -> None:
        """Puts the rolled fights where the plot has people. Their number is unchanged.

        The neighbours are `at_peace` when they are the premise's locals, and so are no fight."""
        held: set[Side] = {"followers"} if at_peace else {"followers", "neighbours"}

        def wish(slot: Slot) -> tuple[int, bool]:
            role = self.roles[slot]
            are_at_home = role.side in held and all(
                beat.side == role.side for beat in role.beats if beat.foremost or beat is self.plot.keeper
            )
            has_chief = "chief" in role.landmarks
            ranks = (  # the first that holds
                (13, is_cramped(slot) and not slot.fight),
                (0, has_chief and not at_peace and "keeper" not in role.landmarks),
                (12, role.has_bystander and (has_chief or not are_at_home)),
                (11, slot.area.id not in self.ground.open),
                (1, role.side in held and any(beat.people and beat.side == role.side for beat in role.beats)),
                (10, slot.area.kind == "passage"),
                (9, slot in self.hideaways),
                (8, role.side == "neighbours" and at_peace),
                (6, role.is_brief or role.has_bystander or "lesson" in role.landmarks),
            )
            rank = next((rank for rank, holds in ranks if holds), 3)
            return rank + is_cramped(slot), not slot.fight

        fights = [slot.fight for slot in self.movable if slot.fight]
        chosen = set(sorted(self.movable, key=wish)[: len(fights)])
        for slot in self.movable:
            slot.fight = fights.pop(0) if slot in chosen else None

    def _move_traps(self) -> None:
        """Puts the rolled traps where there is least else, which is often a passage."""

        def crowding(slot: Slot) -> tuple[object, ...]:
            role = self.roles[slot]
            busy = (
                bool(slot.fight)
                + len(role.beats)
                + 2 * len(role.landmarks)
                + (UPSET in role.evidence)
                + role.is_brief
                + 3 * (role.side == "neighbours" or role.has_bystander)  # people come and go there
            )
            return busy + (slot.area.kind == "passage") / 2, not slot.trap

        places = [
            slot
            for slot in self.movable
            if slot.trap or slot.area.kind == "room" or (slot.stage.free_squares or 0) >= MIN_TRAP_SQUARES
        ]
        traps = [slot.trap for slot in places if slot.trap]
        chosen = set(sorted(places, key=crowding)[: len(traps)])
        for slot in places:
            slot.trap = traps.pop(0) if slot in chosen else ""

    def _meet_people(self) -> None:
        """The plot's people are the meetings that were rolled.

        Any others stay strangers."""
        visitors = [slot for slot in self.ground.order if slot.visitor]
        free = [
            slot
            for slot in self.ground.rooms
            if not (slot.fight or slot.mission or self.roles[slot].landmarks or is_cramped(slot))
            and slot.area.id in self.ground.open
        ]
        free.sort(
            key=lambda slot: (
                len(self.roles[slot].beats) + self.roles[slot].is_brief + (slot in self.hideaways),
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
        masters, chief = "".join(procedure.factions[:1]), self.ground.slots[situation.places["chief"]]
        if self.may_move and self.ground.humble_factions:
            self._move_fights(at_peace=False)
        neighbours, folk = self._cast_neighbours(chief)
        if self.may_move:
            if not neighbours:
                self._move_fights(at_peace=True)
            self._move_traps()
        elif not (neighbours or chief.mission or procedure.MOVES_CONTENTS):
            chief.fight = None  # it cannot be moved, so the locals are the room's occupants instead
        self._meet_people()
        factions: dict[Side, str] = {"followers": masters, "neighbours": neighbours, "nobody": ""}
        for zone in situation.story.zones:
            zone.faction = factions[zone.side]
        for area_id, slot in self.ground.slots.items():
            role = self.roles[slot]
            if role.is_told:
                procedure.drop_scenery(slot)
            if slot.fight and not (slot is chief and neighbours):
                cast_room(procedure, situation.story, slot, self.stream / "foes" / area_id)
        return folk

    def _cast_neighbours(self, slot: Slot) -> tuple[str, Blanks]:
        """Returns the first faction that can field several people round a chief, or else the
        premise's locals."""
        procedure, teller, stream = self.procedure, self.procedure.teller, self.stream / "neighbours"
        known = procedure.library.entries("story/factions", Faction)
        for faction in self.ground.humble_factions if slot.fight and not slot.mission else ():
            assert slot.fight
            wanted = replace(slot.fight, faction=faction, grade="fair", of_people=True)
            foes = procedure.cast_fight(slot, wanted, stream / faction)
            members = [procedure.rules.creature(key) for key in foes]
            if sum(foes.values()) > 1 and members[0].is_folk and members[0].faction == faction:
                chief = leader_name(teller, members[0], stream / "name", "chief")
                slot.fight = replace(wanted, foes=foes, name=chief, doing=self.plot.chief.people)
                return faction, {"chief": chief, "neighbours": stream.pick(known[faction].bands)}
        return "", {
            "chief": teller.new_name("human", stream / "name", "chief"),
            "neighbours": f"the {self.workings.locals}",
        }

    def name_people(self) -> Blanks:
        teller, names = self.procedure.teller, {"keeper": self.workings.keeper.names, **self.plot.names}
        return {
            role: teller.choose_name(choices, self.stream / role, role) for role, choices in names.items()
        }
