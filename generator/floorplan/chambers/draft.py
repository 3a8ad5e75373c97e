"""A floor while it is being laid out, and who has claimed its rock."""

from __future__ import annotations

import heapq
import math
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from generator.floorplan.brief import Fabric
from generator.floorplan.chambers.passages import Course
from generator.floorplan.chambers.rooms import EXTRA_WIDTH, Room
from generator.floorplan.chambers.shapes import CELLS, CLAIM, Node, Port, Shape, Stencil, quartered
from generator.floorplan.grid import Frame, Heading, step
from generator.model.dungeon import WayKind
from generator.model.encounter import Point

BORDER = 24  # squares kept outside the frame, for ways out
OUTSIDE = -1
NEAR = 3  # cells
LANDING = 1.5  # squares kept clear beyond a way off the floor


class Rock:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        whole = frame.widened(BORDER)
        size = ((whole.bottom - whole.top) * CELLS, (whole.right - whole.left) * CELLS)
        self._cells = np.full(size, OUTSIDE, dtype=np.int32)
        self._marks = 0
        self._open_frame()

    def _open_frame(self) -> None:
        inside = self._cells[BORDER * CELLS : -BORDER * CELLS, BORDER * CELLS : -BORDER * CELLS]
        inside[inside == OUTSIDE] = 0

    def widen(self, left: int, top: int, right: int, bottom: int) -> None:
        old = self.frame
        self.frame = Frame(old.left - left, old.top - top, old.right + right, old.bottom + bottom)
        more = ((top * CELLS, bottom * CELLS), (left * CELLS, right * CELLS))
        self._cells = np.pad(self._cells, more, constant_values=OUTSIDE)
        self._open_frame()

    def _under(self, stencil: Stencil, at: Node, margin: int = 0) -> NDArray[np.int32]:
        """Smaller than the stencil where that runs off the rock."""
        x = (at[0] - self.frame.left + BORDER) * CELLS + stencil.left - margin
        y = (at[1] - self.frame.top + BORDER) * CELLS + stencil.top - margin
        height, width = stencil.cells.shape
        return self._cells[max(y, 0) : y + height + 2 * margin, max(x, 0) : x + width + 2 * margin]

    def owner(self, point: Point) -> int:
        x = int((point[0] - self.frame.left + BORDER) * CELLS)
        y = int((point[1] - self.frame.top + BORDER) * CELLS)
        height, width = self._cells.shape
        return self._cells.item(y, x) if 0 <= y < height and 0 <= x < width else OUTSIDE

    def has_room_for(self, stencil: Stencil, at: Node) -> bool:
        under = self._under(stencil, at)
        return under.shape == stencil.cells.shape and not np.count_nonzero(under[stencil.cells])

    def is_clear_of_others(self, stencil: Stencil, at: Node, marks: tuple[int, int] = (0, 0)) -> bool:
        """Unlike `has_room_for`, this may overstep the frame."""
        under = self._under(stencil, at)
        if under.shape != stencil.cells.shape:
            return False
        return {OUTSIDE, 0, *marks}.issuperset(under[stencil.cells].tolist())

    def snugness(self, stencil: Stencil, at: Node) -> float:
        """The share of the rock round about that is claimed, or beyond the frame."""
        around = self._under(stencil, at, NEAR)
        return int(np.count_nonzero(around)) / (around.size - stencil.count)

    def claim(self, stencil: Stencil, at: Node) -> int:
        self._marks += 1
        under = self._under(stencil, at)
        under[stencil.cells & (under <= 0)] = self._marks
        return self._marks

    def release(self, stencil: Stencil, at: Node, mark: int) -> None:
        under = self._under(stencil, at)
        under[under == mark] = 0

    def fullness(self, page_shape: float) -> float:
        """The share of a page that the claims would cover."""
        claimed = self._cells > 0
        width, height = (int(np.ptp(np.flatnonzero(claimed.any(axis)))) + 1 for axis in (0, 1))
        return float(np.count_nonzero(claimed) * page_shape / max(width, height * page_shape) ** 2)


def lane(port: Port, length: float, width: float, *, is_open: bool) -> Stencil:
    """The claim of a way through the rock, from the port's node."""
    end = port.reach + length + LANDING * is_open
    return _lane(port.heading, math.floor(port.reach * 4) / 4, math.ceil(end * 4) / 4, width)


@cache
def _lane(heading: Heading, start: float, end: float, width: float) -> Stencil:
    line = shapely.LineString([Port((0, 0), heading, far).point() for far in (start, end)])
    return Stencil.of(line.buffer(width / 2 + CLAIM["masonry"], cap_style="flat"))


@dataclass(eq=False)
class Piece:
    """A room or a passage, in its place."""

    shape: Shape
    at: Node
    room: Room | None = None
    course: Course | None = None
    joints: list[Joint] = field(default_factory=list)
    mark: int = 0  # on the rock

    @property
    def fabric(self) -> Fabric:
        return self.shape.fabric

    @cached_property
    def ports(self) -> list[Port]:
        return [Port(step(port.node, self.at), *port[1:]) for port in self.shape.ports]

    def own_node(self, node: Node) -> Node:
        """As its shape knew it, before it was turned and moved."""
        return quartered(step(node, self.at, -1), -self.shape.quarters)

    def has_space_for(self, port: Port, width: int) -> bool:
        """Doorways keep their distance, and a room has one to a wall."""
        for joint in self.joints:
            taken = joint.port_in(self)
            same_wall = self.room and taken.heading == port.heading
            apart = width + (1 if self.fabric == "masonry" else 2) if self.room else width + 1
            if same_wall or (
                math.dist(taken.point(0.6), port.point(0.6))
                < apart - (0.5 if port.is_end or taken.is_end else 0)
            ):
                return False
        return True


@dataclass(eq=False)
class Joint:
    """A way through the rock from `port`. With no `target` it leaves the floor."""

    source: Piece
    port: Port
    length: float
    width: float
    target: Piece | None = None
    far_port: Port | None = None
    kind: WayKind = "opening"
    mark: int = 0

    @property
    def stencil(self) -> Stencil:
        return lane(self.port, self.length, self.width, is_open=self.target is None)

    def port_in(self, piece: Piece) -> Port:
        return self.far_port if piece is self.target and self.far_port else self.port

    def other(self, piece: Piece) -> Piece | None:
        return self.target if piece is self.source else self.source


class Draft:
    def __init__(self, frame: Frame, width: int) -> None:
        self.rock = Rock(frame)
        self.width = width  # of doorways and passages
        self.pieces: list[Piece] = []
        self.joints: list[Joint] = []
        self.ways_in: list[Joint] = []
        self.way_on: Joint | None = None
        self.goal: Piece | None = None

    @property
    def rooms(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.room]

    @property
    def loops(self) -> int:
        return sum(joint.target is not None for joint in self.joints) - len(self.pieces) + 1

    def add(self, piece: Piece) -> Piece:
        self.pieces.append(piece)
        piece.mark = self.rock.claim(piece.shape.stencil, piece.at)
        return piece

    def doorway(self, source: Piece, port: Port, target: Piece, far_port: Port) -> Joint:
        """Not yet cut."""
        natural = "masonry" not in (source.fabric, target.fabric)
        length = math.dist(port.point(), far_port.point())
        return Joint(source, port, length, self.width + EXTRA_WIDTH * natural, target, far_port)

    def can_cut(self, joint: Joint) -> bool:
        ends = (joint.source.mark, joint.target.mark if joint.target else 0)
        return self.rock.is_clear_of_others(joint.stencil, joint.port.node, ends)

    def cut(self, joint: Joint) -> Joint:
        self.joints.append(joint)
        for piece in (joint.source, joint.target):
            if piece:
                piece.joints.append(joint)
        joint.mark = self.rock.claim(joint.stencil, joint.port.node)
        return joint

    def wall_up(self, joint: Joint) -> None:
        self.joints.remove(joint)
        for piece in (joint.source, joint.target):
            if piece:
                piece.joints.remove(joint)
        self.rock.release(joint.stencil, joint.port.node, joint.mark)

    def fill_in(self, piece: Piece) -> None:
        for joint in list(piece.joints):
            self.wall_up(joint)
        self.pieces.remove(piece)
        self.rock.release(piece.shape.stencil, piece.at, piece.mark)

    def free_ports(self, piece: Piece) -> list[Port]:
        return [
            port
            for port in piece.ports
            if self.rock.owner(port.point(1.1)) <= 0 and piece.has_space_for(port, self.width)
        ]

    def depths(self, start: Piece | None = None, limit: float = math.inf) -> dict[Piece, float]:
        """How far each piece lies from the way in, nearest first. A passage counts as half a room."""
        first = start or self.pieces[0]
        found: dict[Piece, float] = {}
        queue, waiting = [(0.0, first.mark)], {first.mark: first}
        while queue and queue[0][0] <= limit:
            depth, mark = heapq.heappop(queue)
            if (piece := waiting[mark]) not in found:
                found[piece] = depth
                for joint in piece.joints:
                    if (other := joint.other(piece)) and other not in found:
                        waiting[other.mark] = other
                        heapq.heappush(queue, (depth + (1 if other.room else 0.5), other.mark))
        return found

    def end_depth(self) -> float:
        """The depth of the goal or the way on, as a share of the deepest room's."""
        end = self.goal or (self.way_on.source if self.way_on else None)
        if end is None or not self.rooms:
            return 1
        depths = self.depths()
        return min(1, depths[end] / max(depths[room] for room in self.rooms))

    def walks(self) -> dict[Joint, float]:
        """The squares walked from the way in to each doorway, at the very least."""
        order = {joint: number for number, joint in enumerate(self.joints)}
        found: dict[Joint, float] = {}
        queue = [(0.0, 0)]
        while queue:
            walked, number = heapq.heappop(queue)
            if (joint := self.joints[number]) not in found:
                found[joint] = walked
                for piece in (joint.source, joint.target):
                    for onward in piece.joints if piece else ():
                        heapq.heappush(queue, (walked + _between(joint, onward), order[onward]))
        return found


def _between(one: Joint, other: Joint) -> float:
    return math.dist(one.port.point(one.length / 2), other.port.point(other.length / 2))
