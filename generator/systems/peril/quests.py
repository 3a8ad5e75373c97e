"""What the party is asked to do, who waits at the end of it, and what it is called."""

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.writing import slug
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.story.occupants import leader_name
from generator.story.people import Doing, Faction
from generator.story.titles import named_and_plain, pick_title, short_enough
from generator.story.wording import a
from generator.systems.peril.delve import Delve, within
from generator.systems.peril.lair import SLOTS, families
from generator.systems.peril.monsters import monster_of
from generator.systems.peril.records import Quest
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
