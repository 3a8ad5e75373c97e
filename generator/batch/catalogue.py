"""Reading a catalogue, as YAML or as a spreadsheet, and what it may say of a module.

Rolling and printing options are read off their declarations, so a new one needs no word here."""

import re
import warnings
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any, get_args, get_origin

from generator import options
from generator.errors import DelvepressError, FileError, OptionError, suggest
from generator.exchange.spreadsheets import SAMPLE, Row, has_no_sheets, read_rows
from generator.files.reading import Trail, read_yaml_with_lines
from generator.model.imprint import PICTURES, Imprint
from generator.options import KEYWORDS, OPTIONS
from generator.spelling import as_flag, name_of, spelt

ROLLING = {name: each.type for name, each in options.ROLLING.items() if name != "seed"}
PRINTING = {name: each.type for name, each in options.PRINTING.items() if each.help}
PRINTING |= {"only": tuple[str, ...]}
IMPRINT = dict.fromkeys(Imprint.model_fields, str)
OWN = {"seed": str, "seeds": tuple[str, ...], "count": int, "file": str, "title": str, "notes": str}
KINDS: dict[str, Any] = ROLLING | PRINTING | IMPRINT | OWN
PATHS = (*(name for name, each in OPTIONS.items() if each.is_path), "file", *PICTURES)
PARAGRAPHS = ("foreword", "back_cover")
FLAGS = {flag: name for name, each in OPTIONS.items() for flag in (each.flag, *each.aliases)}
ALIASES = {flag[2:].replace("-", "_"): name for flag, name in FLAGS.items()} | {
    "section15": "section_15",
    "adventure": "file",
    "name": "title",
    "series_title": "series",
    "series_number": "number",
    "no": "number",
    "cover": "cover_art",
    "back_cover_copy": "back_cover",
    "copyright_line": "copyright",
}
# A module's own setting also sets aside the defaults that it cannot live with.
RIVALS = {
    "level": ("party",),
    "party": ("level",),
    "rooms": ("hours",),
    "hours": ("rooms",),
    "floor_plan": ("rooms", "hours", "floors", "layout"),
    "one_page": ("rooms", "hours", "floors"),
}
UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
TRUTHS = {True: ("true", "yes", "y", "on", "1", "x"), False: ("false", "no", "n", "off", "0")}
FORMAT = 1
MAX_MODULES = 10_000
SECTIONS = ("format", "imprint", "defaults", "modules")
NEVER_SHARED = ("seeds", "count", "file", "title")
GLUED = re.compile("[:-]\xa0")  # YAML reads on through it, as through a letter


@dataclass(frozen=True)
class Place:
    """Where a setting was given. Those from the command line have no file."""

    file: Path | None = None
    line: int | None = None

    def blame(self, error: DelvepressError) -> DelvepressError:
        """Returns the error placed at this line, with its options spelt as a catalogue has them."""
        if error.file or not self.file:
            return error
        with spelt(_as_setting):
            return FileError(error.cause, error.remedy, file=self.file, line=self.line)


def _as_setting(flag: str, choice: str) -> str:
    if (key := name_of(flag)) not in KINDS:
        return as_flag(flag, choice)
    return f"'{key}: {choice}'" if choice else f"'{key}'"


@dataclass
class Entry:
    """The settings of one module, of a run of them, or of them all."""

    place: Place = Place()
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)

    def give(self, key: str, value: Any, place: Place) -> None:
        self.values[key], self.places[key] = value, place


def laid_over(under: Entry, over: Entry) -> Entry:
    beaten = {rival for key, value in over.values.items() if value for rival in RIVALS.get(key, ())}
    values = {key: value for key, value in under.values.items() if key not in beaten} | over.values
    return Entry(over.place, values, under.places | over.places)


def known_key(written: str) -> str | None:
    """Returns the setting that is meant: `Cover art`, `cover-art` and `--cover-art` are all cover_art."""
    key = "_".join(re.findall(r"[^\W_]+", written.lower()))
    key = ALIASES.get(key, key)
    return key if key in KINDS else None


def unknown_key(written: str) -> OptionError:
    return OptionError(f"'{written[:60]}' is not a setting.", suggest(written, sorted(KINDS)))


def read_value(key: str, written: Any, folder: Path) -> Any:
    """Reads text, or a list of texts, as the option's own type. Paths start from `folder`."""
    kind = KINDS[key]
    is_list = get_origin(kind) is tuple
    parts = written if isinstance(written, list) and (is_list or key in PARAGRAPHS) else [written]
    if not all(isinstance(part, str) for part in parts):
        remedy = "Put quotes round text that has a colon or starts with a bracket."
        raise OptionError(f"'{key}' must be {'a plain list' if is_list else 'one plain value'}.", remedy)
    if key in PARAGRAPHS:
        return written
    if not is_list:
        return _one(key, written, kind, folder)
    if isinstance(written, str):
        separator = r"[\s,;/]+" if key == "party" else r"[;\n]" if key in ("set", "tables") else r"[,;\n]"
        parts = re.split(separator, written)
    return tuple(_one(key, part, get_args(kind)[0], folder) for part in parts if part.strip())


def _one(key: str, written: str, kind: Any, folder: Path) -> Any:
    text, kinds = UNSEEN.sub("", " ".join(written.split())), get_args(kind) or (kind,)
    if key in PATHS:
        path = written.strip().replace("\\", "/").replace("\0", "")
        return (folder, path) if key in PICTURES else folder / path
    if bool in kinds:
        for truth in (truth for truth, words in TRUTHS.items() if text.lower() in words):
            return truth
        raise OptionError(f"'{key}' must be yes or no, not '{text[:60]}'.", "Correct it.")
    if int in kinds:
        if not (whole := re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0{1,2})?", text)):
            raise OptionError(f"'{key}' must be a whole number, not '{text[:60]}'.", "Correct it.")
        return int(whole[1])
    if float in kinds:
        if not re.fullmatch(r"\d{1,9}(,\d{1,2}|\.\d+)?([eE][-+]?0?\d)?", text):
            raise OptionError(f"'{key}' must be a number, not '{text[:60]}'.", "Write it like 2.5.")
        return float(text.replace(",", "."))
    return text.lower() if key in KEYWORDS else text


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
        if len(self.entries) == MAX_MODULES:
            raise place.blame(too_many())
        self.entries.append(Entry(place))
        return self.entries[-1]


def too_many() -> OptionError:
    return OptionError(f"A batch is at most {MAX_MODULES:,} modules.", "Split it into several.")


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
