"""The Python API is as its page says."""

import inspect
import re
from typing import Any

import pytest

import generator
from tests.support.places import CHARNEL, DOCS

PAGE = (DOCS / "python.md").read_text("utf-8")
FUNCTIONS = [name for name in generator.__all__ if name[0].islower()]


def test_the_examples_print_what_their_comments_say(tmp_path, monkeypatch, capsys, delvepress):
    monkeypatch.chdir(tmp_path)
    code = "\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.S))
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.+)", code)
    assert "A rope hangs" in (tmp_path / "kit" / "adventure.yaml").read_text("utf-8")
    assert delvepress("check", "saga")[1].count("passes every check") == 3


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_is_typed_and_listed_with_its_parameters(name):
    parameters = inspect.signature(getattr(generator, name)).parameters
    listed = re.search(rf"\| `{name}\((.*?)\)`", PAGE)[1]
    assert re.findall(r"(?:^| |\*)(\w+)", listed) == list(parameters)
    assert not any(each.annotation in (Any, each.empty) for each in parameters.values())


def test_the_page_lists_every_public_name_and_no_other():
    rows = re.findall(r"^\| (`.*?) \|", PAGE, re.M)
    listed = {name for row in rows for name in re.findall(r"`(\w+)[(`]", row)}
    assert listed == set(generator.__all__)
    assert all(hasattr(generator, name) for name in listed)


def test_capitals_do_not_matter_and_one_name_needs_no_list(tmp_path):
    market = generator.roll_merchant(1, system="Peril")
    assert market.system == "peril"
    written = generator.print_markdown(generator.load_adventure(CHARNEL), tmp_path, only="Module")
    assert [each.path.name for each in written if each.path.suffix == ".md"] == ["module.md"]


def test_a_misspelt_option_is_named(tmp_path):
    with pytest.raises(generator.DelvepressError, match="Did you mean paper"):
        generator.print_kit(generator.load_adventure(CHARNEL), tmp_path, papre="a4")


def test_a_creature_that_is_set_in_python_is_fetched(tmp_path):
    adventure = generator.load_adventure(CHARNEL)
    adventure.areas()["1"].encounters[0].groups[0].creature = "Dire Wolf"
    module = generator.print_markdown(adventure, tmp_path, only=["module"])[0].path
    assert "#### Dire Wolf\n\nEL 3" in module.read_text("utf-8")


def test_one_favoured_enemy_needs_no_list():
    adventure = generator.roll_adventure(1, rooms=1, favoured_enemy="undead")
    assert adventure.credits.command.endswith("--favoured-enemy undead")
