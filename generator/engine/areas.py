"""Filling one area. Adventures, campaigns, rerolls and decks all come through here."""

from dataclasses import replace
from typing import Any

from generator.engine.plot_text import tell_role
from generator.game.procedure import AnyProcedure, Slot
from generator.game.quests import Mission
from generator.story.stage import MAX_WORDS, BareStage


def fill_area(procedure: AnyProcedure, slot: Slot) -> None:
    """Puts into an area what its slot asks for, and makes it a kind of room.

    What must be there comes first, since an area has only so much floor and so many words to read aloud."""
    stage, stream = slot.stage, slot.stage.stream / "encounter"
    procedure.lay_ground(slot)
    if slot.fight:
        procedure.add_fight(
            slot, replace(slot.fight, floor=stage.floor, side=slot.role.side if slot.role else None), stream
        )
        if procedure.plot:
            fight = slot.area.encounters[-1]
            creatures = [procedure.rules.creature(group.creature) for group in fight.groups]
            procedure.plot.introduce(stage.teller, fight, creatures, slot.area)
    if slot.trap:
        procedure.add_trap(slot, stream / "trap")
    if slot.visitor:
        meeting = replace(procedure.visitor(slot, stream), area=stage.area.id)
        stage.seat(meeting.encounter, procedure.rules.blocks)
        procedure.meetings.append(meeting)
    procedure.add_features(slot)
    if slot.mission and slot.area.id == slot.mission.rooms[-1]:
        _show_quest(slot.mission, stage)
    if procedure.plot and tell_role(procedure, slot):
        return
    if stage.area.kind == "passage":
        stage.open_with(procedure.passage_line(stage))
    elif kinds := procedure.room_kinds(slot):
        stage.set_as(kinds)


def finish_area(procedure: AnyProcedure, slot: Slot) -> None:
    """Spends what words are left, once anything that ties the area to others is in it, and writes it out."""
    if slot.role and slot.role.is_told:
        slot.stage.promised = MAX_WORDS  # it has its one subject
    procedure.add_details(slot)
    if procedure.plot and slot.role:
        procedure.plot.give_owners(
            slot.stage.teller,
            slot.area,
            slot.role.side,
            procedure.rules.creature,
            slot.stage.stream / "owners",
        )
    slot.stage.place_creatures(procedure.rules.creature)
    slot.stage.finish()


def _show_quest(mission: Mission[Any], stage: BareStage) -> None:
    if scene := mission.quest.scene:
        stage.insist(
            scene.reworded((stage.stream / "sight").pick([scene.text, *mission.quest.sights])), mission.blanks
        )
