"""Where cards and their backs lie on the paper, and the marks to cut by. All in points, y down."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.sketch import Line, Mark, Point, Shape, Sketch
from generator.errors import OptionError
from generator.press.options import CardSize, PrintOptions

MARGIN = 18  # what home printers may leave blank; nine poker cards on Letter leave exactly this
TICK = 9
CROSS = 3.5
MARK_COLOUR = "#555555"


@dataclass(frozen=True)
class Sheet:
    width: float
    height: float
    card: CardSize
    backs: str
    bleed: float = 0
    gap: float = 0

    @property
    def folded(self) -> bool:
        return self.backs == "fold"

    @property
    def between(self) -> float:
        """From one card's cut edge to the next's."""
        return 2 * self.bleed + self.gap

    def _fitting(self, paper: float, card: float) -> int:
        return int((paper - 2 * MARGIN + self.gap + 0.01) / (card + self.between))

    def _edge(self, paper: float, card: float, count: int) -> float:
        return (paper - count * (card + self.between) + self.between) / 2

    @property
    def columns(self) -> int:
        return self._fitting(self.width, self.card.width) // (2 if self.folded else 1)

    @property
    def rows(self) -> int:
        return self._fitting(self.height, self.card.height)

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return self._edge(self.width, self.card.width, self.columns * (2 if self.folded else 1))

    @property
    def top(self) -> float:
        return self._edge(self.height, self.card.height, self.rows)

    @property
    def turned(self) -> bool:
        """Whether the sheet flips top to bottom, so that backs must be printed upside down."""
        return self.backs == ("short-edge" if self.height > self.width else "long-edge")

    def front(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return (
            self.left + column * (self.card.width + self.between),
            self.top + row * (self.card.height + self.between),
        )

    def back(self, slot: int) -> Point:
        x, y = self.front(slot)
        if self.turned:
            return x, self.height - y - self.card.height
        return self.width - x - self.card.width, y

    def cut_marks(self, corners: Sequence[Point]) -> Sketch:
        """For the cards whose top left corners are given: ticks in the margin, and crosses that are still
        there after the first cut."""
        points = sorted(
            {
                (round(x + across, 2), round(y + down, 2))
                for x, y in corners
                for across in (0, self.card.width)
                for down in (0, self.card.height)
            }
        )
        left, top = self.left - self.bleed, self.top - self.bleed
        marks: list[Mark] = []
        if self.folded:
            points = [point for point in points if abs(point[0] - self.width / 2) > 0.1]
            crease = [(self.width / 2, top - TICK), (self.width / 2, self.height - top + TICK)]
            marks.append(Shape([crease], stroke=MARK_COLOUR, width=0.3, dash=(3, 3)))
        lines: list[Line] = [[(x - CROSS, y), (x + CROSS, y)] for x, y in points]
        lines += [[(x, y - CROSS), (x, y + CROSS)] for x, y in points]
        if self.bleed:  # grey alone would be lost on a card's colour
            marks.append(Shape(list(lines), stroke="#ffffff", width=0.9))
        for x in sorted({x for x, _ in points}):
            lines += [[(x, y - TICK), (x, y)] for y in (top, self.height - top + TICK)]
        for y in sorted({y for _, y in points}):
            lines += [[(x - TICK, y), (x, y)] for x in (left, self.width - left + TICK)]
        return Sketch((0, 0, self.width, self.height), [*marks, Shape(lines, stroke=MARK_COLOUR, width=0.3)])


def plan_sheet(options: PrintOptions) -> Sheet:
    """Upright, unless more cards fit with the paper on its side."""
    paper = options.sheet
    sheets = (
        Sheet(width, height, options.card, options.backs, options.bleed_points, options.gap_points)
        for width, height in ((paper.width, paper.height), (paper.height, paper.width))
    )
    sheet = max(sheets, key=lambda sheet: sheet.holds)
    if not sheet.holds:
        beside = " beside its back" if sheet.folded else ""
        raise OptionError(
            f"A {options.card_size} card does not fit{beside} on {paper.name} paper.",
            "Choose larger paper, a smaller card or less bleed.",
        )
    return sheet
