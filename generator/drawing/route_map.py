"""The map of a floor with no grid, with a picture for each area, and blank paper to draw one on."""

from itertools import combinations

import shapely

from generator.defaults import STYLE
from generator.drawing.geometry import enclosing, grown, lines_of, rectangle
from generator.drawing.route_lettering import BORDER, Lettering, padded
from generator.drawing.route_plan import RoutePlan, badges, route_plan, trail_marks
from generator.drawing.sites import site_marks
from generator.drawing.sketch import Mark, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, scale_to_fit, style_named
from generator.model.dungeon import Dungeon

FITTINGS = 3
STEP, BOX = (74, 62), (54, 36)  # points between boxes, and the size of one
CORNER = 7


def route_map(
    dungeon: Dungeon, floor_number: int, *, box: Box, players: bool = False, style: str = STYLE
) -> Sketch:
    """Draws a floor to suit `box`. Lettering can widen the map, so it is fitted a few times."""
    plan, colours = route_plan(dungeon, floor_number, players), style_named(style)
    bounds = padded(enclosing(grown(site.halo.bounds, BORDER) for site in plan.sites.values()))
    for _ in range(FITTINGS):
        lettering = Lettering(plan, Pen(colours, scale_to_fit(bounds, box)), players)
        bounds = lettering.bounds
    return _painted(plan, lettering)


def scaled_route_map(
    dungeon: Dungeon, floor_number: int, *, scale: float, players: bool = False, style: str = STYLE
) -> Sketch:
    """Draws a floor for a screen. `scale` is points to a square of the pictures."""
    plan = route_plan(dungeon, floor_number, players)
    return _painted(plan, Lettering(plan, Pen(style_named(style), scale), players))


def _painted(plan: RoutePlan, lettering: Lettering) -> Sketch:
    pen, style = lettering.pen, lettering.pen.style
    marks: list[Mark] = [Shape([rectangle(*lettering.bounds)], True, style.ink)] * (style.rock == "solid")
    marks += trail_marks([*plan.trails, *lettering.spurs], pen)
    for site in plan.sites.values():
        marks.append(Shape(lines_of(site.halo), True, style.ink if style.rock == "solid" else PAPER))
        marks += site_marks(site.plan, pen)
    marks += lettering.marks
    for link, line in plan.trails:
        stretches = shapely.get_parts(line.difference(lettering.covered))
        marks += badges(link, max(stretches, key=shapely.length, default=line), pen)
    return Sketch(lettering.bounds, marks)


def blank_routes(width: float, height: float, colour: str) -> Sketch:
    """Draws a box for each area, and a dotted line wherever a route may run."""
    across, down = int((width - BOX[0]) // STEP[0]) + 1, int((height - BOX[1]) // STEP[1]) + 1
    cells = [(column + row % 2 / 2, row) for row in range(down) for column in range(across - row % 2)]
    middles = {cell: (cell[0] * STEP[0], cell[1] * STEP[1]) for cell in cells}
    wide, tall = BOX[0] / 2 - CORNER, BOX[1] / 2 - CORNER
    boxes = shapely.MultiPolygon(
        [shapely.box(x - wide, y - tall, x + wide, y + tall).buffer(CORNER, 4) for x, y in middles.values()]
    )
    routes = [
        [middles[one], middles[other]]
        for one, other in combinations(cells, 2)
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) / 2 == 1 and abs(one[1] - other[1]) < 2
    ]
    left, top, right, bottom = boxes.bounds
    return Sketch(
        (left - 1, top - 1, right + 1, bottom + 1),
        [
            Shape(
                lines_of(shapely.MultiLineString(routes) - boxes), stroke=colour, width=0.7, dash=(0.1, 2.6)
            ),
            Shape(lines_of(boxes), True, None, colour, 0.5),
        ],
    )
