"""Making up a deck so that drawing from it is as fair as rolling on its table."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from itertools import product
from typing import TypeVar

from generator.dice import Dice, Stream
from generator.tables import Library
from generator.tables.table import Row, Table

T = TypeVar("T")
Odds = Sequence[tuple[T, Fraction | int]]


def share_out(weights: Sequence[Fraction | int], count: int, stream: Stream) -> list[int]:
    """By largest remainders, so no share is a whole card from its due. Ties go by lot."""
    total = sum(weights)
    dues = [Fraction(weight * count, total) for weight in weights]
    shares = [int(due) for due in dues]
    claims = sorted(stream.shuffled(range(len(dues))), key=lambda place: shares[place] - dues[place])
    for place in claims[: count - sum(shares)]:
        shares[place] += 1
    return shares


def deal(odds: Odds[T], count: int, stream: Stream, *sorts: Callable[[T], Hashable]) -> list[T]:
    """The cards are shared among the groups that each of `sorts` makes, in turn, and then among the results.
    So ten cards from a d20 table keep its mix of fights and traps, and of easy and hard."""
    if not sorts:
        shares = share_out([weight for _, weight in odds], count, stream)
        return [result for (result, _), share in zip(odds, shares, strict=True) for _ in range(share)]
    groups: dict[Hashable, list[tuple[T, Fraction | int]]] = {}
    for result, weight in odds:
        groups.setdefault(sorts[0](result), []).append((result, weight))
    shares = share_out([sum(weight for _, weight in group) for group in groups.values()], count, stream)
    return [
        result
        for place, (group, share) in enumerate(zip(groups.values(), shares, strict=True))
        for result in deal(group, share, stream / place, *sorts[1:])
    ]


def row_odds(table: Table, level: int = 1) -> list[tuple[Row, Fraction]]:
    """Each row's chance, with any table that is written inside a row opened out."""
    chances = _chances(table.die) if table.die else {level: Fraction(1)}
    highs = [row.high or 0 for row in table.rows[:-1]]
    shares = [Fraction(0)] * len(table.rows)
    for number, each in chances.items():
        shares[bisect_left(highs, number)] += each
    odds = []
    for row, chance in zip(table.rows, shares, strict=True):
        inner = (
            row_odds(row.result, level) if chance and isinstance(row.result, Table) else [(row, Fraction(1))]
        )
        odds += [(each, chance * share) for each, share in inner if chance]
    return odds


def table_odds(library: Library, table_id: str, schema: type[T]) -> list[tuple[T, Fraction]]:
    """The results of a plain table as they are written, each with its chance."""
    table = library.table(table_id)
    results = {
        id(row): result for row, result in zip(table.rows, library.rows(table_id, schema), strict=True)
    }
    return [(results[id(row)], chance) for row, chance in row_odds(table)]


def stacked(
    library: Library, keys: Sequence[str], count: int, stream: Stream, level: int = 1
) -> list[Library]:
    """A library for each card, in which each of these tables (or `table.column`) gives the row that the card
    was dealt. The tables are dealt apart, as they are rolled apart."""
    hands = []
    for key in keys:
        table_id, _, column = key.partition(".")

        def result(row: Row, column: str = column) -> str:
            return str(row.result[column] if column else row.result)

        rows = deal(row_odds(library.table(table_id), level), count, stream / key, result)
        hands.append((stream / key / "order").shuffled(rows))
    return [library.with_rows(dict(zip(keys, rows, strict=True))) for rows in zip(*hands, strict=True)]


def _chances(die: Dice) -> dict[int, Fraction]:
    ways = Counter({die.bonus: 1})
    for count, sides in die.pools:
        for _ in range(abs(count)):
            before, ways = ways, Counter()
            for total, face in product(before, range(1, sides + 1)):
                ways[total + (face if count > 0 else -face)] += before[total]
    every = ways.total()
    return {total * die.times: Fraction(each, every) for total, each in ways.items()}


def deal_table(
    library: Library, table_id: str, schema: type[T], count: int, stream: Stream, as_rolled: bool
) -> list[T]:
    """Returns so many results in the table's own proportions, unless they are to be as rolled or
    one is set."""
    if as_rolled or library.is_pinned(table_id):
        return [library.roll(table_id, stream / number).read(schema) for number in range(count)]
    return deal(table_odds(library, table_id, schema), count, stream, str)


def faces_of(row: Row) -> str:
    """Returns a row's rolls as a printed table shows them."""
    if row.low is None or row.high is None:
        return f"{row.low}+" if row.high is None else f"1-{row.high}"
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"
