"""Finding the tables in a file of any kind."""

import re
from itertools import islice
from pathlib import Path

from generator.errors import FileError
from generator.exchange.plain_text import is_another_format, plain_lines
from generator.exchange.spreadsheets import Row, is_workbook, read_rows, read_sheets
from generator.exchange.tables.found import Findings, Found
from generator.exchange.tables.foundry import read_foundry
from generator.exchange.tables.grids import tables_in
from generator.exchange.tables.markup import as_title, tidy
from generator.exchange.tables.pages import read_page
from generator.exchange.tables.rolls import DIE, heads_rolls, is_roll
from generator.exchange.tables.unrolled import PLAIN_HEADINGS
from generator.files.reading import parse_json, read_yaml
from generator.files.text import read_text

MOST_BYTES = 4 * 2**20  # of text
MOST_LINES = 50_000
MOST_CELLS = 200_000
FORMS = "Save it as Markdown, plain text, CSV, XLSX or ODS, or export it from Foundry."
DEFAULT_SHEET = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|blad|planilha|лист) ?\d*", re.I)


def find_tables(path: Path, all_lists: bool = False) -> Findings:
    findings = Findings(path)
    if is_workbook(path):
        for sheet, rows in read_sheets(path):
            _read_grid(list(islice(rows, MOST_LINES + 1)), findings, sheet)
    else:
        _read_text(findings, all_lists)
    if not findings.tables and not findings.faults:
        remedy = "A table is a grid, a numbered list, or a result a line under a title such as 'd6 Weather'."
        raise FileError("No table was found in it.", remedy, file=path)
    for table in findings.tables:
        table.title = _title(table, path)
    return findings


def _read_text(findings: Findings, all_lists: bool) -> None:
    path, suffix = findings.file, findings.file.suffix.lower()
    text = plain_lines(read_text(path, MOST_BYTES))
    if is_another_format(text):
        raise FileError("Tables cannot be read from this kind of file.", FORMS, file=path)
    if suffix in (".yaml", ".yml"):
        return read_foundry(read_yaml(path), text, findings)
    if suffix in (".json", ".db") or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        # A compendium of old keeps a table a line.
        listed = "[" + re.sub(r"\}\n(?=\{)", "},\n", text) + "]" if suffix == ".db" else text
        return read_foundry(parse_json(listed, path), text, findings)
    if text.count("\n") > MOST_LINES or sum(map(text.count, "|\t")) > MOST_CELLS:
        raise _too_long(path)
    if suffix not in (".csv", ".tsv", ".tab"):
        return read_page(text, findings, all_lists)
    if sum(map(text.count, ",;")) > MOST_CELLS:
        raise _too_long(path)
    rows = list(read_rows(path, _recognise))
    if all(row.filled == 1 and not is_roll("".join(row.cells)) for row in rows):
        # One column may hold a numbered list.
        lines = {row.line: tidy("".join(row.cells)) for row in rows}
        page = Findings(path)
        read_page("\n".join(lines.get(number + 1, "") for number in range(max(lines, default=0))), page)
        if any(entry.roll for table in page.tables for entry in table.entries):
            findings.tables, findings.notes, findings.faults = page.tables, page.notes, page.faults
            return None
    return _read_grid(rows, findings)


def _recognise(row: Row) -> int:
    has_rolls = row.filled > 1 and any(heads_rolls(text) for text in row.cells[:20])
    return has_rolls + sum(text.lower() in PLAIN_HEADINGS for text in row.cells if text)


def _read_grid(rows: list[Row], findings: Findings, sheet: str = "") -> None:
    if len(rows) > MOST_LINES or sum(len(row.cells) for row in rows) > MOST_CELLS:
        raise _too_long(findings.file)
    rows = [Row(row.line, tuple(map(tidy, row.cells))) for row in rows]
    rows = [row for row in rows if not all(re.fullmatch(r":?[-=+]{3,}:?|", text) for text in row.cells)]
    tables = tables_in(rows, findings, sheet)
    for table in tables:
        if not table.title and len(tables) == 1 and not DEFAULT_SHEET.fullmatch(sheet):
            table.title = sheet
    findings.tables += tables


def _too_long(path: Path) -> FileError:
    return FileError(
        f"It has more than {MOST_LINES:,} lines or {MOST_CELLS:,} cells.", "Split it.", file=path
    )


def _title(table: Found, path: Path) -> str:
    """Its heading without the die; else the heading of its one column; else the file's name."""
    column = table.columns[0] if len(table.columns) == 1 else ""
    stem = re.sub(r"[\s_-]+", " ", as_title(path.stem)).strip()
    column = "" if column.lower() in PLAIN_HEADINGS else column
    title = _undiced(table.title)
    if table.variant:
        return f"{title}: {_undiced(table.variant)}" if title else _undiced(table.variant) or "Table"
    return title or _undiced(column) or stem[:1].upper() + stem[1:] or "Table"


def _undiced(title: str) -> str:
    die = rf"[(\[]?(?:roll )?{DIE.pattern}[)\]]?"
    return re.sub(rf"^{die}|{die}$", "", title, flags=re.I).strip(" :-–—,")
