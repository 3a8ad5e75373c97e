"""An adventure's title. One with a name in it is likelier to be that adventure's alone."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.story.wording import Blanks, fill, title_case

LONGEST_TITLE = 44
NAMED_TITLES = 0.85  # how often one with a name is chosen


def named_and_plain(written: Sequence[str], blanks: Blanks) -> tuple[list[str], list[str]]:
    """Those with their blanks filled, however long, and those that had none."""
    named = [title_case(fill(title, blanks)) for title in written if "{" in title]
    return named, [title for title in written if "{" not in title]


def short_enough(titles: Sequence[str]) -> list[str]:
    return [title for title in titles if len(title) <= LONGEST_TITLE]


def pick_title(written: Sequence[str], blanks: Blanks, stream: Stream) -> str:
    named, plain = named_and_plain(written, blanks)
    short = short_enough(named)
    return stream.pick(short if short and stream.chance(NAMED_TITLES) else plain or named)
