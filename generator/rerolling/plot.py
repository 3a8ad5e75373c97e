"""The plot of a saved adventure, rebuilt from its `story` and `people`, so that new contents belong to it."""

from dataclasses import replace
from typing import Any, get_args

from generator.dice import Stream
from generator.engine.casting import cast_room, learn_plot
from generator.game.procedure import AnyProcedure, Slot, bears_key
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.story import Side
from generator.story.plots import Beat, Holders, Landmark, Plot, plots
from generator.story.scenes import RoomSize
from generator.story.situation import Role, Situation
from generator.story.stage import BareStage
from generator.story.wording import polish
from generator.story.workings import OwnRoom

SIZES = get_args(RoomSize)
# Stands for one that the tables no longer have. Creatures then do what they would in any plot.
LOST_PLOT: dict[str, Any] = {
    **{name: Beat() for name in ("heart", "keeper", "chief", "lever")},
    "sides": {side: Holders(alarm="", later="") for side in get_args(Side)},
    "villain": "none",
    "tool_in": "heart",
    "events": [],
    "beats": [],
}


class SavedPlot:
    """Opening it gives the procedure its plot again.

    Without its premise there is nothing to tell a plot over, so only the zones' holders are kept to."""

    def __init__(self, procedure: AnyProcedure, adventure: Adventure) -> None:
        story, premise, areas = adventure.story, procedure.setting.premise, adventure.areas()
        self.procedure, self.adventure, self.story = procedure, adventure, story
        self.situation: Situation | None = None
        if not (story.zones and premise.workings and premise.id == story.premise):
            return
        teller = procedure.teller
        plot = (plots(procedure.library) | premise.own_plots).get(story.plot) or Plot.model_construct(
            **LOST_PLOT
        )
        heart = adventure.goal or adventure.first_area()
        places = {
            name: story.landmarks[name] if story.landmarks.get(name) in areas else heart
            for name in get_args(Landmark)
        }
        self.situation = procedure.plot = Situation(plot, premise.workings, story, places)
        names = {"band": story.bands.get("followers"), "neighbours": story.bands.get("neighbours")}
        names |= {role: teller.people.get(role) for role in ("keeper", "chief", *plot.names)}
        learn_plot(procedure, {role: name or teller.say("unnamed") for role, name in names.items()})

    def role(self, area: Area) -> Role | None:
        """Returns the part that an area has, which is none if it is in no zone."""
        if not (zone := self.story.zone_of(area.id)):
            return None
        flow, role = self.story.flow, Role(zone.side, evidence=area.events_shown())
        role.on_flow = bool(flow and area.id in flow.areas)
        role.landmarks = [name for name in get_args(Landmark) if self.story.landmarks.get(name) == area.id]
        if self.situation:
            beats, own = self.situation.plot.named_beats(), self.situation.workings.every_room
            role.beats = [beat for name, beat in beats.items() if self.story.landmarks.get(name) == area.id]
            role.rooms = [room for room in own if _is_called(room, area)][:1]
        return role

    def has_bystanders(self, area: Area) -> bool:
        """Says whether the story's own people have it to themselves."""
        role, zone = self.role(area), self.story.zone_of(area.id)
        if not (role and zone) or any(each.kind == "fight" for each in area.encounters):
            return False
        return not {"keeper", "chief"}.isdisjoint(role.landmarks) or any(
            beat.side == "neighbours" and not zone.faction if beat.people else beat.foremost
            for beat in role.beats
        )

    def strangers(self, area: Area) -> int:
        """Returns how many of its fights are led by a creature that has no business in its zone.

        The masters have business wherever no faction holds the ground, since they patrol it."""
        zone = self.story.zone_of(area.id)
        held = {each.faction for each in self.story.zones if each.side != "followers"}
        fights = [each for each in area.encounters if each.kind == "fight" and each.groups and zone]
        leaders = [self.procedure.rules.blocks[each.groups[0].creature].faction for each in fights]
        return sum(key != zone.faction if zone.faction else key in held for key in leaders if key and zone)

    def cast(self, slot: Slot, old: Area, *, another_room: bool) -> None:
        """Gives a slot its old role, and foes from its zone's holders."""
        procedure, stream, rolled = self.procedure, slot.stage.stream / "foes", slot.fight
        if not (role := self.role(old)):
            return
        slot.role = role
        slot.visitor &= not role.landmarks
        if self.situation:
            slot.stage.chests = self.situation.workings.chests
            if another_room:
                role.rooms = [] if role.evidence or role.beats else self._next_room(old, slot.stage)
        if role.is_told:
            procedure.drop_scenery(slot)
        if rolled:
            has_key = bears_key(self.adventure, old)
            slot.fight = replace(rolled, of_people=has_key)
            cast_room(procedure, self.story, slot, stream)
            if (
                has_key
                and rolled.foes
                and procedure.rules.creature(next(iter(slot.fight.foes))).manner != "person"
            ):
                slot.fight = rolled  # they were chosen for their pockets

    def _next_room(self, old: Area, stage: BareStage) -> list[OwnRoom]:
        """Returns the premise's next unused room that would suit, until each has had its turn.

        One with a relic, or that cites another room, would become part of the story and never go."""
        assert self.situation
        workings, zone = self.situation.workings, self.story.zone_of(old.id)
        order = (Stream(self.adventure.seed) / "rooms" / old.id).shuffled(
            [*workings.rooms, *workings.glimpses]
        )
        place = next((at for at, room in enumerate(order) if _is_called(room, old)), 0)
        spare = [
            room
            for room in order[place:] + order[:place]
            if not (
                room.relic or room.behind or "-room}" in str(room.notes) or stage.teller.variety.uses(room)
            )
            and SIZES.index(room.size) <= SIZES.index(stage.size)
            and not (room.zone and zone and zone.name != polish(workings.zones[room.zone - 1]))
        ]
        return spare[:1] if old.kind == "room" and old.rerolls < len(spare) else []


def _is_called(room: OwnRoom, area: Area) -> bool:
    return bool(polish(room.name) == area.name)


def follow_door(old: Area, fresh: Area, area: Area) -> None:
    """Gives `area`, made of the other two, what is heard at its door: its foes, or else the room itself."""
    was, now = ([each for each in one.encounters if each.kind == "fight"] for one in (old, area))
    heard = _heard(old if was == now and (now or area.name == old.name) else fresh)
    if _shows_through(area):
        assert area.seems
        area.seems.text, area.at_the_door = heard or area.seems.text, ""
    else:
        area.at_the_door = heard


def _shows_through(area: Area) -> bool:
    """A room of the premise that seems what it is has no door: it is heard on the approach."""
    return bool(area.named_for and area.seems and area.seems.name == area.name)


def _heard(area: Area) -> str:
    return area.seems.text if area.seems and _shows_through(area) else area.at_the_door
