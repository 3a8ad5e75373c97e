"""Finding the tables in a file of any kind, and choosing which are imported."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

from generator.errors import FileError
from generator.exchange.plain_text import is_another_format, plain_lines
from generator.exchange.spreadsheets import Row, is_workbook, read_rows, read_sheets
from generator.exchange.tables.found import Findings, Found, Kind
from generator.exchange.tables.foundry import read_foundry
from generator.exchange.tables.grids import PLAIN_HEADINGS, tables_in
from generator.exchange.tables.markup import as_title, described, from_html, tidy
from generator.exchange.tables.pages import read_page
from generator.exchange.tables.rolls import DIE, heads_rolls, is_roll
from generator.files.reading import parse_json, read_yaml
from generator.files.text import read_text

MAX_LINES_NAMED = 8
MAX_BYTES = 4 * 2**20  # of text
MAX_LINES = 50_000
MAX_CELLS = 200_000
FORMS = "Save it as Markdown, plain text, CSV, XLSX or ODS, or export it from Foundry."
DEFAULT_SHEET = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|blad|planilha|лист) ?\d*", re.I)


def choose(findings: Findings, all_lists: bool) -> None:
    """Keeps those most like tables to be rolled, and names the charts and lists that are left out."""
    for table in findings.tables:
        if table.kind == Kind.LIST and len(table.entries) < 2:
            table.kind = Kind.LINES  # a lone bullet is less of a list
    best = max([Kind.PROSE, *(table.kind for table in findings.tables)])
    kept, lists = list[Found](), list[str]()
    for table in findings.tables:
        place = replace(findings, sheet=table.sheet)
        if table.kind == best or (all_lists and table.kind != Kind.PROSE):
            kept.append(table)
            for guess in table.guesses:
                place.note(*guess)
        elif table.kind == Kind.CHART:
            place.note(
                table.line, "This chart is looked up, not rolled, so it is left out. --all-lists imports it."
            )
        elif table.kind > Kind.PROSE:
            lists.append(str(table.line))
    findings.tables = kept
    if best < Kind.ROLLED and kept[1:] and not all_lists and not all(table.guesses for table in kept):
        findings.note(None, f"No list in it names a die, so each of {len(kept)} is taken for a table.")
    named = ", ".join(lists[:MAX_LINES_NAMED]) + " and more" * (len(lists) > MAX_LINES_NAMED)
    if len(lists) == 1:
        findings.note(int(named), "This list names no die, so it is left out. --all-lists imports it too.")
    elif lists:
        what = f"{len(lists)} lists name no die, so they are left out (lines {named})."
        findings.note(None, f"{what} --all-lists imports them too.")


def find_tables(path: Path, all_lists: bool = False) -> Findings:
    findings = Findings(path)
    if is_workbook(path):
        for sheet, rows in read_sheets(path):
            _read_grid(list(islice(rows, MAX_LINES + 1)), replace(findings, sheet=sheet))
    else:
        _read_text(findings)
    choose(findings, all_lists)
    for table in findings.tables:
        table.title = _title(table, path)
    return findings


def _read_text(findings: Findings) -> None:
    path, suffix = findings.file, findings.file.suffix.lower()
    text = plain_lines(read_text(path, MAX_BYTES))
    if is_another_format(text):
        raise FileError("Tables cannot be read from this kind of file.", FORMS, file=path)
    if suffix in (".yaml", ".yml"):
        return read_foundry(read_yaml(path), text, findings)
    if suffix in (".json", ".db") or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        # A compendium of old keeps a table a line.
        listed = "[" + re.sub(r"\}\n(?=\{)", "},\n", text) + "]" if suffix == ".db" else text
        return read_foundry(parse_json(listed, path), text, findings)
    if text.count("\n") > MAX_LINES or sum(map(text.count, "|\t")) > MAX_CELLS:
        raise _too_long(path)
    if suffix not in (".csv", ".tsv", ".tab"):
        return findings.tables.extend(read_page(text, findings))
    if sum(map(text.count, ",;")) > MAX_CELLS:
        raise _too_long(path)
    rows = list(read_rows(path, _recognise))
    if all(row.filled == 1 and not is_roll("".join(row.cells)) for row in rows):
        # One column may hold a numbered list.
        lines = {row.line: tidy("".join(row.cells)) for row in rows}
        page = "\n".join(lines.get(number + 1, "") for number in range(max(lines, default=0)))
        tables = read_page(page, Findings(path))
        if any(entry.roll for table in tables for entry in table.entries):
            return findings.tables.extend(tables)
    return _read_grid(rows, findings)


def _recognise(row: Row) -> int:
    has_rolls = row.filled > 1 and any(heads_rolls(text) for text in row.cells[:20])
    return has_rolls + sum(text.lower() in PLAIN_HEADINGS for text in row.cells if text)


def _read_grid(rows: list[Row], findings: Findings) -> None:
    if len(rows) > MAX_LINES or sum(len(row.cells) for row in rows) > MAX_CELLS:
        raise _too_long(findings.file)
    rows = [Row(row.line, tuple(described(from_html(text)) for text in row.cells)) for row in rows]
    rows = [row for row in rows if not all(re.fullmatch(r":?[-=+]{3,}:?|", text) for text in row.cells)]
    tables = tables_in(rows, findings)
    for table in tables:
        table.kind = table.kind and Kind.ROLLED  # a sheet has no prose for a list to be part of
        if not table.title and len(tables) == 1 and not DEFAULT_SHEET.fullmatch(table.sheet):
            table.title = table.sheet
    findings.tables += tables


def _too_long(path: Path) -> FileError:
    return FileError(f"It has more than {MAX_LINES:,} lines or {MAX_CELLS:,} cells.", "Split it.", file=path)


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
    return re.sub(rf"^{die}(?!.*{die}$)|{die}$", "", title, flags=re.I).strip(" :-–—,")
