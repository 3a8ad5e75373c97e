"""The <dice> and <tables> inside results, and the proof that they exist and come to an end."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from typing import Any

from generator.dice import Dice, is_dice
from generator.errors import DiceError, suggest
from generator.tables.table import Row, Table

DEEPEST = 50
REFERENCE = re.compile(r"(?<!\\)<([^<>\s](?:[^<>]*[^<>\s])?)>")


def resolve(name: str, folder: str, known: Container[str]) -> str | None:
    """A bare name means a table in the same folder."""
    return next((table_id for table_id in (f"{folder}/{name}", name) if table_id in known), None)


def reached_from(ids: Iterable[str], find: Callable[[str], Table], known: Container[str]) -> dict[str, Table]:
    """These tables, and all that they refer to."""
    reached: dict[str, Table] = {}
    waiting = list(ids)
    for table_id in waiting:
        if table_id not in reached:
            table = reached[table_id] = find(table_id)
            results = [row.result for inner in table.inner_tables() for row in inner.rows]
            names = _names_in([result for result in results if not isinstance(result, Table)])
            waiting += filter(None, (resolve(name, table.folder, known) for name in dict.fromkeys(names)))
    return reached


def check_references(tables: Mapping[str, Table], others: Collection[str] = ()) -> None:
    """`others` are further ids to suggest."""
    needs = {
        table.id: [_needs(table, row, tables, others) for row in table.rows]
        for outer in tables.values()
        for table in outer.inner_tables()
    }
    # A loop is fine if some row leads out of it. A look-up cannot choose its row, so all must end.
    every = {table.id: table for outer in tables.values() for table in outer.inner_tables()}
    ending: set[str] = set()
    depth = 0
    while found := [
        table_id
        for table_id, rows in needs.items()
        if table_id not in ending and (any if every[table_id].die else all)(row <= ending for row in rows)
    ]:
        ending.update(found)
        if (depth := depth + 1) > DEEPEST + 1:
            cause = f"Rolling {found[0]} would go more than {DEEPEST} tables deep."
            raise every[found[0]].place.fault(cause, "Shorten the chain of references.")
    for table_id, table in every.items():
        if table_id not in ending:
            cause = f"Rolling {table_id} would never end: its rows lead round in a circle."
            raise table.place.fault(cause, "Give one table in the circle a plain result.")


def _needs(table: Table, row: Row, tables: Mapping[str, Table], others: Collection[str]) -> set[str]:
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
            near = [table_id.removeprefix(f"{table.folder}/") for table_id in others or tables]
            guess = suggest(name, near)
            remedy = guess if guess.endswith("?") else "Check its name, or write \\< if it is only text."
            raise row.place.fault(f"<{name}> is neither dice nor a table.", remedy)
    return needed


def _names_in(result: Any) -> Iterator[str]:
    if isinstance(result, str):
        yield from REFERENCE.findall(result)
    else:
        for part in result.values() if isinstance(result, dict) else result:
            yield from _names_in(part)
