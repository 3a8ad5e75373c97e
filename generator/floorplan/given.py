"""A floor plan that the user brings: its goal, its sizes, and what already stands in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import shapely

from generator.floorplan.brief import Plan, Size
from generator.floorplan.geometry import block, floor_squares, squares_in
from generator.floorplan.grid import Square
from generator.floorplan.numbering import number_areas
from generator.floorplan.routes import Routes
from generator.floorplan.tracing import Fitting
from generator.model.dungeon import Area, Dungeon, Way
from generator.model.encounter import Point
from generator.model.props import Prop

SMALL, LARGE = 9, 30  # the least floor of each, in squares
COLUMN = 0.6  # of a square: it stands where grid lines cross, and leaves the squares round it free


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
