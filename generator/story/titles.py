"""An adventure's title. One with a name in it is likelier to be that adventure's alone."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.story.wording import BLANK, Blanks, fill, title_case

LONGEST_TITLE = 44
NAMED_TITLES = 0.85  # how often one with a name is chosen


def titles(written: Sequence[str], blanks: Blanks) -> tuple[list[str], list[str]]:
    """Returns the titles that have a name in them, filled in, and those that have none."""
    known = [title for title in written if all(name in blanks for name, _ in BLANK.findall(title))]
    named = [title_case(fill(title, blanks)) for title in known if "{" in title]
    plain = [title for title in written if "{" not in title]
    return [title for title in named if len(title) <= LONGEST_TITLE or not plain], plain


def pick_title(written: Sequence[str], blanks: Blanks, stream: Stream) -> str:
    named, plain = titles(written, blanks)
    return stream.pick(named if named and (stream.chance(NAMED_TITLES) or not plain) else plain)
