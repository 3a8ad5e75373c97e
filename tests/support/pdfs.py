"""A PDF's words. PDFium is many times quicker than pdfplumber, which is for places, fonts and lines."""

import pypdfium2


def page_texts(pdf, **bounds):
    """Of a file or its bytes, with single spaces. `bounds` are any of left, bottom, right and top."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_bounded(**bounds) for page in document]
    # PDFium puts a mark for a hyphen that ends a line.
    return [" ".join(text.replace("\x02", "-").split()) for text in texts]


def whole_text(pdf):
    return " ".join(page_texts(pdf))
