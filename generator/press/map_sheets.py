"""A floor's map at a readable scale: on one page, or as an index and lettered sheets."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import shapely

from generator.drawing.floor_map import BORDER, floor_map
from generator.drawing.geometry import enclosing, grown, rectangle, size_of
from generator.drawing.legend import legend
from generator.drawing.overview import overview
from generator.drawing.plan import Plan, floor_plan
from generator.drawing.route_plan import route_plan
from generator.drawing.sketch import Bounds, Label, Mark, Shape, Sketch
from generator.drawing.styles import Box, Pen, scale_to_fit, style_named
from generator.drawing.zones import story_of, territories
from generator.floorplan.sites import is_gridless
from generator.model.adventure import Adventure
from generator.model.dungeon import Dungeon
from generator.press.measure import line_count, word_widths
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed

Cell = tuple[int, int]  # column and row

SMALLEST_SQUARE = 6.5  # points; below this, furniture and numbers crowd
SHEET_SQUARE = 9.5  # the least on a lettered sheet
ROUTE_SQUARE = 0.52  # a route map is as readable with squares this much smaller
ROUTE_BORDER = 6  # squares, for its names and zones
OVERLAP = 2  # squares that a sheet shows of each of its neighbours
EDGE = 12  # points round a sheet, for its neighbours' letters
HEADING, LEGEND_ROW = 46, 15  # points above and below a map
LEGEND_ENTRY, LEGEND_SYMBOL, LEGEND_TYPE = 62, 21, 7.5  # the least width of one, and what is in it


@dataclass(frozen=True)
class FloorMaps:
    whole: Sketch
    sheets: dict[str, Sketch]  # by letter; empty if the whole is readable
    legend: list[tuple[Sketch, str]]
    box: Box
    sheet_box: Box

    @property
    def legend_columns(self) -> int:
        return legend_columns(self.box[0])


def legend_columns(width: float) -> int:
    return int(width // LEGEND_ENTRY)


def legend_height(symbols: Sequence[tuple[Sketch, str]], width: float, row: float = LEGEND_ROW) -> float:
    """Returns a legend's height. A row has room for two lines, and grows if a name takes more."""
    columns = legend_columns(width)
    ems = (width / columns - LEGEND_SYMBOL) / LEGEND_TYPE
    lines = [line_count(word_widths(name), ems) for _, name in symbols]
    tallest = (max(lines[first : first + columns]) for first in range(0, len(lines), columns))
    return sum(row + LEGEND_TYPE * max(0, count - 2) for count in tallest)


def page_maps(dungeon: Dungeon, page: Page, *, players: bool, style: str) -> dict[int, FloorMaps]:
    """Returns each floor's maps, sized to share a page with nothing but a legend."""
    sheet_box, maps = (page.width, page.height - HEADING), {}
    for number in range(1, len(dungeon.floors) + 1):
        symbols = legend(dungeon, number, players=players, style=style)
        box = (page.width, sheet_box[1] - legend_height(symbols, page.width, LEGEND_ROW + 1))
        if found := floor_maps(dungeon, number, box, sheet_box, players=players, style=style):
            maps[number] = found
    return maps


def floor_maps(
    dungeon: Dungeon, number: int, box: Box, sheet_box: Box, *, players: bool, style: str
) -> FloorMaps | None:
    """Returns a floor's maps, or None if there is nothing to draw."""
    plan = floor_plan(dungeon, number, players)
    if is_gridless(dungeon.floors[number - 1]):
        return _route_maps(dungeon, number, box, players=players, style=style)
    if not plan.areas:
        return None
    extent = grown(plan.ground.bounds, BORDER)
    symbols = legend(dungeon, number, players=players, style=style)
    if scale_to_fit(extent, box) >= SMALLEST_SQUARE:
        whole = floor_map(dungeon, number, box=box, players=players, style=style)
        return FloorMaps(whole, {}, symbols, box, sheet_box)
    inner = (sheet_box[0] - 2 * EDGE, sheet_box[1] - 2 * EDGE)
    cells = dict(_cells(plan, extent, inner))
    letters = {cell: _letter(place) for place, cell in enumerate(cells)}
    sheets = {}
    for cell, frame in cells.items():
        window = _filling(grown(frame, OVERLAP), inner)
        sketch = floor_map(dungeon, number, box=inner, players=players, style=style, window=window)
        pen = Pen(style_named(style), scale_to_fit(window, inner))
        marks = [*sketch.marks, *_signposts(cell, letters, window, pen)]
        sheets[letters[cell]] = Sketch(grown(window, pen.points(EDGE)), marks)
    frames = {letters[cell]: frame for cell, frame in cells.items()}
    zones = territories(plan, story_of(dungeon, players), style_named(style))
    index = overview(plan, frames, box, style_named(style), not players, zones)
    return FloorMaps(index, sheets, symbols, box, sheet_box)


def height_for(dungeon: Dungeon, number: int, width: float, square: float) -> float:
    """Returns the height that the GM's map needs for squares of that size, or the largest that fit across."""
    if is_gridless(dungeon.floors[number - 1]):
        sites = route_plan(dungeon, number, False).sites.values()
        extent = grown(enclosing(site.halo.bounds for site in sites), ROUTE_BORDER)
        square *= ROUTE_SQUARE
    elif (plan := floor_plan(dungeon, number, False)).areas:
        extent = grown(plan.ground.bounds, BORDER)
    else:
        return 0
    wide, tall = size_of(extent)
    return tall * min(square, width / wide)


def _route_maps(dungeon: Dungeon, number: int, box: Box, *, players: bool, style: str) -> FloorMaps | None:
    if not route_plan(dungeon, number, players).sites:
        return None
    whole = floor_map(dungeon, number, box=box, players=players, style=style)
    return FloorMaps(whole, {}, legend(dungeon, number, players=players, style=style), box, box)


def _filling(window: Bounds, box: Box) -> Bounds:
    """Widens a window, so that paper that would be blank shows more of the neighbours."""
    scale = scale_to_fit(window, box)
    wider, taller = ((side / scale - length) / 2 for side, length in zip(box, size_of(window), strict=True))
    return window[0] - wider, window[1] - taller, window[2] + wider, window[3] + taller


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _cells(plan: Plan, extent: Bounds, box: Box) -> Iterator[tuple[Cell, Bounds]]:
    """Cuts a floor into equal parts in reading order, less those that are all rock."""
    left, top, _, _ = inside = grown(extent, -OVERLAP)
    width, height = size_of(inside)
    columns, rows = (
        max(1, math.ceil(length / (side / SHEET_SQUARE - 2 * OVERLAP)))
        for length, side in zip((width, height), box, strict=True)
    )
    wide, tall = width / columns, height / rows
    for row, column in product(range(rows), range(columns)):
        frame = (left + column * wide, top + row * tall, left + (column + 1) * wide, top + (row + 1) * tall)
        if plan.ground.intersects(shapely.box(*frame)):
            yield (column, row), frame


def _signposts(cell: Cell, letters: dict[Cell, str], window: Bounds, pen: Pen) -> Iterator[Mark]:
    """Draws a frame, and on each side the letter of the sheet that goes on from there."""
    yield Shape([rectangle(*window)], True, None, pen.style.ink, pen.points(0.5))
    (wide, tall), gap = size_of(window), pen.points(EDGE / 2 + 0.5)
    for east, south in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        if letter := letters.get((cell[0] + east, cell[1] + south)):
            x, y = (
                window[0] + wide / 2 + east * (wide / 2 + gap),
                window[1] + tall / 2 + south * (tall / 2 + gap),
            )
            yield Label(
                letter, (x, y), pen.points(10 if len(letter) == 1 else 7.5), pen.style.accent, face="bold"
            )
            for side in (-1, 1):
                arrow = [
                    (-3 * east + (12 + wing) * side * south, -3 * south + (12 + wing) * side * east)
                    for wing in (-3, 3)
                ]
                arrow.append((3 * east + 12 * side * south, 3 * south + 12 * side * east))
                yield pen.paint("spot", [[(x + pen.points(dx), y + pen.points(dy)) for dx, dy in arrow]])


def print_maps(adventure: Adventure, options: PrintOptions, *, players: bool) -> Printed:
    """Prints map.pdf: each floor as large as the page allows, with its legend."""
    page = Page(options.sheet)
    maps = page_maps(adventure, page, players=players, style=options.style)
    return Layout(
        "maps/maps.html", options, adventure=adventure, page=page, maps=maps, players=players
    ).finish()
