"""The map of a floor with no grid, with a picture for each area, and blank paper to draw one on."""

from itertools import combinations

import shapely

from generator.defaults import STYLE
from generator.drawing.flow import flow_marks, flow_ways
from generator.drawing.geometry import enclosing, grown, lines_of, rectangle
from generator.drawing.route_lettering import BORDER, Lettering, padded
from generator.drawing.route_plan import RoutePlan, badges, route_plan, trail_marks
from generator.drawing.route_zones import field_marks, fields
from generator.drawing.sites import site_marks
from generator.drawing.sketch import Mark, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, scale_to_fit, style_named
from generator.drawing.zones import Territory, story_of, tint_of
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
    zones = fields(plan, story_of(dungeon, players), colours)
    for _ in range(FITTINGS):
        lettering = Lettering(plan, Pen(colours, scale_to_fit(bounds, box)), players, zones)
        bounds = lettering.bounds
    return _painted(dungeon, plan, zones, lettering)


def scaled_route_map(
    dungeon: Dungeon, floor_number: int, *, scale: float, players: bool = False, style: str = STYLE
) -> Sketch:
    """Draws a floor for a screen. `scale` is points to a square of the pictures."""
    plan = route_plan(dungeon, floor_number, players)
    zones = fields(plan, story_of(dungeon, players), style_named(style))
    return _painted(dungeon, plan, zones, Lettering(plan, Pen(style_named(style), scale), players, zones))


def _painted(dungeon: Dungeon, plan: RoutePlan, zones: list[Territory], lettering: Lettering) -> Sketch:
    pen, style, story = lettering.pen, lettering.pen.style, story_of(dungeon, lettering.players)
    trails, flowing = [*plan.trails, *lettering.spurs], set(map(id, flow_ways(dungeon, story)))
    marks: list[Mark] = [Shape([rectangle(*lettering.bounds)], True, style.ink)] * (style.rock == "solid")
    marks += [*field_marks(zones, pen), *trail_marks(trails, pen)]
    for site in plan.sites.values():
        tint = tint_of(zone, story, style) if (zone := story.zone_of(site.area.id)) else PAPER
        rock, floor = (style.ink, tint) if style.rock == "solid" else (tint, PAPER)
        marks += [Shape(lines_of(site.halo), True, rock), *site_marks(site.plan, pen, floor)]
    marks += flow_marks([lines_of(line)[0] for way, line in trails if id(way) in flowing], pen)
    marks += lettering.marks
    for link, line in plan.trails:
        clear = line.difference(lettering.covered)
        marks += badges(
            link, line if clear.is_empty else max(shapely.get_parts(clear), key=shapely.length), pen
        )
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
