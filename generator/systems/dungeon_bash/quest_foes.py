"""Who stands in the way of a quest or side quest."""

from collections import Counter

from generator.dice import Stream
from generator.systems.d20.errands import Errand, name_leader
from generator.systems.d20.fights import Fits, within
from generator.systems.d20.muster import Foes, Muster
from generator.systems.d20.npcs import classed
from generator.systems.d20.party import clamped
from generator.systems.d20.quests import Quest
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import Entry, written
from generator.systems.dungeon_bash.fights import recast
from generator.tables import Library

QUEST_ROOM = within(squares=48, widest=4)  # the planner makes the room large enough
SENTRY_LEVEL = 3
MOST_QUARRIES = 40


def quest_room_entry(
    delve: Delve, level: int, stream: Stream, *, modifier: int = 0, single: bool = False
) -> Entry:
    entries = written(delve.library, "quest-room", level)
    if single:
        entries = [entry for entry in entries if sum(entry.foes.values()) == 1]
    return entries[max(0, stream.between(0, len(entries) - 1) + modifier)]


def muster_foes(delve: Delve, errand: Errand, stream: Stream, fits: Fits = QUEST_ROOM) -> None:
    quest, level = errand.quest, delve.level + errand.quest.level_shift
    in_person = delve.arc.in_person if delve.arc and not quest.is_side else None
    if in_person:
        errand.foes = delve.muster.enlist(in_person)
    elif quest.foes in ("hunt", "dragon"):
        errand.foes = roll_quarry(
            delve.library, delve.muster, quest, level, stream, None if fits is QUEST_ROOM else fits
        )
    elif quest.foes == "sentry":
        errand.foes = {_outlaw(delve, "fighter", delve.level + SENTRY_LEVEL): 1}
    elif quest.foes == "bounty":
        hired: Counter[str] = Counter()
        for each in range(2):
            dice = stream / "guards" / each
            room = _beside([1, *delve.muster.widths(hired)], fits)
            if room([1]):
                hired.update(recast(delve, dice.pick(delve.tables.random), room, dice, 1))
        errand.foes = {_outlaw(delve, "rogue", delve.level): 1, **hired}
    else:
        is_side, single = quest.is_side, quest.foes == "single"
        entry = quest_room_entry(delve, clamped(level), stream, modifier=-is_side, single=single)
        alone: Fits = (lambda widths: len(widths) == 1 and fits(widths)) if single else fits
        errand.foes = recast(
            delve,
            entry,
            alone,
            stream,
            0.3 if single else 0.6 if is_side else 1,
            led=not single,
            monstrous=single,
        )
    name_leader(delve, errand, stream / "name", delve.arc.master if delve.arc and in_person else "")


def roll_quarry(
    library: Library, muster: Muster, quest: Quest, level: int, stream: Stream, fits: Fits | None
) -> Foes:
    """A hunt's foes are never recast, so they are rolled again until they fit; empty if none do."""
    table = "dungeon-bash/monster-hunt" if quest.foes == "hunt" else "dungeon-bash/dragon-hunt"
    for attempt in range(MOST_QUARRIES):
        foes = library.roll(table, stream / attempt if attempt else stream, level=level).read(Entry).foes
        if fits is None or fits(muster.widths(foes)):
            return foes
    return {}


def _beside(taken: list[int], fits: Fits) -> Fits:
    return lambda widths: within(16, 3)(widths) and fits([*taken, *widths])


def _outlaw(delve: Delve, calling: str, level: int) -> str:
    key, creature = classed(delve, "human", calling, level)
    delve.troupe.cast(key, creature.model_copy(update={"faction": "outlaws"}))
    return key
