"""What the story tables hold. docs/story.md lists the {blanks} that their prose may use."""

from typing import Literal

from pydantic import Field

from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.floorplan.spots import Spot
from generator.model.adventure import Handout
from generator.model.props import PropKind
from generator.tables import Library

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

    @property
    def id(self) -> str:
        return slug(self.titles[0]).removeprefix("the-")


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


# A person speaks and has hands; a schemer speaks or plans but has none; a beast has only appetites.
Manner = Literal["person", "schemer", "beast", "mindless"]
THINKERS = ("person", "schemer")


class Faction(Record):
    people: str  # whose names its leaders bear: story/<people>-names
    wild: bool = False  # vermin and the like, which live beside any faction and follow none
    bands: list[str] = []  # "the Split Ear clan"; each takes a plural verb
    wants: list[str] = []  # "to be paid what they were promised"


class Doing(Record):
    """Reads the same of one creature or many, unless `number` says otherwise."""

    manner: Manner = "beast"
    factions: list[str] = []  # empty for any
    number: Literal["one", "many", "any"] = "any"
    doing: str  # "dicing for a dead courier's boots"
    sign: str = ""  # read aloud; it names no creature. Wanderers need none
    want: str = ""  # a sentence that the players could use


class SkillCheck(Record):
    name: str
    stars: int = 1
    text: str
    who: str
    check: str
    success: str
    failure: str
    otherwise: str


class Discovery(Record):
    name: str
    text: str
    lines: list[str]
    hoard: str = ""


class HidingPlace(Record):
    name: str
    text: str
    catch: str
    roomy: bool = False  # enough for armour or a spear


def themes(library: Library) -> dict[str, Theme]:
    return library.entries("story/themes", Theme)


def find_theme(library: Library, name: str) -> str:
    key = slug(name)
    if key not in themes(library):
        raise OptionError(f"'{name}' is not a theme.", suggest(key, themes(library)))
    return key


def check_story(library: Library) -> None:
    """Reads every story table as its record, so that a mistake shows before it is rolled."""
    for theme in themes(library):
        library.rows(f"story/{theme}-premises", Premise)
        library.rows(f"story/{theme}-rooms", RoomKind)
    library.rows("story/bare-rooms", RoomKind)
    library.rows("story/factions", Faction)
    library.rows("story/doings", Doing)
    library.rows("story/wanderings", Doing)
    library.rows("story/holding-court", Doing)
    library.rows("story/toys", Toy)
    library.rows("story/threads", Thread)
    library.rows("story/skill-checks", SkillCheck)
    library.rows("story/finds", Discovery)
    library.rows("story/hiding-places", HidingPlace)
