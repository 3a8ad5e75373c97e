"""The user's own cards as they were read, whatever the file's format."""

from dataclasses import dataclass
from typing import Literal

MOST_CARDS = 10_000


@dataclass(frozen=True)
class Passage:
    """A paragraph as it was typed, so **bold**, *italics* and :icons: are still to be set."""

    text: str
    label: str = ""
    style: Literal["plain", "aloud", "aside", "heading", "ruled"] = "plain"


@dataclass(frozen=True)
class Figures:
    pairs: tuple[tuple[str, str], ...]  # each label and its figure


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]
    header: tuple[str, ...] = ()


@dataclass(frozen=True)
class Art:
    name: str  # as it was typed: nothing says yet that it is a file, or one that we may read


Part = Passage | Figures | Grid | Art


@dataclass(frozen=True)
class Design:
    title: str
    subtitle: str = ""
    parts: tuple[Part, ...] = ()
    kind: str = ""
    icon: str = ""
    colour: str = ""  # "#rrggbb"
    back: str | Art = ""  # the name of its pile, or a picture


@dataclass(frozen=True)
class OwnDeck:
    title: str
    cards: tuple[tuple[Design, int], ...]  # each with its number of copies
