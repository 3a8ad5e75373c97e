"""Sketches as PNG images: the PDF rendering, turned to pixels."""

import math
import struct
import zlib
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Sketch
from generator.errors import OptionError

SIGNATURE = b"\x89PNG\r\n\x1a\n"
LONGEST_SIDE = 16_384  # pixels; the largest texture that graphics cards take
MOST_PIXELS = 160_000_000  # half a gigabyte when it is opened
BAND = 700  # rows drawn at once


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
        page = document[0]
        width, height = (math.ceil(side * pixels) for side in page.get_size())
        return _file(width, height, pixels, _packed(_bands(page, height, pixels)))


def _bands(page: pypdfium2.PdfPage, height: int, pixels: int) -> Iterator[NDArray[np.uint8]]:
    for top in range(0, height, BAND):
        # PDFium rounds what is cropped up to whole pixels.
        above, below = (max(0, rows - 0.5) / pixels for rows in (top, height - top - BAND))
        yield page.render(scale=pixels, rev_byteorder=True, crop=(0, below, 0, above)).to_numpy()


def _packed(bands: Iterator[NDArray[np.uint8]]) -> bytes:
    """Each band is packed while the next is drawn.

    Pillow tries five filters on each row. Line art is smaller with none, and takes a third of the time."""
    packer = zlib.compressobj(3)
    pieces: list[Future[bytes]] = []
    with ThreadPoolExecutor(1) as aside:
        for band in bands:
            rows = np.pad(band.reshape(len(band), -1), ((0, 0), (1, 0)))  # each starts by naming no filter
            wait(pieces[-2:-1])
            pieces.append(aside.submit(packer.compress, rows.data))
    return b"".join(piece.result() for piece in pieces) + packer.flush()


def _file(width: int, height: int, dots_an_inch: int, rows: bytes) -> bytes:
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
