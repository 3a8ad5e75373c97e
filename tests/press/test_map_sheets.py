import numpy as np
import pypdfium2
import pytest

from generator import roll_adventure
from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import labels_in
from generator.drawing.styles import scale_to_fit
from generator.press.map_sheets import page_maps, print_maps
from generator.press.options import PAPERS, PrintOptions
from generator.press.page import Page


@pytest.fixture(scope="module")
def vast():
    return roll_adventure("7", rooms=200)


def test_two_hundred_rooms_are_legible_across_lettered_sheets(vast):
    (maps,) = page_maps(vast, Page(PAPERS["letter"]), players=False, style="ink-saver").values()
    assert 4 <= len(maps.sheets) <= 12
    assert {label.text for label in labels_in(maps.whole.marks)} >= {*maps.sheets, "1", "200"}
    shown, signposts, zones = set(), {}, {zone.name for zone in vast.story.zones}
    for letter, sheet in maps.sheets.items():
        scale, labels = scale_to_fit(sheet.bounds, maps.sheet_box), list(labels_in(sheet.marks))
        assert scale >= 9 and min(label.size for label in labels) * scale >= 7
        shown |= {label.text for label in labels}
        signposts[letter] = {label.text for label in labels if label.role == "label"} - zones
        image = pypdfium2.PdfDocument(render_pdf([sheet]))[0].render(scale=3 * scale).to_pil().convert("L")
        assert (255 - np.asarray(image)).sum() / 255 / 9 / (612 * 792) <= 0.05
    assert shown >= vast.areas().keys()
    assert all(
        others and all(letter in signposts[other] for other in others) for letter, others in signposts.items()
    )


def test_a_small_floor_and_its_legend_share_one_page():
    assert print_maps(roll_adventure("42", level=3), PrintOptions(), players=True).pages == 1
