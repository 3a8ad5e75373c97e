"""Dice as tables write them: d20, d%, 3d6+2, 2d8+1d4-1, 4d4 x 10."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from generator.dice.stream import Stream
from generator.errors import DiceError

MAX_DICE = 1000
MAX_SIDES = 1_000_000
LONGEST = 200  # letters

_TERM = r"(?:\d{0,9}d(?:\d{1,9}|%)|\d{1,9})"
_WHOLE = re.compile(rf"([+-]?{_TERM}(?:[+-]{_TERM})*)(?:[x*](\d{{1,9}}))?", re.ASCII)
_SIGNS = str.maketrans("−–×", "--x", ",")


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        return ""
    return re.sub(r"\s*([-+x*])\s*", r"\1", text.strip().lower().translate(_SIGNS))


def is_dice(text: str) -> bool:
    """Whether the text is meant as dice, rather than as a plain number or a name."""
    tidy = _tidy(text)
    return "d" in tidy and _WHOLE.fullmatch(tidy) is not None


@dataclass(frozen=True)
class Dice:
    """The multiplier applies to the whole sum, as treasure tables intend."""

    pools: tuple[tuple[int, int], ...]  # (count, sides); a negative count subtracts
    bonus: int = 0
    times: int = 1

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> Dice:
        match = _WHOLE.fullmatch(_tidy(text))
        if not match:
            raise DiceError(f"'{text[:LONGEST]}' is not dice.", "Write them like d20, d%, 3d6+2 or 2d4 x 10.")
        pools, bonus = [], 0
        for sign, term in re.findall(rf"([+-]?)({_TERM})", match[1]):
            count, is_pool, sides = term.partition("d")
            if is_pool:
                pools.append((int(sign + (count or "1")), 100 if sides == "%" else int(sides)))
            else:
                bonus += int(sign + count)
        if sum(abs(count) for count, _ in pools) > MAX_DICE:
            raise DiceError(f"'{text}' is too many dice.", f"Roll at most {MAX_DICE:,} at once.")
        if not all(count and 1 <= sides <= MAX_SIDES for count, sides in pools):
            raise DiceError(
                f"'{text}' cannot be rolled.", f"Roll one die or more, of 1 to {MAX_SIDES:,} sides."
            )
        return Dice(tuple(pools), bonus, int(match[2] or 1))

    @property
    def count(self) -> int:
        return sum(abs(count) for count, _ in self.pools)

    def roll(self, stream: Stream) -> int:
        total = self.bonus
        for count, sides in self.pools:
            faces = sum(stream.die(sides) for _ in range(abs(count)))
            total += faces if count > 0 else -faces
        return total * self.times

    @property
    def lowest(self) -> int:
        return (self.bonus + sum(min(count, count * sides) for count, sides in self.pools)) * self.times

    @property
    def highest(self) -> int:
        return (self.bonus + sum(max(count, count * sides) for count, sides in self.pools)) * self.times

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def __str__(self) -> str:
        terms = "".join(f"{count:+}d{sides}" for count, sides in self.pools)
        text = (terms + (f"{self.bonus:+}" if self.bonus or not terms else "")).removeprefix("+")
        if text == terms[1:] and len(self.pools) == 1 and self.times == 1:
            text = re.sub(r"^1d", "d", text)
        return text if self.times == 1 else f"{text} x {self.times}"
