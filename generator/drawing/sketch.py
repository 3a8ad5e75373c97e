"""A drawing as data, which any renderer can paint. Units are the sketch's own, and y runs down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]
Line = Sequence[Point]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Shape:
    """Many lines painted as one path, which is what keeps thousands of strokes cheap. Fills are even-odd."""

    lines: Sequence[Line]
    closed: bool = False
    fill: str | None = None  # "#rrggbb"
    stroke: str | None = None
    width: float = 0.05
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Label:
    text: str
    at: Point  # on the line through the middle of its capitals
    size: float
    colour: str = "#000000"
    role: str = "label"  # of fonts/fonts.yaml
    face: str = "regular"
    align: Literal["left", "centre", "right"] = "centre"


@dataclass(frozen=True)
class Clip:
    outlines: Sequence[Line]
    marks: Sequence[Mark]


Mark = Shape | Label | Clip


@dataclass(eq=False)
class Sketch:
    bounds: Bounds
    marks: list[Mark] = field(default_factory=list)

    @property
    def width(self) -> float:
        return self.bounds[2] - self.bounds[0]

    @property
    def height(self) -> float:
        return self.bounds[3] - self.bounds[1]


def labels_in(marks: Sequence[Mark]) -> Iterator[Label]:
    for mark in marks:
        if isinstance(mark, Clip):
            yield from labels_in(mark.marks)
        elif isinstance(mark, Label):
            yield mark
