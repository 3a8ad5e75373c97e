"""The course of what runs through a place, as a wavy line on the GM's map."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.footprints import drawn_props, footprint
from generator.drawing.geometry import rounded
from generator.drawing.painter import NEIGHBOURS
from generator.drawing.plan import Plan, ground_of
from generator.drawing.sketch import Label, Line, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Dungeon, Entrance, Link
from generator.model.story import Story

Cell = tuple[int, int]

STEP = 0.5  # squares between the places that it may pass through
MAX_ACROSS = 60  # steps; a vast area takes longer ones
# What a step costs, over one on open floor.
BY_A_WALL, ON_A_PROP, ON_A_NUMBER, IN_ROCK = 2, 6, 60, 200
POINTS_A_WAVE = 10


def flow_ways(dungeon: Dungeon, story: Story) -> list[Link | Entrance]:
    """Returns the first way in to each of the flow's areas. A secret one serves only if no other does."""
    known = dungeon.areas()
    areas = dict.fromkeys(area for area in (story.flow.areas if story.flow else ()) if area in known)
    if not areas:
        return []
    start = dungeon.first_area() if dungeon.first_area() in areas else next(iter(areas))
    routes = Routes(dungeon)
    first = routes.walk(start, lambda link: link.source in areas and link.target in areas)
    first |= routes.walk(
        start, lambda link: link.source in areas and link.target in areas and not link.secret
    )
    return [*[way for way in dungeon.entrances if way.area == start][:1], *filter(None, first.values())]


def course(plan: Plan, ways: Sequence[Link | Entrance], numbers: Iterable[Label]) -> list[Line]:
    """Returns its lines on a plan. In each area they keep off the walls, the furniture and the number."""
    ours, pieces = set(map(id, ways)), list[Line]()
    mouths: dict[str, list[Point]] = {}
    for way in (way for way in plan.crossings if id(way.way) in ours):
        near, far = way.along(-STEP), way.along(way.length + STEP * bool(way.beyond))
        pieces.append([near, far])
        for area, mouth in ((way.home, near), (way.beyond, far)):
            if area:
                mouths.setdefault(area.id, []).append(mouth)
    discs = shapely.GeometryCollection(
        [shapely.Point(each.at).buffer(1.35 * each.size, 3) for each in numbers]
    )
    for area in (area for area in plan.areas if area.id in mouths):
        pieces += _through(area, mouths[area.id], discs)
    whole = shapely.line_merge(shapely.MultiLineString(pieces))
    lines = shapely.get_parts(whole.simplify(STEP * 0.45, preserve_topology=False).segmentize(1.5))
    return [rounded(shapely.get_coordinates(line).tolist(), closed=False) for line in lines]


def _through(area: Area, mouths: list[Point], discs: BaseGeometry) -> list[Line]:
    """Joins an area's mouths by the cheapest steps. With only one, the flow ends near the middle."""
    ground = ground_of(area)
    if ground.is_empty:
        return []
    left, top, right, bottom = ground.bounds
    step = STEP * math.ceil(max(right - left, bottom - top) / STEP / MAX_ACROSS)
    west, north, east, south = (round(side / step) for side in ground.bounds)
    cells = np.mgrid[west : east + 1, north : south + 1].reshape(2, -1).T
    x, y = cells.T * step
    things = shapely.union_all([footprint(prop).buffer(0.2, 1) for prop in drawn_props(area)])
    prices = (
        1
        + IN_ROCK * ~shapely.contains_xy(ground.buffer(-0.2), x, y)
        + BY_A_WALL * ~shapely.contains_xy(ground.buffer(-0.8), x, y)
        + ON_A_PROP * shapely.intersects_xy(things, x, y)
        + ON_A_NUMBER * shapely.intersects_xy(discs, x, y)
    )

    def nearest(point: Point, shunning: float = 0) -> Cell:
        column, row = cells[np.argmin(np.hypot(x - point[0], y - point[1]) + shunning * prices)].tolist()
        return column, row

    def place(cell: Cell) -> Point:
        return cell[0] * step, cell[1] * step

    start, *ends = joins = [nearest(mouth) for mouth in mouths]
    came_from = _cheapest(start, dict(zip(map(tuple, cells.tolist()), prices.tolist(), strict=True)))
    pieces: list[Line] = [[mouth, place(cell)] for mouth, cell in zip(mouths, joins, strict=True)]
    for cell in ends or [nearest((ground.centroid.x, ground.centroid.y), 1)]:
        while before := came_from.pop(cell, None):
            pieces.append([place(before), place(cell)])
            cell = before
    return [piece for piece in pieces if piece[0] != piece[1]]


def _cheapest(start: Cell, prices: dict[Cell, int]) -> dict[Cell, Cell | None]:
    """Returns the cell before each on its cheapest path from `start`."""
    came_from: dict[Cell, Cell | None] = {}
    queue: list[tuple[float, Cell, Cell]] = [(0, start, start)]
    while queue:
        cost, cell, before = heapq.heappop(queue)
        if cell not in came_from:
            came_from[cell] = None if cell == start else before
            for east, south in NEIGHBOURS:
                if (onward := (cell[0] + east, cell[1] + south)) in prices and onward not in came_from:
                    heapq.heappush(queue, (cost + prices[onward] * math.hypot(east, south), onward, cell))
    return came_from


def flow_marks(lines: Sequence[Line], pen: Pen) -> Iterator[Mark]:
    """Its waves tell it from a wall or a route, with no colour."""
    length = pen.width(0.95, 6.5, 16)
    if waves := [_wavy(line, length) for line in lines if any(one != other for one, other in pairwise(line))]:
        yield Shape(waves, stroke=PAPER, width=length * 0.3)
        yield Shape(waves, stroke=pen.style.flow or pen.style.accent, width=length * 0.16 * pen.style.weight)


def _wavy(line: Line, length: float) -> Line:
    """It has a whole number of half waves, so that its ends stay where they are."""
    path = shapely.LineString(line)
    waves = max(1, round(2 * path.length / length)) / 2
    shares = np.linspace(0, 1, int(waves * POINTS_A_WAVE) + 1)
    points = shapely.get_coordinates(shapely.line_interpolate_point(path, shares, normalized=True))
    ahead = np.gradient(points, axis=0)
    aside = ahead[:, ::-1] * (-1, 1) / (np.hypot(*ahead.T)[:, None] + 1e-9)
    wavy: Line = (points + aside * np.sin(shares * waves * math.tau)[:, None] * length * 0.13).tolist()
    return wavy
