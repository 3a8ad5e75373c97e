"""deck --table"""

from collections import Counter

import pdfplumber
import pytest

from generator import roll_deck
from generator.errors import DelvepressError

TABLES = """
sky:
  title: The Fen's <i>Sky</i>
  die: 2d6
  rows: {2-6: fog, 7: "Hail: <1d1+1> stones, \\\\<script>", 8-11: <wind>, 12: {again: 2}}
wind:
  rows: [a gale]
coarse:
  die: d%
  rows: {01-25: fog, 26-00: rain}
fine:
  die: d1000
  rows: {1: a comet, 2-1000: rain}
door:
  columns: [Wood, State]
  separate: true
  rows: [[oak, shut], [elm, ajar], [yew, gone], [ash, hot], [fir, wet], [box, low]]
guard:
  by: level
  rows: {1-3: a goblin, 4+: {die: d4, rows: {1-3: an ogre, 4: a troll}}}
vast:
  die: 100d1000
  rows: {100+: rain}
"""


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "mine"
    folder.mkdir()
    (folder / "a.yaml").write_text(TABLES)
    return folder


def faces(deck):
    return Counter(" / ".join([*card.headlines.values(), *card.lines]) for card in deck.cards)


@pytest.mark.parametrize(
    ("table", "options", "cards"),
    [
        ("sky", {}, {"Fog": 15, "Hail / 2 stones, <script>": 6, "A gale": 14, "Draw two more": 1}),
        ("coarse", {}, {"Fog": 1, "Rain": 3}),
        ("coarse", {"count": 12}, {"Fog": 3, "Rain": 9}),
        ("guard", {"level": 5}, {"An ogre": 3, "A troll": 1}),
    ],
)
def test_the_cards_have_the_odds_of_the_table(mine, table, options, cards):
    assert faces(roll_deck(table=table, tables=mine, **options)) == cards


def test_a_row_with_no_card_is_reported(mine):
    with pytest.warns(UserWarning, match="With 108 cards, 1 of the 2 rows have none. --count 1000"):
        roll_deck(table="fine", seed=1, tables=mine)


def test_columns_that_are_rolled_apart_are_dealt_apart(mine):
    pairs = [tuple(card.headlines.values()) for card in roll_deck(table="door", seed=1, tables=mine).cards]
    assert [len(set(column)) for column in zip(*pairs, strict=True)] == [6, 6]
    assert len({("Oak", "Shut"), ("Elm", "Ajar"), ("Yew", "Gone")} & set(pairs)) < 3


def test_a_shipped_table_brings_its_licence_and_the_users_none(mine):
    assert "Open Game License" in str(roll_deck(table="gem-values", count=100).credits.notices)
    assert not roll_deck(table="coarse", tables=mine).credits.notices


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"table": "skye"}, "Did you mean sky"),
        ({"table": "vast"}, "too large a die"),
        ({"table": "sky", "count": 1001}, "from 1 to 1,000"),
        ({"table": "sky", "theme": "crypt"}, "follows only the table"),
        ({"table": "sky", "kind": "event"}, "not both"),
        ({}, "Give a kind of deck"),
    ],
)
def test_what_cannot_be_dealt_is_explained(mine, options, cause):
    with pytest.raises(DelvepressError, match=cause):
        roll_deck(tables=mine, **options)


@pytest.mark.filterwarnings("ignore:With 6 cards")
def test_it_prints_and_prints_again_without_the_table(mine, delvepress, tmp_path):
    command = ("deck", "--table", "sky", "--tables", mine, "--count", 6, "--seed", 1, "--out", tmp_path)
    assert delvepress(*command, "--no-print")[0] == delvepress("print", tmp_path)[0] == 0
    with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
        fronts, backs = (page.extract_text(use_text_flow=True) for page in pdf.pages)
    assert all(text in fronts for text in ("Fog", "2 stones, <script>", "2d6: 7", "<i>"))
    assert "Sky" in backs
