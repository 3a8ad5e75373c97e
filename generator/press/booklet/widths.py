"""How wide a chart and its columns are, from the widths of its words. All lengths are points."""

from dataclasses import dataclass

from generator.press.booklet.charts import Chart
from generator.press.measure import column_widths, line_width, word_widths

SIZE = 9.5
PADDING = 9  # of a cell, both sides together, with a little slack
NARROWEST_ROLL = 22
SHORTEST_FOLDED = {3: 10, 2: 4}  # rows to each fold
WIDEST_WORD = 90  # a longer one is broken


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
        """In printed rows."""
        return -(-len(self.chart.rows) // self.folds)

    def printed(self, first: int, end: int) -> list[list[list[str]]]:
        """Each printed row as its folds. The numbers run down each fold of the piece."""
        rows, depth = self.chart.rows[first * self.folds : end * self.folds], end - first
        return [rows[at::depth] for at in range(depth)]


def shape(chart: Chart, column: float, page: float) -> Shaped:
    """`column` and `page` are the two widths that it may have."""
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
    """Each column's width if it breaks at every space, and if it never does."""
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
