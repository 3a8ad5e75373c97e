"""Zones on a route map, each as a field round its areas and the routes between them."""

from collections.abc import Iterator

import shapely

from generator.drawing.geometry import lines_of
from generator.drawing.route_plan import RoutePlan
from generator.drawing.sketch import Mark, Shape
from generator.drawing.styles import Pen, Style
from generator.drawing.zones import Territory, tint_of
from generator.model.story import Story

REACH, GAP, BAYS = 8.6, 0.5, 4  # squares: round an area, between two fields, and the radius of a bay


def fields(plan: RoutePlan, story: Story, style: Style) -> list[Territory]:
    """No field takes ground that is nearer to an area outside it."""
    found, centres = [], list({site.centre for site in plan.sites.values()})
    frame = shapely.MultiPoint(centres).buffer(4 * REACH, 1)
    for zone in story.zones:
        own = [site for key, site in plan.sites.items() if story.zone_of(key) is zone]
        if not own:
            continue
        inside = {site.area.id for site in own}
        places = [
            shapely.Point(x + east, y + 1).buffer(REACH, 4)
            for x, y in (s.centre for s in own)
            for east in (-3, 3)
        ]
        routes = [line.buffer(2.5, 2) for link, line in plan.trails if {link.source, link.target} <= inside]
        ground = shapely.union_all([*places, *routes]).buffer(BAYS, 4).buffer(-BAYS, 4)
        cells = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(centres), extend_to=frame))
        ours = shapely.MultiPoint([site.centre for site in own])
        theirs = shapely.union_all(cells[~shapely.intersects(cells, ours)]).buffer(GAP)
        ground = (ground - theirs).buffer(-2, 4).buffer(2, 4)
        if not ground.is_empty:
            found.append(Territory(zone.name, tint_of(zone, story, style), ground))
    return found


def field_marks(zones: list[Territory], pen: Pen) -> Iterator[Mark]:
    """Solid rock takes no tint."""
    dash, is_solid = (pen.points(3), pen.points(2.5)), pen.style.rock == "solid"
    for zone in zones:
        fill = None if is_solid else zone.tint
        yield Shape(lines_of(zone.ground), True, fill, pen.style.accent_on_rock, pen.points(0.6), dash)
