"""Telling the story in one game's figures and words, with nothing said twice."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from generator.dice import Stream
from generator.model.people import key_for, short_name
from generator.model.pieces import Section
from generator.story.themes import person_name
from generator.story.wording import Blanks, as_blanks, capital, fill, reword
from generator.tables import Library

T = TypeVar("T")

RECALLED = 1000  # more than a reroll ever adds
SHORTEST_MARK = 10  # letters
NAMES = ("first name ", "last name ")
MAX_NAMINGS = 8
VARIED_TERMS = ("boon", "bane")


class Variety:
    """Counts how often each line or record has been used in one adventure."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._said = ""
        self._titles: set[str] = set()

    def recall(self, said: str, titles: Iterable[str] = ()) -> None:
        """Starts afresh, but for people's names, with these lines and records' titles as much used."""
        self._said, self._titles = _letters(said), set(map(_letters, titles)) - {""}
        self._uses = Counter(
            {name: 1 for name, uses in self._uses.items() if uses and name.startswith(NAMES)}
        )

    def ranked(self, choices: Iterable[T], stream: Stream) -> list[T]:
        """Shuffled, with the least used first. Call `use` on the one that is taken."""
        return sorted(stream.shuffled(choices), key=self.uses)

    def uses(self, choice: object) -> int:
        name = _name(choice)
        if (self._said or self._titles) and name not in self._uses:
            is_said = len(mark := _mark(choice)) >= SHORTEST_MARK and mark in self._said
            is_titled = _letters(str(getattr(choice, "name", ""))) in self._titles
            self._uses[name] = RECALLED * (is_said or is_titled)
        return self._uses[name]

    def use(self, choice: T) -> T:
        self._uses[_name(choice)] = self.uses(choice) + 1
        return choice

    def draw(self, choices: Iterable[T], stream: Stream) -> T:
        return self.use(self.ranked(choices, stream)[0])

    def fresh(self, *pools: Sequence[T]) -> Sequence[T]:
        """Returns what is unused of the first pool that has any such, or else the whole of the last."""
        unused = ([each for each in pool if not self.uses(each)] for pool in pools)
        return next(filter(None, unused), pools[-1])


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def _mark(choice: object) -> str:
    """The longest part of a line that no blank can have changed."""
    text = choice if isinstance(choice, str) else getattr(choice, "text", "") or getattr(choice, "doing", "")
    return max(map(_letters, re.split(r"\{.*?\}", str(text))), key=len)


def _name(choice: object) -> str:
    # Records come from the library's cache, so each is one object for as long as an adventure is rolled.
    return choice if isinstance(choice, str) else f"record {id(choice)}"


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

    @property
    def has_plot(self) -> bool:
        return "heart-room" in self.blanks

    def follows_plot(self, table_id: str) -> bool:
        """Whether the story's own rows are to stand in for those of a table."""
        return self.has_plot and not self.library.is_chosen(table_id)

    def plot_first(self, table_id: str, schema: type[T]) -> Sequence[T]:
        """Returns a table's rows, unless there is a plot and `<id>-in-plot` has some that are unused."""
        own = self.library.rows(f"{table_id}-in-plot", schema) if self.follows_plot(table_id) else []
        return self.variety.fresh(own, self.library.rows(table_id, schema))

    def knowing(self, blanks: Blanks) -> "Teller":
        """Returns a teller that can also fill these."""
        return replace(self, blanks={**self.blanks, **blanks})

    def say(self, phrase: str, /, **more: object) -> str:
        """Returns one of the game's set phrases, filled in."""
        return fill(self.phrases[phrase], {**self.blanks, **as_blanks(more)})

    def within(self, text: str, blanks: Blanks | None = None) -> str:
        """Returns a line of a table in this game's words and figures, to go inside a sentence.

        A full name is given only once in it."""
        text = fill(reword(text, self.idioms), {**self.blanks, **(blanks or {})})
        for name in (name for name in self.people.values() if text.count(name) > 1):
            before, _, after = text.partition(name)
            text = before + name + after.replace(name, short_name(name))
        return text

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

    def choose_name(self, names: Iterable[str], stream: Stream, role: str) -> str:
        """Names someone from a list of their own, with a name unlike any other if it has one."""
        return self.keep_name(
            min(stream.shuffled(names), key=lambda name: sum(map(self.variety.uses, _ends(name)))), role
        )

    def keep_name(self, name: str, role: str = "") -> str:
        """Makes a name one of the adventure's people, so that nobody else is given it."""
        for word in _ends(name):
            self.variety.use(word)
        if name not in self.people.values():
            self.people[role if role and role not in self.people else key_for(name, self.people)] = name
        return name


def _ends(name: str) -> tuple[str, str]:
    return f"first name {name.split()[0]}", f"last name {name.split()[-1]}"


def varied(terms: Blanks, variety: Variety, stream: Stream) -> Blanks:
    """Returns the terms with each {boon} drawn from `boon`, `boon-2` and so on, and each {bane} alike."""

    def draw(name: str, _: int) -> str:
        return variety.draw(
            [str(terms[key]) for key in terms if key.partition("-")[0] == name], stream / name
        )

    return {**terms, **{name: partial(draw, name) for name in VARIED_TERMS}}
