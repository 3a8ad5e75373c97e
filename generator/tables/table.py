"""A table as it is rolled, and its die ranges as people write them."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.dice import Dice
from generator.errors import TableError
from generator.files.reading import line_of

Span = tuple[int | None, int | None]  # None is an open end

_NUMBER = r"(-?\d{1,9})"
_DASHES = str.maketrans("–—−", "---")


def _number(text: str) -> int:
    return 10 ** len(text) if text in ("00", "000") else int(text)


def parse_range(written: str) -> Span | None:
    """The lowest and highest roll of a range, or None if the text is not one."""
    text = written.translate(_DASHES).strip().lower()
    if match := re.fullmatch(rf"{_NUMBER}\s*(?:\+|or (?:more|higher|above))", text):
        return _number(match[1]), None
    if match := re.fullmatch(rf"{_NUMBER}\s*(?:-|or (?:less|lower|below))", text):
        return None, _number(match[1])
    if match := re.fullmatch(rf"{_NUMBER}(?:\s*(?:-|to)\s*{_NUMBER})?", text):
        low, high = _number(match[1]), _number(match[2] or match[1])
        return (low, high) if low <= high else None
    if re.fullmatch(rf"{_NUMBER}(?:\s*,\s*{_NUMBER})+", text):
        rolls = [_number(part.strip()) for part in text.split(",")]
        if rolls == list(range(rolls[0], rolls[0] + len(rolls))):
            return rolls[0], rolls[-1]
    return None


def write_range(low: int | None, high: int | None) -> str:
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low}+"
    return str(low) if low == high else f"{low}-{high}"


@dataclass(frozen=True)
class Place:
    """Where something is written. The line is looked up only when a message needs it."""

    file: Path
    trail: tuple[str | int, ...]

    def __truediv__(self, step: str | int) -> Place:
        return Place(self.file, (*self.trail, step))

    @property
    def line(self) -> int | None:
        return line_of(self.file, self.trail)

    def fault(self, cause: str, remedy: str) -> TableError:
        return TableError(cause, remedy, file=self.file, line=self.line)


@dataclass(frozen=True)
class Row:
    low: int | None
    high: int | None
    result: Any  # text, a list, a record, or a Table written in the row
    place: Place
    key: str = ""  # a catalogue entry's id
    like: str = ""  # the entry that it was made from

    @property
    def again(self) -> int:
        """How many times the row says to roll its own table instead."""
        is_again = isinstance(self.result, dict) and list(self.result) == ["again"]
        return int(self.result["again"]) if is_again else 0


@dataclass(frozen=True)
class Table:
    id: str
    title: str
    origin: str
    note: str
    die: Dice | None  # None for a look-up by level
    rows: tuple[Row, ...]
    place: Place
    columns: tuple[str, ...] = ()
    separate: bool = False

    @property
    def folder(self) -> str:
        return self.id.partition("/")[0]

    def row_for(self, number: int) -> Row:
        """A modified roll or a level beyond either end takes the end row."""
        return self.rows[bisect_left(self.rows, number, hi=len(self.rows) - 1, key=lambda row: row.high or 0)]

    def inner_tables(self) -> list[Table]:
        """This table and those written in its rows."""
        inner = [row.result for row in self.rows if isinstance(row.result, Table)]
        return [self, *(table for child in inner for table in child.inner_tables())]
