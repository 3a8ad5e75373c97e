"""Finding a place for one more room beside an area: on a grid, on a route map, or among cards."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import shapely

from generator.dice import Stream
from generator.floorplan.brief import Size
from generator.floorplan.geometry import block, doorway, floor_squares, threshold
from generator.floorplan.grid import Square, back, step
from generator.floorplan.routes import compass, exits_of
from generator.floorplan.sites import FURTHEST, crowd, sites_on
from generator.floorplan.spots import STEPS
from generator.floorplan.tabletop import EXIT_WIDTH, card_outline, wall_at, way_out
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link, Way
from generator.model.encounter import CARD_SQUARES, Point, Tabletop
from generator.model.props import UNDERFOOT, Direction

# Squares along the wall that the door is in, and back from it.
SHAPES: dict[Size, tuple[Square, ...]] = {
    "tiny": ((3, 2), (2, 3), (2, 2)),
    "small": ((5, 5), (5, 4), (4, 5), (4, 4), (5, 3), (3, 5), (4, 3), (3, 4), (3, 3)),
    "large": ((7, 6), (6, 7), (6, 6), (8, 5), (5, 8), (6, 5), (5, 6)),
}
CARD_QUARTERS: dict[Size, Point] = {"tiny": (2, 2), "small": (3, 3), "large": (4, 4)}
ROCK = 0.9  # squares that are left between two floors
MAX_REACH = 8  # squares from the wall to the room
MAX_SLANT = 0.6  # squares by which one jamb of a door may stand behind the other
CHAMFER = 0.7  # squares off each corner of a natural room
# What counts against a place: a wall that already has a way out, each square of the way there, and each
# square of the room that makes the map larger.
SHARED_WALL, FURTHER, OUTSIDE = 100, 10, 0.25
PASSABLE = UNDERFOOT.difference(("deep-water", "fire", "torch", "mural", "tapestry", "chains"))


@dataclass(frozen=True)
class Annex:
    """A bare room, and the way to it."""

    area: Area
    link: Link
    centre: Point | None = None  # of its card
    spare_exit: Entrance | None = None  # of its card, which needs one each way to join any other


class _Door(NamedTuple):
    side: Direction
    wall: Point  # where it leaves the area
    beyond: Point  # the middle of the first grid line that is not inside the wall


@dataclass(frozen=True)
class Surveyor:
    """Looks on some `sides` of `host` for a place for a room. Each method returns the best, if any."""

    dungeon: Dungeon
    host: Area
    sides: Sequence[Direction]
    new_id: str
    stream: Stream

    @property
    def floor(self) -> Floor:
        return self.dungeon.floors[self.dungeon.floor_numbers()[self.host.id] - 1]

    @property
    def ways(self) -> list[Way]:
        """Every way on the floor that is drawn."""
        ids = {area.id for area in self.floor.areas}
        ways: list[Way] = [way for way in self.dungeon.entrances if way.area in ids]
        ways += [link for link in self.dungeon.links if ids & {link.source, link.target}]
        return [way for way in ways if way.span]

    def _link(self, span: tuple[Point, Point] | None = None, width: float = 1) -> Link:
        return Link(source=self.host.id, target=self.new_id, kind="opening", span=span, width=width)

    def _is_clear(self, link: Link) -> bool:
        """Says whether nothing stands, hangs or yawns just inside the host's end of it."""
        x, y = threshold(link, 0)
        taken = [block(prop.at, prop.size) for prop in self.host.props if prop.kind not in PASSABLE]
        landing = shapely.LineString([(x, y), *(link.span or ())[:1]]).buffer(
            link.width / 2 - 0.1, cap_style="flat"
        )
        return not any(landing.intersects(shapely.box(x, y, x + 1, y + 1)) for each in taken for x, y in each)

    def on_route_map(self) -> Annex | None:
        """It takes the neighbouring place that is nearest the middle of the map."""
        sites = sites_on(self.dungeon, self.floor)
        here, middle = sites[self.host.id], shapely.MultiPoint(list(sites.values())).centroid.coords[0]
        places = [
            (
                round(here[0] + math.cos(turn * math.pi / 3), 2),
                round(here[1] + math.sin(turn * math.pi / 3), 2),
            )
            for turn in range(6)
        ]
        free = [
            place
            for place in places
            if not any(crowd(place, site) for site in sites.values())
            and max(map(abs, place)) <= FURTHEST
            and compass(here, place).partition("-")[0] in self.sides
        ]
        at = min(free, key=lambda place: math.dist(place, middle), default=None)
        return Annex(Area(id=self.new_id, at=at), self._link()) if at else None

    def among_cards(self, tabletop: Tabletop, size: Size) -> Annex | None:
        """Its card lies edge to edge with the host's."""
        ids = {area.id for area in self.floor.areas}
        centres = {
            card.area: card.centre for stack in tabletop.stacks for card in stack.cards if card.area in ids
        }
        (x, y), used = centres[self.host.id], {way.direction for way in exits_of(self.dungeon, self.host.id)}
        spare = {way.direction for way in exits_of(self.dungeon, self.host.id) if is_spare_exit(way.way)}
        for side in (side for side in self.stream.shuffled(self.sides) if side not in used - spare):
            heading = STEPS[side]
            centre = (x + heading[0] * CARD_SQUARES[0], y + heading[1] * CARD_SQUARES[1])
            area = Area(id=self.new_id, outline=card_outline([CARD_QUARTERS[size]], centre))
            link = self._link(
                (wall_at(self.host, (x, y), heading), wall_at(area, centre, back(heading))), EXIT_WIDTH
            )
            is_joined = shapely.contains_xy(shapely.Polygon(self.host.outline), *threshold(link, 0))
            is_free = all(math.dist(centre, other) > 1 for other in centres.values())
            if is_joined and is_free and self._is_clear(link):
                return Annex(
                    area,
                    link,
                    centre,
                    way_out(area, centre, self.stream.pick([heading[::-1], back(heading[::-1])])),
                )
        return None

    def on_grid(self, size: Size, width: int) -> Annex | None:
        """Its door is so many squares wide. A free wall is best, then a place close by and within the map."""
        others = [
            shapely.Polygon(area.outline)
            for area in self.floor.areas
            if area.outline and area is not self.host
        ]
        host, fixtures = shapely.Polygon(self.host.outline), [*others, *map(doorway, self.ways)]
        solid, whole = shapely.GeometryCollection(fixtures), shapely.GeometryCollection([host, *fixtures])
        tree, frame = shapely.STRtree([host, *fixtures]), whole.envelope
        used = {way.direction for way in exits_of(self.dungeon, self.host.id)}
        found = []
        for door, reach in product(self._doors(host, width), range(1, MAX_REACH + 1)):
            east, south = STEPS[door.side]
            end = (door.beyond[0] + east * reach, door.beyond[1] + south * reach)
            link = self._link((door.wall, end), width)
            cut = doorway(link)
            if (
                cut.distance(solid) < ROCK
                or (cut & host).area > MAX_SLANT * width / 2
                or not self._is_clear(link)
            ):
                continue
            cost = (
                SHARED_WALL * (door.side in used)
                + FURTHER * reach
                + math.dist(door.wall, host.centroid.coords[0])
            )
            for room, awry in self._rooms(end, (east, south), size, width):
                if not tree.query(room, "dwithin", ROCK).size:
                    found.append((cost + awry + OUTSIDE * (room - frame).area, room, link))
        if not found:
            return None
        _, room, link = min(found, key=lambda each: each[0])
        if self.host.walls != "masonry" and size != "tiny":
            room = room.buffer(-CHAMFER, join_style="mitre").buffer(CHAMFER, join_style="bevel")
        outline = [(round(x, 2), round(y, 2)) for x, y in room.exterior.coords[:-1]]
        return Annex(Area(id=self.new_id, outline=outline, walls=self.host.walls), link)

    def _doors(self, host: shapely.Polygon, width: int) -> Iterator[_Door]:
        """Yields each run of squares that backs onto a wall which is straight enough for a door."""
        floor = set(floor_squares(self.host))
        for side, first in product(self.sides, sorted(floor)):
            heading = east, south = STEPS[side]
            along = abs(south), abs(east)
            run = [step(first, along, place) for place in range(width)]
            if not floor.issuperset(run) or any(step(square, heading) in floor for square in run):
                continue
            x, y = (first[axis] + 0.5 + along[axis] * (width - 1) / 2 for axis in (0, 1))
            jambs = [
                (x + along[0] * aside, y + along[1] * aside)
                for aside in (0.01 - width / 2, 0, width / 2 - 0.01)
            ]
            depths = [_to_wall(host, jamb, heading) for jamb in jambs]
            if min(depths) and max(depths) - min(depths) <= MAX_SLANT:
                wall, line = min(depths), math.ceil(max(depths) - 0.51) + 0.5
                yield _Door(
                    side,
                    (round(x + east * wall, 2), round(y + south * wall, 2)),
                    (x + east * line, y + south * line),
                )

    def _rooms(
        self, door: Point, heading: Square, size: Size, width: int
    ) -> Iterator[tuple[shapely.Polygon, float]]:
        """Yields each room with its door there, and what counts against its shape and position."""
        margin = int(self.host.walls != "masonry" and size != "tiny")  # for the chamfer
        dice = self.stream / size
        shapes = sorted(SHAPES[size], key=lambda shape: -shape[0] * shape[1] * (1 + dice.fraction()))
        along = abs(heading[1]), abs(heading[0])
        for rank, (broad, deep) in enumerate(shapes):
            for before in range(margin, broad - width + 1 - margin):
                near = [door[axis] - along[axis] * (width / 2 + before) for axis in (0, 1)]
                far = [near[axis] + along[axis] * broad + heading[axis] * deep for axis in (0, 1)]
                yield shapely.box(near[0], near[1], far[0], far[1]), rank + abs(before - (broad - width) / 2)


def is_spare_exit(way: Way) -> bool:
    """Says whether it is an exit of a card that no other card lies against."""
    return isinstance(way, Entrance) and way.kind == "opening" and not way.caption


def _to_wall(floor: shapely.Polygon, start: Point, heading: Square) -> float:
    """Returns how far the floor runs from a point, or 0 if the point is not on it."""
    ray = shapely.LineString([start, (start[0] + 3 * heading[0], start[1] + 3 * heading[1])])
    rock = ray - floor
    return 0 if rock.is_empty else float(rock.distance(shapely.Point(start)))
