"""A table as it was found in someone's file, before anything is known of its die."""

from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path

from generator.errors import TableError


class Kind(IntEnum):
    """What it looks like, from the least like a table to be rolled to the most."""

    CHART = 0  # looked up by level or the like
    PROSE = 1
    LINES = 2  # with no numbers or bullets
    LIST = 3  # with no die
    ROLLED = 4


@dataclass
class Entry:
    line: int | None
    roll: str  # as written; empty in a plain list
    cells: list[str]
    weight: int = 1


@dataclass
class Found:
    title: str
    line: int | None
    entries: list[Entry]
    die: str = ""  # as named beside it
    is_die_certain: bool = True  # or only mentioned in the prose above it
    kind: Kind = Kind.ROLLED
    columns: list[str] = field(default_factory=list)
    separate: bool = False
    note: str = ""
    block: str = ""  # the ^id by which other notes cite it
    sheet: str = ""
    variant: str = ""  # what tells it from others under the same title
    guesses: list[tuple[int | None, str]] = field(default_factory=list)  # by line; told if it is imported


@dataclass
class Findings:
    """All that one file gave, with what the user should hear about it."""

    file: Path
    tables: list[Found] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[TableError] = field(default_factory=list)
    sheet: str = ""  # the one being read

    def note(self, line: int | None, text: str) -> None:
        self.notes.append(str(self._placed(line, text, "")))

    def fault(self, line: int | None, cause: str, remedy: str) -> None:
        self.faults.append(self._placed(line, cause, remedy))

    def _placed(self, line: int | None, cause: str, remedy: str) -> TableError:
        cause = f"(sheet '{self.sheet}') {cause}" if self.sheet else cause
        return TableError(cause, remedy, file=self.file, line=line)
