"""Choosing prose so that nothing is said twice while there is anything else to say."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from generator.dice import Stream

T = TypeVar("T")

RECALLED = 1000  # more than a reroll ever adds
SHORTEST_MARK = 10  # letters
NAMES = ("first name ", "last name ")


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


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def _mark(choice: object) -> str:
    """The longest part of a line that no blank can have changed."""
    text = choice if isinstance(choice, str) else getattr(choice, "text", "") or getattr(choice, "doing", "")
    return max(map(_letters, re.split(r"\{.*?\}", str(text))), key=len)


def _name(choice: object) -> str:
    # Records come from the library's cache, so each is one object for as long as an adventure is rolled.
    return choice if isinstance(choice, str) else f"record {id(choice)}"
