"""What both games do to a loose room to make it a card."""

from collections.abc import Sequence
from typing import TypeVar

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.loose import Loose
from generator.model.cards import Tile
from generator.story.stage import Stage
from generator.story.staging import OPENING_WORDS
from generator.systems.d20.delve import Delve

Staged = TypeVar("Staged", bound=Stage)


def stage_for(delve: Delve, loose: Loose, stream: Stream, kind: type[Staged]) -> Staged:
    stage = kind(delve.teller, Furnisher(loose.area, loose.ways), loose.size, stream)
    stage.promised = OPENING_WORDS
    return stage


def rate(rooms: Sequence[Tile], stars: Sequence[int]) -> None:
    """The largest rooms take the hardest fights."""
    by_size = sorted(rooms, key=lambda tile: len(Furnisher(tile.area, tile.ways).floor))
    for tile, rating in zip(by_size, sorted(stars), strict=True):
        tile.stars = rating
