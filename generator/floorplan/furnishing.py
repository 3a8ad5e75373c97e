"""Putting props and creatures on an area's squares without blocking a door or crowding anyone out."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import shapely
import shapely.affinity

from generator.dice import Stream
from generator.floorplan.geometry import block, covered_by, doorway, floor_squares, squares_in
from generator.floorplan.grid import Square, flood
from generator.floorplan.spots import Ground, Order, arrangements
from generator.model.dungeon import Area, Way
from generator.model.encounter import Point
from generator.model.props import BRIDGES, LIGHTS, UNDERFOOT, Prop, PropKind

CLIPPED, FRINGE, ROOMY = 0.1, 0.2, 0.87  # of a square
NUMBER_CLEARANCE = 0.9  # squares from the middle of a room's number
SMALLEST_FOR_A_PATCH = 12  # squares


def _apron(way: Way) -> shapely.Polygon:
    """Returns the ground within a step of a doorway, straight through it."""
    assert way.span
    reach = shapely.LineString(way.span).buffer(1, cap_style="square")
    lane = shapely.affinity.scale(shapely.LineString(way.span), 9, 9).buffer(way.width / 2, cap_style="flat")
    apron = reach.intersection(lane)
    assert isinstance(apron, shapely.Polygon)
    return apron


class Furnisher:
    def __init__(self, area: Area, ways: Sequence[Way]) -> None:
        """The first of `ways` is the one that the party is likeliest to come in by."""
        self.area = area
        self.shape = shapely.Polygon(area.outline)
        self.floor = frozenset(floor_squares(area))
        # Part squares along slanting and curved walls can be walked through, though not stood in.
        self.fringe = frozenset(squares_in(self.shape, FRINGE)) - self.floor
        # A natural wall is drawn outside its outline, but a built one would cut through a prop.
        self.cramped = self.floor - set(squares_in(self.shape, ROOMY)) if area.walls == "masonry" else set()
        slim = [prop for prop in area.props if not covered_by(prop)]
        self.cramped = {*self.cramped, *(square for prop in slim for square in block(prop.at, (2, 2)))}
        self.doors = [self._inside(way) for way in ways if way.span]
        # The lane through a slanting door clips squares beside those that it opens on.
        self.cramped |= {square for way in ways if way.span for square in squares_in(_apron(way), CLIPPED)}
        self.occupants: list[int] = []  # each one's width in squares

    def _inside(self, way: Way) -> list[Square]:
        found = [square for square in squares_in(_apron(way), 0.3) if square in self.floor]
        middle = doorway(way).centroid
        return found or [
            min(sorted(self.floor), key=lambda square: math.dist(square, (middle.x - 0.5, middle.y - 0.5)))
        ]

    @property
    def thresholds(self) -> tuple[Square, ...]:
        return tuple(square for door in self.doors for square in door)

    def _covered(self, props: Iterable[Prop]) -> set[Square]:
        return {square for prop in props for square in covered_by(prop)}

    def _standing_room(self, props: Sequence[Prop]) -> set[Square]:
        return set(self.floor) - self._covered(prop for prop in props if prop.kind not in UNDERFOOT)

    def holds(self, widths: Sequence[int]) -> bool:
        return _packed(widths, self._standing_room(self.area.props)) is not None

    def _is_usable(self, props: Sequence[Prop]) -> bool:
        # A chasm can be jumped, but furniture must leave a way to every door and every square.
        walkable = self._standing_room([prop for prop in props if prop.kind not in ("chasm", "lava-chasm")])
        joined = bool(walkable) and walkable.issubset(flood([min(walkable)], walkable | self.fringe))
        # The room's number needs a clear patch too.
        bare = set(self.floor) - self._covered(props)
        patch = 2 if self.area.kind == "room" and len(self.floor) > SMALLEST_FOR_A_PATCH else 1
        fits = _packed([*self.occupants, 1], self._standing_room(props)) is not None
        landings = (self.floor & _landings(props)) - walkable
        return joined and not landings and fits and _packed([patch], bare) is not None

    def furnish(self, orders: Sequence[Order], stream: Stream) -> list[list[Prop]] | None:
        """Places every order or none, and returns the props of each."""
        props, placed = list(self.area.props), []
        for order in orders:
            free = self.floor - self._covered(props) - set(self.thresholds) - self.cramped
            ground = Ground(self.shape, self.floor, free, self.thresholds, props)
            found = next(
                (new for new in arrangements(ground, order, stream) if self._is_usable(props + new)), None
            )
            if found is None:
                return None
            props = props + found
            placed.append(found)
        self.area.props = props
        return placed

    def cut_chasm(self, kind: PropKind, breadth: int, crossing: PropKind | None, stream: Stream) -> bool:
        """From wall to wall, with a way out, if there is one, on the far side."""
        taken = self._covered(self.area.props).union(self.thresholds)
        for axis, band in stream.shuffled(self._bands(breadth)):
            near = flood(self.doors[0], set(self.floor | self.fringe) - band)
            beyond = self.floor - band - set(near)
            leads_on = len(self.doors) == 1 or not beyond.isdisjoint(self.thresholds)
            if band & taken or len(beyond) < 2 or not leads_on:
                continue
            xs, ys = zip(*band, strict=True)
            corner, size = [min(xs), min(ys)], [max(xs) - min(xs) + 1, max(ys) - min(ys) + 1]
            if len(band) != size[0] * size[1] or not self._reaches_the_walls(corner, size, axis):
                continue
            new = [
                Prop(
                    kind=kind,
                    at=(corner[0], corner[1]),
                    size=(size[0], size[1]),
                    facing="south" if axis else "east",
                )
            ]
            if crossing:
                corner[1 - axis] += size[1 - axis] // 2
                size[1 - axis] = 1
                new.append(
                    Prop(
                        kind=crossing,
                        at=(corner[0], corner[1]),
                        size=(size[0], size[1]),
                        facing=new[0].facing,
                    )
                )
            if self._is_usable(self.area.props + new):
                self.area.props += new
                return True
        return False

    def _bands(self, breadth: int) -> Iterator[tuple[int, set[Square]]]:
        for axis in (0, 1):
            for low in sorted({square[axis] for square in self.floor}):
                strip = {square for square in self.floor if low <= square[axis] < low + breadth}
                while strip:
                    band = set(flood([min(strip)], strip))
                    strip -= band
                    lengthwise = (
                        len({square[1 - axis] for square in band}) > 2 and self.area.kind == "passage"
                    )
                    if len({square[axis] for square in band}) == breadth and not lengthwise:
                        yield axis, band

    def _reaches_the_walls(self, corner: list[int], size: list[int], axis: int) -> bool:
        band = shapely.box(corner[0], corner[1], corner[0] + size[0], corner[1] + size[1])
        wider = shapely.affinity.scale(band, *((1.1, 1) if axis else (1, 1.1)))
        return bool(wider.intersection(self.shape).area - band.area < 0.01)

    def mark_trap(self, kind: PropKind) -> None:
        """Just inside the way in, where whoever opens the door would step."""
        steps = flood(self.doors[0], set(self.floor | self.fringe))
        free = sorted(self.floor - self._covered(self.area.props)) or sorted(self.floor)
        square = min(
            free, key=lambda at: (abs(steps.get(at, 99) - 1), math.dist(at, self.shape.centroid.coords[0]))
        )
        self.area.props.append(Prop(kind=kind, at=square, hidden=True))

    def stand(self, ranks: Sequence[int]) -> list[Point]:
        """A square for each occupant. Rank 0 stands nearest the way in, and rank 2 at the back."""
        free = self._standing_room(self.area.props)
        steps = flood(self.doors[0], set(self.floor | self.fringe))
        furthest = max(steps.values())
        middle = self.shape.centroid
        clutter = self._covered(self.area.props).union(self.thresholds)
        places: dict[int, Point] = {}
        for index in sorted(range(len(ranks)), key=lambda each: -self.occupants[each]):
            width, wanted = self.occupants[index], furthest * (0.35, 0.6, 0.85)[ranks[index]]
            merits = {
                corner: abs(steps.get(corner, 0) - wanted)
                + 0.5 * math.dist(corner, (middle.x - width / 2, middle.y - width / 2))
                + 4 * len(clutter.intersection(block(corner, (width, width))))
                for corner in sorted(free)
                if free.issuperset(block(corner, (width, width)))
            }
            if not merits:
                return list(_packed(self.occupants, self._standing_room(self.area.props)) or ())
            places[index] = min(merits, key=merits.__getitem__)
            free.difference_update(block(places[index], (width, width)))
        return [places[index] for index in range(len(ranks))]

    def place_number(self) -> None:
        """As near the middle as is clear of the props and the walls."""
        left, top, right, bottom = (round(side * 2) for side in self.shape.bounds)
        points = shapely.points(
            [(x / 2, y / 2) for x, y in product(range(left + 1, right), range(top + 1, bottom))]
        )
        points = points[shapely.contains(self.shape, points)]
        shown = [prop for prop in self.area.props if prop.kind not in LIGHTS or prop.kind == "lantern"]
        boxes = [
            shapely.box(*prop.at, prop.at[0] + prop.size[0], prop.at[1] + prop.size[1]) for prop in shown
        ]
        clearance = shapely.distance(points, shapely.GeometryCollection([self.shape.exterior, *boxes]))
        merit = 20 * clearance.clip(0, NUMBER_CLEARANCE) - 0.3 * shapely.distance(points, self.shape.centroid)
        best = points[merit.argmax()]
        self.area.number_at = (best.x, best.y)


def _landings(props: Iterable[Prop]) -> set[Square]:
    """The squares at the ends of bridges."""
    return {
        (x + step * (prop.facing in ("east", "west")), y + step * (prop.facing in ("north", "south")))
        for prop in props
        if prop.kind in BRIDGES
        for x, y in covered_by(prop)
        for step in (-1, 1)
    }


def _packed(widths: Sequence[int], free: set[Square]) -> list[Square] | None:
    """Largest first, each in the first place where it fits."""
    free, places = set(free), {}
    for index in sorted(range(len(widths)), key=lambda each: -widths[each]):
        size = (widths[index], widths[index])
        corner = next((square for square in sorted(free) if free.issuperset(block(square, size))), None)
        if corner is None:
            return None
        places[index] = corner
        free.difference_update(block(corner, size))
    return [places[index] for index in range(len(widths))]
