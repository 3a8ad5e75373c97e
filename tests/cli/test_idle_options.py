"""An option that would change nothing is refused, and a default gives what it says."""

import inspect
import re
import shlex

import pytest

import generator
from generator.press import libraries
from tests.support.pdfs import whole_text
from tests.support.places import FROZEN


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--only module --format png", "--format png is for the cards"),
        ("--only characters --box", "--box is for the cards"),
        ("--only cards --fillable", "--fillable is for the characters"),
        ("--only handouts --card-size tarot", "--card-size is for the cards"),
        ("--card-thickness 1mm", "without --box"),
        ("--ink-limit 300", "without --colour cmyk"),
        ("--format markdown --edition press", "--edition is for PDFs"),
    ],
)
def test_an_option_for_what_is_not_printed_is_refused(delvepress, tmp_path, options, said):
    for command in (("print", FROZEN / "adventure.yaml"), ("adventure", "--rooms", 1)):
        status, _, errors = delvepress(*command, *options.split(), "--out", tmp_path / "out")
        assert status == 2 and said in errors
        assert not (tmp_path / "out").exists()


def test_a_document_that_the_file_lacks_is_refused(delvepress, tmp_path):
    status, _, errors = delvepress("print", FROZEN / "deck.yaml", "--only", "module", "--out", tmp_path)
    assert status == 2 and "prints no module" in errors


def test_no_print_goes_with_no_printing_option(warned, delvepress, tmp_path):
    command = ("adventure", "--rooms", 1, "--no-print", "--out", tmp_path)
    assert delvepress(*command, "--box")[0] == 2
    assert "not saved" in warned(*command, "--paper", "a4")


@pytest.mark.parametrize("count", [0, -1, 10_001])
def test_a_batch_of_too_few_or_too_many_gets_one_message(delvepress, tmp_path, count):
    status, _, errors = delvepress("batch", "--count", count, "--out", tmp_path / "out")
    assert (status, errors.count("\n")) == (2, 1) and "1 to 10,000" in errors


def test_a_batch_refuses_an_idle_option_beside_only(delvepress, tmp_path):
    assert "--box is for" in delvepress("batch", "--count", 1, "--only", "module", "--box", "--dry-run")[2]
    (tmp_path / "c.yaml").write_text("defaults: {box: yes, rooms: 1}\nmodules: [{only: module}]")
    assert delvepress("batch", tmp_path / "c.yaml", "--dry-run")[0] == 0


@pytest.mark.parametrize(
    "text",
    [
        "modules:\n  - seed:\xa042",
        "defaults:\n  level:\xa03\nmodules: [{}]",
        "modules:\n  -\xa0seed:\xa04",
        "modules:\xa0[]",
    ],
)
def test_a_no_break_space_in_a_catalogue_is_named(delvepress, tmp_path, text):
    (tmp_path / "c.yaml").write_text(text, "utf-8")
    status, _, errors = delvepress("batch", tmp_path / "c.yaml", "--dry-run")
    assert status == 2 and "no-break space" in errors


def test_a_default_kit_has_its_rooms_and_the_race_is_had_by_asking():
    for seed in ("4", "gm10", *range(12)):
        assert len(generator.roll_adventure(seed, level=3).rooms()) == 15
    assert not generator.roll_adventure("4", level=3, quest="a-race-against-time").rooms()
    assert any(not generator.roll_adventure(seed, level=3, as_rolled=True).rooms() for seed in ("4", "gm10"))


def test_the_printed_command_rolls_a_seed_with_spaces_again(delvepress, tmp_path):
    delvepress("adventure", "--seed", "a  b", "--rooms", 1, "--only", "module", "--out", tmp_path / "first")
    command = re.search(r"delvepress (adventure --seed '.*?')", whole_text(tmp_path / "first/module.pdf"))[1]
    delvepress(*shlex.split(command), "--rooms", 1, "--no-print", "--out", tmp_path / "again")
    assert generator.load_adventure(tmp_path / "again") == generator.load_adventure(tmp_path / "first")


def test_on_windows_pango_comes_from_where_weasyprint_looks():
    import weasyprint.text.ffi

    source = inspect.getsource(weasyprint.text.ffi)
    assert "ucrt-x86_64-pango" in libraries.install_command("Windows")
    assert all(folder.replace("\\", "\\\\") in source for folder in libraries.MSYS2.split(";"))
