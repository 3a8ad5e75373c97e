"""What the game's catalogues hold."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.props import PropKind
from generator.story.themes import Manner

Ability = Literal["agility", "vitality", "strength", "intelligence"]
ArmKind = Literal["sword", "spear", "bow"]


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
