import re
from pathlib import Path

import pypdfium2
import pytest
import yaml

from generator.model.adventure import Adventure


@pytest.fixture(scope="session")
def barrow():
    """Makes the sample adventure, with any keys replaced."""
    saved = yaml.safe_load((Path(__file__).parent / "barrow.yaml").read_text(encoding="utf-8"))
    return lambda **changes: Adventure.model_validate({**saved, **changes})


@pytest.fixture(scope="session")
def cut_out():
    """Cuts up poker sheets on Letter paper, printed for a long-edge flip: each card's front and back."""

    def words(page, column, row):
        left, top = 36 + 180 * column, 774 - 252 * row
        text = page.get_text_bounded(left, top - 252, left + 180, top)
        return " ".join(re.sub("[\ue000-\uf8ff]", "", text).split())

    def cut(printed):
        pages = [page.get_textpage() for page in pypdfium2.PdfDocument(printed.pdf)]
        cards = [
            (words(fronts, column, row), words(backs, 2 - column, row))
            for fronts, backs in zip(pages[::2], pages[1::2], strict=True)
            for row in range(3)
            for column in range(3)
        ]
        return [card for card in cards if any(card)]

    return cut
