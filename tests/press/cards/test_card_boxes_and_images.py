from dataclasses import replace
from functools import cache

import pdfplumber
import pytest
from PIL import Image
from shapely import LineString, Polygon

from generator.api.contents import file_names
from generator.api.documents import write_deck
from generator.errors import OptionError
from generator.output.folder import writing
from generator.output.works import named_work
from generator.press.cards.box import plan_boxes
from generator.press.cards.card import Back, Card, Kind
from generator.press.cards.deck import print_deck
from generator.press.options import PrintOptions

MM = 72 / 25.4
RED, BLUE = (160, 0, 0), (0, 0, 160)


@cache
def card(colour):
    code = "#" + bytes(colour).hex()
    return Card("A/Card", Kind("Fight", "fight", code), Back("Pile", "quest", code, "rings"))


def write(deck, folder, options):
    with writing(folder, named_work("cards", "Test"), file_names(["cards"], options), False) as out:
        return write_deck(deck, out, options)


def written(folder, colours, **choices):
    options = PrintOptions(**choices)
    return write(print_deck(list(map(card, colours)), options, "Ash & <Ember>"), folder, options)


def commonest(image):
    return max(found for found in image.getcolors(2**24) if found[1] in (RED, BLUE))[1]


def test_a_box_is_folded_to_the_size_of_its_deck(tmp_path):
    written(tmp_path, [RED] * 60, box=True)
    with pdfplumber.open(tmp_path / "box.pdf") as pdf:
        [page] = pdf.pages
        creases = sorted(line["x0"] for line in page.lines if line["height"] > 200)
        height = max(line["height"] for line in page.lines)
        text = page.extract_text()
    assert 0 < creases[1] - creases[0] - 60 * 0.32 * MM < 2.5 * MM
    assert 0 < creases[2] - creases[1] - 180 < 2.5 * MM
    assert 0 < height - 252 < 2.5 * MM
    assert creases[3] - creases[2] == pytest.approx(creases[1] - creases[0], abs=0.01)
    assert all(words in text for words in ("Ash & <Ember>", "60 cards", "Glue"))


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square", "40x44mm"])
@pytest.mark.parametrize("cards", [1, 54, 541])
def test_a_net_is_one_piece_that_fits_the_paper(size, cards):
    counts, net, page = plan_boxes(cards, PrintOptions(card_size=size))
    outline = Polygon(net.outline())
    assert outline.is_valid
    assert all(outline.buffer(0.01).covers(LineString(fold)) for fold in net.folds())
    assert outline.bounds[2] <= page[0] - 36 and outline.bounds[3] <= page[1] - 36
    assert sum(counts) == cards
    assert net.depth > max(counts) * 0.32 * MM


def test_a_box_too_large_for_the_paper_is_refused():
    with pytest.raises(OptionError, match="does not fit"):
        plan_boxes(10, PrintOptions(card_size="5x7in"))


@pytest.mark.parametrize(("bleed", "size"), [("", (825, 1125)), ("0.12in", (822, 1122))])
def test_images_have_the_services_sizes_and_bleed_to_the_edge(tmp_path, bleed, size):
    written(tmp_path, [RED], format="png", bleed=bleed)
    front, back = (
        Image.open(tmp_path / "cards-png" / name) for name in ("fronts/001-a-card.png", "back.png")
    )
    assert (front.size, back.size, front.mode) == (size, size, "RGB")
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert front.getpixel((0, 0)) == front.getpixel((size[0] - 1, size[1] - 1)) == RED


def test_mixed_backs_are_named_as_their_fronts_and_old_images_go(tmp_path):
    [folder] = written(tmp_path, [RED, BLUE, RED], format="png", card_size="mini")
    for side in ("fronts", "backs"):
        assert [commonest(Image.open(path)) for path in sorted(folder.path.glob(f"{side}/*"))] == [
            RED,
            BLUE,
            RED,
        ]
    (folder.path / "mine.png").write_bytes(b"kept")
    written(tmp_path, [RED], format="png", card_size="mini")
    assert sorted(path.name for path in folder.path.rglob("*.png")) == [
        "001-a-card.png",
        "back.png",
        "mine.png",
    ]


def test_tabletop_sheets_keep_its_limits_and_end_with_the_hidden_face(tmp_path):
    options = PrintOptions(format="tts")
    deck = print_deck([card(RED), card(BLUE)], options, "Test")
    red, blue = deck.singles
    [folder] = write(replace(deck, singles=[red] * 70 + [blue, red]), tmp_path, options)
    images = {path.stem: Image.open(path) for path in folder.path.iterdir()}
    assert sorted(images) == [
        "sheet-1-10x7-69-cards-back",
        "sheet-1-10x7-69-cards-faces",
        "sheet-2-2x2-3-cards-faces",
        "sheet-2-2x2-3-cards-unique-backs",
    ]
    full, back = images["sheet-1-10x7-69-cards-faces"], images["sheet-1-10x7-69-cards-back"]
    assert max(full.size) <= 4096
    assert full.size == (10 * back.width, 7 * back.height)
    assert full.crop((9 * back.width, 6 * back.height, *full.size)).tobytes() == back.tobytes()
    for name in ("faces", "unique-backs"):
        sheet = images[f"sheet-2-2x2-3-cards-{name}"]
        slots = [sheet.crop((x, y, x + 750, y + 1050)) for x, y in ((0, 0), (750, 0), (0, 1050))]
        assert list(map(commonest, slots)) == [RED, BLUE, RED]
