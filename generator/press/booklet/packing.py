"""Sizing charts from their words, and dealing them onto pages. All lengths are points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.press.booklet.charts import Chart
from generator.press.measure import column_widths, line_width, word_widths

SIZE = 9.5
PADDING = 9  # of a cell, both sides together, with a little slack
NARROWEST_ROLL = 22
SHORTEST_FOLDED = {3: 10, 2: 4}  # rows to each fold
WIDEST_WORD = 90  # a longer one is broken
GAP = 13  # points, under each chart
KEPT_WHOLE = 380  # points, which a d20 table keeps within: a shorter chart moves on rather than splits
FEWEST_ROWS = 3  # at either side of a break


@dataclass
class Shaped:
    """A chart as it is set. If it is folded, several of its rows stand side by side in each printed one."""

    chart: Chart
    is_wide: bool  # across the page
    columns: list[float]  # of one fold
    folds: int
    head: float = 0  # heights, once measured
    head_again: float = 0
    row_heights: tuple[float, ...] = ()

    @property
    def depth(self) -> int:
        """How many rows it prints as."""
        return -(-len(self.chart.rows) // self.folds)

    def printed(self, first: int, end: int) -> list[list[list[str]]]:
        """Each printed row as its folds. The numbers run down each fold of the piece."""
        rows, depth = self.chart.rows[first * self.folds : end * self.folds], end - first
        return [rows[at::depth] for at in range(depth)]


def shape(chart: Chart, column: float, page: float) -> Shaped:
    """Chooses a chart's width, which is `column` or `page`, and those of its columns."""
    least, most = _needs(chart)
    is_even = all(len(row) == len(most) for row in chart.rows)
    for folds, fewest in SHORTEST_FOLDED.items():
        if is_even and sum(most) * folds <= column and len(chart.rows) >= folds * fewest:
            return Shaped(chart, False, _spread(most, column / folds), folds)
    # Several columns of words that all wrap are hard to read.
    is_wide = sum(least) > column or (len(most) > 3 and sum(most) > 1.45 * column)
    width = page if is_wide else column
    if sum(most) <= width:
        return Shaped(chart, is_wide, _spread(most, width), 1)
    return Shaped(chart, is_wide, [most[0], *column_widths(least[1:], most[1:], width - most[0])], 1)


def _needs(chart: Chart) -> tuple[list[float], list[float]]:
    """Returns each column's width if it breaks at every space, and if it never does."""
    header = [chart.die, *chart.header]
    rows = [row for row in chart.rows if len(row) == len(header)]
    least, most = [], []
    for at, heading in enumerate(header):
        cells = [row[at] for row in (rows if at else chart.rows)]
        widths = [word_widths(heading, bold=True), *(word_widths(cell, bold=not at) for cell in cells)]
        least.append(PADDING + min(WIDEST_WORD, SIZE * max(map(max, widths))))
        most.append(PADDING + SIZE * max(map(line_width, widths)))
    least[0] = most[0] = max(most[0], NARROWEST_ROLL)
    return least, most


def _spread(most: list[float], width: float) -> list[float]:
    spare = (width - sum(most)) / (len(most) - 1)
    return [most[0], *(each + spare for each in most[1:])]


@dataclass(frozen=True)
class Piece:
    shaped: Shaped
    first: int  # printed rows
    end: int
    page: int
    column: int
    top: float

    @property
    def bottom(self) -> float:
        head = self.shaped.head_again if self.first else self.shaped.head
        return self.top + head + sum(self.shaped.row_heights[self.first : self.end])


def pack(charts: Sequence[Shaped], height: float, columns: int, taken: float = 0) -> list[list[Piece]]:
    """Returns each page's pieces. `taken` is the height above the first."""
    pieces: list[Piece] = []
    page, top = 0, taken
    for is_wide, run in groupby(charts, key=lambda shaped: shaped.is_wide):
        band = _Band(list(run), height, 1 if is_wide else columns, page, top)
        pieces += band.balanced()
        page = pieces[-1].page
        top = max(piece.bottom for piece in pieces if piece.page == page) + GAP
    return [[piece for piece in pieces if piece.page == number] for number in range(page + 1)]


@dataclass(frozen=True)
class _Band:
    """A run of charts of one width, starting at `top` on `page`."""

    charts: list[Shaped]
    height: float
    columns: int
    page: int
    top: float

    def balanced(self) -> list[Piece]:
        """Evens out the columns of the last page, short of splitting more charts."""
        best = self.filled(-1, self.height)
        last = best[-1].page
        is_alone = len({id(piece.shaped) for piece in best if piece.page == last}) == 1
        low, high = 0.0, self.height
        while self.columns > 1 and high - low > 4:
            middle = (low + high) / 2
            tried = self.filled(last, middle, eager=is_alone)
            if tried[-1].page == last and all(each.bottom <= middle for each in tried if each.page == last):
                best, high = tried, middle
            else:
                low = middle
        return best

    def filled(self, short_page: int, short: float, eager: bool = False) -> list[Piece]:
        """Fills pages. `short_page` has only the height `short`; if `eager`, any chart may split there."""
        pieces, page, column, top = [], self.page, 0, self.top
        for shaped in self.charts:
            first = 0
            while first < shaped.depth:
                floor = short if page == short_page else self.height
                count = self.fitting(shaped, first, floor - top, not top, eager and page == short_page)
                if count:
                    pieces.append(Piece(shaped, first, first + count, page, column, top))
                    first, top = first + count, pieces[-1].bottom + GAP
                if first < shaped.depth:
                    page, column = divmod(page * self.columns + column + 1, self.columns)
                    top = self.top if page == self.page else 0
        return pieces

    def fitting(self, shaped: Shaped, first: int, room: float, is_empty: bool, eager: bool) -> int:
        heights = shaped.row_heights[first:]
        room -= shaped.head_again if first else shaped.head
        count = 0
        while count < len(heights) and heights[count] <= room:
            room -= heights[count]
            count += 1
        if count == len(heights):
            return count
        is_short = shaped.head + sum(shaped.row_heights) <= min(KEPT_WHOLE, 0.8 * self.height)
        if is_short and not (eager and shaped.depth > 10):
            return 0
        count = min(count, len(heights) - FEWEST_ROWS) if shaped.depth >= 4 * FEWEST_ROWS else count
        if is_empty:
            return max(count, 1)
        return count if count >= min(FEWEST_ROWS, shaped.depth // 2 or 1) else 0
