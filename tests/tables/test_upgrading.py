"""Tables written for an earlier release still work. Never edit release-0.1.0: users have files like them."""

import re
from pathlib import Path

import pytest

from generator import reroll, roll_adventure, roll_characters, roll_deck, roll_merchant
from generator.dice import Stream
from generator.files.data import data_folder
from generator.files.reading import read_yaml
from generator.tables import load_library
from generator.tables.table import Place
from generator.tables.upgrading import MOVED, RENAMED, RETIRED, upgraded

OLD = Path(__file__).parent / "release-0.1.0"


@pytest.fixture(scope="module")
def old():
    return load_library(OLD)


@pytest.mark.parametrize(
    ("system", "phrases"),
    [
        ("dungeon-bash", ["four delvers of level 1", "To the Bold", "Eel-seller", "Eels for sale"]),
        ("engineering-dungeons", ["four delvers of level 1", "Eel-seller"]),
        ("known-world", [r"\*\*Aim:\*\* [A-Z]\w+ [^\[]", "Yours, [A-Z]"]),
        ("peril", [r"owe [A-Z\[][^{]+ money"]),
        ("crazy-dungeon", ["heroes of rank 1", " over [A-Z]", "trades at the gate"]),
    ],
)
def test_an_adventure_says_what_old_tables_say(system, phrases):
    # A plot says for itself what Peril's band wants.
    told = roll_adventure(
        1, system=system, rooms=8, tables=OLD, as_rolled=system == "peril"
    ).model_dump_json()
    assert [phrase for phrase in phrases if not re.search(phrase, told)] == []
    assert not re.findall(r"\{[a-z-]+\}", told)


@pytest.mark.parametrize(
    ("table", "key", "text"),
    [
        ("dungeon-bash/wording", "pack", "really {foes}"),
        ("known-world/wording", "a-trap", "a snare ({trap-name})"),
        ("crazy-dungeon/wording", "fact-trap", "A {trap-name} waits in {target}."),
        ("crazy-dungeon/wording", "fact-foes", "{target} holds {foes}."),
        ("crazy-dungeon/wording", "key-carried", "**Key:** the biggest has {key} for {room}."),
    ],
)
def test_old_blanks_become_the_present_ones(old, table, key, text):
    assert old.entries(table, str)[key] == text


def test_a_blank_is_left_where_it_still_has_its_old_name():
    assert roll_merchant(1, system="peril", tables=OLD).title.endswith("’s Emporium")
    assert roll_merchant(1, system="crazy-dungeon", tables=OLD).title.endswith("’s Stall")


def test_what_a_catalogue_has_gained_is_kept():
    merchant = roll_merchant(1, tables=OLD).merchants[0]
    assert (merchant.trade, len(merchant.people)) == ("Eel-seller", 2)
    assert roll_merchant(1, kind="rescued", tables=OLD).merchants[0].trade == "Grateful eel-seller"
    assert roll_adventure(1, party=(1, 1, 2, 2), rooms=3, tables=OLD).party.endswith("of levels 1 and 2")
    assert roll_characters(1, count=1, tables=OLD).rules == "for third-edition rules"


def test_references_follow_a_table_that_has_moved(old):
    looks = {old.roll("d20/merchant-looks", Stream("a") / each).text for each in range(20)}
    assert looks == {"a pedlar in a tarred hat", "Eels for sale."}


def test_an_old_id_can_be_rolled_shown_dealt_and_set(delvepress, library):
    table = "dungeon-bash/merchant-looks"
    first = library.table("d20/merchant-looks").rows[0].result
    assert delvepress("roll", table, "--set", f"{table}=1", "--seed", 1)[1].strip() == first
    assert "(d20/merchant-looks)" in delvepress("tables", "show", table)[1]
    assert roll_deck(seed=1, table=table).request == {"table": "d20/merchant-looks"}
    adventure = roll_adventure(1, rooms=4, set=[f"{table}=1"])
    assert adventure.merchant.look[:20] == first[:20]
    assert list(adventure.request["set"]) == [f"{table}=1"]
    assert reroll(adventure, only="title").title != adventure.title


def test_a_retired_table_is_passed_over_in_silence(tmp_path, warned):
    (tmp_path / "a.yaml").write_text("known-world/refusals:\n  entries: {layout: no}")
    assert warned("tables", "check", tmp_path) == ""


def test_no_old_name_is_in_use_and_every_present_one_is(library):
    assert not {*MOVED, *RETIRED} & set(library.ids)
    assert set(MOVED.values()) <= set(library.ids)
    for (table, key), (home, name) in RENAMED.items():
        assert key not in library.entries(table, str)
        assert name in library.entries("story/wording", str) | library.entries(home, str)


def test_upgrading_changes_no_present_table(library):
    files = {library.table(each).place.file for each in library.ids if "creatures" not in each}
    for file in files:
        folder = file.relative_to(data_folder("tables").resolve()).parts[0]
        for name, written in read_yaml(file).items():
            table_id, part = name if "/" in name else f"{folder}/{name}", (Place(file, (name,)), written)
            assert upgraded(table_id, part, library.table(table_id)) == [(table_id, part)]
