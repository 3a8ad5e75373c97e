"""Where cards and their backs lie on the paper, and the marks to cut by. All in points, y down."""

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

    @property
    def folded(self) -> bool:
        return self.backs == "fold"

    @property
    def columns(self) -> int:
        return int((self.width - 2 * MARGIN) / (2 if self.folded else 1) / self.card.width)

    @property
    def rows(self) -> int:
        return int((self.height - 2 * MARGIN) / self.card.height)

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.width - self.columns * self.card.width * (2 if self.folded else 1)) / 2

    @property
    def top(self) -> float:
        return (self.height - self.rows * self.card.height) / 2

    @property
    def turned(self) -> bool:
        """Whether the sheet flips top to bottom, so that backs must be printed upside down."""
        return self.backs == ("short-edge" if self.height > self.width else "long-edge")

    def front(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return self.left + column * self.card.width, self.top + row * self.card.height

    def back(self, slot: int) -> Point:
        x, y = self.front(slot)
        if self.turned:
            return x, self.height - y - self.card.height
        return self.width - x - self.card.width, y

    def cut_marks(self, corners: list[Point]) -> Sketch:
        """For the cards whose top left corners are given: ticks in the margin, and crosses that are still
        there after the first cut."""
        across, down = self.card.width, self.card.height
        points = sorted({(x + i * across, y + j * down) for x, y in corners for i in (0, 1) for j in (0, 1)})
        fold: list[Mark] = []
        if self.folded:
            points = [point for point in points if abs(point[0] - self.width / 2) > 1]
            crease = [(self.width / 2, self.top - TICK), (self.width / 2, self.height - self.top + TICK)]
            fold = [Shape([crease], stroke=MARK_COLOUR, width=0.3, dash=(3, 3))]
        lines: list[Line] = [[(x - CROSS, y), (x + CROSS, y)] for x, y in points]
        lines += [[(x, y - CROSS), (x, y + CROSS)] for x, y in points]
        for x in sorted({x for x, _ in points}):
            lines += [[(x, y - TICK), (x, y)] for y in (self.top, self.height - self.top + TICK)]
        for y in sorted({y for _, y in points}):
            lines += [[(x - TICK, y), (x, y)] for x in (self.left, self.width - self.left + TICK)]
        return Sketch((0, 0, self.width, self.height), [Shape(lines, stroke=MARK_COLOUR, width=0.3), *fold])


def plan_sheet(options: PrintOptions) -> Sheet:
    """Upright, unless more cards fit with the paper on its side."""
    paper = options.sheet
    sides = ((paper.width, paper.height), (paper.height, paper.width))
    sheet = max((Sheet(*size, options.card, options.backs) for size in sides), key=lambda sheet: sheet.holds)
    if not sheet.holds:
        raise OptionError(
            f"A {options.card_size} card does not fit on {paper.name} paper.",
            "Choose larger paper or a smaller card.",
        )
    return sheet
