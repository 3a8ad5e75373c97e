"""Whole-number places, and steps between them."""

from collections import deque
from collections.abc import Container, Iterable
from typing import NamedTuple

Square = tuple[int, int]
Heading = tuple[int, int]

NORTH, EAST, SOUTH, WEST = SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def step(square: Square, heading: Heading, count: int = 1) -> Square:
    return square[0] + heading[0] * count, square[1] + heading[1] * count


def back(heading: Heading) -> Heading:
    return -heading[0], -heading[1]


def flood(start: Iterable[Square], floor: Container[Square]) -> dict[Square, int]:
    """Steps from the nearest start to every square that can be walked to."""
    steps = dict.fromkeys(start, 0)
    queue = deque(steps)
    while queue:
        x, y = here = queue.popleft()
        for dx, dy in SIDES:
            if (near := (x + dx, y + dy)) in floor and near not in steps:
                steps[near] = steps[here] + 1
                queue.append(near)
    return steps


class Frame(NamedTuple):
    """The squares that a floor may use; `right` and `bottom` are outside it."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] < self.right and self.top <= square[1] < self.bottom

    def widened(self, by: int) -> "Frame":
        return Frame(self.left - by, self.top - by, self.right + by, self.bottom + by)
