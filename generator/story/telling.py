"""Telling the story in one game's figures and words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from generator.dice import Stream
from generator.model.people import key_for
from generator.model.pieces import Section
from generator.story.setting import person_name
from generator.story.variety import Variety
from generator.story.wording import Blanks, as_blanks, capital, fill, reword
from generator.tables import Library

MAX_NAMINGS = 8


@dataclass(frozen=True)
class Teller:
    """Fills the {blanks} of a table's prose. Every teller of one adventure shares `variety` and `people`."""

    library: Library
    blanks: Blanks  # the rules' terms, and the story's names
    small_find: Callable[[Stream], str]  # the money for a {worth}
    phrases: Mapping[str, str] = field(default_factory=dict)  # the game's set phrases, by key
    idioms: Mapping[str, str] = field(default_factory=dict)  # words that this game puts another way
    variety: Variety = field(default_factory=Variety)
    people: dict[str, str] = field(default_factory=dict)  # everyone who has been named, by role or key

    def knowing(self, blanks: Blanks) -> "Teller":
        """Returns a teller that can also fill these."""
        return replace(self, blanks={**self.blanks, **blanks})

    def say(self, phrase: str, /, **more: object) -> str:
        """Returns one of the game's set phrases, filled in."""
        return fill(self.phrases[phrase], {**self.blanks, **as_blanks(more)})

    def within(self, text: str, blanks: Blanks | None = None) -> str:
        """Returns a line of a table in this game's words and figures, to go inside a sentence."""
        return fill(reword(text, self.idioms), {**self.blanks, **(blanks or {})})

    def tell(self, text: str, blanks: Blanks | None = None) -> str:
        """Returns the same as `within`, as a sentence."""
        return capital(self.within(text, blanks))

    def tell_phrase(self, phrase: str, /, **more: object) -> str:
        """Returns a set phrase as a sentence, in this game's words."""
        return self.tell(self.phrases[phrase], as_blanks(more))

    def section(self, section: Section) -> Section:
        """Returns a copy with its prose told."""
        prose = {"text": [*map(self.tell, section.text)], "bullets": [*map(self.tell, section.bullets)]}
        return section.model_copy(update=prose, deep=True)

    def draw(self, table_id: str, stream: Stream) -> str:
        """Returns the line of a table that has been used least."""
        return self.variety.draw(self.library.choices(table_id, str), stream)

    def new_name(self, people: str, stream: Stream, role: str = "") -> str:
        """Names someone.

        Nobody shares a name with anyone else in the adventure, or its first or last word."""
        for attempt in range(MAX_NAMINGS):
            name = person_name(self.library, people, stream / attempt)
            if not any(map(self.variety.uses, _ends(name))):
                break
        return self.keep_name(name, role)

    def keep_name(self, name: str, role: str = "") -> str:
        """Makes a name one of the adventure's people, so that nobody else is given it."""
        for word in _ends(name):
            self.variety.use(word)
        if name not in self.people.values():
            self.people[role if role and role not in self.people else key_for(name, self.people)] = name
        return name


def _ends(name: str) -> tuple[str, str]:
    return f"first name {name.split()[0]}", f"last name {name.split()[-1]}"
