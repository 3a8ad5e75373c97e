"""What a catalogue may say of a module. Rolling and printing options are read off their declarations, so a
new one needs no word here."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args, get_origin

from generator import options
from generator.errors import DelvepressError, FileError, OptionError, suggest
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
