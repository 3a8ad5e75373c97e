"""The picture of an area that has no floor plan: a little plan that stands for its kind of place."""

from collections.abc import Iterator
from typing import Literal

import shapely

from generator.defaults import STYLE
from generator.dice import Stream
from generator.drawing.cutaway import View, cutaway, silhouette
from generator.drawing.geometry import grown, lines_of, rectangle
from generator.drawing.painter import SMALLEST_FURNITURE, paint_plan
from generator.drawing.plan import Plan
from generator.drawing.sketch import Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, read_map_data, scale_to_fit, style_named
from generator.drawing.terrain import PATCHES
from generator.files.look import per_look
from generator.files.schema import Record
from generator.model.dungeon import Area
from generator.model.props import Prop, PropKind

WIDE, TALL = 13, 9  # squares
BORDER = 1.1  # for the hatching
ROCK = "-"
PITCH = 0.5


class _Picture(Record):
    plan: list[str]
    walls: Literal["masonry", "cave", "burrow"] = "masonry"
    bevel: bool = False
    props: dict[str, PropKind] = {}
    over: list[Prop] = []  # what lies across other props; each is centred, so that mirroring leaves it true


@per_look()
def pictures() -> dict[str, _Picture]:
    return read_map_data("sites", dict[str, _Picture])


def site_plan(scenery: str, name: str, centre: Point = (0, 0)) -> Plan:
    """`name` decides whether it is mirrored, so that two of a kind differ. `centre` is in whole squares."""
    picture = pictures()[scenery]
    rows = [row[::-1] for row in picture.plan] if Stream(name).chance(0.5) else picture.plan
    left, top = round(centre[0]) - WIDE // 2, round(centre[1]) - TALL // 2
    cells: dict[str, list[shapely.Polygon]] = {}
    for y, row in enumerate(rows, top):
        for x, letter in enumerate(row, left):
            cells.setdefault(letter, []).append(shapely.box(x, y, x + 1, y + 1))
    floor = shapely.union_all([cell for letter, same in cells.items() if letter != ROCK for cell in same])
    if picture.bevel:
        floor = floor.buffer(-0.8, join_style="mitre").buffer(0.8, join_style="bevel")
    props = [prop for letter, kind in picture.props.items() for prop in _props(letter, kind, cells[letter])]
    props += [prop.model_copy(update={"at": (prop.at[0] + left, prop.at[1] + top)}) for prop in picture.over]
    outline = [(x, y) for x, y in lines_of(floor.simplify(0))[0][:-1]]
    return Plan([Area(id=name, outline=outline, walls=picture.walls, props=props)], [])


def _props(letter: str, kind: PropKind, cells: list[shapely.Polygon]) -> Iterator[Prop]:
    # Patches run together by themselves, and keep their ragged shape if given a square at a time.
    is_whole = letter.isupper() and kind not in PATCHES
    for block in shapely.get_parts(shapely.union_all(cells)) if is_whole else cells:
        left, top, right, bottom = block.bounds
        yield Prop(kind=kind, at=(left, top), size=(right - left, bottom - top))


def site_marks(plan: Plan, pen: Pen, tint: str = PAPER) -> list[Mark]:
    """Without the rock of a solid style, which the caller lays under all its sites at once."""
    bounds = grown(plan.ground.bounds, BORDER)
    # Its furniture is what tells one site from another, so it is kept however small the map.
    pen = Pen(pen.style, max(pen.scale, SMALLEST_FURNITURE))
    tints = [Shape([rectangle(*bounds)], True, tint)] * (tint != PAPER)
    marks = paint_plan(plan, bounds, pen, gridded=False, tints=tints)
    return marks[1:] if pen.style.rock == "solid" else marks


def site_picture(scenery: str, name: str, *, box: Box, style: str = STYLE) -> Sketch:
    """From above, for the key and the back of a card."""
    plan = site_plan(scenery, name)
    bounds = grown(plan.ground.bounds, BORDER)
    pen = Pen(style_named(style), scale_to_fit(bounds, box))
    return Sketch(bounds, paint_plan(plan, bounds, pen, gridded=False))


def site_model(scenery: str, name: str, *, box: Box, style: str = STYLE) -> Sketch:
    """As a cut-away model, for the front of a card."""
    plan, colours = site_plan(scenery, name), style_named(style)
    bounds = grown(silhouette(plan, View(Pen(colours, 1), PITCH)).bounds, 0.2)
    return Sketch(bounds, cutaway(plan, View(Pen(colours, scale_to_fit(bounds, box)), PITCH), gridded=False))
