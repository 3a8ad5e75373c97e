from io import BytesIO

import numpy as np
import pdfplumber
import pytest

from generator.errors import OptionError
from generator.press.cards.calibration import print_calibration
from generator.press.options import PrintOptions
from tests.support.pdfs import page_texts

MM = 72 / 25.4


def read_against_the_light(options, drift):
    """What a user reads, if the printer puts the back page so many millimetres right and down."""
    with pdfplumber.open(BytesIO(print_calibration(options).pdf)) as pdf:
        front, back = pdf.pages
        sideways = (options.backs == "long-edge") == (front.height > front.width)
        figures = [word for word in front.extract_words(x_tolerance=1, y_tolerance=0.5) if word["height"] < 8]
        readings = []
        for line in sorted(back.lines, key=lambda line: line["width"]):
            x, y = middle(line) + np.multiply(drift, MM)
            seen = (front.width - x, y) if sideways else (x, front.height - y)
            axis = int(line["width"] > 1)
            bars = [middle(bar) for bar in front.lines if (bar["width"] > 1) == axis]
            bar = min(bars, key=lambda bar: abs(bar[axis] - seen[axis]))
            assert abs(bar[axis] - seen[axis]) < 0.1
            assert abs(bar[1 - axis] - seen[1 - axis]) < max(line["width"], line["height"]) / 2
            figure = min(figures, key=lambda word: np.hypot(*(middle(word) - bar)))
            readings.append(float(figure["text"].replace("−", "-")))
    return readings


def middle(thing):
    return np.array([thing["x0"] + thing["x1"], thing["top"] + thing["bottom"]]) / 2


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("card_size", ["poker", "mini"])  # upright and sideways
def test_the_figures_read_undo_the_drift(backs, card_size):
    assert read_against_the_light(PrintOptions(backs=backs, card_size=card_size), (1.5, -3)) == [-1.5, 3]


def test_a_second_sheet_gives_the_whole_offset_and_says_how_to_print_it():
    options = PrintOptions(paper="a4", back_offset="-1,2")
    assert read_against_the_light(options, (1.5, -3)) == [-1.5, 3]
    assert "flipping on the long edge" in page_texts(print_calibration(options).pdf)[0]


def test_one_sided_cards_need_no_calibration():
    with pytest.raises(OptionError, match="no drift"):
        print_calibration(PrintOptions(backs="fold"))
