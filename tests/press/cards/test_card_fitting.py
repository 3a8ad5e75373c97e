import re
from io import BytesIO
from itertools import pairwise

import pdfplumber

from generator.press.cards import blocks
from generator.press.cards.blocks import Prose, Strip, Table, Tracks
from generator.press.cards.card import Card, back, kind
from generator.press.cards.deck import print_deck
from generator.press.options import PrintOptions


def card(*parts, title="Test", **fields):
    return Card(title, kind("fight"), back("encounter"), parts, code="E1", **fields)


def story(words):
    return Prose(" ".join(f"word{number}" for number in range(words)))


def printed(*cards):
    return print_deck(cards, PrintOptions(), "Test")


def words_on(faces):
    return [int(number) for front, _ in faces for number in re.findall(r"word(\d+)", front)]


def test_type_shrinks_card_by_card_but_not_below_seven_points():
    with pdfplumber.open(BytesIO(printed(card(story(10)), card(story(90)), card(story(135))).pdf)) as pdf:
        letters = [letter for letter in pdf.pages[0].chars if letter["text"] == "w" and letter["top"] < 270]
    sizes = [{round(one["size"], 1) for one in letters if (one["x0"] - 36) // 180 == n} for n in range(3)]
    [large], [middling], [small] = sizes
    assert large > middling > small >= 7


def test_long_text_continues_on_cards_that_say_so(cut_out):
    faces = cut_out(printed(card(story(400))))
    assert words_on(faces) == list(range(400))
    for part, (front, _) in enumerate(faces, 1):
        assert f"E1, {part} of {len(faces)}" in front
        assert ("Continued" in front) == (part < len(faces))


def test_a_long_paragraph_is_broken_only_where_a_card_ends():
    with pdfplumber.open(BytesIO(printed(card(story(230))).pdf)) as pdf:
        words = [word for word in pdf.pages[0].extract_words() if word["text"].startswith("word")]
    tops = [word["top"] for word in sorted(words, key=lambda word: int(word["text"][4:]))]
    assert len({round(below - above) for above, below in pairwise(tops) if below > above}) == 1


def test_a_pile_keeps_one_card_however_long_the_text(cut_out):
    faces = cut_out(printed(card(story(300), overflow_back=back("reference"))))
    first, *rest = [reverse for _, reverse in faces]
    assert (first, set(rest)) == ("Encounter", {"Reference"})


def test_a_short_estimate_is_caught_on_the_page(cut_out, monkeypatch):
    monkeypatch.setattr(blocks, "LEADING", 0.95)
    faces = cut_out(printed(card(story(5)), card(story(170))))
    assert words_on(faces) == [*range(5), *range(170)]
    assert len(faces) == 3


def test_awkward_blocks_lose_nothing(cut_out):
    table = Table(tuple((str(row), f"word{row}") for row in range(40)), ("Roll", "Result"))
    horde = Tracks(tuple(("A", 30) for _ in range(16)))
    strip = Strip({"Armour class": "14", "Speed": "30 ft, fly 150 ft (poor), swim 60 ft, burrow 20 ft"})
    title = "Seven Half-Dragon Minotaur Barbarians and Their Keeper"
    faces = cut_out(printed(card(table), card(horde), card(strip, Prose("Q" * 900), title=title, stars=3)))
    everything = " ".join(front for front, _ in faces)
    assert words_on(faces) == list(range(40))
    assert everything.count("☐") == 16 * 30
    assert everything.count("Q") == 900
    assert "Keeper" in everything


def test_markup_stays_text(cut_out):
    [(front, _)] = cut_out(printed(card(Prose("<table> & {{ 7 * 7 }}"), title="<i>Imp")))
    assert "<i>Imp" in front
    assert "<table> & {{ 7 * 7 }}" in front
