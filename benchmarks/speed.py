"""Times Delvepress and a baseline in turn, as whole processes, and reports the median ratios.
docs/performance.md has the figures. It needs Linux or macOS, and nothing else running."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the units of ru_maxrss


@dataclass(frozen=True)
class Race:
    ours: str
    theirs: str
    target: float  # the most that the ratio may be
    rounds: int = 7


Y = "baseline 54 ."
RACES = {
    "kit": Race("delvepress adventure --seed {seed}", Y, 3.5),
    "cards": Race("delvepress cards deck.csv", "baseline 540 .", 0.8, 5),
    "map": Race("delvepress map --rooms 20 --format png --seed {seed}", "dungeongen {seed} map.png", 0.7),
    "no-print": Race("delvepress adventure --no-print --seed {seed}", Y, 0.5),
    "help": Race("delvepress --help", Y, 0.15),
    "roll-dice": Race("delvepress roll 3d6", Y, 0.3),
    "roll-table": Race("delvepress roll d20/gems", Y, 0.3),
    "large-kit": Race(
        "delvepress adventure --rooms 150 --seed {seed} --out large",
        "delvepress adventure --seed {seed}",
        11,
        3,
    ),
    "batch": Race(
        "delvepress batch --count 20 --seed {seed} --jobs 2 --out two",
        "delvepress batch --count 20 --seed {seed} --jobs 1 --out one",
        1 / 1.7,
        1,
    ),
}


def timed(command: list[str], folder: str) -> tuple[float, float]:
    """Seconds on the clock, and the megabytes of its largest process."""
    # Without compiled files, Python would be timed compiling the checkout.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / MEGABYTE


def run(race: Race, programs: dict[str, list[str]]) -> str:
    rounds = []
    for seed in range(1, race.rounds + 1):
        lines = (line.format(seed=seed).split() for line in (race.theirs, race.ours))
        with tempfile.TemporaryDirectory() as folder:
            (theirs, _), (ours, memory) = (timed([*programs[name], *rest], folder) for name, *rest in lines)
        rounds.append((ours / theirs, ours, theirs, memory))
    ratios, times, baselines, memories = zip(*rounds, strict=True)
    ratio = statistics.median(ratios)
    return (
        f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f}), target {race.target:.2f}: "
        f"{'met' if ratio <= race.target else 'MISSED'}; {statistics.median(times):.2f} s against "
        f"{statistics.median(baselines):.2f} s; {max(memories):.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=RACES)
    parser.add_argument("--dungeongen", metavar="PYTHON", help="one that has it; else `map` is left out")
    asked = parser.parse_args()
    programs = {
        "delvepress": [sys.executable, "-m", "generator"],
        "baseline": [sys.executable, str(HERE / "baseline.py")],
        "dungeongen": [asked.dungeongen, str(HERE / "dungeongen_map.py")],
    }
    with tempfile.TemporaryDirectory() as folder:  # fills the caches
        timed([*programs["delvepress"], "adventure", "--rooms", "2"], folder)
    for name in asked.only or RACES:
        if name != "map" or asked.dungeongen:
            print(f"{name:<11}{run(RACES[name], programs)}", flush=True)


if __name__ == "__main__":
    main()
