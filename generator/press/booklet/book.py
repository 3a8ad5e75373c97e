"""tables.pdf"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import pikepdf

from generator.drawing.dice import thrown_dice
from generator.drawing.ornaments import flourish
from generator.model.adventure import Credits
from generator.model.imprint import Imprint
from generator.press.artwork import POINTS_PER_PIXEL
from generator.press.booklet.charts import Charts
from generator.press.booklet.packing import Shaped, pack, shape
from generator.press.columns import Flow
from generator.press.editions.booklet import impose_booklet
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.pdfs import pdf_bytes
from generator.press.typeset import Layout, Printed
from generator.tables import Table

MAX_UNCOVERED = 4  # pages; anything longer gets a cover and contents
MASTHEAD = 84  # points
SLACK = 1


@dataclass(frozen=True)
class Booklet:
    title: str
    tables: Sequence[Table]
    credits: Credits
    imprint: Imprint


def print_booklet(booklet: Booklet, options: PrintOptions) -> Printed:
    is_folded = options.edition == "booklet"
    page = Page(options.book_page if is_folded else options.sheet, bound=is_folded)
    charts = [shape(chart, page.column, page.width) for chart in Charts(booklet.tables).all()]
    _measure(charts, options, page)
    pages = pack(charts, page.height - SLACK, page.columns, MASTHEAD)
    if is_book := len(pages) > MAX_UNCOVERED:
        pages = pack(charts, page.height - SLACK, page.columns)
    art_width = min(page.width * 0.84, page.height * 0.56) if is_book else MASTHEAD - 16
    printed = Layout(
        "tables/booklet.html",
        options,
        booklet=booklet,
        page=page,
        paper=page.paper,
        pages=pages,
        charts=charts,
        is_book=is_book,
        masthead=MASTHEAD,
        dice=thrown_dice(options.style, art_width / 20 * (1 if is_book else 2.5), numbered=is_book),
        art_width=art_width,
        flourish=flourish(options.style),
        new_flow=partial(Flow, options, page),
    ).finish()
    return _folded(printed, options) if is_folded else printed


def _folded(printed: Printed, options: PrintOptions) -> Printed:
    with pikepdf.open(BytesIO(printed.pdf)) as pdf:
        while len(pdf.pages) % 4:
            pdf.add_blank_page(page_size=(options.book_page.width, options.book_page.height))
        return Printed(impose_booklet(pdf_bytes(pdf), options.sheet), len(pdf.pages) // 2)


def _measure(charts: list[Shaped], options: PrintOptions, page: Page) -> None:
    layout = Layout("tables/measure.html", options, charts=charts, page=page, paper=page.paper)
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
