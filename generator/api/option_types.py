"""The keyword options of the public functions, for editors and type checkers.

Each is the command's option of that name."""

from collections.abc import Collection, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, TypedDict

from generator.errors import OptionError, suggest

Folders = str | PathLike[str] | Sequence[str | PathLike[str]] | None
Names = str | Sequence[str] | None  # as text, with commas between


def refuse_unknown(options: Iterable[str], known: Collection[str], of: str = "") -> None:
    for name in options:
        if name not in known:
            raise OptionError(f"'{name}' is not an option{of and f' of {of}'}.", suggest(name, known))


def folders(given: Folders, option: str = "tables") -> tuple[Path, ...]:
    named = [given] if isinstance(given, str | PathLike) else given or ()
    if not isinstance(named, Sequence) or not all(isinstance(each, str | PathLike) for each in named):
        raise OptionError(f"--{option} must be a folder or a list of folders.", "Give their paths.")
    return tuple(map(Path, named))


def listed_names(given: Names) -> tuple[str, ...]:
    names = given.split(",") if isinstance(given, str) else given or ()
    return tuple(name.strip() for name in names if name.strip())


# scripts/option_types.py writes the rest of this file from generator/options.py.


class PartyOptions(TypedDict, total=False):
    system: str
    level: int | None
    party: Sequence[int]
    tables: Folders


class DelveOptions(PartyOptions, total=False):
    difficulty: Literal["easy", "normal", "hard"]
    theme: str | None


class AdventureOptions(DelveOptions, total=False):
    rooms: int | None
    hours: float | None
    floors: int | None
    quest: str | None
    tone: Literal["wry", "grim", "heroic"] | None
    premise: str | None
    place: str | None
    town: str | None
    villain: str | None
    villain_kind: str | None
    faction: str | None
    layout: Literal["tiles", "chambers"] | None
    floor_plan: str | PathLike[str] | None
    favoured_enemy: Names
    play: Literal["gm", "mixed", "solo"]
    basic: bool
    one_page: bool
    as_rolled: bool
    set: str | Sequence[str]


class PageOptions(TypedDict, total=False):
    paper: str
    style: str
    templates: str | PathLike[str]


class PrintingOptions(PageOptions, total=False):
    edition: Literal["home", "screen", "booklet", "press"]
    colour: Literal["srgb", "cmyk"]
    icc: str | PathLike[str]
    ink_limit: int
    spine: str
    card_size: str
    backs: Literal["long-edge", "short-edge", "fold", "none"]
    bleed: str
    gap: str
    back_offset: str
    box: bool
    card_thickness: str
    format: Literal["pdf", "png", "tts"]
    half_page: bool
    fillable: bool
    author: str


class DeckOptions(DelveOptions, total=False):
    class_: Names  # whose spells
