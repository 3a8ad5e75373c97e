"""Mishaps and Opportunities, as lines of a key and as cards."""

from dataclasses import dataclass

from generator.dice import Stream
from generator.model.cards import TextCard
from generator.model.pieces import Item, Parcel
from generator.story.wording import listed
from generator.systems.odds import deal, table_odds
from generator.systems.peril.delve import Delve, within
from generator.systems.peril.records import Happening
from generator.systems.peril.treasure import item_in_words, roll_items

MONSTERS = "monster"  # the kind of Mishap that is a fight
LISTS = {"mishap": "mishaps", "opportunity": "opportunities"}


@dataclass(frozen=True)
class Told:
    """A happening in one floor's figures."""

    table: str  # "mishap" or "opportunity"
    kind: str  # its row there
    name: str
    text: str
    roll: str
    result: str
    risk: str
    loot: list[Item]
    doing: str


def choices(delve: Delve, table: str, kind: str) -> list[Happening]:
    if kind != "theme":
        return delve.library.rows(f"peril/{kind}-{LISTS[table]}", Happening)
    own = delve.library.entries("peril/theme-mishaps", list[Happening]).get(delve.lair.theme.name, [])
    fresh = [each for each in own if not delve.narrator.lots.uses(each.text)]
    return fresh or [*own, *choices(delve, table, "hazard")]


def roll_happening(delve: Delve, table: str, floor: int, stream: Stream, kind: str = "") -> Told:
    kind = kind or delve.library.roll(f"peril/{table}", stream / "kind").text
    teller, by_text = delve.teller(floor), {each.text: each for each in choices(delve, table, kind)}
    happening = by_text[teller.lots.draw(by_text, stream)]
    loot = roll_items(delve, happening.loot, floor, stream / "loot") if happening.loot else []
    blanks = {}
    if "{stranger}" in happening.text:
        blanks["stranger"] = teller.new_name("human", stream / "stranger")
    text, roll = (teller.tell(part, blanks) for part in (happening.text, happening.roll))
    result = listed([item_in_words(delve, item) for item in loot]) or within(teller, happening.result)
    return Told(
        table, kind, happening.name, text, roll, result, within(teller, happening.risk), loot, happening.doing
    )


def as_note(delve: Delve, told: Told) -> str:
    if not told.roll:
        return delve.phrase(f"no-{told.table}", name=told.name, text=told.text)
    return f"{_attempt(delve, told)}: {told.result}."


def as_parcel(delve: Delve, told: Told) -> Parcel:
    """It prints just as a note would, and its treasure can be counted, edited and rerolled."""
    return Parcel(where=_attempt(delve, told), items=told.loot)


def _attempt(delve: Delve, told: Told) -> str:
    risk = delve.phrase("risk", result=told.risk) if told.risk else ""
    return delve.phrase(told.table, name=told.name, text=told.text, roll=told.roll, risk=risk)


def as_card(delve: Delve, told: Told) -> TextCard:
    is_mishap = told.table == "mishap"
    card = TextCard(kind="mishap" if is_mishap else "opportunity", title=told.name, aloud=told.text)
    card.emblem = delve.library.entries("peril/emblems", str).get(told.kind, "")
    if not told.roll:
        card.step = delve.phrase(f"{told.table}-none")
    elif is_mishap:
        card.step = " ".join([*([delve.phrase("monsters-first")] * (told.kind == MONSTERS)), f"{told.roll}."])
        card.lines = [delve.phrase("failure", result=told.result)]
    else:
        card.step = delve.phrase("try", roll=told.roll)
        card.lines = [delve.phrase("success", result=told.result)]
        card.lines += [delve.phrase("failure", result=told.risk)] if told.risk else []
    return card


def deal_cards(
    delve: Delve, table: str, count: int, stream: Stream, only: tuple[str, ...] = ()
) -> list[TextCard]:
    """In the odds of the table, or of those of its rows that are named."""
    odds = [
        pair for pair in table_odds(delve.library, f"peril/{table}", str) if pair[0] in (only or pair[:1])
    ]
    if delve.library.is_pinned(f"peril/{table}"):
        odds = [(delve.library.roll(f"peril/{table}", stream).text, odds[0][1])]
    kinds = deal(odds, count, stream / "deal")
    return [
        as_card(delve, roll_happening(delve, table, 1, stream / place, kind))
        for place, kind in enumerate(kinds)
    ]
