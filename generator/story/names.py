"""Names for people, monsters and towns."""

import re

from generator.dice import Stream
from generator.tables import Library


def person_name(library: Library, people: str, stream: Stream) -> str:
    """`people` is such as "dwarf", or "beast" for what frightened locals call a monster."""
    return _joined(library.roll(f"story/{people}-names", stream).text)


def town_name(library: Library, stream: Stream) -> str:
    return _joined(library.roll("story/town-names", stream).text)


def _joined(name: str) -> str:
    """Where two parts meet, a letter may come three times running."""
    return re.sub(r"(.)\1\1+", r"\1\1", name)
