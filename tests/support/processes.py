"""The command line in a process of its own. The `delvepress` fixture is quicker, where that will do."""

import os
import subprocess
import sys

from tests.support.places import ROOT

DELVEPRESS = [sys.executable, "-m", "generator"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def in_another_process(*arguments, hash_seed="random"):
    """What it said. It must succeed with no warning."""
    done = subprocess.run(
        [*DELVEPRESS, *map(str, arguments)],
        env=ENVIRONMENT | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return done.stdout
