"""An option is declared once, and each front end names it in its own way."""

import runpy

import pytest
from typer.main import get_command

import generator
from generator.batch.catalogue import known_key
from generator.cli import app
from generator.options import OPTIONS
from generator.spelling import respell
from tests.support.places import FROZEN, ROOT


def test_the_api_s_types_are_those_of_the_declarations():
    script = runpy.run_path(str(ROOT / "scripts" / "option_types.py"))
    assert script["FILE"].read_text("utf-8") == script["source"](), "Run scripts/option_types.py."


@pytest.mark.parametrize(
    "option", [each for each in OPTIONS.values() if each.help], ids=lambda each: each.name
)
def test_the_command_line_and_catalogues_know_every_spelling(option):
    flags = {each.name: each.opts for each in get_command(app).commands["adventure"].params}
    assert flags[option.name] == [option.flag, *option.aliases]
    assert {known_key(flag) for flag in flags[option.name]} == {option.name}


def test_an_error_names_the_option_as_its_reader_would_type_it(delvepress, tmp_path):
    errors = delvepress("print", FROZEN / "deck.yaml", "--card-size", "huge", "--out", tmp_path)[2]
    assert errors.startswith("Error: --card-size cannot be 'huge'.")
    (tmp_path / "c.yaml").write_text("- seed: 1\n  card_size: huge")
    errors = delvepress("batch", tmp_path / "c.yaml", "--dry-run")[2]
    assert "line 2: 'card_size' cannot be 'huge'." in errors
    with pytest.raises(generator.DelvepressError) as caught:
        generator.print_deck(generator.load_file(FROZEN / "deck.yaml"), tmp_path, card_size="huge")
    assert (caught.value.cause, caught.value.options) == ("`card_size` cannot be 'huge'.", ["card_size"])


def test_what_a_batch_s_worker_refuses_is_spelt_for_the_catalogue(delvepress, tmp_path):
    (tmp_path / "c.yaml").write_text("- {seed: 1, system: peril, play: mixed}")
    errors = delvepress("batch", tmp_path / "c.yaml", "--out", tmp_path / "out")[2]
    assert "'play: gm'" in errors and "--" not in errors.partition("line 1")[2]


@pytest.mark.parametrize(
    ("written", "for_python"),
    [
        ("Add --edition press.", 'Add `edition="press"`.'),
        ("--from and --class (--out)", "`floor_plan` and `class_` (`folder`)"),
        ("A card's --bleed, or the press's.", "A card's `bleed`, or the press's."),
        ("--theme cannot be 'a --box'.", "`theme` cannot be 'a --box'."),
        ("Run `delvepress print --force`, in a/--b.", "Run `delvepress print --force`, in a/--b."),
        ("Run:\nsudo pacman -S --needed pango", "Run:\nsudo pacman -S --needed pango"),
    ],
)
def test_only_options_are_respelt(written, for_python):
    assert respell(written) == for_python
