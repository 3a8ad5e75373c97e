"""The choices that make one character, and the figures that follow from them."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from generator.errors import TableError
from generator.rules.d20.characters.outfit import Outfit
from generator.rules.d20.characters.records import (
    ABILITIES,
    Ability,
    Build,
    CharacterClass,
    Feat,
    Race,
    Standing,
    Trait,
)
from generator.tables import Library

FORMULA = re.compile(r"\{([^{}:]+)(?::([^{}]+))?\}")
OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}
FUNCTIONS = {"min": min, "max": max}
LEVELS_TO_A_RAISE = 4


def work_out(formula: str, figures: Mapping[str, int]) -> int:
    try:
        return _value(_parsed(formula), figures)
    except (SyntaxError, KeyError, ValueError, ZeroDivisionError):
        raise TableError(
            f"'{formula}' cannot be worked out.",
            f"Use whole numbers, + - * //, min, max and {', '.join(figures)}.",
        ) from None


def fill_figures(text: str, figures: Mapping[str, int], **words: str) -> str:
    """After a colon, + shows the sign, ? does so but drops a zero, and a noun is counted: "3 rounds"."""

    def written(blank: re.Match[str]) -> str:
        if blank[1] in words:
            return words[blank[1]]
        number, form = work_out(blank[1], figures), blank[2]
        if form in ("+", "?"):
            return f"{number:+}" if number or form == "+" else ""
        return f"{number} {form}{'' if number == 1 else 's'}" if form else str(number)

    return FORMULA.sub(written, text)


@lru_cache(maxsize=1024)
def _parsed(formula: str) -> ast.expr:
    return ast.parse(formula, mode="eval").body


def _value(node: ast.expr, figures: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name):
            return figures[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, figures)
        case ast.BinOp(left=left, op=sign, right=right):
            return OPERATORS[type(sign)](_value(left, figures), _value(right, figures))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return FUNCTIONS[name](_value(argument, figures) for argument in arguments)
    raise ValueError(node)


def modifier(score: int) -> int:
    return score // 2 - 5


@dataclass
class Adventurer:
    """The cached figures are to be read only once the feats and the outfit are settled."""

    library: Library
    race_name: str
    race: Race
    character_class: CharacterClass
    build: Build
    level: int
    standing: Standing
    alignment: str
    first_scores: dict[Ability, int]  # at level 1, race included
    features: dict[str, Trait] = field(default_factory=dict)
    feats: dict[str, Feat] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)
    outfit: Outfit = field(default_factory=Outfit)

    @property
    def class_name(self) -> str:
        return self.build.class_name

    @property
    def small(self) -> bool:
        return self.race.size == "Small"

    @property
    def favoured_hand(self) -> str:
        """The weapon that feats such as Weapon Focus are taken for."""
        return "ranged" if self.build.behaviour == "ranged" else "melee"

    def base_attack(self, level: int | None = None) -> int:
        return int(self.character_class.attack * (level or self.level))

    def own_score(self, ability: Ability, level: int | None = None) -> int:
        """Without magic. Every raise goes to the build's first ability."""
        raises = (level or self.level) // LEVELS_TO_A_RAISE if ability == self.build.scores[0] else 0
        return self.first_scores[ability] + raises

    def score(self, ability: Ability) -> int:
        return self.own_score(ability) + sum(
            work_out(owned.item.bonuses[ability], {"plus": owned.plus})
            for owned in self.outfit.items
            if ability in owned.item.bonuses
        )

    @cached_property
    def figures(self) -> dict[str, int]:
        """What a table's formulas may name. An ability's name stands for its modifier."""
        modifiers: dict[str, int] = {ability: modifier(self.score(ability)) for ability in ABILITIES}
        return modifiers | {"level": self.level, "bab": self.base_attack()}

    @cached_property
    def bonuses(self) -> Counter[str]:
        """Everything that race, class, feats and items add, by what they add it to."""
        total: Counter[str] = Counter()
        sources = [(trait, 0) for trait in self.traits] + [(own.item, own.plus) for own in self.outfit.items]
        for trait, plus in sources:
            for target, formula in trait.bonuses.items():
                total[target] += work_out(formula, self.figures | {"plus": plus})
        return total

    @property
    def traits(self) -> list[Trait]:
        return [*self.features.values(), *self.feats.values()]

    def describe(self, text: str, plus: int = 0) -> str:
        weapon = self.outfit.arm(self.favoured_hand).weapon.name
        return fill_figures(text, self.figures | {"plus": plus}, weapon=weapon)

    def uses(self, trait: Trait) -> int:
        return work_out(trait.uses, self.figures)
