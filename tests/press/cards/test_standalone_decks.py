import re
from collections import Counter

import pytest

from generator import roll_deck
from generator.model.cards import TextCard
from generator.press.cards.kit import print_kit_cards
from generator.press.cards.standalone import print_saved_deck
from generator.press.options import PrintOptions


@pytest.fixture(scope="module")
def events(cut_out):
    deck = roll_deck("event", "3", count=10, level=16)
    return deck, cut_out(print_saved_deck(deck, PrintOptions()))


def test_one_draw_is_one_card_and_the_rest_is_reference(events):
    _, cards = events
    assert Counter(back for _, back in cards).keys() == {"Rules", "Event", "Reference", "Notices"}
    drawn = [front for front, back in cards if back == "Event"]
    assert sorted(int(re.findall(r"\bV(\d+)", front)[-1]) for front in drawn) == list(range(1, 11))
    cited = {code for front in drawn for code in re.findall(r"card (B\d+)", front)}
    assert cited == {
        code for front, back in cards if back == "Reference" for code in re.findall(r"\bB\d+", front)
    }
    assert cited


def test_the_licence_travels_with_the_deck_word_for_word(events):
    deck, cards = events
    furniture = r"Credits and Licence|Continued on card \d+ of \d+|Notices|\b\d+ of \d+\b"
    printed = "".join(re.sub(furniture, "", front) for front, back in cards if back == "Notices")
    for notice in deck.credits.notices:
        for text in notice.text:
            assert re.sub(r"\W", "", text) in re.sub(r"\W", "", printed)


def test_a_kit_has_cards_for_the_table_and_to_hand_over(barrow, cut_out):
    adventure = barrow(events=[TextCard(kind="find", code="V1", title="A Boot", lines=["It is a left one."])])
    moonstones = next(adventure.encounters()).treasure[0].items[1]
    moonstones.card, moonstones.on_card = "M1", ["They hum."]
    cards = cut_out(print_kit_cards(adventure, PrintOptions()))
    [hall] = [front for front, back in cards if back == "Dungeon" and "D1" in front]
    assert "Weighing Hall" in hall
    assert "oak door east" in hall
    for secret in ("houl", "slab", "DC", "locked"):
        assert secret not in hall
    [treasure] = [front for front, back in cards if back == "Treasure"]
    assert all(words in treasure for words in ("Moonstones", "300 gp", "They hum.", "room 1", "M1"))
    assert any("moonstones (300 gp, card M1)" in front for front, back in cards if back == "Encounter")
    assert ["left one" in front for front, back in cards if back == "Event"] == [True]
