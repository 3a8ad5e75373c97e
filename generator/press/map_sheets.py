"""A floor's map at a readable scale: on one page, or as an index and lettered sheets."""

import math
from dataclasses import dataclass

from generator.drawing.floor_map import floor_map
from generator.drawing.legend import legend
from generator.drawing.plan import floor_plan
from generator.drawing.sketch import Bounds, Label, Shape, Sketch
from generator.drawing.styles import style_named
from generator.model.dungeon import Dungeon

Box = tuple[float, float]

SMALLEST_SQUARE = 6.5  # points; below this, furniture and numbers crowd
SHEET_SQUARE = 9
OVERLAP = 3  # squares that neighbouring sheets share
SURROUND = 4  # squares of hatching, stairs and captions round a floor


@dataclass(frozen=True)
class FloorMaps:
    whole: Sketch
    sheets: dict[str, Sketch]  # by letter; empty if the whole is readable
    legend: list[tuple[Sketch, str]]


def floor_maps(
    dungeon: Dungeon, number: int, box: Box, sheet_box: Box, *, players: bool, style: str
) -> FloorMaps | None:
    """None if there is nothing to draw."""
    outlines = [area.outline for area in floor_plan(dungeon, number, players).areas]
    if not outlines:
        return None
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    extent = (min(xs) - SURROUND / 2, min(ys) - SURROUND / 2, max(xs) + SURROUND / 2, max(ys) + SURROUND / 2)
    symbols = legend(dungeon, number, players=players, style=style)
    if min(box[0] / (extent[2] - extent[0]), box[1] / (extent[3] - extent[1])) >= SMALLEST_SQUARE:
        return FloorMaps(floor_map(dungeon, number, box=box, players=players, style=style), {}, symbols)
    occupied = [
        window
        for window in _windows(extent, sheet_box)
        if any(window[0] < x < window[2] and window[1] < y < window[3] for x, y in zip(xs, ys, strict=True))
    ]
    windows = {_letter(place): window for place, window in enumerate(occupied)}
    sheets = {
        letter: floor_map(dungeon, number, box=sheet_box, players=players, style=style, window=window)
        for letter, window in windows.items()
    }
    return FloorMaps(_index(dungeon, number, box, windows, style), sheets, symbols)


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _windows(extent: Bounds, box: Box) -> list[Bounds]:
    cuts = []
    for axis in (0, 1):
        low, length = extent[axis], extent[axis + 2] - extent[axis]
        count = max(1, math.ceil((length - OVERLAP) / (box[axis] / SHEET_SQUARE - OVERLAP)))
        stride = (length - OVERLAP) / count
        cuts.append([(low + part * stride, low + (part + 1) * stride + OVERLAP) for part in range(count)])
    return [(left, top, right, bottom) for top, bottom in cuts[1] for left, right in cuts[0]]


def _index(dungeon: Dungeon, number: int, box: Box, windows: dict[str, Bounds], style: str) -> Sketch:
    """The floor without its numbers, which would crowd, under each sheet's frame and letter."""
    lefts, tops, rights, bottoms = zip(*windows.values(), strict=True)
    bounds = (min(lefts) - 1, min(tops) - 1, max(rights) + 1, max(bottoms) + 1)
    sketch = floor_map(dungeon, number, box=box, players=True, style=style, window=bounds)
    point = 1 / min(box[0] / sketch.width, box[1] / sketch.height)
    accent = style_named(style).accent
    for letter, (left, top, right, bottom) in windows.items():
        frame = [(left, top), (right, top), (right, bottom), (left, bottom)]
        x, y, half = (left + right) / 2, (top + bottom) / 2, 11 * point
        tab = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        sketch.marks += [
            Shape([frame], closed=True, stroke=accent, width=0.8 * point),
            Shape([tab], closed=True, fill="#ffffff", stroke=accent, width=0.8 * point),
            Label(letter, (x, y), 14 * point, accent, face="bold"),
        ]
    return sketch
