"""What the program does to start and end quickly must not show."""

import subprocess
import sys

import pytest

from tests.support.places import FROZEN
from tests.support.processes import DELVEPRESS, ENVIRONMENT


def run(cache, *arguments):
    environment = ENVIRONMENT | {"XDG_CACHE_HOME": str(cache)}
    done = subprocess.run([*DELVEPRESS, *arguments], env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the cache folder is named in Linux's way")
def test_a_cache_with_flipped_bits_heals(tmp_path):
    def printed(folder):
        assert run(tmp_path, "print", FROZEN / "merchant.yaml", "--out", tmp_path / folder)[::2] == (0, "")
        return (tmp_path / folder / "merchant.pdf").read_bytes(), run(
            tmp_path, "roll", "main-quest", "--seed", "1"
        )

    fresh = printed("fresh")
    kept = {path: path.read_bytes() for path in (tmp_path / "delvepress").rglob("*") if path.is_file()}
    assert len(kept) > 3
    for path, content in kept.items():
        path.write_bytes(bytes(byte ^ (place % 97 == 96) for place, byte in enumerate(content)))
    damaged = {path: path.read_bytes() for path in kept}
    assert printed("again") == fresh
    assert all(path.read_bytes() != damaged[path] for path in kept)


def test_a_fault_ends_it_with_its_status_and_message(tmp_path):
    status, _, errors = run(tmp_path, "print", str(tmp_path / "lost.yaml"))
    assert status == 2
    assert errors.startswith("Error: ")
