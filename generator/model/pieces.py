"""The neutral pieces that every game hands to the press, and their prices.

Prose may hold **bold**, *italics* and [#3], which prints as a link to area 3."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from generator.errors import AdventureError
from generator.files.schema import Record

Coinage = Mapping[str, int]  # each coin's worth in the smallest
AS_TEXT = "\u2063"  # it prints as nothing, and follows a mark in a user's name that is not to be obeyed
BOLD = re.compile(r"\*\*(.+?):?\*\*")
AREA_REFERENCE = re.compile(r"\[#([\w.-]+)\]")
# [name of 3], [foes in 3] and [trap in 3] print as whatever the area now has.
MENTION = re.compile(
    r"\[(name(?= of)|foes(?= in)|leader(?= in)|others(?= in)|trap(?= in)) .. (?=[^\]]*\d)([\w.-]+)\]"
)
# So do these, of a person, a faction, the item on a card, and the quests' pay.
FACT = re.compile(
    r"\[(?:(kind|creature|rating|band|members) of|(name|value|power) on) ([\w.-]+)\]|\[(reward|side reward)\]"
)


def write_money(amount: int, coins: Coinage) -> str:
    parts = []
    ranked = sorted(coins.items(), key=lambda coin: -coin[1])
    for name, worth in ranked:
        count, amount = divmod(amount, worth)
        if count:
            parts.append(f"{count:,} {name}")
    return " ".join(parts) or f"0 {ranked[0][0]}"


def read_money(text: str, coins: Coinage) -> int:
    """An empty text is worth nothing."""
    pattern = r"(\d[\d,]{0,18})\s*([^\W\d]+)"
    parts = re.findall(pattern, text.lower())
    if re.sub(pattern, "", text).strip(" ,") or any(name not in coins for _, name in parts):
        example = " ".join(f"5 {name}" for name in coins)
        raise AdventureError(f"'{text}' is not an amount of money.", f"Use whole coins, like {example}.")
    return sum(int(count.replace(",", "")) * coins[name] for count, name in parts)


class StatBlock(Record):
    name: str  # as in running text: "ghoul", "Ketch the Red"
    plural: str
    kind: str  # "Medium undead"
    family: str = "humanoid"  # chooses the icon
    rating: str = ""  # "CR 1"
    challenge: float | None = Field(default=None, ge=0, le=1e6)  # the figure that fights are rated by
    faction: str = ""
    role: str = ""  # how it fights: "melee (special: paralysis)"
    look: str = ""
    space: int = Field(default=1, ge=1, le=40)  # squares across
    hit_points: int
    stages: list[str] = []  # where health is counted in stages: their names, from unhurt to dead
    xp: int = 0  # for beating one, shared by this party
    vitals: dict[str, str] = {}  # the three or four figures wanted most, by label
    figures: list[dict[str, str]] = []  # further rows of labelled figures
    lines: list[str] = []  # attacks, senses, defences, abilities and spells, each led by a bold label

    def stage_track(self, hits: int) -> str:
        """The stage that it starts at, then a box for each hit that it can take."""
        if not 0 < hits < len(self.stages):
            return f"{hits} to {self.stages[-1]}"  # a GM has made it tougher than its kind
        start, *rest = self.stages[-hits - 1 :]
        return " ".join([start, *(f"☐{stage}" for stage in rest)])


class Item(Record):
    name: str  # "potion of blur"; for loose money, "coins"
    value: str = ""  # of the whole lot
    count: int = Field(default=1, ge=1)
    note: str = ""  # what it does
    card: str = ""  # the code of its treasure card, if it is to have one
    on_card: list[str] = []  # more about it, printed only there
    quest: bool = False  # it is what the party came for


class Parcel(Record):
    """Treasure that lies in one place."""

    where: str = ""  # "Carried", "In the chest"; absent where a note already tells of it
    items: list[Item]
    source: str = ""  # the kind of treasure that a reroll puts here, such as "cache"; "fixed" for none
    scene: str = ""  # the one in its area that it comes and goes with


class Grid(Record):
    header: list[str] = []
    rows: list[list[str]]


class Question(Record):
    """A box of a flow-chart. Yes leads to `then`, or on to `further`; no leads to the next box."""

    ask: str
    then: str = ""
    further: Question | None = None
    otherwise: str = ""  # where no ends, for a `further` question


class Chart(Record):
    title: str
    questions: list[Question]
    otherwise: str


class Track(Record):
    """A row of numbered boxes to mark or move a coin along."""

    first: int = 1
    last: int
    marks: dict[int, str] = {}


class Section(Record):
    """A titled piece of rules or story. Its parts print in the order of these fields."""

    title: str
    text: list[str] = []
    bullets: list[str] = []
    table: Grid | None = None
    track: Track | None = None
    blank_rows: int = 0  # ruled rows under the table, to write in


class Aid(Record):
    """Pages to keep open at the table."""

    title: str
    layout: Literal["rules", "charts", "log"] = "rules"
    sections: list[Section] = []
    charts: list[Chart] = []
