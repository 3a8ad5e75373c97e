"""The planner's coordinates. Nodes are where the middle of a passage can run; they are whole numbers, so
that shapes turn and move exactly. A node is the middle of a square, or its corner if passages are 10 ft."""

import math
from itertools import pairwise
from typing import NamedTuple

from generator.floorplan.grid import Heading, step
from generator.model.encounter import Point

Node = tuple[int, int]

HEADINGS: tuple[Heading, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH_EAST = HEADINGS[1]


def veered(heading: Heading, eighths: int) -> Heading:
    """Turned clockwise."""
    return HEADINGS[(HEADINGS.index(heading) + eighths) % 8]


def is_slanted(heading: Heading) -> bool:
    return bool(heading[0] and heading[1])


def heading_to(start: Node, end: Node) -> Heading:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def quartered(node: Node, quarters: int) -> Node:
    """Turned clockwise about the origin."""
    x, y = node
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def nodes_along(corners: list[Node]) -> list[Node]:
    nodes = corners[:1]
    for start, end in pairwise(corners):
        count = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        nodes += [step(start, heading_to(start, end), ahead) for ahead in range(1, count + 1)]
    return nodes


class Port(NamedTuple):
    """A place for a doorway, square to the wall that lies `reach` beyond the node."""

    node: Node
    heading: Heading
    reach: float
    off_centre: float = 0
    is_end: bool = False  # of a passage

    def point(self, beyond: float = 0) -> Point:
        share = (self.reach + beyond) / math.hypot(*self.heading)
        return self.node[0] + self.heading[0] * share, self.node[1] + self.heading[1] * share

    def steps_to(self, reach: float, gap: float) -> int:
        """The fewest steps to a node, with its wall `reach` before it, that leave so much rock between."""
        return math.ceil((self.reach + reach + gap) / math.hypot(*self.heading) - 0.02)
