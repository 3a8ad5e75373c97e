"""From a rolled chamber to a room of the size that is wanted."""

import math
from dataclasses import dataclass, replace

import shapely
import shapely.affinity

from generator.dice import Stream
from generator.floorplan.brief import Fabric, Size
from generator.floorplan.chambers.lattice import is_slanted
from generator.floorplan.chambers.outlines import hollow, masonry_outline
from generator.floorplan.chambers.rolls import Chamber, Figure
from generator.floorplan.chambers.shapes import Shape, room_shape
from generator.floorplan.geometry import squares_in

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
