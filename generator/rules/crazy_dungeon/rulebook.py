"""The game's tables, its set phrases, and the sums that everything else shares."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from pydantic import Field

from generator.errors import OptionError
from generator.files.schema import Record
from generator.model.pieces import write_money
from generator.model.props import PropKind
from generator.story.scenes import Build, Manner
from generator.story.wording import Blanks, as_blanks, fill
from generator.tables import Library

Ability = Literal["agility", "vitality", "strength", "intelligence"]
ArmKind = Literal["sword", "spear", "bow"]
T = TypeVar("T")

FOLDER = "crazy-dungeon"
COINS = {"c": 1}


class HealthStage(Record):
    name: str
    penalty: int = 0  # to resist an attack


class Skill(Record):
    name: str
    ability: Ability
    target: str
    text: str
    everyone: bool = False  # adds their rank to it


class Race(Record):
    name: str
    people: str  # whose names they bear
    text: str
    scores: dict[Ability, int] = {}
    wrave: bool = False
    gift: str = ""


class Role(Record):
    name: str
    advice: str
    key: Ability
    arms: dict[ArmKind, float] = Field(min_length=1)
    skills: list[str] = []
    mastery: int = 0  # a further bonus to its skills, for each rank
    moves: list[str] = []  # one for each rank
    casts: bool = False
    paths: dict[str, str] = {}
    buys: list[str] = []  # before anything else
    likes: list[str] = []  # if coins are left


class Move(Record):
    name: str
    power: int = Field(ge=0)
    when: str
    text: str
    look: str = ""
    emblem: str = "fight"
    everyone: bool = False


class Psipower(Record):
    name: str
    text: str
    scale: str
    reach: str
    components: list[str] = []
    look: str = ""
    emblem: str = "wand"
    first: bool = False  # a sound choice for a Psion who knows no other


class Component(Record):
    name: str
    gem: str
    damage: str


class Arm(Record):
    ability: Ability
    range: int = Field(ge=1)
    emblem: str


class Goods(Record):
    name: str
    shelf: str
    price: int = Field(ge=1)
    plural: str = ""
    material: str = ""
    look: str = ""
    text: str = ""
    emblem: str = ""
    arm: ArmKind | None = None
    bonus: int = 0
    wrave_bonus: int = 0  # in place of `bonus`, when a Wrave wields it
    armour: int = 0
    worn: dict[Ability, int] = {}
    skills: dict[str, int] = {}
    heals: bool = False
    plain_fuel: bool = False

    def named(self, count: int) -> str:
        return self.name if count == 1 else self.plural or f"{self.name}s"


class Loot(Record):
    """Something that the shop sells, or else a thing with a name of its own and no price."""

    ware: str = ""
    called: str = ""
    name: str = ""
    plural: str = ""
    text: str = ""
    count: int = Field(default=1, ge=1)


class Monster(Record):
    name: str
    plural: str
    kind: str
    family: str
    look: str
    stages: int = Field(ge=2, le=20)
    scores: dict[Ability, int]
    xp: int = Field(ge=0)
    threat: int = Field(ge=1)
    tactics: str
    coins: int = Field(default=0, ge=0)
    loot: list[Loot] = []
    traits: dict[str, str] = {}
    people: str = "human"  # whose names it bears, as a villain
    manner: Manner | None = None  # with `faction`, which of the story's doings also suit it
    build: Build | None = None
    faction: str = ""
    swims: bool = False
    lurks: bool = False  # it is drawn to deep water
    loud: bool = False
    aloof: bool = False  # it is met alone, or at the head of others


class Trap(Record):
    name: str
    mark: PropKind
    stars: Literal["1", "2", "3"]
    effect: str
    tells: list[str]


class Stranger(Record):
    race: str
    kind: str
    doing: str
    sign: str
    saying: str
    want: str
    offer: str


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
