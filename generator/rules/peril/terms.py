"""What the tables of the rules hold, and this game's words and money."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.pieces import write_money
from generator.story.scenes import Build, Manner
from generator.tables import Library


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
    build: Build | None = None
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


def say(library: Library, phrase: str, **blanks: object) -> str:
    """Only the blanks that are given are filled; a teller fills the rest."""
    text = library.entries("peril/wording", str)[phrase]
    for name, value in blanks.items():
        text = text.replace(f"{{{name.replace('_', '-')}}}", str(value))
    return text


def columns(library: Library, phrase: str) -> list[str]:
    return say(library, phrase).split(" | ")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def added(number: int) -> str:
    """To follow dice."""
    return signed(number) if number else ""


def skills(library: Library) -> dict[str, Skill]:
    return library.entries("peril/skills", Skill)


def peril_terms(library: Library, peril: int | None) -> dict[str, str]:
    """With no `peril`, the words hold on any floor and however the arrival roll falls."""
    if peril is None:
        word = say(library, "any-peril")
        less, plus, times = f"\u00a0−{word}", f"+{word}", f"\u00a0×\u00a0{word}"
    else:
        less = f"\u00a0−{peril}" if peril else ""
        plus, times = added(peril), f"\u00a0×\u00a0{peril}" if peril > 1 else ""
    names = {key: skill.name for key, skill in skills(library).items()}
    names |= library.entries("peril/attributes", str) | {"dodge": say(library, "dodge-name")}
    rolls = {key: name + less for key, name in names.items()}
    return {**library.entries("peril/terms", str), **rolls, "less": less, "plus": plus, "times": times}


def coins(library: Library) -> dict[str, int]:
    return library.entries("peril/coins", int)


def silver(library: Library, amount: int) -> str:
    return write_money(amount * max(coins(library).values()), coins(library))
