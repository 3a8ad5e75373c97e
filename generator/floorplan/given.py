"""A floor plan that the user brings, traced from its rectangles of floor and their doorways."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import shapely
import shapely.affinity

from generator.floorplan.brief import Plan, Size
from generator.floorplan.geometry import block, floor_squares, squares_in
from generator.floorplan.grid import Square
from generator.floorplan.numbering import number_areas
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area, Dungeon, Entrance, Link, Way, WayKind
from generator.model.encounter import Point
from generator.model.props import Prop

Fitting = Literal[
    "open", "archway", "door", "double", "barred", "secret", "portcullis", "steps", "way-in", "way-down"
]
KINDS: dict[Fitting, WayKind] = {
    "open": "opening",
    "archway": "opening",
    "portcullis": "portcullis",
    "steps": "stairs",
    "way-in": "stairs",
    "way-down": "stairs",
}
STRADDLE = 0.25  # of a square, each side of an edge that two areas share
SMALL, LARGE = 9, 30  # the least floor of each, in squares
COLUMN = 0.6  # of a square: it stands where grid lines cross, and leaves the squares round it free


@dataclass(frozen=True)
class Slab:
    """A room, or a stretch of passage if it is one square wide."""

    corner: Square
    size: Square
    is_round: bool = False

    @property
    def is_room(self) -> bool:
        return min(self.size) > 1

    def shape(self) -> shapely.Polygon:
        (x, y), (across, down) = self.corner, self.size
        if not (self.is_round and self.is_room):
            return shapely.box(x, y, x + across, y + down)
        circle = shapely.Point(x + across / 2, y + down / 2).buffer(0.5, quad_segs=10)
        return shapely.affinity.scale(circle, across, down)


@dataclass(frozen=True)
class Gap:
    """A square of wall that has been cut through. Steps go down along `heading`."""

    square: Square
    heading: Square
    fitting: Fitting

    @property
    def ends(self) -> tuple[Square, Square]:
        (x, y), (east, south) = self.square, self.heading
        return (x - east, y - south), (x + east, y + south)

    @property
    def flanks(self) -> tuple[Square, Square]:
        return Gap(self.square, self.heading[::-1], self.fitting).ends

    def leads_to_floor(self, floor: Container[Square], gaps: Mapping[Square, "Gap"]) -> bool:
        """Straight ahead or behind, through any gaps that lie the same way."""
        for end in (0, 1):
            ahead = Gap(self.ends[end], self.heading, self.fitting)
            while ahead.square in gaps and set(gaps[ahead.square].ends) == set(ahead.ends):
                ahead = Gap(ahead.ends[end], self.heading, self.fitting)
            if ahead.square in floor and ahead.square not in gaps:
                return True
        return False


@dataclass(frozen=True)
class _Join:
    near: Square
    far: Square
    fitting: Fitting = "open"
    gap: Gap | None = None  # without one the two squares touch
    width: int = 1  # eastwards or southwards from them


@dataclass
class Tracing:
    """An area's id is the index of one of its slabs."""

    areas: list[Area] = field(default_factory=list)
    ways: list[tuple[Way, Fitting]] = field(default_factory=list)


def trace(slabs: Sequence[Slab], gaps: Sequence[Gap]) -> Tracing:
    """Nothing may overlap. A gap with floor at only one end leads outside."""
    return _Tracer(slabs, gaps).trace()


class _Tracer:
    def __init__(self, slabs: Sequence[Slab], gaps: Sequence[Gap]) -> None:
        self.slabs = list(slabs)
        self.gaps = {gap.square: gap for gap in gaps}
        self.owner = {at: index for index, slab in enumerate(slabs) for at in block(slab.corner, slab.size)}
        self.hung = self._part_chained_gaps()
        self.shapes = {index: slab.shape() for index, slab in enumerate(self.slabs)}

    def trace(self) -> Tracing:
        joins = [_Join(*gap.ends, gap.fitting, gap) for gap in self.gaps.values()] + list(self._abutments())
        ways = [(self._way(join), join.fitting) for join in self._merge_passages(joins)]
        areas = [
            Area(
                id=str(index),
                kind="room" if self.slabs[index].is_room else "passage",
                outline=[_rounded(at) for at in shape.exterior.simplify(0).coords[:-1]],
            )
            for index, shape in self.shapes.items()
        ]
        return Tracing(areas, ways)

    def _part_chained_gaps(self) -> dict[frozenset[Square], Fitting]:
        """A link needs an area at each end, so one of two gaps in a row becomes floor, with its door."""
        hung: dict[frozenset[Square], Fitting] = {}
        while chained := [
            (gap, end)
            for gap in self.gaps.values()
            for end, other in (gap.ends, gap.ends[::-1])
            if end in self.owner and other in self.gaps
        ]:
            gap, end = min(chained, key=lambda pair: pair[0].fitting != "open")
            hung[frozenset((gap.square, end))] = self.gaps.pop(gap.square).fitting
            self.owner[gap.square] = len(self.slabs)
            self.slabs.append(Slab(gap.square, (1, 1)))
        return hung

    def _abutments(self) -> Iterator[_Join]:
        edges = defaultdict(list)
        for (x, y), index in sorted(self.owner.items()):
            for beside in ((x + 1, y), (x, y + 1)):
                if self.owner.get(beside, index) != index:
                    edges[index, self.owner[beside]].append(((x, y), beside))
        for pair, run in edges.items():
            if any(self.slabs[index].is_round for index in pair):
                run = [run[len(run) // 2]]  # a curve touches at one place
            yield _Join(*run[0], self.hung.get(frozenset(run[0]), "open"), width=len(run))

    def _merge_passages(self, joins: Sequence[_Join]) -> list[_Join]:
        """Returns the joins that remain. No passage may close on itself, as an outline has no holes."""
        kept = []
        for join in joins:
            one, other = self.owner.get(join.near), self.owner.get(join.far)
            if one is None or other is None or not self._merge(join, one, other, joins):
                kept.append(join)
        return kept

    def _merge(self, join: _Join, one: int, other: int, joins: Sequence[_Join]) -> bool:
        if join.fitting != "open" or self.slabs[one].is_room or self.slabs[other].is_room:
            return False
        if join.gap and any(square in self.owner for square in join.gap.flanks):
            return False
        if sum({self.owner.get(each.near), self.owner.get(each.far)} == {one, other} for each in joins) > 1:
            return False
        between = [join.gap.square] if join.gap else []
        parts = [self.shapes[one], self.shapes[other], *(Slab(at, (1, 1)).shape() for at in between)]
        whole = shapely.union_all(parts)
        if not isinstance(whole, shapely.Polygon) or whole.interiors:
            return False
        self.shapes[one] = whole
        del self.shapes[other]
        taken = [square for square, index in self.owner.items() if index == other]
        self.owner.update(dict.fromkeys([*taken, *between], one))
        return True

    def _way(self, join: _Join) -> Way:
        near, far = (join.near, join.far) if join.far in self.owner else (join.far, join.near)
        kind = KINDS.get(join.fitting, "door")
        span = (self._end(near, far, join), self._end(far, near, join))
        secret = join.fitting == "secret"
        if near not in self.owner:
            descends = join.fitting == "way-down"
            return Entrance(area=str(self.owner[far]), kind=kind, span=span, secret=secret, descends=descends)
        ends = {"from": str(self.owner[near]), "to": str(self.owner[far])}
        return Link.model_validate(ends | {"kind": kind, "span": span, "width": join.width, "secret": secret})

    def _end(self, square: Square, opposite: Square, join: _Join) -> Point:
        """Where the way meets the floor of `square`."""
        apart = 2 if join.gap else 1
        east, south = (opposite[0] - square[0]) / apart, (opposite[1] - square[1]) / apart
        aside, ahead = (join.width - 1) / 2, 0.5 if join.gap else 0.5 - STRADDLE
        x = square[0] + 0.5 + east * ahead + abs(south) * aside
        y = square[1] + 0.5 + south * ahead + abs(east) * aside
        if square not in self.owner or not self.slabs[self.owner[square]].is_round:
            return x, y
        index = self.owner[square]
        reach = max(self.slabs[index].size)
        inside = self.shapes[index] & shapely.LineString([(x, y), (x - east * reach, y - south * reach)])
        return _rounded(shapely.shortest_line(inside, shapely.Point(x, y)).coords[0])


def _rounded(point: tuple[float, ...]) -> Point:
    return round(point[0], 2), round(point[1], 2)


@dataclass(eq=False)
class Given:
    """Its words are the user's own, with no markup. Stocking changes `plan`, so it serves one adventure."""

    file_name: str
    plan: Plan
    ways: list[tuple[Way, Fitting]]
    title: str = ""
    story: str = ""
    notes: dict[str, list[str]] = field(default_factory=dict)  # by area id

    def open_rooms(self, size: Size | None = None) -> list[str]:
        """Those that can be reached with no secret door found."""
        reached = Routes(self.plan.dungeon).in_the_open()
        return [room for room, its in self.plan.sizes.items() if room in reached and size in (None, its)]


def settle(dungeon: Dungeon, ending: str | None) -> Plan:
    """Chooses the goal and numbers the areas. There must be a room, and a way to every area."""
    routes = Routes(dungeon)
    squares = {room.id: len(floor_squares(room)) for room in dungeon.rooms()}
    depths = routes.depths()

    def merit(room: str) -> tuple[int, bool, int, int]:
        return min(squares[room], SMALL), room == ending, depths[room], squares[room]

    reached = routes.in_the_open()
    dungeon.goal = max([room for room in squares if room in reached] or squares, key=merit)
    if dungeon.goal not in reached:
        # Every room is hidden, so the secret doors on the way to one must be plain.
        arrivals = routes.walk()
        for link in filter(None, (arrivals[area] for area in routes.route(dungeon.goal))):
            link.secret = False
    ids = number_areas(dungeon)
    counts = {ids[room]: count for room, count in squares.items()}
    sizes = {room.id: size_of(counts[room.id]) for room in dungeon.rooms()}
    return Plan(dungeon, sizes, clearances=dict.fromkeys(sizes, "medium"))


def size_of(squares: int) -> Size:
    return "large" if squares >= LARGE else "small" if squares >= SMALL else "tiny"


def nearest_areas(dungeon: Dungeon, points: Iterable[Point]) -> list[Area]:
    areas = list(dungeon.areas().values())
    tree = shapely.STRtree([shapely.Polygon(area.outline) for area in areas])
    return [areas[int(min(tree.query_nearest(shapely.Point(point))))] for point in points]


def raise_columns(dungeon: Dungeon, columns: Iterable[Point]) -> None:
    """Any that stands in rock is left out."""
    points = list(dict.fromkeys(columns))
    for (x, y), area in zip(points, nearest_areas(dungeon, points), strict=True):
        if shapely.contains_xy(shapely.Polygon(area.outline), x, y):
            corner = (round(x - COLUMN / 2, 2), round(y - COLUMN / 2, 2))
            area.props.append(Prop(kind="pillar", at=corner, size=(COLUMN, COLUMN)))


def flood_squares(dungeon: Dungeon, water: Iterable[Square]) -> None:
    """Lays the water as few rectangles, each within one area."""
    wet = set(water)
    for area in dungeon.areas().values() if wet else ():
        left = wet.intersection(squares_in(shapely.Polygon(area.outline), 0.2))
        while left:
            corner, size = min(left), (1, 1)
            for east, south in ((1, 0), (0, 1)):
                while left.issuperset(block(corner, larger := (size[0] + east, size[1] + south))):
                    size = larger
            left.difference_update(block(corner, size))
            area.props.append(Prop(kind="water", at=corner, size=size))
