"""Cover art: this dungeon as a cut-away model, or a gateway that gives nothing away."""

from collections.abc import Iterator, Sequence

import shapely

from generator.drawing.cutaway import ROOM_WALL, SLAB, cutaway
from generator.drawing.geometry import enclosing, grown
from generator.drawing.isometric import View
from generator.drawing.plan import Plan, crossings_of, has_shape
from generator.drawing.secrets import open_to_view, plain_area, without_secrets
from generator.drawing.sketch import Bounds, Mark, Sketch
from generator.drawing.styles import Box, Pen, scale_to_fit, style_named
from generator.model.dungeon import Dungeon

MOST_FLOORS = 4
MOST_ROOMS = 16  # on all floors together; any more would be too small to enjoy
PITCHES = (0.72, 0.5, 0.42, 0.38)  # by the number of floors: a stack is seen from lower down


def cover_art(dungeon: Dungeon, *, box: Box, style: str = "classic", spoilers: bool = False) -> Sketch:
    plans = list(_plans(dungeon if spoilers else without_secrets(dungeon), spoilers))
    colours = style_named(style)
    if not plans:
        return Sketch((0, 0, *box))
    views = _stacked(plans, Pen(colours, 1))
    bounds = grown(enclosing(_extent(plan, view) for plan, view in zip(plans, views, strict=True)), 0.5)
    pen = Pen(colours, scale_to_fit(bounds, box))
    marks: list[Mark] = []
    for plan, view in reversed(list(zip(plans, views, strict=True))):
        marks += cutaway(plan, View(pen, view.pitch, view.origin))
    return Sketch(bounds, marks)


def _plans(dungeon: Dungeon, spoilers: bool) -> Iterator[Plan]:
    order = {area_id: rank for rank, area_id in enumerate(open_to_view(dungeon, spoilers=spoilers))}
    floors = [
        [area for area in floor.areas if has_shape(area) and area.id in order] for floor in dungeon.floors
    ]
    floors = [areas for areas in floors if areas][:MOST_FLOORS]
    for areas in floors:
        areas.sort(key=lambda area: order[area.id])
        rooms = [rank for rank, area in enumerate(areas) if area.kind == "room"]
        share = MOST_ROOMS // len(floors) + 1
        shown = [
            plain_area(area) for area in (areas[: rooms[share - 1] + 1] if len(rooms) > share else areas)
        ]
        yield Plan(shown, list(crossings_of(dungeon, shown)))


def _extent(plan: Plan, view: View) -> Bounds:
    points = [view.at(point) for point in shapely.get_coordinates(plan.ground.convex_hull).tolist()]
    left, top, right, bottom = shapely.MultiPoint(points).bounds
    return left - 0.7, top - ROOM_WALL - 0.6, right + 0.7, bottom + SLAB * 1.5


def _stacked(plans: Sequence[Plan], pen: Pen) -> list[View]:
    pitch, views, level = PITCHES[len(plans) - 1], [], 0.0
    for plan in plans:
        left, top, right, bottom = _extent(plan, View(pen, pitch))
        views.append(View(pen, pitch, (-(left + right) / 2, level - top)))
        level += (bottom - top) * 0.85
    return views
