"""What a user's table does to one of the same id: replace it, add rows, change rolls, or add entries."""

from dataclasses import replace
from typing import Any

from generator.dice import Dice
from generator.errors import suggest
from generator.tables.parsing import (
    KEYS,
    Part,
    check_cover,
    finish,
    listed_rows,
    numbered,
    parse_table,
    ranged_rows,
)
from generator.tables.table import Place, Row, Table

AMENDMENTS = {"add": list, "change": dict, "remove": list}
LIKE = "like"
OWN_WORDS = ("name", "plural")  # which a new entry cannot borrow


def amend(table_id: str, base: Table | None, part: Part, near: list[str]) -> Table:
    """`near` are the ids to suggest if there is nothing to amend."""
    place, written = part
    if not isinstance(written, dict):
        return parse_table(table_id, [part])
    for key, value in written.items():
        if key not in (*KEYS, *AMENDMENTS, "replace"):
            raise (place / key).fault(
                f"'{key}' is not a key of a table.", suggest(key, (*KEYS, *AMENDMENTS, "replace"))
            )
        if key in AMENDMENTS and not (value and isinstance(value, AMENDMENTS[key])):
            shape = "ranges, such as '96-00: a ghost'" if key == "change" else "a list, each line after '- '"
            raise (place / key).fault(f"'{key}' has the wrong shape.", f"Give it {shape}.")
        if key in AMENDMENTS and base is None:
            raise (place / key).fault(f"There is no table {table_id} to amend.", meant_by(table_id, near))
    own = {key: value for key, value in written.items() if key in KEYS}
    entries = written.get("entries")
    if base is None and isinstance(entries, dict):
        models = {str(each[LIKE]) for each in entries.values() if isinstance(each, dict) and LIKE in each}
        if models - entries.keys():
            raise place.fault(f"There is no catalogue {table_id} to add to.", meant_by(table_id, near))
    table = base
    if base is None or "rows" in own or "entries" in own or not written.keys() & AMENDMENTS:
        table = _rewritten(table_id, base, (place, own), whole=_is_yes(place, written.get("replace", "no")))
    else:
        for key in (key for key in own if key not in ("title", "note", "origin")):
            raise (place / key).fault(
                f"'{key}' cannot change unless the rows do.", "Give all of the 'rows:'."
            )
    assert table
    for key, step in (("remove", _without), ("change", _changed), ("add", _added)):
        if key in written:
            table = step(table, place / key, written[key])
    return table


def meant_by(table_id: str, ids: list[str]) -> str:
    """The remedy for an id that should have been one of these. Most often it lacks its folder."""
    alike = [each for each in ids if each.partition("/")[2] == table_id.partition("/")[2]]
    return f"Did you mean {' or '.join(alike)}?" if alike else suggest(table_id, ids)


def _is_yes(place: Place, word: Any) -> bool:
    if str(word).lower() not in ("true", "yes", "false", "no"):
        raise (place / "replace").fault("'replace' must be true or false.", "Correct it.")
    return str(word).lower() in ("true", "yes")


def _rewritten(table_id: str, base: Table | None, part: Part, *, whole: bool) -> Table:
    table = parse_table(table_id, [part])
    if base and "title" not in part[1]:
        table = replace(table, title=base.title)
    if not table.rows[0].key:
        if base and base.rows[0].key:
            raise table.place.fault(f"{table_id} is a catalogue.", "Give it 'entries:', each under its id.")
        return table
    if base and not base.rows[0].key and not whole:
        raise table.place.fault(f"{table_id} is not a catalogue.", "Use 'rows:', 'add:' or 'change:'.")
    known = {row.key: row for row in base.rows} if base else {}
    for row in table.rows:
        known[row.key] = _inherited(row, known)
    kept = [known[row.key] for row in table.rows] if whole else list(known.values())
    return numbered(table if whole or not base else base, kept)


def _inherited(row: Row, known: dict[str, Row]) -> Row:
    """An entry that is `like` another starts with all of its keys."""
    if not isinstance(row.result, dict) or LIKE not in row.result:
        return row
    name = str(row.result[LIKE])
    key = name if name in known else name.lower().replace(" ", "-")
    if key not in known or not isinstance(known[key].result, dict):
        raise (row.place / LIKE).fault(f"There is no entry '{name}' to be like.", suggest(key, known))
    model = known[key].result
    for word in (word for word in OWN_WORDS if key != row.key and word in model and word not in row.result):
        raise row.place.fault(f"'{row.key}' needs a {word} of its own.", f"Add '{word}:'.")
    own = {name: value for name, value in row.result.items() if name != LIKE}
    return replace(row, result={**model, **own}, like=key if key != row.key else known[key].like)


def _without(table: Table, place: Place, keys: list[Any]) -> Table:
    known = [row.key for row in table.rows]
    if not known[0]:
        raise place.fault(
            f"{table.id} has no entries to remove.", "Give its rolls new results with 'change:'."
        )
    for index, key in enumerate(keys):
        if key not in known:
            raise (place / index).fault(f"{table.id} has no entry '{key}'.", suggest(str(key), known))
    if set(keys) == set(known):
        raise place.fault(f"That would leave {table.id} empty.", "Keep or add an entry.")
    return numbered(table, [row for row in table.rows if row.key not in keys])


def _added(table: Table, place: Place, results: list[Any]) -> Table:
    """The die grows by a face for each row, or by its weight."""
    _refuse_catalogue(table, place)
    top = table.rows[-1].high
    if top is None or table.die != Dice(((1, top),)):
        cause = f"{table.id} is {f'rolled on {table.die}' if table.die else 'looked up by level'}"
        raise place.fault(
            f"{cause}{' with an open end' * (top is None)}, which cannot grow by a row.",
            "Give some of its numbers to your result with 'change:'.",
        )
    rows = listed_rows(place, results, top + 1)
    grown = replace(table, die=Dice(((1, rows[-1].high or top),)))
    return replace(grown, rows=(*table.rows, *(finish(grown, row) for row in rows)))


def _changed(table: Table, place: Place, ranges: dict[str, Any]) -> Table:
    """The new rows take their numbers from the old, which keep the rest."""
    _refuse_catalogue(table, place)
    new, rows = ranged_rows(place, ranges), list(table.rows)
    passed: list[Row] = []
    for taker in new:
        rows = [piece for row in rows for piece in _left_by(taker, row)]
        passed += (row for row in rows if _ends_before(row, taker))
        rows = [row for row in rows if not _ends_before(row, taker)]
    rows += passed
    rows += (finish(table, row) for row in new)
    rows.sort(key=lambda row: float("-inf") if row.low is None else row.low)
    check_cover(table, rows)
    return replace(table, rows=tuple(rows))


def _ends_before(row: Row, taker: Row) -> bool:
    return row.high is not None and taker.low is not None and row.high < taker.low


def _left_by(taker: Row, row: Row) -> list[Row]:
    pieces = []
    if taker.low is not None and (row.low is None or row.low < taker.low):
        pieces.append(replace(row, high=taker.low - 1 if row.high is None else min(row.high, taker.low - 1)))
    if taker.high is not None and (row.high is None or row.high > taker.high):
        pieces.append(replace(row, low=taker.high + 1 if row.low is None else max(row.low, taker.high + 1)))
    return pieces


def _refuse_catalogue(table: Table, place: Place) -> None:
    if table.rows[0].key:
        raise place.fault(f"{table.id} is a catalogue.", "Add to it with 'entries:', each under its id.")
