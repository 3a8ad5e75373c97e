import re

import numpy as np
import pypdfium2
import pytest

from generator import print_kit, roll_adventure
from generator.drawing.styles import styles
from generator.errors import OptionError
from generator.files.data import data_folder
from generator.press.options import PrintOptions


def pages(written, scale):
    for file in written:
        for number, page in enumerate(pypdfium2.PdfDocument(file.path), 1):
            yield f"{file.path.name} {number}", page.render(scale=scale).to_pil().convert("RGB")


def test_no_page_of_an_ink_saver_kit_takes_over_a_twentieth_in_ink(tmp_path):
    # High levels have the longest statistics, and so the densest pages and cards.
    adventure = roll_adventure("1", level=20, rooms=4)
    written = print_kit(adventure, tmp_path, style="ink-saver")
    assert len(written) == 5
    for name, image in pages(written, 2):
        grey = image.convert("L")
        assert 1 - np.asarray(grey).mean() / 255 <= 0.05, name
        assert image.getchannel("R").tobytes() == image.getchannel("B").tobytes(), name
        # A tint or a fill would leave no paper showing in some patch a third of an inch across.
        assert np.asarray(grey.point(lambda level: 255 * (level == 255)).reduce(48)).min() > 0, name


def test_nothing_in_a_blue_kit_is_warm(tmp_path):
    adventure = roll_adventure("2", level=2, rooms=2, play="solo")
    adventure.piles, adventure.aids, adventure.characters = [], [], adventure.characters[:1]
    for name, image in pages(print_kit(adventure, tmp_path, style="Blue"), 0.7):
        red, _, blue = np.moveaxis(np.asarray(image, int), -1, 0)
        assert (red - blue).max() < 25 < (blue - red).max(), name


def test_every_style_of_map_has_a_style_of_page():
    assert {path.stem for path in (data_folder("templates") / "styles").glob("*.css")} == {"base", *styles()}


def test_no_words_lie_on_a_fill_that_ink_saver_cannot_take_away():
    sheets = " ".join(path.read_text() for path in data_folder("templates").rglob("*.css"))
    reversed_out = re.findall(r"\{[^{}]*color: var\(--on-accent\)[^{}]*\}", sheets)
    assert reversed_out
    assert [rule for rule in reversed_out if "background: var(--accent)" in rule] == []


def test_a_mistyped_style_is_explained():
    with pytest.raises(OptionError, match="Did you mean ink-saver"):
        PrintOptions(style="inksaver")
