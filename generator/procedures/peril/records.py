"""What the tables of a dungeon hold."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.game.quests import WholeQuest
from generator.model.dungeon import Scenery, WayKind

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
    themes: list[str] | None = None  # of the story, whose plots it suits; if not given, all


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


class PerilQuest(WholeQuest):
    prizes: list[str] = []
