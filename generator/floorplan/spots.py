"""Where in a room a set of like props could stand. Each function yields whole arrangements, best first."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import shapely

from generator.dice import Stream
from generator.floorplan.geometry import block, covered_by
from generator.floorplan.grid import Square
from generator.model.props import Direction, Prop, PropKind

Spot = Literal["wall", "middle", "corner", "rows", "scattered"]

WALL_GAP = 0.6  # the most floor that may show behind a prop, where the wall curves or slants
STEPS: dict[Direction, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE: dict[Direction, Direction] = {"north": "south", "east": "west", "south": "north", "west": "east"}


@dataclass(frozen=True)
class Ground:
    shape: shapely.Polygon
    floor: frozenset[Square]
    free: frozenset[Square]
    thresholds: tuple[Square, ...]
    props: Sequence[Prop]

    @property
    def box(self) -> tuple[int, int, int, int]:
        xs, ys = zip(*self.floor, strict=True)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    @property
    def middle(self) -> tuple[float, float]:
        xs, ys = zip(*self.floor, strict=True)
        return sum(xs) / len(xs) + 0.5, sum(ys) / len(ys) + 0.5


@dataclass(frozen=True)
class Order:
    kind: PropKind
    count: int
    spot: Spot
    size: tuple[int, int] = (1, 1)  # along its back, then out from it
    beside: tuple[str, ...] = ()  # kinds that it is drawn up to, as a chair is to a table


def _positions(ground: Ground, order: Order, facing: Direction) -> list[Prop]:
    size = order.size if facing in ("north", "south") else order.size[::-1]
    return [
        Prop(kind=order.kind, at=square, size=size, facing=facing)
        for square in sorted(ground.free)
        if ground.free.issuperset(block(square, size))
    ]


def _centre(prop: Prop) -> tuple[float, float]:
    return prop.at[0] + prop.size[0] / 2, prop.at[1] + prop.size[1] / 2


def _backs_onto(ground: Ground, prop: Prop, wall: Direction) -> bool:
    (dx, dy), own = STEPS[wall], covered_by(prop)
    return all((x + dx, y + dy) in own or (x + dx, y + dy) not in ground.floor for x, y in own)


def _is_against(ground: Ground, prop: Prop, wall: Direction) -> bool:
    (dx, dy), own = STEPS[wall], covered_by(prop)
    behind = [
        (x + 0.5 + dx * (0.5 + WALL_GAP) + dy * side, y + 0.5 + dy * (0.5 + WALL_GAP) + dx * side)
        for x, y in own
        if (x + dx, y + dy) not in own
        for side in (-0.3, 0, 0.3)
    ]
    return not shapely.contains_xy(ground.shape, behind).any()


def _first_apart(ranked: Sequence[Prop], count: int, gap: float = 0) -> list[Prop]:
    chosen: list[Prop] = []
    for prop in ranked:
        if len(chosen) < count and all(_gap(prop, other) >= gap for other in chosen):
            chosen.append(prop)
    return chosen


def _gap(one: Prop, other: Prop) -> float:
    return max(
        abs(_centre(one)[axis] - _centre(other)[axis]) - (one.size[axis] + other.size[axis]) / 2
        for axis in (0, 1)
    )


def _along_a_wall(ground: Ground, order: Order, stream: Stream) -> Iterator[list[Prop]]:
    left, top, right, bottom = ground.box

    def clutter(wall: Direction) -> float:
        dx, dy = STEPS[wall]
        doors = sum((x + dx, y + dy) not in ground.floor for x, y in ground.thresholds)
        return doors + sum(prop.facing == OPPOSITE[wall] for prop in ground.props) + stream.fraction()

    for wall in sorted(STEPS, key=clutter):
        along = 0 if wall in ("north", "south") else 1
        line = {"north": top, "west": left, "south": bottom - order.size[1], "east": right - order.size[1]}[
            wall
        ]
        # A wall that is not straight has no one line, so the next line in counts too.
        lines = 2 if ground.shape.area > len(ground.floor) else 1
        row = [
            prop
            for prop in sorted(_positions(ground, order, OPPOSITE[wall]), key=lambda prop: prop.at[along])
            if abs(prop.at[1 - along] - line) < lines and _is_against(ground, prop, wall)
        ]
        if row:
            middle = (_centre(row[0])[along] + _centre(row[-1])[along]) / 2
            for pitch in (order.size[0] + 1, order.size[0]):
                marks = [
                    middle + (place - (order.count - 1) / 2) * pitch + 0.1 for place in range(order.count)
                ]
                spaced = [_nearest(row, along, mark) for mark in marks]
                yield _first_apart(spaced, order.count, pitch - order.size[0])
            yield _first_apart(row, order.count)


def _nearest(row: Sequence[Prop], along: int, mark: float) -> Prop:
    return min(row, key=lambda prop: abs(_centre(prop)[along] - mark))


def _in_corners(ground: Ground, order: Order, stream: Stream) -> Iterator[list[Prop]]:
    sides: tuple[Direction, ...] = ("east", "west")
    ends: tuple[Direction, ...] = ("north", "south")
    by_walls = [prop for end in ends for prop in _positions(ground, order, OPPOSITE[end])]
    corners = [
        prop
        for prop in by_walls
        if _backs_onto(ground, prop, OPPOSITE[prop.facing])
        and any(_backs_onto(ground, prop, side) for side in sides)
    ]
    for corner in stream.shuffled(corners):
        heap = sorted(
            by_walls, key=lambda prop: (prop.facing != corner.facing, math.dist(prop.at, corner.at))
        )
        yield _first_apart(heap, order.count)


def _in_the_middle(ground: Ground, order: Order, stream: Stream) -> Iterator[list[Prop]]:
    left, top, right, bottom = ground.box
    lengthwise = (right - left >= bottom - top) == (order.size[0] >= order.size[1])
    facing: Direction = "south" if lengthwise or order.size[0] == order.size[1] else "east"
    middle = ground.middle
    ranked = sorted(_positions(ground, order, facing), key=lambda prop: math.dist(_centre(prop), middle))
    for gap in (1, 0):
        for skip in range(3):
            yield _first_apart(ranked[skip:], order.count, gap)


def _in_rows(ground: Ground, order: Order, stream: Stream) -> Iterator[list[Prop]]:
    box = ground.box
    along = 0 if box[2] - box[0] > box[3] - box[1] else 1
    across, each = 1 - along, -(-order.count // 2)
    facings: tuple[Direction, Direction] = ("east", "west") if along else ("south", "north")
    near, far = ({prop.at: prop for prop in _positions(ground, order, facing)} for facing in facings)
    length, (broad, deep) = box[along + 2] - box[along], order.size
    for inset in (1, 2, 0):
        lines = (box[across] + inset, box[across + 2] - inset - deep)
        pitches = sorted(
            range(broad, broad + 4),
            key=lambda pitch: (pitch == broad, (length - broad - pitch * (each - 1)) % 2, -pitch),
        )
        for pitch in pitches if lines[1] - lines[0] >= deep else ():
            spare = length - broad - pitch * (each - 1)
            marks = [box[along] + spare // 2 + place * pitch for place in range(each)]
            found = [
                row.get((line, mark) if along else (mark, line))
                for mark in marks
                for line, row in zip(lines, (near, far), strict=True)
            ]
            if spare >= min(2, length - broad * each):
                yield [prop for prop in found if prop][: order.count]


def _scattered(ground: Ground, order: Order, stream: Stream) -> Iterator[list[Prop]]:
    positions = _positions(ground, order, "south") + _positions(ground, order, "east")
    for gap in (1, 1, 0, 0):
        yield _first_apart(stream.shuffled(positions), order.count, gap)


def _drawn_up(ground: Ground, order: Order, host: Prop) -> Iterator[list[Prop]]:
    own = set(covered_by(host))
    seats = [
        prop
        for facing, (dx, dy) in STEPS.items()
        for prop in _positions(ground, order, facing)
        if all((x + dx, y + dy) in own for x, y in covered_by(prop))
    ]
    yield _first_apart(sorted(seats, key=lambda seat: math.dist(_centre(seat), _centre(host))), order.count)


_SPOTS: dict[Spot, Callable[[Ground, Order, Stream], Iterator[list[Prop]]]] = {
    "wall": _along_a_wall,
    "corner": _in_corners,
    "middle": _in_the_middle,
    "rows": _in_rows,
    "scattered": _scattered,
}


def arrangements(ground: Ground, order: Order, stream: Stream) -> Iterator[list[Prop]]:
    for host in ground.props[::-1] if order.spot != "wall" else ():
        if host.kind in order.beside:
            yield from (props for props in _drawn_up(ground, order, host) if len(props) == order.count)
    yield from (props for props in _SPOTS[order.spot](ground, order, stream) if len(props) == order.count)
