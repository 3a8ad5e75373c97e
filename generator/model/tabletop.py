"""A dungeon that is dealt from cards as it is explored. Its floors show one way that they can lie."""

from pydantic import Field

from generator.files.schema import Record
from generator.model.encounter import Encounter, Point
from generator.model.pieces import Section

CARD_SQUARES = (10, 14)  # across and down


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
