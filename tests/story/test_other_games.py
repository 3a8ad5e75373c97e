import re

import pytest

from generator import roll_adventure
from generator.dice import Stream
from generator.errors import TableError
from generator.model.dungeon import Area
from generator.model.story import Story
from generator.story.stage import BareStage, room_kinds
from generator.story.telling import Teller
from generator.story.themes import roll_setting
from generator.story.wording import reword
from generator.tables import load_library
from generator.tables.rolling import as_text

LIBRARY = load_library()
SETTING = roll_setting(LIBRARY, Story(theme="crypt"), Stream("a"), Stream("b"))
TERMS = {name: name.upper() for name in LIBRARY.entries("story/terms", str)}
IDIOMS = ["story/no-saves", "story/no-grid", "story/in-squares", "story/plain-coins", "story/in-silver"]
PROSE = "\n".join(
    as_text(row.result)
    for table in LIBRARY.ids
    if table.startswith("story/") and table not in IDIOMS
    for row in LIBRARY.table(table).rows
)


def test_a_room_with_no_floor_plan_is_told_whole():
    teller = Teller(LIBRARY, {**TERMS, **SETTING.blanks}, lambda stream: "3 shells")
    for number in range(20):
        stage = BareStage(teller, Area(id="1"), "large", Stream("c") / number)
        stage.set_as(room_kinds(SETTING, stage))
        stage.finish()
        assert stage.area.name and stage.area.notes and not stage.area.props
        assert not re.search(
            r"[{}]|north|\bDC\b|\bgp\b", stage.area.model_dump_json()[1:].split('"encounters"')[0]
        )


def test_a_missing_term_is_named(tmp_path):
    (tmp_path / "mine.yaml").write_text("story/terms:\n  entries:\n    juggle: a check to juggle\n")
    with pytest.raises(TableError, match=r"no term for \{juggle\}. Add one that gives a check to juggle"):
        roll_adventure("1", rooms=1, tables=tmp_path)


@pytest.mark.parametrize(
    ("table", "foreign"),
    [
        ("no-saves", r"(one|failed|or) save\b"),
        ("no-grid", r"ft square|(next|safe|any|its) square|squares? (beside|beneath|below)"),
        ("in-squares", r"within \d+ ft|squares (square|line|cone)"),
        ("plain-coins", r"gold piece"),
    ],
)
def test_idioms_leave_no_foreign_rule(table, foreign):
    assert re.search(foreign, PROSE)
    assert not re.findall(foreign, reword(PROSE, LIBRARY.entries(f"story/{table}", str)))
