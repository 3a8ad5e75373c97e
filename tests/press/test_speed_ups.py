"""What makes printing quick must not change what is printed."""

import os
import pickle
import sys
import time
import warnings
from collections import Counter
from contextlib import nullcontext
from io import BytesIO

import numpy as np
import pikepdf
import pypdfium2
import pytest
from weasyprint.layout import inline

from generator.errors import PrintError
from generator.press import cores, typeset
from generator.press.columns import Flow
from generator.press.kit import PRINTERS
from generator.press.module import book
from generator.press.options import PrintOptions
from tests.support.pdfs import page_texts

forks = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares work out")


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


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    """Runs a task in a second process, by keeping the first busy until it has begun."""
    monkeypatch.setattr(cores, "cores", lambda: 2)

    def wait():
        while not (tmp_path / "begun").exists():
            time.sleep(0.01)

    def run(task):
        return cores.shared_out([wait, lambda: (tmp_path / "begun").touch() or task()])[1]

    return run


@forks
def test_a_result_and_its_warning_come_back_from_another_process(elsewhere):
    with pytest.warns(UserWarning, match="No font"):
        assert elsewhere(lambda: warnings.warn("No font", stacklevel=1) or os.getpid()) != os.getpid()


@forks
def test_an_error_elsewhere_is_raised_here(elsewhere):
    def fail():
        raise PrintError("Too long.", "Shorten it.")

    with pytest.raises(PrintError, match="Too long"):
        elsewhere(fail)


@forks
def test_the_work_of_a_process_that_dies_is_done_here(elsewhere):
    here = os.getpid()
    assert elsewhere(lambda: "done" if os.getpid() == here else os._exit(9)) == "done"


def test_a_caller_s_program_is_never_forked():
    assert cores.shared_out([lambda: time.sleep(0.1), os.getpid])[1] == os.getpid()
