"""Our own parsers on random input. DELVEPRESS_FUZZ=100 runs a hundred times as many cases."""

import json
import os
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from generator.api.importing import import_tables
from generator.dice import Dice, Stream, is_dice
from generator.engine.table_deck import deck_from_table
from generator.errors import DelvepressError, DiceError
from generator.exchange.card_fields import Columns
from generator.exchange.own_decks import read_deck
from generator.exchange.tables.rolls import bounds, date_spans, read_spans
from generator.game.request import Request
from generator.press.booklet.charts import Charts
from generator.tables import load_library
from generator.tables.table import parse_range, write_range

pytestmark = pytest.mark.filterwarnings("ignore")

TIMES = int(os.environ.get("DELVEPRESS_FUZZ", "1"))
# fmt: off
SCRAPS = [
    *"0123456789dDxw%+-–−,.:;|*_#<>[](){}&!^`'\"\\/ \t\n\n\r\0²٣９é",
    "00", "66", "100", "d6", "d%", "d66", "2d6", " or less", " to ", "Jan", "2025-", "45662", "9" * 12,
    "**", "\n\n", "\n# ", "\n- ", "\n|", "---", "```", "<!--", "dice: [[a^b]]", "[[1d0]]", "<a>", "<1d4>",
    "\ufdd1", "\ufeff", "\u2028", "\\ud800", "null", "[]", "{}", "like: ",
]
# fmt: on
WORDS = ["Eels", "Wet sedge", "No", "A punt, leaking", "Café mist", "Hag: asleep", 'The "Pike"', "Room #3"]


def scraps(chance, most):
    return "".join(chance.choices(SCRAPS, k=chance.randint(0, most)))


def damaged(text, chance):
    for _ in range(chance.choice((1, 1, 2, 3, 8))):
        at, lines = chance.randrange(len(text) + 1), text.split("\n")
        if chance.random() < 0.25:
            lines.insert(
                chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))) * chance.randint(0, 2)
            )
            text = "\n".join(lines)
        else:
            text = text[:at] + scraps(chance, 2) + text[at + chance.choice((0, 0, 1, 2, 9)) :]
    return text


def some_table(chance):
    sides = chance.choice((6, 8, 12, 20, 100))
    cuts = [0, *sorted(chance.sample(range(1, sides), chance.randint(2, 5))), sides]
    return sides, [(low + 1, high, chance.choice(WORDS)) for low, high in pairwise(cuts)]


def written(sides, rows, chance):
    """The table in one of the forms that people keep, with the file's ending."""
    dash, pad = chance.choice(("-", "–", "—", " to ")), chance.choice((1, 2))

    def figure(number):
        return "00" if number == 100 and pad == 2 else f"{number:0{pad}}"

    cells = [(dash.join(map(figure, dict.fromkeys(row[:2]))), row[2]) for row in rows]
    mark, comma = chance.choice((" ", ". ", ") ", ": ", "\t", " - ")), chance.choice(",;\t")
    quoted = [(roll, text.replace('"', '""')) for roll, text in cells]
    results = [{"range": [low, high], "text": text} for low, high, text in rows]
    return chance.choice(
        [
            ("txt", f"d{sides} Fen\n" + "".join(f"{roll}{mark}{text}\n" for roll, text in cells)),
            ("md", f"# Fen\n\nSo.\n\n|d{sides}|It|\n|-|-|\n" + "".join(f"|**{a}**|{b}|\n" for a, b in cells)),
            ("md", f"## Fen (d{sides})\n" + "".join(f"- {roll}: {text}\n" for roll, text in cells)),
            ("csv", f"d{sides}{comma}Fen\n" + "".join(f'{a}{comma}"{b}"\n' for a, b in quoted)),
            ("json", json.dumps({"name": "Fen", "formula": f"1d{sides}", "results": results}, indent=1)),
        ]
    )


def imported(folder, ending, text):
    file = folder / f"fen.{ending}"
    file.write_text(text, "utf-8")
    made = import_tables([file], folder / "mine", force=True)
    library = load_library(folder / "mine")
    return library, [library.table(each.id) for each in made]


def use(library, table):
    library.roll(table, Stream("a"), level=1)
    Charts([table]).all()
    deck_from_table(library, Request("a"), table.id, 3)


def test_dice_are_refused_or_roll_within_their_bounds():
    chance, read = Random(1), 0
    for _ in range(5000 * TIMES):
        text = damaged(chance.choice(("3d6+2", "d%", "2d4 x 10", "1d8-1d4")), chance)
        is_dice(text)
        with suppress(DiceError):
            parsed = Dice.parse(text)
            assert parsed.lowest <= parsed.roll(Stream(text)) <= parsed.highest, text
            assert Dice.parse(str(parsed)) == parsed, text
            read += 1
    assert read > 500


def test_ranges_are_refused_or_run_upwards():
    chance, read = Random(2), 0
    for _ in range(4000 * TIMES):
        text = damaged(chance.choice(("01-05", "13,14", "19+", "5-Jan", "1/5/2025", "2 or less")), chance)
        bounds(text)
        for low, high in filter(None, [parse_range(text), *read_spans(text), *(date_spans(text) or ())]):
            assert low is None or high is None or low <= high, text
            assert parse_range(write_range(low, high)) == (low, high), text
            read += 1
    assert read > 500


def test_a_sound_table_imports_exactly_and_a_shifted_range_never_does(tmp_path):
    chance = Random(3)
    for _ in range(80 * TIMES):
        sides, rows = some_table(chance)
        ending, text = written(sides, rows, chance)
        (table,) = imported(tmp_path, ending, text)[1]
        assert [(row.low, row.high, row.result) for row in table.rows] == rows, text
        low, high, result = rows[at := chance.randrange(len(rows))]
        rows[at] = (low, high + (chance.choice((-1, 1)) if high > low else 1), result)
        ending, text = written(sides, rows, chance)
        with pytest.raises(DelvepressError, match=r"claim|no row for|cannot roll"):
            pytest.fail(f"{text} gave {imported(tmp_path, ending, text)[1]}")


def test_a_damaged_file_is_refused_or_gives_tables_that_work(tmp_path):
    chance, read = Random(4), 0
    for _ in range(250 * TIMES):
        ending, text = written(*some_table(chance), chance)
        text = damaged(text + chance.choice(("", text, "\nd2 Sky\nFog\nRain\n")) * (ending != "json"), chance)
        try:
            library, tables = imported(tmp_path, ending, text)
        except DelvepressError as error:
            assert error.file.name == f"fen.{ending}", text
            assert "valid YAML" not in error.cause, text  # which would be our own writing at fault
            continue
        for table in tables:
            library.roll(table, Stream("a"))
            Charts([table]).all()
        read += 1
    assert read > 25


OWN = """a:
  die: d6
  columns: [x, y]
  separate: true
  rows:
    1-4: [oak, <b>]
    5+: [iron, <1d4>]
b:
  rows: &rows
    - {weight: 2, text: fog}
    - {again: 2}
    - {die: d2, rows: {1: a, 2: b}}
story/town-names: {add: [<b>], change: {1: Ely}}
story/themes:
  entries: {fen: {like: crypt, name: Fen, factions: [fey]}}
"""


def test_damaged_tables_and_decks_are_refused_or_work(tmp_path):
    chance, read = Random(5), 0
    decks = {
        "csv": 'Name,Text,Qty\nRope,"Long, wet",2\nEel,,1\n',
        "yaml": "- &a {name: Rope, qty: 2}\n- {<<: *a}\n",
    }
    for _ in range(120 * TIMES):
        (tmp_path / "own.yaml").write_text(damaged(OWN, chance), "utf-8")
        with suppress(DelvepressError):
            library = load_library(tmp_path / "own.yaml")
            for table_id in library.own:
                use(library, library.table(table_id))
            read += 1
        for ending, text in decks.items():
            (tmp_path / f"deck.{ending}").write_text(damaged(text, chance), "utf-8")
            with suppress(DelvepressError):
                assert read_deck(tmp_path / f"deck.{ending}", Columns()).cards
    assert read > 3
