"""Choosing prose so that nothing is said twice while there is anything else to say."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from generator.dice import Stream

T = TypeVar("T")


class Lots:
    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def ranked(self, choices: Iterable[T], stream: Stream) -> list[T]:
        """Shuffled, with the least used first. Call `use` on the one that is taken."""
        return sorted(stream.shuffled(choices), key=self.uses)

    def uses(self, choice: object) -> int:
        return self._uses[_name(choice)]

    def use(self, choice: T) -> T:
        self._uses[_name(choice)] += 1
        return choice

    def draw(self, choices: Iterable[T], stream: Stream) -> T:
        return self.use(self.ranked(choices, stream)[0])


def _name(choice: object) -> str:
    # Records come from the library's cache, so each is one object for as long as an adventure is rolled.
    return choice if isinstance(choice, str) else f"record {id(choice)}"
