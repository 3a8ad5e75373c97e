"""floor-tiles.pdf: blank corridors, rooms and doors, as templates/maps/tiles.yaml lists them."""

from itertools import pairwise

import shapely
from pydantic import Field

from generator.drawing.geometry import grown, lines_of
from generator.drawing.painter import grid
from generator.drawing.play_map import table_pen
from generator.drawing.sketch import Clip, Mark, Point, Shape, Sketch
from generator.drawing.styles import Pen, read_map_data
from generator.drawing.symbols import painted, set_down
from generator.files.schema import Record
from generator.press.battle.sheets import Cutting, pack_cuttings
from generator.press.options import PrintOptions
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
        for cutting in [Cutting(_drawn(tile, pen), square, name)] * tile.count
    ]
    sheets = pack_cuttings(cuttings, options.sheet)
    for number, sheet in enumerate(sheets, 1):
        sheet.number = number
    return Layout("maps/tiles.html", options, sheets=sheets, square=square).finish()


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
