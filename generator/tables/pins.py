"""Reading TABLE=RESULT, which fixes what a table gives."""

import re
from collections.abc import Callable
from typing import Any

from generator.errors import OptionError, suggest
from generator.tables.rolling import as_text
from generator.tables.table import Row, Table, parse_range, write_range

LONGEST_NAME = 40  # in a message


def read_pin(setting: str, find: Callable[[str], Table]) -> dict[str, Row]:
    """The row for the table, or for each column that is meant, keyed as the roller asks for it."""
    target, _, wanted = (part.strip() for part in setting.partition("="))
    if not target or not wanted:
        raise OptionError(f"--set cannot read '{setting}'.", "Write it like --set purpose=prison.")
    name, _, column = target.lower().partition(".")
    table = find(name)
    if column and not table.separate:
        raise OptionError(f"{table.id} has no columns that are rolled apart.", f"Write {name}={wanted}.")
    column = (
        next((each for each in table.columns if _plain(each) == _plain(column)), column) if column else ""
    )
    if column and column not in table.columns:
        raise OptionError(f"{table.id} has no column '{column}'.", suggest(column, table.columns))
    if not table.separate:
        return {table.id: _row(table, "", wanted)}
    if column:
        return {f"{table.id}.{column}": _row(table, column, wanted)}
    if parse_range(wanted):
        return {f"{table.id}.{each}": _numbered(table, wanted) for each in table.columns}
    holders = [each for each in table.columns if _matches(table, each, wanted)] or [table.columns[0]]
    if len(holders) > 1:
        raise OptionError(
            f"Several columns of {table.id} have '{wanted}'.",
            f"Name one of {', '.join(holders)}, like {name}.{holders[0]}={wanted}.",
        )
    return {f"{table.id}.{holders[0]}": _row(table, holders[0], wanted)}


def _plain(text: str) -> str:
    """Case and punctuation do not count, but a number's sign does."""
    return " ".join(re.findall(r"(?:^-(?=\d))?[^\W_]+", text.lower()))


def _name(row: Row, column: str) -> str:
    result: Any = row.result[column] if column else row.result
    if isinstance(result, dict) and isinstance(result.get("name"), str):
        result = result["name"]
    return row.key or as_text(result)


def _matches(table: Table, column: str, wanted: str) -> dict[str, Row]:
    """By the whole result, else by how it starts, else by any of its words."""
    plain = _plain(wanted)
    named = {_plain(_name(row, column)): row for row in table.rows}
    if not plain or plain in named or parse_range(wanted):
        return {plain: named[plain]} if plain in named else {}
    return {name: row for name, row in named.items() if name.startswith(plain)} or {
        name: row for name, row in named.items() if f" {plain}" in name
    }


def _row(table: Table, column: str, wanted: str) -> Row:
    found = _matches(table, column, wanted)
    if len(found) > 1:
        names = "; ".join(_name(row, column)[:LONGEST_NAME] for row in list(found.values())[:6])
        raise OptionError(f"'{wanted}' could be several results of {table.id}: {names}.", "Give more of it.")
    if found:
        return next(iter(found.values()))
    if parse_range(wanted):
        return _numbered(table, wanted)
    known = dict.fromkeys(_name(row, column).lower()[:LONGEST_NAME] for row in table.rows)
    raise OptionError(f"'{wanted}' is not a result of {table.id}.", suggest(wanted, known))


def _numbered(table: Table, wanted: str) -> Row:
    number, last = parse_range(wanted) or (None, None)
    low, high = table.rows[0].low, table.rows[-1].high
    if number is None or number != last or not (low or number) <= number <= (high or number):
        span = write_range(low or 1, high)
        raise OptionError(f"{table.id} has no row {wanted}.", f"Give a result, or one number in {span}.")
    return table.row_for(number)
