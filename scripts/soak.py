"""Rolls thousands of adventures and prints many kits, to find the seeds that fail. Linux or macOS.

A trial is known by its system and seed, and its command is shown if it fails.
docs/performance.md has the figures."""

import argparse
import shlex
import signal
import subprocess
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from soak_choices import as_flags, companions, printing_options, rolling_options

from generator import check_adventure, load_adventure, roll_adventure, save_file
from generator.dice import Stream
from generator.engine.games import SYSTEMS
from generator.errors import OptionError
from generator.model.adventure import Adventure

HANG = 300  # seconds
SAVED_EVERY = 7  # saving and reading back takes as long as rolling


def _accepted(seed: int, most_rooms: int, options: dict[str, Any]) -> Adventure:
    """Drops the options that the system refuses, such as a quest above the party's level."""
    options |= rolling_options(options["system"], seed, most_rooms)
    while True:
        try:
            return roll_adventure(**options)
        except OptionError as refusal:
            named = [name for name in list(options)[2:] if name in refusal.options]
            if len(options) == 2:
                raise
            del options[(named or list(options))[-1]]


def _roll(seed: int, options: dict[str, Any]) -> str:
    adventure = _accepted(seed, 120, options)
    if seed % SAVED_EVERY == 0:
        with tempfile.TemporaryDirectory() as folder:
            save_file(adventure, Path(folder, "adventure.yaml"))
            if load_adventure(folder).model_dump(mode="json") != adventure.model_dump(mode="json"):
                return "It reads back changed."
    return " ".join(check_adventure(adventure))


def _print(checker: str, keep: Path | None, seed: int, options: dict[str, Any]) -> str:
    _accepted(seed, 24, options)
    stream = Stream("soak") / options["system"] / seed
    printing = printing_options(options, stream / "printing")
    others = companions(options, printing, stream / "others")
    options |= printing
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep / f"{options['system']}-{seed}" if keep else Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        commands = [["adventure", *as_flags(options), "--out", "kit"], *others]
        lines = [[sys.executable, "-m", "generator", *command] for command in commands]
        if checker:
            lines.append([*shlex.split(checker), "."])
        for line in lines:
            done = subprocess.run(line, cwd=folder, capture_output=True, text=True, timeout=HANG)
            if done.returncode or "Warning" in done.stderr:
                return f"{shlex.join(line[2:])}\n{done.stdout if done.returncode else ''}{done.stderr}"
    return ""


def _hung(*_: object) -> None:
    raise TimeoutError(f"No end after {HANG} seconds")


def _tried(attempt: Callable[[int, dict[str, Any]], str], system: str, seed: int) -> str:
    """What went wrong, if anything."""
    options = {"system": system}
    signal.signal(signal.SIGALRM, _hung)
    signal.alarm(HANG)
    try:
        with warnings.catch_warnings(action="error"):
            fault = attempt(seed, options)
    except Exception:
        fault = traceback.format_exc(limit=-4)
    signal.alarm(0)
    return fault and f"{shlex.join(['delvepress', 'adventure', *as_flags(options)])}\n{fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", action="append", choices=SYSTEMS)
    parser.add_argument("--adventures", type=int, default=2000, help="of each system, to roll and check")
    parser.add_argument("--kits", type=int, default=20, help="of each, printed with two other commands")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--checker", default="", metavar="COMMAND", help="given each kit's folder")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="for what is printed")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    asked = parser.parse_args()
    printing = partial(_print, asked.checker, asked.keep and asked.keep.resolve())
    trials = (("adventures", asked.adventures, _roll), ("kits", asked.kits, printing))
    wanted = [trial for trial in trials if trial[1]]
    failed = False
    with ProcessPoolExecutor(asked.jobs) as pool:
        for system, (name, count, attempt) in product(asked.system or SYSTEMS, wanted):
            passed, seeds = count, range(asked.first_seed, asked.first_seed + count)
            for fault in filter(None, pool.map(partial(_tried, attempt, system), seeds)):
                print(fault, flush=True)
                passed, failed = passed - 1, True
            print(f"{system}: {passed:,} of {count:,} {name} passed", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
