"""Which characters a user asks for."""

from collections.abc import Collection
from dataclasses import dataclass, fields

from generator.errors import OptionError, suggest
from generator.systems.request import Request

MOST_CHARACTERS = 40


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
        if not 1 <= size <= MOST_CHARACTERS:
            raise OptionError(
                f"There cannot be {size} characters.", f"Give a --count from 1 to {MOST_CHARACTERS}."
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

    def level(self, place: int, request: Request) -> int:
        if self.levels:
            return self.levels[place % len(self.levels)]
        return 1 if request.level is None else request.level

    def command(self, request: Request) -> str:
        """The command that rolls them again."""
        given = {"race": ",".join(self.races), "class": ",".join(self.classes), "count": self.count}
        words = (word for flag, value in given.items() if value for word in (f"--{flag}", str(value)))
        return request.command("characters", *words, *["--cards"] * self.cards)


@dataclass(frozen=True)
class ClassRequest(Request):
    """For a deck of what belongs to some classes."""

    classes: tuple[str, ...] = ()

    def command(self, *named: str) -> str:
        plain = Request(**{field.name: getattr(self, field.name) for field in fields(Request)})
        return plain.command(*named, "--class", ",".join(self.classes))


def chosen(name: str, choices: Collection[str], kind: str) -> str:
    """The choice that a user means, whatever the capitals, spaces and hyphens."""
    for choice in choices:
        if _plain(choice) == _plain(name):
            return choice
    raise OptionError(f"There is no {kind} called '{name}'.", suggest(name, choices))


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
