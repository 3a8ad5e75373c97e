"""Sheets that are printed at true size, and the packing of loose pieces onto them. All in points, y down."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from generator.drawing.sketch import Bounds, Point, Sketch
from generator.drawing.styles import Box
from generator.press.options import Paper

T = TypeVar("T")

SIDE, TOP = 27, 36  # margins: what printers leave blank, and a line of type
CAPTION = 14  # between loose pieces
OPEN_SHEETS = 12  # a piece looks no further back for a gap, so that like things stay together


@dataclass(frozen=True)
class Cutting:
    sketch: Sketch
    square: float
    caption: str = ""

    @property
    def size(self) -> Box:
        return self.sketch.width * self.square, self.sketch.height * self.square


@dataclass
class Sheet(Generic[T]):
    width: float
    height: float
    pieces: list[tuple[Point, T]] = field(default_factory=list)
    title: str = ""
    number: int = 0
    joins: dict[str, "Sheet[T]"] = field(default_factory=dict)  # by side

    @property
    def room(self) -> Box:
        return self.width - 2 * SIDE, self.height - 2 * TOP


def both_ways(paper: Paper) -> tuple[Sheet[T], Sheet[T]]:
    return Sheet(paper.width, paper.height), Sheet(paper.height, paper.width)


def _holds(room: Box, size: Box) -> bool:
    return size[0] <= room[0] + 0.01 and size[1] <= room[1] + 0.01


def fits(size: Box, paper: Paper) -> bool:
    ways: Sequence[Sheet[None]] = both_ways(paper)
    return any(_holds(sheet.room, size) for sheet in ways)


def pack(pieces: Sequence[tuple[Box, T]], paper: Paper, gap: float = 0) -> list[Sheet[T]]:
    """Each piece takes the first gap that holds it, and what is left is split by straight cuts."""
    sheets: list[tuple[Sheet[T], list[Bounds]]] = []
    for size, piece in pieces:
        places = (
            (sheet, gaps, space)
            for sheet, gaps in sheets[-OPEN_SHEETS:]
            for space in gaps
            if _holds((space[2] - space[0], space[3] - space[1]), size)
        )
        if (place := next(places, None)) is None:
            ways: Sequence[Sheet[T]] = both_ways(paper)
            fresh = next(sheet for sheet in ways if _holds(sheet.room, size))
            sheets.append((fresh, [(SIDE, TOP, fresh.width - SIDE, fresh.height - TOP)]))
            place = (*sheets[-1], sheets[-1][1][0])
        sheet, gaps, (left, top, right, bottom) = place
        sheet.pieces.append(((left, top), piece))
        index = gaps.index(place[2])
        beside = (left + size[0] + gap, top, right, top + size[1])
        gaps[index : index + 1] = [beside, (left, top + size[1] + gap, right, bottom)]
    return [sheet for sheet, _ in sheets]


def pack_cuttings(cuttings: Sequence[Cutting], paper: Paper) -> list[Sheet[Cutting]]:
    tallest_first = sorted(cuttings, key=lambda cutting: (-cutting.size[1], -cutting.size[0]))
    return pack([(cutting.size, cutting) for cutting in tallest_first], paper, CAPTION)
