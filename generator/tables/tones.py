"""Jokes in tables. A text that ends with (wry) is one, and so is a record that has such a text."""

from dataclasses import replace
from typing import Any

from generator.dice import Dice
from generator.tables.parsing import numbered
from generator.tables.table import Row, Table

MARK = "(wry)"


def in_tone(table: Table, is_sober: bool) -> Table:
    """Returns the table without its marks, and if `is_sober` without its jokes, unless they are all it has.

    A die with a face for each row shrinks. On any other, a joke's numbers go to the next row."""
    if MARK not in str([row.result for row in table.rows]):
        return table
    kept = [row for row in table.rows if not (is_sober and _is_joke(row.result))] or table.rows
    rows = [replace(row, result=_told(row.result, is_sober)) for row in kept]
    if table.die == Dice(((1, len(table.rows)),)):
        return numbered(table, rows) if len(rows) < len(table.rows) else replace(table, rows=tuple(rows))
    return replace(table, rows=_spread(rows, table.rows[0].low, table.rows[-1].high))


def _spread(rows: list[Row], low: int | None, high: int | None) -> tuple[Row, ...]:
    lows = [low, *((row.high or 0) + 1 for row in rows[:-1])]
    highs = [*(row.high for row in rows[:-1]), high]
    return tuple(replace(row, low=one, high=other) for row, one, other in zip(rows, lows, highs, strict=True))


def _is_joke(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_is_joke, value.values()))
    return isinstance(value, str) and value.endswith(MARK)


def _told(value: Any, is_sober: bool) -> Any:
    if isinstance(value, Table):
        return in_tone(value, is_sober)
    if isinstance(value, dict):
        return {key: _told(part, is_sober) for key, part in value.items()}
    if isinstance(value, list):
        kept = [part for part in value if not (is_sober and _is_joke(part))] or value
        return [_told(part, is_sober) for part in kept]
    return value.removesuffix(MARK).rstrip() if _is_joke(value) else value
