"""Finds what calamine does not tell of an XLSX or ODS sheet: errors, formulas with no saved value,
percentages, hidden rows and columns, and the merged cells of ODS."""

import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ParserCreate

from generator.exchange.workbook_size import column_name, column_number

Place = tuple[int, int]  # a row and a column, from 0

MAX_LISTED = 8
PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}  # those that every XLSX has without naming them
ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
# Most sheets have none of these, and need not be parsed.
XLSX_MARKS = re.compile(rb"""t=["']e["']|<(?:\w+:)?f[ >/]|hidden=["'][1t]""")
ODS_MARKS = re.compile(rb":formula=|:visibility=|rows-spanned=|percentage|error")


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
