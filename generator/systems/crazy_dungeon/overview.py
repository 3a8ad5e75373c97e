"""The pages that hold the adventure together: the situation, the hook, the rumours and the finale."""

from collections.abc import Iterator, Mapping

from generator.dice import Stream
from generator.floorplan.exits import wall_of
from generator.model.adventure import Handout, Overview, Rumour
from generator.model.dungeon import Area, Dungeon
from generator.model.pieces import Section
from generator.story.occupants import foes_in_words
from generator.story.telling import town_talk
from generator.story.wording import capital, reference
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.encounters import Stranger
from generator.systems.crazy_dungeon.quests import Errand

MOST_KINDS, MOST_STRANGERS = 3, 2


def write_overview(
    delve: Delve, errand: Errand, dungeon: Dungeon, strangers: Mapping[str, Stranger], stream: Stream
) -> tuple[Overview, Handout]:
    """Also gives each stranger a fact to tell, and returns the patron's letter."""
    quest, premise, tell = errand.quest, delve.setting.premise, delve.teller.tell
    ask, areas = tell(stream.pick(quest.asks)), dungeon.areas()
    facts = _facts(delve, dungeon, stream / "facts")
    for area_id in strangers:
        areas[area_id].encounters[0].tells = [_fact_for(facts, list(areas), area_id)]
    rumours = [
        *town_talk(delve.teller, delve.setting, stream / "talk"),
        Rumour(text=delve.say("rumour-villain"), true=True),
    ]
    overview = Overview(
        pitch=tell((stream / "pitch").pick(quest.pitches)),
        situation=" ".join(
            map(tell, (premise.built, premise.fell, delve.say("ruled"), quest.situation, premise.doom))
        ),
        hook=delve.say("hook", ask=ask),
        quest=Section(
            title=quest.name, text=[delve.say("goal", goal_text=tell(quest.goal)), delve.say("reward")]
        ),
        who=list(_who(delve, dungeon, strangers, stream / "who")),
        rumours=(stream / "rumours").shuffled(rumours),
        preparation=[delve.say("ask-around", fact=_fact_for(facts, list(areas), dungeon.first_area()))],
        adjusting=delve.say("adjusting"),
        approach=tell(premise.approach),
    )
    signed = f"{delve.setting.patron}, {delve.say('office')}"
    return overview, Handout(title=delve.say("letter"), text=[ask, delve.say("letter-pay")], signed=signed)


def _who(delve: Delve, dungeon: Dungeon, strangers: Mapping[str, Stranger], stream: Stream) -> Iterator[str]:
    book, areas = delve.book, dungeon.areas()
    yield delve.say("who-villain", trait=delve.library.roll("story/villain-traits", stream).text)
    met = [
        group.creature
        for area in areas.values()
        for encounter in area.encounters
        for group in encounter.groups
        if not group.name
    ]
    wants = book.entries("monster-wants", list[str])
    for key in sorted(dict.fromkeys(met), key=lambda key: -met.count(key))[:MOST_KINDS]:
        if key in wants:
            yield delve.say(
                "who-monsters", kinds=capital(book.monsters[key].plural), want=(stream / key).pick(wants[key])
            )
    for area_id, stranger in list(strangers.items())[:MOST_STRANGERS]:
        name = areas[area_id].encounters[0].name
        yield delve.say(
            "who-stranger", name=name, kind=stranger.kind, room=reference(area_id), want=stranger.want
        )
    yield delve.say("who-keeper")


def _facts(delve: Delve, dungeon: Dungeon, stream: Stream) -> list[tuple[str, str]]:
    """Each with the area that it is about."""
    areas, facts = dungeon.areas(), []

    def note(phrase: str, area: Area, **more: str) -> None:
        facts.append(
            (area.id, delve.say(phrase, name=area.name.removeprefix("The "), room=reference(area.id), **more))
        )

    for room in dungeon.rooms():
        for encounter in room.encounters:
            if room.id == dungeon.goal:
                note("fact-goal", room)
            elif encounter.kind == "trap":
                note("fact-trap", room, trap=encounter.name)
            elif encounter.stars > 1:
                note("fact-foes", room, foes=foes_in_words(encounter, delve.blocks))
    for link in dungeon.links:
        rooms = [areas[end] for end in (link.source, link.target) if areas[end].kind == "room"]
        if link.secret and rooms:
            note("fact-secret", rooms[0], wall=wall_of(link, rooms[0].id))
    return stream.shuffled(facts)


def _fact_for(facts: list[tuple[str, str]], order: list[str], here: str) -> str:
    """About somewhere further on, if it can be. It goes to the back, to be told again last."""
    fact = next((fact for fact in facts if order.index(fact[0]) > order.index(here)), facts[0])
    facts.append(facts.pop(facts.index(fact)))
    return fact[1]


def write_finale(delve: Delve, errand: Errand) -> list[Section]:
    quest = errand.quest
    texts = {
        "finale": quest.finale,
        "success": quest.success,
        "failure": quest.failure,
        "loose-ends": f"{delve.say('still-there')} {delve.setting.premise.doom}",
    }
    return [Section(title=delve.say(name), text=[delve.teller.tell(text)]) for name, text in texts.items()]
