"""From a rolled chamber to a room's size and outline."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from generator.dice import Stream
from generator.floorplan.brief import Fabric, Size
from generator.floorplan.chambers.rolls import Chamber, Figure
from generator.floorplan.chambers.shapes import Node, Shape, is_slanted, one_piece, room_shape
from generator.floorplan.geometry import squares_in

ARC = 12  # sides to a quarter circle
EXTRA_WIDTH = 0.5  # a winding tunnel needs it to hold whole squares
# How strongly the wall swells two, three, four and more times on its way round.
LOBES: dict[Fabric, tuple[float, ...]] = {"cave": (0.1, 0.17, 0.11, 0.1, 0.04, 0.05), "burrow": (0.07, 0.08)}
SMALL, LARGE = 14, 44  # the least floor area of each, in squares
CUPBOARD = 4  # whole squares in the very least room
WHOLE = 0.77  # of a square, so that it still counts once the outline is rounded
POLYGONS = {5: "pentagon", 6: "hexagon", 8: "octagon", 10: "decagon", 12: "dodecagon"}
# Squares added across and deep, for the floor that a figure loses from its box.
ALLOWANCE: dict[Figure, tuple[int, int]] = {
    "triangle": (3, 2),
    "trapezoid": (2, 0),
    "parallelogram": (2, 0),
    "polygon": (1, 1),
    "circle": (1, 1),
    "ellipse": (2, 0),
    "irregular": (2, 2),
}


def masonry_outline(chamber: Chamber, stream: Stream) -> shapely.Polygon:
    across, deep = max(chamber.width, chamber.length), min(chamber.width, chamber.length)
    if chamber.figure == "polygon":
        return one_piece(_polygon(across, deep, chamber.sides))
    return one_piece(_FIGURES[chamber.figure](across, deep, stream))


def _rectangle(across: int, deep: int, stream: Stream) -> BaseGeometry:
    return shapely.box(0, 0, across, deep)


def _ellipse(across: int, deep: int, stream: Stream) -> BaseGeometry:
    disc = shapely.Point(1, 1).buffer(1, quad_segs=ARC)
    return shapely.affinity.scale(disc, across / 2, deep / 2, origin=(0, 0))


def _triangle(across: int, deep: int, stream: Stream) -> BaseGeometry:
    apex = 0 if across == deep else across / 2
    return shapely.Polygon([(apex, 0), (across, deep), (0, deep)])


def _trapezoid(across: int, deep: int, stream: Stream) -> BaseGeometry:
    if across - deep >= 3 and stream.chance(0.4):  # one side at 45 degrees, which can take a door
        return shapely.Polygon([(0, 0), (across - deep, 0), (across, deep), (0, deep)])
    inset = min(deep, (across + 1) // 4) or 0.5
    return shapely.Polygon([(inset, 0), (across - inset, 0), (across, deep), (0, deep)])


def _parallelogram(across: int, deep: int, stream: Stream) -> BaseGeometry:
    lean = deep if across - deep >= 5 else max(1, across // 4)
    figure = shapely.Polygon([(lean, 0), (across, 0), (across - lean, deep), (0, deep)])
    return shapely.affinity.scale(figure, stream.pick((1, -1)), 1)


def _polygon(across: int, deep: int, sides: int) -> BaseGeometry:
    if sides == 8 or (sides == 6 and across - deep >= 3):
        cut = deep / 2 if sides == 6 else round(deep * 0.29) or 0.3
        top = [(0, cut), (cut, 0), (across - cut, 0), (across, cut)]
        return shapely.MultiPoint(top + [(x, deep - y) for x, y in top]).convex_hull
    if sides == 5:  # its two upper walls at 45 degrees
        inset, eaves = max(1, round(across / 6)), min(across / 2, deep - 1)
        return shapely.Polygon(
            [(across / 2, 0), (across, eaves), (across - inset, deep), (inset, deep), (0, eaves)]
        )
    turns = [math.tau * (corner + 0.5) / sides for corner in range(max(3, sides))]
    figure = shapely.Polygon([(math.sin(turn), math.cos(turn)) for turn in turns])
    left, top_edge, right, bottom = figure.bounds
    figure = shapely.affinity.translate(figure, -left, -top_edge)
    return shapely.affinity.scale(figure, across / (right - left), deep / (bottom - top_edge), origin=(0, 0))


def _irregular(across: int, deep: int, stream: Stream) -> BaseGeometry:
    whole = shapely.box(0, 0, across, deep)
    if deep < 4:
        return whole - shapely.box(0, 0, across // 2, deep // 2)
    notch, radius = max(1, deep // 4), (deep - 2) / 2
    corners = shapely.points([(0, 0), (0, deep), (across, 0), (across, deep)])
    notches = shapely.buffer(corners, notch, cap_style="square")
    apse = shapely.Point(across - radius, deep / 2).buffer(radius, quad_segs=ARC)
    bow = shapely.Point(across - deep / 2, deep / 2).buffer(deep / 2, quad_segs=ARC)
    choices: list[BaseGeometry] = [
        whole - shapely.union_all(notches),  # a cross
        whole
        - shapely.box(0, 0, notch + 1, notch)
        - shapely.box(across - notch - 1, 0, across, notch),  # a T
        whole - shapely.box(0, 0, across // 2, deep // 2),  # an L
        shapely.box(0, 0, math.ceil(across - radius), deep) | apse,
        shapely.box(0, 0, across - deep / 2, deep) | bow,
        whole
        - shapely.union_all(shapely.buffer(corners, notch + 0.5 * (deep > 5), quad_segs=6)),  # scalloped
    ]
    return stream.pick(choices)


_FIGURES: dict[Figure, Callable[[int, int, Stream], BaseGeometry]] = {
    "triangle": _triangle,
    "trapezoid": _trapezoid,
    "parallelogram": _parallelogram,
    "rectangle": _rectangle,
    "square": _rectangle,
    "circle": _ellipse,
    "ellipse": _ellipse,
    "irregular": _irregular,
}


def hollow(chamber: Chamber, fabric: Fabric, stream: Stream) -> shapely.Polygon:
    """Returns a natural room. It has one radius for each bearing, so its wall cannot cross itself."""
    across, deep = chamber.width / 2, chamber.length / 2
    turns = np.linspace(0, math.tau, max(20, round((across + deep) * 4.5)), endpoint=False)
    swell = np.ones_like(turns)
    wildness = {"irregular": 1.5, "circle": 0.5, "ellipse": 0.6}.get(chamber.figure, 1)
    for times, strength in enumerate(LOBES[fabric], 2):
        phase, share = stream.fraction() * math.tau, 0.4 + 0.8 * stream.fraction()
        swell += wildness * strength * share * np.sin(times * turns + phase)
    if fabric == "cave":
        swell += [(stream.fraction() - 0.5) * 0.9 / (across + deep) for _ in turns]
    swell = swell.clip(0.5, None)
    figure = shapely.Polygon(np.column_stack([across * swell * np.cos(turns), deep * swell * np.sin(turns)]))
    return shapely.affinity.rotate(figure, stream.between(0, 179), origin=(0, 0))


def tunnel(nodes: Sequence[Node], fabric: Fabric, width: int, stream: Stream) -> BaseGeometry:
    """Returns a natural passage, which wanders from its nodes but leaves each end straight."""
    line = shapely.LineString(nodes)
    shares = np.linspace(0, 1, max(3, round(line.length * 2) + 1))
    points = shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True))
    for _ in range(6):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    along = np.gradient(points, axis=0)
    across = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None]
    bends = max(1, round(line.length / 4))
    sway = stream.pick((1, -1)) * min(1.1, line.length / 7) * (0.6 + 0.4 * stream.fraction())
    points += across * (sway * np.sin(math.pi * shares) * np.sin(math.pi * bends * shares))[:, None]
    radius = (width + EXTRA_WIDTH) / 2
    tube = shapely.LineString(points).buffer(radius, quad_segs=4)
    if fabric == "burrow":
        return tube
    pockets = [
        shapely.Point(points[at] + across[at] * (stream.fraction() - 0.5) * 1.3).buffer(
            radius * (0.8 + 0.5 * stream.fraction()), quad_segs=2
        )
        for at in range(2, len(points) - 2, 3)
    ]
    return shapely.union_all([tube, *pockets])


@dataclass(frozen=True)
class Room:
    chamber: Chamber
    shape: Shape

    @property
    def size(self) -> Size:
        return size_of(self.shape.floor)

    @property
    def word(self) -> str:
        chamber = self.chamber
        if self.shape.fabric != "masonry":
            return "irregular" if self.shape.fabric == "cave" else "rounded"
        if chamber.figure == "polygon":
            return POLYGONS.get(chamber.sides, "polygon")
        even = {"rectangle": "square", "ellipse": "circle"} if chamber.length == chamber.width else {}
        return even.get(chamber.figure, chamber.figure)


def size_of(floor: shapely.Polygon) -> Size:
    return "tiny" if floor.area < SMALL else "small" if floor.area < LARGE else "large"


def enlarged(chamber: Chamber, fabric: Fabric) -> Chamber:
    """As printed, most rooms are too small to fight in. Only the very smallest stay as cupboards."""
    deep, across = sorted((chamber.length, chamber.width))
    if across <= 3 and (deep == 1 or (deep == 2 and not chamber.exits)):
        return replace(chamber, length=deep + 1, width=3, exits=0)
    more = ALLOWANCE.get(chamber.figure, (0, 0)) if fabric == "masonry" else (2, 1)
    return replace(
        chamber, width=round(across * 1.1 + 2.4) + more[0], length=max(4, round(deep * 1.1 + 2.4)) + more[1]
    )


def build_room(
    chamber: Chamber,
    fabric: Fabric,
    door_width: int,
    stream: Stream,
    sizes: tuple[Size, ...] = ("tiny", "small", "large"),
    squares: int = CUPBOARD,
) -> Room:
    """Grown or shrunk as little as gives it a doorway, one of the `sizes` and so many whole squares."""
    deep, across = sorted((chamber.length, chamber.width))
    least = math.isqrt(squares - 1)
    for attempt in range(200):
        fitted = _proportioned(replace(chamber, length=max(deep, least), width=across), fabric, door_width)
        floor = _floor(fitted, fabric, door_width, stream)
        size, on_grid = size_of(floor), shapely.affinity.translate(floor, *[door_width % 2 / 2] * 2)
        if size == "large" and size not in sizes:
            deep, across = sorted((deep, across - 1))
            continue
        if size in sizes and (floor.area > 2 * squares + 8 or len(squares_in(on_grid, WHOLE)) >= squares):
            shape = room_shape(floor, fabric, door_width)
            if any(not is_slanted(heading) for heading in shape.central_ports):
                return Room(fitted, shape)
        deep, across = sorted((deep + 1, across))
        if attempt > 20:  # this figure steps over the size that is wanted
            chamber = replace(chamber, figure="rectangle")
    raise AssertionError("a rectangle comes in every size")


def _proportioned(chamber: Chamber, fabric: Fabric, door_width: int) -> Chamber:
    """Even sides for regular figures, and walls whose middles can take a door."""
    deep, across, figure = *sorted((chamber.length, chamber.width)), chamber.figure
    if fabric == "masonry":
        if figure in ("square", "circle") or (figure == "polygon" and chamber.sides not in (6, 8)):
            deep = across = (deep + across + 1) // 2
        if figure in ("circle", "ellipse", "polygon", "irregular") and deep > 2:
            deep += (deep - door_width) % 2
        if figure not in ("rectangle", "square", "parallelogram") and across > 2:
            across = max(deep, across + (across - door_width) % 2)
    return replace(chamber, length=deep, width=across)


def _floor(chamber: Chamber, fabric: Fabric, door_width: int, stream: Stream) -> shapely.Polygon:
    if fabric != "masonry":
        return hollow(chamber, fabric, stream)
    shift = door_width % 2 / 2
    return shapely.affinity.translate(masonry_outline(chamber, stream), -shift, -shift)
