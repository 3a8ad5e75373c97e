import re

import numpy as np
import pypdfium2
import pytest

from generator.errors import OptionError
from generator.press.cards import singles
from generator.press.cards.card import Back, Card, Kind
from generator.press.cards.deck import impose, print_deck
from generator.press.cards.sheets import plan_sheet
from generator.press.options import PrintOptions
from tests.support.pdfs import page_texts

MM = 72 / 25.4
COLOURS = [(40 + 20 * n, 200 - 20 * n, 30 + 150 * (n % 2)) for n in range(10)]


def coloured_cards(count):
    """Numbered, and each with a back of its own colour."""
    codes = ["#" + bytes(colour).hex() for colour in COLOURS[:count]]
    return [
        Card(f"Card {number}", Kind("Fight", "fight", code), Back(f"Pile {number}", "quest", code, "rings"))
        for number, code in enumerate(codes, 1)
    ]


@pytest.fixture(scope="module")
def sheets_of():
    """Typesets the ten cards once for each shape, and imposes as many as are asked for."""
    typeset = {}

    def printed(count, **choices):
        options = PrintOptions(**choices)
        shape = options.card_size, options.bleed
        if shape not in typeset:
            typeset[shape] = print_deck(coloured_cards(10), options, "Test").singles
        return impose(typeset[shape][:count], plan_sheet(options), options.back_shift, "Test")

    return printed


def rendered(printed, **manner):
    return [
        page.render(rev_byteorder=True, **manner).to_numpy()[..., :3]
        for page in pypdfium2.PdfDocument(printed.pdf)
    ]


def coded(printed):
    """Each page with one number for each pixel's colour."""
    return [page @ np.array([65536, 256, 1]) for page in rendered(printed, no_smoothpath=True)]


def ink(picture, colour):
    """The box round everything of that colour."""
    rows, columns = np.nonzero(picture == int.from_bytes(bytes(colour)))
    return (columns.min(), rows.min(), columns.max(), rows.max()) if len(rows) else None


def assert_backed(pages, count, options):
    height, width = pages[0].shape
    if options.backs == "fold":
        sheets = [(page[:, : width // 2], page[:, ::-1][:, : width // 2]) for page in pages]
    else:
        sideways = (options.backs == "long-edge") == (height > width)
        seen_through = [page[:, ::-1] if sideways else page[::-1] for page in pages[1::2]]
        sheets = list(zip(pages[::2], seen_through, strict=True))
    for colour in COLOURS[:count]:
        [(front, back)] = [(box, ink(back, colour)) for front, back in sheets if (box := ink(front, colour))]
        left, top, right, _ = front
        back_left, back_top, back_right, back_bottom = back
        middle = top + (options.bleed_points or -7) + options.card.height / 2
        assert (back_left + back_right) / 2 == pytest.approx((left + right) / 2, abs=2.5)
        assert back_top == pytest.approx(middle - 0.23 * options.card.width - 7, abs=4)
        # The pile's name is under the medallion, so the back is the same way up as the front.
        assert back_bottom - middle > middle - back_top + 5


@pytest.mark.parametrize("count", [1, 8, 9, 10])
@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("shape", "upright"), [({}, True), ({"paper": "a4", "bleed": "1/8in"}, False)])
def test_every_back_lies_behind_its_own_front(sheets_of, count, backs, shape, upright):
    pages = coded(sheets_of(count, backs=backs, **shape))
    assert (pages[0].shape[0] > pages[0].shape[1]) == upright
    assert_backed(pages, count, PrintOptions(backs=backs, **shape))


@pytest.mark.parametrize(
    "choices",
    [
        {"backs": "fold"},
        {"backs": "fold", "bleed": "1/8in", "gap": "2mm"},
        {"paper": "a4", "gap": "4mm"},
        {"card_size": "70x70mm", "backs": "short-edge"},
    ],
)
def test_backs_follow_folds_gaps_and_sizes(sheets_of, choices):
    assert_backed(coded(sheets_of(10, **choices)), 10, PrintOptions(**choices))


def test_an_offset_moves_the_backs_and_not_the_fronts(sheets_of):
    (front, back), (same, moved) = coded(sheets_of(1)), coded(sheets_of(1, back_offset="2,-3"))
    assert (front == same).all()
    shift = np.subtract(ink(moved, COLOURS[0]), ink(back, COLOURS[0]))
    assert shift == pytest.approx([2 * MM, -3 * MM] * 2, abs=1)


@pytest.mark.parametrize(
    ("choices", "letter", "a4"),
    [
        ({}, 9, 9),
        ({"card_size": "bridge"}, 9, 9),
        ({"card_size": "tarot"}, 4, 4),
        ({"card_size": "MINI"}, 18, 18),
        ({"card_size": "square"}, 6, 6),
        ({"card_size": "63x88mm"}, 9, 9),
        ({"card_size": "2.5 x 3.5in"}, 9, 9),
        ({"bleed": "1/8in"}, 6, 8),
        ({"backs": "fold"}, 4, 4),
    ],
)
def test_the_grid_suits_the_paper(choices, letter, a4):
    holds = [plan_sheet(PrintOptions(paper=paper, **choices)).holds for paper in ("letter", "a4")]
    assert holds == [letter, a4]


def test_nine_cards_fit_a_sheet_with_crosses_at_their_corners(sheets_of):
    [page] = rendered(sheets_of(9, backs="none"))
    for x in range(36, 577, 180):
        for y in range(18, 775, 252):
            assert page[y - 1 : y + 1, x + 2].min() < 250
            assert page[y + 2, x - 1 : x + 1].min() < 250


def test_bleed_runs_past_the_cut_and_a_gap_lies_between(sheets_of):
    [page] = coded(sheets_of(2, backs="none", bleed="1/8in", gap="10pt"))
    first, second = ink(page, COLOURS[0]), ink(page, COLOURS[1])
    assert (first[2] - first[0], first[3] - first[1]) == pytest.approx((198, 270), abs=1.5)
    assert second[0] - first[2] == pytest.approx(10, abs=1.5)


@pytest.mark.parametrize(
    ("backs", "setting"), [("long-edge", "long edge"), ("short-edge", "short edge"), ("fold", "fold on")]
)
def test_a_sheet_says_how_to_print_it(sheets_of, backs, setting):
    text = page_texts(sheets_of(1, paper="a4", backs=backs).pdf)[0]
    assert "Print at 100%" in text
    assert setting in text


def test_copies_are_laid_out_once_and_batches_keep_their_order(monkeypatch, cut_out):
    monkeypatch.setattr(singles, "BATCH", 5)
    deck = print_deck(coloured_cards(3) * 4, PrintOptions(), "Test")
    assert len({single.front for single in deck.singles}) == 3
    numbers = [re.findall(r"\d", front + back) for front, back in cut_out(deck)]
    assert numbers == [["1", "1"], ["2", "2"], ["3", "3"]] * 4


@pytest.mark.parametrize(
    ("option", "hint"),
    [
        ({"card_size": "pokr"}, "poker"),
        ({"card_size": "2.5x3.5"}, "2.5x3.5in"),
        ({"card_size": "220x270mm"}, "does not fit"),
        ({"backs": "long"}, "long-edge"),
        ({"bleed": "-1mm"}, "3mm"),
        ({"gap": "wide"}, "2mm"),
        ({"back_offset": "2"}, "1.5,-2"),
        ({"back_offset": "2,50"}, "12 mm"),
        ({"format": "jpg"}, "png"),
    ],
)
def test_a_wrong_option_names_a_right_one(option, hint):
    with pytest.raises(OptionError, match=hint):
        plan_sheet(PrintOptions(**option))
