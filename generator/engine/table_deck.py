"""Any table as a deck, so that drawing a card is as fair as rolling."""

import math
import warnings
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from textwrap import shorten

from generator.dice import Dice, Stream
from generator.engine.credits import credits_from
from generator.errors import OptionError
from generator.game.odds import deal, row_odds
from generator.game.request import Request
from generator.model.cards import TextCard
from generator.model.deck import TABLE_DECK, Deck
from generator.model.pieces import Section
from generator.story.wording import capital, fill, in_words, verbatim
from generator.tables import Library
from generator.tables.fields import name_and_fields
from generator.tables.own import folders_behind
from generator.tables.table import Row, Table, write_range

MAX_CARDS = 1000
LARGEST_EXACT, ROUNDED = 120, 108  # past the first, the odds are rounded to the second: twelve sheets
MAX_SUMS = 500_000  # in working out a die's odds
LONGEST_HEADLINE, MAX_HEADLINES = 220, 4
LONGEST_TITLE, SHORT_FIGURE = 60, 16
ONE_FACE = Dice(((1, 1),))


def deck_from_table(library: Library, request: Request, name: str, count: int | None) -> Deck:
    table, level = library.find(name, request.system), request.level or 1
    if count is not None and not 1 <= count <= MAX_CARDS:
        raise OptionError(f"--count cannot be {count}.", f"Give a number from 1 to {MAX_CARDS:,}.")
    for die in (inner.die for inner in table.inner_tables() if inner.die):
        if sum(abs(dice) * sides for dice, sides in die.pools) * _widest_step(die) > MAX_SUMS:
            raise OptionError(f"{table.id} has too large a die for a deck: {die}.", "Use `delvepress roll`.")
    odds, stream = row_odds(table, level), Stream(request.seed) / "table"
    exact = math.lcm(*(chance.denominator for _, chance in odds))
    size = count or _usual_size(table, exact, len(odds))
    hands = _hands(table, odds, size, stream)
    if missed := len(odds) - len({id(row) for row in hands[0]}):
        remedy = f" --count {exact} gives each its exact share." * (exact <= MAX_CARDS)
        warnings.warn(f"With {size} cards, {missed} of the {len(odds)} rows have none.{remedy}", stacklevel=1)
    words = library.entries("story/table-decks", str)
    cards = [
        _card(library, table, rows, stream / number, level, words)
        for number, rows in enumerate(zip(*hands, strict=True))
    ]
    for number, card in enumerate(cards, 1):
        card.code = str(number)
    fairness = "apart" if table.separate else "rounded" if size % exact else "exact"
    blanks = {"count": f"{size:,}", "die": str(table.die or level)}
    rules = [fill(words[key], blanks) for key in ("draw", fairness if table.die else "level", "replace")]
    command = request.command("deck", table=table.id, count=count)
    return Deck(
        system=request.system,
        seed=request.seed,
        request={"table": table.id} | ({"count": count} if count else {}),
        kind=TABLE_DECK,
        title=table.title,
        coins={},
        how_to_play=[Section(title=words["title"], text=[table.note] * bool(table.note), bullets=rules)],
        cards=cards,
        credits=credits_from(library, command, *folders_behind(library, [table])),
    )


def _widest_step(die: Dice) -> int:
    return 1 if len(die.pools) == 1 == die.pools[0][0] else die.highest - die.lowest + 1


def _usual_size(table: Table, exact: int, rows: int) -> int:
    if rows > MAX_CARDS:
        cause = f"{table.id} has {rows:,} rows, and a deck has at most {MAX_CARDS:,} cards."
        raise OptionError(cause, "Give --count for a fair sample of them.")
    return exact if exact <= max(LARGEST_EXACT, rows) else max(ROUNDED, rows)


def _hands(table: Table, odds: list[tuple[Row, Fraction]], size: int, stream: Stream) -> list[list[Row]]:
    """Columns that are rolled apart are dealt apart."""
    if not table.separate:
        return [deal(odds, size, stream)]
    return [(stream / name / "order").shuffled(deal(odds, size, stream / name)) for name in table.columns]


def _card(
    library: Library, table: Table, rows: tuple[Row, ...], stream: Stream, level: int, words: dict[str, str]
) -> TextCard:
    row = rows[0]
    card = TextCard(kind="result", title=verbatim(shorten(table.title, LONGEST_TITLE, placeholder="…")))
    if table.die and not table.separate and not row.key and row in table.rows:
        card.subtitle = fill(words["rolled"], {"die": str(table.die), "roll": write_range(row.low, row.high)})
    if row.again:
        card.emblem = words["emblem"]
        card.headlines = {"": fill(words["again"], {"count": in_words(row.again)})}
        return card
    if table.separate:
        row = replace(
            row, result={name: each.result[name] for name, each in zip(table.columns, rows, strict=True)}
        )
    # As a table of one row, so that the dice and tables that it names are rolled for this card.
    single = replace(table, rows=(row,), die=ONE_FACE, separate=False)
    name, fields = name_and_fields(library.roll(single, stream, level=level).value, row, table)
    fields = {label: text for label, text in fields.items() if text}
    fields = {label: capital(text) for label, text in fields.items()}
    letters = sum(map(len, fields.values()))
    card.emblem = words["emblem"] if letters <= LONGEST_HEADLINE and len(fields) <= MAX_HEADLINES else ""
    if card.emblem and not name:
        card.headlines = fields
    else:
        card.headlines = {"": name} if name else {}
        card.lines = _lines(fields)
    return card


def _lines(fields: dict[str, str]) -> list[str]:
    """In a long record, short figures share a line."""
    lines = []
    for is_short, run in groupby(fields.items(), key=lambda field: len(field[1]) <= SHORT_FIGURE):
        texts = [f"**{label}:** {text}" if label else text for label, text in run]
        lines += [" · ".join(texts)] if is_short and len(fields) > 2 * MAX_HEADLINES else texts
    return lines
