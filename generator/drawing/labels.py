"""Room numbers, passage ids and creatures' tokens."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from generator.drawing.footprints import drawn_props, footprint
from generator.drawing.geometry import circle, grown, rectangle
from generator.drawing.pdf import label_width
from generator.drawing.plan import Crossing, ground_of
from generator.drawing.sketch import Bounds, Label, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen
from generator.model.dungeon import Area

SMALLEST_LETTER = 6.1  # points
NUMBER_SIZES = (9, 7.2)  # the least, in points: where there is room, and in a closet
STEP, FURTHEST = 0.25, 5  # squares between the places that are tried, and from the one that was saved


def area_label(
    area: Area, ways: Sequence[Crossing], pen: Pen, window: Bounds | None = None
) -> Iterator[Mark]:
    """A number takes more squares on a small map, so the place that was saved for it is only a start."""
    start = area.number_at or middle(area)
    if window and not shapely.intersects_xy(shapely.box(*window), *start):
        return
    doors = [way.strip(0, way.length) for way in ways if area is way.home or area is way.beyond]
    clutter = shapely.GeometryCollection([*map(footprint, drawn_props(area)), *doors])
    style = pen.style
    if area.kind == "passage":
        label = Label(area.id, start, pen.width(0.65, 7.5, 16), style.accent, "body", "italic")
        wide, tall = label_width(label) / 2, label.size * 0.36
        (x, y), _ = _clearest(area, start, (wide + tall * 0.3, tall), clutter, window)
        yield Shape([rectangle(x - wide, y - tall, x + wide, y + tall)], True, PAPER)
        yield replace(label, at=(x, y - pen.points(0.6)))
        return
    for squares, least in zip((0.95, 0.7), NUMBER_SIZES, strict=True):
        label = Label(area.id, start, pen.width(squares, least, 24), style.on_spot, "body", "bold")
        tall = label.size * 0.72
        wide = max(tall, label_width(label) / 2 + tall * 0.28)
        at, is_clear = _clearest(area, start, (wide, tall), clutter, window)
        if is_clear:
            break
    yield from _disc(circle(*at, wide, tall, 32), "spot", pen)
    yield replace(label, at=at)


def _clearest(
    area: Area, start: Point, radii: Point, clutter: BaseGeometry, window: Bounds | None
) -> tuple[Point, bool]:
    """Where an oval covers no prop or door, and then as little wall as may be; and whether it covers none."""
    ground = ground_of(area)
    # Stretched so that the oval is a circle of radius 1.
    walls, things = (
        shapely.transform(shape, lambda points: points / radii) for shape in (ground.boundary, clutter)
    )
    for reach in (0, FURTHEST):
        steps = np.arange(-reach, reach + STEP, STEP)
        places = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2) + start
        if window:
            inside = grown(window, -max(radii))
            places = places.clip(inside[:2], inside[2:])
        near = shapely.intersects_xy(ground.buffer(0.3) if reach else ground, *places.T)
        places = places[near] if near.any() else places
        points = shapely.points(places / radii)
        on_things, on_walls = (np.fmax(1 - shapely.distance(points, shape), 0) for shape in (things, walls))
        on_walls[~shapely.intersects_xy(ground, *places.T)] += 1
        best = int(np.argmin(300 * on_things + 10 * on_walls + np.hypot(*(places - start).T) / FURTHEST))
        if is_clear := bool(on_things[best] + on_walls[best] == 0):
            break
    return (float(places[best, 0]), float(places[best, 1])), is_clear


def middle(area: Area) -> Point:
    point = polylabel(ground_of(area), 0.25)  # type: ignore[arg-type]
    return point.x, point.y


def _disc(outline: list[Point], paint: str, pen: Pen) -> Iterator[Mark]:
    """A white rim parts it from a wall or a chasm."""
    yield Shape([outline], True, None, PAPER, pen.width(0.1, 1.3, 3))
    yield pen.paint(paint, [outline])


def token_marks(area: Area, spaces: Mapping[str, int], pen: Pen) -> Iterator[Mark]:
    for encounter in area.encounters:
        for group, letters in zip(encounter.groups, encounter.letters(), strict=True):
            across = max(1, spaces.get(group.creature, 1))
            for (x, y), letter in zip(group.at, letters, strict=False):
                yield from _token(letter, (x + across / 2, y + across / 2), across / 2 - 0.03, pen)


def _token(letter: str, at: Point, radius: float, pen: Pen) -> Iterator[Mark]:
    filled = pen.style.filled
    size = max(pen.points(SMALLEST_LETTER), min(radius * 1.4, pen.points(30)))
    label = Label(letter, at, size, PAPER if filled else pen.style.ink, "label", "bold")
    yield from _disc(circle(*at, radius), "solid", pen)
    if max(label_width(label), size * 0.8) <= radius * 1.85:
        yield label
