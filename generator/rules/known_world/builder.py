"""Characters and henchmen, bought by the point rule, and the equipment that they carry."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import Field, PositiveInt

from generator.dice import Stream
from generator.files.schema import Record
from generator.rules.known_world.rulebook import FOLDER, Rulebook, Use
from generator.tables import Library

Standing = Literal["character", "henchman"]


class Equipment(Record):
    name: str
    shelf: str
    price: str
    weight: str = ""
    note: str
    stock: str = ""  # dice
    found: bool = False  # it turns up in parcels
    die: str = ""  # of a weapon
    range: int = 0
    armour: int = 0
    heavy: bool = False
    shield: int = 0


class Ritual(Record):
    name: str
    level: PositiveInt
    scroll: str
    components: dict[str, PositiveInt]
    effect: str


def equipment(library: Library) -> dict[str, Equipment]:
    return library.entries(f"{FOLDER}/equipment", Equipment)


def rituals(library: Library) -> dict[str, Ritual]:
    return library.entries(f"{FOLDER}/rituals", Ritual)


class Power(NamedTuple):
    use: Use
    level: int
    name: str
    text: str


class Calling(Record):
    abilities: list[str] = Field(min_length=6, max_length=6)
    hit_points: tuple[int, int]
    gear: list[str]
    skills: list[str]
    advice: str
    feature: str
    text: str
    animal_speed: int = 0
    powers: list[Power]


class Race(Record):
    ability: str
    speed: int
    trait: str
    text: str


class Building(Record):
    scores: list[int] = Field(min_length=6, max_length=6)
    hit_points: int
    purse: int
    shopping: list[str]


def callings(library: Library, standing: Standing) -> dict[str, Calling]:
    return library.entries(f"{FOLDER}/{'classes' if standing == 'character' else 'henchmen'}", Calling)


def races(library: Library) -> dict[str, Race]:
    return library.entries(f"{FOLDER}/races", Race)


@dataclass(frozen=True)
class Build:
    rules: Rulebook
    standing: Standing
    calling: Calling
    race: Race | None  # an animal has none
    level: int
    powers: list[Power]

    @cached_property
    def _building(self) -> Building:
        return self.rules.library.entries(f"{FOLDER}/building", Building)[self.standing]

    @cached_property
    def scores(self) -> dict[str, int]:
        scores = dict(zip(self.calling.abilities, self._building.scores, strict=True))
        return {name: score + bool(self.race and self.race.ability == name) for name, score in scores.items()}

    @cached_property
    def gear(self) -> list[Equipment]:
        return [equipment(self.rules.library)[key] for key in self.calling.gear]

    @property
    def edge(self) -> int:
        """Added to attacks and to damage."""
        return self.scores[self.calling.abilities[0]] + self.level // 2

    @property
    def hit_points(self) -> int:
        first, each = self.calling.hit_points
        return (first + each * (self.level - 1)) * self._building.hit_points // 100 + self.scores["Con"]

    @property
    def speed(self) -> int:
        return (self.race.speed if self.race else self.calling.animal_speed) - self._is_heavy

    @property
    def initiative(self) -> int:
        return self.scores["Dex"] + self.level // 2

    @property
    def _is_heavy(self) -> bool:
        return any(each.heavy for each in self.gear)

    @property
    def defences(self) -> Mapping[str, int]:
        pairs = self.rules.library.entries(f"{FOLDER}/defences", list[str])
        best = {name: max(self.scores[ability] for ability in pair) for name, pair in pairs.items()}
        shield = sum(each.shield for each in self.gear)
        best["AC"] = best["AC"] * (not self._is_heavy) + sum(each.armour for each in self.gear) + shield
        best["Ref"] += shield
        return {name: self.rules.figure("defence") + self.level // 2 + bonus for name, bonus in best.items()}

    @property
    def skills(self) -> Mapping[str, int]:
        trained = self.rules.figure("trained")
        return {
            name: self.scores[ability] + self.level // 2 + trained * (name in self.calling.skills)
            for name, ability in self.rules.library.entries(f"{FOLDER}/skills", str).items()
        }

    @property
    def points(self) -> int:
        powers = sum(self.rules.power_cost(power.use, power.level) for power in self.powers)
        return self.rules.level_cost(self.level) + powers

    def shopping(self) -> tuple[list[Equipment], int]:
        """What the purse buys from the list, and the copper pieces left."""
        left, bought = self._building.purse * self.level * self.rules.coins["gp"], []
        for goods in (equipment(self.rules.library)[key] for key in self._building.shopping):
            if (price := self.rules.copper(goods.price)) <= left:
                bought.append(goods)
                left -= price
        return bought, left


def build(
    rules: Rulebook, standing: Standing, calling: str, race: str | None, level: int, stream: Stream
) -> Build:
    library = rules.library
    chosen = callings(library, standing)[calling]
    offered, powers = stream.shuffled(chosen.powers), []
    for slot in library.entries(f"{FOLDER}/power-slots", list[str])[standing]:
        suited = [power for power in offered if f"{power.use} {power.level}" == slot and power.level <= level]
        powers += [power for power in suited if power not in powers][:1]
    if standing == "character":
        powers += library.rows(f"{FOLDER}/second-wind", Power)
    return Build(rules, standing, chosen, races(library)[race] if race else None, level, powers)
