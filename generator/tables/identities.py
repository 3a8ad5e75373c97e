"""A creature is two entries with one id: its identity, which all rules share, and one set of rules' figures.

They are read as one row, and a user may write them as one."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from generator.tables.amending import LIKE
from generator.tables.parsing import Part
from generator.tables.table import Row, Table

# Each catalogue of figures, and that of its identities.
IDENTITIES = {"d20/creatures": "story/creatures", "d20/opponents": "story/opponents"}
IDENTITY_KEYS = {
    *("name", "plural", "look", "faction", "themes"),
    *("type", "subtypes", "manner", "build", "habitats", "odds", "underling"),
}


def joined(figures: Table, identities: Table, is_own: Callable[[Row], bool] = lambda row: False) -> Table:
    """Returns `figures` with each entry's identity in it. A row is placed where the user wrote any of it."""
    known = {row.key: row for row in identities.rows}
    rows = []
    for row in figures.rows:
        if not (identity := known.get(row.key)):
            remedy = f"Give it a name, plural and look, or remove it from {figures.id} too."
            raise row.place.fault(f"'{row.key}' is not in {identities.id}.", remedy)
        for half in (identity, row):
            if not isinstance(half.result, dict):
                raise half.place.fault(f"'{row.key}' must be a set of keys and values.", "Correct it.")
        place = identity.place if is_own(identity) and not is_own(row) else row.place
        rows.append(Row(row.low, row.high, identity.result | row.result, place, row.key, row.like))
    return replace(figures, rows=tuple(rows))


def halves(table_id: str, part: Part) -> list[tuple[str, Part]]:
    """Returns a user's table, after any identities that are written in it."""
    place, written = part
    entries = written.get("entries") if isinstance(written, dict) else None
    if table_id not in IDENTITIES or not isinstance(entries, dict):
        return [(table_id, part)]
    identities: dict[str, Any] = {}
    figures = dict(entries)
    for key, entry in entries.items():
        if isinstance(entry, dict) and entry.keys() & IDENTITY_KEYS:
            identities[key] = {name: each for name, each in entry.items() if name in (*IDENTITY_KEYS, LIKE)}
            figures[key] = {name: each for name, each in entry.items() if name not in IDENTITY_KEYS}
    first = [(IDENTITIES[table_id], (place, {"entries": identities}))] if identities else []
    return [*first, (table_id, (place, written | {"entries": figures}))]
