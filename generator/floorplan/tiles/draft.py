"""A floor while it is being laid out, and laying corridor tiles on it.

Everything keeps one square of rock from everything else."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.dice import Stream
from generator.floorplan.brief import Size
from generator.floorplan.grid import SIDES, Frame, Heading, Square, back, step
from generator.floorplan.tiles.brief import CorridorTile, Run
from generator.floorplan.tiles.shapes import Mouth, Shape, around, right_of
from generator.model.dungeon import WayKind
from generator.model.encounter import Point

WEST_EDGE = 8192  # bit 0 of a row is this far west of the origin
DOOR_SPACING = 3
SQUARES_A_STRIDE = 10  # so much corridor counts as one room of depth
BROAD, NARROW = 2, 1
SECTION = 4


@dataclass(eq=False)
class Piece:
    """A room, or one straight run of corridor."""

    squares: list[Square]
    walls: dict[tuple[Square, Heading], None]  # a dict for its order
    size: Size | None = None  # None for a corridor
    outline: tuple[Point, ...] = ()
    rows: list[list[Square]] = field(default_factory=list)  # a corridor's squares, from its start
    run: Run | None = None
    joints: list[Joint] = field(default_factory=list)

    @property
    def strides(self) -> float:
        return 1 if self.size else max(0.5, len(self.rows) / SQUARES_A_STRIDE)

    def mouths(self, width: int, among: Iterable[tuple[Square, Heading]] = ()) -> Iterator[Mouth]:
        """Where another door could go: a room has one to a wall, and a corridor's keep their distance."""
        if self.size == "tiny" and len(self.joints) + width > 2:
            return  # it would be all doorway
        taken: defaultdict[Heading, list[Square]] = defaultdict(list)
        for joint in self.joints:
            first, heading, _ = joint.mouth_in(self)
            taken[heading].append(first)
        for square, heading in among or self.walls:
            if (doors := taken.get(heading)) and (self.size or _is_near(square, doors)):
                continue
            if width <= 1 or (step(square, right_of(heading), width - 1), heading) in self.walls:
                yield Mouth(square, heading, width)

    def has_place_for(self, mouth: Mouth) -> bool:
        wall = mouth.first, mouth.heading
        return wall in self.walls and any(self.mouths(mouth.width, [wall]))


def _is_near(square: Square, doors: list[Square]) -> bool:
    return any(abs(x - square[0]) + abs(y - square[1]) < DOOR_SPACING for x, y in doors)


@dataclass(eq=False)
class Joint:
    """A way through `length` squares of rock. With no `target` it leaves the floor."""

    source: Piece
    target: Piece | None
    mouth: Mouth
    length: int
    kind: WayKind

    @property
    def squares(self) -> list[Square]:
        return [square for ahead in range(1, self.length + 1) for square in self.mouth.row(ahead)]

    @cached_property
    def far_mouth(self) -> Mouth:
        return self.mouth.facing(self.length + 1)

    def mouth_in(self, piece: Piece) -> Mouth:
        return self.mouth if piece is self.source else self.far_mouth

    def other(self, piece: Piece) -> Piece | None:
        return self.target if piece is self.source else self.source


class Draft:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.pieces: list[Piece] = []
        self.joints: list[Joint] = []
        self.owner: dict[Square, Piece | Joint] = {}
        self.way_in: Joint | None = None
        self.way_on: Joint | None = None
        self.goal: Piece | None = None
        self._near: defaultdict[int, int] = defaultdict(int)  # squares on or beside floor, as bits

    @property
    def rooms(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.size]

    def add(self, piece: Piece) -> Piece:
        self.pieces.append(piece)
        self.claim(piece.squares, piece)
        return piece

    def join(self, source: Piece, target: Piece | None, mouth: Mouth, length: int, kind: WayKind) -> Joint:
        joint = Joint(source, target, mouth, length, kind)
        self.joints.append(joint)
        for piece in (source, target) if target else (source,):
            piece.joints.append(joint)
        self.claim(joint.squares, joint)
        return joint

    def claim(self, squares: Iterable[Square], owner: Piece | Joint) -> None:
        rows: defaultdict[int, int] = defaultdict(int)
        for x, y in squares:
            self.owner[x, y] = owner
            rows[y] |= 0b111 << (x - 1 + WEST_EDGE)
        for y, bits in rows.items():
            for row in (y - 1, y, y + 1):
                self._near[row] |= bits

    def resurvey(self) -> None:
        """Frees the squares of whatever has been removed or shortened."""
        self.owner.clear()
        self._near.clear()
        for piece in self.pieces:
            self.claim(piece.squares, piece)
        for joint in self.joints:
            self.claim(joint.squares, joint)

    def has_room_for(self, shape: Shape, left: int, top: int) -> bool:
        frame = self.frame
        if left < frame.left or top < frame.top or left + shape.width > frame.right:
            return False
        shift, near = left + WEST_EDGE, self._near
        if top + shape.height > frame.bottom:
            return False
        for row, bits in enumerate(shape.rows, top):  # noqa: SIM110 - a generator takes twice as long
            if near[row] >> shift & bits:
                return False
        return True

    def snugness(self, shape: Shape, left: int, top: int) -> float:
        """The share of the shape's box that would lie against other walls or the frame."""
        shift, frame = left - 1 + WEST_EDGE, self.frame
        ends, across = 1 | 1 << shape.width + 1, (1 << shape.width + 2) - 1
        touching = sum((self._near[top + row] >> shift & ends).bit_count() for row in range(shape.height))
        touching += sum(
            (self._near[row] >> shift & across).bit_count() for row in (top - 1, top + shape.height)
        )
        touching += shape.height * (left == frame.left or left + shape.width == frame.right)
        touching += shape.width * (top == frame.top or top + shape.height == frame.bottom)
        return touching / (2 * (shape.width + shape.height))

    def can_tunnel(self, mouth: Mouth, length: int, target: Piece | None = None) -> bool:
        """Whether a way of this length would touch nothing but the floor at its two ends."""
        (x, y), (dx, dy), width = mouth
        owner = self.owner.get
        ends = (None, owner(mouth.first), target)
        for ahead in range(length + 2):
            allowed = (None,) if 0 < ahead <= length else ends
            for across in range(-1, width + 1):
                if owner((x + dx * ahead - dy * across, y + dy * ahead + dx * across)) not in allowed:
                    return False
        return True

    def depths(self, start: Piece | None = None) -> dict[Piece, float]:
        """How far each piece lies from the way in, counted in rooms."""
        order = {piece: number for number, piece in enumerate(self.pieces)}
        found: dict[Piece, float] = {}
        queue = [(0.0, order[start] if start else 0)]
        while queue:
            depth, number = heapq.heappop(queue)
            piece = self.pieces[number]
            if piece not in found:
                found[piece] = depth
                for joint in piece.joints:
                    if (other := joint.other(piece)) and other not in found:
                        heapq.heappush(queue, (depth + other.strides, order[other]))
        return found


@dataclass
class Laid:
    rows: list[list[Square]] = field(default_factory=list)
    ends: list[Mouth] = field(default_factory=list)  # open, and waiting for a roll of their own
    tiles: list[CorridorTile] = field(default_factory=list)


def lay_corridor(
    draft: Draft, start: Mouth, behind: Piece | Joint | None, run: Run, stream: Stream
) -> tuple[Piece, list[Mouth]] | None:
    """Lays as many of the tiles as fit beyond `start`; what does not fit becomes a dead end."""
    laid, front = Laid(), start
    for number, tile in enumerate(run.tiles):
        if tile == "conversion":
            front = _converted(front, stream) if laid.rows else front
        length = {"section": SECTION, "dead-end": 2, "conversion": 1}.get(tile, 1 + front.width)
        rows = [front.row(ahead) for ahead in range(1, length + 1)]
        if not all(
            _is_clear(draft, row, behind if not laid.rows and row is rows[0] else None) for row in rows
        ):
            break
        laid.rows += rows
        laid.tiles.append(tile)
        front = front.moved(length)
        laid.ends += _openings(draft, front, tile, number == len(run.tiles) - 1, stream)
    if not laid.rows:
        return None
    squares = [square for row in laid.rows for square in row]
    piece = Piece(squares, walls_of(squares), rows=laid.rows, run=replace(run, tiles=tuple(laid.tiles)))
    # No door may take the place of an open end.
    for end in laid.ends:
        for square in end.row():
            piece.walls.pop((square, end.heading), None)
    return draft.add(piece), laid.ends


def walls_of(squares: list[Square]) -> dict[tuple[Square, Heading], None]:
    inside = set(squares)
    return {
        (square, heading): None
        for square in squares
        for heading in SIDES
        if step(square, heading) not in inside
    }


def _converted(front: Mouth, stream: Stream) -> Mouth:
    shift = stream.between(0, 1)
    if front.width == BROAD:
        return front.moved(0, shift)._replace(width=NARROW)
    return front.moved(0, -shift)._replace(width=BROAD)


def _is_clear(draft: Draft, row: list[Square], behind: Piece | Joint | None) -> bool:
    return all(
        draft.frame.holds(square)
        and square not in draft.owner
        and all(draft.owner.get(near, behind) is behind for near in around(square))
        for square in row
    )


def _openings(draft: Draft, front: Mouth, tile: CorridorTile, is_last: bool, stream: Stream) -> list[Mouth]:
    row, right = front.row(), right_of(front.heading)
    sides = [
        Mouth(row[-1], right, front.width),
        Mouth(step(row[0], front.heading, 1 - front.width), back(right), front.width),
    ]
    if tile == "intersection" or (tile == "t-junction" and is_last):
        return sides
    if tile in ("corner", "t-junction"):
        # The text does not say which way a corner turns, so it turns towards open rock.
        return [max(sides, key=lambda side: _elbow_room(draft, side) + 4 * stream.fraction())]
    return [front] if is_last and tile != "dead-end" else []


def _elbow_room(draft: Draft, mouth: Mouth) -> int:
    for ahead in range(1, 16):
        square = step(mouth.first, mouth.heading, ahead)
        if square in draft.owner or not draft.frame.holds(square):
            return ahead
    return 16
