"""What is read aloud in a corridor."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.story.telling import Teller

OWN_PASSAGES = 0.6


def passage_line(teller: Teller, own: Sequence[str], stream: Stream) -> str:
    """The theme's own lines are few, so they alternate with some that suit any built corridor."""
    fresh = [line for line in own if not teller.lots.uses(line)]
    is_own = fresh and stream.chance(OWN_PASSAGES)
    return teller.lots.draw(fresh if is_own else teller.library.rows("story/passages", str), stream)
