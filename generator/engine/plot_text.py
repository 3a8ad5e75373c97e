"""Writing the plot into the rooms, the overview and the finale."""

from typing import Any

from generator.game.procedure import AnyProcedure, Slot
from generator.game.quests import Mission
from generator.game.rules import FIXED
from generator.model.adventure import Adventure, Overview, Rumour
from generator.model.pieces import Item, Parcel, Section
from generator.model.story import OLD_DAYS, Event
from generator.story.plots import UPSET
from generator.story.scenes import Scene
from generator.story.situation import Situation
from generator.story.stage import BareStage
from generator.story.themes import RoomKind
from generator.story.threads import found_paper
from generator.story.workings import Relic

MAX_PREMISE_RUMOURS = 2


def tell_role(procedure: AnyProcedure, slot: Slot) -> bool:
    """Puts an area's part in the story before anything else in it.

    Says whether that leaves nothing to describe."""
    situation, role, stage, area = procedure.plot, slot.role, slot.stage, slot.area
    assert situation and role
    stage.occupants_first, is_sober = True, situation.story.tone != "wry"
    if not role.is_told:
        return _tell_plainly(procedure, slot) if is_sober or area.kind == "passage" else False
    sights, notes, stage.sights, area.notes, stage.promised = stage.sights, area.notes, [], [], 0
    blanks = {"nook": role.rooms[0].nook if role.rooms else stage.teller.say("no-nook")}
    _show_neighbours(situation, slot)
    for room in role.rooms:
        scene = stage.insist(room, blanks, "story" if role.beats or role.evidence or room.relic else "text")
        area.named_for = area.named_for or scene
        if room.relic:
            _hold_relic(procedure, stage, room.relic, room.relic.where, scene)
    for beat in role.beats:
        # What is read before the room's own sentence cannot stand by something in it.
        scene = stage.insist(
            beat.reworded(beat.text.replace(" {nook}", "")) if beat.foremost else beat, blanks
        )
        if beat.foremost and beat.text:
            stage.sights.insert(0, stage.sights.pop())
        area.changes += [situation.places[name] for name in beat.changes]
        if beat is situation.plot.keeper:
            _hold_relic(
                procedure, stage, situation.workings.keeper.gift, stage.teller.say("keepers-own"), scene
            )
        if paper := beat.handout:
            situation.handouts.append(found_paper(paper, stage, {}))
    if "control" in role.landmarks:
        area.changes += situation.story.hazard
    stage.sights, area.notes = stage.sights + sights, area.notes + notes
    door = stage.teller.tell(
        next(filter(None, (*(beat.door for beat in role.beats), *(room.door for room in role.rooms))), "")
    )
    area.at_the_door = (
        f"{door} {area.at_the_door}".strip()
        if UPSET in role.evidence and not role.beats
        else area.at_the_door or door
    )
    area.name = role.rooms[0].name if role.rooms else area.name
    area.evidence = list(dict.fromkeys(role.evidence)) or [OLD_DAYS] * bool(role.rooms)
    area.changes = [area_id for area_id in dict.fromkeys(area.changes) if area_id != area.id]
    if role.rooms or area.kind == "passage":
        return True
    return is_sober and _tell_plainly(procedure, slot)


def _show_neighbours(situation: Situation, slot: Slot) -> None:
    """Shows locals where no fight plays a beat's neighbours: round the chief, or in a room at peace."""
    stage, zone = slot.stage, situation.zone_of("neighbours")
    for beat in slot.role.beats if slot.role and not (slot.fight and slot.fight.doing) else ():
        are_locals = beat.side == "neighbours" and not (slot.fight or slot.visitor or (zone and zone.faction))
        if beat.people and (are_locals or beat is situation.plot.chief):
            seen, note = (
                stage.teller.say(phrase, **dict(beat.people)) for phrase in ("locals-seen", "locals-note")
            )
            stage.insist(Scene(text=seen, notes=[note]))
            slot.area.at_the_door = slot.area.at_the_door or stage.teller.tell(beat.people.sign)


def _tell_plainly(procedure: AnyProcedure, slot: Slot) -> bool:
    """Describes an area that has no room of the premise's: by the flow in a passage, or else with
    no jokes."""
    stage, library = slot.stage, procedure.library
    assert procedure.plot and slot.role
    if slot.area.kind == "room":
        kinds = library.rows("story/sober-rooms", RoomKind)
        stage.set_as(
            [
                [kind for kind in kinds if (kind.size == "tiny") == (stage.size == "tiny")],
                library.rows("story/bare-rooms", RoomKind),
            ]
        )
        return True
    own = procedure.plot.workings.passages if slot.role.on_flow or not procedure.plot.story.flow else []
    themed = procedure.setting.theme.passages if procedure.plot.story.tone == "wry" else []
    plain, variety = library.rows("story/sober-passages", str), stage.teller.variety
    fresh = ([line for line in lines if not variety.uses(line)] for lines in (own, themed))
    stage.open_with(variety.draw(next(filter(None, fresh), plain), stage.stream))
    return True


def _hold_relic(procedure: AnyProcedure, stage: BareStage, relic: Relic, where: str, scene: str) -> None:
    item = Item(name=relic.name, note=stage.teller.within(relic.power), card=procedure.relic_card)
    stage.hold(Parcel(where=stage.teller.tell(where), items=[item], source=FIXED), scene)


def told_story(procedure: AnyProcedure) -> dict[str, Any]:
    """Returns the keys of the saved story that tell the plot."""
    situation, teller = procedure.plot, procedure.teller
    assert situation
    plot, story = situation.plot, situation.story
    events = [Event(id=event.id, text=teller.tell(event.text)) for event in plot.events]
    for zone in story.zones:
        holders = zone if zone.alarm else plot.sides[zone.side]  # an outlying zone has its own ways
        zone.held_by = teller.tell_phrase(
            f"held-by-{zone.side}" + "-alone" * (zone.side == "followers" and plot.villain != "schemer")
        )
        zone.wants, zone.alarm, zone.later = map(teller.tell, (holders.wants, holders.alarm, holders.later))
    prose = {"heading": plot.heading, "doom": "{doom}", "cure": "{cure}"}
    story.bands = {"followers": teller.within("{band}"), "neighbours": teller.within("{neighbours}")}
    kept = {
        name: getattr(story, name)
        for name in ("plot", "tone", "zones", "flow", "hazard", "landmarks", "bands")
    }
    return {**kept, "events": events, **{name: teller.tell(text) for name, text in prose.items()}}


def brief_plot(procedure: AnyProcedure, mission: Mission[Any], overview: Overview) -> None:
    """Tells the overview from the plot: the situation, the hook's background, who is here and the rumours."""
    assert procedure.plot
    plot, tell, stream = procedure.plot.plot, procedure.teller.tell, procedure.stream / "overview" / "plot"
    premise = procedure.setting.premise
    overview.situation = tell(plot.situation)
    if overview.quest and mission.quest.situation:
        overview.quest.text[0] += f" {tell(mission.quest.situation, mission.blanks)}"
    past = "{built} {fell} " * (
        procedure.request.play == "solo" or bool(procedure.stacks([]))
    )  # they read no situation
    overview.hook = f"{tell(past + plot.hook)} {overview.hook}"
    overview.who = [*map(tell, plot.who)]
    true = [*plot.true_rumours, *stream.shuffled(premise.true_rumours)[:MAX_PREMISE_RUMOURS]]
    false = [*plot.false_rumours.items(), *stream.shuffled(premise.false_rumours.items())[:1]]
    if procedure.stacks([]):  # who is at the bottom of the deck is a secret
        true = [text for text in true if "{villain}" not in text]
        false = [(text, truth) for text, truth in false if "{villain}" not in text]
    overview.rumours = [Rumour(text=tell(text), true=True) for text in true]
    overview.rumours += [Rumour(text=tell(text), true=False, truth=tell(truth)) for text, truth in false]


def endings(procedure: AnyProcedure, adventure: Adventure) -> list[Section]:
    """Returns how the story can end. With no GM to have read it, what happened is told here too."""
    assert procedure.plot
    teller, story = procedure.teller, adventure.story
    bullets = [
        teller.tell_phrase("ending", title=title, text=text)
        for title, text in procedure.plot.plot.endings.items()
    ]
    sections = [Section(title=teller.say("endings"), bullets=bullets)]
    if adventure.play == "solo":
        events = [f"**{number}.** {event.text}" for number, event in enumerate(story.events, 1)]
        sections.append(Section(title=story.heading, text=[adventure.overview.situation, *events]))
    return sections
