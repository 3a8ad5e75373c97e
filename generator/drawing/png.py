"""Sketches as PNG images: the PDF rendering, turned to pixels."""

from io import BytesIO

import pypdfium2

from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Sketch
from generator.errors import OptionError

LONGEST_SIDE = 16_384  # pixels; the largest texture that graphics cards take
MOST_PIXELS = 160_000_000  # half a gigabyte while it is drawn


def render_png(sketch: Sketch, pixels: int) -> bytes:
    """`pixels` to a square. The image is marked to print at one inch a square."""
    wide, tall = sketch.width, sketch.height
    most = int(min(LONGEST_SIDE / max(wide, tall), (MOST_PIXELS / wide / tall) ** 0.5))
    if pixels > most:
        raise OptionError(
            f"At {pixels} pixels a square this map would be {wide * pixels:,.0f} by {tall * pixels:,.0f}, "
            "which is too large to open.",
            f"Use --pixels {most} or fewer, or --format svg.",
        )
    output = BytesIO()
    with pypdfium2.PdfDocument(render_pdf([sketch])) as document:
        image = document[0].render(scale=pixels, rev_byteorder=True).to_pil()
    # Higher levels take three times as long to save a tenth of the size.
    image.save(output, "PNG", compress_level=3, dpi=(pixels, pixels))
    return output.getvalue()
