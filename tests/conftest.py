import gc
import math
import sys
import warnings
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import settings

from generator import roll_adventure
from generator.cli import main
from generator.tables import load_library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000, 10, 10)  # rolling keeps nearly all that it makes


@pytest.fixture(scope="session")
def library():
    return load_library()


@pytest.fixture(scope="session")
def rolled():
    """Rolls each adventure once for the whole run. Copy one before changing it."""
    return cache(roll_adventure)


@pytest.fixture(scope="session")
def plotless():
    """The same with no plot, as when a user's premise has no workings. Unlike as rolled, it is steered."""
    return cache(patch("generator.engine.adventure.MIN_AREAS", math.inf)(roll_adventure))


@pytest.fixture
def delvepress(capsys, monkeypatch):
    """Runs the command line in this process, and returns its status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["delvepress", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return (ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def warned(delvepress):
    """Runs a command that must succeed, and returns its warnings."""

    def run(*arguments):
        with warnings.catch_warnings(action="always"):
            status, _, errors = delvepress(*arguments)
        assert status == 0, errors
        return errors

    return run
