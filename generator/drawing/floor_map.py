"""The map of a whole floor, for the GM or for the players."""

import shapely

from generator.defaults import STYLE
from generator.drawing.flow import course, flow_marks, flow_ways
from generator.drawing.geometry import grown, rectangle, size_of, whole_squares
from generator.drawing.labels import area_label
from generator.drawing.margins import Margins, caption_of
from generator.drawing.painter import paint_plan
from generator.drawing.plan import Plan, floor_plan, ground_of
from generator.drawing.route_map import route_map, scaled_route_map
from generator.drawing.sketch import Bounds, Clip, Mark, Sketch, labels_in
from generator.drawing.styles import Box, Pen, Style, scale_to_fit, style_named
from generator.drawing.ways import descends
from generator.drawing.zones import Territory, borders, story_of, territories, tints
from generator.floorplan.sites import is_gridless
from generator.model.dungeon import Dungeon

BORDER = 1.5  # squares, for the hatching
MAX_FITTINGS = 6


def floor_map(
    dungeon: Dungeon,
    floor_number: int,
    *,
    box: Box,
    players: bool = False,
    style: str = STYLE,
    window: Bounds | None = None,
) -> Sketch:
    """Draws a floor, lettered to suit `box`. A `window` crops it."""
    plan = floor_plan(dungeon, floor_number, players)
    if is_gridless(dungeon.floors[floor_number - 1]):
        return route_map(dungeon, floor_number, box=box, players=players, style=style)
    if window:
        plan = within(plan, window)
    zones = territories(plan, story_of(dungeon, players), style_named(style))
    margins = _fitted_margins(plan, zones, box, style_named(style), players, window)
    bounds = margins.bounds
    pen = Pen(style_named(style), scale_to_fit(bounds, box))
    marks = [*_painted(dungeon, plan, zones, bounds, pen, players, window), *margins.marks]
    return Sketch(bounds, [Clip([rectangle(*bounds)], marks)] if window else marks)


def gridded_map(
    dungeon: Dungeon, floor_number: int, *, scale: float, players: bool = False, style: str = STYLE
) -> Sketch:
    """The same map for a screen: its edges lie on the grid. `scale` is points to a square."""
    plan, pen = floor_plan(dungeon, floor_number, players), Pen(style_named(style), scale)
    if is_gridless(dungeon.floors[floor_number - 1]):
        return scaled_route_map(dungeon, floor_number, scale=scale, players=players, style=style)
    extent, zones = _extent(plan), territories(plan, story_of(dungeon, players), pen.style)
    margins = _margins(plan, zones, extent, size_of(extent, scale), pen, players, fixed=False)
    bounds = whole_squares(margins.bounds)
    return Sketch(bounds, [*_painted(dungeon, plan, zones, bounds, pen, players), *margins.marks])


def _painted(
    dungeon: Dungeon,
    plan: Plan,
    zones: list[Territory],
    bounds: Bounds,
    pen: Pen,
    players: bool,
    window: Bounds | None = None,
) -> list[Mark]:
    if players:
        return paint_plan(plan, bounds, pen)
    story = story_of(dungeon, players)
    numbers = [mark for area in plan.areas for mark in area_label(area, plan.crossings, pen, window)]
    flow = flow_marks(course(plan, flow_ways(dungeon, story), labels_in(numbers)), pen)
    return [
        *paint_plan(plan, bounds, pen, tints=tints(zones), flow=flow),
        *borders(plan, story, pen),
        *numbers,
    ]


def within(plan: Plan, window: Bounds) -> Plan:
    view = shapely.box(*grown(window, 3))
    crossings = [crossing for crossing in plan.crossings if view.intersects(crossing.ground)]
    joined = {area.id for crossing in crossings for area in (crossing.home, crossing.beyond) if area}
    return Plan(
        [area for area in plan.areas if area.id in joined or view.intersects(ground_of(area))],
        crossings,
        unit=plan.unit,
    )


def _fitted_margins(
    plan: Plan, zones: list[Territory], box: Box, style: Style, players: bool, window: Bounds | None
) -> Margins:
    """Captions can widen the map, which shrinks it, which enlarges the captions: so try until they agree."""
    bounds = window or _extent(plan)
    scale = scale_to_fit(bounds, box)
    for _ in range(MAX_FITTINGS):
        margins = _margins(plan, zones, bounds, box, Pen(style, scale), players, fixed=window is not None)
        fitted = scale_to_fit(margins.bounds, box)
        if fitted >= scale * 0.95:
            break
        scale = fitted
    return margins


def _extent(plan: Plan) -> Bounds:
    return grown((0, 0, 12, 12) if plan.ground.is_empty else plan.ground.bounds, BORDER)


def _margins(
    plan: Plan, zones: list[Territory], bounds: Bounds, box: Box, pen: Pen, players: bool, fixed: bool
) -> Margins:
    margins, view = Margins(plan, bounds, box, pen, fixed), shapely.box(*bounds)
    crossings = [crossing for crossing in plan.crossings if shapely.intersects_xy(view, *crossing.far)]
    for crossing in crossings:
        if crossing.leads == "out" and not descends(crossing):
            margins.way_in(crossing)
    for crossing in crossings:
        if caption := caption_of(crossing, players):
            margins.caption(crossing, caption)
    for zone in zones:
        margins.zone_name(zone)
    margins.scale_bar(plan.unit)
    margins.north()
    return margins
