"""A theme that is `like` another borrows its tables, and is named wherever that one is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from generator.tables.table import Row, Table

THEMES = "story/themes"
THEME_TABLES = ("premises", "rooms")
THEME_LISTS = ("themes", "not_themes", "not_in")


@dataclass(frozen=True)
class Heir:
    key: str
    like: str
    factions: frozenset[str]  # those that it brings in, whose creatures must be made at home


def heirs_in(themes: Table, shipped: Table) -> list[Heir]:
    usual = {row.key: factions_of(row) for row in shipped.rows}
    heirs = (
        Heir(row.key, row.like, factions_of(row) - usual.get(row.like or row.key, frozenset()))
        for row in themes.rows
    )
    return [heir for heir in heirs if heir.like or heir.factions]


def factions_of(theme: Row) -> frozenset[str]:
    named = theme.result.get("factions") if isinstance(theme.result, dict) else None
    return frozenset(map(str, named if isinstance(named, list) else ()))


def borrowed(heir: Heir, ids: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each id that it gains, with the id of the table behind it: `story/hive-rooms`, `story/crypt-rooms`."""
    for table_id in ids:
        folder, _, name = table_id.partition("/")
        if heir.like and name.startswith(f"{heir.like}-"):
            yield f"{folder}/{heir.key}{name.removeprefix(heir.like)}", table_id


def with_heirs(table: Table, heirs: list[Heir], themes: set[str]) -> Table:
    """The very same table if it names none of their models."""
    rows = list(table.rows)
    for heir in heirs:
        rows = [replace(row, result=_naming(row.result, heir)) for row in rows]
        keys = {row.key for row in rows}
        if len(keys & themes) * 2 > len(keys) and heir.like in keys and heir.key not in keys:
            face = len(rows) + 1
            rows += [replace(row, key=heir.key, low=face, high=face) for row in rows if row.key == heir.like]
    if tuple(rows) == table.rows:
        return table
    die = replace(table.die, pools=((1, len(rows)),)) if table.die and rows[0].key else table.die
    return replace(table, rows=tuple(rows), die=die)


def _naming(result: Any, heir: Heir) -> Any:
    if isinstance(result, list):
        return [_naming(part, heir) for part in result]
    if not isinstance(result, dict):
        return result
    named = {key: _naming(part, heir) for key, part in result.items()}
    for key in THEME_LISTS:
        # A creature with no theme at all is harmless, and stays out of every dungeon.
        if isinstance(themes := named.get(key), list) and themes and heir.key not in themes:
            is_invited = key == "themes" and str(named.get("faction")) in heir.factions
            named[key] = [*themes, heir.key] if heir.like in themes or is_invited else themes
    return named
