"""A character as the sheet shows it. Every figure is worked out already, so printing needs no rule."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.pieces import Grid, Section

MAX_BOXES = 60
MAX_LINES = 40


class Figure(Record):
    label: str
    value: str = ""
    note: str = ""  # small print beside it: a score's modifier, a skill's ranks


class Entry(Record):
    name: str
    text: str = ""
    boxes: int = Field(default=0, ge=0, le=MAX_BOXES)  # to tick as it is used


class Panel(Record):
    """A titled list, such as feats, gear or the spells of one level."""

    title: str
    note: str = ""
    boxes: int = Field(default=0, ge=0, le=MAX_BOXES)  # uses that its entries share
    minor: bool = False  # a part of the panel before it
    optional: bool = False  # printed only if the page has room to spare
    entries: list[Entry] = []
    lines: int = Field(default=0, ge=0, le=MAX_LINES)  # ruled under its entries, to write on


class Character(Record):
    """On a blank sheet the name and the values are empty, and the level and hit points are 0."""

    name: str
    sheet: str = ""  # which design in templates/sheets/characters lays it out
    card: Literal["", "character", "henchman"] = ""  # it also prints as a card of this kind
    calling: str = ""  # "Half-orc fighter"
    level: int = 1
    role: str = ""  # a line of advice to the player
    facts: dict[str, str] = {}  # alignment, senses, languages
    hit_points: int = 0
    scores: list[Figure] = []
    defences: list[Figure] = []  # the first is shown largest
    saves: list[Figure] = []
    vitals: list[Figure] = []  # initiative, speed and the like
    attacks: Grid | None = None
    skills: list[Figure] = []
    tallies: list[Figure] = []  # what changes in play, each with a line to write on: experience, coins
    panels: list[Panel] = []
    sections: list[Section] = []  # tracks and tables, which the design places
