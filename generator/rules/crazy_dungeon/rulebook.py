"""The game's tables, its set phrases, and the sums that everything else shares."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from generator.errors import OptionError
from generator.model.money import write_money
from generator.rules.crazy_dungeon.records import (
    Arm,
    Component,
    Goods,
    HealthStage,
    Monster,
    Move,
    Psipower,
    Race,
    Role,
    Skill,
)
from generator.story.wording import Blanks, as_blanks, fill
from generator.tables import Library

T = TypeVar("T")

FOLDER = "crazy-dungeon"
COINS = {"c": 1}


def money(coins: int) -> str:
    return write_money(coins, COINS)


def signed(number: int) -> str:
    return f"{number:+}"


@dataclass(frozen=True)
class Casting:
    gem: str
    gems: int
    effect: str


class Rulebook:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.figures = self.entries("fixed-figures", int) | self.entries("house-figures", int)
        self.abilities = self.entries("abilities", str)
        self.skills = self.entries("skill-list", Skill)
        self.races = self.entries("player-races", Race)
        self.roles = self.entries("player-roles", Role)
        self.moves = self.entries("moves", Move)
        self.psipowers = self.entries("psipowers", Psipower)
        self.components = self.entries("components", Component)
        self.strengths = self.entries("subcomponents", int)
        self.wares = self.entries("wares", Goods)
        self.arms = self.entries("arms", Arm)
        self.materials = self.entries("materials", int)
        self.monsters = self.entries("monsters", Monster)
        self.stages = self.rows("health-stages", HealthStage)
        self._phrases = self.entries("wording", str)

    def entries(self, name: str, schema: type[T]) -> dict[str, T]:
        return self.library.entries(f"{FOLDER}/{name}", schema)

    def rows(self, name: str, schema: type[T]) -> list[T]:
        return self.library.rows(f"{FOLDER}/{name}", schema)

    @cached_property
    def blanks(self) -> Blanks:
        return {name: f"{figure:,}" for name, figure in self.figures.items()}

    def tell(self, text: str, blanks: Blanks | None = None, /, **more: object) -> str:
        return fill(text, {**self.blanks, **(blanks or {}), **as_blanks(more)})

    def say(self, phrase: str, blanks: Blanks | None = None, /, **more: object) -> str:
        return self.tell(self._phrases[phrase], blanks, **more)

    def modifier(self, score: int) -> int:
        return self.library.look_up(f"{FOLDER}/modifiers", score, int)

    def speed(self, agility: int) -> int:
        return agility * self.figures["spaces-a-point"]

    def most_power(self, rank: int) -> int:
        return self.figures["first-power"] + (rank - 1) * self.figures["power-a-rank"]

    def experience(self, rank: int) -> int:
        return (rank - 1) * self.figures["xp-a-rank"]

    def craft_target(self, ware: Goods) -> int:
        """Enchanting has the same."""
        return self.figures["craft-base"] + ware.price

    def break_target(self, ware: Goods, *, sundering: bool = False) -> int:
        return self.materials[ware.material] + sundering * self.figures["sunder"]

    @cached_property
    def plain_fuel(self) -> str:
        return next(key for key, ware in self.wares.items() if ware.plain_fuel)

    def cast(self, power: Psipower, strength: int, component: str | None = None) -> Casting:
        """With no `component`, the effect is worded to suit any."""
        if component and component not in power.components:
            name = self.components[component].name
            raise OptionError(self.say("no-such-component", power=power.name, component=name), "")
        chosen = self.components[component] if component else None
        effect = self.tell(
            power.scale,
            {"times": lambda each: str(each * strength), "plus": lambda base: str(base + strength)},
            stages=self.say("stage" if strength == 1 else "stages", count=strength),
            damage=self.say("damage", damage=chosen.damage) if chosen else "",
        )
        return Casting(chosen.gem if chosen else self.plain_fuel, strength, effect.strip())

    def effect(self, ware: Goods) -> str:
        """What it does, in a phrase."""
        parts = []
        if ware.arm:
            arm = self.arms[ware.arm]
            parts.append(
                self.say("weapon", bonus=ware.bonus, ability=self.abilities[arm.ability], range=arm.range)
            )
        if ware.armour:
            parts.append(self.say("armour", bonus=ware.armour))
        parts += [
            self.say("worn", bonus=bonus, ability=self.abilities[key]) for key, bonus in ware.worn.items()
        ]
        return "; ".join(filter(None, (*parts, ware.text)))
