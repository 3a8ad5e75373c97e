"""A floor with no grid: a picture and a name for each area, and the routes between them."""

import shapely

from generator.defaults import STYLE
from generator.drawing.geometry import enclosing, grown, lines_of, rectangle
from generator.drawing.route_lettering import BORDER, Lettering, padded
from generator.drawing.route_marks import badges, trail_marks
from generator.drawing.route_plan import RoutePlan, route_plan
from generator.drawing.sites import site_marks
from generator.drawing.sketch import Mark, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, scale_to_fit, style_named
from generator.model.dungeon import Dungeon

FITTINGS = 3


def route_map(
    dungeon: Dungeon, floor_number: int, *, box: Box, players: bool = False, style: str = STYLE
) -> Sketch:
    """Lettered to suit `box`. Lettering can widen the map, which shrinks it, so it is fitted a few times."""
    plan, colours = route_plan(dungeon, floor_number, players), style_named(style)
    bounds = padded(enclosing(grown(site.halo.bounds, BORDER) for site in plan.sites.values()))
    for _ in range(FITTINGS):
        lettering = Lettering(plan, Pen(colours, scale_to_fit(bounds, box)), players)
        bounds = lettering.bounds
    return _painted(plan, lettering)


def scaled_route_map(
    dungeon: Dungeon, floor_number: int, *, scale: float, players: bool = False, style: str = STYLE
) -> Sketch:
    """The same for a screen. `scale` is points to a square of the pictures."""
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
