"""Mishaps and Opportunities, as lines of a key and as cards."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.dice import Stream
from generator.game.odds import deal, table_odds
from generator.model.cards import TextCard
from generator.model.pieces import Item, Parcel
from generator.procedures.peril.records import Happening
from generator.story.strangers import draw_stranger
from generator.story.telling import Teller
from generator.story.wording import a, listed

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


MONSTERS = "monster"  # the kind of Mishap that is a fight
STRANGER = "stranger"  # the kind of Opportunity that is a person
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
    source: str  # of the loot
    doing: str


def choices(game: "Peril", table: str, kind: str) -> list[Happening]:
    """With a plot, those that are told of its place and people come first."""
    own = game.library.entries(f"peril/{LISTS[table]}-in-plot", list[Happening])
    fresh = [each for each in own.get(kind, []) if not game.teller.variety.uses(each.text)]
    if fresh and game.teller.follows_plot(f"peril/{kind}-{LISTS[table]}"):
        return fresh
    if kind != "theme":
        return game.library.rows(f"peril/{kind}-{LISTS[table]}", Happening)
    if game.teller.follows_plot("peril/theme-mishaps"):
        return choices(game, table, "hazard")
    themed = game.library.entries("peril/theme-mishaps", list[Happening]).get(game.lair.theme.name, [])
    fresh = [each for each in themed if not game.teller.variety.uses(each.text)]
    return fresh or [*themed, *choices(game, table, "hazard")]


def roll_happening(game: "Peril", table: str, floor: int, stream: Stream, kind: str = "") -> Told:
    kind = kind or game.library.roll(f"peril/{table}", stream / "kind").text
    teller, by_text = game.teller_on(floor), {each.text: each for each in choices(game, table, kind)}
    if kind == STRANGER and teller.follows_plot("peril/stranger-opportunities"):
        happening = _stranger(teller, stream)
    else:
        happening = by_text[teller.variety.draw(by_text, stream)]
    loot = game.rules.treasure(happening.loot, teller, stream / "loot", floor) if happening.loot else []
    blanks = {}
    if "{stranger}" in happening.text:
        blanks["stranger"] = teller.new_name("human", stream / "stranger")
    text, roll = (teller.tell(part, blanks) for part in (happening.text, happening.roll))
    result = listed([_in_words(teller, item) for item in loot]) or teller.within(happening.result)
    return Told(
        table,
        kind,
        happening.name,
        text,
        roll,
        result,
        teller.within(happening.risk),
        loot,
        happening.loot,
        happening.doing,
    )


def _stranger(teller: Teller, stream: Stream) -> Happening:
    drawn, name = dict(draw_stranger(teller, stream)), teller.new_name("human", stream / "stranger")
    parts = {
        part: teller.say(f"met-{part}", stranger=name, **drawn) for part in ("text", "roll", "result", "risk")
    }
    return Happening(name=name, **{part: text.removesuffix(".") for part, text in parts.items()})


def as_note(game: "Peril", told: Told) -> str:
    if not told.roll and game.plot:  # the room has its own subject
        return game.teller.say(f"bare-{told.table}")
    if not told.roll:
        return game.teller.say(f"no-{told.table}", name=told.name, text=told.text)
    return f"{_attempt(game, told)}: {told.result}."


def as_parcel(game: "Peril", told: Told) -> Parcel:
    """It prints just as a note would, and its treasure can be counted, edited and rerolled."""
    return Parcel(where=_attempt(game, told), items=told.loot, source=told.source)


def _attempt(game: "Peril", told: Told) -> str:
    risk = game.teller.say("risk", result=told.risk) if told.risk else ""
    return game.teller.say(told.table, name=told.name, text=told.text, roll=told.roll, risk=risk)


def as_card(game: "Peril", told: Told) -> TextCard:
    is_mishap = told.table == "mishap"
    card = TextCard(kind="mishap" if is_mishap else "opportunity", title=told.name, aloud=told.text)
    card.emblem = game.library.entries("peril/emblems", str).get(told.kind, "")
    if not told.roll:
        card.step = game.teller.say(f"{told.table}-none")
    elif is_mishap:
        card.step = " ".join(
            [*([game.teller.say("monsters-first")] * (told.kind == MONSTERS)), f"{told.roll}."]
        )
        card.lines = [game.teller.say("failure", result=told.result)]
    else:
        card.step = game.teller.say("try", roll=told.roll)
        card.lines = [game.teller.say("success", result=told.result)]
        card.lines += [game.teller.say("failure", result=told.risk)] if told.risk else []
    return card


def deal_cards(
    game: "Peril", table: str, count: int, stream: Stream, only: tuple[str, ...] = ()
) -> list[TextCard]:
    """In the odds of the table, or of those of its rows that are named."""
    odds = [pair for pair in table_odds(game.library, f"peril/{table}", str) if pair[0] in (only or pair[:1])]
    if game.library.is_pinned(f"peril/{table}"):
        odds = [(game.library.roll(f"peril/{table}", stream).text, odds[0][1])]
    kinds = deal(odds, count, stream / "deal")
    return [
        as_card(game, roll_happening(game, table, 1, stream / place, kind))
        for place, kind in enumerate(kinds)
    ]


def _in_words(teller: Teller, item: Item) -> str:
    if item.name == "coins":
        return item.value
    return teller.say("relic" if item.note else "worth", name=a(item.name), value=item.value, note=item.note)
