"""Finds what calamine does not tell of an XLSX or ODS workbook: its true size, and what it hides.

A small file can: a sheet is loaded as a full grid, and one text or row may be repeated without end."""

import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ParserCreate

from generator.errors import FileError

MAX_BYTES = 128 * 2**20
MAX_UNPACKED = 32 * 2**20  # pictures aside
MAX_CELLS = 2_000_000  # in the rectangle from A1 to the last that holds anything
MAX_LETTERS = 64_000_000
PICTURES = re.compile(
    r"(?:xl/media|Pictures|Thumbnails)/[^/]+\.(?:png|jpe?g|gif|bmp|tiff?|emf|wmf|svg)", re.I
)
REMEDY = "Copy what you need into a new workbook."
Place = tuple[int, int]  # a row and a column, from 0

MAX_LISTED = 8
PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}  # those that every XLSX has without naming them
ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
# Most sheets have none of these, and need not be parsed.
XLSX_MARKS = re.compile(rb"""t=["']e["']|<(?:\w+:)?f[ >/]|hidden=["'][1t]""")
ODS_MARKS = re.compile(rb":formula=|:visibility=|rows-spanned=|percentage|error")


def check_workbook_size(path: Path) -> None:
    """Refuses a workbook that would take too much memory to load."""
    too_large = FileError("It is too large.", REMEDY, file=path)
    if path.stat().st_size > MAX_BYTES:
        raise too_large
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        packed = [part for part in archive.infolist() if not PICTURES.fullmatch(part.filename)]
        if sum(part.file_size for part in packed) > MAX_UNPACKED:
            raise too_large
        # Unpacking each also proves that it is no larger than it says.
        parts = {part.filename.lower(): archive.open(part).read(part.file_size + 1) for part in packed}
    shared = [len(text) for text in parts.get("xl/sharedstrings.xml", b"").split(b"<si")[1:]]
    cells = letters = 0
    for name, xml in parts.items():
        if re.search(r"worksheets/[^/]+\.xml$", name):
            column, row = _extent_of_xlsx(xml)
            cited = map(int, re.findall(rb't="s"[^<>]*+><v>(\d{1,9})', xml))
            letters += sum(shared[number] for number in cited if number < len(shared))
        elif name == "content.xml":
            column, row, letters = _extent_of_ods(xml)
        else:
            continue
        cells += column * row
        if cells > MAX_CELLS:
            cause = f"It has cells as far off as {column_name(column)}{row}."
            raise FileError(cause, "Delete them, or copy what you need into a new workbook.", file=path)
    if letters > MAX_LETTERS:
        raise too_large


def _extent_of_xlsx(xml: bytes) -> tuple[int, int]:
    cells = re.findall(rb' r="([A-Z]{1,9})(\d{1,12})"[^<>]*+(?<!/)>', xml)
    columns = (column_number(name.decode()) for name in {name for name, _ in cells})
    return max(columns, default=0), max(map(int, {row for _, row in cells}), default=0)


def _extent_of_ods(xml: bytes) -> tuple[int, int, int]:
    """The last column and row that hold anything, in any of its sheets, and its letters."""
    right = bottom = letters = 0
    for sheet in re.split(rb"<table:table[ >]", xml):
        row = 0
        for line in sheet.split(b"<table:table-row")[1:]:
            rows = _repeats(line, b"rows")
            row += rows
            if b"office:value-type" not in line:
                continue
            bottom, column = max(bottom, row), 0
            for cell in line.split(b"-cell")[1:]:
                if not cell.startswith(b">"):  # an end tag
                    columns = _repeats(cell, b"columns") if b"-repeated" in cell else 1
                    column += columns
                    if b"office:value-type" in cell:
                        right, letters = max(right, column), letters + len(cell) * rows * columns
    spaces = sum(map(int, re.findall(rb'text:c="(\d{1,18})', xml)))
    return right, bottom, letters + spaces


def _repeats(element: bytes, what: bytes) -> int:
    found = re.match(rb'[^<>]*number-%b-repeated="(\d{1,18})' % what, element)
    return int(found[1]) if found else 1


def column_number(name: str) -> int:
    return reduce(lambda total, letter: 26 * total + ord(letter) - ord("@"), name, 0)


def column_name(number: int) -> str:
    rest, letter = divmod(number - 1, 26)
    return (column_name(rest) if rest > 0 else "") + chr(ord("A") + letter)


@dataclass
class Marks:
    errors: dict[Place, str] = field(default_factory=dict)
    unsaved: list[Place] = field(default_factory=list)
    percentages: list[tuple[range, range, int]] = field(default_factory=list)  # rows, columns and decimals
    merged: list[tuple[Place, Place]] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)

    def warn_of_blanks(self, sheet: str) -> None:
        errors = [f"{_name(place)} ({error[:20]})" for place, error in self.errors.items()]
        unsaved = [_name(place) for place in self.unsaved]
        for cells, cause, remedy in (
            (errors, "an error", "Correct the formula."),
            (unsaved, "a formula with no saved value", "Open the workbook in a spreadsheet, and save it."),
        ):
            if cells:
                where = f"{listed('cell', cells)} of the sheet '{sheet}'"
                warnings.warn(f"There is {cause} in {where}, which is read as blank. {remedy}", stacklevel=1)

    def apply(self, grid: list[list[Any]]) -> None:
        """Blanks the errors, and writes the percentages as the spreadsheet shows them."""
        for rows, columns, decimals in self.percentages:
            for line in grid[rows.start : rows.stop]:
                for column in range(len(line))[columns.start : columns.stop]:
                    if isinstance(line[column], int | float):
                        line[column] = f"{line[column]:.{decimals}%}"
        for row, column in self.errors:
            if 0 <= row < len(grid) and 0 <= column < len(grid[row]):
                grid[row][column] = ""


def listed(noun: str, items: Sequence[object]) -> str:
    """For a message: "row 5", or "rows 5, 6, 9" and how many more."""
    more = f" and {len(items) - MAX_LISTED:,} more" if len(items) > MAX_LISTED else ""
    return f"{noun}{'s' * (len(items) > 1)} {', '.join(map(str, items[:MAX_LISTED]))}{more}"


def read_marks(path: Path) -> dict[str, Marks]:
    """By the sheet's name. The workbook's size must have been checked."""
    if not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as archive:
        names = (name for name in archive.namelist() if name.lower().endswith((".xml", ".rels")))
        parts = {name.lower(): archive.read(name) for name in names}
    if ODS_MARKS.search(content := parts.get("content.xml", b"")):
        return {sheet.get("name", ""): _ods_marks(sheet) for sheet in _parsed(content).iter("table")}
    return dict(_xlsx_sheets(parts))


def _name(place: Place) -> str:
    return f"{column_name(place[1] + 1)}{place[0] + 1}"


def _parsed(xml: bytes) -> Element:
    """With no prefixes on its names, since programs differ in them."""
    builder, parser = TreeBuilder(), ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: builder.start(
        tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in attributes.items()}
    )
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.Parse(xml.strip() or b"<empty/>", True)
    return builder.close()


def _decimals(percentage: str) -> int:
    return len(found[1]) if (found := re.search(r"[.,](\d{1,15})", percentage)) else 0


def _xlsx_sheets(parts: dict[str, bytes]) -> Iterator[tuple[str, Marks]]:
    book, links, styles = (
        _parsed(parts.get(f"xl/{name}", b""))
        for name in ("workbook.xml", "_rels/workbook.xml.rels", "styles.xml")
    )
    files = {link.get("Id"): link.get("Target", "").lower().lstrip("/").removeprefix("xl/") for link in links}
    formats = PERCENT_FORMATS | {
        each.get("numFmtId", ""): re.sub(r'"[^"]*"|\\.', "", each.get("formatCode", ""))
        for each in styles.iterfind("numFmts/numFmt")
    }
    percentages = {
        str(number): _decimals(code)
        for number, style in enumerate(styles.iterfind("cellXfs/xf"))
        if "%" in (code := formats.get(style.get("numFmtId", ""), ""))
    }
    for sheet in book.iter("sheet"):
        xml = parts.get(f"xl/{files.get(sheet.get('id'))}", b"")
        if percentages or XLSX_MARKS.search(xml):
            yield sheet.get("name", ""), _xlsx_marks(_parsed(xml), percentages)


def _xlsx_marks(sheet: Element, percentages: dict[str, int]) -> Marks:
    marks, row = Marks(), -1
    for span in sheet.iter("col"):
        if span.get("hidden") in ("1", "true"):
            marks.hidden_columns.append(range(int(span.get("min", 1)) - 1, int(span.get("max", 0))))
    for line in sheet.iterfind("sheetData/row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        if line.get("hidden") in ("1", "true"):
            marks.hidden_rows.append(range(row, row + 1))
        for cell in line:
            column = (column_number(cell.get("r", "").rstrip("0123456789")) or column + 2) - 1
            if cell.get("t") == "e":
                marks.errors[row, column] = cell.findtext("v", "")
            elif cell.find("f") is not None and _lacks_value(cell):
                marks.unsaved.append((row, column))
            elif (style := cell.get("s", "0")) in percentages:
                marks.percentages.append((range(row, row + 1), range(column, column + 1), percentages[style]))
    return marks


def _lacks_value(cell: Element) -> bool:
    """Empty text is a value."""
    value = cell.findtext("v", cell.findtext("is"))
    return value is None or not (value or cell.get("t") in ("str", "inlineStr"))


def _spans(elements: Iterator[Element], repeats: str) -> Iterator[tuple[range, Element]]:
    """ODS writes neighbours that are alike once."""
    start = 0
    for element in elements:
        span = range(start, start := start + int(element.get(f"number-{repeats}-repeated", 1)))
        yield span, element


def _ods_marks(sheet: Element) -> Marks:
    marks = Marks()
    for columns, element in _spans(sheet.iter("table-column"), "columns"):
        if element.get("visibility", "visible") != "visible":
            marks.hidden_columns.append(columns)
    for rows, line in _spans(sheet.iter("table-row"), "rows"):
        if line.get("visibility", "visible") != "visible":
            marks.hidden_rows.append(rows)
        for columns, cell in _spans(iter(line), "columns"):
            place, kind = (rows.start, columns.start), cell.get("value-type")
            shown = "".join(text for paragraph in cell.iterfind("p") for text in paragraph.itertext())
            if (down := int(cell.get("number-rows-spanned", 1))) > 1:
                marks.merged.append((place, (rows.start + down - 1, columns.start)))
            if kind == "error" or (cell.get("formula") and ERROR.fullmatch(shown)):
                marks.errors[place] = shown
            elif cell.get("formula") and not kind and cell.find("p") is None:
                marks.unsaved.append(place)
            elif kind == "percentage":
                marks.percentages.append((rows, columns, _decimals(shown)))
    return marks
