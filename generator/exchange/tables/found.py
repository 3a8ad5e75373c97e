"""A table as it was found in someone's file, before anything is known of its die."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import TableError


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
    columns: list[str] = field(default_factory=list)
    separate: bool = False
    note: str = ""
    block: str = ""  # the ^id by which other notes cite it
    sheet: str = ""
    variant: str = ""  # what tells it from others under the same title
    is_bare: bool = False  # lines with no numbers or bullets
    joined: list[int] = field(default_factory=list)  # lines taken for the rest of the row above


@dataclass
class Findings:
    """All that one file gave, with what the user should hear about it."""

    file: Path
    tables: list[Found] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[TableError] = field(default_factory=list)

    def note(self, line: int | None, text: str, sheet: str = "") -> None:
        self.notes.append(str(self._placed(line, text, "", sheet)))

    def fault(self, line: int | None, cause: str, remedy: str, sheet: str = "") -> None:
        self.faults.append(self._placed(line, cause, remedy, sheet))

    def _placed(self, line: int | None, cause: str, remedy: str, sheet: str) -> TableError:
        return TableError(f"(sheet '{sheet}') {cause}" if sheet else cause, remedy, file=self.file, line=line)
