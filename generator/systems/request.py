"""What a user asks to have rolled."""

import shlex
from dataclasses import dataclass, fields
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from generator.errors import OptionError, suggest
from generator.model.adventure import Play
from generator.model.sizes import MOST_ROOMS
from generator.options import RollingFields

if TYPE_CHECKING:
    from generator.floorplan.given import Given

ONE_PAGE_ROOMS, MOST_ONE_PAGE_ROOMS = 5, 10
MOST_FLOORS = 20
MOST_HOURS = 100
LONGEST_SEED = 200
LAYOUTS = ("tiles", "chambers")
DIFFICULTIES = ("easy", "normal", "hard")
KEYWORDS = ("system", "difficulty", "layout", "play")  # the options in which capitals do not matter


def flag_for(name: str) -> str:
    """An option as it is typed."""
    return "--from" if name == "floor_plan" else f"--{name.replace('_', '-')}"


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
        drawn = {"rooms": self.rooms, "hours": self.hours, "floors": self.floors != 1, "layout": self.layout}
        for name in (name for name, value in drawn.items() if self.floor_plan and value):
            raise OptionError(f"--{name} cannot change the floor plan that --from gives.", "Give only one.")
        limits = (
            ("rooms", self.rooms, MOST_ONE_PAGE_ROOMS if self.one_page else MOST_ROOMS),
            ("floors", self.floors, MOST_FLOORS),
            ("hours", self.hours, MOST_HOURS),
        )
        for name, value, most in limits:
            if value is not None and not 1 <= value <= most:
                raise OptionError(f"--{name} cannot be {value:g}.", f"Give a number from 1 to {most:,}.")
        for name, word, choices in (
            ("difficulty", self.difficulty, DIFFICULTIES),
            ("play", self.play, get_args(Play)),
            ("layout", LAYOUTS[0] if self.layout is None else self.layout, LAYOUTS),
        ):
            if word not in choices:
                raise OptionError(f"--{name} cannot be '{word}'.", suggest(word, choices))

    def levels(self, usual_size: int) -> tuple[int, ...]:
        """Each character's."""
        return self.party or (1 if self.level is None else self.level,) * usual_size

    @classmethod
    def from_command(cls, command: str, seed: str, system: str) -> "Request":
        """What `command` asked for, less its floor plan. One that has been spoilt gives the defaults."""
        given: dict[str, Any] = {}
        try:
            words = shlex.split(command)
            for field in fields(cls):
                flag, kind = f"--{field.name.replace('_', '-')}", str(field.type)
                values = [value for word, value in pairwise([*words, ""]) if word == flag]
                if field.name in ("set", "tables") or not values:
                    given[field.name] = (
                        tuple(map(Path if field.name == "tables" else str, values)) or field.default
                    )
                    continue
                read = next((each for each in (bool, int, float) if each.__name__ in kind), str)
                parts = tuple(map(read, values[0].split(","))) if "tuple" in kind else ()
                given[field.name] = True if read is bool else parts or read(values[0])
            given.update(seed=seed, system=system)
            return cls(**given)
        except (ValueError, OptionError):
            return cls(seed=seed, system=system)

    def command(self, *named: str) -> str:
        """The command that rolls this again, as an adventure unless another is `named`."""
        words = ["delvepress", *(named or ["adventure"])]
        for field in fields(self):
            value, flag = getattr(self, field.name), flag_for(field.name)
            if value == field.default and type(value) is type(field.default):
                continue
            if isinstance(value, bool):
                words.append(flag)
            elif field.name == "floor_plan":
                words += [flag, value.file_name]
            elif field.name == "tables":
                # The command is printed, and the rest of the path is no reader's business.
                words += [word for folder in value for word in (flag, folder.resolve().name)]
            elif field.name == "set":
                words += [word for setting in value for word in (flag, setting)]
            elif isinstance(value, float):
                words += [flag, str(value).removesuffix(".0")]
            else:
                words += [flag, ",".join(map(str, value)) if isinstance(value, tuple) else str(value)]
        return shlex.join(words)

    def deck_command(self, count: int | None, *kind: str) -> str:
        return self.command("deck", *kind, *(("--count", str(count)) if count else ()))
