"""Puts drawings onto typeset pages. As ReportLab forms they cost a fraction of what SVG does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO

import pikepdf

from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Sketch
from generator.press.editions.screen import tagged
from generator.press.pdfs import pdf_bytes

Rectangle = tuple[float, float, float, float]

POINTS_PER_PIXEL = 0.75


@dataclass(frozen=True)
class Placement:
    sketch: Sketch
    under: bool  # beneath the page's text and backgrounds
    alt: str = ""  # what a screen reader says; none for decoration


def place_artwork(
    typeset: bytes, anchors: Sequence[Mapping[str, Rectangle]], placements: Mapping[str, Placement]
) -> bytes:
    """Each sketch is centred in its placeholder, as large as fits. The PDF is edited in place, because
    copying pages would lose its links and bookmarks."""
    sketches = list(dict.fromkeys(placement.sketch for placement in placements.values()))
    with (
        pikepdf.open(BytesIO(typeset)) as pdf,
        pikepdf.open(BytesIO(render_pdf(sketches or [_BLANK]))) as art,
    ):
        forms = {
            sketch: (pikepdf.Name(f"/Art{number}"), pdf.copy_foreign(page.as_form_xobject()))
            for number, (sketch, page) in enumerate(zip(sketches, art.pages, strict=False))
        }
        for index, (page, boxes) in enumerate(zip(pdf.pages, anchors, strict=True)):
            layers = {True: "", False: ""}
            for name, box in boxes.items():
                if placement := placements.get(name):
                    resource, form = forms[placement.sketch]
                    page.add_resource(form, pikepdf.Name.XObject, resource)
                    matrix = _matrix(placement.sketch, box, float(page.mediabox[3]))
                    layers[placement.under] += tagged(
                        pdf, index, f"q {matrix} cm {resource} Do Q\n", placement.alt
                    )
            if any(layers.values()):
                page.contents_add(f"{layers[True]}q\n".encode(), prepend=True)
                page.contents_add(f"\nQ\n{layers[False]}".encode())
        return pdf_bytes(pdf)


_BLANK = Sketch((0, 0, 3, 3))  # a PDF needs a page


def _matrix(sketch: Sketch, box: Rectangle, page_height: float) -> str:
    left, top, right, bottom = (side * POINTS_PER_PIXEL for side in box)
    scale = min((right - left) / sketch.width, (bottom - top) / sketch.height)
    x = (left + right - scale * sketch.width) / 2
    y = page_height - (top + bottom + scale * sketch.height) / 2
    return f"{scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f}"
