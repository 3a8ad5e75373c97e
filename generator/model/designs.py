"""The user's own cards as they were read, whatever the file's format."""

from dataclasses import dataclass
from typing import Literal

MAX_CARDS = 10_000
# Markdown's stars are not emphasis between a sign and a letter, as in **Cost:**3. This goes on both sides of
# such stars to make them so, and is not printed.
EMPHASIS_JOINER = "\u2060"

Style = Literal["plain", "aloud", "aside", "heading", "ruled", "centred", "bar"]


@dataclass(frozen=True)
class Passage:
    """A paragraph whose **bold**, *italics* and :icons: are still to be set. Other stars are escaped."""

    text: str
    label: str = ""
    style: Style = "plain"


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
    footer: str = ""


@dataclass(frozen=True)
class OwnDeck:
    title: str
    cards: tuple[tuple[Design, int], ...]  # each with its number of copies
