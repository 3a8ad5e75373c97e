"""The printed kit of a dungeon that is dealt."""

import re

import pypdfium2
import pytest

from generator import print_deck, print_kit, roll_deck
from generator.floorplan.tabletop import card_ways
from generator.press.cards.kit import print_tabletop_cards
from generator.press.options import PrintOptions
from tests.support.pdfs import whole_text

SQUARE = 18  # points, on a poker card


@pytest.fixture(scope="module")
def kit(rolled, tmp_path_factory):
    adventure, folder = rolled(5, system="known-world", rooms=4, level=2), tmp_path_factory.mktemp("kit")
    print_kit(adventure, folder, only=["module", "handouts"])
    return adventure, folder


def test_nothing_before_the_warning_spoils_the_dungeon(kit):
    adventure, folder = kit
    safe, rest = whole_text(folder / "module.pdf").split("Stop here.")
    safe += whole_text(folder / "handouts.pdf")
    boss = adventure.areas()[adventure.goal].encounters[0].groups[0].name
    secrets = [boss, *(room.name for room in adventure.rooms())]
    secrets += [block.name for block in adventure.creatures.values()]
    assert [secret for secret in secrets if secret.lower() in safe.lower()] == []
    assert [secret for secret in secrets if secret.lower() not in rest.lower()] == []
    assert all(words in safe for words in ("Setting up", "Goal:", "Flanking", "Morale"))
    assert not re.search(r"\bEL \d|Exits|× \d+ ft|Open Game|wanderers aside|Start Here", safe + rest)


def test_corridors_reach_the_middle_of_each_edge_that_has_an_exit(kit):
    adventure, _ = kit
    dungeon_only = adventure.model_copy(
        update={"piles": [], "events": [], "characters": [], "card_rules": [], "creatures": {}}
    )
    singles = print_tabletop_cards(dungeon_only, adventure.tabletop, PrintOptions()).singles
    dealt = [(stack.name, card.area) for stack in adventure.tabletop.stacks for card in stack.cards]
    for (stack, area_id), single in zip(dealt, singles, strict=False):
        assert single.design.title == stack
        (leaf,) = single.front
        image = pypdfium2.PdfDocument(leaf.pdf)[leaf.page].render(scale=2).to_pil().convert("L")
        width, height = image.size
        walled = {
            (east, south)
            for east, south in ((0, 1), (1, 0), (0, -1), (-1, 0))
            for x, y in [(width // 2 + east * (width // 2 - 2), height // 2 + south * (height // 2 - 2))]
            if all(
                image.getpixel((x + south * step, y + east * step)) < 90 for step in (-2 * SQUARE, 2 * SQUARE)
            )
        }
        assert walled == {
            ((far[0] > near[0]) - (far[0] < near[0]), (far[1] > near[1]) - (far[1] < near[1]))
            for far, near in (way.span for way in card_ways(adventure, area_id))
        }


def test_a_loose_dungeon_card_has_its_words_on_a_reference_card(tmp_path):
    deck = roll_deck("dungeon", 1, system="known-world", count=2)
    print_deck(deck, tmp_path)
    text = whole_text(tmp_path / "cards.pdf")
    assert text.count("Reference") > 2
    assert all(f"{tile.code}, 2 of 2" in text for tile in deck.tiles)


def test_no_word_of_a_name_is_broken_on_a_small_card(rolled):
    adventure = rolled("6", system="known-world", rooms=4).model_copy(deep=True)
    adventure.rooms()[1].name = "Former Apprentices"
    adventure.piles, adventure.events, adventure.card_rules = [], [], []
    cards = print_tabletop_cards(adventure, adventure.tabletop, PrintOptions(card_size="mini", backs="none"))
    assert "Former Apprentices" in whole_text(cards.pdf)
