"""tables.pdf"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from generator.drawing.dice import thrown_dice
from generator.drawing.ornaments import flourish
from generator.model.adventure import Credits
from generator.model.imprint import Imprint
from generator.press.artwork import POINTS_PER_PIXEL
from generator.press.booklet.charts import Charts
from generator.press.booklet.packing import pack
from generator.press.booklet.widths import Shaped, shape
from generator.press.columns import Flow
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed
from generator.tables import Table

MOST_UNCOVERED = 4  # pages; anything longer gets a cover and contents
MASTHEAD = 84  # points
NARROWEST_COLUMN = 200
SLACK = 1


@dataclass(frozen=True)
class Booklet:
    title: str
    tables: Sequence[Table]
    credits: Credits
    imprint: Imprint


def print_booklet(booklet: Booklet, options: PrintOptions) -> Printed:
    page = Page(options.sheet)
    columns = 2 if NARROWEST_COLUMN <= page.column < page.width else 1
    column = page.column if columns == 2 else page.width
    charts = [shape(chart, column, page.width) for chart in Charts(booklet.tables).all()]
    _measure(charts, options, page)
    pages = pack(charts, page.height - SLACK, columns, MASTHEAD)
    if is_book := len(pages) > MOST_UNCOVERED:
        pages = pack(charts, page.height - SLACK, columns)
    art_width = min(page.width * 0.84, page.height * 0.56) if is_book else MASTHEAD - 16
    return Layout(
        "tables/booklet.html",
        options,
        booklet=booklet,
        page=page,
        pages=pages,
        charts=charts,
        starts={piece.shaped.chart.number: piece for each in pages for piece in each if not piece.first},
        is_book=is_book,
        masthead=MASTHEAD,
        dice=thrown_dice(options.style, art_width / 20 * (1 if is_book else 2.5)),
        art_width=art_width,
        flourish=flourish(options.style),
        new_flow=partial(Flow, options, page),
    ).finish()


def _measure(charts: list[Shaped], options: PrintOptions, page: Page) -> None:
    layout = Layout("tables/measure.html", options, charts=charts, page=page)
    heights = {
        name: (box[3] - box[1]) * POINTS_PER_PIXEL
        for anchors in layout.anchors
        for name, box in anchors.items()
    }
    for shaped in charts:
        number = shaped.chart.number
        shaped.head, shaped.head_again = (heights[f"{name}-{number}"] for name in ("head", "again"))
        rows = [heights[f"row-{number}-{at}"] for at in range(shaped.depth)]
        # Folded rows change partners when a chart is split, so each is allowed the tallest's height.
        shaped.row_heights = tuple([max(rows)] * len(rows) if shaped.folds > 1 else rows)
