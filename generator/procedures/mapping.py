"""The mapping tables as the chambers planner's rolls, for any game with a grid."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from generator.dice import Stream
from generator.errors import TableError
from generator.files.schema import Record, convert
from generator.floorplan.brief import Brief, Clearance, Method, Plan, Slope
from generator.floorplan.chambers.rolls import Chamber, Drawing, Figure, Passage, Pathway, Turn
from generator.floorplan.geometry import FEET
from generator.tables import Library

FOLDER = "engineering-dungeons"


class Extent(Record):
    """Table 4. Width and length are in squares."""

    floors: int = Field(ge=1)
    width: int = Field(ge=1)
    length: int = Field(ge=1)

    @property
    def sheet(self) -> tuple[int, int]:
        return self.width, self.length


@dataclass(frozen=True)
class Access:
    """One entrance, by Tables 5 and 5A."""

    method: Method
    known: bool
    hidden: bool


class _Entrances(Record):
    number: int = Field(ge=1, le=4)
    known: bool
    hidden: bool


class _Passage(Record):
    number: str
    direction: Turn
    slope: Slope


class _Chamber(Record):
    length: int = Field(ge=FEET, le=100)
    width: int = Field(ge=FEET, le=100)
    depth: Clearance
    exits: int = Field(ge=0)
    shape: str


class Mapper:
    def __init__(self, library: Library) -> None:
        self.library = library

    def plan(self, brief: Brief, stream: Stream) -> Plan:
        from generator.floorplan.chambers.planner import plan_chambers  # most dungeons are of tiles

        return plan_chambers(brief, self, stream)

    def extent(self, stream: Stream) -> Extent:
        return self.library.roll(f"{FOLDER}/size", stream).read(Extent)

    def accesses(self, stream: Stream) -> list[Access]:
        count = self.library.roll(f"{FOLDER}/entrances", stream).read(_Entrances).number
        return [self._access(stream / number) for number in range(count)]

    def _access(self, stream: Stream) -> Access:
        row = self.library.roll(f"{FOLDER}/entrances", stream).read(_Entrances)
        method = self.library.roll(f"{FOLDER}/entrance-method", stream).read(Method)  # type: ignore[arg-type, var-annotated]
        return Access(method, row.known, row.hidden)

    def entrance(self, stream: Stream) -> Passage:
        return self._drawn("entrance", self.library.roll(f"{FOLDER}/dungeon-entrance", stream).text)

    def pathway(self, stream: Stream) -> Pathway:
        return self.library.roll(f"{FOLDER}/pathways", stream).read(Pathway)  # type: ignore[arg-type]

    def passage(self, stream: Stream) -> Passage:
        row = self.library.roll(f"{FOLDER}/passages", stream).read(_Passage)
        return self._drawn("passage", row.number, row.direction, row.slope)

    def _drawn(
        self,
        kind: Literal["entrance", "passage"],
        number: str,
        turn: Turn = "straight",
        slope: Slope = "flat",
    ) -> Passage:
        drawings = self.library.entries(f"{FOLDER}/{kind}-drawings", Drawing)
        if number not in drawings:
            raise TableError(f"There is no {kind} drawing {number}.", f"Add it to {FOLDER}/{kind}-drawings.")
        return Passage(f"{kind}-{number}", drawings[number], turn, slope)

    def chamber(self, stream: Stream) -> Chamber:
        result = self.library.roll(f"{FOLDER}/chambers", stream)
        row = result.read(_Chamber)
        word = stream.pick(row.shape.split(" or "))
        figure: Figure = convert(Figure, word, result.place.file, result.place.trail)  # type: ignore[arg-type]
        sides = self.library.roll(f"{FOLDER}/polygon-sides", stream).read(int) if figure == "polygon" else 0
        return Chamber(row.length // FEET, row.width // FEET, figure, row.depth, row.exits, sides)
