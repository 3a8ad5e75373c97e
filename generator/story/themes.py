"""What a theme's tables hold. docs/story.md lists the {blanks} that their prose may use."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.floorplan.spots import Spot
from generator.model.adventure import Handout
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


class RoomKind(Scene):
    name: str
    size: RoomSize  # a small room's scene also suits a large one; a tiny one's suits only a tiny room
    use: str = "other"  # what it was built for, such as "kitchen"
    details: list[str] = Field(min_length=1)  # a second sense; one is chosen


class Premise(Record):
    places: list[str]  # "the Drowned Assay"
    titles: list[str]
    built: str  # who made {place}, and why
    fell: str  # what went wrong
    scheme: str  # what a villain would want here: "to ring the drowned bell and …"
    doom: str  # what befalls {town} if nobody acts
    approach: str  # read aloud at the entrance
    true_rumours: list[str]
    false_rumours: dict[str, str]  # each with what is really so
    sanctum: RoomKind  # the goal


class Theme(Record):
    name: str
    factions: list[str]
    floors: list[str]  # names, from the top down
    doors: list[str]
    fabric: str  # what walls and floors are made of
    passages: list[str]  # read aloud in corridors


class Toy(Scene):
    """Something to play with, added to a room of any theme."""

    name: str


class Thread(Record):
    """Two scenes in different rooms. In both, {first} and {second} are the two rooms."""

    kind: Literal["clue", "trail", "warning"]
    first: Scene
    second: Scene
    handout: Handout | None = None  # what is found in the first room
