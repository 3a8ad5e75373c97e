"""What a user asks to have rolled."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter, ValidationError

from generator.errors import OptionError, suggest
from generator.model.faults import MAX_ROOMS
from generator.model.heading import Heading
from generator.options import ROLLING, RollingFields

if TYPE_CHECKING:
    from generator.floorplan.given import Given

ONE_PAGE_ROOMS, MAX_ONE_PAGE_ROOMS = 5, 10
MAX_FLOORS = 20
MAX_HOURS = 100
LONGEST_SEED = 200
LONGEST_NAME = 60
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Unasked(int):
    """A default that a game may better, since the user did not ask for it."""


@dataclass(frozen=True)
class Request(RollingFields):
    """The options of `delvepress adventure`, checked. `generator.options` declares them."""

    floors: int = Unasked(1)
    floor_plan: "Given | None" = None  # type: ignore[assignment]  # the file that --from names, once read

    def __post_init__(self) -> None:
        if not self.seed.strip() or len(self.seed) > LONGEST_SEED or not self.seed.isprintable():
            raise OptionError("That cannot be a seed.", f"Use one line of 1 to {LONGEST_SEED} characters.")
        if self.level is not None and self.party:
            raise OptionError("--level and --party both set the party's level.", "Give only one.")
        if self.rooms is not None and self.hours is not None:
            raise OptionError("--rooms and --hours both set the size.", "Give only one.")
        if self.basic and self.layout == "chambers":
            raise OptionError("--basic keeps to tiles, so it cannot have chambers.", "Give only one.")
        if self.one_page and (self.play != "gm" or self.floors > 1 or self.hours):
            raise OptionError(
                "--one-page is one small floor for a GM.", "Leave out --play, --floors and --hours."
            )
        self._check_idea()
        drawn = {"rooms": self.rooms, "hours": self.hours, "floors": self.floors != 1, "layout": self.layout}
        for name in (name for name, value in drawn.items() if self.floor_plan and value):
            raise OptionError(f"--{name} cannot change the floor plan that --from gives.", "Give only one.")
        limits = (
            ("rooms", self.rooms, MAX_ONE_PAGE_ROOMS if self.one_page else MAX_ROOMS),
            ("floors", self.floors, MAX_FLOORS),
            ("hours", self.hours, MAX_HOURS),
        )
        for name, value, most in limits:
            if value is not None and not 1 <= value <= most:
                raise OptionError(f"--{name} cannot be {value:g}.", f"Give a number from 1 to {most:,}.")
        for name, option in ROLLING.items():
            if option.choices and (word := getattr(self, name)) not in (None, *option.choices):
                raise OptionError(f"{option.flag} cannot be '{word}'.", suggest(word, option.choices))

    def _check_idea(self) -> None:
        for name in ("premise", "place", "town", "villain", "villain_kind", "faction"):
            check_name(ROLLING[name].flag, getattr(self, name))
        if self.faction and self.as_rolled:
            raise OptionError("--as-rolled has no zones for a --faction to hold.", "Give only one.")
        if self.villain and _plain(self.villain) in map(_plain, (self.place or "", self.town or "")):
            raise OptionError("--villain has the same name as the town or the place.", "Change one.")

    def without_idea(self) -> "Request":
        """Returns it for another adventure of the same campaign, which shares only the tone and the town."""
        return replace(self, premise=None, place=None, villain=None, villain_kind=None, faction=None)

    def levels(self, usual_size: int) -> tuple[int, ...]:
        """Each character's."""
        return self.party or (1 if self.level is None else self.level,) * usual_size

    @classmethod
    def from_saved(cls, saved: Heading) -> "Request":
        """Returns what a saved file was rolled with, less its floor plan."""
        given = {}
        for each in ROLLING.values():
            if each.name in saved.request and each.name not in ("seed", "system", "floor_plan"):
                value = saved.request[each.name]
                text = list(map(str, value)) if isinstance(value, list) else str(value)
                try:
                    given[each.name] = TypeAdapter(each.type).validate_python(text)
                except ValidationError:
                    cause = f"Under 'request', {each.name} cannot be '{value}'."
                    raise OptionError(cause, "Correct it, or delete it.") from None
        return cls(saved.seed, saved.system, **given)

    def options(self) -> dict[str, Any]:
        """Returns those that are not at their defaults. A file has only its name, since this is printed."""
        asked = {}
        for each in fields(Request):
            value = getattr(self, each.name)
            if each.name == "seed" or value != each.default or type(value) is not type(each.default):
                asked[each.name] = value
        if self.floor_plan:
            asked["floor_plan"] = self.floor_plan.file_name
        return asked | ({"tables": tuple(each.resolve().name for each in self.tables)} if self.tables else {})

    def command(self, *named: str, **more: object) -> str:
        """Returns the command that rolls this again, as an adventure unless another is `named`."""
        words = ["delvepress", *(named or ["adventure"])]
        for name, value in (self.options() | more).items():
            flag = ROLLING[name].flag if name in ROLLING else f"--{name}"
            if isinstance(value, tuple):
                texts = (
                    map(str, value)
                    if name in ("set", "tables")
                    else filter(None, [",".join(map(str, value))])
                )
                words += [word for text in texts for word in (flag, text)]
            elif value:
                text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
                words += [flag] if value is True else [flag, text]
        return shlex.join(words)


def check_name(flag: str, name: object) -> None:
    """Refuses what could not be printed as a name. None is no name given."""
    words = " ".join(name.split()) if isinstance(name, str) else ""
    is_name = any(map(str.isalpha, words)) and len(words) <= LONGEST_NAME and not UNPRINTABLE.search(words)
    if name is not None and not is_name:
        raise OptionError(
            f"{flag} needs a name.",
            f"Give 1 to {LONGEST_NAME} printable characters, with a letter among them.",
        )


MAX_CHARACTERS = 40


@dataclass(frozen=True)
class Wanted:
    """A name given alone holds for everyone; of several, each character takes the next."""

    races: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()  # or roles, or whatever the game calls them
    count: int | None = None
    levels: tuple[int, ...] = ()
    cards: bool = False  # for spells and the like, where the game does not need them anyway

    def __post_init__(self) -> None:
        size = self.size(1)
        if not 1 <= size <= MAX_CHARACTERS:
            raise OptionError(
                f"There cannot be {size} characters.", f"Give a --count from 1 to {MAX_CHARACTERS}."
            )
        for flag, given in (("race", self.races), ("class", self.classes), ("party", self.levels)):
            if len(given) > 1 and len(given) != size:
                raise OptionError(
                    f"--{flag} lists {len(given)}, but there are to be {size} characters.",
                    "List one for each, or one for all.",
                )

    def size(self, usual: int) -> int:
        """How many to roll. With nothing asked for, the game's `usual` party."""
        if self.count is not None:
            return self.count
        return max(len(self.races), len(self.classes), len(self.levels)) or usual

    def race(self, place: int) -> str | None:
        return self.races[place % len(self.races)] if self.races else None

    def calling(self, place: int) -> str | None:
        return self.classes[place % len(self.classes)] if self.classes else None

    def options(self) -> dict[str, object]:
        return {"race": self.races, "class": self.classes, "count": self.count, "cards": self.cards}

    def level(self, place: int, request: Request) -> int:
        if self.levels:
            return self.levels[place % len(self.levels)]
        return 1 if request.level is None else request.level


def chosen(name: str, choices: Collection[str], kind: str) -> str:
    """The choice that a user means, whatever the capitals, spaces and hyphens."""
    for choice in choices:
        if _plain(choice) == _plain(name):
            return choice
    raise OptionError(f"There is no {kind} called '{name}'.", suggest(name, choices))


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
