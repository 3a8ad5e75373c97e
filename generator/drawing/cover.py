"""Cover art: this dungeon as a cut-away model, or a gateway that gives nothing away."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from generator.defaults import STYLE
from generator.dice import Stream
from generator.drawing.cutaway import View, cutaway, silhouette
from generator.drawing.gateway import FRAME, gateway
from generator.drawing.geometry import enclosing, grown, lines_of
from generator.drawing.ornaments import backdrop, standing
from generator.drawing.plan import (
    Crossing,
    Plan,
    crossings_of,
    has_shape,
    open_to_view,
    plain_area,
    without_secrets,
)
from generator.drawing.route_plan import winding
from generator.drawing.sites import site_plan
from generator.drawing.sketch import Label, Line, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, Style, scale_to_fit, style_named
from generator.model.dungeon import Area, Dungeon

MAX_FLOORS = 4
ROOMS_SHOWN = (9, 5, 4, 3)  # on each floor, by the number of floors; more would be too small to enjoy
PITCHES = (0.66, 0.5, 0.44, 0.4)  # by the number of floors: a stack is seen from lower down
CAPTION, LONGEST_CAPTION = 14, 40  # points tall, and letters
EMBLEM_SCALE = 18  # points to a unit at its usual size
PITCH = 0.56
# Where the models stand, by their number: the trail zigzags down the page.
PLACES: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-6.5, -7.5), (6.5, 7.5)),
    ((-7, -12.5), (11, 0.5), (-8, 12.5)),
    ((-3, -15), (13, -3), (-13, 2.5), (3.5, 15)),
)
TRAIL, PLANK = 1.5, 0.55  # squares across


def emblem(seed: str, style: str = STYLE) -> Sketch:
    return Sketch(FRAME, gateway(Stream(seed) / "emblem", Pen(style_named(style), EMBLEM_SCALE)))


def cover_art(dungeon: Dungeon, *, box: Box, style: str = STYLE) -> Sketch:
    """Draws the dungeon as a cut-away model, with nothing that lies behind a secret door."""
    plans = list(_plans(without_secrets(dungeon)))
    colours = _one_accent(style_named(style))
    if not plans:
        return route_cover(dungeon, box, colours)
    views, outlines = _stacked(plans, Pen(colours, 1))
    bounds, pen, marks = backdrop(enclosing(outline.bounds for outline in outlines), box, colours)
    for plan, view in zip(plans[::-1], views[::-1], strict=True):
        marks += cutaway(plan, View(pen, view.pitch, view.origin))
    return Sketch(bounds, marks)


def vignette(dungeon: Dungeon, area_id: str, *, box: Box, style: str = STYLE, named: bool = False) -> Sketch:
    """Draws one room as a model, with its number beside it, or if `named` its number and name beneath."""
    shown = [plain_area(dungeon.areas()[area_id])]
    gridded = has_shape(shown[0])
    if gridded:
        plan = Plan(shown, list(_closed_off(crossings_of(dungeon, shown), {area_id})))
    else:
        plan = site_plan(shown[0].scenery, area_id + shown[0].name)
    colours = _one_accent(style_named(style))
    left, top, right, bottom = bounds = grown(silhouette(plan, View(Pen(colours, 1), PITCHES[1])).bounds, 0.2)
    scale = scale_to_fit(bounds, (box[0], box[1] - CAPTION * named))
    number = Label(
        area_id, (left + 6 / scale, bottom - 6 / scale), 11 / scale, colours.accent, "body", "bold"
    )
    if named:
        middle, bottom = (left + right) / 2, bottom + CAPTION / scale
        words = f"{area_id} · {shown[0].name}" if 0 < len(shown[0].name) <= LONGEST_CAPTION else area_id
        number = Label(words, (middle, bottom - 6 / scale), 9 / scale, colours.accent, "body", "italic")
        left, right = middle - box[0] / scale / 2, middle + box[0] / scale / 2
    model = cutaway(plan, View(Pen(colours, scale), PITCHES[1]), gridded)
    return Sketch((left, top, right, bottom), [*model, number])


def _one_accent(style: Style) -> Style:
    return style.model_copy(update={"water": style.shade, "foul": style.shade, "fire": style.spot})


def _plans(dungeon: Dungeon) -> Iterator[Plan]:
    order = {area_id: rank for rank, area_id in enumerate(open_to_view(dungeon))}
    floors = [
        [area for area in floor.areas if has_shape(area) and area.id in order] for floor in dungeon.floors
    ]
    floors = [areas for areas in floors if areas][:MAX_FLOORS]
    for areas in floors:
        first = min(areas, key=lambda area: order[area.id])
        shown = [plain_area(area) for area in _cluster(dungeon, areas, first, ROOMS_SHOWN[len(floors) - 1])]
        yield Plan(shown, list(_closed_off(crossings_of(dungeon, shown), {area.id for area in shown})))


def _closed_off(crossings: Iterable[Crossing], shown: set[str]) -> Iterator[Crossing]:
    """Closes the ways to areas that are cropped away: a door gets an alcove, and an opening a wall."""
    for crossing in crossings:
        if crossing.beyond is None or crossing.beyond.id in shown:
            yield crossing
        elif crossing.way.kind != "opening":
            yield replace(crossing, beyond=None)


def _cluster(dungeon: Dungeon, areas: Sequence[Area], first: Area, most_rooms: int) -> list[Area]:
    """Chooses joined areas, growing from the first so as to keep the picture round."""
    waiting = {area.id: area for area in areas if area is not first}
    outlines = {area.id: shapely.MultiPoint(area.outline) for area in areas}
    cluster, joined = [first], set[str]()
    while sum(area.kind == "room" for area in cluster) < most_rooms and len(cluster) < 3 * most_rooms:
        last = cluster[-1].id
        joined |= {link.other(last) for link in dungeon.links if last in (link.source, link.target)}
        middle = shapely.union_all([outlines[area.id] for area in cluster]).envelope.centroid
        reach = {name: middle.hausdorff_distance(outlines[name]) for name in waiting if name in joined}
        if not reach:
            break
        cluster.append(waiting.pop(min(reach, key=reach.__getitem__)))
    return cluster


def _stacked(plans: Sequence[Plan], pen: Pen) -> tuple[list[View], list[BaseGeometry]]:
    """Lowers each floor until little of it is hidden. They step from side to side to fill a square."""
    pitch = PITCHES[len(plans) - 1]
    views: list[View] = []
    outlines: list[BaseGeometry] = []
    for number, plan in enumerate(plans):
        outline = silhouette(plan, View(pen, pitch))
        left, _, right, _ = outline.bounds
        x = (right - left) * 0.06 * len(plans) * (-1) ** number - outline.centroid.x
        y = (outlines[-1].centroid.y if outlines else 0) - outline.centroid.y
        while any(
            translate(outline, x, y).intersection(above).area > outline.area * 0.08 for above in outlines
        ):
            y += 1
        views.append(View(pen, pitch, (x, y)))
        outlines.append(translate(outline, x, y))
    return views, outlines


def route_cover(dungeon: Dungeon, box: Box, colours: Style) -> Sketch:
    """Draws a dungeon with no floor plan: its first areas as they seem, joined by a catwalk."""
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
