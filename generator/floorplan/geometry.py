"""Areas and doorways as shapes and as squares."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely

from generator.floorplan.grid import Square, flood
from generator.model.dungeon import Area, Dungeon, Unit, Way
from generator.model.encounter import Point
from generator.model.props import Prop

FEET = 5  # a square


def in_units(squares: int, unit: Unit) -> int:
    return squares * FEET if unit == "ft" else squares


def doorway(way: Way) -> shapely.Polygon:
    assert way.span
    return shapely.LineString(way.span).buffer(way.width / 2, cap_style="flat")


def squares_in(shape: shapely.Polygon, share: float = 0.75) -> list[Square]:
    """The squares that lie at least so much inside, row by row."""
    return [square for square, inside in coverage(shape).items() if inside >= share]


@lru_cache(maxsize=512)
def coverage(shape: shapely.Polygon) -> Mapping[Square, float]:
    """How much of each square within its bounds the shape covers."""
    left, top, right, bottom = shape.bounds
    columns, rows = range(math.floor(left), math.ceil(right)), range(math.floor(top), math.ceil(bottom))
    squares = [(x, y) for y in rows for x in columns]
    xs, ys = np.array(squares).reshape(-1, 2).T
    inside = shapely.contains_xy(shape, xs + 0.5, ys + 0.5).astype(float)
    # Intersecting is slow, and needed only where the edge runs through a square.
    corners = shapely.get_coordinates(shape)
    if (corners % 1).any() or np.diff(corners, axis=0).all(axis=1).any():
        edge, boxes = shape.boundary, shapely.box(xs, ys, xs + 1, ys + 1)
        shapely.prepare(edge)
        cut = shapely.intersects(edge, boxes)
        inside[cut] = shapely.area(shapely.intersection(shape, boxes[cut]))
    return dict(zip(squares, inside.tolist(), strict=True))


def floor_squares(area: Area) -> list[Square]:
    return squares_in(shapely.Polygon(area.outline))


def block(corner: Point, size: Point) -> list[Square]:
    x, y = math.floor(corner[0]), math.floor(corner[1])
    return [
        (x + across, y + down) for down in range(math.ceil(size[1])) for across in range(math.ceil(size[0]))
    ]


def covered_by(prop: Prop) -> list[Square]:
    """A thing smaller than a square fills none."""
    return block(prop.at, prop.size) if max(prop.size) >= 1 else []


def rounded_outline(floor: shapely.Polygon, shift: float = 0) -> list[Point]:
    """Snapping can leave a sliver apart, where plain rounding could make the wall cross itself."""
    snapped = max(shapely.get_parts(shapely.set_precision(floor, 0.01)), key=lambda part: part.area)
    return [(round(x + shift, 2), round(y + shift, 2)) for x, y in snapped.exterior.coords[:-1]]


def threshold(way: Way, end: int) -> Point:
    """The middle of the floor just inside one end of a way: 0 for its start, 1 for its end."""
    assert way.span
    (x, y), (far_x, far_y) = way.span[end], way.span[1 - end]
    length = math.hypot(x - far_x, y - far_y) or 1
    return x + 0.45 * (x - far_x) / length, y + 0.45 * (y - far_y) / length


def walking_distance(dungeon: Dungeon, route: list[str]) -> int:
    """Squares walked from the first entrance to the route's end: a way out, or the middle of a room."""
    areas = dungeon.areas()
    entrance = next(way for way in dungeon.entrances if way.area == route[0])
    here, total = threshold(entrance, 1), math.dist(*entrance.span) if entrance.span else 0
    for near, far in pairwise(route):
        link = min(
            (link for link in dungeon.links if {link.source, link.target} == {near, far}),
            key=lambda link: link.secret,
        )
        outward = int(link.source != near)
        total += _steps(areas[near], here, threshold(link, outward)) + math.dist(
            threshold(link, 0), threshold(link, 1)
        )
        here = threshold(link, 1 - outward)
    middle = shapely.Polygon(areas[route[-1]].outline).representative_point()
    ways_out = (way for way in dungeon.entrances if way.area == route[-1] and way is not entrance)
    end = next((threshold(way, 1) for way in ways_out), (middle.x, middle.y))
    return round(total + _steps(areas[route[-1]], here, end))


def _steps(area: Area, start: Point, end: Point) -> int:
    floor = squares_in(shapely.Polygon(area.outline), 0.2)
    first, last = (
        min(floor, key=lambda square: math.dist((square[0] + 0.5, square[1] + 0.5), at))
        for at in (start, end)
    )
    return flood([first], set(floor)).get(last, round(math.dist(start, end)))
