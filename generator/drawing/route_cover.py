"""Cover art for a dungeon with no floor plan: its first areas as models, joined by a catwalk."""

from dataclasses import replace
from itertools import pairwise

import shapely

from generator.drawing.cutaway import cutaway, silhouette
from generator.drawing.geometry import enclosing, lines_of
from generator.drawing.isometric import View
from generator.drawing.ornaments import backdrop, standing
from generator.drawing.route_plan import winding
from generator.drawing.secrets import open_to_view
from generator.drawing.sites import site_plan
from generator.drawing.sketch import Line, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, Style
from generator.model.dungeon import Dungeon

PITCH = 0.56
# Where the models stand, by their number: the trail zigzags down the page.
PLACES: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-6.5, -7.5), (6.5, 7.5)),
    ((-7, -12.5), (11, 0.5), (-8, 12.5)),
    ((-3, -15), (13, -3), (-13, 2.5), (3.5, 15)),
)
TRAIL, PLANK = 1.5, 0.55  # squares across


def route_cover(dungeon: Dungeon, box: Box, colours: Style) -> Sketch:
    """Each is shown as it seems, and no two alike."""
    areas = dungeon.areas()
    shown = {(areas[name].seems or areas[name]).scenery: name for name in open_to_view(dungeon)}
    plans = [site_plan(scenery, name) for scenery, name in list(shown.items())[: len(PLACES)]]
    places = PLACES[len(plans) - 1]
    views = [View(Pen(colours, 1), PITCH, at) for at in places]
    extent = enclosing(outline.bounds for outline in map(silhouette, plans, views))
    bounds, pen, marks = backdrop(extent, box, colours)
    trails = [winding(start, end) for start, end in pairwise(places)]
    lines = [points for trail in trails for points in lines_of(trail)]
    marks += [
        Shape(lines, stroke=colours.ink, width=TRAIL + 0.2),
        Shape(lines, stroke=PAPER, width=TRAIL),
        Shape([plank for trail in trails for plank in _planks(trail)], stroke=colours.ink, width=pen.fine),
    ]
    for plan, at in zip(plans, places, strict=True):
        marks += cutaway(plan, View(pen, PITCH, at), gridded=False)
    for trail in trails[1:2] or trails:
        for figure, share in (("spearman", 0.47), ("torchbearer", 0.54)):
            foot = trail.interpolate(share, normalized=True)
            parts = standing(figure, (foot.x, foot.y + 0.3), 2.8, pen)
            rim = [replace(part, stroke=PAPER, width=0.24) for part in parts if isinstance(part, Shape)]
            marks += [*rim, *parts]
    return Sketch(bounds, marks)


def _planks(trail: shapely.LineString) -> list[Line]:
    sides = [trail.offset_curve(side * TRAIL / 2) for side in (-1, 1)]
    middles = (trail.interpolate(step * PLANK) for step in range(int(trail.length / PLANK)))
    return [[shapely.shortest_line(side, at).coords[0][:2] for side in sides] for at in middles]  # type: ignore[misc]
