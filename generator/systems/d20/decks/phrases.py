"""What cards say, in a game's own words where it has them."""

from typing import TypeVar

from generator.story.wording import as_blanks, fill
from generator.systems.d20.delve import Delve

T = TypeVar("T")


def catalogue(delve: Delve, name: str, schema: type[T]) -> dict[str, T]:
    shared, own = (
        delve.library.entries(f"{folder}/{name}", schema) for folder in ("d20", delve.request.system)
    )
    return shared | own


def worded(delve: Delve, text: str, **more: str) -> str:
    """The text may use any set phrase of the decks as a blank."""
    return fill(text, {**catalogue(delve, "deck-wording", str), **delve.names, **as_blanks(more)})


def phrase(delve: Delve, key: str, **more: str) -> str:
    return worded(delve, catalogue(delve, "deck-wording", str)[key], **more)
