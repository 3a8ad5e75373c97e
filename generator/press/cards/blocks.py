"""What a card's body is made of. Each block knows its height at a width and a type size (all in points),
and how to come apart. The spacings here are those of templates/cards/cards.css."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from generator.drawing.sketch import Sketch
from generator.press.measure import broken, column_widths, line_count, line_width, word_widths

LEADING = 1.14
GAP = 0.26  # ems, above each block
SMALLEST = 7.0
ROUNDING = 1.5  # the typesetter rounds widths, so a line that just fits may still wrap
EMPHASISED = re.compile(r"(?<!\\)(\*{1,3})(?=[^\s*]).+?(?<=[^\s\\])\1(?!\*)")
CELL_PADDING = 4.0  # both sides together


@dataclass(frozen=True)
class Prose:
    """`aloud` is to be read to the players, and `step` tells the reader what to do next. `ruled` has a
    line above it, and a `bar` is centred on a tint. Text that is `optional` is left off a crowded card."""

    text: str
    style: Literal["plain", "aloud", "aside", "step", "ruled", "centred", "bar"] = "plain"
    optional: bool = False
    leads: bool = False  # a heading, which is not left at the foot of a face
    template: ClassVar[str] = "prose"

    def height(self, width: float, size: float) -> float:
        width -= ROUNDING
        if self.style == "aloud":
            words = word_widths(self.text, "body", italic=True)
            return size * (GAP + 1.18 * line_count(words, width / size, "body"))
        inset, padding = {"step": (6, 0.3), "ruled": (0, 0.4)}.get(self.style, (0, 0))
        words = word_widths(self.text, italic=self.style == "aside")
        return size * (GAP + padding + LEADING * line_count(words, (width - inset) / size))

    def lines(self, width: float, size: float) -> str | None:
        return broken(self.text, (width - ROUNDING) / size) if self.style in ("plain", "ruled") else None

    def halves(self) -> tuple[Block, ...]:
        """Cut near the middle: after a sentence if it can be, and not inside emphasis."""
        text = self.text.rstrip()
        sentences, words = (
            [found.end() for found in re.finditer(gap, text)] for gap in (r"(?<=[.;!?]) ", " ")
        )
        spans = [found.span() for found in EMPHASISED.finditer(text)]

        def outside(cuts: list[int]) -> list[int]:
            return [cut for cut in cuts if not any(start < cut < end for start, end in spans)]

        cuts = outside(sentences) or outside(words) or words or [len(text) // 2]
        middle = min(cuts, key=lambda cut: abs(2 * cut - len(text)))
        # Emphasis that must be cut is closed, and opened again.
        stars = next(
            (found[1] for found in EMPHASISED.finditer(text) if found.start() < middle < found.end()), ""
        )
        parts = (text[:middle].strip() + stars, stars + text[middle:].strip())
        return tuple(replace(self, text=part) for part in parts if part)


def labelled(figures: Iterable[tuple[str, str]]) -> Prose:
    """A run of figures, each kept with its bold label."""
    pairs = (f"**{label}** {figure}".replace(" ", "\u00a0") for label, figure in figures)
    return Prose("\u00a0 ".join(pairs))


@dataclass(frozen=True)
class Strip:
    """The few figures wanted most, large, each over its label."""

    figures: Mapping[str, str]
    template: ClassVar[str] = "strip"

    def figure_size(self, width: float, size: float) -> float:
        """Large, unless that would wrap a long figure."""
        return size * 1.25 if sum(self._needs(size * 1.25)[1]) <= width else size

    def _needs(self, size: float) -> tuple[list[float], list[float]]:
        least, most = [], []
        for label, figure in self.figures.items():
            under, over = word_widths(label.upper()), word_widths(figure, bold=True)
            least.append(CELL_PADDING + max(max(under) * SMALLEST, max(over) * size))
            most.append(CELL_PADDING + max(line_width(under) * SMALLEST, line_width(over) * size))
        return least, most

    def columns(self, width: float, size: float) -> list[float]:
        return column_widths(*self._needs(self.figure_size(width, size)), width)

    def height(self, width: float, size: float) -> float:
        large = self.figure_size(width, size)
        cells = list(zip(self.figures.items(), self.columns(width, size), strict=True))
        over = max(line_count(word_widths(pair[1], bold=True), room / large) for pair, room in cells)
        under = max(line_count(word_widths(pair[0].upper()), room / SMALLEST) for pair, room in cells)
        return size * GAP + 3 + large * over + SMALLEST * under

    def halves(self) -> tuple[Block, ...]:
        return (labelled(self.figures.items()),)


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[str, ...], ...]  # all of one length; the first column is bold
    header: tuple[str, ...] = ()
    template: ClassVar[str] = "table"

    @property
    def words(self) -> str:
        return " ".join(cell for row in (self.header, *self.rows) for cell in row)

    def _cells(self) -> list[list[tuple[float, ...]]]:
        header = [[word_widths(cell, bold=True) for cell in self.header]] if self.header else []
        return header + [[word_widths(cell, bold=not n) for n, cell in enumerate(row)] for row in self.rows]

    def columns(self, width: float, size: float) -> list[float]:
        columns = list(zip(*self._cells(), strict=True))
        least = [CELL_PADDING + 1 + size * max(map(max, column)) for column in columns]
        most = [CELL_PADDING + 1 + size * max(map(line_width, column)) for column in columns]
        return column_widths(least, most, width)

    def height(self, width: float, size: float) -> float:
        rooms = [max(1, (column - CELL_PADDING) / size) for column in self.columns(width, size)]
        return size * (GAP + sum(0.2 + LEADING * max(map(line_count, row, rooms)) for row in self._cells()))

    def halves(self) -> tuple[Block, ...]:
        if middle := len(self.rows) // 2:
            return replace(self, rows=self.rows[:middle]), replace(self, rows=self.rows[middle:])
        labels = [f"**{label}:** " if label else "" for label in self.header or [""] * len(self.rows[0])]
        return tuple(Prose(label + cell) for label, cell in zip(labels, self.rows[0], strict=True))


@dataclass(frozen=True)
class Tracks:
    """Each creature's letter and hit points: boxes in fives, or a line to write on if they are many."""

    tracks: tuple[tuple[str, int], ...]
    template: ClassVar[str] = "tracks"
    MAX_BOXES: ClassVar[int] = 30
    LEAD: ClassVar[float] = 21  # for the letter and the number
    FIVE: ClassVar[float] = 33.1
    ROW: ClassVar[float] = 9
    WRITING_ROW: ClassVar[float] = 12

    @property
    def boxed(self) -> bool:
        return all(points <= self.MAX_BOXES for _, points in self.tracks)

    def across(self, width: float) -> int:
        fives = math.ceil(max(1, *(points for _, points in self.tracks)) / 5) if self.boxed else 1.5
        return max(1, min(len(self.tracks), int(width / (self.LEAD + fives * self.FIVE))))

    def height(self, width: float, size: float) -> float:
        across, per_line = self.across(width), 5 * max(1, int((width - self.LEAD) / self.FIVE))
        lines = [max(1, math.ceil(points / per_line)) for _, points in self.tracks[::across]]
        return size * GAP + (self.ROW * sum(lines) if self.boxed else self.WRITING_ROW * len(lines))

    def halves(self) -> tuple[Block, ...]:
        middle = len(self.tracks) // 2
        return tuple(Tracks(part) for part in (self.tracks[:middle], self.tracks[middle:]) if part)


@dataclass(frozen=True)
class Picture:
    """It grows to take whatever room the text leaves, so it is drawn once its box is known."""

    draw: Callable[[tuple[float, float], str], Sketch]  # given the box and the style
    template: ClassVar[str] = "picture"

    def height(self, width: float, size: float) -> float:
        return width * size / 15

    def halves(self) -> tuple[Block, ...]:
        return (self,)


@dataclass(frozen=True)
class Illustration:
    """The user's own picture. Like a drawn one, it takes whatever room the text leaves."""

    address: str  # by which the page cites it
    image: bytes
    shape: float  # its height, for a width of one
    template: ClassVar[str] = "illustration"

    def height(self, width: float, size: float) -> float:
        return min(width * self.shape, size * size * 0.75) + 3

    def halves(self) -> tuple[Block, ...]:
        return (self,)


@dataclass(frozen=True)
class Emblem:
    """The card's icon as its picture. It takes the room that the text leaves, but for a line or two."""

    template: ClassVar[str] = "emblem"

    def height(self, width: float, size: float) -> float:
        return size * 3.5

    def halves(self) -> tuple[Block, ...]:
        return (self,)


@dataclass(frozen=True)
class Headline:
    """A few words to be read at arm's length, under a small label if they have one."""

    text: str
    label: str = ""
    template: ClassVar[str] = "headline"
    LEADING: ClassVar[float] = 1.12

    def type_size(self, width: float, size: float) -> float:
        """As large as keeps its words whole, and its lines few."""
        words = word_widths(self.text, "heading")
        fitting = (
            size * scale
            for scale, lines in ((2.1, 2), (1.7, 3), (1.4, 5))
            if max(words) * size * scale <= width - ROUNDING
            and line_count(words, (width - ROUNDING) / (size * scale), "heading") <= lines
        )
        return min(next(fitting, size * 1.15), size * (1.7 if self.label else 2.1))

    def height(self, width: float, size: float) -> float:
        large = self.type_size(width, size)
        lines = line_count(word_widths(self.text, "heading"), (width - ROUNDING) / large, "heading")
        labels = line_count(word_widths(self.label.upper()), width / SMALLEST) if self.label else 0
        return size * 0.7 + self.LEADING * (large * lines + SMALLEST * labels)

    def halves(self) -> tuple[Block, ...]:
        return (Prose(f"**{self.label}:** {self.text}" if self.label else self.text),)


Block = Prose | Headline | Strip | Table | Tracks | Picture | Illustration | Emblem
