"""Dungeon cards: a room or passage drawn on its grid."""

from collections.abc import Mapping

from generator.drawing.area_map import area_map
from generator.drawing.sketch import Sketch
from generator.model.dungeon import Area, Dungeon
from generator.press.cards.blocks import Block, Picture


def map_of(
    dungeon: Dungeon, area: Area, *, players: bool, spaces: Mapping[str, int] | None = None
) -> list[Block]:
    """Given the creatures' `spaces`, it shows where they start."""

    def draw(box: tuple[float, float]) -> Sketch:
        return area_map(
            dungeon, area.id, box=box, players=players, spaces=spaces or {}, tokens=spaces is not None
        )

    return [Picture(draw)] if area.outline else []
