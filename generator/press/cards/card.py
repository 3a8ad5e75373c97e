"""A card as any game describes it, a face as it is printed, and the words and colours of both."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.drawing.card_map import card_map, square_on
from generator.drawing.sites import site_picture
from generator.drawing.sketch import Sketch
from generator.files.look import per_look
from generator.files.template_data import read_template_data
from generator.model.dungeon import Area, Entrance
from generator.model.encounter import Point
from generator.press.cards.blocks import Block, Emblem, Illustration, Picture
from generator.press.measure import word_widths
from generator.press.options import CardSize

NOTE_LINE = 14
SMALLEST_TITLE = 6.1  # points


@dataclass(frozen=True)
class Kind:
    """Told by icon and word as well as colour, so that it survives a greyscale printer."""

    word: str
    icon: str
    colour: str


@dataclass(frozen=True)
class Seeming:
    """What an area looks like from outside."""

    name: str
    text: str
    step: str
    scenery: str

    def draw(self, box: tuple[float, float], style: str) -> Sketch:
        return site_picture(self.scenery, self.name, box=box, style=style)


@dataclass(frozen=True)
class Back:
    title: str
    icon: str
    colour: str
    pattern: str  # of drawing/ornaments.py
    number: str = ""  # printed large, in place of the icon
    picture: Illustration | None = None  # covers the back, in place of all else
    seeming: Seeming | None = None  # in place of the pattern


@dataclass(frozen=True, eq=False)
class Card:
    title: str
    kind: Kind
    back: Back
    blocks: tuple[Block, ...] = ()
    icon: str = ""  # beside the title, if not the kind's
    subtitle: str = ""
    stars: int = 0
    code: str = ""
    footer: str = ""
    small_print: bool = False  # set in the smallest type, with no gap left at the foot of a face
    sequels: tuple[Card, ...] = ()  # follow it, and share its code
    overflow_back: Back | None = None  # in a shuffled pile, the back of whatever is not on the first face


@dataclass(frozen=True)
class Face:
    """One printed card. Sizes are in points."""

    source: Card  # what was asked for
    card: Card  # the source or one of its sequels
    blocks: tuple[Block, ...]
    type_size: float
    title_size: float
    title_leading: float
    band: float  # the height behind the title
    spare: float  # the height that its text leaves
    back: Back
    code: str = ""
    part: int = 1
    onward: str = ""  # says where the rest is
    citations: Mapping[str, str] = field(default_factory=dict)  # what each [#name] prints as

    @property
    def ruled(self) -> int:
        """How many lines for notes fill the spare room, unless a picture does."""
        pictured = any(isinstance(block, Picture | Illustration) for block in self.blocks)
        lines = 0 if pictured or self.spare < 24 else int((self.spare - 4) // NOTE_LINE)
        return min(lines, 1) if Emblem() in self.blocks else lines


@dataclass(frozen=True)
class Ground:
    area: Area
    ways: Sequence[Entrance]
    centre: Point

    def draw(self, size: CardSize, bleed: float, style: str) -> Sketch:
        return card_map(self.area, self.ways, self.centre, (size.width, size.height), bleed, style)

    @staticmethod
    def square(size: CardSize) -> float:
        return square_on((size.width, size.height))


@dataclass(frozen=True, eq=False, kw_only=True)
class JoiningCard(Card):
    """Its `footer` says what to do on laying it."""

    ground: Ground

    def title_size(self, width: float, size: float) -> float:
        """Returns `size`, or a smaller one if a word would be broken."""
        return max(SMALLEST_TITLE, min(size, width / max(0.1, *word_widths(self.title, "heading"))))


@per_look(8)
def _read(name: str) -> Any:
    return read_template_data(f"cards/{name}.yaml")


def card_words(phrase: str, **blanks: object) -> str:
    return str(_read("wording")[phrase]).format(**blanks)


def paragraphs(passage: str, **blanks: object) -> list[str]:
    return [text.format(**blanks) for text in _read("wording")[passage]]


def kind(name: str) -> Kind:
    return Kind(**{"icon": name, **_read("looks")["kinds"][name]})


def back(name: str) -> Back:
    return Back(**_read("looks")["backs"][name])


def pile_back(title: str, number: int, otherwise: str = "") -> Back:
    """The icon suits the pile's name; colour and pattern go by its place, so that no two are alike."""
    looks = _read("looks")
    icons = {**looks["pile-icons"], "": otherwise or looks["pile-icons"][""]}
    icon = next(icon for word, icon in icons.items() if word in title.lower())
    return Back(title, icon, **looks["piles"][number % len(looks["piles"])])


def named_back(title: str, number: int) -> Back:
    """The back of that name if there is one, or else a pile's."""
    return back(title.lower()) if title.lower() in _read("looks")["backs"] else pile_back(title, number)


def deck_back(kind: str) -> Back:
    return back(kind) if kind in _read("looks")["backs"] else pile_back(kind.title(), 0)


def item_icon(name: str) -> str:
    icons = _read("looks")["item-icons"]
    return next(
        (icon for icon, words in icons.items() if re.search(rf"\b({'|'.join(words)})", name, re.I)), ""
    )
