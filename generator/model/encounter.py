"""Whatever the party meets, and the piles, tables and stacks that it is drawn from.

Its floors show one way that they can lie."""

from itertools import count
from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.pieces import Grid, Parcel, Section

Point = tuple[float, float]  # in 5 ft squares; y runs south
CARD_SQUARES = (10, 14)  # across and down


class Group(Record):
    """Creatures that share a stat block. There is one for each figure in `hit_points`."""

    creature: str  # a key of the adventure's `creatures`
    hit_points: list[int] = Field(min_length=1)
    name: str = ""  # if the one creature has its own
    at: list[Point] = []  # the north-west square of each at the start


class Encounter(Record):
    kind: Literal["fight", "trap", "npc"] = "fight"
    code: str = ""  # on its card, and cited in the key
    name: str = ""  # a fight with none is named after its creatures
    rating: str = ""  # "EL 3"
    challenge: float | None = Field(default=None, ge=0, le=1e6)  # the figure in `rating`
    stars: int = Field(default=0, ge=0, le=3)  # easy, fair or hard for this party
    groups: list[Group] = []
    letters_skipped: int = Field(default=0, ge=0, le=100)  # those taken by another encounter in the area
    doing: str = ""  # follows the name: "3 ghouls, squabbling over a courier's boots"
    sign: str = Field(default="", exclude=True)  # while it is rolled: the sentence that gives it away
    scene: str = ""  # the one in its area that it comes and goes with
    notes: list[str] = []
    table: Grid | None = None  # such as an NPC's answer at each attitude
    tells: list[str] = []  # facts about the dungeon that the party can earn, in order
    treasure: list[Parcel] = []
    xp: int = 0  # for a trap; a fight earns its creatures' experience

    def letters(self) -> list[list[str]]:
        """Each creature's letter, group by group, as on the map and beside its hit points."""
        names = map(_letter, count(self.letters_skipped))
        return [[next(names) for _ in group.hit_points] for group in self.groups]


def _letter(number: int) -> str:
    return chr(ord("A") + number % 26) * (number // 26 + 1)


class Pile(Record):
    """Encounters that are drawn as cards during play."""

    name: str
    encounters: list[Encounter]


class DungeonCard(Record):
    area: str
    centre: Point  # of the card, on its floor's map


class Stack(Record):
    """Dungeon Cards that share a back."""

    name: str
    cards: list[DungeonCard] = Field(min_length=1)


class Chance(Record):
    roll: str  # "1-3"
    encounter: Encounter


class EncounterTable(Record):
    title: str
    text: str = ""
    rows: list[Chance]


class Tabletop(Record):
    stacks: list[Stack] = Field(min_length=1)
    tables: list[EncounterTable] = []
    details: list[Section] = []  # looked up in play: terrain, diseases, curses
    secrets: list[Section] = []  # printed after the finale
