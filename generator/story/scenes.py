"""The smallest pieces of the story's tables: something to see, and something that creatures are doing."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.floorplan.spots import Spot
from generator.model.props import PropKind

RoomSize = Literal["tiny", "small", "large"]


class Furnishing(Record):
    kind: PropKind
    count: int = Field(default=1, ge=1, le=12)
    spot: Spot = "wall"
    size: tuple[int, int] | None = None  # if not the usual, in story/footprints


class Scene(Record):
    """Something to see: a sentence, the props that it names, and a note for each bold thing in it."""

    text: str
    props: list[Furnishing] = []
    notes: list[str] = []

    def reworded(self, text: str) -> "Scene":
        return self.model_copy(update={"text": text})


# A person speaks and has hands; a schemer speaks or plans but has none; a beast has only appetites.
Manner = Literal["person", "schemer", "beast", "mindless"]

# What a beast's or mindless thing's body can do: work with hands, walk and bite, only flow, or not move.
Build = Literal["hands", "paws", "shapeless", "rooted"]

THINKERS = ("person", "schemer")


class Doing(Record):
    """Reads the same of one creature or many, unless `number` says otherwise."""

    manner: Manner = "beast"
    factions: list[str] = []  # empty for any
    number: Literal["one", "many", "any"] = "any"
    doing: str  # "dicing for a dead courier's boots"
    sign: str = ""  # read aloud; it names no creature. Wanderers need none
    want: str = ""  # a sentence that the players could use
