"""From a table as written to a Table, proving on the way that it covers its die exactly once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from generator.dice import Dice
from generator.errors import DiceError, suggest
from generator.tables.table import Place, Row, Table, parse_range, write_range

KEYS = ("title", "origin", "note", "die", "by", "columns", "separate", "rows", "entries")
ORIGINS = ("transcribed", "corrected", "original")
MAX_AGAIN = 10

Part = tuple[Place, Any]


def parse_table(table_id: str, parts: Sequence[Part]) -> Table:
    """A catalogue's entries may be spread over several files; any other table has one part."""
    tables = [_parse_part(table_id, place, written) for place, written in parts]
    if len(tables) == 1:
        return tables[0]
    entries: dict[str, Row] = {}
    for row in (row for table in tables for row in table.rows):
        if not row.key:
            other = next(place for place, _ in parts if place.file != row.place.file)
            raise row.place.fault(f"{table_id} is also defined in {other.file}.", "Rename one of them.")
        if row.key in entries:
            cause = f"'{row.key}' is also an entry in {entries[row.key].place.file}."
            raise row.place.fault(cause, "Rename one of them.")
        entries[row.key] = row
    return numbered(tables[0], entries.values())


def numbered(table: Table, entries: Iterable[Row]) -> Table:
    """Returns a catalogue of these entries, with a face of its die for each."""
    rows = tuple(
        Row(face, face, row.result, row.place, row.key, row.like) for face, row in enumerate(entries, 1)
    )
    return replace(table, rows=rows, die=Dice(((1, len(rows)),)))


def _parse_part(table_id: str, place: Place, written: Any, origin: str = "original") -> Table:
    _check_keys(table_id, place, written)
    table = Table(
        id=table_id,
        title=written.get("title") or table_id.rpartition("/")[2].replace("-", " ").capitalize(),
        origin=written.get("origin", origin).lower(),
        note=written.get("note", ""),
        die=_die(place / "die", written["die"]) if "die" in written else None,
        rows=(),
        place=place,
        columns=tuple(written.get("columns", ())),
        separate=written.get("separate", "").lower() in ("true", "yes"),
    )
    if table.origin not in ORIGINS:
        raise (place / "origin").fault(f"'{table.origin}' is not an origin.", suggest(table.origin, ORIGINS))
    if isinstance(written.get("rows"), dict):
        if table.die is None and "by" not in written:
            raise place.fault(
                f"{table_id} has ranges but no die.", "Add a line such as 'die: d20' or 'by: level'."
            )
        rows = ranged_rows(place / "rows", written["rows"])
    else:
        rows = (
            _entry_rows(place / "entries", written["entries"])
            if "entries" in written
            else listed_rows(place / "rows", written["rows"], table.die.lowest if table.die else 1)
        )
        if table.die is None and "by" not in written:
            table = replace(table, die=Dice(((1, rows[-1].high or 1),)))
    check_cover(table, rows)
    return replace(table, rows=tuple(finish(table, row) for row in rows))


def _check_keys(table_id: str, place: Place, written: Any) -> None:
    if not isinstance(written, dict):
        raise place.fault(f"{table_id} is not a table.", "Put its results under 'rows:'.")
    for key, value in written.items():
        if key not in KEYS:
            raise (place / key).fault(f"'{key}' is not a key of a table.", suggest(key, KEYS))
        shape = {"rows": (dict, list), "entries": (dict,), "columns": (list,)}.get(key, (str,))
        if not isinstance(value, shape) or (key == "columns" and not all(isinstance(n, str) for n in value)):
            raise (place / key).fault(f"'{key}' has the wrong shape.", "See the examples in docs/tables.md.")
    if bool(written.get("rows")) == bool(written.get("entries")):
        raise place.fault(f"{table_id} needs either rows or entries.", "Put its results under 'rows:'.")
    if "by" in written and (written["by"].lower() != "level" or "die" in written):
        raise (place / "by").fault("A look-up is 'by: level' and has no die.", "Put the die inside each row.")
    if written.get("separate", "no").lower() not in ("true", "yes", "false", "no"):
        raise (place / "separate").fault("'separate' must be true or false.", "Correct it.")
    if "separate" in written and ("columns" not in written or "by" in written):
        raise (place / "separate").fault("Only columns on a die can be rolled separately.", "Add 'columns:'.")


def _die(place: Place, text: str) -> Dice:
    try:
        die = Dice.parse(text)
    except DiceError as error:
        raise place.fault(error.cause, error.remedy) from None
    if die.times != 1 or not die.pools:
        raise place.fault(
            f"'{text}' cannot be a table's die.", "Use dice without a multiplier, such as 2d6+1."
        )
    return die


def ranged_rows(place: Place, written: dict[str, Any]) -> list[Row]:
    rows = []
    for text, result in written.items():
        span = parse_range(text)
        if span is None:
            raise (place / text).fault(
                f"'{text}' is not a range.", "Write it like 7, 1-3, 96-00, 19+ or 2 or less."
            )
        rows.append(Row(*span, result, place / text))
    return sorted(rows, key=lambda row: float("-inf") if row.low is None else row.low)


def _entry_rows(place: Place, entries: dict[str, Any]) -> list[Row]:
    return [Row(face, face, entry, place / key, key) for face, (key, entry) in enumerate(entries.items(), 1)]


def listed_rows(place: Place, results: list[Any], face: int) -> list[Row]:
    rows: list[Row] = []
    for index, result in enumerate(results):
        weight = "1"
        if isinstance(result, dict) and "weight" in result:
            weight = result["weight"]
            result = {key: value for key, value in result.items() if key != "weight"}
            result = result["text"] if list(result) == ["text"] else result
        if not _is_count(weight, 100_000):
            raise (place / index).fault(f"'{weight}' is not a weight.", "Use a whole number from 1 up.")
        rows.append(Row(face, face + int(weight) - 1, result, place / index))
        face += int(weight)
    return rows


def _is_count(text: Any, most: int) -> bool:
    return isinstance(text, str) and text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most


def check_cover(table: Table, rows: list[Row]) -> None:
    for before, row in pairwise(rows):
        if before.high is None or row.low is None or row.low <= before.high:
            shared = row.high if row.low is None else row.low
            cause = f"Two rows of {table.id} claim {shared}: this one and line {before.place.line}."
            raise row.place.fault(cause, "Change one of the ranges.")
        if row.low > before.high + 1:
            raise _gap(table, row, before.high + 1, row.low - 1)
    if table.die is None:
        return
    first, last = rows[0], rows[-1]
    if first.low is not None and first.low > table.die.lowest:
        raise _gap(table, first, table.die.lowest, first.low - 1)
    if last.high is not None and last.high < table.die.highest:
        raise _gap(table, last, last.high + 1, table.die.highest)
    # Rows that only a modifier can reach are allowed where the table says so with an open end.
    for row, end, limit in ((first, first.low, table.die.lowest), (last, last.high, table.die.highest)):
        if end is not None and end != limit:
            cause = f"{table.die} cannot roll {end}."
            raise row.place.fault(cause, "Change the die, or open the end ('21+') if a modifier reaches it.")


def _gap(table: Table, row: Row, low: int, high: int) -> Exception:
    return row.place.fault(
        f"{table.id} has no row for {write_range(low, high)}.", "Widen a range or add a row."
    )


def finish(table: Table, row: Row) -> Row:
    result = row.result
    if isinstance(result, dict) and not row.key:
        if "rows" in result:
            inner_id = f"{table.id}/{write_range(row.low, row.high).replace(' ', '-')}"
            return replace(row, result=_parse_part(inner_id, row.place, result, table.origin))
        if list(result) == ["again"]:
            if not _is_count(result["again"], MAX_AGAIN) or table.die is None or table.separate:
                raise row.place.fault(
                    "This cannot be rolled again.", f"On a die, write 'again: 1' to {MAX_AGAIN}."
                )
            return row
    if table.columns:
        if not isinstance(result, list) or len(result) != len(table.columns):
            cause = f"This row needs {len(table.columns)} values, one for each of {', '.join(table.columns)}."
            raise row.place.fault(cause, "Write it like [first, second], with quotes round any comma.")
        return replace(row, result=dict(zip(table.columns, result, strict=True)))
    return row
