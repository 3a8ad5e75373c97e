"""The rolls that a game makes for the planner."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, Protocol, Self

from pydantic import Field, model_validator

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.brief import Clearance, Slope

Pathway = Literal["passage", "room", "dead end"]
Turn = Literal["straight", "left", "right"]
Figure = Literal[
    "triangle",
    "trapezoid",
    "parallelogram",
    "rectangle",
    "square",
    "polygon",
    "circle",
    "ellipse",
    "irregular",
]


class Bay(Record):
    at: tuple[int, int]
    size: tuple[int, int]
    round: bool = False


class Drawing(Record):
    """Points are squares to the right, then ahead, of where it is entered."""

    arms: list[list[tuple[int, int]]] = Field(min_length=1)
    bays: list[Bay] = []

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        starts = [(0, 0)]
        for arm in self.arms:
            if len(arm) < 2 or arm[0] not in starts:
                raise ValueError("each arm needs two points, the first [0, 0] or the end of an earlier arm")
            for (x, y), (far_x, far_y) in pairwise(arm):
                if len({abs(far_x - x), abs(far_y - y)} - {0}) != 1:
                    raise ValueError("each arm must run straight or at 45 degrees")
            starts.append(arm[-1])
        return self


@dataclass(frozen=True)
class Passage:
    name: str
    drawing: Drawing
    turn: Turn = "straight"
    slope: Slope = "flat"


@dataclass(frozen=True)
class Chamber:
    length: int  # in squares
    width: int
    figure: Figure
    clearance: Clearance
    exits: int
    sides: int = 0  # of a polygon


class Rolls(Protocol):
    def entrance(self, stream: Stream) -> Passage: ...

    def pathway(self, stream: Stream) -> Pathway: ...

    def passage(self, stream: Stream) -> Passage: ...

    def chamber(self, stream: Stream) -> Chamber: ...
