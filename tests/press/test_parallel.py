"""Documents are typeset in worker processes, forked or not, and it does not show."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

import generator
from generator.errors import PrintError
from generator.press import parallel
from tests.support import tasks
from tests.support.places import FROZEN
from tests.support.processes import ENVIRONMENT


@pytest.fixture(params=["spawn", "fork"] if sys.platform == "linux" else ["spawn"])
def two_cores(request, monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    monkeypatch.setattr(parallel, "START_METHOD", request.param)


@pytest.mark.usefixtures("two_cores")
class TestInAWorker:
    def test_a_result_and_its_warning_come_back(self):
        with pytest.warns(UserWarning, match="No font"):
            here, there = parallel.in_parallel([os.getpid, tasks.warn])
        assert here == os.getpid() != there
        assert not multiprocessing.active_children()

    def test_an_error_is_raised_here(self):
        with pytest.raises(PrintError, match="Too long"):
            parallel.in_parallel([os.getpid, tasks.fail])

    def test_the_work_of_one_that_dies_is_done_here(self):
        dying = partial(tasks.die_unless_in, os.getpid())
        assert parallel.in_parallel([dying] * 4) == ["done"] * 4

    def test_a_kit_in_the_users_style_has_the_same_bytes(self, tmp_path, monkeypatch, delvepress):
        delvepress("templates", "copy", tmp_path / "look", "styles/mine.yaml")
        adventure = generator.load_adventure(FROZEN / "adventure.yaml")
        options = {"only": "merchant,handouts", "templates": tmp_path / "look", "style": "mine"}
        here = []
        shared = generator.print_kit(adventure, tmp_path / "two", progress=here.append, **options)
        assert here == ["Typesetting merchant.pdf"]
        monkeypatch.setattr(parallel, "cores", lambda: 1)
        alone = generator.print_kit(adventure, tmp_path / "one", **options)
        assert [each.path.read_bytes() for each in shared] == [each.path.read_bytes() for each in alone]


def test_a_script_with_no_main_guard_runs_once_and_its_process_is_left_as_it_was(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"""
import gc, logging, multiprocessing, os, signal, sys, tempfile, threading, warnings
import generator
import generator.press.kit  # importing a library may add filters and loggers of its own

def state():
    loggers = [logging.getLogger(name) for name in (None, "weasyprint", "fontTools")]
    return [
        dict(os.environ), os.getcwd(), list(sys.path), sys.getrecursionlimit(), tempfile.gettempdir(),
        gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(),
        [signal.getsignal(number) for number in sorted(signal.valid_signals())],
        list(warnings.filters), warnings.showwarning,
        [(each.level, list(each.handlers)) for each in loggers], logging.root.manager.disable,
        threading.active_count(), multiprocessing.get_start_method(allow_none=True),
    ]

before = state()
generator.roll_adventure(1, rooms=1)
adventure = generator.load_adventure({str(FROZEN / "adventure.yaml")!r})
print(len(generator.print_kit(adventure, "kit", only="merchant,handouts")))
print([change for change in zip(before, state()) if change[0] != change[1]])
""")
    environment = {name: value for name, value in ENVIRONMENT.items() if name != "SOURCE_DATE_EPOCH"}
    done = subprocess.run(
        [sys.executable, script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (done.stdout.splitlines(), done.stderr) == (["2", "[]"], "")


def test_the_clock_changes_no_byte(tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    roster = generator.load_file(FROZEN / "characters.yaml")

    def printed(folder, now):
        monkeypatch.setattr(time, "time", lambda: now)
        written = generator.print_characters(roster, tmp_path / folder, only="characters", fillable=True)
        return written[0].path.read_bytes()

    assert printed("early", 1.7e9) == printed("late", 1.8e9)
