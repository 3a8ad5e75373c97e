"""What the story tables hold, and the setting that is rolled from them.

docs/story.md lists the {blanks} that their prose may use."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.adventure import Handout
from generator.model.story import Story, Tone, Zone
from generator.story.plots import Plot
from generator.story.scenes import Doing, RoomSize, Scene
from generator.story.wording import Blanks
from generator.story.workings import OwnRoom, Workings
from generator.tables import Library

TONE_ODDS: dict[Tone, int] = {"wry": 2, "grim": 1, "heroic": 1}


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
    tone: Tone = "wry"
    workings: Workings | None = None  # without them it has no plot

    @property
    def id(self) -> str:
        return slug(self.titles[0]).removeprefix("the-")

    @property
    def own_plots(self) -> dict[str, Plot]:
        """Its own plot, if it has one, under its own id."""
        return {self.id: self.workings.plot} if self.workings and self.workings.plot else {}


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


class Faction(Record):
    people: str  # whose names its leaders bear: story/<people>-names
    wild: bool = False  # vermin and the like, which live beside any faction and follow none
    humble: bool = False  # living folk with homes and children, who can be a plot's neighbours
    bands: list[str] = []  # "the Split Ear clan"; each takes a plural verb
    wants: list[str] = []  # "to be paid what they were promised"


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
    library.rows("story/outlying-zones", Zone)
    library.rows("story/factions", Faction)
    library.rows("story/doings", Doing)
    library.rows("story/wanderings", Doing)
    library.rows("story/holding-court", Doing)
    library.rows("story/toys", Toy)
    library.rows("story/threads", Thread)
    library.rows("story/rooted-doings", Doing)
    for suffix in ("", "-in-plot"):
        library.rows(f"story/skill-checks{suffix}", SkillCheck)
        library.rows(f"story/finds{suffix}", Discovery)
        library.rows(f"story/hiding-places{suffix}", HidingPlace)


class _Patron(Record):
    role: str
    manner: str


@dataclass(frozen=True)
class Setting:
    key: str
    theme: Theme
    premise: Premise
    place: str
    town: str
    patron: str
    role: str
    manner: str

    @property
    def blanks(self) -> Blanks:
        return {
            "place": self.place,
            "town": self.town,
            "patron": self.patron,
            "role": self.role,
            "manner": self.manner,
            "scheme": self.premise.scheme,
        }


def roll_setting(
    library: Library, fixed: Story, stream: Stream, home: Stream, premises: Sequence[Premise] = ()
) -> Setting:
    """Rolls whatever `fixed` leaves open, in its theme. A game may bring its own `premises`.

    `home` rolls the town and patron, which the parts of a campaign share."""
    premises = premises or library.choices(f"story/{fixed.theme}-premises", Premise)
    premise = next((each for each in premises if each.id == fixed.premise), None)
    premise = premise or _pick_premise(premises, stream / "premise")
    patron = library.roll("story/patrons", home / "patron").read(_Patron)
    return Setting(
        key=fixed.theme,
        theme=themes(library)[fixed.theme],
        premise=premise,
        place=fixed.place or stream.pick(premise.places),
        town=fixed.town or town_name(library, home / "town"),
        patron=person_name(library, "human", home / "name"),
        role=patron.role,
        manner=patron.manner,
    )


def with_own_rooms(library: Library, theme: str, premise: Premise) -> Premise:
    """Gives a shipped premise the user's rooms for its theme, which a plot would otherwise crowd out."""
    kinds = library.own_rows(f"story/{theme}-rooms", RoomKind)
    if not (kinds and premise.workings) or premise in library.own_rows(f"story/{theme}-premises", Premise):
        return premise
    rooms = [OwnRoom(**kind.model_dump(exclude={"details"}), door=kind.details[0]) for kind in kinds]
    workings = premise.workings.model_copy(update={"rooms": [*rooms, *premise.workings.rooms]})
    return premise.model_copy(update={"workings": workings})


def _pick_premise(premises: Sequence[Premise], stream: Stream) -> Premise:
    """Each tone keeps its odds, however many premises it has."""
    alike = Counter(each.tone for each in premises)
    return stream.weighted(premises, [TONE_ODDS[each.tone] / alike[each.tone] for each in premises])


def person_name(library: Library, people: str, stream: Stream) -> str:
    """`people` is such as "dwarf", or "beast" for what frightened locals call a monster."""
    return _joined(library.roll(f"story/{people}-names", stream).text)


def town_name(library: Library, stream: Stream) -> str:
    return _joined(library.roll("story/town-names", stream).text)


def _joined(name: str) -> str:
    """Where two parts meet, a letter may come three times running."""
    return re.sub(r"(.)\1\1+", r"\1\1", name)
