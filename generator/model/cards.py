"""Cards that are not encounters."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.dungeon import Area, Entrance
from generator.model.encounter import Group
from generator.model.pieces import Grid, Parcel


class TextCard(Record):
    """Its parts print in the order of these fields."""

    kind: Literal[
        "check",
        "find",
        "treasure",
        "quest",
        "creature",
        "move",
        "psipower",
        "item",
        "spell",
        "mishap",
        "opportunity",
        "result",
    ]
    code: str = ""
    title: str
    subtitle: str = ""
    stars: int = Field(default=0, ge=0, le=3)
    emblem: str = ""  # an icon to show large, as its picture
    headlines: dict[str, str] = {}  # a few words to show large, by label; the label may be empty
    aloud: str = ""
    creature: str | None = None  # whose stat block it shows
    figures: dict[str, str] = {}  # a few, large, by label
    step: str = ""  # what the players must do
    lines: list[str] = []
    table: Grid | None = None
    treasure: list[Parcel] = []
    groups: list[Group] = []  # creatures whose stat blocks are on reference cards


class Packet(Record):
    """Cards with a back of their own. They are shuffled, unless each is to be found by its code."""

    name: str
    by_code: bool = False  # the code is printed on the back
    cards: list[TextCard]


class Tile(Record):
    """A room or passage on its own. The party comes in by the first of its ways."""

    code: str = ""
    pile: Literal["dungeon", "room", "passage"] = "dungeon"
    stars: int = Field(default=0, ge=0, le=3)
    area: Area
    ways: list[Entrance] = Field(min_length=1)
    joins: bool = False  # it is drawn about (0, 0) to the edges of its card, so that cards join up
    order: str = ""  # in the corner of a card that joins: "Draw an Event Card"
