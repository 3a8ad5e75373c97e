from io import BytesIO
from pathlib import Path

import pdfplumber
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
        card = page.within_bbox((36 + 180 * column, 18 + 252 * row, 216 + 180 * column, 270 + 252 * row))
        typeset = card.filter(lambda mark: "Delvepress-" in mark.get("fontname", ""))
        letters = typeset.filter(lambda mark: not "\ue000" <= mark["text"] <= "\uf8ff")
        return " ".join(letters.extract_text(x_tolerance=1, use_text_flow=True).split())

    def cut(printed):
        with pdfplumber.open(BytesIO(printed.pdf)) as pdf:
            cards = [
                (words(fronts, column, row), words(backs, 2 - column, row))
                for fronts, backs in zip(pdf.pages[::2], pdf.pages[1::2], strict=True)
                for row in range(3)
                for column in range(3)
            ]
        return [card for card in cards if any(card)]

    return cut
