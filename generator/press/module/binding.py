"""From a typeset module to its edition: padded to whole sheets, then folded or given a cover."""

from dataclasses import dataclass, replace

from generator.drawing.sketch import Sketch
from generator.model.adventure import Adventure
from generator.press.editions.booklet import impose_booklet
from generator.press.editions.prepress import for_the_press
from generator.press.handouts import graph_paper
from generator.press.map_sheets import FloorMaps, page_maps
from generator.press.module.covers import Covers
from generator.press.module.fillers import Fillers
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed, PrintedBook

HEADING, TABLE_HEAD = 42, 24  # points
TRACKER_ROW = (13, 80)  # the least and the most
MOST_FLOORS_MAPPED = 2


@dataclass(frozen=True)
class Padding:
    """Pages worth having, best first. At least three are typeset, and as many kept as fill the last sheet."""

    tracker_row: float  # 0 if the rooms would not fit on a page, or are secret
    maps: dict[int, FloorMaps]
    notes: Sketch
    squares: Sketch


def plan_padding(adventure: Adventure, page: Page, style: str) -> Padding:
    has_gm, height = adventure.play != "solo", page.height - HEADING
    row = min((height - TABLE_HEAD) // max(1, len(adventure.rooms())), TRACKER_ROW[1])
    is_mapped = has_gm and len(adventure.floors) <= MOST_FLOORS_MAPPED
    maps = page_maps(adventure, page, players=True, style=style) if is_mapped else {}
    return Padding(
        row if has_gm and row >= TRACKER_ROW[0] else 0,
        {} if any(floor.sheets for floor in maps.values()) else maps,
        Fillers(adventure, page.width, style, pictures=False).ruled(page.width, height, headed=False),
        graph_paper(page.width, height),
    )


def bind(layout: Layout, adventure: Adventure, covers: Covers, options: PrintOptions) -> Printed:
    starts = {
        name: number for number, anchors in reversed(list(enumerate(layout.anchors))) for name in anchors
    }
    end = len(layout.anchors)
    text, back = starts["padding"], range(starts.get("back-cover", end), end)
    book = layout.typeset(pages=[*range(text + -(text + len(back)) % 4), *back])
    if options.edition == "booklet":
        return replace(book, pdf=impose_booklet(book.pdf, options.sheet), pages=book.pages // 2)
    wrap = Layout(
        "module/wrap.html",
        options,
        pictures=covers.files,
        adventure=adventure,
        covers=covers,
        bleed=options.bleed_points,
        spine=options.spine_points(book.pages),
    ).typeset()
    return PrintedBook(
        for_the_press(book.pdf, options, has_bleed=False, is_loose=False),
        book.pages,
        Printed(for_the_press(wrap.pdf, options, has_bleed=True, is_loose=False), wrap.pages),
    )
