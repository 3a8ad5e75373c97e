"""Dungeon Cards that join up on the table: a map to the edges, with a few words in the corners."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.card_map import card_map, square_on
from generator.drawing.sketch import Sketch
from generator.model.dungeon import Area, Entrance
from generator.model.encounter import Point
from generator.press.cards.card import Card
from generator.press.measure import word_widths
from generator.press.options import CardSize

SMALLEST_TITLE = 6.1  # points


@dataclass(frozen=True)
class Ground:
    area: Area
    ways: Sequence[Entrance]
    centre: Point

    def draw(self, size: CardSize, bleed: float, style: str) -> Sketch:
        return card_map(self.area, self.ways, self.centre, (size.width, size.height), bleed, style)

    @staticmethod
    def square(size: CardSize) -> float:
        return square_on((size.width, size.height))


@dataclass(frozen=True, eq=False, kw_only=True)
class JoiningCard(Card):
    """Its `footer` says what to do on laying it."""

    ground: Ground

    def title_size(self, width: float, size: float) -> float:
        """Smaller than `size` if a word would be broken."""
        return max(SMALLEST_TITLE, min(size, width / max(0.1, *word_widths(self.title, "heading"))))
