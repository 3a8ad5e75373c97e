"""Sketches as PNG images: the PDF rendering, turned to pixels."""

import struct
import zlib

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Sketch
from generator.errors import OptionError

SIGNATURE = b"\x89PNG\r\n\x1a\n"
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
    with pypdfium2.PdfDocument(render_pdf([sketch])) as document:
        bitmap = document[0].render(scale=pixels, rev_byteorder=True)
        return _encoded(bitmap.to_numpy(), pixels)


def _encoded(colours: NDArray[np.uint8], dots_an_inch: int) -> bytes:
    """Pillow tries five filters on each row. Line art is smaller with none, and takes a third of the time."""
    height, width, _ = colours.shape
    packer = zlib.compressobj(3)
    rows = b"".join(packer.compress(b"\0" + row.tobytes()) for row in colours) + packer.flush()
    a_metre = round(dots_an_inch / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),  # eight-bit RGB
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + rows,
        b"IEND",
    )
    return SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
