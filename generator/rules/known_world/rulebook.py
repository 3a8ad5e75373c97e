"""The source's arithmetic (stars, morale, pay-outs, points, the hard and fast rules), and its set phrases."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import PositiveInt

from generator.errors import OptionError
from generator.files.schema import Record
from generator.model.pieces import Coinage, read_money, write_money
from generator.story.wording import Blanks, as_blanks, fill
from generator.tables import Library

FOLDER = "known-world"

Use = Literal["at-will", "encounter", "daily", "utility"]


class Rating(Record):
    name: str
    coin: str
    divisor: PositiveInt
    morale: Literal["all", "weaker"]
    budget: PositiveInt
    parcel: PositiveInt


@dataclass(frozen=True)
class Rulebook:
    library: Library

    def figure(self, name: str, table: str = "rules") -> int:
        return self.library.entries(f"{FOLDER}/{table}", int)[name]

    @cached_property
    def coins(self) -> Coinage:
        return self.library.entries(f"{FOLDER}/coins", PositiveInt)

    def money(self, copper: int) -> str:
        """Shops and hoards count in gold, however much there is."""
        usual = {name: worth for name, worth in self.coins.items() if worth <= self.coins["gp"]}
        return write_money(copper, usual)

    def copper(self, money: str) -> int:
        return read_money(money, self.coins)

    def rating(self, stars: int) -> Rating:
        return self.library.entries(f"{FOLDER}/ratings", Rating)[str(stars)]

    def pay_out(self, stars: int, points: Sequence[int]) -> str:
        """For a random encounter, given each adversary's points. The coins are changed only in town."""
        rating = self.rating(stars)
        return f"{sum(each // rating.divisor for each in points):,} {rating.coin}"

    def checks_morale(self, stars: int, level: int, lowest: int) -> bool:
        """`lowest` is the level of the party's weakest member."""
        return self.rating(stars).morale == "all" or level < lowest

    def may_field(self, levels: Sequence[int], minions: int, lowest: int) -> bool:
        """At least half of a group are no higher than the party, and its minions are not too many."""
        fair = sum(level <= lowest for level in levels)
        return 2 * fair >= len(levels) and minions <= self.figure("most_minions")

    def power_cost(self, use: Use, level: int) -> int:
        if use == "utility":
            return self.figure("utility", "point-rule")
        return level * self.figure("power", "point-rule")

    def level_cost(self, level: int) -> int:
        return level * self.figure("level", "point-rule")

    def second_wind(self, hit_points: int) -> int:
        return hit_points // self.figure("second_wind")


def stars_for(points: int, budgets: Sequence[int]) -> int:
    """Those of the nearest budget."""
    return 1 + min(range(len(budgets)), key=lambda place: abs(budgets[place] - points))


def bloodied(hit_points: int) -> int:
    return hit_points // 2


LEVELS_TO_DOUBLE = 6  # damage and healing keep pace with hit points


def level_blanks(library: Library, level: int) -> Blanks:
    return {
        "plus": lambda base: str(base + level),
        "half": lambda base: str(base + level // 2),
        "harm": lambda base: str(base + base * (level - 1) // LEVELS_TO_DOUBLE),
        **library.entries(f"{FOLDER}/terms", str),
    }


@dataclass(frozen=True)
class Voice:
    library: Library
    blanks: Blanks

    @cached_property
    def _wording(self) -> dict[str, str]:
        return self.library.entries(f"{FOLDER}/wording", str)

    def __call__(self, phrase: str, /, **more: object) -> str:
        return fill(self._wording[phrase], {**self.blanks, **as_blanks(more)})

    def versus(self, bonus: int, armour_bonus: int) -> dict[str, str]:
        """The blanks {ac}, {fort}, {ref} and {will}, as attacks on each defence."""
        armour, *others = self.library.entries(f"{FOLDER}/defences", list[str])
        bonuses = {armour: armour_bonus, **dict.fromkeys(others, bonus)}
        return {
            name.lower(): self("versus", bonus=f"{each:+}", defence=name) for name, each in bonuses.items()
        }


def checked_level(rules: Rulebook, level: int) -> int:
    if not 1 <= level <= (top := rules.figure("top_level")):
        raise OptionError(
            f"A Known World character cannot be level {level}.", f"Give levels from 1 to {top}."
        )
    return level
