"""What the tables of the rules hold."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.story.themes import Manner


class Grade(Record):
    cost: int = Field(ge=1)
    hit_points: int = Field(ge=1)
    growth: int = Field(ge=0)
    dice: int = Field(ge=1)
    bonus: int
    guard: int
    skill: int
    armour: int
    nerve: int
    attacks: int = Field(default=1, ge=1, le=2)


class Monster(Record):
    name: str
    plural: str
    family: str
    icon: str
    grade: Literal["minion", "standard", "brute", "leader", "horror"]
    least: int = 0
    manner: Manner
    attack: str
    target: Literal["front", "rear", "weakest", "strongest", "random"]
    look: str
    trick: str


class Size(Record):
    name: str
    each: float = Field(gt=0)


class Relic(Record):
    name: str
    worth: int = Field(ge=1)
    note: str


class Skill(Record):
    name: str
    attribute: str
    use: str


class People(Record):
    skills: list[str]


class Talent(Record):
    name: str
    boxes: int
    text: str


class Calling(Record):
    role: str
    rank: int
    bonuses: dict[str, int]
    skills: list[str]
    gear: dict[str, int]
    talent: Talent


class Gear(Record):
    name: str
    plural: str = ""
    shelf: str
    price: int = Field(ge=0)
    weight: int = Field(ge=0)
    note: str = ""
    stock: str = ""
    skill: str = ""  # a weapon's
    damage: int = 0
    armour: int = 0
    dodge: int = 0
    spent: bool = False  # it is used up


class Keeper(Record):
    look: str
    saying: str
    secret: str
