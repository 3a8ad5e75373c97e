"""Paints a plan from the rock up: hatching, floor, terrain, grid, props, walls and doors."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
import shapely
from shapely.affinity import translate

from generator.drawing.footprints import drawn_props
from generator.drawing.geometry import circle, grown, lines_of, noise, rectangle
from generator.drawing.hatching import hatching
from generator.drawing.plan import Plan, ground_of
from generator.drawing.sketch import Bounds, Clip, Line, Mark, Shape
from generator.drawing.styles import PAPER, Pen
from generator.drawing.symbols import painted, prop_copies
from generator.drawing.terrain import PATCHES, patches
from generator.drawing.ways import way_marks
from generator.model.dungeon import Area
from generator.model.props import BRIDGES, FLAT, LIGHTS, TERRAIN, TRAP_MARKS, Prop

LAYERS = (TERRAIN, BRIDGES, FLAT, (), LIGHTS, TRAP_MARKS)  # furniture takes the empty place
SMALLEST_GRID, SMALLEST_FURNITURE = 2.5, 4  # points to a square; any less prints as a blot


def paint_plan(
    plan: Plan, bounds: Bounds, pen: Pen, reach: float = 1, secrets: bool = True, gridded: bool = True
) -> list[Mark]:
    """`reach` scales the breadth of the hatching. Without `secrets`, secret ways have no symbol."""
    if plan.ground.is_empty:
        return []
    ground = lines_of(plan.ground)
    marked = [crossing for crossing in plan.crossings if secrets or not crossing.secret]
    return [
        *_rock(plan, bounds, pen, reach),
        Shape(ground, True, PAPER),
        Clip(ground, [*_shadow(plan, pen), *_pebbles(plan, pen)]),
        *(mark for area in plan.areas for mark in area_terrain(area, pen)),
        Clip(
            ground, list(grid(plan.ground.bounds, pen)) if gridded else []
        ),  # over water and chasms, where squares count most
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
