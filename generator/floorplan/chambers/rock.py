"""Who has claimed the rock, kept in half squares so that trying a place costs microseconds."""

import math
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray

from generator.floorplan.chambers.lattice import Node, Port
from generator.floorplan.chambers.shapes import CELLS, CLAIM, Stencil
from generator.floorplan.grid import Frame, Heading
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
