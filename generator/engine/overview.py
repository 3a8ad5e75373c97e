"""The page that holds an adventure together: the situation, the hook, the quest's terms and the rumours."""

from collections.abc import Sequence
from typing import Any

from generator.dice import Stream
from generator.engine.plot_text import brief_plot
from generator.floorplan.routes import Routes
from generator.game.procedure import AnyProcedure
from generator.game.quests import Mission, pay_for
from generator.model.adventure import Handout, Overview, Rumour
from generator.model.pieces import Section
from generator.story.facts import Informant
from generator.story.telling import Teller
from generator.story.themes import Setting
from generator.story.wording import reference

MAX_NAMED = 3  # of the people who are met inside


def write_overview(
    procedure: AnyProcedure, missions: Sequence[Mission[Any]], routes: Routes
) -> tuple[Overview, Handout]:
    """Returns the overview and the patron's letter. It also gives everyone who is met their facts to tell."""
    teller, stream, premise = procedure.teller, procedure.stream / "overview", procedure.setting.premise
    mission, quest = missions[0], missions[0].quest
    role = "" if procedure.arc else quest.role  # a campaign has one patron
    office = teller.say("other-role", role=role) if role else teller.say("role")
    ask, past = (
        teller.tell(stream.pick(quest.asks)),
        {"built": teller.tell(premise.built), "fell": teller.tell(premise.fell)},
    )
    overview = Overview(
        pitch=teller.tell((stream / "pitch").pick(quest.pitches)),
        situation=" ".join(filter(None, map(teller.tell, procedure.situation(mission)))),
        hook=teller.say("other-hook" if role else "hook", office=office, ask=ask, **past),
        quest=_terms(teller, mission),
        side_quest=_terms(teller, missions[1]) if missions[1:] else None,
        rumours=town_talk(teller, procedure.setting, stream / "rumours"),
        adjusting=teller.tell_phrase("adjusting"),
        approach=teller.tell(quest.opening or premise.approach),
    )
    if procedure.plot:
        brief_plot(procedure, mission, overview)
    informant = Informant(
        teller, routes, procedure.stream / "facts", marks_lies=procedure.request.play != "solo"
    )
    informant.hearsay = (
        [teller.tell(event.told) for event in procedure.plot.plot.events] if procedure.plot else []
    )
    procedure.brief(overview, mission, informant)
    informant.brief(procedure.meetings)
    overview.rumours = (stream / "order").shuffled(overview.rumours)
    for each in [meeting for meeting in procedure.meetings if meeting.area and meeting.want][:MAX_NAMED]:
        about = {"name": each.encounter.name, "kind": each.kind, "want": each.want}
        overview.who.append(teller.say("who-npc", room=reference(each.area or ""), **about))
    if "who-merchant" in teller.phrases and not any(meeting.trades for meeting in procedure.meetings):
        overview.who.append(teller.say("who-merchant"))
    terms = [teller.say("letter-pay", pay=pay_for(teller, mission))] if mission.reward else []
    return overview, Handout(
        title=teller.say("letter"), text=[ask, *terms], signed=teller.say("signed", office=office)
    )


def _terms(teller: Teller, mission: Mission[Any]) -> Section:
    quest, own = mission.quest, teller.knowing(mission.blanks)
    return Section(
        title=quest.name,
        text=[
            own.say("goal", goal_text=own.tell(quest.goal)),
            own.say("reward", pay=pay_for(teller, mission)),
        ],
        bullets=[*map(own.tell, quest.rules)],
    )


def town_talk(teller: Teller, setting: Setting, stream: Stream) -> list[Rumour]:
    """Returns three true rumours, then two false ones."""
    true, false = setting.premise.true_rumours, setting.premise.false_rumours
    rumours = [Rumour(text=teller.tell(text), true=True) for text in stream.shuffled(true)[:3]]
    return rumours + [
        Rumour(text=teller.tell(text), true=False, truth=teller.tell(truth))
        for text, truth in stream.shuffled(false.items())[:2]
    ]
