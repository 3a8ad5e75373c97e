"""Reading a catalogue, as YAML or as a spreadsheet with a row a module."""

import re
import warnings
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from generator.batch.settings import IMPRINT, Entry, Place, known_key, read_value, unknown_key
from generator.errors import DelvepressError, FileError, OptionError, suggest
from generator.exchange.spreadsheets import SAMPLE, Row, has_no_sheets, read_rows
from generator.files.reading import Trail, read_yaml_with_lines

FORMAT = 1
MOST_MODULES = 10_000
SECTIONS = ("format", "imprint", "defaults", "modules")
NEVER_SHARED = ("seeds", "count", "file", "title")
GLUED = re.compile("[:-]\xa0")  # YAML reads on through it, as through a letter


@dataclass
class Catalogue:
    """It gathers its faults, so that they can all be mended at one sitting."""

    defaults: Entry = field(default_factory=Entry)
    entries: list[Entry] = field(default_factory=list)
    faults: list[DelvepressError] = field(default_factory=list)

    def set(self, entry: Entry, name: str, written: Any, place: Place) -> None:
        try:
            if not (key := known_key(name)):
                raise unknown_key(name)
            if key in entry.values:
                raise OptionError(f"'{key}' is given twice.", "Remove one.")
            if entry is self.defaults and key in NEVER_SHARED:
                raise OptionError(f"'{key}' cannot be shared by every module.", "Give it to one of them.")
            if key != "notes" and (written != "" or key in IMPRINT):
                folder = place.file.parent if place.file else Path()
                entry.give(key, read_value(key, written, folder) if written != "" else "", place)
        except DelvepressError as error:
            self.faults.append(place.blame(error))

    def add(self, place: Place) -> Entry:
        if len(self.entries) == MOST_MODULES:
            raise place.blame(too_many())
        self.entries.append(Entry(place))
        return self.entries[-1]


def too_many() -> OptionError:
    return OptionError(f"A batch is at most {MOST_MODULES:,} modules.", "Split it into several.")


def read_catalogue(file: Path, sheet: str | None = None) -> Catalogue:
    is_yaml = file.suffix.lower() in (".yaml", ".yml", ".json")
    if is_yaml and sheet:
        raise has_no_sheets(file)
    catalogue = _Document(file).read() if is_yaml else _read_sheet(file, sheet)
    if not catalogue.entries and not catalogue.faults:
        example = "'modules:' and under it '- seeds: 1-10'" if is_yaml else "a row for each"
        raise FileError("It lists no modules.", f"Add {example}.", file=file)
    return catalogue


class _Document:
    def __init__(self, file: Path) -> None:
        self.file, self.catalogue = file, Catalogue()
        self.data, self.lines = read_yaml_with_lines(file)

    def place(self, trail: Trail) -> Place:
        return Place(self.file, self.lines.get(tuple(trail)))

    def refuse(self, trail: Trail, cause: str, remedy: str, written: Any = "") -> None:
        if isinstance(written, str) and GLUED.search(written):
            cause, remedy = "A no-break space follows a colon or dash here.", "Retype it as a plain space."
        self.catalogue.faults.append(self.place(trail).blame(OptionError(cause, remedy)))

    def read(self) -> Catalogue:
        if isinstance(self.data, str) and GLUED.search(self.data):
            self.refuse((), "", "", self.data)
        elif isinstance(self.data, list):
            self.modules(self.data, ())
        elif not isinstance(self.data or {}, dict) or {"floors", "seed", "format"} <= set(self.data or ()):
            remedy = "A catalogue has 'modules:', where a saved adventure can be named with '- file:'."
            raise FileError("It is not a catalogue.", remedy, file=self.file)
        else:
            for name, written in (self.data or {}).items():
                self.section(name, written)
        return self.catalogue

    def section(self, name: str, written: Any) -> None:
        section = name.strip().lower()
        if section == "modules":
            self.modules(written or [], (name,))
        elif section in ("imprint", "defaults"):
            self.settings(self.catalogue.defaults, written or {}, (name,))
        elif section != "format":
            remedy = "Put it under 'defaults:'." if known_key(name) else suggest(name, SECTIONS)
            self.refuse((name,), f"'{name[:60]}' is not a part of a catalogue.", remedy, name)
        elif written != str(FORMAT):
            remedy = f"Write 'format: {FORMAT}', or upgrade Delvepress."
            self.refuse((name,), "This Delvepress cannot read that format.", remedy)

    def modules(self, written: Any, trail: Trail) -> None:
        if not isinstance(written, list):
            self.refuse(trail, "'modules' must be a list.", "Start each module with a dash.", written)
            return
        for index, module in enumerate(written):
            self.settings(self.catalogue.add(self.place((*trail, index))), module, (*trail, index))

    def settings(self, entry: Entry, written: Any, trail: Trail) -> None:
        if not isinstance(written, dict):
            self.refuse(trail, "This must be a set of keys and values.", "Write it like 'seed: 42'.", written)
            return
        for name, value in written.items():
            if name.strip().lower() == "imprint":
                self.settings(entry, value or {}, (*trail, name))
            else:
                self.catalogue.set(entry, name, value, self.place((*trail, name)))


def _headings(row: Row) -> int:
    return sum(known_key(cell) is not None for cell in row.cells)


def _read_sheet(file: Path, sheet: str | None) -> Catalogue:
    rows = read_rows(file, _headings, sheet)
    first = list(islice(rows, SAMPLE))
    header = max(first, key=_headings, default=None)
    if header is None or not _headings(header):
        remedy = (
            "Head its columns with settings such as seed, level and theme. A YAML file must end in .yaml."
        )
        raise FileError("It has no row of headings.", remedy, file=file)
    catalogue, keys = Catalogue(), [known_key(cell) for cell in header.cells]
    _check_headings(header, catalogue, Place(file, header.line))
    for row in chain((row for row in first if row.line > header.line), rows):
        if [known_key(cell) for cell in row.cells] != keys and not _is_not_data(row):
            _read_row(row, keys, catalogue, Place(file, row.line))
    return catalogue


def _check_headings(header: Row, catalogue: Catalogue, place: Place) -> None:
    for cell in (cell for cell in header.cells if cell and not known_key(cell)):
        error = unknown_key(cell)
        if error.remedy.endswith("?"):
            catalogue.faults.append(place.blame(error))
        else:
            warnings.warn(f"The column '{cell[:60]}' is not a setting, and is left out.", stacklevel=1)


def _is_not_data(row: Row) -> bool:
    """Whether a row is a comment, the rule under a Markdown heading, or a sum at the foot."""
    lead = next(cell for cell in row.cells if cell)
    return bool(re.fullmatch(r"#(\s.*)?|:?-{3,}:?|(grand )?totals?:?", lead, re.IGNORECASE | re.DOTALL))


def _read_row(row: Row, keys: list[str | None], catalogue: Catalogue, place: Place) -> None:
    cells = list(row.cells)
    if any(cells[len(keys) :]):
        cause = "This row has more cells than there are headings."
        catalogue.faults.append(place.blame(OptionError(cause, "Put quotes round a cell that has a comma.")))
        return
    lead = next(index for index, cell in enumerate(cells) if cell)
    if cells[lead].lower() in ("defaults", "default"):
        entry, cells[lead] = catalogue.defaults, ""
    else:
        entry = catalogue.add(place)
    for key, cell in zip(keys, cells, strict=False):
        if key and cell:
            # A column of whole numbers with a gap in it is often exported as 42.0.
            catalogue.set(entry, key, re.sub(r"^(\d+)\.0$", r"\1", cell), place)
