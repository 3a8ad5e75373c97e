"""The two things that must be measured on the drawn page: where text lies, and how much ink."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import pypdfium2

from generator.press.editions.ghostscript import run_ghostscript

Box = tuple[float, float, float, float]  # left, bottom, right, top

SLACK = 0.5  # points
INK_DPI, MOST_INK_PIXELS = 72, 1_000_000  # a page
PAGES_AT_ONCE = 100  # bounds the scratch files


def stray_text(pdf: bytes, safe_boxes: Sequence[Box]) -> Iterator[tuple[int, float, str]]:
    """For each page that has any: its number, the points by which text strays furthest, and that text."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number, safe in enumerate(safe_boxes):
            page = document[number]
            text = page.get_textpage()
            runs = (text.get_rect(index) for index in range(text.count_rects()))
            strays = sorted(((_overhang(run, safe), run) for run in runs), reverse=True)
            for distance, run in (stray for stray in strays if stray[0] > SLACK):
                if words := " ".join(text.get_text_bounded(*run).split()):
                    yield number + 1, distance, words
                    break
            text.close()
            page.close()


def _overhang(run: Box, safe: Box) -> float:
    return max(safe[0] - run[0], safe[1] - run[1], run[2] - safe[2], run[3] - safe[3])


def heaviest_ink(pdf: bytes, media_boxes: Sequence[Box]) -> list[float]:
    """For each page, the greatest sum of the four inks, in per cent. Nothing is smoothed, so even a
    hairline is counted at its full strength."""
    area = max((right - left) * (top - bottom) for left, bottom, right, top in media_boxes) / 72**2
    dpi = min(INK_DPI, math.sqrt(MOST_INK_PIXELS / max(area, 1)))
    found = []
    with TemporaryDirectory() as scratch:
        Path(scratch, "in.pdf").write_bytes(pdf)
        for first in range(1, len(media_boxes) + 1, PAGES_AT_ONCE):
            pages = (f"-dFirstPage={first}", f"-dLastPage={first + PAGES_AT_ONCE - 1}")
            device = ("-sDEVICE=pamcmyk32", f"-r{dpi:.2f}", "-sOutputFile=%05d.pam")
            run_ghostscript([*device, *pages, "in.pdf"], Path(scratch))
            for plate in sorted(Path(scratch).glob("*.pam")):
                pixels = re.split(b"ENDHDR\n", plate.read_bytes(), maxsplit=1)[1]
                inks = numpy.frombuffer(pixels, numpy.uint8).reshape(-1, 4).astype(numpy.uint16)
                found.append(float((inks[:, 0] + inks[:, 1] + inks[:, 2] + inks[:, 3]).max()) * 100 / 255)
                plate.unlink()
    return found
