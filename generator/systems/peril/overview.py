"""The pages that hold the adventure together: the quest, what is known, and how it ends."""

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.writing import slug
from generator.model.adventure import Handout, Overview
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.story.occupants import leader_name
from generator.story.people import Doing, Faction
from generator.story.telling import town_talk
from generator.story.titles import named_and_plain, pick_title, short_enough
from generator.story.wording import a, capital, in_words, reference
from generator.systems.peril.delve import Delve, within
from generator.systems.peril.lair import SLOTS, descents, families
from generator.systems.peril.monsters import monster_of
from generator.systems.peril.records import LevelChange, Quest
from generator.systems.peril.terms import silver, units_for

SPARE_UNITS = 4  # for research, the entrance and rests
DELAYS = 1.5  # how much longer than half an hour an area takes, all told


def quests(delve: Delve) -> dict[str, Quest]:
    return delve.library.entries("peril/quests", Quest)


def choose_quest(delve: Delve, stream: Stream) -> str:
    asked = delve.request.quest
    if asked is None:
        return delve.library.roll("peril/quests", stream).key
    if slug(asked) not in quests(delve):
        raise OptionError(f"'{asked}' is not a quest of Peril.", suggest(slug(asked), quests(delve)))
    return slug(asked)


def cast(delve: Delve, quest: Quest, fight: Encounter, dungeon: Dungeon, stream: Stream) -> None:
    """Names the villain, the prize and the rest, and sets the time allowed."""
    library, teller, family = delve.library, delve.narrator, delve.lair.ecology[0]
    leader = monster_of(library, fight.groups[0].creature)
    fight.groups[0].name = leader_name(teller, leader.name, family, leader.manner, stream / "villain")
    units = SPARE_UNITS + len(dungeon.floors) + units_for(library, round(DELAYS * len(dungeon.areas())))
    delve.names |= {
        "villain": fight.groups[0].name,
        "villain-kind": a(leader.name),
        "band": stream.pick(library.entries("story/factions", Faction)[family].bands),
        "prize": stream.pick(quest.prizes or [""]),
        "captive": teller.new_name("human", stream / "captive"),
        "outfitter": teller.new_name("human", stream / "outfitter"),
        "units": str(units),
        "hours": str(units * library.entries("peril/minutes", int)["unit"] // 60),
        "pay": silver(library, delve.worth("reward", len(dungeon.floors), stream)),
        **{slot: families(library)[key] for slot, key in zip(SLOTS, delve.lair.ecology, strict=True)},
    }
    if schemes(delve, fight):
        fight.doing = teller.lots.draw(library.rows("story/holding-court", Doing), stream / "court").doing
        trait = library.roll("story/villain-traits", stream / "trait").text
        delve.names["trait"] = within(delve.teller(), trait)
        fight.notes = [delve.say("villain-trait")] if delve.solo else []
    else:
        delve.names["trait"] = delve.phrase("beast-trait")


def schemes(delve: Delve, fight: Encounter) -> bool:
    return monster_of(delve.library, fight.groups[0].creature).manner in ("person", "schemer")


def titles(delve: Delve, quest: Quest) -> list[str]:
    named, plain = named_and_plain([*quest.titles, *delve.setting.premise.titles], delve.teller().blanks)
    return [*short_enough(named), *plain]


def choose_title(delve: Delve, quest: Quest, stream: Stream) -> str:
    return pick_title([*quest.titles, *delve.setting.premise.titles], delve.teller().blanks, stream)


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
