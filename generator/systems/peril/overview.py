"""The pages that hold the adventure together: the situation, what is known, and how it ends."""

from generator.dice import Stream
from generator.model.adventure import Handout, Overview
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.story.people import Faction
from generator.story.telling import town_talk
from generator.story.wording import a, capital, in_words, reference
from generator.systems.peril.delve import Delve
from generator.systems.peril.lair import SLOTS, descents
from generator.systems.peril.quests import schemes
from generator.systems.peril.records import LevelChange, Quest


def facts(delve: Delve) -> list[str]:
    """The one that is known at the start, then those that research earns. They tell what is expected."""
    lair = delve.lair
    told = {
        "type": delve.phrase("fact-type", a_type=a(lair.expected_type.name)),
        "theme": delve.phrase("fact-theme", theme=lair.expected_theme.name),
        **{
            "monster" if slot == SLOTS[0] else slot: delve.phrase(f"fact-{slot}", family=delve.names[slot])
            for slot in SLOTS
        },
    }
    return [told.pop(lair.known), *told.values()]


def dungeon_is(delve: Delve) -> str:
    lair = delve.lair
    return delve.say(
        "dungeon-is",
        a_theme=a(lair.theme.name),
        type=lair.type.name,
        actual=lair.peril(),
        rule=lair.theme.rule,
    )


def arrival_note(delve: Delve) -> str:
    lair = delve.lair
    parts = [delve.say("arrival", roll=lair.arrival_roll, name=lair.arrival.name, result=lair.arrival.text)]
    if lair.expected_type != lair.type:
        parts.append(delve.say("not-type", a_type=a(lair.expected_type.name)))
    if lair.expected_theme != lair.theme:
        parts.append(delve.say("not-theme", theme=lair.expected_theme.name))
    return " ".join(parts)


def write_overview(
    delve: Delve, quest: Quest, fight: Encounter, dungeon: Dungeon, stream: Stream
) -> tuple[Overview, Handout]:
    """Also returns the patron's letter."""
    teller, premise, lair = delve.teller(), delve.setting.premise, delve.lair
    now = delve.phrase("ruled" if schemes(delve, fight) else "squatted")
    known, *unknown = facts(delve)
    rules = [delve.say("known", told=lair.told, fact=known)]
    if down := descents(lair.peril(), least := lair.peril(len(dungeon.floors))):
        floors = delve.phrase("floors" if down > 1 else "one-floor", count=in_words(down))
        rules.append(delve.say("deeper-unseen" if delve.solo else "deeper", least=least, descents=floors))
    if not delve.solo:  # where the facts are face down
        rules.append(delve.say("research", facts="; ".join(unknown)))
    want = stream.pick(delve.library.entries("story/factions", Faction)[lair.ecology[0]].wants)
    ask = teller.tell(quest.ask)
    overview = Overview(
        pitch=teller.tell((stream / "pitch").pick(quest.pitches)),
        situation=" ".join(
            map(teller.tell, (premise.built, premise.fell, now, quest.situation, premise.doom))
        ),
        hook=delve.say("hook", ask=ask),
        quest=Section(
            title=quest.name,
            text=[delve.say("goal", goal_text=quest.goal), delve.say("reward")],
            bullets=rules,
        ),
        who=[
            dungeon_is(delve),
            delve.say("ecology"),
            delve.say("who-villain", where=reference(dungeon.goal or "")),
            delve.say("who-band", want=want),
        ],
        rumours=(stream / "order").shuffled(town_talk(teller, delve.setting, stream / "rumours")),
        adjusting=" ".join(map(delve.say, ("adjusting",) if delve.solo else ("adjusting", "key-help"))),
        approach="" if delve.solo else teller.tell(premise.approach),
    )
    return overview, Handout(
        title=delve.say("letter"), text=[ask, delve.say("letter-pay")], signed=delve.say("signed")
    )


def write_finale(delve: Delve, quest: Quest, dungeon: Dungeon, stream: Stream) -> list[Section]:
    """The last challenge, the way out, success and failure."""
    floor, library = len(dungeon.floors), delve.library
    teller = delve.teller(floor)
    way = library.roll("peril/going-up", stream / "up").read(LevelChange)
    scene, late = teller.tell(quest.finale), [] if delve.solo else [delve.phrase("late")]
    texts = {
        "finale": [
            scene
            if delve.solo
            else delve.say("finale-where", where=reference(dungeon.goal or ""), scene=scene),
            delve.say("twist", floor, twist=library.roll("peril/twists", stream / "twist").text),
        ],
        "leaving": [delve.say("way-out", way=a(way.name), note=way.note)],
        "won": [teller.tell(quest.success)],
        "lost": [" ".join(map(teller.tell, (*late, quest.failure, delve.setting.premise.doom)))],
    }
    return [Section(title=capital(delve.phrase(name)), text=text) for name, text in texts.items()]
