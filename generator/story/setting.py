"""Where an adventure happens, and who asks for help."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.adventure import Story
from generator.story.themes import Premise, Theme, themes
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


def roll_setting(
    library: Library, fixed: Story, stream: Stream, home: Stream, premises: Sequence[Premise] = ()
) -> Setting:
    """Rolls whatever `fixed` leaves open, in its theme. A game may bring its own `premises`.

    `home` rolls the town and patron, which the parts of a campaign share."""
    premises = premises or library.choices(f"story/{fixed.theme}-premises", Premise)
    premise = next((each for each in premises if each.id == fixed.premise), None)
    premise = premise or (stream / "premise").pick(premises)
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


def person_name(library: Library, people: str, stream: Stream) -> str:
    """`people` is such as "dwarf", or "beast" for what frightened locals call a monster."""
    return _joined(library.roll(f"story/{people}-names", stream).text)


def town_name(library: Library, stream: Stream) -> str:
    return _joined(library.roll("story/town-names", stream).text)


def _joined(name: str) -> str:
    """Where two parts meet, a letter may come three times running."""
    return re.sub(r"(.)\1\1+", r"\1\1", name)
