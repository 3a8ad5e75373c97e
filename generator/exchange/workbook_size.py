"""Refusing a workbook that would take all the memory. A small file can: a sheet is loaded as a full grid, and
one text or row may be repeated without end."""

import re
import zipfile
from functools import reduce
from pathlib import Path

from generator.errors import FileError

MAX_BYTES = 128 * 2**20
MAX_UNPACKED = 32 * 2**20  # pictures aside
MAX_CELLS = 2_000_000  # in the rectangle from A1 to the last that holds anything
MAX_LETTERS = 64_000_000
PICTURES = re.compile(
    r"(?:xl/media|Pictures|Thumbnails)/[^/]+\.(?:png|jpe?g|gif|bmp|tiff?|emf|wmf|svg)", re.I
)
REMEDY = "Copy what you need into a new workbook."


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
