"""Random numbers named by their path under a seed, so that no roll depends on another's order."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> str:
    return str(random.SystemRandom().randrange(100_000, 1_000_000))


class Stream:
    """`Stream("42") / "floor" / 1` gives the same numbers in every process."""

    def __init__(self, seed: str, path: tuple[str, ...] = ()) -> None:
        self.seed = seed
        self.path = path

    def __truediv__(self, step: str | int) -> Stream:
        return Stream(self.seed, (*self.path, str(step)))

    @cached_property
    def _source(self) -> random.Random:
        name = "\0".join((self.seed, *self.path)).encode("utf-8", "surrogatepass")
        return random.Random(int.from_bytes(hashlib.blake2b(name, digest_size=16).digest(), "big"))

    def fraction(self) -> float:
        # Every draw comes through here: random() alone is promised not to change between Pythons.
        return self._source.random()

    def between(self, low: int, high: int) -> int:
        return low + int(self.fraction() * (high - low + 1))

    def die(self, sides: int) -> int:
        return self.between(1, sides)

    def chance(self, odds: float) -> bool:
        return self.fraction() < odds

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, choices: Sequence[T], weights: Sequence[float]) -> T:
        mark = self.fraction() * sum(weights)
        for choice, weight in zip(choices, weights, strict=True):
            mark -= weight
            if mark < 0:
                return choice
        return choices[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
