import csv
import re
from types import SimpleNamespace

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

import generator
from generator.press.fonts import icon

GREEN = (0, 200, 0)


@pytest.fixture
def printed(tmp_path):
    (tmp_path / "deck").mkdir()

    def deck(*rows, **choices):
        with (tmp_path / "deck" / "spells.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        [written] = generator.print_cards(tmp_path / "deck" / "spells.csv", tmp_path, **choices)
        return SimpleNamespace(path=written.path, pdf=written.path.read_bytes())

    return deck


def test_the_command_prints_copies_and_lists_what_it_wrote(delvepress, tmp_path, monkeypatch, cut_out):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_spells.csv").write_text("Spell;Range;Text;Qty\nZap;30 ft;Hurts.;2\nHeal;;Helps.;1\n")
    _, said, _ = delvepress("cards", "my_spells.csv", "--box")
    assert re.search(r"3 cards.*cards.pdf +2 pages on 1 sheet.*long edge.*box.pdf", said, re.DOTALL)
    cards = cut_out(SimpleNamespace(pdf=(tmp_path / "output/my-spells/cards.pdf").read_bytes()))
    assert [front.replace("★", "").split()[:-2] for front, _ in cards] == [
        *[["Zap", "Range:", "30", "ft", "Hurts."]] * 2,
        ["Heal", "Helps."],
    ]
    assert {back for _, back in cards} == {"★ My Spells"}
    assert "calibration.pdf" in delvepress("calibrate", "--back-offset", "-1,2")[1]


def test_emphasis_and_icons_are_set(printed):
    with pdfplumber.open(printed(["Name", "Text"], ["A", "**Q** *Z* K :dragon:"]).path) as pdf:
        fonts = {letter["text"]: letter["fontname"] for letter in pdf.pages[0].chars}
    assert ["Bold" in fonts[letter] for letter in "QZK"] == [True, False, False]
    assert ["Italic" in fonts[letter] for letter in "QZK"] == [False, True, False]
    assert icon("dragon") in fonts


def test_markup_stays_text_and_harms_no_other_card(printed, cut_out):
    typed = ["</div><style>p{display:none}", "<!-- **open", "{{ 7*7 }} &amp; [#3] 2*3*4", r"C:\_a\\b :nope:"]
    cards = cut_out(printed(["Name", "Text"], *([text, text] for text in typed), ["Last", "Whole."]))
    for text, (front, _) in zip(typed, cards, strict=False):
        assert front.replace(" ", "").count(text.replace(" ", "")) == 2
    assert "Last Whole." in cards[-1][0]


@pytest.mark.parametrize("opening", ["**", "5* "])
def test_long_text_goes_on_a_reference_card_printed_once(printed, cut_out, opening):
    story = opening + " ".join(f"word{number}" for number in range(200)) + "**" * (opening == "**")
    cards = cut_out(printed(["Name", "Text", "Qty"], ["Saga " * 30, story, 2], ["Short", "Brief.", 1]))
    backs = [back.split()[-1] for _, back in cards]
    assert backs[:4] == ["Spells"] * 3 + ["Reference"]
    text = " ".join(front for front, _ in cards[1:])
    assert re.findall(r"word(\d+)", text) == [str(number) for number in range(200)]
    assert "Saga " * 30 in text
    assert "**" not in text


def test_letters_that_we_lack_are_warned_of(printed):
    with pytest.warns(UserWarning) as caught:
        printed(["Name", "Text"], ["Rune", "ქართული"])
    assert any("system font" in str(warning.message) for warning in caught)


def green_pixels(deck, page=0):
    picture = pypdfium2.PdfDocument(deck.pdf)[page].render(rev_byteorder=True).to_numpy()[..., :3]
    return (picture == GREEN).all(axis=2).sum()


def test_pictures_come_from_the_decks_folder_or_one_that_is_named(printed, tmp_path):
    for folder, name in ((tmp_path / "deck" / "art", "own.png"), (tmp_path / "more", "other.png")):
        folder.mkdir()
        Image.new("RGB", (40, 40), GREEN).save(folder / name)
    deck = printed(
        ["Name", "Image", "Back"], ["A", r"art\own.png", "other.png"], pictures=[tmp_path / "more"]
    )
    assert green_pixels(deck) == pytest.approx(154 * 154, rel=0.03)
    assert green_pixels(deck, page=1) == pytest.approx(180 * 252, rel=0.03)


def test_other_pictures_are_left_out_with_the_reason(printed, tmp_path, cut_out):
    Image.new("RGB", (40, 40), GREEN).save(tmp_path / "outside.png")
    (tmp_path / "deck" / "link.png").symlink_to(tmp_path / "outside.png")
    (tmp_path / "deck" / "broken.png").write_text("not a picture")
    reasons = {
        "../outside.png": "outside",
        str(tmp_path / "outside.png"): "outside",
        "link.png": "outside",
        (tmp_path / "outside.png").as_uri(): "never fetched",
        "absent.png": "no such file",
        "broken.png": "damaged",
    }
    with pytest.warns(UserWarning) as caught:
        deck = printed(["Name", "Image"], *(["A", name] for name in reasons))
    for warning, reason in zip(caught, reasons.values(), strict=True):
        assert reason in str(warning.message).rpartition(": ")[2]
    assert (len(cut_out(deck)), green_pixels(deck)) == (6, 0)
