"""A quest or side quest as rolled for this party: its foes, its prize and its pay."""

from collections import Counter
from dataclasses import dataclass, field

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.story.occupants import leader_name
from generator.story.wording import a, listed
from generator.systems.d20.coins import GP, money
from generator.systems.d20.muster import Foes
from generator.systems.d20.party import clamped
from generator.systems.d20.treasure import roll_item, roll_treasure
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import Entry, written
from generator.systems.dungeon_bash.fights import Fits, recast, within
from generator.systems.dungeon_bash.npcs import classed
from generator.systems.dungeon_bash.quests import Quest

QUEST_ROOM = within(squares=48, widest=4)  # the planner makes the room large enough
SENTRY_LEVEL = 3


class _Prize(Record):
    name: str
    note: str


@dataclass
class Errand:
    quest: Quest
    reward: int  # in copper
    blanks: dict[str, str]
    rooms: list[str] = field(default_factory=list)  # the goal last
    foes: Foes = field(default_factory=dict)
    leader: str = ""
    leader_kind: str = ""


def accept(delve: Delve, quest: Quest, stream: Stream, bonus: int = 0) -> Errand:
    reward = (quest.reward * Dice.parse(quest.reward_dice).roll(stream / "reward") + bonus) * delve.level * GP
    blanks = {"reward": money(reward)}
    if quest.prize:
        prize = delve.library.roll(quest.prize, stream / "prize").read(_Prize)
        blanks |= {"prize": prize.name, "prize-note": prize.note}
    gifts = [
        item
        for each in range(quest.gifts.treasures)
        for item in roll_treasure(delve.library, delve.level, stream / "gift" / each)
    ]
    gifts += [
        roll_item(delve.library, "major", stream / "item" / each) for each in range(quest.gifts.major_items)
    ]
    blanks["gifts"] = listed([_in_words(gift) for gift in gifts])
    return Errand(quest, reward, blanks)


def _in_words(item: Item) -> str:
    if item.name == "coins":
        return item.value
    facts = "; ".join(filter(None, (item.value, item.note.rstrip("."))))
    return f"{f'{item.count} ' * (item.count > 1)}{item.name} ({facts})"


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
        table = "monster-hunt" if quest.foes == "hunt" else "dragon-hunt"
        errand.foes = delve.library.roll(f"dungeon-bash/{table}", stream, level=level).read(Entry).foes
    elif quest.foes == "sentry":
        errand.foes = {_outlaw(delve, "fighter", delve.level + SENTRY_LEVEL): 1}
    elif quest.foes == "bounty":
        hired: Counter[str] = Counter()
        for each in range(2):
            dice = stream / "guards" / each
            hired.update(recast(delve, dice.pick(delve.tables.random), within(16, 3), dice, 1))
        errand.foes = {_outlaw(delve, "rogue", delve.level): 1, **hired}
    else:
        is_side, single = quest.is_side, quest.foes == "single"
        entry = quest_room_entry(delve, clamped(level), stream, modifier=-is_side, single=single)
        alone: Fits = (lambda widths: len(widths) == 1 and fits(widths)) if single else fits
        errand.foes = recast(
            delve, entry, alone, stream, 0.3 if single else 0.6 if is_side else 1, led=not single
        )
    _name_leader(delve, errand, stream / "name", delve.arc.master if delve.arc and in_person else "")


def _outlaw(delve: Delve, calling: str, level: int) -> str:
    key, creature = classed(delve, "human", calling, level)
    delve.troupe.cast(key, creature.model_copy(update={"faction": "outlaws"}))
    return key


def _name_leader(delve: Delve, errand: Errand, stream: Stream, given: str) -> None:
    troupe = delve.troupe
    if errand.quest.foes not in ("bounty", "sentry") and not given:
        # The warlord is whoever has the highest rating.
        errand.foes = dict(sorted(errand.foes.items(), key=lambda foe: -troupe.opponent(foe[0]).cr))
    key, count = next(iter(errand.foes.items()))
    chief = troupe.opponent(key)
    if errand.quest.foes in ("hunt", "single"):
        errand.leader = delve.teller.new_name("beast", stream)
    else:
        errand.leader = given or leader_name(delve.teller, chief.faction, chief.manner, stream)
    is_pack = count > 1 and errand.quest.foes in ("hunt", "dragon")
    errand.leader_kind = (
        delve.say("pack", count=str(count), plural=chief.plural) if is_pack else a(chief.name)
    )
