"""Filling one area. Adventures, campaigns, rerolls and decks all come through here."""

import re
from dataclasses import replace
from typing import Any

from generator.game.procedure import Procedure, Slot
from generator.game.quests import Mission
from generator.story.stage import BareStage
from generator.story.themes import Scene

AnyProcedure = Procedure[Any, Any, Any]


def fill_area(procedure: AnyProcedure, slot: Slot) -> None:
    """Puts into an area what its slot asks for, and makes it a kind of room.

    What must be there comes first, since an area has only so much floor and so many words to read aloud."""
    stage, stream = slot.stage, slot.stage.stream / "encounter"
    procedure.lay_ground(slot)
    if slot.fight:
        procedure.add_fight(slot, replace(slot.fight, floor=stage.floor), stream)
    if slot.trap:
        procedure.add_trap(slot, stream / "trap")
    if slot.visitor:
        meeting = replace(procedure.visitor(slot, stream), area=stage.area.id)
        stage.seat(meeting.encounter, procedure.rules.blocks)
        procedure.meetings.append(meeting)
    procedure.add_features(slot)
    if slot.mission and slot.area.id == slot.mission.rooms[-1]:
        _show_quest(slot.mission, stage)
    if stage.area.kind == "passage":
        stage.open_with(procedure.passage_line(stage))
    elif kinds := procedure.room_kinds(slot):
        stage.set_as(kinds)


def finish_area(procedure: AnyProcedure, slot: Slot) -> None:
    """Spends what words are left, once anything that ties the area to others is in it, and writes it out."""
    procedure.add_details(slot)
    slot.stage.place_creatures(procedure.rules.creature)
    slot.stage.finish()


def _show_quest(mission: Mission[Any], stage: BareStage) -> None:
    """Shows what the quest needs. Its sentence and its rule are there even if there is no floor for it."""
    quest = mission.quest
    if not quest.scene:
        return
    scene = quest.scene.reworded((stage.stream / "sight").pick([quest.scene.text, *quest.sights]))
    text = re.sub(r" (?:by|to|against) the \{wall\} wall", " here", scene.text)
    anywhere = [each.model_copy(update={"spot": "scattered", "size": (1, 1)}) for each in scene.props]
    versions = (
        scene,
        Scene(text=text, props=anywhere, notes=scene.notes),
        Scene(text=text, notes=scene.notes),
    )
    any(stage.show(each, mission.blanks, always=True, part="story") for each in versions)
