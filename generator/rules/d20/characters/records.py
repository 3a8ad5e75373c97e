"""The shapes of the tables in tables/d20/characters. A `Formula` is worked out by figures.py."""

from fractions import Fraction
from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.rules.d20.monsters import Behaviour, Leaning

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Save = Literal["fort", "ref", "will"]
Standing = Literal["player", "opponent", "soldier"]  # decides scores, wealth and first-level hit points
Formula = str

ABILITIES: tuple[Ability, ...] = ("str", "dex", "con", "int", "wis", "cha")


class Race(Record):
    plural: str
    playable: bool = True
    size: Literal["Small", "Medium"] = "Medium"
    speed: int = 30
    steady: bool = False  # not slowed by armour or load
    subtypes: list[str] = []
    alignments: list[str] = ["N", "LN", "CN"]  # when met in a dungeon
    scores: dict[Ability, int] = {}
    senses: str = ""
    languages: list[str] = []
    learns: list[str] = []
    extra_feats: int = 0
    extra_skill_points: int = 0
    traits: list[str] = []


class Casting(Record):
    ability: Ability
    spells: str  # a key of d20/spell-lists
    share: Fraction = Fraction(1)  # caster level for each class level
    book: bool = False


class CharacterClass(Record):
    playable: bool = True
    hit_die: int
    attack: Fraction  # base attack for each level
    good_saves: list[Save]
    skill_points: int
    gold: int
    alignments: list[str] = []  # empty for any
    skills: list[str]  # class skills, most wanted first
    other_skills: list[str] = []  # bought at double cost once those are full
    bonus_feats: list[int] = []
    casting: Casting | None = None
    fists: dict[str, list[str]] = {}  # unarmed damage by size; it rises every fourth level


class Trait(Record):
    """Anything that a character has which needs a line of explanation or changes a figure."""

    name: str
    text: str
    uses: Formula = "0"  # a day
    bonuses: dict[str, Formula] = {}
    brief: str = ""
    defence: str = ""


class Feat(Trait):
    bonus_for: str = ""
    after: list[str] = []
    scores: dict[Ability, int] = {}
    attack: int = 0
    fighter: int = 0
    level: int = 1  # before which it would be of no use


class KitItem(Trait):
    prices: list[int]
    plural: str = ""
    slot: str = ""
    step: int = 1
    base: int = 0
    weight: float = 0
    charges: int = 0
    spent: bool = False  # used up already, so it cannot be looted
    replaces: str = ""
    want: float = 0  # for every build
    first_level: int = 1
    last_level: int = 20


class Grade(Record):
    name: str
    price: int
    masterwork: bool = False
    mithral: bool = False
    plus: int = 0
    extra: str = ""


class Packed(Record):
    count: int = 1
    ticks: int = 0
    quartered: bool = False


class Skill(Record):
    name: str
    ability: Ability
    armour: int = 0
    trained: bool = False
    helped_by: list[str] = []


class Spell(Record):
    name: str
    school: str
    use: Literal["attack", "guard", "heal", "tool"]
    effect: str


class Build(Record):
    class_name: str = Field(alias="class")
    only: Literal["player", "opponent", ""] = ""
    role: str = ""
    scores: list[Ability]
    melee: list[str]  # one is chosen
    lesser: str = ""  # for a first-level opponent whose usual weapon would hit too hard
    ranged: list[str]
    armour: list[str] = []
    shield: list[str] = []
    mithral: bool = False
    tools: list[str] = []
    domains: list[str] = []
    feats: list[str]
    wants: dict[str, float]
    behaviour: Behaviour = "melee"
    leanings: list[Leaning] = []
    tactics: str = ""
    look: str = ""


class Wealth(Record):
    player: int
    opponent: int
    soldier: int


class Member(Record):
    race: str
    class_name: str = Field(alias="class")
    size: int
