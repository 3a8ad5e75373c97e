from collections import Counter
from textwrap import dedent

import pytest

from generator.dice import Stream
from generator.errors import TableError
from generator.tables.library import _load as load_alone


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "mine").mkdir(exist_ok=True)
        (tmp_path / "mine" / "tables.yaml").write_text(dedent(text))
        return load_alone(tmp_path / "mine")

    return loaded


def shares(library, name="t", times=4000, **options):
    seen = Counter(library.roll(f"mine/{name}", Stream("odds") / n, **options).text for n in range(times))
    return {text: count / times for text, count in seen.items()}


def near(**expected):
    return pytest.approx(expected, abs=0.03)


def test_ranges_on_percentile_dice(load):
    assert shares(load("t: {die: d%, rows: {01-10: a, 11–95: b, 96-00: c}}")) == near(a=0.1, b=0.85, c=0.05)


def test_ranges_on_a_bell_curve(load):
    assert shares(load("t: {die: 3d6, rows: {3-7: a, 8-13: b, 14-18: c}}")) == near(a=0.162, b=0.676, c=0.162)


def test_open_ends_catch_a_modified_roll(load):
    library = load("t: {die: d6, rows: {0 or less: low, 1-6: middle, 7+: high}}")
    assert shares(library) == near(middle=1)
    assert shares(library, modifier=3) == near(middle=0.5, high=0.5)
    assert shares(library, modifier=-9) == near(low=1)


def test_weights_and_plain_lists(load):
    assert shares(load("t: {rows: [a, {weight: 3, text: No}]}")) == near(a=0.25, No=0.75)


def test_columns_roll_together_or_apart(load):
    text = "t: {die: d2, columns: [x, y], separate: %s, rows: {1: [a, a], 2: [b, b]}}"
    assert len(shares(load(text % "false"), times=100)) == 2
    assert len(shares(load(text % "true"), times=100)) == 4


def test_look_up_by_level_with_a_die_inside(load):
    library = load("t: {by: level, rows: {1-3: rat, 4+: {die: d4, rows: {1: ogre, 2-4: troll}}}}")
    assert shares(library, level=2) == near(rat=1)
    assert shares(library, level=19) == near(ogre=0.25, troll=0.75)


def test_references_and_dice_are_rolled_and_explained(load):
    library = load("t: {rows: [<2d1+3> <beast>]}\nbeast: {rows: [rats]}")
    result = library.roll("mine/t", Stream("1"))
    assert result.text == "5 rats"
    assert [(step.table, step.die, step.number) for step in result.steps] == [
        ("mine/t", "d1", 1),
        ("", "2d1+3", 5),
        ("mine/beast", "d1", 1),
    ]


def test_roll_twice_ignores_itself(load):
    seen = shares(load("t: {die: d2, rows: {1: a, 2: {again: 2}}}"))
    assert seen == pytest.approx({"a": 0.5, "a, a": 0.5}, abs=0.03)


def test_a_loop_with_a_way_out_is_allowed(load):
    assert shares(load("t: {rows: [end, <u>]}\nu: {rows: [<t>]}"), times=50) == near(end=1)


@pytest.mark.parametrize(
    ("rows", "line", "cause"),
    [
        ("1-3: a\n    5-6: b", 5, "no row for 4"),
        ("1-4: a\n    4-6: b", 5, "claim 4: this one and line 4"),
        ("2-6: a", 4, "no row for 1"),
        ("1-5: a", 4, "no row for 6"),
        ("1-7: a", 4, "d6 cannot roll 7"),
        ("one: a", 4, "not a range"),
        ("1-6: <tt>", 4, "neither dice nor a table. Did you mean t"),
        ("1-6: <0d6>", 4, "cannot be rolled"),
        ("1-6: <t>", 1, "never end"),
        ("1-6: {again: 2}", 1, "never end"),
    ],
)
def test_loading_refuses_a_broken_table_at_its_line(load, rows, line, cause):
    with pytest.raises(TableError, match=cause) as caught:
        load(f"t:\n  die: d6\n  rows:\n    {rows}\n")
    assert (caught.value.file.name, caught.value.line) == ("tables.yaml", line)


def test_an_edited_table_is_not_served_from_the_cache(load):
    assert shares(load("t: {rows: [old]}"), times=1) == {"old": 1}
    assert shares(load("t: {rows: [newer]}"), times=1) == {"newer": 1}


@pytest.mark.parametrize(
    "damage", [lambda kept: kept[:-5], lambda kept: kept.replace(b"old", b"odd"), bytes.swapcase]
)
def test_a_damaged_cache_is_passed_over(load, tmp_path, monkeypatch, damage):
    monkeypatch.setattr("generator.files.cache.cache_folder", lambda: tmp_path / "cache")
    load("t: {rows: [old]}")
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    assert shares(load_alone(tmp_path / "mine"), times=1) == {"old": 1}


def test_every_shipped_folder_states_its_terms(library):
    folders = {table_id.partition("/")[0] for table_id in library.ids}
    assert all(library.manifests[folder].terms and library.manifests[folder].credit for folder in folders)
