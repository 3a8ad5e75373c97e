import subprocess
import sys

import pytest
from typer.main import get_command

from generator.cli import app
from tests.support.processes import ENVIRONMENT

HEAVY = {"jinja2", "numpy", "PIL", "pikepdf", "pydantic", "reportlab", "shapely", "weasyprint", "yaml"}


def commands_of(command, *names):
    yield " ".join(names)
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands_of(inner, *names, name)


@pytest.mark.parametrize("command", list(commands_of(get_command(app))))
def test_every_help_has_an_example(delvepress, command):
    status, said, _ = delvepress(*command.split(), "--help")
    assert status == 0
    assert f"Example: delvepress {command}".strip() in " ".join(said.split())


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from generator.cli import app\n"
        "app(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], env=ENVIRONMENT, text=True)
    loaded = set(said.splitlines()[-1].split())
    assert "typer" in loaded
    assert not loaded & HEAVY
