"""What the program does to start and end quickly must not show."""

import subprocess
import sys

import pytest

from tests.support.processes import DELVEPRESS, ENVIRONMENT


def run(cache, *arguments):
    environment = ENVIRONMENT | {"XDG_CACHE_HOME": str(cache)}
    done = subprocess.run([*DELVEPRESS, *arguments], env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the cache folder is named in Linux's way")
def test_a_run_is_the_same_with_its_methods_fresh_kept_or_damaged(tmp_path):
    roll = ("roll", "3d6", "--seed", "1")
    fresh = run(tmp_path, *roll)
    assert fresh[0] == 0
    assert fresh[1].strip()
    assert run(tmp_path, *roll) == fresh
    (kept,) = tmp_path.glob("delvepress/methods-*")
    kept.write_bytes(kept.read_bytes()[:1000])
    assert run(tmp_path, *roll) == fresh


def test_a_fault_ends_it_with_its_status_and_message(tmp_path):
    status, _, errors = run(tmp_path, "print", str(tmp_path / "lost.yaml"))
    assert status == 2
    assert errors.startswith("Error: ")
