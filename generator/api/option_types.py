"""The keyword options of the public functions, for editors and type checkers.

Each is the command's option of that name. A test keeps them in step with `Request` and `PrintOptions`."""

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict

Folders = str | PathLike[str] | Sequence[str | PathLike[str]] | None


class PartyOptions(TypedDict, total=False):
    """For whatever is rolled."""

    system: str
    level: int | None
    party: Sequence[int]
    tables: Folders


class DelveOptions(PartyOptions, total=False):
    difficulty: Literal["easy", "normal", "hard"]
    theme: str | None


class DeckOptions(DelveOptions, total=False):
    class_: str | Sequence[str] | None  # whose spells


class AdventureOptions(DelveOptions, total=False):
    rooms: int | None
    hours: float | None
    floors: int | None
    quest: str | None
    layout: Literal["tiles", "chambers"] | None
    floor_plan: str | PathLike[str] | None  # --from
    favoured_enemy: Sequence[str]
    play: Literal["gm", "mixed", "solo"]
    basic: bool
    one_page: bool
    as_rolled: bool
    set: str | Sequence[str]


class PageOptions(TypedDict, total=False):
    """For whatever is printed."""

    paper: str
    style: str
    templates: str | PathLike[str]


class PrintingOptions(PageOptions, total=False):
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
    edition: Literal["home", "screen", "booklet", "press"]
    colour: Literal["srgb", "cmyk"]
    icc: str | PathLike[str]
    ink_limit: int
    spine: str
    author: str  # for the PDFs' metadata; by default the imprint's
