"""A deck as images: one a side for print services, or sheets for Tabletop Simulator."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from io import BytesIO

import pypdfium2
from PIL import Image

from generator.files.writing import slug
from generator.press.cards.deck import a_side_a_page
from generator.press.cards.singles import Side, Single
from generator.press.options import PrintOptions

DOTS_PER_INCH = 300
MAX_COLUMNS, MAX_ROWS, LONGEST_SIDE = 10, 7, 4096  # Tabletop Simulator's limits

Pixels = tuple[int, int]
Render = Callable[[Side, Pixels], Image.Image]


def card_images(singles: Sequence[Single], options: PrintOptions) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    sides = list(dict.fromkeys(side for single in singles for side in (single.front, single.back)))
    pages = {side: number for number, side in enumerate(sides)}
    with pypdfium2.PdfDocument(a_side_a_page(sides, options)) as pdf:

        @lru_cache(maxsize=8)
        def render(side: Side, size: Pixels) -> Image.Image:
            page = pdf[pages[side]]
            # The renderer rounds its size up, so the image may have a row or column to spare.
            scale = max(size[0] / page.get_width(), size[1] / page.get_height()) - 1e-6
            image: Image.Image = page.render(scale=scale).to_pil().convert("RGB").crop((0, 0, *size))
            page.close()
            return image

        yield from (_sheets if options.format == "tts" else _sides)(singles, options, render)


def side_pixels(options: PrintOptions) -> Pixels:
    card, bleed = options.card, 2 * options.bleed_points
    return round((card.width + bleed) / 72 * DOTS_PER_INCH), round((card.height + bleed) / 72 * DOTS_PER_INCH)


def _sides(singles: Sequence[Single], options: PrintOptions, render: Render) -> Iterator[tuple[str, bytes]]:
    """Copies get a file each, so that a folder can be uploaded as it is."""
    png = lru_cache(maxsize=16)(lambda side: _png(render(side, side_pixels(options))))
    backed = options.backs != "none"
    shared = len({single.back for single in singles}) == 1
    if backed and shared:
        yield "back.png", png(singles[0].back)
    for number, single in enumerate(singles, 1):
        name = f"{number:0{max(3, len(str(len(singles))))}}-{slug(single.title)}.png"
        yield f"fronts/{name}", png(single.front)
        if backed and not shared:
            yield f"backs/{name}", png(single.back)


def _sheets(singles: Sequence[Single], options: PrintOptions, render: Render) -> Iterator[tuple[str, bytes]]:
    """The last slot of a sheet is what other players see of a card in a hand."""
    holds = MAX_COLUMNS * MAX_ROWS - 1
    for number, first in enumerate(range(0, len(singles), holds), 1):
        hand = singles[first : first + holds]
        columns, rows = _grid(len(hand) + 1)
        width, height = side_pixels(options)
        scale = min(1, LONGEST_SIDE / (columns * width), LONGEST_SIDE / (rows * height))
        cell = int(width * scale), int(height * scale)
        name = f"sheet-{number}-{columns}x{rows}-{len(hand)}-cards"
        backs = [single.back for single in hand]
        hidden = max(backs, key=backs.count)
        yield (
            f"{name}-faces.png",
            _sheet([single.front for single in hand], hidden, columns, rows, cell, render),
        )
        if len(set(backs)) == 1:
            yield f"{name}-back.png", _png(render(hidden, cell))
        else:
            yield f"{name}-unique-backs.png", _sheet(backs, hidden, columns, rows, cell, render)


def _grid(slots: int) -> tuple[int, int]:
    """As near the shape of a full sheet as may be, which gives each card the most pixels."""
    rows = max(2, min(MAX_ROWS, round(math.sqrt(slots * MAX_ROWS / MAX_COLUMNS))))
    return max(2, math.ceil(slots / rows)), rows


def _sheet(
    sides: Sequence[Side], hidden: Side, columns: int, rows: int, cell: Pixels, render: Render
) -> bytes:
    sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
    for slot, side in (*enumerate(sides), (columns * rows - 1, hidden)):
        sheet.paste(render(side, cell), (slot % columns * cell[0], slot // columns * cell[1]))
    return _png(sheet)


def _png(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), compress_level=3)
    return output.getvalue()
