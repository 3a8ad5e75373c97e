"""The <dice> and <tables> inside results, and the proof that they exist and come to an end."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import Any

from generator.dice import Dice, is_dice
from generator.errors import DiceError, suggest
from generator.tables.table import Row, Table

REFERENCE = re.compile(r"<([^<>\s](?:[^<>]*[^<>\s])?)>")


def resolve(name: str, folder: str, known: Container[str]) -> str | None:
    """A bare name means a table in the same folder."""
    return next((table_id for table_id in (f"{folder}/{name}", name) if table_id in known), None)


def check_references(tables: Mapping[str, Table]) -> None:
    needs = {
        table.id: [_needs(table, row, tables) for row in table.rows]
        for outer in tables.values()
        for table in outer.inner_tables()
    }
    # A loop is fine if some row leads out of it. A look-up cannot choose its row, so all must end.
    every = {table.id: table for outer in tables.values() for table in outer.inner_tables()}
    ending: set[str] = set()
    while found := [
        table_id
        for table_id, rows in needs.items()
        if table_id not in ending and (any if every[table_id].die else all)(row <= ending for row in rows)
    ]:
        ending.update(found)
    for table_id, table in every.items():
        if table_id not in ending:
            cause = f"Rolling {table_id} would never end: its rows lead round in a circle."
            raise table.place.fault(cause, "Give one table in the circle a plain result.")


def _needs(table: Table, row: Row, tables: Mapping[str, Table]) -> set[str]:
    if isinstance(row.result, Table):
        return {row.result.id}
    if row.again:
        return {table.id}
    needed = set()
    for name in _names_in(row.result):
        if is_dice(name):
            try:
                Dice.parse(name)
            except DiceError as error:
                raise row.place.fault(error.cause, error.remedy) from None
        elif target := resolve(name, table.folder, tables):
            needed.add(target)
        else:
            near = [table_id.removeprefix(f"{table.folder}/") for table_id in tables]
            raise row.place.fault(f"<{name}> is neither dice nor a table.", suggest(name, near))
    return needed


def _names_in(result: Any) -> Iterator[str]:
    if isinstance(result, str):
        yield from REFERENCE.findall(result)
    else:
        for part in result.values() if isinstance(result, dict) else result:
            yield from _names_in(part)
