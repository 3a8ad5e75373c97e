"""Saddle stitch: pages two to a side, in the order that makes a book when the sheets are folded together."""

from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.options import Paper
from generator.press.pdfs import copied_as_form, pdf_bytes


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from the outermost sheet's outside. Pages count from 1."""
    assert pages % 4 == 0
    return [
        side
        for sheet in range(pages // 4)
        for side in ((pages - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, pages - 2 * sheet - 1))
    ]


def impose_booklet(content: bytes, paper: Paper) -> bytes:
    """The paper lies on its side. Pages meet at its middle, and are never scaled."""
    with pikepdf.open(BytesIO(content)) as book, pikepdf.new() as pdf:
        forms = [copied_as_form(pdf, page) for page in book.pages]
        fold, width = paper.height / 2, float(book.pages[0].mediabox[2])
        for left, right in sides(len(forms)):
            side = pdf.add_blank_page(page_size=(paper.height, paper.width))
            side.Resources.XObject = Dictionary(Left=forms[left - 1], Right=forms[right - 1])
            placed = f"q 1 0 0 1 {fold - width:.3f} 0 cm /Left Do Q q 1 0 0 1 {fold:.3f} 0 cm /Right Do Q"
            side.Contents = pdf.make_stream(placed.encode())
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name.DuplexFlipShortEdge)
        pdf.Root.Lang = str(book.Root.get("/Lang", "en-GB"))
        for key, value in book.docinfo.items():
            pdf.docinfo[key] = str(value)
        return pdf_bytes(pdf)
