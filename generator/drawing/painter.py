"""Paints a plan from the rock up: hatching, floor, walls and what stands in it."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from generator.drawing.footprints import drawn_props
from generator.drawing.geometry import Figures, circle, grown, lines_of, noise, rectangle
from generator.drawing.plan import Plan, ground_of
from generator.drawing.sketch import Bounds, Clip, Line, Mark, Shape
from generator.drawing.styles import PAPER, Pen
from generator.drawing.symbols import painted, prop_copies
from generator.drawing.terrain import PATCHES, patches
from generator.drawing.ways import way_marks
from generator.model.dungeon import Area
from generator.model.props import BRIDGES, FLAT, LIGHTS, TERRAIN, TRAP_MARKS, Prop

PATCH = 0.62  # squares across
SMALLEST_PATCH = 4.4  # points; any finer prints as a smudge
FULL_PATCH, LARGEST_PATCH = 6.5, 26  # points; a smaller one has a stroke fewer, and a larger looks bare
NEIGHBOURS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
LAYERS = (TERRAIN, BRIDGES, FLAT, (), LIGHTS, TRAP_MARKS)  # furniture takes the empty place
SMALLEST_GRID, SMALLEST_FURNITURE = 2.5, 4  # points to a square; any less prints as a blot


def patch_size(pen: Pen) -> float:
    return max(min(PATCH, pen.points(LARGEST_PATCH)), math.ceil(pen.points(SMALLEST_PATCH) * 10) / 10)


def hatching(walls: BaseGeometry, ground: BaseGeometry, bounds: Bounds, pen: Pen, reach: float) -> list[Line]:
    """Strokes that stray onto the ground are left for the floor to cover."""
    patch = patch_size(pen)
    left, top, right, bottom = (math.floor(side / patch) for side in grown(bounds, patch))
    columns, rows = (axis.ravel() for axis in np.mgrid[left : right + 1, top : bottom + 1].astype(np.float64))
    centres = _centres(columns, rows) * patch
    shapely.prepare([walls, ground])
    limits = (0.5 + 0.3 * noise(columns, rows, 6)) * reach * pen.style.reach
    limits[shapely.contains_xy(ground, *centres.T)] = patch * 0.3
    near = shapely.dwithin(walls, shapely.points(centres), limits)  # type: ignore[call-overload]
    count = pen.style.strokes if patch >= pen.points(FULL_PATCH) else min(3, pen.style.strokes)
    strokes: list[Line] = (_strokes(columns[near], rows[near], count) * patch).tolist()
    return strokes


def _centres(columns: Figures, rows: Figures) -> Figures:
    return np.column_stack([columns + 0.7 * noise(columns, rows, 4), rows + 0.7 * noise(columns, rows, 5)])


def _strokes(columns: Figures, rows: Figures, count: int) -> Figures:
    """Clipping against the bisectors with eight neighbours gives Voronoi cells without building any."""
    centres = _centres(columns, rows)
    angles = (noise(columns, rows, 7) * 0.3 + columns * 0.5 + rows * 0.37) * math.pi
    along = np.column_stack([np.cos(angles), np.sin(angles)])[:, None]
    offsets = along[..., ::-1] * (1, -1) * ((np.arange(count) + 0.5) / count - 0.5)[:, None] * 1.04
    starts, ends = np.full((len(centres), count), -0.75), np.full((len(centres), count), 0.75)
    for east, south in NEIGHBOURS:
        apart = (_centres(columns + east, rows + south) - centres)[:, None]
        room = (apart**2).sum(-1) * 0.475 - (offsets * apart).sum(-1)
        rate = (along * apart).sum(-1) + 1e-9
        ends = np.where(rate > 0, np.minimum(ends, room / rate), ends)
        starts = np.where(rate < 0, np.maximum(starts, room / rate), starts)
    tips = [centres[:, None] + offsets + along * distance[..., None] for distance in (starts, ends)]
    return np.asarray(np.stack(tips, axis=2)[ends - starts > 0.15])


def paint_plan(
    plan: Plan,
    bounds: Bounds,
    pen: Pen,
    reach: float = 1,
    secrets: bool = True,
    gridded: bool = True,
    tints: Iterable[Mark] = (),
    flow: Iterable[Mark] = (),
) -> list[Mark]:
    """`reach` scales the breadth of the hatching. Without `secrets`, secret ways have no symbol.

    `tints` go under everything on the floor, and `flow` under its furniture and doors."""
    if plan.ground.is_empty:
        return []
    ground = lines_of(plan.ground)
    marked = [crossing for crossing in plan.crossings if secrets or not crossing.secret]
    return [
        *_rock(plan, bounds, pen, reach),
        Shape(ground, True, PAPER),
        Clip(ground, [*tints, *_shadow(plan, pen), *_pebbles(plan, pen)]),
        *(mark for area in plan.areas for mark in area_terrain(area, pen)),
        Clip(
            ground, list(grid(plan.ground.bounds, pen)) if gridded else []
        ),  # over water and chasms, where squares count most
        *flow,
        *(mark for area in plan.areas for mark in _furnishings(area, pen)),
        Shape(lines_of(plan.walls), stroke=pen.style.ink, width=pen.wall),
        *(mark for crossing in marked for mark in way_marks(crossing, pen)),
    ]


def _rock(plan: Plan, bounds: Bounds, pen: Pen, reach: float) -> Iterator[Mark]:
    if pen.style.rock == "solid":
        yield Shape([rectangle(*bounds)], True, pen.style.ink)
        return
    # Hatching stops short of the plan's open ends, where it would leave stray strokes.
    marks, walls = [], plan.walls.difference(plan.unseen.buffer(plan.stub - 0.05, quad_segs=2))
    if pen.style.shadow != PAPER:
        marks.append(Shape(lines_of(walls), stroke=pen.style.shadow, width=0.8 * reach))
    strokes = hatching(walls, plan.ground, bounds, pen, reach)
    marks.append(Shape(strokes, stroke=pen.style.hatch, width=pen.fine))
    yield Clip([rectangle(*grown(bounds, 3)), *lines_of(plan.unseen)], marks)


def _shadow(plan: Plan, pen: Pen) -> Iterator[Mark]:
    if pen.style.shadow != PAPER:
        yield Shape(lines_of(translate(plan.walls, 0.13, 0.13)), stroke=pen.style.shadow, width=0.27)


def grid(bounds: Bounds, pen: Pen) -> Iterator[Mark]:
    if pen.scale < SMALLEST_GRID:
        return
    left, top, right, bottom = (math.floor(side) for side in grown(bounds, 1))
    lines: list[Line] = [[(x, top), (x, bottom)] for x in range(left, right + 1)]
    lines += [[(left, y), (right, y)] for y in range(top, bottom + 1)]
    dotted = pen.style.rock == "hatched" and pen.scale > 5
    yield Shape(lines, stroke=pen.style.grid, width=pen.fine * 0.85, dash=(0.1, 0.1) if dotted else ())


def _pebbles(plan: Plan, pen: Pen) -> Iterator[Mark]:
    """Grit along the foot of the walls, too small to be taken for rubble."""
    if pen.style.shadow == PAPER or pen.scale < 7:
        return
    left, top, right, bottom = map(math.floor, plan.ground.bounds)
    x, y = (axis.ravel() for axis in np.mgrid[left : right + 1, top : bottom + 1])
    spots = np.column_stack([x + noise(x, y, 11), y + noise(x, y, 12), 0.04 + 0.05 * noise(x, y, 13)])
    spots = spots[(noise(x, y, 14) < 0.3) & shapely.contains_xy(plan.ground, spots[:, 0], spots[:, 1])]
    spots = spots[shapely.dwithin(plan.walls, shapely.points(spots[:, :2]), 0.45)]
    stones = [circle(east, south, size, size * 0.8, 5) for east, south, size in spots.tolist()]
    yield Shape(stones, True, PAPER, pen.style.deep, pen.fine * 0.8)


def in_layers(props: Iterable[Prop]) -> list[Prop]:
    def layer(prop: Prop) -> int:
        return max(
            (rank for rank, kinds in enumerate(LAYERS) if prop.kind in kinds), default=LAYERS.index(())
        )

    return sorted((prop for prop in props if prop.kind not in PATCHES), key=layer)


def area_terrain(area: Area, pen: Pen) -> Iterator[Mark]:
    if marks := list(patches(area.props, ground_of(area), pen)):
        yield Clip(lines_of(ground_of(area)), marks)


def _furnishings(area: Area, pen: Pen) -> Iterator[Mark]:
    if pen.scale < SMALLEST_FURNITURE:
        return
    marks = [
        mark
        for prop in in_layers(drawn_props(area))
        for parts in prop_copies(prop)
        for mark in painted(parts, pen)
    ]
    marks += [hidden_mark(prop, pen) for prop in area.props if prop.hidden and prop.kind not in TRAP_MARKS]
    if marks:
        yield Clip(lines_of(ground_of(area)), marks)


def hidden_mark(prop: Prop, pen: Pen) -> Mark:
    (x, y), (wide, deep) = prop.at, prop.size
    frame = rectangle(*grown((x, y, x + wide, y + deep), -0.04))
    return Shape([frame], True, None, pen.style.accent, pen.fine * 2, (0.16, 0.16))
