"""Lines that are marked (wry): in tables, and in what a grim adventure prints."""

import json
import re

import pytest

from generator.dice import Stream
from generator.engine.adventure import roll_adventure
from generator.game.request import Request
from generator.model.story import Story
from generator.story.wording import polish
from generator.tables import load_library

SHIPPED = load_library()
MINE = """
smells:
  rows: [old smoke, wet socks (wry), rain]
purse:
  die: 2d6
  rows: {2-4: a button (wry), 5-9: coins, 10-12: a pie (wry)}
finds:
  entries:
    pie: {name: A Pie (wry), lines: [It is warm.]}
    ring: {name: A Ring, lines: [It is cold., It is rude. (wry)]}
jests:
  rows: [a pun (wry)]
"""


@pytest.fixture
def library(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "tables.yaml").write_text(MINE)
    return load_library(tmp_path / "mine")


def rolled(library, name):
    return {library.roll(f"mine/{name}", Stream(str(seed))).text for seed in range(60)}


def test_a_joke_comes_up_without_its_mark(library):
    assert rolled(library, "smells") == {"old smoke", "wet socks", "rain"}
    assert library.entries("mine/finds", dict)["pie"]["name"] == "A Pie"


def test_a_sober_library_neither_rolls_nor_lists_a_joke(library):
    sober = library.sober()
    assert rolled(sober, "smells") == {"old smoke", "rain"}
    assert rolled(sober, "purse") == {"coins"}
    assert sober.rows("mine/finds", dict) == [{"name": "A Ring", "lines": ["It is cold."]}]
    assert len(library.rows("mine/smells", str)) == 3


def test_a_joke_stays_if_it_is_set_or_cited_or_alone(library):
    pinned = library.pinned(["smells=wet socks"]).sober()
    assert rolled(pinned, "smells") == set(pinned.choices("mine/smells", str)) == {"wet socks"}
    assert pinned.entries("mine/finds", dict)["pie"]["name"] == "A Pie"
    assert rolled(pinned, "jests") == {"a pun"}


def test_no_shipped_mark_is_misplaced():
    assert [
        name for name in SHIPPED.ids if "(wry)" in str([row.result for row in SHIPPED.table(name).rows])
    ] == []


def jokes():
    marked = (str([row.result for row in SHIPPED.marked(name).rows]) for name in SHIPPED.ids)
    lines = {found[1] for text in marked for found in re.findall(r"""(['"])([^{}"]{22,}?) \(wry\)\1""", text)}
    return {
        polish(re.split("', '|': '", line)[-1]) for line in lines if len(re.split("', '|': '", line)[-1]) > 21
    }


@pytest.mark.parametrize("system", ["dungeon-bash", "known-world", "peril", "crazy-dungeon"])
def test_a_grim_adventure_has_none_of_the_jokes_that_a_wry_one_has(system):
    def told(premise):
        made = roll_adventure(
            SHIPPED, Request("jokes", system, rooms=24), Story(theme="crypt", premise=premise)
        )
        text = json.dumps(made.model_dump(mode="json"), ensure_ascii=False)
        return [line for line in known if line in text]

    known = jokes()
    assert told("let-us-in") == []
    assert told("dead-hold-court") != []
