"""An option is the same in every command that has it."""

from collections import defaultdict
from typing import get_type_hints

import pytest
from typer.main import get_command

from generator.cli import app

# Where a word names something that is the command's own: what it counts, replaces, chooses among or judges.
OWN_MEANING = {
    "--bleed": {"check"},
    "--cards": {"merchant"},
    "--colour": {"check"},
    "--count": {"batch", "characters", "roll"},
    "--edition": {"check"},
    "--force": {"batch", "templates copy"},
    "--format": {"map"},
    "--kind": {"schema"},
    "--level": {"roll"},
    "--only": {"reroll"},
    "--out": {"batch"},
    "--title": {"tables print"},
}


def options_of(group, *names):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from options_of(command, *names, name)
        for option in command.params:
            if option.param_type_name == "option":
                yield " ".join((*names, name)), option, get_type_hints(command.callback)[option.name]


USES = defaultdict(dict)
for command, option, kind in options_of(get_command(app)):
    USES[next(flag for flag in option.opts if flag.startswith("--"))][command] = (
        *option.opts,
        kind,
        option.metavar,
        option.default,
        option.help,
    )


def test_every_option_that_takes_a_value_says_what_kind():
    options = options_of(get_command(app))
    assert [(name, each.name) for name, each, _ in options if not (each.is_flag or each.metavar)] == []


@pytest.mark.parametrize("flag", [flag for flag, uses in USES.items() if len(uses) > 1])
def test_an_option_has_one_spelling_type_default_and_help(flag):
    forms = {form for command, form in USES[flag].items() if command not in OWN_MEANING.get(flag, ())}
    assert len(forms) == 1
