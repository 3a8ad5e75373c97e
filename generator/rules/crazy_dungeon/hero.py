"""A character by the rules, with the figures that follow from scores, rank and gear."""

from collections import Counter
from dataclasses import dataclass, field

from generator.rules.crazy_dungeon.rulebook import Ability, Goods, Move, Race, Role, Rulebook


@dataclass
class Hero:
    book: Rulebook
    name: str
    race: Race
    role: Role
    rank: int
    rolled: dict[Ability, int]  # before race
    path: str = ""
    psipowers: list[str] = field(default_factory=list)
    gear: Counter[str] = field(default_factory=Counter)
    coins: int = 0

    def score(self, ability: Ability) -> int:
        low, high = self.book.figures["lowest-score"], self.book.figures["highest-score"]
        return min(high, max(low, self.rolled[ability] + self.race.scores.get(ability, 0)))

    @property
    def owned(self) -> list[Goods]:
        return [self.book.wares[key] for key in self.gear]

    def check(self, ability: Ability) -> int:
        return self.book.modifier(self.score(ability)) + sum(ware.worn.get(ability, 0) for ware in self.owned)

    @property
    def weapon(self) -> Goods | None:
        return next((ware for ware in self.owned if ware.arm), None)

    @property
    def armour(self) -> Goods | None:
        return next((ware for ware in self.owned if ware.armour), None)

    def weapon_bonus(self, weapon: Goods) -> int:
        return weapon.wrave_bonus if self.race.wrave and weapon.wrave_bonus else weapon.bonus

    @property
    def attack_ability(self) -> Ability:
        return self.book.arms[self.weapon.arm].ability if self.weapon and self.weapon.arm else "strength"

    @property
    def attack(self) -> int:
        return self.check(self.attack_ability) + (self.weapon_bonus(self.weapon) if self.weapon else 0)

    @property
    def range(self) -> int:
        return self.book.arms[self.weapon.arm].range if self.weapon and self.weapon.arm else 1

    @property
    def resist(self) -> int:
        return self.check("vitality") + (self.armour.armour if self.armour else 0)

    def is_trained(self, skill: str) -> bool:
        return skill in self.role.skills or self.book.skills[skill].everyone

    def skill(self, skill: str) -> int:
        a_rank = self.is_trained(skill) + self.role.mastery * (skill in self.role.skills)
        tools = sum(ware.skills.get(skill, 0) for ware in self.owned)
        return self.check(self.book.skills[skill].ability) + a_rank * self.rank + tools

    @property
    def moves(self) -> list[Move]:
        common = [move for move in self.book.moves.values() if move.everyone]
        return common + [self.book.moves[key] for key in self.role.moves[: self.rank]]

    @property
    def castings(self) -> int:
        return self.rank * self.book.figures["castings-a-rank"] * self.role.casts
