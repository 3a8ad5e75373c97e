"""What the dungeon is said to be, and what it really is: Peril, Type, Theme and Monster Ecology."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.dice import Stream
from generator.errors import OptionError, TableError, suggest
from generator.files.writing import slug
from generator.game.idea import Idea
from generator.game.request import Request
from generator.procedures.peril.records import Arrival, DungeonTheme, DungeonType
from generator.story.themes import Faction, Setting, themes
from generator.tables import Library, Result

T = TypeVar("T")
S = TypeVar("S", DungeonType, DungeonTheme)
SLOTS = ("primary", "secondary", "tertiary")


@dataclass(frozen=True)
class Lair:
    arrival: Arrival
    arrival_roll: int
    type: DungeonType
    theme: DungeonTheme
    expected_type: DungeonType
    expected_theme: DungeonTheme
    story: str  # a theme of the story tables
    ecology: tuple[str, ...]
    known: str  # "type", "theme" or "monster"


def total_of(library: Library, table_id: str, result: Result) -> int:
    """What the dice came to. A result that was set stands at the lowest total that gives it."""
    if result.steps:
        return result.steps[0].number
    row = next(row for row in library.table(table_id).rows if row.place == result.place)
    return row.low or row.high or 0


def roll_lair(
    library: Library,
    request: Request,
    stream: Stream,
    idea: Idea | None = None,
    setting: Setting | None = None,
) -> Lair:
    """The first roll gives the story its theme. Given the `setting` that followed, this agrees."""
    idea = idea or Idea()
    kind, theme, story = _type_and_theme(library, request.theme, stream)
    if (idea.themes or idea.homes) and story != slug(request.theme or ""):
        kind, story = _suit_idea(library, request, idea, kind, story, stream / "idea")
    if setting and setting.premise.workings and not request.as_rolled:
        story, asked = setting.key, slug(request.theme or "")
        kind = _suited(
            library.choices("peril/dungeon-type", DungeonType), kind, story, asked, stream / "type"
        )
        theme = _suited(library.choices("peril/dungeon-theme", DungeonTheme), theme, story, asked, stream)
    rolled = library.roll("peril/arrival", stream / "arrival")
    arrival = rolled.read(Arrival)
    changed = ["type", "theme"][: arrival.changes]
    if arrival.changes == 1:
        changed = [library.roll("peril/what-differs", stream / "differs").text]
    return Lair(
        arrival=arrival,
        arrival_roll=total_of(library, "peril/arrival", rolled),
        type=kind,
        theme=theme,
        expected_type=_other(types(library), kind, stream / "said") if "type" in changed else kind,
        expected_theme=_other(dungeon_themes(library), theme, stream / "told")
        if "theme" in changed
        else theme,
        story=story,
        ecology=_ecology(library, story, theme, request.as_rolled, idea.masters, stream / "ecology"),
        known=library.roll("peril/known-fact", stream / "known").text,
    )


def _suited(choices: Sequence[S], rolled: S, story: str, asked: str, stream: Stream) -> S:
    suited = [each for each in choices if each.themes is None or story in each.themes]
    return (
        rolled if rolled in suited or rolled.name == asked or not suited else (stream / "again").pick(suited)
    )


def types(library: Library) -> list[DungeonType]:
    return library.rows("peril/dungeon-type", DungeonType)


def dungeon_themes(library: Library) -> list[DungeonTheme]:
    return library.rows("peril/dungeon-theme", DungeonTheme)


def _other(choices: Sequence[T], actual: T, stream: Stream) -> T:
    return stream.pick([choice for choice in choices if choice != actual] or choices)


def _type_and_theme(
    library: Library, asked: str | None, stream: Stream
) -> tuple[DungeonType, DungeonTheme, str]:
    """--theme may name one of this game's Themes or Types, or one of the story's themes."""
    kind = library.roll("peril/dungeon-type", stream / "type").read(DungeonType)
    theme = library.roll("peril/dungeon-theme", stream / "theme").read(DungeonTheme)
    if asked is None:
        return kind, theme, (stream / "story").pick(kind.themes)
    name = slug(asked)
    if own := [each for each in dungeon_themes(library) if each.name == name]:
        _agree(library, "dungeon-theme", theme in own, asked)
        return kind, own[0], (stream / "story").pick(kind.themes)
    suited = [each for each in types(library) if name in (each.name, *each.themes)]
    if not suited and name not in themes(library):
        known = [*(each.name for each in dungeon_themes(library)), *(each.name for each in types(library))]
        raise OptionError(f"'{asked}' is not a theme.", suggest(name, [*known, *themes(library)]))
    _agree(library, "dungeon-type", kind in (suited or [kind]), asked)
    kind = kind if kind in (suited or [kind]) else stream.pick(suited)
    return kind, theme, name if name in themes(library) else (stream / "story").pick(kind.themes)


def _suit_idea(
    library: Library, request: Request, idea: Idea, kind: DungeonType, story: str, stream: Stream
) -> tuple[DungeonType, str]:
    """Returns a Type and a story's theme that can hold the GM's idea. A Type that was asked for stays."""
    is_set = library.is_pinned("peril/dungeon-type") or kind.name == slug(request.theme or "")
    able = idea.among(kind.themes if is_set else list(themes(library)))
    if not able:
        raise OptionError(
            f"The Type {kind.name} has no premise that suits the other options.", "Let the Type be chosen."
        )
    story = story if story in able else stream.pick(able)
    suited = [each for each in types(library) if story in each.themes]
    return kind if kind in (suited or [kind]) else stream.pick(suited), story


def _agree(library: Library, table: str, agrees: bool, asked: str) -> None:
    if not agrees and library.is_pinned(f"peril/{table}"):
        raise OptionError(f"--theme {asked} does not go with what --set gives {table}.", "Give only one.")


def _ecology(
    library: Library, story: str, theme: DungeonTheme, as_rolled: bool, masters: str, stream: Stream
) -> tuple[str, ...]:
    """The story's own factions come first and its vermin last. The Theme's monsters take a lesser slot."""
    everything = library.rows("peril/monster-type", str)
    if len(set(everything)) < len(SLOTS):
        raise TableError(
            "peril/monster-type has too few monsters to fill an ecology.", "List at least three."
        )
    factions = library.entries("story/factions", Faction)
    native = stream.shuffled(key for key in themes(library)[story].factions if key in everything)
    wild = stream.shuffled(key for key in everything if factions[key].wild)
    chosen = [masters] if masters else []
    if (as_rolled and not masters) or library.is_pinned("peril/monster-type"):
        chosen = [library.roll("peril/monster-type", stream / "primary").text]
    own = [theme.family] if theme.family in everything else []
    is_wild = bool(own) and own[0] in wild
    wishes = (native, native if is_wild else [*own, *native], [*own, *wild] if is_wild else wild)
    for slot, wish in list(enumerate(wishes))[len(chosen) :]:
        order = (*(() if as_rolled else wish), *(stream / slot).shuffled(everything))
        chosen.append(next(key for key in order if key not in chosen))
    return tuple(chosen)
