"""The floor that a prop's drawing covers."""

from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.plan import ground_of
from generator.drawing.symbols import prop_copies
from generator.drawing.terrain import PATCHES
from generator.model.dungeon import Area
from generator.model.props import Prop

TRIMS = (0.12, 0.24, 0.36, 0.48)  # squares


def footprint(prop: Prop) -> BaseGeometry:
    """For a light, this is little of its square."""
    copies = () if prop.kind in PATCHES else prop_copies(prop)
    points = [point for parts in copies for part in parts for line in part.lines for point in line]
    return shapely.linestrings(points).convex_hull if points else _squares(prop)


def _squares(prop: Prop) -> BaseGeometry:
    (x, y), (wide, deep) = prop.at, prop.size
    return shapely.box(x, y, x + wide, y + deep)


def drawn_props(area: Area) -> list[Prop]:
    """Where a slanting or curved wall cuts the corner of a square, what stands there draws back from it."""
    room = ground_of(area).buffer(0.03)
    return [
        prop if prop.kind in PATCHES or room.covers(_squares(prop)) else _tucked(prop, room)
        for prop in area.props
    ]


def _tucked(prop: Prop, room: BaseGeometry) -> Prop:
    (x, y), (wide, deep) = prop.at, prop.size
    smaller = (
        prop.model_copy(
            update={"at": (x + east * trim, y + south * trim), "size": (wide - trim, deep - trim)}
        )
        for trim in TRIMS
        for east, south in product((0, 1), repeat=2)
    )
    return next((tried for tried in (prop, *smaller) if room.covers(footprint(tried))), prop)
