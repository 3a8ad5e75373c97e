"""Reading and checking catalogues. Never regenerate the files in format-*."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from generator.batch import making
from generator.batch.catalogue import Place, read_catalogue
from generator.batch.orders import Order, stamp
from generator.batch.planning import listed_seeds, plan
from generator.batch.run import give_folders, give_titles
from generator.errors import DelvepressError
from tests.support.places import FROZEN

CATALOGUES = Path(__file__).parent / "format-1"
SAVED = FROZEN / "adventure.yaml"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def planned(text, name="c.yaml"):
    Path(name).write_text(text, "utf-8")
    return plan(read_catalogue(Path(name)), "first", Path("out"))


@pytest.mark.parametrize("name", ["catalogue.yaml", "catalogue.csv"])
def test_a_frozen_catalogue_means_what_it_meant(name):
    orders = plan(read_catalogue(CATALOGUES / name), "first", Path("out"))
    assert [order.seed for order in orders[:6]] == ["7", "8", "9", "frost", "deep-1", "deep-2"]
    assert [order.imprint["number"] for order in orders] == ["U08", "U09", "U10", "U11", "U20", "U21", "U22"]
    only = {"only": ["module", "cards"]}
    assert orders[0].options() == {"level": 2, "rooms": 6, "paper": "a4"} | only
    assert (
        orders[3].options()
        == {"party": [4, 4, 5], "hours": 2.5, "theme": "frozen-keep", "paper": "a4"} | only
    )
    assert (
        orders[4].options()
        == {"system": "engineering-dungeons", "level": 2, "rooms": 6, "as_rolled": True} | only
    )
    assert orders[6].options() == {"file": "adventure.yaml", "paper": "a4"} | only
    assert orders[3].fixed_title == "The Cold Ledger"
    assert orders[3].imprint == orders[0].imprint | {
        "author": "Another Hand",
        "number": "U11",
        "back_cover": ["The gate is shut."],
    }
    assert orders[0].imprint["foreword"] == ["Welcome below.", "Mind the step."]


def test_a_sheet_may_be_untidy():
    text = "Spring\nSEED;Hours;Favored Enemy;Notes\n42.0;2,5;undead, giant;ask\n;;;later\nTotal;2,5;;\n"
    first, second = planned(text, "c.csv")
    assert (first.seed, first.rolling) == ("42", {"hours": 2.5, "favoured_enemy": ("undead", "giant")})
    assert second.seed == "first-1"


@pytest.mark.parametrize(
    ("items", "seeds"),
    [
        (["08-10", "x"], ["08", "09", "10", "x"]),
        (["crypt-1 to crypt-2"], ["crypt-1", "crypt-2"]),
        (["1..2", "crypt-7"], ["1", "2", "crypt-7"]),
    ],
)
def test_ranges_of_seeds(items, seeds):
    assert listed_seeds(items) == seeds


@pytest.mark.parametrize(
    ("module", "said"),
    [
        ("levle: 3", "Did you mean level?"),
        ("level: high", "'level' must be a whole number"),
        ("paper: a9", "'paper' cannot be 'a9'"),
        ("only: [modul]", "Did you mean module?"),
        ("system: chess", "'chess' is not a system"),
        ("rooms: 0", "'rooms' cannot be 0"),
        ("seeds: 9-1", "run backwards"),
        ("seeds: 2026-01-10", "look like a date"),
        ("seeds: 1-999999999999", "at most 10,000"),
        ("count: 10000", "at most 10,000"),
        ("{count: 2, title: Twins}", "cannot share one 'title'"),
        ("title: the first", "Two modules have the title 'the first', here and on line 2"),
        ("seed: one", "listed twice"),
        ("tables: nowhere", "There is no file or folder nowhere"),
        ("set: nothing=at all", "no table"),
        ("logo: ../secret.png", "not named from this file's folder"),
        ("logo: https://example.com/a.png", "nothing is fetched"),
        ("logo: c.yaml", "neither PNG nor JPEG"),
        ("publisher: {a: b}", "one plain value"),
        (f"author: {'x' * 200}", "Keep it to 120 letters"),
        (f"back_cover: {'x' * 2000}", "its page holds 1,500"),
        (f"{{file: '{SAVED}', level: 3}}", "already rolled"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_refused_with_its_line(module, said):
    with pytest.raises(DelvepressError) as refused:
        planned(f"modules:\n- {{seed: one, title: The First}}\n- {module}\n")
    assert str(refused.value).startswith("c.yaml, line 3: ")
    assert said in str(refused.value)


def test_every_fault_is_told_at_once_and_nothing_is_written(delvepress):
    Path("c.yaml").write_text("defaults:\n  paper: a9\nmodules:\n- seed: 1\n- seed: 2\n- colur: red\n")
    status, _, errors = delvepress("batch", "c.yaml")
    assert status == 2
    assert [line.split(":")[0] for line in errors.splitlines()[1:]] == [
        "  c.yaml, line 2",
        "  c.yaml, line 6",
    ]
    assert not Path("output").exists()


def test_a_typed_option_replaces_a_default_but_not_a_modules_own(delvepress):
    Path("c.yaml").write_text("defaults: {paper: a4, level: 3}\nmodules: [{seed: a}, {seed: b, paper: a4}]")
    _, said, _ = delvepress("batch", "c.yaml", "--paper", "letter", "--party", "2,2,2", "--dry-run")
    assert said.splitlines()[:3] == [" All  party: 2, 2, 2", "   1  seed: a", "   2  seed: b; paper: a4"]


def test_whatever_decides_a_kit_changes_its_fingerprint(monkeypatch):
    monkeypatch.setattr("generator.batch.planning._open_tables", lambda *given: None)  # a second each time
    Path("mine").mkdir()
    Path("look").mkdir()
    Path("mine/t.yaml").write_text("d20/merchant-sayings: {rows: [One.]}")
    Image.new("RGB", (4, 4), "red").save("logo.png")
    shutil.copy(SAVED, "saved.yaml")
    text = (
        "defaults: {tables: mine, templates: look, logo: logo.png}\nmodules: [{seed: a}, {file: saved.yaml}]"
    )

    def fingerprints(text=text):
        return [order.fingerprint for order in planned(text)]

    before = fingerprints()
    Path("mine/t.yaml").touch()
    Path("mine/notes.txt").write_text("no table")
    assert fingerprints() == before
    assert not {*fingerprints(text.replace("tables:", "paper: a4, tables:"))} & {*before}
    for change, both in (
        (lambda: Path("mine/t.yaml").write_text("d20/merchant-sayings: {rows: [Two.]}"), True),
        (lambda: Path("look/extra.css").write_text("p { color: red }"), True),
        (lambda: Image.new("RGB", (4, 4), "blue").save("logo.png"), True),
        (lambda: monkeypatch.setitem(stamp(), "Delvepress", "99"), True),
        (lambda: Path("saved.yaml").write_text(SAVED.read_text("utf-8") + "# edited\n", "utf-8"), False),
    ):
        change()
        before, earlier = fingerprints(), before
        assert [now != then for now, then in zip(before, earlier, strict=True)] == [both, True]


def test_a_repeated_title_gives_way_to_earlier_and_to_fixed_ones():
    orders = [Order(number, number, Place(), seed, {}, {}) for number, seed in enumerate("abcdea")]
    orders[4].fixed_title = "The Well"
    keys = [order.adventure_key for order in orders]
    rolled = dict(zip(keys, ["The Pit", "The Pit", "Well", "THE PIT!"], strict=False))
    assert give_titles(orders, rolled, {}) == orders[1:4]
    assert give_titles(orders, rolled, {keys[1]: ["The Hole"], keys[2]: ["The Hole"], keys[3]: []}) == []
    give_folders(orders)
    assert [order.folder for order in orders] == [
        "the-pit",
        "the-hole",
        "well-ii",
        "the-pit-ii",
        "the-well",
        "the-pit-2",  # another edition of the first
    ]


def test_a_series_is_numbered_in_order_with_its_logo_and_saved_kits():
    for folder in ("art", "edited"):
        Path(folder).mkdir()
    Image.new("RGB", (4, 4)).save("art/logo.png")
    shutil.copy(SAVED, "edited")
    orders = planned(
        "imprint: {series: The Underways, logo: art/logo.png}\n"
        "modules: [{seeds: 1-2}, {count: 2}, {file: edited/adventure.yaml}]"
    )
    assert [order.imprint["number"] for order in orders] == ["1", "2", "3", "4", "5"]


def test_a_dry_run_finds_what_the_rules_refuse_and_rolls_the_same_options_once(delvepress, monkeypatch):
    seeds, roll = [], making.roll_adventure
    monkeypatch.setattr(
        making, "roll_adventure", lambda seed, **rest: seeds.append(seed) or roll(seed, **rest)
    )
    Path("c.yaml").write_text(
        "defaults: {rooms: 1}\nmodules:\n- seeds: 1-50\n- seed: 51\n"
        "- {seeds: 52-53, theme: cript}\n- {seed: 54, system: peril, layout: tiles}"
    )
    status, _, errors = delvepress("batch", "c.yaml", "--dry-run")
    _, theme, layout = errors.splitlines()
    assert (status, seeds) == (2, ["1", "52", "53", "54"])
    assert theme == "  c.yaml, line 5: 'cript' is not a theme. Did you mean crypt?"
    assert layout.startswith("  c.yaml, line 6: ") and "Peril has no 'layout: tiles'" in layout
    assert not Path("output").exists()
