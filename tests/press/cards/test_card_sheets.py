import numpy as np
import pypdfium2
import pytest

from generator.errors import OptionError
from generator.press.cards.card import Back, Card, Kind
from generator.press.cards.deck import print_deck
from generator.press.options import PrintOptions

COLOURS = [(40 + 20 * n, 200 - 20 * n, 30 + 150 * (n % 2)) for n in range(10)]


def coloured_cards(count):
    codes = ["#" + bytes(colour).hex() for colour in COLOURS[:count]]
    return [
        Card("Card", Kind("Fight", "fight", code), Back("Pile", "quest", code, "rings")) for code in codes
    ]


def rendered(printed, **manner):
    return [
        page.render(rev_byteorder=True, **manner).to_numpy()[..., :3]
        for page in pypdfium2.PdfDocument(printed.pdf)
    ]


def ink(picture, colour):
    """The box round everything of that colour."""
    rows, columns = np.nonzero((picture == colour).all(axis=2))
    return columns.min(), rows.min(), columns.max(), rows.max()


@pytest.mark.parametrize(
    ("count", "paper", "size", "backs"),
    [
        (10, "letter", "poker", "long-edge"),
        (8, "a4", "poker", "short-edge"),
        (1, "a4", "poker", "long-edge"),
        (9, "letter", "poker", "fold"),
        (5, "letter", "square", "short-edge"),
        (3, "a4", "tarot", "long-edge"),
    ],
)
def test_every_back_lies_behind_its_own_front(count, paper, size, backs):
    options = PrintOptions(paper=paper, card_size=size, backs=backs)
    pages = rendered(print_deck(coloured_cards(count), options, "Test"), no_smoothpath=True)
    height, width, _ = pages[0].shape
    if backs == "fold":
        sheets = [(page[:, : width // 2], page[:, ::-1][:, : width // 2]) for page in pages]
    else:
        sideways = (backs == "long-edge") == (height > width)
        seen_through = [page[:, ::-1] if sideways else page[::-1] for page in pages[1::2]]
        sheets = list(zip(pages[::2], seen_through, strict=True))
    for colour in COLOURS[:count]:
        [(front, back)] = [sheet for sheet in sheets if (sheet[0] == colour).all(axis=2).any()]
        left, top, right, _ = ink(front, colour)
        back_left, back_top, back_right, back_bottom = ink(back, colour)
        middle = top - 7 + options.card.height / 2
        assert (back_left + back_right) / 2 == pytest.approx((left + right) / 2, abs=2.5)
        assert back_top == pytest.approx(middle - 0.23 * options.card.width - 7, abs=4)
        # The pile's name is under the medallion, so the back is the same way up as the front.
        assert back_bottom - middle > middle - back_top + 5


def test_nine_cards_fit_a_sheet_with_crosses_at_their_corners():
    [page] = rendered(print_deck(coloured_cards(9), PrintOptions(backs="none"), "Test"))
    for x in range(36, 577, 180):
        for y in range(18, 775, 252):
            assert page[y - 1 : y + 1, x + 2].min() < 250
            assert page[y + 2, x - 1 : x + 1].min() < 250


@pytest.mark.parametrize(
    ("backs", "setting"), [("long-edge", "long edge"), ("short-edge", "short edge"), ("fold", "fold on")]
)
def test_a_sheet_says_how_to_print_it(backs, setting):
    printed = print_deck(coloured_cards(1), PrintOptions(paper="a4", backs=backs), "Test")
    text = pypdfium2.PdfDocument(printed.pdf)[0].get_textpage().get_text_range()
    assert "Print at 100%" in text
    assert setting in text


@pytest.mark.parametrize(
    ("option", "hint"), [({"card_size": "pokr"}, "poker"), ({"backs": "long"}, "long-edge")]
)
def test_a_wrong_option_names_a_right_one(option, hint):
    with pytest.raises(OptionError, match=hint):
        PrintOptions(**option)
