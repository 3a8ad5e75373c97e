"""The stretches of wall where a door can go."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.floorplan.grid import Heading, Square, step
from generator.model.encounter import Point

AROUND = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def right_of(heading: Heading) -> Heading:
    return -heading[1], heading[0]


def around(square: Square) -> Iterator[Square]:
    return ((square[0] + dx, square[1] + dy) for dx, dy in AROUND)


class Mouth(NamedTuple):
    """A row of squares inside a wall, from `first` to the right as one faces out along `heading`."""

    first: Square
    heading: Heading
    width: int

    def row(self, ahead: int = 0) -> list[Square]:
        (x, y), (dx, dy), width = self
        return [(x + dx * ahead - dy * across, y + dy * ahead + dx * across) for across in range(width)]

    def moved(self, ahead: int, across: int = 0) -> "Mouth":
        return self._replace(
            first=step(step(self.first, self.heading, ahead), right_of(self.heading), across)
        )

    def facing(self, ahead: int) -> "Mouth":
        """The mouth that looks back at this one from so many squares away."""
        (x, y), (dx, dy), width = self
        return Mouth(
            (x + dx * ahead - dy * (width - 1), y + dy * ahead + dx * (width - 1)), (-dx, -dy), width
        )

    def point(self, ahead: float) -> Point:
        """The middle of the wall, or a point that far beyond it."""
        (dx, dy), (rx, ry), half = self.heading, right_of(self.heading), (self.width - 1) / 2
        out = 0.5 + ahead
        return self.first[0] + 0.5 + rx * half + dx * out, self.first[1] + 0.5 + ry * half + dy * out
