"""floor-tiles.pdf: blank corridors, rooms and doors, as templates/maps/tiles.yaml lists them."""

from dataclasses import replace
from itertools import pairwise

import shapely
from pydantic import Field

from generator.drawing.geometry import grown, lines_of, rectangle
from generator.drawing.painter import grid
from generator.drawing.play_map import table_pen
from generator.drawing.sketch import Bounds, Clip, Mark, Point, Shape, Sketch
from generator.drawing.styles import Pen, read_map_data
from generator.drawing.symbols import painted, set_down
from generator.files.schema import Record
from generator.press.battle.sheets import Cutting, fits, pack_cuttings
from generator.press.options import Paper, PrintOptions
from generator.press.typeset import Layout, Printed


class Tile(Record):
    count: int = Field(ge=1)
    outline: list[Point] = Field(min_length=3)
    open: list[int] = []  # the sides that have no wall, counted from the first corner
    symbols: list[str] = []


def print_tiles(options: PrintOptions, square: float) -> Printed:
    pen = table_pen(options.style, square)
    cuttings = [
        cutting
        for name, tile in read_map_data("tiles", dict[str, Tile]).items()
        for cutting in _divided(Cutting(_drawn(tile, pen), square, name), options.sheet) * tile.count
    ]
    sheets = pack_cuttings(cuttings, options.sheet)
    for number, sheet in enumerate(sheets, 1):
        sheet.number = number
    return Layout("maps/tiles.html", options, sheets=sheets, square=square).finish()


def _divided(whole: Cutting, paper: Paper) -> list[Cutting]:
    """A tile too large for the paper is halved along a line of its grid."""
    if fits(whole.size, paper):
        return [whole]
    left, top, right, bottom = whole.sketch.bounds
    halves: tuple[Bounds, Bounds]
    if whole.sketch.width > whole.sketch.height:
        cut = round((left + right) / 2)
        halves = ((left, top, cut, bottom), (cut, top, right, bottom))
    else:
        cut = round((top + bottom) / 2)
        halves = ((left, top, right, cut), (left, cut, right, bottom))
    sketches = (Sketch(half, [Clip([rectangle(*half)], whole.sketch.marks)]) for half in halves)
    return [part for sketch in sketches for part in _divided(replace(whole, sketch=sketch), paper)]


def _drawn(tile: Tile, pen: Pen) -> Sketch:
    """Walls lie inside the cut, so that tiles butt together with the grid unbroken."""
    floor = shapely.Polygon(tile.outline)
    left, top, right, bottom = floor.bounds
    sides = enumerate(pairwise([*tile.outline, tile.outline[0]]), 1)
    walls = shapely.MultiLineString([side for number, side in sides if number not in tile.open])
    marks: list[Mark] = [
        Shape(lines_of(walls), stroke=pen.style.shadow, width=pen.wall * 5),
        *grid(floor.bounds, pen),
        Shape(lines_of(walls), stroke=pen.style.ink, width=pen.wall * 1.6),
    ]
    for name in tile.symbols:
        middle = ((left + right) / 2, (top + bottom) / 2)
        marks += painted(set_down(name, middle, size=(right - left, bottom - top)), pen)
    edge = Shape([tile.outline], True, None, pen.style.ink, pen.points(0.4))
    return Sketch(grown(floor.bounds, pen.points(0.25)), [Clip([tile.outline], marks), edge])
