"""Rows of text from a delimited file or a workbook, however it was saved."""

import re
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

from generator.errors import FileError, OptionError, suggest
from generator.exchange.plain_text import is_another_format, plain_lines
from generator.exchange.workbook_marks import Marks, check_workbook_size, read_marks
from generator.files.text import read_text

DELIMITERS = ",\t;|"
SAMPLE = 40  # rows that are enough to tell the delimiter, or to find the headings
MAX_COLUMNS = 2000
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError, ValueError)


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    is_hidden: bool = False
    hidden_columns: frozenset[int] = frozenset()

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


Recognise = Callable[[Row], int]  # how many of a row's cells are headings that the caller knows


def read_rows(path: Path, recognise: Recognise, sheet: str | None = None) -> Iterator[Row]:
    """The rows that are not blank. A file is known by its content, since its name may be wrong."""
    if is_workbook(path):
        return _workbook_rows(path, recognise, sheet)
    if sheet is not None:
        raise has_no_sheets(path)
    text = plain_lines(read_text(path))
    if is_another_format(text):
        raise FileError("It is not a spreadsheet.", "Save it as CSV, XLSX or ODS.", file=path)
    text = re.sub(r"(?m)^```\w*$|\x00", "", text)
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1], path)
    return _split(text, _delimiter(text, recognise), path)


def has_no_sheets(path: Path) -> OptionError:
    return OptionError(f"{path.name} is not a workbook, so it has no sheets.", "Leave out --sheet.")


def _too_wide(path: Path, line: int | None = None) -> FileError:
    remedy = "Delete the columns that are not needed, and give each entry a row of its own."
    return FileError(f"It has over {MAX_COLUMNS:,} columns.", remedy, file=path, line=line)


def is_workbook(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in WORKBOOK_SIGNATURES
    except OSError:
        return False  # reading it as text says why


def _delimiter(text: str, recognise: Recognise) -> str:
    """The one that shows the most known headings, and then the most rows of one width."""

    def merit(delimiter: str) -> tuple[int, bool, int, int]:
        rows = list(islice(_split(text[:100_000], delimiter), SAMPLE))
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        width, count = widths.most_common(1)[0] if widths else (0, 0)
        header = max(rows, key=recognise, default=Row(0, ()))
        # One column, whose text may hold any other delimiter. Its heading may not: `Name,#` is two.
        alone = recognise(header) > 0 and not widths and set(DELIMITERS).isdisjoint(header.cells[0])
        return recognise(header), alone and len(rows[0].cells) == recognise(rows[0]), count, width

    return max(DELIMITERS, key=merit)


def _split(text: str, delimiter: str, path: Path | None = None) -> Iterator[Row]:
    """The csv module lets a stray quotation mark swallow the rows after it. Here a mark opens a cell only if
    another closes it properly. One left open is refused, if there is a path to name."""
    mark = re.escape(delimiter)
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+({mark}|\n|\Z)|([^{mark}\n]*+)({mark}|\n|\Z)')
    blank = re.compile(rf"[\s{mark}]*\n")
    place, line = 0, 1
    while place < len(text):
        start, cells, end = place, list[str](), delimiter
        if skipped := blank.match(text, place):
            place, end = skipped.end(), "\n"
        while end == delimiter and (found := cell.match(text, place)):
            quoted, bare = found[1], (found[3] or "").strip()
            if path and bare.startswith('"') and bare.count('"') % 2:
                cause = f"The quotation mark before '{bare[1:30]}' is not closed at the end of its cell."
                raise FileError(cause, 'Close it, and write "" for one inside a cell.', file=path, line=line)
            if path and len(cells) == MAX_COLUMNS:
                raise _too_wide(path, line)
            cells.append(bare if quoted is None else quoted.replace('""', '"').strip())
            place, end = found.end(), found[2] or found[4] or ""
        if any(cells):
            yield Row(line, tuple(cells))
        line += text.count("\n", start, place)


def read_sheets(path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each sheet of a workbook that is neither hidden nor empty, by its name."""
    return ((sheet.name, _sheet_rows(sheet, marks, path)) for sheet, marks in _sheets(path, None))


def _sheets(path: Path, wanted: str | None) -> list[tuple[Any, Marks]]:
    import python_calamine as calamine

    try:
        check_workbook_size(path)
        with path.open("rb") as file:
            book = calamine.CalamineWorkbook.from_filelike(file)
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            and (wanted or sheet.visible == calamine.SheetVisibleEnum.Visible)
        ]
        sheets = map(book.get_sheet_by_name, [_named(wanted, names, path)] if wanted else names)
        marks = read_marks(path)
        return [(sheet, marks.get(sheet.name, Marks())) for sheet in sheets if wanted or sheet.height]
    except calamine.PasswordError:
        raise FileError("It is locked with a password.", "Save a copy without one.", file=path) from None
    except (calamine.CalamineError, *DAMAGE):
        raise FileError(
            "It is damaged, or is not a workbook.", "Save it again as XLSX, ODS or CSV.", file=path
        ) from None


def _workbook_rows(path: Path, recognise: Recognise, wanted: str | None) -> Iterator[Row]:
    if not (sheets := _sheets(path, wanted)):
        return iter(())

    def has_headings(sheet: Any) -> bool:
        rows = (Row(0, tuple(map(_shown, values))) for values in sheet.to_python())
        return any(map(recognise, islice((row for row in rows if row.filled), SAMPLE)))

    chosen, marks = max(sheets, key=lambda each: has_headings(each[0]))
    if others := [sheet.name for sheet, _ in sheets if sheet is not chosen]:
        warnings.warn(
            f"Only the sheet '{chosen.name}' is read. For another, use --sheet: {', '.join(others)}.",
            stacklevel=1,
        )
    return _sheet_rows(chosen, marks, path)


def _named(wanted: str, names: Sequence[str], path: Path) -> str:
    known = {str(number): name for number, name in enumerate(names, 1)}
    known |= {name.strip().casefold(): name for name in names}
    if wanted.strip().casefold() not in known:
        raise OptionError(f"It has no sheet '{wanted}'.", suggest(wanted, names), file=path)
    return known[wanted.strip().casefold()]


def _sheet_rows(sheet: Any, marks: Marks, path: Path) -> Iterator[Row]:
    grid = sheet.to_python(skip_empty_area=False)
    if (width := max(map(len, grid), default=0)) > MAX_COLUMNS:
        raise _too_wide(path)
    marks.warn_of_blanks(sheet.name)
    marks.apply(grid)
    # A cell merged down several rows belongs to each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or marks.merged:
        for row in grid[top + 1 : bottom + 1]:
            if left < len(row) and any(value != "" for value in row):
                row[left] = grid[top][left]
    hidden_rows, hidden_columns = _among(marks.hidden_rows, len(grid)), _among(marks.hidden_columns, width)
    rows = (
        Row(number + 1, tuple(map(_shown, values)), number in hidden_rows, hidden_columns)
        for number, values in enumerate(grid)
    )
    return (row for row in rows if row.filled)


def _among(spans: Sequence[range], count: int) -> frozenset[int]:
    return frozenset(number for span in spans for number in range(count)[span.start : span.stop])


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        sign = "-" * (value.days < 0)
        return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, datetime | time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value).replace("_x000D_", "").strip()
