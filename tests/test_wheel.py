import os
import subprocess
import sys
from pathlib import Path

from tests.support.places import ROOT


def test_the_wheel_prints_a_kit_from_another_folder(tmp_path):
    def run(*arguments, **environment):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=tmp_path, env={**os.environ, **environment}, text=True)

    # Through the source archive, as a release would be.
    run("-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    run("-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target", site, wheel)
    where = run(
        "-c",
        "from generator.files.data import data_folder; print(data_folder('tables'))",
        PYTHONPATH=str(site),
    )
    assert Path(where.strip()).is_relative_to(site)
    (script,) = site.glob("*/delvepress*")
    run(script, "adventure", "--seed", 42, "--level", 3, "--rooms", 3, PYTHONPATH=str(site))
    assert len(list(tmp_path.glob("output/*/*.pdf"))) == 5
