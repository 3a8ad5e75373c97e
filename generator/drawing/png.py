"""Sketches as PNG images: the PDF rendering, turned to pixels."""

import math
from io import BytesIO

import pypdfium2
from PIL import Image

from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Sketch
from generator.errors import OptionError

LONGEST_SIDE = 16_384  # pixels; the largest texture that graphics cards take
MAX_PIXELS = 160_000_000  # half a gigabyte when it is opened
BAND = 700  # rows drawn at once, so that the picture is in memory only once


def render_png(sketch: Sketch, pixels: int) -> bytes:
    """Draws the sketch at `pixels` to a square, marked to print at one inch a square."""
    wide, tall = sketch.width, sketch.height
    most = int(min(LONGEST_SIDE / max(wide, tall), (MAX_PIXELS / wide / tall) ** 0.5))
    if pixels > most:
        raise OptionError(
            f"At {pixels} pixels a square this map would be {wide * pixels:,.0f} by {tall * pixels:,.0f}, "
            "which is too large to open.",
            f"Use --pixels {most} or fewer, or --format svg.",
        )
    with pypdfium2.PdfDocument(render_pdf([sketch])) as document:
        page = document[0]
        width, height = (math.ceil(side * pixels) for side in page.get_size())
        image = Image.new("RGB", (width, height))
        for top in range(0, height, BAND):
            # PDFium rounds what is cropped up to whole pixels.
            above, below = (max(0, rows - 0.5) / pixels for rows in (top, height - top - BAND))
            band = page.render(scale=pixels, rev_byteorder=True, crop=(0, below, 0, above))
            image.paste(band.to_pil(), (0, top))
    image.save(output := BytesIO(), "PNG", compress_level=3, dpi=(pixels, pixels))
    return output.getvalue()
