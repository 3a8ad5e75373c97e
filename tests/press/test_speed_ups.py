"""What makes printing quick must not change what is printed."""

import pickle
from collections import Counter
from contextlib import nullcontext
from io import BytesIO

import numpy as np
import pikepdf
import pypdfium2
import pytest
from weasyprint.layout import inline

from generator.press import typeset
from generator.press.columns import Flow
from generator.press.kit import PRINTERS
from generator.press.module import book
from generator.press.options import PrintOptions
from tests.support.pdfs import page_texts


@pytest.mark.parametrize("name", PRINTERS)
def test_the_shortcuts_change_no_byte_and_the_result_can_leave_its_process(name, rolled, monkeypatch):
    adventure = rolled("shortcuts", rooms=2).model_copy()
    adventure.characters, adventure.aids = adventure.characters[:1], adventure.aids[:1]
    quick = pickle.loads(pickle.dumps(PRINTERS[name](adventure, PrintOptions())))
    assert inline.split_first_line.__module__.startswith("weasyprint")
    monkeypatch.setattr(typeset, "shortcuts", nullcontext)
    assert PRINTERS[name](adventure, PrintOptions()).pdf == quick.pdf


def as_read(pdf):
    """Each page's pixels, words and links, and what a screen reader is told of the whole."""
    with pypdfium2.PdfDocument(pdf) as document, pikepdf.open(BytesIO(pdf)) as objects:
        pixels = [np.asarray(page.render(scale=1, grayscale=True).to_numpy(), int) for page in document]
        links = [
            [round(float(edge)) for edge in link.Rect]
            for page in objects.pages
            for link in page.get("/Annots", ())
        ]
        tags = Counter(
            str(each.get("/S")) for each in objects.objects if isinstance(each, pikepdf.Dictionary)
        )
    del tags["/NonStruct"], tags["/Div"]
    return pixels, page_texts(pdf), links, tags


@pytest.mark.parametrize("options", [PrintOptions(edition="screen"), PrintOptions(paper="a5")])
def test_a_key_that_is_pasted_reads_as_one_that_is_set_again(rolled, monkeypatch, options):
    adventure = rolled("shortcuts", rooms=2).model_copy(update={"aids": []})
    pixels, *words = as_read(PRINTERS["module"](adventure, options).pdf)
    monkeypatch.setattr(book, "Flow", lambda *how, pasted: Flow(*how))
    plain_pixels, *plain_words = as_read(PRINTERS["module"](adventure, options).pdf)
    assert words == plain_words
    assert max(np.abs(one - other).mean() for one, other in zip(pixels, plain_pixels, strict=True)) < 0.05
