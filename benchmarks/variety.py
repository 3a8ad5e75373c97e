"""Measures how often the prose repeats itself."""

import argparse
import re
import statistics
from collections import Counter
from collections.abc import Iterable

from generator import roll_adventure
from generator.engine.games import SYSTEMS
from generator.errors import OptionError
from generator.model.adventure import Adventure

IN_A_ROW = 10


def sentences(adventure: Adventure) -> list[str]:
    """A wall's direction does not make a sentence new."""
    texts = (
        re.sub(r"\b(north|east|south|west)\b", "", area.description) for area in adventure.areas().values()
    )
    return [sentence for text in texts for sentence in re.split(r"(?<=[.!?])\s+(?=[A-Z*])", text) if sentence]


def repeats(adventure: Adventure) -> list[str]:
    return [sentence for sentence, count in Counter(sentences(adventure)).items() if count > 1]


def share_said_once(adventures: Iterable[Adventure]) -> float:
    """Of all the sentences read out, not of the different ones."""
    said = Counter(sentence for adventure in adventures for sentence in sentences(adventure))
    return sum(count == 1 for count in said.values()) / said.total()


def large_one(seed: int, system: str) -> Adventure:
    try:
        return roll_adventure(seed, system=system, level=1 + seed % 20, rooms=40)
    except OptionError:  # the game has fewer levels
        return roll_adventure(seed, system=system, level=1 + seed % 10, rooms=40)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", action="append", choices=SYSTEMS)
    parser.add_argument("--first-seed", type=int, default=1)
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + 100)
    for system in asked.system or SYSTEMS:
        usual = [roll_adventure(seed, system=system, level=1 + seed % 4) for seed in seeds]
        large = [large_one(seed, system) for seed in seeds[:30]]
        repeated = [sentence for adventure in usual + large for sentence in repeats(adventure)]
        shares = [
            share_said_once(usual[start : start + IN_A_ROW]) for start in range(0, len(usual), IN_A_ROW)
        ]
        print(f"{system}:")
        print(f"  sentences repeated within an adventure (100 of 15 rooms, 30 of 40): {len(repeated)}")
        print(
            f"  said once in ten adventures: median {statistics.median(shares):.0%}, least {min(shares):.0%}"
        )
        print(f"  titles from 100 seeds: {len({adventure.title for adventure in usual})}")
        for sentence in repeated[:20]:
            print(f"    repeated: {sentence}")


if __name__ == "__main__":
    main()
