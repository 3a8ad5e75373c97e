"""Where an adventure happens, and who asks for help."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.story.names import person_name, town_name
from generator.story.themes import Premise, Theme
from generator.story.wording import Blanks
from generator.tables import Library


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


def themes(library: Library) -> dict[str, Theme]:
    return library.entries("story/themes", Theme)


def find_theme(library: Library, name: str) -> str:
    key = slug(name)
    if key not in themes(library):
        raise OptionError(f"'{name}' is not a theme.", suggest(key, themes(library)))
    return key


def roll_setting(
    library: Library,
    theme: str,
    stream: Stream,
    home: Stream,
    number: int | None = None,
    *,
    premises: Sequence[Premise] = (),
    place: str = "",
) -> Setting:
    """`home` rolls the town and patron, which the parts of a campaign share. A game may bring its own
    `premises`."""
    premises = premises or library.choices(f"story/{theme}-premises", Premise)
    premise = (stream / "premise").pick(premises) if number is None else premises[number % len(premises)]
    patron = library.roll("story/patrons", home / "patron").read(_Patron)
    return Setting(
        key=theme,
        theme=themes(library)[theme],
        premise=premise,
        place=place or stream.pick(premise.places),
        town=town_name(library, home / "town"),
        patron=person_name(library, "human", home / "name"),
        role=patron.role,
        manner=patron.manner,
    )
