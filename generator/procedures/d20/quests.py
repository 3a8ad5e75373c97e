"""The quests' records, and choosing which are in play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.game.quests import Quest
from generator.model.dungeon import Dungeon
from generator.model.pieces import Item
from generator.story.plots import Villain
from generator.story.wording import listed
from generator.tables import Library

MAX_ROLLS = 200
SPELLINGS = {"rumor": "rumour", "free-the-merchant": "rescue-the-merchant", "artefact": "artifact"}


class Hoard(Record):
    count: int
    where: str
    shift: int = 0  # levels above the party's


class Lot(Record):
    """Dice times the level of one valuable thing."""

    name: str
    one: str
    dice: str
    each: int
    where: str


class Gifts(Record):
    treasures: int = 0
    major_items: int = 0


class D20Quest(Quest):
    rank: Literal["main", "special", "high", "side", "part"] = "main"  # a part belongs to one quest
    least_level: int = 1
    first_adventure: bool = True
    earned: str = ""
    offers: int = 0  # it is no quest itself, but a choice among so many main ones

    ending: Literal["goal", "cell", "exit", "none"] = "goal"
    goal_rooms: int = 1
    sections: int = 0  # corridors only, at least so long
    fights: int = 0
    most_doors: int = 2
    themes: list[str] = []
    side_quest: str = ""

    foes: Literal["quest-room", "single", "hunt", "dragon", "bounty", "sentry"] = "quest-room"
    level_shift: int = 0
    natural_armour: int = 0
    immunity: str = ""
    parley: dict[str, str] = {}
    captive: str = ""
    prize: str = ""  # a table
    carried: list[Item] = []  # one for each quest room
    hoard: Hoard | None = None
    lot: Lot | None = None

    reward: int = 0  # gold pieces a level
    reward_dice: str = "1"
    gifts: Gifts = Gifts()

    @property
    def villain(self) -> Villain:
        """What it has for a plot. A sentry or a thief in hiding is the master of nothing."""
        if self.ending != "goal" or self.foes in ("bounty", "sentry"):
            return "none"
        return "beast" if self.foes == "hunt" else "schemer"

    def least_rooms(self, floors: int, side_quest: bool) -> int:
        if self.sections:
            return 0
        own = {"goal": self.goal_rooms, "cell": 2}.get(self.ending, 0)
        return max(own + side_quest, self.fights, floors)


@dataclass(frozen=True)
class Commission:
    keys: list[str]  # of the quest, and of any side quest
    terms: D20Quest | None = None  # a special quest that only changes how the main one was come by
    declined: str = ""


def quests(library: Library) -> dict[str, D20Quest]:
    return library.entries("dungeon-bash/quests", D20Quest)


def choose_quests(
    library: Library,
    asked: str | None,
    level: int,
    rooms: int,
    floors: int,
    stream: Stream,
    *,
    sized: bool,
    lack: Callable[[D20Quest, bool], str] = lambda quest, with_side: "",
    among: Sequence[D20Quest] = (),
) -> Commission:
    """`sized` says that the dungeon is to have its rooms, so a quest with no rooms is not rolled. `lack` says
    what a quest, with or without a side quest, needs that a given floor plan does not have.
    One that is rolled is `among` any that are given."""
    known = quests(library)
    named = [_find(known, name) for name in asked.replace("+", ",").split(",")] if asked else []
    sides = [key for key in named if known[key].rank == "side"]
    mains = [key for key in named if key not in sides]
    if len(sides) > 1 or len(mains) > 1:
        raise OptionError(
            "--quest takes one quest and at most one side quest.", "Try monster-hunt,petty-warlord."
        )
    terms = known[mains.pop()] if mains and known[mains[0]].offers else None

    def suits(quest: D20Quest) -> bool:
        has_plain_fee = quest.reward and not quest.pay
        return (
            (level > 1 or quest.first_adventure)
            and quest in (among or [quest])
            and quest.least_rooms(floors, bool(sides)) <= rooms
            and not (quest.sections and (sized or sides))
            and not lack(quest, bool(sides or quest.side_quest))
            and bool(has_plain_fee or not (terms and terms.reward))
        )

    offers = mains or _roll_offers(library, terms.offers if terms else 1, suits, stream / "main")
    key = max(offers, key=lambda offer: known[offer].reward)
    quest = known[key]
    if quest.side_quest and sides:
        raise OptionError(f"{quest.name} has a side quest of its own.", "Leave the other one out.")
    side_key = quest.side_quest or next(iter(sides), "")
    if lacking := lack(quest, bool(side_key)):
        raise OptionError(
            f"This floor plan cannot hold {quest.name}, which needs {lacking}.", "Choose another --quest."
        )
    _check_needs(quest, level, rooms, floors, bool(side_key))
    if not side_key and not lack(quest, True) and quest.least_rooms(floors, True) <= rooms:
        side_key = (stream / "side").pick(library.entries("dungeon-bash/side-quests", list[str])[key])
    declined = listed([known[offer].name for offer in offers if offer != key])
    return Commission([key, *[side_key] * (side_key in known)], terms, declined)


def _find(known: dict[str, D20Quest], name: str) -> str:
    wanted = slug(name)
    for other, ours in SPELLINGS.items():
        wanted = wanted.replace(other, ours)
    choices = [key for key, quest in known.items() if quest.rank != "part"]
    for key in choices:
        if _bare(key) == _bare(wanted):
            return key
    raise OptionError(
        f"'{name}' is not a quest.", f"{suggest(wanted, choices)} `delvepress tables show quests` lists them."
    )


def _bare(key: str) -> str:
    return key.removeprefix("a-").removeprefix("the-").replace("-", "")


def _roll_offers(
    library: Library, count: int, suits: Callable[[D20Quest], bool], stream: Stream
) -> list[str]:
    offers: list[str] = []
    for _ in range(MAX_ROLLS):
        key = library.roll("dungeon-bash/main-quest", stream).text
        if key not in offers and suits(quests(library)[key]):
            offers.append(key)
            if len(offers) == count:
                break
    # If nothing fits the size, the commonest quest's minimum is the one to report.
    return offers or library.rows("dungeon-bash/main-quest", str)[:1]


def _check_needs(quest: D20Quest, level: int, rooms: int, floors: int, side_quest: bool) -> None:
    if level < quest.least_level:
        raise OptionError(
            f"{quest.name} is not offered at level {level}.", f"Give --level {quest.least_level} or more."
        )
    if rooms < (least := quest.least_rooms(floors, side_quest)):
        extras = (f" on {floors} floors" if floors > 1 else "") + (
            " with its side quest" if side_quest else ""
        )
        raise OptionError(
            f"{quest.name}{extras} needs at least {least} rooms, not {rooms}.",
            f"Give --rooms {least} or more.",
        )


class Pace(Record):
    """Minutes."""

    opening: int
    room: int
    fight: int
    other: int
    finale: int

    def hours(self, dungeon: Dungeon, fights: float | None = None) -> float:
        """To the half hour. `fights` is the number to expect, where they are to be drawn from cards."""
        rooms = len(dungeon.rooms())
        kinds = [encounter.kind for area in dungeon.areas().values() for encounter in area.encounters]
        fights = kinds.count("fight") if fights is None else fights
        others = max(len(kinds), rooms) - fights
        minutes = self.opening + self.finale + rooms * self.room + fights * self.fight + others * self.other
        return round(minutes / 30) / 2

    def rooms_in(self, hours: float, fight_share: float) -> int:
        each = self.room + fight_share * self.fight + (1 - fight_share) * self.other
        return max(1, round((hours * 60 - self.opening - self.finale) / each))


def pace(library: Library, level: int) -> Pace:
    return library.look_up("d20/pace", level, Pace)
