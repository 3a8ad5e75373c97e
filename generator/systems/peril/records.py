"""What this game's tables hold."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.dungeon import WayKind
from generator.model.sites import Scenery
from generator.story.people import Manner

Route = Literal["plain", "secret", "locked", "loop", "goal"]


class Arrival(Record):
    name: str
    text: str
    peril: int = 0
    treasure: int = 0  # counted from the nominated Peril
    changes: int = Field(default=0, ge=0, le=2)  # of Type and Theme


class EntranceRow(Record):
    name: str
    obstacles: list[str]


class Obstacle(Record):
    text: str
    then: str = ""  # what a doubt may prove to be
    is_not: str = ""


class Ahead(Record):
    name: str
    routes: list[Route]


class Really(Record):
    name: str
    text: str
    effect: str = ""  # on play, besides its monsters
    spared: bool = False  # there is no Mishap
    differs: bool = False
    occupied: bool = False
    ambush: bool = False


class LevelChange(Record):
    name: str
    kind: WayKind
    note: str


class Lock(Record):
    name: str
    key: str


class DungeonType(Record):
    name: str
    skill: str
    themes: list[str] = Field(min_length=1)
    routes: list[str] = Field(min_length=1)


class DungeonTheme(Record):
    name: str
    rule: str
    signs: list[str] = Field(min_length=1)
    state: Literal["in use", "ordinary", "sealed"] = "ordinary"
    family: str = ""


class AreaType(Record):
    name: str
    scenery: Scenery
    skill: str
    going: str = "plain"
    uses: list[str] = []
    sign: str
    texts: list[str] = Field(min_length=1)  # one is read aloud inside


class GoalPicture(Record):
    scenery: Scenery
    uses: list[str]


class Happening(Record):
    """A Mishap or an Opportunity. One with no `roll` comes to nothing."""

    name: str
    text: str
    roll: str = ""
    result: str = ""
    loot: str = ""  # in place of a result
    risk: str = ""
    doing: str = ""  # what its monsters are at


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


class Quest(Record):
    name: str
    prizes: list[str] = []
    titles: list[str]
    pitches: list[str]  # for the cover
    situation: str
    ask: str
    goal: str
    finale: str
    success: str
    failure: str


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
